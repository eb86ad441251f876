// Declarations, in any kind of scope (C++17 10).

import type { Fault } from "../../../base/diagnostics.ts";
import { Tok } from "../../../base/tokens.ts";
import { requestedAlignment } from "../../../ir/attributes.ts";
import * as fold from "../../../ir/fold.ts";
import type { Attribute, Stmt } from "../../../ir/tree.ts";
import { ERROR, TypeKind, withAlignment, type Qualified } from "../../../ir/types.ts";
import { attributeName } from "../../../preprocess/predefined.ts";
import { attributes } from "../../shared/parse/attributes.ts";
import { staticAssertion } from "../../shared/parse/special-forms.ts";
import { applicable, vectorized } from "../../shared/sema/attributes.ts";
import type { Cxx } from "../context.ts";
import { classOf, enumOf } from "../model/class.ts";
import { Scope, type Entity } from "../model/scope.ts";
import { className } from "../model/spell.ts";
import { undeclared } from "../sema/calls.ts";
import { requireConstant } from "../sema/constants.ts";
import { truth } from "../sema/initialization.ts";
import { merged } from "../sema/lookup.ts";
import { anonymousMember, bitWidth, dataMember, typeOrdinal } from "./classes.ts";
import { declarator, typeId, type Declared } from "./declarators.ts";
import { conditionalExpression } from "./expressions.ts";
import { functionDeclaration } from "./functions.ts";
import { takeName } from "./names.ts";
import { expanding } from "./packs.ts";
import { specifiers } from "./specifiers.ts";
import { seesBindings, structuredBinding } from "./structured-bindings.ts";
import { templateDeclaration } from "./templates.ts";
import { variableDeclaration } from "./variables.ts";

/**
 * Up to a closing brace. Nearly all of a real file is host code, so errors stay with what is declared, and count once
 * device code uses that.
 */
export function namespaceMembers(c: Cxx): void {
  while (c.kind !== Tok.End && (c.kind !== Tok.RightBrace || c.depth === 0)) {
    if (c.sees(Tok.RightBrace)) c.insist("syntax", c.advance(), "this '}' closes nothing");
    else tolerantly(c, () => declaration(c, []));
  }
}

/** Reads one declaration with a trap of its own, and gives its faults. */
export function tolerantly(c: Cxx, read: () => void): { faults: readonly Fault[]; isSkipped: boolean } {
  const { position: start } = c;
  const faults: Fault[] = [];
  const isSkipped = c.trapping(faults, () => c.tolerating(read)) !== "read";
  for (let position = start; isSkipped && position < c.position && c.kindAt(position) !== Tok.LeftBrace; position++)
    if (c.kindAt(position) === Tok.Identifier) c.skippedNames.set(c.textAt(position), faults[0]);
  if (isSkipped) c.sema.notices.withdrawBetween(start, c.position);
  if (isSkipped && faults.length > 0 && isForDevice(c, start)) {
    // A template's specialisation may be one that only the host uses.
    if (c.scope.class && c.scope.isTemplated) c.scope.class.fault ??= faults[0];
    else c.raise(faults[0]);
  }
  return { faults, isSkipped };
}

/** Whether a skipped declaration has the device's attribute. An allocation or literal operator is never called there. */
function isForDevice(c: Cxx, start: number): boolean {
  let isMarked = false;
  for (let position = start; position < c.position && c.kindAt(position) !== Tok.LeftBrace; position++) {
    const [kind, next] = [c.kindAt(position), c.kindAt(position + 1)];
    if (kind === Tok.Operator && (next === Tok.New || next === Tok.Delete || next === Tok.String)) return false;
    isMarked ||=
      kind === Tok.Attribute &&
      c.sema.environment.attribute(attributeName(c.textAt(position + 3)))?.effect === "device";
  }
  return isMarked;
}

/** The first error since a count of them, if errors are being held back. */
export const faultSince = (c: Cxx, count = 0): Fault | undefined => c.sema.diagnostics.trap?.[count];
export const faultCount = (c: Cxx): number => c.sema.diagnostics.trap?.length ?? 0;

/** What a local declaration does at run time goes into `out`. */
export function declaration(c: Cxx, out: Stmt[]): void {
  while (c.accept(Tok.Extension));
  const following = c.peek(1).kind;
  if (c.accept(Tok.Semicolon)) return;
  if (c.sees(Tok.Namespace) || (c.sees(Tok.Inline) && following === Tok.Namespace)) return c.nested(namespace);
  if (c.sees(Tok.Using)) return using(c);
  if (c.sees(Tok.StaticAssert)) return assertion(c);
  if (c.sees(Tok.Template) || (c.sees(Tok.Extern) && following === Tok.Template)) return c.nested(templateDeclaration);
  if (c.sees(Tok.Extern) && following === Tok.String) return c.nested(linkageSpecification);
  simpleDeclaration(c, out);
}

