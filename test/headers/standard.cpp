// dialects: hip sycl
#include <algorithm>
#include <array>
#include <cinttypes>
#include <climits>
#include <cmath>
#include <complex>
#include <cstring>
#include <functional>
#include <limits>
#include <numeric>
#include <sys/types.h>
#include <tuple>
#include <type_traits>

using namespace std;

enum Small : unsigned char { one = 1 };
struct Base {};
struct Derived : Base { int value; };

struct Owner { Owner(Owner &&) noexcept; Owner &operator=(Owner &&); ~Owner(); int operator()(char) noexcept; };
static_assert(is_fundamental_v<nullptr_t> && is_compound_v<Small> && is_object_v<int[2]> && !is_object_v<int &>);
static_assert(is_assignable_v<int &, long> && !is_assignable_v<int, int> && !is_copy_assignable_v<Owner>);
static_assert(is_nothrow_move_constructible_v<Owner> && !is_nothrow_move_assignable_v<Owner> && !is_trivially_destructible_v<Owner>);
static_assert(is_swappable_v<Owner> && !is_nothrow_swappable_v<Owner> && is_nothrow_swappable_v<int[2]> && !is_swappable_v<const int>);
static_assert(is_nothrow_invocable_r_v<long, Owner, int> && !is_invocable_r_v<int *, Owner, int> && !is_invocable_v<Owner>);
static_assert(is_same_v<add_lvalue_reference_t<void>, void> && is_same_v<remove_all_extents_t<int[2][3]>, int>);
static_assert(is_same_v<result_of_t<Owner(char)>, int> && sizeof(aligned_union_t<1, char[9], long>) == 16);
static_assert(is_standard_layout_v<Derived> && is_aggregate_v<Derived> && has_unique_object_representations_v<int>);
static_assert(is_same_v<uint64_t, unsigned long> && is_same_v<int8_t, signed char> && sizeof(uintptr_t) == sizeof(void *));
static_assert(is_same_v<decltype(UINT32_MAX), unsigned> && is_same_v<decltype(INT64_C(1)), long> && INT_MIN < 0);
static_assert(is_same_v<decay_t<const int (&)[3]>, const int *> && is_same_v<decay_t<const volatile int &&>, int>);
static_assert(is_same_v<remove_pointer_t<const int *const>, const int> && is_same_v<remove_pointer_t<const int>, const int>);
static_assert(is_same_v<make_unsigned_t<const long long>, const unsigned long long> && is_same_v<make_signed_t<Small>, signed char>);
static_assert(is_same_v<common_type_t<char, unsigned, float>, float> && is_same_v<underlying_type_t<Small>, unsigned char>);
static_assert(is_integral<const bool>::value && !is_integral_v<Small> && is_signed_v<double> && !is_signed_v<int *>);
static_assert(is_pointer_v<int *const> && !is_pointer_v<int[2]> && is_array_v<int[2]> && !is_const_v<const int *>);
static_assert(is_rvalue_reference_v<int &&> && !is_rvalue_reference_v<int &> && is_function_v<int(int)>);
static_assert(is_base_of_v<Base, Derived> && is_convertible_v<Derived *, Base *> && !is_convertible_v<Base *, Derived *>);
static_assert(is_invocable_v<plus<>, int, float> && !is_invocable_v<plus<int>, int>);
static_assert(conjunction_v<true_type, is_empty<Base>> && !disjunction_v<false_type, is_empty<Derived>>);
static_assert(is_same_v<make_index_sequence<3>, index_sequence<0, 1, 2>> && make_index_sequence<0>::size() == 0);
static_assert(sizeof(aligned_storage_t<5, 4>) == 8 && tuple_size_v<array<int, 3>> == 3);

TEST(integer_limits) {
  CHECK(numeric_limits<int>::max() == 2147483647 && numeric_limits<int>::min() == -2147483647 - 1);
  CHECK(numeric_limits<uint8_t>::max() == 255 && numeric_limits<const short>::lowest() == -32768);
  CHECK(numeric_limits<size_t>::max() + 1 == 0 && numeric_limits<bool>::max() && !numeric_limits<bool>::min());
  CHECK(numeric_limits<long long>::digits == 63 && numeric_limits<unsigned>::digits10 == 9);
  CHECK(numeric_limits<uint64_t>::digits10 == 19 && !numeric_limits<Base>::is_specialized);
}

