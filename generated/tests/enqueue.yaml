# Written by `clspec generate`. Do not edit.
spec: "spec/builtins/enqueue.yaml"
groups:
  - refuse:
      - {"flags":"-cl-std=CL1.0 -cl-ext=-all","targetFeatures":[],"reasons":["__opencl_c_device_enqueue"]}
    accept: {"flags":"-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_device_enqueue,+__opencl_c_generic_address_space,+__opencl_c_program_scope_global_variables","targetFeatures":[]}
    calls:
      - emits: "OpGetDefaultQueue"
        overloads: "queue_t get_default_queue()"
      - emits: "OpBuildNDRange"
        overloads: "ndrange_t ndrange_1D(size_t, size_t); ndrange_t ndrange_1D(size_t); ndrange_t ndrange_1D(size_t, size_t, size_t)"
      - emits: "OpLoad OpBuildNDRange"
        overloads: "ndrange_t ndrange_2D(const size_t *); ndrange_t ndrange_3D(const size_t *); ndrange_t ndrange_2D(const size_t *, const size_t *); ndrange_t ndrange_3D(const size_t *, const size_t *); ndrange_t ndrange_2D(const size_t *, const size_t *, const size_t *); ndrange_t ndrange_3D(const size_t *, const size_t *, const size_t *)"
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
  - refuse: []
    accept: {"flags":"-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_device_enqueue,+__opencl_c_generic_address_space,+__opencl_c_program_scope_global_variables","targetFeatures":[]}
    calls:
      - emits: "OpEnqueueKernel"
        overloads: "int enqueue_kernel(queue_t, kernel_enqueue_flags_t, ndrange_t, [^{}]); int enqueue_kernel(queue_t, kernel_enqueue_flags_t, ndrange_t, [^(local void *p){}], uint); int enqueue_kernel(queue_t, kernel_enqueue_flags_t, ndrange_t, uint, const clk_event_t *, clk_event_t *, [^{}]); int enqueue_kernel(queue_t, kernel_enqueue_flags_t, ndrange_t, uint, const clk_event_t *, clk_event_t *, [^(local void *p){}], uint)"
      - emits: "OpGetKernelWorkGroupSize"
        overloads: "uint get_kernel_work_group_size([^{}]); uint get_kernel_work_group_size([^(local void *p){}])"
      - emits: "OpGetKernelPreferredWorkGroupSizeMultiple"
        overloads: "uint get_kernel_preferred_work_group_size_multiple([^{}]); uint get_kernel_preferred_work_group_size_multiple([^(local void *p){}])"
  - refuse:
      - {"flags":"-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_device_enqueue,+__opencl_c_generic_address_space,+__opencl_c_program_scope_global_variables","targetFeatures":[],"reasons":["__opencl_c_subgroups","cl_intel_subgroups","cl_khr_subgroups"]}
    accept: {"flags":"-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_device_enqueue,+__opencl_c_generic_address_space,+__opencl_c_program_scope_global_variables,+cl_intel_subgroups","targetFeatures":[]}
    calls:
      - emits: "OpGetKernelNDrangeSubGroupCount"
        overloads: "uint get_kernel_sub_group_count_for_ndrange(ndrange_t, [^{}]); uint get_kernel_sub_group_count_for_ndrange(ndrange_t, [^(local void *p){}])"
      - emits: "OpGetKernelNDrangeMaxSubGroupSize"
        overloads: "uint get_kernel_max_sub_group_size_for_ndrange(ndrange_t, [^{}]); uint get_kernel_max_sub_group_size_for_ndrange(ndrange_t, [^(local void *p){}])"
