# yaml-language-server: $schema=../schema/spec.json
format: 1
summary: Comparisons, tests and selection. As with the operators, truth is 1 for a scalar and -1 in a vector's lane.
effects: const

builtins:
  - signature: truth(T) {name}(T x, T y)
    for:
      T: float_gentype
      name, Op, Less, Equal, Greater, Unordered:
        - [isequal, OpFOrdEqual, 0, 1, 0, 0]
        - [isnotequal, OpFUnordNotEqual, 1, 0, 1, 1]
        - [isgreater, OpFOrdGreaterThan, 0, 0, 1, 0]
        - [isgreaterequal, OpFOrdGreaterThanEqual, 0, 1, 1, 0]
        - [isless, OpFOrdLessThan, 1, 0, 0, 0]
        - [islessequal, OpFOrdLessThanEqual, 1, 1, 0, 0]
        - [islessgreater, OpFOrdNotEqual, 1, 0, 1, 0] # SPIR-V 1.6 drops OpLessOrGreater.
        - [isordered, OpOrdered, 1, 1, 1, 0]
        - [isunordered, OpUnordered, 0, 0, 0, 1]
    summary: Compares `x` with `y`. A NaN is unordered with everything, and so not equal to it.
    lower:
      - op: Op<like(bool, T)>(x, y)
    examples:
      - |
        {T} x = 1, y = 2, z = NAN;
        {truth(T)} no = 0, yes = {is_vector(T)} ? -1 : 1;
        {name}(x, y) == ({Less} ? yes : no) && {name}(x, x) == ({Equal} ? yes : no) &&
          {name}(y, x) == ({Greater} ? yes : no) && {name}(x, z) == ({Unordered} ? yes : no)
      - where: lanes(T) == 4
        code: |
          {T} x = ({T})(1, -0.0f, INFINITY, NAN), y = ({T})(2, 0, 2, 2);
          convert_int4({name}(x, y)) == -(int4)({Less}, {Equal}, {Greater}, {Unordered})

  - signature: truth(T) {name}(T x)
    for:
      T: float_gentype
      name, Op, MinusZero, One, MinusInfinity, Nan:
        - [isfinite, OpIsFinite, 1, 1, 0, 0]
        - [isinf, OpIsInf, 0, 0, 1, 0]
        - [isnan, OpIsNan, 0, 0, 0, 1]
        - [isnormal, OpIsNormal, 0, 1, 0, 0]
        - [signbit, OpSignBitSet, 1, 0, 1, 0]
    summary: Tests the class or the sign bit of `x`.
    lower:
      - op: Op<like(bool, T)>(x)
    examples:
      - |
        {truth(T)} no = 0, yes = {is_vector(T)} ? -1 : 1;
        {name}(({T})-0.0f) == ({MinusZero} ? yes : no) && {name}(({T})1) == ({One} ? yes : no) &&
          {name}(({T})-INFINITY) == ({MinusInfinity} ? yes : no) && {name}(fabs(({T})NAN)) == ({Nan} ? yes : no)
      - where: lanes(T) == 4
        code: |
          {T} x = ({T})(-0.0f, 1, -INFINITY, fabs(NAN));
          convert_int4({name}(x)) == -(int4)({MinusZero}, {One}, {MinusInfinity}, {Nan})
      - isnormal(FLT_MIN) && !isnormal(as_float(0x007fffff))

  - signature: int {name}(T x)
    for:
      T: signed_gentype
      name, Op, Mixed:
        - [any, OpAny, 1]
        - [all, OpAll, 0]
    summary: 1 if the top bit is set in any lane, or in all of them; otherwise 0.
    lower:
      - {where: is_scalar(T), op: "OpSLessThan<bool>(x, null<T>())"}
      - op: Op<bool>(OpSLessThan<like(bool, T)>(x, null<T>()))
    examples:
      - "{name}(({T})-2) == 1 && {name}(({T})1) == 0"
      - {where: is_vector(T), code: "{T} x = ({T})127; x[{lanes(T)} - 1] = -128; {name}(x) == {Mixed}"}

  - signature: T bitselect(T a, T b, T mask)
    for: {T: number_gentype}
    summary: The bits of `b` where `mask` has ones, and of `a` where it has zeros.
    lower:
      - op: std.bitselect(a, b, mask)
    examples:
      - {where: is_integer(T), code: "bitselect(({T})0x12, ({T})0x74, ({T})0x0f) == ({T})0x14"}
      - {where: is_float(T), code: "bitselect(({T})3, ({T})-1, ({T})-0.0f) == ({T})-3"}
      - bitselect((uint3)0x1234, (uint3)0xabcd, (uint3)(0, 0xff0, UINT_MAX)) == (uint3)(0x1234, 0x1bc4, 0xabcd)

  - signature:
      - T select(T a, T b, signed(T) condition)
      - T select(T a, T b, unsigned(T) condition)
    for: {T: number_gentype}
    summary: Picks `b` over `a` if a scalar condition is not zero, or in the lanes where its top bit is set.
    lower:
      - op: std.select(a, b, condition)
    examples:
      - |
        {T} a = 3, b = 4, if_positive = {is_scalar(T)} ? b : a;
        select(a, b, ({signed(T)})0) == a && select(a, b, ({signed(T)})-2) == b && select(a, b, ({signed(T)})2) == if_positive &&
          select(a, b, ({unsigned(T)})-2) == b && select(a, b, ({unsigned(T)})2) == if_positive
      - select(3.0, 4.0, 1L << 32) == 4
      - select((float4)3, (float4)4, (int4)(0, 1, -1, INT_MIN)) == (float4)(3, 3, 4, 4)
      - select((char3)3, (char3)4, (uchar3)(0, 127, 128)) == (char3)(3, 3, 4)
      - select((double2)3, (double2)4, (ulong2)(UINT_MAX, ULONG_MAX)) == (double2)(3, 4)
