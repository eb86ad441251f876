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
  /** One for each live predecessor. */
  operands: Id[];
}

export class Block {
  readonly predecessors: Block[] = [];
  readonly successors: Block[] = [];
  readonly phis: Phi[] = [];
  /** Each variable's value at the end of the block, as far as it has been emitted. */
  values: Map<SsaVariable, Id> | undefined = undefined;
  /** Its range in the function's code. */
  start = 0;
  end = 0;
  /** Whether the entry reaches it. Known only when the function is finished. */
  isLive = false;

  constructor(
    readonly id: Id,
    /** Whether it can gain predecessors after it is entered, as a loop's head or a label can. */
    readonly isOpen: boolean,
  ) {}
}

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
    for (const phi of this.phis) {
      if (phi.block.isLive)
        phi.operands = phi.block.predecessors.flatMap((from) => (from.isLive ? this.read(from, phi.variable) : []));
    }
    const replacements = new Map<Id, Id>();
    const final = (id: Id): Id => {
      let target = id;
      for (let next; (next = replacements.get(target)) !== undefined;) target = next;
      if (target !== id) replacements.set(id, target);
      return target;
    };
    // Phis were made walking backwards, so the reverse order settles most in one pass.
    for (let pending = this.phis.toReversed(), before = Infinity; pending.length < before;) {
      before = pending.length;
      pending = pending.filter(({ id, operands, variable }) => {
        let only: Id | undefined;
        for (const operand of operands) {
          const value = final(operand);
          if (value !== id && only !== undefined && value !== only) return true;
          if (value !== id) only = value;
        }
        replacements.set(id, only ?? this.undefinedValue(variable));
        return false;
      });
    }
    for (const id of replacements.keys()) final(id);
    return replacements;
  }

  private addPhi(block: Block, variable: SsaVariable): Id {
    const phi = { id: this.module.nextId++, variable, block, operands: [] };
    block.phis.push(phi);
    this.phis.push(phi);
    return phi.id;
  }

  private undefinedValue({ type }: SsaVariable): Id {
    return this.module.constant(Op.Undef, type, []);
  }
}
