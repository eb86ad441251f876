import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { askCompiler, compareCompiler, compareRuntime } from "../../audit/compiler.ts";
import { compareHeader } from "../../audit/header.ts";
import { exportHeader } from "../../generator/reference/c-header.ts";
import { Selection } from "../../generator/reference/selection.ts";
import { CLI, scratch } from "../support/cli.ts";
import { spec, toolchain, validator, withRuntime } from "../support/compiler.ts";
import { model, root } from "../support/model.ts";

const NODE = `"${process.execPath}"`;
const kindsOf = ({ findings }) => findings.map(({ kind, subject }) => `${subject}: ${kind}`);

/** clspec itself, with one fault for each of a few builtins. */
const FAULTY = `
const { readFileSync, writeFileSync } = require("node:fs");
const [cli, version, input, output] = process.argv.slice(2);
const source = readFileSync(input, "utf8");
if (version !== "1.2") process.exit(1);
if (source.includes("__builtin_clz(")) process.kill(process.pid, "SIGKILL");
if (source.includes("__builtin_popcount(")) {
  const header = [0x07230203, 0x10000, 0, 1, 0];
  process.exit(writeFileSync(output, new Uint8Array(new Uint32Array(header).buffer)));
}
const faults = [
  "#define __builtin_ctz(x) nothing(x)",
  "#define __builtin_parity(x) 1.5f",
  "#define __builtin_ffs(x) elsewhere(x)",
  "#define __builtin_abs(x) (x)",
  "int elsewhere(int);",
];
writeFileSync(input, faults.join("\\n") + "\\n" + source);
process.argv.splice(1, Infinity, cli, "compile", input, "-o", output);
require(cli);
`;

test.runIf(validator && typeof toolchain.runtime.device() !== "string")("each fault is put down to its builtin", () => {
  const { path } = scratch({ "faulty.cjs": FAULTY });
  const command = `${NODE} '${path("faulty.cjs")}' '${CLI}' {version} {input} {output}`;
  const only = ["clz", "ctz", "popcount", "parity", "ffs", "abs", "bswap32"].map((name) => `__builtin_${name}`);
  const progress = [];
  const { comparison } = compareCompiler(model, toolchain, {
    command,
    only,
    progress: (text) => progress.push(text),
    onFinding: ({ subject, kind }) => progress.push(`${subject}: ${kind}`),
  });
  expect(kindsOf(comparison).filter((line) => !/not run|parity: wrong value/.test(line))).toEqual([
    "__builtin_abs: wrong value",
    "__builtin_clz: crash",
    "__builtin_ctz: undeclared",
    "__builtin_ffs: unresolved import",
    "__builtin_parity: wrong type",
    "__builtin_popcount: invalid module",
  ]);
  const { reproducer } = comparison.findings.find(({ kind }) => kind === "crash");
  expect(reproducer).toMatch(/^\/\/ .* 1\.2 test\.cl test\.spv\n.*__builtin_clz\(a0\).*\n$/);
  expect([progress[0], progress.at(-1)]).toEqual(["overloads, 0 of 7", ""]);
  const examplesStart = progress.findIndex((text) => text.startsWith("examples"));
  expect(progress.slice(0, examplesStart)).toContain("__builtin_clz: crash");
});

test.each([
  ["no-such-compiler -c", /cannot run 'no-such-compiler': no such program/],
  ["cc {inptu}", /unknown placeholder '{inptu}'; did you mean '{input}'/],
  ["cc 'a", /unclosed quote/],
  [" ", /is empty/],
  [`${NODE} -e 0 --`, /writes no SPIR-V binary, and does not name the line of an error/],
  [`${NODE} -e "setInterval(() => {}, 9)" --`, /takes more than 0.3 s/],
])("the command %s is refused", (command, message) => {
  const seconds = command.includes("setInterval") ? 0.3 : undefined;
  expect(() => compareCompiler(model, toolchain, { command, seconds, jobs: 6 })).toThrow(message);
});

test("a filter that matches nothing is refused", () => {
  expect(() => compareCompiler(model, toolchain, { command: "cc", only: ["bit_revers"] })).toThrow(/'bit_reverse'/);
});

const resources = spawnSync("clang-22", ["-print-resource-dir"], { encoding: "utf8" }).stdout?.trim();
const withClang = test.runIf(resources);
const command = "clang-22 -target spirv64 -O0 -c";

if (resources) {
  withRuntime("clang 22 zero-extends in convert_long", () => {
    const { findings } = compareCompiler(model, toolchain, { command, only: ["convert_long"] }).comparison;
    expect(findings.find(({ kind }) => kind === "wrong value").detail).toMatch(
      /volatile \w+ x = -1.*convert_long\(x\)/,
    );
  });
}

withRuntime("an example counts only for the extension of the overload that it calls", () => {
  const { comparison } = compareRuntime(model, toolchain.runtime, { only: ["normalize"], spec, seconds: 120 });
  const examplesOf = (name) => comparison.extensions.find((tally) => tally.name === name)?.examples ?? 0;
  expect(examplesOf("cl_khr_fp64")).toBeGreaterThan(0);
  expect(examplesOf("cl_khr_fp16") + examplesOf("cl_khr_fp64")).toBeLessThan(comparison.builtins[0].examples);
});

withClang("clang 22 hides bit_reverse in 1.2, and its header lacks the split barrier", () => {
  const path = `${resources}/include/opencl-c.h`;
  const readFile = (name) => readFileSync(name, "utf8");
  const claims = askCompiler(model, toolchain, { command });
  const { findings } = compareHeader(model, spec, { path, text: readFile(path), readFile, claims });
  const about = (name) => findings.find(({ subject }) => subject === name);
  expect(about("bit_reverse").detail).toMatch(/1\.2 with the compiler's macros the header hides all 48/);
  expect(about("intel_work_group_barrier_arrive").kind).toBe("missing");
  expect(about("fract")).toBeUndefined();
});

withClang("clang 22 accepts the exported header in each version, and finds builtins in it alone", () => {
  const kernel = "kernel void k(global uint *p) { *p = clz(arm_get_core_id()); }";
  const { folder } = scratch({ "all.h": exportHeader(root, new Selection(model, [])), "k.cl": kernel });
  const flags = "-target spirv64 -fsyntax-only -Werror -cl-no-stdinc -include opencl-c-base.h -include all.h k.cl";
  const check = (...more) => spawnSync("clang-22", [...flags.split(" "), ...more], { cwd: folder, encoding: "utf8" });
  for (const version of ["1.0", "1.1", "1.2", "2.0", "3.0"])
    expect(check(`-cl-std=CL${version}`, "-Dcl_arm_core_id")).toMatchObject({ status: 0, stderr: "" });
  expect(check("-cl-std=CL3.0").stderr).toContain("undeclared identifier 'arm_get_core_id'");
});
