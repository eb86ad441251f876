// The part of <iterator> that libraries use without including it.
#pragma once
#include <clspec/traits.h>

namespace std {

struct input_iterator_tag {};
struct output_iterator_tag {};
struct forward_iterator_tag : input_iterator_tag {};
struct bidirectional_iterator_tag : forward_iterator_tag {};
struct random_access_iterator_tag : bidirectional_iterator_tag {};

template <class Iterator, class = void> struct __iterator_traits {};
template <class Iterator> struct __iterator_traits<Iterator, void_t<typename Iterator::iterator_category>> {
  using difference_type = typename Iterator::difference_type;
  using value_type = typename Iterator::value_type;
  using pointer = typename Iterator::pointer;
  using reference = typename Iterator::reference;
  using iterator_category = typename Iterator::iterator_category;
};
template <class Iterator> struct iterator_traits : __iterator_traits<Iterator> {};
template <class T> struct iterator_traits<T *> {
  using difference_type = ptrdiff_t;
  using value_type = remove_cv_t<T>;
  using pointer = T *;
  using reference = T &;
  using iterator_category = random_access_iterator_tag;
};

}
