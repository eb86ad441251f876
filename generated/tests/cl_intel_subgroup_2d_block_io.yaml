# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/intel/cl_intel_subgroup_2d_block_io.yaml"
extension: "cl_intel_subgroup_2d_block_io"
groups:
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_subgroups",
          "targetFeatures": [],
          "reasons": ["cl_intel_subgroup_2d_block_io"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_required_subgroup_size,+cl_intel_subgroup_2d_block_io",
          "targetFeatures": [],
          "reasons": ["__opencl_c_subgroups", "cl_intel_subgroups", "cl_khr_subgroups"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_required_subgroup_size,+cl_intel_subgroup_2d_block_io,+cl_intel_subgroups --spirv-ext=+SPV_INTEL_2d_block_io",
        "targetFeatures": []
      }
    calls:
      - emits: "OpSubgroup2DBlockLoadINTEL"
        effects: "convergent"
        overloads: "void intel_sub_group_2d_block_read_8b_1r32x1c(global void *, int, int, int, int2, private ushort *);
          void intel_sub_group_2d_block_read_8b_1r32x2c(global void *, int, int, int, int2, private ushort *);
          void intel_sub_group_2d_block_read_8b_2r32x1c(global void *, int, int, int, int2, private ushort *);
          void intel_sub_group_2d_block_read_8b_2r32x2c(global void *, int, int, int, int2, private ushort *);
          void intel_sub_group_2d_block_read_8b_4r32x1c(global void *, int, int, int, int2, private ushort *);
          void intel_sub_group_2d_block_read_8b_4r32x2c(global void *, int, int, int, int2, private ushort *);
          void intel_sub_group_2d_block_read_8b_8r32x1c(global void *, int, int, int, int2, private ushort *);
          void intel_sub_group_2d_block_read_8b_8r32x2c(global void *, int, int, int, int2, private ushort *);
          void intel_sub_group_2d_block_read_8b_16r32x1c(global void *, int, int, int, int2, private ushort *);
          void intel_sub_group_2d_block_read_8b_16r32x2c(global void *, int, int, int, int2, private ushort *);
          void intel_sub_group_2d_block_read_8b_32r32x1c(global void *, int, int, int, int2, private ushort *);
          void intel_sub_group_2d_block_read_8b_32r32x2c(global void *, int, int, int, int2, private ushort *);
          void intel_sub_group_2d_block_read_8b_8r16x4c(global void *, int, int, int, int2, private uchar *);
          void intel_sub_group_2d_block_read_8b_16r16x4c(global void *, int, int, int, int2, private uchar *);
          void intel_sub_group_2d_block_read_8b_32r16x4c(global void *, int, int, int, int2, private uchar *);
          void intel_sub_group_2d_block_read_16b_1r16x1c(global void *, int, int, int, int2, private ushort *);
          void intel_sub_group_2d_block_read_16b_1r16x2c(global void *, int, int, int, int2, private ushort *);
          void intel_sub_group_2d_block_read_16b_2r16x1c(global void *, int, int, int, int2, private ushort *);
          void intel_sub_group_2d_block_read_16b_2r16x2c(global void *, int, int, int, int2, private ushort *);
          void intel_sub_group_2d_block_read_16b_4r16x1c(global void *, int, int, int, int2, private ushort *);
          void intel_sub_group_2d_block_read_16b_4r16x2c(global void *, int, int, int, int2, private ushort *);
          void intel_sub_group_2d_block_read_16b_8r16x1c(global void *, int, int, int, int2, private ushort *);
          void intel_sub_group_2d_block_read_16b_8r16x2c(global void *, int, int, int, int2, private ushort *);
          void intel_sub_group_2d_block_read_16b_16r16x1c(global void *, int, int, int, int2, private ushort *);
          void intel_sub_group_2d_block_read_16b_16r16x2c(global void *, int, int, int, int2, private ushort *);
          void intel_sub_group_2d_block_read_16b_32r16x1c(global void *, int, int, int, int2, private ushort *);
          void intel_sub_group_2d_block_read_16b_32r16x2c(global void *, int, int, int, int2, private ushort *);
          void intel_sub_group_2d_block_read_32b_1r8x1c(global void *, int, int, int, int2, private uint *);
          void intel_sub_group_2d_block_read_32b_1r8x2c(global void *, int, int, int, int2, private uint *);
          void intel_sub_group_2d_block_read_32b_2r8x1c(global void *, int, int, int, int2, private uint *);
          void intel_sub_group_2d_block_read_32b_2r8x2c(global void *, int, int, int, int2, private uint *);
          void intel_sub_group_2d_block_read_32b_4r8x1c(global void *, int, int, int, int2, private uint *);
          void intel_sub_group_2d_block_read_32b_4r8x2c(global void *, int, int, int, int2, private uint *);
          void intel_sub_group_2d_block_read_32b_8r8x1c(global void *, int, int, int, int2, private uint *);
          void intel_sub_group_2d_block_read_32b_8r8x2c(global void *, int, int, int, int2, private uint *);
          void intel_sub_group_2d_block_read_32b_16r8x1c(global void *, int, int, int, int2, private uint *);
          void intel_sub_group_2d_block_read_32b_16r8x2c(global void *, int, int, int, int2, private uint *);
          void intel_sub_group_2d_block_read_32b_32r8x1c(global void *, int, int, int, int2, private uint *);
          void intel_sub_group_2d_block_read_32b_32r8x2c(global void *, int, int, int, int2, private uint *);
          void intel_sub_group_2d_block_read_32b_1r16x1c(global void *, int, int, int, int2, private uint *);
          void intel_sub_group_2d_block_read_32b_2r16x1c(global void *, int, int, int, int2, private uint *);
          void intel_sub_group_2d_block_read_32b_4r16x1c(global void *, int, int, int, int2, private uint *);
          void intel_sub_group_2d_block_read_32b_8r16x1c(global void *, int, int, int, int2, private uint *);
          void intel_sub_group_2d_block_read_32b_16r16x1c(global void *, int, int, int, int2, private uint *);
          void intel_sub_group_2d_block_read_32b_32r16x1c(global void *, int, int, int, int2, private uint *)"
      - emits: "OpSubgroup2DBlockLoadTransformINTEL"
        effects: "convergent"
        overloads: "void intel_sub_group_2d_block_read_transform_8b_32r16x1c(global void *, int, int, int, int2, private uint *);
          void intel_sub_group_2d_block_read_transform_8b_32r16x2c(global void *, int, int, int, int2, private uint *);
          void intel_sub_group_2d_block_read_transform_8b_32r16x4c(global void *, int, int, int, int2, private uint *);
          void intel_sub_group_2d_block_read_transform_16b_16r16x1c(global void *, int, int, int, int2, private uint *);
          void intel_sub_group_2d_block_read_transform_16b_16r16x2c(global void *, int, int, int, int2, private uint *);
          void intel_sub_group_2d_block_read_transform_16b_32r16x1c(global void *, int, int, int, int2, private uint *);
          void intel_sub_group_2d_block_read_transform_16b_32r16x2c(global void *, int, int, int, int2, private uint *)"
      - emits: "OpSubgroup2DBlockLoadTransposeINTEL"
        effects: "convergent"
        overloads: "void intel_sub_group_2d_block_read_transpose_32b_16r8x1c(global void *, int, int, int, int2, private uint *);
          void intel_sub_group_2d_block_read_transpose_32b_32r8x1c(global void *, int, int, int, int2, private uint *)"
      - emits: "OpSubgroup2DBlockStoreINTEL"
        effects: "convergent"
        overloads: "void intel_sub_group_2d_block_write_8b_1r16x1c(global void *, int, int, int, int2, private uchar *);
          void intel_sub_group_2d_block_write_8b_2r16x1c(global void *, int, int, int, int2, private uchar *);
          void intel_sub_group_2d_block_write_8b_4r16x1c(global void *, int, int, int, int2, private uchar *);
          void intel_sub_group_2d_block_write_8b_8r16x1c(global void *, int, int, int, int2, private uchar *);
          void intel_sub_group_2d_block_write_8b_1r32x1c(global void *, int, int, int, int2, private ushort *);
          void intel_sub_group_2d_block_write_8b_2r32x1c(global void *, int, int, int, int2, private ushort *);
          void intel_sub_group_2d_block_write_8b_4r32x1c(global void *, int, int, int, int2, private ushort *);
          void intel_sub_group_2d_block_write_8b_8r32x1c(global void *, int, int, int, int2, private ushort *);
          void intel_sub_group_2d_block_write_16b_1r16x1c(global void *, int, int, int, int2, private ushort *);
          void intel_sub_group_2d_block_write_16b_2r16x1c(global void *, int, int, int, int2, private ushort *);
          void intel_sub_group_2d_block_write_16b_4r16x1c(global void *, int, int, int, int2, private ushort *);
          void intel_sub_group_2d_block_write_16b_8r16x1c(global void *, int, int, int, int2, private ushort *);
          void intel_sub_group_2d_block_write_32b_1r16x1c(global void *, int, int, int, int2, private uint *);
          void intel_sub_group_2d_block_write_32b_2r16x1c(global void *, int, int, int, int2, private uint *);
          void intel_sub_group_2d_block_write_32b_4r16x1c(global void *, int, int, int, int2, private uint *);
          void intel_sub_group_2d_block_write_32b_8r16x1c(global void *, int, int, int, int2, private uint *)"
      - emits: "OpSubgroup2DBlockPrefetchINTEL"
        effects: "convergent"
        overloads: "void intel_sub_group_2d_block_prefetch_8b_1r32x1c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_8b_1r32x2c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_8b_2r32x1c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_8b_2r32x2c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_8b_4r32x1c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_8b_4r32x2c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_8b_8r32x1c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_8b_8r32x2c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_8b_16r32x1c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_8b_16r32x2c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_8b_32r32x1c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_8b_32r32x2c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_8b_32r16x1c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_8b_32r16x2c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_8b_8r16x4c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_8b_16r16x4c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_8b_32r16x4c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_16b_1r16x1c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_16b_1r16x2c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_16b_2r16x1c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_16b_2r16x2c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_16b_4r16x1c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_16b_4r16x2c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_16b_8r16x1c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_16b_8r16x2c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_16b_16r16x1c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_16b_16r16x2c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_16b_32r16x1c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_16b_32r16x2c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_32b_1r8x1c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_32b_1r8x2c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_32b_2r8x1c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_32b_2r8x2c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_32b_4r8x1c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_32b_4r8x2c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_32b_8r8x1c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_32b_8r8x2c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_32b_16r8x1c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_32b_16r8x2c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_32b_32r8x1c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_32b_32r8x2c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_32b_1r16x1c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_32b_2r16x1c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_32b_4r16x1c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_32b_8r16x1c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_32b_16r16x1c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_32b_32r16x1c(global void *, int, int, int, int2)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_required_subgroup_size,+cl_intel_subgroup_2d_block_io,+cl_intel_subgroups",
        "targetFeatures": []
      }
    calls:
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "void intel_sub_group_2d_block_read_8b_1r32x1c(global void *, int, int, int, int2, private ushort *);
          void intel_sub_group_2d_block_read_8b_1r32x2c(global void *, int, int, int, int2, private ushort *);
          void intel_sub_group_2d_block_read_8b_2r32x1c(global void *, int, int, int, int2, private ushort *);
          void intel_sub_group_2d_block_read_8b_2r32x2c(global void *, int, int, int, int2, private ushort *);
          void intel_sub_group_2d_block_read_8b_4r32x1c(global void *, int, int, int, int2, private ushort *);
          void intel_sub_group_2d_block_read_8b_4r32x2c(global void *, int, int, int, int2, private ushort *);
          void intel_sub_group_2d_block_read_8b_8r32x1c(global void *, int, int, int, int2, private ushort *);
          void intel_sub_group_2d_block_read_8b_8r32x2c(global void *, int, int, int, int2, private ushort *);
          void intel_sub_group_2d_block_read_8b_16r32x1c(global void *, int, int, int, int2, private ushort *);
          void intel_sub_group_2d_block_read_8b_16r32x2c(global void *, int, int, int, int2, private ushort *);
          void intel_sub_group_2d_block_read_8b_32r32x1c(global void *, int, int, int, int2, private ushort *);
          void intel_sub_group_2d_block_read_8b_32r32x2c(global void *, int, int, int, int2, private ushort *);
          void intel_sub_group_2d_block_read_8b_8r16x4c(global void *, int, int, int, int2, private uchar *);
          void intel_sub_group_2d_block_read_8b_16r16x4c(global void *, int, int, int, int2, private uchar *);
          void intel_sub_group_2d_block_read_8b_32r16x4c(global void *, int, int, int, int2, private uchar *);
          void intel_sub_group_2d_block_read_16b_1r16x1c(global void *, int, int, int, int2, private ushort *);
          void intel_sub_group_2d_block_read_16b_1r16x2c(global void *, int, int, int, int2, private ushort *);
          void intel_sub_group_2d_block_read_16b_2r16x1c(global void *, int, int, int, int2, private ushort *);
          void intel_sub_group_2d_block_read_16b_2r16x2c(global void *, int, int, int, int2, private ushort *);
          void intel_sub_group_2d_block_read_16b_4r16x1c(global void *, int, int, int, int2, private ushort *);
          void intel_sub_group_2d_block_read_16b_4r16x2c(global void *, int, int, int, int2, private ushort *);
          void intel_sub_group_2d_block_read_16b_8r16x1c(global void *, int, int, int, int2, private ushort *);
          void intel_sub_group_2d_block_read_16b_8r16x2c(global void *, int, int, int, int2, private ushort *);
          void intel_sub_group_2d_block_read_16b_16r16x1c(global void *, int, int, int, int2, private ushort *);
          void intel_sub_group_2d_block_read_16b_16r16x2c(global void *, int, int, int, int2, private ushort *);
          void intel_sub_group_2d_block_read_16b_32r16x1c(global void *, int, int, int, int2, private ushort *);
          void intel_sub_group_2d_block_read_16b_32r16x2c(global void *, int, int, int, int2, private ushort *);
          void intel_sub_group_2d_block_read_32b_1r8x1c(global void *, int, int, int, int2, private uint *);
          void intel_sub_group_2d_block_read_32b_1r8x2c(global void *, int, int, int, int2, private uint *);
          void intel_sub_group_2d_block_read_32b_2r8x1c(global void *, int, int, int, int2, private uint *);
          void intel_sub_group_2d_block_read_32b_2r8x2c(global void *, int, int, int, int2, private uint *);
          void intel_sub_group_2d_block_read_32b_4r8x1c(global void *, int, int, int, int2, private uint *);
          void intel_sub_group_2d_block_read_32b_4r8x2c(global void *, int, int, int, int2, private uint *);
          void intel_sub_group_2d_block_read_32b_8r8x1c(global void *, int, int, int, int2, private uint *);
          void intel_sub_group_2d_block_read_32b_8r8x2c(global void *, int, int, int, int2, private uint *);
          void intel_sub_group_2d_block_read_32b_16r8x1c(global void *, int, int, int, int2, private uint *);
          void intel_sub_group_2d_block_read_32b_16r8x2c(global void *, int, int, int, int2, private uint *);
          void intel_sub_group_2d_block_read_32b_32r8x1c(global void *, int, int, int, int2, private uint *);
          void intel_sub_group_2d_block_read_32b_32r8x2c(global void *, int, int, int, int2, private uint *);
          void intel_sub_group_2d_block_read_32b_1r16x1c(global void *, int, int, int, int2, private uint *);
          void intel_sub_group_2d_block_read_32b_2r16x1c(global void *, int, int, int, int2, private uint *);
          void intel_sub_group_2d_block_read_32b_4r16x1c(global void *, int, int, int, int2, private uint *);
          void intel_sub_group_2d_block_read_32b_8r16x1c(global void *, int, int, int, int2, private uint *);
          void intel_sub_group_2d_block_read_32b_16r16x1c(global void *, int, int, int, int2, private uint *);
          void intel_sub_group_2d_block_read_32b_32r16x1c(global void *, int, int, int, int2, private uint *)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "void intel_sub_group_2d_block_read_transform_8b_32r16x1c(global void *, int, int, int, int2, private uint *);
          void intel_sub_group_2d_block_read_transform_8b_32r16x2c(global void *, int, int, int, int2, private uint *);
          void intel_sub_group_2d_block_read_transform_8b_32r16x4c(global void *, int, int, int, int2, private uint *);
          void intel_sub_group_2d_block_read_transform_16b_16r16x1c(global void *, int, int, int, int2, private uint *);
          void intel_sub_group_2d_block_read_transform_16b_16r16x2c(global void *, int, int, int, int2, private uint *);
          void intel_sub_group_2d_block_read_transform_16b_32r16x1c(global void *, int, int, int, int2, private uint *);
          void intel_sub_group_2d_block_read_transform_16b_32r16x2c(global void *, int, int, int, int2, private uint *)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "void intel_sub_group_2d_block_read_transpose_32b_16r8x1c(global void *, int, int, int, int2, private uint *);
          void intel_sub_group_2d_block_read_transpose_32b_32r8x1c(global void *, int, int, int, int2, private uint *)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "void intel_sub_group_2d_block_write_8b_1r16x1c(global void *, int, int, int, int2, private uchar *);
          void intel_sub_group_2d_block_write_8b_2r16x1c(global void *, int, int, int, int2, private uchar *);
          void intel_sub_group_2d_block_write_8b_4r16x1c(global void *, int, int, int, int2, private uchar *);
          void intel_sub_group_2d_block_write_8b_8r16x1c(global void *, int, int, int, int2, private uchar *);
          void intel_sub_group_2d_block_write_8b_1r32x1c(global void *, int, int, int, int2, private ushort *);
          void intel_sub_group_2d_block_write_8b_2r32x1c(global void *, int, int, int, int2, private ushort *);
          void intel_sub_group_2d_block_write_8b_4r32x1c(global void *, int, int, int, int2, private ushort *);
          void intel_sub_group_2d_block_write_8b_8r32x1c(global void *, int, int, int, int2, private ushort *);
          void intel_sub_group_2d_block_write_16b_1r16x1c(global void *, int, int, int, int2, private ushort *);
          void intel_sub_group_2d_block_write_16b_2r16x1c(global void *, int, int, int, int2, private ushort *);
          void intel_sub_group_2d_block_write_16b_4r16x1c(global void *, int, int, int, int2, private ushort *);
          void intel_sub_group_2d_block_write_16b_8r16x1c(global void *, int, int, int, int2, private ushort *);
          void intel_sub_group_2d_block_write_32b_1r16x1c(global void *, int, int, int, int2, private uint *);
          void intel_sub_group_2d_block_write_32b_2r16x1c(global void *, int, int, int, int2, private uint *);
          void intel_sub_group_2d_block_write_32b_4r16x1c(global void *, int, int, int, int2, private uint *);
          void intel_sub_group_2d_block_write_32b_8r16x1c(global void *, int, int, int, int2, private uint *)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "void intel_sub_group_2d_block_prefetch_8b_1r32x1c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_8b_1r32x2c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_8b_2r32x1c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_8b_2r32x2c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_8b_4r32x1c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_8b_4r32x2c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_8b_8r32x1c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_8b_8r32x2c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_8b_16r32x1c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_8b_16r32x2c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_8b_32r32x1c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_8b_32r32x2c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_8b_32r16x1c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_8b_32r16x2c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_8b_8r16x4c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_8b_16r16x4c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_8b_32r16x4c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_16b_1r16x1c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_16b_1r16x2c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_16b_2r16x1c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_16b_2r16x2c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_16b_4r16x1c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_16b_4r16x2c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_16b_8r16x1c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_16b_8r16x2c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_16b_16r16x1c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_16b_16r16x2c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_16b_32r16x1c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_16b_32r16x2c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_32b_1r8x1c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_32b_1r8x2c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_32b_2r8x1c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_32b_2r8x2c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_32b_4r8x1c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_32b_4r8x2c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_32b_8r8x1c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_32b_8r8x2c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_32b_16r8x1c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_32b_16r8x2c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_32b_32r8x1c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_32b_32r8x2c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_32b_1r16x1c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_32b_2r16x1c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_32b_4r16x1c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_32b_8r16x1c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_32b_16r16x1c(global void *, int, int, int, int2);
          void intel_sub_group_2d_block_prefetch_32b_32r16x1c(global void *, int, int, int, int2)"
