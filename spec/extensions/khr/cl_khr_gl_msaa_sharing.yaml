# yaml-language-server: $schema=../../schema/extension.json
format: 1
extension: cl_khr_gl_msaa_sharing
summary: Multisampled images, which come from OpenGL textures.
effects: pure
available: cl >= 1.2
requires: [__opencl_c_images]

types:
  image2d_msaa_t:
    opaque: OpTypeImage(void, 2D, 0, 0, 1, 0, Unknown, access)
    access: &access {read_only: true, write_only: true, read_write: __opencl_c_read_write_images}
    placements: [kernel_parameter]
    immutable: true
  image2d_array_msaa_t:
    opaque: OpTypeImage(void, 2D, 0, 1, 1, 0, Unknown, access)
    access: *access
    placements: [kernel_parameter]
    immutable: true
  image2d_msaa_depth_t:
    opaque: OpTypeImage(void, 2D, 1, 0, 1, 0, Unknown, access)
    access: *access
    placements: [kernel_parameter]
    immutable: true
  image2d_array_msaa_depth_t:
    opaque: OpTypeImage(void, 2D, 1, 1, 1, 0, Unknown, access)
    access: *access
    placements: [kernel_parameter]
    immutable: true

sets:
  msaa_planes: [image2d_msaa_t, image2d_msaa_depth_t]
  msaa_arrays: [image2d_array_msaa_t, image2d_array_msaa_depth_t]

builtins:
  - signature: Texel read_image{suffix}(Access Image image, Coord coord, int sample)
    for:
      suffix, Texel:
        - [f, float4]
        - [i, int4]
        - [ui, uint4]
      Access: [read_only, read_write]
      Image, Coord:
        - [image2d_msaa_t, int2]
        - [image2d_array_msaa_t, int4]
    summary: The color of one sample of a pixel.
    lower:
      - {where: Texel == int4, op: "OpImageRead(image, coord, Sample(sample) | SignExtend)"}
      - {where: Texel == uint4, op: "OpImageRead(image, coord, Sample(sample) | ZeroExtend)"}
      - op: OpImageRead(image, coord, Sample(sample))
    no_examples: &needs_opengl Only OpenGL can create a multisampled image.

  - signature: float read_imagef(Access Image image, Coord coord, int sample)
    for:
      Access: [read_only, read_write]
      Image, Coord:
        - [image2d_msaa_depth_t, int2]
        - [image2d_array_msaa_depth_t, int4]
    summary: The depth of one sample of a pixel.
    lower:
      - op: OpImageRead(image, coord, Sample(sample))
    no_examples: *needs_opengl

  # The environment specification lists OpImageQuerySizeLod for these images, but SPIR-V forbids it on them.
  - signature: Result get_image_{what}(Access Image image)
    for:
      Access: &any_access [read_only, write_only, read_write]
      Result, what, Image, N, Lane:
        - [int, width, msaa_planes, 2, 0]
        - [int, width, msaa_arrays, 3, 0]
        - [int, height, msaa_planes, 2, 1]
        - [int, height, msaa_arrays, 3, 1]
        - [size_t, array_size, msaa_arrays, 3, 2]
    effects: const
    summary: The width or height in pixels, or the number of layers.
    lower:
      - op: OpCompositeExtract<int>(OpImageQuerySize<vector(int, N)>(image), Lane)
    no_examples: *needs_opengl

  - signature: int2 get_image_dim(Access Image image)
    for:
      Access: *any_access
      Image, N:
        - [msaa_planes, 2]
        - [msaa_arrays, 3]
    effects: const
    summary: The width and height.
    lower:
      - {where: N == 2, op: OpImageQuerySize(image)}
      - op: OpVectorShuffle(OpImageQuerySize<int3>(image), null<int3>(), 0, 1)
    no_examples: *needs_opengl

  - signature: int get_image_channel_{what}(Access Image image)
    for:
      what, Query, First:
        - [order, OpImageQueryOrder, CLK_R]
        - [data_type, OpImageQueryFormat, CLK_SNORM_INT8]
      Access: *any_access
      Image: [msaa_planes, msaa_arrays]
    effects: const
    summary: Which channels a pixel has, or how each is stored, as a `CLK_` constant.
    lower:
      - op: OpIAdd(Query(image), First)
    no_examples: *needs_opengl

  - signature: int get_image_num_samples(Access Image image)
    for:
      Access: *any_access
      Image: [msaa_planes, msaa_arrays]
    effects: const
    summary: The number of samples in each pixel.
    lower:
      - op: OpImageQuerySamples(image)
    no_examples: *needs_opengl
