# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/spirv/SPV_NV_shader_atomic_fp16_vector.yaml"
groups:
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16 --spirv-ext=+SPV_EXT_shader_atomic_float16_add,+SPV_EXT_shader_atomic_float_add",
          "targetFeatures": [],
          "reasons": ["SPV_NV_shader_atomic_fp16_vector"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_EXT_shader_atomic_float16_add,+SPV_EXT_shader_atomic_float_add,+SPV_NV_shader_atomic_fp16_vector",
          "targetFeatures": [],
          "reasons": ["cl_khr_fp16"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16 --spirv-ext=+SPV_EXT_shader_atomic_float16_add,+SPV_NV_shader_atomic_fp16_vector",
          "targetFeatures": [],
          "reasons": ["SPV_EXT_shader_atomic_float_add"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16 --spirv-ext=+SPV_EXT_shader_atomic_float16_add,+SPV_EXT_shader_atomic_float_add,+SPV_NV_shader_atomic_fp16_vector",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicFAddEXT"
        overloads: "half2 nv_atomic_add(volatile global half2 *, half2);
          half4 nv_atomic_add(volatile global half4 *, half4);
          half2 nv_atomic_add(volatile local half2 *, half2);
          half4 nv_atomic_add(volatile local half4 *, half4)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16 --spirv-ext=+SPV_EXT_shader_atomic_float_min_max",
          "targetFeatures": [],
          "reasons": ["SPV_NV_shader_atomic_fp16_vector"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_EXT_shader_atomic_float_min_max,+SPV_NV_shader_atomic_fp16_vector",
          "targetFeatures": [],
          "reasons": ["cl_khr_fp16"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16 --spirv-ext=+SPV_EXT_shader_atomic_float_min_max,+SPV_NV_shader_atomic_fp16_vector",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicFMinEXT"
        overloads: "half2 nv_atomic_min(volatile global half2 *, half2);
          half4 nv_atomic_min(volatile global half4 *, half4);
          half2 nv_atomic_min(volatile local half2 *, half2);
          half4 nv_atomic_min(volatile local half4 *, half4)"
      - emits: "OpAtomicFMaxEXT"
        overloads: "half2 nv_atomic_max(volatile global half2 *, half2);
          half4 nv_atomic_max(volatile global half4 *, half4);
          half2 nv_atomic_max(volatile local half2 *, half2);
          half4 nv_atomic_max(volatile local half4 *, half4)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["SPV_NV_shader_atomic_fp16_vector"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_NV_shader_atomic_fp16_vector",
          "targetFeatures": [],
          "reasons": ["cl_khr_fp16"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16 --spirv-ext=+SPV_NV_shader_atomic_fp16_vector",
        "targetFeatures": []
      }
    calls:
      - emits: "OpAtomicExchange"
        overloads: "half2 nv_atomic_xchg(volatile global half2 *, half2);
          half4 nv_atomic_xchg(volatile global half4 *, half4);
          half2 nv_atomic_xchg(volatile local half2 *, half2);
          half4 nv_atomic_xchg(volatile local half4 *, half4)"
examples:
  - code: "global half2 *p = memory; *p = 2; nv_atomic_add(p, (half2)1.5h) == (half2)2 && *p == (half2)(half)3.5"
    flags: [
        "-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_EXT_shader_atomic_float16_add,+SPV_EXT_shader_atomic_float_add,+SPV_NV_shader_atomic_fp16_vector"
      ]
  - code: "global half4 *p = memory; *p = 2; nv_atomic_add(p, (half4)1.5h) == (half4)2 && *p == (half4)(half)3.5"
    flags: [
        "-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_EXT_shader_atomic_float16_add,+SPV_EXT_shader_atomic_float_add,+SPV_NV_shader_atomic_fp16_vector"
      ]
  - code: "global half2 *p = memory; *p = 2; nv_atomic_min(p, (half2)1.5h) == (half2)2 && *p == (half2)(half)1.5"
    flags: [
        "-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_EXT_shader_atomic_float_min_max,+SPV_NV_shader_atomic_fp16_vector"
      ]
  - code: "global half4 *p = memory; *p = 2; nv_atomic_min(p, (half4)1.5h) == (half4)2 && *p == (half4)(half)1.5"
    flags: [
        "-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_EXT_shader_atomic_float_min_max,+SPV_NV_shader_atomic_fp16_vector"
      ]
  - code: "global half2 *p = memory; *p = 2; nv_atomic_max(p, (half2)1.5h) == (half2)2 && *p == (half2)(half)2"
    flags: [
        "-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_EXT_shader_atomic_float_min_max,+SPV_NV_shader_atomic_fp16_vector"
      ]
  - code: "global half4 *p = memory; *p = 2; nv_atomic_max(p, (half4)1.5h) == (half4)2 && *p == (half4)(half)2"
    flags: [
        "-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_EXT_shader_atomic_float_min_max,+SPV_NV_shader_atomic_fp16_vector"
      ]
  - code: "global half2 *p = memory; *p = 2; nv_atomic_xchg(p, (half2)1.5h) == (half2)2 && *p == (half2)(half)1.5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_NV_shader_atomic_fp16_vector"]
  - code: "global half4 *p = memory; *p = 2; nv_atomic_xchg(p, (half4)1.5h) == (half4)2 && *p == (half4)(half)1.5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_NV_shader_atomic_fp16_vector"]
program:
  code: |
    kernel void accumulate(global const half2 *values, global half2 *total) {
      nv_atomic_add(total, values[get_global_id(0)]);
    }
  flags: "--spirv-ext=+SPV_EXT_shader_atomic_float_add,+SPV_NV_shader_atomic_fp16_vector"
  declares: "SPV_NV_shader_atomic_fp16_vector"
