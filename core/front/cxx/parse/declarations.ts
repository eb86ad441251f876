// Declarations, in any kind of scope (C++17 10).

import type { Fault } from "../../../base/diagnostics.ts";
import { Tok } from "../../../base/tokens.ts";
import { requestedAlignment } from "../../../ir/attributes.ts";
import * as fold from "../../../ir/fold.ts";
import type { Attribute, Stmt } from "../../../ir/tree.ts";
import { ERROR, TypeKind, withAlignment, type Qualified, type Type } from "../../../ir/types.ts";
import { staticAssertion } from "../../shared/parse/special-forms.ts";
import { applicable } from "../../shared/sema/attributes.ts";
import type { Cxx } from "../context.ts";
import { classOf, enumOf } from "../model/class.ts";
import type { Entity } from "../model/scope.ts";
import { className } from "../model/spell.ts";
import { involves } from "../model/types.ts";
import { befriend } from "../sema/access.ts";
import { requireConstant } from "../sema/constants.ts";
import { truth } from "../sema/initialization.ts";
import { typeOrdinal } from "../sema/ordinals.ts";
import { anonymousMember, bitWidth, dataMember } from "./data-members.ts";
import { declarator, type Declared } from "./declarators.ts";
import { conditionalExpression } from "./expressions.ts";
import { functionDeclaration } from "./functions.ts";
import { linkageSpecification, namespace, using } from "./namespaces.ts";
import { specifiers } from "./specifiers.ts";
import { seesBindings, structuredBinding } from "./structured-bindings.ts";
import { templateDeclaration } from "./templates.ts";
import { faultCount, faultSince } from "./tolerance.ts";
import { variableDeclaration } from "./variables.ts";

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
export function simpleDeclaration(c: Cxx, out: Stmt[], isExtern = false): void {
  const faultsBefore = faultCount(c);
  const base = specifiers(c, "declaration");
  if (isExtern) base.words.push(Tok.Extern);
  const friend = base.words.includes(Tok.Friend) && c.sees(Tok.Semicolon) ? classOf(base.type ?? ERROR) : undefined;
  if (friend && c.scope.class) befriend(c.scope.class, friend.name);
  if (c.sees(Tok.Semicolon) && base.words.includes(Tok.Static) && classOf(base.type ?? ERROR)?.name === "")
    c.fail("an anonymous union cannot be static here");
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
    else {
      const variable = variableDeclaration(c, declared, out, faultsBefore);
      if (variable) c.sema.lint?.declared(variable);
    }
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
  if (words.includes(Tok.Kernel) && (!signature || words.includes(Tok.Typedef)))
    c.error("declaration", at, "only a function can be a kernel");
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

export function declareAlias(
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
  // A function's type still selects a specialisation when one of its parameters is unknown.
  const takesUnknown = (part: Type): boolean => part.kind === TypeKind.Function && part.parameters.includes(ERROR);
  const isKnown = !fault || type.kind === TypeKind.Record || involves(type, takesUnknown);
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
