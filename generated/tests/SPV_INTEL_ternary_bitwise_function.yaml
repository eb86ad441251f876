# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/spirv/SPV_INTEL_ternary_bitwise_function.yaml"
groups:
  - refuse: []
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_INTEL_ternary_bitwise_function",
        "targetFeatures": []
      }
    calls:
      - emits: "OpBitwiseFunctionINTEL"
        overloads: "char bitselect(char, char, char); char2 bitselect(char2, char2, char2);
          char3 bitselect(char3, char3, char3); char4 bitselect(char4, char4, char4);
          char8 bitselect(char8, char8, char8); char16 bitselect(char16, char16, char16);
          uchar bitselect(uchar, uchar, uchar); uchar2 bitselect(uchar2, uchar2, uchar2);
          uchar3 bitselect(uchar3, uchar3, uchar3); uchar4 bitselect(uchar4, uchar4, uchar4);
          uchar8 bitselect(uchar8, uchar8, uchar8); uchar16 bitselect(uchar16, uchar16, uchar16);
          short bitselect(short, short, short); short2 bitselect(short2, short2, short2);
          short3 bitselect(short3, short3, short3); short4 bitselect(short4, short4, short4);
          short8 bitselect(short8, short8, short8); short16 bitselect(short16, short16, short16);
          ushort bitselect(ushort, ushort, ushort); ushort2 bitselect(ushort2, ushort2, ushort2);
          ushort3 bitselect(ushort3, ushort3, ushort3); ushort4 bitselect(ushort4, ushort4, ushort4);
          ushort8 bitselect(ushort8, ushort8, ushort8); ushort16 bitselect(ushort16, ushort16, ushort16);
          int bitselect(int, int, int); int2 bitselect(int2, int2, int2); int3 bitselect(int3, int3, int3);
          int4 bitselect(int4, int4, int4); int8 bitselect(int8, int8, int8);
          int16 bitselect(int16, int16, int16); uint bitselect(uint, uint, uint);
          uint2 bitselect(uint2, uint2, uint2); uint3 bitselect(uint3, uint3, uint3);
          uint4 bitselect(uint4, uint4, uint4); uint8 bitselect(uint8, uint8, uint8);
          uint16 bitselect(uint16, uint16, uint16); long bitselect(long, long, long);
          long2 bitselect(long2, long2, long2); long3 bitselect(long3, long3, long3);
          long4 bitselect(long4, long4, long4); long8 bitselect(long8, long8, long8);
          long16 bitselect(long16, long16, long16); ulong bitselect(ulong, ulong, ulong);
          ulong2 bitselect(ulong2, ulong2, ulong2); ulong3 bitselect(ulong3, ulong3, ulong3);
          ulong4 bitselect(ulong4, ulong4, ulong4); ulong8 bitselect(ulong8, ulong8, ulong8);
          ulong16 bitselect(ulong16, ulong16, ulong16)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all",
          "targetFeatures": [],
          "reasons": ["SPV_INTEL_ternary_bitwise_function"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_INTEL_ternary_bitwise_function",
        "targetFeatures": []
      }
    calls:
      - emits: "OpBitwiseFunctionINTEL"
        overloads: "char intel_bfn(char, char, char, [(uint)1]); char2 intel_bfn(char2, char2, char2, [(uint)1]);
          char3 intel_bfn(char3, char3, char3, [(uint)1]); char4 intel_bfn(char4, char4, char4, [(uint)1]);
          char8 intel_bfn(char8, char8, char8, [(uint)1]);
          char16 intel_bfn(char16, char16, char16, [(uint)1]);
          uchar intel_bfn(uchar, uchar, uchar, [(uint)1]);
          uchar2 intel_bfn(uchar2, uchar2, uchar2, [(uint)1]);
          uchar3 intel_bfn(uchar3, uchar3, uchar3, [(uint)1]);
          uchar4 intel_bfn(uchar4, uchar4, uchar4, [(uint)1]);
          uchar8 intel_bfn(uchar8, uchar8, uchar8, [(uint)1]);
          uchar16 intel_bfn(uchar16, uchar16, uchar16, [(uint)1]);
          short intel_bfn(short, short, short, [(uint)1]);
          short2 intel_bfn(short2, short2, short2, [(uint)1]);
          short3 intel_bfn(short3, short3, short3, [(uint)1]);
          short4 intel_bfn(short4, short4, short4, [(uint)1]);
          short8 intel_bfn(short8, short8, short8, [(uint)1]);
          short16 intel_bfn(short16, short16, short16, [(uint)1]);
          ushort intel_bfn(ushort, ushort, ushort, [(uint)1]);
          ushort2 intel_bfn(ushort2, ushort2, ushort2, [(uint)1]);
          ushort3 intel_bfn(ushort3, ushort3, ushort3, [(uint)1]);
          ushort4 intel_bfn(ushort4, ushort4, ushort4, [(uint)1]);
          ushort8 intel_bfn(ushort8, ushort8, ushort8, [(uint)1]);
          ushort16 intel_bfn(ushort16, ushort16, ushort16, [(uint)1]);
          int intel_bfn(int, int, int, [(uint)1]); int2 intel_bfn(int2, int2, int2, [(uint)1]);
          int3 intel_bfn(int3, int3, int3, [(uint)1]); int4 intel_bfn(int4, int4, int4, [(uint)1]);
          int8 intel_bfn(int8, int8, int8, [(uint)1]); int16 intel_bfn(int16, int16, int16, [(uint)1]);
          uint intel_bfn(uint, uint, uint, [(uint)1]); uint2 intel_bfn(uint2, uint2, uint2, [(uint)1]);
          uint3 intel_bfn(uint3, uint3, uint3, [(uint)1]); uint4 intel_bfn(uint4, uint4, uint4, [(uint)1]);
          uint8 intel_bfn(uint8, uint8, uint8, [(uint)1]);
          uint16 intel_bfn(uint16, uint16, uint16, [(uint)1]); long intel_bfn(long, long, long, [(uint)1]);
          long2 intel_bfn(long2, long2, long2, [(uint)1]); long3 intel_bfn(long3, long3, long3, [(uint)1]);
          long4 intel_bfn(long4, long4, long4, [(uint)1]); long8 intel_bfn(long8, long8, long8, [(uint)1]);
          long16 intel_bfn(long16, long16, long16, [(uint)1]);
          ulong intel_bfn(ulong, ulong, ulong, [(uint)1]);
          ulong2 intel_bfn(ulong2, ulong2, ulong2, [(uint)1]);
          ulong3 intel_bfn(ulong3, ulong3, ulong3, [(uint)1]);
          ulong4 intel_bfn(ulong4, ulong4, ulong4, [(uint)1]);
          ulong8 intel_bfn(ulong8, ulong8, ulong8, [(uint)1]);
          ulong16 intel_bfn(ulong16, ulong16, ulong16, [(uint)1])"
examples: []
program:
  code: |
    kernel void mix_bits(global uint *words, uint a, uint b) {
      const uint parity = intel_bfn(words[get_global_id(0)], a, b, 0xaa ^ 0xcc ^ 0xf0);
      words[get_global_id(0)] = bitselect(a, b, parity);
    }
  flags: "--spirv-ext=+SPV_INTEL_ternary_bitwise_function"
  declares: "SPV_INTEL_ternary_bitwise_function"
