// Literals and names.

import { openclNames } from "../../../../common/dialects.ts";
import { anyOf } from "../../../../common/gate.ts";
import { didYouMean } from "../../../../common/nearest.ts";
import { isDigits } from "../../../../common/text.ts";
import { characterValue, literalBytes, parseFloating, parseInteger } from "../../../base/literals.ts";
import type { Location } from "../../../base/sources.ts";
import * as fold from "../../../ir/fold.ts";
import { zero } from "../../../ir/fold.ts";
import { quoted } from "../../../ir/spell.ts";
import { ExprKind, INVALID, Variable, variableExpr, type Expr } from "../../../ir/tree.ts";
import {
  CHAR,
  DOUBLE,
  FLOAT,
  HALF,
  INT,
  isArithmetic,
  LONG,
  Qual,
  TypeKind,
  UINT,
  ULONG,
  type ScalarType,
  type Type,
} from "../../../ir/types.ts";
import { SHIPPED } from "../../../preprocess/includes.ts";
import { checkValueType } from "./conversions.ts";
import type { Sema } from "./sema.ts";

/** Most literals are these, and each fits an int. */
const isShortDecimal = (text: string): boolean =>
  text === "0" || (text.length < 10 && text[0] !== "0" && isDigits(text));

export function numberLiteral(s: Sema, text: string, at: Location): Expr {
  if (isShortDecimal(text)) return fold.constant(INT, BigInt(Number(text)), at);
  const integer = text.includes(".") ? undefined : parseInteger(text);
  if (integer) {
    const { value, unsigned, long, decimal } = integer;
    const fits = ({ bits, signed }: ScalarType): boolean =>
      value < 1n << BigInt(bits - Number(signed)) &&
      !(long && bits < 64) &&
      (signed ? !unsigned : unsigned || !decimal || bits === 64);
    const type = [INT, UINT, LONG, ULONG].find(fits);
    return type
      ? fold.constant(type, value, at)
      : s.error("syntax", at, "integer literal is too large for any integer type");
  }
  const floating = parseFloating(text, isDoubleByDefault(s, at) ? 64 : 32);
  if (!floating) return s.error("syntax", at, `'${text}' is not a valid number`);
  const type = floating.bits === 64 ? DOUBLE : floating.bits === 32 ? FLOAT : HALF;
  if (floating.value === Infinity)
    s.diagnostics.warn("literal-range", at, `'${text}' is too large for type '${type.name}'`);
  return checkValueType(s, type, at) ? fold.constant(type, floating.value, at) : INVALID;
}

/** A request for single precision is about the program's own literals, and leaves the spec's as they are. */
function isDoubleByDefault(s: Sema, at: Location): boolean {
  if (s.specDepth > 0) return true;
  if (!s.environment.allows(s.specTypes.gateOf(DOUBLE))) return false;
  if (!s.narrowsConstants) return true;
  const file = s.diagnostics.sources.spellingFile(at);
  return !file || file.name.startsWith(SHIPPED);
}

export function characterLiteral(s: Sema, text: string, at: Location): Expr {
  return fold.constant(
    INT,
    characterValue(text, (message) => s.error("syntax", at, message)),
    at,
  );
}

export function stringBytes(s: Sema, text: string, at: Location): number[] {
  // A decoder leaves one of these for a byte that is not UTF-8. In a comment it does no harm.
  if (/[\ufffd\udc80-\udcff]/u.test(text))
    s.diagnostics.warn(
      "invalid-source-encoding",
      at,
      "this string is not UTF-8; save the file as UTF-8, or use escapes",
    );
  return literalBytes(text, (message) => s.error("syntax", at, message));
}

/** A string literal is a nameless array in constant memory, shared by equal strings. */
export function stringLiteral(s: Sema, bytes: readonly number[], at: Location): Expr {
  const key = bytes.join();
  let variable = s.strings.get(key);
  if (!variable) {
    const type = s.types.array(CHAR, bytes.length + 1);
    variable = new Variable("", type, Qual.Constant, at, undefined);
    variable.initializer = {
      kind: ExprKind.Composite,
      type,
      at,
      elements: bytes.map((byte) => fold.constant(CHAR, BigInt(byte), at)),
    };
    s.strings.set(key, variable);
  }
  return variableExpr(variable, at);
}

/** The characters of an expression that is a string literal, or its address, without the terminator. */
export function stringContents(expr: Expr): readonly (Expr | undefined)[] | undefined {
  if (expr.kind === ExprKind.Address || expr.kind === ExprKind.Convert) return stringContents(expr.operand);
  if (expr.kind !== ExprKind.Variable || expr.variable.name !== "" || expr.type.kind !== TypeKind.Array)
    return undefined;
  const { initializer } = expr.variable;
  return expr.type.element === CHAR && initializer?.kind === ExprKind.Composite ? initializer.elements : undefined;
}

export function stringText(expr: Expr): string | undefined {
  const bytes = stringContents(expr)?.map((byte) => Number(byte && fold.integerValue(byte)));
  return bytes && new TextDecoder().decode(Uint8Array.from(bytes));
}

/** A name that the program does not declare, and that is not being called. */
export function specName(s: Sema, name: string, at: Location): Expr {
  if (s.specTypes.declared(name)) return refuseTypeAsValue(s, name, at);
  const { spec } = s.environment;
  if (spec.formsOf(name).length > 0) return refuseBuiltinAsValue(s, name, at);
  const row = spec.constants.get(name);
  if (!row) return undeclared(s, "identifier", name, at);
  const type = s.specTypes.named(row.type);
  if (!s.require(row.gate, at, `'${name}'`) || !isArithmetic(type)) return INVALID;
  const value = Number(row.value);
  return type.kind === TypeKind.Float
    ? fold.constant(type, value, at)
    : fold.convert(fold.constant(DOUBLE, value, at), type);
}

export const refuseTypeAsValue = (s: Sema, name: string, at: Location): Expr =>
  s.error("syntax", at, `expected an expression, but '${name}' is a type`);

export const refuseBuiltinAsValue = (s: Sema, name: string, at: Location): Expr =>
  s.error("type", at, `function '${name}' must be called: a builtin has no address`);

/** Reports a name that nothing declares, unless it is a macro behind a closed gate, which is reported as that. */
export function undeclared(s: Sema, noun: "identifier" | "function", name: string, at: Location): Expr {
  const { spec } = s.environment;
  const macro = spec.macro(name);
  if (macro && !s.require(anyOf(...macro.values.map(([, gate]) => gate ?? true)), at, `'${name}'`)) return INVALID;
  const fromSpec =
    noun === "function" ? openclNames(spec.builtins.keys()) : [...spec.constants.keys(), ...spec.macroNames()];
  const isInReach = (other: string): boolean =>
    spec.formsOf(other).length === 0 || s.builtins.formsOf(other).length > 0;
  const suggestion = didYouMean(name, [...s.scope.visibleNames(), ...fromSpec], isInReach);
  return s.error("name", at, `${noun === "function" ? "call to" : "use of"} undeclared ${noun} '${name}'${suggestion}`);
}

/** What `{}` gives. A handle that can never be assigned has no null either. */
export function emptyValue(s: Sema, type: Type, at: Location): Expr {
  return type.kind === TypeKind.Opaque && type.row.immutable && !type.row.nullable
    ? s.error("type", at, `${quoted(type)} has no empty value`)
    : zero(type, at);
}
