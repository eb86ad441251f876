// Expressions that take types or unevaluated operands.

import { Tok } from "../../../base/tokens.ts";
import * as fold from "../../../ir/fold.ts";
import { quoted } from "../../../ir/spell.ts";
import { INVALID, type Expr } from "../../../ir/tree.ts";
import { BOOL, ERROR, innermostElement, type Qualified } from "../../../ir/types.ts";
import { alignmentOfOperand } from "../../shared/parse/special-forms.ts";
import { vectorStep } from "../../shared/sema/vectors.ts";
import type { Cxx } from "../context.ts";
import { classOf } from "../model/class.ts";
import { referent } from "../model/types.ts";
import { functionAddress, isOverloadSet } from "../sema/callees.ts";
import { bitCast, cast } from "../sema/casts.ts";
import { requireComplete } from "../sema/classes.ts";
import { cannotThrow, watched } from "../sema/exceptions.ts";
import { findPack } from "../sema/lookup.ts";
import { TRAITS } from "../sema/traits.ts";
import { address, bitsOf, hostValue, isRvalue, qualifiedType, qualifiedValue } from "../sema/values.ts";
import { seesTypeAfterParenthesis } from "./ambiguity.ts";
import { typeId } from "./declarators.ts";
import { assignmentExpression, castExpression, expression } from "./expressions.ts";
import { closerOf } from "./lookahead.ts";
import { expanding } from "./packs.ts";
import { closeAngle } from "./template-arguments.ts";

// type-query: ('sizeof' | 'alignof' | 'vec_step') ('(' type-id ')' | cast)
//           | 'sizeof' '...' '(' name ')' | 'noexcept' '(' expression ')'
export function typeQuery(c: Cxx): Expr {
  const { kind } = c;
  const at = c.advance();
  const size = (value: number): Expr => fold.constant(c.types.size, BigInt(value), at);
  if (kind === Tok.Noexcept) {
    const { expr, invocations } = watched(c, () => c.inParentheses(expression));
    return expr.type === ERROR ? INVALID : fold.constant(BOOL, BigInt(cannotThrow(c, invocations)), at);
  }
  if (c.accept(Tok.Ellipsis)) {
    const name = c.inParentheses(() => c.identifier("a pack's name"));
    const pack = findPack(c, name);
    return pack ? size(pack.length) : c.error("name", at, `'${name}' is not a pack`);
  }
  const isType =
    c.sees(Tok.LeftParen) &&
    ![Tok.LeftBrace, Tok.LeftParen].includes(c.kindAt(closerOf(c, c.position) + 1)) &&
    seesTypeAfterParenthesis(c);
  const operand = isType ? INVALID : c.unevaluated(() => c.nested(castExpression, c.closer));
  const { type, quals } = isType ? referent(c.inParentheses(typeId)) : qualifiedType(operand);
  if (kind === Tok.VecStep) return vectorStep(c.sema, type, at);
  if (bitsOf(operand)) return c.error("type", at, "a bit-field has no size or alignment in bytes");
  if (type === ERROR || !requireComplete(c, type, at) || classOf(innermostElement(type))?.fault)
    return hostValue(c.types.size, at);
  if (kind === Tok.Sizeof) c.sema.lint?.sizeOf(operand, type, at);
  return size(kind === Tok.Sizeof ? type.size : alignmentOfOperand(operand, { type, quals }));
}

// named-cast: keyword '<' type-id '>' '(' expression ')'
export function namedCast(c: Cxx): Expr {
  const { text } = c.atom;
  const at = c.advance();
  c.expect(Tok.Less);
  const { type, quals } = c.nested(typeId, ">");
  closeAngle(c);
  return qualifiedValue(cast(c, text, c.inParentheses(expression), type, at), quals);
}

// trait: name '(' type-id ['...'] {',' type-id ['...']} ')'
export function trait(c: Cxx): Expr {
  const test = TRAITS.get(c.atom.text);
  const at = c.advance();
  const types: Qualified[] = [];
  c.inParentheses(() => {
    do types.push(...expanding(c, () => typeId(c)));
    while (c.accept(Tok.Comma));
  });
  const answer = types.length === 0 || types.some(({ type }) => type === ERROR) ? undefined : test?.(c, types, at);
  return answer === undefined ? INVALID : fold.constant(BOOL, BigInt(answer), at);
}

// bit-cast: '__builtin_bit_cast' '(' type-id ',' assignment ')'
function builtinBitCast(c: Cxx): Expr {
  const at = c.advance();
  return c.inParentheses(() => {
    const { type } = typeId(c);
    c.expect(Tok.Comma);
    return bitCast(c, assignmentExpression(c), type, at);
  });
}

/** `&`, even of a class that overloads it. */
function builtinAddressOf(c: Cxx): Expr {
  const at = c.advance();
  const object = c.inParentheses(assignmentExpression);
  if (isOverloadSet(object)) return functionAddress(c, object);
  return isRvalue(object) && object.type !== ERROR
    ? c.error("type", at, `cannot take the address of an rvalue of type ${quoted(object.type)}`)
    : address(c, object);
}

/** What is written like a call, but could be no function. */
export const INTRINSICS = new Map([
  ["__builtin_bit_cast", builtinBitCast],
  ["__builtin_addressof", builtinAddressOf],
]);
