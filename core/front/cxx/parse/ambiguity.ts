// Telling declarations and types from expressions (C++17 9.8, 11.2), by the first name and a few tokens after it.
// A name that host code leaves unknown is taken for a type where only a type would make sense.

import {
  isAccessQualifier,
  isBasicTypeKeyword,
  isCxxSpecifier,
  isStorageKeyword,
  isTagKeyword,
  isTypeQualifier,
  isWordOrLiteral,
  Tok,
} from "../../../base/tokens.ts";
import type { Cxx } from "../context.ts";
import { afterMemberPrefix, closerOf, closesAngle, endOfItem, startsPointer } from "./lookahead.ts";
import { peekName, startsName } from "./names.ts";
import { seesCxxQualifier, seesPipe } from "./specifiers.ts";

const isTypeWord = (kind: Tok): boolean => isBasicTypeKeyword(kind) || kind === Tok.WideChar || kind === Tok.Auto;

/** Whether the cursor is at what can only start a type. */
const seesTypeKeyword = (c: Cxx): boolean =>
  isTagKeyword(c.kind) ||
  seesCxxQualifier(c) ||
  isAccessQualifier(c.kind) ||
  seesPipe(c) ||
  c.sees(Tok.Class) ||
  c.sees(Tok.Typeof) ||
  c.seesAttribute();

/** If the cursor is at a type of one name or keyword: the position after it, and whether it is only presumed to be one. */
function simpleType(c: Cxx): { end: number; isPresumed: boolean } | undefined {
  if (isTypeWord(c.kind)) return { end: c.position + 1, isPresumed: false };
  if (c.sees(Tok.Typename)) {
    c.advance();
    const { position } = c;
    const { end } = peekName(c);
    c.seek(position - 1);
    return { end, isPresumed: false };
  }
  if (!startsName(c) || c.sees(Tok.Operator)) return undefined;
  const { name, end } = peekName(c);
  const { entity, dependent } = name;
  if (entity?.is === "type" || (entity?.is === "template" && entity.of !== "variable"))
    return { end, isPresumed: false };
  // What an empty pack would have held cannot be seen, but outside a function it is in a list of parameters.
  const first = entity?.is === "pack" ? entity.items.at(0) : undefined;
  const holdsTypes = first
    ? (first.is === "expansion" ? first.pattern : first).is === "type"
    : c.scope.home.kind !== "block";
  if (entity?.is === "pack" && holdsTypes) return { end, isPresumed: false };
  return entity || dependent ? undefined : { end, isPresumed: true };
}

/** Whether the `(` at `position` groups a declarator that is followed by a suffix, as in `int (*p)[4]`. */
function groupsDeclarator(c: Cxx, position: number): boolean {
  const after = c.kindAt(closerOf(c, position) + 1);
  return startsPointer(c, position + 1) && (after === Tok.LeftBracket || after === Tok.LeftParen);
}

function afterPointers(c: Cxx, position: number): number {
  while (startsPointer(c, position) || isTypeQualifier(c.kindAt(position)))
    position = afterMemberPrefix(c, position) ?? position + 1;
  return position;
}

const isDeclarationKeyword = (kind: Tok): boolean =>
  kind === Tok.Namespace || kind === Tok.Using || kind === Tok.Template || kind === Tok.StaticAssert;

export function startsDeclaration(c: Cxx): boolean {
  const { kind } = c;
  if (isStorageKeyword(kind) || isCxxSpecifier(kind) || isDeclarationKeyword(kind) || seesTypeKeyword(c)) return true;
  const type = simpleType(c);
  if (!type) return false;
  const { end, isPresumed } = type;
  const next = c.kindAt(end);
  if (isPresumed) {
    const name = afterPointers(c, end);
    const isDeclarator = [Tok.Assign, Tok.Semicolon, Tok.Comma, Tok.LeftBracket, Tok.Colon].includes(
      c.kindAt(name + 1),
    );
    return c.kindAt(name) === Tok.Identifier && (name === end || isDeclarator);
  }
  if (next !== Tok.LeftParen) return next !== Tok.LeftBrace;
  const name = afterPointers(c, end + 1);
  if (c.kindAt(name) === Tok.Identifier && c.kindAt(name + 1) === Tok.LeftBracket) return groupsDeclarator(c, end);
  const isBare = c.kindAt(name) === Tok.Identifier && c.kindAt(name + 1) === Tok.RightParen;
  return (
    isBare && (groupsDeclarator(c, end) || c.kindAt(name + 2) === Tok.Semicolon || c.kindAt(name + 2) === Tok.Assign)
  );
}

/** In the parentheses of a cast or of sizeof, in template arguments, or in those of `T x(…)`. */
export function startsTypeId(c: Cxx, where: "cast" | "operand" | "argument" | "parameter"): boolean {
  if (seesTypeKeyword(c)) return true;
  const type = simpleType(c);
  if (!type) return false;
  const { end, isPresumed } = type;
  const next = c.kindAt(end);
  if (isPresumed) {
    const last = afterPointers(c, end);
    const closes = c.kindAt(last) === Tok.RightParen || c.kindAt(last) === Tok.Comma || closesAngle(c.kindAt(last));
    if (where === "parameter")
      return next === Tok.Identifier || (c.scope.home.kind !== "block" && (closes || last > end));
    if (where === "cast")
      return closes && (last > end || isWordOrLiteral(c.kindAt(last + 1)) || c.kindAt(last + 1) === Tok.Tilde);
    return closes && (where === "argument" || last > end);
  }
  if (next !== Tok.LeftParen) return next !== Tok.LeftBrace;
  if (groupsDeclarator(c, end)) return true;
  if (where === "cast" || where === "operand") return false;
  // A function's type, as in `F<int(float)>`.
  if (c.kindAt(end + 1) === Tok.Ellipsis) return closerOf(c, end) === end + 2;
  return c.kindAt(end + 1) === Tok.RightParen
    ? where === "argument"
    : c.replay({ position: end + 1, scope: c.scope }, () => startsTypeId(c, "operand"));
}

/** After the `(` of `T x(U(y), V())`: whether every item could declare a parameter, so that `x` is a function. */
export function areAllParameters(c: Cxx): boolean {
  do {
    const type = simpleType(c);
    if (!type || type.isPresumed) return seesTypeKeyword(c);
    const inner = c.kindAt(type.end + 1) === Tok.Identifier ? type.end + 2 : type.end + 1;
    const end = endOfItem(c, c.position);
    const isEither = c.kindAt(type.end) === Tok.LeftParen && c.kindAt(inner) === Tok.RightParen && end === inner + 1;
    if (!isEither) return startsTypeId(c, "parameter");
    c.seek(end);
  } while (c.accept(Tok.Comma));
  return c.sees(Tok.RightParen);
}

export const seesTypeAfterParenthesis = (c: Cxx): boolean =>
  c.replay({ position: c.position + 1, scope: c.scope }, () => c.trapping([], () => startsTypeId(c, "operand"))) ??
  false;
