// The syntax of typings: patterns for types, which are terms with three more forms.

import type { Term } from "../../common/terms.ts";
import { isNumeral, parseAll, type Scanner } from "./scanner.ts";

// types: '(' [pattern {',' pattern}] ')' '->' pattern
export const parseTypes = (text: string): Term[] =>
  parseAll(text, (scanner) => {
    scanner.expect("(");
    const operands = scanner.list(() => pattern(scanner));
    for (const token of "->") scanner.expect(token);
    return [...operands, pattern(scanner)];
  });

export const parsePattern = (text: string): Term => parseAll(text, pattern);

// pattern: '...' [primary] | primary ['?']
function pattern(scanner: Scanner): Term {
  if (scanner.accept("...")) return ["...", scanner.peek() === ")" ? "_" : primary(scanner)];
  const term = primary(scanner);
  return scanner.accept("?") ? ["?", term] : term;
}

// primary: number | name | name '(' [pattern {',' pattern}] ')'
function primary(scanner: Scanner): Term {
  const word = scanner.word("a name or a number");
  if (isNumeral(word)) return Number(word);
  return scanner.accept("(") ? [word, ...scanner.list(() => pattern(scanner))] : word;
}
