#pragma once
#include <stddef.h>

// HIP has these as builtins.
#ifndef __HIP__
template <class = void> void *memcpy(void *to, const void *from, size_t size) { return __builtin_memcpy(to, from, size); }
template <class = void> void *memset(void *to, int value, size_t size) { return __builtin_memset(to, value, size); }
#endif

template <class = void> constexpr size_t strlen(const char *text) {
  size_t length = 0;
  while (text[length]) ++length;
  return length;
}
