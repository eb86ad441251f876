// Conversions that braces and template arguments do not allow (C++17 11.6.4).

import { NARROWING } from "../../../base/diagnostics.ts";
import * as fold from "../../../ir/fold.ts";
import { quoted } from "../../../ir/spell.ts";
import { ExprKind, type Constant, type Expr } from "../../../ir/tree.ts";
import { BOOL, isArithmetic, TypeKind, type ScalarType, type Type } from "../../../ir/types.ts";
import type { Cxx } from "../context.ts";
import { enumOf } from "../model/class.ts";
import { tryConstant } from "./constants.ts";
import { bitsOf, isList, type Operand } from "./values.ts";

export function checkNarrowing(c: Cxx, from: Operand, to: Type): void {
  if (isList(from) || !isArithmetic(from.type) || !isArithmetic(to) || !narrows(c, from, from.type, to)) return;
  c.sema.diagnostics.warn(NARROWING, from.at, `${quoted(from.type)} is narrowed to ${quoted(to)}, which needs a cast`);
}

function narrows(c: Cxx, expr: Expr, from: ScalarType, to: ScalarType): boolean {
  if (from.kind === TypeKind.Float && to.kind !== TypeKind.Float) return true;
  if (holdsAll(to, from) || bitsOf(expr) || enumOf(from) || expr.kind === ExprKind.Error) return false;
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
