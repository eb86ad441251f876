// Expressions that take types or unevaluated operands.

import type { Location } from "../../../base/sources.ts";
import { isBuiltinForm, Tok } from "../../../base/tokens.ts";
import * as fold from "../../../ir/fold.ts";
import { staticAddress } from "../../../ir/static-values.ts";
import { INVALID, type Expr } from "../../../ir/tree.ts";
import { alignmentOf, BOOL, ERROR, innermostElement, Qual, TypeKind, VOID, type Qualified } from "../../../ir/types.ts";
import { convertLanes, reinterpretAs, shuffle } from "../../shared/sema/vectors.ts";
import type { Cxx } from "../context.ts";
import { classOf } from "../model/class.ts";
import { referent } from "../model/types.ts";
import { bitCast, cast } from "../sema/casts.ts";
import { instantiated, requireComplete } from "../sema/classes.ts";
import { defaultInitialize } from "../sema/initialization.ts";
import { findPack } from "../sema/lookup.ts";
import { subscript } from "../sema/operators.ts";
import { memberAccess } from "../sema/references.ts";
import { destruction } from "../sema/special-members.ts";
import { TRAITS } from "../sema/traits.ts";
import {
  address,
  detached,
  held,
  hostValue,
  indirect,
  initialization,
  isList,
  qualifiedType,
  sequence,
  valueOf,
} from "../sema/values.ts";
import { startsTypeId } from "./ambiguity.ts";
import { conversionTypeId, typeId } from "./declarators.ts";
import { assignmentExpression, castExpression, expression } from "./expressions.ts";
import { argumentList, initialize, initializer } from "./initializers.ts";
import { takeName } from "./names.ts";
import { expanding } from "./packs.ts";
import { closeAngle } from "./template-arguments.ts";

function inParentheses<Result>(c: Cxx, read: (c: Cxx) => Result): Result {
  c.expect(Tok.LeftParen);
  const result = c.nested(read);
  c.expect(Tok.RightParen);
  return result;
}

// type-query: ('sizeof' | 'alignof') ('(' type-id ')' | cast) | 'sizeof' '...' '(' name ')' | 'noexcept' '(' expression ')'
export function typeQuery(c: Cxx): Expr {
  const { kind } = c;
  const at = c.advance();
  const size = (value: number): Expr => fold.constant(c.types.size, BigInt(value), at);
  // Nothing throws on a device.
  if (kind === Tok.Noexcept)
    return c.unevaluated(() => inParentheses(c, expression)).type === ERROR ? INVALID : fold.constant(BOOL, 1n, at);
  if (c.accept(Tok.Ellipsis)) {
    const name = inParentheses(c, () => c.identifier("a pack's name"));
    const pack = findPack(c, name);
    return pack ? size(pack.length) : c.error("name", at, `'${name}' is not a pack`);
  }
  const isType =
    c.sees(Tok.LeftParen) &&
    c.replay({ position: c.position + 1, scope: c.scope }, () => c.trapping([], () => startsTypeId(c, "operand")));
  const { type, quals } = referent(
    isType ? inParentheses(c, typeId) : qualifiedType(c.unevaluated(() => c.nested(castExpression, c.closer))),
  );
  if (type === ERROR || !requireComplete(c, type, at) || classOf(innermostElement(type))?.fault)
    return hostValue(c.types.size, at);
  return size(kind === Tok.Sizeof ? type.size : alignmentOf(type, quals));
}

// named-cast: keyword '<' type-id '>' '(' expression ')'
export function namedCast(c: Cxx): Expr {
  const { text } = c.atom;
  const at = c.advance();
  c.expect(Tok.Less);
  const { type } = c.nested(typeId, ">");
  closeAngle(c);
  return cast(c, text, inParentheses(c, expression), type, at);
}

// trait: name '(' type-id ['...'] {',' type-id ['...']} ')'
export function trait(c: Cxx): Expr {
  const test = TRAITS.get(c.atom.text);
  const at = c.advance();
  const types: Qualified[] = [];
  inParentheses(c, () => {
    do types.push(...expanding(c, () => typeId(c)));
    while (c.accept(Tok.Comma));
  });
  return !test || types.length === 0 || types.some(({ type }) => type === ERROR)
    ? INVALID
    : fold.constant(BOOL, BigInt(test(c, types, at)), at);
}

