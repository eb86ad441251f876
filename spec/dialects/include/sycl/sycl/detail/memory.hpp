// Address spaces, the memory model's orders and scopes, and multi_ptr.
#pragma once
#include <clspec/traits.h>

namespace sycl {

// These have the values of OpenCL C's.
enum class memory_order { relaxed = 0, acquire = 2, release = 3, acq_rel = 4, seq_cst = 5 };
enum class memory_scope { work_item = 0, work_group = 1, device = 2, system = 3, sub_group = 4 };

constexpr memory_order memory_order_relaxed = memory_order::relaxed;
constexpr memory_order memory_order_acquire = memory_order::acquire;
constexpr memory_order memory_order_release = memory_order::release;
constexpr memory_order memory_order_acq_rel = memory_order::acq_rel;
constexpr memory_order memory_order_seq_cst = memory_order::seq_cst;
constexpr memory_scope memory_scope_work_item = memory_scope::work_item;
constexpr memory_scope memory_scope_sub_group = memory_scope::sub_group;
constexpr memory_scope memory_scope_work_group = memory_scope::work_group;
constexpr memory_scope memory_scope_device = memory_scope::device;
constexpr memory_scope memory_scope_system = memory_scope::system;

namespace access {
enum class fence_space { local_space = 1, global_space = 2, global_and_local = 3 };
enum class address_space { private_space, global_space, constant_space, local_space, generic_space };
enum class decorated { no, yes, legacy };
}

namespace detail {
constexpr unsigned all_memory = unsigned(access::fence_space::global_and_local);
}

// Holds a generic pointer whatever its space, which serves only to tell the types apart.
template <class T, access::address_space Space, access::decorated Decorated = access::decorated::legacy> class multi_ptr {
  T *address = nullptr;

public:
  using value_type = T;
  using element_type = T;
  using pointer = T *;
  using difference_type = ptrdiff_t;
  static constexpr access::address_space address_space = Space;

  multi_ptr() = default;
  multi_ptr(T *address) : address(address) {}
  template <class U, access::decorated Other, class = std::enable_if_t<std::is_convertible_v<U *, T *>>>
  multi_ptr(multi_ptr<U, Space, Other> other) : address(other.get()) {}
  template <class Accessor, class = std::enable_if_t<Accessor::address_space == Space>, class = typename Accessor::reference>
  multi_ptr(const Accessor &accessor) : address(accessor.get_pointer().get()) {}

  T *get() const { return address; }
  T *get_raw() const { return address; }
  T *get_decorated() const { return address; }

  // Dereferencing, subscripts, differences and comparisons go through this.
  operator T *() const { return address; }
  T *operator->() const { return address; }

  template <class Integer> multi_ptr operator+(Integer count) const { return address + count; }
  template <class Integer, class = std::enable_if_t<std::is_integral_v<Integer>>> multi_ptr operator-(Integer count) const {
    return address - count;
  }
  multi_ptr &operator+=(ptrdiff_t count) { return *this = address + count; }
  multi_ptr &operator-=(ptrdiff_t count) { return *this = address - count; }
  multi_ptr &operator++() { return *this += 1; }
  multi_ptr &operator--() { return *this -= 1; }
  multi_ptr operator++(int) { return address++; }
  multi_ptr operator--(int) { return address--; }
};

#define __CLSPEC_POINTERS(space) \
  template <class T, access::decorated Decorated = access::decorated::legacy> \
  using space##_ptr = multi_ptr<T, access::address_space::space##_space, Decorated>; \
  template <class T> using raw_##space##_ptr = space##_ptr<T, access::decorated::no>; \
  template <class T> using decorated_##space##_ptr = space##_ptr<T, access::decorated::yes>;

__CLSPEC_POINTERS(global)
__CLSPEC_POINTERS(local)
__CLSPEC_POINTERS(private)

#undef __CLSPEC_POINTERS

template <access::address_space Space, access::decorated Decorated, class T>
multi_ptr<T, Space, Decorated> address_space_cast(T *pointer) {
  return pointer;
}

template <class To, class From> constexpr To bit_cast(const From &value) { return __builtin_bit_cast(To, value); }

}
