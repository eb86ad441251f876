// What the work-items of a group or sub-group do together.
#pragma once
#include <clspec/operations.h>
#include <limits>
#include <sycl/detail/items.hpp>
#include <sycl/detail/vec.hpp>

namespace sycl {

using std::bit_and, std::bit_or, std::bit_xor, std::logical_and, std::logical_or, std::multiplies, std::plus;

template <class T = void> struct minimum {
  constexpr T operator()(const T &a, const T &b) const { return b < a ? b : a; }
};
template <class T = void> struct maximum {
  constexpr T operator()(const T &a, const T &b) const { return a < b ? b : a; }
};
template <> struct minimum<void> {
  template <class A, class B> constexpr auto operator()(const A &a, const B &b) const { return b < a ? b : a; }
};
template <> struct maximum<void> {
  template <class A, class B> constexpr auto operator()(const A &a, const B &b) const { return a < b ? b : a; }
};

namespace detail {

template <class Group> constexpr bool is_sub_group = __is_same(Group, sub_group);

template <class Operation, template <class> class Family> constexpr bool is_operation = false;
template <class T, template <class> class Family> constexpr bool is_operation<Family<T>, Family> = true;

template <class Operation, class T> constexpr T identity() {
  using limits = std::numeric_limits<T>;
  if constexpr (is_operation<Operation, minimum>) return limits::has_infinity ? limits::infinity() : limits::max();
  else if constexpr (is_operation<Operation, maximum>) return limits::has_infinity ? -limits::infinity() : limits::lowest();
  else if constexpr (is_operation<Operation, multiplies> || is_operation<Operation, logical_and>) return T(1);
  else if constexpr (is_operation<Operation, bit_and>) return T(-1);
  else {
    static_assert(is_operation<Operation, plus> || is_operation<Operation, bit_or> || is_operation<Operation, bit_xor> ||
                      is_operation<Operation, logical_or>,
                  "the operation has no known identity");
    return T(0);
  }
}

// Moves a value of any type between work-items, a word at a time.
template <class T, class Move> T by_words(T value, Move move) {
  unsigned words[(sizeof(T) + 3) / 4] = {};
  __builtin_memcpy(words, &value, sizeof(T));
  for (unsigned &word : words) word = move(word);
  __builtin_memcpy(&value, words, sizeof(T));
  return value;
}

}

template <class Operation, class T> constexpr T known_identity_v = detail::identity<Operation, T>();
template <class Operation, class T> struct known_identity {
  static constexpr T value = known_identity_v<Operation, T>;
};

#define __CLSPEC_ON_GROUP(name, ...) \
  if constexpr (detail::is_sub_group<Group>) return __opencl_sub_group_##name(__VA_ARGS__); \
  else return __opencl_work_group_##name(__VA_ARGS__);

template <class Group> void group_barrier(Group) { __CLSPEC_ON_GROUP(barrier, detail::all_memory) }
template <class Group> void group_barrier(Group, memory_scope scope) {
  __CLSPEC_ON_GROUP(barrier, detail::all_memory, static_cast<__opencl_memory_scope>(int(scope)))
}

template <class Group> bool any_of_group(Group, bool holds) { __CLSPEC_ON_GROUP(any, int(holds)) }
template <class Group> bool all_of_group(Group, bool holds) { __CLSPEC_ON_GROUP(all, int(holds)) }
template <class Group> bool none_of_group(Group g, bool holds) { return !any_of_group(g, holds); }
template <class Group, class T, class Test> bool any_of_group(Group g, T x, Test test) { return any_of_group(g, test(x)); }
template <class Group, class T, class Test> bool all_of_group(Group g, T x, Test test) { return all_of_group(g, test(x)); }
template <class Group, class T, class Test> bool none_of_group(Group g, T x, Test test) { return none_of_group(g, test(x)); }

template <class Group, class T> T group_broadcast(Group g, T x, size_t source = 0) {
  return detail::by_words(x, [=](unsigned word) {
    if constexpr (detail::is_sub_group<Group>) return __opencl_sub_group_broadcast(word, unsigned(source));
    else if constexpr (Group::dimensions == 1) return __opencl_work_group_broadcast(word, source);
    else {
      const size_t width = __opencl_get_local_size(0), height = __opencl_get_local_size(1);
      if constexpr (Group::dimensions == 2) return __opencl_work_group_broadcast(word, source % width, source / width);
      else return __opencl_work_group_broadcast(word, source % width, source / width % height, source / width / height);
    }
  });
}
template <int Dims, class T> T group_broadcast(group<Dims> g, T x, id<Dims> source) {
  return group_broadcast(g, x, detail::linear(source, g.get_local_range()));
}

#define __CLSPEC_SHUFFLE(name, builtin, ...) \
  template <class T> T name(sub_group, T x, unsigned operand __VA_ARGS__) { \
    return detail::by_words(x, [=](unsigned word) { return __opencl_sub_group_##builtin(word, operand); }); \
  }

__CLSPEC_SHUFFLE(select_from_group, shuffle, )
__CLSPEC_SHUFFLE(permute_group_by_xor, shuffle_xor, )
__CLSPEC_SHUFFLE(shift_group_left, shuffle_down, = 1)
__CLSPEC_SHUFFLE(shift_group_right, shuffle_up, = 1)

namespace detail {

// Devices add and compare numbers of 32 and 64 bits across a group by themselves.
template <class T, class Operation>
constexpr bool is_built_in = std::is_arithmetic_v<T> && sizeof(T) >= 4 &&
                             (is_operation<Operation, plus> || is_operation<Operation, minimum> || is_operation<Operation, maximum>);

// Any other operation visits each work-item's value in turn, and combines those before `end` into `total`.
template <class Group, class Total, class T, class Operation>
Total fold(Group g, Total total, T x, size_t first, size_t end, Operation operation) {
  for (size_t i = first; i < g.get_local_linear_range(); ++i) {
    const T next = group_broadcast(g, x, i);
    if (i < end) total = operation(total, next);
  }
  return total;
}

}

#define __CLSPEC_BUILT_IN(span) \
  const detail::native<T> value = x; \
  if constexpr (detail::is_operation<Operation, plus>) { __CLSPEC_ON_GROUP(span##_add, value) } \
  else if constexpr (detail::is_operation<Operation, minimum>) { __CLSPEC_ON_GROUP(span##_min, value) } \
  else { __CLSPEC_ON_GROUP(span##_max, value) }

template <class Group, class T, class Operation> T reduce_over_group(Group g, T x, Operation operation) {
  if constexpr (detail::is_built_in<T, Operation>) { __CLSPEC_BUILT_IN(reduce) }
  else return detail::fold(g, group_broadcast(g, x), x, 1, g.get_local_linear_range(), operation);
}
template <class Group, class T, class Operation> T inclusive_scan_over_group(Group g, T x, Operation operation) {
  if constexpr (detail::is_built_in<T, Operation>) { __CLSPEC_BUILT_IN(scan_inclusive) }
  else return detail::fold(g, group_broadcast(g, x), x, 1, g.get_local_linear_id() + 1, operation);
}
template <class Group, class T, class Operation> T exclusive_scan_over_group(Group g, T x, Operation operation) {
  if constexpr (detail::is_built_in<T, Operation>) { __CLSPEC_BUILT_IN(scan_exclusive) }
  else return detail::fold(g, detail::identity<Operation, T>(), x, 0, g.get_local_linear_id(), operation);
}

template <class Group, class V, class T, class Operation> T reduce_over_group(Group g, V x, T start, Operation operation) {
  return operation(start, reduce_over_group(g, T(x), operation));
}
template <class Group, class V, class Operation, class T>
T inclusive_scan_over_group(Group g, V x, Operation operation, T start) {
  return operation(start, inclusive_scan_over_group(g, T(x), operation));
}
template <class Group, class V, class T, class Operation>
T exclusive_scan_over_group(Group g, V x, T start, Operation operation) {
  if constexpr (detail::is_built_in<T, Operation>) return operation(start, exclusive_scan_over_group(g, T(x), operation));
  else return detail::fold(g, start, T(x), 0, g.get_local_linear_id(), operation);
}

#undef __CLSPEC_ON_GROUP
#undef __CLSPEC_SHUFFLE
#undef __CLSPEC_BUILT_IN

namespace ext::oneapi {
using sycl::maximum, sycl::minimum, sycl::plus;
}

}
