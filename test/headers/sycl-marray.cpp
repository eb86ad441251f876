// dialects: sycl
#include <sycl/sycl.hpp>

using sycl::marray, sycl::mfloat3, sycl::mint3, sycl::mbool3;

template <class T, size_t N> bool same(const marray<T, N> &a, const std::type_identity_t<marray<T, N>> &b) {
  return sycl::all(a == b);
}

static_assert(sizeof(mfloat3) == 12 && alignof(mfloat3) == 4 && std::is_trivially_copyable_v<mfloat3>);
static_assert(std::is_same_v<decltype(marray{1, 2, 3, 4, 5}), marray<int, 5>> && (mint3(1, 2, 3) * 2)[2] == 6);

TEST(operators, 1) {
  mint3 a(1, 2, 3);
  const marray<int, 5> joined(a, 4, marray<int, 1>(5));
  int sum = 0;
  for (int element : joined) sum += element;
  CHECK(sum == 15 && int(marray<int, 1>(7)) == 7 && same(mint3(), {0, 0, 0}) && same(mint3(4), {4, 4, 4}));
  CHECK(same(a + a * 2, {3, 6, 9}) && same(7 % a, {0, 1, 1}) && same(1 << a, {2, 4, 8}) && same(~a, -a - 1));
  CHECK(same(a > 1, {false, true, true}) && same(!(a - 2), {false, true, false}) && same(a && mint3(0, 1, 2), a > 1));
  CHECK(same(a++, {1, 2, 3}) && same(a -= 2, {0, 1, 2}) && same(a = 9, {9, 9, 9}) && !same(a, {9, 9, 8}));
}

TEST(builtins, 1) {
  const mfloat3 x(1, -4, 2.5f);
  CHECK(same(sycl::fabs(x), {1, 4, 2.5f}) && same(sycl::fmax(x, 2.0f), {2, 2, 2.5f}) && same(sycl::step(1.5f, x), {0, 0, 1}));
  CHECK(same(sycl::clamp(mint3(-5, 1, 9), 0, 3), {0, 1, 3}) && same(sycl::popcount(mint3(1, 3, 7)), {1, 2, 3}));
  CHECK(same(sycl::signbit(x), {false, true, false}) && same(sycl::isless(x, mfloat3(2)), {true, true, false}));
  CHECK(same(sycl::select(x, -x, x < 0), sycl::fabs(x)) && sycl::any(x < 0) && !sycl::all(x < 0));
  mint3 exponent;
  mfloat3 whole;
  CHECK(same(sycl::frexp(x, &exponent), {0.5f, -0.5f, 0.625f}) && same(exponent, {1, 3, 2}) && same(sycl::ilogb(x), {0, 2, 1}));
  CHECK(same(sycl::modf(x, &whole), {0, 0, 0.5f}) && same(whole, {1, -4, 2}));
  CHECK(same(sycl::upsample(sycl::muchar2(1, 2), sycl::muchar2(3, 4)), {0x103, 0x204}));
  CHECK(sycl::dot(x, x) == 23.25f && sycl::length(sycl::mfloat2(0, -4)) == 4);
  CHECK(same(sycl::cross(mfloat3(1, 0, 0), mfloat3(0, 1, 0)), {0, 0, 1}));
}
