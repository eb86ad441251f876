// A project file, checked: everything that can be judged before the spec is read.

import { basename, resolve } from "node:path";
import type { OutputEntry } from "../../generated/schemas/project.ts";
import { SpecFaults } from "../../generator/check.ts";
import type { ExportFormat } from "../../generator/export/format.ts";
import { EXPORT_FORMATS } from "../../generator/export/formats.ts";
import { ProjectFile } from "../../generator/project-file.ts";
import { Faults, type Place } from "../../generator/source.ts";
import { readText, statIfPresent } from "../io.ts";

export interface Output {
  readonly entry: OutputEntry;
  readonly place: Place;
  /** Of its file or its folder. */
  readonly path: string;
  /** Tables have none. */
  readonly format: ExportFormat | undefined;
}

export interface Project {
  readonly specs: readonly string[];
  readonly outputs: readonly Output[];
}

/** The project's folder is the current one. Its outputs go under `outputFolder`. */
export function readProject(path: string, outputFolder: string): Project {
  const faults = new Faults();
  const { file, document } = new ProjectFile({ path: basename(path), text: readText(path) });
  const { specs = [] } = document;
  if (!document.outputs) faults.add(file.root, "the file needs the key 'outputs'");
  for (const [index, spec] of specs.entries())
    if (!statIfPresent(spec)) faults.add(file.root.at("specs", index), `there is no file or folder '${spec}'`);
  const outputs = (document.outputs ?? []).map((entry, index) => ({
    entry,
    place: file.root.at("outputs", index),
    path: resolve(outputFolder, entry.file ?? entry.folder ?? ""),
    format: EXPORT_FORMATS.get(entry.kind),
  }));
  for (const output of outputs) checkOutput(output, faults);
  if (faults.all.length > 0) throw new SpecFaults(faults.all);
  return { specs, outputs };
}

function checkOutput({ entry, place, format }: Output, faults: Faults): void {
  const { kind, file, folder, ...settings } = entry;
  const ways = [...(format?.text ? ["file"] : []), ...(!format || format.folder ? ["folder"] : [])];
  const known: readonly string[] = [...ways, ...(format ? ["extensions"] : []), ...(format?.settings ?? [])];
  const destination = `an output of kind '${kind}' needs the key '${ways.join("' or '")}'`;

  for (const key of Object.keys(settings))
    if (!known.includes(key)) faults.add(place.at(key), `an output of kind '${kind}' does not take '${key}'`, key);
  if (file !== undefined && folder !== undefined) faults.add(place.at("folder"), "give 'file' or 'folder', not both");
  else if (!ways.some((way) => way in entry)) faults.add(place, destination);

  if (!known.includes("template")) return;
  if (entry.template === undefined)
    faults.add(place.at("kind"), `an output of kind '${kind}' needs the key 'template'`);
  else if (!statIfPresent(entry.template)?.isFile())
    faults.add(place.at("template"), `there is no file '${entry.template}'`);
}
