// Calls (C++17 8.2.2).

import { didYouMean } from "../../../../common/nearest.ts";
import type { Remark } from "../../../base/diagnostics.ts";
import type { Location } from "../../../base/sources.ts";
import * as fold from "../../../ir/fold.ts";
import { quoted } from "../../../ir/spell.ts";
import { ExprKind, INVALID, type Expr } from "../../../ir/tree.ts";
import { ERROR, isArithmetic, Qual, TypeKind, VOID, type FunctionType, type Type } from "../../../ir/types.ts";
import { checkDeprecation } from "../../shared/sema/attributes.ts";
import { callBuiltin } from "../../shared/sema/builtin-calls.ts";
import { callNamed, callTo } from "../../shared/sema/calls.ts";
import { rvalue } from "../../shared/sema/conversions.ts";
import { callThrough, hasFunctionPointers } from "../../shared/sema/function-pointers.ts";
import { callInstruction, namesInstruction } from "../../shared/sema/instructions.ts";
import { stringContents } from "../../shared/sema/primaries.ts";
import type { Cxx } from "../context.ts";
import { classOf, enumOf } from "../model/class.ts";
import { targetOf } from "../model/denotation.ts";
import { CALL_OPERATOR, Func, type Parameter } from "../model/function.ts";
import type { Scope } from "../model/scope.ts";
import { functionName, scopePrefix, spellSignature } from "../model/spell.ts";
import { isReference } from "../model/types.ts";
import { checkCallAccess } from "./access.ts";
import { inSpaceOf } from "./address-spaces.ts";
import { functionAddress, isOverloadSet, overloadSet, selectFunction, type OverloadSet } from "./callees.ts";
import { instantiated, requireComplete } from "./classes.ts";
import { cheapConstant } from "./constants.ts";
import { hasEffects } from "./effects.ts";
import { afterObject } from "./full-expressions.ts";
import { withKnownFunctions } from "./function-arguments.ts";
import { declarationOf, demand, passedSignature, resultOf, travelsByAddress } from "./functions.ts";
import { copyInitialize } from "./initialization.ts";
import { associatedFunctions, findMember, visibleNames } from "./lookup.ts";
import { bestOf, builtinCandidates, considerAll, resolve, type Call, type Candidate } from "./overloads.ts";
import { checkCall, isHostCode } from "./sides.ts";
import { checkDefaulted, trivialAssignment } from "./special-members.ts";
import { asScalar } from "./user-conversions.ts";
import {
  address,
  built,
  detached,
  held,
  hostValue,
  isList,
  narrowedToDouble,
  qualifiedValue,
  sequence,
  throughReference,
  valueOf,
  type Operand,
} from "./values.ts";

export function call(c: Cxx, callee: Expr, args: readonly Operand[], at: Location, isLaunch = false): Expr {
  if (isOverloadSet(callee))
    return callOverloads(c, callee, callee.selector ? [callee.selector, ...args] : args, isLaunch);
  if (callee.type === ERROR) return opaqueCall(c, args);
  const owner = classOf(callee.type);
  const overloads = owner && findMember(instantiated(c, owner), CALL_OPERATOR);
  if (overloads?.is === "functions")
    return callOverloads(c, overloadSet({ name: CALL_OPERATOR, at, overloads, object: callee }) as OverloadSet, args);
  if (owner?.fault) {
    c.unknown(quoted(callee.type), at, owner.fault);
    return opaqueCall(c, args);
  }

  const pointer =
    callee.kind === ExprKind.Dereference && callee.type.kind === TypeKind.Function ? callee.pointer : callee;
  const target = targetOf(pointer);
  if (target && !target.isMethod)
    return callOverloads(
      c,
      overloadSet({ name: target.name, at, overloads: { is: "functions", functions: [target] } }) as OverloadSet,
      args,
      isLaunch,
    );
  const type = pointer.type.kind === TypeKind.Pointer ? pointer.type.pointee : ERROR;
  if (type.kind !== TypeKind.Function)
    return c.error("call", at, `called object of type ${quoted(callee.type)} is not a function`);
  if (isLaunch || (isHostCode(c) && !c.sema.isUnevaluated)) {
    c.error("call", at, `device code cannot ${isLaunch ? "launch" : "call"} through a pointer of the host`);
    return throughReference(hostValue(type.result, at));
  }
  return callPointer(c, valueOf(c, pointer), type, args, at);
}

