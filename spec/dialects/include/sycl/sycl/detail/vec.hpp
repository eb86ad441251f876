#pragma once
#include <cstdint>
#include <sycl/detail/memory.hpp>
#include <utility>

namespace sycl {

using half = _Float16;

enum class rounding_mode { automatic, rte, rtz, rtp, rtn };

template <class T, int N> class vec;

namespace detail {

template <class T> constexpr bool is_real = std::is_floating_point_v<T> || __is_same(T, half);

template <class T> constexpr int lane_count = 1;
template <class T, int N> constexpr int lane_count<vec<T, N>> = N;
template <class T> constexpr bool is_vec = false;
template <class T, int N> constexpr bool is_vec<vec<T, N>> = true;

// What a comparison gives in each lane.
template <class T>
using truth = std::conditional_t<sizeof(T) == 1, int8_t,
                                 std::conditional_t<sizeof(T) == 2, int16_t, std::conditional_t<sizeof(T) == 4, int32_t, int64_t>>>;

// The type under which OpenCL C knows the number T.
template <class T>
using native = std::conditional_t<is_real<T>, T,
                                  std::conditional_t<std::is_signed_v<T>, std::conditional_t<sizeof(T) == 1, char, truth<T>>,
                                                     std::make_unsigned_t<truth<T>>>>;

#define __CLSPEC_CONVERT(type) \
  if constexpr (Mode == rounding_mode::rtz) return __opencl_convert_##type##_rtz(native<From>(value)); \
  else if constexpr (Mode == rounding_mode::rtp) return __opencl_convert_##type##_rtp(native<From>(value)); \
  else return __opencl_convert_##type##_rtn(native<From>(value));

template <class To, rounding_mode Mode, class From> To convert(From value) {
  if constexpr (Mode == rounding_mode::automatic || (!is_real<To> && !is_real<From>)) return To(value);
  else if constexpr (!is_real<To>) {
    if constexpr (Mode == rounding_mode::rte) return To(__opencl_rint(value));
    else if constexpr (Mode == rounding_mode::rtp) return To(__opencl_ceil(value));
    else if constexpr (Mode == rounding_mode::rtn) return To(__opencl_floor(value));
    else return To(value);
  } else if constexpr (Mode == rounding_mode::rte) return To(value);
  else if constexpr (sizeof(To) == 2) { __CLSPEC_CONVERT(half) }
  else if constexpr (sizeof(To) == 4) { __CLSPEC_CONVERT(float) }
  else { __CLSPEC_CONVERT(double) }
}

#undef __CLSPEC_CONVERT

}

struct elem {
  static constexpr int x = 0, y = 1, z = 2, w = 3, r = 0, g = 1, b = 2, a = 3;
  static constexpr int s0 = 0, s1 = 1, s2 = 2, s3 = 3, s4 = 4, s5 = 5, s6 = 6, s7 = 7;
  static constexpr int s8 = 8, s9 = 9, sA = 10, sB = 11, sC = 12, sD = 13, sE = 14, sF = 15;
};

#define __CLSPEC_EXISTS(test) static_assert(test, "the vector has no such lane")
#define __CLSPEC_LANE(name) \
  constexpr T &name() & { __CLSPEC_EXISTS(elem::name < N); return lanes[elem::name]; } \
  constexpr const T &name() const & { __CLSPEC_EXISTS(elem::name < N); return lanes[elem::name]; }
#define __CLSPEC_LANEWISE(Result, op, sign) \
  friend constexpr Result operator op(const vec &a, const vec &b) { \
    Result result; \
    for (int i = 0; i < N; ++i) result[i] = sign(a[i] op b[i]); \
    return result; \
  } \
  template <class U, if_scalar<U> = 0> friend constexpr Result operator op(const vec &a, const U &b) { return a op vec(T(b)); } \
  template <class U, if_scalar<U> = 0> friend constexpr Result operator op(const U &a, const vec &b) { return vec(T(a)) op b; }
#define __CLSPEC_ARITHMETIC(op) \
  __CLSPEC_LANEWISE(vec, op, ) \
  template <class U> constexpr vec &operator op##=(const U &other) & { return *this = *this op other; }
#define __CLSPEC_COMPARISON(op) __CLSPEC_LANEWISE(mask, op, -)

// A vector of three lanes has room for four. A swizzle of several lanes is a copy, so nothing may change a temporary.
template <class T, int N> class alignas(sizeof(T) * N > 64 ? 64 : sizeof(T) * (N == 3 ? 4 : N)) vec {
  T lanes[N == 3 ? 4 : N];

  using mask = vec<detail::truth<T>, N>;
  template <class U> using if_scalar = std::enable_if_t<!detail::is_vec<U> && std::is_convertible_v<U, T>, int>;
  struct not_a_scalar {};

public:
  using element_type = T;
  using value_type = T;

  constexpr vec() : lanes{} {}
  constexpr explicit vec(const T &value) : lanes{} {
    for (int i = 0; i < N; ++i) lanes[i] = value;
  }
  template <class... Parts, class = std::enable_if_t<(detail::lane_count<Parts> + ... + 0) == N &&
                                                     ((detail::is_vec<Parts> ? sizeof...(Parts) > 1 : std::is_convertible_v<Parts, T>) && ...)>>
  constexpr vec(const Parts &...parts) : lanes{} {
    int next = 0;
    (append(next, parts), ...);
  }
  vec(const vec &) = default;
  vec &operator=(const vec &) & = default;
  template <class U, if_scalar<U> = 0> constexpr vec &operator=(const U &value) & { return *this = vec(T(value)); }
  constexpr operator std::conditional_t<N == 1, T, not_a_scalar>() const { return lanes[0]; }

  static constexpr size_t size() { return N; }
  static constexpr size_t byte_size() { return sizeof(vec); }

  constexpr T &operator[](int i) & { return lanes[i]; }
  constexpr const T &operator[](int i) const & { return lanes[i]; }
  __CLSPEC_LANE(x) __CLSPEC_LANE(y) __CLSPEC_LANE(z) __CLSPEC_LANE(w)
  __CLSPEC_LANE(r) __CLSPEC_LANE(g) __CLSPEC_LANE(b) __CLSPEC_LANE(a)
  __CLSPEC_LANE(s0) __CLSPEC_LANE(s1) __CLSPEC_LANE(s2) __CLSPEC_LANE(s3)
  __CLSPEC_LANE(s4) __CLSPEC_LANE(s5) __CLSPEC_LANE(s6) __CLSPEC_LANE(s7)
  __CLSPEC_LANE(s8) __CLSPEC_LANE(s9) __CLSPEC_LANE(sA) __CLSPEC_LANE(sB)
  __CLSPEC_LANE(sC) __CLSPEC_LANE(sD) __CLSPEC_LANE(sE) __CLSPEC_LANE(sF)

  template <int... I> constexpr vec<T, sizeof...(I)> swizzle() const {
    __CLSPEC_EXISTS(((I < N) && ...));
    return vec<T, sizeof...(I)>(lanes[I]...);
  }
  constexpr vec<T, (N + 1) / 2> lo() const { return half_from(0, 1); }
  constexpr vec<T, (N + 1) / 2> hi() const { return half_from((N + 1) / 2, 1); }
  constexpr vec<T, (N + 1) / 2> even() const { return half_from(0, 2); }
  constexpr vec<T, (N + 1) / 2> odd() const { return half_from(1, 2); }

  template <class To, rounding_mode Mode = rounding_mode::automatic> vec<To, N> convert() const {
    vec<To, N> result;
    for (int i = 0; i < N; ++i) result[i] = detail::convert<To, Mode>(lanes[i]);
    return result;
  }
  template <class To> To as() const { return __builtin_bit_cast(To, *this); }

  template <class Pointer> void load(size_t offset, const Pointer &from) & {
    for (int i = 0; i < N; ++i) lanes[i] = from[offset * N + i];
  }
  template <class Pointer> void store(size_t offset, const Pointer &to) const {
    for (int i = 0; i < N; ++i) to[offset * N + i] = lanes[i];
  }

  __CLSPEC_ARITHMETIC(+) __CLSPEC_ARITHMETIC(-) __CLSPEC_ARITHMETIC(*) __CLSPEC_ARITHMETIC(/) __CLSPEC_ARITHMETIC(%)
  __CLSPEC_ARITHMETIC(&) __CLSPEC_ARITHMETIC(|) __CLSPEC_ARITHMETIC(^) __CLSPEC_ARITHMETIC(<<) __CLSPEC_ARITHMETIC(>>)
  __CLSPEC_COMPARISON(==) __CLSPEC_COMPARISON(!=) __CLSPEC_COMPARISON(&&) __CLSPEC_COMPARISON(||)
  __CLSPEC_COMPARISON(<) __CLSPEC_COMPARISON(<=) __CLSPEC_COMPARISON(>) __CLSPEC_COMPARISON(>=)

  constexpr vec operator+() const { return *this; }
  constexpr vec operator-() const { return *this * -1; }
  constexpr vec operator~() const { return *this ^ -1; }
  constexpr mask operator!() const { return *this == 0; }
  constexpr vec &operator++() & { return *this += 1; }
  constexpr vec &operator--() & { return *this -= 1; }
  constexpr vec operator++(int) & { return std::exchange(*this, *this + 1); }
  constexpr vec operator--(int) & { return std::exchange(*this, *this - 1); }

private:
  template <class Part> constexpr void append(int &next, const Part &part) {
    if constexpr (detail::is_vec<Part>)
      for (int i = 0; i < detail::lane_count<Part>; ++i) lanes[next++] = part[i];
    else lanes[next++] = T(part);
  }

  constexpr vec<T, (N + 1) / 2> half_from(int first, int step) const {
    vec<T, (N + 1) / 2> result;
    for (int i = 0; i < (N + 1) / 2; ++i) result[i] = lanes[first + i * step];
    return result;
  }
};
template <class T, class... Rest> vec(T, Rest...) -> vec<T, 1 + sizeof...(Rest)>;

#define __CLSPEC_VECTORS_OF(name, T) \
  using name##2 = vec<T, 2>; \
  using name##3 = vec<T, 3>; \
  using name##4 = vec<T, 4>; \
  using name##8 = vec<T, 8>; \
  using name##16 = vec<T, 16>;

__CLSPEC_VECTORS_OF(char, int8_t)
__CLSPEC_VECTORS_OF(uchar, uint8_t)
__CLSPEC_VECTORS_OF(short, int16_t)
__CLSPEC_VECTORS_OF(ushort, uint16_t)
__CLSPEC_VECTORS_OF(int, int32_t)
__CLSPEC_VECTORS_OF(uint, uint32_t)
__CLSPEC_VECTORS_OF(long, int64_t)
__CLSPEC_VECTORS_OF(ulong, uint64_t)
__CLSPEC_VECTORS_OF(half, half)
__CLSPEC_VECTORS_OF(float, float)
__CLSPEC_VECTORS_OF(double, double)

using uchar = unsigned char;
using ushort = unsigned short;
using uint = unsigned;
using ulong = unsigned long;

#undef __CLSPEC_EXISTS
#undef __CLSPEC_LANE
#undef __CLSPEC_LANEWISE
#undef __CLSPEC_ARITHMETIC
#undef __CLSPEC_COMPARISON
#undef __CLSPEC_VECTORS_OF

}
