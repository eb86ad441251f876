// clspec export

import { didYouMean } from "../../common/nearest.ts";
import type { ExportRequest, ExportSettings } from "../../generator/export/format.ts";
import { EXPORT_FORMATS } from "../../generator/export/formats.ts";
import { listed } from "../../generator/reference/notation.ts";
import { refusalOfName, Selection } from "../../generator/reference/selection.ts";
import { parseCommandLine, usage } from "../command-line.ts";
import { exportRequest, ownershipIn, refusalOfDialect, reportOmissions } from "../exported.ts";
import { writeFolder } from "../generated-folder.ts";
import { Exit, Failure } from "../io.ts";
import { loadModel } from "../model.ts";
import { writeOutput } from "../output.ts";

const OPTIONS = {
  output: { type: "string", short: "o" },
  "out-dir": { type: "string" },
  standalone: { type: "boolean" },
  template: { type: "string" },
  partials: { type: "string", multiple: true },
} as const;

export function exportCommand(words: readonly string[]): Exit {
  const { positionals, values } = parseCommandLine(words, OPTIONS);
  const [kind = "", ...names] = positionals;
  const { output, "out-dir": folder, spec, ...settings } = values;
  const format = EXPORT_FORMATS.get(kind);
  const kinds = [...EXPORT_FORMATS.keys()];
  if (!format) throw usage(`export takes ${listed(kinds, "or")}${didYouMean(kind, kinds)}`);
  const stray = Object.keys(settings).find((name) => !format.settings?.includes(name as keyof ExportSettings));
  if (stray) throw usage(`'export ${kind}' does not take --${stray}`);
  if (format.settings?.includes("template") && settings.template === undefined)
    throw usage("name the template with --template FILE");
  if (folder !== undefined && output !== undefined) throw usage("--out-dir stands in place of -o");

  const request = (): ExportRequest => {
    const selection = select(spec, names);
    const refusal = names.map((name) => refusalOfDialect(selection.model, name, kind, format)).find(Boolean);
    if (refusal) throw usage(refusal);
    return exportRequest(selection, spec ?? [], settings);
  };
  if (folder === undefined) {
    if (!format.text) throw usage(`'export ${kind}' writes a folder; name it with --out-dir DIR`);
    const { content, leftOut } = format.text(request());
    writeOutput(output ?? "-", content);
    reportOmissions("the export", leftOut);
  } else {
    if (!format.folder) throw usage(`'export ${kind}' writes one file; name it with -o, not --out-dir`);
    const { content, leftOut } = format.folder(request());
    writeFolder(folder, content, ownershipIn(folder, content, kind, format));
    reportOmissions("the export", leftOut);
  }
  return Exit.Done;
}

function select(specs: readonly string[] | undefined, names: readonly string[]): Selection {
  const model = loadModel(specs);
  const refusal = names.map((name) => refusalOfName(model, name)).find(Boolean);
  if (refusal) throw new Failure(refusal);
  return new Selection(model, [...new Set(names)]);
}
