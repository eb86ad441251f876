// flags: -x hip
// flags: -x hip -g

struct Point {
  int x = 1, y = x + 1;
  __device__ Point() = default;
  __device__ Point(int x, int y) : x(x), y(y) {}
  __device__ explicit Point(int both) : Point(both, both) {}
  __device__ Point operator+(const Point &other) const { return {x + other.x, y + other.y}; }
  __device__ Point &operator+=(Point other) { return *this = *this + other; }
  __device__ Point operator-() const { return Point(-x, -y); }
  __device__ Point operator++(int) { Point old = *this; x++; return old; }
  __device__ int &operator[](int i) { return i ? y : x; }
  __device__ explicit operator bool() const { return x || y; }
  __device__ int sum() const;
  __device__ friend bool operator==(Point a, Point b) { return a.x == b.x && a.y == b.y; }
  static constexpr int dimensions = 2;
};
__device__ int Point::sum() const { return x + y; }

TEST(constructors_and_operators) {
  Point a, b(zero + 3), c{4, 5};
  CHECK(a.x == 1 && a.y == 2 && b == Point(3, 3) && (b + c).sum() == 15);
  (a += b) += -c;
  CHECK(a == Point(0, 0) && !a && b && Point::dimensions == a.dimensions);
  a[1] = 9;
  CHECK((a++).x == 0 && a.x == 1 && a.y == 9);
  Point row[3] = {{7, 8}};
  CHECK(row[0].sum() == 15 && row[2].sum() == 3);
}

// Writes each event as a digit.
struct Trace {
  long &log;
  int id;
  __device__ Trace(long &log, int id) : log(log), id(id) { note(id); }
  __device__ Trace(const Trace &other) : log(other.log), id(other.id) { note(7); }
  __device__ Trace(Trace &&other) : log(other.log), id(other.id) { note(8); }
  __device__ ~Trace() { note(0), note(id); }
  __device__ void note(int digit) const { log = log * 10 + digit; }
};
__device__ Trace make(long &log) { return Trace(log, 1); }
__device__ int idOf(Trace trace) { return trace.id; }
__device__ int leaveEarly(long &log, int n) {
  Trace outer(log, 1);
  for (int i = 0;; i++) {
    Trace inner(log, 2);
    if (i < n) continue;
    return i;
  }
}
struct Pair { Trace first, second; };

TEST(lifetimes) {
  long log = 0;
  { Trace a(log, 1), b(log, 2); }
  CHECK(log == 120201);
  log = 0;
  CHECK(leaveEarly(log, zero + 1) == 1 && log == 120220201);
  log = 0;
  { Trace elided = make(log); }
  CHECK(log == 101);
  log = 0;
  int id = Trace(log, 3).id + (zero ? Trace(log, 4).id : 0);
  CHECK(id == 3 && log == 303);
  log = 0;
  { const Trace &kept = Trace(log, 5); kept.note(9); }
  CHECK(log == 5905);
  log = 0;
  { Trace a(log, 1); idOf(a); idOf(static_cast<Trace &&>(a)); }
  CHECK(log == 170180101);
  log = 0;
  { Pair p{{log, 1}, {log, 2}}; Pair q = p; }
  CHECK(log == 127702010201);
  log = 0;
  { Trace a(log, 1); if (!zero) goto out; a.note(9); }
out:
  switch (zero) { case 0: { Trace b(log, 2); break; } }
  CHECK(log == 101202);
  log = 0;
  { Trace all[] = {{log, 1}, {log, 2}}; }
  CHECK(log == 120201);
}

struct Itself {
  Itself *self = this;
  __device__ Itself() {}
  __device__ Itself(const Itself &) {}
};
__device__ Itself itself(bool which) { return which ? Itself() : Itself(); }
struct HoldsItself { char pad; Itself inner = itself(true); };

TEST(objects_are_built_in_place) {
  Itself a = itself(zero), b = a;
  HoldsItself holder{};
  HoldsItself *placed = new (memory) HoldsItself;
  CHECK(a.self == &a && b.self == &b && holder.inner.self == &holder.inner && placed->inner.self == &placed->inner);
}

