// Whether a call's operands are type-dependent (C++17 17.6.2.2).
//
// A template is read with its parameters bound, so its expressions do not remember what depended on them. That matters
// only where argument-dependent lookup finds a function declared after the call, and then it is worked out from the
// tokens: those of the operands, and those that declare the names in them. What cannot be told counts as dependent.

import type { Location } from "../../../base/sources.ts";
import { bracketStep, isAssignment, isBasicTypeKeyword, isWord, precedenceOf, Tok } from "../../../base/tokens.ts";
import type { Type } from "../../../ir/types.ts";
import type { Cxx } from "../context.ts";
import { classOf, enumOf } from "../model/class.ts";
import type { Scope } from "../model/scope.ts";
import { findName } from "../sema/lookup.ts";
import { closerOf, isOpener, lastOf, scan } from "./lookahead.ts";

/** The answer is the same for every specialisation. */
export function isDependentCall(c: Cxx, at: Location): boolean {
  const answer = c.dependentCalls.get(at) ?? hasDependentOperand(c, at);
  c.dependentCalls.set(at, answer);
  return answer;
}

function hasDependentOperand(c: Cxx, at: Location): boolean {
  const items = itemsBefore(c, c.position);
  const index = items.findIndex((position) => c.locationAt(position) === at);
  // Then the call is one that a range-for, a structured binding or a fold implies.
  if (index < 0 || items.some((position) => c.kindAt(position) === Tok.Ellipsis)) return true;
  const start = c.kindAt(items[index]) === Tok.Identifier ? items[index] + 1 : startOfOperands(c, items, index);
  return new Mentions(c).inTokens(c.scope, start, c.position, false);
}

/** Where each token or bracketed group starts, from the start of the statement or brackets that `end` is in. */
function itemsBefore(c: Cxx, end: number): number[] {
  let start = end;
  for (let depth = 0; start > 0; start--) {
    const kind = c.kindAt(start - 1);
    depth += bracketStep(kind);
    if (depth > 0 || (depth === 0 && kind === Tok.Semicolon)) break;
  }
  const items: number[] = [];
  for (let position = start; position < end; position = lastOf(c, position) + 1) items.push(position);
  return items;
}

const BEFORE_EXPRESSION = [Tok.Comma, Tok.Question, Tok.Colon];
const BEFORE_CONDITION = [Tok.If, Tok.Constexpr, Tok.While, Tok.For, Tok.Switch];

/** Of the operator that is item `index`. */
function startOfOperands(c: Cxx, items: readonly number[], index: number): number {
  const kindOf = (i: number): Tok => c.kindAt(items[i] ?? -1);
  const followsOperand = (i: number): boolean =>
    i > 0 && !precedenceOf(kindOf(i - 1)) && !isAssignment(kindOf(i - 1)) && !BEFORE_EXPRESSION.includes(kindOf(i - 1));
  const precedes = (i: number): boolean => {
    const kind = kindOf(i);
    if (kind === Tok.LeftParen) return BEFORE_CONDITION.includes(kindOf(i - 1));
    if (kind === Tok.LeftBrace) return isBlock(c, items, i);
    const isBinary = precedenceOf(kind) > 0 && followsOperand(i) && lastOf(c, items[i]) === items[i];
    return isBinary
      ? precedenceOf(kind) < precedenceOf(kindOf(index))
      : isAssignment(kind) || BEFORE_EXPRESSION.includes(kind);
  };
  let first = index;
  if (followsOperand(index)) while (first > 0 && !precedes(first - 1)) first--;
  return items[first];
}

/** As opposed to a list, whose braces follow a name. */
function isBlock(c: Cxx, items: readonly number[], index: number): boolean {
  const before = c.kindAt(items[index - 1] ?? -1);
  return (
    c.kindAt(items[index]) === Tok.LeftBrace &&
    before !== Tok.Identifier &&
    before !== Tok.Less &&
    before !== Tok.Assign
  );
}

/** How far from a call, in tokens, the declarations of its names are looked for. */
const MAX_DISTANCE = 20_000;

class Mentions {
  private readonly followed = new Set<number>();

  constructor(private readonly c: Cxx) {}

  /** In a type, a dependent value counts too, since it may be a template's argument. */
  inTokens(scope: Scope, start: number, end: number, isInType: boolean): boolean {
    const { c } = this;
    for (let position = start; position < end; position++) {
      const [before, kind] = [c.kindAt(position - 1), c.kindAt(position)];
      const isMember = before === Tok.Dot || before === Tok.Arrow || before === Tok.ColonColon;
      if (kind === Tok.This) {
        const member = c.kindAt(position + 1) === Tok.Arrow ? c.textAt((position += 2)) : "";
        if (!scope.enclosingClass?.scope.names.has(member) || this.inName(scope, member, isInType)) return true;
      } else if (kind === Tok.Identifier && !isMember && this.inName(scope, c.textAt(position), isInType)) return true;
      if (isInType) continue;
      const last = kind === Tok.Less || this.opensCast(position) ? lastOf(c, position) : position;
      if (last > position && this.inTokens(scope, position + 1, last, true)) return true;
      position = this.endOfIgnored(position, last);
    }
    return false;
  }

