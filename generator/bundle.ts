// Generated TypeScript to one module that the compiler can load.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { LAYER_FILE, LAYER_FORMAT } from "../common/layer.ts";
import type { CheckedSpec } from "./check.ts";
import { linesOf } from "./emit/spec-code.ts";
import type { GeneratedFiles } from "./generate.ts";

const BANNER = "// Written by `clspec generate`. Do not edit.";

const DECLARATIONS = `${BANNER}
declare const layer: import("clspec", { with: { "resolution-mode": "import" } }).Layer;
export = layer;
`;

/** What `clspec generate --out` writes. The bundle is last, so that a build tool takes an interrupted run for stale. */
export const withBundle = (output: GeneratedFiles, bundle: string): Map<string, string> =>
  new Map([...output, ["tables.d.cts", DECLARATIONS], [LAYER_FILE, bundle]]);

/** `output` is generated from `spec`, and `digest` names the build of clspec that makes the module. */
export function bundleLayer(spec: CheckedSpec, output: GeneratedFiles, digest: string): string {
  const folder = mkdtempSync(join(tmpdir(), "clspec-"));
  try {
    for (const [name, text] of output) if (name.endsWith(".ts")) writeFileSync(join(folder, name), text);
    const contents = `import { tables as generated } from "./tables.ts";
      export const tables = { ...generated, lines: ${JSON.stringify(linesOf(spec))} };
      export const format = ${LAYER_FORMAT}, digest = "${digest}", isWhole = ${!spec.isLayer};`;
    const banner = { js: BANNER };
    const options = { bundle: true, format: "cjs", write: false, absWorkingDir: folder, banner } as const;
    return buildSync({ stdin: { contents, resolveDir: folder }, ...options }).outputFiles[0].text;
  } finally {
    rmSync(folder, { recursive: true });
  }
}
