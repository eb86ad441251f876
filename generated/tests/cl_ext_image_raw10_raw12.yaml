# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/ext/cl_ext_image_raw10_raw12.yaml"
extension: "cl_ext_image_raw10_raw12"
groups: []
examples: []
program:
  code: |
    kernel void sample_bits(read_only image2d_t image, global int *bits) {
      int type = get_image_channel_data_type(image);
      *bits = type == CLK_UNSIGNED_INT_RAW10_EXT ? 10 : type == CLK_UNSIGNED_INT_RAW12_EXT ? 12 : 0;
    }
  flags: "--spirv-ext=+SPV_EXT_image_raw10_raw12"