// simple-declaration: specifiers [declarator [initializer] {',' declarator [initializer]}] ';' | function-definition
function simpleDeclaration(c: Cxx, out: Stmt[], isExtern = false): void {
  const faultsBefore = faultCount(c);
  const base = specifiers(c, "declaration");
  if (isExtern) base.words.push(Tok.Extern);
  if (c.accept(Tok.Semicolon)) return base.type && anonymousMember(c, base.type, out);
  if (seesBindings(c)) {
    structuredBinding(c, base, out);
    return c.expect(Tok.Semicolon, "at the end of the declaration");
  }
  do {
    const { class: owner } = c.scope;
    if (owner && base.type && c.sees(Tok.Colon)) {
      owner.gaps.push({ after: owner.members.length, type: base.type, width: bitWidth(c, base.type, 0) });
      continue;
    }
    const declared = declarator(c, base, "named");
    checkWords(c, declared);
    if (base.words.includes(Tok.Typedef))
      declareAlias(c, declared.name?.text ?? "", declared, declared.attributes, faultSince(c, faultsBefore));
    else if (declared.signature) {
      if (functionDeclaration(c, declared, faultSince(c, faultsBefore))) return;
    } else if (isDataMember(c, declared)) dataMember(c, declared, faultSince(c, faultsBefore));
    else variableDeclaration(c, declared, out, faultsBefore);
  } while (c.accept(Tok.Comma));
  c.expect(Tok.Semicolon, "at the end of the declaration");
}

/** Refuses the specifiers that only some kinds of thing can have. */
function checkWords(c: Cxx, declared: Declared): void {
  const {
    specifiers: { words },
    signature,
    at,
  } = declared;
  if (words.length === 0) return;
  const isInClass = c.scope.kind === "class";
  const mayBeInline =
    !words.includes(Tok.Typedef) &&
    (signature !== undefined || (c.scope.home.kind !== "block" && !isDataMember(c, declared)));
  if (words.includes(Tok.Inline) && !mayBeInline)
    c.error("declaration", at, "only a function, or a static variable outside any function, can be inline");
  if (isInClass && (words.includes(Tok.Extern) || words.includes(Tok.Register)))
    c.error("declaration", at, "a member cannot be extern or register");
}

const isDataMember = (c: Cxx, { specifiers: { words } }: Declared): boolean =>
  c.scope.kind === "class" && !words.includes(Tok.Static);

/** Puts a name in the scope at hand, unless something else there has it. */
export function declare(c: Cxx, name: string, entity: Entity, at: number, scope = c.scope.home): void {
  const previous = scope.names.get(name)?.entity;
  const isRepeated =
    previous?.is === "type" &&
    entity.is === "type" &&
    (previous.type === entity.type || previous.type === ERROR || entity.type === ERROR);
  if (previous && !isRepeated)
    c.error(
      "declaration",
      at,
      `redefinition of '${name}'`,
      ...("at" in previous ? [["previous declaration is here", previous.at] as const] : []),
    );
  // A type that is known is worth more than a second declaration of it that is not.
  if (!isRepeated || previous.type === ERROR)
    scope.declare(name, entity, scope.names.get(name)?.position ?? c.position);
}

function declareAlias(
  c: Cxx,
  name: string,
  { type, quals }: Qualified,
  written: readonly Attribute[],
  fault: Fault | undefined,
): void {
  const [owner, enumeration] = [classOf(type), enumOf(type)];
  const tag = owner?.lambda ? undefined : (owner ?? enumeration);
  if (tag && !tag.name) {
    Object.assign(tag, { name, ordinal: typeOrdinal(c, name, tag.home) });
    if (owner) owner.type.alias = className(owner);
  }

  const own = applicable(c.sema, written, "typedef");
  const align = requestedAlignment(own);
  const isKnown = !fault || type.kind === TypeKind.Record;
  declare(
    c,
    name,
    {
      is: "type",
      type: isKnown ? type : ERROR,
      quals: align ? withAlignment(quals, align) : quals,
      fault,
      attributes: own,
    },
    c.at,
  );
}

