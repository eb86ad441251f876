// Floats of 8 bits: OCP's two formats, and the two that have no infinity and no negative zero (FNUZ).
//
// They are converted with integer arithmetic, so every target has all four, and they have no arithmetic of their own.
#pragma once
#include <hip/hip_bf16.h>
#include <hip/hip_fp16.h>

#define HIP_FP8_TYPE_OCP 1
#define HIP_FP8_TYPE_FNUZ 1

enum __hip_fp8_interpretation_t { __HIP_E4M3, __HIP_E5M2, __HIP_E4M3_FNUZ, __HIP_E5M2_FNUZ };
enum __hip_saturation_t { __HIP_NOSAT, __HIP_SATFINITE };

typedef unsigned char __hip_fp8_storage_t;
typedef unsigned short __hip_fp8x2_storage_t;
typedef unsigned __hip_fp8x4_storage_t;

namespace __clspec {

struct fp8_format {
  bool is_fnuz, has_infinity;
  int fraction_bits, bias;
  // The code of the greatest finite value. The next is infinity where there is one, and the rest are NaN.
  unsigned greatest;

  constexpr fp8_format(__hip_fp8_interpretation_t kind)
      : is_fnuz(kind >= __HIP_E4M3_FNUZ), has_infinity(kind == __HIP_E5M2), fraction_bits(kind & 1 ? 2 : 3),
        bias((kind & 1 ? 15 : 7) + is_fnuz), greatest(is_fnuz ? 0x7f : has_infinity ? 0x7b : 0x7e) {}

  constexpr float decode(unsigned code) const {
    const unsigned sign = (code & 0x80) << 24, magnitude = code & 0x7f;
    if (is_fnuz ? (code & 0xff) == 0x80 : magnitude > greatest)
      return __builtin_bit_cast(float, sign | (has_infinity && magnitude == greatest + 1 ? 0x7f800000 : 0x7fc00000));
    const int exponent = magnitude >> fraction_bits ? magnitude >> fraction_bits : 1;
    const int units = magnitude - ((exponent - 1) << fraction_bits);
    return units * __builtin_bit_cast(float, sign | (exponent - bias - fraction_bits + 127) << 23);
  }

  // Rounds to the nearest, and a tie to the even one. As in HIP, saturation does not make an infinity finite.
  template <class Real> constexpr __hip_fp8_storage_t encode(Real value, __hip_saturation_t saturation) const {
    using Bits = std::conditional_t<sizeof(Real) == 4, unsigned, unsigned long long>;
    using limits = std::numeric_limits<Real>;
    constexpr int width = limits::digits - 1;
    const Bits bits = __builtin_bit_cast(Bits, value), one = Bits(1) << width;
    const unsigned sign = bits >> (8 * sizeof bits - 8) & 0x80, overflow = is_fnuz ? 0x80 : sign | (greatest + 1);
    const Real size = sign ? -value : value;
    if (size != size) return is_fnuz ? 0x80 : sign | 0x7f;
    if (size > decode(greatest)) return saturation == __HIP_SATFINITE && size <= limits::max() ? sign | greatest : overflow;

    const int own = int(bits << 1 >> (width + 1)) - limits::max_exponent + 1, exponent = own > 1 - bias ? own : 1 - bias;
    const int dropped = width - fraction_bits + exponent - own;
    const Bits whole = (bits & (one - 1)) | one;
    const unsigned units = dropped > width + 1 ? 0 : (whole + (Bits(1) << (dropped - 1)) - 1 + (whole >> dropped & 1)) >> dropped;
    const unsigned code = ((exponent + bias - 1) << fraction_bits) + units;
    return is_fnuz && code == 0 ? 0 : sign | code;
  }

