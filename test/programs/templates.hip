// flags: -x hip

#include <type_traits>
#include <utility>

template <class T> __device__ int kind(T) { return 1; }
template <class T> __device__ int kind(T *) { return 2; }
template <> __device__ int kind<float>(float) { return 3; }
__device__ int kind(long) { return 4; }
template <class T, int N> __device__ int length(T (&)[N]) { return N; }
template <class T> __device__ int forwarded(T &&) { return std::is_lvalue_reference_v<T>; }
template <class R, class T> __device__ R as(T x) { return x; }

template <class T, int N = 2> struct Box {
  T items[N];
  static const int capacity;
  struct Cursor { const T *at; };
  __device__ T total() const;
  template <class U> __device__ U scaled(U factor) const;
};
template <class T, int N> const int Box<T, N>::capacity = N;
template <class Item, int Count> __device__ Item Box<Item, Count>::total() const {
  Item sum{};
  for (Item item : items) sum += item;
  return sum;
}
template <class T, int N> template <class U> __device__ U Box<T, N>::scaled(U factor) const { return total() * factor; }
template <class T> struct Crate : Box<T, 1> { __device__ T first() { return this->items[0]; } };
template <class T, int N> __device__ int sizeOf(const Box<T, N> &) { return N; }
template <template <class, int> class Holder> __device__ int holds() { return sizeof(Holder<char, 5>); }
template <class T> struct Wrapper { T value; __device__ Wrapper(T value) : value(value) {} };

TEST(deduction) {
  int numbers[4] = {};
  CHECK(kind(1) == 1 && kind(numbers) == 2 && kind(1.0f) == 3 && kind(1L) == 4 && kind<long>(1) == 1);
  CHECK(length(numbers) == 4 && forwarded(zero) && !forwarded(1) && as<char>(257 + zero) == 1);
  Box<Box<int>::Cursor> cursors{};
  Box<int, (4 >> 1) + 1> box{{1, 2, 3 + zero}};
  Crate<float> crate{{{2.5f}}};
  CHECK(box.total() == 6 && box.scaled(0.5) == 3.0 && box.capacity == 3 && !cursors.items[1].at);
  CHECK(crate.first() == 2.5f && sizeOf(crate) == 1 && holds<Box>() == 5 && Wrapper(2.5).value == 2.5);
}

template <class T, class = void> struct HasSize : std::false_type {};
template <class T> struct HasSize<T, std::void_t<decltype(std::declval<T>().size())>> : std::true_type {};
struct Sized { __device__ int size() const { return 9; } };
template <class T> __device__ std::enable_if_t<HasSize<T>::value, int> measure(const T &x) { return x.size(); }
template <class T, std::enable_if_t<!HasSize<T>::value, int> = 0> __device__ int measure(const T &) { return -1; }
template <class T> __device__ auto negated(T x, int) -> decltype(-x) { return -x; }
template <class T> __device__ int negated(T, ...) { return 0; }
template <class A, class B> struct Rank { static constexpr int value = 0; };
template <class A> struct Rank<A, A> { static constexpr int value = 1; };
template <class A> struct Rank<A *, A *> { static constexpr int value = 2; };
template <> struct Rank<int, char> { enum { value = 3 }; };
template <class T> constexpr T third = T(1) / 3;
template <> constexpr int third<int> = 33;
template <class T> using Twice = Box<T, 2>;

__device__ int early(double) { return 1; }
template <class T> __device__ int callsEarly(T x) { return early(x); }
__device__ int early(int) { return 2; }

TEST(specialisation) {
  CHECK(measure(Sized{}) == 9 && measure(1) == -1 && negated(2.5f, 0) == -2.5f && negated(Sized{}, 0) == 0);
  CHECK(Rank<int, long>::value == 0 && Rank<int, int>::value == 1 && Rank<int *, int *>::value == 2 && Rank<int, char>::value == 3);
  CHECK(third<float> == 1.0f / 3 && third<int> == 33 && sizeOf(Twice<char>{}) == 2 && callsEarly(1) == 1);
}

