// flags: -x hip

// What GNU's forms do with classes and references. gnu.cl has the rest.

struct Counted {
  int *alive, value;
  __device__ Counted(int *alive, int value) : alive(alive), value(value) { ++*alive; }
  __device__ Counted(const Counted &other) : Counted(other.alive, other.value) {}
  __device__ ~Counted() { --*alive; value = -1; }
  __device__ explicit operator bool() const { return value != 0; }
};

TEST(or_else_gives_an_object) {
  int pair[2] = {zero, 5}, i = 0;
  (pair[i++] ?: pair[1]) = 6;
  (pair[i++] ?: pair[0]) += 1;
  CHECK(i == 2 && pair[0] == 0 && pair[1] == 7);
  int alive = 0;
  {
    Counted first = Counted(&alive, zero + 3) ?: Counted(&alive, 4), second = Counted(&alive, zero) ?: Counted(&alive, 4);
    CHECK(first.value == 3 && second.value == 4 && alive == 2);
    CHECK(&(first ?: second) == &first);
  }
  CHECK(alive == 0);
}

constexpr int orNine(int x) { return x-- ?: 9; }
static_assert(orNine(0) == 9 && orNine(1) == 1);

TEST(a_statement_expression_gives_its_value_before_destructors_run) {
  int alive = 0;
  CHECK(({ Counted local(&alive, zero + 3); local.value; }) == 3 && alive == 0);
  CHECK(({ Counted(&alive, zero + 4).value; }) == 4 && alive == 0);
  {
    Counted copy = ({ Counted local(&alive, zero + 5); local; });
    CHECK(copy.value == 5 && alive == 1);
  }
  ({ Counted(&alive, 1); });
  CHECK(alive == 0);
}

struct Base { int hidden, inherited; };
struct Derived : Base { int hidden; };
template <class T> constexpr int kind = _Generic(T(), long: 1, long long: 2, default: 3);
template <class T> constexpr auto offsetOfLast = __builtin_offsetof(T, hidden);

TEST(in_templates) {
  CHECK(kind<long> == 1 && kind<long long> == 2 && kind<Base> == 3);
  CHECK(offsetOfLast<Base> == 0 && offsetOfLast<Derived> == 8 && __builtin_offsetof(Derived, inherited) == 4);
}
