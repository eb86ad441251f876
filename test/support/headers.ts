import { spec } from "./compiler.ts";

/** Includes each header of a dialect that programs name. */
export function everyHeader(language) {
  const folders = spec.dialects.get(language).includePaths.map((folder) => `${folder}/`);
  const names = spec.headers
    .keys()
    .flatMap((key) => folders.flatMap((one) => (key.startsWith(one) ? key.slice(one.length) : [])));
  return names.flatMap((name) => (/detail|clspec/.test(name) ? [] : `#include <${name}>\n`)).join("");
}
