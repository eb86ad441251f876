# Written by `clspec generate`. Do not edit.
spec: "spec/builtins/specialisation.yaml"
groups:
  - refuse: []
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": []}
    calls:
      - emits: ""
        overloads: "bool __spirv_SpecConstant([(uint)1], [(bool)1]); char __spirv_SpecConstant([(uint)1], [(char)1]);
          uchar __spirv_SpecConstant([(uint)1], [(uchar)1]);
          short __spirv_SpecConstant([(uint)1], [(short)1]);
          ushort __spirv_SpecConstant([(uint)1], [(ushort)1]); int __spirv_SpecConstant([(uint)1], [(int)1]);
          uint __spirv_SpecConstant([(uint)1], [(uint)1]); long __spirv_SpecConstant([(uint)1], [(long)1]);
          ulong __spirv_SpecConstant([(uint)1], [(ulong)1]);
          float __spirv_SpecConstant([(uint)1], [(float)1])"
  - refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["__opencl_c_fp64"]}
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64", "targetFeatures": []}
    calls:
      - emits: ""
        overloads: "double __spirv_SpecConstant([(uint)1], [(double)1])"
  - refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["cl_khr_fp16"]}
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16", "targetFeatures": []}
    calls:
      - emits: ""
        overloads: "half __spirv_SpecConstant([(uint)1], [(half)1])"
examples:
  - code: "__spirv_SpecConstant(1, (bool)1.5f) == (bool)1.5f && __spirv_SpecConstant(2, (bool)0) == (bool)0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "__spirv_SpecConstant(1, (char)1.5f) == (char)1.5f && __spirv_SpecConstant(2, (char)0) == (char)0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "__spirv_SpecConstant(1, (uchar)1.5f) == (uchar)1.5f && __spirv_SpecConstant(2, (uchar)0) == (uchar)0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "__spirv_SpecConstant(1, (short)1.5f) == (short)1.5f && __spirv_SpecConstant(2, (short)0) == (short)0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "__spirv_SpecConstant(1, (ushort)1.5f) == (ushort)1.5f && __spirv_SpecConstant(2, (ushort)0) == (ushort)0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "__spirv_SpecConstant(1, (int)1.5f) == (int)1.5f && __spirv_SpecConstant(2, (int)0) == (int)0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "__spirv_SpecConstant(1, (uint)1.5f) == (uint)1.5f && __spirv_SpecConstant(2, (uint)0) == (uint)0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "__spirv_SpecConstant(1, (long)1.5f) == (long)1.5f && __spirv_SpecConstant(2, (long)0) == (long)0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "__spirv_SpecConstant(1, (ulong)1.5f) == (ulong)1.5f && __spirv_SpecConstant(2, (ulong)0) == (ulong)0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "__spirv_SpecConstant(1, (float)1.5f) == (float)1.5f && __spirv_SpecConstant(2, (float)0) == (float)0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "__spirv_SpecConstant(1, (double)1.5f) == (double)1.5f && __spirv_SpecConstant(2, (double)0) == (double)0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "__spirv_SpecConstant(1, (half)1.5f) == (half)1.5f && __spirv_SpecConstant(2, (half)0) == (half)0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
