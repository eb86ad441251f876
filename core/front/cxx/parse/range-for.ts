// The range-based for statement (C++17 9.5.4), as the loop that it stands for.

import type { Location } from "../../../base/sources.ts";
import { Tok } from "../../../base/tokens.ts";
import * as fold from "../../../ir/fold.ts";
import { INVALID, StmtKind, variableExpr, type Attribute, type Expr, type Stmt } from "../../../ir/tree.ts";
import { ERROR, TypeKind, VOID } from "../../../ir/types.ts";
import type { Cxx } from "../context.ts";
import { classOf } from "../model/class.ts";
import { AUTO, plain, referenceTo } from "../model/types.ts";
import { overloadSet } from "../sema/callees.ts";
import { call } from "../sema/calls.ts";
import { cast } from "../sema/casts.ts";
import { instantiated } from "../sema/classes.ts";
import { fullExpression } from "../sema/full-expressions.ts";
import { truth } from "../sema/initialization.ts";
import { listInitialize } from "../sema/lists.ts";
import { findMember } from "../sema/lookup.ts";
import { binaryOperator, increment, unaryOperator } from "../sema/operators.ts";
import { memberAccess } from "../sema/references.ts";
import { isList, named, valueOf, type BracedList } from "../sema/values.ts";
import { bracedList } from "./braced-lists.ts";
import { declarator } from "./declarators.ts";
import { expression } from "./expressions.ts";
import { scan } from "./lookahead.ts";
import { specifiers } from "./specifiers.ts";
import { loopBody, scoped } from "./statements.ts";
import { seesBindings, structuredBinding } from "./structured-bindings.ts";
import { hiddenVariable, variableDeclaration } from "./variables.ts";

const colonOf = (c: Cxx): number =>
  scan(c, c.position + 2, (kind) => kind === Tok.Colon || kind === Tok.Semicolon || kind === Tok.Question);

export const seesRangeFor = (c: Cxx): boolean => c.sees(Tok.For) && c.kindAt(colonOf(c)) === Tok.Colon;

// range-for: 'for' '(' specifiers declarator ':' (expression | braced-list) ')' statement
export function rangeFor(c: Cxx, out: Stmt[], hints: readonly Attribute[]): void {
  const { at, position: start } = c;
  c.seek(colonOf(c) + 1);
  const written = c.sees(Tok.LeftBrace) ? asArray(c, bracedList(c)) : expression(c);
  c.expect(Tok.RightParen);
  const { position: bodyStart } = c;

  const hold = (value: Expr, type = plain(AUTO)): Expr =>
    named(variableExpr(hiddenVariable(c, type, { form: "copy", args: [value], at }, out), at));
  const range = hold(written, plain(referenceTo(c.types, plain(AUTO), true)));
  const [cursor, end] = ends(c, range, at).map((value) => hold(value));
  const condition = fullExpression(c, truth(c, binaryOperator(c, Tok.NotEqual, cursor, end, at)));
  const step = fullExpression(c, cast(c, undefined, increment(c, Tok.PlusPlus, cursor, at, false), VOID, at));
  const body = scoped(c, (inner) => {
    c.seek(start + 2);
    const base = specifiers(c, "declaration");
    const element = { form: "copy", args: [unaryOperator(c, Tok.Star, cursor, at)], at } as const;
    if (seesBindings(c)) structuredBinding(c, base, inner, element);
    else variableDeclaration(c, declarator(c, base, "named"), inner, undefined, element);
    c.expect(Tok.Colon);
    c.seek(bodyStart);
    inner.push(loopBody(c));
  });
  out.push({ kind: StmtKind.Loop, condition, step, body, testsFirst: true, attributes: hints });
}

/** An array does as well as a std::initializer_list, and needs no header. */
function asArray(c: Cxx, list: BracedList): Expr {
  const [first] = list.items;
  if (!first || isList(first)) return c.error("type", list.at, "cannot tell the type of this list's elements");
  const { type } = valueOf(c, first);
  return type === ERROR ? INVALID : listInitialize(c, list, c.types.array(type, list.items.length), false);
}

function ends(c: Cxx, range: Expr, at: Location): Expr[] {
  const { type } = range;
  if (type === ERROR) return [INVALID, INVALID];
  if (type.kind === TypeKind.Array)
    return [range, binaryOperator(c, Tok.Plus, range, fold.constant(c.types.ptrdiff, BigInt(type.length), at), at)];
  const owner = classOf(type);
  return ["begin", "end"].map((text) => {
    const entity = owner && findMember(instantiated(c, owner), text);
    if (entity) return call(c, memberAccess(c, range, { text, at, entity }), [], at);
    return call(
      c,
      overloadSet({ name: text, at, overloads: { is: "functions", functions: [] }, isUnqualified: true }),
      [range],
      at,
    );
  });
}
