# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/khr/cl_khr_subgroup_shuffle.yaml"
extension: "cl_khr_subgroup_shuffle"
groups:
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64",
          "targetFeatures": [],
          "reasons": ["cl_khr_subgroup_shuffle", "OpenCL C 3.1 or later"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_subgroup_shuffle",
          "targetFeatures": [],
          "reasons": ["__opencl_c_fp64"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64,+cl_khr_subgroup_shuffle --spirv-version=1.0",
          "targetFeatures": [],
          "reasons": ["SPIR-V 1.3 or later"]
        }
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64,+cl_khr_subgroup_shuffle", "targetFeatures": []}
    calls:
      - emits: "OpGroupNonUniformShuffle"
        effects: "convergent"
        overloads: "double sub_group_shuffle(double, uint)"
      - emits: "OpGroupNonUniformShuffleXor"
        effects: "convergent"
        overloads: "double sub_group_shuffle_xor(double, uint)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["cl_khr_subgroup_shuffle", "OpenCL C 3.1 or later"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_subgroup_shuffle",
          "targetFeatures": [],
          "reasons": ["cl_khr_fp16"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16,+cl_khr_subgroup_shuffle --spirv-version=1.0",
          "targetFeatures": [],
          "reasons": ["SPIR-V 1.3 or later"]
        }
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16,+cl_khr_subgroup_shuffle", "targetFeatures": []}
    calls:
      - emits: "OpGroupNonUniformShuffle"
        effects: "convergent"
        overloads: "half sub_group_shuffle(half, uint)"
      - emits: "OpGroupNonUniformShuffleXor"
        effects: "convergent"
        overloads: "half sub_group_shuffle_xor(half, uint)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all",
          "targetFeatures": [],
          "reasons": ["cl_khr_subgroup_shuffle", "OpenCL C 3.1 or later"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_subgroup_shuffle --spirv-version=1.0",
          "targetFeatures": [],
          "reasons": ["SPIR-V 1.3 or later"]
        }
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_subgroup_shuffle", "targetFeatures": []}
    calls:
      - emits: "OpGroupNonUniformShuffle"
        effects: "convergent"
        overloads: "char sub_group_shuffle(char, uint); uchar sub_group_shuffle(uchar, uint);
          short sub_group_shuffle(short, uint); ushort sub_group_shuffle(ushort, uint);
          int sub_group_shuffle(int, uint); uint sub_group_shuffle(uint, uint);
          long sub_group_shuffle(long, uint); ulong sub_group_shuffle(ulong, uint);
          float sub_group_shuffle(float, uint)"
      - emits: "OpGroupNonUniformShuffleXor"
        effects: "convergent"
        overloads: "char sub_group_shuffle_xor(char, uint); uchar sub_group_shuffle_xor(uchar, uint);
          short sub_group_shuffle_xor(short, uint); ushort sub_group_shuffle_xor(ushort, uint);
          int sub_group_shuffle_xor(int, uint); uint sub_group_shuffle_xor(uint, uint);
          long sub_group_shuffle_xor(long, uint); ulong sub_group_shuffle_xor(ulong, uint);
          float sub_group_shuffle_xor(float, uint)"
examples:
  - local: [40]
    code: |
      uint id = get_sub_group_local_id(), mirror = get_sub_group_size() - 1 - id;
      sub_group_shuffle((char)id, mirror) == mirror
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint id = get_sub_group_local_id(), mirror = get_sub_group_size() - 1 - id;
      sub_group_shuffle((uchar)id, mirror) == mirror
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint id = get_sub_group_local_id(), mirror = get_sub_group_size() - 1 - id;
      sub_group_shuffle((short)id, mirror) == mirror
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint id = get_sub_group_local_id(), mirror = get_sub_group_size() - 1 - id;
      sub_group_shuffle((ushort)id, mirror) == mirror
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint id = get_sub_group_local_id(), mirror = get_sub_group_size() - 1 - id;
      sub_group_shuffle((int)id, mirror) == mirror
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint id = get_sub_group_local_id(), mirror = get_sub_group_size() - 1 - id;
      sub_group_shuffle((uint)id, mirror) == mirror
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint id = get_sub_group_local_id(), mirror = get_sub_group_size() - 1 - id;
      sub_group_shuffle((long)id, mirror) == mirror
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint id = get_sub_group_local_id(), mirror = get_sub_group_size() - 1 - id;
      sub_group_shuffle((ulong)id, mirror) == mirror
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint id = get_sub_group_local_id(), mirror = get_sub_group_size() - 1 - id;
      sub_group_shuffle((float)id, mirror) == mirror
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint id = get_sub_group_local_id(), mirror = get_sub_group_size() - 1 - id;
      sub_group_shuffle((double)id, mirror) == mirror
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint id = get_sub_group_local_id(), mirror = get_sub_group_size() - 1 - id;
      sub_group_shuffle((half)id, mirror) == mirror
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint id = get_sub_group_local_id(), from = id ^ 3;
      sub_group_shuffle_xor((char)id, 3) == from || from >= get_sub_group_size()
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint id = get_sub_group_local_id(), from = id ^ 3;
      sub_group_shuffle_xor((uchar)id, 3) == from || from >= get_sub_group_size()
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint id = get_sub_group_local_id(), from = id ^ 3;
      sub_group_shuffle_xor((short)id, 3) == from || from >= get_sub_group_size()
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint id = get_sub_group_local_id(), from = id ^ 3;
      sub_group_shuffle_xor((ushort)id, 3) == from || from >= get_sub_group_size()
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint id = get_sub_group_local_id(), from = id ^ 3;
      sub_group_shuffle_xor((int)id, 3) == from || from >= get_sub_group_size()
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint id = get_sub_group_local_id(), from = id ^ 3;
      sub_group_shuffle_xor((long)id, 3) == from || from >= get_sub_group_size()
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint id = get_sub_group_local_id(), from = id ^ 3;
      sub_group_shuffle_xor((ulong)id, 3) == from || from >= get_sub_group_size()
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint id = get_sub_group_local_id(), from = id ^ 3;
      sub_group_shuffle_xor((float)id, 3) == from || from >= get_sub_group_size()
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint id = get_sub_group_local_id(), from = id ^ 3;
      sub_group_shuffle_xor((double)id, 3) == from || from >= get_sub_group_size()
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint id = get_sub_group_local_id(), from = id ^ 3;
      sub_group_shuffle_xor((half)id, 3) == from || from >= get_sub_group_size()
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: "uint id = get_sub_group_local_id(); sub_group_shuffle_xor(id + 5, id) == 5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
