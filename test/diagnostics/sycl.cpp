// flags: -x sycl
template <class Name, class... Args> void sycl_kernel_launch(const char *, Args &&...) {}
#define ENTRY(name) [[clang::sycl_kernel_entry_point(name)]]
namespace sycl { template <class T> struct is_device_copyable { static constexpr bool value = false; }; }

ENTRY(struct A) int returns() { return 1; } // error: entry point 'returns' cannot return a value
ENTRY(struct B) auto deduced() {} // error: cannot have a deduced result
ENTRY(struct C) void variadic(...) {} // error: cannot be variadic
ENTRY(struct D) constexpr void constant() {} // error: cannot be constexpr
ENTRY(struct E) [[noreturn]] void endless() { for (;;); } // error: cannot be noreturn
ENTRY(struct F) void deleted() = delete; // error: cannot be deleted
ENTRY(int) void badName() {} // error: a kernel's name must be a class, not 'int'
ENTRY(struct G) void first() {}
ENTRY(G) void second() {} // error: 'G' is already the name of a kernel
struct Holder {
  int x;
  ENTRY(struct H) void fine() { sizeof(x); }
  ENTRY(struct I) void usesThis() { x++; } // error: without an object
};

struct [[clang::sycl_special_kernel_parameter]] Special { Special(const Special &) {} };
struct Deep { int &borrowed; }; // error: kernel argument 'outer.parts[0].borrowed' of type 'int &' is a reference
struct Outer { Deep parts[2]; };
struct Owning { ~Owning() {} };
struct Allowed { ~Allowed() {} };
template <> struct sycl::is_device_copyable<Allowed> { static constexpr bool value = true; };
union Either { Special special; int plain; }; // error: 'either.special' of type 'Special' is special, so it cannot be inside the union
ENTRY(struct J) void reference(Outer outer) {}
ENTRY(struct K) void owning(Owning owner, Allowed allowed, Special special) {} // error: 'owner' of type 'Owning' is not trivially copyable
ENTRY(struct L) void inUnion(Either either) {}

int counter;
const int limit = 3;
int undefined();
int indirect(int (*f)()) { return f(); } // error: a call through a pointer to a function requires SPV_INTEL_function_pointers
int mutableGlobal() { return counter + limit; } // error: 'counter', a mutable variable of the host
int mutableStatic() { static int calls; return calls++; } // error: 'calls', a mutable variable of the host
int hostOnly() { return counter + undefined(); }
int callsUndefined() { return undefined(); } // error: device code calls 'undefined()', which is not defined
ENTRY(struct M) void rules(int *out) { *out = indirect(nullptr) + mutableGlobal() + mutableStatic() + callsUndefined(); }
int again(int n) { return n ? again(n - 1) : 0; } // error: recursive call to 'again'
ENTRY(struct N) void recursive(int n) { again(n); }
template <class F> ENTRY(F) void task(F f) { f(); }
struct Job { int bias; void run(int *p) { task([=] { *p = bias; }); } }; // error: cannot capture 'this' implicitly
