# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/khr/cl_khr_int64_extended_atomics.yaml"
extension: "cl_khr_int64_extended_atomics"
groups:
  - refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["cl_khr_int64_extended_atomics"]}
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_int64_extended_atomics", "targetFeatures": []}
    calls:
      - emits: "OpAtomicSMin"
        overloads: "long atom_min(volatile global long *, long); long atom_min(volatile local long *, long)"
      - emits: "OpAtomicUMin"
        overloads: "ulong atom_min(volatile global ulong *, ulong); ulong atom_min(volatile local ulong *, ulong)"
      - emits: "OpAtomicSMax"
        overloads: "long atom_max(volatile global long *, long); long atom_max(volatile local long *, long)"
      - emits: "OpAtomicUMax"
        overloads: "ulong atom_max(volatile global ulong *, ulong); ulong atom_max(volatile local ulong *, ulong)"
      - emits: "OpAtomicAnd"
        overloads: "long atom_and(volatile global long *, long); ulong atom_and(volatile global ulong *, ulong);
          long atom_and(volatile local long *, long); ulong atom_and(volatile local ulong *, ulong)"
      - emits: "OpAtomicOr"
        overloads: "long atom_or(volatile global long *, long); ulong atom_or(volatile global ulong *, ulong);
          long atom_or(volatile local long *, long); ulong atom_or(volatile local ulong *, ulong)"
      - emits: "OpAtomicXor"
        overloads: "long atom_xor(volatile global long *, long); ulong atom_xor(volatile global ulong *, ulong);
          long atom_xor(volatile local long *, long); ulong atom_xor(volatile local ulong *, ulong)"
  - refuse: []
    accept: {"flags": "-cl-std=CL3.0 -cl-ext=-all,+cl_khr_int64_extended_atomics", "targetFeatures": []}
    calls:
      - emits: "OpAtomicSMin"
        overloads: "long atom_min(volatile global long *, long); long atom_min(volatile local long *, long)"
      - emits: "OpAtomicUMin"
        overloads: "ulong atom_min(volatile global ulong *, ulong); ulong atom_min(volatile local ulong *, ulong)"
      - emits: "OpAtomicSMax"
        overloads: "long atom_max(volatile global long *, long); long atom_max(volatile local long *, long)"
      - emits: "OpAtomicUMax"
        overloads: "ulong atom_max(volatile global ulong *, ulong); ulong atom_max(volatile local ulong *, ulong)"
      - emits: "OpAtomicAnd"
        overloads: "long atom_and(volatile global long *, long); ulong atom_and(volatile global ulong *, ulong);
          long atom_and(volatile local long *, long); ulong atom_and(volatile local ulong *, ulong)"
      - emits: "OpAtomicOr"
        overloads: "long atom_or(volatile global long *, long); ulong atom_or(volatile global ulong *, ulong);
          long atom_or(volatile local long *, long); ulong atom_or(volatile local ulong *, ulong)"
      - emits: "OpAtomicXor"
        overloads: "long atom_xor(volatile global long *, long); ulong atom_xor(volatile global ulong *, ulong);
          long atom_xor(volatile local long *, long); ulong atom_xor(volatile local ulong *, ulong)"
examples:
  - code: |
      local ulong cell[1];
      global ulong *p = memory;
      *p = -6;
      atom_min(p, (ulong)3) == (ulong)-6 && *p == (ulong)3
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL3.0 -cl-ext=+all,-__opencl_c_atomic_scope_device"]
  - code: |
      local long cell[1];
      global long *p = memory;
      *p = -6;
      atom_max(p, (long)3) == (long)-6 && *p == (long)3
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL3.0 -cl-ext=+all,-__opencl_c_atomic_scope_device"]
  - code: |
      local ulong cell[1];
      global ulong *p = memory;
      *p = -6;
      atom_max(p, (ulong)3) == (ulong)-6 && *p == (ulong)-6
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL3.0 -cl-ext=+all,-__opencl_c_atomic_scope_device"]
  - code: |
      local ulong cell[1];
      global ulong *p = memory;
      *p = -6;
      atom_or(p, (ulong)3) == (ulong)-6 && *p == (ulong)-5
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL3.0 -cl-ext=+all,-__opencl_c_atomic_scope_device"]
  - code: |
      local long cell[1];
      local long *p = cell;
      *p = -6;
      atom_min(p, (long)3) == (long)-6 && *p == (long)-6
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL3.0 -cl-ext=+all,-__opencl_c_atomic_scope_device"]
  - code: |
      local long cell[1];
      local long *p = cell;
      *p = -6;
      atom_max(p, (long)3) == (long)-6 && *p == (long)3
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL3.0 -cl-ext=+all,-__opencl_c_atomic_scope_device"]
  - code: |
      local ulong cell[1];
      local ulong *p = cell;
      *p = -6;
      atom_max(p, (ulong)3) == (ulong)-6 && *p == (ulong)-6
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL3.0 -cl-ext=+all,-__opencl_c_atomic_scope_device"]
  - code: |
      local ulong cell[1];
      local ulong *p = cell;
      *p = -6;
      atom_and(p, (ulong)3) == (ulong)-6 && *p == (ulong)2
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL3.0 -cl-ext=+all,-__opencl_c_atomic_scope_device"]
  - code: |
      local ulong cell[1];
      local ulong *p = cell;
      *p = -6;
      atom_xor(p, (ulong)3) == (ulong)-6 && *p == (ulong)-7
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL3.0 -cl-ext=+all,-__opencl_c_atomic_scope_device"]
