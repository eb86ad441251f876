# yaml-language-server: $schema=../../schema/spec.json
format: 1
dialect: hip
summary: Euclidean lengths and reciprocal roots.
effects: const

builtins:
  - signature: T rcbrt{f}(T x)
    for:
      f, T: &reals
        - [f, float]
        - ["", double]
    summary: The reciprocal of the cube root.
    lower:
      - body: return 1 / cbrt(x);
    examples:
      - near(rcbrt{f}(-2.5), -0.7368062997280773, 5) && rcbrt{f}(-0.0) == -INFINITY

  - signature: T rhypot{f}(T x, T y)
    for:
      f, T: *reals
    summary: The reciprocal of the length of a vector in the plane.
    lower:
      - body: return 1 / hypot(x, y);
    examples:
      - near(rhypot{f}(3, -4), 0.2, 7) && rhypot{f}(INFINITY, NAN) == 0

  - signature: T {r}norm3d{f}(T x, T y, T z)
    for:
      r, Over: &either
        - ["", ""]
        - [r, 1 /]
      f, T: *reals
    summary: The length of a vector of three, or its reciprocal. No square overflows on the way.
    lower:
      - body: return Over hypot(hypot(x, y), z);
    examples:
      - near({r}norm3d{f}(0x2p100, -0x3p100, 0x6p100), {Over} 0x7p100, 11)

  - signature: T {r}norm4d{f}(T x, T y, T z, T w)
    for:
      r, Over: *either
      f, T: *reals
    summary: The length of a vector of four, or its reciprocal.
    lower:
      - body: return Over hypot(hypot(x, y), hypot(z, w));
    examples:
      - near({r}norm4d{f}(2, -4, 5, 6), {Over} 9.0, 11)

  - signature: T {r}norm{f}(int count, const T *coordinates)
    for:
      r, Over: *either
      f, T: *reals
    effects: pure
    summary: The length of a vector of any size, or its reciprocal.
    lower:
      - body: |
          T total = 0;
          for (int i = 0; i < count; i++) total = hypot(total, coordinates[i]);
          return Over total;
    examples:
      - "{T} v[] = {2, -4, 5, 6, 100}; near({r}norm{f}(4, v), {Over} 9.0, 16)"
