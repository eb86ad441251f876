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

template <class Value, int... I> class swizzled;

// A swizzle counts as the vector that it stands for.
template <class T> constexpr int lane_count = 1;
template <class T, int N> constexpr int lane_count<vec<T, N>> = N;
template <class Value, int... I> constexpr int lane_count<swizzled<Value, I...>> = sizeof...(I);
template <class T> constexpr bool is_swizzle = false;
template <class Value, int... I> constexpr bool is_swizzle<swizzled<Value, I...>> = true;
template <class T> constexpr bool is_vec = is_swizzle<T>;
template <class T, int N> constexpr bool is_vec<vec<T, N>> = true;

template <class T> constexpr const T &value(const T &operand) { return operand; }
template <class Value, int... I> constexpr Value value(const swizzled<Value, I...> &operand) { return operand; }

// The swizzle of every `Step`th lane from `First`, for half of the lanes.
template <int First, int Step, class Vector, int... K> constexpr auto half_of(Vector &whole, std::integer_sequence<int, K...>) {
  return whole.template __select<First + K * Step...>();
}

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
#define __CLSPEC_HALF(name, first, step, qualifiers) \
  constexpr auto name() qualifiers { return detail::half_of<first, step>(*this, std::make_integer_sequence<int, (N + 1) / 2>()); }
#define __CLSPEC_SWIZZLES(qualifiers) \
  template <int... J> constexpr auto swizzle() qualifiers { \
    __CLSPEC_EXISTS(((J < N) && ...)); \
    return __select<J...>(); \
  } \
  __CLSPEC_HALF(lo, 0, 1, qualifiers) __CLSPEC_HALF(hi, (N + 1) / 2, 1, qualifiers) \
  __CLSPEC_HALF(even, 0, 2, qualifiers) __CLSPEC_HALF(odd, 1, 2, qualifiers) \
  __CLSPEC_NAMED_SWIZZLES(qualifiers)
#define __CLSPEC_EACH_LANE(apply) \
  apply(x) apply(y) apply(z) apply(w) apply(r) apply(g) apply(b) apply(a) \
  apply(s0) apply(s1) apply(s2) apply(s3) apply(s4) apply(s5) apply(s6) apply(s7) \
  apply(s8) apply(s9) apply(sA) apply(sB) apply(sC) apply(sD) apply(sE) apply(sF)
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

