// flags: -cl-std=CL1.2
// flags: -x hip
// flags: -cl-std=CLC++

typedef struct { int a, b; } Pair;

DEVICE static int pick(int x, int *tests) {
  return ++*tests, x == 0 ? 10 : (++*tests, x == 1) ? 11 : (++*tests, x == 2) ? x * 6 : 13;
}

TEST(choices_group_to_the_right_and_stop_at_the_first_that_holds) {
  for (int x = zero; x < 5; x++) {
    int tests = 0;
    CHECK(pick(x, &tests) == 10 + min(x, 3));
    CHECK(tests == min(x + 1, 3));
  }
  CHECK((RUN(1) ? -1 : RUN(0) ? 2 : 3u) == UINT_MAX);
  CHECK((RUN(0) ? 0.5f : RUN(1) ? RUN(-1) : 3u) == 0x1p32f);
  CHECK((RUN(0) ?: RUN(0) ?: RUN(7) ?: 9) == 7);

#ifndef __HIP__
  int4 v = (int4)(0, 1, 2, 3) + zero;
  CHECK(all((v == 0 ? 10 : v <= 1 ? 11 : v <= 2 ? v * 6 : 13) == (int4)(10, 11, 12, 13)));
#endif
  Pair p = {1, 2}, q = {3, 4}, r = {5, 6};
  CHECK((RUN(0) ? p : RUN(1) ? q : r).b == 4 && (RUN(0) ? p : RUN(0) ? q : r).b == 6);
}

TEST(assignments_group_to_the_right) {
  int a = 1 + zero, b = 2 + zero, c = 3 + zero;
  uchar narrow;
  a += b *= c -= 1;
  CHECK(a == 5 && b == 4 && c == 2);
  a = narrow = b = 257 + zero;
  CHECK(a == 1 && b == 257);
  Pair p, q, r = {5, 6 + zero};
  p = q = r;
  CHECK(p.b == 6 && q.a == 5);
}

TEST(comparisons_group_to_the_left) {
  CHECK((RUN(3) > RUN(2) > RUN(1)) == 0);
  CHECK((RUN(1) < RUN(0) < RUN(0.5f) == RUN(1)) == 1);
}
