// ChaCha's rounds on a private array.
static void quarter(uint *x, int a, int b, int c, int d) {
  x[a] += x[b], x[d] = rotate(x[d] ^ x[a], 16u);
  x[c] += x[d], x[b] = rotate(x[b] ^ x[c], 12u);
  x[a] += x[b], x[d] = rotate(x[d] ^ x[a], 8u);
  x[c] += x[d], x[b] = rotate(x[b] ^ x[c], 7u);
}

kernel void run(global const uint *in, global float *out) {
  const size_t id = get_global_id(0);
  uint x[16];
  for (int i = 0; i < 16; i++) x[i] = in[id + i];
  for (int round = 0; round < 200; round++) {
    for (int i = 0; i < 4; i++) quarter(x, i, 4 + i, 8 + i, 12 + i);
    for (int i = 0; i < 4; i++) quarter(x, i, 4 + (i + 1) % 4, 8 + (i + 2) % 4, 12 + (i + 3) % 4);
  }
  out[id] = x[0] >> 8;
}