examples:
  - local: [16]
    attributes: "intel_reqd_sub_group_size(16)"
    code: |
      global uchar *cells = memory;
      int id = get_sub_group_local_id(), pitch = 96 / sizeof(uchar), step = sizeof(ushort) / sizeof(uchar), wrong = 0;
      for (int i = id; i < 33 * pitch; i += 16) cells[i] = ~(i + i / 256);
      sub_group_barrier(CLK_GLOBAL_MEM_FENCE);
      ushort got[128];
      intel_sub_group_2d_block_read_8b_1r32x2c(memory, 80, 33, 96, (int2)(4, 1), got);
      for (int block = 0; block < 2; block++) {
        for (int i = 0; i < 1 * 32; i++) {
          int slot = block * ((1 * 32 + 15) / 16) + i / (16 * step) * step + i % step;
          uchar expected = cells[(1 + i / 32) * pitch + 4 + block * 32 + i % 32];
          wrong += i / step % 16 == id && ((private uchar *)got)[slot] != expected;
        }
      }
      wrong == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_2d_block_io", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [16]
    attributes: "intel_reqd_sub_group_size(16)"
    code: |
      global uchar *cells = memory;
      int id = get_sub_group_local_id(), pitch = 96 / sizeof(uchar), step = sizeof(ushort) / sizeof(uchar), wrong = 0;
      for (int i = id; i < 33 * pitch; i += 16) cells[i] = ~(i + i / 256);
      sub_group_barrier(CLK_GLOBAL_MEM_FENCE);
      ushort got[128];
      intel_sub_group_2d_block_read_8b_16r32x2c(memory, 80, 33, 96, (int2)(4, 1), got);
      for (int block = 0; block < 2; block++) {
        for (int i = 0; i < 16 * 32; i++) {
          int slot = block * ((16 * 32 + 15) / 16) + i / (16 * step) * step + i % step;
          uchar expected = cells[(1 + i / 32) * pitch + 4 + block * 32 + i % 32];
          wrong += i / step % 16 == id && ((private uchar *)got)[slot] != expected;
        }
      }
      wrong == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_2d_block_io", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [16]
    attributes: "intel_reqd_sub_group_size(16)"
    code: |
      global uchar *cells = memory;
      int id = get_sub_group_local_id(), pitch = 96 / sizeof(uchar), step = sizeof(uchar) / sizeof(uchar), wrong = 0;
      for (int i = id; i < 33 * pitch; i += 16) cells[i] = ~(i + i / 256);
      sub_group_barrier(CLK_GLOBAL_MEM_FENCE);
      uchar got[128];
      intel_sub_group_2d_block_read_8b_8r16x4c(memory, 80, 33, 96, (int2)(4, 1), got);
      for (int block = 0; block < 4; block++) {
        for (int i = 0; i < 8 * 16; i++) {
          int slot = block * ((8 * 16 + 15) / 16) + i / (16 * step) * step + i % step;
          uchar expected = cells[(1 + i / 16) * pitch + 4 + block * 16 + i % 16];
          wrong += i / step % 16 == id && ((private uchar *)got)[slot] != expected;
        }
      }
      wrong == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_2d_block_io", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [16]
    attributes: "intel_reqd_sub_group_size(16)"
    code: |
      global ushort *cells = memory;
      int id = get_sub_group_local_id(), pitch = 96 / sizeof(ushort), step = sizeof(ushort) / sizeof(ushort), wrong = 0;
      for (int i = id; i < 33 * pitch; i += 16) cells[i] = ~(i + i / 256);
      sub_group_barrier(CLK_GLOBAL_MEM_FENCE);
      ushort got[128];
      intel_sub_group_2d_block_read_16b_32r16x2c(memory, 80, 33, 96, (int2)(4, 1), got);
      for (int block = 0; block < 2; block++) {
        for (int i = 0; i < 32 * 16; i++) {
          int slot = block * ((32 * 16 + 15) / 16) + i / (16 * step) * step + i % step;
          ushort expected = cells[(1 + i / 16) * pitch + 4 + block * 16 + i % 16];
          wrong += i / step % 16 == id && ((private ushort *)got)[slot] != expected;
        }
      }
      wrong == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_2d_block_io", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [16]
    attributes: "intel_reqd_sub_group_size(16)"
    code: |
      global uint *cells = memory;
      int id = get_sub_group_local_id(), pitch = 96 / sizeof(uint), step = sizeof(uint) / sizeof(uint), wrong = 0;
      for (int i = id; i < 33 * pitch; i += 16) cells[i] = ~(i + i / 256);
      sub_group_barrier(CLK_GLOBAL_MEM_FENCE);
      uint got[128];
      intel_sub_group_2d_block_read_32b_1r8x2c(memory, 80, 33, 96, (int2)(4, 1), got);
      for (int block = 0; block < 2; block++) {
        for (int i = 0; i < 1 * 8; i++) {
          int slot = block * ((1 * 8 + 15) / 16) + i / (16 * step) * step + i % step;
          uint expected = cells[(1 + i / 8) * pitch + 4 + block * 8 + i % 8];
          wrong += i / step % 16 == id && ((private uint *)got)[slot] != expected;
        }
      }
      wrong == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_2d_block_io", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [16]
    attributes: "intel_reqd_sub_group_size(16)"
    code: |
      global uint *cells = memory;
      int id = get_sub_group_local_id(), pitch = 96 / sizeof(uint), step = sizeof(uint) / sizeof(uint), wrong = 0;
      for (int i = id; i < 33 * pitch; i += 16) cells[i] = ~(i + i / 256);
      sub_group_barrier(CLK_GLOBAL_MEM_FENCE);
      uint got[128];
      intel_sub_group_2d_block_read_32b_32r8x2c(memory, 80, 33, 96, (int2)(4, 1), got);
      for (int block = 0; block < 2; block++) {
        for (int i = 0; i < 32 * 8; i++) {
          int slot = block * ((32 * 8 + 15) / 16) + i / (16 * step) * step + i % step;
          uint expected = cells[(1 + i / 8) * pitch + 4 + block * 8 + i % 8];
          wrong += i / step % 16 == id && ((private uint *)got)[slot] != expected;
        }
      }
      wrong == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_2d_block_io", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [16]
    attributes: "intel_reqd_sub_group_size(16)"
    code: |
      global uint *cells = memory;
      int id = get_sub_group_local_id(), pitch = 96 / sizeof(uint), step = sizeof(uint) / sizeof(uint), wrong = 0;
      for (int i = id; i < 33 * pitch; i += 16) cells[i] = ~(i + i / 256);
      sub_group_barrier(CLK_GLOBAL_MEM_FENCE);
      uint got[128];
      intel_sub_group_2d_block_read_32b_1r16x1c(memory, 80, 33, 96, (int2)(4, 1), got);
      for (int block = 0; block < 1; block++) {
        for (int i = 0; i < 1 * 16; i++) {
          int slot = block * ((1 * 16 + 15) / 16) + i / (16 * step) * step + i % step;
          uint expected = cells[(1 + i / 16) * pitch + 4 + block * 16 + i % 16];
          wrong += i / step % 16 == id && ((private uint *)got)[slot] != expected;
        }
      }
      wrong == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_2d_block_io", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [16]
    attributes: "intel_reqd_sub_group_size(16)"
    code: |
      global uint *cells = memory;
      int id = get_sub_group_local_id(), pitch = 96 / sizeof(uint), step = sizeof(uint) / sizeof(uint), wrong = 0;
      for (int i = id; i < 33 * pitch; i += 16) cells[i] = ~(i + i / 256);
      sub_group_barrier(CLK_GLOBAL_MEM_FENCE);
      uint got[128];
      intel_sub_group_2d_block_read_32b_4r16x1c(memory, 80, 33, 96, (int2)(4, 1), got);
      for (int block = 0; block < 1; block++) {
        for (int i = 0; i < 4 * 16; i++) {
          int slot = block * ((4 * 16 + 15) / 16) + i / (16 * step) * step + i % step;
          uint expected = cells[(1 + i / 16) * pitch + 4 + block * 16 + i % 16];
          wrong += i / step % 16 == id && ((private uint *)got)[slot] != expected;
        }
      }
      wrong == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_2d_block_io", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [16]
    attributes: "intel_reqd_sub_group_size(16)"
    code: |
      global uint *cells = memory;
      int id = get_sub_group_local_id(), pitch = 96 / sizeof(uint), step = sizeof(uint) / sizeof(uint), wrong = 0;
      for (int i = id; i < 33 * pitch; i += 16) cells[i] = ~(i + i / 256);
      sub_group_barrier(CLK_GLOBAL_MEM_FENCE);
      uint got[128];
      intel_sub_group_2d_block_read_32b_16r16x1c(memory, 80, 33, 96, (int2)(4, 1), got);
      for (int block = 0; block < 1; block++) {
        for (int i = 0; i < 16 * 16; i++) {
          int slot = block * ((16 * 16 + 15) / 16) + i / (16 * step) * step + i % step;
          uint expected = cells[(1 + i / 16) * pitch + 4 + block * 16 + i % 16];
          wrong += i / step % 16 == id && ((private uint *)got)[slot] != expected;
        }
      }
      wrong == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_2d_block_io", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [16]
    attributes: "intel_reqd_sub_group_size(16)"
    code: |
      int id = get_sub_group_local_id();
      for (int i = id; i < 1024; i += 16) ((global uint *)memory)[i] = 7;
      sub_group_barrier(CLK_GLOBAL_MEM_FENCE);
      global uint *matrix = (global uint *)memory + 64;
      uint before[2], past[2];
      intel_sub_group_2d_block_read_32b_2r16x1c(matrix, 64, 4, 128, (int2)(-3, -1), before);
      intel_sub_group_2d_block_read_32b_2r16x1c(matrix, 64, 4, 128, (int2)(11, 3), past);
      before[0] == 0 && before[1] == (id < 3 ? 0 : 7) && past[0] == (id < 5 ? 7 : 0) && past[1] == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_2d_block_io", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [16]
    attributes: "intel_reqd_sub_group_size(16)"
    code: |
      global uchar *cells = memory;
      int id = get_sub_group_local_id(), pitch = 96 / sizeof(uchar), wrong = 0;
      for (int i = id; i < 33 * pitch; i += 16) cells[i] = ~(i + i / 256);
      sub_group_barrier(CLK_GLOBAL_MEM_FENCE);
      uint got[32];
      intel_sub_group_2d_block_read_transform_8b_32r16x1c(memory, 80, 32, 96, (int2)(4, 1), got);
      for (int block = 0; block < 1; block++) {
        for (int row = 0; row < 32; row++) {
          uchar expected = row == 31 ? 0 : cells[(1 + row) * pitch + 4 + 16 * block + id];
          wrong += ((private uchar *)got)[block * 32 + row] != expected;
        }
      }
      wrong == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_2d_block_io", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [16]
    attributes: "intel_reqd_sub_group_size(16)"
    code: |
      global uchar *cells = memory;
      int id = get_sub_group_local_id(), pitch = 96 / sizeof(uchar), wrong = 0;
      for (int i = id; i < 33 * pitch; i += 16) cells[i] = ~(i + i / 256);
      sub_group_barrier(CLK_GLOBAL_MEM_FENCE);
      uint got[32];
      intel_sub_group_2d_block_read_transform_8b_32r16x2c(memory, 80, 32, 96, (int2)(4, 1), got);
      for (int block = 0; block < 2; block++) {
        for (int row = 0; row < 32; row++) {
          uchar expected = row == 31 ? 0 : cells[(1 + row) * pitch + 4 + 16 * block + id];
          wrong += ((private uchar *)got)[block * 32 + row] != expected;
        }
      }
      wrong == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_2d_block_io", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [16]
    attributes: "intel_reqd_sub_group_size(16)"
    code: |
      global uchar *cells = memory;
      int id = get_sub_group_local_id(), pitch = 96 / sizeof(uchar), wrong = 0;
      for (int i = id; i < 33 * pitch; i += 16) cells[i] = ~(i + i / 256);
      sub_group_barrier(CLK_GLOBAL_MEM_FENCE);
      uint got[32];
      intel_sub_group_2d_block_read_transform_8b_32r16x4c(memory, 80, 32, 96, (int2)(4, 1), got);
      for (int block = 0; block < 4; block++) {
        for (int row = 0; row < 32; row++) {
          uchar expected = row == 31 ? 0 : cells[(1 + row) * pitch + 4 + 16 * block + id];
          wrong += ((private uchar *)got)[block * 32 + row] != expected;
        }
      }
      wrong == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_2d_block_io", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [16]
    attributes: "intel_reqd_sub_group_size(16)"
    code: |
      global ushort *cells = memory;
      int id = get_sub_group_local_id(), pitch = 96 / sizeof(ushort), wrong = 0;
      for (int i = id; i < 33 * pitch; i += 16) cells[i] = ~(i + i / 256);
      sub_group_barrier(CLK_GLOBAL_MEM_FENCE);
      uint got[32];
      intel_sub_group_2d_block_read_transform_16b_16r16x1c(memory, 80, 32, 96, (int2)(4, 1), got);
      for (int block = 0; block < 1; block++) {
        for (int row = 0; row < 16; row++) {
          ushort expected = row == 31 ? 0 : cells[(1 + row) * pitch + 4 + 16 * block + id];
          wrong += ((private ushort *)got)[block * 16 + row] != expected;
        }
      }
      wrong == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_2d_block_io", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [16]
    attributes: "intel_reqd_sub_group_size(16)"
    code: |
      global ushort *cells = memory;
      int id = get_sub_group_local_id(), pitch = 96 / sizeof(ushort), wrong = 0;
      for (int i = id; i < 33 * pitch; i += 16) cells[i] = ~(i + i / 256);
      sub_group_barrier(CLK_GLOBAL_MEM_FENCE);
      uint got[32];
      intel_sub_group_2d_block_read_transform_16b_16r16x2c(memory, 80, 32, 96, (int2)(4, 1), got);
      for (int block = 0; block < 2; block++) {
        for (int row = 0; row < 16; row++) {
          ushort expected = row == 31 ? 0 : cells[(1 + row) * pitch + 4 + 16 * block + id];
          wrong += ((private ushort *)got)[block * 16 + row] != expected;
        }
      }
      wrong == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_2d_block_io", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [16]
    attributes: "intel_reqd_sub_group_size(16)"
    code: |
      global ushort *cells = memory;
      int id = get_sub_group_local_id(), pitch = 96 / sizeof(ushort), wrong = 0;
      for (int i = id; i < 33 * pitch; i += 16) cells[i] = ~(i + i / 256);
      sub_group_barrier(CLK_GLOBAL_MEM_FENCE);
      uint got[32];
      intel_sub_group_2d_block_read_transform_16b_32r16x1c(memory, 80, 32, 96, (int2)(4, 1), got);
      for (int block = 0; block < 1; block++) {
        for (int row = 0; row < 32; row++) {
          ushort expected = row == 31 ? 0 : cells[(1 + row) * pitch + 4 + 16 * block + id];
          wrong += ((private ushort *)got)[block * 32 + row] != expected;
        }
      }
      wrong == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_2d_block_io", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [16]
    attributes: "intel_reqd_sub_group_size(16)"
    code: |
      global ushort *cells = memory;
      int id = get_sub_group_local_id(), pitch = 96 / sizeof(ushort), wrong = 0;
      for (int i = id; i < 33 * pitch; i += 16) cells[i] = ~(i + i / 256);
      sub_group_barrier(CLK_GLOBAL_MEM_FENCE);
      uint got[32];
      intel_sub_group_2d_block_read_transform_16b_32r16x2c(memory, 80, 32, 96, (int2)(4, 1), got);
      for (int block = 0; block < 2; block++) {
        for (int row = 0; row < 32; row++) {
          ushort expected = row == 31 ? 0 : cells[(1 + row) * pitch + 4 + 16 * block + id];
          wrong += ((private ushort *)got)[block * 32 + row] != expected;
        }
      }
      wrong == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_2d_block_io", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [16]
    attributes: "intel_reqd_sub_group_size(16)"
    code: |
      uint id = get_sub_group_local_id(), got[8];
      for (int row = 0; row < 17; row++) ((global uint *)memory)[16 * row + id] = 100 * row + id;
      sub_group_barrier(CLK_GLOBAL_MEM_FENCE);
      intel_sub_group_2d_block_read_transpose_32b_16r8x1c(memory, 64, 17, 64, (int2)(2, 1), got);
      vload8(0, got) == (uint8)(102, 103, 104, 105, 106, 107, 108, 109) + 100 * id
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_2d_block_io", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [16]
    attributes: "intel_reqd_sub_group_size(16)"
    code: |
      uint id = get_sub_group_local_id(), got[16];
      for (int row = 0; row < 32; row++) ((global uint *)memory)[16 * row + id] = 100 * row + id;
      sub_group_barrier(CLK_GLOBAL_MEM_FENCE);
      intel_sub_group_2d_block_read_transpose_32b_32r8x1c(memory, 64, 32, 64, (int2)0, got);
      vload8(1, got) == (uint8)(4, 104, 5, 105, 6, 106, 7, 107) + 200 * id
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_2d_block_io", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [16]
    attributes: "intel_reqd_sub_group_size(16)"
    code: |
      int id = get_sub_group_local_id(), step = sizeof(uchar) / sizeof(uchar), pitch = 96 / sizeof(uchar), wrong = 0;
      uchar value[1];
      for (int i = 0; i < 1 * step; i++) ((private uchar *)value)[i] = 1 + i / step * 32 + id * step + i % step;
      intel_sub_group_2d_block_write_8b_1r16x1c(memory, 64, 7, 96, (int2)(4, 1), value);
      sub_group_barrier(CLK_GLOBAL_MEM_FENCE);
      for (int i = id; i < 10 * pitch; i += 16) {
        uint x = i % pitch - 4, y = i / pitch - 1;
        bool written = x < 16 && y < 1 && (x + 4) * sizeof(uchar) < 64 && y + 1 < 7;
        wrong += ((global uchar *)memory)[i] != (written ? 1 + y * 32 + x : 0);
      }
      wrong == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_2d_block_io", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [16]
    attributes: "intel_reqd_sub_group_size(16)"
    code: |
      int id = get_sub_group_local_id(), step = sizeof(uchar) / sizeof(uchar), pitch = 96 / sizeof(uchar), wrong = 0;
      uchar value[8];
      for (int i = 0; i < 8 * step; i++) ((private uchar *)value)[i] = 1 + i / step * 32 + id * step + i % step;
      intel_sub_group_2d_block_write_8b_8r16x1c(memory, 64, 7, 96, (int2)(4, 1), value);
      sub_group_barrier(CLK_GLOBAL_MEM_FENCE);
      for (int i = id; i < 10 * pitch; i += 16) {
        uint x = i % pitch - 4, y = i / pitch - 1;
        bool written = x < 16 && y < 8 && (x + 4) * sizeof(uchar) < 64 && y + 1 < 7;
        wrong += ((global uchar *)memory)[i] != (written ? 1 + y * 32 + x : 0);
      }
      wrong == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_2d_block_io", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [16]
    attributes: "intel_reqd_sub_group_size(16)"
    code: |
      int id = get_sub_group_local_id(), step = sizeof(ushort) / sizeof(uchar), pitch = 96 / sizeof(uchar), wrong = 0;
      ushort value[1];
      for (int i = 0; i < 1 * step; i++) ((private uchar *)value)[i] = 1 + i / step * 32 + id * step + i % step;
      intel_sub_group_2d_block_write_8b_1r32x1c(memory, 64, 7, 96, (int2)(4, 1), value);
      sub_group_barrier(CLK_GLOBAL_MEM_FENCE);
      for (int i = id; i < 10 * pitch; i += 16) {
        uint x = i % pitch - 4, y = i / pitch - 1;
        bool written = x < 32 && y < 1 && (x + 4) * sizeof(uchar) < 64 && y + 1 < 7;
        wrong += ((global uchar *)memory)[i] != (written ? 1 + y * 32 + x : 0);
      }
      wrong == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_2d_block_io", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [16]
    attributes: "intel_reqd_sub_group_size(16)"
    code: |
      int id = get_sub_group_local_id(), step = sizeof(ushort) / sizeof(uchar), pitch = 96 / sizeof(uchar), wrong = 0;
      ushort value[2];
      for (int i = 0; i < 2 * step; i++) ((private uchar *)value)[i] = 1 + i / step * 32 + id * step + i % step;
      intel_sub_group_2d_block_write_8b_2r32x1c(memory, 64, 7, 96, (int2)(4, 1), value);
      sub_group_barrier(CLK_GLOBAL_MEM_FENCE);
      for (int i = id; i < 10 * pitch; i += 16) {
        uint x = i % pitch - 4, y = i / pitch - 1;
        bool written = x < 32 && y < 2 && (x + 4) * sizeof(uchar) < 64 && y + 1 < 7;
        wrong += ((global uchar *)memory)[i] != (written ? 1 + y * 32 + x : 0);
      }
      wrong == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_2d_block_io", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [16]
    attributes: "intel_reqd_sub_group_size(16)"
    code: |
      int id = get_sub_group_local_id(), step = sizeof(ushort) / sizeof(uchar), pitch = 96 / sizeof(uchar), wrong = 0;
      ushort value[4];
      for (int i = 0; i < 4 * step; i++) ((private uchar *)value)[i] = 1 + i / step * 32 + id * step + i % step;
      intel_sub_group_2d_block_write_8b_4r32x1c(memory, 64, 7, 96, (int2)(4, 1), value);
      sub_group_barrier(CLK_GLOBAL_MEM_FENCE);
      for (int i = id; i < 10 * pitch; i += 16) {
        uint x = i % pitch - 4, y = i / pitch - 1;
        bool written = x < 32 && y < 4 && (x + 4) * sizeof(uchar) < 64 && y + 1 < 7;
        wrong += ((global uchar *)memory)[i] != (written ? 1 + y * 32 + x : 0);
      }
      wrong == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_2d_block_io", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [16]
    attributes: "intel_reqd_sub_group_size(16)"
    code: |
      int id = get_sub_group_local_id(), step = sizeof(ushort) / sizeof(ushort), pitch = 96 / sizeof(ushort), wrong = 0;
      ushort value[1];
      for (int i = 0; i < 1 * step; i++) ((private ushort *)value)[i] = 1 + i / step * 32 + id * step + i % step;
      intel_sub_group_2d_block_write_16b_1r16x1c(memory, 64, 7, 96, (int2)(4, 1), value);
      sub_group_barrier(CLK_GLOBAL_MEM_FENCE);
      for (int i = id; i < 10 * pitch; i += 16) {
        uint x = i % pitch - 4, y = i / pitch - 1;
        bool written = x < 16 && y < 1 && (x + 4) * sizeof(ushort) < 64 && y + 1 < 7;
        wrong += ((global ushort *)memory)[i] != (written ? 1 + y * 32 + x : 0);
      }
      wrong == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_2d_block_io", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [16]
    attributes: "intel_reqd_sub_group_size(16)"
    code: |
      int id = get_sub_group_local_id(), step = sizeof(ushort) / sizeof(ushort), pitch = 96 / sizeof(ushort), wrong = 0;
      ushort value[8];
      for (int i = 0; i < 8 * step; i++) ((private ushort *)value)[i] = 1 + i / step * 32 + id * step + i % step;
      intel_sub_group_2d_block_write_16b_8r16x1c(memory, 64, 7, 96, (int2)(4, 1), value);
      sub_group_barrier(CLK_GLOBAL_MEM_FENCE);
      for (int i = id; i < 10 * pitch; i += 16) {
        uint x = i % pitch - 4, y = i / pitch - 1;
        bool written = x < 16 && y < 8 && (x + 4) * sizeof(ushort) < 64 && y + 1 < 7;
        wrong += ((global ushort *)memory)[i] != (written ? 1 + y * 32 + x : 0);
      }
      wrong == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_2d_block_io", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [16]
    attributes: "intel_reqd_sub_group_size(16)"
    code: |
      int id = get_sub_group_local_id(), step = sizeof(uint) / sizeof(uint), pitch = 96 / sizeof(uint), wrong = 0;
      uint value[4];
      for (int i = 0; i < 4 * step; i++) ((private uint *)value)[i] = 1 + i / step * 32 + id * step + i % step;
      intel_sub_group_2d_block_write_32b_4r16x1c(memory, 64, 7, 96, (int2)(4, 1), value);
      sub_group_barrier(CLK_GLOBAL_MEM_FENCE);
      for (int i = id; i < 10 * pitch; i += 16) {
        uint x = i % pitch - 4, y = i / pitch - 1;
        bool written = x < 16 && y < 4 && (x + 4) * sizeof(uint) < 64 && y + 1 < 7;
        wrong += ((global uint *)memory)[i] != (written ? 1 + y * 32 + x : 0);
      }
      wrong == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_2d_block_io", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [16]
    attributes: "intel_reqd_sub_group_size(16)"
    code: |
      global uint *cell = (global uint *)memory + get_sub_group_local_id();
      *cell = 7;
      intel_sub_group_2d_block_prefetch_8b_1r32x1c(memory, 64, 8, 64, (int2)(4, -1));
      *cell == 7
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_2d_block_io", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [16]
    attributes: "intel_reqd_sub_group_size(16)"
    code: |
      global uint *cell = (global uint *)memory + get_sub_group_local_id();
      *cell = 7;
      intel_sub_group_2d_block_prefetch_8b_4r32x1c(memory, 64, 8, 64, (int2)(4, -1));
      *cell == 7
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_2d_block_io", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [16]
    attributes: "intel_reqd_sub_group_size(16)"
    code: |
      global uint *cell = (global uint *)memory + get_sub_group_local_id();
      *cell = 7;
      intel_sub_group_2d_block_prefetch_16b_4r16x2c(memory, 64, 8, 64, (int2)(4, -1));
      *cell == 7
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_2d_block_io", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [16]
    attributes: "intel_reqd_sub_group_size(16)"
    code: |
      global uint *cell = (global uint *)memory + get_sub_group_local_id();
      *cell = 7;
      intel_sub_group_2d_block_prefetch_16b_8r16x1c(memory, 64, 8, 64, (int2)(4, -1));
      *cell == 7
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_2d_block_io", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [16]
    attributes: "intel_reqd_sub_group_size(16)"
    code: |
      global uint *cell = (global uint *)memory + get_sub_group_local_id();
      *cell = 7;
      intel_sub_group_2d_block_prefetch_32b_4r8x2c(memory, 64, 8, 64, (int2)(4, -1));
      *cell == 7
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_2d_block_io", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [16]
    attributes: "intel_reqd_sub_group_size(16)"
    code: |
      global uint *cell = (global uint *)memory + get_sub_group_local_id();
      *cell = 7;
      intel_sub_group_2d_block_prefetch_32b_8r8x1c(memory, 64, 8, 64, (int2)(4, -1));
      *cell == 7
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_2d_block_io", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [16]
    attributes: "intel_reqd_sub_group_size(16)"
    code: |
      global uint *cell = (global uint *)memory + get_sub_group_local_id();
      *cell = 7;
      intel_sub_group_2d_block_prefetch_32b_8r8x2c(memory, 64, 8, 64, (int2)(4, -1));
      *cell == 7
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_2d_block_io", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [16]
    attributes: "intel_reqd_sub_group_size(16)"
    code: |
      global uint *cell = (global uint *)memory + get_sub_group_local_id();
      *cell = 7;
      intel_sub_group_2d_block_prefetch_32b_4r16x1c(memory, 64, 8, 64, (int2)(4, -1));
      *cell == 7
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_2d_block_io", "-cl-std=CL1.2 -cl-ext=+all"]
