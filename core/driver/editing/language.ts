// An editor hands over every C and C++ file, and most of them are no kernels.

import { dialectOf } from "../../spec/dialect.ts";
import type { TargetOptions } from "../../spec/options.ts";
import type { Spec } from "../../spec/spec.ts";

/** Host compilers have these too, so they prove nothing. */
const HOST_SUFFIX = /\.(c|cc|cpp|cxx)$/i;

/** As -x would name it. Nothing if neither the options, the suffix nor an included header says that it is a kernel. */
export function languageOf(spec: Spec, source: string, options: TargetOptions): string | undefined {
  const { language, fileName = "" } = options;
  if (language !== undefined || options.standard !== undefined) return dialectOf(spec, options)?.name ?? language;
  if (/\.cl$/i.test(fileName)) return "cl";
  const bySuffix = HOST_SUFFIX.test(fileName) ? undefined : dialectOf(spec, options);
  if (bySuffix) return bySuffix.name;

  // The dialects share the standard library, whose headers are in no folder.
  const included = [...source.matchAll(/^[ \t]*#[ \t]*include[ \t]*[<"]([^>"\n]+\/[^>"\n]+)[>"]/gm)];
  const dialectsWith = (header: string): string[] =>
    spec.dialects
      .keys()
      .filter((name) =>
        spec.dialects.get(name)?.includePaths.some((folder) => spec.headers.get(`${folder}/${header}`)),
      );
  return included.map(([, header]) => dialectsWith(header)).find((names) => names.length === 1)?.[0];
}
