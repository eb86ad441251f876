# Written by `clspec generate`. Do not edit.
spec: "spec/dialects/hip/fast-math.yaml"
dialect: "hip"
groups:
  - refuse: []
    accept: {"flags": "-x hip -cl-fast-relaxed-math", "targetFeatures": []}
    calls:
      - emits: "std.native_sin"
        effects: "const"
        overloads: "float __sinf(float)"
      - emits: "std.native_cos"
        effects: "const"
        overloads: "float __cosf(float)"
      - emits: "std.native_tan"
        effects: "const"
        overloads: "float __tanf(float)"
      - emits: "std.native_exp"
        effects: "const"
        overloads: "float __expf(float)"
      - emits: "std.native_exp2"
        effects: "const"
        overloads: "float __exp2f(float)"
      - emits: "std.native_exp10"
        effects: "const"
        overloads: "float __exp10f(float)"
      - emits: "std.native_log"
        effects: "const"
        overloads: "float __logf(float)"
      - emits: "std.native_log2"
        effects: "const"
        overloads: "float __log2f(float)"
      - emits: "std.native_log10"
        effects: "const"
        overloads: "float __log10f(float)"
      - emits: "OpStore std.native_sin std.native_cos"
        overloads: "void __sincosf(float, float *, float *)"
  - refuse: []
    accept: {"flags": "-x hip", "targetFeatures": []}
    calls:
      - emits: "std.sin"
        effects: "const"
        overloads: "float __sinf(float)"
      - emits: "std.cos"
        effects: "const"
        overloads: "float __cosf(float)"
      - emits: "std.tan"
        effects: "const"
        overloads: "float __tanf(float)"
      - emits: "std.exp"
        effects: "const"
        overloads: "float __expf(float)"
      - emits: "std.exp2"
        effects: "const"
        overloads: "float __exp2f(float)"
      - emits: "std.exp10"
        effects: "const"
        overloads: "float __exp10f(float)"
      - emits: "std.log"
        effects: "const"
        overloads: "float __logf(float)"
      - emits: "std.log2"
        effects: "const"
        overloads: "float __log2f(float)"
      - emits: "std.log10"
        effects: "const"
        overloads: "float __log10f(float)"
      - emits: "OpStore std.sin std.cos"
        overloads: "void __sincosf(float, float *, float *)"
      - emits: "std.pow"
        effects: "const"
        overloads: "float __powf(float, float)"
      - emits: "OpFDiv"
        effects: "const"
        overloads: "float __fdividef(float, float)"
      - emits: "std.fmin std.fmax"
        effects: "const"
        overloads: "float __saturatef(float)"
examples:
  - code: "near(__sinf(0.75f), 0.6816388, 8192)"
    flags: ["-x hip -cl-fast-relaxed-math", "-x hip"]
  - code: "near(__cosf(0.75f), 0.7316889, 8192)"
    flags: ["-x hip -cl-fast-relaxed-math", "-x hip"]
  - code: "near(__tanf(0.75f), 0.9315965, 8192)"
    flags: ["-x hip -cl-fast-relaxed-math", "-x hip"]
  - code: "near(__expf(0.75f), 2.117, 8192)"
    flags: ["-x hip -cl-fast-relaxed-math", "-x hip"]
  - code: "near(__exp2f(0.75f), 1.6817928, 8192)"
    flags: ["-x hip -cl-fast-relaxed-math", "-x hip"]
  - code: "near(__exp10f(0.75f), 5.6234133, 8192)"
    flags: ["-x hip -cl-fast-relaxed-math", "-x hip"]
  - code: "near(__logf(0.75f), -0.2876821, 8192)"
    flags: ["-x hip -cl-fast-relaxed-math", "-x hip"]
  - code: "near(__log2f(0.75f), -0.4150375, 8192)"
    flags: ["-x hip -cl-fast-relaxed-math", "-x hip"]
  - code: "near(__log10f(0.75f), -0.1249387, 8192)"
    flags: ["-x hip -cl-fast-relaxed-math", "-x hip"]
  - code: "volatile float x = 0.75f; near(__sinf(x), 0.6816388, 8)"
    flags: ["-x hip"]
  - code: "volatile float x = 0.75f; near(__cosf(x), 0.7316889, 8)"
    flags: ["-x hip"]
  - code: "volatile float x = 0.75f; near(__tanf(x), 0.9315965, 8)"
    flags: ["-x hip"]
  - code: "volatile float x = 0.75f; near(__expf(x), 2.117, 8)"
    flags: ["-x hip"]
  - code: "volatile float x = 0.75f; near(__exp2f(x), 1.6817928, 8)"
    flags: ["-x hip"]
  - code: "volatile float x = 0.75f; near(__exp10f(x), 5.6234133, 8)"
    flags: ["-x hip"]
  - code: "volatile float x = 0.75f; near(__logf(x), -0.2876821, 8)"
    flags: ["-x hip"]
  - code: "volatile float x = 0.75f; near(__log2f(x), -0.4150375, 8)"
    flags: ["-x hip"]
  - code: "volatile float x = 0.75f; near(__log10f(x), -0.1249387, 8)"
    flags: ["-x hip"]
  - code: "float s, c; __sincosf(0.75f, &s, &c); near(s, 0.6816388, 8192) && near(c, 0.7316889, 8192)"
    flags: ["-x hip -cl-fast-relaxed-math", "-x hip"]
  - code: "near(__powf(2.5f, 1.5f), 3.9528471, 16) && near(__powf(-2, 3), -8, 16)"
    flags: ["-x hip"]
  - code: "volatile float y = 1.5f; near(__fdividef(2.5f, y), 1.6666667, 3)"
    flags: ["-x hip"]
  - code: "__saturatef(-2) == 0 && __saturatef(0.25f) == 0.25f && __saturatef(INFINITY) == 1 && __saturatef(NAN) == 0"
    flags: ["-x hip"]
