// Warns of a barrier that only some work-items reach: one under a condition that differs between them, or one after a
// return that only some take. SPIR-V leaves that undefined.
//
// Each kernel is walked in the order that it runs, into its calls, with the variance of what private memory holds. Other
// memory is the same for the whole group wherever the address is. What cannot be followed counts as uniform, so the
// walk would rather miss a barrier than blame one.

import type { Remark } from "../../../base/diagnostics.ts";
import type { Location } from "../../../base/sources.ts";
import * as fold from "../../../ir/fold.ts";
import { hasStaticStorage } from "../../../ir/static-values.ts";
import {
  ExprKind,
  isDesignator,
  StmtKind,
  type BuiltinCall,
  type Expr,
  type FunctionDecl,
  type InstructionCall,
  type Label,
  type Loop,
  type Stmt,
  type Variable,
} from "../../../ir/tree.ts";
import { TypeKind } from "../../../ir/types.ts";
import type { Sema } from "../sema/sema.ts";
import { groupEffectOf, kernelsWithBarriers, type GroupEffect } from "./group-effects.ts";
import { flatDimensions, ofWholeGroup } from "./group-shape.ts";
import {
  ANY_INDEX,
  either,
  mixed,
  partOf,
  UNIFORM,
  variesAnywhere,
  VARYING,
  withPart,
  type Coordinate,
  type Step,
  type Variance,
} from "./variance.ts";

/** For each kernel. Calls are followed anew each time, so there could be no end of them. */
const MAX_STEPS = 50_000;
const MAX_DEPTH = 300;
const MAX_LOOP_PASSES = 3;
/** Longer lists are not followed part by part. */
const MAX_PARTS = 32;

export function checkDivergentReturns(s: Sema): void {
  let walk: Walk | undefined;
  kernelsWithBarriers(s).forEach((kernel) => (walk ??= new Walk(s)).kernel(kernel));
}

/** How the path at hand through a function stands. */
interface Path {
  /** Whether it has jumped away, so that what comes next does not run. */
  hasEnded: boolean;
  /** A return that it may have taken in the branch at hand. */
  returnAt: Location | undefined;
  /** Whether it may have broken out of the loop at hand, in the branch at hand. */
  hasBroken: boolean;
  /** The same for `continue`. */
  hasContinued: boolean;
  /** A return that some of the group may have taken, leaving the others on this path. */
  divergentAt: Location | undefined;
}

const newPath = (divergentAt?: Location): Path => ({
  hasEnded: false,
  returnAt: undefined,
  hasBroken: false,
  hasContinued: false,
  divergentAt,
});

/** Where a condition is that differs between work-items. Nothing if it does not. */
type Condition = Location | undefined;

interface Arm {
  /** The condition by which only some of the group may take it. */
  readonly varies: Condition;
  readonly run: () => void;
}

/** Where a `break` goes. */
interface Exit {
  /** The condition by which work-items get there at different times. */
  varies: Condition;
  divergentAt: Location | undefined;
}

/** One call of a function. */
class Frame {
  path = newPath();
  result: Variance | undefined = undefined;
  hasBarrier = false;
  /** Whether work-items leave it by different returns. */
  diverges = false;
  /** What keeps some of the group out of the code at hand. */
  guard: Condition = undefined;
  /** The same for the rest of this round of the loop at hand. */
  skipping: Condition = undefined;
  exit: Exit | undefined = undefined;
  /** The `divergentAt` of the paths that continue the loop at hand, and of those that jump to each label. */
  continued: Location | undefined = undefined;
  readonly jumps = new Map<Label, Location | undefined>();

  constructor(readonly isFromSpec = false) {}
}

class Walk {
  private frame = new Frame();
  private readonly memory = new Map<object, Variance>();
  /** What each object that the branch at hand has written held before it. */
  private journal = new Map<object, Variance>();
  private readonly effects = new Map<Expr, GroupEffect>();
  private readonly reported = new Set<Location>();
  /** The warnings about the kernel at hand, by place. */
  private readonly found = new Map<Location, [code: string, message: string, ...notes: Remark[]]>();
  /** The coordinates that it asks for, and the dimensions in which its ids do not vary. */
  private asked: Coordinate[] = [];
  private flat: readonly number[] = [];
  private stepsLeft = 0;
  private depth = 0;

