# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/khr/cl_khr_local_int32_base_atomics.yaml"
extension: "cl_khr_local_int32_base_atomics"
groups:
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all",
          "targetFeatures": [],
          "reasons": ["cl_khr_local_int32_base_atomics", "OpenCL C 1.1 or later"]
        }
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_local_int32_base_atomics", "targetFeatures": []}
    calls:
      - emits: "OpAtomicIAdd"
        overloads: "int atom_add(volatile local int *, int); uint atom_add(volatile local uint *, uint)"
      - emits: "OpAtomicISub"
        overloads: "int atom_sub(volatile local int *, int); uint atom_sub(volatile local uint *, uint)"
      - emits: "OpAtomicExchange"
        overloads: "int atom_xchg(volatile local int *, int); uint atom_xchg(volatile local uint *, uint)"
      - emits: "OpAtomicIIncrement"
        overloads: "int atom_inc(volatile local int *); uint atom_inc(volatile local uint *)"
      - emits: "OpAtomicIDecrement"
        overloads: "int atom_dec(volatile local int *); uint atom_dec(volatile local uint *)"
      - emits: "OpAtomicCompareExchange"
        overloads: "int atom_cmpxchg(volatile local int *, int, int);
          uint atom_cmpxchg(volatile local uint *, uint, uint)"
  - refuse: []
    accept: {"flags": "-cl-std=CL3.0 -cl-ext=-all,+cl_khr_local_int32_base_atomics", "targetFeatures": []}
    calls:
      - emits: "OpAtomicIAdd"
        overloads: "int atom_add(volatile local int *, int); uint atom_add(volatile local uint *, uint)"
      - emits: "OpAtomicISub"
        overloads: "int atom_sub(volatile local int *, int); uint atom_sub(volatile local uint *, uint)"
      - emits: "OpAtomicExchange"
        overloads: "int atom_xchg(volatile local int *, int); uint atom_xchg(volatile local uint *, uint)"
      - emits: "OpAtomicIIncrement"
        overloads: "int atom_inc(volatile local int *); uint atom_inc(volatile local uint *)"
      - emits: "OpAtomicIDecrement"
        overloads: "int atom_dec(volatile local int *); uint atom_dec(volatile local uint *)"
      - emits: "OpAtomicCompareExchange"
        overloads: "int atom_cmpxchg(volatile local int *, int, int);
          uint atom_cmpxchg(volatile local uint *, uint, uint)"
examples:
  - code: |
      local int p[1];
      *p = -6;
      atom_add(p, (int)3) == (int)-6 && *p == (int)-3
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL3.0 -cl-ext=+all,-__opencl_c_atomic_scope_device"]
  - code: |
      local uint p[1];
      *p = -6;
      atom_add(p, (uint)3) == (uint)-6 && *p == (uint)-3
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL3.0 -cl-ext=+all,-__opencl_c_atomic_scope_device"]
  - code: |
      local int p[1];
      *p = -6;
      atom_sub(p, (int)3) == (int)-6 && *p == (int)-9
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL3.0 -cl-ext=+all,-__opencl_c_atomic_scope_device"]
  - code: |
      local uint p[1];
      *p = -6;
      atom_sub(p, (uint)3) == (uint)-6 && *p == (uint)-9
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL3.0 -cl-ext=+all,-__opencl_c_atomic_scope_device"]
  - code: |
      local int p[1];
      *p = -6;
      atom_xchg(p, (int)3) == (int)-6 && *p == (int)3
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL3.0 -cl-ext=+all,-__opencl_c_atomic_scope_device"]
  - code: |
      local uint p[1];
      *p = -6;
      atom_xchg(p, (uint)3) == (uint)-6 && *p == (uint)3
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL3.0 -cl-ext=+all,-__opencl_c_atomic_scope_device"]
  - code: |
      local int p[1];
      *p = -1;
      atom_inc(p) == (int)-1 && *p == (int)0
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL3.0 -cl-ext=+all,-__opencl_c_atomic_scope_device"]
  - code: |
      local uint p[1];
      *p = -1;
      atom_inc(p) == (uint)-1 && *p == (uint)0
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL3.0 -cl-ext=+all,-__opencl_c_atomic_scope_device"]
  - code: |
      local int p[1];
      *p = 0;
      atom_dec(p) == (int)0 && *p == (int)-1
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL3.0 -cl-ext=+all,-__opencl_c_atomic_scope_device"]
  - code: |
      local uint p[1];
      *p = 0;
      atom_dec(p) == (uint)0 && *p == (uint)-1
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL3.0 -cl-ext=+all,-__opencl_c_atomic_scope_device"]
  - code: |
      local int p[1];
      *p = 5;
      atom_cmpxchg(p, (int)4, (int)9) == 5 && *p == 5 && atom_cmpxchg(p, (int)5, (int)7) == 5 && *p == 7
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL3.0 -cl-ext=+all,-__opencl_c_atomic_scope_device"]
  - code: |
      local uint p[1];
      *p = 5;
      atom_cmpxchg(p, (uint)4, (uint)9) == 5 && *p == 5 && atom_cmpxchg(p, (uint)5, (uint)7) == 5 && *p == 7
    flags: ["-cl-std=CL1.2 -cl-ext=+all", "-cl-std=CL3.0 -cl-ext=+all,-__opencl_c_atomic_scope_device"]
