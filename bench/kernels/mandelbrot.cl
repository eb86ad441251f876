// How soon each point of a 256 × 256 grid escapes.
kernel void run(global const float *in, global float *out) {
  const int id = get_global_id(0);
  const float re = id % 256 / 100.0f - 2, im = id / 256 / 100.0f - 1.28f;
  float x = 0, y = 0;
  int steps = 0;
  for (; steps < 2000 && x * x + y * y < 4; steps++) {
    const float next = x * x - y * y + re;
    y = 2 * x * y + im;
    x = next;
  }
  out[id] = steps;
}
