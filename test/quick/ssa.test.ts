// On any flow graph, each read must give what the path taken wrote last. Graphs here need not be reducible.

import fc from "fast-check";
import { expect, test } from "vitest";
import { Block } from "../../core/spirv/block.ts";
import { Ssa, SsaVariable } from "../../core/spirv/ssa.ts";

const UNDEFINED = -1;
const VARIABLES = 3;

/** Each block's steps and jumps, the latter as distances. Most lead a little way forward, as in real code. */
const plans = fc.array(
  fc.record({
    steps: fc.array(fc.record({ variable: fc.nat(VARIABLES - 1), writes: fc.boolean() }), { maxLength: 2 }),
    jumps: fc.array(fc.constantFrom(1, 1, 1, 1, 2, 2, 3, 5, 0, -1, -2, -4), { minLength: 1, maxLength: 3 }),
  }),
  { minLength: 2, maxLength: 24, size: "max" },
);

function build(plan) {
  const module = { nextId: 1, constant: () => UNDEFINED };
  const ssa = new Ssa(module);
  const variables = Array.from({ length: VARIABLES }, () => new SsaVariable(0));
  const targets = plan.map(({ jumps }, i) => [...new Set(jumps.map((by) => i + by))].filter((to) => to && plan[to]));
  const lastJumpTo = plan.map((_, to) => targets.findLastIndex((some) => some.includes(to)));
  const blocks = plan.map((_, i) => new Block(module.nextId++, lastJumpTo[i] >= i));
  const steps = blocks.map((block, i) => {
    ssa.enter(block);
    const done = plan[i].steps.map(({ variable, writes }) => {
      const id = writes ? module.nextId++ : ssa.read(block, variables[variable]);
      if (writes) ssa.write(block, variables[variable], id);
      return { variable, writes, id };
    });
    block.successors = targets[i].map((to) => blocks[to]);
    for (const successor of block.successors) successor.predecessors.push(block);
    for (let head = i; head > 0; head--) if (lastJumpTo[head] === i) ssa.closeLoop(blocks[head]);
    return done;
  });
  const live = new Set([blocks[0]]);
  for (const block of live) for (const successor of block.successors) live.add(successor);
  for (const block of live) block.isLive = true;
  return { blocks, steps, replacements: ssa.resolve() };
}

function follow({ blocks, steps, replacements }, turns) {
  const values = new Map([[UNDEFINED, "undefined"]]);
  const valueOf = (id) => values.get(replacements.get(id) ?? id);
  const memory = Array(VARIABLES).fill("undefined");
  let block = blocks[0];
  for (const [time, turn] of turns.entries()) {
    for (const { variable, writes, id } of steps[blocks.indexOf(block)]) {
      if (writes) values.set(id, (memory[variable] = `${id} at ${time}`));
      else if (valueOf(id) !== memory[variable]) return false;
    }
    const next = block.successors[turn % block.successors.length];
    if (!next) break;
    const edge = next.predecessors.indexOf(block);
    for (const [id, value] of next.phis?.map(({ id, operands }) => [id, valueOf(operands[edge])]) ?? [])
      values.set(id, value);
    block = next;
  }
  return true;
}

test("a read gives the last write on every path", () => {
  const paths = fc.array(fc.array(fc.nat(5), { minLength: 30, maxLength: 30 }), { minLength: 8, maxLength: 8 });
  const holds = (plan, some) => {
    const built = build(plan);
    return some.every((turns) => follow(built, turns));
  };
  fc.assert(fc.property(plans, paths, holds), { seed: 8, numRuns: 2000 });
});

test("variables that live across many branches get a phi only where they change", () => {
  const module = { nextId: 1, constant: () => UNDEFINED };
  const ssa = new Ssa(module);
  const enter = (...predecessors) => {
    const block = Object.assign(new Block(module.nextId++, false), { predecessors, isLive: true });
    ssa.enter(block);
    return block;
  };
  const variables = Array.from({ length: 300 }, () => new SsaVariable(0));
  const joins = [enter()];
  for (const variable of variables) {
    const arm = enter(joins.at(-1));
    ssa.write(arm, variable, module.nextId++);
    joins.push(enter(joins.at(-1), arm));
  }
  for (const variable of variables) ssa.read(joins.at(-1), variable);
  ssa.resolve();
  expect(joins.flatMap(({ phis }) => phis ?? [])).toHaveLength(variables.length);
});
