// The expressions `new` and `delete` (C++17 8.3.4, 8.3.5).

import { Tok } from "../../../base/tokens.ts";
import * as fold from "../../../ir/fold.ts";
import { INVALID, type Expr } from "../../../ir/tree.ts";
import { ERROR, Qual, spaceOf, TypeKind, VOID } from "../../../ir/types.ts";
import { spaceContains } from "../../shared/sema/conversions.ts";
import { Cxx } from "../context.ts";
import { CV, isReference } from "../model/types.ts";
import { allocate, deallocate, ifNotNull } from "../sema/allocation.ts";
import { requireComplete } from "../sema/classes.ts";
import { destruction } from "../sema/special-members.ts";
import { asScalar } from "../sema/user-conversions.ts";
import {
  detached,
  held,
  hostValue,
  indirect,
  initialization,
  nothing,
  retargeted,
  sequence,
  valueOf,
} from "../sema/values.ts";
import type { Location } from "../../../base/sources.ts";
import { defaultInitialize } from "../sema/initialization.ts";
import { conversionTypeId } from "./declarators.ts";
import { castExpression } from "./expressions.ts";
import { argumentList, initialize, initializer } from "./initializers.ts";

// allocation: ['::'] (new | delete)
export function allocation(c: Cxx): Expr {
  const isGlobal = c.accept(Tok.ColonColon);
  return (c.sees(Tok.Delete) ? deleteExpression : newExpression)(c, isGlobal);
}

// new: 'new' [arguments] type {'[' expression ']'} [initializer]
function newExpression(c: Cxx, isGlobal: boolean): Expr {
  const at = c.advance();
  const placement = c.sees(Tok.LeftParen) ? argumentList(c) : [];
  const element = conversionTypeId(c);
  let { type } = element;
  const isArray = c.sees(Tok.LeftBracket);
  if (isArray) c.skipBalanced();
  for (; c.sees(Tok.LeftBracket); c.skipBalanced()) type = ERROR;
  const written = c.sees(Tok.Assign) ? undefined : initializer(c);
  if (isReference(type)) return c.error("type", at, "'new' cannot make a reference");
  if (!written && element.quals & Qual.Const && type.kind !== TypeKind.Record)
    return c.error("type", at, "a const object that 'new' makes must be initialized");
  const isKnown = type !== ERROR && requireComplete(c, type, at);
  const memory = isKnown && !isArray ? allocate(c, type, placement, isGlobal, at) : undefined;
  if (!memory) refuseHeap(c, isArray ? "new[]" : "new", at);
  if (!isKnown) return INVALID;
  const place = retargeted(c, memory?.pointer ?? INVALID, type);
  if (spaceOf(place.quals) === Qual.Constant) return c.error("type", at, "nothing can be made in constant memory");
  const isInReach = spaceContains(c.types.defaultSpace, place.quals);
  const resultType = c.types.pointer(type, (element.quals & CV) | (isInReach ? Qual.None : place.quals));
  const value = c.placing(place.quals, () =>
    isArray ? undefined : written ? initialize(c, written, type) : defaultInitialize(c, type, at),
  );
  if (!memory || memory.pointer.type === ERROR) return hostValue(resultType, at);
  const [keep, pointer] = held(c, fold.convert(memory.pointer, place));
  const build = value ? initialization(indirect(pointer), value) : nothing(at);
  return sequence(
    [keep, memory.mayBeNull ? ifNotNull(pointer, build) : build, detached(fold.convert(pointer, resultType))],
    at,
  );
}

// delete: 'delete' ['[' ']'] cast
function deleteExpression(c: Cxx, isGlobal: boolean): Expr {
  const at = c.advance();
  const isArray = c.sees(Tok.LeftBracket);
  if (isArray) c.skipBalanced();
  const operand = valueOf(c, asScalar(c, castExpression(c)));
  const { type } = operand;
  if (type.kind === TypeKind.Pointer && requireComplete(c, type.pointee, at)) {
    const [keep, pointer] = held(c, fold.convert(operand, retargeted(c, operand, type.pointee)));
    // Even the host's destructor counts, since it may launch a kernel.
    const destroy = destruction(c, indirect(pointer)) ?? nothing(at);
    const release = isArray ? undefined : deallocate(c, pointer, type.pointee, isGlobal, at);
    if (release) return sequence([keep, ifNotNull(pointer, sequence([destroy, release], at))], at);
  }
  refuseHeap(c, isArray ? "delete[]" : "delete", at);
  return hostValue(VOID, at);
}

function refuseHeap(c: Cxx, keyword: string, at: Location): void {
  if (c.invocations && keyword.startsWith("new")) c.invocations.push("throwing");
  if (!c.sema.isUnevaluated) c.error("syntax", at, `device code has no heap, so no '${keyword}'`);
}
