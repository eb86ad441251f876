# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/intel/cl_intel_subgroup_buffer_prefetch.yaml"
extension: "cl_intel_subgroup_buffer_prefetch"
groups:
  - refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["cl_intel_subgroup_buffer_prefetch"]}
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_subgroup_buffer_prefetch,+cl_intel_subgroups --spirv-ext=+SPV_INTEL_subgroup_buffer_prefetch",
        "targetFeatures": []
      }
    calls:
      - emits: "OpSubgroupBlockPrefetchINTEL"
        effects: "convergent"
        overloads: "void intel_sub_group_block_prefetch_uc(const global uchar *)"
      - emits: "OpSubgroupBlockPrefetchINTEL"
        effects: "convergent"
        overloads: "void intel_sub_group_block_prefetch_uc2(const global uchar *);
          void intel_sub_group_block_prefetch_uc4(const global uchar *);
          void intel_sub_group_block_prefetch_uc8(const global uchar *);
          void intel_sub_group_block_prefetch_uc16(const global uchar *)"
      - emits: "OpSubgroupBlockPrefetchINTEL"
        effects: "convergent"
        overloads: "void intel_sub_group_block_prefetch_us(const global ushort *)"
      - emits: "OpSubgroupBlockPrefetchINTEL"
        effects: "convergent"
        overloads: "void intel_sub_group_block_prefetch_us2(const global ushort *);
          void intel_sub_group_block_prefetch_us4(const global ushort *);
          void intel_sub_group_block_prefetch_us8(const global ushort *);
          void intel_sub_group_block_prefetch_us16(const global ushort *)"
      - emits: "OpSubgroupBlockPrefetchINTEL"
        effects: "convergent"
        overloads: "void intel_sub_group_block_prefetch_ui(const global uint *)"
      - emits: "OpSubgroupBlockPrefetchINTEL"
        effects: "convergent"
        overloads: "void intel_sub_group_block_prefetch_ui2(const global uint *);
          void intel_sub_group_block_prefetch_ui4(const global uint *);
          void intel_sub_group_block_prefetch_ui8(const global uint *)"
      - emits: "OpSubgroupBlockPrefetchINTEL"
        effects: "convergent"
        overloads: "void intel_sub_group_block_prefetch_ul(const global ulong *)"
      - emits: "OpSubgroupBlockPrefetchINTEL"
        effects: "convergent"
        overloads: "void intel_sub_group_block_prefetch_ul2(const global ulong *);
          void intel_sub_group_block_prefetch_ul4(const global ulong *);
          void intel_sub_group_block_prefetch_ul8(const global ulong *)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_subgroup_buffer_prefetch,+cl_intel_subgroups",
        "targetFeatures": []
      }
    calls:
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "void intel_sub_group_block_prefetch_uc(const global uchar *)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "void intel_sub_group_block_prefetch_uc2(const global uchar *);
          void intel_sub_group_block_prefetch_uc4(const global uchar *);
          void intel_sub_group_block_prefetch_uc8(const global uchar *);
          void intel_sub_group_block_prefetch_uc16(const global uchar *)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "void intel_sub_group_block_prefetch_us(const global ushort *)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "void intel_sub_group_block_prefetch_us2(const global ushort *);
          void intel_sub_group_block_prefetch_us4(const global ushort *);
          void intel_sub_group_block_prefetch_us8(const global ushort *);
          void intel_sub_group_block_prefetch_us16(const global ushort *)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "void intel_sub_group_block_prefetch_ui(const global uint *)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "void intel_sub_group_block_prefetch_ui2(const global uint *);
          void intel_sub_group_block_prefetch_ui4(const global uint *);
          void intel_sub_group_block_prefetch_ui8(const global uint *)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "void intel_sub_group_block_prefetch_ul(const global ulong *)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "void intel_sub_group_block_prefetch_ul2(const global ulong *);
          void intel_sub_group_block_prefetch_ul4(const global ulong *);
          void intel_sub_group_block_prefetch_ul8(const global ulong *)"
examples:
  - local: [32]
    code: |
      global uchar *p = memory;
      p[get_local_id(0)] = 7;
      intel_sub_group_block_prefetch_uc(p);
      p[get_local_id(0)] == 7
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroup_buffer_prefetch", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [32]
    code: |
      global uchar *p = memory;
      p[get_local_id(0)] = 7;
      intel_sub_group_block_prefetch_uc4(p);
      p[get_local_id(0)] == 7
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroup_buffer_prefetch", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [32]
    code: |
      global uchar *p = memory;
      p[get_local_id(0)] = 7;
      intel_sub_group_block_prefetch_uc8(p);
      p[get_local_id(0)] == 7
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroup_buffer_prefetch", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [32]
    code: |
      global ushort *p = memory;
      p[get_local_id(0)] = 7;
      intel_sub_group_block_prefetch_us(p);
      p[get_local_id(0)] == 7
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroup_buffer_prefetch", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [32]
    code: |
      global ushort *p = memory;
      p[get_local_id(0)] = 7;
      intel_sub_group_block_prefetch_us16(p);
      p[get_local_id(0)] == 7
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroup_buffer_prefetch", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [32]
    code: |
      global uint *p = memory;
      p[get_local_id(0)] = 7;
      intel_sub_group_block_prefetch_ui2(p);
      p[get_local_id(0)] == 7
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroup_buffer_prefetch", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [32]
    code: |
      global ulong *p = memory;
      p[get_local_id(0)] = 7;
      intel_sub_group_block_prefetch_ul4(p);
      p[get_local_id(0)] == 7
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroup_buffer_prefetch", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [32]
    code: |
      global ulong *p = memory;
      p[get_local_id(0)] = 7;
      intel_sub_group_block_prefetch_ul8(p);
      p[get_local_id(0)] == 7
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_INTEL_subgroup_buffer_prefetch", "-cl-std=CL1.2 -cl-ext=+all"]
