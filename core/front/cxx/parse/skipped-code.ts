// What host code still means to the device when it cannot be parsed.

import type { Fault } from "../../../base/diagnostics.ts";
import { isWordOrLiteral, Tok } from "../../../base/tokens.ts";
import { attributes } from "../../shared/parse/attributes.ts";
import type { Cxx } from "../context.ts";
import type { Signature } from "../model/function.ts";
import { useVariable } from "../sema/captures.ts";
import { findName } from "../sema/lookup.ts";
import { nextOrdinal } from "../sema/ordinals.ts";
import { placeholders, substitute } from "../sema/template-arguments.ts";
import { inventedHeader, shapeOf } from "./lambdas.ts";
import { closerOf, scan } from "./lookahead.ts";
import { parameterClause } from "./parameters.ts";

/** Accounts for the tokens from `start` to the cursor, which host code had to skip. */
export function passedOver(c: Cxx, start: number, fault: Fault | undefined): void {
  c.launches.skipped(start, c.position, fault);
  accountForLambdas(c, start);
}

/** A lambda that was skipped still takes its number, and a skipped use of a variable still captures it. */
export function accountForLambdas(c: Cxx, start: number): void {
  const { body, position: end } = c;
  for (let position = start; body && position < end; position++) {
    const [kind, before] = [c.kindAt(position), c.kindAt(position - 1)];
    const entity =
      kind === Tok.Identifier && body.lambda && before !== Tok.Dot && before !== Tok.Arrow
        ? findName(c, c.textAt(position))
        : undefined;
    for (const one of entity?.is === "pack" ? entity.items : [entity])
      if (one?.is === "variable") useVariable(c, one, c.locationAt(position));
    const followsOperand =
      (isWordOrLiteral(before) && before !== Tok.Return) || before === Tok.RightParen || before === Tok.RightBracket;
    if (
      kind !== Tok.LeftBracket ||
      followsOperand ||
      c.kindAt(position + 1) === Tok.LeftBracket ||
      before === Tok.LeftBracket
    )
      continue;
    const clause = closerOf(c, position) + 1;
    const open = scan(c, clause, (one) => one === Tok.LeftBrace || one === Tok.Semicolon || one === Tok.Comma);
    if (c.kindAt(open) !== Tok.LeftBrace) continue;
    const read = (): Signature => {
      const header = inventedHeader(c, c.scope);
      return substitute(c, header, clause, placeholders(c, header.parameters), () => {
        attributes(c);
        return parameterClause(c).signature;
      });
    };
    const signature = body.lambdaStarts.has(position)
      ? undefined
      : c.trapping([], () => c.replay({ position: clause, scope: c.scope }, read));
    if (signature) nextOrdinal(c, shapeOf(signature));
    body.lambdaStarts.add(position);
    if (!body.lambda) position = closerOf(c, open);
  }
}
