# Written by `clspec generate`. Do not edit.
spec: "spec/builtins/compiler.yaml"
groups:
  - refuse: []
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_KHR_expect_assume", "targetFeatures": []}
    calls:
      - emits: "OpExpectKHR"
        effects: "const"
        overloads: "long __builtin_expect(long, long)"
      - emits: "OpAssumeTrueKHR"
        overloads: "void __builtin_assume(bool)"
  - refuse: []
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": []}
    calls:
      - emits: ""
        effects: "const"
        overloads: "long __builtin_expect(long, long)"
      - emits: "OpFunctionCall"
        overloads: "void __builtin_assume(bool)"
      - emits: "OpFunctionCall"
        overloads: "void __builtin_unreachable()"
      - emits: "std.clz"
        effects: "const"
        overloads: "int __builtin_clz(uint)"
      - emits: "std.clz"
        effects: "const"
        overloads: "int __builtin_clzl(ulong)"
      - emits: "std.clz"
        effects: "const"
        overloads: "int __builtin_clzll(ulong)"
      - emits: "std.ctz"
        effects: "const"
        overloads: "int __builtin_ctz(uint)"
      - emits: "std.ctz"
        effects: "const"
        overloads: "int __builtin_ctzl(ulong)"
      - emits: "std.ctz"
        effects: "const"
        overloads: "int __builtin_ctzll(ulong)"
      - emits: "std.popcount"
        effects: "const"
        overloads: "int __builtin_popcount(uint)"
      - emits: "std.popcount"
        effects: "const"
        overloads: "int __builtin_popcountl(ulong)"
      - emits: "std.popcount"
        effects: "const"
        overloads: "int __builtin_popcountll(ulong)"
      - emits: "OpBitwiseAnd std.popcount"
        effects: "const"
        overloads: "int __builtin_parity(uint)"
      - emits: "OpBitwiseAnd std.popcount"
        effects: "const"
        overloads: "int __builtin_parityl(ulong)"
      - emits: "OpBitwiseAnd std.popcount"
        effects: "const"
        overloads: "int __builtin_parityll(ulong)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "int __builtin_ffs(int)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "int __builtin_ffsl(long)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "int __builtin_ffsll(long)"
      - emits: "std.rotate"
        effects: "const"
        overloads: "ushort __builtin_bswap16(ushort)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint __builtin_bswap32(uint); ulong __builtin_bswap64(ulong)"
      - emits: "std.rotate"
        effects: "const"
        overloads: "uchar __builtin_rotateleft8(uchar, uchar); ushort __builtin_rotateleft16(ushort, ushort);
          uint __builtin_rotateleft32(uint, uint); ulong __builtin_rotateleft64(ulong, ulong)"
      - emits: "std.rotate OpSNegate"
        effects: "const"
        overloads: "uchar __builtin_rotateright8(uchar, uchar); ushort __builtin_rotateright16(ushort, ushort);
          uint __builtin_rotateright32(uint, uint); ulong __builtin_rotateright64(ulong, ulong)"
      - emits: "std.s_abs"
        effects: "const"
        overloads: "int __builtin_abs(int)"
      - emits: "std.s_abs"
        effects: "const"
        overloads: "long __builtin_labs(long)"
      - emits: "std.s_abs"
        effects: "const"
        overloads: "long __builtin_llabs(long)"
      - emits: "OpFunctionCall"
        overloads: "bool __builtin_sadd_overflow(int, int, int *)"
      - emits: "OpFunctionCall"
        overloads: "bool __builtin_uadd_overflow(uint, uint, uint *)"
      - emits: "OpFunctionCall"
        overloads: "bool __builtin_saddl_overflow(long, long, long *)"
      - emits: "OpFunctionCall"
        overloads: "bool __builtin_uaddl_overflow(ulong, ulong, ulong *)"
      - emits: "OpFunctionCall"
        overloads: "bool __builtin_ssub_overflow(int, int, int *)"
      - emits: "OpFunctionCall"
        overloads: "bool __builtin_usub_overflow(uint, uint, uint *)"
      - emits: "OpFunctionCall"
        overloads: "bool __builtin_ssubl_overflow(long, long, long *)"
      - emits: "OpFunctionCall"
        overloads: "bool __builtin_usubl_overflow(ulong, ulong, ulong *)"
      - emits: "OpFunctionCall"
        overloads: "bool __builtin_smul_overflow(int, int, int *)"
      - emits: "OpFunctionCall"
        overloads: "bool __builtin_umul_overflow(uint, uint, uint *)"
      - emits: "OpFunctionCall"
        overloads: "bool __builtin_smull_overflow(long, long, long *)"
      - emits: "OpFunctionCall"
        overloads: "bool __builtin_umull_overflow(ulong, ulong, ulong *)"
      - emits: "OpFunctionCall"
        overloads: "global void * __builtin_memcpy(global void *, const global void *, size_t);
          global void * __builtin_memcpy(global void *, const local void *, size_t);
          global void * __builtin_memcpy(global void *, const private void *, size_t);
          global void * __builtin_memcpy(global void *, const constant void *, size_t);
          local void * __builtin_memcpy(local void *, const global void *, size_t);
          local void * __builtin_memcpy(local void *, const local void *, size_t);
          local void * __builtin_memcpy(local void *, const private void *, size_t);
          local void * __builtin_memcpy(local void *, const constant void *, size_t);
          private void * __builtin_memcpy(private void *, const global void *, size_t);
          private void * __builtin_memcpy(private void *, const local void *, size_t);
          private void * __builtin_memcpy(private void *, const private void *, size_t);
          private void * __builtin_memcpy(private void *, const constant void *, size_t)"
      - emits: "OpFunctionCall"
        overloads: "global void * __builtin_memset(global void *, int, size_t);
          local void * __builtin_memset(local void *, int, size_t);
          private void * __builtin_memset(private void *, int, size_t)"
      - emits: "OpFunctionCall"
        overloads: "global void * __builtin_memmove(global void *, const global void *, size_t);
          local void * __builtin_memmove(local void *, const local void *, size_t);
          private void * __builtin_memmove(private void *, const private void *, size_t)"
      - emits: "OpFunctionCall"
        overloads: "int __builtin_memcmp(const global void *, const global void *, size_t);
          int __builtin_memcmp(const global void *, const local void *, size_t);
          int __builtin_memcmp(const global void *, const private void *, size_t);
          int __builtin_memcmp(const global void *, const constant void *, size_t);
          int __builtin_memcmp(const local void *, const global void *, size_t);
          int __builtin_memcmp(const local void *, const local void *, size_t);
          int __builtin_memcmp(const local void *, const private void *, size_t);
          int __builtin_memcmp(const local void *, const constant void *, size_t);
          int __builtin_memcmp(const private void *, const global void *, size_t);
          int __builtin_memcmp(const private void *, const local void *, size_t);
          int __builtin_memcmp(const private void *, const private void *, size_t);
          int __builtin_memcmp(const private void *, const constant void *, size_t);
          int __builtin_memcmp(const constant void *, const global void *, size_t);
          int __builtin_memcmp(const constant void *, const local void *, size_t);
          int __builtin_memcmp(const constant void *, const private void *, size_t);
          int __builtin_memcmp(const constant void *, const constant void *, size_t)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uchar __builtin_bitreverse8(uchar); ushort __builtin_bitreverse16(ushort);
          uint __builtin_bitreverse32(uint); ulong __builtin_bitreverse64(ulong)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "int __builtin_clrsb(int)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "int __builtin_clrsbl(long)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "int __builtin_clrsbll(long)"
      - emits: "std.cbrt"
        effects: "const"
        overloads: "float __builtin_cbrtf(float)"
      - emits: "std.expm1"
        effects: "const"
        overloads: "float __builtin_expm1f(float)"
      - emits: "std.log1p"
        effects: "const"
        overloads: "float __builtin_log1pf(float)"
      - emits: "std.tan"
        effects: "const"
        overloads: "float __builtin_tanf(float)"
      - emits: "std.tanh"
        effects: "const"
        overloads: "float __builtin_tanhf(float)"
      - emits: "std.sinh"
        effects: "const"
        overloads: "float __builtin_sinhf(float)"
      - emits: "std.cosh"
        effects: "const"
        overloads: "float __builtin_coshf(float)"
      - emits: "std.asin"
        effects: "const"
        overloads: "float __builtin_asinf(float)"
      - emits: "std.acos"
        effects: "const"
        overloads: "float __builtin_acosf(float)"
      - emits: "std.atan"
        effects: "const"
        overloads: "float __builtin_atanf(float)"
      - emits: "std.erf"
        effects: "const"
        overloads: "float __builtin_erff(float)"
      - emits: "std.fabs"
        effects: "const"
        overloads: "float __builtin_fabsf(float)"
      - emits: "std.sqrt"
        effects: "const"
        overloads: "float __builtin_sqrtf(float)"
      - emits: "std.floor"
        effects: "const"
        overloads: "float __builtin_floorf(float)"
      - emits: "std.ceil"
        effects: "const"
        overloads: "float __builtin_ceilf(float)"
      - emits: "std.trunc"
        effects: "const"
        overloads: "float __builtin_truncf(float)"
      - emits: "std.round"
        effects: "const"
        overloads: "float __builtin_roundf(float)"
      - emits: "std.rint"
        effects: "const"
        overloads: "float __builtin_rintf(float)"
      - emits: "std.exp"
        effects: "const"
        overloads: "float __builtin_expf(float)"
      - emits: "std.exp2"
        effects: "const"
        overloads: "float __builtin_exp2f(float)"
      - emits: "std.log"
        effects: "const"
        overloads: "float __builtin_logf(float)"
      - emits: "std.log2"
        effects: "const"
        overloads: "float __builtin_log2f(float)"
      - emits: "std.log10"
        effects: "const"
        overloads: "float __builtin_log10f(float)"
      - emits: "std.sin"
        effects: "const"
        overloads: "float __builtin_sinf(float)"
      - emits: "std.cos"
        effects: "const"
        overloads: "float __builtin_cosf(float)"
      - emits: "std.fmin"
        effects: "const"
        overloads: "float __builtin_fminf(float, float)"
      - emits: "std.fmax"
        effects: "const"
        overloads: "float __builtin_fmaxf(float, float)"
      - emits: "std.copysign"
        effects: "const"
        overloads: "float __builtin_copysignf(float, float)"
      - emits: "std.fmod"
        effects: "const"
        overloads: "float __builtin_fmodf(float, float)"
      - emits: "std.pow"
        effects: "const"
        overloads: "float __builtin_powf(float, float)"
      - emits: "std.fdim"
        effects: "const"
        overloads: "float __builtin_fdimf(float, float)"
      - emits: "std.remainder"
        effects: "const"
        overloads: "float __builtin_remainderf(float, float)"
      - emits: "std.fma"
        effects: "const"
        overloads: "float __builtin_fmaf(float, float, float)"
      - emits: "OpIsNan"
        effects: "const"
        overloads: "int __builtin_isnan(float)"
      - emits: "OpIsInf"
        effects: "const"
        overloads: "int __builtin_isinf(float)"
      - emits: "OpIsFinite"
        effects: "const"
        overloads: "int __builtin_isfinite(float)"
      - emits: "OpIsNormal"
        effects: "const"
        overloads: "int __builtin_isnormal(float)"
      - emits: "OpSignBitSet"
        effects: "const"
        overloads: "int __builtin_signbit(float)"
  - refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["__opencl_c_fp64"]}
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64", "targetFeatures": []}
    calls:
      - emits: "std.cbrt"
        effects: "const"
        overloads: "double __builtin_cbrt(double)"
      - emits: "std.expm1"
        effects: "const"
        overloads: "double __builtin_expm1(double)"
      - emits: "std.log1p"
        effects: "const"
        overloads: "double __builtin_log1p(double)"
      - emits: "std.tan"
        effects: "const"
        overloads: "double __builtin_tan(double)"
      - emits: "std.tanh"
        effects: "const"
        overloads: "double __builtin_tanh(double)"
      - emits: "std.sinh"
        effects: "const"
        overloads: "double __builtin_sinh(double)"
      - emits: "std.cosh"
        effects: "const"
        overloads: "double __builtin_cosh(double)"
      - emits: "std.asin"
        effects: "const"
        overloads: "double __builtin_asin(double)"
      - emits: "std.acos"
        effects: "const"
        overloads: "double __builtin_acos(double)"
      - emits: "std.atan"
        effects: "const"
        overloads: "double __builtin_atan(double)"
      - emits: "std.erf"
        effects: "const"
        overloads: "double __builtin_erf(double)"
      - emits: "std.fabs"
        effects: "const"
        overloads: "double __builtin_fabs(double)"
      - emits: "std.sqrt"
        effects: "const"
        overloads: "double __builtin_sqrt(double)"
      - emits: "std.floor"
        effects: "const"
        overloads: "double __builtin_floor(double)"
      - emits: "std.ceil"
        effects: "const"
        overloads: "double __builtin_ceil(double)"
      - emits: "std.trunc"
        effects: "const"
        overloads: "double __builtin_trunc(double)"
      - emits: "std.round"
        effects: "const"
        overloads: "double __builtin_round(double)"
      - emits: "std.rint"
        effects: "const"
        overloads: "double __builtin_rint(double)"
      - emits: "std.exp"
        effects: "const"
        overloads: "double __builtin_exp(double)"
      - emits: "std.exp2"
        effects: "const"
        overloads: "double __builtin_exp2(double)"
      - emits: "std.log"
        effects: "const"
        overloads: "double __builtin_log(double)"
      - emits: "std.log2"
        effects: "const"
        overloads: "double __builtin_log2(double)"
      - emits: "std.log10"
        effects: "const"
        overloads: "double __builtin_log10(double)"
      - emits: "std.sin"
        effects: "const"
        overloads: "double __builtin_sin(double)"
      - emits: "std.cos"
        effects: "const"
        overloads: "double __builtin_cos(double)"
      - emits: "std.fmin"
        effects: "const"
        overloads: "double __builtin_fmin(double, double)"
      - emits: "std.fmax"
        effects: "const"
        overloads: "double __builtin_fmax(double, double)"
      - emits: "std.copysign"
        effects: "const"
        overloads: "double __builtin_copysign(double, double)"
      - emits: "std.fmod"
        effects: "const"
        overloads: "double __builtin_fmod(double, double)"
      - emits: "std.pow"
        effects: "const"
        overloads: "double __builtin_pow(double, double)"
      - emits: "std.fdim"
        effects: "const"
        overloads: "double __builtin_fdim(double, double)"
      - emits: "std.remainder"
        effects: "const"
        overloads: "double __builtin_remainder(double, double)"
      - emits: "std.fma"
        effects: "const"
        overloads: "double __builtin_fma(double, double, double)"
      - emits: "OpIsNan"
        effects: "const"
        overloads: "int __builtin_isnan(double)"
      - emits: "OpIsInf"
        effects: "const"
        overloads: "int __builtin_isinf(double)"
      - emits: "OpIsFinite"
        effects: "const"
        overloads: "int __builtin_isfinite(double)"
      - emits: "OpIsNormal"
        effects: "const"
        overloads: "int __builtin_isnormal(double)"
      - emits: "OpSignBitSet"
        effects: "const"
        overloads: "int __builtin_signbit(double)"
  - refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["cl_khr_fp16"]}
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16", "targetFeatures": []}
    calls:
      - emits: "OpIsNan"
        effects: "const"
        overloads: "int __builtin_isnan(half)"
      - emits: "OpIsInf"
        effects: "const"
        overloads: "int __builtin_isinf(half)"
      - emits: "OpIsFinite"
        effects: "const"
        overloads: "int __builtin_isfinite(half)"
      - emits: "OpIsNormal"
        effects: "const"
        overloads: "int __builtin_isnormal(half)"
      - emits: "OpSignBitSet"
        effects: "const"
        overloads: "int __builtin_signbit(half)"
  - refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["__opencl_c_generic_address_space"]}
    accept: {"flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space", "targetFeatures": []}
    calls:
      - emits: "OpFunctionCall"
        overloads: "global void * __builtin_memcpy(global void *, const generic void *, size_t);
          local void * __builtin_memcpy(local void *, const generic void *, size_t);
          private void * __builtin_memcpy(private void *, const generic void *, size_t);
          generic void * __builtin_memcpy(generic void *, const global void *, size_t);
          generic void * __builtin_memcpy(generic void *, const local void *, size_t);
          generic void * __builtin_memcpy(generic void *, const private void *, size_t);
          generic void * __builtin_memcpy(generic void *, const generic void *, size_t);
          generic void * __builtin_memcpy(generic void *, const constant void *, size_t)"
      - emits: "OpFunctionCall"
        overloads: "generic void * __builtin_memset(generic void *, int, size_t)"
      - emits: "OpFunctionCall"
        overloads: "generic void * __builtin_memmove(generic void *, const generic void *, size_t)"
      - emits: "OpFunctionCall"
        overloads: "int __builtin_memcmp(const global void *, const generic void *, size_t);
          int __builtin_memcmp(const local void *, const generic void *, size_t);
          int __builtin_memcmp(const private void *, const generic void *, size_t);
          int __builtin_memcmp(const generic void *, const global void *, size_t);
          int __builtin_memcmp(const generic void *, const local void *, size_t);
          int __builtin_memcmp(const generic void *, const private void *, size_t);
          int __builtin_memcmp(const generic void *, const generic void *, size_t);
          int __builtin_memcmp(const generic void *, const constant void *, size_t);
          int __builtin_memcmp(const constant void *, const generic void *, size_t)"
