// A module's assembly, with the place in the source that each instruction comes from.

import { compile, disassemble, type Position } from "../core/index.ts";
import { checkSource, settingsOf, type Options } from "./compile.ts";

export interface ListingLine {
  readonly text: string;
  /** The statement that it is part of: in the source, in a header, or in a body of a spec file. */
  readonly at?: Position;
}

/** These belong to a function or a block as a whole, and to none of its statements. */
const FRAMING = /^\s*(%\S+ = )?Op(Function|FunctionParameter|FunctionEnd|Label|Variable|Phi|Branch|LoopMerge|Return)\b/;

const STRING = /^\s*(%\S+) = OpString "(.*)"$/s;
const LINE = /^\s*OpLine (%\S+) (\d+) (\d+)$/;

const isFunctionStart = (line: string): boolean => /^\s*%\S+ = OpFunction /.test(line);

/**
 * The lines of `disassemble` for what `compile` gives, or nothing if that is no module. The places come from a second
 * compile with -g, whose functions differ only by their OpLine instructions.
 */
export function listing(source: string, options: Options = {}): ListingLine[] | undefined {
  checkSource(source);
  const { spec, given, forDevices: settings = given } = settingsOf(options);
  const linesOf = (debug?: boolean): string[] | undefined => {
    const { module } = compile(spec, source, { ...settings, debug });
    return module && disassemble(module, spec.grammar).trimEnd().split("\n");
  };
  const lines = linesOf(settings.debug);
  if (!lines) return undefined;
  const places = placesIn(settings.debug ? lines : (linesOf(true) ?? []));

  let next = 0;
  const start = lines.findIndex(isFunctionStart);
  return lines.map((text, index) => {
    const at = start < 0 || index < start || LINE.test(text) ? undefined : places[next++];
    return at ? { text, at } : { text };
  });
}

/** For each line from the first function on, other than OpLine itself. */
function placesIn(lines: readonly string[]): (Position | undefined)[] {
  const start = lines.findIndex(isFunctionStart);
  const files = new Map<string, string>();
  for (const line of lines.slice(0, start)) {
    const [, id, name] = STRING.exec(line) ?? [];
    if (id) files.set(id, name.replace(/\\(.)/g, "$1"));
  }
  let place: Position | undefined;
  return lines.slice(start).flatMap((text) => {
    const [, file, line, column] = LINE.exec(text) ?? [];
    if (file) place = { file: files.get(file) ?? "", line: Number(line), column: Number(column) };
    else if (text.trim() === "OpFunctionEnd") place = undefined;
    return file ? [] : [FRAMING.test(text) ? undefined : place];
  });
}
