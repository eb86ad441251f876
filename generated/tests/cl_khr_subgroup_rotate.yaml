# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/khr/cl_khr_subgroup_rotate.yaml"
extension: "cl_khr_subgroup_rotate"
groups:
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64 --spirv-ext=+SPV_KHR_subgroup_rotate",
          "targetFeatures": [],
          "reasons": ["cl_khr_subgroup_rotate", "OpenCL C 3.1 or later"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_subgroup_rotate --spirv-ext=+SPV_KHR_subgroup_rotate",
          "targetFeatures": [],
          "reasons": ["__opencl_c_fp64"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64,+cl_khr_subgroup_rotate --spirv-version=1.0",
          "targetFeatures": [],
          "reasons": ["SPV_KHR_subgroup_rotate", "SPIR-V 1.3 or later", "SPIR-V 1.3 or later"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64,+cl_khr_subgroup_rotate --spirv-ext=+SPV_KHR_subgroup_rotate",
        "targetFeatures": []
      }
    calls:
      - emits: "OpGroupNonUniformRotateKHR"
        effects: "convergent"
        overloads: "double sub_group_rotate(double, int)"
      - emits: "OpGroupNonUniformRotateKHR"
        effects: "convergent"
        overloads: "double sub_group_clustered_rotate(double, int, [(uint)1])"
  - refuse: []
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64,+cl_khr_subgroup_rotate", "targetFeatures": []}
    calls:
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "double sub_group_rotate(double, int)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "double sub_group_clustered_rotate(double, int, [(uint)1])"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16 --spirv-ext=+SPV_KHR_subgroup_rotate",
          "targetFeatures": [],
          "reasons": ["cl_khr_subgroup_rotate", "OpenCL C 3.1 or later"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_subgroup_rotate --spirv-ext=+SPV_KHR_subgroup_rotate",
          "targetFeatures": [],
          "reasons": ["cl_khr_fp16"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16,+cl_khr_subgroup_rotate --spirv-version=1.0",
          "targetFeatures": [],
          "reasons": ["SPV_KHR_subgroup_rotate", "SPIR-V 1.3 or later", "SPIR-V 1.3 or later"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16,+cl_khr_subgroup_rotate --spirv-ext=+SPV_KHR_subgroup_rotate",
        "targetFeatures": []
      }
    calls:
      - emits: "OpGroupNonUniformRotateKHR"
        effects: "convergent"
        overloads: "half sub_group_rotate(half, int)"
      - emits: "OpGroupNonUniformRotateKHR"
        effects: "convergent"
        overloads: "half sub_group_clustered_rotate(half, int, [(uint)1])"
  - refuse: []
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16,+cl_khr_subgroup_rotate", "targetFeatures": []}
    calls:
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "half sub_group_rotate(half, int)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "half sub_group_clustered_rotate(half, int, [(uint)1])"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_KHR_subgroup_rotate",
          "targetFeatures": [],
          "reasons": ["cl_khr_subgroup_rotate", "OpenCL C 3.1 or later"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_subgroup_rotate --spirv-version=1.0",
          "targetFeatures": [],
          "reasons": ["SPV_KHR_subgroup_rotate", "SPIR-V 1.3 or later", "SPIR-V 1.3 or later"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_subgroup_rotate --spirv-ext=+SPV_KHR_subgroup_rotate",
        "targetFeatures": []
      }
    calls:
      - emits: "OpGroupNonUniformRotateKHR"
        effects: "convergent"
        overloads: "char sub_group_rotate(char, int); uchar sub_group_rotate(uchar, int);
          short sub_group_rotate(short, int); ushort sub_group_rotate(ushort, int);
          int sub_group_rotate(int, int); uint sub_group_rotate(uint, int); long sub_group_rotate(long, int);
          ulong sub_group_rotate(ulong, int); float sub_group_rotate(float, int)"
      - emits: "OpGroupNonUniformRotateKHR"
        effects: "convergent"
        overloads: "char sub_group_clustered_rotate(char, int, [(uint)1]);
          uchar sub_group_clustered_rotate(uchar, int, [(uint)1]);
          short sub_group_clustered_rotate(short, int, [(uint)1]);
          ushort sub_group_clustered_rotate(ushort, int, [(uint)1]);
          int sub_group_clustered_rotate(int, int, [(uint)1]);
          uint sub_group_clustered_rotate(uint, int, [(uint)1]);
          long sub_group_clustered_rotate(long, int, [(uint)1]);
          ulong sub_group_clustered_rotate(ulong, int, [(uint)1]);
          float sub_group_clustered_rotate(float, int, [(uint)1])"
  - refuse: []
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_subgroup_rotate", "targetFeatures": []}
    calls:
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "char sub_group_rotate(char, int); uchar sub_group_rotate(uchar, int);
          short sub_group_rotate(short, int); ushort sub_group_rotate(ushort, int);
          int sub_group_rotate(int, int); uint sub_group_rotate(uint, int); long sub_group_rotate(long, int);
          ulong sub_group_rotate(ulong, int); float sub_group_rotate(float, int)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "char sub_group_clustered_rotate(char, int, [(uint)1]);
          uchar sub_group_clustered_rotate(uchar, int, [(uint)1]);
          short sub_group_clustered_rotate(short, int, [(uint)1]);
          ushort sub_group_clustered_rotate(ushort, int, [(uint)1]);
          int sub_group_clustered_rotate(int, int, [(uint)1]);
          uint sub_group_clustered_rotate(uint, int, [(uint)1]);
          long sub_group_clustered_rotate(long, int, [(uint)1]);
          ulong sub_group_clustered_rotate(ulong, int, [(uint)1]);
          float sub_group_clustered_rotate(float, int, [(uint)1])"
examples:
  - local: [32]
    code: |
      uint id = get_sub_group_local_id(), from = (id + 3) % get_max_sub_group_size();
      sub_group_rotate((char)id, 3) == from || from >= get_sub_group_size()
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_subgroup_rotate", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [32]
    code: |
      uint id = get_sub_group_local_id(), from = (id + 3) % get_max_sub_group_size();
      sub_group_rotate((uchar)id, 3) == from || from >= get_sub_group_size()
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_subgroup_rotate", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [32]
    code: |
      uint id = get_sub_group_local_id(), from = (id + 3) % get_max_sub_group_size();
      sub_group_rotate((short)id, 3) == from || from >= get_sub_group_size()
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_subgroup_rotate", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [32]
    code: |
      uint id = get_sub_group_local_id(), from = (id + 3) % get_max_sub_group_size();
      sub_group_rotate((ushort)id, 3) == from || from >= get_sub_group_size()
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_subgroup_rotate", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [32]
    code: |
      uint id = get_sub_group_local_id(), from = (id + 3) % get_max_sub_group_size();
      sub_group_rotate((int)id, 3) == from || from >= get_sub_group_size()
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_subgroup_rotate", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [32]
    code: |
      uint id = get_sub_group_local_id(), from = (id + 3) % get_max_sub_group_size();
      sub_group_rotate((uint)id, 3) == from || from >= get_sub_group_size()
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_subgroup_rotate", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [32]
    code: |
      uint id = get_sub_group_local_id(), from = (id + 3) % get_max_sub_group_size();
      sub_group_rotate((long)id, 3) == from || from >= get_sub_group_size()
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_subgroup_rotate", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [32]
    code: |
      uint id = get_sub_group_local_id(), from = (id + 3) % get_max_sub_group_size();
      sub_group_rotate((ulong)id, 3) == from || from >= get_sub_group_size()
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_subgroup_rotate", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [32]
    code: |
      uint id = get_sub_group_local_id(), from = (id + 3) % get_max_sub_group_size();
      sub_group_rotate((float)id, 3) == from || from >= get_sub_group_size()
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_subgroup_rotate", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [32]
    code: |
      uint id = get_sub_group_local_id(), from = (id + 3) % get_max_sub_group_size();
      sub_group_rotate((double)id, 3) == from || from >= get_sub_group_size()
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_subgroup_rotate", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [32]
    code: |
      uint id = get_sub_group_local_id(), from = (id + 3) % get_max_sub_group_size();
      sub_group_rotate((half)id, 3) == from || from >= get_sub_group_size()
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_subgroup_rotate", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [32]
    code: |
      uint id = get_sub_group_local_id(), from = (id > 0 ? id : get_max_sub_group_size()) - 1;
      sub_group_rotate(id, -1) == from || from >= get_sub_group_size()
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_subgroup_rotate", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [32]
    code: |
      uint id = get_sub_group_local_id();
      sub_group_rotate(id, 2 * get_max_sub_group_size()) == id
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_subgroup_rotate", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [32]
    code: |
      uint id = get_sub_group_local_id(), from = id / 4 * 4 + (id + 1) % 4, size = get_sub_group_size();
      size < 4 || sub_group_clustered_rotate((char)id, 5, 4) == from || from >= size
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_subgroup_rotate", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [32]
    code: |
      uint id = get_sub_group_local_id(), from = id / 4 * 4 + (id + 1) % 4, size = get_sub_group_size();
      size < 4 || sub_group_clustered_rotate((uchar)id, 5, 4) == from || from >= size
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_subgroup_rotate", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [32]
    code: |
      uint id = get_sub_group_local_id(), from = id / 4 * 4 + (id + 1) % 4, size = get_sub_group_size();
      size < 4 || sub_group_clustered_rotate((short)id, 5, 4) == from || from >= size
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_subgroup_rotate", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [32]
    code: |
      uint id = get_sub_group_local_id(), from = id / 4 * 4 + (id + 1) % 4, size = get_sub_group_size();
      size < 4 || sub_group_clustered_rotate((ushort)id, 5, 4) == from || from >= size
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_subgroup_rotate", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [32]
    code: |
      uint id = get_sub_group_local_id(), from = id / 4 * 4 + (id + 1) % 4, size = get_sub_group_size();
      size < 4 || sub_group_clustered_rotate((int)id, 5, 4) == from || from >= size
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_subgroup_rotate", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [32]
    code: |
      uint id = get_sub_group_local_id(), from = id / 4 * 4 + (id + 1) % 4, size = get_sub_group_size();
      size < 4 || sub_group_clustered_rotate((uint)id, 5, 4) == from || from >= size
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_subgroup_rotate", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [32]
    code: |
      uint id = get_sub_group_local_id(), from = id / 4 * 4 + (id + 1) % 4, size = get_sub_group_size();
      size < 4 || sub_group_clustered_rotate((long)id, 5, 4) == from || from >= size
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_subgroup_rotate", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [32]
    code: |
      uint id = get_sub_group_local_id(), from = id / 4 * 4 + (id + 1) % 4, size = get_sub_group_size();
      size < 4 || sub_group_clustered_rotate((ulong)id, 5, 4) == from || from >= size
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_subgroup_rotate", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [32]
    code: |
      uint id = get_sub_group_local_id(), from = id / 4 * 4 + (id + 1) % 4, size = get_sub_group_size();
      size < 4 || sub_group_clustered_rotate((float)id, 5, 4) == from || from >= size
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_subgroup_rotate", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [32]
    code: |
      uint id = get_sub_group_local_id(), from = id / 4 * 4 + (id + 1) % 4, size = get_sub_group_size();
      size < 4 || sub_group_clustered_rotate((double)id, 5, 4) == from || from >= size
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_subgroup_rotate", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [32]
    code: |
      uint id = get_sub_group_local_id(), from = id / 4 * 4 + (id + 1) % 4, size = get_sub_group_size();
      size < 4 || sub_group_clustered_rotate((half)id, 5, 4) == from || from >= size
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_subgroup_rotate", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [32]
    code: |
      uint id = get_sub_group_local_id(), from = id / 4 * 4 + (id + 3) % 4, size = get_sub_group_size();
      size < 4 || sub_group_clustered_rotate(id, -1, 4) == from || from >= size
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_subgroup_rotate", "-cl-std=CL1.2 -cl-ext=+all"]
  - local: [32]
    code: "uint id = get_sub_group_local_id(); sub_group_clustered_rotate(id, 3, 1) == id"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_subgroup_rotate", "-cl-std=CL1.2 -cl-ext=+all"]
