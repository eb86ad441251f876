// The generator from end to end: spec files in, the text of the generated files out. Nothing is written here.

import type { CheckedSpec } from "./check.ts";
import { emitHeaders } from "./emit/dialects.ts";
import { emitGrammar, emitOpcodes } from "./emit/grammar.ts";
import type { Layer } from "./emit/layer.ts";
import { nameLowerings } from "./emit/lowering-names.ts";
import { emitLowering } from "./emit/lowering.ts";
import { emitSuites } from "./emit/suites.ts";
import { emitTables } from "./emit/tables.ts";
import { readHeaders } from "./files.ts";

/** By path, relative to the output folder. */
export type GeneratedFiles = ReadonlyMap<string, string>;

/** `root` is the package's folder, which holds the templates and the dialects' headers. */
export function generate({ model, files, suites, isLayer }: CheckedSpec, root: string): GeneratedFiles {
  const layer: Layer = { model, files, common: isLayer ? "clspec/common" : "../common" };
  const lowerings = nameLowerings(layer);
  return new Map([
    ["opcodes.ts", emitOpcodes(layer)],
    ["grammar.ts", emitGrammar(layer)],
    ["lowering.ts", emitLowering(layer, lowerings)],
    ["headers.ts", emitHeaders(isLayer ? new Map() : readHeaders(root))],
    ["tables.ts", emitTables(layer)],
    ...emitSuites(suites, root),
  ]);
}