  constructor(private readonly s: Sema) {}

  kernel(kernel: FunctionDecl): void {
    this.pass(kernel, []);
    const flat = this.found.size > 0 ? flatDimensions(kernel, this.asked) : [];
    if (flat.length > 0) this.pass(kernel, flat);
    for (const [at, [code, message, ...notes]] of this.found) {
      this.reported.add(at);
      this.s.diagnostics.warn(code, at, message, ...notes);
    }
  }

  private pass(kernel: FunctionDecl, flat: readonly number[]): void {
    this.flat = flat;
    this.asked = [];
    this.found.clear();
    this.stepsLeft = MAX_STEPS;
    this.memory.clear();
    this.journal.clear();
    this.call(kernel, [], kernel.at);
  }

  private call({ body, parameters, isFromSpec }: FunctionDecl, args: readonly Variance[], at: Location): Variance {
    if (!body) return mixed(args);
    const caller = this.frame;
    const frame = (this.frame = new Frame(isFromSpec));
    parameters.forEach((parameter, i) => this.memory.set(parameter, args[i] ?? UNIFORM));
    this.statement(body);
    this.frame = caller;
    if (frame.hasBarrier) this.barrier(at, isFromSpec);
    return frame.diverges ? VARYING : (frame.result ?? UNIFORM);
  }

  /** Unless `isItself`, there is a call at `at` that leads to it. */
  private barrier(at: Location, isItself: boolean): void {
    const { guard, skipping, path, isFromSpec } = this.frame;
    const { divergentAt } = path;
    const condition = guard ?? skipping;
    const blamed = divergentAt ?? (condition === undefined ? undefined : at);
    this.frame.hasBarrier = true;
    if (blamed === undefined || isFromSpec || this.reported.has(blamed) || this.found.has(blamed)) return;
    const [item, group] = this.s.environment.isOpenCL ? ["work-item", "work-group"] : ["thread", "group"];
    const rule = `in SPIR-V every ${item} of a ${group} must reach it`;
    if (divergentAt !== undefined) {
      this.found.set(blamed, [
        "divergent-return",
        `this return depends on the ${item}'s index, and a barrier can follow`,
        [isItself ? "the barrier is here" : "this call leads to the barrier", at],
        [`${rule}; put the work under the condition instead of returning`],
      ]);
    } else {
      this.found.set(blamed, [
        "divergent-barrier",
        `this ${isItself ? "barrier is" : "call leads to a barrier, and is"} under a condition on the ${item}'s index`,
        ["the condition is here", condition],
        [`${rule}, and equally often`],
      ]);
    }
  }

  private condition(expr: Expr): Condition {
    return variesAnywhere(this.value(expr)) ? expr.at : undefined;
  }

  private statement(statement: Stmt): void {
    if (this.stepsLeft-- <= 0 || this.depth >= MAX_DEPTH) return;
    this.depth++;
    this.run(statement);
    this.depth--;
  }

