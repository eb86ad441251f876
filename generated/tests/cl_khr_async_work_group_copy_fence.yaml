# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/khr/cl_khr_async_work_group_copy_fence.yaml"
extension: "cl_khr_async_work_group_copy_fence"
groups:
  - refuse:
      - {"flags":"-cl-std=CL1.0 -cl-ext=-all","targetFeatures":[],"reasons":["cl_khr_async_work_group_copy_fence"]}
    accept: {"flags":"-cl-std=CL1.0 -cl-ext=-all,+cl_khr_async_work_group_copy_fence","targetFeatures":[]}
    calls:
      - emits: "OpFunctionCall"
        overloads: "void async_work_group_copy_fence(cl_mem_fence_flags)"
examples:
  - {"line":15,"local":[4],"code":"local int tile[4];\nglobal int *cells = memory;\ncells[get_local_id(0)] = get_local_id(0) + 1;\nbarrier(CLK_GLOBAL_MEM_FENCE);\nevent_t event = async_work_group_copy(tile, cells, 4, 0);\nasync_work_group_copy_fence(CLK_LOCAL_MEM_FENCE);\nevent = async_work_group_copy(cells + 4, tile + 2, 2, event);\nwait_group_events(1, &event);\ncells[4] == 3 && cells[5] == 4\n","flags":["-cl-std=CL1.2 -cl-ext=+all"]}
