// Numbers and pointers while a constant expression is evaluated.

import type { Location } from "../../../base/sources.ts";
import { isShift, Tok } from "../../../base/tokens.ts";
import * as fold from "../../../ir/fold.ts";
import { ExprKind, type Expr } from "../../../ir/tree.ts";
import { BOOL, isInteger, TypeKind, type Type } from "../../../ir/types.ts";
import { targetOf } from "../model/denotation.ts";
import { Cell, NotConstant, pointerTo, type Scalar } from "./memory.ts";

export const UNKNOWABLE = "this is not known when compiling";

export function known(value: Scalar, reason = UNKNOWABLE): Expr {
  if (value.kind !== "pointer" && fold.constantLanes(value)) return value;
  throw new NotConstant(reason, value.kind === "pointer" ? 0 : value.at);
}

/** Whether an operation on two constant integers has no result in the type of the left one. */
export function overflows(operator: Tok, left: Expr, right: Expr): boolean {
  const [a, b, { type }] = [fold.integerValue(left), fold.integerValue(right), left];
  if (a === undefined || b === undefined || !isInteger(type)) return false;
  if (isShift(operator)) return b < 0n || b >= type.bits;
  if (!type.signed) return false;
  const exact =
    operator === Tok.Plus
      ? a + b
      : operator === Tok.Minus
        ? a - b
        : operator === Tok.Star
          ? a * b
          : operator === Tok.Slash && b
            ? a / b
            : 0n;
  return BigInt.asIntN(type.bits, exact) !== exact;
}

export function convert(value: Scalar, to: Type, at: Location): Scalar {
  const isAddress = value.kind === "pointer" || value.kind === ExprKind.Function;
  if (isAddress && to === BOOL) return fold.constant(BOOL, BigInt(value.kind !== "pointer" || !!value.cell), at);
  if (value.kind !== "pointer" && !isAddress) return known(fold.convert(value, to, at));
  if (to.kind !== TypeKind.Pointer) throw new NotConstant("an address is not a number when compiling", at);
  if (value.kind !== "pointer") return { ...value, type: to };
  // A cast down to a derived class leads back up the tree of cells.
  let whole = value.cell;
  while (whole && whole.type !== to.pointee) whole = whole.parent;
  return whole ? pointerTo(whole) : value;
}

/** In elements. NaN unless the two point into one object, or to one function. */
export function distanceBetween(left: Scalar, right: Scalar): number {
  const [a, b] = [left, right].map((side) => (side.kind === "pointer" ? side.cell : (targetOf(side) ?? side)));
  if (a === b) return 0;
  return a instanceof Cell && b instanceof Cell && a.parent && a.parent === b.parent ? a.index - b.index : NaN;
}
