// Template arguments (C++17 17.2), and the expressions of a pattern, which are only noted.

import { Tok } from "../../../base/tokens.ts";
import type { Expr } from "../../../ir/tree.ts";
import { isArithmetic } from "../../../ir/types.ts";
import type { Cxx } from "../context.ts";
import type { Entity } from "../model/scope.ts";
import { keyOf, typeArgument, type Argument, type DependentValue, type Level, type Term } from "../model/template.ts";
import { formOf, isDependent, isDependentArgument } from "../model/types.ts";
import { tryConstant } from "../sema/constants.ts";
import { findIn, findName } from "../sema/lookup.ts";
import { valueOf } from "../sema/values.ts";
import { startsTypeId } from "./ambiguity.ts";
import { typeId } from "./declarators.ts";
import { conditionalExpression } from "./expressions.ts";
import { closesAngle, endOfItem } from "./lookahead.ts";
import { peekName, startsName, takeName } from "./names.ts";
import { expanding } from "./packs.ts";

// arguments: '<' [argument ['...'] {',' argument ['...']}] '>'
export function templateArguments(c: Cxx): Argument[] {
  const args: Argument[] = [];
  const one = (isOpen: boolean): Argument => {
    const pattern = c.nested(templateArgument, ">");
    return isOpen ? { is: "expansion", pattern } : pattern;
  };
  c.advance();
  if (!closesAngle(c.kind))
    do args.push(...expanding(c, one, true));
    while (c.accept(Tok.Comma));
  closeAngle(c);
  return args;
}

export function closeAngle(c: Cxx): void {
  if (!c.accept(Tok.ShiftRight)) c.expect(Tok.Greater);
}

// argument: type-id | template-name | constant-expression
export function templateArgument(c: Cxx): Argument {
  if (startsName(c)) {
    const { name, end } = peekName(c);
    const isWhole = closesAngle(c.kindAt(end)) || c.kindAt(end) === Tok.Comma;
    if (isWhole && name.entity?.is === "template" && name.entity.of !== "variable")
      return takeName(c).entity as Argument;
  }
  if (startsTypeId(c, "argument")) return typeArgument(typeId(c));
  const dependent = c.isPattern && dependentValue(c, endOfItem(c, c.position, true));
  if (dependent) return dependent;
  const written = c.unevaluated(() => conditionalExpression(c));
  return { is: "value", value: c.unevaluated(() => simplified(c, written)), written };
}

/** Its parameter's type is not known yet, but deduction has to compare it with others. */
const simplified = (c: Cxx, expr: Expr): Expr => (isArithmetic(expr.type) && tryConstant(c, valueOf(c, expr))) || expr;

/** How an entity appears in a dependent expression; nothing if it depends on no parameter. */
function wordsFor(entity: Entity | undefined): readonly string[] | undefined {
  switch (entity?.is) {
    case "dependent":
      return entity.words.length > 1 ? ["(", ...entity.words, ")"] : entity.words;
    case "pack":
      return wordsFor(entity.items.at(-1));
    case "expansion":
      return wordsFor(entity.pattern);
    case "type":
    case "template": {
      const form = entity.is === "type" ? formOf(entity.type) : undefined;
      return isDependentArgument(entity) ? [form?.is === "parameter" ? `$${form.index}` : keyOf(entity)] : undefined;
    }
    default:
      return undefined;
  }
}

/** Passes over the tokens before `end`, if they mention a parameter of the pattern at hand. */
export function dependentValue(c: Cxx, end: number): DependentValue | undefined {
  const start = c.position;
  const words: string[] = [];
  let [isDependent, last] = [false, undefined as Entity | undefined];
  for (let position = start; position < end; position++) {
    const [kind, before, text] = [c.kindAt(position), c.kindAt(position - 1), c.textAt(position)];
    const isLookedUp =
      kind === Tok.Identifier && before !== Tok.Dot && before !== Tok.Arrow && before !== Tok.ColonColon;
    last = isLookedUp ? findName(c, text) : undefined;
    const own = wordsFor(last);
    isDependent ||= own !== undefined || kind === Tok.This;
    // What a parameter is bound to counts, since an alias's pattern is read for each of its uses.
    const bound = last?.is === "value" || last?.is === "type" ? [keyOf(last)] : [text];
    if (before !== Tok.ShiftRight) words.push(...(own ?? bound));
  }
  if (!isDependent) return undefined;
  const { bookmark } = c;
  const read = (): Term[] => {
    c.isPattern = true;
    const all: Term[] = [];
    while (c.position < end) all.push(...termsAt(c));
    return all;
  };
  const terms = (): readonly Term[] => c.attempt(() => c.instantiate(bookmark, undefined, read)) ?? words;
  c.seek(end);
  return end === start + 1 && last?.is === "dependent" ? last : { is: "dependent", words, terms };
}

function termsAt(c: Cxx): readonly Term[] {
  const { kind, atom } = c;
  const entity = kind === Tok.Identifier ? findName(c, atom.text) : undefined;
  if (entity && (c.peek(1).kind === Tok.ColonColon || entity.is === "template")) return [qualifiedName(c, entity)];
  c.advance();
  if (kind === Tok.ShiftRight) c.advance();
  if (kind === Tok.Sizeof && c.sees(Tok.LeftParen)) return [{ is: "sizeof", operand: c.inParentheses(typeId) }];
  if (entity?.is === "dependent") return ["(", ...(entity.terms?.() ?? entity.words), ")"];
  return [entity?.is === "value" ? entity : atom.text];
}

function qualifiedName(c: Cxx, first: Entity): Term {
  const root = first.is === "type" && isDependent(first.type) ? first : undefined;
  if (root) c.seek(c.position + 2);
  const levels: Level[] = [];
  for (let entity = root ? undefined : first; ;) {
    const isTemplate = c.accept(Tok.Template) || entity?.is === "template";
    levels.push({ name: c.identifier("a name"), args: isTemplate ? templateArguments(c) : undefined });
    // clang names a variable template without its namespaces.
    if (!c.accept(Tok.ColonColon)) return { is: "name", root, levels: entity ? levels.slice(-1) : levels };
    entity = entity?.is === "namespace" ? findIn(c, entity.scope, c.atom.text) : undefined;
  }
}
