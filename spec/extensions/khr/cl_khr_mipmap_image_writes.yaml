# yaml-language-server: $schema=../../schema/extension.json
format: 1
extension: cl_khr_mipmap_image_writes
summary: Writes to the levels of a mipmapped image.
requires: [cl_khr_mipmap_image]
guarantees: [ImageMipmap]

# The environment specification asks for Lod on OpImageWrite, although spirv-val refuses it.
builtins:
  - signature: void write_image{suffix}(write_only Image image, Coord coord, int lod, Texel color)
    for:
      suffix, Texel:
        - [f, float4]
        - [i, int4]
        - [ui, uint4]
      Image, Coord:
        - [image1d_t, int]
        - [images_at_int2, int2]
        - [images_at_int4, int4]
    summary: Stores a color in one pixel of a level.
    lower:
      - {where: Texel == int4, op: "OpImageWrite(image, coord, color, Lod(lod) | SignExtend)"}
      - {where: Texel == uint4, op: "OpImageWrite(image, coord, color, Lod(lod) | ZeroExtend)"}
      - op: OpImageWrite(image, coord, color, Lod(lod))
    no_examples: &unrun Neither runtime has mipmaps, so only some overloads have one.
    examples:
      - image: {type: write_only image2d_t, size: [2, 2]}
        code: write_imagef(image, (int2)(1, 0), 0, (float4)7); true
        after: read_imagef(image, (int2)(1, 0)) == 7
      - image: {type: write_only image2d_t, size: [1, 1], data_type: SIGNED_INT8}
        code: write_imagei(image, (int2)0, 0, (int4)-300); true
        after: read_imagei(image, (int2)0) == -128
      - image: {type: write_only image2d_t, size: [1, 1], data_type: UNSIGNED_INT8}
        code: write_imageui(image, (int2)0, 0, (uint4)200); true
        after: read_imageui(image, (int2)0) == 200

  - signature: void write_imagef(write_only Image image, Coord coord, int lod, float depth)
    for:
      Image, Coord:
        - [image2d_depth_t, int2]
        - [image2d_array_depth_t, int4]
    summary: Stores a depth in one pixel of a level.
    lower:
      - op: OpImageWrite(image, coord, depth, Lod(lod))
    no_examples: *unrun
    examples:
      - image: {type: write_only image2d_depth_t, size: [2, 2], order: DEPTH}
        code: write_imagef(image, (int2)(0, 1), 0, 0.75f); true
        after: read_imagef(image, (int2)(0, 1)) == 0.75f
