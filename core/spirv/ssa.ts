// SSA form, built while code is emitted (Braun et al., "Simple and Efficient Construction of Static Single Assignment
// Form", 2013). Reading a variable walks back through single predecessors, and leaves a phi at the first join. Unlike
// the paper, all phis get their operands at the end, from a worklist, so nothing recurses and no block is ever sealed.

import { Op } from "../../generated/opcodes.ts";
import type { Id, Module } from "./module.ts";

export interface SsaVariable {
  readonly type: Id;
}

export interface Phi {
  readonly id: Id;
  readonly variable: SsaVariable;
  readonly block: Block;
  /** One for each predecessor. */
  operands: Id[];
}

const NO_BLOCKS: readonly Block[] = [];

export class Block {
  predecessors: Block[] = [];
  successors: readonly Block[] = NO_BLOCKS;
  phis: Phi[] | undefined = undefined;
  /** For a loop's head: its LoopControl, and the blocks that OpLoopMerge names. */
  hint: { readonly merge: Block; readonly next: Block; readonly control: number } | undefined = undefined;
  /** Each variable's value at the end of the block, as far as it has been emitted. */
  values: Map<SsaVariable, Id> | undefined = undefined;
  /** Its range in the function's code. */
  start = 0;
  end = 0;
  /** Whether the entry reaches it. Known only when the function is finished. */
  isLive = false;
  /** How many of its successors the search for live blocks has taken. */
  explored = 0;

  constructor(
    readonly id: Id,
    /** Whether it can gain predecessors after it is entered, as a loop's head or a label can. */
    readonly isOpen: boolean,
  ) {}
}

const isLive = (block: Block): boolean => block.isLive;

export class Ssa {
  private readonly phis: Phi[] = [];

  constructor(private readonly module: Module) {}

  write(block: Block, variable: SsaVariable, value: Id): void {
    (block.values ??= new Map()).set(variable, value);
  }

  read(start: Block, variable: SsaVariable): Id {
    let block = start;
    let value = block.values?.get(variable);
    if (value !== undefined) return value;
    while (value === undefined && !block.isOpen && block.predecessors.length === 1) {
      block = block.predecessors[0];
      value = block.values?.get(variable);
    }
    value ??=
      block.isOpen || block.predecessors.length > 0 ? this.addPhi(block, variable) : this.undefinedValue(variable);
    for (let passed = start; passed !== block; passed = passed.predecessors[0]) this.write(passed, variable, value);
    this.write(block, variable, value);
    return value;
  }

  /** Fills the phis, and returns what replaces each one that turns out to merge a single value. */
  resolve(): Map<Id, Id> {
    // Reading may add phis, so the list grows on the way.
    for (let i = 0; i < this.phis.length; i++) {
      const phi = this.phis[i];
      const { block, variable } = phi;
      if (!block.isLive) continue;
      if (!block.predecessors.every(isLive)) block.predecessors = block.predecessors.filter(isLive);
      phi.operands = block.predecessors.map((from) => this.read(from, variable));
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
      pending = pending.filter(({ id, operands, variable }) => {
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

  private undefinedValue({ type }: SsaVariable): Id {
    return this.module.constant(Op.Undef, type, []);
  }
}
