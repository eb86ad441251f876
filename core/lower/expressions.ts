// Expressions. One can be lowered for its value, for the place that it designates, or as a branch; an aggregate is
// always a place.

import { Op } from "../../generated/opcodes.ts";
import { Tok } from "../preprocess/tokens.ts";
import { integerValue } from "../sema/fold.ts";
import { hasStaticStorage } from "../sema/static-values.ts";
import { ExprKind, isDesignator, type Designator, type Expr } from "../sema/tree.ts";
import {
  BOOL,
  isAggregate,
  isNumeric,
  lanesOf,
  Qual,
  TypeKind,
  VOID,
  type NumericType,
  type PointerType,
  type ScalarType,
} from "../sema/types.ts";
import { literal } from "../spirv/function-builder.ts";
import type { Id } from "../spirv/module.ts";
import type { Block } from "../spirv/ssa.ts";
import { lowerBinary, lowerCompare, lowerDifference, lowerUnary } from "./arithmetic.ts";
import { lowerBuiltin, lowerInstruction } from "./builtins.ts";
import { lowerBlockLiteral, lowerCall } from "./calls.ts";
import { convertValue, reinterpretValue } from "./conversions.ts";
import type { FunctionLowering } from "./function.ts";
import { initializePlace } from "./initializers.ts";
import { copy, elementPlace, fieldPlace, load, memory, pickLanes, store, type Memory, type Place } from "./places.ts";
import { lowerStatement } from "./statements.ts";

type Of<Kind extends ExprKind> = Expr & { kind: Kind };

/** Zero for an expression of type void. */
export function lowerValue(f: FunctionLowering, expr: Expr): Id {
  const { constants, observer } = f.m;
  const { type } = expr;
  observer?.lowerValue(expr);
  switch (expr.kind) {
    case ExprKind.Variable:
      // A static block has no storage: its literal captures nothing, and is made afresh.
      if (type.kind === TypeKind.Block && hasStaticStorage(expr.variable))
        return lowerValue(f, expr.variable.initializer as Expr);
      return load(f, f.placeOf(expr.variable));
    case ExprKind.Constant:
      return constants.scalar(type as ScalarType, expr.value);
    case ExprKind.Composite:
      return constants.vector(expr);
    case ExprKind.Zero:
      return constants.null(f.m.types.value(type));
    case ExprKind.Address:
      return lowerAddress(f, expr);
    case ExprKind.Convert:
      return type === VOID
        ? lowerEffects(f, expr.operand)
        : convertValue(f, lowerValue(f, expr.operand), expr.operand.type, type);
    case ExprKind.Reinterpret:
      return reinterpretValue(f, lowerValue(f, expr.operand), expr.operand.type, type);
    case ExprKind.Unary:
      return lowerUnary(f, expr.operator, type as NumericType, lowerValue(f, expr.operand));
    case ExprKind.Binary:
    case ExprKind.Offset:
      return lowerChain(f, expr);
    case ExprKind.Compare:
      return lowerCompare(f, expr);
    case ExprKind.Difference:
      return lowerDifference(f, expr);
    case ExprKind.Logical:
      return choose(f, expr, type, (isTrue) => constants.scalar(BOOL, isTrue ? 1n : 0n));
    case ExprKind.Conditional:
      if (type.kind !== TypeKind.Vector && isFree(expr.yes) && isFree(expr.no)) return lowerSelect(f, expr);
      return choose(f, expr.condition, type, (isTrue) => lowerValue(f, isTrue ? expr.yes : expr.no));
    case ExprKind.Select:
      return lowerSelect(f, expr);
    case ExprKind.Assign: {
      const value = lowerValue(f, expr.value);
      store(f, lowerPlace(f, expr.target), value);
      return value;
    }
    case ExprKind.Update:
      return lowerUpdate(f, expr);
    case ExprKind.Slot:
      return f.slots[expr.index];
    case ExprKind.Sequence:
    case ExprKind.Statements: {
      const last = lowerAllButLast(f, expr);
      return last ? lowerValue(f, last) : 0;
    }
    case ExprKind.Construct:
      return lowerConstruct(f, expr);
    case ExprKind.Shuffle:
      return f.op(
        Op.VectorShuffle,
        type,
        lowerValue(f, expr.left),
        lowerValue(f, expr.right),
        ...expr.lanes.map(literal),
      );
    case ExprKind.Call:
      return lowerCall(f, expr.callee, expr.args);
    case ExprKind.Builtin:
      return lowerBuiltin(f, expr);
    case ExprKind.Instruction:
      return lowerInstruction(f, expr);
    case ExprKind.Block:
      return lowerBlockLiteral(f, expr);
    case ExprKind.Initialize:
      initializePlace(f, lowerPlace(f, expr.target), expr.value);
      return 0;
    case ExprKind.Overloads:
    case ExprKind.Error:
      throw new TypeError("an erroneous expression reached lowering");
    default:
      if (type === VOID) {
        lowerPlace(f, expr);
        return 0;
      }
      return load(f, lowerPlace(f, expr));
  }
}

