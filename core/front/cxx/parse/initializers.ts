// The syntax of initialisers (C++17 11.6).

import type { Location } from "../../../base/sources.ts";
import { Tok } from "../../../base/tokens.ts";
import { INVALID, type Expr } from "../../../ir/tree.ts";
import { Qual, type Type } from "../../../ir/types.ts";
import type { Cxx } from "../context.ts";
import { isReference } from "../model/types.ts";
import { copyInitialize, directInitialize } from "../sema/initialization.ts";
import { listInitialize } from "../sema/lists.ts";
import { isList, type Operand } from "../sema/values.ts";
import { bracedList } from "./braced-lists.ts";
import { assignmentExpression } from "./expressions.ts";
import { endOfItem } from "./lookahead.ts";
import { expanding } from "./packs.ts";
import { passedOver } from "./skipped-code.ts";

/** `= x`, `{x}` or `(x, y)`. Only the last may have other than one operand. */
export interface Initializer {
  readonly form: "copy" | "list" | "direct";
  readonly args: readonly Operand[];
  readonly at: Location;
}

/** What it makes on the way is a temporary, wherever the object will be. */
export const initializer = (c: Cxx): Initializer | undefined => c.placing(Qual.Private, () => writtenInitializer(c));

function writtenInitializer(c: Cxx): Initializer | undefined {
  const { at } = c;
  if (c.accept(Tok.Assign)) return { form: "copy", args: [c.nested(initializerClause)], at };
  if (c.sees(Tok.LeftBrace)) return { form: "list", args: [bracedList(c)], at };
  return c.sees(Tok.LeftParen) ? { form: "direct", args: argumentList(c), at } : undefined;
}

export function initialize(c: Cxx, { form, args, at }: Initializer, type: Type): Expr {
  const [first] = args;
  if (form === "list" && isList(first) && !isReference(type)) return listInitialize(c, first, type, true);
  return form === "direct" ? directInitialize(c, args, type, at) : copyInitialize(c, first, type);
}

export const initializerClause = (c: Cxx): Operand => (c.sees(Tok.LeftBrace) ? bracedList(c) : assignmentExpression(c));

/** In host code, an argument that cannot be parsed is only opaque: the call around it may be a launch. */
function argument(c: Cxx): Operand {
  const { trap } = c.sema.diagnostics;
  if (!trap || trap !== c.body?.func.faults) return c.nested(initializerClause);
  const { position: start } = c;
  const known = trap.length;
  const result = c.trapping(trap, () => c.nested(initializerClause));
  if (result && (c.sees(Tok.Comma) || c.sees(Tok.RightParen) || c.sees(Tok.Ellipsis))) return result;
  if (result) c.error("syntax", c.at, `expected ',' or ')', found '${c.atom.text}'`);
  c.seek(endOfItem(c, start));
  passedOver(c, start, trap[known]);
  return INVALID;
}

// arguments: '(' [clause ['...'] {',' clause ['...']}] ')'
export function argumentList(c: Cxx): Operand[] {
  const args: Operand[] = [];
  c.expect(Tok.LeftParen);
  if (!c.sees(Tok.RightParen))
    do args.push(...expanding(c, () => argument(c)));
    while (c.accept(Tok.Comma));
  c.expect(Tok.RightParen);
  return args;
}
