// Class specifiers and members (C++17 12, 13).

import type { Location } from "../../../base/sources.ts";
import { Tok } from "../../../base/tokens.ts";
import { quoted } from "../../../ir/spell.ts";
import { ERROR, Qual, type Qualified, type Type } from "../../../ir/types.ts";
import { attributes } from "../../shared/parse/attributes.ts";
import { applicable } from "../../shared/sema/attributes.ts";
import { checkExtent } from "../../shared/sema/records.ts";
import type { Cxx } from "../context.ts";
import { Access, Class, classOf } from "../model/class.ts";
import { CALL_OPERATOR } from "../model/function.ts";
import type { Name } from "../model/name.ts";
import type { Scope } from "../model/scope.ts";
import { className } from "../model/spell.ts";
import { typeArgument } from "../model/template.ts";
import { plain } from "../model/types.ts";
import { befriend } from "../sema/access.ts";
import { completeClass, instantiated, requireComplete } from "../sema/classes.ts";
import { demand } from "../sema/functions.ts";
import { findName } from "../sema/lookup.ts";
import { typeOrdinal } from "../sema/ordinals.ts";
import { declaration } from "./declarations.ts";
import { scan } from "./lookahead.ts";
import { startsName, takeName, typeNamed } from "./names.ts";
import { expanding } from "./packs.ts";
import { postponeMember } from "./postponed.ts";
import { faultCount, faultSince, tolerantly } from "./tolerance.ts";

/** Whether what follows a class's name defines it. */
export function seesClassBody(c: Cxx): boolean {
  const kind = c.atom.text === "final" ? c.peek(1).kind : c.kind;
  if (kind !== Tok.Colon) return kind === Tok.LeftBrace;
  return c.kindAt(scan(c, c.position, (one) => one === Tok.LeftBrace || one === Tok.Semicolon)) === Tok.LeftBrace;
}

function newClass(c: Cxx, name: string, home: Scope, at: Location, isUnion: boolean): Class {
  const owner = new Class(name, home, at, isUnion);
  owner.type.alias = className(owner);
  owner.ordinal = typeOrdinal(c, name, home);
  if (name) home.declareTag(name, typeArgument(plain(owner.type)), c.position - 1);
  return owner;
}

// class-specifier: ('class' | 'struct' | 'union') attributes (name | [name] ['final'] [':' bases] '{' members '}')
export function classSpecifier(c: Cxx, isFriend: boolean): Qualified {
  const { position: start, at } = c;
  const isUnion = c.sees(Tok.Union);
  c.advance();
  c.trapping([], () => attributes(c));
  const isPlain = c.sees(Tok.Identifier) && c.peek(1).kind !== Tok.ColonColon && c.peek(1).kind !== Tok.Less;
  const name: Name | undefined = isPlain
    ? { at: c.at, text: c.identifier(""), entity: undefined }
    : startsName(c)
      ? takeName(c, { wanted: "type" })
      : undefined;
  const isDefinition = seesClassBody(c);
  if (!name && !isDefinition) c.expected("a class's name or '{'");

  let type: Type;
  if (name && !isPlain) {
    ({ type } = typeNamed(c, name));
  } else {
    const declaresHere = isDefinition || (c.sees(Tok.Semicolon) && !isFriend);
    const text = name?.text ?? "";
    const known = declaresHere ? c.scope.home.tags?.get(text)?.entity : findName(c, text, "type");
    let { home } = c.scope;
    // A class that is first mentioned in passing belongs to the nearest namespace or block.
    while (!declaresHere && home.parent && (home.kind === "class" || home.isPrototype)) home = home.parent.home;
    type = known?.is === "type" ? known.type : newClass(c, text, home, name?.at ?? at, isUnion).type;
  }
  const known = classOf(type);
  if (known && isPlain && known.type.isUnion !== isUnion)
    c.error("declaration", at, `${quoted(type)} is ${isUnion ? "not " : ""}a union`, ["it is declared here", known.at]);
  if (!isDefinition) return plain(type);
  // A member class is defined along with the specialisation around it, and `template <>` replaces that definition.
  if (name?.qualifier?.class?.template && classOf(type)?.state === "complete" && c.kindAt(start - 1) === Tok.Greater)
    type = newClass(c, name.text, name.qualifier, name.at, isUnion).type;
  const owner = classOf(type);
  if (!owner) return type === ERROR ? c.abandon() : c.fail(`${quoted(type)} is not a class`, at);
  if (owner.state !== "declared") c.fail(`redefinition of ${quoted(type)}`, name?.at ?? at);
  owner.isSpecialized = owner.template !== undefined;
  c.seek(start);
  c.within(name?.qualifier ? c.scope.rebasedOn(owner.home) : c.scope, () => classDefinition(c, owner));
  return plain(type);
}

