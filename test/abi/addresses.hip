// Kernels whose template arguments are addresses, and other things that only a name's details tell apart.

struct Pair { int first, second; static __device__ int count; };
struct Other { int own; };
struct Both : Pair, Other {};
__device__ int left, right, row[4], grid[2][3];
static __device__ int hidden;
__device__ const int fixed = 3;
__device__ Pair pair;
__device__ Both both;
namespace space { __device__ int left; extern "C" { __device__ int plain; } }
template <class T> __device__ int each;
template <class T> struct Holder { static __device__ int value; static __device__ int twice(int x) { return 2 * x; } };
__device__ int same(int x) { return x; }
extern "C" __device__ int fromC(int x) { return x; }

template <int *P> __global__ void pointer() {}
template <const int *P> __global__ void constant() {}
template <const void *P> __global__ void untyped() {}
template <int (*P)[4]> __global__ void array() {}
template <Other *P> __global__ void base() {}
template <int &R> __global__ void reference() {}
template <const int &R> __global__ void reader() {}
template <int (&R)[4]> __global__ void rows() {}
template <int (*F)(int)> __global__ void function() {}
template <int (&F)(int)> __global__ void callee() {}
template <decltype(nullptr) N> __global__ void null() {}
template <auto V> __global__ void any() {}
template <auto... V> __global__ void many() {}
template <class T, T V> __global__ void typed() {}
template <class T, T *...V> __global__ void several() {}
template <float F, double D> __global__ void real() {}
template <int *P> struct Tag {};
template <int *P> __global__ void deduced(Tag<P>, Tag<&right>) {}
template <class T> __global__ void type() {}

typedef enum { x } First;
typedef enum { y } Second;
typedef struct {} Third;
typedef struct {} Fourth;
struct Enums { enum { a } one; struct {} between; enum { b } other; };

void host() {
  pointer<&left><<<1, 1>>>(), pointer<&right><<<1, 1>>>(), pointer<nullptr><<<1, 1>>>();
  pointer<&hidden><<<1, 1>>>(), pointer<&space::left><<<1, 1>>>(), pointer<&space::plain><<<1, 1>>>();
  pointer<&each<int>><<<1, 1>>>(), pointer<&each<char>><<<1, 1>>>(), pointer<&Pair::count><<<1, 1>>>();
  pointer<&Holder<int>::value><<<1, 1>>>(), pointer<&Holder<char>::value><<<1, 1>>>();
  pointer<row><<<1, 1>>>(), pointer<&row[0]><<<1, 1>>>(), pointer<row + 1><<<1, 1>>>(), pointer<row + 4><<<1, 1>>>();
  pointer<&grid[1][2]><<<1, 1>>>(), pointer<&pair.first><<<1, 1>>>(), pointer<&pair.second><<<1, 1>>>();
  constant<&left><<<1, 1>>>(), constant<&fixed><<<1, 1>>>(), constant<row><<<1, 1>>>(), constant<nullptr><<<1, 1>>>();
  untyped<(void *)&left><<<1, 1>>>(), untyped<(void *)&pair.second><<<1, 1>>>();
  array<&row><<<1, 1>>>(), base<(Other *)&both><<<1, 1>>>();
  reference<left><<<1, 1>>>(), reference<right><<<1, 1>>>(), reference<pair.second><<<1, 1>>>();
  reader<left><<<1, 1>>>(), reader<fixed><<<1, 1>>>(), rows<row><<<1, 1>>>();
  function<same><<<1, 1>>>(), function<fromC><<<1, 1>>>(), function<nullptr><<<1, 1>>>(), callee<same><<<1, 1>>>();
  function<Holder<int>::twice><<<1, 1>>>(), function<Holder<char>::twice><<<1, 1>>>();
  null<nullptr><<<1, 1>>>();
  any<&left><<<1, 1>>>(), any<row><<<1, 1>>>(), any<&row><<<1, 1>>>(), any<nullptr><<<1, 1>>>(), any<1><<<1, 1>>>();
  any<same><<<1, 1>>>(), any<(int *)nullptr><<<1, 1>>>(), many<&left, 2><<<1, 1>>>();
  typed<int *, &left><<<1, 1>>>(), typed<const int *, &left><<<1, 1>>>(), typed<int &, left><<<1, 1>>>();
  several<int, &left, &right><<<1, 1>>>();
  real<0.0f, 1.5><<<1, 1>>>(), real<-0.0f, 1.5><<<1, 1>>>();
  deduced<<<1, 1>>>(Tag<&left>(), {}), deduced<row><<<1, 1>>>(Tag<row>(), {});
  type<Tag<&left>><<<1, 1>>>(), type<Tag<&right>><<<1, 1>>>();

  type<First><<<1, 1>>>(), type<Second><<<1, 1>>>(), type<Third><<<1, 1>>>(), type<Fourth><<<1, 1>>>();
  type<decltype(Enums::one)><<<1, 1>>>(), type<decltype(Enums::between)><<<1, 1>>>(), type<decltype(Enums::other)><<<1, 1>>>();
  type<int *><<<1, 1>>>(), type<int *__restrict><<<1, 1>>>();
  type<void(int)><<<1, 1>>>(), type<void(int, ...)><<<1, 1>>>();
  { enum Twin {}; type<Twin><<<1, 1>>>(); }
  { enum Twin {}; type<Twin><<<1, 1>>>(); }
  { struct Nest { struct Egg {}; }; type<Nest::Egg><<<1, 1>>>(); }
  { struct Nest { struct Egg {}; }; type<Nest::Egg><<<1, 1>>>(); }
  { static __device__ int local; pointer<&local><<<1, 1>>>(); }
  { static __device__ int local; pointer<&local><<<1, 1>>>(); }
}

// Signatures that ask traits.
namespace traits {
template <bool, class T = void> struct enable_if {};
template <class T> struct enable_if<true, T> { typedef T type; };
template <bool B, class T = void> using enable_if_t = typename enable_if<B, T>::type;
template <class A, class B> struct is_same { static constexpr bool value = __is_same(A, B); };
template <class A, class B> constexpr bool is_same_v = __is_same(A, B);
struct Policy { static constexpr int width = 4; struct Inner { static constexpr int depth = 2; }; };
template <int> struct Size {};
template <class T> __global__ enable_if_t<is_same_v<T, float>> unqualified(T *) {}
}
template <class T> __global__ traits::enable_if_t<traits::is_same_v<T, float>> byVariable(T *) {}
template <class T, traits::enable_if_t<!traits::is_same<T, int>::value, int> = 0> __global__ void byMember(T *) {}
template <class T, int N> __global__ typename traits::enable_if<(sizeof(T) > 2 && N < 8)>::type bySize(T *) {}
template <class P> __global__ void byPolicy(traits::Size<P::width * P::Inner::depth>, P) {}
void launchByTraits(float *p) {
  traits::unqualified<<<1, 1>>>(p);
  byVariable<<<1, 1>>>(p);
  byMember<<<1, 1>>>(p);
  bySize<float, 3><<<1, 1>>>(p);
  byPolicy<<<1, 1>>>({}, traits::Policy());
}
