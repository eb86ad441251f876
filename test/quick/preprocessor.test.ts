import { expect, test } from "vitest";
import { build, rendered } from "../support/compiler.ts";

function expanded(source, flags = "", files = {}) {
  const result = build(source, `-E ${flags}`, { readFile: (path) => files[path] });
  expect(rendered(result)).toBe("");
  return result.preprocessed
    .replace(/^# \d.*/gm, "")
    .replace(/\s+/g, " ")
    .trim();
}

test.each([
  ["a macro does not expand inside itself", "#define a b a\n#define b a b\na", "a b a"],
  ["a painted name stays so in an argument", "#define id(x) x\n#define n id(n)\nid(id(n))", "n"],
  ["rescanning reads past the expansion", "#define f(x) x*g\n#define g(x) f(x)\nf(2)(9)", "2*9*g"],
  ["a name without arguments is left", "#define f(x) [x]\nf + f\n(1)", "f + [1]"],
  ["arguments expand first, except for # and ##", "#define n 4\n#define f(x) x #x x##1\nf(n)", '4 "n" n1'],
  ["# escapes literals and folds space", '#define s(x) #x\ns( a  +\n"b\\n" \'"\' )', '"a + \\"b\\\\n\\" \'\\"\'"'],
  [
    "an empty argument keeps the space before it",
    "#define s(x) #x\n#define f(x) s([ x]) s(a x##b)\nf()",
    '"[ ]" "a b"',
  ],
  ["## with empty arguments", "#define j(a,b,c) <a##b##c>\nj(1,,3) j(,,) j(,2,)", "<13> <> <2>"],
  ["a pasted name is rescanned", "#define ab 7\n#define j(a,b) a##b\nj(a,b) j(<,<) j(1e,3)", "7 << 1e3"],
  ["variadic macros", "#define v(a, ...) f(a, ##__VA_ARGS__) #__VA_ARGS__\nv(1) v(1, 2,3)", 'f(1) "" f(1,2,3) "2,3"'],
  ["commas in parentheses do not separate", "#define first(a, b) a\nfirst((1, 2), 3)", "(1, 2)"],
  ["tokens never join in the output", "#define m -\n#define e\n-m m- a e b 1 e.", "- - - - a b 1 ."],
  ["a splice can be anywhere", '#def\\\nine A\\\nB 1 +\\\n= "x\\\ny" // c \\\n d\nAB', '1 += "xy"'],
  ["digraphs and trigraphs", "%:define s(x) %:x\ns(<:) ??( ??)", '"<:" [ ]'],
  [
    "#if uses 64-bit signed and unsigned rules",
    "#if -1 < 0u || 1 << 40 == 0 || -7 / 2 != -3\nno\n#else\nyes\n#endif",
    "yes",
  ],
  [
    "defined works through macros",
    "#define D defined(X)\n#define X\n#if D && !defined Y && 'a' == 97\nyes\n#endif",
    "yes",
  ],
  [
    "skipped groups are not read",
    "#if 0\ndon't /*\n#endif */\n#if bad(\n#else\n#endif\n#elif 1\nyes\n#elif 1/0\n#endif",
    "yes",
  ],
  ["a directive inside arguments", "#define f(x) x\nf(\n#if 0\nno\n#else\nyes\n#endif\n)", "yes"],
  ["#line", '#line 40 "other.cl"\n__LINE__ __FILE__\n#define L __LINE__\nL', '40 "other.cl" 42'],
  ["__COUNTER__", "__COUNTER__ __COUNTER__", "0 1"],
  ["_Pragma", "#define U(n) _Pragma(#n)\na U(unroll 4) b", "a #pragma unroll 4 b"],
  ["push_macro", '#define A 1\n#pragma push_macro("A")\n#undef A\nA\n#pragma pop_macro("A")\nA', "A 1"],
  [
    "__has_*",
    "__has_builtin(__builtin_expect) __has_builtin(nope) __has_attribute(__packed__) __has_include(<no.h>)",
    "1 0 1 0",
  ],
])("%s", (_, source, expected) => {
  expect(expanded(source)).toBe(expected);
});

test("-D and -U apply in order, and may take parameters", () => {
  expect(expanded("A B S(x y) __ENDIAN_LITTLE__", "-DA -D B=2 -UA -DS(x)=#x -U__ENDIAN_LITTLE__")).toBe(
    'A 2 "x y" __ENDIAN_LITTLE__',
  );
});

test("includes search the includer's folder, then -I", () => {
  const files = {
    "lib/a.h": '#pragma once\na\n#include "b.h"',
    "lib/b.h": "near\n#include_next <b.h>",
    "far/b.h": "far",
    "first.h": "first",
  };
  const source = "#define S(x) #x\n#include S(a.h)\n#include <a.h>\n#include <opencl-c.h>";
  expect(expanded(source, "-Ilib -I far -include first.h", files)).toBe("first a near far");
});

test.each([
  ["-cl-std=CL1.2", "120 1 __opencl_c_pipes 1 cl_intel_split_work_group_barrier"],
  ["-cl-std=CL3.0 --spirv-ext=all", "300 1 1 1 1"],
  [
    "-cl-std=CL3.0 -cl-ext=-__opencl_c_generic_address_space,-__opencl_c_fp64",
    "300 cl_khr_fp64 __opencl_c_pipes 1 cl_intel_split_work_group_barrier",
  ],
  ["-cl-std=CL2.0 -cl-ext=-all", "200 cl_khr_fp64 1 cl_khr_extended_bit_ops cl_intel_split_work_group_barrier"],
  ["-cl-std=CL3.1 -cl-ext=-all", "310 cl_khr_fp64 __opencl_c_pipes 1 cl_intel_split_work_group_barrier"],
])("the macros of %s", (flags, expected) => {
  expect(
    expanded(
      "__OPENCL_C_VERSION__ cl_khr_fp64 __opencl_c_pipes cl_khr_extended_bit_ops cl_intel_split_work_group_barrier",
      flags,
    ),
  ).toBe(expected);
});
