# yaml-language-server: $schema=../../schema/spec.json
format: 1
dialect: hip
summary: Minimum, maximum and magnitude, and the tests of floating-point numbers.
effects: const

builtins:
  - signature: R {name}(A x, B y)
    for:
      name, Result:
        - [min, "2"]
        - [max, "5"]
      # R is the type of x + y.
      R, A, B:
        - [int, int, int]
        - [uint, uint, [int, uint]]
        - [uint, int, uint]
        - [long, long, [int, uint, long]]
        - [long, [int, uint], long]
        - [ulong, ulong, hip_integer]
        - [ulong, [int, uint, long], ulong]
        - [float, float, [float, hip_integer]]
        - [float, hip_integer, float]
        - [double, double, hip_arithmetic]
        - [double, [float, hip_integer], double]
    summary: The lesser or the greater, after the usual arithmetic conversions. A NaN is ignored.
    lower:
      - {where: is_float(R), op: "std.f{name}(cast(x), cast(y))"}
      - {where: is_signed(R), op: "std.s_{name}(cast(x), cast(y))"}
      - op: std.u_{name}(cast(x), cast(y))
    examples:
      - "{name}(({A})5, ({B})2) == {Result} && sizeof({name}(({A})5, ({B})2)) == sizeof(({A})5 + ({B})2)"
      - min(-1, 1) == -1 && min(-1, 1u) == 1 && min(-1L, 1u) == -1 && max(-1, 1UL) == ~0UL
      - max(1.5f, 1) == 1.5f && min(0.1f, 0.1) == 0.1 && min(NAN, 2.0f) == 2

  - signature: T {prefix}{name}(T x, T y)
    long_long: true
    for:
      name, Result:
        - [min, "-1"]
        - [max, "1"]
      prefix, T:
        - [u, uint]
        - [ll, long]
        - [ull, ulong]
    summary: The lesser or the greater, in one type.
    lower:
      - {where: is_signed(T), op: "std.s_{name}(x, y)"}
      - op: std.u_{name}(x, y)
    examples:
      - "{prefix}{name}(-1, 1) == ({T})(({T})-1 < 0 ? {Result} : -({Result}))"

  - signature: T abs(T x)
    for: {T: hip_arithmetic}
    summary: The magnitude, in the type of `x`.
    lower:
      - {where: is_float(T), op: std.fabs(x)}
      - {where: is_signed(T), op: std.s_abs(x)}
      - op: x
    examples:
      - {where: "!is_unsigned(T)", code: "abs(({T})-3) - 4 == -1"}
      - {where: is_unsigned(T), code: "abs(({T})-3) == ({T})-3"}
      - abs(0xfffffffdu) == 0xfffffffdu && abs(-2.5f) == 2.5f && abs((short)-3) == 3

  - signature: long labs(long x)
    summary: The magnitude.
    lower: &magnitude
      - op: std.s_abs(x)
    examples:
      - labs(-3) - 4 == -1

  - signature: long llabs(long x)
    long_long: true
    summary: The magnitude.
    lower: *magnitude
    examples:
      - llabs(-5000000000LL) == 5000000000LL

  - signature: bool {name}(T x)
    for:
      name, Op, Fits, Fails:
        - [isnan, OpIsNan, NAN, INFINITY]
        - [isinf, OpIsInf, -INFINITY, NAN]
        - [isfinite, OpIsFinite, 0.0f, INFINITY]
        - [isnormal, OpIsNormal, 1.0f, 0.0f]
        - [signbit, OpSignBitSet, -0.0f, 0.0f]
      T: hip_arithmetic
    summary: Whether the number is of that class, or has its sign bit set.
    lower:
      - {where: is_float(T), op: Op(x)}
      - op: Op(cast<float>(x))
    examples:
      - {where: is_float(T), code: "{name}(({T}){Fits}) && !{name}(({T}){Fails})"}
      - {where: is_integer(T), code: "{name}(({T})0) == {name}(0.0) && {name}(({T})-1) == {name}((double)({T})-1)"}
      - "!isnan(1) && !isinf(~0UL) && isfinite(1u) && !isnormal(0) && signbit(-1L)"

  - signature: bool __{name}{suffix}(T x)
    for:
      name, Op, Fits, Fails:
        - [isnan, OpIsNan, NAN, INFINITY]
        - [isinf, OpIsInf, -INFINITY, NAN]
        - [finite, OpIsFinite, 0.0f, INFINITY]
        - [signbit, OpSignBitSet, -0.0f, 0.0f]
      suffix, T:
        - [f, float]
        - ["", double]
    summary: The same, by the names that the C library has for each type.
    lower:
      - op: Op(x)
    examples:
      - __{name}{suffix}({Fits}) && !__{name}{suffix}({Fails})

  - signature: bool {name}(A x, B y)
    for:
      name, Op, Less, Equal, Unordered:
        - [isgreater, OpFOrdGreaterThan, "false", "false", "false"]
        - [isgreaterequal, OpFOrdGreaterThanEqual, "false", "true", "false"]
        - [isless, OpFOrdLessThan, "true", "false", "false"]
        - [islessequal, OpFOrdLessThanEqual, "true", "true", "false"]
        - [islessgreater, OpFOrdNotEqual, "true", "false", "false"]
        - [isunordered, OpUnordered, "false", "false", "true"]
      R, A, B:
        - [float, float, float]
        - [double, float, hip_not_float]
        - [double, hip_not_float, hip_arithmetic]
    summary: Compares two numbers. Only `isunordered` holds if one is a NaN.
    lower:
      - op: Op(cast<R>(x), cast<R>(y))
    examples:
      - "{name}(({A})1, ({B})2) == {Less} && {name}(({A})2, ({B})2) == {Equal} && {name}(NAN, ({B})2) == {Unordered}"
