// A separable Gaussian blur of an image, with a tone curve applied on the way out.

#ifndef RADIUS
#define RADIUS 3
#endif
#define SQUARE(x) ((x) * (x))
#define KERNEL(name) kernel void blur_##name

#pragma OPENCL EXTENSION cl_khr_fp64 : enable

typedef enum { CURVE_NONE, CURVE_GAMMA, CURVE_TABLE } Curve;

typedef struct {
  float sigma, gamma;
  int2 direction;
  Curve curve;
} Settings;

constant sampler_t CLAMPED = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;
constant float TABLE[] = {0.0f, 0.35f, 0.6f, 0.82f, 1.0f};

static inline float look_up(float value) {
  const int last = sizeof TABLE / sizeof *TABLE - 1;
  float position = clamp(value, 0.0f, 1.0f) * last;
  int index = min(convert_int(position), last - 1);
  return mix(TABLE[index], TABLE[index + 1], position - index);
}

static float4 apply_curve(float4 pixel, const Settings *settings) {
  switch (settings->curve) {
    case CURVE_GAMMA:
      pixel.xyz = pixel.xyz > 0.0f ? pow(pixel.xyz, (float3)(1.0f / settings->gamma)) : 0.0f;
      break;
    case CURVE_TABLE:
      return (float4)(look_up(pixel.x), look_up(pixel.y), look_up(pixel.z), pixel.w);
    default:
      break;
  }
  return pixel;
}

KERNEL(pass)(read_only image2d_t source, write_only image2d_t target, Settings settings) {
  const int2 here = (int2)(get_global_id(0), get_global_id(1));
  if (here.x >= get_image_width(target) || here.y >= get_image_height(target)) return;

  float4 sum = 0;
  float weights[2 * RADIUS + 1] = {0}, total = 0;
#pragma unroll
  for (int i = -RADIUS; i <= RADIUS; i++) total += weights[i + RADIUS] = exp(-SQUARE(i) / (2 * SQUARE(settings.sigma)));
  for (int i = -RADIUS; i <= RADIUS; ++i) {
    sum += weights[i + RADIUS] * read_imagef(source, CLAMPED, here + i * settings.direction);
  }
  write_imagef(target, here, apply_curve(sum / total, &settings));
}
