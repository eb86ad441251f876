# Written by `clspec generate`. Do not edit.
spec: "spec/dialects/hip/math.yaml"
dialect: "hip"
groups:
  - refuse: []
    accept: {"flags": "-x hip", "targetFeatures": []}
    calls:
      - emits: "std.sin"
        effects: "const"
        overloads: "float sinf(float)"
      - emits: "std.sin"
        effects: "const"
        overloads: "float sin(float)"
      - emits: "std.cos"
        effects: "const"
        overloads: "float cosf(float)"
      - emits: "std.cos"
        effects: "const"
        overloads: "float cos(float)"
      - emits: "std.tan"
        effects: "const"
        overloads: "float tanf(float)"
      - emits: "std.tan"
        effects: "const"
        overloads: "float tan(float)"
      - emits: "std.sinpi"
        effects: "const"
        overloads: "float sinpif(float)"
      - emits: "std.sinpi"
        effects: "const"
        overloads: "float sinpi(float)"
      - emits: "std.cospi"
        effects: "const"
        overloads: "float cospif(float)"
      - emits: "std.cospi"
        effects: "const"
        overloads: "float cospi(float)"
      - emits: "std.asin"
        effects: "const"
        overloads: "float asinf(float)"
      - emits: "std.asin"
        effects: "const"
        overloads: "float asin(float)"
      - emits: "std.acos"
        effects: "const"
        overloads: "float acosf(float)"
      - emits: "std.acos"
        effects: "const"
        overloads: "float acos(float)"
      - emits: "std.atan"
        effects: "const"
        overloads: "float atanf(float)"
      - emits: "std.atan"
        effects: "const"
        overloads: "float atan(float)"
      - emits: "std.sinh"
        effects: "const"
        overloads: "float sinhf(float)"
      - emits: "std.sinh"
        effects: "const"
        overloads: "float sinh(float)"
      - emits: "std.cosh"
        effects: "const"
        overloads: "float coshf(float)"
      - emits: "std.cosh"
        effects: "const"
        overloads: "float cosh(float)"
      - emits: "std.tanh"
        effects: "const"
        overloads: "float tanhf(float)"
      - emits: "std.tanh"
        effects: "const"
        overloads: "float tanh(float)"
      - emits: "std.asinh"
        effects: "const"
        overloads: "float asinhf(float)"
      - emits: "std.asinh"
        effects: "const"
        overloads: "float asinh(float)"
      - emits: "std.acosh"
        effects: "const"
        overloads: "float acoshf(float)"
      - emits: "std.acosh"
        effects: "const"
        overloads: "float acosh(float)"
      - emits: "std.atanh"
        effects: "const"
        overloads: "float atanhf(float)"
      - emits: "std.atanh"
        effects: "const"
        overloads: "float atanh(float)"
      - emits: "std.exp"
        effects: "const"
        overloads: "float expf(float)"
      - emits: "std.exp"
        effects: "const"
        overloads: "float exp(float)"
      - emits: "std.exp2"
        effects: "const"
        overloads: "float exp2f(float)"
      - emits: "std.exp2"
        effects: "const"
        overloads: "float exp2(float)"
      - emits: "std.exp10"
        effects: "const"
        overloads: "float exp10f(float)"
      - emits: "std.exp10"
        effects: "const"
        overloads: "float exp10(float)"
      - emits: "std.expm1"
        effects: "const"
        overloads: "float expm1f(float)"
      - emits: "std.expm1"
        effects: "const"
        overloads: "float expm1(float)"
      - emits: "std.log"
        effects: "const"
        overloads: "float logf(float)"
      - emits: "std.log"
        effects: "const"
        overloads: "float log(float)"
      - emits: "std.log2"
        effects: "const"
        overloads: "float log2f(float)"
      - emits: "std.log2"
        effects: "const"
        overloads: "float log2(float)"
      - emits: "std.log10"
        effects: "const"
        overloads: "float log10f(float)"
      - emits: "std.log10"
        effects: "const"
        overloads: "float log10(float)"
      - emits: "std.log1p"
        effects: "const"
        overloads: "float log1pf(float)"
      - emits: "std.log1p"
        effects: "const"
        overloads: "float log1p(float)"
      - emits: "std.sqrt"
        effects: "const"
        overloads: "float sqrtf(float)"
      - emits: "std.sqrt"
        effects: "const"
        overloads: "float sqrt(float)"
      - emits: "std.rsqrt"
        effects: "const"
        overloads: "float rsqrtf(float)"
      - emits: "std.rsqrt"
        effects: "const"
        overloads: "float rsqrt(float)"
      - emits: "std.cbrt"
        effects: "const"
        overloads: "float cbrtf(float)"
      - emits: "std.cbrt"
        effects: "const"
        overloads: "float cbrt(float)"
      - emits: "std.erf"
        effects: "const"
        overloads: "float erff(float)"
      - emits: "std.erf"
        effects: "const"
        overloads: "float erf(float)"
      - emits: "std.erfc"
        effects: "const"
        overloads: "float erfcf(float)"
      - emits: "std.erfc"
        effects: "const"
        overloads: "float erfc(float)"
      - emits: "std.tgamma"
        effects: "const"
        overloads: "float tgammaf(float)"
      - emits: "std.tgamma"
        effects: "const"
        overloads: "float tgamma(float)"
      - emits: "std.lgamma"
        effects: "const"
        overloads: "float lgammaf(float)"
      - emits: "std.lgamma"
        effects: "const"
        overloads: "float lgamma(float)"
      - emits: "std.ceil"
        effects: "const"
        overloads: "float ceilf(float)"
      - emits: "std.ceil"
        effects: "const"
        overloads: "float ceil(float)"
      - emits: "std.floor"
        effects: "const"
        overloads: "float floorf(float)"
      - emits: "std.floor"
        effects: "const"
        overloads: "float floor(float)"
      - emits: "std.trunc"
        effects: "const"
        overloads: "float truncf(float)"
      - emits: "std.trunc"
        effects: "const"
        overloads: "float trunc(float)"
      - emits: "std.round"
        effects: "const"
        overloads: "float roundf(float)"
      - emits: "std.round"
        effects: "const"
        overloads: "float round(float)"
      - emits: "std.rint"
        effects: "const"
        overloads: "float rintf(float)"
      - emits: "std.rint"
        effects: "const"
        overloads: "float rint(float)"
      - emits: "std.rint"
        effects: "const"
        overloads: "float nearbyintf(float)"
      - emits: "std.rint"
        effects: "const"
        overloads: "float nearbyint(float)"
      - emits: "std.fabs"
        effects: "const"
        overloads: "float fabsf(float)"
      - emits: "std.fabs"
        effects: "const"
        overloads: "float fabs(float)"
      - emits: "std.logb"
        effects: "const"
        overloads: "float logbf(float)"
      - emits: "std.logb"
        effects: "const"
        overloads: "float logb(float)"
      - emits: "std.round"
        effects: "const"
        overloads: "long lroundf(float)"
      - emits: "std.round"
        effects: "const"
        overloads: "long lround(float); long lround(int); long lround(uint); long lround(long); long lround(ulong)"
      - emits: "std.rint"
        effects: "const"
        overloads: "long lrintf(float)"
      - emits: "std.rint"
        effects: "const"
        overloads: "long lrint(float); long lrint(int); long lrint(uint); long lrint(long); long lrint(ulong)"
      - emits: "std.round"
        effects: "const"
        overloads: "long llroundf(float)"
      - emits: "std.round"
        effects: "const"
        overloads: "long llround(float); long llround(int); long llround(uint); long llround(long);
          long llround(ulong)"
      - emits: "std.rint"
        effects: "const"
        overloads: "long llrintf(float)"
      - emits: "std.rint"
        effects: "const"
        overloads: "long llrint(float); long llrint(int); long llrint(uint); long llrint(long); long llrint(ulong)"
      - emits: "std.ilogb"
        effects: "const"
        overloads: "int ilogbf(float)"
      - emits: "std.ilogb"
        effects: "const"
        overloads: "int ilogb(float); int ilogb(int); int ilogb(uint); int ilogb(long); int ilogb(ulong)"
      - emits: "std.atan2"
        effects: "const"
        overloads: "float atan2f(float, float)"
      - emits: "std.atan2"
        effects: "const"
        overloads: "float atan2(float, float)"
      - emits: "std.hypot"
        effects: "const"
        overloads: "float hypotf(float, float)"
      - emits: "std.hypot"
        effects: "const"
        overloads: "float hypot(float, float)"
      - emits: "std.fdim"
        effects: "const"
        overloads: "float fdimf(float, float)"
      - emits: "std.fdim"
        effects: "const"
        overloads: "float fdim(float, float)"
      - emits: "std.fmax"
        effects: "const"
        overloads: "float fmaxf(float, float)"
      - emits: "std.fmax"
        effects: "const"
        overloads: "float fmax(float, float)"
      - emits: "std.fmin"
        effects: "const"
        overloads: "float fminf(float, float)"
      - emits: "std.fmin"
        effects: "const"
        overloads: "float fmin(float, float)"
      - emits: "std.copysign"
        effects: "const"
        overloads: "float copysignf(float, float)"
      - emits: "std.copysign"
        effects: "const"
        overloads: "float copysign(float, float)"
      - emits: "std.fmod"
        effects: "const"
        overloads: "float fmodf(float, float)"
      - emits: "std.fmod"
        effects: "const"
        overloads: "float fmod(float, float)"
      - emits: "std.remainder"
        effects: "const"
        overloads: "float remainderf(float, float)"
      - emits: "std.remainder"
        effects: "const"
        overloads: "float remainder(float, float)"
      - emits: "std.nextafter"
        effects: "const"
        overloads: "float nextafterf(float, float)"
      - emits: "std.nextafter"
        effects: "const"
        overloads: "float nextafter(float, float)"
      - emits: "std.pow"
        effects: "const"
        overloads: "float powf(float, float)"
      - emits: "std.pow"
        effects: "const"
        overloads: "float pow(float, float)"
      - emits: "std.pown"
        effects: "const"
        overloads: "float pow(float, int)"
      - emits: "std.pown"
        effects: "const"
        overloads: "float powif(float, int)"
      - emits: "std.fma"
        effects: "const"
        overloads: "float fmaf(float, float, float)"
      - emits: "std.fma"
        effects: "const"
        overloads: "float fma(float, float, float)"
      - emits: "std.ldexp"
        effects: "const"
        overloads: "float ldexpf(float, int)"
      - emits: "std.ldexp"
        effects: "const"
        overloads: "float scalbnf(float, int)"
      - emits: "std.ldexp"
        effects: "const"
        overloads: "float ldexp(float, int)"
      - emits: "std.ldexp"
        effects: "const"
        overloads: "float scalbn(float, int)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "float scalblnf(float, long)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "float scalbln(float, long)"
      - emits: "std.frexp"
        overloads: "float frexpf(float, int *)"
      - emits: "std.frexp"
        overloads: "float frexp(float, int *)"
      - emits: "std.modf"
        overloads: "float modff(float, float *)"
      - emits: "std.modf"
        overloads: "float modf(float, float *)"
      - emits: "std.remquo"
        overloads: "float remquof(float, float, int *)"
      - emits: "std.remquo"
        overloads: "float remquo(float, float, int *)"
      - emits: "OpStore std.sincos"
        overloads: "void sincosf(float, float *, float *)"
      - emits: "OpStore std.sincos"
        overloads: "void sincos(float, float *, float *)"
      - emits: "OpStore std.sinpi std.cospi"
        overloads: "void sincospif(float, float *, float *)"
      - emits: "OpStore std.sinpi std.cospi"
        overloads: "void sincospi(float, float *, float *)"
      - emits: "OpFunctionCall"
        effects: "pure"
        overloads: "float nanf(const char *)"
      - emits: "OpFDiv"
        effects: "const"
        overloads: "float fdividef(float, float)"
  - refuse:
      - {"flags": "-x hip -cl-ext=-__opencl_c_fp64", "targetFeatures": [], "reasons": ["__opencl_c_fp64"]}
    accept: {"flags": "-x hip", "targetFeatures": []}
    calls:
      - emits: "std.sin"
        effects: "const"
        overloads: "double sin(double); double sin(int); double sin(uint); double sin(long); double sin(ulong)"
      - emits: "std.cos"
        effects: "const"
        overloads: "double cos(double); double cos(int); double cos(uint); double cos(long); double cos(ulong)"
      - emits: "std.tan"
        effects: "const"
        overloads: "double tan(double); double tan(int); double tan(uint); double tan(long); double tan(ulong)"
      - emits: "std.sinpi"
        effects: "const"
        overloads: "double sinpi(double); double sinpi(int); double sinpi(uint); double sinpi(long);
          double sinpi(ulong)"
      - emits: "std.cospi"
        effects: "const"
        overloads: "double cospi(double); double cospi(int); double cospi(uint); double cospi(long);
          double cospi(ulong)"
      - emits: "std.asin"
        effects: "const"
        overloads: "double asin(double); double asin(int); double asin(uint); double asin(long); double asin(ulong)"
      - emits: "std.acos"
        effects: "const"
        overloads: "double acos(double); double acos(int); double acos(uint); double acos(long); double acos(ulong)"
      - emits: "std.atan"
        effects: "const"
        overloads: "double atan(double); double atan(int); double atan(uint); double atan(long); double atan(ulong)"
      - emits: "std.sinh"
        effects: "const"
        overloads: "double sinh(double); double sinh(int); double sinh(uint); double sinh(long); double sinh(ulong)"
      - emits: "std.cosh"
        effects: "const"
        overloads: "double cosh(double); double cosh(int); double cosh(uint); double cosh(long); double cosh(ulong)"
      - emits: "std.tanh"
        effects: "const"
        overloads: "double tanh(double); double tanh(int); double tanh(uint); double tanh(long); double tanh(ulong)"
      - emits: "std.asinh"
        effects: "const"
        overloads: "double asinh(double); double asinh(int); double asinh(uint); double asinh(long);
          double asinh(ulong)"
      - emits: "std.acosh"
        effects: "const"
        overloads: "double acosh(double); double acosh(int); double acosh(uint); double acosh(long);
          double acosh(ulong)"
      - emits: "std.atanh"
        effects: "const"
        overloads: "double atanh(double); double atanh(int); double atanh(uint); double atanh(long);
          double atanh(ulong)"
      - emits: "std.exp"
        effects: "const"
        overloads: "double exp(double); double exp(int); double exp(uint); double exp(long); double exp(ulong)"
      - emits: "std.exp2"
        effects: "const"
        overloads: "double exp2(double); double exp2(int); double exp2(uint); double exp2(long); double exp2(ulong)"
      - emits: "std.exp10"
        effects: "const"
        overloads: "double exp10(double); double exp10(int); double exp10(uint); double exp10(long);
          double exp10(ulong)"
      - emits: "std.expm1"
        effects: "const"
        overloads: "double expm1(double); double expm1(int); double expm1(uint); double expm1(long);
          double expm1(ulong)"
      - emits: "std.log"
        effects: "const"
        overloads: "double log(double); double log(int); double log(uint); double log(long); double log(ulong)"
      - emits: "std.log2"
        effects: "const"
        overloads: "double log2(double); double log2(int); double log2(uint); double log2(long); double log2(ulong)"
      - emits: "std.log10"
        effects: "const"
        overloads: "double log10(double); double log10(int); double log10(uint); double log10(long);
          double log10(ulong)"
      - emits: "std.log1p"
        effects: "const"
        overloads: "double log1p(double); double log1p(int); double log1p(uint); double log1p(long);
          double log1p(ulong)"
      - emits: "std.sqrt"
        effects: "const"
        overloads: "double sqrt(double); double sqrt(int); double sqrt(uint); double sqrt(long); double sqrt(ulong)"
      - emits: "std.rsqrt"
        effects: "const"
        overloads: "double rsqrt(double); double rsqrt(int); double rsqrt(uint); double rsqrt(long);
          double rsqrt(ulong)"
      - emits: "std.cbrt"
        effects: "const"
        overloads: "double cbrt(double); double cbrt(int); double cbrt(uint); double cbrt(long); double cbrt(ulong)"
      - emits: "std.erf"
        effects: "const"
        overloads: "double erf(double); double erf(int); double erf(uint); double erf(long); double erf(ulong)"
      - emits: "std.erfc"
        effects: "const"
        overloads: "double erfc(double); double erfc(int); double erfc(uint); double erfc(long); double erfc(ulong)"
      - emits: "std.tgamma"
        effects: "const"
        overloads: "double tgamma(double); double tgamma(int); double tgamma(uint); double tgamma(long);
          double tgamma(ulong)"
      - emits: "std.lgamma"
        effects: "const"
        overloads: "double lgamma(double); double lgamma(int); double lgamma(uint); double lgamma(long);
          double lgamma(ulong)"
      - emits: "std.ceil"
        effects: "const"
        overloads: "double ceil(double); double ceil(int); double ceil(uint); double ceil(long); double ceil(ulong)"
      - emits: "std.floor"
        effects: "const"
        overloads: "double floor(double); double floor(int); double floor(uint); double floor(long);
          double floor(ulong)"
      - emits: "std.trunc"
        effects: "const"
        overloads: "double trunc(double); double trunc(int); double trunc(uint); double trunc(long);
          double trunc(ulong)"
      - emits: "std.round"
        effects: "const"
        overloads: "double round(double); double round(int); double round(uint); double round(long);
          double round(ulong)"
      - emits: "std.rint"
        effects: "const"
        overloads: "double rint(double); double rint(int); double rint(uint); double rint(long); double rint(ulong)"
      - emits: "std.rint"
        effects: "const"
        overloads: "double nearbyint(double); double nearbyint(int); double nearbyint(uint); double nearbyint(long);
          double nearbyint(ulong)"
      - emits: "std.fabs"
        effects: "const"
        overloads: "double fabs(double); double fabs(int); double fabs(uint); double fabs(long); double fabs(ulong)"
      - emits: "std.logb"
        effects: "const"
        overloads: "double logb(double); double logb(int); double logb(uint); double logb(long); double logb(ulong)"
      - emits: "std.round"
        effects: "const"
        overloads: "long lround(double)"
      - emits: "std.rint"
        effects: "const"
        overloads: "long lrint(double)"
      - emits: "std.round"
        effects: "const"
        overloads: "long llround(double)"
      - emits: "std.rint"
        effects: "const"
        overloads: "long llrint(double)"
      - emits: "std.ilogb"
        effects: "const"
        overloads: "int ilogb(double)"
      - emits: "std.atan2"
        effects: "const"
        overloads: "double atan2(float, double); double atan2(float, int); double atan2(float, uint);
          double atan2(float, long); double atan2(float, ulong); double atan2(double, float);
          double atan2(double, double); double atan2(double, int); double atan2(double, uint);
          double atan2(double, long); double atan2(double, ulong); double atan2(int, float);
          double atan2(int, double); double atan2(int, int); double atan2(int, uint); double atan2(int, long);
          double atan2(int, ulong); double atan2(uint, float); double atan2(uint, double);
          double atan2(uint, int); double atan2(uint, uint); double atan2(uint, long);
          double atan2(uint, ulong); double atan2(long, float); double atan2(long, double);
          double atan2(long, int); double atan2(long, uint); double atan2(long, long);
          double atan2(long, ulong); double atan2(ulong, float); double atan2(ulong, double);
          double atan2(ulong, int); double atan2(ulong, uint); double atan2(ulong, long);
          double atan2(ulong, ulong)"
      - emits: "std.hypot"
        effects: "const"
        overloads: "double hypot(float, double); double hypot(float, int); double hypot(float, uint);
          double hypot(float, long); double hypot(float, ulong); double hypot(double, float);
          double hypot(double, double); double hypot(double, int); double hypot(double, uint);
          double hypot(double, long); double hypot(double, ulong); double hypot(int, float);
          double hypot(int, double); double hypot(int, int); double hypot(int, uint); double hypot(int, long);
          double hypot(int, ulong); double hypot(uint, float); double hypot(uint, double);
          double hypot(uint, int); double hypot(uint, uint); double hypot(uint, long);
          double hypot(uint, ulong); double hypot(long, float); double hypot(long, double);
          double hypot(long, int); double hypot(long, uint); double hypot(long, long);
          double hypot(long, ulong); double hypot(ulong, float); double hypot(ulong, double);
          double hypot(ulong, int); double hypot(ulong, uint); double hypot(ulong, long);
          double hypot(ulong, ulong)"
      - emits: "std.fdim"
        effects: "const"
        overloads: "double fdim(float, double); double fdim(float, int); double fdim(float, uint);
          double fdim(float, long); double fdim(float, ulong); double fdim(double, float);
          double fdim(double, double); double fdim(double, int); double fdim(double, uint);
          double fdim(double, long); double fdim(double, ulong); double fdim(int, float);
          double fdim(int, double); double fdim(int, int); double fdim(int, uint); double fdim(int, long);
          double fdim(int, ulong); double fdim(uint, float); double fdim(uint, double);
          double fdim(uint, int); double fdim(uint, uint); double fdim(uint, long); double fdim(uint, ulong);
          double fdim(long, float); double fdim(long, double); double fdim(long, int);
          double fdim(long, uint); double fdim(long, long); double fdim(long, ulong);
          double fdim(ulong, float); double fdim(ulong, double); double fdim(ulong, int);
          double fdim(ulong, uint); double fdim(ulong, long); double fdim(ulong, ulong)"
      - emits: "std.fmax"
        effects: "const"
        overloads: "double fmax(float, double); double fmax(float, int); double fmax(float, uint);
          double fmax(float, long); double fmax(float, ulong); double fmax(double, float);
          double fmax(double, double); double fmax(double, int); double fmax(double, uint);
          double fmax(double, long); double fmax(double, ulong); double fmax(int, float);
          double fmax(int, double); double fmax(int, int); double fmax(int, uint); double fmax(int, long);
          double fmax(int, ulong); double fmax(uint, float); double fmax(uint, double);
          double fmax(uint, int); double fmax(uint, uint); double fmax(uint, long); double fmax(uint, ulong);
          double fmax(long, float); double fmax(long, double); double fmax(long, int);
          double fmax(long, uint); double fmax(long, long); double fmax(long, ulong);
          double fmax(ulong, float); double fmax(ulong, double); double fmax(ulong, int);
          double fmax(ulong, uint); double fmax(ulong, long); double fmax(ulong, ulong)"
      - emits: "std.fmin"
        effects: "const"
        overloads: "double fmin(float, double); double fmin(float, int); double fmin(float, uint);
          double fmin(float, long); double fmin(float, ulong); double fmin(double, float);
          double fmin(double, double); double fmin(double, int); double fmin(double, uint);
          double fmin(double, long); double fmin(double, ulong); double fmin(int, float);
          double fmin(int, double); double fmin(int, int); double fmin(int, uint); double fmin(int, long);
          double fmin(int, ulong); double fmin(uint, float); double fmin(uint, double);
          double fmin(uint, int); double fmin(uint, uint); double fmin(uint, long); double fmin(uint, ulong);
          double fmin(long, float); double fmin(long, double); double fmin(long, int);
          double fmin(long, uint); double fmin(long, long); double fmin(long, ulong);
          double fmin(ulong, float); double fmin(ulong, double); double fmin(ulong, int);
          double fmin(ulong, uint); double fmin(ulong, long); double fmin(ulong, ulong)"
      - emits: "std.copysign"
        effects: "const"
        overloads: "double copysign(float, double); double copysign(float, int); double copysign(float, uint);
          double copysign(float, long); double copysign(float, ulong); double copysign(double, float);
          double copysign(double, double); double copysign(double, int); double copysign(double, uint);
          double copysign(double, long); double copysign(double, ulong); double copysign(int, float);
          double copysign(int, double); double copysign(int, int); double copysign(int, uint);
          double copysign(int, long); double copysign(int, ulong); double copysign(uint, float);
          double copysign(uint, double); double copysign(uint, int); double copysign(uint, uint);
          double copysign(uint, long); double copysign(uint, ulong); double copysign(long, float);
          double copysign(long, double); double copysign(long, int); double copysign(long, uint);
          double copysign(long, long); double copysign(long, ulong); double copysign(ulong, float);
          double copysign(ulong, double); double copysign(ulong, int); double copysign(ulong, uint);
          double copysign(ulong, long); double copysign(ulong, ulong)"
      - emits: "std.fmod"
        effects: "const"
        overloads: "double fmod(float, double); double fmod(float, int); double fmod(float, uint);
          double fmod(float, long); double fmod(float, ulong); double fmod(double, float);
          double fmod(double, double); double fmod(double, int); double fmod(double, uint);
          double fmod(double, long); double fmod(double, ulong); double fmod(int, float);
          double fmod(int, double); double fmod(int, int); double fmod(int, uint); double fmod(int, long);
          double fmod(int, ulong); double fmod(uint, float); double fmod(uint, double);
          double fmod(uint, int); double fmod(uint, uint); double fmod(uint, long); double fmod(uint, ulong);
          double fmod(long, float); double fmod(long, double); double fmod(long, int);
          double fmod(long, uint); double fmod(long, long); double fmod(long, ulong);
          double fmod(ulong, float); double fmod(ulong, double); double fmod(ulong, int);
          double fmod(ulong, uint); double fmod(ulong, long); double fmod(ulong, ulong)"
      - emits: "std.remainder"
        effects: "const"
        overloads: "double remainder(float, double); double remainder(float, int); double remainder(float, uint);
          double remainder(float, long); double remainder(float, ulong); double remainder(double, float);
          double remainder(double, double); double remainder(double, int); double remainder(double, uint);
          double remainder(double, long); double remainder(double, ulong); double remainder(int, float);
          double remainder(int, double); double remainder(int, int); double remainder(int, uint);
          double remainder(int, long); double remainder(int, ulong); double remainder(uint, float);
          double remainder(uint, double); double remainder(uint, int); double remainder(uint, uint);
          double remainder(uint, long); double remainder(uint, ulong); double remainder(long, float);
          double remainder(long, double); double remainder(long, int); double remainder(long, uint);
          double remainder(long, long); double remainder(long, ulong); double remainder(ulong, float);
          double remainder(ulong, double); double remainder(ulong, int); double remainder(ulong, uint);
          double remainder(ulong, long); double remainder(ulong, ulong)"
      - emits: "std.nextafter"
        effects: "const"
        overloads: "double nextafter(float, double); double nextafter(float, int); double nextafter(float, uint);
          double nextafter(float, long); double nextafter(float, ulong); double nextafter(double, float);
          double nextafter(double, double); double nextafter(double, int); double nextafter(double, uint);
          double nextafter(double, long); double nextafter(double, ulong); double nextafter(int, float);
          double nextafter(int, double); double nextafter(int, int); double nextafter(int, uint);
          double nextafter(int, long); double nextafter(int, ulong); double nextafter(uint, float);
          double nextafter(uint, double); double nextafter(uint, int); double nextafter(uint, uint);
          double nextafter(uint, long); double nextafter(uint, ulong); double nextafter(long, float);
          double nextafter(long, double); double nextafter(long, int); double nextafter(long, uint);
          double nextafter(long, long); double nextafter(long, ulong); double nextafter(ulong, float);
          double nextafter(ulong, double); double nextafter(ulong, int); double nextafter(ulong, uint);
          double nextafter(ulong, long); double nextafter(ulong, ulong)"
      - emits: "std.pow"
        effects: "const"
        overloads: "double pow(float, double); double pow(float, uint); double pow(float, long);
          double pow(float, ulong); double pow(double, float); double pow(double, double);
          double pow(double, uint); double pow(double, long); double pow(double, ulong);
          double pow(int, float); double pow(int, double); double pow(int, uint); double pow(int, long);
          double pow(int, ulong); double pow(uint, float); double pow(uint, double); double pow(uint, uint);
          double pow(uint, long); double pow(uint, ulong); double pow(long, float); double pow(long, double);
          double pow(long, uint); double pow(long, long); double pow(long, ulong); double pow(ulong, float);
          double pow(ulong, double); double pow(ulong, uint); double pow(ulong, long);
          double pow(ulong, ulong)"
      - emits: "std.pown"
        effects: "const"
        overloads: "double pow(double, int); double pow(int, int); double pow(uint, int); double pow(long, int);
          double pow(ulong, int)"
      - emits: "std.pown"
        effects: "const"
        overloads: "double powi(double, int)"
      - emits: "std.fma"
        effects: "const"
        overloads: "double fma(float, float, double); double fma(float, float, int); double fma(float, float, uint);
          double fma(float, float, long); double fma(float, float, ulong); double fma(float, double, float);
          double fma(float, double, double); double fma(float, double, int); double fma(float, double, uint);
          double fma(float, double, long); double fma(float, double, ulong); double fma(float, int, float);
          double fma(float, int, double); double fma(float, int, int); double fma(float, int, uint);
          double fma(float, int, long); double fma(float, int, ulong); double fma(float, uint, float);
          double fma(float, uint, double); double fma(float, uint, int); double fma(float, uint, uint);
          double fma(float, uint, long); double fma(float, uint, ulong); double fma(float, long, float);
          double fma(float, long, double); double fma(float, long, int); double fma(float, long, uint);
          double fma(float, long, long); double fma(float, long, ulong); double fma(float, ulong, float);
          double fma(float, ulong, double); double fma(float, ulong, int); double fma(float, ulong, uint);
          double fma(float, ulong, long); double fma(float, ulong, ulong); double fma(double, float, float);
          double fma(double, float, double); double fma(double, float, int); double fma(double, float, uint);
          double fma(double, float, long); double fma(double, float, ulong);
          double fma(double, double, float); double fma(double, double, double);
          double fma(double, double, int); double fma(double, double, uint); double fma(double, double, long);
          double fma(double, double, ulong); double fma(double, int, float); double fma(double, int, double);
          double fma(double, int, int); double fma(double, int, uint); double fma(double, int, long);
          double fma(double, int, ulong); double fma(double, uint, float); double fma(double, uint, double);
          double fma(double, uint, int); double fma(double, uint, uint); double fma(double, uint, long);
          double fma(double, uint, ulong); double fma(double, long, float); double fma(double, long, double);
          double fma(double, long, int); double fma(double, long, uint); double fma(double, long, long);
          double fma(double, long, ulong); double fma(double, ulong, float);
          double fma(double, ulong, double); double fma(double, ulong, int); double fma(double, ulong, uint);
          double fma(double, ulong, long); double fma(double, ulong, ulong); double fma(int, float, float);
          double fma(int, float, double); double fma(int, float, int); double fma(int, float, uint);
          double fma(int, float, long); double fma(int, float, ulong); double fma(int, double, float);
          double fma(int, double, double); double fma(int, double, int); double fma(int, double, uint);
          double fma(int, double, long); double fma(int, double, ulong); double fma(int, int, float);
          double fma(int, int, double); double fma(int, int, int); double fma(int, int, uint);
          double fma(int, int, long); double fma(int, int, ulong); double fma(int, uint, float);
          double fma(int, uint, double); double fma(int, uint, int); double fma(int, uint, uint);
          double fma(int, uint, long); double fma(int, uint, ulong); double fma(int, long, float);
          double fma(int, long, double); double fma(int, long, int); double fma(int, long, uint);
          double fma(int, long, long); double fma(int, long, ulong); double fma(int, ulong, float);
          double fma(int, ulong, double); double fma(int, ulong, int); double fma(int, ulong, uint);
          double fma(int, ulong, long); double fma(int, ulong, ulong); double fma(uint, float, float);
          double fma(uint, float, double); double fma(uint, float, int); double fma(uint, float, uint);
          double fma(uint, float, long); double fma(uint, float, ulong); double fma(uint, double, float);
          double fma(uint, double, double); double fma(uint, double, int); double fma(uint, double, uint);
          double fma(uint, double, long); double fma(uint, double, ulong); double fma(uint, int, float);
          double fma(uint, int, double); double fma(uint, int, int); double fma(uint, int, uint);
          double fma(uint, int, long); double fma(uint, int, ulong); double fma(uint, uint, float);
          double fma(uint, uint, double); double fma(uint, uint, int); double fma(uint, uint, uint);
          double fma(uint, uint, long); double fma(uint, uint, ulong); double fma(uint, long, float);
          double fma(uint, long, double); double fma(uint, long, int); double fma(uint, long, uint);
          double fma(uint, long, long); double fma(uint, long, ulong); double fma(uint, ulong, float);
          double fma(uint, ulong, double); double fma(uint, ulong, int); double fma(uint, ulong, uint);
          double fma(uint, ulong, long); double fma(uint, ulong, ulong); double fma(long, float, float);
          double fma(long, float, double); double fma(long, float, int); double fma(long, float, uint);
          double fma(long, float, long); double fma(long, float, ulong); double fma(long, double, float);
          double fma(long, double, double); double fma(long, double, int); double fma(long, double, uint);
          double fma(long, double, long); double fma(long, double, ulong); double fma(long, int, float);
          double fma(long, int, double); double fma(long, int, int); double fma(long, int, uint);
          double fma(long, int, long); double fma(long, int, ulong); double fma(long, uint, float);
          double fma(long, uint, double); double fma(long, uint, int); double fma(long, uint, uint);
          double fma(long, uint, long); double fma(long, uint, ulong); double fma(long, long, float);
          double fma(long, long, double); double fma(long, long, int); double fma(long, long, uint);
          double fma(long, long, long); double fma(long, long, ulong); double fma(long, ulong, float);
          double fma(long, ulong, double); double fma(long, ulong, int); double fma(long, ulong, uint);
          double fma(long, ulong, long); double fma(long, ulong, ulong); double fma(ulong, float, float);
          double fma(ulong, float, double); double fma(ulong, float, int); double fma(ulong, float, uint);
          double fma(ulong, float, long); double fma(ulong, float, ulong); double fma(ulong, double, float);
          double fma(ulong, double, double); double fma(ulong, double, int); double fma(ulong, double, uint);
          double fma(ulong, double, long); double fma(ulong, double, ulong); double fma(ulong, int, float);
          double fma(ulong, int, double); double fma(ulong, int, int); double fma(ulong, int, uint);
          double fma(ulong, int, long); double fma(ulong, int, ulong); double fma(ulong, uint, float);
          double fma(ulong, uint, double); double fma(ulong, uint, int); double fma(ulong, uint, uint);
          double fma(ulong, uint, long); double fma(ulong, uint, ulong); double fma(ulong, long, float);
          double fma(ulong, long, double); double fma(ulong, long, int); double fma(ulong, long, uint);
          double fma(ulong, long, long); double fma(ulong, long, ulong); double fma(ulong, ulong, float);
          double fma(ulong, ulong, double); double fma(ulong, ulong, int); double fma(ulong, ulong, uint);
          double fma(ulong, ulong, long); double fma(ulong, ulong, ulong)"
      - emits: "std.ldexp"
        effects: "const"
        overloads: "double ldexp(double, int); double ldexp(int, int); double ldexp(uint, int);
          double ldexp(long, int); double ldexp(ulong, int)"
      - emits: "std.ldexp"
        effects: "const"
        overloads: "double scalbn(double, int); double scalbn(int, int); double scalbn(uint, int);
          double scalbn(long, int); double scalbn(ulong, int)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "double scalbln(double, long); double scalbln(int, long); double scalbln(uint, long);
          double scalbln(long, long); double scalbln(ulong, long)"
      - emits: "std.frexp"
        overloads: "double frexp(double, int *); double frexp(int, int *); double frexp(uint, int *);
          double frexp(long, int *); double frexp(ulong, int *)"
      - emits: "std.modf"
        overloads: "double modf(double, double *)"
      - emits: "std.remquo"
        overloads: "double remquo(float, double, int *); double remquo(float, int, int *);
          double remquo(float, uint, int *); double remquo(float, long, int *);
          double remquo(float, ulong, int *); double remquo(double, float, int *);
          double remquo(double, double, int *); double remquo(double, int, int *);
          double remquo(double, uint, int *); double remquo(double, long, int *);
          double remquo(double, ulong, int *); double remquo(int, float, int *);
          double remquo(int, double, int *); double remquo(int, int, int *); double remquo(int, uint, int *);
          double remquo(int, long, int *); double remquo(int, ulong, int *);
          double remquo(uint, float, int *); double remquo(uint, double, int *);
          double remquo(uint, int, int *); double remquo(uint, uint, int *); double remquo(uint, long, int *);
          double remquo(uint, ulong, int *); double remquo(long, float, int *);
          double remquo(long, double, int *); double remquo(long, int, int *);
          double remquo(long, uint, int *); double remquo(long, long, int *);
          double remquo(long, ulong, int *); double remquo(ulong, float, int *);
          double remquo(ulong, double, int *); double remquo(ulong, int, int *);
          double remquo(ulong, uint, int *); double remquo(ulong, long, int *);
          double remquo(ulong, ulong, int *)"
      - emits: "OpStore std.sincos"
        overloads: "void sincos(double, double *, double *)"
      - emits: "OpStore std.sinpi std.cospi"
        overloads: "void sincospi(double, double *, double *)"
      - emits: "OpFunctionCall"
        effects: "pure"
        overloads: "double nan(const char *)"
