// Holds a use of an instruction or an enumerant to the grammar and the typings. The generator asks this of every rule,
// and the compiler of whatever only a program can tell.

import { enumerantWord, shapeOf, type Shape, type ShapeOperand } from "./shapes.ts";
import type { EnumerantRow, InstructionClasses, InstructionRow, OperandRow, TypingRow } from "./tables.ts";
import { fitsTyping, type SortedOperands } from "./typing-match.ts";
import { onlyValue, type Operand } from "./typing-terms.ts";

export interface TypedGrammar {
  instruction(opcode: number, set?: string): InstructionRow;
  /** One enumerant for a value, one for each bit of a mask, and none if the kind is no enumeration. */
  enumerantsIn(kind: string, word: number): (EnumerantRow | undefined)[];
  /** By an instruction's name, or by "Kind.Enumerant". */
  typingsOf(key: string): readonly TypingRow[];
}

export interface Misfit {
  /** The instruction or enumerant at fault. */
  readonly name: string;
  /** Words that follow the name. */
  readonly problem: string;
  /** What would have fitted. */
  readonly typings?: readonly string[];
}

/** What an enumerant is put on. */
export interface Bearer extends Pick<Operand, "shape" | "label"> {
  /** The words of an `on` list that cover it, the most exact first. */
  readonly places: readonly string[];
}

/** IdScope holds a Scope, and so on. */
export const enumerationOf = (kind: string): string => kind.replace(/^Id(?=Scope$|MemorySemantics$)/, "");

export const operandLabel = ({ name, kind }: OperandRow): string => name ?? kind;

/** The shape that a type instruction declares. */
export function declaredShape(grammar: TypedGrammar, opcode: number, operands: readonly (number | Shape)[]): Shape {
  const row = grammar.instruction(opcode);
  const named = operands.map((operand, index): ShapeOperand => {
    const kind = row.operands.at(index)?.kind ?? "";
    const name = typeof operand === "number" ? grammar.enumerantsIn(kind, operand).at(0)?.name : undefined;
    return name === undefined ? operand : enumerantWord(kind, name);
  });
  return shapeOf(row.name, named);
}

/** What the spec says of the instruction itself, or else of its class. */
export const meaningIn = (classes: InstructionClasses, row: InstructionRow): InstructionClasses[string] | undefined =>
  classes[row.name] ?? classes[row.class ?? ""];

/** Whether it stands outside every function, where its operands must be too. `meaning` is that of its class. */
export const isDeclaration = (row: InstructionRow, meaning: InstructionClasses[string] | undefined): boolean =>
  (row.hasResult && !row.hasType) || (meaning !== undefined && meaning !== "truth");

/** Why rules and programs cannot use it, unless some file gives it a typing after all. */
export function refusalIn(typings: readonly TypingRow[], places: readonly string[] = []): string | undefined {
  const here = typings.filter(({ on }) => on?.some((place) => places.includes(place)));
  const refusal = [...here, ...typings.filter(({ on }) => !on)].find(({ refused }) => refused !== undefined);
  return (refusal?.on ? here : typings).some(constrains) ? undefined : refusal?.refused;
}

const constrains = ({ types, operands, where, on, refused }: TypingRow): boolean =>
  refused === undefined && (types ?? operands ?? where ?? on) !== undefined;

const spell = ({ label, shape }: Operand): string => label ?? shape?.text ?? "…";

class MisfitError extends Error {
  constructor(readonly misfit: Misfit) {
    super(misfit.problem);
  }
}

function fail(name: string, problem: string, typings?: readonly string[]): never {
  throw new MisfitError({ name, problem, typings });
}

function misfitOf(check: () => void): Misfit | undefined {
  try {
    check();
    return undefined;
  } catch (error) {
    if (error instanceof MisfitError) return error.misfit;
    throw error;
  }
}

/** An instruction or enumerant that has no typings is taken on trust. */
export class Typings {
  constructor(
    private readonly grammar: TypedGrammar,
    private readonly shapeNamed: (name: string) => Shape | undefined,
  ) {}

  /** `operands` are in the order of the binary, so each enumerant is followed by its parameters. */
  instruction(row: InstructionRow, operands: readonly Operand[], result: Operand): Misfit | undefined {
    const isTyped = this.grammar.typingsOf(row.name).length > 0;
    return misfitOf(() => {
      const rest = [...operands];
      const sorted = this.sort(row.name, row.operands, rest, { ...result, places: isTyped ? [row.name] : [] });
      if (rest.length > 0) fail(row.name, "has too many operands");
      this.hold(row.name, row.name, sorted, { ...result, places: [] }, "give");
    });
  }

  /** A decoration, an execution mode or the like: the first operand is the enumerant. */
  mark(kind: string, operands: readonly Operand[], bearer: Bearer): Misfit | undefined {
    return misfitOf(() => this.sort(`the ${kind}`, [{ kind }], [...operands], bearer));
  }

