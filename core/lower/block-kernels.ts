// The entry points that run enqueued blocks. Runtimes know them by the shape of their names and parameters.

import { contextPointer } from "../ir/blocks.ts";
import { convert } from "../ir/fold.ts";
import { ExprKind, FunctionDecl, StmtKind, Variable, variableExpr } from "../ir/tree.ts";
import { CHAR, Qual, VOID } from "../ir/types.ts";
import type { Id } from "../spirv/module.ts";
import type { ModuleLowering } from "./module.ts";

export class BlockKernels {
  private readonly ids = new Map<FunctionDecl, Id>();
  private readonly counts = new Map<string, number>();

  constructor(private readonly m: ModuleLowering) {}

  of(invoke: FunctionDecl): Id {
    let id = this.ids.get(invoke);
    if (id === undefined) this.ids.set(invoke, (id = this.m.enqueue(this.wrap(invoke), true).id));
    return id;
  }

  private wrap(invoke: FunctionDecl): FunctionDecl {
    const { types } = this.m.program;
    const { name, at, targetFeatures } = invoke;
    const count = (this.counts.get(name) ?? 0) + 1;
    this.counts.set(name, count);

    const wanted = invoke.type.parameters;
    const given = wanted.map((_, i) => (i === 0 ? contextPointer(types) : types.pointer(CHAR, Qual.Local)));
    const kernel = new FunctionDecl(
      `__${name}_block_invoke${count > 1 ? `_${count}` : ""}_kernel`,
      types.function(VOID, given),
      at,
      targetFeatures,
    );
    kernel.parameters = given.map((type) => new Variable("", type, Qual.Private, at, kernel));
    const args = kernel.parameters.map((parameter, i) => convert(variableExpr(parameter, at), wanted[i]));
    kernel.body = { kind: StmtKind.Expression, expr: { kind: ExprKind.Call, type: VOID, at, callee: invoke, args } };
    return kernel;
  }
}
