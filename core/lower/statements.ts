// Statements. Kernels need no structured control flow, so each becomes plain branches.

import { LoopControl, Op } from "../../generated/opcodes.ts";
import {
  StmtKind,
  type Attribute,
  type Expr,
  type Label,
  type Loop,
  type Stmt,
  type Switch,
  type Variable,
} from "../ir/tree.ts";
import { isAggregate, VOID } from "../ir/types.ts";
import type { Block } from "../spirv/block.ts";
import { literal } from "../spirv/function-builder.ts";
import { lowerBranch } from "./choices.ts";
import { closeCleanup, leave, type JumpTarget } from "./cleanups.ts";
import { lowerEffects, lowerValue } from "./expressions.ts";
import type { FunctionLowering } from "./function.ts";
import { initializePlace } from "./initializers.ts";
import type { MarkRequest } from "./marks.ts";

export function lowerStatement(f: FunctionLowering, statement: Stmt): void {
  const { builder } = f;
  if (!builder.isReachable && !containsLabel(statement)) return;
  switch (statement.kind) {
    case StmtKind.Compound:
      return statement.body.forEach((inner) => lowerStatement(f, inner));
    case StmtKind.Expression:
      f.locate(statement.expr.at);
      lowerEffects(f, statement.expr);
      return;
    case StmtKind.Declaration:
      return lowerDeclaration(f, statement.variable);
    case StmtKind.If:
      return lowerIf(f, statement);
    case StmtKind.Loop:
      return lowerLoop(f, statement);
    case StmtKind.Switch:
      return lowerSwitch(f, statement);
    case StmtKind.Label:
      return builder.enter(blockOf(f, statement));
    case StmtKind.Goto: {
      const { label } = statement;
      return leave(f, {
        block: blockOf(f, label),
        depth: label.depth ?? f.cleanups.findLastIndex((one) => containsLabel(one.statement, label)) + 1,
      });
    }
    case StmtKind.Break:
    case StmtKind.Continue:
      return leave(f, (statement.kind === StmtKind.Break ? f.breakTarget : f.continueTarget) as JumpTarget);
    case StmtKind.Cleanup:
      f.cleanups.push({ statement, exits: new Map() });
      lowerStatement(f, statement.body);
      return closeCleanup(f);
    case StmtKind.Return:
      return lowerReturn(f, statement.value);
  }
}

/** Whether a jump can land inside: on `wanted`, or on any label at all. */
function containsLabel(statement: Stmt | undefined, wanted?: Label): boolean {
  switch (statement?.kind) {
    case StmtKind.Compound:
      return statement.body.some((inner) => containsLabel(inner, wanted));
    case StmtKind.If:
      return (
        statement.arms.some(({ body }) => containsLabel(body, wanted)) || containsLabel(statement.otherwise, wanted)
      );
    case StmtKind.Loop:
    case StmtKind.Switch:
    case StmtKind.Cleanup:
      return containsLabel(statement.body, wanted);
    default:
      return statement?.kind === StmtKind.Label && (wanted ?? statement) === statement;
  }
}

function blockOf(f: FunctionLowering, label: Label): Block {
  let block = f.labels.get(label);
  if (!block) f.labels.set(label, (block = f.builder.block(true)));
  return block;
}

function lowerDeclaration(f: FunctionLowering, variable: Variable): void {
  const { initializer, allocation } = variable;
  if (allocation) return f.allocate(variable, allocation.start);
  if (!initializer) return;
  f.locate(variable.at);
  if (isAggregate(variable.type)) initializePlace(f, f.placeOf(variable), initializer);
  else f.initialize(variable, lowerValue(f, initializer));
}

function lowerIf(f: FunctionLowering, { arms, otherwise }: Stmt & { kind: StmtKind.If }): void {
  const { builder } = f;
  const end = builder.block();
  arms.forEach(({ condition, body }, index) => {
    const taken = builder.block();
    const next = otherwise || index < arms.length - 1 ? builder.block() : end;
    f.locate(condition.at);
    lowerBranch(f, condition, taken, next);
    builder.enter(taken);
    lowerStatement(f, body);
    builder.jump(end);
    if (next !== end) builder.enter(next);
  });
  if (otherwise) lowerStatement(f, otherwise);
  builder.enter(end);
}

