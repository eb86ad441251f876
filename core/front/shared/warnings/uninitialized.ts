// Variables that are read before anything is written to them.
//
// Each variable is followed through the graph on its own. A read that no write can reach is certainly wrong. One that
// some writes reach is blamed on a branch, if every path from that branch gets to the read without a write. Anything
// else may rest on what the graph cannot see, such as two conditions that always agree.

import type { Remark } from "../../../base/diagnostics.ts";
import { hasStaticStorage } from "../../../ir/static-values.ts";
import type { Variable } from "../../../ir/tree.ts";
import { reachedFrom, type Block, type Edge, type FlowGraph, type Step } from "./flow.ts";
import type { Lint } from "./lint.ts";

/** Each costs a pass over the graph. */
const MAX_SUSPECTS = 16;

/** Many variables in a long function would cost the product of the two. Past this, no more are followed through it. */
const MAX_VISITS = 2_000_000;

const CODES = ["uninitialized", "sometimes-uninitialized", "conditional-uninitialized"];

export function checkUninitialized(lint: Lint, variables: readonly Variable[], flow: () => FlowGraph): void {
  if (variables.length === 0 || !CODES.some((code) => lint.wants(code))) return;
  const { live, isComplete } = flow();
  const automatic = variables.filter((variable) => !hasStaticStorage(variable));
  const work = { visits: 0 };
  const histories = new Map(automatic.map((variable) => [variable, new History(variable, work)]));
  for (const block of live) for (const step of block.steps) histories.get(step.variable)?.add(block, step);
  if (isComplete) for (const history of histories.values()) history.check(lint, live);
}

const successorsOf = (blocks: readonly Block[]): Block[] =>
  blocks.flatMap(({ outgoing }) => outgoing.map(({ to }) => to));

/** What each block does to one variable. */
class History {
  private readonly steps = new Map<Block, Step[]>();

  constructor(
    private readonly variable: Variable,
    /** The blocks that have been visited for all of the function's variables. */
    private readonly work: { visits: number },
  ) {}

  add(block: Block, step: Step): void {
    const steps = this.steps.get(block) ?? [];
    steps.push(step);
    this.steps.set(block, steps);
  }

  check(lint: Lint, live: ReadonlySet<Block>): void {
    const unset = this.work.visits < MAX_VISITS ? this.enteredAfter("declare") : new Set<Block>();
    let set: Set<Block> | undefined;
    const suspects: { block: Block; read: Step }[] = [];
    for (const [block, steps] of this.steps) {
      let last: Step["kind"] | undefined;
      for (const step of steps) {
        if (step.kind !== "read") last = step.kind;
        else if (last === "declare") return this.warn(lint, step);
        else if (last === undefined && unset.has(block)) suspects.push({ block, read: step });
      }
    }
    for (const { block, read } of suspects)
      if (!(set ??= this.enteredAfter("write")).has(block)) return this.warn(lint, read);

    const { name } = this.variable;
    const isUnsetAfter = (block: Block): boolean =>
      this.lastChange(block) === undefined
        ? unset.has(block) && !set?.has(block)
        : this.lastChange(block) === "declare";
    for (const { block, read } of suspects.slice(0, MAX_SUSPECTS)) {
      const entrances = this.waysInto(block, live);
      const used: Remark = ["it is read here", read.at];
      const choice = entrances.find(({ from, choice }) => choice && isUnsetAfter(from))?.choice;
      if (choice)
        return lint.warn(
          CODES[1],
          choice.at,
          `'${name}' is read uninitialized whenever ${choice.text}`,
          used,
          this.origin,
        );
      if (this.precedesEveryWrite(block))
        return lint.warn(
          CODES[1],
          read.at,
          `'${name}' is uninitialized the first time that it is read here`,
          this.origin,
        );
    }
    const [first] = suspects;
    if (first) lint.warn(CODES[2], first.read.at, `'${name}' may be uninitialized when it is read here`, this.origin);
  }

  private get origin(): Remark {
    return [`'${this.variable.name}' is declared here`, this.variable.at];
  }

  private warn(lint: Lint, { at }: Step): void {
    lint.warn(CODES[0], at, `'${this.variable.name}' is uninitialized when it is read here`, this.origin);
  }

  private lastChange(block: Block): Step["kind"] | undefined {
    return this.steps.get(block)?.findLast(({ kind }) => kind !== "read")?.kind;
  }

  private reachedFrom(starts: readonly Block[], stopsIn: (block: Block) => boolean): Set<Block> {
    const reached = reachedFrom(starts, stopsIn);
    this.work.visits += reached.size;
    return reached;
  }

  /** The blocks that control may enter with that as the last thing to have happened to the variable. */
  private enteredAfter(kind: Step["kind"]): Set<Block> {
    const sources = [...this.steps.keys()].filter((block) => this.lastChange(block) === kind);
    return this.reachedFrom(successorsOf(sources), (block) => this.lastChange(block) !== undefined);
  }

  /** Whether a write can get to the block only in a later round of a loop, as in `best = max(best, x)`. */
  private precedesEveryWrite(target: Block): boolean {
    const changing = (kind: Step["kind"], blocks: Iterable<Block>): Block[] =>
      [...blocks].filter((block) => block !== target && this.lastChange(block) === kind);
    const isTarget = (block: Block): boolean => block === target;
    const before = this.reachedFrom(changing("declare", this.steps.keys()), isTarget);
    return before.has(target) && !this.reachedFrom(changing("write", before), isTarget).has(target);
  }

  /** The edges after which every path gets to `target` without a write, from blocks where that is not yet so. */
  private waysInto(target: Block, live: ReadonlySet<Block>): Edge[] {
    const doomed = new Set([target]);
    const ways: Edge[] = [];
    const counts = new Map<Block, number>();
    for (const block of doomed) {
      if (block !== target && this.lastChange(block) === "declare") continue;
      for (const edge of block.incoming) {
        const { from } = edge;
        if (!live.has(from) || this.lastChange(from) === "write") continue;
        ways.push(edge);
        counts.set(from, (counts.get(from) ?? 0) + 1);
        if (counts.get(from) === from.outgoing.length) doomed.add(from);
      }
    }
    this.work.visits += ways.length;
    return ways.filter(({ from }) => !doomed.has(from));
  }
}
