import { argumentForm, type AttributeRow, type Mark } from "../../../common/attributes.ts";
import type { AttributeModel } from "../../../generated/schemas/model.ts";
import type { AttributeEntry, PragmaEntry } from "../../documents.ts";
import { emissionsOf, gateOfMarks } from "../../model/attributes.ts";
import type { Scope } from "../../model/scope.ts";
import { formatGate } from "../../reference/notation.ts";
import type { Named } from "./origin.ts";
import { rangeOfKinds } from "./ranges.ts";

/** For a pragma too. */
export const attributeOf = (
  scope: Scope,
  row: AttributeRow,
  entry: AttributeEntry | PragmaEntry = {},
): Omit<AttributeModel, keyof Named> => ({
  summary: entry.summary,
  subjects: row.subjects,
  arguments: row.arguments?.map(argumentForm),
  argumentKinds: row.arguments?.map((kind, index) => ({
    kind,
    optional: index >= row.required,
    range: rangeOfKinds([kind]),
  })),
  effect: row.effect,
  emits: row.marks && emissionsOf(entry),
  marks: (row.marks ?? []).map((mark) => markOf(scope, mark)),
  emitGate: formatGate(gateOfMarks(scope, row)),
  hint: row.isHint,
  unsupported: row.unsupported,
  gate: formatGate(row.gate),
});

function markOf({ grammar }: Scope, { kind, value, operands }: Mark): AttributeModel["marks"][number] {
  const [{ name }] = [...grammar.enumerants(kind)].filter(({ entry }) => entry.value === value);
  return { kind, name, value, operands: operands.map((one) => (typeof one === "object" ? one : { value: one })) };
}
