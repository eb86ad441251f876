// Statements (C99 6.8).

import type { Location } from "../../../base/sources.ts";
import { Tok } from "../../../base/tokens.ts";
import { NO_ATTRIBUTES } from "../../../ir/attributes.ts";
import { quoted } from "../../../ir/spell.ts";
import {
  EMPTY,
  ExprKind,
  INVALID,
  StmtKind,
  Variable,
  variableExpr,
  type Attribute,
  type Expr,
  type FunctionDecl,
  type Stmt,
} from "../../../ir/tree.ts";
import { ERROR, Qual, VOID, type Type } from "../../../ir/types.ts";
import { attributes, statementAttributes } from "../../shared/parse/attributes.ts";
import {
  anyLabel,
  checkLabels,
  compound,
  effect,
  jump,
  seesLabel,
  stateOf,
  switchOn,
} from "../../shared/parse/jumps.ts";
import type { Parser } from "../../shared/parse/parser.ts";
import { assignable, condition, promote, rvalue } from "../../shared/sema/conversions.ts";
import { FunctionState } from "../../shared/sema/sema.ts";
import { declareName } from "../sema/declarations.ts";
import { closeScope } from "../sema/variable-arrays.ts";
import { declaration } from "./declarations.ts";
import { expression } from "./expressions.ts";
import { startsDeclaration } from "./specifiers.ts";

/** Reads up to the closing brace, and returns the result type, which a block may leave to its first return. */
export function functionBody(p: Parser, definition: FunctionDecl, result: Type | undefined): Type {
  const { sema } = p;
  const { function: outer, isUnevaluated } = sema;
  const state = new FunctionState(definition, sema.enterScope(), result);
  sema.function = state;
  sema.isUnevaluated = false;
  definition.parameters.forEach((parameter) => parameter.name && declareName(sema, parameter.name, parameter));
  const { position: start } = p;
  const { errorCount } = sema.diagnostics;
  definition.body = closeScope(state, undefined, blockItems(p));

  definition.pragmas = p.pragmas.regions.within(start, p.position);
  checkLabels(p, state);
  sema.lint?.defined({
    declaration: definition,
    end: p.position,
    hasResult: (state.result ?? VOID) !== VOID,
    isSound: sema.diagnostics.errorCount === errorCount,
    mustBeUsed: definition.isStatic,
  });
  sema.isUnevaluated = isUnevaluated;
  sema.function = outer;
  sema.leaveScope();
  return state.result ?? VOID;
}

function blockItems(p: Parser): Stmt[] {
  const body: Stmt[] = [];
  while (p.kind !== Tok.RightBrace && p.kind !== Tok.End) {
    if (p.sema.specDepth === 0) p.sema.notices.reportUntil(p.pragmas, p.position);
    const item = p.recovering(statement);
    if (item && item !== EMPTY) body.push(item);
  }
  return body;
}

function scopedItems(p: Parser): Stmt[] {
  p.advance();
  p.sema.enterScope();
  const body = blockItems(p);
  p.sema.leaveScope();
  p.expect(Tok.RightBrace);
  return body;
}

/** GNU C's `({ statements; value; })`, from its brace. */
export function statementExpression(p: Parser): Expr {
  const { at } = p;
  const state = stateOf(p);
  const { arrayScope } = state;
  const errorsBefore = p.sema.diagnostics.errorCount;
  const body = scopedItems(p);
  const last = body.at(-1);
  let result = last?.kind === StmtKind.Expression ? rvalue(p.sema, last.expr) : undefined;
  if (result) body.pop();
  if (result && state.arrayScope !== arrayScope) {
    // The result may be read from an array that is about to be freed.
    const held = new Variable("held", result.type, Qual.Private, at, state.declaration);
    held.initializer = result;
    held.isAssigned = true;
    body.push(
      result.type === VOID
        ? { kind: StmtKind.Expression, expr: result }
        : { kind: StmtKind.Declaration, variable: held },
    );
    result = result.type === VOID ? undefined : variableExpr(held, at);
  }
  const whole = closeScope(state, arrayScope, body);
  if (p.sema.diagnostics.errorCount > errorsBefore) return INVALID;
  return { kind: ExprKind.Statements, type: result?.type ?? VOID, at, body: whole, result };
}

/** A statement or a declaration, with any labels before it. */
function statement(p: Parser): Stmt {
  p.descend();
  let labels: Stmt[] | undefined;
  while (seesLabel(p)) (labels ??= []).push(anyLabel(p));
  const body = labels && p.kind === Tok.RightBrace ? EMPTY : unlabeled(p);
  p.ascend();
  return labels ? compound([...labels, body]) : body;
}

/** The body of an if, a loop or a switch. */
function substatement(p: Parser): Stmt {
  if (p.kind !== Tok.Attribute && !seesLabel(p) && startsDeclaration(p))
    p.fail("a declaration cannot be the body of a statement; put it in braces");
  const state = stateOf(p);
  const { arrayScope } = state;
  const { position } = p;
  const body = statement(p);
  p.sema.lint?.controlled(position);
  return state.arrayScope === arrayScope ? body : closeScope(state, arrayScope, [body]);
}

