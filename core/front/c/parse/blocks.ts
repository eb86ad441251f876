import { Tok } from "../../../base/tokens.ts";
import { INVALID, type Expr } from "../../../ir/tree.ts";
import { ERROR, TypeKind, type Type } from "../../../ir/types.ts";
import { attributes } from "../../shared/parse/attributes.ts";
import type { Parser } from "../../shared/parse/parser.ts";
import { applicable } from "../../shared/sema/attributes.ts";
import { checkPlacement } from "../../shared/sema/restrictions.ts";
import { finishBlock, startBlock } from "../sema/blocks.ts";
import { parameterVariables } from "../sema/declarations.ts";
import { declarator, parameterList, type ParameterList } from "./declarators.ts";
import { specifiers, startsTypeName } from "./specifiers.ts";
import { functionBody } from "./statements.ts";

// block: '^' attributes [type-name] [parameters] attributes '{' statements '}'
export function blockLiteral(p: Parser): Expr {
  const { sema } = p;
  const at = p.advance();
  const isAllowed = sema.requireConstruct("blocks", at, "a block");
  let all = attributes(p);
  let list: ParameterList = { parameters: [], isVariadic: false };
  let result: Type | undefined;
  if (startsTypeName(p, 0)) {
    const written = declarator(p, specifiers(p, false), "abstract");
    list = written;
    all = [...all, ...written.attributes];
    result = written.type.kind === TypeKind.Function ? written.type.result : written.type;
  } else if (p.sees(Tok.LeftParen)) {
    list = parameterList(p);
  }
  if (list.isVariadic) sema.error("declaration", at, "a block cannot be variadic");

  const invoke = startBlock(sema, applicable(sema, attributes(p, all), "block"), at);
  invoke.parameters = parameterVariables(list.parameters, invoke);
  p.expect(Tok.LeftBrace, "to start the block");
  const returned = functionBody(p, invoke, result);
  p.expect(Tok.RightBrace);
  return isAllowed && returned !== ERROR && checkPlacement(sema, returned, "result", at)
    ? finishBlock(sema, invoke, returned, at)
    : INVALID;
}
