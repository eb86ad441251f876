# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/spirv/SPV_INTEL_16bit_atomics.yaml"
groups:
  - refuse:
      - {"flags": "-cl-std=CL2.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["SPV_INTEL_16bit_atomics"]}
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_INTEL_16bit_atomics",
          "targetFeatures": [],
          "reasons": ["OpenCL C 2.0 or later"]
        }
    accept: {"flags": "-cl-std=CL2.0 -cl-ext=-all --spirv-ext=+SPV_INTEL_16bit_atomics", "targetFeatures": []}
    calls:
      - emits: "OpStore"
        overloads: "void atomic_init(volatile global atomic_short *, short);
          void atomic_init(volatile local atomic_short *, short);
          void atomic_init(volatile global atomic_ushort *, ushort);
          void atomic_init(volatile local atomic_ushort *, ushort)"
  - refuse:
      - {"flags": "-cl-std=CL2.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["SPV_INTEL_16bit_atomics"]}
    accept: {"flags": "-cl-std=CL2.0 -cl-ext=-all --spirv-ext=+SPV_INTEL_16bit_atomics", "targetFeatures": []}
    calls:
      - emits: "OpAtomicLoad"
        overloads: "short atomic_load_explicit(volatile global atomic_short *, memory_order, memory_scope);
          short atomic_load_explicit(volatile local atomic_short *, memory_order, memory_scope);
          ushort atomic_load_explicit(volatile global atomic_ushort *, memory_order, memory_scope);
          ushort atomic_load_explicit(volatile local atomic_ushort *, memory_order, memory_scope)"
      - emits: "OpAtomicStore"
        overloads: "void atomic_store_explicit(volatile global atomic_short *, short, memory_order, memory_scope);
          void atomic_store_explicit(volatile local atomic_short *, short, memory_order, memory_scope);
          void atomic_store_explicit(volatile global atomic_ushort *, ushort, memory_order, memory_scope);
          void atomic_store_explicit(volatile local atomic_ushort *, ushort, memory_order, memory_scope)"
      - emits: "OpFunctionCall"
        overloads: "bool atomic_compare_exchange_strong_explicit(volatile global atomic_short *, global short *, short, memory_order, memory_order, memory_scope);
          bool atomic_compare_exchange_strong_explicit(volatile global atomic_short *, local short *, short, memory_order, memory_order, memory_scope);
          bool atomic_compare_exchange_strong_explicit(volatile local atomic_short *, global short *, short, memory_order, memory_order, memory_scope);
          bool atomic_compare_exchange_strong_explicit(volatile local atomic_short *, local short *, short, memory_order, memory_order, memory_scope);
          bool atomic_compare_exchange_strong_explicit(volatile global atomic_ushort *, global ushort *, ushort, memory_order, memory_order, memory_scope);
          bool atomic_compare_exchange_strong_explicit(volatile global atomic_ushort *, local ushort *, ushort, memory_order, memory_order, memory_scope);
          bool atomic_compare_exchange_strong_explicit(volatile local atomic_ushort *, global ushort *, ushort, memory_order, memory_order, memory_scope);
          bool atomic_compare_exchange_strong_explicit(volatile local atomic_ushort *, local ushort *, ushort, memory_order, memory_order, memory_scope)"
      - emits: "OpLoad OpAtomicCompareExchange OpIEqual OpStore OpSelect"
        overloads: "bool atomic_compare_exchange_strong_explicit(volatile global atomic_short *, private short *, short, memory_order, memory_order, memory_scope);
          bool atomic_compare_exchange_strong_explicit(volatile local atomic_short *, private short *, short, memory_order, memory_order, memory_scope);
          bool atomic_compare_exchange_strong_explicit(volatile global atomic_ushort *, private ushort *, ushort, memory_order, memory_order, memory_scope);
          bool atomic_compare_exchange_strong_explicit(volatile local atomic_ushort *, private ushort *, ushort, memory_order, memory_order, memory_scope)"
      - emits: "OpFunctionCall"
        overloads: "bool atomic_compare_exchange_weak_explicit(volatile global atomic_short *, global short *, short, memory_order, memory_order, memory_scope);
          bool atomic_compare_exchange_weak_explicit(volatile global atomic_short *, local short *, short, memory_order, memory_order, memory_scope);
          bool atomic_compare_exchange_weak_explicit(volatile local atomic_short *, global short *, short, memory_order, memory_order, memory_scope);
          bool atomic_compare_exchange_weak_explicit(volatile local atomic_short *, local short *, short, memory_order, memory_order, memory_scope);
          bool atomic_compare_exchange_weak_explicit(volatile global atomic_ushort *, global ushort *, ushort, memory_order, memory_order, memory_scope);
          bool atomic_compare_exchange_weak_explicit(volatile global atomic_ushort *, local ushort *, ushort, memory_order, memory_order, memory_scope);
          bool atomic_compare_exchange_weak_explicit(volatile local atomic_ushort *, global ushort *, ushort, memory_order, memory_order, memory_scope);
          bool atomic_compare_exchange_weak_explicit(volatile local atomic_ushort *, local ushort *, ushort, memory_order, memory_order, memory_scope)"
      - emits: "OpLoad OpAtomicCompareExchange OpIEqual OpStore OpSelect"
        overloads: "bool atomic_compare_exchange_weak_explicit(volatile global atomic_short *, private short *, short, memory_order, memory_order, memory_scope);
          bool atomic_compare_exchange_weak_explicit(volatile local atomic_short *, private short *, short, memory_order, memory_order, memory_scope);
          bool atomic_compare_exchange_weak_explicit(volatile global atomic_ushort *, private ushort *, ushort, memory_order, memory_order, memory_scope);
          bool atomic_compare_exchange_weak_explicit(volatile local atomic_ushort *, private ushort *, ushort, memory_order, memory_order, memory_scope)"
      - emits: "OpAtomicExchange"
        overloads: "short atomic_exchange_explicit(volatile global atomic_short *, short, memory_order, memory_scope);
          short atomic_exchange_explicit(volatile local atomic_short *, short, memory_order, memory_scope);
          ushort atomic_exchange_explicit(volatile global atomic_ushort *, ushort, memory_order, memory_scope);
          ushort atomic_exchange_explicit(volatile local atomic_ushort *, ushort, memory_order, memory_scope)"
      - emits: "OpAtomicIAdd"
        overloads: "short atomic_fetch_add_explicit(volatile global atomic_short *, short, memory_order, memory_scope);
          short atomic_fetch_add_explicit(volatile local atomic_short *, short, memory_order, memory_scope);
          ushort atomic_fetch_add_explicit(volatile global atomic_ushort *, ushort, memory_order, memory_scope);
          ushort atomic_fetch_add_explicit(volatile local atomic_ushort *, ushort, memory_order, memory_scope)"
      - emits: "OpAtomicISub"
        overloads: "short atomic_fetch_sub_explicit(volatile global atomic_short *, short, memory_order, memory_scope);
          short atomic_fetch_sub_explicit(volatile local atomic_short *, short, memory_order, memory_scope);
          ushort atomic_fetch_sub_explicit(volatile global atomic_ushort *, ushort, memory_order, memory_scope);
          ushort atomic_fetch_sub_explicit(volatile local atomic_ushort *, ushort, memory_order, memory_scope)"
      - emits: "OpAtomicAnd"
        overloads: "short atomic_fetch_and_explicit(volatile global atomic_short *, short, memory_order, memory_scope);
          short atomic_fetch_and_explicit(volatile local atomic_short *, short, memory_order, memory_scope);
          ushort atomic_fetch_and_explicit(volatile global atomic_ushort *, ushort, memory_order, memory_scope);
          ushort atomic_fetch_and_explicit(volatile local atomic_ushort *, ushort, memory_order, memory_scope)"
      - emits: "OpAtomicOr"
        overloads: "short atomic_fetch_or_explicit(volatile global atomic_short *, short, memory_order, memory_scope);
          short atomic_fetch_or_explicit(volatile local atomic_short *, short, memory_order, memory_scope);
          ushort atomic_fetch_or_explicit(volatile global atomic_ushort *, ushort, memory_order, memory_scope);
          ushort atomic_fetch_or_explicit(volatile local atomic_ushort *, ushort, memory_order, memory_scope)"
      - emits: "OpAtomicXor"
        overloads: "short atomic_fetch_xor_explicit(volatile global atomic_short *, short, memory_order, memory_scope);
          short atomic_fetch_xor_explicit(volatile local atomic_short *, short, memory_order, memory_scope);
          ushort atomic_fetch_xor_explicit(volatile global atomic_ushort *, ushort, memory_order, memory_scope);
          ushort atomic_fetch_xor_explicit(volatile local atomic_ushort *, ushort, memory_order, memory_scope)"
      - emits: "OpAtomicSMin"
        overloads: "short atomic_fetch_min_explicit(volatile global atomic_short *, short, memory_order, memory_scope);
          short atomic_fetch_min_explicit(volatile local atomic_short *, short, memory_order, memory_scope)"
      - emits: "OpAtomicUMin"
        overloads: "ushort atomic_fetch_min_explicit(volatile global atomic_ushort *, ushort, memory_order, memory_scope);
          ushort atomic_fetch_min_explicit(volatile local atomic_ushort *, ushort, memory_order, memory_scope)"
      - emits: "OpAtomicSMax"
        overloads: "short atomic_fetch_max_explicit(volatile global atomic_short *, short, memory_order, memory_scope);
          short atomic_fetch_max_explicit(volatile local atomic_short *, short, memory_order, memory_scope)"
      - emits: "OpAtomicUMax"
        overloads: "ushort atomic_fetch_max_explicit(volatile global atomic_ushort *, ushort, memory_order, memory_scope);
          ushort atomic_fetch_max_explicit(volatile local atomic_ushort *, ushort, memory_order, memory_scope)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device",
          "targetFeatures": [],
          "reasons": ["SPV_INTEL_16bit_atomics"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_atomic_scope_device --spirv-ext=+SPV_INTEL_16bit_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_order_seq_cst"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst --spirv-ext=+SPV_INTEL_16bit_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_scope_device"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device --spirv-ext=+SPV_INTEL_16bit_atomics",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicLoad"
        overloads: "short atomic_load(volatile global atomic_short *);
          short atomic_load(volatile local atomic_short *);
          ushort atomic_load(volatile global atomic_ushort *);
          ushort atomic_load(volatile local atomic_ushort *)"
      - emits: "OpAtomicStore"
        overloads: "void atomic_store(volatile global atomic_short *, short);
          void atomic_store(volatile local atomic_short *, short);
          void atomic_store(volatile global atomic_ushort *, ushort);
          void atomic_store(volatile local atomic_ushort *, ushort)"
      - emits: "OpFunctionCall"
        overloads: "bool atomic_compare_exchange_strong(volatile global atomic_short *, global short *, short);
          bool atomic_compare_exchange_strong(volatile global atomic_short *, local short *, short);
          bool atomic_compare_exchange_strong(volatile local atomic_short *, global short *, short);
          bool atomic_compare_exchange_strong(volatile local atomic_short *, local short *, short);
          bool atomic_compare_exchange_strong(volatile global atomic_ushort *, global ushort *, ushort);
          bool atomic_compare_exchange_strong(volatile global atomic_ushort *, local ushort *, ushort);
          bool atomic_compare_exchange_strong(volatile local atomic_ushort *, global ushort *, ushort);
          bool atomic_compare_exchange_strong(volatile local atomic_ushort *, local ushort *, ushort)"
      - emits: "OpLoad OpAtomicCompareExchange OpIEqual OpStore OpSelect"
        overloads: "bool atomic_compare_exchange_strong(volatile global atomic_short *, private short *, short);
          bool atomic_compare_exchange_strong(volatile local atomic_short *, private short *, short);
          bool atomic_compare_exchange_strong(volatile global atomic_ushort *, private ushort *, ushort);
          bool atomic_compare_exchange_strong(volatile local atomic_ushort *, private ushort *, ushort)"
      - emits: "OpFunctionCall"
        overloads: "bool atomic_compare_exchange_weak(volatile global atomic_short *, global short *, short);
          bool atomic_compare_exchange_weak(volatile global atomic_short *, local short *, short);
          bool atomic_compare_exchange_weak(volatile local atomic_short *, global short *, short);
          bool atomic_compare_exchange_weak(volatile local atomic_short *, local short *, short);
          bool atomic_compare_exchange_weak(volatile global atomic_ushort *, global ushort *, ushort);
          bool atomic_compare_exchange_weak(volatile global atomic_ushort *, local ushort *, ushort);
          bool atomic_compare_exchange_weak(volatile local atomic_ushort *, global ushort *, ushort);
          bool atomic_compare_exchange_weak(volatile local atomic_ushort *, local ushort *, ushort)"
      - emits: "OpLoad OpAtomicCompareExchange OpIEqual OpStore OpSelect"
        overloads: "bool atomic_compare_exchange_weak(volatile global atomic_short *, private short *, short);
          bool atomic_compare_exchange_weak(volatile local atomic_short *, private short *, short);
          bool atomic_compare_exchange_weak(volatile global atomic_ushort *, private ushort *, ushort);
          bool atomic_compare_exchange_weak(volatile local atomic_ushort *, private ushort *, ushort)"
      - emits: "OpAtomicExchange"
        overloads: "short atomic_exchange(volatile global atomic_short *, short);
          short atomic_exchange(volatile local atomic_short *, short);
          ushort atomic_exchange(volatile global atomic_ushort *, ushort);
          ushort atomic_exchange(volatile local atomic_ushort *, ushort)"
      - emits: "OpAtomicIAdd"
        overloads: "short atomic_fetch_add(volatile global atomic_short *, short);
          short atomic_fetch_add(volatile local atomic_short *, short);
          ushort atomic_fetch_add(volatile global atomic_ushort *, ushort);
          ushort atomic_fetch_add(volatile local atomic_ushort *, ushort)"
      - emits: "OpAtomicISub"
        overloads: "short atomic_fetch_sub(volatile global atomic_short *, short);
          short atomic_fetch_sub(volatile local atomic_short *, short);
          ushort atomic_fetch_sub(volatile global atomic_ushort *, ushort);
          ushort atomic_fetch_sub(volatile local atomic_ushort *, ushort)"
      - emits: "OpAtomicAnd"
        overloads: "short atomic_fetch_and(volatile global atomic_short *, short);
          short atomic_fetch_and(volatile local atomic_short *, short);
          ushort atomic_fetch_and(volatile global atomic_ushort *, ushort);
          ushort atomic_fetch_and(volatile local atomic_ushort *, ushort)"
      - emits: "OpAtomicOr"
        overloads: "short atomic_fetch_or(volatile global atomic_short *, short);
          short atomic_fetch_or(volatile local atomic_short *, short);
          ushort atomic_fetch_or(volatile global atomic_ushort *, ushort);
          ushort atomic_fetch_or(volatile local atomic_ushort *, ushort)"
      - emits: "OpAtomicXor"
        overloads: "short atomic_fetch_xor(volatile global atomic_short *, short);
          short atomic_fetch_xor(volatile local atomic_short *, short);
          ushort atomic_fetch_xor(volatile global atomic_ushort *, ushort);
          ushort atomic_fetch_xor(volatile local atomic_ushort *, ushort)"
      - emits: "OpAtomicSMin"
        overloads: "short atomic_fetch_min(volatile global atomic_short *, short);
          short atomic_fetch_min(volatile local atomic_short *, short)"
      - emits: "OpAtomicUMin"
        overloads: "ushort atomic_fetch_min(volatile global atomic_ushort *, ushort);
          ushort atomic_fetch_min(volatile local atomic_ushort *, ushort)"
      - emits: "OpAtomicSMax"
        overloads: "short atomic_fetch_max(volatile global atomic_short *, short);
          short atomic_fetch_max(volatile local atomic_short *, short)"
      - emits: "OpAtomicUMax"
        overloads: "ushort atomic_fetch_max(volatile global atomic_ushort *, ushort);
          ushort atomic_fetch_max(volatile local atomic_ushort *, ushort)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+__opencl_c_generic_address_space",
          "targetFeatures": [],
          "reasons": ["SPV_INTEL_16bit_atomics"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_generic_address_space --spirv-ext=+SPV_INTEL_16bit_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_order_seq_cst"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_generic_address_space --spirv-ext=+SPV_INTEL_16bit_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_scope_device"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device --spirv-ext=+SPV_INTEL_16bit_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_generic_address_space"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+__opencl_c_generic_address_space --spirv-ext=+SPV_INTEL_16bit_atomics",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicLoad"
        overloads: "short atomic_load(volatile generic atomic_short *);
          ushort atomic_load(volatile generic atomic_ushort *)"
      - emits: "OpAtomicStore"
        overloads: "void atomic_store(volatile generic atomic_short *, short);
          void atomic_store(volatile generic atomic_ushort *, ushort)"
      - emits: "OpLoad OpAtomicCompareExchange OpIEqual OpStore OpSelect"
        overloads: "bool atomic_compare_exchange_strong(volatile generic atomic_short *, generic short *, short);
          bool atomic_compare_exchange_strong(volatile generic atomic_ushort *, generic ushort *, ushort)"
      - emits: "OpLoad OpAtomicCompareExchange OpIEqual OpStore OpSelect"
        overloads: "bool atomic_compare_exchange_weak(volatile generic atomic_short *, generic short *, short);
          bool atomic_compare_exchange_weak(volatile generic atomic_ushort *, generic ushort *, ushort)"
      - emits: "OpAtomicExchange"
        overloads: "short atomic_exchange(volatile generic atomic_short *, short);
          ushort atomic_exchange(volatile generic atomic_ushort *, ushort)"
      - emits: "OpAtomicIAdd"
        overloads: "short atomic_fetch_add(volatile generic atomic_short *, short);
          ushort atomic_fetch_add(volatile generic atomic_ushort *, ushort)"
      - emits: "OpAtomicISub"
        overloads: "short atomic_fetch_sub(volatile generic atomic_short *, short);
          ushort atomic_fetch_sub(volatile generic atomic_ushort *, ushort)"
      - emits: "OpAtomicAnd"
        overloads: "short atomic_fetch_and(volatile generic atomic_short *, short);
          ushort atomic_fetch_and(volatile generic atomic_ushort *, ushort)"
      - emits: "OpAtomicOr"
        overloads: "short atomic_fetch_or(volatile generic atomic_short *, short);
          ushort atomic_fetch_or(volatile generic atomic_ushort *, ushort)"
      - emits: "OpAtomicXor"
        overloads: "short atomic_fetch_xor(volatile generic atomic_short *, short);
          ushort atomic_fetch_xor(volatile generic atomic_ushort *, ushort)"
      - emits: "OpAtomicSMin"
        overloads: "short atomic_fetch_min(volatile generic atomic_short *, short)"
      - emits: "OpAtomicUMin"
        overloads: "ushort atomic_fetch_min(volatile generic atomic_ushort *, ushort)"
      - emits: "OpAtomicSMax"
        overloads: "short atomic_fetch_max(volatile generic atomic_short *, short)"
      - emits: "OpAtomicUMax"
        overloads: "ushort atomic_fetch_max(volatile generic atomic_ushort *, ushort)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device",
          "targetFeatures": [],
          "reasons": ["SPV_INTEL_16bit_atomics"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all --spirv-ext=+SPV_INTEL_16bit_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_scope_device"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device --spirv-ext=+SPV_INTEL_16bit_atomics",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicLoad"
        overloads: "short atomic_load_explicit(volatile global atomic_short *, memory_order);
          short atomic_load_explicit(volatile local atomic_short *, memory_order);
          ushort atomic_load_explicit(volatile global atomic_ushort *, memory_order);
          ushort atomic_load_explicit(volatile local atomic_ushort *, memory_order)"
      - emits: "OpAtomicStore"
        overloads: "void atomic_store_explicit(volatile global atomic_short *, short, memory_order);
          void atomic_store_explicit(volatile local atomic_short *, short, memory_order);
          void atomic_store_explicit(volatile global atomic_ushort *, ushort, memory_order);
          void atomic_store_explicit(volatile local atomic_ushort *, ushort, memory_order)"
      - emits: "OpFunctionCall"
        overloads: "bool atomic_compare_exchange_strong_explicit(volatile global atomic_short *, global short *, short, memory_order, memory_order);
          bool atomic_compare_exchange_strong_explicit(volatile global atomic_short *, local short *, short, memory_order, memory_order);
          bool atomic_compare_exchange_strong_explicit(volatile local atomic_short *, global short *, short, memory_order, memory_order);
          bool atomic_compare_exchange_strong_explicit(volatile local atomic_short *, local short *, short, memory_order, memory_order);
          bool atomic_compare_exchange_strong_explicit(volatile global atomic_ushort *, global ushort *, ushort, memory_order, memory_order);
          bool atomic_compare_exchange_strong_explicit(volatile global atomic_ushort *, local ushort *, ushort, memory_order, memory_order);
          bool atomic_compare_exchange_strong_explicit(volatile local atomic_ushort *, global ushort *, ushort, memory_order, memory_order);
          bool atomic_compare_exchange_strong_explicit(volatile local atomic_ushort *, local ushort *, ushort, memory_order, memory_order)"
      - emits: "OpLoad OpAtomicCompareExchange OpIEqual OpStore OpSelect"
        overloads: "bool atomic_compare_exchange_strong_explicit(volatile global atomic_short *, private short *, short, memory_order, memory_order);
          bool atomic_compare_exchange_strong_explicit(volatile local atomic_short *, private short *, short, memory_order, memory_order);
          bool atomic_compare_exchange_strong_explicit(volatile global atomic_ushort *, private ushort *, ushort, memory_order, memory_order);
          bool atomic_compare_exchange_strong_explicit(volatile local atomic_ushort *, private ushort *, ushort, memory_order, memory_order)"
      - emits: "OpFunctionCall"
        overloads: "bool atomic_compare_exchange_weak_explicit(volatile global atomic_short *, global short *, short, memory_order, memory_order);
          bool atomic_compare_exchange_weak_explicit(volatile global atomic_short *, local short *, short, memory_order, memory_order);
          bool atomic_compare_exchange_weak_explicit(volatile local atomic_short *, global short *, short, memory_order, memory_order);
          bool atomic_compare_exchange_weak_explicit(volatile local atomic_short *, local short *, short, memory_order, memory_order);
          bool atomic_compare_exchange_weak_explicit(volatile global atomic_ushort *, global ushort *, ushort, memory_order, memory_order);
          bool atomic_compare_exchange_weak_explicit(volatile global atomic_ushort *, local ushort *, ushort, memory_order, memory_order);
          bool atomic_compare_exchange_weak_explicit(volatile local atomic_ushort *, global ushort *, ushort, memory_order, memory_order);
          bool atomic_compare_exchange_weak_explicit(volatile local atomic_ushort *, local ushort *, ushort, memory_order, memory_order)"
      - emits: "OpLoad OpAtomicCompareExchange OpIEqual OpStore OpSelect"
        overloads: "bool atomic_compare_exchange_weak_explicit(volatile global atomic_short *, private short *, short, memory_order, memory_order);
          bool atomic_compare_exchange_weak_explicit(volatile local atomic_short *, private short *, short, memory_order, memory_order);
          bool atomic_compare_exchange_weak_explicit(volatile global atomic_ushort *, private ushort *, ushort, memory_order, memory_order);
          bool atomic_compare_exchange_weak_explicit(volatile local atomic_ushort *, private ushort *, ushort, memory_order, memory_order)"
      - emits: "OpAtomicExchange"
        overloads: "short atomic_exchange_explicit(volatile global atomic_short *, short, memory_order);
          short atomic_exchange_explicit(volatile local atomic_short *, short, memory_order);
          ushort atomic_exchange_explicit(volatile global atomic_ushort *, ushort, memory_order);
          ushort atomic_exchange_explicit(volatile local atomic_ushort *, ushort, memory_order)"
      - emits: "OpAtomicIAdd"
        overloads: "short atomic_fetch_add_explicit(volatile global atomic_short *, short, memory_order);
          short atomic_fetch_add_explicit(volatile local atomic_short *, short, memory_order);
          ushort atomic_fetch_add_explicit(volatile global atomic_ushort *, ushort, memory_order);
          ushort atomic_fetch_add_explicit(volatile local atomic_ushort *, ushort, memory_order)"
      - emits: "OpAtomicISub"
        overloads: "short atomic_fetch_sub_explicit(volatile global atomic_short *, short, memory_order);
          short atomic_fetch_sub_explicit(volatile local atomic_short *, short, memory_order);
          ushort atomic_fetch_sub_explicit(volatile global atomic_ushort *, ushort, memory_order);
          ushort atomic_fetch_sub_explicit(volatile local atomic_ushort *, ushort, memory_order)"
      - emits: "OpAtomicAnd"
        overloads: "short atomic_fetch_and_explicit(volatile global atomic_short *, short, memory_order);
          short atomic_fetch_and_explicit(volatile local atomic_short *, short, memory_order);
          ushort atomic_fetch_and_explicit(volatile global atomic_ushort *, ushort, memory_order);
          ushort atomic_fetch_and_explicit(volatile local atomic_ushort *, ushort, memory_order)"
      - emits: "OpAtomicOr"
        overloads: "short atomic_fetch_or_explicit(volatile global atomic_short *, short, memory_order);
          short atomic_fetch_or_explicit(volatile local atomic_short *, short, memory_order);
          ushort atomic_fetch_or_explicit(volatile global atomic_ushort *, ushort, memory_order);
          ushort atomic_fetch_or_explicit(volatile local atomic_ushort *, ushort, memory_order)"
      - emits: "OpAtomicXor"
        overloads: "short atomic_fetch_xor_explicit(volatile global atomic_short *, short, memory_order);
          short atomic_fetch_xor_explicit(volatile local atomic_short *, short, memory_order);
          ushort atomic_fetch_xor_explicit(volatile global atomic_ushort *, ushort, memory_order);
          ushort atomic_fetch_xor_explicit(volatile local atomic_ushort *, ushort, memory_order)"
      - emits: "OpAtomicSMin"
        overloads: "short atomic_fetch_min_explicit(volatile global atomic_short *, short, memory_order);
          short atomic_fetch_min_explicit(volatile local atomic_short *, short, memory_order)"
      - emits: "OpAtomicUMin"
        overloads: "ushort atomic_fetch_min_explicit(volatile global atomic_ushort *, ushort, memory_order);
          ushort atomic_fetch_min_explicit(volatile local atomic_ushort *, ushort, memory_order)"
      - emits: "OpAtomicSMax"
        overloads: "short atomic_fetch_max_explicit(volatile global atomic_short *, short, memory_order);
          short atomic_fetch_max_explicit(volatile local atomic_short *, short, memory_order)"
      - emits: "OpAtomicUMax"
        overloads: "ushort atomic_fetch_max_explicit(volatile global atomic_ushort *, ushort, memory_order);
          ushort atomic_fetch_max_explicit(volatile local atomic_ushort *, ushort, memory_order)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_generic_address_space",
          "targetFeatures": [],
          "reasons": ["SPV_INTEL_16bit_atomics"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_generic_address_space --spirv-ext=+SPV_INTEL_16bit_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_scope_device"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_atomic_scope_device --spirv-ext=+SPV_INTEL_16bit_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_generic_address_space"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_generic_address_space --spirv-ext=+SPV_INTEL_16bit_atomics",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicLoad"
        overloads: "short atomic_load_explicit(volatile generic atomic_short *, memory_order);
          ushort atomic_load_explicit(volatile generic atomic_ushort *, memory_order)"
      - emits: "OpAtomicStore"
        overloads: "void atomic_store_explicit(volatile generic atomic_short *, short, memory_order);
          void atomic_store_explicit(volatile generic atomic_ushort *, ushort, memory_order)"
      - emits: "OpLoad OpAtomicCompareExchange OpIEqual OpStore OpSelect"
        overloads: "bool atomic_compare_exchange_strong_explicit(volatile generic atomic_short *, generic short *, short, memory_order, memory_order);
          bool atomic_compare_exchange_strong_explicit(volatile generic atomic_ushort *, generic ushort *, ushort, memory_order, memory_order)"
      - emits: "OpLoad OpAtomicCompareExchange OpIEqual OpStore OpSelect"
        overloads: "bool atomic_compare_exchange_weak_explicit(volatile generic atomic_short *, generic short *, short, memory_order, memory_order);
          bool atomic_compare_exchange_weak_explicit(volatile generic atomic_ushort *, generic ushort *, ushort, memory_order, memory_order)"
      - emits: "OpAtomicExchange"
        overloads: "short atomic_exchange_explicit(volatile generic atomic_short *, short, memory_order);
          ushort atomic_exchange_explicit(volatile generic atomic_ushort *, ushort, memory_order)"
      - emits: "OpAtomicIAdd"
        overloads: "short atomic_fetch_add_explicit(volatile generic atomic_short *, short, memory_order);
          ushort atomic_fetch_add_explicit(volatile generic atomic_ushort *, ushort, memory_order)"
      - emits: "OpAtomicISub"
        overloads: "short atomic_fetch_sub_explicit(volatile generic atomic_short *, short, memory_order);
          ushort atomic_fetch_sub_explicit(volatile generic atomic_ushort *, ushort, memory_order)"
      - emits: "OpAtomicAnd"
        overloads: "short atomic_fetch_and_explicit(volatile generic atomic_short *, short, memory_order);
          ushort atomic_fetch_and_explicit(volatile generic atomic_ushort *, ushort, memory_order)"
      - emits: "OpAtomicOr"
        overloads: "short atomic_fetch_or_explicit(volatile generic atomic_short *, short, memory_order);
          ushort atomic_fetch_or_explicit(volatile generic atomic_ushort *, ushort, memory_order)"
      - emits: "OpAtomicXor"
        overloads: "short atomic_fetch_xor_explicit(volatile generic atomic_short *, short, memory_order);
          ushort atomic_fetch_xor_explicit(volatile generic atomic_ushort *, ushort, memory_order)"
      - emits: "OpAtomicSMin"
        overloads: "short atomic_fetch_min_explicit(volatile generic atomic_short *, short, memory_order)"
      - emits: "OpAtomicUMin"
        overloads: "ushort atomic_fetch_min_explicit(volatile generic atomic_ushort *, ushort, memory_order)"
      - emits: "OpAtomicSMax"
        overloads: "short atomic_fetch_max_explicit(volatile generic atomic_short *, short, memory_order)"
      - emits: "OpAtomicUMax"
        overloads: "ushort atomic_fetch_max_explicit(volatile generic atomic_ushort *, ushort, memory_order)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space",
          "targetFeatures": [],
          "reasons": ["SPV_INTEL_16bit_atomics"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all --spirv-ext=+SPV_INTEL_16bit_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_generic_address_space"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space --spirv-ext=+SPV_INTEL_16bit_atomics",
        "targetFeatures": []
      }
    calls:
      - emits: "OpStore"
        overloads: "void atomic_init(volatile generic atomic_short *, short);
          void atomic_init(volatile generic atomic_ushort *, ushort)"
      - emits: "OpAtomicLoad"
        overloads: "short atomic_load_explicit(volatile generic atomic_short *, memory_order, memory_scope);
          ushort atomic_load_explicit(volatile generic atomic_ushort *, memory_order, memory_scope)"
      - emits: "OpAtomicStore"
        overloads: "void atomic_store_explicit(volatile generic atomic_short *, short, memory_order, memory_scope);
          void atomic_store_explicit(volatile generic atomic_ushort *, ushort, memory_order, memory_scope)"
      - emits: "OpLoad OpAtomicCompareExchange OpIEqual OpStore OpSelect"
        overloads: "bool atomic_compare_exchange_strong_explicit(volatile generic atomic_short *, generic short *, short, memory_order, memory_order, memory_scope);
          bool atomic_compare_exchange_strong_explicit(volatile generic atomic_ushort *, generic ushort *, ushort, memory_order, memory_order, memory_scope)"
      - emits: "OpLoad OpAtomicCompareExchange OpIEqual OpStore OpSelect"
        overloads: "bool atomic_compare_exchange_weak_explicit(volatile generic atomic_short *, generic short *, short, memory_order, memory_order, memory_scope);
          bool atomic_compare_exchange_weak_explicit(volatile generic atomic_ushort *, generic ushort *, ushort, memory_order, memory_order, memory_scope)"
      - emits: "OpAtomicExchange"
        overloads: "short atomic_exchange_explicit(volatile generic atomic_short *, short, memory_order, memory_scope);
          ushort atomic_exchange_explicit(volatile generic atomic_ushort *, ushort, memory_order, memory_scope)"
      - emits: "OpAtomicIAdd"
        overloads: "short atomic_fetch_add_explicit(volatile generic atomic_short *, short, memory_order, memory_scope);
          ushort atomic_fetch_add_explicit(volatile generic atomic_ushort *, ushort, memory_order, memory_scope)"
      - emits: "OpAtomicISub"
        overloads: "short atomic_fetch_sub_explicit(volatile generic atomic_short *, short, memory_order, memory_scope);
          ushort atomic_fetch_sub_explicit(volatile generic atomic_ushort *, ushort, memory_order, memory_scope)"
      - emits: "OpAtomicAnd"
        overloads: "short atomic_fetch_and_explicit(volatile generic atomic_short *, short, memory_order, memory_scope);
          ushort atomic_fetch_and_explicit(volatile generic atomic_ushort *, ushort, memory_order, memory_scope)"
      - emits: "OpAtomicOr"
        overloads: "short atomic_fetch_or_explicit(volatile generic atomic_short *, short, memory_order, memory_scope);
          ushort atomic_fetch_or_explicit(volatile generic atomic_ushort *, ushort, memory_order, memory_scope)"
      - emits: "OpAtomicXor"
        overloads: "short atomic_fetch_xor_explicit(volatile generic atomic_short *, short, memory_order, memory_scope);
          ushort atomic_fetch_xor_explicit(volatile generic atomic_ushort *, ushort, memory_order, memory_scope)"
      - emits: "OpAtomicSMin"
        overloads: "short atomic_fetch_min_explicit(volatile generic atomic_short *, short, memory_order, memory_scope)"
      - emits: "OpAtomicUMin"
        overloads: "ushort atomic_fetch_min_explicit(volatile generic atomic_ushort *, ushort, memory_order, memory_scope)"
      - emits: "OpAtomicSMax"
        overloads: "short atomic_fetch_max_explicit(volatile generic atomic_short *, short, memory_order, memory_scope)"
      - emits: "OpAtomicUMax"
        overloads: "ushort atomic_fetch_max_explicit(volatile generic atomic_ushort *, ushort, memory_order, memory_scope)"
examples:
  - code: "global short *cell = zeros_in(global); atomic_init((global atomic_short *)cell, 42); *cell == 42"
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_INTEL_16bit_atomics"]
  - code: "local short *cell = zeros_in(local); atomic_init((local atomic_short *)cell, 42); *cell == 42"
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_INTEL_16bit_atomics"]
  - code: "generic short *cell = zeros_in(generic); atomic_init((generic atomic_short *)cell, 42); *cell == 42"
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_INTEL_16bit_atomics"]
  - code: "global ushort *cell = zeros_in(global); atomic_init((global atomic_ushort *)cell, 42); *cell == 42"
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_INTEL_16bit_atomics"]
  - code: "local ushort *cell = zeros_in(local); atomic_init((local atomic_ushort *)cell, 42); *cell == 42"
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_INTEL_16bit_atomics"]
  - code: "generic ushort *cell = zeros_in(generic); atomic_init((generic atomic_ushort *)cell, 42); *cell == 42"
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_INTEL_16bit_atomics"]
  - code: |
      *(global short *)memory = -7;
      atomic_load((global atomic_short *)memory) == (short)-7
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_INTEL_16bit_atomics"]
  - code: |
      *(global ushort *)memory = -7;
      atomic_load((global atomic_ushort *)memory) == (ushort)-7
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_INTEL_16bit_atomics"]
  - code: "atomic_store((global atomic_short *)memory + 1, -7); *(global uint *)memory == 0xfff90000"
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_INTEL_16bit_atomics"]
  - code: "atomic_store((global atomic_ushort *)memory + 1, -7); *(global uint *)memory == 0xfff90000"
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_INTEL_16bit_atomics"]
  - code: |
      global atomic_short *p = memory;
      short expected = 4;
      memory_order order = memory_order_relaxed;
      !atomic_compare_exchange_strong_explicit(p, &expected, 9, order, order) && expected == 0
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_INTEL_16bit_atomics"]
  - code: |
      global atomic_ushort *p = memory;
      ushort expected = 4;
      memory_order order = memory_order_relaxed;
      !atomic_compare_exchange_strong_explicit(p, &expected, 9, order, order) && expected == 0
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_INTEL_16bit_atomics"]
  - code: |
      global atomic_short *p = memory;
      short expected = 4;
      memory_order order = memory_order_relaxed;
      !atomic_compare_exchange_weak_explicit(p, &expected, 9, order, order) && expected == 0
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_INTEL_16bit_atomics"]
  - code: |
      global atomic_ushort *p = memory;
      ushort expected = 4;
      memory_order order = memory_order_relaxed;
      !atomic_compare_exchange_weak_explicit(p, &expected, 9, order, order) && expected == 0
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_INTEL_16bit_atomics"]
  - code: |
      global atomic_short *p = memory;
      short seen = 4;
      while (!atomic_compare_exchange_strong(p, &seen, seen + 3)) continue;
      atomic_load(p) == 3
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_INTEL_16bit_atomics"]
  - code: |
      global atomic_ushort *p = memory;
      ushort seen = 4;
      while (!atomic_compare_exchange_strong(p, &seen, seen + 3)) continue;
      atomic_load(p) == 3
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_INTEL_16bit_atomics"]
  - code: |
      global atomic_short *p = memory;
      short seen = 4;
      while (!atomic_compare_exchange_weak(p, &seen, seen + 3)) continue;
      atomic_load(p) == 3
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_INTEL_16bit_atomics"]
  - code: |
      global atomic_ushort *p = memory;
      ushort seen = 4;
      while (!atomic_compare_exchange_weak(p, &seen, seen + 3)) continue;
      atomic_load(p) == 3
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_INTEL_16bit_atomics"]
  - code: |
      global atomic_ushort *p = memory;
      atomic_init(p, -6);
      atomic_exchange(p, 3) == (ushort)-6 && atomic_load(p) == (ushort)3 && atomic_load(p + 1) == 0
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_INTEL_16bit_atomics"]
  - code: |
      global atomic_ushort *p = memory;
      atomic_init(p, -6);
      atomic_fetch_add(p, 3) == (ushort)-6 && atomic_load(p) == (ushort)-3 && atomic_load(p + 1) == 0
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_INTEL_16bit_atomics"]
  - code: |
      global atomic_ushort *p = memory;
      atomic_init(p, -6);
      atomic_fetch_sub(p, 3) == (ushort)-6 && atomic_load(p) == (ushort)-9 && atomic_load(p + 1) == 0
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_INTEL_16bit_atomics"]
  - code: |
      global atomic_short *p = memory;
      atomic_init(p, -6);
      atomic_fetch_and(p, 3) == (short)-6 && atomic_load(p) == (short)2 && atomic_load(p + 1) == 0
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_INTEL_16bit_atomics"]
  - code: |
      global atomic_ushort *p = memory;
      atomic_init(p, -6);
      atomic_fetch_or(p, 3) == (ushort)-6 && atomic_load(p) == (ushort)-5 && atomic_load(p + 1) == 0
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_INTEL_16bit_atomics"]
  - code: |
      global atomic_ushort *p = memory;
      atomic_init(p, -6);
      atomic_fetch_xor(p, 3) == (ushort)-6 && atomic_load(p) == (ushort)-7 && atomic_load(p + 1) == 0
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_INTEL_16bit_atomics"]
  - code: |
      global atomic_ushort *p = memory;
      atomic_init(p, -6);
      atomic_fetch_min(p, 3) == (ushort)-6 && atomic_load(p) == (ushort)3 && atomic_load(p + 1) == 0
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_INTEL_16bit_atomics"]
  - code: |
      global atomic_short *p = memory;
      atomic_init(p, -6);
      atomic_fetch_max(p, 3) == (short)-6 && atomic_load(p) == (short)3 && atomic_load(p + 1) == 0
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_INTEL_16bit_atomics"]
  - code: |
      global atomic_ushort *p = memory;
      atomic_init(p, -6);
      atomic_fetch_max(p, 3) == (ushort)-6 && atomic_load(p) == (ushort)-6 && atomic_load(p + 1) == 0
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_INTEL_16bit_atomics"]
program:
  code: |
    kernel void histogram(global const uchar *samples, global atomic_ushort *counts) {
      atomic_fetch_add_explicit(&counts[samples[get_global_id(0)]], 1, memory_order_relaxed, memory_scope_device);
    }
  flags: "-cl-std=CL2.0 --spirv-ext=+SPV_INTEL_16bit_atomics"
  declares: "SPV_INTEL_16bit_atomics"
