// flags: -x hip
// When objects are made, copied and destroyed, and in which order operands are evaluated.

struct Log {
  long digits = 0;
  __device__ int note(int digit) { digits = digits * 10 + digit; return digit; }
  __device__ long take() { long all = digits; digits = 0; return all; }
};

// Notes its number when it is made, 7 when it is copied, and 0 and its number when it is destroyed.
struct Trace {
  Log &log;
  int id;
  const Trace *self = this;
  __device__ Trace(Log &log, int id) : log(log), id(log.note(id)) {}
  __device__ Trace(const Trace &other) : log(other.log), id(other.id) { log.note(7); }
  __device__ ~Trace() { log.note(0), log.note(id); }
  __device__ Trace &operator=(int) { return *this; }
  __device__ explicit operator bool() const { return id < 3; }
  __device__ static int limit() { return 4; }
  static constexpr int width = 5;
  enum { depth = 6 };
};
__device__ int idOf(const Trace &trace, int = 0) { return trace.id; }
__device__ int &through(const Trace &, int &target) { return target; }

TEST(temporaries_end_in_reverse_order) {
  Log log;
  int n;
  Trace(log, 1) = idOf(Trace(log, 2));
  CHECK(log.take() == 210102);
  through(Trace(log, 1), n) = idOf(Trace(log, 2));
  CHECK(log.take() == 210102);
  struct Pair { __device__ Pair(const Trace &, int) {} };
  Pair pair{Trace(log, 1), idOf(Trace(log, 2))};
  CHECK(log.take() == 120201);
  log.note(9), Trace(log, 1), log.note(8);
  CHECK(log.take() == 91801);
}

TEST(a_value_after_a_comma_is_made_in_place) {
  Log log;
  Trace trace = (log.note(9), Trace(log, 1));
  CHECK(trace.self == &trace && log.take() == 91);
}

TEST(the_object_before_a_static_member_is_evaluated) {
  Log log;
  int sum = Trace(log, 1).limit() + 0;
  sum += Trace(log, 2).width;
  sum += Trace(log, 3).depth;
  CHECK(sum == 15 && log.take() == 101202303);
  Trace row[] = {{log, 1}}, *cursor = row;
  CHECK(cursor++->limit() == 4 && cursor == row + 1);
}

__device__ Log shared;
struct Element { __device__ Element(const Trace & = Trace(shared, 1)) { shared.note(2); } };

TEST(each_element_ends_its_default_arguments) {
  Element plain[2];
  CHECK(shared.take() == 12011201);
  Element listed[2] = {};
  CHECK(shared.take() == 12011201);
}

TEST(a_loop_condition_lives_through_the_step) {
  Log log;
  for (int i = 1; Trace trace{log, i}; i++, log.note(9))
    if (i == 1) continue;
  CHECK(log.take() == 19012902303);
  for (int i = 1; Trace trace{log, i}; i++, log.note(9))
    if (i == 2) break;
  CHECK(log.take() == 1901202);
}

struct Base { int value; };
struct Derived : Base { int more; };
struct Wrapper {
  Derived inner;
  __device__ operator Derived &() { return inner; }
};
struct Cell {
  int value;
  __device__ operator int &() { return value; }
};

TEST(a_reference_binds_without_a_copy) {
  Base base{1};
  Derived derived{{2}, 3};
  Wrapper wrapper{derived};
  const Base &converted = wrapper, &listed{derived};
  CHECK(&converted == &wrapper.inner && &listed == &derived);
  (zero ? base : derived).value = 9;
  CHECK(derived.value == 9 && &(zero ? derived : base) == &base);
  Cell cell{1};
  int n = 0, *pointer = &n;
  (zero ? n : cell) = 5;
  const int *const &similar = pointer;
  CHECK(cell.value == 5 && (void *)&similar == &pointer);
}

TEST(an_operator_gives_a_value_of_its_own) {
  int n = 1, *pointer = &n;
  bool flag = true;
  const int &plus = +n;
  const bool &both = true && flag;
  int *const &same = +pointer;
  n = 2, flag = false, pointer = nullptr;
  CHECK(plus == 1 && both && same == &n);
}

TEST(an_aggregate_keeps_what_its_references_bind) {
  struct Holder { const Trace &trace; int id = trace.id; };
  Log log;
  {
    Holder holder{Trace(log, 1)};
    log.note(holder.id + 1);
  }
  CHECK(log.take() == 1201);
}

__device__ int operator<<(Base left, int right) { return left.value * 10 + right; }

TEST(a_struct_is_copied_before_a_later_operand_runs) {
  struct Sum { int total; __device__ Sum(Base a, int b) : total(a.value * 10 + b) {} };
  Base base{1};
  CHECK((Sum{base, ++base.value}.total == 12) && (base << ++base.value) == 23);
  Log log;
  int row[3] = {4, 5, 6};
  CHECK(log.note(1)[(log.note(2), row)] == 5 && log.take() == 12);
}

