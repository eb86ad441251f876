// Every lowering that a shipped profile allows gives a module that its environment takes.

import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { deviceOf, readProfile } from "../../core/driver/device-profile.ts";
import { deviceOptions } from "../../core/index.ts";
import { probeSource, probesOf } from "../../harness/probes.ts";
import { validate } from "../../harness/toolchain.ts";
import { build, spec, validator, withValidator } from "../support/compiler.ts";
import { suites } from "../support/suites.ts";

// The first and the last overload of each lowering.
const probes = suites
  .filter((suite) => !suite.spec.startsWith("spec/targets/"))
  .flatMap(({ groups }) => groups.filter(({ accept }) => accept))
  .flatMap((group) => group.calls.map((call) => probesOf({ ...group, calls: [call] })))
  .flatMap((all) => [all[0], all.at(-1)]);
// Probes of specialisation constants share an id, which one module can give only one type.
const keyOf = ({ signature }) => (signature.includes("SpecConstant(") ? "SpecConstant" : signature);
const distinct = [...new Map(probes.map((probe) => [keyOf(probe), probe])).values()];

const errorsIn = ({ diagnostics }) => diagnostics.filter(({ severity }) => severity === "error");

// spirv-val has no environment for OpenCL 3, so there only the SPIR-V version is held to.
withValidator.each([
  ["opencl-1.2", [], "opencl1.2"],
  ["opencl-1.2", ["__opencl_c_images", "cl_khr_fp64"], "opencl1.2"],
  ["opencl-2.0", [], "opencl2.0"],
  ["opencl-2.0", ["__opencl_c_images", "__opencl_c_read_write_images"], "opencl2.0"],
  ["opencl-3.0", [], "spv1.0"],
  ["opencl-3.1", [], "spv1.4"],
  ["intel-cpu", [], "spv1.4"],
  ["pocl-cpu", [], "spv1.4"],
])("modules for %s with %j are valid in %s", (name, added, environment) => {
  const path = `devices/${name}.json`;
  const device = deviceOf(readProfile(path, readFileSync(path, "utf8")), spec, added);
  const options = deviceOptions([device], spec.features, {
    extensions: added.map((one) => [one, true]),
    errorLimit: 0,
  });
  const compile = (chosen, flags) => build(probeSource(chosen, { targetFeatures: [] }), flags, options);

  const refused = new Set(errorsIn(compile(distinct, "-fsyntax-only")).map(({ range }) => range.line));
  const allowed = distinct.filter((_, index) => !refused.has(index + 1));
  expect(refused.size).toBeGreaterThan(0);
  expect(allowed.length).toBeGreaterThan(500);
  const result = compile(allowed, "");
  expect(
    errorsIn(result)
      .slice(0, 5)
      .map(({ message, range }) => `${message}: ${range?.sourceLine}`),
  ).toEqual([]);
  expect(validate(validator, result.module, "--target-env", environment)).toBeUndefined();
});
