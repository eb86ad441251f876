// What a kernel's entry point is made from.

import type { KernelInfo, Stmt, Variable } from "../../../ir/tree.ts";

export interface Kernel extends Omit<KernelInfo, "sourceName"> {
  readonly symbol: () => string;
  readonly parameters: readonly Variable[];
  /** Gives the function's own parameters their values. */
  readonly prologue: readonly Stmt[];
}
