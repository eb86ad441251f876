# yaml-language-server: $schema=../../schema/spec.json
format: 1
provisional: true
summary: Instructions that a driver may ignore, such as a breakpoint.
gate: SPV_KHR_non_semantic_info || spirv >= 1.6

spirv:
  instruction_sets:
    NonSemantic.DebugBreak:
      prefix: debug_break
      extensions: [SPV_KHR_non_semantic_info]
      version: "1.6"
      instructions:
        DebugBreak: {opcode: 1}
  typings:
    - {types: () -> void, instructions: [debug_break.DebugBreak]}

# The name is clang's.
builtins:
  - signature: void __builtin_debugtrap(void)
    summary: Pauses in a debugger, if one is attached.
    lower:
      - op: debug_break.DebugBreak()
    examples:
      - __builtin_debugtrap(); get_global_size(0) == 1

example:
  code: |
    kernel void test(void) {
      __builtin_debugtrap();
      printf("resumed\n");
    }
  prints: "resumed\n"
