// Initialiser lists, which may stop short, use designators, override themselves, and leave out inner braces.

import type { Unit } from "./context.ts";
import { string } from "./literals.ts";
import { times } from "./random.ts";
import { isRecord, isScalar, withLanes, type ArrayType, type Type } from "./types.ts";

/** Writes the initialiser of one part. That of a scalar or a vector has no braces. */
type Item = (type: Type) => string;

const partsOf = (type: Type): readonly Type[] =>
  type.kind === "array" ? times(type.length, () => type.element) : isRecord(type) ? type.members : [];

const designator = (whole: Type, index: number): string => (whole.kind === "array" ? `[${index}]` : `.m${index}`);

const isCharArray = (type: Type): type is ArrayType =>
  type.kind === "array" && isScalar(type.element) && type.element.bits === 8;

/** C++ wants room for the terminator. */
const stringFor = ({ random, isCxxToo }: Unit, { length }: ArrayType): string =>
  string(random, random.between(0, isCxxToo ? length - 1 : length));

export function braces(unit: Unit, type: Type, item: Item): string {
  const { random } = unit;
  if (type.kind === "numeric") return `{${times(type.lanes, () => item(withLanes(type, 1))).join(", ")}}`;
  if (isCharArray(type) && random.oneIn(3)) return `{${stringFor(unit, type)}}`;
  if (random.oneIn(20)) return "{}";

  const parts = partsOf(type);
  const order = times(parts.length, (index) => index);
  const count = type.kind === "union" ? 1 : random.between(1, parts.length + 2);
  const indices = (random.oneIn(3) ? random.shuffled(order) : order).slice(0, count);
  // Overriding a part of a union would leave its other bytes unspecified, and C++ overrides only whole items.
  const again = type.kind !== "union" && !unit.isCxxToo && random.oneIn(3) ? [random.pick(indices)] : [];
  // Braces in the place of an anonymous struct would be its own, so its members are named.
  const isPositional = !isRecord(type) || type.anonymousFrom === undefined;
  let next: number | undefined = 0;
  const items = [...indices, ...again.filter((index) => parts[index].kind !== "union")].map((index) => {
    const [part, inner] = [parts[index], partsOf(parts[index])];
    if (inner.length > 0 && random.oneIn(4)) {
      const deeper = random.below(inner.length);
      next = undefined;
      return `${designator(type, index)}${designator(part, deeper)} = ${item(inner[deeper])}`;
    }
    const lead = index === next && isPositional ? "" : `${designator(type, index)} = `;
    next = index + 1;
    return lead + anySpelling(unit, part, item);
  });
  return `{${items.join(", ")}${random.oneIn(8) ? "," : ""}}`;
}

/** A list that gives the array its length. */
export const fullList = (unit: Unit, { element, length }: ArrayType, item: Item): string =>
  `{${times(length, () => anySpelling(unit, element, item)).join(", ")}}`;

function anySpelling(unit: Unit, type: Type, item: Item): string {
  return unit.random.choose<string>([
    [8, () => item(type)],
    [2, () => unbraced(type, item)],
    [1, () => braces(unit, type, item)],
    [3, () => isCharArray(type) && stringFor(unit, type)],
  ]);
}

function unbraced(type: Type, item: Item): string {
  const parts = partsOf(type).slice(0, type.kind === "union" ? 1 : undefined);
  return parts.length === 0 ? item(type) : parts.map((part) => unbraced(part, item)).join(", ");
}
