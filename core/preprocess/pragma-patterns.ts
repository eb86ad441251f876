// Matches a pragma's tokens against the patterns that the spec gives.

import { argumentForm, unmetBy, type PragmaRow } from "../../common/attributes.ts";
import { didYouMean } from "../../common/nearest.ts";
import type { Location } from "../base/sources.ts";
import { isWord, Tok } from "../base/tokens.ts";
import type { Atoms, TokenList } from "./atoms.ts";
import { evaluateCondition } from "./condition.ts";
import type { Preprocessor } from "./preprocessor.ts";

export interface Pragma {
  /** As messages name it. */
  readonly name: string;
  readonly row: PragmaRow;
  readonly args: readonly (number | string)[];
  /** What follows the pattern, for a row that takes any arguments. */
  readonly rest: TokenList;
  readonly at: Location;
}

/** A pragma that is not carried out, with the warning that says so. */
export interface Refusal {
  readonly code: string;
  readonly message: string;
}

export function matchPragma(preprocessor: Preprocessor, written: TokenList, at: Location): (Pragma | Refusal)[] {
  const { atoms, environment, expander } = preprocessor;
  const rows = environment.spec.pragmas.perLayer(atoms.of(written[0]).text).flatMap((some) => some ?? []);
  const matchWhole = (tokens: TokenList): Pragma | Refusal => {
    const best = longestMatch(preprocessor, rows, tokens);
    if (!best || (best.row.arguments && best.length < tokens.length)) return unknown(preprocessor, rows, tokens);
    const { row, holes, length } = best;
    const name = `#pragma ${expander.spell(tokens.slice(0, length))}`;
    const args: (number | string)[] = [];
    for (const [position, kind] of (row.arguments ?? []).entries()) {
      const value = argumentValue(preprocessor, kind, holes[position], at);
      if (value === undefined && position >= row.required) break;
      if (value === undefined)
        return { code: "ignored-pragmas", message: `'${name}' is ignored: it needs ${describeKind(kind)}` };
      args.push(value);
    }
    return { name, row, args, rest: tokens.slice(length), at };
  };
  const whole = matchWhole(written);
  const clauses = "row" in whole ? [] : clausesOf(atoms, written).map(matchWhole);
  return clauses.some((clause) => "row" in clause) ? clauses : [whole];
}

/** `clang loop unroll(full) vectorize(enable)` stands for two pragmas that start with `clang loop`. */
function clausesOf(atoms: Atoms, tokens: TokenList): TokenList[] {
  const kinds = tokens.flatMap((token, i) => (i % 2 ? [] : atoms.of(token).kind));
  const head = kinds.indexOf(Tok.LeftParen) - 1;
  const clauses: TokenList[] = [];
  for (let start = head, end = head, depth = 0; head > 0 && end < kinds.length; end++) {
    depth += Number(kinds[end] === Tok.LeftParen) - Number(kinds[end] === Tok.RightParen);
    if (end < kinds.length - 1 && (depth > 0 || kinds[end] !== Tok.RightParen)) continue;
    clauses.push([...tokens.slice(0, 2 * head), ...tokens.slice(2 * start, 2 * end + 2)]);
    start = end + 1;
  }
  return clauses;
}

interface Match {
  readonly row: PragmaRow;
  readonly holes: TokenList[];
  /** How much of the token list it covers. */
  readonly length: number;
}

/** Of two that cover as much, the one that spells out more. */
function longestMatch(preprocessor: Preprocessor, rows: readonly PragmaRow[], tokens: TokenList): Match | undefined {
  const matches = rows.flatMap((row) => matchRow(preprocessor, row, tokens) ?? []);
  return matches.sort((a, b) => b.length - a.length || a.holes.length - b.holes.length).at(0);
}

function matchRow({ atoms }: Preprocessor, row: PragmaRow, tokens: TokenList): Match | undefined {
  const textAt = (index: number): string => atoms.of(tokens[index] ?? Tok.End).text;
  const holes: TokenList[] = [];
  let length = 0;
  for (const [index, part] of row.pattern.entries()) {
    if (typeof part === "string") {
      if (textAt(length) !== part) return undefined;
      length += 2;
      continue;
    }
    const start = length;
    for (let depth = 0; length < tokens.length && (depth > 0 || textAt(length) !== row.pattern[index + 1]); length += 2)
      depth += Number(textAt(length) === "(") - Number(textAt(length) === ")");
    if (length === start) return undefined;
    holes[part] = tokens.slice(start, length);
  }
  return { row, holes, length };
}

function argumentValue(
  preprocessor: Preprocessor,
  kind: string,
  hole: TokenList,
  at: Location,
): number | string | undefined {
  const { expander, atoms, diagnostics, environment } = preprocessor;
  const tokens = expander.expandAll(hole);
  const text = expander.spell(tokens).trim();
  if (kind === "string") return /^"[^"\\]*"$/.test(text) ? text.slice(1, -1) : undefined;
  const form = argumentForm(kind);
  if (form !== "integer" && form !== "float") return environment.spec.grammar.enumerantsNamed(kind, text.split("|"));

  const isNumeric = tokens.length > 0 && tokens.every((token, i) => i % 2 || !isWord(atoms.of(token).kind));
  if (!isNumeric) return undefined;
  const value = Number(
    form === "float" ? text.replace(/f$/i, "") : evaluateCondition(tokens, at, expander, atoms, diagnostics),
  );
  return Number.isFinite(value) && unmetBy(kind, value) === undefined ? value : undefined;
}

function describeKind(kind: string): string {
  const unmet = unmetBy(kind, -Infinity);
  return unmet ? `a number that is ${unmet}` : `a ${kind}`;
}

function unknown({ expander }: Preprocessor, rows: readonly PragmaRow[], tokens: TokenList): Refusal {
  const text = expander.spell(tokens);
  const known = rows.map(({ pattern }) => pattern.join(" ").replace(/ ?([()]) ?/g, "$1"));
  return { code: "unknown-pragmas", message: `unknown pragma '${text}' ignored${didYouMean(text, known)}` };
}
