// The open documents, and when each is checked.
//
// A keystroke gets a quick check of its own document. Once the typing pauses, every open document gets a whole one,
// which costs little where nothing that it read has changed.

import type { Connection, Diagnostic } from "vscode-languageserver";
import type { TextDocument } from "vscode-languageserver-textdocument";
import { hasSpecName } from "../../library/spec.ts";
import { Files, pathOf } from "./files.ts";
import { KernelView } from "./kernel-view.ts";
import { Programs } from "./programs.ts";
import { SOURCE, START } from "./protocol.ts";
import { Configurations } from "./settings.ts";
import { isBuiltIn } from "./specs.ts";
import type { View } from "./view.ts";
import { YamlView } from "./yaml-view.ts";

/** In milliseconds: long enough to take in the edits that have already been sent. */
const BURST = 1;
const PAUSE = 300;

export class Workspace {
  readonly files = new Files();
  readonly configurations: Configurations;
  private readonly programs: Programs;
  private readonly views = new Map<string, View>();
  /** What was last sent for each path. */
  private readonly published = new Map<string, string>();
  private readonly typedIn = new Set<string>();
  private burst: NodeJS.Timeout | undefined;
  private pause: NodeJS.Timeout | undefined;

  constructor(private readonly connection: Connection) {
    this.configurations = new Configurations(this.files, (message) => connection.console.info(message));
    this.programs = new Programs(this.files, this.configurations);
  }

  viewOf(uri: string): View | undefined {
    return this.views.get(pathOf(uri));
  }

  opened(document: TextDocument): void {
    const { files } = this;
    const path = pathOf(document.uri);
    files.open.set(path, document);
    if (hasSpecName(path) || document.languageId === "yaml")
      this.views.set(path, new YamlView(path, files, this.configurations));
    // A shipped header is opened to be read, and means nothing alone.
    else if (!isBuiltIn(path)) this.views.set(path, new KernelView(path, files, this.programs));
  }

  edited(document: TextDocument): void {
    const path = pathOf(document.uri);
    this.files.open.set(path, document);
    this.typedIn.add(path);
    clearTimeout(this.burst);
    this.burst = setTimeout(() => {
      for (const one of this.typedIn) this.publish(one, (view) => view.quickDiagnostics());
      this.typedIn.clear();
      this.checkAll(PAUSE);
    }, BURST);
    clearTimeout(this.pause);
  }

  closed({ uri }: TextDocument): void {
    const path = pathOf(uri);
    this.files.open.delete(path);
    this.views.delete(path);
    if (this.published.delete(path)) void this.connection.sendDiagnostics({ uri, diagnostics: [] });
    this.checkAll(PAUSE);
  }

  diskChanged(): void {
    this.programs.diskChanged();
    this.checkAll(BURST);
  }

  /** One document at a time, so that a keystroke can come between. */
  private checkAll(delay: number, paths = [...this.views.keys()]): void {
    clearTimeout(this.pause);
    this.pause = setTimeout(() => {
      const [path, ...rest] = paths;
      if (path !== undefined) this.publish(path, (view) => view.diagnostics());
      if (rest.length > 0) this.checkAll(BURST, rest);
      else
        this.programs.keep(
          [...this.views.values()].map((view) => (view instanceof KernelView ? view.program : undefined)),
        );
    }, delay);
  }

  stop(): void {
    clearTimeout(this.burst);
    clearTimeout(this.pause);
  }

  private publish(path: string, check: (view: View) => Diagnostic[] | undefined): void {
    const [view, document] = [this.views.get(path), this.files.open.get(path)];
    if (!view || !document) return;
    let diagnostics: Diagnostic[] | undefined;
    try {
      diagnostics = check(view);
    } catch (error) {
      this.connection.console.error(`${path}: ${(error as Error).stack}`);
      diagnostics = [
        { range: START, source: SOURCE, message: `a fault in clspec stopped this check: ${String(error)}` },
      ];
    }
    const { uri, version } = document;
    const message = JSON.stringify([version, diagnostics]);
    if (!diagnostics || this.published.get(path) === message) return;
    this.published.set(path, message);
    void this.connection.sendDiagnostics({ uri, version, diagnostics });
  }
}
