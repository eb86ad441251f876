// Runs the statements of a constexpr function.

import { StmtKind, type Label, type Loop, type Stmt } from "../../../ir/tree.ts";
import { VOID } from "../../../ir/types.ts";
import type { Evaluator } from "./evaluator.ts";
import { NotConstant, type Effort } from "./memory.ts";

// prettier-ignore
const enum Flow { Next, Break, Continue, Return }

export class Execution {
  /** The case that a switch is passing over statements to reach. */
  private seeking: Label | undefined;

  constructor(
    private readonly evaluator: Evaluator,
    private readonly effort: Effort,
  ) {}

  run(statement: Stmt): Flow {
    const { evaluator } = this;
    this.effort.spend(1);
    if (statement.kind === StmtKind.Compound) {
      for (const inner of statement.body) {
        const flow = this.run(inner);
        if (flow !== Flow.Next) return flow;
      }
      return Flow.Next;
    }
    if (this.seeking) {
      if (statement === this.seeking) this.seeking = undefined;
      return Flow.Next;
    }
    switch (statement.kind) {
      case StmtKind.Expression:
        evaluator.effects(statement.expr);
        return Flow.Next;
      case StmtKind.Declaration:
        evaluator.define(statement.variable);
        return Flow.Next;
      case StmtKind.If: {
        const taken = statement.arms.find(({ condition }) => evaluator.test(condition))?.body ?? statement.otherwise;
        return taken ? this.run(taken) : Flow.Next;
      }
      case StmtKind.Loop:
        return this.loop(statement);
      case StmtKind.Switch: {
        const label = statement.cases.get(evaluator.integer(statement.selector)) ?? statement.otherwise;
        this.seeking = label;
        const flow = label ? this.run(statement.body) : Flow.Next;
        if (this.seeking) throw new NotConstant("this case is inside another statement", statement.selector.at);
        return flow === Flow.Break ? Flow.Next : flow;
      }
      case StmtKind.Return:
        if (statement.value && statement.value.type !== VOID && evaluator.result)
          evaluator.initialize(evaluator.result, statement.value);
        else evaluator.effects(statement.value);
        return Flow.Return;
      case StmtKind.Break:
        return Flow.Break;
      case StmtKind.Continue:
        return Flow.Continue;
      case StmtKind.Label:
        return Flow.Next;
      default:
        throw new NotConstant("a goto or a destructor is not evaluated when compiling", 0);
    }
  }

  private loop({ condition, step, body, testsFirst }: Loop): Flow {
    for (
      let isFirst = true;
      (isFirst && !testsFirst) || !condition || this.evaluator.test(condition);
      isFirst = false
    ) {
      const flow = this.run(body);
      if (flow === Flow.Break) break;
      if (flow === Flow.Return) return flow;
      this.evaluator.effects(step);
    }
    return Flow.Next;
  }
}
