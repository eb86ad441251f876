# yaml-language-server: $schema=../schema/spec.json
format: 1
dialect: [hip, sycl]
summary: Giving up, in C++.

builtins:
  - signature: void abort(void)
    effects: any
    never_returns: true
    summary: Stops the device where SPV_KHR_abort is allowed. Elsewhere nothing can, so it prints a line and returns.
    lower:
      - op: OpAbortKHR(type<uint>(), constant<uint>(0))
      - body: printf("abort() was called\n");
    examples:
      - {code: "abort(); __opencl_get_global_size(0) == 1", prints: "abort() was called\n"}
