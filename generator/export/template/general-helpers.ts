// The helpers that know nothing of the spec. docs/templates.md lists them.

import { distinct, oneLine } from "../../reference/notation.ts";
import { comment, cString, identifier, rustIdentifier, rustString } from "./escapes.ts";
import { fieldOf, isAbsent, kindOf, listOf, TemplateError, textOf, type Helper, type Helpers } from "./helper.ts";

const onText = (change: (text: string) => string): Helper => ({ takes: 1, run: ([value]) => change(textOf(value)) });

/** "OpIAdd" has three words, and "vload_half4" two. */
const wordsOf = (text: string): string[] =>
  text
    .split(/[^\p{L}\d]+|(?<=[\p{Ll}\d])(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})/u)
    .filter(Boolean)
    .map((word) => word.toLowerCase());

const capitalised = (word: string): string => word.replace(/^./u, (letter) => letter.toUpperCase());

const pascal = (text: string): string => wordsOf(text).map(capitalised).join("");

/** As `#if` sees it. */
const isTrue = (value: unknown): boolean => (Array.isArray(value) ? value.length > 0 : Boolean(value));

function numberOf(value: unknown): number {
  if (typeof value === "number") return value;
  throw new TemplateError(`expected a number, but this is ${isAbsent(value) ? "absent" : kindOf(value)}`);
}

function hex(value: number): string {
  if (!Number.isInteger(value)) throw new TemplateError(`expected an integer, but this is ${value}`);
  return `${value < 0 ? "-" : ""}0x${Math.abs(value).toString(16)}`;
}

export const GENERAL_HELPERS: Helpers = {
  upper: onText((text) => text.toUpperCase()),
  lower: onText((text) => text.toLowerCase()),
  snake: onText((text) => wordsOf(text).join("_")),
  pascal: onText(pascal),
  camel: onText((text) => pascal(text).replace(/^./u, (letter) => letter.toLowerCase())),
  oneLine: onText(oneLine),
  concat: { takes: 1, orMore: true, run: (parts) => parts.map(textOf).join("") },
  replace: { takes: 3, run: ([text, old, fresh]) => textOf(text).split(textOf(old)).join(textOf(fresh)) },
  hex: { takes: 1, run: ([value]) => hex(numberOf(value)) },

  cString: onText(cString),
  rustString: onText(rustString),
  comment: onText(comment),
  identifier: onText(identifier),
  rustIdentifier: onText(rustIdentifier),
  json: { takes: 1, run: ([value]) => JSON.stringify(value ?? null) },

  join: { takes: 2, run: ([list, separator]) => listOf(list).map(textOf).join(textOf(separator)) },
  pluck: { takes: 2, run: ([list, name]) => listOf(list).flatMap((item) => fieldOf(item, textOf(name)) ?? []) },
  filter: {
    takes: 3,
    run: ([list, name, value]) => listOf(list).filter((item) => fieldOf(item, textOf(name)) === value),
  },
  unique: { takes: 1, run: ([list]) => distinct(listOf(list)) },
  includes: { takes: 2, run: ([list, item]) => listOf(list).includes(item) },
  lookup: {
    takes: 2,
    run: ([table, key]) => (Object.hasOwn(Object(table), textOf(key)) ? fieldOf(table, textOf(key)) : undefined),
  },

  eq: { takes: 2, run: ([a, b]) => a === b },
  ne: { takes: 2, run: ([a, b]) => a !== b },
  lt: { takes: 2, run: ([a, b]) => numberOf(a) < numberOf(b) },
  gt: { takes: 2, run: ([a, b]) => numberOf(a) > numberOf(b) },
  not: { takes: 1, run: ([value]) => !isTrue(value) },
  and: { takes: 2, orMore: true, run: (values) => values.every(isTrue) },
  or: { takes: 2, orMore: true, run: (values) => values.some(isTrue) },
  default: { takes: 2, run: ([value, fallback]) => value ?? fallback },
  fail: {
    takes: 1,
    orMore: true,
    run: (parts) => {
      throw new TemplateError(parts.map(textOf).join(""));
    },
  },
};
