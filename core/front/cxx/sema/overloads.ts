// Overload resolution (C++17 16.3), over the program's functions and the spec's builtins alike.

import type { Remark } from "../../../base/diagnostics.ts";
import type { Location } from "../../../base/sources.ts";
import { spell } from "../../../ir/spell.ts";
import { INVALID, type Expr } from "../../../ir/tree.ts";
import { ERROR, Qual, spaceName, spaceOf, TypeKind, type Type } from "../../../ir/types.ts";
import { signatureOf } from "../../shared/sema/builtin-calls.ts";
import type { BuiltinOverload } from "../../shared/sema/builtins.ts";
import { areCompatible, converted, rvalue } from "../../shared/sema/conversions.ts";
import { knownString, literalWith } from "../../shared/sema/formats.ts";
import { stringContents } from "../../shared/sema/primaries.ts";
import type { Cxx } from "../context.ts";
import { classOf, enumOf, type Class } from "../model/class.ts";
import { Func } from "../model/function.ts";
import type { Callable } from "../model/scope.ts";
import { spellSignature } from "../model/spell.ts";
import type { Argument } from "../model/template.ts";
import { CV, decayed } from "../model/types.ts";
import { checkUniqueBase } from "./access.ts";
import { compareSpaces, spaceOfThis, suitsDestination } from "./address-spaces.ts";
import { builtinResult } from "./builtin-results.ts";
import { deduceCall } from "./call-deduction.ts";
import {
  compareConversions,
  conversion,
  Cost,
  directBinding,
  implicitConversion,
  Rank,
  UNKNOWN_FIT,
  type Conversion,
} from "./conversions.ts";
import { compareSpecialization } from "./partial-ordering.ts";
import { withoutIdleSpace } from "./restrictions.ts";
import { Preference, sidePreference } from "./sides.ts";
import { isList, narrowedToDouble, placedType, valueOf, type Operand } from "./values.ts";

export interface Call {
  readonly object?: Expr;
  /** The class that the function's name was looked up in, if that is not the object's. */
  readonly naming?: Class;
  readonly args: readonly Operand[];
  readonly templateArgs?: readonly Argument[];
  /** False where the first argument may not go through a constructor or a conversion function. */
  readonly allowsUser?: boolean;
}

export interface Candidate {
  readonly callee: Func | BuiltinOverload;
  /** Of a builtin, where C++ has another name for it. */
  readonly result?: Type;
  /** For a method. */
  readonly object?: Conversion;
  /** For a member: the class that its name was looked up in. */
  readonly naming?: Class;
  readonly conversions: readonly Conversion[];
  /** For a conversion function: how its result becomes what is wanted. */
  readonly after?: Conversion;
}

/** Those that are viable, less some that cannot be the best. */
export function considerAll(c: Cxx, callables: Iterable<Callable>, call: Call, reasons?: Remark[]): Candidate[] {
  const viable: Candidate[] = [];
  for (const callable of callables) {
    const candidate = consider(c, callable, call, reasons, viable);
    if (candidate) viable.push(candidate);
  }
  return viable;
}

/**
 * Whether `rival` is better without our instantiating a class to find out (C++17 17.7.1p7): the two differ only where
 * it takes the argument's own class, and `callee` one that is not instantiated, and so is no base of that.
 */
function surelyBeats(c: Cxx, { callee: rival, conversions }: Candidate, callee: Func, { args }: Call): boolean {
  if (!(rival instanceof Func) || rival.owner !== callee.owner || rival.isMethod !== callee.isMethod) return false;
  if (rival.signature.objectQuals !== callee.signature.objectQuals || conversions.includes(UNKNOWN_FIT)) return false;
  let differs = false;
  for (let i = 0; i < args.length; i++) {
    const arg = args[i];
    const theirs = rival.signature.parameters.at(i)?.type;
    const ours = callee.signature.parameters.at(i)?.type;
    if (theirs === ours) continue;
    const isOwnClass = !isList(arg) && arg.type === theirs && classOf(theirs)?.state === "complete";
    if (!isOwnClass || conversions[i].rank !== Rank.Exact || !ours || classOf(ours)?.state !== "declared") return false;
    differs = true;
  }
  return differs && sidePreference(c, rival) > Preference.WrongSide;
}

