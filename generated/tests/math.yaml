# Written by `clspec generate`. Do not edit.
spec: "spec/builtins/math.yaml"
groups:
  - refuse: []
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": []}
    calls:
      - emits: "std.sin"
        effects: "const"
        overloads: "float sin(float); float2 sin(float2); float3 sin(float3); float4 sin(float4); float8 sin(float8);
          float16 sin(float16)"
      - emits: "std.cos"
        effects: "const"
        overloads: "float cos(float); float2 cos(float2); float3 cos(float3); float4 cos(float4); float8 cos(float8);
          float16 cos(float16)"
      - emits: "std.tan"
        effects: "const"
        overloads: "float tan(float); float2 tan(float2); float3 tan(float3); float4 tan(float4); float8 tan(float8);
          float16 tan(float16)"
      - emits: "std.sinpi"
        effects: "const"
        overloads: "float sinpi(float); float2 sinpi(float2); float3 sinpi(float3); float4 sinpi(float4);
          float8 sinpi(float8); float16 sinpi(float16)"
      - emits: "std.cospi"
        effects: "const"
        overloads: "float cospi(float); float2 cospi(float2); float3 cospi(float3); float4 cospi(float4);
          float8 cospi(float8); float16 cospi(float16)"
      - emits: "std.tanpi"
        effects: "const"
        overloads: "float tanpi(float); float2 tanpi(float2); float3 tanpi(float3); float4 tanpi(float4);
          float8 tanpi(float8); float16 tanpi(float16)"
      - emits: "std.sincos"
        overloads: "float sincos(float, global float *); float sincos(float, local float *);
          float sincos(float, private float *); float2 sincos(float2, global float2 *);
          float2 sincos(float2, local float2 *); float2 sincos(float2, private float2 *);
          float3 sincos(float3, global float3 *); float3 sincos(float3, local float3 *);
          float3 sincos(float3, private float3 *); float4 sincos(float4, global float4 *);
          float4 sincos(float4, local float4 *); float4 sincos(float4, private float4 *);
          float8 sincos(float8, global float8 *); float8 sincos(float8, local float8 *);
          float8 sincos(float8, private float8 *); float16 sincos(float16, global float16 *);
          float16 sincos(float16, local float16 *); float16 sincos(float16, private float16 *)"
      - emits: "std.asin"
        effects: "const"
        overloads: "float asin(float); float2 asin(float2); float3 asin(float3); float4 asin(float4);
          float8 asin(float8); float16 asin(float16)"
      - emits: "std.acos"
        effects: "const"
        overloads: "float acos(float); float2 acos(float2); float3 acos(float3); float4 acos(float4);
          float8 acos(float8); float16 acos(float16)"
      - emits: "std.atan"
        effects: "const"
        overloads: "float atan(float); float2 atan(float2); float3 atan(float3); float4 atan(float4);
          float8 atan(float8); float16 atan(float16)"
      - emits: "std.asinpi"
        effects: "const"
        overloads: "float asinpi(float); float2 asinpi(float2); float3 asinpi(float3); float4 asinpi(float4);
          float8 asinpi(float8); float16 asinpi(float16)"
      - emits: "std.acospi"
        effects: "const"
        overloads: "float acospi(float); float2 acospi(float2); float3 acospi(float3); float4 acospi(float4);
          float8 acospi(float8); float16 acospi(float16)"
      - emits: "std.atanpi"
        effects: "const"
        overloads: "float atanpi(float); float2 atanpi(float2); float3 atanpi(float3); float4 atanpi(float4);
          float8 atanpi(float8); float16 atanpi(float16)"
      - emits: "std.atan2"
        effects: "const"
        overloads: "float atan2(float, float); float2 atan2(float2, float2); float3 atan2(float3, float3);
          float4 atan2(float4, float4); float8 atan2(float8, float8); float16 atan2(float16, float16)"
      - emits: "std.atan2pi"
        effects: "const"
        overloads: "float atan2pi(float, float); float2 atan2pi(float2, float2); float3 atan2pi(float3, float3);
          float4 atan2pi(float4, float4); float8 atan2pi(float8, float8); float16 atan2pi(float16, float16)"
      - emits: "std.sinh"
        effects: "const"
        overloads: "float sinh(float); float2 sinh(float2); float3 sinh(float3); float4 sinh(float4);
          float8 sinh(float8); float16 sinh(float16)"
      - emits: "std.cosh"
        effects: "const"
        overloads: "float cosh(float); float2 cosh(float2); float3 cosh(float3); float4 cosh(float4);
          float8 cosh(float8); float16 cosh(float16)"
      - emits: "std.tanh"
        effects: "const"
        overloads: "float tanh(float); float2 tanh(float2); float3 tanh(float3); float4 tanh(float4);
          float8 tanh(float8); float16 tanh(float16)"
      - emits: "std.asinh"
        effects: "const"
        overloads: "float asinh(float); float2 asinh(float2); float3 asinh(float3); float4 asinh(float4);
          float8 asinh(float8); float16 asinh(float16)"
      - emits: "std.acosh"
        effects: "const"
        overloads: "float acosh(float); float2 acosh(float2); float3 acosh(float3); float4 acosh(float4);
          float8 acosh(float8); float16 acosh(float16)"
      - emits: "std.atanh"
        effects: "const"
        overloads: "float atanh(float); float2 atanh(float2); float3 atanh(float3); float4 atanh(float4);
          float8 atanh(float8); float16 atanh(float16)"
      - emits: "std.exp"
        effects: "const"
        overloads: "float exp(float); float2 exp(float2); float3 exp(float3); float4 exp(float4); float8 exp(float8);
          float16 exp(float16)"
      - emits: "std.exp2"
        effects: "const"
        overloads: "float exp2(float); float2 exp2(float2); float3 exp2(float3); float4 exp2(float4);
          float8 exp2(float8); float16 exp2(float16)"
      - emits: "std.exp10"
        effects: "const"
        overloads: "float exp10(float); float2 exp10(float2); float3 exp10(float3); float4 exp10(float4);
          float8 exp10(float8); float16 exp10(float16)"
      - emits: "std.expm1"
        effects: "const"
        overloads: "float expm1(float); float2 expm1(float2); float3 expm1(float3); float4 expm1(float4);
          float8 expm1(float8); float16 expm1(float16)"
      - emits: "std.log"
        effects: "const"
        overloads: "float log(float); float2 log(float2); float3 log(float3); float4 log(float4); float8 log(float8);
          float16 log(float16)"
      - emits: "std.log2"
        effects: "const"
        overloads: "float log2(float); float2 log2(float2); float3 log2(float3); float4 log2(float4);
          float8 log2(float8); float16 log2(float16)"
      - emits: "std.log10"
        effects: "const"
        overloads: "float log10(float); float2 log10(float2); float3 log10(float3); float4 log10(float4);
          float8 log10(float8); float16 log10(float16)"
      - emits: "std.log1p"
        effects: "const"
        overloads: "float log1p(float); float2 log1p(float2); float3 log1p(float3); float4 log1p(float4);
          float8 log1p(float8); float16 log1p(float16)"
      - emits: "std.sqrt"
        effects: "const"
        overloads: "float sqrt(float); float2 sqrt(float2); float3 sqrt(float3); float4 sqrt(float4);
          float8 sqrt(float8); float16 sqrt(float16)"
      - emits: "std.rsqrt"
        effects: "const"
        overloads: "float rsqrt(float); float2 rsqrt(float2); float3 rsqrt(float3); float4 rsqrt(float4);
          float8 rsqrt(float8); float16 rsqrt(float16)"
      - emits: "std.cbrt"
        effects: "const"
        overloads: "float cbrt(float); float2 cbrt(float2); float3 cbrt(float3); float4 cbrt(float4);
          float8 cbrt(float8); float16 cbrt(float16)"
      - emits: "std.erf"
        effects: "const"
        overloads: "float erf(float); float2 erf(float2); float3 erf(float3); float4 erf(float4); float8 erf(float8);
          float16 erf(float16)"
      - emits: "std.erfc"
        effects: "const"
        overloads: "float erfc(float); float2 erfc(float2); float3 erfc(float3); float4 erfc(float4);
          float8 erfc(float8); float16 erfc(float16)"
      - emits: "std.tgamma"
        effects: "const"
        overloads: "float tgamma(float); float2 tgamma(float2); float3 tgamma(float3); float4 tgamma(float4);
          float8 tgamma(float8); float16 tgamma(float16)"
      - emits: "std.lgamma"
        effects: "const"
        overloads: "float lgamma(float); float2 lgamma(float2); float3 lgamma(float3); float4 lgamma(float4);
          float8 lgamma(float8); float16 lgamma(float16)"
      - emits: "std.lgamma_r"
        overloads: "float lgamma_r(float, global int *); float lgamma_r(float, local int *);
          float lgamma_r(float, private int *); float2 lgamma_r(float2, global int2 *);
          float2 lgamma_r(float2, local int2 *); float2 lgamma_r(float2, private int2 *);
          float3 lgamma_r(float3, global int3 *); float3 lgamma_r(float3, local int3 *);
          float3 lgamma_r(float3, private int3 *); float4 lgamma_r(float4, global int4 *);
          float4 lgamma_r(float4, local int4 *); float4 lgamma_r(float4, private int4 *);
          float8 lgamma_r(float8, global int8 *); float8 lgamma_r(float8, local int8 *);
          float8 lgamma_r(float8, private int8 *); float16 lgamma_r(float16, global int16 *);
          float16 lgamma_r(float16, local int16 *); float16 lgamma_r(float16, private int16 *)"
      - emits: "std.pow"
        effects: "const"
        overloads: "float pow(float, float); float2 pow(float2, float2); float3 pow(float3, float3);
          float4 pow(float4, float4); float8 pow(float8, float8); float16 pow(float16, float16)"
      - emits: "std.powr"
        effects: "const"
        overloads: "float powr(float, float); float2 powr(float2, float2); float3 powr(float3, float3);
          float4 powr(float4, float4); float8 powr(float8, float8); float16 powr(float16, float16)"
      - emits: "std.pown"
        effects: "const"
        overloads: "float pown(float, int); float2 pown(float2, int2); float3 pown(float3, int3);
          float4 pown(float4, int4); float8 pown(float8, int8); float16 pown(float16, int16)"
      - emits: "std.rootn"
        effects: "const"
        overloads: "float rootn(float, int); float2 rootn(float2, int2); float3 rootn(float3, int3);
          float4 rootn(float4, int4); float8 rootn(float8, int8); float16 rootn(float16, int16)"
      - emits: "std.hypot"
        effects: "const"
        overloads: "float hypot(float, float); float2 hypot(float2, float2); float3 hypot(float3, float3);
          float4 hypot(float4, float4); float8 hypot(float8, float8); float16 hypot(float16, float16)"
      - emits: "std.ceil"
        effects: "const"
        overloads: "float ceil(float); float2 ceil(float2); float3 ceil(float3); float4 ceil(float4);
          float8 ceil(float8); float16 ceil(float16)"
      - emits: "std.floor"
        effects: "const"
        overloads: "float floor(float); float2 floor(float2); float3 floor(float3); float4 floor(float4);
          float8 floor(float8); float16 floor(float16)"
      - emits: "std.trunc"
        effects: "const"
        overloads: "float trunc(float); float2 trunc(float2); float3 trunc(float3); float4 trunc(float4);
          float8 trunc(float8); float16 trunc(float16)"
      - emits: "std.round"
        effects: "const"
        overloads: "float round(float); float2 round(float2); float3 round(float3); float4 round(float4);
          float8 round(float8); float16 round(float16)"
      - emits: "std.rint"
        effects: "const"
        overloads: "float rint(float); float2 rint(float2); float3 rint(float3); float4 rint(float4);
          float8 rint(float8); float16 rint(float16)"
      - emits: "std.fract"
        overloads: "float fract(float, global float *); float fract(float, local float *);
          float fract(float, private float *); float2 fract(float2, global float2 *);
          float2 fract(float2, local float2 *); float2 fract(float2, private float2 *);
          float3 fract(float3, global float3 *); float3 fract(float3, local float3 *);
          float3 fract(float3, private float3 *); float4 fract(float4, global float4 *);
          float4 fract(float4, local float4 *); float4 fract(float4, private float4 *);
          float8 fract(float8, global float8 *); float8 fract(float8, local float8 *);
          float8 fract(float8, private float8 *); float16 fract(float16, global float16 *);
          float16 fract(float16, local float16 *); float16 fract(float16, private float16 *)"
      - emits: "std.modf"
        overloads: "float modf(float, global float *); float modf(float, local float *);
          float modf(float, private float *); float2 modf(float2, global float2 *);
          float2 modf(float2, local float2 *); float2 modf(float2, private float2 *);
          float3 modf(float3, global float3 *); float3 modf(float3, local float3 *);
          float3 modf(float3, private float3 *); float4 modf(float4, global float4 *);
          float4 modf(float4, local float4 *); float4 modf(float4, private float4 *);
          float8 modf(float8, global float8 *); float8 modf(float8, local float8 *);
          float8 modf(float8, private float8 *); float16 modf(float16, global float16 *);
          float16 modf(float16, local float16 *); float16 modf(float16, private float16 *)"
      - emits: "std.fmod"
        effects: "const"
        overloads: "float fmod(float, float); float2 fmod(float2, float2); float3 fmod(float3, float3);
          float4 fmod(float4, float4); float8 fmod(float8, float8); float16 fmod(float16, float16)"
      - emits: "std.remainder"
        effects: "const"
        overloads: "float remainder(float, float); float2 remainder(float2, float2); float3 remainder(float3, float3);
          float4 remainder(float4, float4); float8 remainder(float8, float8);
          float16 remainder(float16, float16)"
      - emits: "std.remquo"
        overloads: "float remquo(float, float, global int *); float remquo(float, float, local int *);
          float remquo(float, float, private int *); float2 remquo(float2, float2, global int2 *);
          float2 remquo(float2, float2, local int2 *); float2 remquo(float2, float2, private int2 *);
          float3 remquo(float3, float3, global int3 *); float3 remquo(float3, float3, local int3 *);
          float3 remquo(float3, float3, private int3 *); float4 remquo(float4, float4, global int4 *);
          float4 remquo(float4, float4, local int4 *); float4 remquo(float4, float4, private int4 *);
          float8 remquo(float8, float8, global int8 *); float8 remquo(float8, float8, local int8 *);
          float8 remquo(float8, float8, private int8 *); float16 remquo(float16, float16, global int16 *);
          float16 remquo(float16, float16, local int16 *); float16 remquo(float16, float16, private int16 *)"
      - emits: "std.frexp"
        overloads: "float frexp(float, global int *); float frexp(float, local int *);
          float frexp(float, private int *); float2 frexp(float2, global int2 *);
          float2 frexp(float2, local int2 *); float2 frexp(float2, private int2 *);
          float3 frexp(float3, global int3 *); float3 frexp(float3, local int3 *);
          float3 frexp(float3, private int3 *); float4 frexp(float4, global int4 *);
          float4 frexp(float4, local int4 *); float4 frexp(float4, private int4 *);
          float8 frexp(float8, global int8 *); float8 frexp(float8, local int8 *);
          float8 frexp(float8, private int8 *); float16 frexp(float16, global int16 *);
          float16 frexp(float16, local int16 *); float16 frexp(float16, private int16 *)"
      - emits: "std.ldexp"
        effects: "const"
        overloads: "float ldexp(float, int); float2 ldexp(float2, int2); float3 ldexp(float3, int3);
          float4 ldexp(float4, int4); float8 ldexp(float8, int8); float16 ldexp(float16, int16);
          float2 ldexp(float2, int); float3 ldexp(float3, int); float4 ldexp(float4, int);
          float8 ldexp(float8, int); float16 ldexp(float16, int)"
      - emits: "std.logb"
        effects: "const"
        overloads: "float logb(float); float2 logb(float2); float3 logb(float3); float4 logb(float4);
          float8 logb(float8); float16 logb(float16)"
      - emits: "std.ilogb"
        effects: "const"
        overloads: "int ilogb(float); int2 ilogb(float2); int3 ilogb(float3); int4 ilogb(float4); int8 ilogb(float8);
          int16 ilogb(float16)"
      - emits: "std.fabs"
        effects: "const"
        overloads: "float fabs(float); float2 fabs(float2); float3 fabs(float3); float4 fabs(float4);
          float8 fabs(float8); float16 fabs(float16)"
      - emits: "std.copysign"
        effects: "const"
        overloads: "float copysign(float, float); float2 copysign(float2, float2); float3 copysign(float3, float3);
          float4 copysign(float4, float4); float8 copysign(float8, float8);
          float16 copysign(float16, float16)"
      - emits: "std.fdim"
        effects: "const"
        overloads: "float fdim(float, float); float2 fdim(float2, float2); float3 fdim(float3, float3);
          float4 fdim(float4, float4); float8 fdim(float8, float8); float16 fdim(float16, float16)"
      - emits: "std.fmax"
        effects: "const"
        overloads: "float fmax(float, float); float2 fmax(float2, float2); float3 fmax(float3, float3);
          float4 fmax(float4, float4); float8 fmax(float8, float8); float16 fmax(float16, float16);
          float2 fmax(float2, float); float3 fmax(float3, float); float4 fmax(float4, float);
          float8 fmax(float8, float); float16 fmax(float16, float)"
      - emits: "std.fmin"
        effects: "const"
        overloads: "float fmin(float, float); float2 fmin(float2, float2); float3 fmin(float3, float3);
          float4 fmin(float4, float4); float8 fmin(float8, float8); float16 fmin(float16, float16);
          float2 fmin(float2, float); float3 fmin(float3, float); float4 fmin(float4, float);
          float8 fmin(float8, float); float16 fmin(float16, float)"
      - emits: "std.fma"
        effects: "const"
        overloads: "float fma(float, float, float); float2 fma(float2, float2, float2);
          float3 fma(float3, float3, float3); float4 fma(float4, float4, float4);
          float8 fma(float8, float8, float8); float16 fma(float16, float16, float16)"
      - emits: "std.mad"
        effects: "const"
        overloads: "float mad(float, float, float); float2 mad(float2, float2, float2);
          float3 mad(float3, float3, float3); float4 mad(float4, float4, float4);
          float8 mad(float8, float8, float8); float16 mad(float16, float16, float16)"
      - emits: "std.nextafter"
        effects: "const"
        overloads: "float nextafter(float, float); float2 nextafter(float2, float2); float3 nextafter(float3, float3);
          float4 nextafter(float4, float4); float8 nextafter(float8, float8);
          float16 nextafter(float16, float16)"
      - emits: "std.nan"
        effects: "const"
        overloads: "float nan(uint); float2 nan(uint2); float3 nan(uint3); float4 nan(uint4); float8 nan(uint8);
          float16 nan(uint16)"
      - emits: "std.half_sin"
        effects: "const"
        overloads: "float half_sin(float); float2 half_sin(float2); float3 half_sin(float3); float4 half_sin(float4);
          float8 half_sin(float8); float16 half_sin(float16)"
      - emits: "std.half_cos"
        effects: "const"
        overloads: "float half_cos(float); float2 half_cos(float2); float3 half_cos(float3); float4 half_cos(float4);
          float8 half_cos(float8); float16 half_cos(float16)"
      - emits: "std.half_tan"
        effects: "const"
        overloads: "float half_tan(float); float2 half_tan(float2); float3 half_tan(float3); float4 half_tan(float4);
          float8 half_tan(float8); float16 half_tan(float16)"
      - emits: "std.half_exp"
        effects: "const"
        overloads: "float half_exp(float); float2 half_exp(float2); float3 half_exp(float3); float4 half_exp(float4);
          float8 half_exp(float8); float16 half_exp(float16)"
      - emits: "std.half_exp2"
        effects: "const"
        overloads: "float half_exp2(float); float2 half_exp2(float2); float3 half_exp2(float3);
          float4 half_exp2(float4); float8 half_exp2(float8); float16 half_exp2(float16)"
      - emits: "std.half_exp10"
        effects: "const"
        overloads: "float half_exp10(float); float2 half_exp10(float2); float3 half_exp10(float3);
          float4 half_exp10(float4); float8 half_exp10(float8); float16 half_exp10(float16)"
      - emits: "std.half_log"
        effects: "const"
        overloads: "float half_log(float); float2 half_log(float2); float3 half_log(float3); float4 half_log(float4);
          float8 half_log(float8); float16 half_log(float16)"
      - emits: "std.half_log2"
        effects: "const"
        overloads: "float half_log2(float); float2 half_log2(float2); float3 half_log2(float3);
          float4 half_log2(float4); float8 half_log2(float8); float16 half_log2(float16)"
      - emits: "std.half_log10"
        effects: "const"
        overloads: "float half_log10(float); float2 half_log10(float2); float3 half_log10(float3);
          float4 half_log10(float4); float8 half_log10(float8); float16 half_log10(float16)"
      - emits: "std.half_sqrt"
        effects: "const"
        overloads: "float half_sqrt(float); float2 half_sqrt(float2); float3 half_sqrt(float3);
          float4 half_sqrt(float4); float8 half_sqrt(float8); float16 half_sqrt(float16)"
      - emits: "std.half_rsqrt"
        effects: "const"
        overloads: "float half_rsqrt(float); float2 half_rsqrt(float2); float3 half_rsqrt(float3);
          float4 half_rsqrt(float4); float8 half_rsqrt(float8); float16 half_rsqrt(float16)"
      - emits: "std.half_recip"
        effects: "const"
        overloads: "float half_recip(float); float2 half_recip(float2); float3 half_recip(float3);
          float4 half_recip(float4); float8 half_recip(float8); float16 half_recip(float16)"
      - emits: "std.native_sin"
        effects: "const"
        overloads: "float native_sin(float); float2 native_sin(float2); float3 native_sin(float3);
          float4 native_sin(float4); float8 native_sin(float8); float16 native_sin(float16)"
      - emits: "std.native_cos"
        effects: "const"
        overloads: "float native_cos(float); float2 native_cos(float2); float3 native_cos(float3);
          float4 native_cos(float4); float8 native_cos(float8); float16 native_cos(float16)"
      - emits: "std.native_tan"
        effects: "const"
        overloads: "float native_tan(float); float2 native_tan(float2); float3 native_tan(float3);
          float4 native_tan(float4); float8 native_tan(float8); float16 native_tan(float16)"
      - emits: "std.native_exp"
        effects: "const"
        overloads: "float native_exp(float); float2 native_exp(float2); float3 native_exp(float3);
          float4 native_exp(float4); float8 native_exp(float8); float16 native_exp(float16)"
      - emits: "std.native_exp2"
        effects: "const"
        overloads: "float native_exp2(float); float2 native_exp2(float2); float3 native_exp2(float3);
          float4 native_exp2(float4); float8 native_exp2(float8); float16 native_exp2(float16)"
      - emits: "std.native_exp10"
        effects: "const"
        overloads: "float native_exp10(float); float2 native_exp10(float2); float3 native_exp10(float3);
          float4 native_exp10(float4); float8 native_exp10(float8); float16 native_exp10(float16)"
      - emits: "std.native_log"
        effects: "const"
        overloads: "float native_log(float); float2 native_log(float2); float3 native_log(float3);
          float4 native_log(float4); float8 native_log(float8); float16 native_log(float16)"
      - emits: "std.native_log2"
        effects: "const"
        overloads: "float native_log2(float); float2 native_log2(float2); float3 native_log2(float3);
          float4 native_log2(float4); float8 native_log2(float8); float16 native_log2(float16)"
      - emits: "std.native_log10"
        effects: "const"
        overloads: "float native_log10(float); float2 native_log10(float2); float3 native_log10(float3);
          float4 native_log10(float4); float8 native_log10(float8); float16 native_log10(float16)"
      - emits: "std.native_sqrt"
        effects: "const"
        overloads: "float native_sqrt(float); float2 native_sqrt(float2); float3 native_sqrt(float3);
          float4 native_sqrt(float4); float8 native_sqrt(float8); float16 native_sqrt(float16)"
      - emits: "std.native_rsqrt"
        effects: "const"
        overloads: "float native_rsqrt(float); float2 native_rsqrt(float2); float3 native_rsqrt(float3);
          float4 native_rsqrt(float4); float8 native_rsqrt(float8); float16 native_rsqrt(float16)"
      - emits: "std.native_recip"
        effects: "const"
        overloads: "float native_recip(float); float2 native_recip(float2); float3 native_recip(float3);
          float4 native_recip(float4); float8 native_recip(float8); float16 native_recip(float16)"
      - emits: "std.half_divide"
        effects: "const"
        overloads: "float half_divide(float, float); float2 half_divide(float2, float2);
          float3 half_divide(float3, float3); float4 half_divide(float4, float4);
          float8 half_divide(float8, float8); float16 half_divide(float16, float16)"
      - emits: "std.half_powr"
        effects: "const"
        overloads: "float half_powr(float, float); float2 half_powr(float2, float2); float3 half_powr(float3, float3);
          float4 half_powr(float4, float4); float8 half_powr(float8, float8);
          float16 half_powr(float16, float16)"
      - emits: "std.native_divide"
        effects: "const"
        overloads: "float native_divide(float, float); float2 native_divide(float2, float2);
          float3 native_divide(float3, float3); float4 native_divide(float4, float4);
          float8 native_divide(float8, float8); float16 native_divide(float16, float16)"
      - emits: "std.native_powr"
        effects: "const"
        overloads: "float native_powr(float, float); float2 native_powr(float2, float2);
          float3 native_powr(float3, float3); float4 native_powr(float4, float4);
          float8 native_powr(float8, float8); float16 native_powr(float16, float16)"
  - refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["__opencl_c_fp64"]}
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64", "targetFeatures": []}
    calls:
      - emits: "std.sin"
        effects: "const"
        overloads: "double sin(double); double2 sin(double2); double3 sin(double3); double4 sin(double4);
          double8 sin(double8); double16 sin(double16)"
      - emits: "std.cos"
        effects: "const"
        overloads: "double cos(double); double2 cos(double2); double3 cos(double3); double4 cos(double4);
          double8 cos(double8); double16 cos(double16)"
      - emits: "std.tan"
        effects: "const"
        overloads: "double tan(double); double2 tan(double2); double3 tan(double3); double4 tan(double4);
          double8 tan(double8); double16 tan(double16)"
      - emits: "std.sinpi"
        effects: "const"
        overloads: "double sinpi(double); double2 sinpi(double2); double3 sinpi(double3); double4 sinpi(double4);
          double8 sinpi(double8); double16 sinpi(double16)"
      - emits: "std.cospi"
        effects: "const"
        overloads: "double cospi(double); double2 cospi(double2); double3 cospi(double3); double4 cospi(double4);
          double8 cospi(double8); double16 cospi(double16)"
      - emits: "std.tanpi"
        effects: "const"
        overloads: "double tanpi(double); double2 tanpi(double2); double3 tanpi(double3); double4 tanpi(double4);
          double8 tanpi(double8); double16 tanpi(double16)"
      - emits: "std.sincos"
        overloads: "double sincos(double, global double *); double sincos(double, local double *);
          double sincos(double, private double *); double2 sincos(double2, global double2 *);
          double2 sincos(double2, local double2 *); double2 sincos(double2, private double2 *);
          double3 sincos(double3, global double3 *); double3 sincos(double3, local double3 *);
          double3 sincos(double3, private double3 *); double4 sincos(double4, global double4 *);
          double4 sincos(double4, local double4 *); double4 sincos(double4, private double4 *);
          double8 sincos(double8, global double8 *); double8 sincos(double8, local double8 *);
          double8 sincos(double8, private double8 *); double16 sincos(double16, global double16 *);
          double16 sincos(double16, local double16 *); double16 sincos(double16, private double16 *)"
      - emits: "std.asin"
        effects: "const"
        overloads: "double asin(double); double2 asin(double2); double3 asin(double3); double4 asin(double4);
          double8 asin(double8); double16 asin(double16)"
      - emits: "std.acos"
        effects: "const"
        overloads: "double acos(double); double2 acos(double2); double3 acos(double3); double4 acos(double4);
          double8 acos(double8); double16 acos(double16)"
      - emits: "std.atan"
        effects: "const"
        overloads: "double atan(double); double2 atan(double2); double3 atan(double3); double4 atan(double4);
          double8 atan(double8); double16 atan(double16)"
      - emits: "std.asinpi"
        effects: "const"
        overloads: "double asinpi(double); double2 asinpi(double2); double3 asinpi(double3); double4 asinpi(double4);
          double8 asinpi(double8); double16 asinpi(double16)"
      - emits: "std.acospi"
        effects: "const"
        overloads: "double acospi(double); double2 acospi(double2); double3 acospi(double3); double4 acospi(double4);
          double8 acospi(double8); double16 acospi(double16)"
      - emits: "std.atanpi"
        effects: "const"
        overloads: "double atanpi(double); double2 atanpi(double2); double3 atanpi(double3); double4 atanpi(double4);
          double8 atanpi(double8); double16 atanpi(double16)"
      - emits: "std.atan2"
        effects: "const"
        overloads: "double atan2(double, double); double2 atan2(double2, double2); double3 atan2(double3, double3);
          double4 atan2(double4, double4); double8 atan2(double8, double8);
          double16 atan2(double16, double16)"
      - emits: "std.atan2pi"
        effects: "const"
        overloads: "double atan2pi(double, double); double2 atan2pi(double2, double2);
          double3 atan2pi(double3, double3); double4 atan2pi(double4, double4);
          double8 atan2pi(double8, double8); double16 atan2pi(double16, double16)"
      - emits: "std.sinh"
        effects: "const"
        overloads: "double sinh(double); double2 sinh(double2); double3 sinh(double3); double4 sinh(double4);
          double8 sinh(double8); double16 sinh(double16)"
      - emits: "std.cosh"
        effects: "const"
        overloads: "double cosh(double); double2 cosh(double2); double3 cosh(double3); double4 cosh(double4);
          double8 cosh(double8); double16 cosh(double16)"
      - emits: "std.tanh"
        effects: "const"
        overloads: "double tanh(double); double2 tanh(double2); double3 tanh(double3); double4 tanh(double4);
          double8 tanh(double8); double16 tanh(double16)"
      - emits: "std.asinh"
        effects: "const"
        overloads: "double asinh(double); double2 asinh(double2); double3 asinh(double3); double4 asinh(double4);
          double8 asinh(double8); double16 asinh(double16)"
      - emits: "std.acosh"
        effects: "const"
        overloads: "double acosh(double); double2 acosh(double2); double3 acosh(double3); double4 acosh(double4);
          double8 acosh(double8); double16 acosh(double16)"
      - emits: "std.atanh"
        effects: "const"
        overloads: "double atanh(double); double2 atanh(double2); double3 atanh(double3); double4 atanh(double4);
          double8 atanh(double8); double16 atanh(double16)"
      - emits: "std.exp"
        effects: "const"
        overloads: "double exp(double); double2 exp(double2); double3 exp(double3); double4 exp(double4);
          double8 exp(double8); double16 exp(double16)"
      - emits: "std.exp2"
        effects: "const"
        overloads: "double exp2(double); double2 exp2(double2); double3 exp2(double3); double4 exp2(double4);
          double8 exp2(double8); double16 exp2(double16)"
      - emits: "std.exp10"
        effects: "const"
        overloads: "double exp10(double); double2 exp10(double2); double3 exp10(double3); double4 exp10(double4);
          double8 exp10(double8); double16 exp10(double16)"
      - emits: "std.expm1"
        effects: "const"
        overloads: "double expm1(double); double2 expm1(double2); double3 expm1(double3); double4 expm1(double4);
          double8 expm1(double8); double16 expm1(double16)"
      - emits: "std.log"
        effects: "const"
        overloads: "double log(double); double2 log(double2); double3 log(double3); double4 log(double4);
          double8 log(double8); double16 log(double16)"
      - emits: "std.log2"
        effects: "const"
        overloads: "double log2(double); double2 log2(double2); double3 log2(double3); double4 log2(double4);
          double8 log2(double8); double16 log2(double16)"
      - emits: "std.log10"
        effects: "const"
        overloads: "double log10(double); double2 log10(double2); double3 log10(double3); double4 log10(double4);
          double8 log10(double8); double16 log10(double16)"
      - emits: "std.log1p"
        effects: "const"
        overloads: "double log1p(double); double2 log1p(double2); double3 log1p(double3); double4 log1p(double4);
          double8 log1p(double8); double16 log1p(double16)"
      - emits: "std.sqrt"
        effects: "const"
        overloads: "double sqrt(double); double2 sqrt(double2); double3 sqrt(double3); double4 sqrt(double4);
          double8 sqrt(double8); double16 sqrt(double16)"
      - emits: "std.rsqrt"
        effects: "const"
        overloads: "double rsqrt(double); double2 rsqrt(double2); double3 rsqrt(double3); double4 rsqrt(double4);
          double8 rsqrt(double8); double16 rsqrt(double16)"
      - emits: "std.cbrt"
        effects: "const"
        overloads: "double cbrt(double); double2 cbrt(double2); double3 cbrt(double3); double4 cbrt(double4);
          double8 cbrt(double8); double16 cbrt(double16)"
      - emits: "std.erf"
        effects: "const"
        overloads: "double erf(double); double2 erf(double2); double3 erf(double3); double4 erf(double4);
          double8 erf(double8); double16 erf(double16)"
      - emits: "std.erfc"
        effects: "const"
        overloads: "double erfc(double); double2 erfc(double2); double3 erfc(double3); double4 erfc(double4);
          double8 erfc(double8); double16 erfc(double16)"
      - emits: "std.tgamma"
        effects: "const"
        overloads: "double tgamma(double); double2 tgamma(double2); double3 tgamma(double3); double4 tgamma(double4);
          double8 tgamma(double8); double16 tgamma(double16)"
      - emits: "std.lgamma"
        effects: "const"
        overloads: "double lgamma(double); double2 lgamma(double2); double3 lgamma(double3); double4 lgamma(double4);
          double8 lgamma(double8); double16 lgamma(double16)"
      - emits: "std.lgamma_r"
        overloads: "double lgamma_r(double, global int *); double lgamma_r(double, local int *);
          double lgamma_r(double, private int *); double2 lgamma_r(double2, global int2 *);
          double2 lgamma_r(double2, local int2 *); double2 lgamma_r(double2, private int2 *);
          double3 lgamma_r(double3, global int3 *); double3 lgamma_r(double3, local int3 *);
          double3 lgamma_r(double3, private int3 *); double4 lgamma_r(double4, global int4 *);
          double4 lgamma_r(double4, local int4 *); double4 lgamma_r(double4, private int4 *);
          double8 lgamma_r(double8, global int8 *); double8 lgamma_r(double8, local int8 *);
          double8 lgamma_r(double8, private int8 *); double16 lgamma_r(double16, global int16 *);
          double16 lgamma_r(double16, local int16 *); double16 lgamma_r(double16, private int16 *)"
      - emits: "std.pow"
        effects: "const"
        overloads: "double pow(double, double); double2 pow(double2, double2); double3 pow(double3, double3);
          double4 pow(double4, double4); double8 pow(double8, double8); double16 pow(double16, double16)"
      - emits: "std.powr"
        effects: "const"
        overloads: "double powr(double, double); double2 powr(double2, double2); double3 powr(double3, double3);
          double4 powr(double4, double4); double8 powr(double8, double8); double16 powr(double16, double16)"
      - emits: "std.pown"
        effects: "const"
        overloads: "double pown(double, int); double2 pown(double2, int2); double3 pown(double3, int3);
          double4 pown(double4, int4); double8 pown(double8, int8); double16 pown(double16, int16)"
      - emits: "std.rootn"
        effects: "const"
        overloads: "double rootn(double, int); double2 rootn(double2, int2); double3 rootn(double3, int3);
          double4 rootn(double4, int4); double8 rootn(double8, int8); double16 rootn(double16, int16)"
      - emits: "std.hypot"
        effects: "const"
        overloads: "double hypot(double, double); double2 hypot(double2, double2); double3 hypot(double3, double3);
          double4 hypot(double4, double4); double8 hypot(double8, double8);
          double16 hypot(double16, double16)"
      - emits: "std.ceil"
        effects: "const"
        overloads: "double ceil(double); double2 ceil(double2); double3 ceil(double3); double4 ceil(double4);
          double8 ceil(double8); double16 ceil(double16)"
      - emits: "std.floor"
        effects: "const"
        overloads: "double floor(double); double2 floor(double2); double3 floor(double3); double4 floor(double4);
          double8 floor(double8); double16 floor(double16)"
      - emits: "std.trunc"
        effects: "const"
        overloads: "double trunc(double); double2 trunc(double2); double3 trunc(double3); double4 trunc(double4);
          double8 trunc(double8); double16 trunc(double16)"
      - emits: "std.round"
        effects: "const"
        overloads: "double round(double); double2 round(double2); double3 round(double3); double4 round(double4);
          double8 round(double8); double16 round(double16)"
      - emits: "std.rint"
        effects: "const"
        overloads: "double rint(double); double2 rint(double2); double3 rint(double3); double4 rint(double4);
          double8 rint(double8); double16 rint(double16)"
      - emits: "std.fract"
        overloads: "double fract(double, global double *); double fract(double, local double *);
          double fract(double, private double *); double2 fract(double2, global double2 *);
          double2 fract(double2, local double2 *); double2 fract(double2, private double2 *);
          double3 fract(double3, global double3 *); double3 fract(double3, local double3 *);
          double3 fract(double3, private double3 *); double4 fract(double4, global double4 *);
          double4 fract(double4, local double4 *); double4 fract(double4, private double4 *);
          double8 fract(double8, global double8 *); double8 fract(double8, local double8 *);
          double8 fract(double8, private double8 *); double16 fract(double16, global double16 *);
          double16 fract(double16, local double16 *); double16 fract(double16, private double16 *)"
      - emits: "std.modf"
        overloads: "double modf(double, global double *); double modf(double, local double *);
          double modf(double, private double *); double2 modf(double2, global double2 *);
          double2 modf(double2, local double2 *); double2 modf(double2, private double2 *);
          double3 modf(double3, global double3 *); double3 modf(double3, local double3 *);
          double3 modf(double3, private double3 *); double4 modf(double4, global double4 *);
          double4 modf(double4, local double4 *); double4 modf(double4, private double4 *);
          double8 modf(double8, global double8 *); double8 modf(double8, local double8 *);
          double8 modf(double8, private double8 *); double16 modf(double16, global double16 *);
          double16 modf(double16, local double16 *); double16 modf(double16, private double16 *)"
      - emits: "std.fmod"
        effects: "const"
        overloads: "double fmod(double, double); double2 fmod(double2, double2); double3 fmod(double3, double3);
          double4 fmod(double4, double4); double8 fmod(double8, double8); double16 fmod(double16, double16)"
      - emits: "std.remainder"
        effects: "const"
        overloads: "double remainder(double, double); double2 remainder(double2, double2);
          double3 remainder(double3, double3); double4 remainder(double4, double4);
          double8 remainder(double8, double8); double16 remainder(double16, double16)"
      - emits: "std.remquo"
        overloads: "double remquo(double, double, global int *); double remquo(double, double, local int *);
          double remquo(double, double, private int *); double2 remquo(double2, double2, global int2 *);
          double2 remquo(double2, double2, local int2 *); double2 remquo(double2, double2, private int2 *);
          double3 remquo(double3, double3, global int3 *); double3 remquo(double3, double3, local int3 *);
          double3 remquo(double3, double3, private int3 *); double4 remquo(double4, double4, global int4 *);
          double4 remquo(double4, double4, local int4 *); double4 remquo(double4, double4, private int4 *);
          double8 remquo(double8, double8, global int8 *); double8 remquo(double8, double8, local int8 *);
          double8 remquo(double8, double8, private int8 *);
          double16 remquo(double16, double16, global int16 *);
          double16 remquo(double16, double16, local int16 *);
          double16 remquo(double16, double16, private int16 *)"
      - emits: "std.frexp"
        overloads: "double frexp(double, global int *); double frexp(double, local int *);
          double frexp(double, private int *); double2 frexp(double2, global int2 *);
          double2 frexp(double2, local int2 *); double2 frexp(double2, private int2 *);
          double3 frexp(double3, global int3 *); double3 frexp(double3, local int3 *);
          double3 frexp(double3, private int3 *); double4 frexp(double4, global int4 *);
          double4 frexp(double4, local int4 *); double4 frexp(double4, private int4 *);
          double8 frexp(double8, global int8 *); double8 frexp(double8, local int8 *);
          double8 frexp(double8, private int8 *); double16 frexp(double16, global int16 *);
          double16 frexp(double16, local int16 *); double16 frexp(double16, private int16 *)"
      - emits: "std.ldexp"
        effects: "const"
        overloads: "double ldexp(double, int); double2 ldexp(double2, int2); double3 ldexp(double3, int3);
          double4 ldexp(double4, int4); double8 ldexp(double8, int8); double16 ldexp(double16, int16);
          double2 ldexp(double2, int); double3 ldexp(double3, int); double4 ldexp(double4, int);
          double8 ldexp(double8, int); double16 ldexp(double16, int)"
      - emits: "std.logb"
        effects: "const"
        overloads: "double logb(double); double2 logb(double2); double3 logb(double3); double4 logb(double4);
          double8 logb(double8); double16 logb(double16)"
      - emits: "std.ilogb"
        effects: "const"
        overloads: "int ilogb(double); int2 ilogb(double2); int3 ilogb(double3); int4 ilogb(double4);
          int8 ilogb(double8); int16 ilogb(double16)"
      - emits: "std.fabs"
        effects: "const"
        overloads: "double fabs(double); double2 fabs(double2); double3 fabs(double3); double4 fabs(double4);
          double8 fabs(double8); double16 fabs(double16)"
      - emits: "std.copysign"
        effects: "const"
        overloads: "double copysign(double, double); double2 copysign(double2, double2);
          double3 copysign(double3, double3); double4 copysign(double4, double4);
          double8 copysign(double8, double8); double16 copysign(double16, double16)"
      - emits: "std.fdim"
        effects: "const"
        overloads: "double fdim(double, double); double2 fdim(double2, double2); double3 fdim(double3, double3);
          double4 fdim(double4, double4); double8 fdim(double8, double8); double16 fdim(double16, double16)"
      - emits: "std.fmax"
        effects: "const"
        overloads: "double fmax(double, double); double2 fmax(double2, double2); double3 fmax(double3, double3);
          double4 fmax(double4, double4); double8 fmax(double8, double8); double16 fmax(double16, double16);
          double2 fmax(double2, double); double3 fmax(double3, double); double4 fmax(double4, double);
          double8 fmax(double8, double); double16 fmax(double16, double)"
      - emits: "std.fmin"
        effects: "const"
        overloads: "double fmin(double, double); double2 fmin(double2, double2); double3 fmin(double3, double3);
          double4 fmin(double4, double4); double8 fmin(double8, double8); double16 fmin(double16, double16);
          double2 fmin(double2, double); double3 fmin(double3, double); double4 fmin(double4, double);
          double8 fmin(double8, double); double16 fmin(double16, double)"
      - emits: "std.fma"
        effects: "const"
        overloads: "double fma(double, double, double); double2 fma(double2, double2, double2);
          double3 fma(double3, double3, double3); double4 fma(double4, double4, double4);
          double8 fma(double8, double8, double8); double16 fma(double16, double16, double16)"
      - emits: "std.mad"
        effects: "const"
        overloads: "double mad(double, double, double); double2 mad(double2, double2, double2);
          double3 mad(double3, double3, double3); double4 mad(double4, double4, double4);
          double8 mad(double8, double8, double8); double16 mad(double16, double16, double16)"
      - emits: "std.nextafter"
        effects: "const"
        overloads: "double nextafter(double, double); double2 nextafter(double2, double2);
          double3 nextafter(double3, double3); double4 nextafter(double4, double4);
          double8 nextafter(double8, double8); double16 nextafter(double16, double16)"
      - emits: "std.nan"
        effects: "const"
        overloads: "double nan(ulong); double2 nan(ulong2); double3 nan(ulong3); double4 nan(ulong4);
          double8 nan(ulong8); double16 nan(ulong16)"
  - refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["cl_khr_fp16"]}
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16", "targetFeatures": []}
    calls:
      - emits: "std.sin"
        effects: "const"
        overloads: "half sin(half); half2 sin(half2); half3 sin(half3); half4 sin(half4); half8 sin(half8);
          half16 sin(half16)"
      - emits: "std.cos"
        effects: "const"
        overloads: "half cos(half); half2 cos(half2); half3 cos(half3); half4 cos(half4); half8 cos(half8);
          half16 cos(half16)"
      - emits: "std.tan"
        effects: "const"
        overloads: "half tan(half); half2 tan(half2); half3 tan(half3); half4 tan(half4); half8 tan(half8);
          half16 tan(half16)"
      - emits: "std.sinpi"
        effects: "const"
        overloads: "half sinpi(half); half2 sinpi(half2); half3 sinpi(half3); half4 sinpi(half4); half8 sinpi(half8);
          half16 sinpi(half16)"
      - emits: "std.cospi"
        effects: "const"
        overloads: "half cospi(half); half2 cospi(half2); half3 cospi(half3); half4 cospi(half4); half8 cospi(half8);
          half16 cospi(half16)"
      - emits: "std.tanpi"
        effects: "const"
        overloads: "half tanpi(half); half2 tanpi(half2); half3 tanpi(half3); half4 tanpi(half4); half8 tanpi(half8);
          half16 tanpi(half16)"
      - emits: "std.sincos"
        overloads: "half sincos(half, global half *); half sincos(half, local half *);
          half sincos(half, private half *); half2 sincos(half2, global half2 *);
          half2 sincos(half2, local half2 *); half2 sincos(half2, private half2 *);
          half3 sincos(half3, global half3 *); half3 sincos(half3, local half3 *);
          half3 sincos(half3, private half3 *); half4 sincos(half4, global half4 *);
          half4 sincos(half4, local half4 *); half4 sincos(half4, private half4 *);
          half8 sincos(half8, global half8 *); half8 sincos(half8, local half8 *);
          half8 sincos(half8, private half8 *); half16 sincos(half16, global half16 *);
          half16 sincos(half16, local half16 *); half16 sincos(half16, private half16 *)"
      - emits: "std.asin"
        effects: "const"
        overloads: "half asin(half); half2 asin(half2); half3 asin(half3); half4 asin(half4); half8 asin(half8);
          half16 asin(half16)"
      - emits: "std.acos"
        effects: "const"
        overloads: "half acos(half); half2 acos(half2); half3 acos(half3); half4 acos(half4); half8 acos(half8);
          half16 acos(half16)"
      - emits: "std.atan"
        effects: "const"
        overloads: "half atan(half); half2 atan(half2); half3 atan(half3); half4 atan(half4); half8 atan(half8);
          half16 atan(half16)"
      - emits: "std.asinpi"
        effects: "const"
        overloads: "half asinpi(half); half2 asinpi(half2); half3 asinpi(half3); half4 asinpi(half4);
          half8 asinpi(half8); half16 asinpi(half16)"
      - emits: "std.acospi"
        effects: "const"
        overloads: "half acospi(half); half2 acospi(half2); half3 acospi(half3); half4 acospi(half4);
          half8 acospi(half8); half16 acospi(half16)"
      - emits: "std.atanpi"
        effects: "const"
        overloads: "half atanpi(half); half2 atanpi(half2); half3 atanpi(half3); half4 atanpi(half4);
          half8 atanpi(half8); half16 atanpi(half16)"
      - emits: "std.atan2"
        effects: "const"
        overloads: "half atan2(half, half); half2 atan2(half2, half2); half3 atan2(half3, half3);
          half4 atan2(half4, half4); half8 atan2(half8, half8); half16 atan2(half16, half16)"
      - emits: "std.atan2pi"
        effects: "const"
        overloads: "half atan2pi(half, half); half2 atan2pi(half2, half2); half3 atan2pi(half3, half3);
          half4 atan2pi(half4, half4); half8 atan2pi(half8, half8); half16 atan2pi(half16, half16)"
      - emits: "std.sinh"
        effects: "const"
        overloads: "half sinh(half); half2 sinh(half2); half3 sinh(half3); half4 sinh(half4); half8 sinh(half8);
          half16 sinh(half16)"
      - emits: "std.cosh"
        effects: "const"
        overloads: "half cosh(half); half2 cosh(half2); half3 cosh(half3); half4 cosh(half4); half8 cosh(half8);
          half16 cosh(half16)"
      - emits: "std.tanh"
        effects: "const"
        overloads: "half tanh(half); half2 tanh(half2); half3 tanh(half3); half4 tanh(half4); half8 tanh(half8);
          half16 tanh(half16)"
      - emits: "std.asinh"
        effects: "const"
        overloads: "half asinh(half); half2 asinh(half2); half3 asinh(half3); half4 asinh(half4); half8 asinh(half8);
          half16 asinh(half16)"
      - emits: "std.acosh"
        effects: "const"
        overloads: "half acosh(half); half2 acosh(half2); half3 acosh(half3); half4 acosh(half4); half8 acosh(half8);
          half16 acosh(half16)"
      - emits: "std.atanh"
        effects: "const"
        overloads: "half atanh(half); half2 atanh(half2); half3 atanh(half3); half4 atanh(half4); half8 atanh(half8);
          half16 atanh(half16)"
      - emits: "std.exp"
        effects: "const"
        overloads: "half exp(half); half2 exp(half2); half3 exp(half3); half4 exp(half4); half8 exp(half8);
          half16 exp(half16)"
      - emits: "std.exp2"
        effects: "const"
        overloads: "half exp2(half); half2 exp2(half2); half3 exp2(half3); half4 exp2(half4); half8 exp2(half8);
          half16 exp2(half16)"
      - emits: "std.exp10"
        effects: "const"
        overloads: "half exp10(half); half2 exp10(half2); half3 exp10(half3); half4 exp10(half4); half8 exp10(half8);
          half16 exp10(half16)"
      - emits: "std.expm1"
        effects: "const"
        overloads: "half expm1(half); half2 expm1(half2); half3 expm1(half3); half4 expm1(half4); half8 expm1(half8);
          half16 expm1(half16)"
      - emits: "std.log"
        effects: "const"
        overloads: "half log(half); half2 log(half2); half3 log(half3); half4 log(half4); half8 log(half8);
          half16 log(half16)"
      - emits: "std.log2"
        effects: "const"
        overloads: "half log2(half); half2 log2(half2); half3 log2(half3); half4 log2(half4); half8 log2(half8);
          half16 log2(half16)"
      - emits: "std.log10"
        effects: "const"
        overloads: "half log10(half); half2 log10(half2); half3 log10(half3); half4 log10(half4); half8 log10(half8);
          half16 log10(half16)"
      - emits: "std.log1p"
        effects: "const"
        overloads: "half log1p(half); half2 log1p(half2); half3 log1p(half3); half4 log1p(half4); half8 log1p(half8);
          half16 log1p(half16)"
      - emits: "std.sqrt"
        effects: "const"
        overloads: "half sqrt(half); half2 sqrt(half2); half3 sqrt(half3); half4 sqrt(half4); half8 sqrt(half8);
          half16 sqrt(half16)"
      - emits: "std.rsqrt"
        effects: "const"
        overloads: "half rsqrt(half); half2 rsqrt(half2); half3 rsqrt(half3); half4 rsqrt(half4); half8 rsqrt(half8);
          half16 rsqrt(half16)"
      - emits: "std.cbrt"
        effects: "const"
        overloads: "half cbrt(half); half2 cbrt(half2); half3 cbrt(half3); half4 cbrt(half4); half8 cbrt(half8);
          half16 cbrt(half16)"
      - emits: "std.erf"
        effects: "const"
        overloads: "half erf(half); half2 erf(half2); half3 erf(half3); half4 erf(half4); half8 erf(half8);
          half16 erf(half16)"
      - emits: "std.erfc"
        effects: "const"
        overloads: "half erfc(half); half2 erfc(half2); half3 erfc(half3); half4 erfc(half4); half8 erfc(half8);
          half16 erfc(half16)"
      - emits: "std.tgamma"
        effects: "const"
        overloads: "half tgamma(half); half2 tgamma(half2); half3 tgamma(half3); half4 tgamma(half4);
          half8 tgamma(half8); half16 tgamma(half16)"
      - emits: "std.lgamma"
        effects: "const"
        overloads: "half lgamma(half); half2 lgamma(half2); half3 lgamma(half3); half4 lgamma(half4);
          half8 lgamma(half8); half16 lgamma(half16)"
      - emits: "std.lgamma_r"
        overloads: "half lgamma_r(half, global int *); half lgamma_r(half, local int *);
          half lgamma_r(half, private int *); half2 lgamma_r(half2, global int2 *);
          half2 lgamma_r(half2, local int2 *); half2 lgamma_r(half2, private int2 *);
          half3 lgamma_r(half3, global int3 *); half3 lgamma_r(half3, local int3 *);
          half3 lgamma_r(half3, private int3 *); half4 lgamma_r(half4, global int4 *);
          half4 lgamma_r(half4, local int4 *); half4 lgamma_r(half4, private int4 *);
          half8 lgamma_r(half8, global int8 *); half8 lgamma_r(half8, local int8 *);
          half8 lgamma_r(half8, private int8 *); half16 lgamma_r(half16, global int16 *);
          half16 lgamma_r(half16, local int16 *); half16 lgamma_r(half16, private int16 *)"
      - emits: "std.pow"
        effects: "const"
        overloads: "half pow(half, half); half2 pow(half2, half2); half3 pow(half3, half3); half4 pow(half4, half4);
          half8 pow(half8, half8); half16 pow(half16, half16)"
      - emits: "std.powr"
        effects: "const"
        overloads: "half powr(half, half); half2 powr(half2, half2); half3 powr(half3, half3);
          half4 powr(half4, half4); half8 powr(half8, half8); half16 powr(half16, half16)"
      - emits: "std.pown"
        effects: "const"
        overloads: "half pown(half, int); half2 pown(half2, int2); half3 pown(half3, int3); half4 pown(half4, int4);
          half8 pown(half8, int8); half16 pown(half16, int16)"
      - emits: "std.rootn"
        effects: "const"
        overloads: "half rootn(half, int); half2 rootn(half2, int2); half3 rootn(half3, int3);
          half4 rootn(half4, int4); half8 rootn(half8, int8); half16 rootn(half16, int16)"
      - emits: "std.hypot"
        effects: "const"
        overloads: "half hypot(half, half); half2 hypot(half2, half2); half3 hypot(half3, half3);
          half4 hypot(half4, half4); half8 hypot(half8, half8); half16 hypot(half16, half16)"
      - emits: "std.ceil"
        effects: "const"
        overloads: "half ceil(half); half2 ceil(half2); half3 ceil(half3); half4 ceil(half4); half8 ceil(half8);
          half16 ceil(half16)"
      - emits: "std.floor"
        effects: "const"
        overloads: "half floor(half); half2 floor(half2); half3 floor(half3); half4 floor(half4); half8 floor(half8);
          half16 floor(half16)"
      - emits: "std.trunc"
        effects: "const"
        overloads: "half trunc(half); half2 trunc(half2); half3 trunc(half3); half4 trunc(half4); half8 trunc(half8);
          half16 trunc(half16)"
      - emits: "std.round"
        effects: "const"
        overloads: "half round(half); half2 round(half2); half3 round(half3); half4 round(half4); half8 round(half8);
          half16 round(half16)"
      - emits: "std.rint"
        effects: "const"
        overloads: "half rint(half); half2 rint(half2); half3 rint(half3); half4 rint(half4); half8 rint(half8);
          half16 rint(half16)"
      - emits: "std.fract"
        overloads: "half fract(half, global half *); half fract(half, local half *); half fract(half, private half *);
          half2 fract(half2, global half2 *); half2 fract(half2, local half2 *);
          half2 fract(half2, private half2 *); half3 fract(half3, global half3 *);
          half3 fract(half3, local half3 *); half3 fract(half3, private half3 *);
          half4 fract(half4, global half4 *); half4 fract(half4, local half4 *);
          half4 fract(half4, private half4 *); half8 fract(half8, global half8 *);
          half8 fract(half8, local half8 *); half8 fract(half8, private half8 *);
          half16 fract(half16, global half16 *); half16 fract(half16, local half16 *);
          half16 fract(half16, private half16 *)"
      - emits: "std.modf"
        overloads: "half modf(half, global half *); half modf(half, local half *); half modf(half, private half *);
          half2 modf(half2, global half2 *); half2 modf(half2, local half2 *);
          half2 modf(half2, private half2 *); half3 modf(half3, global half3 *);
          half3 modf(half3, local half3 *); half3 modf(half3, private half3 *);
          half4 modf(half4, global half4 *); half4 modf(half4, local half4 *);
          half4 modf(half4, private half4 *); half8 modf(half8, global half8 *);
          half8 modf(half8, local half8 *); half8 modf(half8, private half8 *);
          half16 modf(half16, global half16 *); half16 modf(half16, local half16 *);
          half16 modf(half16, private half16 *)"
      - emits: "std.fmod"
        effects: "const"
        overloads: "half fmod(half, half); half2 fmod(half2, half2); half3 fmod(half3, half3);
          half4 fmod(half4, half4); half8 fmod(half8, half8); half16 fmod(half16, half16)"
      - emits: "std.remainder"
        effects: "const"
        overloads: "half remainder(half, half); half2 remainder(half2, half2); half3 remainder(half3, half3);
          half4 remainder(half4, half4); half8 remainder(half8, half8); half16 remainder(half16, half16)"
      - emits: "std.remquo"
        overloads: "half remquo(half, half, global int *); half remquo(half, half, local int *);
          half remquo(half, half, private int *); half2 remquo(half2, half2, global int2 *);
          half2 remquo(half2, half2, local int2 *); half2 remquo(half2, half2, private int2 *);
          half3 remquo(half3, half3, global int3 *); half3 remquo(half3, half3, local int3 *);
          half3 remquo(half3, half3, private int3 *); half4 remquo(half4, half4, global int4 *);
          half4 remquo(half4, half4, local int4 *); half4 remquo(half4, half4, private int4 *);
          half8 remquo(half8, half8, global int8 *); half8 remquo(half8, half8, local int8 *);
          half8 remquo(half8, half8, private int8 *); half16 remquo(half16, half16, global int16 *);
          half16 remquo(half16, half16, local int16 *); half16 remquo(half16, half16, private int16 *)"
      - emits: "std.frexp"
        overloads: "half frexp(half, global int *); half frexp(half, local int *); half frexp(half, private int *);
          half2 frexp(half2, global int2 *); half2 frexp(half2, local int2 *);
          half2 frexp(half2, private int2 *); half3 frexp(half3, global int3 *);
          half3 frexp(half3, local int3 *); half3 frexp(half3, private int3 *);
          half4 frexp(half4, global int4 *); half4 frexp(half4, local int4 *);
          half4 frexp(half4, private int4 *); half8 frexp(half8, global int8 *);
          half8 frexp(half8, local int8 *); half8 frexp(half8, private int8 *);
          half16 frexp(half16, global int16 *); half16 frexp(half16, local int16 *);
          half16 frexp(half16, private int16 *)"
      - emits: "std.ldexp"
        effects: "const"
        overloads: "half ldexp(half, int); half2 ldexp(half2, int2); half3 ldexp(half3, int3);
          half4 ldexp(half4, int4); half8 ldexp(half8, int8); half16 ldexp(half16, int16);
          half2 ldexp(half2, int); half3 ldexp(half3, int); half4 ldexp(half4, int); half8 ldexp(half8, int);
          half16 ldexp(half16, int)"
      - emits: "std.logb"
        effects: "const"
        overloads: "half logb(half); half2 logb(half2); half3 logb(half3); half4 logb(half4); half8 logb(half8);
          half16 logb(half16)"
      - emits: "std.ilogb"
        effects: "const"
        overloads: "int ilogb(half); int2 ilogb(half2); int3 ilogb(half3); int4 ilogb(half4); int8 ilogb(half8);
          int16 ilogb(half16)"
      - emits: "std.fabs"
        effects: "const"
        overloads: "half fabs(half); half2 fabs(half2); half3 fabs(half3); half4 fabs(half4); half8 fabs(half8);
          half16 fabs(half16)"
      - emits: "std.copysign"
        effects: "const"
        overloads: "half copysign(half, half); half2 copysign(half2, half2); half3 copysign(half3, half3);
          half4 copysign(half4, half4); half8 copysign(half8, half8); half16 copysign(half16, half16)"
      - emits: "std.fdim"
        effects: "const"
        overloads: "half fdim(half, half); half2 fdim(half2, half2); half3 fdim(half3, half3);
          half4 fdim(half4, half4); half8 fdim(half8, half8); half16 fdim(half16, half16)"
      - emits: "std.fmax"
        effects: "const"
        overloads: "half fmax(half, half); half2 fmax(half2, half2); half3 fmax(half3, half3);
          half4 fmax(half4, half4); half8 fmax(half8, half8); half16 fmax(half16, half16);
          half2 fmax(half2, half); half3 fmax(half3, half); half4 fmax(half4, half); half8 fmax(half8, half);
          half16 fmax(half16, half)"
      - emits: "std.fmin"
        effects: "const"
        overloads: "half fmin(half, half); half2 fmin(half2, half2); half3 fmin(half3, half3);
          half4 fmin(half4, half4); half8 fmin(half8, half8); half16 fmin(half16, half16);
          half2 fmin(half2, half); half3 fmin(half3, half); half4 fmin(half4, half); half8 fmin(half8, half);
          half16 fmin(half16, half)"
      - emits: "std.fma"
        effects: "const"
        overloads: "half fma(half, half, half); half2 fma(half2, half2, half2); half3 fma(half3, half3, half3);
          half4 fma(half4, half4, half4); half8 fma(half8, half8, half8); half16 fma(half16, half16, half16)"
      - emits: "std.mad"
        effects: "const"
        overloads: "half mad(half, half, half); half2 mad(half2, half2, half2); half3 mad(half3, half3, half3);
          half4 mad(half4, half4, half4); half8 mad(half8, half8, half8); half16 mad(half16, half16, half16)"
      - emits: "std.nextafter"
        effects: "const"
        overloads: "half nextafter(half, half); half2 nextafter(half2, half2); half3 nextafter(half3, half3);
          half4 nextafter(half4, half4); half8 nextafter(half8, half8); half16 nextafter(half16, half16)"
      - emits: "std.nan"
        effects: "const"
        overloads: "half nan(ushort); half2 nan(ushort2); half3 nan(ushort3); half4 nan(ushort4); half8 nan(ushort8);
          half16 nan(ushort16)"
  - refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["OpenCL C 1.1 or later"]}
    accept: {"flags": "-cl-std=CL1.1 -cl-ext=-all", "targetFeatures": []}
    calls:
      - emits: "std.maxmag"
        effects: "const"
        overloads: "float maxmag(float, float); float2 maxmag(float2, float2); float3 maxmag(float3, float3);
          float4 maxmag(float4, float4); float8 maxmag(float8, float8); float16 maxmag(float16, float16)"
      - emits: "std.minmag"
        effects: "const"
        overloads: "float minmag(float, float); float2 minmag(float2, float2); float3 minmag(float3, float3);
          float4 minmag(float4, float4); float8 minmag(float8, float8); float16 minmag(float16, float16)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64",
          "targetFeatures": [],
          "reasons": ["OpenCL C 1.1 or later"]
        }
      - {"flags": "-cl-std=CL1.1 -cl-ext=-all", "targetFeatures": [], "reasons": ["__opencl_c_fp64"]}
    accept: {"flags": "-cl-std=CL1.1 -cl-ext=-all,+__opencl_c_fp64", "targetFeatures": []}
    calls:
      - emits: "std.maxmag"
        effects: "const"
        overloads: "double maxmag(double, double); double2 maxmag(double2, double2); double3 maxmag(double3, double3);
          double4 maxmag(double4, double4); double8 maxmag(double8, double8);
          double16 maxmag(double16, double16)"
      - emits: "std.minmag"
        effects: "const"
        overloads: "double minmag(double, double); double2 minmag(double2, double2); double3 minmag(double3, double3);
          double4 minmag(double4, double4); double8 minmag(double8, double8);
          double16 minmag(double16, double16)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["OpenCL C 1.1 or later"]
        }
      - {"flags": "-cl-std=CL1.1 -cl-ext=-all", "targetFeatures": [], "reasons": ["cl_khr_fp16"]}
    accept: {"flags": "-cl-std=CL1.1 -cl-ext=-all,+cl_khr_fp16", "targetFeatures": []}
    calls:
      - emits: "std.maxmag"
        effects: "const"
        overloads: "half maxmag(half, half); half2 maxmag(half2, half2); half3 maxmag(half3, half3);
          half4 maxmag(half4, half4); half8 maxmag(half8, half8); half16 maxmag(half16, half16)"
      - emits: "std.minmag"
        effects: "const"
        overloads: "half minmag(half, half); half2 minmag(half2, half2); half3 minmag(half3, half3);
          half4 minmag(half4, half4); half8 minmag(half8, half8); half16 minmag(half16, half16)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space",
          "targetFeatures": [],
          "reasons": ["__opencl_c_fp64"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64",
          "targetFeatures": [],
          "reasons": ["__opencl_c_generic_address_space"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_fp64,+__opencl_c_generic_address_space",
        "targetFeatures": []
      }
    calls:
      - emits: "std.sincos"
        overloads: "double sincos(double, generic double *); double2 sincos(double2, generic double2 *);
          double3 sincos(double3, generic double3 *); double4 sincos(double4, generic double4 *);
          double8 sincos(double8, generic double8 *); double16 sincos(double16, generic double16 *)"
      - emits: "std.lgamma_r"
        overloads: "double lgamma_r(double, generic int *); double2 lgamma_r(double2, generic int2 *);
          double3 lgamma_r(double3, generic int3 *); double4 lgamma_r(double4, generic int4 *);
          double8 lgamma_r(double8, generic int8 *); double16 lgamma_r(double16, generic int16 *)"
      - emits: "std.fract"
        overloads: "double fract(double, generic double *); double2 fract(double2, generic double2 *);
          double3 fract(double3, generic double3 *); double4 fract(double4, generic double4 *);
          double8 fract(double8, generic double8 *); double16 fract(double16, generic double16 *)"
      - emits: "std.modf"
        overloads: "double modf(double, generic double *); double2 modf(double2, generic double2 *);
          double3 modf(double3, generic double3 *); double4 modf(double4, generic double4 *);
          double8 modf(double8, generic double8 *); double16 modf(double16, generic double16 *)"
      - emits: "std.remquo"
        overloads: "double remquo(double, double, generic int *); double2 remquo(double2, double2, generic int2 *);
          double3 remquo(double3, double3, generic int3 *); double4 remquo(double4, double4, generic int4 *);
          double8 remquo(double8, double8, generic int8 *);
          double16 remquo(double16, double16, generic int16 *)"
      - emits: "std.frexp"
        overloads: "double frexp(double, generic int *); double2 frexp(double2, generic int2 *);
          double3 frexp(double3, generic int3 *); double4 frexp(double4, generic int4 *);
          double8 frexp(double8, generic int8 *); double16 frexp(double16, generic int16 *)"
  - refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["__opencl_c_generic_address_space"]}
    accept: {"flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space", "targetFeatures": []}
    calls:
      - emits: "std.sincos"
        overloads: "float sincos(float, generic float *); float2 sincos(float2, generic float2 *);
          float3 sincos(float3, generic float3 *); float4 sincos(float4, generic float4 *);
          float8 sincos(float8, generic float8 *); float16 sincos(float16, generic float16 *)"
      - emits: "std.lgamma_r"
        overloads: "float lgamma_r(float, generic int *); float2 lgamma_r(float2, generic int2 *);
          float3 lgamma_r(float3, generic int3 *); float4 lgamma_r(float4, generic int4 *);
          float8 lgamma_r(float8, generic int8 *); float16 lgamma_r(float16, generic int16 *)"
      - emits: "std.fract"
        overloads: "float fract(float, generic float *); float2 fract(float2, generic float2 *);
          float3 fract(float3, generic float3 *); float4 fract(float4, generic float4 *);
          float8 fract(float8, generic float8 *); float16 fract(float16, generic float16 *)"
      - emits: "std.modf"
        overloads: "float modf(float, generic float *); float2 modf(float2, generic float2 *);
          float3 modf(float3, generic float3 *); float4 modf(float4, generic float4 *);
          float8 modf(float8, generic float8 *); float16 modf(float16, generic float16 *)"
      - emits: "std.remquo"
        overloads: "float remquo(float, float, generic int *); float2 remquo(float2, float2, generic int2 *);
          float3 remquo(float3, float3, generic int3 *); float4 remquo(float4, float4, generic int4 *);
          float8 remquo(float8, float8, generic int8 *); float16 remquo(float16, float16, generic int16 *)"
      - emits: "std.frexp"
        overloads: "float frexp(float, generic int *); float2 frexp(float2, generic int2 *);
          float3 frexp(float3, generic int3 *); float4 frexp(float4, generic int4 *);
          float8 frexp(float8, generic int8 *); float16 frexp(float16, generic int16 *)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space",
          "targetFeatures": [],
          "reasons": ["cl_khr_fp16"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_c_generic_address_space"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space,+cl_khr_fp16",
        "targetFeatures": []
      }
    calls:
      - emits: "std.sincos"
        overloads: "half sincos(half, generic half *); half2 sincos(half2, generic half2 *);
          half3 sincos(half3, generic half3 *); half4 sincos(half4, generic half4 *);
          half8 sincos(half8, generic half8 *); half16 sincos(half16, generic half16 *)"
      - emits: "std.lgamma_r"
        overloads: "half lgamma_r(half, generic int *); half2 lgamma_r(half2, generic int2 *);
          half3 lgamma_r(half3, generic int3 *); half4 lgamma_r(half4, generic int4 *);
          half8 lgamma_r(half8, generic int8 *); half16 lgamma_r(half16, generic int16 *)"
      - emits: "std.fract"
        overloads: "half fract(half, generic half *); half2 fract(half2, generic half2 *);
          half3 fract(half3, generic half3 *); half4 fract(half4, generic half4 *);
          half8 fract(half8, generic half8 *); half16 fract(half16, generic half16 *)"
      - emits: "std.modf"
        overloads: "half modf(half, generic half *); half2 modf(half2, generic half2 *);
          half3 modf(half3, generic half3 *); half4 modf(half4, generic half4 *);
          half8 modf(half8, generic half8 *); half16 modf(half16, generic half16 *)"
      - emits: "std.remquo"
        overloads: "half remquo(half, half, generic int *); half2 remquo(half2, half2, generic int2 *);
          half3 remquo(half3, half3, generic int3 *); half4 remquo(half4, half4, generic int4 *);
          half8 remquo(half8, half8, generic int8 *); half16 remquo(half16, half16, generic int16 *)"
      - emits: "std.frexp"
        overloads: "half frexp(half, generic int *); half2 frexp(half2, generic int2 *);
          half3 frexp(half3, generic int3 *); half4 frexp(half4, generic int4 *);
          half8 frexp(half8, generic int8 *); half16 frexp(half16, generic int16 *)"
