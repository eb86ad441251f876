// A 256 × 1,024 matrix times a 1,024 × 256 one.
kernel void run(global const float *in, global float *out) {
  const int id = get_global_id(0);
  const int row = id / 256, column = id % 256;
  float sum = 0;
  for (int k = 0; k < 1024; k++) sum += in[row * 1024 + k] * in[k * 256 + column];
  out[id] = sum;
}
