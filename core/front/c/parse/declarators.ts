// Declarators (C99 6.7.5). One reads inside out, so its parts are collected first and applied to the base type after.

import { LIMITS } from "../../../base/limits.ts";
import type { Location } from "../../../base/sources.ts";
import { Tok } from "../../../base/tokens.ts";
import { integerValue } from "../../../ir/fold.ts";
import { quoted } from "../../../ir/spell.ts";
import { Variable, type Attribute, type Expr } from "../../../ir/tree.ts";
import { ERROR, isInteger, Qual, spaceOf, TypeKind, VOID, type Qualified, type Type } from "../../../ir/types.ts";
import { attributes } from "../../shared/parse/attributes.ts";
import type { Parser } from "../../shared/parse/parser.ts";
import { qualifier, qualifyingAttributes, seesQualifier } from "../../shared/parse/qualifiers.ts";
import { applicable, vectorized } from "../../shared/sema/attributes.ts";
import { rvalue } from "../../shared/sema/conversions.ts";
import { hasFunctionPointers } from "../../shared/sema/function-pointers.ts";
import { checkPlacement } from "../../shared/sema/restrictions.ts";
import type { Sema } from "../../shared/sema/sema.ts";
import type { Declaration } from "../sema/declarations.ts";
import { checkParameterLength, hasVariableArrays } from "../sema/variable-arrays.ts";
import { assignment } from "./expressions.ts";
import { specifiers, startsTypeName, type Specifiers } from "./specifiers.ts";

export interface ParameterList {
  readonly parameters: readonly Declaration[];
  readonly isVariadic: boolean;
}

type Derivation = { readonly at: Location } & (
  | { readonly is: "pointer" | "block"; readonly quals: Qual }
  | { readonly is: "array"; readonly length: number | Expr | undefined }
  | { readonly is: "function"; readonly list: ParameterList }
);

interface Parts {
  name: string;
  at: Location;
  attributes: readonly Attribute[];
}

export type Naming = "required" | "optional" | "abstract";

const FIXED_LENGTH = "this length must be a constant: only the first length of an array variable or parameter can vary";

const NO_PARAMETERS: ParameterList = { parameters: [], isVariadic: false };

/** Only what is declared as an `object` can be an array whose length is not a constant. */
export function declarator(
  p: Parser,
  base: Specifiers,
  naming: Naming,
  object?: "variable" | "parameter",
): Declaration {
  const parts: Parts = { name: "", at: p.at, attributes: base.attributes };
  const derivations = derivationsOf(p, parts, naming);
  const { name, at } = parts;
  const all = attributes(p, parts.attributes);

  let current: Qualified = all.length > 0 ? { type: vectorized(p.sema, base.type, all), quals: base.quals } : base;
  const last = derivations.at(-1);
  let length: Expr | undefined;
  for (let i = 0; i < derivations.length; i++) {
    const derivation = derivations[i];
    current = derive(p.sema, current, derivation);
    if (derivation.is !== "array" || typeof derivation.length !== "object" || current.type === ERROR) continue;
    if (object && derivation === last) length = derivation.length;
    else current = { type: p.sema.error("declaration", derivation.length.at, FIXED_LENGTH).type, quals: Qual.None };
  }
  if (length && object === "parameter") checkParameterLength(p.sema, length);
  const inner = derivations.find(
    (one) => one.is === "function" && one.list.isVariadic && (one !== last || naming !== "required"),
  );
  if (inner && current.type.kind !== TypeKind.Block && current.type !== ERROR)
    p.sema.error("declaration", inner.at, "OpenCL C has no variadic functions");
  const { parameters, isVariadic } = last?.is === "function" ? last.list : NO_PARAMETERS;
  const { storage, isKernel, isInline, namedType } = base;
  if (name) p.observer?.declares(current, at);
  return {
    type: current.type,
    quals: current.quals,
    name,
    at,
    storage,
    isKernel,
    isInline,
    attributes: all,
    namedType,
    length,
    parameters,
    isVariadic,
  };
}

// type-name: specifiers abstract-declarator
export function typeName(p: Parser): Qualified {
  const declared = declarator(p, specifiers(p, false), "abstract");
  applicable(p.sema, declared.attributes, "type name");
  return declared;
}

