// What most real kernels do, once each. The build compiles this so that V8's code cache holds the code for it.

#pragma once
#include "warm-up.cl"
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#pragma OPENCL FP_CONTRACT ON

#ifndef LANES
#define LANES 4
#endif
#if defined(WARM_UP) && (LANES > 2 || !__OPENCL_VERSION__)
#define JOIN(a, b) a##b
#define VECTOR(type, n) JOIN(type, n)
#else
#error "the build defines WARM_UP"
#endif
#define SQUARE(x) \
  ((x) * (x))

typedef enum Mode { PLAIN, SHARP = 1 << 1 } Mode;

typedef struct {
  VECTOR(float, LANES) weights;
  unsigned int count;
  float limits[2];
} Settings;

constant sampler_t nearest = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;
constant float table[2][2] = {{0.5f, -1.0f}, {1e-3f, 2 / 3.0}};

/* Ordinary arithmetic. */
static inline float4 shade(const float4 pixel, Mode mode, float *total) {
  switch (mode) {
    case PLAIN: return pixel;
    case SHARP: *total -= table[1][mode & 1]; break;
    default: break;
  }
  float4 result = (float4)(pixel.xyz * 2.0f, 1.0f);
  result.w = pixel.x < 0 || !(pixel.y >= 1) ? -pixel.z : pow(fabs(pixel.w), M_PI_F);
  result = isnan(result) ? pixel : result * dot(pixel, pixel) + pixel;
  return clamp(result, 0.0f, 1.0f) + (float4)0;
}

static int weigh(global const float *values, const int (*pair)[2]) {
  const float4 scale = {0.1f, 0.2f, 0.3f, 1.0f}, loaded = vload4(0, values) * scale;
  if (!values) printf("%d\n", (*pair)[0]);
  return loaded.x > 0 && (*pair)[1];
}

__attribute__((reqd_work_group_size(8, 8, 1)))
kernel void warm_up(read_only image2d_t in, write_only image2d_t out, global Settings *all, local uchar *bytes) {
  const int x = get_global_id(0), y = get_global_id(1);
  if (get_local_size(0) >= get_image_width(in) && all->count != 0) return;
  const Settings settings = *all;
  float total = 0, sums[2] = {0.0f, all->limits[1]};
#pragma unroll
  for (int i = 0; i < 2; i++) {
    if (sums[i] > 1) continue;
    else total += SQUARE(sums[i]) / sizeof(float);
  }
  const int pair[2] = {x, y};
  uint rest = settings.count + weigh(all->limits, &pair) + (uint)(total * 0.5f + 1);
  while (rest--) *(bytes + (rest >> 2 & 0xffu)) = (uchar)min((int)total, 255);
  barrier(CLK_LOCAL_MEM_FENCE);
  write_imagef(out, (int2)(x, y), shade(read_imagef(in, nearest, (int2)(x, y)), SHARP, &total) * settings.weights);
}