examples:
  - code: "__builtin_expect(-5, 1) == -5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_expect_assume", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "size_t size = get_global_size(0); __builtin_assume(size > 0); size == 1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_expect_assume", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "size_t size = get_global_size(0); if (size == 0) __builtin_unreachable(); size == 1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "__builtin_clz(1) == 31 && __builtin_clz(-1) == 0 && __builtin_clzl(1) == 63 && __builtin_clzll(1) == 63"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "__builtin_ctz(40) == 3 && __builtin_ctzl(1UL << 63) == 63 && __builtin_ctzll(1UL << 40) == 40"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "__builtin_popcount(-1) == 32 && __builtin_popcountl(-1) == 64 && __builtin_popcountll(-1) == 64"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "__builtin_popcount(0) == 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "__builtin_parity(7) == 1 && __builtin_parity(-1) == 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "__builtin_parityl(7) == 1 && __builtin_parityl(-1) == 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "__builtin_parityll(7) == 1 && __builtin_parityll(-1) == 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "__builtin_ffs(0) == 0 && __builtin_ffs(12) == 3"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "__builtin_ffsl(0) == 0 && __builtin_ffsl(12) == 3"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "__builtin_ffsll(0) == 0 && __builtin_ffsll(12) == 3"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "__builtin_ffsl(LONG_MIN) == 64"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "__builtin_bswap16(0x12f4) == 0xf412"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "__builtin_bswap32(0x123456f8) == 0xf8563412"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "__builtin_bswap64(0x0123456789abcdef) == 0xefcdab8967452301"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "__builtin_rotateleft8(1UL << (8 - 1) | 1, 8 + 1) == 3"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "__builtin_rotateleft16(1UL << (16 - 1) | 1, 16 + 1) == 3"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "__builtin_rotateleft32(1UL << (32 - 1) | 1, 32 + 1) == 3"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "__builtin_rotateleft64(1UL << (64 - 1) | 1, 64 + 1) == 3"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "__builtin_rotateright8(3, 1) == (1UL << (8 - 1) | 1) && __builtin_rotateright8(5, 0) == 5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "__builtin_rotateright16(3, 1) == (1UL << (16 - 1) | 1) && __builtin_rotateright16(5, 0) == 5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "__builtin_rotateright32(3, 1) == (1UL << (32 - 1) | 1) && __builtin_rotateright32(5, 0) == 5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "__builtin_rotateright64(3, 1) == (1UL << (64 - 1) | 1) && __builtin_rotateright64(5, 0) == 5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "__builtin_abs(-3) == 3 && __builtin_abs(-3) - 4 < 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "__builtin_labs(-3) == 3 && __builtin_labs(-3) - 4 < 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "__builtin_llabs(-3) == 3 && __builtin_llabs(-3) - 4 < 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "int r; __builtin_sadd_overflow(INT_MAX, 1, &r) && r == ~INT_MAX"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "uint r; __builtin_uadd_overflow(UINT_MAX, 1, &r) && r == ~UINT_MAX"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "long r; __builtin_saddl_overflow(LONG_MAX, 1, &r) && r == ~LONG_MAX"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "ulong r; __builtin_uaddl_overflow(ULONG_MAX, 1, &r) && r == ~ULONG_MAX"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "int r; !__builtin_sadd_overflow(INT_MAX - 1, 1, &r) && r == INT_MAX"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "uint r; !__builtin_uadd_overflow(UINT_MAX - 1, 1, &r) && r == UINT_MAX"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "long r; !__builtin_saddl_overflow(LONG_MAX - 1, 1, &r) && r == LONG_MAX"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "ulong r; !__builtin_uaddl_overflow(ULONG_MAX - 1, 1, &r) && r == ULONG_MAX"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "int r; __builtin_ssub_overflow(~INT_MAX, 1, &r) && r == INT_MAX"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "uint r; __builtin_usub_overflow(~UINT_MAX, 1, &r) && r == UINT_MAX"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "long r; __builtin_ssubl_overflow(~LONG_MAX, 1, &r) && r == LONG_MAX"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "ulong r; __builtin_usubl_overflow(~ULONG_MAX, 1, &r) && r == ULONG_MAX"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "int r; !__builtin_ssub_overflow(5, 5, &r) && r == 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "uint r; !__builtin_usub_overflow(5, 5, &r) && r == 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "long r; !__builtin_ssubl_overflow(5, 5, &r) && r == 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "ulong r; !__builtin_usubl_overflow(5, 5, &r) && r == 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "int r; __builtin_smul_overflow(INT_MAX, 2, &r) && r == (int)-2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "uint r; __builtin_umul_overflow(UINT_MAX, 2, &r) && r == (uint)-2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "long r; __builtin_smull_overflow(LONG_MAX, 2, &r) && r == (long)-2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "ulong r; __builtin_umull_overflow(ULONG_MAX, 2, &r) && r == (ulong)-2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "int r; !__builtin_smul_overflow(-1, 1, &r) && r == (int)-1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "uint r; !__builtin_umul_overflow(-1, 1, &r) && r == (uint)-1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "long r; !__builtin_smull_overflow(-1, 1, &r) && r == (long)-1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "ulong r; !__builtin_umull_overflow(-1, 1, &r) && r == (ulong)-1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "float f = 1; uint u; __builtin_memcpy(&u, &f, 4); u == 0x3f800000"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      global int *to = zeros_in(global);
      global int *from = (global int *)zeros_in(global) + 1;
      *from = -1;
      __builtin_memcpy(to, from, 3) == to && *to == 0xffffff
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      global int *to = zeros_in(global);
      local int *from = (local int *)zeros_in(local) + 1;
      *from = -1;
      __builtin_memcpy(to, from, 3) == to && *to == 0xffffff
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      global int *to = zeros_in(global);
      private int *from = (private int *)zeros_in(private) + 1;
      *from = -1;
      __builtin_memcpy(to, from, 3) == to && *to == 0xffffff
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      private int *to = zeros_in(private);
      global int *from = (global int *)zeros_in(global) + 1;
      *from = -1;
      __builtin_memcpy(to, from, 3) == to && *to == 0xffffff
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      private int *to = zeros_in(private);
      local int *from = (local int *)zeros_in(local) + 1;
      *from = -1;
      __builtin_memcpy(to, from, 3) == to && *to == 0xffffff
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      generic int *to = zeros_in(generic);
      global int *from = (global int *)zeros_in(global) + 1;
      *from = -1;
      __builtin_memcpy(to, from, 3) == to && *to == 0xffffff
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      generic int *to = zeros_in(generic);
      private int *from = (private int *)zeros_in(private) + 1;
      *from = -1;
      __builtin_memcpy(to, from, 3) == to && *to == 0xffffff
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      generic int *to = zeros_in(generic);
      generic int *from = (generic int *)zeros_in(generic) + 1;
      *from = -1;
      __builtin_memcpy(to, from, 3) == to && *to == 0xffffff
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: "constant int from = -1; global int *to = zeros_in(global); __builtin_memcpy(to, &from, 3) == to && *to == 0xffffff"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "constant int from = -1; local int *to = zeros_in(local); __builtin_memcpy(to, &from, 3) == to && *to == 0xffffff"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "constant int from = -1; private int *to = zeros_in(private); __builtin_memcpy(to, &from, 3) == to && *to == 0xffffff"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "constant int from = -1; generic int *to = zeros_in(generic); __builtin_memcpy(to, &from, 3) == to && *to == 0xffffff"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: "global int *to = zeros_in(global); __builtin_memset(to, 0x1ab, 3) == to && *to == 0xababab"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "local int *to = zeros_in(local); __builtin_memset(to, 0x1ab, 3) == to && *to == 0xababab"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "private int *to = zeros_in(private); __builtin_memset(to, 0x1ab, 3) == to && *to == 0xababab"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "generic int *to = zeros_in(generic); __builtin_memset(to, 0x1ab, 3) == to && *to == 0xababab"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: "global int *i = zeros_in(global); *i = 0x030201; __builtin_memmove((global char *)i + 1, i, 2); *i == 0x020101"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "local int *i = zeros_in(local); *i = 0x030201; __builtin_memmove((local char *)i + 1, i, 2); *i == 0x020101"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "private int *i = zeros_in(private); *i = 0x030201; __builtin_memmove((private char *)i + 1, i, 2); *i == 0x020101"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "generic int *i = zeros_in(generic); *i = 0x030201; __builtin_memmove((generic char *)i + 1, i, 2); *i == 0x020101"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: "global int *i = zeros_in(global); *i = 0x030201; __builtin_memmove(i, (global char *)i + 1, 2) == i && *i == 0x030302"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "local int *i = zeros_in(local); *i = 0x030201; __builtin_memmove(i, (local char *)i + 1, 2) == i && *i == 0x030302"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "private int *i = zeros_in(private); *i = 0x030201; __builtin_memmove(i, (private char *)i + 1, 2) == i && *i == 0x030302"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "generic int *i = zeros_in(generic); *i = 0x030201; __builtin_memmove(i, (generic char *)i + 1, 2) == i && *i == 0x030302"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      global int *a = zeros_in(global);
      global int *b = (global int *)zeros_in(global) + 1;
      *a = 0xc801, *b = 0x0301;
      __builtin_memcmp(a, b, 2) > 0 && __builtin_memcmp(a, b, 1) == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      global int *a = zeros_in(global);
      local int *b = (local int *)zeros_in(local) + 1;
      *a = 0xc801, *b = 0x0301;
      __builtin_memcmp(a, b, 2) > 0 && __builtin_memcmp(a, b, 1) == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      global int *a = zeros_in(global);
      private int *b = (private int *)zeros_in(private) + 1;
      *a = 0xc801, *b = 0x0301;
      __builtin_memcmp(a, b, 2) > 0 && __builtin_memcmp(a, b, 1) == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      local int *a = zeros_in(local);
      global int *b = (global int *)zeros_in(global) + 1;
      *a = 0xc801, *b = 0x0301;
      __builtin_memcmp(a, b, 2) > 0 && __builtin_memcmp(a, b, 1) == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      local int *a = zeros_in(local);
      local int *b = (local int *)zeros_in(local) + 1;
      *a = 0xc801, *b = 0x0301;
      __builtin_memcmp(a, b, 2) > 0 && __builtin_memcmp(a, b, 1) == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      private int *a = zeros_in(private);
      global int *b = (global int *)zeros_in(global) + 1;
      *a = 0xc801, *b = 0x0301;
      __builtin_memcmp(a, b, 2) > 0 && __builtin_memcmp(a, b, 1) == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      generic int *a = zeros_in(generic);
      local int *b = (local int *)zeros_in(local) + 1;
      *a = 0xc801, *b = 0x0301;
      __builtin_memcmp(a, b, 2) > 0 && __builtin_memcmp(a, b, 1) == 0
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      generic int *a = zeros_in(generic);
      generic int *b = (generic int *)zeros_in(generic) + 1;
      *a = 0xc801, *b = 0x0301;
      __builtin_memcmp(a, b, 2) > 0 && __builtin_memcmp(a, b, 1) == 0
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      constant int one = 1;
      global int *zero = zeros_in(global);
      __builtin_memcmp(zero, &one, 4) < 0 && __builtin_memcmp(&one, zero, 4) > 0 && __builtin_memcmp(&one, &one, 4) == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      constant int one = 1;
      local int *zero = zeros_in(local);
      __builtin_memcmp(zero, &one, 4) < 0 && __builtin_memcmp(&one, zero, 4) > 0 && __builtin_memcmp(&one, &one, 4) == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      constant int one = 1;
      private int *zero = zeros_in(private);
      __builtin_memcmp(zero, &one, 4) < 0 && __builtin_memcmp(&one, zero, 4) > 0 && __builtin_memcmp(&one, &one, 4) == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      constant int one = 1;
      generic int *zero = zeros_in(generic);
      __builtin_memcmp(zero, &one, 4) < 0 && __builtin_memcmp(&one, zero, 4) > 0 && __builtin_memcmp(&one, &one, 4) == 0
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: "__builtin_bitreverse8(11) == 13UL << (8 - 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "__builtin_bitreverse16(11) == 13UL << (16 - 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "__builtin_bitreverse32(11) == 13UL << (32 - 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "__builtin_bitreverse64(11) == 13UL << (64 - 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "__builtin_clrsb(0) == 31 && __builtin_clrsb(-2) == 30 && __builtin_clrsbl(1) == 62 && __builtin_clrsbll(-1) == 63"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_cbrtf(8.0f), (float)2.0f, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_cbrt(8.0f), (double)2.0f, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_expm1f(0.0f), (float)0.0f, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_expm1(0.0f), (double)0.0f, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_log1pf(0.0f), (float)0.0f, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_log1p(0.0f), (double)0.0f, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_tanf(0.0f), (float)0.0f, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_tan(0.0f), (double)0.0f, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_tanhf(0.0f), (float)0.0f, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_tanh(0.0f), (double)0.0f, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_sinhf(0.0f), (float)0.0f, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_sinh(0.0f), (double)0.0f, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_coshf(0.0f), (float)1.0f, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_cosh(0.0f), (double)1.0f, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_asinf(0.0f), (float)0.0f, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_asin(0.0f), (double)0.0f, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_acosf(1.0f), (float)0.0f, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_acos(1.0f), (double)0.0f, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_atanf(0.0f), (float)0.0f, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_atan(0.0f), (double)0.0f, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_erff(0.0f), (float)0.0f, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_erf(0.0f), (double)0.0f, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_fabsf(-2.5f), (float)2.5f, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_fabs(-2.5f), (double)2.5f, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_sqrtf(6.25f), (float)2.5f, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_sqrt(6.25f), (double)2.5f, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_floorf(-2.5f), (float)-3.0f, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_floor(-2.5f), (double)-3.0f, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_ceilf(-2.5f), (float)-2.0f, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_ceil(-2.5f), (double)-2.0f, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_truncf(-2.75f), (float)-2.0f, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_trunc(-2.75f), (double)-2.0f, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_roundf(2.5f), (float)3.0f, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_round(2.5f), (double)3.0f, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_rintf(2.5f), (float)2.0f, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_rint(2.5f), (double)2.0f, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_expf(0.0f), (float)1.0f, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_exp2f(3.0f), (float)8.0f, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_logf(1.0f), (float)0.0f, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_log2(8.0f), (double)3.0f, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_log10(100.0f), (double)2.0f, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_sinf(0.0f), (float)0.0f, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_sin(0.0f), (double)0.0f, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_cosf(0.0f), (float)1.0f, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_cos(0.0f), (double)1.0f, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_fminf(0.5f, -2), (float)-2.0f, 16)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_fmin(0.5f, -2), (double)-2.0f, 16)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_fmaxf(0.5f, -2), (float)0.5f, 16)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_fmax(0.5f, -2), (double)0.5f, 16)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_copysignf(0.5f, -2), (float)-0.5f, 16)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_copysign(0.5f, -2), (double)-0.5f, 16)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_fmodf(0.5f, -2), (float)0.5f, 16)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_fmod(0.5f, -2), (double)0.5f, 16)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_powf(0.5f, -2), (float)4.0f, 16)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_pow(0.5f, -2), (double)4.0f, 16)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_fdimf(0.5f, -2), (float)2.5f, 16)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_fdim(0.5f, -2), (double)2.5f, 16)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_remainderf(0.5f, -2), (float)0.5f, 16)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_remainder(0.5f, -2), (double)0.5f, 16)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "__builtin_fmaf(4097, 4097, -16785408) == 1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "__builtin_fma(0x1p27 + 1, 0x1p27 - 1, -0x1p54) == -1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "__builtin_isnan((float)NAN) == 1 && __builtin_isnan((float)INFINITY) == 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "__builtin_isnan((half)NAN) == 1 && __builtin_isnan((half)INFINITY) == 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "__builtin_isinf((double)INFINITY) == 1 && __builtin_isinf((double)NAN) == 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "__builtin_isfinite((float)0.0f) == 1 && __builtin_isfinite((float)INFINITY) == 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "__builtin_isfinite((double)0.0f) == 1 && __builtin_isfinite((double)INFINITY) == 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "__builtin_isnormal((float)1.0f) == 1 && __builtin_isnormal((float)0.0f) == 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "__builtin_signbit((float)-0.0f) == 1 && __builtin_signbit((float)1.0f) == 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "__builtin_signbit((double)-0.0f) == 1 && __builtin_signbit((double)1.0f) == 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "__builtin_signbit((half)-0.0f) == 1 && __builtin_signbit((half)1.0f) == 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
