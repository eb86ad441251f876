# Written by `clspec generate`. Do not edit.
spec: "spec/builtins/atomics.yaml"
groups:
  - refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["OpenCL C 2.0 or later"]}
    accept: {"flags": "-cl-std=CL2.0 -cl-ext=-all", "targetFeatures": []}
    calls:
      - emits: "OpStore"
        overloads: "void atomic_init(volatile global atomic_int *, int);
          void atomic_init(volatile local atomic_int *, int);
          void atomic_init(volatile global atomic_uint *, uint);
          void atomic_init(volatile local atomic_uint *, uint);
          void atomic_init(volatile global atomic_float *, float);
          void atomic_init(volatile local atomic_float *, float)"
      - emits: "OpAtomicLoad"
        overloads: "int atomic_load_explicit(volatile global atomic_int *, memory_order, memory_scope);
          int atomic_load_explicit(volatile local atomic_int *, memory_order, memory_scope);
          uint atomic_load_explicit(volatile global atomic_uint *, memory_order, memory_scope);
          uint atomic_load_explicit(volatile local atomic_uint *, memory_order, memory_scope);
          float atomic_load_explicit(volatile global atomic_float *, memory_order, memory_scope);
          float atomic_load_explicit(volatile local atomic_float *, memory_order, memory_scope)"
      - emits: "OpAtomicStore"
        overloads: "void atomic_store_explicit(volatile global atomic_int *, int, memory_order, memory_scope);
          void atomic_store_explicit(volatile local atomic_int *, int, memory_order, memory_scope);
          void atomic_store_explicit(volatile global atomic_uint *, uint, memory_order, memory_scope);
          void atomic_store_explicit(volatile local atomic_uint *, uint, memory_order, memory_scope);
          void atomic_store_explicit(volatile global atomic_float *, float, memory_order, memory_scope);
          void atomic_store_explicit(volatile local atomic_float *, float, memory_order, memory_scope)"
      - emits: "OpAtomicExchange"
        overloads: "int atomic_exchange_explicit(volatile global atomic_int *, int, memory_order, memory_scope);
          int atomic_exchange_explicit(volatile local atomic_int *, int, memory_order, memory_scope);
          uint atomic_exchange_explicit(volatile global atomic_uint *, uint, memory_order, memory_scope);
          uint atomic_exchange_explicit(volatile local atomic_uint *, uint, memory_order, memory_scope);
          float atomic_exchange_explicit(volatile global atomic_float *, float, memory_order, memory_scope);
          float atomic_exchange_explicit(volatile local atomic_float *, float, memory_order, memory_scope)"
      - emits: "OpFunctionCall"
        overloads: "bool atomic_compare_exchange_strong_explicit(volatile global atomic_int *, global int *, int, memory_order, memory_order, memory_scope);
          bool atomic_compare_exchange_strong_explicit(volatile global atomic_int *, local int *, int, memory_order, memory_order, memory_scope);
          bool atomic_compare_exchange_strong_explicit(volatile local atomic_int *, global int *, int, memory_order, memory_order, memory_scope);
          bool atomic_compare_exchange_strong_explicit(volatile local atomic_int *, local int *, int, memory_order, memory_order, memory_scope);
          bool atomic_compare_exchange_strong_explicit(volatile global atomic_uint *, global uint *, uint, memory_order, memory_order, memory_scope);
          bool atomic_compare_exchange_strong_explicit(volatile global atomic_uint *, local uint *, uint, memory_order, memory_order, memory_scope);
          bool atomic_compare_exchange_strong_explicit(volatile local atomic_uint *, global uint *, uint, memory_order, memory_order, memory_scope);
          bool atomic_compare_exchange_strong_explicit(volatile local atomic_uint *, local uint *, uint, memory_order, memory_order, memory_scope);
          bool atomic_compare_exchange_strong_explicit(volatile global atomic_float *, global float *, float, memory_order, memory_order, memory_scope);
          bool atomic_compare_exchange_strong_explicit(volatile global atomic_float *, local float *, float, memory_order, memory_order, memory_scope);
          bool atomic_compare_exchange_strong_explicit(volatile local atomic_float *, global float *, float, memory_order, memory_order, memory_scope);
          bool atomic_compare_exchange_strong_explicit(volatile local atomic_float *, local float *, float, memory_order, memory_order, memory_scope)"
      - emits: "OpLoad OpAtomicCompareExchange OpIEqual OpStore OpSelect"
        overloads: "bool atomic_compare_exchange_strong_explicit(volatile global atomic_int *, private int *, int, memory_order, memory_order, memory_scope);
          bool atomic_compare_exchange_strong_explicit(volatile local atomic_int *, private int *, int, memory_order, memory_order, memory_scope);
          bool atomic_compare_exchange_strong_explicit(volatile global atomic_uint *, private uint *, uint, memory_order, memory_order, memory_scope);
          bool atomic_compare_exchange_strong_explicit(volatile local atomic_uint *, private uint *, uint, memory_order, memory_order, memory_scope);
          bool atomic_compare_exchange_strong_explicit(volatile global atomic_float *, private float *, float, memory_order, memory_order, memory_scope);
          bool atomic_compare_exchange_strong_explicit(volatile local atomic_float *, private float *, float, memory_order, memory_order, memory_scope)"
      - emits: "OpFunctionCall"
        overloads: "bool atomic_compare_exchange_weak_explicit(volatile global atomic_int *, global int *, int, memory_order, memory_order, memory_scope);
          bool atomic_compare_exchange_weak_explicit(volatile global atomic_int *, local int *, int, memory_order, memory_order, memory_scope);
          bool atomic_compare_exchange_weak_explicit(volatile local atomic_int *, global int *, int, memory_order, memory_order, memory_scope);
          bool atomic_compare_exchange_weak_explicit(volatile local atomic_int *, local int *, int, memory_order, memory_order, memory_scope);
          bool atomic_compare_exchange_weak_explicit(volatile global atomic_uint *, global uint *, uint, memory_order, memory_order, memory_scope);
          bool atomic_compare_exchange_weak_explicit(volatile global atomic_uint *, local uint *, uint, memory_order, memory_order, memory_scope);
          bool atomic_compare_exchange_weak_explicit(volatile local atomic_uint *, global uint *, uint, memory_order, memory_order, memory_scope);
          bool atomic_compare_exchange_weak_explicit(volatile local atomic_uint *, local uint *, uint, memory_order, memory_order, memory_scope);
          bool atomic_compare_exchange_weak_explicit(volatile global atomic_float *, global float *, float, memory_order, memory_order, memory_scope);
          bool atomic_compare_exchange_weak_explicit(volatile global atomic_float *, local float *, float, memory_order, memory_order, memory_scope);
          bool atomic_compare_exchange_weak_explicit(volatile local atomic_float *, global float *, float, memory_order, memory_order, memory_scope);
          bool atomic_compare_exchange_weak_explicit(volatile local atomic_float *, local float *, float, memory_order, memory_order, memory_scope)"
      - emits: "OpLoad OpAtomicCompareExchange OpIEqual OpStore OpSelect"
        overloads: "bool atomic_compare_exchange_weak_explicit(volatile global atomic_int *, private int *, int, memory_order, memory_order, memory_scope);
          bool atomic_compare_exchange_weak_explicit(volatile local atomic_int *, private int *, int, memory_order, memory_order, memory_scope);
          bool atomic_compare_exchange_weak_explicit(volatile global atomic_uint *, private uint *, uint, memory_order, memory_order, memory_scope);
          bool atomic_compare_exchange_weak_explicit(volatile local atomic_uint *, private uint *, uint, memory_order, memory_order, memory_scope);
          bool atomic_compare_exchange_weak_explicit(volatile global atomic_float *, private float *, float, memory_order, memory_order, memory_scope);
          bool atomic_compare_exchange_weak_explicit(volatile local atomic_float *, private float *, float, memory_order, memory_order, memory_scope)"
      - emits: "OpAtomicIAdd"
        overloads: "int atomic_fetch_add_explicit(volatile global atomic_int *, int, memory_order, memory_scope);
          int atomic_fetch_add_explicit(volatile local atomic_int *, int, memory_order, memory_scope);
          uint atomic_fetch_add_explicit(volatile global atomic_uint *, uint, memory_order, memory_scope);
          uint atomic_fetch_add_explicit(volatile local atomic_uint *, uint, memory_order, memory_scope)"
      - emits: "OpAtomicISub"
        overloads: "int atomic_fetch_sub_explicit(volatile global atomic_int *, int, memory_order, memory_scope);
          int atomic_fetch_sub_explicit(volatile local atomic_int *, int, memory_order, memory_scope);
          uint atomic_fetch_sub_explicit(volatile global atomic_uint *, uint, memory_order, memory_scope);
          uint atomic_fetch_sub_explicit(volatile local atomic_uint *, uint, memory_order, memory_scope)"
      - emits: "OpAtomicAnd"
        overloads: "int atomic_fetch_and_explicit(volatile global atomic_int *, int, memory_order, memory_scope);
          int atomic_fetch_and_explicit(volatile local atomic_int *, int, memory_order, memory_scope);
          uint atomic_fetch_and_explicit(volatile global atomic_uint *, uint, memory_order, memory_scope);
          uint atomic_fetch_and_explicit(volatile local atomic_uint *, uint, memory_order, memory_scope)"
      - emits: "OpAtomicOr"
        overloads: "int atomic_fetch_or_explicit(volatile global atomic_int *, int, memory_order, memory_scope);
          int atomic_fetch_or_explicit(volatile local atomic_int *, int, memory_order, memory_scope);
          uint atomic_fetch_or_explicit(volatile global atomic_uint *, uint, memory_order, memory_scope);
          uint atomic_fetch_or_explicit(volatile local atomic_uint *, uint, memory_order, memory_scope)"
      - emits: "OpAtomicXor"
        overloads: "int atomic_fetch_xor_explicit(volatile global atomic_int *, int, memory_order, memory_scope);
          int atomic_fetch_xor_explicit(volatile local atomic_int *, int, memory_order, memory_scope);
          uint atomic_fetch_xor_explicit(volatile global atomic_uint *, uint, memory_order, memory_scope);
          uint atomic_fetch_xor_explicit(volatile local atomic_uint *, uint, memory_order, memory_scope)"
      - emits: "OpAtomicSMin"
        overloads: "int atomic_fetch_min_explicit(volatile global atomic_int *, int, memory_order, memory_scope);
          int atomic_fetch_min_explicit(volatile local atomic_int *, int, memory_order, memory_scope)"
      - emits: "OpAtomicUMin"
        overloads: "uint atomic_fetch_min_explicit(volatile global atomic_uint *, uint, memory_order, memory_scope);
          uint atomic_fetch_min_explicit(volatile local atomic_uint *, uint, memory_order, memory_scope)"
      - emits: "OpAtomicSMax"
        overloads: "int atomic_fetch_max_explicit(volatile global atomic_int *, int, memory_order, memory_scope);
          int atomic_fetch_max_explicit(volatile local atomic_int *, int, memory_order, memory_scope)"
      - emits: "OpAtomicUMax"
        overloads: "uint atomic_fetch_max_explicit(volatile global atomic_uint *, uint, memory_order, memory_scope);
          uint atomic_fetch_max_explicit(volatile local atomic_uint *, uint, memory_order, memory_scope)"
      - emits: "OpAtomicFlagTestAndSet"
        overloads: "bool atomic_flag_test_and_set_explicit(volatile global atomic_flag *, memory_order, memory_scope);
          bool atomic_flag_test_and_set_explicit(volatile local atomic_flag *, memory_order, memory_scope)"
      - emits: "OpAtomicFlagClear"
        overloads: "void atomic_flag_clear_explicit(volatile global atomic_flag *, memory_order, memory_scope);
          void atomic_flag_clear_explicit(volatile local atomic_flag *, memory_order, memory_scope)"
      - emits: "OpMemoryBarrier"
        overloads: "void atomic_work_item_fence(cl_mem_fence_flags, memory_order, memory_scope)"
  - refuse:
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_atomic_scope_device",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_order_seq_cst"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_scope_device"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicLoad"
        overloads: "int atomic_load(volatile global atomic_int *); int atomic_load(volatile local atomic_int *);
          uint atomic_load(volatile global atomic_uint *); uint atomic_load(volatile local atomic_uint *);
          float atomic_load(volatile global atomic_float *);
          float atomic_load(volatile local atomic_float *)"
      - emits: "OpAtomicStore"
        overloads: "void atomic_store(volatile global atomic_int *, int);
          void atomic_store(volatile local atomic_int *, int);
          void atomic_store(volatile global atomic_uint *, uint);
          void atomic_store(volatile local atomic_uint *, uint);
          void atomic_store(volatile global atomic_float *, float);
          void atomic_store(volatile local atomic_float *, float)"
      - emits: "OpAtomicExchange"
        overloads: "int atomic_exchange(volatile global atomic_int *, int);
          int atomic_exchange(volatile local atomic_int *, int);
          uint atomic_exchange(volatile global atomic_uint *, uint);
          uint atomic_exchange(volatile local atomic_uint *, uint);
          float atomic_exchange(volatile global atomic_float *, float);
          float atomic_exchange(volatile local atomic_float *, float)"
      - emits: "OpFunctionCall"
        overloads: "bool atomic_compare_exchange_strong(volatile global atomic_int *, global int *, int);
          bool atomic_compare_exchange_strong(volatile global atomic_int *, local int *, int);
          bool atomic_compare_exchange_strong(volatile local atomic_int *, global int *, int);
          bool atomic_compare_exchange_strong(volatile local atomic_int *, local int *, int);
          bool atomic_compare_exchange_strong(volatile global atomic_uint *, global uint *, uint);
          bool atomic_compare_exchange_strong(volatile global atomic_uint *, local uint *, uint);
          bool atomic_compare_exchange_strong(volatile local atomic_uint *, global uint *, uint);
          bool atomic_compare_exchange_strong(volatile local atomic_uint *, local uint *, uint);
          bool atomic_compare_exchange_strong(volatile global atomic_float *, global float *, float);
          bool atomic_compare_exchange_strong(volatile global atomic_float *, local float *, float);
          bool atomic_compare_exchange_strong(volatile local atomic_float *, global float *, float);
          bool atomic_compare_exchange_strong(volatile local atomic_float *, local float *, float)"
      - emits: "OpLoad OpAtomicCompareExchange OpIEqual OpStore OpSelect"
        overloads: "bool atomic_compare_exchange_strong(volatile global atomic_int *, private int *, int);
          bool atomic_compare_exchange_strong(volatile local atomic_int *, private int *, int);
          bool atomic_compare_exchange_strong(volatile global atomic_uint *, private uint *, uint);
          bool atomic_compare_exchange_strong(volatile local atomic_uint *, private uint *, uint);
          bool atomic_compare_exchange_strong(volatile global atomic_float *, private float *, float);
          bool atomic_compare_exchange_strong(volatile local atomic_float *, private float *, float)"
      - emits: "OpFunctionCall"
        overloads: "bool atomic_compare_exchange_weak(volatile global atomic_int *, global int *, int);
          bool atomic_compare_exchange_weak(volatile global atomic_int *, local int *, int);
          bool atomic_compare_exchange_weak(volatile local atomic_int *, global int *, int);
          bool atomic_compare_exchange_weak(volatile local atomic_int *, local int *, int);
          bool atomic_compare_exchange_weak(volatile global atomic_uint *, global uint *, uint);
          bool atomic_compare_exchange_weak(volatile global atomic_uint *, local uint *, uint);
          bool atomic_compare_exchange_weak(volatile local atomic_uint *, global uint *, uint);
          bool atomic_compare_exchange_weak(volatile local atomic_uint *, local uint *, uint);
          bool atomic_compare_exchange_weak(volatile global atomic_float *, global float *, float);
          bool atomic_compare_exchange_weak(volatile global atomic_float *, local float *, float);
          bool atomic_compare_exchange_weak(volatile local atomic_float *, global float *, float);
          bool atomic_compare_exchange_weak(volatile local atomic_float *, local float *, float)"
      - emits: "OpLoad OpAtomicCompareExchange OpIEqual OpStore OpSelect"
        overloads: "bool atomic_compare_exchange_weak(volatile global atomic_int *, private int *, int);
          bool atomic_compare_exchange_weak(volatile local atomic_int *, private int *, int);
          bool atomic_compare_exchange_weak(volatile global atomic_uint *, private uint *, uint);
          bool atomic_compare_exchange_weak(volatile local atomic_uint *, private uint *, uint);
          bool atomic_compare_exchange_weak(volatile global atomic_float *, private float *, float);
          bool atomic_compare_exchange_weak(volatile local atomic_float *, private float *, float)"
      - emits: "OpAtomicIAdd"
        overloads: "int atomic_fetch_add(volatile global atomic_int *, int);
          int atomic_fetch_add(volatile local atomic_int *, int);
          uint atomic_fetch_add(volatile global atomic_uint *, uint);
          uint atomic_fetch_add(volatile local atomic_uint *, uint)"
      - emits: "OpAtomicISub"
        overloads: "int atomic_fetch_sub(volatile global atomic_int *, int);
          int atomic_fetch_sub(volatile local atomic_int *, int);
          uint atomic_fetch_sub(volatile global atomic_uint *, uint);
          uint atomic_fetch_sub(volatile local atomic_uint *, uint)"
      - emits: "OpAtomicAnd"
        overloads: "int atomic_fetch_and(volatile global atomic_int *, int);
          int atomic_fetch_and(volatile local atomic_int *, int);
          uint atomic_fetch_and(volatile global atomic_uint *, uint);
          uint atomic_fetch_and(volatile local atomic_uint *, uint)"
      - emits: "OpAtomicOr"
        overloads: "int atomic_fetch_or(volatile global atomic_int *, int);
          int atomic_fetch_or(volatile local atomic_int *, int);
          uint atomic_fetch_or(volatile global atomic_uint *, uint);
          uint atomic_fetch_or(volatile local atomic_uint *, uint)"
      - emits: "OpAtomicXor"
        overloads: "int atomic_fetch_xor(volatile global atomic_int *, int);
          int atomic_fetch_xor(volatile local atomic_int *, int);
          uint atomic_fetch_xor(volatile global atomic_uint *, uint);
          uint atomic_fetch_xor(volatile local atomic_uint *, uint)"
      - emits: "OpAtomicSMin"
        overloads: "int atomic_fetch_min(volatile global atomic_int *, int);
          int atomic_fetch_min(volatile local atomic_int *, int)"
      - emits: "OpAtomicUMin"
        overloads: "uint atomic_fetch_min(volatile global atomic_uint *, uint);
          uint atomic_fetch_min(volatile local atomic_uint *, uint)"
      - emits: "OpAtomicSMax"
        overloads: "int atomic_fetch_max(volatile global atomic_int *, int);
          int atomic_fetch_max(volatile local atomic_int *, int)"
      - emits: "OpAtomicUMax"
        overloads: "uint atomic_fetch_max(volatile global atomic_uint *, uint);
          uint atomic_fetch_max(volatile local atomic_uint *, uint)"
      - emits: "OpAtomicFlagTestAndSet"
        overloads: "bool atomic_flag_test_and_set(volatile global atomic_flag *);
          bool atomic_flag_test_and_set(volatile local atomic_flag *)"
      - emits: "OpAtomicFlagClear"
        overloads: "void atomic_flag_clear(volatile global atomic_flag *);
          void atomic_flag_clear(volatile local atomic_flag *)"
  - refuse:
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_fp64,+__opencl_c_generic_address_space,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_order_seq_cst"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_fp64,+__opencl_c_generic_address_space,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_scope_device"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+__opencl_c_fp64,+__opencl_c_generic_address_space",
          "targetFeatures": [],
          "reasons": ["OpenCL C 2.0 or later", "cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+__opencl_c_generic_address_space,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_fp64"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+__opencl_c_fp64,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_generic_address_space"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+__opencl_c_fp64,+__opencl_c_generic_address_space,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicStore"
        overloads: "void atomic_store(volatile generic atomic_double *, double)"
      - emits: "OpLoad OpAtomicCompareExchange OpIEqual OpStore OpSelect"
        overloads: "bool atomic_compare_exchange_strong(volatile generic atomic_double *, generic double *, double)"
      - emits: "OpLoad OpAtomicCompareExchange OpIEqual OpStore OpSelect"
        overloads: "bool atomic_compare_exchange_weak(volatile generic atomic_double *, generic double *, double)"
  - refuse:
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_fp64,+__opencl_c_generic_address_space,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_order_seq_cst"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_fp64,+__opencl_c_generic_address_space,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_scope_device"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+__opencl_c_generic_address_space,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_fp64"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+__opencl_c_fp64,+__opencl_c_generic_address_space",
          "targetFeatures": [],
          "reasons": ["OpenCL C 2.0 or later", "cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+__opencl_c_fp64,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_generic_address_space"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+__opencl_c_fp64,+__opencl_c_generic_address_space,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicLoad"
        overloads: "double atomic_load(volatile generic atomic_double *)"
      - emits: "OpAtomicExchange"
        overloads: "double atomic_exchange(volatile generic atomic_double *, double)"
  - refuse:
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_fp64,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_order_seq_cst"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_fp64,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_scope_device"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+__opencl_c_fp64",
          "targetFeatures": [],
          "reasons": ["OpenCL C 2.0 or later", "cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_fp64"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+__opencl_c_fp64,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicStore"
        overloads: "void atomic_store(volatile global atomic_double *, double);
          void atomic_store(volatile local atomic_double *, double)"
      - emits: "OpFunctionCall"
        overloads: "bool atomic_compare_exchange_strong(volatile global atomic_double *, global double *, double);
          bool atomic_compare_exchange_strong(volatile global atomic_double *, local double *, double);
          bool atomic_compare_exchange_strong(volatile local atomic_double *, global double *, double);
          bool atomic_compare_exchange_strong(volatile local atomic_double *, local double *, double)"
      - emits: "OpLoad OpAtomicCompareExchange OpIEqual OpStore OpSelect"
        overloads: "bool atomic_compare_exchange_strong(volatile global atomic_double *, private double *, double);
          bool atomic_compare_exchange_strong(volatile local atomic_double *, private double *, double)"
      - emits: "OpFunctionCall"
        overloads: "bool atomic_compare_exchange_weak(volatile global atomic_double *, global double *, double);
          bool atomic_compare_exchange_weak(volatile global atomic_double *, local double *, double);
          bool atomic_compare_exchange_weak(volatile local atomic_double *, global double *, double);
          bool atomic_compare_exchange_weak(volatile local atomic_double *, local double *, double)"
      - emits: "OpLoad OpAtomicCompareExchange OpIEqual OpStore OpSelect"
        overloads: "bool atomic_compare_exchange_weak(volatile global atomic_double *, private double *, double);
          bool atomic_compare_exchange_weak(volatile local atomic_double *, private double *, double)"
  - refuse:
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_fp64,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_order_seq_cst"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_fp64,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_scope_device"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_fp64"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+__opencl_c_fp64",
          "targetFeatures": [],
          "reasons": ["OpenCL C 2.0 or later", "cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+__opencl_c_fp64,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicLoad"
        overloads: "double atomic_load(volatile global atomic_double *);
          double atomic_load(volatile local atomic_double *)"
      - emits: "OpAtomicExchange"
        overloads: "double atomic_exchange(volatile global atomic_double *, double);
          double atomic_exchange(volatile local atomic_double *, double)"
  - refuse:
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_generic_address_space",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_order_seq_cst"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_generic_address_space",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_scope_device"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device",
          "targetFeatures": [],
          "reasons": ["__opencl_c_generic_address_space"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+__opencl_c_generic_address_space",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicLoad"
        overloads: "int atomic_load(volatile generic atomic_int *); uint atomic_load(volatile generic atomic_uint *);
          float atomic_load(volatile generic atomic_float *)"
      - emits: "OpAtomicStore"
        overloads: "void atomic_store(volatile generic atomic_int *, int);
          void atomic_store(volatile generic atomic_uint *, uint);
          void atomic_store(volatile generic atomic_float *, float)"
      - emits: "OpAtomicExchange"
        overloads: "int atomic_exchange(volatile generic atomic_int *, int);
          uint atomic_exchange(volatile generic atomic_uint *, uint);
          float atomic_exchange(volatile generic atomic_float *, float)"
      - emits: "OpLoad OpAtomicCompareExchange OpIEqual OpStore OpSelect"
        overloads: "bool atomic_compare_exchange_strong(volatile generic atomic_int *, generic int *, int);
          bool atomic_compare_exchange_strong(volatile generic atomic_uint *, generic uint *, uint);
          bool atomic_compare_exchange_strong(volatile generic atomic_float *, generic float *, float)"
      - emits: "OpLoad OpAtomicCompareExchange OpIEqual OpStore OpSelect"
        overloads: "bool atomic_compare_exchange_weak(volatile generic atomic_int *, generic int *, int);
          bool atomic_compare_exchange_weak(volatile generic atomic_uint *, generic uint *, uint);
          bool atomic_compare_exchange_weak(volatile generic atomic_float *, generic float *, float)"
      - emits: "OpAtomicIAdd"
        overloads: "int atomic_fetch_add(volatile generic atomic_int *, int);
          uint atomic_fetch_add(volatile generic atomic_uint *, uint)"
      - emits: "OpAtomicISub"
        overloads: "int atomic_fetch_sub(volatile generic atomic_int *, int);
          uint atomic_fetch_sub(volatile generic atomic_uint *, uint)"
      - emits: "OpAtomicAnd"
        overloads: "int atomic_fetch_and(volatile generic atomic_int *, int);
          uint atomic_fetch_and(volatile generic atomic_uint *, uint)"
      - emits: "OpAtomicOr"
        overloads: "int atomic_fetch_or(volatile generic atomic_int *, int);
          uint atomic_fetch_or(volatile generic atomic_uint *, uint)"
      - emits: "OpAtomicXor"
        overloads: "int atomic_fetch_xor(volatile generic atomic_int *, int);
          uint atomic_fetch_xor(volatile generic atomic_uint *, uint)"
      - emits: "OpAtomicSMin"
        overloads: "int atomic_fetch_min(volatile generic atomic_int *, int)"
      - emits: "OpAtomicUMin"
        overloads: "uint atomic_fetch_min(volatile generic atomic_uint *, uint)"
      - emits: "OpAtomicSMax"
        overloads: "int atomic_fetch_max(volatile generic atomic_int *, int)"
      - emits: "OpAtomicUMax"
        overloads: "uint atomic_fetch_max(volatile generic atomic_uint *, uint)"
      - emits: "OpAtomicFlagTestAndSet"
        overloads: "bool atomic_flag_test_and_set(volatile generic atomic_flag *)"
      - emits: "OpAtomicFlagClear"
        overloads: "void atomic_flag_clear(volatile generic atomic_flag *)"
  - refuse:
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_generic_address_space,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_order_seq_cst"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_generic_address_space,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_scope_device"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+__opencl_c_generic_address_space",
          "targetFeatures": [],
          "reasons": ["OpenCL C 2.0 or later", "cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_generic_address_space"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+__opencl_c_generic_address_space,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicLoad"
        overloads: "long atomic_load(volatile generic atomic_long *);
          ulong atomic_load(volatile generic atomic_ulong *)"
      - emits: "OpAtomicStore"
        overloads: "void atomic_store(volatile generic atomic_long *, long);
          void atomic_store(volatile generic atomic_ulong *, ulong)"
      - emits: "OpAtomicExchange"
        overloads: "long atomic_exchange(volatile generic atomic_long *, long);
          ulong atomic_exchange(volatile generic atomic_ulong *, ulong)"
      - emits: "OpLoad OpAtomicCompareExchange OpIEqual OpStore OpSelect"
        overloads: "bool atomic_compare_exchange_strong(volatile generic atomic_long *, generic long *, long);
          bool atomic_compare_exchange_strong(volatile generic atomic_ulong *, generic ulong *, ulong)"
      - emits: "OpLoad OpAtomicCompareExchange OpIEqual OpStore OpSelect"
        overloads: "bool atomic_compare_exchange_weak(volatile generic atomic_long *, generic long *, long);
          bool atomic_compare_exchange_weak(volatile generic atomic_ulong *, generic ulong *, ulong)"
      - emits: "OpAtomicIAdd"
        overloads: "long atomic_fetch_add(volatile generic atomic_long *, long);
          ulong atomic_fetch_add(volatile generic atomic_ulong *, ulong)"
      - emits: "OpAtomicISub"
        overloads: "long atomic_fetch_sub(volatile generic atomic_long *, long);
          ulong atomic_fetch_sub(volatile generic atomic_ulong *, ulong)"
      - emits: "OpAtomicAnd"
        overloads: "long atomic_fetch_and(volatile generic atomic_long *, long);
          ulong atomic_fetch_and(volatile generic atomic_ulong *, ulong)"
      - emits: "OpAtomicOr"
        overloads: "long atomic_fetch_or(volatile generic atomic_long *, long);
          ulong atomic_fetch_or(volatile generic atomic_ulong *, ulong)"
      - emits: "OpAtomicXor"
        overloads: "long atomic_fetch_xor(volatile generic atomic_long *, long);
          ulong atomic_fetch_xor(volatile generic atomic_ulong *, ulong)"
      - emits: "OpAtomicSMin"
        overloads: "long atomic_fetch_min(volatile generic atomic_long *, long)"
      - emits: "OpAtomicUMin"
        overloads: "ulong atomic_fetch_min(volatile generic atomic_ulong *, ulong)"
      - emits: "OpAtomicSMax"
        overloads: "long atomic_fetch_max(volatile generic atomic_long *, long)"
      - emits: "OpAtomicUMax"
        overloads: "ulong atomic_fetch_max(volatile generic atomic_ulong *, ulong)"
  - refuse:
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_order_seq_cst"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_scope_device"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device",
          "targetFeatures": [],
          "reasons": ["OpenCL C 2.0 or later", "cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicLoad"
        overloads: "long atomic_load(volatile global atomic_long *); long atomic_load(volatile local atomic_long *);
          ulong atomic_load(volatile global atomic_ulong *);
          ulong atomic_load(volatile local atomic_ulong *)"
      - emits: "OpAtomicStore"
        overloads: "void atomic_store(volatile global atomic_long *, long);
          void atomic_store(volatile local atomic_long *, long);
          void atomic_store(volatile global atomic_ulong *, ulong);
          void atomic_store(volatile local atomic_ulong *, ulong)"
      - emits: "OpAtomicExchange"
        overloads: "long atomic_exchange(volatile global atomic_long *, long);
          long atomic_exchange(volatile local atomic_long *, long);
          ulong atomic_exchange(volatile global atomic_ulong *, ulong);
          ulong atomic_exchange(volatile local atomic_ulong *, ulong)"
      - emits: "OpFunctionCall"
        overloads: "bool atomic_compare_exchange_strong(volatile global atomic_long *, global long *, long);
          bool atomic_compare_exchange_strong(volatile global atomic_long *, local long *, long);
          bool atomic_compare_exchange_strong(volatile local atomic_long *, global long *, long);
          bool atomic_compare_exchange_strong(volatile local atomic_long *, local long *, long);
          bool atomic_compare_exchange_strong(volatile global atomic_ulong *, global ulong *, ulong);
          bool atomic_compare_exchange_strong(volatile global atomic_ulong *, local ulong *, ulong);
          bool atomic_compare_exchange_strong(volatile local atomic_ulong *, global ulong *, ulong);
          bool atomic_compare_exchange_strong(volatile local atomic_ulong *, local ulong *, ulong)"
      - emits: "OpLoad OpAtomicCompareExchange OpIEqual OpStore OpSelect"
        overloads: "bool atomic_compare_exchange_strong(volatile global atomic_long *, private long *, long);
          bool atomic_compare_exchange_strong(volatile local atomic_long *, private long *, long);
          bool atomic_compare_exchange_strong(volatile global atomic_ulong *, private ulong *, ulong);
          bool atomic_compare_exchange_strong(volatile local atomic_ulong *, private ulong *, ulong)"
      - emits: "OpFunctionCall"
        overloads: "bool atomic_compare_exchange_weak(volatile global atomic_long *, global long *, long);
          bool atomic_compare_exchange_weak(volatile global atomic_long *, local long *, long);
          bool atomic_compare_exchange_weak(volatile local atomic_long *, global long *, long);
          bool atomic_compare_exchange_weak(volatile local atomic_long *, local long *, long);
          bool atomic_compare_exchange_weak(volatile global atomic_ulong *, global ulong *, ulong);
          bool atomic_compare_exchange_weak(volatile global atomic_ulong *, local ulong *, ulong);
          bool atomic_compare_exchange_weak(volatile local atomic_ulong *, global ulong *, ulong);
          bool atomic_compare_exchange_weak(volatile local atomic_ulong *, local ulong *, ulong)"
      - emits: "OpLoad OpAtomicCompareExchange OpIEqual OpStore OpSelect"
        overloads: "bool atomic_compare_exchange_weak(volatile global atomic_long *, private long *, long);
          bool atomic_compare_exchange_weak(volatile local atomic_long *, private long *, long);
          bool atomic_compare_exchange_weak(volatile global atomic_ulong *, private ulong *, ulong);
          bool atomic_compare_exchange_weak(volatile local atomic_ulong *, private ulong *, ulong)"
      - emits: "OpAtomicIAdd"
        overloads: "long atomic_fetch_add(volatile global atomic_long *, long);
          long atomic_fetch_add(volatile local atomic_long *, long);
          ulong atomic_fetch_add(volatile global atomic_ulong *, ulong);
          ulong atomic_fetch_add(volatile local atomic_ulong *, ulong)"
      - emits: "OpAtomicISub"
        overloads: "long atomic_fetch_sub(volatile global atomic_long *, long);
          long atomic_fetch_sub(volatile local atomic_long *, long);
          ulong atomic_fetch_sub(volatile global atomic_ulong *, ulong);
          ulong atomic_fetch_sub(volatile local atomic_ulong *, ulong)"
      - emits: "OpAtomicAnd"
        overloads: "long atomic_fetch_and(volatile global atomic_long *, long);
          long atomic_fetch_and(volatile local atomic_long *, long);
          ulong atomic_fetch_and(volatile global atomic_ulong *, ulong);
          ulong atomic_fetch_and(volatile local atomic_ulong *, ulong)"
      - emits: "OpAtomicOr"
        overloads: "long atomic_fetch_or(volatile global atomic_long *, long);
          long atomic_fetch_or(volatile local atomic_long *, long);
          ulong atomic_fetch_or(volatile global atomic_ulong *, ulong);
          ulong atomic_fetch_or(volatile local atomic_ulong *, ulong)"
      - emits: "OpAtomicXor"
        overloads: "long atomic_fetch_xor(volatile global atomic_long *, long);
          long atomic_fetch_xor(volatile local atomic_long *, long);
          ulong atomic_fetch_xor(volatile global atomic_ulong *, ulong);
          ulong atomic_fetch_xor(volatile local atomic_ulong *, ulong)"
      - emits: "OpAtomicSMin"
        overloads: "long atomic_fetch_min(volatile global atomic_long *, long);
          long atomic_fetch_min(volatile local atomic_long *, long)"
      - emits: "OpAtomicUMin"
        overloads: "ulong atomic_fetch_min(volatile global atomic_ulong *, ulong);
          ulong atomic_fetch_min(volatile local atomic_ulong *, ulong)"
      - emits: "OpAtomicSMax"
        overloads: "long atomic_fetch_max(volatile global atomic_long *, long);
          long atomic_fetch_max(volatile local atomic_long *, long)"
      - emits: "OpAtomicUMax"
        overloads: "ulong atomic_fetch_max(volatile global atomic_ulong *, ulong);
          ulong atomic_fetch_max(volatile local atomic_ulong *, ulong)"
  - refuse:
      - {"flags": "-cl-std=CL3.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["__opencl_c_atomic_scope_device"]}
    accept: {"flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device", "targetFeatures": []}
    calls:
      - emits: "OpAtomicLoad"
        overloads: "int atomic_load_explicit(volatile global atomic_int *, memory_order);
          int atomic_load_explicit(volatile local atomic_int *, memory_order);
          uint atomic_load_explicit(volatile global atomic_uint *, memory_order);
          uint atomic_load_explicit(volatile local atomic_uint *, memory_order);
          float atomic_load_explicit(volatile global atomic_float *, memory_order);
          float atomic_load_explicit(volatile local atomic_float *, memory_order)"
      - emits: "OpAtomicStore"
        overloads: "void atomic_store_explicit(volatile global atomic_int *, int, memory_order);
          void atomic_store_explicit(volatile local atomic_int *, int, memory_order);
          void atomic_store_explicit(volatile global atomic_uint *, uint, memory_order);
          void atomic_store_explicit(volatile local atomic_uint *, uint, memory_order);
          void atomic_store_explicit(volatile global atomic_float *, float, memory_order);
          void atomic_store_explicit(volatile local atomic_float *, float, memory_order)"
      - emits: "OpAtomicExchange"
        overloads: "int atomic_exchange_explicit(volatile global atomic_int *, int, memory_order);
          int atomic_exchange_explicit(volatile local atomic_int *, int, memory_order);
          uint atomic_exchange_explicit(volatile global atomic_uint *, uint, memory_order);
          uint atomic_exchange_explicit(volatile local atomic_uint *, uint, memory_order);
          float atomic_exchange_explicit(volatile global atomic_float *, float, memory_order);
          float atomic_exchange_explicit(volatile local atomic_float *, float, memory_order)"
      - emits: "OpFunctionCall"
        overloads: "bool atomic_compare_exchange_strong_explicit(volatile global atomic_int *, global int *, int, memory_order, memory_order);
          bool atomic_compare_exchange_strong_explicit(volatile global atomic_int *, local int *, int, memory_order, memory_order);
          bool atomic_compare_exchange_strong_explicit(volatile local atomic_int *, global int *, int, memory_order, memory_order);
          bool atomic_compare_exchange_strong_explicit(volatile local atomic_int *, local int *, int, memory_order, memory_order);
          bool atomic_compare_exchange_strong_explicit(volatile global atomic_uint *, global uint *, uint, memory_order, memory_order);
          bool atomic_compare_exchange_strong_explicit(volatile global atomic_uint *, local uint *, uint, memory_order, memory_order);
          bool atomic_compare_exchange_strong_explicit(volatile local atomic_uint *, global uint *, uint, memory_order, memory_order);
          bool atomic_compare_exchange_strong_explicit(volatile local atomic_uint *, local uint *, uint, memory_order, memory_order);
          bool atomic_compare_exchange_strong_explicit(volatile global atomic_float *, global float *, float, memory_order, memory_order);
          bool atomic_compare_exchange_strong_explicit(volatile global atomic_float *, local float *, float, memory_order, memory_order);
          bool atomic_compare_exchange_strong_explicit(volatile local atomic_float *, global float *, float, memory_order, memory_order);
          bool atomic_compare_exchange_strong_explicit(volatile local atomic_float *, local float *, float, memory_order, memory_order)"
      - emits: "OpLoad OpAtomicCompareExchange OpIEqual OpStore OpSelect"
        overloads: "bool atomic_compare_exchange_strong_explicit(volatile global atomic_int *, private int *, int, memory_order, memory_order);
          bool atomic_compare_exchange_strong_explicit(volatile local atomic_int *, private int *, int, memory_order, memory_order);
          bool atomic_compare_exchange_strong_explicit(volatile global atomic_uint *, private uint *, uint, memory_order, memory_order);
          bool atomic_compare_exchange_strong_explicit(volatile local atomic_uint *, private uint *, uint, memory_order, memory_order);
          bool atomic_compare_exchange_strong_explicit(volatile global atomic_float *, private float *, float, memory_order, memory_order);
          bool atomic_compare_exchange_strong_explicit(volatile local atomic_float *, private float *, float, memory_order, memory_order)"
      - emits: "OpFunctionCall"
        overloads: "bool atomic_compare_exchange_weak_explicit(volatile global atomic_int *, global int *, int, memory_order, memory_order);
          bool atomic_compare_exchange_weak_explicit(volatile global atomic_int *, local int *, int, memory_order, memory_order);
          bool atomic_compare_exchange_weak_explicit(volatile local atomic_int *, global int *, int, memory_order, memory_order);
          bool atomic_compare_exchange_weak_explicit(volatile local atomic_int *, local int *, int, memory_order, memory_order);
          bool atomic_compare_exchange_weak_explicit(volatile global atomic_uint *, global uint *, uint, memory_order, memory_order);
          bool atomic_compare_exchange_weak_explicit(volatile global atomic_uint *, local uint *, uint, memory_order, memory_order);
          bool atomic_compare_exchange_weak_explicit(volatile local atomic_uint *, global uint *, uint, memory_order, memory_order);
          bool atomic_compare_exchange_weak_explicit(volatile local atomic_uint *, local uint *, uint, memory_order, memory_order);
          bool atomic_compare_exchange_weak_explicit(volatile global atomic_float *, global float *, float, memory_order, memory_order);
          bool atomic_compare_exchange_weak_explicit(volatile global atomic_float *, local float *, float, memory_order, memory_order);
          bool atomic_compare_exchange_weak_explicit(volatile local atomic_float *, global float *, float, memory_order, memory_order);
          bool atomic_compare_exchange_weak_explicit(volatile local atomic_float *, local float *, float, memory_order, memory_order)"
      - emits: "OpLoad OpAtomicCompareExchange OpIEqual OpStore OpSelect"
        overloads: "bool atomic_compare_exchange_weak_explicit(volatile global atomic_int *, private int *, int, memory_order, memory_order);
          bool atomic_compare_exchange_weak_explicit(volatile local atomic_int *, private int *, int, memory_order, memory_order);
          bool atomic_compare_exchange_weak_explicit(volatile global atomic_uint *, private uint *, uint, memory_order, memory_order);
          bool atomic_compare_exchange_weak_explicit(volatile local atomic_uint *, private uint *, uint, memory_order, memory_order);
          bool atomic_compare_exchange_weak_explicit(volatile global atomic_float *, private float *, float, memory_order, memory_order);
          bool atomic_compare_exchange_weak_explicit(volatile local atomic_float *, private float *, float, memory_order, memory_order)"
      - emits: "OpAtomicIAdd"
        overloads: "int atomic_fetch_add_explicit(volatile global atomic_int *, int, memory_order);
          int atomic_fetch_add_explicit(volatile local atomic_int *, int, memory_order);
          uint atomic_fetch_add_explicit(volatile global atomic_uint *, uint, memory_order);
          uint atomic_fetch_add_explicit(volatile local atomic_uint *, uint, memory_order)"
      - emits: "OpAtomicISub"
        overloads: "int atomic_fetch_sub_explicit(volatile global atomic_int *, int, memory_order);
          int atomic_fetch_sub_explicit(volatile local atomic_int *, int, memory_order);
          uint atomic_fetch_sub_explicit(volatile global atomic_uint *, uint, memory_order);
          uint atomic_fetch_sub_explicit(volatile local atomic_uint *, uint, memory_order)"
      - emits: "OpAtomicAnd"
        overloads: "int atomic_fetch_and_explicit(volatile global atomic_int *, int, memory_order);
          int atomic_fetch_and_explicit(volatile local atomic_int *, int, memory_order);
          uint atomic_fetch_and_explicit(volatile global atomic_uint *, uint, memory_order);
          uint atomic_fetch_and_explicit(volatile local atomic_uint *, uint, memory_order)"
      - emits: "OpAtomicOr"
        overloads: "int atomic_fetch_or_explicit(volatile global atomic_int *, int, memory_order);
          int atomic_fetch_or_explicit(volatile local atomic_int *, int, memory_order);
          uint atomic_fetch_or_explicit(volatile global atomic_uint *, uint, memory_order);
          uint atomic_fetch_or_explicit(volatile local atomic_uint *, uint, memory_order)"
      - emits: "OpAtomicXor"
        overloads: "int atomic_fetch_xor_explicit(volatile global atomic_int *, int, memory_order);
          int atomic_fetch_xor_explicit(volatile local atomic_int *, int, memory_order);
          uint atomic_fetch_xor_explicit(volatile global atomic_uint *, uint, memory_order);
          uint atomic_fetch_xor_explicit(volatile local atomic_uint *, uint, memory_order)"
      - emits: "OpAtomicSMin"
        overloads: "int atomic_fetch_min_explicit(volatile global atomic_int *, int, memory_order);
          int atomic_fetch_min_explicit(volatile local atomic_int *, int, memory_order)"
      - emits: "OpAtomicUMin"
        overloads: "uint atomic_fetch_min_explicit(volatile global atomic_uint *, uint, memory_order);
          uint atomic_fetch_min_explicit(volatile local atomic_uint *, uint, memory_order)"
      - emits: "OpAtomicSMax"
        overloads: "int atomic_fetch_max_explicit(volatile global atomic_int *, int, memory_order);
          int atomic_fetch_max_explicit(volatile local atomic_int *, int, memory_order)"
      - emits: "OpAtomicUMax"
        overloads: "uint atomic_fetch_max_explicit(volatile global atomic_uint *, uint, memory_order);
          uint atomic_fetch_max_explicit(volatile local atomic_uint *, uint, memory_order)"
      - emits: "OpAtomicFlagTestAndSet"
        overloads: "bool atomic_flag_test_and_set_explicit(volatile global atomic_flag *, memory_order);
          bool atomic_flag_test_and_set_explicit(volatile local atomic_flag *, memory_order)"
      - emits: "OpAtomicFlagClear"
        overloads: "void atomic_flag_clear_explicit(volatile global atomic_flag *, memory_order);
          void atomic_flag_clear_explicit(volatile local atomic_flag *, memory_order)"
  - refuse:
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_fp64,+__opencl_c_generic_address_space,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_scope_device"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_fp64,+__opencl_c_generic_address_space",
          "targetFeatures": [],
          "reasons": ["OpenCL C 2.0 or later", "cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_generic_address_space,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_fp64"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_fp64,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_generic_address_space"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_fp64,+__opencl_c_generic_address_space,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicStore"
        overloads: "void atomic_store_explicit(volatile generic atomic_double *, double, memory_order)"
      - emits: "OpLoad OpAtomicCompareExchange OpIEqual OpStore OpSelect"
        overloads: "bool atomic_compare_exchange_strong_explicit(volatile generic atomic_double *, generic double *, double, memory_order, memory_order)"
      - emits: "OpLoad OpAtomicCompareExchange OpIEqual OpStore OpSelect"
        overloads: "bool atomic_compare_exchange_weak_explicit(volatile generic atomic_double *, generic double *, double, memory_order, memory_order)"
  - refuse:
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_fp64,+__opencl_c_generic_address_space,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_scope_device"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_generic_address_space,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_fp64"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_fp64,+__opencl_c_generic_address_space",
          "targetFeatures": [],
          "reasons": ["OpenCL C 2.0 or later", "cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_fp64,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_generic_address_space"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_fp64,+__opencl_c_generic_address_space,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicLoad"
        overloads: "double atomic_load_explicit(volatile generic atomic_double *, memory_order)"
      - emits: "OpAtomicExchange"
        overloads: "double atomic_exchange_explicit(volatile generic atomic_double *, double, memory_order)"
  - refuse:
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_fp64,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_scope_device"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_fp64",
          "targetFeatures": [],
          "reasons": ["OpenCL C 2.0 or later", "cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_fp64"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_fp64,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicStore"
        overloads: "void atomic_store_explicit(volatile global atomic_double *, double, memory_order);
          void atomic_store_explicit(volatile local atomic_double *, double, memory_order)"
      - emits: "OpFunctionCall"
        overloads: "bool atomic_compare_exchange_strong_explicit(volatile global atomic_double *, global double *, double, memory_order, memory_order);
          bool atomic_compare_exchange_strong_explicit(volatile global atomic_double *, local double *, double, memory_order, memory_order);
          bool atomic_compare_exchange_strong_explicit(volatile local atomic_double *, global double *, double, memory_order, memory_order);
          bool atomic_compare_exchange_strong_explicit(volatile local atomic_double *, local double *, double, memory_order, memory_order)"
      - emits: "OpLoad OpAtomicCompareExchange OpIEqual OpStore OpSelect"
        overloads: "bool atomic_compare_exchange_strong_explicit(volatile global atomic_double *, private double *, double, memory_order, memory_order);
          bool atomic_compare_exchange_strong_explicit(volatile local atomic_double *, private double *, double, memory_order, memory_order)"
      - emits: "OpFunctionCall"
        overloads: "bool atomic_compare_exchange_weak_explicit(volatile global atomic_double *, global double *, double, memory_order, memory_order);
          bool atomic_compare_exchange_weak_explicit(volatile global atomic_double *, local double *, double, memory_order, memory_order);
          bool atomic_compare_exchange_weak_explicit(volatile local atomic_double *, global double *, double, memory_order, memory_order);
          bool atomic_compare_exchange_weak_explicit(volatile local atomic_double *, local double *, double, memory_order, memory_order)"
      - emits: "OpLoad OpAtomicCompareExchange OpIEqual OpStore OpSelect"
        overloads: "bool atomic_compare_exchange_weak_explicit(volatile global atomic_double *, private double *, double, memory_order, memory_order);
          bool atomic_compare_exchange_weak_explicit(volatile local atomic_double *, private double *, double, memory_order, memory_order)"
  - refuse:
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_fp64,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_scope_device"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_fp64"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_fp64",
          "targetFeatures": [],
          "reasons": ["OpenCL C 2.0 or later", "cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_fp64,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicLoad"
        overloads: "double atomic_load_explicit(volatile global atomic_double *, memory_order);
          double atomic_load_explicit(volatile local atomic_double *, memory_order)"
      - emits: "OpAtomicExchange"
        overloads: "double atomic_exchange_explicit(volatile global atomic_double *, double, memory_order);
          double atomic_exchange_explicit(volatile local atomic_double *, double, memory_order)"
  - refuse:
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_generic_address_space",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_scope_device"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_atomic_scope_device",
          "targetFeatures": [],
          "reasons": ["__opencl_c_generic_address_space"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_generic_address_space",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicLoad"
        overloads: "int atomic_load_explicit(volatile generic atomic_int *, memory_order);
          uint atomic_load_explicit(volatile generic atomic_uint *, memory_order);
          float atomic_load_explicit(volatile generic atomic_float *, memory_order)"
      - emits: "OpAtomicStore"
        overloads: "void atomic_store_explicit(volatile generic atomic_int *, int, memory_order);
          void atomic_store_explicit(volatile generic atomic_uint *, uint, memory_order);
          void atomic_store_explicit(volatile generic atomic_float *, float, memory_order)"
      - emits: "OpAtomicExchange"
        overloads: "int atomic_exchange_explicit(volatile generic atomic_int *, int, memory_order);
          uint atomic_exchange_explicit(volatile generic atomic_uint *, uint, memory_order);
          float atomic_exchange_explicit(volatile generic atomic_float *, float, memory_order)"
      - emits: "OpLoad OpAtomicCompareExchange OpIEqual OpStore OpSelect"
        overloads: "bool atomic_compare_exchange_strong_explicit(volatile generic atomic_int *, generic int *, int, memory_order, memory_order);
          bool atomic_compare_exchange_strong_explicit(volatile generic atomic_uint *, generic uint *, uint, memory_order, memory_order);
          bool atomic_compare_exchange_strong_explicit(volatile generic atomic_float *, generic float *, float, memory_order, memory_order)"
      - emits: "OpLoad OpAtomicCompareExchange OpIEqual OpStore OpSelect"
        overloads: "bool atomic_compare_exchange_weak_explicit(volatile generic atomic_int *, generic int *, int, memory_order, memory_order);
          bool atomic_compare_exchange_weak_explicit(volatile generic atomic_uint *, generic uint *, uint, memory_order, memory_order);
          bool atomic_compare_exchange_weak_explicit(volatile generic atomic_float *, generic float *, float, memory_order, memory_order)"
      - emits: "OpAtomicIAdd"
        overloads: "int atomic_fetch_add_explicit(volatile generic atomic_int *, int, memory_order);
          uint atomic_fetch_add_explicit(volatile generic atomic_uint *, uint, memory_order)"
      - emits: "OpAtomicISub"
        overloads: "int atomic_fetch_sub_explicit(volatile generic atomic_int *, int, memory_order);
          uint atomic_fetch_sub_explicit(volatile generic atomic_uint *, uint, memory_order)"
      - emits: "OpAtomicAnd"
        overloads: "int atomic_fetch_and_explicit(volatile generic atomic_int *, int, memory_order);
          uint atomic_fetch_and_explicit(volatile generic atomic_uint *, uint, memory_order)"
      - emits: "OpAtomicOr"
        overloads: "int atomic_fetch_or_explicit(volatile generic atomic_int *, int, memory_order);
          uint atomic_fetch_or_explicit(volatile generic atomic_uint *, uint, memory_order)"
      - emits: "OpAtomicXor"
        overloads: "int atomic_fetch_xor_explicit(volatile generic atomic_int *, int, memory_order);
          uint atomic_fetch_xor_explicit(volatile generic atomic_uint *, uint, memory_order)"
      - emits: "OpAtomicSMin"
        overloads: "int atomic_fetch_min_explicit(volatile generic atomic_int *, int, memory_order)"
      - emits: "OpAtomicUMin"
        overloads: "uint atomic_fetch_min_explicit(volatile generic atomic_uint *, uint, memory_order)"
      - emits: "OpAtomicSMax"
        overloads: "int atomic_fetch_max_explicit(volatile generic atomic_int *, int, memory_order)"
      - emits: "OpAtomicUMax"
        overloads: "uint atomic_fetch_max_explicit(volatile generic atomic_uint *, uint, memory_order)"
      - emits: "OpAtomicFlagTestAndSet"
        overloads: "bool atomic_flag_test_and_set_explicit(volatile generic atomic_flag *, memory_order)"
      - emits: "OpAtomicFlagClear"
        overloads: "void atomic_flag_clear_explicit(volatile generic atomic_flag *, memory_order)"
  - refuse:
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_generic_address_space,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_scope_device"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_generic_address_space",
          "targetFeatures": [],
          "reasons": ["OpenCL C 2.0 or later", "cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_generic_address_space"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_generic_address_space,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicLoad"
        overloads: "long atomic_load_explicit(volatile generic atomic_long *, memory_order);
          ulong atomic_load_explicit(volatile generic atomic_ulong *, memory_order)"
      - emits: "OpAtomicStore"
        overloads: "void atomic_store_explicit(volatile generic atomic_long *, long, memory_order);
          void atomic_store_explicit(volatile generic atomic_ulong *, ulong, memory_order)"
      - emits: "OpAtomicExchange"
        overloads: "long atomic_exchange_explicit(volatile generic atomic_long *, long, memory_order);
          ulong atomic_exchange_explicit(volatile generic atomic_ulong *, ulong, memory_order)"
      - emits: "OpLoad OpAtomicCompareExchange OpIEqual OpStore OpSelect"
        overloads: "bool atomic_compare_exchange_strong_explicit(volatile generic atomic_long *, generic long *, long, memory_order, memory_order);
          bool atomic_compare_exchange_strong_explicit(volatile generic atomic_ulong *, generic ulong *, ulong, memory_order, memory_order)"
      - emits: "OpLoad OpAtomicCompareExchange OpIEqual OpStore OpSelect"
        overloads: "bool atomic_compare_exchange_weak_explicit(volatile generic atomic_long *, generic long *, long, memory_order, memory_order);
          bool atomic_compare_exchange_weak_explicit(volatile generic atomic_ulong *, generic ulong *, ulong, memory_order, memory_order)"
      - emits: "OpAtomicIAdd"
        overloads: "long atomic_fetch_add_explicit(volatile generic atomic_long *, long, memory_order);
          ulong atomic_fetch_add_explicit(volatile generic atomic_ulong *, ulong, memory_order)"
      - emits: "OpAtomicISub"
        overloads: "long atomic_fetch_sub_explicit(volatile generic atomic_long *, long, memory_order);
          ulong atomic_fetch_sub_explicit(volatile generic atomic_ulong *, ulong, memory_order)"
      - emits: "OpAtomicAnd"
        overloads: "long atomic_fetch_and_explicit(volatile generic atomic_long *, long, memory_order);
          ulong atomic_fetch_and_explicit(volatile generic atomic_ulong *, ulong, memory_order)"
      - emits: "OpAtomicOr"
        overloads: "long atomic_fetch_or_explicit(volatile generic atomic_long *, long, memory_order);
          ulong atomic_fetch_or_explicit(volatile generic atomic_ulong *, ulong, memory_order)"
      - emits: "OpAtomicXor"
        overloads: "long atomic_fetch_xor_explicit(volatile generic atomic_long *, long, memory_order);
          ulong atomic_fetch_xor_explicit(volatile generic atomic_ulong *, ulong, memory_order)"
      - emits: "OpAtomicSMin"
        overloads: "long atomic_fetch_min_explicit(volatile generic atomic_long *, long, memory_order)"
      - emits: "OpAtomicUMin"
        overloads: "ulong atomic_fetch_min_explicit(volatile generic atomic_ulong *, ulong, memory_order)"
      - emits: "OpAtomicSMax"
        overloads: "long atomic_fetch_max_explicit(volatile generic atomic_long *, long, memory_order)"
      - emits: "OpAtomicUMax"
        overloads: "ulong atomic_fetch_max_explicit(volatile generic atomic_ulong *, ulong, memory_order)"
  - refuse:
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_scope_device"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device",
          "targetFeatures": [],
          "reasons": ["OpenCL C 2.0 or later", "cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicLoad"
        overloads: "long atomic_load_explicit(volatile global atomic_long *, memory_order);
          long atomic_load_explicit(volatile local atomic_long *, memory_order);
          ulong atomic_load_explicit(volatile global atomic_ulong *, memory_order);
          ulong atomic_load_explicit(volatile local atomic_ulong *, memory_order)"
      - emits: "OpAtomicStore"
        overloads: "void atomic_store_explicit(volatile global atomic_long *, long, memory_order);
          void atomic_store_explicit(volatile local atomic_long *, long, memory_order);
          void atomic_store_explicit(volatile global atomic_ulong *, ulong, memory_order);
          void atomic_store_explicit(volatile local atomic_ulong *, ulong, memory_order)"
      - emits: "OpAtomicExchange"
        overloads: "long atomic_exchange_explicit(volatile global atomic_long *, long, memory_order);
          long atomic_exchange_explicit(volatile local atomic_long *, long, memory_order);
          ulong atomic_exchange_explicit(volatile global atomic_ulong *, ulong, memory_order);
          ulong atomic_exchange_explicit(volatile local atomic_ulong *, ulong, memory_order)"
      - emits: "OpFunctionCall"
        overloads: "bool atomic_compare_exchange_strong_explicit(volatile global atomic_long *, global long *, long, memory_order, memory_order);
          bool atomic_compare_exchange_strong_explicit(volatile global atomic_long *, local long *, long, memory_order, memory_order);
          bool atomic_compare_exchange_strong_explicit(volatile local atomic_long *, global long *, long, memory_order, memory_order);
          bool atomic_compare_exchange_strong_explicit(volatile local atomic_long *, local long *, long, memory_order, memory_order);
          bool atomic_compare_exchange_strong_explicit(volatile global atomic_ulong *, global ulong *, ulong, memory_order, memory_order);
          bool atomic_compare_exchange_strong_explicit(volatile global atomic_ulong *, local ulong *, ulong, memory_order, memory_order);
          bool atomic_compare_exchange_strong_explicit(volatile local atomic_ulong *, global ulong *, ulong, memory_order, memory_order);
          bool atomic_compare_exchange_strong_explicit(volatile local atomic_ulong *, local ulong *, ulong, memory_order, memory_order)"
      - emits: "OpLoad OpAtomicCompareExchange OpIEqual OpStore OpSelect"
        overloads: "bool atomic_compare_exchange_strong_explicit(volatile global atomic_long *, private long *, long, memory_order, memory_order);
          bool atomic_compare_exchange_strong_explicit(volatile local atomic_long *, private long *, long, memory_order, memory_order);
          bool atomic_compare_exchange_strong_explicit(volatile global atomic_ulong *, private ulong *, ulong, memory_order, memory_order);
          bool atomic_compare_exchange_strong_explicit(volatile local atomic_ulong *, private ulong *, ulong, memory_order, memory_order)"
      - emits: "OpFunctionCall"
        overloads: "bool atomic_compare_exchange_weak_explicit(volatile global atomic_long *, global long *, long, memory_order, memory_order);
          bool atomic_compare_exchange_weak_explicit(volatile global atomic_long *, local long *, long, memory_order, memory_order);
          bool atomic_compare_exchange_weak_explicit(volatile local atomic_long *, global long *, long, memory_order, memory_order);
          bool atomic_compare_exchange_weak_explicit(volatile local atomic_long *, local long *, long, memory_order, memory_order);
          bool atomic_compare_exchange_weak_explicit(volatile global atomic_ulong *, global ulong *, ulong, memory_order, memory_order);
          bool atomic_compare_exchange_weak_explicit(volatile global atomic_ulong *, local ulong *, ulong, memory_order, memory_order);
          bool atomic_compare_exchange_weak_explicit(volatile local atomic_ulong *, global ulong *, ulong, memory_order, memory_order);
          bool atomic_compare_exchange_weak_explicit(volatile local atomic_ulong *, local ulong *, ulong, memory_order, memory_order)"
      - emits: "OpLoad OpAtomicCompareExchange OpIEqual OpStore OpSelect"
        overloads: "bool atomic_compare_exchange_weak_explicit(volatile global atomic_long *, private long *, long, memory_order, memory_order);
          bool atomic_compare_exchange_weak_explicit(volatile local atomic_long *, private long *, long, memory_order, memory_order);
          bool atomic_compare_exchange_weak_explicit(volatile global atomic_ulong *, private ulong *, ulong, memory_order, memory_order);
          bool atomic_compare_exchange_weak_explicit(volatile local atomic_ulong *, private ulong *, ulong, memory_order, memory_order)"
      - emits: "OpAtomicIAdd"
        overloads: "long atomic_fetch_add_explicit(volatile global atomic_long *, long, memory_order);
          long atomic_fetch_add_explicit(volatile local atomic_long *, long, memory_order);
          ulong atomic_fetch_add_explicit(volatile global atomic_ulong *, ulong, memory_order);
          ulong atomic_fetch_add_explicit(volatile local atomic_ulong *, ulong, memory_order)"
      - emits: "OpAtomicISub"
        overloads: "long atomic_fetch_sub_explicit(volatile global atomic_long *, long, memory_order);
          long atomic_fetch_sub_explicit(volatile local atomic_long *, long, memory_order);
          ulong atomic_fetch_sub_explicit(volatile global atomic_ulong *, ulong, memory_order);
          ulong atomic_fetch_sub_explicit(volatile local atomic_ulong *, ulong, memory_order)"
      - emits: "OpAtomicAnd"
        overloads: "long atomic_fetch_and_explicit(volatile global atomic_long *, long, memory_order);
          long atomic_fetch_and_explicit(volatile local atomic_long *, long, memory_order);
          ulong atomic_fetch_and_explicit(volatile global atomic_ulong *, ulong, memory_order);
          ulong atomic_fetch_and_explicit(volatile local atomic_ulong *, ulong, memory_order)"
      - emits: "OpAtomicOr"
        overloads: "long atomic_fetch_or_explicit(volatile global atomic_long *, long, memory_order);
          long atomic_fetch_or_explicit(volatile local atomic_long *, long, memory_order);
          ulong atomic_fetch_or_explicit(volatile global atomic_ulong *, ulong, memory_order);
          ulong atomic_fetch_or_explicit(volatile local atomic_ulong *, ulong, memory_order)"
      - emits: "OpAtomicXor"
        overloads: "long atomic_fetch_xor_explicit(volatile global atomic_long *, long, memory_order);
          long atomic_fetch_xor_explicit(volatile local atomic_long *, long, memory_order);
          ulong atomic_fetch_xor_explicit(volatile global atomic_ulong *, ulong, memory_order);
          ulong atomic_fetch_xor_explicit(volatile local atomic_ulong *, ulong, memory_order)"
      - emits: "OpAtomicSMin"
        overloads: "long atomic_fetch_min_explicit(volatile global atomic_long *, long, memory_order);
          long atomic_fetch_min_explicit(volatile local atomic_long *, long, memory_order)"
      - emits: "OpAtomicUMin"
        overloads: "ulong atomic_fetch_min_explicit(volatile global atomic_ulong *, ulong, memory_order);
          ulong atomic_fetch_min_explicit(volatile local atomic_ulong *, ulong, memory_order)"
      - emits: "OpAtomicSMax"
        overloads: "long atomic_fetch_max_explicit(volatile global atomic_long *, long, memory_order);
          long atomic_fetch_max_explicit(volatile local atomic_long *, long, memory_order)"
      - emits: "OpAtomicUMax"
        overloads: "ulong atomic_fetch_max_explicit(volatile global atomic_ulong *, ulong, memory_order);
          ulong atomic_fetch_max_explicit(volatile local atomic_ulong *, ulong, memory_order)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_fp64,+__opencl_c_generic_address_space",
          "targetFeatures": [],
          "reasons": ["OpenCL C 2.0 or later", "cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_fp64"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_fp64,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_generic_address_space"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_fp64,+__opencl_c_generic_address_space,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
        "targetFeatures": []
      }
    calls:
      - emits: "OpStore"
        overloads: "void atomic_init(volatile generic atomic_double *, double)"
      - emits: "OpAtomicStore"
        overloads: "void atomic_store_explicit(volatile generic atomic_double *, double, memory_order, memory_scope)"
      - emits: "OpLoad OpAtomicCompareExchange OpIEqual OpStore OpSelect"
        overloads: "bool atomic_compare_exchange_strong_explicit(volatile generic atomic_double *, generic double *, double, memory_order, memory_order, memory_scope)"
      - emits: "OpLoad OpAtomicCompareExchange OpIEqual OpStore OpSelect"
        overloads: "bool atomic_compare_exchange_weak_explicit(volatile generic atomic_double *, generic double *, double, memory_order, memory_order, memory_scope)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_fp64"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_fp64,+__opencl_c_generic_address_space",
          "targetFeatures": [],
          "reasons": ["OpenCL C 2.0 or later", "cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_fp64,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_generic_address_space"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_fp64,+__opencl_c_generic_address_space,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicLoad"
        overloads: "double atomic_load_explicit(volatile generic atomic_double *, memory_order, memory_scope)"
      - emits: "OpAtomicExchange"
        overloads: "double atomic_exchange_explicit(volatile generic atomic_double *, double, memory_order, memory_scope)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_fp64",
          "targetFeatures": [],
          "reasons": ["OpenCL C 2.0 or later", "cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_fp64"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_fp64,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
        "targetFeatures": []
      }
    calls:
      - emits: "OpStore"
        overloads: "void atomic_init(volatile global atomic_double *, double);
          void atomic_init(volatile local atomic_double *, double)"
      - emits: "OpAtomicStore"
        overloads: "void atomic_store_explicit(volatile global atomic_double *, double, memory_order, memory_scope);
          void atomic_store_explicit(volatile local atomic_double *, double, memory_order, memory_scope)"
      - emits: "OpFunctionCall"
        overloads: "bool atomic_compare_exchange_strong_explicit(volatile global atomic_double *, global double *, double, memory_order, memory_order, memory_scope);
          bool atomic_compare_exchange_strong_explicit(volatile global atomic_double *, local double *, double, memory_order, memory_order, memory_scope);
          bool atomic_compare_exchange_strong_explicit(volatile local atomic_double *, global double *, double, memory_order, memory_order, memory_scope);
          bool atomic_compare_exchange_strong_explicit(volatile local atomic_double *, local double *, double, memory_order, memory_order, memory_scope)"
      - emits: "OpLoad OpAtomicCompareExchange OpIEqual OpStore OpSelect"
        overloads: "bool atomic_compare_exchange_strong_explicit(volatile global atomic_double *, private double *, double, memory_order, memory_order, memory_scope);
          bool atomic_compare_exchange_strong_explicit(volatile local atomic_double *, private double *, double, memory_order, memory_order, memory_scope)"
      - emits: "OpFunctionCall"
        overloads: "bool atomic_compare_exchange_weak_explicit(volatile global atomic_double *, global double *, double, memory_order, memory_order, memory_scope);
          bool atomic_compare_exchange_weak_explicit(volatile global atomic_double *, local double *, double, memory_order, memory_order, memory_scope);
          bool atomic_compare_exchange_weak_explicit(volatile local atomic_double *, global double *, double, memory_order, memory_order, memory_scope);
          bool atomic_compare_exchange_weak_explicit(volatile local atomic_double *, local double *, double, memory_order, memory_order, memory_scope)"
      - emits: "OpLoad OpAtomicCompareExchange OpIEqual OpStore OpSelect"
        overloads: "bool atomic_compare_exchange_weak_explicit(volatile global atomic_double *, private double *, double, memory_order, memory_order, memory_scope);
          bool atomic_compare_exchange_weak_explicit(volatile local atomic_double *, private double *, double, memory_order, memory_order, memory_scope)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_fp64"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_fp64",
          "targetFeatures": [],
          "reasons": ["OpenCL C 2.0 or later", "cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_fp64,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicLoad"
        overloads: "double atomic_load_explicit(volatile global atomic_double *, memory_order, memory_scope);
          double atomic_load_explicit(volatile local atomic_double *, memory_order, memory_scope)"
      - emits: "OpAtomicExchange"
        overloads: "double atomic_exchange_explicit(volatile global atomic_double *, double, memory_order, memory_scope);
          double atomic_exchange_explicit(volatile local atomic_double *, double, memory_order, memory_scope)"
  - refuse:
      - {"flags": "-cl-std=CL3.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["__opencl_c_generic_address_space"]}
    accept: {"flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space", "targetFeatures": []}
    calls:
      - emits: "OpStore"
        overloads: "void atomic_init(volatile generic atomic_int *, int);
          void atomic_init(volatile generic atomic_uint *, uint);
          void atomic_init(volatile generic atomic_float *, float)"
      - emits: "OpAtomicLoad"
        overloads: "int atomic_load_explicit(volatile generic atomic_int *, memory_order, memory_scope);
          uint atomic_load_explicit(volatile generic atomic_uint *, memory_order, memory_scope);
          float atomic_load_explicit(volatile generic atomic_float *, memory_order, memory_scope)"
      - emits: "OpAtomicStore"
        overloads: "void atomic_store_explicit(volatile generic atomic_int *, int, memory_order, memory_scope);
          void atomic_store_explicit(volatile generic atomic_uint *, uint, memory_order, memory_scope);
          void atomic_store_explicit(volatile generic atomic_float *, float, memory_order, memory_scope)"
      - emits: "OpAtomicExchange"
        overloads: "int atomic_exchange_explicit(volatile generic atomic_int *, int, memory_order, memory_scope);
          uint atomic_exchange_explicit(volatile generic atomic_uint *, uint, memory_order, memory_scope);
          float atomic_exchange_explicit(volatile generic atomic_float *, float, memory_order, memory_scope)"
      - emits: "OpLoad OpAtomicCompareExchange OpIEqual OpStore OpSelect"
        overloads: "bool atomic_compare_exchange_strong_explicit(volatile generic atomic_int *, generic int *, int, memory_order, memory_order, memory_scope);
          bool atomic_compare_exchange_strong_explicit(volatile generic atomic_uint *, generic uint *, uint, memory_order, memory_order, memory_scope);
          bool atomic_compare_exchange_strong_explicit(volatile generic atomic_float *, generic float *, float, memory_order, memory_order, memory_scope)"
      - emits: "OpLoad OpAtomicCompareExchange OpIEqual OpStore OpSelect"
        overloads: "bool atomic_compare_exchange_weak_explicit(volatile generic atomic_int *, generic int *, int, memory_order, memory_order, memory_scope);
          bool atomic_compare_exchange_weak_explicit(volatile generic atomic_uint *, generic uint *, uint, memory_order, memory_order, memory_scope);
          bool atomic_compare_exchange_weak_explicit(volatile generic atomic_float *, generic float *, float, memory_order, memory_order, memory_scope)"
      - emits: "OpAtomicIAdd"
        overloads: "int atomic_fetch_add_explicit(volatile generic atomic_int *, int, memory_order, memory_scope);
          uint atomic_fetch_add_explicit(volatile generic atomic_uint *, uint, memory_order, memory_scope)"
      - emits: "OpAtomicISub"
        overloads: "int atomic_fetch_sub_explicit(volatile generic atomic_int *, int, memory_order, memory_scope);
          uint atomic_fetch_sub_explicit(volatile generic atomic_uint *, uint, memory_order, memory_scope)"
      - emits: "OpAtomicAnd"
        overloads: "int atomic_fetch_and_explicit(volatile generic atomic_int *, int, memory_order, memory_scope);
          uint atomic_fetch_and_explicit(volatile generic atomic_uint *, uint, memory_order, memory_scope)"
      - emits: "OpAtomicOr"
        overloads: "int atomic_fetch_or_explicit(volatile generic atomic_int *, int, memory_order, memory_scope);
          uint atomic_fetch_or_explicit(volatile generic atomic_uint *, uint, memory_order, memory_scope)"
      - emits: "OpAtomicXor"
        overloads: "int atomic_fetch_xor_explicit(volatile generic atomic_int *, int, memory_order, memory_scope);
          uint atomic_fetch_xor_explicit(volatile generic atomic_uint *, uint, memory_order, memory_scope)"
      - emits: "OpAtomicSMin"
        overloads: "int atomic_fetch_min_explicit(volatile generic atomic_int *, int, memory_order, memory_scope)"
      - emits: "OpAtomicUMin"
        overloads: "uint atomic_fetch_min_explicit(volatile generic atomic_uint *, uint, memory_order, memory_scope)"
      - emits: "OpAtomicSMax"
        overloads: "int atomic_fetch_max_explicit(volatile generic atomic_int *, int, memory_order, memory_scope)"
      - emits: "OpAtomicUMax"
        overloads: "uint atomic_fetch_max_explicit(volatile generic atomic_uint *, uint, memory_order, memory_scope)"
      - emits: "OpAtomicFlagTestAndSet"
        overloads: "bool atomic_flag_test_and_set_explicit(volatile generic atomic_flag *, memory_order, memory_scope)"
      - emits: "OpAtomicFlagClear"
        overloads: "void atomic_flag_clear_explicit(volatile generic atomic_flag *, memory_order, memory_scope)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space",
          "targetFeatures": [],
          "reasons": ["OpenCL C 2.0 or later", "cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_generic_address_space"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
        "targetFeatures": []
      }
    calls:
      - emits: "OpStore"
        overloads: "void atomic_init(volatile generic atomic_long *, long);
          void atomic_init(volatile generic atomic_ulong *, ulong)"
      - emits: "OpAtomicLoad"
        overloads: "long atomic_load_explicit(volatile generic atomic_long *, memory_order, memory_scope);
          ulong atomic_load_explicit(volatile generic atomic_ulong *, memory_order, memory_scope)"
      - emits: "OpAtomicStore"
        overloads: "void atomic_store_explicit(volatile generic atomic_long *, long, memory_order, memory_scope);
          void atomic_store_explicit(volatile generic atomic_ulong *, ulong, memory_order, memory_scope)"
      - emits: "OpAtomicExchange"
        overloads: "long atomic_exchange_explicit(volatile generic atomic_long *, long, memory_order, memory_scope);
          ulong atomic_exchange_explicit(volatile generic atomic_ulong *, ulong, memory_order, memory_scope)"
      - emits: "OpLoad OpAtomicCompareExchange OpIEqual OpStore OpSelect"
        overloads: "bool atomic_compare_exchange_strong_explicit(volatile generic atomic_long *, generic long *, long, memory_order, memory_order, memory_scope);
          bool atomic_compare_exchange_strong_explicit(volatile generic atomic_ulong *, generic ulong *, ulong, memory_order, memory_order, memory_scope)"
      - emits: "OpLoad OpAtomicCompareExchange OpIEqual OpStore OpSelect"
        overloads: "bool atomic_compare_exchange_weak_explicit(volatile generic atomic_long *, generic long *, long, memory_order, memory_order, memory_scope);
          bool atomic_compare_exchange_weak_explicit(volatile generic atomic_ulong *, generic ulong *, ulong, memory_order, memory_order, memory_scope)"
      - emits: "OpAtomicIAdd"
        overloads: "long atomic_fetch_add_explicit(volatile generic atomic_long *, long, memory_order, memory_scope);
          ulong atomic_fetch_add_explicit(volatile generic atomic_ulong *, ulong, memory_order, memory_scope)"
      - emits: "OpAtomicISub"
        overloads: "long atomic_fetch_sub_explicit(volatile generic atomic_long *, long, memory_order, memory_scope);
          ulong atomic_fetch_sub_explicit(volatile generic atomic_ulong *, ulong, memory_order, memory_scope)"
      - emits: "OpAtomicAnd"
        overloads: "long atomic_fetch_and_explicit(volatile generic atomic_long *, long, memory_order, memory_scope);
          ulong atomic_fetch_and_explicit(volatile generic atomic_ulong *, ulong, memory_order, memory_scope)"
      - emits: "OpAtomicOr"
        overloads: "long atomic_fetch_or_explicit(volatile generic atomic_long *, long, memory_order, memory_scope);
          ulong atomic_fetch_or_explicit(volatile generic atomic_ulong *, ulong, memory_order, memory_scope)"
      - emits: "OpAtomicXor"
        overloads: "long atomic_fetch_xor_explicit(volatile generic atomic_long *, long, memory_order, memory_scope);
          ulong atomic_fetch_xor_explicit(volatile generic atomic_ulong *, ulong, memory_order, memory_scope)"
      - emits: "OpAtomicSMin"
        overloads: "long atomic_fetch_min_explicit(volatile generic atomic_long *, long, memory_order, memory_scope)"
      - emits: "OpAtomicUMin"
        overloads: "ulong atomic_fetch_min_explicit(volatile generic atomic_ulong *, ulong, memory_order, memory_scope)"
      - emits: "OpAtomicSMax"
        overloads: "long atomic_fetch_max_explicit(volatile generic atomic_long *, long, memory_order, memory_scope)"
      - emits: "OpAtomicUMax"
        overloads: "ulong atomic_fetch_max_explicit(volatile generic atomic_ulong *, ulong, memory_order, memory_scope)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all",
          "targetFeatures": [],
          "reasons": ["OpenCL C 2.0 or later", "cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
        "targetFeatures": []
      }
    calls:
      - emits: "OpStore"
        overloads: "void atomic_init(volatile global atomic_long *, long);
          void atomic_init(volatile local atomic_long *, long);
          void atomic_init(volatile global atomic_ulong *, ulong);
          void atomic_init(volatile local atomic_ulong *, ulong)"
      - emits: "OpAtomicLoad"
        overloads: "long atomic_load_explicit(volatile global atomic_long *, memory_order, memory_scope);
          long atomic_load_explicit(volatile local atomic_long *, memory_order, memory_scope);
          ulong atomic_load_explicit(volatile global atomic_ulong *, memory_order, memory_scope);
          ulong atomic_load_explicit(volatile local atomic_ulong *, memory_order, memory_scope)"
      - emits: "OpAtomicStore"
        overloads: "void atomic_store_explicit(volatile global atomic_long *, long, memory_order, memory_scope);
          void atomic_store_explicit(volatile local atomic_long *, long, memory_order, memory_scope);
          void atomic_store_explicit(volatile global atomic_ulong *, ulong, memory_order, memory_scope);
          void atomic_store_explicit(volatile local atomic_ulong *, ulong, memory_order, memory_scope)"
      - emits: "OpAtomicExchange"
        overloads: "long atomic_exchange_explicit(volatile global atomic_long *, long, memory_order, memory_scope);
          long atomic_exchange_explicit(volatile local atomic_long *, long, memory_order, memory_scope);
          ulong atomic_exchange_explicit(volatile global atomic_ulong *, ulong, memory_order, memory_scope);
          ulong atomic_exchange_explicit(volatile local atomic_ulong *, ulong, memory_order, memory_scope)"
      - emits: "OpFunctionCall"
        overloads: "bool atomic_compare_exchange_strong_explicit(volatile global atomic_long *, global long *, long, memory_order, memory_order, memory_scope);
          bool atomic_compare_exchange_strong_explicit(volatile global atomic_long *, local long *, long, memory_order, memory_order, memory_scope);
          bool atomic_compare_exchange_strong_explicit(volatile local atomic_long *, global long *, long, memory_order, memory_order, memory_scope);
          bool atomic_compare_exchange_strong_explicit(volatile local atomic_long *, local long *, long, memory_order, memory_order, memory_scope);
          bool atomic_compare_exchange_strong_explicit(volatile global atomic_ulong *, global ulong *, ulong, memory_order, memory_order, memory_scope);
          bool atomic_compare_exchange_strong_explicit(volatile global atomic_ulong *, local ulong *, ulong, memory_order, memory_order, memory_scope);
          bool atomic_compare_exchange_strong_explicit(volatile local atomic_ulong *, global ulong *, ulong, memory_order, memory_order, memory_scope);
          bool atomic_compare_exchange_strong_explicit(volatile local atomic_ulong *, local ulong *, ulong, memory_order, memory_order, memory_scope)"
      - emits: "OpLoad OpAtomicCompareExchange OpIEqual OpStore OpSelect"
        overloads: "bool atomic_compare_exchange_strong_explicit(volatile global atomic_long *, private long *, long, memory_order, memory_order, memory_scope);
          bool atomic_compare_exchange_strong_explicit(volatile local atomic_long *, private long *, long, memory_order, memory_order, memory_scope);
          bool atomic_compare_exchange_strong_explicit(volatile global atomic_ulong *, private ulong *, ulong, memory_order, memory_order, memory_scope);
          bool atomic_compare_exchange_strong_explicit(volatile local atomic_ulong *, private ulong *, ulong, memory_order, memory_order, memory_scope)"
      - emits: "OpFunctionCall"
        overloads: "bool atomic_compare_exchange_weak_explicit(volatile global atomic_long *, global long *, long, memory_order, memory_order, memory_scope);
          bool atomic_compare_exchange_weak_explicit(volatile global atomic_long *, local long *, long, memory_order, memory_order, memory_scope);
          bool atomic_compare_exchange_weak_explicit(volatile local atomic_long *, global long *, long, memory_order, memory_order, memory_scope);
          bool atomic_compare_exchange_weak_explicit(volatile local atomic_long *, local long *, long, memory_order, memory_order, memory_scope);
          bool atomic_compare_exchange_weak_explicit(volatile global atomic_ulong *, global ulong *, ulong, memory_order, memory_order, memory_scope);
          bool atomic_compare_exchange_weak_explicit(volatile global atomic_ulong *, local ulong *, ulong, memory_order, memory_order, memory_scope);
          bool atomic_compare_exchange_weak_explicit(volatile local atomic_ulong *, global ulong *, ulong, memory_order, memory_order, memory_scope);
          bool atomic_compare_exchange_weak_explicit(volatile local atomic_ulong *, local ulong *, ulong, memory_order, memory_order, memory_scope)"
      - emits: "OpLoad OpAtomicCompareExchange OpIEqual OpStore OpSelect"
        overloads: "bool atomic_compare_exchange_weak_explicit(volatile global atomic_long *, private long *, long, memory_order, memory_order, memory_scope);
          bool atomic_compare_exchange_weak_explicit(volatile local atomic_long *, private long *, long, memory_order, memory_order, memory_scope);
          bool atomic_compare_exchange_weak_explicit(volatile global atomic_ulong *, private ulong *, ulong, memory_order, memory_order, memory_scope);
          bool atomic_compare_exchange_weak_explicit(volatile local atomic_ulong *, private ulong *, ulong, memory_order, memory_order, memory_scope)"
      - emits: "OpAtomicIAdd"
        overloads: "long atomic_fetch_add_explicit(volatile global atomic_long *, long, memory_order, memory_scope);
          long atomic_fetch_add_explicit(volatile local atomic_long *, long, memory_order, memory_scope);
          ulong atomic_fetch_add_explicit(volatile global atomic_ulong *, ulong, memory_order, memory_scope);
          ulong atomic_fetch_add_explicit(volatile local atomic_ulong *, ulong, memory_order, memory_scope)"
      - emits: "OpAtomicISub"
        overloads: "long atomic_fetch_sub_explicit(volatile global atomic_long *, long, memory_order, memory_scope);
          long atomic_fetch_sub_explicit(volatile local atomic_long *, long, memory_order, memory_scope);
          ulong atomic_fetch_sub_explicit(volatile global atomic_ulong *, ulong, memory_order, memory_scope);
          ulong atomic_fetch_sub_explicit(volatile local atomic_ulong *, ulong, memory_order, memory_scope)"
      - emits: "OpAtomicAnd"
        overloads: "long atomic_fetch_and_explicit(volatile global atomic_long *, long, memory_order, memory_scope);
          long atomic_fetch_and_explicit(volatile local atomic_long *, long, memory_order, memory_scope);
          ulong atomic_fetch_and_explicit(volatile global atomic_ulong *, ulong, memory_order, memory_scope);
          ulong atomic_fetch_and_explicit(volatile local atomic_ulong *, ulong, memory_order, memory_scope)"
      - emits: "OpAtomicOr"
        overloads: "long atomic_fetch_or_explicit(volatile global atomic_long *, long, memory_order, memory_scope);
          long atomic_fetch_or_explicit(volatile local atomic_long *, long, memory_order, memory_scope);
          ulong atomic_fetch_or_explicit(volatile global atomic_ulong *, ulong, memory_order, memory_scope);
          ulong atomic_fetch_or_explicit(volatile local atomic_ulong *, ulong, memory_order, memory_scope)"
      - emits: "OpAtomicXor"
        overloads: "long atomic_fetch_xor_explicit(volatile global atomic_long *, long, memory_order, memory_scope);
          long atomic_fetch_xor_explicit(volatile local atomic_long *, long, memory_order, memory_scope);
          ulong atomic_fetch_xor_explicit(volatile global atomic_ulong *, ulong, memory_order, memory_scope);
          ulong atomic_fetch_xor_explicit(volatile local atomic_ulong *, ulong, memory_order, memory_scope)"
      - emits: "OpAtomicSMin"
        overloads: "long atomic_fetch_min_explicit(volatile global atomic_long *, long, memory_order, memory_scope);
          long atomic_fetch_min_explicit(volatile local atomic_long *, long, memory_order, memory_scope)"
      - emits: "OpAtomicUMin"
        overloads: "ulong atomic_fetch_min_explicit(volatile global atomic_ulong *, ulong, memory_order, memory_scope);
          ulong atomic_fetch_min_explicit(volatile local atomic_ulong *, ulong, memory_order, memory_scope)"
      - emits: "OpAtomicSMax"
        overloads: "long atomic_fetch_max_explicit(volatile global atomic_long *, long, memory_order, memory_scope);
          long atomic_fetch_max_explicit(volatile local atomic_long *, long, memory_order, memory_scope)"
      - emits: "OpAtomicUMax"
        overloads: "ulong atomic_fetch_max_explicit(volatile global atomic_ulong *, ulong, memory_order, memory_scope);
          ulong atomic_fetch_max_explicit(volatile local atomic_ulong *, ulong, memory_order, memory_scope)"
examples:
  - code: "local atomic_int cell; atomic_init(&cell, 42); atomic_load(&cell) == 42"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: "generic int *cell = zeros_in(generic); atomic_init((generic atomic_int *)cell, (int)-7); *cell == (int)-7"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: "local uint *cell = zeros_in(local); atomic_init((local atomic_uint *)cell, (uint)-7); *cell == (uint)-7"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: "global long *cell = zeros_in(global); atomic_init((global atomic_long *)cell, (long)-7); *cell == (long)-7"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: "local long *cell = zeros_in(local); atomic_init((local atomic_long *)cell, (long)-7); *cell == (long)-7"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: "generic long *cell = zeros_in(generic); atomic_init((generic atomic_long *)cell, (long)-7); *cell == (long)-7"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: "global ulong *cell = zeros_in(global); atomic_init((global atomic_ulong *)cell, (ulong)-7); *cell == (ulong)-7"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: "local ulong *cell = zeros_in(local); atomic_init((local atomic_ulong *)cell, (ulong)-7); *cell == (ulong)-7"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: "local float *cell = zeros_in(local); atomic_init((local atomic_float *)cell, (float)-7); *cell == (float)-7"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: "local double *cell = zeros_in(local); atomic_init((local atomic_double *)cell, (double)-7); *cell == (double)-7"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      generic atomic_int *p = zeros_in(generic);
      *(generic int *)p = -7;
      atomic_load(p) == (int)-7 && atomic_load_explicit(p, memory_order_acquire) == (int)-7 &&
        atomic_load_explicit(p, memory_order_relaxed, memory_scope_work_group) == (int)-7
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      global atomic_uint *p = zeros_in(global);
      *(global uint *)p = -7;
      atomic_load(p) == (uint)-7 && atomic_load_explicit(p, memory_order_acquire) == (uint)-7 &&
        atomic_load_explicit(p, memory_order_relaxed, memory_scope_work_group) == (uint)-7
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      local atomic_uint *p = zeros_in(local);
      *(local uint *)p = -7;
      atomic_load(p) == (uint)-7 && atomic_load_explicit(p, memory_order_acquire) == (uint)-7 &&
        atomic_load_explicit(p, memory_order_relaxed, memory_scope_work_group) == (uint)-7
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      generic atomic_uint *p = zeros_in(generic);
      *(generic uint *)p = -7;
      atomic_load(p) == (uint)-7 && atomic_load_explicit(p, memory_order_acquire) == (uint)-7 &&
        atomic_load_explicit(p, memory_order_relaxed, memory_scope_work_group) == (uint)-7
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      generic atomic_long *p = zeros_in(generic);
      *(generic long *)p = -7;
      atomic_load(p) == (long)-7 && atomic_load_explicit(p, memory_order_acquire) == (long)-7 &&
        atomic_load_explicit(p, memory_order_relaxed, memory_scope_work_group) == (long)-7
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      local atomic_ulong *p = zeros_in(local);
      *(local ulong *)p = -7;
      atomic_load(p) == (ulong)-7 && atomic_load_explicit(p, memory_order_acquire) == (ulong)-7 &&
        atomic_load_explicit(p, memory_order_relaxed, memory_scope_work_group) == (ulong)-7
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      global atomic_float *p = zeros_in(global);
      *(global float *)p = -7;
      atomic_load(p) == (float)-7 && atomic_load_explicit(p, memory_order_acquire) == (float)-7 &&
        atomic_load_explicit(p, memory_order_relaxed, memory_scope_work_group) == (float)-7
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      local atomic_float *p = zeros_in(local);
      *(local float *)p = -7;
      atomic_load(p) == (float)-7 && atomic_load_explicit(p, memory_order_acquire) == (float)-7 &&
        atomic_load_explicit(p, memory_order_relaxed, memory_scope_work_group) == (float)-7
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      global atomic_double *p = zeros_in(global);
      *(global double *)p = -7;
      atomic_load(p) == (double)-7 && atomic_load_explicit(p, memory_order_acquire) == (double)-7 &&
        atomic_load_explicit(p, memory_order_relaxed, memory_scope_work_group) == (double)-7
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      generic atomic_double *p = zeros_in(generic);
      *(generic double *)p = -7;
      atomic_load(p) == (double)-7 && atomic_load_explicit(p, memory_order_acquire) == (double)-7 &&
        atomic_load_explicit(p, memory_order_relaxed, memory_scope_work_group) == (double)-7
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      static global atomic_int answer = ATOMIC_VAR_INIT(42);
      atomic_load_explicit(&answer, memory_order_relaxed, memory_scope_work_group) == 42
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      global atomic_int *p = zeros_in(global);
      atomic_store(p, (int)-7);
      atomic_store_explicit(p + 1, (int)8, memory_order_release);
      atomic_store_explicit(p + 2, (int)9, memory_order_relaxed, memory_scope_work_group);
      global int *cells = (global int *)p;
      cells[0] == (int)-7 && cells[1] == 8 && cells[2] == 9
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      generic atomic_int *p = zeros_in(generic);
      atomic_store(p, (int)-7);
      atomic_store_explicit(p + 1, (int)8, memory_order_release);
      atomic_store_explicit(p + 2, (int)9, memory_order_relaxed, memory_scope_work_group);
      generic int *cells = (generic int *)p;
      cells[0] == (int)-7 && cells[1] == 8 && cells[2] == 9
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      local atomic_uint *p = zeros_in(local);
      atomic_store(p, (uint)-7);
      atomic_store_explicit(p + 1, (uint)8, memory_order_release);
      atomic_store_explicit(p + 2, (uint)9, memory_order_relaxed, memory_scope_work_group);
      local uint *cells = (local uint *)p;
      cells[0] == (uint)-7 && cells[1] == 8 && cells[2] == 9
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      generic atomic_uint *p = zeros_in(generic);
      atomic_store(p, (uint)-7);
      atomic_store_explicit(p + 1, (uint)8, memory_order_release);
      atomic_store_explicit(p + 2, (uint)9, memory_order_relaxed, memory_scope_work_group);
      generic uint *cells = (generic uint *)p;
      cells[0] == (uint)-7 && cells[1] == 8 && cells[2] == 9
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      local atomic_long *p = zeros_in(local);
      atomic_store(p, (long)-7);
      atomic_store_explicit(p + 1, (long)8, memory_order_release);
      atomic_store_explicit(p + 2, (long)9, memory_order_relaxed, memory_scope_work_group);
      local long *cells = (local long *)p;
      cells[0] == (long)-7 && cells[1] == 8 && cells[2] == 9
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      local atomic_ulong *p = zeros_in(local);
      atomic_store(p, (ulong)-7);
      atomic_store_explicit(p + 1, (ulong)8, memory_order_release);
      atomic_store_explicit(p + 2, (ulong)9, memory_order_relaxed, memory_scope_work_group);
      local ulong *cells = (local ulong *)p;
      cells[0] == (ulong)-7 && cells[1] == 8 && cells[2] == 9
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      generic atomic_ulong *p = zeros_in(generic);
      atomic_store(p, (ulong)-7);
      atomic_store_explicit(p + 1, (ulong)8, memory_order_release);
      atomic_store_explicit(p + 2, (ulong)9, memory_order_relaxed, memory_scope_work_group);
      generic ulong *cells = (generic ulong *)p;
      cells[0] == (ulong)-7 && cells[1] == 8 && cells[2] == 9
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      generic atomic_float *p = zeros_in(generic);
      atomic_store(p, (float)-7);
      atomic_store_explicit(p + 1, (float)8, memory_order_release);
      atomic_store_explicit(p + 2, (float)9, memory_order_relaxed, memory_scope_work_group);
      generic float *cells = (generic float *)p;
      cells[0] == (float)-7 && cells[1] == 8 && cells[2] == 9
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      global atomic_double *p = zeros_in(global);
      atomic_store(p, (double)-7);
      atomic_store_explicit(p + 1, (double)8, memory_order_release);
      atomic_store_explicit(p + 2, (double)9, memory_order_relaxed, memory_scope_work_group);
      global double *cells = (global double *)p;
      cells[0] == (double)-7 && cells[1] == 8 && cells[2] == 9
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      generic atomic_int *p = zeros_in(generic);
      atomic_exchange(p, (int)-7) == 0 && atomic_exchange_explicit(p, (int)8, memory_order_acq_rel) == (int)-7 &&
        atomic_exchange_explicit(p, (int)9, memory_order_relaxed, memory_scope_work_group) == 8 && atomic_load(p) == 9
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      global atomic_uint *p = zeros_in(global);
      atomic_exchange(p, (uint)-7) == 0 && atomic_exchange_explicit(p, (uint)8, memory_order_acq_rel) == (uint)-7 &&
        atomic_exchange_explicit(p, (uint)9, memory_order_relaxed, memory_scope_work_group) == 8 && atomic_load(p) == 9
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      local atomic_uint *p = zeros_in(local);
      atomic_exchange(p, (uint)-7) == 0 && atomic_exchange_explicit(p, (uint)8, memory_order_acq_rel) == (uint)-7 &&
        atomic_exchange_explicit(p, (uint)9, memory_order_relaxed, memory_scope_work_group) == 8 && atomic_load(p) == 9
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      global atomic_long *p = zeros_in(global);
      atomic_exchange(p, (long)-7) == 0 && atomic_exchange_explicit(p, (long)8, memory_order_acq_rel) == (long)-7 &&
        atomic_exchange_explicit(p, (long)9, memory_order_relaxed, memory_scope_work_group) == 8 && atomic_load(p) == 9
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      generic atomic_long *p = zeros_in(generic);
      atomic_exchange(p, (long)-7) == 0 && atomic_exchange_explicit(p, (long)8, memory_order_acq_rel) == (long)-7 &&
        atomic_exchange_explicit(p, (long)9, memory_order_relaxed, memory_scope_work_group) == 8 && atomic_load(p) == 9
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      global atomic_ulong *p = zeros_in(global);
      atomic_exchange(p, (ulong)-7) == 0 && atomic_exchange_explicit(p, (ulong)8, memory_order_acq_rel) == (ulong)-7 &&
        atomic_exchange_explicit(p, (ulong)9, memory_order_relaxed, memory_scope_work_group) == 8 && atomic_load(p) == 9
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      local atomic_float *p = zeros_in(local);
      atomic_exchange(p, (float)-7) == 0 && atomic_exchange_explicit(p, (float)8, memory_order_acq_rel) == (float)-7 &&
        atomic_exchange_explicit(p, (float)9, memory_order_relaxed, memory_scope_work_group) == 8 && atomic_load(p) == 9
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      local atomic_double *p = zeros_in(local);
      atomic_exchange(p, (double)-7) == 0 && atomic_exchange_explicit(p, (double)8, memory_order_acq_rel) == (double)-7 &&
        atomic_exchange_explicit(p, (double)9, memory_order_relaxed, memory_scope_work_group) == 8 && atomic_load(p) == 9
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      local atomic_int *p = zeros_in(local);
      global int *expected = (global int *)zeros_in(global) + 1;
      atomic_init(p, (int)5);
      const memory_order order = memory_order_acquire;
      bool early = atomic_compare_exchange_strong_explicit(p, expected, (int)8, order, order), late = false;
      for (int i = 0; i < 100 && !late; i++)
        late = atomic_compare_exchange_strong_explicit(p, expected, (int)9, order, order, memory_scope_work_group);
      !early && late && *expected == 5 && atomic_load(p) == 9
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      local atomic_int *p = zeros_in(local);
      private int *expected = (private int *)zeros_in(private) + 1;
      atomic_init(p, (int)5);
      const memory_order order = memory_order_acquire;
      bool early = atomic_compare_exchange_strong_explicit(p, expected, (int)8, order, order), late = false;
      for (int i = 0; i < 100 && !late; i++)
        late = atomic_compare_exchange_strong_explicit(p, expected, (int)9, order, order, memory_scope_work_group);
      !early && late && *expected == 5 && atomic_load(p) == 9
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      generic atomic_uint *p = zeros_in(generic);
      generic uint *expected = (generic uint *)zeros_in(generic) + 1;
      atomic_init(p, (uint)5);
      const memory_order order = memory_order_acquire;
      bool early = atomic_compare_exchange_strong_explicit(p, expected, (uint)8, order, order), late = false;
      for (int i = 0; i < 100 && !late; i++)
        late = atomic_compare_exchange_strong_explicit(p, expected, (uint)9, order, order, memory_scope_work_group);
      !early && late && *expected == 5 && atomic_load(p) == 9
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      global atomic_long *p = zeros_in(global);
      local long *expected = (local long *)zeros_in(local) + 1;
      atomic_init(p, (long)5);
      const memory_order order = memory_order_acquire;
      bool early = atomic_compare_exchange_strong_explicit(p, expected, (long)8, order, order), late = false;
      for (int i = 0; i < 100 && !late; i++)
        late = atomic_compare_exchange_strong_explicit(p, expected, (long)9, order, order, memory_scope_work_group);
      !early && late && *expected == 5 && atomic_load(p) == 9
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      local atomic_ulong *p = zeros_in(local);
      global ulong *expected = (global ulong *)zeros_in(global) + 1;
      atomic_init(p, (ulong)5);
      const memory_order order = memory_order_acquire;
      bool early = atomic_compare_exchange_strong_explicit(p, expected, (ulong)8, order, order), late = false;
      for (int i = 0; i < 100 && !late; i++)
        late = atomic_compare_exchange_strong_explicit(p, expected, (ulong)9, order, order, memory_scope_work_group);
      !early && late && *expected == 5 && atomic_load(p) == 9
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      global atomic_float *p = zeros_in(global);
      global float *expected = (global float *)zeros_in(global) + 1;
      atomic_init(p, (float)5);
      const memory_order order = memory_order_acquire;
      bool early = atomic_compare_exchange_strong_explicit(p, expected, (float)8, order, order), late = false;
      for (int i = 0; i < 100 && !late; i++)
        late = atomic_compare_exchange_strong_explicit(p, expected, (float)9, order, order, memory_scope_work_group);
      !early && late && *expected == 5 && atomic_load(p) == 9
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      local atomic_long *p = zeros_in(local);
      private long *expected = (private long *)zeros_in(private) + 1;
      atomic_init(p, (long)5);
      const memory_order order = memory_order_acquire;
      bool early = atomic_compare_exchange_weak_explicit(p, expected, (long)8, order, order), late = false;
      for (int i = 0; i < 100 && !late; i++)
        late = atomic_compare_exchange_weak_explicit(p, expected, (long)9, order, order, memory_scope_work_group);
      !early && late && *expected == 5 && atomic_load(p) == 9
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      local atomic_double *p = zeros_in(local);
      local double *expected = (local double *)zeros_in(local) + 1;
      atomic_init(p, (double)5);
      const memory_order order = memory_order_acquire;
      bool early = atomic_compare_exchange_weak_explicit(p, expected, (double)8, order, order), late = false;
      for (int i = 0; i < 100 && !late; i++)
        late = atomic_compare_exchange_weak_explicit(p, expected, (double)9, order, order, memory_scope_work_group);
      !early && late && *expected == 5 && atomic_load(p) == 9
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      local atomic_int cell;
      global int *expected = memory;
      atomic_init(&cell, (int)5);
      memory_order order = memory_order_relaxed;
      !atomic_compare_exchange_strong_explicit(&cell, expected, (int)8, order, order) && *expected == 5 &&
        atomic_compare_exchange_strong_explicit(&cell, expected, (int)9, order, order, memory_scope_work_group) &&
        *expected == 5 && atomic_load(&cell) == 9
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      local atomic_double cell;
      global double *expected = memory;
      atomic_init(&cell, (double)5);
      memory_order order = memory_order_relaxed;
      !atomic_compare_exchange_strong_explicit(&cell, expected, (double)8, order, order) && *expected == 5 &&
        atomic_compare_exchange_strong_explicit(&cell, expected, (double)9, order, order, memory_scope_work_group) &&
        *expected == 5 && atomic_load(&cell) == 9
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      local atomic_long *p = zeros_in(local);
      local long *expected = (local long *)zeros_in(local) + 1;
      atomic_init(p, (long)5);
      bool early = atomic_compare_exchange_strong(p, expected, (long)8), late = false;
      for (int i = 0; i < 100 && !late; i++) late = atomic_compare_exchange_strong(p, expected, (long)9);
      !early && late && *expected == 5 && atomic_load(p) == 9
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      local atomic_ulong *p = zeros_in(local);
      local ulong *expected = (local ulong *)zeros_in(local) + 1;
      atomic_init(p, (ulong)5);
      bool early = atomic_compare_exchange_strong(p, expected, (ulong)8), late = false;
      for (int i = 0; i < 100 && !late; i++) late = atomic_compare_exchange_strong(p, expected, (ulong)9);
      !early && late && *expected == 5 && atomic_load(p) == 9
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      local atomic_float *p = zeros_in(local);
      private float *expected = (private float *)zeros_in(private) + 1;
      atomic_init(p, (float)5);
      bool early = atomic_compare_exchange_strong(p, expected, (float)8), late = false;
      for (int i = 0; i < 100 && !late; i++) late = atomic_compare_exchange_strong(p, expected, (float)9);
      !early && late && *expected == 5 && atomic_load(p) == 9
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      generic atomic_double *p = zeros_in(generic);
      generic double *expected = (generic double *)zeros_in(generic) + 1;
      atomic_init(p, (double)5);
      bool early = atomic_compare_exchange_strong(p, expected, (double)8), late = false;
      for (int i = 0; i < 100 && !late; i++) late = atomic_compare_exchange_strong(p, expected, (double)9);
      !early && late && *expected == 5 && atomic_load(p) == 9
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      global atomic_int *p = zeros_in(global);
      global int *expected = (global int *)zeros_in(global) + 1;
      atomic_init(p, (int)5);
      bool early = atomic_compare_exchange_weak(p, expected, (int)8), late = false;
      for (int i = 0; i < 100 && !late; i++) late = atomic_compare_exchange_weak(p, expected, (int)9);
      !early && late && *expected == 5 && atomic_load(p) == 9
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      local atomic_int *p = zeros_in(local);
      private int *expected = (private int *)zeros_in(private) + 1;
      atomic_init(p, (int)5);
      bool early = atomic_compare_exchange_weak(p, expected, (int)8), late = false;
      for (int i = 0; i < 100 && !late; i++) late = atomic_compare_exchange_weak(p, expected, (int)9);
      !early && late && *expected == 5 && atomic_load(p) == 9
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      global atomic_uint *p = zeros_in(global);
      private uint *expected = (private uint *)zeros_in(private) + 1;
      atomic_init(p, (uint)5);
      bool early = atomic_compare_exchange_weak(p, expected, (uint)8), late = false;
      for (int i = 0; i < 100 && !late; i++) late = atomic_compare_exchange_weak(p, expected, (uint)9);
      !early && late && *expected == 5 && atomic_load(p) == 9
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      local atomic_uint *p = zeros_in(local);
      private uint *expected = (private uint *)zeros_in(private) + 1;
      atomic_init(p, (uint)5);
      bool early = atomic_compare_exchange_weak(p, expected, (uint)8), late = false;
      for (int i = 0; i < 100 && !late; i++) late = atomic_compare_exchange_weak(p, expected, (uint)9);
      !early && late && *expected == 5 && atomic_load(p) == 9
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      global atomic_float *p = zeros_in(global);
      private float *expected = (private float *)zeros_in(private) + 1;
      atomic_init(p, (float)5);
      bool early = atomic_compare_exchange_weak(p, expected, (float)8), late = false;
      for (int i = 0; i < 100 && !late; i++) late = atomic_compare_exchange_weak(p, expected, (float)9);
      !early && late && *expected == 5 && atomic_load(p) == 9
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      global atomic_double *p = zeros_in(global);
      private double *expected = (private double *)zeros_in(private) + 1;
      atomic_init(p, (double)5);
      bool early = atomic_compare_exchange_weak(p, expected, (double)8), late = false;
      for (int i = 0; i < 100 && !late; i++) late = atomic_compare_exchange_weak(p, expected, (double)9);
      !early && late && *expected == 5 && atomic_load(p) == 9
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - local: [8]
    code: |
      atomic_int *p = (global atomic_int *)memory;
      int seen = 0;
      while (!atomic_compare_exchange_strong(p, &seen, seen + 3)) continue;
      barrier(CLK_GLOBAL_MEM_FENCE);
      atomic_load(p) == 24
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - local: [8]
    code: |
      atomic_int *p = (global atomic_int *)memory;
      int seen = 0;
      while (!atomic_compare_exchange_weak(p, &seen, seen + 3)) continue;
      barrier(CLK_GLOBAL_MEM_FENCE);
      atomic_load(p) == 24
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      global atomic_float *p = memory;
      float zero = -0.0f, nan = NAN;
      atomic_init(p + 1, nan);
      !atomic_compare_exchange_strong(p, &zero, 1.0f) && as_uint(zero) == 0 &&
        atomic_compare_exchange_strong(p + 1, &nan, 1.0f)
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      global atomic_long *p = zeros_in(global);
      global long *cells = (global long *)p;
      cells[0] = cells[1] = cells[2] = -6;
      atomic_fetch_add(p, 3) == (long)-6 && atomic_fetch_add_explicit(p + 1, 3, memory_order_release) == (long)-6 &&
        atomic_fetch_add_explicit(p + 2, 3, memory_order_relaxed, memory_scope_work_group) == (long)-6 &&
        cells[0] == (long)-3 && cells[1] == (long)-3 && cells[2] == (long)-3
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      local atomic_uint *p = zeros_in(local);
      local uint *cells = (local uint *)p;
      cells[0] = cells[1] = cells[2] = -6;
      atomic_fetch_sub(p, 3) == (uint)-6 && atomic_fetch_sub_explicit(p + 1, 3, memory_order_release) == (uint)-6 &&
        atomic_fetch_sub_explicit(p + 2, 3, memory_order_relaxed, memory_scope_work_group) == (uint)-6 &&
        cells[0] == (uint)-9 && cells[1] == (uint)-9 && cells[2] == (uint)-9
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      generic atomic_uint *p = zeros_in(generic);
      generic uint *cells = (generic uint *)p;
      cells[0] = cells[1] = cells[2] = -6;
      atomic_fetch_and(p, 3) == (uint)-6 && atomic_fetch_and_explicit(p + 1, 3, memory_order_release) == (uint)-6 &&
        atomic_fetch_and_explicit(p + 2, 3, memory_order_relaxed, memory_scope_work_group) == (uint)-6 &&
        cells[0] == (uint)2 && cells[1] == (uint)2 && cells[2] == (uint)2
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      global atomic_int *p = zeros_in(global);
      global int *cells = (global int *)p;
      cells[0] = cells[1] = cells[2] = -6;
      atomic_fetch_or(p, 3) == (int)-6 && atomic_fetch_or_explicit(p + 1, 3, memory_order_release) == (int)-6 &&
        atomic_fetch_or_explicit(p + 2, 3, memory_order_relaxed, memory_scope_work_group) == (int)-6 &&
        cells[0] == (int)-5 && cells[1] == (int)-5 && cells[2] == (int)-5
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      global atomic_uint *p = zeros_in(global);
      global uint *cells = (global uint *)p;
      cells[0] = cells[1] = cells[2] = -6;
      atomic_fetch_or(p, 3) == (uint)-6 && atomic_fetch_or_explicit(p + 1, 3, memory_order_release) == (uint)-6 &&
        atomic_fetch_or_explicit(p + 2, 3, memory_order_relaxed, memory_scope_work_group) == (uint)-6 &&
        cells[0] == (uint)-5 && cells[1] == (uint)-5 && cells[2] == (uint)-5
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      local atomic_ulong *p = zeros_in(local);
      local ulong *cells = (local ulong *)p;
      cells[0] = cells[1] = cells[2] = -6;
      atomic_fetch_or(p, 3) == (ulong)-6 && atomic_fetch_or_explicit(p + 1, 3, memory_order_release) == (ulong)-6 &&
        atomic_fetch_or_explicit(p + 2, 3, memory_order_relaxed, memory_scope_work_group) == (ulong)-6 &&
        cells[0] == (ulong)-5 && cells[1] == (ulong)-5 && cells[2] == (ulong)-5
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      global atomic_uint *p = zeros_in(global);
      global uint *cells = (global uint *)p;
      cells[0] = cells[1] = cells[2] = -6;
      atomic_fetch_xor(p, 3) == (uint)-6 && atomic_fetch_xor_explicit(p + 1, 3, memory_order_release) == (uint)-6 &&
        atomic_fetch_xor_explicit(p + 2, 3, memory_order_relaxed, memory_scope_work_group) == (uint)-6 &&
        cells[0] == (uint)-7 && cells[1] == (uint)-7 && cells[2] == (uint)-7
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      generic atomic_uint *p = zeros_in(generic);
      generic uint *cells = (generic uint *)p;
      cells[0] = cells[1] = cells[2] = -6;
      atomic_fetch_min(p, 3) == (uint)-6 && atomic_fetch_min_explicit(p + 1, 3, memory_order_release) == (uint)-6 &&
        atomic_fetch_min_explicit(p + 2, 3, memory_order_relaxed, memory_scope_work_group) == (uint)-6 &&
        cells[0] == (uint)3 && cells[1] == (uint)3 && cells[2] == (uint)3
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      local atomic_long *p = zeros_in(local);
      local long *cells = (local long *)p;
      cells[0] = cells[1] = cells[2] = -6;
      atomic_fetch_max(p, 3) == (long)-6 && atomic_fetch_max_explicit(p + 1, 3, memory_order_release) == (long)-6 &&
        atomic_fetch_max_explicit(p + 2, 3, memory_order_relaxed, memory_scope_work_group) == (long)-6 &&
        cells[0] == (long)3 && cells[1] == (long)3 && cells[2] == (long)3
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      global atomic_int *p = memory;
      atomic_init(p, INT_MAX);
      atomic_fetch_add(p, 1) == INT_MAX && atomic_load(p) == INT_MIN
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      global atomic_uintptr_t *p = memory;
      atomic_init(p, (uintptr_t)100);
      atomic_fetch_add(p, (ptrdiff_t)-8) == 100 && atomic_fetch_sub(p, (ptrdiff_t)-2) == 92 && atomic_load(p) == 94
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      global atomic_size_t *size = memory;
      global atomic_ptrdiff_t *distance = (global atomic_ptrdiff_t *)(size + 1);
      global atomic_intptr_t *address = (global atomic_intptr_t *)(size + 2);
      atomic_fetch_max(size, (size_t)-1) == 0 && atomic_fetch_max(distance, (ptrdiff_t)-1) == 0 &&
        atomic_fetch_min(address, (intptr_t)-1) == 0 &&
        atomic_load(size) == (size_t)-1 && atomic_load(distance) == 0 && atomic_load(address) == -1
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      volatile memory_order order = memory_order_acq_rel;
      volatile memory_scope scope = memory_scope_device;
      global atomic_uint *p = memory;
      atomic_fetch_or_explicit(p, 6u, order, scope) == 0 && atomic_load(p) == 6
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      global atomic_flag *p = zeros_in(global);
      for (int i = 0; i < 3; i++) atomic_flag_clear(p + i);
      !atomic_flag_test_and_set(p) && !atomic_flag_test_and_set_explicit(p + 1, memory_order_acquire) &&
        !atomic_flag_test_and_set_explicit(p + 2, memory_order_relaxed, memory_scope_work_group) &&
        atomic_flag_test_and_set(p + 1) && atomic_flag_test_and_set_explicit(p + 2, memory_order_acquire) &&
        atomic_flag_test_and_set_explicit(p, memory_order_relaxed, memory_scope_work_group)
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      local atomic_flag *p = zeros_in(local);
      for (int i = 0; i < 3; i++) atomic_flag_clear(p + i);
      !atomic_flag_test_and_set(p) && !atomic_flag_test_and_set_explicit(p + 1, memory_order_acquire) &&
        !atomic_flag_test_and_set_explicit(p + 2, memory_order_relaxed, memory_scope_work_group) &&
        atomic_flag_test_and_set(p + 1) && atomic_flag_test_and_set_explicit(p + 2, memory_order_acquire) &&
        atomic_flag_test_and_set_explicit(p, memory_order_relaxed, memory_scope_work_group)
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      generic atomic_flag *p = zeros_in(generic);
      for (int i = 0; i < 3; i++) atomic_flag_clear(p + i);
      !atomic_flag_test_and_set(p) && !atomic_flag_test_and_set_explicit(p + 1, memory_order_acquire) &&
        !atomic_flag_test_and_set_explicit(p + 2, memory_order_relaxed, memory_scope_work_group) &&
        atomic_flag_test_and_set(p + 1) && atomic_flag_test_and_set_explicit(p + 2, memory_order_acquire) &&
        atomic_flag_test_and_set_explicit(p, memory_order_relaxed, memory_scope_work_group)
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      static global atomic_flag flag = ATOMIC_FLAG_INIT;
      !atomic_flag_test_and_set(&flag) && atomic_flag_test_and_set_explicit(&flag, memory_order_acquire)
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      global atomic_flag *p = zeros_in(global);
      for (int i = 0; i < 3; i++) atomic_flag_test_and_set(p + i);
      atomic_flag_clear(p);
      atomic_flag_clear_explicit(p + 1, memory_order_release);
      atomic_flag_clear_explicit(p + 2, memory_order_relaxed, memory_scope_work_group);
      !atomic_flag_test_and_set(p) && !atomic_flag_test_and_set(p + 1) && !atomic_flag_test_and_set(p + 2)
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      local atomic_flag *p = zeros_in(local);
      for (int i = 0; i < 3; i++) atomic_flag_test_and_set(p + i);
      atomic_flag_clear(p);
      atomic_flag_clear_explicit(p + 1, memory_order_release);
      atomic_flag_clear_explicit(p + 2, memory_order_relaxed, memory_scope_work_group);
      !atomic_flag_test_and_set(p) && !atomic_flag_test_and_set(p + 1) && !atomic_flag_test_and_set(p + 2)
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      generic atomic_flag *p = zeros_in(generic);
      for (int i = 0; i < 3; i++) atomic_flag_test_and_set(p + i);
      atomic_flag_clear(p);
      atomic_flag_clear_explicit(p + 1, memory_order_release);
      atomic_flag_clear_explicit(p + 2, memory_order_relaxed, memory_scope_work_group);
      !atomic_flag_test_and_set(p) && !atomic_flag_test_and_set(p + 1) && !atomic_flag_test_and_set(p + 2)
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      global int *p = memory;
      *p = 5;
      atomic_work_item_fence(CLK_GLOBAL_MEM_FENCE | CLK_LOCAL_MEM_FENCE, memory_order_acq_rel, memory_scope_work_group);
      *p == 5
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
