// Half precision: its types and conversions. The arithmetic is shared with bfloat16.
#pragma once
#include <hip/detail/narrow_floats.h>

struct __half_raw {
  unsigned short x;
};

struct __half {
  _Float16 data;

  __half() = default;
  template <class T, __clspec::if_number<T> = 0> constexpr __half(T value) : data(_Float16(value)) {}
  template <class T, __clspec::if_narrow<T, int> = 0> constexpr explicit __half(T other) : __half(float(other)) {}
  constexpr __half(__half_raw raw) : data(__builtin_bit_cast(_Float16, raw.x)) {}

  constexpr operator float() const { return float(data); }
  constexpr operator __half_raw() const { return {__builtin_bit_cast(unsigned short, data)}; }

  __device__ static __half fused(__half a, __half b, __half c) { return __opencl_fma(a.data, b.data, c.data); }
};

struct alignas(4) __half2 {
  __half x, y;

  __half2() = default;
  constexpr __half2(__half x, __half y) : x(x), y(y) {}
  template <class T, __clspec::if_number<T> = 0> constexpr explicit __half2(T both) : x(both), y(both) {}
};

typedef __half half;
typedef __half2 half2;

namespace __clspec {
template <> constexpr bool is_narrow<__half> = true;
template <> constexpr bool is_narrow_pair<__half2> = true;
}

constexpr float __half2float(__half a) { return a; }
constexpr __half __float2half(float a) { return a; }
constexpr __half2 __float2half2_rn(float a) { return __half2(a, a); }
constexpr __half2 __floats2half2_rn(float x, float y) { return __half2(x, y); }
constexpr __half2 __float22half2_rn(float2 a) { return __half2(a.x, a.y); }
constexpr float2 __half22float2(__half2 a) { return float2(a.x, a.y); }

constexpr __half2 make_half2(__half x, __half y) { return __half2(x, y); }
constexpr __half2 __halves2half2(__half x, __half y) { return __half2(x, y); }
constexpr __half2 __half2half2(__half a) { return __half2(a, a); }
constexpr __half __low2half(__half2 a) { return a.x; }
constexpr __half __high2half(__half2 a) { return a.y; }
constexpr __half2 __low2half2(__half2 a) { return __half2(a.x, a.x); }
constexpr __half2 __high2half2(__half2 a) { return __half2(a.y, a.y); }
constexpr __half2 __lows2half2(__half2 a, __half2 b) { return __half2(a.x, b.x); }
constexpr __half2 __highs2half2(__half2 a, __half2 b) { return __half2(a.y, b.y); }

template <class = void> __device__ bool __hisinf(__half a) { return __opencl_isinf(float(a)); }

constexpr short __half_as_short(__half a) { return __builtin_bit_cast(short, a.data); }
constexpr unsigned short __half_as_ushort(__half a) { return __builtin_bit_cast(unsigned short, a.data); }
constexpr __half __short_as_half(short bits) { return __builtin_bit_cast(_Float16, bits); }
constexpr __half __ushort_as_half(unsigned short bits) { return __builtin_bit_cast(_Float16, bits); }

// Conversions that name their rounding: to nearest, towards zero, down and up.
#define __CLSPEC_INTEGER(name, T, native, mode, rounding) \
  template <class = void> __device__ __half __##name##2half_##mode(T a) { \
    return __opencl_convert_half_##rounding(a); \
  } \
  template <class = void> __device__ T __half2##name##_##mode(__half a) { \
    return __opencl_convert_##native##_sat_##rounding(float(a)); \
  }
#define __CLSPEC_ROUNDING(mode, rounding) \
  template <class = void> __host__ __device__ __half __float2half_##mode(float a) { \
    return __opencl_convert_half_##rounding(a); \
  } \
  __CLSPEC_INTEGER(short, short, short, mode, rounding) \
  __CLSPEC_INTEGER(ushort, unsigned short, ushort, mode, rounding) \
  __CLSPEC_INTEGER(int, int, int, mode, rounding) \
  __CLSPEC_INTEGER(uint, unsigned, uint, mode, rounding) \
  __CLSPEC_INTEGER(ll, long long, long, mode, rounding) \
  __CLSPEC_INTEGER(ull, unsigned long long, ulong, mode, rounding)

__CLSPEC_ROUNDING(rn, rte)
__CLSPEC_ROUNDING(rz, rtz)
__CLSPEC_ROUNDING(rd, rtn)
__CLSPEC_ROUNDING(ru, rtp)

#undef __CLSPEC_INTEGER
#undef __CLSPEC_ROUNDING

// Not in every release of HIP. As templates they give way to those that a program defines itself.
template <class = void> constexpr __half __double2half(double a) { return a; }
