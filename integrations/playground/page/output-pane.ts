// The pane of results: its tabs, and whatever the chosen one holds.

import type { NeedsOf, Output, Request, TextFile, View } from "../protocol.ts";
import { byId, element, option } from "./dom.ts";
import { Editor } from "./editor.ts";
import type { Sources } from "./sources.ts";
import { setUpTabs } from "./tabs.ts";
import { Ties } from "./ties.ts";

const LISTING_FILE = "kernel.spvasm";
const MAX_CAUSES = 3;

export class OutputPane {
  private readonly pane = byId("output-pane");
  private readonly format = byId<HTMLSelectElement>("export-format");
  private readonly file = byId<HTMLSelectElement>("file");
  private readonly editor = new Editor(byId("output"), { moved: (line) => this.ties.follow(line) });
  private readonly ties: Ties;
  private view: View = "spirv";
  private files: readonly TextFile[] = [];
  /** The name of the file in the editor. */
  private shown: string | undefined;

  constructor(
    private readonly sources: Sources,
    changed: () => void,
  ) {
    this.ties = new Ties(sources, this.editor);
    const change = (): void => {
      this.clear();
      changed();
    };
    setUpTabs<View>(byId("views"), (view) => {
      this.view = view;
      byId("result").setAttribute("aria-labelledby", `tab-${view}`);
      byId("choices").hidden = view !== "exports";
      change();
    });
    this.format.onchange = change;
    this.file.onchange = () => this.showFile();
    byId("download").onclick = () => this.download();
  }

  get choice(): Omit<Request, "work"> {
    return { view: this.view, format: this.format.value || undefined };
  }

  offer(formats: readonly string[]): void {
    if (this.format.length === 0) this.format.append(...formats.map((name) => option(name)));
  }

  clear(): void {
    this.show({ kind: "nothing", notes: [] });
  }

  /** While there are errors the last result stays, faded, so that the pane does not flash as one types. */
  show(output: Output): void {
    const isStale = output.kind === "blocked" && this.pane.dataset.shows !== "nothing";
    const notes = isStale ? [`${output.notes.join(" ")} This is the last result.`] : output.notes;
    byId("notes").replaceChildren(...notes.map((note) => element("p", {}, note)));
    this.pane.classList.toggle("stale", isStale);
    if (output.kind !== "listing") this.ties.set([]);
    if (isStale) return;

    this.pane.dataset.shows = output.kind === "blocked" ? "nothing" : output.kind;
    if (output.kind === "listing") {
      const isNew = this.shown === undefined;
      this.setFiles([{ name: LISTING_FILE, text: output.lines.map(({ text }) => text).join("\n") }]);
      this.ties.set(output.lines);
      if (isNew) this.editor.scrollTo(this.ties.start);
    } else {
      this.setFiles(output.kind === "files" ? output.files : []);
    }
    byId("needs").replaceChildren(...(output.kind === "needs" ? output.subjects.map((one) => this.tableOf(one)) : []));
  }

  private setFiles(files: readonly TextFile[]): void {
    this.files = files;
    this.file.replaceChildren(...files.map(({ name }) => option(name)));
    this.file.hidden = files.length < 2;
    if (files.some(({ name }) => name === this.shown)) this.file.value = this.shown as string;
    this.showFile();
  }

  private showFile(): void {
    const file = this.files.find(({ name }) => name === this.file.value);
    if (file && file.name === this.shown) this.editor.update(file.text);
    else this.editor.open(file?.name ?? "", file?.text ?? "", file?.name !== LISTING_FILE);
    this.shown = file?.name;
    byId("download").hidden = !file;
  }

  private download(): void {
    const href = URL.createObjectURL(new Blob([this.editor.text]));
    element("a", { href, download: this.shown?.split("/").at(-1) }).click();
    URL.revokeObjectURL(href);
  }

  private tableOf({ subject, needs }: NeedsOf): HTMLElement {
    const rows = needs.map(({ label, value, causes }, index) => {
      const lines = causes
        .slice(0, MAX_CAUSES)
        .map(({ message, at }) => element("div", {}, at ? this.sources.linkTo(at) : "", element("code", {}, message)));
      if (causes.length > MAX_CAUSES) lines.push(element("div", {}, `and ${causes.length - MAX_CAUSES} more`));
      return element(
        "tr",
        { className: needs[index - 1]?.label === label ? "continued" : "" },
        element("th", { scope: "row" }, label),
        element("td", { className: "value" }, value),
        element("td", { className: "causes" }, ...lines),
      );
    });
    return element("table", {}, element("caption", {}, subject), element("tbody", {}, ...rows));
  }
}
