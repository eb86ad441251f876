// Marches a ray towards the nearest of 16 spheres, which are passed by value.
typedef struct {
  float3 centre;
  float radius;
} Sphere;

static float gap(Sphere sphere, float3 point) { return distance(point, sphere.centre) - sphere.radius; }

kernel void run(global const float4 *in, global float *out) {
  const int id = get_global_id(0);
  const float3 direction = normalize((float3)(id % 256 - 128, id / 256 - 128, 256));
  float travelled = 0;
  for (int step = 0; step < 32; step++) {
    float nearest = 1;
    for (int i = 0; i < 16; i++) {
      const Sphere sphere = {in[i].xyz * 4 + (float3)(-2, -2, 4), 0.2f + 0.3f * in[i].w};
      nearest = fmin(nearest, gap(sphere, direction * travelled));
    }
    travelled += nearest;
  }
  out[id] = travelled;
}
