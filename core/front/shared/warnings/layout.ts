// Bodies without braces that do not end where they seem to.

import type { Location } from "../../../base/sources.ts";
import { Tok } from "../../../base/tokens.ts";
import type { Lint } from "./lint.ts";

const TAB_WIDTH = 8;

/** The body has just been read, from the token at `start`. */
export function checkLayout(lint: Lint, start: number): void {
  const { tokens } = lint;
  const first = tokens.kindAt(start);
  const mayHoldElse = first === Tok.If || first === Tok.For || first === Tok.While;
  if (first !== Tok.Semicolon && !mayHoldElse && !lint.isKeen) return;
  const keyword = tokens.kindAt(start - 1) === Tok.RightParen ? tokens.partnerOf(start - 1) - 1 : start - 1;
  if (first === Tok.Semicolon) return checkEmptyBody(lint, keyword, start);
  if (mayHoldElse && tokens.kindAt(keyword) === Tok.If) checkDanglingElse(lint, start);
  if (lint.isKeen && lint.wants("misleading-indentation")) checkIndentation(lint, keyword, start);
}

/** A semicolon on a line of its own is meant, and so is one after a macro that expands to nothing. */
function checkEmptyBody(lint: Lint, keyword: number, semicolon: number): void {
  const { tokens, cursor } = lint;
  const { kind, text } = tokens.atomAt(keyword);
  const at = tokens.locationAt(semicolon);
  if (!/^\)[ \t]*$/.test(textBetween(lint, tokens.locationAt(semicolon - 1), at) ?? "") || lint.isInMacro(at)) return;
  if (kind === Tok.If && cursor.kind === Tok.Else) return;
  // A loop often does all its work in its head, so what follows has to look like its body.
  if ((kind === Tok.For || kind === Tok.While) && cursor.kind !== Tok.LeftBrace) {
    const [own, next] = [keyword, cursor.position].map((position) => placeOf(lint, tokens.locationAt(position)));
    if (!own || !next?.startsLine || next.column <= own.indent || cursor.kind === Tok.RightBrace) return;
  }
  lint.warn(
    "empty-body",
    at,
    `this ';' is the whole body of the '${text}'; put it on a line of its own if that is meant`,
  );
}

function checkDanglingElse(lint: Lint, start: number): void {
  const { tokens, cursor } = lint;
  if (cursor.kind === Tok.Else) return;
  let position = start;
  while (position < cursor.position && tokens.kindAt(position) !== Tok.Else)
    position = tokens.seek(position, 1, (kind) => kind === Tok.Else || kind === Tok.Semicolon);
  const at = tokens.locationAt(position);
  if (position < cursor.position && at > 0)
    lint.warn("dangling-else", at, "this 'else' belongs to the inner 'if'; add braces to show which is meant");
}

function checkIndentation(lint: Lint, keyword: number, start: number): void {
  const { tokens, cursor } = lint;
  const { kind, text } = tokens.atomAt(keyword);
  const isLabel = tokens.kindAt(cursor.position + 1) === Tok.Colon || [Tok.Case, Tok.Default].includes(cursor.kind);
  if (isLabel || [Tok.Semicolon, Tok.RightBrace, Tok.Else, Tok.End].includes(cursor.kind) || kind === Tok.Do) return;
  const [at, bodyAt, nextAt] = [keyword, start, cursor.position].map((position) => tokens.locationAt(position));
  const [own, body, next] = [at, bodyAt, nextAt].map((one) => placeOf(lint, one));
  if (!own || !body || !next || own.line === next.line || tokens.kindAt(cursor.position - 1) === Tok.RightBrace) return;
  if (next.startsLine && (next.column !== body.column || body.column <= own.indent)) return;
  // A directive may have removed the head of what follows.
  if (/^\s*#/m.test(textBetween(lint, at, nextAt) ?? "#") || lint.isInMacro(nextAt)) return;
  const message = `this statement is laid out as part of the '${text}' above, but is not; add braces`;
  lint.warn("misleading-indentation", nextAt, message, [`the '${text}' is here`, at]);
}

/** Nothing unless both are written in one file. */
function textBetween({ sources }: Lint, from: Location, to: Location): string | undefined {
  if (from <= 0 || to <= 0) return undefined;
  const file = sources.fileOf(from);
  return file === sources.fileOf(to) ? file.text.slice(from - file.base, to - file.base) : undefined;
}

/** As an editor shows it. `indent` is the column at which its line starts. Nothing for a token from a macro. */
function placeOf(
  { sources }: Lint,
  at: Location,
): { line: number; column: number; indent: number; startsLine: boolean } | undefined {
  if (at <= 0) return undefined;
  const { line, column } = sources.position(at);
  const before = sources.lineAt(at).slice(0, column - 1);
  const lead = before.slice(0, before.length - before.trimStart().length);
  return { line, column: widthOf(before), indent: widthOf(lead), startsLine: lead === before };
}

function widthOf(text: string): number {
  const stretches = text.split("\t");
  const last = stretches.pop() ?? "";
  const afterTab = (width: number, { length }: string): number =>
    (Math.floor((width + length) / TAB_WIDTH) + 1) * TAB_WIDTH;
  return stretches.reduce(afterTab, 0) + last.length;
}
