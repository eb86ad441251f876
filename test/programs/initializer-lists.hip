// flags: -x hip

using std::initializer_list;

template <class T> constexpr T total(initializer_list<T> all) {
  T sum = 0;
  for (T one : all) sum += one;
  return sum;
}
constexpr initializer_list<int> primes = {2, 3, 5};
static_assert(total({1, 2, 3}) == 6 && total<long>({}) == 0 && total(primes) == 10 && std::max({4, 9, 2}) == 9);

struct Chosen {
  int how;
  constexpr Chosen() : how(0) {}
  constexpr Chosen(int, int) : how(1) {}
  constexpr Chosen(const char *) : how(2) {}
  constexpr Chosen(initializer_list<long> all) : how(10 + all.size()) {}
};
static_assert(Chosen{}.how == 0 && Chosen(1, 2).how == 1 && Chosen{1, 2}.how == 12 && Chosen{"x"}.how == 2);

constexpr int pick(initializer_list<long>) { return 1; }
constexpr int pick(initializer_list<int>) { return 2; }
constexpr int pick(char) { return 3; }
static_assert(pick({1L}) == 1 && pick({'a'}) == 2 && pick('a') == 3);

template <class T> struct Bag {
  T sum;
  constexpr Bag(initializer_list<T> all) : sum(total(all)) {}
};
static_assert(__is_same(decltype(Bag{1.f, 2.f}), Bag<float>));

struct Matrix {
  int cells[2][3] = {};
  __device__ Matrix(initializer_list<initializer_list<int>> rows) {
    int i = 0;
    for (auto row : rows) std::copy(row.begin(), row.end(), cells[i++]);
  }
};

TEST(lists_hold_their_items) {
  auto some = {zero + 1, 2, 4};
  static_assert(__is_same(decltype(some), initializer_list<int>));
  CHECK(some.size() == 3 && total(some) == 7 && primes.begin()[zero + 2] == 5 && std::min({3, zero, 1}) == 0);
  Matrix m = {{1, 2, zero + 3}, {4}};
  CHECK(m.cells[0][2] == 3 && m.cells[1][0] == 4 && m.cells[1][1] == 0);
  m = {{9}};
  CHECK(m.cells[0][0] == 9 && m.cells[1][0] == 0);
}

struct Counted {
  int *alive;
  __device__ Counted(int *alive) : alive(alive) { ++*alive; }
  __device__ Counted(const Counted &other) : Counted(other.alive) {}
  __device__ ~Counted() { --*alive; }
};
__device__ int during(initializer_list<Counted> all) { return *all.begin()->alive; }

TEST(the_array_lives_as_long_as_its_list) {
  int alive = zero;
  {
    initializer_list<Counted> kept = {&alive, &alive};
    CHECK(alive == 2);
    int seen = during({&alive, *kept.begin()});
    CHECK(seen == 4 && alive == 2);
  }
  CHECK(alive == 0);
}
