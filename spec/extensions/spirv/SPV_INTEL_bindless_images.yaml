# yaml-language-server: $schema=../../schema/spec.json
format: 1
provisional: true
summary: Images and samplers that are named by integer handles, which the host makes.
gate: SPV_INTEL_bindless_images && __opencl_c_images && cl >= 1.2

# No OpenCL extension spells these, so the names are our own. No variable of OpenCL C can hold an image, so each
# builtin uses its handle at once.
builtins:
  - signature: Texel intel_read_image{suffix}_{N}d(size_t image, vector(int, Lanes) coord)
    for:
      suffix, Texel: &texels [[f, float4], [i, int4], [ui, uint4]]
      N, Lanes, Image: &shapes [[1, 1, image1d_t], [2, 2, image2d_t], [3, 4, image3d_t]]
    effects: pure
    summary: The color of one pixel, which must be inside the image.
    lower:
      - op: OpImageRead(OpConvertHandleToImageINTEL<read_only Image>(image), coord)
    no_examples: &no_handles OpenCL has no call that makes a handle.

  - signature: void intel_write_image{suffix}_{N}d(size_t image, vector(int, Lanes) coord, Texel color)
    for:
      suffix, Texel: *texels
      N, Lanes, Image: *shapes
    summary: Stores a color in one pixel.
    lower:
      - op: OpImageWrite(OpConvertHandleToImageINTEL<write_only Image>(image), coord, color)
    no_examples: *no_handles

  - signature: Texel intel_sample_image{suffix}_{N}d(size_t sampled_image, vector(float, Lanes) coord)
    for:
      suffix, Texel: *texels
      N, Lanes, Image: *shapes
    effects: pure
    summary: The color at a point, from a handle that stands for an image with its sampler.
    lower:
      - op:
          - both = OpConvertHandleToSampledImageINTEL<OpTypeSampledImage(read_only Image)>(sampled_image)
          - OpImageSampleExplicitLod(both, coord, Lod(0.0))
    no_examples: *no_handles

  - signature: Texel intel_sample_image{suffix}_{N}d(size_t image, size_t sampler, vector(float, Lanes) coord)
    for:
      suffix, Texel: *texels
      N, Lanes, Image: *shapes
    effects: pure
    summary: The color at a point, from the handles of an image and of a sampler.
    lower:
      - op:
          - pixels = OpConvertHandleToImageINTEL<read_only Image>(image)
          - both = OpSampledImage<OpTypeSampledImage(read_only Image)>(pixels, OpConvertHandleToSamplerINTEL<sampler_t>(sampler))
          - OpImageSampleExplicitLod(both, coord, Lod(0.0))
    no_examples: *no_handles

example: |
  kernel void gather(global const ulong *images, global float4 *colors) {
    size_t id = get_global_id(0);
    colors[id] = intel_read_imagef_2d(images[id], (int2)(0, 0));
  }
