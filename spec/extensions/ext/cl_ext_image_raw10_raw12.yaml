# yaml-language-server: $schema=../../schema/extension.json
format: 1
extension: cl_ext_image_raw10_raw12
summary: Images of tightly packed 10-bit and 12-bit samples, as camera sensors give them.
available: cl >= 1.2
requires: [__opencl_c_images]

features:
  __opencl_c_ext_image_raw10_raw12:
    summary: get_image_channel_data_type can give the RAW10 and RAW12 types.

macros:
  CLK_UNSIGNED_INT_RAW10_EXT: "0x10E3"
  CLK_UNSIGNED_INT_RAW12_EXT: "0x10E4"
