// esbuild, run only for the bundles that have a changed source.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync, version, type BuildOptions } from "esbuild";
import { statIfPresent } from "../io.ts";
import { digestOf, type Memo } from "../memo.ts";

export interface Bundle {
  readonly text: string;
  /** Relative to the checkout. */
  readonly sources: readonly string[];
}

/** esbuild reads these too. */
const SETTINGS = ["package.json", "tsconfig.json"];

export class Bundler {
  private readonly digests = new Map<string, string>();

  constructor(
    private readonly root: string,
    private readonly memo?: Memo<Bundle>,
  ) {}

  /** `name` tells it from the others of a build. */
  bundle(name: string, entry: string, options: BuildOptions): Bundle {
    const work = {
      run: (): { value: Bundle; reads?: readonly string[] } => {
        const start = Date.now();
        const value = this.build(entry, options);
        const wasEdited = value.sources.some((path) => (statIfPresent(join(this.root, path))?.mtimeMs ?? 0) > start);
        return { value, reads: wasEdited ? undefined : value.sources };
      },
      stateOf: (sources: readonly string[]): string[] => [
        JSON.stringify([version, entry, options]),
        this.digestOf([...SETTINGS, ...sources]),
      ],
    };
    return this.memo ? this.memo.get(name, work) : work.run().value;
  }

  digestOf(paths: readonly string[]): string {
    for (const path of paths.filter((one) => !this.digests.has(one))) {
      const place = join(this.root, path);
      this.digests.set(path, statIfPresent(place) ? digestOf([readFileSync(place)]) : "missing");
    }
    return digestOf(paths.map((path) => this.digests.get(path) as string));
  }

  private build(entry: string, options: BuildOptions): Bundle {
    const { outputFiles, metafile } = buildSync({
      entryPoints: [entry],
      absWorkingDir: this.root,
      bundle: true,
      ...options,
      metafile: true,
      write: false,
    });
    return { text: outputFiles[0].text, sources: Object.keys(metafile.inputs).sort() };
  }
}
