// Namespaces, linkage specifications and `using` (C++17 10.3, 10.5).

import { Tok } from "../../../base/tokens.ts";
import { attributes } from "../../shared/parse/attributes.ts";
import { applicable, vectorized } from "../../shared/sema/attributes.ts";
import type { Cxx } from "../context.ts";
import { Scope, type Entity } from "../model/scope.ts";
import { undeclared } from "../sema/calls.ts";
import { merged } from "../sema/lookup.ts";
import { declaration, declare, declareAlias, simpleDeclaration } from "./declarations.ts";
import { typeId } from "./declarators.ts";
import { takeName } from "./names.ts";
import { expanding } from "./packs.ts";
import { postpone } from "./postponed.ts";
import { faultCount, faultSince, tolerantly } from "./tolerance.ts";

/**
 * Up to a closing brace. Nearly all of a real file is host code, so errors stay with what is declared, and count once
 * device code uses that.
 */
export function namespaceMembers(c: Cxx): void {
  while (c.kind !== Tok.End && (c.kind !== Tok.RightBrace || c.depth === 0)) {
    if (c.sees(Tok.RightBrace)) c.insist("syntax", c.advance(), "this '}' closes nothing");
    else if (!postpone(c)) tolerantly(c, () => declaration(c, []));
    c.referenceLog?.endDeclaration();
  }
}

// namespace: ['inline'] 'namespace' [name {'::' name}] '{' declarations '}' | 'namespace' name '=' name ';'
export function namespace(c: Cxx): void {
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
      if (isInline || !name) c.scope.usings.push({ scope: inner, position: 0 });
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
export function linkageSpecification(c: Cxx): void {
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
export function using(c: Cxx): void {
  const faultsBefore = faultCount(c);
  c.advance();
  if (c.accept(Tok.Namespace)) {
    const { entity, text, at, qualifier } = takeName(c, { wanted: "type" });
    const { usings } = c.scope;
    if (entity?.is !== "namespace") undeclared(c, "namespace", text, at, qualifier);
    else if (!usings.some(({ scope, position }) => scope === entity.scope && position <= c.position))
      usings.push({ scope: entity.scope, position: c.position });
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

export function usingDeclaration(c: Cxx): void {
  c.accept(Tok.Typename);
  const { text, at, entity, qualifier, conversion, unknown } = takeName(c);
  const { home } = c.scope;
  home.class?.accessOfUsing.set(text, home.class.access);
  // A base's conversion functions are found without this.
  if (conversion) return;
  // The constructors of a base go by the last name before them, whatever that is an alias of.
  const base =
    c.textAt(c.position - 3) === text || qualifier?.name === text
      ? home.class?.bases.find(({ type }) => type === qualifier?.class?.type)
      : undefined;
  const known = home.names.get(text)?.entity;
  if (entity?.is === "functions" && known?.is === "functions")
    for (const one of entity.functions)
      if (!known.functions.includes(one)) (home.adopted ??= new Map()).set(one, c.position);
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
