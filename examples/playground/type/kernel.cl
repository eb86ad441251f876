// The compiler knew nothing of `brain` until it read the spec.
kernel void blend(global const brain2 *pairs, global float *out) {
  size_t i = get_global_id(0);
  brain2 pair = pairs[i];
  brain mean = (pair.x + pair.y) * (brain)0.5f;
  out[i] = acme_widen(mean);
}