/** Reads a definition, from its keyword. The name in it has been dealt with. */
export function classDefinition(c: Cxx, owner: Class): void {
  const { scope, type, name } = owner;
  const packing = c.pragmas.packing.at(c.position);
  const faultsBefore = faultCount(c);
  const usual = c.sees(Tok.Class) ? Access.Private : Access.Public;
  Object.assign(type, { isUnion: c.sees(Tok.Union) });
  c.advance();
  owner.attributes = attributes(c);
  owner.state = "open";
  scope.parent = c.scope;
  scope.hasPacks = c.scope.hasPacks;
  if (name) scope.declareTag(name, { ...typeArgument(plain(type)), injects: owner.template });
  c.seek(scan(c, c.position, (kind) => kind === Tok.Colon || kind === Tok.LeftBrace));
  owner.isFinal = c.textAt(c.position - 1) === "final" && name !== "final";
  owner.access = usual;
  if (c.accept(Tok.Colon))
    do expanding(c, () => baseSpecifier(c, owner, usual));
    while (c.accept(Tok.Comma));
  owner.fault ??= faultSince(c, faultsBefore);

  c.expect(Tok.LeftBrace);
  c.within(scope, () => {
    while (!c.sees(Tok.RightBrace) && !c.sees(Tok.End)) {
      if (seesAccess(c) && c.peek(1).kind === Tok.Colon) {
        owner.access = accessAt(c);
        c.seek(c.position + 2);
      } else if (!postponeMember(c, owner, () => memberDeclaration(c, owner))) {
        memberDeclaration(c, owner);
      }
    }
  });
  c.expect(Tok.RightBrace);
  type.attributes = owner.attributes = applicable(c.sema, attributes(c, owner.attributes), "record");
  completeClass(owner, packing);
  checkExtent(c.sema, type);
  if (c.isOpenCL && owner.dynamism) c.raise(owner.dynamism);
  demandVirtuals(c, owner);
}

const seesAccess = (c: Cxx): boolean => c.sees(Tok.Access) || c.atom.text === "private";

const accessAt = ({ atom: { text } }: Cxx): Access =>
  text === "public" ? Access.Public : text === "protected" ? Access.Protected : Access.Private;

/** Any name outside the brackets of a friend's declaration may be the friend's. */
function noteFriend(c: Cxx, owner: Class, start: number): void {
  scan(c, start, (kind, position) => {
    if (kind === Tok.Identifier || kind === Tok.Operator) befriend(owner, c.textAt(position));
    return kind === Tok.Semicolon || kind === Tok.LeftBrace || kind === Tok.Operator;
  });
}

/** A virtual function is used without being named, and one of a template may be all that launches a kernel. */
function demandVirtuals(c: Cxx, { bases, virtualNames, scope, destructor, at }: Class): void {
  for (const { type } of bases) for (const name of classOf(type)?.virtualNames ?? []) virtualNames.add(name);
  for (const name of scope.isTemplated ? virtualNames : []) {
    const entity = scope.names.get(name)?.entity;
    const functions = entity?.is === "functions" ? entity.functions : destructor ? [destructor] : [];
    for (const one of functions) if (one.is === "function") demand(c, one, at);
  }
}

function noteVirtual(c: Cxx, { virtualNames }: Class): void {
  const open = scan(
    c,
    c.position,
    (kind, position) =>
      kind === Tok.Semicolon ||
      kind === Tok.LeftBrace ||
      (kind === Tok.LeftParen && c.kindAt(position - 1) !== Tok.Attribute),
  );
  const end = scan(c, open, (kind) => kind === Tok.Semicolon || kind === Tok.LeftBrace);
  const marker = scan(
    c,
    c.position,
    (kind, position) => position >= end || kind === Tok.Virtual || /^(override|final)$/.test(c.textAt(position)),
  );
  if (marker < end) virtualNames.add(c.kindAt(open - 1) === Tok.Operator ? CALL_OPERATOR : c.textAt(open - 1));
}

function memberDeclaration(c: Cxx, owner: Class): void {
  noteVirtual(c, owner);
  const opener = scan(c, c.position, (kind) => [Tok.Friend, Tok.Semicolon, Tok.LeftBrace].includes(kind));
  if (c.kindAt(opener) === Tok.Friend) noteFriend(c, owner, opener);
  const { trap } = c.sema.diagnostics;
  const { faults, isSkipped } = tolerantly(c, () => declaration(c, []));

  // What was skipped may have been data, unless it was plainly a function.
  const wasFunction =
    c.kindAt(c.position - 1) === Tok.RightBrace ||
    [Tok.RightParen, Tok.Default, Tok.Delete].includes(c.kindAt(c.position - 2));
  if (isSkipped && !wasFunction) owner.fault ??= faults[0];
  if (!trap) for (const fault of faults) c.raise(fault);
}

// base: {'virtual' | access} name ['...']
function baseSpecifier(c: Cxx, owner: Class, access: Access): void {
  attributes(c);
  for (; c.sees(Tok.Virtual) || seesAccess(c); c.advance()) {
    if (seesAccess(c)) {
      access = accessAt(c);
    } else {
      owner.hasVirtualBase = true;
      owner.dynamism ??= { code: "declaration", at: c.at, message: "device code has no virtual bases", notes: [] };
    }
  }
  const { position: start, at } = c;
  const { type } = typeNamed(c, takeName(c));
  const base = classOf(type);
  const isOnlyDynamic = base && instantiated(c, base).fault && !base.doubt;
  if (type === ERROR || (!isOnlyDynamic && !requireComplete(c, type, at))) return;
  if (!base) {
    c.error("declaration", at, `a base must be a class, not ${quoted(type)}`);
    return;
  }
  owner.dynamism ??= base.dynamism;
  owner.hasVirtualBase ||= base.hasVirtualBase;
  let isDependent = false;
  for (let scope: Scope | undefined = c.scope; scope?.isTemplated; scope = scope.parent)
    for (let position = start; position < c.position; position++)
      isDependent ||= scope.kind !== "class" && scope.names.has(c.textAt(position));
  owner.members.push({
    name: undefined,
    type,
    quals: Qual.None,
    at,
    offset: 0,
    isBase: true,
    isDependent,
    access,
    attributes: [],
  });
}
