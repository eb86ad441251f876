// flags: -x hip
// The expected values follow from OCP's 8-bit Floating Point Specification, and from the FNUZ formats' biases of 8 and 16.
#include <hip/hip_fp8.h>

static_assert(sizeof(__hip_fp8_e4m3) == 1 && sizeof(__hip_fp8x2_e5m2) == 2 && alignof(__hip_fp8x4_e4m3_fnuz) == 4);
static_assert(std::is_trivially_copyable_v<__hip_fp8_e5m2_fnuz> && __hip_fp8_e4m3(1.5f).__x == 0x3c);

template <class F> __device__ float valueOf(int code) {
  F number;
  number.__x = code;
  return number;
}

// Each value comes back, and what lies between two goes to the nearer, or from the middle to the even one.
template <class F> __device__ bool rounds(int greatest) {
  for (int code = 0; code < greatest; code++) {
    const float low = valueOf<F>(code), high = valueOf<F>(code + 1), middle = (low + high) / 2;
    if (!(low < high) || F(high).__x != code + 1 || F(-high).__x != code + 0x81 || F(middle).__x != code + code % 2) return false;
    if (F(nextafterf(middle, 0)).__x != code || F(middle * (1 + 0x1p-40)).__x != code + 1) return false;
  }
  return true;
}

TEST(formats) {
  CHECK(valueOf<__hip_fp8_e4m3>(zero + 1) == 0x1p-9f && valueOf<__hip_fp8_e4m3>(0x7e) == 448);
  CHECK(valueOf<__hip_fp8_e5m2>(zero + 1) == 0x1p-16f && valueOf<__hip_fp8_e5m2>(0x7b) == 57344);
  CHECK(valueOf<__hip_fp8_e4m3_fnuz>(zero + 1) == 0x1p-10f && valueOf<__hip_fp8_e4m3_fnuz>(0xff) == -240);
  CHECK(valueOf<__hip_fp8_e5m2_fnuz>(zero + 1) == 0x1p-17f && valueOf<__hip_fp8_e5m2_fnuz>(0x7f) == 57344);
  CHECK(rounds<__hip_fp8_e4m3>(zero + 0x7e) && rounds<__hip_fp8_e5m2>(zero + 0x7b));
  CHECK(rounds<__hip_fp8_e4m3_fnuz>(zero + 0x7f) && rounds<__hip_fp8_e5m2_fnuz>(zero + 0x7f));
}

TEST(extremes) {
  const float big = RUN(-1e6f), tiny = RUN(-1e-30f);
  CHECK(isnan(valueOf<__hip_fp8_e4m3>(0xff)) && isnan(valueOf<__hip_fp8_e4m3_fnuz>(0x80)) && isnan(valueOf<__hip_fp8_e5m2>(0x7d)));
  CHECK(valueOf<__hip_fp8_e5m2>(0xfc) == -INFINITY && __hip_fp8_e5m2(RUN(INFINITY)).__x == 0x7c && __hip_fp8_e4m3(RUN(NAN)).__x == 0x7f);
  CHECK(__hip_fp8_e4m3(big).__x == 0xfe && __hip_fp8_e4m3_fnuz(big).__x == 0xff && __hip_fp8_e5m2(big).__x == 0xfb);
  CHECK(__hip_cvt_float_to_fp8(big, __HIP_NOSAT, __HIP_E4M3) == 0xff && __hip_cvt_float_to_fp8(big, __HIP_NOSAT, __HIP_E5M2) == 0xfc);
  CHECK(__hip_cvt_float_to_fp8(big, __HIP_NOSAT, __HIP_E5M2_FNUZ) == 0x80);
  CHECK(__hip_fp8_e4m3(tiny).__x == 0x80 && __hip_fp8_e4m3_fnuz(tiny).__x == 0);
}

TEST(other_types) {
  const __hip_fp8_e4m3 number(zero + 320);
  CHECK(int(number) == 320 && (signed char)number == 127 && double(number) == 320 && bool(number));
  CHECK(float(__half(number)) == 320 && float(__hip_bfloat16(number)) == 320 && __hip_fp8_e4m3(__half(1)).__x == 0x38);
  const __hip_fp8x4_e4m3 four(make_float4(zero, 1, 2, -1));
  CHECK(four.__x == 0xb8403800 && float4(four).w == -1 && __hip_fp8x4_e4m3(__half2(0, 1), __half2(2, -1)).__x == four.__x);
  const __hip_fp8x2_e5m2 two(make_float2(zero + 1, 2));
  CHECK(two.__x == 0x403c && float2(two).y == 2 && float(__half2(two).x) == 1);
}
