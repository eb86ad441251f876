// Switches that leave out an enumerator, or have cases that cannot be.

import { quoted } from "../../../ir/spell.ts";
import { ExprKind, type Switch } from "../../../ir/tree.ts";
import { TypeKind } from "../../../ir/types.ts";
import { asWritten, isBoolean } from "./expressions.ts";
import type { Lint } from "./lint.ts";

const MAX_NAMES = 4;

/** The enumerators that have no case. Nothing unless the selector is of an enumeration. */
export function unhandledEnumerators({ selector, cases }: Switch): string[] | undefined {
  const { type } = asWritten(selector);
  if (type.kind !== TypeKind.Int || !type.enumerators?.size) return undefined;
  return [...type.enumerators].flatMap(([name, value]) => (value === undefined || cases.has(value) ? [] : name));
}

export function checkSwitch(lint: Lint, statement: Switch): void {
  const { selector, cases, otherwise } = statement;
  const { kind, type, at } = asWritten(selector);
  if (kind === ExprKind.Constant) return;
  if (isBoolean(selector)) return lint.warn("switch-bool", at, "this switch is on a truth value");
  const missing = unhandledEnumerators(statement);
  if (!missing || type.kind !== TypeKind.Int) return;
  if (missing.length > 0) {
    const rest = missing.length > MAX_NAMES ? ` and ${missing.length - MAX_NAMES} more` : "";
    const names = missing.slice(0, MAX_NAMES).map((name) => `'${name}'`);
    lint.warn(otherwise ? "switch-enum" : "switch", at, `this switch has no case for ${names.join(", ")}${rest}`);
  }
  const values = new Set(type.enumerators?.values());
  const meant = new Set([...cases].flatMap(([value, label]) => (values.has(value) ? label : [])));
  for (const [value, label] of cases)
    if (!meant.has(label)) lint.warn("switch", label.at, `${value} is not a value of ${quoted(type)}`);
}
