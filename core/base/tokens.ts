// The kinds of token. The typed tree names its operators by them too.
// Their order makes the classes below quick to test, and no other file may depend on it.

// prettier-ignore
export const enum Tok {
  End,
  LeftParen, RightParen, LeftBracket, RightBracket, LeftBrace, RightBrace, Semicolon, Comma, Colon, Question, Dot,
  Arrow, Ellipsis, ColonColon, Hash, HashHash, Tilde, Bang, PlusPlus, MinusMinus, AndAnd, OrOr,
  Less, Greater, LessEqual, GreaterEqual, Equal, NotEqual, Assign,
  // The operators that have a compound assignment, and those assignments in the same order.
  Plus, Minus, Star, Slash, Percent, Ampersand, Bar, Caret, ShiftLeft, ShiftRight,
  PlusAssign, MinusAssign, StarAssign, SlashAssign, PercentAssign,
  AmpersandAssign, BarAssign, CaretAssign, ShiftLeftAssign, ShiftRightAssign,
  Number, Character, String, Stray, Pragma,
  // From here on, the preprocessor sees an identifier.
  Identifier,
  // Keywords that can start a type name,
  Void, Bool, Char, Short, Int, Long, Half, Float, Double, Signed, Unsigned, Struct, Union, Enum, Typeof,
  Const, Volatile, Restrict, Private, Global, Constant, Local, Generic, ReadOnly, WriteOnly, ReadWrite, Attribute, Alignas,
  // any other declaration,
  Typedef, Extern, Static, Auto, Register, Inline, Noreturn, Kernel,
  // or neither.
  If, Else, While, Do, For, Switch, Case, Default, Break, Continue, Goto, Return, True, False,
  Sizeof, Alignof, VecStep, StaticAssert, Selection, Extension, Asm, FunctionName,
  AsType, ConvertVector, ShuffleVector, Offsetof, ConstantTest, Choose, TypesCompatible,

  // Only C++ has these. Types,
  Class, Typename, Decltype, WideChar,
  // other specifiers,
  Constexpr, Friend, Virtual, Explicit, Mutable, ThreadLocal,
  // and the rest.
  Namespace, Using, Template, Operator, Access, This, Nullptr, New, Delete, Try, Catch, Throw, Noexcept, Typeid, NamedCast,
}

/** In the order of Tok, so that a punctuator's atom number is its kind. */
export const PUNCTUATORS = [
  "",
  ..."( ) [ ] { } ; , : ? . -> ... :: # ## ~ ! ++ -- && || < > <= >= == != =".split(" "),
  ..."+ - * / % & | ^ << >> += -= *= /= %= &= |= ^= <<= >>=".split(" "),
];

