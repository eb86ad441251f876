import { expect, test } from "vitest";
import { compareHeader } from "../../audit/header.ts";
import { spec } from "../support/compiler.ts";
import { model } from "../support/model.ts";

const HEADER = `#include "opencl-c-base.h"
#define O __attribute__((overloadable))
size_t O get_global_id(unsigned int dimension);
int O get_work_dim(void);
int O mul24(int, int);
int O mul24(float, float);
#if __OPENCL_C_VERSION__ >= 200
size_t O get_local_id(uint);
#endif
uint O arm_get_core_id(void);
#ifdef FROM_BASE
void O barrier(cl_mem_fence_flags);
#endif
#define mem_fence(flags) barrier(flags)
widget O acme(int);
`;

const BASE = "typedef __SIZE_TYPE__ size_t;\n#define FROM_BASE\n/*\n#undef FROM_BASE\n*/\n";
const readFile = (path) => (path.endsWith("opencl-c-base.h") ? BASE : undefined);
const { findings } = compareHeader(model, spec, { path: "acme.h", text: HEADER, readFile });
const about = (name) => findings.filter(({ subject }) => subject === name).map((one) => `${one.kind}: ${one.detail}`);

test("what agrees is not reported, whether it comes through an alias, a macro or the standard header's macros", () => {
  expect(["get_global_id", "barrier", "mem_fence", "printf", "as_int"].flatMap(about)).toEqual([]);
});

test("missing and extra overloads are summed up by name", () => {
  expect(about("mul24")).toEqual([
    "missing: the header lacks 11 of 13 overloads, such as int2 mul24(int2, int2)",
    "extra: the spec lacks int mul24(float, float), from line 6",
  ]);
  expect(about("bit_reverse")[0]).toMatch(/^missing: the header lacks all 48 overloads.*cl_khr_extended_bit_ops/);
});

test("a guard that is too narrow or too wide is reported with where it differs", () => {
  expect(about("get_local_id")).toEqual([
    "gated differently: in OpenCL C 1.0, 1.1, 1.2 the header hides size_t get_local_id(uint)",
  ]);
  expect(about("arm_get_core_id")[0]).toMatch(/^gated differently: .*3\.1 with no extension the header also declares/);
});

test("another result, and a line that cannot be read, are reported", () => {
  expect(about("get_work_dim")[0]).toMatch(
    /^different result: .*uint get_work_dim\(void\), which returns int at line 4/,
  );
  expect(about("acme.h:15")[0]).toMatch(/^not understood: .*widget/);
});

test("a file without prototypes is refused", () => {
  expect(() => compareHeader(model, spec, { path: "a.txt", text: "Dear reader," })).toThrow(/declares no function/);
});