template <class... T> __device__ auto sum(T... x) { return (0 + ... + x); }
template <class... T> __device__ int fromRight(T... x) { return (x - ...); }
template <class... T> __device__ int fromLeft(T... x) { return (... - x); }
template <class... T> __device__ int shares(T... x) { return sum((100 * x / sum(x...))...) + sizeof...(T); }
template <class Head, class... Tail> __device__ int digits(Head head, Tail... tail) {
  if constexpr (sizeof...(tail) == 0) return head;
  else return head + 10 * digits(tail...);
}
template <size_t... I> __device__ int squares(std::index_sequence<I...>) { int all[] = {int(I * I)...}; return all[sizeof...(I) - 1]; }
template <int N> struct Leaf { int value = N; };
template <int... N> struct Tree : Leaf<N>... { __device__ Tree() : Leaf<N>{2 * N}... {} __device__ int total() { return (Leaf<N>::value + ...); } };

TEST(packs) {
  CHECK(sum() == 0 && sum(1, 2.5, zero) == 3.5 && fromRight(8, 4, 2) == 6 && fromLeft(8, 4, 2) == 2);
  CHECK(shares(1, 3) == 102 && digits(1, 2, 3) == 321 && squares(std::make_index_sequence<5>{}) == 16 && Tree<1, 2, 4>().total() == 14);
}

constexpr int factorial(int n) { return n <= 1 ? 1 : n * factorial(n - 1); }
struct Primes {
  int items[8] = {};
  constexpr Primes() {
    for (int n = 2, found = 0; found < 8; n++) {
      int *divisor = items;
      while (divisor != items + found && n % *divisor) ++divisor;
      if (divisor - items == found) items[found++] = n;
    }
  }
};
constexpr Primes primes;
constexpr int vowels(const char *text) {
  int count = 0;
  for (; *text; text++) switch (*text) { case 'a': case 'e': count++; break; default: continue; }
  return count;
}
static_assert(primes.items[7] == 19 && vowels("template") == 3 && [](int x) { return x + 1; }(1) == 2);
template <int (*F)(int)> __device__ int through(int x) { return F(x); }
__device__ int plusOne(int x) { return x + 1; }
__device__ decltype(auto) same(int &x) { return (x); }

TEST(constants) {
  char sized[factorial(4)];
  CHECK(sizeof sized == 24 && factorial(5) == 120 && primes.items[zero + 4] == 11 && through<plusOne>(zero) == 1 && &same(zero) == &zero);
}

template <class F> __device__ int twice(F f, int x) { return f(f(x)); }
struct Scaler {
  int factor;
  __device__ int apply(int x) { return [this](int y) { return [=] { return y * factor++; }(); }(x); }
  __device__ auto snapshot() { return [*this] { return factor; }; }
};
template <class... T> __device__ int later(T... x) { return [=](auto... y) { return ((x * y) + ...); }(x...); }

TEST(lambdas) {
  int base = 10, calls = 0, table[2] = {3, 4};
  const int step = 5;
  auto add = [=, &calls](int x) { calls++; return x + base + step + table[1]; };
  base = table[1] = 0;
  CHECK(twice(add, 1) == 39 && calls == 2 && sizeof(add) == 24);
  auto counter = [n = base + 1, &seen = calls]() mutable { seen = n; return n *= 2; };
  auto copy = counter;
  CHECK(counter() == 2 && counter() == 4 && copy() == 2 && calls == 1);
  auto generic = [&](auto x, auto &&...rest) { if constexpr (sizeof...(rest)) return x + calls; else return x * step; };
  CHECK(generic(1.5) == 7.5 && generic(1, 2, 3) == 2 && later(2, 3) == 13);
  Scaler scaler{3};
  auto before = scaler.snapshot();
  CHECK(scaler.apply(2) == 6 && scaler.factor == 4 && before() == 3);
  CHECK([&] { return [&] { return std::max(step, calls); }(); }() == 5 && [] { return (void)0, step; }() == 5);
}

template <int N> constexpr long fibonacci = fibonacci<N - 1> + fibonacci<N - 2>;
template <> constexpr long fibonacci<0> = 0;
template <> constexpr long fibonacci<1> = 1;
template <int... I> __device__ long weighted(std::integer_sequence<int, I...>) {
  long sum = 0, position = 0;
  ((sum += I * position++), ...);
  return sum;
}

TEST(recursion) {
  CHECK(fibonacci<50> == 12586269025);
  CHECK(weighted(std::make_integer_sequence<int, 0>()) == 0 && weighted(std::make_integer_sequence<int, 7>()) == 91);
  CHECK(weighted(std::make_integer_sequence<int, 1001>()) == 1000L * 1001 * 2001 / 6);
}

