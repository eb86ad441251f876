# Written by `clspec generate`. Do not edit.
spec: "spec/dialects/hip/integer.yaml"
dialect: "hip"
groups:
  - refuse: []
    accept: {"flags": "-x hip --spirv-ext=+SPV_KHR_bit_instructions", "targetFeatures": []}
    calls:
      - emits: "OpBitReverse"
        effects: "const"
        overloads: "uint __brev(uint)"
      - emits: "OpBitReverse"
        effects: "const"
        overloads: "ulong __brevll(ulong)"
  - refuse: []
    accept: {"flags": "-x hip", "targetFeatures": []}
    calls:
      - emits: "std.popcount"
        effects: "const"
        overloads: "uint __popc(uint)"
      - emits: "std.popcount"
        effects: "const"
        overloads: "uint __popcll(ulong)"
      - emits: "std.clz"
        effects: "const"
        overloads: "int __clz(int)"
      - emits: "std.clz"
        effects: "const"
        overloads: "int __clzll(long)"
      - emits: "OpSelect OpIAdd std.ctz"
        effects: "const"
        overloads: "int __ffs(uint)"
      - emits: "OpSelect OpIAdd std.ctz"
        effects: "const"
        overloads: "int __ffsll(ulong)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint __brev(uint)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "ulong __brevll(ulong)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "int __mul24(int, int)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "int __umul24(uint, uint)"
      - emits: "std.s_mul_hi"
        effects: "const"
        overloads: "int __mulhi(int, int)"
      - emits: "std.u_mul_hi"
        effects: "const"
        overloads: "uint __umulhi(uint, uint)"
      - emits: "std.s_mul_hi"
        effects: "const"
        overloads: "long __mul64hi(long, long)"
      - emits: "std.u_mul_hi"
        effects: "const"
        overloads: "ulong __umul64hi(ulong, ulong)"
      - emits: "std.s_hadd"
        effects: "const"
        overloads: "int __hadd(int, int)"
      - emits: "std.s_rhadd"
        effects: "const"
        overloads: "int __rhadd(int, int)"
      - emits: "std.u_hadd"
        effects: "const"
        overloads: "uint __uhadd(uint, uint)"
      - emits: "std.u_rhadd"
        effects: "const"
        overloads: "uint __urhadd(uint, uint)"
      - emits: "OpIAdd std.s_abs_diff"
        effects: "const"
        overloads: "uint __sad(int, int, uint)"
      - emits: "OpIAdd std.u_abs_diff"
        effects: "const"
        overloads: "uint __usad(uint, uint, uint)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint __byte_perm(uint, uint, uint)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint __funnelshift_l(uint, uint, uint)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint __funnelshift_lc(uint, uint, uint)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint __funnelshift_r(uint, uint, uint)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint __funnelshift_rc(uint, uint, uint)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint __bitextract_u32(uint, uint, uint); ulong __bitextract_u64(ulong, uint, uint)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint __bitinsert_u32(uint, uint, uint, uint); ulong __bitinsert_u64(ulong, ulong, uint, uint)"
