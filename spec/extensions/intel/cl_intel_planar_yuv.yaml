# yaml-language-server: $schema=../../schema/extension.json
format: 1
extension: cl_intel_planar_yuv
summary: read_imagef reads NV12 images at integer coordinates, as (V, Y, U, 1). It adds nothing to the language.
requires: [__opencl_c_images]
