// What the calls of each kernel lead to. A walk from every kernel would be quadratic where thousands share their
// helpers, so each function keeps a summary of all that it reaches, which its callers build on.

/** Longer ones are not kept, since down a chain of calls they would add up to the square of its length. */
const LONGEST_SUMMARY = 64;

interface Found<Item> {
  readonly item: Item;
  /** In calls. */
  readonly distance: number;
}

export class Reach<Caller, Item> {
  /** A function has none if it would be too long, or if its calls lead into a cycle. */
  private readonly summaries = new Map<Caller, readonly Found<Item>[] | undefined>();

  constructor(
    private readonly calleesOf: (caller: Caller) => readonly Caller[],
    private readonly itemsOf: (caller: Caller) => readonly Item[],
    /** Of the items that share a key, only the nearest is found. */
    private readonly keyOf: (item: Item) => unknown = (item) => item,
  ) {}

  /** In the order in which a breadth-first walk meets them. */
  from(root: Caller): Item[] {
    this.summarise(root);
    return (this.summaries.get(root) ?? this.walk(root)).map(({ item }) => item);
  }

  /** Callees come first. The search keeps its own stack, since call chains can be long. */
  private summarise(root: Caller): void {
    const path: { caller: Caller; callees: readonly Caller[]; next: number }[] = [];
    const enter = (caller: Caller): void => {
      if (this.summaries.has(caller)) return;
      this.summaries.set(caller, undefined);
      path.push({ caller, callees: this.calleesOf(caller), next: 0 });
    };
    enter(root);
    while (path.length > 0) {
      const step = path[path.length - 1];
      if (step.next < step.callees.length) {
        enter(step.callees[step.next++]);
      } else {
        this.summaries.set(step.caller, this.summaryOf(step.caller, step.callees));
        path.pop();
      }
    }
  }

  private summaryOf(caller: Caller, callees: readonly Caller[]): Found<Item>[] | undefined {
    const all = this.itemsOf(caller).map((item) => ({ item, distance: 0 }));
    for (let i = 0; i < callees.length; i++) {
      const theirs = this.summaries.get(callees[i]);
      if (!theirs) return undefined;
      theirs.forEach(({ item, distance }) => all.push({ item, distance: distance + 1 }));
    }
    const summary = all.length > 1 ? this.distinct(all.sort((a, b) => a.distance - b.distance)) : all;
    return summary.length <= LONGEST_SUMMARY ? summary : undefined;
  }

  private walk(root: Caller): { item: Item }[] {
    const reached = new Set([root]);
    for (const caller of reached) for (const callee of this.calleesOf(caller)) reached.add(callee);
    return this.distinct([...reached].flatMap((caller) => this.itemsOf(caller).map((item) => ({ item }))));
  }

  private distinct<One extends { readonly item: Item }>(all: readonly One[]): One[] {
    const seen = new Set<unknown>();
    return all.filter(({ item }) => seen.size < seen.add(this.keyOf(item)).size);
  }
}
