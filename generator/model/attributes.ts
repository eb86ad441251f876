// Attributes and pragmas: what they take, and what they put on their subjects.

import {
  argumentForm,
  MARK_KINDS,
  rangeOf,
  type AttributeRow,
  type AttributeSubject,
  type Mark,
  type MarkKind,
  type MarkOperand,
  type PragmaRow,
} from "../../common/attributes.ts";
import { allOf, type Gate } from "../../common/gate.ts";
import { didYouMean } from "../../common/nearest.ts";
import type { OperandRow } from "../../common/tables.ts";
import type { AttributeEntry, EnumerantEntry, PragmaEntry } from "../documents.ts";
import { SpecError, type Place } from "../source.ts";
import { checkWord, parseOpStep, type OpNode } from "../syntax/op.ts";
import { gateOfEntry, unlessOpen } from "./gates.ts";
import { parseOperands } from "./grammar.ts";
import type { Declared } from "./namespace.ts";
import type { Scope } from "./scope.ts";

/** What each kind of mark can be put on. A mode on anything but a kernel goes to the kernels that reach it. */
const BEARERS: Readonly<Record<MarkKind, readonly AttributeSubject[]>> = {
  Decoration: ["kernel", "function", "block", "variable", "static_variable", "parameter", "member", "type", "region"],
  ExecutionMode: ["kernel", "function", "block", "region"],
  FunctionControl: ["kernel", "function", "block"],
  LoopControl: ["loop"],
  LinkageType: ["function", "variable", "static_variable"],
};

const PLAIN_KINDS = ["integer", "positive", "float", "positive_float", "string", "type"];

interface Argument {
  kind: string;
  readonly name: string | undefined;
  readonly isOptional: boolean;
}

/** An attribute, or a pragma whose subjects are known. */
type Entry = Omit<AttributeEntry, "subjects" | "effect"> & Pick<AttributeRow, "subjects" | "effect">;

export function resolveAttribute(scope: Scope, { entry, place }: Declared<AttributeEntry>): AttributeRow {
  return new AttributeResolver(scope, entry, place).row();
}

/** The key is the pragma as a program writes it, with the names of its arguments in their places. */
export function resolvePragma(scope: Scope, { name, entry, place }: Declared<PragmaEntry>): PragmaRow {
  const { setting } = entry;
  const subjects: AttributeSubject[] = entry.subjects ?? (setting === undefined ? [] : ["region"]);
  if (subjects.some((subject) => subject !== (setting === undefined ? "loop" : "region")))
    throw new SpecError("a pragma applies to a loop, or has a 'setting' and applies to a region", "subjects");
  if (entry.emit !== undefined && subjects.length === 0)
    throw new SpecError("a pragma that emits needs 'subjects: [loop]' or a 'setting'", "emit");

  const resolver = new AttributeResolver(scope, { ...entry, subjects }, place);
  const names = resolver.arguments.map((argument) => argument.name);
  const words: string[] = name.match(/\w+|\S/g) ?? [];
  if (names.some((one) => !words.includes(one ?? "", 1)))
    throw new SpecError("each argument needs a name that stands in the pragma, as in 'integer count'", "arguments");
  if (resolver.arguments.some(({ kind }) => argumentForm(kind) === "type"))
    throw new SpecError("a pragma cannot take a type", "type");
  const pattern = words.map((word, index) => (index > 0 && names.includes(word) ? names.indexOf(word) : word));
  return { ...resolver.row(), pattern, setting, key: setting && name };
}

export const emissionsOf = ({ emit = [] }: Pick<Entry, "emit">): string[] => [emit].flat();

export const enumerantOf = ({ grammar }: Scope, { kind, value }: Mark): Declared<EnumerantEntry> =>
  [...grammar.enumerants(kind)].find(({ entry }) => entry.value === value) as Declared<EnumerantEntry>;

/** What the enumerants that a row emits need of the target. The row's own gate leaves that out if it is a hint. */
export const gateOfMarks = (scope: Scope, { marks = [] }: AttributeRow): Gate =>
  allOf(...marks.map((mark) => scope.grammar.needsOf(enumerantOf(scope, mark).entry).gate));

class AttributeResolver {
  readonly arguments: Argument[];
  private readonly needs: (Gate | undefined)[] = [];

