# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/intel/cl_intel_subgroups_char.yaml"
extension: "cl_intel_subgroups_char"
groups:
  - refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["cl_intel_subgroups_char"]}
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_subgroups,+cl_intel_subgroups_char", "targetFeatures": []}
    calls:
      - emits: "OpGroupBroadcast"
        effects: "convergent"
        overloads: "char intel_sub_group_broadcast(char, uint); uchar intel_sub_group_broadcast(uchar, uint)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "char2 intel_sub_group_broadcast(char2, uint); char3 intel_sub_group_broadcast(char3, uint);
          char4 intel_sub_group_broadcast(char4, uint); char8 intel_sub_group_broadcast(char8, uint);
          uchar2 intel_sub_group_broadcast(uchar2, uint); uchar3 intel_sub_group_broadcast(uchar3, uint);
          uchar4 intel_sub_group_broadcast(uchar4, uint); uchar8 intel_sub_group_broadcast(uchar8, uint)"
      - emits: "OpGroupIAdd"
        effects: "convergent"
        overloads: "char intel_sub_group_reduce_add(char); uchar intel_sub_group_reduce_add(uchar)"
      - emits: "OpGroupSMin"
        effects: "convergent"
        overloads: "char intel_sub_group_reduce_min(char)"
      - emits: "OpGroupUMin"
        effects: "convergent"
        overloads: "uchar intel_sub_group_reduce_min(uchar)"
      - emits: "OpGroupSMax"
        effects: "convergent"
        overloads: "char intel_sub_group_reduce_max(char)"
      - emits: "OpGroupUMax"
        effects: "convergent"
        overloads: "uchar intel_sub_group_reduce_max(uchar)"
      - emits: "OpGroupIAdd"
        effects: "convergent"
        overloads: "char intel_sub_group_scan_inclusive_add(char); uchar intel_sub_group_scan_inclusive_add(uchar)"
      - emits: "OpGroupSMin"
        effects: "convergent"
        overloads: "char intel_sub_group_scan_inclusive_min(char)"
      - emits: "OpGroupUMin"
        effects: "convergent"
        overloads: "uchar intel_sub_group_scan_inclusive_min(uchar)"
      - emits: "OpGroupSMax"
        effects: "convergent"
        overloads: "char intel_sub_group_scan_inclusive_max(char)"
      - emits: "OpGroupUMax"
        effects: "convergent"
        overloads: "uchar intel_sub_group_scan_inclusive_max(uchar)"
      - emits: "OpGroupIAdd"
        effects: "convergent"
        overloads: "char intel_sub_group_scan_exclusive_add(char); uchar intel_sub_group_scan_exclusive_add(uchar)"
      - emits: "OpGroupSMin"
        effects: "convergent"
        overloads: "char intel_sub_group_scan_exclusive_min(char)"
      - emits: "OpGroupUMin"
        effects: "convergent"
        overloads: "uchar intel_sub_group_scan_exclusive_min(uchar)"
      - emits: "OpGroupSMax"
        effects: "convergent"
        overloads: "char intel_sub_group_scan_exclusive_max(char)"
      - emits: "OpGroupUMax"
        effects: "convergent"
        overloads: "uchar intel_sub_group_scan_exclusive_max(uchar)"
