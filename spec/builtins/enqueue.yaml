# yaml-language-server: $schema=../schema/spec.json
format: 1
summary: Enqueuing blocks from a kernel, with the ranges, events and queries that go with it.
gate: __opencl_c_device_enqueue

types:
  queue_t:
    opaque: OpTypeQueue()
    placements: [kernel_parameter, variable, member, element, pointee, result]
    nullable: true
  clk_event_t:
    opaque: OpTypeDeviceEvent()
    mangled: ocl_clkevent
    placements: [variable, member, element, pointee, result]
    nullable: true
  ndrange_t:
    struct: uint workDimension; size_t globalWorkOffset[3]; size_t globalWorkSize[3]; size_t localWorkSize[3];
  kernel_enqueue_flags_t: {alias: int}
  clk_profiling_info: {alias: int}

macros:
  CLK_NULL_QUEUE: ((queue_t)0)
  CLK_NULL_EVENT: ((clk_event_t)0)

  # These have the values of SPIR-V's KernelEnqueueFlags and KernelProfilingInfo.
  CLK_ENQUEUE_FLAGS_NO_WAIT: 0
  CLK_ENQUEUE_FLAGS_WAIT_KERNEL: 1
  CLK_ENQUEUE_FLAGS_WAIT_WORK_GROUP: 2
  CLK_PROFILING_COMMAND_EXEC_TIME: 1

  CL_COMPLETE: 0
  CL_RUNNING: 1
  CL_SUBMITTED: 2
  CL_QUEUED: 3

  # No specification numbers the failures. Runtimes return the values that clang gives them.
  CLK_SUCCESS: 0
  CLK_OUT_OF_RESOURCES: (-5)
  CLK_INVALID_ARG_SIZE: (-51)
  CLK_INVALID_EVENT_WAIT_LIST: (-57)
  CLK_EVENT_ALLOCATION_FAILURE: (-100)
  CLK_ENQUEUE_FAILURE: (-101)
  CLK_INVALID_QUEUE: (-102)
  CLK_INVALID_NDRANGE: (-160)
  CLK_DEVICE_QUEUE_FULL: (-161)

