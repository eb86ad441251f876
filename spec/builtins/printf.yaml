# yaml-language-server: $schema=../schema/spec.json
format: 1
summary: Formatted output.

gates:
  formatted_output: cl >= 1.2

builtins:
  - signature: int printf(const constant char *format, ...args)
    gate: formatted_output
    arguments: {format: c_format}
    summary: Prints as in C, with `vN` in a conversion for a vector. The result is 0, or -1 after a failure.
    lower:
      - op: std.printf(format, ...args)
    examples:
      - code: printf("100%%\n") == 0
        prints: "100%\n"
        skip_on: {Intel: "the runtime's printf returns a length, as C's does"}
      - {code: 'printf("%s=%c\n", "key", 65) != -1', prints: "key=A\n"}
      - code: printf("%d %d %u %ld\n", (char)-1, (ushort)65535, UINT_MAX, -5000000000L) != -1
        prints: "-1 65535 4294967295 -5000000000\n"
      - {code: 'printf("%.2f %e\n", 1.5f, -0.25f) != -1', prints: "1.50 -2.500000e-01\n"}
      - {code: 'printf("%.2f\n", 1.5f) != -1', when: "!__opencl_c_fp64", prints: "1.50\n"}
      - {code: 'printf("%.10f\n", 1.0000000001) != -1', when: __opencl_c_fp64, prints: "1.0000000001\n"}
      - {code: 'printf("%.1f\n", 2.5h) != -1', when: half_values, prints: "2.5\n"}
      - {code: 'printf("%.1v4hlf\n", (float4)(1, 2, 3, -4)) != -1', prints: "1.0,2.0,3.0,-4.0\n"}
      - {code: 'printf("%#v2hhx %v3hd\n", (uchar2)(1, 254), (short3)(-1, 0, 1)) != -1', prints: "0x1,0xfe -1,0,1\n"}
