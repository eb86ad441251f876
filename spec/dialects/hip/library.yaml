# yaml-language-server: $schema=../../schema/spec.json
format: 1
dialect: hip
summary: What device code has of the C library, besides its math.

builtins:
  - signature: int printf(const constant char *format, ...args)
    arguments: {format: c_format}
    summary: Prints as in C. The format must be a string literal.
    lower:
      - op: std.printf(format, ...args)
    examples:
      - {code: 'printf("%d %u %c\n", (char)-1, 4294967295u, 65) != -1', prints: "-1 4294967295 A\n"}
      - {
          code: 'printf("%ld %.2f %.10f\n", -5000000000L, 1.5f, 1.0000000001) != -1',
          prints: "-5000000000 1.50 1.0000000001\n",
        }
      - {code: 'printf("%s=\n", "key") != -1', prints: "key=\n"}
      - code: printf("%lld %#5llx %zu %%lld\n", -5000000000LL, 255ULL, sizeof(int)) != -1
        prints: "-5000000000  0xff 4 %lld\n"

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
