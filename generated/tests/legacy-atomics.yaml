# Written by `clspec generate`. Do not edit.
spec: "spec/builtins/legacy-atomics.yaml"
groups:
  - refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["OpenCL C 1.1 or later"]}
    accept: {"flags": "-cl-std=CL1.1 -cl-ext=-all", "targetFeatures": []}
    calls:
      - emits: "OpAtomicIAdd"
        overloads: "int atomic_add(volatile global int *, int); uint atomic_add(volatile global uint *, uint);
          int atomic_add(volatile local int *, int); uint atomic_add(volatile local uint *, uint)"
      - emits: "OpAtomicISub"
        overloads: "int atomic_sub(volatile global int *, int); uint atomic_sub(volatile global uint *, uint);
          int atomic_sub(volatile local int *, int); uint atomic_sub(volatile local uint *, uint)"
      - emits: "OpAtomicExchange"
        overloads: "int atomic_xchg(volatile global int *, int); uint atomic_xchg(volatile global uint *, uint);
          float atomic_xchg(volatile global float *, float); int atomic_xchg(volatile local int *, int);
          uint atomic_xchg(volatile local uint *, uint); float atomic_xchg(volatile local float *, float)"
      - emits: "OpAtomicIIncrement"
        overloads: "int atomic_inc(volatile global int *); uint atomic_inc(volatile global uint *);
          int atomic_inc(volatile local int *); uint atomic_inc(volatile local uint *)"
      - emits: "OpAtomicIDecrement"
        overloads: "int atomic_dec(volatile global int *); uint atomic_dec(volatile global uint *);
          int atomic_dec(volatile local int *); uint atomic_dec(volatile local uint *)"
      - emits: "OpAtomicCompareExchange"
        overloads: "int atomic_cmpxchg(volatile global int *, int, int);
          uint atomic_cmpxchg(volatile global uint *, uint, uint);
          int atomic_cmpxchg(volatile local int *, int, int);
          uint atomic_cmpxchg(volatile local uint *, uint, uint)"
      - emits: "OpAtomicSMin"
        overloads: "int atomic_min(volatile global int *, int); int atomic_min(volatile local int *, int)"
      - emits: "OpAtomicUMin"
        overloads: "uint atomic_min(volatile global uint *, uint); uint atomic_min(volatile local uint *, uint)"
      - emits: "OpAtomicSMax"
        overloads: "int atomic_max(volatile global int *, int); int atomic_max(volatile local int *, int)"
      - emits: "OpAtomicUMax"
        overloads: "uint atomic_max(volatile global uint *, uint); uint atomic_max(volatile local uint *, uint)"
      - emits: "OpAtomicAnd"
        overloads: "int atomic_and(volatile global int *, int); uint atomic_and(volatile global uint *, uint);
          int atomic_and(volatile local int *, int); uint atomic_and(volatile local uint *, uint)"
      - emits: "OpAtomicOr"
        overloads: "int atomic_or(volatile global int *, int); uint atomic_or(volatile global uint *, uint);
          int atomic_or(volatile local int *, int); uint atomic_or(volatile local uint *, uint)"
      - emits: "OpAtomicXor"
        overloads: "int atomic_xor(volatile global int *, int); uint atomic_xor(volatile global uint *, uint);
          int atomic_xor(volatile local int *, int); uint atomic_xor(volatile local uint *, uint)"
  - refuse: []
    accept: {"flags": "-cl-std=CL3.0 -cl-ext=-all", "targetFeatures": []}
    calls:
      - emits: "OpAtomicIAdd"
        overloads: "int atomic_add(volatile global int *, int); uint atomic_add(volatile global uint *, uint);
          int atomic_add(volatile local int *, int); uint atomic_add(volatile local uint *, uint)"
      - emits: "OpAtomicISub"
        overloads: "int atomic_sub(volatile global int *, int); uint atomic_sub(volatile global uint *, uint);
          int atomic_sub(volatile local int *, int); uint atomic_sub(volatile local uint *, uint)"
      - emits: "OpAtomicExchange"
        overloads: "int atomic_xchg(volatile global int *, int); uint atomic_xchg(volatile global uint *, uint);
          float atomic_xchg(volatile global float *, float); int atomic_xchg(volatile local int *, int);
          uint atomic_xchg(volatile local uint *, uint); float atomic_xchg(volatile local float *, float)"
      - emits: "OpAtomicIIncrement"
        overloads: "int atomic_inc(volatile global int *); uint atomic_inc(volatile global uint *);
          int atomic_inc(volatile local int *); uint atomic_inc(volatile local uint *)"
      - emits: "OpAtomicIDecrement"
        overloads: "int atomic_dec(volatile global int *); uint atomic_dec(volatile global uint *);
          int atomic_dec(volatile local int *); uint atomic_dec(volatile local uint *)"
      - emits: "OpAtomicCompareExchange"
        overloads: "int atomic_cmpxchg(volatile global int *, int, int);
          uint atomic_cmpxchg(volatile global uint *, uint, uint);
          int atomic_cmpxchg(volatile local int *, int, int);
          uint atomic_cmpxchg(volatile local uint *, uint, uint)"
      - emits: "OpAtomicSMin"
        overloads: "int atomic_min(volatile global int *, int); int atomic_min(volatile local int *, int)"
      - emits: "OpAtomicUMin"
        overloads: "uint atomic_min(volatile global uint *, uint); uint atomic_min(volatile local uint *, uint)"
      - emits: "OpAtomicSMax"
        overloads: "int atomic_max(volatile global int *, int); int atomic_max(volatile local int *, int)"
      - emits: "OpAtomicUMax"
        overloads: "uint atomic_max(volatile global uint *, uint); uint atomic_max(volatile local uint *, uint)"
      - emits: "OpAtomicAnd"
        overloads: "int atomic_and(volatile global int *, int); uint atomic_and(volatile global uint *, uint);
          int atomic_and(volatile local int *, int); uint atomic_and(volatile local uint *, uint)"
      - emits: "OpAtomicOr"
        overloads: "int atomic_or(volatile global int *, int); uint atomic_or(volatile global uint *, uint);
          int atomic_or(volatile local int *, int); uint atomic_or(volatile local uint *, uint)"
      - emits: "OpAtomicXor"
        overloads: "int atomic_xor(volatile global int *, int); uint atomic_xor(volatile global uint *, uint);
          int atomic_xor(volatile local int *, int); uint atomic_xor(volatile local uint *, uint)"
