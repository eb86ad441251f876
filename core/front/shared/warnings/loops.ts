// Loops that never change what their condition tests, as in `for (int j = 0; j < n; i++)`.

import { hasStaticStorage } from "../../../ir/static-values.ts";
import { ExprKind, StmtKind, type Expr, type Variable } from "../../../ir/tree.ts";
import { Qual } from "../../../ir/types.ts";
import { allPartsIn, neverReturns, partsOf, statementsIn, wholeOf } from "./expressions.ts";
import type { Definition, Lint } from "./lint.ts";

const PLAIN = [
  ExprKind.Constant,
  ExprKind.Convert,
  ExprKind.Unary,
  ExprKind.Binary,
  ExprKind.Compare,
  ExprKind.Logical,
];
const JUMPS = [StmtKind.Break, StmtKind.Goto, StmtKind.Return];

export function checkLoopConditions(lint: Lint, { declaration }: Definition): void {
  if (!lint.wants("for-loop-analysis")) return;
  for (const loop of statementsIn(declaration.body)) {
    if (loop.kind !== StmtKind.Loop || !loop.condition || !loop.step) continue;
    const tested = testedVariables(loop.condition);
    const changes = (part: Expr): boolean => {
      const target = "target" in part && part.kind !== ExprKind.Function ? wholeOf(part.target) : undefined;
      return target?.kind === ExprKind.Variable ? tested.has(target.variable) : target?.kind === ExprKind.Conditional;
    };
    const mayLeave = (part: Expr): boolean =>
      part.kind === ExprKind.Statements || part.kind === ExprKind.Assembly || neverReturns(part);
    if (tested.size === 0 || partsOf(loop.step).some(changes)) continue;
    if (allPartsIn(loop).some((part) => changes(part) || mayLeave(part))) continue;
    if (statementsIn(loop.body).some(({ kind }) => JUMPS.includes(kind))) continue;
    const names = [...tested].map(({ name }) => `'${name}'`).join(" or ");
    lint.warn(
      "for-loop-analysis",
      loop.condition.at,
      `nothing in this loop changes ${names}, so it cannot end once it runs`,
    );
  }
}

/** None if the condition depends on anything but variables that only the function's own assignments change. */
function testedVariables(condition: Expr): Set<Variable> {
  const variables = new Set<Variable>();
  for (const part of partsOf(condition)) {
    if (PLAIN.includes(part.kind)) continue;
    if (part.kind !== ExprKind.Variable) return new Set();
    const { variable } = part;
    if (variable.isAddressTaken || hasStaticStorage(variable) || variable.quals & Qual.Volatile) return new Set();
    variables.add(variable);
  }
  return variables;
}
