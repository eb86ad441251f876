// Where `new` gets its memory, and `delete` returns it (C++17 8.3.4, 8.3.5). A device has no heap, so that takes a
// place in parentheses or a function of the program's own.

import type { Remark } from "../../../base/diagnostics.ts";
import type { Location } from "../../../base/sources.ts";
import { Tok } from "../../../base/tokens.ts";
import * as fold from "../../../ir/fold.ts";
import { ExprKind, INVALID, type Expr } from "../../../ir/tree.ts";
import { Qual, VOID, type Type } from "../../../ir/types.ts";
import { Cxx } from "../context.ts";
import { classOf } from "../model/class.ts";
import { ALLOCATION, DEALLOCATION, Func } from "../model/function.ts";
import type { Callable } from "../model/scope.ts";
import { patternOf } from "../model/template.ts";
import { invoke } from "./calls.ts";
import { compareConversions, implicitConversion } from "./conversions.ts";
import { isNoexcept } from "./exceptions.ts";
import { findIn, findMember } from "./lookup.ts";
import { consider, resolve, type Candidate } from "./overloads.ts";
import { Preference, sidePreference } from "./sides.ts";
import { nothing, retargeted, type Operand } from "./values.ts";

/** Those of the class, unless `::` came first, or else the global ones that this side can call. */
function functionsFor(c: Cxx, name: string, type: Type, isGlobal: boolean): { all: Callable[]; areOwn: boolean } {
  const owner = isGlobal ? undefined : classOf(type);
  const own = owner && findMember(owner, name);
  const entity = own ?? findIn(c, c.global, name);
  const isUsable = (func: Func): boolean => !func.fault && (!!own || sidePreference(c, func) > Preference.WrongSide);
  return {
    all: entity?.is === "functions" ? entity.functions.filter((one) => isUsable(patternOf(one))) : [],
    areOwn: !!own,
  };
}

const sizeOf = (c: Cxx, type: Type, at: Location): Expr => fold.constant(c.types.size, BigInt(type.size), at);

export interface Allocation {
  readonly pointer: Expr;
  /** Whether its function says that it has no memory by returning null. */
  readonly mayBeNull: boolean;
}

/** Nothing if only a heap could give the memory. */
export function allocate(
  c: Cxx,
  type: Type,
  placement: readonly Operand[],
  isGlobal: boolean,
  at: Location,
): Allocation | undefined {
  const { all, areOwn } = functionsFor(c, ALLOCATION, type, isGlobal);
  const args = [sizeOf(c, type, at), ...placement];
  const gather = (reasons?: Remark[]): Candidate[] => all.flatMap((one) => consider(c, one, { args }, reasons) ?? []);
  const viable = gather();
  const isStandard = !areOwn && placement.length === 1;
  const place = isStandard ? implicitConversion(c, placement[0], c.types.pointer(VOID, Qual.None)) : undefined;
  if (place && viable.every(({ conversions }) => compareConversions(place, conversions[1]) < 0))
    return { pointer: place.apply(), mayBeNull: false };
  if (viable.length === 0 && !areOwn) return undefined;
  const best = resolve(c, () => `'${ALLOCATION}'`, args, at, gather);
  return { pointer: best ? invoke(c, best, at) : INVALID, mayBeNull: !!best && isNoexcept(c, best.callee as Func) };
}

/** Nothing if only a heap could take the memory. */
export function deallocate(c: Cxx, pointer: Expr, type: Type, isGlobal: boolean, at: Location): Expr | undefined {
  const { all } = functionsFor(c, DEALLOCATION, type, isGlobal);
  const memory = fold.convert(pointer, retargeted(c, pointer, VOID));
  const usual = all.filter((one) => one.is === "function" && (one.parameterTypes[1] ?? c.types.size) === c.types.size);
  const [best] = [[memory], [memory, sizeOf(c, type, at)]].flatMap((args) =>
    usual.flatMap((one) => consider(c, one, { args }) ?? []),
  );
  return best && invoke(c, best, at);
}

/** Runs `effect` unless the pointer is null. */
export function ifNotNull(pointer: Expr, effect: Expr): Expr {
  const { type, at } = pointer;
  const condition = fold.compare(Tok.NotEqual, pointer, fold.zero(type, at), at);
  return { kind: ExprKind.Conditional, type: VOID, at, condition, yes: effect, no: nothing(at) };
}
