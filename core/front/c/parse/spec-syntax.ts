// What only the spec's own code can write: the type functions of signatures, as __unsigned(T) or __lanes(T), and
// __as and __convert.

import { TERM_FUNCTIONS, TermError, type Term, type TermValue } from "../../../../common/terms.ts";
import { Tok } from "../../../base/tokens.ts";
import { constant } from "../../../ir/fold.ts";
import type { Expr } from "../../../ir/tree.ts";
import { ERROR, INT, type Type } from "../../../ir/types.ts";
import type { Parser } from "../../shared/parse/parser.ts";
import { integerConstant } from "../../shared/sema/conversions.ts";
import { convertLanes, reinterpretAs } from "../../shared/sema/vectors.ts";
import { typeName } from "./declarators.ts";
import { assignment } from "./expressions.ts";
import { startsTypeName } from "./specifiers.ts";

const GIVES_NUMBER = /^(lanes|bits|bytes|is_\w+)$/;

/** The name of the call that starts `ahead` tokens on, without its two underscores. */
function callee(p: Parser, ahead: number): string {
  if (p.peek(ahead + 1).kind !== Tok.LeftParen) return "";
  return /^__(.*)/.exec(p.peek(ahead).text)?.[1] ?? "";
}

export function startsSpecType(p: Parser, ahead: number): boolean {
  const name = p.sema.specDepth > 0 ? callee(p, ahead) : "";
  return name !== "" && TERM_FUNCTIONS.has(name) && !GIVES_NUMBER.test(name);
}

export function startsSpecExpression(p: Parser): boolean {
  const name = p.sema.specDepth > 0 ? callee(p, 0) : "";
  return name !== "" && (name === "as" || name === "convert" || (TERM_FUNCTIONS.has(name) && GIVES_NUMBER.test(name)));
}

export function specType(p: Parser): Type {
  const { at } = p;
  const name = String(application(p));
  const type = p.sema.specTypes.named(name);
  return type === ERROR ? p.fail(`there is no type '${name}'`, at) : type;
}

export function specExpression(p: Parser): Expr {
  const { at } = p;
  const name = callee(p, 0);
  if (TERM_FUNCTIONS.has(name)) return constant(INT, BigInt(application(p)), at);
  p.advance();
  p.expect(Tok.LeftParen);
  const { type } = typeName(p);
  p.expect(Tok.Comma);
  p.sema.watcher?.converted(name === "as", type, at, p.at);
  const operand = assignment(p);
  p.expect(Tok.RightParen);
  return (name === "as" ? reinterpretAs : convertLanes)(p.sema, operand, type, at);
}

function application(p: Parser): TermValue {
  const { sema } = p;
  const name = callee(p, 0);
  const at = p.advance();
  const operands: Term[] = [];
  p.descend();
  p.expect(Tok.LeftParen);
  do
    operands.push(
      startsTypeName(p, 0)
        ? sema.specTypes.nameOf(typeName(p).type)
        : Number(integerConstant(sema, assignment(p), "a lane count")),
    );
  while (p.accept(Tok.Comma));
  p.expect(Tok.RightParen);
  p.ascend();
  if (operands.length !== TERM_FUNCTIONS.get(name)) p.fail(`__${name} takes ${TERM_FUNCTIONS.get(name)} arguments`, at);
  try {
    const value = sema.specTypes.evaluate([name, ...operands], {});
    sema.watcher?.evaluated(typeof value === "boolean" ? `${Number(value)}` : `${value}`, at, p.at);
    return value;
  } catch (error) {
    if (error instanceof TermError) p.fail(error.message, at);
    throw error;
  }
}
