// flags: -cl-std=CL1.2
// flags: -x hip
// flags: -cl-std=CLC++2021

TEST(integers) {
  BOTH(7, /, -2, -3);
  BOTH(-7, %, 2, -1);
  BOTH(-7, /, 2u, 2147483644u);
  BOTH(-1, <, 1u, 0);
  BOTH(-1L, <, 1u, 1);
  BOTH(-8, >>, 1, -4);
  BOTH(0x80000000u, >>, 31, 1);
  BOTH(1, <<, 33, 2);
  BOTH(1L, <<, 33, 8589934592);
  BOTH((char)1, <<, 9, 512);
  BOTH(1, <<, -1, INT_MIN);
  BOTH((uchar)200, +, (uchar)100, 300);
  BOTH(0xffffffffu, +, 1, 0);
  BOTH(ULONG_MAX, /, 3, 0x5555555555555555);
  CHECK(~RUN((uchar)1) == -2 && -RUN((ushort)1) == -1 && !RUN(5) == 0);
}

TEST(literals) {
  CHECK(sizeof(2147483647) == 4 && sizeof(2147483648) == 8 && sizeof(0x80000000) == 4 && sizeof(1l) == 8);
  CHECK(0x80000000 > 0 && -2147483648 < 0 && 017 == 15 && 0b101 == 5);
  CHECK('\377' == -1 && '\n' == 10 && 'ab' == 0x6162 && '\x41' == 'A');
  CHECK(0x1.8p1f == 3 && 0x.8p0 == 0.5 && 1e2f == 100 && sizeof(1.0) == 8);
  // Just above the midpoint of two floats: rounding through a double would land on the midpoint, and go down.
  CHECK(as_uint(RUN(1.00000005960464477539062500000000001f)) == 0x3f800001);
#ifndef __HIP__
  CHECK(sizeof(1.0h) == 2);
  CHECK(as_ushort(RUN(65504.0h)) == 0x7bff && as_ushort(RUN(0x1p-24h)) == 1 && as_ushort(RUN(-0.0h)) == 0x8000);
#endif
  CHECK(sizeof("a" "bc") == 4 && "é"[1] == (char)0xa9 && RUN(&"xyz"[0])[2] == 'z');
}

TEST(conversions) {
  CHECK((long)RUN(-1) == -1 && (long)RUN(~0u) == 4294967295 && (ulong)RUN((char)-1) == ULONG_MAX);
  CHECK((uchar)RUN(0x1ff) == 255 && (char)RUN(0x1ff) == -1);
  CHECK((int)RUN(-2.9f) == -2 && (uint)RUN(4e9f) == 4000000000u && (int)-2.9f == -2);
  CHECK((float)RUN(~0u) == 4294967296.0f && (float)RUN(-1) == -1.0f);
  CHECK((float)0x1000001000000001L == (float)RUN(0x1000001000000001L));
  CHECK((bool)RUN(0.5f) && (bool)RUN(256) && (bool)RUN(NAN) && !(bool)RUN(-0.0f));
  CHECK((float)RUN(true) == 1.0f && RUN(true) + RUN(true) == 2);
}

TEST(floats) {
  BOTH(NAN, ==, NAN, 0);
  BOTH(NAN, !=, NAN, 1);
  BOTH(NAN, <=, 1.0f, 0);
  BOTH(16777216.0f, +, 1, 16777216.0f);
  BOTH(16777216.0f, +, 1.0, 16777217.0);
  BOTH(1.0f, /, 0.0f, INFINITY);
  CHECK(as_uint(-RUN(0.0f)) == 0x80000000 && as_uint(RUN(-0.0f)) == 0x80000000);
  CHECK(!(RUN(NAN) < 1.0f) && !RUN(NAN) == 0);
}

DEVICE int bump(int *counter) { return ++*counter; }

TEST(assignments) {
  char c = RUN(127);
  c += 1;
  CHECK(c == -128);
  uchar u = RUN(200);
  u /= -2;
  CHECK(u == 156);
  int i = RUN(5);
  i *= 0.5f;
  CHECK(i == 2);
  CHECK(i++ == 2 && i == 3 && --i == 2);
#ifndef __cplusplus
  bool b = RUN(false);
  b++;
  b++;
  CHECK(b == 1);
#endif
  float f = RUN(1.5f);
  CHECK(f++ == 1.5f && f == 2.5f);
  int a[3] = {0}, n = 0;
  a[bump(&n)] += 4;
  CHECK(n == 1 && a[1] == 4);
  n += bump(&n);
  CHECK(n == 4);
  int x, y;
  x = y = c = 300;
  CHECK(x == 44 && y == 44);
}

TEST(short_circuits) {
  int n = 0;
  CHECK((zero && bump(&n)) == 0 && (!zero || bump(&n)) == 1 && n == 0);
  CHECK((zero || bump(&n) + 6) == 1 && n == 1);
  CHECK((zero ? bump(&n) : 9) == 9 && n == 1);
  CHECK((bump(&n), bump(&n), n) == 3);
  CHECK(sizeof(bump(&n)) == 4 && n == 3);
  CHECK((bump(&n) ?: 9) == 4 && (zero ?: 9) == 9 && n == 4);
  CHECK((zero ? 1u : -1) > 0 && (zero ? 1 : 2.5f) == 2.5f);
}

enum small { LOW = -1, NEXT };
enum wide { BIG = 0x100000000, BIGGER };

TEST(enumerations) {
  enum small s = RUN(LOW);
  CHECK(s < 0 && NEXT == 0 && sizeof s == 4);
  CHECK(BIGGER == 4294967297 && sizeof(enum wide) == 8);
}
