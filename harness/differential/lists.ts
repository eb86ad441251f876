// Initialiser lists, which may stop short, use designators, and leave out inner braces.

import { times, type Random } from "./random.ts";
import { isRecord, type Type } from "./types.ts";

/** Writes the initialiser of one part. */
type Item = (type: Type) => string;

const partsOf = (type: Type): readonly Type[] =>
  type.kind === "array" ? times(type.length, () => type.element) : isRecord(type) ? type.members : [];

const designator = (whole: Type, index: number): string => (whole.kind === "array" ? `[${index}]` : `.m${index}`);

export function braces(random: Random, type: Type, item: Item): string {
  const parts = partsOf(type);
  const order = times(parts.length, (index) => index);
  const count = type.kind === "union" ? 1 : random.between(1, parts.length + 2);
  let next: number | undefined = 0;
  const items = (random.oneIn(3) ? random.shuffled(order) : order).slice(0, count).map((index) => {
    const [part, inner] = [parts[index], partsOf(parts[index])];
    if (inner.length > 0 && random.oneIn(6)) {
      const deeper = random.below(inner.length);
      next = undefined;
      return `${designator(type, index)}${designator(part, deeper)} = ${item(inner[deeper])}`;
    }
    const lead = index === next ? "" : `${designator(type, index)} = `;
    next = index + 1;
    return lead + (random.oneIn(5) ? unbraced(part, item) : item(part));
  });
  return `{${items.join(", ")}}`;
}

function unbraced(type: Type, item: Item): string {
  const parts = partsOf(type).slice(0, type.kind === "union" ? 1 : undefined);
  return parts.length === 0 ? item(type) : parts.map((part) => unbraced(part, item)).join(", ");
}
