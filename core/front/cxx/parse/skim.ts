// The name and the end of a declaration, told by its shape alone. Only plain shapes tell them.

import { isPunctuator, spellingOf, Tok } from "../../../base/tokens.ts";
import type { Cxx } from "../context.ts";
import { closerOf, closesAngle, isCloser, isOpener, isPointerOperator } from "./lookahead.ts";

export interface Skimmed {
  /** The only one that it declares. */
  readonly name: string;
  readonly of: "class" | "function" | "other";
  readonly isFriend: boolean;
  /** Where it goes on after its template header, if it has parameters there. */
  readonly afterHeader: number | undefined;
  readonly end: number;
}

const isClassKey = (kind: Tok): boolean => kind === Tok.Struct || kind === Tok.Class || kind === Tok.Union;

/** Of a template or its specialisation, a class, a scoped enumeration, an alias, a function or a constant. */
export function skim(c: Cxx, position: number): Skimmed | undefined {
  const isTemplate = c.kindAt(position) === Tok.Template && c.kindAt(position + 1) === Tok.Less;
  // A scoped enumeration has the shape of a class, after its first word.
  const isScoped = c.kindAt(position) === Tok.Enum && isClassKey(c.kindAt(position + 1));
  const start = isTemplate ? lastIn(c, position + 1) + 1 : position + Number(isScoped);
  const afterHeader = start > position + 3 ? start : undefined;
  const first = c.kindAt(start);
  const isAlias = first === Tok.Typedef || first === Tok.Using;
  if (first === Tok.StaticAssert || (first === Tok.Extern && !isTemplate)) return undefined;

  const { at, stop } = nameFrom(c, start + Number(isAlias || isClassKey(first) || first === Tok.Friend));
  if (at === undefined || c.kindAt(at - 1) === Tok.ColonColon) return undefined;
  const after = c.kindAt(stop);
  const isFunction = after === Tok.LeftParen || after === Tok.Operator;
  if (isFunction && (isAlias || isClassKey(first))) return undefined;
  const isVariable = !isFunction && !isAlias && !isClassKey(first);
  if (isVariable && !isTemplate && first !== Tok.Constexpr) return undefined;
  if (isAlias && after !== (first === Tok.Using ? Tok.Assign : Tok.Semicolon)) return undefined;
  if (isClassKey(first) && (after === Tok.Assign || !followsKey(c, at))) return undefined;

  const name = after === Tok.Operator ? operatorAt(c, stop + 1) : c.textAt(at);
  const end = isFunction ? endOfFunction(c, stop) : endAtSemicolon(c, stop);
  if (name === undefined || end === undefined) return undefined;
  const of = isClassKey(first) ? "class" : isFunction ? "function" : "other";
  return { name, of, isFriend: first === Tok.Friend, afterHeader, end };
}

/** With at most attributes between. */
function followsKey(c: Cxx, position: number): boolean {
  const before = c.kindAt(position - 1);
  return isClassKey(before) || isCloser(before);
}

/** The last name outside brackets, and what comes after it. There is none if the shape is not plain. */
function nameFrom(c: Cxx, position: number): { at?: number; stop: number } {
  for (let at: number | undefined; ; position = lastIn(c, position) + 1) {
    switch (c.kindAt(position)) {
      case Tok.Identifier:
        at = position;
        break;
      case Tok.Operator:
        return { at: position, stop: position };
      case Tok.Decltype:
      case Tok.Alignas:
      case Tok.Attribute:
        position++;
        break;
      case Tok.LeftParen:
        return { at: isPointerOperator(c.kindAt(position + 1)) ? undefined : at, stop: position };
      case Tok.Assign:
      case Tok.Colon:
      case Tok.LeftBrace:
      case Tok.Semicolon:
        return { at, stop: position };
      case Tok.Class:
      case Tok.Struct:
      case Tok.Union:
      case Tok.Enum:
      case Tok.Namespace:
      case Tok.Template:
      case Tok.Friend:
      case Tok.Virtual:
      case Tok.Comma:
      case Tok.End:
        return { stop: position };
    }
  }
}

/** What lookup calls the operator, if it is one symbol. */
function operatorAt(c: Cxx, position: number): string | undefined {
  const kind = c.kindAt(position);
  const next = c.kindAt(position + (kind === Tok.ShiftRight ? 2 : 1));
  return isPunctuator(kind) && !isOpener(kind) && next === Tok.LeftParen ? `operator${spellingOf(kind)}` : undefined;
}

/** The last token of what starts at `position`. Outside other brackets, each `<` opens template arguments. */
function lastIn(c: Cxx, position: number): number {
  for (let depth = 0; ; position++) {
    const kind = c.kindAt(position);
    if (isOpener(kind)) position = closerOf(c, position);
    else if (kind === Tok.Less) depth++;
    else if (closesAngle(kind)) depth--;
    if (kind === Tok.Semicolon || kind === Tok.End) return depth > 0 ? position - 1 : position;
    if (depth <= 0) return position;
  }
}

function endOfFunction(c: Cxx, position: number): number | undefined {
  while (c.kindAt(position) !== Tok.LeftParen) position++;
  for (; ; position = lastIn(c, position) + 1) {
    const kind = c.kindAt(position);
    if (kind === Tok.Semicolon) return position + 1;
    if (kind === Tok.LeftBrace) return closerOf(c, position) + 1;
    if (kind === Tok.Colon || kind === Tok.Comma || kind === Tok.Try || kind === Tok.End || isCloser(kind))
      return undefined;
  }
}

/** There is none if a second declarator may follow a comma or a class's braces. */
function endAtSemicolon(c: Cxx, position: number): number | undefined {
  const hasBases = c.kindAt(position) === Tok.Colon;
  for (; ; position = lastIn(c, position) + 1) {
    const kind = c.kindAt(position);
    if (kind === Tok.Semicolon) return position + 1;
    if (kind === Tok.End || isCloser(kind) || (kind === Tok.Comma && !hasBases)) return undefined;
    if (kind === Tok.LeftBrace) {
      const next = closerOf(c, position) + 1;
      return c.kindAt(next) === Tok.Semicolon ? next + 1 : undefined;
    }
  }
}
