// `clspec generate` for a project file.

import { readdirSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { SpecFaults } from "../../generator/check.ts";
import type { Position } from "../../generator/source.ts";
import { plural } from "../command-line.ts";
import { rulesText } from "../depfile.ts";
import { reportOmissions } from "../exported.ts";
import {
  changedNames,
  refuseToReplaceOthers,
  staleGenerated,
  writeFolder,
  writeGenerated,
} from "../generated-folder.ts";
import { Exit, inputs, print, printError, readStart, statIfPresent } from "../io.ts";
import { makeFolder, writeOutput } from "../output.ts";
import { readProject } from "./read.ts";
import { renderProject, type Rendered } from "./render.ts";

/** Its paths are absolute. */
export interface ProjectRun {
  readonly project: string;
  readonly outputFolder: string;
  readonly onlyCheck: boolean;
  readonly depfile?: string;
  readonly stamp?: string;
  /** Told of the spec folders and of every file that was read or looked for, even by a run that fails. */
  readonly onSources?: (paths: readonly string[]) => void;
}

export function generateProject(run: ProjectRun): Exit {
  const { rendered, sources } = renderInItsFolder(run);
  if (run.onlyCheck) {
    const stale = rendered.flatMap((one) => staleIn(one).map((name) => shown(join(one.folder, name))));
    for (const path of stale) printError(`${path}: error: out of date; run 'clspec generate'\n`);
    return stale.length > 0 ? Exit.Failed : Exit.Done;
  }

  for (const { folder, files, isOwn } of rendered) refuseToReplaceOthers(folder, changedNames(folder, files), isOwn);
  for (const { output, folder, files, isOwn, leftOut } of rendered) {
    const written = output.format ? writeFolder(folder, files, isOwn) : writeGenerated(folder, files);
    const change = written.length > 0 ? "written" : "unchanged";
    const isFolder = output.entry.folder !== undefined;
    print(`${shown(output.path)}: ${isFolder ? `${plural(written.length, "file")} changed` : change}\n`);
    reportOmissions(shown(output.path), leftOut);
  }
  reportLeftOvers(rendered);
  writeBuildFiles(run, rendered.flatMap(pathsOf), sources);
  return Exit.Done;
}

const shown = (path: string): string => relative(".", path) || ".";

const pathsOf = ({ folder, files }: Rendered): string[] => [...files.keys()].map((name) => join(folder, name));

const staleIn = ({ output, folder, files }: Rendered): string[] =>
  output.format ? changedNames(folder, files) : staleGenerated(folder, files);

/** Outputs quote the paths of spec files, and must not depend on where the command was run. */
function renderInItsFolder({ project, outputFolder, onSources }: ProjectRun): {
  rendered: Rendered[];
  sources: string[];
} {
  const start = process.cwd();
  const fromStart = <At extends Position>(at: At): At => ({ ...at, file: relative(start, resolve(at.file)) });
  let specs: readonly string[] = [];
  const sources = (): string[] => [...new Set([...inputs, ...specs].map((path) => resolve(path)))];
  inputs.clear();
  process.chdir(dirname(project));
  try {
    const checked = readProject(project, outputFolder);
    specs = checked.specs;
    return { rendered: renderProject(checked), sources: sources() };
  } catch (error) {
    if (!(error instanceof SpecFaults)) throw error;
    throw new SpecFaults(
      error.faults.map(({ note, ...fault }) => ({ ...fromStart(fault), note: note && fromStart(note) })),
    );
  } finally {
    const paths = sources();
    onSources?.(paths);
    inputs.clear();
    for (const path of paths) inputs.add(path);
    process.chdir(start);
  }
}

/** Such a file may be a copy that someone has edited, so it is named and not removed. */
function reportLeftOvers(rendered: readonly Rendered[]): void {
  const current = new Set(rendered.flatMap(pathsOf));
  for (const { output, folder, isOwn } of rendered) {
    if (!output.format || output.entry.folder === undefined || !statIfPresent(folder)) continue;
    for (const name of readdirSync(folder, { encoding: "utf8" }).sort()) {
      const path = join(folder, name);
      const start = current.has(path) ? "" : readStart(path);
      if (start !== "" && isOwn(start, name))
        printError(`${shown(path)}: warning: the spec no longer gives this file\n`);
    }
  }
}

/** The stamp comes last, so that a build takes an interrupted run for stale. */
function writeBuildFiles({ depfile, stamp }: ProjectRun, outputs: readonly string[], sources: readonly string[]): void {
  if (depfile !== undefined) {
    const present = sources.filter((path) => statIfPresent(path));
    // A folder's time changes when a file is added to it. One that holds outputs would change at every run.
    const folders = present
      .flatMap(foldersAt)
      .filter((folder) => ![depfile, ...outputs].some((one) => dirname(one) === folder));
    const files = present.filter((path) => statIfPresent(path)?.isFile());
    makeFolder(dirname(depfile));
    writeOutput(depfile, rulesText(stamp === undefined ? outputs : [stamp], [...files, ...folders]));
  }
  if (stamp !== undefined) {
    makeFolder(dirname(stamp));
    writeOutput(stamp, "");
  }
}

function foldersAt(path: string): string[] {
  if (!statIfPresent(path)?.isDirectory()) return [];
  const inner = readdirSync(path, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  return [path, ...inner.flatMap(({ name }) => foldersAt(join(path, name)))];
}
