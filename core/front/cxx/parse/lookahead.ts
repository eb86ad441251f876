// Finding where something ends without parsing it. These take and give positions, and leave the cursor alone.

import { bracketStep, isWord, Tok } from "../../../base/tokens.ts";
import type { Cxx } from "../context.ts";
import type { ConstructorPosition } from "../rereader.ts";
import type { Entity } from "../model/scope.ts";
import { findName } from "../sema/lookup.ts";

export const isOpener = (kind: Tok): boolean => bracketStep(kind) > 0;
export const isCloser = (kind: Tok): boolean => bracketStep(kind) < 0;
/** The first half of `>>` closes template arguments as `>` does. */
export const closesAngle = (kind: Tok): boolean => kind === Tok.Greater || kind === Tok.ShiftRight;
export const isPointerOperator = (kind: Tok): boolean =>
  kind === Tok.Star || kind === Tok.Ampersand || kind === Tok.AndAnd;

/** The partner of the bracket at `position`, or the end of the input. */
export function closerOf(c: Cxx, position: number): number {
  for (let depth = 0; ; position++) {
    const kind = c.kindAt(position);
    depth += bracketStep(kind);
    if (depth <= 0 || kind === Tok.End) return position;
  }
}

export function takesArguments(entity: Entity): boolean {
  if (entity.is === "functions") return entity.functions.some(({ is }) => is === "template");
  return entity.is === "template" || (entity.is === "type" && entity.injects !== undefined);
}

/** Whether the `<` at `position` follows what is, or is probably, a template's name. */
function followsTemplate(c: Cxx, position: number): boolean {
  const [kind, before] = [c.kindAt(position - 1), c.kindAt(position - 2)];
  if (kind !== Tok.Identifier) return kind === Tok.NamedCast || kind === Tok.Template;
  const text = c.textAt(position - 1);
  if (before === Tok.Template || before === Tok.ColonColon)
    return c.templateNames.has(text) || angleCloser(c, position, true) !== undefined;
  if (before === Tok.Dot || before === Tok.Arrow) return c.templateNames.has(text);
  const entity = findName(c, text);
  return entity ? takesArguments(entity) : angleCloser(c, position, true) !== undefined;
}

/** What may stand in template arguments, but far more often shows that a `<` was a comparison. */
const UNLIKELY = [
  Tok.OrOr,
  Tok.Question,
  Tok.Assign,
  Tok.ShiftLeft,
  Tok.String,
  Tok.PlusPlus,
  Tok.LessEqual,
  Tok.GreaterEqual,
];
const MAX_ANGLE_DEPTH = 64;

/** The `>` that would close the `<` at `position`. With `isGuess`, nothing says that the name before it is a template. */
export function angleCloser(c: Cxx, position: number, isGuess = false): number | undefined {
  for (let depth = 1; depth < MAX_ANGLE_DEPTH;) {
    const kind = c.kindAt(++position);
    if (closesAngle(kind) && --depth === 0) return position;
    if (kind === Tok.Less && (isGuess ? isWord(c.kindAt(position - 1)) : followsTemplate(c, position))) depth++;
    else if (isOpener(kind)) position = closerOf(c, position);
    else if (isCloser(kind) || kind === Tok.Semicolon || kind === Tok.End) break;
    else if (isGuess && (UNLIKELY.includes(kind) || (kind === Tok.AndAnd && !closesAngle(c.kindAt(position + 1)))))
      break;
  }
  return undefined;
}

/** The last token of what starts at `position`: itself, unless it opens brackets of any kind. */
export function lastOf(c: Cxx, position: number): number {
  const kind = c.kindAt(position);
  if (isOpener(kind)) return closerOf(c, position);
  return (kind === Tok.Less && followsTemplate(c, position) ? angleCloser(c, position) : undefined) ?? position;
}

/** If `position` is at the `Class::*` of a pointer to a member: the position after that. */
export function afterMemberPrefix(c: Cxx, position: number): number | undefined {
  if (c.kindAt(position) === Tok.ColonColon) position++;
  for (let kind; (kind = c.kindAt(position)) === Tok.Identifier || kind === Tok.Decltype; position++) {
    const hasMore = kind === Tok.Decltype || c.kindAt(position + 1) === Tok.Less;
    position = (hasMore ? lastOf(c, position + 1) : position) + 1;
    if (c.kindAt(position) !== Tok.ColonColon) break;
    if (c.kindAt(position + 1) === Tok.Star) return position + 2;
  }
  return undefined;
}

