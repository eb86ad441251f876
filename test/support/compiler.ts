// Compiling and running from tests.

import { resolve } from "node:path";
import { expect, test } from "vitest";
import { compile, disassemble, parseCompileFlags, renderDiagnostic, Spec } from "../../core/index.ts";
import { tables } from "../../generated/tables.ts";
import { findToolchain, validate } from "../../harness/toolchain.ts";

export const spec = new Spec([tables]);
export const toolchain = findToolchain(resolve("."));
export const validator = toolchain.spirvTool("spirv-val");

export const withValidator = test.runIf(validator);
export const withRuntime = test.runIf(typeof toolchain.runtime.device() !== "string");

/** Tests write pointless and dubious code on purpose, and must hear of nothing else. */
const OF_ODD_CODE = `array-bounds constant-conversion constant-logical-operand divergent-barrier empty-body
  implicit-const-int-float-conversion initializer-overrides integer-overflow literal-conversion null-dereference
  parentheses pointer-bool-conversion pointer-to-int-cast return-stack-address return-type shift-count-negative
  shift-count-overflow shift-overflow sizeof-array-argument sizeof-array-div sizeof-pointer-div string-compare
  string-plus-int switch switch-bool tautological-compare unsequenced unused-value xor-used-as-pow`
  .split(/\s+/)
  .map((name) => `-Wno-${name}`)
  .join(" ");

export const build = (source, flags = "", options = {}) =>
  buildAsUser(source, `${OF_ODD_CODE} -Wunused-result ${flags}`, options);

/** With every warning that a user would get. */
export function buildAsUser(source, flags = "", options = {}) {
  return compile(spec, source, {
    ...parseCompileFlags(flags.split(" ").filter(Boolean)),
    fileName: "test.cl",
    ...options,
  });
}

export const rendered = ({ diagnostics }) => diagnostics.map((one) => renderDiagnostic(one)).join("");

/** The module, which must compile without a word and, where that can be checked, be valid. */
export function moduleOf(source, flags = "", options = {}) {
  const result = build(source, flags, options);
  expect(rendered(result)).toBe("");
  if (validator) expect(validate(validator, result.module)).toBeUndefined();
  return result.module;
}

export const assemblyOf = (source, flags = "", options = {}) =>
  disassemble(moduleOf(source, flags, options), spec.grammar);

export const declared = (assembly, opcode) =>
  [...assembly.matchAll(new RegExp(`${opcode} "?(\\w+)`, "g"))].map((match) => match[1]);

const bytesOf = (array) => new Uint8Array(array.buffer, array.byteOffset, array.byteLength);

/** Runs kernel `k`. A typed array is a buffer, and comes back with its final contents; other arguments are as they are. */
export function runKernel(module, values, range = {}) {
  const arrays = values.filter((value) => ArrayBuffer.isView(value));
  const args = values.map((value) => (ArrayBuffer.isView(value) ? { resource: arrays.indexOf(value) } : value));
  const run = {
    resources: arrays.map((array) => ({ buffer: bytesOf(array) })),
    launches: [{ kernel: "k", args, global: [1], ...range }],
  };
  const [[result]] = toolchain.runtime.run([{ module, runs: [run] }]);
  expect(result.failure).toBeUndefined();
  return arrays.map((array, i) => [...new array.constructor(Uint8Array.from(result.buffers[i]).buffer)]);
}

export const byValue = (array) => ({ bytes: bytesOf(array) });
