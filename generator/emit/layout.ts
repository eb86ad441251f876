// Lays data out for reading: as JSON on one line where that fits, and otherwise with a line for each part.

import { escapeToAscii } from "../../common/text-rows.ts";

export const WIDTH = 120;
const STEP = "  ";

/** On one line. ASCII only, and JavaScript as well as JSON, so that no text of a spec file can run as code. */
export function literal(value: unknown): string {
  if (typeof value === "string")
    return /^[ !#-[\]-~]*$/.test(value) ? `"${value}"` : escapeToAscii(JSON.stringify(value));
  if (value === undefined) return "undefined";
  if (!isCompound(value)) return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map((item) => literal(item ?? null)).join(", ")}]`;
  const members = membersOf(value).map(([key, item]) => `${literal(key)}: ${literal(item)}`);
  return `{${members.join(", ")}}`;
}

/** As JSON, after `taken` characters of its first line. With `splitsText`, in the wider notation of text-rows.ts. */
export function layOut(value: unknown, taken: number, splitsText: boolean, indent = ""): string {
  const inner = indent + STEP;
  const lines = (parts: string[], separator: string): string => `\n${inner}${parts.join(`${separator}\n${inner}`)}`;
  if (splitsText && typeof value === "string" && /\n[^]/.test(value)) return lines(value.split("\n").map(literal), "");
  if (!isCompound(value)) return literal(value ?? null);
  // The engine's own JSON is a little shorter, and far quicker to make.
  const flat = taken + JSON.stringify(value).length < WIDTH ? literal(value) : undefined;
  if (flat !== undefined && taken + flat.length < WIDTH) return flat;

  const part = (label: string, item: unknown): string =>
    label + layOut(item, inner.length + label.length, splitsText, inner);
  if (!Array.isArray(value)) {
    const members = membersOf(value).map(([key, item]) => part(`${literal(key)}: `, item).replace(/: \n/, ":\n"));
    return `{${lines(members, ",")}\n${indent}}`;
  }
  const items = value.map((item) => part("", item));
  return `[${lines(value.some(isCompound) ? items : filled(items, ", ", WIDTH - inner.length), ",")}\n${indent}]`;
}

/** Joins the words into as few lines as `width` allows. */
export function filled(words: readonly string[], separator: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of words) {
    const last = lines.length - 1;
    if (last >= 0 && lines[last].length + separator.length + word.length < width) lines[last] += separator + word;
    else lines.push(word);
  }
  return lines;
}

const isCompound = (value: unknown): value is object => typeof value === "object" && value !== null;

const membersOf = (value: object): [string, unknown][] =>
  Object.entries(value).filter(([, item]) => item !== undefined);
