// dialects: sycl
#define SYCL_SIMPLE_SWIZZLES
#include <sycl/sycl.hpp>

using namespace sycl;

static_assert(sizeof(float3) == 16 && alignof(float3) == 16 && sizeof(half2) == 4 && alignof(double16) == 64);
static_assert(is_device_copyable_v<int4> && std::is_same_v<decltype(double2() < double2()), long2>);

template <class T, int N> bool same(std::type_identity_t<vec<T, N>> a, vec<T, N> b) { return all(a == b); }

TEST(ranges) {
  const range sizes(zero + 2, 3, 4);
  id<2> at{size_t(zero) + 5, 7};
  CHECK(sizes.size() == 24 && sizes[2] == 4 && sizes * 2 == range<3>(4, 6, 8) && id<3>(sizes) != id<3>());
  CHECK(at + id<2>(1, 2) == id<2>(6, 9) && 10 - at == id<2>(5, 3) && (at %= 4) == id<2>(1, 3));
  id<1> i = zero + 3;
  const int plain = i + 1;
  CHECK(plain == 4 && i == 3 && i < 4 && i * 0.5f == 1.5f && i++ == 3 && i[0] == 4);
  CHECK(nd_range<2>({8, 6}, {4, 2}).get_group_range() == range<2>(2, 3));
  CHECK((at << 2 | 1) == id<2>(5, 13) && (at > 1) == id<2>(0, 1) && -at + at == id<2>() && (at ^= 1) == id<2>(0, 2));
}

TEST(vectors) {
  float4 a{zero + 1, 2.0, 3u, 4.0f};
  const float4 joined(float2(5, 6), 7, 8);
  CHECK(a.x() == 1 && a.s1() == 2 && a.b() == 3 && a[3] == 4 && joined.y() == 6 && float4().w() == 0);
  CHECK(same(a + joined, float4(6, 8, 10, 12)) && same(12 / a, float4(12, 6, 4, 3)) && same(-a * 2, float4(-2, -4, -6, -8)));
  CHECK(same(a > 2, int4(0, 0, -1, -1)) && any(a == 3) && !all(a == 3) && same(select(a, joined, a > 2), float4(1, 2, 7, 8)));
  CHECK(same(a.swizzle<elem::w, elem::x>(), float2(4, 1)) && same(a.hi(), float2(3, 4)) && same(a.odd(), float2(2, 4)));
  a.y() += 5;
  a *= 2;
  a.store(1, global_ptr<float>(static_cast<float *>(memory)));
  float2 loaded;
  loaded.load(2, global_ptr<const float>(static_cast<float *>(memory)));
  CHECK(same(loaded, float2(2, 14)) && same((uchar2(zero + 250, 1) + 10) << 1, uchar2(8, 22)));
}

TEST(swizzles) {
  int4 v(zero + 1, 2, 3, 4);
  v.lo() = v.hi() * 2;
  v.swizzle<3, 2>() = v.hi();
  CHECK(same(v, int4(6, 8, 4, 3)));
  v.odd().y() += 10;
  v.xz() = 7;
  auto reversed = v.wzyx();
  reversed.lo() -= 1;
  v.x() = 0;
  CHECK(same(reversed, int4(12, 6, 8, 0)) && same(v.even()++, int2(0, 6)) && same(int4(v.zw(), v.rr()), int4(7, 12, 1, 1)));
  const int last = v.hi().hi();
  CHECK(last == 12 && same(sycl::max(v.lo(), v.hi()), int2(7, 12)) && same(-v.yx(), int2(-8, -1)) && any(v.xy() == 8));
  float3 f(zero + 3, 0, 4);
  f.hi().x() *= 2;
  CHECK(dot(f.xz(), f.zx()) == 48 && same(f.zx().convert<int>(), int2(8, 3)) && same(step(4, f.xz()), float2(0, 1)));
}

TEST(conversions) {
  const float4 a(zero + 2.5f, -2.5f, 3.5f, -0.25f);
  CHECK(same(a.convert<int>(), int4(2, -2, 3, 0)) && same(a.convert<int, rounding_mode::rte>(), int4(2, -2, 4, 0)));
  CHECK(same(a.convert<short, rounding_mode::rtn>(), short4(2, -3, 3, -1)) && a.as<uint4>().x() == 0x40200000);
  const vec<int, 1> odd(zero + 2049);
  CHECK(odd.convert<half, rounding_mode::rtp>()[0] == 2050 && odd.convert<half, rounding_mode::rte>()[0] == 2048);
  CHECK(bit_cast<unsigned short>(half(zero + 1.5f)) == 0x3e00 && int(odd) == 2049);
  const ext::oneapi::bfloat16 big = zero + 256, one = 1;
  CHECK(big + one == 256 && big + 1.0f == 257 && sycl::sqrt(big) == 16);
}

