# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/img/cl_img_bitwise_ops.yaml"
extension: "cl_img_bitwise_ops"
groups:
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_img_bitwise_ops",
          "targetFeatures": [],
          "reasons": ["__opencl_img_bit_interleave"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_img_bit_interleave,+cl_img_bitwise_ops",
        "targetFeatures": []
      }
    calls:
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "char img_bit_interleave(char, char); char2 img_bit_interleave(char2, char2);
          char3 img_bit_interleave(char3, char3); char4 img_bit_interleave(char4, char4);
          char8 img_bit_interleave(char8, char8); char16 img_bit_interleave(char16, char16);
          uchar img_bit_interleave(uchar, uchar); uchar2 img_bit_interleave(uchar2, uchar2);
          uchar3 img_bit_interleave(uchar3, uchar3); uchar4 img_bit_interleave(uchar4, uchar4);
          uchar8 img_bit_interleave(uchar8, uchar8); uchar16 img_bit_interleave(uchar16, uchar16);
          short img_bit_interleave(short, short); short2 img_bit_interleave(short2, short2);
          short3 img_bit_interleave(short3, short3); short4 img_bit_interleave(short4, short4);
          short8 img_bit_interleave(short8, short8); short16 img_bit_interleave(short16, short16);
          ushort img_bit_interleave(ushort, ushort); ushort2 img_bit_interleave(ushort2, ushort2);
          ushort3 img_bit_interleave(ushort3, ushort3); ushort4 img_bit_interleave(ushort4, ushort4);
          ushort8 img_bit_interleave(ushort8, ushort8); ushort16 img_bit_interleave(ushort16, ushort16);
          int img_bit_interleave(int, int); int2 img_bit_interleave(int2, int2);
          int3 img_bit_interleave(int3, int3); int4 img_bit_interleave(int4, int4);
          int8 img_bit_interleave(int8, int8); int16 img_bit_interleave(int16, int16);
          uint img_bit_interleave(uint, uint); uint2 img_bit_interleave(uint2, uint2);
          uint3 img_bit_interleave(uint3, uint3); uint4 img_bit_interleave(uint4, uint4);
          uint8 img_bit_interleave(uint8, uint8); uint16 img_bit_interleave(uint16, uint16);
          long img_bit_interleave(long, long); long2 img_bit_interleave(long2, long2);
          long3 img_bit_interleave(long3, long3); long4 img_bit_interleave(long4, long4);
          long8 img_bit_interleave(long8, long8); long16 img_bit_interleave(long16, long16);
          ulong img_bit_interleave(ulong, ulong); ulong2 img_bit_interleave(ulong2, ulong2);
          ulong3 img_bit_interleave(ulong3, ulong3); ulong4 img_bit_interleave(ulong4, ulong4);
          ulong8 img_bit_interleave(ulong8, ulong8); ulong16 img_bit_interleave(ulong16, ulong16)"
examples:
  - code: "img_bit_interleave((char)0xb, (char)0x6) == (char)0x6d"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "img_bit_interleave((char3)0xb, (char3)0x6) == (char3)0x6d"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "img_bit_interleave((uchar2)0xb, (uchar2)0x6) == (uchar2)0x6d"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "img_bit_interleave((short2)0xb, (short2)0x6) == (short2)0x6d"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "img_bit_interleave((ushort)0xb, (ushort)0x6) == (ushort)0x6d"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "img_bit_interleave((ushort4)0xb, (ushort4)0x6) == (ushort4)0x6d"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "img_bit_interleave((int16)0xb, (int16)0x6) == (int16)0x6d"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "img_bit_interleave((uint2)0xb, (uint2)0x6) == (uint2)0x6d"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "img_bit_interleave((uint3)0xb, (uint3)0x6) == (uint3)0x6d"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "img_bit_interleave((uint8)0xb, (uint8)0x6) == (uint8)0x6d"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "img_bit_interleave((long)0xb, (long)0x6) == (long)0x6d"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "img_bit_interleave((ulong8)0xb, (ulong8)0x6) == (ulong8)0x6d"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "img_bit_interleave((char3)-1, (char3)0) == (char3)0x5555555555555555"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "img_bit_interleave((uchar3)-1, (uchar3)0) == (uchar3)0x5555555555555555"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "img_bit_interleave((uchar16)-1, (uchar16)0) == (uchar16)0x5555555555555555"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "img_bit_interleave((short)-1, (short)0) == (short)0x5555555555555555"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "img_bit_interleave((ushort)-1, (ushort)0) == (ushort)0x5555555555555555"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "img_bit_interleave((ushort16)-1, (ushort16)0) == (ushort16)0x5555555555555555"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "img_bit_interleave((int)-1, (int)0) == (int)0x5555555555555555"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "img_bit_interleave((int4)-1, (int4)0) == (int4)0x5555555555555555"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "img_bit_interleave((uint2)-1, (uint2)0) == (uint2)0x5555555555555555"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "img_bit_interleave((uint8)-1, (uint8)0) == (uint8)0x5555555555555555"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "img_bit_interleave((long8)-1, (long8)0) == (long8)0x5555555555555555"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "img_bit_interleave((long16)-1, (long16)0) == (long16)0x5555555555555555"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "img_bit_interleave((ulong8)-1, (ulong8)0) == (ulong8)0x5555555555555555"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "img_bit_interleave((int4)(0, 0, 0xffff, -1), (int4)(-1, 0xffff, 0, 0)) == (int4)((int2)0xaaaaaaaa, (int2)0x55555555)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "img_bit_interleave((uchar)0xf0, (uchar)0xf8) == 0x80"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "img_bit_interleave(0x80000000L, 0x80000001L) == (long)0xc000000000000002"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
