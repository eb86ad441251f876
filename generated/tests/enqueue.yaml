# Written by `clspec generate`. Do not edit.
spec: "spec/builtins/enqueue.yaml"
groups:
  - refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["__opencl_c_device_enqueue"]}
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_device_enqueue,+__opencl_c_generic_address_space,+__opencl_c_program_scope_global_variables",
        "targetFeatures": []
      }
    calls:
      - emits: "OpGetDefaultQueue"
        overloads: "queue_t get_default_queue()"
      - emits: "OpBuildNDRange"
        overloads: "ndrange_t ndrange_1D(size_t, size_t); ndrange_t ndrange_1D(size_t);
          ndrange_t ndrange_1D(size_t, size_t, size_t)"
      - emits: "OpLoad OpBuildNDRange"
        overloads: "ndrange_t ndrange_2D(const size_t *); ndrange_t ndrange_3D(const size_t *);
          ndrange_t ndrange_2D(const size_t *, const size_t *);
          ndrange_t ndrange_3D(const size_t *, const size_t *);
          ndrange_t ndrange_2D(const size_t *, const size_t *, const size_t *);
          ndrange_t ndrange_3D(const size_t *, const size_t *, const size_t *)"
      - emits: "OpEnqueueKernel"
        overloads: "int enqueue_kernel(queue_t, kernel_enqueue_flags_t, ndrange_t, [^{}]);
          int enqueue_kernel(queue_t, kernel_enqueue_flags_t, ndrange_t, [^(local void *p){}], uint);
          int enqueue_kernel(queue_t, kernel_enqueue_flags_t, ndrange_t, uint, const clk_event_t *, clk_event_t *, [^{}]);
          int enqueue_kernel(queue_t, kernel_enqueue_flags_t, ndrange_t, uint, const clk_event_t *, clk_event_t *, [^(local void *p){}], uint)"
      - emits: "OpEnqueueMarker"
        overloads: "int enqueue_marker(queue_t, uint, const clk_event_t *, clk_event_t *)"
      - emits: "OpCreateUserEvent"
        overloads: "clk_event_t create_user_event()"
      - emits: "OpSetUserEventStatus"
        overloads: "void set_user_event_status(clk_event_t, int)"
      - emits: "OpRetainEvent"
        overloads: "void retain_event(clk_event_t)"
      - emits: "OpReleaseEvent"
        overloads: "void release_event(clk_event_t)"
      - emits: "OpIsValidEvent"
        overloads: "bool is_valid_event(clk_event_t)"
      - emits: "OpCaptureEventProfilingInfo"
        overloads: "void capture_event_profiling_info(clk_event_t, clk_profiling_info, global void *)"
      - emits: "OpGetKernelWorkGroupSize"
        overloads: "uint get_kernel_work_group_size([^{}]); uint get_kernel_work_group_size([^(local void *p){}])"
      - emits: "OpGetKernelPreferredWorkGroupSizeMultiple"
        overloads: "uint get_kernel_preferred_work_group_size_multiple([^{}]);
          uint get_kernel_preferred_work_group_size_multiple([^(local void *p){}])"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_device_enqueue,+__opencl_c_generic_address_space,+__opencl_c_program_scope_global_variables",
          "targetFeatures": [],
          "reasons": ["__opencl_c_subgroups", "cl_intel_subgroups", "cl_khr_subgroups"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_device_enqueue,+__opencl_c_generic_address_space,+__opencl_c_program_scope_global_variables,+cl_intel_subgroups",
        "targetFeatures": []
      }
    calls:
      - emits: "OpGetKernelNDrangeSubGroupCount"
        overloads: "uint get_kernel_sub_group_count_for_ndrange(ndrange_t, [^{}]);
          uint get_kernel_sub_group_count_for_ndrange(ndrange_t, [^(local void *p){}])"
      - emits: "OpGetKernelNDrangeMaxSubGroupSize"
        overloads: "uint get_kernel_max_sub_group_size_for_ndrange(ndrange_t, [^{}]);
          uint get_kernel_max_sub_group_size_for_ndrange(ndrange_t, [^(local void *p){}])"
