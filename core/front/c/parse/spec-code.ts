// Reads OpenCL C that the spec holds. Each piece gets a preprocessor of its own, so no macro of the program reaches it.

import type { SpecCode } from "../../../../common/tables.ts";
import { Tok } from "../../../base/tokens.ts";
import { prepareText } from "../../../preprocess/lexer.ts";
import { Preprocessor } from "../../../preprocess/preprocessor.ts";
import type { Parser } from "../../shared/parse/parser.ts";
import type { Sema, SpecCodeParser } from "../../shared/sema/sema.ts";
import { completeRecord } from "../sema/records.ts";
import { CParser } from "./c-parser.ts";
import { members } from "./records.ts";
import { functionBody } from "./statements.ts";

function parse(sema: Sema, code: SpecCode, bindings: ReadonlyMap<string, string>, read: (p: Parser) => void): void {
  const { environment, diagnostics } = sema;
  const source = diagnostics.sources.add(code.file, prepareText(code.text), environment.spec.lineOf(code), code.indent);
  const parser = new CParser(sema, new Preprocessor(environment, diagnostics, undefined, bindings).run([source]));
  read(parser);
  if (parser.kind !== Tok.End) sema.error("syntax", parser.at, "this '}' closes nothing");
}

export const specCodeParser: SpecCodeParser = {
  body: (sema, code, bindings, declaration) =>
    parse(sema, code, bindings, (p) => functionBody(p, declaration, declaration.type.result)),
  members: (sema, code, record) =>
    parse(sema, code, new Map(), (p) => completeRecord(sema, record, members(p), [], Infinity)),
};
