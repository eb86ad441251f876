// What a place in a program means, and what could be typed there. Each question reads the program with a lookout posted.

import { placeOf } from "../../../common/text.ts";
import type { Location, Position, SourceFile } from "../../base/sources.ts";
import { CLookout } from "../../front/c/index.ts";
import { CxxLookout, type Cxx } from "../../front/cxx/index.ts";
import type { Lookout, Sighting } from "../../front/shared/lookout.ts";
import type { Parser } from "../../front/shared/parse/parser.ts";
import { signatureOf } from "../../front/shared/sema/builtin-calls.ts";
import type { Sema } from "../../front/shared/sema/sema.ts";
import { Flag } from "../../preprocess/atoms.ts";
import type { Macro } from "../../preprocess/macro.ts";
import type { TokenStream } from "../../preprocess/preprocessor.ts";
import { read, type Unit } from "./reading.ts";
import { allowedAttributes, allowedNames, findAttribute, findInSpec } from "./spec-names.ts";
import { commentAbove, offsetOf, surroundings, withBracketsClosed, wordAround } from "./text.ts";

/** For a builtin, `declaration` is the overload that the call at hand resolved to. */
export interface Meaning extends Omit<Sighting, "at"> {
  /** Where the program declares it. */
  readonly position?: Position;
  /** The comment above that. */
  readonly comment?: string;
}

export interface Span extends Position {
  readonly length: number;
}

export interface Word extends Span {
  /** Several, if it is overloaded. */
  readonly meanings: readonly Meaning[];
}

/** The span is that of the word which they replace. */
export interface Completions extends Span {
  /** The program's own first, from the innermost scope outwards. */
  readonly candidates: readonly Meaning[];
}

export interface Call {
  readonly callee: Word;
  /** Which argument is being written, from 0. */
  readonly argument: number;
}

/** Stands where nothing has been typed yet, so that the parser meets a name. */
const PLACEHOLDER = "__clspec_cursor";

