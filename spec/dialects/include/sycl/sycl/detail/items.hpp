// Where a work-item is. These classes hold nothing, and ask the device each time.
#pragma once
#include <sycl/detail/memory.hpp>
#include <sycl/detail/ranges.hpp>

namespace sycl {

template <class T, int N> class vec;

// The dimension that varies fastest is SYCL's last and OpenCL's first.
#define __CLSPEC_AXIS(name, query) \
  size_t name(int dimension) const { return __opencl_##query(Dims - 1 - dimension); }
#define __CLSPEC_AXES(Type, name, query) \
  __CLSPEC_AXIS(name, query) \
  Type<Dims> name() const { \
    if constexpr (Dims == 1) return {name(0)}; \
    else if constexpr (Dims == 2) return {name(0), name(1)}; \
    else return {name(0), name(1), name(2)}; \
  }

template <int Dims, bool WithOffset> class item {
public:
  static constexpr int dimensions = Dims;

  __CLSPEC_AXES(id, get_id, get_global_id)
  __CLSPEC_AXES(range, get_range, get_global_size)
  size_t get_linear_id() const { return detail::linear(get_id(), get_range()); }
  size_t operator[](int dimension) const { return get_id(dimension); }
  operator detail::number_if_linear<Dims>() const { return get_id(0); }
};

template <int Dims = 1> class group {
public:
  using id_type = id<Dims>;
  using range_type = range<Dims>;
  using linear_id_type = size_t;
  static constexpr int dimensions = Dims;
  static constexpr memory_scope fence_scope = memory_scope::work_group;

  __CLSPEC_AXES(id, get_group_id, get_group_id)
  __CLSPEC_AXES(id, get_local_id, get_local_id)
  __CLSPEC_AXES(range, get_group_range, get_num_groups)
  __CLSPEC_AXES(range, get_local_range, get_local_size)
  range<Dims> get_max_local_range() const { return get_local_range(); }
  size_t operator[](int dimension) const { return get_group_id(dimension); }

  size_t get_group_linear_id() const { return detail::linear(get_group_id(), get_group_range()); }
  size_t get_local_linear_id() const { return detail::linear(get_local_id(), get_local_range()); }
  size_t get_group_linear_range() const { return get_group_range().size(); }
  size_t get_local_linear_range() const { return get_local_range().size(); }
  bool leader() const { return get_local_linear_id() == 0; }
};

class sub_group {
public:
  using id_type = id<1>;
  using range_type = range<1>;
  using linear_id_type = unsigned;
  static constexpr int dimensions = 1;
  static constexpr memory_scope fence_scope = memory_scope::sub_group;

  unsigned get_group_linear_id() const { return __opencl_get_sub_group_id(); }
  unsigned get_local_linear_id() const { return __opencl_get_sub_group_local_id(); }
  unsigned get_group_linear_range() const { return __opencl_get_num_sub_groups(); }
  unsigned get_local_linear_range() const { return __opencl_get_sub_group_size(); }

  id<1> get_group_id() const { return get_group_linear_id(); }
  id<1> get_local_id() const { return get_local_linear_id(); }
  range<1> get_group_range() const { return get_group_linear_range(); }
  range<1> get_local_range() const { return get_local_linear_range(); }
  range<1> get_max_local_range() const { return __opencl_get_max_sub_group_size(); }
  bool leader() const { return get_local_linear_id() == 0; }

  void barrier(access::fence_space = access::fence_space::global_and_local) const {
    __opencl_sub_group_barrier(detail::all_memory);
  }

  // Each work-item has the element at its own index, and for a vector one from each of the rows that follow.
  template <class Pointer> auto load(Pointer from) const { return from[get_local_linear_id()]; }
  template <int N, class Pointer> auto load(Pointer from) const {
    vec<decltype(load(from)), N> lanes;
    for (int i = 0; i < N; ++i) lanes[i] = load(from + i * get_max_local_range()[0]);
    return lanes;
  }
  template <class Pointer, class T> void store(Pointer to, const T &value) const { to[get_local_linear_id()] = value; }
  template <int N, class Pointer, class T> void store(Pointer to, const vec<T, N> &lanes) const {
    for (int i = 0; i < N; ++i) store(to + i * get_max_local_range()[0], lanes[i]);
  }
};

template <int Dims = 1> class nd_item {
public:
  static constexpr int dimensions = Dims;

  __CLSPEC_AXES(id, get_global_id, get_global_id)
  __CLSPEC_AXES(id, get_local_id, get_local_id)
  __CLSPEC_AXES(range, get_global_range, get_global_size)
  __CLSPEC_AXES(range, get_local_range, get_local_size)
  __CLSPEC_AXES(range, get_group_range, get_num_groups)
  __CLSPEC_AXES(id, get_offset, get_global_offset)
  __CLSPEC_AXIS(get_group, get_group_id)

  group<Dims> get_group() const { return {}; }
  sub_group get_sub_group() const { return {}; }
  nd_range<Dims> get_nd_range() const { return {get_global_range(), get_local_range(), get_offset()}; }

  size_t get_global_linear_id() const { return detail::linear(get_global_id() - get_offset(), get_global_range()); }
  size_t get_local_linear_id() const { return get_group().get_local_linear_id(); }
  size_t get_group_linear_id() const { return get_group().get_group_linear_id(); }

  // Branches, so that each barrier has constant semantics.
  void barrier(access::fence_space space = access::fence_space::global_and_local) const {
    if (space == access::fence_space::local_space) __opencl_barrier(unsigned(access::fence_space::local_space));
    else __opencl_barrier(detail::all_memory);
  }
};

#undef __CLSPEC_AXIS
#undef __CLSPEC_AXES

template <class T> constexpr bool is_group_v = __is_same(T, sub_group);
template <int Dims> constexpr bool is_group_v<group<Dims>> = true;
template <class T> struct is_group : std::bool_constant<is_group_v<T>> {};

namespace ext::oneapi::this_work_item {
template <int Dims> nd_item<Dims> get_nd_item() { return {}; }
template <int Dims> group<Dims> get_work_group() { return {}; }
inline sub_group get_sub_group() { return {}; }
}

// Their earlier names.
namespace ext::oneapi::experimental {
template <int Dims> nd_item<Dims> this_nd_item() { return {}; }
template <int Dims> group<Dims> this_group() { return {}; }
inline sub_group this_sub_group() { return {}; }
}

}