  constructor(
    private readonly scope: Scope,
    private readonly entry: Entry,
    private readonly place: Place,
  ) {
    this.arguments = entry.arguments === "any" ? [] : (entry.arguments ?? []).map((text) => this.argument(text));
    const firstOptional = this.arguments.findIndex(({ isOptional }) => isOptional);
    if (firstOptional >= 0 && this.arguments.slice(firstOptional).some(({ isOptional }) => !isOptional))
      throw new SpecError("only the last arguments can be optional", "arguments");
  }

  row(): AttributeRow {
    const { scope, entry, place } = this;
    const marks = emissionsOf(entry).flatMap(
      (text) => scope.faults.attempt(place.at("emit"), () => this.mark(text)) ?? [],
    );
    if (marks.length > 0 && entry.effect === undefined) this.checkAllUsed(marks);
    return {
      subjects: entry.subjects,
      arguments: entry.arguments === "any" ? undefined : this.arguments.map(({ kind }) => kind),
      required: this.arguments.filter(({ isOptional }) => !isOptional).length,
      effect: entry.effect,
      marks: marks.length > 0 ? marks : undefined,
      fastestLast: entry.fastest_last,
      isHint: entry.hint,
      unsupported: entry.unsupported,
      gate: unlessOpen(allOf(gateOfEntry(scope, entry.gate, place), ...(entry.hint ? [] : this.needs))),
    };
  }

  // argument: kind ['?'] [name]
  private argument(text: string): Argument {
    const [, kind, optional, name] = /^([^?\s]+)(\?)?(?: (\w+))?$/.exec(text) ?? [text, text];
    const range = rangeOf(kind);
    if (range && range[0] > range[1]) throw new SpecError(`the range ${kind} is empty`, kind);
    range?.forEach(checkWord);
    if (kind.includes("|")) this.checkChoices(kind);
    else if (!range && !PLAIN_KINDS.includes(kind) && !this.isEnumeration(kind)) {
      const hint = didYouMean(kind, [...PLAIN_KINDS, ...this.scope.grammar.kinds.names()]);
      throw new SpecError(`an argument is ${PLAIN_KINDS.join(", ")}, a range or an enumeration${hint}`, kind);
    }
    return { kind, name, isOptional: optional !== undefined };
  }

  private checkChoices(kind: string): void {
    for (const choice of kind.split("|")) {
      if (argumentForm(kind) === "type") this.scope.types.get(choice, this.place.file);
      else if (!/^(0|[1-9]\d{0,8})$/.test(choice)) throw new SpecError(`'${choice}' is not a number`, choice);
    }
  }

  // mark: Kind.Enumerant ['(' operands ')']
  private mark(text: string): Mark {
    const { grammar } = this.scope;
    const { value: node } = parseOpStep(text, { isSpace: () => false });
    const [qualifier, name] = node.kind === "name" || node.kind === "call" ? node.name.split(".") : [];
    const kind = MARK_KINDS.find((one) => one === qualifier);
    if (!kind || name === undefined)
      throw new SpecError(`expected KIND.Enumerant, where KIND is ${MARK_KINDS.join(", ")}`);
    const enumerant = grammar.enumerants(kind).get(name, this.place.file);
    const stray = this.entry.subjects.find((subject) => !BEARERS[kind].includes(subject));
    if (stray) throw new SpecError(`SPIR-V cannot put the ${kind} ${name} on a ${stray}`, name);
    this.needs.push(grammar.needsOf(enumerant.entry).gate);

    const expected = parseOperands(enumerant.entry.parameters);
    const given = node.kind === "call" ? node.args : this.impliedOperands(expected);
    const least = expected.filter(({ quantifier }) => !quantifier).length;
    if (given.length < least || (given.length > expected.length && expected.at(-1)?.quantifier !== "*")) {
      const labels = expected.map((operand) => operand.name ?? operand.kind).join(", ");
      throw new SpecError(`${name} takes (${labels}), but has ${given.length} operands here`, name);
    }
    const operands = given.map((one, index) => this.operand(one, expected[Math.min(index, expected.length - 1)], name));
    const repeats = this.scope.typed.typingsOf(`${kind}.${enumerant.name}`).some((typing) => typing.repeats);
    return { kind, value: enumerant.entry.value, operands, repeats: repeats || undefined };
  }

