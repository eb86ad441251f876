#pragma once
#include <sycl/detail/memory.hpp>

namespace sycl {

namespace detail {

constexpr int compiler_scope(memory_scope scope) {
  return scope == memory_scope::system ? __MEMORY_SCOPE_SYSTEM : scope == memory_scope::device ? __MEMORY_SCOPE_DEVICE : __MEMORY_SCOPE_WRKGRP;
}

constexpr memory_order for_reading(memory_order order) {
  return order == memory_order::acq_rel ? memory_order::acquire : order == memory_order::release ? memory_order::relaxed : order;
}
constexpr memory_order for_writing(memory_order order) {
  return order == memory_order::acq_rel ? memory_order::release : order == memory_order::acquire ? memory_order::relaxed : order;
}

}

template <class = void> void atomic_fence(memory_order order, memory_scope scope) {
  __opencl_atomic_work_item_fence(detail::all_memory, __opencl_memory_order(int(order)), __opencl_memory_scope(int(scope)));
}

template <class T, memory_order Order, memory_scope Scope, access::address_space = access::address_space::generic_space>
class atomic_ref {
  T *object;

public:
  using value_type = T;
  using difference_type = T;
  static constexpr size_t required_alignment = sizeof(T);
  static constexpr bool is_always_lock_free = true;
  static constexpr memory_order default_read_order = detail::for_reading(Order);
  static constexpr memory_order default_write_order = detail::for_writing(Order);
  static constexpr memory_order default_read_modify_write_order = Order;
  static constexpr memory_scope default_scope = Scope;

  explicit atomic_ref(T &value) : object(&value) {}
  atomic_ref(const atomic_ref &) = default;
  atomic_ref &operator=(const atomic_ref &) = delete;

  bool is_lock_free() const { return true; }

  T load(memory_order order = default_read_order, memory_scope scope = Scope) const {
    return __scoped_atomic_load_n(object, int(order), detail::compiler_scope(scope));
  }
  void store(T value, memory_order order = default_write_order, memory_scope scope = Scope) const {
    __scoped_atomic_store_n(object, value, int(order), detail::compiler_scope(scope));
  }
  operator T() const { return load(); }
  T operator=(T value) const { return store(value), value; }

#define __CLSPEC_COMPARE_EXCHANGE(name) \
  bool name(T &expected, T desired, memory_order success, memory_order failure, memory_scope scope = Scope) const { \
    return __scoped_atomic_compare_exchange_n(object, &expected, desired, false, int(success), int(failure), detail::compiler_scope(scope)); \
  } \
  bool name(T &expected, T desired, memory_order order = Order, memory_scope scope = Scope) const { \
    return name(expected, desired, order, detail::for_reading(order), scope); \
  }
#define __CLSPEC_UPDATE(name) \
  T name(T operand, memory_order order = Order, memory_scope scope = Scope) const { \
    return __scoped_atomic_##name(object, operand, int(order), detail::compiler_scope(scope)); \
  }

  __CLSPEC_COMPARE_EXCHANGE(compare_exchange_weak)
  __CLSPEC_COMPARE_EXCHANGE(compare_exchange_strong)
  T exchange(T value, memory_order order = Order, memory_scope scope = Scope) const {
    return __scoped_atomic_exchange_n(object, value, int(order), detail::compiler_scope(scope));
  }
  __CLSPEC_UPDATE(fetch_add) __CLSPEC_UPDATE(fetch_sub) __CLSPEC_UPDATE(fetch_min) __CLSPEC_UPDATE(fetch_max)
  __CLSPEC_UPDATE(fetch_and) __CLSPEC_UPDATE(fetch_or) __CLSPEC_UPDATE(fetch_xor)

  T operator+=(T operand) const { return fetch_add(operand) + operand; }
  T operator-=(T operand) const { return fetch_sub(operand) - operand; }
  T operator&=(T operand) const { return fetch_and(operand) & operand; }
  T operator|=(T operand) const { return fetch_or(operand) | operand; }
  T operator^=(T operand) const { return fetch_xor(operand) ^ operand; }
  T operator++() const { return *this += 1; }
  T operator--() const { return *this -= 1; }
  T operator++(int) const { return fetch_add(1); }
  T operator--(int) const { return fetch_sub(1); }
};

#undef __CLSPEC_COMPARE_EXCHANGE
#undef __CLSPEC_UPDATE

}
