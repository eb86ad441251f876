# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/khr/cl_khr_subgroup_non_uniform_vote.yaml"
extension: "cl_khr_subgroup_non_uniform_vote"
groups:
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64",
          "targetFeatures": [],
          "reasons": ["cl_khr_subgroup_non_uniform_vote"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_subgroup_non_uniform_vote",
          "targetFeatures": [],
          "reasons": ["__opencl_c_fp64"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64,+cl_khr_subgroup_non_uniform_vote --spirv-version=1.0",
          "targetFeatures": [],
          "reasons": ["SPIR-V 1.3 or later"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64,+cl_khr_subgroup_non_uniform_vote",
        "targetFeatures": []
      }
    calls:
      - emits: "OpGroupNonUniformAllEqual"
        effects: "convergent"
        overloads: "int sub_group_non_uniform_all_equal(double)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["cl_khr_subgroup_non_uniform_vote"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_subgroup_non_uniform_vote",
          "targetFeatures": [],
          "reasons": ["cl_khr_fp16"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16,+cl_khr_subgroup_non_uniform_vote --spirv-version=1.0",
          "targetFeatures": [],
          "reasons": ["SPIR-V 1.3 or later"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16,+cl_khr_subgroup_non_uniform_vote",
        "targetFeatures": []
      }
    calls:
      - emits: "OpGroupNonUniformAllEqual"
        effects: "convergent"
        overloads: "int sub_group_non_uniform_all_equal(half)"
  - refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["cl_khr_subgroup_non_uniform_vote"]}
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_subgroup_non_uniform_vote --spirv-version=1.0",
          "targetFeatures": [],
          "reasons": ["SPIR-V 1.3 or later"]
        }
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_subgroup_non_uniform_vote", "targetFeatures": []}
    calls:
      - emits: "OpGroupNonUniformElect"
        effects: "convergent"
        overloads: "int sub_group_elect()"
      - emits: "OpGroupNonUniformAll"
        effects: "convergent"
        overloads: "int sub_group_non_uniform_all(int)"
      - emits: "OpGroupNonUniformAny"
        effects: "convergent"
        overloads: "int sub_group_non_uniform_any(int)"
      - emits: "OpGroupNonUniformAllEqual"
        effects: "convergent"
        overloads: "int sub_group_non_uniform_all_equal(char); int sub_group_non_uniform_all_equal(uchar);
          int sub_group_non_uniform_all_equal(short); int sub_group_non_uniform_all_equal(ushort);
          int sub_group_non_uniform_all_equal(int); int sub_group_non_uniform_all_equal(uint);
          int sub_group_non_uniform_all_equal(long); int sub_group_non_uniform_all_equal(ulong);
          int sub_group_non_uniform_all_equal(float)"
examples:
  - local: [40]
    code: "(sub_group_elect() != 0) == (get_sub_group_local_id() == 0)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: "uint id = get_sub_group_local_id(); id < 2 || (sub_group_elect() != 0) == (id == 2)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: "uint id = get_sub_group_local_id(); id == 0 || sub_group_non_uniform_all(id << 8) != 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: "uint id = get_sub_group_local_id(); id == 0 || sub_group_non_uniform_any(id << 8) != 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: "uint id = get_sub_group_local_id(); id % 2 || sub_group_non_uniform_all(id % 2) == 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: "uint id = get_sub_group_local_id(); id % 2 || sub_group_non_uniform_any(id % 2) == 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: "sub_group_non_uniform_all(get_sub_group_local_id()) == 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: "sub_group_non_uniform_any(get_sub_group_local_id() == 0) != 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      char odd = get_sub_group_local_id() % 2;
      int everywhere = sub_group_non_uniform_all_equal(odd);
      (everywhere != 0) == (get_sub_group_size() == 1) && (odd == 0 || sub_group_non_uniform_all_equal(odd) != 0)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uchar odd = get_sub_group_local_id() % 2;
      int everywhere = sub_group_non_uniform_all_equal(odd);
      (everywhere != 0) == (get_sub_group_size() == 1) && (odd == 0 || sub_group_non_uniform_all_equal(odd) != 0)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      short odd = get_sub_group_local_id() % 2;
      int everywhere = sub_group_non_uniform_all_equal(odd);
      (everywhere != 0) == (get_sub_group_size() == 1) && (odd == 0 || sub_group_non_uniform_all_equal(odd) != 0)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      ushort odd = get_sub_group_local_id() % 2;
      int everywhere = sub_group_non_uniform_all_equal(odd);
      (everywhere != 0) == (get_sub_group_size() == 1) && (odd == 0 || sub_group_non_uniform_all_equal(odd) != 0)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      int odd = get_sub_group_local_id() % 2;
      int everywhere = sub_group_non_uniform_all_equal(odd);
      (everywhere != 0) == (get_sub_group_size() == 1) && (odd == 0 || sub_group_non_uniform_all_equal(odd) != 0)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint odd = get_sub_group_local_id() % 2;
      int everywhere = sub_group_non_uniform_all_equal(odd);
      (everywhere != 0) == (get_sub_group_size() == 1) && (odd == 0 || sub_group_non_uniform_all_equal(odd) != 0)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      long odd = get_sub_group_local_id() % 2;
      int everywhere = sub_group_non_uniform_all_equal(odd);
      (everywhere != 0) == (get_sub_group_size() == 1) && (odd == 0 || sub_group_non_uniform_all_equal(odd) != 0)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      ulong odd = get_sub_group_local_id() % 2;
      int everywhere = sub_group_non_uniform_all_equal(odd);
      (everywhere != 0) == (get_sub_group_size() == 1) && (odd == 0 || sub_group_non_uniform_all_equal(odd) != 0)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      float odd = get_sub_group_local_id() % 2;
      int everywhere = sub_group_non_uniform_all_equal(odd);
      (everywhere != 0) == (get_sub_group_size() == 1) && (odd == 0 || sub_group_non_uniform_all_equal(odd) != 0)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      double odd = get_sub_group_local_id() % 2;
      int everywhere = sub_group_non_uniform_all_equal(odd);
      (everywhere != 0) == (get_sub_group_size() == 1) && (odd == 0 || sub_group_non_uniform_all_equal(odd) != 0)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      half odd = get_sub_group_local_id() % 2;
      int everywhere = sub_group_non_uniform_all_equal(odd);
      (everywhere != 0) == (get_sub_group_size() == 1) && (odd == 0 || sub_group_non_uniform_all_equal(odd) != 0)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: "sub_group_non_uniform_all_equal(get_sub_group_local_id() % 2 ? 0.0f : -0.0f) != 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: "get_sub_group_size() == 1 || sub_group_non_uniform_all_equal(NAN) == 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
