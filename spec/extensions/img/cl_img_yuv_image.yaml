# yaml-language-server: $schema=../../schema/extension.json
format: 1
extension: cl_img_yuv_image
summary: The image functions read NV21 and YV12 images. It adds nothing to the language.
available: cl >= 1.2
requires: [__opencl_c_images]
