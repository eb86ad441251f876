// The ways out of code that has cleanups around it. All the jumps to one place share a copy of each cleanup that they
// pass, or many returns among many destructors would make a module of quadratic size.

import type { Stmt, StmtKind } from "../ir/tree.ts";
import type { Block } from "../spirv/block.ts";
import { lowerEffects } from "./expressions.ts";
import type { FunctionLowering } from "./function.ts";

export interface JumpTarget {
  readonly block: Block;
  /** How many cleanups are around it. */
  readonly depth: number;
}

export interface Cleanup {
  readonly statement: Stmt & { kind: StmtKind.Cleanup };
  /** By the block that they lead to: where each way out of the body starts. */
  readonly exits: Map<Block, { readonly start: Block; readonly target: JumpTarget }>;
}

/** Jumps to the target, by way of the cleanups in between. */
export function leave({ builder, cleanups }: FunctionLowering, target: JumpTarget): void {
  if (cleanups.length <= target.depth) return builder.jump(target.block);
  const { exits } = cleanups[cleanups.length - 1];
  let exit = exits.get(target.block);
  if (!exit) exits.set(target.block, (exit = { start: builder.block(), target }));
  builder.jump(exit.start);
}

/** Comes after the body of the innermost cleanup, and runs that on each way out. */
export function closeCleanup(f: FunctionLowering): void {
  const { builder } = f;
  const { statement, exits } = f.cleanups.pop() as Cleanup;
  if (builder.isReachable) lowerEffects(f, statement.cleanup);
  if (exits.size === 0) return;

  const after = builder.block();
  builder.jump(after);
  for (const { start, target } of exits.values()) {
    builder.enter(start);
    lowerEffects(f, statement.cleanup);
    leave(f, target);
  }
  builder.enter(after);
}
