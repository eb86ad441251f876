# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/spirv/SPV_INTEL_memory_access_aliasing.yaml"
groups:
  - refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["SPV_INTEL_memory_access_aliasing"]}
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_INTEL_memory_access_aliasing", "targetFeatures": []}
    calls:
      - emits: "OpLoad"
        overloads: "int intel_scoped_load(const global int *, [\"%d\"], [\"%d\"]);
          int intel_scoped_load(const local int *, [\"%d\"], [\"%d\"]);
          int intel_scoped_load(const private int *, [\"%d\"], [\"%d\"])"
      - emits: "OpStore"
        overloads: "void intel_scoped_store(global int *, int, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(local int *, int, [\"%d\"], [\"%d\"]);
          void intel_scoped_store(private int *, int, [\"%d\"], [\"%d\"])"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space",
          "targetFeatures": [],
          "reasons": ["SPV_INTEL_memory_access_aliasing"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_INTEL_memory_access_aliasing",
          "targetFeatures": [],
          "reasons": ["__opencl_c_generic_address_space"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space --spirv-ext=+SPV_INTEL_memory_access_aliasing",
        "targetFeatures": []
      }
    calls:
      - emits: "OpLoad"
        overloads: "int intel_scoped_load(const generic int *, [\"%d\"], [\"%d\"])"
      - emits: "OpStore"
        overloads: "void intel_scoped_store(generic int *, int, [\"%d\"], [\"%d\"])"
examples:
  - code: "global int *p = zeros_in(global); p[1] = 7; intel_scoped_load(p + 1, \"in\", \"out\") == 7"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_memory_access_aliasing"]
  - code: "local int *p = zeros_in(local); p[1] = 7; intel_scoped_load(p + 1, \"in\", \"out\") == 7"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_memory_access_aliasing"]
  - code: "private int *p = zeros_in(private); p[1] = 7; intel_scoped_load(p + 1, \"in\", \"out\") == 7"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_memory_access_aliasing"]
  - code: "generic int *p = zeros_in(generic); p[1] = 7; intel_scoped_load(p + 1, \"in\", \"out\") == 7"
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_INTEL_memory_access_aliasing"]
  - code: "global int *p = zeros_in(global); intel_scoped_store(p + 1, 7, \"out\", \"in\"); p[0] == 0 && p[1] == 7"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_memory_access_aliasing"]
  - code: "local int *p = zeros_in(local); intel_scoped_store(p + 1, 7, \"out\", \"in\"); p[0] == 0 && p[1] == 7"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_memory_access_aliasing"]
  - code: "private int *p = zeros_in(private); intel_scoped_store(p + 1, 7, \"out\", \"in\"); p[0] == 0 && p[1] == 7"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_memory_access_aliasing"]
  - code: "generic int *p = zeros_in(generic); intel_scoped_store(p + 1, 7, \"out\", \"in\"); p[0] == 0 && p[1] == 7"
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_INTEL_memory_access_aliasing"]
program:
  code: |
    kernel void twice(global float *out, global const float *in) {
      const size_t i = get_global_id(0);
      intel_scoped_store(out + i, 2 * intel_scoped_load(in + i, "in", "out"), "out", "in");
    }
  flags: "--spirv-ext=+SPV_INTEL_memory_access_aliasing"
  declares: "SPV_INTEL_memory_access_aliasing"
