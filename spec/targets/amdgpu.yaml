# yaml-language-server: $schema=../schema/spec.json
format: 1
summary: SPIR-V for AMD GPUs, which the ROCm runtime turns back into LLVM IR. The features and processors are clang 22's.

targets:
  spirv64-amd-amdhsa:
    address_bits: 64
    spirv_extensions: [SPV_KHR_non_semantic_info]
    default_processor: amdgcnspirv
    feature_record: {instruction: aux.FunctionAttribute, attribute: target-features}

macros:
  __AMD__: {value: 1, gate: triple(spirv64-amd-amdhsa)}
  __AMDGCN__: {value: 1, gate: triple(spirv64-amd-amdhsa)}
  __AMDGPU__: {value: 1, gate: triple(spirv64-amd-amdhsa)}

spirv:
  typings:
    - {instructions: [aux.FunctionMetadata], refused: it describes a function and gives no value}
  instruction_sets:
    # Defined by the Khronos SPIR-V/LLVM translator, to carry what LLVM has and SPIR-V lacks.
    NonSemantic.AuxData:
      prefix: aux
      extensions: [SPV_KHR_non_semantic_info]
      version: "1.6"
      instructions:
        FunctionMetadata: {opcode: 0, operands: [IdRef Target, IdRef Name, IdRef* Values]}
        FunctionAttribute: {opcode: 1, operands: [IdRef Target, IdRef Name, IdRef? Value]}
        GlobalVariableMetadata: {opcode: 2, operands: [IdRef Target, IdRef Name, IdRef* Values]}
        GlobalVariableAttribute: {opcode: 3, operands: [IdRef Target, IdRef Name, IdRef? Value]}
        Linkage: {opcode: 4, operands: [IdRef Target, IdRef Linkage Type]}

