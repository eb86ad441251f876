// The strings from which runtimes answer clGetKernelArgInfo. Their form is the Khronos translator's.

import { linkName } from "../ir/linkage.ts";
import { spell } from "../ir/spell.ts";
import type { FunctionDecl, NamedType, Variable } from "../ir/tree.ts";
import { Qual, spaceOf, TypeKind, type Type } from "../ir/types.ts";

export function argumentInfo(kernel: FunctionDecl): string[] {
  const list = (describe: (parameter: Variable) => string): string =>
    `${linkName(kernel)}.${kernel.parameters.map((parameter) => `${describe(parameter)},`).join("")}`;
  return [
    `kernel_arg_type.${list(({ type, namedType }) => typeName(type, namedType))}`,
    `kernel_arg_type_qual.${list(qualifiers)}`,
  ];
}

/** As it was declared, without qualifiers or spaces around a star. */
function typeName(type: Type, named: NamedType | undefined): string {
  if (type === named?.type) return named.name;
  if (type.kind === TypeKind.Pointer) return `${typeName(type.pointee, named)}*`;
  if (type.kind === TypeKind.Opaque) return type.packet ? typeName(type.packet, named) : type.name;
  return spell(type);
}

function qualifiers({ type, quals }: Variable): string {
  if (type.kind !== TypeKind.Pointer) return type.kind === TypeKind.Opaque && type.packet ? "pipe" : "";
  const words = [
    quals & Qual.Restrict && "restrict",
    (type.quals & Qual.Const || spaceOf(type.quals) === Qual.Constant) && "const",
    type.quals & Qual.Volatile && "volatile",
  ];
  return words.filter(Boolean).join(" ");
}
