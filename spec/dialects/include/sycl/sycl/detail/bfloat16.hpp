// oneAPI's bfloat16. It computes as a float, and an operation on two of them rounds again.
#pragma once
#include <clspec/bfloat16.h>
#include <cmath>

namespace sycl::ext::oneapi {

#define __CLSPEC_ARITHMETIC(op) \
  template <class T, class = std::enable_if_t<__is_same(T, bfloat16)>> friend constexpr bfloat16 operator op(T a, T b) { \
    return float(a) op float(b); \
  } \
  constexpr bfloat16 &operator op##=(bfloat16 other) { return *this = *this op other; }

class bfloat16 {
  unsigned short bits;

public:
  bfloat16() = default;
  constexpr bfloat16(float value) : bits(__clspec::to_bfloat16(value)) {}
  constexpr operator float() const { return __clspec::from_bfloat16(bits); }

  constexpr bfloat16 operator-() const { return -float(*this); }
  __CLSPEC_ARITHMETIC(+) __CLSPEC_ARITHMETIC(-) __CLSPEC_ARITHMETIC(*) __CLSPEC_ARITHMETIC(/)
};

#undef __CLSPEC_ARITHMETIC

}

namespace __clspec {
template <> struct real_of<sycl::ext::oneapi::bfloat16> { using type = float; };
}
