// Which side a function runs on, and what it may use of the other. The dialect's call matrix has the last word.

import type { Side } from "../../../../common/dialects.ts";
import type { Location } from "../../../base/sources.ts";
import { withEffect } from "../../../ir/attributes.ts";
import type { Attribute } from "../../../ir/tree.ts";
import { Qual, spaceOf } from "../../../ir/types.ts";
import type { Cxx } from "../context.ts";
import { mangledVariable } from "../mangle/names.ts";
import type { Func } from "../model/function.ts";
import type { Var } from "../model/scope.ts";
import { functionName } from "../model/spell.ts";

/** Nothing if no attribute says. */
export function markedSide(attributes: readonly Attribute[]): Side | undefined {
  const isDevice = withEffect(attributes, "device") ?? withEffect(attributes, "kernel");
  return withEffect(attributes, "host") ? (isDevice ? "both" : "host") : isDevice && "device";
}

/** The side of an unmarked lambda. */
export function lambdaSide(c: Cxx, capturesByReference: boolean, isConstexpr: boolean): Side {
  if (c.isOpenCL) return "device";
  const { hostDeviceLambdas: policy = "all" } = c.options;
  const isBoth = policy === "all" || (policy === "by_copy" && (isConstexpr || !capturesByReference));
  return isBoth ? "both" : (c.body?.func.side ?? c.dialect.unmarked);
}

/** Whether the code at hand is only read, for what it launches. */
export const isHostCode = (c: Cxx): boolean => c.body?.func.side === "host";

// prettier-ignore
export const enum Preference { Never, WrongSide, Either, SameSide }

/** How much the function at hand likes to call another. A builtin serves either side. */
export function sidePreference(c: Cxx, callee: Func | undefined): Preference {
  const caller = c.body?.func.side;
  if (!callee || callee.side === "both" || callee.isKernel) return Preference.Either;
  // Outside any function, it is the device that is being compiled for.
  if (!caller) return callee.side === "device" ? Preference.SameSide : Preference.Either;
  const verdict = c.dialect.calls[caller][callee.side];
  return verdict === "ok" ? Preference.SameSide : verdict === "deferred" ? Preference.WrongSide : Preference.Never;
}

const describe = ({ side, isKernel }: Func): string =>
  isKernel ? "kernel" : `${side === "both" ? "host-device" : side} function`;

export function checkCall(c: Cxx, callee: Func, at: Location, isLaunch: boolean): void {
  const { body } = c;
  if (!body || c.sema.isUnevaluated || (c.isOpenCL && !isLaunch)) return;
  const verdict = c.dialect.calls[body.func.side][isLaunch ? "launch" : callee.side];
  if (verdict === "ok" && callee.isKernel === isLaunch) return;
  const name = `'${functionName(callee)}'`;
  const declared = [`${name} is declared here`, callee.at] as const;
  if (callee.isKernel !== isLaunch) {
    c.insist(
      "call",
      at,
      isLaunch
        ? `${name} is not a kernel, so it cannot be launched`
        : `kernel ${name} can only be launched, with <<<…>>>`,
      declared,
    );
    return;
  }
  const message = `${describe(body.func)} '${functionName(body.func)}' cannot ${isLaunch ? "launch" : "call"} ${describe(callee)} ${name}`;
  // A lambda that launches is taken to be the host's until a kernel calls it.
  if (verdict === "deferred" || (isLaunch && body.lambda)) c.defer("call", at, message, declared);
  else c.insist("call", at, message, declared);
}

export function checkVariable(c: Cxx, { side, name, quals, fault, at: declaredAt }: Var, at: Location): void {
  if (fault) {
    c.unknown(`'${name}'`, at, fault);
    return;
  }
  if (side !== "host" || c.sema.isUnevaluated || !c.body || isHostCode(c)) return;
  const what = quals & Qual.Const ? "whose value only the host knows" : "a mutable variable of the host";
  c.defer("name", at, `device code cannot use '${name}', ${what}`, ["it is declared here", declaredAt]);
}

/** Gives a variable of the device a name by which a host can find it. In OpenCL, only a linker can. */
export function exportVariable(c: Cxx, variable: Var): void {
  const { home, attributes, quals } = variable;
  if (c.isOpenCL && home?.kind === "namespace" && !variable.template && variable.mangledName === undefined) {
    variable.mangledName = mangledVariable(variable, c.sema);
    c.sema.unit.variables.push(variable);
  }
  if (home?.kind !== "namespace" || !withEffect(attributes, "device") || spaceOf(quals) === Qual.Local) return;
  variable.symbol = mangledVariable(variable, c.sema);
  c.sema.unit.variables.push(variable);
}
