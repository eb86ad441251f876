# yaml-language-server: $schema=../../schema/extension.json
format: 1
extension: cl_khr_mipmap_image
summary: Reads from the levels of a mipmapped image. The sampler must use normalized coordinates.
effects: pure
requires: [__opencl_c_images]

builtins:
  - signature: Texel read_image{suffix}(read_only Image image, sampler_t sampler, Coord coord, float lod)
    for:
      suffix, Texel, Stored: &texels
        - [f, float4, FLOAT]
        - [i, int4, SIGNED_INT8]
        - [ui, uint4, UNSIGNED_INT8]
      # For the examples: what an image that counts from 1 and is 2 wide each way has at its far corner.
      Image, Coord, Pixel:
        - [image1d_t, float, 2]
        - [images_at_int2, float2, 4]
        - [images_at_int4, float4, 8]
    summary: The color at a coordinate and a level of detail, which is clamped to the last level.
    lower:
      - where: Texel == int4
        op:
          - &sampled sampled = OpSampledImage<OpTypeSampledImage(typeof(image))>(image, sampler)
          - OpImageSampleExplicitLod(sampled, coord, Lod(lod) | SignExtend)
      - where: Texel == uint4
        op: [*sampled, "OpImageSampleExplicitLod(sampled, coord, Lod(lod) | ZeroExtend)"]
      - op: [*sampled, "OpImageSampleExplicitLod(sampled, coord, Lod(lod))"]
    examples:
      - image:
          type: read_only {Image}
          size: [2, 2, 2]
          order: R
          data_type: "{Stored}"
          pixels: [1, 2, 3, 4, 5, 6, 7, 8]
        code: |
          const sampler_t s = CLK_NORMALIZED_COORDS_TRUE | CLK_FILTER_NEAREST;
          read_image{suffix}(image, s, ({Coord})0.75f, 0.0f).x == {Pixel}
      - image: &row {type: read_only image2d_t, size: [2, 1], order: R, pixels: [1, 2]}
        code: |
          const sampler_t s = CLK_NORMALIZED_COORDS_TRUE | CLK_FILTER_NEAREST;
          read_imagef(image, s, (float2)0.75f, 3.0f).x == 2
      - image: &signed {type: read_only image2d_t, size: [1, 1], order: R, data_type: SIGNED_INT8, pixels: [-56]}
        code: |
          const sampler_t s = CLK_NORMALIZED_COORDS_TRUE | CLK_FILTER_NEAREST;
          read_imagei(image, s, (float2)0.5f, 0.0f).x == -56
      - image: &unsigned {type: read_only image2d_t, size: [1, 1], order: R, data_type: UNSIGNED_INT8, pixels: [200]}
        code: |
          const sampler_t s = CLK_NORMALIZED_COORDS_TRUE | CLK_FILTER_NEAREST;
          read_imageui(image, s, (float2)0.5f, 0.0f).x == 200

  - signature: float read_imagef(read_only Image image, sampler_t sampler, Coord coord, float lod)
    for: &depth_images
      Image, Coord:
        - [image2d_depth_t, float2]
        - [image2d_array_depth_t, float4]
    summary: The depth at a coordinate and a level of detail.
    lower:
      - op: [*sampled, "OpCompositeExtract(OpImageSampleExplicitLod<float4>(sampled, coord, Lod(lod)), 0)"]
    examples:
      - image: &depths {type: "read_only {Image}", size: [2, 1, 1], order: DEPTH, pixels: [0.25, 0.5]}
        code: |
          const sampler_t s = CLK_NORMALIZED_COORDS_TRUE | CLK_FILTER_NEAREST;
          read_imagef(image, s, ({Coord})0.75f, 0.0f) == 0.5f

  - signature: Texel read_image{suffix}(read_only Image image, sampler_t sampler, Coord coord, Slope dx, Slope dy)
    for:
      suffix, Texel, Stored: *texels
      Image, Coord, Slope:
        - [image1d_t, float, float]
        - [image1d_array_t, float2, float]
        - [image2d_t, float2, float2]
        - [image2d_array_t, float4, float2]
    summary: The color at a coordinate, from the level of detail that its gradients call for.
    lower:
      - where: Texel == int4
        op: [*sampled, "OpImageSampleExplicitLod(sampled, coord, Grad(dx, dy) | SignExtend)"]
      - where: Texel == uint4
        op: [*sampled, "OpImageSampleExplicitLod(sampled, coord, Grad(dx, dy) | ZeroExtend)"]
      - op: [*sampled, "OpImageSampleExplicitLod(sampled, coord, Grad(dx, dy))"]
    no_examples: &unrun Neither runtime takes gradients, so only some overloads have one.
    examples:
      - image: *row
        code: |
          const sampler_t s = CLK_NORMALIZED_COORDS_TRUE | CLK_FILTER_NEAREST;
          read_imagef(image, s, (float2)0.75f, (float2)(0.5f, 0), (float2)(0, 1)).x == 2
      - image: *signed
        code: |
          const sampler_t s = CLK_NORMALIZED_COORDS_TRUE | CLK_FILTER_NEAREST;
          read_imagei(image, s, (float2)0.5f, (float2)(1, 0), (float2)(0, 1)).x == -56
      - image: *unsigned
        code: |
          const sampler_t s = CLK_NORMALIZED_COORDS_TRUE | CLK_FILTER_NEAREST;
          read_imageui(image, s, (float2)0.5f, (float2)(1, 0), (float2)(0, 1)).x == 200

  - signature: Texel read_image{suffix}(read_only image3d_t image, sampler_t sampler, float4 coord, float4 dx, float4 dy)
    for:
      suffix, Texel, Stored: *texels
    summary: The same for a 3D image. The fourth lane of each gradient is ignored.
    lower:
      # SPIR-V lets a coordinate have spare lanes, but not a gradient.
      - where: Texel == int4
        op:
          - *sampled
          - &dx3 dx3 = OpVectorShuffle<float3>(dx, dx, 0, 1, 2)
          - &dy3 dy3 = OpVectorShuffle<float3>(dy, dy, 0, 1, 2)
          - OpImageSampleExplicitLod(sampled, coord, Grad(dx3, dy3) | SignExtend)
      - where: Texel == uint4
        op: [*sampled, *dx3, *dy3, "OpImageSampleExplicitLod(sampled, coord, Grad(dx3, dy3) | ZeroExtend)"]
      - op: [*sampled, *dx3, *dy3, "OpImageSampleExplicitLod(sampled, coord, Grad(dx3, dy3))"]
    no_examples: *unrun
    examples:
      - image: {type: read_only image3d_t, size: [1, 1, 2], order: R, pixels: [1, 2]}
        code: |
          const sampler_t s = CLK_NORMALIZED_COORDS_TRUE | CLK_FILTER_NEAREST;
          read_imagef(image, s, (float4)0.75f, (float4)(1, 0, 0, 0), (float4)(0, 1, 0, 0)).x == 2

  - signature: float read_imagef(read_only Image image, sampler_t sampler, Coord coord, float2 dx, float2 dy)
    for: *depth_images
    summary: The depth at a coordinate, from the level of detail that its gradients call for.
    lower:
      - op: [*sampled, "OpCompositeExtract(OpImageSampleExplicitLod<float4>(sampled, coord, Grad(dx, dy)), 0)"]
    examples:
      - image: *depths
        code: |
          const sampler_t s = CLK_NORMALIZED_COORDS_TRUE | CLK_FILTER_NEAREST;
          read_imagef(image, s, ({Coord})0.75f, (float2)(0.5f, 0), (float2)(0, 1)) == 0.5f

  - signature: int get_image_num_mip_levels(Access Image image)
    for:
      Access: [read_only, write_only, read_write]
      Image: [image1d_t, images_at_int2, images_at_int4, image2d_depth_t, image2d_array_depth_t]
    effects: const
    summary: The number of levels.
    lower:
      - op: OpImageQueryLevels(image)
    no_examples: An example's image has no mipmaps, and the specification does not say whether that is 0 levels or 1.
