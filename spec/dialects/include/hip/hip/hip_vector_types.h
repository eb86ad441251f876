#pragma once
#include <utility>

namespace __clspec {

// A vector of two or four lanes is aligned to its size, and one of three to a lane.
template <class T, unsigned N> struct lanes;
template <class T> struct lanes<T, 1> { T x; };
template <class T> struct alignas(2 * sizeof(T)) lanes<T, 2> { T x, y; };
template <class T> struct lanes<T, 3> { T x, y, z; };
template <class T> struct alignas(4 * sizeof(T)) lanes<T, 4> { T x, y, z, w; };

}

template <class T, unsigned N> struct HIP_vector_type : __clspec::lanes<T, N> {
  using value_type = T;
  __attribute__((clspec_overlay)) T data[N];

  HIP_vector_type() = default;

  template <class... U, std::enable_if_t<sizeof...(U) == N && (std::is_convertible_v<U, T> && ...), int> = 0>
  constexpr HIP_vector_type(U... values) : __clspec::lanes<T, N>{static_cast<T>(values)...} {}

  template <class U, std::enable_if_t<N != 1 && std::is_convertible_v<U, T>, long> = 0>
  constexpr explicit HIP_vector_type(U value) : HIP_vector_type(splat(static_cast<T>(value))) {}

  // From threadIdx and its like.
  template <class U, std::enable_if_t<N == 3 && __is_same(U, __opencl_uint3), bool> = true>
  constexpr HIP_vector_type(U index) : HIP_vector_type(index.x, index.y, index.z) {}

  constexpr T &operator[](unsigned i) { return (&this->x)[i]; }
  constexpr const T &operator[](unsigned i) const { return (&this->x)[i]; }

private:
  static constexpr HIP_vector_type splat(T x) {
    if constexpr (N == 2) return {x, x};
    else if constexpr (N == 3) return {x, x, x};
    else return {x, x, x, x};
  }
};

// Every operator is a free template, so that one that a program defines for itself is the better match. None calls
// another, which might be the program's.

#define __CLSPEC_VECTOR HIP_vector_type<T, N>
#define __CLSPEC_LANE typename HIP_vector_type<T, N>::value_type
#define __CLSPEC_OPERATOR template <class T, unsigned N> constexpr
#define __CLSPEC_LANEWISE(op, name) \
  __CLSPEC_OPERATOR __CLSPEC_VECTOR name(__CLSPEC_VECTOR a, const __CLSPEC_VECTOR &b) { \
    a.x op##= b.x; \
    if constexpr (N > 1) a.y op##= b.y; \
    if constexpr (N > 2) a.z op##= b.z; \
    if constexpr (N > 3) a.w op##= b.w; \
    return a; \
  } \
  __CLSPEC_OPERATOR __CLSPEC_VECTOR operator op(const __CLSPEC_VECTOR &a, const __CLSPEC_VECTOR &b) { \
    return name(a, b); \
  } \
  __CLSPEC_OPERATOR __CLSPEC_VECTOR operator op(const __CLSPEC_VECTOR &a, __CLSPEC_LANE b) { \
    return name(a, __CLSPEC_VECTOR(b)); \
  } \
  __CLSPEC_OPERATOR __CLSPEC_VECTOR operator op(__CLSPEC_LANE a, const __CLSPEC_VECTOR &b) { \
    return name(__CLSPEC_VECTOR(a), b); \
  } \
  __CLSPEC_OPERATOR __CLSPEC_VECTOR &operator op##=(__CLSPEC_VECTOR &a, const __CLSPEC_VECTOR &b) { \
    return a = name(a, b); \
  } \
  __CLSPEC_OPERATOR __CLSPEC_VECTOR &operator op##=(__CLSPEC_VECTOR &a, __CLSPEC_LANE b) { \
    return a = name(a, __CLSPEC_VECTOR(b)); \
  }

