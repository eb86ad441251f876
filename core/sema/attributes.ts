// Attributes once parsed. The spec says what each applies to and does; the compiler knows only the effects.

import { didYouMean } from "../../common/nearest.ts";
import type { AttributeEffect, AttributeSubject } from "../../common/tables.ts";
import { VECTOR_WIDTHS } from "../../common/terms.ts";
import type { Sema } from "./sema.ts";
import { quoted } from "./spell.ts";
import type { Attribute } from "./tree.ts";
import { BOOL, ERROR, isArithmetic, isNumeric, vectorOf, type Type } from "./types.ts";

export const NO_ATTRIBUTES: readonly Attribute[] = [];

/** What `aligned` means without a number: the alignment of the largest type. */
const GREATEST_ALIGNMENT = 128;
const MAX_ALIGNMENT = 2 ** 29;

export const withEffect = (attributes: readonly Attribute[], effect: AttributeEffect): Attribute | undefined =>
  attributes.length === 0 ? undefined : attributes.find(({ row }) => row.effect === effect);

/** Keeps the attributes that apply to one of `subjects`, and reports the rest. */
export function applicable(
  s: Sema,
  attributes: readonly Attribute[],
  ...subjects: AttributeSubject[]
): readonly Attribute[] {
  if (attributes.length === 0) return attributes;
  return attributes.filter(({ name, row, at }) => {
    if (row.subjects.some((subject) => subjects.includes(subject))) return true;
    const message = `attribute '${name}' applies only to a ${row.subjects.join(" or ")}`;
    if (row.executionMode === undefined && row.effect !== "unroll")
      s.diagnostics.warn("ignored-attributes", at, message);
    else s.error("declaration", at, message);
    return false;
  });
}

/** The strictest alignment asked for; 0 if none is. */
export function requestedAlignment(attributes: readonly Attribute[]): number {
  let greatest = 0;
  for (const { row, args } of attributes)
    if (row.effect === "align") greatest = Math.max(greatest, Number(args[0] ?? GREATEST_ALIGNMENT));
  return greatest;
}

/** Whether the arguments make sense for what the attribute does. */
export function checkArguments(s: Sema, { name, row, args, at }: Attribute): boolean {
  const numbers = args.filter((arg) => typeof arg === "number");
  const reject = (wanted: string): boolean => (
    s.error("declaration", at, `attribute '${name}' needs ${wanted}`),
    false
  );
  if (row.effect === "align" && numbers.some((n) => n < 1 || n > MAX_ALIGNMENT || n & (n - 1)))
    return reject("a power of two");
  const types = args.filter((arg) => typeof arg === "object");
  if (row.executionMode !== undefined && types.some((type) => type === BOOL || (type !== ERROR && !isNumeric(type))))
    return reject("an integer, floating-point or vector type");
  const least = row.executionMode !== undefined || row.effect === "unroll" ? 1 : 0;
  if (numbers.some((n) => n < least || n >= 2 ** 32))
    return reject(`${least ? "positive" : "non-negative"} 32-bit integers`);
  return true;
}

export function vectorized(s: Sema, type: Type, attributes: readonly Attribute[]): Type {
  const attribute = withEffect(attributes, "vector") ?? withEffect(attributes, "vector_bytes");
  if (!attribute || type === ERROR) return type;
  const { row, args, at } = attribute;
  if (!isArithmetic(type) || type === BOOL)
    return s.error("declaration", at, `${quoted(type)} cannot be the element of a vector`).type;
  const lanes = Number(args[0]) / (row.effect === "vector" ? 1 : type.size);
  if (VECTOR_WIDTHS.some((width) => width === lanes)) {
    const vector = vectorOf(type, lanes);
    if (row.effect === "vector_bytes") s.gnuVectors.add(vector);
    return vector;
  }
  return s.error("declaration", at, `a vector cannot have ${lanes} elements; choose from ${VECTOR_WIDTHS.join(", ")}`)
    .type;
}

/** Applies target("a,no-b"). Adding a feature adds what it implies, and removing one removes what implies it. */
export function targetFeaturesWith(
  s: Sema,
  inherited: ReadonlySet<string>,
  attributes: readonly Attribute[],
): ReadonlySet<string> {
  if (!withEffect(attributes, "target")) return inherited;
  const { targetFeatures, processors } = s.environment.spec;
  const features = new Set(inherited);
  for (const { row, args, at } of attributes) {
    if (row.effect !== "target") continue;
    for (const item of String(args[0])
      .split(",")
      .map((text) => text.trim())
      .filter(Boolean)) {
      const removed = item.startsWith("no-") && !targetFeatures.get(item) ? item.slice("no-".length) : undefined;
      const name = removed ?? item;
      const implied = name.startsWith("arch=") ? processors.get(name.slice("arch=".length)) : targetFeatures.get(name);
      if (!implied)
        s.error("declaration", at, `unknown target feature '${name}'${didYouMean(name, targetFeatures.keys())}`);
      else if (removed === undefined) for (const one of implied) features.add(one);
      else for (const one of features) if (targetFeatures.get(one)?.includes(removed)) features.delete(one);
    }
  }
  return features;
}