function unlabeled(p: Parser): Stmt {
  const { position } = p;
  let hints = NO_ATTRIBUTES;
  if (p.kind === Tok.Attribute) {
    hints = attributes(p);
    if (startsDeclaration(p)) return declaration(p, hints);
  }
  hints = statementAttributes(p, position, hints);
  const { kind, at } = p;
  switch (kind) {
    case Tok.LeftBrace: {
      const state = stateOf(p);
      return closeScope(state, state.arrayScope, scopedItems(p));
    }
    case Tok.Semicolon:
      p.advance();
      return EMPTY;
    case Tok.If:
      return ifStatement(p);
    case Tok.Switch:
      return switchStatement(p);
    case Tok.For:
    case Tok.While:
    case Tok.Do:
      return loop(p, hints);
    case Tok.Goto:
    case Tok.Break:
    case Tok.Continue:
    case Tok.Return: {
      p.advance();
      const result = kind === Tok.Return ? returnStatement(p, at) : jump(p, kind, at);
      p.expect(Tok.Semicolon, "after this statement");
      return result;
    }
    default:
      return declarationOrExpression(p);
  }
}

function declarationOrExpression(p: Parser): Stmt {
  while (p.accept(Tok.Extension));
  if (startsDeclaration(p)) return declaration(p);
  const expr = effect(p);
  p.expect(Tok.Semicolon, "after expression");
  return { kind: StmtKind.Expression, expr };
}

function parenthesized(p: Parser): Expr {
  p.expect(Tok.LeftParen);
  const expr = expression(p);
  p.expect(Tok.RightParen);
  return expr;
}

// if: 'if' '(' expression ')' statement {'else' 'if' '(' expression ')' statement} ['else' statement]
function ifStatement(p: Parser): Stmt {
  const arms = [];
  while (p.accept(Tok.If)) {
    arms.push({ condition: condition(p.sema, parenthesized(p)), body: substatement(p) });
    if (!p.accept(Tok.Else)) return { kind: StmtKind.If, arms, otherwise: undefined };
  }
  return { kind: StmtKind.If, arms, otherwise: substatement(p) };
}

// loop: 'while' '(' expression ')' statement | 'do' statement 'while' '(' expression ')' ';'
//     | 'for' '(' (declaration | [expression] ';') [expression] ';' [expression] ')' statement
function loop(p: Parser, attributes: readonly Attribute[]): Stmt {
  const { sema, kind } = p;
  const state = stateOf(p);
  const { arrayScope } = state;
  let start = EMPTY;
  let test: Expr | undefined;
  let step: Expr | undefined;
  p.advance();
  sema.enterScope();
  if (kind === Tok.For) {
    p.expect(Tok.LeftParen);
    if (!p.accept(Tok.Semicolon)) start = declarationOrExpression(p);
    if (!p.sees(Tok.Semicolon)) test = condition(sema, expression(p));
    p.expect(Tok.Semicolon, "in 'for'");
    if (!p.sees(Tok.RightParen)) step = effect(p);
    p.expect(Tok.RightParen);
  } else if (kind === Tok.While) {
    test = condition(sema, parenthesized(p));
  }

  state.loopDepth++;
  const body = substatement(p);
  state.loopDepth--;
  if (kind === Tok.Do) {
    if (!p.accept(Tok.While)) p.expected("'while' after the body of 'do'");
    test = condition(sema, parenthesized(p));
    p.expect(Tok.Semicolon, "after 'do … while'");
  }
  sema.leaveScope();
  const repeated: Stmt = { kind: StmtKind.Loop, condition: test, step, body, testsFirst: kind !== Tok.Do, attributes };
  return start === EMPTY ? repeated : closeScope(state, arrayScope, [start, repeated]);
}

// switch: 'switch' '(' expression ')' statement
function switchStatement(p: Parser): Stmt {
  p.advance();
  return switchOn(p, promote(rvalue(p.sema, parenthesized(p))), () => substatement(p));
}

function returnStatement(p: Parser, at: Location): Stmt {
  const { sema } = p;
  const state = stateOf(p);
  const given = p.sees(Tok.Semicolon) ? undefined : rvalue(sema, expression(p));
  const result = (state.result ??= given?.type ?? VOID);
  const subject = state.declaration.block ? "this block" : `'${state.declaration.name}'`;
  if (result !== VOID && given) return { kind: StmtKind.Return, at, value: assignable(sema, given, result, "return") };
  if (given && given.type !== VOID && given.type !== ERROR)
    sema.error("type", given.at, `${subject} returns void, so it cannot return a value`);
  if (result !== VOID && result !== ERROR)
    sema.error("type", at, `${subject} must return a value of type ${quoted(result)}`);
  return { kind: StmtKind.Return, at, value: given };
}
