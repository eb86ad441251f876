# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/khr/cl_khr_extended_bit_ops.yaml"
extension: "cl_khr_extended_bit_ops"
groups:
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all",
          "targetFeatures": [],
          "reasons": ["cl_khr_extended_bit_ops", "OpenCL C 3.1 or later"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_extended_bit_ops --spirv-ext=+SPV_KHR_bit_instructions",
        "targetFeatures": []
      }
    calls:
      - emits: "OpBitFieldInsert"
        effects: "const"
        overloads: "char bitfield_insert(char, char, uint, uint); char2 bitfield_insert(char2, char2, uint, uint);
          char3 bitfield_insert(char3, char3, uint, uint); char4 bitfield_insert(char4, char4, uint, uint);
          char8 bitfield_insert(char8, char8, uint, uint); char16 bitfield_insert(char16, char16, uint, uint);
          uchar bitfield_insert(uchar, uchar, uint, uint); uchar2 bitfield_insert(uchar2, uchar2, uint, uint);
          uchar3 bitfield_insert(uchar3, uchar3, uint, uint);
          uchar4 bitfield_insert(uchar4, uchar4, uint, uint);
          uchar8 bitfield_insert(uchar8, uchar8, uint, uint);
          uchar16 bitfield_insert(uchar16, uchar16, uint, uint);
          short bitfield_insert(short, short, uint, uint); short2 bitfield_insert(short2, short2, uint, uint);
          short3 bitfield_insert(short3, short3, uint, uint);
          short4 bitfield_insert(short4, short4, uint, uint);
          short8 bitfield_insert(short8, short8, uint, uint);
          short16 bitfield_insert(short16, short16, uint, uint);
          ushort bitfield_insert(ushort, ushort, uint, uint);
          ushort2 bitfield_insert(ushort2, ushort2, uint, uint);
          ushort3 bitfield_insert(ushort3, ushort3, uint, uint);
          ushort4 bitfield_insert(ushort4, ushort4, uint, uint);
          ushort8 bitfield_insert(ushort8, ushort8, uint, uint);
          ushort16 bitfield_insert(ushort16, ushort16, uint, uint); int bitfield_insert(int, int, uint, uint);
          int2 bitfield_insert(int2, int2, uint, uint); int3 bitfield_insert(int3, int3, uint, uint);
          int4 bitfield_insert(int4, int4, uint, uint); int8 bitfield_insert(int8, int8, uint, uint);
          int16 bitfield_insert(int16, int16, uint, uint); uint bitfield_insert(uint, uint, uint, uint);
          uint2 bitfield_insert(uint2, uint2, uint, uint); uint3 bitfield_insert(uint3, uint3, uint, uint);
          uint4 bitfield_insert(uint4, uint4, uint, uint); uint8 bitfield_insert(uint8, uint8, uint, uint);
          uint16 bitfield_insert(uint16, uint16, uint, uint); long bitfield_insert(long, long, uint, uint);
          long2 bitfield_insert(long2, long2, uint, uint); long3 bitfield_insert(long3, long3, uint, uint);
          long4 bitfield_insert(long4, long4, uint, uint); long8 bitfield_insert(long8, long8, uint, uint);
          long16 bitfield_insert(long16, long16, uint, uint); ulong bitfield_insert(ulong, ulong, uint, uint);
          ulong2 bitfield_insert(ulong2, ulong2, uint, uint);
          ulong3 bitfield_insert(ulong3, ulong3, uint, uint);
          ulong4 bitfield_insert(ulong4, ulong4, uint, uint);
          ulong8 bitfield_insert(ulong8, ulong8, uint, uint);
          ulong16 bitfield_insert(ulong16, ulong16, uint, uint)"
      - emits: "OpBitFieldSExtract"
        effects: "const"
        overloads: "char bitfield_extract_signed(char, uint, uint); char2 bitfield_extract_signed(char2, uint, uint);
          char3 bitfield_extract_signed(char3, uint, uint); char4 bitfield_extract_signed(char4, uint, uint);
          char8 bitfield_extract_signed(char8, uint, uint);
          char16 bitfield_extract_signed(char16, uint, uint); char bitfield_extract_signed(uchar, uint, uint);
          char2 bitfield_extract_signed(uchar2, uint, uint);
          char3 bitfield_extract_signed(uchar3, uint, uint);
          char4 bitfield_extract_signed(uchar4, uint, uint);
          char8 bitfield_extract_signed(uchar8, uint, uint);
          char16 bitfield_extract_signed(uchar16, uint, uint);
          short bitfield_extract_signed(short, uint, uint);
          short2 bitfield_extract_signed(short2, uint, uint);
          short3 bitfield_extract_signed(short3, uint, uint);
          short4 bitfield_extract_signed(short4, uint, uint);
          short8 bitfield_extract_signed(short8, uint, uint);
          short16 bitfield_extract_signed(short16, uint, uint);
          short bitfield_extract_signed(ushort, uint, uint);
          short2 bitfield_extract_signed(ushort2, uint, uint);
          short3 bitfield_extract_signed(ushort3, uint, uint);
          short4 bitfield_extract_signed(ushort4, uint, uint);
          short8 bitfield_extract_signed(ushort8, uint, uint);
          short16 bitfield_extract_signed(ushort16, uint, uint); int bitfield_extract_signed(int, uint, uint);
          int2 bitfield_extract_signed(int2, uint, uint); int3 bitfield_extract_signed(int3, uint, uint);
          int4 bitfield_extract_signed(int4, uint, uint); int8 bitfield_extract_signed(int8, uint, uint);
          int16 bitfield_extract_signed(int16, uint, uint); int bitfield_extract_signed(uint, uint, uint);
          int2 bitfield_extract_signed(uint2, uint, uint); int3 bitfield_extract_signed(uint3, uint, uint);
          int4 bitfield_extract_signed(uint4, uint, uint); int8 bitfield_extract_signed(uint8, uint, uint);
          int16 bitfield_extract_signed(uint16, uint, uint); long bitfield_extract_signed(long, uint, uint);
          long2 bitfield_extract_signed(long2, uint, uint); long3 bitfield_extract_signed(long3, uint, uint);
          long4 bitfield_extract_signed(long4, uint, uint); long8 bitfield_extract_signed(long8, uint, uint);
          long16 bitfield_extract_signed(long16, uint, uint); long bitfield_extract_signed(ulong, uint, uint);
          long2 bitfield_extract_signed(ulong2, uint, uint);
          long3 bitfield_extract_signed(ulong3, uint, uint);
          long4 bitfield_extract_signed(ulong4, uint, uint);
          long8 bitfield_extract_signed(ulong8, uint, uint);
          long16 bitfield_extract_signed(ulong16, uint, uint)"
      - emits: "OpBitFieldUExtract"
        effects: "const"
        overloads: "uchar bitfield_extract_unsigned(char, uint, uint);
          uchar2 bitfield_extract_unsigned(char2, uint, uint);
          uchar3 bitfield_extract_unsigned(char3, uint, uint);
          uchar4 bitfield_extract_unsigned(char4, uint, uint);
          uchar8 bitfield_extract_unsigned(char8, uint, uint);
          uchar16 bitfield_extract_unsigned(char16, uint, uint);
          uchar bitfield_extract_unsigned(uchar, uint, uint);
          uchar2 bitfield_extract_unsigned(uchar2, uint, uint);
          uchar3 bitfield_extract_unsigned(uchar3, uint, uint);
          uchar4 bitfield_extract_unsigned(uchar4, uint, uint);
          uchar8 bitfield_extract_unsigned(uchar8, uint, uint);
          uchar16 bitfield_extract_unsigned(uchar16, uint, uint);
          ushort bitfield_extract_unsigned(short, uint, uint);
          ushort2 bitfield_extract_unsigned(short2, uint, uint);
          ushort3 bitfield_extract_unsigned(short3, uint, uint);
          ushort4 bitfield_extract_unsigned(short4, uint, uint);
          ushort8 bitfield_extract_unsigned(short8, uint, uint);
          ushort16 bitfield_extract_unsigned(short16, uint, uint);
          ushort bitfield_extract_unsigned(ushort, uint, uint);
          ushort2 bitfield_extract_unsigned(ushort2, uint, uint);
          ushort3 bitfield_extract_unsigned(ushort3, uint, uint);
          ushort4 bitfield_extract_unsigned(ushort4, uint, uint);
          ushort8 bitfield_extract_unsigned(ushort8, uint, uint);
          ushort16 bitfield_extract_unsigned(ushort16, uint, uint);
          uint bitfield_extract_unsigned(int, uint, uint); uint2 bitfield_extract_unsigned(int2, uint, uint);
          uint3 bitfield_extract_unsigned(int3, uint, uint);
          uint4 bitfield_extract_unsigned(int4, uint, uint);
          uint8 bitfield_extract_unsigned(int8, uint, uint);
          uint16 bitfield_extract_unsigned(int16, uint, uint);
          uint bitfield_extract_unsigned(uint, uint, uint);
          uint2 bitfield_extract_unsigned(uint2, uint, uint);
          uint3 bitfield_extract_unsigned(uint3, uint, uint);
          uint4 bitfield_extract_unsigned(uint4, uint, uint);
          uint8 bitfield_extract_unsigned(uint8, uint, uint);
          uint16 bitfield_extract_unsigned(uint16, uint, uint);
          ulong bitfield_extract_unsigned(long, uint, uint);
          ulong2 bitfield_extract_unsigned(long2, uint, uint);
          ulong3 bitfield_extract_unsigned(long3, uint, uint);
          ulong4 bitfield_extract_unsigned(long4, uint, uint);
          ulong8 bitfield_extract_unsigned(long8, uint, uint);
          ulong16 bitfield_extract_unsigned(long16, uint, uint);
          ulong bitfield_extract_unsigned(ulong, uint, uint);
          ulong2 bitfield_extract_unsigned(ulong2, uint, uint);
          ulong3 bitfield_extract_unsigned(ulong3, uint, uint);
          ulong4 bitfield_extract_unsigned(ulong4, uint, uint);
          ulong8 bitfield_extract_unsigned(ulong8, uint, uint);
          ulong16 bitfield_extract_unsigned(ulong16, uint, uint)"
      - emits: "OpBitReverse"
        effects: "const"
        overloads: "char bit_reverse(char); char2 bit_reverse(char2); char3 bit_reverse(char3);
          char4 bit_reverse(char4); char8 bit_reverse(char8); char16 bit_reverse(char16);
          uchar bit_reverse(uchar); uchar2 bit_reverse(uchar2); uchar3 bit_reverse(uchar3);
          uchar4 bit_reverse(uchar4); uchar8 bit_reverse(uchar8); uchar16 bit_reverse(uchar16);
          short bit_reverse(short); short2 bit_reverse(short2); short3 bit_reverse(short3);
          short4 bit_reverse(short4); short8 bit_reverse(short8); short16 bit_reverse(short16);
          ushort bit_reverse(ushort); ushort2 bit_reverse(ushort2); ushort3 bit_reverse(ushort3);
          ushort4 bit_reverse(ushort4); ushort8 bit_reverse(ushort8); ushort16 bit_reverse(ushort16);
          int bit_reverse(int); int2 bit_reverse(int2); int3 bit_reverse(int3); int4 bit_reverse(int4);
          int8 bit_reverse(int8); int16 bit_reverse(int16); uint bit_reverse(uint); uint2 bit_reverse(uint2);
          uint3 bit_reverse(uint3); uint4 bit_reverse(uint4); uint8 bit_reverse(uint8);
          uint16 bit_reverse(uint16); long bit_reverse(long); long2 bit_reverse(long2);
          long3 bit_reverse(long3); long4 bit_reverse(long4); long8 bit_reverse(long8);
          long16 bit_reverse(long16); ulong bit_reverse(ulong); ulong2 bit_reverse(ulong2);
          ulong3 bit_reverse(ulong3); ulong4 bit_reverse(ulong4); ulong8 bit_reverse(ulong8);
          ulong16 bit_reverse(ulong16)"
  - refuse: []
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_extended_bit_ops", "targetFeatures": []}
    calls:
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "char bitfield_insert(char, char, uint, uint); char2 bitfield_insert(char2, char2, uint, uint);
          char3 bitfield_insert(char3, char3, uint, uint); char4 bitfield_insert(char4, char4, uint, uint);
          char8 bitfield_insert(char8, char8, uint, uint); char16 bitfield_insert(char16, char16, uint, uint);
          uchar bitfield_insert(uchar, uchar, uint, uint); uchar2 bitfield_insert(uchar2, uchar2, uint, uint);
          uchar3 bitfield_insert(uchar3, uchar3, uint, uint);
          uchar4 bitfield_insert(uchar4, uchar4, uint, uint);
          uchar8 bitfield_insert(uchar8, uchar8, uint, uint);
          uchar16 bitfield_insert(uchar16, uchar16, uint, uint);
          short bitfield_insert(short, short, uint, uint); short2 bitfield_insert(short2, short2, uint, uint);
          short3 bitfield_insert(short3, short3, uint, uint);
          short4 bitfield_insert(short4, short4, uint, uint);
          short8 bitfield_insert(short8, short8, uint, uint);
          short16 bitfield_insert(short16, short16, uint, uint);
          ushort bitfield_insert(ushort, ushort, uint, uint);
          ushort2 bitfield_insert(ushort2, ushort2, uint, uint);
          ushort3 bitfield_insert(ushort3, ushort3, uint, uint);
          ushort4 bitfield_insert(ushort4, ushort4, uint, uint);
          ushort8 bitfield_insert(ushort8, ushort8, uint, uint);
          ushort16 bitfield_insert(ushort16, ushort16, uint, uint); int bitfield_insert(int, int, uint, uint);
          int2 bitfield_insert(int2, int2, uint, uint); int3 bitfield_insert(int3, int3, uint, uint);
          int4 bitfield_insert(int4, int4, uint, uint); int8 bitfield_insert(int8, int8, uint, uint);
          int16 bitfield_insert(int16, int16, uint, uint); uint bitfield_insert(uint, uint, uint, uint);
          uint2 bitfield_insert(uint2, uint2, uint, uint); uint3 bitfield_insert(uint3, uint3, uint, uint);
          uint4 bitfield_insert(uint4, uint4, uint, uint); uint8 bitfield_insert(uint8, uint8, uint, uint);
          uint16 bitfield_insert(uint16, uint16, uint, uint); long bitfield_insert(long, long, uint, uint);
          long2 bitfield_insert(long2, long2, uint, uint); long3 bitfield_insert(long3, long3, uint, uint);
          long4 bitfield_insert(long4, long4, uint, uint); long8 bitfield_insert(long8, long8, uint, uint);
          long16 bitfield_insert(long16, long16, uint, uint); ulong bitfield_insert(ulong, ulong, uint, uint);
          ulong2 bitfield_insert(ulong2, ulong2, uint, uint);
          ulong3 bitfield_insert(ulong3, ulong3, uint, uint);
          ulong4 bitfield_insert(ulong4, ulong4, uint, uint);
          ulong8 bitfield_insert(ulong8, ulong8, uint, uint);
          ulong16 bitfield_insert(ulong16, ulong16, uint, uint)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "char bitfield_extract_signed(char, uint, uint); char2 bitfield_extract_signed(char2, uint, uint);
          char3 bitfield_extract_signed(char3, uint, uint); char4 bitfield_extract_signed(char4, uint, uint);
          char8 bitfield_extract_signed(char8, uint, uint);
          char16 bitfield_extract_signed(char16, uint, uint); char bitfield_extract_signed(uchar, uint, uint);
          char2 bitfield_extract_signed(uchar2, uint, uint);
          char3 bitfield_extract_signed(uchar3, uint, uint);
          char4 bitfield_extract_signed(uchar4, uint, uint);
          char8 bitfield_extract_signed(uchar8, uint, uint);
          char16 bitfield_extract_signed(uchar16, uint, uint);
          short bitfield_extract_signed(short, uint, uint);
          short2 bitfield_extract_signed(short2, uint, uint);
          short3 bitfield_extract_signed(short3, uint, uint);
          short4 bitfield_extract_signed(short4, uint, uint);
          short8 bitfield_extract_signed(short8, uint, uint);
          short16 bitfield_extract_signed(short16, uint, uint);
          short bitfield_extract_signed(ushort, uint, uint);
          short2 bitfield_extract_signed(ushort2, uint, uint);
          short3 bitfield_extract_signed(ushort3, uint, uint);
          short4 bitfield_extract_signed(ushort4, uint, uint);
          short8 bitfield_extract_signed(ushort8, uint, uint);
          short16 bitfield_extract_signed(ushort16, uint, uint); int bitfield_extract_signed(int, uint, uint);
          int2 bitfield_extract_signed(int2, uint, uint); int3 bitfield_extract_signed(int3, uint, uint);
          int4 bitfield_extract_signed(int4, uint, uint); int8 bitfield_extract_signed(int8, uint, uint);
          int16 bitfield_extract_signed(int16, uint, uint); int bitfield_extract_signed(uint, uint, uint);
          int2 bitfield_extract_signed(uint2, uint, uint); int3 bitfield_extract_signed(uint3, uint, uint);
          int4 bitfield_extract_signed(uint4, uint, uint); int8 bitfield_extract_signed(uint8, uint, uint);
          int16 bitfield_extract_signed(uint16, uint, uint); long bitfield_extract_signed(long, uint, uint);
          long2 bitfield_extract_signed(long2, uint, uint); long3 bitfield_extract_signed(long3, uint, uint);
          long4 bitfield_extract_signed(long4, uint, uint); long8 bitfield_extract_signed(long8, uint, uint);
          long16 bitfield_extract_signed(long16, uint, uint); long bitfield_extract_signed(ulong, uint, uint);
          long2 bitfield_extract_signed(ulong2, uint, uint);
          long3 bitfield_extract_signed(ulong3, uint, uint);
          long4 bitfield_extract_signed(ulong4, uint, uint);
          long8 bitfield_extract_signed(ulong8, uint, uint);
          long16 bitfield_extract_signed(ulong16, uint, uint)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uchar bitfield_extract_unsigned(char, uint, uint);
          uchar2 bitfield_extract_unsigned(char2, uint, uint);
          uchar3 bitfield_extract_unsigned(char3, uint, uint);
          uchar4 bitfield_extract_unsigned(char4, uint, uint);
          uchar8 bitfield_extract_unsigned(char8, uint, uint);
          uchar16 bitfield_extract_unsigned(char16, uint, uint);
          uchar bitfield_extract_unsigned(uchar, uint, uint);
          uchar2 bitfield_extract_unsigned(uchar2, uint, uint);
          uchar3 bitfield_extract_unsigned(uchar3, uint, uint);
          uchar4 bitfield_extract_unsigned(uchar4, uint, uint);
          uchar8 bitfield_extract_unsigned(uchar8, uint, uint);
          uchar16 bitfield_extract_unsigned(uchar16, uint, uint);
          ushort bitfield_extract_unsigned(short, uint, uint);
          ushort2 bitfield_extract_unsigned(short2, uint, uint);
          ushort3 bitfield_extract_unsigned(short3, uint, uint);
          ushort4 bitfield_extract_unsigned(short4, uint, uint);
          ushort8 bitfield_extract_unsigned(short8, uint, uint);
          ushort16 bitfield_extract_unsigned(short16, uint, uint);
          ushort bitfield_extract_unsigned(ushort, uint, uint);
          ushort2 bitfield_extract_unsigned(ushort2, uint, uint);
          ushort3 bitfield_extract_unsigned(ushort3, uint, uint);
          ushort4 bitfield_extract_unsigned(ushort4, uint, uint);
          ushort8 bitfield_extract_unsigned(ushort8, uint, uint);
          ushort16 bitfield_extract_unsigned(ushort16, uint, uint);
          uint bitfield_extract_unsigned(int, uint, uint); uint2 bitfield_extract_unsigned(int2, uint, uint);
          uint3 bitfield_extract_unsigned(int3, uint, uint);
          uint4 bitfield_extract_unsigned(int4, uint, uint);
          uint8 bitfield_extract_unsigned(int8, uint, uint);
          uint16 bitfield_extract_unsigned(int16, uint, uint);
          uint bitfield_extract_unsigned(uint, uint, uint);
          uint2 bitfield_extract_unsigned(uint2, uint, uint);
          uint3 bitfield_extract_unsigned(uint3, uint, uint);
          uint4 bitfield_extract_unsigned(uint4, uint, uint);
          uint8 bitfield_extract_unsigned(uint8, uint, uint);
          uint16 bitfield_extract_unsigned(uint16, uint, uint);
          ulong bitfield_extract_unsigned(long, uint, uint);
          ulong2 bitfield_extract_unsigned(long2, uint, uint);
          ulong3 bitfield_extract_unsigned(long3, uint, uint);
          ulong4 bitfield_extract_unsigned(long4, uint, uint);
          ulong8 bitfield_extract_unsigned(long8, uint, uint);
          ulong16 bitfield_extract_unsigned(long16, uint, uint);
          ulong bitfield_extract_unsigned(ulong, uint, uint);
          ulong2 bitfield_extract_unsigned(ulong2, uint, uint);
          ulong3 bitfield_extract_unsigned(ulong3, uint, uint);
          ulong4 bitfield_extract_unsigned(ulong4, uint, uint);
          ulong8 bitfield_extract_unsigned(ulong8, uint, uint);
          ulong16 bitfield_extract_unsigned(ulong16, uint, uint)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "char bit_reverse(char); char2 bit_reverse(char2); char3 bit_reverse(char3);
          char4 bit_reverse(char4); char8 bit_reverse(char8); char16 bit_reverse(char16);
          uchar bit_reverse(uchar); uchar2 bit_reverse(uchar2); uchar3 bit_reverse(uchar3);
          uchar4 bit_reverse(uchar4); uchar8 bit_reverse(uchar8); uchar16 bit_reverse(uchar16);
          short bit_reverse(short); short2 bit_reverse(short2); short3 bit_reverse(short3);
          short4 bit_reverse(short4); short8 bit_reverse(short8); short16 bit_reverse(short16);
          ushort bit_reverse(ushort); ushort2 bit_reverse(ushort2); ushort3 bit_reverse(ushort3);
          ushort4 bit_reverse(ushort4); ushort8 bit_reverse(ushort8); ushort16 bit_reverse(ushort16);
          int bit_reverse(int); int2 bit_reverse(int2); int3 bit_reverse(int3); int4 bit_reverse(int4);
          int8 bit_reverse(int8); int16 bit_reverse(int16); uint bit_reverse(uint); uint2 bit_reverse(uint2);
          uint3 bit_reverse(uint3); uint4 bit_reverse(uint4); uint8 bit_reverse(uint8);
          uint16 bit_reverse(uint16); long bit_reverse(long); long2 bit_reverse(long2);
          long3 bit_reverse(long3); long4 bit_reverse(long4); long8 bit_reverse(long8);
          long16 bit_reverse(long16); ulong bit_reverse(ulong); ulong2 bit_reverse(ulong2);
          ulong3 bit_reverse(ulong3); ulong4 bit_reverse(ulong4); ulong8 bit_reverse(ulong8);
          ulong16 bit_reverse(ulong16)"
