# yaml-language-server: $schema=../../schema/spec.json
format: 1
dialect: hip
summary: What device code has of the C library, besides its math and printf.

builtins:
  - signature: void *memcpy(void *to, const void *from, size_t size)
    summary: Copies bytes between objects that do not overlap, and gives `to`.
    lower:
      - body: return __builtin_memcpy(to, from, size);
    examples:
      - float f = 1; uint u; memcpy(&u, &f, 4); u == 0x3f800000
      - int i = -1; memcpy(memory, &i, 3) == memory && *(int *)memory == 0xffffff

  - signature: void *memset(void *to, int value, size_t size)
    summary: Fills bytes with the low byte of `value`, and gives `to`.
    lower:
      - body: return __builtin_memset(to, value, size);
    examples:
      - memset(memory, 0x1ab, 3) == memory && *(int *)memory == 0xababab
