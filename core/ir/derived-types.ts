// The types whose layout depends on the target, or that are made from a program's own. Each compile interns its own.

import type { OpaqueRow } from "../../common/tables.ts";
import { bytesFor } from "../../common/terms.ts";
import { Op } from "../../generated/opcodes.ts";
import {
  innermostElement,
  integerType,
  newType,
  Qual,
  TypeKind,
  type ArrayType,
  type BlockType,
  type Declared,
  type FunctionType,
  type OpaqueType,
  type PointerType,
  type ScalarType,
  type Shape,
  type Type,
} from "./types.ts";

/** Nothing for a handle, which is as large as a pointer. */
function sizeOfOpaque({ row: { opcode }, operands: [first, second] }: Declared<OpaqueRow>): number | undefined {
  if (opcode === Op.TypeInt || opcode === Op.TypeFloat) return bytesFor(first as number);
  return opcode === Op.TypeVector ? bytesFor(8 * (first as Type).size * (second as number)) : undefined;
}

export class Types {
  readonly size: ScalarType;
  readonly ptrdiff: ScalarType;
  private readonly pointers = new Map<number | string, PointerType>();
  private readonly others = new Map<string, Type>();

  constructor(
    addressBits: number,
    /** What a pointer points to when it does not say. */
    readonly defaultSpace: Qual,
    /** See PointerType. */
    readonly unspoken = Qual.None,
  ) {
    this.size = integerType(addressBits, false);
    this.ptrdiff = integerType(addressBits, true);
  }

  pointer(pointee: Type, written: Qual): PointerType {
    // In a template's pattern, the address space may come with the argument.
    const isSettled = written & Qual.Space || innermostElement(pointee).kind === TypeKind.Dependent;
    const quals = (isSettled ? written : written | this.defaultSpace) & ~Qual.PointerSized;
    const key = quals & Qual.SubSpace ? `${pointee.id} ${quals}` : pointee.id * 2 * Qual.Expiring + quals;
    let type = this.pointers.get(key);
    if (type === undefined) {
      const { size } = this.size;
      type = newType<PointerType>({
        kind: TypeKind.Pointer,
        size,
        align: size,
        pointee,
        quals,
        unspoken: this.unspoken,
      });
      this.pointers.set(key, type);
    }
    return type;
  }

  array(element: Type, length: number): ArrayType {
    const size = length < 0 ? -1 : element.size * length;
    return this.intern(`${element.id}[${length}`, () => ({
      kind: TypeKind.Array,
      size,
      align: element.align,
      element,
      length,
    }));
  }

  function(
    result: Type,
    parameters: readonly Type[],
    isVariadic = false,
    objectQuals = Qual.None,
    isNoexcept = false,
  ): FunctionType {
    const key = `${result.id}(${parameters.map(({ id }) => id).join()})${isVariadic} ${objectQuals} ${isNoexcept}`;
    return this.intern(key, () => ({
      kind: TypeKind.Function,
      size: -1,
      align: 1,
      result,
      parameters,
      isVariadic,
      objectQuals,
      isNoexcept,
    }));
  }

  block(signature: FunctionType): BlockType {
    const { size } = this.size;
    return this.intern(`^${signature.id}`, () => ({ kind: TypeKind.Block, size, align: size, signature }));
  }

  opaque(parts: Omit<OpaqueType, keyof Shape<TypeKind>>): OpaqueType {
    const size = parts.row.size ?? sizeOfOpaque(parts) ?? this.size.size;
    const operands = parts.operands.map((operand) => (typeof operand === "number" ? operand : `%${operand.id}`));
    const key = `${parts.name} ${parts.access} ${parts.packet?.id} ${parts.row.opcode} ${operands.join()}`;
    return this.intern(key, () => ({ kind: TypeKind.Opaque, size, align: size & -size, ...parts }));
  }

  private intern<Made extends Type>(key: string, partsOf: () => Omit<Made, "id">): Made {
    let type = this.others.get(key);
    if (!type) this.others.set(key, (type = newType<Made>(partsOf())));
    return type as Made;
  }
}
