// How `export` and `generate` call an export format, and what they do with its result.

import { join } from "node:path";
import { plainWriter } from "../core/index.ts";
import type { ExportFormat, ExportRequest, ExportSettings, Files, Omission } from "../generator/export/format.ts";
import { groupBy } from "../generator/model/catalog.ts";
import { distinct } from "../generator/reference/notation.ts";
import type { Model } from "../generator/model/model.ts";
import type { Selection } from "../generator/reference/selection.ts";
import { writtenBy, type Ownership } from "./generated-folder.ts";
import { packageRoot } from "./installation.ts";
import { inputs, printError, readIfPresent, readStart, readText } from "./io.ts";
import { loadSpec } from "./layers.ts";

/** As a flag or a project file gives them. */
type GivenSettings = Omit<ExportSettings, "template"> & { readonly template?: string };

export function exportRequest(selection: Selection, specs: readonly string[], settings: GivenSettings): ExportRequest {
  const { template: path } = settings;
  const template = path === undefined ? undefined : { path, text: readText(path) };
  const read = (file: string): string | undefined => {
    // A file that is missing counts too, so that --watch sees it arrive.
    inputs.add(file);
    return readIfPresent(file);
  };
  return {
    ...settings,
    root: packageRoot(),
    selection,
    read,
    template,
    plainWriter: () => plainWriter(loadSpec(specs, [])),
  };
}

/** Why a format cannot export that, if it is a dialect. */
export function refusalOfDialect(model: Model, name: string, kind: string, format: ExportFormat): string | undefined {
  if (format.takesDialects || !model.dialects.has(name)) return undefined;
  return `'export ${kind}' is for OpenCL C; '${name}' can be exported as docs or json`;
}

export function reportOmissions(subject: string, leftOut: readonly Omission[]): void {
  for (const [reason, same] of groupBy(leftOut, (one) => one.reason)) {
    const names = distinct(same.map(({ name }) => name));
    const extent = same[0].isPart ? "part of " : "";
    printError(`clspec: note: ${subject} leaves out ${extent}${names.join(", ")}: ${reason}\n`);
  }
}

/** A file without a mark is from an earlier export if it has the same title, and lies beside such an index. */
export function ownershipIn(folder: string, files: Files, formatName: string, { index }: ExportFormat): Ownership {
  if (index === undefined) return writtenBy(`export ${formatName}`);
  const hasSameTitle: Ownership = (start, name) => titleOf(start) === titleOf(files.get(name) ?? "");
  const wasExportedTo = hasSameTitle(readStart(join(folder, index)), index);
  return (start, name) => wasExportedTo && hasSameTitle(start, name);
}

const titleOf = (page: string): string => page.split("\n", 1)[0].trim();
