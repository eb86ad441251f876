// GNU's `({ statements; value; })`.

import type { Location } from "../../../base/sources.ts";
import { ExprKind, StmtKind, type Expr, type Stmt } from "../../../ir/tree.ts";
import { VOID } from "../../../ir/types.ts";
import { block } from "../../shared/parse/jumps.ts";
import type { Cxx } from "../context.ts";
import { classOf } from "../model/class.ts";
import { fullEffect } from "../sema/full-expressions.ts";
import { copyInitialize } from "../sema/initialization.ts";
import { built, detached, held, initialization, valueOf } from "../sema/values.ts";
import { bracedStatements } from "./statements.ts";

/** From its brace. */
export function statementExpression(c: Cxx): Expr {
  const { at, scope } = c;
  const body = c.body ?? c.fail("a statement can stand only inside a function");
  const outerTemporaries = body.temporaries.splice(0);
  const out: Stmt[] = [];
  c.enter();
  bracedStatements(c, out);
  c.scope = scope;
  const last = c.lastStatement?.statement === out.at(-1) ? c.lastStatement : undefined;
  if (last) {
    out.pop();
    body.temporaries.push(...last.temporaries);
  }
  const result = last ? withValue(c, out, last.expr, at) : statements(out, undefined, at);
  body.temporaries.push(...outerTemporaries);
  return result;
}

const statements = (items: readonly Stmt[], result: Expr | undefined, at: Location): Expr => ({
  kind: ExprKind.Statements,
  type: result?.type ?? VOID,
  at,
  body: block(items),
  result,
});

/** The value has to be taken before the block's variables and temporaries are destroyed. */
function withValue(c: Cxx, items: readonly Stmt[], expr: Expr, at: Location): Expr {
  const endingWith = (effect: Expr, result?: Expr): Expr => statements([...items, fullEffect(c, effect)], result, at);
  if (classOf(expr.type))
    return built(c, expr.type, at, (object) => endingWith(initialization(object, copyInitialize(c, expr, expr.type))));
  const value = detached(valueOf(c, expr));
  const hasCleanups = c.body?.temporaries.length || items.some(({ kind }) => kind === StmtKind.Cleanup);
  if (!hasCleanups) return statements(items, value, at);
  if (value.type === VOID) return endingWith(value);
  const [keep, copy] = held(c, value);
  return endingWith(keep, detached(copy));
}
