// flags: -cl-std=CL3.0
// flags: -cl-std=CLC++2021

#define SAME(a, ...) CHECK(all((a) == (__VA_ARGS__)))

typedef float quad __attribute__((ext_vector_type(4)));
typedef short sized __attribute__((vector_size(16)));
constant int4 TABLE = (int4)(1, 2, 3, 4) * 2 + (int4)((int2)(1), 0, 0).wzyx;

TEST(literals) {
  int2 pair = RUN((int2)(1, 2));
  SAME((int4)(0, pair, 3), (int4)(0, 1, 2, 3));
  SAME((int4)(pair, pair.yx), (int4)(1, 2, 2, 1));
  SAME((float3)(zero + 2), (float3)(2.0f, 2.0f, 2.0f));
  quad braces = {1, zero};
  SAME(braces, (float4)(1, 0, 0, 0));
  CHECK(vec_step(sized) == 8);
  SAME((uchar2)RUN(true), (uchar2)255);
  bool yes = !zero;
  SAME((char2)yes, (char2)-1);
  SAME((char2)(yes), (char2)1);
  SAME((long3)((bool)2), (long3)1);
  SAME(TABLE, (int4)(2, 4, 7, 9));
  CHECK((int4)(5, 6, 7, 8).z == 7 && sizeof(float3) == 16 && vec_step(pair) == 2 && vec_step(char3) == 4);
  int values[2] = {3, 4};
  SAME((int2)(values)[1], (int2)(4, 4));
}

TEST(swizzles) {
  int8 v = (int8)(0, 1, 2, 3, 4, 5, 6, 7) + zero;
  SAME(v.hi.odd, (int2)(5, 7));
  SAME(v.s7700, (int4)(7, 7, 0, 0));
  v.even.hi = (int2)(40, 60);
  v.s10 = v.s01;
  v.s7++;
  v.s23 *= 10;
  SAME(v, (int8)(1, 0, 20, 30, 40, 5, 60, 8));
  v[zero + 5] = 50;
  CHECK(v.s5 == 50 && v[zero + 2] == 20 && v.b == 20);
  int3 three = (int3)(1, 2, 3);
  three.hi = (int2)(9, 99);
  SAME(three, (int3)(1, 2, 9));
}

TEST(components_in_memory) {
  global short4 *p = (global short4 *)memory;
  p[1].wx = (short2)(4, 1);
  p[1].y = 2;
  p[1][zero + 2] += 3;
  global short *lanes = (global short *)memory;
  CHECK(lanes[4] == 1 && lanes[5] == 2 && lanes[6] == 3 && lanes[7] == 4 && lanes[3] == 0);
}

TEST(operators) {
  char4 c = RUN((char4)(127, -128, 1, 0));
  SAME(c + (char)1, (char4)(-128, -127, 2, 1));
  SAME(c << 9, (char4)(-2, 0, 2, 0));
  SAME(c >> (uchar4)(1, 7, 0, 0), (char4)(63, -1, 1, 0));
  SAME(!c, (char4)(0, 0, 0, -1));
  SAME(c && c.wzyx, (char4)(0, -1, -1, 0));
  char2 folded[2] = {(uchar2)(128, 0) && (uchar2)(3, 3), (char2)(0, 5) || (char)0};
  SAME(folded[zero], (char2)(-1, 0));
  SAME(folded[zero + 1], (char2)(0, -1));
  float2 f = RUN((float2)(1.0f, NAN));
  SAME(f == f, (int2)(-1, 0));
  SAME(f || 0.0f, (int2)(-1, -1));
  CHECK(sizeof((double2)0 < (double2)1) == 16);
}

TEST(selection) {
  uint4 mask = RUN((uint4)(1, 0x80000000, 0, ~0u));
  SAME(mask ? (float4)1 : (float4)2, (float4)(2, 1, 2, 1));
  SAME(mask == 1 ? 7 : 8, (int4)(7, 8, 8, 8));
  SAME(zero ? (int2)(1, 2) : 5, (int2)(5, 5));
}
