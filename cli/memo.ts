// Results of the last build of a checkout, each good for as long as what it read stays the same.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { filesUnder } from "../generator/host.ts";
import { makeFolder, writeOutput } from "./output.ts";

export interface Work<Value> {
  /** Without `reads`, the value is not kept. */
  run(): { readonly value: Value; readonly reads?: readonly string[] };
  /** All that decides the value, given the names of what it read. */
  stateOf(reads: readonly string[]): Iterable<string | Uint8Array>;
}

interface Entry<Value> {
  readonly value: Value;
  readonly reads: readonly string[];
  readonly state: string;
}

export function digestOf(parts: Iterable<string | Uint8Array>): string {
  const hash = createHash("sha256");
  for (const part of parts) hash.update(part).update("\0");
  return hash.digest("hex").slice(0, 16);
}

/** Of the sources that check and generate a spec, as they are on the disk. */
export function generatorDigest(root: string): string {
  const paths = ["cli", "common", "generator", "spec/schema"].flatMap((folder) =>
    filesUnder(join(root, folder), (name) => /\.(ts|json)$/.test(name)).map((name) => join(folder, name)),
  );
  return digestOf(["package.json", ...paths].map((path) => readFileSync(join(root, path))));
}

export class Memo<Value> {
  private readonly path: string;
  private readonly earlier: ReadonlyMap<string, Entry<Value>>;
  private readonly current = new Map<string, Entry<Value>>();

  constructor(root: string, name: string) {
    this.path = join(root, "dist/memo", `${name}.json`);
    try {
      this.earlier = new Map(JSON.parse(readFileSync(this.path, "utf8")) as [string, Entry<Value>][]);
    } catch {
      // It is missing or damaged, so everything is done again.
      this.earlier = new Map();
    }
  }

  get(name: string, work: Work<Value>): Value {
    const entry = this.earlier.get(name);
    if (entry && entry.state === digestOf(work.stateOf(entry.reads))) {
      this.current.set(name, entry);
      return entry.value;
    }
    const { value, reads } = work.run();
    if (reads) this.current.set(name, { value, reads, state: digestOf(work.stateOf(reads)) });
    return value;
  }

  /** With `remember`, for work that is not done in one call. */
  recall(name: string, state: string): Value | undefined {
    const entry = this.earlier.get(name);
    return entry?.state === state ? entry.value : undefined;
  }

  remember(name: string, state: string, valueOf: () => Value): void {
    const entry = this.earlier.get(name);
    this.current.set(name, entry?.state === state ? entry : { value: valueOf(), reads: [], state });
  }

  /** Keeps what has been asked for, and drops the rest. */
  save(): void {
    if ([...this.current].every(([name, entry]) => entry === this.earlier.get(name))) return;
    try {
      makeFolder(dirname(this.path));
      writeOutput(this.path, JSON.stringify([...this.current]));
    } catch {
      // The checkout may be read-only, as for `generate --out`. The work is then done again next time.
    }
  }
}
