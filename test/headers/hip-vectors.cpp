// dialects: hip
#include <hip/hip_complex.h>
#include <hip/hip_math_constants.h>

static_assert(sizeof(float3) == 12 && alignof(float3) == 4 && sizeof(uchar3) == 3 && alignof(char2) == 2);
static_assert(alignof(float4) == 16 && alignof(double2) == 16 && sizeof(double4) == 32 && sizeof(longlong1) == 8);
static_assert(std::is_trivially_copyable_v<int4> && (make_int2(1, 2) * 3).y == 6);

__constant__ float2 corners[] = {{0, 1}, {2.5f, 3}};

TEST(construction) {
  const float4 listed = {zero, 1.5, 2u, 'a'}, cleared = {}, filled(zero + 2);
  CHECK(listed.x == 0 && listed.y == 1.5f && listed[2] == 2 && listed.w == 97);
  CHECK(cleared == make_float4(0, 0, 0, 0) && filled == make_float4(2, 2, 2, 2) && filled != cleared);
  CHECK(make_uchar1(zero + 257).x == 1 && corners[zero + 1].x == 2.5f);
  float4 *stored = static_cast<float4 *>(memory);
  stored[1] = listed;
  CHECK(static_cast<float *>(memory)[5] == 1.5f && __ldg(stored + 1) == listed);
}

TEST(operators) {
  int3 a = make_int3(zero + 7, -8, 9);
  const int3 b = make_int3(2, 3, 4);
  CHECK(a + b == make_int3(9, -5, 13) && a - 1 == make_int3(6, -9, 8) && 10 - b == make_int3(8, 7, 6));
  CHECK(a * b == make_int3(14, -24, 36) && a / b == make_int3(3, -2, 2) && a % b == make_int3(1, -2, 1));
  CHECK((b << 1) == make_int3(4, 6, 8) && (a & b) == make_int3(2, 0, 0) && ~b == -b - 1);
  CHECK(a++ == make_int3(7, -8, 9) && --a == make_int3(7, -8, 9) && (a *= 2).z == 18 && (a -= b).x == 12);
  CHECK(make_uchar2(250, zero) + 10 == make_uchar2(4, 10) && BITS((-make_float2(zero, 1)).x) == 0x80000000);
}

// As programs that began as CUDA have them. These differ from the header's, to show whose is called.
__device__ double2 operator*(double2 a, double2 b) { return make_double2(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x); }
__device__ double2 operator*(double2 a, float scale) { return make_double2(a.x * scale, a.y); }
__device__ void operator+=(double2 &a, const double2 &b) { a = a + b + b; }

TEST(a_program_s_own_operators_win) {
  double2 a = make_double2(zero + 3, 4);
  CHECK(a * a == make_double2(-7, 24) && a * 2.0f == make_double2(6, 4));
  a += a;
  CHECK(a == make_double2(9, 12));
}

TEST(indices, 4, 3, 2) {
  const dim3 size = blockDim, single(5);
  const uint3 index = threadIdx;
  CHECK(size.x == 4 && size.y == 3 && size.z == 2 && single.x == 5 && single.y == 1 && single.z == 1);
  CHECK(index == make_uint3(hipThreadIdx_x, hipThreadIdx_y, hipThreadIdx_z) && hipGridDim_z == 1);
}

TEST(complex_numbers) {
  const hipFloatComplex a = make_hipFloatComplex(zero + 3, 4), b = make_hipComplex(1, -2);
  CHECK(hipCmulf(a, b) == make_float2(11, -2) && hipCsubf(a, hipConjf(a)) == make_float2(0, 8) && NEAR(hipCabsf(a), 5));
  const hipDoubleComplex quotient = hipCdiv(hipComplexFloatToDouble(a), hipComplexFloatToDouble(b));
  CHECK(NEAR(hipCreal(quotient), -1) && NEAR(hipCimag(quotient), 2));
  CHECK(BITS(HIP_PI_F) == 0x40490fdb && BITS(HIP_INF_F) == 0x7f800000 && NEAR(HIP_L2T * HIP_LG2, 1));
}