// declarator: {('*' | '^') qualifiers} (name | '(' declarator ')') {'[' [length] ']' | '(' parameters ')'}
function derivationsOf(p: Parser, parts: Parts, naming: Naming): Derivation[] {
  const derivations: Derivation[] = [];
  let levels = 1;
  for (p.descend(); p.kind === Tok.Star || p.kind === Tok.Caret; levels++) {
    const is = p.kind === Tok.Star ? "pointer" : "block";
    p.descend();
    derivations.push({ is, at: p.advance(), quals: pointerQualifiers(p, parts) });
  }

  let inner: Derivation[] | undefined;
  if (p.kind === Tok.LeftParen && (naming === "required" || startsNestedDeclarator(p))) {
    p.advance();
    parts.attributes = attributes(p, parts.attributes);
    inner = derivationsOf(p, parts, naming);
    p.expect(Tok.RightParen);
  } else if (naming === "required" || (naming === "optional" && p.kind === Tok.Identifier)) {
    parts.at = p.at;
    parts.name = p.identifier("a name to declare");
  }

  for (const firstSuffix = derivations.length; p.kind === Tok.LeftBracket || p.kind === Tok.LeftParen; levels++) {
    const { at } = p;
    p.descend();
    derivations.splice(
      firstSuffix,
      0,
      p.kind === Tok.LeftBracket
        ? { is: "array", at, length: arrayLength(p) }
        : { is: "function", at, list: parameterList(p) },
    );
  }
  p.ascend(levels);
  return inner ? derivations.concat(inner) : derivations;
}

/** Whether the `(` at hand groups a declarator, as opposed to opening the parameters of an abstract one. */
function startsNestedDeclarator(p: Parser): boolean {
  const { kind } = p.peek(1);
  return kind === Tok.Identifier
    ? !startsTypeName(p, 1)
    : [Tok.Star, Tok.Caret, Tok.LeftParen, Tok.LeftBracket].includes(kind);
}

function pointerQualifiers(p: Parser, parts: Parts): Qual {
  for (let quals = Qual.None; ;) {
    if (seesQualifier(p)) quals = qualifier(p, quals);
    else if (p.kind === Tok.Attribute) quals = qualifyingAttributes(p, parts, quals);
    else return quals;
  }
}

/** Negative if there is none, an expression if it is not a constant, and nothing after an error. */
function arrayLength(p: Parser): number | Expr | undefined {
  p.advance();
  while (seesQualifier(p) || p.sees(Tok.Static)) p.advance();
  if (p.accept(Tok.RightBracket)) return -1;
  const expr = rvalue(p.sema, assignment(p));
  p.expect(Tok.RightBracket);
  const length = integerValue(expr);
  if (length !== undefined && length >= 0n) return Number(length);
  if (length !== undefined) p.sema.error("declaration", expr.at, "an array's length cannot be negative");
  else if (isInteger(expr.type)) return hasVariableArrays(p.sema, expr.at) ? expr : undefined;
  else if (expr.type !== ERROR)
    p.sema.error("declaration", expr.at, `an array's length must be an integer, not ${quoted(expr.type)}`);
  return undefined;
}

// parameters: '(' ['void' | parameter {',' parameter} [',' '...']] ')' | named-parameters
export function parameterList(p: Parser): ParameterList {
  p.expect(Tok.LeftParen);
  if (p.accept(Tok.RightParen)) return NO_PARAMETERS;
  if (seesNamedParameters(p)) return namedParameters(p);
  const parameters: Declaration[] = [];
  let isVariadic: boolean;
  p.sema.enterScope();
  do {
    if ((isVariadic = p.accept(Tok.Ellipsis))) break;
    const declared = declarator(p, specifiers(p, false), "optional", "parameter");
    const meansNone = declared.type === VOID && !declared.name && parameters.length === 0 && p.sees(Tok.RightParen);
    if (!meansNone) parameters.push(adjustParameter(p.sema, declared));
    else if (declared.quals) p.sema.error("declaration", declared.at, "'void' for no parameters cannot be qualified");
  } while (p.accept(Tok.Comma));
  p.sema.leaveScope();
  p.expect(Tok.RightParen);
  return { parameters, isVariadic };
}

/** Whether names alone are in the parentheses, and their declarations follow. */
function seesNamedParameters(p: Parser): boolean {
  let last = 0;
  while (p.peek(last).kind === Tok.Identifier && p.peek(last + 1).kind === Tok.Comma) last += 2;
  if (p.peek(last).kind !== Tok.Identifier || p.peek(last + 1).kind !== Tok.RightParen) return false;
  const { kind } = p.peek(last + 2);
  return !startsTypeName(p, 0) && kind !== Tok.Attribute && startsTypeName(p, last + 2);
}

