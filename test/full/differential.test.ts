// A slice of `npm run differential`.

import { expect, test } from "vitest";
import { parseCompileFlags } from "../../core/index.ts";
import { Op } from "../../generated/opcodes.ts";
import { compare, sourceOf } from "../../harness/differential/compare.ts";
import { compilerOf } from "../../harness/differential/compiler.ts";
import { compare as compareWithHost } from "../../harness/differential/cxx/compare.ts";
import { generateProgram as generateCxx } from "../../harness/differential/cxx/program.ts";
import { generateProgram } from "../../harness/differential/program.ts";
import { times } from "../../harness/differential/random.ts";
import { reduce } from "../../harness/differential/reduce.ts";
import { findProgram } from "../support/programs.ts";
import { spec, toolchain, validator, withRuntime } from "../support/compiler.ts";

const compiler = compilerOf(spec, validator);
const statusesOf = (count, compiler) =>
  compare(times(count, generateProgram), compiler, toolchain.runtime).map(({ status }) => status);

withRuntime("generated programs give the results of the runtime's own compiler", () => {
  expect(statusesOf(30, compiler)).toEqual(Array(30).fill("agrees"));
});

withRuntime("programs that keep to what the languages share give those results as C++ for OpenCL", () => {
  const programs = times(8, (seed) => generateProgram(seed, true));
  const inCxx = compilerOf(spec, validator, parseCompileFlags(["-cl-std=CLC++2021"]));
  expect(compare(programs, inCxx, toolchain.runtime).map(({ status }) => status)).toEqual(Array(8).fill("agrees"));
});

const withHost = findProgram("clang-22") ? withRuntime : test.skip;
const hip = compilerOf(spec, validator, { language: "hip" });

withHost("generated C++ programs note the same numbers as on the host", () => {
  const verdicts = compareWithHost(times(20, generateCxx), hip, toolchain.runtime);
  expect(verdicts.filter(({ status }) => status !== "agrees")).toEqual([]);
});

withHost("a compiler that binds an rvalue as an lvalue is caught", () => {
  const faulty = (source) => hip(source.replaceAll("kind() && { return 2; }", "kind() && { return 0; }"));
  expect(compareWithHost(times(4, generateCxx), faulty, toolchain.runtime).map(({ status }) => status)).toContain(
    "differs",
  );
});

withRuntime("a compiler that forgets to extend signs is caught", () => {
  const faulty = (source) => {
    const words = compiler(source);
    for (let at = 5; at < words.length; at += words[at] >>> 16)
      if ((words[at] & 0xffff) === Op.SConvert) words[at] += Op.UConvert - Op.SConvert;
    return words;
  };
  expect(statusesOf(3, faulty)).toContain("differs");
});

test("a program shrinks to the statement at fault and what that needs", () => {
  const program = generateProgram(7);
  const culprit = program.lines.findLast((line) => line.includes(" = ") && !line.endsWith("{"));
  const fails = ({ lines }) => lines.includes(culprit) && typeof compilerOf(spec)(sourceOf([{ lines }])) !== "string";
  const reduced = reduce(program, fails);
  expect(fails(reduced)).toBe(true);
  expect(reduced.lines.length).toBeLessThan(program.lines.length / 3);
});
