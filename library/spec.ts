// The entry point `clspec/spec`: the generator, for spec files on top of the built-in ones. It needs Node.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { compileFunction } from "node:vm";
import { decodeText } from "../common/text.ts";
import type { SpecDiff } from "../generated/schemas/diff.ts";
import type { ExportedModel } from "../generated/schemas/model.ts";
import { bundleLayer, withBundle } from "../generator/bundle.ts";
import { checkSpec, modelOver, SpecFaults } from "../generator/check.ts";
import { diffSides } from "../generator/diff/diff.ts";
import { exportedSide } from "../generator/diff/exported.ts";
import { readInput, type Input } from "../generator/diff/inputs.ts";
import { renderDiff as render, type DiffFormat } from "../generator/diff/render.ts";
import { resolveSides } from "../generator/diff/resolve.ts";
import { UnreadableSpec } from "../generator/diff/side.ts";
import { emitCode, type EmittedCode } from "../generator/emit/code.ts";
import { exportJson } from "../generator/export/model/index.ts";
import { loadShippedSpec } from "../generator/files.ts";
import { generate as emit } from "../generator/generate.ts";
import type { SpecText } from "../generator/load.ts";
import { refusalOfName, Selection } from "../generator/reference/selection.ts";
import { bodyFaults } from "../harness/bodies.ts";
import { specWith, type Layer, type Spec } from "./index.ts";

export { SpecFaults, UnreadableSpec };
export * from "./spec-editing.ts";
export type { DiffFormat, SpecText };
export type * from "../generated/schemas/diff.ts";
export type { Fault } from "../generator/source.ts";
export type * from "../generated/schemas/model.ts";

/** The path of a YAML file, or its text with a name for messages. */
export type SpecSource = string | SpecText;

/** The built-in spec with the files on top, for the `spec` option of `compile`. Throws SpecFaults with every fault. */
export const loadSpec = (sources: readonly SpecSource[]): Spec => build(sources).spec;

/** What `clspec generate --out` writes, by path. Throws SpecFaults with every fault. */
export function generate(sources: readonly SpecSource[]): Map<string, string> {
  const { code, bundle } = build(sources);
  return withBundle(emit(code.spec, ROOT, code), bundle);
}

/**
 * What `clspec export json` writes: the built-in spec with the files on top, or only the extensions and dialects named.
 * Throws SpecFaults with every fault, and a RangeError for an unknown name.
 */
export function loadModel(sources: readonly SpecSource[] = [], names: readonly string[] = []): ExportedModel {
  const model = modelOver(loadShippedSpec(ROOT, requireSameBuild), textsOf(sources));
  const refusal = names.map((name) => refusalOfName(model, name)).find(Boolean);
  if (refusal) throw new RangeError(refusal);
  return JSON.parse(exportJson(new Selection(model, [...new Set(names)]))) as ExportedModel;
}

/** A name as `clspec diff` takes it, some spec files, or a model. */
export type DiffSource = string | readonly SpecSource[] | ExportedModel;

/** What `clspec diff --format json` writes. Throws SpecFaults with every fault, or else UnreadableSpec. */
export function diffSpecs(old: DiffSource, now: DiffSource): SpecDiff {
  const inputOf = (source: DiffSource, other: DiffSource, name: string): Input => {
    if (typeof source === "string") return readInput(source, typeof other === "string" ? other : undefined, readText);
    return Array.isArray(source) ? { name, texts: textsOf(source) } : exportedSide(name, source);
  };
  const inputs = [inputOf(old, now, "old"), inputOf(now, old, "new")];
  const [before, after] = resolveSides(inputs, loadShippedSpec(ROOT, requireSameBuild));
  return diffSides(before, after);
}

/** What `clspec diff --format FORMAT` writes. */
export const renderDiff = (diff: SpecDiff, format: DiffFormat = "text"): string => render(ROOT, diff, format);

/** The bundle is in dist/library. */
const ROOT = fileURLToPath(new URL("../..", import.meta.url));

function requireSameBuild(digest: string): void {
  if (digest !== BUILD.digest) throw new Error("dist/spec.json does not belong to the rest of this build of clspec");
}

const readText = (path: string): string => decodeText(readFileSync(path));

const textsOf = (sources: readonly SpecSource[]): SpecText[] =>
  sources.map((one) => (typeof one === "string" ? { path: one, text: readText(one) } : one));

function build(sources: readonly SpecSource[]): { spec: Spec; code: EmittedCode; bundle: string } {
  const checked = checkSpec(textsOf(sources), loadShippedSpec(ROOT, requireSameBuild));
  const code = emitCode(checked);
  const bundle = bundleLayer(code, BUILD.digest);
  const module = { exports: {} as Layer };
  compileFunction(bundle, ["module"])(module);

  const spec = specWith(module.exports);
  const faults = bodyFaults(spec, checked.suites);
  if (faults.length > 0) throw new SpecFaults(faults);
  return { spec, code, bundle };
}
