// Contraction (C99 6.5p8): a product that is added or subtracted within one expression becomes a single instruction.
// SPIR-V lets a driver do this too, but Intel's does not, and a polynomial then takes half as long again.

import type { ExtendedInstruction } from "../../common/tables.ts";
import { Op } from "../../generated/opcodes.ts";
import { isAdditive, Tok } from "../base/tokens.ts";
import { hasMark, withEffect } from "../ir/attributes.ts";
import { ExprKind, type Expr, type Operation } from "../ir/tree.ts";
import { hasFloatLanes } from "../ir/types.ts";
import { literal } from "../spirv/function-builder.ts";
import type { Id } from "../spirv/module.ts";
import { lowerValue } from "./expressions.ts";
import type { FunctionLowering } from "./function.ts";

type Binary = Operation<ExprKind.Binary>;

const isProduct = (expr: Expr): expr is Binary =>
  expr.kind === ExprKind.Binary && expr.operator === Tok.Star && !expr.rule;

const isSum = (expr: Expr): expr is Binary =>
  expr.kind === ExprKind.Binary && isAdditive(expr.operator) && hasFloatLanes(expr.type);

export const forbidsContraction = ({ region }: Binary): boolean =>
  region !== undefined && !!withEffect(region, "no_contract");

/** Fast math leaves the driver to do better. A region that decorates its arithmetic needs each operation by itself. */
function mayContract(f: FunctionLowering, sum: Expr): sum is Binary {
  if (!isSum(sum) || sum.rule || f.m.fastMath || !f.m.program.environment.target.multiplyAdd) return false;
  const { region } = sum;
  if (!region) return f.contractsByDefault;
  if (forbidsContraction(sum) || region.some((pragma) => hasMark(pragma, "Decoration"))) return false;
  return f.contractsByDefault || withEffect(region, "contract") !== undefined;
}

/** The operand of a sum that is to be fused with it, if one is. */
export function productIn(f: FunctionLowering, sum: Binary): Binary | undefined {
  if (!mayContract(f, sum)) return undefined;
  return isProduct(sum.left) ? sum.left : isProduct(sum.right) ? sum.right : undefined;
}

/** Likewise for `x += a * b`, provided that neither side is converted. */
export function productInUpdate(f: FunctionLowering, operand: Expr, value: Expr): Binary | undefined {
  if (!isProduct(operand) || !mayContract(f, value)) return undefined;
  return value.left.kind === ExprKind.Slot && value.right.kind === ExprKind.Slot ? operand : undefined;
}

/** `first` is the value of the leftmost of the three operands. */
export function lowerFusedSum(f: FunctionLowering, sum: Binary, product: Binary, first: Id): Id {
  if (product !== sum.left) return addProduct(f, sum, first, lowerValue(f, product.left), lowerValue(f, product.right));
  const factor = lowerValue(f, product.right);
  return multiplyAdd(f, sum, first, factor, signed(f, sum, lowerValue(f, sum.right)));
}

/** `base + a * b` or `base - a * b`, as `sum` says. */
export const addProduct = (f: FunctionLowering, sum: Binary, base: Id, a: Id, b: Id): Id =>
  multiplyAdd(f, sum, signed(f, sum, a), b, base);

const signed = (f: FunctionLowering, { operator, type }: Binary, value: Id): Id =>
  operator === Tok.Minus ? f.op(Op.FNegate, type, value) : value;

function multiplyAdd(f: FunctionLowering, { type }: Binary, a: Id, b: Id, c: Id): Id {
  const { set, instruction } = f.m.program.environment.target.multiplyAdd as ExtendedInstruction;
  return f.op(Op.ExtInst, type, f.m.module.instructionSet(set), literal(instruction), a, b, c);
}
