// Spec files, places in them, and faults found at those places.

import { isNode, isScalar, isSeq, type Document, type Node } from "yaml";
import type { Gate } from "../common/gate.ts";
import type { SpecCode } from "../common/tables.ts";
import type { SpecDocument } from "./documents.ts";
import { pairIn, parseSpec, resolved } from "./yaml.ts";

export interface Position {
  readonly file: string;
  readonly line: number;
  readonly column: number;
}

export class SpecFile {
  /** For a file of the built package: the names that each of its builtin entries declares. */
  builtinNames: readonly (readonly string[])[] | undefined;
  /** For such a file that is an extension: where all of its builtins can be lowered. */
  lowerable: Gate | undefined;
  /** By its keys, so that all the forms of a builtin have one and the same. */
  readonly codes = new Map<string, SpecCode>();
  private tree: Document | undefined;
  private source: string | undefined;

  constructor(
    /** The path as messages show it. */
    readonly path: string,
    readonly document: SpecDocument,
    /** Called only when a position is needed, so that files known to be sound need not be read. */
    private readonly readText: () => string,
    tree?: Document,
  ) {
    this.tree = tree;
  }

  /** Whether it is a file of the built package, and so known to be sound. */
  get isShipped(): boolean {
    return this.builtinNames !== undefined;
  }

  get text(): string {
    return (this.source ??= this.readText());
  }

  get root(): Place {
    return new Place(this, []);
  }

  /** The deepest node on the way to `keys`, and its key if it has one. */
  find(keys: readonly (string | number)[]): { key?: Node; value?: Node } {
    this.tree ??= parseSpec(this.text)[0];
    let found: { key?: Node; value?: Node } = { value: this.tree.contents ?? undefined };
    for (const key of keys) {
      const parent = resolved(this.tree, found.value);
      const pair = pairIn(this.tree, parent, `${key}`);
      const item = isSeq(parent) && parent.items[Number(key)];
      if (pair) found = { key: pair.key as Node, value: isNode(pair.value) ? pair.value : undefined };
      else if (isNode(item)) found = { value: item };
      else break;
    }
    return found;
  }

  positionAt(offset: number): Position {
    return positionIn(this.path, this.text, offset);
  }
}

export function positionIn(file: string, text: string, offset: number): Position {
  let line = 1;
  let start = 0;
  for (let end; (end = text.indexOf("\n", start)) >= 0 && end < offset; start = end + 1) line++;
  return { file, line, column: offset - start + 1 };
}

export class Place {
  constructor(
    readonly file: SpecFile,
    readonly keys: readonly (string | number)[],
  ) {}

  at(...keys: (string | number)[]): Place {
    return new Place(this.file, [...this.keys, ...keys]);
  }

  /** Where `word` stands in this value; failing that, where the value or its key starts. */
  position(word?: string): Position {
    const { key, value } = this.file.find(this.keys);
    const [start, end] = value?.range ?? key?.range ?? [0, 0];
    if (word !== undefined) {
      const from = key?.range?.[0] ?? start;
      const literal = word.replace(/\W/g, "\\$&");
      const offset = this.file.text.slice(from, end).search(/^\w/.test(word) ? `(?<!\\w)${literal}(?!\\w)` : literal);
      if (offset >= 0) return this.file.positionAt(from + offset);
    }
    return this.file.positionAt(isScalar(value) ? start : (key?.range?.[0] ?? start));
  }

  /** The OpenCL C that stands here, placed so that errors in it point at the YAML. */
  code(text: string): SpecCode {
    const key = this.keys.join("/");
    const code = this.file.codes.get(key) ?? this.placed(text);
    this.file.codes.set(key, code);
    return code;
  }

  private placed(text: string): SpecCode {
    const { value } = this.file.find(this.keys);
    const start = value?.range?.[0] ?? 0;
    const isBlock = isScalar(value) && value.type?.startsWith("BLOCK");
    const from = isBlock ? this.file.text.indexOf("\n", start) : start;
    const firstLine = text.split("\n", 1)[0];
    const { line, column } = this.file.positionAt(Math.max(start, this.file.text.indexOf(firstLine, from)));
    return { text, file: this.file.path, line, indent: column - 1 };
  }
}

export interface Fault extends Position {
  readonly message: string;
  readonly note?: Position & { readonly message: string };
}

/** A fault in one value, thrown by code that does not know where the value stands. */
export class SpecError extends Error {
  constructor(
    message: string,
    /** The offending word, for the column. */
    readonly word?: string,
  ) {
    super(message);
  }
}

export class Faults {
  private readonly found = new Map<string, Fault>();
  /** What `check` mentions and lets pass, each once. */
  readonly warnings = new Map<string, Fault>();

  /** Each file that another has clashed with, and the first place where. */
  readonly rivals = new Map<SpecFile, Place>();

  get all(): Fault[] {
    const order = (a: Fault, b: Fault): number =>
      a.file.localeCompare(b.file, "en") || a.line - b.line || a.column - b.column;
    return [...this.found.values()].sort(order);
  }

  /** Keeps one fault per position, since a generic entry would repeat it for each overload. */
  record(fault: Fault): void {
    const key = `${fault.file}:${fault.line}:${fault.column}`;
    if (!this.found.has(key)) this.found.set(key, fault);
  }

  add(place: Place, message: string, word?: string): void {
    this.record({ ...place.position(word), message });
  }

  warn(place: Place, message: string, word?: string): void {
    if (!this.warnings.has(message)) this.warnings.set(message, { ...place.position(word), message });
  }

  clash(place: Place, message: string, other: Place): void {
    if (!this.rivals.has(other.file)) this.rivals.set(other.file, place);
    if (!this.rivals.has(place.file)) this.rivals.set(place.file, other);
    this.record({ ...place.position(), message, note: { ...other.position(), message: "the other one is here" } });
  }

  /** Runs `work`, and turns a SpecError into a fault at `place`. */
  attempt<Result>(place: Place, work: () => Result): Result | undefined {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof SpecError)) throw error;
      this.add(place, error.message, error.word);
      return undefined;
    }
  }
}

export const formatWarning = ({ file, line, column, message }: Fault): string =>
  `${file}:${line}:${column}: warning: ${message}`;

export function formatFault(fault: Fault): string {
  const at = ({ file, line, column }: Position): string => `${file}:${line}:${column}`;
  const note = fault.note ? `\n${at(fault.note)}: note: ${fault.note.message}` : "";
  return `${at(fault)}: error: ${fault.message}${note}`;
}
