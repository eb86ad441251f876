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

# SPIR-V's extension adds two values that a query can give, and no instruction. As with the Khronos translator, a module
# declares it if it is allowed and the program looks for one of those values.
spirv:
  extensions: [SPV_EXT_image_raw10_raw12]
  requirements:
    - {value: CLK_UNSIGNED_INT_RAW10_EXT, when: SPV_EXT_image_raw10_raw12, extension: SPV_EXT_image_raw10_raw12}
    - {value: CLK_UNSIGNED_INT_RAW12_EXT, when: SPV_EXT_image_raw10_raw12, extension: SPV_EXT_image_raw10_raw12}

example:
  code: |
    kernel void sample_bits(read_only image2d_t image, global int *bits) {
      int type = get_image_channel_data_type(image);
      *bits = type == CLK_UNSIGNED_INT_RAW10_EXT ? 10 : type == CLK_UNSIGNED_INT_RAW12_EXT ? 12 : 0;
    }
  when: SPV_EXT_image_raw10_raw12
