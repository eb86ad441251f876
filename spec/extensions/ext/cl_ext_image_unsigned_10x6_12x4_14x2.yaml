# yaml-language-server: $schema=../../schema/extension.json
format: 1
extension: cl_ext_image_unsigned_10x6_12x4_14x2
summary: Images whose channels hold 10, 12 or 14 bits at the top of 16.
available: cl >= 1.2
requires: [__opencl_c_images]

features:
  __opencl_c_ext_image_unsigned_10x6_12x4_14x2:
    summary: get_image_channel_data_type can give the 10X6, 12X4 and 14X2 types.

macros:
  CLK_UNSIGNED_INT10X6_EXT: "0x10E6"
  CLK_UNSIGNED_INT12X4_EXT: "0x10E7"
  CLK_UNSIGNED_INT14X2_EXT: "0x10E8"
  CLK_UNORM_INT10X6_EXT: "0x10E1"
  CLK_UNORM_INT12X4_EXT: "0x10E9"
  CLK_UNORM_INT14X2_EXT: "0x10EA"
  # The specification spells these three both ways.
  CLK_UNORM_10X6_EXT: CLK_UNORM_INT10X6_EXT
  CLK_UNORM_12X4_EXT: CLK_UNORM_INT12X4_EXT
  CLK_UNORM_14X2_EXT: CLK_UNORM_INT14X2_EXT