// prettier-ignore
export const KEYWORDS: ReadonlyMap<string, Tok> = new Map<string, Tok>([
  ["void", Tok.Void], ["bool", Tok.Bool], ["_Bool", Tok.Bool], ["char", Tok.Char], ["short", Tok.Short],
  ["int", Tok.Int], ["long", Tok.Long], ["half", Tok.Half], ["__fp16", Tok.Half], ["_Float16", Tok.Half],
  ["float", Tok.Float], ["double", Tok.Double], ["signed", Tok.Signed], ["__signed", Tok.Signed],
  ["__signed__", Tok.Signed], ["unsigned", Tok.Unsigned], ["struct", Tok.Struct], ["union", Tok.Union],
  ["enum", Tok.Enum], ["__typeof__", Tok.Typeof], ["__typeof", Tok.Typeof], ["const", Tok.Const],
  ["__const", Tok.Const], ["__const__", Tok.Const], ["volatile", Tok.Volatile], ["__volatile", Tok.Volatile],
  ["__volatile__", Tok.Volatile], ["restrict", Tok.Restrict], ["__restrict", Tok.Restrict],
  ["__restrict__", Tok.Restrict], ["private", Tok.Private], ["__private", Tok.Private], ["global", Tok.Global],
  ["__global", Tok.Global], ["constant", Tok.Constant], ["__constant", Tok.Constant], ["local", Tok.Local],
  ["__local", Tok.Local], ["generic", Tok.Generic], ["__generic", Tok.Generic], ["read_only", Tok.ReadOnly],
  ["__read_only", Tok.ReadOnly], ["write_only", Tok.WriteOnly], ["__write_only", Tok.WriteOnly],
  ["read_write", Tok.ReadWrite], ["__read_write", Tok.ReadWrite], ["__attribute__", Tok.Attribute],
  ["__attribute", Tok.Attribute], ["_Alignas", Tok.Alignas], ["typedef", Tok.Typedef], ["extern", Tok.Extern],
  ["static", Tok.Static], ["auto", Tok.Auto], ["register", Tok.Register], ["inline", Tok.Inline],
  ["__inline", Tok.Inline], ["__inline__", Tok.Inline], ["_Noreturn", Tok.Noreturn], ["kernel", Tok.Kernel],
  ["__kernel", Tok.Kernel], ["if", Tok.If], ["else", Tok.Else], ["while", Tok.While], ["do", Tok.Do],
  ["for", Tok.For], ["switch", Tok.Switch], ["case", Tok.Case], ["default", Tok.Default], ["break", Tok.Break],
  ["continue", Tok.Continue], ["goto", Tok.Goto], ["return", Tok.Return], ["true", Tok.True], ["false", Tok.False],
  ["sizeof", Tok.Sizeof], ["_Alignof", Tok.Alignof], ["__alignof__", Tok.Alignof], ["__alignof", Tok.Alignof],
  ["vec_step", Tok.VecStep], ["_Static_assert", Tok.StaticAssert], ["_Generic", Tok.Selection],
  ["__extension__", Tok.Extension], ["__asm__", Tok.Asm], ["__asm", Tok.Asm], ["__func__", Tok.FunctionName],
  ["__FUNCTION__", Tok.FunctionName], ["__PRETTY_FUNCTION__", Tok.FunctionName], ["__builtin_astype", Tok.AsType],
  ["__builtin_convertvector", Tok.ConvertVector], ["__builtin_shufflevector", Tok.ShuffleVector],
  ["__builtin_offsetof", Tok.Offsetof], ["__builtin_types_compatible_p", Tok.TypesCompatible],
  ["__builtin_constant_p", Tok.ConstantTest], ["__builtin_choose_expr", Tok.Choose],
]);

export const spellingOf = (punctuator: Tok): string => PUNCTUATORS[punctuator];

export const isKeyword = (word: string): boolean => KEYWORDS.has(word);

// Punctuators and operators

export const isPunctuator = (kind: Tok): boolean => kind >= Tok.LeftParen && kind <= Tok.ShiftRightAssign;

/** 1 for an opening bracket of any shape, -1 for a closing one, and 0 for any other token. */
export const bracketStep = (kind: Tok): number =>
  kind >= Tok.LeftParen && kind <= Tok.RightBrace ? (kind % 2 === 1 ? 1 : -1) : 0;

/** An operator between two operands, assignments and the comma included. */
export const isInfixOperator = (kind: Tok): boolean =>
  kind === Tok.Comma || (kind >= Tok.AndAnd && kind <= Tok.ShiftRightAssign);

export const isComparison = (kind: Tok): boolean => kind >= Tok.Less && kind <= Tok.NotEqual;

export const isEquality = (kind: Tok): boolean => kind === Tok.Equal || kind === Tok.NotEqual;

export const isAdditive = (kind: Tok): boolean => kind === Tok.Plus || kind === Tok.Minus;

export const isShift = (kind: Tok): boolean => kind === Tok.ShiftLeft || kind === Tok.ShiftRight;

