// flags: -cl-std=CL1.2 -cl-single-precision-constant -DTENTH=0.1
// flags: -cl-std=CLC++2021 -cl-single-precision-constant -DTENTH=0.1

#define LARGEST DBL_MAX

TEST(the_program_s_literals_are_floats) {
  CHECK(sizeof 0.1 == 4 && sizeof TENTH == 4 && RUN(0.1) == 0.1f);
  CHECK(sizeof M_PI == 8 && sizeof 3.141592653589793 == 4 && sizeof M_PI == 8);
}

TEST(predefined_doubles_keep_their_values) {
  CHECK(as_ulong(RUN(DBL_MIN)) == 0x0010000000000000 && as_ulong(RUN(LARGEST)) == 0x7fefffffffffffff);
  CHECK(as_ulong(RUN(DBL_EPSILON)) == 0x3cb0000000000000 && as_ulong(RUN(M_PI)) == 0x400921fb54442d18);
}

TEST(predefined_doubles_go_with_floats) {
  float4 x = zero + 4;
  CHECK(all(x * M_PI == 4 * M_PI_F) && all(fmin(x, M_PI) == M_PI_F));
  CHECK(sizeof fmod(x.x, M_PI) == 4 && clamp(x.x, 0.0, M_PI) == M_PI_F && fmin((double)x.x, M_PI) == M_PI);
}
