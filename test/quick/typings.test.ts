// The built-in typings: they cover the grammar, and the validator accepts whatever they accept.

import { expect, test } from "vitest";
import { refusalIn } from "../../common/typings.ts";
import { compileInStages } from "../../core/driver/compile.ts";
import { typingsFor } from "../../core/ir/typings.ts";
import { operandOf } from "../../core/ir/shapes.ts";
import { validate } from "../../harness/toolchain.ts";
import { build, rendered, spec, validator, withValidator } from "../support/compiler.ts";
import { model } from "../support/model.ts";
import { pickerFrom } from "../support/spec-mutants.ts";

const { grammar, typed } = model.scope;
const reachable = [...grammar.instructions].filter(
  (one) => one.place.file.path.startsWith("spec/spirv/") && grammar.row(one).gate !== false,
);

test("every instruction that a kernel can reach is typed or refused", () => {
  expect(reachable.length).toBeGreaterThan(800);
  expect(reachable.map(({ name }) => name).filter((name) => typed.typingsOf(name).length === 0)).toEqual([]);
});

const FLAGS = "-cl-std=CL2.0 --spirv-ext=all --spirv-version=1.6";

const SPELLINGS = [
  ..."bool uchar short uint ulong half float double uchar4 int2 int3 uint4 float2 float4 float8 half2".split(" "),
  ...["global int *", "global float *", "constant float *", "generic int *", "global bool *", "local int *"],
  ...["private int *", "global int4 *", "global half *", "global half2 *", "__typeof__(__spirv_IsNan((float4)0))"],
  ..."event_t clk_event_t queue_t reserve_id_t sampler_t image2d_t image2d_depth_t image1d_buffer_t".split(" "),
  ...["write_only image2d_t", "read_write image3d_t", "read_only pipe int", "write_only pipe int"],
  ...["generic clk_event_t *", "private event_t *", "struct pair", "private struct pair *"],
];
const PRELUDE = "#pragma OPENCL EXTENSION cl_khr_fp16 : enable\nstruct pair { uint a, b; };\n";
const declarations = SPELLINGS.map((type, index) => `void f${index}(${type} x);`).join("");
const { sema } = compileInStages(spec, PRELUDE + declarations, { version: 200 });
const OPERANDS = new Map(
  SPELLINGS.map((type, index) => [type, operandOf(spec.grammar, sema.unit.functions[index].type.parameters[0])]),
).set("void", operandOf(spec.grammar, sema.unit.functions[0].type.result));
const typings = typingsFor(sema);

const RESULTS = SPELLINGS.filter((type) => !/pipe|_only|read_write/.test(type));

const CONSTANTS = [0, 1, 2, 4].map((value) => ({ value, isId: true }));
const UNDECIDED = {};

/** Picks the literals, and then each type among those that can still fit. Nothing if that leads nowhere. */
function drawCall(row, pick) {
  const args = row.operands.flatMap(({ kind, quantifier }) =>
    Array.from({ length: pick({ "?": [0, 1], "*": [0, 1, 2] }[quantifier] ?? [1]) }, () => {
      if (kind === "IdScope") return { value: pick([1, 2, 3]), isId: true };
      if (kind === "IdMemorySemantics") return { value: pick([0, 2, 4, 6, 8, 0x110]), isId: true };
      return kind === "IdRef" ? UNDECIDED : { value: pick([0, 0, 1, 2, 3, 4, 5]) };
    }),
  );
  const results = row.hasType || row.name.includes(".") ? [...RESULTS, "void"] : ["void"];
  let parts = [...args, UNDECIDED];
  for (const [index, part] of parts.entries()) {
    if (part !== UNDECIDED) continue;
    const isResult = index === args.length;
    const choices = [...(isResult ? results : SPELLINGS).map((type) => ({ type })), ...(isResult ? [] : CONSTANTS)];
    parts = pick(choices.map((choice) => parts.with(index, choice)).filter((one) => fits(row, one)));
    if (!parts) return undefined;
  }
  return { args: parts.slice(0, -1), result: parts.at(-1).type };
}

function fits(row, parts) {
  const operands = parts.map(({ type, value, isId }) => {
    if (value === undefined) return OPERANDS.get(type) ?? { isConstant: true };
    return { ...(isId && { ...OPERANDS.get("uint"), isConstant: true }), values: [value] };
  });
  return !typings.instruction(row, operands.slice(0, -1), operands.at(-1));
}

function callerOf(row, { args, result }) {
  const parameters = args.flatMap(({ type }, index) => (type ? `${type} a${index}` : []));
  const operands = args.map(({ type, value }, index) => (type ? `a${index}` : `${value}u`));
  const callee = row.name.replace(/^Op/, "__spirv_").replace("std.", "__spirv_ocl_");
  return `(${parameters}) { ${callee}(${[result, ...operands]}); }`;
}

const DRAWS = Number(process.env.CLSPEC_TYPING_DRAWS ?? 6);

const callable = reachable
  .map((one) => grammar.row(one))
  .filter((row) => row.hasType || !row.hasResult)
  // Before SPIR-V 1.5 these want a constant index, and a typing cannot depend on the version.
  .filter(({ name }) => !/^OpGroupNonUniform(Quad)?Broadcast$/.test(name))
  .filter((row) => !refusalIn(typed.typingsOf(row.name)) && row.class !== "Constant-Creation")
  .filter(({ name }) => grammar.instructions.find(name).entry.last_version === undefined);

const classOf = (row) => row.class ?? "OpenCL.std";

// No type of the language is a tensor.
withValidator.each([...new Set(callable.map(classOf))].filter((name) => name !== "Tensor"))(
  "calls that fit the typings of the class %s are valid",
  (name) => {
    const rows = callable.filter((row) => classOf(row) === name);
    const pick = pickerFrom(1);
    const callers = rows.flatMap((row) => {
      const calls = Array.from({ length: DRAWS }, () => drawCall(row, pick)).filter(Boolean);
      return [...new Set(calls.map((call) => callerOf(row, call)))];
    });
    expect(callers).not.toEqual([]);
    const source = PRELUDE + callers.map((caller, index) => `void f${index}${caller}`).join("\n");
    const result = build(source, FLAGS);
    expect(rendered(result)).toBe("");
    expect(validate(validator, result.module) ?? "").toBe("");
  },
);
