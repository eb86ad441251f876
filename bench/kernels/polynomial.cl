// A Chebyshev series by Clenshaw's recurrence: one long chain of multiplications and additions.
kernel void run(global const float *in, global float *out) {
  const float x = in[get_global_id(0)] - 0.5f;
  float b = 0, before = 0;
  for (int i = 2000; i > 0; i--) {
    const float next = 2 * x * b + (in[i] - before);
    before = b;
    b = next;
  }
  out[get_global_id(0)] = fabs(x * b - before);
}
