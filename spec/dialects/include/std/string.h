#pragma once
#include <clspec/sides.h>
#include <stddef.h>

// HIP has these as builtins.
#ifndef __HIP__
template <class = void> void *memcpy(void *to, const void *from, size_t size) { return __builtin_memcpy(to, from, size); }
template <class = void> void *memset(void *to, int value, size_t size) { return __builtin_memset(to, value, size); }
#endif

template <class = void> __CLSPEC_BOTH void *memmove(void *to, const void *from, size_t size) { return __builtin_memmove(to, from, size); }
template <class = void> __CLSPEC_BOTH int memcmp(const void *a, const void *b, size_t size) { return __builtin_memcmp(a, b, size); }

template <class = void> constexpr size_t strlen(const char *text) {
  size_t length = 0;
  while (text[length]) ++length;
  return length;
}
