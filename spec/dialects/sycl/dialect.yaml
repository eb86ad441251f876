# yaml-language-server: $schema=../../schema/spec.json
format: 1
dialect: sycl
summary: The SYCL language, with its macros and attributes.

dialects:
  sycl:
    summary: The device side of SYCL 2020, which is C++17 whose library marks the entry points.
    suffixes: [.cpp, .cc, .cxx, .sycl]
    version: "3.0"
    include_paths: [sycl, std]
    opencl_prefix: __opencl_
    shared_prefixes: [__builtin_, __spirv_]
    attribute_scopes: [sycl, intel, cl, gnu, clang]
    unmarked: both
    calls:
      host: {host: ok, device: ok, both: ok, launch: ok}
      device: {host: ok, device: ok, both: ok, launch: ok}
      both: {host: ok, device: ok, both: ok, launch: ok}
    imports: false
    hooks:
      launch: sycl_kernel_launch
      specials: sycl_handle_special_kernel_parameters
      copyable: sycl::is_device_copyable

macros:
  __SYCL_DEVICE_ONLY__: 1
  SYCL_LANGUAGE_VERSION: 202012L
  SYCL_EXTERNAL: __attribute__((sycl_external))

attributes:
  sycl_kernel_entry_point:
    summary: The function becomes a kernel, named after the type.
    subjects: [function]
    arguments: [type]
    effect: entry_point
  sycl_special_kernel_parameter:
    summary: Objects of the class reach a kernel through the hooks, with parameters of their own.
    subjects: [type]
    effect: special_parameter
  opencl_global: {summary: The pointee is in global memory., subjects: [type], effect: global_space}
  opencl_local: {summary: The pointee is in a work-group's memory., subjects: [type], effect: local_space}
  opencl_constant: {summary: The pointee is in constant memory., subjects: [type], effect: constant_space}
  reqd_sub_group_size:
    summary: The size of the kernel's sub-groups.
    subjects: [kernel]
    arguments: [positive]
    emit: ExecutionMode.SubgroupSize
  reqd_work_group_size:
    summary: The size of the kernel's work-groups, with the dimension that varies fastest last.
    subjects: [kernel]
    arguments: &dimensions [positive, positive?, positive?]
    fastest_last: true
    emit: ExecutionMode.LocalSize
  work_group_size_hint:
    summary: The size that the kernel's work-groups are likely to have.
    subjects: [kernel]
    arguments: *dimensions
    fastest_last: true
    emit: ExecutionMode.LocalSizeHint
  max_work_group_size:
    summary: The largest that the kernel's work-groups will be.
    subjects: [kernel]
    arguments: *dimensions
    fastest_last: true
    emit: ExecutionMode.MaxWorkgroupSizeINTEL
    hint: true
  vec_type_hint: {subjects: [kernel], arguments: any, unsupported: SYCL 2020 deprecates it}
  device_has: {subjects: [function], arguments: any, unsupported: the module's capabilities say what a kernel needs}

  sycl_external: {summary: A library exports the function., subjects: [function], effect: export}
