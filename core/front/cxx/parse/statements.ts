// Statements (C++17 9). Each adds to a list, since a declaration may put a destructor around the rest of its block.

import type { Location } from "../../../base/sources.ts";
import { Tok } from "../../../base/tokens.ts";
import { NO_ATTRIBUTES } from "../../../ir/attributes.ts";
import * as fold from "../../../ir/fold.ts";
import { INVALID, StmtKind, variableExpr, type Attribute, type Expr, type Stmt } from "../../../ir/tree.ts";
import { BOOL, isWideInteger, VOID } from "../../../ir/types.ts";
import { attributes, statementAttributes } from "../../shared/parse/attributes.ts";
import { anyLabel, block, effect, jump, seesLabel, stateOf, switchOn } from "../../shared/parse/jumps.ts";
import { promote } from "../../shared/sema/conversions.ts";
import type { Cxx } from "../context.ts";
import { cast } from "../sema/casts.ts";
import { requireConstant } from "../sema/constants.ts";
import { discarded, fullEffect, fullExpression } from "../sema/full-expressions.ts";
import { truth } from "../sema/initialization.ts";
import { asScalar } from "../sema/user-conversions.ts";
import { initialization, named, scratch, sequence, valueOf } from "../sema/values.ts";
import { startsDeclaration } from "./ambiguity.ts";
import { declaration } from "./declarations.ts";
import { declarator } from "./declarators.ts";
import { expression } from "./expressions.ts";
import { endOfStatement, scan } from "./lookahead.ts";
import { rangeFor, seesRangeFor } from "./range-for.ts";
import { returnStatement } from "./returns.ts";
import { accountForLambdas } from "./skipped-code.ts";
import { specifiers } from "./specifiers.ts";
import { variableDeclaration } from "./variables.ts";

/** Runs `read` in a new scope, and gives what it adds as one statement. */
export function scoped(c: Cxx, read: (out: Stmt[]) => void): Stmt {
  const { scope } = c;
  const out: Stmt[] = [];
  c.enter();
  read(out);
  c.scope = scope;
  return block(out);
}

// compound: '{' {statement} '}'
export function bracedStatements(c: Cxx, out: Stmt[]): void {
  c.expect(Tok.LeftBrace);
  while (!c.sees(Tok.RightBrace) && !c.sees(Tok.End)) {
    const { position } = c;
    if (c.tolerating(() => statement(c, out)) === "read") continue;
    c.body?.temporaries.splice(0);
    if (c.sema.diagnostics.trap) accountForLambdas(c, position);
  }
  c.expect(Tok.RightBrace);
}

export function substatement(c: Cxx): Stmt {
  const { position } = c;
  const body = scoped(c, (out) => statement(c, out));
  c.sema.lint?.controlled(position);
  return body;
}

function statement(c: Cxx, out: Stmt[]): void {
  const isLabeled = seesLabel(c);
  while (seesLabel(c)) out.push(anyLabel(c));
  if (!isLabeled || !c.sees(Tok.RightBrace)) c.nested(() => unlabeled(c, out));
}

function unlabeled(c: Cxx, out: Stmt[]): void {
  const { position } = c;
  const written = attributes(c);
  const { kind, at } = c;
  // Attributes before a declaration are its own.
  if (c.position > position && startsDeclaration(c)) {
    c.seek(position);
    return declaration(c, out);
  }
  const hints = statementAttributes(c, position, written);
  switch (kind) {
    case Tok.LeftBrace:
      out.push(scoped(c, (inner) => bracedStatements(c, inner)));
      return;
    case Tok.Semicolon:
      c.advance();
      return;
    case Tok.If:
      out.push(scoped(c, (inner) => ifStatement(c, inner)));
      return;
    case Tok.Switch:
      out.push(scoped(c, (inner) => switchStatement(c, inner)));
      return;
    case Tok.For:
    case Tok.While:
    case Tok.Do:
      out.push(scoped(c, (inner) => (seesRangeFor(c) ? rangeFor : loop)(c, inner, hints)));
      return;
    case Tok.Goto:
    case Tok.Break:
    case Tok.Continue:
    case Tok.Return:
      c.advance();
      out.push(kind === Tok.Return ? returnStatement(c, at) : jump(c, kind, at));
      return c.expect(Tok.Semicolon, "after this statement");
    case Tok.Try:
      c.advance();
      out.push(substatement(c));
      return handlers(c, at);
    default:
      return declarationOrExpression(c, out);
  }
}

/** Host code's handlers are read too, since one may launch a kernel. */
export function handlers(c: Cxx, at: Location): void {
  c.error("syntax", at, "device code has no exceptions, so no 'try'");
  while (c.accept(Tok.Catch)) {
    c.skipBalanced();
    substatement(c);
  }
}

function declarationOrExpression(c: Cxx, out: Stmt[]): void {
  while (c.accept(Tok.Extension));
  if (c.seesAttribute() || startsDeclaration(c)) return declaration(c, out);
  const expr = effect(c);
  c.expect(Tok.Semicolon, "after expression");
  // The last one before `})` may be the value of a statement expression.
  const mayGiveValue = c.sees(Tok.RightBrace) && c.peek(1).kind === Tok.RightParen;
  const temporaries = mayGiveValue ? c.body?.temporaries.slice() : undefined;
  const statement = fullEffect(c, discarded(c, expr));
  if (temporaries) c.lastStatement = { statement, expr, temporaries };
  out.push(statement);
}

const seesInitStatement = (c: Cxx): boolean =>
  c.kindAt(scan(c, c.position, (kind) => kind === Tok.Semicolon)) === Tok.Semicolon;

