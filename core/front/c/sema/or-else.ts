// The conditional operator without its middle operand.

import type { Location } from "../../../base/sources.ts";
import { firstDynamicPart } from "../../../ir/static-values.ts";
import { Variable, variableExpr, type Expr } from "../../../ir/tree.ts";
import { ERROR, Qual } from "../../../ir/types.ts";
import { assign } from "../../shared/sema/assignments.ts";
import { conditional } from "../../shared/sema/conditional.ts";
import { rvalue } from "../../shared/sema/conversions.ts";
import type { Sema } from "../../shared/sema/sema.ts";

/** GNU C's `a ?: b`, which evaluates `a` once. */
export function orElse(s: Sema, source: Expr, fallback: Expr, at: Location): Expr {
  const first = rvalue(s, source);
  if (first.type === ERROR || !firstDynamicPart(first)) return conditional(s, first, first, fallback, at);
  const held = variableExpr(new Variable("held", first.type, Qual.Private, at, s.function?.declaration), at);
  return conditional(s, assign(s, held, first, at), held, fallback, at);
}
