# yaml-language-server: $schema=../schema/spec.json
format: 1
summary: The math functions. Each works lane by lane, and is the OpenCL.std instruction of the same name.
effects: const

# In the tables, the function takes X (and Y) to Result, within the error that the specification allows a float.
# The arguments are exact even as halves. Examples that use same() are edge cases, where no error is allowed.

builtins:
  - signature: T {name}(T x)
    for:
      T: float_gentype
      name, X, Result, Ulps:
        - [sin, 0.75, 0.6816387600233341, 4]
        - [cos, 0.75, 0.7316888688738209, 4]
        - [tan, 0.75, 0.9315964599440725, 5]
        - [sinpi, 0.125, 0.3826834323650898, 4]
        - [cospi, 0.125, 0.9238795325112867, 4]
        - [tanpi, 0.125, 0.41421356237309503, 6]
    summary: A trigonometric function of `x` radians, or of `x` half turns if the name ends in pi.
    lower:
      - op: std.{name}(x)
    examples:
      - &unary near({name}(({T}){X}), ({T}){Result}, {Ulps})
      - isnan({name}((float3)(INFINITY, -INFINITY, NAN)))
      - same(sin(-0.0f), -0.0f) && same(cos(-0.0f), 1.0f) && same(tan(-0.0f), -0.0f)
      - same(sinpi((float4)(0, -0.0f, 3, -3)), (float4)(0, -0.0f, 0, -0.0f))
      - same(cospi((float4)(-0.0f, 0.5f, 1.5f, -2.5f)), (float4)(1, 0, 0, 0))
      - same(tanpi((float4)(2, -2, 3, -3)), (float4)(0, -0.0f, -0.0f, 0))
      - same(tanpi((float3)(-0.0f, 2.5f, 3.5f)), (float3)(-0.0f, INFINITY, -INFINITY))

  - signature: T sincos(T x, AS T *cosine)
    for: {T: float_gentype, AS: writable_space}
    effects: any
    summary: The sine of `x` radians. Stores the cosine.
    lower:
      - op: std.sincos(x, cosine)
    examples:
      - |
        {AS} {T} *p = zeros_in({AS});
        {T} s = sincos(({T})0.75, p), c = *p;
        near(s, ({T})0.6816387600233341, 4) && near(c, ({T})0.7316888688738209, 4)
      - global float *c = memory; same(sincos(-0.0f, c), -0.0f) && *c == 1
      - local float c; isnan(sincos(INFINITY, &c)) && isnan(c)

  - signature: T {name}(T x)
    for:
      T: float_gentype
      name, X, Result, Ulps:
        - [asin, 0.75, 0.848062078981481, 4]
        - [acos, 0.75, 0.7227342478134157, 4]
        - [atan, 0.75, 0.6435011087932844, 5]
        - [asinpi, 0.75, 0.26994654383738415, 5]
        - [acospi, 0.75, 0.2300534561626159, 5]
        - [atanpi, 0.75, 0.20483276469913345, 5]
    summary: An inverse trigonometric function, in radians, or in half turns if the name ends in pi.
    lower:
      - op: std.{name}(x)
    examples:
      - *unary
      - same(asin((float2)(-0.0f, 2)), (float2)(-0.0f, NAN)) && same(acos((float2)(1, -2)), (float2)(0, NAN))
      - same(asinpi((float3)(0, -0.0f, 1.5f)), (float3)(0, -0.0f, NAN))
      - same(acospi((float3)(1, 1.5f, -1.5f)), (float3)(0, NAN, NAN))
      - same(atanpi((float4)(0, -0.0f, INFINITY, -INFINITY)), (float4)(0, -0.0f, 0.5f, -0.5f))

  - signature: T {name}(T y, T x)
    for:
      T: float_gentype
      name, Result:
        - [atan2, 2.677945044588987]
        - [atan2pi, 0.8524163823495667]
    summary: The angle of the point (`x`, `y`), in radians, or in half turns if the name ends in pi.
    lower:
      - op: std.{name}(y, x)
    examples:
      - near({name}(({T})1, ({T})-2), ({T}){Result}, 6)
      - same({name}((float4)(0, -0.0f, -0.0f, -1), (float4)(0, 0, 2, INFINITY)), (float4)(0, -0.0f, -0.0f, -0.0f))
      - atan2pi((float4)(0, -0.0f, 0, -1), (float4)(-0.0f, -0.0f, -2, -INFINITY)) == (float4)(1, -1, 1, -1)
      - atan2pi((float3)(-3, 3, -INFINITY), (float3)(0, -0.0f, 7)) == (float3)(-0.5f, 0.5f, -0.5f)
      - atan2pi((float2)(INFINITY, -INFINITY), (float2)(-INFINITY, INFINITY)) == (float2)(0.75f, -0.25f)

  - signature: T {name}(T x)
    for:
      T: float_gentype
      name, X, Result, Ulps:
        - [sinh, 0.75, 0.82231673193583, 4]
        - [cosh, 0.75, 1.2946832846768448, 4]
        - [tanh, 0.75, 0.6351489523872873, 5]
        - [asinh, 0.75, 0.6931471805599453, 4]
        - [acosh, 1.75, 1.158810360429947, 4]
        - [atanh, 0.75, 0.9729550745276566, 5]
    summary: A hyperbolic function, or its inverse.
    lower:
      - op: std.{name}(x)
    examples:
      - *unary
      - float2 x = (float2)(-0.0f, -INFINITY); same(sinh(x), x) && same(asinh(x), x)
      - cosh((float2)(0, -INFINITY)) == (float2)(1, INFINITY) && tanh((float2)(0, -INFINITY)) == (float2)(0, -1)
      - same(acosh((float3)(1, 0.5f, INFINITY)), (float3)(0, NAN, INFINITY))
      - same(atanh((float3)(-0.0f, -1, 2)), (float3)(-0.0f, -INFINITY, NAN))

  - signature: T {name}(T x)
    for:
      T: float_gentype
      name, X, Result, Ulps, Least:
        - [exp, 1.5, 4.4816890703380645, 3, 0]
        - [exp2, 1.5, 2.8284271247461903, 3, 0]
        - [exp10, 1.5, 31.622776601683793, 3, 0]
        - [expm1, 0.125, 0.13314845306682632, 3, -1]
    summary: e, 2 or 10 to the power `x`. expm1 is exp minus 1, and stays accurate near zero.
    lower:
      - op: std.{name}(x)
    examples:
      - *unary
      - same({name}((float3)(-INFINITY, 0, INFINITY)), (float3)({Least}, {Least} + 1, INFINITY))
      - near(expm1(0x1p-40f), 0x1p-40f, 3)

  - signature: T {name}(T x)
    for:
      T: float_gentype
      name, X, Result, Ulps, Pole:
        - [log, 2.5, 0.9162907318741551, 3, 0]
        - [log2, 2.5, 1.3219280948873624, 3, 0]
        - [log10, 2.5, 0.3979400086720376, 3, 0]
        - [log1p, 0.125, 0.11778303565638346, 2, -1]
    summary: The logarithm to base e, 2 or 10. log1p is the log of 1 + `x`, and stays accurate near zero.
    lower:
      - op: std.{name}(x)
    examples:
      - *unary
      - same({name}((float4)(-1, 0, 1, INFINITY) + {Pole}), (float4)(NAN, -INFINITY, 0, INFINITY))
      - near(log1p(0x1p-40f), 0x1p-40f, 2)

  - signature: T {name}(T x)
    for:
      T: float_gentype
      name, X, Result, Ulps:
        - [sqrt, 2.5, 1.5811388300841898, 3]
        - [rsqrt, 2.5, 0.6324555320336759, 2]
        - [cbrt, -2.5, -1.3572088082974532, 2]
    summary: The square root, its reciprocal, or the cube root.
    lower:
      - op: std.{name}(x)
    examples:
      - *unary
      - same(sqrt((float3)(-0.0f, -1, INFINITY)), (float3)(-0.0f, NAN, INFINITY))
      - float2 x = (float2)(-0.0f, -INFINITY); same(cbrt(x), x)

  - signature: T {name}(T x)
    for:
      T: float_gentype
      name, X, Result, Ulps:
        - [erf, 0.75, 0.7111556336535151, 16]
        - [erfc, 0.75, 0.28884436634648486, 16]
    summary: The error function, or 1 minus it.
    lower:
      - op: std.{name}(x)
    examples:
      - *unary
      - same(erf((float3)(-0.0f, INFINITY, -INFINITY)), (float3)(-0.0f, 1, -1))
      - same(erfc((float2)(INFINITY, -INFINITY)), (float2)(0, 2))

  - signature: T {name}(T x)
    for:
      T: float_gentype
      name, X, Result, Ulps:
        - [tgamma, -0.5, -3.5449077018110318, 16]
        - [lgamma, -0.5, 1.2655121234846454, 16] # It has no bound of its own, so it borrows tgamma's.
    summary: The gamma function, or the natural logarithm of its magnitude.
    lower:
      - op: std.{name}(x)
    examples:
      - *unary
      - same(tgamma((float4)(0, -0.0f, -2, INFINITY)), (float4)(INFINITY, -INFINITY, NAN, INFINITY))
      - same(lgamma((float4)(1, 2, -2, -INFINITY)), (float4)(0, 0, INFINITY, INFINITY))

  - signature: T lgamma_r(T x, AS like(int, T) *sign)
    for: {T: float_gentype, AS: writable_space}
    effects: any
    summary: The same as lgamma. Stores the sign of the gamma function.
    lower:
      - op: std.lgamma_r(x, sign)
    examples:
      - |
        {AS} {like(int, T)} *s = zeros_in({AS});
        all_lanes(near(lgamma_r(({T})-0.5, s), ({T})1.2655121234846454, 16)) && all_lanes(*s == -1)
      - global int3 *s = memory; lgamma_r((float3)(3, -0.5f, -1.5f), s); *s == (int3)(1, -1, 1)
      - local int s; lgamma_r(1.0f, &s) == 0 && s == 1
      - int2 s; lgamma_r((float2)(0, -2), &s) == INFINITY
      - code: int2 s; lgamma_r((float2)(0, -2), &s); s == 0
        skip_on:
          Intel: &signed_pole the runtime's lgamma_r stores a sign at a pole, where it must store 0
          Portable: *signed_pole

  - signature: T {name}(T x, T y)
    for: {T: float_gentype, name: [pow, powr]}
    summary: "`x` to the power `y`. powr is only for `x` that is not negative."
    lower:
      - op: std.{name}(x, y)
    examples:
      - near({name}(({T})2.5, ({T})1.5), ({T})3.952847075210474, 16)
      - near(pow(-2.0f, 3.0f), -8.0f, 16) && isnan(pow(-2.0f, 0.5f))
      - pow((float4)(NAN, 1, -1, -0.0f), (float4)(0, NAN, INFINITY, -INFINITY)) == (float4)(1, 1, 1, INFINITY)
      - same(powr((float4)(3, 1, -0.0f, -0.0f), (float4)(-0.0f, 9, -3, 3)), (float4)(1, 1, INFINITY, 0))
      - isnan(powr((float4)(-2, 0, INFINITY, 1), (float4)(2, 0, 0, INFINITY)))
      - isnan(powr((float2)(1, NAN), (float2)(NAN, 0)))

  - signature: T {name}(T x, like(int, T) n)
    for:
      T: float_gentype
      name, Result:
        - [pown, -15.625]
        - [rootn, -1.3572088082974532]
    summary: The `n`th power, or the `n`th root.
    lower:
      - op: std.{name}(x, n)
    examples:
      - near({name}(({T})-2.5, ({like(int, T)})3), ({T}){Result}, 16)
      - same({name}((float4)-0.0f, (int4)(-3, -2, 2, 3)), (float4)(-INFINITY, INFINITY, 0, -0.0f))
      - pown((float3)(0, NAN, INFINITY), (int3)0) == 1
      - isnan(rootn((float2)(-4, 4), (int2)(2, 0)))

  - signature: T hypot(T x, T y)
    for: {T: float_gentype}
    summary: The square root of the sum of the squares, without overflow or underflow on the way.
    lower:
      - op: std.hypot(x, y)
    examples:
      - near(hypot(({T})300, ({T})-400), ({T})500, 4)
      - near(hypot((float2)(0x3p100f, 0x3p-100f), (float2)(0x4p100f, 0x4p-100f)), (float2)(0x5p100f, 0x5p-100f), 4)
      - hypot(-INFINITY, NAN) == INFINITY

  - signature: T {name}(T x)
    for:
      T: float_gentype
      name, Results:
        - [ceil, "3, -2, 2, -0.0f"]
        - [floor, "2, -3, 1, -1"]
        - [trunc, "2, -2, 1, -0.0f"]
        - [round, "3, -3, 2, -0.0f"]
        - [rint, "2, -2, 2, -0.0f"]
    summary: Rounds to a whole number. On a tie, round goes away from zero and rint to the even one.
    lower:
      - op: std.{name}(x)
    examples:
      - |
        float4 r = (float4)({Results});
        {name}(({T})2.5) == ({T})r.x && {name}(({T})-2.5) == ({T})r.y && {name}(({T})1.75) == ({T})r.z
      - same({name}((float4)(2.5f, -2.5f, 1.75f, -0.25f)), (float4)({Results}))
      - {where: is_scalar(T), code: "same({name}(({T})-INFINITY), ({T})-INFINITY)"}
      - round(0x1.fffffep-2f) == 0 && same(rint(-0.5f), -0.0f)

  - signature: T fract(T x, AS T *whole)
    for: {T: float_gentype, AS: writable_space}
    effects: any
    summary: How far `x` is above its floor, always less than 1. Stores the floor.
    lower:
      - op: std.fract(x, whole)
    examples:
      - "{AS} {T} *w = zeros_in({AS}); {T} f = fract(({T})-1.25, w); f == ({T})0.75 && *w == ({T})-2"
      - global float *w = memory; fract(-0x1p-40f, w) == 0x1.fffffep-1f && *w == -1
      - local float w; isnan(fract(NAN, &w)) && isnan(w)
      - float2 w, x = (float2)(0, -0.0f); same(fract(x, &w), x) && same(w, x)
      - float2 w, x = (float2)(INFINITY, -INFINITY); same(fract(x, &w), (float2)(0, -0.0f)) && w == x

  - signature: T modf(T x, AS T *whole)
    for: {T: float_gentype, AS: writable_space}
    effects: any
    summary: The fraction of `x`. Stores the whole part. Both have the sign of `x`.
    lower:
      - op: std.modf(x, whole)
    examples:
      - "{AS} {T} *w = zeros_in({AS}); {T} f = modf(({T})-1.25, w); f == ({T})-0.25 && *w == ({T})-1"
      - global float *w = memory; same(modf(-INFINITY, w), -0.0f) && *w == -INFINITY
      - local float w; modf(-0.5f, &w) == -0.5f && same(w, -0.0f)

  - signature: T {name}(T x, T y)
    for:
      T: float_gentype
      name, Results:
        - [fmod, "1, -1, 1, -0.0f"]
        - [remainder, "-1, 1, 1, -0.0f"]
    summary: What is left of `x` after division by `y`. fmod truncates the quotient; remainder rounds it as rint does.
    lower:
      - op: std.{name}(x, y)
    examples:
      - float4 r = (float4)({Results}); {name}(({T})7, ({T})2) == ({T})r.x && {name}(({T})-7, ({T})2) == ({T})r.y
      - {where: lanes(T) == 4, code: "same({name}(({T})(7, -7, 5, -4), ({T})2), ({T})({Results}))"}
      - isnan({name}((float3)(INFINITY, 1, 0), (float3)(1, 0, NAN)))
      - "{name}(3.0f, INFINITY) == 3"

  - signature: T remquo(T x, T y, AS like(int, T) *quotient)
    for: {T: float_gentype, AS: writable_space}
    effects: any
    summary: The same as remainder. Stores the sign and the low seven bits of the quotient.
    lower:
      - op: std.remquo(x, y, quotient)
    examples:
      - |
        {AS} {like(int, T)} *q = zeros_in({AS});
        all_lanes(remquo(({T})-7, ({T})2, q) == ({T})1) && all_lanes(*q == -4)
      - global int2 *q = memory; remquo((float2)(5, 301), (float2)(2, -3), q) == 1 && *q == (int2)(2, -100)
      - local int q; same(remquo(-4.0f, 2.0f, &q), -0.0f) && q == -2
      - int3 q, nans = isnan(remquo((float3)(INFINITY, 1, NAN), (float3)(1, 0, 1), &q)); nans && q == 0

  - signature: T frexp(T x, AS like(int, T) *exponent)
    for: {T: float_gentype, AS: writable_space}
    effects: any
    summary: The significand, scaled to a magnitude from 1/2 to below 1. Stores the power of two that restores `x`.
    lower:
      - op: std.frexp(x, exponent)
    examples:
      - |
        {AS} {like(int, T)} *e = zeros_in({AS});
        all_lanes(frexp(({T})-12, e) == ({T})-0.75) && all_lanes(*e == 4)
      - global int2 *e = memory; float2 m = frexp((float2)(1, 0.125f), e); m == 0.5f && *e == (int2)(1, -2)
      - local int e; frexp(FLT_MIN, &e) == 0.5f && e == FLT_MIN_EXP
      - int3 e; float3 x = (float3)(-0.0f, -INFINITY, NAN), m = frexp(x, &e); same(m, x) && e == 0

  - signature: T ldexp(T x, like(int, T) k)
    for: {T: float_gentype}
    summary: "`x` times 2 to the power `k`."
    lower:
      - op: std.ldexp(x, k)
    examples:
      - ldexp(({T})-0.75, ({like(int, T)})4) == ({T})-12
      - ldexp((float3)(3, 0x1p-100f, 1), (int3)(-1, 200, 128)) == (float3)(1.5f, 0x1p100f, INFINITY)

  - signature: T ldexp(T x, int k)
    for: {T: vectors(floating)}
    summary: Each lane of `x` times 2 to the power `k`.
    lower:
      - op: std.ldexp(x, cast<like(int, T)>(k))
    examples:
      - "{T} x = 4, y = 2; x.s1 = -6; y.s1 = -3; ldexp(x, -1) == y"

  - signature: T logb(T x)
    for: {T: float_gentype}
    summary: The binary exponent of `x`.
    lower:
      - op: std.logb(x)
    examples:
      - logb(({T})-12) == ({T})3
      - logb((float3)(0.75f, 0, -INFINITY)) == (float3)(-1, -INFINITY, INFINITY)

  - signature: like(int, T) ilogb(T x)
    for: {T: float_gentype}
    summary: The binary exponent of `x`, as an integer.
    lower:
      - op: std.ilogb(x)
    examples:
      - ilogb(({T})-0.375) == -2
      - ilogb((float3)(0, NAN, INFINITY)) == (int3)(FP_ILOGB0, FP_ILOGBNAN, INT_MAX)

  - signature: T fabs(T x)
    for: {T: float_gentype}
    summary: The magnitude.
    lower:
      - op: std.fabs(x)
    examples:
      - fabs(({T})-2.5) == ({T})2.5
      - same(fabs((float3)(-0.0f, -INFINITY, 1)), (float3)(0, INFINITY, 1))

  - signature: T copysign(T x, T y)
    for: {T: float_gentype}
    summary: The magnitude of `x` with the sign of `y`.
    lower:
      - op: std.copysign(x, y)
    examples:
      - copysign(({T})2.5, ({T})-1) == ({T})-2.5
      - same(copysign((float3)(1, 0, -INFINITY), (float3)(-0.0f, -1, 0)), (float3)(-1, -0.0f, INFINITY))

  - signature: T fdim(T x, T y)
    for: {T: float_gentype}
    summary: How far `x` exceeds `y`, or zero.
    lower:
      - op: std.fdim(x, y)
    examples:
      - fdim(({T})2.5, ({T})-1) == ({T})3.5
      - same(fdim((float3)(1, 1, NAN), (float3)(2, NAN, 1)), (float3)(0, NAN, NAN))

  - signature: T {name}(T x, T y)
    for:
      T: float_gentype
      name, Result:
        - [fmax, 2]
        - [fmin, -3]
    summary: The greater or the lesser. A NaN loses to any number.
    lower:
      - op: std.{name}(x, y)
    examples:
      - "{name}(({T})-3, ({T})2) == ({T}){Result}"
      - same({name}((float3)(NAN, 1, NAN), (float3)(2, NAN, NAN)), (float3)(2, 1, NAN))

  - signature: T {name}(T x, element(T) y)
    for:
      T: vectors(floating)
      name, Results:
        - [fmax, "2, 5"]
        - [fmin, "-3, 2"]
    summary: The greater or the lesser of each lane and `y`. A NaN loses to any number.
    lower:
      - op: std.{name}(x, cast<T>(y))
    examples:
      - |
        float2 r = (float2)({Results});
        {T} x = 5, expected = ({T})r.y;
        x.s0 = -3;
        expected.s0 = r.x;
        {name}(x, ({element(T)})2) == expected
      - "{name}((float2)(NAN, 2), 2.0f) == 2"

  - signature: T {name}(T x, T y)
    for:
      T: float_gentype
      name, Results:
        - [maxmag, "-3, 4, 2"]
        - [minmag, "2, -1, -2"]
    gate: cl >= 1.1
    summary: The one of greater or lesser magnitude. A tie goes as with fmax or fmin.
    lower:
      - op: std.{name}(x, y)
    examples:
      - float3 r = (float3)({Results}); {name}(({T})-3, ({T})2) == ({T})r.x
      - {where: lanes(T) == 3, code: "{name}(({T})(-3, -1, -2), ({T})(2, 4, 2)) == ({T})({Results})"}
      - "{name}(NAN, -1.0f) == -1"

  - signature: T {name}(T a, T b, T c)
    for: {T: float_gentype, name: [fma, mad]}
    summary: "`a` times `b` plus `c`. fma rounds only once; mad may trade accuracy for speed."
    lower:
      - op: std.{name}(a, b, c)
    examples:
      - "{name}(({T})1.5, ({T})-4, ({T})2) == ({T})-4"
      - fma(1 + FLT_EPSILON, 1 - FLT_EPSILON, -1.0f) == -0x1p-46f
      - fma(1 + DBL_EPSILON, 1 - DBL_EPSILON, -1.0) == -0x1p-104

  - signature: T nextafter(T x, T y)
    for: {T: float_gentype}
    summary: The neighbour of `x` on the side of `y`.
    lower:
      - op: std.nextafter(x, y)
    examples:
      - |
        {unsigned(T)} one = as_{unsigned(T)}(({T})1), up = one + ({unsigned(T)})1, down = one - ({unsigned(T)})1;
        nextafter(({T})1, ({T})2) == as_{T}(up) && nextafter(({T})1, ({T})0) == as_{T}(down)
      - nextafter((float3)(1, 1, FLT_MAX), (float3)(0, 1, INFINITY)) == (float3)(0x1.fffffep-1f, 1, INFINITY)
      - as_ulong2(nextafter((double2)(-0.0, 0), (double2)(1, -1))) == (ulong2)(1, 0x8000000000000001)

  - signature: T nan(unsigned(T) code)
    for: {T: float_gentype}
    summary: A quiet NaN, which may carry `code` in its significand.
    lower:
      - op: std.nan(code)
    examples:
      - "{T} x = nan(({unsigned(T)})5); x != x"
      - isnan(nan(0u))

  # The native_ forms promise no accuracy. Their examples hold them to that of the half_ forms.
  - signature: T {speed}_{name}(T x)
    for:
      T: gentype(float)
      speed: [half, native]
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
        - [sqrt, 0.8660254]
        - [rsqrt, 1.1547005]
        - [recip, 1.3333333]
    summary: A faster form for floats. half_ keeps ten bits; the range and accuracy of native_ are up to the device.
    lower:
      - op: std.{speed}_{name}(x)
    examples:
      - near({speed}_{name}(({T})0.75f), ({T}){Result}f, 8192)
      - same(half_sin(-0.0f), -0.0f) && half_exp(-INFINITY) == 0 && half_log(0.0f) == -INFINITY

  - signature: T {speed}_{name}(T x, T y)
    for:
      T: gentype(float)
      speed: [half, native]
      name, Result:
        - [divide, 1.6666667]
        - [powr, 3.9528471]
    summary: A faster quotient or power of floats. half_ keeps ten bits; the accuracy of native_ is up to the device.
    lower:
      - op: std.{speed}_{name}(x, y)
    examples:
      - near({speed}_{name}(({T})2.5f, ({T})1.5f), ({T}){Result}f, 8192)
