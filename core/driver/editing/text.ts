// What can be told from the characters alone, however broken the program is.

import type { Position } from "../../base/sources.ts";

export type Place = Pick<Position, "line" | "column">;

/** A place beyond its line is at the end of that. */
export function offsetOf(text: string, { line, column }: Place): number {
  const breaks = /\r\n?|\n|$/g;
  let start = 0;
  for (let at = 1; at < line && start < text.length && breaks.test(text); at++) start = breaks.lastIndex;
  return Math.min(start + Math.max(column, 1) - 1, breaks.exec(text)?.index ?? text.length);
}

export const isBefore = (a: Place, b: Place): boolean => a.line < b.line || (a.line === b.line && a.column < b.column);

/** The part of `before` that an edit replaced. */
export function changeBetween(before: string, after: string): { start: number; end: number } {
  const most = Math.min(before.length, after.length);
  const start = longestRun(most, (from, to) => before.slice(from, to) === after.slice(from, to));
  const fromEnd = (text: string, from: number, to: number): string => text.slice(text.length - to, text.length - from);
  const tail = longestRun(most - start, (from, to) => fromEnd(before, from, to) === fromEnd(after, from, to));
  return { start, end: before.length - tail };
}

/** By halving, since the engine compares two slices far sooner than a loop compares their characters. */
function longestRun(most: number, agrees: (from: number, to: number) => boolean): number {
  let known = 0;
  while (known < most) {
    const middle = (known + most + 1) >> 1;
    if (agrees(known, middle)) known = middle;
    else most = middle - 1;
  }
  return known;
}

const WORD_CHARACTER = /[\p{ID_Continue}$]/u;

/** The word that the offset is in or just after. It may be empty. */
export function wordAround(text: string, offset: number): { start: number; end: number } {
  let [start, end] = [offset, offset];
  while (start > 0 && WORD_CHARACTER.test(text[start - 1])) start--;
  while (end < text.length && WORD_CHARACTER.test(text[end])) end++;
  return { start, end };
}

export interface Bracket {
  readonly offset: number;
  commas: number;
}

/** A comment, a literal, or a mark that brackets depend on. The group holds what closes the first two. */
const MARKS =
  /\/\/(?:\\\r?\n|.)*|\/\*[^]*?(\*\/|$)|"(?:\\[^]|[^"\\\r\n])*("?)|(?<!\d)'(?:\\[^]|[^'\\\r\n])*('?)|[()[\]{},;]/g;

/** The brackets that are open at an offset, innermost first, as far as the nearest brace; and whether it is in code. */
export function surroundings(text: string, offset: number): { brackets: Bracket[]; isCode: boolean } {
  const open: Bracket[] = [];
  const innermostBrace = (): number => open.findLastIndex((bracket) => text[bracket.offset] === "{");
  let isCode = true;
  for (const { 0: mark, 1: endOfComment, 2: endOfString, 3: endOfCharacter, index } of text
    .slice(0, offset)
    .matchAll(MARKS)) {
    if ("([{".includes(mark)) open.push({ offset: index, commas: 0 });
    else if (mark === "," && open.length > 0) open[open.length - 1].commas++;
    else if (mark === ")" || mark === "]") open.length = Math.max(open.length - 1, innermostBrace() + 1);
    // What was left open ends with its statement.
    else if (mark === ";") open.length = innermostBrace() + 1;
    else if (mark === "}") open.length = Math.max(innermostBrace(), 0);
    else if (mark !== "," && index + mark.length === offset)
      isCode = Boolean(endOfComment ?? endOfString ?? endOfCharacter);
  }
  return { brackets: open.slice(innermostBrace() + 1).reverse(), isCode };
}

/** The text with the brackets closed that the block around `offset` leaves open. C++ skips a body by its brackets. */
export function withBracketsClosed(text: string, offset: number): string {
  const open: string[] = [];
  let depth: number | undefined;
  for (const { 0: mark, index } of text.matchAll(MARKS)) {
    if (index >= offset) depth ??= open.lastIndexOf("{");
    if (mark === "(" || mark === "[" || mark === "{") open.push(mark);
    else if ((mark === ")" || mark === "]") && open.at(-1) !== "{") open.pop();
    else if (mark === "}") {
      const brace = open.lastIndexOf("{");
      const closers = open
        .splice(Math.max(brace, 0))
        .slice(1)
        .reverse()
        .map((one) => (one === "(" ? ")" : "]"));
      if (brace === depth) return text.slice(0, index) + closers.join("") + text.slice(index);
    }
  }
  return text;
}

/** The comment that ends on the line before that of the offset, without its marks. */
export function commentAbove(text: string, offset: number): string | undefined {
  const above = text.slice(0, text.lastIndexOf("\n", offset) + 1);
  const lines = above.slice(-MAX_COMMENT).split(/\r?\n/).slice(0, -1);
  const isBlock = lines.at(-1)?.trimEnd().endsWith("*/");
  const first = isBlock
    ? lines.findLastIndex((line) => line.includes("/*"))
    : lines.findLastIndex((line) => !/^\s*\/\//.test(line)) + 1;
  if (!/^\s*\/[/*]/.test(lines[first] ?? "")) return undefined;
  const words = lines.slice(first).map((line) => line.replace(/\*+\/\s*$/, "").replace(/^\s*(\/\/+|\/?\*+)!?/, ""));
  return (
    words
      .map((line) => line.trim())
      .join("\n")
      .trim() || undefined
  );
}

const MAX_COMMENT = 4000;
