// One run of the compiler for an editor, with what it noticed on the way.

import type { Gate } from "../../../common/gate.ts";
import type { Location, Sources } from "../../base/sources.ts";
import { Tok } from "../../base/tokens.ts";
import type { Parser } from "../../front/shared/parse/parser.ts";
import type { TokenStream } from "../../preprocess/preprocessor.ts";
import type { Spec } from "../../spec/spec.ts";
import { compileInStages, type CompileResult, type Stages } from "../compile.ts";
import type { Observer } from "../observer.ts";
import type { CompileOptions } from "../options.ts";

export interface Unit {
  readonly spec: Spec;
  readonly options: CompileOptions & { readonly fileName: string };
  /** The main file's text, and that of each header that has been read. These win over `options.readFile`. */
  readonly texts: ReadonlyMap<string, string>;
}

/** The inside of a function's braces, as offsets into its file. */
export interface Body {
  readonly file: string;
  readonly start: number;
  readonly end: number;
}

export interface Reading extends Stages {
  readonly result: CompileResult;
  readonly texts: ReadonlyMap<string, string>;
  /** Only OpenCL C reports them. */
  readonly bodies: readonly Body[];
  /** The missing part of each gate that was closed. */
  readonly refusals: readonly Gate[];
}

const ignore = (): void => {};

export function read({ spec, options, texts: given }: Unit, start?: Observer["startReading"]): Reading {
  const texts = new Map([[options.fileName, given.get(options.fileName) ?? ""]]);
  const bodies: Body[] = [];
  const refusals: Gate[] = [];
  let reader: { parser: Parser; stream: TokenStream } | undefined;
  const observer: Observer = {
    startReading(parser, stream) {
      reader = { parser, stream };
      start?.(parser, stream);
    },
    endDeclaration() {
      const body = reader && bodyBefore(reader.parser, reader.stream);
      if (body) bodies.push(body);
    },
    refused: (missing) => refusals.push(missing),
    passed: ignore,
    choseRule: ignore,
    moduleNeeds: ignore,
    lowerFunction: ignore,
    lowerValue: ignore,
  };
  const readFile = (path: string): string | undefined => {
    const text = given.get(path) ?? options.readFile?.(path);
    if (text !== undefined) texts.set(path, text);
    return text && withoutMark(text);
  };
  const source = withoutMark(texts.get(options.fileName) ?? "");
  const stages = compileInStages(spec, source, { ...options, readFile, observer, physicalPositions: true });
  // A trigraph moves what follows it.
  const keepsOffsets = ({ file }: Body): boolean =>
    stages.sources.fileNamed(file)?.text.length === texts.get(file)?.length;
  return { ...stages, texts, bodies: bodies.filter(keepsOffsets), refusals };
}

/** The compiler would drop a byte-order mark, and with it a column that the editor counts. */
const withoutMark = (text: string): string => (text.startsWith("\ufeff") ? ` ${text.slice(1)}` : text);

/** At program scope, only a function's definition ends in a brace. */
function bodyBefore(parser: Parser, { tokens }: TokenStream): Body | undefined {
  if (parser.peek(-1).kind !== Tok.RightBrace) return undefined;
  const locationOf = (ahead: number): Location => tokens[2 * (parser.position + ahead) + 1];
  for (let ahead = -1, depth = 0; parser.position + ahead >= 0; ahead--) {
    const { kind } = parser.peek(ahead);
    if (kind === Tok.RightBrace) depth++;
    else if (kind === Tok.LeftBrace && --depth === 0)
      return bodyBetween(parser.sema.diagnostics.sources, locationOf(ahead), locationOf(-1));
  }
  return undefined;
}

/** Nothing if a macro or another file gives one of the braces. */
function bodyBetween(sources: Sources, open: Location, close: Location): Body | undefined {
  if (open <= 0 || close <= open) return undefined;
  const { file } = sources.locate(open);
  const isPlain = file.text[open - file.base] === "{" && file.text[close - file.base] === "}";
  return isPlain ? { file: file.name, start: open + 1 - file.base, end: close - file.base } : undefined;
}
