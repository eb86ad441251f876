// Which instruction each operator becomes.

import { Decoration, FPFastMathMode, Op } from "../../generated/opcodes.ts";
import { isShift, Tok } from "../base/tokens.ts";
import { constantLanes, fromLanes } from "../ir/fold.ts";
import { ExprKind, type Expr, type Operation } from "../ir/tree.ts";
import {
  BOOL,
  elementOf,
  isNumeric,
  isWideInteger,
  TypeKind,
  type NumericType,
  type PointerType,
  type ScalarType,
  type Type,
} from "../ir/types.ts";
import type { Id } from "../spirv/module.ts";
import { forbidsContraction } from "./contraction.ts";
import { bitsOfHandle } from "./conversions.ts";
import { lowerValue } from "./expressions.ts";
import type { FunctionLowering } from "./function.ts";
import { WideIntegers } from "./wide-integers.ts";

/** For signed integers, unsigned integers, and floats or bools. */
const OPCODES = new Map<Tok, readonly [Op, Op, Op?]>([
  [Tok.Plus, [Op.IAdd, Op.IAdd, Op.FAdd]],
  [Tok.Minus, [Op.ISub, Op.ISub, Op.FSub]],
  [Tok.Star, [Op.IMul, Op.IMul, Op.FMul]],
  [Tok.Slash, [Op.SDiv, Op.UDiv, Op.FDiv]],
  [Tok.Percent, [Op.SRem, Op.UMod]],
  [Tok.Ampersand, [Op.BitwiseAnd, Op.BitwiseAnd, Op.LogicalAnd]],
  [Tok.Bar, [Op.BitwiseOr, Op.BitwiseOr, Op.LogicalOr]],
  [Tok.Caret, [Op.BitwiseXor, Op.BitwiseXor]],
  [Tok.ShiftLeft, [Op.ShiftLeftLogical, Op.ShiftLeftLogical]],
  [Tok.ShiftRight, [Op.ShiftRightArithmetic, Op.ShiftRightLogical]],
  [Tok.Less, [Op.SLessThan, Op.ULessThan, Op.FOrdLessThan]],
  [Tok.Greater, [Op.SGreaterThan, Op.UGreaterThan, Op.FOrdGreaterThan]],
  [Tok.LessEqual, [Op.SLessThanEqual, Op.ULessThanEqual, Op.FOrdLessThanEqual]],
  [Tok.GreaterEqual, [Op.SGreaterThanEqual, Op.UGreaterThanEqual, Op.FOrdGreaterThanEqual]],
  [Tok.Equal, [Op.IEqual, Op.IEqual, Op.FOrdEqual]],
  [Tok.NotEqual, [Op.INotEqual, Op.INotEqual, Op.FUnordNotEqual]],
]);

function opcodeFor(operator: Tok, type: NumericType): Op {
  const { kind, signed } = elementOf(type);
  return OPCODES.get(operator)?.[kind !== TypeKind.Int ? 2 : signed ? 0 : 1] as Op;
}

export function lowerUnary(f: FunctionLowering, operator: Tok, type: NumericType, operand: Id): Id {
  if (isWideInteger(type)) return new WideIntegers(f).unary(operator, operand);
  const negate = elementOf(type).kind === TypeKind.Float ? Op.FNegate : Op.SNegate;
  return f.op(operator === Tok.Minus ? negate : elementOf(type) === BOOL ? Op.LogicalNot : Op.Not, type, operand);
}

/** Here and below, the left operand has been lowered already. */
export function lowerBinary(f: FunctionLowering, operation: Operation<ExprKind.Binary>, left: Id): Id {
  const { operator, right, type, region, rule } = operation;
  if (rule) return lowerByRule(f, rule, left, lowerValue(f, right));
  if (isWideInteger(type)) return new WideIntegers(f).binary(operator, type as ScalarType, left, lowerValue(f, right));
  const numeric = type as NumericType;
  const result = f.op(
    opcodeFor(operator, numeric),
    type,
    left,
    isShift(operator) ? shiftCount(f, right, numeric) : lowerValue(f, right),
  );
  if (elementOf(numeric).kind !== TypeKind.Float) return result;
  // Fast allows anything, contraction too.
  const fastMath = forbidsContraction(operation) ? f.m.fastMath & ~FPFastMathMode.Fast : f.m.fastMath;
  if (fastMath) f.builder.decorate(result, [Decoration.FPFastMathMode, fastMath]);
  const own = region && fastMath ? [[Decoration.FPFastMathMode, fastMath]] : [];
  for (const { words } of f.m.marks.decorations(region, { place: "region", type, own }))
    f.builder.decorate(result, words);
  return result;
}

function lowerByRule(f: FunctionLowering, rule: Expr, left: Id, right: Id): Id {
  const { slots } = f;
  f.slots = [left, right];
  const result = lowerValue(f, rule);
  f.slots = slots;
  return result;
}

/** OpenCL C takes a shift count modulo the width, where SPIR-V leaves a large one undefined. */
function shiftCount(f: FunctionLowering, count: Expr, type: NumericType): Id {
  const mask = elementOf(type).bits - 1;
  if (count.kind === ExprKind.Constant)
    return f.m.constants.splat(type, Number(BigInt.asUintN(8, count.value as bigint)) & mask);
  const lanes = constantLanes(count) as bigint[] | undefined;
  if (lanes)
    return lowerValue(
      f,
      fromLanes(
        type,
        lanes.map((lane) => lane & BigInt(mask)),
        count.at,
      ),
    );
  return f.op(Op.BitwiseAnd, type, lowerValue(f, count), f.m.constants.splat(type, mask));
}

/** Pointers and opaque values as integers, and numbers as they are. */
function comparable(f: FunctionLowering, expr: Expr, value = lowerValue(f, expr)): Id {
  return isNumeric(expr.type) ? value : bitsOfHandle(f, value, expr.type);
}

export function lowerCompare(
  f: FunctionLowering,
  { operator, left, right, type }: Operation<ExprKind.Compare>,
  first: Id,
): Id {
  const compared: Type = left.type;
  if (isWideInteger(compared))
    return new WideIntegers(f).compare(operator, compared as ScalarType, first, lowerValue(f, right));
  return f.op(
    opcodeFor(operator, isNumeric(compared) ? compared : f.m.program.types.size),
    type,
    comparable(f, left, first),
    comparable(f, right),
  );
}

export function lowerDifference(
  f: FunctionLowering,
  { left, right, type }: Operation<ExprKind.Difference>,
  first: Id,
): Id {
  const bytes = f.op(Op.ISub, type, comparable(f, left, first), comparable(f, right));
  const { size } = (left.type as PointerType).pointee;
  return size <= 1 ? bytes : f.op(Op.SDiv, type, bytes, f.m.constants.splat(type as NumericType, size));
}
