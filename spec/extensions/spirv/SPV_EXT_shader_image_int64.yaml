# yaml-language-server: $schema=../../schema/spec.json
format: 1
provisional: true
summary: Images with one channel of 64-bit integers.
gate: SPV_EXT_shader_image_int64 && __opencl_c_images && cl >= 1.2

spirv:
  typings:
    - types: (OpTypeImage(_, 2D, 0, 0, 0, _, Format, Access), uint2) -> ulong4
      where: (Format == R64i || Format == R64ui) && Access != WriteOnly
      instructions: [OpImageRead]
    - types: (OpTypeImage(_, 2D, 0, 0, 0, _, Format, Access), uint2, ulong4) -> void
      where: (Format == R64i || Format == R64ui) && Access != ReadOnly
      instructions: [OpImageWrite]

# No OpenCL extension spells these, so the names are our own. The extension was written for Vulkan: an OpenCL runtime
# need not take an image whose type has a format.
types:
  image2d_long_t:
    opaque: OpTypeImage(void, 2D, 0, 0, 0, 0, R64i, access)
    access: &access {read_only: true, write_only: true, read_write: __opencl_c_read_write_images}
    placements: [kernel_parameter]
    immutable: true
  image2d_ulong_t:
    opaque: OpTypeImage(void, 2D, 0, 0, 0, 0, R64ui, access)
    access: *access
    placements: [kernel_parameter]
    immutable: true

builtins:
  - signature: Texel read_image{suffix}(Access Image image, int2 coord)
    for:
      suffix, Texel, Image: &texels [[l, long4, image2d_long_t], [ul, ulong4, image2d_ulong_t]]
      Access: [read_only, read_write]
    effects: pure
    summary: One pixel, which must be inside the image. The first lane has its value.
    lower:
      - op: OpImageRead(image, coord)
    no_examples: OpenCL has no channel type of 64 bits with which to make such an image.

  - signature: void write_image{suffix}(Access Image image, int2 coord, Texel color)
    for:
      suffix, Texel, Image: *texels
      Access: [write_only, read_write]
    summary: Stores the first lane in one pixel.
    lower:
      - op: OpImageWrite(image, coord, color)
    no_examples: OpenCL has no channel type of 64 bits with which to make such an image.

example: |
  kernel void increment(read_only image2d_ulong_t in, write_only image2d_ulong_t out) {
    int2 at = (int2)(get_global_id(0), get_global_id(1));
    write_imageul(out, at, read_imageul(in, at) + 1);
  }