__CLSPEC_LANEWISE(+, __add_lanes)
__CLSPEC_LANEWISE(-, __subtract_lanes)
__CLSPEC_LANEWISE(*, __multiply_lanes)
__CLSPEC_LANEWISE(/, __divide_lanes)
__CLSPEC_LANEWISE(%, __remainder_lanes)
__CLSPEC_LANEWISE(&, __and_lanes)
__CLSPEC_LANEWISE(|, __or_lanes)
__CLSPEC_LANEWISE(^, __xor_lanes)
__CLSPEC_LANEWISE(<<, __shift_lanes_left)
__CLSPEC_LANEWISE(>>, __shift_lanes_right)

__CLSPEC_OPERATOR __CLSPEC_VECTOR operator+(const __CLSPEC_VECTOR &a) { return a; }
__CLSPEC_OPERATOR __CLSPEC_VECTOR operator-(const __CLSPEC_VECTOR &a) { return __multiply_lanes(a, __CLSPEC_VECTOR(-1)); }
__CLSPEC_OPERATOR __CLSPEC_VECTOR operator~(const __CLSPEC_VECTOR &a) { return __xor_lanes(a, __CLSPEC_VECTOR(-1)); }
__CLSPEC_OPERATOR __CLSPEC_VECTOR &operator++(__CLSPEC_VECTOR &a) { return a = __add_lanes(a, __CLSPEC_VECTOR(1)); }
__CLSPEC_OPERATOR __CLSPEC_VECTOR &operator--(__CLSPEC_VECTOR &a) { return a = __subtract_lanes(a, __CLSPEC_VECTOR(1)); }
__CLSPEC_OPERATOR __CLSPEC_VECTOR operator++(__CLSPEC_VECTOR &a, int) {
  return std::exchange(a, __add_lanes(a, __CLSPEC_VECTOR(1)));
}
__CLSPEC_OPERATOR __CLSPEC_VECTOR operator--(__CLSPEC_VECTOR &a, int) {
  return std::exchange(a, __subtract_lanes(a, __CLSPEC_VECTOR(1)));
}

__CLSPEC_OPERATOR bool operator==(const __CLSPEC_VECTOR &a, const __CLSPEC_VECTOR &b) {
  bool same = a.x == b.x;
  if constexpr (N > 1) same = same && a.y == b.y;
  if constexpr (N > 2) same = same && a.z == b.z;
  if constexpr (N > 3) same = same && a.w == b.w;
  return same;
}
__CLSPEC_OPERATOR bool operator!=(const __CLSPEC_VECTOR &a, const __CLSPEC_VECTOR &b) { return !(a == b); }

// The make_ functions are templates only so that they cost nothing until they are called.
#define __CLSPEC_VECTORS_OF(name, T) \
  typedef HIP_vector_type<T, 1> name##1; \
  typedef HIP_vector_type<T, 2> name##2; \
  typedef HIP_vector_type<T, 3> name##3; \
  typedef HIP_vector_type<T, 4> name##4; \
  template <class V = name##1> constexpr V make_##name##1(T x) { return V(x); } \
  template <class V = name##2> constexpr V make_##name##2(T x, T y) { return V(x, y); } \
  template <class V = name##3> constexpr V make_##name##3(T x, T y, T z) { return V(x, y, z); } \
  template <class V = name##4> constexpr V make_##name##4(T x, T y, T z, T w) { return V(x, y, z, w); }

__CLSPEC_VECTORS_OF(char, char)
__CLSPEC_VECTORS_OF(uchar, unsigned char)
__CLSPEC_VECTORS_OF(short, short)
__CLSPEC_VECTORS_OF(ushort, unsigned short)
__CLSPEC_VECTORS_OF(int, int)
__CLSPEC_VECTORS_OF(uint, unsigned)
__CLSPEC_VECTORS_OF(long, long)
__CLSPEC_VECTORS_OF(ulong, unsigned long)
__CLSPEC_VECTORS_OF(longlong, long long)
__CLSPEC_VECTORS_OF(ulonglong, unsigned long long)
__CLSPEC_VECTORS_OF(float, float)
__CLSPEC_VECTORS_OF(double, double)

#undef __CLSPEC_VECTOR
#undef __CLSPEC_LANE
#undef __CLSPEC_OPERATOR
#undef __CLSPEC_LANEWISE
#undef __CLSPEC_VECTORS_OF
