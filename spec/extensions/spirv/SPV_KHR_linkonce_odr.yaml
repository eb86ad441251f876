# yaml-language-server: $schema=../../schema/spec.json
format: 1
provisional: true
summary: Definitions that several modules may each have, of which a linker keeps one.
gate: SPV_KHR_linkonce_odr

# No OpenCL extension spells this, so it has the name of LLVM's linkage.
attributes:
  linkonce_odr:
    summary: Exports the definition, with the promise that any other of its name means the same.
    subjects: [function, static_variable]
    emit: LinkageType.LinkOnceODR

example:
  code: |
    __attribute__((linkonce_odr)) int twice(int x) { return x + x; }

    kernel void test(void) { printf("%d\n", twice(21)); }
  prints: "42\n"
