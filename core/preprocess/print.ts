// The output of -E.

import type { Sources } from "../base/sources.ts";
import { Flag } from "./atoms.ts";
import type { TokenStream } from "./preprocessor.ts";

const MAX_BLANK_LINES = 8;

/** The end of one token and the start of the next that would read as one, or as a comment. */
const WOULD_JOIN = /^(?:[\w$][\w$"']|[\d.][.\d]|[eEpP][-+]|[-+*/%&|^<>=!]=|([-+&|<>#/:])\1|->|\/\*|<[:%]|%[:>]|:>)$/;

export function printTokens({ tokens, atoms, pragmas }: TokenStream, sources: Sources, marksLines: boolean): string {
  const output: string[] = [];
  let [file, line, previous] = ["", 0, ""];
  let nextPragma = 0;
  for (let index = 0; index < tokens.length; index += 2) {
    for (; pragmas.written[nextPragma]?.position === index / 2; nextPragma++) {
      output.push(`${previous && "\n"}#pragma ${pragmas.written[nextPragma].text}\n`);
      [file, previous] = ["", ""];
    }
    if (index + 2 === tokens.length) break;

    const { text } = atoms.of(tokens[index]);
    if (previous === ">>" && atoms.isCxx && atoms.of(tokens[index - 2]).text === previous) continue;
    if (tokens[index] & Flag.StartsLine || previous === "") {
      const position = sources.position(tokens[index + 1]);
      const gap = position.line - line;
      const isNear = position.file === file && gap > 0 && gap <= MAX_BLANK_LINES;
      const marker = marksLines && !isNear ? `# ${position.line} ${JSON.stringify(position.file)}\n` : "";
      output.push(isNear ? "\n".repeat(gap) : (previous && "\n") + marker);
      output.push(" ".repeat(position.column - 1));
      ({ file, line } = position);
    } else if (tokens[index] & Flag.SpaceBefore || needsSpace(previous, text)) {
      output.push(" ");
    }
    output.push((previous = text));
  }
  return output.join("") + (previous && "\n");
}

function needsSpace(left: string, right: string): boolean {
  const isNumber = /^\.?\d/.test(left);
  if (/^[-+]/.test(right) && /\w$/.test(left) && !isNumber) return false;
  return WOULD_JOIN.test(left[left.length - 1] + right[0]) || (isNumber && /^[\w.]/.test(right));
}