// From xx() to wwww(), and from rr() to aaaa(). A macro cannot use itself, so each length has its own.
#ifdef SYCL_SIMPLE_SWIZZLES
#define __CLSPEC_NAMED(Q, name, ...) constexpr auto name() Q { return swizzle<__VA_ARGS__>(); }
#define __CLSPEC_FROM_3(Q, A, B, C, D, name, ...) \
  __CLSPEC_NAMED(Q, name, __VA_ARGS__) \
  __CLSPEC_NAMED(Q, name##A, __VA_ARGS__, 0) __CLSPEC_NAMED(Q, name##B, __VA_ARGS__, 1) \
  __CLSPEC_NAMED(Q, name##C, __VA_ARGS__, 2) __CLSPEC_NAMED(Q, name##D, __VA_ARGS__, 3)
#define __CLSPEC_FROM_2(Q, A, B, C, D, name, ...) \
  __CLSPEC_NAMED(Q, name, __VA_ARGS__) \
  __CLSPEC_FROM_3(Q, A, B, C, D, name##A, __VA_ARGS__, 0) __CLSPEC_FROM_3(Q, A, B, C, D, name##B, __VA_ARGS__, 1) \
  __CLSPEC_FROM_3(Q, A, B, C, D, name##C, __VA_ARGS__, 2) __CLSPEC_FROM_3(Q, A, B, C, D, name##D, __VA_ARGS__, 3)
#define __CLSPEC_FROM_1(Q, A, B, C, D, name, lane) \
  __CLSPEC_FROM_2(Q, A, B, C, D, name##A, lane, 0) __CLSPEC_FROM_2(Q, A, B, C, D, name##B, lane, 1) \
  __CLSPEC_FROM_2(Q, A, B, C, D, name##C, lane, 2) __CLSPEC_FROM_2(Q, A, B, C, D, name##D, lane, 3)
#define __CLSPEC_FROM_0(Q, A, B, C, D) \
  __CLSPEC_FROM_1(Q, A, B, C, D, A, 0) __CLSPEC_FROM_1(Q, A, B, C, D, B, 1) \
  __CLSPEC_FROM_1(Q, A, B, C, D, C, 2) __CLSPEC_FROM_1(Q, A, B, C, D, D, 3)
#define __CLSPEC_NAMED_SWIZZLES(Q) __CLSPEC_FROM_0(Q, x, y, z, w) __CLSPEC_FROM_0(Q, r, g, b, a)
#else
#define __CLSPEC_NAMED_SWIZZLES(Q)
#endif

// A vector of three lanes has room for four. A swizzle of a constant or a temporary is a copy, so nothing may change one.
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
  __CLSPEC_EACH_LANE(__CLSPEC_LANE)

  template <int... J> constexpr detail::swizzled<vec<T, sizeof...(J)>, J...> __select() & { return {lanes, {}}; }
  template <int... J> constexpr vec<T, sizeof...(J)> __select() const & { return vec<T, sizeof...(J)>(lanes[J]...); }
  __CLSPEC_SWIZZLES(&)
  __CLSPEC_SWIZZLES(const &)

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
};
template <class T, class... Rest> vec(T, Rest...) -> vec<T, 1 + sizeof...(Rest)>;
template <class T, int N, int... I> vec(detail::swizzled<vec<T, N>, I...>) -> vec<T, N>;

#define __CLSPEC_SWIZZLED_LANE(name) \
  constexpr T &name() const { __CLSPEC_EXISTS(elem::name < N); return (*this)[elem::name]; }
#define __CLSPEC_UPDATE(op) \
  template <class U> constexpr const swizzled &operator op##=(const U &other) const { return *this = *this op other; }

namespace detail {

struct of_lanes {};

// The lanes `I` of a vector, in place. It is read by conversion to `Value`, whose operators are found through that type.
template <class Value, int... I> class swizzled {
  using T = typename Value::element_type;
  static constexpr int N = sizeof...(I);
  struct not_a_scalar {};

  T *lanes;

  // The last lane of a half of three is undefined.
  static constexpr int source(int i) {
    const int all[] = {I...};
    return all[i < N ? i : 0];
  }
  static constexpr int uses(int lane) { return ((I == lane) + ...); }

public:
  using element_type = T;
  using value_type = T;

  constexpr swizzled(T *lanes, of_lanes) : lanes(lanes) {}
  swizzled(const swizzled &) = default;
  constexpr operator Value() const { return Value(lanes[I]...); }
  constexpr operator std::conditional_t<N == 1, T, not_a_scalar>() const { return (*this)[0]; }

  constexpr const swizzled &operator=(const swizzled &other) const { return *this = value(other); }
  template <class U> constexpr const swizzled &operator=(const U &other) const {
    static_assert(((uses(I) == 1) && ...), "a swizzle that repeats a lane cannot be assigned to");
    Value whole;
    whole = value(other);
    for (int i = 0; i < N; ++i) (*this)[i] = whole[i];
    return *this;
  }
  constexpr const swizzled &operator=(const Value &other) const { return operator=<Value>(other); }

  static constexpr size_t size() { return N; }
  static constexpr size_t byte_size() { return sizeof(Value); }

  constexpr T &operator[](int i) const { return lanes[source(i)]; }
  __CLSPEC_EACH_LANE(__CLSPEC_SWIZZLED_LANE)

  template <int... J> constexpr swizzled<vec<T, sizeof...(J)>, source(J)...> __select() const { return {lanes, {}}; }
  __CLSPEC_SWIZZLES(const)

  template <class To, rounding_mode Mode = rounding_mode::automatic> vec<To, N> convert() const {
    return value(*this).template convert<To, Mode>();
  }
  template <class To> To as() const { return __builtin_bit_cast(To, value(*this)); }

  template <class Pointer> void load(size_t offset, const Pointer &from) const {
    Value whole;
    whole.load(offset, from);
    *this = whole;
  }
  template <class Pointer> void store(size_t offset, const Pointer &to) const { value(*this).store(offset, to); }

  __CLSPEC_UPDATE(+) __CLSPEC_UPDATE(-) __CLSPEC_UPDATE(*) __CLSPEC_UPDATE(/) __CLSPEC_UPDATE(%)
  __CLSPEC_UPDATE(&) __CLSPEC_UPDATE(|) __CLSPEC_UPDATE(^) __CLSPEC_UPDATE(<<) __CLSPEC_UPDATE(>>)

  constexpr Value operator+() const { return *this; }
  constexpr Value operator-() const { return -value(*this); }
  constexpr Value operator~() const { return ~value(*this); }
  constexpr auto operator!() const { return !value(*this); }
  constexpr const swizzled &operator++() const { return *this += 1; }
  constexpr const swizzled &operator--() const { return *this -= 1; }
  constexpr Value operator++(int) const { return replace(*this + 1); }
  constexpr Value operator--(int) const { return replace(*this - 1); }

private:
  constexpr Value replace(const Value &next) const {
    const Value old = *this;
    *this = next;
    return old;
  }
};

}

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
#undef __CLSPEC_HALF
#undef __CLSPEC_SWIZZLES
#undef __CLSPEC_EACH_LANE
#undef __CLSPEC_SWIZZLED_LANE
#undef __CLSPEC_UPDATE
#undef __CLSPEC_LANEWISE
#undef __CLSPEC_ARITHMETIC
#undef __CLSPEC_COMPARISON
#undef __CLSPEC_VECTORS_OF

}
