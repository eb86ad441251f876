import type { OpaqueRow, ScalarRow, TypeRow } from "../../../common/tables.ts";
import { vectorName } from "../../../common/terms.ts";
import type { TypeModel } from "../../../generated/schemas/model.ts";
import type { TypeEntry } from "../../documents.ts";
import { formatGate } from "../../reference/notation.ts";
import type { Named } from "./origin.ts";

export function typeOf(name: string, row: TypeRow, entry: TypeEntry = {}): Omit<TypeModel, keyof Named> {
  const common = { gate: formatGate(row.gate), summary: entry.summary };
  switch (row.kind) {
    case "numeric":
      return { kind: row.kind, ...common, valueGate: formatGate(row.valueGate) };
    case "struct":
      return { kind: row.kind, ...common, members: row.members.text };
    case "pointer_sized":
      return { kind: row.kind, ...common, signed: row.signed };
    case "alias":
    case "atomic":
      return { kind: row.kind, ...common, of: row.of };
    case "enum":
      return { kind: row.kind, ...common };
    case "scalar": {
      const { signed, lanes, format } = row;
      const vectors = lanes?.map((count) => vectorName(name, count));
      return { kind: row.kind, ...common, ...instructionOf(row, entry), signed, lanes, vectors, format };
    }
    case "opaque":
      return { kind: row.kind, ...common, ...instructionOf(row, entry), ...opaqueOf(row, entry) };
    case "vector":
      throw new TypeError("only the tables have rows for vectors");
  }
}

const instructionOf = (row: OpaqueRow | ScalarRow, entry: TypeEntry): Partial<TypeModel> => ({
  opcode: row.opcode,
  instruction: entry.opaque ?? entry.scalar,
  parameters: row.parameters?.map(({ kind, name }) => `${kind} ${name}`),
  where: row.where?.text,
  placements: row.placements,
});

const opaqueOf = ({ access, size, immutable, nullable }: OpaqueRow, entry: TypeEntry): Partial<TypeModel> => ({
  access: access && Object.keys(access),
  accessGates: access && Object.fromEntries(Object.entries(access).map(([word, gate]) => [word, formatGate(gate)])),
  size,
  immutable,
  nullable,
  fromConstant: entry.from_constant,
});
