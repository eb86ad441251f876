format: 1
# One file can add to both C++ dialects.
dialect: [hip, sycl]
summary: Easing curves.

builtins:
  - signature: T acme_ease(T t)
    for: {T: [float, double]}
    summary: Rises smoothly from 0 to 1 as `t` does.
    effects: const
    lower:
      # A body is OpenCL C, whichever language calls it.
      - body: |
          T x = clamp(t, (T)0, (T)1);
          return x * x * (3 - 2 * x);
    examples:
      - acme_ease(({T})0.5) == 0.5
