// Declarations, function definitions and the translation unit (C99 6.7, 6.9).

import { Tok } from "../../../base/tokens.ts";
import { NO_ATTRIBUTES } from "../../../ir/attributes.ts";
import { hasStaticStorage } from "../../../ir/static-values.ts";
import { EMPTY, StmtKind, type Stmt } from "../../../ir/tree.ts";
import { ERROR, TypeKind, type FunctionType } from "../../../ir/types.ts";
import type { ReadingObserver } from "../../shared/front-end.ts";
import type { Parser } from "../../shared/parse/parser.ts";
import { staticAssertion } from "../../shared/parse/special-forms.ts";
import {
  declareFunction,
  declareTypedef,
  declareVariable,
  defineVariable,
  startDefinition,
  type Declaration,
} from "../sema/declarations.ts";
import { defineVariableArray } from "../sema/variable-arrays.ts";
import { declarator } from "./declarators.ts";
import { initializer } from "./initializers.ts";
import { specifiers } from "./specifiers.ts";
import { functionBody } from "./statements.ts";

export function translationUnit(p: Parser, observer: ReadingObserver | undefined): void {
  observer?.begin?.(p.sema);
  while (p.kind !== Tok.End) {
    if (!p.accept(Tok.Semicolon)) p.recovering(declaration);
    observer?.endDeclaration();
    p.sema.notices.reportUntil(p.pragmas, p.position);
  }
  p.sema.notices.reportUntil(p.pragmas, Infinity);
}

// declaration: specifiers [declarator ['=' initializer] {',' declarator ['=' initializer]}] ';'
//            | specifiers declarator '{' statements '}' | static-assertion
export function declaration(p: Parser, before = NO_ATTRIBUTES): Stmt {
  const { sema } = p;
  while (p.accept(Tok.Extension));
  if (p.kind === Tok.StaticAssert) {
    staticAssertion(p, (what) => p.integerConstant(what));
    return EMPTY;
  }
  const base = specifiers(p, true, before);
  if (p.sees(Tok.Semicolon)) {
    const isTagged = base.type.kind === TypeKind.Record || (base.type.kind === TypeKind.Int && base.type.underlying);
    if (!isTagged && base.type !== ERROR) sema.diagnostics.warn("missing-declarations", p.at, "this declares nothing");
    p.advance();
    return EMPTY;
  }

  const body: Stmt[] = [];
  do {
    const declared = declarator(p, base, "required", base.storage === Tok.Typedef ? undefined : "variable");
    const { type } = declared;
    if (base.storage === Tok.Typedef) {
      declareTypedef(sema, declared);
    } else if (type.kind === TypeKind.Function) {
      if (p.sees(Tok.LeftBrace)) {
        functionDefinition(p, declared, type);
        return EMPTY;
      }
      declareFunction(sema, declared, type);
    } else if (declared.length) {
      const variable = declareVariable(sema, declared);
      const hasInitializer = p.accept(Tok.Assign);
      if (hasInitializer) initializer(p, ERROR);
      body.push(...defineVariableArray(sema, variable, declared.length, hasInitializer));
    } else {
      const variable = declareVariable(sema, declared);
      sema.lint?.declared(variable);
      defineVariable(sema, variable, declared, p.accept(Tok.Assign) ? initializer(p, variable.type) : undefined);
      if (!hasStaticStorage(variable)) body.push({ kind: StmtKind.Declaration, variable });
    }
  } while (p.accept(Tok.Comma));
  p.expect(Tok.Semicolon, "at the end of the declaration");
  return body.length === 1 ? body[0] : { kind: StmtKind.Compound, body };
}

function functionDefinition(p: Parser, declared: Declaration, type: FunctionType): void {
  const { sema } = p;
  if (sema.function) p.fail("a function cannot be defined inside another");
  const definition = startDefinition(sema, declareFunction(sema, declared, type), declared, type);
  const open = p.advance();
  functionBody(p, definition, type.result);
  if (!p.accept(Tok.RightBrace))
    sema.error("syntax", p.at, "expected '}' at the end of the input", ["to match this '{'", open]);
}
