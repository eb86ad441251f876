// An array of numbers with a vector's operators. It has any length and no padding, and its comparisons give bools.
#pragma once
#include <sycl/detail/vec.hpp>

namespace sycl {

template <class T, size_t N> class marray;

namespace detail {
template <class T> constexpr size_t marray_size = 0;
template <class T, size_t N> constexpr size_t marray_size<marray<T, N>> = N;
template <class T> constexpr bool is_marray = marray_size<T> > 0;
}

#define __CLSPEC_EACH(Result, value) \
  Result result; \
  for (size_t i = 0; i < N; ++i) result[i] = value; \
  return result;
#define __CLSPEC_BINARY(Result, op) \
  friend constexpr Result operator op(const marray &a, const marray &b) { __CLSPEC_EACH(Result, a[i] op b[i]) } \
  template <class U, if_scalar<U> = 0> friend constexpr Result operator op(const marray &a, const U &b) { return a op marray(T(b)); } \
  template <class U, if_scalar<U> = 0> friend constexpr Result operator op(const U &a, const marray &b) { return marray(T(a)) op b; }
#define __CLSPEC_ARITHMETIC(op) \
  __CLSPEC_BINARY(marray, op) \
  template <class U> constexpr marray &operator op##=(const U &other) { return *this = *this op other; }

template <class T, size_t N> class marray {
  T elements[N];

  using mask = marray<bool, N>;
  template <class U> using if_scalar = std::enable_if_t<!detail::is_marray<U> && std::is_convertible_v<U, T>, int>;
  struct not_a_scalar {};

public:
  using value_type = T;
  using reference = T &;
  using const_reference = const T &;
  using iterator = T *;
  using const_iterator = const T *;

  constexpr marray() : elements{} {}
  constexpr explicit marray(const T &value) : elements{} {
    for (T &element : elements) element = value;
  }
  template <class... Parts,
            class = std::enable_if_t<((detail::is_marray<Parts> ? detail::marray_size<Parts> : 1) + ... + 0) == N &&
                                     ((detail::is_marray<Parts> ? sizeof...(Parts) > 1 : std::is_convertible_v<Parts, T>) && ...)>>
  constexpr marray(const Parts &...parts) : elements{} {
    size_t next = 0;
    (append(next, parts), ...);
  }
  template <class U, if_scalar<U> = 0> constexpr marray &operator=(const U &value) { return *this = marray(T(value)); }
  constexpr operator std::conditional_t<N == 1, T, not_a_scalar>() const { return elements[0]; }

  static constexpr size_t size() noexcept { return N; }
  constexpr T &operator[](size_t i) { return elements[i]; }
  constexpr const T &operator[](size_t i) const { return elements[i]; }
  constexpr T *begin() { return elements; }
  constexpr const T *begin() const { return elements; }
  constexpr T *end() { return elements + N; }
  constexpr const T *end() const { return elements + N; }

  __CLSPEC_ARITHMETIC(+) __CLSPEC_ARITHMETIC(-) __CLSPEC_ARITHMETIC(*) __CLSPEC_ARITHMETIC(/) __CLSPEC_ARITHMETIC(%)
  __CLSPEC_ARITHMETIC(&) __CLSPEC_ARITHMETIC(|) __CLSPEC_ARITHMETIC(^) __CLSPEC_ARITHMETIC(<<) __CLSPEC_ARITHMETIC(>>)
  __CLSPEC_BINARY(mask, ==) __CLSPEC_BINARY(mask, !=) __CLSPEC_BINARY(mask, &&) __CLSPEC_BINARY(mask, ||)
  __CLSPEC_BINARY(mask, <) __CLSPEC_BINARY(mask, <=) __CLSPEC_BINARY(mask, >) __CLSPEC_BINARY(mask, >=)

  constexpr marray operator+() const { return *this; }
  constexpr marray operator-() const { __CLSPEC_EACH(marray, -elements[i]) }
  constexpr marray operator~() const { __CLSPEC_EACH(marray, ~elements[i]) }
  constexpr mask operator!() const { __CLSPEC_EACH(mask, !elements[i]) }
  constexpr marray &operator++() { return *this += 1; }
  constexpr marray &operator--() { return *this -= 1; }
  constexpr marray operator++(int) { return std::exchange(*this, *this + 1); }
  constexpr marray operator--(int) { return std::exchange(*this, *this - 1); }

private:
  template <class Part> constexpr void append(size_t &next, const Part &part) {
    if constexpr (detail::is_marray<Part>)
      for (const auto &element : part) elements[next++] = element;
    else elements[next++] = T(part);
  }
};
template <class T, class... Rest> marray(T, Rest...) -> marray<T, 1 + sizeof...(Rest)>;

#define __CLSPEC_ARRAYS_OF(name, T) \
  using name##2 = marray<T, 2>; \
  using name##3 = marray<T, 3>; \
  using name##4 = marray<T, 4>; \
  using name##8 = marray<T, 8>; \
  using name##16 = marray<T, 16>;

__CLSPEC_ARRAYS_OF(mbool, bool)
__CLSPEC_ARRAYS_OF(mchar, int8_t) __CLSPEC_ARRAYS_OF(muchar, uint8_t)
__CLSPEC_ARRAYS_OF(mshort, int16_t) __CLSPEC_ARRAYS_OF(mushort, uint16_t)
__CLSPEC_ARRAYS_OF(mint, int32_t) __CLSPEC_ARRAYS_OF(muint, uint32_t)
__CLSPEC_ARRAYS_OF(mlong, int64_t) __CLSPEC_ARRAYS_OF(mulong, uint64_t)
__CLSPEC_ARRAYS_OF(mhalf, half) __CLSPEC_ARRAYS_OF(mfloat, float) __CLSPEC_ARRAYS_OF(mdouble, double)

#undef __CLSPEC_EACH
#undef __CLSPEC_BINARY
#undef __CLSPEC_ARITHMETIC
#undef __CLSPEC_ARRAYS_OF

}
