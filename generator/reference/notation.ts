// Parts of the model, written back in the spec's own notation or in words.

import { inlineGates } from "../../common/configuration.ts";
import { describeGate, formatVersion, operandsOf, type Gate } from "../../common/gate.ts";
import type { TypePattern } from "../../common/tables.ts";
import { numericNamed, type Term } from "../../common/terms.ts";
import { groupBy } from "../model/catalog.ts";
import { witnessesFor } from "../model/dialects.ts";
import type { Model } from "../model/model.ts";
import { isTerm } from "../model/patterns.ts";
import type { Place, SpecFile } from "../source.ts";

/** Writes `!`, `&&` and `||` as C does, around what `leaf` writes. */
export function formatLogic(gate: Gate, leaf: (gate: Gate) => string, nested = false): string {
  const parts = operandsOf(gate);
  if (typeof gate !== "object" || parts.length === 0) return leaf(gate);
  if (gate[0] === "!") {
    const operand = formatLogic(parts[0], leaf);
    return operand.includes(" ") ? `!(${operand})` : `!${operand}`;
  }
  const text = parts.map((part) => formatLogic(part, leaf, true)).join(` ${gate[0]} `);
  return nested ? `(${text})` : text;
}

export function formatGate(gate: Gate = true): string {
  return formatLogic(gate, (leaf) => {
    if (typeof leaf !== "object") return String(leaf);
    if (typeof leaf[2] !== "number") return `${leaf[0]}(${leaf[1]})`;
    return `${leaf[1]} ${leaf[0]} ${leaf[1] === "address_bits" ? leaf[2] : formatVersion(leaf[2])}`;
  });
}

/** In words, and in terms of what a user can turn on. */
export const needsOf = (model: Model, gate: Gate = true): string => describeGate(inlineGates(gate, model.gates));

/** The least that must be added to a plain compile for the gate to hold, in the language of `file`. */
export function flagsFor(model: Model, gate: Gate = true, file?: SpecFile): string {
  const witness = (file ? witnessesFor(model, file) : model.witnesses).find(gate, "defaults");
  if (!witness) return "no flags give it";
  const { flags, targetFeatures } = witness;
  if (targetFeatures.length === 0) return flags || "none needed";
  const [processor] =
    [...model.processors].find(([, { row }]) => targetFeatures.every((one) => row.includes(one))) ?? [];
  const attribute = `__attribute__((target("${targetFeatures.join()}")))`;
  return `${flags} with ${attribute}${processor ? `, or with an -mcpu such as ${processor}` : ""}`.trim();
}

export function sourceOf(place: Place): string {
  const { file, line } = place.position();
  return `${file}:${line}`;
}

export function formatTerm(term: Term, nested = false): string {
  if (typeof term !== "object") return String(term);
  const [head, ...operands] = term;
  if (/^\w/.test(head)) return `${head}(${operands.map((operand) => formatTerm(operand)).join(", ")})`;
  if (head === "!") return `!${formatTerm(operands[0], true)}`;
  const isLogic = (operator: string): boolean => operator === "&&" || operator === "||";
  const needsBrackets = (operand: Term): boolean =>
    typeof operand === "object" && isLogic(operand[0]) && operand[0] !== head;
  const text = operands.map((operand) => formatTerm(operand, needsBrackets(operand))).join(` ${head} `);
  return nested ? `(${text})` : text;
}

/** For the patterns that a signature can hold. */
export function formatPattern(pattern: TypePattern): string {
  if (isTerm(pattern)) return formatTerm(pattern);
  if ("to" in pattern) return `${pattern.access} ${formatTerm(pattern.to)}`;
  if ("packet" in pattern) return `${pattern.access} pipe ${formatTerm(pattern.packet)}`;
  if ("block" in pattern) return `void (^)(${pattern.block === null ? "void" : formatPattern(pattern.block)})`;
  if (!("pointer" in pattern)) throw new Error("this type can stand only in an op rule");
  const words = [pattern.const && "const", pattern.volatile && "volatile", pattern.space];
  return [...words, formatPattern(pattern.pointer), "*"].filter(Boolean).join(" ");
}

/** Folds vectors: "int, uint with 1, 2 or 4 lanes". */
export function formatValues(values: readonly string[]): string {
  const byElement = groupBy(values, (value) => numericNamed(value)?.element ?? value);
  const lanesOf = (same: readonly string[]): string =>
    same.length > 1
      ? listed(
          same.map((value) => String(numericNamed(value)?.lanes)),
          "or",
        )
      : "";
  return [...groupBy(byElement, ([, same]) => lanesOf(same))]
    .map(([lanes, elements]) =>
      lanes
        ? `${elements.map(([element]) => element).join(", ")} with ${lanes} lanes`
        : elements.map(([, [only]]) => only).join(", "),
    )
    .join("; ");
}

export const listed = (words: readonly string[], conjunction = "and"): string =>
  words.length > 1 ? `${words.slice(0, -1).join(", ")} ${conjunction} ${words.at(-1)}` : (words[0] ?? "");

export const distinct = <Item>(items: Iterable<Item>): Item[] => [...new Set(items)];

export const oneLine = (text: string): string => text.trim().replace(/\s+/g, " ");
