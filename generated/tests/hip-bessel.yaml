# Written by `clspec generate`. Do not edit.
spec: "spec/dialects/hip/bessel.yaml"
dialect: "hip"
groups:
  - refuse: []
    accept: {"flags": "-x hip", "targetFeatures": []}
    calls:
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "float j0f(float)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "float j1f(float)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "float y0f(float)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "float y1f(float)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "float jnf(int, float)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "float ynf(int, float)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "float cyl_bessel_i0f(float); float cyl_bessel_i1f(float)"
  - refuse:
      - {"flags": "-x hip -cl-ext=-__opencl_c_fp64", "targetFeatures": [], "reasons": ["__opencl_c_fp64"]}
    accept: {"flags": "-x hip", "targetFeatures": []}
    calls:
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "double j0(double)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "double j1(double)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "double y0(double)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "double y1(double)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "double jn(int, double)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "double yn(int, double)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "double cyl_bessel_i0(double); double cyl_bessel_i1(double)"
examples:
  - code: "near(j0f(0.5), 0.9384698072408129, 8) && near(j0f(11), -0.1711903004071961, 32) && near(j0f(31), 0.05120814530454225, 32)"
    flags: ["-x hip"]
  - code: "near(j0(0.5), 0.9384698072408129, 8) && near(j0(11), -0.1711903004071961, 32) && near(j0(31), 0.05120814530454225, 32)"
    flags: ["-x hip"]
  - code: "near(j1f(0.5), 0.2422684576748739, 8) && near(j1f(11), -0.17678529895672151, 32) && near(j1f(31), -0.1330243166663142, 32)"
    flags: ["-x hip"]
  - code: "near(j1(0.5), 0.2422684576748739, 8) && near(j1(11), -0.17678529895672151, 32) && near(j1(31), -0.1330243166663142, 32)"
    flags: ["-x hip"]
  - code: "j0f(0) == 1.0 && j0f(-2) == 1.0 * j0f(2) && j0f(INFINITY) == 0"
    flags: ["-x hip"]
  - code: "j0(0) == 1.0 && j0(-2) == 1.0 * j0(2) && j0(INFINITY) == 0"
    flags: ["-x hip"]
  - code: "j1f(0) == 0.0 && j1f(-2) == -1.0 * j1f(2) && j1f(INFINITY) == 0"
    flags: ["-x hip"]
  - code: "j1(0) == 0.0 && j1(-2) == -1.0 * j1(2) && j1(INFINITY) == 0"
    flags: ["-x hip"]
  - code: "near(y0f(0.5), -0.44451873350670656, 8) && near(y0f(11), -0.16884732389207954, 32) && near(y0f(31), -0.1338326605036443, 32)"
    flags: ["-x hip"]
  - code: "near(y0(0.5), -0.44451873350670656, 8) && near(y0(11), -0.16884732389207954, 32) && near(y0(31), -0.1338326605036443, 32)"
    flags: ["-x hip"]
  - code: "near(y1f(0.5), -1.471472392670243, 8) && near(y1f(11), 0.16370553741494284, 32) && near(y1f(31), -0.053372826957321595, 32)"
    flags: ["-x hip"]
  - code: "near(y1(0.5), -1.471472392670243, 8) && near(y1(11), 0.16370553741494284, 32) && near(y1(31), -0.053372826957321595, 32)"
    flags: ["-x hip"]
  - code: "y0f(0) == -INFINITY && same(y0f(-1), NAN) && y0f(INFINITY) == 0"
    flags: ["-x hip"]
  - code: "y0(0) == -INFINITY && same(y0(-1), NAN) && y0(INFINITY) == 0"
    flags: ["-x hip"]
  - code: "y1f(0) == -INFINITY && same(y1f(-1), NAN) && y1f(INFINITY) == 0"
    flags: ["-x hip"]
  - code: "y1(0) == -INFINITY && same(y1(-1), NAN) && y1(INFINITY) == 0"
    flags: ["-x hip"]
  - code: "near(jnf(5, -11), 0.2382858517831788, 32) && near(jnf(0, 0.5), 0.9384698072408129, 8)"
    flags: ["-x hip"]
  - code: "near(jn(5, -11), 0.2382858517831788, 32) && near(jn(0, 0.5), 0.9384698072408129, 8)"
    flags: ["-x hip"]
  - code: "near(jnf(20, 2), 3.918972805090754e-19, 32) && near(jnf(40, 31), 0.0008615770753360077, 64)"
    flags: ["-x hip"]
  - code: "near(jn(20, 2), 3.918972805090754e-19, 32) && near(jn(40, 31), 0.0008615770753360077, 64)"
    flags: ["-x hip"]
  - code: "jnf(3, 0) == 0 && jnf(3, INFINITY) == 0 && same(jnf(-1, 2), NAN)"
    flags: ["-x hip"]
  - code: "jn(3, 0) == 0 && jn(3, INFINITY) == 0 && same(jn(-1, 2), NAN)"
    flags: ["-x hip"]
  - code: "near(ynf(5, 2), -9.935989128481975, 32) && near(ynf(0, 0.5), -0.44451873350670656, 8)"
    flags: ["-x hip"]
  - code: "near(yn(5, 2), -9.935989128481975, 32) && near(yn(0, 0.5), -0.44451873350670656, 8)"
    flags: ["-x hip"]
  - code: "ynf(3, 0) == -INFINITY && ynf(400, 1) == -INFINITY && same(ynf(-1, 2), NAN)"
    flags: ["-x hip"]
  - code: "yn(3, 0) == -INFINITY && yn(400, 1) == -INFINITY && same(yn(-1, 2), NAN)"
    flags: ["-x hip"]
  - code: "near(cyl_bessel_i0f(-0.5), 1.0634833707413236, 4) && near(cyl_bessel_i0f(11), 7288.489339821248, 32)"
    flags: ["-x hip"]
  - code: "near(cyl_bessel_i0(-0.5), 1.0634833707413236, 4) && near(cyl_bessel_i0(11), 7288.489339821248, 32)"
    flags: ["-x hip"]
  - code: "near(cyl_bessel_i1f(-0.5), -0.2578943053908963, 4) && near(cyl_bessel_i1f(11), 6948.858659812163, 32)"
    flags: ["-x hip"]
  - code: "near(cyl_bessel_i1(-0.5), -0.2578943053908963, 4) && near(cyl_bessel_i1(11), 6948.858659812163, 32)"
    flags: ["-x hip"]
  - code: "near(cyl_bessel_i0f(31), 2089962966491.9038, 16) && cyl_bessel_i0f(INFINITY) == INFINITY"
    flags: ["-x hip"]
  - code: "near(cyl_bessel_i0(31), 2089962966491.9038, 16) && cyl_bessel_i0(INFINITY) == INFINITY"
    flags: ["-x hip"]
  - code: "near(cyl_bessel_i1f(31), 2055972795294.5647, 16) && cyl_bessel_i1f(INFINITY) == INFINITY"
    flags: ["-x hip"]
  - code: "near(cyl_bessel_i1(31), 2055972795294.5647, 16) && cyl_bessel_i1(INFINITY) == INFINITY"
    flags: ["-x hip"]
