// Conversions that braces and template arguments do not allow (C++17 11.6.4).

import { NARROWING } from "../../../base/diagnostics.ts";
import type { Location } from "../../../base/sources.ts";
import { severityOf } from "../../../base/warnings.ts";
import * as fold from "../../../ir/fold.ts";
import { quoted } from "../../../ir/spell.ts";
import { ExprKind, INVALID, type Constant, type Expr } from "../../../ir/tree.ts";
import { BOOL, isArithmetic, TypeKind, type ScalarType, type Type } from "../../../ir/types.ts";
import { promoted } from "../../shared/sema/conversions.ts";
import type { Cxx } from "../context.ts";
import { classOf, enumOf } from "../model/class.ts";
import { referent } from "../model/types.ts";
import { tryConstant } from "./constants.ts";
import { userConversion } from "./user-conversions.ts";
import { bitsOf, isList, type Operand } from "./values.ts";

export function checkNarrowing(c: Cxx, from: Operand, to: Type): void {
  if (isList(from) || !isArithmetic(to)) return;
  // Of a class, it is what its conversion function gives that may not fit.
  const via = classOf(from.type) && userConversion(c, from, to, true)?.via;
  const type = via ? referent(via.result).type : from.type;
  if (!isArithmetic(type) || !narrows(c, via ? converted(c, from, type) : from, type, to)) return;
  const message = `${quoted(type)} is narrowed to ${quoted(to)}, which needs a cast`;
  if (refusesNarrowing(c, from.at)) c.error("type", from.at, message, [`-Wno-${NARROWING} allows it`]);
  else c.sema.diagnostics.warn(NARROWING, from.at, message);
}

/** In C++ for OpenCL the warning starts as an error, as in clang. */
function refusesNarrowing({ isOpenCL, sema: { diagnostics } }: Cxx, at: Location): boolean {
  const { suppressWarnings, warnings = [] } = diagnostics.options;
  const flags = [`error=${NARROWING}`, ...warnings, ...diagnostics.pragmaFlags(at)];
  return isOpenCL && !suppressWarnings && severityOf(NARROWING, flags) === "error";
}

/** What a class converts to, only to see whether that is a constant. */
const converted = (c: Cxx, from: Expr, to: Type): Expr =>
  c.unevaluated(() => userConversion(c, from, to, true)?.apply() ?? INVALID);

function narrows(c: Cxx, expr: Expr, from: ScalarType, to: ScalarType): boolean {
  if (from.kind === TypeKind.Float && to.kind !== TypeKind.Float) return true;
  if (holdsAll(to, from) || bitsOf(expr) || (enumOf(from) && promoted(from) === to) || expr.kind === ExprKind.Error)
    return false;
  const known = tryConstant(c, expr);
  if (known?.kind !== ExprKind.Constant) return true;
  const { value } = fold.convert(known, to) as Constant;
  // A float may be rounded, but must stay in range.
  if (from.kind === TypeKind.Float) return Number.isFinite(known.value) !== Number.isFinite(value);
  return value < known.value || value > known.value;
}

function holdsAll(to: ScalarType, from: ScalarType): boolean {
  if (from === to) return true;
  if (to === BOOL || (from.kind === TypeKind.Float) !== (to.kind === TypeKind.Float)) return false;
  return from === BOOL || (from.signed === to.signed ? to.bits >= from.bits : to.signed && to.bits > from.bits);
}
