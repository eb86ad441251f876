# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/khr/cl_khr_int64_base_atomics.yaml"
extension: "cl_khr_int64_base_atomics"
groups:
  - refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["cl_khr_int64_base_atomics"]}
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_int64_base_atomics", "targetFeatures": []}
    calls:
      - emits: "OpAtomicIAdd"
        overloads: "long atom_add(volatile global long *, long); ulong atom_add(volatile global ulong *, ulong);
          long atom_add(volatile local long *, long); ulong atom_add(volatile local ulong *, ulong)"
      - emits: "OpAtomicISub"
        overloads: "long atom_sub(volatile global long *, long); ulong atom_sub(volatile global ulong *, ulong);
          long atom_sub(volatile local long *, long); ulong atom_sub(volatile local ulong *, ulong)"
      - emits: "OpAtomicExchange"
        overloads: "long atom_xchg(volatile global long *, long); ulong atom_xchg(volatile global ulong *, ulong);
          long atom_xchg(volatile local long *, long); ulong atom_xchg(volatile local ulong *, ulong)"
      - emits: "OpAtomicIIncrement"
        overloads: "long atom_inc(volatile global long *); ulong atom_inc(volatile global ulong *);
          long atom_inc(volatile local long *); ulong atom_inc(volatile local ulong *)"
      - emits: "OpAtomicIDecrement"
        overloads: "long atom_dec(volatile global long *); ulong atom_dec(volatile global ulong *);
          long atom_dec(volatile local long *); ulong atom_dec(volatile local ulong *)"
      - emits: "OpAtomicCompareExchange"
        overloads: "long atom_cmpxchg(volatile global long *, long, long);
          ulong atom_cmpxchg(volatile global ulong *, ulong, ulong);
          long atom_cmpxchg(volatile local long *, long, long);
          ulong atom_cmpxchg(volatile local ulong *, ulong, ulong)"
  - refuse: []
    accept: {"flags": "-cl-std=CL3.0 -cl-ext=-all,+cl_khr_int64_base_atomics", "targetFeatures": []}
    calls:
      - emits: "OpAtomicIAdd"
        overloads: "long atom_add(volatile global long *, long); ulong atom_add(volatile global ulong *, ulong);
          long atom_add(volatile local long *, long); ulong atom_add(volatile local ulong *, ulong)"
      - emits: "OpAtomicISub"
        overloads: "long atom_sub(volatile global long *, long); ulong atom_sub(volatile global ulong *, ulong);
          long atom_sub(volatile local long *, long); ulong atom_sub(volatile local ulong *, ulong)"
      - emits: "OpAtomicExchange"
        overloads: "long atom_xchg(volatile global long *, long); ulong atom_xchg(volatile global ulong *, ulong);
          long atom_xchg(volatile local long *, long); ulong atom_xchg(volatile local ulong *, ulong)"
      - emits: "OpAtomicIIncrement"
        overloads: "long atom_inc(volatile global long *); ulong atom_inc(volatile global ulong *);
          long atom_inc(volatile local long *); ulong atom_inc(volatile local ulong *)"
      - emits: "OpAtomicIDecrement"
        overloads: "long atom_dec(volatile global long *); ulong atom_dec(volatile global ulong *);
          long atom_dec(volatile local long *); ulong atom_dec(volatile local ulong *)"
      - emits: "OpAtomicCompareExchange"
        overloads: "long atom_cmpxchg(volatile global long *, long, long);
          ulong atom_cmpxchg(volatile global ulong *, ulong, ulong);
          long atom_cmpxchg(volatile local long *, long, long);
          ulong atom_cmpxchg(volatile local ulong *, ulong, ulong)"
