# Written by `clspec generate`. Do not edit.
spec: "spec/dialects/hip/rounding.yaml"
dialect: "hip"
groups:
  - refuse: []
    accept: {"flags": "-x hip", "targetFeatures": []}
    calls:
      - emits: "OpFAdd"
        effects: "const"
        overloads: "float __fadd_rn(float, float)"
      - emits: "OpFSub"
        effects: "const"
        overloads: "float __fsub_rn(float, float)"
      - emits: "OpFMul"
        effects: "const"
        overloads: "float __fmul_rn(float, float)"
      - emits: "std.fma"
        effects: "const"
        overloads: "float __fmaf_rn(float, float, float)"
      - emits: "std.fma"
        effects: "const"
        overloads: "float __fmaf_ieee_rn(float, float, float)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "float __fadd_rz(float, float)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "float __fadd_ru(float, float)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "float __fadd_rd(float, float)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "float __fsub_rz(float, float)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "float __fsub_ru(float, float)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "float __fsub_rd(float, float)"
  - refuse:
      - {"flags": "-x hip -cl-ext=-__opencl_c_fp64", "targetFeatures": [], "reasons": ["__opencl_c_fp64"]}
    accept: {"flags": "-x hip", "targetFeatures": []}
    calls:
      - emits: "OpFAdd"
        effects: "const"
        overloads: "double __dadd_rn(double, double)"
      - emits: "OpFSub"
        effects: "const"
        overloads: "double __dsub_rn(double, double)"
      - emits: "OpFMul"
        effects: "const"
        overloads: "double __dmul_rn(double, double)"
      - emits: "std.fma"
        effects: "const"
        overloads: "double __fma_rn(double, double, double)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "double __dadd_rz(double, double)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "double __dadd_ru(double, double)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "double __dadd_rd(double, double)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "double __dsub_rz(double, double)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "double __dsub_ru(double, double)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "double __dsub_rd(double, double)"
      - emits: "OpFConvert OpFMul"
        effects: "const"
        overloads: "float __fmul_rz(float, float)"
      - emits: "OpFConvert OpFMul"
        effects: "const"
        overloads: "float __fmul_ru(float, float)"
      - emits: "OpFConvert OpFMul"
        effects: "const"
        overloads: "float __fmul_rd(float, float)"
      - emits: "OpFConvert OpFDiv"
        effects: "const"
        overloads: "float __fdiv_rn(float, float)"
      - emits: "OpFConvert OpFDiv"
        effects: "const"
        overloads: "float __fdiv_rz(float, float)"
      - emits: "OpFConvert OpFDiv"
        effects: "const"
        overloads: "float __fdiv_ru(float, float)"
      - emits: "OpFConvert OpFDiv"
        effects: "const"
        overloads: "float __fdiv_rd(float, float)"
      - emits: "OpFConvert OpFDiv"
        effects: "const"
        overloads: "float __frcp_rn(float)"
      - emits: "OpFConvert OpFDiv"
        effects: "const"
        overloads: "float __frcp_rz(float)"
      - emits: "OpFConvert OpFDiv"
        effects: "const"
        overloads: "float __frcp_ru(float)"
      - emits: "OpFConvert OpFDiv"
        effects: "const"
        overloads: "float __frcp_rd(float)"
      - emits: "OpFConvert std.sqrt"
        effects: "const"
        overloads: "float __fsqrt_rn(float)"
      - emits: "OpFConvert std.sqrt"
        effects: "const"
        overloads: "float __fsqrt_rz(float)"
      - emits: "OpFConvert std.sqrt"
        effects: "const"
        overloads: "float __fsqrt_ru(float)"
      - emits: "OpFConvert std.sqrt"
        effects: "const"
        overloads: "float __fsqrt_rd(float)"
      - emits: "std.rsqrt"
        effects: "const"
        overloads: "float __frsqrt_rn(float)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "double __dmul_rz(double, double)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "double __dmul_ru(double, double)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "double __dmul_rd(double, double)"
      - emits: "OpFDiv"
        effects: "const"
        overloads: "double __ddiv_rn(double, double)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "double __ddiv_rz(double, double)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "double __ddiv_ru(double, double)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "double __ddiv_rd(double, double)"
      - emits: "OpFDiv"
        effects: "const"
        overloads: "double __drcp_rn(double)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "double __drcp_rz(double)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "double __drcp_ru(double)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "double __drcp_rd(double)"
      - emits: "std.sqrt"
        effects: "const"
        overloads: "double __dsqrt_rn(double)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "double __dsqrt_rz(double)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "double __dsqrt_ru(double)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "double __dsqrt_rd(double)"