TEST(a_union_initialises_one_member) {
  union Either { int given; int fallback = 2; __device__ Either(int n) : given(n) {} __device__ Either() {} };
  struct Outer { union { int given; int fallback = 2; }; __device__ Outer(int n) : given(n) {} };
  union { int local = 3; float other; };
  CHECK(Either(1).given == 1 && Either().fallback == 2 && Outer(1).given == 1 && local == 3);
}

TEST(a_destructor_is_called_by_its_own_name) {
  struct Heir : Trace { using Trace::Trace; __device__ ~Heir() { log.note(9); } };
  Log log;
  alignas(Heir) char bytes[sizeof(Heir)];
  (new (bytes) Heir(log, 1))->Trace::~Trace();
  (new (bytes) Heir(log, 3))->~Heir();
  CHECK(log.take() == 1013903);
}

struct Arena { char *next, *end; };
__device__ void *operator new(unsigned long size, Arena &arena) noexcept {
  return arena.next == arena.end ? nullptr : (arena.next += size) - size;
}
__device__ long pool[4];
struct Pooled {
  int value;
  __device__ Pooled(int value) : value(shared.note(value)) {}
  __device__ ~Pooled() { shared.note(0); }
  __device__ void *operator new(unsigned long size) { return pool + shared.note(size) / 4; }
  __device__ void *operator new(unsigned long, void *place) { return (int *)place + 1; }
  __device__ void operator delete(void *place, unsigned long size) { shared.note((long *)place - pool + size); }
};

TEST(a_program_allocates_for_itself) {
  int cells[2] = {};
  Arena arena{(char *)cells, (char *)(cells + 2)};
  int *first = new (arena) int(1), *second = new (arena) int(2), *third = new (arena) int(++zero);
  CHECK(first == cells && *second == 2 && !third && zero == 0);
  delete new Pooled(3);
  delete (Pooled *)nullptr;
  CHECK(shared.take() == 4305);
  CHECK((void *)new (cells) Pooled(1) == cells + 1 && (void *)::new (cells) Pooled(2) == cells && shared.take() == 12);
}

TEST(an_inherited_constructors_arguments_come_first) {
  struct First { __device__ First() { shared.note(2); } };
  struct Second { __device__ Second(int) { shared.note(3); } };
  struct Both : First, Second { using Second::Second; };
  Both both(shared.note(1));
  CHECK(shared.take() == 123);
}

TEST(a_binding_copies_an_array_as_its_initializer_says) {
  struct Item {
    int how = 0;
    Item() = default;
    __device__ explicit Item(const Item &) : how(1) {}
    __device__ Item(const volatile Item &, int = 0) : how(2) {}
  } row[1];
  auto [direct](row);
  auto [copied] = row;
  CHECK(direct.how == 1 && copied.how == 2);
}

struct Counted {
  int moves = 0;
  __device__ Counted() {}
  __device__ Counted(const Counted &other) : moves(other.moves + 10) {}
  __device__ Counted(Counted &&other) : moves(other.moves + 1) {}
};
struct Gives { __device__ operator Counted() const { return {}; } };
struct Heir : Counted {
  Counted member = Counted();
  __device__ Heir() : Counted(Counted()) {}
  __device__ Heir(int) : Counted{Counted()} {}
  __device__ Heir(char) : Heir(Heir()) {}
  __device__ Heir(Gives gives) : Counted(gives) {}
};
struct Aggregate : Counted { Counted member; };

TEST(a_base_is_moved_from_a_prvalue) {
  CHECK(Heir().moves == 1 && Heir().member.moves == 0 && Heir(1).moves == 1 && Heir('a').moves == 2);
  CHECK(Heir(Gives()).moves == 1);
  Aggregate whole{Counted(), Counted()};
  CHECK(whole.moves == 1 && whole.member.moves == 0);
}

TEST(a_member_is_the_prvalue_that_initializes_it) {
  struct Holder {
    Counted braced, bracketed;
    __device__ Holder() : braced{Counted()}, bracketed(Counted()) {}
  };
  CHECK(Holder().braced.moves == 0 && Holder().bracketed.moves == 0);
}

TEST(a_choice_binds_an_xvalue_to_a_const_lvalue) {
  const Counted fixed;
  Counted plain;
  Aggregate derived{};
  static_assert(__is_same(decltype(zero ? fixed : (Aggregate &&)derived), const Counted &));
  static_assert(__is_same(decltype(zero ? (Counted &&)plain : fixed), const Counted));
  static_assert(__is_same(decltype(zero ? plain : (Aggregate &&)derived), Counted));
  static_assert(__is_same(decltype(zero ? fixed : Aggregate()), const Counted));
  static_assert(__is_same(decltype(zero ? (Counted &&)plain : Aggregate()), Counted));
  static_assert(__is_same(decltype(zero ? (const Counted &&)fixed : plain), const Counted));
  CHECK(&(zero ? fixed : (Aggregate &&)derived) == &derived);
}

TEST(an_array_that_nothing_uses_is_destroyed) {
  Log log;
  using Row = Trace[2];
  Row{{log, 1}, {log, 2}};
  CHECK(log.take() == 120201);
}
