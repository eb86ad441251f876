// The addresses of functions, and calls through them.
//
// A call through a pointer cannot say that an argument is ByVal, Sret or extended, and a consumer may pass such an
// argument in another way. So the address of a function that has one is that of a relay, whose parameters are all plain.

import type { Roles } from "../../common/constructs.ts";
import { Abort } from "../base/diagnostics.ts";
import { LIMITS } from "../base/limits.ts";
import type { Location } from "../base/sources.ts";
import { isFunctionPointer, mayReach } from "../ir/function-pointers.ts";
import {
  ExprKind,
  FunctionDecl,
  StmtKind,
  Variable,
  variableExpr,
  type FunctionAddress,
  type IndirectCall,
} from "../ir/tree.ts";
import { isAggregate, Qual, TypeKind, VOID, type FunctionType, type Type } from "../ir/types.ts";
import type { Id } from "../spirv/module.ts";
import { inPrivateMemory } from "./calls.ts";
import { convertValue } from "./conversions.ts";
import { lowerMemory, lowerValue } from "./expressions.ts";
import type { FunctionLowering } from "./function.ts";
import type { Emitted, ModuleLowering } from "./module.ts";
import type { Memory } from "./places.ts";

export class FunctionPointers {
  private readonly targets = new Map<FunctionDecl, Emitted>();

  constructor(private readonly m: ModuleLowering) {}

  /** Nothing where the target has no such pointers. C++ may still hold the host's, which are then only bytes. */
  get roles(): Roles<"function_pointers"> | undefined {
    return this.m.program.environment.rolesOf("function_pointers");
  }

  pointsToCode(type: Type): boolean {
    return isFunctionPointer(type) && this.roles !== undefined;
  }

  /** For what only a real pointer to a function can do. */
  requireRoles(at: Location): Roles<"function_pointers"> {
    const refusal = "device code has no pointers to functions";
    const roles =
      this.roles ??
      this.m.program.environment.requireRoles("function_pointers", at, "a pointer to a function", refusal);
    if (!roles) throw new Abort();
    return roles;
  }

  /** It points to the function's own type. That of the expression differs if C++ passes a class by its address. */
  address({ target, at }: FunctionAddress): Id {
    const { module, types } = this.m;
    const { address } = this.requireRoles(at);
    let emitted = this.targets.get(target);
    if (!emitted) {
      this.checkWidth(target.type, target.at);
      emitted = needsRelay(target.type) ? this.m.enqueue(relayTo(target), false) : this.m.callee(target);
      this.targets.set(target, emitted);
    }
    return module.constant(address, types.pointerTo(target.type, Qual.None), [emitted.id]);
  }

  /** Those that a call through a pointer to `signature` can reach. */
  reachedBy(signature: FunctionType): Emitted[] {
    return [...this.targets].flatMap(([target, emitted]) => (mayReach(signature, target) ? emitted : []));
  }

  checkWidth({ parameters }: FunctionType, at: Location): void {
    const most = LIMITS.spirvParameters - 1;
    if (parameters.length > most)
      this.m.program.diagnostics.fatal(
        "limit",
        at,
        `a function that is pointed to can have at most ${most} parameters`,
      );
  }
}

const needsRelay = ({ result, parameters }: FunctionType): boolean =>
  isAggregate(result) || parameters.some((type) => isAggregate(type) || (type.kind === TypeKind.Int && type.bits < 32));

function relayTo(callee: FunctionDecl): FunctionDecl {
  const { name, type, at, targetFeatures } = callee;
  const relay = new FunctionDecl(`${name}.relay`, type, at, targetFeatures);
  relay.isStatic = true;
  relay.isRelay = true;
  relay.parameters = type.parameters.map((parameter) => new Variable("", parameter, Qual.Private, at, relay));
  const args = relay.parameters.map((parameter) => variableExpr(parameter, at));
  relay.body = { kind: StmtKind.Return, at, value: { kind: ExprKind.Call, type: type.result, at, callee, args } };
  return relay;
}

export function lowerFunctionAddress(f: FunctionLowering, expr: FunctionAddress): Id {
  const own = f.m.program.types.pointer(expr.target.type, Qual.None);
  return convertValue(f, f.m.functionPointers.address(expr), own, expr.type);
}

/** `result` is where an aggregate result goes. */
export function lowerIndirectCall(f: FunctionLowering, call: IndirectCall, result?: Memory): Id {
  const roles = f.m.functionPointers.requireRoles(call.at);
  const pointer = lowerValue(f, call.pointer);
  const args = call.args.map((arg) =>
    isAggregate(arg.type) ? inPrivateMemory(f, lowerMemory(f, arg)).pointer : lowerValue(f, arg),
  );
  f.uses.signatures.add(call.signature);

  return result
    ? f.op(roles.call, VOID, pointer, result.pointer, ...args)
    : f.op(roles.call, call.type, pointer, ...args);
}
