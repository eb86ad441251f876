// The strings from which runtimes answer clGetKernelArgInfo. Their form is the Khronos translator's.

import { linkName } from "../ir/linkage.ts";
import { spell } from "../ir/spell.ts";
import type { Attribute, FunctionDecl, NamedType, Variable } from "../ir/tree.ts";
import { Qual, spaceOf, TypeKind, type Type } from "../ir/types.ts";

export function argumentInfo(kernel: FunctionDecl): string[] {
  const list = (describe: (parameter: Variable) => string): string =>
    `${linkName(kernel)}.${kernel.parameters.map((parameter) => `${describe(parameter)},`).join("")}`;
  return [
    `kernel_arg_type.${list(({ type, namedType }) => typeName(type, namedType))}`,
    `kernel_arg_type_qual.${list((parameter) => qualifiers(parameter).join(" "))}`,
  ];
}

/** A parameter as clGetKernelArgInfo describes it. */
export interface DeclaredParameter {
  readonly type: string;
  readonly qualifiers: readonly string[];
  readonly access?: string;
}

export function declaredParameter(parameter: Variable): DeclaredParameter {
  const { type, namedType } = parameter;
  const access = type.kind === TypeKind.Opaque ? type.access : undefined;
  return { type: typeName(type, namedType), qualifiers: qualifiers(parameter), access };
}

/** As CL_KERNEL_ATTRIBUTES gives them. */
export function declaredAttributes({ attributes }: FunctionDecl): string {
  const written = (value: Attribute["args"][number]): string =>
    typeof value === "object" ? spell(value) : JSON.stringify(value);
  return attributes
    .map(({ name, args }) => (args.length > 0 ? `${name}(${args.map(written).join()})` : name))
    .join(" ");
}

/** As it was declared, without qualifiers or spaces around a star. */
function typeName(type: Type, named: NamedType | undefined): string {
  if (type === named?.type) return named.name;
  if (type.kind === TypeKind.Pointer) return `${typeName(type.pointee, named)}*`;
  if (type.kind === TypeKind.Opaque) return type.packet ? typeName(type.packet, named) : type.name;
  return spell(type);
}

function qualifiers({ type, quals }: Variable): string[] {
  if (type.kind !== TypeKind.Pointer) return type.kind === TypeKind.Opaque && type.packet ? ["pipe"] : [];
  const words = [
    quals & Qual.Restrict && "restrict",
    (type.quals & Qual.Const || spaceOf(type.quals) === Qual.Constant) && "const",
    type.quals & Qual.Volatile && "volatile",
  ];
  return words.filter((word) => typeof word === "string");
}
