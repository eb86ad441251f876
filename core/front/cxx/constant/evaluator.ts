// Runs the typed tree's expressions while compiling (C++17 8.20). The arithmetic is that of folding, so the two agree.

import { compareValues } from "../../../base/arithmetic.ts";
import { LIMITS } from "../../../base/limits.ts";
import { Tok } from "../../../base/tokens.ts";
import * as fold from "../../../ir/fold.ts";
import { hasStaticStorage } from "../../../ir/static-values.ts";
import { ExprKind, isDesignator, type Expr, type FunctionDecl, type Variable } from "../../../ir/tree.ts";
import {
  BOOL,
  CHAR,
  isAggregate,
  Qual,
  spaceOf,
  TypeKind,
  VOID,
  type NumericType,
  type PointerType,
  type RecordType,
  type ScalarType,
} from "../../../ir/types.ts";
import type { Cxx } from "../context.ts";
import { isReference } from "../model/types.ts";
import { Cell, NotConstant, pointerTo, type Effort, type Pointer, type Scalar } from "./memory.ts";
import { convert, distanceBetween, known, overflows, UNKNOWABLE } from "./scalars.ts";
import { Execution } from "./statements.ts";

type Of<Kind extends ExprKind> = Expr & { kind: Kind };

type Call = Of<ExprKind.Call | ExprKind.IndirectCall>;

const isCall = (expr: Expr): expr is Call => expr.kind === ExprKind.Call || expr.kind === ExprKind.IndirectCall;

export class Evaluator {
  /** Where the running function's result goes. */
  result: Cell | undefined;
  private cells = new Map<Variable, Cell>();
  private readonly outsiders = new Map<Variable, Cell>();
  private readonly execution: Execution;
  private slots: readonly Scalar[] = [];
  private depth = 0;

  constructor(
    private readonly c: Cxx,
    private readonly effort: Effort,
    private readonly takesAnyFunction: boolean,
  ) {
    this.execution = new Execution(this, effort);
  }

  /** Gives `cell` the value of an expression, of any type. */
  initialize(cell: Cell, expr: Expr): void {
    const { at } = expr;
    if (!isAggregate(cell.type)) return cell.store(this.value(expr), at);
    if (expr.kind === ExprKind.Composite) {
      cell.clear(at);
      expr.elements.forEach((element, i) => element && this.initialize(cell.part(i, at), element));
    } else if (expr.kind === ExprKind.Build) {
      this.define(expr.self).store(pointerTo(cell), at);
      this.effects(expr.effect);
    } else if (expr.kind === ExprKind.Sequence) {
      this.initialize(cell, this.allButLast(expr) as Expr);
    } else if (isCall(expr)) {
      this.call(expr, cell);
    } else {
      cell.copyFrom(this.place(expr), at);
    }
  }

  effects(expr: Expr | undefined): void {
    if (!expr) return;
    if (expr.kind === ExprKind.Initialize) this.initialize(this.target(expr.target), expr.value);
    else if (isCall(expr)) this.call(expr, new Cell(expr.type, this.effort));
    else if (expr.kind === ExprKind.Sequence || expr.kind === ExprKind.Statements) this.effects(this.allButLast(expr));
    else if (expr.kind === ExprKind.Conditional) this.effects(this.test(expr.condition) ? expr.yes : expr.no);
    else if (expr.kind === ExprKind.Convert && expr.type === VOID) this.effects(expr.operand);
    else if (isAggregate(expr.type) || isDesignator(expr)) this.place(expr);
    else this.value(expr);
  }

  integer(expr: Expr): bigint {
    return fold.integerValue(this.number(expr)) as bigint;
  }

  test(expr: Expr): boolean {
    return this.integer(expr) !== 0n;
  }

  define(variable: Variable): Cell {
    const cell = new Cell(variable.type, this.effort);
    this.cells.set(variable, cell);
    if (variable.initializer) this.initialize(cell, variable.initializer);
    return cell;
  }