examples:
  - code: |
      local int cell[1];
      global int *p = memory;
      *p = -6;
      atomic_add(p, (int)3) == (int)-6 && *p == (int)-3
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL3.0 -cl-ext=+all,-__opencl_c_atomic_scope_device"]
  - code: |
      local uint cell[1];
      global uint *p = memory;
      *p = -6;
      atomic_add(p, (uint)3) == (uint)-6 && *p == (uint)-3
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL3.0 -cl-ext=+all,-__opencl_c_atomic_scope_device"]
  - code: |
      local uint cell[1];
      global uint *p = memory;
      *p = -6;
      atomic_sub(p, (uint)3) == (uint)-6 && *p == (uint)-9
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL3.0 -cl-ext=+all,-__opencl_c_atomic_scope_device"]
  - code: |
      local float cell[1];
      global float *p = memory;
      *p = -6;
      atomic_xchg(p, (float)3) == (float)-6 && *p == (float)3
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL3.0 -cl-ext=+all,-__opencl_c_atomic_scope_device"]
  - code: |
      local uint cell[1];
      local uint *p = cell;
      *p = -6;
      atomic_add(p, (uint)3) == (uint)-6 && *p == (uint)-3
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL3.0 -cl-ext=+all,-__opencl_c_atomic_scope_device"]
  - code: |
      local uint cell[1];
      local uint *p = cell;
      *p = -6;
      atomic_sub(p, (uint)3) == (uint)-6 && *p == (uint)-9
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL3.0 -cl-ext=+all,-__opencl_c_atomic_scope_device"]
  - code: |
      local int cell[1];
      local int *p = cell;
      *p = -6;
      atomic_xchg(p, (int)3) == (int)-6 && *p == (int)3
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL3.0 -cl-ext=+all,-__opencl_c_atomic_scope_device"]
  - code: |
      local float cell[1];
      local float *p = cell;
      *p = -6;
      atomic_xchg(p, (float)3) == (float)-6 && *p == (float)3
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL3.0 -cl-ext=+all,-__opencl_c_atomic_scope_device"]
  - code: |
      local int cell[1];
      global int *p = memory;
      *p = -1;
      atomic_inc(p) == (int)-1 && *p == (int)0
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL3.0 -cl-ext=+all,-__opencl_c_atomic_scope_device"]
  - code: |
      local uint cell[1];
      global uint *p = memory;
      *p = -1;
      atomic_inc(p) == (uint)-1 && *p == (uint)0
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL3.0 -cl-ext=+all,-__opencl_c_atomic_scope_device"]
  - code: |
      local int cell[1];
      global int *p = memory;
      *p = 0;
      atomic_dec(p) == (int)0 && *p == (int)-1
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL3.0 -cl-ext=+all,-__opencl_c_atomic_scope_device"]
  - code: |
      local uint cell[1];
      global uint *p = memory;
      *p = 0;
      atomic_dec(p) == (uint)0 && *p == (uint)-1
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL3.0 -cl-ext=+all,-__opencl_c_atomic_scope_device"]
  - code: |
      local int cell[1];
      local int *p = cell;
      *p = -1;
      atomic_inc(p) == (int)-1 && *p == (int)0
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL3.0 -cl-ext=+all,-__opencl_c_atomic_scope_device"]
  - code: |
      local uint cell[1];
      local uint *p = cell;
      *p = -1;
      atomic_inc(p) == (uint)-1 && *p == (uint)0
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL3.0 -cl-ext=+all,-__opencl_c_atomic_scope_device"]
  - code: |
      local int cell[1];
      local int *p = cell;
      *p = 0;
      atomic_dec(p) == (int)0 && *p == (int)-1
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL3.0 -cl-ext=+all,-__opencl_c_atomic_scope_device"]
  - code: |
      local uint cell[1];
      local uint *p = cell;
      *p = 0;
      atomic_dec(p) == (uint)0 && *p == (uint)-1
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL3.0 -cl-ext=+all,-__opencl_c_atomic_scope_device"]
  - local: [16]
    code: |
      global int *count = memory;
      int ticket = atomic_inc(count);
      barrier(CLK_GLOBAL_MEM_FENCE);
      ticket >= 0 && ticket < 16 && *count == 16
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL3.0 -cl-ext=+all,-__opencl_c_atomic_scope_device"]
  - code: |
      local int cell[1];
      global int *p = memory;
      *p = 5;
      atomic_cmpxchg(p, (int)4, (int)9) == 5 && *p == 5 && atomic_cmpxchg(p, (int)5, (int)7) == 5 && *p == 7
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL3.0 -cl-ext=+all,-__opencl_c_atomic_scope_device"]
  - code: |
      local uint cell[1];
      global uint *p = memory;
      *p = 5;
      atomic_cmpxchg(p, (uint)4, (uint)9) == 5 && *p == 5 && atomic_cmpxchg(p, (uint)5, (uint)7) == 5 && *p == 7
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL3.0 -cl-ext=+all,-__opencl_c_atomic_scope_device"]
  - code: |
      local int cell[1];
      local int *p = cell;
      *p = 5;
      atomic_cmpxchg(p, (int)4, (int)9) == 5 && *p == 5 && atomic_cmpxchg(p, (int)5, (int)7) == 5 && *p == 7
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL3.0 -cl-ext=+all,-__opencl_c_atomic_scope_device"]
  - code: |
      local uint cell[1];
      local uint *p = cell;
      *p = 5;
      atomic_cmpxchg(p, (uint)4, (uint)9) == 5 && *p == 5 && atomic_cmpxchg(p, (uint)5, (uint)7) == 5 && *p == 7
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL3.0 -cl-ext=+all,-__opencl_c_atomic_scope_device"]
  - code: |
      local int cell[1];
      global int *p = memory;
      *p = -6;
      atomic_min(p, (int)3) == (int)-6 && *p == (int)-6
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL3.0 -cl-ext=+all,-__opencl_c_atomic_scope_device"]
  - code: |
      local uint cell[1];
      global uint *p = memory;
      *p = -6;
      atomic_and(p, (uint)3) == (uint)-6 && *p == (uint)2
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL3.0 -cl-ext=+all,-__opencl_c_atomic_scope_device"]
  - code: |
      local int cell[1];
      global int *p = memory;
      *p = -6;
      atomic_xor(p, (int)3) == (int)-6 && *p == (int)-7
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL3.0 -cl-ext=+all,-__opencl_c_atomic_scope_device"]
  - code: |
      local uint cell[1];
      global uint *p = memory;
      *p = -6;
      atomic_xor(p, (uint)3) == (uint)-6 && *p == (uint)-7
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL3.0 -cl-ext=+all,-__opencl_c_atomic_scope_device"]
  - code: |
      local uint cell[1];
      local uint *p = cell;
      *p = -6;
      atomic_min(p, (uint)3) == (uint)-6 && *p == (uint)3
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL3.0 -cl-ext=+all,-__opencl_c_atomic_scope_device"]
  - code: |
      local int cell[1];
      local int *p = cell;
      *p = -6;
      atomic_max(p, (int)3) == (int)-6 && *p == (int)3
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL3.0 -cl-ext=+all,-__opencl_c_atomic_scope_device"]
  - code: |
      local uint cell[1];
      local uint *p = cell;
      *p = -6;
      atomic_max(p, (uint)3) == (uint)-6 && *p == (uint)-6
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL3.0 -cl-ext=+all,-__opencl_c_atomic_scope_device"]
  - code: |
      local int cell[1];
      local int *p = cell;
      *p = -6;
      atomic_or(p, (int)3) == (int)-6 && *p == (int)-5
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL3.0 -cl-ext=+all,-__opencl_c_atomic_scope_device"]
  - code: |
      local uint cell[1];
      local uint *p = cell;
      *p = -6;
      atomic_xor(p, (uint)3) == (uint)-6 && *p == (uint)-7
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL3.0 -cl-ext=+all,-__opencl_c_atomic_scope_device"]
