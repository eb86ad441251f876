#pragma once
#include <complex>
#include <hip/hip_runtime.h>

typedef float2 hipFloatComplex, hipComplex;
typedef double2 hipDoubleComplex;

#define __CLSPEC_COMPLEX(T, Name, f) \
  constexpr T##2 make_hip##Name##Complex(T real, T imag) { return {real, imag}; } \
  constexpr T hipCreal##f(T##2 z) { return z.x; } \
  constexpr T hipCimag##f(T##2 z) { return z.y; } \
  constexpr T hipCsqabs##f(T##2 z) { return z.x * z.x + z.y * z.y; } \
  constexpr T##2 hipConj##f(T##2 z) { return {z.x, -z.y}; } \
  constexpr T##2 hipCadd##f(T##2 a, T##2 b) { return {a.x + b.x, a.y + b.y}; } \
  constexpr T##2 hipCsub##f(T##2 a, T##2 b) { return {a.x - b.x, a.y - b.y}; } \
  constexpr T##2 hipCmul##f(T##2 a, T##2 b) { return {a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x}; } \
  constexpr T##2 hipCfma##f(T##2 a, T##2 b, T##2 c) { return hipCadd##f(hipCmul##f(a, b), c); } \
  constexpr T##2 hipCdiv##f(T##2 a, T##2 b) { \
    const std::complex<T> quotient = std::complex<T>(a.x, a.y) / std::complex<T>(b.x, b.y); \
    return {quotient.real(), quotient.imag()}; \
  } \
  __host__ __device__ inline T hipCabs##f(T##2 z) { return hypot(z.x, z.y); }

__CLSPEC_COMPLEX(float, Float, f)
__CLSPEC_COMPLEX(double, Double, )

#undef __CLSPEC_COMPLEX

constexpr hipComplex make_hipComplex(float real, float imag) { return {real, imag}; }
constexpr hipFloatComplex hipComplexDoubleToFloat(hipDoubleComplex z) { return {z.x, z.y}; }
constexpr hipDoubleComplex hipComplexFloatToDouble(hipFloatComplex z) { return {z.x, z.y}; }
