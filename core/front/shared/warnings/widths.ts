// How many bits an integer expression needs. As in clang, a sum is taken to be no wider than its operands.

import { Tok } from "../../../base/tokens.ts";
import { ExprKind, type Expr } from "../../../ir/tree.ts";
import { BOOL, isInteger, type ScalarType } from "../../../ir/types.ts";
import { asWritten, integerOf } from "./expressions.ts";

export interface Width {
  /** With the sign, if it can be negative. */
  readonly bits: number;
  readonly isNonNegative: boolean;
}

const MAX_DEPTH = 16;

export const widthOfValue = (value: bigint): Width => ({
  bits: value === 0n || value === -1n ? 1 : value < 0n ? (~value).toString(2).length + 1 : value.toString(2).length,
  isNonNegative: value >= 0n,
});

const widthOfType = (type: ScalarType): Width => ({ bits: type === BOOL ? 1 : type.bits, isNonNegative: !type.signed });

export function widthOf(expr: Expr, depth = 0): Width {
  const value = integerOf(expr);
  if (value !== undefined) return widthOfValue(value);
  const whole = widthOfType(expr.type as ScalarType);
  const own = depth < MAX_DEPTH ? ofOperation(expr, (operand) => widthOf(operand, depth + 1)) : undefined;
  return own && own.bits < whole.bits && (own.isNonNegative || !whole.isNonNegative) ? own : whole;
}

function ofOperation(expr: Expr, of: (operand: Expr) => Width): Width | undefined {
  const written = asWritten(expr);
  if (written !== expr) return isInteger(written.type) ? of(written) : undefined;
  if (expr.kind === ExprKind.Assign) return of(expr.value);
  if (expr.kind === ExprKind.Conditional) return joined(of(expr.yes), of(expr.no));
  if (expr.kind === ExprKind.Member && expr.field.bits)
    return { bits: expr.field.bits.width, isNonNegative: !(expr.type as ScalarType).signed };
  if (expr.kind === ExprKind.Unary)
    return expr.operator === Tok.Bang ? undefined : { ...of(expr.operand), isNonNegative: false };
  if (expr.kind !== ExprKind.Binary) return undefined;
  const [left, right] = [of(expr.left), of(expr.right)];
  switch (expr.operator) {
    case Tok.Ampersand: {
      const masks = [left, right].filter(({ isNonNegative }) => isNonNegative);
      return masks.length > 0
        ? { bits: Math.min(...masks.map(({ bits }) => bits)), isNonNegative: true }
        : joined(left, right);
    }
    case Tok.Percent:
      return { ...left, bits: Math.min(left.bits, right.bits + Number(!left.isNonNegative)) };
    case Tok.Slash: {
      const lost = integerOf(expr.right) === undefined ? 0 : right.bits - 1;
      return { bits: Math.max(1, left.bits - lost), isNonNegative: left.isNonNegative && right.isNonNegative };
    }
    case Tok.ShiftRight:
      return { ...left, bits: Math.max(1, left.bits - Number(integerOf(expr.right) ?? 0n)) };
    case Tok.ShiftLeft:
      return integerOf(expr.left) === 1n
        ? { bits: (expr.type as ScalarType).bits - 1, isNonNegative: true }
        : undefined;
    default:
      return joined(left, right);
  }
}

const joined = (a: Width, b: Width): Width => ({
  bits: Math.max(a.bits, b.bits),
  isNonNegative: a.isNonNegative && b.isNonNegative,
});
