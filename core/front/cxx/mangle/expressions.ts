// Operators and dependent expressions in mangled names.

import type { DependentValue, Term } from "../model/template.ts";

// prettier-ignore
const BINARY: readonly Readonly<Record<string, string>>[] = [
  { "||": "oo" }, { "&&": "aa" }, { "|": "or" }, { "^": "eo" }, { "&": "an" }, { "==": "eq", "!=": "ne" },
  { "<": "lt", ">": "gt", "<=": "le", ">=": "ge" }, { "<<": "ls", ">>": "rs" }, { "+": "pl", "-": "mi" },
  { "*": "ml", "/": "dv", "%": "rm" },
];
const UNARY: Readonly<Record<string, string>> = { "+": "ps", "-": "ng", "&": "ad", "*": "de", "~": "co", "!": "nt" };
// prettier-ignore
const OTHERS: Readonly<Record<string, string>> = {
  "=": "aS", "+=": "pL", "-=": "mI", "*=": "mL", "/=": "dV", "%=": "rM", "&=": "aN", "|=": "oR", "^=": "eO",
  "<<=": "lS", ">>=": "rS", "++": "pp", "--": "mm", ",": "cm", "->": "pt", "->*": "pm", "()": "cl", "[]": "ix",
  new: "nw", "new[]": "na", delete: "dl", "delete[]": "da",
};

export const operatorCode = (symbol: string, operands: number): string =>
  (operands === 1 ? UNARY[symbol] : undefined) ?? BINARY.find((level) => symbol in level)?.[symbol] ?? OTHERS[symbol];

export const parameterCode = (index: number): string => `T${index === 0 ? "" : index - 1}_`;

/**
 * Operators on parameters, integers, sizes and traits are mangled as the ABI says. For anything more, such as a call,
 * the name is still unique but is not the one that other compilers give.
 */
export function mangleExpression(value: DependentValue, encode: (term: Exclude<Term, string>) => string): string {
  const terms = value.terms?.() ?? value.words;
  const words = terms.map((term) => (typeof term === "string" ? term : ""));
  let next = 0;
  let isUnderstood = true;
  const operand = (): string => {
    const term = terms.at(next);
    const word = words[next++] ?? "";
    if (typeof term === "object") return encode(term);
    if (Object.hasOwn(UNARY, word)) return UNARY[word] + operand();
    if (word === "(") {
      const inner = binary(0);
      isUnderstood &&= words[next++] === ")";
      return inner;
    }
    if (/^[$#]\d+$/.test(word)) return parameterCode(Number(word.slice(1))).replace("T", word[0] === "$" ? "T" : "fp");
    if (word === "true" || word === "false") return `Lb${Number(word === "true")}E`;
    const [, digits, unsigned] = /^(0|[1-9]\d*)(u?)$/i.exec(word) ?? [];
    isUnderstood &&= digits !== undefined;
    return `L${unsigned ? "j" : "i"}${digits}E`;
  };
  const binary = (level: number): string => {
    if (level === BINARY.length) return operand();
    let left = binary(level + 1);
    while (isUnderstood && Object.hasOwn(BINARY[level], words[next] ?? ""))
      left = BINARY[level][words[next++]] + left + binary(level + 1);
    return left;
  };
  const text = binary(0);
  if (isUnderstood && next === words.length) return text;
  const spelled = value.words.join("_").replace(/\W/g, (character) => character.charCodeAt(0).toString(16));
  return `u${spelled.length + 1}_${spelled}E`;
}
