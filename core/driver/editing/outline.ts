// Most of a program is the bodies of its functions, and what one of them means depends on none of the others. So a
// keystroke or a question reads a text from which the other bodies are gone, with all that stays at its line and column.

import type { Body, Unit } from "./reading.ts";

interface Entry extends Body {
  /** What stands in for it, once that has been needed. */
  readonly blank: { text?: string };
}

export class Outline {
  private constructor(private readonly entries: readonly Entry[]) {}

  /** A header that is included twice has its bodies twice. */
  static of(bodies: readonly Body[]): Outline {
    const inOrder = bodies.toSorted((a, b) => (a.file === b.file ? a.start - b.start : a.file < b.file ? -1 : 1));
    const entries: Entry[] = [];
    for (const { file, start, end } of inOrder) {
      const last = entries.at(-1);
      if (last?.file !== file || last.end < start) entries.push({ file, start, end, blank: {} });
    }
    return new Outline(entries);
  }

  equals({ entries }: Outline): boolean {
    const isSame = ({ file, start, end }: Body, index: number): boolean =>
      file === entries[index].file && start === entries[index].start && end === entries[index].end;
    return this.entries.length === entries.length && this.entries.every(isSame);
  }

  around(file: string, start: number, end = start): Body | undefined {
    return this.entries.find((body) => body.file === file && body.start <= start && end <= body.end);
  }

  /** The text between two bodies, or between one and an end of the file, if it holds all from `start` to `end`. */
  gapAround(file: string, start: number, end: number, length: number): Body | undefined {
    const own = this.entries.filter((body) => body.file === file);
    const next = own.find((body) => start <= body.end);
    const gap = {
      file,
      start: (own.findLast((body) => body.end < start)?.end ?? -1) + 1,
      end: next ? next.start - 1 : length,
    };
    return own.length > 0 && end <= gap.end ? gap : undefined;
  }

  /** After an edit has made a body or a gap longer by `growth`. */
  grown({ file, start }: Body, growth: number): Outline {
    return new Outline(
      this.entries.map((entry) => {
        if (entry.file !== file || entry.start < start) return entry;
        const moved = { ...entry, end: entry.end + growth };
        return entry.start === start ? { ...moved, blank: {} } : { ...moved, start: entry.start + growth };
      }),
    );
  }

  /** The unit with no body but `kept`, and where the bodies are in that. */
  reduce(unit: Unit, kept: Body | undefined): { unit: Unit; bodies: Outline } {
    const texts = new Map<string, string>();
    const bodies: Body[] = [];
    for (const [file, text] of unit.texts) {
      let reduced = "";
      let done = 0;
      for (const entry of this.entries) {
        if (entry.file !== file) continue;
        const { start, end, blank } = entry;
        const inside = entry === kept ? text.slice(start, end) : (blank.text ??= blanked(text.slice(start, end)));
        reduced += text.slice(done, start) + inside;
        bodies.push({ file, start: reduced.length - inside.length, end: reduced.length });
        done = end;
      }
      texts.set(file, reduced + text.slice(done));
    }
    return { unit: { ...unit, texts }, bodies: Outline.of(bodies) };
  }
}

/** A body stays if the preprocessor may do something in it that lasts beyond it. */
function blanked(body: string): string {
  let depth = 0;
  for (const [, name] of body.matchAll(/#[ \t]*(pragma[ \t]+\w+|\w*)/g)) {
    if (/^if(n?def)?$/.test(name)) depth++;
    else if (depth > 0 && /^(el\w+|endif)$/.test(name)) depth -= Number(name === "endif");
    else if (!name.endsWith("unroll")) return body;
  }
  if (depth !== 0 || body.includes("_Pragma")) return body;
  const lines = body.split(/\r\n?|\n/);
  return "\n".repeat(lines.length - 1) + " ".repeat(lines[lines.length - 1].length);
}