examples:
  - code: |
      local long cell[1];
      global long *p = memory;
      *p = -6;
      atom_add(p, (long)3) == (long)-6 && *p == (long)-3
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL3.0 -cl-ext=+all,-__opencl_c_atomic_scope_device"]
  - code: |
      local long cell[1];
      global long *p = memory;
      *p = -6;
      atom_sub(p, (long)3) == (long)-6 && *p == (long)-9
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL3.0 -cl-ext=+all,-__opencl_c_atomic_scope_device"]
  - code: |
      local long cell[1];
      global long *p = memory;
      *p = -6;
      atom_xchg(p, (long)3) == (long)-6 && *p == (long)3
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL3.0 -cl-ext=+all,-__opencl_c_atomic_scope_device"]
  - code: |
      local ulong cell[1];
      global ulong *p = memory;
      *p = -6;
      atom_xchg(p, (ulong)3) == (ulong)-6 && *p == (ulong)3
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL3.0 -cl-ext=+all,-__opencl_c_atomic_scope_device"]
  - code: |
      local long cell[1];
      local long *p = cell;
      *p = -6;
      atom_add(p, (long)3) == (long)-6 && *p == (long)-3
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL3.0 -cl-ext=+all,-__opencl_c_atomic_scope_device"]
  - code: |
      local ulong cell[1];
      local ulong *p = cell;
      *p = -6;
      atom_add(p, (ulong)3) == (ulong)-6 && *p == (ulong)-3
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL3.0 -cl-ext=+all,-__opencl_c_atomic_scope_device"]
  - code: |
      local ulong cell[1];
      local ulong *p = cell;
      *p = -6;
      atom_sub(p, (ulong)3) == (ulong)-6 && *p == (ulong)-9
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL3.0 -cl-ext=+all,-__opencl_c_atomic_scope_device"]
  - code: |
      local long cell[1];
      local long *p = cell;
      *p = -6;
      atom_xchg(p, (long)3) == (long)-6 && *p == (long)3
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL3.0 -cl-ext=+all,-__opencl_c_atomic_scope_device"]
  - code: |
      local long cell[1];
      global long *p = memory;
      *p = -1;
      atom_inc(p) == (long)-1 && *p == (long)0
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL3.0 -cl-ext=+all,-__opencl_c_atomic_scope_device"]
  - code: |
      local ulong cell[1];
      global ulong *p = memory;
      *p = -1;
      atom_inc(p) == (ulong)-1 && *p == (ulong)0
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL3.0 -cl-ext=+all,-__opencl_c_atomic_scope_device"]
  - code: |
      local long cell[1];
      global long *p = memory;
      *p = 0;
      atom_dec(p) == (long)0 && *p == (long)-1
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL3.0 -cl-ext=+all,-__opencl_c_atomic_scope_device"]
  - code: |
      local ulong cell[1];
      global ulong *p = memory;
      *p = 0;
      atom_dec(p) == (ulong)0 && *p == (ulong)-1
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL3.0 -cl-ext=+all,-__opencl_c_atomic_scope_device"]
  - code: |
      local long cell[1];
      local long *p = cell;
      *p = -1;
      atom_inc(p) == (long)-1 && *p == (long)0
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL3.0 -cl-ext=+all,-__opencl_c_atomic_scope_device"]
  - code: |
      local ulong cell[1];
      local ulong *p = cell;
      *p = -1;
      atom_inc(p) == (ulong)-1 && *p == (ulong)0
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL3.0 -cl-ext=+all,-__opencl_c_atomic_scope_device"]
  - code: |
      local long cell[1];
      local long *p = cell;
      *p = 0;
      atom_dec(p) == (long)0 && *p == (long)-1
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL3.0 -cl-ext=+all,-__opencl_c_atomic_scope_device"]
  - code: |
      local ulong cell[1];
      local ulong *p = cell;
      *p = 0;
      atom_dec(p) == (ulong)0 && *p == (ulong)-1
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL3.0 -cl-ext=+all,-__opencl_c_atomic_scope_device"]
  - code: |
      local long cell[1];
      global long *p = memory;
      *p = 5;
      atom_cmpxchg(p, (long)4, (long)9) == 5 && *p == 5 && atom_cmpxchg(p, (long)5, (long)7) == 5 && *p == 7
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL3.0 -cl-ext=+all,-__opencl_c_atomic_scope_device"]
  - code: |
      local ulong cell[1];
      global ulong *p = memory;
      *p = 5;
      atom_cmpxchg(p, (ulong)4, (ulong)9) == 5 && *p == 5 && atom_cmpxchg(p, (ulong)5, (ulong)7) == 5 && *p == 7
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL3.0 -cl-ext=+all,-__opencl_c_atomic_scope_device"]
  - code: |
      local long cell[1];
      local long *p = cell;
      *p = 5;
      atom_cmpxchg(p, (long)4, (long)9) == 5 && *p == 5 && atom_cmpxchg(p, (long)5, (long)7) == 5 && *p == 7
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL3.0 -cl-ext=+all,-__opencl_c_atomic_scope_device"]
  - code: |
      local ulong cell[1];
      local ulong *p = cell;
      *p = 5;
      atom_cmpxchg(p, (ulong)4, (ulong)9) == 5 && *p == 5 && atom_cmpxchg(p, (ulong)5, (ulong)7) == 5 && *p == 7
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL3.0 -cl-ext=+all,-__opencl_c_atomic_scope_device"]
