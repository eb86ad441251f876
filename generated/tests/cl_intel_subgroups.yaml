# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/intel/cl_intel_subgroups.yaml"
extension: "cl_intel_subgroups"
groups:
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64 --spirv-ext=+SPV_INTEL_subgroups",
          "targetFeatures": [],
          "reasons": ["cl_intel_subgroups"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_subgroups --spirv-ext=+SPV_INTEL_subgroups",
          "targetFeatures": [],
          "reasons": ["__opencl_c_fp64"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64,+cl_intel_subgroups --spirv-version=1.0",
          "targetFeatures": [],
          "reasons": ["SPV_INTEL_subgroups", "SPIR-V 1.3 or later"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64,+cl_intel_subgroups --spirv-ext=+SPV_INTEL_subgroups",
        "targetFeatures": []
      }
    calls:
      - emits: "OpSubgroupShuffleINTEL"
        effects: "convergent"
        overloads: "double intel_sub_group_shuffle(double, uint)"
      - emits: "OpSubgroupShuffleXorINTEL"
        effects: "convergent"
        overloads: "double intel_sub_group_shuffle_xor(double, uint)"
      - emits: "OpSubgroupShuffleDownINTEL"
        effects: "convergent"
        overloads: "double intel_sub_group_shuffle_down(double, double, uint)"
      - emits: "OpSubgroupShuffleUpINTEL"
        effects: "convergent"
        overloads: "double intel_sub_group_shuffle_up(double, double, uint)"
  - refuse: []
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64,+cl_intel_subgroups", "targetFeatures": []}
    calls:
      - emits: "OpGroupNonUniformShuffle"
        effects: "convergent"
        overloads: "double intel_sub_group_shuffle(double, uint)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "double intel_sub_group_shuffle_xor(double, uint)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "double intel_sub_group_shuffle_down(double, double, uint)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "double intel_sub_group_shuffle_up(double, double, uint)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_images --spirv-ext=+SPV_INTEL_subgroups",
          "targetFeatures": [],
          "reasons": ["cl_intel_subgroups"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_subgroups,-__opencl_c_images --spirv-ext=+SPV_INTEL_subgroups",
          "targetFeatures": [],
          "reasons": ["__opencl_c_images"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_images,+cl_intel_subgroups",
          "targetFeatures": [],
          "reasons": ["SPV_INTEL_subgroups"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_images,+cl_intel_subgroups --spirv-ext=+SPV_INTEL_subgroups",
        "targetFeatures": []
      }
    calls:
      - emits: "OpSubgroupImageBlockReadINTEL"
        effects: "convergent"
        overloads: "uint intel_sub_group_block_read(read_only image2d_t, int2)"
      - emits: "OpSubgroupImageBlockReadINTEL"
        effects: "convergent"
        overloads: "uint2 intel_sub_group_block_read2(read_only image2d_t, int2);
          uint4 intel_sub_group_block_read4(read_only image2d_t, int2);
          uint8 intel_sub_group_block_read8(read_only image2d_t, int2)"
      - emits: "OpSubgroupImageBlockWriteINTEL"
        effects: "convergent"
        overloads: "void intel_sub_group_block_write(write_only image2d_t, int2, uint)"
      - emits: "OpSubgroupImageBlockWriteINTEL"
        effects: "convergent"
        overloads: "void intel_sub_group_block_write2(write_only image2d_t, int2, uint2);
          void intel_sub_group_block_write4(write_only image2d_t, int2, uint4);
          void intel_sub_group_block_write8(write_only image2d_t, int2, uint8)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_images,+cl_intel_subgroups --spirv-ext=+SPV_INTEL_subgroups",
          "targetFeatures": [],
          "reasons": [
            "cl_intel_subgroups", "cl_intel_subgroups_char", "cl_intel_subgroups_short", "cl_intel_subgroups_long",
            "cl_intel_subgroup_local_block_io"
          ]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_subgroups,+cl_intel_subgroups_char,-__opencl_c_images --spirv-ext=+SPV_INTEL_subgroups",
          "targetFeatures": [],
          "reasons": ["__opencl_c_images"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_images,+cl_intel_subgroups,+cl_intel_subgroups_char",
          "targetFeatures": [],
          "reasons": ["SPV_INTEL_subgroups"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_images,+cl_intel_subgroups,+cl_intel_subgroups_char --spirv-ext=+SPV_INTEL_subgroups",
        "targetFeatures": []
      }
    calls:
      - emits: "OpSubgroupImageBlockReadINTEL"
        effects: "convergent"
        overloads: "uint intel_sub_group_block_read_ui(read_only image2d_t, int2)"
      - emits: "OpSubgroupImageBlockReadINTEL"
        effects: "convergent"
        overloads: "uint2 intel_sub_group_block_read_ui2(read_only image2d_t, int2);
          uint4 intel_sub_group_block_read_ui4(read_only image2d_t, int2);
          uint8 intel_sub_group_block_read_ui8(read_only image2d_t, int2)"
      - emits: "OpSubgroupImageBlockWriteINTEL"
        effects: "convergent"
        overloads: "void intel_sub_group_block_write_ui(write_only image2d_t, int2, uint);
          void intel_sub_group_block_write_ui(read_only image2d_t, int2, uint)"
      - emits: "OpSubgroupImageBlockWriteINTEL"
        effects: "convergent"
        overloads: "void intel_sub_group_block_write_ui2(write_only image2d_t, int2, uint2);
          void intel_sub_group_block_write_ui4(write_only image2d_t, int2, uint4);
          void intel_sub_group_block_write_ui8(write_only image2d_t, int2, uint8);
          void intel_sub_group_block_write_ui2(read_only image2d_t, int2, uint2);
          void intel_sub_group_block_write_ui4(read_only image2d_t, int2, uint4);
          void intel_sub_group_block_write_ui8(read_only image2d_t, int2, uint8)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_images,+cl_intel_subgroups --spirv-ext=+SPV_INTEL_subgroups",
          "targetFeatures": [],
          "reasons": ["cl_intel_subgroups_char"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_subgroups,+cl_intel_subgroups_char,-__opencl_c_images --spirv-ext=+SPV_INTEL_subgroups",
          "targetFeatures": [],
          "reasons": ["__opencl_c_images"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_images,+cl_intel_subgroups,+cl_intel_subgroups_char",
          "targetFeatures": [],
          "reasons": ["SPV_INTEL_subgroups"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_images,+cl_intel_subgroups,+cl_intel_subgroups_char --spirv-ext=+SPV_INTEL_subgroups",
        "targetFeatures": []
      }
    calls:
      - emits: "OpSubgroupImageBlockReadINTEL"
        effects: "convergent"
        overloads: "uchar intel_sub_group_block_read_uc(read_only image2d_t, int2)"
      - emits: "OpSubgroupImageBlockReadINTEL"
        effects: "convergent"
        overloads: "uchar2 intel_sub_group_block_read_uc2(read_only image2d_t, int2);
          uchar4 intel_sub_group_block_read_uc4(read_only image2d_t, int2);
          uchar8 intel_sub_group_block_read_uc8(read_only image2d_t, int2);
          uchar16 intel_sub_group_block_read_uc16(read_only image2d_t, int2)"
      - emits: "OpSubgroupImageBlockWriteINTEL"
        effects: "convergent"
        overloads: "void intel_sub_group_block_write_uc(write_only image2d_t, int2, uchar)"
      - emits: "OpSubgroupImageBlockWriteINTEL"
        effects: "convergent"
        overloads: "void intel_sub_group_block_write_uc2(write_only image2d_t, int2, uchar2);
          void intel_sub_group_block_write_uc4(write_only image2d_t, int2, uchar4);
          void intel_sub_group_block_write_uc8(write_only image2d_t, int2, uchar8);
          void intel_sub_group_block_write_uc16(write_only image2d_t, int2, uchar16)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_images,+cl_intel_subgroups --spirv-ext=+SPV_INTEL_subgroups",
          "targetFeatures": [],
          "reasons": ["cl_intel_subgroups_long"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_subgroups,+cl_intel_subgroups_long,-__opencl_c_images --spirv-ext=+SPV_INTEL_subgroups",
          "targetFeatures": [],
          "reasons": ["__opencl_c_images"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_images,+cl_intel_subgroups,+cl_intel_subgroups_long",
          "targetFeatures": [],
          "reasons": ["SPV_INTEL_subgroups"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_images,+cl_intel_subgroups,+cl_intel_subgroups_long --spirv-ext=+SPV_INTEL_subgroups",
        "targetFeatures": []
      }
    calls:
      - emits: "OpSubgroupImageBlockReadINTEL"
        effects: "convergent"
        overloads: "ulong intel_sub_group_block_read_ul(read_only image2d_t, int2)"
      - emits: "OpSubgroupImageBlockReadINTEL"
        effects: "convergent"
        overloads: "ulong2 intel_sub_group_block_read_ul2(read_only image2d_t, int2);
          ulong4 intel_sub_group_block_read_ul4(read_only image2d_t, int2);
          ulong8 intel_sub_group_block_read_ul8(read_only image2d_t, int2);
          ulong16 intel_sub_group_block_read_ul16(read_only image2d_t, int2)"
      - emits: "OpSubgroupImageBlockWriteINTEL"
        effects: "convergent"
        overloads: "void intel_sub_group_block_write_ul(write_only image2d_t, int2, ulong)"
      - emits: "OpSubgroupImageBlockWriteINTEL"
        effects: "convergent"
        overloads: "void intel_sub_group_block_write_ul2(write_only image2d_t, int2, ulong2);
          void intel_sub_group_block_write_ul4(write_only image2d_t, int2, ulong4);
          void intel_sub_group_block_write_ul8(write_only image2d_t, int2, ulong8);
          void intel_sub_group_block_write_ul16(write_only image2d_t, int2, ulong16)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_images,+cl_intel_subgroups --spirv-ext=+SPV_INTEL_subgroups",
          "targetFeatures": [],
          "reasons": ["cl_intel_subgroups_short"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_subgroups,+cl_intel_subgroups_short,-__opencl_c_images --spirv-ext=+SPV_INTEL_subgroups",
          "targetFeatures": [],
          "reasons": ["__opencl_c_images"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_images,+cl_intel_subgroups,+cl_intel_subgroups_short",
          "targetFeatures": [],
          "reasons": ["SPV_INTEL_subgroups"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_images,+cl_intel_subgroups,+cl_intel_subgroups_short --spirv-ext=+SPV_INTEL_subgroups",
        "targetFeatures": []
      }
    calls:
      - emits: "OpSubgroupImageBlockReadINTEL"
        effects: "convergent"
        overloads: "ushort intel_sub_group_block_read_us(read_only image2d_t, int2)"
      - emits: "OpSubgroupImageBlockReadINTEL"
        effects: "convergent"
        overloads: "ushort2 intel_sub_group_block_read_us2(read_only image2d_t, int2);
          ushort4 intel_sub_group_block_read_us4(read_only image2d_t, int2);
          ushort8 intel_sub_group_block_read_us8(read_only image2d_t, int2);
          ushort16 intel_sub_group_block_read_us16(read_only image2d_t, int2)"
      - emits: "OpSubgroupImageBlockWriteINTEL"
        effects: "convergent"
        overloads: "void intel_sub_group_block_write_us(write_only image2d_t, int2, ushort)"
      - emits: "OpSubgroupImageBlockWriteINTEL"
        effects: "convergent"
        overloads: "void intel_sub_group_block_write_us2(write_only image2d_t, int2, ushort2);
          void intel_sub_group_block_write_us4(write_only image2d_t, int2, ushort4);
          void intel_sub_group_block_write_us8(write_only image2d_t, int2, ushort8);
          void intel_sub_group_block_write_us16(write_only image2d_t, int2, ushort16)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_subgroups",
          "targetFeatures": [],
          "reasons": ["cl_intel_subgroup_local_block_io"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_subgroup_local_block_io,+cl_intel_subgroups --spirv-ext=+SPV_INTEL_subgroups",
        "targetFeatures": []
      }
    calls:
      - emits: "OpSubgroupBlockReadINTEL"
        effects: "convergent"
        overloads: "uint intel_sub_group_block_read(const local uint *)"
      - emits: "OpSubgroupBlockReadINTEL"
        effects: "convergent"
        overloads: "uint2 intel_sub_group_block_read2(const local uint *);
          uint4 intel_sub_group_block_read4(const local uint *);
          uint8 intel_sub_group_block_read8(const local uint *)"
      - emits: "OpSubgroupBlockWriteINTEL"
        effects: "convergent"
        overloads: "void intel_sub_group_block_write(local uint *, uint)"
      - emits: "OpSubgroupBlockWriteINTEL"
        effects: "convergent"
        overloads: "void intel_sub_group_block_write2(local uint *, uint2);
          void intel_sub_group_block_write4(local uint *, uint4);
          void intel_sub_group_block_write8(local uint *, uint8)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_subgroup_local_block_io,+cl_intel_subgroups",
        "targetFeatures": []
      }
    calls:
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "uint intel_sub_group_block_read(const local uint *)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "uint2 intel_sub_group_block_read2(const local uint *);
          uint4 intel_sub_group_block_read4(const local uint *);
          uint8 intel_sub_group_block_read8(const local uint *)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "void intel_sub_group_block_write(local uint *, uint)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "void intel_sub_group_block_write2(local uint *, uint2);
          void intel_sub_group_block_write4(local uint *, uint4);
          void intel_sub_group_block_write8(local uint *, uint8)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_subgroup_local_block_io,+cl_intel_subgroups",
          "targetFeatures": [],
          "reasons": ["cl_intel_subgroups_char"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_subgroups,+cl_intel_subgroups_char",
          "targetFeatures": [],
          "reasons": ["cl_intel_subgroup_local_block_io"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_subgroup_local_block_io,+cl_intel_subgroups,+cl_intel_subgroups_char --spirv-ext=+SPV_INTEL_subgroups",
        "targetFeatures": []
      }
    calls:
      - emits: "OpSubgroupBlockReadINTEL"
        effects: "convergent"
        overloads: "uchar intel_sub_group_block_read_uc(const local uchar *)"
      - emits: "OpSubgroupBlockReadINTEL"
        effects: "convergent"
        overloads: "uchar2 intel_sub_group_block_read_uc2(const local uchar *);
          uchar4 intel_sub_group_block_read_uc4(const local uchar *);
          uchar8 intel_sub_group_block_read_uc8(const local uchar *);
          uchar16 intel_sub_group_block_read_uc16(const local uchar *)"
      - emits: "OpSubgroupBlockWriteINTEL"
        effects: "convergent"
        overloads: "void intel_sub_group_block_write_uc(local uchar *, uchar)"
      - emits: "OpSubgroupBlockWriteINTEL"
        effects: "convergent"
        overloads: "void intel_sub_group_block_write_uc2(local uchar *, uchar2);
          void intel_sub_group_block_write_uc4(local uchar *, uchar4);
          void intel_sub_group_block_write_uc8(local uchar *, uchar8);
          void intel_sub_group_block_write_uc16(local uchar *, uchar16)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_subgroups,+cl_intel_subgroups_char",
          "targetFeatures": [],
          "reasons": ["cl_intel_subgroup_local_block_io"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_subgroup_local_block_io,+cl_intel_subgroups,+cl_intel_subgroups_char --spirv-ext=+SPV_INTEL_subgroups",
        "targetFeatures": []
      }
    calls:
      - emits: "OpSubgroupBlockReadINTEL"
        effects: "convergent"
        overloads: "uint intel_sub_group_block_read_ui(const local uint *)"
      - emits: "OpSubgroupBlockReadINTEL"
        effects: "convergent"
        overloads: "uint2 intel_sub_group_block_read_ui2(const local uint *);
          uint4 intel_sub_group_block_read_ui4(const local uint *);
          uint8 intel_sub_group_block_read_ui8(const local uint *)"
      - emits: "OpSubgroupBlockWriteINTEL"
        effects: "convergent"
        overloads: "void intel_sub_group_block_write_ui(local uint *, uint)"
      - emits: "OpSubgroupBlockWriteINTEL"
        effects: "convergent"
        overloads: "void intel_sub_group_block_write_ui2(local uint *, uint2);
          void intel_sub_group_block_write_ui4(local uint *, uint4);
          void intel_sub_group_block_write_ui8(local uint *, uint8)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_subgroup_local_block_io,+cl_intel_subgroups,+cl_intel_subgroups_char",
        "targetFeatures": []
      }
    calls:
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "uint intel_sub_group_block_read_ui(const local uint *)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "uint2 intel_sub_group_block_read_ui2(const local uint *);
          uint4 intel_sub_group_block_read_ui4(const local uint *);
          uint8 intel_sub_group_block_read_ui8(const local uint *)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "uchar intel_sub_group_block_read_uc(const local uchar *)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "uchar2 intel_sub_group_block_read_uc2(const local uchar *);
          uchar4 intel_sub_group_block_read_uc4(const local uchar *);
          uchar8 intel_sub_group_block_read_uc8(const local uchar *);
          uchar16 intel_sub_group_block_read_uc16(const local uchar *)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "void intel_sub_group_block_write_ui(local uint *, uint)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "void intel_sub_group_block_write_ui2(local uint *, uint2);
          void intel_sub_group_block_write_ui4(local uint *, uint4);
          void intel_sub_group_block_write_ui8(local uint *, uint8)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "void intel_sub_group_block_write_uc(local uchar *, uchar)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "void intel_sub_group_block_write_uc2(local uchar *, uchar2);
          void intel_sub_group_block_write_uc4(local uchar *, uchar4);
          void intel_sub_group_block_write_uc8(local uchar *, uchar8);
          void intel_sub_group_block_write_uc16(local uchar *, uchar16)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_subgroup_local_block_io,+cl_intel_subgroups",
          "targetFeatures": [],
          "reasons": ["cl_intel_subgroups_long"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_subgroups,+cl_intel_subgroups_long",
          "targetFeatures": [],
          "reasons": ["cl_intel_subgroup_local_block_io"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_subgroup_local_block_io,+cl_intel_subgroups,+cl_intel_subgroups_long --spirv-ext=+SPV_INTEL_subgroups",
        "targetFeatures": []
      }
    calls:
      - emits: "OpSubgroupBlockReadINTEL"
        effects: "convergent"
        overloads: "ulong intel_sub_group_block_read_ul(const local ulong *)"
      - emits: "OpSubgroupBlockReadINTEL"
        effects: "convergent"
        overloads: "ulong2 intel_sub_group_block_read_ul2(const local ulong *);
          ulong4 intel_sub_group_block_read_ul4(const local ulong *);
          ulong8 intel_sub_group_block_read_ul8(const local ulong *)"
      - emits: "OpSubgroupBlockWriteINTEL"
        effects: "convergent"
        overloads: "void intel_sub_group_block_write_ul(local ulong *, ulong)"
      - emits: "OpSubgroupBlockWriteINTEL"
        effects: "convergent"
        overloads: "void intel_sub_group_block_write_ul2(local ulong *, ulong2);
          void intel_sub_group_block_write_ul4(local ulong *, ulong4);
          void intel_sub_group_block_write_ul8(local ulong *, ulong8)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_subgroup_local_block_io,+cl_intel_subgroups,+cl_intel_subgroups_long",
        "targetFeatures": []
      }
    calls:
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "ulong intel_sub_group_block_read_ul(const local ulong *)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "ulong2 intel_sub_group_block_read_ul2(const local ulong *);
          ulong4 intel_sub_group_block_read_ul4(const local ulong *);
          ulong8 intel_sub_group_block_read_ul8(const local ulong *)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "void intel_sub_group_block_write_ul(local ulong *, ulong)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "void intel_sub_group_block_write_ul2(local ulong *, ulong2);
          void intel_sub_group_block_write_ul4(local ulong *, ulong4);
          void intel_sub_group_block_write_ul8(local ulong *, ulong8)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_subgroup_local_block_io,+cl_intel_subgroups",
          "targetFeatures": [],
          "reasons": ["cl_intel_subgroups_short"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_subgroups,+cl_intel_subgroups_short",
          "targetFeatures": [],
          "reasons": ["cl_intel_subgroup_local_block_io"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_subgroup_local_block_io,+cl_intel_subgroups,+cl_intel_subgroups_short --spirv-ext=+SPV_INTEL_subgroups",
        "targetFeatures": []
      }
    calls:
      - emits: "OpSubgroupBlockReadINTEL"
        effects: "convergent"
        overloads: "ushort intel_sub_group_block_read_us(const local ushort *)"
      - emits: "OpSubgroupBlockReadINTEL"
        effects: "convergent"
        overloads: "ushort2 intel_sub_group_block_read_us2(const local ushort *);
          ushort4 intel_sub_group_block_read_us4(const local ushort *);
          ushort8 intel_sub_group_block_read_us8(const local ushort *);
          ushort16 intel_sub_group_block_read_us16(const local ushort *)"
      - emits: "OpSubgroupBlockWriteINTEL"
        effects: "convergent"
        overloads: "void intel_sub_group_block_write_us(local ushort *, ushort)"
      - emits: "OpSubgroupBlockWriteINTEL"
        effects: "convergent"
        overloads: "void intel_sub_group_block_write_us2(local ushort *, ushort2);
          void intel_sub_group_block_write_us4(local ushort *, ushort4);
          void intel_sub_group_block_write_us8(local ushort *, ushort8);
          void intel_sub_group_block_write_us16(local ushort *, ushort16)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_subgroup_local_block_io,+cl_intel_subgroups,+cl_intel_subgroups_short",
        "targetFeatures": []
      }
    calls:
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "ushort intel_sub_group_block_read_us(const local ushort *)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "ushort2 intel_sub_group_block_read_us2(const local ushort *);
          ushort4 intel_sub_group_block_read_us4(const local ushort *);
          ushort8 intel_sub_group_block_read_us8(const local ushort *);
          ushort16 intel_sub_group_block_read_us16(const local ushort *)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "void intel_sub_group_block_write_us(local ushort *, ushort)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "void intel_sub_group_block_write_us2(local ushort *, ushort2);
          void intel_sub_group_block_write_us4(local ushort *, ushort4);
          void intel_sub_group_block_write_us8(local ushort *, ushort8);
          void intel_sub_group_block_write_us16(local ushort *, ushort16)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_INTEL_subgroups",
          "targetFeatures": [],
          "reasons": ["cl_intel_subgroups"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_subgroups --spirv-version=1.0",
          "targetFeatures": [],
          "reasons": ["SPV_INTEL_subgroups", "SPIR-V 1.3 or later"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_subgroups --spirv-ext=+SPV_INTEL_subgroups",
        "targetFeatures": []
      }
    calls:
      - emits: "OpSubgroupShuffleINTEL"
        effects: "convergent"
        overloads: "int intel_sub_group_shuffle(int, uint); int2 intel_sub_group_shuffle(int2, uint);
          int3 intel_sub_group_shuffle(int3, uint); int4 intel_sub_group_shuffle(int4, uint);
          int8 intel_sub_group_shuffle(int8, uint); int16 intel_sub_group_shuffle(int16, uint);
          uint intel_sub_group_shuffle(uint, uint); uint2 intel_sub_group_shuffle(uint2, uint);
          uint3 intel_sub_group_shuffle(uint3, uint); uint4 intel_sub_group_shuffle(uint4, uint);
          uint8 intel_sub_group_shuffle(uint8, uint); uint16 intel_sub_group_shuffle(uint16, uint);
          float intel_sub_group_shuffle(float, uint); float2 intel_sub_group_shuffle(float2, uint);
          float3 intel_sub_group_shuffle(float3, uint); float4 intel_sub_group_shuffle(float4, uint);
          float8 intel_sub_group_shuffle(float8, uint); float16 intel_sub_group_shuffle(float16, uint);
          long intel_sub_group_shuffle(long, uint); ulong intel_sub_group_shuffle(ulong, uint)"
      - emits: "OpSubgroupShuffleXorINTEL"
        effects: "convergent"
        overloads: "int intel_sub_group_shuffle_xor(int, uint); int2 intel_sub_group_shuffle_xor(int2, uint);
          int3 intel_sub_group_shuffle_xor(int3, uint); int4 intel_sub_group_shuffle_xor(int4, uint);
          int8 intel_sub_group_shuffle_xor(int8, uint); int16 intel_sub_group_shuffle_xor(int16, uint);
          uint intel_sub_group_shuffle_xor(uint, uint); uint2 intel_sub_group_shuffle_xor(uint2, uint);
          uint3 intel_sub_group_shuffle_xor(uint3, uint); uint4 intel_sub_group_shuffle_xor(uint4, uint);
          uint8 intel_sub_group_shuffle_xor(uint8, uint); uint16 intel_sub_group_shuffle_xor(uint16, uint);
          float intel_sub_group_shuffle_xor(float, uint); float2 intel_sub_group_shuffle_xor(float2, uint);
          float3 intel_sub_group_shuffle_xor(float3, uint); float4 intel_sub_group_shuffle_xor(float4, uint);
          float8 intel_sub_group_shuffle_xor(float8, uint);
          float16 intel_sub_group_shuffle_xor(float16, uint); long intel_sub_group_shuffle_xor(long, uint);
          ulong intel_sub_group_shuffle_xor(ulong, uint)"
      - emits: "OpSubgroupShuffleDownINTEL"
        effects: "convergent"
        overloads: "int intel_sub_group_shuffle_down(int, int, uint);
          int2 intel_sub_group_shuffle_down(int2, int2, uint);
          int3 intel_sub_group_shuffle_down(int3, int3, uint);
          int4 intel_sub_group_shuffle_down(int4, int4, uint);
          int8 intel_sub_group_shuffle_down(int8, int8, uint);
          int16 intel_sub_group_shuffle_down(int16, int16, uint);
          uint intel_sub_group_shuffle_down(uint, uint, uint);
          uint2 intel_sub_group_shuffle_down(uint2, uint2, uint);
          uint3 intel_sub_group_shuffle_down(uint3, uint3, uint);
          uint4 intel_sub_group_shuffle_down(uint4, uint4, uint);
          uint8 intel_sub_group_shuffle_down(uint8, uint8, uint);
          uint16 intel_sub_group_shuffle_down(uint16, uint16, uint);
          float intel_sub_group_shuffle_down(float, float, uint);
          float2 intel_sub_group_shuffle_down(float2, float2, uint);
          float3 intel_sub_group_shuffle_down(float3, float3, uint);
          float4 intel_sub_group_shuffle_down(float4, float4, uint);
          float8 intel_sub_group_shuffle_down(float8, float8, uint);
          float16 intel_sub_group_shuffle_down(float16, float16, uint);
          long intel_sub_group_shuffle_down(long, long, uint);
          ulong intel_sub_group_shuffle_down(ulong, ulong, uint)"
      - emits: "OpSubgroupShuffleUpINTEL"
        effects: "convergent"
        overloads: "int intel_sub_group_shuffle_up(int, int, uint); int2 intel_sub_group_shuffle_up(int2, int2, uint);
          int3 intel_sub_group_shuffle_up(int3, int3, uint);
          int4 intel_sub_group_shuffle_up(int4, int4, uint);
          int8 intel_sub_group_shuffle_up(int8, int8, uint);
          int16 intel_sub_group_shuffle_up(int16, int16, uint);
          uint intel_sub_group_shuffle_up(uint, uint, uint);
          uint2 intel_sub_group_shuffle_up(uint2, uint2, uint);
          uint3 intel_sub_group_shuffle_up(uint3, uint3, uint);
          uint4 intel_sub_group_shuffle_up(uint4, uint4, uint);
          uint8 intel_sub_group_shuffle_up(uint8, uint8, uint);
          uint16 intel_sub_group_shuffle_up(uint16, uint16, uint);
          float intel_sub_group_shuffle_up(float, float, uint);
          float2 intel_sub_group_shuffle_up(float2, float2, uint);
          float3 intel_sub_group_shuffle_up(float3, float3, uint);
          float4 intel_sub_group_shuffle_up(float4, float4, uint);
          float8 intel_sub_group_shuffle_up(float8, float8, uint);
          float16 intel_sub_group_shuffle_up(float16, float16, uint);
          long intel_sub_group_shuffle_up(long, long, uint);
          ulong intel_sub_group_shuffle_up(ulong, ulong, uint)"
  - refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["cl_intel_subgroups"]}
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_subgroups --spirv-ext=+SPV_INTEL_subgroups",
        "targetFeatures": []
      }
    calls:
      - emits: "OpSubgroupBlockReadINTEL"
        effects: "convergent"
        overloads: "uint intel_sub_group_block_read(const global uint *)"
      - emits: "OpSubgroupBlockReadINTEL"
        effects: "convergent"
        overloads: "uint2 intel_sub_group_block_read2(const global uint *);
          uint4 intel_sub_group_block_read4(const global uint *);
          uint8 intel_sub_group_block_read8(const global uint *)"
      - emits: "OpSubgroupBlockWriteINTEL"
        effects: "convergent"
        overloads: "void intel_sub_group_block_write(global uint *, uint)"
      - emits: "OpSubgroupBlockWriteINTEL"
        effects: "convergent"
        overloads: "void intel_sub_group_block_write2(global uint *, uint2);
          void intel_sub_group_block_write4(global uint *, uint4);
          void intel_sub_group_block_write8(global uint *, uint8)"
  - refuse: []
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_subgroups", "targetFeatures": []}
    calls:
      - emits: "OpGroupNonUniformShuffle"
        effects: "convergent"
        overloads: "int intel_sub_group_shuffle(int, uint); uint intel_sub_group_shuffle(uint, uint);
          float intel_sub_group_shuffle(float, uint); long intel_sub_group_shuffle(long, uint);
          ulong intel_sub_group_shuffle(ulong, uint)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int2 intel_sub_group_shuffle(int2, uint); int3 intel_sub_group_shuffle(int3, uint);
          int4 intel_sub_group_shuffle(int4, uint); int8 intel_sub_group_shuffle(int8, uint);
          int16 intel_sub_group_shuffle(int16, uint); uint2 intel_sub_group_shuffle(uint2, uint);
          uint3 intel_sub_group_shuffle(uint3, uint); uint4 intel_sub_group_shuffle(uint4, uint);
          uint8 intel_sub_group_shuffle(uint8, uint); uint16 intel_sub_group_shuffle(uint16, uint);
          float2 intel_sub_group_shuffle(float2, uint); float3 intel_sub_group_shuffle(float3, uint);
          float4 intel_sub_group_shuffle(float4, uint); float8 intel_sub_group_shuffle(float8, uint);
          float16 intel_sub_group_shuffle(float16, uint)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int intel_sub_group_shuffle_xor(int, uint); int2 intel_sub_group_shuffle_xor(int2, uint);
          int3 intel_sub_group_shuffle_xor(int3, uint); int4 intel_sub_group_shuffle_xor(int4, uint);
          int8 intel_sub_group_shuffle_xor(int8, uint); int16 intel_sub_group_shuffle_xor(int16, uint);
          uint intel_sub_group_shuffle_xor(uint, uint); uint2 intel_sub_group_shuffle_xor(uint2, uint);
          uint3 intel_sub_group_shuffle_xor(uint3, uint); uint4 intel_sub_group_shuffle_xor(uint4, uint);
          uint8 intel_sub_group_shuffle_xor(uint8, uint); uint16 intel_sub_group_shuffle_xor(uint16, uint);
          float intel_sub_group_shuffle_xor(float, uint); float2 intel_sub_group_shuffle_xor(float2, uint);
          float3 intel_sub_group_shuffle_xor(float3, uint); float4 intel_sub_group_shuffle_xor(float4, uint);
          float8 intel_sub_group_shuffle_xor(float8, uint);
          float16 intel_sub_group_shuffle_xor(float16, uint); long intel_sub_group_shuffle_xor(long, uint);
          ulong intel_sub_group_shuffle_xor(ulong, uint)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int intel_sub_group_shuffle_down(int, int, uint);
          int2 intel_sub_group_shuffle_down(int2, int2, uint);
          int3 intel_sub_group_shuffle_down(int3, int3, uint);
          int4 intel_sub_group_shuffle_down(int4, int4, uint);
          int8 intel_sub_group_shuffle_down(int8, int8, uint);
          int16 intel_sub_group_shuffle_down(int16, int16, uint);
          uint intel_sub_group_shuffle_down(uint, uint, uint);
          uint2 intel_sub_group_shuffle_down(uint2, uint2, uint);
          uint3 intel_sub_group_shuffle_down(uint3, uint3, uint);
          uint4 intel_sub_group_shuffle_down(uint4, uint4, uint);
          uint8 intel_sub_group_shuffle_down(uint8, uint8, uint);
          uint16 intel_sub_group_shuffle_down(uint16, uint16, uint);
          float intel_sub_group_shuffle_down(float, float, uint);
          float2 intel_sub_group_shuffle_down(float2, float2, uint);
          float3 intel_sub_group_shuffle_down(float3, float3, uint);
          float4 intel_sub_group_shuffle_down(float4, float4, uint);
          float8 intel_sub_group_shuffle_down(float8, float8, uint);
          float16 intel_sub_group_shuffle_down(float16, float16, uint);
          long intel_sub_group_shuffle_down(long, long, uint);
          ulong intel_sub_group_shuffle_down(ulong, ulong, uint)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "int intel_sub_group_shuffle_up(int, int, uint); int2 intel_sub_group_shuffle_up(int2, int2, uint);
          int3 intel_sub_group_shuffle_up(int3, int3, uint);
          int4 intel_sub_group_shuffle_up(int4, int4, uint);
          int8 intel_sub_group_shuffle_up(int8, int8, uint);
          int16 intel_sub_group_shuffle_up(int16, int16, uint);
          uint intel_sub_group_shuffle_up(uint, uint, uint);
          uint2 intel_sub_group_shuffle_up(uint2, uint2, uint);
          uint3 intel_sub_group_shuffle_up(uint3, uint3, uint);
          uint4 intel_sub_group_shuffle_up(uint4, uint4, uint);
          uint8 intel_sub_group_shuffle_up(uint8, uint8, uint);
          uint16 intel_sub_group_shuffle_up(uint16, uint16, uint);
          float intel_sub_group_shuffle_up(float, float, uint);
          float2 intel_sub_group_shuffle_up(float2, float2, uint);
          float3 intel_sub_group_shuffle_up(float3, float3, uint);
          float4 intel_sub_group_shuffle_up(float4, float4, uint);
          float8 intel_sub_group_shuffle_up(float8, float8, uint);
          float16 intel_sub_group_shuffle_up(float16, float16, uint);
          long intel_sub_group_shuffle_up(long, long, uint);
          ulong intel_sub_group_shuffle_up(ulong, ulong, uint)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "uint intel_sub_group_block_read(const global uint *)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "uint2 intel_sub_group_block_read2(const global uint *);
          uint4 intel_sub_group_block_read4(const global uint *);
          uint8 intel_sub_group_block_read8(const global uint *)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "void intel_sub_group_block_write(global uint *, uint)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "void intel_sub_group_block_write2(global uint *, uint2);
          void intel_sub_group_block_write4(global uint *, uint4);
          void intel_sub_group_block_write8(global uint *, uint8)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_subgroups --spirv-ext=+SPV_INTEL_subgroups",
          "targetFeatures": [],
          "reasons": ["cl_intel_subgroups_char"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_subgroups,+cl_intel_subgroups_char --spirv-version=1.0",
          "targetFeatures": [],
          "reasons": ["SPV_INTEL_subgroups", "SPIR-V 1.3 or later"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_subgroups,+cl_intel_subgroups_char --spirv-ext=+SPV_INTEL_subgroups",
        "targetFeatures": []
      }
    calls:
      - emits: "OpSubgroupShuffleINTEL"
        effects: "convergent"
        overloads: "char intel_sub_group_shuffle(char, uint); char2 intel_sub_group_shuffle(char2, uint);
          char3 intel_sub_group_shuffle(char3, uint); char4 intel_sub_group_shuffle(char4, uint);
          char8 intel_sub_group_shuffle(char8, uint); char16 intel_sub_group_shuffle(char16, uint);
          uchar intel_sub_group_shuffle(uchar, uint); uchar2 intel_sub_group_shuffle(uchar2, uint);
          uchar3 intel_sub_group_shuffle(uchar3, uint); uchar4 intel_sub_group_shuffle(uchar4, uint);
          uchar8 intel_sub_group_shuffle(uchar8, uint); uchar16 intel_sub_group_shuffle(uchar16, uint)"
      - emits: "OpSubgroupShuffleXorINTEL"
        effects: "convergent"
        overloads: "char intel_sub_group_shuffle_xor(char, uint); char2 intel_sub_group_shuffle_xor(char2, uint);
          char3 intel_sub_group_shuffle_xor(char3, uint); char4 intel_sub_group_shuffle_xor(char4, uint);
          char8 intel_sub_group_shuffle_xor(char8, uint); char16 intel_sub_group_shuffle_xor(char16, uint);
          uchar intel_sub_group_shuffle_xor(uchar, uint); uchar2 intel_sub_group_shuffle_xor(uchar2, uint);
          uchar3 intel_sub_group_shuffle_xor(uchar3, uint); uchar4 intel_sub_group_shuffle_xor(uchar4, uint);
          uchar8 intel_sub_group_shuffle_xor(uchar8, uint);
          uchar16 intel_sub_group_shuffle_xor(uchar16, uint)"
      - emits: "OpSubgroupShuffleDownINTEL"
        effects: "convergent"
        overloads: "char intel_sub_group_shuffle_down(char, char, uint);
          char2 intel_sub_group_shuffle_down(char2, char2, uint);
          char3 intel_sub_group_shuffle_down(char3, char3, uint);
          char4 intel_sub_group_shuffle_down(char4, char4, uint);
          char8 intel_sub_group_shuffle_down(char8, char8, uint);
          char16 intel_sub_group_shuffle_down(char16, char16, uint);
          uchar intel_sub_group_shuffle_down(uchar, uchar, uint);
          uchar2 intel_sub_group_shuffle_down(uchar2, uchar2, uint);
          uchar3 intel_sub_group_shuffle_down(uchar3, uchar3, uint);
          uchar4 intel_sub_group_shuffle_down(uchar4, uchar4, uint);
          uchar8 intel_sub_group_shuffle_down(uchar8, uchar8, uint);
          uchar16 intel_sub_group_shuffle_down(uchar16, uchar16, uint)"
      - emits: "OpSubgroupShuffleUpINTEL"
        effects: "convergent"
        overloads: "char intel_sub_group_shuffle_up(char, char, uint);
          char2 intel_sub_group_shuffle_up(char2, char2, uint);
          char3 intel_sub_group_shuffle_up(char3, char3, uint);
          char4 intel_sub_group_shuffle_up(char4, char4, uint);
          char8 intel_sub_group_shuffle_up(char8, char8, uint);
          char16 intel_sub_group_shuffle_up(char16, char16, uint);
          uchar intel_sub_group_shuffle_up(uchar, uchar, uint);
          uchar2 intel_sub_group_shuffle_up(uchar2, uchar2, uint);
          uchar3 intel_sub_group_shuffle_up(uchar3, uchar3, uint);
          uchar4 intel_sub_group_shuffle_up(uchar4, uchar4, uint);
          uchar8 intel_sub_group_shuffle_up(uchar8, uchar8, uint);
          uchar16 intel_sub_group_shuffle_up(uchar16, uchar16, uint)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_subgroups",
          "targetFeatures": [],
          "reasons": [
            "cl_intel_subgroups", "cl_intel_subgroups_char", "cl_intel_subgroups_short", "cl_intel_subgroups_long",
            "cl_intel_subgroup_local_block_io"
          ]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_subgroups,+cl_intel_subgroups_char --spirv-ext=+SPV_INTEL_subgroups",
        "targetFeatures": []
      }
    calls:
      - emits: "OpSubgroupBlockReadINTEL"
        effects: "convergent"
        overloads: "uint intel_sub_group_block_read_ui(const global uint *)"
      - emits: "OpSubgroupBlockReadINTEL"
        effects: "convergent"
        overloads: "uint2 intel_sub_group_block_read_ui2(const global uint *);
          uint4 intel_sub_group_block_read_ui4(const global uint *);
          uint8 intel_sub_group_block_read_ui8(const global uint *)"
      - emits: "OpSubgroupBlockWriteINTEL"
        effects: "convergent"
        overloads: "void intel_sub_group_block_write_ui(global uint *, uint)"
      - emits: "OpSubgroupBlockWriteINTEL"
        effects: "convergent"
        overloads: "void intel_sub_group_block_write_ui2(global uint *, uint2);
          void intel_sub_group_block_write_ui4(global uint *, uint4);
          void intel_sub_group_block_write_ui8(global uint *, uint8)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_subgroups",
          "targetFeatures": [],
          "reasons": ["cl_intel_subgroups_char"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_subgroups,+cl_intel_subgroups_char --spirv-ext=+SPV_INTEL_subgroups",
        "targetFeatures": []
      }
    calls:
      - emits: "OpSubgroupBlockReadINTEL"
        effects: "convergent"
        overloads: "uchar intel_sub_group_block_read_uc(const global uchar *)"
      - emits: "OpSubgroupBlockReadINTEL"
        effects: "convergent"
        overloads: "uchar2 intel_sub_group_block_read_uc2(const global uchar *);
          uchar4 intel_sub_group_block_read_uc4(const global uchar *);
          uchar8 intel_sub_group_block_read_uc8(const global uchar *);
          uchar16 intel_sub_group_block_read_uc16(const global uchar *)"
      - emits: "OpSubgroupBlockWriteINTEL"
        effects: "convergent"
        overloads: "void intel_sub_group_block_write_uc(global uchar *, uchar)"
      - emits: "OpSubgroupBlockWriteINTEL"
        effects: "convergent"
        overloads: "void intel_sub_group_block_write_uc2(global uchar *, uchar2);
          void intel_sub_group_block_write_uc4(global uchar *, uchar4);
          void intel_sub_group_block_write_uc8(global uchar *, uchar8);
          void intel_sub_group_block_write_uc16(global uchar *, uchar16)"
  - refuse: []
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_subgroups,+cl_intel_subgroups_char", "targetFeatures": []}
    calls:
      - emits: "OpGroupNonUniformShuffle"
        effects: "convergent"
        overloads: "char intel_sub_group_shuffle(char, uint); uchar intel_sub_group_shuffle(uchar, uint)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "char2 intel_sub_group_shuffle(char2, uint); char3 intel_sub_group_shuffle(char3, uint);
          char4 intel_sub_group_shuffle(char4, uint); char8 intel_sub_group_shuffle(char8, uint);
          char16 intel_sub_group_shuffle(char16, uint); uchar2 intel_sub_group_shuffle(uchar2, uint);
          uchar3 intel_sub_group_shuffle(uchar3, uint); uchar4 intel_sub_group_shuffle(uchar4, uint);
          uchar8 intel_sub_group_shuffle(uchar8, uint); uchar16 intel_sub_group_shuffle(uchar16, uint)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "char intel_sub_group_shuffle_xor(char, uint); char2 intel_sub_group_shuffle_xor(char2, uint);
          char3 intel_sub_group_shuffle_xor(char3, uint); char4 intel_sub_group_shuffle_xor(char4, uint);
          char8 intel_sub_group_shuffle_xor(char8, uint); char16 intel_sub_group_shuffle_xor(char16, uint);
          uchar intel_sub_group_shuffle_xor(uchar, uint); uchar2 intel_sub_group_shuffle_xor(uchar2, uint);
          uchar3 intel_sub_group_shuffle_xor(uchar3, uint); uchar4 intel_sub_group_shuffle_xor(uchar4, uint);
          uchar8 intel_sub_group_shuffle_xor(uchar8, uint);
          uchar16 intel_sub_group_shuffle_xor(uchar16, uint)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "char intel_sub_group_shuffle_down(char, char, uint);
          char2 intel_sub_group_shuffle_down(char2, char2, uint);
          char3 intel_sub_group_shuffle_down(char3, char3, uint);
          char4 intel_sub_group_shuffle_down(char4, char4, uint);
          char8 intel_sub_group_shuffle_down(char8, char8, uint);
          char16 intel_sub_group_shuffle_down(char16, char16, uint);
          uchar intel_sub_group_shuffle_down(uchar, uchar, uint);
          uchar2 intel_sub_group_shuffle_down(uchar2, uchar2, uint);
          uchar3 intel_sub_group_shuffle_down(uchar3, uchar3, uint);
          uchar4 intel_sub_group_shuffle_down(uchar4, uchar4, uint);
          uchar8 intel_sub_group_shuffle_down(uchar8, uchar8, uint);
          uchar16 intel_sub_group_shuffle_down(uchar16, uchar16, uint)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "char intel_sub_group_shuffle_up(char, char, uint);
          char2 intel_sub_group_shuffle_up(char2, char2, uint);
          char3 intel_sub_group_shuffle_up(char3, char3, uint);
          char4 intel_sub_group_shuffle_up(char4, char4, uint);
          char8 intel_sub_group_shuffle_up(char8, char8, uint);
          char16 intel_sub_group_shuffle_up(char16, char16, uint);
          uchar intel_sub_group_shuffle_up(uchar, uchar, uint);
          uchar2 intel_sub_group_shuffle_up(uchar2, uchar2, uint);
          uchar3 intel_sub_group_shuffle_up(uchar3, uchar3, uint);
          uchar4 intel_sub_group_shuffle_up(uchar4, uchar4, uint);
          uchar8 intel_sub_group_shuffle_up(uchar8, uchar8, uint);
          uchar16 intel_sub_group_shuffle_up(uchar16, uchar16, uint)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "uint intel_sub_group_block_read_ui(const global uint *)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "uint2 intel_sub_group_block_read_ui2(const global uint *);
          uint4 intel_sub_group_block_read_ui4(const global uint *);
          uint8 intel_sub_group_block_read_ui8(const global uint *)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "uchar intel_sub_group_block_read_uc(const global uchar *)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "uchar2 intel_sub_group_block_read_uc2(const global uchar *);
          uchar4 intel_sub_group_block_read_uc4(const global uchar *);
          uchar8 intel_sub_group_block_read_uc8(const global uchar *);
          uchar16 intel_sub_group_block_read_uc16(const global uchar *)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "void intel_sub_group_block_write_ui(global uint *, uint)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "void intel_sub_group_block_write_ui2(global uint *, uint2);
          void intel_sub_group_block_write_ui4(global uint *, uint4);
          void intel_sub_group_block_write_ui8(global uint *, uint8)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "void intel_sub_group_block_write_uc(global uchar *, uchar)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "void intel_sub_group_block_write_uc2(global uchar *, uchar2);
          void intel_sub_group_block_write_uc4(global uchar *, uchar4);
          void intel_sub_group_block_write_uc8(global uchar *, uchar8);
          void intel_sub_group_block_write_uc16(global uchar *, uchar16)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_subgroups",
          "targetFeatures": [],
          "reasons": ["cl_intel_subgroups_long"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_subgroups,+cl_intel_subgroups_long --spirv-ext=+SPV_INTEL_subgroups",
        "targetFeatures": []
      }
    calls:
      - emits: "OpSubgroupBlockReadINTEL"
        effects: "convergent"
        overloads: "ulong intel_sub_group_block_read_ul(const global ulong *)"
      - emits: "OpSubgroupBlockReadINTEL"
        effects: "convergent"
        overloads: "ulong2 intel_sub_group_block_read_ul2(const global ulong *);
          ulong4 intel_sub_group_block_read_ul4(const global ulong *);
          ulong8 intel_sub_group_block_read_ul8(const global ulong *)"
      - emits: "OpSubgroupBlockWriteINTEL"
        effects: "convergent"
        overloads: "void intel_sub_group_block_write_ul(global ulong *, ulong)"
      - emits: "OpSubgroupBlockWriteINTEL"
        effects: "convergent"
        overloads: "void intel_sub_group_block_write_ul2(global ulong *, ulong2);
          void intel_sub_group_block_write_ul4(global ulong *, ulong4);
          void intel_sub_group_block_write_ul8(global ulong *, ulong8)"
  - refuse: []
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_subgroups,+cl_intel_subgroups_long", "targetFeatures": []}
    calls:
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "ulong intel_sub_group_block_read_ul(const global ulong *)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "ulong2 intel_sub_group_block_read_ul2(const global ulong *);
          ulong4 intel_sub_group_block_read_ul4(const global ulong *);
          ulong8 intel_sub_group_block_read_ul8(const global ulong *)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "void intel_sub_group_block_write_ul(global ulong *, ulong)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "void intel_sub_group_block_write_ul2(global ulong *, ulong2);
          void intel_sub_group_block_write_ul4(global ulong *, ulong4);
          void intel_sub_group_block_write_ul8(global ulong *, ulong8)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_subgroups --spirv-ext=+SPV_INTEL_subgroups",
          "targetFeatures": [],
          "reasons": ["cl_intel_subgroups_short"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_subgroups,+cl_intel_subgroups_short --spirv-version=1.0",
          "targetFeatures": [],
          "reasons": ["SPV_INTEL_subgroups", "SPIR-V 1.3 or later"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_subgroups,+cl_intel_subgroups_short --spirv-ext=+SPV_INTEL_subgroups",
        "targetFeatures": []
      }
    calls:
      - emits: "OpSubgroupShuffleINTEL"
        effects: "convergent"
        overloads: "short intel_sub_group_shuffle(short, uint); short2 intel_sub_group_shuffle(short2, uint);
          short3 intel_sub_group_shuffle(short3, uint); short4 intel_sub_group_shuffle(short4, uint);
          short8 intel_sub_group_shuffle(short8, uint); short16 intel_sub_group_shuffle(short16, uint);
          ushort intel_sub_group_shuffle(ushort, uint); ushort2 intel_sub_group_shuffle(ushort2, uint);
          ushort3 intel_sub_group_shuffle(ushort3, uint); ushort4 intel_sub_group_shuffle(ushort4, uint);
          ushort8 intel_sub_group_shuffle(ushort8, uint); ushort16 intel_sub_group_shuffle(ushort16, uint)"
      - emits: "OpSubgroupShuffleXorINTEL"
        effects: "convergent"
        overloads: "short intel_sub_group_shuffle_xor(short, uint); short2 intel_sub_group_shuffle_xor(short2, uint);
          short3 intel_sub_group_shuffle_xor(short3, uint); short4 intel_sub_group_shuffle_xor(short4, uint);
          short8 intel_sub_group_shuffle_xor(short8, uint);
          short16 intel_sub_group_shuffle_xor(short16, uint);
          ushort intel_sub_group_shuffle_xor(ushort, uint);
          ushort2 intel_sub_group_shuffle_xor(ushort2, uint);
          ushort3 intel_sub_group_shuffle_xor(ushort3, uint);
          ushort4 intel_sub_group_shuffle_xor(ushort4, uint);
          ushort8 intel_sub_group_shuffle_xor(ushort8, uint);
          ushort16 intel_sub_group_shuffle_xor(ushort16, uint)"
      - emits: "OpSubgroupShuffleDownINTEL"
        effects: "convergent"
        overloads: "short intel_sub_group_shuffle_down(short, short, uint);
          short2 intel_sub_group_shuffle_down(short2, short2, uint);
          short3 intel_sub_group_shuffle_down(short3, short3, uint);
          short4 intel_sub_group_shuffle_down(short4, short4, uint);
          short8 intel_sub_group_shuffle_down(short8, short8, uint);
          short16 intel_sub_group_shuffle_down(short16, short16, uint);
          ushort intel_sub_group_shuffle_down(ushort, ushort, uint);
          ushort2 intel_sub_group_shuffle_down(ushort2, ushort2, uint);
          ushort3 intel_sub_group_shuffle_down(ushort3, ushort3, uint);
          ushort4 intel_sub_group_shuffle_down(ushort4, ushort4, uint);
          ushort8 intel_sub_group_shuffle_down(ushort8, ushort8, uint);
          ushort16 intel_sub_group_shuffle_down(ushort16, ushort16, uint)"
      - emits: "OpSubgroupShuffleUpINTEL"
        effects: "convergent"
        overloads: "short intel_sub_group_shuffle_up(short, short, uint);
          short2 intel_sub_group_shuffle_up(short2, short2, uint);
          short3 intel_sub_group_shuffle_up(short3, short3, uint);
          short4 intel_sub_group_shuffle_up(short4, short4, uint);
          short8 intel_sub_group_shuffle_up(short8, short8, uint);
          short16 intel_sub_group_shuffle_up(short16, short16, uint);
          ushort intel_sub_group_shuffle_up(ushort, ushort, uint);
          ushort2 intel_sub_group_shuffle_up(ushort2, ushort2, uint);
          ushort3 intel_sub_group_shuffle_up(ushort3, ushort3, uint);
          ushort4 intel_sub_group_shuffle_up(ushort4, ushort4, uint);
          ushort8 intel_sub_group_shuffle_up(ushort8, ushort8, uint);
          ushort16 intel_sub_group_shuffle_up(ushort16, ushort16, uint)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_subgroups",
          "targetFeatures": [],
          "reasons": ["cl_intel_subgroups_short"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_subgroups,+cl_intel_subgroups_short --spirv-ext=+SPV_INTEL_subgroups",
        "targetFeatures": []
      }
    calls:
      - emits: "OpSubgroupBlockReadINTEL"
        effects: "convergent"
        overloads: "ushort intel_sub_group_block_read_us(const global ushort *)"
      - emits: "OpSubgroupBlockReadINTEL"
        effects: "convergent"
        overloads: "ushort2 intel_sub_group_block_read_us2(const global ushort *);
          ushort4 intel_sub_group_block_read_us4(const global ushort *);
          ushort8 intel_sub_group_block_read_us8(const global ushort *);
          ushort16 intel_sub_group_block_read_us16(const global ushort *)"
      - emits: "OpSubgroupBlockWriteINTEL"
        effects: "convergent"
        overloads: "void intel_sub_group_block_write_us(global ushort *, ushort)"
      - emits: "OpSubgroupBlockWriteINTEL"
        effects: "convergent"
        overloads: "void intel_sub_group_block_write_us2(global ushort *, ushort2);
          void intel_sub_group_block_write_us4(global ushort *, ushort4);
          void intel_sub_group_block_write_us8(global ushort *, ushort8);
          void intel_sub_group_block_write_us16(global ushort *, ushort16)"
  - refuse: []
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_subgroups,+cl_intel_subgroups_short", "targetFeatures": []}
    calls:
      - emits: "OpGroupNonUniformShuffle"
        effects: "convergent"
        overloads: "short intel_sub_group_shuffle(short, uint); ushort intel_sub_group_shuffle(ushort, uint)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "short2 intel_sub_group_shuffle(short2, uint); short3 intel_sub_group_shuffle(short3, uint);
          short4 intel_sub_group_shuffle(short4, uint); short8 intel_sub_group_shuffle(short8, uint);
          short16 intel_sub_group_shuffle(short16, uint); ushort2 intel_sub_group_shuffle(ushort2, uint);
          ushort3 intel_sub_group_shuffle(ushort3, uint); ushort4 intel_sub_group_shuffle(ushort4, uint);
          ushort8 intel_sub_group_shuffle(ushort8, uint); ushort16 intel_sub_group_shuffle(ushort16, uint)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "short intel_sub_group_shuffle_xor(short, uint); short2 intel_sub_group_shuffle_xor(short2, uint);
          short3 intel_sub_group_shuffle_xor(short3, uint); short4 intel_sub_group_shuffle_xor(short4, uint);
          short8 intel_sub_group_shuffle_xor(short8, uint);
          short16 intel_sub_group_shuffle_xor(short16, uint);
          ushort intel_sub_group_shuffle_xor(ushort, uint);
          ushort2 intel_sub_group_shuffle_xor(ushort2, uint);
          ushort3 intel_sub_group_shuffle_xor(ushort3, uint);
          ushort4 intel_sub_group_shuffle_xor(ushort4, uint);
          ushort8 intel_sub_group_shuffle_xor(ushort8, uint);
          ushort16 intel_sub_group_shuffle_xor(ushort16, uint)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "short intel_sub_group_shuffle_down(short, short, uint);
          short2 intel_sub_group_shuffle_down(short2, short2, uint);
          short3 intel_sub_group_shuffle_down(short3, short3, uint);
          short4 intel_sub_group_shuffle_down(short4, short4, uint);
          short8 intel_sub_group_shuffle_down(short8, short8, uint);
          short16 intel_sub_group_shuffle_down(short16, short16, uint);
          ushort intel_sub_group_shuffle_down(ushort, ushort, uint);
          ushort2 intel_sub_group_shuffle_down(ushort2, ushort2, uint);
          ushort3 intel_sub_group_shuffle_down(ushort3, ushort3, uint);
          ushort4 intel_sub_group_shuffle_down(ushort4, ushort4, uint);
          ushort8 intel_sub_group_shuffle_down(ushort8, ushort8, uint);
          ushort16 intel_sub_group_shuffle_down(ushort16, ushort16, uint)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "short intel_sub_group_shuffle_up(short, short, uint);
          short2 intel_sub_group_shuffle_up(short2, short2, uint);
          short3 intel_sub_group_shuffle_up(short3, short3, uint);
          short4 intel_sub_group_shuffle_up(short4, short4, uint);
          short8 intel_sub_group_shuffle_up(short8, short8, uint);
          short16 intel_sub_group_shuffle_up(short16, short16, uint);
          ushort intel_sub_group_shuffle_up(ushort, ushort, uint);
          ushort2 intel_sub_group_shuffle_up(ushort2, ushort2, uint);
          ushort3 intel_sub_group_shuffle_up(ushort3, ushort3, uint);
          ushort4 intel_sub_group_shuffle_up(ushort4, ushort4, uint);
          ushort8 intel_sub_group_shuffle_up(ushort8, ushort8, uint);
          ushort16 intel_sub_group_shuffle_up(ushort16, ushort16, uint)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "ushort intel_sub_group_block_read_us(const global ushort *)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "ushort2 intel_sub_group_block_read_us2(const global ushort *);
          ushort4 intel_sub_group_block_read_us4(const global ushort *);
          ushort8 intel_sub_group_block_read_us8(const global ushort *);
          ushort16 intel_sub_group_block_read_us16(const global ushort *)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "void intel_sub_group_block_write_us(global ushort *, ushort)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "void intel_sub_group_block_write_us2(global ushort *, ushort2);
          void intel_sub_group_block_write_us4(global ushort *, ushort4);
          void intel_sub_group_block_write_us8(global ushort *, ushort8);
          void intel_sub_group_block_write_us16(global ushort *, ushort16)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16 --spirv-ext=+SPV_INTEL_subgroups",
          "targetFeatures": [],
          "reasons": ["cl_intel_subgroups"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_subgroups --spirv-ext=+SPV_INTEL_subgroups",
          "targetFeatures": [],
          "reasons": ["cl_khr_fp16"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_subgroups,+cl_khr_fp16 --spirv-version=1.0",
          "targetFeatures": [],
          "reasons": ["SPV_INTEL_subgroups", "SPIR-V 1.3 or later"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_subgroups,+cl_khr_fp16 --spirv-ext=+SPV_INTEL_subgroups",
        "targetFeatures": []
      }
    calls:
      - emits: "OpSubgroupShuffleINTEL"
        effects: "convergent"
        overloads: "half intel_sub_group_shuffle(half, uint)"
      - emits: "OpSubgroupShuffleXorINTEL"
        effects: "convergent"
        overloads: "half intel_sub_group_shuffle_xor(half, uint)"
      - emits: "OpSubgroupShuffleDownINTEL"
        effects: "convergent"
        overloads: "half intel_sub_group_shuffle_down(half, half, uint)"
      - emits: "OpSubgroupShuffleUpINTEL"
        effects: "convergent"
        overloads: "half intel_sub_group_shuffle_up(half, half, uint)"
  - refuse: []
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_subgroups,+cl_khr_fp16", "targetFeatures": []}
    calls:
      - emits: "OpGroupNonUniformShuffle"
        effects: "convergent"
        overloads: "half intel_sub_group_shuffle(half, uint)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "half intel_sub_group_shuffle_xor(half, uint)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "half intel_sub_group_shuffle_down(half, half, uint)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "half intel_sub_group_shuffle_up(half, half, uint)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_images,+__opencl_c_read_write_images --spirv-ext=+SPV_INTEL_subgroups",
          "targetFeatures": [],
          "reasons": ["cl_intel_subgroups"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_images,+cl_intel_subgroups --spirv-ext=+SPV_INTEL_subgroups",
          "targetFeatures": [],
          "reasons": ["__opencl_c_read_write_images"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_images,+__opencl_c_read_write_images,+cl_intel_subgroups",
          "targetFeatures": [],
          "reasons": ["SPV_INTEL_subgroups"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_images,+__opencl_c_read_write_images,+cl_intel_subgroups --spirv-ext=+SPV_INTEL_subgroups",
        "targetFeatures": []
      }
    calls:
      - emits: "OpSubgroupImageBlockReadINTEL"
        effects: "convergent"
        overloads: "uint intel_sub_group_block_read(read_write image2d_t, int2)"
      - emits: "OpSubgroupImageBlockReadINTEL"
        effects: "convergent"
        overloads: "uint2 intel_sub_group_block_read2(read_write image2d_t, int2);
          uint4 intel_sub_group_block_read4(read_write image2d_t, int2);
          uint8 intel_sub_group_block_read8(read_write image2d_t, int2)"
      - emits: "OpSubgroupImageBlockWriteINTEL"
        effects: "convergent"
        overloads: "void intel_sub_group_block_write(read_write image2d_t, int2, uint)"
      - emits: "OpSubgroupImageBlockWriteINTEL"
        effects: "convergent"
        overloads: "void intel_sub_group_block_write2(read_write image2d_t, int2, uint2);
          void intel_sub_group_block_write4(read_write image2d_t, int2, uint4);
          void intel_sub_group_block_write8(read_write image2d_t, int2, uint8)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_images,+__opencl_c_read_write_images,+cl_intel_subgroups --spirv-ext=+SPV_INTEL_subgroups",
          "targetFeatures": [],
          "reasons": [
            "cl_intel_subgroups", "cl_intel_subgroups_char", "cl_intel_subgroups_short", "cl_intel_subgroups_long",
            "cl_intel_subgroup_local_block_io"
          ]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_images,+cl_intel_subgroups,+cl_intel_subgroups_char --spirv-ext=+SPV_INTEL_subgroups",
          "targetFeatures": [],
          "reasons": ["__opencl_c_read_write_images"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_images,+__opencl_c_read_write_images,+cl_intel_subgroups,+cl_intel_subgroups_char",
          "targetFeatures": [],
          "reasons": ["SPV_INTEL_subgroups"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_images,+__opencl_c_read_write_images,+cl_intel_subgroups,+cl_intel_subgroups_char --spirv-ext=+SPV_INTEL_subgroups",
        "targetFeatures": []
      }
    calls:
      - emits: "OpSubgroupImageBlockReadINTEL"
        effects: "convergent"
        overloads: "uint intel_sub_group_block_read_ui(read_write image2d_t, int2)"
      - emits: "OpSubgroupImageBlockReadINTEL"
        effects: "convergent"
        overloads: "uint2 intel_sub_group_block_read_ui2(read_write image2d_t, int2);
          uint4 intel_sub_group_block_read_ui4(read_write image2d_t, int2);
          uint8 intel_sub_group_block_read_ui8(read_write image2d_t, int2)"
      - emits: "OpSubgroupImageBlockWriteINTEL"
        effects: "convergent"
        overloads: "void intel_sub_group_block_write_ui(read_write image2d_t, int2, uint)"
      - emits: "OpSubgroupImageBlockWriteINTEL"
        effects: "convergent"
        overloads: "void intel_sub_group_block_write_ui2(read_write image2d_t, int2, uint2);
          void intel_sub_group_block_write_ui4(read_write image2d_t, int2, uint4);
          void intel_sub_group_block_write_ui8(read_write image2d_t, int2, uint8)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_images,+__opencl_c_read_write_images,+cl_intel_subgroups --spirv-ext=+SPV_INTEL_subgroups",
          "targetFeatures": [],
          "reasons": ["cl_intel_subgroups_char"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_images,+cl_intel_subgroups,+cl_intel_subgroups_char --spirv-ext=+SPV_INTEL_subgroups",
          "targetFeatures": [],
          "reasons": ["__opencl_c_read_write_images"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_images,+__opencl_c_read_write_images,+cl_intel_subgroups,+cl_intel_subgroups_char",
          "targetFeatures": [],
          "reasons": ["SPV_INTEL_subgroups"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_images,+__opencl_c_read_write_images,+cl_intel_subgroups,+cl_intel_subgroups_char --spirv-ext=+SPV_INTEL_subgroups",
        "targetFeatures": []
      }
    calls:
      - emits: "OpSubgroupImageBlockReadINTEL"
        effects: "convergent"
        overloads: "uchar intel_sub_group_block_read_uc(read_write image2d_t, int2)"
      - emits: "OpSubgroupImageBlockReadINTEL"
        effects: "convergent"
        overloads: "uchar2 intel_sub_group_block_read_uc2(read_write image2d_t, int2);
          uchar4 intel_sub_group_block_read_uc4(read_write image2d_t, int2);
          uchar8 intel_sub_group_block_read_uc8(read_write image2d_t, int2);
          uchar16 intel_sub_group_block_read_uc16(read_write image2d_t, int2)"
      - emits: "OpSubgroupImageBlockWriteINTEL"
        effects: "convergent"
        overloads: "void intel_sub_group_block_write_uc(read_write image2d_t, int2, uchar)"
      - emits: "OpSubgroupImageBlockWriteINTEL"
        effects: "convergent"
        overloads: "void intel_sub_group_block_write_uc2(read_write image2d_t, int2, uchar2);
          void intel_sub_group_block_write_uc4(read_write image2d_t, int2, uchar4);
          void intel_sub_group_block_write_uc8(read_write image2d_t, int2, uchar8);
          void intel_sub_group_block_write_uc16(read_write image2d_t, int2, uchar16)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_images,+__opencl_c_read_write_images,+cl_intel_subgroups --spirv-ext=+SPV_INTEL_subgroups",
          "targetFeatures": [],
          "reasons": ["cl_intel_subgroups_long"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_images,+cl_intel_subgroups,+cl_intel_subgroups_long --spirv-ext=+SPV_INTEL_subgroups",
          "targetFeatures": [],
          "reasons": ["__opencl_c_read_write_images"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_images,+__opencl_c_read_write_images,+cl_intel_subgroups,+cl_intel_subgroups_long",
          "targetFeatures": [],
          "reasons": ["SPV_INTEL_subgroups"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_images,+__opencl_c_read_write_images,+cl_intel_subgroups,+cl_intel_subgroups_long --spirv-ext=+SPV_INTEL_subgroups",
        "targetFeatures": []
      }
    calls:
      - emits: "OpSubgroupImageBlockReadINTEL"
        effects: "convergent"
        overloads: "ulong intel_sub_group_block_read_ul(read_write image2d_t, int2)"
      - emits: "OpSubgroupImageBlockReadINTEL"
        effects: "convergent"
        overloads: "ulong2 intel_sub_group_block_read_ul2(read_write image2d_t, int2);
          ulong4 intel_sub_group_block_read_ul4(read_write image2d_t, int2);
          ulong8 intel_sub_group_block_read_ul8(read_write image2d_t, int2);
          ulong16 intel_sub_group_block_read_ul16(read_write image2d_t, int2)"
      - emits: "OpSubgroupImageBlockWriteINTEL"
        effects: "convergent"
        overloads: "void intel_sub_group_block_write_ul(read_write image2d_t, int2, ulong)"
      - emits: "OpSubgroupImageBlockWriteINTEL"
        effects: "convergent"
        overloads: "void intel_sub_group_block_write_ul2(read_write image2d_t, int2, ulong2);
          void intel_sub_group_block_write_ul4(read_write image2d_t, int2, ulong4);
          void intel_sub_group_block_write_ul8(read_write image2d_t, int2, ulong8);
          void intel_sub_group_block_write_ul16(read_write image2d_t, int2, ulong16)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_images,+__opencl_c_read_write_images,+cl_intel_subgroups --spirv-ext=+SPV_INTEL_subgroups",
          "targetFeatures": [],
          "reasons": ["cl_intel_subgroups_short"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_images,+cl_intel_subgroups,+cl_intel_subgroups_short --spirv-ext=+SPV_INTEL_subgroups",
          "targetFeatures": [],
          "reasons": ["__opencl_c_read_write_images"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_images,+__opencl_c_read_write_images,+cl_intel_subgroups,+cl_intel_subgroups_short",
          "targetFeatures": [],
          "reasons": ["SPV_INTEL_subgroups"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_images,+__opencl_c_read_write_images,+cl_intel_subgroups,+cl_intel_subgroups_short --spirv-ext=+SPV_INTEL_subgroups",
        "targetFeatures": []
      }
    calls:
      - emits: "OpSubgroupImageBlockReadINTEL"
        effects: "convergent"
        overloads: "ushort intel_sub_group_block_read_us(read_write image2d_t, int2)"
      - emits: "OpSubgroupImageBlockReadINTEL"
        effects: "convergent"
        overloads: "ushort2 intel_sub_group_block_read_us2(read_write image2d_t, int2);
          ushort4 intel_sub_group_block_read_us4(read_write image2d_t, int2);
          ushort8 intel_sub_group_block_read_us8(read_write image2d_t, int2);
          ushort16 intel_sub_group_block_read_us16(read_write image2d_t, int2)"
      - emits: "OpSubgroupImageBlockWriteINTEL"
        effects: "convergent"
        overloads: "void intel_sub_group_block_write_us(read_write image2d_t, int2, ushort)"
      - emits: "OpSubgroupImageBlockWriteINTEL"
        effects: "convergent"
        overloads: "void intel_sub_group_block_write_us2(read_write image2d_t, int2, ushort2);
          void intel_sub_group_block_write_us4(read_write image2d_t, int2, ushort4);
          void intel_sub_group_block_write_us8(read_write image2d_t, int2, ushort8);
          void intel_sub_group_block_write_us16(read_write image2d_t, int2, ushort16)"
examples:
  - local: [64]
    code: |
      uint id = get_sub_group_local_id(), mirror = get_sub_group_size() - 1 - id;
      intel_sub_group_shuffle((int)id, mirror) == (int)mirror
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [64]
    code: |
      uint id = get_sub_group_local_id(), mirror = get_sub_group_size() - 1 - id;
      intel_sub_group_shuffle((uint2)id, mirror) == (uint2)mirror
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [64]
    code: |
      uint id = get_sub_group_local_id(), mirror = get_sub_group_size() - 1 - id;
      intel_sub_group_shuffle((float)id, mirror) == (float)mirror
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [64]
    code: |
      uint id = get_sub_group_local_id(), mirror = get_sub_group_size() - 1 - id;
      intel_sub_group_shuffle((float2)id, mirror) == (float2)mirror
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [64]
    code: |
      uint id = get_sub_group_local_id(), mirror = get_sub_group_size() - 1 - id;
      intel_sub_group_shuffle((long)id, mirror) == (long)mirror
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [64]
    code: |
      uint id = get_sub_group_local_id(), mirror = get_sub_group_size() - 1 - id;
      intel_sub_group_shuffle((ulong)id, mirror) == (ulong)mirror
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [64]
    code: |
      uint id = get_sub_group_local_id(), mirror = get_sub_group_size() - 1 - id;
      intel_sub_group_shuffle((half)id, mirror) == (half)mirror
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [64]
    code: |
      uint id = get_sub_group_local_id(), mirror = get_sub_group_size() - 1 - id;
      intel_sub_group_shuffle((double)id, mirror) == (double)mirror
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [64]
    code: |
      uint id = get_sub_group_local_id(), mirror = get_sub_group_size() - 1 - id;
      intel_sub_group_shuffle((char)id, mirror) == (char)mirror
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [64]
    code: |
      uint id = get_sub_group_local_id(), mirror = get_sub_group_size() - 1 - id;
      intel_sub_group_shuffle((char16)id, mirror) == (char16)mirror
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [64]
    code: |
      uint id = get_sub_group_local_id(), mirror = get_sub_group_size() - 1 - id;
      intel_sub_group_shuffle((uchar3)id, mirror) == (uchar3)mirror
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [64]
    code: |
      uint id = get_sub_group_local_id(), mirror = get_sub_group_size() - 1 - id;
      intel_sub_group_shuffle((short3)id, mirror) == (short3)mirror
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [64]
    code: |
      uint id = get_sub_group_local_id(), mirror = get_sub_group_size() - 1 - id;
      intel_sub_group_shuffle((short4)id, mirror) == (short4)mirror
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [64]
    code: |
      uint id = get_sub_group_local_id(), mirror = get_sub_group_size() - 1 - id;
      intel_sub_group_shuffle((short8)id, mirror) == (short8)mirror
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [64]
    code: |
      uint id = get_sub_group_local_id(), mirror = get_sub_group_size() - 1 - id;
      intel_sub_group_shuffle((ushort8)id, mirror) == (ushort8)mirror
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [64]
    code: |
      int id = get_sub_group_local_id();
      intel_sub_group_shuffle((int4)(id, -id, 7, id << 20), id / 2) == (int4)(id / 2, -(id / 2), 7, id / 2 << 20)
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [64]
    code: |
      uint id = get_sub_group_local_id(), mask = (id / 2 + 1) % get_sub_group_size();
      intel_sub_group_shuffle_xor((int)id, mask) == (int)(id ^ mask)
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [64]
    code: |
      uint id = get_sub_group_local_id(), mask = (id / 2 + 1) % get_sub_group_size();
      intel_sub_group_shuffle_xor((int2)id, mask) == (int2)(id ^ mask)
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [64]
    code: |
      uint id = get_sub_group_local_id(), mask = (id / 2 + 1) % get_sub_group_size();
      intel_sub_group_shuffle_xor((int3)id, mask) == (int3)(id ^ mask)
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [64]
    code: |
      uint id = get_sub_group_local_id(), mask = (id / 2 + 1) % get_sub_group_size();
      intel_sub_group_shuffle_xor((uint8)id, mask) == (uint8)(id ^ mask)
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [64]
    code: |
      uint id = get_sub_group_local_id(), mask = (id / 2 + 1) % get_sub_group_size();
      intel_sub_group_shuffle_xor((float4)id, mask) == (float4)(id ^ mask)
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [64]
    code: |
      uint id = get_sub_group_local_id(), mask = (id / 2 + 1) % get_sub_group_size();
      intel_sub_group_shuffle_xor((long)id, mask) == (long)(id ^ mask)
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [64]
    code: |
      uint id = get_sub_group_local_id(), mask = (id / 2 + 1) % get_sub_group_size();
      intel_sub_group_shuffle_xor((ulong)id, mask) == (ulong)(id ^ mask)
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [64]
    code: |
      uint id = get_sub_group_local_id(), mask = (id / 2 + 1) % get_sub_group_size();
      intel_sub_group_shuffle_xor((half)id, mask) == (half)(id ^ mask)
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [64]
    code: |
      uint id = get_sub_group_local_id(), mask = (id / 2 + 1) % get_sub_group_size();
      intel_sub_group_shuffle_xor((double)id, mask) == (double)(id ^ mask)
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [64]
    code: |
      uint id = get_sub_group_local_id(), mask = (id / 2 + 1) % get_sub_group_size();
      intel_sub_group_shuffle_xor((char4)id, mask) == (char4)(id ^ mask)
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [64]
    code: |
      uint id = get_sub_group_local_id(), mask = (id / 2 + 1) % get_sub_group_size();
      intel_sub_group_shuffle_xor((uchar)id, mask) == (uchar)(id ^ mask)
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [64]
    code: |
      uint id = get_sub_group_local_id(), mask = (id / 2 + 1) % get_sub_group_size();
      intel_sub_group_shuffle_xor((uchar16)id, mask) == (uchar16)(id ^ mask)
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [64]
    code: |
      uint id = get_sub_group_local_id(), mask = (id / 2 + 1) % get_sub_group_size();
      intel_sub_group_shuffle_xor((short4)id, mask) == (short4)(id ^ mask)
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [64]
    code: |
      uint id = get_sub_group_local_id(), mask = (id / 2 + 1) % get_sub_group_size();
      intel_sub_group_shuffle_xor((ushort16)id, mask) == (ushort16)(id ^ mask)
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [64]
    code: |
      uint id = get_sub_group_local_id(), size = get_max_sub_group_size(), delta = id % 2 ? size : 1;
      intel_sub_group_shuffle_down((int3)id, (int3)(id + size), delta) == (int3)(id + delta)
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [64]
    code: |
      uint id = get_sub_group_local_id(), size = get_max_sub_group_size(), delta = id % 2 ? size : 1;
      intel_sub_group_shuffle_down((uint)id, (uint)(id + size), delta) == (uint)(id + delta)
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [64]
    code: |
      uint id = get_sub_group_local_id(), size = get_max_sub_group_size(), delta = id % 2 ? size : 1;
      intel_sub_group_shuffle_down((uint16)id, (uint16)(id + size), delta) == (uint16)(id + delta)
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [64]
    code: |
      uint id = get_sub_group_local_id(), size = get_max_sub_group_size(), delta = id % 2 ? size : 1;
      intel_sub_group_shuffle_down((float2)id, (float2)(id + size), delta) == (float2)(id + delta)
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [64]
    code: |
      uint id = get_sub_group_local_id(), size = get_max_sub_group_size(), delta = id % 2 ? size : 1;
      intel_sub_group_shuffle_down((float3)id, (float3)(id + size), delta) == (float3)(id + delta)
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [64]
    code: |
      uint id = get_sub_group_local_id(), size = get_max_sub_group_size(), delta = id % 2 ? size : 1;
      intel_sub_group_shuffle_down((long)id, (long)(id + size), delta) == (long)(id + delta)
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [64]
    code: |
      uint id = get_sub_group_local_id(), size = get_max_sub_group_size(), delta = id % 2 ? size : 1;
      intel_sub_group_shuffle_down((ulong)id, (ulong)(id + size), delta) == (ulong)(id + delta)
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [64]
    code: |
      uint id = get_sub_group_local_id(), size = get_max_sub_group_size(), delta = id % 2 ? size : 1;
      intel_sub_group_shuffle_down((half)id, (half)(id + size), delta) == (half)(id + delta)
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [64]
    code: |
      uint id = get_sub_group_local_id(), size = get_max_sub_group_size(), delta = id % 2 ? size : 1;
      intel_sub_group_shuffle_down((double)id, (double)(id + size), delta) == (double)(id + delta)
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [64]
    code: |
      uint id = get_sub_group_local_id(), size = get_max_sub_group_size(), delta = id % 2 ? size : 1;
      intel_sub_group_shuffle_down((char)id, (char)(id + size), delta) == (char)(id + delta)
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [64]
    code: |
      uint id = get_sub_group_local_id(), size = get_max_sub_group_size(), delta = id % 2 ? size : 1;
      intel_sub_group_shuffle_down((char2)id, (char2)(id + size), delta) == (char2)(id + delta)
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [64]
    code: |
      uint id = get_sub_group_local_id(), size = get_max_sub_group_size(), delta = id % 2 ? size : 1;
      intel_sub_group_shuffle_down((uchar8)id, (uchar8)(id + size), delta) == (uchar8)(id + delta)
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [64]
    code: |
      uint id = get_sub_group_local_id(), size = get_max_sub_group_size(), delta = id % 2 ? size : 1;
      intel_sub_group_shuffle_down((short4)id, (short4)(id + size), delta) == (short4)(id + delta)
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [64]
    code: |
      uint id = get_sub_group_local_id(), size = get_max_sub_group_size(), delta = id % 2 ? size : 1;
      intel_sub_group_shuffle_down((ushort)id, (ushort)(id + size), delta) == (ushort)(id + delta)
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [64]
    code: |
      uint id = get_sub_group_local_id(), size = get_max_sub_group_size(), delta = id % 2 ? size : 1;
      intel_sub_group_shuffle_up((int4)id, (int4)(id + size), delta) == (int4)(id + size - delta)
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [64]
    code: |
      uint id = get_sub_group_local_id(), size = get_max_sub_group_size(), delta = id % 2 ? size : 1;
      intel_sub_group_shuffle_up((uint8)id, (uint8)(id + size), delta) == (uint8)(id + size - delta)
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [64]
    code: |
      uint id = get_sub_group_local_id(), size = get_max_sub_group_size(), delta = id % 2 ? size : 1;
      intel_sub_group_shuffle_up((float)id, (float)(id + size), delta) == (float)(id + size - delta)
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [64]
    code: |
      uint id = get_sub_group_local_id(), size = get_max_sub_group_size(), delta = id % 2 ? size : 1;
      intel_sub_group_shuffle_up((long)id, (long)(id + size), delta) == (long)(id + size - delta)
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [64]
    code: |
      uint id = get_sub_group_local_id(), size = get_max_sub_group_size(), delta = id % 2 ? size : 1;
      intel_sub_group_shuffle_up((ulong)id, (ulong)(id + size), delta) == (ulong)(id + size - delta)
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [64]
    code: |
      uint id = get_sub_group_local_id(), size = get_max_sub_group_size(), delta = id % 2 ? size : 1;
      intel_sub_group_shuffle_up((half)id, (half)(id + size), delta) == (half)(id + size - delta)
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [64]
    code: |
      uint id = get_sub_group_local_id(), size = get_max_sub_group_size(), delta = id % 2 ? size : 1;
      intel_sub_group_shuffle_up((double)id, (double)(id + size), delta) == (double)(id + size - delta)
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [64]
    code: |
      uint id = get_sub_group_local_id(), size = get_max_sub_group_size(), delta = id % 2 ? size : 1;
      intel_sub_group_shuffle_up((char)id, (char)(id + size), delta) == (char)(id + size - delta)
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [64]
    code: |
      uint id = get_sub_group_local_id(), size = get_max_sub_group_size(), delta = id % 2 ? size : 1;
      intel_sub_group_shuffle_up((char2)id, (char2)(id + size), delta) == (char2)(id + size - delta)
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [64]
    code: |
      uint id = get_sub_group_local_id(), size = get_max_sub_group_size(), delta = id % 2 ? size : 1;
      intel_sub_group_shuffle_up((uchar8)id, (uchar8)(id + size), delta) == (uchar8)(id + size - delta)
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [64]
    code: |
      uint id = get_sub_group_local_id(), size = get_max_sub_group_size(), delta = id % 2 ? size : 1;
      intel_sub_group_shuffle_up((short)id, (short)(id + size), delta) == (short)(id + size - delta)
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [64]
    code: |
      uint id = get_sub_group_local_id(), size = get_max_sub_group_size(), delta = id % 2 ? size : 1;
      intel_sub_group_shuffle_up((short3)id, (short3)(id + size), delta) == (short3)(id + size - delta)
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [64]
    code: |
      uint id = get_sub_group_local_id(), size = get_max_sub_group_size(), delta = id % 2 ? size : 1;
      intel_sub_group_shuffle_up((short16)id, (short16)(id + size), delta) == (short16)(id + size - delta)
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [64]
    code: |
      uint id = get_sub_group_local_id(), size = get_max_sub_group_size(), delta = id % 2 ? size : 1;
      intel_sub_group_shuffle_up((ushort)id, (ushort)(id + size), delta) == (ushort)(id + size - delta)
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [64]
    code: |
      local uint4 tile[256];
      global uint *p = (global uint *)memory;
      for (uint i = get_local_id(0); i < 64 * 2; i += 64) p[i] = ~(uint)i;
      barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
      uint2 data = intel_sub_group_block_read2(p);
      uint id = get_sub_group_local_id(), size = get_max_sub_group_size(), right = 0;
      for (uint i = 0; i < 2; i++) right += ((private uint *)&data)[i] == p[id + i * size];
      right == 2
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [64]
    code: |
      local uint4 tile[256];
      global uint *p = (global uint *)memory;
      for (uint i = get_local_id(0); i < 64 * 4; i += 64) p[i] = ~(uint)i;
      barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
      uint4 data = intel_sub_group_block_read4(p);
      uint id = get_sub_group_local_id(), size = get_max_sub_group_size(), right = 0;
      for (uint i = 0; i < 4; i++) right += ((private uint *)&data)[i] == p[id + i * size];
      right == 4
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [64]
    code: |
      local uint4 tile[256];
      local uint *p = (local uint *)tile;
      for (uint i = get_local_id(0); i < 64 * 4; i += 64) p[i] = ~(uint)i;
      barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
      uint4 data = intel_sub_group_block_read4(p);
      uint id = get_sub_group_local_id(), size = get_max_sub_group_size(), right = 0;
      for (uint i = 0; i < 4; i++) right += ((private uint *)&data)[i] == p[id + i * size];
      right == 4
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [64]
    code: |
      local uint4 tile[256];
      global uint *p = (global uint *)memory;
      for (uint i = get_local_id(0); i < 64 * 1; i += 64) p[i] = ~(uint)i;
      barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
      uint data = intel_sub_group_block_read_ui(p);
      uint id = get_sub_group_local_id(), size = get_max_sub_group_size(), right = 0;
      for (uint i = 0; i < 1; i++) right += ((private uint *)&data)[i] == p[id + i * size];
      right == 1
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [64]
    code: |
      local uint4 tile[256];
      local uchar *p = (local uchar *)tile;
      for (uint i = get_local_id(0); i < 64 * 1; i += 64) p[i] = ~(uchar)i;
      barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
      uchar data = intel_sub_group_block_read_uc(p);
      uint id = get_sub_group_local_id(), size = get_max_sub_group_size(), right = 0;
      for (uint i = 0; i < 1; i++) right += ((private uchar *)&data)[i] == p[id + i * size];
      right == 1
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [64]
    code: |
      local uint4 tile[256];
      global uchar *p = (global uchar *)memory;
      for (uint i = get_local_id(0); i < 64 * 4; i += 64) p[i] = ~(uchar)i;
      barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
      uchar4 data = intel_sub_group_block_read_uc4(p);
      uint id = get_sub_group_local_id(), size = get_max_sub_group_size(), right = 0;
      for (uint i = 0; i < 4; i++) right += ((private uchar *)&data)[i] == p[id + i * size];
      right == 4
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [64]
    code: |
      local uint4 tile[256];
      local uchar *p = (local uchar *)tile;
      for (uint i = get_local_id(0); i < 64 * 4; i += 64) p[i] = ~(uchar)i;
      barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
      uchar4 data = intel_sub_group_block_read_uc4(p);
      uint id = get_sub_group_local_id(), size = get_max_sub_group_size(), right = 0;
      for (uint i = 0; i < 4; i++) right += ((private uchar *)&data)[i] == p[id + i * size];
      right == 4
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [64]
    code: |
      local uint4 tile[256];
      global uchar *p = (global uchar *)memory;
      for (uint i = get_local_id(0); i < 64 * 8; i += 64) p[i] = ~(uchar)i;
      barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
      uchar8 data = intel_sub_group_block_read_uc8(p);
      uint id = get_sub_group_local_id(), size = get_max_sub_group_size(), right = 0;
      for (uint i = 0; i < 8; i++) right += ((private uchar *)&data)[i] == p[id + i * size];
      right == 8
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [64]
    code: |
      local uint4 tile[256];
      global uchar *p = (global uchar *)memory;
      for (uint i = get_local_id(0); i < 64 * 16; i += 64) p[i] = ~(uchar)i;
      barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
      uchar16 data = intel_sub_group_block_read_uc16(p);
      uint id = get_sub_group_local_id(), size = get_max_sub_group_size(), right = 0;
      for (uint i = 0; i < 16; i++) right += ((private uchar *)&data)[i] == p[id + i * size];
      right == 16
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [64]
    code: |
      local uint4 tile[256];
      local ushort *p = (local ushort *)tile;
      for (uint i = get_local_id(0); i < 64 * 2; i += 64) p[i] = ~(ushort)i;
      barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
      ushort2 data = intel_sub_group_block_read_us2(p);
      uint id = get_sub_group_local_id(), size = get_max_sub_group_size(), right = 0;
      for (uint i = 0; i < 2; i++) right += ((private ushort *)&data)[i] == p[id + i * size];
      right == 2
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [64]
    code: |
      local uint4 tile[256];
      global ulong *p = (global ulong *)memory;
      for (uint i = get_local_id(0); i < 64 * 2; i += 64) p[i] = ~(ulong)i;
      barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
      ulong2 data = intel_sub_group_block_read_ul2(p);
      uint id = get_sub_group_local_id(), size = get_max_sub_group_size(), right = 0;
      for (uint i = 0; i < 2; i++) right += ((private ulong *)&data)[i] == p[id + i * size];
      right == 2
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [64]
    code: |
      local uint4 tile[256];
      global uint *p = (global uint *)memory;
      uint id = get_sub_group_local_id(), size = get_max_sub_group_size(), right = 0;
      uint data;
      for (uint i = 0; i < 1; i++) ((private uint *)&data)[i] = ~(uint)(id + i * size);
      if (get_sub_group_id() == 0) intel_sub_group_block_write(p, data);
      barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
      for (uint i = 0; i < 1 * size; i++) right += p[i] == (uint)~(uint)i;
      right == 1 * size
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [64]
    code: |
      local uint4 tile[256];
      global uint *p = (global uint *)memory;
      uint id = get_sub_group_local_id(), size = get_max_sub_group_size(), right = 0;
      uint2 data;
      for (uint i = 0; i < 2; i++) ((private uint *)&data)[i] = ~(uint)(id + i * size);
      if (get_sub_group_id() == 0) intel_sub_group_block_write2(p, data);
      barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
      for (uint i = 0; i < 2 * size; i++) right += p[i] == (uint)~(uint)i;
      right == 2 * size
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [64]
    code: |
      local uint4 tile[256];
      global uint *p = (global uint *)memory;
      uint id = get_sub_group_local_id(), size = get_max_sub_group_size(), right = 0;
      uint8 data;
      for (uint i = 0; i < 8; i++) ((private uint *)&data)[i] = ~(uint)(id + i * size);
      if (get_sub_group_id() == 0) intel_sub_group_block_write8(p, data);
      barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
      for (uint i = 0; i < 8 * size; i++) right += p[i] == (uint)~(uint)i;
      right == 8 * size
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [64]
    code: |
      local uint4 tile[256];
      local uint *p = (local uint *)tile;
      uint id = get_sub_group_local_id(), size = get_max_sub_group_size(), right = 0;
      uint4 data;
      for (uint i = 0; i < 4; i++) ((private uint *)&data)[i] = ~(uint)(id + i * size);
      if (get_sub_group_id() == 0) intel_sub_group_block_write_ui4(p, data);
      barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
      for (uint i = 0; i < 4 * size; i++) right += p[i] == (uint)~(uint)i;
      right == 4 * size
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [64]
    code: |
      local uint4 tile[256];
      global uchar *p = (global uchar *)memory;
      uint id = get_sub_group_local_id(), size = get_max_sub_group_size(), right = 0;
      uchar data;
      for (uint i = 0; i < 1; i++) ((private uchar *)&data)[i] = ~(uchar)(id + i * size);
      if (get_sub_group_id() == 0) intel_sub_group_block_write_uc(p, data);
      barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
      for (uint i = 0; i < 1 * size; i++) right += p[i] == (uchar)~(uchar)i;
      right == 1 * size
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [64]
    code: |
      local uint4 tile[256];
      local uchar *p = (local uchar *)tile;
      uint id = get_sub_group_local_id(), size = get_max_sub_group_size(), right = 0;
      uchar4 data;
      for (uint i = 0; i < 4; i++) ((private uchar *)&data)[i] = ~(uchar)(id + i * size);
      if (get_sub_group_id() == 0) intel_sub_group_block_write_uc4(p, data);
      barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
      for (uint i = 0; i < 4 * size; i++) right += p[i] == (uchar)~(uchar)i;
      right == 4 * size
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [64]
    code: |
      local uint4 tile[256];
      global ushort *p = (global ushort *)memory;
      uint id = get_sub_group_local_id(), size = get_max_sub_group_size(), right = 0;
      ushort data;
      for (uint i = 0; i < 1; i++) ((private ushort *)&data)[i] = ~(ushort)(id + i * size);
      if (get_sub_group_id() == 0) intel_sub_group_block_write_us(p, data);
      barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
      for (uint i = 0; i < 1 * size; i++) right += p[i] == (ushort)~(ushort)i;
      right == 1 * size
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [64]
    code: |
      local uint4 tile[256];
      global ushort *p = (global ushort *)memory;
      uint id = get_sub_group_local_id(), size = get_max_sub_group_size(), right = 0;
      ushort4 data;
      for (uint i = 0; i < 4; i++) ((private ushort *)&data)[i] = ~(ushort)(id + i * size);
      if (get_sub_group_id() == 0) intel_sub_group_block_write_us4(p, data);
      barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
      for (uint i = 0; i < 4 * size; i++) right += p[i] == (ushort)~(ushort)i;
      right == 4 * size
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [64]
    code: |
      local uint4 tile[256];
      global ushort *p = (global ushort *)memory;
      uint id = get_sub_group_local_id(), size = get_max_sub_group_size(), right = 0;
      ushort16 data;
      for (uint i = 0; i < 16; i++) ((private ushort *)&data)[i] = ~(ushort)(id + i * size);
      if (get_sub_group_id() == 0) intel_sub_group_block_write_us16(p, data);
      barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
      for (uint i = 0; i < 16 * size; i++) right += p[i] == (ushort)~(ushort)i;
      right == 16 * size
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [64]
    code: |
      local uint4 tile[256];
      global ulong *p = (global ulong *)memory;
      uint id = get_sub_group_local_id(), size = get_max_sub_group_size(), right = 0;
      ulong data;
      for (uint i = 0; i < 1; i++) ((private ulong *)&data)[i] = ~(ulong)(id + i * size);
      if (get_sub_group_id() == 0) intel_sub_group_block_write_ul(p, data);
      barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
      for (uint i = 0; i < 1 * size; i++) right += p[i] == (ulong)~(ulong)i;
      right == 1 * size
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups", "-cl-std=CL1.2 -cl-ext=+all"]
  - image: {"type": "read_only image2d_t", "size": [132, 17], "data_type": "UNSIGNED_INT8"}
    local: [64]
    before: |
      for (int y = 0; y < 17; y++)
        for (int x = 0; x < 132; x++) write_imageui(image, (int2)(x, y), (uint4)(x, y, x + 1, y + 1));
      true
    code: |
      uint2 data = intel_sub_group_block_read2(image, (int2)(8, 1));
      uint right = 0;
      for (uint i = 0; i < sizeof data; i++) {
        uint x = 8 + get_sub_group_local_id() * sizeof(uint) + i % sizeof(uint), y = 1 + i / sizeof(uint);
        right += ((private uchar *)&data)[i] == (x % 2 ? y : x / 4) + x / 2 % 2;
      }
      right == sizeof data
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups"]
  - image: {"type": "read_only image2d_t", "size": [132, 17], "data_type": "UNSIGNED_INT8"}
    local: [64]
    before: |
      for (int y = 0; y < 17; y++)
        for (int x = 0; x < 132; x++) write_imageui(image, (int2)(x, y), (uint4)(x, y, x + 1, y + 1));
      true
    code: |
      uint4 data = intel_sub_group_block_read4(image, (int2)(8, 1));
      uint right = 0;
      for (uint i = 0; i < sizeof data; i++) {
        uint x = 8 + get_sub_group_local_id() * sizeof(uint) + i % sizeof(uint), y = 1 + i / sizeof(uint);
        right += ((private uchar *)&data)[i] == (x % 2 ? y : x / 4) + x / 2 % 2;
      }
      right == sizeof data
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups"]
  - image: {"type": "read_write image2d_t", "size": [132, 17], "data_type": "UNSIGNED_INT8"}
    local: [64]
    before: |
      for (int y = 0; y < 17; y++)
        for (int x = 0; x < 132; x++) write_imageui(image, (int2)(x, y), (uint4)(x, y, x + 1, y + 1));
      true
    code: |
      uint8 data = intel_sub_group_block_read8(image, (int2)(8, 1));
      uint right = 0;
      for (uint i = 0; i < sizeof data; i++) {
        uint x = 8 + get_sub_group_local_id() * sizeof(uint) + i % sizeof(uint), y = 1 + i / sizeof(uint);
        right += ((private uchar *)&data)[i] == (x % 2 ? y : x / 4) + x / 2 % 2;
      }
      right == sizeof data
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups"]
  - image: {"type": "read_write image2d_t", "size": [132, 17], "data_type": "UNSIGNED_INT8"}
    local: [64]
    before: |
      for (int y = 0; y < 17; y++)
        for (int x = 0; x < 132; x++) write_imageui(image, (int2)(x, y), (uint4)(x, y, x + 1, y + 1));
      true
    code: |
      uint4 data = intel_sub_group_block_read_ui4(image, (int2)(8, 1));
      uint right = 0;
      for (uint i = 0; i < sizeof data; i++) {
        uint x = 8 + get_sub_group_local_id() * sizeof(uint) + i % sizeof(uint), y = 1 + i / sizeof(uint);
        right += ((private uchar *)&data)[i] == (x % 2 ? y : x / 4) + x / 2 % 2;
      }
      right == sizeof data
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups"]
  - image: {"type": "read_only image2d_t", "size": [132, 17], "data_type": "UNSIGNED_INT8"}
    local: [64]
    before: |
      for (int y = 0; y < 17; y++)
        for (int x = 0; x < 132; x++) write_imageui(image, (int2)(x, y), (uint4)(x, y, x + 1, y + 1));
      true
    code: |
      uint8 data = intel_sub_group_block_read_ui8(image, (int2)(8, 1));
      uint right = 0;
      for (uint i = 0; i < sizeof data; i++) {
        uint x = 8 + get_sub_group_local_id() * sizeof(uint) + i % sizeof(uint), y = 1 + i / sizeof(uint);
        right += ((private uchar *)&data)[i] == (x % 2 ? y : x / 4) + x / 2 % 2;
      }
      right == sizeof data
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups"]
  - image: {"type": "read_only image2d_t", "size": [132, 17], "data_type": "UNSIGNED_INT8"}
    local: [64]
    before: |
      for (int y = 0; y < 17; y++)
        for (int x = 0; x < 132; x++) write_imageui(image, (int2)(x, y), (uint4)(x, y, x + 1, y + 1));
      true
    code: |
      uchar8 data = intel_sub_group_block_read_uc8(image, (int2)(8, 1));
      uint right = 0;
      for (uint i = 0; i < sizeof data; i++) {
        uint x = 8 + get_sub_group_local_id() * sizeof(uchar) + i % sizeof(uchar), y = 1 + i / sizeof(uchar);
        right += ((private uchar *)&data)[i] == (x % 2 ? y : x / 4) + x / 2 % 2;
      }
      right == sizeof data
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups"]
  - image: {"type": "read_write image2d_t", "size": [132, 17], "data_type": "UNSIGNED_INT8"}
    local: [64]
    before: |
      for (int y = 0; y < 17; y++)
        for (int x = 0; x < 132; x++) write_imageui(image, (int2)(x, y), (uint4)(x, y, x + 1, y + 1));
      true
    code: |
      ushort data = intel_sub_group_block_read_us(image, (int2)(8, 1));
      uint right = 0;
      for (uint i = 0; i < sizeof data; i++) {
        uint x = 8 + get_sub_group_local_id() * sizeof(ushort) + i % sizeof(ushort), y = 1 + i / sizeof(ushort);
        right += ((private uchar *)&data)[i] == (x % 2 ? y : x / 4) + x / 2 % 2;
      }
      right == sizeof data
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups"]
  - image: {"type": "read_only image2d_t", "size": [132, 17], "data_type": "UNSIGNED_INT8"}
    local: [64]
    before: |
      for (int y = 0; y < 17; y++)
        for (int x = 0; x < 132; x++) write_imageui(image, (int2)(x, y), (uint4)(x, y, x + 1, y + 1));
      true
    code: |
      ushort16 data = intel_sub_group_block_read_us16(image, (int2)(8, 1));
      uint right = 0;
      for (uint i = 0; i < sizeof data; i++) {
        uint x = 8 + get_sub_group_local_id() * sizeof(ushort) + i % sizeof(ushort), y = 1 + i / sizeof(ushort);
        right += ((private uchar *)&data)[i] == (x % 2 ? y : x / 4) + x / 2 % 2;
      }
      right == sizeof data
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups"]
  - image: {"type": "read_only image2d_t", "size": [132, 17], "data_type": "UNSIGNED_INT8"}
    local: [64]
    before: |
      for (int y = 0; y < 17; y++)
        for (int x = 0; x < 132; x++) write_imageui(image, (int2)(x, y), (uint4)(x, y, x + 1, y + 1));
      true
    code: |
      ulong8 data = intel_sub_group_block_read_ul8(image, (int2)(8, 1));
      uint right = 0;
      for (uint i = 0; i < sizeof data; i++) {
        uint x = 8 + get_sub_group_local_id() * sizeof(ulong) + i % sizeof(ulong), y = 1 + i / sizeof(ulong);
        right += ((private uchar *)&data)[i] == (x % 2 ? y : x / 4) + x / 2 % 2;
      }
      right == sizeof data
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups"]
  - image: {"type": "read_write image2d_t", "size": [132, 17], "data_type": "UNSIGNED_INT8"}
    local: [64]
    code: |
      uint2 data;
      for (uint i = 0; i < sizeof data; i++) ((private uchar *)&data)[i] = i + 100 * get_sub_group_local_id();
      if (get_sub_group_id() == 0) intel_sub_group_block_write2(image, (int2)(8, 1), data);
      true
    after: |
      uint x = 8 + sizeof(uint); // The second work-item's first byte, in the last row.
      read_imageui(image, (int2)(x / 4, 2))[x % 4] == 100 + (2 - 1) * sizeof(uint)
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups"]
  - image: {"type": "read_write image2d_t", "size": [132, 17], "data_type": "UNSIGNED_INT8"}
    local: [64]
    code: |
      uint data;
      for (uint i = 0; i < sizeof data; i++) ((private uchar *)&data)[i] = i + 100 * get_sub_group_local_id();
      if (get_sub_group_id() == 0) intel_sub_group_block_write_ui(image, (int2)(8, 1), data);
      true
    after: |
      uint x = 8 + sizeof(uint); // The second work-item's first byte, in the last row.
      read_imageui(image, (int2)(x / 4, 1))[x % 4] == 100 + (1 - 1) * sizeof(uint)
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups"]
  - image: {"type": "read_write image2d_t", "size": [132, 17], "data_type": "UNSIGNED_INT8"}
    local: [64]
    code: |
      uint2 data;
      for (uint i = 0; i < sizeof data; i++) ((private uchar *)&data)[i] = i + 100 * get_sub_group_local_id();
      if (get_sub_group_id() == 0) intel_sub_group_block_write_ui2(image, (int2)(8, 1), data);
      true
    after: |
      uint x = 8 + sizeof(uint); // The second work-item's first byte, in the last row.
      read_imageui(image, (int2)(x / 4, 2))[x % 4] == 100 + (2 - 1) * sizeof(uint)
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups"]
  - image: {"type": "read_write image2d_t", "size": [132, 17], "data_type": "UNSIGNED_INT8"}
    local: [64]
    code: |
      uint4 data;
      for (uint i = 0; i < sizeof data; i++) ((private uchar *)&data)[i] = i + 100 * get_sub_group_local_id();
      if (get_sub_group_id() == 0) intel_sub_group_block_write_ui4(image, (int2)(8, 1), data);
      true
    after: |
      uint x = 8 + sizeof(uint); // The second work-item's first byte, in the last row.
      read_imageui(image, (int2)(x / 4, 4))[x % 4] == 100 + (4 - 1) * sizeof(uint)
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups"]
  - image: {"type": "write_only image2d_t", "size": [132, 17], "data_type": "UNSIGNED_INT8"}
    local: [64]
    code: |
      uchar2 data;
      for (uint i = 0; i < sizeof data; i++) ((private uchar *)&data)[i] = i + 100 * get_sub_group_local_id();
      if (get_sub_group_id() == 0) intel_sub_group_block_write_uc2(image, (int2)(8, 1), data);
      true
    after: |
      uint x = 8 + sizeof(uchar); // The second work-item's first byte, in the last row.
      read_imageui(image, (int2)(x / 4, 2))[x % 4] == 100 + (2 - 1) * sizeof(uchar)
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups"]
  - image: {"type": "write_only image2d_t", "size": [132, 17], "data_type": "UNSIGNED_INT8"}
    local: [64]
    code: |
      ushort data;
      for (uint i = 0; i < sizeof data; i++) ((private uchar *)&data)[i] = i + 100 * get_sub_group_local_id();
      if (get_sub_group_id() == 0) intel_sub_group_block_write_us(image, (int2)(8, 1), data);
      true
    after: |
      uint x = 8 + sizeof(ushort); // The second work-item's first byte, in the last row.
      read_imageui(image, (int2)(x / 4, 1))[x % 4] == 100 + (1 - 1) * sizeof(ushort)
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups"]
  - image: {"type": "read_write image2d_t", "size": [132, 17], "data_type": "UNSIGNED_INT8"}
    local: [64]
    code: |
      ushort2 data;
      for (uint i = 0; i < sizeof data; i++) ((private uchar *)&data)[i] = i + 100 * get_sub_group_local_id();
      if (get_sub_group_id() == 0) intel_sub_group_block_write_us2(image, (int2)(8, 1), data);
      true
    after: |
      uint x = 8 + sizeof(ushort); // The second work-item's first byte, in the last row.
      read_imageui(image, (int2)(x / 4, 2))[x % 4] == 100 + (2 - 1) * sizeof(ushort)
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups"]
  - image: {"type": "read_write image2d_t", "size": [132, 17], "data_type": "UNSIGNED_INT8"}
    local: [64]
    code: |
      ulong2 data;
      for (uint i = 0; i < sizeof data; i++) ((private uchar *)&data)[i] = i + 100 * get_sub_group_local_id();
      if (get_sub_group_id() == 0) intel_sub_group_block_write_ul2(image, (int2)(8, 1), data);
      true
    after: |
      uint x = 8 + sizeof(ulong); // The second work-item's first byte, in the last row.
      read_imageui(image, (int2)(x / 4, 2))[x % 4] == 100 + (2 - 1) * sizeof(ulong)
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups"]
  - image: {"type": "write_only image2d_t", "size": [132, 17], "data_type": "UNSIGNED_INT8"}
    local: [64]
    code: |
      ulong8 data;
      for (uint i = 0; i < sizeof data; i++) ((private uchar *)&data)[i] = i + 100 * get_sub_group_local_id();
      if (get_sub_group_id() == 0) intel_sub_group_block_write_ul8(image, (int2)(8, 1), data);
      true
    after: |
      uint x = 8 + sizeof(ulong); // The second work-item's first byte, in the last row.
      read_imageui(image, (int2)(x / 4, 8))[x % 4] == 100 + (8 - 1) * sizeof(ulong)
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups"]
  - image: {"type": "write_only image2d_t", "size": [132, 17], "data_type": "UNSIGNED_INT8"}
    local: [64]
    code: |
      ulong16 data;
      for (uint i = 0; i < sizeof data; i++) ((private uchar *)&data)[i] = i + 100 * get_sub_group_local_id();
      if (get_sub_group_id() == 0) intel_sub_group_block_write_ul16(image, (int2)(8, 1), data);
      true
    after: |
      uint x = 8 + sizeof(ulong); // The second work-item's first byte, in the last row.
      read_imageui(image, (int2)(x / 4, 16))[x % 4] == 100 + (16 - 1) * sizeof(ulong)
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroups"]