TEST(functions) {
  CHECK(sqrt(zero + 6.25f) == 2.5f && NEAR(sycl::rsqrt(zero + 4.0), 0.5) && NEAR(pown(zero + 2.0f, -2), 0.25f));
  CHECK(sycl::min(zero - 1, 2) == -1 && sycl::max(zero + 1.5f, 1.0f) == 1.5f && sycl::clamp(zero + 9LL, 1LL, 5LL) == 5);
  CHECK(clz(uint8_t(zero + 1)) == 7 && popcount(~0ULL + zero) == 64 && mul_hi(zero + 0x80000000u, 6u) == 3);
  CHECK(same(sycl::fmax(float2(zero - 1, 3), 0.5f), float2(0.5f, 3)) && same(sycl::abs(int2(zero - 4, 4)), int2(4, 4)));
  CHECK(same(sycl::isnan(float2(NAN, zero)), int2(-1, 0)) && mix(zero + 2.0f, 4.0f, 0.25f) == 2.5f);
  const float3 a(zero + 2, 3, 6), b(1, 0, 0);
  CHECK(dot(a, a) == 49 && same(cross(a, b), float3(0, 6, -3)) && NEAR(length(a * 1e30f), 7e30f) && NEAR(normalize(a).z(), 6 / 7.0f));
  float cosine;
  CHECK(NEAR(sycl::sincos(zero + float(M_PI / 6), &cosine), 0.5f) && NEAR(cosine * cosine, 0.75f));
  CHECK(sycl::fabs(native::divide(zero + 1.0f, 4.0f) - 0.25f) < 0.01f && sycl::fabs(half_precision::exp2(zero + 3.0f) - 8) < 0.1f);
}

TEST(normalizing) {
  const float big = FLT_MAX + zero, tiny = 0x1p-125f, infinite = INFINITY + zero;
  CHECK(NEAR(normalize(float4(big, -big, big, big)).y(), -0.5f) && NEAR(normalize(float2(3 * tiny, 4 * tiny)).x(), 0.6f));
  CHECK(NEAR(normalize(double2(DBL_MAX, DBL_MAX + zero)).x(), M_SQRT1_2));
  CHECK(normalize(half4(half(60000 + zero))).w() == half(0.5f) && normalize(-big) == -1);
  CHECK(same(normalize(float3(1, -infinite, big)), float3(0, -1, 0)) && same(normalize(float2(zero, 0)), float2(0, 0)));
  CHECK(all(sycl::isnan(normalize(float2(zero, NAN)))) && all(sycl::isnan(normalize(float2(infinite, NAN)))));
  CHECK(NEAR(distance(float2(big / 2, 0), float2(0, big / 2)), big * M_SQRT1_2) && length(-big) == big && dot(zero + 2.0, 3.0) == 6);
}

static_assert(std::is_same_v<decltype(any(int2())), int> && std::is_same_v<decltype(all(1)), bool>);
static_assert(std::is_same_v<decltype(upsample(short2(), ushort2())), int2>);
static_assert(minimum<unsigned>()(-1, 1) == 1 && maximum<int>()(1.5, 0) == 1 && minimum<>()(-1, 1) == -1);

TEST(second_results) {
  const float2 x(zero + 5.5f, -0.75f);
  float2 part;
  int2 count;
  CHECK(same(sycl::modf(x, &part), float2(0.5f, -0.75f)) && same(part, float2(5, 0)));
  CHECK(same(fract(x, raw_private_ptr<float2>(&part)), float2(0.5f, 0.25f)) && same(part, float2(5, -1)));
  CHECK(same(sycl::frexp(x, &count), float2(0.6875f, -0.75f)) && same(count, int2(3, 0)));
  CHECK(same(sycl::remquo(x, float2(2), &count), float2(-0.5f, -0.75f)) && same(count, int2(3, 0)));
  CHECK(NEAR(sycl::lgamma_r(x, &count).x(), 3.957814f) && same(count, int2(1, -1)));
  CHECK(sycl::modf(x[0], raw_private_ptr<float>(&part[1])) == 0.5f && part[1] == 5);
}

TEST(lanes_and_relations) {
  const float2 x(zero + 8, NAN), one(1);
  CHECK(same(sycl::isgreater(x, one), int2(-1, 0)) && same(sycl::isunordered(x, one), int2(0, -1)) && isnotequal(x[1], x[1]));
  CHECK(same(sycl::ilogb(float2(zero + 8, 0.5f)), int2(3, -1)) && all(sycl::isnan(sycl::nan(uint2(zero, 1)))));
  CHECK(same(step(2, float2(zero + 1, 3)), float2(0, 1)) && same(smoothstep(0, 2, float2(zero + 1, 3)), float2(0.5f, 1)));
  CHECK(same(upsample(char2(zero - 1, 1), uchar2(0, 2)), short2(-256, 258)) && any(zero - 1) && !all(zero + 1));
}

TEST(pointers) {
  int *numbers = static_cast<int *>(memory);
  raw_global_ptr<int> p = numbers;
  *p++ = 4;
  p[1] = 6;
  const global_ptr<const int> start = p - 1;
  CHECK(*start == 4 && *(start + 2) == 6 && p.get() == numbers + 1 && p - numbers == 1 && start != nullptr);
}

// A scalar in a list cannot fill a vec, whose constructor from one is explicit.
static_assert(std::is_constructible_v<float4, float> && !std::is_convertible_v<float, float4>);
