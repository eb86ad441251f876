// The parser of C++. Its grammar is in the other files of this folder, as functions that take one.

import { Tok } from "../../../base/tokens.ts";
import type { Expr } from "../../../ir/tree.ts";
import type { Qualified, Type } from "../../../ir/types.ts";
import { stringContents } from "../../shared/sema/primaries.ts";
import { Cxx } from "../context.ts";
import { referent, UNKNOWN } from "../model/types.ts";
import { requireComplete } from "../sema/classes.ts";
import { integerConstant, tryConstant } from "../sema/constants.ts";
import { findName } from "../sema/lookup.ts";
import { isList, qualifiedType, valueOf } from "../sema/values.ts";
import { startsTypeId } from "./ambiguity.ts";
import { typeId } from "./declarators.ts";
import { assignmentExpression, conditionalExpression, expression } from "./expressions.ts";
import { argumentList } from "./initializers.ts";
import { expanding } from "./packs.ts";
import { REREADER } from "./rereader.ts";

export class CxxParser extends Cxx {
  readonly reread = REREADER;

  seesAttribute(): boolean {
    const { kind } = this;
    return (
      kind === Tok.Attribute ||
      kind === Tok.Alignas ||
      (kind === Tok.LeftBracket && this.peek(1).kind === Tok.LeftBracket)
    );
  }

  override items<Item>(read: () => Item): Item[] {
    return expanding(this, read);
  }

  declares(name: string): boolean {
    return findName(this, name) !== undefined;
  }

  seesTypeName(): boolean {
    return startsTypeId(this, "operand");
  }

  typeName(): Qualified {
    return typeId(this);
  }

  completeTypeName(): Qualified {
    const { at } = this;
    const written = referent(typeId(this));
    return requireComplete(this, written.type, at) ? written : UNKNOWN;
  }

  expression(): Expr {
    return expression(this);
  }

  assignmentExpression(): Expr {
    return assignmentExpression(this);
  }

  toValue(expr: Expr): Expr {
    return valueOf(this, expr);
  }

  typeOfOperand(expr: Expr): Qualified {
    return qualifiedType(expr);
  }

  areCompatible(a: Type, b: Type): boolean {
    return a === b;
  }

  operandList(): Expr[] {
    return argumentList(this).map((arg) =>
      isList(arg) ? this.fail("expected an expression", arg.at) : valueOf(this, arg),
    );
  }

  constantExpression(): Expr {
    return this.unevaluated(() => {
      const expr = this.nested(conditionalExpression);
      return stringContents(expr) ? expr : (tryConstant(this, valueOf(this, expr)) ?? expr);
    });
  }

  isConstant(expr: Expr): boolean {
    return tryConstant(this, valueOf(this, expr)) !== undefined;
  }

  integerConstant(what: string): bigint | undefined {
    return this.unevaluated(() => integerConstant(this, this.nested(conditionalExpression), what));
  }
}
