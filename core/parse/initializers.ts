// Initialisers (C99 6.7.8).
//
// Inner braces may be left out, and a designator may jump anywhere inside the object, so the parser keeps a cursor: a
// stack of the aggregates that it is inside, with its position in each.

import { Tok } from "../preprocess/tokens.ts";
import { assignable, integerConstant } from "../sema/conversions.ts";
import * as fold from "../sema/fold.ts";
import { findField } from "../sema/lvalues.ts";
import { stringContents } from "../sema/primaries.ts";
import { quoted } from "../sema/spell.ts";
import { firstDynamicPart, initialValue } from "../sema/static-values.ts";
import { ExprKind, INVALID, type Composite, type Expr } from "../sema/tree.ts";
import {
  ERROR,
  isAggregate,
  TypeKind,
  type ArrayType,
  type RecordType,
  type ScalarType,
  type Type,
  type VectorType,
} from "../sema/types.ts";
import { vectorLiteral } from "../sema/vectors.ts";
import { LIMITS } from "../limits.ts";
import { assignment, conditional } from "./expressions.ts";
import type { Parser } from "./parser.ts";

interface Frame {
  readonly type: ArrayType | RecordType;
  readonly elements: (Expr | undefined)[];
  index: number;
}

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
  if (type.kind === TypeKind.Array && expr.type !== ERROR)
    return sema.error("declaration", at, "an array needs a list in braces to initialize it");
  // Atomics are initialised as their values are.
  if (type.kind === TypeKind.Atomic) return assignable(sema, expr, type.value, "initialize");
  const known = expr.kind === ExprKind.Temporary ? expr.variable.initializer : initialValue(expr);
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
  return items[0] ?? fold.zero(type, at);
}

function vectorList(p: Parser, type: VectorType): Expr {
  const items: Expr[] = [];
  const { at } = p;
  braced(p, () => items.push(p.sees(Tok.LeftBrace) ? initializer(p, type.element) : assignment(p)));
  return vectorLiteral(p.sema, type, items, at, true);
}

const countOf = (type: ArrayType | RecordType): number =>
  type.kind === TypeKind.Record
    ? type.fields.length
    : type.length < 0
      ? LIMITS.objectSize / Math.max(type.element.size, 1)
      : type.length;

const typeAt = ({ type, index }: Frame): Type =>
  type.kind === TypeKind.Array ? type.element : type.fields[index].type;

function store(frame: Frame, value: Expr): void {
  if (frame.type.kind === TypeKind.Record && frame.type.isUnion) frame.elements.length = 0;
  frame.elements[frame.index] = value;
}

/** Steps into the aggregate at the cursor, keeping what earlier designators put there. */
function enter(frame: Frame, type: ArrayType | RecordType, p: Parser): Frame {
  const earlier = frame.elements[frame.index];
  const inner: Composite = {
    kind: ExprKind.Composite,
    type,
    at: p.at,
    elements: earlier?.kind === ExprKind.Composite ? earlier.elements.slice() : [],
  };
  store(frame, inner);
  return { type, elements: inner.elements, index: 0 };
}

function aggregateList(p: Parser, type: ArrayType | RecordType): Expr {
  const { sema, at } = p;
  const root: Frame = { type, elements: [], index: 0 };
  const cursor = [root];
  const top = (): Frame => cursor[cursor.length - 1];
  let whole: Expr | undefined;

  const step = (): void => {
    for (let frame = top(); ; cursor.pop(), frame = top()) {
      frame.index = frame.type.kind === TypeKind.Record && frame.type.isUnion ? Infinity : frame.index + 1;
      if (frame === root || frame.index < countOf(frame.type)) return;
    }
  };

  braced(p, () => {
    if (p.sees(Tok.Dot) || p.sees(Tok.LeftBracket)) designation(p, cursor);
    if (top().index >= countOf(top().type) || typeAt(top()).size < 0) {
      const { at: excess } = p;
      initializer(p, ERROR);
      return sema.diagnostics.warn(
        "excess-initializers",
        excess,
        `excess elements in the initializer of ${quoted(type)}`,
      );
    }
    if (p.sees(Tok.LeftBrace)) {
      store(top(), initializer(p, typeAt(top())));
      return step();
    }

    const expr = assignment(p);
    const isString = expr.kind === ExprKind.Variable && stringContents(expr) !== undefined;
    if (isString && isCharArray(type) && root.index === 0) {
      whole = fromExpression(p, expr, type);
      return void (root.index = Infinity);
    }
    // Without braces of its own, an expression goes to the first thing inside that it can initialise.
    let target = typeAt(top());
    while (
      isAggregate(target) &&
      expr.type !== target &&
      expr.type !== ERROR &&
      !(isString && isCharArray(target)) &&
      countOf(target) > 0
    ) {
      cursor.push(enter(top(), target, p));
      target = typeAt(top());
    }
    store(
      top(),
      target.kind === TypeKind.Vector && expr.type.kind !== TypeKind.Vector
        ? elidedVector(p, target, expr)
        : fromExpression(p, expr, target),
    );
    step();
  });

  const isOpen = type.kind === TypeKind.Array && type.length < 0;
  return (
    whole ?? {
      kind: ExprKind.Composite,
      type: isOpen ? sema.types.array(type.element, root.elements.length) : type,
      at,
      elements: root.elements,
    }
  );
}

/** A vector whose lanes stand in the enclosing list without braces. */
function elidedVector(p: Parser, type: VectorType, first: Expr): Expr {
  const items = [first];
  const continues = (): boolean =>
    p.sees(Tok.Comma) && ![Tok.RightBrace, Tok.Dot, Tok.LeftBracket, Tok.LeftBrace].includes(p.peek(1).kind);
  while (items.length < type.lanes && continues()) items.push((p.advance(), assignment(p)));
  return vectorLiteral(p.sema, type, items, first.at, true);
}

// designation: {'.' name | '[' constant ']'} '='
function designation(p: Parser, cursor: Frame[]): void {
  cursor.length = 1;
  for (let isFirst = true; p.sees(Tok.Dot) || p.sees(Tok.LeftBracket); isFirst = false) {
    const { at } = p;
    const descend = (): Frame => {
      const outer = cursor[cursor.length - 1];
      const type = typeAt(outer);
      if (!isAggregate(type)) return p.fail(`${quoted(type)} has no parts to designate`, at);
      cursor.push(enter(outer, type, p));
      return cursor[cursor.length - 1];
    };
    const frame = isFirst ? cursor[0] : descend();
    const { type } = frame;
    if (p.accept(Tok.Dot)) {
      if (type.kind !== TypeKind.Record) return p.fail(`${quoted(type)} has no members`, at);
      const path = findField(p.sema, type, p.identifier("a member's name"), at) ?? p.abandon();
      path.forEach((field, depth) => {
        const holder = depth === 0 ? frame : descend();
        holder.index = (holder.type as RecordType).fields.indexOf(field);
      });
    } else {
      if (type.kind !== TypeKind.Array) return p.fail(`${quoted(type)} is not an array`, at);
      p.advance();
      frame.index = Number(integerConstant(p.sema, conditional(p), "an array designator") ?? p.abandon());
      if (frame.index < 0 || frame.index >= countOf(type))
        p.fail(`index ${frame.index} is outside ${quoted(type)}`, at);
      if ((p.skippedElements += Math.max(0, frame.index - frame.elements.length)) > LIMITS.skippedElements)
        p.sema.diagnostics.fatal("limit", at, `designators pass over more than ${LIMITS.skippedElements} elements`);
      p.expect(Tok.RightBracket);
    }
  }
  p.expect(Tok.Assign, "after a designator");
}
