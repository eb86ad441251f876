// Attributes and pragmas as the tables hold them. A pragma is one more way to write an attribute, so they share a row.

import type { DialectEffect } from "./dialects.ts";
import type { Gate } from "./gate.ts";

/**
 * A `static_variable` is in the global or the constant address space. A `region` is the code from a pragma to the end of
 * the braces around it.
 */
export type AttributeSubject =
  | "kernel"
  | "function"
  | "block"
  | "variable"
  | "static_variable"
  | "parameter"
  | "member"
  | "type"
  | "loop"
  | "statement"
  | "region";

/** What the front end does for an attribute, as opposed to what is only passed on to the module. */
export type AttributeEffect =
  | "align"
  | "pack"
  | "overlap"
  | "overload"
  | "vector"
  | "vector_bytes"
  | "target"
  | "unroll"
  | "deprecate"
  | "must_use"
  | "may_be_unused"
  | "no_side_effects"
  | "no_return"
  | "alias"
  | "address_space"
  | "contract"
  | "no_contract"
  | DirectiveEffect
  | DialectEffect;

/** What a pragma can do on the spot. */
export type DirectiveEffect =
  | "include_once"
  | "system_header"
  | "push_macro"
  | "pop_macro"
  | "message"
  | "error"
  | "diagnostic"
  | "extension"
  | "pack_members"
  | "both_sides"
  | "reset";

/** The SPIR-V enumerations whose values can be put on something. */
export const MARK_KINDS = ["Decoration", "ExecutionMode", "FunctionControl", "LoopControl", "LinkageType"] as const;

export type MarkKind = (typeof MARK_KINDS)[number];

/** A pattern for the instructions that can hold each kind of enumerant. */
export const HOLDERS: Readonly<Record<MarkKind, string>> = {
  Decoration: "Op(Member)?Decorate",
  ExecutionMode: "OpExecutionMode",
  FunctionControl: "OpFunction ",
  LoopControl: "OpLoop",
  LinkageType: "OpDecorate",
};

/** One of the attribute's arguments, or a value that the spec fixes. */
export type MarkOperand = { readonly argument: number } | { readonly type: string } | number | string;

/** An enumerant that an attribute puts on its subject, with its operands. */
export interface Mark {
  readonly kind: MarkKind;
  readonly value: number;
  readonly operands: readonly MarkOperand[];
  /** Whether a subject may have it more than once, for different first operands. */
  readonly repeats?: boolean;
}

export interface AttributeRow {
  readonly subjects: readonly AttributeSubject[];
  /**
   * Each is `integer`, `positive`, a range such as `0..3`, `float`, `positive_float`, `string`, `type`, numbers or types
   * with `|` between them, or the name of a SPIR-V enumeration. Absent when any arguments are accepted and ignored.
   */
  readonly arguments?: readonly string[];
  readonly required: number;
  readonly effect?: AttributeEffect;
  readonly marks?: readonly Mark[];
  /** In a dialect: its arguments are up to three dimensions, with SPIR-V's first written last. */
  readonly fastestLast?: boolean;
  /** Whether marks that the target cannot take draw a warning, and not an error. */
  readonly isHint?: boolean;
  /** Why it has no effect, for the warning that says so. */
  readonly unsupported?: string;
  readonly gate?: Gate;
}

export interface PragmaRow extends AttributeRow {
  /** Its tokens, with the position of an argument in place of that argument. */
  readonly pattern: readonly (string | number)[];
  /** For one that has a setting: its key in the spec, by which a gate names it. */
  readonly key?: string;
  /** In a region, it replaces the last pragma that had the same setting. */
  readonly setting?: string;
}

const WORD_LIMIT = 2 ** 32 - 1;

/** The least and the greatest value of a kind of argument; nothing if it is no plain integer. */
export function rangeOf(kind: string): readonly [least: number, greatest: number] | undefined {
  if (kind === "integer" || kind === "positive") return [kind === "positive" ? 1 : 0, WORD_LIMIT];
  const bounds = /^(-?\d+)\.\.(-?\d+)$/.exec(kind);
  return bounds ? [Number(bounds[1]), Number(bounds[2])] : undefined;
}

/** What an argument is written as: `integer`, `float`, `string`, `type`, or else the name of its enumeration. */
export function argumentForm(kind: string): string {
  if (kind.includes("|")) return /^\d/.test(kind) ? "integer" : "type";
  if (kind === "positive_float") return "float";
  return rangeOf(kind) ? "integer" : kind;
}

/** What an argument must be, in words, if it is not. A type is given by its name. */
export function unmetBy(kind: string, value: number | string): string | undefined {
  if (kind === "positive_float") return Math.fround(Number(value)) > 0 ? undefined : "greater than zero";
  const choices = kind.split("|");
  if (choices.length > 1) return choices.includes(String(value)) ? undefined : `one of ${choices.join(", ")}`;
  const range = rangeOf(kind);
  return range && (Number(value) < range[0] || Number(value) > range[1]) ? describeRange(range) : undefined;
}

/** Words that can follow "must be". */
export function describeRange([least, greatest]: readonly [number, number]): string {
  if (greatest !== WORD_LIMIT || least > 1) return `from ${least} to ${greatest}`;
  return `a ${least === 1 ? "positive" : "non-negative"} 32-bit integer`;
}

/** Tables of format 1 have a key for each kind of mark, whose operands are all the arguments. */
interface FirstFormatRow extends AttributeRow {
  readonly executionMode?: number;
  readonly functionControl?: number;
  readonly decoration?: number;
}

export function upgradedAttribute({
  executionMode,
  functionControl,
  decoration,
  ...row
}: FirstFormatRow): AttributeRow {
  const operands = (row.fastestLast ? [0, 1, 2] : [...(row.arguments ?? []).keys()]).map((argument) => ({ argument }));
  const marks: Mark[] = [];
  if (executionMode !== undefined) marks.push({ kind: "ExecutionMode", value: executionMode, operands });
  if (functionControl !== undefined) marks.push({ kind: "FunctionControl", value: functionControl, operands: [] });
  if (decoration !== undefined) marks.push({ kind: "Decoration", value: decoration, operands });
  return marks.length > 0 ? { ...row, marks } : row;
}