  private value(expr: Expr): Scalar {
    const { type, at } = expr;
    switch (expr.kind) {
      case ExprKind.Constant:
      case ExprKind.Composite:
      case ExprKind.Function:
        return expr;
      case ExprKind.Zero:
        return pointerTo(undefined);
      case ExprKind.Address: {
        const cell = this.place(expr.operand);
        return pointerTo(
          type.kind === TypeKind.Pointer && type.pointee !== expr.operand.type ? cell.part(0, at) : cell,
        );
      }
      case ExprKind.Convert:
        return this.displacement(expr) ?? convert(this.value(expr.operand), type, at);
      case ExprKind.Reinterpret:
        return known(fold.reinterpret(this.number(expr.operand), type, at));
      case ExprKind.Unary:
        return known(fold.unary(expr.operator, this.number(expr.operand), at));
      case ExprKind.Binary: {
        const [left, right] = [this.number(expr.left), this.number(expr.right)];
        if (this.c.sema.diagnostics.isStrict && overflows(expr.operator, left, right))
          throw new NotConstant("this overflows", at);
        return known(fold.binary(expr.operator, left, right, at), "this divides by zero");
      }
      case ExprKind.Compare:
      case ExprKind.Difference:
        return this.relate(expr);
      case ExprKind.Logical: {
        const isOr = expr.operator === Tok.OrOr;
        return fold.constant(BOOL, BigInt(expr.operands.some((operand) => this.test(operand) === isOr) === isOr), at);
      }
      case ExprKind.Conditional:
        return this.value(this.test(expr.condition) ? expr.yes : expr.no);
      case ExprKind.Offset: {
        const [{ cell }, count] = [this.pointer(expr.pointer), Number(this.integer(expr.index))];
        if (count === 0) return pointerTo(cell);
        if (cell?.parent?.type.kind !== TypeKind.Array) throw new NotConstant("this pointer is not into an array", at);
        return pointerTo(cell.parent.part(cell.index + count, at));
      }
      case ExprKind.Assign: {
        const value = this.value(expr.value);
        this.place(expr.target).store(value, at);
        return value;
      }
      case ExprKind.Update: {
        const [operand, cell] = [this.value(expr.operand), this.place(expr.target)];
        const old = cell.load(at);
        this.slots = [old, operand];
        cell.store(this.value(expr.value), at);
        return expr.givesOld ? old : cell.load(at);
      }
      case ExprKind.Slot:
        return this.slots[expr.index];
      case ExprKind.Sequence:
      case ExprKind.Statements:
        return this.value(this.allButLast(expr) as Expr);
      case ExprKind.Construct:
        return known(
          fold.construct(
            type as NumericType,
            expr.parts.map((part) => this.number(part)),
            at,
          ),
        );
      case ExprKind.Swizzle: {
        const lanes = fold.constantLanes(this.number(expr.base)) ?? [];
        return fold.fromLanes(
          type as NumericType,
          expr.lanes.map((lane) => lanes[lane % lanes.length]),
          at,
        );
      }
      case ExprKind.Call:
      case ExprKind.IndirectCall:
        return this.call(expr, new Cell(type, this.effort)).load(at);
      default:
        if (isDesignator(expr)) return this.place(expr).load(at);
        throw new NotConstant(
          expr.kind === ExprKind.Builtin ? "a builtin is not evaluated when compiling" : UNKNOWABLE,
          at,
        );
    }
  }

  /** A cast to a derived class, and a pointer to a member, move a pointer to a class by bytes. */
  private displacement({ operand, type, at }: Of<ExprKind.Convert>): Pointer | undefined {
    if (operand.kind !== ExprKind.Offset || operand.pointer.kind !== ExprKind.Convert) return undefined;
    const from = operand.pointer.operand;
    const isFromClass = from.type.kind === TypeKind.Pointer && from.type.pointee.kind === TypeKind.Record;
    if (!isFromClass || type.kind !== TypeKind.Pointer || (operand.type as PointerType).pointee !== CHAR)
      return undefined;
    const cell = this.pointer(from).cell?.displaced(Number(this.integer(operand.index)), type.pointee, at);
    if (!cell) throw new NotConstant("there is no object of this type here", at);
    return pointerTo(cell);
  }

  /** The compiler's own temporaries are initialised without being declared. */
  private target(expr: Expr): Cell {
    return expr.kind === ExprKind.Variable && !this.cells.has(expr.variable)
      ? this.define(expr.variable)
      : this.place(expr);
  }

