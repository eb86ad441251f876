// The smallest useful kernel: a work-item's index, two loads, a contraction and a store.
kernel void saxpy(global float *y, global const float *x, float a) {
  size_t i = get_global_id(0);
  y[i] = a * x[i] + y[i];
}
