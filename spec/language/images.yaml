# yaml-language-server: $schema=../schema/spec.json
format: 1
summary: Image and sampler types, and the constants that describe them.
gate: __opencl_c_images

types:
  sampler_t:
    opaque: OpTypeSampler()
    placements: [kernel_parameter, variable, program_scope]
    immutable: true
    from_constant: OpConstantSampler(sampler_addressing[value], sampler_normalized[value], sampler_filter[value])
  image2d_t:
    opaque: OpTypeImage(void, 2D, 0, 0, 0, 0, Unknown, access)
    access: &access {read_only: true, write_only: true, read_write: __opencl_c_read_write_images}
    placements: [kernel_parameter]
    immutable: true
  image3d_t:
    opaque: OpTypeImage(void, 3D, 0, 0, 0, 0, Unknown, access)
    access:
      read_only: true
      write_only: __opencl_c_3d_image_writes
      read_write: __opencl_c_3d_image_writes && __opencl_c_read_write_images
    placements: [kernel_parameter]
    immutable: true
  image1d_t:
    opaque: OpTypeImage(void, 1D, 0, 0, 0, 0, Unknown, access)
    gate: cl >= 1.2
    access: *access
    placements: [kernel_parameter]
    immutable: true
  image1d_buffer_t:
    opaque: OpTypeImage(void, Buffer, 0, 0, 0, 0, Unknown, access)
    gate: cl >= 1.2
    access: *access
    placements: [kernel_parameter]
    immutable: true
  image1d_array_t:
    opaque: OpTypeImage(void, 1D, 0, 1, 0, 0, Unknown, access)
    gate: cl >= 1.2
    access: *access
    placements: [kernel_parameter]
    immutable: true
  image2d_array_t:
    opaque: OpTypeImage(void, 2D, 0, 1, 0, 0, Unknown, access)
    gate: cl >= 1.2
    access: *access
    placements: [kernel_parameter]
    immutable: true
  image2d_depth_t:
    opaque: OpTypeImage(void, 2D, 1, 0, 0, 0, Unknown, access)
    gate: depth_images
    access: *access
    placements: [kernel_parameter]
    immutable: true
  image2d_array_depth_t:
    opaque: OpTypeImage(void, 2D, 1, 1, 0, 0, Unknown, access)
    gate: depth_images
    access: *access
    placements: [kernel_parameter]
    immutable: true

maps:
  sampler_addressing:
    kind: SamplerAddressingMode
    mask: 0x0e
    values:
      CLK_ADDRESS_CLAMP_TO_EDGE: ClampToEdge
      CLK_ADDRESS_CLAMP: Clamp
      CLK_ADDRESS_REPEAT: Repeat
      CLK_ADDRESS_MIRRORED_REPEAT: RepeatMirrored
      CLK_ADDRESS_NONE: None
  sampler_normalized:
    flags: {CLK_NORMALIZED_COORDS_TRUE: 1}
  sampler_filter:
    kind: SamplerFilterMode
    mask: 0x30
    values: {CLK_FILTER_LINEAR: Linear, CLK_FILTER_NEAREST: Nearest}

macros:
  __IMAGE_SUPPORT__: 1

  CLK_NORMALIZED_COORDS_FALSE: 0
  CLK_NORMALIZED_COORDS_TRUE: 1
  CLK_ADDRESS_NONE: 0
  CLK_ADDRESS_CLAMP_TO_EDGE: 2
  CLK_ADDRESS_CLAMP: 4
  CLK_ADDRESS_REPEAT: 6
  CLK_ADDRESS_MIRRORED_REPEAT: 8
  CLK_FILTER_NEAREST: "0x10"
  CLK_FILTER_LINEAR: "0x20"

  # Channel orders and data types have the values of the host API's CL_ constants.
  CLK_R: "0x10B0"
  CLK_A: "0x10B1"
  CLK_RG: "0x10B2"
  CLK_RA: "0x10B3"
  CLK_RGB: "0x10B4"
  CLK_RGBA: "0x10B5"
  CLK_BGRA: "0x10B6"
  CLK_ARGB: "0x10B7"
  CLK_INTENSITY: "0x10B8"
  CLK_LUMINANCE: "0x10B9"
  CLK_Rx: "0x10BA"
  CLK_RGx: "0x10BB"
  CLK_RGBx: "0x10BC"
  CLK_DEPTH: "0x10BD"
  CLK_DEPTH_STENCIL: "0x10BE"
  CLK_sRGB: {value: "0x10BF", gate: cl >= 2.0}
  CLK_sRGBx: {value: "0x10C0", gate: cl >= 2.0}
  CLK_sRGBA: {value: "0x10C1", gate: cl >= 2.0}
  CLK_sBGRA: {value: "0x10C2", gate: cl >= 2.0}
  CLK_ABGR: {value: "0x10C3", gate: cl >= 2.0}
  CLK_SNORM_INT8: "0x10D0"
  CLK_SNORM_INT16: "0x10D1"
  CLK_UNORM_INT8: "0x10D2"
  CLK_UNORM_INT16: "0x10D3"
  CLK_UNORM_SHORT_565: "0x10D4"
  CLK_UNORM_SHORT_555: "0x10D5"
  CLK_UNORM_INT_101010: "0x10D6"
  CLK_SIGNED_INT8: "0x10D7"
  CLK_SIGNED_INT16: "0x10D8"
  CLK_SIGNED_INT32: "0x10D9"
  CLK_UNSIGNED_INT8: "0x10DA"
  CLK_UNSIGNED_INT16: "0x10DB"
  CLK_UNSIGNED_INT32: "0x10DC"
  CLK_HALF_FLOAT: "0x10DD"
  CLK_FLOAT: "0x10DE"
  CLK_UNORM_INT24: "0x10DF"
  CLK_UNORM_INT_101010_2: {value: "0x10E0", gate: cl >= 3.0}
