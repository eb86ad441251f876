// The entry point `clspec/browser`: the generator for texts. It uses no Node API, and a bundler gives it to a page.

import { plainWriter } from "../core/index.ts";
import { bundleLayer } from "../generator/bundle.ts";
import { checkSpec, modelOver, SpecFaults } from "../generator/check.ts";
import { emitCode } from "../generator/emit/code.ts";
import { loweringExcerpt, tablesExcerpt } from "../generator/emit/excerpts.ts";
import { emitSuites } from "../generator/emit/suites.ts";
import { dialectsLeftOut, type Exported, type Files, type Omission } from "../generator/export/format.ts";
import { EXPORT_FORMATS } from "../generator/export/formats.ts";
import { loadShippedSpec } from "../generator/files.ts";
import type { SpecText } from "../generator/load.ts";
import { selectionOfFiles, type Selection } from "../generator/reference/selection.ts";
import type { Fault, SpecFile } from "../generator/source.ts";
import { bodyFaults } from "../harness/bodies.ts";
import { specWith, type Layer, type Spec } from "./index.ts";

export { SpecFaults };
export type { Exported, Fault, Files, Omission, SpecText };

export interface BuiltSpec {
  /** For the `spec` option of `compile`. */
  readonly spec: Spec;
  /** What `clspec check` mentions and lets pass. */
  readonly warnings: readonly Fault[];
  /** The generated tables that have rows, for reading. */
  tables(): string;
  /** The cases of the lowering switch, for reading. */
  lowering(): string;
  /** The tests that `clspec generate --out` writes, by path. */
  tests(): Files;
  /** What the texts declare, in one of `exportFormats`: one text where the format has that form, and else its files. */
  exportAs(format: string): Exported<string | Files>;
}

/** The formats of `clspec export` that need no file of the user's, each with its summary. */
export const exportFormats: ReadonlyMap<string, string> = new Map(
  [...EXPORT_FORMATS].flatMap(([name, { summary, settings }]) =>
    settings?.includes("template") ? [] : [[name, summary]],
  ),
);

/** The package's files are in the bundle. */
const ROOT = "";

let shipped: SpecFile[] | undefined;

/** Makes the checks of `clspec check`, and throws SpecFaults with every fault. */
export function buildSpec(texts: readonly SpecText[]): BuiltSpec {
  const base = (shipped ??= loadShippedSpec(ROOT));
  const checked = checkSpec(texts, base);
  const code = emitCode(checked);
  const module = { exports: {} as Layer };
  new Function("module", bundleLayer(code, BUILD.digest))(module);
  const spec = specWith(module.exports);
  const faults = bodyFaults(spec, checked.suites);
  if (faults.length > 0) throw new SpecFaults(faults);

  let selection: Selection | undefined;
  function exportAs(name: string): Exported<string | Files> {
    const format = exportFormats.has(name) ? EXPORT_FORMATS.get(name) : undefined;
    const render = format?.text ?? format?.folder;
    if (!format || !render)
      throw new RangeError(`unknown format '${name}'; choose from ${[...exportFormats.keys()].join(", ")}`);
    selection ??= selectionOfFiles(modelOver(base, texts), new Set(texts.map(({ path }) => path)));
    const { content, leftOut } = render({
      root: ROOT,
      selection,
      read: () => undefined,
      plainWriter: () => plainWriter(spec),
    });
    return { content, leftOut: [...leftOut, ...dialectsLeftOut(format, selection)] };
  }
  return {
    spec,
    warnings: [...checked.model.scope.faults.warnings.values()],
    tables: () => tablesExcerpt(code),
    lowering: () => loweringExcerpt(code),
    tests: () => new Map(emitSuites(checked.suites, ROOT)),
    exportAs,
  };
}
