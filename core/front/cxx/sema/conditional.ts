// The conditional operator (C++17 8.16).

import type { Location } from "../../../base/sources.ts";
import { quoted } from "../../../ir/spell.ts";
import { firstDynamicPart } from "../../../ir/static-values.ts";
import { ExprKind, INVALID, type Expr } from "../../../ir/tree.ts";
import { BOOL, ERROR, TypeKind, VOID, type Type } from "../../../ir/types.ts";
import * as builtIn from "../../shared/sema/conditional.ts";
import type { Cxx } from "../context.ts";
import { classOf } from "../model/class.ts";
import { functionAddress, isOverloadSet } from "./callees.ts";
import { implicitConversion } from "./conversions.ts";
import { discarded } from "./full-expressions.ts";
import { copyInitialize, truth } from "./initialization.ts";
import { withCommonPointer } from "./operators.ts";
import { asScalar } from "./user-conversions.ts";
import {
  address,
  bitsOf,
  built,
  detached,
  expiring,
  held,
  hostValue,
  indirect,
  initialization,
  isGlvalue,
  isRvalue,
  objectChoice,
  sequence,
  valueOf,
} from "./values.ts";

export function conditional(c: Cxx, test: Expr, yes: Expr, no: Expr, at: Location): Expr {
  if (isOverloadSet(yes)) yes = indirect(functionAddress(c, yes));
  if (isOverloadSet(no)) no = indirect(functionAddress(c, no));
  if (yes.type === ERROR || no.type === ERROR) return INVALID;
  if (test.type.kind === TypeKind.Vector) return builtIn.conditional(c.sema, test, valueOf(c, yes), valueOf(c, no), at);
  const known = truth(c, test);
  const condition = known.type === ERROR ? hostValue(BOOL, at) : known;
  const choose = (type: Type, a: Expr, b: Expr): Expr =>
    condition.kind === ExprKind.Constant
      ? condition.value
        ? a
        : b
      : { kind: ExprKind.Conditional, type, at, condition, yes: a, no: b };

  if (yes.type === VOID || no.type === VOID) {
    // `throw` is void, and leaves the type to the other arm.
    const other = [yes, no].find(({ type }) => type !== VOID);
    const thrown = [yes, no].find(({ kind }) => kind === ExprKind.Error);
    if (other && thrown)
      return choose(
        other.type,
        ...([yes, no].map((arm) => (arm === thrown ? hostValue(other.type, at) : detached(valueOf(c, arm)))) as [
          Expr,
          Expr,
        ]),
      );
    return choose(VOID, discarded(c, yes), discarded(c, no));
  }
  if (yes.type === no.type && isGlvalue(yes) && isGlvalue(no) && isRvalue(yes) === isRvalue(no))
    return condition.kind === ExprKind.Constant ? choose(yes.type, yes, no) : objectChoice(condition, yes, no, at);

  const type = commonClass(c, yes, no);
  if (type) {
    const [a, b] = [yes, no].map((arm) => copyInitialize(c, arm, type));
    if (a.type === ERROR || b.type === ERROR) return INVALID;
    return classOf(type)
      ? built(c, type, at, (object) => choose(VOID, initialization(object, a), initialization(object, b)))
      : choose(type, detached(a), detached(b));
  }
  const [a, b] = withCommonPointer(c, valueOf(c, asScalar(c, yes, no.type)), valueOf(c, asScalar(c, no, yes.type)));
  if (a.type === b.type) return choose(a.type, detached(a), detached(b));
  if (classOf(a.type) ?? classOf(b.type))
    return c.error("type", at, `the arms of '?:' have incompatible types (${quoted(yes.type)} and ${quoted(no.type)})`);
  return builtIn.conditional(c.sema, condition, a, b, at);
}

/** GNU's `a ?: b`, which evaluates `a` once. If both are objects of one type, so is the result. */
export function orElse(c: Cxx, first: Expr, fallback: Expr, at: Location): Expr {
  if (first.type === ERROR) return INVALID;
  const isObject =
    classOf(first.type) !== undefined ||
    (first.type === fallback.type && isGlvalue(first) && isGlvalue(fallback) && !bitsOf(first));
  const source = isObject ? address(c, first) : valueOf(c, first);
  if (source.type === ERROR || source.type === VOID || !firstDynamicPart(source))
    return conditional(c, first, first, fallback, at);
  const [keep, copy] = held(c, source);
  const again = isObject ? indirect(copy) : detached(copy);
  const operand = isObject && isRvalue(first) ? expiring(c, again) : again;
  const test = operand.type.kind === TypeKind.Vector ? operand : truth(c, operand);
  return conditional(c, test.type === ERROR ? test : sequence([keep, test], at), operand, fallback, at);
}

/** With a class for an arm: the type of the one arm that the other converts to. */
function commonClass(c: Cxx, yes: Expr, no: Expr): Type | undefined {
  if (!classOf(yes.type) && !classOf(no.type)) return undefined;
  if (yes.type === no.type) return yes.type;
  const [toNo, toYes] = [implicitConversion(c, yes, no.type), implicitConversion(c, no, yes.type)];
  return toNo && !toYes ? no.type : toYes && !toNo ? yes.type : undefined;
}
