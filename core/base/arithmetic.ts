// Arithmetic on constants, exactly as the device does it. Integers are bigints and floats are numbers.

import type { FloatFormat } from "../../common/tables.ts";
import { Tok } from "./tokens.ts";

/** The result before it is wrapped to its type; nothing for a division by zero. */
export function integerOperation(operator: Tok, a: bigint, b: bigint, bits: number): bigint | undefined {
  switch (operator) {
    case Tok.Plus:
      return a + b;
    case Tok.Minus:
      return a - b;
    case Tok.Star:
      return a * b;
    case Tok.Slash:
      return b === 0n ? undefined : a / b;
    case Tok.Percent:
      return b === 0n ? undefined : a % b;
    case Tok.Ampersand:
      return a & b;
    case Tok.Bar:
      return a | b;
    case Tok.Caret:
      return a ^ b;
    // OpenCL C takes only the low bits of a shift count.
    case Tok.ShiftLeft:
      return a << (b & BigInt(bits - 1));
    default:
      return a >> (b & BigInt(bits - 1));
  }
}

/** Doubles have enough precision that rounding this again to float or half gives the correctly rounded result. */
export function floatOperation(operator: Tok, a: number, b: number): number {
  return operator === Tok.Plus ? a + b : operator === Tok.Minus ? a - b : operator === Tok.Star ? a * b : a / b;
}

export function compareValues(operator: Tok, a: bigint | number, b: bigint | number): boolean {
  switch (operator) {
    case Tok.Less:
      return a < b;
    case Tok.Greater:
      return a > b;
    case Tok.LessEqual:
      return a <= b;
    case Tok.GreaterEqual:
      return a >= b;
    case Tok.Equal:
      return a === b;
    default:
      return a !== b;
  }
}

/** The width of an IEEE 754 type, or any narrow format. */
export type Encoding = number | FloatFormat;

const IEEE: Readonly<Record<number, FloatFormat>> = {
  16: { exponentBits: 5, fractionBits: 10, specials: "ieee" },
  32: { exponentBits: 8, fractionBits: 23, specials: "ieee" },
  64: { exponentBits: 11, fractionBits: 52, specials: "ieee" },
};

const formatOf = (encoding: Encoding): FloatFormat => (typeof encoding === "number" ? IEEE[encoding] : encoding);

const biasOf = ({ exponentBits }: FloatFormat): number => 2 ** (exponentBits - 1) - 1;

/** A format without infinities has numbers in its top exponent too. */
function greatestOf(format: FloatFormat): number {
  const { fractionBits, specials } = format;
  const significand = 2 - (specials === "nan_only" ? 2 : 1) * 2 ** -fractionBits;
  return significand * 2 ** (biasOf(format) + (specials === "ieee" ? 0 : 1));
}

/** What a magnitude that is too great becomes. */
function overflowOf(format: FloatFormat): number {
  return format.specials === "ieee" ? Infinity : format.specials === "nan_only" ? NaN : greatestOf(format);
}

/** Rounds to the nearest value of a float type, ties to even. */
export function roundFloat(value: number, encoding: Encoding): number {
  if (encoding === 64 || value === 0 || Number.isNaN(value)) return value;
  if (encoding === 32) return Math.fround(value);
  // Anything that matters to a format narrower than a float is a multiple of 2^-220, and anything past 2^130 overflows.
  const scaled = BigInt(Math.ceil(Math.min(Math.abs(value), 2 ** 130) * 2 ** 220));
  return Math.sign(value) * roundRatio(scaled, 1n << 220n, encoding);
}

/** The float nearest to a ratio of integers, the numerator not negative. It rounds once, which going through a double does not. */
export function roundRatio(numerator: bigint, denominator: bigint, encoding: Encoding): number {
  if (numerator === 0n) return 0;
  const format = formatOf(encoding);
  const scale = (power: number): [bigint, bigint] =>
    power >= 0 ? [numerator, denominator << BigInt(power)] : [numerator << BigInt(-power), denominator];

  let exponent = numerator.toString(2).length - denominator.toString(2).length;
  const [top, bottom] = scale(exponent);
  if (top < bottom) exponent--;
  const unit = Math.max(exponent, 1 - biasOf(format)) - format.fractionBits;
  const [dividend, divisor] = scale(unit);
  const quotient = dividend / divisor;
  const twiceRemainder = 2n * (dividend % divisor);
  const roundsUp = twiceRemainder > divisor || (twiceRemainder === divisor && quotient % 2n === 1n);
  const result = Number(roundsUp ? quotient + 1n : quotient) * 2 ** unit;
  return result > greatestOf(format) ? overflowOf(format) : result;
}

const scratch = new DataView(new ArrayBuffer(8));

/** The encoding of a value that the type can hold. Every NaN becomes the positive quiet one. */
export function floatToBits(value: number, bits: Encoding): bigint {
  if (Number.isNaN(value) && (bits === 32 || bits === 64)) return bits === 32 ? 0x7fc00000n : 0x7ff8n << 48n;
  if (bits === 64) {
    scratch.setFloat64(0, value);
    return scratch.getBigUint64(0);
  }
  if (bits === 32) {
    scratch.setFloat32(0, value);
    return BigInt(scratch.getUint32(0));
  }
  const format = formatOf(bits);
  const { exponentBits, fractionBits, specials } = format;
  const [signBit, unit, bias] = [2 ** (exponentBits + fractionBits), 2 ** fractionBits, biasOf(format)];
  if (Number.isNaN(value)) return BigInt(specials === "ieee" ? signBit - unit / 2 : signBit - 1);
  const sign = value < 0 || Object.is(value, -0) ? signBit : 0;
  if (!Number.isFinite(value)) return BigInt(sign + signBit - unit);
  const exponent = Math.max(Math.floor(Math.log2(Math.abs(value))), 1 - bias);
  return BigInt(sign + (exponent + bias - 1) * unit + Math.abs(value) * 2 ** (fractionBits - exponent));
}

export function floatFromBits(encoding: bigint, bits: Encoding): number {
  if (bits === 64) {
    scratch.setBigUint64(0, encoding);
    return scratch.getFloat64(0);
  }
  if (bits === 32) {
    scratch.setUint32(0, Number(encoding));
    return scratch.getFloat32(0);
  }
  const format = formatOf(bits);
  const { exponentBits, fractionBits, specials } = format;
  const [signBit, unit] = [2 ** (exponentBits + fractionBits), 2 ** fractionBits];
  const [sign, magnitude] = [Number(encoding) & signBit ? -1 : 1, Number(encoding) % signBit];
  if (specials === "ieee" && magnitude >= signBit - unit) return magnitude === signBit - unit ? sign * Infinity : NaN;
  if (specials === "nan_only" && magnitude === signBit - 1) return NaN;
  const exponent = Math.floor(magnitude / unit);
  return (
    sign * ((magnitude % unit) + (exponent ? unit : 0)) * 2 ** (Math.max(exponent, 1) - biasOf(format) - fractionBits)
  );
}
