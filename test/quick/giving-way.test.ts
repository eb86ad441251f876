// A user's file keeps its meaning when a later release ships one of its names.

import { expect, test } from "vitest";
import { compile, disassemble, parseCompileFlags } from "../../core/index.ts";
import { rendered } from "../support/compiler.ts";
import { faultsIn, modelWith, specWith } from "../support/model.ts";

const OLDER = `format: 1
extension: cl_acme_older
summary: Written before these names were built in.
spirv:
  extensions: [SPV_INTEL_joint_matrix]
  instructions:
    OpCoordinatesACME: {opcode: 6440, operands: [IdResultType, IdResult, IdRef Index], version: "1.0"}
types:
  bfloat16: {alias: ushort}
  int4_t: {struct: "int lanes[4];"}
attributes:
  optnone: {subjects: [function], function_control: Pure}
builtins:
  - signature: uint intel_bfn(uint a, uint b, uint c, uint table)
    summary: Acme's own.
    lower: [{op: OpCoordinatesACME(table)}]
    no_examples: None.
`;

const spec = specWith(OLDER);

function outputOf(source, flag) {
  const result = compile(spec, source, parseCompileFlags([flag]));
  return rendered(result) || disassemble(result.module, spec.grammar);
}

test.each([
  ["bfloat16 f(bfloat16 x) { return x >> 1; }", "OpFunction %ushort"],
  ["int f(int4_t x) { return x.lanes[3]; }", "OpTypeStruct"],
  ["__attribute__((optnone)) int f(void) { return 1; }", "OpFunction %uint Pure"],
  ["uint f(uint x) { return intel_bfn(x, x, x, x); }", "OpCoordinatesACME"],
  ["uint f(uint x) { return intel_bfn(x, x, x, 1); }", "OpCoordinatesACME"],
  ["float8 f(int8 x, float2 y) { return convert_float8(x) + dot(y, 1); }", "OpConvertSToF"],
  ["int4x2_t x;", "unknown type name 'int4x2_t'"],
])("%s", (source, expected) => {
  for (const flag of ["--spirv-ext=all", "-O0"]) expect(outputOf(source, flag)).toContain(expected);
});

test("check says what gave way", () => {
  const warnings = [...modelWith(OLDER).scope.faults.warnings.values()];
  expect(warnings).toContainEqual({
    file: "acme.yaml",
    line: 9,
    column: 3,
    message: "spec/extensions/spirv/SPV_KHR_bfloat16.yaml declares this too, and gives way to it",
  });
});

test("the language's own names do not give way", () => {
  expect(faultsIn("format: 1\ntypes:\n  event_t: {alias: uint}\n")).toEqual(["type 'event_t' is declared twice"]);
});