function callPointer(c: Cxx, pointer: Expr, type: FunctionType, args: readonly Operand[], at: Location): Expr {
  const { result, parameters } = type;
  if (!type.isNoexcept) c.invocations?.push("throwing");
  const unknown = throughReference(hostValue(result, at));
  if (!c.sema.isUnevaluated && !hasFunctionPointers(c.sema, at, "a call through a pointer to a function"))
    return unknown;
  if (args.length !== parameters.length) {
    c.error("call", at, `a function of type ${quoted(type)} takes ${parameters.length} arguments, not ${args.length}`);
    return unknown;
  }
  const isWhole = (part: Type): boolean => part === VOID || isReference(part) || requireComplete(c, part, at);
  if (![result, ...parameters].every(isWhole)) return unknown;
  const passed = parameters.map((parameter, i) => {
    const value = copyInitialize(c, args[i], parameter, "pass");
    return travelsByAddress(parameter)
      ? inSpaceOf(c.types.pointer(parameter, Qual.None), address(c, detached(value)))
      : value;
  });
  if (passed.some((arg) => arg.type === ERROR)) return unknown;
  const signature = passedSignature(c, type);
  const callee = fold.convert(pointer, c.types.pointer(signature, Qual.None));
  if (!travelsByAddress(result)) return throughReference(callThrough(c.sema, callee, signature, passed, at));
  return built(c, result, at, (object) => callThrough(c.sema, callee, signature, [address(c, object), ...passed], at));
}

/** A call in host code to something unknown, which may do anything with the functions that it is given. */
export function opaqueCall(c: Cxx, args: readonly Operand[]): Expr {
  for (const arg of args) {
    if (isList(arg)) opaqueCall(c, arg.items);
    else if (isOverloadSet(arg)) functionAddress(c, arg, selectFunction(c, arg), true);
    else handOver(c, arg);
  }
  return INVALID;
}

/** What gets an object, or a pointer to one, may call it. */
function handOver(c: Cxx, { type, at }: Expr): void {
  const owner = classOf(type.kind === TypeKind.Pointer ? type.pointee : type);
  const entity = owner && findMember(owner, CALL_OPERATOR);
  for (const operator of entity?.is === "functions" ? entity.functions : []) {
    if (operator.is === "template") c.launches.handedOver(operator);
    else if (operator.side !== "device" && !c.sema.isUnevaluated) demand(c, operator, at);
  }
}

export const typesOf = (args: readonly Operand[]): Type[] =>
  args.filter((arg): arg is Expr => !isList(arg)).map(({ type }) => type);

/** Whether the name is a builtin, an instruction or a macro of OpenCL C, in a dialect that has those without a prefix. */
const isOnlyOpenCL = ({ isOpenCL, sema }: Cxx, { name, overloads: { builtin } }: OverloadSet): boolean =>
  isOpenCL && (builtin ? builtin === name : namesInstruction(sema, name) || !!sema.environment.spec.macro(name));

