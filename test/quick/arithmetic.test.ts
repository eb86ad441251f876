import fc from "fast-check";
import { expect, test } from "vitest";
import { floatFromBits, floatToBits, roundFloat, roundRatio } from "../../core/base/arithmetic.ts";
import { parseFloating } from "../../core/base/literals.ts";

const seeded = { seed: 1, numRuns: 500 };

test("every half survives decoding, rounding and encoding", () => {
  const changed = [];
  for (let bits = 0n; bits < 0x10000n; bits++) {
    const value = floatFromBits(bits, 16);
    if (!Number.isNaN(value) && floatToBits(roundFloat(value, 16), 16) !== bits) changed.push(bits);
  }
  expect(changed).toEqual([]);
});

test("halves round to nearest, ties to even", () => {
  expect([2049, 2051, 65519.99, 65520, 2 ** -25, 2 ** -25 * 1.001].map((value) => roundFloat(value, 16))).toEqual([
    2048,
    2052,
    65504,
    Infinity,
    0,
    2 ** -24,
  ]);
});

test("a ratio rounds as the hardware divides", () => {
  const integer = fc.integer({ min: 1, max: 2 ** 24 });
  const property = fc.property(integer, integer, (a, b) => {
    expect(roundRatio(BigInt(a), BigInt(b), 64)).toBe(a / b);
    expect(roundRatio(BigInt(a), BigInt(b), 32)).toBe(Math.fround(a / b));
  });
  fc.assert(property, seeded);
});

test("a hexadecimal literal gives back the double that it spells", () => {
  const property = fc.property(fc.bigInt(0n, (0x7ffn << 52n) - 1n), (bits) => {
    const exponent = Number(bits >> 52n);
    const text = `0x${exponent ? 1 : 0}.${BigInt.asUintN(52, bits).toString(16).padStart(13, "0")}p${Math.max(exponent, 1) - 1023}`;
    expect(floatToBits(parseFloating(text, 64).value, 64)).toBe(bits);
  });
  fc.assert(property, seeded);
});