examples:
  - code: "__fadd_rn(3, 5) == 8"
    flags: ["-x hip"]
  - code: "__dadd_rn(3, 5) == 8"
    flags: ["-x hip"]
  - code: "__fsub_rn(3, 5) == -2"
    flags: ["-x hip"]
  - code: "__dsub_rn(3, 5) == -2"
    flags: ["-x hip"]
  - code: "__fmul_rn(3, 5) == 15"
    flags: ["-x hip"]
  - code: "__dmul_rn(3, 5) == 15"
    flags: ["-x hip"]
  - code: "volatile float x = 4097; __fadd_rn(__fmul_rn(x, x), -16785408) == 0"
    flags: ["-x hip"]
  - code: "__fmaf_rn(4097, 4097, -16785408) == 1"
    flags: ["-x hip"]
  - code: "__fmaf_ieee_rn(4097, 4097, -16785408) == 1"
    flags: ["-x hip"]
  - code: "__fma_rn(4097, 4097, -16785408) == 1"
    flags: ["-x hip"]
  - code: |
      float place = sizeof(float) == 4 ? 0x1p-23 : 0x1p-52;
      __fadd_rz(1, +0x1p-100) == 1 + 0 * place &&
        __fadd_rz(-0x1p-100, +1 * -1) == -1 - 0 * place
    flags: ["-x hip"]
  - code: |
      float place = sizeof(float) == 4 ? 0x1p-23 : 0x1p-52;
      __fadd_ru(1, +0x1p-100) == 1 + 1 * place &&
        __fadd_ru(-0x1p-100, +1 * -1) == -1 - 0 * place
    flags: ["-x hip"]
  - code: |
      float place = sizeof(float) == 4 ? 0x1p-23 : 0x1p-52;
      __fadd_rd(1, +0x1p-100) == 1 + 0 * place &&
        __fadd_rd(-0x1p-100, +1 * -1) == -1 - 1 * place
    flags: ["-x hip"]
  - code: |
      double place = sizeof(double) == 4 ? 0x1p-23 : 0x1p-52;
      __dadd_rz(1, +0x1p-100) == 1 + 0 * place &&
        __dadd_rz(-0x1p-100, +1 * -1) == -1 - 0 * place
    flags: ["-x hip"]
  - code: |
      double place = sizeof(double) == 4 ? 0x1p-23 : 0x1p-52;
      __dadd_ru(1, +0x1p-100) == 1 + 1 * place &&
        __dadd_ru(-0x1p-100, +1 * -1) == -1 - 0 * place
    flags: ["-x hip"]
  - code: |
      double place = sizeof(double) == 4 ? 0x1p-23 : 0x1p-52;
      __dadd_rd(1, +0x1p-100) == 1 + 0 * place &&
        __dadd_rd(-0x1p-100, +1 * -1) == -1 - 1 * place
    flags: ["-x hip"]
  - code: |
      float place = sizeof(float) == 4 ? 0x1p-23 : 0x1p-52;
      __fsub_rz(1, -0x1p-100) == 1 + 0 * place &&
        __fsub_rz(-0x1p-100, -1 * -1) == -1 - 0 * place
    flags: ["-x hip"]
  - code: |
      float place = sizeof(float) == 4 ? 0x1p-23 : 0x1p-52;
      __fsub_ru(1, -0x1p-100) == 1 + 1 * place &&
        __fsub_ru(-0x1p-100, -1 * -1) == -1 - 0 * place
    flags: ["-x hip"]
  - code: |
      float place = sizeof(float) == 4 ? 0x1p-23 : 0x1p-52;
      __fsub_rd(1, -0x1p-100) == 1 + 0 * place &&
        __fsub_rd(-0x1p-100, -1 * -1) == -1 - 1 * place
    flags: ["-x hip"]
  - code: |
      double place = sizeof(double) == 4 ? 0x1p-23 : 0x1p-52;
      __dsub_rz(1, -0x1p-100) == 1 + 0 * place &&
        __dsub_rz(-0x1p-100, -1 * -1) == -1 - 0 * place
    flags: ["-x hip"]
  - code: |
      double place = sizeof(double) == 4 ? 0x1p-23 : 0x1p-52;
      __dsub_ru(1, -0x1p-100) == 1 + 1 * place &&
        __dsub_ru(-0x1p-100, -1 * -1) == -1 - 0 * place
    flags: ["-x hip"]
  - code: |
      double place = sizeof(double) == 4 ? 0x1p-23 : 0x1p-52;
      __dsub_rd(1, -0x1p-100) == 1 + 0 * place &&
        __dsub_rd(-0x1p-100, -1 * -1) == -1 - 1 * place
    flags: ["-x hip"]
  - code: "same(__fadd_rz(3, +1 * -3), (0 ? -0.0 : 0.0)) && __fadd_rz(INFINITY, 1) == INFINITY"
    flags: ["-x hip"]
  - code: "same(__fadd_ru(3, +1 * -3), (0 ? -0.0 : 0.0)) && __fadd_ru(INFINITY, 1) == INFINITY"
    flags: ["-x hip"]
  - code: "same(__fadd_rd(3, +1 * -3), (1 ? -0.0 : 0.0)) && __fadd_rd(INFINITY, 1) == INFINITY"
    flags: ["-x hip"]
  - code: "same(__dadd_rz(3, +1 * -3), (0 ? -0.0 : 0.0)) && __dadd_rz(INFINITY, 1) == INFINITY"
    flags: ["-x hip"]
  - code: "same(__dadd_ru(3, +1 * -3), (0 ? -0.0 : 0.0)) && __dadd_ru(INFINITY, 1) == INFINITY"
    flags: ["-x hip"]
  - code: "same(__dadd_rd(3, +1 * -3), (1 ? -0.0 : 0.0)) && __dadd_rd(INFINITY, 1) == INFINITY"
    flags: ["-x hip"]
  - code: "same(__fsub_rz(3, -1 * -3), (0 ? -0.0 : 0.0)) && __fsub_rz(INFINITY, 1) == INFINITY"
    flags: ["-x hip"]
  - code: "same(__fsub_ru(3, -1 * -3), (0 ? -0.0 : 0.0)) && __fsub_ru(INFINITY, 1) == INFINITY"
    flags: ["-x hip"]
  - code: "same(__fsub_rd(3, -1 * -3), (1 ? -0.0 : 0.0)) && __fsub_rd(INFINITY, 1) == INFINITY"
    flags: ["-x hip"]
  - code: "same(__dsub_rz(3, -1 * -3), (0 ? -0.0 : 0.0)) && __dsub_rz(INFINITY, 1) == INFINITY"
    flags: ["-x hip"]
  - code: "same(__dsub_ru(3, -1 * -3), (0 ? -0.0 : 0.0)) && __dsub_ru(INFINITY, 1) == INFINITY"
    flags: ["-x hip"]
  - code: "same(__dsub_rd(3, -1 * -3), (1 ? -0.0 : 0.0)) && __dsub_rd(INFINITY, 1) == INFINITY"
    flags: ["-x hip"]
  - code: "__fadd_rz(0x1p127f, 0x1p127f) == 0x1.fffffep127f && __fadd_ru(0x1p127f, 0x1p127f) == INFINITY"
    flags: ["-x hip"]
  - code: "__fmul_rz(4097, 4097) == 16785408 + 2 * 0"
    flags: ["-x hip"]
  - code: "__fmul_ru(4097, 4097) == 16785408 + 2 * 1"
    flags: ["-x hip"]
  - code: "__fmul_rd(4097, 4097) == 16785408 + 2 * 0"
    flags: ["-x hip"]
  - code: "__fdiv_rn(2, 6) == 0x1.555556p-2f"
    flags: ["-x hip"]
  - code: "__fdiv_rz(2, 6) == 0x1.555554p-2f"
    flags: ["-x hip"]
  - code: "__fdiv_ru(2, 6) == 0x1.555556p-2f"
    flags: ["-x hip"]
  - code: "__fdiv_rd(2, 6) == 0x1.555554p-2f"
    flags: ["-x hip"]
  - code: "__frcp_rn(3) == 0x1.555556p-2f"
    flags: ["-x hip"]
  - code: "__frcp_rz(3) == 0x1.555554p-2f"
    flags: ["-x hip"]
  - code: "__frcp_ru(3) == 0x1.555556p-2f"
    flags: ["-x hip"]
  - code: "__frcp_rd(3) == 0x1.555554p-2f"
    flags: ["-x hip"]
  - code: "__fsqrt_rn(2) == 0x1.6a09e6p0f && __fsqrt_rn(6.25f) == 2.5f"
    flags: ["-x hip"]
  - code: "__fsqrt_rz(2) == 0x1.6a09e6p0f && __fsqrt_rz(6.25f) == 2.5f"
    flags: ["-x hip"]
  - code: "__fsqrt_ru(2) == 0x1.6a09e8p0f && __fsqrt_ru(6.25f) == 2.5f"
    flags: ["-x hip"]
  - code: "__fsqrt_rd(2) == 0x1.6a09e6p0f && __fsqrt_rd(6.25f) == 2.5f"
    flags: ["-x hip"]
  - code: "__frsqrt_rn(2) == 0x1.6a09e6p-1f"
    flags: ["-x hip"]
  - code: "__dmul_rz(0x1p27 + 1, -0x1p27 - 1) == -0x1p54 - 0x1p28 - 4 * 0 && __dmul_rz(3, 5) == 15"
    flags: ["-x hip"]
  - code: "__dmul_ru(0x1p27 + 1, -0x1p27 - 1) == -0x1p54 - 0x1p28 - 4 * 0 && __dmul_ru(3, 5) == 15"
    flags: ["-x hip"]
  - code: "__dmul_rd(0x1p27 + 1, -0x1p27 - 1) == -0x1p54 - 0x1p28 - 4 * 1 && __dmul_rd(3, 5) == 15"
    flags: ["-x hip"]
  - code: "__dmul_rz(0x1p-600, 0x1p-600) == 0 * 0x1p-1074"
    flags: ["-x hip"]
  - code: "__dmul_ru(0x1p-600, 0x1p-600) == 1 * 0x1p-1074"
    flags: ["-x hip"]
  - code: "__dmul_rd(0x1p-600, 0x1p-600) == 0 * 0x1p-1074"
    flags: ["-x hip"]
  - code: "__ddiv_rn(-2, -6) == 0x1.5555555555555p-2 && __ddiv_rn(1, 0) == INFINITY"
    flags: ["-x hip"]
  - code: "__ddiv_rz(-2, -6) == 0x1.5555555555555p-2 && __ddiv_rz(1, 0) == INFINITY"
    flags: ["-x hip"]
  - code: "__ddiv_ru(-2, -6) == 0x1.5555555555556p-2 && __ddiv_ru(1, 0) == INFINITY"
    flags: ["-x hip"]
  - code: "__ddiv_rd(-2, -6) == 0x1.5555555555555p-2 && __ddiv_rd(1, 0) == INFINITY"
    flags: ["-x hip"]
  - code: "__drcp_rn(3) == 0x1.5555555555555p-2"
    flags: ["-x hip"]
  - code: "__drcp_rz(3) == 0x1.5555555555555p-2"
    flags: ["-x hip"]
  - code: "__drcp_ru(3) == 0x1.5555555555556p-2"
    flags: ["-x hip"]
  - code: "__drcp_rd(3) == 0x1.5555555555555p-2"
    flags: ["-x hip"]
  - code: "__dsqrt_rn(2) == 0x1.6a09e667f3bcdp0 && __dsqrt_rn(6.25) == 2.5"
    flags: ["-x hip"]
  - code: "__dsqrt_rz(2) == 0x1.6a09e667f3bccp0 && __dsqrt_rz(6.25) == 2.5"
    flags: ["-x hip"]
  - code: "__dsqrt_ru(2) == 0x1.6a09e667f3bcdp0 && __dsqrt_ru(6.25) == 2.5"
    flags: ["-x hip"]
  - code: "__dsqrt_rd(2) == 0x1.6a09e667f3bccp0 && __dsqrt_rd(6.25) == 2.5"
    flags: ["-x hip"]
