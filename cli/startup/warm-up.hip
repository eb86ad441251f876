// Compiled during the build, so that the code cache holds what an ordinary HIP program runs.
#include <hip/hip_runtime.h>
#include <vector>

template <class T> struct Range {
  T first, last;
  __host__ __device__ Range(T first, T last) : first(first), last(last) {}
  __device__ bool holds(const T &x) const { return first <= x && x < last; }
};

template <class T, int N, class F> __global__ void count(const T *in, float2 *out, Range<T> range, F weight) {
  __shared__ float tile[N];
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  tile[threadIdx.x] = range.holds(in[i]) ? sqrtf(weight(in[i])) : 0.0f;
  for (int step = N / 2; step > 0; step >>= 1) {
    __syncthreads();
    if (threadIdx.x < step) tile[threadIdx.x] += tile[threadIdx.x + step];
  }
  out[blockIdx.x] = make_float2(tile[0], static_cast<float>(i));
}

int main() {
  std::vector<int> host(64);
  int *in = nullptr, scale = 2;
  float2 *out;
  hipMalloc((void **)&out, host.size() * sizeof(float2));
  count<int, 64><<<dim3(1), 64>>>(in, out, Range<int>(0, 9), [=](int x) { return x * scale; });
  return 0;
}
