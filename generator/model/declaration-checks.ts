// Holds to the typings the instructions that types and targets name, and constants to their types.

import { markOperand } from "../../common/marks.ts";
import type { Shape } from "../../common/shapes.ts";
import type { ConstantRow, TargetRow, TypeRow } from "../../common/tables.ts";
import { isShape, type Operand } from "../../common/typing-terms.ts";
import { SpecError, type Place, type SpecFile } from "../source.ts";
import { checkWord } from "../syntax/op.ts";
import type { Model, Resolved } from "./model.ts";
import { isTerm } from "./patterns.ts";
import { choicesIn, refuseMisfit, StepError, type TypingWorld } from "./rule-typer.ts";

/** Gives whether all is well. */
export function checkDeclarations(model: Model, world: TypingWorld, isChecked: (file: SpecFile) => boolean): boolean {
  const faultsIn = <Row>(rows: Resolved<Row>, check: (world: TypingWorld, row: Row, name: string) => void): boolean[] =>
    [...rows].map(
      ([name, { row, place }]) => isChecked(place.file) && isFaulty(model, place, () => check(world, row, name)),
    );
  return ![
    ...faultsIn(model.types, checkType),
    ...faultsIn(model.constants, checkConstant),
    ...faultsIn(model.targets, checkTarget),
  ].includes(true);
}

function isFaulty({ scope }: Model, place: Place, check: () => void): boolean {
  try {
    check();
    return false;
  } catch (error) {
    if (!(error instanceof SpecError)) throw error;
    scope.faults.add(place, error.message + (error instanceof StepError ? choicesIn(error.typings) : ""), error.word);
    return true;
  }
}

function checkType({ typed, typings, shapes }: TypingWorld, row: TypeRow, name: string): void {
  if (!("opcode" in row)) return;
  const instruction = typed.instruction(row.opcode);
  const operands = row.operands.map((operand, index): Operand => {
    const { kind } = instruction.operands[Math.min(index, instruction.operands.length - 1)];
    if (typeof operand === "number") {
      checkWord(operand);
      return markOperand(kind, operand);
    }
    // The access qualifier and the type's own parameters can each have several values.
    if (operand === "access") return { values: [0] };
    const shape = isTerm(operand) ? shapes.named(String(operand))?.shape : undefined;
    return shape ? markOperand("IdRef", shape) : { isConstant: true };
  });
  refuseMisfit(typings.instruction(instruction, operands, {}));
  if (!operands.every(({ shape, values }) => shape ?? values)) return;
  const parts = partsOf(shapes.of(name, {}).shape);
  if (parts.slice(1).some(({ text }) => text === "void")) throw new SpecError("void cannot be a member", "void");
  const nullRow = typed.instructionNamed("OpConstantNull");
  const lacking =
    row.kind === "opaque" && row.nullable
      ? parts.find((shape) => typings.instruction(nullRow, [], { shape }))
      : undefined;
  if (lacking) throw new SpecError(`${lacking.op} has no null value`, "nullable");
}

/** A type, and then all that it holds. */
function partsOf(shape: Shape): Shape[] {
  const members = shape.op === "OpTypeStruct" || shape.op === "array" ? shape.operands.filter(isShape) : [];
  return [shape, ...members.flatMap(partsOf)];
}

function checkConstant({ shapes }: TypingWorld, { type, value }: ConstantRow): void {
  const { kind, bits = 0 } = shapes.named(type)?.shape.numeric ?? {};
  if (kind !== "unsigned") return;
  if (typeof value !== "number" || !Number.isInteger(value) || value > 2 ** bits - 1 || value < -(2 ** (bits - 1)))
    throw new SpecError(`${value} is no value of '${type}'`, "value");
}

function checkTarget({ typed, typings, shapes }: TypingWorld, { multiplyAdd }: TargetRow): void {
  if (!multiplyAdd) return;
  const row = typed.instruction(multiplyAdd.instruction, multiplyAdd.set);
  for (const type of ["half", "float", "double4"].map((name) => shapes.of(name, {})))
    refuseMisfit(typings.instruction(row, [type, type, type], type));
}
