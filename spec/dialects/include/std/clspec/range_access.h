// What <iterator> and every container's header have.
#pragma once
#include <cstddef>

namespace std {

template <class T, size_t N> constexpr T *begin(T (&elements)[N]) { return elements; }
template <class T, size_t N> constexpr T *end(T (&elements)[N]) { return elements + N; }
template <class T, size_t N> constexpr T *data(T (&elements)[N]) { return elements; }
template <class T, size_t N> constexpr size_t size(const T (&)[N]) { return N; }
template <class Range> constexpr auto begin(Range &&range) -> decltype(range.begin()) { return range.begin(); }
template <class Range> constexpr auto end(Range &&range) -> decltype(range.end()) { return range.end(); }
template <class Range> constexpr auto data(Range &&range) -> decltype(range.data()) { return range.data(); }
template <class Range> constexpr auto size(const Range &range) -> decltype(range.size()) { return range.size(); }

}
