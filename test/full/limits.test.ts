// Input past each limit gets a located error, from a process with little memory and little time.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { muchToWarnOf, sharedHelpers } from "../../bench/quadratic.ts";
import { LIMITS } from "../../core/base/limits.ts";
import { SPEC_LIMITS } from "../../generator/limits.ts";
import { CLI, scratch } from "../support/cli.ts";
import { nested, series } from "../support/generated-code.ts";

/** Processor time, unlike the clock, does not depend on what else the machine is doing. */
const [SECONDS, MEGABYTES] = [15, 1024];

function runCapped(files, words) {
  const { folder, env } = scratch(files);
  const command = [process.execPath, `--max-old-space-size=${MEGABYTES}`, CLI, ...words.split(" ")];
  const options = { cwd: folder, env, encoding: "utf8", maxBuffer: 2 ** 28 };
  return spawnSync("sh", ["-c", `ulimit -t ${SECONDS}; exec "$@"`, "sh", ...command], options);
}

function expectRefusal({ status, stderr }, message) {
  const errors = stderr.split("\n").filter((line) => /^\S+ error: /.test(line));
  expect([status, errors[0]]).toEqual([1, expect.stringContaining(message)]);
  for (const error of errors) expect(error).toMatch(/^[\w.]+:\d+:\d+: error: /);
}

const doubling = (first) => `#define A0 ${first}\n${series(40, (i) => `#define A${i + 1} A${i} A${i}\n`)}A40`;
const applied = (times) => nested(times, "D(", "a", ")");
const typedefs = (count, make) => `typedef int T0;\n${series(count, (i) => `typedef ${make(`T${i}`)} T${i + 1};\n`)}`;
const tree = Object.fromEntries(
  Array.from({ length: 41 }, (_, i) => [`${i}.h`, `#include "${i + 1}.h"\n`.repeat(i < 40 ? 2 : 0)]),
);

describe("OpenCL C", () => {
  test.each([
    ["source size", '#include "big.h"\n'.repeat(200), "characters", { "big.h": `/*${" ".repeat(2 ** 20)}*/` }],
    ["tokens", '#include "big.h"\n'.repeat(20), "tokens", { "big.h": ";".repeat(2 ** 20) }],
    ["include depth", '#include "k.cl"', "#include nests"],
    ["includes", '#include "0.h"', "includes files more than", tree],
    ["macros that double", doubling("x"), "macro expansion"],
    ["macros that double nothing", doubling(""), "macro expansion"],
    ["arguments that double", `#define D(x) x x\n${applied(40)}`, "macro expansion"],
    ["arguments used many times", `#define D(x) ${"x ".repeat(1000)}\n${applied(4)}`, "macro expansion"],
    ["a name that doubles", `#define P(x) x##x\n#define D(x) P(x)\n${applied(40)}`, "macro expansion"],
    ["a string that doubles", `#define S(x) #x\n#define D(x) S(x)\n${applied(60)}`, "macro expansion"],
    ["macro depth", `#define D(x) x\n${applied(1000)}`, "macro calls nest"],
    ["parentheses", `int f(int x) { return ${nested(100_000, "(", "x", ")")}; }`, "nests more than"],
    ["braces", `void f(void) ${nested(100_000, "{", "", "}")}`, "nests more than"],
    ["a declarator", `int ${nested(100_000, "(", "x", ")")};`, "nests more than"],
    ["#if", `#if ${nested(100_000, "(", "1", ")")}\n#endif`, "nests more than"],
    ["struct depth", typedefs(300, (inner) => `struct { ${inner} a; }`), "structs and unions nest"],
    ["members", typedefs(60, (inner) => `union { ${inner} a, b; }`), "members"],
    ["a chain of typedefs", `${typedefs(50_000, (inner) => `${inner} *`)} void f(T50000 p) {}`, "too deep"],
    ["object size", "void f(void) { int a[1 << 30]; }", "larger than"],
    ["designators", "constant char a[] = {[1999999999] = 1};", "designators"],
    ["cases", "void f(int x) { switch (x) { case 0 ... 2000000000:; } }", "cases"],
    ["parameters", `void f(${series(5000, (i) => `int a${i}`, ", ")});`, "parameters"],
    ["a kernel's parameters", `kernel void k(${series(256, (i) => `int a${i}`, ", ")}) {}`, "a kernel can have"],
    ["a late image", `void f(${series(255, (i) => `int a${i}, `)} image2d_t image) {}`, "among the first 254"],
    ["static variables", `constant int ${series(66_000, (i) => `g${i} = 0`, ",")};`, "static variables"],
    [
      "a function's variables",
      `typedef struct { int a; } S; S g(void);
#define T(x) ${"x ".repeat(82)}
void f(void) { T(T(T(g();))) }`,
      "variables in a function",
    ],
    [
      "ids",
      `#define B ${`x = ${"~".repeat(100)}x;`.repeat(100)}\n${series(420, (i) => `int f${i}(int x) { B return x; }`)}`,
      "ids in",
    ],
    ["an instruction's length", `kernel void ${"k".repeat(300_000)}(void) {}`, "65535 words"],
  ])("%s", (_, source, message, others = {}) => {
    expectRefusal(runCapped({ "k.cl": source, ...others }, "compile k.cl"), message);
  });

  test("a file without end", () => {
    expect(runCapped({}, "compile /dev/zero -fsyntax-only")).toMatchObject({
      status: 1,
      stderr: "clspec: error: cannot read '/dev/zero': it is larger than 128 MiB\n",
    });
  });
});

