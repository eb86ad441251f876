// Declarators (C++17 11). One reads inside out, so its parts are collected first and applied to the base type after.

import { PEDANTIC } from "../../../base/diagnostics.ts";
import type { Location } from "../../../base/sources.ts";
import { Tok } from "../../../base/tokens.ts";
import { withEffect } from "../../../ir/attributes.ts";
import { quoted } from "../../../ir/spell.ts";
import type { Attribute } from "../../../ir/tree.ts";
import { ERROR, Qual, TypeKind, VOID, type Qualified, type Type } from "../../../ir/types.ts";
import { attributes } from "../../shared/parse/attributes.ts";
import { qualifier, qualifyingAttributes } from "../../shared/parse/qualifiers.ts";
import { applicable, vectorized } from "../../shared/sema/attributes.ts";
import type { Cxx } from "../context.ts";
import { classOf } from "../model/class.ts";
import type { Signature } from "../model/function.ts";
import type { Name } from "../model/name.ts";
import type { Scope } from "../model/scope.ts";
import type { DependentValue } from "../model/template.ts";
import { AUTO, CV, CV_AND_SPACE, formOf, isReference, plain, referenceTo, UNKNOWN } from "../model/types.ts";
import { instantiated } from "../sema/classes.ts";
import { integerConstant } from "../sema/constants.ts";
import { saysNoexcept } from "../sema/exceptions.ts";
import { findName } from "../sema/lookup.ts";
import { checkStanding } from "../sema/restrictions.ts";
import { areAllParameters, startsTypeId } from "./ambiguity.ts";
import { conditionalExpression } from "./expressions.ts";
import { closerOf, isPointerOperator, startsPointer } from "./lookahead.ts";
import { startsName, takeName, typeNamed } from "./names.ts";
import { parameterClause, type Clause } from "./parameters.ts";
import { seesCxxQualifier, specifiers, type Specifiers } from "./specifiers.ts";
import { dependentValue } from "./template-arguments.ts";

export interface Declared extends Qualified {
  readonly name: Name | undefined;
  readonly at: Location;
  readonly specifiers: Specifiers;
  readonly attributes: readonly Attribute[];
  /** Whether it has `...` before its name. */
  readonly isPack: boolean;
  /** For a function. */
  readonly signature?: Signature;
  readonly result?: Qualified;
  /** Where the rest of its declaration is read, which after `A::` is inside A. */
  readonly scope: Scope;
}

type Derivation = { readonly at: Location } & (
  | { readonly is: "pointer"; readonly operator: Tok; readonly quals: Qual }
  | { readonly is: "member"; readonly owner: Type; readonly quals: Qual }
  | { readonly is: "array"; readonly length: number | DependentValue }
  | ({ readonly is: "function" } & Clause)
);

interface Parts {
  name: Name | undefined;
  attributes: readonly Attribute[];
  isPack: boolean;
}

/** A conversion's type has no suffixes, since the parentheses after it are the function's. */
type Naming = "named" | "optional" | "abstract" | "conversion";

export function declarator(c: Cxx, base: Specifiers, naming: Naming): Declared {
  const { scope: outer, at } = c;
  const parts: Parts = { name: undefined, attributes: base.attributes, isPack: false };
  const derivations = c.nested(() => derivationsOf(c, parts, naming), c.closer);
  const { name, isPack } = parts;
  const all = attributes(c, parts.attributes);
  const { scope } = c;
  c.scope = outer;

  const alias = withEffect(all, "alias");
  if (alias) c.error("declaration", alias.at, "device code in C++ has no aliases");
  const last = derivations.at(-1);
  const clause = last?.is === "function" ? last : undefined;
  if (!base.type && !clause) c.fail(name ? `'${name.text}' has no type` : "expected a type", name?.at ?? at);
  let current: Qualified = name?.conversion ?? { type: vectorized(c.sema, base.type ?? VOID, all), quals: base.quals };
  let result: Qualified | undefined;
  for (const derivation of derivations) {
    if (derivation === clause) result = clause.trailing ?? current;
    // A function's own `noexcept` may need what is not declared yet.
    const isOwn = derivation === clause && naming === "named" && !base.words.includes(Tok.Typedef);
    current = derive(c, current, derivation, isOwn);
  }
  if (name) c.observer?.declares(current, name.at);
  let signature = clause?.signature;
  // A typedef may give a function its type.
  if (!clause && naming === "named" && current.type.kind === TypeKind.Function) {
    const { parameters, isVariadic, objectQuals, isNoexcept } = current.type;
    const unnamed = parameters.map((type) => ({ name: "", at, ...plain(type) }));
    signature = { parameters: unnamed, packs: [], isVariadic, objectQuals, isNoexcept: isNoexcept || undefined };
    result = plain(current.type.result);
  }
  return {
    type: current.type,
    quals: current.quals,
    name,
    at: name?.at ?? at,
    specifiers: base,
    attributes: all,
    isPack,
    signature,
    result,
    scope,
  };
}

