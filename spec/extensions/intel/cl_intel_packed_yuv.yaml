# yaml-language-server: $schema=../../schema/extension.json
format: 1
extension: cl_intel_packed_yuv
summary: The image functions read packed YUV images, as (V, Y, U, 1). It adds nothing to the language.
requires: [__opencl_c_images]
