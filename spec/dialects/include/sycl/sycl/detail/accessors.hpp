// Buffers, and the accessors through which kernels reach them and local memory.
#pragma once
#include <array>
#include <sycl/detail/queue.hpp>
#include <vector>

namespace sycl {

enum class access_mode { read, write, read_write, discard_write, discard_read_write, atomic };
enum class target { device, host_task, constant_buffer, local, host_buffer, global_buffer = device };

namespace access {
using mode = access_mode;
using target = sycl::target;
enum class placeholder { false_t, true_t };
}

template <access_mode Mode> struct mode_tag_t {};
constexpr mode_tag_t<access_mode::read> read_only{};
constexpr mode_tag_t<access_mode::write> write_only{};
constexpr mode_tag_t<access_mode::read_write> read_write{};

namespace property {
struct no_init {};
}
constexpr property::no_init no_init{};

template <class T, int Dims = 1> class buffer;

namespace detail {

// The rows that are left after some subscripts. `sizes` is that of the dimension to be subscripted next, and the rest.
template <class T, int Dims> struct rows {
  T *first;
  const size_t *sizes;

  decltype(auto) operator[](size_t index) const {
    if constexpr (Dims == 1) return first[index];
    else if constexpr (Dims == 2) return rows<T, 1>{first + index * sizes[1], sizes + 1};
    else return rows<T, 2>{first + index * sizes[1] * sizes[2], sizes + 1};
  }
};

// A box within an array. The host fills in all but `data`, which the kernel binds to a parameter of its own.
template <class T, int Dims, access::address_space Space> class view {
  mutable T *data;
  range<Dims> memory_range, access_range;
  id<Dims> offset;

public:
  using value_type = T;
  using reference = T &;
  using const_reference = const T &;
  template <access::decorated Decorated> using accessor_ptr = multi_ptr<T, Space, Decorated>;
  static constexpr access::address_space address_space = Space;

  void bind(T *memory) const { data = memory; }

  range<Dims> get_range() const { return access_range; }
  id<Dims> get_offset() const { return offset; }
  size_t size() const { return access_range.size(); }
  size_t byte_size() const { return size() * sizeof(T); }
  size_t get_count() const { return size(); }
  size_t get_size() const { return byte_size(); }
  bool empty() const { return size() == 0; }

  template <access::decorated Decorated> accessor_ptr<Decorated> get_multi_ptr() const { return data; }
  multi_ptr<T, Space> get_pointer() const { return data; }

  T &operator[](id<Dims> position) const { return origin()[linear(position, memory_range)]; }
  template <class Integer, std::enable_if_t<is_integer<Integer>, int> = 0> decltype(auto) operator[](Integer index) const {
    if constexpr (Dims == 1) return origin()[index];
    else return rows<T, Dims>{origin(), memory_range.values}[index];
  }

  T *begin() const {
    static_assert(Dims == 1, "only an accessor of one dimension has iterators");
    return origin();
  }
  T *end() const { return begin() + size(); }

private:
  T *origin() const {
    if constexpr (Space == access::address_space::local_space) return data;
    else return data + linear(offset, memory_range);
  }
};

// An accessor of no dimensions is its one element.
template <class T, access::address_space Space> class view<T, 0, Space> {
  mutable T *data;

public:
  using value_type = T;
  using reference = T &;

  void bind(T *memory) const { data = memory; }

  operator T &() const { return *data; }
  template <access::decorated Decorated> multi_ptr<T, Space, Decorated> get_multi_ptr() const { return data; }
  multi_ptr<T, Space> get_pointer() const { return data; }
};

template <class T, access_mode Mode> using element = std::conditional_t<Mode == access_mode::read, const T, T>;
template <class T> constexpr access_mode default_mode = std::is_const_v<T> ? access_mode::read : access_mode::read_write;

// The mode that a tag among a constructor's arguments asks for.
template <class T, class... Arguments>
constexpr access_mode tagged_mode = (__is_same(Arguments, mode_tag_t<access_mode::read>) || ...)    ? access_mode::read
                                    : (__is_same(Arguments, mode_tag_t<access_mode::write>) || ...) ? access_mode::write
                                                                                                    : default_mode<T>;

constexpr access::address_space space_of(target where) {
  return where == target::local ? access::address_space::local_space : access::address_space::global_space;
}

}

#define __CLSPEC_ASSIGN_ELEMENT(name) \
  template <int D = Dims, class = std::enable_if_t<D == 0>> const name &operator=(const T &value) const { \
    return *this->get_pointer().get() = value, *this; \
  }

template <class T, int Dims = 1, access_mode Mode = detail::default_mode<T>, target Target = target::device,
          access::placeholder = access::placeholder::false_t>
class [[clang::sycl_special_kernel_parameter]] accessor
    : public detail::view<detail::element<T, Mode>, Dims, detail::space_of(Target)> {
public:
  using kernel_parameter = std::conditional_t<Target == target::local, T [[clang::opencl_local]] *,
                                              detail::element<T, Mode> [[clang::opencl_global]] *>;

  accessor() = default;
  template <class U, int D, class... Arguments> accessor(const buffer<U, D> &, const Arguments &...) {}
  accessor(range<Dims ? Dims : 1>, handler &) {}
  __CLSPEC_ASSIGN_ELEMENT(accessor)
};

template <class T, int Dims, class... Arguments>
accessor(buffer<T, Dims>, Arguments...) -> accessor<T, Dims, detail::tagged_mode<T, Arguments...>>;

template <class T, int Dims = 1>
class [[clang::sycl_special_kernel_parameter]] local_accessor
    : public detail::view<T, Dims, access::address_space::local_space> {
public:
  using kernel_parameter = T [[clang::opencl_local]] *;

  local_accessor() = default;
  local_accessor(handler &) {}
  local_accessor(range<Dims ? Dims : 1>, handler &) {}
  __CLSPEC_ASSIGN_ELEMENT(local_accessor)
};

#undef __CLSPEC_ASSIGN_ELEMENT

template <class T, int Dims> class buffer {
public:
  using value_type = T;

  buffer(range<Dims>) {}
  template <class... Properties> buffer(const T *, range<Dims>, const Properties &...) {}
  template <class... Arguments> buffer(const Arguments &...) {}

  template <access_mode Mode = detail::default_mode<T>, target Target = target::device>
  accessor<T, Dims, Mode, Target> get_access(handler &, range<Dims> = {}, id<Dims> = {}) {
    return {};
  }
  template <access_mode Mode, class... Properties>
  accessor<T, Dims, Mode> get_access(handler &, mode_tag_t<Mode>, const Properties &...) {
    return {};
  }

  range<Dims> get_range() const;
  size_t size() const;
  size_t byte_size() const;
};

template <class T, int Dims, class... Properties> buffer(const T *, range<Dims>, Properties...) -> buffer<T, Dims>;
template <class T, class... Properties> buffer(const T *, const T *, Properties...) -> buffer<T, 1>;
template <class Container, class... Properties> buffer(Container &, const Properties &...) -> buffer<typename Container::value_type, 1>;
template <class T, int Dims> buffer(buffer<T, Dims> &, id<Dims>, range<Dims>) -> buffer<T, Dims>;

}
