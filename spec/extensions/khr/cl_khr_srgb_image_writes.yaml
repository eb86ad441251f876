# yaml-language-server: $schema=../../schema/extension.json
format: 1
extension: cl_khr_srgb_image_writes
summary: write_imagef takes sRGB images, and the device converts the color from linear.
requires: [__opencl_c_images]
