// The two files that the user edits, and the flags.

import { LANGUAGES, SPEC_FILE, type Language, type Place, type Problem, type Work } from "../protocol.ts";
import { byId, element, option } from "./dom.ts";
import { Editor } from "./editor.ts";
import { setUpTabs } from "./tabs.ts";

export class Sources {
  /** The user has put the cursor there. */
  moved: (file: string, line: number) => void = () => {};

  private readonly language = byId<HTMLSelectElement>("language");
  private readonly flags = byId<HTMLInputElement>("flags");
  private readonly spec: Editor;
  private readonly kernel: Editor;
  /** A narrow page shows one pane at a time. */
  private readonly showPane = setUpTabs(byId("panes"), (pane) => (document.body.dataset.pane = pane));

  constructor(edited: () => void) {
    this.spec = new Editor(byId("spec"), { edited, moved: (line) => this.moved(SPEC_FILE, line) });
    this.kernel = new Editor(byId("kernel"), {
      edited,
      moved: (line) => this.moved(this.kernelFile, line),
    });
    this.language.append(...Object.entries(LANGUAGES).map(([name, { title }]) => option(name, title)));
    this.language.onchange = () => {
      byId("kernel-name").textContent = this.kernelFile;
      edited();
    };
    this.flags.oninput = edited;
  }

  get work(): Work {
    const { spec, kernel, language, flags } = this;
    return { spec: spec.text, kernel: kernel.text, language: language.value as Language, flags: flags.value };
  }

  get kernelFile(): string {
    return LANGUAGES[this.language.value as Language].file;
  }

  /** By the names that places give them. */
  get editors(): Map<string, Editor> {
    return new Map([
      [SPEC_FILE, this.spec],
      [this.kernelFile, this.kernel],
    ]);
  }

  open({ spec, kernel, language, flags }: Work): void {
    this.language.value = language;
    this.flags.value = flags;
    byId("kernel-name").textContent = this.kernelFile;
    this.spec.open(SPEC_FILE, spec);
    this.kernel.open(this.kernelFile, kernel);
  }

  /** A problem in a header or a body is marked at the first of its notes that is in the file. */
  mark(problems: readonly Problem[]): void {
    for (const [file, editor] of this.editors) {
      const placed = problems.flatMap((problem) => {
        const at = [problem, ...problem.notes].find((remark) => remark.at?.file === file)?.at;
        return at ? { ...problem, at } : [];
      });
      editor.mark(placed);
    }
  }

  /** A button that leads there, if the place is in one of the two files. */
  linkTo(place: Place): HTMLElement {
    const text = `${place.file}:${place.line}:${place.column}`;
    const editor = this.editors.get(place.file);
    if (!editor) return element("span", { className: "place" }, text);
    const onclick = (): void => {
      this.showPane(editor === this.spec ? "spec" : "kernel");
      editor.goTo(place);
    };
    return element("button", { className: "place", onclick }, text);
  }
}