examples:
  - local: [40]
    code: |
      uint last = get_sub_group_size() - 1;
      intel_sub_group_broadcast((char)~get_sub_group_local_id(), last) == (char)~last
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint last = get_sub_group_size() - 1;
      intel_sub_group_broadcast((char2)~get_sub_group_local_id(), last) == (char2)~last
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint last = get_sub_group_size() - 1;
      intel_sub_group_broadcast((char3)~get_sub_group_local_id(), last) == (char3)~last
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint last = get_sub_group_size() - 1;
      intel_sub_group_broadcast((char8)~get_sub_group_local_id(), last) == (char8)~last
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint last = get_sub_group_size() - 1;
      intel_sub_group_broadcast((uchar)~get_sub_group_local_id(), last) == (uchar)~last
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint last = get_sub_group_size() - 1;
      intel_sub_group_broadcast((uchar2)~get_sub_group_local_id(), last) == (uchar2)~last
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint last = get_sub_group_size() - 1;
      intel_sub_group_broadcast((uchar3)~get_sub_group_local_id(), last) == (uchar3)~last
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint last = get_sub_group_size() - 1;
      intel_sub_group_broadcast((uchar4)~get_sub_group_local_id(), last) == (uchar4)~last
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uchar values[] = {3, 1, -7, 0, 4, -1, 6, 3}, a = values[0];
      uint id = get_sub_group_local_id();
      for (uint i = 1; i < get_sub_group_size(); i++) { uchar b = values[i % 8]; a = a + b; }
      intel_sub_group_reduce_add(values[id % 8]) == a || get_sub_group_size() == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      char values[] = {3, 1, -7, 0, 4, -1, 6, 3}, a = values[0];
      uint id = get_sub_group_local_id();
      for (uint i = 1; i < get_sub_group_size(); i++) { char b = values[i % 8]; a = min(a, b); }
      intel_sub_group_reduce_min(values[id % 8]) == a || get_sub_group_size() == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uchar values[] = {3, 1, -7, 0, 4, -1, 6, 3}, a = values[0];
      uint id = get_sub_group_local_id();
      for (uint i = 1; i < get_sub_group_size(); i++) { uchar b = values[i % 8]; a = min(a, b); }
      intel_sub_group_reduce_min(values[id % 8]) == a || get_sub_group_size() == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uchar values[] = {3, 1, -7, 0, 4, -1, 6, 3}, a = values[0];
      uint id = get_sub_group_local_id();
      for (uint i = 1; i < get_sub_group_size(); i++) { uchar b = values[i % 8]; a = max(a, b); }
      intel_sub_group_reduce_max(values[id % 8]) == a || get_sub_group_size() == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      char values[] = {3, 1, -7, 0, 4, -1, 6, 3}, a = values[0];
      uint id = get_sub_group_local_id();
      for (uint i = 1; i < id + 1; i++) { char b = values[i % 8]; a = a + b; }
      intel_sub_group_scan_inclusive_add(values[id % 8]) == a || id + 1 == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uchar values[] = {3, 1, -7, 0, 4, -1, 6, 3}, a = values[0];
      uint id = get_sub_group_local_id();
      for (uint i = 1; i < id + 1; i++) { uchar b = values[i % 8]; a = min(a, b); }
      intel_sub_group_scan_inclusive_min(values[id % 8]) == a || id + 1 == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      char values[] = {3, 1, -7, 0, 4, -1, 6, 3}, a = values[0];
      uint id = get_sub_group_local_id();
      for (uint i = 1; i < id + 1; i++) { char b = values[i % 8]; a = max(a, b); }
      intel_sub_group_scan_inclusive_max(values[id % 8]) == a || id + 1 == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uchar values[] = {3, 1, -7, 0, 4, -1, 6, 3}, a = values[0];
      uint id = get_sub_group_local_id();
      for (uint i = 1; i < id; i++) { uchar b = values[i % 8]; a = a + b; }
      intel_sub_group_scan_exclusive_add(values[id % 8]) == a || id == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uchar values[] = {3, 1, -7, 0, 4, -1, 6, 3}, a = values[0];
      uint id = get_sub_group_local_id();
      for (uint i = 1; i < id; i++) { uchar b = values[i % 8]; a = min(a, b); }
      intel_sub_group_scan_exclusive_min(values[id % 8]) == a || id == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      char values[] = {3, 1, -7, 0, 4, -1, 6, 3}, a = values[0];
      uint id = get_sub_group_local_id();
      for (uint i = 1; i < id; i++) { char b = values[i % 8]; a = max(a, b); }
      intel_sub_group_scan_exclusive_max(values[id % 8]) == a || id == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uchar values[] = {3, 1, -7, 0, 4, -1, 6, 3}, a = values[0];
      uint id = get_sub_group_local_id();
      for (uint i = 1; i < id; i++) { uchar b = values[i % 8]; a = max(a, b); }
      intel_sub_group_scan_exclusive_max(values[id % 8]) == a || id == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "intel_sub_group_scan_exclusive_min((char)1) == CHAR_MAX"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "intel_sub_group_scan_exclusive_max((char)1) == CHAR_MIN"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "intel_sub_group_scan_exclusive_min((uchar)1) == UCHAR_MAX"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
