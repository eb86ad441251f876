# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/amd/cl_amd_media_ops2.yaml"
extension: "cl_amd_media_ops2"
groups:
  - refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["cl_amd_media_ops2"]}
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_amd_media_ops2", "targetFeatures": []}
    calls:
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint amd_msad(uint, uint, uint); uint2 amd_msad(uint2, uint2, uint2);
          uint3 amd_msad(uint3, uint3, uint3); uint4 amd_msad(uint4, uint4, uint4);
          uint8 amd_msad(uint8, uint8, uint8); uint16 amd_msad(uint16, uint16, uint16)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "ulong amd_qsad(ulong, uint, ulong); ulong2 amd_qsad(ulong2, uint2, ulong2);
          ulong3 amd_qsad(ulong3, uint3, ulong3); ulong4 amd_qsad(ulong4, uint4, ulong4);
          ulong8 amd_qsad(ulong8, uint8, ulong8); ulong16 amd_qsad(ulong16, uint16, ulong16)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "ulong amd_mqsad(ulong, uint, ulong); ulong2 amd_mqsad(ulong2, uint2, ulong2);
          ulong3 amd_mqsad(ulong3, uint3, ulong3); ulong4 amd_mqsad(ulong4, uint4, ulong4);
          ulong8 amd_mqsad(ulong8, uint8, ulong8); ulong16 amd_mqsad(ulong16, uint16, ulong16)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint amd_sadw(uint, uint, uint); uint2 amd_sadw(uint2, uint2, uint2);
          uint3 amd_sadw(uint3, uint3, uint3); uint4 amd_sadw(uint4, uint4, uint4);
          uint8 amd_sadw(uint8, uint8, uint8); uint16 amd_sadw(uint16, uint16, uint16)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint amd_sadd(uint, uint, uint); uint2 amd_sadd(uint2, uint2, uint2);
          uint3 amd_sadd(uint3, uint3, uint3); uint4 amd_sadd(uint4, uint4, uint4);
          uint8 amd_sadd(uint8, uint8, uint8); uint16 amd_sadd(uint16, uint16, uint16)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint amd_bfm(uint, uint); uint2 amd_bfm(uint2, uint2); uint3 amd_bfm(uint3, uint3);
          uint4 amd_bfm(uint4, uint4); uint8 amd_bfm(uint8, uint8); uint16 amd_bfm(uint16, uint16)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "int amd_bfe(int, uint, uint); int2 amd_bfe(int2, uint2, uint2); int3 amd_bfe(int3, uint3, uint3);
          int4 amd_bfe(int4, uint4, uint4); int8 amd_bfe(int8, uint8, uint8);
          int16 amd_bfe(int16, uint16, uint16); uint amd_bfe(uint, uint, uint);
          uint2 amd_bfe(uint2, uint2, uint2); uint3 amd_bfe(uint3, uint3, uint3);
          uint4 amd_bfe(uint4, uint4, uint4); uint8 amd_bfe(uint8, uint8, uint8);
          uint16 amd_bfe(uint16, uint16, uint16)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "int amd_min3(int, int, int); int2 amd_min3(int2, int2, int2); int3 amd_min3(int3, int3, int3);
          int4 amd_min3(int4, int4, int4); int8 amd_min3(int8, int8, int8);
          int16 amd_min3(int16, int16, int16); uint amd_min3(uint, uint, uint);
          uint2 amd_min3(uint2, uint2, uint2); uint3 amd_min3(uint3, uint3, uint3);
          uint4 amd_min3(uint4, uint4, uint4); uint8 amd_min3(uint8, uint8, uint8);
          uint16 amd_min3(uint16, uint16, uint16); float amd_min3(float, float, float);
          float2 amd_min3(float2, float2, float2); float3 amd_min3(float3, float3, float3);
          float4 amd_min3(float4, float4, float4); float8 amd_min3(float8, float8, float8);
          float16 amd_min3(float16, float16, float16)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "int amd_max3(int, int, int); int2 amd_max3(int2, int2, int2); int3 amd_max3(int3, int3, int3);
          int4 amd_max3(int4, int4, int4); int8 amd_max3(int8, int8, int8);
          int16 amd_max3(int16, int16, int16); uint amd_max3(uint, uint, uint);
          uint2 amd_max3(uint2, uint2, uint2); uint3 amd_max3(uint3, uint3, uint3);
          uint4 amd_max3(uint4, uint4, uint4); uint8 amd_max3(uint8, uint8, uint8);
          uint16 amd_max3(uint16, uint16, uint16); float amd_max3(float, float, float);
          float2 amd_max3(float2, float2, float2); float3 amd_max3(float3, float3, float3);
          float4 amd_max3(float4, float4, float4); float8 amd_max3(float8, float8, float8);
          float16 amd_max3(float16, float16, float16)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "int amd_median3(int, int, int); int2 amd_median3(int2, int2, int2);
          int3 amd_median3(int3, int3, int3); int4 amd_median3(int4, int4, int4);
          int8 amd_median3(int8, int8, int8); int16 amd_median3(int16, int16, int16);
          uint amd_median3(uint, uint, uint); uint2 amd_median3(uint2, uint2, uint2);
          uint3 amd_median3(uint3, uint3, uint3); uint4 amd_median3(uint4, uint4, uint4);
          uint8 amd_median3(uint8, uint8, uint8); uint16 amd_median3(uint16, uint16, uint16);
          float amd_median3(float, float, float); float2 amd_median3(float2, float2, float2);
          float3 amd_median3(float3, float3, float3); float4 amd_median3(float4, float4, float4);
          float8 amd_median3(float8, float8, float8); float16 amd_median3(float16, float16, float16)"
