// Types as messages and link names spell them.

import { Qual, spaceName, spaceOf, TypeKind, type FunctionType, type Type } from "./types.ts";

/** The type as a declaration without a name would write it. */
export function spell(type: Type, quals: Qual = Qual.None, inner = ""): string {
  const words = [
    quals & Qual.Const && "const",
    quals & Qual.Volatile && "volatile",
    spaceOf(quals) && spaceName(quals),
  ].filter(Boolean);
  const around = (name: string): string => [...words, name].join(" ") + (/^(\[|$)/.test(inner) ? inner : ` ${inner}`);
  const grouped = /^[*^&]/.test(inner) ? `(${inner})` : inner;
  switch (type.kind) {
    case TypeKind.Pointer: {
      const sigil = type.quals & Qual.Expiring ? "&&" : type.quals & Qual.Reference ? "&" : "*";
      const target = spaceOf(type.quals) === type.unspoken ? type.quals & ~Qual.Space : type.quals;
      return spell(type.pointee, target, sigil + [...words, inner].join(" ").trim());
    }
    case TypeKind.Array:
      return spell(type.element, quals, `${grouped}[${type.length < 0 ? "" : type.length}]`);
    case TypeKind.Function:
      return spell(
        type.result,
        Qual.None,
        `${grouped}(${spellList(type.parameters) || "void"}${type.isVariadic ? ", ..." : ""})${afterParameters(type)}`,
      );
    case TypeKind.Block:
      return spell(type.signature, Qual.None, `^${inner}`);
    case TypeKind.Record:
      return around(type.alias ?? `${type.isUnion ? "union" : "struct"} ${type.tag ?? "(unnamed)"}`);
    case TypeKind.Opaque:
      return around([type.access, type.name, type.packet && spell(type.packet)].filter(Boolean).join(" "));
    default:
      return around(type.name);
  }
}

const afterParameters = ({ objectQuals: quals, isNoexcept }: FunctionType): string =>
  (quals & Qual.Const ? " const" : "") +
  (quals & Qual.Volatile ? " volatile" : "") +
  (quals & Qual.Expiring ? " &&" : quals & Qual.Reference ? " &" : "") +
  (isNoexcept ? " noexcept" : "");

export const spellList = (types: readonly Type[]): string => types.map((type) => spell(type)).join(", ");

export const quoted = (type: Type, quals?: Qual): string => `'${spell(type, quals)}'`;
