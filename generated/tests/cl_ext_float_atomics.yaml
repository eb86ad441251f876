# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/ext/cl_ext_float_atomics.yaml"
extension: "cl_ext_float_atomics"
groups:
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp16_local_atomic_add,+__opencl_c_generic_address_space,+cl_ext_float_atomics,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_c_ext_fp16_global_atomic_add"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp16_global_atomic_add,+__opencl_c_generic_address_space,+cl_ext_float_atomics,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_c_ext_fp16_local_atomic_add"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp16_global_atomic_add,+__opencl_c_ext_fp16_local_atomic_add,+__opencl_c_generic_address_space,+cl_ext_float_atomics,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_order_seq_cst"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_ext_fp16_global_atomic_add,+__opencl_c_ext_fp16_local_atomic_add,+__opencl_c_generic_address_space,+cl_ext_float_atomics,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_scope_device"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp16_global_atomic_add,+__opencl_c_ext_fp16_local_atomic_add,+cl_ext_float_atomics,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_c_generic_address_space"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp16_global_atomic_add,+__opencl_c_ext_fp16_local_atomic_add,+__opencl_c_generic_address_space,+cl_ext_float_atomics,+cl_khr_fp16 --spirv-ext=+SPV_EXT_shader_atomic_float16_add,+SPV_EXT_shader_atomic_float_add",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicFAddEXT"
        overloads: "half atomic_fetch_add(volatile generic atomic_half *, half)"
      - emits: "OpAtomicFAddEXT OpFNegate"
        overloads: "half atomic_fetch_sub(volatile generic atomic_half *, half)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp16_global_atomic_add,+__opencl_c_ext_fp16_local_atomic_add,+__opencl_c_generic_address_space,+cl_ext_float_atomics,+cl_khr_fp16",
        "targetFeatures": []
      }
    calls:
      - emits: "OpFunctionCall"
        overloads: "half atomic_fetch_add(volatile generic atomic_half *, half)"
      - emits: "OpFunctionCall"
        overloads: "half atomic_fetch_sub(volatile generic atomic_half *, half)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+cl_ext_float_atomics,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_c_ext_fp16_global_atomic_add"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp16_global_atomic_add,+cl_ext_float_atomics,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_order_seq_cst"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_ext_fp16_global_atomic_add,+cl_ext_float_atomics,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_scope_device"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp16_global_atomic_add,+cl_ext_float_atomics,+cl_khr_fp16 --spirv-ext=+SPV_EXT_shader_atomic_float16_add,+SPV_EXT_shader_atomic_float_add",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicFAddEXT"
        overloads: "half atomic_fetch_add(volatile global atomic_half *, half)"
      - emits: "OpAtomicFAddEXT OpFNegate"
        overloads: "half atomic_fetch_sub(volatile global atomic_half *, half)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp16_global_atomic_add,+cl_ext_float_atomics,+cl_khr_fp16",
        "targetFeatures": []
      }
    calls:
      - emits: "OpFunctionCall"
        overloads: "half atomic_fetch_add(volatile global atomic_half *, half)"
      - emits: "OpFunctionCall"
        overloads: "half atomic_fetch_sub(volatile global atomic_half *, half)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp16_local_atomic_load_store,+__opencl_c_generic_address_space,+cl_ext_float_atomics,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_c_ext_fp16_global_atomic_load_store"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp16_global_atomic_load_store,+__opencl_c_generic_address_space,+cl_ext_float_atomics,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_c_ext_fp16_local_atomic_load_store"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp16_global_atomic_load_store,+__opencl_c_ext_fp16_local_atomic_load_store,+__opencl_c_generic_address_space,+cl_ext_float_atomics,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_order_seq_cst"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_ext_fp16_global_atomic_load_store,+__opencl_c_ext_fp16_local_atomic_load_store,+__opencl_c_generic_address_space,+cl_ext_float_atomics,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_scope_device"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp16_global_atomic_load_store,+__opencl_c_ext_fp16_local_atomic_load_store,+cl_ext_float_atomics,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_c_generic_address_space"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp16_global_atomic_load_store,+__opencl_c_ext_fp16_local_atomic_load_store,+__opencl_c_generic_address_space,+cl_ext_float_atomics,+cl_khr_fp16",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicLoad"
        overloads: "half atomic_load(volatile generic atomic_half *)"
      - emits: "OpAtomicStore"
        overloads: "void atomic_store(volatile generic atomic_half *, half)"
      - emits: "OpAtomicExchange"
        overloads: "half atomic_exchange(volatile generic atomic_half *, half)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+cl_ext_float_atomics,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_c_ext_fp16_global_atomic_load_store"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp16_global_atomic_load_store,+cl_ext_float_atomics,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_order_seq_cst"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_ext_fp16_global_atomic_load_store,+cl_ext_float_atomics,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_scope_device"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp16_global_atomic_load_store,+cl_ext_float_atomics,+cl_khr_fp16",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicLoad"
        overloads: "half atomic_load(volatile global atomic_half *)"
      - emits: "OpAtomicStore"
        overloads: "void atomic_store(volatile global atomic_half *, half)"
      - emits: "OpAtomicExchange"
        overloads: "half atomic_exchange(volatile global atomic_half *, half)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp16_local_atomic_min_max,+__opencl_c_generic_address_space,+cl_ext_float_atomics,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_c_ext_fp16_global_atomic_min_max"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp16_global_atomic_min_max,+__opencl_c_generic_address_space,+cl_ext_float_atomics,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_c_ext_fp16_local_atomic_min_max"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp16_global_atomic_min_max,+__opencl_c_ext_fp16_local_atomic_min_max,+__opencl_c_generic_address_space,+cl_ext_float_atomics,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_order_seq_cst"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_ext_fp16_global_atomic_min_max,+__opencl_c_ext_fp16_local_atomic_min_max,+__opencl_c_generic_address_space,+cl_ext_float_atomics,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_scope_device"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp16_global_atomic_min_max,+__opencl_c_ext_fp16_local_atomic_min_max,+cl_ext_float_atomics,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_c_generic_address_space"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp16_global_atomic_min_max,+__opencl_c_ext_fp16_local_atomic_min_max,+__opencl_c_generic_address_space,+cl_ext_float_atomics,+cl_khr_fp16 --spirv-ext=+SPV_EXT_shader_atomic_float_min_max",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicFMinEXT"
        overloads: "half atomic_fetch_min(volatile generic atomic_half *, half)"
      - emits: "OpAtomicFMaxEXT"
        overloads: "half atomic_fetch_max(volatile generic atomic_half *, half)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp16_global_atomic_min_max,+__opencl_c_ext_fp16_local_atomic_min_max,+__opencl_c_generic_address_space,+cl_ext_float_atomics,+cl_khr_fp16",
        "targetFeatures": []
      }
    calls:
      - emits: "OpFunctionCall"
        overloads: "half atomic_fetch_min(volatile generic atomic_half *, half)"
      - emits: "OpFunctionCall"
        overloads: "half atomic_fetch_max(volatile generic atomic_half *, half)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+cl_ext_float_atomics,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_c_ext_fp16_global_atomic_min_max"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp16_global_atomic_min_max,+cl_ext_float_atomics,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_order_seq_cst"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_ext_fp16_global_atomic_min_max,+cl_ext_float_atomics,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_scope_device"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp16_global_atomic_min_max,+cl_ext_float_atomics,+cl_khr_fp16 --spirv-ext=+SPV_EXT_shader_atomic_float_min_max",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicFMinEXT"
        overloads: "half atomic_fetch_min(volatile global atomic_half *, half)"
      - emits: "OpAtomicFMaxEXT"
        overloads: "half atomic_fetch_max(volatile global atomic_half *, half)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp16_global_atomic_min_max,+cl_ext_float_atomics,+cl_khr_fp16",
        "targetFeatures": []
      }
    calls:
      - emits: "OpFunctionCall"
        overloads: "half atomic_fetch_min(volatile global atomic_half *, half)"
      - emits: "OpFunctionCall"
        overloads: "half atomic_fetch_max(volatile global atomic_half *, half)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+cl_ext_float_atomics,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_c_ext_fp16_local_atomic_add"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp16_local_atomic_add,+cl_ext_float_atomics,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_order_seq_cst"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_ext_fp16_local_atomic_add,+cl_ext_float_atomics,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_scope_device"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp16_local_atomic_add,+cl_ext_float_atomics,+cl_khr_fp16 --spirv-ext=+SPV_EXT_shader_atomic_float16_add,+SPV_EXT_shader_atomic_float_add",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicFAddEXT"
        overloads: "half atomic_fetch_add(volatile local atomic_half *, half)"
      - emits: "OpAtomicFAddEXT OpFNegate"
        overloads: "half atomic_fetch_sub(volatile local atomic_half *, half)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp16_local_atomic_add,+cl_ext_float_atomics,+cl_khr_fp16",
        "targetFeatures": []
      }
    calls:
      - emits: "OpFunctionCall"
        overloads: "half atomic_fetch_add(volatile local atomic_half *, half)"
      - emits: "OpFunctionCall"
        overloads: "half atomic_fetch_sub(volatile local atomic_half *, half)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+cl_ext_float_atomics,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_c_ext_fp16_local_atomic_load_store"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp16_local_atomic_load_store,+cl_ext_float_atomics,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_order_seq_cst"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_ext_fp16_local_atomic_load_store,+cl_ext_float_atomics,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_scope_device"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp16_local_atomic_load_store,+cl_ext_float_atomics,+cl_khr_fp16",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicLoad"
        overloads: "half atomic_load(volatile local atomic_half *)"
      - emits: "OpAtomicStore"
        overloads: "void atomic_store(volatile local atomic_half *, half)"
      - emits: "OpAtomicExchange"
        overloads: "half atomic_exchange(volatile local atomic_half *, half)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+cl_ext_float_atomics,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_c_ext_fp16_local_atomic_min_max"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp16_local_atomic_min_max,+cl_ext_float_atomics,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_order_seq_cst"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_ext_fp16_local_atomic_min_max,+cl_ext_float_atomics,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_scope_device"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp16_local_atomic_min_max,+cl_ext_float_atomics,+cl_khr_fp16 --spirv-ext=+SPV_EXT_shader_atomic_float_min_max",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicFMinEXT"
        overloads: "half atomic_fetch_min(volatile local atomic_half *, half)"
      - emits: "OpAtomicFMaxEXT"
        overloads: "half atomic_fetch_max(volatile local atomic_half *, half)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp16_local_atomic_min_max,+cl_ext_float_atomics,+cl_khr_fp16",
        "targetFeatures": []
      }
    calls:
      - emits: "OpFunctionCall"
        overloads: "half atomic_fetch_min(volatile local atomic_half *, half)"
      - emits: "OpFunctionCall"
        overloads: "half atomic_fetch_max(volatile local atomic_half *, half)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp32_local_atomic_add,+__opencl_c_generic_address_space,+cl_ext_float_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_ext_fp32_global_atomic_add"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp32_global_atomic_add,+__opencl_c_generic_address_space,+cl_ext_float_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_ext_fp32_local_atomic_add"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp32_global_atomic_add,+__opencl_c_ext_fp32_local_atomic_add,+__opencl_c_generic_address_space,+cl_ext_float_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_order_seq_cst"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_ext_fp32_global_atomic_add,+__opencl_c_ext_fp32_local_atomic_add,+__opencl_c_generic_address_space,+cl_ext_float_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_scope_device"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp32_global_atomic_add,+__opencl_c_ext_fp32_local_atomic_add,+cl_ext_float_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_generic_address_space"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp32_global_atomic_add,+__opencl_c_ext_fp32_local_atomic_add,+__opencl_c_generic_address_space,+cl_ext_float_atomics --spirv-ext=+SPV_EXT_shader_atomic_float16_add,+SPV_EXT_shader_atomic_float_add",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicFAddEXT"
        overloads: "float atomic_fetch_add(volatile generic atomic_float *, float)"
      - emits: "OpAtomicFAddEXT OpFNegate"
        overloads: "float atomic_fetch_sub(volatile generic atomic_float *, float)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp32_global_atomic_add,+__opencl_c_ext_fp32_local_atomic_add,+__opencl_c_generic_address_space,+cl_ext_float_atomics",
        "targetFeatures": []
      }
    calls:
      - emits: "OpFunctionCall"
        overloads: "float atomic_fetch_add(volatile generic atomic_float *, float)"
      - emits: "OpFunctionCall"
        overloads: "float atomic_fetch_sub(volatile generic atomic_float *, float)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+cl_ext_float_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_ext_fp32_global_atomic_add"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp32_global_atomic_add,+cl_ext_float_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_order_seq_cst"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_ext_fp32_global_atomic_add,+cl_ext_float_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_scope_device"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp32_global_atomic_add,+cl_ext_float_atomics --spirv-ext=+SPV_EXT_shader_atomic_float16_add,+SPV_EXT_shader_atomic_float_add",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicFAddEXT"
        overloads: "float atomic_fetch_add(volatile global atomic_float *, float)"
      - emits: "OpAtomicFAddEXT OpFNegate"
        overloads: "float atomic_fetch_sub(volatile global atomic_float *, float)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp32_global_atomic_add,+cl_ext_float_atomics",
        "targetFeatures": []
      }
    calls:
      - emits: "OpFunctionCall"
        overloads: "float atomic_fetch_add(volatile global atomic_float *, float)"
      - emits: "OpFunctionCall"
        overloads: "float atomic_fetch_sub(volatile global atomic_float *, float)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp32_local_atomic_min_max,+__opencl_c_generic_address_space,+cl_ext_float_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_ext_fp32_global_atomic_min_max"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp32_global_atomic_min_max,+__opencl_c_generic_address_space,+cl_ext_float_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_ext_fp32_local_atomic_min_max"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp32_global_atomic_min_max,+__opencl_c_ext_fp32_local_atomic_min_max,+__opencl_c_generic_address_space,+cl_ext_float_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_order_seq_cst"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_ext_fp32_global_atomic_min_max,+__opencl_c_ext_fp32_local_atomic_min_max,+__opencl_c_generic_address_space,+cl_ext_float_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_scope_device"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp32_global_atomic_min_max,+__opencl_c_ext_fp32_local_atomic_min_max,+cl_ext_float_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_generic_address_space"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp32_global_atomic_min_max,+__opencl_c_ext_fp32_local_atomic_min_max,+__opencl_c_generic_address_space,+cl_ext_float_atomics --spirv-ext=+SPV_EXT_shader_atomic_float_min_max",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicFMinEXT"
        overloads: "float atomic_fetch_min(volatile generic atomic_float *, float)"
      - emits: "OpAtomicFMaxEXT"
        overloads: "float atomic_fetch_max(volatile generic atomic_float *, float)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp32_global_atomic_min_max,+__opencl_c_ext_fp32_local_atomic_min_max,+__opencl_c_generic_address_space,+cl_ext_float_atomics",
        "targetFeatures": []
      }
    calls:
      - emits: "OpFunctionCall"
        overloads: "float atomic_fetch_min(volatile generic atomic_float *, float)"
      - emits: "OpFunctionCall"
        overloads: "float atomic_fetch_max(volatile generic atomic_float *, float)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+cl_ext_float_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_ext_fp32_global_atomic_min_max"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp32_global_atomic_min_max,+cl_ext_float_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_order_seq_cst"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_ext_fp32_global_atomic_min_max,+cl_ext_float_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_scope_device"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp32_global_atomic_min_max,+cl_ext_float_atomics --spirv-ext=+SPV_EXT_shader_atomic_float_min_max",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicFMinEXT"
        overloads: "float atomic_fetch_min(volatile global atomic_float *, float)"
      - emits: "OpAtomicFMaxEXT"
        overloads: "float atomic_fetch_max(volatile global atomic_float *, float)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp32_global_atomic_min_max,+cl_ext_float_atomics",
        "targetFeatures": []
      }
    calls:
      - emits: "OpFunctionCall"
        overloads: "float atomic_fetch_min(volatile global atomic_float *, float)"
      - emits: "OpFunctionCall"
        overloads: "float atomic_fetch_max(volatile global atomic_float *, float)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+cl_ext_float_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_ext_fp32_local_atomic_add"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp32_local_atomic_add,+cl_ext_float_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_order_seq_cst"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_ext_fp32_local_atomic_add,+cl_ext_float_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_scope_device"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp32_local_atomic_add,+cl_ext_float_atomics --spirv-ext=+SPV_EXT_shader_atomic_float16_add,+SPV_EXT_shader_atomic_float_add",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicFAddEXT"
        overloads: "float atomic_fetch_add(volatile local atomic_float *, float)"
      - emits: "OpAtomicFAddEXT OpFNegate"
        overloads: "float atomic_fetch_sub(volatile local atomic_float *, float)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp32_local_atomic_add,+cl_ext_float_atomics",
        "targetFeatures": []
      }
    calls:
      - emits: "OpFunctionCall"
        overloads: "float atomic_fetch_add(volatile local atomic_float *, float)"
      - emits: "OpFunctionCall"
        overloads: "float atomic_fetch_sub(volatile local atomic_float *, float)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+cl_ext_float_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_ext_fp32_local_atomic_min_max"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp32_local_atomic_min_max,+cl_ext_float_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_order_seq_cst"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_ext_fp32_local_atomic_min_max,+cl_ext_float_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_scope_device"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp32_local_atomic_min_max,+cl_ext_float_atomics --spirv-ext=+SPV_EXT_shader_atomic_float_min_max",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicFMinEXT"
        overloads: "float atomic_fetch_min(volatile local atomic_float *, float)"
      - emits: "OpAtomicFMaxEXT"
        overloads: "float atomic_fetch_max(volatile local atomic_float *, float)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp32_local_atomic_min_max,+cl_ext_float_atomics",
        "targetFeatures": []
      }
    calls:
      - emits: "OpFunctionCall"
        overloads: "float atomic_fetch_min(volatile local atomic_float *, float)"
      - emits: "OpFunctionCall"
        overloads: "float atomic_fetch_max(volatile local atomic_float *, float)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp64_local_atomic_add,+__opencl_c_fp64,+__opencl_c_generic_address_space,+cl_ext_float_atomics,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_ext_fp64_global_atomic_add"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp64_global_atomic_add,+__opencl_c_fp64,+__opencl_c_generic_address_space,+cl_ext_float_atomics,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_ext_fp64_local_atomic_add"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp64_global_atomic_add,+__opencl_c_ext_fp64_local_atomic_add,+__opencl_c_fp64,+__opencl_c_generic_address_space,+cl_ext_float_atomics,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_order_seq_cst"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_ext_fp64_global_atomic_add,+__opencl_c_ext_fp64_local_atomic_add,+__opencl_c_fp64,+__opencl_c_generic_address_space,+cl_ext_float_atomics,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_scope_device"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp64_global_atomic_add,+__opencl_c_ext_fp64_local_atomic_add,+__opencl_c_fp64,+__opencl_c_generic_address_space,+cl_ext_float_atomics",
          "targetFeatures": [],
          "reasons": ["OpenCL C 2.0 or later", "cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp64_global_atomic_add,+__opencl_c_ext_fp64_local_atomic_add,+__opencl_c_fp64,+cl_ext_float_atomics,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_generic_address_space"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp64_global_atomic_add,+__opencl_c_ext_fp64_local_atomic_add,+__opencl_c_fp64,+__opencl_c_generic_address_space,+cl_ext_float_atomics,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics --spirv-ext=+SPV_EXT_shader_atomic_float16_add,+SPV_EXT_shader_atomic_float_add",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicFAddEXT"
        overloads: "double atomic_fetch_add(volatile generic atomic_double *, double)"
      - emits: "OpAtomicFAddEXT OpFNegate"
        overloads: "double atomic_fetch_sub(volatile generic atomic_double *, double)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp64_global_atomic_add,+__opencl_c_ext_fp64_local_atomic_add,+__opencl_c_fp64,+__opencl_c_generic_address_space,+cl_ext_float_atomics,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
        "targetFeatures": []
      }
    calls:
      - emits: "OpFunctionCall"
        overloads: "double atomic_fetch_add(volatile generic atomic_double *, double)"
      - emits: "OpFunctionCall"
        overloads: "double atomic_fetch_sub(volatile generic atomic_double *, double)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+__opencl_c_fp64,+cl_ext_float_atomics,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_ext_fp64_global_atomic_add"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp64_global_atomic_add,+__opencl_c_fp64,+cl_ext_float_atomics,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_order_seq_cst"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_ext_fp64_global_atomic_add,+__opencl_c_fp64,+cl_ext_float_atomics,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_scope_device"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp64_global_atomic_add,+__opencl_c_fp64,+cl_ext_float_atomics",
          "targetFeatures": [],
          "reasons": ["OpenCL C 2.0 or later", "cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp64_global_atomic_add,+__opencl_c_fp64,+cl_ext_float_atomics,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics --spirv-ext=+SPV_EXT_shader_atomic_float16_add,+SPV_EXT_shader_atomic_float_add",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicFAddEXT"
        overloads: "double atomic_fetch_add(volatile global atomic_double *, double)"
      - emits: "OpAtomicFAddEXT OpFNegate"
        overloads: "double atomic_fetch_sub(volatile global atomic_double *, double)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp64_global_atomic_add,+__opencl_c_fp64,+cl_ext_float_atomics,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
        "targetFeatures": []
      }
    calls:
      - emits: "OpFunctionCall"
        overloads: "double atomic_fetch_add(volatile global atomic_double *, double)"
      - emits: "OpFunctionCall"
        overloads: "double atomic_fetch_sub(volatile global atomic_double *, double)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp64_local_atomic_min_max,+__opencl_c_fp64,+__opencl_c_generic_address_space,+cl_ext_float_atomics,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_ext_fp64_global_atomic_min_max"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp64_global_atomic_min_max,+__opencl_c_fp64,+__opencl_c_generic_address_space,+cl_ext_float_atomics,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_ext_fp64_local_atomic_min_max"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp64_global_atomic_min_max,+__opencl_c_ext_fp64_local_atomic_min_max,+__opencl_c_fp64,+__opencl_c_generic_address_space,+cl_ext_float_atomics,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_order_seq_cst"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_ext_fp64_global_atomic_min_max,+__opencl_c_ext_fp64_local_atomic_min_max,+__opencl_c_fp64,+__opencl_c_generic_address_space,+cl_ext_float_atomics,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_scope_device"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp64_global_atomic_min_max,+__opencl_c_ext_fp64_local_atomic_min_max,+__opencl_c_fp64,+__opencl_c_generic_address_space,+cl_ext_float_atomics",
          "targetFeatures": [],
          "reasons": ["OpenCL C 2.0 or later", "cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp64_global_atomic_min_max,+__opencl_c_ext_fp64_local_atomic_min_max,+__opencl_c_fp64,+cl_ext_float_atomics,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_generic_address_space"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp64_global_atomic_min_max,+__opencl_c_ext_fp64_local_atomic_min_max,+__opencl_c_fp64,+__opencl_c_generic_address_space,+cl_ext_float_atomics,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics --spirv-ext=+SPV_EXT_shader_atomic_float_min_max",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicFMinEXT"
        overloads: "double atomic_fetch_min(volatile generic atomic_double *, double)"
      - emits: "OpAtomicFMaxEXT"
        overloads: "double atomic_fetch_max(volatile generic atomic_double *, double)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp64_global_atomic_min_max,+__opencl_c_ext_fp64_local_atomic_min_max,+__opencl_c_fp64,+__opencl_c_generic_address_space,+cl_ext_float_atomics,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
        "targetFeatures": []
      }
    calls:
      - emits: "OpFunctionCall"
        overloads: "double atomic_fetch_min(volatile generic atomic_double *, double)"
      - emits: "OpFunctionCall"
        overloads: "double atomic_fetch_max(volatile generic atomic_double *, double)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+__opencl_c_fp64,+cl_ext_float_atomics,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_ext_fp64_global_atomic_min_max"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp64_global_atomic_min_max,+__opencl_c_fp64,+cl_ext_float_atomics,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_order_seq_cst"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_ext_fp64_global_atomic_min_max,+__opencl_c_fp64,+cl_ext_float_atomics,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_scope_device"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp64_global_atomic_min_max,+__opencl_c_fp64,+cl_ext_float_atomics",
          "targetFeatures": [],
          "reasons": ["OpenCL C 2.0 or later", "cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp64_global_atomic_min_max,+__opencl_c_fp64,+cl_ext_float_atomics,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics --spirv-ext=+SPV_EXT_shader_atomic_float_min_max",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicFMinEXT"
        overloads: "double atomic_fetch_min(volatile global atomic_double *, double)"
      - emits: "OpAtomicFMaxEXT"
        overloads: "double atomic_fetch_max(volatile global atomic_double *, double)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp64_global_atomic_min_max,+__opencl_c_fp64,+cl_ext_float_atomics,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
        "targetFeatures": []
      }
    calls:
      - emits: "OpFunctionCall"
        overloads: "double atomic_fetch_min(volatile global atomic_double *, double)"
      - emits: "OpFunctionCall"
        overloads: "double atomic_fetch_max(volatile global atomic_double *, double)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+__opencl_c_fp64,+cl_ext_float_atomics,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_ext_fp64_local_atomic_add"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp64_local_atomic_add,+__opencl_c_fp64,+cl_ext_float_atomics,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_order_seq_cst"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_ext_fp64_local_atomic_add,+__opencl_c_fp64,+cl_ext_float_atomics,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_scope_device"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp64_local_atomic_add,+__opencl_c_fp64,+cl_ext_float_atomics",
          "targetFeatures": [],
          "reasons": ["OpenCL C 2.0 or later", "cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp64_local_atomic_add,+__opencl_c_fp64,+cl_ext_float_atomics,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics --spirv-ext=+SPV_EXT_shader_atomic_float16_add,+SPV_EXT_shader_atomic_float_add",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicFAddEXT"
        overloads: "double atomic_fetch_add(volatile local atomic_double *, double)"
      - emits: "OpAtomicFAddEXT OpFNegate"
        overloads: "double atomic_fetch_sub(volatile local atomic_double *, double)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp64_local_atomic_add,+__opencl_c_fp64,+cl_ext_float_atomics,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
        "targetFeatures": []
      }
    calls:
      - emits: "OpFunctionCall"
        overloads: "double atomic_fetch_add(volatile local atomic_double *, double)"
      - emits: "OpFunctionCall"
        overloads: "double atomic_fetch_sub(volatile local atomic_double *, double)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+__opencl_c_fp64,+cl_ext_float_atomics,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_ext_fp64_local_atomic_min_max"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp64_local_atomic_min_max,+__opencl_c_fp64,+cl_ext_float_atomics,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_order_seq_cst"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_ext_fp64_local_atomic_min_max,+__opencl_c_fp64,+cl_ext_float_atomics,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_scope_device"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp64_local_atomic_min_max,+__opencl_c_fp64,+cl_ext_float_atomics",
          "targetFeatures": [],
          "reasons": ["OpenCL C 2.0 or later", "cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp64_local_atomic_min_max,+__opencl_c_fp64,+cl_ext_float_atomics,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics --spirv-ext=+SPV_EXT_shader_atomic_float_min_max",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicFMinEXT"
        overloads: "double atomic_fetch_min(volatile local atomic_double *, double)"
      - emits: "OpAtomicFMaxEXT"
        overloads: "double atomic_fetch_max(volatile local atomic_double *, double)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp64_local_atomic_min_max,+__opencl_c_fp64,+cl_ext_float_atomics,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
        "targetFeatures": []
      }
    calls:
      - emits: "OpFunctionCall"
        overloads: "double atomic_fetch_min(volatile local atomic_double *, double)"
      - emits: "OpFunctionCall"
        overloads: "double atomic_fetch_max(volatile local atomic_double *, double)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp16_local_atomic_add,+__opencl_c_generic_address_space,+cl_ext_float_atomics,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_c_ext_fp16_global_atomic_add"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp16_global_atomic_add,+__opencl_c_generic_address_space,+cl_ext_float_atomics,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_c_ext_fp16_local_atomic_add"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_ext_fp16_global_atomic_add,+__opencl_c_ext_fp16_local_atomic_add,+__opencl_c_generic_address_space,+cl_ext_float_atomics,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_scope_device"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp16_global_atomic_add,+__opencl_c_ext_fp16_local_atomic_add,+cl_ext_float_atomics,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_c_generic_address_space"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp16_global_atomic_add,+__opencl_c_ext_fp16_local_atomic_add,+__opencl_c_generic_address_space,+cl_ext_float_atomics,+cl_khr_fp16 --spirv-ext=+SPV_EXT_shader_atomic_float16_add,+SPV_EXT_shader_atomic_float_add",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicFAddEXT"
        overloads: "half atomic_fetch_add_explicit(volatile generic atomic_half *, half, memory_order)"
      - emits: "OpAtomicFAddEXT OpFNegate"
        overloads: "half atomic_fetch_sub_explicit(volatile generic atomic_half *, half, memory_order)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp16_global_atomic_add,+__opencl_c_ext_fp16_local_atomic_add,+__opencl_c_generic_address_space,+cl_ext_float_atomics,+cl_khr_fp16",
        "targetFeatures": []
      }
    calls:
      - emits: "OpFunctionCall"
        overloads: "half atomic_fetch_add_explicit(volatile generic atomic_half *, half, memory_order)"
      - emits: "OpFunctionCall"
        overloads: "half atomic_fetch_sub_explicit(volatile generic atomic_half *, half, memory_order)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+cl_ext_float_atomics,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_c_ext_fp16_global_atomic_add"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_ext_fp16_global_atomic_add,+cl_ext_float_atomics,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_scope_device"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp16_global_atomic_add,+cl_ext_float_atomics,+cl_khr_fp16 --spirv-ext=+SPV_EXT_shader_atomic_float16_add,+SPV_EXT_shader_atomic_float_add",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicFAddEXT"
        overloads: "half atomic_fetch_add_explicit(volatile global atomic_half *, half, memory_order)"
      - emits: "OpAtomicFAddEXT OpFNegate"
        overloads: "half atomic_fetch_sub_explicit(volatile global atomic_half *, half, memory_order)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp16_global_atomic_add,+cl_ext_float_atomics,+cl_khr_fp16",
        "targetFeatures": []
      }
    calls:
      - emits: "OpFunctionCall"
        overloads: "half atomic_fetch_add_explicit(volatile global atomic_half *, half, memory_order)"
      - emits: "OpFunctionCall"
        overloads: "half atomic_fetch_sub_explicit(volatile global atomic_half *, half, memory_order)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp16_local_atomic_load_store,+__opencl_c_generic_address_space,+cl_ext_float_atomics,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_c_ext_fp16_global_atomic_load_store"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp16_global_atomic_load_store,+__opencl_c_generic_address_space,+cl_ext_float_atomics,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_c_ext_fp16_local_atomic_load_store"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_ext_fp16_global_atomic_load_store,+__opencl_c_ext_fp16_local_atomic_load_store,+__opencl_c_generic_address_space,+cl_ext_float_atomics,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_scope_device"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp16_global_atomic_load_store,+__opencl_c_ext_fp16_local_atomic_load_store,+cl_ext_float_atomics,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_c_generic_address_space"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp16_global_atomic_load_store,+__opencl_c_ext_fp16_local_atomic_load_store,+__opencl_c_generic_address_space,+cl_ext_float_atomics,+cl_khr_fp16",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicLoad"
        overloads: "half atomic_load_explicit(volatile generic atomic_half *, memory_order)"
      - emits: "OpAtomicStore"
        overloads: "void atomic_store_explicit(volatile generic atomic_half *, half, memory_order)"
      - emits: "OpAtomicExchange"
        overloads: "half atomic_exchange_explicit(volatile generic atomic_half *, half, memory_order)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+cl_ext_float_atomics,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_c_ext_fp16_global_atomic_load_store"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_ext_fp16_global_atomic_load_store,+cl_ext_float_atomics,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_scope_device"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp16_global_atomic_load_store,+cl_ext_float_atomics,+cl_khr_fp16",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicLoad"
        overloads: "half atomic_load_explicit(volatile global atomic_half *, memory_order)"
      - emits: "OpAtomicStore"
        overloads: "void atomic_store_explicit(volatile global atomic_half *, half, memory_order)"
      - emits: "OpAtomicExchange"
        overloads: "half atomic_exchange_explicit(volatile global atomic_half *, half, memory_order)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp16_local_atomic_min_max,+__opencl_c_generic_address_space,+cl_ext_float_atomics,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_c_ext_fp16_global_atomic_min_max"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp16_global_atomic_min_max,+__opencl_c_generic_address_space,+cl_ext_float_atomics,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_c_ext_fp16_local_atomic_min_max"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_ext_fp16_global_atomic_min_max,+__opencl_c_ext_fp16_local_atomic_min_max,+__opencl_c_generic_address_space,+cl_ext_float_atomics,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_scope_device"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp16_global_atomic_min_max,+__opencl_c_ext_fp16_local_atomic_min_max,+cl_ext_float_atomics,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_c_generic_address_space"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp16_global_atomic_min_max,+__opencl_c_ext_fp16_local_atomic_min_max,+__opencl_c_generic_address_space,+cl_ext_float_atomics,+cl_khr_fp16 --spirv-ext=+SPV_EXT_shader_atomic_float_min_max",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicFMinEXT"
        overloads: "half atomic_fetch_min_explicit(volatile generic atomic_half *, half, memory_order)"
      - emits: "OpAtomicFMaxEXT"
        overloads: "half atomic_fetch_max_explicit(volatile generic atomic_half *, half, memory_order)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp16_global_atomic_min_max,+__opencl_c_ext_fp16_local_atomic_min_max,+__opencl_c_generic_address_space,+cl_ext_float_atomics,+cl_khr_fp16",
        "targetFeatures": []
      }
    calls:
      - emits: "OpFunctionCall"
        overloads: "half atomic_fetch_min_explicit(volatile generic atomic_half *, half, memory_order)"
      - emits: "OpFunctionCall"
        overloads: "half atomic_fetch_max_explicit(volatile generic atomic_half *, half, memory_order)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+cl_ext_float_atomics,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_c_ext_fp16_global_atomic_min_max"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_ext_fp16_global_atomic_min_max,+cl_ext_float_atomics,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_scope_device"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp16_global_atomic_min_max,+cl_ext_float_atomics,+cl_khr_fp16 --spirv-ext=+SPV_EXT_shader_atomic_float_min_max",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicFMinEXT"
        overloads: "half atomic_fetch_min_explicit(volatile global atomic_half *, half, memory_order)"
      - emits: "OpAtomicFMaxEXT"
        overloads: "half atomic_fetch_max_explicit(volatile global atomic_half *, half, memory_order)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp16_global_atomic_min_max,+cl_ext_float_atomics,+cl_khr_fp16",
        "targetFeatures": []
      }
    calls:
      - emits: "OpFunctionCall"
        overloads: "half atomic_fetch_min_explicit(volatile global atomic_half *, half, memory_order)"
      - emits: "OpFunctionCall"
        overloads: "half atomic_fetch_max_explicit(volatile global atomic_half *, half, memory_order)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+cl_ext_float_atomics,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_c_ext_fp16_local_atomic_add"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_ext_fp16_local_atomic_add,+cl_ext_float_atomics,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_scope_device"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp16_local_atomic_add,+cl_ext_float_atomics,+cl_khr_fp16 --spirv-ext=+SPV_EXT_shader_atomic_float16_add,+SPV_EXT_shader_atomic_float_add",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicFAddEXT"
        overloads: "half atomic_fetch_add_explicit(volatile local atomic_half *, half, memory_order)"
      - emits: "OpAtomicFAddEXT OpFNegate"
        overloads: "half atomic_fetch_sub_explicit(volatile local atomic_half *, half, memory_order)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp16_local_atomic_add,+cl_ext_float_atomics,+cl_khr_fp16",
        "targetFeatures": []
      }
    calls:
      - emits: "OpFunctionCall"
        overloads: "half atomic_fetch_add_explicit(volatile local atomic_half *, half, memory_order)"
      - emits: "OpFunctionCall"
        overloads: "half atomic_fetch_sub_explicit(volatile local atomic_half *, half, memory_order)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+cl_ext_float_atomics,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_c_ext_fp16_local_atomic_load_store"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_ext_fp16_local_atomic_load_store,+cl_ext_float_atomics,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_scope_device"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp16_local_atomic_load_store,+cl_ext_float_atomics,+cl_khr_fp16",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicLoad"
        overloads: "half atomic_load_explicit(volatile local atomic_half *, memory_order)"
      - emits: "OpAtomicStore"
        overloads: "void atomic_store_explicit(volatile local atomic_half *, half, memory_order)"
      - emits: "OpAtomicExchange"
        overloads: "half atomic_exchange_explicit(volatile local atomic_half *, half, memory_order)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+cl_ext_float_atomics,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_c_ext_fp16_local_atomic_min_max"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_ext_fp16_local_atomic_min_max,+cl_ext_float_atomics,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_scope_device"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp16_local_atomic_min_max,+cl_ext_float_atomics,+cl_khr_fp16 --spirv-ext=+SPV_EXT_shader_atomic_float_min_max",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicFMinEXT"
        overloads: "half atomic_fetch_min_explicit(volatile local atomic_half *, half, memory_order)"
      - emits: "OpAtomicFMaxEXT"
        overloads: "half atomic_fetch_max_explicit(volatile local atomic_half *, half, memory_order)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp16_local_atomic_min_max,+cl_ext_float_atomics,+cl_khr_fp16",
        "targetFeatures": []
      }
    calls:
      - emits: "OpFunctionCall"
        overloads: "half atomic_fetch_min_explicit(volatile local atomic_half *, half, memory_order)"
      - emits: "OpFunctionCall"
        overloads: "half atomic_fetch_max_explicit(volatile local atomic_half *, half, memory_order)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp32_local_atomic_add,+__opencl_c_generic_address_space,+cl_ext_float_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_ext_fp32_global_atomic_add"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp32_global_atomic_add,+__opencl_c_generic_address_space,+cl_ext_float_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_ext_fp32_local_atomic_add"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_ext_fp32_global_atomic_add,+__opencl_c_ext_fp32_local_atomic_add,+__opencl_c_generic_address_space,+cl_ext_float_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_scope_device"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp32_global_atomic_add,+__opencl_c_ext_fp32_local_atomic_add,+cl_ext_float_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_generic_address_space"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp32_global_atomic_add,+__opencl_c_ext_fp32_local_atomic_add,+__opencl_c_generic_address_space,+cl_ext_float_atomics --spirv-ext=+SPV_EXT_shader_atomic_float16_add,+SPV_EXT_shader_atomic_float_add",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicFAddEXT"
        overloads: "float atomic_fetch_add_explicit(volatile generic atomic_float *, float, memory_order)"
      - emits: "OpAtomicFAddEXT OpFNegate"
        overloads: "float atomic_fetch_sub_explicit(volatile generic atomic_float *, float, memory_order)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp32_global_atomic_add,+__opencl_c_ext_fp32_local_atomic_add,+__opencl_c_generic_address_space,+cl_ext_float_atomics",
        "targetFeatures": []
      }
    calls:
      - emits: "OpFunctionCall"
        overloads: "float atomic_fetch_add_explicit(volatile generic atomic_float *, float, memory_order)"
      - emits: "OpFunctionCall"
        overloads: "float atomic_fetch_sub_explicit(volatile generic atomic_float *, float, memory_order)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+cl_ext_float_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_ext_fp32_global_atomic_add"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_ext_fp32_global_atomic_add,+cl_ext_float_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_scope_device"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp32_global_atomic_add,+cl_ext_float_atomics --spirv-ext=+SPV_EXT_shader_atomic_float16_add,+SPV_EXT_shader_atomic_float_add",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicFAddEXT"
        overloads: "float atomic_fetch_add_explicit(volatile global atomic_float *, float, memory_order)"
      - emits: "OpAtomicFAddEXT OpFNegate"
        overloads: "float atomic_fetch_sub_explicit(volatile global atomic_float *, float, memory_order)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp32_global_atomic_add,+cl_ext_float_atomics",
        "targetFeatures": []
      }
    calls:
      - emits: "OpFunctionCall"
        overloads: "float atomic_fetch_add_explicit(volatile global atomic_float *, float, memory_order)"
      - emits: "OpFunctionCall"
        overloads: "float atomic_fetch_sub_explicit(volatile global atomic_float *, float, memory_order)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp32_local_atomic_min_max,+__opencl_c_generic_address_space,+cl_ext_float_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_ext_fp32_global_atomic_min_max"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp32_global_atomic_min_max,+__opencl_c_generic_address_space,+cl_ext_float_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_ext_fp32_local_atomic_min_max"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_ext_fp32_global_atomic_min_max,+__opencl_c_ext_fp32_local_atomic_min_max,+__opencl_c_generic_address_space,+cl_ext_float_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_scope_device"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp32_global_atomic_min_max,+__opencl_c_ext_fp32_local_atomic_min_max,+cl_ext_float_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_generic_address_space"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp32_global_atomic_min_max,+__opencl_c_ext_fp32_local_atomic_min_max,+__opencl_c_generic_address_space,+cl_ext_float_atomics --spirv-ext=+SPV_EXT_shader_atomic_float_min_max",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicFMinEXT"
        overloads: "float atomic_fetch_min_explicit(volatile generic atomic_float *, float, memory_order)"
      - emits: "OpAtomicFMaxEXT"
        overloads: "float atomic_fetch_max_explicit(volatile generic atomic_float *, float, memory_order)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp32_global_atomic_min_max,+__opencl_c_ext_fp32_local_atomic_min_max,+__opencl_c_generic_address_space,+cl_ext_float_atomics",
        "targetFeatures": []
      }
    calls:
      - emits: "OpFunctionCall"
        overloads: "float atomic_fetch_min_explicit(volatile generic atomic_float *, float, memory_order)"
      - emits: "OpFunctionCall"
        overloads: "float atomic_fetch_max_explicit(volatile generic atomic_float *, float, memory_order)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+cl_ext_float_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_ext_fp32_global_atomic_min_max"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_ext_fp32_global_atomic_min_max,+cl_ext_float_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_scope_device"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp32_global_atomic_min_max,+cl_ext_float_atomics --spirv-ext=+SPV_EXT_shader_atomic_float_min_max",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicFMinEXT"
        overloads: "float atomic_fetch_min_explicit(volatile global atomic_float *, float, memory_order)"
      - emits: "OpAtomicFMaxEXT"
        overloads: "float atomic_fetch_max_explicit(volatile global atomic_float *, float, memory_order)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp32_global_atomic_min_max,+cl_ext_float_atomics",
        "targetFeatures": []
      }
    calls:
      - emits: "OpFunctionCall"
        overloads: "float atomic_fetch_min_explicit(volatile global atomic_float *, float, memory_order)"
      - emits: "OpFunctionCall"
        overloads: "float atomic_fetch_max_explicit(volatile global atomic_float *, float, memory_order)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+cl_ext_float_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_ext_fp32_local_atomic_add"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_ext_fp32_local_atomic_add,+cl_ext_float_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_scope_device"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp32_local_atomic_add,+cl_ext_float_atomics --spirv-ext=+SPV_EXT_shader_atomic_float16_add,+SPV_EXT_shader_atomic_float_add",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicFAddEXT"
        overloads: "float atomic_fetch_add_explicit(volatile local atomic_float *, float, memory_order)"
      - emits: "OpAtomicFAddEXT OpFNegate"
        overloads: "float atomic_fetch_sub_explicit(volatile local atomic_float *, float, memory_order)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp32_local_atomic_add,+cl_ext_float_atomics",
        "targetFeatures": []
      }
    calls:
      - emits: "OpFunctionCall"
        overloads: "float atomic_fetch_add_explicit(volatile local atomic_float *, float, memory_order)"
      - emits: "OpFunctionCall"
        overloads: "float atomic_fetch_sub_explicit(volatile local atomic_float *, float, memory_order)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+cl_ext_float_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_ext_fp32_local_atomic_min_max"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_ext_fp32_local_atomic_min_max,+cl_ext_float_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_scope_device"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp32_local_atomic_min_max,+cl_ext_float_atomics --spirv-ext=+SPV_EXT_shader_atomic_float_min_max",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicFMinEXT"
        overloads: "float atomic_fetch_min_explicit(volatile local atomic_float *, float, memory_order)"
      - emits: "OpAtomicFMaxEXT"
        overloads: "float atomic_fetch_max_explicit(volatile local atomic_float *, float, memory_order)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp32_local_atomic_min_max,+cl_ext_float_atomics",
        "targetFeatures": []
      }
    calls:
      - emits: "OpFunctionCall"
        overloads: "float atomic_fetch_min_explicit(volatile local atomic_float *, float, memory_order)"
      - emits: "OpFunctionCall"
        overloads: "float atomic_fetch_max_explicit(volatile local atomic_float *, float, memory_order)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp64_local_atomic_add,+__opencl_c_fp64,+__opencl_c_generic_address_space,+cl_ext_float_atomics,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_ext_fp64_global_atomic_add"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp64_global_atomic_add,+__opencl_c_fp64,+__opencl_c_generic_address_space,+cl_ext_float_atomics,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_ext_fp64_local_atomic_add"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_ext_fp64_global_atomic_add,+__opencl_c_ext_fp64_local_atomic_add,+__opencl_c_fp64,+__opencl_c_generic_address_space,+cl_ext_float_atomics,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_scope_device"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp64_global_atomic_add,+__opencl_c_ext_fp64_local_atomic_add,+__opencl_c_fp64,+__opencl_c_generic_address_space,+cl_ext_float_atomics",
          "targetFeatures": [],
          "reasons": ["OpenCL C 2.0 or later", "cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp64_global_atomic_add,+__opencl_c_ext_fp64_local_atomic_add,+__opencl_c_fp64,+cl_ext_float_atomics,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_generic_address_space"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp64_global_atomic_add,+__opencl_c_ext_fp64_local_atomic_add,+__opencl_c_fp64,+__opencl_c_generic_address_space,+cl_ext_float_atomics,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics --spirv-ext=+SPV_EXT_shader_atomic_float16_add,+SPV_EXT_shader_atomic_float_add",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicFAddEXT"
        overloads: "double atomic_fetch_add_explicit(volatile generic atomic_double *, double, memory_order)"
      - emits: "OpAtomicFAddEXT OpFNegate"
        overloads: "double atomic_fetch_sub_explicit(volatile generic atomic_double *, double, memory_order)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp64_global_atomic_add,+__opencl_c_ext_fp64_local_atomic_add,+__opencl_c_fp64,+__opencl_c_generic_address_space,+cl_ext_float_atomics,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
        "targetFeatures": []
      }
    calls:
      - emits: "OpFunctionCall"
        overloads: "double atomic_fetch_add_explicit(volatile generic atomic_double *, double, memory_order)"
      - emits: "OpFunctionCall"
        overloads: "double atomic_fetch_sub_explicit(volatile generic atomic_double *, double, memory_order)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_fp64,+cl_ext_float_atomics,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_ext_fp64_global_atomic_add"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_ext_fp64_global_atomic_add,+__opencl_c_fp64,+cl_ext_float_atomics,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_scope_device"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp64_global_atomic_add,+__opencl_c_fp64,+cl_ext_float_atomics",
          "targetFeatures": [],
          "reasons": ["OpenCL C 2.0 or later", "cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp64_global_atomic_add,+__opencl_c_fp64,+cl_ext_float_atomics,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics --spirv-ext=+SPV_EXT_shader_atomic_float16_add,+SPV_EXT_shader_atomic_float_add",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicFAddEXT"
        overloads: "double atomic_fetch_add_explicit(volatile global atomic_double *, double, memory_order)"
      - emits: "OpAtomicFAddEXT OpFNegate"
        overloads: "double atomic_fetch_sub_explicit(volatile global atomic_double *, double, memory_order)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp64_global_atomic_add,+__opencl_c_fp64,+cl_ext_float_atomics,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
        "targetFeatures": []
      }
    calls:
      - emits: "OpFunctionCall"
        overloads: "double atomic_fetch_add_explicit(volatile global atomic_double *, double, memory_order)"
      - emits: "OpFunctionCall"
        overloads: "double atomic_fetch_sub_explicit(volatile global atomic_double *, double, memory_order)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp64_local_atomic_min_max,+__opencl_c_fp64,+__opencl_c_generic_address_space,+cl_ext_float_atomics,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_ext_fp64_global_atomic_min_max"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp64_global_atomic_min_max,+__opencl_c_fp64,+__opencl_c_generic_address_space,+cl_ext_float_atomics,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_ext_fp64_local_atomic_min_max"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_ext_fp64_global_atomic_min_max,+__opencl_c_ext_fp64_local_atomic_min_max,+__opencl_c_fp64,+__opencl_c_generic_address_space,+cl_ext_float_atomics,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_scope_device"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp64_global_atomic_min_max,+__opencl_c_ext_fp64_local_atomic_min_max,+__opencl_c_fp64,+__opencl_c_generic_address_space,+cl_ext_float_atomics",
          "targetFeatures": [],
          "reasons": ["OpenCL C 2.0 or later", "cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp64_global_atomic_min_max,+__opencl_c_ext_fp64_local_atomic_min_max,+__opencl_c_fp64,+cl_ext_float_atomics,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_generic_address_space"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp64_global_atomic_min_max,+__opencl_c_ext_fp64_local_atomic_min_max,+__opencl_c_fp64,+__opencl_c_generic_address_space,+cl_ext_float_atomics,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics --spirv-ext=+SPV_EXT_shader_atomic_float_min_max",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicFMinEXT"
        overloads: "double atomic_fetch_min_explicit(volatile generic atomic_double *, double, memory_order)"
      - emits: "OpAtomicFMaxEXT"
        overloads: "double atomic_fetch_max_explicit(volatile generic atomic_double *, double, memory_order)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp64_global_atomic_min_max,+__opencl_c_ext_fp64_local_atomic_min_max,+__opencl_c_fp64,+__opencl_c_generic_address_space,+cl_ext_float_atomics,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
        "targetFeatures": []
      }
    calls:
      - emits: "OpFunctionCall"
        overloads: "double atomic_fetch_min_explicit(volatile generic atomic_double *, double, memory_order)"
      - emits: "OpFunctionCall"
        overloads: "double atomic_fetch_max_explicit(volatile generic atomic_double *, double, memory_order)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_fp64,+cl_ext_float_atomics,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_ext_fp64_global_atomic_min_max"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_ext_fp64_global_atomic_min_max,+__opencl_c_fp64,+cl_ext_float_atomics,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_scope_device"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp64_global_atomic_min_max,+__opencl_c_fp64,+cl_ext_float_atomics",
          "targetFeatures": [],
          "reasons": ["OpenCL C 2.0 or later", "cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp64_global_atomic_min_max,+__opencl_c_fp64,+cl_ext_float_atomics,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics --spirv-ext=+SPV_EXT_shader_atomic_float_min_max",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicFMinEXT"
        overloads: "double atomic_fetch_min_explicit(volatile global atomic_double *, double, memory_order)"
      - emits: "OpAtomicFMaxEXT"
        overloads: "double atomic_fetch_max_explicit(volatile global atomic_double *, double, memory_order)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp64_global_atomic_min_max,+__opencl_c_fp64,+cl_ext_float_atomics,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
        "targetFeatures": []
      }
    calls:
      - emits: "OpFunctionCall"
        overloads: "double atomic_fetch_min_explicit(volatile global atomic_double *, double, memory_order)"
      - emits: "OpFunctionCall"
        overloads: "double atomic_fetch_max_explicit(volatile global atomic_double *, double, memory_order)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_fp64,+cl_ext_float_atomics,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_ext_fp64_local_atomic_add"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_ext_fp64_local_atomic_add,+__opencl_c_fp64,+cl_ext_float_atomics,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_scope_device"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp64_local_atomic_add,+__opencl_c_fp64,+cl_ext_float_atomics",
          "targetFeatures": [],
          "reasons": ["OpenCL C 2.0 or later", "cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp64_local_atomic_add,+__opencl_c_fp64,+cl_ext_float_atomics,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics --spirv-ext=+SPV_EXT_shader_atomic_float16_add,+SPV_EXT_shader_atomic_float_add",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicFAddEXT"
        overloads: "double atomic_fetch_add_explicit(volatile local atomic_double *, double, memory_order)"
      - emits: "OpAtomicFAddEXT OpFNegate"
        overloads: "double atomic_fetch_sub_explicit(volatile local atomic_double *, double, memory_order)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp64_local_atomic_add,+__opencl_c_fp64,+cl_ext_float_atomics,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
        "targetFeatures": []
      }
    calls:
      - emits: "OpFunctionCall"
        overloads: "double atomic_fetch_add_explicit(volatile local atomic_double *, double, memory_order)"
      - emits: "OpFunctionCall"
        overloads: "double atomic_fetch_sub_explicit(volatile local atomic_double *, double, memory_order)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_fp64,+cl_ext_float_atomics,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_ext_fp64_local_atomic_min_max"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_ext_fp64_local_atomic_min_max,+__opencl_c_fp64,+cl_ext_float_atomics,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_scope_device"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp64_local_atomic_min_max,+__opencl_c_fp64,+cl_ext_float_atomics",
          "targetFeatures": [],
          "reasons": ["OpenCL C 2.0 or later", "cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp64_local_atomic_min_max,+__opencl_c_fp64,+cl_ext_float_atomics,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics --spirv-ext=+SPV_EXT_shader_atomic_float_min_max",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicFMinEXT"
        overloads: "double atomic_fetch_min_explicit(volatile local atomic_double *, double, memory_order)"
      - emits: "OpAtomicFMaxEXT"
        overloads: "double atomic_fetch_max_explicit(volatile local atomic_double *, double, memory_order)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_atomic_scope_device,+__opencl_c_ext_fp64_local_atomic_min_max,+__opencl_c_fp64,+cl_ext_float_atomics,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
        "targetFeatures": []
      }
    calls:
      - emits: "OpFunctionCall"
        overloads: "double atomic_fetch_min_explicit(volatile local atomic_double *, double, memory_order)"
      - emits: "OpFunctionCall"
        overloads: "double atomic_fetch_max_explicit(volatile local atomic_double *, double, memory_order)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_ext_fp16_local_atomic_add,+__opencl_c_generic_address_space,+cl_ext_float_atomics,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_c_ext_fp16_global_atomic_add"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_ext_fp16_global_atomic_add,+__opencl_c_generic_address_space,+cl_ext_float_atomics,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_c_ext_fp16_local_atomic_add"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_ext_fp16_global_atomic_add,+__opencl_c_ext_fp16_local_atomic_add,+cl_ext_float_atomics,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_c_generic_address_space"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_ext_fp16_global_atomic_add,+__opencl_c_ext_fp16_local_atomic_add,+__opencl_c_generic_address_space,+cl_ext_float_atomics,+cl_khr_fp16 --spirv-ext=+SPV_EXT_shader_atomic_float16_add,+SPV_EXT_shader_atomic_float_add",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicFAddEXT"
        overloads: "half atomic_fetch_add_explicit(volatile generic atomic_half *, half, memory_order, memory_scope)"
      - emits: "OpAtomicFAddEXT OpFNegate"
        overloads: "half atomic_fetch_sub_explicit(volatile generic atomic_half *, half, memory_order, memory_scope)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_ext_fp16_global_atomic_add,+__opencl_c_ext_fp16_local_atomic_add,+__opencl_c_generic_address_space,+cl_ext_float_atomics,+cl_khr_fp16",
        "targetFeatures": []
      }
    calls:
      - emits: "OpFunctionCall"
        overloads: "half atomic_fetch_add_explicit(volatile generic atomic_half *, half, memory_order, memory_scope)"
      - emits: "OpFunctionCall"
        overloads: "half atomic_fetch_sub_explicit(volatile generic atomic_half *, half, memory_order, memory_scope)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+cl_ext_float_atomics,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_c_ext_fp16_global_atomic_add"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_ext_fp16_global_atomic_add,+cl_ext_float_atomics,+cl_khr_fp16 --spirv-ext=+SPV_EXT_shader_atomic_float16_add,+SPV_EXT_shader_atomic_float_add",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicFAddEXT"
        overloads: "half atomic_fetch_add_explicit(volatile global atomic_half *, half, memory_order, memory_scope)"
      - emits: "OpAtomicFAddEXT OpFNegate"
        overloads: "half atomic_fetch_sub_explicit(volatile global atomic_half *, half, memory_order, memory_scope)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_ext_fp16_global_atomic_add,+cl_ext_float_atomics,+cl_khr_fp16",
        "targetFeatures": []
      }
    calls:
      - emits: "OpFunctionCall"
        overloads: "half atomic_fetch_add_explicit(volatile global atomic_half *, half, memory_order, memory_scope)"
      - emits: "OpFunctionCall"
        overloads: "half atomic_fetch_sub_explicit(volatile global atomic_half *, half, memory_order, memory_scope)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_ext_fp16_local_atomic_load_store,+__opencl_c_generic_address_space,+cl_ext_float_atomics,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_c_ext_fp16_global_atomic_load_store"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_ext_fp16_global_atomic_load_store,+__opencl_c_generic_address_space,+cl_ext_float_atomics,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_c_ext_fp16_local_atomic_load_store"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_ext_fp16_global_atomic_load_store,+__opencl_c_ext_fp16_local_atomic_load_store,+cl_ext_float_atomics,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_c_generic_address_space"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_ext_fp16_global_atomic_load_store,+__opencl_c_ext_fp16_local_atomic_load_store,+__opencl_c_generic_address_space,+cl_ext_float_atomics,+cl_khr_fp16",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicLoad"
        overloads: "half atomic_load_explicit(volatile generic atomic_half *, memory_order, memory_scope)"
      - emits: "OpAtomicStore"
        overloads: "void atomic_store_explicit(volatile generic atomic_half *, half, memory_order, memory_scope)"
      - emits: "OpAtomicExchange"
        overloads: "half atomic_exchange_explicit(volatile generic atomic_half *, half, memory_order, memory_scope)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+cl_ext_float_atomics,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_c_ext_fp16_global_atomic_load_store"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_ext_fp16_global_atomic_load_store,+cl_ext_float_atomics,+cl_khr_fp16",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicLoad"
        overloads: "half atomic_load_explicit(volatile global atomic_half *, memory_order, memory_scope)"
      - emits: "OpAtomicStore"
        overloads: "void atomic_store_explicit(volatile global atomic_half *, half, memory_order, memory_scope)"
      - emits: "OpAtomicExchange"
        overloads: "half atomic_exchange_explicit(volatile global atomic_half *, half, memory_order, memory_scope)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_ext_fp16_local_atomic_min_max,+__opencl_c_generic_address_space,+cl_ext_float_atomics,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_c_ext_fp16_global_atomic_min_max"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_ext_fp16_global_atomic_min_max,+__opencl_c_generic_address_space,+cl_ext_float_atomics,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_c_ext_fp16_local_atomic_min_max"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_ext_fp16_global_atomic_min_max,+__opencl_c_ext_fp16_local_atomic_min_max,+cl_ext_float_atomics,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_c_generic_address_space"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_ext_fp16_global_atomic_min_max,+__opencl_c_ext_fp16_local_atomic_min_max,+__opencl_c_generic_address_space,+cl_ext_float_atomics,+cl_khr_fp16 --spirv-ext=+SPV_EXT_shader_atomic_float_min_max",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicFMinEXT"
        overloads: "half atomic_fetch_min_explicit(volatile generic atomic_half *, half, memory_order, memory_scope)"
      - emits: "OpAtomicFMaxEXT"
        overloads: "half atomic_fetch_max_explicit(volatile generic atomic_half *, half, memory_order, memory_scope)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_ext_fp16_global_atomic_min_max,+__opencl_c_ext_fp16_local_atomic_min_max,+__opencl_c_generic_address_space,+cl_ext_float_atomics,+cl_khr_fp16",
        "targetFeatures": []
      }
    calls:
      - emits: "OpFunctionCall"
        overloads: "half atomic_fetch_min_explicit(volatile generic atomic_half *, half, memory_order, memory_scope)"
      - emits: "OpFunctionCall"
        overloads: "half atomic_fetch_max_explicit(volatile generic atomic_half *, half, memory_order, memory_scope)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+cl_ext_float_atomics,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_c_ext_fp16_global_atomic_min_max"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_ext_fp16_global_atomic_min_max,+cl_ext_float_atomics,+cl_khr_fp16 --spirv-ext=+SPV_EXT_shader_atomic_float_min_max",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicFMinEXT"
        overloads: "half atomic_fetch_min_explicit(volatile global atomic_half *, half, memory_order, memory_scope)"
      - emits: "OpAtomicFMaxEXT"
        overloads: "half atomic_fetch_max_explicit(volatile global atomic_half *, half, memory_order, memory_scope)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_ext_fp16_global_atomic_min_max,+cl_ext_float_atomics,+cl_khr_fp16",
        "targetFeatures": []
      }
    calls:
      - emits: "OpFunctionCall"
        overloads: "half atomic_fetch_min_explicit(volatile global atomic_half *, half, memory_order, memory_scope)"
      - emits: "OpFunctionCall"
        overloads: "half atomic_fetch_max_explicit(volatile global atomic_half *, half, memory_order, memory_scope)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+cl_ext_float_atomics,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_c_ext_fp16_local_atomic_add"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_ext_fp16_local_atomic_add,+cl_ext_float_atomics,+cl_khr_fp16 --spirv-ext=+SPV_EXT_shader_atomic_float16_add,+SPV_EXT_shader_atomic_float_add",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicFAddEXT"
        overloads: "half atomic_fetch_add_explicit(volatile local atomic_half *, half, memory_order, memory_scope)"
      - emits: "OpAtomicFAddEXT OpFNegate"
        overloads: "half atomic_fetch_sub_explicit(volatile local atomic_half *, half, memory_order, memory_scope)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_ext_fp16_local_atomic_add,+cl_ext_float_atomics,+cl_khr_fp16",
        "targetFeatures": []
      }
    calls:
      - emits: "OpFunctionCall"
        overloads: "half atomic_fetch_add_explicit(volatile local atomic_half *, half, memory_order, memory_scope)"
      - emits: "OpFunctionCall"
        overloads: "half atomic_fetch_sub_explicit(volatile local atomic_half *, half, memory_order, memory_scope)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+cl_ext_float_atomics,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_c_ext_fp16_local_atomic_load_store"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_ext_fp16_local_atomic_load_store,+cl_ext_float_atomics,+cl_khr_fp16",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicLoad"
        overloads: "half atomic_load_explicit(volatile local atomic_half *, memory_order, memory_scope)"
      - emits: "OpAtomicStore"
        overloads: "void atomic_store_explicit(volatile local atomic_half *, half, memory_order, memory_scope)"
      - emits: "OpAtomicExchange"
        overloads: "half atomic_exchange_explicit(volatile local atomic_half *, half, memory_order, memory_scope)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+cl_ext_float_atomics,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_c_ext_fp16_local_atomic_min_max"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_ext_fp16_local_atomic_min_max,+cl_ext_float_atomics,+cl_khr_fp16 --spirv-ext=+SPV_EXT_shader_atomic_float_min_max",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicFMinEXT"
        overloads: "half atomic_fetch_min_explicit(volatile local atomic_half *, half, memory_order, memory_scope)"
      - emits: "OpAtomicFMaxEXT"
        overloads: "half atomic_fetch_max_explicit(volatile local atomic_half *, half, memory_order, memory_scope)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_ext_fp16_local_atomic_min_max,+cl_ext_float_atomics,+cl_khr_fp16",
        "targetFeatures": []
      }
    calls:
      - emits: "OpFunctionCall"
        overloads: "half atomic_fetch_min_explicit(volatile local atomic_half *, half, memory_order, memory_scope)"
      - emits: "OpFunctionCall"
        overloads: "half atomic_fetch_max_explicit(volatile local atomic_half *, half, memory_order, memory_scope)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_ext_fp32_local_atomic_add,+__opencl_c_generic_address_space,+cl_ext_float_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_ext_fp32_global_atomic_add"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_ext_fp32_global_atomic_add,+__opencl_c_generic_address_space,+cl_ext_float_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_ext_fp32_local_atomic_add"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_ext_fp32_global_atomic_add,+__opencl_c_ext_fp32_local_atomic_add,+cl_ext_float_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_generic_address_space"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_ext_fp32_global_atomic_add,+__opencl_c_ext_fp32_local_atomic_add,+__opencl_c_generic_address_space,+cl_ext_float_atomics --spirv-ext=+SPV_EXT_shader_atomic_float16_add,+SPV_EXT_shader_atomic_float_add",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicFAddEXT"
        overloads: "float atomic_fetch_add_explicit(volatile generic atomic_float *, float, memory_order, memory_scope)"
      - emits: "OpAtomicFAddEXT OpFNegate"
        overloads: "float atomic_fetch_sub_explicit(volatile generic atomic_float *, float, memory_order, memory_scope)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_ext_fp32_global_atomic_add,+__opencl_c_ext_fp32_local_atomic_add,+__opencl_c_generic_address_space,+cl_ext_float_atomics",
        "targetFeatures": []
      }
    calls:
      - emits: "OpFunctionCall"
        overloads: "float atomic_fetch_add_explicit(volatile generic atomic_float *, float, memory_order, memory_scope)"
      - emits: "OpFunctionCall"
        overloads: "float atomic_fetch_sub_explicit(volatile generic atomic_float *, float, memory_order, memory_scope)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+cl_ext_float_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_ext_fp32_global_atomic_add"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_ext_fp32_global_atomic_add,+cl_ext_float_atomics --spirv-ext=+SPV_EXT_shader_atomic_float16_add,+SPV_EXT_shader_atomic_float_add",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicFAddEXT"
        overloads: "float atomic_fetch_add_explicit(volatile global atomic_float *, float, memory_order, memory_scope)"
      - emits: "OpAtomicFAddEXT OpFNegate"
        overloads: "float atomic_fetch_sub_explicit(volatile global atomic_float *, float, memory_order, memory_scope)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_ext_fp32_global_atomic_add,+cl_ext_float_atomics",
        "targetFeatures": []
      }
    calls:
      - emits: "OpFunctionCall"
        overloads: "float atomic_fetch_add_explicit(volatile global atomic_float *, float, memory_order, memory_scope)"
      - emits: "OpFunctionCall"
        overloads: "float atomic_fetch_sub_explicit(volatile global atomic_float *, float, memory_order, memory_scope)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_ext_fp32_local_atomic_min_max,+__opencl_c_generic_address_space,+cl_ext_float_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_ext_fp32_global_atomic_min_max"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_ext_fp32_global_atomic_min_max,+__opencl_c_generic_address_space,+cl_ext_float_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_ext_fp32_local_atomic_min_max"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_ext_fp32_global_atomic_min_max,+__opencl_c_ext_fp32_local_atomic_min_max,+cl_ext_float_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_generic_address_space"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_ext_fp32_global_atomic_min_max,+__opencl_c_ext_fp32_local_atomic_min_max,+__opencl_c_generic_address_space,+cl_ext_float_atomics --spirv-ext=+SPV_EXT_shader_atomic_float_min_max",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicFMinEXT"
        overloads: "float atomic_fetch_min_explicit(volatile generic atomic_float *, float, memory_order, memory_scope)"
      - emits: "OpAtomicFMaxEXT"
        overloads: "float atomic_fetch_max_explicit(volatile generic atomic_float *, float, memory_order, memory_scope)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_ext_fp32_global_atomic_min_max,+__opencl_c_ext_fp32_local_atomic_min_max,+__opencl_c_generic_address_space,+cl_ext_float_atomics",
        "targetFeatures": []
      }
    calls:
      - emits: "OpFunctionCall"
        overloads: "float atomic_fetch_min_explicit(volatile generic atomic_float *, float, memory_order, memory_scope)"
      - emits: "OpFunctionCall"
        overloads: "float atomic_fetch_max_explicit(volatile generic atomic_float *, float, memory_order, memory_scope)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+cl_ext_float_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_ext_fp32_global_atomic_min_max"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_ext_fp32_global_atomic_min_max,+cl_ext_float_atomics --spirv-ext=+SPV_EXT_shader_atomic_float_min_max",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicFMinEXT"
        overloads: "float atomic_fetch_min_explicit(volatile global atomic_float *, float, memory_order, memory_scope)"
      - emits: "OpAtomicFMaxEXT"
        overloads: "float atomic_fetch_max_explicit(volatile global atomic_float *, float, memory_order, memory_scope)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_ext_fp32_global_atomic_min_max,+cl_ext_float_atomics",
        "targetFeatures": []
      }
    calls:
      - emits: "OpFunctionCall"
        overloads: "float atomic_fetch_min_explicit(volatile global atomic_float *, float, memory_order, memory_scope)"
      - emits: "OpFunctionCall"
        overloads: "float atomic_fetch_max_explicit(volatile global atomic_float *, float, memory_order, memory_scope)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+cl_ext_float_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_ext_fp32_local_atomic_add"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_ext_fp32_local_atomic_add,+cl_ext_float_atomics --spirv-ext=+SPV_EXT_shader_atomic_float16_add,+SPV_EXT_shader_atomic_float_add",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicFAddEXT"
        overloads: "float atomic_fetch_add_explicit(volatile local atomic_float *, float, memory_order, memory_scope)"
      - emits: "OpAtomicFAddEXT OpFNegate"
        overloads: "float atomic_fetch_sub_explicit(volatile local atomic_float *, float, memory_order, memory_scope)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_ext_fp32_local_atomic_add,+cl_ext_float_atomics",
        "targetFeatures": []
      }
    calls:
      - emits: "OpFunctionCall"
        overloads: "float atomic_fetch_add_explicit(volatile local atomic_float *, float, memory_order, memory_scope)"
      - emits: "OpFunctionCall"
        overloads: "float atomic_fetch_sub_explicit(volatile local atomic_float *, float, memory_order, memory_scope)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+cl_ext_float_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_ext_fp32_local_atomic_min_max"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_ext_fp32_local_atomic_min_max,+cl_ext_float_atomics --spirv-ext=+SPV_EXT_shader_atomic_float_min_max",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicFMinEXT"
        overloads: "float atomic_fetch_min_explicit(volatile local atomic_float *, float, memory_order, memory_scope)"
      - emits: "OpAtomicFMaxEXT"
        overloads: "float atomic_fetch_max_explicit(volatile local atomic_float *, float, memory_order, memory_scope)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_ext_fp32_local_atomic_min_max,+cl_ext_float_atomics",
        "targetFeatures": []
      }
    calls:
      - emits: "OpFunctionCall"
        overloads: "float atomic_fetch_min_explicit(volatile local atomic_float *, float, memory_order, memory_scope)"
      - emits: "OpFunctionCall"
        overloads: "float atomic_fetch_max_explicit(volatile local atomic_float *, float, memory_order, memory_scope)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_ext_fp64_local_atomic_add,+__opencl_c_fp64,+__opencl_c_generic_address_space,+cl_ext_float_atomics,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_ext_fp64_global_atomic_add"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_ext_fp64_global_atomic_add,+__opencl_c_fp64,+__opencl_c_generic_address_space,+cl_ext_float_atomics,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_ext_fp64_local_atomic_add"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_ext_fp64_global_atomic_add,+__opencl_c_ext_fp64_local_atomic_add,+__opencl_c_fp64,+__opencl_c_generic_address_space,+cl_ext_float_atomics",
          "targetFeatures": [],
          "reasons": ["OpenCL C 2.0 or later", "cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_ext_fp64_global_atomic_add,+__opencl_c_ext_fp64_local_atomic_add,+__opencl_c_fp64,+cl_ext_float_atomics,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_generic_address_space"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_ext_fp64_global_atomic_add,+__opencl_c_ext_fp64_local_atomic_add,+__opencl_c_fp64,+__opencl_c_generic_address_space,+cl_ext_float_atomics,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics --spirv-ext=+SPV_EXT_shader_atomic_float16_add,+SPV_EXT_shader_atomic_float_add",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicFAddEXT"
        overloads: "double atomic_fetch_add_explicit(volatile generic atomic_double *, double, memory_order, memory_scope)"
      - emits: "OpAtomicFAddEXT OpFNegate"
        overloads: "double atomic_fetch_sub_explicit(volatile generic atomic_double *, double, memory_order, memory_scope)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_ext_fp64_global_atomic_add,+__opencl_c_ext_fp64_local_atomic_add,+__opencl_c_fp64,+__opencl_c_generic_address_space,+cl_ext_float_atomics,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
        "targetFeatures": []
      }
    calls:
      - emits: "OpFunctionCall"
        overloads: "double atomic_fetch_add_explicit(volatile generic atomic_double *, double, memory_order, memory_scope)"
      - emits: "OpFunctionCall"
        overloads: "double atomic_fetch_sub_explicit(volatile generic atomic_double *, double, memory_order, memory_scope)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_fp64,+cl_ext_float_atomics,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_ext_fp64_global_atomic_add"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_ext_fp64_global_atomic_add,+__opencl_c_fp64,+cl_ext_float_atomics",
          "targetFeatures": [],
          "reasons": ["OpenCL C 2.0 or later", "cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_ext_fp64_global_atomic_add,+__opencl_c_fp64,+cl_ext_float_atomics,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics --spirv-ext=+SPV_EXT_shader_atomic_float16_add,+SPV_EXT_shader_atomic_float_add",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicFAddEXT"
        overloads: "double atomic_fetch_add_explicit(volatile global atomic_double *, double, memory_order, memory_scope)"
      - emits: "OpAtomicFAddEXT OpFNegate"
        overloads: "double atomic_fetch_sub_explicit(volatile global atomic_double *, double, memory_order, memory_scope)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_ext_fp64_global_atomic_add,+__opencl_c_fp64,+cl_ext_float_atomics,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
        "targetFeatures": []
      }
    calls:
      - emits: "OpFunctionCall"
        overloads: "double atomic_fetch_add_explicit(volatile global atomic_double *, double, memory_order, memory_scope)"
      - emits: "OpFunctionCall"
        overloads: "double atomic_fetch_sub_explicit(volatile global atomic_double *, double, memory_order, memory_scope)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_ext_fp64_local_atomic_min_max,+__opencl_c_fp64,+__opencl_c_generic_address_space,+cl_ext_float_atomics,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_ext_fp64_global_atomic_min_max"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_ext_fp64_global_atomic_min_max,+__opencl_c_fp64,+__opencl_c_generic_address_space,+cl_ext_float_atomics,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_ext_fp64_local_atomic_min_max"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_ext_fp64_global_atomic_min_max,+__opencl_c_ext_fp64_local_atomic_min_max,+__opencl_c_fp64,+__opencl_c_generic_address_space,+cl_ext_float_atomics",
          "targetFeatures": [],
          "reasons": ["OpenCL C 2.0 or later", "cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"]
        }
      - {
          "flags": "-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_ext_fp64_global_atomic_min_max,+__opencl_c_ext_fp64_local_atomic_min_max,+__opencl_c_fp64,+cl_ext_float_atomics,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_generic_address_space"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_ext_fp64_global_atomic_min_max,+__opencl_c_ext_fp64_local_atomic_min_max,+__opencl_c_fp64,+__opencl_c_generic_address_space,+cl_ext_float_atomics,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics --spirv-ext=+SPV_EXT_shader_atomic_float_min_max",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicFMinEXT"
        overloads: "double atomic_fetch_min_explicit(volatile generic atomic_double *, double, memory_order, memory_scope)"
      - emits: "OpAtomicFMaxEXT"
        overloads: "double atomic_fetch_max_explicit(volatile generic atomic_double *, double, memory_order, memory_scope)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_ext_fp64_global_atomic_min_max,+__opencl_c_ext_fp64_local_atomic_min_max,+__opencl_c_fp64,+__opencl_c_generic_address_space,+cl_ext_float_atomics,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
        "targetFeatures": []
      }
    calls:
      - emits: "OpFunctionCall"
        overloads: "double atomic_fetch_min_explicit(volatile generic atomic_double *, double, memory_order, memory_scope)"
      - emits: "OpFunctionCall"
        overloads: "double atomic_fetch_max_explicit(volatile generic atomic_double *, double, memory_order, memory_scope)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_fp64,+cl_ext_float_atomics,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_ext_fp64_global_atomic_min_max"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_ext_fp64_global_atomic_min_max,+__opencl_c_fp64,+cl_ext_float_atomics",
          "targetFeatures": [],
          "reasons": ["OpenCL C 2.0 or later", "cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_ext_fp64_global_atomic_min_max,+__opencl_c_fp64,+cl_ext_float_atomics,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics --spirv-ext=+SPV_EXT_shader_atomic_float_min_max",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicFMinEXT"
        overloads: "double atomic_fetch_min_explicit(volatile global atomic_double *, double, memory_order, memory_scope)"
      - emits: "OpAtomicFMaxEXT"
        overloads: "double atomic_fetch_max_explicit(volatile global atomic_double *, double, memory_order, memory_scope)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_ext_fp64_global_atomic_min_max,+__opencl_c_fp64,+cl_ext_float_atomics,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
        "targetFeatures": []
      }
    calls:
      - emits: "OpFunctionCall"
        overloads: "double atomic_fetch_min_explicit(volatile global atomic_double *, double, memory_order, memory_scope)"
      - emits: "OpFunctionCall"
        overloads: "double atomic_fetch_max_explicit(volatile global atomic_double *, double, memory_order, memory_scope)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_fp64,+cl_ext_float_atomics,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_ext_fp64_local_atomic_add"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_ext_fp64_local_atomic_add,+__opencl_c_fp64,+cl_ext_float_atomics",
          "targetFeatures": [],
          "reasons": ["OpenCL C 2.0 or later", "cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_ext_fp64_local_atomic_add,+__opencl_c_fp64,+cl_ext_float_atomics,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics --spirv-ext=+SPV_EXT_shader_atomic_float16_add,+SPV_EXT_shader_atomic_float_add",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicFAddEXT"
        overloads: "double atomic_fetch_add_explicit(volatile local atomic_double *, double, memory_order, memory_scope)"
      - emits: "OpAtomicFAddEXT OpFNegate"
        overloads: "double atomic_fetch_sub_explicit(volatile local atomic_double *, double, memory_order, memory_scope)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_ext_fp64_local_atomic_add,+__opencl_c_fp64,+cl_ext_float_atomics,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
        "targetFeatures": []
      }
    calls:
      - emits: "OpFunctionCall"
        overloads: "double atomic_fetch_add_explicit(volatile local atomic_double *, double, memory_order, memory_scope)"
      - emits: "OpFunctionCall"
        overloads: "double atomic_fetch_sub_explicit(volatile local atomic_double *, double, memory_order, memory_scope)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_fp64,+cl_ext_float_atomics,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
          "targetFeatures": [],
          "reasons": ["__opencl_c_ext_fp64_local_atomic_min_max"]
        }
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_ext_fp64_local_atomic_min_max,+__opencl_c_fp64,+cl_ext_float_atomics",
          "targetFeatures": [],
          "reasons": ["OpenCL C 2.0 or later", "cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_ext_fp64_local_atomic_min_max,+__opencl_c_fp64,+cl_ext_float_atomics,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics --spirv-ext=+SPV_EXT_shader_atomic_float_min_max",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicFMinEXT"
        overloads: "double atomic_fetch_min_explicit(volatile local atomic_double *, double, memory_order, memory_scope)"
      - emits: "OpAtomicFMaxEXT"
        overloads: "double atomic_fetch_max_explicit(volatile local atomic_double *, double, memory_order, memory_scope)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_ext_fp64_local_atomic_min_max,+__opencl_c_fp64,+cl_ext_float_atomics,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics",
        "targetFeatures": []
      }
    calls:
      - emits: "OpFunctionCall"
        overloads: "double atomic_fetch_min_explicit(volatile local atomic_double *, double, memory_order, memory_scope)"
      - emits: "OpFunctionCall"
        overloads: "double atomic_fetch_max_explicit(volatile local atomic_double *, double, memory_order, memory_scope)"
