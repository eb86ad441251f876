// Checks the terms and type patterns of a form, and spells them for one choice of its variables.

import { allOf, type Gate } from "../../common/gate.ts";
import { didYouMean } from "../../common/nearest.ts";
import type { TypePattern, TypeRow } from "../../common/tables.ts";
import {
  evaluate,
  numericNamed,
  TERM_FUNCTIONS,
  TermError,
  type Bindings,
  type Term,
  type TermValue,
} from "../../common/terms.ts";
import { SpecError, type SpecFile } from "../source.ts";
import type { Declarations } from "./declarations.ts";
import { isAddressSpace } from "./variables.ts";

/** Named gates that the language's own syntax depends on. */
export const GENERIC_GATE = "generic_address_space";
const PIPE_GATE = "pipes";
const BLOCK_GATE = "blocks";

export const isTerm = (pattern: TypePattern): pattern is Term => typeof pattern !== "object" || Array.isArray(pattern);

/** `words` are further names that may stand alone. */
export function checkTerm(names: Declarations, term: Term, words: readonly string[], file: SpecFile): void {
  if (typeof term === "number") return;
  if (typeof term === "string") {
    if (words.includes(term) || isAddressSpace(term) || term === "void" || numericNamed(term)) return;
    if (names.types.find(term)) {
      names.types.get(term, file);
      return;
    }
    throw new SpecError(
      `unknown type or variable '${term}'${didYouMean(term, [...words, ...names.types.names()])}`,
      term,
    );
  }
  const [head, ...operands] = term;
  const arity = /^\w/.test(head) ? TERM_FUNCTIONS.get(head) : operands.length;
  if (arity === undefined)
    throw new SpecError(`unknown function '${head}'${didYouMean(head, TERM_FUNCTIONS.keys())}`, head);
  if (arity !== operands.length) throw new SpecError(`${head}() takes ${arity} argument${arity > 1 ? "s" : ""}`, head);
  for (const operand of operands) checkTerm(names, operand, words, file);
}

/** The terms at the leaves of a pattern. */
export function termsIn(pattern: TypePattern): Term[] {
  if (isTerm(pattern)) return [pattern];
  if ("pointer" in pattern) return termsIn(pattern.pointer);
  if ("to" in pattern) return [pattern.to];
  if ("packet" in pattern) return [pattern.packet];
  if ("block" in pattern) return pattern.block === null ? [] : termsIn(pattern.block);
  if ("array" in pattern) return [...termsIn(pattern.array), pattern.length];
  return "operands" in pattern ? pattern.operands.flatMap(termsIn) : [];
}

/** A concrete type: its name in OpenCL C, and the gate that it hands on to an overload. */
export interface Spelled {
  readonly text: string;
  readonly gate: Gate;
}

export class Speller {
  private readonly known = new Map<string, Spelled>();

  constructor(private readonly types: ReadonlyMap<string, TypeRow>) {}

  value(term: Term, bindings: Bindings): TermValue {
    try {
      return evaluate(term, bindings, this.resolveAlias);
    } catch (error) {
      throw error instanceof TermError ? new SpecError(error.message) : error;
    }
  }

  /** Pointer-sized integers count as 64-bit here. */
  readonly resolveAlias = (name: string): string => {
    const row = this.types.get(name);
    if (row?.kind === "pointer_sized") return row.signed ? "long" : "ulong";
    return row?.kind === "alias" || row?.kind === "atomic" ? row.of : row?.kind === "enum" ? "uint" : name;
  };

  spell(pattern: TypePattern, bindings: Bindings, asValue = true): Spelled {
    if (isTerm(pattern)) return this.named(String(this.value(pattern, bindings)), undefined, asValue);
    if ("to" in pattern) return this.named(String(this.value(pattern.to, bindings)), pattern.access, asValue);
    if ("pointer" in pattern) {
      const pointee = this.spell(pattern.pointer, bindings, false);
      const space = pattern.space && (bindings[pattern.space] ?? pattern.space);
      const words = [pattern.const && "const", pattern.volatile && "volatile", space, pointee.text, "*"];
      return { text: words.filter(Boolean).join(" "), gate: allOf(pointee.gate, space !== "generic" || GENERIC_GATE) };
    }
    if ("packet" in pattern) {
      return { text: `${pattern.access} pipe ${this.spell(pattern.packet, bindings).text}`, gate: PIPE_GATE };
    }
    if ("block" in pattern) {
      const each = pattern.block === null ? "void" : this.spell(pattern.block, bindings).text;
      return { text: `void (^)(${each})`, gate: BLOCK_GATE };
    }
    throw new SpecError("this type can stand only in an op rule");
  }

  private named(name: string, access: string | undefined, asValue: boolean): Spelled {
    const key = `${access} ${name} ${asValue}`;
    const spelled = this.known.get(key) ?? this.lookUp(name, access, asValue);
    this.known.set(key, spelled);
    return spelled;
  }

  private lookUp(name: string, access: string | undefined, asValue: boolean): Spelled {
    const numeric = numericNamed(name);
    const row = this.types.get(numeric?.element ?? name);
    if (!row && !numeric && name !== "void") throw new SpecError(`'${name}' is not a type`, name);
    const accessGates = row?.kind === "opaque" ? row.access : undefined;
    if (access !== undefined && accessGates?.[access] === undefined) {
      throw new SpecError(`'${name}' cannot be ${access}`, access);
    }
    const chosen = access ?? Object.keys(accessGates ?? {}).at(0);
    const valueGate = asValue && row?.kind === "numeric" ? row.valueGate : undefined;
    const gate = allOf(row?.gate, valueGate, chosen === undefined ? undefined : accessGates?.[chosen]);
    return { text: chosen === undefined ? name : `${chosen} ${name}`, gate };
  }
}