# Runtimes read these instructions as the Khronos translator writes them, which is not as SPIR-V words it: a range goes
# by address, and each local size as a pointer into one array of size_t.
builtins:
  - signature: queue_t get_default_queue(void)
    summary: The device's default queue, or CLK_NULL_QUEUE if the host made none.
    lower:
      - op: OpGetDefaultQueue()
    examples:
      - enqueue_kernel(get_default_queue(), CLK_ENQUEUE_FLAGS_NO_WAIT, ndrange_1D(1), ^{ }) == CLK_SUCCESS

  - signature: ndrange_t ndrange_1D(size_t global_size, size_t local_size)
    optional:
      local_size: {default: 0}
    summary: A range of one dimension. Without a local size, the runtime chooses one.
    lower:
      - op: OpBuildNDRange(global_size, local_size, null<size_t>())
    examples:
      - code: |
          global int *out = memory;
          void (^child)(void) = ^{ out[get_global_id(0)] = get_local_size(0); };
          enqueue_kernel(get_default_queue(), CLK_ENQUEUE_FLAGS_NO_WAIT, ndrange_1D(6, 2), child) == CLK_SUCCESS
        after: global int *out = memory; out[0] == 2 && out[5] == 2 && out[6] == 0

  - signature: ndrange_t ndrange_1D(size_t offset, size_t global_size, size_t local_size)
    summary: A range of one dimension that starts at an offset.
    lower:
      - op: OpBuildNDRange(global_size, local_size, offset)
    examples:
      - code: |
          global int *out = memory;
          void (^child)(void) = ^{ out[get_global_id(0)] = get_local_size(0); };
          enqueue_kernel(get_default_queue(), CLK_ENQUEUE_FLAGS_NO_WAIT, ndrange_1D(3, 6, 2), child) == CLK_SUCCESS
        after: global int *out = memory; out[2] == 0 && out[3] == 2 && out[8] == 2 && out[9] == 0

  - signature: ndrange_t ndrange_{N}D(const size_t *global_size)
    for: {N: [2, 3]}
    summary: A range of `N` dimensions, whose local size the runtime chooses.
    lower:
      - op:
          - globals = OpLoad<array(size_t, N)>(cast<array(size_t, N) *>(global_size))
          - zeros = null<array(size_t, N)>()
          - OpBuildNDRange(globals, zeros, zeros)
    examples:
      - code: |
          global int *out = memory;
          size_t sizes[] = {2, 3, 4};
          void (^child)(void) = ^{ atomic_max(out, get_work_dim() * 10 + get_global_size({N} - 1)); };
          enqueue_kernel(get_default_queue(), CLK_ENQUEUE_FLAGS_NO_WAIT, ndrange_{N}D(sizes), child) == CLK_SUCCESS
        after: "*(global int *)memory == {N} * 10 + {N} + 1"

  - signature: ndrange_t ndrange_{N}D(const size_t *global_size, const size_t *local_size)
    for: {N: [2, 3]}
    summary: A range of `N` dimensions.
    lower:
      - op:
          - globals = OpLoad<array(size_t, N)>(cast<array(size_t, N) *>(global_size))
          - locals = OpLoad<array(size_t, N)>(cast<array(size_t, N) *>(local_size))
          - OpBuildNDRange(globals, locals, null<array(size_t, N)>())
    examples:
      - code: |
          global int *out = memory;
          size_t sizes[] = {2, 6, 6}, group[] = {1, 2, 3};
          ndrange_t range = ndrange_{N}D(sizes, group);
          void (^child)(void) = ^{ atomic_max(out, get_global_size({N} - 1) * 10 + get_local_size({N} - 1)); };
          enqueue_kernel(get_default_queue(), CLK_ENQUEUE_FLAGS_NO_WAIT, range, child) == CLK_SUCCESS
        after: "*(global int *)memory == 60 + {N}"

  - signature: ndrange_t ndrange_{N}D(const size_t *offset, const size_t *global_size, const size_t *local_size)
    for: {N: [2, 3]}
    summary: A range of `N` dimensions that starts at an offset.
    lower:
      - op:
          - offsets = OpLoad<array(size_t, N)>(cast<array(size_t, N) *>(offset))
          - globals = OpLoad<array(size_t, N)>(cast<array(size_t, N) *>(global_size))
          - locals = OpLoad<array(size_t, N)>(cast<array(size_t, N) *>(local_size))
          - OpBuildNDRange(globals, locals, offsets)
    examples:
      - code: |
          global int *out = memory;
          size_t offset[] = {10, 20, 30}, sizes[] = {2, 6, 6}, group[] = {1, 2, 3};
          ndrange_t range = ndrange_{N}D(offset, sizes, group);
          void (^child)(void) = ^{ atomic_max(out, get_global_id({N} - 1)); };
          enqueue_kernel(get_default_queue(), CLK_ENQUEUE_FLAGS_NO_WAIT, range, child) == CLK_SUCCESS
        after: "*(global int *)memory == {N} * 10 + 5"

  - signature: int enqueue_kernel(queue_t queue, kernel_enqueue_flags_t flags, ndrange_t range, void (^block)(void))
    summary: Enqueues a block to run over a range.
    lower:
      - op: >-
          OpEnqueueKernel(queue, flags, address(range), 0, null<clk_event_t *>(), null<clk_event_t *>(),
          block_kernel(block), block_context(block), block_size(block), block_align(block))
    examples:
      - code: |
          global long *out = memory;
          char small = 3;
          long2 wide = (long2)(10, 1L << 40);
          void (^child)(void) = ^{ out[get_global_id(0)] = small + wide.x + wide.y; };
          enqueue_kernel(get_default_queue(), CLK_ENQUEUE_FLAGS_WAIT_KERNEL, ndrange_1D(2), child) == CLK_SUCCESS
        after: global long *out = memory; out[1] == (1L << 40) + 13 && out[2] == 0

  - signature: >-
      int enqueue_kernel(queue_t queue, kernel_enqueue_flags_t flags, ndrange_t range, void (^block)(local void *...),
      size_t ...sizes)
    arguments: {sizes: one_per_block_parameter}
    summary: Enqueues a block, and gives each of its parameters so many bytes of local memory.
    lower:
      - op: >-
          OpEnqueueKernel(queue, flags, address(range), 0, null<clk_event_t *>(), null<clk_event_t *>(),
          block_kernel(block), block_context(block), block_size(block), block_align(block), ...addresses(sizes))
    examples:
      - code: |
          global int *out = memory;
          void (^child)(local void *, local void *) = ^(local void *first, local void *second) {
            local int *a = first, *b = second;
            size_t i = get_local_id(0);
            a[i] = i;
            b[i] = 10 * i;
            barrier(CLK_LOCAL_MEM_FENCE);
            out[i] = a[3 - i] + b[i];
          };
          enqueue_kernel(get_default_queue(), CLK_ENQUEUE_FLAGS_NO_WAIT, ndrange_1D(4, 4), child, 16u, 16u) == CLK_SUCCESS
        after: global int *out = memory; out[0] == 3 && out[3] == 30

  - signature: >-
      int enqueue_kernel(queue_t queue, kernel_enqueue_flags_t flags, ndrange_t range, uint wait_count,
      const clk_event_t *wait_list, clk_event_t *event, void (^block)(void))
    summary: Enqueues a block to run after some events, and gives an event for it unless `event` is NULL.
    lower:
      - op: >-
          OpEnqueueKernel(queue, flags, address(range), wait_count, wait_list, event,
          block_kernel(block), block_context(block), block_size(block), block_align(block))
    examples:
      - code: |
          global int *out = memory;
          queue_t queue = get_default_queue();
          clk_event_t stored;
          int status = enqueue_kernel(queue, CLK_ENQUEUE_FLAGS_NO_WAIT, ndrange_1D(1), 0, NULL, &stored, ^{ *out = 4; });
          status |= enqueue_kernel(queue, CLK_ENQUEUE_FLAGS_NO_WAIT, ndrange_1D(1), 1, &stored, NULL, ^{ *out *= 3; });
          release_event(stored);
          status == CLK_SUCCESS
        after: "*(global int *)memory == 12"

  - signature: >-
      int enqueue_kernel(queue_t queue, kernel_enqueue_flags_t flags, ndrange_t range, uint wait_count,
      const clk_event_t *wait_list, clk_event_t *event, void (^block)(local void *...), size_t ...sizes)
    arguments: {sizes: one_per_block_parameter}
    summary: Enqueues a block with both events and local memory.
    lower:
      - op: >-
          OpEnqueueKernel(queue, flags, address(range), wait_count, wait_list, event,
          block_kernel(block), block_context(block), block_size(block), block_align(block), ...addresses(sizes))
    examples:
      - code: |
          global int *out = memory;
          clk_event_t start = create_user_event();
          void (^child)(local void *) = ^(local void *p) { *(local int *)p = *out; out[1] = *(local int *)p + 1; };
          int status =
            enqueue_kernel(get_default_queue(), CLK_ENQUEUE_FLAGS_WAIT_KERNEL, ndrange_1D(1), 1, &start, NULL, child, 4u);
          *out = 4;
          set_user_event_status(start, CL_COMPLETE);
          release_event(start);
          status == CLK_SUCCESS
        after: ((global int *)memory)[1] == 5

  - signature: int enqueue_marker(queue_t queue, uint wait_count, const clk_event_t *wait_list, clk_event_t *event)
    summary: Gives an event that completes when all those in the list have.
    lower:
      - op: OpEnqueueMarker(queue, wait_count, wait_list, event)
    examples:
      - code: |
          global int *out = memory;
          queue_t queue = get_default_queue();
          ndrange_t one = ndrange_1D(1);
          clk_event_t parts[2], both;
          enqueue_kernel(queue, CLK_ENQUEUE_FLAGS_NO_WAIT, one, 0, NULL, &parts[0], ^{ out[0] = 4; });
          enqueue_kernel(queue, CLK_ENQUEUE_FLAGS_NO_WAIT, one, 0, NULL, &parts[1], ^{ out[1] = 5; });
          int status = enqueue_marker(queue, 2, parts, &both);
          enqueue_kernel(queue, CLK_ENQUEUE_FLAGS_NO_WAIT, one, 1, &both, NULL, ^{ out[2] = out[0] * out[1]; });
          release_event(parts[0]);
          release_event(parts[1]);
          release_event(both);
          status == CLK_SUCCESS
        after: ((global int *)memory)[2] == 20

  - signature: clk_event_t create_user_event(void)
    summary: A new event in the state CL_SUBMITTED, which the program completes itself.
    lower:
      - op: OpCreateUserEvent()
    examples:
      - &user_event |
        clk_event_t event = create_user_event();
        retain_event(event);
        release_event(event);
        bool valid = is_valid_event(event);
        set_user_event_status(event, CL_COMPLETE);
        release_event(event);
        valid

  - signature: void set_user_event_status(clk_event_t event, int status)
    summary: Ends a user event with CL_COMPLETE, or with a negative error code.
    lower:
      - op: OpSetUserEventStatus(event, status)
    examples: [*user_event]

  - signature: void {verb}_event(clk_event_t event)
    for:
      verb, Op:
        - [retain, OpRetainEvent]
        - [release, OpReleaseEvent]
    summary: Adds a reference to an event, or drops one.
    lower:
      - op: Op(event)
    examples: [*user_event]

  - signature: bool is_valid_event(clk_event_t event)
    summary: Whether the value names an event.
    lower:
      - op: OpIsValidEvent(event)
    examples:
      - *user_event
      - "!is_valid_event(CLK_NULL_EVENT)"

  - signature: void capture_event_profiling_info(clk_event_t event, clk_profiling_info name, global void *value)
    summary: Has two ulongs stored when the command completes, the nanoseconds it took without and with its children.
    lower:
      - op: OpCaptureEventProfilingInfo(event, name, value)
    examples:
      - code: |
          global ulong *times = memory;
          times[0] = times[1] = ULONG_MAX;
          clk_event_t event;
          int status = enqueue_kernel(get_default_queue(), CLK_ENQUEUE_FLAGS_WAIT_KERNEL, ndrange_1D(1), 0, NULL, &event, ^{ });
          capture_event_profiling_info(event, CLK_PROFILING_COMMAND_EXEC_TIME, times);
          release_event(event);
          status == CLK_SUCCESS
        after: global ulong *times = memory; times[0] <= times[1] && times[1] < ULONG_MAX

  - signature:
      - uint get_kernel_{what}(void (^block)(void))
      - uint get_kernel_{what}(void (^block)(local void *...))
    for:
      what, Op:
        - [work_group_size, OpGetKernelWorkGroupSize]
        - [preferred_work_group_size_multiple, OpGetKernelPreferredWorkGroupSizeMultiple]
    summary: The largest work-group that can run a block, or the multiple that its size had best be.
    lower:
      - op: Op(block_kernel(block), block_context(block), block_size(block), block_align(block))
    examples:
      - global int *out = memory; get_kernel_{what}(^{ *out = 1; }) >= 1 && *out == 0
      - get_kernel_{what}(^(local void *p) { *(local int *)p = 1; }) >= 1

  - signature:
      - uint get_kernel_{what}_for_ndrange(ndrange_t range, void (^block)(void))
      - uint get_kernel_{what}_for_ndrange(ndrange_t range, void (^block)(local void *...))
    for:
      what, Op:
        - [sub_group_count, OpGetKernelNDrangeSubGroupCount]
        - [max_sub_group_size, OpGetKernelNDrangeMaxSubGroupSize]
    gate: sub_groups
    summary: How many sub-groups a full work-group of the range would have, or how large they could be.
    lower:
      - op: Op(address(range), block_kernel(block), block_context(block), block_size(block), block_align(block))
    examples:
      - code: get_kernel_sub_group_count_for_ndrange(ndrange_1D(8, 1), ^{ }) == 1
        skip_on: &hangs
          Intel: the runtime hangs while building these queries, from source too
          Portable: PoCL has no device-side enqueue
      - code: get_kernel_max_sub_group_size_for_ndrange(ndrange_1D(8, 4), ^{ }) >= 1
        skip_on: *hangs
      - code: get_kernel_{what}_for_ndrange(ndrange_1D(8, 4), ^(local void *p) { *(local int *)p = 1; }) >= 1
        skip_on: *hangs
