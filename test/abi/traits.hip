// What templates can find out about types. Every assertion holds for clang too.

template <class T> T &&declval() noexcept;
#define SAME(...) static_assert(__is_same(__VA_ARGS__))

// NAME<T> says whether the expression is valid for T.
#define DETECT(name, ...) \
  template <class T, class = void> constexpr bool name = false; \
  template <class T> constexpr bool name<T, decltype((void)(__VA_ARGS__))> = true;

namespace access {
struct Base { int open; void run(); typedef int type; static const int value = 1; };
struct Hidden : private Base { void self() { Base *base = this; } };
struct Guarded : protected Base {};
struct Reopened : private Base { using Base::open; using Base::run; using Base::type; };
class Private { int open; void run(); typedef int type; static const int value = 1; friend struct Other; };
struct Left : Base {};
struct Right : Base {};
struct Both : Left, Right {};
struct Rival { int open; void run(); typedef long type; static const int value = 2; };
struct Clash : Base, Rival {};
DETECT(hasData, declval<T>().open)
DETECT(hasMethod, declval<T>().run())
DETECT(hasType, sizeof(typename T::type))
DETECT(hasValue, T::value)
DETECT(castsDown, static_cast<T *>((Base *)0))
DETECT(castsAsC, (Base *)declval<T *>())
template <class T> constexpr int seen = 1000 * hasData<T> + 100 * hasMethod<T> + 10 * hasType<T> + hasValue<T>;
static_assert(seen<Base> == 1111 && seen<Left> == 1111 && seen<Hidden> == 0 && seen<Guarded> == 0);
static_assert(seen<Reopened> == 1110 && seen<Private> == 0 && seen<Both> == 11 && seen<Clash> == 0);
static_assert(castsDown<Left> && !castsDown<Hidden> && !castsDown<Both> && castsAsC<Hidden> && !castsAsC<Both>);
static_assert(!__is_convertible(Hidden *, Base *) && !__is_convertible(Both &, Base &) && !__is_convertible(Guarded, Base));
static_assert(__is_base_of(Base, Hidden) && __is_base_of(Base, Both) && __is_convertible(Both *, Left *));

class Locked { Locked(int); int secret; friend struct Key; template <class T> friend auto peek(T &t) -> decltype(t.secret); };
struct Key {
  template <class T> static auto opens(int) -> decltype(T(1), char());
  template <class T> static long opens(...);
  static_assert(!__is_constructible(Locked, int));
};
template <class T> auto peek(T &t) -> decltype(t.secret);
static_assert(sizeof(Key::opens<Locked>(0)) == 1 && sizeof(peek(declval<Locked &>())) == 4);
}

namespace exceptions {
void quiet() noexcept;
void loud();
void old() throw();
template <class T> void maybe(T t) noexcept(sizeof t == 1);
constexpr int folded() { return 1; }
struct Loud { Loud(); Loud(const Loud &); Loud(Loud &&) noexcept; Loud &operator=(const Loud &); };
struct Holder { Loud loud; int get() const noexcept(noexcept(first())); int first(); int first() const noexcept; };
struct Dying { ~Dying() noexcept(false); };
struct Mourning { Dying dying; ~Mourning(); };
struct Seeded { int n = (loud(), 1); };
static_assert(noexcept(quiet()) && !noexcept(loud()) && noexcept(old()) && !noexcept(folded()) && !noexcept(throw 1));
static_assert(noexcept(maybe('a')) && !noexcept(maybe(1)) && noexcept(sizeof(folded())) && noexcept(1 + 1));
static_assert(!noexcept(Holder()) && noexcept(Holder(declval<Holder>())) && !noexcept(Holder(declval<Holder &>())));
static_assert(noexcept(declval<Holder>().get()) && !noexcept(Dying()) && !noexcept(Seeded()));
static_assert(!__is_nothrow_destructible(Mourning) && __is_nothrow_destructible(Holder[2]));
static_assert(!__is_nothrow_assignable(Holder &, Holder) && __is_nothrow_constructible(Loud, Loud));
static_assert(noexcept(declval<void (*)() noexcept>()()) && !noexcept(declval<void (*)()>()()));
SAME(decltype(quiet), void() noexcept);
SAME(decltype(&maybe<int>), void (*)(int));
static_assert(__is_convertible(void (*)() noexcept, void (*)()) && !__is_convertible(void (*)(), void (*)() noexcept));

template <class> constexpr int kind = 0;
template <class R> constexpr int kind<R()> = 1;
template <class R> constexpr int kind<R() const> = 2;
template <class R> constexpr int kind<R() &&> = 3;
template <class R> constexpr int kind<R() noexcept> = 4;
static_assert(kind<int()> == 1 && kind<int() const> == 2 && kind<int() &&> == 3 && kind<int() noexcept(1 < 2)> == 4);
static_assert(kind<int() volatile> == 0);
template <class R> R result(R (*)());
SAME(decltype(result(quiet)), void);
}

