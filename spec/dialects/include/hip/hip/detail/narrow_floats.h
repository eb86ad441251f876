// What half and bfloat16 share: operators, and the intrinsics on one value or on a pair.
//
// Each computes in float and rounds. Float has over twice their precision, so for + - * / and sqrt that equals
// rounding once.
#pragma once
#include <hip/hip_runtime.h>

namespace __clspec {

template <class T> constexpr bool is_narrow = false;
template <class T> constexpr bool is_narrow_pair = false;

template <class T, class Result = T> using if_narrow = std::enable_if_t<is_narrow<T>, Result>;
template <class T, class Result = T> using if_pair = std::enable_if_t<is_narrow_pair<T>, Result>;
template <class T> using if_either = std::enable_if_t<is_narrow<T> || is_narrow_pair<T>, T>;
template <class T> using if_number = std::enable_if_t<std::is_arithmetic_v<T> || __is_same(T, _Float16), int>;
template <class T> using bits_of = std::conditional_t<sizeof(T) == 2, unsigned short, unsigned>;
template <class T> using same = std::type_identity_t<T>;

// Replaces a value that may be narrower than any atomic, through the 32-bit word that holds it.
template <class T> __device__ T add_atomically(T *address, T value) {
  const unsigned byte = reinterpret_cast<uintptr_t>(address) & 3, shift = 8 * byte;
  unsigned *word = reinterpret_cast<unsigned *>(reinterpret_cast<char *>(address) - byte);
  using Bits = bits_of<T>;
  for (unsigned expected = atomicOr(word, 0u);;) {
    const Bits old = Bits(expected >> shift);
    const Bits sum = __builtin_bit_cast(Bits, __builtin_bit_cast(T, old) + value);
    const unsigned found = atomicCAS(word, expected, expected ^ unsigned(old ^ sum) << shift);
    if (found == expected) return __builtin_bit_cast(T, old);
    expected = found;
  }
}

}

// Both operands must be narrow. With any other number the narrow one becomes a float, as it does in a comparison.
#define __CLSPEC_ARITHMETIC(op, name) \
  template <class H> constexpr __clspec::if_narrow<H> operator op(H a, H b) { return H(float(a) op float(b)); } \
  template <class P> constexpr __clspec::if_pair<P> operator op(P a, P b) { return P(a.x op b.x, a.y op b.y); } \
  template <class T> constexpr __clspec::if_either<T> &operator op##=(T &a, __clspec::same<T> b) { return a = a op b; } \
  template <class H> constexpr __clspec::if_narrow<H> name(H a, __clspec::same<H> b) { return H(float(a) op float(b)); } \
  template <class P> constexpr __clspec::if_pair<P> name##2(P a, P b) { return P(name(a.x, b.x), name(a.y, b.y)); } \
  template <class H> __device__ __clspec::if_narrow<H> name##_sat(H a, __clspec::same<H> b) { \
    return H(__saturatef(name(a, b))); \
  } \
  template <class P> __device__ __clspec::if_pair<P> name##2_sat(P a, P b) { \
    return P(name##_sat(a.x, b.x), name##_sat(a.y, b.y)); \
  }

__CLSPEC_ARITHMETIC(+, __hadd)
__CLSPEC_ARITHMETIC(-, __hsub)
__CLSPEC_ARITHMETIC(*, __hmul)
__CLSPEC_ARITHMETIC(/, __hdiv)
template <class P> constexpr __clspec::if_pair<P> __h2div(P a, P b) { return __hdiv2(a, b); }

template <class H> constexpr __clspec::if_narrow<H> __hneg(H a) { return H(-float(a)); }
template <class P> constexpr __clspec::if_pair<P> __hneg2(P a) { return P(__hneg(a.x), __hneg(a.y)); }
template <class H> constexpr __clspec::if_narrow<H> operator-(H a) { return __hneg(a); }
template <class P> constexpr __clspec::if_pair<P> operator-(P a) { return __hneg2(a); }
template <class T> constexpr __clspec::if_either<T> operator+(T a) { return a; }
template <class H> constexpr __clspec::if_narrow<H> &operator++(H &a) { return a += 1; }
template <class H> constexpr __clspec::if_narrow<H> &operator--(H &a) { return a -= 1; }
template <class H> constexpr __clspec::if_narrow<H> operator++(H &a, int) { return std::exchange(a, a + H(1)); }
template <class H> constexpr __clspec::if_narrow<H> operator--(H &a, int) { return std::exchange(a, a - H(1)); }

template <class H> __device__ __clspec::if_narrow<H> __hfma(H a, __clspec::same<H> b, __clspec::same<H> c) {
  return H::fused(a, b, c);
}
template <class P> __device__ __clspec::if_pair<P> __hfma2(P a, P b, P c) {
  return P(__hfma(a.x, b.x, c.x), __hfma(a.y, b.y, c.y));
}

