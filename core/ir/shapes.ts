// The language's types as typings see them.

import {
  arrayShape,
  BLOCK_SHAPE,
  numericShape,
  pointerShape,
  structShape,
  vectorShape,
  VOID_SHAPE,
  type Shape,
} from "../../common/shapes.ts";
import type { InstructionTypeRow } from "../../common/tables.ts";
import type { Operand } from "../../common/typing-terms.ts";
import { declaredShape, type TypedGrammar } from "../../common/typings.ts";
import { integerValue, isConstant } from "./fold.ts";
import { spell } from "./spell.ts";
import type { Expr } from "./tree.ts";
import { alignUp, innermostElement, spaceName, TypeKind, type Declared, type RecordType, type Type } from "./types.ts";

export function shapeOfType(grammar: TypedGrammar, type: Type): Shape {
  const of = (part: Type): Shape => shapeOfType(grammar, part);
  const declaredBy = ({ row, operands }: Declared<InstructionTypeRow>): Shape =>
    declaredShape(
      grammar,
      row.opcode,
      operands.map((operand) => (typeof operand === "number" ? operand : of(operand))),
    );
  switch (type.kind) {
    case TypeKind.Bool:
    case TypeKind.Int:
    case TypeKind.Float:
      if (type.declared) return declaredBy(type.declared);
      return numericShape((type.underlying ?? type).name) ?? VOID_SHAPE;
    case TypeKind.Vector:
      return vectorShape(of(type.element), type.lanes);
    case TypeKind.Atomic:
      return of(type.value);
    case TypeKind.Pointer:
      return pointerShape(of(type.pointee), spaceName(type.quals));
    case TypeKind.Array:
      return arrayShape(of(type.element), type.length);
    case TypeKind.Block:
      return BLOCK_SHAPE;
    case TypeKind.Record:
      return type.size < 0 ? VOID_SHAPE : structShape(`struct ${type.id}`, plainMembers(type)?.map(of));
    case TypeKind.Opaque:
      return declaredBy(type);
    default:
      return VOID_SHAPE;
  }
}

/** The types of its fields, if they are all that its SPIR-V struct holds, and each under its own type. */
function plainMembers({ isUnion, fields, size, align }: RecordType): Type[] | undefined {
  let end = 0;
  for (const { type, offset, bits } of fields) {
    if (bits || type.size <= 0 || offset !== alignUp(end, type.align) || pointsToRecord(type)) return undefined;
    end = offset + type.size;
  }
  const natural = Math.max(1, ...fields.map(({ type }) => type.align));
  return isUnion || align < natural || size !== alignUp(end, natural) ? undefined : fields.map(({ type }) => type);
}

function pointsToRecord(type: Type): boolean {
  const pointer = innermostElement(type);
  if (pointer.kind !== TypeKind.Pointer) return false;
  return innermostElement(pointer.pointee).kind === TypeKind.Record || pointsToRecord(pointer.pointee);
}

/** A value of the type, and what `expr` tells of it. */
/** Equal for two operands only if `operandOf` makes the same of them. */
export const operandKey = (type: Type, expr?: Expr): string =>
  expr ? `${type.id} ${isConstant(expr)} ${integerValue(expr)}` : `${type.id}`;

export function operandOf(grammar: TypedGrammar, type: Type, expr?: Expr): Operand {
  const value = expr && integerValue(expr);
  return {
    shape: shapeOfType(grammar, type),
    label: spell(type),
    isConstant: expr && isConstant(expr),
    values: value === undefined ? undefined : [Number(BigInt.asUintN(32, value))],
  };
}
