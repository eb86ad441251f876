// Expressions (C99 6.5), by precedence climbing.

import type { Location } from "../../../base/sources.ts";
import { isAssignment, operatorOf, precedenceOf, Tok } from "../../../base/tokens.ts";
import { constant } from "../../../ir/fold.ts";
import { ExprKind, type Expr } from "../../../ir/tree.ts";
import { BOOL, TypeKind, type VectorType } from "../../../ir/types.ts";
import type { Parser } from "../../shared/parse/parser.ts";
import { isVectorCast, middleOperand, specialForm, typedInstruction } from "../../shared/parse/special-forms.ts";
import { assign, increment, update } from "../../shared/sema/assignments.ts";
import { callNamed } from "../../shared/sema/calls.ts";
import { conditional as choice } from "../../shared/sema/conditional.ts";
import { cast } from "../../shared/sema/conversions.ts";
import { namesInstruction } from "../../shared/sema/instructions.ts";
import { addressOf, dereference, member, subscript } from "../../shared/sema/lvalues.ts";
import * as operators from "../../shared/sema/operators.ts";
import { characterLiteral, numberLiteral, stringBytes, stringLiteral } from "../../shared/sema/primaries.ts";
import { vectorLiteral } from "../../shared/sema/vectors.ts";
import { callValue } from "../sema/blocks.ts";
import { compoundLiteral } from "../sema/compound-literals.ts";
import { identifier } from "../sema/names.ts";
import { orElse } from "../sema/or-else.ts";
import { blockLiteral } from "./blocks.ts";
import { typeName } from "./declarators.ts";
import { initializer } from "./initializers.ts";
import { specExpression, startsSpecExpression } from "./spec-syntax.ts";
import { startsTypeName } from "./specifiers.ts";
import { statementExpression } from "./statements.ts";
import { typeQuery } from "./type-queries.ts";

// expression: assignment {',' assignment}
export function expression(p: Parser): Expr {
  let result = assignment(p);
  while (p.kind === Tok.Comma) {
    const at = p.advance();
    p.sema.lint?.beforeComma(result);
    result = operators.sequence(p.sema, result, assignment(p), at);
  }
  return result;
}

// These two group to the right. Generated code makes long chains of them, so the links wait in a list, not on the stack.

// assignment: {conditional assignment-operator} conditional
export function assignment(p: Parser): Expr {
  let value = conditional(p);
  if (!isAssignment(p.kind)) return value;
  const links: { target: Expr; kind: Tok; at: Location }[] = [];
  for (; isAssignment(p.kind); value = conditional(p)) links.push({ target: value, kind: p.kind, at: p.advance() });
  for (let i = links.length - 1; i >= 0; i--) {
    const { target, kind, at } = links[i];
    p.sema.lint?.assignment(kind, target, value, at);
    value =
      kind === Tok.Assign ? assign(p.sema, target, value, at) : update(p.sema, operatorOf(kind), target, value, at);
  }
  return value;
}

// conditional: {binary '?' [expression] ':'} binary
export function conditional(p: Parser): Expr {
  const start = p.at;
  let last = binary(p, 1);
  if (p.kind !== Tok.Question) return last;
  const links: { condition: Expr; at: Location; yes: Expr | undefined }[] = [];
  for (; p.sees(Tok.Question); last = binary(p, 1)) {
    p.sema.lint?.question(last, p.lastOperator);
    links.push({ condition: last, at: p.advance(), yes: middleOperand(p) });
  }
  for (let i = links.length - 1; i >= 0; i--) {
    const { condition, at, yes } = links[i];
    last = yes ? choice(p.sema, condition, yes, last, at) : orElse(p.sema, condition, last, at);
  }
  p.sema.watcher?.read(last, start, p.at);
  return last;
}

function binary(p: Parser, loosest: number): Expr {
  const { at: startAt, position: start } = p;
  for (let left = unary(p), leftOperator = Tok.End; ;) {
    p.sema.watcher?.read(left, startAt, p.at);
    const { kind, position } = p;
    const precedence = precedenceOf(kind);
    p.lastOperator = leftOperator;
    if (precedence < loosest) return left;
    const at = p.advance();
    const right = binary(p, precedence + 1);
    const result = operators.binary(p.sema, kind, left, right, at);
    p.sema.lint?.binary(kind, left, right, result, leftOperator, start, position);
    left = result;
    leftOperator = kind;
  }
}

// unary: unary-operator unary | type-query | '(' type-name ')' unary | postfix
export function unary(p: Parser): Expr {
  const { kind, at, sema } = p;
  switch (kind) {
    case Tok.Identifier:
      return postfix(p, startsSpecExpression(p) ? specExpression(p) : name(p, false));
    case Tok.Number:
      return postfix(p, number(p));
    case Tok.LeftParen:
      return startsTypeName(p, 1) ? p.nested(afterTypeName) : postfix(p, p.nested(parenthesized));
    case Tok.PlusPlus:
    case Tok.MinusMinus:
      return increment(sema, kind, prefixed(p), at, false);
    case Tok.Ampersand:
      return addressOf(sema, prefixed(p), at);
    case Tok.Star:
      return dereference(sema, prefixed(p), at);
    case Tok.Plus:
    case Tok.Minus:
    case Tok.Tilde:
    case Tok.Bang:
      return operators.unary(sema, kind, prefixed(p), at);
    case Tok.Extension:
      return prefixed(p);
    case Tok.Sizeof:
    case Tok.Alignof:
    case Tok.VecStep:
      return typeQuery(p);
    default:
      return postfix(p, primary(p));
  }
}

