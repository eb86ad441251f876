// Attributes in GNU's syntax and in C++'s, and alignment specifiers. The spec says which exist and what each does.

import { argumentForm, rangeOf, type AttributeRow } from "../../../../common/attributes.ts";
import { openclNames } from "../../../../common/dialects.ts";
import { didYouMean } from "../../../../common/nearest.ts";
import type { Location } from "../../../base/sources.ts";
import { isWord, Tok } from "../../../base/tokens.ts";
import { NO_ATTRIBUTES } from "../../../ir/attributes.ts";
import { ExprKind, type Attribute } from "../../../ir/tree.ts";
import { alignmentOf, ERROR } from "../../../ir/types.ts";
import { attributeName } from "../../../preprocess/predefined.ts";
import { applicable, checkArguments } from "../sema/attributes.ts";
import { stringText } from "../sema/primaries.ts";
import type { Parser } from "./parser.ts";

type Argument = Attribute["args"][number];

const ALIGNAS: AttributeRow = { subjects: ["variable", "member", "type"], required: 1, effect: "align" };

// attributes: {'__attribute__' '(' '(' list ')' ')' | '[' '[' ['using' scope ':'] list ']' ']' | alignment}
// list: [attribute] {',' [attribute]}
export function attributes(p: Parser, before = NO_ATTRIBUTES): readonly Attribute[] {
  if (!p.seesAttribute()) return before;
  const list = [...before];
  while (p.seesAttribute()) {
    if (p.sees(Tok.Alignas)) {
      list.push(...alignment(p));
      continue;
    }
    const [open, close] = p.accept(Tok.Attribute)
      ? [Tok.LeftParen, Tok.RightParen]
      : [Tok.LeftBracket, Tok.RightBracket];
    for (const kind of [open, open]) p.expect(kind, "to start the attributes");
    const scope = p.accept(Tok.Using) ? p.identifier("the attributes' scope") : undefined;
    if (scope !== undefined) p.expect(Tok.Colon);
    do if (isWord(p.kind)) list.push(...attribute(p, scope));
    while (p.accept(Tok.Comma));
    for (const kind of [close, close]) p.expect(kind);
  }
  return list;
}

// attribute: [scope '::'] name ['(' [argument {',' argument}] ')']
function attribute(p: Parser, scope: string | undefined): Attribute[] {
  const { sema } = p;
  const { environment } = sema;
  if (p.peek(1).kind === Tok.ColonColon) {
    scope = attributeName(p.atom.text);
    p.seek(p.position + 2);
  }
  // A macro such as __noinline__ serves both as a specifier and as an attribute's name.
  if (p.sees(Tok.Attribute)) return [...p.nested(attributes)];
  const name = attributeName(p.atom.text);
  const at = p.advance();
  const row = environment.attribute(name, scope);
  const ignore = (code: string, message: string): Attribute[] => {
    if (p.sees(Tok.LeftParen)) p.skipBalanced();
    if (!p.isPattern) sema.notice(code, at, message);
    return [];
  };
  if (!row) {
    const hint = scope === undefined ? didYouMean(name, openclNames(environment.spec.attributes.keys())) : "";
    return ignore(
      "unknown-attributes",
      `unknown attribute '${scope === undefined ? "" : `${scope}::`}${name}' ignored${hint}`,
    );
  }
  const obstacle = environment.obstacleTo(row);
  if (obstacle) return ignore("ignored-attributes", `attribute '${name}' is ignored: ${obstacle}`);

  const faultsBefore = sema.diagnostics.trap?.length ?? 0;
  const isOpen = sema.require(row.gate, at, `attribute '${name}'`);
  const args = argumentsOf(p, name, isOpen ? row : undefined, at);
  const parsed = args && checkArguments(sema, { name, row, args, at }) ? [{ name, row, args, at }] : [];
  if (parsed.length > 0 && !p.isPattern)
    sema.notice("ignored-attributes", at, `attribute '${name}' has no effect here`);

  // Errors in host code are held back, and without its attribute a kernel would pass for that.
  const fault = sema.diagnostics.trap?.[faultsBefore];
  if (fault && parsed.length === 0 && (row.effect === "kernel" || row.effect === "entry_point")) p.raise(fault);
  return parsed;
}

