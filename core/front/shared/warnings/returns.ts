// Functions that end without a result, or never end.

import { ExprKind, StmtKind, type Stmt } from "../../../ir/tree.ts";
import { reachedFrom, type Block, type FlowGraph } from "./flow.ts";
import type { Definition, Lint } from "./lint.ts";

export function checkFallingOff(lint: Lint, { declaration, end }: Definition, flow: () => FlowGraph): void {
  if (plainlyReturns(declaration.body)) return;
  const graph = flow();
  if (!graph.live.has(graph.end) || !graph.isComplete) return;
  const extent = graph.live.has(graph.returned) ? "on every path" : "at all";
  lint.warn("return-type", lint.tokens.locationAt(end), `this function does not return a value ${extent}`);
}

/** Nearly every function does, and so needs no graph. */
function plainlyReturns(statement: Stmt | undefined): boolean {
  switch (statement?.kind) {
    case StmtKind.Return:
      return true;
    case StmtKind.Compound:
      return plainlyReturns(statement.body[statement.body.length - 1]);
    case StmtKind.Cleanup:
      return plainlyReturns(statement.body);
    case StmtKind.If:
      return plainlyReturns(statement.otherwise) && statement.arms.every(({ body }) => plainlyReturns(body));
    default:
      return false;
  }
}

export function checkEndlessRecursion(lint: Lint, { declaration }: Definition, flow: () => FlowGraph): void {
  if (!declaration.calls.has(declaration) || !lint.wants("infinite-recursion")) return;
  const { entry, end, returned, live } = flow();
  const recurses = ({ exprs }: Block): boolean =>
    exprs.some((expr) => expr.kind === ExprKind.Call && expr.callee === declaration);
  const reached = reachedFrom([entry], recurses);
  const canLeave = reached.has(returned) || (reached.has(end) && !recurses(end));
  if (!canLeave && [...live].some(recurses))
    lint.warn("infinite-recursion", declaration.at, `every path through '${declaration.name}' calls it again`);
}