  private run(statement: Stmt): void {
    const { frame } = this;
    const { path, exit } = frame;
    // Only a label brings a path that has ended back to life.
    if (path.hasEnded && statement.kind !== StmtKind.Label && statement.kind !== StmtKind.Compound) return;
    switch (statement.kind) {
      case StmtKind.Compound:
        return statement.body.forEach((one) => this.statement(one));
      case StmtKind.Expression:
        this.value(statement.expr);
        return;
      case StmtKind.Declaration:
        return this.declare(statement.variable);
      case StmtKind.If: {
        let varies: Condition;
        const arms = statement.arms.map(({ condition, body }): Arm => {
          varies = this.condition(condition) ?? varies;
          return { varies, run: () => this.statement(body) };
        });
        const { otherwise } = statement;
        return this.branch([...arms, { varies, run: () => otherwise && this.statement(otherwise) }]);
      }
      case StmtKind.Loop:
        return this.loop(statement);
      case StmtKind.Switch: {
        const varies = this.condition(statement.selector);
        for (const label of statement.cases.values()) frame.jumps.set(label, path.divergentAt);
        if (statement.otherwise) frame.jumps.set(statement.otherwise, path.divergentAt);
        return this.breakable(() => this.perhaps(varies, () => this.statement(statement.body)));
      }
      case StmtKind.Label:
        path.divergentAt = (path.hasEnded ? undefined : path.divergentAt) ?? frame.jumps.get(statement);
        path.hasEnded = false;
        return;
      case StmtKind.Cleanup:
        this.statement(statement.body);
        this.value(statement.cleanup);
        return;
      case StmtKind.Goto:
        frame.jumps.set(statement.label, frame.jumps.get(statement.label) ?? path.divergentAt);
        break;
      case StmtKind.Break:
        if (exit) exit.divergentAt ??= path.divergentAt;
        path.hasBroken = true;
        break;
      case StmtKind.Continue:
        frame.continued ??= path.divergentAt;
        path.hasContinued = true;
        break;
      case StmtKind.Return: {
        const value = statement.value ? this.value(statement.value) : UNIFORM;
        frame.result = either(frame.result ?? value, value);
        frame.path.returnAt ??= statement.at;
        break;
      }
      default:
        return statement satisfies never;
    }
    frame.path.hasEnded = true;
  }

  /** Runs each arm from the same start. What an arm that only some take has written varies afterwards. */
  private branch(arms: readonly Arm[]): void {
    const { frame, journal, memory } = this;
    const { path: before, guard } = frame;
    const after: Path = { ...before, hasEnded: true, divergentAt: undefined };
    const written = new Map<object, { value: Variance; count: number }>();
    let left: Location | undefined;
    for (const { varies, run } of arms) {
      frame.path = newPath(before.divergentAt ?? left);
      this.journal = new Map();
      frame.guard = varies ?? guard;
      run();
      this.journal.forEach((old, object) => {
        const own = varies ? changed(old, this.held(object)) : this.held(object);
        const { value = own, count = 0 } = written.get(object) ?? {};
        written.set(object, { value: either(value, own), count: count + 1 });
        memory.set(object, old);
      });
      const { hasEnded, returnAt, hasBroken, hasContinued, divergentAt } = frame.path;
      if (varies) left ??= returnAt;
      if (hasBroken && frame.exit) frame.exit.varies ??= varies;
      if (hasContinued) frame.skipping ??= varies;
      if (!hasEnded) after.divergentAt ??= divergentAt;
      after.hasEnded &&= hasEnded;
      after.hasBroken ||= hasBroken;
      after.hasContinued ||= hasContinued;
      after.returnAt ??= returnAt;
    }
    frame.guard = guard;
    frame.diverges ||= left !== undefined;
    frame.path = Object.assign(before, after, { divergentAt: after.divergentAt ?? left });
    this.journal = journal;
    written.forEach(({ value, count }, object) =>
      this.write(object, count < arms.length ? either(this.held(object), value) : value),
    );
  }

  private perhaps(varies: Condition, run: () => void): void {
    this.branch([
      { varies: undefined, run: () => undefined },
      { varies, run },
    ]);
  }

  private breakable(run: (exit: Exit) => void): void {
    const { frame } = this;
    const [outer, { hasBroken }] = [frame.exit, frame.path];
    const exit = (frame.exit = { varies: undefined, divergentAt: undefined });
    run(exit);
    frame.exit = outer;
    frame.path.hasBroken = hasBroken;
    frame.path.divergentAt ??= exit.divergentAt;
  }

  /** A further pass shows what the one before means for the next time round. */
  private loop({ condition, step, body, testsFirst }: Loop): void {
    const { frame } = this;
    const { continued: outer, skipping } = frame;
    const test = (): Condition => condition && this.condition(condition);
    const round = (): void => {
      const { hasContinued } = frame.path;
      frame.continued = undefined;
      this.statement(body);
      frame.path.hasContinued = hasContinued;
      frame.skipping = skipping;
      frame.path.divergentAt = (frame.path.hasEnded ? undefined : frame.path.divergentAt) ?? frame.continued;
      frame.path.hasEnded = false;
      if (step) this.value(step);
    };
    // As in a macro's `do { … } while (0)`.
    const runsOnce = !testsFirst && condition !== undefined && fold.integerValue(condition) === 0n;
    this.breakable((exit) => {
      if (!testsFirst) round();
      for (let pass = 0, known = ""; pass < MAX_LOOP_PASSES && !runsOnce; pass++) {
        const varies = test() ?? exit.varies;
        const state = `${varies} ${frame.path.divergentAt} ${this.countVarying()}`;
        if (state === known) break;
        known = state;
        this.perhaps(varies, round);
      }
    });
    frame.continued = outer;
  }

