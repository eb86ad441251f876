// From a kernel as C++ has it to its entry point, whose parameters are what a host can pass.

import { NO_ATTRIBUTES } from "../../../ir/attributes.ts";
import * as fold from "../../../ir/fold.ts";
import { isFunctionPointer } from "../../../ir/function-pointers.ts";
import { FunctionDecl, StmtKind, variableExpr, type Attribute, type KernelInfo, type Stmt } from "../../../ir/tree.ts";
import { BOOL, Qual, spaceOf, TypeKind, UCHAR, VOID, type Type } from "../../../ir/types.ts";
import { applicable } from "../../shared/sema/attributes.ts";
import { addressOf } from "../../shared/sema/lvalues.ts";
import type { Cxx } from "../context.ts";
import { mangledFunction } from "../mangle/names.ts";
import { classOf } from "../model/class.ts";
import { CALL_OPERATOR, type Func } from "../model/function.ts";
import type { Kernel } from "../model/kernel.ts";
import { pointsToMethod } from "../model/member-pointer.ts";
import { Var } from "../model/scope.ts";
import { functionName } from "../model/spell.ts";
import { CV, involves, LONG_DOUBLE } from "../model/types.ts";
import { travelsByAddress } from "../sema/functions.ts";

/** A host's pointer is to global memory, and SPIR-V has no bool that a host can write. */
function passedType(c: Cxx, type: Type): Type {
  if (type === BOOL) return UCHAR;
  if (type.kind !== TypeKind.Pointer) return type;
  if (isFunctionPointer(type) && c.sema.environment.rolesOf("function_pointers")) return type;
  return c.types.pointer(
    type.pointee,
    (type.quals & CV) | (spaceOf(type.quals) === Qual.Generic ? Qual.Global : spaceOf(type.quals)),
  );
}

/**
 * The entry point's parameter that stands for one of the function's. `object` is the type of what the host passes,
 * where the function takes only its address.
 */
export function passedParameter(c: Cxx, own: Var, prologue: Stmt[], object?: Type): Var {
  const { name, at, owner, quals } = own;
  if (object) {
    const copy = new Var(name, object, Qual.Private, at, owner);
    const passed = passedParameter(c, copy, prologue);
    own.initializer = fold.convert(addressOf(c.sema, variableExpr(copy, at), at), own.type);
    prologue.push({ kind: StmtKind.Declaration, variable: own });
    return passed;
  }
  for (const [what, test] of FOREIGN_TYPES)
    if (leadsTo(own.type, test, new Set()))
      c.error("type", at, `kernel argument '${name}' has ${what}, which is not the same on the host`);
  const type = passedType(c, own.type);
  if (type === own.type) return own;
  const passed = new Var(name, type, Qual.Private | (quals & Qual.Restrict), at, owner);
  [passed.attributes, own.attributes] = [own.attributes, NO_ATTRIBUTES];
  own.initializer = fold.convert(variableExpr(passed, at), own.type);
  prologue.push({ kind: StmtKind.Declaration, variable: own });
  return passed;
}

const FOREIGN_TYPES = new Map([
  ["a 'long double'", (type: Type) => type === LONG_DOUBLE],
  ["a pointer to a method", pointsToMethod],
]);

function leadsTo(whole: Type, test: (part: Type) => boolean, seen: Set<Type>): boolean {
  if (seen.has(whole)) return false;
  seen.add(whole);
  return involves(
    whole,
    (part) => test(part) || !!classOf(part)?.members.some(({ type }) => leadsTo(type, test, seen)),
  );
}

/** For a function that is itself marked as a kernel. */
export function describeKernel(c: Cxx, func: Func, own: readonly Var[]): Kernel {
  const prologue: Stmt[] = [];
  const parameters = func.parameterTypes.map((type, i) =>
    passedParameter(c, own[i], prologue, travelsByAddress(type) ? type : undefined),
  );
  return { symbol: () => mangledFunction(func, c.sema), parameters, prologue, origins: new Map(), specials: [] };
}

export function entryPoint(
  c: Cxx,
  func: Func,
  { symbol, parameters, prologue, origins, specials }: Kernel,
): FunctionDecl {
  const own = func.declaration as FunctionDecl;
  const type = c.types.function(
    VOID,
    parameters.map((parameter) => parameter.type),
  );
  const entry = new FunctionDecl(own.name, type, func.at, own.targetFeatures);
  const body: Stmt = { kind: StmtKind.Compound, body: [...prologue, own.body as Stmt] };
  const kernelInfo: KernelInfo = { sourceName: functionName(func), origins, specials };
  for (const [callee, at] of own.calls) entry.calls.set(callee, at);
  if (c.launchMemory?.users.has(own)) c.launchMemory.users.add(entry);
  return Object.assign(entry, {
    isKernel: true,
    operations: own.operations,
    parameters,
    body,
    symbol,
    kernelInfo,
    attributes: [...own.attributes, ...adoptedAttributes(c, func)],
    indirectCalls: own.indirectCalls,
    pragmas: own.pragmas,
    hasGoto: own.hasGoto,
  });
}

/**
 * A program marks its kernel's lambda or call operator, while the entry point is a library's function that calls it.
 * So an entry point takes the kernel attributes of the call operators and shipped functions that it calls itself.
 */
function adoptedAttributes(c: Cxx, entry: Func): Attribute[] {
  if (entry.isKernel) return [];
  const callees = [...(entry.declaration?.calls.keys() ?? [])].flatMap((callee) => c.functionOf.get(callee) ?? []);
  return callees
    .filter(({ name, at }) => name === CALL_OPERATOR || c.isShipped(at))
    .flatMap(({ attributes }) =>
      applicable(
        c.sema,
        attributes.filter(({ row }) => !row.subjects.includes("function")),
        "kernel",
      ),
    );
}
