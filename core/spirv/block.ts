// A basic block, and its place in the dominator tree. The tree grows as blocks are entered, so it knows only the edges
// that lead forward.

import type { Id } from "./module.ts";
import type { Phi, SsaVariable } from "./ssa.ts";

const NO_BLOCKS: readonly Block[] = [];

export class Block {
  predecessors: Block[] = [];
  successors = NO_BLOCKS;
  phis: Phi[] | undefined = undefined;
  /** For a loop's head: its LoopControl, and the blocks that OpLoopMerge names. */
  hint: { readonly merge: Block; readonly next: Block; readonly control: readonly number[] } | undefined = undefined;
  /** Each variable's value at the end of the block, as far as it has been emitted. */
  values: Map<SsaVariable, Id> | undefined = undefined;
  /** What it stores before it ends: each pointer with its value. */
  stores: [pointer: Id, value: Id][] | undefined = undefined;
  /** Its range in the function's code, and where its last instruction starts. */
  start = 0;
  terminator = 0;
  end = 0;
  /** Whether the entry reaches it. Known only when the function is finished. */
  isLive = false;
  /** How many of its successors the search for live blocks has taken. */
  explored = 0;

  /** How many blocks were entered before it. */
  order = 0;
  /** The order of the last block before it that a later one may still jump back to. */
  horizon = 0;
  private dominator: Block | undefined = undefined;
  /** A farther dominator, chosen so that any climb takes logarithmic time (Myers, 1983). */
  private leap: Block = this;
  private depth = 0;

  constructor(
    readonly id: Id,
    /** Whether it can gain predecessors after it is entered, as a loop's head or a label can. */
    readonly isOpen: boolean,
  ) {}

  enter(order: number, horizon: number): void {
    this.order = order;
    this.horizon = horizon;
    const { predecessors } = this;
    let dominator = predecessors.at(0);
    for (let i = 1; i < predecessors.length; i++) dominator = Block.commonDominator(dominator, predecessors[i]);
    if (!dominator) return;
    const { depth, leap } = dominator;
    this.dominator = dominator;
    this.depth = depth + 1;
    this.leap = depth - leap.depth === leap.depth - leap.leap.depth ? leap.leap : dominator;
  }

  /** The highest of a block and its dominators whose order is at least `order`. */
  static highestSince(block: Block, order: number): Block {
    while (block.dominator && block.dominator.order >= order)
      block = block.leap.order >= order ? block.leap : block.dominator;
    return block;
  }

  private static commonDominator(a: Block | undefined, b: Block | undefined): Block | undefined {
    while (a && b && a !== b) {
      if (a.order > b.order) a = Block.highestSince(a, b.order + 1).dominator;
      else b = Block.highestSince(b, a.order + 1).dominator;
    }
    return b && a;
  }
}
