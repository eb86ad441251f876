# yaml-language-server: $schema=../schema/spec.json
format: 1
provisional: true
dialect: [hip, sycl]
summary: Formatted output in C++.

builtins:
  - signature: int printf(const constant char *format, ...args)
    arguments: {format: c_format}
    summary: Prints as in C. The format must be a string literal, or a constant that holds one.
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
