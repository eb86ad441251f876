// flags: -x hip
struct Virtual { virtual __device__ int f(); }; // error: device code has no virtual functions
struct Plain { int x; __device__ void set() {} __device__ Plain(long) = delete; __device__ Plain() = default; };
__device__ int over(int, long);
__device__ int over(long, int);
template <class T> __device__ T same(T a, T b) { return a; }
template <class T> __device__ int inner(T x) { return x.missing; } // error: undeclared member 'missing' in 'Plain'
template <int N> struct Checked { static_assert(N > 0, "positive"); };
static_assert(sizeof(Plain) == 8, "size"); // error: static assertion failed: size
constexpr int divide(int n) { return 1 / n; }
constexpr int forever() { for (;;); }
static_assert(divide(0)); // error: a static assertion must be a constant expression
enum class Colour { red };

__device__ void leftOut(Plain *plain) {
  Virtual v;
  new int; // error: no heap, so no 'new'
  delete plain; // error: no heap, so no 'delete'
  throw 1; // error: no exceptions
  try {} catch (...) {} // error: no exceptions
  typeid(int); // error: no run-time type information
  dynamic_cast<Plain *>(plain); // error: no run-time type information
  auto pointer = &divide; // error: requires SPV_INTEL_function_pointers
  asm("nop"); // error: inline assembly
}

__device__ void mistakes(const Plain plain, int n) {
  threadIdy.x; // error: undeclared identifier 'threadIdy'; did you mean 'threadIdx'?
  over(1, 1); // error: call to 'over' with (int, int) is ambiguous
  same(1, 2.0); // error: no matching function for call to 'same' with (int, double)
  inner(plain);
  plain.set(); // error: no matching function for call to 'set'
  plain.x = 1; // error: it is const
  Plain deleted(1); // error: call to deleted function
  int &reference = 1; // error: cannot initialize 'int &' with an rvalue of type 'int'
  int *pointer = &plain.x; // error: cannot initialize 'int *' with 'const int *'
  int number = Colour::red; // error: cannot initialize 'int' with 'Colour'
  int pair[2] = {1, 2, 3}; // error: too many initializers
  char sized[n]; // error: an array's length must be a constant expression
  constexpr int a = divide(0); // error: must be a constant expression
  constexpr int b = forever(); // error: must be a constant expression
  int n; // error: redefinition of 'n'
}

template <int I> constexpr int checked() { static_assert(I < 2, "small"); return I; } // error: static assertion failed: small
__global__ void folds(int *p) { *p = checked<2>(); }

class Guarded { int secret; __device__ void hidden(); public: __device__ Guarded() : secret([this] { return secret; }()) {} };
__device__ void intrudes(Guarded guarded) {
  guarded.secret; // error: 'secret' is not a public member
  guarded.hidden(); // error: 'Guarded::hidden' is not a public member
}

__attribute__((global(1))) void marked() {} // error: attribute 'global' takes ()
__attribute__((reqd_work_group_sise(1, 1, 1))) __global__ void misspelt() { // warning: unknown attribute
  [[nosuch]] int x; // warning: unknown attribute 'nosuch'
}
__global__ __shared__ void misplaced() {} // warning: applies only to a variable

__device__ int lambdas(int n) {
  return [] { return n; }(); // error: 'n' is not captured by this lambda
}

__device__ void defaulted() { int plain() = default; } // error: only a special member function can be defaulted
__device__ void assigned(int n) { (++n)(); } // error: called object of type 'int' is not a function
__device__ long echo() { return long{1, unheard}; } // error: undeclared identifier 'unheard'
__device__ int narrowed(long wide) { return int{wide} + char{100} + float{0.1}; } // warning: 'long' is narrowed to 'int'
__device__ void *stepped(void *p) { return p + 1; } // error: there is no arithmetic on 'void *'
__device__ void emptied() { __opencl_sampler_t none{}; } // error: 'sampler_t' has no empty value

struct Members { int x, bits : 2; int onHost(); __device__ int get(); };
__global__ void takesMethod(int (Members::*get)()) {} // error: has a pointer to a method, which is not the same on the host
__device__ void memberPointers(Members m, const Members fixed, int Members::*field, int (Members::*get)()) {
  field + 1; // error: '+' does not apply to 'int Members::*' and 'int'
  long offset = field; // error: 'int Members::*'
  field = &Members::bits; // error: no pointer to a member that is a bit-field
  fixed.*field = 1; // error: const
  Plain().*field; // error: does not point to a member of 'Plain'
  (m.*&Members::onHost)(); // error: cannot call host method 'Members::onHost'
}

template <class F> __device__ int counted(F f) { static int calls; return f(++calls); }
__device__ int passes() { return counted(divide); } // error: a pointer to the function 'divide' requires

// What the target lacks counts once the device reaches it.
static __device__ void unreached() { asm("nop"); }
static __device__ void reached() { asm("nop"); } // error: inline assembly requires
__global__ void reaches() { reached(); }

struct Parts { int pair[2]; struct { int x, y; }; };
__device__ void designators(int n) {
  Parts apart = {.y = n, .pair = 1, 2, .x = 3};
  Parts after = {.y = n, .pair = 1, 2, 3, .x = 4}; // error: cannot change part of an earlier item
  Parts before = {1, 2, 3, .y = n}; // error: cannot change part of an earlier item
}
