# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/spirv/SPV_EXT_relaxed_printf_string_address_space.yaml"
groups:
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_arm_printf",
          "targetFeatures": [],
          "reasons": ["SPV_EXT_relaxed_printf_string_address_space"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_EXT_relaxed_printf_string_address_space",
          "targetFeatures": [],
          "reasons": ["OpenCL C 1.2 or later", "cl_arm_printf"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_arm_printf --spirv-ext=+SPV_EXT_relaxed_printf_string_address_space",
        "targetFeatures": []
      }
    calls:
      - emits: "std.printf"
        overloads: "int printf(const global char *, uint); int printf(const local char *, uint);
          int printf(const private char *, uint)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space",
          "targetFeatures": [],
          "reasons": ["SPV_EXT_relaxed_printf_string_address_space"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_arm_printf --spirv-ext=+SPV_EXT_relaxed_printf_string_address_space",
          "targetFeatures": [],
          "reasons": ["__opencl_c_generic_address_space"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space --spirv-ext=+SPV_EXT_relaxed_printf_string_address_space",
        "targetFeatures": []
      }
    calls:
      - emits: "std.printf"
        overloads: "int printf(const generic char *, uint)"
examples:
  - code: "const char format[] = \"%d\\n\"; printf(format, 42) != -1"
    prints: |
      42
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_EXT_relaxed_printf_string_address_space"]
  - code: |
      global char *format = zeros_in(global);
      format[0] = '%', format[1] = 'd', format[2] = '\n';
      printf(format, 42) != -1
    prints: |
      42
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_EXT_relaxed_printf_string_address_space"]
  - code: |
      local char *format = zeros_in(local);
      format[0] = '%', format[1] = 'd', format[2] = '\n';
      printf(format, 42) != -1
    prints: |
      42
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_EXT_relaxed_printf_string_address_space"]
  - code: |
      private char *format = zeros_in(private);
      format[0] = '%', format[1] = 'd', format[2] = '\n';
      printf(format, 42) != -1
    prints: |
      42
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_EXT_relaxed_printf_string_address_space"]
  - code: |
      generic char *format = zeros_in(generic);
      format[0] = '%', format[1] = 'd', format[2] = '\n';
      printf(format, 42) != -1
    prints: |
      42
    flags: ["-cl-std=CL2.0 -cl-ext=+all --spirv-ext=+SPV_EXT_relaxed_printf_string_address_space"]
program:
  code: |
    kernel void test(void) {
      char format[] = "%d items\n";
      format[1] = 'x';
      printf(format, 42);
    }
  flags: "--spirv-ext=+SPV_EXT_relaxed_printf_string_address_space"
  declares: "SPV_EXT_relaxed_printf_string_address_space"
  prints: |
    2a items
