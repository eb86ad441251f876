# Written by `clspec generate`. Do not edit.
spec: "spec/builtins/printf.yaml"
groups:
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all",
          "targetFeatures": [],
          "reasons": ["OpenCL C 1.2 or later", "cl_arm_printf"]
        }
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_arm_printf", "targetFeatures": []}
    calls:
      - emits: "std.printf"
        overloads: "int printf(const constant char *, uint)"
examples:
  - code: "printf(\"100%%\\n\") == 0"
    prints: |
      100%
    skip_on: {"Intel": "the runtime's printf returns a length, as C's does"}
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "printf(\"%s=%c\\n\", \"key\", 65) != -1"
    prints: |
      key=A
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "printf(\"%d %d %u %ld\\n\", (char)-1, (ushort)65535, UINT_MAX, -5000000000L) != -1"
    prints: |
      -1 65535 4294967295 -5000000000
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "printf(\"%.2f %e\\n\", 1.5f, -0.25f) != -1"
    prints: |
      1.50 -2.500000e-01
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "printf(\"%.2f\\n\", 1.5f) != -1"
    prints: |
      1.50
    flags: ["-cl-std=CL1.2 -cl-ext=+all,-__opencl_c_fp64"]
  - code: "printf(\"%.10f\\n\", 1.0000000001) != -1"
    prints: |
      1.0000000001
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "printf(\"%.1f\\n\", 2.5h) != -1"
    prints: |
      2.5
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "printf(\"%.1v4hlf\\n\", (float4)(1, 2, 3, -4)) != -1"
    prints: |
      1.0,2.0,3.0,-4.0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "printf(\"%#v2hhx %v3hd\\n\", (uchar2)(1, 254), (short3)(-1, 0, 1)) != -1"
    prints: |
      0x1,0xfe -1,0,1
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