target_features:
  # A generation implies what every processor that has it also has, the wave size aside.
  ci-insts:
    summary: What GFX7 added.
  gfx8-insts:
    summary: What GFX8 added.
    implies: [ci-insts, 16-bit-insts, dpp]
  gfx9-insts:
    summary: What GFX9 added.
    implies: [gfx8-insts]
  gfx90a-insts:
    summary: What GFX90A added.
    # prettier-ignore
    implies: [gfx9-insts, atomic-buffer-global-pk-add-f16-insts, atomic-fadd-rtn-insts, dl-insts, dot1-insts,
      dot2-insts, dot3-insts, dot4-insts, dot5-insts, dot6-insts, dot7-insts, dot10-insts, gws, mai-insts,
      s-memrealtime, s-memtime-inst, vmem-to-lds-load-insts]
  gfx940-insts:
    summary: What GFX940 added.
    implies: [gfx90a-insts, atomic-ds-pk-add-16-insts, atomic-flat-pk-add-16-insts, atomic-global-pk-add-bf16-inst]
  gfx950-insts:
    summary: What GFX950 added.
    # prettier-ignore
    implies: [gfx940-insts, ashr-pk-insts, atomic-buffer-pk-add-bf16-inst, bf8-cvt-scale-insts, bitop3-insts,
      dot12-insts, dot13-insts, f16bf16-to-fp6bf6-cvt-scale-insts, f32-to-f16bf16-cvt-sr-insts, fp4-cvt-scale-insts,
      fp6bf6-cvt-scale-insts, fp8-conversion-insts, fp8-cvt-scale-insts, fp8-insts, permlane16-swap, permlane32-swap,
      prng-inst]
  gfx10-insts:
    summary: What GFX10 added.
    implies: [gfx9-insts, dl-insts]
  gfx10-3-insts:
    summary: What GFX10.3 added.
    implies: [gfx10-insts, dot7-insts]
  gfx11-insts:
    summary: What GFX11 added.
    implies: [gfx10-3-insts, atomic-fadd-rtn-insts, dot8-insts]
  gfx12-insts:
    summary: What GFX12 added.
    # prettier-ignore
    implies: [gfx11-insts, atomic-buffer-global-pk-add-f16-insts, atomic-buffer-pk-add-bf16-inst,
      atomic-ds-pk-add-16-insts, atomic-flat-pk-add-16-insts, atomic-global-pk-add-bf16-inst, fp8-conversion-insts]
  gfx1250-insts:
    summary: What GFX1250 added.
    # prettier-ignore
    implies: [gfx12-insts, ashr-pk-insts, bf16-cvt-insts, bf16-trans-insts, bitop3-insts, fp8e5m3-insts,
      permlane16-swap, prng-inst, setprio-inc-wg-inst, tanh-insts, tensor-cvt-lut-insts, transpose-load-f4f6-insts,
      vmem-pref-insts]

  wavefrontsize32: {summary: Waves of 32 lanes.}
  wavefrontsize64: {summary: Waves of 64 lanes.}

  16-bit-insts: {summary: Arithmetic on 16-bit integers and halves.}
  add-min-max-insts: {summary: An addition fused with a minimum or maximum.}
  pk-add-min-max-insts: {summary: The same on pairs of 16-bit integers.}
  ashr-pk-insts: {summary: Shifting two integers right and packing them as bytes.}
  bitop3-insts: {summary: Any bitwise function of three operands.}
  cube-insts: {summary: Cube-map coordinates.}
  dl-insts: {summary: v_fmac_f32 and v_xnor_b32.}
  lerp-inst: {summary: Means of packed bytes.}
  sad-insts: {summary: Sums of absolute differences.}
  qsad-insts: {summary: Sums of absolute differences at four offsets.}
  prng-inst: {summary: A pseudo-random number step.}
  tanh-insts: {summary: The hyperbolic tangent.}
  bf16-pk-insts: {summary: Arithmetic on pairs of bfloat16.}
  bf16-trans-insts: {summary: Transcendental functions of bfloat16.}

  dot1-insts: {summary: Dot products of signed 8-bit and 4-bit integers.}
  dot2-insts: {summary: Dot products of 16-bit integers.}
  dot3-insts: {summary: The in-place dot product of signed 4-bit integers.}
  dot4-insts: {summary: The in-place dot product of signed 16-bit integers.}
  dot5-insts: {summary: The in-place dot product of halves.}
  dot6-insts: {summary: The in-place dot product of signed 8-bit integers.}
  dot7-insts: {summary: Dot products of unsigned 8-bit and 4-bit integers.}
  dot8-insts: {summary: Dot products of 8-bit and 4-bit integers of mixed signedness.}
  dot9-insts: {summary: Dot products of 16-bit floats with a 16-bit result.}
  dot10-insts: {summary: The dot product of halves with a float result.}
  dot11-insts: {summary: Dot products of 8-bit floats.}
  dot12-insts: {summary: The dot product of bfloat16 with a float result.}
  dot13-insts: {summary: The in-place dot product of bfloat16.}
  mai-insts: {summary: Matrix multiply-accumulate.}
  fp8-insts: {summary: Matrix multiply-accumulate on 8-bit floats.}
  xf32-insts: {summary: Matrix multiply-accumulate on floats of reduced precision.}

  cvt-pknorm-vop2-insts: {summary: Packing floats as normalised 16-bit integers.}
  bf16-cvt-insts: {summary: Conversions to bfloat16.}
  fp8-conversion-insts: {summary: Conversions between floats and 8-bit floats.}
  fp8e5m3-insts: {summary: The E5M3 format of 8-bit floats.}
  fp4-cvt-scale-insts: {summary: Scaled conversions of 4-bit floats.}
  fp6bf6-cvt-scale-insts: {summary: Scaled conversions from 6-bit floats.}
  f16bf16-to-fp6bf6-cvt-scale-insts: {summary: Scaled conversions to 6-bit floats.}
  fp8-cvt-scale-insts: {summary: Scaled conversions of fp8.}
  bf8-cvt-scale-insts: {summary: Scaled conversions of bf8.}
  f32-to-f16bf16-cvt-sr-insts: {summary: Stochastic rounding to 16-bit floats.}
  tensor-cvt-lut-insts: {summary: Table look-ups on sixteen packed values.}

  atomic-fadd-rtn-insts: {summary: "Atomic addition of floats in global memory, with a result."}
  atomic-fmin-fmax-global-f32: {summary: Atomic minimum and maximum of floats in global memory.}
  atomic-fmin-fmax-global-f64: {summary: Atomic minimum and maximum of doubles in global memory.}
  atomic-buffer-global-pk-add-f16-insts: {summary: Atomic addition of half pairs in global memory.}
  atomic-buffer-pk-add-bf16-inst: {summary: Atomic addition of bfloat16 pairs in buffers.}
  atomic-global-pk-add-bf16-inst: {summary: Atomic addition of bfloat16 pairs in global memory.}
  atomic-ds-pk-add-16-insts: {summary: Atomic addition of 16-bit float pairs in local memory.}
  atomic-flat-pk-add-16-insts: {summary: Atomic addition of 16-bit float pairs through generic pointers.}

  image-insts: {summary: "Image loads, stores and sampling."}
  extended-image-insts: {summary: "Sampling with a level of detail, and gathers."}
  mcast-load-insts: {summary: Loads shared by the work-groups of a cluster.}
  transpose-load-f4f6-insts: {summary: Transposing loads of 4-bit and 6-bit elements.}
  vmem-pref-insts: {summary: Vector prefetches.}
  vmem-to-lds-load-insts: {summary: Loads straight into local memory.}

  clusters: {summary: Clusters of work-groups.}
  dpp: {summary: Operands read from another lane.}
  permlane16-swap: {summary: Swapping rows of 16 lanes.}
  permlane32-swap: {summary: Swapping the halves of a wave.}
  gws: {summary: Barriers and semaphores across all waves.}
  s-memtime-inst: {summary: The shader clock.}
  s-memrealtime: {summary: The constant-rate clock.}
  s-wakeup-barrier-inst: {summary: Waking the waves of a named barrier.}
  setprio-inc-wg-inst: {summary: Raising the priority of a whole work-group.}

