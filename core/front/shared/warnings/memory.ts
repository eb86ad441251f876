// Accesses outside an object, and addresses that outlive one.

import type { Location } from "../../../base/sources.ts";
import { Tok } from "../../../base/tokens.ts";
import { quoted } from "../../../ir/spell.ts";
import { hasStaticStorage } from "../../../ir/static-values.ts";
import { ExprKind, StmtKind, type Expr, type Variable } from "../../../ir/tree.ts";
import { CHAR, Qual, TypeKind, type ArrayType, type VectorType } from "../../../ir/types.ts";
import { constantOf, integerOf, statementsIn, wholeOf } from "./expressions.ts";
import type { Definition, Lint } from "./lint.ts";

export function checkIndex(lint: Lint, base: Expr, type: ArrayType | VectorType, source: Expr, at: Location): void {
  const index = integerOf(source);
  const length = type.kind === TypeKind.Array ? type.length : type.lanes;
  if (index === undefined || (index >= 0n && index < length) || length <= 0) return;
  if (index >= 0n && (isOpenEnded(base, length) || (index === BigInt(length) && isAddressed(lint, at)))) return;
  const message = `index ${index} is ${index < 0n ? "before the start" : "past the end"} of ${quoted(type)}`;
  const whole = wholeOf(base);
  const { name, at: declaredAt } = whole.kind === ExprKind.Variable ? whole.variable : { name: "", at: 0 };
  lint.warnIfReached(
    "array-bounds",
    at,
    message,
    ...(name ? [[`'${name}' is declared here`, declaredAt] as const] : []),
  );
}

/** A last member of length one is the old way to write a flexible array. */
const isOpenEnded = (array: Expr, length: number): boolean =>
  length === 1 &&
  array.kind === ExprKind.Member &&
  array.base.type.kind === TypeKind.Record &&
  (array.base.type.isUnion || array.base.type.fields.at(-1) === array.field);

/** Whether a unary `&` applies to the subscript whose `[` is at `at`. A pointer may be one past the end. */
function isAddressed(lint: Lint, at: Location): boolean {
  const { tokens } = lint;
  let position = lint.positionOf(at) - 1;
  for (; ; position--) {
    const kind = tokens.kindAt(position);
    if (kind === Tok.RightBracket || kind === Tok.RightParen) position = tokens.partnerOf(position);
    else if (![Tok.Identifier, Tok.Dot, Tok.Arrow, Tok.ColonColon, Tok.LeftParen].includes(kind)) break;
  }
  return tokens.kindAt(position) === Tok.Ampersand && !tokens.followsOperand(position);
}

export function checkCharSubscript(lint: Lint, index: Expr, at: Location): void {
  if (index.type === CHAR && !constantOf(index))
    lint.warn("char-subscripts", at, "this index is a 'char', so a byte above 127 counts as negative");
}

export function checkNullDereference(lint: Lint, { type }: Expr, at: Location): void {
  const isAddressTaken = lint.tokens.kindAt(lint.positionOf(at) - 1) === Tok.Ampersand;
  if (type.kind === TypeKind.Pointer && !(type.quals & Qual.Volatile) && !isAddressTaken)
    lint.warnIfReached("null-dereference", at, "this goes through a null pointer");
}

export function checkReturnedAddresses(lint: Lint, { declaration }: Definition): void {
  for (const statement of statementsIn(declaration.body)) {
    if (statement.kind !== StmtKind.Return || !statement.value) continue;
    for (const { variable, at } of pointees(statement.value)) {
      if (hasStaticStorage(variable) || variable.owner !== declaration) continue;
      const isNamed = lint.tokens.atomAt(lint.positionOf(at)).text === variable.name;
      const what = isNamed ? `'${variable.name}'` : "a temporary";
      lint.warn("return-stack-address", at, `this returns the address of ${what}, which ends with the function`);
    }
  }
}

/** The variables that a pointer plainly may point into. */
function pointees(root: Expr): { variable: Variable; at: Location }[] {
  const found = [];
  const pointers = [root];
  for (const pointer of pointers) {
    if (pointer.type.kind !== TypeKind.Pointer) continue;
    if (pointer.kind === ExprKind.Convert) pointers.push(pointer.operand);
    else if (pointer.kind === ExprKind.Offset) pointers.push(pointer.pointer);
    else if (pointer.kind === ExprKind.Conditional) pointers.push(pointer.yes, pointer.no);
    const whole = pointer.kind === ExprKind.Address ? wholeOf(pointer.operand) : undefined;
    if (whole && "variable" in whole) found.push(whole);
  }
  return found;
}
