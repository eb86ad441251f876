// The edits that take one body's text to plain OpenCL C.

import type { PlainBody, PlainCall } from "../../../common/plain-code.ts";
import { numericNamed } from "../../../common/terms.ts";
import type { Location } from "../../base/sources.ts";
import type { BuiltinOverload } from "../../front/shared/sema/builtins.ts";
import type { Sema } from "../../front/shared/sema/sema.ts";
import type { SpecCodeWatcher } from "../../front/shared/sema/spec-code-watcher.ts";
import { integerValue } from "../../ir/fold.ts";
import { spell } from "../../ir/spell.ts";
import { ExprKind, type Expr } from "../../ir/tree.ts";
import { Qual, TypeKind, type Type, type VectorType } from "../../ir/types.ts";

/** Offsets into the text. */
type Span = readonly [from: number, to: number];

interface Edit {
  readonly span: Span;
  /** Gets a function that gives any part of the span, with the edits inside that part made. */
  readonly write: (edited: (part: Span) => string) => string;
}

const ADDRESSABLE = [ExprKind.Variable, ExprKind.Dereference, ExprKind.Member, ExprKind.Element];

export class Rewriting implements SpecCodeWatcher {
  private readonly calls: PlainCall[] = [];
  private readonly edits: Edit[] = [];
  private readonly extents = new Map<Expr, readonly [at: Location, next: Location]>();
  private obstacle: string | undefined;

  constructor(
    private readonly sema: Sema,
    private readonly text: string,
  ) {}

  result(): PlainBody | string {
    const outermostFirst = this.edits.toSorted(({ span: a }, { span: b }) => a[0] - b[0] || b[1] - a[1]);
    return this.obstacle ?? { text: this.apply([0, this.text.length], outermostFirst), calls: this.calls };
  }

  called({ name, parameters }: BuiltinOverload): void {
    if (this.isOwnCode) this.calls.push({ name, parameters: parameters.map((type) => spell(type)) });
  }

  evaluated(value: string, at: Location, next: Location): void {
    if (this.isOwnCode) this.edit(this.span(at, next), () => value);
  }

  converted(isBitwise: boolean, type: Type, at: Location, operandAt: Location): void {
    if (!this.isOwnCode) return;
    const [from, name] = [this.offset(at), spell(type)];
    const end = this.partner(this.text.indexOf("(", from), 1);
    const operand: Span = [this.offset(operandAt), end];
    const isCast = isBitwise ? type.kind === TypeKind.Pointer : type.kind !== TypeKind.Vector;
    if (!isCast && !numericNamed(name)) this.obstacle ??= `OpenCL C cannot convert to '${name}'`;
    this.edit([from, end + 1], (edited) =>
      isCast ? `((${name})(${edited(operand)}))` : `${isBitwise ? "as" : "convert"}_${name}(${edited(operand)})`,
    );
  }

  indexed(vector: Expr, type: VectorType, index: Expr, at: Location): void {
    if (!this.isOwnCode) return;
    const open = this.offset(at);
    const close = this.partner(open, 1);
    const lane = integerValue(index);
    if (lane !== undefined && lane >= 0n && lane < type.lanes)
      return this.edit([open, close + 1], () => `.s${lane.toString(16)}`);

    const base: Span = [this.startOfOperand(open), open];
    const subscript: Span = [open, close + 1];
    const element = spell(type.element);
    this.edit([base[0], close + 1], (edited) => {
      if ("quals" in vector && ADDRESSABLE.includes(vector.kind))
        return `((${spell(type.element, qualifiersOf(vector.quals))} *)&${edited(base)})${edited(subscript)}`;
      // It is const, so that a compiler refuses a write that would be lost.
      const view = `const union { ${spell(type)} __whole; ${element} __each[${type.lanes}]; }`;
      return `((${view}){${edited(base)}}).__each${edited(subscript)}`;
    });
  }

  read(operand: Expr, at: Location, next: Location): void {
    if (this.isOwnCode) this.extents.set(operand, [at, next]);
  }

  narrowed(scalar: Expr, element: Type): void {
    if (!this.isOwnCode) return;
    const extent = this.extents.get(scalar);
    if (!extent) {
      this.obstacle ??= "the body gives a vector a scalar operand of greater rank; cast it";
      return;
    }
    const span = this.span(...extent);
    // Edits of the operand itself were made earlier, and belong inside this one.
    this.edits.unshift({ span, write: (edited) => `(${spell(element)})(${edited(span)})` });
  }

  /** The bodies of what it calls are read on the way, one level deeper. */
  private get isOwnCode(): boolean {
    return this.sema.specDepth === 1;
  }

  private edit(span: Span, write: Edit["write"]): void {
    this.edits.push({ span, write });
  }

  private apply([from, to]: Span, edits: readonly Edit[]): string {
    let [output, done] = ["", from];
    for (const [index, { span, write }] of edits.entries()) {
      if (span[0] < done || span[1] > to) continue;
      output += this.text.slice(done, span[0]) + write((part) => this.apply(part, edits.slice(index + 1)));
      done = span[1];
    }
    return output + this.text.slice(done, to);
  }

  private offset(at: Location): number {
    const { sources } = this.sema.diagnostics;
    const { site } = sources.trace(at);
    return site - (sources.spellingFile(site)?.base ?? 0);
  }

  private span(at: Location, next: Location): Span {
    return [this.offset(at), this.text.slice(0, this.offset(next)).trimEnd().length];
  }

  /** The bracket that pairs with the one at `start`, looking forward or back. */
  private partner(start: number, step: 1 | -1): number {
    let [at, depth] = [start, 0];
    for (; at >= 0 && at < this.text.length; at += step) {
      depth += Number("([".includes(this.text[at])) - Number(")]".includes(this.text[at]));
      if (depth === 0) break;
    }
    return at;
  }

  /** The start of the postfix expression that ends just before `end`. */
  private startOfOperand(end: number): number {
    const before = this.text.slice(0, end).trimEnd();
    if (before.endsWith("]")) return this.startOfOperand(this.partner(before.length - 1, -1));
    if (before.endsWith(")")) {
      const open = this.partner(before.length - 1, -1);
      const isCall = /\b(?!(return|else|do|case|sizeof)\b)\w+\s*$/.test(this.text.slice(0, open));
      return isCall ? this.startOfOperand(open) : open;
    }
    const start = before.search(/\w*$/);
    const selector = this.text.slice(0, start).search(/(\.|->)\s*$/);
    return selector < 0 ? start : this.startOfOperand(selector);
  }
}

/** A pointer without a space is generic wherever that exists. */
function qualifiersOf(quals: Qual): Qual {
  const space = quals & Qual.Space;
  return (quals & (Qual.Const | Qual.Volatile)) | (space === (Qual.Generic as number) ? Qual.None : space);
}
