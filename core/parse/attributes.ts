import { openclNames } from "../../common/dialects.ts";
import { didYouMean } from "../../common/nearest.ts";
import type { AttributeRow } from "../../common/tables.ts";
import { attributeName } from "../preprocess/predefined.ts";
import { Tok } from "../preprocess/tokens.ts";
import { checkArguments, NO_ATTRIBUTES } from "../sema/attributes.ts";
import { integerConstant } from "../sema/conversions.ts";
import { stringText } from "../sema/primaries.ts";
import type { Attribute } from "../sema/tree.ts";
import { alignmentOf, ERROR } from "../sema/types.ts";
import { typeName } from "./declarators.ts";
import { assignment } from "./expressions.ts";
import type { Parser } from "./parser.ts";
import { startsTypeName } from "./specifiers.ts";

// attributes: {'__attribute__' '(' '(' [attribute] {',' [attribute]} ')' ')'}
export function attributes(p: Parser, before = NO_ATTRIBUTES): readonly Attribute[] {
  if (p.kind !== Tok.Attribute) return before;
  const list = [...before];
  while (p.accept(Tok.Attribute)) {
    for (const kind of [Tok.LeftParen, Tok.LeftParen]) p.expect(kind, "after '__attribute__'");
    do {
      const one = p.kind >= Tok.Identifier ? attribute(p) : undefined;
      if (one) list.push(one);
    } while (p.accept(Tok.Comma));
    for (const kind of [Tok.RightParen, Tok.RightParen]) p.expect(kind);
  }
  return list;
}

// attribute: name ['(' [argument {',' argument}] ')']
function attribute(p: Parser): Attribute | undefined {
  const { sema } = p;
  const known = sema.environment.spec.attributes;
  const name = attributeName(p.atom.text);
  const at = p.advance();
  const row = known.get(name);
  if (!row)
    sema.diagnostics.warn(
      "unknown-attributes",
      at,
      `unknown attribute '${name}' ignored${didYouMean(name, openclNames(known.keys()))}`,
    );
  const isOpen = row && sema.require(row.gate, at, `attribute '${name}'`);
  if (!isOpen || !row.arguments) {
    if (p.kind === Tok.LeftParen) p.skipBalanced();
    return isOpen ? { name, row, args: [], at } : undefined;
  }

  const args: (Attribute["args"][number] | undefined)[] = [];
  if (p.accept(Tok.LeftParen) && !p.accept(Tok.RightParen)) {
    do args.push(argument(p, name, row.arguments[args.length]));
    while (p.accept(Tok.Comma));
    p.expect(Tok.RightParen);
  }
  if (args.length < row.required || args.length > row.arguments.length) {
    return void sema.error("declaration", at, `attribute '${name}' takes (${row.arguments.join(", ")})`);
  }
  const parsed = args.every((arg) => arg !== undefined) ? { name, row, args, at } : undefined;
  return parsed && checkArguments(sema, parsed) ? parsed : undefined;
}

function argument(p: Parser, name: string, kind: string | undefined): Attribute["args"][number] | undefined {
  if (kind === "type") return typeName(p).type;
  const expr = assignment(p);
  if (expr.type === ERROR) return undefined;
  const what = `an argument of '${name}'`;
  if (kind === "string")
    return stringText(expr) ?? void p.sema.error("declaration", expr.at, `${what} must be a string literal`);
  const value = kind && integerConstant(p.sema, expr, what);
  return typeof value === "bigint" ? Number(value) : undefined;
}

const ALIGNAS: AttributeRow = { subjects: ["variable", "member"], required: 1, effect: "align" };

// alignment: '_Alignas' '(' (type-name | constant) ')'
export function alignmentSpecifier(p: Parser): readonly Attribute[] {
  const at = p.advance();
  p.expect(Tok.LeftParen);
  const written = startsTypeName(p, 0) ? typeName(p) : undefined;
  const bytes = written ? alignmentOf(written.type, written.quals) : argument(p, "_Alignas", "integer");
  p.expect(Tok.RightParen);
  const attribute = bytes ? { name: "_Alignas", row: ALIGNAS, args: [bytes], at } : undefined;
  return attribute && checkArguments(p.sema, attribute) ? [attribute] : [];
}
