// GNU C's asm statement.

import { Tok } from "../../../base/tokens.ts";
import type { Expr } from "../../../ir/tree.ts";
import { assemblyStatement, type AssemblyOperand, type AssemblyText } from "../sema/assembly.ts";
import { stringBytes } from "../sema/primaries.ts";
import { stateOf } from "./jumps.ts";
import type { Parser } from "./parser.ts";

// asm: 'asm' {'volatile' | 'inline'} '(' string [':' operands [':' operands [':' [string {',' string}]]]] ')'
export function assembly(p: Parser): Expr {
  const refusal = "inline assembly cannot be compiled to SPIR-V";
  if (!p.sema.environment.requireRoles("inline_assembly", p.at, "inline assembly", refusal)) p.abandon();
  stateOf(p);
  const at = p.advance();
  let isVolatile = false;
  for (; p.sees(Tok.Volatile) || p.sees(Tok.Inline); p.advance()) isVolatile ||= p.sees(Tok.Volatile);
  if (p.sees(Tok.Goto)) p.fail("assembly cannot jump to a label: SPIR-V has no 'asm goto'");
  p.expect(Tok.LeftParen);
  const template = text(p);

  let colons = 0;
  const section = <Item>(position: number, item: () => Item): Item[] => {
    if (colons < position) colons += p.accept(Tok.ColonColon) ? 2 : Number(p.accept(Tok.Colon));
    const items: Item[] = [];
    if (colons !== position || !(p.sees(Tok.String) || p.sees(Tok.LeftBracket))) return items;
    do items.push(item());
    while (p.accept(Tok.Comma));
    return items;
  };
  const outputs = section(1, () => operand(p, () => p.expression()));
  const inputs = section(2, () => operand(p, () => p.toValue(p.expression())));
  const clobbers = section(3, () => text(p));
  p.expect(Tok.RightParen);
  return assemblyStatement(p.sema, { at, template, isVolatile, isBasic: colons === 0, outputs, inputs, clobbers });
}

// operand: ['[' name ']'] string '(' expression ')'
function operand(p: Parser, read: () => Expr): AssemblyOperand {
  const name = p.accept(Tok.LeftBracket) ? p.identifier("the operand's name") : undefined;
  if (name !== undefined) p.expect(Tok.RightBracket);
  const constraint = text(p);
  return { name, constraint, expr: p.inParentheses(read) };
}

function text(p: Parser): AssemblyText {
  const { at } = p;
  if (!p.sees(Tok.String)) p.expected("a string literal");
  const pieces: number[][] = [];
  while (p.sees(Tok.String)) pieces.push(stringBytes(p.sema, p.atom.text, p.advance()));
  const value = new TextDecoder().decode(Uint8Array.from(pieces.flat()));
  if (/[\0\ufffd\udc80-\udcff]/u.test(value))
    p.fail("the strings of assembly must be UTF-8, without null characters", at);
  return { value, at };
}
