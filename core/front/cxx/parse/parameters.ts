// A function's parameters, and what follows them in its declarator (C++17 11.3.5).

import { LIMITS } from "../../../base/limits.ts";
import { isTypeQualifier, Tok } from "../../../base/tokens.ts";
import { NO_ATTRIBUTES } from "../../../ir/attributes.ts";
import * as fold from "../../../ir/fold.ts";
import type { Attribute, Expr } from "../../../ir/tree.ts";
import { Qual, spaceOf, VOID, type Qualified } from "../../../ir/types.ts";
import { attributes } from "../../shared/parse/attributes.ts";
import { qualifier, qualifierOf } from "../../shared/parse/qualifiers.ts";
import { applicable } from "../../shared/sema/attributes.ts";
import type { Cxx } from "../context.ts";
import type { Class } from "../model/class.ts";
import { NO_PARAMETERS, type Parameter, type Signature } from "../model/function.ts";
import { Var, type Bookmark, type Entity, type Scope } from "../model/scope.ts";
import { CV, CV_AND_SPACE, decayed, hasAuto, REFERENCE_KIND } from "../model/types.ts";
import { checkParameter } from "../sema/restrictions.ts";
import { declarator, typeId } from "./declarators.ts";
import { closerOf, endOfItem, isExpansionAt, scan } from "./lookahead.ts";
import { expand, packsIn } from "./packs.ts";
import { specifiers } from "./specifiers.ts";
import { dependentValue } from "./template-arguments.ts";

export interface Clause {
  readonly signature: Signature;
  /** After `->`. */
  readonly trailing: Qualified | undefined;
  readonly attributes: readonly Attribute[];
  /** A lambda's `mutable` and `constexpr`. */
  readonly words: readonly Tok[];
}

/** Declares the parameters in a scope, each pack under its one name. */
export function declareParameters(
  scope: Scope,
  { parameters, packs }: Signature,
  entityOf: (parameter: Parameter, index: number) => Entity,
): void {
  const entities = parameters.map(entityOf);
  parameters.forEach(({ name, isFromPack }, i) => name && !isFromPack && scope.declare(name, entities[i]));
  for (const pack of packs)
    scope.declare(pack, { is: "pack", items: entities.filter((_, i) => parameters[i].name === pack) });
}

// clause: ['(' parameters ')'] {qualifier | '&' | '&&' | exceptions | attributes} ['->' type-id]
export function parameterClause(c: Cxx): Clause {
  const outer = c.scope;
  c.enter().isPrototype = true;
  const signature = c.sees(Tok.LeftParen) ? c.nested(parameterList) : NO_PARAMETERS;
  const words: Tok[] = [];
  let [objectQuals, all] = [Qual.None, NO_ATTRIBUTES];
  let trailing: Qualified | undefined;
  let isNoexcept: Signature["isNoexcept"];
  for (let { kind } = c; ; { kind } = c) {
    if (c.seesAttribute()) all = attributes(c, all);
    else if (!trailing && c.accept(Tok.Arrow)) trailing = trailingResult(c, outer.home.class, objectQuals);
    else if (kind === Tok.Noexcept || kind === Tok.Throw) isNoexcept = exceptions(c);
    else if (c.accept(Tok.Asm)) c.skipBalanced();
    else if (c.accept(Tok.Ampersand)) objectQuals |= Qual.Reference;
    else if (c.accept(Tok.AndAnd)) objectQuals |= REFERENCE_KIND;
    else if (c.accept(Tok.Const) || c.accept(Tok.Volatile)) objectQuals |= qualifierOf(kind);
    else if (kind === Tok.Mutable && spaceOf(objectQuals)) c.fail("'mutable' must come before the address space");
    else if (c.accept(Tok.Mutable) || c.accept(Tok.Constexpr)) words.push(kind);
    else if (kind === Tok.Restrict || /^(override|final)$/.test(c.atom.text)) c.advance();
    else if (isTypeQualifier(kind)) objectQuals = qualifier(c, objectQuals);
    else break;
  }
  c.scope = outer;
  if (spaceOf(objectQuals) === c.types.defaultSpace) objectQuals &= ~Qual.Space;
  return { signature: { ...signature, objectQuals, isNoexcept }, trailing, attributes: all, words };
}

// exceptions: 'noexcept' ['(' constant ')'] | 'throw' '(' [types] ')'
function exceptions(c: Cxx): boolean | Bookmark {
  const { kind } = c;
  c.advance();
  if (!c.sees(Tok.LeftParen)) return true;
  const condition = { position: c.position + 1, scope: c.scope };
  const end = closerOf(c, c.position);
  if (kind === Tok.Throw) {
    c.seek(end + 1);
    return end === condition.position;
  }
  c.advance();
  // A pattern does not know.
  const isDependent = c.isPattern && dependentValue(c, end) !== undefined;
  c.seek(end + 1);
  return !isDependent && condition;
}

