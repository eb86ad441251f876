// `arguments: {level: 0..3}`, and parameters that fill an enumerant's place.

import { expect, test } from "vitest";
import { parse } from "yaml";
import { compile } from "../../dist/library/index.js";
import { generate, loadSpec } from "../../dist/library/spec.js";
import { clang, withClang } from "../support/clang.ts";
import { scratch } from "../support/cli.ts";

const entry = (signature, rest) => `  - {signature: "${signature}", summary: S., no_examples: N., ${rest}}\n`;
const fileOf = (...entries) => `format: 1\nextension: cl_acme_levels\nbuiltins:\n${entries.join("")}`;

const TEXT = fileOf(
  entry("int at_level(int x, uchar level)", "arguments: {level: 0..3}, lower: [body: return x << level;]"),
  entry("int shifted(int by)", "arguments: {by: -2..-1}, lower: [body: return by;]"),
  entry("int in_mode(uint mode)", "arguments: {mode: FPRoundingMode}, lower: [body: return mode;]"),
  entry("int named(constant char *name)", "arguments: {name: string}, lower: [body: return *name;]"),
  entry("int summed(int x, uint how)", `gate: cl >= 2.0, lower: [op: "OpGroupIAdd(Workgroup, how, x)"]`),
  entry("int loaded(global int *p, uint access)", `lower: [op: "OpLoad(p, access)"]`),
  entry("void wait(uint scope)", `lower: [op: "OpControlBarrier(scope, scope, 0)"]`),
);
const spec = loadSpec([{ path: "levels.yaml", text: TEXT }]);

const errorsOf = (call) =>
  compile(`kernel void k(global int *p, int n) {\n${call}; }`, {
    spec,
    flags: ["-cl-std=CL2.0", "-cl-ext=+cl_acme_levels", "--spirv-version=1.0", "-w"],
  }).diagnostics.map(({ range, message }) => `${range.line}:${range.column} ${message}`);

test.each([
  "at_level(n, 0)",
  "at_level(n, 1 + 2)",
  "shifted(-2)",
  "in_mode(3)",
  'named("a")',
  "summed(n, 2)",
  "loaded(p, 1 | 4)",
  "wait(2)",
  "wait(n)",
])("%s compiles", (call) => expect(errorsOf(call)).toEqual([]));

test.each([
  ["at_level(n, 4)", "2:13 argument 2 of 'at_level' must be a constant that is from 0 to 3, and is 4"],
  ["at_level(n, 256)", "from 0 to 3, and is 256"],
  ["at_level(n, n)", "must be a constant that is from 0 to 3"],
  ["shifted(0)", "from -2 to -1, and is 0"],
  ["in_mode(4)", "must be a constant of SPIR-V's FPRoundingMode, and is 4"],
  ["named(0)", "must be a string literal"],
  ["summed(n, 5)", "2:11 argument 2 of 'summed' must be a constant of SPIR-V's GroupOperation, and is 5"],
  ["summed(n, 3)", "2:11 the GroupOperation ClusteredReduce requires SPIR-V 1.3"],
  ["loaded(p, 1 << 30)", "SPIR-V's MemoryAccess"],
  ["loaded(p, 2)", "cannot be the MemoryAccess Aligned, which takes operands"],
  ["wait(99)", "SPIR-V's Scope, and is 99"],
])("%s is refused at the call", (call, message) => expect(errorsOf(call)).toEqual([expect.stringContaining(message)]));

test.each([
  ["int f(int x)", "arguments: {x: 3..0}", "the range 3..0 is empty"],
  ["int f(int x)", "arguments: {x: constnat}", "did you mean 'constant'?"],
  ["int f(uchar x)", "arguments: {x: 0..256}", "'x' has the type uchar, which cannot hold 0..256"],
  ["int f(float x)", "arguments: {x: Scope}", "cannot hold any Scope"],
  ["int f(int x)", "arguments: {x: 1..2}, optional: {x: {default: 0}}", "the default of 'x', 0, is not in 1..2"],
])("check refuses %s with %s", (signature, keys, message) => {
  const text = fileOf(entry(signature, `${keys}, lower: [body: return 1;]`));
  expect(() => loadSpec([{ path: "bad.yaml", text }])).toThrow(message);
});

test("the generated tests try each edge, and pass", () => {
  const { constants } = parse(generate([{ path: "levels.yaml", text: TEXT }]).get("tests/levels.yaml"));
  const tried = constants.filter(({ call }) => call.includes("shifted")).map(({ call, refusal }) => [call, !refusal]);
  expect(tried).toEqual([-2, -1, -3, 0].map((value, index) => [`int shifted([(int)${value}])`, index < 2]));
  const { status, stdout, stderr } = scratch({ "levels.yaml": TEXT }).run("test levels.yaml --only gates");
  expect(status, stdout + stderr).toBe(0);
});

test("explain and export json give the range", () => {
  const place = scratch({ "levels.yaml": TEXT });
  expect(place.run("explain at_level --spec levels.yaml").stdout).toContain("level is a constant: from 0 to 3");
  const { builtins } = JSON.parse(place.run("export json cl_acme_levels --spec levels.yaml").stdout);
  expect(builtins[0].forms[0].constants).toEqual([{ parameter: "level", kinds: ["0..3"] }]);
});

withClang("clang holds a call to the range in the exported header", () => {
  const header = scratch({ "levels.yaml": TEXT }).run("export header cl_acme_levels --spec levels.yaml").stdout;
  const stderrOf = (level) =>
    clang(["-finclude-default-header", "-fdeclare-opencl-builtins", "-Dcl_acme_levels", "-fsyntax-only", "-"], {
      input: `${header}\nint f(int x) { return at_level(x, ${level}); }`,
    }).stderr;
  expect(stderrOf(3)).toBe("");
  expect(stderrOf(4)).toContain("error: 'level' must be from 0 to 3");
});
