# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/khr/cl_khr_local_int32_extended_atomics.yaml"
extension: "cl_khr_local_int32_extended_atomics"
groups:
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all",
          "targetFeatures": [],
          "reasons": ["cl_khr_local_int32_extended_atomics", "OpenCL C 1.1 or later"]
        }
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_local_int32_extended_atomics", "targetFeatures": []}
    calls:
      - emits: "OpAtomicSMin"
        overloads: "int atom_min(volatile local int *, int)"
      - emits: "OpAtomicUMin"
        overloads: "uint atom_min(volatile local uint *, uint)"
      - emits: "OpAtomicSMax"
        overloads: "int atom_max(volatile local int *, int)"
      - emits: "OpAtomicUMax"
        overloads: "uint atom_max(volatile local uint *, uint)"
      - emits: "OpAtomicAnd"
        overloads: "int atom_and(volatile local int *, int); uint atom_and(volatile local uint *, uint)"
      - emits: "OpAtomicOr"
        overloads: "int atom_or(volatile local int *, int); uint atom_or(volatile local uint *, uint)"
      - emits: "OpAtomicXor"
        overloads: "int atom_xor(volatile local int *, int); uint atom_xor(volatile local uint *, uint)"
  - refuse: []
    accept: {"flags": "-cl-std=CL3.0 -cl-ext=-all,+cl_khr_local_int32_extended_atomics", "targetFeatures": []}
    calls:
      - emits: "OpAtomicSMin"
        overloads: "int atom_min(volatile local int *, int)"
      - emits: "OpAtomicUMin"
        overloads: "uint atom_min(volatile local uint *, uint)"
      - emits: "OpAtomicSMax"
        overloads: "int atom_max(volatile local int *, int)"
      - emits: "OpAtomicUMax"
        overloads: "uint atom_max(volatile local uint *, uint)"
      - emits: "OpAtomicAnd"
        overloads: "int atom_and(volatile local int *, int); uint atom_and(volatile local uint *, uint)"
      - emits: "OpAtomicOr"
        overloads: "int atom_or(volatile local int *, int); uint atom_or(volatile local uint *, uint)"
      - emits: "OpAtomicXor"
        overloads: "int atom_xor(volatile local int *, int); uint atom_xor(volatile local uint *, uint)"
examples:
  - code: |
      local uint p[1];
      *p = -6;
      atom_min(p, (uint)3) == (uint)-6 && *p == (uint)3
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL3.0 -cl-ext=+all,-__opencl_c_atomic_scope_device"]
  - code: |
      local int p[1];
      *p = -6;
      atom_max(p, (int)3) == (int)-6 && *p == (int)3
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL3.0 -cl-ext=+all,-__opencl_c_atomic_scope_device"]
  - code: |
      local uint p[1];
      *p = -6;
      atom_max(p, (uint)3) == (uint)-6 && *p == (uint)-6
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL3.0 -cl-ext=+all,-__opencl_c_atomic_scope_device"]
  - code: |
      local int p[1];
      *p = -6;
      atom_and(p, (int)3) == (int)-6 && *p == (int)2
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL3.0 -cl-ext=+all,-__opencl_c_atomic_scope_device"]
  - code: |
      local uint p[1];
      *p = -6;
      atom_and(p, (uint)3) == (uint)-6 && *p == (uint)2
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL3.0 -cl-ext=+all,-__opencl_c_atomic_scope_device"]
  - code: |
      local uint p[1];
      *p = -6;
      atom_or(p, (uint)3) == (uint)-6 && *p == (uint)-5
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL3.0 -cl-ext=+all,-__opencl_c_atomic_scope_device"]
  - code: |
      local int p[1];
      *p = -6;
      atom_xor(p, (int)3) == (int)-6 && *p == (int)-7
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL3.0 -cl-ext=+all,-__opencl_c_atomic_scope_device"]
  - code: |
      local uint p[1];
      *p = -6;
      atom_xor(p, (uint)3) == (uint)-6 && *p == (uint)-7
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL3.0 -cl-ext=+all,-__opencl_c_atomic_scope_device"]