  /** Takes from `rest` the operands that `expected` describes. */
  private sort(owner: string, expected: readonly OperandRow[], rest: Operand[], bearer: Bearer): SortedOperands {
    const sorted: SortedOperands = { ids: [], literals: new Map(), parameters: new Map(), enumerants: new Set() };
    for (const row of expected) {
      const label = operandLabel(row);
      if (rest.length === 0 && !row.quantifier) fail(owner, `lacks its operand '${label}'`);
      const taken = rest.splice(0, row.quantifier === "*" ? rest.length : 1);
      if (row.kind === "IdRef") {
        sorted.ids.push(...taken);
        continue;
      }
      const words = taken.map((operand) => this.word(owner, row, operand, rest, bearer, sorted));
      sorted.literals.set(label, row.quantifier === "*" ? taken : words.at(0));
    }
    return sorted;
  }

  /** An operand that holds a number or enumerants. Gives what a typing sees in it. */
  private word(
    owner: string,
    row: OperandRow,
    operand: Operand,
    rest: Operand[],
    bearer: Bearer,
    sorted: SortedOperands,
  ): string | number | undefined {
    const kind = enumerationOf(row.kind);
    if (kind !== row.kind && operand.shape && operand.shape.text !== "uint")
      fail(owner, `takes a 32-bit integer as its operand '${operandLabel(row)}', not ${spell(operand)}`);
    const places = bearer.places.length > 0 && row.name !== undefined ? [...bearer.places, row.name] : bearer.places;
    const value = onlyValue(operand);
    let meaning: string | number | undefined = value;
    for (const word of operand.values ?? []) {
      const enumerants = this.grammar
        .enumerantsIn(kind, word)
        .map((one) =>
          one && one.gate !== false ? one : fail(owner, `cannot take ${word}: it is no ${kind} of a kernel`),
        );
      this.keepApart(kind, enumerants);
      for (const { name, parameters = [] } of enumerants) {
        const own = this.sort(name, parameters, value === undefined ? [] : rest, { places: [] });
        this.hold(name, `${kind}.${name}`, own, { ...bearer, places }, "be on");
        sorted.enumerants.add(name);
        if (own.ids.length > 0) sorted.parameters.set(name, own.ids);
        if (value !== undefined && enumerants.length === 1) meaning = enumerantWord(kind, name);
      }
    }
    return meaning;
  }

  /** The enumerants of one entry with `exclusive` cannot stand together. */
  rivalsIn(kind: string, names: readonly string[]): Misfit | undefined {
    for (const name of names) {
      const excluded = this.grammar.typingsOf(`${kind}.${name}`).flatMap(({ excludes = [] }) => excludes);
      const rival = names.find((other) => excluded.includes(other));
      if (rival !== undefined) return { name, problem: `cannot go with ${rival}` };
    }
    return undefined;
  }

  private keepApart(kind: string, enumerants: readonly EnumerantRow[]): void {
    const names = enumerants.map(({ name }) => name);
    const misfit = this.rivalsIn(kind, names);
    if (misfit) throw new MisfitError(misfit);
  }

  private hold(name: string, key: string, sorted: SortedOperands, bearer: Bearer, verb: "give" | "be on"): void {
    const all = this.grammar.typingsOf(key);
    const refusal = refusalIn(all, bearer.places);
    if (refusal !== undefined) fail(name, `cannot be used here: ${refusal}`);
    const typings = all.filter(constrains);
    if (typings.length === 0) return;

    const { places } = bearer;
    const placed = typings.filter(({ on }) => !on || places.length === 0 || on.some((one) => places.includes(one)));
    if (placed.length === 0) {
      const allowed = [...new Set(typings.flatMap(({ on = [] }) => on))];
      fail(name, `cannot be on ${describePlace(places[0])}; it goes on ${allowed.map(describePlace).join(", ")}`);
    }
    if (placed.some((typing) => fitsTyping(typing, sorted, bearer.shape, this.shapeNamed))) return;

    const ids = sorted.ids.map((id) =>
      id.isConstant && placed.some(wantsConstant) ? `constant ${spell(id)}` : spell(id),
    );
    const details = [
      ...[...sorted.literals].flatMap(([label, value]) => {
        if (value === undefined || !placed.some(({ operands = {} }) => label in operands)) return [];
        return `${label} ${Array.isArray(value) ? `[${value.map(onlyValue).join(", ")}]` : (value as string)}`;
      }),
      ...[...sorted.parameters].map(([enumerant, own]) => `${enumerant}(${own.map(spell).join(", ")})`),
    ];
    const taken = [...(verb === "give" || ids.length > 0 ? [`(${ids.join(", ")})`] : []), ...details];
    const parts = [taken.length > 0 && `take ${taken.join(", ")}`, bearer.shape && `${verb} '${spell(bearer)}'`];
    const texts = placed.map(({ text }) => text);
    fail(name, `cannot ${parts.filter(Boolean).join(" and ") || "stand here"}`, texts);
  }
}

const wantsConstant = ({ text }: TypingRow): boolean => text.includes("constant(");

const describePlace = (place: string): string =>
  /^[a-z_]+$/.test(place) ? `${/^[aeiou]/.test(place) ? "an" : "a"} ${place.replaceAll("_", " ")}` : place;
