// Parses a template, with a syntax error at its line.

import Handlebars from "handlebars";
import { SpecFaults } from "../../check.ts";

/** Handlebars gives a position either in these fields or in its message. */
type ParseError = Error & { readonly lineNumber?: number; readonly column?: number };

/** Whitespace is left for `compile` to strip. */
export function parseTemplate(file: string, text: string): hbs.AST.Program {
  try {
    return Handlebars.parseWithoutProcessing(text, { srcName: file });
  } catch (error) {
    const { message, lineNumber, column = 0 } = error as ParseError;
    const line = lineNumber ?? Number(/on line (\d+)/.exec(message)?.[1] ?? 1);
    throw new SpecFaults([{ file, line, column: column + 1, message: `syntax error: ${reasonIn(message)}` }]);
  }
}

function reasonIn(message: string): string {
  const mismatch = /^(\S+) doesn't match (\S+)/.exec(message);
  if (mismatch) return `{{#${mismatch[1]}}} is closed by {{/${mismatch[2]}}}`;
  const found = /got '(\w+)'$/.exec(message)?.[1];
  if (found === "EOF") return "the template ends before a block or a {{ is closed";
  if (found === "OPEN_ENDBLOCK") return "this closes a block that is not open";
  const [first, excerpt] = message.split("\n");
  return excerpt === undefined ? first.replace(/ - \d+:\d+$/, "") : `cannot read the tag in '${excerpt}'`;
}
