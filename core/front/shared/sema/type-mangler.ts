// Types in names by the Itanium C++ ABI (section 5.1), which OpenCL C's overloadable functions use too.

import { opaqueName, SCALAR_CODES, sourceName, substitutionCode } from "../../../../common/mangling.ts";
import type { InstructionTypeRow } from "../../../../common/tables.ts";
import {
  HALF,
  Qual,
  spaceNumber,
  spaceOf,
  ownName,
  TypeKind,
  type ArrayType,
  type Declared,
  type PointerType,
  type ScalarType,
  type Type,
} from "../../../ir/types.ts";

export const cvCodes = (quals: Qual): string =>
  (quals & Qual.Restrict ? "r" : "") + (quals & Qual.Volatile ? "V" : "") + (quals & Qual.Const ? "K" : "");

export const referenceCode = (quals: Qual): string => (quals & Qual.Expiring ? "O" : quals & Qual.Reference ? "R" : "");

/** A vendor's qualifier with SPIR's number for the address space. Private memory has none. */
export const spaceCode = (quals: Qual): string =>
  spaceOf(quals) > Qual.Private ? `U${sourceName(`AS${spaceNumber(quals)}`)}` : "";

export const parameterCodes = (codes: readonly string[], isVariadic = false): string =>
  codes.join("") + (isVariadic ? "z" : "") || "v";

/** Mangles one name. A component that has appeared in it before is replaced by its number. */
export abstract class TypeMangler {
  protected readonly seen: unknown[] = [];

  /** OpenCL C's half is the ABI's `half`, and that of C++ is `_Float16`. */
  protected abstract readonly halfCode: string;
  protected abstract unqualified(type: Type): string;
  protected abstract pointee(pointer: PointerType): string;
  /** A scalar that has no code of its own, such as an enumeration. */
  protected abstract namedScalar(type: ScalarType): string;
  /** What stands for a type that is not known. */
  protected abstract unknown(): string;

  /** For the types that the ABI builds in, which are never substituted. */
  protected scalarCode(type: Type): string | undefined {
    if (type === HALF) return this.halfCode;
    return SCALAR_CODES.get(ownName(type) ?? "");
  }

  /** Spells out a type that has no scalar code, and that is not being substituted. */
  protected compound(type: Type): string {
    switch (type.kind) {
      case TypeKind.Pointer:
        return (referenceCode(type.quals) || "P") + this.pointee(type);
      case TypeKind.Vector:
        return `Dv${type.lanes}_${this.unqualified(type.element)}`;
      case TypeKind.Array:
        return arrayCode(type) + this.unqualified(type.element);
      case TypeKind.Function: {
        const result = this.unqualified(type.result);
        const parameters = type.parameters.map((parameter) => this.unqualified(parameter));
        const prefix = cvCodes(type.objectQuals) + (type.isNoexcept ? "Do" : "");
        return `${prefix}F${result}${parameterCodes(parameters, type.isVariadic)}${referenceCode(type.objectQuals)}E`;
      }
      case TypeKind.Block:
        return `U13block_pointer${this.unqualified(type.signature)}`;
      case TypeKind.Atomic:
        return `U7_Atomic${this.unqualified(type.value)}`;
      case TypeKind.Opaque:
        return type.row.parameters
          ? this.vendorType(type)
          : sourceName(opaqueName(type.row.mangled, type.name, type.packet ? undefined : type.access));
      case TypeKind.Record:
        return sourceName(type.tag ?? type.alias ?? UNNAMED_TYPE);
      case TypeKind.Bool:
      case TypeKind.Int:
      case TypeKind.Float:
        return type.declared ? this.vendorType({ ...type, ...type.declared }) : this.namedScalar(type);
      case TypeKind.Void:
        return "v";
      case TypeKind.Error:
      case TypeKind.Dependent:
        return this.unknown();
    }
  }

  /** The ABI's extended type, with the instruction's operands as template arguments if the type has parameters. */
  private vendorType({ name, row, operands }: Declared<InstructionTypeRow> & { readonly name: string }): string {
    if (!row.parameters) return `u${sourceName(name)}`;
    const args = operands.map((one) => (typeof one === "number" ? `Lj${one}E` : this.unqualified(one)));
    return `u${sourceName(name.split("(")[0])}I${args.join("")}E`;
  }

  protected substitutable(key: unknown, encode: () => string): string {
    if (this.seen.includes(key)) return this.reference(key);
    const text = encode();
    this.seen.push(key);
    return text;
  }

  protected reference(key: unknown): string {
    return substitutionCode(this.seen.indexOf(key));
  }
}

export const UNNAMED_TYPE = "$_0";

export const arrayCode = ({ length }: ArrayType): string => `A${length < 0 ? "" : length}_`;
