# yaml-language-server: $schema=../schema/spec.json
format: 1
summary: The versions of OpenCL C, and the parts of its syntax that depend on them.
versions: ["1.0", "1.1", "1.2", "2.0", "3.0", "3.1"]

gates:
  # The compiler consults these by name when it meets the syntax.
  storage_classes: cl >= 1.2
  kernel_pointers_to_pointers: cl >= 2.0
  generic_address_space: __opencl_c_generic_address_space
  program_scope_variables: __opencl_c_program_scope_global_variables
  pipes: __opencl_c_pipes
  blocks: __opencl_c_device_enqueue
  typed_block_arguments: false
  predefined_identifiers: cl >= 1.2
  variadic_macros: cl >= 3.0
  rgba_components: cl >= 3.0
  # Where this holds, a private variable is zero until it is written.
  zeroed_variables: false

  # What several extensions can each provide. They list these under `enables`.
  half_values: false
  depth_images: cl >= 2.0
  int64_atomics: false
  memory_scopes: cl >= 2.0
  sub_groups: __opencl_c_subgroups

has_feature:
  - attribute_ext_vector_type
  - attribute_overloadable
  - c_alignas
  - c_alignof
  - c_generic_selections
  - c_static_assert

macros:
  CL_VERSION_1_0: 100
  CL_VERSION_1_1: 110
  CL_VERSION_1_2: 120
  CL_VERSION_2_0: 200
  CL_VERSION_3_0: 300
  CL_VERSION_3_1: 310
  __OPENCL_VERSION__:
    - {value: 310, gate: device >= 3.1}
    - {value: 300, gate: device == 3.0}
    - {value: 220, gate: device == 2.2}
    - {value: 210, gate: device == 2.1}
    - {value: 200, gate: device == 2.0}
    - {value: 120, gate: device == 1.2}
    - {value: 110, gate: device == 1.1}
    - {value: 100}
  __OPENCL_C_VERSION__:
    - {value: 100, gate: cl == 1.0}
    - {value: 110, gate: cl == 1.1}
    - {value: 120, gate: cl == 1.2}
    - {value: 200, gate: cl == 2.0}
    - {value: 300, gate: cl == 3.0}
    - {value: 310, gate: cl == 3.1}