examples:
  - code: "__popc(0x70f) == 7 && __popc(-1) == 8 * sizeof(uint)"
    flags: ["-x hip"]
  - code: "__popcll(0x70f) == 7 && __popcll(-1) == 8 * sizeof(ulong)"
    flags: ["-x hip"]
  - code: "__clz(0) == 8 * sizeof(uint) && __clz(5) == 8 * sizeof(uint) - 3 && __clz(-1) == 0"
    flags: ["-x hip"]
  - code: "__clzll(0) == 8 * sizeof(ulong) && __clzll(5) == 8 * sizeof(ulong) - 3 && __clzll(-1) == 0"
    flags: ["-x hip"]
  - code: "__ffs(0) - 1 < 0 && __ffs(12) == 3 && __ffs(~((uint)-1 >> 1)) == 8 * sizeof(uint)"
    flags: ["-x hip"]
  - code: "__ffsll(0) - 1 < 0 && __ffsll(12) == 3 && __ffsll(~((ulong)-1 >> 1)) == 8 * sizeof(ulong)"
    flags: ["-x hip"]
  - code: "__brev(0x12345678) == (uint)0x1e6a2c48 << (8 * sizeof(uint) - 32)"
    flags: ["-x hip --spirv-ext=+SPV_KHR_bit_instructions", "-x hip"]
  - code: "__brevll(0x12345678) == (ulong)0x1e6a2c48 << (8 * sizeof(ulong) - 32)"
    flags: ["-x hip --spirv-ext=+SPV_KHR_bit_instructions", "-x hip"]
  - code: "__mul24(0x7f000003, 0xffffff) == -3"
    flags: ["-x hip"]
  - code: "__umul24(0x7f000003, 0xffffff) == 0x2fffffd"
    flags: ["-x hip"]
  - code: "__mulhi(-2, 5) == -1"
    flags: ["-x hip"]
  - code: "__umulhi(-2, 5) == 4"
    flags: ["-x hip"]
  - code: "__mul64hi(-2, 5) == -1"
    flags: ["-x hip"]
  - code: "__umul64hi(-2, 5) == 4"
    flags: ["-x hip"]
  - code: "__hadd(-1, -2) == -2 && __hadd(0x7fffffff, 0x7fffffff) == 0x7fffffff"
    flags: ["-x hip"]
  - code: "__rhadd(-1, -2) == -1 && __rhadd(0x7fffffff, 0x7fffffff) == 0x7fffffff"
    flags: ["-x hip"]
  - code: "__uhadd(-1, -2) == 0xfffffffeu && __uhadd(0x7fffffff, 0x7fffffff) == 0x7fffffff"
    flags: ["-x hip"]
  - code: "__urhadd(-1, -2) == 0xffffffffu && __urhadd(0x7fffffff, 0x7fffffff) == 0x7fffffff"
    flags: ["-x hip"]
  - code: "__sad(2, 7, 10) == 15 && __sad(-1, 2, 10) == 13u"
    flags: ["-x hip"]
  - code: "__usad(2, 7, 10) == 15 && __usad(-1, 2, 10) == 7u"
    flags: ["-x hip"]
  - code: "__byte_perm(0xa3a2a1a0, 0xb3b2b1b0, 0x0725) == 0xa0b3a2b1 && __byte_perm(0x12345678, 0, 0x0123) == 0x78563412"
    flags: ["-x hip"]
  - code: |
      __funnelshift_l(0x01234567, 0x89abcdef, 8) == 0xabcdef01u &&
        __funnelshift_l(0x01234567, 0x89abcdef, 64) == (0 ? 0x01234567u : 0x89abcdefu)
    flags: ["-x hip"]
  - code: |
      __funnelshift_lc(0x01234567, 0x89abcdef, 8) == 0xabcdef01u &&
        __funnelshift_lc(0x01234567, 0x89abcdef, 64) == (1 ? 0x01234567u : 0x89abcdefu)
    flags: ["-x hip"]
  - code: |
      __funnelshift_r(0x01234567, 0x89abcdef, 8) == 0xef012345u &&
        __funnelshift_r(0x01234567, 0x89abcdef, 64) == (0 ? 0x89abcdefu : 0x01234567u)
    flags: ["-x hip"]
  - code: |
      __funnelshift_rc(0x01234567, 0x89abcdef, 8) == 0xef012345u &&
        __funnelshift_rc(0x01234567, 0x89abcdef, 64) == (1 ? 0x89abcdefu : 0x01234567u)
    flags: ["-x hip"]
  - code: "__bitextract_u32(0xabcd, 4, 8) == 0xbc && __bitextract_u32(0xabcd, 4, 32) == 0"
    flags: ["-x hip"]
  - code: "__bitextract_u64(0xabcd, 4, 8) == 0xbc && __bitextract_u64(0xabcd, 4, 64) == 0"
    flags: ["-x hip"]
  - code: "__bitinsert_u32(0xabcd, 0x123, 4, 8) == 0xa23d"
    flags: ["-x hip"]
  - code: "__bitinsert_u64(0xabcd, 0x123, 4, 8) == 0xa23d"
    flags: ["-x hip"]
