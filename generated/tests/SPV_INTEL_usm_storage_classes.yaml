# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/spirv/SPV_INTEL_usm_storage_classes.yaml"
groups: []
examples: []
program:
  code: |
    kernel void upload(__attribute__((opencl_global_device)) float *to,
                       __attribute__((opencl_global_host)) const float *from) {
      size_t i = get_global_id(0);
      to[i] = from[i];
    }
  flags: "--spirv-ext=+SPV_INTEL_usm_storage_classes"
  declares: "SPV_INTEL_usm_storage_classes"