export function lowerEffects(f: FunctionLowering, expr: Expr): Id {
  const isIdle = expr.kind === ExprKind.Constant || (expr.kind === ExprKind.Variable && !(expr.quals & Qual.Volatile));
  if (!isIdle) (isAggregate(expr.type) ? lowerPlace : lowerValue)(f, expr);
  return 0;
}

export function lowerPlace(f: FunctionLowering, expr: Expr): Place {
  if (isDesignator(expr)) return lowerDesignator(f, expr);
  return isAggregate(expr.type)
    ? lowerAggregate(f, expr)
    : { is: "value", type: expr.type, value: lowerValue(f, expr) };
}

/** For an aggregate, or anything whose address is taken. */
export const lowerMemory = (f: FunctionLowering, expr: Expr): Memory => lowerPlace(f, expr) as Memory;

function lowerDesignator(f: FunctionLowering, expr: Designator): Place {
  const { type } = expr;
  switch (expr.kind) {
    case ExprKind.Variable:
      return f.placeOf(expr.variable);
    case ExprKind.Temporary: {
      const place = f.placeOf(expr.variable);
      initializePlace(f, place, expr.variable.initializer as Expr);
      return place;
    }
    case ExprKind.Dereference:
      return memory(lowerValue(f, expr.pointer), type, expr.quals);
    case ExprKind.Member:
      return fieldPlace(f, lowerMemory(f, expr.base), expr.field);
    case ExprKind.Element:
    case ExprKind.Lane: {
      const whole = lowerPlace(f, expr.base);
      const index = lowerValue(f, expr.index);
      const known = integerValue(expr.index);
      return whole.is === "memory"
        ? elementPlace(f, whole, type, index, known === undefined ? known : Number(known))
        : { is: "lane", type, vector: whole, index };
    }
    case ExprKind.Swizzle:
      return { is: "lanes", type, vector: lowerPlace(f, expr.base), lanes: expr.lanes };
  }
}

function lowerAggregate(f: FunctionLowering, expr: Expr): Memory {
  switch (expr.kind) {
    case ExprKind.Convert:
      return lowerMemory(f, expr.operand);
    case ExprKind.Sequence:
    case ExprKind.Statements:
      return lowerMemory(f, lowerAllButLast(f, expr) as Expr);
    case ExprKind.Assign: {
      const source = lowerMemory(f, expr.value);
      const target = lowerMemory(f, expr.target);
      copy(f, target, source);
      return target;
    }
  }
  const result = f.temporary(expr.type);
  const fill = (source: Expr): Id => (copy(f, result, lowerMemory(f, source)), 0);
  if (expr.kind === ExprKind.Call) lowerCall(f, expr.callee, expr.args, result);
  else if (expr.kind === ExprKind.Conditional)
    choose(f, expr.condition, VOID, (isTrue) => fill(isTrue ? expr.yes : expr.no));
  else if (expr.kind === ExprKind.Composite || expr.kind === ExprKind.Build) initializePlace(f, result, expr);
  else store(f, result, lowerValue(f, expr));
  return result;
}

function lowerAddress(f: FunctionLowering, { operand, type }: Of<ExprKind.Address>): Id {
  const place = lowerMemory(f, operand);
  const { pointee } = type as PointerType;
  return pointee === operand.type ? place.pointer : elementPlace(f, place, pointee, f.m.constants.uint(0)).pointer;
}

/** `a + b + c + …` leans left, and generated code makes it long, so it is walked with a loop. */
function lowerChain(f: FunctionLowering, last: Of<ExprKind.Binary | ExprKind.Offset>): Id {
  const links: Of<ExprKind.Binary | ExprKind.Offset>[] = [];
  let first: Expr = last;
  while (first.kind === ExprKind.Binary || first.kind === ExprKind.Offset) {
    links.push(first);
    first = first.kind === ExprKind.Binary ? first.left : first.pointer;
  }
  let value = lowerValue(f, first);
  for (let i = links.length - 1; i >= 0; i--) {
    const link = links[i];
    value =
      link.kind === ExprKind.Binary
        ? lowerBinary(f, link, value)
        : f.op(Op.InBoundsPtrAccessChain, link.type, value, lowerValue(f, link.index));
  }
  return value;
}

