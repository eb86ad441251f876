// The text of every output of a project. Nothing is written here, so a fault in one output leaves them all as they were.

import { basename, dirname, join } from "node:path";
import { withBundle } from "../../generator/bundle.ts";
import { SpecFaults } from "../../generator/check.ts";
import { dialectsLeftOut, type ExportFormat, type Files, type Omission } from "../../generator/export/format.ts";
import { generate } from "../../generator/generate.ts";
import type { Model } from "../../generator/model/model.ts";
import { distinct } from "../../generator/reference/notation.ts";
import { refusalOfName, Selection, selectionOfFiles } from "../../generator/reference/selection.ts";
import { Faults } from "../../generator/source.ts";
import { exportRequest, ownershipIn, refusalOfDialect } from "../exported.ts";
import { writtenBy, type Ownership } from "../generated-folder.ts";
import { packageRoot } from "../installation.ts";
import { loadModel } from "../model.ts";
import { destinationOf } from "../output.ts";
import { specFilesAt } from "../spec-paths.ts";
import { openWorkspace } from "../workspace.ts";
import type { Output, Project } from "./read.ts";

export interface Rendered {
  readonly output: Output;
  readonly folder: string;
  readonly files: Files;
  readonly isOwn: Ownership;
  readonly leftOut: readonly Omission[];
}

export function renderProject({ specs, outputs }: Project): Rendered[] {
  // Opening the workspace also compiles the bodies, so no export is made of a spec that `check` would refuse.
  const workspace = specs.length > 0 || outputs.some(({ format }) => !format) ? openWorkspace(specs) : undefined;
  const faults = new Faults();
  let model: Model | undefined;
  const rendered = outputs.flatMap((output): Rendered | [] => {
    if (output.format) {
      const selection = selectionFor(output, (model ??= loadModel(specs)), specs, faults);
      return selection ? renderExport(output, output.format, selection, specs) : [];
    }
    if (!workspace) return [];
    const files = withBundle(generate(workspace.checked, packageRoot(), workspace.code), workspace.bundle);
    return { output, folder: output.path, files, isOwn: writtenBy("generate"), leftOut: [] };
  });
  checkOverlaps(rendered, faults);
  if (faults.all.length > 0) throw new SpecFaults(faults.all);
  return rendered;
}

function selectionFor(output: Output, model: Model, specs: readonly string[], faults: Faults): Selection | undefined {
  const { entry, place, format } = output;
  if (entry.extensions === "all") return new Selection(model, []);
  if (entry.extensions === undefined) return selectionOfFiles(model, new Set(specs.flatMap(specFilesAt)));
  for (const [index, name] of entry.extensions.entries()) {
    const refusal = refusalOfName(model, name) ?? (format && refusalOfDialect(model, name, entry.kind, format));
    if (refusal) faults.add(place.at("extensions", index), refusal);
  }
  return faults.all.length === 0 ? new Selection(model, distinct(entry.extensions)) : undefined;
}

function renderExport(output: Output, format: ExportFormat, selection: Selection, specs: readonly string[]): Rendered {
  const { entry, path } = output;
  const request = exportRequest(selection, specs, entry);
  const dialects = dialectsLeftOut(format, selection);
  if (entry.folder !== undefined && format.folder) {
    const { content: files, leftOut } = format.folder(request);
    const isOwn = ownershipIn(path, files, entry.kind, format);
    return { output, folder: path, files, isOwn, leftOut: [...leftOut, ...dialects] };
  }
  if (!format.text) throw new TypeError(`'${entry.kind}' writes no single file`);
  const { content, leftOut } = format.text(request);
  const files = new Map([[basename(path), content]]);
  // As with -o, a file that the user has named is theirs to have replaced.
  return { output, folder: dirname(path), files, isOwn: () => true, leftOut: [...leftOut, ...dialects] };
}

function checkOverlaps(rendered: readonly Rendered[], faults: Faults): void {
  const writers = new Map<string, Output>();
  for (const { output, folder, files } of rendered) {
    for (const name of files.keys()) {
      const destination = destinationOf(join(folder, name));
      const other = writers.get(destination);
      if (other) faults.clash(output.place, `two outputs write '${name}'`, other.place);
      else writers.set(destination, output);
    }
  }
}