  // The first value goes in the low byte.
  template <class... Real> constexpr unsigned pack(__hip_saturation_t saturation, Real... values) const {
    unsigned codes = 0, shift = 0;
    ((codes |= unsigned(encode(values, saturation)) << shift, shift += 8), ...);
    return codes;
  }
};

template <__hip_fp8_interpretation_t Kind, class Storage> struct fp8_storage {
  static constexpr __hip_saturation_t __default_saturation = __HIP_SATFINITE;
  static constexpr __hip_fp8_interpretation_t __default_interpret = Kind;
  Storage __x;

  template <class... Real> static constexpr fp8_storage of(Real... values) {
    return {Storage(fp8_format(Kind).pack(__HIP_SATFINITE, values...))};
  }
  constexpr float lane(int index) const { return fp8_format(Kind).decode(__x >> 8 * index); }
};

template <__hip_fp8_interpretation_t Kind, class Base = fp8_storage<Kind, __hip_fp8_storage_t>> struct fp8 : Base {
  fp8() = default;
  template <class T, std::enable_if_t<std::is_arithmetic_v<T> || is_narrow<T>, int> = 0>
  constexpr fp8(T value) : Base(Base::of(std::conditional_t<__is_same(T, double), double, float>(value))) {}

  constexpr operator float() const { return this->lane(0); }
  template <class H, if_narrow<H, int> = 0> constexpr operator H() const { return this->lane(0); }
  // An integer takes the nearest value that it has, and 0 for NaN.
  template <class I, std::enable_if_t<std::is_integral_v<I> && !__is_same(I, bool), int> = 0> constexpr operator I() const {
    using limits = std::numeric_limits<I>;
    const float value = this->lane(0);
    return value != value ? 0 : value >= float(limits::max()) ? limits::max() : value <= float(limits::min()) ? limits::min() : I(value);
  }
};

template <__hip_fp8_interpretation_t Kind, class Base = fp8_storage<Kind, __hip_fp8x2_storage_t>> struct fp8x2 : Base {
  fp8x2() = default;
  constexpr fp8x2(float2 a) : Base(Base::of(a.x, a.y)) {}
  constexpr fp8x2(double2 a) : Base(Base::of(a.x, a.y)) {}
  template <class P, if_pair<P, int> = 0> constexpr fp8x2(P a) : Base(Base::of(float(a.x), float(a.y))) {}

  constexpr operator float2() const { return float2(this->lane(0), this->lane(1)); }
  template <class P, if_pair<P, int> = 0> constexpr operator P() const { return P(this->lane(0), this->lane(1)); }
};

template <__hip_fp8_interpretation_t Kind, class Base = fp8_storage<Kind, __hip_fp8x4_storage_t>> struct fp8x4 : Base {
  fp8x4() = default;
  constexpr fp8x4(float4 a) : Base(Base::of(a.x, a.y, a.z, a.w)) {}
  constexpr fp8x4(double4 a) : Base(Base::of(a.x, a.y, a.z, a.w)) {}
  template <class P, if_pair<P, int> = 0>
  constexpr fp8x4(P low, P high) : Base(Base::of(float(low.x), float(low.y), float(high.x), float(high.y))) {}

  constexpr operator float4() const { return float4(this->lane(0), this->lane(1), this->lane(2), this->lane(3)); }
};

}

// These are classes and not aliases, because a kernel's name has theirs in it.
#define __CLSPEC_CLASS(shape, format, kind) \
  struct __hip_##shape##_##format : __clspec::shape<kind> { \
    using shape::shape; \
  };
#define __CLSPEC_FORMAT(format, kind) \
  __CLSPEC_CLASS(fp8, format, kind) __CLSPEC_CLASS(fp8x2, format, kind) __CLSPEC_CLASS(fp8x4, format, kind)

__CLSPEC_FORMAT(e4m3, __HIP_E4M3)
__CLSPEC_FORMAT(e5m2, __HIP_E5M2)
__CLSPEC_FORMAT(e4m3_fnuz, __HIP_E4M3_FNUZ)
__CLSPEC_FORMAT(e5m2_fnuz, __HIP_E5M2_FNUZ)

#define __CLSPEC_TO_FP8(from, Type, shape, ...) \
  constexpr __hip_##shape##_storage_t __hip_cvt_##from##_to_##shape(Type a, __hip_saturation_t saturation, \
                                                                    __hip_fp8_interpretation_t kind) { \
    return __clspec::fp8_format(kind).pack(saturation, __VA_ARGS__); \
  }

__CLSPEC_TO_FP8(float, float, fp8, a)
__CLSPEC_TO_FP8(double, double, fp8, a)
__CLSPEC_TO_FP8(halfraw, __half_raw, fp8, float(__half(a)))
__CLSPEC_TO_FP8(bfloat16raw, __hip_bfloat16_raw, fp8, float(__hip_bfloat16(a)))
__CLSPEC_TO_FP8(float2, float2, fp8x2, a.x, a.y)
__CLSPEC_TO_FP8(double2, double2, fp8x2, a.x, a.y)

constexpr __half_raw __hip_cvt_fp8_to_halfraw(__hip_fp8_storage_t code, __hip_fp8_interpretation_t kind) {
  return __half(__clspec::fp8_format(kind).decode(code));
}

#undef __CLSPEC_CLASS
#undef __CLSPEC_FORMAT
#undef __CLSPEC_TO_FP8
