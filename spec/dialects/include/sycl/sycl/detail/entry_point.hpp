// How a kernel object becomes an entry point, and how its special subobjects get their memory.
//
// A special class names one `kernel_parameter` type, and takes its value in `bind`. So the extra parameters of a
// kernel correspond one to one to its special subobjects, and all else travels in the kernel object's own bytes.
#pragma once
#include <sycl/detail/properties.hpp>

namespace sycl {

template <class T> struct is_device_copyable : std::bool_constant<__is_trivially_copyable(T)> {};
template <class T> constexpr bool is_device_copyable_v = is_device_copyable<T>::value;

namespace detail {

template <class... Types> struct type_list {};

struct extra_parameters {
  template <class... Specials> type_list<typename Specials::kernel_parameter...> operator()(Specials &...) const {
    return {};
  }
};

template <class Name, class... Arguments> extra_parameters sycl_kernel_launch(const char *, Arguments &&...) { return {}; }

template <class Name, class... Specials> auto sycl_handle_special_kernel_parameters(Specials &...specials) {
  return [&](auto &...parameters) { (specials.bind(parameters), ...); };
}

// `Item` is what the kernel is called with, and a single task has none.
template <class Name, class Kernel, class... Item>
[[clang::sycl_kernel_entry_point(Name)]] void entry_point(Kernel kernel) {
  kernel(Item()...);
}

template <class... Properties> struct with_properties {
  template <class Name, class Kernel, class... Item>
  [[clang::sycl_kernel_entry_point(Name)]] static void entry_point(Kernel kernel) {
    (require(Properties()), ...);
    kernel(Item()...);
  }
};

template <class Kernel> auto own_properties(const Kernel &kernel, int) -> decltype(kernel.get(oneapi::properties_tag()));
template <class Kernel> oneapi::properties<> own_properties(const Kernel &, long);

template <class... Given, class... Own>
with_properties<Given..., Own...> all_properties(oneapi::properties<Given...>, oneapi::properties<Own...>);

// A kernel without a name is named after its own type.
struct unnamed;
template <class Name, class... Item, class Kernel, class Given = oneapi::properties<>>
void launch(const Kernel &kernel, Given given = {}) {
  using Properties = decltype(all_properties(given, own_properties(kernel, 0)));
  using Chosen = std::conditional_t<__is_same(Name, unnamed), Kernel, Name>;
  if constexpr (__is_same(Properties, with_properties<>)) entry_point<Chosen, Kernel, Item...>(kernel);
  else Properties::template entry_point<Chosen, Kernel, Item...>(kernel);
}

}

}
