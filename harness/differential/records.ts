// A program's own types: its structs and unions, and arrays.

import type { Unit } from "./context.ts";
import type { Random } from "./random.ts";
import { declaration, INTEGERS, withLanes, type RecordType, type Type } from "./types.ts";

export function someType({ random, numerics, records }: Unit): Type {
  const type = records.length > 0 && random.oneIn(4) ? random.pick(records) : random.pick(numerics);
  const arrayOf = (element: Type): Type => ({ kind: "array", element, length: random.between(2, 4) });
  return random.oneIn(4) ? arrayOf(random.oneIn(5) ? arrayOf(type) : type) : type;
}

export function defineRecord(unit: Unit): string {
  const { random } = unit;
  const kind = random.oneIn(3) ? "union" : "struct";
  const isPacked = kind === "struct" && random.oneIn(5);
  const bits = random.pick([32, 64, 128]);
  const flat = {
    ...unit,
    records: unit.records.filter(({ members }) => members.every(({ kind }) => kind === "numeric")),
  };
  const members = random.several(2, 4, () => (kind === "union" ? filling(random, bits) : someType(flat)));
  const anonymousFrom = kind === "struct" && random.oneIn(5) ? random.below(members.length) : undefined;
  const type: RecordType = { kind, name: unit.globalName("R"), members, isPacked, anonymousFrom };
  unit.records.push(type);
  const fields = members.map((member, index) => {
    const alignment =
      kind === "struct" && random.oneIn(12) ? ` __attribute__((aligned(${random.pick([2, 8, 32])})))` : "";
    return `${declaration(member, `m${index}`)}${alignment};`;
  });
  if (anonymousFrom !== undefined) fields.push(`struct { ${fields.splice(anonymousFrom).join(" ")} };`);
  return `typedef ${kind} ${isPacked ? "__attribute__((packed)) " : ""}{ ${fields.join(" ")} } ${type.name};`;
}

/** Integers that take exactly that many bits, so that any member of a union can be read after any other is written. */
function filling(random: Random, bits: number): Type {
  const element = random.pick(INTEGERS.filter((one) => one.bits <= bits));
  const length = bits / element.bits;
  return length === 1 || random.oneIn(2) ? withLanes(element, length) : { kind: "array", element, length };
}
