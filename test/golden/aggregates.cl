// A struct by value, a constant table and swizzles.
typedef struct {
  float4 colour;
  uchar level;
} Light;

constant float gains[3] = {0.25f, 0.5f, 1.0f};

kernel void shade(global float4 *out, Light light) {
  float4 colour = light.colour.zyxw;
  colour.xy *= gains[light.level];
  *out = colour;
}
