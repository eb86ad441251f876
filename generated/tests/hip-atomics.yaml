# Written by `clspec generate`. Do not edit.
spec: "spec/dialects/hip/atomics.yaml"
dialect: "hip"
groups:
  - refuse: []
    accept: {
        "flags": "-x hip --spirv-ext=+SPV_EXT_shader_atomic_float16_add,+SPV_EXT_shader_atomic_float_add",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicFAddEXT"
        overloads: "float atomicAdd_block(float *, float)"
      - emits: "OpAtomicFAddEXT OpFNegate"
        overloads: "float atomicSub_block(float *, float)"
  - refuse:
      - {
          "flags": "-x hip -cl-ext=-__opencl_c_atomic_scope_all_devices",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_scope_all_devices"]
        }
      - {"flags": "-x hip -cl-ext=-__opencl_c_fp64", "targetFeatures": [], "reasons": ["__opencl_c_fp64"]}
    accept: {
        "flags": "-x hip --spirv-ext=+SPV_EXT_shader_atomic_float16_add,+SPV_EXT_shader_atomic_float_add",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicFAddEXT"
        overloads: "double atomicAdd_system(double *, double)"
      - emits: "OpAtomicFAddEXT OpFNegate"
        overloads: "double atomicSub_system(double *, double)"
  - refuse:
      - {
          "flags": "-x hip -cl-ext=-__opencl_c_atomic_scope_all_devices",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_scope_all_devices"]
        }
    accept: {
        "flags": "-x hip --spirv-ext=+SPV_EXT_shader_atomic_float16_add,+SPV_EXT_shader_atomic_float_add",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicFAddEXT"
        overloads: "float atomicAdd_system(float *, float)"
      - emits: "OpAtomicFAddEXT OpFNegate"
        overloads: "float atomicSub_system(float *, float)"
  - refuse:
      - {
          "flags": "-x hip -cl-ext=-__opencl_c_atomic_scope_device",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_scope_device"]
        }
      - {"flags": "-x hip -cl-ext=-__opencl_c_fp64", "targetFeatures": [], "reasons": ["__opencl_c_fp64"]}
    accept: {
        "flags": "-x hip --spirv-ext=+SPV_EXT_shader_atomic_float16_add,+SPV_EXT_shader_atomic_float_add",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicFAddEXT"
        overloads: "double atomicAdd(double *, double)"
      - emits: "OpAtomicFAddEXT OpFNegate"
        overloads: "double atomicSub(double *, double)"
      - emits: "OpAtomicFAddEXT"
        overloads: "double safeAtomicAdd(double *, double)"
      - emits: "OpAtomicFAddEXT"
        overloads: "double unsafeAtomicAdd(double *, double)"
  - refuse:
      - {
          "flags": "-x hip -cl-ext=-__opencl_c_atomic_scope_device",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_scope_device"]
        }
    accept: {
        "flags": "-x hip --spirv-ext=+SPV_EXT_shader_atomic_float16_add,+SPV_EXT_shader_atomic_float_add",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicFAddEXT"
        overloads: "float atomicAdd(float *, float)"
      - emits: "OpAtomicFAddEXT OpFNegate"
        overloads: "float atomicSub(float *, float)"
      - emits: "OpAtomicFAddEXT"
        overloads: "float safeAtomicAdd(float *, float)"
      - emits: "OpAtomicFAddEXT"
        overloads: "float unsafeAtomicAdd(float *, float)"
  - refuse:
      - {"flags": "-x hip -cl-ext=-__opencl_c_fp64", "targetFeatures": [], "reasons": ["__opencl_c_fp64"]}
    accept: {
        "flags": "-x hip --spirv-ext=+SPV_EXT_shader_atomic_float16_add,+SPV_EXT_shader_atomic_float_add",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicFAddEXT"
        overloads: "double atomicAdd_block(double *, double)"
      - emits: "OpAtomicFAddEXT OpFNegate"
        overloads: "double atomicSub_block(double *, double)"
  - refuse: []
    accept: {"flags": "-x hip --spirv-ext=+SPV_EXT_shader_atomic_float_min_max", "targetFeatures": []}
    calls:
      - emits: "OpAtomicFMinEXT"
        overloads: "float atomicMin_block(float *, float)"
      - emits: "OpAtomicFMaxEXT"
        overloads: "float atomicMax_block(float *, float)"
  - refuse:
      - {
          "flags": "-x hip -cl-ext=-__opencl_c_atomic_scope_all_devices",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_scope_all_devices"]
        }
      - {"flags": "-x hip -cl-ext=-__opencl_c_fp64", "targetFeatures": [], "reasons": ["__opencl_c_fp64"]}
    accept: {"flags": "-x hip --spirv-ext=+SPV_EXT_shader_atomic_float_min_max", "targetFeatures": []}
    calls:
      - emits: "OpAtomicFMinEXT"
        overloads: "double atomicMin_system(double *, double)"
      - emits: "OpAtomicFMaxEXT"
        overloads: "double atomicMax_system(double *, double)"
  - refuse:
      - {
          "flags": "-x hip -cl-ext=-__opencl_c_atomic_scope_all_devices",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_scope_all_devices"]
        }
    accept: {"flags": "-x hip --spirv-ext=+SPV_EXT_shader_atomic_float_min_max", "targetFeatures": []}
    calls:
      - emits: "OpAtomicFMinEXT"
        overloads: "float atomicMin_system(float *, float)"
      - emits: "OpAtomicFMaxEXT"
        overloads: "float atomicMax_system(float *, float)"
  - refuse:
      - {
          "flags": "-x hip -cl-ext=-__opencl_c_atomic_scope_device",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_scope_device"]
        }
      - {"flags": "-x hip -cl-ext=-__opencl_c_fp64", "targetFeatures": [], "reasons": ["__opencl_c_fp64"]}
    accept: {"flags": "-x hip --spirv-ext=+SPV_EXT_shader_atomic_float_min_max", "targetFeatures": []}
    calls:
      - emits: "OpAtomicFMinEXT"
        overloads: "double atomicMin(double *, double)"
      - emits: "OpAtomicFMaxEXT"
        overloads: "double atomicMax(double *, double)"
  - refuse:
      - {
          "flags": "-x hip -cl-ext=-__opencl_c_atomic_scope_device",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_scope_device"]
        }
    accept: {"flags": "-x hip --spirv-ext=+SPV_EXT_shader_atomic_float_min_max", "targetFeatures": []}
    calls:
      - emits: "OpAtomicFMinEXT"
        overloads: "float atomicMin(float *, float)"
      - emits: "OpAtomicFMaxEXT"
        overloads: "float atomicMax(float *, float)"
  - refuse:
      - {"flags": "-x hip -cl-ext=-__opencl_c_fp64", "targetFeatures": [], "reasons": ["__opencl_c_fp64"]}
    accept: {"flags": "-x hip --spirv-ext=+SPV_EXT_shader_atomic_float_min_max", "targetFeatures": []}
    calls:
      - emits: "OpAtomicFMinEXT"
        overloads: "double atomicMin_block(double *, double)"
      - emits: "OpAtomicFMaxEXT"
        overloads: "double atomicMax_block(double *, double)"
  - refuse: []
    accept: {"flags": "-x hip", "targetFeatures": []}
    calls:
      - emits: "OpAtomicIAdd"
        overloads: "int atomicAdd_block(int *, int); uint atomicAdd_block(uint *, uint);
          long atomicAdd_block(long *, long); ulong atomicAdd_block(ulong *, ulong)"
      - emits: "OpAtomicISub"
        overloads: "int atomicSub_block(int *, int); uint atomicSub_block(uint *, uint);
          long atomicSub_block(long *, long); ulong atomicSub_block(ulong *, ulong)"
      - emits: "OpAtomicSMin"
        overloads: "int atomicMin_block(int *, int); long atomicMin_block(long *, long)"
      - emits: "OpAtomicUMin"
        overloads: "uint atomicMin_block(uint *, uint); ulong atomicMin_block(ulong *, ulong)"
      - emits: "OpAtomicSMax"
        overloads: "int atomicMax_block(int *, int); long atomicMax_block(long *, long)"
      - emits: "OpAtomicUMax"
        overloads: "uint atomicMax_block(uint *, uint); ulong atomicMax_block(ulong *, ulong)"
      - emits: "OpAtomicAnd"
        overloads: "int atomicAnd_block(int *, int); uint atomicAnd_block(uint *, uint);
          long atomicAnd_block(long *, long); ulong atomicAnd_block(ulong *, ulong)"
      - emits: "OpAtomicOr"
        overloads: "int atomicOr_block(int *, int); uint atomicOr_block(uint *, uint);
          long atomicOr_block(long *, long); ulong atomicOr_block(ulong *, ulong)"
      - emits: "OpAtomicXor"
        overloads: "int atomicXor_block(int *, int); uint atomicXor_block(uint *, uint);
          long atomicXor_block(long *, long); ulong atomicXor_block(ulong *, ulong)"
      - emits: "OpFunctionCall"
        overloads: "float atomicAdd_block(float *, float); double atomicAdd_block(double *, double)"
      - emits: "OpFunctionCall"
        overloads: "float atomicAdd(float *, float); double atomicAdd(double *, double)"
      - emits: "OpFunctionCall"
        overloads: "float atomicAdd_system(float *, float); double atomicAdd_system(double *, double)"
      - emits: "OpFunctionCall"
        overloads: "float atomicSub_block(float *, float); double atomicSub_block(double *, double)"
      - emits: "OpFunctionCall"
        overloads: "float atomicSub(float *, float); double atomicSub(double *, double)"
      - emits: "OpFunctionCall"
        overloads: "float atomicSub_system(float *, float); double atomicSub_system(double *, double)"
      - emits: "OpFunctionCall"
        overloads: "float atomicMin_block(float *, float); double atomicMin_block(double *, double)"
      - emits: "OpFunctionCall"
        overloads: "float atomicMin(float *, float); double atomicMin(double *, double)"
      - emits: "OpFunctionCall"
        overloads: "float atomicMin_system(float *, float); double atomicMin_system(double *, double)"
      - emits: "OpFunctionCall"
        overloads: "float atomicMax_block(float *, float); double atomicMax_block(double *, double)"
      - emits: "OpFunctionCall"
        overloads: "float atomicMax(float *, float); double atomicMax(double *, double)"
      - emits: "OpFunctionCall"
        overloads: "float atomicMax_system(float *, float); double atomicMax_system(double *, double)"
      - emits: "OpFunctionCall"
        overloads: "float safeAtomicAdd(float *, float); double safeAtomicAdd(double *, double)"
      - emits: "OpFunctionCall"
        overloads: "float unsafeAtomicAdd(float *, float); double unsafeAtomicAdd(double *, double)"
      - emits: "OpFunctionCall"
        overloads: "uint atomicInc_block(uint *, uint)"
      - emits: "OpFunctionCall"
        overloads: "uint atomicDec_block(uint *, uint)"
      - emits: "OpAtomicExchange"
        overloads: "float atomicExch_block(float *, float); int atomicExch_block(int *, int);
          uint atomicExch_block(uint *, uint); long atomicExch_block(long *, long);
          ulong atomicExch_block(ulong *, ulong)"
      - emits: "OpAtomicCompareExchange"
        overloads: "float atomicCAS_block(float *, float, float); int atomicCAS_block(int *, int, int);
          uint atomicCAS_block(uint *, uint, uint); long atomicCAS_block(long *, long, long);
          ulong atomicCAS_block(ulong *, ulong, ulong)"
      - emits: "OpFunctionCall"
        overloads: "ushort atomicCAS_block(ushort *, ushort, ushort)"
  - refuse:
      - {
          "flags": "-x hip -cl-ext=-__opencl_c_atomic_scope_all_devices",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_scope_all_devices"]
        }
      - {"flags": "-x hip -cl-ext=-__opencl_c_fp64", "targetFeatures": [], "reasons": ["__opencl_c_fp64"]}
    accept: {"flags": "-x hip", "targetFeatures": []}
    calls:
      - emits: "OpAtomicExchange"
        overloads: "double atomicExch_system(double *, double)"
      - emits: "OpAtomicCompareExchange"
        overloads: "double atomicCAS_system(double *, double, double)"
  - refuse:
      - {
          "flags": "-x hip -cl-ext=-__opencl_c_atomic_scope_all_devices",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_scope_all_devices"]
        }
    accept: {"flags": "-x hip", "targetFeatures": []}
    calls:
      - emits: "OpAtomicIAdd"
        overloads: "int atomicAdd_system(int *, int); uint atomicAdd_system(uint *, uint);
          long atomicAdd_system(long *, long); ulong atomicAdd_system(ulong *, ulong)"
      - emits: "OpAtomicISub"
        overloads: "int atomicSub_system(int *, int); uint atomicSub_system(uint *, uint);
          long atomicSub_system(long *, long); ulong atomicSub_system(ulong *, ulong)"
      - emits: "OpAtomicSMin"
        overloads: "int atomicMin_system(int *, int); long atomicMin_system(long *, long)"
      - emits: "OpAtomicUMin"
        overloads: "uint atomicMin_system(uint *, uint); ulong atomicMin_system(ulong *, ulong)"
      - emits: "OpAtomicSMax"
        overloads: "int atomicMax_system(int *, int); long atomicMax_system(long *, long)"
      - emits: "OpAtomicUMax"
        overloads: "uint atomicMax_system(uint *, uint); ulong atomicMax_system(ulong *, ulong)"
      - emits: "OpAtomicAnd"
        overloads: "int atomicAnd_system(int *, int); uint atomicAnd_system(uint *, uint);
          long atomicAnd_system(long *, long); ulong atomicAnd_system(ulong *, ulong)"
      - emits: "OpAtomicOr"
        overloads: "int atomicOr_system(int *, int); uint atomicOr_system(uint *, uint);
          long atomicOr_system(long *, long); ulong atomicOr_system(ulong *, ulong)"
      - emits: "OpAtomicXor"
        overloads: "int atomicXor_system(int *, int); uint atomicXor_system(uint *, uint);
          long atomicXor_system(long *, long); ulong atomicXor_system(ulong *, ulong)"
      - emits: "OpFunctionCall"
        overloads: "uint atomicInc_system(uint *, uint)"
      - emits: "OpFunctionCall"
        overloads: "uint atomicDec_system(uint *, uint)"
      - emits: "OpAtomicExchange"
        overloads: "float atomicExch_system(float *, float); int atomicExch_system(int *, int);
          uint atomicExch_system(uint *, uint); long atomicExch_system(long *, long);
          ulong atomicExch_system(ulong *, ulong)"
      - emits: "OpAtomicCompareExchange"
        overloads: "float atomicCAS_system(float *, float, float); int atomicCAS_system(int *, int, int);
          uint atomicCAS_system(uint *, uint, uint); long atomicCAS_system(long *, long, long);
          ulong atomicCAS_system(ulong *, ulong, ulong)"
      - emits: "OpFunctionCall"
        overloads: "ushort atomicCAS_system(ushort *, ushort, ushort)"
  - refuse:
      - {
          "flags": "-x hip -cl-ext=-__opencl_c_atomic_scope_device",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_scope_device"]
        }
      - {"flags": "-x hip -cl-ext=-__opencl_c_fp64", "targetFeatures": [], "reasons": ["__opencl_c_fp64"]}
    accept: {"flags": "-x hip", "targetFeatures": []}
    calls:
      - emits: "OpAtomicExchange"
        overloads: "double atomicExch(double *, double)"
      - emits: "OpAtomicCompareExchange"
        overloads: "double atomicCAS(double *, double, double)"
  - refuse:
      - {
          "flags": "-x hip -cl-ext=-__opencl_c_atomic_scope_device",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_scope_device"]
        }
    accept: {"flags": "-x hip", "targetFeatures": []}
    calls:
      - emits: "OpAtomicIAdd"
        overloads: "int atomicAdd(int *, int); uint atomicAdd(uint *, uint); long atomicAdd(long *, long);
          ulong atomicAdd(ulong *, ulong)"
      - emits: "OpAtomicISub"
        overloads: "int atomicSub(int *, int); uint atomicSub(uint *, uint); long atomicSub(long *, long);
          ulong atomicSub(ulong *, ulong)"
      - emits: "OpAtomicSMin"
        overloads: "int atomicMin(int *, int); long atomicMin(long *, long)"
      - emits: "OpAtomicUMin"
        overloads: "uint atomicMin(uint *, uint); ulong atomicMin(ulong *, ulong)"
      - emits: "OpAtomicSMax"
        overloads: "int atomicMax(int *, int); long atomicMax(long *, long)"
      - emits: "OpAtomicUMax"
        overloads: "uint atomicMax(uint *, uint); ulong atomicMax(ulong *, ulong)"
      - emits: "OpAtomicAnd"
        overloads: "int atomicAnd(int *, int); uint atomicAnd(uint *, uint); long atomicAnd(long *, long);
          ulong atomicAnd(ulong *, ulong)"
      - emits: "OpAtomicOr"
        overloads: "int atomicOr(int *, int); uint atomicOr(uint *, uint); long atomicOr(long *, long);
          ulong atomicOr(ulong *, ulong)"
      - emits: "OpAtomicXor"
        overloads: "int atomicXor(int *, int); uint atomicXor(uint *, uint); long atomicXor(long *, long);
          ulong atomicXor(ulong *, ulong)"
      - emits: "OpFunctionCall"
        overloads: "uint atomicInc(uint *, uint)"
      - emits: "OpFunctionCall"
        overloads: "uint atomicDec(uint *, uint)"
      - emits: "OpAtomicExchange"
        overloads: "float atomicExch(float *, float); int atomicExch(int *, int); uint atomicExch(uint *, uint);
          long atomicExch(long *, long); ulong atomicExch(ulong *, ulong)"
      - emits: "OpAtomicCompareExchange"
        overloads: "float atomicCAS(float *, float, float); int atomicCAS(int *, int, int);
          uint atomicCAS(uint *, uint, uint); long atomicCAS(long *, long, long);
          ulong atomicCAS(ulong *, ulong, ulong)"
      - emits: "OpFunctionCall"
        overloads: "ushort atomicCAS(ushort *, ushort, ushort)"
  - refuse:
      - {"flags": "-x hip -cl-ext=-__opencl_c_fp64", "targetFeatures": [], "reasons": ["__opencl_c_fp64"]}
    accept: {"flags": "-x hip", "targetFeatures": []}
    calls:
      - emits: "OpAtomicExchange"
        overloads: "double atomicExch_block(double *, double)"
      - emits: "OpAtomicCompareExchange"
        overloads: "double atomicCAS_block(double *, double, double)"
examples:
  - code: |
      ulong *p = (ulong *)memory;
      p[0] = p[1] = 12;
      atomicAdd_block(p, 5) == 12 && p[0] == 17 &&
        atomicAdd_block(p + 1, -1) == 12 && p[1] == (ulong)((ulong)-1 < 0 ? 11 : 11)
    flags: ["-x hip"]
  - code: |
      uint *p = (uint *)memory;
      p[0] = p[1] = 12;
      atomicAdd(p, 5) == 12 && p[0] == 17 &&
        atomicAdd(p + 1, -1) == 12 && p[1] == (uint)((uint)-1 < 0 ? 11 : 11)
    flags: ["-x hip"]
  - code: |
      int *p = (int *)memory;
      p[0] = p[1] = 12;
      atomicAdd_system(p, 5) == 12 && p[0] == 17 &&
        atomicAdd_system(p + 1, -1) == 12 && p[1] == (int)((int)-1 < 0 ? 11 : 11)
    flags: ["-x hip"]
  - code: |
      uint *p = (uint *)memory;
      p[0] = p[1] = 12;
      atomicSub_block(p, 5) == 12 && p[0] == 7 &&
        atomicSub_block(p + 1, -1) == 12 && p[1] == (uint)((uint)-1 < 0 ? 13 : 13)
    flags: ["-x hip"]
  - code: |
      long *p = (long *)memory;
      p[0] = p[1] = 12;
      atomicSub(p, 5) == 12 && p[0] == 7 &&
        atomicSub(p + 1, -1) == 12 && p[1] == (long)((long)-1 < 0 ? 13 : 13)
    flags: ["-x hip"]
  - code: |
      ulong *p = (ulong *)memory;
      p[0] = p[1] = 12;
      atomicSub_system(p, 5) == 12 && p[0] == 7 &&
        atomicSub_system(p + 1, -1) == 12 && p[1] == (ulong)((ulong)-1 < 0 ? 13 : 13)
    flags: ["-x hip"]
  - code: |
      int *p = (int *)memory;
      p[0] = p[1] = 12;
      atomicMin_block(p, 5) == 12 && p[0] == 5 &&
        atomicMin_block(p + 1, -1) == 12 && p[1] == (int)((int)-1 < 0 ? -1 : 12)
    flags: ["-x hip"]
  - code: |
      int *p = (int *)memory;
      p[0] = p[1] = 12;
      atomicMin(p, 5) == 12 && p[0] == 5 &&
        atomicMin(p + 1, -1) == 12 && p[1] == (int)((int)-1 < 0 ? -1 : 12)
    flags: ["-x hip"]
  - code: |
      uint *p = (uint *)memory;
      p[0] = p[1] = 12;
      atomicMin_system(p, 5) == 12 && p[0] == 5 &&
        atomicMin_system(p + 1, -1) == 12 && p[1] == (uint)((uint)-1 < 0 ? -1 : 12)
    flags: ["-x hip"]
  - code: |
      ulong *p = (ulong *)memory;
      p[0] = p[1] = 12;
      atomicMax_block(p, 5) == 12 && p[0] == 12 &&
        atomicMax_block(p + 1, -1) == 12 && p[1] == (ulong)((ulong)-1 < 0 ? 12 : -1)
    flags: ["-x hip"]
  - code: |
      ulong *p = (ulong *)memory;
      p[0] = p[1] = 12;
      atomicMax(p, 5) == 12 && p[0] == 12 &&
        atomicMax(p + 1, -1) == 12 && p[1] == (ulong)((ulong)-1 < 0 ? 12 : -1)
    flags: ["-x hip"]
  - code: |
      ulong *p = (ulong *)memory;
      p[0] = p[1] = 12;
      atomicMax_system(p, 5) == 12 && p[0] == 12 &&
        atomicMax_system(p + 1, -1) == 12 && p[1] == (ulong)((ulong)-1 < 0 ? 12 : -1)
    flags: ["-x hip"]
  - code: |
      uint *p = (uint *)memory;
      p[0] = p[1] = 12;
      atomicAnd_block(p, 5) == 12 && p[0] == 4 &&
        atomicAnd_block(p + 1, -1) == 12 && p[1] == (uint)((uint)-1 < 0 ? 12 : 12)
    flags: ["-x hip"]
  - code: |
      ulong *p = (ulong *)memory;
      p[0] = p[1] = 12;
      atomicAnd(p, 5) == 12 && p[0] == 4 &&
        atomicAnd(p + 1, -1) == 12 && p[1] == (ulong)((ulong)-1 < 0 ? 12 : 12)
    flags: ["-x hip"]
  - code: |
      ulong *p = (ulong *)memory;
      p[0] = p[1] = 12;
      atomicAnd_system(p, 5) == 12 && p[0] == 4 &&
        atomicAnd_system(p + 1, -1) == 12 && p[1] == (ulong)((ulong)-1 < 0 ? 12 : 12)
    flags: ["-x hip"]
  - code: |
      ulong *p = (ulong *)memory;
      p[0] = p[1] = 12;
      atomicOr_block(p, 5) == 12 && p[0] == 13 &&
        atomicOr_block(p + 1, -1) == 12 && p[1] == (ulong)((ulong)-1 < 0 ? -1 : -1)
    flags: ["-x hip"]
  - code: |
      long *p = (long *)memory;
      p[0] = p[1] = 12;
      atomicOr(p, 5) == 12 && p[0] == 13 &&
        atomicOr(p + 1, -1) == 12 && p[1] == (long)((long)-1 < 0 ? -1 : -1)
    flags: ["-x hip"]
  - code: |
      uint *p = (uint *)memory;
      p[0] = p[1] = 12;
      atomicOr_system(p, 5) == 12 && p[0] == 13 &&
        atomicOr_system(p + 1, -1) == 12 && p[1] == (uint)((uint)-1 < 0 ? -1 : -1)
    flags: ["-x hip"]
  - code: |
      int *p = (int *)memory;
      p[0] = p[1] = 12;
      atomicXor_block(p, 5) == 12 && p[0] == 9 &&
        atomicXor_block(p + 1, -1) == 12 && p[1] == (int)((int)-1 < 0 ? -13 : -13)
    flags: ["-x hip"]
  - code: |
      long *p = (long *)memory;
      p[0] = p[1] = 12;
      atomicXor_block(p, 5) == 12 && p[0] == 9 &&
        atomicXor_block(p + 1, -1) == 12 && p[1] == (long)((long)-1 < 0 ? -13 : -13)
    flags: ["-x hip"]
  - code: |
      ulong *p = (ulong *)memory;
      p[0] = p[1] = 12;
      atomicXor(p, 5) == 12 && p[0] == 9 &&
        atomicXor(p + 1, -1) == 12 && p[1] == (ulong)((ulong)-1 < 0 ? -13 : -13)
    flags: ["-x hip"]
  - code: |
      uint *p = (uint *)memory;
      p[0] = p[1] = 12;
      atomicXor_system(p, 5) == 12 && p[0] == 9 &&
        atomicXor_system(p + 1, -1) == 12 && p[1] == (uint)((uint)-1 < 0 ? -13 : -13)
    flags: ["-x hip"]
  - local: [64]
    code: |
      __shared__ int sum;
      if (threadIdx.x == 0) sum = 0;
      __syncthreads();
      atomicAdd(&sum, threadIdx.x);
      __syncthreads();
      sum == 2016
    flags: ["-x hip"]
  - code: "double *p = (double *)memory; *p = -6; atomicAdd_block(p, 2.25f) == -6 && *p == -3.75"
    flags: ["-x hip --spirv-ext=+SPV_EXT_shader_atomic_float16_add,+SPV_EXT_shader_atomic_float_add", "-x hip"]
  - code: "double *p = (double *)memory; *p = -6; atomicAdd(p, 2.25f) == -6 && *p == -3.75"
    flags: ["-x hip --spirv-ext=+SPV_EXT_shader_atomic_float16_add,+SPV_EXT_shader_atomic_float_add", "-x hip"]
  - code: "double *p = (double *)memory; *p = -6; atomicAdd_system(p, 2.25f) == -6 && *p == -3.75"
    flags: ["-x hip --spirv-ext=+SPV_EXT_shader_atomic_float16_add,+SPV_EXT_shader_atomic_float_add", "-x hip"]
  - code: "double *p = (double *)memory; *p = -6; atomicSub_block(p, 2.25f) == -6 && *p == -8.25"
    flags: ["-x hip --spirv-ext=+SPV_EXT_shader_atomic_float16_add,+SPV_EXT_shader_atomic_float_add", "-x hip"]
  - code: "double *p = (double *)memory; *p = -6; atomicSub(p, 2.25f) == -6 && *p == -8.25"
    flags: ["-x hip --spirv-ext=+SPV_EXT_shader_atomic_float16_add,+SPV_EXT_shader_atomic_float_add", "-x hip"]
  - code: "float *p = (float *)memory; *p = -6; atomicSub_system(p, 2.25f) == -6 && *p == -8.25"
    flags: ["-x hip --spirv-ext=+SPV_EXT_shader_atomic_float16_add,+SPV_EXT_shader_atomic_float_add", "-x hip"]
  - code: "double *p = (double *)memory; *p = -6; atomicMin_block(p, 2.25f) == -6 && *p == -6.0"
    flags: ["-x hip --spirv-ext=+SPV_EXT_shader_atomic_float_min_max", "-x hip"]
  - code: "float *p = (float *)memory; *p = -6; atomicMin(p, 2.25f) == -6 && *p == -6.0"
    flags: ["-x hip --spirv-ext=+SPV_EXT_shader_atomic_float_min_max", "-x hip"]
  - code: "double *p = (double *)memory; *p = -6; atomicMin_system(p, 2.25f) == -6 && *p == -6.0"
    flags: ["-x hip --spirv-ext=+SPV_EXT_shader_atomic_float_min_max", "-x hip"]
  - code: "double *p = (double *)memory; *p = -6; atomicMax_block(p, 2.25f) == -6 && *p == 2.25"
    flags: ["-x hip --spirv-ext=+SPV_EXT_shader_atomic_float_min_max", "-x hip"]
  - code: "double *p = (double *)memory; *p = -6; atomicMax(p, 2.25f) == -6 && *p == 2.25"
    flags: ["-x hip --spirv-ext=+SPV_EXT_shader_atomic_float_min_max", "-x hip"]
  - code: "float *p = (float *)memory; *p = -6; atomicMax_system(p, 2.25f) == -6 && *p == 2.25"
    flags: ["-x hip --spirv-ext=+SPV_EXT_shader_atomic_float_min_max", "-x hip"]
  - local: [64]
    code: |
      float *sum = (float *)memory + threadIdx.x % 2;
      atomicAdd(sum, 0.5f);
      __syncthreads();
      *sum == 16
    flags: ["-x hip --spirv-ext=+SPV_EXT_shader_atomic_float16_add,+SPV_EXT_shader_atomic_float_add", "-x hip"]
  - local: [64]
    code: |
      double *sum = (double *)memory + threadIdx.x % 2;
      atomicAdd(sum, 0.5f);
      __syncthreads();
      *sum == 16
    flags: ["-x hip --spirv-ext=+SPV_EXT_shader_atomic_float16_add,+SPV_EXT_shader_atomic_float_add", "-x hip"]
  - code: "float *p = (float *)memory; *p = -6; safeAtomicAdd(p, 2.25f) == -6 && *p == -3.75f"
    flags: ["-x hip --spirv-ext=+SPV_EXT_shader_atomic_float16_add,+SPV_EXT_shader_atomic_float_add", "-x hip"]
  - code: "double *p = (double *)memory; *p = -6; safeAtomicAdd(p, 2.25f) == -6 && *p == -3.75f"
    flags: ["-x hip --spirv-ext=+SPV_EXT_shader_atomic_float16_add,+SPV_EXT_shader_atomic_float_add", "-x hip"]
  - code: "float *p = (float *)memory; *p = -6; unsafeAtomicAdd(p, 2.25f) == -6 && *p == -3.75f"
    flags: ["-x hip --spirv-ext=+SPV_EXT_shader_atomic_float16_add,+SPV_EXT_shader_atomic_float_add", "-x hip"]
  - code: "double *p = (double *)memory; *p = -6; unsafeAtomicAdd(p, 2.25f) == -6 && *p == -3.75f"
    flags: ["-x hip --spirv-ext=+SPV_EXT_shader_atomic_float16_add,+SPV_EXT_shader_atomic_float_add", "-x hip"]
  - local: [4]
    code: |
      uint before[] = {0, 3, 5, 9}, after[] = { 1, 4, 0, 0 }, i = threadIdx.x, *p = (uint *)memory + i;
      *p = before[i];
      atomicInc_block(p, 5) == before[i] && *p == after[i]
    flags: ["-x hip"]
  - local: [4]
    code: |
      uint before[] = {0, 3, 5, 9}, after[] = { 1, 4, 0, 0 }, i = threadIdx.x, *p = (uint *)memory + i;
      *p = before[i];
      atomicInc(p, 5) == before[i] && *p == after[i]
    flags: ["-x hip"]
  - local: [4]
    code: |
      uint before[] = {0, 3, 5, 9}, after[] = { 1, 4, 0, 0 }, i = threadIdx.x, *p = (uint *)memory + i;
      *p = before[i];
      atomicInc_system(p, 5) == before[i] && *p == after[i]
    flags: ["-x hip"]
  - local: [4]
    code: |
      uint before[] = {0, 3, 5, 9}, after[] = { 5, 2, 4, 5 }, i = threadIdx.x, *p = (uint *)memory + i;
      *p = before[i];
      atomicDec_block(p, 5) == before[i] && *p == after[i]
    flags: ["-x hip"]
  - local: [4]
    code: |
      uint before[] = {0, 3, 5, 9}, after[] = { 5, 2, 4, 5 }, i = threadIdx.x, *p = (uint *)memory + i;
      *p = before[i];
      atomicDec(p, 5) == before[i] && *p == after[i]
    flags: ["-x hip"]
  - local: [4]
    code: |
      uint before[] = {0, 3, 5, 9}, after[] = { 5, 2, 4, 5 }, i = threadIdx.x, *p = (uint *)memory + i;
      *p = before[i];
      atomicDec_system(p, 5) == before[i] && *p == after[i]
    flags: ["-x hip"]
  - code: "int *p = (int *)memory; *p = 7; atomicExch_block(p, -9) == 7 && *p == (int)-9"
    flags: ["-x hip"]
  - code: "uint *p = (uint *)memory; *p = 7; atomicExch_block(p, -9) == 7 && *p == (uint)-9"
    flags: ["-x hip"]
  - code: "long *p = (long *)memory; *p = 7; atomicExch_block(p, -9) == 7 && *p == (long)-9"
    flags: ["-x hip"]
  - code: "ulong *p = (ulong *)memory; *p = 7; atomicExch_block(p, -9) == 7 && *p == (ulong)-9"
    flags: ["-x hip"]
  - code: "double *p = (double *)memory; *p = 7; atomicExch(p, -9) == 7 && *p == (double)-9"
    flags: ["-x hip"]
  - code: "ulong *p = (ulong *)memory; *p = 7; atomicExch(p, -9) == 7 && *p == (ulong)-9"
    flags: ["-x hip"]
  - code: "float *p = (float *)memory; *p = 7; atomicExch_system(p, -9) == 7 && *p == (float)-9"
    flags: ["-x hip"]
  - code: "uint *p = (uint *)memory; *p = 7; atomicExch_system(p, -9) == 7 && *p == (uint)-9"
    flags: ["-x hip"]
  - code: |
      double *p = (double *)memory + 1;
      p[-1] = *p = 7;
      atomicCAS_block(p, 6, 1) == 7 && *p == 7 && atomicCAS_block(p, 7, 9) == 7 && *p == 9 && p[-1] == 7
    flags: ["-x hip"]
  - code: |
      int *p = (int *)memory + 1;
      p[-1] = *p = 7;
      atomicCAS_block(p, 6, 1) == 7 && *p == 7 && atomicCAS_block(p, 7, 9) == 7 && *p == 9 && p[-1] == 7
    flags: ["-x hip"]
  - code: |
      long *p = (long *)memory + 1;
      p[-1] = *p = 7;
      atomicCAS_block(p, 6, 1) == 7 && *p == 7 && atomicCAS_block(p, 7, 9) == 7 && *p == 9 && p[-1] == 7
    flags: ["-x hip"]
  - code: |
      float *p = (float *)memory + 1;
      p[-1] = *p = 7;
      atomicCAS(p, 6, 1) == 7 && *p == 7 && atomicCAS(p, 7, 9) == 7 && *p == 9 && p[-1] == 7
    flags: ["-x hip"]
  - code: |
      int *p = (int *)memory + 1;
      p[-1] = *p = 7;
      atomicCAS(p, 6, 1) == 7 && *p == 7 && atomicCAS(p, 7, 9) == 7 && *p == 9 && p[-1] == 7
    flags: ["-x hip"]
  - code: |
      ulong *p = (ulong *)memory + 1;
      p[-1] = *p = 7;
      atomicCAS(p, 6, 1) == 7 && *p == 7 && atomicCAS(p, 7, 9) == 7 && *p == 9 && p[-1] == 7
    flags: ["-x hip"]
  - code: |
      ushort *p = (ushort *)memory + 1;
      p[-1] = *p = 7;
      atomicCAS(p, 6, 1) == 7 && *p == 7 && atomicCAS(p, 7, 9) == 7 && *p == 9 && p[-1] == 7
    flags: ["-x hip"]
  - code: |
      double *p = (double *)memory + 1;
      p[-1] = *p = 7;
      atomicCAS_system(p, 6, 1) == 7 && *p == 7 && atomicCAS_system(p, 7, 9) == 7 && *p == 9 && p[-1] == 7
    flags: ["-x hip"]
  - code: |
      int *p = (int *)memory + 1;
      p[-1] = *p = 7;
      atomicCAS_system(p, 6, 1) == 7 && *p == 7 && atomicCAS_system(p, 7, 9) == 7 && *p == 9 && p[-1] == 7
    flags: ["-x hip"]
  - code: |
      uint *p = (uint *)memory + 1;
      p[-1] = *p = 7;
      atomicCAS_system(p, 6, 1) == 7 && *p == 7 && atomicCAS_system(p, 7, 9) == 7 && *p == 9 && p[-1] == 7
    flags: ["-x hip"]
