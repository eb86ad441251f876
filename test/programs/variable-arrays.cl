// flags: --spirv-ext=+SPV_INTEL_variable_length_array -cl-std=CL1.2
// flags: --spirv-ext=+SPV_INTEL_variable_length_array -cl-std=CL2.0

int sum(int n, const int values[n]) {
  int total = 0;
  while (n--) total += values[n];
  return total;
}

int triangle(int n) {
  int values[n];
  for (int i = 0; i < n; i++) values[i] = i + 1;
  return sum(n, values) + values[0];
}

TEST(elements) {
  int n = zero + 4;
  int a[n++], b[sizeof a / sizeof a[0] + 1];
  n = 100;
  CHECK(sizeof a == 16 && sizeof(b) == 20 && triangle(zero + 10) == 56);
  for (int i = 0; i < 4; i++) a[i] = i, b[i] = -i;
  CHECK(a[3] == 3 && *(b + 2) == -2 && (*&a)[1] == 1);
  float3 rows[(char)(zero + 2)][3];
  rows[1][2] = (float3)(1, 2, 3);
  CHECK(sizeof rows == 96 && sizeof rows[0] == 48 && rows[zero + 1][2].z == 3);
  bool flags[zero + 3];
  flags[2] = 7;
  CHECK(flags[zero + 2] == 1 && sizeof flags == 3);
}

TEST(alignment) {
  typedef struct __attribute__((aligned(128))) { char c; } Wide;
  char odd[zero + 1];
  Wide wide[zero + 2];
  char asked[zero + 3] __attribute__((aligned(256)));
  CHECK(RUN((size_t)wide) % 128 == 0 && RUN((size_t)asked) % 256 == 0 && __alignof__(asked) == 256 && RUN((size_t)odd));
}

// An array that is freed leaves its place to the next one.
#define SAME_PLACE(array) do { if (!first) first = RUN((size_t)array); CHECK(first == RUN((size_t)array)); } while (0)

TEST(ways_out) {
  size_t first = 0;
  int n = zero + 64, turns = 0;
  for (int i = 0; i < n; i++) {
    int a[n];
    SAME_PLACE(a);
    if (i % 2) continue;
    int b[n];
    if (i == 4) break;
  }
  for (int a[n], i = 0; i < 2; i++) SAME_PLACE(a);
  switch (zero) {
    case 0: { int a[n]; SAME_PLACE(a); break; }
    default:;
  }
  {
  again:;
    int a[n];
    SAME_PLACE(a);
    if (++turns < 3) goto again;
    { int b[n]; goto out; }
  }
out:
  CHECK(({ int a[n]; SAME_PLACE(a); a[5] = 7; a[5]; }) == 7);
  int a[n];
  SAME_PLACE(a);
  a[0] = 1;
  ({ goto inside; inside:; });
stay:;
  int b[n];
  b[0] = 2;
  if (++turns < 6) goto stay;
  CHECK(RUN((size_t)b) != first && a[zero] == 1 && b[zero] == 2);
}
