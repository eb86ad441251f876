// The types that C++ has beyond OpenCL C's: references, a few more integers, and the placeholders of patterns.

import type { Types } from "../../../ir/derived-types.ts";
import { ExprKind } from "../../../ir/tree.ts";
import {
  CHAR,
  DOUBLE,
  enumType,
  ERROR,
  newType,
  INT,
  LONG,
  Qual,
  TypeKind,
  UINT,
  ULONG,
  USHORT,
  type DependentType,
  type PointerType,
  type Qualified,
  type ScalarType,
  type Type,
} from "../../../ir/types.ts";
import { classOf } from "./class.ts";
import { memberPointerOf } from "./member-pointer.ts";
import { keyOf, keyOfAll, type Argument, type Template } from "./template.ts";

// Each is the same as another to the machine, but not to overloads, templates and mangling.
export const SIGNED_CHAR = enumType("signed char", CHAR);
export const LONG_LONG = enumType("long long", LONG);
export const ULONG_LONG = enumType("unsigned long long", ULONG);
export const LONG_DOUBLE = newType<ScalarType>({ ...DOUBLE, name: "long double", underlying: DOUBLE });
export const WIDE_CHARS = new Map([
  ["wchar_t", enumType("wchar_t", INT)],
  ["char16_t", enumType("char16_t", USHORT)],
  ["char32_t", enumType("char32_t", UINT)],
]);

export const CV = Qual.Const | Qual.Volatile;
/** The qualifiers that tell one type from another. */
export const CV_AND_SPACE = CV | Qual.Space;

export const REFERENCE_KIND = Qual.Reference | Qual.Expiring;

export const plain = (type: Type): Qualified => ({ type, quals: Qual.None });
export const UNKNOWN = plain(ERROR);

export const isReference = (type: Type): type is PointerType & { readonly isReference: true } =>
  type.kind === TypeKind.Pointer && (type.quals & Qual.Reference) !== 0;

export const isRvalueReference = (type: Type): boolean => isReference(type) && (type.quals & Qual.Expiring) !== 0;

/** What a reference refers to, and any other type as it is. */
export const referent = (whole: Qualified): Qualified => (isReference(whole.type) ? pointee(whole.type) : whole);

/** An address space that the language leaves unspoken is no part of a type. */
export const pointee = ({ pointee: type, quals, unspoken }: PointerType): Qualified => ({
  type,
  quals: quals & ((quals & Qual.Space) === unspoken ? CV : CV_AND_SPACE),
});

/** A reference to a reference collapses, and is an rvalue one only if both are. */
export function referenceTo(types: Types, { type, quals }: Qualified, isRvalue = false): Type {
  if (type === ERROR) return type;
  if (isReference(type)) return isRvalue ? type : types.pointer(type.pointee, type.quals & ~Qual.Expiring);
  return types.pointer(type, (quals & CV_AND_SPACE) | Qual.Reference | (isRvalue ? Qual.Expiring : 0));
}

/** The type of a parameter that is declared with this one, or of a copy of such a value. */
export function decayed(types: Types, { type, quals }: Qualified): Type {
  if (type.kind === TypeKind.Array) return types.pointer(type.element, quals & CV_AND_SPACE);
  const form = formOf(type);
  if (form?.is === "array") return types.pointer(form.element, quals & CV_AND_SPACE);
  return type.kind === TypeKind.Function ? types.pointer(type, Qual.None) : type;
}

export const withoutNoexcept = (types: Types, type: Type): Type =>
  type.kind === TypeKind.Function && type.isNoexcept
    ? types.function(type.result, type.parameters, type.isVariadic, type.objectQuals)
    : type;

/** Whether a function of one type can stand for one of another, which may promise less. */
export const servesAs = (types: Types, type: Type, wanted: Type): boolean =>
  type === wanted || withoutNoexcept(types, type) === wanted;

/** What a dependent type is made from. */
export type Form =
  | { readonly is: "parameter"; readonly index: number; readonly isPack: boolean }
  | { readonly is: "specialization"; readonly template: Template; readonly args: readonly Argument[] }
  | { readonly is: "member"; readonly of: Type; readonly name: string; readonly args?: readonly Argument[] }
  | { readonly is: "array"; readonly element: Type; readonly length: Argument }
  | { readonly is: "decltype"; readonly operand: Argument }
  | { readonly is: "auto"; readonly keepsReference: boolean };

export const formOf = (type: Type): Form | undefined => (type as DependentType & { form?: Form }).form;

function dependentType(form: Form, name: string): DependentType {
  return newType<DependentType & { form: Form }>({ kind: TypeKind.Dependent, size: 1, align: 1, name, form });
}

export const AUTO = dependentType({ is: "auto", keepsReference: false }, "auto");
export const DECLTYPE_AUTO = dependentType({ is: "auto", keepsReference: true }, "decltype(auto)");

/** Interns dependent types, so that two declarations of one template have the same pattern. */
export class DependentTypes {
  private readonly known = new Map<string, DependentType>();

  of(form: Exclude<Form, { is: "auto" }>): DependentType {
    const key = keyOfForm(form);
    let type = this.known.get(key);
    if (!type) this.known.set(key, (type = dependentType(form, form.is === "parameter" ? `T${form.index + 1}` : "…")));
    return type;
  }
}

function keyOfForm(form: Exclude<Form, { is: "auto" }>): string {
  switch (form.is) {
    case "parameter":
      return `$${form.index}${form.isPack ? "..." : ""}`;
    case "specialization":
      return `${keyOf(form.template)}<${keyOfAll(form.args)}`;
    case "member":
      return `${form.of.id}::${form.name}${form.args ? `<${keyOfAll(form.args)}` : ""}`;
    case "array":
      return `${form.element.id}[${keyOf(form.length)}`;
    case "decltype":
      return `(${keyOf(form.operand)}`;
  }
}

/** Whether `test` holds for the type or for one that it is derived from by pointers, arrays and functions. */
export function involves(type: Type, test: (part: Type) => boolean): boolean {
  if (test(type)) return true;
  if (type.kind === TypeKind.Pointer) return involves(type.pointee, test);
  if (type.kind === TypeKind.Array) return involves(type.element, test);
  const target = memberPointerOf(type);
  if (target) return test(target.owner) || involves(target.member.type, test);
  return type.kind === TypeKind.Function && [type.result, ...type.parameters].some((part) => involves(part, test));
}

export const isDependent = (type: Type): boolean => involves(type, ({ kind }) => kind === TypeKind.Dependent);
export const hasAuto = (type: Type): boolean => involves(type, (part) => part === AUTO || part === DECLTYPE_AUTO);

export function isDependentArgument(argument: Argument): boolean {
  if (argument.is === "type") return isDependent(argument.type);
  if (argument.is === "pack") return argument.items.some(isDependentArgument);
  return argument.is === "template" ? argument.index !== undefined : argument.is !== "value";
}

/** Whether it comes from host code that could not be understood. */
export function isOpaque(argument: Argument): boolean {
  if (argument.is === "pack") return argument.items.some(isOpaque);
  if (argument.is === "value") return argument.value.kind === ExprKind.Error;
  return (
    argument.is === "type" && involves(argument.type, (part) => part === ERROR || !!classOf(part)?.hasOpaqueArguments)
  );
}
