// The pull of 1,024 bodies on each one.
kernel void run(global const float4 *bodies, global float *out) {
  const float4 self = bodies[get_global_id(0) % 4096];
  float3 pull = 0;
  for (int i = 0; i < 1024; i++) {
    const float3 way = bodies[i].xyz - self.xyz;
    const float nearness = rsqrt(way.x * way.x + way.y * way.y + way.z * way.z + 0.01f);
    pull += way * (bodies[i].w * nearness * nearness * nearness);
  }
  out[get_global_id(0)] = length(pull);
}
