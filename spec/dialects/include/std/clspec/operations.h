// The part of <functional> that the other headers need.
#pragma once
#include <utility>

namespace std {

#define __CLSPEC_OPERATION(name, Result, op) \
  template <class T = void> struct name { \
    constexpr Result operator()(const T &a, const T &b) const { return a op b; } \
  }; \
  template <> struct name<void> { \
    template <class A, class B> constexpr auto operator()(const A &a, const B &b) const { return a op b; } \
  };

__CLSPEC_OPERATION(plus, T, +)
__CLSPEC_OPERATION(minus, T, -)
__CLSPEC_OPERATION(multiplies, T, *)
__CLSPEC_OPERATION(divides, T, /)
__CLSPEC_OPERATION(modulus, T, %)
__CLSPEC_OPERATION(bit_and, T, &)
__CLSPEC_OPERATION(bit_or, T, |)
__CLSPEC_OPERATION(bit_xor, T, ^)
__CLSPEC_OPERATION(logical_and, bool, &&)
__CLSPEC_OPERATION(logical_or, bool, ||)
__CLSPEC_OPERATION(equal_to, bool, ==)
__CLSPEC_OPERATION(not_equal_to, bool, !=)
__CLSPEC_OPERATION(less, bool, <)
__CLSPEC_OPERATION(less_equal, bool, <=)
__CLSPEC_OPERATION(greater, bool, >)
__CLSPEC_OPERATION(greater_equal, bool, >=)

#undef __CLSPEC_OPERATION

}
