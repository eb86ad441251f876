// A bfloat16 is the upper half of a float.
#pragma once

namespace __clspec {

// Rounds to the nearest, and a tie to the even one. A NaN stays one even if its payload is all in the lower half.
template <class = void> constexpr unsigned short to_bfloat16(float value) {
  const unsigned bits = __builtin_bit_cast(unsigned, value);
  const bool is_nan = (bits & 0x7fffffff) > 0x7f800000;
  return (unsigned short)((is_nan ? bits | 0x400000 : bits + 0x7fff + (bits >> 16 & 1)) >> 16);
}

template <class = void> constexpr float from_bfloat16(unsigned short bits) {
  return __builtin_bit_cast(float, unsigned(bits) << 16);
}

}
