# yaml-language-server: $schema=../../schema/spec.json
format: 1
dialect: hip
summary: The functions of <cmath>, and those of HIP's that are as simple.
effects: const

# C++ takes a float function when every argument is a float, and otherwise computes in double. The overloads on
# integers stand for its templates; narrower integers promote to int.
sets:
  hip_integer: [int, uint, long, ulong]
  hip_not_float: [double, hip_integer]
  hip_arithmetic: [float, hip_not_float]

builtins:
  - signature: R {name}{f}(T x)
    for:
      name, X, Result, Ulps:
        - [sin, 0.75, 0.6816387600233341, 4]
        - [cos, 0.75, 0.7316888688738209, 4]
        - [tan, 0.75, 0.9315964599440725, 5]
        - [sinpi, 0.125, 0.3826834323650898, 4]
        - [cospi, 0.125, 0.9238795325112867, 4]
        - [asin, 0.75, 0.848062078981481, 4]
        - [acos, 0.75, 0.7227342478134157, 4]
        - [atan, 0.75, 0.6435011087932844, 5]
        - [sinh, 0.75, 0.82231673193583, 4]
        - [cosh, 0.75, 1.2946832846768448, 4]
        - [tanh, 0.75, 0.6351489523872873, 5]
        - [asinh, 0.75, 0.6931471805599453, 4]
        - [acosh, 1.75, 1.158810360429947, 4]
        - [atanh, 0.75, 0.9729550745276566, 5]
      f, R, T: &unary
        - [f, float, float]
        - ["", float, float]
        - ["", double, hip_not_float]
    summary: A circular or hyperbolic function, or its inverse. `sinpi` and `cospi` take half turns.
    lower: &instruction
      - op: std.{name}(cast(x))
    examples: &near
      - {where: R == T, code: "near({name}{f}(({T}){X}), {Result}, {Ulps})"}
      - &as_double
        where: is_integer(T)
        code: same({name}(({T})1), {name}(1.0)) && same({name}(({T})-1), {name}((double)({T})-1))

  - signature: R {name}{f}(T x)
    for:
      name, X, Result, Ulps:
        - [exp, 1.5, 4.4816890703380645, 3]
        - [exp2, 1.5, 2.8284271247461903, 3]
        - [exp10, 1.5, 31.622776601683793, 3]
        - [expm1, 0.125, 0.13314845306682632, 3]
        - [log, 2.5, 0.9162907318741551, 3]
        - [log2, 2.5, 1.3219280948873624, 3]
        - [log10, 2.5, 0.3979400086720376, 3]
        - [log1p, 0.125, 0.11778303565638346, 2]
        - [sqrt, 2.5, 1.5811388300841898, 3]
        - [rsqrt, 2.5, 0.6324555320336759, 2]
        - [cbrt, -2.5, -1.3572088082974532, 2]
      f, R, T: *unary
    summary: An exponential, a logarithm or a root.
    lower: *instruction
    examples:
      - {where: R == T, code: "near({name}{f}(({T}){X}), {Result}, {Ulps})"}
      - {where: is_integer(T), code: "near(sqrt(({T})2), 1.4142135623730951, 1) && sizeof(sqrt(({T})2)) == 8"}
      - *as_double

  - signature: R {name}{f}(T x)
    for:
      name, X, Result, Ulps:
        - [erf, 0.75, 0.7111556336535151, 16]
        - [erfc, 0.75, 0.28884436634648486, 16]
        - [tgamma, -0.5, -3.5449077018110318, 16]
        - [lgamma, -0.5, 1.2655121234846454, 16]
      f, R, T: *unary
    summary: The error function or its complement; the gamma function or the logarithm of its magnitude.
    lower: *instruction
    examples: *near

  - signature: R {name}{f}(T x)
    for:
      name, Instruction, X, Result:
        - [ceil, ceil, -0.5, "-0.0"]
        - [floor, floor, -2.5, "-3.0"]
        - [trunc, trunc, -2.75, "-2.0"]
        - [round, round, 2.5, "3.0"]
        - [rint, rint, 2.5, "2.0"]
        - [nearbyint, rint, 3.5, "4.0"]
        - [fabs, fabs, -2.5, "2.5"]
        - [logb, logb, 0.375, "-2.0"]
      f, R, T: *unary
    summary: A whole number next to `x`, its magnitude, or its binary exponent. `round` takes a tie away from zero.
    lower:
      - op: std.Instruction(cast(x))
    examples:
      - {where: R == T, code: "same({name}{f}(({T}){X}), {Result})"}
      - *as_double

  - signature: long l{name}{f}(T x)
    long_long: false
    for: &nearest_integers
      name, Tie:
        - [round, "-3"]
        - [rint, "-2"]
      f, R, T: *unary
    summary: The nearest integer. On a tie, `lround` goes away from zero and `lrint` to the even one.
    lower: &to_nearest_integer
      - op: std.{name}<R>(cast<R>(x))
    examples:
      - {where: R == T, code: "l{name}{f}(({T})-2.5) == {Tie}"}
      - {where: is_integer(T), code: "l{name}(({T})16777217) == 16777217"}

  - signature: long ll{name}{f}(T x)
    long_long: true
    for: *nearest_integers
    summary: The same as `lround` and `lrint`.
    lower: *to_nearest_integer
    examples:
      - {where: R == T, code: "ll{name}{f}(({T})-2.5) == {Tie} && ll{name}{f}(({T})0x1p40) == 1L << 40"}
      - {where: is_integer(T), code: "ll{name}(({T})16777217) == 16777217"}

  - signature: int ilogb{f}(T x)
    for:
      f, R, T: *unary
    summary: The binary exponent.
    lower:
      - op: std.ilogb(cast<R>(x))
    examples:
      - ilogb{f}(({T})40) == 5

  - signature: R {name}{f}(A x, B y)
    for:
      name, Result, Ulps:
        - [atan2, 1.892546881191539, 6]
        - [hypot, 6.324555320336759, 4]
        - [fdim, "8.0", 0]
        - [fmax, "6.0", 0]
        - [fmin, "-2.0", 0]
        - [copysign, "-6.0", 0]
      f, R, A, B: &binary
        - [f, float, float, float]
        - ["", float, float, float]
        - ["", double, float, hip_not_float]
        - ["", double, hip_not_float, hip_arithmetic]
    summary: The function of two numbers that C has under this name. `fmax` and `fmin` ignore a NaN.
    lower: &binary_instruction
      - op: std.{name}(cast(x), cast(y))
    examples:
      - {where: "!is_unsigned(B)", code: "near({name}{f}(({A})6, ({B})-2), {Result}, {Ulps})"}
      - {where: is_unsigned(B), code: "same({name}(({A})6, ({B})-2), {name}(6.0, (double)({B})-2))"}

  - signature: R {name}{f}(A x, B y)
    for:
      name, Result:
        - [fmod, "3.0"]
        - [remainder, "-1.0"]
      f, R, A, B: *binary
    summary: What is left of `x` after a quotient rounded toward zero, or to the nearest.
    lower: *binary_instruction
    examples:
      - "{name}{f}(({A})7, ({B})4) == {Result}"

  - signature: R nextafter{f}(A x, B y)
    for:
      f, R, A, B: *binary
    summary: The neighbour of `x` in the direction of `y`.
    lower:
      - op: std.nextafter(cast(x), cast(y))
    examples:
      - "nextafter{f}(({A})1, ({B})0) == 1 - ({bits(R)} == 32 ? 0x1p-24 : 0x1p-53)"
      - nextafterf(1, 2) == 1 + 0x1p-23f

  - signature: R pow{f}(A x, B y)
    for:
      f, R, A, B:
        - [f, float, float, float]
        - ["", float, float, [float, int]]
        - ["", double, float, [double, uint, long, ulong]]
        - ["", double, hip_not_float, hip_arithmetic]
    summary: "`x` to the power `y`. Unlike the host's, a float to the power of an `int` is a float."
    lower:
      - {where: B == int, op: "std.pown(cast(x), y)"}
      - op: std.pow(cast(x), cast(y))
    examples:
      - {where: A == B && A == R, code: "near(pow{f}(({A})2.5, ({B})1.5), 3.952847075210474, 16)"}
      - near(pow{f}(({A})3, ({B})4), 81, 16)
      - near(pow(-2.5f, 3), -15.625, 16) && sizeof(pow(2.5f, 3)) == 4
      - near(pow(2, -3), 0.125, 16) && near(pow(2.5f, 1.5), 3.952847075210474, 16) && sizeof(pow(2.5f, 1.5)) == 8

  - signature: T powi{f}(T x, int n)
    for:
      f, T: &named
        - [f, float]
        - ["", double]
    summary: "`x` to a whole power."
    lower:
      - op: std.pown(x, n)
    examples:
      - near(powi{f}(-2.5, 3), -15.625, 16)

  - signature: R fma{f}(A a, B b, C c)
    for:
      f, R, A, B, C:
        - [f, float, float, float, float]
        - ["", float, float, float, float]
        - ["", double, float, float, hip_not_float]
        - ["", double, float, hip_not_float, hip_arithmetic]
        - ["", double, hip_not_float, hip_arithmetic, hip_arithmetic]
    summary: "`a * b + c`, rounded once."
    lower:
      - op: std.fma(cast(a), cast(b), cast(c))
    examples:
      - fma{f}(({A})3, ({B})5, ({C})7) == 22
      - fmaf(4097, 4097, -16785408) == 1 && fma(4097.0f, 4097.0f, -16785408.0f) == 1
      - fma(0x1p27 + 1, 0x7ffffff, -0x1p54f) == -1

  - signature:
      - R ldexp{f}(T x, int n)
      - R scalbn{f}(T x, int n)
    for:
      f, R, T: *unary
    summary: "`x` times 2 to the power `n`."
    lower:
      - op: std.ldexp(cast(x), n)
    examples:
      - ldexp{f}(({T})3, -2) == 0.75 && scalbn{f}(({T})3, 4) == 48

  - signature: R scalbln{f}(T x, long n)
    for:
      f, R, T: *unary
    summary: "`x` times 2 to the power `n`."
    lower:
      - body: return ldexp((R)x, convert_int_sat(n));
    examples:
      - scalbln{f}(({T})3, 4) == 48 && scalbln{f}(({T})3, -(1L << 32)) == 0

  - signature: R frexp{f}(T x, int *exponent)
    for:
      f, R, T: *unary
    effects: any
    summary: Splits `x` into a fraction of magnitude in [0.5, 1) and a power of two.
    lower:
      - op: std.frexp(cast(x), exponent)
    examples:
      - int e; frexp{f}(({T})40, &e) == 0.625 && e == 6

  - signature: T modf{f}(T x, T *whole)
    for:
      f, T: &overloaded
        - [f, float]
        - ["", [float, double]]
    effects: any
    summary: Splits `x` into a fraction and a whole number, both with its sign.
    lower:
      - op: std.modf(x, whole)
    examples:
      - "{T} whole; modf{f}(({T})-2.75, &whole) == -0.75 && whole == -2"

  - signature: R remquo{f}(A x, B y, int *quotient)
    for:
      f, R, A, B: *binary
    effects: any
    summary: The remainder, with the sign and the low bits of the quotient.
    lower:
      - op: std.remquo(cast(x), cast(y), quotient)
    examples:
      - int q; remquo{f}(({A})7, ({B})4, &q) == -1 && q == 2

  - signature: void sincos{f}(T x, T *sine, T *cosine)
    for:
      f, T: *overloaded
    effects: any
    summary: Stores the sine and the cosine.
    lower:
      - op: OpStore(sine, std.sincos<T>(x, cosine))
    examples:
      - "{T} s, c; sincos{f}(0.75, &s, &c); near(s, 0.6816387600233341, 4) && near(c, 0.7316888688738209, 4)"

  - signature: void sincospi{f}(T x, T *sine, T *cosine)
    for:
      f, T: *overloaded
    effects: any
    summary: Stores the sine and the cosine of `x` half turns.
    lower:
      - op: ["OpStore(sine, std.sinpi<T>(x))", "OpStore(cosine, std.cospi<T>(x))"]
    examples:
      - "{T} s, c; sincospi{f}(0.125, &s, &c); near(s, 0.3826834323650898, 4) && near(c, 0.9238795325112867, 4)"

  - signature: T nan{f}(const char *tag)
    for:
      f, T: *named
    effects: pure
    summary: A quiet NaN, whatever the tag.
    lower:
      - body: return NAN;
    examples:
      - char tag = 0; {T} x = nan{f}(&tag); x != x

  - signature: float fdividef(float x, float y)
    summary: The quotient.
    lower:
      - op: OpFDiv(x, y)
    examples:
      - near(fdividef(1, 3), 0.33333334f, 3)
