// flags: -x hip
// What deduction and substitution accept, and which namespaces an argument brings in.

#include <new>
#include <type_traits>

template <auto V> constexpr int sortOf = 0;
template <int V> constexpr int sortOf<V> = 1;
template <char V> constexpr int sortOf<V> = 2;
static_assert(sortOf<1> == 1 && sortOf<'a'> == 2 && sortOf<1L> == 0 && sortOf<true> == 0);

template <unsigned N> struct Sized {};
template <int N> __device__ int lengthOf(Sized<N>) { return N; }
template <int N> __device__ int lengthOf(const int (&)[N]) { return N; }
__device__ int lengthOf(...) { return -1; }

TEST(a_value_is_deduced_for_a_parameter_of_its_type) {
  const int three[3] = {};
  CHECK(lengthOf(Sized<3>()) == -1 && lengthOf(three) == 3);
}

template <class T> struct Holder {
  __device__ Holder(T) {}
  template <class Tag = int> __device__ Holder(T *) {}
  template <class U, class = std::enable_if_t<sizeof(U) == 1>> __device__ Holder(T, U &&) {}
};

TEST(a_constructor_template_is_a_guide) {
  Holder pointed(&zero);
  Holder paired(1L, 'a');
  CHECK((std::is_same_v<decltype(pointed), Holder<std::remove_reference_t<decltype((zero))>>>));
  CHECK((std::is_same_v<decltype(paired), Holder<long>>));
}

#define VALID(name, ...) \
  template <class T, class = void> constexpr bool name = false; \
  template <class T> constexpr bool name<T, std::void_t<decltype(__VA_ARGS__)>> = true;
template <class T> T any();

namespace home {
  struct Native {};
  template <class> struct Wrapper;
  template <class T> int greet(T);
}
template <class T> struct Generic {};
template <template <class> class> struct OfTemplate {};
struct Heir : home::Native {};
struct HeirOfGeneric : Generic<home::Native> {};

VALID(isGreeted, greet(any<T>()))
static_assert(isGreeted<Heir> && isGreeted<Generic<Heir>> && !isGreeted<HeirOfGeneric>);
static_assert(isGreeted<OfTemplate<home::Wrapper>> && !isGreeted<OfTemplate<Generic>>);
static_assert(isGreeted<int home::Native::*> && isGreeted<home::Native HeirOfGeneric::*> && !isGreeted<int HeirOfGeneric::*>);

VALID(losesConst, const_cast<int *>(any<T>()))
VALID(losesConstInPlace, const_cast<home::Native &>(any<T>()))
static_assert(losesConst<const int *> && losesConst<const int (&)[2]> && !losesConst<const long *> && !losesConst<long>);
static_assert(losesConstInPlace<const home::Native &> && !losesConstInPlace<const Heir &>);

VALID(isOrdered, any<T>() < any<T>())
static_assert(isOrdered<int *> && !isOrdered<decltype(nullptr)>);

VALID(isMadeBare, new (any<void *>()) T)
static_assert(isMadeBare<int> && !isMadeBare<const int> && !isMadeBare<int &>);

template <class T> struct LazyHeir : home::Native {};
static_assert(isGreeted<LazyHeir<int> *>);

struct Declares { int method(int); };
struct Inherits : Declares {};
template <class T, T> struct Exactly {};
VALID(declaresMethod, Exactly<int (T::*)(int), &T::method>())
static_assert(declaresMethod<Declares> && !declaresMethod<Inherits>);
