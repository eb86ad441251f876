// Which of two templates is the more specialised (C++17 17.5.5.2, 17.5.6.2): the one whose pattern fits the other's.

import { Qual } from "../../../ir/types.ts";
import type { Cxx } from "../context.ts";
import type { Func } from "../model/function.ts";
import { typeArgument, type Argument, type Partial, type Template } from "../model/template.ts";
import { CV, isReference, plain, referent } from "../model/types.ts";
import { Deduction } from "./deduction.ts";

/** The parameters that a call of `count` operands uses, without their references and qualifiers. */
function operands(template: Template, count: number, withObject: boolean): Argument[] {
  const { signature, owner, result, role } = template.pattern as Func;
  if (role === "conversion") return [typeArgument(plain(referent(result).type))];
  const all = signature.parameters.map(({ type, isExpansion }): Argument => {
    const pattern = typeArgument(plain(referent(plain(type)).type));
    return isExpansion ? { is: "expansion", pattern } : pattern;
  });
  return (withObject && owner ? [typeArgument(plain(owner.type)), ...all] : all).filter(
    (one, i) => i < count || one.is === "expansion",
  );
}

/** Negative if `a` is the more specialised, and zero if neither is. */
export function compareSpecialization(c: Cxx, a: Template, b: Template, count: number): number {
  const [f, g] = [a.pattern as Func, b.pattern as Func];
  const [x, y] = [a, b].map((one) => operands(one, count, f.isMethod !== g.isMethod && one.pattern?.isMethod === true));
  const aTakesB = new Deduction(c, a.parameters, true).list(x, y);
  const bTakesA = new Deduction(c, b.parameters, true).list(y, x);
  if (!aTakesB || !bTakesA) return Number(aTakesB) - Number(bTakesA);
  // Of references to the same type, an lvalue one is more specialised, and then the more qualified one.
  for (const [i, p] of f.parameterTypes.entries()) {
    const q = g.parameterTypes[i];
    if (!q || !isReference(p) || !isReference(q)) continue;
    const order = (p.quals & Qual.Expiring) - (q.quals & Qual.Expiring) || (q.quals & CV) - (p.quals & CV);
    if (order !== 0) return order;
  }
  return 0;
}

export function isMoreSpecialized(c: Cxx, a: Partial, b: Partial): boolean {
  const takes = (general: Partial, special: Partial): boolean =>
    new Deduction(c, general.header.parameters, true).list(general.args, special.args);
  return takes(b, a) && !takes(a, b);
}
