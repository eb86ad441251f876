// Uses of sizeof that do not measure what they seem to.

import type { Location } from "../../../base/sources.ts";
import { Tok } from "../../../base/tokens.ts";
import { quoted } from "../../../ir/spell.ts";
import { ExprKind, type Expr } from "../../../ir/tree.ts";
import { TypeKind, type Type } from "../../../ir/types.ts";
import type { Infix, Lint } from "./lint.ts";

export interface SizeQuery {
  /** Erroneous if a type was given. */
  readonly operand: Expr;
  readonly type: Type;
  readonly at: Location;
}

export function checkSizeOfParameter(lint: Lint, operand: Expr, at: Location): void {
  if (operand.kind !== ExprKind.Variable || operand.type.kind !== TypeKind.Pointer) return;
  const { name, at: declaredAt } = operand.variable;
  if (lint.tokens.kindAt(lint.positionOf(declaredAt) + 1) !== Tok.LeftBracket) return;
  const message = `this is the size of a pointer, since '${name}' is one though it is declared as an array`;
  lint.warn("sizeof-array-argument", at, message, [`'${name}' is declared here`, declaredAt]);
}

/** `sizeof(a) / sizeof(b)`, given the last two uses of sizeof. */
export function checkSizeQuotient(lint: Lint, infix: Infix, whole?: SizeQuery, part?: SizeQuery): void {
  const { operator, left, right, position, at } = infix;
  if (operator !== Tok.Slash || whole?.at !== left.at || part?.at !== right.at) return;
  const { type, operand } = whole;
  if (operand.kind === ExprKind.Error || lint.cursor.isInTemplate) return;
  if (type.kind === TypeKind.Pointer && type.pointee === part.type) {
    lint.warn("sizeof-pointer-div", at, `this divides the size of the pointer ${quoted(type)}, not that of an array`);
  } else if (type.kind === TypeKind.Array && type.element.size !== part.type.size) {
    // Bytes and rows are meant to be counted in other units, and parentheses say so for the rest.
    const { element } = type;
    if (element.size === 1 || element.kind === TypeKind.Array || lint.tokens.kindAt(position + 1) !== Tok.Sizeof)
      return;
    const message = `this is not the length of the array, whose elements are ${quoted(element)}, not ${quoted(part.type)}`;
    lint.warn("sizeof-array-div", at, message);
  }
}