/** Nothing if the attribute is not to be kept. A template's pattern keeps none whose arguments might depend on it. */
function argumentsOf(p: Parser, name: string, row: AttributeRow | undefined, at: Location): Argument[] | undefined {
  const hasList = p.sees(Tok.LeftParen);
  if (!row?.arguments || (hasList && p.isPattern)) {
    if (hasList) p.skipBalanced();
    return row && !(hasList && p.isPattern) ? [] : undefined;
  }
  const args: (Argument | undefined)[] = [];
  if (p.accept(Tok.LeftParen) && !p.accept(Tok.RightParen)) {
    do args.push(argument(p, name, argumentForm(row.arguments[args.length] ?? "integer")));
    while (p.accept(Tok.Comma));
    p.expect(Tok.RightParen);
  }
  if (args.length < row.required || args.length > row.arguments.length) {
    p.sema.error("declaration", at, `attribute '${name}' takes (${row.arguments.join(", ")})`);
    return undefined;
  }
  if (row.fastestLast) args.reverse().push(...Array<number>(Math.max(0, 3 - args.length)).fill(1));
  return args.every((arg) => arg !== undefined) ? args : undefined;
}

function argument(p: Parser, name: string, kind: string): Argument | undefined {
  const { sema, at } = p;
  const what = `an argument of '${name}'`;
  if (kind === "type") return p.typeName().type;
  if (kind === "string" || kind === "float") {
    const expr = p.constantExpression();
    const value =
      kind === "string" ? stringText(expr) : expr.kind === ExprKind.Constant ? Number(expr.value) : undefined;
    if (value === undefined && expr.type !== ERROR)
      sema.error("declaration", at, `${what} must be a ${kind === "string" ? "string literal" : "constant number"}`);
    return value;
  }
  return integerArgument(p, what, kind);
}

/** A constant, or the name of an enumerant if `kind` is a SPIR-V enumeration. */
export function integerArgument(p: Parser, what: string, kind: string): number | undefined {
  const enumerant = rangeOf(kind) ? undefined : enumerants(p, kind);
  const value = enumerant ?? p.integerConstant(what);
  return value === undefined ? undefined : Number(value);
}

// enumerants: name {'|' name}
function enumerants(p: Parser, kind: string): number | undefined {
  const names = [p.atom.text];
  while (p.peek(2 * names.length - 1).kind === Tok.Bar) names.push(p.peek(2 * names.length).text);
  const word = p.sema.environment.spec.grammar.enumerantsNamed(kind, names);
  if (word !== undefined) p.seek(p.position + 2 * names.length - 1);
  return word;
}

// alignment: ('_Alignas' | 'alignas') '(' (type-name | constant) ')'
export function alignment(p: Parser): Attribute[] {
  const { text: name } = p.atom;
  const at = p.advance();
  if (p.isPattern) {
    p.skipBalanced();
    return [];
  }
  p.expect(Tok.LeftParen);
  const requests = p.items(() => {
    const written = p.seesTypeName() ? p.completeTypeName() : undefined;
    return written ? alignmentOf(written.type, written.quals) : argument(p, name, "integer");
  });
  p.expect(Tok.RightParen);
  const bytes = requests.length === 1 ? requests[0] : Math.max(0, ...requests.map((one) => Number(one ?? 0)));
  // Zero asks for nothing.
  const parsed = bytes ? { name, row: ALIGNAS, args: [bytes], at } : undefined;
  if (!parsed || !checkArguments(p.sema, parsed)) return [];
  p.sema.notice("ignored-attributes", at, `'${name}' has no effect here`);
  return [parsed];
}

/** Those of the statement that starts at `position`, where `written` have just been read, and its pragmas. */
export function statementAttributes(p: Parser, position: number, written: readonly Attribute[]): readonly Attribute[] {
  const isLoop = p.sees(Tok.For) || p.sees(Tok.While) || p.sees(Tok.Do);
  const own = applicable(p.sema, written, isLoop ? "loop" : "statement");
  return isLoop ? [...p.pragmas.before(position), ...own] : own;
}
