// Lambdas (C++17 8.1.5).
//
// A closure's layout depends on what the body uses, so the body is read at once. That of a generic lambda is read with
// its `auto` parameters unknown, just as host code is, and again for each specialisation.

import type { Location } from "../../../base/sources.ts";
import { Tok } from "../../../base/tokens.ts";
import { ExprKind, type Expr } from "../../../ir/tree.ts";
import { ERROR, Qual, TypeKind } from "../../../ir/types.ts";
import { attributes } from "../../shared/parse/attributes.ts";
import type { Cxx } from "../context.ts";
import { Class, classOf, THIS, type Lambda } from "../model/class.ts";
import { CALL_OPERATOR, Func, type Signature } from "../model/function.ts";
import { Scope, Var, type Callable, type Entity } from "../model/scope.ts";
import { Template, typeArgument, type Argument, type Header } from "../model/template.ts";
import { AUTO, hasAuto, isReference, plain, referenceTo, UNKNOWN } from "../model/types.ts";
import { deduceAuto } from "../sema/call-deduction.ts";
import { addCapture, captureType, thisPointer, thisType, useVariable } from "../sema/captures.ts";
import { completeClass, requireComplete } from "../sema/classes.ts";
import { directInitialize } from "../sema/initialization.ts";
import { findName } from "../sema/lookup.ts";
import { nextOrdinal } from "../sema/ordinals.ts";
import { lambdaSide, markedSide } from "../sema/sides.ts";
import { placeholders, substitute } from "../sema/template-arguments.ts";
import { indirect, isList } from "../sema/values.ts";
import { define } from "./bodies.ts";
import { initialize, initializer } from "./initializers.ts";
import { closerOf, endOfBody, endOfItem, isExpansionAt, scan } from "./lookahead.ts";
import { expanding, inventedName } from "./packs.ts";
import { parameterClause } from "./parameters.ts";
import { faultCount, faultSince } from "./tolerance.ts";

// lambda: '[' captures ']' attributes clause '{' statements '}'
export function lambda(c: Cxx): Expr {
  const { at, position: start, isTrial } = c;
  const closure = new Class("", c.scope.home, at);
  const { line, column } = c.sema.diagnostics.sources.position(at);
  closure.type.alias = `(lambda at ${line}:${column})`;
  closure.state = "open";
  closure.hasOpaqueArguments = isTrial;
  c.advance();
  const isDefault = (kind: Tok): boolean =>
    (c.peek(1).kind === Tok.Comma || c.peek(1).kind === Tok.RightBracket) && c.accept(kind);
  const byDefault = isDefault(Tok.Assign) ? "copy" : isDefault(Tok.Ampersand) ? "reference" : undefined;
  const info: Lambda = (closure.lambda = { closure, outer: c.body, byDefault, captures: new Map(), start, end: start });
  const scope = new Scope("block", c.scope);
  const values = new Map<Var, Expr>();
  if (byDefault ? c.accept(Tok.Comma) : !c.sees(Tok.RightBracket))
    do expanding(c, () => capture(c, info, scope, values));
    while (c.accept(Tok.Comma));
  c.expect(Tok.RightBracket);

  const isByReference = byDefault === "reference" || [...info.captures.values()].some((one) => one.isByReference);
  const sides = [false, true].map((isConstexpr) => lambdaSide(c, isByReference, isConstexpr));
  const readSignature = (): Func => {
    const faultsBefore = faultCount(c);
    const before = attributes(c);
    const { signature, trailing = plain(AUTO), words, attributes: after } = parameterClause(c);
    const constness = words.includes(Tok.Mutable) ? Qual.None : Qual.Const;
    const own = { ...signature, objectQuals: constness | (signature.objectQuals & Qual.Space) };
    const func = new Func(CALL_OPERATOR, at, closure.scope, trailing, own, hasAuto(trailing.type));
    if (!c.sees(Tok.LeftBrace)) c.expected("the lambda's body");
    func.attributes = [...before, ...after];
    func.side = markedSide(func.attributes) ?? sides[Number(words.includes(Tok.Constexpr))];
    func.fault = faultSince(c, faultsBefore);
    func.definition = { ...c.bookmark, signature: own };
    c.declarations.push({ start, written: func, func });
    return Object.assign(func, { isMethod: true, isInline: true, isConstexpr: true });
  };

  const header = inventedHeader(c, scope);
  const source = { header, position: c.position };
  const reread = (args: readonly Argument[]): Func => substitute(c, header, source.position, args, readSignature);
  const isGeneric = header.parameters.length > 0;
  const func = isGeneric ? reread(placeholders(c, header.parameters)) : c.within(scope, readSignature);
  const operator: Callable = isGeneric
    ? Object.assign(new Template("function", CALL_OPERATOR, at, closure.scope, source, readSignature), {
        pattern: func,
      })
    : func;
  if (operator.is === "template") operator.definition = source;
  closure.scope.declare(CALL_OPERATOR, { is: "functions", functions: [operator] });
  closure.ordinal = nextOrdinal(c, shapeOf(func.signature));
  c.body?.lambdaStarts.add(start);

  const unknowns = header.parameters.map(({ isPack }): Argument =>
    isPack ? { is: "pack", items: [typeArgument(UNKNOWN)] } : typeArgument(UNKNOWN),
  );
  const first = isGeneric ? (byDefault ? c.trapping([], () => reread(unknowns)) : undefined) : func;
  if (first) define(c, first, isTrial || isGeneric);
  c.seek((info.end = endOfBody(c, func.definition?.position as number)));

  const elements = [...info.captures].map(([key, { member }]) => {
    if (member.type !== ERROR && !isReference(member.type)) requireComplete(c, member.type, member.at);
    closure.fault ??= classOf(member.type)?.fault;
    const given = key === THIS ? undefined : values.get(key);
    return (
      given ??
      directInitialize(
        c,
        [capturedObject(c, key, member.type.kind === TypeKind.Record, member.at)],
        member.type,
        member.at,
      )
    );
  });
  completeClass(closure);
  return { kind: ExprKind.Composite, type: closure.type, at, elements };
}

