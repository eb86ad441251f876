# yaml-language-server: $schema=../schema/spec.json
format: 1
summary: The `__builtin_` functions of GCC and clang that kernels commonly use. No OpenCL specification has them.
effects: const

# Macros, so that they can initialize constants. A NaN's payload is ignored.
macros:
  __builtin_inff(): __infinity
  __builtin_huge_valf(): __infinity
  __builtin_nanf(payload): __nan
  __builtin_inf(): {value: ((double)__infinity), gate: __opencl_c_fp64}
  __builtin_huge_val(): {value: ((double)__infinity), gate: __opencl_c_fp64}
  __builtin_nan(payload): {value: ((double)__nan), gate: __opencl_c_fp64}

builtins:
  - signature: long __builtin_expect(long value, long expected)
    summary: Gives `value`, and hints that it is usually `expected`.
    lower:
      - op: OpExpectKHR(value, expected)
      - op: value
    examples:
      - __builtin_expect(-5, 1) == -5

  - signature: void __builtin_assume(bool condition)
    effects: any
    summary: Promises that the condition holds. Unlike clang's, it evaluates the condition.
    lower:
      - op: OpAssumeTrueKHR(condition)
      - body: return;
    examples:
      - size_t size = get_global_size(0); __builtin_assume(size > 0); size == 1

  - signature: void __builtin_unreachable(void)
    never_returns: true
    effects: any
    summary: Promises that the call is never made. The promise is not passed on.
    lower:
      - body: return;
    examples:
      - size_t size = get_global_size(0); if (size == 0) __builtin_unreachable(); size == 1

  - signature: int __builtin_{name}{suffix}(T x)
    for:
      name: [clz, ctz, popcount]
      suffix, T: &words
        - ["", uint]
        - [l, ulong]
        - [ll, ulong]
    summary: Counts the leading zeros, the trailing zeros, or the ones.
    lower:
      - op: std.{name}<T>(x)
    examples:
      - __builtin_clz(1) == 31 && __builtin_clz(-1) == 0 && __builtin_clzl(1) == 63 && __builtin_clzll(1) == 63
      - __builtin_ctz(40) == 3 && __builtin_ctzl(1UL << 63) == 63 && __builtin_ctzll(1UL << 40) == 40
      - __builtin_popcount(-1) == 32 && __builtin_popcountl(-1) == 64 && __builtin_popcountll(-1) == 64
      - __builtin_popcount(0) == 0

  - signature: int __builtin_parity{suffix}(T x)
    for:
      suffix, T: *words
    summary: 1 if an odd number of bits are set, else 0.
    lower:
      - op: OpBitwiseAnd(cast<int>(std.popcount<T>(x)), 1)
    examples:
      - __builtin_parity{suffix}(7) == 1 && __builtin_parity{suffix}(-1) == 0

  - signature: int __builtin_ffs{suffix}(signed(T) x)
    for:
      suffix, T: *words
    summary: The position of the lowest set bit, counted from 1, or 0 if there is none.
    lower:
      - body: "return x ? __builtin_ctz{suffix}(x) + 1 : 0;"
    examples:
      - __builtin_ffs{suffix}(0) == 0 && __builtin_ffs{suffix}(12) == 3
      - __builtin_ffsl(LONG_MIN) == 64

  - signature: T __builtin_bswap{N}(T x)
    for:
      N, T:
        - [16, ushort]
        - [32, uint]
        - [64, ulong]
    summary: Reverses the order of the bytes.
    lower:
      - where: N == 16
        op: std.rotate(x, constant<T>(8))
      - where: N == 32
        body: return as_uint(as_uchar4(x).s3210);
      - body: return as_ulong(as_uchar8(x).s76543210);
    examples:
      - __builtin_bswap16(0x12f4) == 0xf412
      - __builtin_bswap32(0x123456f8) == 0xf8563412
      - __builtin_bswap64(0x0123456789abcdef) == 0xefcdab8967452301

  - signature: T __builtin_rotateleft{N}(T x, T count)
    for: &widths
      N, T:
        - [8, uchar]
        - [16, ushort]
        - [32, uint]
        - [64, ulong]
    summary: Rotates toward the high bit, by `count` modulo the width.
    lower:
      - op: std.rotate(x, count)
    examples:
      - __builtin_rotateleft{N}(1UL << ({N} - 1) | 1, {N} + 1) == 3

  - signature: T __builtin_rotateright{N}(T x, T count)
    for: *widths
    summary: Rotates toward the low bit, by `count` modulo the width.
    lower:
      - op: std.rotate(x, OpSNegate(count))
    examples:
      - __builtin_rotateright{N}(3, 1) == (1UL << ({N} - 1) | 1) && __builtin_rotateright{N}(5, 0) == 5

  - signature: T __builtin_{name}(T x)
    for:
      name, T:
        - [abs, int]
        - [labs, long]
        - [llabs, long]
    summary: The magnitude. Unlike that of `abs`, the result is signed.
    lower:
      - op: std.s_abs(x)
    examples:
      - __builtin_{name}(-3) == 3 && __builtin_{name}(-3) - 4 < 0

  - signature: bool __builtin_{sign}add{suffix}_overflow(T a, T b, T *result)
    for: &checked
      sign, suffix, T, Max:
        - [s, "", int, INT_MAX]
        - [u, "", uint, UINT_MAX]
        - [s, l, long, LONG_MAX]
        - [u, l, ulong, ULONG_MAX]
    effects: any
    summary: Stores the wrapped sum, and tells whether it differs from the true one.
    lower:
      - body: |
          *result = (__unsigned(T))a + b;
          return *result != add_sat(a, b);
    examples:
      - "{T} r; __builtin_{sign}add{suffix}_overflow({Max}, 1, &r) && r == ~{Max}"
      - "{T} r; !__builtin_{sign}add{suffix}_overflow({Max} - 1, 1, &r) && r == {Max}"

  - signature: bool __builtin_{sign}sub{suffix}_overflow(T a, T b, T *result)
    for: *checked
    effects: any
    summary: The same for a difference.
    lower:
      - body: |
          *result = (__unsigned(T))a - b;
          return *result != sub_sat(a, b);
    examples:
      - "{T} r; __builtin_{sign}sub{suffix}_overflow(~{Max}, 1, &r) && r == {Max}"
      - "{T} r; !__builtin_{sign}sub{suffix}_overflow(5, 5, &r) && r == 0"

  - signature: bool __builtin_{sign}mul{suffix}_overflow(T a, T b, T *result)
    for: *checked
    effects: any
    summary: The same for a product.
    lower:
      - body: |
          *result = (__unsigned(T))a * b;
          return mul_hi(a, b) != (*result < 0 ? (T)-1 : 0);
    examples:
      - "{T} r; __builtin_{sign}mul{suffix}_overflow({Max}, 2, &r) && r == ({T})-2"
      - "{T} r; !__builtin_{sign}mul{suffix}_overflow(-1, 1, &r) && r == ({T})-1"

  - signature: bool __builtin_{name}_overflow(A a, B b, AS R *result)
    for:
      name: [add, sub, mul]
      A: &promoted [int, uint, long, ulong]
      B: *promoted
      R: integer
      AS: writable_space
    effects: any
    summary: The same for integers of any three types.
    lower:
      # The true result has 128 bits, in two's complement.
      - body: |
          ulong x = a, y = b, x_high = a < 0 ? -1 : 0, y_high = b < 0 ? -1 : 0;
          ulong add_low = x + y, add_high = x_high + y_high + (add_low < x);
          ulong sub_low = x - y, sub_high = x_high - y_high - (x < y);
          ulong mul_low = x * y, mul_high = mul_hi(x, y) + x_high * y + y_high * x;
          R wrapped = *result = {name}_low;
          return (ulong)wrapped != {name}_low || (wrapped < 0 ? ~0UL : 0) != {name}_high;
    examples:
      - "{AS} {R} *r = zeros_in({AS}); !__builtin_add_overflow(({A})3, ({B})4, r) && *r == 7"
      - "{AS} {R} *r = zeros_in({AS}); __builtin_sub_overflow(({A})3, ({B})4, r) == (({R})-1 > 0) && *r == ({R})-1"
      - |
        {AS} {R} *r = zeros_in({AS});
        __builtin_mul_overflow(({A})65537, ({B})65537, r) == (sizeof *r < 8) && *r == ({R})0x100020001
      - char r; __builtin_add_overflow((short)127, (uchar)1, &r) && r == -128
      - long r; !__builtin_add_overflow(ULONG_MAX, LONG_MIN, &r) && r == LONG_MAX
      - ulong r; __builtin_add_overflow(ULONG_MAX, 1, &r) && r == 0
      - ulong r; !__builtin_sub_overflow(0, LONG_MIN, &r) && r == 1UL << 63
      - ulong r; !__builtin_mul_overflow(LONG_MIN, -1, &r) && r == 1UL << 63
      - long r; __builtin_mul_overflow(ULONG_MAX, ULONG_MAX, &r) && r == 1
      - long r; !__builtin_mul_overflow(1UL << 63, -1, &r) && r == LONG_MIN

  - signature: void __builtin_prefetch(const volatile AS void *p, int write, int locality)
    for: {AS: readable_space}
    optional:
      write: {default: 0}
      locality: {default: 3}
    arguments: {write: 0..1, locality: 0..3}
    effects: any
    summary: Hints that the byte will soon be used. Only the address is passed on, and only for global memory.
    lower:
      - where: AS == global
        body: prefetch((const global uchar *)p, 1);
      - body: return;
    examples:
      - where: AS != constant
        code: "{AS} int *p = zeros_in({AS}); __builtin_prefetch(p++); __builtin_prefetch(p, 1); __builtin_prefetch(p, 0, 1); p[-1] == 0"
      - constant int one = 1; __builtin_prefetch(&one); __builtin_prefetch(&one, 0); __builtin_prefetch(&one, 0, 0); one == 1

  - signature: T __builtin_nontemporal_load(const AS T *p)
    for: {T: number_gentype, AS: readable_space}
    effects: pure
    summary: Reads `*p`, and hints that it is not worth caching.
    lower:
      - op: OpLoad(p, Nontemporal)
    examples:
      - where: AS != constant
        code: "{AS} {T} *p = zeros_in({AS}); p[1] = 5; __builtin_nontemporal_load(p + 1) == ({T})5"
      - constant {T} five = 5; __builtin_nontemporal_load(&five) == ({T})5

  - signature: void __builtin_nontemporal_store(T value, AS T *p)
    for: {T: number_gentype, AS: writable_space}
    effects: any
    summary: Writes `*p`, and hints that it is not worth caching.
    lower:
      - op: OpStore(p, value, Nontemporal)
    examples:
      - "{AS} {T} *p = zeros_in({AS}); __builtin_nontemporal_store(({T})5, p + 1); p[1] == ({T})5"
      - float f; __builtin_nontemporal_store(2, &f); f == 2

  - signature: To void *__builtin_memcpy(To void *dst, const From void *src, size_t size)
    for: {To: writable_space, From: readable_space}
    effects: any
    summary: Copies bytes between objects that do not overlap, and gives `dst`.
    lower:
      # OpCopyMemorySized would be invalid with a constant size of 0.
      - body: |
          for (size_t i = 0; i < size; i++) ((To uchar *)dst)[i] = ((const From uchar *)src)[i];
          return dst;
    examples:
      - float f = 1; uint u; __builtin_memcpy(&u, &f, 4); u == 0x3f800000
      - where: From != constant
        code: |
          {To} int *to = zeros_in({To});
          {From} int *from = ({From} int *)zeros_in({From}) + 1;
          *from = -1;
          __builtin_memcpy(to, from, 3) == to && *to == 0xffffff
      - constant int from = -1; {To} int *to = zeros_in({To}); __builtin_memcpy(to, &from, 3) == to && *to == 0xffffff

  - signature: To void *__builtin_memset(To void *dst, int value, size_t size)
    for: {To: writable_space}
    effects: any
    summary: Fills bytes with the low byte of `value`, and gives `dst`.
    lower:
      - body: |
          for (size_t i = 0; i < size; i++) ((To uchar *)dst)[i] = value;
          return dst;
    examples:
      - "{To} int *to = zeros_in({To}); __builtin_memset(to, 0x1ab, 3) == to && *to == 0xababab"

  - signature: To void *__builtin_memmove(To void *dst, const To void *src, size_t size)
    for: {To: writable_space}
    effects: any
    summary: Copies bytes between objects that may overlap, and gives `dst`.
    lower:
      - body: |
          bool backwards = dst > src;
          for (size_t i = 0; i < size; i++) {
            size_t k = backwards ? size - 1 - i : i;
            ((To uchar *)dst)[k] = ((const To uchar *)src)[k];
          }
          return dst;
    examples:
      - "{To} int *i = zeros_in({To}); *i = 0x030201; __builtin_memmove(({To} char *)i + 1, i, 2); *i == 0x020101"
      - "{To} int *i = zeros_in({To}); *i = 0x030201; __builtin_memmove(i, ({To} char *)i + 1, 2) == i && *i == 0x030302"

  - signature: int __builtin_memcmp(const A void *a, const B void *b, size_t size)
    for: {A: readable_space, B: readable_space}
    effects: any
    summary: The difference between the first bytes that differ, or 0.
    lower:
      - body: |
          for (size_t i = 0; i < size; i++) {
            int difference = ((const A uchar *)a)[i] - ((const B uchar *)b)[i];
            if (difference) return difference;
          }
          return 0;
    examples:
      - where: A != constant && B != constant
        code: |
          {A} int *a = zeros_in({A});
          {B} int *b = ({B} int *)zeros_in({B}) + 1;
          *a = 0xc801, *b = 0x0301;
          __builtin_memcmp(a, b, 2) > 0 && __builtin_memcmp(a, b, 1) == 0
      - where: A != constant
        code: |
          constant int one = 1;
          {A} int *zero = zeros_in({A});
          __builtin_memcmp(zero, &one, 4) < 0 && __builtin_memcmp(&one, zero, 4) > 0 && __builtin_memcmp(&one, &one, 4) == 0

  - signature: int __builtin_strcmp(const A char *a, const B char *b)
    for: {A: readable_space, B: readable_space}
    effects: pure
    summary: The same for strings.
    lower:
      - body: |
          while (*a && *a == *b) a++, b++;
          return (uchar)*a - (uchar)*b;
    examples:
      - __builtin_strcmp("ab", "ab") == 0 && __builtin_strcmp("a", "ab") < 0 && __builtin_strcmp("\xc8", "b") > 0
      - where: A != constant
        code: '{A} char *a = zeros_in({A}); *a = 98; __builtin_strcmp(a, "b") == 0 && __builtin_strcmp("a", a) < 0'
      - where: A != constant && B != constant
        code: "{A} char *a = zeros_in({A}); {B} char *b = ({B} char *)zeros_in({B}) + 4; *a = *b = b[1] = 7; __builtin_strcmp(a, b) < 0"

  - signature: T __builtin_bitreverse{N}(T x)
    for: *widths
    summary: Reverses the order of the bits.
    lower:
      - body: |
          T mask = ~(T)0;
          for (int width = {N} / 2; width > 0; width /= 2) {
            mask ^= mask << width;
            x = (x >> width & mask) | (x & mask) << width;
          }
          return x;
    examples:
      - __builtin_bitreverse{N}(11) == 13UL << ({N} - 4)

  - signature: int __builtin_clrsb{suffix}(signed(T) x)
    for:
      suffix, T: *words
    summary: Counts the bits after the sign bit that are the same as it.
    lower:
      - body: "return clz(x < 0 ? ~x : x) - 1;"
    examples:
      - __builtin_clrsb(0) == 31 && __builtin_clrsb(-2) == 30 && __builtin_clrsbl(1) == 62 && __builtin_clrsbll(-1) == 63

  - signature: T __builtin_{name}{suffix}(T x)
    for:
      name, argument, expected:
        - [cbrt, 8.0f, 2.0f]
        - [expm1, 0.0f, 0.0f]
        - [log1p, 0.0f, 0.0f]
        - [tan, 0.0f, 0.0f]
        - [tanh, 0.0f, 0.0f]
        - [sinh, 0.0f, 0.0f]
        - [cosh, 0.0f, 1.0f]
        - [asin, 0.0f, 0.0f]
        - [acos, 1.0f, 0.0f]
        - [atan, 0.0f, 0.0f]
        - [erf, 0.0f, 0.0f]
        - [fabs, -2.5f, 2.5f]
        - [sqrt, 6.25f, 2.5f]
        - [floor, -2.5f, -3.0f]
        - [ceil, -2.5f, -2.0f]
        - [trunc, -2.75f, -2.0f]
        - [round, 2.5f, 3.0f]
        - [rint, 2.5f, 2.0f]
        - [exp, 0.0f, 1.0f]
        - [exp2, 3.0f, 8.0f]
        - [log, 1.0f, 0.0f]
        - [log2, 8.0f, 3.0f]
        - [log10, 100.0f, 2.0f]
        - [sin, 0.0f, 0.0f]
        - [cos, 0.0f, 1.0f]
      suffix, T: &reals
        - [f, float]
        - ["", double]
    summary: The math function of that name.
    lower:
      - op: std.{name}(x)
    examples:
      - near(__builtin_{name}{suffix}({argument}), ({T}){expected}, 4)

  - signature: T __builtin_{name}{suffix}(T x, T y)
    for:
      name, expected:
        - [fmin, -2.0f]
        - [fmax, 0.5f]
        - [copysign, -0.5f]
        - [fmod, 0.5f]
        - [pow, 4.0f]
        - [fdim, 2.5f]
        - [remainder, 0.5f]
      suffix, T: *reals
    summary: The math function of that name.
    lower:
      - op: std.{name}(x, y)
    examples:
      - near(__builtin_{name}{suffix}(0.5f, -2), ({T}){expected}, 16)

  - signature: T __builtin_fma{suffix}(T a, T b, T c)
    for:
      suffix, T: *reals
    summary: "`a * b + c`, rounded once."
    lower:
      - op: std.fma(a, b, c)
    examples:
      - __builtin_fmaf(4097, 4097, -16785408) == 1
      - __builtin_fma(0x1p27 + 1, 0x1p27 - 1, -0x1p54) == -1

  - signature: int __builtin_{name}(T x)
    for:
      name, Op, yes, no:
        - [isnan, OpIsNan, NAN, INFINITY]
        - [isinf, OpIsInf, INFINITY, NAN]
        - [isfinite, OpIsFinite, 0.0f, INFINITY]
        - [isnormal, OpIsNormal, 1.0f, 0.0f]
        - [signbit, OpSignBitSet, -0.0f, 1.0f]
      T: floating
    summary: 1 if the number is of that class, else 0.
    lower:
      - op: Op<bool>(x)
    examples:
      - __builtin_{name}(({T}){yes}) == 1 && __builtin_{name}(({T}){no}) == 0
