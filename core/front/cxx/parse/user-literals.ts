// User-defined literals (C++17 5.13.8), as the calls that they stand for.

import { parseInteger } from "../../../base/literals.ts";
import type { Location } from "../../../base/sources.ts";
import { Tok } from "../../../base/tokens.ts";
import * as fold from "../../../ir/fold.ts";
import type { Expr } from "../../../ir/tree.ts";
import { CHAR, TypeKind } from "../../../ir/types.ts";
import * as asC from "../../shared/sema/primaries.ts";
import type { Cxx } from "../context.ts";
import { LITERAL_OPERATOR } from "../model/function.ts";
import type { Overloads } from "../model/scope.ts";
import type { Argument } from "../model/template.ts";
import { LONG_DOUBLE, ULONG_LONG } from "../model/types.ts";
import { overloadSet } from "../sema/callees.ts";
import { call } from "../sema/calls.ts";
import { findName } from "../sema/lookup.ts";
import { constantString } from "./literals.ts";

export const seesUserNumber = (c: Cxx): boolean => c.atom.text.includes("_");

/** An operator that takes the number's value comes before those that take its spelling. */
export function userNumber(c: Cxx): Expr {
  const [, spelling, suffix] = /^([^_]*)(.*)/s.exec(c.atom.text) ?? [];
  const operators = operatorsFor(c, suffix);
  const at = c.advance();
  const digits = spelling.replaceAll("'", "");
  const type = parseInteger(digits) ? ULONG_LONG : LONG_DOUBLE;
  const { functions } = operators;
  if (functions.some((one) => one.is === "function" && one.parameterTypes[0] === type))
    return callOperator(c, suffix, operators, [fold.convert(asC.numberLiteral(c.sema, digits, at), type)], at);
  const bytes = [...new TextEncoder().encode(spelling)];
  if (!functions.some(({ is }) => is === "template"))
    return callOperator(c, suffix, operators, [constantString(c, bytes, at)], at);
  const characters = bytes.map((byte): Argument => ({ is: "value", value: fold.constant(CHAR, BigInt(byte), at) }));
  return callOperator(c, suffix, operators, [], at, characters);
}

/** `literal` is a character or a string that has just been read, and may have a suffix. */
export function withSuffix(c: Cxx, literal: Expr): Expr {
  const { text: suffix } = c.atom;
  if (!c.sees(Tok.Identifier) || !suffix.startsWith("_")) return literal;
  const { type } = literal;
  const at = c.advance();
  const length = type.kind === TypeKind.Array ? [fold.constant(c.types.size, BigInt(type.length - 1), at)] : [];
  return callOperator(c, suffix, operatorsFor(c, suffix), [literal, ...length], at);
}

function operatorsFor(c: Cxx, suffix: string): Overloads {
  const found = findName(c, LITERAL_OPERATOR + suffix);
  return found?.is === "functions" ? found : { is: "functions", functions: [] };
}

const callOperator = (
  c: Cxx,
  suffix: string,
  overloads: Overloads,
  args: readonly Expr[],
  at: Location,
  templateArgs?: readonly Argument[],
): Expr => call(c, overloadSet({ name: LITERAL_OPERATOR + suffix, at, overloads, templateArgs }), args, at);