function abstractType(c: Cxx, naming: Naming): Qualified {
  const { at } = c;
  const base = specifiers(c, "type");
  if (!base.type) c.expected("a type");
  if (base.deduces) c.error("type", at, `the template '${base.deduces.name}' needs arguments here`);
  const { type, quals, attributes: written } = declarator(c, base, naming);
  applicable(c.sema, written, "type name");
  return base.deduces ? UNKNOWN : { type, quals: quals & ~Qual.PointerSized };
}

// type-id: specifiers abstract-declarator
export const typeId = (c: Cxx): Qualified => abstractType(c, "abstract");
export const conversionTypeId = (c: Cxx): Qualified => abstractType(c, "conversion");

// declarator: {([class '::'] '*' | '&' | '&&') qualifiers} ['...'] (name | '(' declarator ')') {'[' [length] ']' | parameters}
function derivationsOf(c: Cxx, parts: Parts, naming: Naming): Derivation[] {
  const derivations: Derivation[] = [];
  while (startsPointer(c, c.position)) {
    const { kind: operator, at } = c;
    c.descend();
    const owner = isPointerOperator(operator) ? undefined : typeNamed(c, takeName(c, { wanted: "type" })).type;
    if (owner) c.expect(Tok.ColonColon);
    c.advance();
    const quals = pointerQualifiers(c, parts);
    derivations.push(owner ? { is: "member", at, owner, quals } : { is: "pointer", at, operator, quals });
  }
  c.ascend(derivations.length);
  if (naming === "conversion") return derivations;
  let inner: Derivation[] = [];
  if (naming === "optional") parts.isPack ||= c.accept(Tok.Ellipsis);
  if (
    c.sees(Tok.LeftParen) &&
    (naming === "named" || startsPointer(c, c.position + 1) || (naming === "optional" && groupsName(c)))
  ) {
    c.advance();
    inner = c.nested(() => derivationsOf(c, parts, naming));
    c.expect(Tok.RightParen);
  } else if (naming === "named" || (naming === "optional" && c.sees(Tok.Identifier))) {
    if (c.atom.text === "restrict" && c.peek(1).kind === Tok.Identifier)
      c.fail("C++ has no 'restrict'; write '__restrict'");
    parts.name = declaredName(c);
    parts.attributes = attributes(c, parts.attributes);
  }
  const firstSuffix = derivations.length;
  for (let { at } = c; ; { at } = c) {
    if (c.sees(Tok.LeftBracket) && !c.seesAttribute()) {
      derivations.splice(firstSuffix, 0, { is: "array", at, length: arrayLength(c) });
    } else if (c.sees(Tok.LeftParen) && (naming !== "named" || inner.length > 0 || opensParameters(c, parts))) {
      const clause = parameterClause(c);
      parts.attributes = [...parts.attributes, ...clause.attributes];
      derivations.splice(firstSuffix, 0, { is: "function", at, ...clause });
    } else {
      return [...derivations, ...inner];
    }
  }
}

/** In a parameter, `int (x)` declares `x` unless that is a type. */
function groupsName(c: Cxx): boolean {
  if (c.peek(1).kind !== Tok.Identifier || c.peek(2).kind !== Tok.RightParen) return false;
  return findName(c, c.peek(1).text)?.is !== "type";
}

function declaredName(c: Cxx): Name {
  if (!startsName(c) && !c.sees(Tok.Tilde)) c.expected("a name to declare");
  const isPlain = c.sees(Tok.Identifier) && c.peek(1).kind !== Tok.ColonColon && c.peek(1).kind !== Tok.Less;
  if (isPlain) return { at: c.at, text: c.identifier(""), entity: undefined };
  const name = takeName(c);
  if (name.qualifier) c.scope = c.scope.rebasedOn(name.qualifier);
  return name;
}