/**
 * named-parameters: name {',' name} ')' {specifiers declarator {',' declarator} ';'}
 *
 * The old style of definition (C99 6.9.1). It gives the function a prototype too, which no valid call can tell.
 */
function namedParameters(p: Parser): ParameterList {
  const names: { readonly at: Location; readonly name: string }[] = [];
  do names.push({ at: p.at, name: p.identifier("a parameter's name") });
  while (p.accept(Tok.Comma));
  p.expect(Tok.RightParen);
  const declarations = new Map<string, Declaration>();
  p.sema.enterScope();
  while (!p.sees(Tok.LeftBrace)) {
    const base = specifiers(p, false);
    do {
      const declared = declarator(p, base, "required", "parameter");
      if (declarations.has(declared.name) || !names.some(({ name }) => name === declared.name))
        p.sema.error("declaration", declared.at, `'${declared.name}' is not a parameter that has yet to be declared`);
      declarations.set(declared.name, adjustParameter(p.sema, declared));
    } while (p.accept(Tok.Comma));
    p.expect(Tok.Semicolon, "after a parameter's declaration");
  }
  p.sema.leaveScope();
  const parameters = names.map(
    ({ name, at }) => declarations.get(name) ?? p.fail(`parameter '${name}' has no type`, at),
  );
  return { parameters, isVariadic: false };
}

function adjustParameter(s: Sema, declared: Declaration): Declaration {
  const { name, at } = declared;
  let { type, quals } = declared;
  if (type.kind === TypeKind.Array) {
    type = s.types.pointer(type.element, quals);
    quals = Qual.None;
  } else if (type.kind === TypeKind.Function) {
    type = hasFunctionPointers(s, at) ? s.types.pointer(type, Qual.None) : ERROR;
  }
  if (!checkPlacement(s, type, "parameter", at)) type = ERROR;
  else if (spaceOf(quals) > Qual.Private)
    s.error("declaration", at, "a parameter is private: only what it points to can be in another address space");
  else if (type.kind === TypeKind.Opaque && type.access && !type.packet && quals)
    s.tolerate(at, `OpenCL C allows ${quoted(type)} no qualifier but that of its access`);
  // Later parameters may mention it, in sizeof or __typeof__.
  if (name) s.scope.declare(name, new Variable(name, type, Qual.Private, at, undefined));
  const attributes = applicable(s, declared.attributes, "parameter");
  return type === declared.type && attributes === declared.attributes
    ? declared
    : { ...declared, type, quals, attributes };
}

function derive(s: Sema, { type, quals }: Qualified, derivation: Derivation): Qualified {
  const { at } = derivation;
  const invalid = (message?: string): Qualified => ({
    type: message ? s.error("declaration", at, message).type : ERROR,
    quals: Qual.None,
  });
  if (type === ERROR && derivation.is !== "function") return invalid();
  switch (derivation.is) {
    case "pointer":
      if (type.kind === TypeKind.Function)
        return hasFunctionPointers(s, at)
          ? { type: s.types.pointer(type, Qual.None), quals: derivation.quals }
          : invalid();
      return checkPlacement(s, type, "pointee", at)
        ? { type: s.types.pointer(type, quals), quals: derivation.quals }
        : invalid();
    case "block":
      if (!s.requireConstruct("blocks", at, "a block")) return invalid();
      return type.kind === TypeKind.Function
        ? { type: s.types.block(type), quals: derivation.quals }
        : invalid("'^' must come before a parameter list");
    case "array":
      if (derivation.length === undefined || !checkPlacement(s, type, "element", at)) return invalid();
      if (type.size < 0) return invalid(`an array cannot have incomplete element type ${quoted(type)}`);
      if (typeof derivation.length === "object") return { type: s.types.array(type, -1), quals };
      if (type.size * derivation.length > LIMITS.objectSize)
        return invalid(`this array is larger than ${LIMITS.objectSize} bytes`);
      return { type: s.types.array(type, derivation.length), quals };
    case "function": {
      if (spaceOf(quals) > (s.isRestricted ? Qual.None : Qual.Private))
        s.error("declaration", at, "a function's result cannot have an address space");
      const result: Type = checkPlacement(s, type, "result", at) ? type : ERROR;
      return {
        type: s.types.function(
          result,
          derivation.list.parameters.map((parameter) => parameter.type),
        ),
        quals: Qual.None,
      };
    }
  }
}
