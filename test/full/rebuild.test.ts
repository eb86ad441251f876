// `generate` in a checkout does again only what an edit has reached. `--check` keeps nothing, so it is the judge.

import { cpSync, mkdirSync, rmSync } from "node:fs";
import { expect, test } from "vitest";
import { checkoutCopy } from "../support/checkout.ts";

const MATH = "spec/builtins/math.yaml";
/** This extends `fma`, which math.yaml declares. */
const FMA = "spec/extensions/spirv/SPV_KHR_fma.yaml";
const BUILTINS = /^builtins:\n/m;
const SOUND = { status: 0, stderr: "" };

const builtin = (signature, op) =>
  `builtins:\n  - {signature: "${signature}", summary: New., lower: [op: "${op}"], no_examples: Trivial.}\n`;

test("an edit reaches the tests of the files that build on it", () => {
  const { place, edit, run } = checkoutCopy();
  const testsOfExtension = () => place.read("generated/tests/SPV_KHR_fma.yaml");
  const before = testsOfExtension();
  edit(MATH, BUILTINS, builtin("float shifted(float x)", "OpFNegate(x)"));
  edit(MATH, /(?<=^ {2}- signature: T \{name\}\(T a, T b, T c\)\n)/m, "    gate: cl >= 1.1\n");
  expect(run(".", "generate")).toMatchObject(SOUND);
  expect(testsOfExtension()).not.toBe(before);
  expect(run(".", "generate --check")).toMatchObject(SOUND);
});

test("--out sees an edit and leaves the checkout's build alone, even where it can keep nothing", () => {
  const { place, edit, run } = checkoutCopy();
  edit(MATH, BUILTINS, builtin("float shifted(float x)", "OpFNegate(x)"));
  rmSync(place.path("dist/memo/documents.json"));
  mkdirSync(place.path("dist/memo/documents.json"));
  expect(run(".", "generate --out tables")).toMatchObject(SOUND);
  place.write("k.cl", "kernel void k(global float *p) { *p = shifted(*p); }");
  expect(run(".", "compile k.cl --tables tables")).toMatchObject(SOUND);
  expect(run(".", "compile k.cl").stderr).toContain("undeclared function 'shifted'");
  expect(run(".", "generate --out tables --check")).toMatchObject(SOUND);
});

test("a fault is found in the file that was edited, and in one that was not", () => {
  const { place, edit, run } = checkoutCopy();
  const math = place.read(MATH);
  const faultsAfter = (before, after) => {
    edit(MATH, before, after);
    const { status, stderr } = run(".", "generate");
    expect(status).toBe(1);
    place.write(MATH, math);
    return stderr;
  };
  expect(faultsAfter(BUILTINS, builtin("int shifted(int x)", "OpFNegate(x)"))).toMatch(/math\.yaml:.*OpFNegate/);
  expect(faultsAfter(BUILTINS, builtin("int popcount(int x)", "x"))).toMatch(/popcount.* overlaps another/);
  expect(faultsAfter(/\bfma\b/g, "fused")).toContain(`${FMA}:`);
  expect(run(".", "generate")).toMatchObject({ ...SOUND, stdout: "generated: 0 files changed\n" });
});

test("a build that has nothing to do writes nothing, and one whose results were touched mends them", () => {
  const { place, edit, run } = checkoutCopy();
  const generate = () => run(".", "generate").stdout;
  expect(generate()).toBe("generated: 0 files changed\n");
  rmSync(place.path("dist/memo/checks.json"));
  expect(generate()).toBe("generated: 0 files changed\n");
  expect(place.exists("dist/memo/checks.json")).toBe(false);

  cpSync("dist/memo/checks.json", place.path("dist/memo/checks.json"));
  edit("generated/opcodes.ts", /\n$/, "\n\n");
  expect(generate()).toBe("generated: 1 file changed\n");
  rmSync(place.path("dist/spec.json"));
  generate();
  expect(place.exists("dist/spec.json")).toBe(true);
});
