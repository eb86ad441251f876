// Arithmetic on constants, exactly as the device does it. Integers are bigints and floats are numbers.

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

/** For each width: the bits of precision, and the greatest exponent. */
const FORMATS: Readonly<Record<number, readonly [precision: number, maxExponent: number]>> = {
  16: [11, 15],
  32: [24, 127],
  64: [53, 1023],
};

/** Rounds to the nearest value of a float type, ties to even. */
export function roundFloat(value: number, bits: number): number {
  if (bits !== 16 || !Number.isFinite(value) || value === 0) return bits === 32 ? Math.fround(value) : value;
  // Anything that matters to a half is a multiple of 2^-80, and anything past 2^17 overflows.
  const scaled = BigInt(Math.ceil(Math.min(Math.abs(value), 2 ** 17) * 2 ** 80));
  return Math.sign(value) * roundRatio(scaled, 1n << 80n, 16);
}

/** The float nearest to a ratio of integers, the numerator not negative. It rounds once, which going through a double does not. */
export function roundRatio(numerator: bigint, denominator: bigint, bits: number): number {
  if (numerator === 0n) return 0;
  const [precision, maxExponent] = FORMATS[bits];
  const scale = (power: number): [bigint, bigint] =>
    power >= 0 ? [numerator, denominator << BigInt(power)] : [numerator << BigInt(-power), denominator];

  let exponent = numerator.toString(2).length - denominator.toString(2).length;
  const [top, bottom] = scale(exponent);
  if (top < bottom) exponent--;
  const unit = Math.max(exponent, 1 - maxExponent) - (precision - 1);
  const [dividend, divisor] = scale(unit);
  const quotient = dividend / divisor;
  const twiceRemainder = 2n * (dividend % divisor);
  const roundsUp = twiceRemainder > divisor || (twiceRemainder === divisor && quotient % 2n === 1n);
  const result = Number(roundsUp ? quotient + 1n : quotient) * 2 ** unit;
  return result >= 2 ** (maxExponent + 1) ? Infinity : result;
}

const scratch = new DataView(new ArrayBuffer(8));

/** The IEEE 754 encoding of a value that the type can hold. Every NaN becomes the positive quiet one. */
export function floatToBits(value: number, bits: number): bigint {
  if (Number.isNaN(value)) return bits === 16 ? 0x7e00n : bits === 32 ? 0x7fc00000n : 0x7ff8n << 48n;
  if (bits === 64) {
    scratch.setFloat64(0, value);
    return scratch.getBigUint64(0);
  }
  if (bits === 32) {
    scratch.setFloat32(0, value);
    return BigInt(scratch.getUint32(0));
  }
  const sign = value < 0 || Object.is(value, -0) ? 0x8000 : 0;
  const magnitude = Math.min(Math.abs(value), 2 ** 16);
  const exponent = Math.max(Math.floor(Math.log2(magnitude)), -14);
  return BigInt(sign + ((exponent + 14) << 10) + magnitude * 2 ** (10 - exponent));
}

export function floatFromBits(encoding: bigint, bits: number): number {
  if (bits === 64) {
    scratch.setBigUint64(0, encoding);
    return scratch.getFloat64(0);
  }
  if (bits === 32) {
    scratch.setUint32(0, Number(encoding));
    return scratch.getFloat32(0);
  }
  const [sign, exponent, fraction] = [
    encoding & 0x8000n ? -1 : 1,
    Number(encoding >> 10n) & 31,
    Number(encoding) & 1023,
  ];
  if (exponent === 31) return fraction ? NaN : sign * Infinity;
  return sign * (exponent ? 1024 + fraction : fraction) * 2 ** (Math.max(exponent, 1) - 25);
}