processors:
  # No one processor: the GPU is chosen when the module is loaded, so most features are allowed.
  amdgcnspirv:
    features: [gfx950-insts, gfx1250-insts, dot9-insts, dot11-insts, image-insts, wavefrontsize32, wavefrontsize64]

  gfx600:
    aliases: [tahiti]
    # prettier-ignore
    features: &gfx600 [atomic-fmin-fmax-global-f32, atomic-fmin-fmax-global-f64, cube-insts, cvt-pknorm-vop2-insts, gws,
      image-insts, lerp-inst, s-memtime-inst, sad-insts, wavefrontsize64]
  gfx601: {aliases: [pitcairn, verde], features: *gfx600}
  gfx602: {aliases: [hainan, oland], features: *gfx600}

  gfx700:
    aliases: [kaveri]
    # prettier-ignore
    features: &gfx700 [ci-insts, atomic-fmin-fmax-global-f32, atomic-fmin-fmax-global-f64, cube-insts,
      cvt-pknorm-vop2-insts, gws, image-insts, lerp-inst, qsad-insts, s-memtime-inst, sad-insts, wavefrontsize64]
  gfx701: {aliases: [hawaii], features: *gfx700}
  gfx702: {features: *gfx700}
  gfx703: {aliases: [kabini, mullins], features: *gfx700}
  gfx704: {aliases: [bonaire], features: *gfx700}
  gfx705: {features: *gfx700}

  gfx801:
    aliases: [carrizo]
    # prettier-ignore
    features: &gfx801 [gfx8-insts, cube-insts, cvt-pknorm-vop2-insts, gws, image-insts, lerp-inst, qsad-insts,
      s-memrealtime, s-memtime-inst, sad-insts, wavefrontsize64]
  gfx802: {aliases: [iceland, tonga], features: *gfx801}
  gfx803: {aliases: [fiji, polaris10, polaris11], features: *gfx801}
  gfx805: {aliases: [tongapro], features: *gfx801}
  gfx810: {aliases: [stoney], features: *gfx801}

  gfx900:
    # prettier-ignore
    features: &gfx900 [gfx9-insts, cube-insts, cvt-pknorm-vop2-insts, gws, image-insts, lerp-inst, qsad-insts,
      s-memrealtime, s-memtime-inst, sad-insts, vmem-to-lds-load-insts, wavefrontsize64]
  gfx902: {features: *gfx900}
  gfx904: {features: *gfx900}

  gfx906:
    # prettier-ignore
    features: [gfx9-insts, cube-insts, cvt-pknorm-vop2-insts, dl-insts, dot1-insts, dot2-insts, dot7-insts, dot10-insts,
      gws, image-insts, lerp-inst, qsad-insts, s-memrealtime, s-memtime-inst, sad-insts, vmem-to-lds-load-insts,
      wavefrontsize64]

  gfx908:
    # prettier-ignore
    features: [gfx9-insts, cube-insts, cvt-pknorm-vop2-insts, dl-insts, dot1-insts, dot2-insts, dot3-insts, dot4-insts,
      dot5-insts, dot6-insts, dot7-insts, dot10-insts, gws, image-insts, lerp-inst, mai-insts, qsad-insts,
      s-memrealtime, s-memtime-inst, sad-insts, vmem-to-lds-load-insts, wavefrontsize64]
  gfx909: {features: *gfx900}

  gfx90a:
    # prettier-ignore
    features: [gfx90a-insts, atomic-fmin-fmax-global-f64, cube-insts, cvt-pknorm-vop2-insts, image-insts, lerp-inst,
      qsad-insts, sad-insts, wavefrontsize64]
  gfx90c: {features: *gfx900}

  gfx942:
    # prettier-ignore
    features: [gfx940-insts, atomic-fmin-fmax-global-f64, cube-insts, cvt-pknorm-vop2-insts, fp8-conversion-insts,
      fp8-insts, lerp-inst, qsad-insts, sad-insts, wavefrontsize64, xf32-insts]

  gfx950:
    # prettier-ignore
    features: [gfx950-insts, atomic-fmin-fmax-global-f64, cube-insts, cvt-pknorm-vop2-insts, lerp-inst, qsad-insts,
      sad-insts, wavefrontsize64]

  gfx9-4-generic:
    # prettier-ignore
    features: [gfx940-insts, atomic-fmin-fmax-global-f64, cube-insts, cvt-pknorm-vop2-insts, lerp-inst, qsad-insts,
      sad-insts, wavefrontsize64]
  gfx9-generic: {features: *gfx900}

  gfx1010:
    # prettier-ignore
    features: &gfx1010 [gfx10-insts, atomic-fmin-fmax-global-f32, atomic-fmin-fmax-global-f64, cube-insts,
      cvt-pknorm-vop2-insts, gws, image-insts, lerp-inst, qsad-insts, s-memrealtime, s-memtime-inst, sad-insts,
      vmem-to-lds-load-insts, wavefrontsize32]

  gfx1011:
    # prettier-ignore
    features: &gfx1011 [gfx10-insts, atomic-fmin-fmax-global-f32, atomic-fmin-fmax-global-f64, cube-insts,
      cvt-pknorm-vop2-insts, dot1-insts, dot2-insts, dot5-insts, dot6-insts, dot7-insts, dot10-insts, gws, image-insts,
      lerp-inst, qsad-insts, s-memrealtime, s-memtime-inst, sad-insts, vmem-to-lds-load-insts, wavefrontsize32]
  gfx1012: {features: *gfx1011}
  gfx1013: {features: *gfx1010}

  gfx1030:
    # prettier-ignore
    features: &gfx1030 [gfx10-3-insts, atomic-fmin-fmax-global-f32, atomic-fmin-fmax-global-f64, cube-insts,
      cvt-pknorm-vop2-insts, dot1-insts, dot2-insts, dot5-insts, dot6-insts, dot10-insts, gws, image-insts, lerp-inst,
      qsad-insts, s-memrealtime, s-memtime-inst, sad-insts, vmem-to-lds-load-insts, wavefrontsize32]
  gfx1031: {features: *gfx1030}
  gfx1032: {features: *gfx1030}
  gfx1033: {features: *gfx1030}
  gfx1034: {features: *gfx1030}
  gfx1035: {features: *gfx1030}
  gfx1036: {features: *gfx1030}
  gfx10-1-generic: {features: *gfx1010}
  gfx10-3-generic: {features: *gfx1030}

  gfx1100:
    # prettier-ignore
    features: &gfx1100 [gfx11-insts, atomic-fmin-fmax-global-f32, cube-insts, cvt-pknorm-vop2-insts, dot5-insts,
      dot9-insts, dot10-insts, dot12-insts, gws, image-insts, lerp-inst, qsad-insts, sad-insts, wavefrontsize32]
  gfx1101: {features: *gfx1100}
  gfx1102: {features: *gfx1100}
  gfx1103: {features: *gfx1100}
  gfx1150: {features: *gfx1100}
  gfx1151: {features: *gfx1100}
  gfx1152: {features: *gfx1100}
  gfx1153: {features: *gfx1100}
  gfx11-generic: {features: *gfx1100}

  gfx1200:
    # prettier-ignore
    features: &gfx1200 [gfx12-insts, atomic-fmin-fmax-global-f32, cube-insts, cvt-pknorm-vop2-insts, dot9-insts,
      dot10-insts, dot11-insts, dot12-insts, image-insts, lerp-inst, qsad-insts, sad-insts, wavefrontsize32]
  gfx1201: {features: *gfx1200}

  gfx1250:
    # prettier-ignore
    features: &gfx1250 [gfx1250-insts, add-min-max-insts, atomic-fmin-fmax-global-f32, atomic-fmin-fmax-global-f64,
      bf16-pk-insts, clusters, cube-insts, cvt-pknorm-vop2-insts, lerp-inst, mcast-load-insts, pk-add-min-max-insts,
      qsad-insts, s-wakeup-barrier-inst, sad-insts, wavefrontsize32]
  gfx1251: {features: *gfx1250}
  gfx12-generic: {features: *gfx1200}