function callOverloads(c: Cxx, set: OverloadSet, args: readonly Operand[], isLaunch = false): Expr {
  const { name, at, overloads, templateArgs, object, naming, isUnqualified } = set;
  const types = isUnqualified ? typesOf(args) : [];
  for (const owner of types.map(classOf)) if (owner) instantiated(c, owner);
  const functions = new Set([...overloads.functions, ...associatedFunctions(c, name, types, at)]);
  if (functions.size === 0 && !templateArgs && isOnlyOpenCL(c, set)) return callOpenCL(c, name, args, at);
  const request: Call = { object, naming, args, templateArgs };
  const gather = (reasons?: Remark[]): Candidate[] => [
    ...considerAll(c, functions, request, reasons),
    ...(overloads.builtin === undefined ? [] : builtinCandidates(c, overloads.builtin, request, reasons)),
  ];
  if (set.capturedObject) {
    const best = bestOf(c, gather());
    const real = best.length === 1 && !best[0].object ? object : set.capturedObject();
    return real?.type === ERROR
      ? INVALID
      : callOverloads(c, { ...set, object: real, capturedObject: undefined }, args, isLaunch);
  }
  const isDeclared = functions.size > 0 || overloads.builtin !== undefined;
  if (!isDeclared) undeclared(c, "function", name, at);
  const best = isDeclared && resolve(c, () => `'${name}'`, args, at, gather);
  if (best) {
    const result = invoke(c, withKnownFunctions(c, best, at), at, isLaunch ? "launch" : "call");
    return best.object ? result : afterObject(c, object, result);
  }
  c.launches.missed(name, at);
  return opaqueCall(c, args);
}

export function undeclared(c: Cxx, noun: string, name: string, at: Location, scope?: Scope): Expr {
  const skipped = c.skippedNames.get(name);
  const where = scope?.parent ? ` in '${scopePrefix(scope).slice(0, -2)}'` : "";
  const suggestion = c.sema.diagnostics.trap || skipped ? "" : didYouMean(name, visibleNames(c, scope));
  const cause: Remark[] = skipped
    ? [[`a declaration that mentions it was skipped: ${skipped.message}`, skipped.at]]
    : [];
  return c.error("name", at, `undeclared ${noun} '${name}'${where}${suggestion}`, ...cause);
}

/** A call to a builtin of OpenCL C, which goes by that language's rules. */
export function callOpenCL(c: Cxx, name: string, args: readonly Operand[], at: Location): Expr {
  const values = args.map((arg) => {
    if (isList(arg)) return c.error("call", arg.at, `'${name}' takes no list in braces`);
    if (enumOf(arg.type)?.isScoped)
      return c.error("call", arg.at, `${quoted(arg.type)} needs a cast to go to '${name}'`);
    return stringContents(arg) ? rvalue(c.sema, arg) : narrowedToDouble(valueOf(c, asScalar(c, arg)));
  });
  return callNamed(c.sema, name, undefined, values, at);
}

/** Calls the function that overload resolution chose. */
export function invoke(
  c: Cxx,
  candidate: Candidate,
  at: Location,
  syntax: "call" | "launch" | "assignment" = "call",
): Expr {
  const { callee, object, conversions } = candidate;
  const isLaunch = syntax === "launch";
  if (!(callee instanceof Func)) {
    const args = conversions.map((one) => one.apply());
    if (isLaunch) return c.error("call", at, "only a kernel can be launched");
    const { result = callee.result } = candidate;
    if (isHostCode(c)) return hostValue(result, at);
    const call = args.some(({ type }) => type === ERROR) ? INVALID : callBuiltin(c.sema, callee, args, at);
    return call.type === ERROR ? call : fold.convert(call, result);
  }
  if (callee.isMethod && !object)
    return c.error("call", at, `method '${functionName(callee)}' cannot be called without an object`);
  checkCallAccess(c, callee, at, candidate.naming);
  const assignment = object && !callee.isDeleted && trivialAssignment(callee, object, conversions[0], at);
  if (assignment && !callee.owner?.hasPlainCopying) checkDefaulted(c, callee, at);
  if (assignment) return assignment;
  const [self, args] = [object?.apply(), argumentsFor(c, candidate, at)];
  if (c.isOpenCL && !callee.definition && namesInstruction(c.sema, callee.name))
    return callInstruction(c.sema, callee.name, callee.result.type, args, at);
  const last = args[args.length - 1];
  if (syntax !== "assignment" || last.type === ERROR) return callFunction(c, callee, self, args, at, isLaunch);
  // The right side of an assignment is evaluated first, even where the operator is a function.
  const [keep, right] = held(c, last);
  const result = callFunction(c, callee, self, args.with(-1, right), at);
  return result.type === ERROR ? result : sequence([keep, result], at);
}

