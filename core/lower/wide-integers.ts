// Integers of 128 bits. SPIR-V has none, so each is a vector of its low and its high half.

import { Op } from "../../generated/opcodes.ts";
import { Tok } from "../base/tokens.ts";
import { NO_ATTRIBUTES } from "../ir/attributes.ts";
import * as fold from "../ir/fold.ts";
import { ExprKind, StmtKind, Variable, variableExpr, type Expr, type Stmt } from "../ir/tree.ts";
import { BOOL, FLOAT, isWideInteger, Qual, TypeKind, UINT, UINT128, ULONG, type ScalarType } from "../ir/types.ts";
import { literal } from "../spirv/function-builder.ts";
import type { Id } from "../spirv/module.ts";
import { convertValue } from "./conversions.ts";
import { lowerValue } from "./expressions.ts";
import type { FunctionLowering } from "./function.ts";
import { lowerStatement } from "./statements.ts";

interface Halves {
  readonly low: Id;
  readonly high: Id;
}

const BITWISE = new Map([
  [Tok.Ampersand, Op.BitwiseAnd],
  [Tok.Bar, Op.BitwiseOr],
  [Tok.Caret, Op.BitwiseXor],
]);

export class WideIntegers {
  constructor(private readonly f: FunctionLowering) {}

  unary(operator: Tok, operand: Id): Id {
    return operator === Tok.Minus ? this.join(this.negate(this.split(operand))) : this.f.op(Op.Not, UINT128, operand);
  }

  binary(operator: Tok, type: ScalarType, left: Id, right: Id): Id {
    const bitwise = BITWISE.get(operator);
    if (bitwise) return this.f.op(bitwise, type, left, right);
    const [a, b] = [this.split(left), this.split(right)];
    switch (operator) {
      case Tok.Plus:
        return this.join(this.add(a, b));
      case Tok.Minus:
        return this.join(this.subtract(a, b));
      case Tok.Star:
        return this.join(this.multiply(a, b));
      case Tok.ShiftLeft:
        return this.join(this.shiftLeft(a, b.low));
      case Tok.ShiftRight:
        return this.join(this.shiftRight(a, b.low, type.signed));
      default:
        return this.join(this.divide(a, b, type.signed, operator === Tok.Percent));
    }
  }

  compare(operator: Tok, { signed }: ScalarType, left: Id, right: Id): Id {
    const [a, b] = [this.split(left), this.split(right)];
    const holds =
      operator === Tok.Equal || operator === Tok.NotEqual
        ? this.areEqual(a, b)
        : operator === Tok.Less || operator === Tok.GreaterEqual
          ? this.isLess(a, b, signed)
          : this.isLess(b, a, signed);
    const isOpposite = operator === Tok.NotEqual || operator === Tok.GreaterEqual || operator === Tok.LessEqual;
    return isOpposite ? this.test(Op.LogicalNot, holds) : holds;
  }

  convert(value: Id, from: ScalarType, to: ScalarType): Id {
    const { f } = this;
    if (isWideInteger(from) && isWideInteger(to)) return value;
    if ([from, to].some(({ kind, bits }) => kind === TypeKind.Float && bits < FLOAT.bits))
      return convertValue(f, convertValue(f, value, from, FLOAT), FLOAT, to);
    if (from.kind === TypeKind.Float) return this.join(this.fromFloat(value, from));
    if (isWideInteger(to)) {
      const low = convertValue(f, value, from, ULONG);
      return this.join({ low, high: from.signed ? this.signOf(low) : this.number(0) });
    }
    const halves = this.split(value);
    if (to === BOOL) return this.test(Op.INotEqual, this.word(Op.BitwiseOr, halves.low, halves.high), this.number(0));
    return to.kind === TypeKind.Float ? this.toFloat(halves, from.signed, to) : convertValue(f, halves.low, ULONG, to);
  }

  private add(a: Halves, b: Halves): Halves {
    const low = this.word(Op.IAdd, a.low, b.low);
    const carry = this.bit(this.test(Op.ULessThan, low, a.low));
    return { low, high: this.word(Op.IAdd, this.word(Op.IAdd, a.high, b.high), carry) };
  }

  private subtract(a: Halves, b: Halves): Halves {
    const borrow = this.bit(this.test(Op.ULessThan, a.low, b.low));
    return {
      low: this.word(Op.ISub, a.low, b.low),
      high: this.word(Op.ISub, this.word(Op.ISub, a.high, b.high), borrow),
    };
  }

  private negate(a: Halves): Halves {
    return this.subtract({ low: this.number(0), high: this.number(0) }, a);
  }

