// The types of enumerations.

import { integerType, type ScalarType } from "../../../ir/types.ts";

/** As in GNU C: unsigned unless a value is negative, and as wide as the values need. */
export function underlyingType(values: readonly bigint[], isPacked: boolean): ScalarType {
  const signed = values.some((value) => value < 0n);
  const fits = (bits: number): boolean =>
    values.every((value) => value === (signed ? BigInt.asIntN(bits, value) : BigInt.asUintN(bits, value)));
  return integerType((isPacked ? [8, 16, 32] : [32]).find(fits) ?? 64, signed);
}
