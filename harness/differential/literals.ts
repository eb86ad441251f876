// Numbers, characters and strings, in each of their spellings.

import { times, type Random } from "./random.ts";
import { cast, prefix, primary, type Value } from "./syntax.ts";
import { BOOL, INT, LONG, promoted, UINT, ULONG, type Numeric } from "./types.ts";

export const int = (value: number): Value => primary(INT, String(value));

/** Bits that favour the edges of each integer type. */
export function interestingBits(random: Random): bigint {
  const bits = random.choose<[bigint]>([
    [3, () => [BigInt(random.between(-4, 12))]],
    [3, () => [(1n << BigInt(random.pick([7, 8, 15, 16, 24, 31, 32, 53, 63]))) + BigInt(random.between(-2, 1))]],
    [4, () => [(BigInt(random.below(2 ** 32)) << 32n) | BigInt(random.below(2 ** 32))]],
  ]);
  return BigInt.asUintN(64, bits[0]);
}

export function literal(random: Random, type: Numeric): Value {
  if (type === BOOL) return cast(BOOL, primary(INT, random.pick(["0", "1", "2", "true", "false"])));
  if (type.family === "float") return primary(type, floatDigits(random) + (type.bits === 32 ? "f" : ""));
  if (type === INT && random.oneIn(8)) return primary(INT, `'${random.pick(CHARACTERS)}'`);
  const bits = interestingBits(random);
  const value = type.family === "signed" ? BigInt.asIntN(type.bits, bits) : BigInt.asUintN(type.bits, bits);
  const written = promoted(type);
  const magnitude = value < 0n ? ~value : value;
  const digits = random.pick([`${magnitude}`, `0x${magnitude.toString(16)}`, `0${magnitude.toString(8)}`]);
  const number = primary(written, digits + (written.family === "unsigned" ? "u" : "") + (written.bits > 32 ? "L" : ""));
  const signed = value < 0n ? prefix(written, "~", number) : number;
  return written === type ? signed : cast(type, signed);
}

const floatDigits = (random: Random): string =>
  random.pick([
    `${random.below(100)}.${random.below(1000)}`,
    `0x${random.below(2 ** 30).toString(16)}p-9`,
    `${random.below(1000)}e${random.between(-3, 2)}`,
    `.${random.below(1000)}`,
  ]);

/** An integer without a suffix, whose size and base decide its type. */
export function unsuffixed(random: Random): Value {
  const value = interestingBits(random);
  const fits = ({ family, bits }: Numeric): boolean => value < 1n << BigInt(family === "signed" ? bits - 1 : bits);
  if (fits(LONG) && random.oneIn(2)) return primary(fits(INT) ? INT : LONG, `${value}`);
  return primary([INT, UINT, LONG].find(fits) ?? ULONG, `0x${value.toString(16)}`);
}

// None is a hexadecimal digit, which would continue an escape before it.
const CHARACTERS = ["g", "Z", " ", "\\n", "\\0", "\\\\", "\\'", '\\"', "\\177", "\\377", "\\x80"];

/** A string of that many characters, now and then in two pieces. */
export const string = (random: Random, length: number): string =>
  `"${times(length, () => random.pick(CHARACTERS)).join(random.oneIn(4) ? '" "' : "")}"`;
