// SYCL's built-in functions. Those that C has are C's own on scalars, so `using namespace sycl` makes none ambiguous.
#pragma once
#include <cmath>
#include <sycl/detail/marray.hpp>

namespace sycl {

namespace detail {

template <class T> constexpr bool has_lanes = is_vec<T> || is_marray<T>;
template <class V> using lane_of = typename std::enable_if_t<has_lanes<V>, V>::value_type;
template <class T, class Operand> using scalar_like = std::conditional_t<has_lanes<Operand>, T, Operand>;
// As many lanes of T as V has: an marray if V is one, and otherwise a vector.
template <class T, class V> using like = std::conditional_t<is_marray<V>, marray<T, V::size()>, vec<T, V::size()>>;

template <class T> constexpr auto lane(const T &operand, int i) {
  if constexpr (has_lanes<T>) return operand[i];
  else return operand;
}

// In a vector, a test gives -1 for true, and the top bit is what counts. An marray has bools.
template <class V> using mask_like = like<std::conditional_t<is_marray<V>, bool, truth<lane_of<V>>>, V>;
template <class T> constexpr bool is_set(T lane) { return __is_same(T, bool) ? bool(lane) : truth<T>(lane) < 0; }

// The type in which a function of these numbers is computed, for those that take integers too.
template <class... T>
using common_number = std::enable_if_t<((std::is_integral_v<T> || __is_enum(T) || is_real<T>) && ...), std::common_type<T...>>;

}

// Returns a `Result` whose lane `i` is `value`.
#define __CLSPEC_EACH(Result, value) \
  Result result; \
  for (int i = 0; i < int(V::size()); ++i) result[i] = value; \
  return result;
#define __CLSPEC_LIKE(T) detail::like<T, V>
// A function on vectors, swizzles or marrays, from the one on their lanes. Any argument but the first may be a scalar.
// Every program expands this over a hundred times, so it uses no other macro.
#define __CLSPEC_ON_VECTORS(name) \
  template <class V, class... R, class T = detail::lane_of<V>, class = decltype(name(T(), detail::scalar_like<T, R>()...))> \
  auto name(V first, R... rest) { \
    detail::like<T, V> result; \
    for (int i = 0; i < int(V::size()); ++i) result[i] = name(first[i], detail::lane(rest, i)...); \
    return result; \
  }
#define __CLSPEC_FROM_C(name) \
  using ::name; \
  __CLSPEC_ON_VECTORS(name)
#define __CLSPEC_REAL(name) \
  template <class... T, class R = __clspec::real<T...>> R name(T... operands) { return __opencl_##name(R(operands)...); } \
  __CLSPEC_ON_VECTORS(name)
#define __CLSPEC_NUMBER(name) \
  template <class... T, class R = typename detail::common_number<T...>::type> R name(T... operands) { \
    return __opencl_##name(detail::native<R>(operands)...); \
  } \
  __CLSPEC_ON_VECTORS(name)
#define __CLSPEC_WITH_INTEGER(name) \
  template <class T, class R = __clspec::real<T>> R name(T x, int n) { return __opencl_##name(R(x), n); } \
  __CLSPEC_ON_VECTORS(name)
#define __CLSPEC_TEST(name) \
  using ::name; \
  template <class V, class Mask = detail::mask_like<V>> Mask name(const V &x) { __CLSPEC_EACH(Mask, -name(x[i])) }
#define __CLSPEC_RELATION(name) \
  template <class T, class U, class R = __clspec::real<T, U>> bool name(T x, U y) { return __opencl_##name(R(x), R(y)); } \
  template <class V, class W, class = detail::lane_of<W>> detail::mask_like<V> name(const V &x, const W &y) { \
    __CLSPEC_EACH(detail::mask_like<V>, -name(x[i], y[i])) \
  }
// A second result goes through a pointer or a multi_ptr. `Second` is the type of its lanes.
#define __CLSPEC_WITH_SECOND(name, Second) \
  template <class V, class Pointer, class T = detail::lane_of<V>> detail::like<T, V> name(const V &x, Pointer second) { \
    detail::like<T, V> result; \
    detail::like<Second, V> lanes; \
    for (int i = 0; i < int(V::size()); ++i) result[i] = name(x[i], &lanes[i]); \
    *second = lanes; \
    return result; \
  }

__CLSPEC_FROM_C(sin) __CLSPEC_FROM_C(cos) __CLSPEC_FROM_C(tan)
__CLSPEC_FROM_C(asin) __CLSPEC_FROM_C(acos) __CLSPEC_FROM_C(atan) __CLSPEC_FROM_C(atan2)
__CLSPEC_FROM_C(sinh) __CLSPEC_FROM_C(cosh) __CLSPEC_FROM_C(tanh)
__CLSPEC_FROM_C(asinh) __CLSPEC_FROM_C(acosh) __CLSPEC_FROM_C(atanh)
__CLSPEC_FROM_C(exp) __CLSPEC_FROM_C(exp2) __CLSPEC_FROM_C(exp10) __CLSPEC_FROM_C(expm1) __CLSPEC_FROM_C(pow)
__CLSPEC_FROM_C(log) __CLSPEC_FROM_C(log2) __CLSPEC_FROM_C(log10) __CLSPEC_FROM_C(log1p) __CLSPEC_FROM_C(logb)
__CLSPEC_FROM_C(sqrt) __CLSPEC_FROM_C(cbrt) __CLSPEC_FROM_C(hypot) __CLSPEC_FROM_C(fma) __CLSPEC_FROM_C(ldexp)
__CLSPEC_FROM_C(erf) __CLSPEC_FROM_C(erfc) __CLSPEC_FROM_C(tgamma) __CLSPEC_FROM_C(lgamma)
__CLSPEC_FROM_C(floor) __CLSPEC_FROM_C(ceil) __CLSPEC_FROM_C(trunc) __CLSPEC_FROM_C(round) __CLSPEC_FROM_C(rint)
__CLSPEC_FROM_C(abs) __CLSPEC_FROM_C(fabs) __CLSPEC_FROM_C(fmin) __CLSPEC_FROM_C(fmax) __CLSPEC_FROM_C(fdim)
__CLSPEC_FROM_C(fmod) __CLSPEC_FROM_C(remainder) __CLSPEC_FROM_C(copysign) __CLSPEC_FROM_C(nextafter)

using ::ilogb;
template <class V, class = detail::lane_of<V>> auto ilogb(const V &x) { __CLSPEC_EACH(__CLSPEC_LIKE(int), ilogb(x[i])) }

__CLSPEC_REAL(rsqrt) __CLSPEC_REAL(powr) __CLSPEC_REAL(mad) __CLSPEC_REAL(maxmag) __CLSPEC_REAL(minmag)
__CLSPEC_REAL(sinpi) __CLSPEC_REAL(cospi) __CLSPEC_REAL(tanpi)
__CLSPEC_REAL(asinpi) __CLSPEC_REAL(acospi) __CLSPEC_REAL(atanpi) __CLSPEC_REAL(atan2pi)
__CLSPEC_REAL(degrees) __CLSPEC_REAL(radians) __CLSPEC_REAL(sign)
__CLSPEC_REAL(mix) __CLSPEC_REAL(step) __CLSPEC_REAL(smoothstep)
template <class V> auto step(detail::lane_of<V> edge, const V &x) { return step(detail::like<detail::lane_of<V>, V>(edge), x); }
template <class V> auto smoothstep(detail::lane_of<V> low, detail::lane_of<V> high, const V &x) {
  return smoothstep(detail::like<detail::lane_of<V>, V>(low), high, x);
}
__CLSPEC_WITH_INTEGER(pown) __CLSPEC_WITH_INTEGER(rootn)

__CLSPEC_NUMBER(min) __CLSPEC_NUMBER(max) __CLSPEC_NUMBER(clamp) __CLSPEC_NUMBER(abs_diff)
__CLSPEC_NUMBER(clz) __CLSPEC_NUMBER(ctz) __CLSPEC_NUMBER(popcount) __CLSPEC_NUMBER(rotate) __CLSPEC_NUMBER(bitselect)
__CLSPEC_NUMBER(add_sat) __CLSPEC_NUMBER(sub_sat) __CLSPEC_NUMBER(mad_sat) __CLSPEC_NUMBER(hadd) __CLSPEC_NUMBER(rhadd)
__CLSPEC_NUMBER(mul_hi) __CLSPEC_NUMBER(mad_hi) __CLSPEC_NUMBER(mul24) __CLSPEC_NUMBER(mad24)

__CLSPEC_TEST(isnan) __CLSPEC_TEST(isinf) __CLSPEC_TEST(isfinite) __CLSPEC_TEST(isnormal) __CLSPEC_TEST(signbit)
__CLSPEC_RELATION(isequal) __CLSPEC_RELATION(isnotequal) __CLSPEC_RELATION(isordered) __CLSPEC_RELATION(isunordered)
__CLSPEC_RELATION(isless) __CLSPEC_RELATION(islessequal) __CLSPEC_RELATION(islessgreater)
__CLSPEC_RELATION(isgreater) __CLSPEC_RELATION(isgreaterequal)

using ::frexp, ::modf;
template <class T, access::address_space Space, access::decorated Decorated, class = __clspec::real<T>>
T modf(T x, multi_ptr<T, Space, Decorated> whole) {
  return modf(x, whole.get());
}
template <class T, class Pointer> auto sincos(T x, const Pointer &cosine) {
  *cosine = cos(x);
  return sin(x);
}
template <class T, class Pointer, class = __clspec::real<T>> T fract(T x, const Pointer &whole) { return __opencl_fract(x, &*whole); }
template <class T, access::address_space Space, access::decorated Decorated, class = __clspec::real<T>>
T frexp(T x, multi_ptr<int, Space, Decorated> exponent) {
  return frexp(x, exponent.get());
}
template <class T, class Pointer, class = __clspec::real<T>> T lgamma_r(T x, const Pointer &sign) { return __opencl_lgamma_r(x, &*sign); }
__CLSPEC_WITH_SECOND(frexp, int) __CLSPEC_WITH_SECOND(lgamma_r, int) __CLSPEC_WITH_SECOND(modf, T) __CLSPEC_WITH_SECOND(fract, T)

template <class T, class Pointer, class = __clspec::real<T>> T remquo(T x, T y, const Pointer &quotient) { return __opencl_remquo(x, y, &*quotient); }
template <class V, class W, class Pointer, class T = detail::lane_of<V>>
detail::like<T, V> remquo(const V &x, const W &y, const Pointer &quotient) {
  detail::like<T, V> result;
  detail::like<int, V> lanes;
  for (int i = 0; i < int(V::size()); ++i) result[i] = remquo(x[i], y[i], &lanes[i]);
  *quotient = lanes;
  return result;
}

template <class T, class = __clspec::real<T>> auto nan(T code) { return __opencl_nan(detail::native<T>(code)); }
template <class V, class T = detail::lane_of<V>> auto nan(const V &codes) {
  __CLSPEC_EACH(__CLSPEC_LIKE(decltype(nan(T()))), nan(codes[i]))
}

template <class High, class Low, class = __clspec::real<High, Low>> auto upsample(High high, Low low) {
  return __opencl_upsample(detail::native<High>(high), detail::native<Low>(low));
}
template <class V, class W, class High = detail::lane_of<V>> auto upsample(const V &high, const W &low) {
  __CLSPEC_EACH(__CLSPEC_LIKE(decltype(upsample(High(), low[0]))), upsample(high[i], low[i]))
}

template <class T> T select(T a, T b, bool second) { return second ? b : a; }
template <class V, class W, class Mask, class T = detail::lane_of<V>, class = detail::lane_of<Mask>>
auto select(const V &a, const W &b, const Mask &second) {
  __CLSPEC_EACH(__CLSPEC_LIKE(T), detail::is_set(second[i]) ? b[i] : a[i])
}

// These test the top bit of each lane.
template <class T, std::enable_if_t<std::is_integral_v<T> && !__is_same(T, bool), int> = 0> bool any(T mask) {
  return detail::truth<T>(mask) < 0;
}
template <class T, std::enable_if_t<std::is_integral_v<T> && !__is_same(T, bool), int> = 0> bool all(T mask) { return any(mask); }
template <class V, class = detail::lane_of<V>> std::conditional_t<detail::is_marray<V>, bool, int> any(const V &mask) {
  for (int i = 0; i < int(V::size()); ++i)
    if (detail::is_set(mask[i])) return true;
  return false;
}
template <class V, class = detail::lane_of<V>> std::conditional_t<detail::is_marray<V>, bool, int> all(const V &mask) {
  for (int i = 0; i < int(V::size()); ++i)
    if (!detail::is_set(mask[i])) return false;
  return true;
}

// These are on floats alone.
#define __CLSPEC_QUICK(name, prefix) \
  template <class... T, class = __clspec::real<T...>> float name(T... operands) { \
    return __opencl_##prefix##name(float(operands)...); \
  } \
  __CLSPEC_ON_VECTORS(name)
#define __CLSPEC_ALL_QUICK(prefix) \
  __CLSPEC_QUICK(sin, prefix) __CLSPEC_QUICK(cos, prefix) __CLSPEC_QUICK(tan, prefix) __CLSPEC_QUICK(powr, prefix) \
  __CLSPEC_QUICK(exp, prefix) __CLSPEC_QUICK(exp2, prefix) __CLSPEC_QUICK(exp10, prefix) \
  __CLSPEC_QUICK(log, prefix) __CLSPEC_QUICK(log2, prefix) __CLSPEC_QUICK(log10, prefix) \
  __CLSPEC_QUICK(sqrt, prefix) __CLSPEC_QUICK(rsqrt, prefix) __CLSPEC_QUICK(recip, prefix) __CLSPEC_QUICK(divide, prefix)

namespace native {
__CLSPEC_ALL_QUICK(native_)
}
namespace half_precision {
__CLSPEC_ALL_QUICK(half_)
}

#undef __CLSPEC_EACH
#undef __CLSPEC_LIKE
#undef __CLSPEC_ON_VECTORS
#undef __CLSPEC_FROM_C
#undef __CLSPEC_REAL
#undef __CLSPEC_NUMBER
#undef __CLSPEC_WITH_INTEGER
#undef __CLSPEC_TEST
#undef __CLSPEC_RELATION
#undef __CLSPEC_WITH_SECOND
#undef __CLSPEC_QUICK
#undef __CLSPEC_ALL_QUICK

}
