# Written by `clspec generate`. Do not edit.
spec: "spec/builtins/shuffle.yaml"
groups:
  - refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["OpenCL C 1.1 or later"]}
    accept: {"flags": "-cl-std=CL1.1 -cl-ext=-all", "targetFeatures": []}
    calls:
      - emits: "std.shuffle"
        effects: "const"
        overloads: "char2 shuffle(char2, uchar2); char4 shuffle(char2, uchar4); char8 shuffle(char2, uchar8);
          char16 shuffle(char2, uchar16); char2 shuffle(char4, uchar2); char4 shuffle(char4, uchar4);
          char8 shuffle(char4, uchar8); char16 shuffle(char4, uchar16); char2 shuffle(char8, uchar2);
          char4 shuffle(char8, uchar4); char8 shuffle(char8, uchar8); char16 shuffle(char8, uchar16);
          char2 shuffle(char16, uchar2); char4 shuffle(char16, uchar4); char8 shuffle(char16, uchar8);
          char16 shuffle(char16, uchar16); uchar2 shuffle(uchar2, uchar2); uchar4 shuffle(uchar2, uchar4);
          uchar8 shuffle(uchar2, uchar8); uchar16 shuffle(uchar2, uchar16); uchar2 shuffle(uchar4, uchar2);
          uchar4 shuffle(uchar4, uchar4); uchar8 shuffle(uchar4, uchar8); uchar16 shuffle(uchar4, uchar16);
          uchar2 shuffle(uchar8, uchar2); uchar4 shuffle(uchar8, uchar4); uchar8 shuffle(uchar8, uchar8);
          uchar16 shuffle(uchar8, uchar16); uchar2 shuffle(uchar16, uchar2); uchar4 shuffle(uchar16, uchar4);
          uchar8 shuffle(uchar16, uchar8); uchar16 shuffle(uchar16, uchar16); short2 shuffle(short2, ushort2);
          short4 shuffle(short2, ushort4); short8 shuffle(short2, ushort8); short16 shuffle(short2, ushort16);
          short2 shuffle(short4, ushort2); short4 shuffle(short4, ushort4); short8 shuffle(short4, ushort8);
          short16 shuffle(short4, ushort16); short2 shuffle(short8, ushort2); short4 shuffle(short8, ushort4);
          short8 shuffle(short8, ushort8); short16 shuffle(short8, ushort16);
          short2 shuffle(short16, ushort2); short4 shuffle(short16, ushort4);
          short8 shuffle(short16, ushort8); short16 shuffle(short16, ushort16);
          ushort2 shuffle(ushort2, ushort2); ushort4 shuffle(ushort2, ushort4);
          ushort8 shuffle(ushort2, ushort8); ushort16 shuffle(ushort2, ushort16);
          ushort2 shuffle(ushort4, ushort2); ushort4 shuffle(ushort4, ushort4);
          ushort8 shuffle(ushort4, ushort8); ushort16 shuffle(ushort4, ushort16);
          ushort2 shuffle(ushort8, ushort2); ushort4 shuffle(ushort8, ushort4);
          ushort8 shuffle(ushort8, ushort8); ushort16 shuffle(ushort8, ushort16);
          ushort2 shuffle(ushort16, ushort2); ushort4 shuffle(ushort16, ushort4);
          ushort8 shuffle(ushort16, ushort8); ushort16 shuffle(ushort16, ushort16); int2 shuffle(int2, uint2);
          int4 shuffle(int2, uint4); int8 shuffle(int2, uint8); int16 shuffle(int2, uint16);
          int2 shuffle(int4, uint2); int4 shuffle(int4, uint4); int8 shuffle(int4, uint8);
          int16 shuffle(int4, uint16); int2 shuffle(int8, uint2); int4 shuffle(int8, uint4);
          int8 shuffle(int8, uint8); int16 shuffle(int8, uint16); int2 shuffle(int16, uint2);
          int4 shuffle(int16, uint4); int8 shuffle(int16, uint8); int16 shuffle(int16, uint16);
          uint2 shuffle(uint2, uint2); uint4 shuffle(uint2, uint4); uint8 shuffle(uint2, uint8);
          uint16 shuffle(uint2, uint16); uint2 shuffle(uint4, uint2); uint4 shuffle(uint4, uint4);
          uint8 shuffle(uint4, uint8); uint16 shuffle(uint4, uint16); uint2 shuffle(uint8, uint2);
          uint4 shuffle(uint8, uint4); uint8 shuffle(uint8, uint8); uint16 shuffle(uint8, uint16);
          uint2 shuffle(uint16, uint2); uint4 shuffle(uint16, uint4); uint8 shuffle(uint16, uint8);
          uint16 shuffle(uint16, uint16); long2 shuffle(long2, ulong2); long4 shuffle(long2, ulong4);
          long8 shuffle(long2, ulong8); long16 shuffle(long2, ulong16); long2 shuffle(long4, ulong2);
          long4 shuffle(long4, ulong4); long8 shuffle(long4, ulong8); long16 shuffle(long4, ulong16);
          long2 shuffle(long8, ulong2); long4 shuffle(long8, ulong4); long8 shuffle(long8, ulong8);
          long16 shuffle(long8, ulong16); long2 shuffle(long16, ulong2); long4 shuffle(long16, ulong4);
          long8 shuffle(long16, ulong8); long16 shuffle(long16, ulong16); ulong2 shuffle(ulong2, ulong2);
          ulong4 shuffle(ulong2, ulong4); ulong8 shuffle(ulong2, ulong8); ulong16 shuffle(ulong2, ulong16);
          ulong2 shuffle(ulong4, ulong2); ulong4 shuffle(ulong4, ulong4); ulong8 shuffle(ulong4, ulong8);
          ulong16 shuffle(ulong4, ulong16); ulong2 shuffle(ulong8, ulong2); ulong4 shuffle(ulong8, ulong4);
          ulong8 shuffle(ulong8, ulong8); ulong16 shuffle(ulong8, ulong16); ulong2 shuffle(ulong16, ulong2);
          ulong4 shuffle(ulong16, ulong4); ulong8 shuffle(ulong16, ulong8); ulong16 shuffle(ulong16, ulong16);
          float2 shuffle(float2, uint2); float4 shuffle(float2, uint4); float8 shuffle(float2, uint8);
          float16 shuffle(float2, uint16); float2 shuffle(float4, uint2); float4 shuffle(float4, uint4);
          float8 shuffle(float4, uint8); float16 shuffle(float4, uint16); float2 shuffle(float8, uint2);
          float4 shuffle(float8, uint4); float8 shuffle(float8, uint8); float16 shuffle(float8, uint16);
          float2 shuffle(float16, uint2); float4 shuffle(float16, uint4); float8 shuffle(float16, uint8);
          float16 shuffle(float16, uint16)"
      - emits: "std.shuffle2"
        effects: "const"
        overloads: "char2 shuffle2(char2, char2, uchar2); char4 shuffle2(char2, char2, uchar4);
          char8 shuffle2(char2, char2, uchar8); char16 shuffle2(char2, char2, uchar16);
          char2 shuffle2(char4, char4, uchar2); char4 shuffle2(char4, char4, uchar4);
          char8 shuffle2(char4, char4, uchar8); char16 shuffle2(char4, char4, uchar16);
          char2 shuffle2(char8, char8, uchar2); char4 shuffle2(char8, char8, uchar4);
          char8 shuffle2(char8, char8, uchar8); char16 shuffle2(char8, char8, uchar16);
          char2 shuffle2(char16, char16, uchar2); char4 shuffle2(char16, char16, uchar4);
          char8 shuffle2(char16, char16, uchar8); char16 shuffle2(char16, char16, uchar16);
          uchar2 shuffle2(uchar2, uchar2, uchar2); uchar4 shuffle2(uchar2, uchar2, uchar4);
          uchar8 shuffle2(uchar2, uchar2, uchar8); uchar16 shuffle2(uchar2, uchar2, uchar16);
          uchar2 shuffle2(uchar4, uchar4, uchar2); uchar4 shuffle2(uchar4, uchar4, uchar4);
          uchar8 shuffle2(uchar4, uchar4, uchar8); uchar16 shuffle2(uchar4, uchar4, uchar16);
          uchar2 shuffle2(uchar8, uchar8, uchar2); uchar4 shuffle2(uchar8, uchar8, uchar4);
          uchar8 shuffle2(uchar8, uchar8, uchar8); uchar16 shuffle2(uchar8, uchar8, uchar16);
          uchar2 shuffle2(uchar16, uchar16, uchar2); uchar4 shuffle2(uchar16, uchar16, uchar4);
          uchar8 shuffle2(uchar16, uchar16, uchar8); uchar16 shuffle2(uchar16, uchar16, uchar16);
          short2 shuffle2(short2, short2, ushort2); short4 shuffle2(short2, short2, ushort4);
          short8 shuffle2(short2, short2, ushort8); short16 shuffle2(short2, short2, ushort16);
          short2 shuffle2(short4, short4, ushort2); short4 shuffle2(short4, short4, ushort4);
          short8 shuffle2(short4, short4, ushort8); short16 shuffle2(short4, short4, ushort16);
          short2 shuffle2(short8, short8, ushort2); short4 shuffle2(short8, short8, ushort4);
          short8 shuffle2(short8, short8, ushort8); short16 shuffle2(short8, short8, ushort16);
          short2 shuffle2(short16, short16, ushort2); short4 shuffle2(short16, short16, ushort4);
          short8 shuffle2(short16, short16, ushort8); short16 shuffle2(short16, short16, ushort16);
          ushort2 shuffle2(ushort2, ushort2, ushort2); ushort4 shuffle2(ushort2, ushort2, ushort4);
          ushort8 shuffle2(ushort2, ushort2, ushort8); ushort16 shuffle2(ushort2, ushort2, ushort16);
          ushort2 shuffle2(ushort4, ushort4, ushort2); ushort4 shuffle2(ushort4, ushort4, ushort4);
          ushort8 shuffle2(ushort4, ushort4, ushort8); ushort16 shuffle2(ushort4, ushort4, ushort16);
          ushort2 shuffle2(ushort8, ushort8, ushort2); ushort4 shuffle2(ushort8, ushort8, ushort4);
          ushort8 shuffle2(ushort8, ushort8, ushort8); ushort16 shuffle2(ushort8, ushort8, ushort16);
          ushort2 shuffle2(ushort16, ushort16, ushort2); ushort4 shuffle2(ushort16, ushort16, ushort4);
          ushort8 shuffle2(ushort16, ushort16, ushort8); ushort16 shuffle2(ushort16, ushort16, ushort16);
          int2 shuffle2(int2, int2, uint2); int4 shuffle2(int2, int2, uint4);
          int8 shuffle2(int2, int2, uint8); int16 shuffle2(int2, int2, uint16);
          int2 shuffle2(int4, int4, uint2); int4 shuffle2(int4, int4, uint4);
          int8 shuffle2(int4, int4, uint8); int16 shuffle2(int4, int4, uint16);
          int2 shuffle2(int8, int8, uint2); int4 shuffle2(int8, int8, uint4);
          int8 shuffle2(int8, int8, uint8); int16 shuffle2(int8, int8, uint16);
          int2 shuffle2(int16, int16, uint2); int4 shuffle2(int16, int16, uint4);
          int8 shuffle2(int16, int16, uint8); int16 shuffle2(int16, int16, uint16);
          uint2 shuffle2(uint2, uint2, uint2); uint4 shuffle2(uint2, uint2, uint4);
          uint8 shuffle2(uint2, uint2, uint8); uint16 shuffle2(uint2, uint2, uint16);
          uint2 shuffle2(uint4, uint4, uint2); uint4 shuffle2(uint4, uint4, uint4);
          uint8 shuffle2(uint4, uint4, uint8); uint16 shuffle2(uint4, uint4, uint16);
          uint2 shuffle2(uint8, uint8, uint2); uint4 shuffle2(uint8, uint8, uint4);
          uint8 shuffle2(uint8, uint8, uint8); uint16 shuffle2(uint8, uint8, uint16);
          uint2 shuffle2(uint16, uint16, uint2); uint4 shuffle2(uint16, uint16, uint4);
          uint8 shuffle2(uint16, uint16, uint8); uint16 shuffle2(uint16, uint16, uint16);
          long2 shuffle2(long2, long2, ulong2); long4 shuffle2(long2, long2, ulong4);
          long8 shuffle2(long2, long2, ulong8); long16 shuffle2(long2, long2, ulong16);
          long2 shuffle2(long4, long4, ulong2); long4 shuffle2(long4, long4, ulong4);
          long8 shuffle2(long4, long4, ulong8); long16 shuffle2(long4, long4, ulong16);
          long2 shuffle2(long8, long8, ulong2); long4 shuffle2(long8, long8, ulong4);
          long8 shuffle2(long8, long8, ulong8); long16 shuffle2(long8, long8, ulong16);
          long2 shuffle2(long16, long16, ulong2); long4 shuffle2(long16, long16, ulong4);
          long8 shuffle2(long16, long16, ulong8); long16 shuffle2(long16, long16, ulong16);
          ulong2 shuffle2(ulong2, ulong2, ulong2); ulong4 shuffle2(ulong2, ulong2, ulong4);
          ulong8 shuffle2(ulong2, ulong2, ulong8); ulong16 shuffle2(ulong2, ulong2, ulong16);
          ulong2 shuffle2(ulong4, ulong4, ulong2); ulong4 shuffle2(ulong4, ulong4, ulong4);
          ulong8 shuffle2(ulong4, ulong4, ulong8); ulong16 shuffle2(ulong4, ulong4, ulong16);
          ulong2 shuffle2(ulong8, ulong8, ulong2); ulong4 shuffle2(ulong8, ulong8, ulong4);
          ulong8 shuffle2(ulong8, ulong8, ulong8); ulong16 shuffle2(ulong8, ulong8, ulong16);
          ulong2 shuffle2(ulong16, ulong16, ulong2); ulong4 shuffle2(ulong16, ulong16, ulong4);
          ulong8 shuffle2(ulong16, ulong16, ulong8); ulong16 shuffle2(ulong16, ulong16, ulong16);
          float2 shuffle2(float2, float2, uint2); float4 shuffle2(float2, float2, uint4);
          float8 shuffle2(float2, float2, uint8); float16 shuffle2(float2, float2, uint16);
          float2 shuffle2(float4, float4, uint2); float4 shuffle2(float4, float4, uint4);
          float8 shuffle2(float4, float4, uint8); float16 shuffle2(float4, float4, uint16);
          float2 shuffle2(float8, float8, uint2); float4 shuffle2(float8, float8, uint4);
          float8 shuffle2(float8, float8, uint8); float16 shuffle2(float8, float8, uint16);
          float2 shuffle2(float16, float16, uint2); float4 shuffle2(float16, float16, uint4);
          float8 shuffle2(float16, float16, uint8); float16 shuffle2(float16, float16, uint16)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64",
          "targetFeatures": [],
          "reasons": ["OpenCL C 1.1 or later"]
        }
      - {"flags": "-cl-std=CL1.1 -cl-ext=-all", "targetFeatures": [], "reasons": ["__opencl_c_fp64"]}
    accept: {"flags": "-cl-std=CL1.1 -cl-ext=-all,+__opencl_c_fp64", "targetFeatures": []}
    calls:
      - emits: "std.shuffle"
        effects: "const"
        overloads: "double2 shuffle(double2, ulong2); double4 shuffle(double2, ulong4);
          double8 shuffle(double2, ulong8); double16 shuffle(double2, ulong16);
          double2 shuffle(double4, ulong2); double4 shuffle(double4, ulong4);
          double8 shuffle(double4, ulong8); double16 shuffle(double4, ulong16);
          double2 shuffle(double8, ulong2); double4 shuffle(double8, ulong4);
          double8 shuffle(double8, ulong8); double16 shuffle(double8, ulong16);
          double2 shuffle(double16, ulong2); double4 shuffle(double16, ulong4);
          double8 shuffle(double16, ulong8); double16 shuffle(double16, ulong16)"
      - emits: "std.shuffle2"
        effects: "const"
        overloads: "double2 shuffle2(double2, double2, ulong2); double4 shuffle2(double2, double2, ulong4);
          double8 shuffle2(double2, double2, ulong8); double16 shuffle2(double2, double2, ulong16);
          double2 shuffle2(double4, double4, ulong2); double4 shuffle2(double4, double4, ulong4);
          double8 shuffle2(double4, double4, ulong8); double16 shuffle2(double4, double4, ulong16);
          double2 shuffle2(double8, double8, ulong2); double4 shuffle2(double8, double8, ulong4);
          double8 shuffle2(double8, double8, ulong8); double16 shuffle2(double8, double8, ulong16);
          double2 shuffle2(double16, double16, ulong2); double4 shuffle2(double16, double16, ulong4);
          double8 shuffle2(double16, double16, ulong8); double16 shuffle2(double16, double16, ulong16)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["OpenCL C 1.1 or later"]
        }
      - {"flags": "-cl-std=CL1.1 -cl-ext=-all", "targetFeatures": [], "reasons": ["cl_khr_fp16"]}
    accept: {"flags": "-cl-std=CL1.1 -cl-ext=-all,+cl_khr_fp16", "targetFeatures": []}
    calls:
      - emits: "std.shuffle"
        effects: "const"
        overloads: "half2 shuffle(half2, ushort2); half4 shuffle(half2, ushort4); half8 shuffle(half2, ushort8);
          half16 shuffle(half2, ushort16); half2 shuffle(half4, ushort2); half4 shuffle(half4, ushort4);
          half8 shuffle(half4, ushort8); half16 shuffle(half4, ushort16); half2 shuffle(half8, ushort2);
          half4 shuffle(half8, ushort4); half8 shuffle(half8, ushort8); half16 shuffle(half8, ushort16);
          half2 shuffle(half16, ushort2); half4 shuffle(half16, ushort4); half8 shuffle(half16, ushort8);
          half16 shuffle(half16, ushort16)"
      - emits: "std.shuffle2"
        effects: "const"
        overloads: "half2 shuffle2(half2, half2, ushort2); half4 shuffle2(half2, half2, ushort4);
          half8 shuffle2(half2, half2, ushort8); half16 shuffle2(half2, half2, ushort16);
          half2 shuffle2(half4, half4, ushort2); half4 shuffle2(half4, half4, ushort4);
          half8 shuffle2(half4, half4, ushort8); half16 shuffle2(half4, half4, ushort16);
          half2 shuffle2(half8, half8, ushort2); half4 shuffle2(half8, half8, ushort4);
          half8 shuffle2(half8, half8, ushort8); half16 shuffle2(half8, half8, ushort16);
          half2 shuffle2(half16, half16, ushort2); half4 shuffle2(half16, half16, ushort4);
          half8 shuffle2(half16, half16, ushort8); half16 shuffle2(half16, half16, ushort16)"
