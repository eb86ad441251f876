// flags: -x hip

// Argument-dependent lookup finds a function that is declared after a template only for a call that depends on it.
struct Plain { int value; };
struct Derived : Plain {};
template <class> struct Box : Plain {};
template <int> struct Sized : Plain {};
enum { EARLIER = 1, LATER };

__device__ int pick(const Plain &, int = 0) { return EARLIER; }
__device__ int operator+(const Plain &, int) { return EARLIER; }
__device__ int operator*(int, const Plain &) { return EARLIER; }
__device__ int operator-(const Plain &) { return EARLIER; }
__device__ int operator+=(const Plain &, int) { return EARLIER; }

template <class T, int N, class I, I M> __device__ void inFunction(int *report, T given, Derived fixed, I number) {
  Derived local{}, *pointer = &local;
  T copy = given;
  auto same = fixed;
  auto like = given;
  using Alias = Derived;
  typedef T Other;
  constexpr int size = N;
  Sized<size> sized{};
  CHECK(pick(Derived{}) == EARLIER && pick(fixed) == EARLIER && pick(local) == EARLIER && pick(*pointer) == EARLIER);
  CHECK(pick(same) == EARLIER && pick(Alias()) == EARLIER && pick(Box<int>{}) == EARLIER);
  CHECK(pick(fixed, N) == EARLIER && pick(fixed, size) == EARLIER && pick(fixed, int(sizeof(T))) == EARLIER);
  CHECK(pick(static_cast<Derived>(given)) == EARLIER && pick(Derived(given)) == EARLIER && pick((Derived)given) == EARLIER);
  CHECK(pick(given) == LATER && pick(copy) == LATER && pick(like) == LATER && pick(T{}) == LATER && pick(Other()) == LATER);
  CHECK(pick(fixed, number) == LATER && pick(fixed, M) == LATER && pick(static_cast<T>(fixed)) == LATER);
  CHECK(pick(Box<T>{}) == LATER && pick(Sized<N>{}) == LATER && pick(sized) == LATER && pick((T)fixed) == LATER);

  CHECK(given + 1 == LATER && fixed + 1 == EARLIER && fixed + number == LATER && Box<T>() + 1 == LATER);
  CHECK(number + 1 * fixed == 1 + EARLIER && number * -1 * fixed == LATER && number + -fixed == 1 + EARLIER && -given == LATER);
  if (number) number = fixed += 1;
  CHECK(number == EARLIER && (given += 1) == LATER);
  CHECK([](auto any, Derived one) { return 10 * pick(any) + pick(one); }(fixed, fixed) == 10 * LATER + EARLIER);
}

template <class T> struct InClass {
  __device__ void check(int *report) {
    CHECK(pick(fixed) == EARLIER && pick(this->fixed) == EARLIER && pick(Inner{}) == EARLIER);
    CHECK(pick(given) == LATER && pick(this->given) == LATER && pick(get()) == LATER && pick(Element{}) == LATER);
  }
  __device__ T get() { return given; }
  Derived fixed;
  T given;
  using Inner = Derived;
  using Element = T;
};

template <class T> __device__ int pick(const Box<T> &) { return LATER; }
template <int N> __device__ int pick(const Sized<N> &) { return LATER; }
template <class T> __device__ int operator+(const Box<T> &, int) { return LATER; }
__device__ int pick(const Derived &, int = 0) { return LATER; }
__device__ int operator+(const Derived &, int) { return LATER; }
__device__ int operator*(int, const Derived &) { return LATER; }
__device__ int operator-(const Derived &) { return LATER; }
__device__ int operator+=(const Derived &, int) { return LATER; }

TEST(lookup) {
  inFunction<Derived, 3, int, 4>(report, {}, {}, 1);
  InClass<Derived>{}.check(report);
}
