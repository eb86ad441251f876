/** Alternatives with their weights. One that gives nothing does not apply here, and another is drawn. */
export type Choices<T> = readonly (readonly [weight: number, make: () => T | undefined | false])[];

/** The same seed gives the same choices everywhere. */
export class Random {
  constructor(private state: number) {}

  /** From 0 up to `bound`, which is at most 2³². */
  below(bound: number): number {
    let bits = (this.state = (this.state + 0x9e3779b9) | 0);
    bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) % bound;
  }

  between(least: number, most: number): number {
    return least + this.below(most - least + 1);
  }

  oneIn(count: number): boolean {
    return this.below(count) === 0;
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)];
  }

  shuffled<T>(items: readonly T[]): T[] {
    const left = [...items];
    return items.map(() => left.splice(this.below(left.length), 1)[0]);
  }

  several<T>(least: number, most: number, make: (index: number) => T): T[] {
    return times(this.between(least, most), make);
  }

  choose<T>(choices: Choices<T>): T {
    for (const left = [...choices]; left.length > 0;) {
      let draw = this.below(left.reduce((sum, [weight]) => sum + weight, 0));
      const [[, make]] = left.splice(
        left.findIndex(([weight]) => (draw -= weight) < 0),
        1,
      );
      const made = make();
      if (made) return made;
    }
    throw new Error("no choice applies");
  }
}

export const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));