export const startsPointer = (c: Cxx, position: number): boolean =>
  isPointerOperator(c.kindAt(position)) || afterMemberPrefix(c, position) !== undefined;

/** The first token, outside any brackets, that `stops` accepts, or else that closes what `position` is inside. */
export function scan(c: Cxx, position: number, stops: (kind: Tok, position: number) => boolean): number {
  for (; ; position = lastOf(c, position) + 1) {
    const kind = c.kindAt(position);
    if (kind === Tok.End || isCloser(kind) || stops(kind, position)) return position;
  }
}

export const isExpansionAt = (c: Cxx, position: number): boolean =>
  c.kindAt(position) === Tok.Ellipsis && c.kindAt(position - 1) !== Tok.Sizeof;

/** Where an item of a list ends, before any `...`. */
export function endOfItem(c: Cxx, position: number, isInAngles = false): number {
  return scan(
    c,
    position,
    (kind, at) =>
      kind === Tok.Comma || kind === Tok.Semicolon || isExpansionAt(c, at) || (isInAngles && closesAngle(kind)),
  );
}

/** The position after a function's body, from its `{`, `:` or `try`. */
export function endOfBody(c: Cxx, start: number): number {
  // A member's braces follow its name, and the body's follow the last initialiser.
  const opensBody = (kind: Tok, at: number): boolean =>
    kind === Tok.LeftBrace && (at === start || !(c.kindAt(at - 1) === Tok.Identifier || closesAngle(c.kindAt(at - 1))));
  const open = scan(c, start, (kind, at) => opensBody(kind, at) || kind === Tok.Semicolon);
  if (c.kindAt(open) !== Tok.LeftBrace) c.fail("expected the function's body", c.locationAt(open));
  const close = closerOf(c, open);
  if (c.kindAt(close) !== Tok.RightBrace)
    c.sema.diagnostics.fatal("syntax", c.locationAt(open), "this '{' is never closed");
  let end = close + 1;
  while (c.kindAt(end) === Tok.Catch) end = closerOf(c, closerOf(c, end + 1) + 1) + 1;
  return end;
}

/** The position after a declaration, which ends with `;` or with a function's body. */
export function endOfDeclaration(c: Cxx, start: number): number {
  const continues = (kind: Tok): boolean =>
    kind === Tok.Comma || kind === Tok.LeftBrace || kind === Tok.Ellipsis || kind === Tok.Semicolon;
  const end = scan(
    c,
    start,
    (kind, at) => kind === Tok.Semicolon || (at > start && c.kindAt(at - 1) === Tok.RightBrace && !continues(kind)),
  );
  return c.kindAt(end) === Tok.Semicolon ? end + 1 : end;
}

/** The position after a statement. */
export function endOfStatement(c: Cxx, position: number): number {
  for (;;) {
    const kind = c.kindAt(position);
    if (kind === Tok.LeftBrace || kind === Tok.Try) return endOfBody(c, position);
    if (kind === Tok.Do) position = endOfStatement(c, position + 1);
    else if (kind === Tok.For || kind === Tok.While || kind === Tok.Switch) position = closerOf(c, position + 1) + 1;
    else if (kind !== Tok.If) return scan(c, position, (one) => one === Tok.Semicolon) + 1;
    else {
      position = endOfStatement(c, closerOf(c, position + (c.kindAt(position + 1) === Tok.Constexpr ? 2 : 1)) + 1);
      if (c.kindAt(position) !== Tok.Else) return position;
      position++;
    }
  }
}

/** From a class's head. */
export function constructorPositions(c: Cxx, position: number, className: string): ConstructorPosition[] {
  const found: ConstructorPosition[] = [];
  let header: number | undefined;
  while (c.kindAt(position) !== Tok.LeftBrace) position++;
  for (const end = closerOf(c, position); ++position < end;) {
    const kind = c.kindAt(position);
    const isConstructor =
      c.textAt(position) === className &&
      c.kindAt(position + 1) === Tok.LeftParen &&
      c.kindAt(position - 1) !== Tok.Tilde;
    if (isConstructor) found.push({ header, parameters: position + 1 });
    if (kind === Tok.Template) header ??= position;
    else if (kind === Tok.Semicolon || kind === Tok.LeftBrace) header = undefined;
    if (kind === Tok.LeftBrace || kind === Tok.LeftParen) position = closerOf(c, position);
  }
  return found;
}
