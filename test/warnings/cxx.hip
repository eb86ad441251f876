// flags: -Wall
struct Guard {
  int *count;
  __device__ Guard(int *count) : count(count) { ++*count; }
  __device__ ~Guard() { --*count; }
};

struct Vector {
  float x[2];
  __device__ float &operator[](int i) { return x[i]; }
  __device__ Vector &operator<<(int n) { x[0] += n; return *this; }
  __device__ Vector &operator+=(const Vector &other) { x[0] += other.x[0]; return *this; }
};

enum class Mode { Fast, Exact };

__device__ int first_of_all;
__device__ const int &larger(int a, int b) { return a > b ? a : first_of_all; } // return-stack-address
__device__ int &first(int *p) { return *p; }
__device__ void set(int &out) { out = 1; }
constexpr __device__ int twice(int n) { return 2 * n; }

__device__ Guard guarded(int *count) {
  if (*count) return Guard(count);
} // return-type

__device__ int cost(Mode mode) {
  switch (mode) {
    case Mode::Fast: return 1;
    case Mode::Exact: return 2;
  }
}

static __device__ int spare() { return 0; } // unused-function

template <typename T, int N> __device__ T pick(T value) {
  T items[2] = {value, value};
  T idle; // unused-variable
  T maybe = value;
  if constexpr (N > 9) return maybe;
  if (N > 2) return items[N - 1];
  return value < 300 && N ? items[0] : items[2]; // array-bounds
}

__host__ __device__ int both(int n) {
  if (n = 1) return 2; // parentheses
  return 0;
}

int host_only(int n) {
  int unused;
  n == 1;
}

__global__ void mistakes(int *out, int n, Mode mode) {
  int late;
  out[0] = late; // uninitialized
  out[1] = 1 << 40; // shift-count-overflow
  out[2] = n >> -1; // shift-count-negative
  out[3] = 5 << 30; // shift-overflow
  char small = 1000; // constant-conversion
  out[4] == small; // unused-comparison
  out[5] = n++ + n; // unsequenced
  out[6] = n & 1 == 0; // parentheses
  switch (mode) { // switch
    case Mode::Fast: break;
  }
  auto lambda = [&](int i) { if (i) return n; }; // return-type
  out[7] = lambda(1) + pick<char, 1>(1) + pick<int, 2>(1) + both(n) + cost(mode);
}

__global__ void sound(int *out, int n) {
  Guard guard(out);
  const Guard &extended = Guard(out);
  [[maybe_unused]] int spare_value = 0;
  Vector v{}, w{};
  v << n + 1;
  v += w;
  v[0];
  first(out);
  twice(2);
  int filled, captured;
  set(filled);
  [&] { captured = 1; }();
  n = n++ + 1;
  out[n] = n++;
  if (int half = n / 2) out[0] = 1;
  for (float x : v.x) out[1] += x;
  out[2] = filled + captured + (1 << 31);
}
