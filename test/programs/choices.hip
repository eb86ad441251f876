// flags: -x hip
// What a name means, what type an expression has, and which function that chooses.

#include <array>
#include <cmath>
#include <limits>
#include <type_traits>

#define SAME(...) static_assert(std::is_same<__VA_ARGS__>::value)

enum Axis { none, x, y, z };
enum Signed { below = -1 };
enum Wide { wide = 1L << 40 };
enum Flag : bool { off, on };
enum Long : long long { one = 1 };
enum Sizes { letter = 'a', after, bytes = sizeof(letter) + sizeof(after), last = '\x7f', beyond, more = sizeof(beyond) };
SAME(std::underlying_type_t<Axis>, unsigned);
SAME(std::underlying_type_t<Signed>, int);
SAME(std::underlying_type_t<Wide>, unsigned long);
SAME(decltype(+x), int);
SAME(decltype(+wide), long);
SAME(decltype(one + 1), long long);
SAME(decltype(true ? 1 : 1LL), long long);
__device__ int sign(int) { return 1; }
__device__ int sign(unsigned) { return 2; }

TEST(enumerations) {
  struct { Axis axis : 2; Signed side : 2; } node{Axis(zero + 3), below};
  CHECK(node.axis == z && node.side == below && sign(x) == 1 && x - 2 < 0);
  CHECK(int(Flag(zero + 256)) == 1 && int(Flag(2)) == 1 && int(static_cast<Flag>(zero)) == 0 && on + on == 2);
  CHECK(bytes == 2 && beyond == 128 && more == 2);
}

__device__ int width(double) { return 1; }
__device__ int width(long double) { return 2; }
SAME(decltype(1.0L * 2.0f), long double);
SAME(decltype(-1.0L), long double);
static_assert(!std::is_same<double, long double>::value && std::numeric_limits<long double>::max() > 1e300);

TEST(long_double) {
  long double value = zero + 4;
  value *= 4, value++, value -= 1.0;
  CHECK(width(1.0) == 1 && width(value + 1.0) == 2 && value == 16 && std::sqrt(value) == 4 && float(value) == 16);
}

__device__ int pointer(void *) { return 1; }
__device__ int pointer(...) { return 2; }
static_assert(!std::is_convertible<decltype(nullptr), bool>::value && !bool(nullptr));

TEST(only_a_literal_zero_is_null) {
  const int nought = 0;
  CHECK(pointer(0) == 1 && pointer((0L)) == 1 && pointer(nought) == 2 && pointer(1 - 1) == 2 && pointer('\0') == 2);
}

struct Value {
  __device__ int kind() { return 1; }
  __device__ int kind() const { return 2; }
};
__device__ const Value frozen() { return {}; }
__device__ int taken(Value &&) { return 1; }
__device__ int taken(const Value &) { return 2; }
SAME(decltype(frozen()), const Value);

TEST(a_class_value_can_be_const) {
  const Value fixed{};
  Value loose;
  CHECK(frozen().kind() == 2 && taken(frozen()) == 2 && taken(Value(frozen())) == 1);
  CHECK(static_cast<const Value>(loose).kind() == 2 && (zero ? fixed : Value()).kind() == 2);
  CHECK((true ? loose : fixed).kind() == 2);
}

struct Heir;
struct Sink {
  int how = 0;
  Sink() = default;
  __device__ Sink(const Value &) : how(1) {}
  __device__ Sink(Value &&) : how(2) {}
  __device__ Sink(const Heir &) : how(3) {}
};
struct Heir : Sink {};
__device__ Sink returned() { Value value; return value; }
struct Small { __device__ operator int() const { return 1; } };
struct Big { __device__ Big(Small) {} __device__ Big(int) {} };
namespace app { __device__ int operator+(Big, Big) { return 9; } }

TEST(conversions_are_ranked) {
  using namespace app;
  Heir heir;
  Sink sliced = heir;
  CHECK(returned().how == 2 && sliced.how == 3 && Small() + 1 == 2 && Big(1) + 1 == 9);
}

namespace lib {
constexpr int size = 1;
struct Tag {};
__device__ int pick(int) { return 1; }
__device__ int found(Tag, long) { return 1; }
__device__ int operator|(Axis, Axis) { return 9; }
}
namespace app {
constexpr int size = 2;
__device__ int pick(long) { return 2; }
namespace detail { using namespace lib; __device__ int hidden() { return size; } }
namespace late {
__device__ int pick(long) { return 2; }
__device__ int before() { return pick(0) * 10 + found(lib::Tag(), 0); }
using namespace lib;
}
}
namespace lib { __device__ int found(Tag, int) { return 2; } }
__device__ int limit = 7;

TEST(names_are_found_where_they_are_visible) {
  CHECK(app::detail::hidden() == 2 && app::late::before() == 21 && app::late::pick(0) == 2 && (x | y) == 3);
  int limit = 1;
  {
    using namespace lib;
    extern __device__ int limit;
    CHECK((x | y) == 9 && limit == 7 && &limit == &::limit);
  }
}

struct Linked { int value; int &link; };

TEST(a_binding_has_its_members_type) {
  int n = 0;
  auto [value, link] = Linked{1, n};
  decltype(link) alias = link;
  decltype(value) copy = value;
  alias = copy++;
  CHECK(n == 1 && value == 1);
}

struct Loud { __device__ Loud(int, int = 0) { limit++; } };

TEST(what_can_be_a_declaration_is_one) {
  const int before = limit;
  Loud function(int(zero)), another(Value(), int(zero)), object(int(zero), 1);
  SAME(decltype(function), Loud(int));
  CHECK(limit == before + 1);
}

