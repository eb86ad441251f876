// What a builtin means for a work-group, as told by the instructions and built-in variables that its rule uses.

import type { Operand, Primitives } from "../../../../common/primitives.ts";
import { BuiltIn, GroupOperation, Scope } from "../../../../generated/opcodes.ts";
import * as fold from "../../../ir/fold.ts";
import { ExprKind, type BuiltinCall, type Expr, type FunctionDecl, type InstructionCall } from "../../../ir/tree.ts";
import type { Sema } from "../sema/sema.ts";
import type { Coordinate } from "./variance.ts";

export interface GroupEffect {
  /** Whether it takes a scope of execution, so that some arguments make it a barrier. */
  readonly hasScope: boolean;
  /** Whether every work-item of the group has to reach it. */
  readonly isBarrier: boolean;
  /** Whether its result differs between them: whatever the arguments, never, or if one of those does. */
  readonly varies: "always" | "never" | "with arguments";
  readonly coordinate?: Coordinate;
}

const INDICES = [
  BuiltIn.GlobalInvocationId,
  BuiltIn.GlobalLinearId,
  BuiltIn.LocalInvocationId,
  BuiltIn.LocalInvocationIndex,
  BuiltIn.SubgroupId,
  BuiltIn.SubgroupLocalInvocationId,
];

const COORDINATES: { readonly [Variable in BuiltIn]?: Coordinate["of"] } = {
  [BuiltIn.GlobalInvocationId]: "range",
  [BuiltIn.LocalInvocationId]: "group",
  [BuiltIn.LocalInvocationIndex]: "group",
  [BuiltIn.WorkgroupSize]: "size",
  [BuiltIn.EnqueuedWorkgroupSize]: "size",
};

/** Of a rule's values only coordinates matter, and constants, for scopes and group operations. */
interface Value {
  readonly coordinate?: Coordinate;
  readonly number?: number;
}

const OPAQUE: Value = {};
const valueOf = (expr: Expr): Value =>
  expr.kind === ExprKind.Constant ? { number: Number(fold.integerValue(expr)) } : OPAQUE;
const numberIn = (operand: Operand<Value> | undefined): number | undefined =>
  typeof operand === "object" ? operand.number : Number(operand);

/** Those whose code, or that of anything they call, may have a barrier. */
export function kernelsWithBarriers(s: Sema): FunctionDecl[] {
  const kernels = s.unit.functions.filter(({ isKernel }) => isKernel);
  const callers = new Map(kernels.map((kernel): [FunctionDecl, FunctionDecl[]] => [kernel, []]));
  const takesScope = new Map<object, boolean>();
  const found = new Set<FunctionDecl>();
  callers.forEach((_, caller) => {
    caller.calls.forEach((_, callee) => callers.get(callee)?.push(caller) ?? callers.set(callee, [caller]));
    caller.operations?.forEach((call, rule) => {
      if (!takesScope.has(rule)) takesScope.set(rule, groupEffectOf(s, call).hasScope);
      if (takesScope.get(rule)) found.add(caller);
    });
  });
  found.forEach((callee) => callers.get(callee)?.forEach((caller) => found.add(caller)));
  return kernels.filter((kernel) => found.has(kernel));
}

export function groupEffectOf(s: Sema, call: BuiltinCall | InstructionCall): GroupEffect {
  let hasScope = false;
  let isBarrier = false;
  let varies: GroupEffect["varies"] = "with arguments";

  const instruction = (opcode: number, _type: unknown, operands: readonly Operand<Value>[]): Value => {
    const row = s.environment.spec.grammar.instruction(opcode);
    if (row.operands.at(0)?.name !== "Execution") return OPAQUE;
    hasScope = true;
    if (numberIn(operands[0]) !== Scope.Workgroup) return OPAQUE;
    const isScan = row.operands[1]?.kind === "GroupOperation" && numberIn(operands[1]) !== GroupOperation.Reduce;
    isBarrier = true;
    varies = isScan ? "always" : "never";
    return OPAQUE;
  };

  if (call.kind === ExprKind.Instruction) {
    const operands = call.operands.map((operand) => (typeof operand === "object" ? valueOf(operand) : operand));
    if (call.set === undefined) instruction(call.opcode, undefined, operands);
    return { hasScope, isBarrier, varies };
  }

  const opaque = (): Value => OPAQUE;
  // prettier-ignore
  const probe: Primitives<Value, unknown> = {
    result: call.type,
    instruction,
    variable: (_type, builtIn) => {
      if (INDICES.includes(builtIn)) varies = "always";
      const of = COORDINATES[builtIn as BuiltIn];
      return of ? { coordinate: { of } } : OPAQUE;
    },
    lane: ({ coordinate }, { number }) => (coordinate ? { coordinate: { ...coordinate, dimension: number } } : OPAQUE),
    number: (term) => Number(s.specTypes.evaluate(term, call.bindings)),
    constant: (number) => ({ number }),
    literal: ({ number = 0 }) => number,
    encoded: () => [],
    text: () => "",
    inspect: (value) => value,
    cast: (_type, value) => value,
    addresses: (values) => values.map(opaque),
    type: opaque, extended: opaque, decorate: opaque, null: opaque, reinterpret: opaque, or: opaque, mapValue: opaque,
    mapFlags: opaque, address: opaque, sizeOf: opaque, alignOf: opaque, kernelMode: opaque,
    blockKernel: opaque, blockContext: opaque, blockSize: opaque, blockAlign: opaque, typeId: opaque,
  };
  const result = call.layer.lowering(call.lowering)(probe, call.args.map(valueOf));
  return { hasScope, isBarrier, varies, coordinate: result?.coordinate };
}