/** That of a method may use `this`. */
function trailingResult(c: Cxx, owner: Class | undefined, objectQuals: Qual): Qualified {
  const { self } = c;
  if (owner) c.self = (): Expr => fold.zero(c.types.pointer(owner.type, objectQuals & CV_AND_SPACE), c.at);
  const result = typeId(c);
  c.self = self;
  return result;
}

// parameters: 'void' | [parameter ['=' default] {',' parameter ['=' default]}] [[','] '...']
function parameterList(c: Cxx): Signature {
  const { at } = c;
  const parameters: Parameter[] = [];
  const packs: string[] = [];
  let isVariadic = false;
  c.advance();
  if (c.sees(Tok.Void) && c.peek(1).kind === Tok.RightParen) c.advance();
  while (!c.sees(Tok.RightParen) && !isVariadic) {
    if ((isVariadic = c.accept(Tok.Ellipsis))) break;
    const ellipsis = c.scope.hasPacks ? expansionOf(c) : undefined;
    const names = ellipsis === undefined ? [] : packsIn(c, c.position, ellipsis);
    const own: Parameter[] = [];
    const ownPacks: string[] = [];
    if (ellipsis !== undefined && names.length > 0) {
      own.push(...expand(c, names, (isExpansion) => ({ ...parameter(c).parameter, isFromPack: true, isExpansion })));
      if (c.kindAt(ellipsis + 1) === Tok.Identifier) ownPacks.push(c.textAt(ellipsis + 1));
      c.seek(scan(c, c.position, (kind) => kind === Tok.Comma));
    } else {
      const one = parameter(c);
      const { name, at: nameAt } = one.parameter;
      if (name && c.scope.names.has(name)) c.error("declaration", nameAt, `redefinition of '${name}'`);
      own.push(one.parameter);
      isVariadic = one.isPack || c.accept(Tok.Ellipsis);
    }
    // Later parameters and the result may mention it, in decltype.
    declareParameters(c.scope, { ...NO_PARAMETERS, parameters: own, packs: ownPacks }, (one, i) =>
      standIn(c, one, parameters.length + i),
    );
    parameters.push(...own);
    packs.push(...ownPacks);
    if (!c.accept(Tok.Comma)) break;
  }
  c.expect(Tok.RightParen);
  if (parameters.length > LIMITS.parameters)
    c.error("limit", at, `a function can have at most ${LIMITS.parameters} parameters`);
  return { parameters, packs, isVariadic, objectQuals: Qual.None };
}

/** The `...` of a parameter pack, which in `T (&...a)[N]` is inside parentheses. */
function expansionOf(c: Cxx): number | undefined {
  const end = endOfItem(c, c.position);
  if (isExpansionAt(c, end)) return end;
  const open = scan(c, c.position, (kind) => kind === Tok.LeftParen || kind === Tok.Comma);
  return open < end && c.kindAt(open + 2) === Tok.Ellipsis ? open + 2 : undefined;
}

function standIn(c: Cxx, { name, type, quals, at, isExpansion }: Parameter, index: number): Entity {
  if (!c.isPattern) return new Var(name, type, quals | Qual.Private, at, undefined);
  const pattern = { is: "dependent", words: [`#${index}`] } as const;
  return isExpansion ? { is: "expansion", pattern } : pattern;
}

function parameter(c: Cxx): { parameter: Parameter; isPack: boolean } {
  const base = specifiers(c, "parameter");
  if (!base.type) c.expected("a parameter's type");
  const declared = declarator(c, base, "optional");
  const { name, at, isPack } = declared;
  const fault =
    declared.type === VOID
      ? "a parameter cannot be void"
      : hasAuto(declared.type) && "before C++20, only a lambda's parameter can be 'auto'";
  const adjusted = fault ? c.error("declaration", at, fault).type : decayed(c.types, declared);
  const quals = adjusted === declared.type ? declared.quals : Qual.None;
  const type = checkParameter(c, adjusted, quals, at);
  const defaultArgument = c.accept(Tok.Assign) ? c.bookmark : undefined;
  if (defaultArgument) c.seek(endOfItem(c, c.position));
  return {
    parameter: {
      name: name?.text ?? "",
      type,
      quals: quals & (CV | Qual.Restrict | Qual.PointerSized),
      at,
      defaultArgument,
      attributes: applicable(c.sema, declared.attributes, "parameter"),
    },
    isPack,
  };
}
