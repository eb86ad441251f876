# yaml-language-server: $schema=../../schema/spec.json
format: 1
dialect: hip
summary: Arithmetic that is correctly rounded to the nearest (rn), toward zero (rz), up (ru) or down (rd).
effects: const

# SPIR-V rounds only conversions in a chosen direction. So a float is computed as a double and converted, and otherwise
# the nearest result is moved by one place according to the sign of its error, which can be found exactly.

builtins:
  - signature: T __{letter}{name}_rn(T x, T y)
    for:
      name, Op, Result:
        - [add, OpFAdd, "8"]
        - [sub, OpFSub, "-2"]
        - [mul, OpFMul, "15"]
      letter, T: &reals
        - [f, float]
        - [d, double]
    summary: A sum, difference or product that is never fused with another operation.
    lower:
      # SPIR-V for kernels can forbid that only for a whole kernel.
      - op: [kernel_mode(ContractionOff), "Op(x, y)"]
    examples:
      - __{letter}{name}_rn(3, 5) == {Result}
      - volatile float x = 4097; __fadd_rn(__fmul_rn(x, x), -16785408) == 0

  - signature: T {name}(T a, T b, T c)
    for:
      name, T:
        - [__fmaf_rn, float]
        - [__fmaf_ieee_rn, float]
        - [__fma_rn, double]
    summary: "`a * b + c`, rounded once."
    lower:
      - op: std.fma(a, b, c)
    examples:
      - "{name}(4097, 4097, -16785408) == 1"

  - signature: T __hip_toward(T nearest, T error, T target)
    for: {T: [float, double]}
    internal: true
    summary: The neighbour of `nearest` toward `target`, if `error` says that the exact result lies on that side.
    lower:
      - body: "return (error > 0 && target > nearest) || (error < 0 && target < nearest) ? nextafter(nearest, target) : nearest;"

  - signature: T __{letter}{name}_{mode}(T x, T y)
    for:
      name, Sign:
        - [add, +]
        - [sub, "-"]
      letter, T: *reals
      # Whether the magnitude of an inexact result is rounded up, when it is positive and when negative.
      mode, Target, Up, Down: &directions
        - [rz, "0.0f", 0, 0]
        - [ru, INFINITY, 1, 0]
        - [rd, -INFINITY, 0, 1]
    summary: A sum or difference, rounded in one direction.
    lower:
      - body: |
          y = Sign y;
          T sum = x + y, error = fabs(x) >= fabs(y) ? y - (sum - x) : x - (sum - y);
          if (sum == 0 && Target < 0) return signbit(x) || signbit(y) ? -0.0f : 0.0f;
          return __hip_toward(sum, error, (T)Target);
    examples:
      - |
        {T} place = sizeof({T}) == 4 ? 0x1p-23 : 0x1p-52;
        __{letter}{name}_{mode}(1, {Sign}0x1p-100) == 1 + {Up} * place &&
          __{letter}{name}_{mode}(-0x1p-100, {Sign}1 * -1) == -1 - {Down} * place
      - "same(__{letter}{name}_{mode}(3, {Sign}1 * -3), ({Down} ? -0.0 : 0.0)) && __{letter}{name}_{mode}(INFINITY, 1) == INFINITY"
      - __fadd_rz(0x1p127f, 0x1p127f) == 0x1.fffffep127f && __fadd_ru(0x1p127f, 0x1p127f) == INFINITY

  - signature: float __fmul_{mode}(float x, float y)
    for:
      mode, Rounding, Up:
        - [rz, RTZ, 0]
        - [ru, RTP, 1]
        - [rd, RTN, 0]
    gate: __opencl_c_fp64
    summary: A product, rounded in one direction.
    lower:
      - op: decorate(OpFConvert(OpFMul<double>(cast<double>(x), cast<double>(y))), FPRoundingMode(Rounding))
    examples:
      - __fmul_{mode}(4097, 4097) == 16785408 + 2 * {Up}

  - signature: float __fdiv_{mode}(float x, float y)
    for:
      mode, Rounding, Third, Root: &float_modes
        - [rn, RTE, 0x1.555556p-2f, 0x1.6a09e6p0f]
        - [rz, RTZ, 0x1.555554p-2f, 0x1.6a09e6p0f]
        - [ru, RTP, 0x1.555556p-2f, 0x1.6a09e8p0f]
        - [rd, RTN, 0x1.555554p-2f, 0x1.6a09e6p0f]
    gate: __opencl_c_fp64
    summary: A correctly rounded quotient, which a device's own float division need not be.
    lower:
      - op: decorate(OpFConvert(OpFDiv<double>(cast<double>(x), cast<double>(y))), FPRoundingMode(Rounding))
    examples:
      - __fdiv_{mode}(2, 6) == {Third}

  - signature: float __frcp_{mode}(float x)
    for:
      mode, Rounding, Third, Root: *float_modes
    gate: __opencl_c_fp64
    summary: A correctly rounded reciprocal.
    lower:
      - op: decorate(OpFConvert(OpFDiv<double>(constant<double>(1), cast<double>(x))), FPRoundingMode(Rounding))
    examples:
      - __frcp_{mode}(3) == {Third}

  - signature: float __fsqrt_{mode}(float x)
    for:
      mode, Rounding, Third, Root: *float_modes
    gate: __opencl_c_fp64
    summary: A correctly rounded square root.
    lower:
      - op: decorate(OpFConvert(std.sqrt<double>(cast<double>(x))), FPRoundingMode(Rounding))
    examples:
      - __fsqrt_{mode}(2) == {Root} && __fsqrt_{mode}(6.25f) == 2.5f

  - signature: float __frsqrt_rn(float x)
    gate: __opencl_c_fp64
    summary: The reciprocal of the square root, computed as a double.
    lower:
      - op: std.rsqrt<double>(cast<double>(x))
    examples:
      - __frsqrt_rn(2) == 0x1.6a09e6p-1f

  - signature: double __dmul_{mode}(double x, double y)
    for:
      mode, Target, Up, Down: *directions
    summary: A product, rounded in one direction.
    lower:
      # Here and below the error is found among the significands, where it cannot underflow.
      - body: |
          int i, j;
          double a = frexp(x, &i), b = frexp(y, &j), product = x * y;
          return __hip_toward(product, fma(a, b, -ldexp(product, -i - j)), (double)Target);
    examples:
      - __dmul_{mode}(0x1p27 + 1, -0x1p27 - 1) == -0x1p54 - 0x1p28 - 4 * {Down} && __dmul_{mode}(3, 5) == 15
      - __dmul_{mode}(0x1p-600, 0x1p-600) == {Up} * 0x1p-1074

  - signature: double __hip_divide(double x, double y, double target)
    internal: true
    summary: The quotient, rounded toward `target`.
    lower:
      - body: |
          int i, j;
          double a = frexp(x, &i), b = frexp(y, &j), quotient = x / y;
          return __hip_toward(quotient, fma(-ldexp(quotient, j - i), b, a) * b, target);

  - signature: double __ddiv_{mode}(double x, double y)
    for:
      mode, Target, Third, Root: &double_modes
        - [rn, NAN, 0x1.5555555555555p-2, 0x1.6a09e667f3bcdp0]
        - [rz, "0.0", 0x1.5555555555555p-2, 0x1.6a09e667f3bccp0]
        - [ru, INFINITY, 0x1.5555555555556p-2, 0x1.6a09e667f3bcdp0]
        - [rd, -INFINITY, 0x1.5555555555555p-2, 0x1.6a09e667f3bccp0]
    summary: A correctly rounded quotient.
    lower:
      - {where: &nearest mode == rn, op: "OpFDiv(x, y)"}
      - body: return __hip_divide(x, y, Target);
    examples:
      - __ddiv_{mode}(-2, -6) == {Third} && __ddiv_{mode}(1, 0) == INFINITY

  - signature: double __drcp_{mode}(double x)
    for:
      mode, Target, Third, Root: *double_modes
    summary: A correctly rounded reciprocal.
    lower:
      - {where: *nearest, op: "OpFDiv(constant(1), x)"}
      - body: return __hip_divide(1, x, Target);
    examples:
      - __drcp_{mode}(3) == {Third}

  - signature: double __dsqrt_{mode}(double x)
    for:
      mode, Target, Third, Root: *double_modes
    summary: A correctly rounded square root.
    lower:
      - {where: *nearest, op: std.sqrt(x)}
      - body: |
          int i;
          frexp(x, &i);
          double root = sqrt(x), scaled = ldexp(root, -(i / 2));
          return __hip_toward(root, fma(-scaled, scaled, ldexp(x, -(i / 2 * 2))), (double)Target);
    examples:
      - __dsqrt_{mode}(2) == {Root} && __dsqrt_{mode}(6.25) == 2.5
