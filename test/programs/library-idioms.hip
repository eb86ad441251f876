// flags: -x hip

// Forms that libraries are written in.
#include <iterator>
#include <memory>

#if SIZE_MAX < 0xffffffffffff || !__has_builtin(__is_enum) || !__has_builtin(__builtin_launder) || __has_builtin(__is_odd)
#error
#endif

template <class... T> struct Storage { alignas(T...) char bytes[8]; };
static_assert(alignof(Storage<char, long, short>) == 8 && alignof(Storage<>) == 1);

template <int> struct Int {};
template <class, class> struct Sum;
template <int N, int M> struct Sum<Int<N>, Int<M>> { static constexpr int kind = 1; };
template <int N> struct Sum<Int<N>, Int<-N>> { static constexpr int kind = 2; };
static_assert(Sum<Int<1>, Int<-1>>::kind == 2 && Sum<Int<1>, Int<1>>::kind == 1);

template <class> struct Void { typedef void type; };
template <class T, class = void> struct Inner { typedef T type; };
template <class T> struct Inner<T, typename Void<typename T::Base>::type> { typedef typename T::Base type; };
static_assert(__is_same(Inner<float>::type, float));

struct Block {
  template <class Op = int> constexpr int reduce(int, Int<0> &, Op = Op()) { return 1; }
  template <class Op = int> constexpr int reduce(int, Op = Op()) { return 2; }
};

__device__ constexpr int width() { return 64; }
__host__ constexpr int width() { return 1; }
static_assert(width() == 64);

struct First { int a; };
struct Second { int b; };
struct Both : First, Second {};
constexpr int down(const Second &part) { return static_cast<const Both &>(part).a; }
static_assert(down(Both{{1}, {2}}) == 1);

#pragma clang force_cuda_host_device begin
inline int seven() { return 7; }
#pragma clang force_cuda_host_device end
__attribute__((__noinline__)) __device__ int three() { return 3; }

struct Cell {
  int value;
  __device__ operator int &() { return value; }
  __device__ int read() { return operator int &(); }
  __device__ void operator&() {}
};

struct Token {
  int copies = 0;
  Token() = default;
  __device__ Token(Token &other) : copies(other.copies + 1) {}
};

template <class T> __device__ auto next(T value) { return value + 1; }

TEST(members_and_conversions) {
  Int<0> storage;
  CHECK(Block().reduce(0, storage) == 1 && seven() + three() == 10);
  Cell cell{zero};
  cell += 2;
  CHECK(cell++ == 2 && cell.read() == 3 && __builtin_addressof(cell)->value == 3);
  CHECK(__builtin_constant_p(3 * 4) && !__builtin_constant_p(zero));
  ::new (__builtin_addressof(cell)) Cell{8};
  CHECK(cell.value == 8);
  Token token;
  auto first = [token] { return token.copies; };
  auto second = first;
  CHECK(second() == 2);
  uint4 lanes(1, 2, 3, 4);
  lanes.data[zero + 2] = 9;
  CHECK(lanes.z == 9 && lanes.data[3] == 4 && sizeof lanes.data == 16 && sizeof lanes == 16);
}

#define NESTED(e) [&](auto a) { return next(a) + e; }(0)
#define FIVE(f, e) f(f(f(f(f(e)))))
#define TEN(op, x) x op x op x op x op x op x op x op x op x op x

struct Log {
  unsigned digest;
  __device__ Log &operator<<(int item) { return digest = digest * 3 + item, *this; }
};

struct Slot { int count = 0; float sum = 0; };
struct Marked { int mark = 7; };
__device__ Slot slots[1 << 20];
__device__ Marked marks[30][40] = {};

TEST(long_code) {
  CHECK(FIVE(NESTED, FIVE(NESTED, FIVE(NESTED, FIVE(NESTED, zero)))) == 20);
  int2 one(zero + 1, 2);
  CHECK(int2(0, 0) - TEN(-, TEN(-, one)) == int2(-100, -200));
  Log log{0}, same{0};
  int item = 0;
  log << TEN(<<, TEN(<<, item++));
  for (int i = 0; i < 100; i++) same << i;
  CHECK(log.digest == same.digest && slots[zero + 99999].count == 0 && marks[29][zero + 39].mark == 7);
}

template <class T> struct Lanes {
  __host__ __device__ static T map(T (*f)(T), T x) { return f(x); }
  __device__ static auto twice(T (&f)(T), T x) { return map(f, map(f, x)); }
};
template <class Op> __device__ int combine(Op op, int a, int b) { return op(a, b); }
template <class T> __device__ T larger(T a, T b) { return a < b ? b : a; }
template <class T> __device__ T smaller(T a, T b) { return a < b ? a : b; }

TEST(functions_passed_to_templates) {
  CHECK(Lanes<float>::map(floor, zero + 2.5f) == 2 && Lanes<double>::twice(std::sqrt, zero + 81) == 3);
  CHECK(Lanes<int>::twice(next, zero) == 2 && Lanes<float>::map(ceil, zero + 2.5f) == 3);
  CHECK(combine(larger<int>, zero, 4) == 4 && combine(smaller<int>, zero, 4) == 0);
}

TEST(iterators) {
  int items[] = {zero + 1, 2, 3};
  static_assert(__is_same(std::iterator_traits<const int *>::value_type, int) && std::size(items) == 3);
  std::memmove(items + 1, items, sizeof(int));
  CHECK(std::memcmp(items, std::launder(items + 1), 4) == 0 && memcmp(items, std::addressof(items[2]), 4) < 0);
  items[1] = __builtin_strlen("ab");
  CHECK(std::distance(std::begin(items), std::end(items)) == 3 && *std::prev(std::next(std::data(items), 2)) == 2);
}

// What is written for another target is no error until it is used.
static __device__ int elsewhere() { return __builtin_amdgcn_s_getpc(); }
__device__ inline void assembled() { asm volatile("s_nop 0"); }

__device__ int doubled(int x) { return 2 * x; }
__device__ int negated(int x) { return -x; }
using Step = int (*)(int);
static constexpr __device__ Step stepFor(int kind) {
  switch (kind) {
    case 0: return doubled;
    case 1: return negated;
    default: return nullptr;
  }
}
template <int Kind> __device__ int stepped(int x) {
  constexpr Step step = stepFor(Kind);
  return step(x);
}

TEST(a_function_chosen_when_compiling) {
  CHECK(stepped<0>(zero + 3) == 6 && stepped<1>(zero + 3) == -3);
}