// condition: expression | specifiers declarator initializer
function condition(c: Cxx, out: Stmt[]): Expr {
  if (!startsDeclaration(c)) return expression(c);
  const variable = variableDeclaration(c, declarator(c, specifiers(c, "declaration"), "named"), out);
  return variable ? named(variableExpr(variable, variable.at)) : INVALID;
}

// header: '(' [init-statement] condition ')'
function header(c: Cxx, out: Stmt[], read = condition): Expr {
  c.expect(Tok.LeftParen);
  if (seesInitStatement(c) && !c.accept(Tok.Semicolon)) declarationOrExpression(c, out);
  const expr = read(c, out);
  c.expect(Tok.RightParen);
  return expr;
}

function test(c: Cxx, expr: Expr): Expr {
  c.sema.lint?.condition(expr);
  return fullExpression(c, truth(c, expr));
}

// if: 'if' ['constexpr'] header statement ['else' statement]
function ifStatement(c: Cxx, out: Stmt[]): void {
  if (c.peek(1).kind === Tok.Constexpr) return constexprIf(c, out);
  const arms: { condition: Expr; body: Stmt }[] = [];
  const finish = (otherwise?: Stmt): void => {
    out.push({ kind: StmtKind.If, arms, otherwise });
  };
  for (c.advance(); ; c.advance()) {
    const declarations: Stmt[] = [];
    const arm = { condition: test(c, header(c, declarations)), body: substatement(c) };
    // A chain stays flat, however long, unless a later arm declares something.
    if (declarations.length > 0 && arms.length > 0) {
      const otherwise = c.accept(Tok.Else) ? substatement(c) : undefined;
      return finish(block([...declarations, { kind: StmtKind.If, arms: [arm], otherwise }]));
    }
    out.push(...declarations);
    arms.push(arm);
    if (!c.accept(Tok.Else)) return finish();
    if (!c.sees(Tok.If) || c.peek(1).kind === Tok.Constexpr) return finish(substatement(c));
    // An empty scope serves the next arm too, or each lookup would pass one for every arm so far.
    if (c.scope.names.size > 0) c.enter();
  }
}

/** Where host code leaves the condition unknown, both arms are read. */
function constexprIf(c: Cxx, out: Stmt[]): void {
  c.seek(c.position + 2);
  const read = (): Expr =>
    c.unevaluated(() => requireConstant(c, truth(c, condition(c, out)), "the condition of 'if constexpr'"));
  const value = fold.integerValue(header(c, out, read));
  const arm = (isDiscarded: boolean): unknown =>
    isDiscarded ? c.seek(endOfStatement(c, c.position)) : out.push(substatement(c));
  arm(value === 0n);
  if (c.accept(Tok.Else)) arm(value === 1n);
}

export function loopBody(c: Cxx): Stmt {
  const state = stateOf(c);
  state.loopDepth++;
  const body = substatement(c);
  state.loopDepth--;
  return body;
}

// loop: 'while' '(' condition ')' statement | 'do' statement 'while' '(' expression ')' ';'
//     | 'for' '(' init-statement [condition] ';' [expression] ')' statement
function loop(c: Cxx, out: Stmt[], hints: readonly Attribute[]): void {
  const { kind } = c;
  const declarations: Stmt[] = [];
  let guard: Expr | undefined;
  let step: Expr | undefined;
  c.advance();
  if (kind === Tok.For) {
    c.expect(Tok.LeftParen);
    if (!c.accept(Tok.Semicolon)) declarationOrExpression(c, out);
    if (!c.sees(Tok.Semicolon)) guard = test(c, condition(c, declarations));
    c.expect(Tok.Semicolon, "in 'for'");
    if (!c.sees(Tok.RightParen)) step = fullExpression(c, cast(c, undefined, effect(c), VOID, c.at));
    c.expect(Tok.RightParen);
  } else if (kind === Tok.While) {
    guard = test(c, header(c, declarations));
  }
  let body = loopBody(c);
  if (kind === Tok.Do) {
    if (!c.accept(Tok.While)) c.expected("'while' after the body of 'do'");
    guard = test(c, header(c, declarations, expression));
    c.expect(Tok.Semicolon, "after 'do … while'");
  }
  if (guard && declarations.length > 0) {
    if (step) body = withStep(c, body, step);
    step = undefined;
    body = block([
      ...declarations,
      { kind: StmtKind.If, arms: [{ condition: guard, body }], otherwise: { kind: StmtKind.Break } },
    ]);
    guard = undefined;
  }
  out.push({ kind: StmtKind.Loop, condition: guard, step, body, testsFirst: kind !== Tok.Do, attributes: hints });
}

/** One turn of a loop whose condition declares a variable, which lives until after the step. */
function withStep(c: Cxx, body: Stmt, step: Expr): Stmt {
  const { at } = step;
  const variable = Object.assign(scratch(c, BOOL, at), { isAssigned: true, initializer: fold.constant(BOOL, 1n, at) });
  const isUnfinished = variableExpr(variable, at);
  const finish = sequence([initialization(isUnfinished, fold.zero(BOOL, at)), step], at);
  return block([
    { kind: StmtKind.Declaration, variable },
    { kind: StmtKind.Loop, condition: isUnfinished, step: finish, body, testsFirst: false, attributes: NO_ATTRIBUTES },
    { kind: StmtKind.If, arms: [{ condition: isUnfinished, body: { kind: StmtKind.Break } }], otherwise: undefined },
  ]);
}

// switch: 'switch' header statement
function switchStatement(c: Cxx, out: Stmt[]): void {
  c.advance();
  const selector = fullExpression(c, promote(valueOf(c, asScalar(c, header(c, out)))));
  if (isWideInteger(selector.type)) c.error("type", selector.at, "SPIR-V cannot switch on more than 64 bits");
  out.push(switchOn(c, selector, () => substatement(c)));
}
