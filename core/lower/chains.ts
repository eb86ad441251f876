// Operators that start by evaluating one operand. Generated code strings thousands together, as in `a + b < c …` or
// `a = b = c …`, which makes a tree too deep to recurse on. So a chain is walked down and back up with loops.

import { Op } from "../../generated/opcodes.ts";
import { ExprKind, type Expr, type Operation } from "../ir/tree.ts";
import { VOID, type NumericType } from "../ir/types.ts";
import type { Id } from "../spirv/module.ts";
import { lowerBinary, lowerCompare, lowerDifference, lowerUnary } from "./arithmetic.ts";
import { addProduct, lowerFusedSum, productIn, productInUpdate } from "./contraction.ts";
import { convertValue, reinterpretValue } from "./conversions.ts";
import { lowerPlace, lowerValue } from "./expressions.ts";
import type { FunctionLowering } from "./function.ts";
import { load, store, type Place } from "./places.ts";

// prettier-ignore
type Link = Expr & {
  kind: ExprKind.Convert | ExprKind.Reinterpret | ExprKind.Unary | ExprKind.Binary | ExprKind.Compare
    | ExprKind.Difference | ExprKind.Offset | ExprKind.Assign | ExprKind.Update;
};

export function lowerChain(f: FunctionLowering, last: Link): Id {
  let first = leadingOperand(f, last);
  if (first === undefined) return finish(f, last, 0);
  if (leadingOperand(f, first) === undefined) return finish(f, last, lowerValue(f, first));

  const links = [last];
  for (let inner; (inner = leadingOperand(f, first)) !== undefined; first = inner) {
    f.m.observer?.lowerValue(first);
    links.push(first as Link);
  }
  let value = lowerValue(f, first);
  for (let i = links.length - 1; i >= 0; i--) value = finish(f, links[i], value);
  return value;
}

function leadingOperand(f: FunctionLowering, expr: Expr): Expr | undefined {
  switch (expr.kind) {
    case ExprKind.Binary: {
      const product = productIn(f, expr);
      return product === expr.left ? product.left : expr.left;
    }
    case ExprKind.Compare:
    case ExprKind.Difference:
      return expr.left;
    case ExprKind.Convert:
    case ExprKind.Reinterpret:
    case ExprKind.Unary:
      return expr.type === VOID ? undefined : expr.operand;
    case ExprKind.Offset:
      return expr.pointer;
    case ExprKind.Assign:
      return expr.value;
    case ExprKind.Update:
      // It goes first so that a call in it which writes the target is not lost. A constant is folded into the value.
      return expr.operand.kind === ExprKind.Constant || expr.operand.kind === ExprKind.Composite
        ? undefined
        : (productInUpdate(f, expr.operand, expr.value)?.left ?? expr.operand);
    default:
      return undefined;
  }
}

/** Does the rest of an operator, given the value of its leading operand. */
function finish(f: FunctionLowering, link: Link, value: Id): Id {
  switch (link.kind) {
    case ExprKind.Binary: {
      const product = productIn(f, link);
      return product ? lowerFusedSum(f, link, product, value) : lowerBinary(f, link, value);
    }
    case ExprKind.Compare:
      return lowerCompare(f, link, value);
    case ExprKind.Difference:
      return lowerDifference(f, link, value);
    case ExprKind.Convert:
      return convertValue(f, value, link.operand.type, link.type);
    case ExprKind.Reinterpret:
      return reinterpretValue(f, value, link.operand.type, link.type);
    case ExprKind.Unary:
      return lowerUnary(f, link.operator, link.type as NumericType, value);
    case ExprKind.Offset:
      return f.op(Op.InBoundsPtrAccessChain, link.type, value, lowerValue(f, link.index));
    case ExprKind.Assign:
      return stored(f, lowerPlace(f, link.target), value);
    case ExprKind.Update: {
      const product = productInUpdate(f, link.operand, link.value);
      const factor = product ? lowerValue(f, product.right) : 0;
      const place = lowerPlace(f, link.target);
      const old = load(f, place);
      f.slots = [old, value];
      const updated = product
        ? addProduct(f, link.value as Operation<ExprKind.Binary>, old, value, factor)
        : lowerValue(f, link.value);
      const result = stored(f, place, updated);
      return link.givesOld ? old : result;
    }
  }
}

/** What the place holds afterwards, which in a bit-field may be less than the value. */
function stored(f: FunctionLowering, place: Place, value: Id): Id {
  store(f, place, value);
  return place.is === "bits" ? load(f, place) : value;
}