function prefixed(p: Parser): Expr {
  const { kind } = p;
  const at = p.advance();
  const operand = p.nested(unary);
  p.sema.lint?.unary(kind, operand, at);
  return operand;
}

/** A cast, a compound literal or a vector literal. */
function afterTypeName(p: Parser): Expr {
  const { sema } = p;
  const at = p.advance();
  const written = typeName(p);
  const { type } = written;
  p.expect(Tok.RightParen);
  if (p.kind === Tok.LeftBrace) return postfix(p, compoundLiteral(sema, written, initializer(p, type), at));
  const opensList = p.kind === Tok.LeftParen && !startsTypeName(p, 1) && p.peek(1).kind !== Tok.LeftBrace;
  if (type.kind === TypeKind.Vector && opensList) return afterVectorType(p, type, at);
  const operand = unary(p);
  sema.lint?.cast(operand, type, at);
  return cast(sema, operand, type, at);
}

function afterVectorType(p: Parser, type: VectorType, at: Location): Expr {
  const parts = argumentList(p);
  return isVectorCast(p, type, parts)
    ? cast(p.sema, postfix(p, parts[0]), type, at)
    : postfix(p, vectorLiteral(p.sema, type, parts, at));
}

// postfix: primary {'[' expression ']' | arguments | '.' name | '->' name | '++' | '--'}
function postfix(p: Parser, start: Expr): Expr {
  const { sema } = p;
  for (let expr = start, levels = 0; ; levels++) {
    const { kind, at } = p;
    switch (kind) {
      case Tok.LeftBracket: {
        p.advance();
        const index = p.nested(expression);
        sema.lint?.subscript(expr, index, at);
        expr = subscript(sema, expr, index, at);
        p.expect(Tok.RightBracket);
        break;
      }
      case Tok.LeftParen:
        expr = callValue(sema, expr, argumentList(p), at);
        break;
      case Tok.Dot:
      case Tok.Arrow: {
        p.advance();
        const { at: nameAt } = p;
        const object = kind === Tok.Arrow ? dereference(sema, expr, at) : expr;
        p.observer?.selects(object.type);
        expr = member(sema, object, p.identifier("a member's name"), nameAt);
        break;
      }
      case Tok.PlusPlus:
      case Tok.MinusMinus:
        sema.lint?.unary(kind, expr, at);
        expr = increment(sema, kind, expr, p.advance(), true);
        break;
      default:
        if (levels > 0) p.ascend(levels);
        return expr;
    }
    p.descend();
  }
}

// arguments: '(' [assignment {',' assignment}] ')'
export function argumentList(p: Parser): Expr[] {
  p.expect(Tok.LeftParen);
  return p.accept(Tok.RightParen) ? [] : restOfArguments(p);
}

function restOfArguments(p: Parser): Expr[] {
  const args: Expr[] = [];
  do args.push(p.nested(assignment));
  while (p.accept(Tok.Comma));
  p.expect(Tok.RightParen);
  return args;
}

function parenthesized(p: Parser): Expr {
  p.advance();
  // A function's name in parentheses escapes a macro of that name.
  const isCallee = p.kind === Tok.Identifier && p.peek(1).kind === Tok.RightParen && p.peek(2).kind === Tok.LeftParen;
  if (isCallee) return name(p, true);
  const inner = p.kind === Tok.LeftBrace ? statementExpression(p) : expression(p);
  p.expect(Tok.RightParen);
  return inner;
}

/** Any but a name, a number or one in parentheses. */
function primary(p: Parser): Expr {
  const { kind, atom, at, sema } = p;
  switch (kind) {
    case Tok.Character:
      return characterLiteral(sema, atom.text, p.advance());
    case Tok.String: {
      const pieces: number[][] = [];
      while (p.sees(Tok.String)) pieces.push(stringBytes(sema, p.atom.text, p.advance()));
      return stringLiteral(sema, pieces.flat(), at);
    }
    case Tok.True:
    case Tok.False:
      return constant(BOOL, kind === Tok.True ? 1n : 0n, p.advance());
    case Tok.FunctionName:
      if (!sema.has("predefined_identifiers")) sema.tolerate(p.at, `this version of OpenCL C has no '${p.atom.text}'`);
      return stringLiteral(sema, [...new TextEncoder().encode(sema.function?.declaration.name ?? "")], p.advance());
    case Tok.Caret:
      return p.nested(blockLiteral);
    default:
      return specialForm(p);
  }
}

function number(p: Parser): Expr {
  const { atom } = p;
  const at = p.advance();
  // The same digits can then be a double in a macro of the spec, and a float in the program.
  if (p.sema.narrowsConstants) return numberLiteral(p.sema, atom.text, at);
  const known = p.numbers.get(atom);
  if (known) return { kind: ExprKind.Constant, type: known.type, at, value: known.value };
  const literal = numberLiteral(p.sema, atom.text, at);
  if (literal.kind === ExprKind.Constant) p.numbers.set(atom, literal);
  return literal;
}

/** A name, or a call by name: functions are not values, so only here can one be called. */
function name(p: Parser, isParenthesized: boolean): Expr {
  const { sema } = p;
  const { text } = p.atom;
  const at = p.advance();
  if (isParenthesized) p.advance();
  const entity = sema.scope.find(text);
  if (p.kind !== Tok.LeftParen || (entity && entity.is !== "functions")) return identifier(sema, text, entity, at);
  const takesType = !entity && namesInstruction(sema, text) && startsTypeName(p, 1);
  return takesType ? typedInstruction(p, text, at) : callNamed(sema, text, entity, argumentList(p), at);
}
