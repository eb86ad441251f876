// The functions that the device reaches through their addresses.
//
// An address may come from a constant, a template's argument or a static table, far from where it was written. So they
// are looked for in the finished code.

import type { Location } from "../../../base/sources.ts";
import { ExprKind, type Stmt, type Variable } from "../../../ir/tree.ts";
import { Walk } from "../../../ir/walk.ts";
import type { Cxx } from "../context.ts";
import type { AddressOfFunc } from "../model/denotation.ts";
import type { Func } from "../model/function.ts";
import { functionName } from "../model/spell.ts";

export class Addresses {
  private found: Func[] = [];
  private readonly places = new Map<Func, Location>();
  private readonly walk = new Walk((expr) => {
    if (expr.kind === ExprKind.Function) this.note(expr as AddressOfFunc);
  });

  constructor(private readonly c: Cxx) {}

  /** Those whose addresses some code holds, and that no earlier call gave. */
  heldBy(code: Stmt | Variable | undefined): Func[] {
    this.found = [];
    if (code && this.c.pointees.size > 0 && this.c.sema.environment.rolesOf("function_pointers"))
      this.walk.through(code);
    return this.found;
  }

  /** A call through a pointer could not pass on the memory that a launch gives. */
  checkLaunchMemory(): void {
    for (const [func, at] of this.places) {
      if (func.declaration?.ambient)
        this.c.insist(
          "call",
          at,
          `'${functionName(func)}' uses shared memory whose size a launch gives, so it has no address`,
        );
    }
  }

  private note({ func, target, at }: AddressOfFunc): void {
    const { c, places } = this;
    if (places.has(func)) return;
    places.set(func, at);
    const obstacle = func.isKernel ? "kernel" : func.side === "host" ? "host function" : undefined;
    if (obstacle) {
      const message = `device code cannot use the address of ${obstacle} '${functionName(func)}'`;
      c.insist("call", at, message, ["it is declared here", func.at]);
      return;
    }
    c.sema.unit.addressed.add(target);
    this.found.push(func);
  }
}