struct Empty {};
struct Left { int l = 1; char tail = 2; __device__ int which() const { return 1; } };
struct Right { int r; __device__ Right(int r) : r(r) {} __device__ int twice() const { return 2 * r; } };
struct Tight : Empty, Left { char next = 3; };
struct Both : Left, Right {
  __device__ Both() : Right(l + 4) {}
  __device__ int which() const { return Left::which() + 1; }
};
struct Inherits : Right { using Right::Right; int own = 6; };
template <class Self> struct Doubling { __device__ int doubled() { return 2 * static_cast<Self *>(this)->value; } };
struct Curious : Left, Doubling<Curious> { int value = 21; };
__device__ const Tight fixed{};

TEST(inheritance) {
  Both both;
  Right *right = &both, *none = zero ? &both : (Both *)nullptr;
  CHECK(both.twice() == 10 && both.which() == 2 && right->r == 5 && static_cast<Both *>(right) == &both && !none);
  Tight tight;
  Left other;
  other.tail = 9;
  static_cast<Left &>(tight) = other;
  static_cast<Empty &>(tight) = Empty();
  CHECK(sizeof(Tight) == 8 && tight.l == 1 && tight.tail == 9 && tight.next == 3);
  CHECK((&fixed)[zero].tail == 2 && (&fixed)[zero].next == 3);
  Right sliced = both;
  Inherits inherits(4);
  CHECK(sliced.r == 5 && inherits.twice() + inherits.own == 14 && Curious().doubled() == 42);
}

__device__ int &larger(int &a, int &b) { return a > b ? a : b; }
__device__ int category(int &) { return 1; }
__device__ int category(const int &) { return 2; }
__device__ int category(int &&) { return 3; }

TEST(references) {
  int a = 1, b = 2;
  const int c = 3;
  larger(a, b) += 10;
  (zero ? b : a) = 5;
  ++(a += 1);
  int &last = (a++, b);
  CHECK(a == 8 && b == 12 && &last == &b);
  CHECK(category(a) == 1 && category(c) == 2 && category(a + 1) == 3 && category(++a) == 1 && category(a++) == 3 && category(1.5) == 3);
  int grid[2][3] = {1, 2, 3, 4, 5, 6}, sum = 0;
  for (auto &row : grid) for (int &cell : row) cell *= 2;
  for (const int cell : grid[1]) sum += cell;
  for (int n : {100, 200}) sum += n;
  auto &[first, second] = grid;
  auto [x, y] = Point(7, 8);
  CHECK(sum == 330 && &second == &grid[1] && x + y == 15);
}

namespace geometry {
enum class Side : char { left = 'l', right };
enum Bits { one = 1, two = one << 1, many = 1u << 31 };
struct Metres { float value; __device__ operator float() const { return value; } };
__device__ int unit(Metres) { return 1; }
inline namespace v2 { __device__ int version() { return 2; } }
__device__ Side operator!(Side side) { return side == Side::left ? Side::right : Side::left; }
}
__device__ int pick(int) { return 1; }
__device__ int pick(long long) { return 2; }
__device__ int pick(double, int = 0) { return 3; }
__device__ int pick(const char *) { return 4; }
__device__ int pick(bool) { return 5; }
struct Counter { mutable int count; union { float real; unsigned bits; }; };