test.each([
  ["much to warn of", muchToWarnOf(4000), "'v0' may be uninitialized"],
  ["kernels that share helpers", `${sharedHelpers(10_000)} static void f(void) {}`, "function 'f' is not used"],
])("looking for every warning in %s takes little of that time", (_, source, warning) => {
  const { status, stderr } = runCapped({ "k.cl": source }, "compile k.cl -Weverything -fsyntax-only");
  expect([status, stderr.includes(warning)]).toEqual([0, true]);
});

describe("C++", () => {
  const kernel = (body) => `\n__global__ void k(int *p) { ${body} }`;
  const SLOW = "constexpr int slow(int n) { int sum = 0; for (int i = 0; i < 100000; i++) sum += n; return sum; }";
  test.each([
    ["class templates", "template <int N> struct A : A<N + 1> {}; A<0> a;", "templates instantiate"],
    [
      "function templates",
      `template <int N> __device__ int f() { return f<N + 1>(); }${kernel("*p = f<0>();")}`,
      "templates instantiate",
    ],
    [
      "class templates that fan out",
      `template <int N, long K> struct A { enum { v = A<N - 1, 2 * K>::v + A<N - 1, 2 * K + 1>::v }; };
 template <long K> struct A<0, K> { enum { v = 1 }; }; int n = A<40, 0>::v;`,
      "too much code",
    ],
    [
      "default arguments that double",
      `int f0();${series(40, (i) => `int f${i + 1}(int = f${i}() + f${i}());`)} int n = f40();`,
      "too much code",
    ],
    ["a pack that doubles", "template <class... T> struct A : A<T..., T...> {}; A<int> a;", "too"],
    [
      "bases that double",
      `struct A0 {};${series(40, (i) => `struct B${i} : A${i} {}; struct C${i} : A${i} {}; struct A${i + 1} : B${i}, C${i} {};`)}`,
      "members",
    ],
    [
      "constexpr copies",
      `struct S { int a[50000]; };
 constexpr int f() { S s{}, t{}; for (int &x : s.a) x = 1; for (;;) t = s; }${kernel("int a[f()];")}`,
      "constant",
    ],
    [
      "a constexpr array",
      "struct S { int a[1 << 28]; constexpr S() : a{} { a[(1 << 28) - 1] = 1; } }; __device__ S s;",
      "constant",
    ],
    ["constexpr steps", `constexpr int f() { for (;;) {} return 0; }${kernel("int a[f()];")}`, "constant"],
    [
      "constexpr steps in all",
      `constexpr int idle() { for (int i = 0; i < 10000; i++) { ${"{}".repeat(50)} } return 1; }
 template <int N> constexpr int v = idle() + v<N - 1>; template <> constexpr int v<0> = 0;${kernel("*p = v<200>;")}`,
      "steps in all",
    ],
    ["constexpr depth", `constexpr int f(int n) { return f(n + 1); }${kernel("int a[f(0)];")}`, "constant"],
    ["parentheses", kernel(`*p = ${nested(100_000, "(", "1", ")")};`), "nests more than"],
    ["namespaces", nested(100_000, "namespace a {", "", "}"), "nests more than"],
    [
      "template arguments",
      `template <class T> struct A {}; ${nested(100_000, "A<", "int", ">")} a;`,
      "nests more than",
    ],
    ["struct depth", typedefs(300, (inner) => `struct { ${inner} a; }`), "structs and unions nest"],
    ["members", typedefs(60, (inner) => `union { ${inner} a, b; }`), "members"],
    ["designators", "__device__ char a[] = {[1999999999] = 1};", "designators"],
  ])("%s", (_, source, message) => {
    expectRefusal(runCapped({ "k.hip": source }, "compile k.hip"), message);
  });

  test("but calls that could be folded are left to run time", () => {
    const source = SLOW + kernel(series(3000, (i) => `p[${i}] = slow(${i});`));
    expect(runCapped({ "k.hip": source }, "compile k.hip")).toMatchObject({ status: 0, stderr: "" });
  });

  test("but a constant is one however long it takes, with or without constexpr", () => {
    const source = `${SLOW} const int n = slow(1);${kernel("const int m = slow(2); static_assert(n + m == 300000); *p = n;")}`;
    expect(runCapped({ "k.hip": source }, "compile k.hip")).toMatchObject({ status: 0, stderr: "" });
  });

  test("but a type that doubles has a short name", () => {
    const pairs = series(60, (i) => `using T${i + 1} = P<T${i}, T${i}>;`);
    const source = `template <class, class> struct P {}; using T0 = int; ${pairs}
      template <class T> __global__ void k(T) {} template __global__ void k(T60);`;
    expect(runCapped({ "k.hip": source }, "compile k.hip -S -o -").stdout).toMatch(
      /OpEntryPoint Kernel \S+ "_Z1kI\w{100,999}"/,
    );
  });

  test("SYCL has the same limits", () => {
    const source = "#include <sycl/sycl.hpp>\ntemplate <int N> struct A : A<N + 1> {}; A<0> a;";
    expectRefusal(runCapped({ "k.cpp": source }, "compile -x sycl k.cpp"), "templates instantiate");
  });
});