examples:
  - code: "near(sinf((float)0.75), 0.6816387600233341, 4)"
    flags: ["-x hip"]
  - code: "near(sin((double)0.75), 0.6816387600233341, 4)"
    flags: ["-x hip"]
  - code: "near(cosf((float)0.75), 0.7316888688738209, 4)"
    flags: ["-x hip"]
  - code: "near(cos((double)0.75), 0.7316888688738209, 4)"
    flags: ["-x hip"]
  - code: "near(tanf((float)0.75), 0.9315964599440725, 5)"
    flags: ["-x hip"]
  - code: "near(tan((float)0.75), 0.9315964599440725, 5)"
    flags: ["-x hip"]
  - code: "near(sinpif((float)0.125), 0.3826834323650898, 4)"
    flags: ["-x hip"]
  - code: "near(sinpi((float)0.125), 0.3826834323650898, 4)"
    flags: ["-x hip"]
  - code: "near(cospif((float)0.125), 0.9238795325112867, 4)"
    flags: ["-x hip"]
  - code: "near(cospi((float)0.125), 0.9238795325112867, 4)"
    flags: ["-x hip"]
  - code: "near(asinf((float)0.75), 0.848062078981481, 4)"
    flags: ["-x hip"]
  - code: "near(asin((double)0.75), 0.848062078981481, 4)"
    flags: ["-x hip"]
  - code: "near(acosf((float)0.75), 0.7227342478134157, 4)"
    flags: ["-x hip"]
  - code: "near(acos((float)0.75), 0.7227342478134157, 4)"
    flags: ["-x hip"]
  - code: "near(atanf((float)0.75), 0.6435011087932844, 5)"
    flags: ["-x hip"]
  - code: "near(atan((double)0.75), 0.6435011087932844, 5)"
    flags: ["-x hip"]
  - code: "near(sinhf((float)0.75), 0.82231673193583, 4)"
    flags: ["-x hip"]
  - code: "near(sinh((double)0.75), 0.82231673193583, 4)"
    flags: ["-x hip"]
  - code: "near(coshf((float)0.75), 1.2946832846768448, 4)"
    flags: ["-x hip"]
  - code: "near(cosh((double)0.75), 1.2946832846768448, 4)"
    flags: ["-x hip"]
  - code: "near(tanhf((float)0.75), 0.6351489523872873, 5)"
    flags: ["-x hip"]
  - code: "near(tanh((double)0.75), 0.6351489523872873, 5)"
    flags: ["-x hip"]
  - code: "near(asinhf((float)0.75), 0.6931471805599453, 4)"
    flags: ["-x hip"]
  - code: "near(asinh((float)0.75), 0.6931471805599453, 4)"
    flags: ["-x hip"]
  - code: "near(acoshf((float)1.75), 1.158810360429947, 4)"
    flags: ["-x hip"]
  - code: "near(acosh((float)1.75), 1.158810360429947, 4)"
    flags: ["-x hip"]
  - code: "near(atanhf((float)0.75), 0.9729550745276566, 5)"
    flags: ["-x hip"]
  - code: "near(atanh((float)0.75), 0.9729550745276566, 5)"
    flags: ["-x hip"]
  - code: "same(sin((uint)1), sin(1.0)) && same(sin((uint)-1), sin((double)(uint)-1))"
    flags: ["-x hip"]
  - code: "same(cos((int)1), cos(1.0)) && same(cos((int)-1), cos((double)(int)-1))"
    flags: ["-x hip"]
  - code: "same(tan((int)1), tan(1.0)) && same(tan((int)-1), tan((double)(int)-1))"
    flags: ["-x hip"]
  - code: "same(sinpi((uint)1), sinpi(1.0)) && same(sinpi((uint)-1), sinpi((double)(uint)-1))"
    flags: ["-x hip"]
  - code: "same(sinpi((ulong)1), sinpi(1.0)) && same(sinpi((ulong)-1), sinpi((double)(ulong)-1))"
    flags: ["-x hip"]
  - code: "same(cospi((uint)1), cospi(1.0)) && same(cospi((uint)-1), cospi((double)(uint)-1))"
    flags: ["-x hip"]
  - code: "same(asin((long)1), asin(1.0)) && same(asin((long)-1), asin((double)(long)-1))"
    flags: ["-x hip"]
  - code: "same(acos((uint)1), acos(1.0)) && same(acos((uint)-1), acos((double)(uint)-1))"
    flags: ["-x hip"]
  - code: "same(atan((ulong)1), atan(1.0)) && same(atan((ulong)-1), atan((double)(ulong)-1))"
    flags: ["-x hip"]
  - code: "same(sinh((long)1), sinh(1.0)) && same(sinh((long)-1), sinh((double)(long)-1))"
    flags: ["-x hip"]
  - code: "same(cosh((long)1), cosh(1.0)) && same(cosh((long)-1), cosh((double)(long)-1))"
    flags: ["-x hip"]
  - code: "same(tanh((ulong)1), tanh(1.0)) && same(tanh((ulong)-1), tanh((double)(ulong)-1))"
    flags: ["-x hip"]
  - code: "same(asinh((uint)1), asinh(1.0)) && same(asinh((uint)-1), asinh((double)(uint)-1))"
    flags: ["-x hip"]
  - code: "same(acosh((uint)1), acosh(1.0)) && same(acosh((uint)-1), acosh((double)(uint)-1))"
    flags: ["-x hip"]
  - code: "same(atanh((int)1), atanh(1.0)) && same(atanh((int)-1), atanh((double)(int)-1))"
    flags: ["-x hip"]
  - code: "near(expf((float)1.5), 4.4816890703380645, 3)"
    flags: ["-x hip"]
  - code: "near(exp((float)1.5), 4.4816890703380645, 3)"
    flags: ["-x hip"]
  - code: "near(exp2f((float)1.5), 2.8284271247461903, 3)"
    flags: ["-x hip"]
  - code: "near(exp10((float)1.5), 31.622776601683793, 3)"
    flags: ["-x hip"]
  - code: "near(exp10((double)1.5), 31.622776601683793, 3)"
    flags: ["-x hip"]
  - code: "near(expm1f((float)0.125), 0.13314845306682632, 3)"
    flags: ["-x hip"]
  - code: "near(expm1((float)0.125), 0.13314845306682632, 3)"
    flags: ["-x hip"]
  - code: "near(expm1((double)0.125), 0.13314845306682632, 3)"
    flags: ["-x hip"]
  - code: "near(logf((float)2.5), 0.9162907318741551, 3)"
    flags: ["-x hip"]
  - code: "near(log2f((float)2.5), 1.3219280948873624, 3)"
    flags: ["-x hip"]
  - code: "near(log2((float)2.5), 1.3219280948873624, 3)"
    flags: ["-x hip"]
  - code: "near(log10((float)2.5), 0.3979400086720376, 3)"
    flags: ["-x hip"]
  - code: "near(log1pf((float)0.125), 0.11778303565638346, 2)"
    flags: ["-x hip"]
  - code: "near(log1p((float)0.125), 0.11778303565638346, 2)"
    flags: ["-x hip"]
  - code: "near(sqrtf((float)2.5), 1.5811388300841898, 3)"
    flags: ["-x hip"]
  - code: "near(sqrt((float)2.5), 1.5811388300841898, 3)"
    flags: ["-x hip"]
  - code: "near(rsqrtf((float)2.5), 0.6324555320336759, 2)"
    flags: ["-x hip"]
  - code: "near(rsqrt((double)2.5), 0.6324555320336759, 2)"
    flags: ["-x hip"]
  - code: "near(cbrtf((float)-2.5), -1.3572088082974532, 2)"
    flags: ["-x hip"]
  - code: "near(cbrt((float)-2.5), -1.3572088082974532, 2)"
    flags: ["-x hip"]
  - code: "near(sqrt((int)2), 1.4142135623730951, 1) && sizeof(sqrt((int)2)) == 8"
    flags: ["-x hip"]
  - code: "near(sqrt((uint)2), 1.4142135623730951, 1) && sizeof(sqrt((uint)2)) == 8"
    flags: ["-x hip"]
  - code: "near(sqrt((long)2), 1.4142135623730951, 1) && sizeof(sqrt((long)2)) == 8"
    flags: ["-x hip"]
  - code: "near(sqrt((ulong)2), 1.4142135623730951, 1) && sizeof(sqrt((ulong)2)) == 8"
    flags: ["-x hip"]
  - code: "same(exp((ulong)1), exp(1.0)) && same(exp((ulong)-1), exp((double)(ulong)-1))"
    flags: ["-x hip"]
  - code: "same(exp2((int)1), exp2(1.0)) && same(exp2((int)-1), exp2((double)(int)-1))"
    flags: ["-x hip"]
  - code: "same(exp2((uint)1), exp2(1.0)) && same(exp2((uint)-1), exp2((double)(uint)-1))"
    flags: ["-x hip"]
  - code: "same(exp10((ulong)1), exp10(1.0)) && same(exp10((ulong)-1), exp10((double)(ulong)-1))"
    flags: ["-x hip"]
  - code: "same(expm1((uint)1), expm1(1.0)) && same(expm1((uint)-1), expm1((double)(uint)-1))"
    flags: ["-x hip"]
  - code: "same(log2((int)1), log2(1.0)) && same(log2((int)-1), log2((double)(int)-1))"
    flags: ["-x hip"]
  - code: "same(log10((uint)1), log10(1.0)) && same(log10((uint)-1), log10((double)(uint)-1))"
    flags: ["-x hip"]
  - code: "same(log1p((long)1), log1p(1.0)) && same(log1p((long)-1), log1p((double)(long)-1))"
    flags: ["-x hip"]
  - code: "same(sqrt((ulong)1), sqrt(1.0)) && same(sqrt((ulong)-1), sqrt((double)(ulong)-1))"
    flags: ["-x hip"]
  - code: "same(rsqrt((ulong)1), rsqrt(1.0)) && same(rsqrt((ulong)-1), rsqrt((double)(ulong)-1))"
    flags: ["-x hip"]
  - code: "same(cbrt((ulong)1), cbrt(1.0)) && same(cbrt((ulong)-1), cbrt((double)(ulong)-1))"
    flags: ["-x hip"]
  - code: "near(erff((float)0.75), 0.7111556336535151, 16)"
    flags: ["-x hip"]
  - code: "near(erf((float)0.75), 0.7111556336535151, 16)"
    flags: ["-x hip"]
  - code: "near(erfcf((float)0.75), 0.28884436634648486, 16)"
    flags: ["-x hip"]
  - code: "near(erfc((double)0.75), 0.28884436634648486, 16)"
    flags: ["-x hip"]
  - code: "near(tgammaf((float)-0.5), -3.5449077018110318, 16)"
    flags: ["-x hip"]
  - code: "near(tgamma((double)-0.5), -3.5449077018110318, 16)"
    flags: ["-x hip"]
  - code: "near(lgammaf((float)-0.5), 1.2655121234846454, 16)"
    flags: ["-x hip"]
  - code: "near(lgamma((float)-0.5), 1.2655121234846454, 16)"
    flags: ["-x hip"]
  - code: "same(erf((uint)1), erf(1.0)) && same(erf((uint)-1), erf((double)(uint)-1))"
    flags: ["-x hip"]
  - code: "same(erfc((long)1), erfc(1.0)) && same(erfc((long)-1), erfc((double)(long)-1))"
    flags: ["-x hip"]
  - code: "same(tgamma((uint)1), tgamma(1.0)) && same(tgamma((uint)-1), tgamma((double)(uint)-1))"
    flags: ["-x hip"]
  - code: "same(lgamma((uint)1), lgamma(1.0)) && same(lgamma((uint)-1), lgamma((double)(uint)-1))"
    flags: ["-x hip"]
  - code: "same(ceilf((float)-0.5), -0.0)"
    flags: ["-x hip"]
  - code: "same(ceil((float)-0.5), -0.0)"
    flags: ["-x hip"]
  - code: "same(floorf((float)-2.5), -3.0)"
    flags: ["-x hip"]
  - code: "same(floor((float)-2.5), -3.0)"
    flags: ["-x hip"]
  - code: "same(floor((double)-2.5), -3.0)"
    flags: ["-x hip"]
  - code: "same(truncf((float)-2.75), -2.0)"
    flags: ["-x hip"]
  - code: "same(trunc((double)-2.75), -2.0)"
    flags: ["-x hip"]
  - code: "same(roundf((float)2.5), 3.0)"
    flags: ["-x hip"]
  - code: "same(round((float)2.5), 3.0)"
    flags: ["-x hip"]
  - code: "same(rintf((float)2.5), 2.0)"
    flags: ["-x hip"]
  - code: "same(rint((float)2.5), 2.0)"
    flags: ["-x hip"]
  - code: "same(nearbyintf((float)3.5), 4.0)"
    flags: ["-x hip"]
  - code: "same(nearbyint((double)3.5), 4.0)"
    flags: ["-x hip"]
  - code: "same(fabsf((float)-2.5), 2.5)"
    flags: ["-x hip"]
  - code: "same(fabs((double)-2.5), 2.5)"
    flags: ["-x hip"]
  - code: "same(logbf((float)0.375), -2.0)"
    flags: ["-x hip"]
  - code: "same(logb((double)0.375), -2.0)"
    flags: ["-x hip"]
  - code: "same(ceil((int)1), ceil(1.0)) && same(ceil((int)-1), ceil((double)(int)-1))"
    flags: ["-x hip"]
  - code: "same(floor((long)1), floor(1.0)) && same(floor((long)-1), floor((double)(long)-1))"
    flags: ["-x hip"]
  - code: "same(trunc((ulong)1), trunc(1.0)) && same(trunc((ulong)-1), trunc((double)(ulong)-1))"
    flags: ["-x hip"]
  - code: "same(round((int)1), round(1.0)) && same(round((int)-1), round((double)(int)-1))"
    flags: ["-x hip"]
  - code: "same(round((ulong)1), round(1.0)) && same(round((ulong)-1), round((double)(ulong)-1))"
    flags: ["-x hip"]
  - code: "same(rint((long)1), rint(1.0)) && same(rint((long)-1), rint((double)(long)-1))"
    flags: ["-x hip"]
  - code: "same(nearbyint((uint)1), nearbyint(1.0)) && same(nearbyint((uint)-1), nearbyint((double)(uint)-1))"
    flags: ["-x hip"]
  - code: "same(fabs((int)1), fabs(1.0)) && same(fabs((int)-1), fabs((double)(int)-1))"
    flags: ["-x hip"]
  - code: "same(fabs((uint)1), fabs(1.0)) && same(fabs((uint)-1), fabs((double)(uint)-1))"
    flags: ["-x hip"]
  - code: "same(fabs((ulong)1), fabs(1.0)) && same(fabs((ulong)-1), fabs((double)(ulong)-1))"
    flags: ["-x hip"]
  - code: "same(logb((int)1), logb(1.0)) && same(logb((int)-1), logb((double)(int)-1))"
    flags: ["-x hip"]
  - code: "lroundf((float)-2.5) == -3"
    flags: ["-x hip"]
  - code: "lround((float)-2.5) == -3"
    flags: ["-x hip"]
  - code: "lround((double)-2.5) == -3"
    flags: ["-x hip"]
  - code: "lrintf((float)-2.5) == -2"
    flags: ["-x hip"]
  - code: "lrint((float)-2.5) == -2"
    flags: ["-x hip"]
  - code: "lrint((double)-2.5) == -2"
    flags: ["-x hip"]
  - code: "lround((int)16777217) == 16777217"
    flags: ["-x hip"]
  - code: "lround((uint)16777217) == 16777217"
    flags: ["-x hip"]
  - code: "lround((long)16777217) == 16777217"
    flags: ["-x hip"]
  - code: "lround((ulong)16777217) == 16777217"
    flags: ["-x hip"]
  - code: "lrint((int)16777217) == 16777217"
    flags: ["-x hip"]
  - code: "lrint((uint)16777217) == 16777217"
    flags: ["-x hip"]
  - code: "lrint((long)16777217) == 16777217"
    flags: ["-x hip"]
  - code: "lrint((ulong)16777217) == 16777217"
    flags: ["-x hip"]
  - code: "llroundf((float)-2.5) == -3 && llroundf((float)0x1p40) == 1L << 40"
    flags: ["-x hip"]
  - code: "llround((float)-2.5) == -3 && llround((float)0x1p40) == 1L << 40"
    flags: ["-x hip"]
  - code: "llround((double)-2.5) == -3 && llround((double)0x1p40) == 1L << 40"
    flags: ["-x hip"]
  - code: "llrintf((float)-2.5) == -2 && llrintf((float)0x1p40) == 1L << 40"
    flags: ["-x hip"]
  - code: "llrint((float)-2.5) == -2 && llrint((float)0x1p40) == 1L << 40"
    flags: ["-x hip"]
  - code: "llrint((double)-2.5) == -2 && llrint((double)0x1p40) == 1L << 40"
    flags: ["-x hip"]
  - code: "llround((int)16777217) == 16777217"
    flags: ["-x hip"]
  - code: "llround((uint)16777217) == 16777217"
    flags: ["-x hip"]
  - code: "llround((long)16777217) == 16777217"
    flags: ["-x hip"]
  - code: "llround((ulong)16777217) == 16777217"
    flags: ["-x hip"]
  - code: "llrint((int)16777217) == 16777217"
    flags: ["-x hip"]
  - code: "llrint((uint)16777217) == 16777217"
    flags: ["-x hip"]
  - code: "llrint((long)16777217) == 16777217"
    flags: ["-x hip"]
  - code: "llrint((ulong)16777217) == 16777217"
    flags: ["-x hip"]
  - code: "ilogbf((float)40) == 5"
    flags: ["-x hip"]
  - code: "ilogb((float)40) == 5"
    flags: ["-x hip"]
  - code: "ilogb((double)40) == 5"
    flags: ["-x hip"]
  - code: "ilogb((int)40) == 5"
    flags: ["-x hip"]
  - code: "ilogb((uint)40) == 5"
    flags: ["-x hip"]
  - code: "ilogb((long)40) == 5"
    flags: ["-x hip"]
  - code: "ilogb((ulong)40) == 5"
    flags: ["-x hip"]
  - code: "near(atan2f((float)6, (float)-2), 1.892546881191539, 6)"
    flags: ["-x hip"]
  - code: "near(atan2((ulong)6, (long)-2), 1.892546881191539, 6)"
    flags: ["-x hip"]
  - code: "near(hypotf((float)6, (float)-2), 6.324555320336759, 4)"
    flags: ["-x hip"]
  - code: "near(hypot((float)6, (long)-2), 6.324555320336759, 4)"
    flags: ["-x hip"]
  - code: "near(fdimf((float)6, (float)-2), 8.0, 0)"
    flags: ["-x hip"]
  - code: "near(fdim((float)6, (double)-2), 8.0, 0)"
    flags: ["-x hip"]
  - code: "near(fdim((double)6, (float)-2), 8.0, 0)"
    flags: ["-x hip"]
  - code: "near(fdim((int)6, (long)-2), 8.0, 0)"
    flags: ["-x hip"]
  - code: "near(fdim((long)6, (float)-2), 8.0, 0)"
    flags: ["-x hip"]
  - code: "near(fmaxf((float)6, (float)-2), 6.0, 0)"
    flags: ["-x hip"]
  - code: "near(fmax((uint)6, (int)-2), 6.0, 0)"
    flags: ["-x hip"]
  - code: "near(fminf((float)6, (float)-2), -2.0, 0)"
    flags: ["-x hip"]
  - code: "near(fmin((float)6, (long)-2), -2.0, 0)"
    flags: ["-x hip"]
  - code: "near(copysignf((float)6, (float)-2), -6.0, 0)"
    flags: ["-x hip"]
  - code: "near(copysign((uint)6, (float)-2), -6.0, 0)"
    flags: ["-x hip"]
  - code: "same(atan2((float)6, (ulong)-2), atan2(6.0, (double)(ulong)-2))"
    flags: ["-x hip"]
  - code: "same(atan2((int)6, (ulong)-2), atan2(6.0, (double)(ulong)-2))"
    flags: ["-x hip"]
  - code: "same(atan2((uint)6, (ulong)-2), atan2(6.0, (double)(ulong)-2))"
    flags: ["-x hip"]
  - code: "same(hypot((double)6, (uint)-2), hypot(6.0, (double)(uint)-2))"
    flags: ["-x hip"]
  - code: "same(hypot((int)6, (ulong)-2), hypot(6.0, (double)(ulong)-2))"
    flags: ["-x hip"]
  - code: "same(hypot((uint)6, (ulong)-2), hypot(6.0, (double)(ulong)-2))"
    flags: ["-x hip"]
  - code: "same(fdim((uint)6, (uint)-2), fdim(6.0, (double)(uint)-2))"
    flags: ["-x hip"]
  - code: "same(fmax((uint)6, (uint)-2), fmax(6.0, (double)(uint)-2))"
    flags: ["-x hip"]
  - code: "same(fmax((long)6, (ulong)-2), fmax(6.0, (double)(ulong)-2))"
    flags: ["-x hip"]
  - code: "same(fmin((uint)6, (uint)-2), fmin(6.0, (double)(uint)-2))"
    flags: ["-x hip"]
  - code: "same(copysign((uint)6, (uint)-2), copysign(6.0, (double)(uint)-2))"
    flags: ["-x hip"]
  - code: "fmodf((float)7, (float)4) == 3.0"
    flags: ["-x hip"]
  - code: "fmod((double)7, (double)4) == 3.0"
    flags: ["-x hip"]
  - code: "fmod((double)7, (int)4) == 3.0"
    flags: ["-x hip"]
  - code: "fmod((double)7, (long)4) == 3.0"
    flags: ["-x hip"]
  - code: "fmod((uint)7, (float)4) == 3.0"
    flags: ["-x hip"]
  - code: "fmod((long)7, (float)4) == 3.0"
    flags: ["-x hip"]
  - code: "fmod((long)7, (double)4) == 3.0"
    flags: ["-x hip"]
  - code: "remainderf((float)7, (float)4) == -1.0"
    flags: ["-x hip"]
  - code: "remainder((float)7, (long)4) == -1.0"
    flags: ["-x hip"]
  - code: "remainder((double)7, (ulong)4) == -1.0"
    flags: ["-x hip"]
  - code: "remainder((uint)7, (float)4) == -1.0"
    flags: ["-x hip"]
  - code: "nextafterf((float)1, (float)0) == 1 - (32 == 32 ? 0x1p-24 : 0x1p-53)"
    flags: ["-x hip"]
  - code: "nextafter((float)1, (uint)0) == 1 - (64 == 32 ? 0x1p-24 : 0x1p-53)"
    flags: ["-x hip"]
  - code: "nextafter((double)1, (uint)0) == 1 - (64 == 32 ? 0x1p-24 : 0x1p-53)"
    flags: ["-x hip"]
  - code: "nextafter((double)1, (ulong)0) == 1 - (64 == 32 ? 0x1p-24 : 0x1p-53)"
    flags: ["-x hip"]
  - code: "nextafter((uint)1, (float)0) == 1 - (64 == 32 ? 0x1p-24 : 0x1p-53)"
    flags: ["-x hip"]
  - code: "nextafter((uint)1, (double)0) == 1 - (64 == 32 ? 0x1p-24 : 0x1p-53)"
    flags: ["-x hip"]
  - code: "nextafter((long)1, (double)0) == 1 - (64 == 32 ? 0x1p-24 : 0x1p-53)"
    flags: ["-x hip"]
  - code: "nextafter((ulong)1, (float)0) == 1 - (64 == 32 ? 0x1p-24 : 0x1p-53)"
    flags: ["-x hip"]
  - code: "nextafter((ulong)1, (int)0) == 1 - (64 == 32 ? 0x1p-24 : 0x1p-53)"
    flags: ["-x hip"]
  - code: "nextafterf(1, 2) == 1 + 0x1p-23f"
    flags: ["-x hip"]
  - code: "near(powf((float)2.5, (float)1.5), 3.952847075210474, 16)"
    flags: ["-x hip"]
  - code: "near(pow((float)2.5, (float)1.5), 3.952847075210474, 16)"
    flags: ["-x hip"]
  - code: "near(pow((double)2.5, (double)1.5), 3.952847075210474, 16)"
    flags: ["-x hip"]
  - code: "near(powf((float)3, (float)4), 81, 16)"
    flags: ["-x hip"]
  - code: "near(pow((double)3, (int)4), 81, 16)"
    flags: ["-x hip"]
  - code: "near(pow((double)3, (long)4), 81, 16)"
    flags: ["-x hip"]
  - code: "near(pow((int)3, (uint)4), 81, 16)"
    flags: ["-x hip"]
  - code: "near(pow((uint)3, (float)4), 81, 16)"
    flags: ["-x hip"]
  - code: "near(pow((long)3, (int)4), 81, 16)"
    flags: ["-x hip"]
  - code: "near(pow((long)3, (uint)4), 81, 16)"
    flags: ["-x hip"]
  - code: "near(pow((long)3, (ulong)4), 81, 16)"
    flags: ["-x hip"]
  - code: "near(pow((ulong)3, (double)4), 81, 16)"
    flags: ["-x hip"]
  - code: "near(pow(-2.5f, 3), -15.625, 16) && sizeof(pow(2.5f, 3)) == 4"
    flags: ["-x hip"]
  - code: "near(pow(2, -3), 0.125, 16) && near(pow(2.5f, 1.5), 3.952847075210474, 16) && sizeof(pow(2.5f, 1.5)) == 8"
    flags: ["-x hip"]
  - code: "near(powif(-2.5, 3), -15.625, 16)"
    flags: ["-x hip"]
  - code: "near(powi(-2.5, 3), -15.625, 16)"
    flags: ["-x hip"]
  - code: "fmaf((float)3, (float)5, (float)7) == 22"
    flags: ["-x hip"]
  - code: "fma((float)3, (float)5, (long)7) == 22"
    flags: ["-x hip"]
  - code: "fma((double)3, (float)5, (long)7) == 22"
    flags: ["-x hip"]
  - code: "fma((double)3, (ulong)5, (long)7) == 22"
    flags: ["-x hip"]
  - code: "fma((uint)3, (int)5, (float)7) == 22"
    flags: ["-x hip"]
  - code: "fma((long)3, (double)5, (ulong)7) == 22"
    flags: ["-x hip"]
  - code: "fma((long)3, (uint)5, (uint)7) == 22"
    flags: ["-x hip"]
  - code: "fma((long)3, (long)5, (uint)7) == 22"
    flags: ["-x hip"]
  - code: "fma((ulong)3, (float)5, (ulong)7) == 22"
    flags: ["-x hip"]
  - code: "fmaf(4097, 4097, -16785408) == 1 && fma(4097.0f, 4097.0f, -16785408.0f) == 1"
    flags: ["-x hip"]
  - code: "fma(0x1p27 + 1, 0x7ffffff, -0x1p54f) == -1"
    flags: ["-x hip"]
  - code: "ldexpf((float)3, -2) == 0.75 && scalbnf((float)3, 4) == 48"
    flags: ["-x hip"]
  - code: "ldexp((float)3, -2) == 0.75 && scalbn((float)3, 4) == 48"
    flags: ["-x hip"]
  - code: "ldexp((double)3, -2) == 0.75 && scalbn((double)3, 4) == 48"
    flags: ["-x hip"]
  - code: "ldexp((int)3, -2) == 0.75 && scalbn((int)3, 4) == 48"
    flags: ["-x hip"]
  - code: "ldexp((uint)3, -2) == 0.75 && scalbn((uint)3, 4) == 48"
    flags: ["-x hip"]
  - code: "ldexp((long)3, -2) == 0.75 && scalbn((long)3, 4) == 48"
    flags: ["-x hip"]
  - code: "ldexp((ulong)3, -2) == 0.75 && scalbn((ulong)3, 4) == 48"
    flags: ["-x hip"]
  - code: "scalblnf((float)3, 4) == 48 && scalblnf((float)3, -(1L << 32)) == 0"
    flags: ["-x hip"]
  - code: "scalbln((float)3, 4) == 48 && scalbln((float)3, -(1L << 32)) == 0"
    flags: ["-x hip"]
  - code: "scalbln((double)3, 4) == 48 && scalbln((double)3, -(1L << 32)) == 0"
    flags: ["-x hip"]
  - code: "scalbln((int)3, 4) == 48 && scalbln((int)3, -(1L << 32)) == 0"
    flags: ["-x hip"]
  - code: "scalbln((uint)3, 4) == 48 && scalbln((uint)3, -(1L << 32)) == 0"
    flags: ["-x hip"]
  - code: "scalbln((long)3, 4) == 48 && scalbln((long)3, -(1L << 32)) == 0"
    flags: ["-x hip"]
  - code: "scalbln((ulong)3, 4) == 48 && scalbln((ulong)3, -(1L << 32)) == 0"
    flags: ["-x hip"]
  - code: "int e; frexpf((float)40, &e) == 0.625 && e == 6"
    flags: ["-x hip"]
  - code: "int e; frexp((float)40, &e) == 0.625 && e == 6"
    flags: ["-x hip"]
  - code: "int e; frexp((double)40, &e) == 0.625 && e == 6"
    flags: ["-x hip"]
  - code: "int e; frexp((int)40, &e) == 0.625 && e == 6"
    flags: ["-x hip"]
  - code: "int e; frexp((uint)40, &e) == 0.625 && e == 6"
    flags: ["-x hip"]
  - code: "int e; frexp((long)40, &e) == 0.625 && e == 6"
    flags: ["-x hip"]
  - code: "int e; frexp((ulong)40, &e) == 0.625 && e == 6"
    flags: ["-x hip"]
  - code: "float whole; modff((float)-2.75, &whole) == -0.75 && whole == -2"
    flags: ["-x hip"]
  - code: "float whole; modf((float)-2.75, &whole) == -0.75 && whole == -2"
    flags: ["-x hip"]
  - code: "double whole; modf((double)-2.75, &whole) == -0.75 && whole == -2"
    flags: ["-x hip"]
  - code: "int q; remquof((float)7, (float)4, &q) == -1 && q == 2"
    flags: ["-x hip"]
  - code: "int q; remquo((double)7, (int)4, &q) == -1 && q == 2"
    flags: ["-x hip"]
  - code: "int q; remquo((int)7, (float)4, &q) == -1 && q == 2"
    flags: ["-x hip"]
  - code: "int q; remquo((int)7, (uint)4, &q) == -1 && q == 2"
    flags: ["-x hip"]
  - code: "int q; remquo((int)7, (long)4, &q) == -1 && q == 2"
    flags: ["-x hip"]
  - code: "int q; remquo((uint)7, (float)4, &q) == -1 && q == 2"
    flags: ["-x hip"]
  - code: "int q; remquo((long)7, (ulong)4, &q) == -1 && q == 2"
    flags: ["-x hip"]
  - code: "int q; remquo((ulong)7, (float)4, &q) == -1 && q == 2"
    flags: ["-x hip"]
  - code: "int q; remquo((ulong)7, (uint)4, &q) == -1 && q == 2"
    flags: ["-x hip"]
  - code: "float s, c; sincosf(0.75, &s, &c); near(s, 0.6816387600233341, 4) && near(c, 0.7316888688738209, 4)"
    flags: ["-x hip"]
  - code: "float s, c; sincos(0.75, &s, &c); near(s, 0.6816387600233341, 4) && near(c, 0.7316888688738209, 4)"
    flags: ["-x hip"]
  - code: "double s, c; sincos(0.75, &s, &c); near(s, 0.6816387600233341, 4) && near(c, 0.7316888688738209, 4)"
    flags: ["-x hip"]
  - code: "float s, c; sincospif(0.125, &s, &c); near(s, 0.3826834323650898, 4) && near(c, 0.9238795325112867, 4)"
    flags: ["-x hip"]
  - code: "float s, c; sincospi(0.125, &s, &c); near(s, 0.3826834323650898, 4) && near(c, 0.9238795325112867, 4)"
    flags: ["-x hip"]
  - code: "double s, c; sincospi(0.125, &s, &c); near(s, 0.3826834323650898, 4) && near(c, 0.9238795325112867, 4)"
    flags: ["-x hip"]
  - code: "char tag = 0; float x = nanf(&tag); x != x"
    flags: ["-x hip"]
  - code: "char tag = 0; double x = nan(&tag); x != x"
    flags: ["-x hip"]
  - code: "near(fdividef(1, 3), 0.33333334f, 3)"
    flags: ["-x hip"]
