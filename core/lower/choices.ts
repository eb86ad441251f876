// `?:`, `&&` and `||`. A chain `a ? b : c ? d : …` may be as long as an else-if chain, so it is walked with a loop.

import { Op } from "../../generated/opcodes.ts";
import { Tok } from "../base/tokens.ts";
import { hasStaticStorage } from "../ir/static-values.ts";
import { ExprKind, type Expr } from "../ir/tree.ts";
import { BOOL, isNumeric, Qual, TypeKind, VOID, type Type } from "../ir/types.ts";
import type { Block } from "../spirv/block.ts";
import type { Id } from "../spirv/module.ts";
import { SsaVariable } from "../spirv/ssa.ts";
import { lowerValue } from "./expressions.ts";
import type { FunctionLowering } from "./function.ts";

type Choice = Expr & { kind: ExprKind.Conditional | ExprKind.Select };

export function lowerChoice(f: FunctionLowering, expr: Choice): Id {
  return needsBranch(expr) ? choose(f, expr, expr.type, (arm) => lowerValue(f, arm)) : lowerSelect(f, expr);
}

export function lowerLogical(f: FunctionLowering, condition: Expr): Id {
  const truth = (value: bigint): Expr => ({ kind: ExprKind.Constant, type: BOOL, at: condition.at, value });
  return choose(f, { condition, yes: truth(1n), no: truth(0n) }, BOOL, (arm) => lowerValue(f, arm));
}

const needsBranch = (expr: Expr): expr is Choice =>
  expr.kind === ExprKind.Conditional && (expr.type.kind === TypeKind.Vector || !isFree(expr.yes) || !isFree(expr.no));

/** Whether evaluating it when it is not needed costs nothing and can do no harm. */
function isFree(expr: Expr): boolean {
  const isPlainVariable =
    expr.kind === ExprKind.Variable &&
    isNumeric(expr.type) &&
    !(expr.quals & Qual.Volatile) &&
    !hasStaticStorage(expr.variable);
  return expr.kind === ExprKind.Constant || isPlainVariable;
}

function lowerSelect(f: FunctionLowering, first: Choice): Id {
  const links: { type: Type; condition: Id; yes: Id }[] = [];
  let rest: Expr = first;
  for (; rest === first || rest.kind === ExprKind.Select; rest = rest.no)
    links.push({ type: rest.type, condition: lowerValue(f, rest.condition), yes: lowerValue(f, rest.yes) });
  return links.reduceRight(
    (no, { type, condition, yes }) => f.op(Op.Select, type, condition, yes, no),
    lowerValue(f, rest),
  );
}

/** Branches to one arm of a chain, and merges what `lowerArm` gives for each. */
export function choose(
  f: FunctionLowering,
  first: Pick<Choice, "condition" | "yes" | "no">,
  type: Type,
  lowerArm: (arm: Expr) => Id,
): Id {
  const { builder } = f;
  const end = builder.block();
  const merged = type === VOID ? undefined : new SsaVariable(f.m.types.value(type));
  const take = (block: Block, arm: Expr): void => {
    builder.enter(block);
    const value = lowerArm(arm);
    if (merged) builder.write(merged, value);
    builder.jump(end);
  };
  for (let link = first; ; link = link.no) {
    const yes = builder.block();
    const no = builder.block();
    lowerBranch(f, link.condition, yes, no);
    take(yes, link.yes);
    if (!needsBranch(link.no)) {
      take(no, link.no);
      break;
    }
    builder.enter(no);
  }
  builder.enter(end);
  return merged ? builder.read(merged) : 0;
}

export function lowerBranch(f: FunctionLowering, condition: Expr, yes: Block, no: Block): void {
  const { builder } = f;
  if (condition.kind === ExprKind.Constant) return builder.jump(condition.value ? yes : no);
  if (condition.kind === ExprKind.Unary && condition.operator === Tok.Bang)
    return lowerBranch(f, condition.operand, no, yes);
  if (condition.kind !== ExprKind.Logical) return builder.branch(lowerValue(f, condition), yes, no);
  const { operands, operator } = condition;
  for (const operand of operands.slice(0, -1)) {
    const next = builder.block();
    lowerBranch(f, operand, operator === Tok.AndAnd ? next : yes, operator === Tok.AndAnd ? no : next);
    builder.enter(next);
  }
  lowerBranch(f, operands[operands.length - 1], yes, no);
}