  private countVarying(): number {
    let count = 0;
    this.journal.forEach((_, object) => (count += Number(variesAnywhere(this.held(object)))));
    this.stepsLeft -= this.journal.size >> 3;
    return count;
  }

  private value(expr: Expr): Variance {
    if (this.stepsLeft-- <= 0 || this.depth >= MAX_DEPTH) return UNIFORM;
    this.depth++;
    const value = this.evaluate(expr);
    this.depth--;
    return value;
  }

  private values(exprs: readonly (Expr | undefined)[]): Variance[] {
    return exprs.map((expr) => (expr ? this.value(expr) : UNIFORM));
  }

  private evaluate(expr: Expr): Variance {
    switch (expr.kind) {
      case ExprKind.Variable:
        return this.held(expr.variable);
      case ExprKind.Dereference:
      case ExprKind.Temporary:
        return this.load(this.address(expr));
      case ExprKind.Member:
      case ExprKind.Element:
      case ExprKind.Swizzle:
      case ExprKind.Lane: {
        const whole = this.value(expr.base);
        return "index" in expr && this.value(expr.index).varies ? VARYING : partOf(whole, stepOf(expr));
      }
      case ExprKind.Error:
      case ExprKind.Constant:
      case ExprKind.Zero:
      case ExprKind.Slot:
      case ExprKind.Overloads:
      case ExprKind.Function:
      case ExprKind.Block:
        return UNIFORM;
      case ExprKind.Composite: {
        const { type, elements } = expr;
        return listed(this.values(elements), type.kind === TypeKind.Record ? type.fields : undefined);
      }
      case ExprKind.Construct: {
        const parts = this.values(expr.parts);
        return expr.type.kind === TypeKind.Vector && parts.length === expr.type.lanes ? listed(parts) : mixed(parts);
      }
      case ExprKind.Address: {
        const { type, operand } = expr;
        const decays = type.kind === TypeKind.Pointer && type.pointee !== operand.type;
        return decays ? within(this.address(operand), ANY_INDEX) : this.address(operand);
      }
      case ExprKind.Convert:
        return this.value(expr.operand);
      case ExprKind.Reinterpret:
      case ExprKind.Unary:
        return mixed([this.value(expr.operand)]);
      case ExprKind.Binary: {
        const left = this.value(expr.left);
        const right = this.value(expr.right);
        return ofWholeGroup(expr, left, right) ?? mixed([left, right]);
      }
      case ExprKind.Compare:
      case ExprKind.Difference:
      case ExprKind.Shuffle:
        return mixed([this.value(expr.left), this.value(expr.right)]);
      case ExprKind.Logical:
        return mixed(this.values(expr.operands));
      case ExprKind.Conditional:
      case ExprKind.Select: {
        const varies = this.condition(expr.condition);
        const values: Variance[] = [];
        this.branch([expr.yes, expr.no].map((arm) => ({ varies, run: () => values.push(this.value(arm)) })));
        return varies ? VARYING : values.reduce(either);
      }
      case ExprKind.Offset:
        return either(this.value(expr.pointer), this.value(expr.index));
      case ExprKind.Assign:
      case ExprKind.Initialize: {
        const value = this.value(expr.value);
        return this.store(this.address(expr.target), value);
      }
      case ExprKind.Update: {
        const [operand, pointer] = [this.value(expr.operand), this.address(expr.target)];
        return this.store(pointer, either(this.load(pointer), operand));
      }
      case ExprKind.Sequence:
        return this.values(expr.operands)[expr.operands.length - 1];
      case ExprKind.Statements:
        this.statement(expr.body);
        return this.values([expr.result])[0];
      case ExprKind.Build:
        this.memory.set(expr, UNIFORM).set(expr.self, pointerTo(expr));
        this.value(expr.effect);
        return this.held(expr);
      case ExprKind.Call:
        return this.call(expr.callee, this.values(expr.args), expr.at);
      case ExprKind.Assembly: {
        const value = mixed(this.values(expr.inputs));
        for (const { target } of expr.outputs) this.store(this.address(target), value);
        return UNIFORM;
      }
      case ExprKind.IndirectCall:
        return mixed(this.values([expr.pointer, ...expr.args]));
      case ExprKind.Builtin:
        return this.operation(expr, expr.args);
      case ExprKind.Instruction:
        return this.operation(
          expr,
          expr.operands.filter((operand) => typeof operand === "object"),
        );
    }
  }

