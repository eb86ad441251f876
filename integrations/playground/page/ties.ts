// Ties each instruction to its line of source, by a colour in both editors. The cursor in either lights up the other.

import { SPEC_FILE, type Instruction, type Place } from "../protocol.ts";
import type { Editor } from "./editor.ts";
import type { Sources } from "./sources.ts";
import { BANDS } from "./theme.ts";

export class Ties {
  /** For each line of the listing. */
  private places: readonly (Place | undefined)[] = [];

  constructor(
    private readonly sources: Sources,
    private readonly listing: Editor,
  ) {
    sources.moved = (file, line) => {
      const lines = this.lightUp(file, line);
      if (lines.length > 0) listing.reveal(lines[0], lines.at(-1));
    };
  }

  /** The first line of the listing that comes from the kernel's file. */
  get start(): number {
    return this.places.findIndex((place) => place?.file === this.sources.kernelFile) + 1;
  }

  set(instructions: readonly Instruction[]): void {
    const { editors } = this.sources;
    this.places = instructions.map(({ at }) => (at && editors.has(at.file) ? at : undefined));
    const listingColours = new Map<number, number>();
    let count = 0;
    for (const [file, editor] of [...editors].reverse()) {
      const lines = new Set(this.places.flatMap((place) => (place?.file === file ? place.line : [])));
      const colours = new Map([...lines].sort((a, b) => a - b).map((line) => [line, count++ % BANDS]));
      editor.band(colours);
      this.places.forEach((place, index) => {
        if (place?.file === file) listingColours.set(index + 1, colours.get(place.line) as number);
      });
    }
    this.listing.band(listingColours);
    if (instructions.length > 0) this.listing.label(this.places.map(labelOf));
    this.lightUp("", 0);
  }

  /** The user has put the cursor on that line of the listing. */
  follow(listingLine: number): void {
    const { file = "", line = 0 } = this.places[listingLine - 1] ?? {};
    this.lightUp(file, line);
    this.sources.editors.get(file)?.reveal(line);
  }

  /** Gives the lines of the listing. */
  private lightUp(file: string, line: number): number[] {
    const lines = this.places.flatMap((place, index) => (place?.file === file && place.line === line ? index + 1 : []));
    this.listing.link(lines);
    for (const [name, editor] of this.sources.editors) editor.link(name === file && lines.length > 0 ? [line] : []);
    return lines;
  }
}

/** Only the first of a run of instructions has one. */
function labelOf(place: Place | undefined, index: number, all: readonly (Place | undefined)[]): string {
  const before = all[index - 1];
  if (!place || (before?.file === place.file && before.line === place.line)) return "";
  return place.file === SPEC_FILE ? `spec ${place.line}` : String(place.line);
}
