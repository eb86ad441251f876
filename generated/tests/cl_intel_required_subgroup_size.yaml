# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/intel/cl_intel_required_subgroup_size.yaml"
extension: "cl_intel_required_subgroup_size"
groups: []
examples: []
marks:
  - written: "__attribute__((intel_reqd_sub_group_size(16)))"
    subjects: ["kernel"]
    emits: ["ExecutionMode.SubgroupSize"]
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_required_subgroup_size,+cl_intel_subgroups",
        "targetFeatures": []
      }
    refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_subgroups",
          "targetFeatures": [],
          "reasons": ["cl_intel_required_subgroup_size"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_required_subgroup_size",
          "targetFeatures": [],
          "reasons": ["__opencl_c_subgroups", "cl_intel_subgroups", "cl_khr_subgroups"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_required_subgroup_size,+cl_intel_subgroups --spirv-version=1.0",
          "targetFeatures": [],
          "reasons": ["SPIR-V 1.1 or later"]
        }
