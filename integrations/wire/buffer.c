#include "buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void *reallocate(void *old, size_t size) {
  void *memory = realloc(old, size ? size : 1);
  if (memory) return memory;
  fputs("clspec: error: out of memory\n", stderr);
  abort();
}

// Makes the buffer longer, and gives the place of the new bytes.
static char *extend(Buffer *buffer, size_t length) {
  if (buffer->length + length >= buffer->capacity) {
    buffer->capacity = 2 * (buffer->length + length) + 64;
    buffer->bytes = reallocate(buffer->bytes, buffer->capacity);
  }
  buffer->length += length;
  buffer->bytes[buffer->length] = 0;
  return buffer->bytes + buffer->length - length;
}

void append(Buffer *buffer, const void *bytes, size_t length) {
  char *place = extend(buffer, length);
  if (length > 0) memcpy(place, bytes, length);
}

void append_text(Buffer *buffer, const char *text) { append(buffer, text, strlen(text)); }

void append_format(Buffer *buffer, const char *format, ...) {
  va_list values;
  va_start(values, format);
  size_t length = vsnprintf(NULL, 0, format, values);
  va_end(values);
  va_start(values, format);
  vsnprintf(extend(buffer, length), length + 1, format, values);
  va_end(values);
}

void discard(Buffer *buffer) {
  free(buffer->bytes);
  *buffer = (Buffer){0};
}
