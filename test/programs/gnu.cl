// flags: -cl-std=CL1.2
// flags: -x hip
// flags: -cl-std=CLC++2021 -cl-ext=-__opencl_c_generic_address_space

DEVICE int bump(int *counter) { return ++*counter; }

#define KIND(x) _Generic((x), int: 1, const int: 2, float: 3, int *: 4, const int *: 5, default: 6)

TEST(generic_selection) {
  const int fixed = 1;
  int n = 0, row[2];
  CHECK(KIND(n) == 1 && KIND(fixed) == 1 && KIND(1.0f) == 3 && KIND(row) == 4 && KIND(&fixed) == 5 && KIND(1u) == 6);
  CHECK(_Generic(bump(&n), default: bump(&n) + 10, int: bump(&n), long: bump(&n) + 20) == 1 && n == 1);
  _Generic(0, int: n, default: row[0]) = 7;
  CHECK(n == 7);
}

TEST(or_else) {
  int n = 0, none = zero, five = zero + 5, *null = 0;
  CHECK((bump(&n) ?: bump(&n)) == 1 && n == 1 && (none ?: bump(&n)) == 2);
  CHECK((none ?: five) == 5 && (five ?: n) == 5 && (none ?: 0.5f) == 0.5f && (RUN(-1) ?: 1u) > 0);
  CHECK(*(null ?: &five) == 5 && *(&n ?: &five) == 2);
  int sized[0 ?: 3 ?: 4];
  CHECK(sizeof sized == 12);
}

struct Inner { char tag; short grid[2][3]; };
struct Outer { long first; struct Inner list[2]; union { int whole; struct { char low, high; }; }; };
__extension__ _Static_assert(__builtin_offsetof(struct Outer, list[1].grid[1][2]) == 34, "a path");
struct Marked { __extension__ union { int a; }; __extension__ _Static_assert(1, ""); };

TEST(questions_about_types) {
  CHECK(__builtin_offsetof(struct Outer, high) == 37);
  CHECK(__builtin_types_compatible_p(const int, int) && !__builtin_types_compatible_p(int, uint));
  int n = 0, wide __attribute__((aligned(32)));
  __typeof__(bump(&n)) same = 2;
  __typeof__(short[3]) three;
  CHECK(__builtin_types_compatible_p(__typeof__(same), int) && sizeof three == 6 && n == 0);
  CHECK(__alignof__(wide) == 32 && __alignof__(n) == 4 && _Alignof(struct Outer) == 8);
  CHECK(sizeof (int[]){1, 2, 3} == 12 && sizeof (struct Inner){0} == 14);
}

typedef int Ints __attribute__((ext_vector_type(2)));
typedef float Floats __attribute__((ext_vector_type(2)));

TEST(vector_forms) {
  Floats reals = {zero + 1.0f, 2.5f};
  Ints bits = __builtin_astype(reals, Ints), whole = __builtin_convertvector(reals, Ints);
  CHECK(bits.x == 0x3f800000 && whole.y == 2 && __builtin_shufflevector(whole, bits, 2, 1).x == 0x3f800000);
}

TEST(statement_expressions) {
  int n = 0;
  CHECK(__extension__ ({ int twice = 2 * bump(&n); twice + ({ bump(&n); }); }) == 4);
  struct Inner made = ({ struct Inner part = {'a'}; part.grid[1][2] = n; part; });
  CHECK(made.tag == 'a' && made.grid[1][2] == 2);
  ({ bump(&n); });
  ({ if (zero) bump(&n); });
  CHECK(n == 3);
}

TEST(designators) {
  struct Outer o = {.list[1].grid[1][1 ... 2] = 7, .first = zero + 1, .list[0].tag = 'x', .list[1].tag = 'y'};
  CHECK(o.first == 1 && o.list[0].tag == 'x' && o.list[zero + 1].tag == 'y' && o.whole == 0);
  CHECK(o.list[1].grid[1][zero + 1] == 7 && o.list[1].grid[1][2] == 7 && o.list[1].grid[1][0] == 0 && o.list[0].grid[1][2] == 0);
  int table[][2] = {[0 ... 2] = {1, 2}, {3}};
  CHECK(sizeof table == 32 && table[zero + 2][1] == 2 && table[zero + 3][0] == 3);
}

TEST(designators_among_plain_items_and_in_anonymous_members) {
  struct { int a; struct { int b, c; }; union { int d; float e; }; int f[2]; } s = {.c = zero + 1, .e = 2, .a = 3, .b = 4};
  CHECK(s.a == 3 && s.b == 4 && s.c == 1 && s.e == 2 && s.f[1] == 0);
  struct { int a, b[2], c, d; } t = {zero + 5, .b[1] = 6, .c = 7, 8};
  CHECK(t.a == 5 && t.b[0] == 0 && t.b[1] == 6 && t.c == 7 && t.d == 8);
}

TEST(member_labels) {
  struct { int a, b; struct { int c, d; } inner; } s = {b: zero ? 1 : 2, inner: {d: 4}};
  CHECK(s.a == 0 && s.b == 2 && s.inner.c == 0 && s.inner.d == 4);
}

TEST(what_is_known_when_compiling) {
  int n = 0;
  CHECK(__builtin_constant_p(3 * 4.5f) && !__builtin_constant_p(zero) && !__builtin_constant_p(n++) && n == 0);
  __builtin_choose_expr(sizeof n == __SIZEOF_INT__, n, zero++) = 5;
  CHECK(n == 5 && zero == 0 && sizeof __builtin_choose_expr(0, n, 1L) == 8);
  CHECK(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ && __SIZEOF_POINTER__ == sizeof(&n) && sizeof(__SIZE_TYPE__) == sizeof sizeof n);
}

#ifndef __cplusplus
long oldStyle(small, cells, wide)
long wide;
char small, cells[];
{
  return small * 100 + cells[1] * 10 + wide;
}

TEST(old_style_definitions) {
  char cells[] = {0, 2};
  CHECK(oldStyle(zero + 257, cells, 3L) == 123);
}
#endif