examples:
  - code: "near(sin((double3)0.75), (double3)0.6816387600233341, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(cos((float8)0.75), (float8)0.7316888688738209, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(cos((double3)0.75), (double3)0.7316888688738209, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(cos((half4)0.75), (half4)0.7316888688738209, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(tan((double)0.75), (double)0.9315964599440725, 5)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(sinpi((half4)0.125), (half4)0.3826834323650898, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(cospi((float2)0.125), (float2)0.9238795325112867, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(cospi((half)0.125), (half)0.9238795325112867, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(cospi((half16)0.125), (half16)0.9238795325112867, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(tanpi((double4)0.125), (double4)0.41421356237309503, 6)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "isnan(sin((float3)(INFINITY, -INFINITY, NAN)))"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "isnan(cos((float3)(INFINITY, -INFINITY, NAN)))"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "isnan(tan((float3)(INFINITY, -INFINITY, NAN)))"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "isnan(sinpi((float3)(INFINITY, -INFINITY, NAN)))"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "isnan(cospi((float3)(INFINITY, -INFINITY, NAN)))"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "isnan(tanpi((float3)(INFINITY, -INFINITY, NAN)))"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "same(sin(-0.0f), -0.0f) && same(cos(-0.0f), 1.0f) && same(tan(-0.0f), -0.0f)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "same(sinpi((float4)(0, -0.0f, 3, -3)), (float4)(0, -0.0f, 0, -0.0f))"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "same(cospi((float4)(-0.0f, 0.5f, 1.5f, -2.5f)), (float4)(1, 0, 0, 0))"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "same(tanpi((float4)(2, -2, 3, -3)), (float4)(0, -0.0f, -0.0f, 0))"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "same(tanpi((float3)(-0.0f, 2.5f, 3.5f)), (float3)(-0.0f, INFINITY, -INFINITY))"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      global float *p = zeros_in(global);
      float s = sincos((float)0.75, p), c = *p;
      near(s, (float)0.6816387600233341, 4) && near(c, (float)0.7316888688738209, 4)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      private float3 *p = zeros_in(private);
      float3 s = sincos((float3)0.75, p), c = *p;
      near(s, (float3)0.6816387600233341, 4) && near(c, (float3)0.7316888688738209, 4)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      private float8 *p = zeros_in(private);
      float8 s = sincos((float8)0.75, p), c = *p;
      near(s, (float8)0.6816387600233341, 4) && near(c, (float8)0.7316888688738209, 4)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      private double *p = zeros_in(private);
      double s = sincos((double)0.75, p), c = *p;
      near(s, (double)0.6816387600233341, 4) && near(c, (double)0.7316888688738209, 4)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      private double2 *p = zeros_in(private);
      double2 s = sincos((double2)0.75, p), c = *p;
      near(s, (double2)0.6816387600233341, 4) && near(c, (double2)0.7316888688738209, 4)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      local double3 *p = zeros_in(local);
      double3 s = sincos((double3)0.75, p), c = *p;
      near(s, (double3)0.6816387600233341, 4) && near(c, (double3)0.7316888688738209, 4)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      generic double4 *p = zeros_in(generic);
      double4 s = sincos((double4)0.75, p), c = *p;
      near(s, (double4)0.6816387600233341, 4) && near(c, (double4)0.7316888688738209, 4)
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      generic double16 *p = zeros_in(generic);
      double16 s = sincos((double16)0.75, p), c = *p;
      near(s, (double16)0.6816387600233341, 4) && near(c, (double16)0.7316888688738209, 4)
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      generic half *p = zeros_in(generic);
      half s = sincos((half)0.75, p), c = *p;
      near(s, (half)0.6816387600233341, 4) && near(c, (half)0.7316888688738209, 4)
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      global half2 *p = zeros_in(global);
      half2 s = sincos((half2)0.75, p), c = *p;
      near(s, (half2)0.6816387600233341, 4) && near(c, (half2)0.7316888688738209, 4)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      private half4 *p = zeros_in(private);
      half4 s = sincos((half4)0.75, p), c = *p;
      near(s, (half4)0.6816387600233341, 4) && near(c, (half4)0.7316888688738209, 4)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "global float *c = memory; same(sincos(-0.0f, c), -0.0f) && *c == 1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "local float c; isnan(sincos(INFINITY, &c)) && isnan(c)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(asin((double8)0.75), (double8)0.848062078981481, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(acos((float3)0.75), (float3)0.7227342478134157, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(acos((half16)0.75), (half16)0.7227342478134157, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(atan((float3)0.75), (float3)0.6435011087932844, 5)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(asinpi((double16)0.75), (double16)0.26994654383738415, 5)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(acospi((float3)0.75), (float3)0.2300534561626159, 5)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(acospi((float4)0.75), (float4)0.2300534561626159, 5)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(acospi((double2)0.75), (double2)0.2300534561626159, 5)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(acospi((half2)0.75), (half2)0.2300534561626159, 5)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(atanpi((half3)0.75), (half3)0.20483276469913345, 5)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "same(asin((float2)(-0.0f, 2)), (float2)(-0.0f, NAN)) && same(acos((float2)(1, -2)), (float2)(0, NAN))"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "same(asinpi((float3)(0, -0.0f, 1.5f)), (float3)(0, -0.0f, NAN))"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "same(acospi((float3)(1, 1.5f, -1.5f)), (float3)(0, NAN, NAN))"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "same(atanpi((float4)(0, -0.0f, INFINITY, -INFINITY)), (float4)(0, -0.0f, 0.5f, -0.5f))"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(atan2((float)1, (float)-2), (float)2.677945044588987, 6)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(atan2((float3)1, (float3)-2), (float3)2.677945044588987, 6)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(atan2((float8)1, (float8)-2), (float8)2.677945044588987, 6)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(atan2((double)1, (double)-2), (double)2.677945044588987, 6)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(atan2((double16)1, (double16)-2), (double16)2.677945044588987, 6)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(atan2((half8)1, (half8)-2), (half8)2.677945044588987, 6)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(atan2((half16)1, (half16)-2), (half16)2.677945044588987, 6)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(atan2pi((half)1, (half)-2), (half)0.8524163823495667, 6)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(atan2pi((half2)1, (half2)-2), (half2)0.8524163823495667, 6)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(atan2pi((half4)1, (half4)-2), (half4)0.8524163823495667, 6)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "same(atan2((float4)(0, -0.0f, -0.0f, -1), (float4)(0, 0, 2, INFINITY)), (float4)(0, -0.0f, -0.0f, -0.0f))"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "same(atan2pi((float4)(0, -0.0f, -0.0f, -1), (float4)(0, 0, 2, INFINITY)), (float4)(0, -0.0f, -0.0f, -0.0f))"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "atan2pi((float4)(0, -0.0f, 0, -1), (float4)(-0.0f, -0.0f, -2, -INFINITY)) == (float4)(1, -1, 1, -1)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "atan2pi((float3)(-3, 3, -INFINITY), (float3)(0, -0.0f, 7)) == (float3)(-0.5f, 0.5f, -0.5f)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "atan2pi((float2)(INFINITY, -INFINITY), (float2)(-INFINITY, INFINITY)) == (float2)(0.75f, -0.25f)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(sinh((half2)0.75), (half2)0.82231673193583, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(cosh((float8)0.75), (float8)1.2946832846768448, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(cosh((float16)0.75), (float16)1.2946832846768448, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(cosh((half3)0.75), (half3)1.2946832846768448, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(tanh((double8)0.75), (double8)0.6351489523872873, 5)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(asinh((double3)0.75), (double3)0.6931471805599453, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(asinh((half8)0.75), (half8)0.6931471805599453, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(acosh((float4)1.75), (float4)1.158810360429947, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(acosh((double2)1.75), (double2)1.158810360429947, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(atanh((double16)0.75), (double16)0.9729550745276566, 5)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "float2 x = (float2)(-0.0f, -INFINITY); same(sinh(x), x) && same(asinh(x), x)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "cosh((float2)(0, -INFINITY)) == (float2)(1, INFINITY) && tanh((float2)(0, -INFINITY)) == (float2)(0, -1)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "same(acosh((float3)(1, 0.5f, INFINITY)), (float3)(0, NAN, INFINITY))"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "same(atanh((float3)(-0.0f, -1, 2)), (float3)(-0.0f, -INFINITY, NAN))"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(exp((half2)1.5), (half2)4.4816890703380645, 3)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(exp2((float)1.5), (float)2.8284271247461903, 3)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(exp2((float3)1.5), (float3)2.8284271247461903, 3)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(exp2((half4)1.5), (half4)2.8284271247461903, 3)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(exp2((half8)1.5), (half8)2.8284271247461903, 3)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(exp10((double16)1.5), (double16)31.622776601683793, 3)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(exp10((half4)1.5), (half4)31.622776601683793, 3)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(expm1((float3)0.125), (float3)0.13314845306682632, 3)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(expm1((double4)0.125), (double4)0.13314845306682632, 3)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "same(exp((float3)(-INFINITY, 0, INFINITY)), (float3)(0, 0 + 1, INFINITY))"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "same(exp2((float3)(-INFINITY, 0, INFINITY)), (float3)(0, 0 + 1, INFINITY))"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "same(exp10((float3)(-INFINITY, 0, INFINITY)), (float3)(0, 0 + 1, INFINITY))"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "same(expm1((float3)(-INFINITY, 0, INFINITY)), (float3)(-1, -1 + 1, INFINITY))"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(expm1(0x1p-40f), 0x1p-40f, 3)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(log((double)2.5), (double)0.9162907318741551, 3)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(log((double4)2.5), (double4)0.9162907318741551, 3)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(log((double8)2.5), (double8)0.9162907318741551, 3)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(log((half2)2.5), (half2)0.9162907318741551, 3)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(log2((float2)2.5), (float2)1.3219280948873624, 3)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(log2((float16)2.5), (float16)1.3219280948873624, 3)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(log2((double2)2.5), (double2)1.3219280948873624, 3)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(log2((double3)2.5), (double3)1.3219280948873624, 3)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(log10((float)2.5), (float)0.3979400086720376, 3)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(log1p((half8)0.125), (half8)0.11778303565638346, 2)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "same(log((float4)(-1, 0, 1, INFINITY) + 0), (float4)(NAN, -INFINITY, 0, INFINITY))"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "same(log2((float4)(-1, 0, 1, INFINITY) + 0), (float4)(NAN, -INFINITY, 0, INFINITY))"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "same(log10((float4)(-1, 0, 1, INFINITY) + 0), (float4)(NAN, -INFINITY, 0, INFINITY))"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "same(log1p((float4)(-1, 0, 1, INFINITY) + -1), (float4)(NAN, -INFINITY, 0, INFINITY))"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(log1p(0x1p-40f), 0x1p-40f, 2)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(sqrt((float16)2.5), (float16)1.5811388300841898, 3)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(sqrt((double3)2.5), (double3)1.5811388300841898, 3)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(sqrt((half2)2.5), (half2)1.5811388300841898, 3)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(sqrt((half8)2.5), (half8)1.5811388300841898, 3)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(rsqrt((double3)2.5), (double3)0.6324555320336759, 2)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(cbrt((float)-2.5), (float)-1.3572088082974532, 2)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(cbrt((double)-2.5), (double)-1.3572088082974532, 2)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(cbrt((double4)-2.5), (double4)-1.3572088082974532, 2)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(cbrt((half4)-2.5), (half4)-1.3572088082974532, 2)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "same(sqrt((float3)(-0.0f, -1, INFINITY)), (float3)(-0.0f, NAN, INFINITY))"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "float2 x = (float2)(-0.0f, -INFINITY); same(cbrt(x), x)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(erf((float)0.75), (float)0.7111556336535151, 16)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(erf((float8)0.75), (float8)0.7111556336535151, 16)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(erf((double)0.75), (double)0.7111556336535151, 16)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(erf((half3)0.75), (half3)0.7111556336535151, 16)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(erf((half4)0.75), (half4)0.7111556336535151, 16)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(erfc((double2)0.75), (double2)0.28884436634648486, 16)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(erfc((half2)0.75), (half2)0.28884436634648486, 16)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(erfc((half16)0.75), (half16)0.28884436634648486, 16)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "same(erf((float3)(-0.0f, INFINITY, -INFINITY)), (float3)(-0.0f, 1, -1))"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "same(erfc((float2)(INFINITY, -INFINITY)), (float2)(0, 2))"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(tgamma((float)-0.5), (float)-3.5449077018110318, 16)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(tgamma((float2)-0.5), (float2)-3.5449077018110318, 16)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(tgamma((double4)-0.5), (double4)-3.5449077018110318, 16)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(tgamma((double16)-0.5), (double16)-3.5449077018110318, 16)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(tgamma((half2)-0.5), (half2)-3.5449077018110318, 16)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(tgamma((half16)-0.5), (half16)-3.5449077018110318, 16)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(lgamma((double3)-0.5), (double3)1.2655121234846454, 16)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(lgamma((double8)-0.5), (double8)1.2655121234846454, 16)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(lgamma((half4)-0.5), (half4)1.2655121234846454, 16)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "same(tgamma((float4)(0, -0.0f, -2, INFINITY)), (float4)(INFINITY, -INFINITY, NAN, INFINITY))"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "same(lgamma((float4)(1, 2, -2, -INFINITY)), (float4)(0, 0, INFINITY, INFINITY))"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      generic int *s = zeros_in(generic);
      all_lanes(near(lgamma_r((float)-0.5, s), (float)1.2655121234846454, 16)) && all_lanes(*s == -1)
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      generic int8 *s = zeros_in(generic);
      all_lanes(near(lgamma_r((float8)-0.5, s), (float8)1.2655121234846454, 16)) && all_lanes(*s == -1)
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      global int2 *s = zeros_in(global);
      all_lanes(near(lgamma_r((double2)-0.5, s), (double2)1.2655121234846454, 16)) && all_lanes(*s == -1)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      generic int4 *s = zeros_in(generic);
      all_lanes(near(lgamma_r((double4)-0.5, s), (double4)1.2655121234846454, 16)) && all_lanes(*s == -1)
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      local int *s = zeros_in(local);
      all_lanes(near(lgamma_r((half)-0.5, s), (half)1.2655121234846454, 16)) && all_lanes(*s == -1)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      generic int *s = zeros_in(generic);
      all_lanes(near(lgamma_r((half)-0.5, s), (half)1.2655121234846454, 16)) && all_lanes(*s == -1)
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      generic int2 *s = zeros_in(generic);
      all_lanes(near(lgamma_r((half2)-0.5, s), (half2)1.2655121234846454, 16)) && all_lanes(*s == -1)
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      generic int3 *s = zeros_in(generic);
      all_lanes(near(lgamma_r((half3)-0.5, s), (half3)1.2655121234846454, 16)) && all_lanes(*s == -1)
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      private int4 *s = zeros_in(private);
      all_lanes(near(lgamma_r((half4)-0.5, s), (half4)1.2655121234846454, 16)) && all_lanes(*s == -1)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      local int16 *s = zeros_in(local);
      all_lanes(near(lgamma_r((half16)-0.5, s), (half16)1.2655121234846454, 16)) && all_lanes(*s == -1)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "global int3 *s = memory; lgamma_r((float3)(3, -0.5f, -1.5f), s); *s == (int3)(1, -1, 1)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "local int s; lgamma_r(1.0f, &s) == 0 && s == 1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "int2 s; lgamma_r((float2)(0, -2), &s) == INFINITY"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "int2 s; lgamma_r((float2)(0, -2), &s); s == 0"
    skip_on: {
        "Intel": "the runtime's lgamma_r stores a sign at a pole, where it must store 0",
        "Portable": "the runtime's lgamma_r stores a sign at a pole, where it must store 0"
      }
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(pow((double2)2.5, (double2)1.5), (double2)3.952847075210474, 16)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(pow((double8)2.5, (double8)1.5), (double8)3.952847075210474, 16)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(pow((double16)2.5, (double16)1.5), (double16)3.952847075210474, 16)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(pow((half2)2.5, (half2)1.5), (half2)3.952847075210474, 16)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(pow((half4)2.5, (half4)1.5), (half4)3.952847075210474, 16)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(pow((half8)2.5, (half8)1.5), (half8)3.952847075210474, 16)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(powr((float2)2.5, (float2)1.5), (float2)3.952847075210474, 16)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(powr((float3)2.5, (float3)1.5), (float3)3.952847075210474, 16)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(powr((double)2.5, (double)1.5), (double)3.952847075210474, 16)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(pow(-2.0f, 3.0f), -8.0f, 16) && isnan(pow(-2.0f, 0.5f))"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "pow((float4)(NAN, 1, -1, -0.0f), (float4)(0, NAN, INFINITY, -INFINITY)) == (float4)(1, 1, 1, INFINITY)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "same(powr((float4)(3, 1, -0.0f, -0.0f), (float4)(-0.0f, 9, -3, 3)), (float4)(1, 1, INFINITY, 0))"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "isnan(powr((float4)(-2, 0, INFINITY, 1), (float4)(2, 0, 0, INFINITY)))"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "isnan(powr((float2)(1, NAN), (float2)(NAN, 0)))"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(pown((float)-2.5, (int)3), (float)-15.625, 16)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(pown((float8)-2.5, (int8)3), (float8)-15.625, 16)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(pown((double3)-2.5, (int3)3), (double3)-15.625, 16)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(pown((double8)-2.5, (int8)3), (double8)-15.625, 16)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(pown((half16)-2.5, (int16)3), (half16)-15.625, 16)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(rootn((float2)-2.5, (int2)3), (float2)-1.3572088082974532, 16)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(rootn((double4)-2.5, (int4)3), (double4)-1.3572088082974532, 16)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(rootn((half3)-2.5, (int3)3), (half3)-1.3572088082974532, 16)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "same(pown((float4)-0.0f, (int4)(-3, -2, 2, 3)), (float4)(-INFINITY, INFINITY, 0, -0.0f))"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "same(rootn((float4)-0.0f, (int4)(-3, -2, 2, 3)), (float4)(-INFINITY, INFINITY, 0, -0.0f))"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "pown((float3)(0, NAN, INFINITY), (int3)0) == 1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "isnan(rootn((float2)(-4, 4), (int2)(2, 0)))"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(hypot((float3)300, (float3)-400), (float3)500, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(hypot((float8)300, (float8)-400), (float8)500, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(hypot((float16)300, (float16)-400), (float16)500, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(hypot((double)300, (double)-400), (double)500, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(hypot((double3)300, (double3)-400), (double3)500, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(hypot((double8)300, (double8)-400), (double8)500, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(hypot((half2)300, (half2)-400), (half2)500, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(hypot((half4)300, (half4)-400), (half4)500, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(hypot((float2)(0x3p100f, 0x3p-100f), (float2)(0x4p100f, 0x4p-100f)), (float2)(0x5p100f, 0x5p-100f), 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "hypot(-INFINITY, NAN) == INFINITY"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      float4 r = (float4)(3, -2, 2, -0.0f);
      ceil((half4)2.5) == (half4)r.x && ceil((half4)-2.5) == (half4)r.y && ceil((half4)1.75) == (half4)r.z
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      float4 r = (float4)(2, -3, 1, -1);
      floor((float3)2.5) == (float3)r.x && floor((float3)-2.5) == (float3)r.y && floor((float3)1.75) == (float3)r.z
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      float4 r = (float4)(2, -2, 1, -0.0f);
      trunc((half2)2.5) == (half2)r.x && trunc((half2)-2.5) == (half2)r.y && trunc((half2)1.75) == (half2)r.z
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      float4 r = (float4)(3, -3, 2, -0.0f);
      round((float)2.5) == (float)r.x && round((float)-2.5) == (float)r.y && round((float)1.75) == (float)r.z
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      float4 r = (float4)(3, -3, 2, -0.0f);
      round((float3)2.5) == (float3)r.x && round((float3)-2.5) == (float3)r.y && round((float3)1.75) == (float3)r.z
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      float4 r = (float4)(3, -3, 2, -0.0f);
      round((double4)2.5) == (double4)r.x && round((double4)-2.5) == (double4)r.y && round((double4)1.75) == (double4)r.z
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      float4 r = (float4)(2, -2, 2, -0.0f);
      rint((float8)2.5) == (float8)r.x && rint((float8)-2.5) == (float8)r.y && rint((float8)1.75) == (float8)r.z
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      float4 r = (float4)(2, -2, 2, -0.0f);
      rint((double4)2.5) == (double4)r.x && rint((double4)-2.5) == (double4)r.y && rint((double4)1.75) == (double4)r.z
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      float4 r = (float4)(2, -2, 2, -0.0f);
      rint((half16)2.5) == (half16)r.x && rint((half16)-2.5) == (half16)r.y && rint((half16)1.75) == (half16)r.z
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "same(ceil((float4)(2.5f, -2.5f, 1.75f, -0.25f)), (float4)(3, -2, 2, -0.0f))"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "same(floor((float4)(2.5f, -2.5f, 1.75f, -0.25f)), (float4)(2, -3, 1, -1))"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "same(trunc((float4)(2.5f, -2.5f, 1.75f, -0.25f)), (float4)(2, -2, 1, -0.0f))"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "same(round((float4)(2.5f, -2.5f, 1.75f, -0.25f)), (float4)(3, -3, 2, -0.0f))"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "same(rint((float4)(2.5f, -2.5f, 1.75f, -0.25f)), (float4)(2, -2, 2, -0.0f))"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "same(ceil((float)-INFINITY), (float)-INFINITY)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "same(ceil((double)-INFINITY), (double)-INFINITY)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "same(ceil((half)-INFINITY), (half)-INFINITY)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "same(floor((float)-INFINITY), (float)-INFINITY)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "same(trunc((float)-INFINITY), (float)-INFINITY)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "same(round((half)-INFINITY), (half)-INFINITY)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "same(rint((float)-INFINITY), (float)-INFINITY)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "same(rint((half)-INFINITY), (half)-INFINITY)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "round(0x1.fffffep-2f) == 0 && same(rint(-0.5f), -0.0f)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "private float *w = zeros_in(private); float f = fract((float)-1.25, w); f == (float)0.75 && *w == (float)-2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "private float2 *w = zeros_in(private); float2 f = fract((float2)-1.25, w); f == (float2)0.75 && *w == (float2)-2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "private float8 *w = zeros_in(private); float8 f = fract((float8)-1.25, w); f == (float8)0.75 && *w == (float8)-2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "private double3 *w = zeros_in(private); double3 f = fract((double3)-1.25, w); f == (double3)0.75 && *w == (double3)-2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "generic double3 *w = zeros_in(generic); double3 f = fract((double3)-1.25, w); f == (double3)0.75 && *w == (double3)-2"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: "local double4 *w = zeros_in(local); double4 f = fract((double4)-1.25, w); f == (double4)0.75 && *w == (double4)-2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "global half4 *w = zeros_in(global); half4 f = fract((half4)-1.25, w); f == (half4)0.75 && *w == (half4)-2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "local half8 *w = zeros_in(local); half8 f = fract((half8)-1.25, w); f == (half8)0.75 && *w == (half8)-2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "private half16 *w = zeros_in(private); half16 f = fract((half16)-1.25, w); f == (half16)0.75 && *w == (half16)-2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "global float *w = memory; fract(-0x1p-40f, w) == 0x1.fffffep-1f && *w == -1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "local float w; isnan(fract(NAN, &w)) && isnan(w)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "float2 w, x = (float2)(0, -0.0f); same(fract(x, &w), x) && same(w, x)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "float2 w, x = (float2)(INFINITY, -INFINITY); same(fract(x, &w), (float2)(0, -0.0f)) && w == x"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "private float2 *w = zeros_in(private); float2 f = modf((float2)-1.25, w); f == (float2)-0.25 && *w == (float2)-1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "private float3 *w = zeros_in(private); float3 f = modf((float3)-1.25, w); f == (float3)-0.25 && *w == (float3)-1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "generic float4 *w = zeros_in(generic); float4 f = modf((float4)-1.25, w); f == (float4)-0.25 && *w == (float4)-1"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: "private float8 *w = zeros_in(private); float8 f = modf((float8)-1.25, w); f == (float8)-0.25 && *w == (float8)-1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "global double *w = zeros_in(global); double f = modf((double)-1.25, w); f == (double)-0.25 && *w == (double)-1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "private double *w = zeros_in(private); double f = modf((double)-1.25, w); f == (double)-0.25 && *w == (double)-1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "local double2 *w = zeros_in(local); double2 f = modf((double2)-1.25, w); f == (double2)-0.25 && *w == (double2)-1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "global half *w = zeros_in(global); half f = modf((half)-1.25, w); f == (half)-0.25 && *w == (half)-1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "generic half16 *w = zeros_in(generic); half16 f = modf((half16)-1.25, w); f == (half16)-0.25 && *w == (half16)-1"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: "global float *w = memory; same(modf(-INFINITY, w), -0.0f) && *w == -INFINITY"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "local float w; modf(-0.5f, &w) == -0.5f && same(w, -0.0f)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "float4 r = (float4)(1, -1, 1, -0.0f); fmod((double)7, (double)2) == (double)r.x && fmod((double)-7, (double)2) == (double)r.y"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "float4 r = (float4)(1, -1, 1, -0.0f); fmod((double4)7, (double4)2) == (double4)r.x && fmod((double4)-7, (double4)2) == (double4)r.y"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "float4 r = (float4)(1, -1, 1, -0.0f); fmod((half3)7, (half3)2) == (half3)r.x && fmod((half3)-7, (half3)2) == (half3)r.y"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "float4 r = (float4)(-1, 1, 1, -0.0f); remainder((float)7, (float)2) == (float)r.x && remainder((float)-7, (float)2) == (float)r.y"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "float4 r = (float4)(-1, 1, 1, -0.0f); remainder((float2)7, (float2)2) == (float2)r.x && remainder((float2)-7, (float2)2) == (float2)r.y"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "float4 r = (float4)(-1, 1, 1, -0.0f); remainder((double3)7, (double3)2) == (double3)r.x && remainder((double3)-7, (double3)2) == (double3)r.y"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "float4 r = (float4)(-1, 1, 1, -0.0f); remainder((double16)7, (double16)2) == (double16)r.x && remainder((double16)-7, (double16)2) == (double16)r.y"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "float4 r = (float4)(-1, 1, 1, -0.0f); remainder((half)7, (half)2) == (half)r.x && remainder((half)-7, (half)2) == (half)r.y"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "float4 r = (float4)(-1, 1, 1, -0.0f); remainder((half8)7, (half8)2) == (half8)r.x && remainder((half8)-7, (half8)2) == (half8)r.y"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "same(fmod((float4)(7, -7, 5, -4), (float4)2), (float4)(1, -1, 1, -0.0f))"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "same(fmod((double4)(7, -7, 5, -4), (double4)2), (double4)(1, -1, 1, -0.0f))"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "same(fmod((half4)(7, -7, 5, -4), (half4)2), (half4)(1, -1, 1, -0.0f))"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "same(remainder((float4)(7, -7, 5, -4), (float4)2), (float4)(-1, 1, 1, -0.0f))"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "same(remainder((double4)(7, -7, 5, -4), (double4)2), (double4)(-1, 1, 1, -0.0f))"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "same(remainder((half4)(7, -7, 5, -4), (half4)2), (half4)(-1, 1, 1, -0.0f))"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "isnan(fmod((float3)(INFINITY, 1, 0), (float3)(1, 0, NAN)))"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "isnan(remainder((float3)(INFINITY, 1, 0), (float3)(1, 0, NAN)))"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "fmod(3.0f, INFINITY) == 3"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "remainder(3.0f, INFINITY) == 3"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      global int3 *q = zeros_in(global);
      all_lanes(remquo((float3)-7, (float3)2, q) == (float3)1) && all_lanes(*q == -4)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      local int3 *q = zeros_in(local);
      all_lanes(remquo((float3)-7, (float3)2, q) == (float3)1) && all_lanes(*q == -4)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      local int4 *q = zeros_in(local);
      all_lanes(remquo((float4)-7, (float4)2, q) == (float4)1) && all_lanes(*q == -4)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      global int8 *q = zeros_in(global);
      all_lanes(remquo((float8)-7, (float8)2, q) == (float8)1) && all_lanes(*q == -4)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      global int2 *q = zeros_in(global);
      all_lanes(remquo((double2)-7, (double2)2, q) == (double2)1) && all_lanes(*q == -4)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      global int3 *q = zeros_in(global);
      all_lanes(remquo((double3)-7, (double3)2, q) == (double3)1) && all_lanes(*q == -4)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      private int8 *q = zeros_in(private);
      all_lanes(remquo((double8)-7, (double8)2, q) == (double8)1) && all_lanes(*q == -4)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      private int16 *q = zeros_in(private);
      all_lanes(remquo((double16)-7, (double16)2, q) == (double16)1) && all_lanes(*q == -4)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      generic int16 *q = zeros_in(generic);
      all_lanes(remquo((double16)-7, (double16)2, q) == (double16)1) && all_lanes(*q == -4)
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      global int3 *q = zeros_in(global);
      all_lanes(remquo((half3)-7, (half3)2, q) == (half3)1) && all_lanes(*q == -4)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "global int2 *q = memory; remquo((float2)(5, 301), (float2)(2, -3), q) == 1 && *q == (int2)(2, -100)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "local int q; same(remquo(-4.0f, 2.0f, &q), -0.0f) && q == -2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "int3 q, nans = isnan(remquo((float3)(INFINITY, 1, NAN), (float3)(1, 0, 1), &q)); nans && q == 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      global int2 *e = zeros_in(global);
      all_lanes(frexp((float2)-12, e) == (float2)-0.75) && all_lanes(*e == 4)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      private int2 *e = zeros_in(private);
      all_lanes(frexp((float2)-12, e) == (float2)-0.75) && all_lanes(*e == 4)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      generic int3 *e = zeros_in(generic);
      all_lanes(frexp((float3)-12, e) == (float3)-0.75) && all_lanes(*e == 4)
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      local int8 *e = zeros_in(local);
      all_lanes(frexp((float8)-12, e) == (float8)-0.75) && all_lanes(*e == 4)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      private int4 *e = zeros_in(private);
      all_lanes(frexp((double4)-12, e) == (double4)-0.75) && all_lanes(*e == 4)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      global int8 *e = zeros_in(global);
      all_lanes(frexp((double8)-12, e) == (double8)-0.75) && all_lanes(*e == 4)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      global int2 *e = zeros_in(global);
      all_lanes(frexp((half2)-12, e) == (half2)-0.75) && all_lanes(*e == 4)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      local int2 *e = zeros_in(local);
      all_lanes(frexp((half2)-12, e) == (half2)-0.75) && all_lanes(*e == 4)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      private int16 *e = zeros_in(private);
      all_lanes(frexp((half16)-12, e) == (half16)-0.75) && all_lanes(*e == 4)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "global int2 *e = memory; float2 m = frexp((float2)(1, 0.125f), e); m == 0.5f && *e == (int2)(1, -2)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "local int e; frexp(FLT_MIN, &e) == 0.5f && e == FLT_MIN_EXP"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "int3 e; float3 x = (float3)(-0.0f, -INFINITY, NAN), m = frexp(x, &e); same(m, x) && e == 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "ldexp((float2)-0.75, (int2)4) == (float2)-12"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "ldexp((float3)-0.75, (int3)4) == (float3)-12"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "ldexp((float8)-0.75, (int8)4) == (float8)-12"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "ldexp((double2)-0.75, (int2)4) == (double2)-12"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "ldexp((double8)-0.75, (int8)4) == (double8)-12"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "ldexp((double16)-0.75, (int16)4) == (double16)-12"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "ldexp((half)-0.75, (int)4) == (half)-12"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "ldexp((half2)-0.75, (int2)4) == (half2)-12"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "ldexp((half4)-0.75, (int4)4) == (half4)-12"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "ldexp((half8)-0.75, (int8)4) == (half8)-12"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "ldexp((float3)(3, 0x1p-100f, 1), (int3)(-1, 200, 128)) == (float3)(1.5f, 0x1p100f, INFINITY)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "float2 x = 4, y = 2; x.s1 = -6; y.s1 = -3; ldexp(x, -1) == y"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "float3 x = 4, y = 2; x.s1 = -6; y.s1 = -3; ldexp(x, -1) == y"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "float4 x = 4, y = 2; x.s1 = -6; y.s1 = -3; ldexp(x, -1) == y"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "double3 x = 4, y = 2; x.s1 = -6; y.s1 = -3; ldexp(x, -1) == y"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "double8 x = 4, y = 2; x.s1 = -6; y.s1 = -3; ldexp(x, -1) == y"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "double16 x = 4, y = 2; x.s1 = -6; y.s1 = -3; ldexp(x, -1) == y"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "half3 x = 4, y = 2; x.s1 = -6; y.s1 = -3; ldexp(x, -1) == y"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "half8 x = 4, y = 2; x.s1 = -6; y.s1 = -3; ldexp(x, -1) == y"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "half16 x = 4, y = 2; x.s1 = -6; y.s1 = -3; ldexp(x, -1) == y"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "logb((float)-12) == (float)3"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "logb((float4)-12) == (float4)3"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "logb((float16)-12) == (float16)3"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "logb((double2)-12) == (double2)3"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "logb((double4)-12) == (double4)3"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "logb((double8)-12) == (double8)3"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "logb((half3)-12) == (half3)3"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "logb((half4)-12) == (half4)3"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "logb((float3)(0.75f, 0, -INFINITY)) == (float3)(-1, -INFINITY, INFINITY)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "ilogb((float4)-0.375) == -2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "ilogb((double)-0.375) == -2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "ilogb((double2)-0.375) == -2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "ilogb((double8)-0.375) == -2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "ilogb((double16)-0.375) == -2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "ilogb((half2)-0.375) == -2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "ilogb((half3)-0.375) == -2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "ilogb((half4)-0.375) == -2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "ilogb((half8)-0.375) == -2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "ilogb((float3)(0, NAN, INFINITY)) == (int3)(FP_ILOGB0, FP_ILOGBNAN, INT_MAX)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "fabs((float4)-2.5) == (float4)2.5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "fabs((float8)-2.5) == (float8)2.5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "fabs((double)-2.5) == (double)2.5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "fabs((double3)-2.5) == (double3)2.5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "fabs((double4)-2.5) == (double4)2.5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "fabs((double8)-2.5) == (double8)2.5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "fabs((double16)-2.5) == (double16)2.5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "fabs((half2)-2.5) == (half2)2.5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "fabs((half8)-2.5) == (half8)2.5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "same(fabs((float3)(-0.0f, -INFINITY, 1)), (float3)(0, INFINITY, 1))"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "copysign((float8)2.5, (float8)-1) == (float8)-2.5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "copysign((float16)2.5, (float16)-1) == (float16)-2.5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "copysign((double)2.5, (double)-1) == (double)-2.5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "copysign((double3)2.5, (double3)-1) == (double3)-2.5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "copysign((double4)2.5, (double4)-1) == (double4)-2.5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "copysign((half2)2.5, (half2)-1) == (half2)-2.5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "copysign((half4)2.5, (half4)-1) == (half4)-2.5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "copysign((half8)2.5, (half8)-1) == (half8)-2.5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "copysign((half16)2.5, (half16)-1) == (half16)-2.5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "same(copysign((float3)(1, 0, -INFINITY), (float3)(-0.0f, -1, 0)), (float3)(-1, -0.0f, INFINITY))"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "fdim((float16)2.5, (float16)-1) == (float16)3.5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "fdim((double2)2.5, (double2)-1) == (double2)3.5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "fdim((double8)2.5, (double8)-1) == (double8)3.5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "fdim((double16)2.5, (double16)-1) == (double16)3.5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "fdim((half)2.5, (half)-1) == (half)3.5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "fdim((half3)2.5, (half3)-1) == (half3)3.5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "fdim((half4)2.5, (half4)-1) == (half4)3.5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "fdim((half8)2.5, (half8)-1) == (half8)3.5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "same(fdim((float3)(1, 1, NAN), (float3)(2, NAN, 1)), (float3)(0, NAN, NAN))"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "fmax((float2)-3, (float2)2) == (float2)2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "fmax((float8)-3, (float8)2) == (float8)2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "fmax((double3)-3, (double3)2) == (double3)2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "fmax((double16)-3, (double16)2) == (double16)2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "fmax((half)-3, (half)2) == (half)2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "fmax((half16)-3, (half16)2) == (half16)2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "fmin((float)-3, (float)2) == (float)-3"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "fmin((half2)-3, (half2)2) == (half2)-3"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "fmin((half4)-3, (half4)2) == (half4)-3"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "same(fmax((float3)(NAN, 1, NAN), (float3)(2, NAN, NAN)), (float3)(2, 1, NAN))"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "same(fmin((float3)(NAN, 1, NAN), (float3)(2, NAN, NAN)), (float3)(2, 1, NAN))"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      float2 r = (float2)(2, 5);
      float16 x = 5, expected = (float16)r.y;
      x.s0 = -3;
      expected.s0 = r.x;
      fmax(x, (float)2) == expected
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      float2 r = (float2)(2, 5);
      double4 x = 5, expected = (double4)r.y;
      x.s0 = -3;
      expected.s0 = r.x;
      fmax(x, (double)2) == expected
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      float2 r = (float2)(2, 5);
      double16 x = 5, expected = (double16)r.y;
      x.s0 = -3;
      expected.s0 = r.x;
      fmax(x, (double)2) == expected
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      float2 r = (float2)(2, 5);
      half2 x = 5, expected = (half2)r.y;
      x.s0 = -3;
      expected.s0 = r.x;
      fmax(x, (half)2) == expected
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      float2 r = (float2)(2, 5);
      half3 x = 5, expected = (half3)r.y;
      x.s0 = -3;
      expected.s0 = r.x;
      fmax(x, (half)2) == expected
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      float2 r = (float2)(2, 5);
      half16 x = 5, expected = (half16)r.y;
      x.s0 = -3;
      expected.s0 = r.x;
      fmax(x, (half)2) == expected
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      float2 r = (float2)(-3, 2);
      float16 x = 5, expected = (float16)r.y;
      x.s0 = -3;
      expected.s0 = r.x;
      fmin(x, (float)2) == expected
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      float2 r = (float2)(-3, 2);
      double2 x = 5, expected = (double2)r.y;
      x.s0 = -3;
      expected.s0 = r.x;
      fmin(x, (double)2) == expected
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      float2 r = (float2)(-3, 2);
      half2 x = 5, expected = (half2)r.y;
      x.s0 = -3;
      expected.s0 = r.x;
      fmin(x, (half)2) == expected
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      float2 r = (float2)(-3, 2);
      half8 x = 5, expected = (half8)r.y;
      x.s0 = -3;
      expected.s0 = r.x;
      fmin(x, (half)2) == expected
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "fmax((float2)(NAN, 2), 2.0f) == 2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "fmin((float2)(NAN, 2), 2.0f) == 2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "float3 r = (float3)(-3, 4, 2); maxmag((float3)-3, (float3)2) == (float3)r.x"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "float3 r = (float3)(-3, 4, 2); maxmag((float4)-3, (float4)2) == (float4)r.x"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "float3 r = (float3)(-3, 4, 2); maxmag((half)-3, (half)2) == (half)r.x"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "float3 r = (float3)(-3, 4, 2); maxmag((half2)-3, (half2)2) == (half2)r.x"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "float3 r = (float3)(-3, 4, 2); maxmag((half4)-3, (half4)2) == (half4)r.x"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "float3 r = (float3)(-3, 4, 2); maxmag((half16)-3, (half16)2) == (half16)r.x"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "float3 r = (float3)(2, -1, -2); minmag((float8)-3, (float8)2) == (float8)r.x"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "float3 r = (float3)(2, -1, -2); minmag((double16)-3, (double16)2) == (double16)r.x"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "float3 r = (float3)(2, -1, -2); minmag((half4)-3, (half4)2) == (half4)r.x"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "float3 r = (float3)(2, -1, -2); minmag((half8)-3, (half8)2) == (half8)r.x"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "maxmag((float3)(-3, -1, -2), (float3)(2, 4, 2)) == (float3)(-3, 4, 2)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "maxmag((double3)(-3, -1, -2), (double3)(2, 4, 2)) == (double3)(-3, 4, 2)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "maxmag((half3)(-3, -1, -2), (half3)(2, 4, 2)) == (half3)(-3, 4, 2)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "minmag((float3)(-3, -1, -2), (float3)(2, 4, 2)) == (float3)(2, -1, -2)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "minmag((double3)(-3, -1, -2), (double3)(2, 4, 2)) == (double3)(2, -1, -2)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "minmag((half3)(-3, -1, -2), (half3)(2, 4, 2)) == (half3)(2, -1, -2)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "maxmag(NAN, -1.0f) == -1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "minmag(NAN, -1.0f) == -1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "fma((float2)1.5, (float2)-4, (float2)2) == (float2)-4"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "fma((float3)1.5, (float3)-4, (float3)2) == (float3)-4"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "fma((float4)1.5, (float4)-4, (float4)2) == (float4)-4"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "fma((float8)1.5, (float8)-4, (float8)2) == (float8)-4"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "fma((half)1.5, (half)-4, (half)2) == (half)-4"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "fma((half4)1.5, (half4)-4, (half4)2) == (half4)-4"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "mad((double3)1.5, (double3)-4, (double3)2) == (double3)-4"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "mad((half)1.5, (half)-4, (half)2) == (half)-4"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "mad((half8)1.5, (half8)-4, (half8)2) == (half8)-4"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "mad((half16)1.5, (half16)-4, (half16)2) == (half16)-4"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "fma(1 + FLT_EPSILON, 1 - FLT_EPSILON, -1.0f) == -0x1p-46f"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "fma(1 + DBL_EPSILON, 1 - DBL_EPSILON, -1.0) == -0x1p-104"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      uint one = as_uint((float)1), up = one + (uint)1, down = one - (uint)1;
      nextafter((float)1, (float)2) == as_float(up) && nextafter((float)1, (float)0) == as_float(down)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      uint4 one = as_uint4((float4)1), up = one + (uint4)1, down = one - (uint4)1;
      nextafter((float4)1, (float4)2) == as_float4(up) && nextafter((float4)1, (float4)0) == as_float4(down)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      uint16 one = as_uint16((float16)1), up = one + (uint16)1, down = one - (uint16)1;
      nextafter((float16)1, (float16)2) == as_float16(up) && nextafter((float16)1, (float16)0) == as_float16(down)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      ulong one = as_ulong((double)1), up = one + (ulong)1, down = one - (ulong)1;
      nextafter((double)1, (double)2) == as_double(up) && nextafter((double)1, (double)0) == as_double(down)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      ulong3 one = as_ulong3((double3)1), up = one + (ulong3)1, down = one - (ulong3)1;
      nextafter((double3)1, (double3)2) == as_double3(up) && nextafter((double3)1, (double3)0) == as_double3(down)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      ulong8 one = as_ulong8((double8)1), up = one + (ulong8)1, down = one - (ulong8)1;
      nextafter((double8)1, (double8)2) == as_double8(up) && nextafter((double8)1, (double8)0) == as_double8(down)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      ulong16 one = as_ulong16((double16)1), up = one + (ulong16)1, down = one - (ulong16)1;
      nextafter((double16)1, (double16)2) == as_double16(up) && nextafter((double16)1, (double16)0) == as_double16(down)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      ushort one = as_ushort((half)1), up = one + (ushort)1, down = one - (ushort)1;
      nextafter((half)1, (half)2) == as_half(up) && nextafter((half)1, (half)0) == as_half(down)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      ushort2 one = as_ushort2((half2)1), up = one + (ushort2)1, down = one - (ushort2)1;
      nextafter((half2)1, (half2)2) == as_half2(up) && nextafter((half2)1, (half2)0) == as_half2(down)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      ushort16 one = as_ushort16((half16)1), up = one + (ushort16)1, down = one - (ushort16)1;
      nextafter((half16)1, (half16)2) == as_half16(up) && nextafter((half16)1, (half16)0) == as_half16(down)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "nextafter((float3)(1, 1, FLT_MAX), (float3)(0, 1, INFINITY)) == (float3)(0x1.fffffep-1f, 1, INFINITY)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "as_ulong2(nextafter((double2)(-0.0, 0), (double2)(1, -1))) == (ulong2)(1, 0x8000000000000001)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "float2 x = nan((uint2)5); x != x"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "float3 x = nan((uint3)5); x != x"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "float4 x = nan((uint4)5); x != x"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "float8 x = nan((uint8)5); x != x"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "double4 x = nan((ulong4)5); x != x"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "double16 x = nan((ulong16)5); x != x"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "half3 x = nan((ushort3)5); x != x"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "half4 x = nan((ushort4)5); x != x"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "isnan(nan(0u))"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(half_sin((float)0.75f), (float)0.6816388f, 8192)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(half_cos((float)0.75f), (float)0.7316889f, 8192)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(half_tan((float16)0.75f), (float16)0.9315965f, 8192)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(half_exp((float3)0.75f), (float3)2.117f, 8192)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(half_exp2((float)0.75f), (float)1.6817928f, 8192)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(half_exp10((float4)0.75f), (float4)5.6234133f, 8192)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(half_log10((float8)0.75f), (float8)-0.1249387f, 8192)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(half_sqrt((float16)0.75f), (float16)0.8660254f, 8192)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(half_rsqrt((float2)0.75f), (float2)1.1547005f, 8192)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(half_recip((float8)0.75f), (float8)1.3333333f, 8192)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(native_sin((float3)0.75f), (float3)0.6816388f, 8192)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(native_cos((float3)0.75f), (float3)0.7316889f, 8192)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(native_tan((float16)0.75f), (float16)0.9315965f, 8192)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(native_exp10((float4)0.75f), (float4)5.6234133f, 8192)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(native_log((float4)0.75f), (float4)-0.2876821f, 8192)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(native_log2((float3)0.75f), (float3)-0.4150375f, 8192)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(native_sqrt((float)0.75f), (float)0.8660254f, 8192)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(native_rsqrt((float3)0.75f), (float3)1.1547005f, 8192)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(native_recip((float4)0.75f), (float4)1.3333333f, 8192)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "same(half_sin(-0.0f), -0.0f) && half_exp(-INFINITY) == 0 && half_log(0.0f) == -INFINITY"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(half_divide((float)2.5f, (float)1.5f), (float)1.6666667f, 8192)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(half_divide((float16)2.5f, (float16)1.5f), (float16)1.6666667f, 8192)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(half_powr((float16)2.5f, (float16)1.5f), (float16)3.9528471f, 8192)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(native_divide((float)2.5f, (float)1.5f), (float)1.6666667f, 8192)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(native_divide((float2)2.5f, (float2)1.5f), (float2)1.6666667f, 8192)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(native_divide((float4)2.5f, (float4)1.5f), (float4)1.6666667f, 8192)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(native_powr((float3)2.5f, (float3)1.5f), (float3)3.9528471f, 8192)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(native_powr((float4)2.5f, (float4)1.5f), (float4)3.9528471f, 8192)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(native_powr((float8)2.5f, (float8)1.5f), (float8)3.9528471f, 8192)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
