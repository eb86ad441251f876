// Declaring functions, and what they become for lowering.

import { LIMITS } from "../../../base/limits.ts";
import type { Location } from "../../../base/sources.ts";
import { withEffect } from "../../../ir/attributes.ts";
import { FunctionDecl } from "../../../ir/tree.ts";
import { Qual, VOID, type FunctionType, type Qualified, type Type } from "../../../ir/types.ts";
import { applicable, targetFeaturesWith } from "../../shared/sema/attributes.ts";
import type { Cxx } from "../context.ts";
import { mangledFunction } from "../mangle/names.ts";
import { Access, classOf } from "../model/class.ts";
import type { Func } from "../model/function.ts";
import type { Callable, Scope } from "../model/scope.ts";
import { functionName, spellSignature } from "../model/spell.ts";
import { patternOf, typeArgument, type Template } from "../model/template.ts";
import { CV_AND_SPACE, hasAuto, isOpaque, plain, UNKNOWN } from "../model/types.ts";
import { markedSide } from "./sides.ts";

/** A class that cannot be copied as bytes is passed and returned by a pointer to it, as the Itanium ABI has it. */
export function travelsByAddress(type: Type): boolean {
  const owner = classOf(type);
  return !!owner && !(owner.hasTrivialCopy && owner.hasTrivialDestructor);
}

export const objectType = (c: Cxx, { owner, signature }: Func): Type | undefined =>
  owner && c.types.pointer(owner.type, signature.objectQuals & CV_AND_SPACE);

/** A function's type as lowering has it. `object` is the type of `this`. */
export function passedSignature(
  { types }: Cxx,
  { result, parameters }: Pick<FunctionType, "result" | "parameters">,
  object?: Type,
): FunctionType {
  const travelling = (type: Type): Type => (travelsByAddress(type) ? types.pointer(type, Qual.None) : type);
  return types.function(travelsByAddress(result) ? VOID : result, [
    ...(travelsByAddress(result) ? [travelling(result)] : []),
    ...(object ? [object] : []),
    ...parameters.map(travelling),
  ]);
}

/** Its type is brought up to date, since classes become complete and results get deduced. */
export function declarationOf(c: Cxx, func: Func): FunctionDecl {
  const { sema } = c;
  const written = { result: func.result.type, parameters: func.parameterTypes };
  const type = passedSignature(c, written, func.isMethod ? objectType(c, func) : undefined);
  if (!func.declaration) {
    const inherited = func.owner?.lambda?.outer?.declaration.targetFeatures ?? sema.environment.processorFeatures;
    func.declaration = new FunctionDecl(
      functionName(func),
      type,
      func.at,
      targetFeaturesWith(sema, inherited, func.attributes),
    );
    func.declaration.symbol = () => mangledFunction(func, sema);
    c.functionOf.set(func.declaration, func);
  }
  const isEntry = func.isKernel || withEffect(func.attributes, "entry_point") !== undefined;
  return Object.assign(func.declaration, {
    type,
    attributes: applicable(sema, func.attributes, isEntry ? "kernel" : "function"),
  });
}

const MAX_UNCERTAIN_DEPTH = 64;

/** Notes that a function is used, so that its body gets read. */
export function demand(c: Cxx, func: Func, at: Location): void {
  if (func.demand || c.isTrial || func.isInstantiatedElsewhere) return;
  const by = c.body?.func;
  func.demand = {
    at,
    by,
    depth: (by?.demand?.depth ?? 0) + (func.args.length > 0 || func.owner?.template ? 1 : 0),
    lastFault: by?.faults.at(-1),
  };
  // In host code, what would end a recursion may be unknown.
  if (func.demand.depth > MAX_UNCERTAIN_DEPTH && by?.faults.length) return c.launches.missed(func.name, at);
  if (func.demand.depth > 4 * LIMITS.templateDepth)
    c.sema.diagnostics.fatal(
      "limit",
      at,
      `function templates instantiate each other more than ${4 * LIMITS.templateDepth} deep`,
    );
  c.agenda.push(func);
}

/** If the result's type is deduced, the body has to be read now. */
export function resultOf(c: Cxx, func: Func, at: Location): Qualified {
  if (!func.deducesResult) return func.result;
  if (hasAuto(func.result.type)) {
    // A trial needs no result. Lambdas inside each other would be read twice as often at each level.
    if (c.isTrial && [...func.args, ...(func.owner ? [typeArgument(plain(func.owner.type))] : [])].some(isOpaque))
      return UNKNOWN;
    func.demand ??= { at, by: c.body?.func, depth: 0 };
    c.reread.body(c, func);
  }
  if (!hasAuto(func.result.type)) return func.result;
  c.error("call", at, `'${functionName(func)}' cannot be used before its result's type is deduced`);
  return UNKNOWN;
}

