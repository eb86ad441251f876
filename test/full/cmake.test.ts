// examples/cmake, built as its comment says.

import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { disassemble } from "../../core/index.ts";
import { CLI, scratch } from "../support/cli.ts";
import { spec } from "../support/compiler.ts";
import { findProgram } from "../support/programs.ts";

test.runIf(findProgram("cmake") && findProgram("ninja"))("CMake rebuilds exactly what a change reaches", () => {
  const place = scratch();
  cpSync("examples/cmake", place.folder, { recursive: true });
  mkdirSync(place.path("node_modules/.bin"), { recursive: true });
  symlinkSync(CLI, place.path("node_modules/.bin/clspec"));
  const cmake = (...words) => spawnSync("cmake", words, { cwd: place.folder, env: place.env, encoding: "utf8" });
  const rebuilt = () => {
    const { status, stdout } = cmake("--build", "build");
    expect(status, stdout).toBe(0);
    return [...stdout.matchAll(/Compiling (\w+)/g)].map((match) => match[1]).sort();
  };
  const edit = (name, from, to) => place.write(name, place.read(name).replace(from, to));

  expect(cmake("-B", "build", "-G", "Ninja")).toMatchObject({ status: 0, stderr: "" });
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
