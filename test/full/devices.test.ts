// Every lowering that a shipped profile allows gives a module that its environment takes.

import { expect } from "vitest";
import { probeSource, probesOf } from "../../harness/probes.ts";
import { validate } from "../../harness/toolchain.ts";
import { scratch } from "../support/cli.ts";
import { validator, withValidator } from "../support/compiler.ts";
import { suites } from "../support/suites.ts";

// The first and the last overload of each lowering.
const probes = suites
  .filter(({ spec }) => !spec.startsWith("spec/targets/"))
  .flatMap(({ groups }) => groups.filter(({ accept }) => accept))
  .flatMap((group) => group.calls.map((call) => probesOf({ ...group, calls: [call] })))
  .flatMap((all) => [all[0], all.at(-1)]);
const distinct = [...new Map(probes.map((probe) => [probe.signature, probe])).values()];

// spirv-val has no environment for OpenCL 3, so there only the SPIR-V version is held to.
withValidator.each([
  ["opencl-1.2", "opencl1.2"],
  ["opencl-1.2 -cl-ext=+__opencl_c_images,+cl_khr_fp64", "opencl1.2"],
  ["opencl-2.0", "opencl2.0"],
  ["opencl-2.0 -cl-ext=+__opencl_c_images,+__opencl_c_read_write_images", "opencl2.0"],
  ["opencl-3.0", "spv1.0"],
  ["opencl-3.1", "spv1.4"],
  ["intel-cpu", "spv1.4"],
  ["pocl-cpu", "spv1.4"],
])("modules for %s are valid in %s", (flags, environment) => {
  const place = scratch();
  const compile = (chosen, more) => {
    place.write("probes.cl", probeSource(chosen, { targetFeatures: [] }));
    return place.run(`compile probes.cl -w -ferror-limit=0 --device ${flags} ${more}`).stderr;
  };
  const refusals = [...compile(distinct, "-fsyntax-only").matchAll(/^probes\.cl:(\d+):\d+: error/gm)];
  const refused = new Set(refusals.map((match) => Number(match[1])));
  const allowed = distinct.filter((_, index) => !refused.has(index + 1));
  expect(refused.size).toBeGreaterThan(0);
  expect(allowed.length).toBeGreaterThan(500);
  expect(compile(allowed, "-o probes.spv")).toBe("");
  expect(validate(validator, place.module("probes.spv"), "--target-env", environment)).toBeUndefined();
});
