// Small kernels, as most programs start.

__kernel void add(__global const float *a, __global const float *b, __global float *sum, int count) {
  int i = get_global_id(0);
  if (i < count) sum[i] = a[i] + b[i];
}

kernel void largest(global const int *values, global int *result) {
  local int partial[64];
  uint lane = get_local_id(0);
  partial[lane] = values[get_global_id(0)];
#pragma unroll
  for (uint reach = 32; reach > 0; reach >>= 1) {
    barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
    if (lane < reach && partial[lane + reach] > partial[lane]) partial[lane] = partial[lane + reach];
  }
  if (lane == 0) atomic_add(result, *partial);
}
