// Estimates π with a generator whose state is a struct.
typedef struct {
  uint a, b, c, d;
} Random;

static float uniform(Random *r) {
  const uint t = r->a ^ r->a << 11;
  r->a = r->b, r->b = r->c, r->c = r->d;
  r->d ^= r->d >> 19 ^ t ^ t >> 8;
  return (r->d >> 8) * 0x1p-24f;
}

kernel void run(global const uint *in, global float *out) {
  const size_t id = get_global_id(0);
  Random r = {in[id], in[id + 1], in[id + 2], in[id + 3]};
  int inside = 0;
  for (int i = 0; i < 1000; i++) {
    const float x = uniform(&r), y = uniform(&r);
    inside += x * x + y * y < 1;
  }
  out[id] = inside / 250.0f;
}