examples:
  - {"line":54,"code":"enqueue_kernel(get_default_queue(), CLK_ENQUEUE_FLAGS_NO_WAIT, ndrange_1D(1), ^{ }) == CLK_SUCCESS","flags":["-cl-std=CL2.0 -cl-ext=+all"]}
  - {"line":63,"code":"global int *out = memory;\nvoid (^child)(void) = ^{ out[get_global_id(0)] = get_local_size(0); };\nenqueue_kernel(get_default_queue(), CLK_ENQUEUE_FLAGS_NO_WAIT, ndrange_1D(6, 2), child) == CLK_SUCCESS\n","after":"global int *out = memory; out[0] == 2 && out[5] == 2 && out[6] == 0","flags":["-cl-std=CL2.0 -cl-ext=+all"]}
  - {"line":74,"code":"global int *out = memory;\nvoid (^child)(void) = ^{ out[get_global_id(0)] = get_local_size(0); };\nenqueue_kernel(get_default_queue(), CLK_ENQUEUE_FLAGS_NO_WAIT, ndrange_1D(3, 6, 2), child) == CLK_SUCCESS\n","after":"global int *out = memory; out[2] == 0 && out[3] == 2 && out[8] == 2 && out[9] == 0","flags":["-cl-std=CL2.0 -cl-ext=+all"]}
  - {"line":89,"code":"global int *out = memory;\nsize_t sizes[] = {2, 3, 4};\nvoid (^child)(void) = ^{ atomic_max(out, get_work_dim() * 10 + get_global_size(2 - 1)); };\nenqueue_kernel(get_default_queue(), CLK_ENQUEUE_FLAGS_NO_WAIT, ndrange_2D(sizes), child) == CLK_SUCCESS\n","after":"*(global int *)memory == 2 * 10 + 2 + 1","flags":["-cl-std=CL2.0 -cl-ext=+all"]}
  - {"line":89,"code":"global int *out = memory;\nsize_t sizes[] = {2, 3, 4};\nvoid (^child)(void) = ^{ atomic_max(out, get_work_dim() * 10 + get_global_size(3 - 1)); };\nenqueue_kernel(get_default_queue(), CLK_ENQUEUE_FLAGS_NO_WAIT, ndrange_3D(sizes), child) == CLK_SUCCESS\n","after":"*(global int *)memory == 3 * 10 + 3 + 1","flags":["-cl-std=CL2.0 -cl-ext=+all"]}
  - {"line":105,"code":"global int *out = memory;\nsize_t sizes[] = {2, 6, 6}, group[] = {1, 2, 3};\nndrange_t range = ndrange_2D(sizes, group);\nvoid (^child)(void) = ^{ atomic_max(out, get_global_size(2 - 1) * 10 + get_local_size(2 - 1)); };\nenqueue_kernel(get_default_queue(), CLK_ENQUEUE_FLAGS_NO_WAIT, range, child) == CLK_SUCCESS\n","after":"*(global int *)memory == 60 + 2","flags":["-cl-std=CL2.0 -cl-ext=+all"]}
  - {"line":105,"code":"global int *out = memory;\nsize_t sizes[] = {2, 6, 6}, group[] = {1, 2, 3};\nndrange_t range = ndrange_3D(sizes, group);\nvoid (^child)(void) = ^{ atomic_max(out, get_global_size(3 - 1) * 10 + get_local_size(3 - 1)); };\nenqueue_kernel(get_default_queue(), CLK_ENQUEUE_FLAGS_NO_WAIT, range, child) == CLK_SUCCESS\n","after":"*(global int *)memory == 60 + 3","flags":["-cl-std=CL2.0 -cl-ext=+all"]}
  - {"line":123,"code":"global int *out = memory;\nsize_t offset[] = {10, 20, 30}, sizes[] = {2, 6, 6}, group[] = {1, 2, 3};\nndrange_t range = ndrange_2D(offset, sizes, group);\nvoid (^child)(void) = ^{ atomic_max(out, get_global_id(2 - 1)); };\nenqueue_kernel(get_default_queue(), CLK_ENQUEUE_FLAGS_NO_WAIT, range, child) == CLK_SUCCESS\n","after":"*(global int *)memory == 2 * 10 + 5","flags":["-cl-std=CL2.0 -cl-ext=+all"]}
  - {"line":123,"code":"global int *out = memory;\nsize_t offset[] = {10, 20, 30}, sizes[] = {2, 6, 6}, group[] = {1, 2, 3};\nndrange_t range = ndrange_3D(offset, sizes, group);\nvoid (^child)(void) = ^{ atomic_max(out, get_global_id(3 - 1)); };\nenqueue_kernel(get_default_queue(), CLK_ENQUEUE_FLAGS_NO_WAIT, range, child) == CLK_SUCCESS\n","after":"*(global int *)memory == 3 * 10 + 5","flags":["-cl-std=CL2.0 -cl-ext=+all"]}
  - {"line":138,"code":"global long *out = memory;\nchar small = 3;\nlong2 wide = (long2)(10, 1L << 40);\nvoid (^child)(void) = ^{ out[get_global_id(0)] = small + wide.x + wide.y; };\nenqueue_kernel(get_default_queue(), CLK_ENQUEUE_FLAGS_WAIT_KERNEL, ndrange_1D(2), child) == CLK_SUCCESS\n","after":"global long *out = memory; out[1] == (1L << 40) + 13 && out[2] == 0","flags":["-cl-std=CL2.0 -cl-ext=+all"]}
  - {"line":156,"code":"global int *out = memory;\nvoid (^child)(local void *, local void *) = ^(local void *first, local void *second) {\n  local int *a = first, *b = second;\n  size_t i = get_local_id(0);\n  a[i] = i;\n  b[i] = 10 * i;\n  barrier(CLK_LOCAL_MEM_FENCE);\n  out[i] = a[3 - i] + b[i];\n};\nenqueue_kernel(get_default_queue(), CLK_ENQUEUE_FLAGS_NO_WAIT, ndrange_1D(4, 4), child, 16u, 16u) == CLK_SUCCESS\n","after":"global int *out = memory; out[0] == 3 && out[3] == 30","flags":["-cl-std=CL2.0 -cl-ext=+all"]}
  - {"line":178,"code":"global int *out = memory;\nqueue_t queue = get_default_queue();\nclk_event_t stored;\nint status = enqueue_kernel(queue, CLK_ENQUEUE_FLAGS_NO_WAIT, ndrange_1D(1), 0, NULL, &stored, ^{ *out = 4; });\nstatus |= enqueue_kernel(queue, CLK_ENQUEUE_FLAGS_NO_WAIT, ndrange_1D(1), 1, &stored, NULL, ^{ *out *= 3; });\nrelease_event(stored);\nstatus == CLK_SUCCESS\n","after":"*(global int *)memory == 12","flags":["-cl-std=CL2.0 -cl-ext=+all"]}
  - {"line":198,"code":"global int *out = memory;\nclk_event_t start = create_user_event();\nvoid (^child)(local void *) = ^(local void *p) { *(local int *)p = *out; out[1] = *(local int *)p + 1; };\nint status =\n  enqueue_kernel(get_default_queue(), CLK_ENQUEUE_FLAGS_WAIT_KERNEL, ndrange_1D(1), 1, &start, NULL, child, 4u);\n*out = 4;\nset_user_event_status(start, CL_COMPLETE);\nrelease_event(start);\nstatus == CLK_SUCCESS\n","after":"((global int *)memory)[1] == 5","flags":["-cl-std=CL2.0 -cl-ext=+all"]}
  - {"line":215,"code":"global int *out = memory;\nqueue_t queue = get_default_queue();\nndrange_t one = ndrange_1D(1);\nclk_event_t parts[2], both;\nenqueue_kernel(queue, CLK_ENQUEUE_FLAGS_NO_WAIT, one, 0, NULL, &parts[0], ^{ out[0] = 4; });\nenqueue_kernel(queue, CLK_ENQUEUE_FLAGS_NO_WAIT, one, 0, NULL, &parts[1], ^{ out[1] = 5; });\nint status = enqueue_marker(queue, 2, parts, &both);\nenqueue_kernel(queue, CLK_ENQUEUE_FLAGS_NO_WAIT, one, 1, &both, NULL, ^{ out[2] = out[0] * out[1]; });\nrelease_event(parts[0]);\nrelease_event(parts[1]);\nrelease_event(both);\nstatus == CLK_SUCCESS\n","after":"((global int *)memory)[2] == 20","flags":["-cl-std=CL2.0 -cl-ext=+all"]}
  - {"line":235,"code":"clk_event_t event = create_user_event();\nretain_event(event);\nrelease_event(event);\nbool valid = is_valid_event(event);\nset_user_event_status(event, CL_COMPLETE);\nrelease_event(event);\nvalid\n","flags":["-cl-std=CL2.0 -cl-ext=+all"]}
  - {"line":248,"code":"clk_event_t event = create_user_event();\nretain_event(event);\nrelease_event(event);\nbool valid = is_valid_event(event);\nset_user_event_status(event, CL_COMPLETE);\nrelease_event(event);\nvalid\n","flags":["-cl-std=CL2.0 -cl-ext=+all"]}
  - {"line":258,"code":"clk_event_t event = create_user_event();\nretain_event(event);\nrelease_event(event);\nbool valid = is_valid_event(event);\nset_user_event_status(event, CL_COMPLETE);\nrelease_event(event);\nvalid\n","flags":["-cl-std=CL2.0 -cl-ext=+all"]}
  - {"line":265,"code":"clk_event_t event = create_user_event();\nretain_event(event);\nrelease_event(event);\nbool valid = is_valid_event(event);\nset_user_event_status(event, CL_COMPLETE);\nrelease_event(event);\nvalid\n","flags":["-cl-std=CL2.0 -cl-ext=+all"]}
  - {"line":266,"code":"!is_valid_event(CLK_NULL_EVENT)","flags":["-cl-std=CL2.0 -cl-ext=+all"]}
  - {"line":273,"code":"global ulong *times = memory;\ntimes[0] = times[1] = ULONG_MAX;\nclk_event_t event;\nint status = enqueue_kernel(get_default_queue(), CLK_ENQUEUE_FLAGS_WAIT_KERNEL, ndrange_1D(1), 0, NULL, &event, ^{ });\ncapture_event_profiling_info(event, CLK_PROFILING_COMMAND_EXEC_TIME, times);\nrelease_event(event);\nstatus == CLK_SUCCESS\n","after":"global ulong *times = memory; times[0] <= times[1] && times[1] < ULONG_MAX","flags":["-cl-std=CL2.0 -cl-ext=+all"]}
  - {"line":294,"code":"global int *out = memory; get_kernel_work_group_size(^{ *out = 1; }) >= 1 && *out == 0","flags":["-cl-std=CL2.0 -cl-ext=+all"]}
  - {"line":294,"code":"global int *out = memory; get_kernel_preferred_work_group_size_multiple(^{ *out = 1; }) >= 1 && *out == 0","flags":["-cl-std=CL2.0 -cl-ext=+all"]}
  - {"line":295,"code":"get_kernel_work_group_size(^(local void *p) { *(local int *)p = 1; }) >= 1","flags":["-cl-std=CL2.0 -cl-ext=+all"]}
  - {"line":295,"code":"get_kernel_preferred_work_group_size_multiple(^(local void *p) { *(local int *)p = 1; }) >= 1","flags":["-cl-std=CL2.0 -cl-ext=+all"]}
  - {"line":309,"code":"get_kernel_sub_group_count_for_ndrange(ndrange_1D(8, 1), ^{ }) == 1","skip_on":{"Intel":"the runtime hangs while building these queries, from source too"},"flags":["-cl-std=CL2.0 -cl-ext=+all"]}
  - {"line":311,"code":"get_kernel_sub_group_count_for_ndrange(ndrange_1D(8, 4), ^(local void *p) { *(local int *)p = 1; }) >= 1","skip_on":{"Intel":"the runtime hangs while building these queries, from source too"},"flags":["-cl-std=CL2.0 -cl-ext=+all"]}
  - {"line":311,"code":"get_kernel_max_sub_group_size_for_ndrange(ndrange_1D(8, 4), ^(local void *p) { *(local int *)p = 1; }) >= 1","skip_on":{"Intel":"the runtime hangs while building these queries, from source too"},"flags":["-cl-std=CL2.0 -cl-ext=+all"]}
