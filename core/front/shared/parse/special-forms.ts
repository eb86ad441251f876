// The forms that C and C++ have in common which look like calls, but take types or unevaluated operands.

import type { Location } from "../../../base/sources.ts";
import { isBuiltinForm, Tok } from "../../../base/tokens.ts";
import { requestedAlignment } from "../../../ir/attributes.ts";
import { constant } from "../../../ir/fold.ts";
import { quoted } from "../../../ir/spell.ts";
import { ExprKind, INVALID, type Expr } from "../../../ir/tree.ts";
import {
  alignmentOf,
  ERROR,
  INT,
  Qual,
  TypeKind,
  type Field,
  type Qualified,
  type Type,
  type VectorType,
} from "../../../ir/types.ts";
import { callInstruction } from "../sema/instructions.ts";
import { findField } from "../sema/lvalues.ts";
import { stringText } from "../sema/primaries.ts";
import { convertLanes, reinterpretAs, shuffle } from "../sema/vectors.ts";
import { assembly } from "./assembly.ts";
import type { Parser } from "./parser.ts";

/** Whatever is left when a language has found no primary expression of its own. */
export function specialForm(p: Parser): Expr {
  const { kind, sema } = p;
  if (kind === Tok.Asm) return assembly(p);
  if (kind !== Tok.Selection && !isBuiltinForm(kind)) p.expected("an expression");
  const at = p.advance();
  switch (kind) {
    case Tok.ShuffleVector:
      return shuffle(sema, p.operandList(), at);
    case Tok.AsType:
      return p.inParentheses(() => reinterpretAs(sema, ...operandAndType(p), at));
    case Tok.ConvertVector:
      return p.inParentheses(() => convertLanes(sema, ...operandAndType(p), at));
    case Tok.Offsetof:
      return p.inParentheses(() => offsetOf(p, at));
    case Tok.ConstantTest:
      return p.inParentheses(() => constantTest(p, at));
    case Tok.Choose:
      return p.inParentheses(chosenOperand);
    case Tok.TypesCompatible:
      return p.inParentheses(() => typesCompatible(p, at));
    default:
      return p.inParentheses(genericSelection);
  }
}

function operandAndType(p: Parser): [Expr, Type] {
  const operand = p.toValue(p.assignmentExpression());
  p.expect(Tok.Comma);
  return [operand, p.typeName().type];
}

function constantTest(p: Parser, at: Location): Expr {
  const isKnown = p.unevaluated(() => p.isConstant(p.assignmentExpression()));
  return constant(INT, BigInt(isKnown), at);
}

// choose: constant ',' assignment ',' assignment
function chosenOperand(p: Parser): Expr {
  const condition = p.integerConstant("this condition");
  const [first, second] = [!!condition, !condition].map((isChosen) => {
    p.expect(Tok.Comma);
    return isChosen ? p.assignmentExpression() : p.unevaluated(() => p.assignmentExpression());
  });
  return condition === undefined ? INVALID : condition ? first : second;
}

// types-compatible: type-name ',' type-name
function typesCompatible(p: Parser, at: Location): Expr {
  const { type: first } = p.typeName();
  p.expect(Tok.Comma);
  const { type: second } = p.typeName();
  return first === ERROR || second === ERROR ? INVALID : constant(INT, BigInt(p.areCompatible(first, second)), at);
}

// offsetof: type-name ',' name {'.' name | '[' constant ']'}
function offsetOf(p: Parser, at: Location): Expr {
  let { type } = p.completeTypeName();
  let offset = 0n;
  p.expect(Tok.Comma);
  do {
    const path = memberPath(p, type);
    for (const field of path ?? []) offset += BigInt(field.offset);
    type = path?.at(-1)?.type ?? ERROR;
    while ((type.kind === TypeKind.Array || type === ERROR) && p.accept(Tok.LeftBracket)) {
      const index = p.integerConstant("this index");
      type = type.kind === TypeKind.Array && index !== undefined ? type.element : ERROR;
      offset += BigInt(type.size) * (index ?? 0n);
      p.expect(Tok.RightBracket);
    }
  } while (p.accept(Tok.Dot));
  return type === ERROR ? INVALID : constant(p.sema.types.size, offset, at);
}

