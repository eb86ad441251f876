// C's math functions over OpenCL C's, for a dialect that does not have them as builtins.
#pragma once
#include <clspec/traits.h>

namespace __clspec {

// The type in which a function of such arguments is computed: the widest, with an integer counting as a double.
template <class T, class = void> struct real_of {};
template <class T> struct real_of<T, std::enable_if_t<std::is_integral_v<T> || __is_enum(T)>> { using type = double; };
template <> struct real_of<_Float16> { using type = _Float16; };
template <> struct real_of<float> { using type = float; };
template <> struct real_of<double> { using type = double; };
template <> struct real_of<long double> { using type = double; };
template <class... T> using real = decltype((typename real_of<T>::type() + ...));

}

#define __CLSPEC_UNARY(name) \
  template <class T, class R = __clspec::real<T>> R name(T x) { return __opencl_##name(R(x)); } \
  template <class = void> float name##f(float x) { return __opencl_##name(x); }
#define __CLSPEC_BINARY(name) \
  template <class T, class U, class R = __clspec::real<T, U>> R name(T x, U y) { return __opencl_##name(R(x), R(y)); } \
  template <class = void> float name##f(float x, float y) { return __opencl_##name(x, y); }
#define __CLSPEC_TEST(name) \
  template <class T, class R = __clspec::real<T>> bool name(T x) { return __opencl_##name(R(x)); }
#define __CLSPEC_TO_INTEGER(Integer, name, rounding) \
  template <class T, class R = __clspec::real<T>> Integer name(T x) { return __opencl_##rounding(R(x)); } \
  template <class = void> Integer name##f(float x) { return __opencl_##rounding(x); }

__CLSPEC_UNARY(sin) __CLSPEC_UNARY(cos) __CLSPEC_UNARY(tan) __CLSPEC_UNARY(asin) __CLSPEC_UNARY(acos) __CLSPEC_UNARY(atan)
__CLSPEC_UNARY(sinh) __CLSPEC_UNARY(cosh) __CLSPEC_UNARY(tanh)
__CLSPEC_UNARY(asinh) __CLSPEC_UNARY(acosh) __CLSPEC_UNARY(atanh)
__CLSPEC_UNARY(exp) __CLSPEC_UNARY(exp2) __CLSPEC_UNARY(exp10) __CLSPEC_UNARY(expm1)
__CLSPEC_UNARY(log) __CLSPEC_UNARY(log2) __CLSPEC_UNARY(log10) __CLSPEC_UNARY(log1p) __CLSPEC_UNARY(logb)
__CLSPEC_UNARY(sqrt) __CLSPEC_UNARY(cbrt) __CLSPEC_UNARY(fabs)
__CLSPEC_UNARY(erf) __CLSPEC_UNARY(erfc) __CLSPEC_UNARY(tgamma) __CLSPEC_UNARY(lgamma)
__CLSPEC_UNARY(floor) __CLSPEC_UNARY(ceil) __CLSPEC_UNARY(trunc) __CLSPEC_UNARY(round) __CLSPEC_UNARY(rint)
__CLSPEC_BINARY(pow) __CLSPEC_BINARY(atan2) __CLSPEC_BINARY(hypot) __CLSPEC_BINARY(fmod) __CLSPEC_BINARY(remainder)
__CLSPEC_BINARY(fmin) __CLSPEC_BINARY(fmax) __CLSPEC_BINARY(fdim) __CLSPEC_BINARY(copysign) __CLSPEC_BINARY(nextafter)
__CLSPEC_TEST(isnan) __CLSPEC_TEST(isinf) __CLSPEC_TEST(isfinite) __CLSPEC_TEST(isnormal) __CLSPEC_TEST(signbit)
__CLSPEC_TO_INTEGER(long, lround, round) __CLSPEC_TO_INTEGER(long long, llround, round)
__CLSPEC_TO_INTEGER(long, lrint, rint) __CLSPEC_TO_INTEGER(long long, llrint, rint)
__CLSPEC_TO_INTEGER(int, ilogb, ilogb)

#undef __CLSPEC_UNARY
#undef __CLSPEC_BINARY
#undef __CLSPEC_TEST
#undef __CLSPEC_TO_INTEGER

template <class T, class U, class V, class R = __clspec::real<T, U, V>> R fma(T a, U b, V c) {
  return __opencl_fma(R(a), R(b), R(c));
}
template <class T, class R = __clspec::real<T>> R nearbyint(T x) { return rint(x); }
template <class T, class R = __clspec::real<T>> R ldexp(T x, int exponent) { return __opencl_ldexp(R(x), exponent); }
template <class T, class R = __clspec::real<T>> R scalbn(T x, int exponent) { return ldexp(x, exponent); }
template <class T, class R = __clspec::real<T>> R frexp(T x, int *exponent) { return __opencl_frexp(R(x), exponent); }
template <class T, class = __clspec::real<T>> T modf(std::type_identity_t<T> x, T *whole) { return __opencl_modf(x, whole); }

template <class = void> float fmaf(float a, float b, float c) { return fma(a, b, c); }
template <class = void> float nearbyintf(float x) { return rint(x); }
template <class = void> float ldexpf(float x, int exponent) { return ldexp(x, exponent); }
template <class = void> float scalbnf(float x, int exponent) { return ldexp(x, exponent); }
template <class = void> float frexpf(float x, int *exponent) { return frexp(x, exponent); }
template <class = void> float modff(float x, float *whole) { return modf(x, whole); }

template <class T, class = __clspec::real<T>> T abs(T x) {
  if constexpr (std::is_integral_v<T>) return x < 0 ? T(-x) : x;
  else return fabs(x);
}
template <class = void> long labs(long x) { return abs(x); }
template <class = void> long long llabs(long long x) { return abs(x); }
