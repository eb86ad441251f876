// What to test of a dialect besides its builtins: its call matrix and its attributes.

import type { Side } from "../../common/dialects.ts";
import type { AttributeCase, CallCase, Suite } from "../../common/suite.ts";
import type { SpecFile } from "../source.ts";
import { dialectsOf, rowsIn, witnessesFor } from "./dialects.ts";
import type { Model } from "./model.ts";

export function dialectCases(model: Model, file: SpecFile): Pick<Suite, "dialect" | "calls" | "attributes"> {
  const dialect = dialectsOf(file).at(0);
  if (dialect === undefined) return {};
  const attributes = rowsIn(dialect, model.dialectAttributes).flatMap(([name, { row, place }]): AttributeCase | [] => {
    const isTestable = place.file === file && row.unsupported === undefined && !row.isHint;
    const flags = isTestable ? witnessesFor(model, file).find(row.gate ?? true)?.flags : undefined;
    return flags ? { name, subjects: row.subjects, arguments: row.arguments, effect: row.effect, flags } : [];
  });
  return {
    dialect,
    calls: model.dialects.get(dialect)?.place.file === file ? callCases(model, dialect) : [],
    attributes,
  };
}

/** The cells that a program can reach. Host code is not checked, so its row is left out. */
function callCases({ dialects, dialectAttributes }: Model, dialect: string): CallCase[] {
  const { calls, unmarked, opencl } = dialects.get(dialect)?.row ?? {};
  if (opencl) return [];
  const effects = rowsIn(dialect, dialectAttributes).map(([, { row }]) => row.effect);
  const marked: Side[] = effects.includes("host") && effects.includes("device") ? ["host", "device", "both"] : [];
  const sides = [...new Set([...marked, ...(unmarked ? [unmarked] : [])])];
  const callees = [...sides, ...(effects.includes("kernel") ? (["launch"] as const) : [])];
  return sides
    .flatMap((caller) => callees.flatMap((callee) => (calls ? { caller, callee, verdict: calls[caller][callee] } : [])))
    .filter(({ caller }) => caller !== "host");
}
