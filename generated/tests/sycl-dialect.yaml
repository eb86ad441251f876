# Written by `clspec generate`. Do not edit.
spec: "spec/dialects/sycl/dialect.yaml"
dialect: "sycl"
groups: []
examples: []
calls:
  - {"caller":"both","callee":"both","verdict":"ok"}
attributes:
  - {"name":"sycl_kernel_entry_point","subjects":["function"],"arguments":["type"],"effect":"entry_point","flags":"-x sycl"}
  - {"name":"sycl_special_kernel_parameter","subjects":["type"],"arguments":[],"effect":"special_parameter","flags":"-x sycl"}
  - {"name":"opencl_global","subjects":["type"],"arguments":[],"effect":"global_space","flags":"-x sycl"}
  - {"name":"opencl_local","subjects":["type"],"arguments":[],"effect":"local_space","flags":"-x sycl"}
  - {"name":"opencl_constant","subjects":["type"],"arguments":[],"effect":"constant_space","flags":"-x sycl"}
  - {"name":"reqd_sub_group_size","subjects":["kernel"],"arguments":["positive"],"flags":"-x sycl"}
  - {"name":"reqd_work_group_size","subjects":["kernel"],"arguments":["positive","positive","positive"],"flags":"-x sycl"}
  - {"name":"work_group_size_hint","subjects":["kernel"],"arguments":["positive","positive","positive"],"flags":"-x sycl"}
  - {"name":"sycl_external","subjects":["function"],"arguments":[],"effect":"export","flags":"-x sycl"}
