# yaml-language-server: $schema=../schema/spec.json
format: 1
summary: Vectors made of the lanes of others, chosen at run time.
effects: const

sets:
  shuffled: vectors(number, 2, 4, 8, 16)

builtins:
  - signature: vector(T, N) shuffle(T x, vector(unsigned(T), N) mask)
    for: {T: shuffled, N: [2, 4, 8, 16]}
    gate: cl >= 1.1
    summary: The lanes of `x` that `mask` numbers, modulo their count.
    lower:
      - op: std.shuffle(x, mask)
    examples:
      - |
        {T} x;
        {vector(T, N)} expected;
        {vector(unsigned(T), N)} mask;
        for (int i = 0; i < {lanes(T)}; i++) x[i] = 10 + i;
        for (int i = 0; i < {N}; i++) expected[i] = 10 + (mask[i] = (3 * i + 1) % {lanes(T)});
        shuffle(x, mask) == expected
      - shuffle((float4)(1, 2, 3, 4), (uint4)(3, 2, 1, 0)) == (float4)(4, 3, 2, 1)
      - volatile uchar4 mask = (uchar4)(1, 0, 255, 2); shuffle((char2)(5, -6), mask) == (char4)(-6, 5, -6, 5)
      - code: shuffle((double8)(0, 1, 2, 3, 4, 5, 6, 7), (ulong2)(7, 10)) == (double2)(7, 2)
        skip_on: {Intel: Intel's shuffle of a double8 does not ignore the mask's high bits}

  - signature: vector(T, N) shuffle2(T x, T y, vector(unsigned(T), N) mask)
    for: {T: shuffled, N: [2, 4, 8, 16]}
    gate: cl >= 1.1
    summary: The lanes of `x` followed by `y` that `mask` numbers, modulo their count.
    lower:
      - op: std.shuffle2(x, y, mask)
    examples:
      - |
        {T} x, y;
        {vector(T, N)} expected;
        {vector(unsigned(T), N)} mask;
        for (int i = 0; i < {lanes(T)}; i++) x[i] = 10 + i, y[i] = 10 + {lanes(T)} + i;
        for (int i = 0; i < {N}; i++) expected[i] = 10 + (mask[i] = (({lanes(T)} + 1) * i + 1) % (2 * {lanes(T)}));
        shuffle2(x, y, mask) == expected
      - shuffle2((float2)(1, 2), (float2)(3, 4), (uint4)(3, 0, 2, 1)) == (float4)(4, 1, 3, 2)
      - volatile uchar4 mask = (uchar4)(15, 16, 32, 255); shuffle2((char16)1, (char16)2, mask) == (char4)(1, 2, 1, 2)
      - shuffle2((long4)(0, 1, 2, 3), (long4)(4, 5, 6, 7), (ulong2)(6, 9)) == (long2)(6, 1)