  private place(expr: Expr): Cell {
    const { at } = expr;
    switch (expr.kind) {
      case ExprKind.Variable:
        return this.cells.get(expr.variable) ?? this.outsider(expr.variable);
      case ExprKind.Temporary:
        return this.define(expr.variable);
      case ExprKind.Dereference: {
        const { cell } = this.pointer(expr.pointer);
        if (cell?.type !== expr.type)
          throw new NotConstant(cell ? "this reads an object as another type" : "this follows a null pointer", at);
        return cell;
      }
      case ExprKind.Member:
        return this.place(expr.base).part((expr.base.type as RecordType).fields.indexOf(expr.field), at);
      case ExprKind.Element:
        return this.place(expr.base).part(Number(this.integer(expr.index)), at);
      case ExprKind.Convert:
        return this.place(expr.operand);
      case ExprKind.Conditional:
        return this.place(this.test(expr.condition) ? expr.yes : expr.no);
      case ExprKind.Sequence:
      case ExprKind.Statements:
        return this.place(this.allButLast(expr) as Expr);
      case ExprKind.Assign: {
        const [source, target] = [this.place(expr.value), this.place(expr.target)];
        target.copyFrom(source, at);
        return target;
      }
      case ExprKind.Composite:
      case ExprKind.Build:
      case ExprKind.IndirectCall:
      case ExprKind.Call: {
        const cell = new Cell(expr.type, this.effort);
        this.initialize(cell, expr);
        return cell;
      }
      default:
        throw new NotConstant(UNKNOWABLE, at);
    }
  }

  private allButLast(expr: Of<ExprKind.Sequence | ExprKind.Statements>): Expr | undefined {
    if (expr.kind === ExprKind.Statements) {
      this.execution.run(expr.body);
      return expr.result;
    }
    for (const operand of expr.operands.slice(0, -1)) this.effects(operand);
    return expr.operands.at(-1);
  }

  private number(expr: Expr): Expr {
    return known(this.value(expr));
  }

  private pointer(expr: Expr): Pointer {
    const value = this.value(expr);
    if (value.kind !== "pointer") throw new NotConstant(UNKNOWABLE, expr.at);
    return value;
  }

  private relate({ kind, operator, left, right, type, at }: Of<ExprKind.Compare | ExprKind.Difference>): Scalar {
    if (left.type.kind !== TypeKind.Pointer)
      return known(fold.compare(operator, this.number(left), this.number(right), at));
    const distance = distanceBetween(this.value(left), this.value(right));
    if (Number.isNaN(distance) && operator !== Tok.Equal && operator !== Tok.NotEqual)
      throw new NotConstant("these pointers are into different objects", at);
    return fold.constant(
      type as ScalarType,
      BigInt(kind === ExprKind.Compare ? compareValues(operator, distance, 0) : distance),
      at,
    );
  }

  /** A variable that no running function declared. Only a constant's contents are known. */
  private outsider(variable: Variable): Cell {
    const { type, quals, initializer } = variable;
    let cell = this.outsiders.get(variable);
    if (cell) return cell;
    this.outsiders.set(variable, (cell = new Cell(type, this.effort)));
    const isFixed =
      quals & Qual.Const || spaceOf(quals) === Qual.Constant || (isReference(type) && hasStaticStorage(variable));
    const isKnown = initializer && isFixed && !(quals & Qual.Volatile);
    if (isKnown) this.initialize(cell, initializer);
    cell.variable = variable;
    cell.isUnknown = !isKnown;
    return cell;
  }

  private calleeOf(call: Call): FunctionDecl {
    if (call.kind === ExprKind.Call) return call.callee;
    const pointer = this.value(call.pointer);
    if (pointer.kind === ExprKind.Function && pointer.target.type === call.signature) return pointer.target;
    throw new NotConstant("this pointer is not to a function of its type", call.at);
  }

  private call(call: Call, result: Cell): Cell {
    const { args, at } = call;
    const callee = this.calleeOf(call);
    const func = this.c.functionOf.get(callee);
    if (!func || !(func.isConstexpr || this.takesAnyFunction))
      throw new NotConstant(`'${callee.name}' is not constexpr`, at);
    this.c.reread.body(this.c, func);
    // A throw or a host call may be on a path that is not taken, but a failed assertion always counts.
    const broken = func.faults.find(({ code }) => code === "declaration");
    if (broken) throw new NotConstant(broken.message, broken.at);
    if (!callee.body) throw new NotConstant(`'${callee.name}' is not defined here`, at);
    if (++this.depth > LIMITS.constexprDepth)
      throw new NotConstant(`calls nest more than ${LIMITS.constexprDepth} deep`, at);
    const cells = new Map(callee.parameters.map((parameter) => [parameter, new Cell(parameter.type, this.effort)]));
    callee.parameters.forEach((parameter, i) => this.initialize(cells.get(parameter) as Cell, args[i]));
    const caller = [this.cells, this.result] as const;
    [this.cells, this.result] = [cells, result];
    try {
      this.execution.run(callee.body);
    } catch (error) {
      // What could not be read is the likelier cause.
      const [fault] = func.faults;
      throw error instanceof NotConstant && fault && error.at === 0 ? new NotConstant(fault.message, fault.at) : error;
    }
    [this.cells, this.result] = caller;
    this.depth--;
    return result;
  }
}
