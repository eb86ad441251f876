// What is open: an example, a draft or a shared link, as the URL's fragment names it. Opening never writes. The first edit
// of an example or a link starts a new draft.

import type { Example, Work } from "../protocol.ts";
import { byId, element, option } from "./dom.ts";
import { allDrafts, deleteDraft, draftNamed, saveDraft, type Draft } from "./drafts.ts";
import { unpacked } from "./links.ts";

interface Opened {
  /** The fragment that opens it. */
  readonly address: string;
  readonly title: string;
  readonly summary: string;
  readonly work: Work;
  readonly draft?: Draft;
}

const SHARED = "A shared link";

const ofExample = (example: Example): Opened => ({ ...example, address: `example=${example.name}` });

const ofDraft = (draft: Draft): Opened => ({
  ...draft,
  address: `draft=${draft.id}`,
  summary: "Kept in this browser.",
  draft,
});

const timeOf = ({ savedAt }: Draft): string =>
  new Date(savedAt).toLocaleString(undefined, { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });

export class Shelf {
  private readonly picker = byId<HTMLSelectElement>("picker");
  private current: Opened;
  private isUnsaved = false;

  constructor(
    private readonly examples: readonly Example[],
    private readonly opened: (work: Work) => void,
  ) {
    this.current = ofExample(examples[0]);
    this.picker.onchange = () => (location.hash = this.picker.value);
    byId("delete").onclick = () => this.delete();
    byId("dismiss").onclick = () => warn("");
    addEventListener("hashchange", () => this.follow());
    addEventListener("storage", () => this.render());
    addEventListener("beforeunload", (event) => this.isUnsaved && event.preventDefault());
  }

  /** Opens what the URL names. */
  async follow(): Promise<void> {
    if (this.isUnsaved && !confirm("Your changes could not be kept. Leave them?")) return this.show(this.current);
    const address = location.hash.slice(1);
    const found = await this.find(address);
    if (address !== location.hash.slice(1)) return;
    if (found || address === "") warn("");
    else if (address.startsWith("draft="))
      warn("That draft is not in this browser. Share gives a link that holds the work.");
    else warn("That link is damaged or incomplete, so it was not opened.");

    const [newest] = allDrafts();
    this.isUnsaved = false;
    this.show(found ?? (newest ? ofDraft(newest) : ofExample(this.examples[0])));
    this.opened(this.current.work);
  }

  keep(work: Work): void {
    const draft = saveDraft(this.current.title, work, this.current.draft);
    if (!draft)
      warn("This browser's storage is full or turned off, so your work is not kept. Share gives a link that holds it.");
    else if (this.isUnsaved) warn("");
    this.isUnsaved = !draft;
    if (draft) this.show(ofDraft(draft));
  }

  private async find(address: string): Promise<Opened | undefined> {
    const [kind, name = ""] = address.split("=");
    if (kind === "draft") {
      const draft = draftNamed(name);
      return draft && ofDraft(draft);
    }
    if (kind === "share") {
      const work = await unpacked(name);
      return work && { address, title: SHARED, summary: "An edit makes it a draft of your own.", work };
    }
    return this.examples.map(ofExample).find((one) => one.address === address);
  }

  private delete(): void {
    const { draft } = this.current;
    if (!draft || !confirm(`Delete your draft "${draft.title}"?`)) return;
    deleteDraft(draft);
    this.isUnsaved = false;
    location.hash = "";
  }

  private show(opened: Opened): void {
    this.current = opened;
    if (location.hash !== `#${opened.address}`) history.replaceState(null, "", `#${opened.address}`);
    this.render();
  }

  private render(): void {
    const { address, summary, draft } = this.current;
    const group = (label: string, options: HTMLOptionElement[]): HTMLElement[] =>
      options.length > 0 ? [element("optgroup", { label }, ...options)] : [];
    this.picker.replaceChildren(
      ...(address.startsWith("share=") ? [option(address, SHARED)] : []),
      ...group(
        "Examples",
        this.examples.map(ofExample).map((one) => option(one.address, one.title)),
      ),
      ...group(
        "Your drafts",
        allDrafts().map((one) => option(ofDraft(one).address, `${one.title} · ${timeOf(one)}`)),
      ),
    );
    this.picker.value = address;
    byId("summary").textContent = summary;
    byId("delete").hidden = !draft;
  }
}

export function warn(message: string): void {
  byId("notice-text").textContent = message;
  byId("notice").hidden = message === "";
}
