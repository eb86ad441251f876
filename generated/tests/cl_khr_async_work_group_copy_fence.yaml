# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/khr/cl_khr_async_work_group_copy_fence.yaml"
extension: "cl_khr_async_work_group_copy_fence"
groups:
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all",
          "targetFeatures": [],
          "reasons": ["cl_khr_async_work_group_copy_fence"]
        }
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_async_work_group_copy_fence", "targetFeatures": []}
    calls:
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "void async_work_group_copy_fence(cl_mem_fence_flags)"
examples:
  - local: [4]
    code: |
      local int tile[4];
      global int *cells = memory;
      cells[get_local_id(0)] = get_local_id(0) + 1;
      barrier(CLK_GLOBAL_MEM_FENCE);
      event_t event = async_work_group_copy(tile, cells, 4, 0);
      async_work_group_copy_fence(CLK_LOCAL_MEM_FENCE);
      event = async_work_group_copy(cells + 4, tile + 2, 2, event);
      wait_group_events(1, &event);
      cells[4] == 3 && cells[5] == 4
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