/** `reasons` collects why a function is not viable. One that a rival surely beats is passed over. */
export function consider(
  c: Cxx,
  callable: Callable,
  call: Call,
  reasons?: Remark[],
  rivals?: readonly Candidate[],
): Candidate | undefined {
  const { object, args, templateArgs, allowsUser = true } = call;
  if (callable.is === "function" && templateArgs) return undefined;
  const callee = callable.is === "function" ? callable : deduceCall(c, callable, call, reasons);
  if (!callee) return undefined;
  const reject = (why: () => string): undefined => {
    reasons?.push([`candidate '${spellSignature(callee)}': ${why()}`, callee.at]);
    return undefined;
  };
  const { parameters, isVariadic } = callee.signature;
  if (
    (args.length > parameters.length && !isVariadic) ||
    (args.length < parameters.length && !parameters[args.length].defaultArgument)
  )
    return reject(
      () => `it takes ${parameters.length} argument${parameters.length === 1 ? "" : "s"}, not ${args.length}`,
    );

  if (rivals?.some((rival) => surelyBeats(c, rival, callee, call))) return undefined;

  const self =
    object && callee.isMethod && callee.role !== "constructor" ? objectConversion(c, object, callee) : undefined;
  if (self === false) return reject(() => `it cannot be called on '${spellObject(c, object as Expr)}'`);
  if (callee.role === "constructor" && !suitsDestination(c, callee))
    return reject(() => `it cannot make an object in the ${spaceName(c.destination)} address space`);
  const conversions: Conversion[] = [];
  for (const [i, arg] of args.entries()) {
    const found = i < parameters.length ? argumentConversion(c, arg, parameters[i].type, allowsUser) : ellipsis(c, arg);
    if (!found) return reject(() => `argument ${i + 1} does not convert from '${spellOperand(c, arg)}'`);
    conversions.push(found);
  }
  return { callee, object: self, naming: call.naming ?? (object && classOf(object.type)), conversions };
}

/** A parameter is private, wherever the result is to go. */
const argumentConversion = (c: Cxx, arg: Operand, to: Type, allowsUser: boolean): Conversion | undefined =>
  c.placing(Qual.Private, () => implicitConversion(c, arg, to, allowsUser));

function objectConversion(c: Cxx, object: Expr, { owner, signature: { objectQuals } }: Func): Conversion | false {
  const reference = c.types.pointer((owner as Class).type, objectQuals | Qual.Reference);
  const isPlain = !(objectQuals & Qual.Reference);
  const takesRvalue = isPlain || (objectQuals & Qual.Expiring) !== 0 || (objectQuals & CV) === Qual.Const;
  const found = directBinding(c, object, reference, takesRvalue, checkUniqueBase);
  // One that a using-declaration brings in from a base is as good as the class's own.
  const binding = c.types.pointer(object.type, objectQuals | Qual.Reference);
  return found ? { ...found, rank: Rank.Exact, cost: Cost.None, binding } : false;
}

function ellipsis(c: Cxx, arg: Operand): Conversion | undefined {
  if (isList(arg)) return undefined;
  return conversion(Rank.Ellipsis, () => (stringContents(arg) ? rvalue(c.sema, arg) : valueOf(c, arg)));
}

const wantsLiteral = (type: Type | undefined): boolean =>
  type?.kind === TypeKind.Pointer && spaceOf(type.quals) === Qual.Constant;

function builtinConversion(c: Cxx, arg: Operand, to: Type): Conversion | undefined {
  // A named string is in generic memory, but a copy of it can be a literal.
  const text = wantsLiteral(to) && !isList(arg) ? knownString(arg) : undefined;
  if (text !== undefined) return implicitConversion(c, literalWith(c.sema, text, arg as Expr), to);
  // The spec has one 64-bit integer of each sign, and C++ two.
  const from = isList(arg) ? ERROR : decayed(c.types, placedType(c, arg));
  const [a, b] =
    from.kind === TypeKind.Pointer && to.kind === TypeKind.Pointer && !(from.quals & ~to.quals & CV)
      ? [from.pointee, to.pointee]
      : [from, to];
  const isTwin = a !== b && a.kind === TypeKind.Int && !enumOf(a) && areCompatible(a, b);
  return isTwin
    ? conversion(Rank.Exact, () => converted(valueOf(c, arg as Expr), to), Cost.Base)
    : implicitConversion(c, arg, to);
}

export function builtinCandidates(
  c: Cxx,
  key: string,
  { args: written, templateArgs }: Call,
  reasons?: Remark[],
): Candidate[] {
  if (templateArgs || written.some(isList)) return [];
  const args = (written as Expr[]).map((arg) => narrowedToDouble(arg));
  return c.sema.builtins.matches(key, args).flatMap(({ candidate: callee }) => {
    if (c.isOpenCL && !c.sema.builtins.isOpen(callee)) return [];
    const conversions = args.map((arg, i) =>
      i < callee.parameters.length ? builtinConversion(c, arg, callee.parameters[i]) : ellipsis(c, arg),
    );
    if (conversions.every((one) => one !== undefined))
      return { callee, conversions, result: builtinResult(callee, args) };
    const misfit = callee.parameters[conversions.indexOf(undefined)] as Type | undefined;
    reasons?.push([
      `candidate '${spellCallee(callee)}'${wantsLiteral(misfit) ? `: argument ${conversions.indexOf(undefined) + 1} must be a string literal` : ""}`,
    ]);
    return [];
  });
}

