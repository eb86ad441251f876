template <class F> __global__ void run(F f) {}
#define RUN(...) run<<<1, 1>>>(__VA_ARGS__)

__device__ int plainVariable;
namespace outer { __device__ float table[4]; }

extern "C" __global__ void unmangled(int) {}
__global__ void scalars(bool, char, signed char, unsigned char, short, unsigned short, int, unsigned, long, unsigned long,
                        long long, unsigned long long, float, double, wchar_t, char16_t, char32_t, _Float16) {}
__global__ void pointers(const int *, const int *__restrict__, volatile int *const *, int (*)[3][4], const int (*)[3], void *, int &) {}
static __global__ void internal(int *) {}
namespace { __global__ void unnamed(int) {} struct Hidden {}; }
typedef struct { int x; } Typedefed;
typedef float Native __attribute__((ext_vector_type(4)));
enum Plain { a, b };
namespace outer {
enum class Scoped : short { low = -2 };
inline namespace v1 { template <class T, int N> struct Array { struct Cursor {}; static __global__ void member(T, Cursor *) {} }; }
static __global__ void nested(Array<int, 2>, Array<int, 3> *, Array<Array<int, 2>, 3>::Cursor, Scoped, Typedefed, Plain, Native, Native *) {}
}
namespace std { template <class T> struct own {}; struct other { struct inner {}; }; }
__global__ void standard(std::own<int>, std::own<long>, std::other, std::other::inner) {}

struct Traits { typedef int type; template <class U> struct rebind { typedef U type; }; };
template <class T, int N> __global__ void dependent(T (*)[N + 1], typename T::type, decltype(N * 2), const T *, outer::Array<T, N>, outer::Array<T *, 2 * N>) {}
template <class... T> __global__ void pack(int, const T *...) {}
template <Plain P, outer::Scoped S, bool B, char C, long long L, unsigned U, int... More> __global__ void values() {}
template <template <class, int> class Holder, class T = float> __global__ void holder(Holder<T, 1>) {}
template <class T> __global__ void instantiated(T) {}
template __global__ void instantiated<short>(short);
template <> __global__ void instantiated(double) {}

auto first = [] {};
auto second = [] {};
namespace outer { auto third = [](int) {}; }

struct Host {
  Host() { RUN([] {}); }
  ~Host() { RUN([] {}); }
  void method(Host &, const Host *) const & { RUN([] {}); }
  static void shared() { RUN([] {}); }
  operator int() { RUN([] {}); return 0; }
  Host &operator-() { RUN([] {}); return *this; }
  Host &operator-=(int) { RUN([] {}); return *this; }
};
template <class T> struct Generic { template <class U> auto go(T, U *u) { RUN([u](T, U) {}); } };
template <class T> T templated(T x) { RUN([x] {}); struct Local {}; RUN(Local{}); return x; }
static void fromStatic() { RUN([] {}); }
extern "C" void fromC(int) { RUN([] {}); }

int main() {
  int number = Host();
  Host host;
  host.method(-host -= 1, &host);
  Host::shared();
  Generic<long>().go(1, &number);
  templated(1.0f), fromStatic(), fromC(0);
  RUN(first), RUN(second), RUN(outer::third), RUN(Hidden{}), RUN(nullptr);

  auto hostOnly = [] {};
  RUN([] {}), RUN([](int, float *) {}), RUN([=]() mutable {}), RUN([](int, float *) { return 1; });
  RUN([](auto, const auto &) {}), RUN([](auto...) {}), RUN([](auto, const auto &) {});
  [](auto x, int) { RUN([x] {}); }(1.0f, 2);
  [&](Host &) { RUN([] {}); RUN([] {}); }(host);
  { struct Twin {}; RUN(Twin{}); }
  { struct Twin {}; RUN(Twin{}); }

  internal<<<1, 1>>>(0), unnamed<<<1, 1>>>(0), outer::nested<<<1, 1>>>({}, 0, {}, {}, {}, a, {}, 0);
  outer::Array<char, 7>::member<<<1, 1>>>(0, 0);
  dependent<Traits, 3><<<1, 1>>>(0, 0, 0, 0, {}, {});
  pack<<<1, 1>>>(0), pack<<<1, 1>>>(0, &number, &host, &number);
  values<b, outer::Scoped::low, true, 'a', -3, 4, 5, 6><<<1, 1>>>();
  holder<outer::Array><<<1, 1>>>({});
}

template <class T> __device__ T mask[4];
template <> __device__ char mask<char>[4] = {1};
namespace outer { template <class T, int N> __device__ T cells[N]; }
__global__ void masked(float *out) { *out = mask<char>[0] + mask<float>[1] + outer::cells<int *, 2>[0][0]; }

__device__ int operator""_units(unsigned long long count) { return count; }

struct Fields { int count; float weight; __device__ int get(Fields *) const; };
__global__ void byField(float Fields::*, const int Fields::*, float Fields::*) {}
template <class T, class C> __global__ void deducedField(T C::*) {}
template <float Fields::*> __global__ void fixedField() {}
template <int (Fields::*)(Fields *) const> __global__ void fixedMethod(Fields *) {}
template <class, class> __global__ void methodTypes(Fields *) {}
__global__ void wideIntegers(__int128, unsigned __int128) {}
void launchMembers() {
  deducedField<<<1, 1>>>(&Fields::count);
  fixedField<&Fields::weight><<<1, 1>>>();
  fixedField<nullptr><<<1, 1>>>();
  fixedMethod<&Fields::get><<<1, 1>>>(nullptr);
  methodTypes<decltype(&Fields::get), int (Fields::*)()><<<1, 1>>>(nullptr);
}
