// Entities as messages and reflection name them.

import { spell } from "../../../ir/spell.ts";
import type { Expr } from "../../../ir/tree.ts";
import { BOOL, Qual, spaceName, spaceOf, TypeKind } from "../../../ir/types.ts";
import type { Class } from "./class.ts";
import { denotationOf } from "./denotation.ts";
import type { Func } from "./function.ts";
import type { Scope, Var } from "./scope.ts";
import { flattened, type Argument } from "./template.ts";

/** Nested specialisations can double their names at each level. */
const MAX_ARGUMENTS_LENGTH = 400;

/** What goes before a member's name, with its `::`. */
export function scopePrefix(scope: Scope): string {
  const { kind, parent, name, isInline, class: owner } = scope.home;
  if (owner) return `${spell(owner.type)}::`;
  if (!parent || kind === "block") return "";
  return scopePrefix(parent) + (name && !isInline ? `${name}::` : "");
}

function spellArgument(argument: Argument): string {
  if (argument.is === "type") return spell(argument.type, argument.quals);
  if (argument.is === "template") return argument.name;
  return argument.is === "value" ? spellValue(argument.value) : "…";
}

function spellValue(value: Expr): string {
  const denoted = denotationOf(value);
  const sigil = value.type.kind === TypeKind.Pointer && value.type.quals & Qual.Reference ? "" : "&";
  switch (denoted.is) {
    case "number":
      return String(value.type === BOOL ? denoted.value !== 0n : denoted.value);
    case "null":
      return "nullptr";
    case "function":
      return sigil + functionName(denoted.target);
    case "object":
      return sigil + variableName(denoted.variable) + denoted.path.replace(/\.\d+/g, "");
    case "unknown":
    case "other":
      return "…";
  }
}

const variableName = ({ name, home, template, args }: Var): string =>
  (home ? scopePrefix(home) : "") + name + (template ? spellArguments(args) : "");

function spellArguments(args: readonly Argument[]): string {
  const text = flattened(args).map(spellArgument).join(", ");
  return `<${text.length > MAX_ARGUMENTS_LENGTH ? "…" : text}>`;
}

export function className({ name, home, template, args, type }: Class): string {
  const own = name || `(unnamed ${type.isUnion ? "union" : "struct"})`;
  return scopePrefix(home) + own + (template ? spellArguments(args) : "");
}

export function functionName({ name, role, home, owner, template, args, result }: Func): string {
  if (owner?.lambda) return spell(owner.type);
  const special =
    role === "conversion" ? `operator ${spell(result.type)}` : (role === "destructor" ? "~" : "") + owner?.name;
  return scopePrefix(home) + (role === "plain" ? name : special) + (template ? spellArguments(args) : "");
}

export function spellSignature(func: Func): string {
  const { parameters, isVariadic, objectQuals } = func.signature;
  const list = [...parameters.map(({ type }) => spell(type)), ...(isVariadic ? ["..."] : [])];
  const space = spaceOf(objectQuals) ? ` ${spaceName(objectQuals)}` : "";
  return `${functionName(func)}(${list.join(", ")})${objectQuals & Qual.Const ? " const" : ""}${space}`;
}