/** Its operands are evaluated from left to right. So are a constructor's, in braces. */
const ORDERED_OPERATOR = /^operator(<<|>>|&&|\|\||,)$/;

/** The converted arguments, then the default ones. */
export function argumentsFor(c: Cxx, { callee, conversions }: Candidate, at: Location): Expr[] {
  const { signature, role, name } = callee as Func;
  const args = signature.parameters.map((parameter, i) => {
    const { type } = parameter;
    if (type !== ERROR && !isReference(type) && !requireComplete(c, type, at)) return INVALID;
    const value = c.placing(Qual.Private, () =>
      i < conversions.length ? conversions[i].apply() : defaultArgument(c, parameter),
    );
    return travelsByAddress(type) ? address(c, detached(value)) : value;
  });
  if (role !== "constructor" && !ORDERED_OPERATOR.test(name)) return args;
  // A struct is copied only by the call itself, by when a later argument may have changed it.
  return args.map((arg, i) => {
    if (!classOf(arg.type) || !args.slice(i + 1).some(hasEffects)) return arg;
    const [keep, copy] = held(c, arg);
    return sequence([keep, detached(copy)], arg.at);
  });
}

function defaultArgument(c: Cxx, { defaultArgument: bookmark, type }: Parameter): Expr {
  return bookmark ? c.replay(bookmark, () => c.reread.defaultArgument(c, type)) : INVALID;
}

/** `object` is the pointer that a method gets as `this`. */
export function callFunction(
  c: Cxx,
  callee: Func,
  object: Expr | undefined,
  args: readonly Expr[],
  at: Location,
  isLaunch = false,
): Expr {
  if (callee.isDeleted)
    return c.error("call", at, `call to deleted function '${spellSignature(callee)}'`, [
      "it is declared here",
      callee.at,
    ]);
  if (c.isOpenCL && callee.signature.isVariadic && !c.sema.isUnevaluated)
    return c.error("call", at, `'${functionName(callee)}' cannot be called: OpenCL has no variadic functions`);
  checkDefaulted(c, callee, at);
  c.invocations?.push(callee);
  // With an unknown argument, host code may mean a function that is not known either.
  if (isLaunch || !args.includes(INVALID)) checkCall(c, callee, at, isLaunch);
  if (callee.attributes.length > 0) checkDeprecation(c.sema, callee.name, callee.attributes, at);
  if (!c.sema.isUnevaluated) demand(c, callee, at);
  const { type, quals } = resultOf(c, callee, at);
  const [cause] = type === ERROR && !callee.fault ? callee.faults : [];
  if (cause)
    c.error(cause.code, cause.at, cause.message, ...cause.notes, [
      `the result of '${functionName(callee)}' is needed here`,
      at,
    ]);
  else if (callee.fault ?? type === ERROR) c.unknown(`'${functionName(callee)}'`, at, callee.fault);
  const needsObject =
    type !== VOID && !isReference(type) && !(c.sema.isUnevaluated && classOf(type)?.state === "declared");
  if (type === ERROR || (needsObject && !requireComplete(c, type, at))) return INVALID;
  const passed = object ? [object, ...args] : args;
  if (isLaunch || passed.some((arg) => arg.type === ERROR)) return throughReference(hostValue(type, at));

  const declaration = declarationOf(c, callee);
  if (callee.isConstexpr && isArithmetic(type) && passed.every((arg) => fold.constantLanes(arg))) {
    const value = cheapConstant(c, { kind: ExprKind.Call, type, at, callee: declaration, args: passed });
    if (value) return value;
  }
  const callWith = (all: readonly Expr[]): Expr =>
    callTo(
      c.sema,
      declaration,
      all.map((arg, i) => inSpaceOf(declaration.type.parameters[i], arg)),
      at,
    );
  const call = travelsByAddress(type)
    ? c.placing(Qual.Private, () => built(c, type, at, (result) => callWith([address(c, result), ...passed])))
    : throughReference(callWith(passed));
  return qualifiedValue(call, quals);
}
