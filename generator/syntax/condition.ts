// The one expression syntax behind gates and `where` conditions.

import type { Term } from "../../common/terms.ts";
import { SPEC_LIMITS } from "../limits.ts";
import { SpecError } from "../source.ts";
import { isNumeral, parseAll, type Scanner } from "./scanner.ts";

/** Binary operators, loosest first. */
const LEVELS = [["||"], ["&&"], ["==", "!=", "<", "<=", ">", ">="], ["*", "/"]];

const SETTINGS = ["target", "triple", "option", "pragma"];

export const parseCondition = (text: string): Term => parseAll(text, (scanner) => binary(scanner, 0));

function binary(scanner: Scanner, level: number): Term {
  if (level === LEVELS.length) return primaryTerm(scanner);
  let left = binary(scanner, level + 1);
  for (let count = 1; LEVELS[level].includes(scanner.peek()); count++) {
    if (count === SPEC_LIMITS.operands)
      throw new SpecError(`this has more than ${SPEC_LIMITS.operands} operands in a row`);
    left = [scanner.next(), left, binary(scanner, level + 1)];
  }
  return left;
}

// primary: '!' primary | '(' condition ')' | number | name | name '(' conditions ')'
export function primaryTerm(scanner: Scanner): Term {
  if (scanner.accept("!")) return ["!", scanner.nested(() => primaryTerm(scanner))];
  if (scanner.accept("(")) {
    const inner = scanner.nested(() => binary(scanner, 0));
    scanner.expect(")");
    return inner;
  }
  const word = scanner.word("a name or a number");
  if (isNumeral(word)) return Number(word);
  if (!scanner.accept("(")) return word;
  return SETTINGS.includes(word) ? [word, scanner.rawArgument()] : [word, ...scanner.list(() => binary(scanner, 0))];
}
