// Vectors as points and directions.
#pragma once
#include <sycl/detail/math.hpp>

namespace sycl {

template <class T, int N> T dot(const vec<T, N> &a, const vec<T, N> &b) {
  T sum = a[0] * b[0];
  for (int i = 1; i < N; ++i) sum += a[i] * b[i];
  return sum;
}
template <class T, int N> vec<T, N> cross(const vec<T, N> &a, const vec<T, N> &b) {
  static_assert(N == 3 || N == 4, "a cross product takes vectors of three or four lanes");
  vec<T, N> result;
  for (int i = 0; i < 3; ++i) result[i] = a[(i + 1) % 3] * b[(i + 2) % 3] - a[(i + 2) % 3] * b[(i + 1) % 3];
  return result;
}
// By hypot, since the sum of squares can overflow where the length does not.
template <class T, int N> T length(const vec<T, N> &a) {
  T total = fabs(a[0]);
  for (int i = 1; i < N; ++i) total = hypot(total, a[i]);
  return total;
}
template <class T, int N> T distance(const vec<T, N> &a, const vec<T, N> &b) { return length(a - b); }

// Even the length can overflow, so the lanes are first scaled, exactly, to bring the largest near 1.
template <class T, int N> vec<T, N> normalize(vec<T, N> a) {
  T largest = 0;
  for (int i = 0; i < N; ++i) largest = fmax(largest, fabs(a[i]));
  if (isinf(largest)) {
    // As in OpenCL, the infinite lanes alone give the direction.
    for (int i = 0; i < N; ++i) a[i] = isinf(a[i]) ? copysign(T(1), a[i]) : T(0) * a[i];
  } else if (largest != 0) {
    a = ldexp(a, -ilogb(largest));
  }
  const T size = sqrt(dot(a, a));
  return size == 0 ? a : a / size;
}

// SYCL defines these by their formulas, overflow included.
template <int N> float fast_length(const vec<float, N> &a) { return sqrt(dot(a, a)); }
template <int N> float fast_distance(const vec<float, N> &a, const vec<float, N> &b) { return fast_length(a - b); }
template <int N> vec<float, N> fast_normalize(const vec<float, N> &a) {
  const float square = dot(a, a);
  return square == 0 ? a : a * rsqrt(square);
}

namespace detail {

template <class V> auto as_vector(const V &from) {
  vec<lane_of<V>, V::size()> result;
  for (int i = 0; i < int(V::size()); ++i) result[i] = from[i];
  return result;
}
// A result in the form of the operand V.
template <class V, class T> T shaped(T scalar) { return scalar; }
template <class V, class T, int N> like<T, V> shaped(const vec<T, N> &from) {
  like<T, V> result;
  for (int i = 0; i < N; ++i) result[i] = from[i];
  return result;
}

}

// The functions above deduce their types, which a swizzle or an marray does not allow until it is a vector.
#define __CLSPEC_ON_OTHERS(name) \
  template <class V, class... Rest, \
            std::enable_if_t<detail::is_marray<V> || (detail::is_swizzle<Rest> || ... || detail::is_swizzle<V>), int> = 0> \
  auto name(const V &first, const Rest &...rest) { \
    return detail::shaped<V>(name(detail::as_vector(first), detail::as_vector(rest)...)); \
  }
// A scalar is a vector of one lane.
#define __CLSPEC_ON_SCALARS(name) \
  template <class T, class... Rest, std::enable_if_t<detail::is_real<T> && (__is_same(T, Rest) && ...), int> = 0> \
  T name(T first, Rest... rest) { return name(vec<T, 1>(first), vec<T, 1>(rest)...); } \
  __CLSPEC_ON_OTHERS(name)

__CLSPEC_ON_SCALARS(dot) __CLSPEC_ON_SCALARS(length) __CLSPEC_ON_SCALARS(distance) __CLSPEC_ON_SCALARS(normalize)
__CLSPEC_ON_SCALARS(fast_length) __CLSPEC_ON_SCALARS(fast_distance) __CLSPEC_ON_SCALARS(fast_normalize)

__CLSPEC_ON_OTHERS(cross)

#undef __CLSPEC_ON_OTHERS
#undef __CLSPEC_ON_SCALARS

}