describe("a spec", () => {
  const builtin = (keys, signature = "int acme(int x)") =>
    `builtins:\n  - {signature: "${signature}", summary: A., lower: [op: x], no_examples: A., ${keys}}\n`;
  const list = (count, make) => `[${series(count, make, ", ")}]`;
  const words = list(5000, (i) => `w${i}`);

  test.each([
    ["aliases", `sets:\n  s0: &s0 [int]\n${series(40, (i) => `  s${i + 1}: &s${i + 1} [*s${i}, *s${i}]\n`)}`, "alias"],
    ["YAML's depth", `sets: {deep: ${nested(20_000, "[", "", "]")}}`, "nests more than"],
    ["overloads", builtin(`for: {${series(8, (i) => `T${i}: gentype(int)`, ", ")}}`), "combinations"],
    ["overloads of words", builtin(`for: {a: ${words}, b: ${words}}`, "int acme_{a}_{b}(int x)"), "combinations"],
    ["overloads of a row", builtin(`for: {"a, b": [[${words}, ${words}]]}`, "int acme_{a}_{b}(int x)"), "combinations"],
    ["a gate's depth", builtin(`gate: "${nested(5000, "(", "true", ")")}"`), "nests more than"],
    ["a gate's length", builtin(`gate: "${series(5000, () => "cl >= 2.0", " && ")}"`), "operands"],
    [
      "named gates",
      `gates:\n  g0: cl >= 1.2\n${series(40, (i) => `  g${i + 1}: (g${i} && spirv >= 1.1) || (!g${i} && cl >= 2.0)\n`)}${builtin("gate: g40")}`,
      "named gates",
    ],
    ["a pointer's depth", builtin("", `int acme(int ${"*".repeat(50_000)}x)`), "nests more than"],
  ])("%s", (_, text, message) => {
    expectRefusal(runCapped({ "s.yaml": `format: 1\n${text}` }, "explain acme --spec s.yaml"), message);
  });

  test("but sets that repeat each other are small", () => {
    const sets = `sets:\n  s0: [int]\n${series(40, (i) => `  s${i + 1}: [s${i}, s${i}]\n`)}`;
    const text = `format: 1\n${sets}${builtin("for: {T: s40}", "T acme(T x)")}`;
    expect(runCapped({ "s.yaml": text }, "check s.yaml").stdout).toContain("1 overload\n");
  });
});

test("the manual states each limit", () => {
  const stated = readFileSync("docs/limits.md", "utf8").match(/\d[\d,]*\d/g);
  expect(stated).toEqual(
    expect.arrayContaining([LIMITS, SPEC_LIMITS].flatMap(Object.values).map((value) => value.toLocaleString("en"))),
  );
});

test("deduced results may need each other as deeply as templates may", () => {
  const source = `template <int N> __device__ auto sum(int *p) { if constexpr (N > 0) return sum<N - 1>(p) + p[N]; else return 0; }
    __global__ void k(int *p) { *p = sum<${LIMITS.templateDepth - 2}>(p); }`;
  expect(runCapped({ "k.hip": source }, "compile k.hip -o k.spv")).toMatchObject({ status: 0, stderr: "" });
});