TEST(a_mutable_member_is_no_constant) {
  struct Counter { mutable int count; };
  const Counter counter{1};
  counter.count++;
  const int now = counter.count;
  CHECK(now == 2);
}

template <int> struct Int {};
template <int N> __device__ int next(Int<N>, Int<N + 1> * = nullptr) { return 1; }
__device__ int next(...) { return 2; }
template <class T> __device__ auto narrows(T t, int) -> decltype(Big{t}, 1) { return 0; }
template <class T> __device__ int narrows(T, long) { return 1; }

TEST(substitution_fails) {
  CHECK(next(Int<1>()) == 1 && next(Int<0x7fffffff>()) == 2);
  CHECK(narrows(1.5, 0) == 1 && narrows('a', 0) == 0);
}

TEST(an_array_of_nothing_takes_a_byte) {
  struct { std::array<double, 0> none; char flag; } arguments{};
  CHECK(sizeof arguments == 2 && arguments.none.begin() == arguments.none.end());
}

struct Both {
  __device__ int f(int) { return 1; }
  __device__ static int f(double) { return 2; }
  __device__ int sizes() {
    auto method = [=] { return f(0); };
    auto function = [=] { return f(0.0); };
    return sizeof method * 100 + sizeof function * 10 + method() + function();
  }
};

TEST(a_lambda_captures_this_only_for_a_method) { CHECK(Both().sizes() == 813); }

typedef int Getter() const;
struct Typed { __device__ Getter get; };
__device__ int Typed::get() const { return 5; }
__device__ int length(const int (&)[2]) { return 2; }
__device__ int length(const int (&)[3]) { return 3; }
__device__ int length(const char (&)[3]) { return 4; }

TEST(other_ways_to_declare) {
  __device__ int later(long);
  int row[] = {1, 2};
  auto [first, second]{row};
  CHECK(Typed().get() == 5 && later(0) == 6 && first + second == 3);
  CHECK(length({1}) == 2 && length({1, 2, 3}) == 3 && length({'a'}) == 4);
}
__device__ int later(long) { return 6; }

struct Counted { int copies = 0; __device__ Counted &operator=(const Counted &) { copies++; return *this; } };
struct Middle : Counted { int value; };
struct Last : Middle { __device__ void take(const Last &other) { Middle::operator=(other); } };

TEST(an_implicit_assignment_has_a_name) {
  Last a{}, b{{{}, 7}};
  a.take(b);
  CHECK(a.value == 7 && a.copies == 1);
}

TEST(a_reference_to_a_lambdas_copy_is_const) {
  Value value;
  CHECK([value] { return [&value] { return value.kind(); }(); }() == 2);
  CHECK([=]() mutable { return [&] { return value.kind(); }(); }() == 1);
}

TEST(a_bit_field_is_promoted_by_its_width) {
  struct { unsigned small : 3; unsigned long word : 32; } bits{};
  CHECK((bits.small = 1) - 2 < 0 && (zero, bits.small) - 2 < 0 && ++bits.small - 9 < 0);
  bits.small = 3, bits.small /= -1;
  CHECK(bits.small == 5 && sizeof(+bits.word) == 4);
}

struct Reader { __device__ int kind() const { return 2; } };
struct Writer : Reader { using Reader::kind; __device__ int kind() { return 1; } };
namespace early { __device__ int pick(long) { return 2; } __device__ int before() { return pick(0); } using lib::pick; }
template <class T> struct Guided { __device__ Guided(T *, int) {} };
template <class T> Guided(T, int) -> Guided<char>;

TEST(candidates_from_elsewhere_compete_alike) {
  Guided guided(&zero, 0);
  SAME(decltype(guided), Guided<int>);
  CHECK(Writer().kind() == 1 && early::before() == 2 && early::pick(0) == 1);
  CHECK([=] { return std::is_same<decltype((zero)), const int &>::value; }());
}

struct Greedy {
  int how = 0;
  Greedy() = default;
  Greedy(const Greedy &) = default;
  Greedy &operator=(const Greedy &) = default;
  template <class T> __device__ Greedy(T &&) : how(1) {}
  template <class T> __device__ void operator=(T &&) { how = 2; }
};

TEST(a_members_template_takes_its_moves) {
  struct Holder { Greedy greedy; } source;
  Holder copy = source, moved = static_cast<Holder &&>(source), assigned;
  assigned = Holder();
  CHECK(copy.greedy.how == 0 && moved.greedy.how == 1 && assigned.greedy.how == 2);
}

__device__ Sink fromReference(Value &&value) { return (value); }
__device__ Sink fromChoice(Value value) { return true ? value : value; }

TEST(only_a_name_is_moved_by_return) {
  SAME(decltype(false ? zero : zero), int &);
  CHECK(fromReference({}).how == 2 && fromChoice({}).how == 1);
}

struct Cell { int value; };
struct Source {
  __device__ operator Cell() & { return {1}; }
  __device__ operator Cell() && { return {2}; }
};
__device__ Cell converted(Source source) { return source; }
struct Shadow : Reader { __device__ int kind() const { return 3; } using Reader::kind; };
struct Short { __device__ operator short() const; };
struct AlsoShort { __device__ operator short() const; };
SAME(decltype(true ? Short() : AlsoShort()), int);

TEST(a_conversion_function_sees_a_returned_lvalue) { CHECK(converted({}).value == 1 && Shadow().kind() == 3); }
