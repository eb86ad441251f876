// Sizes and positions in one to three dimensions. The last dimension varies fastest.
#pragma once
#include <clspec/traits.h>

namespace sycl {

template <int Dims = 1> struct range;
template <int Dims = 1> struct id;
template <int Dims = 1, bool WithOffset = true> class item;

namespace detail {

// What an id or item of several dimensions converts to, so that only those of one convert to a number.
struct not_a_number {};
template <int Dims> using number_if_linear = std::conditional_t<Dims == 1, size_t, not_a_number>;

template <class T> constexpr bool is_integer = std::is_integral_v<T> || __is_enum(T);

// Operands are taken as they are, so that these neither lose to nor tie with the built-in operators on an id<1>.
template <class Self, class T> constexpr bool is_operand = is_integer<T> || (__is_class(T) && __is_convertible(T, Self));
template <class Self, class A, class B>
using if_operands =
    std::enable_if_t<(__is_same(A, Self) && is_operand<Self, B>) || (__is_same(B, Self) && is_operand<Self, A>), Self>;

#define __CLSPEC_OPERATOR(op) \
  template <class A, class B> friend if_operands<Self, A, B> operator op(const A &a, const B &b) { \
    Self left = spread(a), right = spread(b); \
    for (int d = 0; d < Dims; ++d) left[d] = left[d] op right[d]; \
    return left; \
  }
#define __CLSPEC_ARITHMETIC(op) \
  __CLSPEC_OPERATOR(op) \
  template <class T> friend Self &operator op##=(Self &a, const T &b) { return a = a op b; }

// An id<1> is compared as the number that it converts to, so that the result is a bool.
#define __CLSPEC_TEST(op) \
  template <class A, class B> friend if_compared<Self, A, B> operator op(const A &a, const B &b) { \
    Self left = spread(a), right = spread(b); \
    for (int d = 0; d < Dims; ++d) left[d] = left[d] op right[d]; \
    return left; \
  }
template <class Self, class A, class B> using if_compared = std::enable_if_t<!__is_same(Self, id<1>), if_operands<Self, A, B>>;

template <class Self, int Dims> struct coordinates {
  static_assert(Dims >= 1 && Dims <= 3, "there are one to three dimensions");
  static constexpr int dimensions = Dims;
  size_t values[Dims];

  size_t get(int dimension) const { return values[dimension]; }
  size_t operator[](int dimension) const { return values[dimension]; }
  size_t &operator[](int dimension) { return values[dimension]; }

  template <class T> static Self spread(const T &operand) {
    if constexpr (!is_integer<T> || Dims == 1) return Self(operand);
    else if constexpr (Dims == 2) return Self(operand, operand);
    else return Self(operand, operand, operand);
  }

  __CLSPEC_ARITHMETIC(+) __CLSPEC_ARITHMETIC(-) __CLSPEC_ARITHMETIC(*) __CLSPEC_ARITHMETIC(/) __CLSPEC_ARITHMETIC(%)
  __CLSPEC_ARITHMETIC(<<) __CLSPEC_ARITHMETIC(>>) __CLSPEC_ARITHMETIC(&) __CLSPEC_ARITHMETIC(|) __CLSPEC_ARITHMETIC(^)
  __CLSPEC_TEST(&&) __CLSPEC_TEST(||) __CLSPEC_TEST(<) __CLSPEC_TEST(>) __CLSPEC_TEST(<=) __CLSPEC_TEST(>=)

  Self operator+() const { return static_cast<const Self &>(*this); }
  Self operator-() const { return 0 - +*this; }

  friend Self &operator++(Self &a) { return a += 1; }
  friend Self &operator--(Self &a) { return a -= 1; }
  friend Self operator++(Self &a, int) { return ++a - 1; }
  friend Self operator--(Self &a, int) { return --a + 1; }

  // Templates, so that no number converts to be compared here.
  template <class T, class = std::enable_if_t<__is_same(T, Self)>> bool operator==(const T &other) const {
    for (int d = 0; d < Dims; ++d)
      if (values[d] != other[d]) return false;
    return true;
  }
  template <class T, class = std::enable_if_t<__is_same(T, Self)>> bool operator!=(const T &other) const {
    return !(*this == other);
  }
};

#undef __CLSPEC_OPERATOR
#undef __CLSPEC_ARITHMETIC
#undef __CLSPEC_TEST

}

#define __CLSPEC_CONSTRUCTORS(name) \
  using base = detail::coordinates<name, Dims>; \
  constexpr name() : base{} {} \
  template <int D = Dims, class = std::enable_if_t<D == 1>> constexpr name(size_t a) : base{{a}} {} \
  template <int D = Dims, class = std::enable_if_t<D == 2>> constexpr name(size_t a, size_t b) : base{{a, b}} {} \
  template <int D = Dims, class = std::enable_if_t<D == 3>> constexpr name(size_t a, size_t b, size_t c) : base{{a, b, c}} {}

template <int Dims> struct range : detail::coordinates<range<Dims>, Dims> {
  __CLSPEC_CONSTRUCTORS(range)

  size_t size() const {
    size_t product = 1;
    for (int d = 0; d < Dims; ++d) product *= this->values[d];
    return product;
  }
};

template <int Dims> struct id : detail::coordinates<id<Dims>, Dims> {
  __CLSPEC_CONSTRUCTORS(id)
  id(const range<Dims> &sizes) {
    for (int d = 0; d < Dims; ++d) this->values[d] = sizes[d];
  }
  template <bool WithOffset> id(const item<Dims, WithOffset> &work) : id(work.get_id()) {}

  operator detail::number_if_linear<Dims>() const { return this->values[0]; }
};

#undef __CLSPEC_CONSTRUCTORS

range(size_t) -> range<1>;
range(size_t, size_t) -> range<2>;
range(size_t, size_t, size_t) -> range<3>;
id(size_t) -> id<1>;
id(size_t, size_t) -> id<2>;
id(size_t, size_t, size_t) -> id<3>;

template <int Dims = 1> class nd_range {
  range<Dims> global_size, local_size;
  id<Dims> offset;

public:
  static constexpr int dimensions = Dims;

  nd_range(range<Dims> global_size, range<Dims> local_size, id<Dims> offset = {})
      : global_size(global_size), local_size(local_size), offset(offset) {}

  range<Dims> get_global_range() const { return global_size; }
  range<Dims> get_local_range() const { return local_size; }
  range<Dims> get_group_range() const { return global_size / local_size; }
  id<Dims> get_offset() const { return offset; }
};
template <int Dims> nd_range(range<Dims>, range<Dims>) -> nd_range<Dims>;

namespace detail {

template <int Dims> size_t linear(const id<Dims> &position, const range<Dims> &sizes) {
  size_t index = position[0];
  for (int d = 1; d < Dims; ++d) index = index * sizes[d] + position[d];
  return index;
}

}

}
