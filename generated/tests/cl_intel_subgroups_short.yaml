# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/intel/cl_intel_subgroups_short.yaml"
extension: "cl_intel_subgroups_short"
groups:
  - refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["cl_intel_subgroups_short"]}
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_intel_subgroups,+cl_intel_subgroups_short", "targetFeatures": []}
    calls:
      - emits: "OpGroupBroadcast"
        effects: "convergent"
        overloads: "short intel_sub_group_broadcast(short, uint); ushort intel_sub_group_broadcast(ushort, uint)"
      - emits: "OpFunctionCall"
        effects: "convergent"
        overloads: "short2 intel_sub_group_broadcast(short2, uint); short3 intel_sub_group_broadcast(short3, uint);
          short4 intel_sub_group_broadcast(short4, uint); short8 intel_sub_group_broadcast(short8, uint);
          ushort2 intel_sub_group_broadcast(ushort2, uint); ushort3 intel_sub_group_broadcast(ushort3, uint);
          ushort4 intel_sub_group_broadcast(ushort4, uint); ushort8 intel_sub_group_broadcast(ushort8, uint)"
      - emits: "OpGroupIAdd"
        effects: "convergent"
        overloads: "short intel_sub_group_reduce_add(short); ushort intel_sub_group_reduce_add(ushort)"
      - emits: "OpGroupSMin"
        effects: "convergent"
        overloads: "short intel_sub_group_reduce_min(short)"
      - emits: "OpGroupUMin"
        effects: "convergent"
        overloads: "ushort intel_sub_group_reduce_min(ushort)"
      - emits: "OpGroupSMax"
        effects: "convergent"
        overloads: "short intel_sub_group_reduce_max(short)"
      - emits: "OpGroupUMax"
        effects: "convergent"
        overloads: "ushort intel_sub_group_reduce_max(ushort)"
      - emits: "OpGroupIAdd"
        effects: "convergent"
        overloads: "short intel_sub_group_scan_inclusive_add(short);
          ushort intel_sub_group_scan_inclusive_add(ushort)"
      - emits: "OpGroupSMin"
        effects: "convergent"
        overloads: "short intel_sub_group_scan_inclusive_min(short)"
      - emits: "OpGroupUMin"
        effects: "convergent"
        overloads: "ushort intel_sub_group_scan_inclusive_min(ushort)"
      - emits: "OpGroupSMax"
        effects: "convergent"
        overloads: "short intel_sub_group_scan_inclusive_max(short)"
      - emits: "OpGroupUMax"
        effects: "convergent"
        overloads: "ushort intel_sub_group_scan_inclusive_max(ushort)"
      - emits: "OpGroupIAdd"
        effects: "convergent"
        overloads: "short intel_sub_group_scan_exclusive_add(short);
          ushort intel_sub_group_scan_exclusive_add(ushort)"
      - emits: "OpGroupSMin"
        effects: "convergent"
        overloads: "short intel_sub_group_scan_exclusive_min(short)"
      - emits: "OpGroupUMin"
        effects: "convergent"
        overloads: "ushort intel_sub_group_scan_exclusive_min(ushort)"
      - emits: "OpGroupSMax"
        effects: "convergent"
        overloads: "short intel_sub_group_scan_exclusive_max(short)"
      - emits: "OpGroupUMax"
        effects: "convergent"
        overloads: "ushort intel_sub_group_scan_exclusive_max(ushort)"
