// clspec export

import { join } from "node:path";
import { didYouMean } from "../../common/nearest.ts";
import type { Model } from "../../generator/model/model.ts";
import { exportHeader } from "../../generator/reference/c-header.ts";
import { exportJson } from "../../generator/reference/json.ts";
import { exportPages, INDEX_PAGE } from "../../generator/reference/pages.ts";
import { extensionOf, Selection } from "../../generator/reference/selection.ts";
import { parseCommandLine, usage } from "../command-line.ts";
import { writeFolder } from "../generated-folder.ts";
import { packageRoot } from "../installation.ts";
import { Exit, Failure, readStart } from "../io.ts";
import { loadModel } from "../model.ts";
import { writeOutput } from "../output.ts";

const OPTIONS = { output: { type: "string", short: "o" }, "out-dir": { type: "string" } } as const;

const EXPORTERS = new Map<string, (selection: Selection) => string>([
  ["header", (selection) => exportHeader(packageRoot(), selection)],
  ["docs", (selection) => joined(exportPages(packageRoot(), selection))],
  ["json", exportJson],
]);

export function exportCommand(words: readonly string[]): Exit {
  const { positionals, values } = parseCommandLine(words, OPTIONS);
  const [kind = "", ...names] = positionals;
  const { output, "out-dir": folder } = values;
  const exporter = EXPORTERS.get(kind);
  if (!exporter) throw usage(`export takes header, docs or json${didYouMean(kind, EXPORTERS.keys())}`);
  if (folder !== undefined && (kind !== "docs" || output !== undefined))
    throw usage("--out-dir is for 'export docs', in place of -o");

  const selection = select(loadModel(values.spec), names);
  const dialect = names.find((name) => selection.dialects.includes(name));
  if (kind === "header" && dialect) throw usage(`a header is OpenCL C; '${dialect}' can be exported as docs or json`);
  if (folder === undefined) writeOutput(output ?? "-", exporter(selection));
  else writePages(folder, exportPages(packageRoot(), selection));
  return Exit.Done;
}

/** A page carries no mark. It is from an earlier export if it has the same title, and lies beside such an index. */
function writePages(folder: string, pages: ReadonlyMap<string, string>): void {
  const hasSameTitle = (start: string, name: string): boolean => titleOf(start) === titleOf(pages.get(name) ?? "");
  const wasExportedTo = hasSameTitle(readStart(join(folder, INDEX_PAGE)), INDEX_PAGE);
  writeFolder(folder, pages, (start, name) => wasExportedTo && hasSameTitle(start, name));
}

const titleOf = (page: string): string => page.split("\n", 1)[0].trim();

function select(model: Model, names: readonly string[]): Selection {
  const known = [...model.scope.files.flatMap((file) => extensionOf(model, file) ?? []), ...model.dialects.keys()];
  const stray = names.find((name) => !known.includes(name));
  if (stray !== undefined)
    throw new Failure(`unknown OpenCL extension or dialect '${stray}'${didYouMean(stray, known)}`);
  return new Selection(model, [...new Set(names)]);
}

/** One document has no use for the index, whose links lead to files. */
const joined = (pages: ReadonlyMap<string, string>): string =>
  [...pages].flatMap(([name, text]) => (name === INDEX_PAGE ? [] : text)).join("\n");
