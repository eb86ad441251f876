# yaml-language-server: $schema=../../schema/extension.json
format: 1
extension: cl_ext_image_unorm_int_2_101010
summary: Images with 2 bits of alpha above three 10-bit normalized channels.
available: cl >= 1.2
requires: [__opencl_c_images]

features:
  __opencl_c_ext_image_unorm_int_2_101010:
    summary: get_image_channel_data_type can give the 2_101010 type.

macros:
  CLK_UNORM_INT_2_101010_EXT: "0x10E5"
