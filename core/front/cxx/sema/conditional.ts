// The conditional operator (C++17 8.16).

import type { Location } from "../../../base/sources.ts";
import { quoted } from "../../../ir/spell.ts";
import { firstDynamicPart } from "../../../ir/static-values.ts";
import { ExprKind, INVALID, type Expr } from "../../../ir/tree.ts";
import { BOOL, ERROR, isInteger, Qual, TypeKind, VOID, type PointerType, type Type } from "../../../ir/types.ts";
import * as builtIn from "../../shared/sema/conditional.ts";
import type { Cxx } from "../context.ts";
import { classOf, enumOf } from "../model/class.ts";
import { memberPointerOf } from "../model/member-pointer.ts";
import { isReference } from "../model/types.ts";
import { commonSpace } from "./address-spaces.ts";
import { functionAddress, isOverloadSet } from "./callees.ts";
import { basePath, directBinding, implicitConversion, type Conversion } from "./conversions.ts";
import { discarded } from "./full-expressions.ts";
import { copyInitialize, truth } from "./initialization.ts";
import { arithmeticResult, withCommonPointer } from "./operators.ts";
import { asScalar, userConversion } from "./user-conversions.ts";
import {
  address,
  built,
  detached,
  expiring,
  held,
  hostValue,
  indirect,
  initialization,
  isGlvalue,
  isRvalue,
  lacksAddress,
  objectChoice,
  placedType,
  qualifiedType,
  qualifiedValue,
  sequence,
  typeWithCategory,
  valueOf,
  withQuals,
} from "./values.ts";

export function conditional(c: Cxx, test: Expr, yes: Expr, no: Expr, at: Location): Expr {
  // With a constant condition the result is one arm, but not as a name.
  c.lastNamed = undefined;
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
  const [boundYes, boundNo] = [boundLike(c, yes, no), boundLike(c, no, yes)];
  if (boundYes && !boundNo) yes = indirect(boundYes.apply());
  if (boundNo && !boundYes) no = indirect(boundNo.apply());
  const areObjects = yes.type === no.type && isGlvalue(yes) && isGlvalue(no) && isRvalue(yes) === isRvalue(no);
  const space = areObjects ? commonSpace(c, yes, no) : undefined;
  if (space !== undefined)
    return condition.kind === ExprKind.Constant && placedType(c, yes).quals === placedType(c, no).quals
      ? choose(yes.type, yes, no)
      : objectChoice(condition, yes, no, space, at);

  const type = commonClass(c, yes, no, at);
  if (type) {
    // If one arm is const then so is the other, which therefore cannot be moved from.
    const quals = [yes, no].reduce((all, arm) => (arm.type === type ? all | qualifiedType(arm).quals : all), Qual.None);
    const [a, b] = [yes, no].map((arm) =>
      copyInitialize(c, arm.type === type && isGlvalue(arm) ? withQuals(arm, (own) => own | quals) : arm, type),
    );
    if (a.type === ERROR || b.type === ERROR) return INVALID;
    return classOf(type)
      ? qualifiedValue(
          built(c, type, at, (object) => choose(VOID, initialization(object, a), initialization(object, b))),
          quals,
        )
      : choose(type, detached(a), detached(b));
  }
  const [a, b] = withCommonPointer(c, valueOf(c, asScalar(c, yes, no.type)), valueOf(c, asScalar(c, no, yes.type)));
  // What a class converts to is promoted, as for any built-in operator.
  const isPromoted = yes.type !== no.type && isInteger(a.type) && !enumOf(a.type)?.isScoped;
  if (a.type === b.type && !isPromoted) return choose(a.type, detached(a), detached(b));
  if ([a, b].some(({ type }) => classOf(type) ?? memberPointerOf(type) ?? enumOf(type)?.isScoped))
    return c.error("type", at, `the arms of '?:' have incompatible types (${quoted(yes.type)} and ${quoted(no.type)})`);
  return arithmeticResult(builtIn.conditional(c.sema, condition, a, b, at), a, b);
}

/** How a class becomes an object of the other arm's type and category without being copied, if it can. */
function boundLike(c: Cxx, arm: Expr, other: Expr): Conversion | undefined {
  if (arm.type === other.type || !classOf(arm.type) || !isGlvalue(other)) return undefined;
  const to = typeWithCategory(c, other) as PointerType;
  // As in clang, a reference to const binds an xvalue here, but none binds a temporary.
  const takesRvalue = isGlvalue(arm) && (isRvalue(other) || qualifiedType(other).quals === Qual.Const);
  const direct = directBinding(c, arm, to, takesRvalue);
  if (direct !== undefined) return direct || undefined;
  const converted = userConversion(c, arm, to);
  return converted?.via && isReference(converted.via.result.type) ? converted : undefined;
}

/** GNU's `a ?: b`, which evaluates `a` once. If both are objects of one type, so is the result. */
export function orElse(c: Cxx, first: Expr, fallback: Expr, at: Location): Expr {
  if (first.type === ERROR) return INVALID;
  const isObject =
    classOf(first.type) !== undefined ||
    (first.type === fallback.type && isGlvalue(first) && isGlvalue(fallback) && !lacksAddress(first));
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
function commonClass(c: Cxx, yes: Expr, no: Expr, at: Location): Type | undefined {
  if (!classOf(yes.type) && !classOf(no.type)) return undefined;
  if (yes.type === no.type) return yes.type;
  // A base never becomes the derived class here, whatever constructors that has.
  const [derived, base] = basePath(c, no.type, yes.type) ? [no, yes] : [yes, no];
  if (basePath(c, derived.type, base.type))
    return qualifiedType(derived).quals & ~qualifiedType(base).quals ? undefined : base.type;
  const [toNo, toYes] = [implicitConversion(c, yes, no.type), implicitConversion(c, no, yes.type)];
  if (toNo && toYes)
    return c.error("type", at, `each arm of '?:' converts to the other (${quoted(yes.type)} and ${quoted(no.type)})`)
      .type;
  return toNo ? no.type : toYes && yes.type;
}
