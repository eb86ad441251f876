format: 1
extension: cl_acme_gray
summary: Gray codes.

# Nothing here mentions C++: it has every builtin of OpenCL C.
builtins:
  - signature: T acme_gray(T x)
    for: {T: unsigned_gentype}
    summary: The reflected binary code of each lane.
    effects: const
    lower:
      - body: return x ^ x >> 1;
    examples:
      - acme_gray(({T})6) == ({T})5
