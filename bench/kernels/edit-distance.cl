// Levenshtein's distance between two strings of 32 letters.
kernel void run(global const uint *in, global float *out) {
  const int id = get_global_id(0);
  int row[33];
  for (int j = 0; j <= 32; j++) row[j] = j;
  for (int i = 1; i <= 32; i++) {
    int diagonal = row[0];
    row[0] = i;
    for (int j = 1; j <= 32; j++) {
      const int cost = (in[id + i] >> 12 & 3) != (in[j] >> 12 & 3);
      const int best = min(min(row[j], row[j - 1]) + 1, diagonal + cost);
      diagonal = row[j];
      row[j] = best;
    }
  }
  out[id] = row[32];
}
