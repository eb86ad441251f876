// Warnings that something which the source says has no effect, or the like.
//
// Each attribute gets one as it is read, and whatever gives the attribute its effect withdraws it. So none can be
// dropped in silence, wherever it stands. They wait here because C++ learns only at the end which code is the device's.

import type { Diagnostics } from "../../../base/diagnostics.ts";
import type { Location } from "../../../base/sources.ts";
import type { Pragmas } from "../../../preprocess/pragmas.ts";

export interface Notice {
  readonly code: string;
  readonly at: Location;
  readonly message: string;
  /** The index of a token at or near `at`. */
  readonly position: number;
}

export class Notices {
  private readonly waiting = new Map<Location, Notice>();
  /** A template is read many times, but has its say once. */
  private readonly closed = new Set<Location>();

  constructor(private readonly diagnostics: Diagnostics) {}

  /** Replaces any other for the same place. */
  add(notice: Notice): void {
    if (!this.closed.has(notice.at)) this.waiting.set(notice.at, notice);
  }

  reword(at: Location, message: string): void {
    const notice = this.waiting.get(at);
    if (notice) this.waiting.set(at, { ...notice, message });
  }

  withdraw(at: Location): void {
    this.waiting.delete(at);
    this.closed.add(at);
  }

  /** For code that turned out to be the host's. */
  withdrawBetween(start: number, end: number): void {
    for (const { at, position } of this.waiting.values()) if (position >= start && position < end) this.withdraw(at);
  }

  reportUntil(pragmas: Pragmas, end: number): void {
    if (this.waiting.size > 0) this.report(pragmas, ({ position }) => position <= end);
  }

  /** Reports those that `isDue` picks, in the order of the source. */
  report({ warningFlags }: Pragmas, isDue: (notice: Notice) => boolean): void {
    const due = [...this.waiting.values()].filter(isDue).sort((a, b) => a.position - b.position);
    for (const { code, at, message, position } of due) {
      this.withdraw(at);
      this.diagnostics.warnUnder(warningFlags.at(position), code, at, message);
    }
  }
}
