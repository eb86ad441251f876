// Objects while a constant expression is evaluated. Each is a tree of cells, and a pointer is one of them.

import type { Location } from "../../../base/sources.ts";
import type { Types } from "../../../ir/derived-types.ts";
import * as fold from "../../../ir/fold.ts";
import { hasStaticStorage } from "../../../ir/static-values.ts";
import { ExprKind, variableExpr, type Constant, type Expr, type Variable } from "../../../ir/tree.ts";
import {
  dataSizeOf,
  isAggregate,
  Qual,
  spaceOf,
  TypeKind,
  type RecordType,
  type ScalarType,
  type Type,
} from "../../../ir/types.ts";

/** Ends an evaluation. Most attempts are speculative, so it spares the cost of an Error's stack. */
export class NotConstant {
  constructor(
    readonly reason: string,
    readonly at: Location,
  ) {}
}

/** A step is a statement, or one part of an object that is copied, cleared or written out. */
export class Effort {
  steps = 0;

  constructor(private readonly maxSteps: number) {}

  spend(steps: number): void {
    if ((this.steps += steps) > this.maxSteps) throw new NotConstant(`it takes more than ${this.maxSteps} steps`, 0);
  }
}

export interface Pointer {
  readonly kind: "pointer";
  /** Nothing for null. */
  readonly cell: Cell | undefined;
}

/** A constant number, vector or function, or else a pointer. */
export type Scalar = Expr | Pointer;

export const pointerTo = (cell: Cell | undefined): Pointer => ({ kind: "pointer", cell });

function narrowed({ type, value, at }: Constant, width: number): Constant {
  const scalar = type as ScalarType;
  return fold.constant(scalar, (scalar.signed ? BigInt.asIntN : BigInt.asUintN)(width, value as bigint), at);
}

export class Cell {
  /** For the whole of a variable that the evaluation did not make: it may be pointed to, but not changed. */
  variable: Variable | undefined = undefined;
  /** Whether that variable's contents are not known. */
  isUnknown = false;
  private value: Scalar | undefined = undefined;
  /** Made as they are reached. */
  private parts: Cell[] = [];
  /** Whether what has not been written is zero. */
  private isZero: boolean;
  /** For a union: the member that was last written. */
  private active: number | undefined = undefined;

  constructor(
    readonly type: Type,
    private readonly effort: Effort,
    readonly parent?: Cell,
    readonly index = 0,
  ) {
    this.isZero = parent?.isZero ?? false;
  }

  get root(): Cell {
    return this.parent?.root ?? this;
  }

  /** One past the end of an array is a cell too, so that it can be pointed to. */
  part(index: number, at: Location): Cell {
    const { type } = this;
    if (type.kind === TypeKind.Array && (index < 0 || index > type.length))
      throw new NotConstant(`index ${index} is outside an array of ${type.length}`, at);
    return (this.parts[index] ??= new Cell(
      type.kind === TypeKind.Array ? type.element : (type as RecordType).fields[index].type,
      this.effort,
      this,
      index,
    ));
  }

  /** The object of a type that starts some bytes from this one: a part of it, or of an object around it. */
  displaced(bytes: number, type: Type, at: Location): Cell | undefined {
    const { parent, index } = this;
    const found = this.partAt(bytes, type, at);
    if (found || parent?.type.kind !== TypeKind.Record) return found;
    return parent.displaced(bytes + parent.type.fields[index].offset, type, at);
  }

  private partAt(bytes: number, wanted: Type, at: Location): Cell | undefined {
    const { type } = this;
    if (bytes === 0 && type === wanted) return this;
    if (type.kind !== TypeKind.Record || bytes < 0 || bytes >= type.size) return undefined;
    const found = type.fields.flatMap(({ offset }, i) => this.part(i, at).partAt(bytes - offset, wanted, at) ?? []);
    return found.find((cell) => !cell.isInactive) ?? found.at(0);
  }

