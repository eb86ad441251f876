// The host's classes, as far as they lead to a kernel or give a type to something that a kernel captures.
#pragma once
#include <sycl/detail/entry_point.hpp>

namespace sycl {

struct event {
  void wait() const {}
  void wait_and_throw() const {}
};

namespace detail {

// A handler and a queue both launch kernels. The kernel comes last, after the events that a queue may be given.
template <class Result> struct launcher {
#define __CLSPEC_PARALLEL_FOR(Space, Item) \
  template <class Name = unnamed, class Kernel> Result parallel_for(Space, const Kernel &kernel) { \
    return launch<Name, Item>(kernel), Result(); \
  } \
  template <class Name = unnamed, class Events = event, class Kernel> \
  Result parallel_for(Space space, const Events &, const Kernel &kernel) { \
    return parallel_for<Name>(space, kernel); \
  }

  __CLSPEC_PARALLEL_FOR(range<1>, item<1>)
  __CLSPEC_PARALLEL_FOR(range<2>, item<2>)
  __CLSPEC_PARALLEL_FOR(range<3>, item<3>)
  __CLSPEC_PARALLEL_FOR(nd_range<1>, nd_item<1>)
  __CLSPEC_PARALLEL_FOR(nd_range<2>, nd_item<2>)
  __CLSPEC_PARALLEL_FOR(nd_range<3>, nd_item<3>)
#undef __CLSPEC_PARALLEL_FOR

  template <class Name = unnamed, class Kernel> Result single_task(const Kernel &kernel) {
    return launch<Name>(kernel), Result();
  }
  template <class Name = unnamed, class Kernel> Result single_task(event, const Kernel &kernel) {
    return single_task<Name>(kernel);
  }

  template <class... Arguments> Result memcpy(const Arguments &...) { return Result(); }
  template <class... Arguments> Result memset(const Arguments &...) { return Result(); }
  template <class T = void, class... Arguments> Result copy(const Arguments &...) { return Result(); }
  template <class T = void, class... Arguments> Result fill(const Arguments &...) { return Result(); }
};

}

struct handler : detail::launcher<void> {
  template <class Events = event> void depends_on(const Events &) {}
  template <class Accessor> void require(const Accessor &) {}
};

namespace info::device {
struct max_compute_units { using return_type = unsigned; };
struct max_num_sub_groups { using return_type = unsigned; };
struct max_work_group_size { using return_type = size_t; };
struct local_mem_size { using return_type = unsigned long; };
struct global_mem_size { using return_type = unsigned long; };
}

struct device_selector {};
constexpr device_selector default_selector_v{}, cpu_selector_v{}, gpu_selector_v{}, accelerator_selector_v{};

namespace property::queue {
struct in_order {};
struct enable_profiling {};
}

struct device {
  template <class... Arguments> device(const Arguments &...) {}
  template <class Query> typename Query::return_type get_info() const;
};

struct queue : detail::launcher<event> {
  template <class... Arguments> queue(const Arguments &...) {}

  template <class CommandGroup> event submit(CommandGroup commands) {
    handler recorder;
    commands(recorder);
    return {};
  }

  device get_device() const { return {}; }
  void wait() const {}
  void wait_and_throw() const {}
};

// Without a type these give `void *`.
template <class T = void, class... Arguments> T *malloc_device(size_t, const Arguments &...);
template <class T = void, class... Arguments> T *malloc_shared(size_t, const Arguments &...);
template <class T = void, class... Arguments> T *malloc_host(size_t, const Arguments &...);
template <class T = void, class... Arguments> T *aligned_alloc_device(size_t, size_t, const Arguments &...);
template <class T = void, class... Arguments> T *aligned_alloc_shared(size_t, size_t, const Arguments &...);
template <class T = void, class... Arguments> T *aligned_alloc_host(size_t, size_t, const Arguments &...);

}
