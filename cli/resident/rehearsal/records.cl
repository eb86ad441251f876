// Structs as values, pointers, attributes and the rarer declarations. Prices are in €.

#define HEADER "colour.h"
#include HEADER

enum side { BEHIND = -1, ON, AHEAD = 1 << 0, EITHER = 0xffff };

typedef struct { float3 origin, direction; } ray_t;

typedef struct __attribute__((aligned(16))) {
  ray_t ray;
  float4 tint;
  short depth;
  bool is_live;
  uchar padding[5];
} path_t;

struct __attribute__((packed)) entry {
  char kind;
  unsigned short count;
  float price;
};

extern constant float OFFSETS[];
constant float OFFSETS[] = {-1.5e-3f, +0.25, 3.f / 4, 0x1p-4f};
constant const float4 BASIS[2] = {(float4)(1.0f, 0.0f, 0.0f, 0.0f), {0, 1, 0, 0}};
constant int STEPS[3][2] = {{-1, 0}, {0, ~0}, {1}};
constant ray_t UP = {.direction = (float3)(0, 0, 1)};

static int lane(void);
static int lane(void) { return get_local_id(0) % get_num_groups(0); }

__attribute__((overloadable, always_inline)) inline float squared(float x) { return x * x; }
__attribute__((overloadable)) __attribute__((noinline)) int squared(signed char x) { return x * x; }

ray_t reflected(const ray_t ray, float3 normal) {
  ray_t result = ray;
  result.direction -= 2 * dot(ray.direction, normal) * normalize(normal);
  return lane() ? result : (ray_t){ray.origin, cross(normal, -ray.direction)};
}

bool exchange(local float *a, local float *const b, float pair[2]) {
  if (a == b || !a || b - a > 64) return false;
  const float held = *a;
  *a++ = pair[0] = *(b - 1);
  *b = pair[1] = held;
  return true;
}

kernel __attribute__((vec_type_hint(float4))) __attribute__((work_group_size_hint(64, 1, 1))) void trace(
    global path_t *paths, global struct entry *entries, global void *raw, local float *shared, uchar turns, short2 range) {
  path_t path = paths[get_global_id(0)], spare = {0};
  float pair[] = {OFFSETS[turns & 3], 0}, grid[4][4] __attribute__((aligned(16)));
  global float *floats = (global float *)raw + 4, *none = 0;
  enum side side = ON;
  int i, j;

  for (i = 0, j = 3; i < 4; i++, j--) grid[i][j] = ((float *)&path.tint)[i] * BASIS[i & 1].w;
  while (1) {
    path.ray = reflected(path.depth++ ? path.ray : UP, path.tint.xyz);
    path.is_live = exchange(shared, &shared[STEPS[turns % 3][1]], pair);
    if (path.is_live && --turns) {
      side = path.ray.direction.z < 0 ? BEHIND : AHEAD;
    } else {
      spare = path;
      break;
    }
  }
  for (;;) {
    switch ((char)side) {
      case BEHIND: continue;
      case 'a' + 1: return;
    }
    if (floats != none && (size_t)floats % 16 == 0) break;
    ;
  }
  *(global float4 *)floats = (float4)(spare.tint.lo, vload2(0, grid[1]));
  entries->price += squared(pair[0]) + squared(entries[1].kind);
  entries[range.s0].count >>= 1;
  (paths + range.y)->ray = spare.ray;
  mem_fence(CLK_GLOBAL_MEM_FENCE);
}
