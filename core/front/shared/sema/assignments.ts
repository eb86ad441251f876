// Assignment in all its forms (C99 6.5.16, 6.5.2.4).

import type { Location } from "../../../base/sources.ts";
import { spellingOf, Tok } from "../../../base/tokens.ts";
import * as fold from "../../../ir/fold.ts";
import { quoted } from "../../../ir/spell.ts";
import { ExprKind, INVALID, type Expr } from "../../../ir/tree.ts";
import { ERROR, hasFloatLanes, INT, TypeKind, type ScalarType } from "../../../ir/types.ts";
import { assignable, checkValueType, promotedBits, rvalue } from "./conversions.ts";
import { slot } from "./extended-rules.ts";
import { checkModifiable } from "./lvalues.ts";
import { binary } from "./operators.ts";
import type { Sema } from "./sema.ts";

export function assign(s: Sema, target: Expr, source: Expr, at: Location): Expr {
  if (!checkModifiable(s, target, at) || !checkValueType(s, target.type, at)) return INVALID;
  const value = assignable(s, source, target.type, "assign");
  return value.type === ERROR ? INVALID : { kind: ExprKind.Assign, type: target.type, at, target, value };
}

/** A compound assignment, or ++ or -- as one. `givesOld` makes it postfix. */
export function update(s: Sema, operator: Tok, target: Expr, source: Expr, at: Location, givesOld = false): Expr {
  const operand = rvalue(s, source);
  const { type } = target;
  if (!checkModifiable(s, target, at) || !checkValueType(s, type, at)) return INVALID;
  const bits = target.kind === ExprKind.Member ? target.field.bits : undefined;
  const old = fold.convert(slot(type, 0, at), (bits && promotedBits(type as ScalarType, bits)) ?? type);
  const right = fold.isConstant(operand) ? operand : slot(operand.type, 1, at);
  const value = assignable(s, binary(s, operator, old, right, at), type, "assign");
  return value.type === ERROR ? INVALID : { kind: ExprKind.Update, type, at, target, operand, value, givesOld };
}

export function increment(s: Sema, operator: Tok, target: Expr, at: Location, isPostfix: boolean): Expr {
  const { type } = target;
  if (type.kind === TypeKind.Vector && hasFloatLanes(type))
    return s.error("type", at, `'${spellingOf(operator)}' does not apply to ${quoted(type)}`);
  if (type.kind === TypeKind.Float) s.tolerate(at, `OpenCL C has no '${spellingOf(operator)}' on ${quoted(type)}`);
  const one = fold.splatConstant(type.kind === TypeKind.Vector ? type : INT, 1, at);
  return update(s, operator === Tok.PlusPlus ? Tok.Plus : Tok.Minus, target, one, at, isPostfix);
}
