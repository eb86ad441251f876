// Calls by name: to the program's functions, to builtins, and to SPIR-V instructions.

import type { Remark } from "../../../base/diagnostics.ts";
import type { Location } from "../../../base/sources.ts";
import * as fold from "../../../ir/fold.ts";
import { quoted, spell, spellList } from "../../../ir/spell.ts";
import { ExprKind, FunctionDecl, INVALID, type Expr } from "../../../ir/tree.ts";
import { DOUBLE, ERROR, FLOAT, lanesOf, vectorOf, VOID, type FunctionType } from "../../../ir/types.ts";
import { checkDeprecation } from "./attributes.ts";
import { callBuiltin, chooseRule, signatureOf } from "./builtin-calls.ts";
import type { BuiltinOverload } from "./builtins.ts";
import { assignable, Fit, fitOf, rvalue } from "./conversions.ts";
import { callInstruction, namesInstruction } from "./instructions.ts";
import { bestMatches, type Match } from "./overloads.ts";
import { undeclared } from "./primaries.ts";
import type { Functions } from "./scope.ts";
import type { Sema } from "./sema.ts";

type Candidate = FunctionDecl | BuiltinOverload;

const MAX_CANDIDATE_NOTES = 4;

/** `own` is what the program declares under the name. It hides any builtin, unless it is overloadable. */
export function callNamed(
  s: Sema,
  name: string,
  own: Functions | undefined,
  written: readonly Expr[],
  at: Location,
): Expr {
  const args = written.map((arg) => rvalue(s, arg));
  if (own && !own.overloads[0].isOverloadable) return callFunction(s, own.overloads[0], args, at);
  if (!own && s.builtins.formsOf(name).length === 0) {
    return namesInstruction(s, name)
      ? callInstruction(s, name, undefined, args, at)
      : undeclared(s, "function", name, at);
  }
  if (args.some(({ type }) => type === ERROR)) return INVALID;

  const best = own ? resolveWithOwn(s, name, own, args) : s.builtins.resolve(name, args);
  if (best.length > 1 && s.narrowsConstants && mixesPrecisions(args)) {
    // In `pow(x, M_PI)`, a program that asked for single precision expects the double macro to go with its float.
    const narrowed = args.map((arg) => (arg.type === DOUBLE ? fold.convert(arg, FLOAT) : arg));
    s.tolerate(at, `the double arguments of '${name}' are narrowed to float`);
    return callNamed(s, name, own, narrowed, at);
  }
  if (best.length !== 1) return reportUnresolved(s, name, own, args, best, at);
  const { candidate } = best[0];
  return candidate instanceof FunctionDecl ? callFunction(s, candidate, args, at) : callBuiltin(s, candidate, args, at);
}

const mixesPrecisions = (args: readonly Expr[]): boolean =>
  args.some(({ type }) => type === DOUBLE) && args.some(({ type }) => vectorOf(FLOAT, lanesOf(type)) === type);

function ownMatches(own: Functions | undefined, args: readonly Expr[]): Match<Candidate>[] {
  const sameArity = own?.overloads.filter(({ type }) => type.parameters.length === args.length) ?? [];
  return sameArity.map((candidate) => ({
    candidate,
    fits: args.map((arg, i) => fitOf(arg, candidate.type.parameters[i])),
  }));
}

/** The program's overloads join the open builtins, and win a tie. */
function resolveWithOwn(s: Sema, name: string, own: Functions, args: readonly Expr[]): Match<Candidate>[] {
  const builtins = s.builtins.resolve(name, args).filter(({ candidate }) => s.builtins.isOpen(candidate));
  const best = bestMatches<Candidate>([...ownMatches(own, args), ...builtins]);
  const preferred = best.filter(({ candidate }) => candidate instanceof FunctionDecl);
  return preferred.length > 0 ? preferred : best;
}