const headerKey = ({ parameters }: Template): string =>
  parameters.map(({ kind, isPack, type }) => `${kind}${isPack}${type?.type.id}`).join();

export function haveSameParameters({ signature: a }: Func, { signature: b }: Func): boolean {
  return (
    a.objectQuals === b.objectQuals &&
    a.isVariadic === b.isVariadic &&
    a.parameters.length === b.parameters.length &&
    a.parameters.every(
      ({ type, isExpansion }, i) => type === b.parameters[i].type && !isExpansion === !b.parameters[i].isExpansion,
    )
  );
}

/** Whether two declarations are of one function or template. A host and a device function are two. */
export function areSame(a: Callable, b: Callable, ignoresSides = false): boolean {
  const [f, g] = [patternOf(a), patternOf(b)];
  if (a.is !== b.is || !haveSameParameters(f, g) || f.home !== g.home) return false;
  if (
    a.is === "template" &&
    b.is === "template" &&
    (headerKey(a) !== headerKey(b) || f.declaredResult.type !== g.declaredResult.type)
  )
    return false;
  if (f.role === "conversion" && f.result.type !== g.result.type) return false;
  return ignoresSides || f.side === g.side || f.side === "both" || g.side === "both";
}

/** Where the functions of a name and role are kept. */
export function siblingsOf({ role, name, home, owner }: Func): readonly Callable[] {
  if (role === "constructor") return owner?.constructors ?? [];
  if (role === "conversion") return owner?.conversions ?? [];
  if (role === "destructor") return owner?.destructor ? [owner.destructor] : [];
  const entity = home.names.get(name)?.entity;
  return entity?.is === "functions" ? entity.functions : [];
}

export function addFunction(c: Cxx, callable: Callable, scope: Scope = patternOf(callable).home): void {
  const func = patternOf(callable);
  const { role, owner, name } = func;
  func.access = owner?.state === "open" ? owner.access : Access.Public;
  if (role === "destructor" && owner?.destructor && c.isOpenCL)
    c.error("declaration", func.at, "a destructor cannot be overloaded on its address space");
  if (role === "constructor") owner?.constructors.push(callable);
  else if (role === "conversion") owner?.conversions.push(callable);
  else if (role === "destructor" && owner) owner.destructor = func;
  else {
    const { entity, position = callable.position } = scope.names.get(name) ?? {};
    if (entity && entity.is !== "functions") c.error("declaration", func.at, `'${name}' is redeclared as a function`);
    const known = entity?.is === "functions" ? entity : { is: "functions" as const, functions: [] };
    // What a using-declaration brought in from a base is hidden by the class's own.
    const isHidden = (other: Callable): boolean =>
      !!owner &&
      patternOf(other).owner !== owner &&
      other.is === callable.is &&
      haveSameParameters(patternOf(other), func);
    scope.declare(
      name,
      { ...known, functions: [...known.functions.filter((other) => !isHidden(other)), callable] },
      position,
    );
  }
}

/** Declarations of a function disagree. For one that is marked for a side, that counts before anything uses it. */
export function reportConflict(c: Cxx, earlier: Func, later: Func, message: string, note: string): void {
  const isMarked = markedSide(later.attributes) ?? markedSide(earlier.attributes);
  if (isMarked) c.insist("declaration", later.at, message, [note, earlier.at]);
  else c.error("declaration", later.at, message, [note, earlier.at]);
}

/** Takes in what a later declaration adds. */
export function mergeInto(c: Cxx, earlier: Func, later: Func): void {
  const conflict = (message: string): void => reportConflict(c, earlier, later, message, "that is here");
  // A program may declare again what one of our headers does, as it would for another compiler's.
  if (!earlier.fault && !later.fault && !earlier.template && !c.isShipped(earlier.at)) {
    if (earlier.declaredResult.type !== later.declaredResult.type && !c.scope.isTemplated)
      conflict(`'${spellSignature(later)}' differs from an earlier declaration only in its result`);
    else if (later.isInternal && !earlier.isInternal)
      conflict(`static declaration of '${later.name}' follows a non-static one`);
  }
  later.signature.parameters.forEach(({ defaultArgument }, i) => {
    if (earlier.signature.parameters[i]) earlier.signature.parameters[i].defaultArgument ??= defaultArgument;
  });
  earlier.isInline ||= later.isInline;
  earlier.isKernel ||= later.isKernel;
  earlier.isExternC ||= later.isKernel && later.isExternC;
  earlier.isDefaulted ||= later.isDefaulted;
  earlier.isDefaultedLater ||= later.isDefaulted;
  if (earlier.side === "host" || later.side === "both") earlier.side = later.side;
  earlier.attributes = [...earlier.attributes, ...later.attributes];
}
