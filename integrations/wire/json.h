// As much of JSON as it takes to talk to clspec.

#pragma once

#include <stdbool.h>

#include "buffer.h"

// Writing. Each of these puts a comma before itself where one is due. `key` is NULL outside an object.

// `bracket` is '{' or '['.
void json_open(Buffer *json, const char *key, char bracket);
void json_close(Buffer *json, char bracket);
void json_put_true(Buffer *json, const char *key);
void json_put_number(Buffer *json, const char *key, unsigned long long number);
void json_put_text(Buffer *json, const char *key, const char *text);
// As Base64.
void json_put_bytes(Buffer *json, const char *key, const void *bytes, size_t length);

// A copy of one that has been read, or written whole.
void json_put_value(Buffer *json, const char *key, const char *value);

// Reading, of whole messages as JSON.stringify writes them: with no space, and an escape only where one is needed.

// The first character of a value. NULL is a value that is absent, and every function takes it.
typedef const char *Json;

Json json_member(Json object, const char *key);
Json json_first(Json array);
Json json_next(Json item);

long long json_number(Json number);
// For a text with no escapes, such as a name.
bool json_is(Json string, const char *text);
// These two append to `out`.
void json_text(Json string, Buffer *out);
void json_bytes(Json base64, Buffer *out);
