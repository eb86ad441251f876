// Each point moves towards the mean of its neighbours.
kernel void relax(global float *next, global const float *field, int count, float rate) {
  const int i = get_global_id(0);
  if (i >= count) return;
  float sum = 0;
  for (int offset = -2; offset <= 2; offset++) {
    sum += field[clamp(i + offset, 0, count - 1)];
  }
  next[i] = mix(field[i], sum / 5, rate);
}
