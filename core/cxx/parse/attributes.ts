// Attributes in GNU's syntax and C++'s, and alignas. The spec says which exist and what each does.

import type { AttributeRow, AttributeSubject } from "../../../common/tables.ts";
import type { Location } from "../../diagnostics/sources.ts";
import { attributeName } from "../../preprocess/predefined.ts";
import { Tok } from "../../preprocess/tokens.ts";
import { applicable, checkArguments, NO_ATTRIBUTES } from "../../sema/attributes.ts";
import { stringText } from "../../sema/primaries.ts";
import type { Attribute } from "../../sema/tree.ts";
import { integerConstant } from "../constant/constants.ts";
import type { Cxx } from "../context.ts";
import { requireComplete } from "../sema/classes.ts";
import { seesAttribute, startsTypeId } from "./ambiguity.ts";
import { faultCount, faultSince } from "./declarations.ts";
import { typeId } from "./declarators.ts";
import { conditionalExpression } from "./expressions.ts";

// attributes: {'__attribute__' '(' '(' list ')' ')' | '[' '[' list ']' ']' | 'alignas' '(' (type-id | constant) ')'}
export function attributes(c: Cxx, before = NO_ATTRIBUTES): readonly Attribute[] {
  if (!seesAttribute(c)) return before;
  const list = [...before];
  while (seesAttribute(c)) {
    if (c.sees(Tok.Alignas)) {
      list.push(...attribute(c, "alignas", ALIGNAS, c.advance()));
      continue;
    }
    const open = c.accept(Tok.Attribute) ? Tok.LeftParen : Tok.LeftBracket;
    for (const kind of [open, open]) c.expect(kind);
    do if (c.kind >= Tok.Identifier) list.push(...named(c));
    while (c.accept(Tok.Comma));
    for (const kind of [open + 1, open + 1]) c.expect(kind);
  }
  return list;
}

const ALIGNAS: AttributeRow = {
  subjects: ["variable", "member", "type"],
  arguments: ["integer"],
  required: 1,
  effect: "align",
};

// attribute: [scope '::'] name ['(' arguments ')']
function named(c: Cxx): Attribute[] {
  if (c.peek(1).kind === Tok.ColonColon) c.seek(c.position + 2);
  const name = attributeName(c.atom.text);
  const at = c.advance();
  const row = c.sema.environment.attribute(name);
  const faultsBefore = faultCount(c);
  const parsed = attribute(c, name, row && c.sema.require(row.gate, at, `attribute '${name}'`) ? row : UNKNOWN_ROW, at);
  // Without its attribute, a kernel would pass for host code.
  const fault = row?.effect === "kernel" || row?.effect === "entry_point" ? faultSince(c, faultsBefore) : undefined;
  if (fault && parsed.length === 0) c.raise(fault);
  return parsed;
}

const UNKNOWN_ROW: AttributeRow = { subjects: [], required: 0 };

/** Warns of those that mean nothing where they stand. Only in device code does that show. */
export function checkAttributes(c: Cxx, all: readonly Attribute[], ...subjects: AttributeSubject[]): void {
  for (const one of all) {
    if (one.row === UNKNOWN_ROW)
      c.sema.diagnostics.warn("unknown-attributes", one.at, `unknown attribute '${one.name}' ignored`);
    else applicable(c.sema, [one], ...subjects);
  }
}

/** A pattern keeps no attribute that has arguments, since they may depend on its parameters. */
function attribute(c: Cxx, name: string, row: AttributeRow, at: Location): Attribute[] {
  if (c.sees(Tok.LeftParen) && (!row.arguments || c.isPattern)) {
    c.skipBalanced();
    return c.isPattern ? [] : [{ name, row, args: [], at }];
  }
  const args: (Attribute["args"][number] | undefined)[] = [];
  if (c.accept(Tok.LeftParen) && !c.accept(Tok.RightParen)) {
    do args.push(c.nested(() => argument(c, name, row, row.arguments?.[args.length])));
    while (c.accept(Tok.Comma));
    c.expect(Tok.RightParen);
  }
  if (args.length < row.required || args.length > (row.arguments?.length ?? 0)) {
    c.error("declaration", at, `attribute '${name}' takes (${row.arguments?.join(", ")})`);
    return [];
  }
  if (row.fastestLast) args.reverse().push(...Array<number>(Math.max(0, 3 - args.length)).fill(1));
  const parsed = args.every((arg) => arg !== undefined) ? { name, row, args, at } : undefined;
  return parsed && checkArguments(c.sema, parsed) ? [parsed] : [];
}

function argument(
  c: Cxx,
  name: string,
  row: AttributeRow,
  kind: string | undefined,
): Attribute["args"][number] | undefined {
  const { at } = c;
  if (kind === "type") return typeId(c).type;
  if (row === ALIGNAS && startsTypeId(c, "operand")) {
    const { type } = typeId(c);
    return requireComplete(c, type, at) ? type.align : undefined;
  }
  const what = `an argument of '${name}'`;
  return c.unevaluated(() => {
    const expr = conditionalExpression(c);
    if (kind === "string")
      return stringText(expr) ?? void c.error("declaration", at, `${what} must be a string literal`);
    const value = integerConstant(c, expr, what);
    return value === undefined ? value : Number(value);
  });
}
