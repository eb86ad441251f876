// Literals, where C++ differs from C (C++17 5.13).

import { Tok } from "../../../base/tokens.ts";
import * as fold from "../../../ir/fold.ts";
import { ExprKind, type Expr } from "../../../ir/tree.ts";
import { CHAR, DOUBLE, LONG, Qual, ULONG, type ScalarType } from "../../../ir/types.ts";
import * as asC from "../../shared/sema/primaries.ts";
import type { Cxx } from "../context.ts";
import { LONG_DOUBLE, LONG_LONG, ULONG_LONG, WIDE_CHARS } from "../model/types.ts";
import { withQuals } from "../sema/values.ts";

export function numberLiteral(c: Cxx): Expr {
  const value = number(c);
  if (fold.integerValue(value) === 0n) c.zeroLiterals.add(value);
  return value;
}

function number(c: Cxx): Expr {
  const { atom } = c;
  const at = c.advance();
  const known = c.numbers.get(atom);
  if (known) return { ...known, at };
  const text = atom.text.replaceAll("'", "").replace(/(?<=^[^x]*|p.*)f16$/i, "h");
  let value = asC.numberLiteral(c.sema, text, at);
  if (/llu?$/i.test(text) && (value.type === LONG || value.type === ULONG))
    value = fold.convert(value, value.type === LONG ? LONG_LONG : ULONG_LONG);
  if (/l$/i.test(text) && value.type === DOUBLE) value = fold.convert(value, LONG_DOUBLE);
  if (value.kind === ExprKind.Constant && !c.sema.narrowsConstants) c.numbers.set(atom, value);
  return value;
}

const PREFIX_TYPES = new Map([..."LuU"].map((prefix, i) => [prefix, [...WIDE_CHARS.values()][i]]));

export function characterLiteral(c: Cxx): Expr {
  const [, prefix, text] = /^(\w*)(.*)/s.exec(c.atom.text) ?? [];
  const at = c.advance();
  const bytes = asC.stringBytes(c.sema, text, at);
  const wide: ScalarType | undefined = PREFIX_TYPES.get(prefix);
  if (wide)
    return fold.constant(wide, BigInt(new TextDecoder().decode(Uint8Array.from(bytes)).codePointAt(0) ?? 0), at);
  return bytes.length === 1 ? fold.constant(CHAR, BigInt(bytes[0]), at) : asC.characterLiteral(c.sema, text, at);
}

export function stringLiteral(c: Cxx): Expr {
  const { at } = c;
  const pieces: Iterable<number>[] = [];
  while (c.sees(Tok.String)) {
    const [, prefix, raw, text] = /^(u8|[uUL]?)(R?)(.*)/s.exec(c.atom.text) ?? [];
    const where = c.advance();
    if (PREFIX_TYPES.has(prefix)) c.error("syntax", where, "device code has no wide strings");
    const open = text.indexOf("(") + 1;
    pieces.push(
      raw
        ? new TextEncoder().encode(text.slice(open, -open).replaceAll("\r\n", "\n"))
        : asC.stringBytes(c.sema, text, where),
    );
  }
  return constantString(
    c,
    pieces.flatMap((piece) => [...piece]),
    at,
  );
}

export const functionNameLiteral = (c: Cxx): Expr =>
  constantString(c, [...new TextEncoder().encode(c.body?.func.name ?? "")], c.advance());

export const constantString = (c: Cxx, bytes: readonly number[], at: number): Expr =>
  withQuals(asC.stringLiteral(c.sema, bytes, at), (quals) => quals | Qual.Const);