examples:
  - code: "bitfield_insert((char2)0x41, (char2)0x7a, 2, 3) == (char2)0x49"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitfield_insert((uchar2)0x41, (uchar2)0x7a, 2, 3) == (uchar2)0x49"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitfield_insert((short4)0x41, (short4)0x7a, 2, 3) == (short4)0x49"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitfield_insert((ushort8)0x41, (ushort8)0x7a, 2, 3) == (ushort8)0x49"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitfield_insert((int)0x41, (int)0x7a, 2, 3) == (int)0x49"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitfield_insert((int8)0x41, (int8)0x7a, 2, 3) == (int8)0x49"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitfield_insert((int16)0x41, (int16)0x7a, 2, 3) == (int16)0x49"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitfield_insert((uint16)0x41, (uint16)0x7a, 2, 3) == (uint16)0x49"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitfield_insert((long3)0x41, (long3)0x7a, 2, 3) == (long3)0x49"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitfield_insert((long8)0x41, (long8)0x7a, 2, 3) == (long8)0x49"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitfield_insert((ulong3)0x41, (ulong3)0x7a, 2, 3) == (ulong3)0x49"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitfield_insert((char8)5, (char8)-1, 3, 0) == (char8)5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitfield_insert((uchar2)5, (uchar2)-1, 3, 0) == (uchar2)5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitfield_insert((uchar8)5, (uchar8)-1, 3, 0) == (uchar8)5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitfield_insert((short)5, (short)-1, 3, 0) == (short)5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitfield_insert((short8)5, (short8)-1, 3, 0) == (short8)5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitfield_insert((short16)5, (short16)-1, 3, 0) == (short16)5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitfield_insert((ushort4)5, (ushort4)-1, 3, 0) == (ushort4)5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitfield_insert((int3)5, (int3)-1, 3, 0) == (int3)5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitfield_insert((uint16)5, (uint16)-1, 3, 0) == (uint16)5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitfield_insert((long16)5, (long16)-1, 3, 0) == (long16)5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitfield_insert((ulong)5, (ulong)-1, 3, 0) == (ulong)5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitfield_insert((ulong2)5, (ulong2)-1, 3, 0) == (ulong2)5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitfield_insert((ulong3)5, (ulong3)-1, 3, 0) == (ulong3)5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitfield_insert((char)5, (char)-2, 0, 8 * sizeof(char) / vec_step(char)) == (char)-2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitfield_insert((uchar2)5, (uchar2)-2, 0, 8 * sizeof(uchar2) / vec_step(uchar2)) == (uchar2)-2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitfield_insert((uchar4)5, (uchar4)-2, 0, 8 * sizeof(uchar4) / vec_step(uchar4)) == (uchar4)-2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitfield_insert((uchar8)5, (uchar8)-2, 0, 8 * sizeof(uchar8) / vec_step(uchar8)) == (uchar8)-2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitfield_insert((uchar16)5, (uchar16)-2, 0, 8 * sizeof(uchar16) / vec_step(uchar16)) == (uchar16)-2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitfield_insert((short8)5, (short8)-2, 0, 8 * sizeof(short8) / vec_step(short8)) == (short8)-2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitfield_insert((ushort3)5, (ushort3)-2, 0, 8 * sizeof(ushort3) / vec_step(ushort3)) == (ushort3)-2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitfield_insert((ushort16)5, (ushort16)-2, 0, 8 * sizeof(ushort16) / vec_step(ushort16)) == (ushort16)-2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitfield_insert((int8)5, (int8)-2, 0, 8 * sizeof(int8) / vec_step(int8)) == (int8)-2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitfield_insert((uint4)5, (uint4)-2, 0, 8 * sizeof(uint4) / vec_step(uint4)) == (uint4)-2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitfield_insert((long)5, (long)-2, 0, 8 * sizeof(long) / vec_step(long)) == (long)-2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitfield_insert((ulong3)5, (ulong3)-2, 0, 8 * sizeof(ulong3) / vec_step(ulong3)) == (ulong3)-2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitfield_insert((ulong16)5, (ulong16)-2, 0, 8 * sizeof(ulong16) / vec_step(ulong16)) == (ulong16)-2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitfield_insert((uchar)0, (uchar)1, 7, 1) == 0x80"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitfield_insert(-1L, 0L, 32, 32) == 0xffffffffL"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitfield_insert(7u, 9u, 32, 0) == 7"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitfield_extract_signed((char8)0x58, 3, 4) == (char)-5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitfield_extract_signed((uchar8)0x58, 3, 4) == (char)-5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitfield_extract_signed((short4)0x58, 3, 4) == (char)-5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitfield_extract_signed((ushort16)0x58, 3, 4) == (char)-5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitfield_extract_signed((int8)0x58, 3, 4) == (char)-5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitfield_extract_signed((uint3)0x58, 3, 4) == (char)-5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitfield_extract_signed((uint4)0x58, 3, 4) == (char)-5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitfield_extract_signed((uint16)0x58, 3, 4) == (char)-5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitfield_extract_signed((long4)0x58, 3, 4) == (char)-5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitfield_extract_signed((ulong2)0x58, 3, 4) == (char)-5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitfield_extract_signed((ulong3)0x58, 3, 4) == (char)-5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitfield_extract_signed((char16)0x58, 3, 5) == (char)11"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitfield_extract_signed((uchar16)0x58, 3, 5) == (char)11"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitfield_extract_signed((short)0x58, 3, 5) == (char)11"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitfield_extract_signed((ushort16)0x58, 3, 5) == (char)11"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitfield_extract_signed((int4)0x58, 3, 5) == (char)11"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitfield_extract_signed((uint2)0x58, 3, 5) == (char)11"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitfield_extract_signed((uint8)0x58, 3, 5) == (char)11"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitfield_extract_signed((long4)0x58, 3, 5) == (char)11"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitfield_extract_signed((ulong3)0x58, 3, 5) == (char)11"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitfield_extract_unsigned((char4)0x58, 3, 4) == (uchar)11"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitfield_extract_unsigned((uchar8)0x58, 3, 4) == (uchar)11"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitfield_extract_unsigned((short8)0x58, 3, 4) == (uchar)11"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitfield_extract_unsigned((ushort4)0x58, 3, 4) == (uchar)11"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitfield_extract_unsigned((int)0x58, 3, 4) == (uchar)11"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitfield_extract_unsigned((int2)0x58, 3, 4) == (uchar)11"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitfield_extract_unsigned((uint3)0x58, 3, 4) == (uchar)11"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitfield_extract_unsigned((uint8)0x58, 3, 4) == (uchar)11"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitfield_extract_unsigned((long8)0x58, 3, 4) == (uchar)11"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitfield_extract_unsigned((ulong2)0x58, 3, 4) == (uchar)11"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitfield_extract_unsigned((ulong16)0x58, 3, 4) == (uchar)11"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitfield_extract_signed((uchar4)-1, 4, 0) == (char)0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitfield_extract_signed((uchar16)-1, 4, 0) == (char)0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitfield_extract_signed((ushort8)-1, 4, 0) == (char)0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitfield_extract_signed((int16)-1, 4, 0) == (char)0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitfield_extract_signed((uint8)-1, 4, 0) == (char)0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitfield_extract_signed((ulong2)-1, 4, 0) == (char)0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitfield_extract_unsigned((short16)-1, 4, 0) == (char)0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitfield_extract_unsigned((int3)-1, 4, 0) == (char)0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitfield_extract_unsigned((int4)-1, 4, 0) == (char)0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitfield_extract_unsigned((uint4)-1, 4, 0) == (char)0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitfield_extract_unsigned((long16)-1, 4, 0) == (char)0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitfield_extract_signed(0x80000000u, 0, 32) == INT_MIN"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitfield_extract_unsigned((char)-128, 7, 1) == 1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bitfield_extract_unsigned(-1L, 1, 63) == LONG_MAX"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bit_reverse((char)-2) == (char)(ULONG_MAX >> (65 - 8 * sizeof(char) / vec_step(char)))"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bit_reverse((char3)-2) == (char3)(ULONG_MAX >> (65 - 8 * sizeof(char3) / vec_step(char3)))"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bit_reverse((uchar8)-2) == (uchar8)(ULONG_MAX >> (65 - 8 * sizeof(uchar8) / vec_step(uchar8)))"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bit_reverse((short)-2) == (short)(ULONG_MAX >> (65 - 8 * sizeof(short) / vec_step(short)))"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bit_reverse((ushort8)-2) == (ushort8)(ULONG_MAX >> (65 - 8 * sizeof(ushort8) / vec_step(ushort8)))"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bit_reverse((int2)-2) == (int2)(ULONG_MAX >> (65 - 8 * sizeof(int2) / vec_step(int2)))"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bit_reverse((uint4)-2) == (uint4)(ULONG_MAX >> (65 - 8 * sizeof(uint4) / vec_step(uint4)))"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bit_reverse((uint8)-2) == (uint8)(ULONG_MAX >> (65 - 8 * sizeof(uint8) / vec_step(uint8)))"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bit_reverse((uint16)-2) == (uint16)(ULONG_MAX >> (65 - 8 * sizeof(uint16) / vec_step(uint16)))"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bit_reverse((long2)-2) == (long2)(ULONG_MAX >> (65 - 8 * sizeof(long2) / vec_step(long2)))"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bit_reverse((ulong4)-2) == (ulong4)(ULONG_MAX >> (65 - 8 * sizeof(ulong4) / vec_step(ulong4)))"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bit_reverse((uchar)1) == 128"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bit_reverse((short)0x0180) == 0x0180"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bit_reverse(0x12345678u) == 0x1e6a2c48"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "bit_reverse((long2)(1, 6)) == (long2)(LONG_MIN, 0x6000000000000000)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_bit_instructions", "-cl-std=CL1.2 -cl-ext=+all"]
