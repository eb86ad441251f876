// flags: -x hip
#include <functional>
#include <type_traits>

struct Padding { long unused[3]; };
struct Point {
  int x, y;
  constexpr int sum() const { return x + y; }
  constexpr int product() const noexcept { return x * y; }
  __device__ int &pick(bool second) { return second ? y : x; }
  __device__ void move(int by) { x += by; }
  __device__ void move(int across, int up) { x += across, y += up; }
  template <int N> __device__ void scale(int by) { y *= N * by; }
  static __device__ int origin() { return 5; }
};
struct Particle : Padding, Point {
  float mass;
  constexpr int weight() const { return int(mass); }
};

template <class> struct Parts;
template <class T, class C> struct Parts<T C::*> { using Member = T; using Owner = C; };
template <class> struct Arity;
template <class R, class C, class... A> struct Arity<R (C::*)(A...) const> { static constexpr int value = sizeof...(A); };
constexpr auto twoArguments = [](int, char) {};

static_assert(sizeof(int Point::*) == 8 && sizeof(&Point::sum) == 16 && alignof(decltype(&Point::sum)) == 8);
static_assert(__is_same(Parts<decltype(&Particle::y)>::Owner, Point) && __is_same(Parts<decltype(&Point::sum)>::Member, int() const));
static_assert(Arity<decltype(&decltype(twoArguments)::operator())>::value == 2);
static_assert(std::is_member_object_pointer_v<int Point::*const> && std::is_member_function_pointer_v<decltype(&Point::sum)>);
static_assert(std::is_scalar_v<int Point::*> && !std::is_convertible_v<int Point::*, long> && !std::is_constructible_v<int Point::*, int>);
static_assert(std::is_convertible_v<int Point::*, const int Particle::*> && !std::is_convertible_v<int Particle::*, int Point::*>);
static_assert(__is_same(std::invoke_result_t<int Point::*, const Particle *>, const int &) && !std::is_invocable_v<int Point::*, int>);

constexpr int measure(const Particle &p, int (Particle::*how)() const, int Particle::*field) { return (p.*how)() + p.*field; }
static_assert(measure({{}, {3, 4}, 9}, &Point::product, &Point::y) == 16 && measure({{}, {3, 4}, 9}, &Particle::weight, &Point::x) == 12);

template <int Point::*Field> __device__ int get(const Point &p) { return p.*Field; }
template <auto Method, class... A> __device__ void apply(Point *p, A... args) { (p->*Method)(args...); }

struct Columns { int count; int Point::*fields[2]; };
__device__ Columns unset;

TEST(to_data) {
  Particle p{{}, {zero + 3, 4}, 2};
  int Point::*fields[] = {&Point::x, &Point::y, nullptr};
  p.*fields[zero + 1] += 10;
  int Particle::*inherited = fields[zero + 1], Particle::*none = fields[zero + 2];
  CHECK(p.y == 14 && (&p)->*inherited == 14 && get<&Point::x>(p) == 3 && Point{7, 8}.*fields[zero] == 7);
  CHECK(fields[zero] && !none && none == nullptr && inherited == &Point::y && static_cast<int Point::*>(inherited) == fields[1]);
  CHECK(p.*(zero ? &Point::y : fields[zero]) == 3 && std::invoke(&Particle::mass, p) == 2);
}

TEST(null_is_not_the_first_member) {
  Columns some{1, {&Point::x}}, empty = Columns();
  int Point::*single{};
  CHECK(some.fields[zero] && !some.fields[zero + 1] && !empty.fields[zero] && !unset.fields[zero + 1] && !single);
  CHECK(*(long *)&some.fields[zero + 1] == -1 && *(long *)&some.fields[zero] == 0);
}

struct Owned {
  int value;
  __device__ ~Owned() {}
};
class Machine {
  char tag = 0;
  Owned (Machine::*state)(Owned) = &Machine::off;
  __device__ Owned off(Owned in) { return state = &Machine::on, Owned{in.value + 1}; }
  __device__ Owned on(Owned in) { return state = &Machine::off, Owned{in.value * 10}; }

public:
  __device__ int step(int n) { return (this->*state)({n}).value; }
};

struct Scale { int by; __device__ int operator->*(int n) const { return by * n; } };

TEST(to_methods) {
  Particle p{{}, {zero + 3, 4}, 2};
  int (Particle::*measures[])() const = {&Point::sum, &Point::product, &Particle::weight, nullptr};
  CHECK((p.*measures[zero])() == 7 && (p.*measures[zero + 1])() == 12 && ((&p)->*measures[zero + 2])() == 2);
  CHECK(measures[zero] == &Point::sum && measures[zero] != measures[1] && measures[zero + 2] && !measures[zero + 3]);
  void (Point::*change)(int) = &Point::move;
  (p.*change)(2);
  change = &Point::scale<5>;
  (p.*change)(2);
  apply<static_cast<void (Point::*)(int, int)>(&Point::move)>(&p, 1, 1);
  (p.*&Point::pick)(true)++;
  CHECK(p.x == 6 && p.y == 42 && std::invoke(&Point::sum, &p) == 48 && std::mem_fn(&Particle::weight)(p) == 2);
  Machine machines[2];
  CHECK(machines[zero + 1].step(1) == 2 && machines[1].step(3) == 30 && Scale{3}->*2 == 6);
}
