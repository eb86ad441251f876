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
      suffix, Texel, Stored: &texels
        - [f, float4, FLOAT]
        - [h, half4, HALF_FLOAT]
        - [i, int4, SIGNED_INT8]
        - [ui, uint4, UNSIGNED_INT8]
      # For the examples: a coordinate, and what an image that counts from 1 and is 2 wide each way has there.
      Image, N, At, Pixel:
        - [image1d_t, 1, "1", 2]
        - [images_at_int2, 2, "0, 1", 3]
        - [images_at_int4, 4, "1, 0, 1, 0", 6]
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
      - image:
          type: read_only {Image}
          size: [2, 2, 2]
          order: R
          data_type: "{Stored}"
          pixels: &counting [1, 2, 3, 4, 5, 6, 7, 8]
        code: |
          const sampler_t s = CLK_FILTER_NEAREST;
          read_image{suffix}(image, s, ({vector(C, N)})({At})) == ({Texel})({Pixel}, 0, 0, 1)

  - signature: float read_imagef(read_only Image image, sampler_t sampler, vector(C, N) coord)
    for:
      Image, N, At, Pixel: &depth_images
        - [image2d_depth_t, 2, "0, 1", 3]
        - [image2d_array_depth_t, 4, "1, 0, 1, 0", 6]
      C: [int, float]
    effects: pure
    summary: The depth at a coordinate, which the sampler scales, wraps and filters.
    lower:
      # Sampling always gives four lanes.
      - op: [*sampled, "OpCompositeExtract(OpImageSampleExplicitLod<float4>(sampled, coord, Lod(0.0)), 0)"]
    examples:
      - image: {type: "read_only {Image}", size: [2, 2, 2], order: DEPTH, pixels: *counting}
        code: const sampler_t s = CLK_FILTER_NEAREST; read_imagef(image, s, ({vector(C, N)})({At})) == {Pixel}

  - signature: Texel read_image{suffix}(Access Image image, vector(int, N) coord)
    for:
      suffix, Texel, Stored: *texels
      Access: [read_only, read_write]
      Image, N, At, Pixel: &color_images
        - [images_at_int, 1, "1", 2]
        - [images_at_int2, 2, "0, 1", 3]
        - [images_at_int4, 4, "1, 0, 1, 0", 6]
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
      - image: {type: "{Access} {Image}", size: [2, 2, 2], order: R, data_type: "{Stored}", pixels: *counting}
        code: read_image{suffix}(image, ({vector(int, N)})({At})) == ({Texel})({Pixel}, 0, 0, 1)

  - signature: float read_imagef(Access Image image, vector(int, N) coord)
    for:
      Access: [read_only, read_write]
      Image, N, At, Pixel: *depth_images
    gate: cl >= 1.2
    effects: pure
    summary: The depth of one pixel, which must be inside the image.
    lower:
      - op: OpImageRead(image, coord)
    examples:
      - image: {type: "{Access} {Image}", size: [2, 2, 2], order: DEPTH, pixels: *counting}
        code: read_imagef(image, ({vector(int, N)})({At})) == {Pixel}

  - signature: void write_image{suffix}(Access Image image, vector(int, N) coord, Texel color)
    for:
      suffix, Texel, Stored: *texels
      Access: [write_only, read_write]
      Image, N, At, Pixel: *color_images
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
      - image: {type: "{Access} {Image}", size: [2, 2, 2], data_type: "{Stored}"}
        code: write_image{suffix}(image, ({vector(int, N)})({At}), ({Texel})(1, 2, 3, 4)); true
        after: read_image{suffix}(image, ({vector(int, N)})({At})) == ({Texel})(1, 2, 3, 4)
      - image: {type: read_write image2d_t, size: [1, 1], pixels: [1, 2, 3, 4]}
        when: __opencl_c_read_write_images
        code: write_imagef(image, (int2)0, read_imagef(image, (int2)0).wzyx); true
        after: read_imagef(image, (int2)0) == (float4)(4, 3, 2, 1)

  - signature: void write_imagef(Access Image image, vector(int, N) coord, float depth)
    for:
      Access: [write_only, read_write]
      Image, N, At, Pixel: *depth_images
    effects: any
    summary: Stores a depth in one pixel.
    lower:
      - op: OpImageWrite(image, coord, depth)
    examples:
      - image: {type: "{Access} {Image}", size: [2, 2, 2], order: DEPTH}
        code: write_imagef(image, ({vector(int, N)})({At}), 0.75f); true
        after: read_imagef(image, ({vector(int, N)})({At})) == 0.75f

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
      - where: &color Image != image2d_depth_t && Image != image2d_array_depth_t
        image: &color_image {type: "{Access} {Image}", size: [4, 3, 2]}
        code: get_image_width(image) == 4
      - where: &depth Image == image2d_depth_t || Image == image2d_array_depth_t
        image: &depth_image {type: "{Access} {Image}", size: [4, 3, 2], order: DEPTH}
        code: get_image_width(image) == 4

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
      - {where: *color, image: *color_image, code: "get_image_{what}(image) == 4 - {Lane}"}
      - {where: *depth, image: *depth_image, code: "get_image_{what}(image) == 4 - {Lane}"}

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
      - {where: *color, image: *color_image, code: "get_image_dim(image).xy == (int2)(4, 3)"}
      - {where: *depth, image: *depth_image, code: "get_image_dim(image).xy == (int2)(4, 3)"}
      - {where: Result == int4, image: *color_image, code: "get_image_dim(image) == (int4)(4, 3, 2, 0)"}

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
      - where: *color
        image: *color_image
        code: get_image_channel_order(image) == CLK_RGBA && get_image_channel_data_type(image) == CLK_FLOAT
      - where: *depth
        image: *depth_image
        code: get_image_channel_order(image) == CLK_DEPTH && get_image_channel_data_type(image) == CLK_FLOAT
      - {image: *signed, code: get_image_channel_data_type(image) == CLK_SIGNED_INT8}
