// SSA form, built while code is emitted (Braun et al., "Simple and Efficient Construction of Static Single Assignment
// Form", 2013). Reading a variable walks back through single predecessors, and leaves a phi at the first join. Unlike
// the paper, all phis get their operands at the end, from a worklist, so nothing recurses and no block is ever sealed.
// The walk also leaps over code that does not write the variable, or many variables that live across many branches
// would take quadratic time. Some functions need quadratically many phi operands all the same, such as a switch whose
// thousands of cases each write a variable. Past a budget, a phi becomes a load from a copy of its variable in memory.

import { lastAtMost } from "../../common/sorted.ts";
import { Op } from "../../generated/opcodes.ts";
import { Block } from "./block.ts";
import type { Id, Module } from "./module.ts";

export class SsaVariable {
  /** The orders of the blocks that write it, rising. The entry counts as one. */
  readonly writers = [0];
  /** Where its copy in memory is, if it needs one. */
  pointer: Id | undefined = undefined;

  constructor(
    readonly type: Id,
    /** Whether it is zero, and not undefined, until it is written. */
    readonly isZeroed = false,
  ) {}
}

export interface Phi {
  readonly id: Id;
  readonly variable: SsaVariable;
  readonly block: Block;
  /** One for each predecessor, or none if it is a load. */
  operands: Id[];
}

const isLive = (block: Block): boolean => block.isLive;

/** A block that ends with the value that `block` starts with, if one is sure to. */
function sourceOf(block: Block, { writers }: SsaVariable): Block | undefined {
  if (block.isOpen) return undefined;
  const dominator = Block.highestSince(block, Math.max(writers[lastAtMost(writers, block.order)], block.horizon));
  if (dominator !== block) return dominator;
  return block.predecessors.length === 1 ? block.predecessors[0] : undefined;
}

export class Ssa {
  private readonly phis: Phi[] = [];
  /** By their orders. */
  private readonly blocks: Block[] = [];
  /** Those that a phi is loaded from. Each block that writes one must store it at its end. */
  readonly spilled = new Set<SsaVariable>();
  private horizon = 0;

  constructor(private readonly module: Module) {}

  enter(block: Block): void {
    block.enter(this.blocks.push(block) - 1, this.horizon);
    if (block.isOpen) this.horizon = block.order;
  }

  /** Nothing more will jump to `head`. Walks may then leap over its loop, unless there is a way in past the head. */
  closeLoop(head: Block): void {
    const { order, predecessors } = head;
    const isOnlyEntry = predecessors.every((from) => from.order < order || Block.highestSince(from, order) === head);
    if (isOnlyEntry && this.horizon === order) this.horizon = head.horizon;
  }

  write(block: Block, variable: SsaVariable, value: Id): void {
    const { writers } = variable;
    if (writers[writers.length - 1] !== block.order) writers.push(block.order);
    (block.values ??= new Map()).set(variable, value);
  }

  read(start: Block, variable: SsaVariable): Id {
    let value = start.values?.get(variable);
    if (value !== undefined) return value;
    const passed: Block[] = [];
    for (let block = start; value === undefined;) {
      passed.push(block);
      const earlier = sourceOf(block, variable);
      if (earlier) value = (block = earlier).values?.get(variable);
      else if (block.isOpen || block.predecessors.length > 0) value = this.addPhi(block, variable);
      else value = this.undefinedValue(variable);
    }
    for (let i = 0; i < passed.length; i++) (passed[i].values ??= new Map()).set(variable, value);
    return value;
  }

  writersOf({ writers }: SsaVariable): Block[] {
    return writers.map((order) => this.blocks[order]);
  }

  /** Fills the phis with up to `budget` operands, and returns what replaces each one that merges a single value. */
  resolve(budget = Infinity): Map<Id, Id> {
    // Reading may add phis, so the list grows on the way.
    for (let i = 0; i < this.phis.length; i++) {
      const phi = this.phis[i];
      const { block, variable } = phi;
      if (!block.isLive) continue;
      if (!block.predecessors.every(isLive)) block.predecessors = block.predecessors.filter(isLive);
      budget -= block.predecessors.length;
      if (budget >= 0) phi.operands = block.predecessors.map((from) => this.read(from, variable));
      else this.spilled.add(variable);
    }
    const replacements = new Map<Id, Id>();
    const final = (id: Id): Id => {
      let target = id;
      for (let next; (next = replacements.get(target)) !== undefined;) target = next;
      for (let passed = id; passed !== target;) {
        const next = replacements.get(passed) as Id;
        replacements.set(passed, target);
        passed = next;
      }
      return target;
    };
    // Phis were made walking backwards, so the reverse order settles most in one pass.
    for (let pending = this.phis.toReversed(), before = Infinity; pending.length < before;) {
      before = pending.length;
      pending = pending.filter(({ id, operands, variable, block }) => {
        if (operands.length === 0 && block.isLive) return false;
        let only: Id | undefined;
        for (let i = 0; i < operands.length; i++) {
          const value = final(operands[i]);
          if (value !== id && only !== undefined && value !== only) return true;
          if (value !== id) only = value;
        }
        replacements.set(id, only ?? this.undefinedValue(variable));
        return false;
      });
    }
    replacements.forEach((_, id) => final(id));
    return replacements;
  }

  private addPhi(block: Block, variable: SsaVariable): Id {
    const phi = { id: this.module.nextId++, variable, block, operands: [] };
    (block.phis ??= []).push(phi);
    this.phis.push(phi);
    return phi.id;
  }

  private undefinedValue({ type, isZeroed }: SsaVariable): Id {
    return this.module.constant(isZeroed ? Op.ConstantNull : Op.Undef, type, []);
  }
}
