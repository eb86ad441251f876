// The place in an object that a list in braces has reached (C99 6.7.8p17).
//
// Inner braces may be left out, and a designator may jump anywhere inside the object, so the place is a stack of the
// aggregates that it is inside, with a position in each.

import { LIMITS } from "../../../base/limits.ts";
import type { Location } from "../../../base/sources.ts";
import { Tok } from "../../../base/tokens.ts";
import { quoted } from "../../../ir/spell.ts";
import { ExprKind, type Composite, type Expr } from "../../../ir/tree.ts";
import { isAggregate, TypeKind, type ArrayType, type RecordType, type Type } from "../../../ir/types.ts";
import { checkRangeValue, countSkipped, indexDesignator, seesMemberLabel } from "../../shared/parse/designators.ts";
import type { Parser } from "../../shared/parse/parser.ts";
import { findField } from "../../shared/sema/lvalues.ts";

interface Frame {
  readonly type: ArrayType | RecordType;
  readonly elements: (Expr | undefined)[];
  readonly base?: Composite["base"];
  index: number;
}

export const countOf = (type: ArrayType | RecordType): number =>
  type.kind === TypeKind.Record
    ? type.fields.length
    : type.length < 0
      ? LIMITS.objectSize / Math.max(type.element.size, 1)
      : type.length;

const isUnion = ({ type }: Frame): boolean => type.kind === TypeKind.Record && type.isUnion;

export class Cursor {
  readonly root: Frame;
  private top: Frame;
  private readonly outer: Frame[] = [];
  /** After `[first ... last]`. The cursor is at the last, and the others get a copy of it. */
  private range: { readonly frame: Frame; readonly first: number } | undefined = undefined;

  constructor(
    private readonly p: Parser,
    type: ArrayType | RecordType,
  ) {
    this.root = this.top = { type, elements: [], index: 0 };
  }

  /** That of the part that comes next. */
  get type(): Type {
    const { type, index } = this.top;
    return type.kind === TypeKind.Array ? type.element : type.fields[index].type;
  }

  get isPastEnd(): boolean {
    return this.top.index >= countOf(this.top.type) || this.type.size < 0;
  }

  /** Gives the part its value, and moves to the next. */
  put(value: Expr): void {
    const earlier = this.top.elements[this.top.index];
    if (earlier) this.p.sema.lint?.overridden(earlier, value);
    this.store(value);
    if (this.range) this.fillRange(this.range.frame, this.range.first);
    for (let frame = this.top; ; frame = this.top = this.outer.pop() as Frame) {
      frame.index = isUnion(frame) ? Infinity : frame.index + 1;
      if (frame === this.root || frame.index < countOf(frame.type)) return;
    }
  }

  /** Steps into the part, keeping what earlier designators put there. */
  enter(type: ArrayType | RecordType): void {
    const { top } = this;
    const earlier = top.elements[top.index];
    const elements = earlier?.kind === ExprKind.Composite ? earlier.elements.slice() : [];
    const base = earlier?.kind === ExprKind.Composite ? earlier.base : (earlier ?? (top.base && "enclosing"));
    this.store({ kind: ExprKind.Composite, type, at: this.p.at, elements, base });
    this.outer.push(top);
    this.top = { type, elements, base, index: 0 };
  }

  // designation: {'.' name | '[' constant ']'} ['[' constant '...' constant ']'] '=' | name ':'
  designation(): void {
    const { p } = this;
    this.outer.length = 0;
    this.top = this.root;
    this.range = undefined;
    if (seesMemberLabel(p)) {
      this.member(p.at);
      return p.expect(Tok.Colon);
    }
    for (let isFirst = true; p.sees(Tok.Dot) || p.sees(Tok.LeftBracket); isFirst = false) {
      const { at } = p;
      if (this.range) p.fail("a range must be the last designator");
      if (!isFirst) this.descend(at);
      if (p.accept(Tok.Dot)) this.member(at);
      else this.element(at);
    }
    p.expect(Tok.Assign, "after a designator");
  }

  private descend(at: Location): void {
    const { type } = this;
    this.enter(isAggregate(type) ? type : this.p.fail(`${quoted(type)} has no parts to designate`, at));
  }

  private member(at: Location): void {
    const { p } = this;
    const { type } = this.top;
    if (type.kind !== TypeKind.Record) return p.fail(`${quoted(type)} has no members`, at);
    p.observer?.selects(type);
    const path = findField(p.sema, type, p.identifier("a member's name"), at) ?? p.abandon();
    path.forEach((field, depth) => {
      if (depth > 0) this.descend(at);
      this.top.index = (this.top.type as RecordType).fields.indexOf(field);
    });
  }

  private element(at: Location): void {
    const { p, top: frame } = this;
    const { type } = frame;
    if (type.kind !== TypeKind.Array) return p.fail(`${quoted(type)} is not an array`, at);
    const { first, last } = indexDesignator(p);
    for (const index of [first, last])
      if (index < 0 || index >= countOf(type)) p.fail(`index ${index} is outside ${quoted(type)}`, at);
    frame.index = last;
    if (last > first) this.range = { frame, first };
    countSkipped(p, last - Math.min(first, frame.elements.length), at);
  }

  private store(value: Expr): void {
    const { top } = this;
    if (isUnion(top)) top.elements.length = 0;
    top.elements[top.index] = value;
  }

  private fillRange({ elements, index }: Frame, first: number): void {
    checkRangeValue(this.p, elements[index] as Expr);
    elements.fill(elements[index], first, index);
    this.range = undefined;
  }
}