/** Whether evaluating it when it is not needed costs nothing and can do no harm. */
function isFree(expr: Expr): boolean {
  const isPlainVariable =
    expr.kind === ExprKind.Variable &&
    isNumeric(expr.type) &&
    !(expr.quals & Qual.Volatile) &&
    !hasStaticStorage(expr.variable);
  return expr.kind === ExprKind.Constant || isPlainVariable;
}

function lowerSelect(
  f: FunctionLowering,
  { type, condition, yes, no }: Of<ExprKind.Select | ExprKind.Conditional>,
): Id {
  return f.op(Op.Select, type, lowerValue(f, condition), lowerValue(f, yes), lowerValue(f, no));
}

/** Branches on a condition, and merges what `arm` gives on each side. */
function choose(f: FunctionLowering, condition: Expr, type: Expr["type"], arm: (isTrue: boolean) => Id): Id {
  const { builder } = f;
  const yes = builder.block();
  const no = builder.block();
  const end = builder.block();
  const merged = type === VOID ? undefined : { type: f.m.types.value(type) };
  lowerBranch(f, condition, yes, no);
  for (const block of [yes, no]) {
    builder.enter(block);
    const value = arm(block === yes);
    if (merged) builder.write(merged, value);
    builder.jump(end);
  }
  builder.enter(end);
  return merged ? builder.read(merged) : 0;
}

export function lowerBranch(f: FunctionLowering, condition: Expr, yes: Block, no: Block): void {
  const { builder } = f;
  if (condition.kind === ExprKind.Constant) return builder.jump(condition.value ? yes : no);
  if (condition.kind === ExprKind.Unary && condition.operator === Tok.Bang)
    return lowerBranch(f, condition.operand, no, yes);
  if (condition.kind !== ExprKind.Logical) return builder.branch(lowerValue(f, condition), yes, no);
  const { operands, operator } = condition;
  for (const operand of operands.slice(0, -1)) {
    const next = builder.block();
    lowerBranch(f, operand, operator === Tok.AndAnd ? next : yes, operator === Tok.AndAnd ? no : next);
    builder.enter(next);
  }
  lowerBranch(f, operands[operands.length - 1], yes, no);
}

/** The operand goes first, so that a call in it which writes the target is not lost. */
function lowerUpdate(f: FunctionLowering, { target, operand, value, givesOld }: Of<ExprKind.Update>): Id {
  const right = operand.kind === ExprKind.Constant || operand.kind === ExprKind.Composite ? 0 : lowerValue(f, operand);
  const place = lowerPlace(f, target);
  const old = load(f, place);
  f.slots = [old, right];
  const updated = lowerValue(f, value);
  store(f, place, updated);
  return givesOld ? old : updated;
}

function lowerAllButLast(f: FunctionLowering, expr: Of<ExprKind.Sequence | ExprKind.Statements>): Expr | undefined {
  if (expr.kind === ExprKind.Statements) {
    lowerStatement(f, expr.body);
    return expr.result;
  }
  for (const operand of expr.operands.slice(0, -1)) lowerEffects(f, operand);
  return expr.operands.at(-1);
}

/** SPIR-V would take vectors as constituents, but not every runtime does. */
function lowerConstruct(f: FunctionLowering, { type, parts }: Of<ExprKind.Construct>): Id {
  const values = parts.map((part) => lowerValue(f, part));
  if (parts.length === 2 && parts[0].type === parts[1].type && lanesOf(type) > 2) {
    return f.op(
      Op.VectorShuffle,
      type,
      ...values,
      ...Array.from({ length: lanesOf(type) }, (_, lane) => literal(lane)),
    );
  }
  if (parts.length === lanesOf(type)) return f.op(Op.CompositeConstruct, type, ...values);
  const lanes = parts.flatMap(({ type: part }, i) =>
    part.kind === TypeKind.Vector
      ? Array.from({ length: part.lanes }, (_, lane) => pickLanes(f, values[i], part, [lane]))
      : values[i],
  );
  return f.op(Op.CompositeConstruct, type, ...lanes);
}
