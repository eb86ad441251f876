// A filter of 1,024 taps, indexed with ints as most programs do.
kernel void run(global const float *in, global float *out) {
  const int id = get_global_id(0);
  float sum = 0;
  for (int y = 0; y < 32; y++)
    for (int x = 0; x < 32; x++) sum += in[id + y * 256 + x] * in[y * 32 + x];
  out[id] = sum;
}
