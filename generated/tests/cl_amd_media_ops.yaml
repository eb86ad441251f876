# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/amd/cl_amd_media_ops.yaml"
extension: "cl_amd_media_ops"
groups:
  - refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["cl_amd_media_ops"]}
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_amd_media_ops", "targetFeatures": []}
    calls:
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint amd_pack(float4)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "float amd_unpack0(uint); float amd_unpack1(uint); float amd_unpack2(uint); float amd_unpack3(uint);
          float2 amd_unpack0(uint2); float2 amd_unpack1(uint2); float2 amd_unpack2(uint2);
          float2 amd_unpack3(uint2); float3 amd_unpack0(uint3); float3 amd_unpack1(uint3);
          float3 amd_unpack2(uint3); float3 amd_unpack3(uint3); float4 amd_unpack0(uint4);
          float4 amd_unpack1(uint4); float4 amd_unpack2(uint4); float4 amd_unpack3(uint4);
          float8 amd_unpack0(uint8); float8 amd_unpack1(uint8); float8 amd_unpack2(uint8);
          float8 amd_unpack3(uint8); float16 amd_unpack0(uint16); float16 amd_unpack1(uint16);
          float16 amd_unpack2(uint16); float16 amd_unpack3(uint16)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint amd_bitalign(uint, uint, uint); uint2 amd_bitalign(uint2, uint2, uint2);
          uint3 amd_bitalign(uint3, uint3, uint3); uint4 amd_bitalign(uint4, uint4, uint4);
          uint8 amd_bitalign(uint8, uint8, uint8); uint16 amd_bitalign(uint16, uint16, uint16)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint amd_bytealign(uint, uint, uint); uint2 amd_bytealign(uint2, uint2, uint2);
          uint3 amd_bytealign(uint3, uint3, uint3); uint4 amd_bytealign(uint4, uint4, uint4);
          uint8 amd_bytealign(uint8, uint8, uint8); uint16 amd_bytealign(uint16, uint16, uint16)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint amd_lerp(uint, uint, uint); uint2 amd_lerp(uint2, uint2, uint2);
          uint3 amd_lerp(uint3, uint3, uint3); uint4 amd_lerp(uint4, uint4, uint4);
          uint8 amd_lerp(uint8, uint8, uint8); uint16 amd_lerp(uint16, uint16, uint16)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint amd_sad(uint, uint, uint); uint2 amd_sad(uint2, uint2, uint2);
          uint3 amd_sad(uint3, uint3, uint3); uint4 amd_sad(uint4, uint4, uint4);
          uint8 amd_sad(uint8, uint8, uint8); uint16 amd_sad(uint16, uint16, uint16)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint amd_sadhi(uint, uint, uint); uint2 amd_sadhi(uint2, uint2, uint2);
          uint3 amd_sadhi(uint3, uint3, uint3); uint4 amd_sadhi(uint4, uint4, uint4);
          uint8 amd_sadhi(uint8, uint8, uint8); uint16 amd_sadhi(uint16, uint16, uint16)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint amd_sad4(uint4, uint4, uint)"
