# yaml-language-server: $schema=../../schema/spec.json
format: 1
provisional: true
summary: Constants with more elements than one instruction can hold.
gate: SPV_INTEL_long_composites && option(cl-long-composites)

# Such an array otherwise becomes a struct of shorter ones, which every runtime takes, so allowing the extension is not
# enough. The option's name is our own.
build_options:
  cl-long-composites:
    summary: A long constant array keeps its type in the module, as a linker may need.

constructs:
  long_constants:
    continue_constant: OpConstantCompositeContinuedINTEL
    continue_spec_constant: OpSpecConstantCompositeContinuedINTEL

example:
  code: |
    constant uchar table[70000] = {[65531] = 1, 2, [69999] = 3};

    kernel void test(void) {
      size_t id = get_global_id(0);
      printf("%d %d %d\n", table[id + 65531], table[id + 65532], table[id + 69999]);
    }
  prints: "1 2 3\n"
