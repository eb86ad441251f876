// Recursion, which no device has.

import type { Remark } from "../../../base/diagnostics.ts";
import type { Location } from "../../../base/sources.ts";
import { mayReach } from "../../../ir/function-pointers.ts";
import { isExported, isLibrary } from "../../../ir/linkage.ts";
import type { Program } from "../../../ir/program.ts";
import type { FunctionDecl } from "../../../ir/tree.ts";
import type { FunctionType } from "../../../ir/types.ts";

/** Reports recursion among the functions that a module would hold. The walk keeps its own stack, since call chains can be long. */
export function checkRecursion(program: Program, library: boolean | undefined): void {
  const { unit, environment, diagnostics } = program;
  const exports = isLibrary(unit, library);
  const roots = unit.functions.filter((one) => one.isKernel || one.block || isExported(one, exports));
  const finished = new Set<FunctionDecl>();
  for (const root of [...roots, ...unit.addressed]) {
    const path = [{ caller: root, calls: root.calls.keys() }];
    const active = new Set([root]);
    while (path.length > 0 && !finished.has(root)) {
      const { caller, calls } = path[path.length - 1];
      const { value: callee } = calls.next();
      if (callee === undefined) {
        finished.add(caller);
        active.delete(caller);
        path.pop();
      } else if (active.has(callee)) {
        const cycle = path.slice(path.findIndex((step) => step.caller === callee)).map((step) => step.caller);
        const notes = cycle
          .slice(0, -1)
          .map((one, i): Remark => [`'${one.name}' calls '${cycle[i + 1].name}' here`, one.calls.get(cycle[i + 1])]);
        diagnostics.error(
          "call",
          caller.calls.get(callee) ?? 0,
          `recursive call to '${callee.name}': ${environment.dialect ? "device code" : "OpenCL C"} has no recursion`,
          ...notes,
        );
      } else if (!finished.has(callee)) {
        path.push({ caller: callee, calls: callee.calls.keys() });
        active.add(callee);
      }
    }
  }
  checkIndirectRecursion(program);
}

/** Which functions a pointer can hold is judged by their types alone, so a cycle through one is only a warning. */
function checkIndirectRecursion({ unit, diagnostics }: Program): void {
  const addressed = [...unit.addressed];
  const reported = new Set<Location>();
  for (const target of addressed) {
    const reached = new Set([target]);
    const signatures = new Set<FunctionType>();
    for (const caller of reached) {
      for (const callee of caller.calls.keys()) reached.add(callee);
      for (const [signature, at] of caller.indirectCalls ?? []) {
        if (mayReach(signature, target) && !reported.has(at)) {
          reported.add(at);
          const message = `this call is recursive if the pointer can be the address of '${target.name}'`;
          diagnostics.warn("indirect-recursion", at, message);
        }
        if (signatures.has(signature)) continue;
        signatures.add(signature);
        for (const other of addressed) if (mayReach(signature, other)) reached.add(other);
      }
    }
  }
}
