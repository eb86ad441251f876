// Images, float vectors and a header of helpers.

#include "colour.h"

kernel void expose(read_only image2d_t in, write_only image2d_t out, const int width, const int height,
                   const float black, const float4 gain, const int norm, read_only image2d_t curve,
                   constant profile_t *profile) {
  const int x = get_global_id(0);
  const int y = get_global_id(1);
  if (x >= width || y >= height) return;

  float4 pixel = read_imagef(in, whole, (int2)(x, y));
  pixel.xyz = (pixel.xyz - black) * gain.xyz;
  switch (norm) {
    case NORM_NONE:
      pixel.x = on_curve(curve, pixel.x, profile->tail[0]);
      pixel.y = on_curve(curve, pixel.y, profile->tail[1]);
      break;
    case NORM_BRIGHTEST:
    case NORM_MEAN: {
      const float level = norm_of(pixel, norm);
      pixel *= level > 1e-6f ? exp2(log2(level) * 0.8f) / level : 1.0f;
      break;
    }
    default:
      pixel = from_polar(to_polar(compressed(transformed(pixel, profile->matrix))));
  }
  pixel.w = WITHIN(pixel.w, 0.0f, 1.0f);
  write_imagef(out, (int2)(x, y), isfinite(pixel) ? max(pixel, (float4)0.0f) : 0.0f);
}

__kernel void soften(__read_only image2d_t in, __write_only image2d_t out, __global const float *weights,
                     __local float4 *tile, const unsigned int radius, global const unsigned char (*const mosaic)[6]) {
  const int2 place = (int2)(get_global_id(0), get_global_id(1));
  const int lane = mad24((int)get_local_id(1), (int)get_local_size(0), (int)get_local_id(0));
  float4 sum = (float4)(0.0f, 0.0f, 0.0f, 0.0f);
  float totals[CHANNELS] = {0.0f};

  tile += radius;
  tile[lane] = read_imagef(in, smooth, convert_float2(place) + 0.5f);
  barrier(CLK_LOCAL_MEM_FENCE);

  for (int j = -(int)radius; j <= (int)radius; j++)
    for (int i = max(j, -2); i < min(j + 3, 2); ++i) {
      const int channel = mosaic[(place.y + j + 600) % 6][(place.x + i + 600) % 6];
      if (channel == 3 || (i == 0 && j == 0)) continue;
      const float4 step = tile[lane + i] - tile[lane];
      const float weight = weights[abs(j)] * exp(-0.5f * length(step));
      sum += weight * mix(tile[lane], step, 0.25f);
      totals[channel] += weight;
    }
  write_imagef(out, place, clamp(sum / (totals[0] + totals[1] + totals[2]), 0.0f, 1.0f));
}