function reportUnresolved(
  s: Sema,
  name: string,
  own: Functions | undefined,
  args: readonly Expr[],
  best: readonly Match<Candidate>[],
  at: Location,
): Expr {
  const builtins = s.builtins.matches(name, args);
  const open = builtins.filter(({ candidate }) => s.builtins.isOpen(candidate));
  const given = `(${spellList(args.map(({ type }) => type))})`;
  if (!own && open.length === 0 && s.specDepth === 0) {
    // The gate is the first thing to mend, whatever else is wrong with the call.
    const closed = (best[0] ?? builtins[0])?.candidate as BuiltinOverload | undefined;
    if (closed) {
      chooseRule(s, closed, args, at);
      return INVALID;
    }
    const forms = s.builtins.formsOf(name);
    if (!forms.some(({ row }) => s.environment.allows(row.gate))) {
      s.require(forms[0].row.gate, at, `'${name}'`);
      return INVALID;
    }
  }

  const misfit = ({ fits }: Match<Candidate>): number =>
    fits.reduce((sum, fit) => sum + (fit === Fit.None ? 100 : fit), 0);
  const shown = best.length > 0 ? best : [...ownMatches(own, args), ...open].sort((a, b) => misfit(a) - misfit(b));
  const notes = shown.slice(0, MAX_CANDIDATE_NOTES).map(({ candidate }): Remark => {
    return candidate instanceof FunctionDecl
      ? [`candidate: ${spell(candidate.type, 0, name)}`, candidate.at]
      : [`candidate: ${signatureOf(candidate)}`];
  });
  if (shown.length > notes.length) notes.push([`and ${shown.length - notes.length} more`]);
  if (best.length > 0) return s.error("call", at, `call to '${name}' with ${given} is ambiguous`, ...notes);
  if (shown.length === 0) {
    const counts = [
      ...(own?.overloads.map(({ type }) => type) ?? []),
      ...s.builtins.formsOf(name).map(({ row }) => row),
    ].map(({ parameters }) => parameters.length);
    if (!counts.includes(args.length))
      notes.push([`it takes ${[...new Set(counts)].sort((a, b) => a - b).join(" or ")} arguments`]);
  }
  return s.error("call", at, `no matching function for call to '${name}' with ${given}`, ...notes);
}

/** Converts each argument to its parameter's type. */
export function passArguments(
  s: Sema,
  { parameters }: FunctionType,
  args: readonly Expr[],
  at: Location,
  declared: Remark,
): Expr[] | undefined {
  if (args.length !== parameters.length) {
    const amount = args.length < parameters.length ? "few" : "many";
    s.error(
      "call",
      at,
      `too ${amount} arguments to function call, expected ${parameters.length}, have ${args.length}`,
      declared,
    );
    return undefined;
  }
  const passed = args.map((arg, index) => assignable(s, arg, parameters[index], "pass"));
  return passed.some(({ type }) => type === ERROR) ? undefined : passed;
}

function callFunction(s: Sema, callee: FunctionDecl, written: readonly Expr[], at: Location): Expr {
  const { name, type } = callee;
  const args = passArguments(s, type, written, at, [`'${name}' declared here`, callee.at]);
  if (!args) return INVALID;
  if (type.result.size < 0 && type.result !== VOID)
    return s.error("call", at, `'${name}' returns incomplete type ${quoted(type.result)}`);
  if (!callee.body && namesInstruction(s, name)) return callInstruction(s, name, type.result, args, at);
  if (callee.attributes.length > 0) checkDeprecation(s, name, callee.attributes, at);
  return callTo(s, callee, args, at);
}

export function callTo(s: Sema, callee: FunctionDecl, args: readonly Expr[], at: Location): Expr {
  const calls = s.isUnevaluated ? undefined : s.function?.declaration.calls;
  if (calls && !calls.has(callee)) calls.set(callee, at);
  return { kind: ExprKind.Call, type: callee.type.result, at, callee, args };
}
