// The expressions `new` and `delete` (C++17 8.3.4, 8.3.5).

import type { Location } from "../../../base/sources.ts";
import { Tok } from "../../../base/tokens.ts";
import * as fold from "../../../ir/fold.ts";
import { INVALID, type Expr } from "../../../ir/tree.ts";
import { ERROR, Qual, TypeKind, VOID } from "../../../ir/types.ts";
import type { Cxx } from "../context.ts";
import { requireComplete } from "../sema/classes.ts";
import { defaultInitialize } from "../sema/initialization.ts";
import { destruction } from "../sema/special-members.ts";
import { detached, held, hostValue, indirect, initialization, isList, sequence, valueOf } from "../sema/values.ts";
import { conversionTypeId } from "./declarators.ts";
import { castExpression } from "./expressions.ts";
import { argumentList, initialize, initializer } from "./initializers.ts";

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
