// flags: -x hip
int onHost();
__device__ int onDevice() { return 1; }
__global__ void kernel(int *out) {}
int counter;
const int limit = 4;
const int unknown = onHost();
__device__ int shared;

__device__ int callsHost() { return onHost(); } // error: device function 'callsHost' cannot call host function 'onHost'
int callsDevice() { return onDevice(); } // error: host function 'callsDevice' cannot call device function 'onDevice'
__global__ void launches() { kernel<<<1, 1>>>(nullptr); } // error: kernel 'launches' cannot launch kernel 'kernel'
inline __host__ __device__ void launchesToo() { kernel<<<1, 1>>>(nullptr); } // error: cannot launch
void callsKernel() { kernel(nullptr); } // error: kernel 'kernel' can only be launched
void launchesFunction() { onHost<<<1, 1>>>(); } // error: 'onHost' is not a kernel
void launchesFromLambda() { [] { kernel<<<1, 1>>>(nullptr); }(); }

inline __host__ __device__ int neverEmitted() { throw counter + onHost(); }
inline __host__ __device__ int emittedCall() { return onHost(); } // error: cannot call host function 'onHost'
inline __host__ __device__ int emittedVariable() { return counter; } // error: 'counter', a mutable variable of the host
constexpr int emittedThrow(int n) { return n ? n : throw 1; } // error: no exceptions
__host__ __device__ int external() { return onHost(); } // error: cannot call host function 'onHost'
__global__ void emits(int *out) { *out = emittedCall() + emittedVariable() + emittedThrow(*out) + limit + shared; }

__device__ int reads() { return counter; } // error: 'counter', a mutable variable of the host
__device__ int readsLate() { return unknown; } // error: 'unknown', whose value only the host knows
__global__ void initializes() { __shared__ int x = 1; } // error: shared variable 'x' cannot have an initializer
__global__ int returns() { return 1; } // error: kernel 'returns' cannot return a value
struct Holder {
  __global__ void member() {} // error: cannot be a non-static member
  static __global__ void fine() {}
  int value;
  void run();
};

struct HostOnly { HostOnly() {} };
struct Implicit { HostOnly part; }; // error: cannot call host function 'HostOnly::HostOnly'
__device__ void constructs() { Implicit x; }

template <class F> __global__ void apply(F f) { f(); }
void borrows(int local) {
  apply<<<1, 1>>>([&] { local++; }); // error: 'local' is captured by reference, but it is in the host's memory
  apply<<<1, 1>>>([=]() mutable { [&] { local++; }(); });
  [] { int inner; apply<<<1, 1>>>([&] { inner++; }); }(); // error: 'inner' is captured by reference
}
void Holder::run() {
  apply<<<1, 1>>>([=] { value++; }); // warning: the captured 'this' may point to the host's memory
  apply<<<1, 1>>>([*this] { return value; });
}
