// The name that clang gives an overload for a SPIR target, by the Itanium C++ ABI (section 5.1).

import { opaqueName, SCALAR_CODES, sourceName, substitutionCode } from "../../common/mangling.ts";
import { splitInstanceName } from "../../common/terms.ts";
import type { Model } from "../model/model.ts";
import { typeParts, type TypeParts } from "./type-parts.ts";

export interface ManglingTarget {
  readonly addressBits: 32 | 64;
  /** Whether a pointer that names no address space is generic, and not private. */
  readonly hasGeneric: boolean;
}

/** SPIR's numbers. Private memory is a qualifier with no code. */
const SPACE_NUMBERS: Readonly<Record<string, number>> = { private: 0, global: 1, constant: 2, local: 3, generic: 4 };

/** A code, and the components that follow it. */
interface Component {
  readonly code: string;
  readonly parts?: readonly Component[];
  readonly end?: string;
  /** The ABI's own types are never substituted. */
  readonly isBuiltIn?: boolean;
}

export function mangle(model: Model, name: string, parameters: readonly string[], target: ManglingTarget): string {
  const seen: string[] = [];
  const encode = (component: Component): string => {
    const { code, parts = [], end = "", isBuiltIn } = component;
    if (isBuiltIn) return code;
    const key = JSON.stringify(component);
    if (seen.includes(key)) return substitutionCode(seen.indexOf(key));
    const text = code + parts.map(encode).join("") + end;
    seen.push(key);
    return text;
  };
  const codes = parameters.map((type) => encode(componentOf(model, type, target)));
  return `_Z${sourceName(name)}${codes.join("") || "v"}`;
}

function componentOf(model: Model, text: string, target: ManglingTarget): Component {
  const inner = (type = "void"): Component => componentOf(model, type, target);
  const scalar = text === "half" ? "Dh" : SCALAR_CODES.get(text);
  if (scalar !== undefined) return { code: scalar, isBuiltIn: true };

  const type = typeParts(model, text);
  if (type.kind === "pointer")
    return { code: "P", parts: [{ code: qualifiersOf(model, type, target), parts: [inner(type.of)] }] };
  if (type.kind === "pipe") return { code: sourceName("ocl_pipe") };
  if (type.kind === "block")
    return { code: "U13block_pointer", parts: [{ code: "Fv", parts: [inner(type.of)], end: "E" }] };
  if (type.lanes !== undefined && type.lanes > 1) return { code: `Dv${type.lanes}_`, parts: [inner(type.element)] };

  const row = model.speller.rowOf(type.name);
  switch (row?.kind) {
    case "alias":
      return inner(row.of);
    case "pointer_sized":
      return inner(`${row.signed ? "" : "u"}${target.addressBits === 64 ? "long" : "int"}`);
    case "atomic":
      return { code: "U7_Atomic", parts: [inner(row.of)] };
    case "scalar":
    case "opaque": {
      if (row.kind === "opaque" && !row.parameters)
        return { code: sourceName(opaqueName(row.mangled, type.name, type.access)) };
      return vendorType(model, type.name, inner);
    }
    default:
      return { code: sourceName(type.name) };
  }
}

function qualifiersOf({ addressSpaces }: Model, pointer: TypeParts, { hasGeneric }: ManglingTarget): string {
  const space = pointer.space ?? (hasGeneric ? "generic" : "private");
  const number = addressSpaces.get(space)?.row.number ?? SPACE_NUMBERS[space];
  return (
    (number === 0 ? "" : `U${sourceName(`AS${number}`)}`) + (pointer.volatile ? "V" : "") + (pointer.const ? "K" : "")
  );
}

/** clang has no such type. It is the ABI's extended type, with its instruction's operands as template arguments. */
function vendorType(model: Model, text: string, inner: (type: string) => Component): Component {
  const instance = splitInstanceName(text);
  const row = model.speller.rowOf(text);
  if (!instance || !row || !("operands" in row)) return { code: `u${sourceName(text)}` };
  const { grammar } = model.scope;
  const literal = (value: unknown): Component => ({ code: `Lj${value}E`, isBuiltIn: true });
  const { parameters = [] } = row;
  const bindings = Object.fromEntries(parameters.map(({ name }, index) => [name, instance.args[index]]));
  const parts = row.operands.map((operand) => {
    if (typeof operand === "number") return literal(operand);
    const { name, kind = "type" } = parameters.find((parameter) => parameter.name === operand) ?? {};
    if (name === undefined || kind === "type") return inner(model.speller.spell(operand, bindings).text);
    return literal(grammar.findEnumerant(kind, bindings[name])?.entry.value ?? bindings[name]);
  });
  return { code: `u${sourceName(instance.name)}I`, parts, end: "E" };
}
