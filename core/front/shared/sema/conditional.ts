// The operator ?: (C99 6.5.15; OpenCL C, "Ternary Selection Operator").

import type { Location } from "../../../base/sources.ts";
import { Tok } from "../../../base/tokens.ts";
import * as fold from "../../../ir/fold.ts";
import { quoted } from "../../../ir/spell.ts";
import { ExprKind, INVALID, type Expr } from "../../../ir/tree.ts";
import {
  boolsLike,
  elementOf,
  ERROR,
  isArithmetic,
  isInteger,
  isNumeric,
  lanesOf,
  truthType,
  TypeKind,
  vectorOf,
  VOID,
  type Type,
  type VectorType,
} from "../../../ir/types.ts";
import { Fit, fitOf, isNullPointerConstant, rankOf, rvalue, truthOf } from "./conversions.ts";
import { asValue, commonPointer, commonType, operandAs } from "./operators.ts";
import type { Sema } from "./sema.ts";

export function conditional(s: Sema, conditionSource: Expr, yesSource: Expr, noSource: Expr, at: Location): Expr {
  const condition = rvalue(s, conditionSource);
  const yes = rvalue(s, yesSource);
  const no = rvalue(s, noSource);
  if (condition.type === ERROR || yes.type === ERROR || no.type === ERROR) return INVALID;
  if (yes.type.kind === TypeKind.Block || no.type.kind === TypeKind.Block)
    return s.error("type", at, "a block cannot be an operand of '?:'");
  if (condition.type.kind === TypeKind.Vector) return vectorSelect(s, condition, condition.type, yes, no, at);

  const truth = truthOf(condition);
  if (!truth || (condition.type.kind === TypeKind.Float && s.isRestricted))
    return s.error("type", at, `${quoted(condition.type)} cannot be the condition of '?:'`);
  if (yes.type.kind === TypeKind.Opaque && yes.type.access)
    s.tolerate(at, `OpenCL C does not let ${quoted(yes.type)} be an operand of '?:'`);
  const type = mergedType(s, yes, no, at);
  if (type === undefined)
    return s.error("type", at, `the arms of '?:' have incompatible types (${quoted(yes.type)} and ${quoted(no.type)})`);
  if (type === ERROR) return INVALID;
  if (truth.kind === ExprKind.Constant) return asValue(operandAs(truth.value ? yes : no, type));
  return { kind: ExprKind.Conditional, type, at, condition: truth, yes: operandAs(yes, type), no: operandAs(no, type) };
}

function mergedType(s: Sema, yes: Expr, no: Expr, at: Location): Type | undefined {
  const a = yes.type;
  const b = no.type;
  if (isNumeric(a) && isNumeric(b)) return commonType(s, yes, no, at);
  if (a === b) return a;
  if (a === VOID || b === VOID) return VOID;
  if (isNullPointerConstant(no) && !isNumeric(a) && fitOf(no, a) !== Fit.None) return a;
  if (isNullPointerConstant(yes) && fitOf(yes, b) !== Fit.None) return b;
  return a.kind === TypeKind.Pointer && b.kind === TypeKind.Pointer ? commonPointer(s, a, b, at) : undefined;
}

/** With a vector condition, the top bit of each lane chooses. */
function vectorSelect(s: Sema, condition: Expr, mask: VectorType, yes: Expr, no: Expr, at: Location): Expr {
  const a = yes.type;
  const b = no.type;
  if (!isInteger(mask.element) || !isNumeric(a) || !isNumeric(b)) {
    return s.error(
      "type",
      at,
      `with a vector condition, '?:' takes integer lanes and numeric arms, not ${quoted(mask)}, ${quoted(a)} and ${quoted(b)}`,
    );
  }
  // Scalar arms are not promoted here.
  const type =
    isArithmetic(a) && isArithmetic(b)
      ? vectorOf(rankOf(a) > rankOf(b) ? a : b, mask.lanes)
      : commonType(s, yes, no, at);
  if (!isNumeric(type)) return INVALID;
  if (lanesOf(type) !== mask.lanes || elementOf(type).bits !== mask.element.bits) {
    return s.error(
      "type",
      at,
      `the condition ${quoted(mask)} and the result ${quoted(type)} differ in the number or size of their lanes`,
    );
  }
  const signed = truthType(mask);
  const isTruth = condition.kind === ExprKind.Convert && condition.operand.type === boolsLike(mask);
  const chosen = isTruth
    ? condition.operand
    : fold.compare(Tok.Less, fold.convert(condition, signed), fold.zero(signed, at), at);
  return fold.select(chosen, operandAs(yes, type), operandAs(no, type), at);
}
