// What the keywords that qualify a type stand for.

import { Tok } from "../../../base/tokens.ts";
import { Qual } from "../../../ir/types.ts";

const QUALIFIERS = new Map<Tok, Qual>([
  [Tok.Const, Qual.Const],
  [Tok.Volatile, Qual.Volatile],
  [Tok.Restrict, Qual.Restrict],
  [Tok.Private, Qual.Private],
  [Tok.Global, Qual.Global],
  [Tok.Constant, Qual.Constant],
  [Tok.Local, Qual.Local],
  [Tok.Generic, Qual.Generic],
]);

export const qualifierOf = (kind: Tok): Qual => QUALIFIERS.get(kind) ?? Qual.None;

export const accessOf = (kind: Tok): string =>
  kind === Tok.ReadOnly ? "read_only" : kind === Tok.WriteOnly ? "write_only" : "read_write";
