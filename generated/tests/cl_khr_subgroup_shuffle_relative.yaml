# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/khr/cl_khr_subgroup_shuffle_relative.yaml"
extension: "cl_khr_subgroup_shuffle_relative"
groups:
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64",
          "targetFeatures": [],
          "reasons": ["cl_khr_subgroup_shuffle_relative", "OpenCL C 3.1 or later"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_subgroup_shuffle_relative",
          "targetFeatures": [],
          "reasons": ["__opencl_c_fp64"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64,+cl_khr_subgroup_shuffle_relative --spirv-version=1.0",
          "targetFeatures": [],
          "reasons": ["SPIR-V 1.3 or later"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64,+cl_khr_subgroup_shuffle_relative",
        "targetFeatures": []
      }
    calls:
      - emits: "OpGroupNonUniformShuffleUp"
        effects: "convergent"
        overloads: "double sub_group_shuffle_up(double, uint)"
      - emits: "OpGroupNonUniformShuffleDown"
        effects: "convergent"
        overloads: "double sub_group_shuffle_down(double, uint)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["cl_khr_subgroup_shuffle_relative", "OpenCL C 3.1 or later"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_subgroup_shuffle_relative",
          "targetFeatures": [],
          "reasons": ["cl_khr_fp16"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16,+cl_khr_subgroup_shuffle_relative --spirv-version=1.0",
          "targetFeatures": [],
          "reasons": ["SPIR-V 1.3 or later"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16,+cl_khr_subgroup_shuffle_relative",
        "targetFeatures": []
      }
    calls:
      - emits: "OpGroupNonUniformShuffleUp"
        effects: "convergent"
        overloads: "half sub_group_shuffle_up(half, uint)"
      - emits: "OpGroupNonUniformShuffleDown"
        effects: "convergent"
        overloads: "half sub_group_shuffle_down(half, uint)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all",
          "targetFeatures": [],
          "reasons": ["cl_khr_subgroup_shuffle_relative", "OpenCL C 3.1 or later"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_subgroup_shuffle_relative --spirv-version=1.0",
          "targetFeatures": [],
          "reasons": ["SPIR-V 1.3 or later"]
        }
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_subgroup_shuffle_relative", "targetFeatures": []}
    calls:
      - emits: "OpGroupNonUniformShuffleUp"
        effects: "convergent"
        overloads: "char sub_group_shuffle_up(char, uint); uchar sub_group_shuffle_up(uchar, uint);
          short sub_group_shuffle_up(short, uint); ushort sub_group_shuffle_up(ushort, uint);
          int sub_group_shuffle_up(int, uint); uint sub_group_shuffle_up(uint, uint);
          long sub_group_shuffle_up(long, uint); ulong sub_group_shuffle_up(ulong, uint);
          float sub_group_shuffle_up(float, uint)"
      - emits: "OpGroupNonUniformShuffleDown"
        effects: "convergent"
        overloads: "char sub_group_shuffle_down(char, uint); uchar sub_group_shuffle_down(uchar, uint);
          short sub_group_shuffle_down(short, uint); ushort sub_group_shuffle_down(ushort, uint);
          int sub_group_shuffle_down(int, uint); uint sub_group_shuffle_down(uint, uint);
          long sub_group_shuffle_down(long, uint); ulong sub_group_shuffle_down(ulong, uint);
          float sub_group_shuffle_down(float, uint)"
examples:
  - local: [40]
    code: |
      uint id = get_sub_group_local_id(), delta = id % 3, from = id - delta;
      sub_group_shuffle_up((char)id, delta) == from || from >= get_sub_group_size()
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint id = get_sub_group_local_id(), delta = id % 3, from = id - delta;
      sub_group_shuffle_up((uchar)id, delta) == from || from >= get_sub_group_size()
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint id = get_sub_group_local_id(), delta = id % 3, from = id - delta;
      sub_group_shuffle_up((short)id, delta) == from || from >= get_sub_group_size()
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint id = get_sub_group_local_id(), delta = id % 3, from = id - delta;
      sub_group_shuffle_up((uint)id, delta) == from || from >= get_sub_group_size()
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint id = get_sub_group_local_id(), delta = id % 3, from = id - delta;
      sub_group_shuffle_up((ulong)id, delta) == from || from >= get_sub_group_size()
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint id = get_sub_group_local_id(), delta = id % 3, from = id - delta;
      sub_group_shuffle_up((float)id, delta) == from || from >= get_sub_group_size()
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint id = get_sub_group_local_id(), delta = id % 3, from = id - delta;
      sub_group_shuffle_up((half)id, delta) == from || from >= get_sub_group_size()
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint id = get_sub_group_local_id(), delta = id % 3, from = id + delta;
      sub_group_shuffle_down((ushort)id, delta) == from || from >= get_sub_group_size()
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint id = get_sub_group_local_id(), delta = id % 3, from = id + delta;
      sub_group_shuffle_down((int)id, delta) == from || from >= get_sub_group_size()
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint id = get_sub_group_local_id(), delta = id % 3, from = id + delta;
      sub_group_shuffle_down((long)id, delta) == from || from >= get_sub_group_size()
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint id = get_sub_group_local_id(), delta = id % 3, from = id + delta;
      sub_group_shuffle_down((float)id, delta) == from || from >= get_sub_group_size()
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint id = get_sub_group_local_id(), delta = id % 3, from = id + delta;
      sub_group_shuffle_down((double)id, delta) == from || from >= get_sub_group_size()
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
