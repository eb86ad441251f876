# yaml-language-server: $schema=../../schema/spec.json
format: 1
dialect: hip
summary: Float functions that trade accuracy for speed.
effects: const

# A GPU's are good to their last few bits, and programs count on that. OpenCL's native functions promise nothing, and
# have 11 bits on one processor, so they are used only where fast math is asked for.

builtins:
  - signature: float __{name}f(float x)
    for:
      name, Result:
        - [sin, 0.6816388]
        - [cos, 0.7316889]
        - [tan, 0.9315965]
        - [exp, 2.117]
        - [exp2, 1.6817928]
        - [exp10, 5.6234133]
        - [log, -0.2876821]
        - [log2, -0.4150375]
        - [log10, -0.1249387]
    summary: The function, or with fast math the device's quick approximation of it.
    lower:
      - when: option(cl-fast-relaxed-math)
        op: std.native_{name}(x)
      - op: std.{name}(x)
    examples:
      - near(__{name}f(0.75f), {Result}, 8192)
      - {when: "!option(cl-fast-relaxed-math)", code: "volatile float x = 0.75f; near(__{name}f(x), {Result}, 8)"}

  - signature: void __sincosf(float x, float *sine, float *cosine)
    effects: any
    summary: Stores what `__sinf` and `__cosf` give.
    lower:
      - when: option(cl-fast-relaxed-math)
        op: ["OpStore(sine, std.native_sin<float>(x))", "OpStore(cosine, std.native_cos<float>(x))"]
      - op: ["OpStore(sine, std.sin<float>(x))", "OpStore(cosine, std.cos<float>(x))"]
    examples:
      - float s, c; __sincosf(0.75f, &s, &c); near(s, 0.6816388, 8192) && near(c, 0.7316889, 8192)

  - signature: float __powf(float x, float y)
    summary: "`x` to the power `y`. As in HIP and unlike in CUDA, `x` may be negative."
    lower:
      - op: std.pow(x, y)
    examples:
      - near(__powf(2.5f, 1.5f), 3.9528471, 16) && near(__powf(-2, 3), -8, 16)

  - signature: float __fdividef(float x, float y)
    summary: The quotient. Programs count on its last few bits, which a device's native division need not give.
    lower:
      - op: OpFDiv(x, y)
    examples:
      - volatile float y = 1.5f; near(__fdividef(2.5f, y), 1.6666667, 3)

  - signature: float __saturatef(float x)
    summary: Clamps to [0, 1]. A NaN becomes 0.
    lower:
      - op: std.fmin(std.fmax(x, 0.0), 1.0)
    examples:
      - __saturatef(-2) == 0 && __saturatef(0.25f) == 0.25f && __saturatef(INFINITY) == 1 && __saturatef(NAN) == 0
