format: 1
# These builtins are HIP's, and not OpenCL C's.
dialect: hip
summary: Activation functions.

builtins:
  # One entry gives __reluf for float, and __relu for double.
  - signature: T __relu{f}(T x)
    for:
      f, T: [[f, float], ["", double]]
    summary: The larger of `x` and zero.
    effects: const
    lower:
      - op: std.fmax(x, cast<T>(0))
    examples:
      - __relu{f}(-2) == 0 && __relu{f}(3) == 3
