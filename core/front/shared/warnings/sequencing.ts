// A variable that one expression changes and also uses, in no defined order (C99 6.5p2; C++17 4.6p17).

import type { Location } from "../../../base/sources.ts";
import { bracketStep, isShift, isWord, Tok } from "../../../base/tokens.ts";
import { ExprKind, type Expr, type Variable } from "../../../ir/tree.ts";
import { expressionsIn, fullExpressionsIn } from "./expressions.ts";
import type { Definition, Lint } from "./lint.ts";

/** How many tokens to look through on each side of a change. */
const REACH = 100;
const MAX_DEPTH = 200;

/** Few expressions name a variable that they change a second time. Only a function with one is walked. */
export function noteModification(lint: Lint, target: Expr, at: Location): void {
  if (target.kind !== ExprKind.Variable || at === 0) return;
  const { tokens, cursor } = lint;
  // The step of most loops: `; i++ )`.
  if (tokens.kindAt(cursor.position - 2) === Tok.Semicolon && tokens.kindAt(cursor.position + 1) === Tok.RightParen)
    return;
  const own = lint.positionOf(target.at);
  if (!isNamedAgain(lint, own, -1) && !isNamedAgain(lint, own, 1)) return;
  const findings = lint.findings();
  if (findings) (findings.modified ??= new Set()).add(target.variable);
}

function isNamedAgain({ tokens }: Lint, own: number, direction: number): boolean {
  const name = tokens.atomAt(own);
  for (let i = 1, depth = 0; i < REACH; i++) {
    const position = own + direction * i;
    const atom = tokens.atomAt(position);
    const { kind } = atom;
    if (atom === name) return true;
    if (kind === Tok.Semicolon || kind === Tok.LeftBrace || kind === Tok.RightBrace) return false;
    // The head of an if or a loop is not part of its body.
    depth += bracketStep(kind);
    if (direction > 0 && depth < 0 && isWord(tokens.kindAt(position + 1))) return false;
  }
  return false;
}

interface Access {
  readonly variable: Variable;
  readonly at: Location;
  /** A pending write may happen after the value of the expression has been used. */
  readonly kind: "read" | "write" | "pending write";
}

export function checkSequencing(lint: Lint, { declaration }: Definition, watched: ReadonlySet<Variable>): void {
  const walk = new Walk(lint, watched);
  for (const expr of fullExpressionsIn(declaration.body)) walk.full(expr);
}

const settled = (accesses: readonly Access[]): Access[] =>
  accesses.map((access) => (access.kind === "pending write" ? { ...access, kind: "write" } : access));

class Walk {
  private readonly reported = new Set<Variable>();

  constructor(
    private readonly lint: Lint,
    private readonly watched: ReadonlySet<Variable>,
  ) {}

  full(expr: Expr): void {
    if (this.reported.size > 0) this.reported.clear();
    this.accesses(expr, 0);
  }

  private accesses(expr: Expr, depth: number): Access[] {
    if (expr.kind === ExprKind.Variable)
      return this.watched.has(expr.variable) ? [{ variable: expr.variable, at: expr.at, kind: "read" }] : [];
    const isOnlyAddressed = expr.kind === ExprKind.Address && expr.operand.kind === ExprKind.Variable;
    if (isOnlyAddressed || depth > MAX_DEPTH) return [];
    const { isCxx } = this.lint;
    if (expr.kind === ExprKind.Assign || expr.kind === ExprKind.Update) {
      const value = this.accesses(expr.kind === ExprKind.Assign ? expr.value : expr.operand, depth + 1);
      const { target, at } = expr;
      if (target.kind !== ExprKind.Variable || !this.watched.has(target.variable))
        return this.joined([value, this.accesses(target, depth + 1)], isCxx);
      const write: Access = { variable: target.variable, at, kind: "pending write" };
      // A plain assignment stores after it has its value. A compound one reads at any time.
      const rivals = value.filter(({ kind }) =>
        expr.kind === ExprKind.Assign ? kind === "pending write" : kind !== "read",
      );
      this.joined([rivals, [write]], isCxx);
      return [...value, write];
    }

    const operands = expressionsIn(expr).map((operand) => this.accesses(operand, depth + 1));
    switch (expr.kind) {
      case ExprKind.Logical:
      case ExprKind.Sequence:
        return operands.flatMap((accesses, i) => (i < operands.length - 1 ? settled(accesses) : accesses));
      case ExprKind.Conditional:
        return operands.flatMap((accesses, i) => (i === 0 ? settled(accesses) : accesses));
      case ExprKind.Composite:
      case ExprKind.Construct:
        return operands.flat();
      case ExprKind.Call:
      case ExprKind.Builtin:
      case ExprKind.IndirectCall:
        return settled(this.joined(operands, isCxx));
      case ExprKind.Element:
      case ExprKind.Offset:
        return this.joined(operands, isCxx);
      default:
        return this.joined(operands, isCxx && expr.kind === ExprKind.Binary && isShift(expr.operator));
    }
  }

  /** The accesses of operands, which C++17 evaluates one after another in more cases than C. */
  private joined(operands: readonly Access[][], areOrdered: boolean): Access[] {
    const all: Access[] = [];
    for (const accesses of operands) {
      if (!areOrdered) for (const access of accesses) this.compare(access, all);
      for (const access of accesses)
        if (!all.some(({ variable, kind }) => variable === access.variable && kind === access.kind)) all.push(access);
    }
    return all;
  }

  private compare(access: Access, others: readonly Access[]): void {
    const { variable } = access;
    const writes = ({ kind }: Access): boolean => kind !== "read";
    const rivals = others.filter((other) => other.variable === variable && (writes(other) || writes(access)));
    if (rivals.length === 0 || this.reported.has(variable)) return;
    this.reported.add(variable);
    const rival = rivals.find(writes) ?? rivals[0];
    const [write, other] = writes(rival) ? [rival, access] : [access, rival];
    const message = `'${variable.name}' is changed ${writes(other) ? "twice" : "and also read"}, in no defined order`;
    this.lint.warnIfReached("unsequenced", write.at, message, [
      `the other ${writes(other) ? "change" : "use"} is here`,
      other.at,
    ]);
  }
}