/** Reads the name of a member of `whole`. Nothing after an error. */
function memberPath(p: Parser, whole: Type): Field[] | undefined {
  const { sema, at } = p;
  const name = p.identifier("a member's name");
  if (whole.kind !== TypeKind.Record) {
    if (whole !== ERROR) sema.error("type", at, `${quoted(whole)} has no members`);
    return undefined;
  }
  const path = findField(sema, whole, name, at);
  if (!path?.at(-1)?.bits) return path;
  sema.error("type", at, "a bit-field has no offset in bytes");
  return undefined;
}

// selection: assignment {',' (type-name | 'default') ':' assignment}
function genericSelection(p: Parser): Expr {
  const { sema } = p;
  const { type, at } = p.unevaluated(() => p.toValue(p.assignmentExpression()));
  const listed: Qualified[] = [];
  let chosen: Expr | undefined;
  let otherwise: Expr | undefined;
  while (p.accept(Tok.Comma)) {
    const { at: start } = p;
    const candidate = p.accept(Tok.Default) ? undefined : p.typeName();
    const isRepeated = candidate ? listed.some((other) => isSameAssociation(p, candidate, other)) : !!otherwise;
    if (isRepeated)
      sema.error(
        "type",
        start,
        `this selection already has ${candidate ? `an association for ${quoted(candidate.type)}` : "a default"}`,
      );
    if (candidate) listed.push(candidate);
    p.expect(Tok.Colon);

    const matches = candidate !== undefined && isSameAssociation(p, candidate, { type, quals: Qual.None });
    const mayBeChosen = candidate ? matches : !chosen;
    const value = mayBeChosen ? p.assignmentExpression() : p.unevaluated(() => p.assignmentExpression());
    if (matches) chosen = value;
    if (!candidate) otherwise = value;
  }
  if (type === ERROR) return INVALID;
  return chosen ?? otherwise ?? sema.error("type", at, `no association of this selection matches ${quoted(type)}`);
}

const isSameAssociation = (p: Parser, a: Qualified, b: Qualified): boolean =>
  a.type !== ERROR && p.areCompatible(a.type, b.type) && ((a.quals ^ b.quals) & (Qual.Const | Qual.Volatile)) === 0;

/** For `_Alignof`. A variable may ask for more than its type does. */
export function alignmentOfOperand(operand: Expr, { type, quals }: Qualified): number {
  const requested = operand.kind === ExprKind.Variable ? requestedAlignment(operand.variable.attributes) : 0;
  return Math.max(requested, alignmentOf(type, quals));
}

/** After the condition of a `?:`, and up to its last operand. GNU's `a ?: b` has nothing there. */
export function middleOperand(p: Parser): Expr | undefined {
  const operand = p.sees(Tok.Colon) ? undefined : p.nested(() => p.expression());
  p.expect(Tok.Colon);
  return operand;
}

// static-assertion: ('_Static_assert' | 'static_assert') '(' constant [',' string] ')' ';'
export function staticAssertion(p: Parser, condition: (what: string) => bigint | undefined): void {
  const at = p.advance();
  p.expect(Tok.LeftParen);
  const value = condition("a static assertion");
  let reason: string | undefined;
  if (p.accept(Tok.Comma)) {
    if (!p.sees(Tok.String)) p.fail("a static assertion's message must be a string literal", at);
    reason = stringText(p.assignmentExpression());
  }
  p.expect(Tok.RightParen);
  p.expect(Tok.Semicolon);
  if (value === 0n) p.sema.error("declaration", at, `static assertion failed${reason ? `: ${reason}` : ""}`);
}

const SUFFIXES = [Tok.LeftBracket, Tok.LeftParen, Tok.Dot, Tok.Arrow, Tok.PlusPlus, Tok.MinusMinus];

/**
 * After a vector's type and a list, both in parentheses. In `(float4)(x).y` the suffix belongs to a literal. But in
 * `(float4)(p)[i]`, where p cannot fill a lane, it belongs to p, and the whole is a cast.
 */
export function isVectorCast(p: Parser, type: VectorType, parts: readonly Expr[]): boolean {
  const only = parts.length === 1 && SUFFIXES.includes(p.kind) ? parts[0].type : type;
  return only !== type && (only.kind > TypeKind.Float || p.kind !== Tok.Dot);
}

// typed-instruction: name '(' type-name {',' assignment} ')'
export function typedInstruction(p: Parser, name: string, at: Location): Expr {
  return p.inParentheses(() => {
    const { type } = p.typeName();
    const args: Expr[] = [];
    while (p.accept(Tok.Comma)) args.push(p.toValue(p.assignmentExpression()));
    return callInstruction(p.sema, name, type, args, at);
  });
}
