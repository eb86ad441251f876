// The control flow graph of a function, with what each block does to variables.

import type { Location } from "../../../base/sources.ts";
import { Tok } from "../../../base/tokens.ts";
import {
  ExprKind,
  StmtKind,
  type Expr,
  type FunctionDecl,
  type Label,
  type Loop,
  type Stmt,
  type Switch,
  type Variable,
} from "../../../ir/tree.ts";
import { isAggregate, VOID } from "../../../ir/types.ts";
import { expressionsIn, neverReturns } from "./expressions.ts";
import { unhandledEnumerators } from "./switches.ts";

/** To write a part of a variable, or to take its address, counts as writing it. */
export interface Step {
  readonly kind: "declare" | "read" | "write";
  readonly variable: Variable;
  readonly at: Location;
}

export interface Edge {
  readonly from: Block;
  readonly to: Block;
  /** For a way that the source chooses: where, and words that can follow "whenever". */
  readonly choice?: { readonly at: Location; readonly text: string };
}

export class Block {
  readonly incoming: Edge[] = [];
  readonly outgoing: Edge[] = [];
  readonly steps: Step[] = [];
  /** Every node that it evaluates. */
  readonly exprs: Expr[] = [];
}

/** Deeper expressions are passed over, which leaves the graph incomplete. */
const MAX_DEPTH = 600;

export class FlowGraph {
  readonly blocks: Block[] = [];
  readonly entry = this.newBlock();
  /** Where a `return` goes. */
  readonly returned = this.newBlock();
  /** Where control is at the closing brace. */
  readonly end: Block;
  readonly live: ReadonlySet<Block>;
  isComplete = true;

  private current = this.entry;
  private exit = this.returned;
  private nextRound = this.returned;
  private readonly labels = new Map<Label, Block>();
  private depth = 0;
  private dead: Set<Location> | undefined = undefined;

  constructor({ body }: FunctionDecl) {
    if (body) this.statement(body);
    this.end = this.current;
    this.live = reachedFrom([this.entry]);
  }

  /** Whether the nodes at a place are all in code that never runs. */
  isDead(at: Location): boolean {
    if (!this.dead) {
      const dead = new Set(
        this.blocks.flatMap((block) => (this.live.has(block) ? [] : block.exprs.map(({ at }) => at))),
      );
      if (dead.size > 0) for (const { exprs } of this.live) for (const expr of exprs) dead.delete(expr.at);
      this.dead = dead;
    }
    return this.dead.has(at);
  }

  private newBlock(): Block {
    const block = new Block();
    this.blocks.push(block);
    return block;
  }

  private link(to: Block, choice?: Edge["choice"]): void {
    const edge = { from: this.current, to, choice };
    this.current.outgoing.push(edge);
    to.incoming.push(edge);
  }

  /** Goes to `to`, and builds `next` from here on. Nothing leads into that yet, unless it is `to`. */
  private jump(to: Block, next = this.newBlock()): void {
    this.link(to);
    this.current = next;
  }

  private blockOf(label: Label): Block {
    const block = this.labels.get(label) ?? this.newBlock();
    this.labels.set(label, block);
    return block;
  }

  private statement(statement: Stmt): void {
    switch (statement.kind) {
      case StmtKind.Compound:
        return statement.body.forEach((one) => this.statement(one));
      case StmtKind.Expression:
        return this.value(statement.expr);
      case StmtKind.Declaration: {
        const { variable } = statement;
        const { initializer, at } = variable;
        this.current.steps.push({ kind: "declare", variable, at });
        if (!initializer) return;
        this.value(initializer);
        this.current.steps.push({ kind: "write", variable, at });
        return;
      }
      case StmtKind.If: {
        const after = this.newBlock();
        for (const { condition, body } of statement.arms) {
          const no = this.guard(condition);
          this.statement(body);
          this.jump(after, no);
        }
        if (statement.otherwise) this.statement(statement.otherwise);
        return this.jump(after, after);
      }
      case StmtKind.Loop:
        return this.loop(statement);
      case StmtKind.Switch:
        return this.switch(statement);
      case StmtKind.Label:
        return this.jump(this.blockOf(statement), this.blockOf(statement));
      case StmtKind.Goto:
        return this.jump(this.blockOf(statement.label));
      case StmtKind.Break:
        return this.jump(this.exit);
      case StmtKind.Continue:
        return this.jump(this.nextRound);
      case StmtKind.Cleanup:
        this.statement(statement.body);
        return this.value(statement.cleanup);
      case StmtKind.Return:
        if (statement.value) this.value(statement.value);
        return this.jump(this.returned);
    }
  }

  private loop({ condition, step, body, testsFirst }: Loop): void {
    const { exit, nextRound } = this;
    const [test, start, stepping, after] = [this.newBlock(), this.newBlock(), this.newBlock(), this.newBlock()];
    this.jump(testsFirst ? test : start, test);
    if (condition) this.branch(condition, start, after);
    else this.link(start);
    this.current = start;
    this.exit = after;
    this.nextRound = stepping;
    this.statement(body);
    Object.assign(this, { exit, nextRound });
    this.jump(stepping, stepping);
    if (step) this.value(step);
    this.jump(test, after);
  }

