// Generated TypeScript to one module that the compiler can load.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buildSync } from "esbuild";
import type { GeneratedFiles } from "./generate.ts";

/** `digest` names the build of clspec that the module will work with. */
export function bundleLayer(output: GeneratedFiles, digest: string, isWhole: boolean): string {
  const folder = mkdtempSync(join(tmpdir(), "clspec-"));
  try {
    for (const [name, text] of output) if (name.endsWith(".ts")) writeFileSync(join(folder, name), text);
    const contents = `export { tables } from "./tables.ts"; export const digest = "${digest}", isWhole = ${isWhole};`;
    const banner = { js: "// Written by `clspec generate`. Do not edit." };
    const options = { bundle: true, format: "cjs", write: false, absWorkingDir: folder, banner } as const;
    return buildSync({ stdin: { contents, resolveDir: folder }, ...options }).outputFiles[0].text;
  } finally {
    rmSync(folder, { recursive: true });
  }
}
