// flags: --spirv-ext=+SPV_INTEL_function_pointers -cl-std=CL1.2
// flags: --spirv-ext=+SPV_INTEL_function_pointers -cl-std=CL2.0 --spirv-version=1.4
// flags: -cl-std=CLC++2021 --spirv-ext=+SPV_INTEL_function_pointers

#pragma OPENCL EXTENSION __cl_clang_function_pointers : enable
#ifndef __cl_clang_function_pointers
#error the macro is missing
#endif

typedef int (*Unary)(int);
typedef int Plain(int);

int twice(int x) { return 2 * x; }
int square(int x) { return x * x; }
static int negate(int x) { return -x; }

int apply(int f(int), int x) { return f(x); }
int apply_twice(Plain *f, int x) { return (*f)((**f)(x)); }
int (*choose(int which))(int) { return which ? square : &twice; }

TEST(calls) {
  Unary f = zero ? square : twice;
  CHECK(f(5) == 10 && (*f)(6) == 12 && (&twice)(7) == 14 && (*square)(3) == 9);
  f = &square;
  CHECK(apply(f, 4) == 16 && apply(negate, 4) == -4 && apply_twice(f, 3) == 81);
  CHECK(choose(zero)(8) == 16 && choose(zero + 1)(8) == 64);
  for (int i = zero; i < 3; i++) f = f == square ? negate : square;
  CHECK(f(1) == -1);
  *f;
  (void)twice;
}

TEST(comparisons) {
  Unary f = choose(zero), none = zero ? twice : 0;
  CHECK(f == twice && f == &twice && f != square && twice != square);
  CHECK(f && !none && none == NULL && f != 0 && (bool)twice);
  CHECK(sizeof f == sizeof(size_t) && sizeof(&twice) == sizeof(Unary));
}

TEST(casts) {
  void (*erased)(void) = (void (*)(void))choose(zero);
  void *data = (void *)square;
  size_t bits = (size_t)negate;
  CHECK(((Unary)erased)(3) == 6 && ((Unary)RUN(data))(3) == 9 && ((Unary)RUN(bits))(3) == -3);
}

typedef struct Shape {
  int (*area)(const struct Shape *);
  Unary scale[2];
  int side;
} Shape;
int area_of(const Shape *shape) { return shape->side * shape->side; }

constant Unary table[] = {twice, &square, 0, negate};
constant Shape unit = {area_of, {negate, twice}, 1};
constant struct { void (*erased)(void); void *data; } cast = {(void (*)(void))twice, (void *)square};

TEST(tables) {
  CHECK(table[zero](7) == 14 && table[zero + 1](7) == 49 && !table[zero + 2] && table[3](7) == -7);
  Shape shape = {.side = 3, .area = area_of, .scale = {square}};
  CHECK(shape.area(&shape) == 9 && shape.scale[zero](5) == 25 && !shape.scale[1]);
  shape = (&unit)[zero];
  CHECK(shape.area(&shape) == 1 && shape.scale[zero + 1](5) == 10);
  CHECK(((Unary)(&cast)[zero].erased)(4) == 8 && ((Unary)(&cast)[zero].data)(4) == 16);
  Unary many[12] = {[3] = twice, [11] = square}, *cursor = many + zero;
  CHECK(cursor[3](2) == 4 && cursor[11](3) == 9 && !*cursor);
  global Unary *kept = (global Unary *)memory;
  *kept = negate;
  CHECK(kept[zero](2) == -2);
}

typedef struct { int values[9]; } Big;
Big bump(Big big, char by) { big.values[8] += by; return big; }
Big drop(Big big, char by) { big.values[8] -= by; return big; }
float4 mix_in(float4 v, ushort s, bool b) { return b ? v + s : v; }
void nothing(global int *out) { *out = 5; }

TEST(arguments) {
  Big (*change)(Big, char) = zero ? drop : bump;
  Big before = {{1, [8] = 10}}, after = change(before, -3 + zero);
  CHECK(before.values[8] == 10 && after.values[8] == 7 && after.values[0] == 1 && change == bump);
  CHECK(change(change(after, 1), 1).values[8] == 9);
  float4 (*volatile blend)(float4, ushort, bool) = mix_in;
  CHECK(blend((float4)(1, 2, 3, 4), 65535, true).w == 65539);
  void (*volatile effect)(global int *) = nothing;
  effect((global int *)memory);
  CHECK(*(global int *)memory == 5);
}
