// Expressions that compute something which nothing takes.

import { isEquality, spellingOf, Tok } from "../../../base/tokens.ts";
import { ExprKind, isDesignator, type Expr } from "../../../ir/tree.ts";
import { Qual, TypeKind, VOID } from "../../../ir/types.ts";
import { asWritten, isPureCall, partsOf } from "./expressions.ts";
import type { Lint } from "./lint.ts";

/** The expression that has just been read, from the token at `start`. */
export function checkUnusedValue(lint: Lint, expr: Expr, start: number): void {
  const wasted = wastedPart(lint, expr);
  if (!wasted) return;
  const { tokens, cursor } = lint;
  if (isExcused(lint, wasted, start, cursor.position)) return;
  const { at } = wasted;
  if (wasted.kind === ExprKind.Compare) {
    const advice = isEquality(wasted.operator) ? `; did you mean '${wasted.operator === Tok.Equal ? "=" : "|="}'?` : "";
    lint.warnIfReached("unused-comparison", at, `the result of '${spellingOf(wasted.operator)}' is not used${advice}`);
  } else if (wasted.kind === ExprKind.Call || wasted.kind === ExprKind.Builtin) {
    const { text } = tokens.atomAt(lint.positionOf(at));
    const name = /^\w/.test(text) ? `'${text}'` : "this call";
    lint.warnIfReached("unused-value", at, `${name} only computes a result, and that is not used`);
  } else {
    lint.warnIfReached("unused-value", at, "the value of this expression is not used");
  }
}

/** The operand before the comma at hand, as in `a[i, j]` and in a vector literal without its type. */
export function checkCommaOperand(lint: Lint, operand: Expr): void {
  const wasted = wastedPart(lint, operand);
  if (!wasted) return;
  const comma = lint.cursor.position - 1;
  const start = lint.tokens.seek(comma, -1, (kind) => kind === Tok.Comma || kind === Tok.Semicolon) + 1;
  if (!isExcused(lint, wasted, start, comma) && lint.tokens.locationAt(comma) > 0)
    lint.warnIfReached("unused-value", wasted.at, "the operand before this comma has no effect");
}

export function checkUnevaluatedEffect(lint: Lint, operand: Expr): void {
  if (operand.kind === ExprKind.Error || operand.kind === ExprKind.Variable) return;
  const change = partsOf(operand).find(({ kind }) => kind === ExprKind.Assign || kind === ExprKind.Update);
  if (change && !lint.isGeneric(change.at))
    lint.warn(
      "unevaluated-expression",
      change.at,
      "this changes nothing, since 'sizeof' does not evaluate its operand",
    );
}

/** The operation that gives the value, unless it is there for an effect. */
function wastedPart(lint: Lint, source: Expr): Expr | undefined {
  if (source.type === VOID) return undefined;
  let expr = asWritten(source);
  while (expr.kind === ExprKind.Sequence || expr.kind === ExprKind.Conditional) {
    if (expr.kind === ExprKind.Conditional && !wastedPart(lint, expr.yes)) return undefined;
    expr = asWritten(expr.kind === ExprKind.Sequence ? expr.operands[expr.operands.length - 1] : expr.no);
  }
  if (lint.isCxx && expr.type.kind === TypeKind.Record) return undefined;
  switch (expr.kind) {
    case ExprKind.Error:
    case ExprKind.Assign:
    case ExprKind.Update:
    case ExprKind.Initialize:
    case ExprKind.Build:
    case ExprKind.Statements:
    case ExprKind.Assembly:
    case ExprKind.Instruction:
    case ExprKind.IndirectCall:
    case ExprKind.Overloads:
      return undefined;
    case ExprKind.Call:
    case ExprKind.Builtin:
      return isPureCall(expr) ? expr : undefined;
    case ExprKind.Logical:
      return expr.operands.every((operand) => wastedPart(lint, operand)) ? expr : undefined;
    default:
      if (isDesignator(expr) && expr.quals & Qual.Volatile) return undefined;
      // C++ wraps a call in more, as when it returns a reference.
      return lint.isCxx && expr.kind !== ExprKind.Compare && expr.kind !== ExprKind.Binary && partsOf(expr).some(acts)
        ? undefined
        : expr;
  }
}

const acts = ({ kind }: Expr): boolean =>
  kind === ExprKind.Assign || kind === ExprKind.Initialize || kind === ExprKind.Statements || kind >= ExprKind.Call;

/** A macro's value may be there for those who want it, and folding may have removed the operand with the effect. */
function isExcused(lint: Lint, wasted: Expr, start: number, end: number): boolean {
  const { tokens } = lint;
  if (wasted.at <= 0 || tokens.locationAt(start) < 0 || lint.isInMacro(wasted.at)) return true;
  const choices = lint.findings()?.choices ?? [];
  if (choices.some(({ position }) => position >= start && position < end)) return true;
  const isCall = (kind: Tok, position: number): boolean =>
    kind === Tok.New ||
    (kind === Tok.LeftParen && position > start && [Tok.Identifier, Tok.Greater].includes(tokens.kindAt(position - 1)));
  return lint.isCxx && !isPureCall(wasted) && wasted.kind !== ExprKind.Compare && tokens.has(start, end, isCall);
}