const IN_ATTRIBUTE = /(__attribute__\s*\(\s*\(|\[\[)(\w+::|\w+(\([^()]*\))?\s*,|\s)*$/;

export function wordAt(unit: Unit, position: Position): Word | undefined {
  const site = siteOf(unit, position);
  if (!site?.name) return undefined;
  const view = viewFrom(unit, site.span);
  const meanings = view?.find(site).map((one) => view.meaningOf(one, true)) ?? [];
  return meanings.length > 0 ? { ...site.span, meanings } : undefined;
}

export function completionsAt(unit: Unit, position: Position): Completions | undefined {
  const site = siteOf(unit, position);
  if (!site) return undefined;
  // Half a name may happen to be a keyword or a macro.
  const texts = new Map(unit.texts).set(position.file, site.before + PLACEHOLDER + site.after);
  const view = viewFrom({ ...unit, texts }, site.span);
  const byName = new Map<string, Meaning>();
  for (const one of view?.candidates(site) ?? [])
    if (view && one.name !== PLACEHOLDER && !byName.has(one.name)) byName.set(one.name, view.meaningOf(one, false));
  return { ...site.span, candidates: [...byName.values()] };
}

export function callAt(unit: Unit, position: Position): Call | undefined {
  const text = unit.texts.get(position.file) ?? "";
  for (const { offset, commas } of surroundings(text, offsetOf(text, position)).brackets) {
    const from = Math.max(0, offset - MAX_CALLEE);
    const name = /([\w$]+)\s*(<[^;(){}]*>\s*)?\($/.exec(text.slice(from, offset + 1));
    const callee = name && wordAt(unit, { file: position.file, ...placeOf(text, from + name.index) });
    const meanings = callee?.meanings.filter(({ parameters, kind, specName }) =>
      specName === undefined ? parameters : kind === "function",
    );
    if (callee && meanings?.length) return { callee: { ...callee, meanings }, argument: commas };
  }
  return undefined;
}

/** In characters, with any template arguments. */
const MAX_CALLEE = 200;

/** A word, which may be empty, with the text on each side. */
interface Site {
  readonly name: string;
  readonly span: Span;
  readonly before: string;
  readonly after: string;
  readonly isAttribute: boolean;
}

/** Nothing in a comment or a literal. */
function siteOf({ texts }: Unit, { file, ...place }: Position): Site | undefined {
  const text = texts.get(file);
  if (text === undefined) return undefined;
  const { start, end } = wordAround(text, offsetOf(text, place));
  const before = text.slice(0, start);
  const isNumber = /^\d/.test(text.slice(start, end)) || /(?<![\w$])\d+\.$/.test(before.slice(-MAX_CALLEE));
  if (isNumber || !surroundings(text, start).isCode) return undefined;
  const span = { file, ...placeOf(text, start), length: end - start };
  const isAttribute = IN_ATTRIBUTE.test(before.slice(-MAX_CALLEE));
  return { name: text.slice(start, end), span, before, after: text.slice(end), isAttribute };
}

function viewFrom(unit: Unit, span: Span): View | undefined {
  let view: View | undefined;
  const post = (parser: Parser, stream: TokenStream): void => {
    const file = parser.sema.diagnostics.sources.fileNamed(span.file);
    view = new View(parser, stream, file, file ? file.base + offsetOf(file.text, span) : 0);
  };
  const options = { ...unit.options, stopAfter: "check", errorLimit: 0, suppressWarnings: true } as const;
  const text = unit.texts.get(span.file) ?? "";
  const texts = new Map(unit.texts).set(span.file, withBracketsClosed(text, offsetOf(text, span)));
  const { result } = read({ ...unit, texts, options }, post);
  if (view) return view;
  // The preprocessor gave up, as it does at a missing header. Much can be said without that line.
  const { file = "", line = 0 } = result.diagnostics.at(-1)?.range ?? {};
  const lines = unit.texts.get(file)?.split(/(?<=\n|\r(?!\n))/);
  if (!lines || !/^\s*#\s*include/.test(lines[line - 1] ?? "")) return undefined;
  return viewFrom({ ...unit, texts: new Map(unit.texts).set(file, lines.with(line - 1, "\n").join("")) }, span);
}

class View {
  private readonly sema: Sema;
  private readonly lookout: Lookout;
  /** Whether the parser sees the word. It does not see a directive, or the name of a macro. */
  private readonly isToken: boolean;

  constructor(
    parser: Parser,
    private readonly stream: TokenStream,
    private readonly file: SourceFile | undefined,
    private readonly at: Location,
  ) {
    this.sema = parser.sema;
    const position = this.nearestToken();
    this.isToken = stream.tokens[2 * position + 1] === at;
    this.lookout = parser.sema.environment.dialect
      ? new CxxLookout(parser as Cxx, position, at, this.isToken)
      : new CLookout(parser, position, at, this.isToken);
  }

  find({ name, isAttribute }: Site): Sighting[] {
    const { sema, lookout, at } = this;
    const expanded = sema.diagnostics.sources.expandedAt(at) as Macro | undefined;
    const macro =
      expanded ?? (this.isToken ? undefined : this.stream.atoms.definedMacros().find((one) => one.name === name));
    if (macro) return macro.at ? [this.ofMacro(macro)] : findInSpec(sema, name);
    if (isAttribute) return findAttribute(sema, name);
    const own = lookout.find(name);
    // C++ for OpenCL finds the spec's types and constants as if they were declared, though at no place.
    const ofSpec = lookout.isConfined || own.some((one) => one.at || one.specName) ? [] : findInSpec(sema, name);
    const found = ofSpec.length > 0 ? ofSpec : own;
    const use = sema.builtins.uses.find((one) => one.at === at);
    const declaration = use && signatureOf(use.overload).replace(/\w+::/, "");
    return found.map((one) => (one.specName ? { ...one, declaration } : one));
  }

  candidates({ isAttribute }: Site): Sighting[] {
    const { sema, lookout } = this;
    sema.environment.configuration.targetFeatures = lookout.targetFeatures;
    if (isAttribute) return allowedAttributes(sema);
    const own = lookout.candidates();
    if (lookout.isConfined) return own;
    const macros = this.stream.atoms.definedMacros().filter(({ at }) => !this.isAhead(at));
    return [
      ...own.filter(({ specName }) => !specName),
      ...macros.map((one) => this.ofMacro(one)),
      ...allowedNames(sema),
    ];
  }

  meaningOf({ at, ...sighting }: Sighting, withComment: boolean): Meaning {
    if (!at) return sighting;
    const { sources } = this.sema.diagnostics;
    const { site } = sources.trace(at);
    const { file } = sources.locate(site);
    // The comment above a function is not about its parameters.
    const lead = (): string => file.text.slice(file.text.lastIndexOf("\n", site - file.base) + 1, site - file.base);
    const hasComment = withComment && !(sighting.kind === "variable" && lead().includes("("));
    const comment = hasComment ? commentAbove(file.text, site - file.base) : undefined;
    return { ...sighting, position: sources.position(site, true), comment };
  }

  /** Whether it is further on in the same file. */
  private isAhead(location: Location): boolean {
    return this.file !== undefined && location >= this.at && location <= this.file.base + this.file.text.length;
  }

  /** The word's own token, or else the first that follows it. */
  private nearestToken(): number {
    const { tokens } = this.stream;
    const { sources } = this.sema.diagnostics;
    const last = tokens.length / 2 - 1;
    let following = last;
    for (let position = 0; position < last; position++) {
      const location = tokens[2 * position + 1];
      if (location === this.at) return position;
      if (following === last && this.isAhead(location < 0 ? sources.trace(location).site : location))
        following = position;
    }
    return following;
  }

  private ofMacro({ name, at, parameters: atoms, isVariadic, body }: Macro): Sighting {
    const parameters = atoms?.map(({ text }, index) =>
      isVariadic && index === atoms.length - 1 ? `${text.replace("__VA_ARGS__", "")}...` : text,
    );
    let declaration = `#define ${name}${parameters ? `(${parameters.join(", ")})` : ""}`;
    for (let i = 0; i < body.length; i += 2)
      declaration += (i === 0 || body[i] & SPACED ? " " : "") + this.stream.atoms.of(body[i]).text;
    return { name, kind: "macro", declaration, parameters, at };
  }
}

const SPACED = Flag.SpaceBefore | Flag.StartsLine;
