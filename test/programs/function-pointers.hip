// flags: -x hip --spirv-ext=+SPV_INTEL_function_pointers
// flags: -x hip --spirv-ext=+SPV_INTEL_function_pointers --spirv-version=1.4

// Intel's CPU runtime 2026.2 crashes while it optimises this module, in DeduceMaxWGDimPass.
// runtime: -cl-opt-disable

using Unary = int (*)(int);

__device__ int twice(int x) { return 2 * x; }
__device__ float twice(float x) { return x + x + 1; }
static __device__ int square(int x) { return x * x; }
template <int N> __device__ int plus(int x) { return x + N; }
template <class T> __device__ T negated(T x) { return -x; }
__host__ int sided(int) { return 1; }
__device__ int sided(int) { return 2; }
struct Tools { static __device__ int halve(int x) { return x / 2; } };

__device__ int apply(Unary f, int x) { return f(x); }
__device__ int by_reference(int (&f)(int), int x) { return f(x) + (*f)(x) + (&f)(x); }
__device__ int adjusted(int f(int), int x) { return f(x); }
template <class F> __device__ int by_copy(F f, int x) { return f(x); }
template <class F> __device__ int forwarded(F &&f, int x) { return f(x); }
template <class R, class... A> __device__ R deduced(R (*f)(A...), A... args) { return f(args...); }
template <Unary F> __device__ Unary named() { return F; }
__device__ auto choose(int which) -> int (&)(int) { return which ? square : plus<1>; }

TEST(calls) {
  Unary f = twice;
  if (zero) f = &square;
  CHECK(f(4) == 8 && (*f)(5) == 10 && apply(square, 3) == 9 && apply(twice, 3) == 6 && apply(sided, 0) == 2);
  CHECK(apply(plus<7>, 1) == 8 && apply(negated, 1) == -1 && apply(&Tools::halve, 8) == 4);
  CHECK(by_reference(square, 2) == 12 && by_reference(*f, 2) == 12 && adjusted(square, 5) == 25);
  CHECK(by_copy(square, 3) == 9 && forwarded(square, 4) == 16 && forwarded(f, 4) == 8 && deduced(square, 6) == 36);
  CHECK(named<plus<3>>()(1) == 4 && choose(zero)(1) == 2 && choose(zero + 1)(3) == 9);
  auto g = zero ? square : Tools::halve;
  int (&h)(int) = square;
  auto &i = h;
  CHECK(g(6) == 3 && h(6) == 36 && i(7) == 49 && &i == square);
  CHECK(f && f != nullptr && f != square && !Unary{} && f == static_cast<Unary>(twice));
  void *data = reinterpret_cast<void *>(square);
  CHECK(reinterpret_cast<Unary>(RUN(data))(3) == 9 && ((Unary)RUN((unsigned long)f))(3) == 6);
}

__device__ Unary current = plus<10>;
__constant__ Unary table[] = {twice, plus<20>, nullptr};
struct Operation { int id; int (*run)(const Operation &, int); };
__device__ inline int scaled(const Operation &self, int x) { return self.id * x; }
constexpr Operation operations[] = {{3, scaled}, {4, [](const Operation &self, int x) { return self.id + x; }}};
constexpr int cube(int x) { return x * x * x; }
constexpr int fold(Unary f, int x) { return f(f(x)); }
static_assert(fold(cube, 2) == 512 && fold([](int x) { return x + 1; }, 2) == 4);

TEST(tables) {
  CHECK(current(1) == 11 && table[zero](2) == 4 && table[zero + 1](2) == 22 && !table[zero + 2]);
  current = plus<30>;
  CHECK(current(1) == 31);
  for (int i = zero; i < 2; i++) CHECK(operations[i].run(operations[i], 5) == (i ? 9 : 15));
  static const Unary inner[] = {plus<40>, plus<50>};
  constexpr Unary fixed = plus<60>;
  CHECK(inner[zero + 1](1) == 51 && apply(fixed, 1) == 61);
}

TEST(lambdas) {
  Unary f = [](int x) { return x + 100; };
  auto kept = [](int x) { return x - 100; };
  auto generic = [](auto x) { return x * 3; };
  CHECK(f(1) == 101 && apply(kept, 1) == -99 && (+kept)(2) == -98 && apply(generic, 2) == 6);
  float (*g)(float) = generic;
  CHECK(g(0.5f) == 1.5f && Unary(kept) == +kept && f != kept);
  CHECK([f](int x) { return f(x); }(2) == 102);
}

struct Plain { int values[9]; };
struct Counted {
  int *count, value;
  __device__ Counted(int *count, int value) : count(count), value(value) { ++*count; }
  __device__ Counted(const Counted &other) : Counted(other.count, other.value) {}
  __device__ ~Counted() { --*count; }
};
__device__ Plain bump(Plain plain, char by) { plain.values[8] += by; return plain; }
__device__ Counted next(Counted counted) { return {counted.count, counted.value + *counted.count}; }
__device__ int &first(Plain &plain) { return plain.values[0]; }
__device__ Counted (*stored)(Counted) = next;

TEST(arguments) {
  Plain (*volatile change)(Plain, char) = bump;
  Plain before{}, after = change(before, -3);
  CHECK(before.values[8] == 0 && after.values[8] == -3);
  int &(*volatile part)(Plain &) = first;
  part(after) = 6;
  CHECK(after.values[0] == 6);
  int count = 0;
  {
    Counted (*volatile step)(Counted) = next;
    Counted (*volatile same)(Counted) = [](Counted counted) { return Counted(counted.count, -counted.value); };
    Counted start(&count, 10), later = step(start);
    CHECK(later.value == 12 && count == 2);
    CHECK(same(later).value == -12);
    CHECK(stored(start).value == 13);
  }
  CHECK(count == 0);
}
