# Written by `clspec generate`. Do not edit.
spec: "spec/dialects/hip/norms.yaml"
dialect: "hip"
groups:
  - refuse: []
    accept: {"flags": "-x hip", "targetFeatures": []}
    calls:
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "float rcbrtf(float)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "float rhypotf(float, float)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "float norm3df(float, float, float)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "float rnorm3df(float, float, float)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "float norm4df(float, float, float, float)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "float rnorm4df(float, float, float, float)"
      - emits: "OpFunctionCall"
        effects: "pure"
        overloads: "float normf(int, const float *)"
      - emits: "OpFunctionCall"
        effects: "pure"
        overloads: "float rnormf(int, const float *)"
  - refuse:
      - {"flags": "-x hip -cl-ext=-__opencl_c_fp64", "targetFeatures": [], "reasons": ["__opencl_c_fp64"]}
    accept: {"flags": "-x hip", "targetFeatures": []}
    calls:
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "double rcbrt(double)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "double rhypot(double, double)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "double norm3d(double, double, double)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "double rnorm3d(double, double, double)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "double norm4d(double, double, double, double)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "double rnorm4d(double, double, double, double)"
      - emits: "OpFunctionCall"
        effects: "pure"
        overloads: "double norm(int, const double *)"
      - emits: "OpFunctionCall"
        effects: "pure"
        overloads: "double rnorm(int, const double *)"
examples:
  - code: "near(rcbrtf(-2.5), -0.7368062997280773, 5) && rcbrtf(-0.0) == -INFINITY"
    flags: ["-x hip"]
  - code: "near(rcbrt(-2.5), -0.7368062997280773, 5) && rcbrt(-0.0) == -INFINITY"
    flags: ["-x hip"]
  - code: "near(rhypotf(3, -4), 0.2, 7) && rhypotf(INFINITY, NAN) == 0"
    flags: ["-x hip"]
  - code: "near(rhypot(3, -4), 0.2, 7) && rhypot(INFINITY, NAN) == 0"
    flags: ["-x hip"]
  - code: "near(norm3df(0x2p100, -0x3p100, 0x6p100),  0x7p100, 11)"
    flags: ["-x hip"]
  - code: "near(norm3d(0x2p100, -0x3p100, 0x6p100),  0x7p100, 11)"
    flags: ["-x hip"]
  - code: "near(rnorm3df(0x2p100, -0x3p100, 0x6p100), 1 / 0x7p100, 11)"
    flags: ["-x hip"]
  - code: "near(rnorm3d(0x2p100, -0x3p100, 0x6p100), 1 / 0x7p100, 11)"
    flags: ["-x hip"]
  - code: "near(norm4df(2, -4, 5, 6),  9.0, 11)"
    flags: ["-x hip"]
  - code: "near(norm4d(2, -4, 5, 6),  9.0, 11)"
    flags: ["-x hip"]
  - code: "near(rnorm4df(2, -4, 5, 6), 1 / 9.0, 11)"
    flags: ["-x hip"]
  - code: "near(rnorm4d(2, -4, 5, 6), 1 / 9.0, 11)"
    flags: ["-x hip"]
  - code: "float v[] = {2, -4, 5, 6, 100}; near(normf(4, v),  9.0, 16)"
    flags: ["-x hip"]
  - code: "double v[] = {2, -4, 5, 6, 100}; near(norm(4, v),  9.0, 16)"
    flags: ["-x hip"]
  - code: "float v[] = {2, -4, 5, 6, 100}; near(rnormf(4, v), 1 / 9.0, 16)"
    flags: ["-x hip"]
  - code: "double v[] = {2, -4, 5, 6, 100}; near(rnorm(4, v), 1 / 9.0, 16)"
    flags: ["-x hip"]
