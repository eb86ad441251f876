// The parser of OpenCL C. Its grammar is in the other files of this folder, as functions that take one.

import { Tok } from "../../../base/tokens.ts";
import type { Expr } from "../../../ir/tree.ts";
import type { Qualified } from "../../../ir/types.ts";
import { Parser } from "../../shared/parse/parser.ts";
import { integerConstant, rvalue } from "../../shared/sema/conversions.ts";
import { typeName } from "./declarators.ts";
import { conditional } from "./expressions.ts";
import { startsTypeName } from "./specifiers.ts";

export class CParser extends Parser {
  seesAttribute(): boolean {
    return this.kind === Tok.Attribute;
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

  constantExpression(): Expr {
    return rvalue(this.sema, conditional(this));
  }

  integerConstant(what: string): bigint | undefined {
    return integerConstant(this.sema, conditional(this), what);
  }
}