  /** The low halves' product is built from 32-bit digits, which every runtime can multiply. */
  private multiply(a: Halves, b: Halves): Halves {
    const lower = (x: Id): Id => this.word(Op.BitwiseAnd, x, this.number(0xffffffff));
    const upper = (x: Id): Id => this.word(Op.ShiftRightLogical, x, this.number(32));
    const times = (x: Id, y: Id): Id => this.word(Op.IMul, x, y);
    const sum = (...terms: Id[]): Id => terms.reduce((x, y) => this.word(Op.IAdd, x, y));
    const [a0, a1, b0, b1] = [lower(a.low), upper(a.low), lower(b.low), upper(b.low)];
    const first = sum(times(a1, b0), upper(times(a0, b0)));
    const second = sum(times(a0, b1), lower(first));
    return {
      low: times(a.low, b.low),
      high: sum(times(a1, b1), upper(first), upper(second), times(a.low, b.high), times(a.high, b.low)),
    };
  }

  /** The quotient is rounded towards zero, so the remainder has the dividend's sign. */
  private divide(a: Halves, b: Halves, isSigned: boolean, wantsRemainder: boolean): Halves {
    if (!isSigned) return this.split(longDivision(this.f, this.join(a), this.join(b), wantsRemainder));
    const result = this.divide(this.magnitude(a), this.magnitude(b), false, wantsRemainder);
    const sign = wantsRemainder ? a.high : this.word(Op.BitwiseXor, a.high, b.high);
    return this.choose(this.isNegative(sign), this.negate(result), result);
  }

  private shiftLeft(a: Halves, count: Id): Halves {
    const { within, crosses } = this.distance(count);
    const low = this.word(Op.ShiftLeftLogical, a.low, within);
    const carried = this.carried(Op.ShiftRightLogical, a.low, within);
    const high = this.word(Op.BitwiseOr, this.word(Op.ShiftLeftLogical, a.high, within), carried);
    return this.choose(crosses, { low: this.number(0), high: low }, { low, high });
  }

  private shiftRight(a: Halves, count: Id, isSigned: boolean): Halves {
    const { within, crosses } = this.distance(count);
    const high = this.word(isSigned ? Op.ShiftRightArithmetic : Op.ShiftRightLogical, a.high, within);
    const carried = this.carried(Op.ShiftLeftLogical, a.high, within);
    const low = this.word(Op.BitwiseOr, this.word(Op.ShiftRightLogical, a.low, within), carried);
    return this.choose(crosses, { low: high, high: isSigned ? this.signOf(a.high) : this.number(0) }, { low, high });
  }

  private distance(count: Id): { within: Id; crosses: Id } {
    const whole = this.word(Op.BitwiseAnd, count, this.number(64));
    return {
      within: this.word(Op.BitwiseAnd, count, this.number(63)),
      crosses: this.test(Op.INotEqual, whole, this.number(0)),
    };
  }

  /** The bits that a shift moves to the other half. It takes two steps, since one of 64 is undefined. */
  private carried(shift: Op, half: Id, count: Id): Id {
    return this.word(shift, this.word(shift, half, this.number(1)), this.word(Op.ISub, this.number(63), count));
  }

  /** Whole bytes are dropped until the rest fits one half. Its lowest bit remembers them, so it is rounded only once. */
  private toFloat(a: Halves, isSigned: boolean, to: ScalarType): Id {
    const { f } = this;
    if (isSigned) {
      const size = this.toFloat(this.magnitude(a), false, to);
      return f.op(Op.Select, to, this.isNegative(a.high), f.op(Op.FNegate, to, size), size);
    }
    let bytes = this.number(0);
    for (let byte = 0; byte < 8; byte++)
      bytes = this.word(Op.IAdd, bytes, this.bit(this.test(Op.UGreaterThanEqual, a.high, this.number(256 ** byte))));
    const dropped = this.word(Op.IMul, bytes, this.number(8));
    const kept = this.shiftRight(a, dropped, false);
    const sticky = this.bit(this.test(Op.LogicalNot, this.areEqual(this.shiftLeft(kept, dropped), a)));
    const digits = f.op(Op.ConvertUToF, to, this.word(Op.BitwiseOr, kept.low, sticky));
    const root = this.word(Op.ShiftLeftLogical, this.number(1), this.word(Op.IMul, bytes, this.number(4)));
    const scale = f.op(Op.ConvertUToF, to, root);
    return f.op(Op.FMul, to, f.op(Op.FMul, to, digits, scale), scale);
  }

