// The body of one function under construction.
//
// Code is one flat list of numbers in which ids are positive and literal words negative, so that writing it out can
// replace the ids of redundant phis without knowing any instruction's operands.

import { Op, StorageClass } from "../../generated/opcodes.ts";
import { LIMITS } from "../base/limits.ts";
import { Block } from "./block.ts";
import type { Id, Module } from "./module.ts";
import { Ssa, type Phi, type SsaVariable } from "./ssa.ts";
import { BeyondSpirv, firstWord, type Words } from "./words.ts";

/** Marks an operand as a literal word; applied again, gives the word back. */
export const literal = (word: number): number => -1 - word;

/** How many phi operands a function may have, beyond one for each word of its code. */
const PHI_OPERANDS = 100_000;

export class FunctionBuilder {
  /** Whether control can get here, as far as is known. Code emitted when it cannot is dropped. */
  isReachable = true;
  private readonly code: number[] = [];
  private readonly variables: number[][] = [];
  private readonly decorations: { block: Block; id: Id; decoration: readonly number[] }[] = [];
  private readonly ssa: Ssa;
  private readonly entry: Block;
  private current: Block | undefined;

  constructor(private readonly module: Module) {
    this.ssa = new Ssa(module);
    this.entry = this.current = this.block();
    this.ssa.enter(this.entry);
  }

  block(isOpen = false): Block {
    return new Block(this.module.nextId++, isOpen);
  }

  /** Continues in `block`, which the current one falls into if it has not ended. */
  enter(block: Block): void {
    if (this.current) this.jump(block);
    this.ssa.enter(block);
    block.start = this.code.length;
    this.current = block;
    this.isReachable = block.isOpen || block.predecessors.length > 0;
  }

  value(opcode: Op, type: Id, operands: readonly number[]): Id {
    const { module, code } = this;
    const id = module.nextId++;
    if (!this.current) this.here();
    module.use(opcode);
    code.push(literal(firstWord(opcode, operands.length + 3)), type, id);
    for (let i = 0; i < operands.length; i++) code.push(operands[i]);
    return id;
  }

  effect(opcode: Op, operands: readonly number[]): void {
    const { code } = this;
    if (!this.current) this.here();
    this.module.use(opcode);
    code.push(literal(firstWord(opcode, operands.length + 1)));
    for (let i = 0; i < operands.length; i++) code.push(operands[i]);
  }

  /** Memory for the whole call, wherever it is asked for. */
  variable(pointerType: Id, initializer?: Id): Id {
    const id = this.module.nextId++;
    const operands = [pointerType, id, StorageClass.Function];
    if (initializer !== undefined) operands.push(initializer);
    if (this.variables.push(operands) > LIMITS.spirvLocals)
      throw new BeyondSpirv(LIMITS.spirvLocals, "variables in a function");
    return id;
  }

  /** Decorates the result of an instruction in the current block. */
  decorate(id: Id, decoration: readonly number[]): void {
    this.decorations.push({ block: this.here(), id, decoration });
  }

  read(variable: SsaVariable): Id {
    return this.ssa.read(this.current ?? this.here(), variable);
  }

  write(variable: SsaVariable, value: Id): void {
    this.ssa.write(this.current ?? this.here(), variable, value);
  }

  jump(target: Block): void {
    this.terminate(Op.Branch, [target.id], [target]);
  }

  branch(condition: Id, yes: Block, no: Block): void {
    this.terminate(Op.BranchConditional, [condition, yes.id, no.id], [yes, no]);
  }

  terminate(opcode: Op, operands: readonly number[], successors: readonly Block[] = []): void {
    const block = this.here();
    block.terminator = this.code.length;
    this.effect(opcode, operands);
    block.successors = successors;
    if (this.isReachable) for (let i = 0; i < successors.length; i++) successors[i].predecessors.push(block);
    block.end = this.code.length;
    this.current = undefined;
    this.isReachable = false;
  }

  /** Comes after the last jump back to a loop's head. */
  closeLoop(head: Block): void {
    this.ssa.closeLoop(head);
  }

  /** Gives a loop a LoopControl with its parameters. Its head must hold nothing but a branch. */
  hintLoop(head: Block, next: Block, merge: Block, control: readonly number[]): void {
    this.module.requirements.instruction(Op.LoopMerge, [merge.id, next.id, ...control]);
    head.hint = { merge, next, control };
  }

  /** Writes the blocks that the entry reaches. */
  finish(out: Words): void {
    const blocks = this.reversePostorder();
    const replacements = this.ssa.resolve(PHI_OPERANDS + this.code.length);
    this.ssa.spilled.forEach((variable) => this.keepInMemory(variable));
    blocks.forEach((block) => {
      out.instruction(Op.Label, [block.id]);
      if (block === this.entry) for (const operands of this.variables) out.instruction(Op.Variable, operands);
      if (block.phis) writePhis(block.phis, replacements, out);
      const { hint, stores, start, terminator, end } = block;
      if (hint?.merge.isLive && hint.next.isLive)
        out.instruction(Op.LoopMerge, [hint.merge.id, hint.next.id, ...hint.control]);
      this.copy(start, stores ? terminator : end, replacements, out);
      if (!stores) return;
      for (const [pointer, value] of stores) out.instruction(Op.Store, [pointer, replacements.get(value) ?? value]);
      this.copy(terminator, end, replacements, out);
    });
    for (const { block, id, decoration } of this.decorations) if (block.isLive) this.module.decorate(id, decoration);
  }

  private keepInMemory(variable: SsaVariable): void {
    const pointer = this.variable(this.module.type(Op.TypePointer, [StorageClass.Function, variable.type]));
    variable.pointer = pointer;
    for (const block of this.ssa.writersOf(variable))
      (block.stores ??= []).push([pointer, this.ssa.read(block, variable)]);
  }

  private copy(start: number, end: number, replacements: ReadonlyMap<Id, Id>, out: Words): void {
    const { code } = this;
    const words = out.reserve(end - start);
    const hasAny = replacements.size > 0;
    let length = out.length;
    for (let at = start; at < end; at++) {
      const word = code[at];
      words[length++] = word < 0 ? ~word : hasAny ? (replacements.get(word) ?? word) : word;
    }
    out.length = length;
  }

  /** Code after a terminator goes into a block that nothing reaches. */
  private here(): Block {
    if (!this.current) this.enter(this.block());
    return this.current as Block;
  }

  /** SPIR-V wants each block after its dominators. This order also keeps ordinary code as it was written. */
  private reversePostorder(): Block[] {
    const order: Block[] = [];
    const path = [this.entry];
    this.entry.isLive = true;
    while (path.length > 0) {
      const block = path[path.length - 1];
      if (block.explored === block.successors.length) {
        order.push(path.pop() as Block);
        continue;
      }
      const successor = block.successors[block.successors.length - ++block.explored];
      if (!successor.isLive) path.push(successor);
      successor.isLive = true;
    }
    return order.reverse();
  }
}

/** Those that are loads come last, since SPIR-V lets nothing stand before a phi. */
function writePhis(phis: readonly Phi[], replacements: ReadonlyMap<Id, Id>, out: Words): void {
  phis.forEach(({ id, variable, operands, block }) => {
    if (operands.length === 0 || replacements.has(id)) return;
    const words = [variable.type, id];
    operands.forEach((value, i) => words.push(replacements.get(value) ?? value, block.predecessors[i].id));
    out.instruction(Op.Phi, words);
  });
  phis.forEach(({ id, variable: { type, pointer }, operands }) => {
    if (operands.length === 0 && pointer !== undefined) out.instruction(Op.Load, [type, id, pointer]);
  });
}
