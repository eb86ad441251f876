# Written by `clspec generate`. Do not edit.
spec: "spec/dialects/ordered-atomics.yaml"
dialect: "hip"
groups:
  - refuse: []
    accept: {
        "flags": "-x hip --spirv-ext=+SPV_EXT_shader_atomic_float16_add,+SPV_EXT_shader_atomic_float_add",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicFAddEXT"
        overloads: "float __scoped_atomic_fetch_add(volatile float *, float, int, int)"
      - emits: "OpAtomicFAddEXT OpFNegate"
        overloads: "float __scoped_atomic_fetch_sub(volatile float *, float, int, int)"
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
        overloads: "double __atomic_fetch_add(volatile double *, double, int)"
      - emits: "OpAtomicFAddEXT OpFNegate"
        overloads: "double __atomic_fetch_sub(volatile double *, double, int)"
      - emits: "OpAtomicFAddEXT"
        overloads: "double __hip_atomic_fetch_add(volatile double *, double, int, int)"
      - emits: "OpAtomicFAddEXT OpFNegate"
        overloads: "double __hip_atomic_fetch_sub(volatile double *, double, int, int)"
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
        overloads: "float __atomic_fetch_add(volatile float *, float, int)"
      - emits: "OpAtomicFAddEXT OpFNegate"
        overloads: "float __atomic_fetch_sub(volatile float *, float, int)"
      - emits: "OpAtomicFAddEXT"
        overloads: "float __hip_atomic_fetch_add(volatile float *, float, int, int)"
      - emits: "OpAtomicFAddEXT OpFNegate"
        overloads: "float __hip_atomic_fetch_sub(volatile float *, float, int, int)"
  - refuse:
      - {"flags": "-x hip -cl-ext=-__opencl_c_fp64", "targetFeatures": [], "reasons": ["__opencl_c_fp64"]}
    accept: {
        "flags": "-x hip --spirv-ext=+SPV_EXT_shader_atomic_float16_add,+SPV_EXT_shader_atomic_float_add",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicFAddEXT"
        overloads: "double __scoped_atomic_fetch_add(volatile double *, double, int, int)"
      - emits: "OpAtomicFAddEXT OpFNegate"
        overloads: "double __scoped_atomic_fetch_sub(volatile double *, double, int, int)"
  - refuse: []
    accept: {"flags": "-x hip --spirv-ext=+SPV_EXT_shader_atomic_float_min_max", "targetFeatures": []}
    calls:
      - emits: "OpAtomicFMinEXT"
        overloads: "float __scoped_atomic_fetch_min(volatile float *, float, int, int)"
      - emits: "OpAtomicFMaxEXT"
        overloads: "float __scoped_atomic_fetch_max(volatile float *, float, int, int)"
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
        overloads: "double __atomic_fetch_min(volatile double *, double, int)"
      - emits: "OpAtomicFMaxEXT"
        overloads: "double __atomic_fetch_max(volatile double *, double, int)"
      - emits: "OpAtomicFMinEXT"
        overloads: "double __hip_atomic_fetch_min(volatile double *, double, int, int)"
      - emits: "OpAtomicFMaxEXT"
        overloads: "double __hip_atomic_fetch_max(volatile double *, double, int, int)"
  - refuse:
      - {
          "flags": "-x hip -cl-ext=-__opencl_c_atomic_scope_all_devices",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_scope_all_devices"]
        }
    accept: {"flags": "-x hip --spirv-ext=+SPV_EXT_shader_atomic_float_min_max", "targetFeatures": []}
    calls:
      - emits: "OpAtomicFMinEXT"
        overloads: "float __atomic_fetch_min(volatile float *, float, int)"
      - emits: "OpAtomicFMaxEXT"
        overloads: "float __atomic_fetch_max(volatile float *, float, int)"
      - emits: "OpAtomicFMinEXT"
        overloads: "float __hip_atomic_fetch_min(volatile float *, float, int, int)"
      - emits: "OpAtomicFMaxEXT"
        overloads: "float __hip_atomic_fetch_max(volatile float *, float, int, int)"
  - refuse:
      - {"flags": "-x hip -cl-ext=-__opencl_c_fp64", "targetFeatures": [], "reasons": ["__opencl_c_fp64"]}
    accept: {"flags": "-x hip --spirv-ext=+SPV_EXT_shader_atomic_float_min_max", "targetFeatures": []}
    calls:
      - emits: "OpAtomicFMinEXT"
        overloads: "double __scoped_atomic_fetch_min(volatile double *, double, int, int)"
      - emits: "OpAtomicFMaxEXT"
        overloads: "double __scoped_atomic_fetch_max(volatile double *, double, int, int)"
  - refuse: []
    accept: {"flags": "-x hip", "targetFeatures": []}
    calls:
      - emits: "OpAtomicLoad"
        overloads: "int __scoped_atomic_load_n(const volatile int *, int, int);
          uint __scoped_atomic_load_n(const volatile uint *, int, int);
          long __scoped_atomic_load_n(const volatile long *, int, int);
          ulong __scoped_atomic_load_n(const volatile ulong *, int, int);
          float __scoped_atomic_load_n(const volatile float *, int, int)"
      - emits: "OpAtomicStore"
        overloads: "void __scoped_atomic_store_n(volatile int *, int, int, int);
          void __scoped_atomic_store_n(volatile uint *, uint, int, int);
          void __scoped_atomic_store_n(volatile long *, long, int, int);
          void __scoped_atomic_store_n(volatile ulong *, ulong, int, int);
          void __scoped_atomic_store_n(volatile float *, float, int, int)"
      - emits: "OpAtomicExchange"
        overloads: "int __scoped_atomic_exchange_n(volatile int *, int, int, int);
          uint __scoped_atomic_exchange_n(volatile uint *, uint, int, int);
          long __scoped_atomic_exchange_n(volatile long *, long, int, int);
          ulong __scoped_atomic_exchange_n(volatile ulong *, ulong, int, int);
          float __scoped_atomic_exchange_n(volatile float *, float, int, int)"
      - emits: "OpAtomicIAdd"
        overloads: "int __scoped_atomic_fetch_add(volatile int *, int, int, int);
          uint __scoped_atomic_fetch_add(volatile uint *, uint, int, int);
          long __scoped_atomic_fetch_add(volatile long *, long, int, int);
          ulong __scoped_atomic_fetch_add(volatile ulong *, ulong, int, int)"
      - emits: "OpAtomicISub"
        overloads: "int __scoped_atomic_fetch_sub(volatile int *, int, int, int);
          uint __scoped_atomic_fetch_sub(volatile uint *, uint, int, int);
          long __scoped_atomic_fetch_sub(volatile long *, long, int, int);
          ulong __scoped_atomic_fetch_sub(volatile ulong *, ulong, int, int)"
      - emits: "OpAtomicSMin"
        overloads: "int __scoped_atomic_fetch_min(volatile int *, int, int, int);
          long __scoped_atomic_fetch_min(volatile long *, long, int, int)"
      - emits: "OpAtomicUMin"
        overloads: "uint __scoped_atomic_fetch_min(volatile uint *, uint, int, int);
          ulong __scoped_atomic_fetch_min(volatile ulong *, ulong, int, int)"
      - emits: "OpAtomicSMax"
        overloads: "int __scoped_atomic_fetch_max(volatile int *, int, int, int);
          long __scoped_atomic_fetch_max(volatile long *, long, int, int)"
      - emits: "OpAtomicUMax"
        overloads: "uint __scoped_atomic_fetch_max(volatile uint *, uint, int, int);
          ulong __scoped_atomic_fetch_max(volatile ulong *, ulong, int, int)"
      - emits: "OpAtomicAnd"
        overloads: "int __scoped_atomic_fetch_and(volatile int *, int, int, int);
          uint __scoped_atomic_fetch_and(volatile uint *, uint, int, int);
          long __scoped_atomic_fetch_and(volatile long *, long, int, int);
          ulong __scoped_atomic_fetch_and(volatile ulong *, ulong, int, int)"
      - emits: "OpAtomicOr"
        overloads: "int __scoped_atomic_fetch_or(volatile int *, int, int, int);
          uint __scoped_atomic_fetch_or(volatile uint *, uint, int, int);
          long __scoped_atomic_fetch_or(volatile long *, long, int, int);
          ulong __scoped_atomic_fetch_or(volatile ulong *, ulong, int, int)"
      - emits: "OpAtomicXor"
        overloads: "int __scoped_atomic_fetch_xor(volatile int *, int, int, int);
          uint __scoped_atomic_fetch_xor(volatile uint *, uint, int, int);
          long __scoped_atomic_fetch_xor(volatile long *, long, int, int);
          ulong __scoped_atomic_fetch_xor(volatile ulong *, ulong, int, int)"
      - emits: "OpFunctionCall"
        overloads: "float __atomic_fetch_add(volatile float *, float, int);
          double __atomic_fetch_add(volatile double *, double, int)"
      - emits: "OpFunctionCall"
        overloads: "float __atomic_fetch_sub(volatile float *, float, int);
          double __atomic_fetch_sub(volatile double *, double, int)"
      - emits: "OpFunctionCall"
        overloads: "float __atomic_fetch_min(volatile float *, float, int);
          double __atomic_fetch_min(volatile double *, double, int)"
      - emits: "OpFunctionCall"
        overloads: "float __atomic_fetch_max(volatile float *, float, int);
          double __atomic_fetch_max(volatile double *, double, int)"
      - emits: "OpFunctionCall"
        overloads: "float __hip_atomic_fetch_add(volatile float *, float, int, int);
          double __hip_atomic_fetch_add(volatile double *, double, int, int)"
      - emits: "OpFunctionCall"
        overloads: "float __hip_atomic_fetch_sub(volatile float *, float, int, int);
          double __hip_atomic_fetch_sub(volatile double *, double, int, int)"
      - emits: "OpFunctionCall"
        overloads: "float __hip_atomic_fetch_min(volatile float *, float, int, int);
          double __hip_atomic_fetch_min(volatile double *, double, int, int)"
      - emits: "OpFunctionCall"
        overloads: "float __hip_atomic_fetch_max(volatile float *, float, int, int);
          double __hip_atomic_fetch_max(volatile double *, double, int, int)"
      - emits: "OpFunctionCall"
        overloads: "float __scoped_atomic_fetch_add(volatile float *, float, int, int);
          double __scoped_atomic_fetch_add(volatile double *, double, int, int)"
      - emits: "OpFunctionCall"
        overloads: "float __scoped_atomic_fetch_sub(volatile float *, float, int, int);
          double __scoped_atomic_fetch_sub(volatile double *, double, int, int)"
      - emits: "OpFunctionCall"
        overloads: "float __scoped_atomic_fetch_min(volatile float *, float, int, int);
          double __scoped_atomic_fetch_min(volatile double *, double, int, int)"
      - emits: "OpFunctionCall"
        overloads: "float __scoped_atomic_fetch_max(volatile float *, float, int, int);
          double __scoped_atomic_fetch_max(volatile double *, double, int, int)"
      - emits: "OpLoad OpAtomicCompareExchange OpIEqual OpStore OpSelect"
        overloads: "bool __scoped_atomic_compare_exchange_n(volatile int *, int *, int, bool, int, int, int);
          bool __scoped_atomic_compare_exchange_n(volatile uint *, uint *, uint, bool, int, int, int);
          bool __scoped_atomic_compare_exchange_n(volatile long *, long *, long, bool, int, int, int);
          bool __scoped_atomic_compare_exchange_n(volatile ulong *, ulong *, ulong, bool, int, int, int);
          bool __scoped_atomic_compare_exchange_n(volatile float *, float *, float, bool, int, int, int)"
  - refuse:
      - {
          "flags": "-x hip -cl-ext=-__opencl_c_atomic_scope_all_devices",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_scope_all_devices"]
        }
      - {"flags": "-x hip -cl-ext=-__opencl_c_fp64", "targetFeatures": [], "reasons": ["__opencl_c_fp64"]}
    accept: {"flags": "-x hip", "targetFeatures": []}
    calls:
      - emits: "OpAtomicLoad"
        overloads: "double __atomic_load_n(const volatile double *, int)"
      - emits: "OpAtomicLoad"
        overloads: "double __hip_atomic_load(const volatile double *, int, int)"
      - emits: "OpAtomicStore"
        overloads: "void __atomic_store_n(volatile double *, double, int)"
      - emits: "OpAtomicStore"
        overloads: "void __hip_atomic_store(volatile double *, double, int, int)"
      - emits: "OpAtomicExchange"
        overloads: "double __atomic_exchange_n(volatile double *, double, int)"
      - emits: "OpAtomicExchange"
        overloads: "double __hip_atomic_exchange(volatile double *, double, int, int)"
      - emits: "OpLoad OpAtomicCompareExchange OpIEqual OpStore OpSelect"
        overloads: "bool __atomic_compare_exchange_n(volatile double *, double *, double, bool, int, int)"
      - emits: "OpLoad OpAtomicCompareExchange OpIEqual OpStore OpSelect"
        overloads: "bool __hip_atomic_compare_exchange_strong(volatile double *, double *, double, int, int, int)"
      - emits: "OpLoad OpAtomicCompareExchange OpIEqual OpStore OpSelect"
        overloads: "bool __hip_atomic_compare_exchange_weak(volatile double *, double *, double, int, int, int)"
  - refuse:
      - {
          "flags": "-x hip -cl-ext=-__opencl_c_atomic_scope_all_devices",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_scope_all_devices"]
        }
    accept: {"flags": "-x hip", "targetFeatures": []}
    calls:
      - emits: "OpAtomicLoad"
        overloads: "int __atomic_load_n(const volatile int *, int); uint __atomic_load_n(const volatile uint *, int);
          long __atomic_load_n(const volatile long *, int);
          ulong __atomic_load_n(const volatile ulong *, int);
          float __atomic_load_n(const volatile float *, int)"
      - emits: "OpAtomicLoad"
        overloads: "int __hip_atomic_load(const volatile int *, int, int);
          uint __hip_atomic_load(const volatile uint *, int, int);
          long __hip_atomic_load(const volatile long *, int, int);
          ulong __hip_atomic_load(const volatile ulong *, int, int);
          float __hip_atomic_load(const volatile float *, int, int)"
      - emits: "OpAtomicStore"
        overloads: "void __atomic_store_n(volatile int *, int, int); void __atomic_store_n(volatile uint *, uint, int);
          void __atomic_store_n(volatile long *, long, int);
          void __atomic_store_n(volatile ulong *, ulong, int);
          void __atomic_store_n(volatile float *, float, int)"
      - emits: "OpAtomicStore"
        overloads: "void __hip_atomic_store(volatile int *, int, int, int);
          void __hip_atomic_store(volatile uint *, uint, int, int);
          void __hip_atomic_store(volatile long *, long, int, int);
          void __hip_atomic_store(volatile ulong *, ulong, int, int);
          void __hip_atomic_store(volatile float *, float, int, int)"
      - emits: "OpAtomicExchange"
        overloads: "int __atomic_exchange_n(volatile int *, int, int);
          uint __atomic_exchange_n(volatile uint *, uint, int);
          long __atomic_exchange_n(volatile long *, long, int);
          ulong __atomic_exchange_n(volatile ulong *, ulong, int);
          float __atomic_exchange_n(volatile float *, float, int)"
      - emits: "OpAtomicExchange"
        overloads: "int __hip_atomic_exchange(volatile int *, int, int, int);
          uint __hip_atomic_exchange(volatile uint *, uint, int, int);
          long __hip_atomic_exchange(volatile long *, long, int, int);
          ulong __hip_atomic_exchange(volatile ulong *, ulong, int, int);
          float __hip_atomic_exchange(volatile float *, float, int, int)"
      - emits: "OpAtomicIAdd"
        overloads: "int __atomic_fetch_add(volatile int *, int, int);
          uint __atomic_fetch_add(volatile uint *, uint, int);
          long __atomic_fetch_add(volatile long *, long, int);
          ulong __atomic_fetch_add(volatile ulong *, ulong, int)"
      - emits: "OpAtomicISub"
        overloads: "int __atomic_fetch_sub(volatile int *, int, int);
          uint __atomic_fetch_sub(volatile uint *, uint, int);
          long __atomic_fetch_sub(volatile long *, long, int);
          ulong __atomic_fetch_sub(volatile ulong *, ulong, int)"
      - emits: "OpAtomicSMin"
        overloads: "int __atomic_fetch_min(volatile int *, int, int);
          long __atomic_fetch_min(volatile long *, long, int)"
      - emits: "OpAtomicUMin"
        overloads: "uint __atomic_fetch_min(volatile uint *, uint, int);
          ulong __atomic_fetch_min(volatile ulong *, ulong, int)"
      - emits: "OpAtomicSMax"
        overloads: "int __atomic_fetch_max(volatile int *, int, int);
          long __atomic_fetch_max(volatile long *, long, int)"
      - emits: "OpAtomicUMax"
        overloads: "uint __atomic_fetch_max(volatile uint *, uint, int);
          ulong __atomic_fetch_max(volatile ulong *, ulong, int)"
      - emits: "OpAtomicAnd"
        overloads: "int __atomic_fetch_and(volatile int *, int, int);
          uint __atomic_fetch_and(volatile uint *, uint, int);
          long __atomic_fetch_and(volatile long *, long, int);
          ulong __atomic_fetch_and(volatile ulong *, ulong, int)"
      - emits: "OpAtomicOr"
        overloads: "int __atomic_fetch_or(volatile int *, int, int);
          uint __atomic_fetch_or(volatile uint *, uint, int);
          long __atomic_fetch_or(volatile long *, long, int);
          ulong __atomic_fetch_or(volatile ulong *, ulong, int)"
      - emits: "OpAtomicXor"
        overloads: "int __atomic_fetch_xor(volatile int *, int, int);
          uint __atomic_fetch_xor(volatile uint *, uint, int);
          long __atomic_fetch_xor(volatile long *, long, int);
          ulong __atomic_fetch_xor(volatile ulong *, ulong, int)"
      - emits: "OpAtomicIAdd"
        overloads: "int __hip_atomic_fetch_add(volatile int *, int, int, int);
          uint __hip_atomic_fetch_add(volatile uint *, uint, int, int);
          long __hip_atomic_fetch_add(volatile long *, long, int, int);
          ulong __hip_atomic_fetch_add(volatile ulong *, ulong, int, int)"
      - emits: "OpAtomicISub"
        overloads: "int __hip_atomic_fetch_sub(volatile int *, int, int, int);
          uint __hip_atomic_fetch_sub(volatile uint *, uint, int, int);
          long __hip_atomic_fetch_sub(volatile long *, long, int, int);
          ulong __hip_atomic_fetch_sub(volatile ulong *, ulong, int, int)"
      - emits: "OpAtomicSMin"
        overloads: "int __hip_atomic_fetch_min(volatile int *, int, int, int);
          long __hip_atomic_fetch_min(volatile long *, long, int, int)"
      - emits: "OpAtomicUMin"
        overloads: "uint __hip_atomic_fetch_min(volatile uint *, uint, int, int);
          ulong __hip_atomic_fetch_min(volatile ulong *, ulong, int, int)"
      - emits: "OpAtomicSMax"
        overloads: "int __hip_atomic_fetch_max(volatile int *, int, int, int);
          long __hip_atomic_fetch_max(volatile long *, long, int, int)"
      - emits: "OpAtomicUMax"
        overloads: "uint __hip_atomic_fetch_max(volatile uint *, uint, int, int);
          ulong __hip_atomic_fetch_max(volatile ulong *, ulong, int, int)"
      - emits: "OpAtomicAnd"
        overloads: "int __hip_atomic_fetch_and(volatile int *, int, int, int);
          uint __hip_atomic_fetch_and(volatile uint *, uint, int, int);
          long __hip_atomic_fetch_and(volatile long *, long, int, int);
          ulong __hip_atomic_fetch_and(volatile ulong *, ulong, int, int)"
      - emits: "OpAtomicOr"
        overloads: "int __hip_atomic_fetch_or(volatile int *, int, int, int);
          uint __hip_atomic_fetch_or(volatile uint *, uint, int, int);
          long __hip_atomic_fetch_or(volatile long *, long, int, int);
          ulong __hip_atomic_fetch_or(volatile ulong *, ulong, int, int)"
      - emits: "OpAtomicXor"
        overloads: "int __hip_atomic_fetch_xor(volatile int *, int, int, int);
          uint __hip_atomic_fetch_xor(volatile uint *, uint, int, int);
          long __hip_atomic_fetch_xor(volatile long *, long, int, int);
          ulong __hip_atomic_fetch_xor(volatile ulong *, ulong, int, int)"
      - emits: "OpLoad OpAtomicCompareExchange OpIEqual OpStore OpSelect"
        overloads: "bool __atomic_compare_exchange_n(volatile int *, int *, int, bool, int, int);
          bool __atomic_compare_exchange_n(volatile uint *, uint *, uint, bool, int, int);
          bool __atomic_compare_exchange_n(volatile long *, long *, long, bool, int, int);
          bool __atomic_compare_exchange_n(volatile ulong *, ulong *, ulong, bool, int, int);
          bool __atomic_compare_exchange_n(volatile float *, float *, float, bool, int, int)"
      - emits: "OpLoad OpAtomicCompareExchange OpIEqual OpStore OpSelect"
        overloads: "bool __hip_atomic_compare_exchange_strong(volatile int *, int *, int, int, int, int);
          bool __hip_atomic_compare_exchange_strong(volatile uint *, uint *, uint, int, int, int);
          bool __hip_atomic_compare_exchange_strong(volatile long *, long *, long, int, int, int);
          bool __hip_atomic_compare_exchange_strong(volatile ulong *, ulong *, ulong, int, int, int);
          bool __hip_atomic_compare_exchange_strong(volatile float *, float *, float, int, int, int)"
      - emits: "OpLoad OpAtomicCompareExchange OpIEqual OpStore OpSelect"
        overloads: "bool __hip_atomic_compare_exchange_weak(volatile int *, int *, int, int, int, int);
          bool __hip_atomic_compare_exchange_weak(volatile uint *, uint *, uint, int, int, int);
          bool __hip_atomic_compare_exchange_weak(volatile long *, long *, long, int, int, int);
          bool __hip_atomic_compare_exchange_weak(volatile ulong *, ulong *, ulong, int, int, int);
          bool __hip_atomic_compare_exchange_weak(volatile float *, float *, float, int, int, int)"
  - refuse:
      - {"flags": "-x hip -cl-ext=-__opencl_c_fp64", "targetFeatures": [], "reasons": ["__opencl_c_fp64"]}
    accept: {"flags": "-x hip", "targetFeatures": []}
    calls:
      - emits: "OpAtomicLoad"
        overloads: "double __scoped_atomic_load_n(const volatile double *, int, int)"
      - emits: "OpAtomicStore"
        overloads: "void __scoped_atomic_store_n(volatile double *, double, int, int)"
      - emits: "OpAtomicExchange"
        overloads: "double __scoped_atomic_exchange_n(volatile double *, double, int, int)"
      - emits: "OpLoad OpAtomicCompareExchange OpIEqual OpStore OpSelect"
        overloads: "bool __scoped_atomic_compare_exchange_n(volatile double *, double *, double, bool, int, int, int)"
examples:
  - code: "int *p = (int *)memory; *p = -7; __atomic_load_n(p, __ATOMIC_ACQUIRE) == (int)-7"
    flags: ["-x hip"]
  - code: "long *p = (long *)memory; *p = -7; __atomic_load_n(p, __ATOMIC_ACQUIRE) == (long)-7"
    flags: ["-x hip"]
  - code: "uint *p = (uint *)memory; *p = -7; __hip_atomic_load(p, __ATOMIC_ACQUIRE, 4) == (uint)-7"
    flags: ["-x hip"]
  - code: "long *p = (long *)memory; *p = -7; __hip_atomic_load(p, __ATOMIC_ACQUIRE, 4) == (long)-7"
    flags: ["-x hip"]
  - code: "float *p = (float *)memory; *p = -7; __hip_atomic_load(p, __ATOMIC_ACQUIRE, 4) == (float)-7"
    flags: ["-x hip"]
  - code: "double *p = (double *)memory; *p = -7; __hip_atomic_load(p, __ATOMIC_ACQUIRE, 4) == (double)-7"
    flags: ["-x hip"]
  - code: "uint *p = (uint *)memory; *p = -7; __scoped_atomic_load_n(p, __ATOMIC_ACQUIRE, 1) == (uint)-7"
    flags: ["-x hip"]
  - code: "long *p = (long *)memory; *p = -7; __scoped_atomic_load_n(p, __ATOMIC_ACQUIRE, 1) == (long)-7"
    flags: ["-x hip"]
  - code: "ulong *p = (ulong *)memory; *p = -7; __scoped_atomic_load_n(p, __ATOMIC_ACQUIRE, 1) == (ulong)-7"
    flags: ["-x hip"]
  - code: "double *p = (double *)memory; *p = -7; __scoped_atomic_load_n(p, __ATOMIC_ACQUIRE, 1) == (double)-7"
    flags: ["-x hip"]
  - code: "int *p = (int *)memory; __atomic_store_n(p, -7, __ATOMIC_RELEASE); *p == (int)-7"
    flags: ["-x hip"]
  - code: "uint *p = (uint *)memory; __atomic_store_n(p, -7, __ATOMIC_RELEASE); *p == (uint)-7"
    flags: ["-x hip"]
  - code: "long *p = (long *)memory; __atomic_store_n(p, -7, __ATOMIC_RELEASE); *p == (long)-7"
    flags: ["-x hip"]
  - code: "double *p = (double *)memory; __atomic_store_n(p, -7, __ATOMIC_RELEASE); *p == (double)-7"
    flags: ["-x hip"]
  - code: "ulong *p = (ulong *)memory; __hip_atomic_store(p, -7, __ATOMIC_RELEASE, 4); *p == (ulong)-7"
    flags: ["-x hip"]
  - code: "float *p = (float *)memory; __hip_atomic_store(p, -7, __ATOMIC_RELEASE, 4); *p == (float)-7"
    flags: ["-x hip"]
  - code: "ulong *p = (ulong *)memory; __scoped_atomic_store_n(p, -7, __ATOMIC_RELEASE, 1); *p == (ulong)-7"
    flags: ["-x hip"]
  - code: "double *p = (double *)memory; __scoped_atomic_store_n(p, -7, __ATOMIC_RELEASE, 1); *p == (double)-7"
    flags: ["-x hip"]
  - code: "long *p = (long *)memory; *p = 7; __atomic_exchange_n(p, -9, __ATOMIC_ACQ_REL) == 7 && *p == (long)-9"
    flags: ["-x hip"]
  - code: "ulong *p = (ulong *)memory; *p = 7; __atomic_exchange_n(p, -9, __ATOMIC_ACQ_REL) == 7 && *p == (ulong)-9"
    flags: ["-x hip"]
  - code: "int *p = (int *)memory; *p = 7; __hip_atomic_exchange(p, -9, __ATOMIC_ACQ_REL, 4) == 7 && *p == (int)-9"
    flags: ["-x hip"]
  - code: "uint *p = (uint *)memory; *p = 7; __hip_atomic_exchange(p, -9, __ATOMIC_ACQ_REL, 4) == 7 && *p == (uint)-9"
    flags: ["-x hip"]
  - code: "double *p = (double *)memory; *p = 7; __hip_atomic_exchange(p, -9, __ATOMIC_ACQ_REL, 4) == 7 && *p == (double)-9"
    flags: ["-x hip"]
  - code: "uint *p = (uint *)memory; *p = 7; __scoped_atomic_exchange_n(p, -9, __ATOMIC_ACQ_REL, 1) == 7 && *p == (uint)-9"
    flags: ["-x hip"]
  - code: "float *p = (float *)memory; *p = 7; __scoped_atomic_exchange_n(p, -9, __ATOMIC_ACQ_REL, 1) == 7 && *p == (float)-9"
    flags: ["-x hip"]
  - code: "double *p = (double *)memory; *p = 7; __scoped_atomic_exchange_n(p, -9, __ATOMIC_ACQ_REL, 1) == 7 && *p == (double)-9"
    flags: ["-x hip"]
  - code: |
      ulong *p = (ulong *)memory;
      *p = 12;
      __atomic_fetch_add(p, -1, __ATOMIC_SEQ_CST) == 12 && *p == (ulong)((ulong)-1 < 0 ? 11 : 11)
    flags: ["-x hip"]
  - code: |
      long *p = (long *)memory;
      *p = 12;
      __atomic_fetch_sub(p, -1, __ATOMIC_SEQ_CST) == 12 && *p == (long)((long)-1 < 0 ? 13 : 13)
    flags: ["-x hip"]
  - code: |
      int *p = (int *)memory;
      *p = 12;
      __atomic_fetch_min(p, -1, __ATOMIC_SEQ_CST) == 12 && *p == (int)((int)-1 < 0 ? -1 : 12)
    flags: ["-x hip"]
  - code: |
      uint *p = (uint *)memory;
      *p = 12;
      __atomic_fetch_min(p, -1, __ATOMIC_SEQ_CST) == 12 && *p == (uint)((uint)-1 < 0 ? -1 : 12)
    flags: ["-x hip"]
  - code: |
      int *p = (int *)memory;
      *p = 12;
      __atomic_fetch_max(p, -1, __ATOMIC_SEQ_CST) == 12 && *p == (int)((int)-1 < 0 ? 12 : -1)
    flags: ["-x hip"]
  - code: |
      int *p = (int *)memory;
      *p = 12;
      __atomic_fetch_and(p, -1, __ATOMIC_SEQ_CST) == 12 && *p == (int)((int)-1 < 0 ? 12 : 12)
    flags: ["-x hip"]
  - code: |
      int *p = (int *)memory;
      *p = 12;
      __atomic_fetch_or(p, -1, __ATOMIC_SEQ_CST) == 12 && *p == (int)((int)-1 < 0 ? -1 : -1)
    flags: ["-x hip"]
  - code: |
      int *p = (int *)memory;
      *p = 12;
      __atomic_fetch_xor(p, -1, __ATOMIC_SEQ_CST) == 12 && *p == (int)((int)-1 < 0 ? -13 : -13)
    flags: ["-x hip"]
  - code: |
      uint *p = (uint *)memory;
      *p = 12;
      __hip_atomic_fetch_add(p, -1, __ATOMIC_SEQ_CST, 4) == 12 && *p == (uint)((uint)-1 < 0 ? 11 : 11)
    flags: ["-x hip"]
  - code: |
      ulong *p = (ulong *)memory;
      *p = 12;
      __hip_atomic_fetch_sub(p, -1, __ATOMIC_SEQ_CST, 4) == 12 && *p == (ulong)((ulong)-1 < 0 ? 13 : 13)
    flags: ["-x hip"]
  - code: |
      long *p = (long *)memory;
      *p = 12;
      __hip_atomic_fetch_min(p, -1, __ATOMIC_SEQ_CST, 4) == 12 && *p == (long)((long)-1 < 0 ? -1 : 12)
    flags: ["-x hip"]
  - code: |
      ulong *p = (ulong *)memory;
      *p = 12;
      __hip_atomic_fetch_max(p, -1, __ATOMIC_SEQ_CST, 4) == 12 && *p == (ulong)((ulong)-1 < 0 ? 12 : -1)
    flags: ["-x hip"]
  - code: |
      long *p = (long *)memory;
      *p = 12;
      __hip_atomic_fetch_and(p, -1, __ATOMIC_SEQ_CST, 4) == 12 && *p == (long)((long)-1 < 0 ? 12 : 12)
    flags: ["-x hip"]
  - code: |
      ulong *p = (ulong *)memory;
      *p = 12;
      __hip_atomic_fetch_or(p, -1, __ATOMIC_SEQ_CST, 4) == 12 && *p == (ulong)((ulong)-1 < 0 ? -1 : -1)
    flags: ["-x hip"]
  - code: |
      long *p = (long *)memory;
      *p = 12;
      __hip_atomic_fetch_xor(p, -1, __ATOMIC_SEQ_CST, 4) == 12 && *p == (long)((long)-1 < 0 ? -13 : -13)
    flags: ["-x hip"]
  - code: |
      long *p = (long *)memory;
      *p = 12;
      __scoped_atomic_fetch_add(p, -1, __ATOMIC_SEQ_CST, 1) == 12 && *p == (long)((long)-1 < 0 ? 11 : 11)
    flags: ["-x hip"]
  - code: |
      long *p = (long *)memory;
      *p = 12;
      __scoped_atomic_fetch_sub(p, -1, __ATOMIC_SEQ_CST, 1) == 12 && *p == (long)((long)-1 < 0 ? 13 : 13)
    flags: ["-x hip"]
  - code: |
      uint *p = (uint *)memory;
      *p = 12;
      __scoped_atomic_fetch_min(p, -1, __ATOMIC_SEQ_CST, 1) == 12 && *p == (uint)((uint)-1 < 0 ? -1 : 12)
    flags: ["-x hip"]
  - code: |
      long *p = (long *)memory;
      *p = 12;
      __scoped_atomic_fetch_max(p, -1, __ATOMIC_SEQ_CST, 1) == 12 && *p == (long)((long)-1 < 0 ? 12 : -1)
    flags: ["-x hip"]
  - code: |
      uint *p = (uint *)memory;
      *p = 12;
      __scoped_atomic_fetch_and(p, -1, __ATOMIC_SEQ_CST, 1) == 12 && *p == (uint)((uint)-1 < 0 ? 12 : 12)
    flags: ["-x hip"]
  - code: |
      ulong *p = (ulong *)memory;
      *p = 12;
      __scoped_atomic_fetch_or(p, -1, __ATOMIC_SEQ_CST, 1) == 12 && *p == (ulong)((ulong)-1 < 0 ? -1 : -1)
    flags: ["-x hip"]
  - code: |
      uint *p = (uint *)memory;
      *p = 12;
      __scoped_atomic_fetch_xor(p, -1, __ATOMIC_SEQ_CST, 1) == 12 && *p == (uint)((uint)-1 < 0 ? -13 : -13)
    flags: ["-x hip"]
  - code: "double *p = (double *)memory; *p = -6; __atomic_fetch_add(p, 2.25f, __ATOMIC_ACQ_REL) == -6 && *p == -3.75"
    flags: ["-x hip --spirv-ext=+SPV_EXT_shader_atomic_float16_add,+SPV_EXT_shader_atomic_float_add", "-x hip"]
  - code: "float *p = (float *)memory; *p = -6; __atomic_fetch_sub(p, 2.25f, __ATOMIC_ACQ_REL) == -6 && *p == -8.25"
    flags: ["-x hip --spirv-ext=+SPV_EXT_shader_atomic_float16_add,+SPV_EXT_shader_atomic_float_add", "-x hip"]
  - code: "double *p = (double *)memory; *p = -6; __atomic_fetch_min(p, 2.25f, __ATOMIC_ACQ_REL) == -6 && *p == -6.0"
    flags: ["-x hip --spirv-ext=+SPV_EXT_shader_atomic_float_min_max", "-x hip"]
  - code: "double *p = (double *)memory; *p = -6; __atomic_fetch_max(p, 2.25f, __ATOMIC_ACQ_REL) == -6 && *p == 2.25"
    flags: ["-x hip --spirv-ext=+SPV_EXT_shader_atomic_float_min_max", "-x hip"]
  - code: "float *p = (float *)memory; *p = -6; __hip_atomic_fetch_add(p, 2.25f, __ATOMIC_ACQ_REL, 4) == -6 && *p == -3.75"
    flags: ["-x hip --spirv-ext=+SPV_EXT_shader_atomic_float16_add,+SPV_EXT_shader_atomic_float_add", "-x hip"]
  - code: "double *p = (double *)memory; *p = -6; __hip_atomic_fetch_sub(p, 2.25f, __ATOMIC_ACQ_REL, 4) == -6 && *p == -8.25"
    flags: ["-x hip --spirv-ext=+SPV_EXT_shader_atomic_float16_add,+SPV_EXT_shader_atomic_float_add", "-x hip"]
  - code: "float *p = (float *)memory; *p = -6; __hip_atomic_fetch_min(p, 2.25f, __ATOMIC_ACQ_REL, 4) == -6 && *p == -6.0"
    flags: ["-x hip --spirv-ext=+SPV_EXT_shader_atomic_float_min_max", "-x hip"]
  - code: "float *p = (float *)memory; *p = -6; __hip_atomic_fetch_max(p, 2.25f, __ATOMIC_ACQ_REL, 4) == -6 && *p == 2.25"
    flags: ["-x hip --spirv-ext=+SPV_EXT_shader_atomic_float_min_max", "-x hip"]
  - code: "double *p = (double *)memory; *p = -6; __hip_atomic_fetch_max(p, 2.25f, __ATOMIC_ACQ_REL, 4) == -6 && *p == 2.25"
    flags: ["-x hip --spirv-ext=+SPV_EXT_shader_atomic_float_min_max", "-x hip"]
  - code: "double *p = (double *)memory; *p = -6; __scoped_atomic_fetch_add(p, 2.25f, __ATOMIC_ACQ_REL, 1) == -6 && *p == -3.75"
    flags: ["-x hip --spirv-ext=+SPV_EXT_shader_atomic_float16_add,+SPV_EXT_shader_atomic_float_add", "-x hip"]
  - code: "double *p = (double *)memory; *p = -6; __scoped_atomic_fetch_sub(p, 2.25f, __ATOMIC_ACQ_REL, 1) == -6 && *p == -8.25"
    flags: ["-x hip --spirv-ext=+SPV_EXT_shader_atomic_float16_add,+SPV_EXT_shader_atomic_float_add", "-x hip"]
  - code: "float *p = (float *)memory; *p = -6; __scoped_atomic_fetch_min(p, 2.25f, __ATOMIC_ACQ_REL, 1) == -6 && *p == -6.0"
    flags: ["-x hip --spirv-ext=+SPV_EXT_shader_atomic_float_min_max", "-x hip"]
  - code: "double *p = (double *)memory; *p = -6; __scoped_atomic_fetch_min(p, 2.25f, __ATOMIC_ACQ_REL, 1) == -6 && *p == -6.0"
    flags: ["-x hip --spirv-ext=+SPV_EXT_shader_atomic_float_min_max", "-x hip"]
  - code: "float *p = (float *)memory; *p = -6; __scoped_atomic_fetch_max(p, 2.25f, __ATOMIC_ACQ_REL, 1) == -6 && *p == 2.25"
    flags: ["-x hip --spirv-ext=+SPV_EXT_shader_atomic_float_min_max", "-x hip"]
  - local: [64]
    code: |
      float *sum = (float *)memory + threadIdx.x % 2;
      __atomic_fetch_add(sum, 0.5f, __ATOMIC_RELAXED);
      __syncthreads();
      *sum == 16
    flags: ["-x hip --spirv-ext=+SPV_EXT_shader_atomic_float16_add,+SPV_EXT_shader_atomic_float_add", "-x hip"]
  - local: [64]
    code: |
      double *sum = (double *)memory + threadIdx.x % 2;
      __atomic_fetch_add(sum, 0.5f, __ATOMIC_RELAXED);
      __syncthreads();
      *sum == 16
    flags: ["-x hip --spirv-ext=+SPV_EXT_shader_atomic_float16_add,+SPV_EXT_shader_atomic_float_add", "-x hip"]
  - local: [64]
    code: |
      float *sum = (float *)memory + threadIdx.x % 2;
      __hip_atomic_fetch_add(sum, 0.5f, __ATOMIC_RELAXED, 4);
      __syncthreads();
      *sum == 16
    flags: ["-x hip --spirv-ext=+SPV_EXT_shader_atomic_float16_add,+SPV_EXT_shader_atomic_float_add", "-x hip"]
  - local: [64]
    code: |
      double *sum = (double *)memory + threadIdx.x % 2;
      __hip_atomic_fetch_add(sum, 0.5f, __ATOMIC_RELAXED, 4);
      __syncthreads();
      *sum == 16
    flags: ["-x hip --spirv-ext=+SPV_EXT_shader_atomic_float16_add,+SPV_EXT_shader_atomic_float_add", "-x hip"]
  - local: [64]
    code: |
      float *sum = (float *)memory + threadIdx.x % 2;
      __scoped_atomic_fetch_add(sum, 0.5f, __ATOMIC_RELAXED, 1);
      __syncthreads();
      *sum == 16
    flags: ["-x hip --spirv-ext=+SPV_EXT_shader_atomic_float16_add,+SPV_EXT_shader_atomic_float_add", "-x hip"]
  - local: [64]
    code: |
      double *sum = (double *)memory + threadIdx.x % 2;
      __scoped_atomic_fetch_add(sum, 0.5f, __ATOMIC_RELAXED, 1);
      __syncthreads();
      *sum == 16
    flags: ["-x hip --spirv-ext=+SPV_EXT_shader_atomic_float16_add,+SPV_EXT_shader_atomic_float_add", "-x hip"]
  - code: |
      int *p = (int *)memory, expected = 6;
      *p = 7;
      !__atomic_compare_exchange_n(p, &expected, 1, false, __ATOMIC_RELAXED, __ATOMIC_ACQUIRE) && expected == 7 &&
        __atomic_compare_exchange_n(p, &expected, 9, false, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE) && *p == 9
    flags: ["-x hip"]
  - code: |
      float *p = (float *)memory, expected = 6;
      *p = 7;
      !__atomic_compare_exchange_n(p, &expected, 1, false, __ATOMIC_RELAXED, __ATOMIC_ACQUIRE) && expected == 7 &&
        __atomic_compare_exchange_n(p, &expected, 9, false, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE) && *p == 9
    flags: ["-x hip"]
  - code: |
      double *p = (double *)memory, expected = 6;
      *p = 7;
      !__atomic_compare_exchange_n(p, &expected, 1, false, __ATOMIC_RELAXED, __ATOMIC_ACQUIRE) && expected == 7 &&
        __atomic_compare_exchange_n(p, &expected, 9, false, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE) && *p == 9
    flags: ["-x hip"]
  - code: |
      int *p = (int *)memory, expected = 6;
      *p = 7;
      !__scoped_atomic_compare_exchange_n(p, &expected, 1, false, __ATOMIC_RELAXED, __ATOMIC_ACQUIRE, 1) && expected == 7 &&
        __scoped_atomic_compare_exchange_n(p, &expected, 9, false, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE, 1) && *p == 9
    flags: ["-x hip"]
  - code: |
      long *p = (long *)memory, expected = 6;
      *p = 7;
      !__scoped_atomic_compare_exchange_n(p, &expected, 1, false, __ATOMIC_RELAXED, __ATOMIC_ACQUIRE, 1) && expected == 7 &&
        __scoped_atomic_compare_exchange_n(p, &expected, 9, false, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE, 1) && *p == 9
    flags: ["-x hip"]
  - code: |
      int *p = (int *)memory, expected = 6;
      *p = 7;
      !__hip_atomic_compare_exchange_strong(p, &expected, 1, __ATOMIC_RELAXED, __ATOMIC_ACQUIRE, 4) && expected == 7 &&
        __hip_atomic_compare_exchange_strong(p, &expected, 9, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE, 4) && *p == 9
    flags: ["-x hip"]
  - code: |
      double *p = (double *)memory, expected = 6;
      *p = 7;
      !__hip_atomic_compare_exchange_strong(p, &expected, 1, __ATOMIC_RELAXED, __ATOMIC_ACQUIRE, 4) && expected == 7 &&
        __hip_atomic_compare_exchange_strong(p, &expected, 9, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE, 4) && *p == 9
    flags: ["-x hip"]
  - code: |
      uint *p = (uint *)memory, expected = 6;
      *p = 7;
      !__hip_atomic_compare_exchange_weak(p, &expected, 1, __ATOMIC_RELAXED, __ATOMIC_ACQUIRE, 4) && expected == 7 &&
        __hip_atomic_compare_exchange_weak(p, &expected, 9, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE, 4) && *p == 9
    flags: ["-x hip"]
  - code: |
      ulong *p = (ulong *)memory, expected = 6;
      *p = 7;
      !__hip_atomic_compare_exchange_weak(p, &expected, 1, __ATOMIC_RELAXED, __ATOMIC_ACQUIRE, 4) && expected == 7 &&
        __hip_atomic_compare_exchange_weak(p, &expected, 9, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE, 4) && *p == 9
    flags: ["-x hip"]
