// Variables, labels and functions that nothing uses.
//
// The tree has lost the uses that were folded or never evaluated, so they are counted in the tokens. A name counts for
// everything in scope that has it, which can hide a warning but never makes a false one.

import type { Location } from "../../../base/sources.ts";
import { bracketStep, Tok } from "../../../base/tokens.ts";
import { withEffect } from "../../../ir/attributes.ts";
import { StmtKind, type FunctionDecl, type Variable } from "../../../ir/tree.ts";
import { innermostElement, Qual, TypeKind } from "../../../ir/types.ts";
import { statementsIn } from "./expressions.ts";
import type { Definition, Findings, Lint } from "./lint.ts";

const isExempt = ({ attributes }: Variable | FunctionDecl): boolean => !!withEffect(attributes, "may_be_unused");

export function checkUnusedLocals(lint: Lint, definition: Definition, findings: Findings | undefined): void {
  const { declaration, end } = definition;
  if (lint.wants("unused-label")) checkLabels(lint, definition);
  const wanted = (noun: string): boolean => lint.wants(`unused-${noun}`) || lint.wants(`unused-but-set-${noun}`);
  // An object of a class may be there for its constructor or its destructor.
  const isPlain = ({ type }: Variable): boolean => {
    const object = type.kind === TypeKind.Pointer && type.quals & Qual.Reference ? type.pointee : type;
    return !lint.isCxx || innermostElement(object).kind !== TypeKind.Record;
  };
  const parameters = wanted("parameter") ? declaration.parameters : [];
  const locals = wanted("variable") ? (findings?.variables ?? []).filter(isPlain) : [];
  const watched = [...parameters, ...locals].filter((variable) => variable.name && !isExempt(variable));
  if (watched.length === 0) return;

  for (const [variable, uses] of countUses(lint, watched, lint.positionOf(declaration.at), end)) {
    const { name, at, quals } = variable;
    const noun = parameters.includes(variable) ? "parameter" : "variable";
    if (uses === 0) lint.warn(`unused-${noun}`, at, `${noun} '${name}' is not used`);
    else if (uses === findings?.writes?.get(variable) && !(quals & Qual.Volatile))
      lint.warn(`unused-but-set-${noun}`, at, `${noun} '${name}' is set, but its value is not used`);
  }
}

/** How often each is named between its declaration and the end of its block. */
function countUses(lint: Lint, variables: readonly Variable[], start: number, end: number): Map<Variable, number> {
  const { tokens } = lint;
  // A macro that repeats its argument can declare several at one place.
  const waiting = new Map<Location, Variable[]>();
  for (const variable of variables) waiting.set(variable.at, [...(waiting.get(variable.at) ?? []), variable]);
  /** How often each name has been used so far. A variable has the difference between its two ends. */
  const totals = new Map<string, number>();
  const uses = new Map<Variable, number>();
  const visible = new Set<string>();
  const keyOf = (name: string, at: Location): string => `${name} ${at}`;
  const close = (variable: Variable): void => {
    uses.set(variable, (totals.get(variable.name) ?? 0) - (uses.get(variable) ?? 0));
    visible.delete(keyOf(variable.name, variable.at));
  };
  const blocks: Variable[][] = [[]];

  for (let position = start; position <= end; position++) {
    const { kind, text } = tokens.atomAt(position);
    if (kind === Tok.LeftBrace) blocks.push([]);
    if (kind === Tok.RightBrace && blocks.length > 1) blocks.pop()?.forEach(close);
    if (kind !== Tok.Identifier || [Tok.Dot, Tok.Arrow].includes(tokens.kindAt(position - 1))) continue;
    const at = tokens.locationAt(position);
    const candidates = waiting.get(at);
    const declared = candidates?.at(0)?.name === text && !visible.has(keyOf(text, at)) ? candidates.shift() : undefined;
    const total = totals.get(text) ?? 0;
    if (declared) {
      uses.set(declared, total);
      visible.add(keyOf(text, at));
      blocks[blocks.length - 1].push(declared);
    } else {
      totals.set(text, total + 1);
    }
  }
  blocks.flat().forEach(close);
  return uses;
}