TEST(real_limits) {
  using single = numeric_limits<float>;
  using twice = numeric_limits<double>;
  CHECK(BITS(single::max()) == 0x7f7fffff && BITS(single::lowest()) == 0xff7fffff && BITS(single::min()) == 0x00800000);
  CHECK(BITS(single::epsilon()) == 0x34000000 && BITS(single::infinity()) == 0x7f800000 && isnan(single::quiet_NaN()));
  CHECK(twice::epsilon() == 0x1p-52 && twice::denorm_min() == 0x1p-1074 && twice::infinity() > twice::max());
  CHECK(single::digits10 == 6 && single::max_digits10 == 9 && single::min_exponent == -125);
  CHECK(twice::digits10 == 15 && twice::max_digits10 == 17 && twice::min_exponent == -1021);
}

TEST(math) {
  static_assert(is_same_v<decltype(std::sqrt(2.0f)), float> && is_same_v<decltype(std::sqrt(2)), double>);
  static_assert(is_same_v<decltype(std::pow(2.0f, 2.0)), double> && is_same_v<decltype(std::abs(-2L)), long>);
  CHECK(std::sqrt(zero + 6.25f) == 2.5f && std::sqrt(zero + 16) == 4 && sqrtf(zero + 9) == 3);
  CHECK(NEAR(std::pow(zero + 2.0f, 10), 1024) && NEAR(std::atan2(1, zero + 1.0f), M_PI_4) && NEAR(expf(zero + 1), M_E));
  CHECK(std::abs(zero - 3) == 3 && std::abs(zero - 2.5) == 2.5 && std::fmax(zero, -1.5f) == 0);
  CHECK(std::lround(zero - 2.5f) == -3 && std::lrint(zero + 2.5) == 2 && std::nearbyint(zero + 3.5f) == 4);
  CHECK(std::isinf(INFINITY + zero) && !std::isfinite(NAN) && std::signbit(-0.0));
  int exponent;
  float whole;
  CHECK(std::frexp(zero + 12.0f, &exponent) == 0.75f && exponent == 4 && std::ldexp(0.75f, exponent) == 12);
  CHECK(std::modf(zero - 2.25f, &whole) == -0.25f && whole == -2);
}

TEST(utilities) {
  int a = zero + 1, b = zero + 2;
  std::swap(a, b);
  CHECK(a == 2 && b == 1 && std::exchange(a, 7) == 2 && a == 7);
  CHECK(&std::min(a, b) == &b && std::max(a, b, greater<int>()) == 1 && std::clamp(a, 2, 5) == 5);
  const auto pair = std::make_pair(a, 0.5f);
  CHECK(pair.first == 7 && pair.second == 0.5f && pair < std::make_pair(7, 1.0f) && pair != std::make_pair(6, 0.5f));
  CHECK(multiplies<>()(a, 0.5f) == 3.5f && bit_xor<int>()(a, 5) == 2 && less_equal<int>()(b, 1));
  char text[6];
  std::memset(text, 0, sizeof text);
  const char letters[] = "abc";
  std::memcpy(text, letters + zero, 3);
  CHECK(std::strlen(text) == 3 && text[2] == 'c');
}

TEST(arrays) {
  std::array<int, 5> sorted = {1, 3, 3, 7, zero + 9}, copy;
  CHECK(std::lower_bound(sorted.begin(), sorted.end(), 3) - sorted.begin() == 1);
  CHECK(std::upper_bound(sorted.begin(), sorted.end(), 3) - sorted.begin() == 3);
  copy.fill(4);
  CHECK(copy != sorted && copy.back() == 4 && std::get<3>(sorted) == 7);
  std::copy(sorted.begin(), sorted.end(), copy.data());
  int sum = 0;
  for (int value : copy) sum += value;
  CHECK(copy == sorted && sum == 23);
}

TEST(complex_numbers) {
  std::complex<float> a(zero + 3, 4), b(1, -2);
  CHECK(a * b == std::complex<float>(11, -2) && a + 1.0f == std::complex<float>(4, 4) && 2.0f * b - b == b);
  CHECK(NEAR(std::abs(a), 5) && std::norm(a) == 25 && std::conj(a).imag() == -4);
  CHECK(NEAR((a / b).real(), -1) && NEAR((a / b).imag(), 2) && NEAR((a * 1e30f / (b * 1e30f)).imag(), 2));
  CHECK(NEAR(std::sqrt(a).real(), 2) && NEAR(std::exp(std::log(a)).imag(), 4));
  a *= b;
  CHECK(a.real() == 11);
}

static_assert(rank_v<int[2][3]> == 2 && extent_v<int[2][3], 1> == 3 && extent_v<int[2], 1> == 0 && is_trivial_v<Base>);
static_assert(gcd(-12, 18) == 6 && lcm(4, 6L) == 12 && lcm(0, 5) == 0);

TEST(ranges) {
  int values[4];
  std::iota(values, values + 4, zero + 2);
  CHECK(std::accumulate(values, values + 4, 0) == 14 && std::accumulate(values, values + 4, 1, std::multiplies<>()) == 120);
  CHECK(std::max({values[1], 9, -1}) == 9 && std::min({values[1], 9, values[0]}) == 2);
}

