# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/khr/cl_khr_extended_async_copies.yaml"
extension: "cl_khr_extended_async_copies"
groups:
  - refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["cl_khr_extended_async_copies"]}
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_extended_async_copies", "targetFeatures": []}
    calls:
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "event_t async_work_group_copy_2D2D(local void *, size_t, const global void *, size_t, size_t, size_t, size_t, size_t, size_t, event_t);
          event_t async_work_group_copy_2D2D(global void *, size_t, const local void *, size_t, size_t, size_t, size_t, size_t, size_t, event_t)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "event_t async_work_group_copy_3D3D(local void *, size_t, const global void *, size_t, size_t, size_t, size_t, size_t, size_t, size_t, size_t, size_t, event_t);
          event_t async_work_group_copy_3D3D(global void *, size_t, const local void *, size_t, size_t, size_t, size_t, size_t, size_t, size_t, size_t, size_t, event_t)"
examples:
  - local: [2]
    code: |
      local short tile[8];
      global short *cells = memory;
      if (get_local_id(0) == 0) for (int i = 0; i < 16; i++) cells[i] = 1000 + i;
      barrier(CLK_GLOBAL_MEM_FENCE);
      event_t event = async_work_group_copy_2D2D(tile, 1, cells, 5, sizeof(short), 2, 2, 4, 3, 0);
      wait_group_events(1, &event);
      event = async_work_group_copy_2D2D(cells, 16, tile, 1, sizeof(short), 2, 2, 3, 2, 0);
      wait_group_events(1, &event);
      tile[4] == 1009 && all(vload4(4, cells) == (short4)(1005, 1006, 1009, 1010)) && cells[20] == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      local int tile[1];
      tile[0] = 7;
      event_t event = async_work_group_copy_2D2D(tile, 0, memory, 0, sizeof(int), 1, 0, 1, 1, 0);
      wait_group_events(1, &event);
      tile[0] == 7
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [2]
    code: |
      local int tile[8];
      global int *cells = memory;
      if (get_local_id(0) == 0) for (int i = 0; i < 32; i++) cells[i] = i;
      barrier(CLK_GLOBAL_MEM_FENCE);
      event_t event = async_work_group_copy_3D3D(tile, 0, cells, 1, sizeof(int), 2, 2, 2, 3, 10, 2, 4, 0);
      wait_group_events(1, &event);
      event = async_work_group_copy_3D3D(cells, 32, tile, 1, sizeof(int), 1, 2, 2, 2, 4, 1, 3, 0);
      wait_group_events(1, &event);
      all(vload8(0, tile) == (int8)(1, 2, 4, 5, 11, 12, 14, 15)) &&
        all(vload8(4, cells) == (int8)(2, 5, 0, 12, 15, 0, 0, 0))
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