examples:
  - local: [40]
    code: |
      uint last = get_sub_group_size() - 1;
      intel_sub_group_broadcast((short)~get_sub_group_local_id(), last) == (short)~last
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint last = get_sub_group_size() - 1;
      intel_sub_group_broadcast((short2)~get_sub_group_local_id(), last) == (short2)~last
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint last = get_sub_group_size() - 1;
      intel_sub_group_broadcast((short3)~get_sub_group_local_id(), last) == (short3)~last
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint last = get_sub_group_size() - 1;
      intel_sub_group_broadcast((short8)~get_sub_group_local_id(), last) == (short8)~last
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint last = get_sub_group_size() - 1;
      intel_sub_group_broadcast((ushort)~get_sub_group_local_id(), last) == (ushort)~last
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint last = get_sub_group_size() - 1;
      intel_sub_group_broadcast((ushort2)~get_sub_group_local_id(), last) == (ushort2)~last
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint last = get_sub_group_size() - 1;
      intel_sub_group_broadcast((ushort4)~get_sub_group_local_id(), last) == (ushort4)~last
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      uint last = get_sub_group_size() - 1;
      intel_sub_group_broadcast((ushort8)~get_sub_group_local_id(), last) == (ushort8)~last
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      short values[] = {3, 1, -7, 0, 4, -1, 6, 3}, a = values[0];
      uint id = get_sub_group_local_id();
      for (uint i = 1; i < get_sub_group_size(); i++) { short b = values[i % 8]; a = a + b; }
      intel_sub_group_reduce_add(values[id % 8]) == a || get_sub_group_size() == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      short values[] = {3, 1, -7, 0, 4, -1, 6, 3}, a = values[0];
      uint id = get_sub_group_local_id();
      for (uint i = 1; i < get_sub_group_size(); i++) { short b = values[i % 8]; a = min(a, b); }
      intel_sub_group_reduce_min(values[id % 8]) == a || get_sub_group_size() == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      short values[] = {3, 1, -7, 0, 4, -1, 6, 3}, a = values[0];
      uint id = get_sub_group_local_id();
      for (uint i = 1; i < get_sub_group_size(); i++) { short b = values[i % 8]; a = max(a, b); }
      intel_sub_group_reduce_max(values[id % 8]) == a || get_sub_group_size() == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      ushort values[] = {3, 1, -7, 0, 4, -1, 6, 3}, a = values[0];
      uint id = get_sub_group_local_id();
      for (uint i = 1; i < id + 1; i++) { ushort b = values[i % 8]; a = a + b; }
      intel_sub_group_scan_inclusive_add(values[id % 8]) == a || id + 1 == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      ushort values[] = {3, 1, -7, 0, 4, -1, 6, 3}, a = values[0];
      uint id = get_sub_group_local_id();
      for (uint i = 1; i < id + 1; i++) { ushort b = values[i % 8]; a = min(a, b); }
      intel_sub_group_scan_inclusive_min(values[id % 8]) == a || id + 1 == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      short values[] = {3, 1, -7, 0, 4, -1, 6, 3}, a = values[0];
      uint id = get_sub_group_local_id();
      for (uint i = 1; i < id + 1; i++) { short b = values[i % 8]; a = max(a, b); }
      intel_sub_group_scan_inclusive_max(values[id % 8]) == a || id + 1 == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      ushort values[] = {3, 1, -7, 0, 4, -1, 6, 3}, a = values[0];
      uint id = get_sub_group_local_id();
      for (uint i = 1; i < id; i++) { ushort b = values[i % 8]; a = a + b; }
      intel_sub_group_scan_exclusive_add(values[id % 8]) == a || id == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      short values[] = {3, 1, -7, 0, 4, -1, 6, 3}, a = values[0];
      uint id = get_sub_group_local_id();
      for (uint i = 1; i < id; i++) { short b = values[i % 8]; a = min(a, b); }
      intel_sub_group_scan_exclusive_min(values[id % 8]) == a || id == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      ushort values[] = {3, 1, -7, 0, 4, -1, 6, 3}, a = values[0];
      uint id = get_sub_group_local_id();
      for (uint i = 1; i < id; i++) { ushort b = values[i % 8]; a = min(a, b); }
      intel_sub_group_scan_exclusive_min(values[id % 8]) == a || id == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      short values[] = {3, 1, -7, 0, 4, -1, 6, 3}, a = values[0];
      uint id = get_sub_group_local_id();
      for (uint i = 1; i < id; i++) { short b = values[i % 8]; a = max(a, b); }
      intel_sub_group_scan_exclusive_max(values[id % 8]) == a || id == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - local: [40]
    code: |
      ushort values[] = {3, 1, -7, 0, 4, -1, 6, 3}, a = values[0];
      uint id = get_sub_group_local_id();
      for (uint i = 1; i < id; i++) { ushort b = values[i % 8]; a = max(a, b); }
      intel_sub_group_scan_exclusive_max(values[id % 8]) == a || id == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "intel_sub_group_scan_exclusive_min((short)1) == SHRT_MAX"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "intel_sub_group_scan_exclusive_max((short)1) == SHRT_MIN"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "intel_sub_group_scan_exclusive_min((ushort)1) == USHRT_MAX"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
