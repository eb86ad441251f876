// Expressions that look like calls but take types or unevaluated operands.

import { isBuiltinForm, Tok } from "../../../base/tokens.ts";
import { requestedAlignment } from "../../../ir/attributes.ts";
import { constant } from "../../../ir/fold.ts";
import { quoted } from "../../../ir/spell.ts";
import { ExprKind, INVALID, isDesignator, type Expr } from "../../../ir/tree.ts";
import {
  alignmentOf,
  ERROR,
  INT,
  isNumeric,
  lanesOf,
  Qual,
  TypeKind,
  VOID,
  type Qualified,
  type Type,
} from "../../../ir/types.ts";
import type { Parser } from "../../shared/parse/parser.ts";
import { areCompatible, integerConstant, rvalue } from "../../shared/sema/conversions.ts";
import { findField } from "../../shared/sema/lvalues.ts";
import { convertLanes, reinterpretAs, shuffle } from "../../shared/sema/vectors.ts";
import { typeName } from "./declarators.ts";
import { argumentList, assignment, expression, unary, unevaluated } from "./expressions.ts";
import { startsTypeName } from "./specifiers.ts";

// type-query: ('sizeof' | '_Alignof' | 'vec_step') ('(' type-name ')' | unary)
export function typeQuery(p: Parser): Expr {
  const { kind, sema, atom } = p;
  const at = p.advance();
  const written = parenthesizedType(p);
  const operand = written ? INVALID : unevaluated(p, unary);
  const { type, quals } = written ?? { type: operand.type, quals: isDesignator(operand) ? operand.quals : Qual.None };
  if (type === ERROR) return INVALID;
  if (kind === Tok.VecStep ? !isNumeric(type) : type.size < 0 && type !== VOID) {
    return sema.error(
      "type",
      at,
      `'${atom.text}' does not apply to ${type.size < 0 ? "incomplete type " : ""}${quoted(type)}`,
    );
  }
  if (kind === Tok.VecStep) return constant(INT, BigInt(lanesOf(type) === 3 ? 4 : lanesOf(type)), at);
  const requested = operand.kind === ExprKind.Variable ? requestedAlignment(operand.variable.attributes) : 0;
  return constant(
    sema.types.size,
    BigInt(kind === Tok.Sizeof ? Math.abs(type.size) : Math.max(requested, alignmentOf(type, quals))),
    at,
  );
}

/** A type in parentheses, unless it only starts a compound or vector literal. */
function parenthesizedType(p: Parser): Qualified | undefined {
  if (!p.sees(Tok.LeftParen) || !startsTypeName(p, 1)) return undefined;
  const start = p.position;
  p.skipBalanced();
  const startsLiteral = p.sees(Tok.LeftBrace) || p.sees(Tok.LeftParen);
  p.seek(start);
  if (startsLiteral) return undefined;
  p.advance();
  p.descend();
  const written = typeName(p);
  p.ascend();
  p.expect(Tok.RightParen);
  return written;
}

export function specialForm(p: Parser): Expr {
  const { kind, sema } = p;
  if (kind === Tok.Asm) p.fail("inline assembly cannot be compiled to SPIR-V");
  if (kind !== Tok.Selection && !isBuiltinForm(kind)) p.expected("an expression");
  const at = p.advance();
  if (kind === Tok.ShuffleVector) return shuffle(sema, argumentList(p), at);

  p.expect(Tok.LeftParen);
  let result: Expr;
  if (kind === Tok.Selection) {
    result = genericSelection(p);
  } else if (kind === Tok.AsType || kind === Tok.ConvertVector) {
    const operand = assignment(p);
    p.expect(Tok.Comma);
    result = (kind === Tok.AsType ? reinterpretAs : convertLanes)(sema, operand, typeName(p).type, at);
  } else {
    const { type } = typeName(p);
    p.expect(Tok.Comma);
    result =
      kind === Tok.Offsetof
        ? constant(sema.types.size, memberOffset(p, type), at)
        : constant(INT, BigInt(areCompatible(type, typeName(p).type)), at);
  }
  p.expect(Tok.RightParen);
  return result;
}

// member-designator: name {'.' name | '[' constant ']'}
function memberOffset(p: Parser, whole: Type): bigint {
  let offset = 0n;
  let type = whole;
  do {
    const { at } = p;
    if (type.kind !== TypeKind.Record) return type === ERROR ? p.abandon() : p.fail(`${quoted(type)} has no members`);
    for (const field of findField(p.sema, type, p.identifier("a member's name"), at) ?? p.abandon()) {
      offset += BigInt(field.offset);
      type = field.type;
    }
    while (type.kind === TypeKind.Array && p.accept(Tok.LeftBracket)) {
      type = type.element;
      offset += BigInt(type.size) * (integerConstant(p.sema, expression(p), "this index") ?? 0n);
      p.expect(Tok.RightBracket);
    }
  } while (p.accept(Tok.Dot));
  return offset;
}

// selection: assignment {',' (type-name | 'default') ':' assignment}
function genericSelection(p: Parser): Expr {
  const { type, at } = rvalue(p.sema, unevaluated(p, assignment));
  let chosen: Expr | undefined;
  let otherwise: Expr | undefined;
  while (p.accept(Tok.Comma)) {
    const candidate = p.accept(Tok.Default) ? undefined : typeName(p).type;
    p.expect(Tok.Colon);
    if (candidate === undefined) otherwise = assignment(p);
    else if (areCompatible(candidate, type)) chosen = assignment(p);
    else unevaluated(p, assignment);
  }
  return (
    chosen ??
    otherwise ??
    (type === ERROR ? INVALID : p.sema.error("type", at, `no association of this selection matches ${quoted(type)}`))
  );
}
