// Shrinks a program by deleting statements, for as long as it still fails.

import type { Generated } from "./program.ts";

export function reduce(program: Generated, stillFails: (candidate: Generated) => boolean): Generated {
  for (let before = Infinity; program.lines.length < before;) {
    before = program.lines.length;
    // From the end, so that uses go before their declarations.
    for (const start of statementStarts(program.lines).reverse()) {
      const candidate = { ...program, lines: program.lines.toSpliced(start, lengthAt(program.lines, start)) };
      if (stillFails(candidate)) program = candidate;
    }
  }
  return program;
}

/** A function would be undefined without its last return. */
const statementStarts = (lines: readonly string[]): number[] =>
  lines.flatMap((line, index) => (/^\s*(\}|return |kernel )/.test(line) ? [] : [index]));

function lengthAt(lines: readonly string[], start: number): number {
  if (!lines[start].endsWith("{")) return 1;
  const closing = `${/^ */.exec(lines[start])?.[0]}}`;
  return lines.slice(start).findIndex((line) => line.startsWith(closing)) + 1;
}
