// Calls to SPIR-V instructions by name.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { compileInStages } from "../../core/driver/compile.ts";
import { fitsTyping } from "../../core/front/shared/sema/typings.ts";
import { build, moduleOf, rendered, spec, withValidator } from "../support/compiler.ts";

const FLAGS = "-cl-std=CL3.0 --spirv-ext=all --spirv-version=1.3";

test.each([
  ["__spirv_IAdd(1, 2.0f)", "'__spirv_IAdd' cannot take (int, float) and give 'int'"],
  ["__spirv_IAdd(1, 2L)", "OpIAdd is (T, T) -> T where is_integer(T)"],
  ["__spirv_ocl_sin(1)", "cannot take (int)"],
  ["__spirv_UConvert(uint, 1)", "cannot take (int) and give 'uint'"],
  ["__spirv_AtomicIAdd((constant int *)p, 1, 0, 1)", "cannot take (constant int *, int)"],
  ["__spirv_ControlBarrier(99, 2, 0)", "99 is not a Scope"],
  ["__spirv_Store((global int *)p, 1.0f)", "cannot take (global int *, float)"],
  ["__spirv_SizeOf(uint, (global int *)p)", "warning: the spec has no types for OpSizeOf"],
])("%s is reported", (call, message) => {
  expect(rendered(build(`void f(ulong p) { ${call}; }`, FLAGS))).toContain(message);
});

const SPELLINGS = [
  ..."bool char uchar short int uint long half float double uchar4 int4 int2 float2 float3 float4 float8".split(" "),
  ...["global int *", "global float *", "constant float *", "generic int *", "global bool *"],
  "__typeof__(__spirv_IsNan((float4)0))",
];
const declarations = [...SPELLINGS, "void"].map((type, index) => `${type} f${index}(void);`).join("");
const { functions } = compileInStages(spec, declarations, { version: 300 }).sema.unit;
const TYPES = new Map([...SPELLINGS, "void"].map((type, index) => [type, functions[index].type.result]));

/** Every list of that many types in which at most two differ. */
function mixes(count) {
  const pairs = SPELLINGS.flatMap((a, index, all) => all.slice(index).map((b) => [a, b]));
  const patterns = Array.from({ length: 2 ** count }, (_, bits) =>
    [...Array(count).keys()].map((i) => (bits >> i) & 1),
  );
  const lists = pairs.flatMap((pair) => patterns.map((pattern) => pattern.map((side) => pair[side]).join()));
  return [...new Set(lists)].map((list) => (list ? list.split(",") : []));
}

function rowOf(name) {
  const set = name.startsWith("Op") ? undefined : "std";
  return spec.grammar.instruction(spec.grammar.opcodes.get(name.replace(/^Op/, "")), set);
}

/** A function that makes the call. The last of `types` is the result's, and other operands get a plain value. */
function caller(name, types, index) {
  let next = 0;
  const args = rowOf(name).operands.flatMap(({ kind, quantifier }) => {
    if (quantifier) return kind === "IdRef" && next < types.length - 1 ? `(${types[next++]})2` : [];
    return kind === "IdRef" ? `a${next++}` : kind === "IdScope" ? 3 : 0;
  });
  const parameters = types.slice(0, -1).map((type, i) => `${type} a${i}`);
  const callee = name.replace(/^Op/, "__spirv_").replace("std.", "__spirv_ocl_");
  return `void f${index}(${parameters}) { ${callee}(${[types.at(-1), ...args]}); }`;
}

const { typings } = parse(readFileSync("spec/spirv/typings.yaml", "utf8")).spirv;

withValidator.each(typings)("calls that fit $types where $where are valid", ({ types, where, instructions }) => {
  const text = where ? `${types} where ${where}` : types;
  const typing = spec.grammar.typings.get(instructions[0]).find((row) => row.text === text);
  const count = typing.types.length;
  const result = typing.types.at(-1);
  const candidates = TYPES.has(result) ? mixes(count - 1).map((names) => [...names, result]) : mixes(count);
  const fitting = candidates.filter((names) =>
    fitsTyping(
      typing,
      names.map((name) => TYPES.get(name)),
    ),
  );
  expect(fitting).not.toEqual([]);
  const calls = instructions.flatMap((name) => fitting.map((names) => [name, names]));
  moduleOf(
    calls.map(([name, names], index) => caller(name, names, index)).join("\n"),
    rowOf(instructions[0]).version === 140 ? `${FLAGS} --spirv-version=1.4` : FLAGS,
  );
});