examples:
  - code: "amd_msad((uint)0x00ff0a01, (uint)0xff000104, (uint)1000) == 1267u"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_msad((uint2)0x00ff0a01, (uint2)0xff000104, (uint2)1000) == 1267u"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_msad((uint3)0x00ff0a01, (uint3)0xff000104, (uint3)1000) == 1267u"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_msad((uint4)0x00ff0a01, (uint4)0xff000104, (uint4)1000) == 1267u"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_msad((uint8)0x00ff0a01, (uint8)0xff000104, (uint8)1000) == 1267u"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_msad((uint16)0x00ff0a01, (uint16)0xff000104, (uint16)1000) == 1267u"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_msad((uint2)UINT_MAX, (uint2)(0, 1), (uint2)5) == (uint2)(5, 259)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_qsad((ulong)0x0807060504030201, 0x00010102u, (ulong)0x0400030002000100) == 0x0412030e020a0108ul"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_qsad((ulong2)0x0807060504030201, 0x00010102u, (ulong2)0x0400030002000100) == 0x0412030e020a0108ul"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_qsad((ulong3)0x0807060504030201, 0x00010102u, (ulong3)0x0400030002000100) == 0x0412030e020a0108ul"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_qsad((ulong16)0x0807060504030201, 0x00010102u, (ulong16)0x0400030002000100) == 0x0412030e020a0108ul"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_mqsad((ulong3)0x0807060504030201, 0x00010102u, (ulong3)0x0400030002000100) == 0x040b030802050104ul"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_mqsad((ulong4)0x0807060504030201, 0x00010102u, (ulong4)0x0400030002000100) == 0x040b030802050104ul"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_mqsad((ulong8)0x0807060504030201, 0x00010102u, (ulong8)0x0400030002000100) == 0x040b030802050104ul"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_mqsad((ulong16)0x0807060504030201, 0x00010102u, (ulong16)0x0400030002000100) == 0x040b030802050104ul"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_qsad(0ul, 2u, 0xfffful) == 0x0002000200020001"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_mqsad(0ul, 2u, 0xfffful) == 0x0002000200020001"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_sadw((uint)0xffff0001, (uint)0x00000101, (uint)1) == 0x10100u"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_sadw((uint2)0xffff0001, (uint2)0x00000101, (uint2)1) == 0x10100u"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_sadw((uint3)0xffff0001, (uint3)0x00000101, (uint3)1) == 0x10100u"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_sadw((uint4)0xffff0001, (uint4)0x00000101, (uint4)1) == 0x10100u"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_sadw((uint8)0xffff0001, (uint8)0x00000101, (uint8)1) == 0x10100u"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_sadw((uint16)0xffff0001, (uint16)0x00000101, (uint16)1) == 0x10100u"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_sadd((uint)3, (uint)10, (uint)100) == 107u"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_sadd((uint2)3, (uint2)10, (uint2)100) == 107u"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_sadd((uint3)3, (uint3)10, (uint3)100) == 107u"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_sadd((uint4)3, (uint4)10, (uint4)100) == 107u"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_sadd((uint8)3, (uint8)10, (uint8)100) == 107u"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_sadd((uint16)3, (uint16)10, (uint16)100) == 107u"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_sadd(0u, UINT_MAX, 0u) == UINT_MAX"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_bfm((uint)4, (uint)8) == 0xf00u"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_bfm((uint2)4, (uint2)8) == 0xf00u"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_bfm((uint3)4, (uint3)8) == 0xf00u"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_bfm((uint4)4, (uint4)8) == 0xf00u"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_bfm((uint8)4, (uint8)8) == 0xf00u"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_bfm((uint16)4, (uint16)8) == 0xf00u"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_bfm((uint4)(0, 31, 32, 33), (uint4)(5, 4, 0, 34)) == (uint4)(0, 0xfffffff0, 0, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_bfe((int)0x58, 3u, 4u) == -5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_bfe((int2)0x58, 3u, 4u) == -5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_bfe((int3)0x58, 3u, 4u) == -5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_bfe((int4)0x58, 3u, 4u) == -5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_bfe((int8)0x58, 3u, 4u) == -5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_bfe((int16)0x58, 3u, 4u) == -5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_bfe((uint)0x58, 3u, 4u) == 11u"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_bfe((uint2)0x58, 3u, 4u) == 11u"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_bfe((uint3)0x58, 3u, 4u) == 11u"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_bfe((uint4)0x58, 3u, 4u) == 11u"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_bfe((uint8)0x58, 3u, 4u) == 11u"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_bfe((uint16)0x58, 3u, 4u) == 11u"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_bfe((int4)INT_MIN, (uint4)(28, 28, 63, 4), (uint4)(4, 20, 33, 32)) == (int4)(-8, -8, -1, 0)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_bfe((uint4)0x80000000, (uint4)(28, 28, 63, 4), (uint4)(4, 20, 33, 32)) == (uint4)(8, 8, 1, 0)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_min3((int8)5, (int8)2, (int8)7) == (int8)2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_min3((uint)5, (uint)2, (uint)7) == (uint)2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_min3((uint8)5, (uint8)2, (uint8)7) == (uint8)2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_min3((float8)5, (float8)2, (float8)7) == (float8)2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_max3((int)5, (int)2, (int)7) == (int)7"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_max3((int4)5, (int4)2, (int4)7) == (int4)7"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_max3((uint2)5, (uint2)2, (uint2)7) == (uint2)7"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_max3((uint8)5, (uint8)2, (uint8)7) == (uint8)7"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_max3((uint16)5, (uint16)2, (uint16)7) == (uint16)7"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_max3((float8)5, (float8)2, (float8)7) == (float8)7"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_min3(1, 0, -1) == -1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_min3(1u, UINT_MAX, 2u) == 1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_max3(1, 0, -1) == 1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_max3(1u, UINT_MAX, 2u) == UINT_MAX"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_min3(-INFINITY, 0.5f, -0.5f) == -INFINITY"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_median3((int2)7, (int2)2, (int2)5) == (int2)5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_median3((int3)7, (int3)2, (int3)5) == (int3)5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_median3((int16)7, (int16)2, (int16)5) == (int16)5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_median3((uint2)7, (uint2)2, (uint2)5) == (uint2)5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_median3((uint8)7, (uint8)2, (uint8)5) == (uint8)5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_median3((float)7, (float)2, (float)5) == (float)5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_median3((float4)7, (float4)2, (float4)5) == (float4)5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_median3((float16)7, (float16)2, (float16)5) == (float16)5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_median3((int4)(0, -1, 1, 0), (int4)(-1, 0, -1, 0), (int4)(1, 1, 0, 9)) == 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_median3(1u, UINT_MAX, 2u) == 2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_median3(-0.5f, INFINITY, -INFINITY) == -0.5f"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
