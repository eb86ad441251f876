// Passes over a checkout's build when nothing that it reads or writes has changed since the last one that succeeded.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { filesUnder } from "../generator/host.ts";
import { digestOf, Memo } from "./memo.ts";

const SETTINGS = ["package.json", "package-lock.json", "tsconfig.json", "node_modules/.package-lock.json"];
// prettier-ignore
const SOURCES = [
  "audit", "cli", "common", "core", "devices", "generator", "harness", "integrations", "library", "scripts", "spec",
  "templates",
];
const RESULTS = ["generated", "dist", "docs"];
/** Other tools write these, and editors. */
const UNRELATED = /^dist\/(memo|scripts|library\/types)\/|\/node_modules\/|\/(\.#|#)|\.(tmp|sw.)$|~$/;

export class LastBuild {
  private readonly memo: Memo<true>;
  /** Taken before the work, so that an edit during it is not taken for built. */
  private readonly sources: string;

  constructor(private readonly root: string) {
    this.memo = new Memo(root, "last-build");
    const settings = SETTINGS.filter((path) => existsSync(join(root, path)));
    this.sources = process.version + this.digestOf([...settings, ...this.filesIn(SOURCES)]);
  }

  /** `builder` identifies the code that would do the work. */
  isCurrentFor(builder: string): boolean {
    return this.memo.recall(builder, this.state()) ?? false;
  }

  /** None of the builders has anything left to do. */
  record(...builders: string[]): void {
    const state = this.state();
    for (const builder of builders) this.memo.remember(builder, state, () => true);
    this.memo.save();
  }

  private state(): string {
    return this.sources + this.digestOf(this.filesIn(RESULTS));
  }

  private filesIn(folders: readonly string[]): string[] {
    return folders.flatMap((folder) =>
      filesUnder(join(this.root, folder), (name) => !UNRELATED.test(`${folder}/${name}`)).map(
        (name) => `${folder}/${name}`,
      ),
    );
  }

  private digestOf(paths: readonly string[]): string {
    return digestOf(paths.flatMap((path) => [path, readFileSync(join(this.root, path))]));
  }
}
