// Rules that an extension adds to a builtin, an operator or a conversion that exists without it.
//
// The program means what it would have meant anyway. Only then is the spec asked whether an open rule takes exactly
// those types, and that rule lowers it. Operators on opaque types, which have no other meaning, work the same way.

import { CAST_OPERATOR, extensionKey } from "../../../../common/tables.ts";
import type { Location } from "../../../base/sources.ts";
import { spellingOf, type Tok } from "../../../base/tokens.ts";
import * as fold from "../../../ir/fold.ts";
import { ExprKind, type Expr } from "../../../ir/tree.ts";
import { isArithmetic, isNumeric, TypeKind, type Type } from "../../../ir/types.ts";
import { callBuiltin, openRule } from "./builtin-calls.ts";
import type { BuiltinOverload } from "./builtins.ts";
import type { Sema } from "./sema.ts";

/** The overload that takes the place of one with these types, if the spec has one and the target allows it. */
export function extensionOf(
  s: Sema,
  name: string,
  result: Type,
  args: readonly Expr[],
  parameters?: readonly Type[],
): BuiltinOverload | undefined {
  return isExtended(s, name) ? overloadWithRule(s, name, result, args, parameters) : undefined;
}

function overloadWithRule(
  s: Sema,
  name: string,
  result: Type,
  args: readonly Expr[],
  parameters?: readonly Type[],
): BuiltinOverload | undefined {
  const wanted = parameters ?? args.map(({ type }) => type);
  return s.builtins
    .withTypes(extensionKey(name), result, wanted)
    .find((overload) => s.builtins.isOpen(overload) && openRule(s, overload, args) !== undefined);
}

/** The spec's own code counts on what it says, and on nothing else. */
const isExtended = (s: Sema, name: string): boolean => s.specDepth === 0 && s.builtins.isExtended(name);

export const slot = (type: Type, index: 0 | 1, at: Location): Expr => ({ kind: ExprKind.Slot, type, at, index });

const OPERATOR_NAMES: string[] = [];

const nameOf = (operator: Tok): string => (OPERATOR_NAMES[operator] ??= `operator${spellingOf(operator)}`);

export function operationByRule(
  s: Sema,
  operator: Tok,
  result: Type,
  operands: readonly Expr[],
  at: Location,
): Expr | undefined {
  const isRuled = isOperatorExtended(s, operator) && !isFoldable(s, operands);
  return isRuled ? byRule(s, nameOf(operator), result, operands, at) : undefined;
}

export const isOperatorExtended = (s: Sema, operator: Tok): boolean => isExtended(s, nameOf(operator));

/** A scalar that becomes a vector is converted first, and then spread. */
export function conversionByRule(s: Sema, expr: Expr, to: Type, at: Location): Expr | undefined {
  if (to.kind === TypeKind.Opaque || expr.type.kind === TypeKind.Opaque) {
    const mayHaveRule = s.specDepth > 0 || s.builtins.isExtended(CAST_OPERATOR);
    const overload = mayHaveRule ? overloadWithRule(s, CAST_OPERATOR, to, [expr]) : undefined;
    return overload && callBuiltin(s, overload, [expr], at);
  }
  if (!isExtended(s, CAST_OPERATOR) || (isNumeric(to) && isFoldable(s, [expr]))) return undefined;
  const spreads = to.kind === TypeKind.Vector && isArithmetic(expr.type);
  const value = byRule(s, CAST_OPERATOR, spreads ? to.element : to, [expr], at);
  return value && fold.convert(value, to);
}

/** An operator with an opaque operand. Its other operand converts as an argument does. */
export function opaqueOperation(s: Sema, operator: Tok, operands: readonly Expr[], at: Location): Expr | undefined {
  if (!operands.some(({ type }) => type.kind === TypeKind.Opaque)) return undefined;
  const best = s.builtins.resolve(extensionKey(nameOf(operator)), operands);
  return best.length === 1 ? callBuiltin(s, best[0].candidate, operands, at) : undefined;
}

/** Constants are worked out as the language says, unless a pragma may have changed what that is. */
export function isFoldable(s: Sema, operands: readonly Expr[]): boolean {
  const dependsOnPragma =
    s.function !== undefined && !s.isUnevaluated && s.region.some(({ row }) => row.effect === undefined);
  return operands.every((operand) => isNumeric(operand.type) && fold.isConstant(operand)) && !dependsOnPragma;
}

function byRule(s: Sema, name: string, result: Type, operands: readonly Expr[], at: Location): Expr | undefined {
  const overload = extensionOf(s, name, result, operands);
  return overload && callBuiltin(s, overload, operands, at);
}
