// What all the C++ programs share. A program is judged by the numbers that it notes, in order.

/** How many numbers are kept, after their count. */
export const TRACE_LENGTH = 8191;

/** `AT` notes this plus its line, so that a difference can be traced to a statement. */
export const LINE_MARK = 0x7f000000;

export const SCALARS = [
  ...["bool", "char", "signed char", "unsigned char", "short", "unsigned short", "int", "unsigned", "long"],
  ...["unsigned long", "long long", "unsigned long long", "float", "double", "wchar_t", "char16_t", "char32_t"],
];

/** Each has room for the numbers below 128. */
export const ENUMERATIONS = ["Plain", "Signed", "Narrow", "Wide", "Scoped"];

const codes = [...SCALARS, ...ENUMERATIONS, "void"].map(
  (type, i) => `template <> constexpr unsigned code<${type}> = ${i + 1};`,
);

export const PRELUDE = `#ifdef __HIP__
#define DEVICE __device__
#define KERNEL extern "C" __global__
#else
#define DEVICE
#define KERNEL extern "C"
inline void *operator new(unsigned long, void *place) noexcept { return place; }
#endif
DEVICE unsigned *trace;
// It is 0, but no compiler can know that.
DEVICE int zero;
DEVICE __attribute__((noinline)) int note(unsigned value) {
  if (trace[0] < ${TRACE_LENGTH}) trace[++trace[0]] = value;
  return value % 50;
}
#define AT note(${LINE_MARK} + __LINE__);
#define FORWARD(x) static_cast<decltype(x) &&>(x)
#define TYPE(...) note(code<decltype(__VA_ARGS__)>)
enum Plain { plain = 127 };
enum Signed { below = -1, above = 127 };
enum Narrow : unsigned char {};
enum Wide : long long {};
enum class Scoped : short {};
template <class T> struct Box { T held; static constexpr unsigned id = 99; DEVICE unsigned value() const { return 1; } };
template <class T> constexpr unsigned code = T::id;
${codes.join("\n")}
template <class T> constexpr unsigned code<const T> = code<T> * 10 + 1;
template <class T> constexpr unsigned code<T &> = code<T> * 10 + 2;
template <class T> constexpr unsigned code<T &&> = code<T> * 10 + 3;
template <class T> constexpr unsigned code<T *> = code<T> * 10 + 4;
template <class T> DEVICE T &&moved(T &object) { return static_cast<T &&>(object); }
template <class T> DEVICE const T &fixed(const T &object) { return object; }
template <class T> DEVICE T &&forwarded(T &&object) { return FORWARD(object); }
template <class T> DEVICE T copied(T object) { return object; }
template <class T> DEVICE int show(const T &shown) {
  if constexpr (__is_class(T)) return note(shown.value());
  else return note((long)shown);
}
template <class... T> DEVICE int showAll(T &&...all) { return (note(code<T>), ..., 0) + (0 + ... + show(all)); }
template <class A, class B> DEVICE int distance(const A &whole, const B &part) { return note((char *)&part - (char *)&whole); }
`;
