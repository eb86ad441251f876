# Written by `clspec generate`. Do not edit.
spec: "spec/builtins/work-item.yaml"
groups:
  - refuse: []
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": []}
    calls:
      - emits: ""
        effects: "const"
        overloads: "uint get_work_dim()"
      - emits: ""
        effects: "const"
        overloads: "size_t get_global_size(uint)"
      - emits: ""
        effects: "const"
        overloads: "size_t get_global_id(uint)"
      - emits: ""
        effects: "const"
        overloads: "size_t get_local_size(uint)"
      - emits: ""
        effects: "const"
        overloads: "size_t get_local_id(uint)"
      - emits: ""
        effects: "const"
        overloads: "size_t get_num_groups(uint)"
      - emits: ""
        effects: "const"
        overloads: "size_t get_group_id(uint)"
  - refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["OpenCL C 1.1 or later"]}
    accept: {"flags": "-cl-std=CL1.1 -cl-ext=-all", "targetFeatures": []}
    calls:
      - emits: ""
        effects: "const"
        overloads: "size_t get_global_offset(uint)"
  - refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["OpenCL C 2.0 or later"]}
    accept: {"flags": "-cl-std=CL2.0 -cl-ext=-all", "targetFeatures": []}
    calls:
      - emits: ""
        effects: "const"
        overloads: "size_t get_enqueued_local_size(uint)"
      - emits: ""
        effects: "const"
        overloads: "size_t get_global_linear_id(); size_t get_local_linear_id()"
examples:
  - code: "get_work_dim() == 1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - global: [2, 2, 2]
    code: "get_work_dim() == 3"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "get_global_size(3) == 1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "get_global_id(3) == 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "get_global_offset(3) == 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "get_local_size(3) == 1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "get_enqueued_local_size(3) == 1"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: "get_local_id(3) == 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "get_num_groups(3) == 1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "get_group_id(3) == 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile uint far = 1000; get_global_size(far) == 1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile uint far = 1000; get_global_id(far) == 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile uint far = 1000; get_global_offset(far) == 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile uint far = 1000; get_local_size(far) == 1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile uint far = 1000; get_enqueued_local_size(far) == 1"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: "volatile uint far = 1000; get_local_id(far) == 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile uint far = 1000; get_num_groups(far) == 1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile uint far = 1000; get_group_id(far) == 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - global: [6, 4]
    local: [3, 1]
    code: "get_global_size(0) == 6 && get_global_size(1) == 4 && get_global_size(2) == 1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - global: [6, 4]
    local: [3, 1]
    code: "get_local_size(0) == 3 && get_num_groups(0) == 2 && get_num_groups(1) == 4"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - global: [6, 4]
    local: [3, 2]
    code: "volatile uint d = 1; get_enqueued_local_size(d) == 2"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - global: [2, 2]
    offset: [5, 7]
    code: "get_global_offset(0) == 5 && get_global_offset(1) == 7"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - global: [6]
    local: [3]
    offset: [10]
    code: "get_global_id(0) == 10 + get_group_id(0) * 3 + get_local_id(0)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - global: [5]
    local: [4]
    code: "get_enqueued_local_size(0) == 4 && get_local_size(0) == (get_global_id(0) < 4 ? 4 : 1)"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - global: [3, 2]
    offset: [1, 1]
    code: "get_global_linear_id() == (get_global_id(1) - 1) * 3 + get_global_id(0) - 1"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - global: [4, 4]
    local: [2, 2]
    code: "get_local_linear_id() == get_local_id(1) * 2 + get_local_id(0)"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
