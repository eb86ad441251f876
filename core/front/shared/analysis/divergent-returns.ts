// Warns of a return that only some work-items take, when a barrier can follow. SPIR-V leaves that undefined.
//
// Each kernel is walked in the order that it runs, into its calls, with the variance of what private memory holds. Other
// memory is the same for the whole group wherever the address is. What cannot be followed counts as uniform, so the
// walk would rather miss a return than blame one.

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
import { groupEffectOf, type GroupEffect } from "./group-effects.ts";
import {
  ANY_INDEX,
  either,
  mixed,
  partOf,
  UNIFORM,
  variesAnywhere,
  VARYING,
  withPart,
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
  if (![...s.builtins.operations.values()].some((call) => groupEffectOf(s, call).isBarrier)) return;
  const walk = new Walk(s);
  for (const kernel of s.unit.functions) if (kernel.isKernel) walk.kernel(kernel);
}

/** How the path at hand through a function stands. */
interface Path {
  /** Whether it has jumped away, so that what comes next does not run. */
  hasEnded: boolean;
  /** A return that it may have taken in the branch at hand. */
  returnAt: Location | undefined;
  /** Whether it may have broken out of the loop at hand, in the branch at hand. */
  hasBroken: boolean;
  /** A return that some of the group may have taken, leaving the others on this path. */
  divergentAt: Location | undefined;
}

const newPath = (divergentAt?: Location): Path => ({
  hasEnded: false,
  returnAt: undefined,
  hasBroken: false,
  divergentAt,
});

interface Arm {
  /** Whether it may be taken by only some of the group. */
  readonly varies: boolean;
  readonly run: () => void;
}

/** Where a `break` goes. */
interface Exit {
  /** Whether work-items get there at different times. */
  varies: boolean;
  divergentAt: Location | undefined;
}

/** One call of a function. */
class Frame {
  path = newPath();
  result: Variance | undefined = undefined;
  hasBarrier = false;
  /** Whether work-items leave it by different returns. */
  diverges = false;
  exit: Exit | undefined = undefined;
  /** The `divergentAt` of the paths that continue the loop at hand, and of those that jump to each label. */
  continued: Location | undefined = undefined;
  readonly jumps = new Map<Label, Location | undefined>();
}

class Walk {
  private frame = new Frame();
  private readonly memory = new Map<object, Variance>();
  /** What each object that the branch at hand has written held before it. */
  private journal = new Map<object, Variance>();
  private readonly effects = new Map<Expr, GroupEffect>();
  private readonly reported = new Set<Location>();
  private stepsLeft = 0;
  private depth = 0;

  constructor(private readonly s: Sema) {}

  kernel(kernel: FunctionDecl): void {
    this.stepsLeft = MAX_STEPS;
    this.memory.clear();
    this.journal.clear();
    this.call(kernel, [], kernel.at);
  }

  private call({ body, parameters }: FunctionDecl, args: readonly Variance[], at: Location): Variance {
    if (!body) return mixed(args);
    const caller = this.frame;
    const frame = (this.frame = new Frame());
    parameters.forEach((parameter, i) => this.memory.set(parameter, args[i] ?? UNIFORM));
    this.statement(body);
    this.frame = caller;
    if (frame.hasBarrier) this.barrier(at, "this call leads to the barrier");
    return frame.diverges ? VARYING : (frame.result ?? UNIFORM);
  }