examples:
  - code: |
      char8 x;
      char4 expected;
      uchar4 mask;
      for (int i = 0; i < 8; i++) x[i] = 10 + i;
      for (int i = 0; i < 4; i++) expected[i] = 10 + (mask[i] = (3 * i + 1) % 8);
      shuffle(x, mask) == expected
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      uchar4 x;
      uchar8 expected;
      uchar8 mask;
      for (int i = 0; i < 4; i++) x[i] = 10 + i;
      for (int i = 0; i < 8; i++) expected[i] = 10 + (mask[i] = (3 * i + 1) % 4);
      shuffle(x, mask) == expected
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      short8 x;
      short4 expected;
      ushort4 mask;
      for (int i = 0; i < 8; i++) x[i] = 10 + i;
      for (int i = 0; i < 4; i++) expected[i] = 10 + (mask[i] = (3 * i + 1) % 8);
      shuffle(x, mask) == expected
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      ushort16 x;
      ushort16 expected;
      ushort16 mask;
      for (int i = 0; i < 16; i++) x[i] = 10 + i;
      for (int i = 0; i < 16; i++) expected[i] = 10 + (mask[i] = (3 * i + 1) % 16);
      shuffle(x, mask) == expected
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      int2 x;
      int2 expected;
      uint2 mask;
      for (int i = 0; i < 2; i++) x[i] = 10 + i;
      for (int i = 0; i < 2; i++) expected[i] = 10 + (mask[i] = (3 * i + 1) % 2);
      shuffle(x, mask) == expected
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      uint4 x;
      uint16 expected;
      uint16 mask;
      for (int i = 0; i < 4; i++) x[i] = 10 + i;
      for (int i = 0; i < 16; i++) expected[i] = 10 + (mask[i] = (3 * i + 1) % 4);
      shuffle(x, mask) == expected
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      uint16 x;
      uint16 expected;
      uint16 mask;
      for (int i = 0; i < 16; i++) x[i] = 10 + i;
      for (int i = 0; i < 16; i++) expected[i] = 10 + (mask[i] = (3 * i + 1) % 16);
      shuffle(x, mask) == expected
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      long8 x;
      long8 expected;
      ulong8 mask;
      for (int i = 0; i < 8; i++) x[i] = 10 + i;
      for (int i = 0; i < 8; i++) expected[i] = 10 + (mask[i] = (3 * i + 1) % 8);
      shuffle(x, mask) == expected
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      ulong16 x;
      ulong4 expected;
      ulong4 mask;
      for (int i = 0; i < 16; i++) x[i] = 10 + i;
      for (int i = 0; i < 4; i++) expected[i] = 10 + (mask[i] = (3 * i + 1) % 16);
      shuffle(x, mask) == expected
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      float4 x;
      float16 expected;
      uint16 mask;
      for (int i = 0; i < 4; i++) x[i] = 10 + i;
      for (int i = 0; i < 16; i++) expected[i] = 10 + (mask[i] = (3 * i + 1) % 4);
      shuffle(x, mask) == expected
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      float16 x;
      float8 expected;
      uint8 mask;
      for (int i = 0; i < 16; i++) x[i] = 10 + i;
      for (int i = 0; i < 8; i++) expected[i] = 10 + (mask[i] = (3 * i + 1) % 16);
      shuffle(x, mask) == expected
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      double2 x;
      double4 expected;
      ulong4 mask;
      for (int i = 0; i < 2; i++) x[i] = 10 + i;
      for (int i = 0; i < 4; i++) expected[i] = 10 + (mask[i] = (3 * i + 1) % 2);
      shuffle(x, mask) == expected
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      half8 x;
      half4 expected;
      ushort4 mask;
      for (int i = 0; i < 8; i++) x[i] = 10 + i;
      for (int i = 0; i < 4; i++) expected[i] = 10 + (mask[i] = (3 * i + 1) % 8);
      shuffle(x, mask) == expected
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "shuffle((float4)(1, 2, 3, 4), (uint4)(3, 2, 1, 0)) == (float4)(4, 3, 2, 1)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile uchar4 mask = (uchar4)(1, 0, 255, 2); shuffle((char2)(5, -6), mask) == (char4)(-6, 5, -6, 5)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "shuffle((double8)(0, 1, 2, 3, 4, 5, 6, 7), (ulong2)(7, 10)) == (double2)(7, 2)"
    skip_on: {"Intel": "Intel's shuffle of a double8 does not ignore the mask's high bits"}
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      char16 x, y;
      char16 expected;
      uchar16 mask;
      for (int i = 0; i < 16; i++) x[i] = 10 + i, y[i] = 10 + 16 + i;
      for (int i = 0; i < 16; i++) expected[i] = 10 + (mask[i] = ((16 + 1) * i + 1) % (2 * 16));
      shuffle2(x, y, mask) == expected
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      uchar16 x, y;
      uchar16 expected;
      uchar16 mask;
      for (int i = 0; i < 16; i++) x[i] = 10 + i, y[i] = 10 + 16 + i;
      for (int i = 0; i < 16; i++) expected[i] = 10 + (mask[i] = ((16 + 1) * i + 1) % (2 * 16));
      shuffle2(x, y, mask) == expected
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      short4 x, y;
      short16 expected;
      ushort16 mask;
      for (int i = 0; i < 4; i++) x[i] = 10 + i, y[i] = 10 + 4 + i;
      for (int i = 0; i < 16; i++) expected[i] = 10 + (mask[i] = ((4 + 1) * i + 1) % (2 * 4));
      shuffle2(x, y, mask) == expected
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      ushort2 x, y;
      ushort4 expected;
      ushort4 mask;
      for (int i = 0; i < 2; i++) x[i] = 10 + i, y[i] = 10 + 2 + i;
      for (int i = 0; i < 4; i++) expected[i] = 10 + (mask[i] = ((2 + 1) * i + 1) % (2 * 2));
      shuffle2(x, y, mask) == expected
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      int4 x, y;
      int16 expected;
      uint16 mask;
      for (int i = 0; i < 4; i++) x[i] = 10 + i, y[i] = 10 + 4 + i;
      for (int i = 0; i < 16; i++) expected[i] = 10 + (mask[i] = ((4 + 1) * i + 1) % (2 * 4));
      shuffle2(x, y, mask) == expected
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      uint8 x, y;
      uint2 expected;
      uint2 mask;
      for (int i = 0; i < 8; i++) x[i] = 10 + i, y[i] = 10 + 8 + i;
      for (int i = 0; i < 2; i++) expected[i] = 10 + (mask[i] = ((8 + 1) * i + 1) % (2 * 8));
      shuffle2(x, y, mask) == expected
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      long8 x, y;
      long8 expected;
      ulong8 mask;
      for (int i = 0; i < 8; i++) x[i] = 10 + i, y[i] = 10 + 8 + i;
      for (int i = 0; i < 8; i++) expected[i] = 10 + (mask[i] = ((8 + 1) * i + 1) % (2 * 8));
      shuffle2(x, y, mask) == expected
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      ulong16 x, y;
      ulong16 expected;
      ulong16 mask;
      for (int i = 0; i < 16; i++) x[i] = 10 + i, y[i] = 10 + 16 + i;
      for (int i = 0; i < 16; i++) expected[i] = 10 + (mask[i] = ((16 + 1) * i + 1) % (2 * 16));
      shuffle2(x, y, mask) == expected
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      float8 x, y;
      float2 expected;
      uint2 mask;
      for (int i = 0; i < 8; i++) x[i] = 10 + i, y[i] = 10 + 8 + i;
      for (int i = 0; i < 2; i++) expected[i] = 10 + (mask[i] = ((8 + 1) * i + 1) % (2 * 8));
      shuffle2(x, y, mask) == expected
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      float16 x, y;
      float2 expected;
      uint2 mask;
      for (int i = 0; i < 16; i++) x[i] = 10 + i, y[i] = 10 + 16 + i;
      for (int i = 0; i < 2; i++) expected[i] = 10 + (mask[i] = ((16 + 1) * i + 1) % (2 * 16));
      shuffle2(x, y, mask) == expected
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      double2 x, y;
      double2 expected;
      ulong2 mask;
      for (int i = 0; i < 2; i++) x[i] = 10 + i, y[i] = 10 + 2 + i;
      for (int i = 0; i < 2; i++) expected[i] = 10 + (mask[i] = ((2 + 1) * i + 1) % (2 * 2));
      shuffle2(x, y, mask) == expected
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      half2 x, y;
      half8 expected;
      ushort8 mask;
      for (int i = 0; i < 2; i++) x[i] = 10 + i, y[i] = 10 + 2 + i;
      for (int i = 0; i < 8; i++) expected[i] = 10 + (mask[i] = ((2 + 1) * i + 1) % (2 * 2));
      shuffle2(x, y, mask) == expected
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      half8 x, y;
      half2 expected;
      ushort2 mask;
      for (int i = 0; i < 8; i++) x[i] = 10 + i, y[i] = 10 + 8 + i;
      for (int i = 0; i < 2; i++) expected[i] = 10 + (mask[i] = ((8 + 1) * i + 1) % (2 * 8));
      shuffle2(x, y, mask) == expected
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "shuffle2((float2)(1, 2), (float2)(3, 4), (uint4)(3, 0, 2, 1)) == (float4)(4, 1, 3, 2)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "volatile uchar4 mask = (uchar4)(15, 16, 32, 255); shuffle2((char16)1, (char16)2, mask) == (char4)(1, 2, 1, 2)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "shuffle2((long4)(0, 1, 2, 3), (long4)(4, 5, 6, 7), (ulong2)(6, 9)) == (long2)(6, 1)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
