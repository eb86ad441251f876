// An attribute or a pragma has its effect or draws a diagnostic, wherever it stands and in every language.

import { describe, expect, test } from "vitest";
import { assemblyOf, build, rendered } from "../support/compiler.ts";

const messagesOf = (source, flags) => build(source, flags).diagnostics.map(({ message }) => message);

/** Each has one `@` where an attribute goes. `KERNEL` starts a kernel, and `DEVICE` any other function. */
const C_PLACES = {
  kernel: "@ KERNEL(int n) {}",
  function: "@ DEVICE int f() { return 1; } KERNEL(int n) { n = f(); }",
  prototype: "@ DEVICE int f(); DEVICE int f() { return 1; } KERNEL(int n) { n = f(); }",
  parameter: "KERNEL(int n @) {}",
  local: "KERNEL(int n) { int x @ = n; }",
  pointer: "KERNEL(int n) { int * @ p = &n; }",
  member: "struct S { int x @; }; KERNEL(struct S s) {}",
  record: "struct @ S { int x; }; KERNEL(struct S s) {}",
  "record's end": "struct S { int x; } @; KERNEL(struct S s) {}",
  "record without a body": "struct @ S; KERNEL(int n) {}",
  "before a record": "@ struct S { int x; }; KERNEL(struct S s) {}",
  typedef: "typedef int T @; KERNEL(T n) {}",
  enumeration: "enum @ E { A }; KERNEL(int n) { n = A; }",
  enumerator: "enum E { A @ }; KERNEL(int n) { n = A; }",
  "type name": "KERNEL(int n) { n = (int @)n; }",
  statement: "KERNEL(int n) { @; }",
  loop: "KERNEL(int n) { @ while (n) n--; }",
  label: "KERNEL(int n) { again: @; }",
};

const CXX_PLACES = {
  ...C_PLACES,
  namespace: "namespace @ space {} KERNEL(int n) {}",
  base: "struct B {}; struct D : @ B {}; KERNEL(D d) {}",
  alias: "using T @ = int; KERNEL(T n) {}",
  lambda: "KERNEL(int n) { [&]() @ { n++; }(); }",
  method: "struct S { @ DEVICE void f() {} }; KERNEL(S s) { s.f(); }",
  constant: "@ constexpr int N = 1; KERNEL(int n) { n = N; }",
  template: "template <int N> @ DEVICE int f() { return N; } KERNEL(int n) { n = f<1>() + f<2>(); }",
  "template's body":
    "template <int N> DEVICE int f() { int x @ = N; return x; } KERNEL(int n) { n = f<1>() + f<2>(); }",
  specialisation: "template <int N> DEVICE void f() {} template <> @ DEVICE void f<1>() {} KERNEL(int n) { f<1>(); }",
  "class template": "template <int N> struct @ S { int x; }; KERNEL(S<1> a, S<2> b) {}",
  expression: "KERNEL(int n) { @ n++; }",
};

const LANGUAGES = {
  cl: { KERNEL: "kernel void k", DEVICE: "", places: C_PLACES },
  hip: { KERNEL: "__global__ void k", DEVICE: "__host__ __device__ inline", places: CXX_PLACES },
  sycl: {
    prelude: "template <class Name, class... All> void sycl_kernel_launch(All...) {}",
    KERNEL: "[[clang::sycl_kernel_entry_point(struct K)]] void k",
    DEVICE: "",
    places: CXX_PLACES,
  },
};

