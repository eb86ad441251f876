// The kernel properties of oneAPI. Each has the effect of an attribute, which the entry point takes from `require`.
#pragma once
#include <sycl/detail/items.hpp>

namespace sycl::ext::oneapi::experimental {

template <class Key, size_t... Values> struct property_value {};

struct work_group_size_key {};
struct work_group_size_hint_key {};
struct max_work_group_size_key {};
struct sub_group_size_key {};

template <size_t... Sizes> constexpr property_value<work_group_size_key, Sizes...> work_group_size{};
template <size_t... Sizes> constexpr property_value<work_group_size_hint_key, Sizes...> work_group_size_hint{};
template <size_t... Sizes> constexpr property_value<max_work_group_size_key, Sizes...> max_work_group_size{};
template <unsigned Size> constexpr property_value<sub_group_size_key, Size> sub_group_size{};

template <class... Properties> struct properties {
  constexpr properties(Properties...) {}
};

using empty_properties_t = properties<>;

// A kernel object gives its own properties through `get(properties_tag)`.
struct properties_tag {};

}

namespace sycl::detail {

namespace oneapi = ext::oneapi::experimental;

template <size_t Size>
[[sycl::reqd_sub_group_size(Size)]] void require(oneapi::property_value<oneapi::sub_group_size_key, Size>) {}

#define __CLSPEC_SIZE_PROPERTY(attribute, key) \
  template <size_t X> [[sycl::attribute(X)]] void require(oneapi::property_value<oneapi::key, X>) {} \
  template <size_t X, size_t Y> [[sycl::attribute(X, Y)]] void require(oneapi::property_value<oneapi::key, X, Y>) {} \
  template <size_t X, size_t Y, size_t Z> \
  [[sycl::attribute(X, Y, Z)]] void require(oneapi::property_value<oneapi::key, X, Y, Z>) {}
__CLSPEC_SIZE_PROPERTY(reqd_work_group_size, work_group_size_key)
__CLSPEC_SIZE_PROPERTY(work_group_size_hint, work_group_size_hint_key)
__CLSPEC_SIZE_PROPERTY(max_work_group_size, max_work_group_size_key)
#undef __CLSPEC_SIZE_PROPERTY

}
