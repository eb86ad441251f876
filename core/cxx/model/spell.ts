// Entities as messages and reflection name them.

import { spell } from "../../sema/spell.ts";
import { ExprKind } from "../../sema/tree.ts";
import { BOOL, Qual } from "../../sema/types.ts";
import type { Class } from "./class.ts";
import type { Func } from "./function.ts";
import type { Scope } from "./scope.ts";
import { flattened, type Argument } from "./template.ts";

/** Nested specialisations can double their names at each level. */
const MAX_ARGUMENTS_LENGTH = 400;

/** What goes before a member's name, with its `::`. */
export function qualifierOf(scope: Scope): string {
  const { kind, parent, name, isInline, class: owner } = scope.home;
  if (owner) return `${spell(owner.type)}::`;
  if (!parent || kind === "block") return "";
  return qualifierOf(parent) + (name && !isInline ? `${name}::` : "");
}

function spellArgument(argument: Argument): string {
  if (argument.is === "type") return spell(argument.type, argument.quals);
  if (argument.is === "template") return argument.name;
  if (argument.is !== "value" || argument.value.kind !== ExprKind.Constant) return "…";
  return String(argument.value.type === BOOL ? argument.value.value !== 0n : argument.value.value);
}

function spellArguments(args: readonly Argument[]): string {
  const text = flattened(args).map(spellArgument).join(", ");
  return `<${text.length > MAX_ARGUMENTS_LENGTH ? "…" : text}>`;
}

export function className({ name, home, template, args, type }: Class): string {
  const own = name || `(unnamed ${type.isUnion ? "union" : "struct"})`;
  return qualifierOf(home) + own + (template ? spellArguments(args) : "");
}

export function functionName({ name, role, home, owner, template, args, result }: Func): string {
  if (owner?.lambda) return spell(owner.type);
  const special =
    role === "conversion" ? `operator ${spell(result.type)}` : (role === "destructor" ? "~" : "") + owner?.name;
  return qualifierOf(home) + (role === "plain" ? name : special) + (template ? spellArguments(args) : "");
}

export function spellSignature(func: Func): string {
  const { parameters, isVariadic, objectQuals } = func.signature;
  const list = [...parameters.map(({ type }) => spell(type)), ...(isVariadic ? ["..."] : [])];
  return `${functionName(func)}(${list.join(", ")})${objectQuals & Qual.Const ? " const" : ""}`;
}