examples:
  - code: |
      global atomic_half *p = zeros_in(global);
      *(global half *)p = 1.5h;
      atomic_load(p) == 1.5h && atomic_load_explicit(p + 1, memory_order_acquire) == 0 &&
        atomic_load_explicit(p, memory_order_relaxed, memory_scope_work_group) == 1.5h
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      local atomic_half *p = zeros_in(local);
      *(local half *)p = 1.5h;
      atomic_load(p) == 1.5h && atomic_load_explicit(p + 1, memory_order_acquire) == 0 &&
        atomic_load_explicit(p, memory_order_relaxed, memory_scope_work_group) == 1.5h
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      generic atomic_half *p = zeros_in(generic);
      *(generic half *)p = 1.5h;
      atomic_load(p) == 1.5h && atomic_load_explicit(p + 1, memory_order_acquire) == 0 &&
        atomic_load_explicit(p, memory_order_relaxed, memory_scope_work_group) == 1.5h
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      global atomic_half *p = zeros_in(global);
      atomic_store(p + 1, 1.5h);
      atomic_store_explicit(p, -2.0h, memory_order_release);
      atomic_store_explicit(p + 2, 3.0h, memory_order_relaxed, memory_scope_work_group);
      *(global half4 *)p == (half4)(-2.0h, 1.5h, 3.0h, 0)
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      local atomic_half *p = zeros_in(local);
      atomic_store(p + 1, 1.5h);
      atomic_store_explicit(p, -2.0h, memory_order_release);
      atomic_store_explicit(p + 2, 3.0h, memory_order_relaxed, memory_scope_work_group);
      *(local half4 *)p == (half4)(-2.0h, 1.5h, 3.0h, 0)
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      generic atomic_half *p = zeros_in(generic);
      atomic_store(p + 1, 1.5h);
      atomic_store_explicit(p, -2.0h, memory_order_release);
      atomic_store_explicit(p + 2, 3.0h, memory_order_relaxed, memory_scope_work_group);
      *(generic half4 *)p == (half4)(-2.0h, 1.5h, 3.0h, 0)
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      global atomic_half *p = zeros_in(global);
      atomic_exchange(p, 1.5h) == 0 && atomic_exchange_explicit(p, -2.0h, memory_order_acq_rel) == 1.5h &&
        atomic_exchange_explicit(p, 3.0h, memory_order_relaxed, memory_scope_work_group) == -2.0h
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      local atomic_half *p = zeros_in(local);
      atomic_exchange(p, 1.5h) == 0 && atomic_exchange_explicit(p, -2.0h, memory_order_acq_rel) == 1.5h &&
        atomic_exchange_explicit(p, 3.0h, memory_order_relaxed, memory_scope_work_group) == -2.0h
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      generic atomic_half *p = zeros_in(generic);
      atomic_exchange(p, 1.5h) == 0 && atomic_exchange_explicit(p, -2.0h, memory_order_acq_rel) == 1.5h &&
        atomic_exchange_explicit(p, 3.0h, memory_order_relaxed, memory_scope_work_group) == -2.0h
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      global atomic_float *p = zeros_in(global);
      global float *cells = (global float *)p;
      cells[1] = cells[2] = cells[3] = -6;
      float operand = 2.25f;
      atomic_fetch_sub(p + 1, operand) == -6 && atomic_fetch_sub_explicit(p + 2, operand, memory_order_release) == -6 &&
        atomic_fetch_sub_explicit(p + 3, operand, memory_order_relaxed, memory_scope_work_group) == -6 &&
        cells[0] == 0 && cells[1] == -8.25f && cells[2] == -8.25f && cells[3] == -8.25f
    flags: [
        "-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_EXT_shader_atomic_float16_add,+SPV_EXT_shader_atomic_float_add",
        "-cl-std=CL2.0 -cl-ext=+all"
      ]
  - code: |
      global atomic_double *p = zeros_in(global);
      global double *cells = (global double *)p;
      cells[1] = cells[2] = cells[3] = -6;
      double operand = 2.25f;
      atomic_fetch_sub(p + 1, operand) == -6 && atomic_fetch_sub_explicit(p + 2, operand, memory_order_release) == -6 &&
        atomic_fetch_sub_explicit(p + 3, operand, memory_order_relaxed, memory_scope_work_group) == -6 &&
        cells[0] == 0 && cells[1] == -8.25f && cells[2] == -8.25f && cells[3] == -8.25f
    flags: [
        "-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_EXT_shader_atomic_float16_add,+SPV_EXT_shader_atomic_float_add",
        "-cl-std=CL2.0 -cl-ext=+all"
      ]
  - code: |
      local atomic_half *p = zeros_in(local);
      local half *cells = (local half *)p;
      cells[1] = cells[2] = cells[3] = -6;
      half operand = 2.25f;
      atomic_fetch_sub(p + 1, operand) == -6 && atomic_fetch_sub_explicit(p + 2, operand, memory_order_release) == -6 &&
        atomic_fetch_sub_explicit(p + 3, operand, memory_order_relaxed, memory_scope_work_group) == -6 &&
        cells[0] == 0 && cells[1] == -8.25f && cells[2] == -8.25f && cells[3] == -8.25f
    flags: [
        "-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_EXT_shader_atomic_float16_add,+SPV_EXT_shader_atomic_float_add",
        "-cl-std=CL2.0 -cl-ext=+all"
      ]
  - code: |
      local atomic_float *p = zeros_in(local);
      local float *cells = (local float *)p;
      cells[1] = cells[2] = cells[3] = -6;
      float operand = 2.25f;
      atomic_fetch_sub(p + 1, operand) == -6 && atomic_fetch_sub_explicit(p + 2, operand, memory_order_release) == -6 &&
        atomic_fetch_sub_explicit(p + 3, operand, memory_order_relaxed, memory_scope_work_group) == -6 &&
        cells[0] == 0 && cells[1] == -8.25f && cells[2] == -8.25f && cells[3] == -8.25f
    flags: [
        "-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_EXT_shader_atomic_float16_add,+SPV_EXT_shader_atomic_float_add",
        "-cl-std=CL2.0 -cl-ext=+all"
      ]
  - code: |
      local atomic_double *p = zeros_in(local);
      local double *cells = (local double *)p;
      cells[1] = cells[2] = cells[3] = -6;
      double operand = 2.25f;
      atomic_fetch_add(p + 1, operand) == -6 && atomic_fetch_add_explicit(p + 2, operand, memory_order_release) == -6 &&
        atomic_fetch_add_explicit(p + 3, operand, memory_order_relaxed, memory_scope_work_group) == -6 &&
        cells[0] == 0 && cells[1] == -3.75f && cells[2] == -3.75f && cells[3] == -3.75f
    flags: [
        "-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_EXT_shader_atomic_float16_add,+SPV_EXT_shader_atomic_float_add",
        "-cl-std=CL2.0 -cl-ext=+all"
      ]
  - code: |
      generic atomic_half *p = zeros_in(generic);
      generic half *cells = (generic half *)p;
      cells[1] = cells[2] = cells[3] = -6;
      half operand = 2.25f;
      atomic_fetch_sub(p + 1, operand) == -6 && atomic_fetch_sub_explicit(p + 2, operand, memory_order_release) == -6 &&
        atomic_fetch_sub_explicit(p + 3, operand, memory_order_relaxed, memory_scope_work_group) == -6 &&
        cells[0] == 0 && cells[1] == -8.25f && cells[2] == -8.25f && cells[3] == -8.25f
    flags: [
        "-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_EXT_shader_atomic_float16_add,+SPV_EXT_shader_atomic_float_add",
        "-cl-std=CL2.0 -cl-ext=+all"
      ]
  - code: |
      generic atomic_float *p = zeros_in(generic);
      generic float *cells = (generic float *)p;
      cells[1] = cells[2] = cells[3] = -6;
      float operand = 2.25f;
      atomic_fetch_add(p + 1, operand) == -6 && atomic_fetch_add_explicit(p + 2, operand, memory_order_release) == -6 &&
        atomic_fetch_add_explicit(p + 3, operand, memory_order_relaxed, memory_scope_work_group) == -6 &&
        cells[0] == 0 && cells[1] == -3.75f && cells[2] == -3.75f && cells[3] == -3.75f
    flags: [
        "-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_EXT_shader_atomic_float16_add,+SPV_EXT_shader_atomic_float_add",
        "-cl-std=CL2.0 -cl-ext=+all"
      ]
  - code: |
      generic atomic_double *p = zeros_in(generic);
      generic double *cells = (generic double *)p;
      cells[1] = cells[2] = cells[3] = -6;
      double operand = 2.25f;
      atomic_fetch_sub(p + 1, operand) == -6 && atomic_fetch_sub_explicit(p + 2, operand, memory_order_release) == -6 &&
        atomic_fetch_sub_explicit(p + 3, operand, memory_order_relaxed, memory_scope_work_group) == -6 &&
        cells[0] == 0 && cells[1] == -8.25f && cells[2] == -8.25f && cells[3] == -8.25f
    flags: [
        "-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_EXT_shader_atomic_float16_add,+SPV_EXT_shader_atomic_float_add",
        "-cl-std=CL2.0 -cl-ext=+all"
      ]
  - local: [16]
    code: |
      atomic_half *sum = (global atomic_half *)memory + get_local_id(0) % 2;
      atomic_fetch_add(sum, (half)0.5f);
      barrier(CLK_GLOBAL_MEM_FENCE);
      atomic_load(sum) == 4
    flags: [
        "-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_EXT_shader_atomic_float16_add,+SPV_EXT_shader_atomic_float_add",
        "-cl-std=CL2.0 -cl-ext=+all"
      ]
  - local: [16]
    code: |
      atomic_float *sum = (global atomic_float *)memory + get_local_id(0) % 2;
      atomic_fetch_add(sum, (float)0.5f);
      barrier(CLK_GLOBAL_MEM_FENCE);
      atomic_load(sum) == 4
    flags: [
        "-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_EXT_shader_atomic_float16_add,+SPV_EXT_shader_atomic_float_add",
        "-cl-std=CL2.0 -cl-ext=+all"
      ]
  - local: [16]
    code: |
      atomic_double *sum = (global atomic_double *)memory + get_local_id(0) % 2;
      atomic_fetch_add(sum, (double)0.5f);
      barrier(CLK_GLOBAL_MEM_FENCE);
      atomic_load(sum) == 4
    flags: [
        "-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_EXT_shader_atomic_float16_add,+SPV_EXT_shader_atomic_float_add",
        "-cl-std=CL2.0 -cl-ext=+all"
      ]
  - code: |
      global atomic_float *p = zeros_in(global);
      global float *cells = (global float *)p;
      cells[1] = cells[2] = cells[3] = -6;
      float operand = 2.25f;
      atomic_fetch_min(p + 1, operand) == -6 && atomic_fetch_min_explicit(p + 2, operand, memory_order_release) == -6 &&
        atomic_fetch_min_explicit(p + 3, operand, memory_order_relaxed, memory_scope_work_group) == -6 &&
        cells[0] == 0 && cells[1] == -6.0f && cells[2] == -6.0f && cells[3] == -6.0f
    flags: [
        "-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_EXT_shader_atomic_float_min_max", "-cl-std=CL2.0 -cl-ext=+all"
      ]
  - code: |
      local atomic_half *p = zeros_in(local);
      local half *cells = (local half *)p;
      cells[1] = cells[2] = cells[3] = -6;
      half operand = 2.25f;
      atomic_fetch_min(p + 1, operand) == -6 && atomic_fetch_min_explicit(p + 2, operand, memory_order_release) == -6 &&
        atomic_fetch_min_explicit(p + 3, operand, memory_order_relaxed, memory_scope_work_group) == -6 &&
        cells[0] == 0 && cells[1] == -6.0f && cells[2] == -6.0f && cells[3] == -6.0f
    flags: [
        "-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_EXT_shader_atomic_float_min_max", "-cl-std=CL2.0 -cl-ext=+all"
      ]
  - code: |
      local atomic_float *p = zeros_in(local);
      local float *cells = (local float *)p;
      cells[1] = cells[2] = cells[3] = -6;
      float operand = 2.25f;
      atomic_fetch_max(p + 1, operand) == -6 && atomic_fetch_max_explicit(p + 2, operand, memory_order_release) == -6 &&
        atomic_fetch_max_explicit(p + 3, operand, memory_order_relaxed, memory_scope_work_group) == -6 &&
        cells[0] == 0 && cells[1] == 2.25f && cells[2] == 2.25f && cells[3] == 2.25f
    flags: [
        "-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_EXT_shader_atomic_float_min_max", "-cl-std=CL2.0 -cl-ext=+all"
      ]
  - code: |
      local atomic_double *p = zeros_in(local);
      local double *cells = (local double *)p;
      cells[1] = cells[2] = cells[3] = -6;
      double operand = 2.25f;
      atomic_fetch_min(p + 1, operand) == -6 && atomic_fetch_min_explicit(p + 2, operand, memory_order_release) == -6 &&
        atomic_fetch_min_explicit(p + 3, operand, memory_order_relaxed, memory_scope_work_group) == -6 &&
        cells[0] == 0 && cells[1] == -6.0f && cells[2] == -6.0f && cells[3] == -6.0f
    flags: [
        "-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_EXT_shader_atomic_float_min_max", "-cl-std=CL2.0 -cl-ext=+all"
      ]
  - code: |
      generic atomic_half *p = zeros_in(generic);
      generic half *cells = (generic half *)p;
      cells[1] = cells[2] = cells[3] = -6;
      half operand = 2.25f;
      atomic_fetch_max(p + 1, operand) == -6 && atomic_fetch_max_explicit(p + 2, operand, memory_order_release) == -6 &&
        atomic_fetch_max_explicit(p + 3, operand, memory_order_relaxed, memory_scope_work_group) == -6 &&
        cells[0] == 0 && cells[1] == 2.25f && cells[2] == 2.25f && cells[3] == 2.25f
    flags: [
        "-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_EXT_shader_atomic_float_min_max", "-cl-std=CL2.0 -cl-ext=+all"
      ]
  - code: |
      generic atomic_float *p = zeros_in(generic);
      generic float *cells = (generic float *)p;
      cells[1] = cells[2] = cells[3] = -6;
      float operand = 2.25f;
      atomic_fetch_min(p + 1, operand) == -6 && atomic_fetch_min_explicit(p + 2, operand, memory_order_release) == -6 &&
        atomic_fetch_min_explicit(p + 3, operand, memory_order_relaxed, memory_scope_work_group) == -6 &&
        cells[0] == 0 && cells[1] == -6.0f && cells[2] == -6.0f && cells[3] == -6.0f
    flags: [
        "-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_EXT_shader_atomic_float_min_max", "-cl-std=CL2.0 -cl-ext=+all"
      ]
  - code: |
      generic atomic_float *p = zeros_in(generic);
      generic float *cells = (generic float *)p;
      cells[1] = cells[2] = cells[3] = -6;
      float operand = 2.25f;
      atomic_fetch_max(p + 1, operand) == -6 && atomic_fetch_max_explicit(p + 2, operand, memory_order_release) == -6 &&
        atomic_fetch_max_explicit(p + 3, operand, memory_order_relaxed, memory_scope_work_group) == -6 &&
        cells[0] == 0 && cells[1] == 2.25f && cells[2] == 2.25f && cells[3] == 2.25f
    flags: [
        "-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_EXT_shader_atomic_float_min_max", "-cl-std=CL2.0 -cl-ext=+all"
      ]
  - code: |
      generic atomic_double *p = zeros_in(generic);
      generic double *cells = (generic double *)p;
      cells[1] = cells[2] = cells[3] = -6;
      double operand = 2.25f;
      atomic_fetch_max(p + 1, operand) == -6 && atomic_fetch_max_explicit(p + 2, operand, memory_order_release) == -6 &&
        atomic_fetch_max_explicit(p + 3, operand, memory_order_relaxed, memory_scope_work_group) == -6 &&
        cells[0] == 0 && cells[1] == 2.25f && cells[2] == 2.25f && cells[3] == 2.25f
    flags: [
        "-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_EXT_shader_atomic_float_min_max", "-cl-std=CL2.0 -cl-ext=+all"
      ]
  - code: |
      global atomic_half *p = memory;
      atomic_store(p, (half)NAN);
      isnan(atomic_fetch_min(p, (half)2)) && atomic_fetch_min(p, (half)NAN) == 2 && atomic_load(p) == 2
    flags: [
        "-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_EXT_shader_atomic_float_min_max", "-cl-std=CL2.0 -cl-ext=+all"
      ]
  - code: |
      global atomic_half *p = memory;
      atomic_store(p, (half)NAN);
      isnan(atomic_fetch_max(p, (half)2)) && atomic_fetch_max(p, (half)NAN) == 2 && atomic_load(p) == 2
    flags: [
        "-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_EXT_shader_atomic_float_min_max", "-cl-std=CL2.0 -cl-ext=+all"
      ]
  - code: |
      global atomic_float *p = memory;
      atomic_store(p, (float)NAN);
      isnan(atomic_fetch_min(p, (float)2)) && atomic_fetch_min(p, (float)NAN) == 2 && atomic_load(p) == 2
    flags: [
        "-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_EXT_shader_atomic_float_min_max", "-cl-std=CL2.0 -cl-ext=+all"
      ]
  - code: |
      global atomic_float *p = memory;
      atomic_store(p, (float)NAN);
      isnan(atomic_fetch_max(p, (float)2)) && atomic_fetch_max(p, (float)NAN) == 2 && atomic_load(p) == 2
    flags: [
        "-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_EXT_shader_atomic_float_min_max", "-cl-std=CL2.0 -cl-ext=+all"
      ]
  - code: |
      global atomic_double *p = memory;
      atomic_store(p, (double)NAN);
      isnan(atomic_fetch_min(p, (double)2)) && atomic_fetch_min(p, (double)NAN) == 2 && atomic_load(p) == 2
    flags: [
        "-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_EXT_shader_atomic_float_min_max", "-cl-std=CL2.0 -cl-ext=+all"
      ]
  - code: |
      global atomic_double *p = memory;
      atomic_store(p, (double)NAN);
      isnan(atomic_fetch_max(p, (double)2)) && atomic_fetch_max(p, (double)NAN) == 2 && atomic_load(p) == 2
    flags: [
        "-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_EXT_shader_atomic_float_min_max", "-cl-std=CL2.0 -cl-ext=+all"
      ]
