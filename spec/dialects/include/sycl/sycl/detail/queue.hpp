// The host's classes, as far as they lead to a kernel or give a type to something that a kernel captures.
#pragma once
#include <sycl/detail/entry_point.hpp>

namespace sycl {

struct event {
  void wait() const {}
  void wait_and_throw() const {}
};

namespace detail {

struct events {
  template <class... Events> events(const Events &...) {}
};

// A handler and a queue both launch kernels. The kernel comes last, after the events that a queue may be given.
template <class Result> struct launcher {
  // Each range has an overload of its own, so that a number or a braced list converts to it.
#define __CLSPEC_PARALLEL_FOR(Dims) \
  template <class Name = unnamed, class Kernel> Result parallel_for(range<Dims>, const Kernel &kernel) { \
    return launch<Name, item<Dims>>(kernel), Result(); \
  } \
  template <class Name = unnamed, class Kernel> Result parallel_for(range<Dims>, events, const Kernel &kernel) { \
    return launch<Name, item<Dims>>(kernel), Result(); \
  } \
  template <class Name = unnamed, class... Given, class Kernel> \
  Result parallel_for(range<Dims>, oneapi::properties<Given...> given, const Kernel &kernel) { \
    return launch<Name, item<Dims>>(kernel, given), Result(); \
  }
  __CLSPEC_PARALLEL_FOR(1) __CLSPEC_PARALLEL_FOR(2) __CLSPEC_PARALLEL_FOR(3)
#undef __CLSPEC_PARALLEL_FOR

  template <class Name = unnamed, int Dims, class Kernel> Result parallel_for(nd_range<Dims>, const Kernel &kernel) {
    return launch<Name, nd_item<Dims>>(kernel), Result();
  }
  template <class Name = unnamed, int Dims, class Kernel> Result parallel_for(nd_range<Dims>, events, const Kernel &kernel) {
    return launch<Name, nd_item<Dims>>(kernel), Result();
  }

  template <class Name = unnamed, int Dims, class... Given, class Kernel>
  Result parallel_for(nd_range<Dims>, oneapi::properties<Given...> given, const Kernel &kernel) {
    return launch<Name, nd_item<Dims>>(kernel, given), Result();
  }

  template <class Name = unnamed, class... Given, class Kernel>
  Result single_task(oneapi::properties<Given...> given, const Kernel &kernel) {
    return launch<Name>(kernel, given), Result();
  }
  template <class Name = unnamed, class Kernel> Result single_task(const Kernel &kernel) {
    return launch<Name>(kernel), Result();
  }
  template <class Name = unnamed, class Kernel> Result single_task(events, const Kernel &kernel) {
    return launch<Name>(kernel), Result();
  }

  template <class... Arguments> Result memcpy(const Arguments &...) { return Result(); }
  template <class... Arguments> Result memset(const Arguments &...) { return Result(); }
  template <class T = void, class... Arguments> Result copy(const Arguments &...) { return Result(); }
  template <class T = void, class... Arguments> Result fill(const Arguments &...) { return Result(); }
};

}

struct handler : detail::launcher<void> {
  void depends_on(detail::events) {}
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
constexpr device_selector default_selector_v{};
constexpr device_selector cpu_selector_v{};
constexpr device_selector gpu_selector_v{};
constexpr device_selector accelerator_selector_v{};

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