export const shapeOf = ({ parameters }: Signature): string => `lambda ${parameters.map(({ type }) => type.id).join()}`;

function capturedObject(c: Cxx, key: Var | typeof THIS, isCopy: boolean, at: Location): Expr {
  return key !== THIS ? useVariable(c, key, at) : isCopy ? indirect(thisPointer(c, at)) : thisPointer(c, at);
}

// capture: ['*'] 'this' | ['&'] name [initializer]
function capture(c: Cxx, info: Lambda, scope: Scope, values: Map<Var, Expr>): void {
  const { at } = c;
  const isCopy = c.accept(Tok.Star);
  if (c.accept(Tok.This)) {
    const type = thisType(c);
    if (type?.kind !== TypeKind.Pointer) c.error("name", at, "there is no 'this' here");
    else addCapture(c, info, THIS, isCopy ? { type: type.pointee, quals: type.quals } : plain(type), at);
    return;
  }
  const isByReference = c.accept(Tok.Ampersand);
  const name = c.identifier("a variable to capture");
  const written = initializer(c);
  if (!written) {
    const entity: Entity | undefined = findName(c, name);
    const variable = entity?.is === "part" ? entity.whole : entity;
    if (variable?.is !== "variable") c.error("name", at, `there is no variable '${name}' to capture`);
    else if (!info.captures.has(variable))
      addCapture(c, info, variable, captureType(c, info, variable, isByReference), at);
    return;
  }
  const [first] = written.args;
  const source = first && isList(first) ? first.items[0] : first;
  const { type, quals } = source
    ? deduceAuto(c, plain(isByReference ? referenceTo(c.types, plain(AUTO)) : AUTO), source)
    : c.expected("an initializer");
  const variable = new Var(name, type, quals | Qual.Private, at, undefined);
  variable.fault = c.sema.diagnostics.trap?.at(-1);
  scope.declare(name, variable);
  addCapture(c, info, variable, { type, quals }, at);
  values.set(variable, initialize(c, written, type));
}

/** A template parameter for each `auto` among the parameters at or after the cursor. */
export function inventedHeader(c: Cxx, scope: Scope): Header {
  const parameters = [];
  const { position: start } = c;
  c.trapping([], () => attributes(c));
  const open = c.position;
  c.seek(start);
  for (let item = open + 1, close = c.kindAt(open) === Tok.LeftParen ? closerOf(c, open) : open; item < close;) {
    const end = endOfItem(c, item);
    const position = scan(c, item, (kind, at) => kind === Tok.Auto || at >= end);
    if (position < end)
      parameters.push({ kind: "type", name: inventedName(position), isPack: isExpansionAt(c, end), position } as const);
    item = scan(c, end, (kind) => kind === Tok.Comma) + 1;
  }
  return { parameters, scope };
}