  /** Without parentheses, an enumerant that has operands takes the arguments in order. */
  private impliedOperands(expected: readonly OperandRow[]): number[] {
    if (expected.length === 0) return [];
    return this.entry.fastest_last ? [0, 1, 2] : [...this.arguments.keys()];
  }

  /** A number is the position of an argument. */
  private operand(given: OpNode | number, expected: OperandRow, owner: string): MarkOperand {
    const isNamed = ({ name }: Argument): boolean =>
      typeof given === "object" && given.kind === "name" && given.name === name;
    const position = typeof given === "number" ? given : this.arguments.findIndex(isNamed);
    const subject = `the operand '${expected.name ?? expected.kind}' of ${owner}`;
    const check = (kind: string): void => {
      if (!this.fills(kind, expected.kind))
        throw new SpecError(`${subject} is a ${expected.kind}, which a ${kind} cannot fill`, owner);
    };
    if (position >= 0) {
      const argument = this.arguments[Math.min(position, this.arguments.length - 1)] as Argument | undefined;
      if (!argument) throw new SpecError(`${subject} has no argument to take`, owner);
      check(argument.kind);
      if (argument.isOptional && !expected.quantifier && !this.entry.fastest_last)
        throw new SpecError(`${subject} is required, so its argument cannot be optional`, owner);
      if (this.isEnumeration(expected.kind)) argument.kind = expected.kind;
      return { argument: position };
    }

    const node = given as OpNode;
    if (node.kind === "string" || node.kind === "number") {
      check(node.kind === "string" ? "string" : node.isFloat ? "float" : "integer");
      if (node.kind === "number" && expected.kind !== "LiteralFloat") checkWord(node.value);
      if (this.isEnumeration(expected.kind)) throw new SpecError(`${subject} is the name of a ${expected.kind}`, owner);
      return node.value;
    }
    if (this.isEnumeration(expected.kind)) return this.enumerantWord(node, expected.kind);
    if (node.kind !== "name") throw new SpecError("expected an argument's name, a number, a string or a type");
    if (!this.scope.types.find(node.name)) {
      const names = this.arguments.flatMap(({ name }) => name ?? []);
      throw new SpecError(`unknown argument or type '${node.name}'${didYouMean(node.name, names)}`, node.name);
    }
    check("type");
    this.scope.types.get(node.name, this.place.file);
    return { type: node.name };
  }

  private enumerantWord(node: OpNode, kind: string): number {
    const { grammar } = this.scope;
    if (node.kind === "or" && grammar.categoryOf(kind) === "BitEnum")
      return node.parts.reduce((mask, part) => mask | this.enumerantWord(part, kind), 0);
    if (node.kind !== "name") throw new SpecError(`expected a ${kind}`);
    const { entry } = grammar.enumerants(kind).get(node.name, this.place.file);
    this.needs.push(grammar.needsOf(entry).gate);
    return entry.value;
  }

  /** A type fills a literal as VecTypeHint encodes it. */
  private fills(kind: string, operand: string): boolean {
    const argument = argumentForm(kind);
    const isInteger = argument === "integer";
    if (this.isEnumeration(operand)) return isInteger || argument === operand;
    if (operand === "LiteralString") return argument === "string";
    if (operand === "LiteralFloat") return isInteger || argument === "float";
    if (operand === "LiteralInteger") return argument !== "string" && argument !== "float";
    return this.scope.grammar.categoryOf(operand) === "Id" && argument !== "float";
  }

  private isEnumeration(kind: string): boolean {
    return this.scope.grammar.categoryOf(kind)?.endsWith("Enum") ?? false;
  }

  private checkAllUsed(marks: readonly Mark[]): void {
    const operands = marks.flatMap((mark) => mark.operands);
    const used = operands.flatMap((operand) =>
      typeof operand === "object" && "argument" in operand ? operand.argument : [],
    );
    const unused = this.arguments.findIndex((_, position) => !used.includes(position));
    if (unused >= 0)
      this.scope.faults.add(this.place.at("arguments", unused), "nothing that is emitted takes this argument");
  }
}
