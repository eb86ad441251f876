// Checks the terms and type patterns of a form, and spells them for one choice of its variables.

import type { AddressSpaceRow } from "../../common/address-spaces.ts";
import { describeRange, rangeOf } from "../../common/attributes.ts";
import { allOf, type Gate } from "../../common/gate.ts";
import { didYouMean } from "../../common/nearest.ts";
import type { InstructionTypeRow, TypePattern, TypeRow } from "../../common/tables.ts";
import {
  evaluate,
  numericNamed,
  splitInstanceName,
  TERM_FUNCTIONS,
  TermError,
  vectorName,
  type Bindings,
  type Numeric,
  type Term,
  type TermValue,
} from "../../common/terms.ts";
import { SpecError, type SpecFile } from "../source.ts";
import type { Scope } from "./scope.ts";
import { namesSpace } from "./variables.ts";

/** Named gates that the language's own syntax depends on. */
export const GENERIC_GATE = "generic_address_space";
const PIPE_GATE = "pipes";
const BLOCK_GATE = "blocks";

export const isTerm = (pattern: TypePattern): pattern is Term => typeof pattern !== "object" || Array.isArray(pattern);

/** `words` are further names that may stand alone. */
export function checkTerm(names: Scope, term: Term, words: readonly string[], file: SpecFile): void {
  if (typeof term === "number") return;
  if (typeof term === "string") {
    if (words.includes(term) || namesSpace(names, term, file) || term === "void" || numericNamed(term)) return;
    if (names.types.find(term)) {
      if (names.types.get(term, file).entry.parameters) throw new SpecError(`'${term}' needs arguments`, term);
      return;
    }
    throw new SpecError(
      `unknown type or variable '${term}'${didYouMean(term, [...words, ...names.types.names()])}`,
      term,
    );
  }
  const [head, ...operands] = term;
  const parameters = names.types.find(head) && names.types.get(head, file).entry.parameters;
  const arity = /^\w/.test(head) ? (parameters?.length ?? TERM_FUNCTIONS.get(head)) : operands.length;
  if (arity === undefined)
    throw new SpecError(`unknown function '${head}'${didYouMean(head, TERM_FUNCTIONS.keys())}`, head);
  if (arity !== operands.length) throw new SpecError(`${head}() takes ${arity} argument${arity > 1 ? "s" : ""}`, head);
  operands.forEach((operand, index) => {
    const kind = parameters?.[index].split(" ")[0] ?? "";
    checkTerm(names, operand, [...words, ...enumerantNames(names, kind)], file);
  });
}

/** None unless `kind` is an enumeration. */
export const enumerantNames = ({ grammar }: Scope, kind: string): string[] =>
  grammar.categoryOf(kind) === "ValueEnum" ? [...grammar.enumerants(kind)].map(({ name }) => name) : [];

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

/** The rows as the tables have them. */
export function withVectors(types: Iterable<readonly [string, TypeRow]>): (readonly [string, TypeRow])[] {
  return [...types].flatMap(([of, row]) => [
    [of, row] as const,
    ...(row.kind === "scalar" ? (row.lanes ?? []) : []).map(
      (lanes) => [vectorName(of, lanes), { kind: "vector", of, lanes, gate: row.gate }] as const,
    ),
  ]);
}

export class Speller {
  private readonly known = new Map<string, Spelled>();

  /** With a row for each vector of a declared scalar. */
  private readonly types: ReadonlyMap<string, TypeRow>;

  constructor(
    types: ReadonlyMap<string, TypeRow>,
    private readonly spaces: ReadonlyMap<string, AddressSpaceRow>,
  ) {
    this.types = new Map(withVectors(types));
  }

  /** A type's row, whether it is named by itself, as a vector or with arguments. */
  rowOf(name: string): TypeRow | undefined {
    const row = this.types.get(numericNamed(name)?.element ?? splitInstanceName(name)?.name ?? name);
    return row?.kind === "vector" ? this.types.get(row.of) : row;
  }

  /** Describes a declared scalar or a vector of one. */
  declaredNumeric(name: string): Numeric | undefined {
    const [row, own] = [this.rowOf(name), this.types.get(name)];
    if (row?.kind !== "scalar") return undefined;
    const [width] = row.operands;
    const position = row.parameters?.findIndex((parameter) => parameter.name === width) ?? -1;
    const bits = Number(splitInstanceName(name)?.args[position] ?? width);
    const vector = own?.kind === "vector" ? own : { of: name, lanes: 1 };
    return {
      kind: row.format ? "float" : row.signed ? "signed" : "unsigned",
      bits,
      element: vector.of,
      lanes: vector.lanes,
    };
  }

  value(term: Term, bindings: Bindings): TermValue {
    try {
      return evaluate(term, bindings, (name) => this.declaredNumeric(name) ?? this.resolveAlias(name));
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
      const gate = space === "generic" ? GENERIC_GATE : this.spaces.get(space ?? "")?.gate;
      return { text: words.filter(Boolean).join(" "), gate: allOf(pointee.gate, gate) };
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

  /** Gives the gates of those that are types. */
  private checkArguments(args: readonly string[], { parameters = [], where }: InstructionTypeRow): Gate[] {
    const bindings = Object.fromEntries(parameters.map(({ name }, index) => [name, args[index]]));
    const gates = parameters.flatMap(({ name, kind }) => {
      const [value, range] = [bindings[name], rangeOf(kind)];
      if (kind === "type") return [this.named(value, undefined, true).gate];
      if (range ? Number(value) >= range[0] && Number(value) <= range[1] : !/^\d/.test(value) && !this.rowOf(value))
        return [];
      throw new SpecError(`'${name}' must be ${range ? describeRange(range) : `the name of a ${kind}`}, not ${value}`);
    });
    if (where && this.value(where.term, bindings) !== true)
      throw new SpecError(`(${args.join(", ")}) does not satisfy ${where.text}`);
    return gates;
  }

  private lookUp(name: string, access: string | undefined, asValue: boolean): Spelled {
    const numeric = numericNamed(name);
    const row = this.rowOf(name);
    const instance = splitInstanceName(name);
    const argumentGates = instance && row && "parameters" in row ? this.checkArguments(instance.args, row) : [];
    if (!row && !numeric && name !== "void") throw new SpecError(`'${name}' is not a type`, name);
    const accessGates = row?.kind === "opaque" ? row.access : undefined;
    if (access !== undefined && accessGates?.[access] === undefined) {
      throw new SpecError(`'${name}' cannot be ${access}`, access);
    }
    const chosen = access ?? Object.keys(accessGates ?? {}).at(0);
    const valueGate = asValue && row?.kind === "numeric" ? row.valueGate : undefined;
    const gate = allOf(
      row?.gate,
      ...argumentGates,
      valueGate,
      chosen === undefined ? undefined : accessGates?.[chosen],
    );
    return { text: chosen === undefined ? name : `${chosen} ${name}`, gate };
  }
}
