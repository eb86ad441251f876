# yaml-language-server: $schema=../../schema/spec.json
format: 1
provisional: true
gate: SPV_EXT_ocp_microscaling_types
summary: The elements and scales of the OCP's microscaling formats. No OpenCL extension spells them, so the names are ours.

types:
  float4_e2m1: {scalar: "OpTypeFloat(4, Float4E2M1EXT)", format: e2m1f}
  float6_e2m3: {scalar: "OpTypeFloat(6, Float6E2M3EXT)", format: e2m3f}
  float6_e3m2: {scalar: "OpTypeFloat(6, Float6E3M2EXT)", format: e3m2f}
  # These have no sign or no exponent, so they only convert.
  float8_e8m0:
    summary: A power of two, which scales a block.
    opaque: OpTypeFloat(8, Float8UnsignedE8M0EXT)
    placements: &anywhere [kernel_parameter, variable, program_scope, member, element, pointee, result]
  mxint8:
    summary: A byte in units of 1/64.
    opaque: OpTypeFloat(8, MXInt8EXT)
    placements: *anywhere

builtins:
  - signature: [T operator cast(float x), float operator cast(T x)]
    for: {T: [float8_e8m0, mxint8]}
    summary: A cast converts to and from float.
    lower:
      - op: OpFConvert(x)
    no_examples: No runtime here takes the types.

  - signature: T extract_{T}(U bits, uint offset)
    for: {T: [float4_e2m1, float6_e2m3, float6_e3m2], U: [uchar, ushort, uint]}
    summary: The value whose encoding starts at that bit. These types cannot be in memory, so this is how they are loaded.
    lower:
      - op: OpBitcastExtractEXT(bits, offset)
    no_examples: No runtime here takes the types.

example: |
  kernel void expand(global float2 *out, global const uchar *pairs, global const float8_e8m0 *scales) {
    const size_t i = get_global_id(0);
    const float2 pair = (float2)(extract_float4_e2m1(pairs[i], 0), extract_float4_e2m1(pairs[i], 4));
    out[i] = pair * (float)scales[i / 16];
  }
