/*
 * Colour spaces, for pixels.cl.
 */

#pragma once

#ifndef M_PI_F
#define M_PI_F 3.14159265f
#endif

#define CHANNELS 3
#define CURVE_SIZE 0x10000
#define WITHIN(value, low, high) ((value) > (low) ? ((value) < (high) ? (value) : (high)) : (low))

constant sampler_t whole = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;
constant sampler_t smooth = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP | CLK_FILTER_LINEAR;

typedef enum norm_t {
  NORM_NONE = 0,
  NORM_BRIGHTEST = 1,
  NORM_MEAN,
  NORM_LENGTH,
} norm_t;

typedef struct profile_t {
  float matrix[9];
  int curve_size;
  float tail[CHANNELS][3];
  int is_linear;
} profile_t;

static inline float4 transformed(const float4 pixel, constant const float *const matrix) {
  const float r = matrix[0] * pixel.x + matrix[1] * pixel.y + matrix[2] * pixel.z;
  const float g = matrix[3] * pixel.x + matrix[4] * pixel.y + matrix[5] * pixel.z;
  const float b = dot(vload3(2, matrix), pixel.xyz);
  return (float4)(r, g, b, pixel.w);
}

inline float4 to_polar(float4 lab) {
  float hue = atan2(lab.z, lab.y);
  hue = (hue > 0.0f) ? hue / (2.0f * M_PI_F) : 1.0f - fabs(hue) / (2.0f * M_PI_F);
  return (float4)(lab.x, hypot(lab.y, lab.z), hue, lab.w);
}

inline float4 from_polar(const float4 polar) {
  const float angle = 2.0f * M_PI_F * polar.z;
  float4 lab = polar;
  lab.y = cos(angle) * polar.y;
  lab.z = native_sin(angle) * polar.y;
  return lab;
}

static inline float4 compressed(float4 x) {
  const float4 knee = (float4)(216.0f / 24389.0f), slope = 24389.0f / 27.0f;
  const float4 white = {0.9642f, 1.0f, 0.8249f, 1.0f};
  x /= white;
  return (x > knee) ? native_powr(x, (float4)(1.0f / 3.0f)) : (slope * x + (float4)16.0f) / (float4)116.0f;
}

float norm_of(const float4 pixel, const int norm) {
  if (norm == NORM_BRIGHTEST) {
    return fmax(pixel.x, fmax(pixel.y, pixel.z));
  } else if (norm == NORM_LENGTH) {
    return sqrt(pixel.x * pixel.x + pixel.y * pixel.y + pixel.z * pixel.z);
  } else if (norm != NORM_NONE && !isnan(pixel.x)) {
    return (pixel.x + pixel.y + pixel.z) / 3.0f;
  }
  return -1.0f;
}

inline float on_curve(read_only image2d_t curve, const float x, constant const float *tail) {
  // Past its end, the curve goes on as a power.
  if (tail[0] >= 0.0f && x >= 1.0f) return tail[1] * pow(x * tail[0], tail[2]);
  const int index = clamp((int)(x * CURVE_SIZE), 0, CURVE_SIZE - 1);
  const int2 place = (int2)((index & 0xff), (index >> 8));
  return read_imagef(curve, whole, place).x;
}
