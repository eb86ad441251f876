// A constructor, a destructor and a lambda that captures by reference.
struct Tally {
  int *out, count = 0;
  __device__ explicit Tally(int *out) : out(out) {}
  __device__ ~Tally() { *out = count; }
};

extern "C" __global__ void tally(int *out) {
  Tally tally(out);
  auto add = [&](int n) { tally.count += n; };
  add(2);
}
