// The part of `clspec/spec` that is for editors. A file that is being typed is mostly faulty, so nothing here throws for that.

import { join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { compileFunction } from "node:vm";
import { Spec } from "../core/index.ts";
import { bundleLayer } from "../generator/bundle.ts";
import { checkSpec, SpecFaults, type CheckedSpec } from "../generator/check.ts";
import { SpecIndex } from "../generator/editing/spec-index.ts";
import { emitCode } from "../generator/emit/code.ts";
import { HEADERS_FOLDER, loadShippedSpec, readBuiltInSpec, readHeaders } from "../generator/files.ts";
import { loadSpecFile, type SpecText } from "../generator/load.ts";
import { resolveModel } from "../generator/model/model.ts";
import { Faults, type Fault, type SpecFile } from "../generator/source.ts";
import { bodyFaults } from "../harness/bodies.ts";
import { specWith, type Layer } from "./index.ts";

export { decodeText } from "../common/text.ts";
export type { AtWord, Explanation, SpecIndex, YamlFormat } from "../generator/editing/spec-index.ts";
export type { Suggestion } from "../generator/editing/vocabulary.ts";
export { ProjectFile } from "../generator/project-file.ts";
export { hasSpecName, isProjectFile, isWrittenBy, PROJECT_FILE } from "../generator/spec-names.ts";

export interface SpecReport {
  /** Those of `clspec check`. */
  readonly faults: readonly Fault[];
  readonly warnings: readonly Fault[];
  /** For the `spec` option. A fault in a body leaves it usable, and any other does not. */
  readonly spec?: Spec;
}

/** The bundle is in dist/library. */
const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** Where one of the package's own files is. It may be named as messages name a shipped header. */
export const packagePath = (name: string): string => join(ROOT, name.replace(/^<clspec>/, HEADERS_FOLDER));

let shipped: SpecFile[] | undefined;

const shippedSpec = (): SpecFile[] => (shipped ??= loadShippedSpec(ROOT));

/** Checks files on top of the built-in spec. */
export const reportOnSpec = (texts: readonly SpecText[]): SpecReport =>
  report(
    () => checkSpec(texts, shippedSpec()),
    (checked) => specWith(layerOf(checked)),
  );

/** Checks the whole built-in spec as it is on disk, which takes seconds, unless the file at `path` is as it was built. */
export function reportOnBuiltIn(path: string): SpecReport {
  const name = relative(ROOT, path).replaceAll(sep, "/");
  const texts = readBuiltInSpec(ROOT);
  const faults = new Faults();
  const [now] = texts.flatMap((text) => (text.path === name && loadSpecFile(text, faults)) || []);
  const built = shippedSpec().find((file) => file.path === name);
  if (faults.all.length === 0 && JSON.stringify(now?.document) === JSON.stringify(built?.document))
    return { faults: [], warnings: [] };

  const check = (): CheckedSpec => {
    const checked = checkSpec(texts);
    return { ...checked, suites: checked.suites.filter((suite) => suite.spec === name) };
  };
  const whole = report(check, (checked) => new Spec([layerOf(checked).tables]));
  const located = ({ note, ...fault }: Fault): Fault => ({
    ...fault,
    file: packagePath(fault.file),
    note: note && { ...note, file: packagePath(note.file) },
  });
  return { faults: whole.faults.map(located), warnings: whole.warnings.map(located) };
}

/** Of the built-in spec, and of as much of the files as can be read. */
export function indexSpec(texts: readonly SpecText[] = []): SpecIndex {
  const faults = new Faults();
  const files = texts.flatMap((text) => loadSpecFile(text, faults) ?? []);
  const locate = (file: string): string => (texts.some(({ path }) => path === file) ? file : packagePath(file));
  return new SpecIndex(resolveModel([...shippedSpec(), ...files], faults), locate);
}

function report(check: () => CheckedSpec, load: (checked: CheckedSpec) => Spec): SpecReport {
  try {
    const checked = check();
    const spec = load(checked);
    return {
      faults: bodyFaults(spec, checked.suites),
      warnings: [...checked.model.scope.faults.warnings.values()],
      spec,
    };
  } catch (error) {
    if (!(error instanceof SpecFaults)) throw error;
    return { faults: error.faults, warnings: [] };
  }
}

function layerOf(checked: CheckedSpec): Layer {
  const code = emitCode(checked, checked.isLayer ? undefined : readHeaders(ROOT));
  const module = { exports: {} as Layer };
  compileFunction(bundleLayer(code, BUILD.digest), ["module"])(module);
  return module.exports;
}