/** The compiler's own forms that look like calls. */
export function builtinForm(c: Cxx): Expr {
  const { kind } = c;
  if (kind !== Tok.Identifier && (!isBuiltinForm(kind) || kind === Tok.TypesCompatible)) c.expected("an expression");
  const at = c.advance();
  if (kind === Tok.ShuffleVector)
    return shuffle(
      c.sema,
      argumentList(c).map((arg) => (isList(arg) ? c.fail("expected an expression", arg.at) : valueOf(c, arg))),
      at,
    );
  return inParentheses(c, () => {
    if (kind === Tok.AsType || kind === Tok.ConvertVector) {
      const operand = valueOf(c, assignmentExpression(c));
      c.expect(Tok.Comma);
      return (kind === Tok.AsType ? reinterpretAs : convertLanes)(c.sema, operand, typeId(c).type, at);
    }
    const { type } = typeId(c);
    c.expect(Tok.Comma);
    if (kind !== Tok.Offsetof) return bitCast(c, assignmentExpression(c), type, at);
    const offset = staticAddress(
      address(c, memberDesignator(c, indirect(fold.zero(c.types.pointer(type, Qual.None), at)))),
    )?.offset;
    return offset === undefined
      ? c.error("type", at, "this member's offset is not a constant")
      : fold.constant(c.types.size, offset, at);
  });
}

// member-designator: name {'.' name | '[' constant ']'}
function memberDesignator(c: Cxx, whole: Expr): Expr {
  let part = whole;
  do {
    const owner = classOf(part.type);
    part = memberAccess(c, part, takeName(c, { member: owner ? instantiated(c, owner) : null }));
    while (c.sees(Tok.LeftBracket)) {
      const at = c.advance();
      part = subscript(c, part, expression(c), at);
      c.expect(Tok.RightBracket);
    }
  } while (c.accept(Tok.Dot));
  return part;
}

/**
 * allocation: ['::'] ('new' [arguments] type {'[' expression ']'} [initializer] | 'delete' ['[' ']'] cast)
 *
 * A device has no heap, so only the `new` that is told where to put its object compiles.
 */
export function allocation(c: Cxx): Expr {
  c.accept(Tok.ColonColon);
  const { at } = c;
  if (c.accept(Tok.Delete)) {
    refuseHeap(c, "delete", at);
    if (c.sees(Tok.LeftBracket)) c.skipBalanced();
    // The host's destructor may launch a kernel.
    const pointer = valueOf(c, castExpression(c));
    if (pointer.type.kind === TypeKind.Pointer && requireComplete(c, pointer.type.pointee, at))
      destruction(c, indirect(pointer));
    return hostValue(VOID, at);
  }
  c.advance();
  const [place] = c.sees(Tok.LeftParen) ? argumentList(c) : [];
  let { type } = conversionTypeId(c);
  const isArray = c.sees(Tok.LeftBracket);
  if (isArray) c.skipBalanced();
  for (; c.sees(Tok.LeftBracket); c.skipBalanced()) type = ERROR;
  const written = c.sees(Tok.Assign) ? undefined : initializer(c);
  const location = place && !isList(place) ? valueOf(c, place) : INVALID;
  const isPlaced = location.type.kind === TypeKind.Pointer && !isArray;
  if (!isPlaced) refuseHeap(c, "new", at);
  if (type === ERROR || !requireComplete(c, type, at)) return INVALID;
  const pointerType = c.types.pointer(type, Qual.None);
  const value = isArray ? undefined : written ? initialize(c, written, type) : defaultInitialize(c, type, at);
  if (!isPlaced) return hostValue(pointerType, at);
  const [keep, pointer] = held(c, fold.convert(location, pointerType));
  return sequence([keep, ...(value ? [initialization(indirect(pointer), value)] : []), detached(pointer)], at);
}

function refuseHeap(c: Cxx, keyword: string, at: Location): void {
  if (!c.sema.isUnevaluated) c.error("syntax", at, `device code has no heap, so no '${keyword}'`);
}
