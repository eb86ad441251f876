# yaml-language-server: $schema=../../schema/spec.json
format: 1
provisional: true
summary: A request not to optimize a function. SPV_INTEL_optnone is the older name of the same extension.

# The name is clang's. The file has no gate, since a target without the extension only draws a warning.
attributes:
  optnone:
    summary: Asks the driver neither to optimize the function nor to inline it.
    subjects: [function]
    emit: FunctionControl.OptNoneEXT
    hint: true

example:
  code: |
    __attribute__((optnone)) int twice(int x) { return x + x; }

    kernel void test(void) { printf("%d\n", twice(21)); }
  when: SPV_EXT_optnone || SPV_INTEL_optnone
  prints: "42\n"
