// Expressions. One can be lowered for its value, for the place that it designates, or as a branch; an aggregate is
// always a place.

import { Op } from "../../generated/opcodes.ts";
import { integerValue } from "../ir/fold.ts";
import { hasStaticStorage } from "../ir/static-values.ts";
import { ExprKind, isDesignator, type Designator, type Expr, type Variable } from "../ir/tree.ts";
import { isAggregate, lanesOf, Qual, TypeKind, VOID, type PointerType, type ScalarType } from "../ir/types.ts";
import { literal } from "../spirv/function-builder.ts";
import type { Id } from "../spirv/module.ts";
import { lowerAssembly } from "./assembly.ts";
import { lowerBuiltin, lowerInstruction } from "./builtins.ts";
import { lowerBlockLiteral, lowerCall } from "./calls.ts";
import { lowerChain } from "./chains.ts";
import { choose, lowerChoice, lowerLogical } from "./choices.ts";
import { lowerFunctionAddress, lowerIndirectCall } from "./function-pointers.ts";
import type { FunctionLowering } from "./function.ts";
import { initializePlace } from "./initializers.ts";
import {
  copy,
  elementPlace,
  hasAddressableParts,
  load,
  memberPlace,
  memory,
  pickLanes,
  store,
  type Memory,
  type Place,
} from "./places.ts";
import { lowerStatement } from "./statements.ts";

type Of<Kind extends ExprKind> = Expr & { kind: Kind };

/** A static block or sampler is a fixed value, which is made afresh at each use. */
function isStorageless(variable: Variable): boolean {
  const { type } = variable;
  const isFixed = type.kind === TypeKind.Block || (type.kind === TypeKind.Opaque && type.row.immutable === true);
  return isFixed && variable.initializer !== undefined && hasStaticStorage(variable);
}

/** Zero for an expression of type void. */
export function lowerValue(f: FunctionLowering, expr: Expr): Id {
  const { constants, observer } = f.m;
  const { type } = expr;
  observer?.lowerValue(expr);
  switch (expr.kind) {
    case ExprKind.Variable:
      if (isStorageless(expr.variable)) return lowerValue(f, expr.variable.initializer as Expr);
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
      return type === VOID ? lowerEffects(f, expr.operand) : lowerChain(f, expr);
    case ExprKind.Reinterpret:
    case ExprKind.Unary:
    case ExprKind.Binary:
    case ExprKind.Offset:
    case ExprKind.Compare:
    case ExprKind.Difference:
    case ExprKind.Assign:
    case ExprKind.Update:
      return lowerChain(f, expr);
    case ExprKind.Logical:
      return lowerLogical(f, expr);
    case ExprKind.Conditional:
    case ExprKind.Select:
      return lowerChoice(f, expr);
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
    case ExprKind.Function:
      return lowerFunctionAddress(f, expr);
    case ExprKind.IndirectCall:
      return lowerIndirectCall(f, expr);
    case ExprKind.Assembly:
      return lowerAssembly(f, expr);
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
      return f.m.program.diagnostics.fatal("type", expr.at, "device code has no pointers to functions");
    case ExprKind.Error: {
      // C++ holds back the errors of host code, and this is what one of them left behind.
      const at = expr.at || f.m.module.requirements.at;
      return f.m.program.diagnostics.fatal("type", at, "this function uses host code that was not understood");
    }
    default:
      if (type === VOID || type.kind === TypeKind.Function) {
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
      return memberPlace(f, lowerMemory(f, expr.base), expr.field);
    case ExprKind.Element:
    case ExprKind.Lane: {
      const whole = lowerPlace(f, expr.base);
      const index = lowerValue(f, expr.index);
      const known = integerValue(expr.index);
      return hasAddressableParts(whole)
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
      const targets: Expr[] = [];
      let value: Expr = expr;
      for (; value.kind === ExprKind.Assign; value = value.value) targets.push(value.target);
      return targets.reduceRight(
        (source, target) => {
          const place = lowerMemory(f, target);
          copy(f, place, source);
          return place;
        },
        lowerMemory(f, value),
      );
    }
  }
  const result = f.temporary(expr.type);
  const fill = (source: Expr): Id => {
    copy(f, result, lowerMemory(f, source));
    return 0;
  };
  if (expr.kind === ExprKind.Call) lowerCall(f, expr.callee, expr.args, result);
  else if (expr.kind === ExprKind.IndirectCall) lowerIndirectCall(f, expr, result);
  else if (expr.kind === ExprKind.Conditional) choose(f, expr, VOID, fill);
  else if (expr.kind === ExprKind.Composite || expr.kind === ExprKind.Build) initializePlace(f, result, expr);
  else store(f, result, lowerValue(f, expr));
  return result;
}

function lowerAddress(f: FunctionLowering, { operand, type }: Of<ExprKind.Address>): Id {
  const place = lowerMemory(f, operand);
  const { pointee } = type as PointerType;
  return pointee === operand.type ? place.pointer : elementPlace(f, place, pointee, f.m.constants.uint(0)).pointer;
}

export function lowerAllButLast(
  f: FunctionLowering,
  expr: Of<ExprKind.Sequence | ExprKind.Statements>,
): Expr | undefined {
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
