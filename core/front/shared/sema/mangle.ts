// Itanium names for overloadable functions, as clang gives them, so that modules from the two can be linked.

import { Qual, spaceOf, TypeKind, UNNAMED_ENUM, type OpaqueType, type Type } from "../../../ir/types.ts";

// prettier-ignore
const SCALAR_CODES: Readonly<Record<string, string>> = {
  void: "v", bool: "b", char: "c", uchar: "h", short: "s", ushort: "t", int: "i", uint: "j", long: "l", ulong: "m",
  half: "Dh", float: "f", double: "d",
};

const ACCESS_SUFFIXES: Readonly<Record<string, string>> = { read_only: "_ro", write_only: "_wo", read_write: "_rw" };

const sourceName = (name: string): string => name.length + name;

export const opaqueName = ({ name, packet, access = "" }: OpaqueType): string =>
  `ocl_${name.replace(/_t$/, "")}${(!packet && ACCESS_SUFFIXES[access]) || ""}`;

export function mangle(name: string, parameters: readonly Type[]): string {
  const seen: string[] = [];

  /** A component that has appeared before is replaced by its number. */
  const substitutable = (key: string, encode: () => string): string => {
    const index = seen.indexOf(key);
    if (index >= 0) return `S${index === 0 ? "" : (index - 1).toString(36).toUpperCase()}_`;
    const text = encode();
    seen.push(key);
    return text;
  };

  const qualified = (type: Type, quals: Qual): string => {
    const space = spaceOf(quals) > Qual.Private ? `U3AS${(spaceOf(quals) >> 3) - 1}` : "";
    const prefix =
      space + (quals & Qual.Restrict ? "r" : "") + (quals & Qual.Volatile ? "V" : "") + (quals & Qual.Const ? "K" : "");
    return substitutable(`${prefix}:${type.id}`, () => prefix + encode(type));
  };

  const encode = (type: Type): string => {
    if ("name" in type && Object.hasOwn(SCALAR_CODES, type.name)) return SCALAR_CODES[type.name];
    return substitutable(String(type.id), () => {
      switch (type.kind) {
        case TypeKind.Vector:
          return `Dv${type.lanes}_${encode(type.element)}`;
        case TypeKind.Pointer:
          return `P${qualified(type.pointee, type.quals)}`;
        case TypeKind.Array:
          return `A${type.length}_${encode(type.element)}`;
        case TypeKind.Record:
          return sourceName(type.tag ?? type.alias ?? "$_0");
        case TypeKind.Atomic:
          return `U7_Atomic${encode(type.value)}`;
        case TypeKind.Opaque:
          return sourceName(opaqueName(type));
        case TypeKind.Function:
          return `F${encode(type.result)}${list(type.parameters)}E`;
        case TypeKind.Block:
          return `U13block_pointer${encode(type.signature)}`;
        case TypeKind.Int:
          return sourceName(type.alias ?? (type.name === UNNAMED_ENUM ? "$_0" : type.name.replace(/^enum /, "")));
        case TypeKind.Bool:
        case TypeKind.Float:
        case TypeKind.Void:
          return SCALAR_CODES[type.name];
        case TypeKind.Error:
        case TypeKind.Dependent:
          throw new TypeError(`'${name}' has a parameter of no real type`);
      }
    });
  };

  const list = (types: readonly Type[]): string => types.map(encode).join("") || "v";
  return `_Z${sourceName(name)}${list(parameters)}`;
}