examples:
  - code: "amd_pack((float4)(1, 2, 3, 255)) == 0xff030201"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_pack((float4)(1.75f, 0.5f, 258, 0)) == 0x00020001"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_unpack0((uint)0xfffefdfc) == 252.0f + 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_unpack1((uint)0xfffefdfc) == 252.0f + 1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_unpack0((uint2)0xfffefdfc) == 252.0f + 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_unpack3((uint2)0xfffefdfc) == 252.0f + 3"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_unpack2((uint3)0xfffefdfc) == 252.0f + 2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_unpack1((uint4)0xfffefdfc) == 252.0f + 1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_unpack1((uint8)0xfffefdfc) == 252.0f + 1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_unpack2((uint8)0xfffefdfc) == 252.0f + 2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_unpack1((uint16)0xfffefdfc) == 252.0f + 1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_unpack2((uint16)0xfffefdfc) == 252.0f + 2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_unpack1((uint2)(0x0100, 0x0200)) == (float2)(1, 2)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_bitalign((uint)0x01234567, (uint)0x89abcdef, (uint)4) == 0x789abcdeu"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_bitalign((uint2)0x01234567, (uint2)0x89abcdef, (uint2)4) == 0x789abcdeu"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_bitalign((uint3)0x01234567, (uint3)0x89abcdef, (uint3)4) == 0x789abcdeu"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_bitalign((uint4)0x01234567, (uint4)0x89abcdef, (uint4)4) == 0x789abcdeu"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_bitalign((uint8)0x01234567, (uint8)0x89abcdef, (uint8)4) == 0x789abcdeu"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_bitalign((uint16)0x01234567, (uint16)0x89abcdef, (uint16)4) == 0x789abcdeu"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_bitalign((uint4)0x80000003, (uint4)0x80000000, (uint4)(0, 31, 32, 33)) == (uint4)(0x80000000, 7, 0x80000000, 0xc0000000)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_bytealign((uint)0x01234567, (uint)0x89abcdef, (uint)1) == 0x6789abcdu"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_bytealign((uint2)0x01234567, (uint2)0x89abcdef, (uint2)1) == 0x6789abcdu"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_bytealign((uint3)0x01234567, (uint3)0x89abcdef, (uint3)1) == 0x6789abcdu"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_bytealign((uint4)0x01234567, (uint4)0x89abcdef, (uint4)1) == 0x6789abcdu"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_bytealign((uint8)0x01234567, (uint8)0x89abcdef, (uint8)1) == 0x6789abcdu"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_bytealign((uint16)0x01234567, (uint16)0x89abcdef, (uint16)1) == 0x6789abcdu"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_bytealign((uint3)0x01234567, (uint3)0x89abcdef, (uint3)(3, 4, 6)) == (uint3)(0x23456789, 0x89abcdef, 0x456789ab)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_lerp((uint)0xff000110, (uint)0xffff0220, (uint)0) == 0xff7f0118u"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_lerp((uint2)0xff000110, (uint2)0xffff0220, (uint2)0) == 0xff7f0118u"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_lerp((uint3)0xff000110, (uint3)0xffff0220, (uint3)0) == 0xff7f0118u"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_lerp((uint4)0xff000110, (uint4)0xffff0220, (uint4)0) == 0xff7f0118u"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_lerp((uint8)0xff000110, (uint8)0xffff0220, (uint8)0) == 0xff7f0118u"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_lerp((uint16)0xff000110, (uint16)0xffff0220, (uint16)0) == 0xff7f0118u"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_lerp(0xff000110u, 0xffff0220u, 0xffffffffu) == 0xff800218"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_lerp(0x01010101u, 0u, 0x00fe0100u) == 0x00000100"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_sad((uint)0x00ff0a01, (uint)0xff000104, (uint)1000) == 1522u"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_sad((uint2)0x00ff0a01, (uint2)0xff000104, (uint2)1000) == 1522u"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_sad((uint3)0x00ff0a01, (uint3)0xff000104, (uint3)1000) == 1522u"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_sad((uint4)0x00ff0a01, (uint4)0xff000104, (uint4)1000) == 1522u"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_sad((uint8)0x00ff0a01, (uint8)0xff000104, (uint8)1000) == 1522u"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_sad((uint16)0x00ff0a01, (uint16)0xff000104, (uint16)1000) == 1522u"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_sad(2u, 0u, UINT_MAX) == 1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_sadhi((uint)0x00ff0a01, (uint)0xff000104, (uint)0x10007) == 0x020b0007u"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_sadhi((uint2)0x00ff0a01, (uint2)0xff000104, (uint2)0x10007) == 0x020b0007u"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_sadhi((uint3)0x00ff0a01, (uint3)0xff000104, (uint3)0x10007) == 0x020b0007u"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_sadhi((uint4)0x00ff0a01, (uint4)0xff000104, (uint4)0x10007) == 0x020b0007u"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_sadhi((uint8)0x00ff0a01, (uint8)0xff000104, (uint8)0x10007) == 0x020b0007u"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_sadhi((uint16)0x00ff0a01, (uint16)0xff000104, (uint16)0x10007) == 0x020b0007u"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_sad4((uint4)(1, 0x0200, 0, 0), (uint4)(0, 0, 0x040000, 0x08000000), 16) == 31"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_sad4((uint4)0, (uint4)UINT_MAX, 0) == 16 * 255"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "amd_sad4((uint4)(1, 2, 3, 4), (uint4)(1, 2, 3, 4), 7) == 7"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
