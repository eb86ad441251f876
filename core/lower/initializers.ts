// Initialising objects in a function.

import { firstDynamicPart } from "../ir/static-values.ts";
import { ExprKind, Variable, type Composite, type Expr } from "../ir/tree.ts";
import {
  dataSizeOf,
  hasNonZeroNull,
  innermostElement,
  isAggregate,
  Qual,
  TypeKind,
  type ArrayType,
  type RecordType,
} from "../ir/types.ts";
import { convertValue } from "./conversions.ts";
import { lowerAllButLast, lowerEffects, lowerMemory, lowerValue } from "./expressions.ts";
import type { FunctionLowering } from "./function.ts";
import { copy, elementPlace, memberPlace, store, type Memory, type Place } from "./places.ts";

/** Above this many bytes, constant contents are copied from a table instead of stored one by one. */
const TABLE_THRESHOLD = 64;

export function initializePlace(f: FunctionLowering, place: Place, value: Expr): void {
  if (place.is !== "memory" || !isAggregate(place.type)) return store(f, place, lowerValue(f, value));
  if (value.kind === ExprKind.Sequence) return initializePlace(f, place, lowerAllButLast(f, value) as Expr);
  if (value.kind === ExprKind.Build) {
    f.bind(
      value.self,
      convertValue(f, place.pointer, f.m.program.types.pointer(place.type, place.quals), value.self.type),
    );
    lowerEffects(f, value.effect);
    return;
  }
  if (value.kind !== ExprKind.Composite) return copy(f, place, lowerMemory(f, value));
  if (dataSizeOf(place.type) === 0) return storeElements(f, place, value);

  const fitsTable = place.type.size > TABLE_THRESHOLD && innermostElement(place.type).kind !== TypeKind.Opaque;
  if (fitsTable && !firstDynamicPart(value)) return copyFromTable(f, place, value);
  if (hasGaps(value)) {
    if (fitsTable || hasNonZeroNull(place.type)) copyFromTable(f, place, undefined);
    else store(f, place, f.m.constants.null(f.m.types.inMemory(place.type)));
  }
  storeElements(f, place, value);
}

function copyFromTable(f: FunctionLowering, place: Memory, contents: Expr | undefined): void {
  const table = new Variable("", place.type, Qual.Constant, 0, undefined);
  table.initializer = contents;
  copy(f, place, f.staticPlace(table));
}

const isNested = (element: Expr): element is Composite =>
  element.kind === ExprKind.Composite && isAggregate(element.type);

/** Whether anything is left to be zero. */
function hasGaps({ type, elements, base }: Composite): boolean {
  if (base) return false;
  const given = elements.filter((element) => element !== undefined);
  const whole = type as ArrayType | RecordType;
  const isFull =
    whole.kind === TypeKind.Array
      ? given.length === whole.length
      : whole.isUnion
        ? given[0]?.type.size === whole.size
        : given.length === whole.fields.length;
  return !isFull || given.some((element) => isNested(element) && hasGaps(element));
}

function storeElements(f: FunctionLowering, whole: Memory, { elements, base }: Composite): void {
  const type = whole.type as ArrayType | RecordType;
  if (base && base !== "enclosing") initializePlace(f, whole, base);
  elements.forEach((element, i) => {
    if (!element) return;
    const part =
      type.kind === TypeKind.Array
        ? elementPlace(f, whole, type.element, f.m.constants.uint(i), i)
        : memberPlace(f, whole, type.fields[i]);
    // Over a base, a list has to clear its own gaps.
    if (isNested(element) && !base && part.is === "memory") storeElements(f, part, element);
    else initializePlace(f, part, element);
  });
}
