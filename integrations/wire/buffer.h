// Bytes that grow.

#pragma once

#include <stddef.h>

// All zeros is an empty buffer. Once anything has been appended, even nothing, a zero follows the bytes.
typedef struct {
  char *bytes;
  size_t length, capacity;
} Buffer;

// Ends the process if there is no memory, as all of these do.
void *reallocate(void *old, size_t size);

void append(Buffer *buffer, const void *bytes, size_t length);
void append_text(Buffer *buffer, const char *text);
__attribute__((format(printf, 2, 3))) void append_format(Buffer *buffer, const char *format, ...);

// Leaves an empty buffer.
void discard(Buffer *buffer);
