// The generator from end to end: spec files in, the text of the generated files out. Nothing is written here.

import type { CheckedSpec } from "./check.ts";
import { emitHeaders } from "./emit/dialects.ts";
import { emitGrammar, emitOpcodes } from "./emit/grammar.ts";
import type { Layer } from "./emit/layer.ts";
import { emitLowering } from "./emit/lowering.ts";
import { emitTables } from "./emit/tables.ts";
import { renderTemplate } from "./emit/text.ts";
import { readHeaders } from "./files.ts";
import { stemOf } from "./model/file-example.ts";

/** By path, relative to the output folder. */
export type GeneratedFiles = ReadonlyMap<string, string>;

/** `root` is the package's folder, which holds the templates and the dialects' headers. */
export function generate({ model, files, suites, isLayer }: CheckedSpec, root: string): GeneratedFiles {
  const layer: Layer = { model, files, common: isLayer ? "clspec/common" : "../common" };
  const output = new Map([
    ["opcodes.ts", emitOpcodes(layer)],
    ["grammar.ts", emitGrammar(layer)],
    ["lowering.ts", emitLowering(layer)],
    ["headers.ts", emitHeaders(isLayer ? new Map() : readHeaders(root))],
    ["tables.ts", emitTables(layer)],
  ]);
  for (const suite of suites) {
    const stem = [suite.dialect ?? [], stemOf(suite.spec)].flat().join("-");
    let path = `tests/${stem}.yaml`;
    for (let n = 2; output.has(path); n++) path = `tests/${stem}-${n}.yaml`;
    output.set(path, renderTemplate(root, "suite.yaml", suite));
  }
  return output;
}