  load(at: Location): Scalar {
    this.checkReadable(at);
    if (this.value) return this.value;
    if (this.isZero && !this.isInactive)
      return this.type.kind === TypeKind.Pointer ? pointerTo(undefined) : fold.zero(this.type, at);
    const { variable } = this.root;
    throw new NotConstant(
      variable ? `the value of '${variable.name}' is not known` : "this reads something that has no value",
      at,
    );
  }

  store(value: Scalar, at: Location): void {
    this.beforeWrite(at);
    const { parent, index } = this;
    const bits = parent?.type.kind === TypeKind.Record ? parent.type.fields[index].bits : undefined;
    this.value = bits && value.kind === ExprKind.Constant ? narrowed(value, bits.width) : value;
  }

  clear(at: Location): void {
    this.beforeWrite(at);
    this.isZero = true;
    this.value = undefined;
    this.effort.spend(this.parts.length);
    this.parts.forEach((part) => part.isInside && part.clear(at));
  }

  copyFrom(source: Cell, at: Location): void {
    source.checkReadable(at);
    if (source === this) return;
    if (source.root.isUnknown && dataSizeOf(source.type) > 0) source.load(at);
    this.beforeWrite(at);
    this.value = source.value;
    this.isZero = source.isZero;
    this.parts = [];
    this.effort.spend(source.parts.length);
    source.parts.forEach((part, i) => part.isInside && !part.isInactive && this.part(i, at).copyFrom(part, at));
  }

  /** As an initialiser. What was never written is zero. */
  toExpr(types: Types, at: Location): Expr {
    const { type, value } = this;
    const element = (part?: Cell): Expr | undefined =>
      part?.isInside && !part.isInactive ? part.toExpr(types, at) : undefined;
    this.effort.spend(this.parts.length);
    if (isAggregate(type)) return { kind: ExprKind.Composite, type, at, elements: Array.from(this.parts, element) };
    if (value?.kind !== "pointer") return value ? { ...value, at } : fold.zero(type, at);
    if (!value.cell) return fold.zero(type, at);
    const operand = value.cell.designator(types, at);
    return fold.convert(
      { kind: ExprKind.Address, type: types.pointer(operand.type, value.cell.space), at, operand },
      type,
    );
  }

  private get space(): Qual {
    return spaceOf(this.root.variable?.quals ?? Qual.None);
  }

  private designator(types: Types, at: Location): Expr {
    const { parent, type, index, variable, space: quals } = this;
    if (variable && hasStaticStorage(variable) && quals !== Qual.Local) return variableExpr(variable, at);
    if (!parent) throw new NotConstant("the result points to something whose address is not fixed", at);
    const base = parent.designator(types, at);
    return parent.type.kind === TypeKind.Record
      ? { kind: ExprKind.Member, type, at, quals, base, field: parent.type.fields[index] }
      : { kind: ExprKind.Element, type, at, quals, base, index: fold.constant(types.ptrdiff, BigInt(index), at) };
  }

  private get isInside(): boolean {
    return this.parent?.type.kind !== TypeKind.Array || this.index < this.parent.type.length;
  }

  private get isInactive(): boolean {
    return !!this.parent && ((this.parent.active ?? this.index) !== this.index || this.parent.isInactive);
  }

  /** Whether it is, or is part of, a mutable member. */
  private get isMutable(): boolean {
    const { parent, index } = this;
    return (
      !!parent && ((parent.type.kind === TypeKind.Record && parent.type.fields[index].isMutable) || parent.isMutable)
    );
  }

  private checkReadable(at: Location): void {
    this.checkInside(at);
    if (this.isMutable && this.root.variable) throw new NotConstant("a mutable member may have changed", at);
  }

  private checkInside(at: Location): void {
    if (!this.isInside) throw new NotConstant("this reaches past the end of an array", at);
  }

  private beforeWrite(at: Location): void {
    this.checkInside(at);
    if (this.variable) throw new NotConstant(`this changes '${this.variable.name}'`, at);
    const { parent } = this;
    if (parent?.type.kind === TypeKind.Record && parent.type.isUnion) {
      parent.parts = Object.assign([], { [this.index]: this });
      parent.active = this.index;
    }
    parent?.beforeWrite(at);
  }
}
