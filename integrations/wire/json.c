#include "json.h"

#include <stdlib.h>
#include <string.h>

static const char BASE64[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

static void append_quoted(Buffer *json, const char *text) {
  append_text(json, "\"");
  while (*text) {
    size_t plain = 0;
    while ((unsigned char)text[plain] >= ' ' && text[plain] != '"' && text[plain] != '\\') plain++;
    append(json, text, plain);
    text += plain;
    if (*text) append_format(json, "\\u%04x", *text++);
  }
  append_text(json, "\"");
}

static void start_value(Buffer *json, const char *key) {
  if (json->length > 0 && !strchr("{[", json->bytes[json->length - 1])) append_text(json, ",");
  if (!key) return;
  append_quoted(json, key);
  append_text(json, ":");
}

void json_open(Buffer *json, const char *key, char bracket) {
  start_value(json, key);
  append(json, &bracket, 1);
}

void json_close(Buffer *json, char bracket) { append(json, &bracket, 1); }

void json_put_true(Buffer *json, const char *key) {
  start_value(json, key);
  append_text(json, "true");
}

void json_put_number(Buffer *json, const char *key, unsigned long long number) {
  start_value(json, key);
  append_format(json, "%llu", number);
}

void json_put_text(Buffer *json, const char *key, const char *text) {
  start_value(json, key);
  append_quoted(json, text);
}

void json_put_bytes(Buffer *json, const char *key, const void *bytes, size_t length) {
  start_value(json, key);
  append_text(json, "\"");
  for (size_t start = 0; start < length; start += 3) {
    size_t count = length - start < 3 ? length - start : 3;
    unsigned bits = 0;
    for (size_t i = 0; i < count; i++) bits |= ((const unsigned char *)bytes)[start + i] << (16 - 8 * i);
    char digits[] = "====";
    for (size_t i = 0; i <= count; i++) digits[i] = BASE64[bits >> (18 - 6 * i) & 63];
    append(json, digits, 4);
  }
  append_text(json, "\"");
}

static const char *after_string(Json string) {
  const char *at = string + 1;
  while (*(at += strcspn(at, "\"\\")) == '\\') at += 2;
  return at + 1;
}

// The comma or bracket that ends a value.
static const char *after_value(Json value) {
  const char *at = value;
  for (int depth = 0; depth > 0 || !strchr(",]}", *at);) {
    depth += (*at == '{' || *at == '[') - (*at == '}' || *at == ']');
    at = *at == '"' ? after_string(at) : at + 1;
  }
  return at;
}

void json_put_value(Buffer *json, const char *key, Json value) {
  start_value(json, key);
  append(json, value, after_value(value) - value);
}

Json json_first(Json array) { return array && array[1] != ']' && array[1] != '}' ? array + 1 : NULL; }

Json json_next(Json item) {
  const char *end = item ? after_value(item) : "";
  return *end == ',' ? end + 1 : NULL;
}

Json json_member(Json object, const char *key) {
  for (Json member = json_first(object); member; member = json_next(member))
    if (json_is(member, key)) return after_string(member) + 1;
  return NULL;
}

long long json_number(Json number) { return number ? atoll(number) : 0; }

bool json_is(Json string, const char *text) {
  size_t length = strlen(text);
  return string && strncmp(string + 1, text, length) == 0 && string[length + 1] == '"';
}

// `escape` is at a backslash. Gives what follows the escape.
static const char *append_escaped(const char *escape, Buffer *out) {
  static const char LETTERS[] = "bfnrt", MEANINGS[] = "\b\f\n\r\t";
  if (escape[1] == 'u') {
    // Only control characters are written this way.
    char control = strtol((char[]){escape[4], escape[5], 0}, NULL, 16);
    append(out, &control, 1);
    return escape + 6;
  }
  const char *letter = strchr(LETTERS, escape[1]);
  append(out, letter ? &MEANINGS[letter - LETTERS] : &escape[1], 1);
  return escape + 2;
}

void json_text(Json string, Buffer *out) {
  append_text(out, "");
  for (const char *at = string ? string + 1 : "\""; *at != '"';) {
    size_t plain = strcspn(at, "\"\\");
    append(out, at, plain);
    at += plain;
    if (*at == '\\') at = append_escaped(at, out);
  }
}

void json_bytes(Json base64, Buffer *out) {
  unsigned bits = 0, count = 0;
  append_text(out, "");
  for (const char *at = base64 ? base64 + 1 : "\""; *at != '"' && *at != '='; at++) {
    bits = bits << 6 | (strchr(BASE64, *at) - BASE64);
    if ((count += 6) < 8) continue;
    unsigned char byte = bits >> (count -= 8);
    append(out, &byte, 1);
  }
}