TEST(names_and_overloads) {
  geometry::Metres length{2.5f};
  CHECK(unit(length) == 1 && length * 2 == 5.0f && geometry::version() == 2);
  CHECK(!geometry::Side::left == geometry::Side::right && (int)geometry::Side::right == 'm' && sizeof(geometry::Side) == 1 && geometry::many > 0);
  CHECK(pick('a') == 1 && pick(1LL + zero) == 2 && pick(1.0f) == 3 && pick("text") == 4 && pick(memory != nullptr) == 5 && pick(memory) == 5);
  const Counter counter{1, {1.0f}};
  counter.count++;
  const char *text = zero ? "no" : R"(a\b)";
  CHECK(counter.count == 2 && counter.bits == 0x3f80'0000 && text[1] == '\\' && *&"abc"[zero + 2] == 'c' && sizeof('a') == 1);
  if (int n = zero + 2; n > 5) CHECK(false);
  else if (int m = n * 2) CHECK(m == 4);
}

struct Flags { unsigned low : 3; int middle : 11; bool on : 1; int : 2; unsigned long wide : 45; char last; };
__device__ Flags preset = {9, -700, true, 0x123456789ab, 'z'};
constexpr int wrapped() { Flags flags{}; flags.low = 13; return flags.low; }

TEST(bit_fields) {
  Flags flags = preset;
  CHECK(sizeof flags == 16 && flags.low == 1 && flags.middle == -700 && flags.on && flags.wide == 0x123456789ab && flags.last == 'z');
  CHECK(flags.low - 2 < 0 && (flags.low = zero + 15) == 7 && ++flags.low == 0 && wrapped() == 5);
  flags.middle += 1724;
  flags.on = zero;
  CHECK(flags.low == 0 && flags.middle == -1024 && !flags.on && flags.wide == 0x123456789ab);
  Flags made{2u + zero, 3};
  CHECK(*(short *)&made == 2 + (3 << 3));
}

struct Last {
  int *log, digit;
  __device__ ~Last() { *log = *log * 10 + digit; }
};
struct Refers { const Last &far; Last near; };
__device__ const Last &same(const Last &one) { return one; }

TEST(extended_lifetimes) {
  int log = 0;
  { Refers both{Last{&log, 1}, Last{&log, 2}}; log = log * 10 + 3; }
  CHECK(log == 321);
  log = 0;
  { const int &part = Last{&log, 1}.digit; log = part + 1; }
  CHECK(log == 21);
  log = 0;
  { const Refers &nested = {Last{&log, 1}, {&log, 2}}; log = 3; }
  CHECK(log == 321);
  log = 0;
  { const Last &dangling = same(Last{&log, 1}); log = log * 10 + 2; }
  CHECK(log == 12);
}

struct Sink {
  __device__ Sink &operator=(int) { return *this; }
  __device__ Sink &operator<<=(int) { return *this; }
  __device__ Sink &operator<<(int) { return *this; }
};

TEST(order_of_overloaded_operators) {
  int log = 0;
  Sink sink;
  auto left = [&]() -> Sink & { return log = log * 10 + 1, sink; };
  auto right = [&] { return log = log * 10 + 2; };
  left() = right(), left() <<= right(), left() << right(), left().operator=(right());
  CHECK(log == 21211212);
}

struct Counts {
  int copies = 0, moves = 0;
  Counts() = default;
  __device__ Counts(const Counts &from) : copies(from.copies + 1), moves(from.moves) {}
  __device__ Counts(Counts &&from) : copies(from.copies), moves(from.moves + 1) {}
};
struct Wraps {
  bool isMoved;
  __device__ Wraps(const Counts &) : isMoved(false) {}
  __device__ Wraps(Counts &&) : isMoved(true) {}
};
__device__ Counts byValue(Counts given) { static_assert(__is_same(decltype(given), Counts)); return given; }
__device__ Counts byReference(Counts &given) { return given; }
__device__ Wraps converted() { Counts local; return local; }

TEST(returning_moves_what_is_owned) {
  Counts counts;
  CHECK(byValue(counts).copies == 1 && byValue(counts).moves == 1 && byReference(counts).moves == 0);
  CHECK(converted().isMoved);
}

struct Root { int value = 1; __device__ int get() const { return value; } };
struct Near : Root {};
struct Far : Root {};
struct Twice : Near, Far { __device__ int far() const { return Far::value + Far::get(); } };

TEST(a_base_that_is_there_twice) {
  Twice twice;
  twice.Far::value = 5;
  CHECK(twice.Near::value == 1 && twice.Near::get() == 1 && (&twice)->Far::get() == 5 && twice.far() == 10);
}

TEST(a_default_constructor_is_inherited_where_there_is_none) {
  struct Origin {
    int how;
    __device__ Origin() : how(1) {}
  };
  struct Heir : Origin {
    using Origin::Origin;
    int own = 2;
    __device__ Heir(int own) : own(own) {}
  };
  Heir heir;
  CHECK(heir.how == 1 && heir.own == 2 && Heir(3).own == 3);
}
