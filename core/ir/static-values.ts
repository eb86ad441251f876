// What is known before the program runs, beyond plain numbers: addresses, and the contents of constant variables.

import { addressedFunction } from "./function-pointers.ts";
import { ExprKind, type Expr, type Variable } from "./tree.ts";
import { Qual, spaceOf, TypeKind, type PointerType, type RecordType, type Type } from "./types.ts";

/** Bytes from the start of a static variable; or from null, as in the classic offsetof macro. */
export interface StaticAddress {
  readonly variable: Variable | undefined;
  readonly offset: bigint;
}

export const hasStaticStorage = (variable: Variable): boolean => spaceOf(variable.quals) !== Qual.Private;

const indexOf = (expr: Expr): bigint | undefined =>
  expr.kind === ExprKind.Constant ? (expr.value as bigint) : undefined;

function advance(base: StaticAddress | undefined, count: bigint | undefined, size: number): StaticAddress | undefined {
  return base && count !== undefined
    ? { variable: base.variable, offset: base.offset + count * BigInt(Math.abs(size)) }
    : undefined;
}

/** The value of a pointer, if it is an address constant (C99 6.6p9). */
export function staticAddress(pointer: Expr): StaticAddress | undefined {
  switch (pointer.kind) {
    case ExprKind.Zero:
      return { variable: undefined, offset: 0n };
    case ExprKind.Address:
      return staticPlace(pointer.operand);
    case ExprKind.Offset: {
      // A loop, since `p + 1 + 2 + …` may be too long to recurse on.
      let [base, count]: [Expr, bigint] = [pointer, 0n];
      for (; base.kind === ExprKind.Offset; base = base.pointer) {
        const index = indexOf(base.index);
        if (index === undefined) return undefined;
        count += index;
      }
      return advance(staticAddress(base), count, (pointer.type as PointerType).pointee.size);
    }
    case ExprKind.Convert:
      if (pointer.operand.type.kind === TypeKind.Pointer)
        return crossesSubSpace(pointer.operand.type, pointer.type) ? undefined : staticAddress(pointer.operand);
      return advance({ variable: undefined, offset: 0n }, indexOf(pointer.operand), 1);
    default:
      return undefined;
  }
}

/** The instructions for that cannot stand in a constant. */
const crossesSubSpace = (from: PointerType, to: Type): boolean =>
  to.kind === TypeKind.Pointer && ((from.quals ^ to.quals) & Qual.SubSpace) !== 0;

function staticPlace(lvalue: Expr): StaticAddress | undefined {
  switch (lvalue.kind) {
    case ExprKind.Variable: {
      const { variable } = lvalue;
      return hasStaticStorage(variable) && spaceOf(variable.quals) !== Qual.Local
        ? { variable, offset: 0n }
        : undefined;
    }
    case ExprKind.Dereference:
      return staticAddress(lvalue.pointer);
    case ExprKind.Member:
      return advance(staticPlace(lvalue.base), 1n, lvalue.field.offset);
    case ExprKind.Element:
      return advance(staticPlace(lvalue.base), indexOf(lvalue.index), lvalue.type.size);
    default:
      return undefined;
  }
}

/** The first part of an initialiser that a static variable cannot have, if there is one. */
export function firstDynamicPart(expr: Expr): Expr | undefined {
  if (expr.kind === ExprKind.Constant || expr.kind === ExprKind.Zero) return undefined;
  if (expr.kind === ExprKind.Composite) {
    if (expr.base) return expr.base === "enclosing" ? expr : expr.base;
    for (const element of expr.elements) {
      const part = element && firstDynamicPart(element);
      if (part) return part;
    }
    return undefined;
  }
  if (
    expr.kind === ExprKind.Builtin &&
    expr.type.kind === TypeKind.Opaque &&
    expr.lowering === expr.type.row.fromConstant
  )
    return undefined;
  return expr.type.kind === TypeKind.Pointer && (staticAddress(expr) ?? addressedFunction(expr)) ? undefined : expr;
}

export const isCompoundLiteral = (expr: Expr): boolean =>
  (expr.kind === ExprKind.Variable || expr.kind === ExprKind.Temporary) && expr.variable.isLiteral;

/** The part of an initialiser that an lvalue reads, if nothing can have changed it. It may not be constant. */
export function initialValue(lvalue: Expr): Expr | undefined {
  switch (lvalue.kind) {
    case ExprKind.Variable: {
      const { quals, initializer, isLiteral } = lvalue.variable;
      const isFixed = (quals & Qual.Const || spaceOf(quals) === Qual.Constant) && !(quals & Qual.Volatile);
      return isFixed || isLiteral ? initializer : undefined;
    }
    case ExprKind.Temporary: {
      // Reading one part must not lose the side effects of another.
      const { initializer, isLiteral } = lvalue.variable;
      return isLiteral && initializer && !firstDynamicPart(initializer) ? initializer : undefined;
    }
    case ExprKind.Swizzle: {
      const whole = initialValue(lvalue.base);
      if (whole?.kind !== ExprKind.Composite) return undefined;
      const elements = lvalue.lanes.map((lane) => whole.elements[lane % whole.elements.length]);
      return elements.length > 1 ? { ...whole, type: lvalue.type, elements } : elements[0];
    }
    case ExprKind.Member: {
      const whole = lvalue.field.isMutable ? undefined : initialValue(lvalue.base);
      return whole?.kind === ExprKind.Composite
        ? whole.elements[(whole.type as RecordType).fields.indexOf(lvalue.field)]
        : undefined;
    }
    case ExprKind.Element: {
      const whole = lvalue.index.kind === ExprKind.Constant ? initialValue(lvalue.base) : undefined;
      return whole?.kind === ExprKind.Composite ? whole.elements[Number(indexOf(lvalue.index))] : undefined;
    }
    default:
      return undefined;
  }
}
