// flags: -cl-std=CL1.2
// flags: -cl-std=CL2.0 -g
// flags: -cl-std=CLC++2021

typedef struct { int2 first; int between; float3 last; } Mixed;
typedef union { uint4 lanes; uint word; } Either;

constant float4 PAIR[2] = {1, 2};
constant short8 OPEN[] = {1, 'a', [3] = -1, 2.5f};
constant Mixed MIXED[] = {1, 2, 3, {.last = 4}};
constant Either EITHER = {7};

TEST(a_scalar_fills_a_vector_at_program_scope) {
  CHECK(all(PAIR[zero] == 1) && all(PAIR[zero + 1] == 2));
  CHECK(sizeof OPEN == 80 && all(OPEN[zero + 1] == (short)97) && all(OPEN[zero + 3] == (short)-1) && OPEN[4].s7 == 2);
  CHECK(all(MIXED[zero].first == 1) && MIXED[zero].between == 2 && all(MIXED[zero].last == 3));
  CHECK(sizeof MIXED == 2 * sizeof(Mixed) && all(MIXED[zero + 1].first == 0) && all(MIXED[zero + 1].last == 4));
  CHECK(RUN(&EITHER)->lanes.w == 7);
}

TEST(a_scalar_fills_a_vector_in_a_function) {
  float4 pair[2] = {1, zero + 2}, table[8] = {1, 2, [7] = 3};
  CHECK(all(pair[zero] == 1) && all(pair[zero + 1] == 2) && all(table[zero + 1] == 2) && all(table[zero + 7] == 3));
  uint4 open[] = {zero + 1, (uint4)(2, 3, 4, 5), {6, 7, 8, 9}, 10}, grid[][2] = {1, 2, 3};
  CHECK(sizeof open == 64 && open[0].w == 1 && open[1].w == 5 && open[2].w == 9 && open[3].w == 10);
  CHECK(sizeof grid == 64 && all(grid[zero][1] == 2) && all(grid[1][zero] == 3) && all(grid[1][1] == 0));
  Mixed listed = {zero + 1, 2, 3}, named = {.last = zero + 4, .first = 5, 6};
  CHECK(all(listed.first == 1) && listed.between == 2 && all(listed.last == 3));
  CHECK(all(named.first == 5) && named.between == 6 && all(named.last == 4));
  Either either = {zero + 7};
  int2 range[3] = {[0 ... 1] = 8};
  CHECK(all(either.lanes == 7) && all(range[zero] == 8) && all((Mixed){zero + 9}.first == 9));
}

#ifndef __cplusplus
typedef struct { int a, b[2], many[20]; } Inner;
typedef struct { Inner inner; int after; } Outer;

TEST(a_designator_changes_part_of_an_earlier_value) {
  Inner x = {zero + 1, {2, 3}, {4, 5}};
  Outer member = {.inner = x, .inner.a = 6}, deep = {.inner = x, .inner.many[0] = 7};
  CHECK(member.inner.a == 6 && member.inner.b[1] == 3 && member.after == 0);
  CHECK(deep.inner.a == 1 && deep.inner.many[0] == 7 && deep.inner.many[1] == 5);
  Outer braced = {.inner = x, .inner.b = {8}};
  CHECK(braced.inner.a == 1 && braced.inner.b[0] == 8 && braced.inner.b[1] == 0);
  const struct { Outer outer; } fixed = {.outer = deep, .outer.inner.a = 9};
  Inner copy = fixed.outer.inner;
  CHECK(copy.a == 9 && copy.b[1] == 3);
}

constant int *constant DIGITS = (constant int[]){3, 1, 4};
constant int4 *constant LANES = &(constant int4){1, 2, 3, 4};
constant int4 DOUBLED = (int4){1, 2, 3, 4} * 2;
constant Mixed COPIED[] = {(Mixed){1, 2, 3}};

TEST(compound_literals) {
  CHECK(DIGITS[zero + 2] == 4 && LANES[zero].z == 3 && DOUBLED.w == 8 && COPIED[zero].last.z == 3);
  CHECK((&(int4){1, 2, 3, 4})->y == 2 && (&(int4){1, zero + 5, 3, 4})->y == 5);
  for (int i = 0; i < 2; i++) {
    int4 *vector = &(int4){1, 2, 3, 4};
    int *scalar = &(int){5};
    vector->y += 10;
    CHECK(vector->y == 12 && ++*scalar == 6);
  }
  CHECK(((int2){1, 2}.y += 3) == 5 && ++(int){1} == 2);
  int count = 0;
  CHECK((int[]){count++, 7}[1] == 7 && (int2){count++, 8}.y == 8 && count == 2);
}
#endif
