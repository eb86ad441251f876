// examples/cmake and examples/vendor, built as their comments say.

import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, rmSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { disassemble } from "../../core/index.ts";
import { CLI, scratch } from "../support/cli.ts";
import { spec } from "../support/compiler.ts";
import { findProgram } from "../support/programs.ts";

const withCMake = test.runIf(findProgram("cmake") && findProgram("ninja"));

/** `steps` finds the name of each step in the log of a build. */
function configured(example, steps) {
  const place = scratch();
  cpSync(example, place.folder, { recursive: true });
  mkdirSync(place.path("node_modules/.bin"), { recursive: true });
  symlinkSync(CLI, place.path("node_modules/.bin/clspec"));
  const cmake = (...words) => spawnSync("cmake", words, { cwd: place.folder, env: place.env, encoding: "utf8" });
  const rebuilt = () => {
    const { status, stdout } = cmake("--build", "build");
    expect(status, stdout).toBe(0);
    return [...stdout.matchAll(steps)].map((match) => match[1]).sort();
  };
  const edit = (name, from, to) => place.write(name, place.read(name).replace(from, to));
  expect(cmake("-B", "build", "-G", "Ninja")).toMatchObject({ status: 0, stderr: "" });
  return { place, cmake, rebuilt, edit };
}

withCMake("a vendor's build makes again only what reads a changed output", () => {
  const { place, rebuilt, edit } = configured("examples/vendor", /\] (Generating|Compiling|Building)/g);
  const listed = () => spawnSync(place.path("build/list-builtins"), { encoding: "utf8" }).stdout;
  expect(rebuilt()).toEqual(["Building", "Compiling", "Generating"]);
  expect(listed()).toBe("acme_gray: The reflected binary code of each lane.\n");
  expect(rebuilt()).toEqual([]);

  edit("spec/cl_acme_gray.yaml", "x ^ x", "x | x");
  expect(rebuilt()).toEqual(["Compiling", "Generating"]);
  expect(disassemble(place.module("build/encode.spv"), spec.grammar)).toContain("OpBitwiseOr");

  edit("templates/builtins.def.hbs", "{{name}}", "{{upper name}}");
  expect(rebuilt()).toEqual(["Building", "Generating"]);
  expect(rebuilt()).toEqual([]);

  const added = "format: 1\nbuiltins:\n  - {signature: int acme_one(), summary: One., lower: [body: return 1;]}\n";
  place.write("spec/more.yaml", added);
  rebuilt();
  expect(listed()).toContain("ACME_ONE: One.");
  rmSync(place.path("spec/more.yaml"));
  rebuilt();
  expect(listed()).not.toContain("ACME_ONE");
});

withCMake("CMake rebuilds exactly what a change reaches", () => {
  const { place, cmake, rebuilt, edit } = configured("examples/cmake", /Compiling (\w+)/g);
  expect(rebuilt()).toEqual(["encode", "scale"]);
  expect(rebuilt()).toEqual([]);

  edit("kernels/factor.h", "3", "77");
  expect(rebuilt()).toEqual(["scale"]);
  expect(disassemble(place.module("build/scale.spv"), spec.grammar)).toMatch(/OpConstant \S+ 77\n/);

  edit("cl_acme_gray.yaml", "x ^ x", "x | x");
  expect(rebuilt()).toEqual(["encode", "scale"]);
  expect(disassemble(place.module("build/encode.spv"), spec.grammar)).toContain("OpBitwiseOr");

  edit("kernels/factor.h", "77", "missing");
  expect(cmake("--build", "build").stdout).toMatch(/scale.cl:3:\d+: error: .*'missing'/);
  expect(place.exists("build/scale.spv")).toBe(false);
});
