// What the Khronos grammar does not say: the types that instructions take and give, and where enumerants may stand.

import { didYouMean } from "../../common/nearest.ts";
import { enumerantWord } from "../../common/shapes.ts";
import type { OperandRow, TypingRow } from "../../common/tables.ts";
import type { Term } from "../../common/terms.ts";
import { isShapeHead, typingFunctions } from "../../common/typing-terms.ts";
import { enumerationOf, operandLabel } from "../../common/typings.ts";
import type { TypingEntry } from "../documents.ts";
import { SpecError, type SpecFile } from "../source.ts";
import { parseCondition } from "../syntax/condition.ts";
import { parsePattern, parseTypes } from "../syntax/typing.ts";
import { parseOperands } from "./grammar.ts";
import { checkTerm } from "./patterns.ts";
import type { Scope } from "./scope.ts";

const FUNCTIONS = typingFunctions();

export interface Typing {
  /** The instruction's name, or "Kind.Enumerant". */
  readonly key: string;
  readonly row: TypingRow;
  readonly file: SpecFile;
}

/** What `on` may list besides instructions and operands. `instruction` is the result of any. */
const SUBJECTS = ["kernel", "function", "variable", "static_variable", "parameter", "member", "type", "instruction"];

/** The shapes that no instruction names, with the number of their operands. */
const PLAIN_HEADS: Readonly<Record<string, number | undefined>> = { pointer: 2, array: 2, type: 1, function: 0 };

export function resolveTypings(scope: Scope): Typing[] {
  return scope.files.flatMap((file) =>
    (file.document.spirv?.typings ?? []).flatMap((entry, index) => {
      const resolve = (): Typing[] => new TypingResolver(scope, entry, file).typings();
      if (!file.isShipped) return scope.faults.attempt(file.root.at("spirv", "typings", index), resolve) ?? [];

      // An entry of the built package is known to be sound, so it is resolved only once a row is asked for.
      let resolved: Typing[] | undefined;
      return keysOf(scope, entry).map((key, position) => ({
        key,
        file,
        get row() {
          return (resolved ??= resolve())[position].row;
        },
      }));
    }),
  );
}

const keysOf = ({ grammar }: Scope, { instructions = [], enumerants = [] }: TypingEntry): string[] => [
  ...instructions.map((name) => grammar.instructions.find(name)?.name ?? name),
  ...enumerants.map((text) => {
    const [kind, word] = text.split(".");
    return `${kind}.${grammar.findEnumerant(kind, word)?.name}`;
  }),
];

/** An instruction or an enumerant that an entry is about. */
interface Subject {
  readonly key: string;
  /** As the entry spells it. */
  readonly word: string;
  readonly operands: readonly OperandRow[];
}

class TypingResolver {
  private readonly variables = new Set<string>();
  /** The enumerations whose values the condition may name. */
  private readonly kinds = new Set<string>();
  private readonly subjects: Subject[];

  constructor(
    private readonly scope: Scope,
    private readonly entry: TypingEntry,
    private readonly file: SpecFile,
  ) {
    if (!entry.instructions === !entry.enumerants)
      throw new SpecError("a typing needs either 'instructions' or 'enumerants'");
    this.subjects = [
      ...(entry.instructions ?? []).map((name) => this.instruction(name)),
      ...(entry.enumerants ?? []).map((name) => this.enumerant(name)),
    ];
    for (const { kind } of this.subjects.flatMap(({ operands }) => operands)) this.kinds.add(enumerationOf(kind));
  }

  typings(): Typing[] {
    const { entry } = this;
    const stray = entry.instructions && (["on", "exclusive", "repeats"] as const).find((key) => key in entry);
    if (stray) throw new SpecError(`'${stray}' is for enumerants`, stray);
    if (entry.terminates && !entry.types?.trimEnd().endsWith("void"))
      throw new SpecError("only an instruction that gives void can terminate", "terminates");
    if (entry.instructions && (entry.types === undefined) === (entry.refused === undefined))
      throw new SpecError("a typing of instructions needs either 'types' or 'refused'");

    const types = entry.types === undefined ? undefined : this.types(parseTypes(entry.types));
    const named = Object.entries(entry.operands ?? {}).map(([name, text]) => this.named(name, String(text)));
    const where = entry.where === undefined ? undefined : parseCondition(entry.where);
    const row: TypingRow = {
      types: types?.map((term) => this.checked(term)),
      operands: entry.operands && Object.fromEntries(named.map(([name, term]) => [name, this.checked(term)])),
      variables: [...this.variables],
      where: where === undefined ? undefined : this.computed(where),
      on: entry.on?.map((place) => this.place(place)),
      terminates: entry.terminates,
      repeats: entry.repeats,
      refused: entry.refused,
      text: this.text(),
    };
    const names = this.subjects.map(({ key }) => key.slice(key.indexOf(".") + 1));
    return this.subjects.map(({ key }, index) => {
      const excludes = entry.exclusive ? names.toSpliced(index, 1) : undefined;
      return { key, row: { ...row, excludes }, file: this.file };
    });
  }