examples:
  - code: "enqueue_kernel(get_default_queue(), CLK_ENQUEUE_FLAGS_NO_WAIT, ndrange_1D(1), ^{ }) == CLK_SUCCESS"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      global int *out = memory;
      void (^child)(void) = ^{ out[get_global_id(0)] = get_local_size(0); };
      enqueue_kernel(get_default_queue(), CLK_ENQUEUE_FLAGS_NO_WAIT, ndrange_1D(6, 2), child) == CLK_SUCCESS
    after: "global int *out = memory; out[0] == 2 && out[5] == 2 && out[6] == 0"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      global int *out = memory;
      void (^child)(void) = ^{ out[get_global_id(0)] = get_local_size(0); };
      enqueue_kernel(get_default_queue(), CLK_ENQUEUE_FLAGS_NO_WAIT, ndrange_1D(3, 6, 2), child) == CLK_SUCCESS
    after: "global int *out = memory; out[2] == 0 && out[3] == 2 && out[8] == 2 && out[9] == 0"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      global int *out = memory;
      size_t sizes[] = {2, 3, 4};
      void (^child)(void) = ^{ atomic_max(out, get_work_dim() * 10 + get_global_size(2 - 1)); };
      enqueue_kernel(get_default_queue(), CLK_ENQUEUE_FLAGS_NO_WAIT, ndrange_2D(sizes), child) == CLK_SUCCESS
    after: "*(global int *)memory == 2 * 10 + 2 + 1"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      global int *out = memory;
      size_t sizes[] = {2, 3, 4};
      void (^child)(void) = ^{ atomic_max(out, get_work_dim() * 10 + get_global_size(3 - 1)); };
      enqueue_kernel(get_default_queue(), CLK_ENQUEUE_FLAGS_NO_WAIT, ndrange_3D(sizes), child) == CLK_SUCCESS
    after: "*(global int *)memory == 3 * 10 + 3 + 1"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      global int *out = memory;
      size_t sizes[] = {2, 6, 6}, group[] = {1, 2, 3};
      ndrange_t range = ndrange_2D(sizes, group);
      void (^child)(void) = ^{ atomic_max(out, get_global_size(2 - 1) * 10 + get_local_size(2 - 1)); };
      enqueue_kernel(get_default_queue(), CLK_ENQUEUE_FLAGS_NO_WAIT, range, child) == CLK_SUCCESS
    after: "*(global int *)memory == 60 + 2"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      global int *out = memory;
      size_t sizes[] = {2, 6, 6}, group[] = {1, 2, 3};
      ndrange_t range = ndrange_3D(sizes, group);
      void (^child)(void) = ^{ atomic_max(out, get_global_size(3 - 1) * 10 + get_local_size(3 - 1)); };
      enqueue_kernel(get_default_queue(), CLK_ENQUEUE_FLAGS_NO_WAIT, range, child) == CLK_SUCCESS
    after: "*(global int *)memory == 60 + 3"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      global int *out = memory;
      size_t offset[] = {10, 20, 30}, sizes[] = {2, 6, 6}, group[] = {1, 2, 3};
      ndrange_t range = ndrange_2D(offset, sizes, group);
      void (^child)(void) = ^{ atomic_max(out, get_global_id(2 - 1)); };
      enqueue_kernel(get_default_queue(), CLK_ENQUEUE_FLAGS_NO_WAIT, range, child) == CLK_SUCCESS
    after: "*(global int *)memory == 2 * 10 + 5"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      global int *out = memory;
      size_t offset[] = {10, 20, 30}, sizes[] = {2, 6, 6}, group[] = {1, 2, 3};
      ndrange_t range = ndrange_3D(offset, sizes, group);
      void (^child)(void) = ^{ atomic_max(out, get_global_id(3 - 1)); };
      enqueue_kernel(get_default_queue(), CLK_ENQUEUE_FLAGS_NO_WAIT, range, child) == CLK_SUCCESS
    after: "*(global int *)memory == 3 * 10 + 5"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      global long *out = memory;
      char small = 3;
      long2 wide = (long2)(10, 1L << 40);
      void (^child)(void) = ^{ out[get_global_id(0)] = small + wide.x + wide.y; };
      enqueue_kernel(get_default_queue(), CLK_ENQUEUE_FLAGS_WAIT_KERNEL, ndrange_1D(2), child) == CLK_SUCCESS
    after: "global long *out = memory; out[1] == (1L << 40) + 13 && out[2] == 0"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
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
    after: "global int *out = memory; out[0] == 3 && out[3] == 30"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      global int *out = memory;
      queue_t queue = get_default_queue();
      clk_event_t stored;
      int status = enqueue_kernel(queue, CLK_ENQUEUE_FLAGS_NO_WAIT, ndrange_1D(1), 0, NULL, &stored, ^{ *out = 4; });
      status |= enqueue_kernel(queue, CLK_ENQUEUE_FLAGS_NO_WAIT, ndrange_1D(1), 1, &stored, NULL, ^{ *out *= 3; });
      release_event(stored);
      status == CLK_SUCCESS
    after: "*(global int *)memory == 12"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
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
    after: "((global int *)memory)[1] == 5"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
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
    after: "((global int *)memory)[2] == 20"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      clk_event_t event = create_user_event();
      retain_event(event);
      release_event(event);
      bool valid = is_valid_event(event);
      set_user_event_status(event, CL_COMPLETE);
      release_event(event);
      valid
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      clk_event_t event = create_user_event();
      retain_event(event);
      release_event(event);
      bool valid = is_valid_event(event);
      set_user_event_status(event, CL_COMPLETE);
      release_event(event);
      valid
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      clk_event_t event = create_user_event();
      retain_event(event);
      release_event(event);
      bool valid = is_valid_event(event);
      set_user_event_status(event, CL_COMPLETE);
      release_event(event);
      valid
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      clk_event_t event = create_user_event();
      retain_event(event);
      release_event(event);
      bool valid = is_valid_event(event);
      set_user_event_status(event, CL_COMPLETE);
      release_event(event);
      valid
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: "!is_valid_event(CLK_NULL_EVENT)"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      global ulong *times = memory;
      times[0] = times[1] = ULONG_MAX;
      clk_event_t event;
      int status = enqueue_kernel(get_default_queue(), CLK_ENQUEUE_FLAGS_WAIT_KERNEL, ndrange_1D(1), 0, NULL, &event, ^{ });
      capture_event_profiling_info(event, CLK_PROFILING_COMMAND_EXEC_TIME, times);
      release_event(event);
      status == CLK_SUCCESS
    after: "global ulong *times = memory; times[0] <= times[1] && times[1] < ULONG_MAX"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: "global int *out = memory; get_kernel_work_group_size(^{ *out = 1; }) >= 1 && *out == 0"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: "global int *out = memory; get_kernel_preferred_work_group_size_multiple(^{ *out = 1; }) >= 1 && *out == 0"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: "get_kernel_work_group_size(^(local void *p) { *(local int *)p = 1; }) >= 1"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: "get_kernel_preferred_work_group_size_multiple(^(local void *p) { *(local int *)p = 1; }) >= 1"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: "get_kernel_sub_group_count_for_ndrange(ndrange_1D(8, 1), ^{ }) == 1"
    skip_on: {
        "Intel": "the runtime hangs while building these queries, from source too",
        "Portable": "PoCL has no device-side enqueue"
      }
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: "get_kernel_max_sub_group_size_for_ndrange(ndrange_1D(8, 4), ^{ }) >= 1"
    skip_on: {
        "Intel": "the runtime hangs while building these queries, from source too",
        "Portable": "PoCL has no device-side enqueue"
      }
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: "get_kernel_sub_group_count_for_ndrange(ndrange_1D(8, 4), ^(local void *p) { *(local int *)p = 1; }) >= 1"
    skip_on: {
        "Intel": "the runtime hangs while building these queries, from source too",
        "Portable": "PoCL has no device-side enqueue"
      }
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: "get_kernel_max_sub_group_size_for_ndrange(ndrange_1D(8, 4), ^(local void *p) { *(local int *)p = 1; }) >= 1"
    skip_on: {
        "Intel": "the runtime hangs while building these queries, from source too",
        "Portable": "PoCL has no device-side enqueue"
      }
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
types:
  - type: "queue_t"
    code: "void take(queue_t x) {}"
    flags: "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_device_enqueue,+__opencl_c_generic_address_space,+__opencl_c_program_scope_global_variables"
  - type: "clk_event_t"
    code: "void take(clk_event_t x) {}"
    flags: "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_device_enqueue,+__opencl_c_generic_address_space,+__opencl_c_program_scope_global_variables"
  - type: "ndrange_t"
    code: "void take(ndrange_t x) {}"
    flags: "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_device_enqueue,+__opencl_c_generic_address_space,+__opencl_c_program_scope_global_variables"