const allConversions = ({ object, conversions }: Candidate): readonly Conversion[] =>
  object ? [object, ...conversions] : conversions;

/** Negative if `a` is the better function, and zero if neither is. */
function compare(c: Cxx, a: Candidate, b: Candidate): number {
  // An operator's left operand is the object of a method, and the first argument of any other function.
  const [x, y] =
    a.conversions.length === b.conversions.length && !(a.object && b.object)
      ? [a.conversions, b.conversions]
      : [allConversions(a), allConversions(b)];
  let order = 0;
  for (let i = 0; i < x.length; i++) {
    const one = Math.sign(compareConversions(x[i], y[i]));
    if (one * order < 0) return 0;
    order ||= one;
  }
  if (order === 0 && a.after && b.after) order = compareConversions(a.after, b.after);
  if (order !== 0) return order;
  const [f, g] = [a.callee, b.callee].map((callee) => (callee instanceof Func ? callee : undefined));
  if (f?.role === "constructor" && g?.role === "constructor")
    order = compareSpaces(spaceOfThis(c, f), spaceOfThis(c, g));
  if (order !== 0) return order;
  if (!f?.template !== !g?.template) return f?.template ? 1 : -1;
  if (f?.template && g?.template)
    order = compareSpecialization(c, f.template, g.template, a.object && b.object ? a.conversions.length : x.length);
  // A program's own function wins over a builtin that is just as good, and a class's own constructor over its base's.
  return order || sidePreference(c, g) - sidePreference(c, f) || Number(!f) - Number(!g) || inheritanceOrder(f, g);
}

function inheritanceOrder(f: Func | undefined, g: Func | undefined): number {
  const derives = (a?: Func, b?: Func): boolean =>
    a?.role !== "conversion" && !!a?.owner?.bases.some(({ type }) => type === b?.owner?.type);
  return Number(derives(g, f)) - Number(derives(f, g));
}

/** One candidate if there is a best; more if the call is ambiguous. */
export function bestOf(c: Cxx, viable: readonly Candidate[]): readonly Candidate[] {
  if (viable.length <= 1) return viable;
  const callable = viable.filter(
    ({ callee }) => sidePreference(c, callee instanceof Func ? callee : undefined) > Preference.WrongSide,
  );
  const field = callable.length > 0 ? callable : viable;
  const best = field.reduce((leader, rival) => (compare(c, rival, leader) < 0 ? rival : leader));
  return field.filter((rival) => rival === best || compare(c, best, rival) >= 0);
}

const spellObject = (c: Cxx, object: Expr): string => spell(object.type, placedType(c, object).quals);

const spellOperand = (c: Cxx, operand: Operand): string =>
  isList(operand) ? "{…}" : spell(operand.type, withoutIdleSpace(placedType(c, operand).quals));

const spellCallee = (callee: Candidate["callee"]): string =>
  callee instanceof Func ? spellSignature(callee) : signatureOf(callee).replace(/\w+::/, "");

const MAX_CANDIDATE_NOTES = 5;

/**
 * The best candidate, or else an error. `gather` is called a second time to explain a failure, unless nobody would
 * read the explanation.
 */
export function resolve(
  c: Cxx,
  subject: () => string,
  args: readonly Operand[],
  at: Location,
  gather: (reasons?: Remark[]) => Candidate[],
): Candidate | undefined {
  const best = bestOf(c, gather());
  if (best.length === 1) return best[0];
  const hasUnknown = best.some((one) => one.conversions.includes(UNKNOWN_FIT)) || args.some((arg) => arg === INVALID);
  if (hasUnknown) {
    c.unknown(`this call to ${subject()}`, at);
    return undefined;
  }
  const notes = best.map(({ callee }): Remark => [
    `candidate '${spellCallee(callee)}'`,
    callee instanceof Func ? callee.at : 0,
  ]);
  if (best.length === 0 && !(c.sema.isUnevaluated && c.sema.diagnostics.trap)) gather(notes);
  const more = notes.splice(MAX_CANDIDATE_NOTES).length;
  const given = `(${args.map((arg) => spellOperand(c, arg)).join(", ")})`;
  const message =
    best.length > 0
      ? `call to ${subject()} with ${given} is ambiguous`
      : `no matching function for call to ${subject()} with ${given}`;
  c.error("call", at, message, ...notes, ...(more > 0 ? [[`and ${more} more`] as const] : []));
  return undefined;
}