  private text(): string {
    const { types, operands = {}, where } = this.entry;
    const named = Object.entries(operands).map(([name, pattern]) => `${name}: ${pattern}`);
    return [types, named.length > 0 && `with ${named.join(", ")}`, where && `where ${where}`].filter(Boolean).join(" ");
  }

  private instruction(word: string): Subject {
    const { grammar } = this.scope;
    const declared = grammar.instructions.get(word, this.file);
    return { key: declared.name, word, operands: grammar.row(declared).operands };
  }

  private enumerant(text: string): Subject {
    const { grammar } = this.scope;
    const [kind, word = ""] = text.split(".");
    if (word === "") throw new SpecError("expected KIND.Enumerant", text);
    const { name, entry } = grammar.enumerants(grammar.kinds.get(kind, this.file).name).get(word, this.file);
    return { key: `${kind}.${name}`, word, operands: parseOperands(entry.parameters) };
  }

  private place(word: string): string {
    const { instructions } = this.scope.grammar;
    if (SUBJECTS.includes(word)) return word;
    if (instructions.find(word)) return instructions.get(word, this.file).name;
    const isOperand = (text: string): boolean => text.endsWith(` ${word}`);
    if ([...instructions].some(({ entry }) => entry.operands?.some(isOperand))) return word;
    const hint = didYouMean(word, [...SUBJECTS, ...instructions.names()]);
    throw new SpecError(`'${word}' is no subject, instruction or operand${hint}`, word);
  }

  private types(terms: readonly Term[]): Term[] {
    const patterns = terms.slice(0, -1);
    const heads = patterns.map((term) => (typeof term === "object" ? term[0] : undefined));
    if (heads.slice(0, -1).includes("...")) throw new SpecError("only the last operand can have '...'", "...");
    const fixed = heads.filter((head) => head !== "...").length;
    for (const { word, operands } of this.subjects) {
      const ids = operands.filter(({ kind }) => kind === "IdRef");
      const least = ids.filter(({ quantifier }) => !quantifier).length;
      if (heads.includes("...") ? false : patterns.length < least) throw wrongCount(word, ids);
      if (fixed > ids.length && ids.at(-1)?.quantifier !== "*") throw wrongCount(word, ids);
    }
    return [...patterns.map((term) => this.operand(term)), this.pattern(terms[terms.length - 1])];
  }

  /** `name` is that of an operand, or of an enumerant that has id parameters. */
  private named(name: string, text: string): [string, Term] {
    const rows = this.subjects.flatMap(({ operands }) => operands).filter(({ kind }) => kind !== "IdRef");
    const row = rows.find((one) => operandLabel(one) === name);
    if (row) return [name, this.pattern(parsePattern(text), row.kind)];
    const enumerant = this.enumerantNamed(name);
    if (enumerant !== undefined) return [enumerant, this.operand(parsePattern(text))];
    throw new SpecError(`there is no operand or enumerant '${name}'${didYouMean(name, rows.map(operandLabel))}`, name);
  }

  private enumerantNamed(word: string): string | undefined {
    const found = [...this.kinds].map((kind) => this.scope.grammar.findEnumerant(kind, word));
    return found.find((one) => one !== undefined)?.name;
  }

  /** A pattern for an id. */
  private operand(term: Term): Term {
    if (typeof term !== "object") return this.pattern(term);
    const [head, ...rest] = term;
    if (head === "?" || head === "...") return [head, this.operand(rest[0])];
    if (head !== "constant") return this.pattern(term);
    if (rest.length < 1 || rest.length > 2) throw new SpecError("constant() takes a type, and perhaps a value", head);
    return [head, ...rest.map((part) => this.pattern(part))];
  }