// A comparison that ends in u also holds when an operand is NaN. On a pair it gives 1 or 0 in each lane, or with a b
// in its name, whether it holds in both.
#define __CLSPEC_COMPARISON(name, test) \
  template <class H> constexpr __clspec::if_narrow<H, bool> __h##name(H first, __clspec::same<H> second) { \
    const float a = first, b = second; \
    return test; \
  } \
  template <class P> constexpr __clspec::if_pair<P> __h##name##2(P a, P b) { \
    return P(__h##name(a.x, b.x), __h##name(a.y, b.y)); \
  } \
  template <class P> constexpr __clspec::if_pair<P, bool> __hb##name##2(P a, P b) { \
    return __h##name(a.x, b.x) && __h##name(a.y, b.y); \
  }

__CLSPEC_COMPARISON(eq, a == b) __CLSPEC_COMPARISON(equ, !(a < b || a > b))
__CLSPEC_COMPARISON(ne, a < b || a > b) __CLSPEC_COMPARISON(neu, a != b)
__CLSPEC_COMPARISON(lt, a < b) __CLSPEC_COMPARISON(ltu, !(a >= b))
__CLSPEC_COMPARISON(le, a <= b) __CLSPEC_COMPARISON(leu, !(a > b))
__CLSPEC_COMPARISON(gt, a > b) __CLSPEC_COMPARISON(gtu, !(a <= b))
__CLSPEC_COMPARISON(ge, a >= b) __CLSPEC_COMPARISON(geu, !(a < b))

template <class P> constexpr __clspec::if_pair<P, bool> operator==(P a, P b) { return __hbeq2(a, b); }
template <class P> constexpr __clspec::if_pair<P, bool> operator!=(P a, P b) { return !__hbeq2(a, b); }
template <class H> __device__ __clspec::if_narrow<H, bool> __hisnan(H a) { return __opencl_isnan(float(a)); }
template <class P> __device__ __clspec::if_pair<P> __hisnan2(P a) { return P(__hisnan(a.x), __hisnan(a.y)); }
template <class P> __device__ __clspec::if_pair<P> __hisinf2(P a) { return P(__hisinf(a.x), __hisinf(a.y)); }

#define __CLSPEC_EXTREME(name) \
  template <class H> __device__ __clspec::if_narrow<H> __h##name(H a, __clspec::same<H> b) { \
    return H(__opencl_f##name(float(a), float(b))); \
  } \
  template <class P> __device__ __clspec::if_pair<P> __h##name##2(P a, P b) { \
    return P(__h##name(a.x, b.x), __h##name(a.y, b.y)); \
  }

__CLSPEC_EXTREME(min) __CLSPEC_EXTREME(max)

#define __CLSPEC_FUNCTION(single, pair, function) \
  template <class H> __device__ __clspec::if_narrow<H> single(H a) { return H(function(float(a))); } \
  template <class P> __device__ __clspec::if_pair<P> pair(P a) { return P(single(a.x), single(a.y)); }
#define __CLSPEC_MATH(name) __CLSPEC_FUNCTION(h##name, h2##name, __opencl_##name)

__CLSPEC_FUNCTION(__habs, __habs2, __opencl_fabs)
__CLSPEC_FUNCTION(hrcp, h2rcp, 1.0f /)
__CLSPEC_MATH(sqrt) __CLSPEC_MATH(rsqrt) __CLSPEC_MATH(sin) __CLSPEC_MATH(cos) __CLSPEC_MATH(tanh)
__CLSPEC_MATH(exp) __CLSPEC_MATH(exp2) __CLSPEC_MATH(exp10) __CLSPEC_MATH(log) __CLSPEC_MATH(log2) __CLSPEC_MATH(log10)
__CLSPEC_MATH(floor) __CLSPEC_MATH(ceil) __CLSPEC_MATH(trunc) __CLSPEC_MATH(rint)

template <class P> constexpr __clspec::if_pair<P, float> __low2float(P a) { return a.x; }
template <class P> constexpr __clspec::if_pair<P, float> __high2float(P a) { return a.y; }
template <class P> constexpr __clspec::if_pair<P> __lowhigh2highlow(P a) { return P(a.y, a.x); }

template <class T> __device__ __clspec::if_either<T> atomicAdd(T *address, __clspec::same<T> value) {
  return __clspec::add_atomically(address, value);
}
template <class T> __device__ __clspec::if_either<T> unsafeAtomicAdd(T *address, __clspec::same<T> value) {
  return __clspec::add_atomically(address, value);
}

#define __CLSPEC_SHUFFLE(name, Lane) \
  template <class T> __device__ __clspec::if_either<T> name(T value, Lane lane, int width = warpSize) { \
    using Bits = __clspec::bits_of<T>; \
    return __builtin_bit_cast(T, Bits(name(unsigned(__builtin_bit_cast(Bits, value)), lane, width))); \
  } \
  template <class T> \
  __device__ __clspec::if_either<T> name##_sync(unsigned long long, T value, Lane lane, int width = warpSize) { \
    return name(value, lane, width); \
  }

__CLSPEC_SHUFFLE(__shfl, int) __CLSPEC_SHUFFLE(__shfl_xor, int)
__CLSPEC_SHUFFLE(__shfl_up, unsigned) __CLSPEC_SHUFFLE(__shfl_down, unsigned)

#undef __CLSPEC_ARITHMETIC
#undef __CLSPEC_COMPARISON
#undef __CLSPEC_EXTREME
#undef __CLSPEC_FUNCTION
#undef __CLSPEC_MATH
#undef __CLSPEC_SHUFFLE