function lowerLoop(f: FunctionLowering, { condition, step, body, testsFirst, attributes }: Loop): void {
  const { builder, breakTarget, continueTarget } = f;
  const head = builder.block(true);
  const next = builder.block();
  const end = builder.block();
  const test = (passed: Block): void => {
    if (!condition) return builder.jump(passed);
    f.locate(condition.at);
    lowerBranch(f, condition, passed, end);
  };

  builder.enter(head);
  const control = loopControl(f, attributes);
  if (control.length > 0) {
    builder.hintLoop(head, next, end, f.m.marks.mask(control));
    builder.enter(builder.block());
  }
  if (testsFirst) {
    const start = builder.block();
    test(start);
    builder.enter(start);
  }
  const depth = f.cleanups.length;
  f.breakTarget = { block: end, depth };
  f.continueTarget = { block: next, depth };
  lowerStatement(f, body);
  f.breakTarget = breakTarget;
  f.continueTarget = continueTarget;

  builder.enter(next);
  if (step) lowerStatement(f, { kind: StmtKind.Expression, expr: step });
  if (testsFirst) builder.jump(head);
  else test(head);
  builder.closeLoop(head);
  builder.enter(end);
}

const UNROLLING = LoopControl.Unroll | LoopControl.PeelCount | LoopControl.PartialCount;

function loopControl({ m }: FunctionLowering, attributes: readonly Attribute[]): readonly MarkRequest[] {
  const requests = [...m.marks.of("LoopControl", attributes)];
  const unroll = attributes.findLast(({ row }) => row.effect === "unroll");
  // A count would take SPIR-V 1.4, which is too much to ask for a hint.
  if (unroll)
    requests.push({ words: [unroll.args[0] === 1 ? LoopControl.DontUnroll : LoopControl.Unroll], at: unroll.at });
  if (!requests.some(({ words }) => words[0] === LoopControl.DontUnroll)) return requests;
  for (const { words, at } of requests)
    if (words[0] & UNROLLING)
      m.program.diagnostics.warn("ignored-attributes", at, "this is ignored, since the loop is not to be unrolled");
  return requests.filter(({ words }) => !(words[0] & UNROLLING));
}

function lowerSwitch(f: FunctionLowering, { selector, cases, otherwise, body }: Switch): void {
  const { builder, breakTarget, labels } = f;
  const end = builder.block();
  const targets = new Set([...(otherwise ? [otherwise] : []), ...cases.values()]);
  for (const label of targets) labels.set(label, builder.block());

  f.locate(selector.at);
  const operands = [lowerValue(f, selector), (otherwise ? blockOf(f, otherwise) : end).id];
  for (const [value, label] of cases) {
    operands.push(literal(Number(BigInt.asUintN(32, value))));
    if (selector.type.size === 8) operands.push(literal(Number(BigInt.asUintN(32, value >> 32n))));
    operands.push(blockOf(f, label).id);
  }
  const blocks = [...targets].map((label) => blockOf(f, label));
  builder.terminate(Op.Switch, operands, otherwise ? blocks : [...blocks, end]);

  f.breakTarget = { block: end, depth: f.cleanups.length };
  f.switchDepth++;
  lowerStatement(f, body);
  f.switchDepth--;
  f.breakTarget = breakTarget;
  builder.enter(end);
}

function lowerReturn(f: FunctionLowering, value: Expr | undefined): void {
  if (value) f.locate(value.at);
  const returned = value && value.type !== VOID && !f.result ? lowerValue(f, value) : undefined;
  if (value && f.result) initializePlace(f, f.result, value);
  else if (value?.type === VOID) lowerEffects(f, value);
  f.return(returned);
}
