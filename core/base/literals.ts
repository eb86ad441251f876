// The values of numeric, character and string literals (C99 6.4.4, 6.4.5).

import { literalUtf8 } from "../../common/text.ts";
import { roundRatio } from "./arithmetic.ts";

export interface IntegerLiteral {
  readonly value: bigint;
  readonly unsigned: boolean;
  readonly long: boolean;
  readonly decimal: boolean;
}

export function parseInteger(text: string): IntegerLiteral | undefined {
  const match = /^(0x[\da-f]+|0b[01]+|0|0([0-7]+)|[1-9]\d*)(u?l{0,2}|l{1,2}u)$/i.exec(text);
  if (!match) return undefined;
  const { 1: digits, 2: octal, 3: suffix } = match;
  const unsigned = suffix.includes("u") || suffix.includes("U");
  const value = BigInt(octal === undefined ? digits : `0o${octal}`);
  return { value, unsigned, long: suffix.length > Number(unsigned), decimal: digits[0] !== "0" };
}

const DECIMAL_FLOAT = /^(?=\.?\d)(?=\d*[.e])(\d*)\.?(\d*)(?:e([-+]?\d+))?([fhl]?)$/i;
const HEX_FLOAT = /^0x(?=\.?[\da-f])([\da-f]*)\.?([\da-f]*)p([-+]?\d+)([fhl]?)$/i;

/** Beyond this, any exponent overflows or underflows whatever digits a real program gives it. */
const MAX_EXPONENT = 20_000;

/** `plainBits` is the width of a literal without a suffix, and of a long double. */
export function parseFloating(text: string, plainBits: number): { value: number; bits: number } | undefined {
  const hex = text[1] === "x" || text[1] === "X";
  const match = (hex ? HEX_FLOAT : DECIMAL_FLOAT).exec(text);
  if (!match) return undefined;
  const { 1: whole, 2: fraction, 3: written = "0", 4: suffix } = match;
  const bits = suffix === "f" || suffix === "F" ? 32 : suffix === "h" || suffix === "H" ? 16 : plainBits;

  if (!hex && bits > 16) {
    // Rounding twice is safe unless the double lies next to the midpoint of two floats.
    const double = Number(text.slice(0, text.length - suffix.length));
    if (bits === 64) return { value: double, bits };
    if (Math.fround(double * (1 - 2 ** -50)) === Math.fround(double * (1 + 2 ** -50)))
      return { value: Math.fround(double), bits };
  }
  const digits = BigInt((hex ? "0x" : "") + whole + fraction);
  const exponent = Math.max(-MAX_EXPONENT, Math.min(MAX_EXPONENT, Number(written) - fraction.length * (hex ? 4 : 1)));
  const scale = (hex ? 2n : 10n) ** BigInt(Math.abs(exponent));
  return { value: exponent >= 0 ? roundRatio(digits * scale, 1n, bits) : roundRatio(digits, scale, bits), bits };
}

const SIMPLE_ESCAPES: Readonly<Record<string, string>> = {
  a: "\x07",
  b: "\b",
  e: "\x1b",
  f: "\f",
  n: "\n",
  r: "\r",
  t: "\t",
  v: "\v",
};

/** The bytes between a literal's quotes, in UTF-8. */
export function literalBytes(text: string, fail: (message: string) => void): number[] {
  if (text.startsWith("L")) fail("wide characters are not supported in OpenCL C");
  let at = text.startsWith("L") ? 2 : 1;
  const bytes: number[] = [];
  const add = (more: readonly number[]): void => more.forEach((byte) => bytes.push(byte));
  for (let backslash; (backslash = text.indexOf("\\", at)) >= 0; at = ESCAPE.lastIndex) {
    add(literalUtf8(text.slice(at, backslash)));
    ESCAPE.lastIndex = backslash;
    ESCAPE.test(text);
    add(escapedBytes(text.slice(backslash + 1, ESCAPE.lastIndex), fail));
  }
  add(literalUtf8(text.slice(at, -1)));
  return bytes;
}

const ESCAPE = /\\(?:[0-7]{1,3}|x[\da-fA-F]*|u[\da-fA-F]{4}|U[\da-fA-F]{8}|.?)/suy;

/** `escape` is what follows the backslash. */
function escapedBytes(escape: string, fail: (message: string) => void): number[] {
  const letter = escape[0];
  if (letter === "x" || (letter >= "0" && letter <= "7")) {
    const value = letter === "x" ? parseInt(escape.slice(1), 16) : parseInt(escape, 8);
    if (!(value <= 0xff)) fail(`escape sequence '\\${escape}' does not give one byte`);
    return [value & 0xff];
  }
  if ((letter !== "u" && letter !== "U") || escape.length === 1) return literalUtf8(SIMPLE_ESCAPES[escape] ?? escape);
  const point = parseInt(escape.slice(1), 16);
  if (point > 0x10ffff) fail(`'\\${escape}' is not a Unicode character`);
  return literalUtf8(String.fromCodePoint(Math.min(point, 0x10ffff)));
}

/** One character has the value of a char, which is signed; several fill an int from the top, as in GNU C. */
export function characterValue(text: string, fail: (message: string) => void): bigint {
  const bytes = literalBytes(text, fail);
  if (bytes.length === 0) fail("empty character constant");
  return BigInt.asIntN(
    bytes.length === 1 ? 8 : 32,
    bytes.reduce((value, byte) => (value << 8n) | BigInt(byte), 0n),
  );
}
