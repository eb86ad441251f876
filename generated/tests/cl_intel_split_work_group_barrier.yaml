# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/intel/cl_intel_split_work_group_barrier.yaml"
extension: "cl_intel_split_work_group_barrier"
groups:
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_EXT_split_barrier",
          "targetFeatures": [],
          "reasons": ["cl_intel_split_work_group_barrier"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_split_work_group_barrier",
          "targetFeatures": [],
          "reasons": ["SPV_EXT_split_barrier", "SPV_INTEL_split_barrier"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_split_work_group_barrier --spirv-ext=+SPV_EXT_split_barrier",
        "targetFeatures": []
      }
    calls:
      - emits: "OpControlBarrierArriveEXT"
        effects: "convergent"
        overloads: "void intel_work_group_barrier_arrive(cl_mem_fence_flags)"
      - emits: "OpControlBarrierWaitEXT"
        effects: "convergent"
        overloads: "void intel_work_group_barrier_wait(cl_mem_fence_flags)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all --spirv-ext=+SPV_EXT_split_barrier",
          "targetFeatures": [],
          "reasons": ["cl_intel_split_work_group_barrier"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+cl_intel_split_work_group_barrier",
          "targetFeatures": [],
          "reasons": ["SPV_EXT_split_barrier", "SPV_INTEL_split_barrier"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+cl_intel_split_work_group_barrier --spirv-ext=+SPV_EXT_split_barrier",
        "targetFeatures": []
      }
    calls:
      - emits: "OpControlBarrierArriveEXT"
        effects: "convergent"
        overloads: "void intel_work_group_barrier_arrive(cl_mem_fence_flags, memory_scope)"
      - emits: "OpControlBarrierWaitEXT"
        effects: "convergent"
        overloads: "void intel_work_group_barrier_wait(cl_mem_fence_flags, memory_scope)"
examples:
  - local: [4]
    code: |
      local int tile[4];
      tile[get_local_id(0)] = get_local_id(0);
      intel_work_group_barrier_arrive(CLK_LOCAL_MEM_FENCE);
      intel_work_group_barrier_wait(CLK_LOCAL_MEM_FENCE);
      tile[3 - get_local_id(0)] == 3 - get_local_id(0)
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_EXT_split_barrier"]
  - local: [4]
    code: |
      global int *cells = memory;
      cells[get_local_id(0)] = get_local_id(0);
      intel_work_group_barrier_arrive(CLK_GLOBAL_MEM_FENCE, memory_scope_work_group);
      intel_work_group_barrier_wait(CLK_GLOBAL_MEM_FENCE, memory_scope_work_group);
      cells[3 - get_local_id(0)] == 3 - get_local_id(0)
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_EXT_split_barrier"]
