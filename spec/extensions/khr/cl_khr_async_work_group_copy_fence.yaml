# yaml-language-server: $schema=../../schema/extension.json
format: 1
extension: cl_khr_async_work_group_copy_fence
summary: A fence between async copies, which needs no event.
effects: convergent
# SPIR-V has no such fence. A barrier does the job on a device whose work-items make the copies themselves, but it does
# not wait for a copy engine, so the extension has to be asked for.
default: false

builtins:
  - signature: void async_work_group_copy_fence(cl_mem_fence_flags flags)
    summary: Earlier async copies finish with the memory that the flags name before later ones touch it.
    lower:
      - body: barrier(flags);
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