/** As opposed to the arguments of an initialiser. */
function opensParameters(c: Cxx, { name }: Parts): boolean {
  const { kind } = c.peek(1);
  const isSurely =
    kind === Tok.RightParen ||
    kind === Tok.Ellipsis ||
    kind === Tok.Register ||
    (c.scope.home.kind === "class" && name?.entity?.is !== "variable");
  return (
    isSurely ||
    c.replay(
      { position: c.position + 1, scope: c.scope },
      () => c.trapping([], () => startsTypeId(c, "parameter") || areAllParameters(c)) ?? false,
    )
  );
}

function pointerQualifiers(c: Cxx, parts: Parts): Qual {
  for (let quals = Qual.None; ;) {
    if (seesCxxQualifier(c)) {
      quals = qualifier(c, quals);
    } else if (c.seesAttribute()) {
      quals = qualifyingAttributes(c, parts, quals);
    } else {
      return quals;
    }
  }
}

/** Negative if there is none. */
function arrayLength(c: Cxx): number | DependentValue {
  const end = closerOf(c, c.position);
  c.advance();
  const { at } = c;
  const dependent = c.isPattern ? dependentValue(c, end) : undefined;
  // Host code may size an array at run time. Its elements' type still serves a launch.
  const read = (): bigint => integerConstant(c, c.nested(conditionalExpression), "an array's length") ?? 1n;
  const length = dependent || c.sees(Tok.RightBracket) ? undefined : c.unevaluated(read);
  c.expect(Tok.RightBracket);
  if (length === 0n) c.sema.diagnostics.warn(PEDANTIC, at, "an array cannot have a length of zero");
  if (length !== undefined && length < 0n) c.error("declaration", at, "an array's length cannot be negative");
  return dependent ?? (length === undefined ? -1 : Math.abs(Number(length)));
}

function derive(c: Cxx, base: Qualified, derivation: Derivation, skipsNoexcept: boolean): Qualified {
  const { type, quals } = base;
  const invalid = (message: string): Qualified => plain(c.error("declaration", derivation.at, message).type);
  if (derivation.is === "function") {
    const result = derivation.trailing?.type ?? type;
    if (result.kind === TypeKind.Array || result.kind === TypeKind.Function)
      return invalid(`a function cannot return ${quoted(result)}`);
    return plain(
      c.types.function(
        result,
        derivation.signature.parameters.map((parameter) => parameter.type),
        derivation.signature.isVariadic,
        derivation.signature.objectQuals,
        !skipsNoexcept && saysNoexcept(c, derivation.signature),
      ),
    );
  }
  if (type === ERROR || !checkStanding(c, type, derivation.is === "array" ? "element" : "pointee", derivation.at))
    return UNKNOWN;
  if (derivation.is === "member") {
    const { owner } = derivation;
    if (owner === ERROR) return UNKNOWN;
    if (!classOf(owner) && !formOf(owner)) return invalid(`${quoted(owner)} is not a class, so it has no members`);
    if (type === VOID || isReference(type)) return invalid(`there are no pointers to members of type ${quoted(type)}`);
    return { type: c.memberPointers.type(owner, { type, quals: quals & CV }), quals: derivation.quals };
  }
  if (type.kind === TypeKind.Function && type.objectQuals)
    return invalid(`only a method can have the type ${quoted(type)}`);
  if (derivation.is === "pointer" && derivation.operator !== Tok.Star)
    return type === VOID
      ? invalid("there are no references to void")
      : plain(referenceTo(c.types, base, derivation.operator === Tok.AndAnd));
  if (isReference(type))
    return invalid(`there are no ${derivation.is === "array" ? "arrays of" : "pointers to"} references`);
  if (derivation.is === "pointer")
    return { type: c.types.pointer(type, quals & (CV_AND_SPACE | Qual.Alignment)), quals: derivation.quals };

  const { length } = derivation;
  if (type === VOID || type === AUTO || type.kind === TypeKind.Function)
    return invalid(`there are no arrays of ${quoted(type)}`);
  const owner = classOf(type);
  if (owner) instantiated(c, owner);
  return {
    type:
      typeof length === "number"
        ? c.types.array(type, length)
        : c.dependentTypes.of({ is: "array", element: type, length }),
    quals,
  };
}
