// Emits the dialects' rows, and the headers that they ship.

import type { DialectRow } from "../../common/dialects.ts";
import { HEADERS_FOLDER } from "../files.ts";
import { dialectsOf, emptyHeadersOf, rowsIn } from "../model/dialects.ts";
import { ownRows, type Layer } from "./layer.ts";
import { textTable } from "./table-text.ts";

/** Each dialect that the layer declares or adds to, with the layer's own macros and empty headers. */
export function dialectRows(layer: Layer): [string, DialectRow, string][] {
  const macros = ownRows(layer, layer.model.dialectMacros).map(([name, row]) => [name, row] as const);
  return [...layer.model.dialects].flatMap(([name, { row, place }]) => {
    const files = [...layer.files].filter((file) => file === place.file || dialectsOf(file).includes(name));
    const emptyHeaders = emptyHeadersOf(name, files);
    const whole = { ...row, emptyHeaders, macros: Object.fromEntries(rowsIn(name, macros)) };
    return files.length > 0 ? [[name, whole, place.file.path]] : [];
  });
}

export const emitHeaders = (headers: ReadonlyMap<string, string>): string =>
  textTable([...headers].map(([name, text]) => [name, text, `${HEADERS_FOLDER}/${name}`]));
