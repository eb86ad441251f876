# yaml-language-server: $schema=../../schema/extension.json
format: 1
extension: cl_arm_non_uniform_work_group_size
summary: Lets OpenCL C 1.x kernels run in work-groups that do not divide the range, as 2.0 kernels can.

build_options:
  # It tells the runtime which launches to accept. get_local_size already reads each work-group's own size.
  cl-arm-non-uniform-work-group-size: {}
