// The parser of OpenCL C. Its grammar is in the other files of this folder, as functions that take one.

import { Tok } from "../../../base/tokens.ts";
import { constantLanes } from "../../../ir/fold.ts";
import { ExprKind, isDesignator, type Expr } from "../../../ir/tree.ts";
import { Qual, type Qualified, type Type } from "../../../ir/types.ts";
import { Parser } from "../../shared/parse/parser.ts";
import { areCompatible, integerConstant, rvalue } from "../../shared/sema/conversions.ts";
import { stringContents } from "../../shared/sema/primaries.ts";
import { typeName } from "./declarators.ts";
import { argumentList, assignment, conditional, expression } from "./expressions.ts";
import { startsTypeName } from "./specifiers.ts";

export class CParser extends Parser {
  seesAttribute(): boolean {
    return this.kind === Tok.Attribute;
  }

  declares(name: string): boolean {
    return this.sema.scope.find(name) !== undefined;
  }

  seesTypeName(): boolean {
    return startsTypeName(this, 0);
  }

  typeName(): Qualified {
    return typeName(this);
  }

  completeTypeName(): Qualified {
    return typeName(this);
  }

  expression(): Expr {
    return expression(this);
  }

  assignmentExpression(): Expr {
    return assignment(this);
  }

  toValue(expr: Expr): Expr {
    return rvalue(this.sema, expr);
  }

  /** Without the address space, so that a copy of `*p` can be declared. */
  typeOfOperand(expr: Expr): Qualified {
    if (expr.kind === ExprKind.Variable && expr.variable.allocation)
      this.fail("the type of a variable length array cannot be used again", expr.at);
    return { type: expr.type, quals: isDesignator(expr) ? expr.quals & (Qual.Const | Qual.Volatile) : Qual.None };
  }

  areCompatible(a: Type, b: Type): boolean {
    return areCompatible(a, b);
  }

  operandList(): Expr[] {
    return argumentList(this);
  }

  constantExpression(): Expr {
    return rvalue(this.sema, conditional(this));
  }

  isConstant(expr: Expr): boolean {
    return (stringContents(expr) ?? constantLanes(rvalue(this.sema, expr))) !== undefined;
  }

  integerConstant(what: string): bigint | undefined {
    return integerConstant(this.sema, conditional(this), what);
  }
}