// namespace: ['inline'] 'namespace' [name {'::' name}] '{' declarations '}' | 'namespace' name '=' name ';'
function namespace(c: Cxx): void {
  const { scope: outer, at } = c;
  const isInline = c.accept(Tok.Inline);
  c.advance();
  applicable(c.sema, attributes(c), "namespace");
  if (c.peek(1).kind === Tok.Assign) {
    const alias = c.identifier("a namespace's name");
    c.advance();
    const { entity } = takeName(c, { wanted: "type" });
    if (entity?.is === "namespace") outer.declare(alias, entity, c.position);
    return c.expect(Tok.Semicolon);
  }
  if (outer.kind !== "namespace") c.fail("a namespace can be defined only inside another", at);
  do {
    const name = c.sees(Tok.Identifier) ? c.identifier("") : "";
    const known = c.scope.names.get(name)?.entity;
    const inner = known?.is === "namespace" ? known.scope : new Scope("namespace", c.scope, name);
    if (known?.is !== "namespace") {
      declare(c, name, { is: "namespace", scope: inner }, at);
      inner.isInline = isInline;
      if (isInline || !name) c.scope.usings.push(inner);
    }
    c.enter(inner);
  } while (c.accept(Tok.ColonColon));
  applicable(c.sema, attributes(c), "namespace");
  braced(c);
  c.scope = outer;
}

function braced(c: Cxx): void {
  const { at } = c;
  c.expect(Tok.LeftBrace);
  namespaceMembers(c);
  if (!c.accept(Tok.RightBrace)) c.insist("syntax", at, "this '{' is never closed");
}

// linkage: 'extern' string ('{' declarations '}' | declaration)
function linkageSpecification(c: Cxx): void {
  const { isExternC } = c;
  c.advance();
  c.isExternC = c.atom.text === '"C"';
  c.advance();
  if (c.sees(Tok.LeftBrace)) braced(c);
  else if (c.sees(Tok.Template) || c.sees(Tok.Typedef)) declaration(c, []);
  else simpleDeclaration(c, [], true);
  c.isExternC = isExternC;
}

// using: 'using' ('namespace' name | name '=' type-id | ['typename'] name {',' name}) ';'
function using(c: Cxx): void {
  const faultsBefore = faultCount(c);
  c.advance();
  if (c.accept(Tok.Namespace)) {
    const { entity, text, at, qualifier } = takeName(c, { wanted: "type" });
    if (entity?.is === "namespace") c.scope.usings.push(entity.scope);
    else undeclared(c, "namespace", text, at, qualifier);
  } else if (c.sees(Tok.Identifier) && c.peek(1).kind !== Tok.ColonColon && c.peek(1).kind !== Tok.Less) {
    const name = c.identifier("");
    const own = attributes(c);
    c.expect(Tok.Assign);
    const written = typeId(c);
    declareAlias(
      c,
      name,
      { ...written, type: vectorized(c.sema, written.type, own) },
      own,
      faultSince(c, faultsBefore),
    );
  } else {
    do expanding(c, () => usingDeclaration(c));
    while (c.accept(Tok.Comma));
  }
  c.expect(Tok.Semicolon);
}

function usingDeclaration(c: Cxx): void {
  c.accept(Tok.Typename);
  const { text, at, entity, qualifier, unknown } = takeName(c);
  const { home } = c.scope;
  // The constructors of a base go by the last name before them, whatever that is an alias of.
  const base =
    c.textAt(c.position - 3) === text || qualifier?.name === text
      ? home.class?.bases.find(({ type }) => type === qualifier?.class?.type)
      : undefined;
  if (base) home.class?.inherited.push(base);
  else if (!entity && unknown) unknown();
  else if (!entity) undeclared(c, "name", text, at, qualifier);
  else
    home.declare(
      text,
      merged(home.names.get(text)?.entity, entity) as Entity,
      home.names.get(text)?.position ?? c.position,
    );
}

function assertion(c: Cxx): void {
  const faultsBefore = faultCount(c);
  let isKnown = false;
  staticAssertion(c, (what) => {
    const condition = c.unevaluated(() => truth(c, c.nested(conditionalExpression)));
    // What host code leaves unknown cannot be asserted either way.
    isKnown = !faultSince(c, faultsBefore);
    return isKnown ? fold.integerValue(requireConstant(c, condition, what)) : undefined;
  });
  const fault = isKnown ? faultSince(c, faultsBefore) : undefined;
  if (fault && c.scope.class) c.scope.class.fault ??= fault;
  // Outside templates and functions, nothing later could make it matter more.
  if (fault && !c.body && !c.scope.isTemplated) c.raise(fault);
}
