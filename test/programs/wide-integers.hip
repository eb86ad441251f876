// flags: -x hip

// Each operator on __int128 at run time, against the same operator folded with exact arithmetic, and known values.

typedef unsigned __int128 u128;
constexpr u128 wide(unsigned long high, unsigned long low) { return u128(high) << 64 | low; }

static_assert(sizeof(__int128) == 16 && alignof(__uint128_t) == 16 && __is_same(signed __int128, __int128_t));
static_assert(__is_same(decltype(1ULL + __int128()), __int128) && __is_same(decltype(1.f * u128()), float));
static_assert(std::is_signed_v<__int128> && std::is_unsigned_v<u128> && __is_same(std::make_unsigned_t<__int128>, u128));
static_assert(std::numeric_limits<__int128>::max() == wide(~0UL >> 1, ~0UL));

constexpr int COUNT = 9;
template <class T> constexpr T sample(int i) {
  const u128 all[COUNT] = {1, 7, ~0UL, wide(1, 0), wide(0x123456789abcdef0, 0xfedcba9876543211), ~u128(4),
                           wide(1UL << 63, 5), wide(0x20, 0x10001), wide(0xffffffff, 0xffffffff00000000)};
  return all[i];
}

template <class T> struct Results {
  T values[12];
  int order;
  double asDouble;
  float asFloat;
};

template <class T> constexpr Results<T> compute(T a, T b, int count) {
  return {{T(u128(a) + b), T(u128(a) - b), T(u128(a) * b), a / b, a % b, a & b, a | b, a ^ ~b, T(u128(a) << count), a >> count,
           -a, T(double(a >> 1))},
          (a < b) | (a <= b) << 1 | (a > b) << 2 | (a >= b) << 3 | (a == b) << 4 | (a != b) << 5 | !(a & b) << 6,
          double(a), float(a)};
}

template <class T> struct Table {
  Results<T> rows[COUNT * COUNT] = {};
  constexpr Table() {
    for (int i = 0; i < COUNT * COUNT; i++) rows[i] = compute(sample<T>(i / COUNT), sample<T>(i % COUNT), i * 8 % 129 % 128);
  }
};
template <class T> __device__ constexpr Table<T> folded;

template <class T> __device__ void agrees(int *report, int zero) {
  for (int i = zero; i < COUNT * COUNT; i++) {
    const Results<T> got = compute(sample<T>(i / COUNT), sample<T>(i % COUNT), i * 8 % 129 % 128), &wanted = folded<T>.rows[i];
    for (int k = 0; k < 12; k++) CHECK(got.values[k] == wanted.values[k]);
    CHECK(got.order == wanted.order);
    CHECK(got.asDouble == wanted.asDouble && got.asFloat == wanted.asFloat);
  }
}

TEST(operators_agree_with_folding) {
  agrees<u128>(report, zero);
  agrees<__int128>(report, zero);
}

TEST(known_values) {
  unsigned long most = ~0UL + zero;
  CHECK((unsigned long)(u128(most) * most >> 64) == most - 1 && (unsigned long)(u128(most) * most) == 1);
  __int128 x = zero - 7;
  CHECK(x / 2 == -3 && x % 2 == -1 && long(x >> 100) == -1 && char(x) == -7 && __int128(unsigned(zero - 1)) == 0xffffffff);
  x <<= 64, x += 1, x--, x /= wide(1, 0) * 1 == 0 ? 1 : -7;
  CHECK(x == wide(1, 0) && bool(x) && !bool(x - x));
  *(u128 *)memory = wide(2, 3 + zero);
  CHECK(((long *)memory)[0] == 3 && ((long *)memory)[1] == 2);
}

TEST(checked_arithmetic_takes_any_types) {
  unsigned char small;
  long big;
  unsigned long most = ~0UL + zero;
  CHECK(__builtin_add_overflow(200, 56 + zero, &small) && small == 0);
  CHECK(!__builtin_add_overflow(-1, 256u + zero, &small) && small == 255);
  CHECK(__builtin_sub_overflow(0u, 1 + zero, &small) && !__builtin_sub_overflow(0u, 1 + zero, &big) && big == -1);
  CHECK(__builtin_mul_overflow(most, most, &big) && big == 1 && !__builtin_mul_overflow(-3, 4UL + zero, &big) && big == -12);
}