namespace classes {
struct Empty {};
struct Plain { int a, b; };
struct Padded { char a; int b; };
struct Virtual { virtual void run(); };
struct Abstract { virtual void run() = 0; virtual ~Abstract() = default; };
struct StillAbstract : Abstract { void run(int); };
struct Concrete final : Abstract { void run() override; };
struct Shared : virtual Empty {};
struct MoveOnly { MoveOnly() = default; MoveOnly(MoveOnly &&) = default; };
struct HoldsMoveOnly { MoveOnly part; };
struct Uncopied { Uncopied(const Uncopied &) = delete; Uncopied &operator=(const Uncopied &) = default; };
struct Refers { int &n; };
struct Fixed { const int n; };
struct Explicit { explicit Explicit() = default; };
class Sealed { Sealed() = default; ~Sealed() = default; };
struct Later { Later(); };
Later::Later() = default;
struct Counted { Counted(); ~Counted(); };
union Variant { Counted counted; int n; };
union Nothing {};
struct Mixed { int a; private: int b; };
struct Grown : Plain { int c; };
struct Repeats : Empty { Empty first; };
struct Gap { int : 3; };

static_assert(__is_empty(Empty) && !__is_empty(Virtual) && !__is_empty(Shared) && !__is_empty(Nothing) && !__is_empty(Gap));
static_assert(__is_polymorphic(Concrete) && !__is_polymorphic(Shared) && __is_final(Concrete) && !__is_final(Plain));
static_assert(__is_abstract(Abstract) && __is_abstract(StillAbstract) && !__is_abstract(Concrete));
static_assert(__has_virtual_destructor(Concrete) && !__has_virtual_destructor(Virtual));
static_assert(__is_constructible(Concrete) && !__is_constructible(Abstract) && !__is_trivially_constructible(Virtual));
static_assert(!__is_trivially_copyable(Virtual) && __is_trivially_destructible(Virtual) && !__is_trivially_destructible(Concrete));
static_assert(__is_aggregate(Grown) && __is_aggregate(int[2]) && !__is_aggregate(Virtual) && !__is_aggregate(Explicit));
static_assert(__is_trivially_copyable(MoveOnly) && __is_trivially_copyable(Uncopied) && !__is_trivially_copyable(Counted));
static_assert(!__is_constructible(MoveOnly, MoveOnly &) && !__is_constructible(HoldsMoveOnly, const HoldsMoveOnly &));
static_assert(__is_trivially_constructible(HoldsMoveOnly, HoldsMoveOnly) && !__is_assignable(HoldsMoveOnly &, HoldsMoveOnly));
static_assert(!__is_constructible(Refers) && !__is_constructible(Fixed) && !__is_constructible(Sealed) && !__is_destructible(Sealed));
static_assert(!__is_assignable(Refers &, Refers) && !__is_assignable(int, int) && __is_trivially_assignable(Plain &, Plain));
static_assert(!__is_trivially_constructible(Later) && !__is_nothrow_constructible(Later) && __is_trivially_constructible(Plain[2]));
static_assert(!__is_constructible(Variant) && !__is_destructible(Variant) && __is_destructible(int &) && !__is_destructible(void));
static_assert(__is_standard_layout(Plain) && !__is_standard_layout(Mixed) && !__is_standard_layout(Grown));
static_assert(!__is_standard_layout(Repeats) && !__is_standard_layout(Refers) && __is_pod(Padded) && !__is_pod(Later));
static_assert(__has_unique_object_representations(Plain) && !__has_unique_object_representations(Padded));
static_assert(!__has_unique_object_representations(float) && !__is_base_of(Nothing, Nothing) && !__is_trivial(void()));

struct Trailing {
  int get();
  long get() const;
  auto own() -> decltype(get());
  template <class T> auto fixed(T t) const -> decltype(this->get() + t);
};
SAME(decltype(declval<Trailing>().own()), int);
SAME(decltype(declval<Trailing>().fixed(1)), long);
}

__global__ void kernel() {}
