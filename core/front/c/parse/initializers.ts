// Initialisers (C99 6.7.8).

import { Tok } from "../../../base/tokens.ts";
import * as fold from "../../../ir/fold.ts";
import { quoted } from "../../../ir/spell.ts";
import { firstDynamicPart, initialValue, isCompoundLiteral } from "../../../ir/static-values.ts";
import { ExprKind, INVALID, type Expr } from "../../../ir/tree.ts";
import {
  ERROR,
  isAggregate,
  isArithmetic,
  TypeKind,
  type ArrayType,
  type RecordType,
  type ScalarType,
  type Type,
  type VectorType,
} from "../../../ir/types.ts";
import { seesMemberLabel } from "../../shared/parse/designators.ts";
import type { Parser } from "../../shared/parse/parser.ts";
import { areCompatible, assignable } from "../../shared/sema/conversions.ts";
import { emptyValue, stringContents } from "../../shared/sema/primaries.ts";
import { checkUnbracedVector, vectorLiteral } from "../../shared/sema/vectors.ts";
import { countOf, Cursor } from "./cursor.ts";
import { assignment } from "./expressions.ts";

/** The result has `type`, except that an array of unknown length gets its length. */
export function initializer(p: Parser, type: Type): Expr {
  if (!p.sees(Tok.LeftBrace)) return fromExpression(p, assignment(p), type);
  if (type === ERROR || (type.size < 0 && type.kind !== TypeKind.Array)) {
    if (type !== ERROR) p.sema.error("declaration", p.at, `cannot initialize incomplete type ${quoted(type)}`);
    p.skipBalanced();
    return INVALID;
  }
  p.descend();
  const result = isAggregate(type)
    ? aggregateList(p, type)
    : type.kind === TypeKind.Vector
      ? vectorList(p, type)
      : scalarList(p, type);
  p.ascend();
  return result;
}

/** '{' [item {',' item} [',']] '}' */
function braced(p: Parser, item: () => void): void {
  p.advance();
  do if (!p.sees(Tok.RightBrace)) item();
  while (p.accept(Tok.Comma));
  p.expect(Tok.RightBrace);
}

const isCharArray = (type: Type): type is ArrayType =>
  type.kind === TypeKind.Array && type.element.kind === TypeKind.Int && type.element.bits === 8;

function fromExpression(p: Parser, expr: Expr, type: Type): Expr {
  const { sema } = p;
  const { at } = expr;
  const characters = isCharArray(type) && expr.kind === ExprKind.Variable ? stringContents(expr) : undefined;
  if (characters && isCharArray(type)) {
    const length = type.length < 0 ? characters.length + 1 : type.length;
    if (characters.length > length)
      sema.diagnostics.warn("excess-initializers", at, `this string is too long for ${quoted(type)}`);
    const elements = characters.slice(0, length).map((one) => one && fold.convert(one, type.element as ScalarType));
    return { kind: ExprKind.Composite, type: sema.types.array(type.element, length), at, elements };
  }
  const known = initialValue(expr);
  // As in GNU C, a compound literal can stand for its list.
  if (type.kind === TypeKind.Array && known && isCompoundLiteral(expr) && areCompatible(expr.type, type)) return known;
  if (type.kind === TypeKind.Array && expr.type !== ERROR)
    return sema.error("declaration", at, "an array needs a list in braces to initialize it");
  // Atomics are initialised as their values are.
  if (type.kind === TypeKind.Atomic) return assignable(sema, expr, type.value, "initialize");
  return known?.type === type && !firstDynamicPart(known) ? known : assignable(sema, expr, type, "initialize");
}

function scalarList(p: Parser, type: Type): Expr {
  const items: Expr[] = [];
  const { at } = p;
  braced(p, () => items.push(initializer(p, type)));
  if (items.length > 1)
    p.sema.diagnostics.warn(
      "excess-initializers",
      items[1].at,
      `excess elements in the initializer of ${quoted(type)}`,
    );
  return items[0] ?? emptyValue(p.sema, type, at);
}

function vectorList(p: Parser, type: VectorType): Expr {
  const items: Expr[] = [];
  const { at } = p;
  braced(p, () => items.push(p.sees(Tok.LeftBrace) ? initializer(p, type.element) : assignment(p)));
  const vector = vectorLiteral(p.sema, type, items, at, true);
  // Whoever wrote `{1}` may well have meant `(float4)(1)`. With `{0}` it makes no difference.
  if (items.length === 1 && isArithmetic(items[0].type) && vector.type !== ERROR && !fold.isZero(vector)) {
    const message = `this list sets only the first element of ${quoted(type)}, and the rest are zero`;
    p.sema.diagnostics.warn("missing-vector-elements", at, message);
  }
  return vector;
}

// aggregate-list: '{' [[designation] initializer {',' [designation] initializer} [',']] '}'
function aggregateList(p: Parser, type: ArrayType | RecordType): Expr {
  const { sema, at } = p;
  const cursor = new Cursor(p, type);
  let whole: Expr | undefined;

  braced(p, () => {
    if (p.sees(Tok.Dot) || p.sees(Tok.LeftBracket) || seesMemberLabel(p)) cursor.designation();
    if (cursor.isPastEnd) {
      const { at: excess } = p;
      initializer(p, ERROR);
      return sema.diagnostics.warn(
        "excess-initializers",
        excess,
        `excess elements in the initializer of ${quoted(type)}`,
      );
    }
    if (p.sees(Tok.LeftBrace)) return cursor.put(initializer(p, cursor.type));

    const expr = assignment(p);
    const isString = expr.kind === ExprKind.Variable && stringContents(expr) !== undefined;
    if (isString && isCharArray(type) && cursor.root.index === 0) {
      whole = fromExpression(p, expr, type);
      cursor.root.index = Infinity;
      return;
    }
    // Without braces of its own, an expression goes to the first thing inside that it can initialise.
    // A vector is no aggregate, so one scalar fills all its lanes.
    let target = cursor.type;
    while (
      isAggregate(target) &&
      expr.type !== target &&
      expr.type !== ERROR &&
      !(isString && isCharArray(target)) &&
      countOf(target) > 0
    ) {
      cursor.enter(target);
      target = cursor.type;
    }
    checkUnbracedVector(sema, target, expr, p.sees(Tok.RightBrace));
    cursor.put(fromExpression(p, expr, target));
  });

  const { elements } = cursor.root;
  if (type.kind === TypeKind.Record) sema.lint?.listed(type, elements, at);
  const isOpen = type.kind === TypeKind.Array && type.length < 0;
  return (
    whole ?? {
      kind: ExprKind.Composite,
      type: isOpen ? sema.types.array(type.element, elements.length) : type,
      at,
      elements,
    }
  );
}