template <class T, class = void> constexpr bool hasSize = false;
template <class T> constexpr bool hasSize<T, std::void_t<decltype(&T::size)>> = true;
template <class T> constexpr int callable(char (*)[sizeof(&T::operator())]) { return 1; }
template <class T> constexpr int callable(...) { return 0; }

TEST(detecting_members) {
  struct Method { __device__ int size() const { return 1; } };
  struct Field { int size; };
  struct Functor { __device__ void operator()() {} };
  CHECK(hasSize<Method> && hasSize<Field> && !hasSize<Functor> && !hasSize<int>);
  CHECK(callable<Functor>(nullptr) && !callable<Method>(nullptr));
}

constexpr unsigned long long operator""_KB(unsigned long long count) { return count << 10; }
constexpr double operator""_KB(long double count) { return count * 1024; }
constexpr int operator"" _first(const char *spelling) { return spelling[0]; }
template <char... Digits> constexpr int operator""_digits() { return ((Digits - '0') + ...); }
constexpr int operator""_last(const char *text, size_t length) { return text[length - 1]; }
constexpr int operator""_next(char letter) { return letter + 1; }

TEST(user_literals) {
  static_assert(0x10_KB == 16384 && 1'000_KB == 1024000 && 0.5_KB == 512);
  CHECK(75_first == '7' && 123_digits == 6 && "ab" "cd"_last == 'd' && 'a'_next == 'b');
}

struct Powers {
  int base;
  template <size_t I> __device__ int get() const { return I ? base * base : base; }
};
template <> struct std::tuple_size<Powers> : std::integral_constant<size_t, 2> {};
template <size_t I> struct std::tuple_element<I, Powers> { using type = int; };

TEST(bindings_through_get) {
  auto [once, twice] = Powers{3};
  CHECK(once == 3 && twice == 9);
}

struct Rounded {
  float value;
  template <size_t> __device__ float get() const { return value; }
};
template <> struct std::tuple_size<Rounded> : std::integral_constant<size_t, 1> {};
template <> struct std::tuple_element<0, Rounded> { using type = long; };

TEST(a_binding_has_the_type_that_tuple_element_gives) {
  auto [plain] = Rounded{2.5f};
  const auto [fixed] = Rounded{3.5f};
  static_assert(__is_same(decltype(plain), long) && __is_same(decltype(fixed), const long));
  CHECK(plain * 2 == 4 && fixed * 2 == 6);
}

#define VALID(name, ...) \
  template <class T, class = void> constexpr bool name = false; \
  template <class T> constexpr bool name<T, std::void_t<decltype(__VA_ARGS__)>> = true;
template <class T> T &any();
template <char> struct Narrow {};
VALID(takesDouble, T{any<double>()})
VALID(takes300, T{300})
VALID(fitsChar, Narrow<T::value>())
VALID(sizesArray, (char(*)[T::value])nullptr)
VALID(steps, any<T>() + 1)
VALID(increments, any<T>()++)
VALID(comparesWithInts, any<T>() == any<int *>())
VALID(assignable, any<T>() = any<T>())
VALID(allocatable, delete new T)

struct NeedsArgument { NeedsArgument(int); };
struct Unique { Unique(); Unique(const Unique &) = delete; };
class Guarded { protected: Guarded(); };
template <class T> struct Holds { T held; };
struct Opens : Guarded {};
enum Fixed : char { fixed };
constexpr int promoted(char) { return 1; }
constexpr int promoted(int) { return 2; }

TEST(what_substitution_refuses) {
  CHECK(takesDouble<double> && !takesDouble<float> && !takesDouble<int> && !takesDouble<Holds<long>>);
  CHECK(takes300<short> && takes300<float> && !takes300<unsigned char> && !takes300<bool>);
  CHECK(fitsChar<std::integral_constant<int, 100>> && !fitsChar<std::integral_constant<int, 300>>);
  CHECK(sizesArray<std::true_type> && !sizesArray<std::false_type>);
  CHECK(steps<int *> && !steps<void *> && increments<float> && !increments<bool> && allocatable<int>);
  CHECK(comparesWithInts<const int *> && comparesWithInts<void *> && !comparesWithInts<float *> && !comparesWithInts<int>);
  CHECK(assignable<Holds<Holds<int>>> && !assignable<Holds<Holds<int &>>> && !assignable<Holds<Holds<const int>>>);
  CHECK(!std::is_default_constructible_v<Holds<NeedsArgument>> && std::is_default_constructible_v<Opens>);
  CHECK(std::is_default_constructible_v<Holds<Unique>> && !std::is_copy_constructible_v<Holds<Unique>>);
  CHECK(promoted(fixed) == 1);
}

struct Greedy {
  int value;
  Greedy() = default;
  template <class T> __device__ Greedy(T &&) : value(-1) {}
  template <class T> __device__ void operator=(T &&) { value = -2; }
};

struct Copied { Copied() = default; __device__ Copied(const Copied &) {} };
struct Heir : Greedy { using Greedy::Greedy; Copied copied; };

TEST(implicit_members_beat_templates) {
  Greedy source, target;
  source.value = 5;
  Greedy moved = std::move(source), taken = source;
  target = std::move(source);
  CHECK(moved.value == 5 && target.value == 5 && taken.value == -1);
  Heir heir;
  heir.value = 5;
  CHECK(Heir(heir).value == 5 && Heir(1).value == -1);
}

template <class T> struct Outer {
  struct Inner { static constexpr int value = 1; };
  __device__ static int value() { return Inner::value; }
  template <class U> __device__ static int member() { return 1; }
  template <class U> struct Nested : std::false_type {};
};
template <> template <class U> __device__ int Outer<char>::member() { return 2; }
template <class T> template <class U> struct Outer<T>::Nested<U *> : std::true_type {};
constexpr int depth = 0;
namespace outer {
namespace inner { constexpr int depth = 2; }
__device__ int seen() { using namespace inner; return depth; }
}
template <> struct Outer<char>::Inner { static constexpr int value = 2; };
namespace elsewhere { struct Tag {}; __device__ int found(Tag) { return 1; } }
template <class T> __device__ int found(T) { return 2; }

TEST(what_a_name_finds) {
  CHECK(Outer<char>::Inner::value == 2 && Outer<char>::value() == 2 && Outer<int>::value() == 1);
  CHECK(Outer<char>::member<int>() == 2 && Outer<int>::member<int>() == 1);
  CHECK(Outer<int>::Nested<int *>::value && !Outer<int>::Nested<int>::value && outer::seen() == 2);
  CHECK(found(elsewhere::Tag()) == 1 && (found)(elsewhere::Tag()) == 2);
}

template <class T> struct Marked {};
template <class T> __device__ int markOf(Marked<T> *) { return sizeof(T); }
__device__ int markOf(void *) { return 0; }
template <int N> struct Rung : Rung<N - 1> {};
template <> struct Rung<0> {};
template <int N> __device__ int rungOf(const Rung<N> &) { return N; }

TEST(one_base_alone_gives_the_arguments) {
  struct Once : Marked<short> {} once;
  struct Twice : Marked<int>, Marked<char> {} twice;
  struct Top : Rung<2> {} top;
  CHECK(markOf(&once) == 2 && markOf(&twice) == 0 && rungOf(top) == 2);
}

template <class T> constexpr bool takesAnything = false;
template <class Result> constexpr bool takesAnything<Result(...)> = true;
static_assert(takesAnything<int(...)> && !takesAnything<int()>);

__device__ int kindOf(void *) { return 1; }
__device__ int kindOf(bool) { return 2; }

TEST(a_string_is_const_to_a_void_pointer) { CHECK(kindOf("text") == 2); }

TEST(a_bound_copy_of_an_array_is_const_if_it_says_so) {
  int pair[2] = {zero + 1, 2};
  const auto [first, second] = pair;
  static_assert(__is_same(decltype(first), const int));
  CHECK(first + second == 3);
}

struct Captured {
  int value = 1;
  __device__ int which() { return 1; }
  __device__ int which() const { return 2; }
  __device__ int throughCopy() {
    auto inner = [*this] {
      static_assert(__is_same(decltype(this), const Captured *));
      return [&] { return value * 10 + which(); }();
    };
    auto writable = [*this]() mutable { return [&] { return which(); }(); };
    value = 5;
    return inner() * 10 + writable();
  }
};

TEST(a_copy_of_the_object_is_const_as_its_closure_is) { CHECK(Captured().throughCopy() == 121); }

TEST(a_later_base_of_a_variable) {
  struct First { int a = 1; };
  struct Second { int b = 2; };
  struct Both : First, Second {} both;
  Second *second = &both;
  CHECK((char *)second - (char *)&both == 4 && second->b == 2);
}
