// The operators that ask about a type (C99 6.5.3.4; OpenCL C, "vec_step").

import { Tok } from "../../../base/tokens.ts";
import { constant } from "../../../ir/fold.ts";
import { quoted } from "../../../ir/spell.ts";
import { ExprKind, INVALID, isDesignator, type Expr } from "../../../ir/tree.ts";
import { ERROR, Qual, VOID, type Qualified } from "../../../ir/types.ts";
import type { Parser } from "../../shared/parse/parser.ts";
import { alignmentOfOperand } from "../../shared/parse/special-forms.ts";
import { vectorStep } from "../../shared/sema/vectors.ts";
import { sizeOfVariableArray } from "../sema/variable-arrays.ts";
import { typeName } from "./declarators.ts";
import { unary } from "./expressions.ts";
import { startsTypeName } from "./specifiers.ts";

// type-query: ('sizeof' | '_Alignof' | 'vec_step') ('(' type-name ')' | unary)
export function typeQuery(p: Parser): Expr {
  const { kind, sema, atom } = p;
  const at = p.advance();
  const written = parenthesizedType(p);
  const operand = written ? INVALID : p.unevaluated(() => p.nested(unary));
  const { type, quals } = written ?? { type: operand.type, quals: isDesignator(operand) ? operand.quals : Qual.None };
  if (type === ERROR) return INVALID;
  if (kind === Tok.VecStep) return vectorStep(sema, type, at);
  const array = operand.kind === ExprKind.Variable ? operand.variable : undefined;
  if (array?.allocation && kind === Tok.Sizeof) return sizeOfVariableArray(sema, array, array.allocation.count, at);
  if (type.size < 0 && type !== VOID && !array?.allocation)
    return sema.error("type", at, `'${atom.text}' does not apply to incomplete type ${quoted(type)}`);
  if (kind === Tok.Sizeof) sema.lint?.sizeOf(operand, type, at);
  const bytes = kind === Tok.Sizeof ? Math.abs(type.size) : alignmentOfOperand(operand, { type, quals });
  return constant(sema.types.size, BigInt(bytes), at);
}

/** A type in parentheses, unless it only starts a compound or vector literal. */
function parenthesizedType(p: Parser): Qualified | undefined {
  if (!p.sees(Tok.LeftParen) || !startsTypeName(p, 1)) return undefined;
  const start = p.position;
  p.skipBalanced();
  const startsLiteral = p.sees(Tok.LeftBrace) || p.sees(Tok.LeftParen);
  p.seek(start);
  return startsLiteral ? undefined : p.inParentheses(typeName);
}
