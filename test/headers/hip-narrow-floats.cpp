// dialects: hip
#include <hip/hip_bf16.h>
#include <hip/hip_bfloat16.h>
#include <hip/hip_fp16.h>

static_assert(sizeof(half) == 2 && sizeof(half2) == 4 && alignof(half2) == 4 && alignof(__hip_bfloat162) == 4);
static_assert(std::is_same_v<decltype(half() + half()), half> && std::is_same_v<decltype(half() * 2.0f), float>);

TEST(half_conversions) {
  const float between = zero + 1 + 0x1p-11f;
  CHECK(__half_as_ushort(__float2half(zero + 1.5f)) == 0x3e00 && __half2float(__ushort_as_half(zero + 0xc100)) == -2.5f);
  CHECK(__float2half_rn(between) == 1 && __float2half_ru(between) == 1 + 0x1p-10f && __float2half_rd(-between) == -1 - 0x1p-10f);
  CHECK(__int2half_rz(zero + 2051) == 2050 && __int2half_rn(zero + 2051) == 2052 && __ull2half_ru(zero + 2049) == 2050);
  CHECK(__half2int_rn(zero + 2.5f) == 2 && __half2int_rd(zero - 2.5f) == -3 && __half2ushort_rz(zero - 2.5f) == 0);
  CHECK(__half_raw(half(zero + 2)).x == 0x4000 && half(__half_raw{0x3800}) == 0.5f && int(half(zero + 7.75)) == 7);
}

TEST(between_narrow_floats) {
  CHECK(static_cast<half>(hip_bfloat16(zero + 1.5f)) == 1.5f && half2(zero + 3) == make_half2(3, 3));
}

TEST(half_arithmetic) {
  half big = zero + 2048, one = 1.0f;
  CHECK(big + one == 2048 && big + 1.0f == 2049 && __hsub(big, one) == 2047 && -big / half(8) == -256);
  CHECK(__hfma(half(zero + 65), half(63), half(-4096)) == -1 && __hadd_sat(one, one) == 1 && __hmul_sat(one, -one) == 0);
  CHECK(one++ == 1 && (one *= 3) == 6 && one < big && __hmax(one, big) == 2048 && __habs(-one) == 6);
  CHECK(hsqrt(half(zero + 6.25f)) == 2.5f && hrcp(half(zero + 4)) == 0.25f && hexp2(one) == 64 && hfloor(half(-0.5f)) == -1);
  const half nan = NAN + zero;
  CHECK(__hisnan(nan) && !__hne(nan, one) && __hneu(nan, one) && __hltu(nan, one) && !__hge(nan, one) && __hisinf(big * big));
}

TEST(half_pairs) {
  const half2 a = __floats2half2_rn(zero + 1.5f, -2), b = __float2half2_rn(4);
  CHECK(a + b == make_half2(5.5f, 2) && __hmul2(a, b) == make_half2(6, -8) && __hfma2(a, b, a) == make_half2(7.5f, -10));
  CHECK(__half22float2(-a) == make_float2(-1.5f, 2) && __low2float(__lowhigh2highlow(a)) == -2 && __high2half(a) == -2);
  CHECK(__hgt2(a, __half2half2(0)) == make_half2(1, 0) && __hblt2(a, b) && !__hbgt2(a, -a) && h2sqrt(b) == make_half2(2, 2));
  *static_cast<half2 *>(memory) = a;
  CHECK(*static_cast<unsigned *>(memory) == 0xc0003e00);
}

TEST(bfloat16) {
  CHECK(__bfloat16_as_ushort(__float2bfloat16(zero + 1.5f)) == 0x3fc0 && __ushort_as_bfloat16(zero + 0xc020) == -2.5f);
  CHECK(__hip_bfloat16(zero + 257) == 256 && __hip_bfloat16(zero + 259) == 260 && hip_bfloat16(zero + 257.5f) == 258);
  CHECK(__hisnan(__float2bfloat16(__builtin_bit_cast(float, zero + 0x7f800001))));
  const __hip_bfloat162 a = __floats2bfloat162_rn(zero + 256, 3), one = __float2bfloat162_rn(1);
  CHECK(__bfloat1622float2(a + one) == make_float2(256, 4) && __hfma2(a, a, one).y == 10);
}

TEST(atomic_addition, 64) {
  half *sums = static_cast<half *>(memory);
  atomicAdd(sums + threadIdx.x % 2, threadIdx.x % 2 + 1);
  atomicAdd(reinterpret_cast<half2 *>(sums + 2), make_half2(0.5f, -1));
  atomicAdd(reinterpret_cast<float *>(sums + 4), 1.0f);
  __syncthreads();
  CHECK(sums[0] == 32 && sums[1] == 64 && sums[2] == 32 && sums[3] == -64 && *reinterpret_cast<float *>(sums + 4) == 64);
}

TEST(shuffles, 32) {
  const int lane = threadIdx.x;
  CHECK(__shfl_xor(half(lane), 1) == (lane ^ 1));
  CHECK(__shfl(make_half2(lane, -lane), 5) == make_half2(5, -5));
}

static_assert(__is_same(decltype(__half2ll_rn(__half())), long long));
static_assert(__is_same(decltype(__hisinf(__half())), bool) && __is_same(decltype(__hisinf(__hip_bfloat16())), int));

TEST(pairs_and_infinities) {
  const __hip_bfloat162 a(zero + 1, 2), b(3, INFINITY);
  CHECK(__low2bfloat162(a) == __hip_bfloat162(1, 1) && __high2bfloat162(a) == __hip_bfloat162(2, 2));
  CHECK(__lows2bfloat162(a, b) == __hip_bfloat162(1, 3) && __highs2bfloat162(a, a) == __hip_bfloat162(2, 2));
  CHECK(__hisinf(b.y) && !__hisinf(a.x) && __hisinf2(__half2(INFINITY, zero)) == __half2(1, 0));
}

TEST(unsigned_offsets, 32) {
  const __half mine = threadIdx.x + zero, above = __shfl_down(mine, 1u), below = __shfl_up_sync(~0ULL, mine, 1u);
  CHECK(float(above) == min(threadIdx.x + 1, 31u) && float(below) == max(threadIdx.x, 1u) - 1);
}