  private operation(call: BuiltinCall | InstructionCall, args: readonly Expr[]): Variance {
    const given = mixed(this.values(args));
    let effect = this.effects.get(call);
    if (!effect) this.effects.set(call, (effect = groupEffectOf(this.s, call)));
    if (effect.isBarrier) this.barrier(call.at, true);
    const { coordinate } = effect;
    if (coordinate) this.asked.push(coordinate);
    if (coordinate?.dimension !== undefined)
      return { varies: effect.varies === "always" && !this.flat.includes(coordinate.dimension), coordinate };
    return effect.varies === "with arguments" ? given : effect.varies === "always" ? VARYING : UNIFORM;
  }

  private address(expr: Expr): Variance {
    if (!isDesignator(expr)) {
      this.memory.set(expr, this.value(expr));
      return pointerTo(expr);
    }
    if (expr.kind === ExprKind.Dereference) return this.value(expr.pointer);
    if (expr.kind === ExprKind.Temporary) this.declare(expr.variable);
    if ("variable" in expr) return hasStaticStorage(expr.variable) ? UNIFORM : pointerTo(expr.variable);
    const part = within(this.address(expr.base), stepOf(expr));
    return "index" in expr ? either(part, this.value(expr.index)) : part;
  }

  private declare(variable: Variable): void {
    const { initializer } = variable;
    if (!hasStaticStorage(variable)) this.memory.set(variable, initializer ? this.value(initializer) : UNIFORM);
  }

  private load({ varies, target }: Variance): Variance {
    return varies ? VARYING : target ? target.path.reduce(partOf, this.held(target.object)) : UNIFORM;
  }

  private store({ varies, target }: Variance, value: Variance): Variance {
    if (target) this.write(target.object, withPart(this.held(target.object), target.path, varies ? VARYING : value));
    return value;
  }

  private held(object: object): Variance {
    return this.memory.get(object) ?? UNIFORM;
  }

  private write(object: object, value: Variance): void {
    if (!this.journal.has(object)) this.journal.set(object, this.held(object));
    this.memory.set(object, value);
  }
}

const pointerTo = (object: object): Variance => ({ varies: false, target: { object, path: [] } });

const within = ({ varies, target }: Variance, step: Step): Variance =>
  target ? { varies, target: { object: target.object, path: [...target.path, step] } } : { varies };

function stepOf(part: Extract<Expr, { base: Expr }>): Step {
  if (part.kind === ExprKind.Member) return part.field;
  if (part.kind === ExprKind.Swizzle) return part.lanes.length === 1 ? part.lanes[0] : ANY_INDEX;
  const index = Number(fold.integerValue(part.index) ?? ANY_INDEX);
  return index < MAX_PARTS ? index : ANY_INDEX;
}

function listed(parts: readonly Variance[], fields?: readonly Step[]): Variance {
  if (!fields && parts.length > MAX_PARTS) return mixed(parts);
  return { varies: false, parts: new Map(parts.map((part, i) => [fields?.[i] ?? i, part])) };
}

/** What an object holds after only some work-items have written to it. The parts that they left alone are as before. */
function changed(old: Variance, value: Variance): Variance {
  if (!value.parts) return VARYING;
  const parts = [...value.parts].map(([step, part]): [Step, Variance] => [
    step,
    old.parts?.get(step) === part ? part : changed(partOf(old, step), part),
  ]);
  return { varies: value.varies, parts: new Map(parts) };
}
