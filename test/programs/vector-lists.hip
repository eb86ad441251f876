// flags: -x hip

typedef int Lanes __attribute__((ext_vector_type(4)));
struct Mixed { Lanes first; int after; };
__constant__ Lanes pair[] = {1, 2};

TEST(a_scalar_fills_an_ext_vector) {
  Mixed mixed = {zero + 3, 4};
  CHECK(sizeof pair == 32 && pair[zero + 1].w == 2 && mixed.first.w == 3 && mixed.after == 4);
}
