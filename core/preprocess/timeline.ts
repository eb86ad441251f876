import { lastAtMost } from "../../common/sorted.ts";

/** A value that pragmas change as the text goes on. Positions are indices of tokens, and are set in order. */
export class Timeline<Value> {
  private readonly positions = [0];
  private readonly values: Value[];

  constructor(initial: Value) {
    this.values = [initial];
  }

  get latest(): Value {
    return this.values[this.values.length - 1];
  }

  /** Whether any pragma has set it. */
  get changes(): boolean {
    return this.values.length > 1;
  }

  set(position: number, value: Value): void {
    this.positions.push(position);
    this.values.push(value);
  }

  at(position: number): Value {
    const last = this.positions.length - 1;
    return this.values[position >= this.positions[last] ? last : lastAtMost(this.positions, position)];
  }

  /** Each value that it has from `start` until `end`. */
  between(start: number, end: number): Value[] {
    return this.values.slice(lastAtMost(this.positions, start), lastAtMost(this.positions, end) + 1);
  }
}
