// flags: -x hip

#include <type_traits>

struct Pair { int first, second; };
__device__ int left = 1, right = 2, row[3] = {3, 4, 5};
__constant__ int low[2] = {1, 3}, high[2] = {2, 4};
__device__ Pair pair = {6, 7};
constexpr int seven = 7, alsoSeven = 7;
constexpr int *toRight = &right;
template <class T> struct Sized {
  static constexpr int size = sizeof(T);
  __device__ static int scaled(int x) { return x * sizeof(T); }
};
template <int N> __device__ int each = N;
__device__ int twice(int x) { return 2 * x; }
__device__ float twice(float x) { return 3 * x; }
__device__ int negated(int x) { return -x; }

template <const int *P> __device__ int read(int i = 0) {
  if constexpr (P == nullptr) return -1;
  else return P[i];
}
template <const int &R> __device__ const int *whereIs() { return &R; }
template <int &R> __device__ void bump() { R += 10; }
template <int &R> __device__ void bumpTwice() { bump<R>(), bump<R>(); }
template <int (&R)[3]> __device__ int last() { return R[2] + sizeof(R); }
template <int &R> constexpr bool isReference = std::is_same_v<decltype(R), int &>;
template <auto P> __device__ int readAny() { return *P; }

TEST(addresses_of_variables) {
  CHECK(read<&left>() == 1 && read<&right>() == 2 && read<nullptr>() == -1 && read<toRight>() == 2);
  CHECK(read<low>(1) == 3 && read<high>(1) == 4 && read<row + 1>() == 4 && read<&row[2]>() == 5);
  CHECK(read<&pair.first>() == 6 && read<&pair.second>() == 7);
  CHECK(read<&Sized<char>::size>() == 1 && read<&Sized<long>::size>() == 8);
  CHECK(read<&each<8>>() == 8 && read<&each<9>>() == 9 && readAny<&left>() == 1 && readAny<row>() == 3);
  static const int own = 11;
  CHECK(read<&own>() == 11);
}

__device__ int counted, uncounted;

TEST(references_to_variables) {
  CHECK(whereIs<left>() == &left && whereIs<right>() == &right && whereIs<pair.second>() == &pair.second);
  CHECK(whereIs<seven>() == &seven && whereIs<alsoSeven>() == &alsoSeven && last<row>() == 17 && isReference<left>);
  bumpTwice<counted>(), bump<uncounted>();
  CHECK(counted == 20 && uncounted == 10);
}

template <int (*F)(int)> __device__ int apply(int x) {
  if constexpr (F == nullptr) return x;
  else return F(x);
}
template <int (&F)(int)> __device__ int call(int x) { return F(x) + apply<F>(x); }
template <int (*F)(int), int (*G)(int)> constexpr bool areOne = F == G;
template <int (*F)(int), int (*G)(int) = negated> __device__ int which() { return F ? (F == G ? 2 : 1) : 0; }

TEST(addresses_of_functions) {
  CHECK(which<nullptr>() == 0 && which<twice>() == 1 && which<negated>() == 2);
  CHECK(!std::is_same_v<void(int, ...), void(int)> && std::is_function_v<void(int, ...)> && std::is_function_v<void(int)>);
  CHECK(apply<twice>(5) == 10 && apply<&negated>(5) == -5 && apply<nullptr>(5) == 5);
  CHECK(apply<Sized<char>::scaled>(5) == 5 && apply<Sized<long>::scaled>(5) == 40);
  CHECK(call<twice>(1) == 4 && call<negated>(1) == -2 && areOne<twice, &twice> && !areOne<twice, negated>);
}

template <int *P> struct Tag { static constexpr int kind = 0; };
template <> struct Tag<&right> { static constexpr int kind = 1; };
template <> struct Tag<nullptr> { static constexpr int kind = 2; };
template <int *P, int *Q> struct Two : std::false_type {};
template <int *P> struct Two<P, P> : std::true_type {};
template <int &R> struct Bound {};
template <int *P> __device__ int deduced(Tag<P>) { return *P; }
template <int &R> __device__ int deduced(Bound<R>) { return R; }
template <int *P, class T> struct Mixed {};
template <int *P, class T> __device__ int mixed(Mixed<P, T>) { return *P + sizeof(T); }
template <int *P> __device__ int alike(Tag<P>, Tag<P>) { return 1; }
template <class A, class B> __device__ int alike(A, B) { return 0; }

TEST(identity_and_deduction) {
  CHECK(Tag<&left>::kind == 0 && Tag<&right>::kind == 1 && Tag<toRight>::kind == 1 && Tag<nullptr>::kind == 2);
  CHECK(std::is_same_v<Tag<row>, Tag<&row[0]>> && std::is_same_v<Tag<row + 1>, Tag<&row[1]>>);
  CHECK(!std::is_same_v<Tag<row>, Tag<row + 1>> && Two<&left, &left>::value && !Two<&left, &right>::value);
  CHECK(deduced(Tag<&left>()) == 1 && deduced(Tag<&right>()) == 2 && deduced(Bound<right>()) == 2);
  CHECK(mixed<row>(Mixed<row, char>()) == 4 && mixed<toRight>(Mixed<&right, int>()) == 6);
  CHECK(alike(Tag<&left>(), Tag<&left>()) == 1 && alike(Tag<&left>(), Tag<&right>()) == 0);
}