function checkLabels(lint: Lint, { declaration, end }: Definition): void {
  const { tokens } = lint;
  const labels = statementsIn(declaration.body).filter((statement) => statement.kind === StmtKind.Label);
  if (labels.length === 0) return;
  const unused = new Set(labels.map(({ at }) => at));
  const [targets, found] = [new Set<string>(), new Array<number>()];
  for (let position = lint.positionOf(declaration.at); position < end; position++) {
    if (tokens.kindAt(position) !== Tok.Identifier) continue;
    if (tokens.kindAt(position - 1) === Tok.Goto) targets.add(tokens.atomAt(position).text);
    else if (unused.has(tokens.locationAt(position)) && tokens.kindAt(position + 2) !== Tok.Attribute)
      found.push(position);
  }
  for (const position of found) {
    const { text } = tokens.atomAt(position);
    if (!targets.has(text)) lint.warn("unused-label", tokens.locationAt(position), `label '${text}' is not used`);
  }
}

/** The functions and variables that only this file can name. A header offers its inline functions and its constants. */
export function checkUnusedStatics(lint: Lint, definitions: readonly Definition[]): void {
  const { reading, sources, mainFile } = lint;
  if (reading.diagnostics.errorCount > 0 && definitions.some(({ isSound }) => !isSound)) return;
  const isInMain = ({ at }: Variable | FunctionDecl): boolean => sources.fileOf(at) === mainFile;
  const called = new Set(
    definitions.flatMap(({ declaration }) => [...declaration.calls.keys()].filter((callee) => callee !== declaration)),
  );
  const functions = definitions.filter(
    ({ declaration: one, mustBeUsed }) =>
      mustBeUsed && !called.has(one) && !isExempt(one) && (isInMain(one) || !saysInline(lint, one)),
  );
  const variables = lint.isCxx
    ? []
    : reading.unit.variables.filter((one) => !one.isExternal && !isExempt(one) && isInMain(one));
  if (functions.length + variables.length === 0) return;

  const mentions = mentionsOf(lint, [...functions.map(({ declaration }) => declaration), ...variables]);
  for (const { declaration, end } of functions) {
    const { name, at } = declaration;
    const positions = mentions.get(name) ?? [];
    const start = lint.tokens.find(at, end) ?? end;
    if (positions.every((position) => position >= start && position <= end) && lint.tokens.atomAt(start).text === name)
      lint.warn("unused-function", at, `function '${name}' is not used`);
  }
  for (const { name, at, quals } of variables) {
    const code = quals & Qual.Const ? "unused-const-variable" : "unused-variable";
    if (mentions.get(name)?.length === 1) lint.warn(code, at, `variable '${name}' is not used`);
  }
}

/** Whether its definition has the word. */
function saysInline({ tokens }: Lint, { at }: FunctionDecl): boolean {
  const name = tokens.find(at, tokens.count - 1) ?? 0;
  const stops = (kind: Tok): boolean => [Tok.Inline, Tok.Constexpr, Tok.Semicolon, Tok.RightBrace].includes(kind);
  return [Tok.Inline, Tok.Constexpr].includes(tokens.kindAt(tokens.seek(name, -1, stops)));
}

/** Where each name stands, outside the prototypes of functions. An alias gives one as a string. */
function mentionsOf({ tokens }: Lint, named: readonly { name: string }[]): Map<string, number[]> {
  const mentions = new Map(named.map(({ name }) => [name, new Array<number>()]));
  for (let position = 0, depth = 0; position < tokens.count; position++) {
    const { kind, text } = tokens.atomAt(position);
    depth += bracketStep(kind);
    const isPrototype =
      depth === 0 && tokens.kindAt(position + 1) === Tok.LeftParen && tokens.kindAt(position - 1) !== Tok.Assign;
    if (kind === Tok.String) mentions.get(text.slice(1, -1))?.push(position);
    else if (kind === Tok.Identifier && !isPrototype) mentions.get(text)?.push(position);
  }
  return mentions;
}
