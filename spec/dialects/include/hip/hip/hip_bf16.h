// bfloat16: its types and conversions. The arithmetic is shared with half.
#pragma once
#include <clspec/bfloat16.h>
#include <hip/detail/narrow_floats.h>

struct __hip_bfloat16_raw {
  unsigned short x;
};

struct __hip_bfloat16 {
  unsigned short data;

  __hip_bfloat16() = default;
  template <class T, __clspec::if_number<T> = 0>
  constexpr __hip_bfloat16(T value) : data(__clspec::to_bfloat16(float(value))) {}
  constexpr __hip_bfloat16(__hip_bfloat16_raw raw) : data(raw.x) {}

  constexpr operator float() const { return __clspec::from_bfloat16(data); }
  constexpr operator __hip_bfloat16_raw() const { return {data}; }

  __device__ static __hip_bfloat16 fused(float a, float b, float c) { return __opencl_fma(a, b, c); }
};

struct alignas(4) __hip_bfloat162 {
  __hip_bfloat16 x, y;

  __hip_bfloat162() = default;
  constexpr __hip_bfloat162(__hip_bfloat16 x, __hip_bfloat16 y) : x(x), y(y) {}
};

namespace __clspec {
template <> constexpr bool is_narrow<__hip_bfloat16> = true;
template <> constexpr bool is_narrow_pair<__hip_bfloat162> = true;
}

constexpr float __bfloat162float(__hip_bfloat16 a) { return a; }
constexpr __hip_bfloat16 __float2bfloat16(float a) { return a; }
constexpr __hip_bfloat162 __float22bfloat162_rn(float2 a) { return {a.x, a.y}; }
constexpr float2 __bfloat1622float2(__hip_bfloat162 a) { return float2(a.x, a.y); }

constexpr __hip_bfloat162 __halves2bfloat162(__hip_bfloat16 x, __hip_bfloat16 y) { return {x, y}; }
constexpr __hip_bfloat162 __bfloat162bfloat162(__hip_bfloat16 a) { return {a, a}; }
constexpr __hip_bfloat16 __low2bfloat16(__hip_bfloat162 a) { return a.x; }
constexpr __hip_bfloat16 __high2bfloat16(__hip_bfloat162 a) { return a.y; }
constexpr __hip_bfloat162 __low2bfloat162(__hip_bfloat162 a) { return {a.x, a.x}; }
constexpr __hip_bfloat162 __high2bfloat162(__hip_bfloat162 a) { return {a.y, a.y}; }
constexpr __hip_bfloat162 __lows2bfloat162(__hip_bfloat162 a, __hip_bfloat162 b) { return {a.x, b.x}; }
constexpr __hip_bfloat162 __highs2bfloat162(__hip_bfloat162 a, __hip_bfloat162 b) { return {a.y, b.y}; }

// That of half gives a bool.
template <class = void> __device__ int __hisinf(__hip_bfloat16 a) { return __opencl_isinf(float(a)); }

constexpr short __bfloat16_as_short(__hip_bfloat16 a) { return short(a.data); }
constexpr unsigned short __bfloat16_as_ushort(__hip_bfloat16 a) { return a.data; }
constexpr __hip_bfloat16 __short_as_bfloat16(short bits) { return __hip_bfloat16_raw{(unsigned short)bits}; }
constexpr __hip_bfloat16 __ushort_as_bfloat16(unsigned short bits) { return __hip_bfloat16_raw{bits}; }

// Not in every release of HIP. As templates they give way to those that a program defines itself.
template <class = void> constexpr __hip_bfloat16 __float2bfloat16_rn(float a) { return a; }
template <class = void> constexpr __hip_bfloat162 __float2bfloat162_rn(float a) { return {a, a}; }
template <class = void> constexpr __hip_bfloat162 __floats2bfloat162_rn(float x, float y) { return {x, y}; }
template <class = void> constexpr __hip_bfloat162 make_bfloat162(__hip_bfloat16 x, __hip_bfloat16 y) { return {x, y}; }
