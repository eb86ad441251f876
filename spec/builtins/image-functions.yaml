# yaml-language-server: $schema=../schema/spec.json
format: 1
summary: Reading, writing and measuring images.
effects: const

sets:
  # By the type of a pixel's coordinate. An array's last index is the layer, and a fourth lane is ignored.
  images_at_int: [image1d_t, image1d_buffer_t]
  images_at_int2: [image1d_array_t, image2d_t]
  images_at_int4: [image2d_array_t, image3d_t]

builtins:
  # SPIR-V's integers have no sign. From version 1.4 an image operand supplies it; before, the image's format must.
  - signature: Texel read_image{suffix}(read_only Image image, sampler_t sampler, vector(C, N) coord)
    for:
      suffix, Texel: &texels
        - [f, float4]
        - [h, half4]
        - [i, int4]
        - [ui, uint4]
      Image, N:
        - [image1d_t, 1]
        - [images_at_int2, 2]
        - [images_at_int4, 4]
      C: [int, float]
    effects: pure
    summary: The color at a coordinate, which the sampler scales, wraps and filters.
    lower:
      - where: Texel == int4
        op:
          - &sampled sampled = OpSampledImage<OpTypeSampledImage(typeof(image))>(image, sampler)
          - OpImageSampleExplicitLod(sampled, coord, Lod(0.0) | SignExtend)
      - where: Texel == uint4
        op: [*sampled, "OpImageSampleExplicitLod(sampled, coord, Lod(0.0) | ZeroExtend)"]
      - op: [*sampled, "OpImageSampleExplicitLod(sampled, coord, Lod(0.0))"]
    examples:
      - image: &row {type: read_only image2d_t, size: [2, 1], pixels: [1, 2, 3, 4, 5, 6, 7, 8]}
        code: |
          const sampler_t s = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;
          read_imagef(image, s, (int2)(9, 0)) == (float4)(5, 6, 7, 8) && read_imagef(image, s, (float2)(0.9f)).w == 4
      - image: *row
        code: |
          const sampler_t s = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP | CLK_FILTER_NEAREST;
          read_imagef(image, s, (int2)(-1, 0)) == 0
      - image: *row
        code: |
          const sampler_t s = CLK_NORMALIZED_COORDS_TRUE | CLK_ADDRESS_REPEAT | CLK_FILTER_NEAREST;
          read_imagef(image, s, (float2)(1.25f, 0.5f)).x == 1
      - image: *row
        when: cl >= 1.1
        code: |
          const sampler_t s = CLK_NORMALIZED_COORDS_TRUE | CLK_ADDRESS_MIRRORED_REPEAT | CLK_FILTER_NEAREST;
          read_imagef(image, s, (float2)(1.25f, 0.5f)).x == 5
      - image: *row
        code: |
          const sampler_t s = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_LINEAR;
          fabs(read_imagef(image, s, (float2)(1, 0.5f)) - (float4)(3, 4, 5, 6)) < 0.05f
      - image: &unorm {type: read_only image2d_t, size: [1, 1], data_type: UNORM_INT8, pixels: [0, 255, 0, 255]}
        code: const sampler_t s = CLK_FILTER_NEAREST; read_imageh(image, s, (int2)0) == (half4)(0, 1, 0, 1)
      - image: &signed {type: read_only image2d_t, size: [1, 1], data_type: SIGNED_INT8, pixels: [-128, -1, 0, 127]}
        code: const sampler_t s = CLK_FILTER_NEAREST; read_imagei(image, s, (int2)0) == (int4)(-128, -1, 0, 127)
      - image: &unsigned {type: read_only image2d_t, size: [1, 1], data_type: UNSIGNED_INT8, pixels: [255, 128, 0, 1]}
        code: const sampler_t s = CLK_FILTER_NEAREST; read_imageui(image, s, (float2)0.5f) == (uint4)(255, 128, 0, 1)
      - image: &line {type: read_only image1d_t, size: [3], order: R, pixels: [1, 2, 3]}
        code: const sampler_t s = CLK_FILTER_NEAREST; read_imagef(image, s, 2.5f) == (float4)(3, 0, 0, 1)
      - image: &lines {type: read_only image1d_array_t, size: [3, 2], order: R, pixels: [1, 2, 3, 4, 5, 6]}
        code: const sampler_t s = CLK_FILTER_NEAREST; read_imagef(image, s, (int2)(0, 1)).x == 4
      - image: &planes {type: read_only image2d_array_t, size: [3, 1, 2], order: R, pixels: [1, 2, 3, 4, 5, 6]}
        code: const sampler_t s = CLK_FILTER_NEAREST; read_imagef(image, s, (float4)(1.5f, 0.5f, 1, 0)).x == 5
      - image: &volume {type: read_only image3d_t, size: [1, 3, 2], order: R, pixels: [1, 2, 3, 4, 5, 6]}
        code: const sampler_t s = CLK_FILTER_NEAREST; read_imagef(image, s, (int4)(0, 2, 1, 0)).x == 6

  - signature: float read_imagef(read_only Image image, sampler_t sampler, vector(C, N) coord)
    for:
      Image, N: &depth_images
        - [image2d_depth_t, 2]
        - [image2d_array_depth_t, 4]
      C: [int, float]
    effects: pure
    summary: The depth at a coordinate, which the sampler scales, wraps and filters.
    lower:
      # Sampling always gives four lanes.
      - op: [*sampled, "OpCompositeExtract(OpImageSampleExplicitLod<float4>(sampled, coord, Lod(0.0)), 0)"]
    examples:
      - image: &depths {type: read_only image2d_depth_t, size: [2, 1], order: DEPTH, pixels: [0.25, 0.5]}
        code: const sampler_t s = CLK_FILTER_NEAREST; read_imagef(image, s, (float2)(1.5f, 0.5f)) == 0.5f
      - image: &depth_planes {type: read_only image2d_array_depth_t, size: [1, 1, 2], order: DEPTH, pixels: [0.25, 0.5]}
        code: const sampler_t s = CLK_FILTER_NEAREST; read_imagef(image, s, (int4)(0, 0, 1, 0)) == 0.5f

  - signature: Texel read_image{suffix}(Access Image image, vector(int, N) coord)
    for:
      suffix, Texel: *texels
      Access: [read_only, read_write]
      Image, N: &color_images
        - [images_at_int, 1]
        - [images_at_int2, 2]
        - [images_at_int4, 4]
    gate: cl >= 1.2
    effects: pure
    summary: The color of one pixel, which must be inside the image.
    lower:
      - {where: Texel == int4, op: "OpImageRead(image, coord, SignExtend)"}
      - {where: Texel == uint4, op: "OpImageRead(image, coord, ZeroExtend)"}
      - op: OpImageRead(image, coord)
    examples:
      - {image: *row, code: "read_imagef(image, (int2)(1, 0)) == (float4)(5, 6, 7, 8)"}
      - {image: *unorm, code: "read_imageh(image, (int2)0) == (half4)(0, 1, 0, 1)"}
      - {image: *signed, code: "read_imagei(image, (int2)0) == (int4)(-128, -1, 0, 127)"}
      - {image: *unsigned, code: "read_imageui(image, (int2)0) == (uint4)(255, 128, 0, 1)"}
      - {image: *line, code: "read_imagef(image, 1).x == 2"}
      - {image: *lines, code: "read_imagef(image, (int2)(2, 1)).x == 6"}
      - {image: *planes, code: "read_imagef(image, (int4)(0, 0, 1, 0)).x == 4"}
      - {image: *volume, code: "read_imagef(image, (int4)(0, 1, 1, 0)).x == 5"}
      - image: &buffer {type: read_only image1d_buffer_t, size: [3], order: R, pixels: [1, 2, 3]}
        code: read_imagef(image, 2).x == 3

  - signature: float read_imagef(Access Image image, vector(int, N) coord)
    for:
      Access: [read_only, read_write]
      Image, N: *depth_images
    gate: cl >= 1.2
    effects: pure
    summary: The depth of one pixel, which must be inside the image.
    lower:
      - op: OpImageRead(image, coord)
    examples:
      - {image: *depths, code: "read_imagef(image, (int2)0) == 0.25f"}
      - {image: *depth_planes, code: "read_imagef(image, (int4)(0, 0, 1, 0)) == 0.5f"}

  - signature: void write_image{suffix}(Access Image image, vector(int, N) coord, Texel color)
    for:
      suffix, Texel: *texels
      Access: [write_only, read_write]
      Image, N: *color_images
    effects: any
    summary: Stores a color in one pixel, converted to the image's format with saturation.
    lower:
      - {where: Texel == int4, op: "OpImageWrite(image, coord, color, SignExtend)"}
      - {where: Texel == uint4, op: "OpImageWrite(image, coord, color, ZeroExtend)"}
      - op: OpImageWrite(image, coord, color)
    examples:
      - image: {type: write_only image2d_t, size: [2, 3]}
        global: [2, 3]
        code: |
          int2 at = (int2)(get_global_id(0), get_global_id(1));
          write_imagef(image, at, (float4)(at.x, at.y, 0.5f, -1));
          true
        after: read_imagef(image, (int2)(1, 2)) == (float4)(1, 2, 0.5f, -1)
      - image: {type: write_only image2d_t, size: [1, 1], data_type: HALF_FLOAT}
        code: write_imageh(image, (int2)0, (half4)(1, -2, 0.5h, 0)); true
        after: read_imagef(image, (int2)0) == (float4)(1, -2, 0.5f, 0)
      - image: {type: write_only image2d_t, size: [1, 1], data_type: SIGNED_INT8}
        code: write_imagei(image, (int2)0, (int4)(-300, -1, 5, 300)); true
        after: read_imagei(image, (int2)0) == (int4)(-128, -1, 5, 127)
      - image: {type: write_only image2d_t, size: [1, 1], data_type: UNSIGNED_INT8}
        code: write_imageui(image, (int2)0, (uint4)(0, 200, 300, 255)); true
        after: read_imageui(image, (int2)0) == (uint4)(0, 200, 255, 255)
      - image: {type: write_only image1d_t, size: [3]}
        code: write_imagef(image, 2, (float4)7); true
        after: read_imagef(image, 2) == 7
      - image: {type: write_only image3d_t, size: [2, 2, 2]}
        when: __opencl_c_3d_image_writes
        code: write_imagef(image, (int4)(1, 0, 1, 0), (float4)7); true
        after: read_imagef(image, (int4)(1, 0, 1, 0)) == 7
      - image: {type: read_write image2d_t, size: [1, 1], pixels: [1, 2, 3, 4]}
        when: __opencl_c_read_write_images
        code: write_imagef(image, (int2)0, read_imagef(image, (int2)0).wzyx); true
        after: read_imagef(image, (int2)0) == (float4)(4, 3, 2, 1)

  - signature: void write_imagef(Access Image image, vector(int, N) coord, float depth)
    for:
      Access: [write_only, read_write]
      Image, N: *depth_images
    effects: any
    summary: Stores a depth in one pixel.
    lower:
      - op: OpImageWrite(image, coord, depth)
    examples:
      - image: {type: write_only image2d_depth_t, size: [2, 2], order: DEPTH}
        code: write_imagef(image, (int2)(0, 1), 0.75f); true
        after: read_imagef(image, (int2)(0, 1)) == 0.75f

  # A size query gives N lanes: one for each dimension, then the layers of an array.
  - signature: int get_image_width(Access Image image)
    for:
      Access: &any_access [read_only, write_only, read_write]
      Image, N:
        - [images_at_int, 1]
        - [[images_at_int2, image2d_depth_t], 2]
        - [[images_at_int4, image2d_array_depth_t], 3]
    summary: The width in pixels.
    lower:
      - {where: Image == image1d_buffer_t, op: OpImageQuerySize(image)}
      - {where: Image == image1d_t, op: "OpImageQuerySizeLod(image, 0)"}
      - op: OpCompositeExtract(OpImageQuerySizeLod<vector(int, N)>(image, 0), 0)
    examples:
      - {image: *buffer, code: get_image_width(image) == 3}
      - {image: *line, code: get_image_width(image) == 3}
      - {image: *lines, code: get_image_width(image) == 3}
      - {image: *row, code: get_image_width(image) == 2}
      - {image: *volume, code: get_image_width(image) == 1}

  - signature: Result get_image_{what}(Access Image image)
    for:
      Access: *any_access
      Result, what, Image, N, Lane:
        - [int, height, [image2d_t, image2d_depth_t], 2, 1]
        - [int, height, [image2d_array_t, image2d_array_depth_t, image3d_t], 3, 1]
        - [int, depth, image3d_t, 3, 2]
        - [size_t, array_size, image1d_array_t, 2, 1]
        - [size_t, array_size, [image2d_array_t, image2d_array_depth_t], 3, 2]
    summary: The height or depth in pixels, or the number of layers.
    lower:
      - op: OpCompositeExtract<int>(OpImageQuerySizeLod<vector(int, N)>(image, 0), Lane)
    examples:
      - {image: *row, code: get_image_height(image) == 1}
      - {image: *volume, code: get_image_height(image) == 3 && get_image_depth(image) == 2}
      - {image: *lines, code: get_image_array_size(image) == 2}
      - {image: *planes, code: get_image_height(image) == 1 && get_image_array_size(image) == 2}

  - signature: Result get_image_dim(Access Image image)
    for:
      Access: *any_access
      Result, Image, N:
        - [int2, [image2d_t, image2d_depth_t], 2]
        - [int2, [image2d_array_t, image2d_array_depth_t], 3]
        - [int4, image3d_t, 3]
    summary: The width and height, followed for a 3D image by the depth and 0.
    lower:
      - {where: N == 2, op: "OpImageQuerySizeLod(image, 0)"}
      - {where: Result == int2, op: "OpVectorShuffle(OpImageQuerySizeLod<int3>(image, 0), null<int3>(), 0, 1)"}
      - op: OpVectorShuffle(OpImageQuerySizeLod<int3>(image, 0), null<int3>(), 0, 1, 2, 3)
    examples:
      - {image: *row, code: "get_image_dim(image) == (int2)(2, 1)"}
      - {image: *planes, code: "get_image_dim(image) == (int2)(3, 1)"}
      - {image: *volume, code: "get_image_dim(image) == (int4)(1, 3, 2, 0)"}

  - signature: int get_image_channel_{what}(Access Image image)
    for:
      # SPIR-V numbers these from 0, in the order of the CLK_ constants.
      what, Query, First:
        - [order, OpImageQueryOrder, CLK_R]
        - [data_type, OpImageQueryFormat, CLK_SNORM_INT8]
      Access: *any_access
      Image: [images_at_int, images_at_int2, images_at_int4, image2d_depth_t, image2d_array_depth_t]
    summary: Which channels a pixel has, or how each is stored, as a `CLK_` constant.
    lower:
      - op: OpIAdd(Query(image), First)
    examples:
      - {image: *line, code: get_image_channel_order(image) == CLK_R && get_image_channel_data_type(image) == CLK_FLOAT}
      - {image: *signed, code: get_image_channel_order(image) == CLK_RGBA}
      - {image: *signed, code: get_image_channel_data_type(image) == CLK_SIGNED_INT8}
      - {image: *depths, code: get_image_channel_order(image) == CLK_DEPTH}