/** `%`, the bitwise operators and the shifts. */
export const takesOnlyIntegers = (kind: Tok): boolean => kind >= Tok.Percent && kind <= Tok.ShiftRight;

export const isCompoundAssignment = (kind: Tok): boolean => kind >= Tok.PlusAssign && kind <= Tok.ShiftRightAssign;

export const isAssignment = (kind: Tok): boolean => kind === Tok.Assign || isCompoundAssignment(kind);

/** `+` for `+=`. */
export const operatorOf = (compoundAssignment: Tok): Tok => compoundAssignment - Tok.PlusAssign + Tok.Plus;

// Words

/** An identifier or a keyword. */
export const isWord = (kind: Tok): boolean => kind >= Tok.Identifier;

/** Any token but a punctuator and the end. */
export const isWordOrLiteral = (kind: Tok): boolean => kind >= Tok.Number;

/** `void`, `bool`, and the words that spell a number's type in C. */
export const isBasicTypeKeyword = (kind: Tok): boolean => kind >= Tok.Void && kind <= Tok.Unsigned;

/** The words that combine into an integer type. */
export const isIntegerKeyword = (kind: Tok): boolean =>
  (kind >= Tok.Char && kind <= Tok.Long) || kind === Tok.Signed || kind === Tok.Unsigned;

/** `struct`, `union` or `enum`. */
export const isTagKeyword = (kind: Tok): boolean => kind >= Tok.Struct && kind <= Tok.Enum;

/** A basic type's word, a tag keyword or `__typeof__`. */
export const isTypeKeyword = (kind: Tok): boolean => kind >= Tok.Void && kind <= Tok.Typeof;

/** `const`, `volatile` or `restrict`. */
export const isCvrQualifier = (kind: Tok): boolean => kind >= Tok.Const && kind <= Tok.Restrict;

/** One of those, or an address space. */
export const isTypeQualifier = (kind: Tok): boolean => kind >= Tok.Const && kind <= Tok.Generic;

export const isAccessQualifier = (kind: Tok): boolean => kind >= Tok.ReadOnly && kind <= Tok.ReadWrite;

/** A storage class, `typedef`, `inline`, `_Noreturn` or `kernel`. */
export const isStorageKeyword = (kind: Tok): boolean => kind >= Tok.Typedef && kind <= Tok.Kernel;

/** What C++ adds to those: `constexpr`, `friend`, `virtual`, `explicit`, `mutable` and `thread_local`. */
export const isCxxSpecifier = (kind: Tok): boolean => kind >= Tok.Constexpr && kind <= Tok.ThreadLocal;

/** A keyword that can start a type name in C. */
export const opensTypeName = (kind: Tok): boolean => kind >= Tok.Void && kind <= Tok.Alignas;

/** A keyword that can start a declaration in C. */
export const opensDeclaration = (kind: Tok): boolean =>
  (kind >= Tok.Void && kind <= Tok.Kernel) || kind === Tok.StaticAssert;

/** A keyword that is written as a call but is syntax, such as `__builtin_offsetof`. */
export const isBuiltinForm = (kind: Tok): boolean => kind >= Tok.AsType && kind <= Tok.TypesCompatible;

/** How tightly a binary operator binds; 0 for any other token. */
export function precedenceOf(kind: Tok): number {
  return PRECEDENCE[kind];
}

const PRECEDENCE = new Uint8Array(256);
[
  [Tok.OrOr],
  [Tok.AndAnd],
  [Tok.Bar],
  [Tok.Caret],
  [Tok.Ampersand],
  [Tok.Equal, Tok.NotEqual],
  [Tok.Less, Tok.Greater, Tok.LessEqual, Tok.GreaterEqual],
  [Tok.ShiftLeft, Tok.ShiftRight],
  [Tok.Plus, Tok.Minus],
  [Tok.Star, Tok.Slash, Tok.Percent],
].forEach((operators, level) => operators.forEach((kind) => (PRECEDENCE[kind] = level + 1)));
