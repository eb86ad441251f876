// Spec files to the model that a diff compares.

import { basename } from "node:path";
import { modelOver, SpecFaults } from "../check.ts";
import type { SpecDocument } from "../documents.ts";
import { exportModel } from "../export/model/index.ts";
import { loadSpecFile, type SpecText } from "../load.ts";
import { resolveModel, type Model } from "../model/model.ts";
import { Selection } from "../reference/selection.ts";
import { Faults, SpecFile } from "../source.ts";
import type { Input } from "./inputs.ts";
import type { Side } from "./side.ts";

/** `common` are files that both sides build on. Throws SpecFaults. */
export function resolveSides(
  inputs: readonly Input[],
  shipped: readonly SpecFile[],
  common: readonly SpecText[] = [],
): Side[] {
  const textsOf = (input: Input): SpecText[] => ("texts" in input ? [...common, ...input.texts] : []);
  const files = inputs.map((input) =>
    orThrow((faults) => textsOf(input).flatMap((text) => loadSpecFile(text, faults) ?? [])),
  );
  // Both sides do without what either replaces, or a file that one has deleted would come back from the built-in spec.
  const layers = files.filter((own) => !isWhole(own)).flat();
  const replaced = shipped.filter((builtIn) => layers.some((file) => isCopyOf(file, builtIn)));
  const modelOf = (input: Input, own: readonly SpecFile[]): Model => {
    if (isWhole(own)) return orThrow((faults) => resolveModel(own, faults));
    // A provisional file gives way by itself, as under --spec.
    if (replaced.every(({ document }) => document.provisional)) return modelOver(shipped, textsOf(input));
    return orThrow((faults) => resolveModel(withReplacements(shipped, replaced, own), faults));
  };
  return inputs.map((input, index): Side => {
    if ("model" in input) return input;
    const model = exportModel(new Selection(modelOf(input, files[index]), []));
    return { name: input.name, model, isFirstRelease: false };
  });
}

/** Each copy takes its original's place. The rest no longer count as built in, since those cannot refer to a copy. */
function withReplacements(
  shipped: readonly SpecFile[],
  replaced: readonly SpecFile[],
  own: readonly SpecFile[],
): SpecFile[] {
  const files = shipped.flatMap((builtIn) =>
    replaced.includes(builtIn)
      ? own.filter((file) => isCopyOf(file, builtIn))
      : new SpecFile(builtIn.path, builtIn.document, () => builtIn.text),
  );
  return [...new Set([...files, ...own])];
}

function orThrow<Result>(work: (faults: Faults) => Result): Result {
  const faults = new Faults();
  const result = work(faults);
  if (faults.all.length > 0) throw new SpecFaults(faults.all);
  return result;
}

/** It has the language's versions and the grammar, so it builds on nothing. */
const isWhole = (files: readonly SpecFile[]): boolean =>
  files.some(({ document }) => document.versions) && files.some(({ document }) => document.spirv?.instructions);

/** It describes the same extension, or declares much of the same. A mere clash of a name or two stays a fault. */
function isCopyOf(file: SpecFile, builtIn: SpecFile): boolean {
  const [extension, original] = [file.document.extension, builtIn.document.extension];
  if (extension !== undefined || original !== undefined) return extension === original;
  if (String(file.document.dialect) !== String(builtIn.document.dialect)) return false;
  const [own, theirs] = [entriesOf(file.document), entriesOf(builtIn.document)];
  const shared = own.filter((entry) => theirs.includes(entry)).length;
  const isNamesake = basename(file.path) === basename(builtIn.path);
  return isNamesake ? shared > 0 || own.length + theirs.length === 0 : shared > Math.max(own.length, theirs.length) / 2;
}

/** The signatures, and the keys of each section that is a mapping of names. */
function entriesOf({ builtins = [], spirv, ...sections }: SpecDocument): string[] {
  const named = Object.entries({ ...sections, ...spirv, example: undefined }).flatMap(([section, entries]) =>
    typeof entries === "object" && !Array.isArray(entries)
      ? Object.keys(entries).map((key) => `${section} ${key}`)
      : [],
  );
  return [...named, ...builtins.flatMap(({ signature }) => signature)];
}