static_assert(is_same_v<tuple_element_t<1, tuple<char, int &>>, int &> && tuple_size_v<tuple<>> == 0);
static_assert(get<1>(make_tuple(1, 2.5)) == 2.5 && sizeof(tuple<char, long, char>) == 24);

TEST(tuples) {
  std::tuple<int, float, char> three(zero + 1, 2.5, 'c'), empty;
  CHECK(std::get<0>(three) == 1 && std::get<1>(three) == 2.5f && std::get<2>(empty) == 0);
  CHECK((void *)&std::get<2>(three) == &three && empty < three && three != empty && !(three < three));
  std::tuple<long, double, int> wider = three;
  empty = three;
  CHECK(wider == empty && std::apply([](int a, float b, char) { return a + b; }, three) == 3.5f);
  int a = 0, b = 0;
  std::tie(a, std::ignore, b) = three;
  CHECK(a == 1 && b == 'c');
  std::tie(a, b) = std::make_pair(b, a);
  CHECK(a == 'c' && b == 1);
  int c = 0, d = 0;
  std::tie(c, d) = std::tie(a, b);
  CHECK(c == 'c' && d == 1);
}

TEST(bindings) {
  std::array<int, 2> two = {zero + 1, 2};
  auto [copy, other] = two;
  auto &[first, second] = two;
  copy = 10, first = 20;
  CHECK(two[0] == 20 && copy == 10 && other + second == 4);
  const auto [whole, fraction] = std::tuple(zero + 3, 0.5f);
  static_assert(std::is_same_v<decltype(fraction), const float>);
  auto [alias, value] = std::tuple<int &, int>(copy, 7);
  alias += value;
  CHECK(whole + fraction == 3.5f && copy == 17);
}

// Counts how its value came to it.
struct Passed {
  int copies = 0, moves = 0;
  constexpr Passed() {}
  constexpr Passed(const Passed &other) : copies(other.copies + 1), moves(other.moves) {}
  constexpr Passed(Passed &&other) : copies(other.copies), moves(other.moves + 1) {}
  constexpr Passed &operator=(const Passed &other) { return copies = other.copies + 1, moves = other.moves, *this; }
  constexpr Passed &operator=(Passed &&other) { return copies = other.copies, moves = other.moves + 1, *this; }
  constexpr bool took(int allCopies, int allMoves) const { return copies == allCopies && moves == allMoves; }
};

TEST(rvalues_are_moved) {
  Passed a, b, rows[2][1];
  swap(a, b);
  swap(rows[0], rows[1]);
  CHECK(a.took(0, 1) && b.took(0, 2) && rows[0][0].took(0, 1) && rows[1][0].took(0, 2));
  auto both = make_pair(Passed(), a);
  CHECK(both.first.took(0, 1) && both.second.took(1, 1));
  pair<Passed, long> wider = pair<Passed, int>(Passed(), 1);
  CHECK(wider.first.took(0, 2));
  tie(a, b) = std::move(both);
  CHECK(a.took(0, 2) && b.took(1, 2));
  tuple<Passed, long> converted = make_tuple(Passed(), 1);
  tie(a, ignore) = std::move(converted);
  CHECK(a.took(0, 3));
  static_assert(noexcept(std::move(a)) && noexcept(swap(a.moves, b.moves)) && !noexcept(swap(a, b)));
  static_assert(!is_convertible_v<pair<int *, int>, pair<int, int>> && !is_convertible_v<tuple<int *>, tuple<int>>);
}

TEST(tuples_of_tuples_and_of_empty_classes) {
  tuple<tuple<int>> nested(tuple<int>(zero + 7));
  auto copy = nested;
  CHECK(get<0>(get<0>(copy)) == 7);
  static_assert(sizeof(tuple<Base, int>) == 4 && sizeof(tuple<Base, Base>) == 2);
  static_assert(sizeof(tuple<char, tuple<char, int>>) == 12);
}

TEST(arrays_in_order) {
  array<int, 2> low = {zero + 1, 9}, high = {2, 0};
  CHECK(low < high && high > low && low <= low && !(low >= high));
}

static_assert(numeric_limits<float>::min_exponent10 == -37 && numeric_limits<float>::max_exponent10 == 38);
static_assert(numeric_limits<double>::min_exponent10 == -307 && numeric_limits<double>::max_exponent10 == 308);
static_assert(numeric_limits<unsigned>::is_modulo && !numeric_limits<bool>::is_modulo && numeric_limits<int>::is_bounded);
static_assert(numeric_limits<float>::round_error() == 0.5f && numeric_limits<int>::round_error() == 0);
