// flags: -x hip
#include <chrono>
#include <iostream>
#include <vector>

template <class T> __global__ void fill(T *out, int count) {}
template <class F> __global__ void apply(F f) { f(); }
template <class T> void launcher(T *out) { fill<<<1, 1>>>(out, 1); }
template <class T> struct Runner { void go(T *out) { launcher(out); } };

template <class T> struct Tile { __device__ void load(T *out) { int launcher = 0; } };

// None of this is understood, and none of it matters.
struct Options : std::exception { std::vector<int> sizes; unsigned flag : 1; virtual ~Options(); };
std::ostream &operator<<(std::ostream &out, const Options &options) { return out << options.sizes.size(); }
void harmless(float *out, std::vector<std::vector<int>> &rows, FILE *log) try {
  auto start = std::chrono::duration_cast<std::chrono::nanoseconds>(now() - 10ms).count();
  for (const auto &[key, value] : std::map<int, int>{}) std::cout << key << std::endl;
  int (Options::*member) = nullptr;
  std::atomic<int>().load();
  fill<<<dim3(rows.size() >> 2), 64>>>(out, rows[0].size() + new int[start]);
  fill<int><<<1, 1>>>(rows[0].data(), 1);
} catch (...) {
  launcher(out);
}

struct Lazy { template <class E> void operator=(E e) { launcher(&e); } };
void risky(float *out, std::vector<float> values, std::string text) {
  fill<<<1, 1>>>(values.data(), 1); // error: a template argument of kernel 'fill' comes from host code whose types are not known
  auto order = (launcher(out), 1) <=> 2; // error: this use of 'launcher', so a kernel could go missing
  opaque()->go(nullptr); // error: this use of 'go', so a kernel could go missing
  std::for_each(values.begin(), values.end(), [](auto x) { launcher(&x); }); // error: this use of 'launcher'
  Lazy() = values; // error: this use of 'operator=', so a kernel could go missing
  undeclared<<<1, 1>>>(); // error: this launch, so a kernel could go missing
}

__global__ void takes(std::string text) {} // error: undeclared type 'string' in 'std'
struct Failure : std::exception {}; // error: undeclared type 'exception' in 'std'
__global__ void uses(Failure *failures) { failures++; }
__device__ int misspelt(int x y) { return x; } // error: expected ')'
struct Copied {
  __device__ Copied(const Copied &other other) {} // error: expected ')'
  __device__ void *operator new(size_t) { return nullptr; }
};
const int unparsed = (1 <=> 2) < 0; // error: expected an expression
__global__ void reads(int *out) { *out = unparsed; }

// C++20 is passed over like anything else, and takes nothing after it along.
template <class T> concept Number = requires(T a) { a + a; };
template <class T> requires Number<T> T twice(T x) { return x + x; }
struct Point { int x; auto operator<=>(const Point &) const = default; bool operator==(const Point &) const = default; };
__global__ void plots(Point point) { point.x++; }
consteval int seven() { return 7; }
void abbreviated(auto x) { plots<<<x, 1>>>({}); }
void hides(auto f) { apply<<<1, 1>>>(f); } // error: a template argument of kernel 'apply' comes from host code
template <Number T> void constrained(T *out) { fill<<<1, 1>>>(out, 1); } // error: this use of 'fill'

int broken( __global__ void lost() {}; // error: this kernel, so a kernel could go missing
