// Compound literals (C99 6.5.2.5): objects without a name, which live where a variable declared there would.

import type { Location } from "../../../base/sources.ts";
import { firstDynamicPart } from "../../../ir/static-values.ts";
import { ExprKind, INVALID, Variable, variableExpr, type Expr } from "../../../ir/tree.ts";
import { ERROR, Qual, spaceName, spaceOf, TypeKind, type Qualified } from "../../../ir/types.ts";
import type { Sema } from "../../shared/sema/sema.ts";

/** `value` is what the list in braces gives. */
export function compoundLiteral(s: Sema, { type: written, quals }: Qualified, value: Expr, at: Location): Expr {
  if (value.type === ERROR) return INVALID;
  // The list may give an array its length.
  const type = written.kind === TypeKind.Array ? value.type : written;
  const owner = s.function?.declaration;
  const space = owner ? automaticSpace(s, spaceOf(quals), at) : staticSpace(s, quals & Qual.Space, at);
  if (space === undefined) return INVALID;
  const variable = new Variable("literal", type, quals | space, at, owner);
  variable.initializer = value;
  variable.isLiteral = true;
  if (owner) return { kind: ExprKind.Temporary, type, at, quals: variable.quals, variable };

  const dynamic = s.isUnevaluated ? undefined : firstDynamicPart(value);
  if (!dynamic) return variableExpr(variable, at);
  if (dynamic.type === ERROR) return INVALID;
  return s.error("declaration", dynamic.at || at, "initializer element is not a compile-time constant");
}

function automaticSpace(s: Sema, written: Qual, at: Location): Qual | undefined {
  if (written <= Qual.Private) return Qual.Private;
  s.error("declaration", at, "a compound literal in a function is in the private address space");
  return undefined;
}

function staticSpace(s: Sema, written: Qual, at: Location): Qual | undefined {
  if (!written) return s.has("program_scope_variables") ? Qual.Global : Qual.Constant;
  if (written === Qual.Constant) return written;
  if (written === Qual.Global) {
    const subject = "a compound literal in the global address space";
    return s.requireConstruct("program_scope_variables", at, subject) ? written : undefined;
  }
  s.error(
    "declaration",
    at,
    `a compound literal at program scope cannot be in the ${spaceName(written)} address space`,
  );
  return undefined;
}
