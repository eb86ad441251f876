// What a helper of a template is, and how it checks what it is given.

import { didYouMean } from "../../../common/nearest.ts";

export interface Helper {
  /** How many arguments it takes. With `orMore`, the least. */
  readonly takes: number;
  readonly orMore?: boolean;
  /** The `name=value` settings that it takes. */
  readonly settings?: readonly string[];
  readonly run: (args: readonly unknown[], settings: Readonly<Record<string, unknown>>) => unknown;
}

export type Helpers = Readonly<Record<string, Helper>>;

/** A fault in a template, thrown by code that does not know the line. */
export class TemplateError extends Error {}

export function kindOf(value: unknown): string {
  if (Array.isArray(value)) return "a list";
  return typeof value === "object" ? "an object" : `the ${typeof value} ${JSON.stringify(value)}`;
}

export const isAbsent = (value: unknown): value is undefined | null => value === undefined || value === null;

/** An optional field that is absent is empty. */
export function textOf(value: unknown): string {
  if (isAbsent(value)) return "";
  if (Array.isArray(value)) throw new TemplateError("expected text, but this is a list; use 'join' or '#each'");
  if (typeof value !== "object") return String(value);
  throw new TemplateError(`expected text, but this is an object with the fields ${Object.keys(value).join(", ")}`);
}

export function listOf(value: unknown): readonly unknown[] {
  if (isAbsent(value)) return [];
  if (Array.isArray(value)) return value;
  throw new TemplateError(`expected a list, but this is ${kindOf(value)}`);
}

/** Only an object's own fields count, so a template cannot reach a prototype. What is absent has absent fields. */
export function fieldOf(value: unknown, name: string): unknown {
  if (isAbsent(value)) return undefined;
  if (Object.hasOwn(Object(value), name)) return (value as Record<string, unknown>)[name];
  if (typeof value !== "object" || Array.isArray(value))
    throw new TemplateError(`unknown field '${name}' of ${kindOf(value)}`);
  const fields = Object.keys(value);
  const hint = didYouMean(name, fields) || `; the fields here are ${fields.join(", ") || "none"}`;
  throw new TemplateError(`unknown field '${name}'${hint}`);
}
