// Primary expressions (C++17 8.1), and the conversions that start with a type's name.

import { isBasicTypeKeyword, Tok } from "../../../base/tokens.ts";
import * as fold from "../../../ir/fold.ts";
import type { Expr } from "../../../ir/tree.ts";
import { BOOL, ERROR, VOID } from "../../../ir/types.ts";
import { specialForm, typedInstruction } from "../../shared/parse/special-forms.ts";
import { namesInstruction } from "../../shared/sema/instructions.ts";
import { specName } from "../../shared/sema/primaries.ts";
import type { Cxx } from "../context.ts";
import type { Name } from "../model/name.ts";
import { AUTO, isReference, plain } from "../model/types.ts";
import { deduceClass } from "../sema/call-deduction.ts";
import { isOverloadSet, overloadSet, type OverloadSet } from "../sema/callees.ts";
import { callOpenCL, opaqueCall } from "../sema/calls.ts";
import { thisPointer } from "../sema/captures.ts";
import { cast } from "../sema/casts.ts";
import { directInitialize } from "../sema/initialization.ts";
import { listInitialize } from "../sema/lists.ts";
import { partNamed, reference } from "../sema/references.ts";
import { TRAITS } from "../sema/traits.ts";
import { detached, indirect, isList, nothing, qualifiedValue } from "../sema/values.ts";
import { seesTypeAfterParenthesis } from "./ambiguity.ts";
import { bracedList } from "./braced-lists.ts";
import { expression } from "./expressions.ts";
import { foldExpression, seesFold } from "./folds.ts";
import { argumentList } from "./initializers.ts";
import { lambda } from "./lambdas.ts";
import { characterLiteral, functionNameLiteral, numberLiteral, stringLiteral } from "./literals.ts";
import { peekName, startsName, takeName } from "./names.ts";
import { INTRINSICS, namedCast, trait } from "./special-forms.ts";
import { specifiers } from "./specifiers.ts";
import { statementExpression } from "./statement-expressions.ts";
import { seesUserNumber, userNumber, withSuffix } from "./user-literals.ts";

/** With `isInParentheses`, the opening one has been passed. */
export function primary(c: Cxx, isInParentheses: boolean): Expr {
  if (isInParentheses) return c.nested(parenthesized);
  const { kind, at } = c;
  switch (kind) {
    case Tok.Number:
      return seesUserNumber(c) ? userNumber(c) : numberLiteral(c);
    case Tok.Character:
      return withSuffix(c, characterLiteral(c));
    case Tok.String:
      return withSuffix(c, stringLiteral(c));
    case Tok.FunctionName:
      return functionNameLiteral(c);
    case Tok.True:
    case Tok.False:
      return fold.constant(BOOL, BigInt(kind === Tok.True), c.advance());
    case Tok.Nullptr:
      return fold.zero(c.nullptr, c.advance());
    case Tok.This:
      return thisPointer(c, c.advance());
    case Tok.LeftBracket:
      return c.nested(lambda);
    case Tok.NamedCast:
      return namedCast(c);
    case Tok.Caret:
      return c.fail("C++ has no blocks");
    case Tok.Typeid:
      c.advance();
      c.skipBalanced();
      return c.error("syntax", at, "device code has no run-time type information, so no typeid");
    default:
      if (startsName(c)) return named(c);
      return isBasicTypeKeyword(kind) || kind === Tok.WideChar || kind === Tok.Typename
        ? functionalCast(c)
        : specialForm(c);
  }
}

function parenthesized(c: Cxx): Expr {
  const inner = c.sees(Tok.LeftBrace) ? statementExpression(c) : seesFold(c) ? foldExpression(c) : expression(c);
  c.expect(Tok.RightParen);
  c.lastNamed = undefined;
  // Parentheses around a function's name turn argument-dependent lookup off.
  return isOverloadSet(inner) ? overloadSet({ ...(inner as OverloadSet), isUnqualified: false }) : inner;
}

function named(c: Cxx): Expr {
  if (TRAITS.has(c.atom.text) && c.peek(1).kind === Tok.LeftParen) return trait(c);
  const { name, end } = peekName(c);
  const { entity, text, at, qualifier, unknown } = name;
  const next = c.kindAt(end);
  const isType = entity?.is === "type" || (entity?.is === "template" && entity.of === "class");
  if (isType || (!entity && next === Tok.LeftBrace)) return functionalCast(c);
  const intrinsic = INTRINSICS.get(text);
  if (intrinsic) return intrinsic(c);
  takeName(c);
  if (name.conversion) {
    argumentList(c);
    const object = partNamed(c, qualifier, indirect(thisPointer(c, at)));
    return cast(c, undefined, object, name.conversion.type, at);
  }
  if (entity || unknown || qualifier?.parent) return reference(c, name);
  // Argument-dependent lookup may yet find a function.
  return (
    borrowed(c, name) ??
    (next === Tok.LeftParen
      ? overloadSet({ name: text, at, overloads: { is: "functions", functions: [] }, isUnqualified: !qualifier })
      : reference(c, name))
  );
}

/** A builtin or a constant of OpenCL C, which the dialect reaches through a prefix. */
function borrowed(c: Cxx, { text, at }: Name): Expr | undefined {
  const takesType =
    c.isOpenCL && c.sees(Tok.LeftParen) && namesInstruction(c.sema, text) && seesTypeAfterParenthesis(c);
  if (c.isOpenCL) return takesType ? typedInstruction(c, text, at) : undefined;
  const { openclPrefix, sharedPrefixes } = c.dialect;
  const name = text.startsWith(openclPrefix)
    ? text.slice(openclPrefix.length)
    : sharedPrefixes.some((prefix) => text.startsWith(prefix))
      ? text
      : undefined;
  if (name === undefined) return undefined;
  return c.sees(Tok.LeftParen) ? callOpenCL(c, name, argumentList(c), at) : specName(c.sema, name, at);
}

// functional-cast: type (arguments | braced-list)
function functionalCast(c: Cxx): Expr {
  const { at, atom } = c;
  const written = specifiers(c, "type");
  if (!c.sees(Tok.LeftParen) && !c.sees(Tok.LeftBrace))
    c.fail(`expected an expression, but '${atom.text}' starts a type`, at);
  const list = c.sees(Tok.LeftBrace) ? bracedList(c) : undefined;
  const args = list?.items ?? argumentList(c);
  const { type } = written.deduces ? deduceClass(c, written.deduces, args, at, list) : plain(written.type ?? ERROR);
  const [only] = args;
  if (type === ERROR || type === AUTO) return opaqueCall(c, args);
  if (type === VOID && !only) return nothing(at);
  const value =
    list && !isReference(type)
      ? detached(listInitialize(c, list, type, true))
      : args.length === 1 && !isList(only)
        ? cast(c, undefined, only, type, at)
        : directInitialize(c, args, type, at);
  return qualifiedValue(value, written.quals);
}
