# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/khr/cl_khr_kernel_clock.yaml"
extension: "cl_khr_kernel_clock"
groups:
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_kernel_clock --spirv-ext=+SPV_KHR_shader_clock",
          "targetFeatures": [],
          "reasons": ["__opencl_c_kernel_clock_scope_device"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_kernel_clock_scope_device,+cl_khr_kernel_clock",
          "targetFeatures": [],
          "reasons": ["SPV_KHR_shader_clock"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_kernel_clock_scope_device,+cl_khr_kernel_clock --spirv-ext=+SPV_KHR_shader_clock",
        "targetFeatures": []
      }
    calls:
      - emits: "OpReadClockKHR"
        overloads: "ulong clock_read_device()"
      - emits: "OpReadClockKHR"
        overloads: "uint2 clock_read_hilo_device()"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_kernel_clock --spirv-ext=+SPV_KHR_shader_clock",
          "targetFeatures": [],
          "reasons": ["__opencl_c_kernel_clock_scope_sub_group"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_kernel_clock_scope_sub_group,+cl_khr_kernel_clock",
          "targetFeatures": [],
          "reasons": ["SPV_KHR_shader_clock"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_kernel_clock_scope_sub_group,+cl_khr_kernel_clock --spirv-ext=+SPV_KHR_shader_clock",
        "targetFeatures": []
      }
    calls:
      - emits: "OpReadClockKHR"
        overloads: "ulong clock_read_sub_group()"
      - emits: "OpReadClockKHR"
        overloads: "uint2 clock_read_hilo_sub_group()"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_kernel_clock --spirv-ext=+SPV_KHR_shader_clock",
          "targetFeatures": [],
          "reasons": ["__opencl_c_kernel_clock_scope_work_group"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_kernel_clock_scope_work_group,+cl_khr_kernel_clock",
          "targetFeatures": [],
          "reasons": ["SPV_KHR_shader_clock"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_kernel_clock_scope_work_group,+cl_khr_kernel_clock --spirv-ext=+SPV_KHR_shader_clock",
        "targetFeatures": []
      }
    calls:
      - emits: "OpReadClockKHR"
        overloads: "ulong clock_read_work_group()"
      - emits: "OpReadClockKHR"
        overloads: "uint2 clock_read_hilo_work_group()"
examples:
  - code: |
      ulong start = clock_read_device();
      uint2 middle = clock_read_hilo_device();
      ulong elapsed = clock_read_device() - start;
      elapsed <= LONG_MAX && upsample(middle.hi, middle.lo) - start <= elapsed
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_shader_clock"]
  - code: |
      ulong start = clock_read_work_group();
      uint2 middle = clock_read_hilo_work_group();
      ulong elapsed = clock_read_work_group() - start;
      elapsed <= LONG_MAX && upsample(middle.hi, middle.lo) - start <= elapsed
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_shader_clock"]
  - code: |
      ulong start = clock_read_sub_group();
      uint2 middle = clock_read_hilo_sub_group();
      ulong elapsed = clock_read_sub_group() - start;
      elapsed <= LONG_MAX && upsample(middle.hi, middle.lo) - start <= elapsed
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_shader_clock"]
