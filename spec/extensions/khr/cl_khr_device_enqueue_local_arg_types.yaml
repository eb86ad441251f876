# yaml-language-server: $schema=../../schema/extension.json
format: 1
extension: cl_khr_device_enqueue_local_arg_types
summary: The parameters of an enqueued block may point to any type in local memory, not only to void.
available: cl >= 2.0
requires: [__opencl_c_device_enqueue]
enables: [typed_block_arguments]