  private switch(statement: Switch): void {
    const { selector, cases, otherwise, body } = statement;
    const { exit } = this;
    const after = this.newBlock();
    this.value(selector);
    const known = selector.kind === ExprKind.Constant ? BigInt(selector.value) : undefined;
    const taken = known === undefined ? [...new Set(cases.values()), otherwise] : [cases.get(known) ?? otherwise];
    for (const label of taken) {
      if (label) this.link(this.blockOf(label), { at: label.at, text: "this case is taken" });
      else if (known !== undefined || unhandledEnumerators(statement)?.length !== 0) this.link(after);
    }
    this.current = this.newBlock();
    this.exit = after;
    this.statement(body);
    this.exit = exit;
    this.jump(after, after);
  }

  /** Goes on where the condition holds, and gives the block where it does not. */
  private guard(condition: Expr): Block {
    const [yes, no] = [this.newBlock(), this.newBlock()];
    this.branch(condition, yes, no);
    this.current = yes;
    return no;
  }

  private branch(condition: Expr, yes: Block, no: Block, isNegated = false): void {
    const { at } = condition;
    this.current.exprs.push(condition);
    if (condition.kind === ExprKind.Constant) return this.link(condition.value ? yes : no);
    if (condition.kind === ExprKind.Unary && condition.operator === Tok.Bang)
      return this.branch(condition.operand, no, yes, !isNegated);
    if (condition.kind !== ExprKind.Logical) {
      this.value(condition);
      this.link(yes, { at, text: `this condition is ${!isNegated}` });
      return this.link(no, { at, text: `this condition is ${isNegated}` });
    }
    const isAnd = condition.operator === Tok.AndAnd;
    for (const operand of condition.operands) {
      const next = this.newBlock();
      this.branch(operand, isAnd ? next : yes, isAnd ? no : next);
      this.current = next;
    }
    this.link(isAnd ? yes : no);
  }

  /** `access` is what is done to it, if it is an object. */
  private value(expr: Expr, access: "read" | "write" | "none" = isAggregate(expr.type) ? "none" : "read"): void {
    this.current.exprs.push(expr);
    if (this.depth++ < MAX_DEPTH) this.evaluate(expr, access);
    else this.isComplete = false;
    this.depth--;
  }

  private evaluate(expr: Expr, access: "read" | "write" | "none"): void {
    switch (expr.kind) {
      case ExprKind.Variable:
        if (access !== "none") this.current.steps.push({ kind: access, variable: expr.variable, at: expr.at });
        return;
      case ExprKind.Temporary:
        return expr.variable.initializer && this.value(expr.variable.initializer);
      case ExprKind.Member:
      case ExprKind.Swizzle:
      case ExprKind.Element:
      case ExprKind.Lane:
        if ("index" in expr) this.value(expr.index);
        return this.value(expr.base, access);
      case ExprKind.Address:
        return this.value(expr.operand, "write");
      case ExprKind.Convert:
        return this.value(expr.operand, expr.type === VOID ? "none" : undefined);
      case ExprKind.Assign:
      case ExprKind.Initialize:
        this.value(expr.value);
        return this.value(expr.target, "write");
      case ExprKind.Update:
        this.value(expr.operand);
        return this.value(expr.target);
      case ExprKind.Assembly:
        expr.inputs.forEach((input) => this.value(input));
        return expr.outputs.forEach(({ target }) => this.value(target, "write"));
      case ExprKind.Logical: {
        const after = this.guard(expr);
        return this.jump(after, after);
      }
      case ExprKind.Conditional: {
        const [no, after] = [this.guard(expr.condition), this.newBlock()];
        this.value(expr.yes, access);
        this.jump(after, no);
        this.value(expr.no, access);
        return this.jump(after, after);
      }
      case ExprKind.Sequence:
        return expr.operands.forEach((operand, i, all) => this.value(operand, i < all.length - 1 ? undefined : access));
      case ExprKind.Statements:
        this.statement(expr.body);
        return expr.result && this.value(expr.result, access);
      case ExprKind.Block:
        return expr.info.captures.forEach(({ value }) => this.value(value));
      default:
        for (const operand of expressionsIn(expr)) this.value(operand);
        if (neverReturns(expr)) this.current = this.newBlock();
    }
  }
}

/** The blocks that control can get to. It does not go on from one that `stopsIn` picks. */
export function reachedFrom(starts: Iterable<Block>, stopsIn?: (block: Block) => boolean): Set<Block> {
  const reached = new Set(starts);
  for (const block of reached) if (!stopsIn?.(block)) for (const { to } of block.outgoing) reached.add(to);
  return reached;
}
