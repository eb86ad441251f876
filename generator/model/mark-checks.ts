// Holds what attributes and pragmas emit to the typings, as far as can be told without their arguments.

import { argumentForm, MARK_KINDS, type AttributeRow, type Mark } from "../../common/attributes.ts";
import { markOperand, placesOf } from "../../common/marks.ts";
import { UINT_SHAPE } from "../../common/shapes.ts";
import type { Operand } from "../../common/typing-terms.ts";
import type { Misfit } from "../../common/typings.ts";
import type { Place, SpecFile } from "../source.ts";
import type { Model } from "./model.ts";
import { choicesIn, type TypingWorld } from "./rule-typer.ts";

export function checkMarks(model: Model, world: TypingWorld, isChecked: (file: SpecFile) => boolean): void {
  for (const rows of [model.attributes, model.dialectAttributes, model.pragmas]) {
    for (const { row, place } of rows.values())
      if (row.marks && isChecked(place.file)) report(model, place, misfitIn(world, row, row.marks));
  }
}

function report({ scope }: Model, place: Place, misfit: Misfit | undefined): void {
  if (!misfit) return;
  scope.faults.add(place, `${misfit.name} ${misfit.problem}${choicesIn(misfit.typings)}`, misfit.name);
}

function misfitIn(world: TypingWorld, row: AttributeRow, marks: readonly Mark[]): Misfit | undefined {
  const { typings, typed } = world;
  const misplaced = marks.flatMap((mark) =>
    row.subjects.map((subject) => {
      const shape = subject === "region" ? world.shapes.named("float")?.shape : undefined;
      return typings.mark(mark.kind, operandsOf(world, row, mark), { places: placesOf(mark.kind, subject), shape });
    }),
  );
  const rivals = MARK_KINDS.map((kind) => {
    const enumerants = marks.flatMap((mark) =>
      mark.kind === kind && !mark.repeats ? typed.enumerantsIn(kind, mark.value) : [],
    );
    return typings.rivalsIn(
      kind,
      enumerants.flatMap((one) => one?.name ?? []),
    );
  });
  return [...misplaced, ...rivals].find(Boolean);
}

function operandsOf({ typed, shapes }: TypingWorld, row: AttributeRow, { kind, value, operands }: Mark): Operand[] {
  const parameters = typed.enumerantsIn(kind, value).at(0)?.parameters ?? [];
  const rest = operands.map((operand, index): Operand => {
    const expected = parameters[Math.min(index, parameters.length - 1)].kind;
    if (typeof operand !== "object") return markOperand(expected, operand);
    if ("type" in operand) return markOperand(expected, shapes.named(operand.type)?.shape ?? UINT_SHAPE);
    const argument = argumentForm(row.arguments?.at(operand.argument) ?? "");
    if (argument === "type") return {};
    return { ...markOperand(expected, argument === "string" ? "" : 0), values: undefined };
  });
  return [{ values: [value] }, ...rest];
}