describe.each(Object.keys(LANGUAGES))("in %s", (language) => {
  const { places, prelude = "", ...words } = LANGUAGES[language];
  const flags = `-x ${language}`;
  const program = (text, attribute = "") =>
    `${prelude}\n${text}`
      .replace(/KERNEL|DEVICE/g, (word) => words[word])
      .replace("@", `__attribute__((${attribute}))`);

  test.each(Object.keys(places))("an unknown or misplaced attribute on a %s draws one warning", (place) => {
    expect(messagesOf(program(places[place], "acme(1)"), flags)).toEqual(["unknown attribute 'acme' ignored"]);
    const misplaced = /statement|label|expression/.test(place) ? "noinline" : "fallthrough";
    expect(messagesOf(program(places[place], misplaced), flags)).toEqual([expect.stringContaining(`'${misplaced}'`)]);
  });

  test.each(["kernel", "function", "parameter", "local", "member", "record", "typedef", "enumerator", "label"])(
    "unused suits a %s",
    (place) => expect(messagesOf(program(places[place], "unused"), flags)).toEqual([]),
  );

  test.each([
    ["parameter", "aligned(16)", "attribute 'aligned' has no effect on this parameter"],
    ["typedef", "packed", "attribute 'packed' has no effect on this typedef"],
    ["record without a body", "packed", "attribute 'packed' has no effect here"],
    ["type name", "aligned(1)", "attribute 'aligned' has no effect on this type name"],
    ["function", "weak", "attribute 'weak' is ignored: a module's symbols cannot be replaced or left undefined"],
    ["function", "optnone", "attribute 'optnone' is ignored: it needs SPV_EXT_optnone or SPV_INTEL_optnone"],
    ["function", "deprecated", "'f' is deprecated"],
    ["typedef", 'deprecated("use U")', "'T' is deprecated: use U"],
    ["enumerator", "deprecated", "'A' is deprecated"],
  ])("on a %s, %s says so", (place, attribute, message) => {
    expect(messagesOf(program(places[place], attribute), flags)).toEqual([message]);
  });

  test("a deprecated member and a discarded result draw warnings", () => {
    const source = `struct S { int x __attribute__((deprecated)); };
      __attribute__((warn_unused_result)) DEVICE int f() { return 1; }
      KERNEL(struct S s) { f(); (void)f(); s.x = ({ f(); }); }`;
    expect(messagesOf(program(source), flags)).toEqual(["the result of 'f' should be used", "'x' is deprecated"]);
  });

  test("a packed enumeration is as small as its values allow", () => {
    const source = `enum __attribute__((packed)) A { A0 = 255 }; enum B { B0 = -129 } __attribute__((packed));
      _Static_assert(sizeof(enum A) == 1 && sizeof(enum B) == 2, ""); KERNEL(int n) {}`;
    expect(messagesOf(program(source), flags)).toEqual([]);
  });

  test("a hint that the target takes declares its capability", () => {
    const assembly = assemblyOf(program(places.function, "optnone"), `${flags} --spirv-ext=+SPV_EXT_optnone`);
    expect(assembly).toMatch(/OpCapability OptNoneEXT[^]*OpFunction \S+ OptNoneEXT/);
  });

  test.each([
    ["acme on", "unknown pragma 'acme on' ignored"],
    ["clang fp contact(off)", "unknown pragma 'clang fp contact(off)' ignored; did you mean 'clang fp contract(off)'?"],
    ["clang loop vectorize(enable)", "unknown pragma 'clang loop vectorize(enable)'"],
    ["STDC FENV_ACCESS ON", "unknown pragma"],
    ["unroll 4", "'#pragma unroll 4' is ignored: no loop follows it"],
    ["pack(3)", "takes 1, 2, 4, 8 or 16"],
  ])("#pragma %s draws a warning", (pragma, message) => {
    const source = program(`DEVICE int f(int n) {\n#pragma ${pragma}\nreturn n; } KERNEL(int n) { f(n); }`);
    expect(messagesOf(source, flags)).toEqual([expect.stringContaining(message)]);
  });

  test.each([
    ["unroll", "Unroll"],
    ["unroll 1", "DontUnroll"],
    ["unroll (2 - 1)", "DontUnroll"],
    ["unroll N", "Unroll"],
    ["nounroll", "DontUnroll"],
    ["clang loop unroll(disable)", "DontUnroll"],
    ["clang loop unroll_count(4)", "Unroll"],
    ["clang loop vectorize(enable) unroll(disable)", "DontUnroll"],
    ["GCC unroll 4", "Unroll"],
  ])("#pragma %s gives a loop %s", (pragma, control) => {
    const source = program(`enum { N = 4 }; KERNEL(int n) {\n#pragma ${pragma}\nwhile (n) n--; }`);
    expect(assemblyOf(source, `${flags} -Wno-unknown-pragmas`)).toMatch(
      new RegExp(`OpLoopMerge \\S+ \\S+ ${control}\\n`),
    );
  });

  test("#pragma clang diagnostic holds until it is popped", () => {
    const source = program(`#pragma clang diagnostic push
      #pragma clang diagnostic ignored "-Wunknown-attributes"
      typedef int A __attribute__((first));
      #pragma GCC diagnostic error "-Wunknown-attributes"
      typedef int B __attribute__((second));
      #pragma clang diagnostic pop
      typedef int C __attribute__((third));
      KERNEL(int n) {}`);
    const { diagnostics } = build(source, flags);
    expect(diagnostics.map(({ severity, range }) => [severity, range.line])).toEqual([
      ["error", 6],
      ["warning", 8],
    ]);
  });
});

test("host code's attributes and pragmas draw nothing", () => {
  const source = `__attribute__((constructor)) void start() { int x __attribute__((cleanup(f)));
    #pragma omp parallel for
    for (;;) {} }
    template <class T> [[acme::never]] void unused() { _Pragma("omp simd") }
    __global__ void k() {}`;
  expect(rendered(build(source, "-x hip"))).toBe("");
});

test("an attribute in another vendor's scope is not taken for ours", () => {
  const source = "struct [[acme::aligned(64)]] S { int x; }; static_assert(alignof(S) == 4); __global__ void k(S) {}";
  expect(messagesOf(source, "-x hip")).toEqual(["unknown attribute 'acme::aligned' ignored"]);
});

test("two sizes for one kernel are an error, and one size twice is none", () => {
  const kernel = (a, b) =>
    `__attribute__((reqd_work_group_size(${a}, 1, 1), reqd_work_group_size(${b}, 1, 1))) kernel void k() {}`;
  expect(messagesOf(kernel(2, 4))).toEqual([
    "this asks for the ExecutionMode LocalSize 4 1 1, which contradicts LocalSize 2 1 1",
  ]);
  expect(assemblyOf(kernel(2, 2)).match(/LocalSize/g)).toHaveLength(1);
});

test("a kernel does not take the size of a kernel that it calls", () => {
  const source = "__attribute__((reqd_work_group_size(2, 1, 1))) kernel void inner() {} kernel void k() { inner(); }";
  expect(assemblyOf(source).match(/LocalSize/g)).toHaveLength(1);
});

test("_Pragma can say what #pragma can to the preprocessor", () => {
  const source = '#define X 1\n_Pragma("push_macro(\\"X\\")")\n#undef X\n_Pragma("pop_macro(\\"X\\")")\nX';
  expect(build(source, "-E -P").preprocessed.trim()).toBe("1");
});