  /** Notes the variables that a pattern binds. `kind` is that of the operand which it stands for. */
  private pattern(term: Term, kind = "IdRef"): Term {
    if (typeof term === "object")
      return isShapeHead(term[0]) ? this.shape(term, (part, its) => this.pattern(part, its)) : term;
    const enumerant = this.enumerantIn(term, kind);
    if (enumerant !== undefined) return enumerant;
    if (typeof term === "string" && /^[A-Z]/.test(term)) this.variables.add(term);
    return term;
  }

  /** Checks what is left of a pattern once all the variables are known. */
  private checked(term: Term): Term {
    if (term === "_" || term === "integer") return term;
    const isPattern = typeof term === "object" && (isShapeHead(term[0]) || ["?", "...", "constant"].includes(term[0]));
    if (typeof term !== "object" || !isPattern) return this.computed(term);
    const [head, ...rest] = term;
    return [head, ...rest.map((part) => this.checked(part))];
  }

  private computed(term: Term): Term {
    if (typeof term !== "object") {
      const enumerant = typeof term === "string" && !this.variables.has(term) ? this.enumerantNamed(term) : undefined;
      if (enumerant === undefined) checkTerm(this.scope, term, [...this.variables], this.file);
      return enumerant ?? term;
    }
    const [head, ...rest] = term;
    if (isShapeHead(head)) return this.shape(term, (part, kind) => this.enumerantIn(part, kind) ?? this.computed(part));
    if (head === "?" || head === "...") throw new SpecError(`'${head}' cannot stand here`, head);
    const arity = /^\w/.test(head) ? FUNCTIONS.get(head) : rest.length;
    if (arity === undefined)
      throw new SpecError(`unknown function '${head}'${didYouMean(head, FUNCTIONS.keys())}`, head);
    if (arity !== rest.length) throw new SpecError(`${head}() takes ${arity} argument${arity > 1 ? "s" : ""}`, head);
    if (head === "is_a")
      return [head, this.computed(rest[0]), this.scope.grammar.instructions.get(String(rest[1]), this.file).name];
    if (head === "has" && this.enumerantNamed(String(rest[0])) === undefined)
      throw new SpecError("has() takes an enumerant of one of the operands", head);
    return [head, ...rest.map((part) => this.computed(part))];
  }

  /** An enumerant as shapes hold it: by name, or by number if an id holds it. */
  private enumerantIn(term: Term, kind: string): Term | undefined {
    const enumeration = enumerationOf(kind);
    this.kinds.add(enumeration);
    const found = typeof term === "string" ? this.scope.grammar.findEnumerant(enumeration, term) : undefined;
    return found && (enumeration === kind ? enumerantWord(kind, found.name) : found.entry.value);
  }

  private shape([head, ...parts]: readonly [string, ...Term[]], resolve: (part: Term, kind: string) => Term): Term {
    const { grammar } = this.scope;
    const declared = head in PLAIN_HEADS ? undefined : grammar.instructions.get(head, this.file);
    const expected: readonly OperandRow[] = declared
      ? grammar.row(declared).operands
      : [{ kind: "IdRef" }, { kind: head === "pointer" ? "StorageClass" : "IdRef" }].slice(0, PLAIN_HEADS[head]);
    const rest = parts.findIndex((part) => typeof part === "object" && part[0] === "...");
    const least = rest < 0 ? expected.filter(({ quantifier }) => !quantifier).length : 0;
    const most = expected.at(-1)?.quantifier === "*" ? Infinity : expected.length;
    if (parts.length < least || parts.length > most || (rest >= 0 && rest < parts.length - 1))
      throw new SpecError(`${head} takes (${expected.map(operandLabel).join(", ")})`, head);
    const operands = parts.map((part, index) => resolve(part, expected.at(index)?.kind ?? "IdRef"));
    if (head === "OpTypePointer" && rest < 0) return ["pointer", ...operands.toReversed()];
    return [head === "OpTypeArray" ? "array" : (declared?.name ?? head), ...operands];
  }
}

const wrongCount = (word: string, ids: readonly OperandRow[]): SpecError =>
  new SpecError(`${word} has ${ids.length} operands of kind IdRef`, word);