  private barrier(at: Location, note: string): void {
    const { divergentAt } = this.frame.path;
    this.frame.hasBarrier = true;
    if (divergentAt === undefined || this.reported.has(divergentAt)) return;
    this.reported.add(divergentAt);
    const [item, group] = this.s.environment.isOpenCL ? ["work-item", "work-group"] : ["thread", "group"];
    this.s.diagnostics.warn(
      "divergent-return",
      divergentAt,
      `this return depends on the ${item}'s index, and a barrier can follow`,
      [note, at],
      [`in SPIR-V every ${item} of a ${group} must reach it; put the work under the condition instead of returning`],
    );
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
        let varies = false;
        const arms = statement.arms.map(({ condition, body }): Arm => {
          varies = variesAnywhere(this.value(condition)) || varies;
          return { varies, run: () => this.statement(body) };
        });
        const { otherwise } = statement;
        return this.branch([...arms, { varies, run: () => otherwise && this.statement(otherwise) }]);
      }
      case StmtKind.Loop:
        return this.loop(statement);
      case StmtKind.Switch: {
        const varies = variesAnywhere(this.value(statement.selector));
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
    const before = frame.path;
    const after: Path = { ...before, hasEnded: true, divergentAt: undefined };
    const written = new Map<object, { value: Variance; count: number }>();
    let left: Location | undefined;
    for (const { varies, run } of arms) {
      frame.path = newPath(before.divergentAt ?? left);
      this.journal = new Map();
      run();
      this.journal.forEach((old, object) => {
        const own = varies ? changed(old, this.held(object)) : this.held(object);
        const { value = own, count = 0 } = written.get(object) ?? {};
        written.set(object, { value: either(value, own), count: count + 1 });
        memory.set(object, old);
      });
      const { hasEnded, returnAt, hasBroken, divergentAt } = frame.path;
      if (varies) left ??= returnAt;
      if (varies && hasBroken && frame.exit) frame.exit.varies = true;
      if (!hasEnded) after.divergentAt ??= divergentAt;
      after.hasEnded &&= hasEnded;
      after.hasBroken ||= hasBroken;
      after.returnAt ??= returnAt;
    }
    frame.diverges ||= left !== undefined;
    frame.path = Object.assign(before, after, { divergentAt: after.divergentAt ?? left });
    this.journal = journal;
    written.forEach(({ value, count }, object) =>
      this.write(object, count < arms.length ? either(this.held(object), value) : value),
    );
  }

  private perhaps(varies: boolean, run: () => void): void {
    this.branch([
      { varies: false, run: () => undefined },
      { varies, run },
    ]);
  }

  private breakable(run: (exit: Exit) => void): void {
    const { frame } = this;
    const [outer, { hasBroken }] = [frame.exit, frame.path];
    const exit = (frame.exit = { varies: false, divergentAt: undefined });
    run(exit);
    frame.exit = outer;
    frame.path.hasBroken = hasBroken;
    frame.path.divergentAt ??= exit.divergentAt;
  }

  /** A further pass shows what the one before means for the next time round. */
  private loop({ condition, step, body, testsFirst }: Loop): void {
    const { frame } = this;
    const outer = frame.continued;
    const test = (): boolean => condition !== undefined && variesAnywhere(this.value(condition));
    const round = (): void => {
      frame.continued = undefined;
      this.statement(body);
      frame.path.divergentAt = (frame.path.hasEnded ? undefined : frame.path.divergentAt) ?? frame.continued;
      frame.path.hasEnded = false;
      if (step) this.value(step);
    };
    // As in a macro's `do { … } while (0)`.
    const runsOnce = !testsFirst && condition !== undefined && fold.integerValue(condition) === 0n;
    this.breakable((exit) => {
      if (!testsFirst) round();
      for (let pass = 0, known = ""; pass < MAX_LOOP_PASSES && !runsOnce; pass++) {
        const varies = test() || exit.varies;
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
      case ExprKind.Binary:
      case ExprKind.Compare:
      case ExprKind.Difference:
      case ExprKind.Shuffle:
        return mixed([this.value(expr.left), this.value(expr.right)]);
      case ExprKind.Logical:
        return mixed(this.values(expr.operands));
      case ExprKind.Conditional:
      case ExprKind.Select: {
        const varies = variesAnywhere(this.value(expr.condition));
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
    if (effect.isBarrier) this.barrier(call.at, "the barrier is here");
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
