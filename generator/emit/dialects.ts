// Emits the dialects' rows, and the headers that they ship.

import type { DialectRow } from "../../common/dialects.ts";
import { dialectsOf, emptyHeadersOf, rowsIn } from "../model/dialects.ts";
import { ownRows, type Layer } from "./layer.ts";
import { textTable, typescriptFile, verbatim } from "./typescript.ts";

/** Each dialect that the layer declares or adds to, with the layer's own macros and empty headers. */
export function dialectRows(layer: Layer): [string, DialectRow][] {
  const macros = ownRows(layer, layer.model.dialectMacros);
  return [...layer.model.dialects].flatMap(([name, { row, place }]) => {
    const files = [...layer.files].filter((file) => file === place.file || dialectsOf(file).includes(name));
    const emptyHeaders = emptyHeadersOf(name, files);
    return files.length > 0 ? [[name, { ...row, emptyHeaders, macros: Object.fromEntries(rowsIn(name, macros)) }]] : [];
  });
}

/** In a file of their own, so that a change to a header leaves the other tables as they are. */
export function emitHeaders(headers: ReadonlyMap<string, string>): string {
  return typescriptFile("headers.ts", (file) =>
    file.addStatements(`export const headers = ${verbatim(file, textTable(headers))};`),
  );
}