  private namesType(position: number): boolean {
    const { c } = this;
    const kind = c.kindAt(position);
    return kind === Tok.Identifier
      ? findName(c, c.textAt(position))?.is === "type"
      : kind === Tok.Const || isBasicTypeKeyword(kind);
  }

  private opensCast(position: number): boolean {
    const { c } = this;
    if (c.kindAt(position) !== Tok.LeftParen || !this.namesType(position + 1)) return false;
    const next = c.kindAt(closerOf(c, position) + 1);
    return (next === Tok.Identifier || next === Tok.LeftParen) && !isWord(c.kindAt(position - 1));
  }

  /** The operand of a cast or of `sizeof` has no part in its type. Gives its last token, or `last` if none follows. */
  private endOfIgnored(first: number, last: number): number {
    const { c } = this;
    const kind = c.kindAt(first);
    if (kind === Tok.LeftParen && last > first)
      return (
        scan(
          c,
          last + 1,
          (next) => precedenceOf(next) > 0 || next === Tok.Semicolon || BEFORE_EXPRESSION.includes(next),
        ) - 1
      );
    const ignores =
      kind === Tok.Sizeof || kind === Tok.Alignof || c.kindAt(first - 1) === Tok.NamedCast || this.namesType(first);
    return ignores && isOpener(c.kindAt(last + 1)) ? closerOf(c, last + 1) : last;
  }

  private inName(from: Scope, name: string, isInType: boolean): boolean {
    for (let scope: Scope | undefined = from; scope?.isTemplated; scope = scope.parent) {
      const binding = scope.names.get(name) ?? scope.tags?.get(name);
      if (!binding) continue;
      const { entity } = binding;
      if (scope.kind === "template" && entity.is === "value") return isInType || this.inValueParameter(scope, name);
      const at = entity.is === "variable" ? entity.at : entity.is === "member" ? entity.path.at(-1)?.at : undefined;
      if (at !== undefined) return this.inDeclaration(scope, this.positionOf(at), isInType);
      if (entity.is === "functions") return scope.kind === "class";
      const isAlias = entity.is === "type" && binding.position > 0 && !isLocalTo(entity.type, scope);
      return !isAlias || this.inDeclaration(scope, binding.position - 1, true);
    }
    return false;
  }

  /** Its declaration is the nearest place where its name follows that of a type. */
  private inValueParameter(scope: Scope, name: string): boolean {
    const { c } = this;
    for (let position = c.position; position > 0; position--) {
      const before = c.kindAt(position - 1);
      if (c.textAt(position) !== name) continue;
      if (isBasicTypeKeyword(before)) return false;
      if (before === Tok.Identifier)
        return c.kindAt(position - 2) === Tok.ColonColon || this.inName(scope, c.textAt(position - 1), true);
      if (before === Tok.Auto) break;
    }
    return true;
  }

  /** What stands before the name counts, and so does the initialiser if it gives the type or `isInType`. */
  private inDeclaration(scope: Scope, name: number | undefined, isInType: boolean): boolean {
    const { c } = this;
    if (name === undefined) return true;
    if (this.followed.has(name)) return false;
    this.followed.add(name);
    const items = itemsBefore(c, name + 1);
    const isParameter = c.kindAt(items[0] - 1) === Tok.LeftParen && c.kindAt(items[0] - 2) !== Tok.For;
    const isBoundary = (position: number, i: number): boolean =>
      isBlock(c, items, i) || (isParameter && c.kindAt(position) === Tok.Comma);
    const own = items.slice(items.findLastIndex(isBoundary) + 1);
    const isDeduced = own.some((position) => c.kindAt(position) === Tok.Auto || this.isBareTemplate(position));
    const end = scan(c, items.at(-1) ?? name, (kind) => kind === Tok.Comma || kind === Tok.Semicolon);
    const endOfDeclarator = scan(c, name + 1, (kind) => kind !== Tok.LeftBracket);
    if (this.inTokens(scope, own[0] ?? name, endOfDeclarator, true)) return true;
    return (isDeduced || isInType) && (isParameter || this.inTokens(scope, endOfDeclarator, end, isInType));
  }

  private isBareTemplate(position: number): boolean {
    const { c } = this;
    return c.templateNames.has(c.textAt(position)) && c.kindAt(position + 1) !== Tok.Less;
  }

  /** A member may be declared after the cursor. */
  private positionOf(at: Location): number | undefined {
    const { c } = this;
    for (let distance = 0; distance < MAX_DISTANCE; distance++)
      for (const position of [Math.max(c.position - distance, 0), c.position + distance])
        if (c.locationAt(position) === at) return position;
    return undefined;
  }
}

/** Whether it is a class or an enumeration that the template itself declares. */
const isLocalTo = (type: Type, scope: Scope): boolean =>
  scope.class?.type === type || (classOf(type) ?? enumOf(type))?.home.home === scope;
