import { lastAtMost } from "../../common/sorted.ts";

/** Going through more than this many takes longer than sorting them in. */
const MAX_UNSORTED = 64;

/** Open intervals of integers. Most compiles add many and ask about none, so sorting waits for a question. */
export class Intervals {
  /** Sorted, and apart from each other. */
  private starts: number[] = [];
  private ends: number[] = [];
  /** Each start followed by its end. */
  private unsorted: number[] = [];

  add(start: number, end: number): void {
    this.unsorted.push(start, end);
  }

  has(point: number): boolean {
    if (this.unsorted.length > 2 * MAX_UNSORTED) this.sort();
    const { starts, ends, unsorted } = this;
    for (let i = 0; i < unsorted.length; i += 2) if (unsorted[i] < point && point < unsorted[i + 1]) return true;
    const index = lastAtMost(starts, point);
    return starts.length > 0 && starts[index] < point && point < ends[index];
  }

  private sort(): void {
    const { unsorted } = this;
    const all = this.starts.map((start, i) => ({ start, end: this.ends[i] }));
    for (let i = 0; i < unsorted.length; i += 2) all.push({ start: unsorted[i], end: unsorted[i + 1] });
    const starts: number[] = [];
    const ends: number[] = [];
    for (const { start, end } of all.sort((a, b) => a.start - b.start)) {
      const last = ends.length - 1;
      if (last >= 0 && start < ends[last]) {
        ends[last] = Math.max(ends[last], end);
      } else {
        starts.push(start);
        ends.push(end);
      }
    }
    this.starts = starts;
    this.ends = ends;
    this.unsorted = [];
  }
}
