// Remove the flag above, and the spec's body stands in for OpSadACME.
kernel void compare(global const uint4 *a, global const uint4 *b,
                    global uint4 *cost) {
  size_t i = get_global_id(0);
  uint4 left = a[i], right = b[i];
  uint4 sum = acme_sad(left, right, cost[i]);
  cost[i] = min(sum, 255u);
}
