// Where each pragma that has a setting is in force: until the end of the braces around it, unless those are a
// namespace's or a linkage's, or until the next pragma with the same setting.

import { Tok } from "../base/tokens.ts";
import type { Pragma } from "./pragma-patterns.ts";
import { Timeline } from "./timeline.ts";

export type Region = readonly Pragma[];

export const NO_PRAGMAS: Region = [];

export class Regions {
  private readonly timeline: Timeline<Region>;
  /** For each brace that is open: what its end restores. */
  private readonly outer: (Region | undefined)[] = [];
  /** The first token that has not been looked at. Nothing is, until there is a pragma. */
  private position = 0;
  private isDeclarative = false;
  private hasChanged = false;
  /** Whether some brace that is open will end a pragma. While none will, the tokens need not be looked at. */
  private isEndPending = false;
  private readonly initial: Region;

  /** `initial` are those that the options stand for. */
  constructor(
    initial: readonly Pragma[],
    private readonly kindAt: (position: number) => Tok,
  ) {
    this.initial = initial.reduce(replacing, NO_PRAGMAS);
    this.timeline = new Timeline(this.initial);
  }

  /** All the tokens before `position` must have been preprocessed, here and in `at`. */
  set(position: number, pragma: Pragma): void {
    const { effect, setting } = pragma.row;
    const restored = effect === "reset" ? this.initial.find(({ row }) => row.setting === setting) : undefined;
    this.hasChanged = true;
    this.advanceTo(position);
    this.timeline.set(position, replacing(this.timeline.latest, restored ?? pragma));
    this.isEndPending = this.outer.some(Boolean);
  }

  at(position: number): Region {
    if (!this.hasChanged) return this.initial;
    if (this.isEndPending) this.advanceTo(position);
    return this.timeline.at(position);
  }

  /** Those that are in force anywhere from `start` until `end`. */
  within(start: number, end: number): Region {
    if (!this.hasChanged) return this.initial;
    if (this.isEndPending) this.advanceTo(end);
    const regions = this.timeline.between(start, end);
    return regions.length === 1 ? regions[0] : [...new Set(regions.flat())];
  }

  private advanceTo(end: number): void {
    const { outer, timeline } = this;
    while (this.position < end) {
      const kind = this.kindAt(this.position++);
      if (kind === Tok.LeftBrace) outer.push(this.isDeclarative ? undefined : timeline.latest);
      const restored = kind === Tok.RightBrace ? outer.pop() : undefined;
      if (restored && restored !== timeline.latest) timeline.set(this.position, restored);
      if (restored && outer.length === 0) this.isEndPending = false;
      const continuesName = kind === Tok.Identifier || kind === Tok.ColonColon;
      this.isDeclarative = kind === Tok.Namespace || kind === Tok.String || (this.isDeclarative && continuesName);
    }
  }
}

function replacing(region: Region, pragma: Pragma): Region {
  return [...region.filter(({ row }) => row.setting !== pragma.row.setting), pragma];
}
