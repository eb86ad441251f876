// Integers, tables and layers of macros.

#if defined(cl_khr_int64_base_atomics) && __OPENCL_VERSION__ >= 120
#pragma OPENCL EXTENSION cl_khr_int64_base_atomics : enable
#elif !defined WIDTH || (WIDTH + 1) * 2 > 8
#define NARROW
#endif

#ifdef NEVER
#include "missing.h"
/* A group that is skipped has 'quotes' and comments too. */
#if WIDTH == 2
typedef uint2 word;
#endif
#else
typedef uint word;
#endif

#define JOIN(a, b) a##b
#define NAMED(name) JOIN(digest_, name)
#define DECLARE static inline
#define TURN(x, n) (((x) << (n)) | ((x) >> (32 - (n))))
#define CHOOSE(x, y, z) ((z) ^ ((x) & ((y) ^ (z))))
#define STEP(f, a, b, c, d, input, n) \
  {                                   \
    a += (input) + f(b, c, d);        \
    a = TURN(a, n) + b;               \
  }
#define ROUND(f, i)                                   \
  STEP(f, a, b, c, d, block[(i)] + SEEDS[i], 7)       \
  STEP(f, d, a, b, c, block[(i) + 1] ^ 0x9e3779b9u, 12)

typedef unsigned char byte;
typedef unsigned long wide;

typedef struct context {
  word state[4];
  union {
    word words[16];
    byte bytes[64];
  } buffer;
  wide length;
} context_t;

constant word SEEDS[16] = {0x01234567, 0x89abcdef, 0xfedcba98, 0x76543210, 0x0f1e2d3c, 0x4b5a6978, 0x8796a5b4, 0xc3d2e1f0,
                           11,         22,         33,         44,         055,        66,         77,         'x'};

void NAMED(unused)(private context_t *context, global const word *input, const int length);

DECLARE word swapped(const word value) { return as_uint(as_uchar4(value).s3210); }

DECLARE void NAMED(absorb)(private word *state, private const word *block) {
  word a = state[0], b = state[1], c = state[2], d = state[3];
  ROUND(CHOOSE, 0)
  ROUND(bitselect, 2)
#undef CHOOSE
  state[0] += a;
  state[1] ^= ~b;
  state[2] |= rotate(c, 5u);
  state[3] -= d * 3 % 7;
}

kernel void NAMED(search)(global const word *inputs, global volatile uint *found, const wide count) {
  const wide id = get_global_id(0);
  if (id >= count) return;
  context_t context = {{1, 2, 3, 4}};
  context.length = 0;
  int left = sizeof(context.buffer) / sizeof(word);
  while (left-- > 0) context.buffer.words[left] = swapped(inputs[id * 16 + left]);
  do {
    context.buffer.bytes[context.length++ & 63] = (byte)(id >> 8);
    NAMED(absorb)(context.state, &context.buffer.words[0]);
  } while (context.state[0] & 1 && context.length < 1000UL);
  if (!context.state[1]) atomic_inc(found);
}
