// The text of the generated files. Nothing is written here.

import type { CheckedSpec } from "./check.ts";
import { emitCode } from "./emit/code.ts";
import { writeOutline } from "./emit/outline.ts";
import { emitSuites } from "./emit/suites.ts";
import { typescriptFiles } from "./emit/typescript.ts";
import { readHeaders } from "./files.ts";

/** By path, relative to the output folder. */
export type GeneratedFiles = ReadonlyMap<string, string>;

/** `root` is the package's folder, which holds the templates and the dialects' headers. */
export function generate(
  spec: CheckedSpec,
  root: string,
  code = emitCode(spec, spec.isLayer ? undefined : readHeaders(root)),
): GeneratedFiles {
  return new Map([...typescriptFiles(code, writeOutline), ...emitSuites(spec.suites, root)]);
}
