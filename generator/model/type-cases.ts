// A program for each type that a file defines, so that a type is tested even if no builtin takes it.

import { rangeOf } from "../../common/attributes.ts";
import type { TypeCase } from "../../common/suite.ts";
import type { TypeRow } from "../../common/tables.ts";
import { combinations, instanceName, vectorName } from "../../common/terms.ts";
import { SpecError, type SpecFile } from "../source.ts";
import type { Model } from "./model.ts";
import { enumerantNames, type Spelled } from "./patterns.ts";

/** Past this many choices of arguments, a type is left to the builtins that take it. */
const MOST_CHOICES = 1000;

export function typeCases(model: Model, file: SpecFile): TypeCase[] | undefined {
  const cases = [...model.types].flatMap(([name, { row, place }]): TypeCase | [] => {
    const isDefined = row.kind === "struct" || row.kind === "opaque" || row.kind === "scalar";
    const type = place.file === file && isDefined ? instanceOf(model, name, row) : undefined;
    const witness = type && model.witnesses.find(type.gate);
    if (!witness || witness.targetFeatures.length > 0 || witness.pragmas?.length) return [];
    return { type: name, code: programUsing(type.text, row), flags: witness.flags };
  });
  return cases.length > 0 ? cases : undefined;
}

/** With the first arguments that the type takes, if it has parameters. */
function instanceOf({ scope, speller }: Model, name: string, row: TypeRow): Spelled | undefined {
  const parameters = "parameters" in row ? row.parameters : undefined;
  if (!parameters) return speller.spell(name, {});
  const samplesOf = (kind: string): string[] => {
    const [least, greatest] = rangeOf(kind) ?? [];
    if (least === undefined) return kind === "type" ? ["float", "int"] : enumerantNames(scope, kind);
    return [12, 16].map((number) => String(Math.max(least, Math.min(greatest ?? number, number))));
  };
  const axes = Object.fromEntries(parameters.map((parameter) => [parameter.name, samplesOf(parameter.kind)]));
  if (Object.values(axes).reduce((count, values) => count * values.length, 1) > MOST_CHOICES) return undefined;
  for (const bindings of combinations(axes)) {
    try {
      return speller.spell(
        instanceName(
          name,
          parameters.map((parameter) => bindings[parameter.name]),
        ),
        {},
      );
    } catch (error) {
      if (!(error instanceof SpecError)) throw error;
    }
  }
  return undefined;
}

function programUsing(type: string, row: TypeRow): string {
  if (row.kind !== "scalar") return `void take(${type} x) {}`;
  const arithmetic = (of: string, index: number): string => `void square${index}(${of} *x) { *x += *x * *x; }`;
  return [
    `float compare(${type} x, float y) { return x < (${type})y ? -x : (${type})1; }`,
    ...(row.lanes ?? []).map((lanes) => arithmetic(vectorName(type, lanes), lanes)),
  ].join("\n");
}
