import { KEYWORDS, Tok } from "../../base/tokens.ts";

/** Keywords of OpenCL C that are plain names in C++. */
const FREED =
  /^((__)?(private|global|constant|local|generic|kernel|read_only|write_only|read_write)|half|restrict|vec_step)$/;

// prettier-ignore
export const CXX_KEYWORDS: ReadonlyMap<string, Tok> = new Map([
  ...[...KEYWORDS].filter(([word]) => !FREED.test(word)),
  ["__int128", Tok.Long], ["class", Tok.Class], ["typename", Tok.Typename], ["decltype", Tok.Decltype], ["wchar_t", Tok.WideChar],
  ["char16_t", Tok.WideChar], ["char32_t", Tok.WideChar], ["constexpr", Tok.Constexpr], ["friend", Tok.Friend],
  ["virtual", Tok.Virtual], ["explicit", Tok.Explicit], ["mutable", Tok.Mutable], ["thread_local", Tok.ThreadLocal],
  ["namespace", Tok.Namespace], ["using", Tok.Using], ["template", Tok.Template], ["operator", Tok.Operator],
  ["public", Tok.Access], ["protected", Tok.Access], ["private", Tok.Access], ["this", Tok.This],
  ["nullptr", Tok.Nullptr], ["__null", Tok.Nullptr], ["new", Tok.New], ["delete", Tok.Delete], ["try", Tok.Try],
  ["catch", Tok.Catch], ["throw", Tok.Throw], ["noexcept", Tok.Noexcept], ["typeid", Tok.Typeid],
  ["static_cast", Tok.NamedCast], ["const_cast", Tok.NamedCast], ["reinterpret_cast", Tok.NamedCast],
  ["dynamic_cast", Tok.NamedCast], ["alignas", Tok.Alignas], ["alignof", Tok.Alignof], ["asm", Tok.Asm],
  ["static_assert", Tok.StaticAssert], ["typeof", Tok.Typeof],
  ["and", Tok.AndAnd], ["or", Tok.OrOr], ["not", Tok.Bang], ["not_eq", Tok.NotEqual], ["bitand", Tok.Ampersand],
  ["bitor", Tok.Bar], ["xor", Tok.Caret], ["compl", Tok.Tilde], ["and_eq", Tok.AmpersandAssign],
  ["or_eq", Tok.BarAssign], ["xor_eq", Tok.CaretAssign],
]);

/** Those of a dialect that has all of OpenCL C. There `private` is an address space, unless it stands as an access. */
export const OPENCL_CXX_KEYWORDS: ReadonlyMap<string, Tok> = new Map([
  ...CXX_KEYWORDS,
  ...[...KEYWORDS].filter(([word]) => FREED.test(word) && word !== "restrict"),
  ["addrspace_cast", Tok.NamedCast],
]);
