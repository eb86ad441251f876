// Sets of spec files, each checked once for every change of its texts.

import { isDeepStrictEqual } from "node:util";
import type { Spec } from "../../library/index.ts";
import * as library from "../../library/spec.ts";
import type { SpecIndex, SpecReport, SpecText } from "../../library/spec.ts";
import { filesIn, isWithin, readSaved, stat, type Files } from "./files.ts";

export class SpecSet {
  readonly report: SpecReport;
  /** While the files have faults, kernels keep the spec that they last made, and its texts. */
  readonly sound: { readonly spec?: Spec; readonly texts: readonly SpecText[] };
  private knownIndex: SpecIndex | undefined;

  constructor(
    readonly texts: readonly SpecText[],
    previous?: SpecSet,
  ) {
    this.report = texts.length > 0 ? library.reportOnSpec(texts) : { faults: [], warnings: [] };
    const { spec, faults } = this.report;
    this.sound = spec || faults.length === 0 ? { spec, texts } : (previous?.sound ?? { texts });
  }

  get index(): SpecIndex {
    return (this.knownIndex ??= library.indexSpec(this.sound.texts));
  }
}

export const isBuiltIn = (path: string): boolean => isWithin(library.packagePath("spec"), path);

export class Specs {
  private readonly sets = new Map<string, SpecSet>();
  private readonly builtIn = new Map<string, { readonly text?: string; readonly report: SpecReport }>();

  constructor(private readonly files: Files) {}

  /** Each path is a file or a folder. A set that is `stale` is taken as it was last checked, which costs nothing. */
  of(paths: readonly string[], stale = false): SpecSet {
    const key = JSON.stringify(paths);
    const known = this.sets.get(key);
    if (known && stale) return known;
    const texts = [...new Map(paths.flatMap((path) => this.textsAt(path)).map((one) => [one.path, one])).values()];
    const set = known && isDeepStrictEqual(known.texts, texts) ? known : new SpecSet(texts, known);
    this.sets.set(key, set);
    return set;
  }

  /** That takes seconds, so it waits for the file to be saved. */
  reportOnBuiltIn(path: string): SpecReport {
    const text = readSaved(path);
    const known = this.builtIn.get(path);
    const report = known && known.text === text ? known.report : library.reportOnBuiltIn(path);
    this.builtIn.set(path, { text, report });
    return report;
  }

  private textsAt(place: string): SpecText[] {
    const isFolder = stat(place)?.isDirectory();
    const unsaved = [...this.files.open.keys()].filter((path) => isWithin(place, path));
    const paths = isFolder ? [...filesIn(place, true), ...unsaved].filter(library.hasSpecName) : [place];
    return paths.flatMap((path) => {
      const text = isBuiltIn(path) ? undefined : this.files.read(path);
      return text === undefined || (isFolder && !mayBeSpec(path, text)) ? [] : { path, text };
    });
  }
}

/** Generated tests and the project file may lie among the spec files. */
export const mayBeSpec = (path: string, text: string): boolean =>
  !library.isWrittenBy("generate", text) && !library.isProjectFile(path, () => text);