  private fromFloat(value: Id, type: ScalarType): Halves {
    const { f } = this;
    const scaled = (x: Id, factor: number): Id => f.op(Op.FMul, type, x, f.m.constants.scalar(type, factor));
    const isNegative = this.test(Op.FOrdLessThan, value, f.m.constants.scalar(type, 0));
    const size = f.op(Op.Select, type, isNegative, f.op(Op.FNegate, type, value), value);
    const high = this.word(Op.ConvertFToU, scaled(size, 2 ** -64));
    const rest = f.op(Op.FSub, type, size, scaled(f.op(Op.ConvertUToF, type, high), 2 ** 64));
    const whole = { low: this.word(Op.ConvertFToU, rest), high };
    return this.choose(isNegative, this.negate(whole), whole);
  }

  private areEqual(a: Halves, b: Halves): Id {
    return this.test(Op.LogicalAnd, this.test(Op.IEqual, a.low, b.low), this.test(Op.IEqual, a.high, b.high));
  }

  private isLess(a: Halves, b: Halves, isSigned: boolean): Id {
    const byHigh = this.test(isSigned ? Op.SLessThan : Op.ULessThan, a.high, b.high);
    return this.test(Op.Select, this.test(Op.IEqual, a.high, b.high), this.test(Op.ULessThan, a.low, b.low), byHigh);
  }

  private magnitude(a: Halves): Halves {
    return this.choose(this.isNegative(a.high), this.negate(a), a);
  }

  private choose(condition: Id, yes: Halves, no: Halves): Halves {
    return {
      low: this.word(Op.Select, condition, yes.low, no.low),
      high: this.word(Op.Select, condition, yes.high, no.high),
    };
  }

  private isNegative(half: Id): Id {
    return this.test(Op.SLessThan, half, this.number(0));
  }

  private signOf(half: Id): Id {
    return this.word(Op.ShiftRightArithmetic, half, this.number(63));
  }

  private split(value: Id): Halves {
    const half = (lane: number): Id => this.word(Op.CompositeExtract, value, literal(lane));
    return { low: half(0), high: half(1) };
  }

  private join({ low, high }: Halves): Id {
    return this.f.op(Op.CompositeConstruct, UINT128, low, high);
  }

  private bit(condition: Id): Id {
    return this.word(Op.Select, condition, this.number(1), this.number(0));
  }

  private number(value: number): Id {
    return this.f.m.constants.splat(ULONG, value);
  }

  private word(opcode: Op, ...operands: Id[]): Id {
    return this.f.op(opcode, ULONG, ...operands);
  }

  private test(opcode: Op, ...operands: Id[]): Id {
    return this.f.op(opcode, BOOL, ...operands);
  }
}

/** Without signs, a bit at a time. The quotient's bits enter `digits` as the dividend's leave it. */
function longDivision(f: FunctionLowering, dividend: Id, divisor: Id, wantsRemainder: boolean): Id {
  const local = (type: ScalarType, value: Id): Expr => {
    const variable = Object.assign(new Variable("", type, Qual.Private, 0, undefined), { isAssigned: true });
    f.initialize(variable, value);
    return variableExpr(variable, 0);
  };
  const number = (value: bigint, type = UINT128): Expr => fold.constant(type, value, 0);
  const apply = (left: Expr, operator: Tok, right: Expr): Expr => fold.binary(operator, left, right, 0);
  const assign = (target: Expr, value: Expr): Stmt => ({
    kind: StmtKind.Expression,
    expr: { kind: ExprKind.Assign, type: target.type, at: 0, target, value },
  });
  const all = (...body: Stmt[]): Stmt => ({ kind: StmtKind.Compound, body });

  const [digits, by] = [local(UINT128, dividend), local(UINT128, divisor)];
  const [rest, count] = [local(UINT128, f.m.constants.splat(UINT128, 0)), local(UINT, f.m.constants.uint(0))];
  const fits = {
    condition: fold.compare(Tok.GreaterEqual, rest, by, 0),
    body: all(assign(rest, apply(rest, Tok.Minus, by)), assign(digits, apply(digits, Tok.Bar, number(1n)))),
  };
  lowerStatement(f, {
    kind: StmtKind.Loop,
    condition: fold.compare(Tok.Less, count, number(128n, UINT), 0),
    step: undefined,
    body: all(
      assign(rest, apply(apply(rest, Tok.Plus, rest), Tok.Bar, apply(digits, Tok.ShiftRight, number(127n)))),
      assign(digits, apply(digits, Tok.Plus, digits)),
      { kind: StmtKind.If, arms: [fits], otherwise: undefined },
      assign(count, apply(count, Tok.Plus, number(1n, UINT))),
    ),
    testsFirst: true,
    attributes: NO_ATTRIBUTES,
  });
  return lowerValue(f, wantsRemainder ? rest : digits);
}
