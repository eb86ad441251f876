// Labels, and the statements that jump to them (C99 6.8.1, 6.8.6).

import { LIMITS } from "../../../base/limits.ts";
import type { Location } from "../../../base/sources.ts";
import { Tok } from "../../../base/tokens.ts";
import { constant } from "../../../ir/fold.ts";
import { quoted } from "../../../ir/spell.ts";
import { EMPTY, StmtKind, type Expr, type Label, type Stmt, type Switch } from "../../../ir/tree.ts";
import { ERROR, isInteger, LONG } from "../../../ir/types.ts";
import { checkDiscarded } from "../sema/attributes.ts";
import type { ArrayScope, FunctionState } from "../sema/sema.ts";
import type { Parser } from "./parser.ts";

export const compound = (body: readonly Stmt[]): Stmt =>
  body.length === 1 ? body[0] : { kind: StmtKind.Compound, body };

/** One statement from a list, in which a cleanup with an empty body takes in all that follows it. */
export function block(items: readonly Stmt[]): Stmt {
  let rest: Stmt[] = [];
  for (const item of items.toReversed()) {
    if (item.kind === StmtKind.Cleanup && item.body === EMPTY) rest = [{ ...item, body: compound(rest.reverse()) }];
    else rest.push(item);
  }
  return compound(rest.reverse());
}

export const stateOf = (p: Parser): FunctionState =>
  p.sema.function ?? p.fail("a statement can stand only inside a function");

/** An expression that is there for what it does. The last one before `})` gives a statement expression its value. */
export function effect(p: Parser): Expr {
  const { position } = p;
  const expr = p.expression();
  const givesValue = p.peek(1).kind === Tok.RightBrace && p.peek(2).kind === Tok.RightParen;
  if (!givesValue) checkDiscarded(p.sema, expr, position);
  return expr;
}

export const seesLabel = (p: Parser): boolean =>
  p.kind === Tok.Case || p.kind === Tok.Default || (p.kind === Tok.Identifier && p.peek(1).kind === Tok.Colon);

/** A switch, from after its parentheses. `body` reads the statement that has its labels. */
export function switchOn(p: Parser, value: Expr, body: () => Stmt): Stmt {
  const { switches } = stateOf(p);
  const isUsable = isInteger(value.type) || value.type === ERROR;
  const selector = isUsable
    ? value
    : p.sema.error("type", value.at, `a switch needs an integer, not ${quoted(value.type)}`);
  const result: Switch = { kind: StmtKind.Switch, selector, cases: new Map(), otherwise: undefined, body: EMPTY };
  switches.push(result);
  result.body = body();
  switches.pop();
  p.sema.lint?.switched(result);
  return result;
}

// label: name ':' | case-label
export const anyLabel = (p: Parser): Stmt => (p.kind === Tok.Identifier ? namedLabel(p) : caseLabel(p));

// case-label: ('case' constant ['...' constant] | 'default') ':'
function caseLabel(p: Parser): Label {
  const { sema, atom } = p;
  const { switches, arrayScope } = stateOf(p);
  const owner = switches.at(-1);
  const isDefault = p.kind === Tok.Default;
  const label: Label = { kind: StmtKind.Label, at: p.advance() };

  const first = isDefault ? undefined : p.integerConstant("a case's value");
  const last = !isDefault && p.accept(Tok.Ellipsis) ? p.integerConstant("a case's value") : first;
  p.expect(Tok.Colon, `after '${atom.text}'`);
  const duplicate = (message: string, other: Label): unknown =>
    sema.error("declaration", label.at, message, ["the previous one is here", other.at]);

  if (owner && arrayScope?.switchDepth === switches.length) refuseJump(p, label.at, arrayScope);
  if (!owner) {
    sema.error("syntax", label.at, `'${atom.text}' is not inside a switch`);
  } else if (isDefault) {
    if (owner.otherwise) duplicate("a switch can have only one default", owner.otherwise);
    owner.otherwise = label;
  } else if (first !== undefined && last !== undefined) {
    const type = isInteger(owner.selector.type) ? owner.selector.type : LONG;
    for (let one = first; one <= last; one++) {
      const key = constant(type, one, 0).value as bigint;
      const other = owner.cases.get(key);
      if (other) duplicate(`duplicate case value ${key}`, other);
      if (owner.cases.set(key, label).size > LIMITS.switchCases)
        sema.diagnostics.fatal("limit", label.at, `a switch can have at most ${LIMITS.switchCases} cases`);
    }
  }
  return label;
}

function labelNamed(p: Parser): Label {
  const { labels } = stateOf(p);
  const { at } = p;
  const name = p.identifier("a label");
  const entry = labels.get(name) ?? { label: { kind: StmtKind.Label, at: 0 }, firstUse: at };
  labels.set(name, entry);
  return entry.label;
}

/** At the end of a function. */
export function checkLabels(p: Parser, { labels, gotos, guardedLabels }: FunctionState): void {
  labels.forEach(({ label, firstUse }, name) => {
    if (label.at === 0) p.sema.error("name", firstUse, `use of undeclared label '${name}'`);
  });
  for (const { label, at, from } of gotos) {
    const wanted = guardedLabels?.get(label);
    let scope = wanted && from;
    while (scope && scope !== wanted) scope = scope.outer;
    if (wanted && !scope) refuseJump(p, at, wanted);
  }
}

function namedLabel(p: Parser): Stmt {
  const { at, atom } = p;
  const label = labelNamed(p);
  p.advance();
  if (label.at !== 0)
    p.sema.error("declaration", at, `redefinition of label '${atom.text}'`, ["previous definition is here", label.at]);
  label.at = at;
  const state = stateOf(p);
  if (state.arrayScope) (state.guardedLabels ??= new Map()).set(label, state.arrayScope);
  label.depth = state.arrayScope?.depth;
  return label;
}

function refuseJump({ sema }: Parser, at: Location, { variable }: ArrayScope): void {
  const message = `a jump cannot enter the scope of the variable length array '${variable.name}'`;
  sema.error("declaration", at, message, ["it is declared here", variable.at]);
}

export function jump(p: Parser, keyword: Tok, at: Location): Stmt {
  const state = stateOf(p);
  if (keyword === Tok.Goto) {
    state.declaration.hasGoto = true;
    const label = labelNamed(p);
    state.gotos.push({ label, at, from: state.arrayScope });
    return { kind: StmtKind.Goto, label };
  }
  const isBreak = keyword === Tok.Break;
  if (state.loopDepth === 0 && !(isBreak && state.switches.length > 0)) {
    p.sema.error("syntax", at, isBreak ? "'break' is not inside a loop or switch" : "'continue' is not inside a loop");
  }
  return { kind: isBreak ? StmtKind.Break : StmtKind.Continue };
}
