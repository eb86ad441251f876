// HIP's older bfloat16 type, which has operators and no intrinsics of its own.
#pragma once
#include <clspec/bfloat16.h>
#include <hip/detail/narrow_floats.h>

struct hip_bfloat16 {
  unsigned short data;

  hip_bfloat16() = default;
  template <class T, __clspec::if_number<T> = 0>
  constexpr hip_bfloat16(T value) : data(__clspec::to_bfloat16(float(value))) {}

  constexpr operator float() const { return __clspec::from_bfloat16(data); }
  static constexpr hip_bfloat16 round_to_bfloat16(float value) { return value; }
};

namespace __clspec {
template <> constexpr bool is_narrow<hip_bfloat16> = true;
}
