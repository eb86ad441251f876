# yaml-language-server: $schema=../../schema/spec.json
format: 1
provisional: true
summary: A format for printf that is not in the constant address space.
gate: SPV_EXT_relaxed_printf_string_address_space

spirv:
  extensions: [SPV_EXT_relaxed_printf_string_address_space]
  typings:
    - {instructions: [std.printf], types: "(pointer(uchar, _), ..._) -> uint"}
  requirements:
    - instructions: [std.printf]
      operands: {format: [global, local, private, generic]}
      extension: SPV_EXT_relaxed_printf_string_address_space

builtins:
  - signature: int printf(const AS char *format, ...args)
    for: {AS: writable_space}
    gate: formatted_output
    arguments: {format: c_format}
    summary: Prints as with a constant format. One that is known when it is compiled becomes a constant.
    lower:
      - op: std.printf(format, ...args)
    examples:
      - {code: 'const char format[] = "%d\n"; printf(format, 42) != -1', prints: "42\n"}
      - code: |
          {AS} char *format = zeros_in({AS});
          format[0] = '%', format[1] = 'd', format[2] = '\n';
          printf(format, 42) != -1
        prints: "42\n"

example:
  code: |
    kernel void test(void) {
      char format[] = "%d items\n";
      format[1] = 'x';
      printf(format, 42);
    }
  prints: "2a items\n"
