// Calls to SPIR-V instructions by name.

import { expect, test } from "vitest";
import { build, rendered } from "../support/compiler.ts";

const FLAGS = "-cl-std=CL3.0 --spirv-ext=all --spirv-version=1.3";

test.each([
  ["__spirv_IAdd(1, 2.0f)", "'__spirv_IAdd' cannot take (int, float) and give 'int'"],
  ["__spirv_IAdd(1, 2L)", "OpIAdd is (T, T) -> T where is_integer(T)"],
  ["__spirv_ocl_sin(1)", "cannot take (int)"],
  ["__spirv_UConvert(uint, 1)", "cannot take (int) and give 'uint'"],
  ["__spirv_AtomicIAdd((constant int *)p, 1, 0, 1)", "cannot take (constant int *, int)"],
  ["__spirv_ControlBarrier(99, 2, 0)", "99 is not a Scope"],
  ["__spirv_Store((global int *)p, 1.0f)", "cannot take (global int *, float)"],
  ["__spirv_SizeOf(float, (global int *)p)", "cannot take (global int *) and give 'float'"],
  ["__spirv_CompositeExtract(int, (int2)1, 2)", "cannot take (int2), Indexes [2] and give 'int'"],
  ["__spirv_ocl_vloadn_Rint4(p, (global int *)p, 2)", "n 2 and give 'int4'"],
  ["__spirv_GroupNonUniformIAdd(3, 3, 1, (uint)p)", "cannot take (constant int, uint)"],
  ["__spirv_Branch(1)", "OpBranch cannot be called as a function: it is control flow"],
])("%s is reported", (call, message) => {
  expect(rendered(build(`void f(ulong p) { ${call}; }`, FLAGS))).toContain(message);
});
