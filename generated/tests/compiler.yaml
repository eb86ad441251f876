# Written by `clspec generate`. Do not edit.
spec: "spec/builtins/compiler.yaml"
groups:
  - refuse: []
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_KHR_expect_assume", "targetFeatures": []}
    calls:
      - emits: "OpExpectKHR"
        effects: "const"
        overloads: "long __builtin_expect(long, long)"
      - emits: "OpAssumeTrueKHR"
        overloads: "void __builtin_assume(bool)"
  - refuse: []
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": []}
    calls:
      - emits: ""
        effects: "const"
        overloads: "long __builtin_expect(long, long)"
      - emits: "OpFunctionCall"
        overloads: "void __builtin_assume(bool)"
      - emits: "OpFunctionCall"
        overloads: "void __builtin_unreachable()"
      - emits: "std.clz"
        effects: "const"
        overloads: "int __builtin_clz(uint)"
      - emits: "std.clz"
        effects: "const"
        overloads: "int __builtin_clzl(ulong)"
      - emits: "std.clz"
        effects: "const"
        overloads: "int __builtin_clzll(ulong)"
      - emits: "std.ctz"
        effects: "const"
        overloads: "int __builtin_ctz(uint)"
      - emits: "std.ctz"
        effects: "const"
        overloads: "int __builtin_ctzl(ulong)"
      - emits: "std.ctz"
        effects: "const"
        overloads: "int __builtin_ctzll(ulong)"
      - emits: "std.popcount"
        effects: "const"
        overloads: "int __builtin_popcount(uint)"
      - emits: "std.popcount"
        effects: "const"
        overloads: "int __builtin_popcountl(ulong)"
      - emits: "std.popcount"
        effects: "const"
        overloads: "int __builtin_popcountll(ulong)"
      - emits: "OpBitwiseAnd std.popcount"
        effects: "const"
        overloads: "int __builtin_parity(uint)"
      - emits: "OpBitwiseAnd std.popcount"
        effects: "const"
        overloads: "int __builtin_parityl(ulong)"
      - emits: "OpBitwiseAnd std.popcount"
        effects: "const"
        overloads: "int __builtin_parityll(ulong)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "int __builtin_ffs(int)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "int __builtin_ffsl(long)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "int __builtin_ffsll(long)"
      - emits: "std.rotate"
        effects: "const"
        overloads: "ushort __builtin_bswap16(ushort)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint __builtin_bswap32(uint); ulong __builtin_bswap64(ulong)"
      - emits: "std.rotate"
        effects: "const"
        overloads: "uchar __builtin_rotateleft8(uchar, uchar); ushort __builtin_rotateleft16(ushort, ushort);
          uint __builtin_rotateleft32(uint, uint); ulong __builtin_rotateleft64(ulong, ulong)"
      - emits: "std.rotate OpSNegate"
        effects: "const"
        overloads: "uchar __builtin_rotateright8(uchar, uchar); ushort __builtin_rotateright16(ushort, ushort);
          uint __builtin_rotateright32(uint, uint); ulong __builtin_rotateright64(ulong, ulong)"
      - emits: "std.s_abs"
        effects: "const"
        overloads: "int __builtin_abs(int)"
      - emits: "std.s_abs"
        effects: "const"
        overloads: "long __builtin_labs(long)"
      - emits: "std.s_abs"
        effects: "const"
        overloads: "long __builtin_llabs(long)"
      - emits: "OpFunctionCall"
        overloads: "bool __builtin_sadd_overflow(int, int, int *)"
      - emits: "OpFunctionCall"
        overloads: "bool __builtin_uadd_overflow(uint, uint, uint *)"
      - emits: "OpFunctionCall"
        overloads: "bool __builtin_saddl_overflow(long, long, long *)"
      - emits: "OpFunctionCall"
        overloads: "bool __builtin_uaddl_overflow(ulong, ulong, ulong *)"
      - emits: "OpFunctionCall"
        overloads: "bool __builtin_ssub_overflow(int, int, int *)"
      - emits: "OpFunctionCall"
        overloads: "bool __builtin_usub_overflow(uint, uint, uint *)"
      - emits: "OpFunctionCall"
        overloads: "bool __builtin_ssubl_overflow(long, long, long *)"
      - emits: "OpFunctionCall"
        overloads: "bool __builtin_usubl_overflow(ulong, ulong, ulong *)"
      - emits: "OpFunctionCall"
        overloads: "bool __builtin_smul_overflow(int, int, int *)"
      - emits: "OpFunctionCall"
        overloads: "bool __builtin_umul_overflow(uint, uint, uint *)"
      - emits: "OpFunctionCall"
        overloads: "bool __builtin_smull_overflow(long, long, long *)"
      - emits: "OpFunctionCall"
        overloads: "bool __builtin_umull_overflow(ulong, ulong, ulong *)"
      - emits: "OpFunctionCall"
        overloads: "bool __builtin_add_overflow(int, int, global char *);
          bool __builtin_add_overflow(int, int, local char *);
          bool __builtin_add_overflow(int, int, private char *);
          bool __builtin_add_overflow(int, int, global uchar *);
          bool __builtin_add_overflow(int, int, local uchar *);
          bool __builtin_add_overflow(int, int, private uchar *);
          bool __builtin_add_overflow(int, int, global short *);
          bool __builtin_add_overflow(int, int, local short *);
          bool __builtin_add_overflow(int, int, private short *);
          bool __builtin_add_overflow(int, int, global ushort *);
          bool __builtin_add_overflow(int, int, local ushort *);
          bool __builtin_add_overflow(int, int, private ushort *);
          bool __builtin_add_overflow(int, int, global int *);
          bool __builtin_add_overflow(int, int, local int *);
          bool __builtin_add_overflow(int, int, private int *);
          bool __builtin_add_overflow(int, int, global uint *);
          bool __builtin_add_overflow(int, int, local uint *);
          bool __builtin_add_overflow(int, int, private uint *);
          bool __builtin_add_overflow(int, int, global long *);
          bool __builtin_add_overflow(int, int, local long *);
          bool __builtin_add_overflow(int, int, private long *);
          bool __builtin_add_overflow(int, int, global ulong *);
          bool __builtin_add_overflow(int, int, local ulong *);
          bool __builtin_add_overflow(int, int, private ulong *);
          bool __builtin_add_overflow(int, uint, global char *);
          bool __builtin_add_overflow(int, uint, local char *);
          bool __builtin_add_overflow(int, uint, private char *);
          bool __builtin_add_overflow(int, uint, global uchar *);
          bool __builtin_add_overflow(int, uint, local uchar *);
          bool __builtin_add_overflow(int, uint, private uchar *);
          bool __builtin_add_overflow(int, uint, global short *);
          bool __builtin_add_overflow(int, uint, local short *);
          bool __builtin_add_overflow(int, uint, private short *);
          bool __builtin_add_overflow(int, uint, global ushort *);
          bool __builtin_add_overflow(int, uint, local ushort *);
          bool __builtin_add_overflow(int, uint, private ushort *);
          bool __builtin_add_overflow(int, uint, global int *);
          bool __builtin_add_overflow(int, uint, local int *);
          bool __builtin_add_overflow(int, uint, private int *);
          bool __builtin_add_overflow(int, uint, global uint *);
          bool __builtin_add_overflow(int, uint, local uint *);
          bool __builtin_add_overflow(int, uint, private uint *);
          bool __builtin_add_overflow(int, uint, global long *);
          bool __builtin_add_overflow(int, uint, local long *);
          bool __builtin_add_overflow(int, uint, private long *);
          bool __builtin_add_overflow(int, uint, global ulong *);
          bool __builtin_add_overflow(int, uint, local ulong *);
          bool __builtin_add_overflow(int, uint, private ulong *);
          bool __builtin_add_overflow(int, long, global char *);
          bool __builtin_add_overflow(int, long, local char *);
          bool __builtin_add_overflow(int, long, private char *);
          bool __builtin_add_overflow(int, long, global uchar *);
          bool __builtin_add_overflow(int, long, local uchar *);
          bool __builtin_add_overflow(int, long, private uchar *);
          bool __builtin_add_overflow(int, long, global short *);
          bool __builtin_add_overflow(int, long, local short *);
          bool __builtin_add_overflow(int, long, private short *);
          bool __builtin_add_overflow(int, long, global ushort *);
          bool __builtin_add_overflow(int, long, local ushort *);
          bool __builtin_add_overflow(int, long, private ushort *);
          bool __builtin_add_overflow(int, long, global int *);
          bool __builtin_add_overflow(int, long, local int *);
          bool __builtin_add_overflow(int, long, private int *);
          bool __builtin_add_overflow(int, long, global uint *);
          bool __builtin_add_overflow(int, long, local uint *);
          bool __builtin_add_overflow(int, long, private uint *);
          bool __builtin_add_overflow(int, long, global long *);
          bool __builtin_add_overflow(int, long, local long *);
          bool __builtin_add_overflow(int, long, private long *);
          bool __builtin_add_overflow(int, long, global ulong *);
          bool __builtin_add_overflow(int, long, local ulong *);
          bool __builtin_add_overflow(int, long, private ulong *);
          bool __builtin_add_overflow(int, ulong, global char *);
          bool __builtin_add_overflow(int, ulong, local char *);
          bool __builtin_add_overflow(int, ulong, private char *);
          bool __builtin_add_overflow(int, ulong, global uchar *);
          bool __builtin_add_overflow(int, ulong, local uchar *);
          bool __builtin_add_overflow(int, ulong, private uchar *);
          bool __builtin_add_overflow(int, ulong, global short *);
          bool __builtin_add_overflow(int, ulong, local short *);
          bool __builtin_add_overflow(int, ulong, private short *);
          bool __builtin_add_overflow(int, ulong, global ushort *);
          bool __builtin_add_overflow(int, ulong, local ushort *);
          bool __builtin_add_overflow(int, ulong, private ushort *);
          bool __builtin_add_overflow(int, ulong, global int *);
          bool __builtin_add_overflow(int, ulong, local int *);
          bool __builtin_add_overflow(int, ulong, private int *);
          bool __builtin_add_overflow(int, ulong, global uint *);
          bool __builtin_add_overflow(int, ulong, local uint *);
          bool __builtin_add_overflow(int, ulong, private uint *);
          bool __builtin_add_overflow(int, ulong, global long *);
          bool __builtin_add_overflow(int, ulong, local long *);
          bool __builtin_add_overflow(int, ulong, private long *);
          bool __builtin_add_overflow(int, ulong, global ulong *);
          bool __builtin_add_overflow(int, ulong, local ulong *);
          bool __builtin_add_overflow(int, ulong, private ulong *);
          bool __builtin_add_overflow(uint, int, global char *);
          bool __builtin_add_overflow(uint, int, local char *);
          bool __builtin_add_overflow(uint, int, private char *);
          bool __builtin_add_overflow(uint, int, global uchar *);
          bool __builtin_add_overflow(uint, int, local uchar *);
          bool __builtin_add_overflow(uint, int, private uchar *);
          bool __builtin_add_overflow(uint, int, global short *);
          bool __builtin_add_overflow(uint, int, local short *);
          bool __builtin_add_overflow(uint, int, private short *);
          bool __builtin_add_overflow(uint, int, global ushort *);
          bool __builtin_add_overflow(uint, int, local ushort *);
          bool __builtin_add_overflow(uint, int, private ushort *);
          bool __builtin_add_overflow(uint, int, global int *);
          bool __builtin_add_overflow(uint, int, local int *);
          bool __builtin_add_overflow(uint, int, private int *);
          bool __builtin_add_overflow(uint, int, global uint *);
          bool __builtin_add_overflow(uint, int, local uint *);
          bool __builtin_add_overflow(uint, int, private uint *);
          bool __builtin_add_overflow(uint, int, global long *);
          bool __builtin_add_overflow(uint, int, local long *);
          bool __builtin_add_overflow(uint, int, private long *);
          bool __builtin_add_overflow(uint, int, global ulong *);
          bool __builtin_add_overflow(uint, int, local ulong *);
          bool __builtin_add_overflow(uint, int, private ulong *);
          bool __builtin_add_overflow(uint, uint, global char *);
          bool __builtin_add_overflow(uint, uint, local char *);
          bool __builtin_add_overflow(uint, uint, private char *);
          bool __builtin_add_overflow(uint, uint, global uchar *);
          bool __builtin_add_overflow(uint, uint, local uchar *);
          bool __builtin_add_overflow(uint, uint, private uchar *);
          bool __builtin_add_overflow(uint, uint, global short *);
          bool __builtin_add_overflow(uint, uint, local short *);
          bool __builtin_add_overflow(uint, uint, private short *);
          bool __builtin_add_overflow(uint, uint, global ushort *);
          bool __builtin_add_overflow(uint, uint, local ushort *);
          bool __builtin_add_overflow(uint, uint, private ushort *);
          bool __builtin_add_overflow(uint, uint, global int *);
          bool __builtin_add_overflow(uint, uint, local int *);
          bool __builtin_add_overflow(uint, uint, private int *);
          bool __builtin_add_overflow(uint, uint, global uint *);
          bool __builtin_add_overflow(uint, uint, local uint *);
          bool __builtin_add_overflow(uint, uint, private uint *);
          bool __builtin_add_overflow(uint, uint, global long *);
          bool __builtin_add_overflow(uint, uint, local long *);
          bool __builtin_add_overflow(uint, uint, private long *);
          bool __builtin_add_overflow(uint, uint, global ulong *);
          bool __builtin_add_overflow(uint, uint, local ulong *);
          bool __builtin_add_overflow(uint, uint, private ulong *);
          bool __builtin_add_overflow(uint, long, global char *);
          bool __builtin_add_overflow(uint, long, local char *);
          bool __builtin_add_overflow(uint, long, private char *);
          bool __builtin_add_overflow(uint, long, global uchar *);
          bool __builtin_add_overflow(uint, long, local uchar *);
          bool __builtin_add_overflow(uint, long, private uchar *);
          bool __builtin_add_overflow(uint, long, global short *);
          bool __builtin_add_overflow(uint, long, local short *);
          bool __builtin_add_overflow(uint, long, private short *);
          bool __builtin_add_overflow(uint, long, global ushort *);
          bool __builtin_add_overflow(uint, long, local ushort *);
          bool __builtin_add_overflow(uint, long, private ushort *);
          bool __builtin_add_overflow(uint, long, global int *);
          bool __builtin_add_overflow(uint, long, local int *);
          bool __builtin_add_overflow(uint, long, private int *);
          bool __builtin_add_overflow(uint, long, global uint *);
          bool __builtin_add_overflow(uint, long, local uint *);
          bool __builtin_add_overflow(uint, long, private uint *);
          bool __builtin_add_overflow(uint, long, global long *);
          bool __builtin_add_overflow(uint, long, local long *);
          bool __builtin_add_overflow(uint, long, private long *);
          bool __builtin_add_overflow(uint, long, global ulong *);
          bool __builtin_add_overflow(uint, long, local ulong *);
          bool __builtin_add_overflow(uint, long, private ulong *);
          bool __builtin_add_overflow(uint, ulong, global char *);
          bool __builtin_add_overflow(uint, ulong, local char *);
          bool __builtin_add_overflow(uint, ulong, private char *);
          bool __builtin_add_overflow(uint, ulong, global uchar *);
          bool __builtin_add_overflow(uint, ulong, local uchar *);
          bool __builtin_add_overflow(uint, ulong, private uchar *);
          bool __builtin_add_overflow(uint, ulong, global short *);
          bool __builtin_add_overflow(uint, ulong, local short *);
          bool __builtin_add_overflow(uint, ulong, private short *);
          bool __builtin_add_overflow(uint, ulong, global ushort *);
          bool __builtin_add_overflow(uint, ulong, local ushort *);
          bool __builtin_add_overflow(uint, ulong, private ushort *);
          bool __builtin_add_overflow(uint, ulong, global int *);
          bool __builtin_add_overflow(uint, ulong, local int *);
          bool __builtin_add_overflow(uint, ulong, private int *);
          bool __builtin_add_overflow(uint, ulong, global uint *);
          bool __builtin_add_overflow(uint, ulong, local uint *);
          bool __builtin_add_overflow(uint, ulong, private uint *);
          bool __builtin_add_overflow(uint, ulong, global long *);
          bool __builtin_add_overflow(uint, ulong, local long *);
          bool __builtin_add_overflow(uint, ulong, private long *);
          bool __builtin_add_overflow(uint, ulong, global ulong *);
          bool __builtin_add_overflow(uint, ulong, local ulong *);
          bool __builtin_add_overflow(uint, ulong, private ulong *);
          bool __builtin_add_overflow(long, int, global char *);
          bool __builtin_add_overflow(long, int, local char *);
          bool __builtin_add_overflow(long, int, private char *);
          bool __builtin_add_overflow(long, int, global uchar *);
          bool __builtin_add_overflow(long, int, local uchar *);
          bool __builtin_add_overflow(long, int, private uchar *);
          bool __builtin_add_overflow(long, int, global short *);
          bool __builtin_add_overflow(long, int, local short *);
          bool __builtin_add_overflow(long, int, private short *);
          bool __builtin_add_overflow(long, int, global ushort *);
          bool __builtin_add_overflow(long, int, local ushort *);
          bool __builtin_add_overflow(long, int, private ushort *);
          bool __builtin_add_overflow(long, int, global int *);
          bool __builtin_add_overflow(long, int, local int *);
          bool __builtin_add_overflow(long, int, private int *);
          bool __builtin_add_overflow(long, int, global uint *);
          bool __builtin_add_overflow(long, int, local uint *);
          bool __builtin_add_overflow(long, int, private uint *);
          bool __builtin_add_overflow(long, int, global long *);
          bool __builtin_add_overflow(long, int, local long *);
          bool __builtin_add_overflow(long, int, private long *);
          bool __builtin_add_overflow(long, int, global ulong *);
          bool __builtin_add_overflow(long, int, local ulong *);
          bool __builtin_add_overflow(long, int, private ulong *);
          bool __builtin_add_overflow(long, uint, global char *);
          bool __builtin_add_overflow(long, uint, local char *);
          bool __builtin_add_overflow(long, uint, private char *);
          bool __builtin_add_overflow(long, uint, global uchar *);
          bool __builtin_add_overflow(long, uint, local uchar *);
          bool __builtin_add_overflow(long, uint, private uchar *);
          bool __builtin_add_overflow(long, uint, global short *);
          bool __builtin_add_overflow(long, uint, local short *);
          bool __builtin_add_overflow(long, uint, private short *);
          bool __builtin_add_overflow(long, uint, global ushort *);
          bool __builtin_add_overflow(long, uint, local ushort *);
          bool __builtin_add_overflow(long, uint, private ushort *);
          bool __builtin_add_overflow(long, uint, global int *);
          bool __builtin_add_overflow(long, uint, local int *);
          bool __builtin_add_overflow(long, uint, private int *);
          bool __builtin_add_overflow(long, uint, global uint *);
          bool __builtin_add_overflow(long, uint, local uint *);
          bool __builtin_add_overflow(long, uint, private uint *);
          bool __builtin_add_overflow(long, uint, global long *);
          bool __builtin_add_overflow(long, uint, local long *);
          bool __builtin_add_overflow(long, uint, private long *);
          bool __builtin_add_overflow(long, uint, global ulong *);
          bool __builtin_add_overflow(long, uint, local ulong *);
          bool __builtin_add_overflow(long, uint, private ulong *);
          bool __builtin_add_overflow(long, long, global char *);
          bool __builtin_add_overflow(long, long, local char *);
          bool __builtin_add_overflow(long, long, private char *);
          bool __builtin_add_overflow(long, long, global uchar *);
          bool __builtin_add_overflow(long, long, local uchar *);
          bool __builtin_add_overflow(long, long, private uchar *);
          bool __builtin_add_overflow(long, long, global short *);
          bool __builtin_add_overflow(long, long, local short *);
          bool __builtin_add_overflow(long, long, private short *);
          bool __builtin_add_overflow(long, long, global ushort *);
          bool __builtin_add_overflow(long, long, local ushort *);
          bool __builtin_add_overflow(long, long, private ushort *);
          bool __builtin_add_overflow(long, long, global int *);
          bool __builtin_add_overflow(long, long, local int *);
          bool __builtin_add_overflow(long, long, private int *);
          bool __builtin_add_overflow(long, long, global uint *);
          bool __builtin_add_overflow(long, long, local uint *);
          bool __builtin_add_overflow(long, long, private uint *);
          bool __builtin_add_overflow(long, long, global long *);
          bool __builtin_add_overflow(long, long, local long *);
          bool __builtin_add_overflow(long, long, private long *);
          bool __builtin_add_overflow(long, long, global ulong *);
          bool __builtin_add_overflow(long, long, local ulong *);
          bool __builtin_add_overflow(long, long, private ulong *);
          bool __builtin_add_overflow(long, ulong, global char *);
          bool __builtin_add_overflow(long, ulong, local char *);
          bool __builtin_add_overflow(long, ulong, private char *);
          bool __builtin_add_overflow(long, ulong, global uchar *);
          bool __builtin_add_overflow(long, ulong, local uchar *);
          bool __builtin_add_overflow(long, ulong, private uchar *);
          bool __builtin_add_overflow(long, ulong, global short *);
          bool __builtin_add_overflow(long, ulong, local short *);
          bool __builtin_add_overflow(long, ulong, private short *);
          bool __builtin_add_overflow(long, ulong, global ushort *);
          bool __builtin_add_overflow(long, ulong, local ushort *);
          bool __builtin_add_overflow(long, ulong, private ushort *);
          bool __builtin_add_overflow(long, ulong, global int *);
          bool __builtin_add_overflow(long, ulong, local int *);
          bool __builtin_add_overflow(long, ulong, private int *);
          bool __builtin_add_overflow(long, ulong, global uint *);
          bool __builtin_add_overflow(long, ulong, local uint *);
          bool __builtin_add_overflow(long, ulong, private uint *);
          bool __builtin_add_overflow(long, ulong, global long *);
          bool __builtin_add_overflow(long, ulong, local long *);
          bool __builtin_add_overflow(long, ulong, private long *);
          bool __builtin_add_overflow(long, ulong, global ulong *);
          bool __builtin_add_overflow(long, ulong, local ulong *);
          bool __builtin_add_overflow(long, ulong, private ulong *);
          bool __builtin_add_overflow(ulong, int, global char *);
          bool __builtin_add_overflow(ulong, int, local char *);
          bool __builtin_add_overflow(ulong, int, private char *);
          bool __builtin_add_overflow(ulong, int, global uchar *);
          bool __builtin_add_overflow(ulong, int, local uchar *);
          bool __builtin_add_overflow(ulong, int, private uchar *);
          bool __builtin_add_overflow(ulong, int, global short *);
          bool __builtin_add_overflow(ulong, int, local short *);
          bool __builtin_add_overflow(ulong, int, private short *);
          bool __builtin_add_overflow(ulong, int, global ushort *);
          bool __builtin_add_overflow(ulong, int, local ushort *);
          bool __builtin_add_overflow(ulong, int, private ushort *);
          bool __builtin_add_overflow(ulong, int, global int *);
          bool __builtin_add_overflow(ulong, int, local int *);
          bool __builtin_add_overflow(ulong, int, private int *);
          bool __builtin_add_overflow(ulong, int, global uint *);
          bool __builtin_add_overflow(ulong, int, local uint *);
          bool __builtin_add_overflow(ulong, int, private uint *);
          bool __builtin_add_overflow(ulong, int, global long *);
          bool __builtin_add_overflow(ulong, int, local long *);
          bool __builtin_add_overflow(ulong, int, private long *);
          bool __builtin_add_overflow(ulong, int, global ulong *);
          bool __builtin_add_overflow(ulong, int, local ulong *);
          bool __builtin_add_overflow(ulong, int, private ulong *);
          bool __builtin_add_overflow(ulong, uint, global char *);
          bool __builtin_add_overflow(ulong, uint, local char *);
          bool __builtin_add_overflow(ulong, uint, private char *);
          bool __builtin_add_overflow(ulong, uint, global uchar *);
          bool __builtin_add_overflow(ulong, uint, local uchar *);
          bool __builtin_add_overflow(ulong, uint, private uchar *);
          bool __builtin_add_overflow(ulong, uint, global short *);
          bool __builtin_add_overflow(ulong, uint, local short *);
          bool __builtin_add_overflow(ulong, uint, private short *);
          bool __builtin_add_overflow(ulong, uint, global ushort *);
          bool __builtin_add_overflow(ulong, uint, local ushort *);
          bool __builtin_add_overflow(ulong, uint, private ushort *);
          bool __builtin_add_overflow(ulong, uint, global int *);
          bool __builtin_add_overflow(ulong, uint, local int *);
          bool __builtin_add_overflow(ulong, uint, private int *);
          bool __builtin_add_overflow(ulong, uint, global uint *);
          bool __builtin_add_overflow(ulong, uint, local uint *);
          bool __builtin_add_overflow(ulong, uint, private uint *);
          bool __builtin_add_overflow(ulong, uint, global long *);
          bool __builtin_add_overflow(ulong, uint, local long *);
          bool __builtin_add_overflow(ulong, uint, private long *);
          bool __builtin_add_overflow(ulong, uint, global ulong *);
          bool __builtin_add_overflow(ulong, uint, local ulong *);
          bool __builtin_add_overflow(ulong, uint, private ulong *);
          bool __builtin_add_overflow(ulong, long, global char *);
          bool __builtin_add_overflow(ulong, long, local char *);
          bool __builtin_add_overflow(ulong, long, private char *);
          bool __builtin_add_overflow(ulong, long, global uchar *);
          bool __builtin_add_overflow(ulong, long, local uchar *);
          bool __builtin_add_overflow(ulong, long, private uchar *);
          bool __builtin_add_overflow(ulong, long, global short *);
          bool __builtin_add_overflow(ulong, long, local short *);
          bool __builtin_add_overflow(ulong, long, private short *);
          bool __builtin_add_overflow(ulong, long, global ushort *);
          bool __builtin_add_overflow(ulong, long, local ushort *);
          bool __builtin_add_overflow(ulong, long, private ushort *);
          bool __builtin_add_overflow(ulong, long, global int *);
          bool __builtin_add_overflow(ulong, long, local int *);
          bool __builtin_add_overflow(ulong, long, private int *);
          bool __builtin_add_overflow(ulong, long, global uint *);
          bool __builtin_add_overflow(ulong, long, local uint *);
          bool __builtin_add_overflow(ulong, long, private uint *);
          bool __builtin_add_overflow(ulong, long, global long *);
          bool __builtin_add_overflow(ulong, long, local long *);
          bool __builtin_add_overflow(ulong, long, private long *);
          bool __builtin_add_overflow(ulong, long, global ulong *);
          bool __builtin_add_overflow(ulong, long, local ulong *);
          bool __builtin_add_overflow(ulong, long, private ulong *);
          bool __builtin_add_overflow(ulong, ulong, global char *);
          bool __builtin_add_overflow(ulong, ulong, local char *);
          bool __builtin_add_overflow(ulong, ulong, private char *);
          bool __builtin_add_overflow(ulong, ulong, global uchar *);
          bool __builtin_add_overflow(ulong, ulong, local uchar *);
          bool __builtin_add_overflow(ulong, ulong, private uchar *);
          bool __builtin_add_overflow(ulong, ulong, global short *);
          bool __builtin_add_overflow(ulong, ulong, local short *);
          bool __builtin_add_overflow(ulong, ulong, private short *);
          bool __builtin_add_overflow(ulong, ulong, global ushort *);
          bool __builtin_add_overflow(ulong, ulong, local ushort *);
          bool __builtin_add_overflow(ulong, ulong, private ushort *);
          bool __builtin_add_overflow(ulong, ulong, global int *);
          bool __builtin_add_overflow(ulong, ulong, local int *);
          bool __builtin_add_overflow(ulong, ulong, private int *);
          bool __builtin_add_overflow(ulong, ulong, global uint *);
          bool __builtin_add_overflow(ulong, ulong, local uint *);
          bool __builtin_add_overflow(ulong, ulong, private uint *);
          bool __builtin_add_overflow(ulong, ulong, global long *);
          bool __builtin_add_overflow(ulong, ulong, local long *);
          bool __builtin_add_overflow(ulong, ulong, private long *);
          bool __builtin_add_overflow(ulong, ulong, global ulong *);
          bool __builtin_add_overflow(ulong, ulong, local ulong *);
          bool __builtin_add_overflow(ulong, ulong, private ulong *)"
      - emits: "OpFunctionCall"
        overloads: "bool __builtin_sub_overflow(int, int, global char *);
          bool __builtin_sub_overflow(int, int, local char *);
          bool __builtin_sub_overflow(int, int, private char *);
          bool __builtin_sub_overflow(int, int, global uchar *);
          bool __builtin_sub_overflow(int, int, local uchar *);
          bool __builtin_sub_overflow(int, int, private uchar *);
          bool __builtin_sub_overflow(int, int, global short *);
          bool __builtin_sub_overflow(int, int, local short *);
          bool __builtin_sub_overflow(int, int, private short *);
          bool __builtin_sub_overflow(int, int, global ushort *);
          bool __builtin_sub_overflow(int, int, local ushort *);
          bool __builtin_sub_overflow(int, int, private ushort *);
          bool __builtin_sub_overflow(int, int, global int *);
          bool __builtin_sub_overflow(int, int, local int *);
          bool __builtin_sub_overflow(int, int, private int *);
          bool __builtin_sub_overflow(int, int, global uint *);
          bool __builtin_sub_overflow(int, int, local uint *);
          bool __builtin_sub_overflow(int, int, private uint *);
          bool __builtin_sub_overflow(int, int, global long *);
          bool __builtin_sub_overflow(int, int, local long *);
          bool __builtin_sub_overflow(int, int, private long *);
          bool __builtin_sub_overflow(int, int, global ulong *);
          bool __builtin_sub_overflow(int, int, local ulong *);
          bool __builtin_sub_overflow(int, int, private ulong *);
          bool __builtin_sub_overflow(int, uint, global char *);
          bool __builtin_sub_overflow(int, uint, local char *);
          bool __builtin_sub_overflow(int, uint, private char *);
          bool __builtin_sub_overflow(int, uint, global uchar *);
          bool __builtin_sub_overflow(int, uint, local uchar *);
          bool __builtin_sub_overflow(int, uint, private uchar *);
          bool __builtin_sub_overflow(int, uint, global short *);
          bool __builtin_sub_overflow(int, uint, local short *);
          bool __builtin_sub_overflow(int, uint, private short *);
          bool __builtin_sub_overflow(int, uint, global ushort *);
          bool __builtin_sub_overflow(int, uint, local ushort *);
          bool __builtin_sub_overflow(int, uint, private ushort *);
          bool __builtin_sub_overflow(int, uint, global int *);
          bool __builtin_sub_overflow(int, uint, local int *);
          bool __builtin_sub_overflow(int, uint, private int *);
          bool __builtin_sub_overflow(int, uint, global uint *);
          bool __builtin_sub_overflow(int, uint, local uint *);
          bool __builtin_sub_overflow(int, uint, private uint *);
          bool __builtin_sub_overflow(int, uint, global long *);
          bool __builtin_sub_overflow(int, uint, local long *);
          bool __builtin_sub_overflow(int, uint, private long *);
          bool __builtin_sub_overflow(int, uint, global ulong *);
          bool __builtin_sub_overflow(int, uint, local ulong *);
          bool __builtin_sub_overflow(int, uint, private ulong *);
          bool __builtin_sub_overflow(int, long, global char *);
          bool __builtin_sub_overflow(int, long, local char *);
          bool __builtin_sub_overflow(int, long, private char *);
          bool __builtin_sub_overflow(int, long, global uchar *);
          bool __builtin_sub_overflow(int, long, local uchar *);
          bool __builtin_sub_overflow(int, long, private uchar *);
          bool __builtin_sub_overflow(int, long, global short *);
          bool __builtin_sub_overflow(int, long, local short *);
          bool __builtin_sub_overflow(int, long, private short *);
          bool __builtin_sub_overflow(int, long, global ushort *);
          bool __builtin_sub_overflow(int, long, local ushort *);
          bool __builtin_sub_overflow(int, long, private ushort *);
          bool __builtin_sub_overflow(int, long, global int *);
          bool __builtin_sub_overflow(int, long, local int *);
          bool __builtin_sub_overflow(int, long, private int *);
          bool __builtin_sub_overflow(int, long, global uint *);
          bool __builtin_sub_overflow(int, long, local uint *);
          bool __builtin_sub_overflow(int, long, private uint *);
          bool __builtin_sub_overflow(int, long, global long *);
          bool __builtin_sub_overflow(int, long, local long *);
          bool __builtin_sub_overflow(int, long, private long *);
          bool __builtin_sub_overflow(int, long, global ulong *);
          bool __builtin_sub_overflow(int, long, local ulong *);
          bool __builtin_sub_overflow(int, long, private ulong *);
          bool __builtin_sub_overflow(int, ulong, global char *);
          bool __builtin_sub_overflow(int, ulong, local char *);
          bool __builtin_sub_overflow(int, ulong, private char *);
          bool __builtin_sub_overflow(int, ulong, global uchar *);
          bool __builtin_sub_overflow(int, ulong, local uchar *);
          bool __builtin_sub_overflow(int, ulong, private uchar *);
          bool __builtin_sub_overflow(int, ulong, global short *);
          bool __builtin_sub_overflow(int, ulong, local short *);
          bool __builtin_sub_overflow(int, ulong, private short *);
          bool __builtin_sub_overflow(int, ulong, global ushort *);
          bool __builtin_sub_overflow(int, ulong, local ushort *);
          bool __builtin_sub_overflow(int, ulong, private ushort *);
          bool __builtin_sub_overflow(int, ulong, global int *);
          bool __builtin_sub_overflow(int, ulong, local int *);
          bool __builtin_sub_overflow(int, ulong, private int *);
          bool __builtin_sub_overflow(int, ulong, global uint *);
          bool __builtin_sub_overflow(int, ulong, local uint *);
          bool __builtin_sub_overflow(int, ulong, private uint *);
          bool __builtin_sub_overflow(int, ulong, global long *);
          bool __builtin_sub_overflow(int, ulong, local long *);
          bool __builtin_sub_overflow(int, ulong, private long *);
          bool __builtin_sub_overflow(int, ulong, global ulong *);
          bool __builtin_sub_overflow(int, ulong, local ulong *);
          bool __builtin_sub_overflow(int, ulong, private ulong *);
          bool __builtin_sub_overflow(uint, int, global char *);
          bool __builtin_sub_overflow(uint, int, local char *);
          bool __builtin_sub_overflow(uint, int, private char *);
          bool __builtin_sub_overflow(uint, int, global uchar *);
          bool __builtin_sub_overflow(uint, int, local uchar *);
          bool __builtin_sub_overflow(uint, int, private uchar *);
          bool __builtin_sub_overflow(uint, int, global short *);
          bool __builtin_sub_overflow(uint, int, local short *);
          bool __builtin_sub_overflow(uint, int, private short *);
          bool __builtin_sub_overflow(uint, int, global ushort *);
          bool __builtin_sub_overflow(uint, int, local ushort *);
          bool __builtin_sub_overflow(uint, int, private ushort *);
          bool __builtin_sub_overflow(uint, int, global int *);
          bool __builtin_sub_overflow(uint, int, local int *);
          bool __builtin_sub_overflow(uint, int, private int *);
          bool __builtin_sub_overflow(uint, int, global uint *);
          bool __builtin_sub_overflow(uint, int, local uint *);
          bool __builtin_sub_overflow(uint, int, private uint *);
          bool __builtin_sub_overflow(uint, int, global long *);
          bool __builtin_sub_overflow(uint, int, local long *);
          bool __builtin_sub_overflow(uint, int, private long *);
          bool __builtin_sub_overflow(uint, int, global ulong *);
          bool __builtin_sub_overflow(uint, int, local ulong *);
          bool __builtin_sub_overflow(uint, int, private ulong *);
          bool __builtin_sub_overflow(uint, uint, global char *);
          bool __builtin_sub_overflow(uint, uint, local char *);
          bool __builtin_sub_overflow(uint, uint, private char *);
          bool __builtin_sub_overflow(uint, uint, global uchar *);
          bool __builtin_sub_overflow(uint, uint, local uchar *);
          bool __builtin_sub_overflow(uint, uint, private uchar *);
          bool __builtin_sub_overflow(uint, uint, global short *);
          bool __builtin_sub_overflow(uint, uint, local short *);
          bool __builtin_sub_overflow(uint, uint, private short *);
          bool __builtin_sub_overflow(uint, uint, global ushort *);
          bool __builtin_sub_overflow(uint, uint, local ushort *);
          bool __builtin_sub_overflow(uint, uint, private ushort *);
          bool __builtin_sub_overflow(uint, uint, global int *);
          bool __builtin_sub_overflow(uint, uint, local int *);
          bool __builtin_sub_overflow(uint, uint, private int *);
          bool __builtin_sub_overflow(uint, uint, global uint *);
          bool __builtin_sub_overflow(uint, uint, local uint *);
          bool __builtin_sub_overflow(uint, uint, private uint *);
          bool __builtin_sub_overflow(uint, uint, global long *);
          bool __builtin_sub_overflow(uint, uint, local long *);
          bool __builtin_sub_overflow(uint, uint, private long *);
          bool __builtin_sub_overflow(uint, uint, global ulong *);
          bool __builtin_sub_overflow(uint, uint, local ulong *);
          bool __builtin_sub_overflow(uint, uint, private ulong *);
          bool __builtin_sub_overflow(uint, long, global char *);
          bool __builtin_sub_overflow(uint, long, local char *);
          bool __builtin_sub_overflow(uint, long, private char *);
          bool __builtin_sub_overflow(uint, long, global uchar *);
          bool __builtin_sub_overflow(uint, long, local uchar *);
          bool __builtin_sub_overflow(uint, long, private uchar *);
          bool __builtin_sub_overflow(uint, long, global short *);
          bool __builtin_sub_overflow(uint, long, local short *);
          bool __builtin_sub_overflow(uint, long, private short *);
          bool __builtin_sub_overflow(uint, long, global ushort *);
          bool __builtin_sub_overflow(uint, long, local ushort *);
          bool __builtin_sub_overflow(uint, long, private ushort *);
          bool __builtin_sub_overflow(uint, long, global int *);
          bool __builtin_sub_overflow(uint, long, local int *);
          bool __builtin_sub_overflow(uint, long, private int *);
          bool __builtin_sub_overflow(uint, long, global uint *);
          bool __builtin_sub_overflow(uint, long, local uint *);
          bool __builtin_sub_overflow(uint, long, private uint *);
          bool __builtin_sub_overflow(uint, long, global long *);
          bool __builtin_sub_overflow(uint, long, local long *);
          bool __builtin_sub_overflow(uint, long, private long *);
          bool __builtin_sub_overflow(uint, long, global ulong *);
          bool __builtin_sub_overflow(uint, long, local ulong *);
          bool __builtin_sub_overflow(uint, long, private ulong *);
          bool __builtin_sub_overflow(uint, ulong, global char *);
          bool __builtin_sub_overflow(uint, ulong, local char *);
          bool __builtin_sub_overflow(uint, ulong, private char *);
          bool __builtin_sub_overflow(uint, ulong, global uchar *);
          bool __builtin_sub_overflow(uint, ulong, local uchar *);
          bool __builtin_sub_overflow(uint, ulong, private uchar *);
          bool __builtin_sub_overflow(uint, ulong, global short *);
          bool __builtin_sub_overflow(uint, ulong, local short *);
          bool __builtin_sub_overflow(uint, ulong, private short *);
          bool __builtin_sub_overflow(uint, ulong, global ushort *);
          bool __builtin_sub_overflow(uint, ulong, local ushort *);
          bool __builtin_sub_overflow(uint, ulong, private ushort *);
          bool __builtin_sub_overflow(uint, ulong, global int *);
          bool __builtin_sub_overflow(uint, ulong, local int *);
          bool __builtin_sub_overflow(uint, ulong, private int *);
          bool __builtin_sub_overflow(uint, ulong, global uint *);
          bool __builtin_sub_overflow(uint, ulong, local uint *);
          bool __builtin_sub_overflow(uint, ulong, private uint *);
          bool __builtin_sub_overflow(uint, ulong, global long *);
          bool __builtin_sub_overflow(uint, ulong, local long *);
          bool __builtin_sub_overflow(uint, ulong, private long *);
          bool __builtin_sub_overflow(uint, ulong, global ulong *);
          bool __builtin_sub_overflow(uint, ulong, local ulong *);
          bool __builtin_sub_overflow(uint, ulong, private ulong *);
          bool __builtin_sub_overflow(long, int, global char *);
          bool __builtin_sub_overflow(long, int, local char *);
          bool __builtin_sub_overflow(long, int, private char *);
          bool __builtin_sub_overflow(long, int, global uchar *);
          bool __builtin_sub_overflow(long, int, local uchar *);
          bool __builtin_sub_overflow(long, int, private uchar *);
          bool __builtin_sub_overflow(long, int, global short *);
          bool __builtin_sub_overflow(long, int, local short *);
          bool __builtin_sub_overflow(long, int, private short *);
          bool __builtin_sub_overflow(long, int, global ushort *);
          bool __builtin_sub_overflow(long, int, local ushort *);
          bool __builtin_sub_overflow(long, int, private ushort *);
          bool __builtin_sub_overflow(long, int, global int *);
          bool __builtin_sub_overflow(long, int, local int *);
          bool __builtin_sub_overflow(long, int, private int *);
          bool __builtin_sub_overflow(long, int, global uint *);
          bool __builtin_sub_overflow(long, int, local uint *);
          bool __builtin_sub_overflow(long, int, private uint *);
          bool __builtin_sub_overflow(long, int, global long *);
          bool __builtin_sub_overflow(long, int, local long *);
          bool __builtin_sub_overflow(long, int, private long *);
          bool __builtin_sub_overflow(long, int, global ulong *);
          bool __builtin_sub_overflow(long, int, local ulong *);
          bool __builtin_sub_overflow(long, int, private ulong *);
          bool __builtin_sub_overflow(long, uint, global char *);
          bool __builtin_sub_overflow(long, uint, local char *);
          bool __builtin_sub_overflow(long, uint, private char *);
          bool __builtin_sub_overflow(long, uint, global uchar *);
          bool __builtin_sub_overflow(long, uint, local uchar *);
          bool __builtin_sub_overflow(long, uint, private uchar *);
          bool __builtin_sub_overflow(long, uint, global short *);
          bool __builtin_sub_overflow(long, uint, local short *);
          bool __builtin_sub_overflow(long, uint, private short *);
          bool __builtin_sub_overflow(long, uint, global ushort *);
          bool __builtin_sub_overflow(long, uint, local ushort *);
          bool __builtin_sub_overflow(long, uint, private ushort *);
          bool __builtin_sub_overflow(long, uint, global int *);
          bool __builtin_sub_overflow(long, uint, local int *);
          bool __builtin_sub_overflow(long, uint, private int *);
          bool __builtin_sub_overflow(long, uint, global uint *);
          bool __builtin_sub_overflow(long, uint, local uint *);
          bool __builtin_sub_overflow(long, uint, private uint *);
          bool __builtin_sub_overflow(long, uint, global long *);
          bool __builtin_sub_overflow(long, uint, local long *);
          bool __builtin_sub_overflow(long, uint, private long *);
          bool __builtin_sub_overflow(long, uint, global ulong *);
          bool __builtin_sub_overflow(long, uint, local ulong *);
          bool __builtin_sub_overflow(long, uint, private ulong *);
          bool __builtin_sub_overflow(long, long, global char *);
          bool __builtin_sub_overflow(long, long, local char *);
          bool __builtin_sub_overflow(long, long, private char *);
          bool __builtin_sub_overflow(long, long, global uchar *);
          bool __builtin_sub_overflow(long, long, local uchar *);
          bool __builtin_sub_overflow(long, long, private uchar *);
          bool __builtin_sub_overflow(long, long, global short *);
          bool __builtin_sub_overflow(long, long, local short *);
          bool __builtin_sub_overflow(long, long, private short *);
          bool __builtin_sub_overflow(long, long, global ushort *);
          bool __builtin_sub_overflow(long, long, local ushort *);
          bool __builtin_sub_overflow(long, long, private ushort *);
          bool __builtin_sub_overflow(long, long, global int *);
          bool __builtin_sub_overflow(long, long, local int *);
          bool __builtin_sub_overflow(long, long, private int *);
          bool __builtin_sub_overflow(long, long, global uint *);
          bool __builtin_sub_overflow(long, long, local uint *);
          bool __builtin_sub_overflow(long, long, private uint *);
          bool __builtin_sub_overflow(long, long, global long *);
          bool __builtin_sub_overflow(long, long, local long *);
          bool __builtin_sub_overflow(long, long, private long *);
          bool __builtin_sub_overflow(long, long, global ulong *);
          bool __builtin_sub_overflow(long, long, local ulong *);
          bool __builtin_sub_overflow(long, long, private ulong *);
          bool __builtin_sub_overflow(long, ulong, global char *);
          bool __builtin_sub_overflow(long, ulong, local char *);
          bool __builtin_sub_overflow(long, ulong, private char *);
          bool __builtin_sub_overflow(long, ulong, global uchar *);
          bool __builtin_sub_overflow(long, ulong, local uchar *);
          bool __builtin_sub_overflow(long, ulong, private uchar *);
          bool __builtin_sub_overflow(long, ulong, global short *);
          bool __builtin_sub_overflow(long, ulong, local short *);
          bool __builtin_sub_overflow(long, ulong, private short *);
          bool __builtin_sub_overflow(long, ulong, global ushort *);
          bool __builtin_sub_overflow(long, ulong, local ushort *);
          bool __builtin_sub_overflow(long, ulong, private ushort *);
          bool __builtin_sub_overflow(long, ulong, global int *);
          bool __builtin_sub_overflow(long, ulong, local int *);
          bool __builtin_sub_overflow(long, ulong, private int *);
          bool __builtin_sub_overflow(long, ulong, global uint *);
          bool __builtin_sub_overflow(long, ulong, local uint *);
          bool __builtin_sub_overflow(long, ulong, private uint *);
          bool __builtin_sub_overflow(long, ulong, global long *);
          bool __builtin_sub_overflow(long, ulong, local long *);
          bool __builtin_sub_overflow(long, ulong, private long *);
          bool __builtin_sub_overflow(long, ulong, global ulong *);
          bool __builtin_sub_overflow(long, ulong, local ulong *);
          bool __builtin_sub_overflow(long, ulong, private ulong *);
          bool __builtin_sub_overflow(ulong, int, global char *);
          bool __builtin_sub_overflow(ulong, int, local char *);
          bool __builtin_sub_overflow(ulong, int, private char *);
          bool __builtin_sub_overflow(ulong, int, global uchar *);
          bool __builtin_sub_overflow(ulong, int, local uchar *);
          bool __builtin_sub_overflow(ulong, int, private uchar *);
          bool __builtin_sub_overflow(ulong, int, global short *);
          bool __builtin_sub_overflow(ulong, int, local short *);
          bool __builtin_sub_overflow(ulong, int, private short *);
          bool __builtin_sub_overflow(ulong, int, global ushort *);
          bool __builtin_sub_overflow(ulong, int, local ushort *);
          bool __builtin_sub_overflow(ulong, int, private ushort *);
          bool __builtin_sub_overflow(ulong, int, global int *);
          bool __builtin_sub_overflow(ulong, int, local int *);
          bool __builtin_sub_overflow(ulong, int, private int *);
          bool __builtin_sub_overflow(ulong, int, global uint *);
          bool __builtin_sub_overflow(ulong, int, local uint *);
          bool __builtin_sub_overflow(ulong, int, private uint *);
          bool __builtin_sub_overflow(ulong, int, global long *);
          bool __builtin_sub_overflow(ulong, int, local long *);
          bool __builtin_sub_overflow(ulong, int, private long *);
          bool __builtin_sub_overflow(ulong, int, global ulong *);
          bool __builtin_sub_overflow(ulong, int, local ulong *);
          bool __builtin_sub_overflow(ulong, int, private ulong *);
          bool __builtin_sub_overflow(ulong, uint, global char *);
          bool __builtin_sub_overflow(ulong, uint, local char *);
          bool __builtin_sub_overflow(ulong, uint, private char *);
          bool __builtin_sub_overflow(ulong, uint, global uchar *);
          bool __builtin_sub_overflow(ulong, uint, local uchar *);
          bool __builtin_sub_overflow(ulong, uint, private uchar *);
          bool __builtin_sub_overflow(ulong, uint, global short *);
          bool __builtin_sub_overflow(ulong, uint, local short *);
          bool __builtin_sub_overflow(ulong, uint, private short *);
          bool __builtin_sub_overflow(ulong, uint, global ushort *);
          bool __builtin_sub_overflow(ulong, uint, local ushort *);
          bool __builtin_sub_overflow(ulong, uint, private ushort *);
          bool __builtin_sub_overflow(ulong, uint, global int *);
          bool __builtin_sub_overflow(ulong, uint, local int *);
          bool __builtin_sub_overflow(ulong, uint, private int *);
          bool __builtin_sub_overflow(ulong, uint, global uint *);
          bool __builtin_sub_overflow(ulong, uint, local uint *);
          bool __builtin_sub_overflow(ulong, uint, private uint *);
          bool __builtin_sub_overflow(ulong, uint, global long *);
          bool __builtin_sub_overflow(ulong, uint, local long *);
          bool __builtin_sub_overflow(ulong, uint, private long *);
          bool __builtin_sub_overflow(ulong, uint, global ulong *);
          bool __builtin_sub_overflow(ulong, uint, local ulong *);
          bool __builtin_sub_overflow(ulong, uint, private ulong *);
          bool __builtin_sub_overflow(ulong, long, global char *);
          bool __builtin_sub_overflow(ulong, long, local char *);
          bool __builtin_sub_overflow(ulong, long, private char *);
          bool __builtin_sub_overflow(ulong, long, global uchar *);
          bool __builtin_sub_overflow(ulong, long, local uchar *);
          bool __builtin_sub_overflow(ulong, long, private uchar *);
          bool __builtin_sub_overflow(ulong, long, global short *);
          bool __builtin_sub_overflow(ulong, long, local short *);
          bool __builtin_sub_overflow(ulong, long, private short *);
          bool __builtin_sub_overflow(ulong, long, global ushort *);
          bool __builtin_sub_overflow(ulong, long, local ushort *);
          bool __builtin_sub_overflow(ulong, long, private ushort *);
          bool __builtin_sub_overflow(ulong, long, global int *);
          bool __builtin_sub_overflow(ulong, long, local int *);
          bool __builtin_sub_overflow(ulong, long, private int *);
          bool __builtin_sub_overflow(ulong, long, global uint *);
          bool __builtin_sub_overflow(ulong, long, local uint *);
          bool __builtin_sub_overflow(ulong, long, private uint *);
          bool __builtin_sub_overflow(ulong, long, global long *);
          bool __builtin_sub_overflow(ulong, long, local long *);
          bool __builtin_sub_overflow(ulong, long, private long *);
          bool __builtin_sub_overflow(ulong, long, global ulong *);
          bool __builtin_sub_overflow(ulong, long, local ulong *);
          bool __builtin_sub_overflow(ulong, long, private ulong *);
          bool __builtin_sub_overflow(ulong, ulong, global char *);
          bool __builtin_sub_overflow(ulong, ulong, local char *);
          bool __builtin_sub_overflow(ulong, ulong, private char *);
          bool __builtin_sub_overflow(ulong, ulong, global uchar *);
          bool __builtin_sub_overflow(ulong, ulong, local uchar *);
          bool __builtin_sub_overflow(ulong, ulong, private uchar *);
          bool __builtin_sub_overflow(ulong, ulong, global short *);
          bool __builtin_sub_overflow(ulong, ulong, local short *);
          bool __builtin_sub_overflow(ulong, ulong, private short *);
          bool __builtin_sub_overflow(ulong, ulong, global ushort *);
          bool __builtin_sub_overflow(ulong, ulong, local ushort *);
          bool __builtin_sub_overflow(ulong, ulong, private ushort *);
          bool __builtin_sub_overflow(ulong, ulong, global int *);
          bool __builtin_sub_overflow(ulong, ulong, local int *);
          bool __builtin_sub_overflow(ulong, ulong, private int *);
          bool __builtin_sub_overflow(ulong, ulong, global uint *);
          bool __builtin_sub_overflow(ulong, ulong, local uint *);
          bool __builtin_sub_overflow(ulong, ulong, private uint *);
          bool __builtin_sub_overflow(ulong, ulong, global long *);
          bool __builtin_sub_overflow(ulong, ulong, local long *);
          bool __builtin_sub_overflow(ulong, ulong, private long *);
          bool __builtin_sub_overflow(ulong, ulong, global ulong *);
          bool __builtin_sub_overflow(ulong, ulong, local ulong *);
          bool __builtin_sub_overflow(ulong, ulong, private ulong *)"
      - emits: "OpFunctionCall"
        overloads: "bool __builtin_mul_overflow(int, int, global char *);
          bool __builtin_mul_overflow(int, int, local char *);
          bool __builtin_mul_overflow(int, int, private char *);
          bool __builtin_mul_overflow(int, int, global uchar *);
          bool __builtin_mul_overflow(int, int, local uchar *);
          bool __builtin_mul_overflow(int, int, private uchar *);
          bool __builtin_mul_overflow(int, int, global short *);
          bool __builtin_mul_overflow(int, int, local short *);
          bool __builtin_mul_overflow(int, int, private short *);
          bool __builtin_mul_overflow(int, int, global ushort *);
          bool __builtin_mul_overflow(int, int, local ushort *);
          bool __builtin_mul_overflow(int, int, private ushort *);
          bool __builtin_mul_overflow(int, int, global int *);
          bool __builtin_mul_overflow(int, int, local int *);
          bool __builtin_mul_overflow(int, int, private int *);
          bool __builtin_mul_overflow(int, int, global uint *);
          bool __builtin_mul_overflow(int, int, local uint *);
          bool __builtin_mul_overflow(int, int, private uint *);
          bool __builtin_mul_overflow(int, int, global long *);
          bool __builtin_mul_overflow(int, int, local long *);
          bool __builtin_mul_overflow(int, int, private long *);
          bool __builtin_mul_overflow(int, int, global ulong *);
          bool __builtin_mul_overflow(int, int, local ulong *);
          bool __builtin_mul_overflow(int, int, private ulong *);
          bool __builtin_mul_overflow(int, uint, global char *);
          bool __builtin_mul_overflow(int, uint, local char *);
          bool __builtin_mul_overflow(int, uint, private char *);
          bool __builtin_mul_overflow(int, uint, global uchar *);
          bool __builtin_mul_overflow(int, uint, local uchar *);
          bool __builtin_mul_overflow(int, uint, private uchar *);
          bool __builtin_mul_overflow(int, uint, global short *);
          bool __builtin_mul_overflow(int, uint, local short *);
          bool __builtin_mul_overflow(int, uint, private short *);
          bool __builtin_mul_overflow(int, uint, global ushort *);
          bool __builtin_mul_overflow(int, uint, local ushort *);
          bool __builtin_mul_overflow(int, uint, private ushort *);
          bool __builtin_mul_overflow(int, uint, global int *);
          bool __builtin_mul_overflow(int, uint, local int *);
          bool __builtin_mul_overflow(int, uint, private int *);
          bool __builtin_mul_overflow(int, uint, global uint *);
          bool __builtin_mul_overflow(int, uint, local uint *);
          bool __builtin_mul_overflow(int, uint, private uint *);
          bool __builtin_mul_overflow(int, uint, global long *);
          bool __builtin_mul_overflow(int, uint, local long *);
          bool __builtin_mul_overflow(int, uint, private long *);
          bool __builtin_mul_overflow(int, uint, global ulong *);
          bool __builtin_mul_overflow(int, uint, local ulong *);
          bool __builtin_mul_overflow(int, uint, private ulong *);
          bool __builtin_mul_overflow(int, long, global char *);
          bool __builtin_mul_overflow(int, long, local char *);
          bool __builtin_mul_overflow(int, long, private char *);
          bool __builtin_mul_overflow(int, long, global uchar *);
          bool __builtin_mul_overflow(int, long, local uchar *);
          bool __builtin_mul_overflow(int, long, private uchar *);
          bool __builtin_mul_overflow(int, long, global short *);
          bool __builtin_mul_overflow(int, long, local short *);
          bool __builtin_mul_overflow(int, long, private short *);
          bool __builtin_mul_overflow(int, long, global ushort *);
          bool __builtin_mul_overflow(int, long, local ushort *);
          bool __builtin_mul_overflow(int, long, private ushort *);
          bool __builtin_mul_overflow(int, long, global int *);
          bool __builtin_mul_overflow(int, long, local int *);
          bool __builtin_mul_overflow(int, long, private int *);
          bool __builtin_mul_overflow(int, long, global uint *);
          bool __builtin_mul_overflow(int, long, local uint *);
          bool __builtin_mul_overflow(int, long, private uint *);
          bool __builtin_mul_overflow(int, long, global long *);
          bool __builtin_mul_overflow(int, long, local long *);
          bool __builtin_mul_overflow(int, long, private long *);
          bool __builtin_mul_overflow(int, long, global ulong *);
          bool __builtin_mul_overflow(int, long, local ulong *);
          bool __builtin_mul_overflow(int, long, private ulong *);
          bool __builtin_mul_overflow(int, ulong, global char *);
          bool __builtin_mul_overflow(int, ulong, local char *);
          bool __builtin_mul_overflow(int, ulong, private char *);
          bool __builtin_mul_overflow(int, ulong, global uchar *);
          bool __builtin_mul_overflow(int, ulong, local uchar *);
          bool __builtin_mul_overflow(int, ulong, private uchar *);
          bool __builtin_mul_overflow(int, ulong, global short *);
          bool __builtin_mul_overflow(int, ulong, local short *);
          bool __builtin_mul_overflow(int, ulong, private short *);
          bool __builtin_mul_overflow(int, ulong, global ushort *);
          bool __builtin_mul_overflow(int, ulong, local ushort *);
          bool __builtin_mul_overflow(int, ulong, private ushort *);
          bool __builtin_mul_overflow(int, ulong, global int *);
          bool __builtin_mul_overflow(int, ulong, local int *);
          bool __builtin_mul_overflow(int, ulong, private int *);
          bool __builtin_mul_overflow(int, ulong, global uint *);
          bool __builtin_mul_overflow(int, ulong, local uint *);
          bool __builtin_mul_overflow(int, ulong, private uint *);
          bool __builtin_mul_overflow(int, ulong, global long *);
          bool __builtin_mul_overflow(int, ulong, local long *);
          bool __builtin_mul_overflow(int, ulong, private long *);
          bool __builtin_mul_overflow(int, ulong, global ulong *);
          bool __builtin_mul_overflow(int, ulong, local ulong *);
          bool __builtin_mul_overflow(int, ulong, private ulong *);
          bool __builtin_mul_overflow(uint, int, global char *);
          bool __builtin_mul_overflow(uint, int, local char *);
          bool __builtin_mul_overflow(uint, int, private char *);
          bool __builtin_mul_overflow(uint, int, global uchar *);
          bool __builtin_mul_overflow(uint, int, local uchar *);
          bool __builtin_mul_overflow(uint, int, private uchar *);
          bool __builtin_mul_overflow(uint, int, global short *);
          bool __builtin_mul_overflow(uint, int, local short *);
          bool __builtin_mul_overflow(uint, int, private short *);
          bool __builtin_mul_overflow(uint, int, global ushort *);
          bool __builtin_mul_overflow(uint, int, local ushort *);
          bool __builtin_mul_overflow(uint, int, private ushort *);
          bool __builtin_mul_overflow(uint, int, global int *);
          bool __builtin_mul_overflow(uint, int, local int *);
          bool __builtin_mul_overflow(uint, int, private int *);
          bool __builtin_mul_overflow(uint, int, global uint *);
          bool __builtin_mul_overflow(uint, int, local uint *);
          bool __builtin_mul_overflow(uint, int, private uint *);
          bool __builtin_mul_overflow(uint, int, global long *);
          bool __builtin_mul_overflow(uint, int, local long *);
          bool __builtin_mul_overflow(uint, int, private long *);
          bool __builtin_mul_overflow(uint, int, global ulong *);
          bool __builtin_mul_overflow(uint, int, local ulong *);
          bool __builtin_mul_overflow(uint, int, private ulong *);
          bool __builtin_mul_overflow(uint, uint, global char *);
          bool __builtin_mul_overflow(uint, uint, local char *);
          bool __builtin_mul_overflow(uint, uint, private char *);
          bool __builtin_mul_overflow(uint, uint, global uchar *);
          bool __builtin_mul_overflow(uint, uint, local uchar *);
          bool __builtin_mul_overflow(uint, uint, private uchar *);
          bool __builtin_mul_overflow(uint, uint, global short *);
          bool __builtin_mul_overflow(uint, uint, local short *);
          bool __builtin_mul_overflow(uint, uint, private short *);
          bool __builtin_mul_overflow(uint, uint, global ushort *);
          bool __builtin_mul_overflow(uint, uint, local ushort *);
          bool __builtin_mul_overflow(uint, uint, private ushort *);
          bool __builtin_mul_overflow(uint, uint, global int *);
          bool __builtin_mul_overflow(uint, uint, local int *);
          bool __builtin_mul_overflow(uint, uint, private int *);
          bool __builtin_mul_overflow(uint, uint, global uint *);
          bool __builtin_mul_overflow(uint, uint, local uint *);
          bool __builtin_mul_overflow(uint, uint, private uint *);
          bool __builtin_mul_overflow(uint, uint, global long *);
          bool __builtin_mul_overflow(uint, uint, local long *);
          bool __builtin_mul_overflow(uint, uint, private long *);
          bool __builtin_mul_overflow(uint, uint, global ulong *);
          bool __builtin_mul_overflow(uint, uint, local ulong *);
          bool __builtin_mul_overflow(uint, uint, private ulong *);
          bool __builtin_mul_overflow(uint, long, global char *);
          bool __builtin_mul_overflow(uint, long, local char *);
          bool __builtin_mul_overflow(uint, long, private char *);
          bool __builtin_mul_overflow(uint, long, global uchar *);
          bool __builtin_mul_overflow(uint, long, local uchar *);
          bool __builtin_mul_overflow(uint, long, private uchar *);
          bool __builtin_mul_overflow(uint, long, global short *);
          bool __builtin_mul_overflow(uint, long, local short *);
          bool __builtin_mul_overflow(uint, long, private short *);
          bool __builtin_mul_overflow(uint, long, global ushort *);
          bool __builtin_mul_overflow(uint, long, local ushort *);
          bool __builtin_mul_overflow(uint, long, private ushort *);
          bool __builtin_mul_overflow(uint, long, global int *);
          bool __builtin_mul_overflow(uint, long, local int *);
          bool __builtin_mul_overflow(uint, long, private int *);
          bool __builtin_mul_overflow(uint, long, global uint *);
          bool __builtin_mul_overflow(uint, long, local uint *);
          bool __builtin_mul_overflow(uint, long, private uint *);
          bool __builtin_mul_overflow(uint, long, global long *);
          bool __builtin_mul_overflow(uint, long, local long *);
          bool __builtin_mul_overflow(uint, long, private long *);
          bool __builtin_mul_overflow(uint, long, global ulong *);
          bool __builtin_mul_overflow(uint, long, local ulong *);
          bool __builtin_mul_overflow(uint, long, private ulong *);
          bool __builtin_mul_overflow(uint, ulong, global char *);
          bool __builtin_mul_overflow(uint, ulong, local char *);
          bool __builtin_mul_overflow(uint, ulong, private char *);
          bool __builtin_mul_overflow(uint, ulong, global uchar *);
          bool __builtin_mul_overflow(uint, ulong, local uchar *);
          bool __builtin_mul_overflow(uint, ulong, private uchar *);
          bool __builtin_mul_overflow(uint, ulong, global short *);
          bool __builtin_mul_overflow(uint, ulong, local short *);
          bool __builtin_mul_overflow(uint, ulong, private short *);
          bool __builtin_mul_overflow(uint, ulong, global ushort *);
          bool __builtin_mul_overflow(uint, ulong, local ushort *);
          bool __builtin_mul_overflow(uint, ulong, private ushort *);
          bool __builtin_mul_overflow(uint, ulong, global int *);
          bool __builtin_mul_overflow(uint, ulong, local int *);
          bool __builtin_mul_overflow(uint, ulong, private int *);
          bool __builtin_mul_overflow(uint, ulong, global uint *);
          bool __builtin_mul_overflow(uint, ulong, local uint *);
          bool __builtin_mul_overflow(uint, ulong, private uint *);
          bool __builtin_mul_overflow(uint, ulong, global long *);
          bool __builtin_mul_overflow(uint, ulong, local long *);
          bool __builtin_mul_overflow(uint, ulong, private long *);
          bool __builtin_mul_overflow(uint, ulong, global ulong *);
          bool __builtin_mul_overflow(uint, ulong, local ulong *);
          bool __builtin_mul_overflow(uint, ulong, private ulong *);
          bool __builtin_mul_overflow(long, int, global char *);
          bool __builtin_mul_overflow(long, int, local char *);
          bool __builtin_mul_overflow(long, int, private char *);
          bool __builtin_mul_overflow(long, int, global uchar *);
          bool __builtin_mul_overflow(long, int, local uchar *);
          bool __builtin_mul_overflow(long, int, private uchar *);
          bool __builtin_mul_overflow(long, int, global short *);
          bool __builtin_mul_overflow(long, int, local short *);
          bool __builtin_mul_overflow(long, int, private short *);
          bool __builtin_mul_overflow(long, int, global ushort *);
          bool __builtin_mul_overflow(long, int, local ushort *);
          bool __builtin_mul_overflow(long, int, private ushort *);
          bool __builtin_mul_overflow(long, int, global int *);
          bool __builtin_mul_overflow(long, int, local int *);
          bool __builtin_mul_overflow(long, int, private int *);
          bool __builtin_mul_overflow(long, int, global uint *);
          bool __builtin_mul_overflow(long, int, local uint *);
          bool __builtin_mul_overflow(long, int, private uint *);
          bool __builtin_mul_overflow(long, int, global long *);
          bool __builtin_mul_overflow(long, int, local long *);
          bool __builtin_mul_overflow(long, int, private long *);
          bool __builtin_mul_overflow(long, int, global ulong *);
          bool __builtin_mul_overflow(long, int, local ulong *);
          bool __builtin_mul_overflow(long, int, private ulong *);
          bool __builtin_mul_overflow(long, uint, global char *);
          bool __builtin_mul_overflow(long, uint, local char *);
          bool __builtin_mul_overflow(long, uint, private char *);
          bool __builtin_mul_overflow(long, uint, global uchar *);
          bool __builtin_mul_overflow(long, uint, local uchar *);
          bool __builtin_mul_overflow(long, uint, private uchar *);
          bool __builtin_mul_overflow(long, uint, global short *);
          bool __builtin_mul_overflow(long, uint, local short *);
          bool __builtin_mul_overflow(long, uint, private short *);
          bool __builtin_mul_overflow(long, uint, global ushort *);
          bool __builtin_mul_overflow(long, uint, local ushort *);
          bool __builtin_mul_overflow(long, uint, private ushort *);
          bool __builtin_mul_overflow(long, uint, global int *);
          bool __builtin_mul_overflow(long, uint, local int *);
          bool __builtin_mul_overflow(long, uint, private int *);
          bool __builtin_mul_overflow(long, uint, global uint *);
          bool __builtin_mul_overflow(long, uint, local uint *);
          bool __builtin_mul_overflow(long, uint, private uint *);
          bool __builtin_mul_overflow(long, uint, global long *);
          bool __builtin_mul_overflow(long, uint, local long *);
          bool __builtin_mul_overflow(long, uint, private long *);
          bool __builtin_mul_overflow(long, uint, global ulong *);
          bool __builtin_mul_overflow(long, uint, local ulong *);
          bool __builtin_mul_overflow(long, uint, private ulong *);
          bool __builtin_mul_overflow(long, long, global char *);
          bool __builtin_mul_overflow(long, long, local char *);
          bool __builtin_mul_overflow(long, long, private char *);
          bool __builtin_mul_overflow(long, long, global uchar *);
          bool __builtin_mul_overflow(long, long, local uchar *);
          bool __builtin_mul_overflow(long, long, private uchar *);
          bool __builtin_mul_overflow(long, long, global short *);
          bool __builtin_mul_overflow(long, long, local short *);
          bool __builtin_mul_overflow(long, long, private short *);
          bool __builtin_mul_overflow(long, long, global ushort *);
          bool __builtin_mul_overflow(long, long, local ushort *);
          bool __builtin_mul_overflow(long, long, private ushort *);
          bool __builtin_mul_overflow(long, long, global int *);
          bool __builtin_mul_overflow(long, long, local int *);
          bool __builtin_mul_overflow(long, long, private int *);
          bool __builtin_mul_overflow(long, long, global uint *);
          bool __builtin_mul_overflow(long, long, local uint *);
          bool __builtin_mul_overflow(long, long, private uint *);
          bool __builtin_mul_overflow(long, long, global long *);
          bool __builtin_mul_overflow(long, long, local long *);
          bool __builtin_mul_overflow(long, long, private long *);
          bool __builtin_mul_overflow(long, long, global ulong *);
          bool __builtin_mul_overflow(long, long, local ulong *);
          bool __builtin_mul_overflow(long, long, private ulong *);
          bool __builtin_mul_overflow(long, ulong, global char *);
          bool __builtin_mul_overflow(long, ulong, local char *);
          bool __builtin_mul_overflow(long, ulong, private char *);
          bool __builtin_mul_overflow(long, ulong, global uchar *);
          bool __builtin_mul_overflow(long, ulong, local uchar *);
          bool __builtin_mul_overflow(long, ulong, private uchar *);
          bool __builtin_mul_overflow(long, ulong, global short *);
          bool __builtin_mul_overflow(long, ulong, local short *);
          bool __builtin_mul_overflow(long, ulong, private short *);
          bool __builtin_mul_overflow(long, ulong, global ushort *);
          bool __builtin_mul_overflow(long, ulong, local ushort *);
          bool __builtin_mul_overflow(long, ulong, private ushort *);
          bool __builtin_mul_overflow(long, ulong, global int *);
          bool __builtin_mul_overflow(long, ulong, local int *);
          bool __builtin_mul_overflow(long, ulong, private int *);
          bool __builtin_mul_overflow(long, ulong, global uint *);
          bool __builtin_mul_overflow(long, ulong, local uint *);
          bool __builtin_mul_overflow(long, ulong, private uint *);
          bool __builtin_mul_overflow(long, ulong, global long *);
          bool __builtin_mul_overflow(long, ulong, local long *);
          bool __builtin_mul_overflow(long, ulong, private long *);
          bool __builtin_mul_overflow(long, ulong, global ulong *);
          bool __builtin_mul_overflow(long, ulong, local ulong *);
          bool __builtin_mul_overflow(long, ulong, private ulong *);
          bool __builtin_mul_overflow(ulong, int, global char *);
          bool __builtin_mul_overflow(ulong, int, local char *);
          bool __builtin_mul_overflow(ulong, int, private char *);
          bool __builtin_mul_overflow(ulong, int, global uchar *);
          bool __builtin_mul_overflow(ulong, int, local uchar *);
          bool __builtin_mul_overflow(ulong, int, private uchar *);
          bool __builtin_mul_overflow(ulong, int, global short *);
          bool __builtin_mul_overflow(ulong, int, local short *);
          bool __builtin_mul_overflow(ulong, int, private short *);
          bool __builtin_mul_overflow(ulong, int, global ushort *);
          bool __builtin_mul_overflow(ulong, int, local ushort *);
          bool __builtin_mul_overflow(ulong, int, private ushort *);
          bool __builtin_mul_overflow(ulong, int, global int *);
          bool __builtin_mul_overflow(ulong, int, local int *);
          bool __builtin_mul_overflow(ulong, int, private int *);
          bool __builtin_mul_overflow(ulong, int, global uint *);
          bool __builtin_mul_overflow(ulong, int, local uint *);
          bool __builtin_mul_overflow(ulong, int, private uint *);
          bool __builtin_mul_overflow(ulong, int, global long *);
          bool __builtin_mul_overflow(ulong, int, local long *);
          bool __builtin_mul_overflow(ulong, int, private long *);
          bool __builtin_mul_overflow(ulong, int, global ulong *);
          bool __builtin_mul_overflow(ulong, int, local ulong *);
          bool __builtin_mul_overflow(ulong, int, private ulong *);
          bool __builtin_mul_overflow(ulong, uint, global char *);
          bool __builtin_mul_overflow(ulong, uint, local char *);
          bool __builtin_mul_overflow(ulong, uint, private char *);
          bool __builtin_mul_overflow(ulong, uint, global uchar *);
          bool __builtin_mul_overflow(ulong, uint, local uchar *);
          bool __builtin_mul_overflow(ulong, uint, private uchar *);
          bool __builtin_mul_overflow(ulong, uint, global short *);
          bool __builtin_mul_overflow(ulong, uint, local short *);
          bool __builtin_mul_overflow(ulong, uint, private short *);
          bool __builtin_mul_overflow(ulong, uint, global ushort *);
          bool __builtin_mul_overflow(ulong, uint, local ushort *);
          bool __builtin_mul_overflow(ulong, uint, private ushort *);
          bool __builtin_mul_overflow(ulong, uint, global int *);
          bool __builtin_mul_overflow(ulong, uint, local int *);
          bool __builtin_mul_overflow(ulong, uint, private int *);
          bool __builtin_mul_overflow(ulong, uint, global uint *);
          bool __builtin_mul_overflow(ulong, uint, local uint *);
          bool __builtin_mul_overflow(ulong, uint, private uint *);
          bool __builtin_mul_overflow(ulong, uint, global long *);
          bool __builtin_mul_overflow(ulong, uint, local long *);
          bool __builtin_mul_overflow(ulong, uint, private long *);
          bool __builtin_mul_overflow(ulong, uint, global ulong *);
          bool __builtin_mul_overflow(ulong, uint, local ulong *);
          bool __builtin_mul_overflow(ulong, uint, private ulong *);
          bool __builtin_mul_overflow(ulong, long, global char *);
          bool __builtin_mul_overflow(ulong, long, local char *);
          bool __builtin_mul_overflow(ulong, long, private char *);
          bool __builtin_mul_overflow(ulong, long, global uchar *);
          bool __builtin_mul_overflow(ulong, long, local uchar *);
          bool __builtin_mul_overflow(ulong, long, private uchar *);
          bool __builtin_mul_overflow(ulong, long, global short *);
          bool __builtin_mul_overflow(ulong, long, local short *);
          bool __builtin_mul_overflow(ulong, long, private short *);
          bool __builtin_mul_overflow(ulong, long, global ushort *);
          bool __builtin_mul_overflow(ulong, long, local ushort *);
          bool __builtin_mul_overflow(ulong, long, private ushort *);
          bool __builtin_mul_overflow(ulong, long, global int *);
          bool __builtin_mul_overflow(ulong, long, local int *);
          bool __builtin_mul_overflow(ulong, long, private int *);
          bool __builtin_mul_overflow(ulong, long, global uint *);
          bool __builtin_mul_overflow(ulong, long, local uint *);
          bool __builtin_mul_overflow(ulong, long, private uint *);
          bool __builtin_mul_overflow(ulong, long, global long *);
          bool __builtin_mul_overflow(ulong, long, local long *);
          bool __builtin_mul_overflow(ulong, long, private long *);
          bool __builtin_mul_overflow(ulong, long, global ulong *);
          bool __builtin_mul_overflow(ulong, long, local ulong *);
          bool __builtin_mul_overflow(ulong, long, private ulong *);
          bool __builtin_mul_overflow(ulong, ulong, global char *);
          bool __builtin_mul_overflow(ulong, ulong, local char *);
          bool __builtin_mul_overflow(ulong, ulong, private char *);
          bool __builtin_mul_overflow(ulong, ulong, global uchar *);
          bool __builtin_mul_overflow(ulong, ulong, local uchar *);
          bool __builtin_mul_overflow(ulong, ulong, private uchar *);
          bool __builtin_mul_overflow(ulong, ulong, global short *);
          bool __builtin_mul_overflow(ulong, ulong, local short *);
          bool __builtin_mul_overflow(ulong, ulong, private short *);
          bool __builtin_mul_overflow(ulong, ulong, global ushort *);
          bool __builtin_mul_overflow(ulong, ulong, local ushort *);
          bool __builtin_mul_overflow(ulong, ulong, private ushort *);
          bool __builtin_mul_overflow(ulong, ulong, global int *);
          bool __builtin_mul_overflow(ulong, ulong, local int *);
          bool __builtin_mul_overflow(ulong, ulong, private int *);
          bool __builtin_mul_overflow(ulong, ulong, global uint *);
          bool __builtin_mul_overflow(ulong, ulong, local uint *);
          bool __builtin_mul_overflow(ulong, ulong, private uint *);
          bool __builtin_mul_overflow(ulong, ulong, global long *);
          bool __builtin_mul_overflow(ulong, ulong, local long *);
          bool __builtin_mul_overflow(ulong, ulong, private long *);
          bool __builtin_mul_overflow(ulong, ulong, global ulong *);
          bool __builtin_mul_overflow(ulong, ulong, local ulong *);
          bool __builtin_mul_overflow(ulong, ulong, private ulong *)"
      - emits: "OpFunctionCall"
        overloads: "void __builtin_prefetch(const volatile global void *, [(int)1], [(int)1]);
          void __builtin_prefetch(const volatile local void *, [(int)1], [(int)1]);
          void __builtin_prefetch(const volatile private void *, [(int)1], [(int)1]);
          void __builtin_prefetch(const volatile constant void *, [(int)1], [(int)1]);
          void __builtin_prefetch(const volatile global void *, [(int)1]);
          void __builtin_prefetch(const volatile local void *, [(int)1]);
          void __builtin_prefetch(const volatile private void *, [(int)1]);
          void __builtin_prefetch(const volatile constant void *, [(int)1]);
          void __builtin_prefetch(const volatile global void *);
          void __builtin_prefetch(const volatile local void *);
          void __builtin_prefetch(const volatile private void *);
          void __builtin_prefetch(const volatile constant void *)"
      - emits: "OpLoad"
        effects: "pure"
        overloads: "char __builtin_nontemporal_load(const global char *);
          char __builtin_nontemporal_load(const local char *);
          char __builtin_nontemporal_load(const private char *);
          char __builtin_nontemporal_load(const constant char *);
          char2 __builtin_nontemporal_load(const global char2 *);
          char2 __builtin_nontemporal_load(const local char2 *);
          char2 __builtin_nontemporal_load(const private char2 *);
          char2 __builtin_nontemporal_load(const constant char2 *);
          char3 __builtin_nontemporal_load(const global char3 *);
          char3 __builtin_nontemporal_load(const local char3 *);
          char3 __builtin_nontemporal_load(const private char3 *);
          char3 __builtin_nontemporal_load(const constant char3 *);
          char4 __builtin_nontemporal_load(const global char4 *);
          char4 __builtin_nontemporal_load(const local char4 *);
          char4 __builtin_nontemporal_load(const private char4 *);
          char4 __builtin_nontemporal_load(const constant char4 *);
          char8 __builtin_nontemporal_load(const global char8 *);
          char8 __builtin_nontemporal_load(const local char8 *);
          char8 __builtin_nontemporal_load(const private char8 *);
          char8 __builtin_nontemporal_load(const constant char8 *);
          char16 __builtin_nontemporal_load(const global char16 *);
          char16 __builtin_nontemporal_load(const local char16 *);
          char16 __builtin_nontemporal_load(const private char16 *);
          char16 __builtin_nontemporal_load(const constant char16 *);
          uchar __builtin_nontemporal_load(const global uchar *);
          uchar __builtin_nontemporal_load(const local uchar *);
          uchar __builtin_nontemporal_load(const private uchar *);
          uchar __builtin_nontemporal_load(const constant uchar *);
          uchar2 __builtin_nontemporal_load(const global uchar2 *);
          uchar2 __builtin_nontemporal_load(const local uchar2 *);
          uchar2 __builtin_nontemporal_load(const private uchar2 *);
          uchar2 __builtin_nontemporal_load(const constant uchar2 *);
          uchar3 __builtin_nontemporal_load(const global uchar3 *);
          uchar3 __builtin_nontemporal_load(const local uchar3 *);
          uchar3 __builtin_nontemporal_load(const private uchar3 *);
          uchar3 __builtin_nontemporal_load(const constant uchar3 *);
          uchar4 __builtin_nontemporal_load(const global uchar4 *);
          uchar4 __builtin_nontemporal_load(const local uchar4 *);
          uchar4 __builtin_nontemporal_load(const private uchar4 *);
          uchar4 __builtin_nontemporal_load(const constant uchar4 *);
          uchar8 __builtin_nontemporal_load(const global uchar8 *);
          uchar8 __builtin_nontemporal_load(const local uchar8 *);
          uchar8 __builtin_nontemporal_load(const private uchar8 *);
          uchar8 __builtin_nontemporal_load(const constant uchar8 *);
          uchar16 __builtin_nontemporal_load(const global uchar16 *);
          uchar16 __builtin_nontemporal_load(const local uchar16 *);
          uchar16 __builtin_nontemporal_load(const private uchar16 *);
          uchar16 __builtin_nontemporal_load(const constant uchar16 *);
          short __builtin_nontemporal_load(const global short *);
          short __builtin_nontemporal_load(const local short *);
          short __builtin_nontemporal_load(const private short *);
          short __builtin_nontemporal_load(const constant short *);
          short2 __builtin_nontemporal_load(const global short2 *);
          short2 __builtin_nontemporal_load(const local short2 *);
          short2 __builtin_nontemporal_load(const private short2 *);
          short2 __builtin_nontemporal_load(const constant short2 *);
          short3 __builtin_nontemporal_load(const global short3 *);
          short3 __builtin_nontemporal_load(const local short3 *);
          short3 __builtin_nontemporal_load(const private short3 *);
          short3 __builtin_nontemporal_load(const constant short3 *);
          short4 __builtin_nontemporal_load(const global short4 *);
          short4 __builtin_nontemporal_load(const local short4 *);
          short4 __builtin_nontemporal_load(const private short4 *);
          short4 __builtin_nontemporal_load(const constant short4 *);
          short8 __builtin_nontemporal_load(const global short8 *);
          short8 __builtin_nontemporal_load(const local short8 *);
          short8 __builtin_nontemporal_load(const private short8 *);
          short8 __builtin_nontemporal_load(const constant short8 *);
          short16 __builtin_nontemporal_load(const global short16 *);
          short16 __builtin_nontemporal_load(const local short16 *);
          short16 __builtin_nontemporal_load(const private short16 *);
          short16 __builtin_nontemporal_load(const constant short16 *);
          ushort __builtin_nontemporal_load(const global ushort *);
          ushort __builtin_nontemporal_load(const local ushort *);
          ushort __builtin_nontemporal_load(const private ushort *);
          ushort __builtin_nontemporal_load(const constant ushort *);
          ushort2 __builtin_nontemporal_load(const global ushort2 *);
          ushort2 __builtin_nontemporal_load(const local ushort2 *);
          ushort2 __builtin_nontemporal_load(const private ushort2 *);
          ushort2 __builtin_nontemporal_load(const constant ushort2 *);
          ushort3 __builtin_nontemporal_load(const global ushort3 *);
          ushort3 __builtin_nontemporal_load(const local ushort3 *);
          ushort3 __builtin_nontemporal_load(const private ushort3 *);
          ushort3 __builtin_nontemporal_load(const constant ushort3 *);
          ushort4 __builtin_nontemporal_load(const global ushort4 *);
          ushort4 __builtin_nontemporal_load(const local ushort4 *);
          ushort4 __builtin_nontemporal_load(const private ushort4 *);
          ushort4 __builtin_nontemporal_load(const constant ushort4 *);
          ushort8 __builtin_nontemporal_load(const global ushort8 *);
          ushort8 __builtin_nontemporal_load(const local ushort8 *);
          ushort8 __builtin_nontemporal_load(const private ushort8 *);
          ushort8 __builtin_nontemporal_load(const constant ushort8 *);
          ushort16 __builtin_nontemporal_load(const global ushort16 *);
          ushort16 __builtin_nontemporal_load(const local ushort16 *);
          ushort16 __builtin_nontemporal_load(const private ushort16 *);
          ushort16 __builtin_nontemporal_load(const constant ushort16 *);
          int __builtin_nontemporal_load(const global int *);
          int __builtin_nontemporal_load(const local int *);
          int __builtin_nontemporal_load(const private int *);
          int __builtin_nontemporal_load(const constant int *);
          int2 __builtin_nontemporal_load(const global int2 *);
          int2 __builtin_nontemporal_load(const local int2 *);
          int2 __builtin_nontemporal_load(const private int2 *);
          int2 __builtin_nontemporal_load(const constant int2 *);
          int3 __builtin_nontemporal_load(const global int3 *);
          int3 __builtin_nontemporal_load(const local int3 *);
          int3 __builtin_nontemporal_load(const private int3 *);
          int3 __builtin_nontemporal_load(const constant int3 *);
          int4 __builtin_nontemporal_load(const global int4 *);
          int4 __builtin_nontemporal_load(const local int4 *);
          int4 __builtin_nontemporal_load(const private int4 *);
          int4 __builtin_nontemporal_load(const constant int4 *);
          int8 __builtin_nontemporal_load(const global int8 *);
          int8 __builtin_nontemporal_load(const local int8 *);
          int8 __builtin_nontemporal_load(const private int8 *);
          int8 __builtin_nontemporal_load(const constant int8 *);
          int16 __builtin_nontemporal_load(const global int16 *);
          int16 __builtin_nontemporal_load(const local int16 *);
          int16 __builtin_nontemporal_load(const private int16 *);
          int16 __builtin_nontemporal_load(const constant int16 *);
          uint __builtin_nontemporal_load(const global uint *);
          uint __builtin_nontemporal_load(const local uint *);
          uint __builtin_nontemporal_load(const private uint *);
          uint __builtin_nontemporal_load(const constant uint *);
          uint2 __builtin_nontemporal_load(const global uint2 *);
          uint2 __builtin_nontemporal_load(const local uint2 *);
          uint2 __builtin_nontemporal_load(const private uint2 *);
          uint2 __builtin_nontemporal_load(const constant uint2 *);
          uint3 __builtin_nontemporal_load(const global uint3 *);
          uint3 __builtin_nontemporal_load(const local uint3 *);
          uint3 __builtin_nontemporal_load(const private uint3 *);
          uint3 __builtin_nontemporal_load(const constant uint3 *);
          uint4 __builtin_nontemporal_load(const global uint4 *);
          uint4 __builtin_nontemporal_load(const local uint4 *);
          uint4 __builtin_nontemporal_load(const private uint4 *);
          uint4 __builtin_nontemporal_load(const constant uint4 *);
          uint8 __builtin_nontemporal_load(const global uint8 *);
          uint8 __builtin_nontemporal_load(const local uint8 *);
          uint8 __builtin_nontemporal_load(const private uint8 *);
          uint8 __builtin_nontemporal_load(const constant uint8 *);
          uint16 __builtin_nontemporal_load(const global uint16 *);
          uint16 __builtin_nontemporal_load(const local uint16 *);
          uint16 __builtin_nontemporal_load(const private uint16 *);
          uint16 __builtin_nontemporal_load(const constant uint16 *);
          long __builtin_nontemporal_load(const global long *);
          long __builtin_nontemporal_load(const local long *);
          long __builtin_nontemporal_load(const private long *);
          long __builtin_nontemporal_load(const constant long *);
          long2 __builtin_nontemporal_load(const global long2 *);
          long2 __builtin_nontemporal_load(const local long2 *);
          long2 __builtin_nontemporal_load(const private long2 *);
          long2 __builtin_nontemporal_load(const constant long2 *);
          long3 __builtin_nontemporal_load(const global long3 *);
          long3 __builtin_nontemporal_load(const local long3 *);
          long3 __builtin_nontemporal_load(const private long3 *);
          long3 __builtin_nontemporal_load(const constant long3 *);
          long4 __builtin_nontemporal_load(const global long4 *);
          long4 __builtin_nontemporal_load(const local long4 *);
          long4 __builtin_nontemporal_load(const private long4 *);
          long4 __builtin_nontemporal_load(const constant long4 *);
          long8 __builtin_nontemporal_load(const global long8 *);
          long8 __builtin_nontemporal_load(const local long8 *);
          long8 __builtin_nontemporal_load(const private long8 *);
          long8 __builtin_nontemporal_load(const constant long8 *);
          long16 __builtin_nontemporal_load(const global long16 *);
          long16 __builtin_nontemporal_load(const local long16 *);
          long16 __builtin_nontemporal_load(const private long16 *);
          long16 __builtin_nontemporal_load(const constant long16 *);
          ulong __builtin_nontemporal_load(const global ulong *);
          ulong __builtin_nontemporal_load(const local ulong *);
          ulong __builtin_nontemporal_load(const private ulong *);
          ulong __builtin_nontemporal_load(const constant ulong *);
          ulong2 __builtin_nontemporal_load(const global ulong2 *);
          ulong2 __builtin_nontemporal_load(const local ulong2 *);
          ulong2 __builtin_nontemporal_load(const private ulong2 *);
          ulong2 __builtin_nontemporal_load(const constant ulong2 *);
          ulong3 __builtin_nontemporal_load(const global ulong3 *);
          ulong3 __builtin_nontemporal_load(const local ulong3 *);
          ulong3 __builtin_nontemporal_load(const private ulong3 *);
          ulong3 __builtin_nontemporal_load(const constant ulong3 *);
          ulong4 __builtin_nontemporal_load(const global ulong4 *);
          ulong4 __builtin_nontemporal_load(const local ulong4 *);
          ulong4 __builtin_nontemporal_load(const private ulong4 *);
          ulong4 __builtin_nontemporal_load(const constant ulong4 *);
          ulong8 __builtin_nontemporal_load(const global ulong8 *);
          ulong8 __builtin_nontemporal_load(const local ulong8 *);
          ulong8 __builtin_nontemporal_load(const private ulong8 *);
          ulong8 __builtin_nontemporal_load(const constant ulong8 *);
          ulong16 __builtin_nontemporal_load(const global ulong16 *);
          ulong16 __builtin_nontemporal_load(const local ulong16 *);
          ulong16 __builtin_nontemporal_load(const private ulong16 *);
          ulong16 __builtin_nontemporal_load(const constant ulong16 *);
          float __builtin_nontemporal_load(const global float *);
          float __builtin_nontemporal_load(const local float *);
          float __builtin_nontemporal_load(const private float *);
          float __builtin_nontemporal_load(const constant float *);
          float2 __builtin_nontemporal_load(const global float2 *);
          float2 __builtin_nontemporal_load(const local float2 *);
          float2 __builtin_nontemporal_load(const private float2 *);
          float2 __builtin_nontemporal_load(const constant float2 *);
          float3 __builtin_nontemporal_load(const global float3 *);
          float3 __builtin_nontemporal_load(const local float3 *);
          float3 __builtin_nontemporal_load(const private float3 *);
          float3 __builtin_nontemporal_load(const constant float3 *);
          float4 __builtin_nontemporal_load(const global float4 *);
          float4 __builtin_nontemporal_load(const local float4 *);
          float4 __builtin_nontemporal_load(const private float4 *);
          float4 __builtin_nontemporal_load(const constant float4 *);
          float8 __builtin_nontemporal_load(const global float8 *);
          float8 __builtin_nontemporal_load(const local float8 *);
          float8 __builtin_nontemporal_load(const private float8 *);
          float8 __builtin_nontemporal_load(const constant float8 *);
          float16 __builtin_nontemporal_load(const global float16 *);
          float16 __builtin_nontemporal_load(const local float16 *);
          float16 __builtin_nontemporal_load(const private float16 *);
          float16 __builtin_nontemporal_load(const constant float16 *)"
      - emits: "OpStore"
        overloads: "void __builtin_nontemporal_store(char, global char *);
          void __builtin_nontemporal_store(char, local char *);
          void __builtin_nontemporal_store(char, private char *);
          void __builtin_nontemporal_store(char2, global char2 *);
          void __builtin_nontemporal_store(char2, local char2 *);
          void __builtin_nontemporal_store(char2, private char2 *);
          void __builtin_nontemporal_store(char3, global char3 *);
          void __builtin_nontemporal_store(char3, local char3 *);
          void __builtin_nontemporal_store(char3, private char3 *);
          void __builtin_nontemporal_store(char4, global char4 *);
          void __builtin_nontemporal_store(char4, local char4 *);
          void __builtin_nontemporal_store(char4, private char4 *);
          void __builtin_nontemporal_store(char8, global char8 *);
          void __builtin_nontemporal_store(char8, local char8 *);
          void __builtin_nontemporal_store(char8, private char8 *);
          void __builtin_nontemporal_store(char16, global char16 *);
          void __builtin_nontemporal_store(char16, local char16 *);
          void __builtin_nontemporal_store(char16, private char16 *);
          void __builtin_nontemporal_store(uchar, global uchar *);
          void __builtin_nontemporal_store(uchar, local uchar *);
          void __builtin_nontemporal_store(uchar, private uchar *);
          void __builtin_nontemporal_store(uchar2, global uchar2 *);
          void __builtin_nontemporal_store(uchar2, local uchar2 *);
          void __builtin_nontemporal_store(uchar2, private uchar2 *);
          void __builtin_nontemporal_store(uchar3, global uchar3 *);
          void __builtin_nontemporal_store(uchar3, local uchar3 *);
          void __builtin_nontemporal_store(uchar3, private uchar3 *);
          void __builtin_nontemporal_store(uchar4, global uchar4 *);
          void __builtin_nontemporal_store(uchar4, local uchar4 *);
          void __builtin_nontemporal_store(uchar4, private uchar4 *);
          void __builtin_nontemporal_store(uchar8, global uchar8 *);
          void __builtin_nontemporal_store(uchar8, local uchar8 *);
          void __builtin_nontemporal_store(uchar8, private uchar8 *);
          void __builtin_nontemporal_store(uchar16, global uchar16 *);
          void __builtin_nontemporal_store(uchar16, local uchar16 *);
          void __builtin_nontemporal_store(uchar16, private uchar16 *);
          void __builtin_nontemporal_store(short, global short *);
          void __builtin_nontemporal_store(short, local short *);
          void __builtin_nontemporal_store(short, private short *);
          void __builtin_nontemporal_store(short2, global short2 *);
          void __builtin_nontemporal_store(short2, local short2 *);
          void __builtin_nontemporal_store(short2, private short2 *);
          void __builtin_nontemporal_store(short3, global short3 *);
          void __builtin_nontemporal_store(short3, local short3 *);
          void __builtin_nontemporal_store(short3, private short3 *);
          void __builtin_nontemporal_store(short4, global short4 *);
          void __builtin_nontemporal_store(short4, local short4 *);
          void __builtin_nontemporal_store(short4, private short4 *);
          void __builtin_nontemporal_store(short8, global short8 *);
          void __builtin_nontemporal_store(short8, local short8 *);
          void __builtin_nontemporal_store(short8, private short8 *);
          void __builtin_nontemporal_store(short16, global short16 *);
          void __builtin_nontemporal_store(short16, local short16 *);
          void __builtin_nontemporal_store(short16, private short16 *);
          void __builtin_nontemporal_store(ushort, global ushort *);
          void __builtin_nontemporal_store(ushort, local ushort *);
          void __builtin_nontemporal_store(ushort, private ushort *);
          void __builtin_nontemporal_store(ushort2, global ushort2 *);
          void __builtin_nontemporal_store(ushort2, local ushort2 *);
          void __builtin_nontemporal_store(ushort2, private ushort2 *);
          void __builtin_nontemporal_store(ushort3, global ushort3 *);
          void __builtin_nontemporal_store(ushort3, local ushort3 *);
          void __builtin_nontemporal_store(ushort3, private ushort3 *);
          void __builtin_nontemporal_store(ushort4, global ushort4 *);
          void __builtin_nontemporal_store(ushort4, local ushort4 *);
          void __builtin_nontemporal_store(ushort4, private ushort4 *);
          void __builtin_nontemporal_store(ushort8, global ushort8 *);
          void __builtin_nontemporal_store(ushort8, local ushort8 *);
          void __builtin_nontemporal_store(ushort8, private ushort8 *);
          void __builtin_nontemporal_store(ushort16, global ushort16 *);
          void __builtin_nontemporal_store(ushort16, local ushort16 *);
          void __builtin_nontemporal_store(ushort16, private ushort16 *);
          void __builtin_nontemporal_store(int, global int *);
          void __builtin_nontemporal_store(int, local int *);
          void __builtin_nontemporal_store(int, private int *);
          void __builtin_nontemporal_store(int2, global int2 *);
          void __builtin_nontemporal_store(int2, local int2 *);
          void __builtin_nontemporal_store(int2, private int2 *);
          void __builtin_nontemporal_store(int3, global int3 *);
          void __builtin_nontemporal_store(int3, local int3 *);
          void __builtin_nontemporal_store(int3, private int3 *);
          void __builtin_nontemporal_store(int4, global int4 *);
          void __builtin_nontemporal_store(int4, local int4 *);
          void __builtin_nontemporal_store(int4, private int4 *);
          void __builtin_nontemporal_store(int8, global int8 *);
          void __builtin_nontemporal_store(int8, local int8 *);
          void __builtin_nontemporal_store(int8, private int8 *);
          void __builtin_nontemporal_store(int16, global int16 *);
          void __builtin_nontemporal_store(int16, local int16 *);
          void __builtin_nontemporal_store(int16, private int16 *);
          void __builtin_nontemporal_store(uint, global uint *);
          void __builtin_nontemporal_store(uint, local uint *);
          void __builtin_nontemporal_store(uint, private uint *);
          void __builtin_nontemporal_store(uint2, global uint2 *);
          void __builtin_nontemporal_store(uint2, local uint2 *);
          void __builtin_nontemporal_store(uint2, private uint2 *);
          void __builtin_nontemporal_store(uint3, global uint3 *);
          void __builtin_nontemporal_store(uint3, local uint3 *);
          void __builtin_nontemporal_store(uint3, private uint3 *);
          void __builtin_nontemporal_store(uint4, global uint4 *);
          void __builtin_nontemporal_store(uint4, local uint4 *);
          void __builtin_nontemporal_store(uint4, private uint4 *);
          void __builtin_nontemporal_store(uint8, global uint8 *);
          void __builtin_nontemporal_store(uint8, local uint8 *);
          void __builtin_nontemporal_store(uint8, private uint8 *);
          void __builtin_nontemporal_store(uint16, global uint16 *);
          void __builtin_nontemporal_store(uint16, local uint16 *);
          void __builtin_nontemporal_store(uint16, private uint16 *);
          void __builtin_nontemporal_store(long, global long *);
          void __builtin_nontemporal_store(long, local long *);
          void __builtin_nontemporal_store(long, private long *);
          void __builtin_nontemporal_store(long2, global long2 *);
          void __builtin_nontemporal_store(long2, local long2 *);
          void __builtin_nontemporal_store(long2, private long2 *);
          void __builtin_nontemporal_store(long3, global long3 *);
          void __builtin_nontemporal_store(long3, local long3 *);
          void __builtin_nontemporal_store(long3, private long3 *);
          void __builtin_nontemporal_store(long4, global long4 *);
          void __builtin_nontemporal_store(long4, local long4 *);
          void __builtin_nontemporal_store(long4, private long4 *);
          void __builtin_nontemporal_store(long8, global long8 *);
          void __builtin_nontemporal_store(long8, local long8 *);
          void __builtin_nontemporal_store(long8, private long8 *);
          void __builtin_nontemporal_store(long16, global long16 *);
          void __builtin_nontemporal_store(long16, local long16 *);
          void __builtin_nontemporal_store(long16, private long16 *);
          void __builtin_nontemporal_store(ulong, global ulong *);
          void __builtin_nontemporal_store(ulong, local ulong *);
          void __builtin_nontemporal_store(ulong, private ulong *);
          void __builtin_nontemporal_store(ulong2, global ulong2 *);
          void __builtin_nontemporal_store(ulong2, local ulong2 *);
          void __builtin_nontemporal_store(ulong2, private ulong2 *);
          void __builtin_nontemporal_store(ulong3, global ulong3 *);
          void __builtin_nontemporal_store(ulong3, local ulong3 *);
          void __builtin_nontemporal_store(ulong3, private ulong3 *);
          void __builtin_nontemporal_store(ulong4, global ulong4 *);
          void __builtin_nontemporal_store(ulong4, local ulong4 *);
          void __builtin_nontemporal_store(ulong4, private ulong4 *);
          void __builtin_nontemporal_store(ulong8, global ulong8 *);
          void __builtin_nontemporal_store(ulong8, local ulong8 *);
          void __builtin_nontemporal_store(ulong8, private ulong8 *);
          void __builtin_nontemporal_store(ulong16, global ulong16 *);
          void __builtin_nontemporal_store(ulong16, local ulong16 *);
          void __builtin_nontemporal_store(ulong16, private ulong16 *);
          void __builtin_nontemporal_store(float, global float *);
          void __builtin_nontemporal_store(float, local float *);
          void __builtin_nontemporal_store(float, private float *);
          void __builtin_nontemporal_store(float2, global float2 *);
          void __builtin_nontemporal_store(float2, local float2 *);
          void __builtin_nontemporal_store(float2, private float2 *);
          void __builtin_nontemporal_store(float3, global float3 *);
          void __builtin_nontemporal_store(float3, local float3 *);
          void __builtin_nontemporal_store(float3, private float3 *);
          void __builtin_nontemporal_store(float4, global float4 *);
          void __builtin_nontemporal_store(float4, local float4 *);
          void __builtin_nontemporal_store(float4, private float4 *);
          void __builtin_nontemporal_store(float8, global float8 *);
          void __builtin_nontemporal_store(float8, local float8 *);
          void __builtin_nontemporal_store(float8, private float8 *);
          void __builtin_nontemporal_store(float16, global float16 *);
          void __builtin_nontemporal_store(float16, local float16 *);
          void __builtin_nontemporal_store(float16, private float16 *)"
      - emits: "OpFunctionCall"
        overloads: "global void * __builtin_memcpy(global void *, const global void *, size_t);
          global void * __builtin_memcpy(global void *, const local void *, size_t);
          global void * __builtin_memcpy(global void *, const private void *, size_t);
          global void * __builtin_memcpy(global void *, const constant void *, size_t);
          local void * __builtin_memcpy(local void *, const global void *, size_t);
          local void * __builtin_memcpy(local void *, const local void *, size_t);
          local void * __builtin_memcpy(local void *, const private void *, size_t);
          local void * __builtin_memcpy(local void *, const constant void *, size_t);
          private void * __builtin_memcpy(private void *, const global void *, size_t);
          private void * __builtin_memcpy(private void *, const local void *, size_t);
          private void * __builtin_memcpy(private void *, const private void *, size_t);
          private void * __builtin_memcpy(private void *, const constant void *, size_t)"
      - emits: "OpFunctionCall"
        overloads: "global void * __builtin_memset(global void *, int, size_t);
          local void * __builtin_memset(local void *, int, size_t);
          private void * __builtin_memset(private void *, int, size_t)"
      - emits: "OpFunctionCall"
        overloads: "global void * __builtin_memmove(global void *, const global void *, size_t);
          local void * __builtin_memmove(local void *, const local void *, size_t);
          private void * __builtin_memmove(private void *, const private void *, size_t)"
      - emits: "OpFunctionCall"
        overloads: "int __builtin_memcmp(const global void *, const global void *, size_t);
          int __builtin_memcmp(const global void *, const local void *, size_t);
          int __builtin_memcmp(const global void *, const private void *, size_t);
          int __builtin_memcmp(const global void *, const constant void *, size_t);
          int __builtin_memcmp(const local void *, const global void *, size_t);
          int __builtin_memcmp(const local void *, const local void *, size_t);
          int __builtin_memcmp(const local void *, const private void *, size_t);
          int __builtin_memcmp(const local void *, const constant void *, size_t);
          int __builtin_memcmp(const private void *, const global void *, size_t);
          int __builtin_memcmp(const private void *, const local void *, size_t);
          int __builtin_memcmp(const private void *, const private void *, size_t);
          int __builtin_memcmp(const private void *, const constant void *, size_t);
          int __builtin_memcmp(const constant void *, const global void *, size_t);
          int __builtin_memcmp(const constant void *, const local void *, size_t);
          int __builtin_memcmp(const constant void *, const private void *, size_t);
          int __builtin_memcmp(const constant void *, const constant void *, size_t)"
      - emits: "OpFunctionCall"
        effects: "pure"
        overloads: "int __builtin_strcmp(const global char *, const global char *);
          int __builtin_strcmp(const global char *, const local char *);
          int __builtin_strcmp(const global char *, const private char *);
          int __builtin_strcmp(const global char *, const constant char *);
          int __builtin_strcmp(const local char *, const global char *);
          int __builtin_strcmp(const local char *, const local char *);
          int __builtin_strcmp(const local char *, const private char *);
          int __builtin_strcmp(const local char *, const constant char *);
          int __builtin_strcmp(const private char *, const global char *);
          int __builtin_strcmp(const private char *, const local char *);
          int __builtin_strcmp(const private char *, const private char *);
          int __builtin_strcmp(const private char *, const constant char *);
          int __builtin_strcmp(const constant char *, const global char *);
          int __builtin_strcmp(const constant char *, const local char *);
          int __builtin_strcmp(const constant char *, const private char *);
          int __builtin_strcmp(const constant char *, const constant char *)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uchar __builtin_bitreverse8(uchar); ushort __builtin_bitreverse16(ushort);
          uint __builtin_bitreverse32(uint); ulong __builtin_bitreverse64(ulong)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "int __builtin_clrsb(int)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "int __builtin_clrsbl(long)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "int __builtin_clrsbll(long)"
      - emits: "std.cbrt"
        effects: "const"
        overloads: "float __builtin_cbrtf(float)"
      - emits: "std.expm1"
        effects: "const"
        overloads: "float __builtin_expm1f(float)"
      - emits: "std.log1p"
        effects: "const"
        overloads: "float __builtin_log1pf(float)"
      - emits: "std.tan"
        effects: "const"
        overloads: "float __builtin_tanf(float)"
      - emits: "std.tanh"
        effects: "const"
        overloads: "float __builtin_tanhf(float)"
      - emits: "std.sinh"
        effects: "const"
        overloads: "float __builtin_sinhf(float)"
      - emits: "std.cosh"
        effects: "const"
        overloads: "float __builtin_coshf(float)"
      - emits: "std.asin"
        effects: "const"
        overloads: "float __builtin_asinf(float)"
      - emits: "std.acos"
        effects: "const"
        overloads: "float __builtin_acosf(float)"
      - emits: "std.atan"
        effects: "const"
        overloads: "float __builtin_atanf(float)"
      - emits: "std.erf"
        effects: "const"
        overloads: "float __builtin_erff(float)"
      - emits: "std.fabs"
        effects: "const"
        overloads: "float __builtin_fabsf(float)"
      - emits: "std.sqrt"
        effects: "const"
        overloads: "float __builtin_sqrtf(float)"
      - emits: "std.floor"
        effects: "const"
        overloads: "float __builtin_floorf(float)"
      - emits: "std.ceil"
        effects: "const"
        overloads: "float __builtin_ceilf(float)"
      - emits: "std.trunc"
        effects: "const"
        overloads: "float __builtin_truncf(float)"
      - emits: "std.round"
        effects: "const"
        overloads: "float __builtin_roundf(float)"
      - emits: "std.rint"
        effects: "const"
        overloads: "float __builtin_rintf(float)"
      - emits: "std.exp"
        effects: "const"
        overloads: "float __builtin_expf(float)"
      - emits: "std.exp2"
        effects: "const"
        overloads: "float __builtin_exp2f(float)"
      - emits: "std.log"
        effects: "const"
        overloads: "float __builtin_logf(float)"
      - emits: "std.log2"
        effects: "const"
        overloads: "float __builtin_log2f(float)"
      - emits: "std.log10"
        effects: "const"
        overloads: "float __builtin_log10f(float)"
      - emits: "std.sin"
        effects: "const"
        overloads: "float __builtin_sinf(float)"
      - emits: "std.cos"
        effects: "const"
        overloads: "float __builtin_cosf(float)"
      - emits: "std.fmin"
        effects: "const"
        overloads: "float __builtin_fminf(float, float)"
      - emits: "std.fmax"
        effects: "const"
        overloads: "float __builtin_fmaxf(float, float)"
      - emits: "std.copysign"
        effects: "const"
        overloads: "float __builtin_copysignf(float, float)"
      - emits: "std.fmod"
        effects: "const"
        overloads: "float __builtin_fmodf(float, float)"
      - emits: "std.pow"
        effects: "const"
        overloads: "float __builtin_powf(float, float)"
      - emits: "std.fdim"
        effects: "const"
        overloads: "float __builtin_fdimf(float, float)"
      - emits: "std.remainder"
        effects: "const"
        overloads: "float __builtin_remainderf(float, float)"
      - emits: "std.fma"
        effects: "const"
        overloads: "float __builtin_fmaf(float, float, float)"
      - emits: "OpIsNan"
        effects: "const"
        overloads: "int __builtin_isnan(float)"
      - emits: "OpIsInf"
        effects: "const"
        overloads: "int __builtin_isinf(float)"
      - emits: "OpIsFinite"
        effects: "const"
        overloads: "int __builtin_isfinite(float)"
      - emits: "OpIsNormal"
        effects: "const"
        overloads: "int __builtin_isnormal(float)"
      - emits: "OpSignBitSet"
        effects: "const"
        overloads: "int __builtin_signbit(float)"
  - refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["__opencl_c_fp64"]}
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64", "targetFeatures": []}
    calls:
      - emits: "OpLoad"
        effects: "pure"
        overloads: "double __builtin_nontemporal_load(const global double *);
          double __builtin_nontemporal_load(const local double *);
          double __builtin_nontemporal_load(const private double *);
          double __builtin_nontemporal_load(const constant double *);
          double2 __builtin_nontemporal_load(const global double2 *);
          double2 __builtin_nontemporal_load(const local double2 *);
          double2 __builtin_nontemporal_load(const private double2 *);
          double2 __builtin_nontemporal_load(const constant double2 *);
          double3 __builtin_nontemporal_load(const global double3 *);
          double3 __builtin_nontemporal_load(const local double3 *);
          double3 __builtin_nontemporal_load(const private double3 *);
          double3 __builtin_nontemporal_load(const constant double3 *);
          double4 __builtin_nontemporal_load(const global double4 *);
          double4 __builtin_nontemporal_load(const local double4 *);
          double4 __builtin_nontemporal_load(const private double4 *);
          double4 __builtin_nontemporal_load(const constant double4 *);
          double8 __builtin_nontemporal_load(const global double8 *);
          double8 __builtin_nontemporal_load(const local double8 *);
          double8 __builtin_nontemporal_load(const private double8 *);
          double8 __builtin_nontemporal_load(const constant double8 *);
          double16 __builtin_nontemporal_load(const global double16 *);
          double16 __builtin_nontemporal_load(const local double16 *);
          double16 __builtin_nontemporal_load(const private double16 *);
          double16 __builtin_nontemporal_load(const constant double16 *)"
      - emits: "OpStore"
        overloads: "void __builtin_nontemporal_store(double, global double *);
          void __builtin_nontemporal_store(double, local double *);
          void __builtin_nontemporal_store(double, private double *);
          void __builtin_nontemporal_store(double2, global double2 *);
          void __builtin_nontemporal_store(double2, local double2 *);
          void __builtin_nontemporal_store(double2, private double2 *);
          void __builtin_nontemporal_store(double3, global double3 *);
          void __builtin_nontemporal_store(double3, local double3 *);
          void __builtin_nontemporal_store(double3, private double3 *);
          void __builtin_nontemporal_store(double4, global double4 *);
          void __builtin_nontemporal_store(double4, local double4 *);
          void __builtin_nontemporal_store(double4, private double4 *);
          void __builtin_nontemporal_store(double8, global double8 *);
          void __builtin_nontemporal_store(double8, local double8 *);
          void __builtin_nontemporal_store(double8, private double8 *);
          void __builtin_nontemporal_store(double16, global double16 *);
          void __builtin_nontemporal_store(double16, local double16 *);
          void __builtin_nontemporal_store(double16, private double16 *)"
      - emits: "std.cbrt"
        effects: "const"
        overloads: "double __builtin_cbrt(double)"
      - emits: "std.expm1"
        effects: "const"
        overloads: "double __builtin_expm1(double)"
      - emits: "std.log1p"
        effects: "const"
        overloads: "double __builtin_log1p(double)"
      - emits: "std.tan"
        effects: "const"
        overloads: "double __builtin_tan(double)"
      - emits: "std.tanh"
        effects: "const"
        overloads: "double __builtin_tanh(double)"
      - emits: "std.sinh"
        effects: "const"
        overloads: "double __builtin_sinh(double)"
      - emits: "std.cosh"
        effects: "const"
        overloads: "double __builtin_cosh(double)"
      - emits: "std.asin"
        effects: "const"
        overloads: "double __builtin_asin(double)"
      - emits: "std.acos"
        effects: "const"
        overloads: "double __builtin_acos(double)"
      - emits: "std.atan"
        effects: "const"
        overloads: "double __builtin_atan(double)"
      - emits: "std.erf"
        effects: "const"
        overloads: "double __builtin_erf(double)"
      - emits: "std.fabs"
        effects: "const"
        overloads: "double __builtin_fabs(double)"
      - emits: "std.sqrt"
        effects: "const"
        overloads: "double __builtin_sqrt(double)"
      - emits: "std.floor"
        effects: "const"
        overloads: "double __builtin_floor(double)"
      - emits: "std.ceil"
        effects: "const"
        overloads: "double __builtin_ceil(double)"
      - emits: "std.trunc"
        effects: "const"
        overloads: "double __builtin_trunc(double)"
      - emits: "std.round"
        effects: "const"
        overloads: "double __builtin_round(double)"
      - emits: "std.rint"
        effects: "const"
        overloads: "double __builtin_rint(double)"
      - emits: "std.exp"
        effects: "const"
        overloads: "double __builtin_exp(double)"
      - emits: "std.exp2"
        effects: "const"
        overloads: "double __builtin_exp2(double)"
      - emits: "std.log"
        effects: "const"
        overloads: "double __builtin_log(double)"
      - emits: "std.log2"
        effects: "const"
        overloads: "double __builtin_log2(double)"
      - emits: "std.log10"
        effects: "const"
        overloads: "double __builtin_log10(double)"
      - emits: "std.sin"
        effects: "const"
        overloads: "double __builtin_sin(double)"
      - emits: "std.cos"
        effects: "const"
        overloads: "double __builtin_cos(double)"
      - emits: "std.fmin"
        effects: "const"
        overloads: "double __builtin_fmin(double, double)"
      - emits: "std.fmax"
        effects: "const"
        overloads: "double __builtin_fmax(double, double)"
      - emits: "std.copysign"
        effects: "const"
        overloads: "double __builtin_copysign(double, double)"
      - emits: "std.fmod"
        effects: "const"
        overloads: "double __builtin_fmod(double, double)"
      - emits: "std.pow"
        effects: "const"
        overloads: "double __builtin_pow(double, double)"
      - emits: "std.fdim"
        effects: "const"
        overloads: "double __builtin_fdim(double, double)"
      - emits: "std.remainder"
        effects: "const"
        overloads: "double __builtin_remainder(double, double)"
      - emits: "std.fma"
        effects: "const"
        overloads: "double __builtin_fma(double, double, double)"
      - emits: "OpIsNan"
        effects: "const"
        overloads: "int __builtin_isnan(double)"
      - emits: "OpIsInf"
        effects: "const"
        overloads: "int __builtin_isinf(double)"
      - emits: "OpIsFinite"
        effects: "const"
        overloads: "int __builtin_isfinite(double)"
      - emits: "OpIsNormal"
        effects: "const"
        overloads: "int __builtin_isnormal(double)"
      - emits: "OpSignBitSet"
        effects: "const"
        overloads: "int __builtin_signbit(double)"
  - refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["cl_khr_fp16"]}
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16", "targetFeatures": []}
    calls:
      - emits: "OpLoad"
        effects: "pure"
        overloads: "half __builtin_nontemporal_load(const global half *);
          half __builtin_nontemporal_load(const local half *);
          half __builtin_nontemporal_load(const private half *);
          half __builtin_nontemporal_load(const constant half *);
          half2 __builtin_nontemporal_load(const global half2 *);
          half2 __builtin_nontemporal_load(const local half2 *);
          half2 __builtin_nontemporal_load(const private half2 *);
          half2 __builtin_nontemporal_load(const constant half2 *);
          half3 __builtin_nontemporal_load(const global half3 *);
          half3 __builtin_nontemporal_load(const local half3 *);
          half3 __builtin_nontemporal_load(const private half3 *);
          half3 __builtin_nontemporal_load(const constant half3 *);
          half4 __builtin_nontemporal_load(const global half4 *);
          half4 __builtin_nontemporal_load(const local half4 *);
          half4 __builtin_nontemporal_load(const private half4 *);
          half4 __builtin_nontemporal_load(const constant half4 *);
          half8 __builtin_nontemporal_load(const global half8 *);
          half8 __builtin_nontemporal_load(const local half8 *);
          half8 __builtin_nontemporal_load(const private half8 *);
          half8 __builtin_nontemporal_load(const constant half8 *);
          half16 __builtin_nontemporal_load(const global half16 *);
          half16 __builtin_nontemporal_load(const local half16 *);
          half16 __builtin_nontemporal_load(const private half16 *);
          half16 __builtin_nontemporal_load(const constant half16 *)"
      - emits: "OpStore"
        overloads: "void __builtin_nontemporal_store(half, global half *);
          void __builtin_nontemporal_store(half, local half *);
          void __builtin_nontemporal_store(half, private half *);
          void __builtin_nontemporal_store(half2, global half2 *);
          void __builtin_nontemporal_store(half2, local half2 *);
          void __builtin_nontemporal_store(half2, private half2 *);
          void __builtin_nontemporal_store(half3, global half3 *);
          void __builtin_nontemporal_store(half3, local half3 *);
          void __builtin_nontemporal_store(half3, private half3 *);
          void __builtin_nontemporal_store(half4, global half4 *);
          void __builtin_nontemporal_store(half4, local half4 *);
          void __builtin_nontemporal_store(half4, private half4 *);
          void __builtin_nontemporal_store(half8, global half8 *);
          void __builtin_nontemporal_store(half8, local half8 *);
          void __builtin_nontemporal_store(half8, private half8 *);
          void __builtin_nontemporal_store(half16, global half16 *);
          void __builtin_nontemporal_store(half16, local half16 *);
          void __builtin_nontemporal_store(half16, private half16 *)"
      - emits: "OpIsNan"
        effects: "const"
        overloads: "int __builtin_isnan(half)"
      - emits: "OpIsInf"
        effects: "const"
        overloads: "int __builtin_isinf(half)"
      - emits: "OpIsFinite"
        effects: "const"
        overloads: "int __builtin_isfinite(half)"
      - emits: "OpIsNormal"
        effects: "const"
        overloads: "int __builtin_isnormal(half)"
      - emits: "OpSignBitSet"
        effects: "const"
        overloads: "int __builtin_signbit(half)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space",
          "targetFeatures": [],
          "reasons": ["__opencl_c_fp64"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64",
          "targetFeatures": [],
          "reasons": ["__opencl_c_generic_address_space"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_fp64,+__opencl_c_generic_address_space",
        "targetFeatures": []
      }
    calls:
      - emits: "OpLoad"
        effects: "pure"
        overloads: "double __builtin_nontemporal_load(const generic double *);
          double2 __builtin_nontemporal_load(const generic double2 *);
          double3 __builtin_nontemporal_load(const generic double3 *);
          double4 __builtin_nontemporal_load(const generic double4 *);
          double8 __builtin_nontemporal_load(const generic double8 *);
          double16 __builtin_nontemporal_load(const generic double16 *)"
      - emits: "OpStore"
        overloads: "void __builtin_nontemporal_store(double, generic double *);
          void __builtin_nontemporal_store(double2, generic double2 *);
          void __builtin_nontemporal_store(double3, generic double3 *);
          void __builtin_nontemporal_store(double4, generic double4 *);
          void __builtin_nontemporal_store(double8, generic double8 *);
          void __builtin_nontemporal_store(double16, generic double16 *)"
  - refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["__opencl_c_generic_address_space"]}
    accept: {"flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space", "targetFeatures": []}
    calls:
      - emits: "OpFunctionCall"
        overloads: "bool __builtin_add_overflow(int, int, generic char *);
          bool __builtin_add_overflow(int, int, generic uchar *);
          bool __builtin_add_overflow(int, int, generic short *);
          bool __builtin_add_overflow(int, int, generic ushort *);
          bool __builtin_add_overflow(int, int, generic int *);
          bool __builtin_add_overflow(int, int, generic uint *);
          bool __builtin_add_overflow(int, int, generic long *);
          bool __builtin_add_overflow(int, int, generic ulong *);
          bool __builtin_add_overflow(int, uint, generic char *);
          bool __builtin_add_overflow(int, uint, generic uchar *);
          bool __builtin_add_overflow(int, uint, generic short *);
          bool __builtin_add_overflow(int, uint, generic ushort *);
          bool __builtin_add_overflow(int, uint, generic int *);
          bool __builtin_add_overflow(int, uint, generic uint *);
          bool __builtin_add_overflow(int, uint, generic long *);
          bool __builtin_add_overflow(int, uint, generic ulong *);
          bool __builtin_add_overflow(int, long, generic char *);
          bool __builtin_add_overflow(int, long, generic uchar *);
          bool __builtin_add_overflow(int, long, generic short *);
          bool __builtin_add_overflow(int, long, generic ushort *);
          bool __builtin_add_overflow(int, long, generic int *);
          bool __builtin_add_overflow(int, long, generic uint *);
          bool __builtin_add_overflow(int, long, generic long *);
          bool __builtin_add_overflow(int, long, generic ulong *);
          bool __builtin_add_overflow(int, ulong, generic char *);
          bool __builtin_add_overflow(int, ulong, generic uchar *);
          bool __builtin_add_overflow(int, ulong, generic short *);
          bool __builtin_add_overflow(int, ulong, generic ushort *);
          bool __builtin_add_overflow(int, ulong, generic int *);
          bool __builtin_add_overflow(int, ulong, generic uint *);
          bool __builtin_add_overflow(int, ulong, generic long *);
          bool __builtin_add_overflow(int, ulong, generic ulong *);
          bool __builtin_add_overflow(uint, int, generic char *);
          bool __builtin_add_overflow(uint, int, generic uchar *);
          bool __builtin_add_overflow(uint, int, generic short *);
          bool __builtin_add_overflow(uint, int, generic ushort *);
          bool __builtin_add_overflow(uint, int, generic int *);
          bool __builtin_add_overflow(uint, int, generic uint *);
          bool __builtin_add_overflow(uint, int, generic long *);
          bool __builtin_add_overflow(uint, int, generic ulong *);
          bool __builtin_add_overflow(uint, uint, generic char *);
          bool __builtin_add_overflow(uint, uint, generic uchar *);
          bool __builtin_add_overflow(uint, uint, generic short *);
          bool __builtin_add_overflow(uint, uint, generic ushort *);
          bool __builtin_add_overflow(uint, uint, generic int *);
          bool __builtin_add_overflow(uint, uint, generic uint *);
          bool __builtin_add_overflow(uint, uint, generic long *);
          bool __builtin_add_overflow(uint, uint, generic ulong *);
          bool __builtin_add_overflow(uint, long, generic char *);
          bool __builtin_add_overflow(uint, long, generic uchar *);
          bool __builtin_add_overflow(uint, long, generic short *);
          bool __builtin_add_overflow(uint, long, generic ushort *);
          bool __builtin_add_overflow(uint, long, generic int *);
          bool __builtin_add_overflow(uint, long, generic uint *);
          bool __builtin_add_overflow(uint, long, generic long *);
          bool __builtin_add_overflow(uint, long, generic ulong *);
          bool __builtin_add_overflow(uint, ulong, generic char *);
          bool __builtin_add_overflow(uint, ulong, generic uchar *);
          bool __builtin_add_overflow(uint, ulong, generic short *);
          bool __builtin_add_overflow(uint, ulong, generic ushort *);
          bool __builtin_add_overflow(uint, ulong, generic int *);
          bool __builtin_add_overflow(uint, ulong, generic uint *);
          bool __builtin_add_overflow(uint, ulong, generic long *);
          bool __builtin_add_overflow(uint, ulong, generic ulong *);
          bool __builtin_add_overflow(long, int, generic char *);
          bool __builtin_add_overflow(long, int, generic uchar *);
          bool __builtin_add_overflow(long, int, generic short *);
          bool __builtin_add_overflow(long, int, generic ushort *);
          bool __builtin_add_overflow(long, int, generic int *);
          bool __builtin_add_overflow(long, int, generic uint *);
          bool __builtin_add_overflow(long, int, generic long *);
          bool __builtin_add_overflow(long, int, generic ulong *);
          bool __builtin_add_overflow(long, uint, generic char *);
          bool __builtin_add_overflow(long, uint, generic uchar *);
          bool __builtin_add_overflow(long, uint, generic short *);
          bool __builtin_add_overflow(long, uint, generic ushort *);
          bool __builtin_add_overflow(long, uint, generic int *);
          bool __builtin_add_overflow(long, uint, generic uint *);
          bool __builtin_add_overflow(long, uint, generic long *);
          bool __builtin_add_overflow(long, uint, generic ulong *);
          bool __builtin_add_overflow(long, long, generic char *);
          bool __builtin_add_overflow(long, long, generic uchar *);
          bool __builtin_add_overflow(long, long, generic short *);
          bool __builtin_add_overflow(long, long, generic ushort *);
          bool __builtin_add_overflow(long, long, generic int *);
          bool __builtin_add_overflow(long, long, generic uint *);
          bool __builtin_add_overflow(long, long, generic long *);
          bool __builtin_add_overflow(long, long, generic ulong *);
          bool __builtin_add_overflow(long, ulong, generic char *);
          bool __builtin_add_overflow(long, ulong, generic uchar *);
          bool __builtin_add_overflow(long, ulong, generic short *);
          bool __builtin_add_overflow(long, ulong, generic ushort *);
          bool __builtin_add_overflow(long, ulong, generic int *);
          bool __builtin_add_overflow(long, ulong, generic uint *);
          bool __builtin_add_overflow(long, ulong, generic long *);
          bool __builtin_add_overflow(long, ulong, generic ulong *);
          bool __builtin_add_overflow(ulong, int, generic char *);
          bool __builtin_add_overflow(ulong, int, generic uchar *);
          bool __builtin_add_overflow(ulong, int, generic short *);
          bool __builtin_add_overflow(ulong, int, generic ushort *);
          bool __builtin_add_overflow(ulong, int, generic int *);
          bool __builtin_add_overflow(ulong, int, generic uint *);
          bool __builtin_add_overflow(ulong, int, generic long *);
          bool __builtin_add_overflow(ulong, int, generic ulong *);
          bool __builtin_add_overflow(ulong, uint, generic char *);
          bool __builtin_add_overflow(ulong, uint, generic uchar *);
          bool __builtin_add_overflow(ulong, uint, generic short *);
          bool __builtin_add_overflow(ulong, uint, generic ushort *);
          bool __builtin_add_overflow(ulong, uint, generic int *);
          bool __builtin_add_overflow(ulong, uint, generic uint *);
          bool __builtin_add_overflow(ulong, uint, generic long *);
          bool __builtin_add_overflow(ulong, uint, generic ulong *);
          bool __builtin_add_overflow(ulong, long, generic char *);
          bool __builtin_add_overflow(ulong, long, generic uchar *);
          bool __builtin_add_overflow(ulong, long, generic short *);
          bool __builtin_add_overflow(ulong, long, generic ushort *);
          bool __builtin_add_overflow(ulong, long, generic int *);
          bool __builtin_add_overflow(ulong, long, generic uint *);
          bool __builtin_add_overflow(ulong, long, generic long *);
          bool __builtin_add_overflow(ulong, long, generic ulong *);
          bool __builtin_add_overflow(ulong, ulong, generic char *);
          bool __builtin_add_overflow(ulong, ulong, generic uchar *);
          bool __builtin_add_overflow(ulong, ulong, generic short *);
          bool __builtin_add_overflow(ulong, ulong, generic ushort *);
          bool __builtin_add_overflow(ulong, ulong, generic int *);
          bool __builtin_add_overflow(ulong, ulong, generic uint *);
          bool __builtin_add_overflow(ulong, ulong, generic long *);
          bool __builtin_add_overflow(ulong, ulong, generic ulong *)"
      - emits: "OpFunctionCall"
        overloads: "bool __builtin_sub_overflow(int, int, generic char *);
          bool __builtin_sub_overflow(int, int, generic uchar *);
          bool __builtin_sub_overflow(int, int, generic short *);
          bool __builtin_sub_overflow(int, int, generic ushort *);
          bool __builtin_sub_overflow(int, int, generic int *);
          bool __builtin_sub_overflow(int, int, generic uint *);
          bool __builtin_sub_overflow(int, int, generic long *);
          bool __builtin_sub_overflow(int, int, generic ulong *);
          bool __builtin_sub_overflow(int, uint, generic char *);
          bool __builtin_sub_overflow(int, uint, generic uchar *);
          bool __builtin_sub_overflow(int, uint, generic short *);
          bool __builtin_sub_overflow(int, uint, generic ushort *);
          bool __builtin_sub_overflow(int, uint, generic int *);
          bool __builtin_sub_overflow(int, uint, generic uint *);
          bool __builtin_sub_overflow(int, uint, generic long *);
          bool __builtin_sub_overflow(int, uint, generic ulong *);
          bool __builtin_sub_overflow(int, long, generic char *);
          bool __builtin_sub_overflow(int, long, generic uchar *);
          bool __builtin_sub_overflow(int, long, generic short *);
          bool __builtin_sub_overflow(int, long, generic ushort *);
          bool __builtin_sub_overflow(int, long, generic int *);
          bool __builtin_sub_overflow(int, long, generic uint *);
          bool __builtin_sub_overflow(int, long, generic long *);
          bool __builtin_sub_overflow(int, long, generic ulong *);
          bool __builtin_sub_overflow(int, ulong, generic char *);
          bool __builtin_sub_overflow(int, ulong, generic uchar *);
          bool __builtin_sub_overflow(int, ulong, generic short *);
          bool __builtin_sub_overflow(int, ulong, generic ushort *);
          bool __builtin_sub_overflow(int, ulong, generic int *);
          bool __builtin_sub_overflow(int, ulong, generic uint *);
          bool __builtin_sub_overflow(int, ulong, generic long *);
          bool __builtin_sub_overflow(int, ulong, generic ulong *);
          bool __builtin_sub_overflow(uint, int, generic char *);
          bool __builtin_sub_overflow(uint, int, generic uchar *);
          bool __builtin_sub_overflow(uint, int, generic short *);
          bool __builtin_sub_overflow(uint, int, generic ushort *);
          bool __builtin_sub_overflow(uint, int, generic int *);
          bool __builtin_sub_overflow(uint, int, generic uint *);
          bool __builtin_sub_overflow(uint, int, generic long *);
          bool __builtin_sub_overflow(uint, int, generic ulong *);
          bool __builtin_sub_overflow(uint, uint, generic char *);
          bool __builtin_sub_overflow(uint, uint, generic uchar *);
          bool __builtin_sub_overflow(uint, uint, generic short *);
          bool __builtin_sub_overflow(uint, uint, generic ushort *);
          bool __builtin_sub_overflow(uint, uint, generic int *);
          bool __builtin_sub_overflow(uint, uint, generic uint *);
          bool __builtin_sub_overflow(uint, uint, generic long *);
          bool __builtin_sub_overflow(uint, uint, generic ulong *);
          bool __builtin_sub_overflow(uint, long, generic char *);
          bool __builtin_sub_overflow(uint, long, generic uchar *);
          bool __builtin_sub_overflow(uint, long, generic short *);
          bool __builtin_sub_overflow(uint, long, generic ushort *);
          bool __builtin_sub_overflow(uint, long, generic int *);
          bool __builtin_sub_overflow(uint, long, generic uint *);
          bool __builtin_sub_overflow(uint, long, generic long *);
          bool __builtin_sub_overflow(uint, long, generic ulong *);
          bool __builtin_sub_overflow(uint, ulong, generic char *);
          bool __builtin_sub_overflow(uint, ulong, generic uchar *);
          bool __builtin_sub_overflow(uint, ulong, generic short *);
          bool __builtin_sub_overflow(uint, ulong, generic ushort *);
          bool __builtin_sub_overflow(uint, ulong, generic int *);
          bool __builtin_sub_overflow(uint, ulong, generic uint *);
          bool __builtin_sub_overflow(uint, ulong, generic long *);
          bool __builtin_sub_overflow(uint, ulong, generic ulong *);
          bool __builtin_sub_overflow(long, int, generic char *);
          bool __builtin_sub_overflow(long, int, generic uchar *);
          bool __builtin_sub_overflow(long, int, generic short *);
          bool __builtin_sub_overflow(long, int, generic ushort *);
          bool __builtin_sub_overflow(long, int, generic int *);
          bool __builtin_sub_overflow(long, int, generic uint *);
          bool __builtin_sub_overflow(long, int, generic long *);
          bool __builtin_sub_overflow(long, int, generic ulong *);
          bool __builtin_sub_overflow(long, uint, generic char *);
          bool __builtin_sub_overflow(long, uint, generic uchar *);
          bool __builtin_sub_overflow(long, uint, generic short *);
          bool __builtin_sub_overflow(long, uint, generic ushort *);
          bool __builtin_sub_overflow(long, uint, generic int *);
          bool __builtin_sub_overflow(long, uint, generic uint *);
          bool __builtin_sub_overflow(long, uint, generic long *);
          bool __builtin_sub_overflow(long, uint, generic ulong *);
          bool __builtin_sub_overflow(long, long, generic char *);
          bool __builtin_sub_overflow(long, long, generic uchar *);
          bool __builtin_sub_overflow(long, long, generic short *);
          bool __builtin_sub_overflow(long, long, generic ushort *);
          bool __builtin_sub_overflow(long, long, generic int *);
          bool __builtin_sub_overflow(long, long, generic uint *);
          bool __builtin_sub_overflow(long, long, generic long *);
          bool __builtin_sub_overflow(long, long, generic ulong *);
          bool __builtin_sub_overflow(long, ulong, generic char *);
          bool __builtin_sub_overflow(long, ulong, generic uchar *);
          bool __builtin_sub_overflow(long, ulong, generic short *);
          bool __builtin_sub_overflow(long, ulong, generic ushort *);
          bool __builtin_sub_overflow(long, ulong, generic int *);
          bool __builtin_sub_overflow(long, ulong, generic uint *);
          bool __builtin_sub_overflow(long, ulong, generic long *);
          bool __builtin_sub_overflow(long, ulong, generic ulong *);
          bool __builtin_sub_overflow(ulong, int, generic char *);
          bool __builtin_sub_overflow(ulong, int, generic uchar *);
          bool __builtin_sub_overflow(ulong, int, generic short *);
          bool __builtin_sub_overflow(ulong, int, generic ushort *);
          bool __builtin_sub_overflow(ulong, int, generic int *);
          bool __builtin_sub_overflow(ulong, int, generic uint *);
          bool __builtin_sub_overflow(ulong, int, generic long *);
          bool __builtin_sub_overflow(ulong, int, generic ulong *);
          bool __builtin_sub_overflow(ulong, uint, generic char *);
          bool __builtin_sub_overflow(ulong, uint, generic uchar *);
          bool __builtin_sub_overflow(ulong, uint, generic short *);
          bool __builtin_sub_overflow(ulong, uint, generic ushort *);
          bool __builtin_sub_overflow(ulong, uint, generic int *);
          bool __builtin_sub_overflow(ulong, uint, generic uint *);
          bool __builtin_sub_overflow(ulong, uint, generic long *);
          bool __builtin_sub_overflow(ulong, uint, generic ulong *);
          bool __builtin_sub_overflow(ulong, long, generic char *);
          bool __builtin_sub_overflow(ulong, long, generic uchar *);
          bool __builtin_sub_overflow(ulong, long, generic short *);
          bool __builtin_sub_overflow(ulong, long, generic ushort *);
          bool __builtin_sub_overflow(ulong, long, generic int *);
          bool __builtin_sub_overflow(ulong, long, generic uint *);
          bool __builtin_sub_overflow(ulong, long, generic long *);
          bool __builtin_sub_overflow(ulong, long, generic ulong *);
          bool __builtin_sub_overflow(ulong, ulong, generic char *);
          bool __builtin_sub_overflow(ulong, ulong, generic uchar *);
          bool __builtin_sub_overflow(ulong, ulong, generic short *);
          bool __builtin_sub_overflow(ulong, ulong, generic ushort *);
          bool __builtin_sub_overflow(ulong, ulong, generic int *);
          bool __builtin_sub_overflow(ulong, ulong, generic uint *);
          bool __builtin_sub_overflow(ulong, ulong, generic long *);
          bool __builtin_sub_overflow(ulong, ulong, generic ulong *)"
      - emits: "OpFunctionCall"
        overloads: "bool __builtin_mul_overflow(int, int, generic char *);
          bool __builtin_mul_overflow(int, int, generic uchar *);
          bool __builtin_mul_overflow(int, int, generic short *);
          bool __builtin_mul_overflow(int, int, generic ushort *);
          bool __builtin_mul_overflow(int, int, generic int *);
          bool __builtin_mul_overflow(int, int, generic uint *);
          bool __builtin_mul_overflow(int, int, generic long *);
          bool __builtin_mul_overflow(int, int, generic ulong *);
          bool __builtin_mul_overflow(int, uint, generic char *);
          bool __builtin_mul_overflow(int, uint, generic uchar *);
          bool __builtin_mul_overflow(int, uint, generic short *);
          bool __builtin_mul_overflow(int, uint, generic ushort *);
          bool __builtin_mul_overflow(int, uint, generic int *);
          bool __builtin_mul_overflow(int, uint, generic uint *);
          bool __builtin_mul_overflow(int, uint, generic long *);
          bool __builtin_mul_overflow(int, uint, generic ulong *);
          bool __builtin_mul_overflow(int, long, generic char *);
          bool __builtin_mul_overflow(int, long, generic uchar *);
          bool __builtin_mul_overflow(int, long, generic short *);
          bool __builtin_mul_overflow(int, long, generic ushort *);
          bool __builtin_mul_overflow(int, long, generic int *);
          bool __builtin_mul_overflow(int, long, generic uint *);
          bool __builtin_mul_overflow(int, long, generic long *);
          bool __builtin_mul_overflow(int, long, generic ulong *);
          bool __builtin_mul_overflow(int, ulong, generic char *);
          bool __builtin_mul_overflow(int, ulong, generic uchar *);
          bool __builtin_mul_overflow(int, ulong, generic short *);
          bool __builtin_mul_overflow(int, ulong, generic ushort *);
          bool __builtin_mul_overflow(int, ulong, generic int *);
          bool __builtin_mul_overflow(int, ulong, generic uint *);
          bool __builtin_mul_overflow(int, ulong, generic long *);
          bool __builtin_mul_overflow(int, ulong, generic ulong *);
          bool __builtin_mul_overflow(uint, int, generic char *);
          bool __builtin_mul_overflow(uint, int, generic uchar *);
          bool __builtin_mul_overflow(uint, int, generic short *);
          bool __builtin_mul_overflow(uint, int, generic ushort *);
          bool __builtin_mul_overflow(uint, int, generic int *);
          bool __builtin_mul_overflow(uint, int, generic uint *);
          bool __builtin_mul_overflow(uint, int, generic long *);
          bool __builtin_mul_overflow(uint, int, generic ulong *);
          bool __builtin_mul_overflow(uint, uint, generic char *);
          bool __builtin_mul_overflow(uint, uint, generic uchar *);
          bool __builtin_mul_overflow(uint, uint, generic short *);
          bool __builtin_mul_overflow(uint, uint, generic ushort *);
          bool __builtin_mul_overflow(uint, uint, generic int *);
          bool __builtin_mul_overflow(uint, uint, generic uint *);
          bool __builtin_mul_overflow(uint, uint, generic long *);
          bool __builtin_mul_overflow(uint, uint, generic ulong *);
          bool __builtin_mul_overflow(uint, long, generic char *);
          bool __builtin_mul_overflow(uint, long, generic uchar *);
          bool __builtin_mul_overflow(uint, long, generic short *);
          bool __builtin_mul_overflow(uint, long, generic ushort *);
          bool __builtin_mul_overflow(uint, long, generic int *);
          bool __builtin_mul_overflow(uint, long, generic uint *);
          bool __builtin_mul_overflow(uint, long, generic long *);
          bool __builtin_mul_overflow(uint, long, generic ulong *);
          bool __builtin_mul_overflow(uint, ulong, generic char *);
          bool __builtin_mul_overflow(uint, ulong, generic uchar *);
          bool __builtin_mul_overflow(uint, ulong, generic short *);
          bool __builtin_mul_overflow(uint, ulong, generic ushort *);
          bool __builtin_mul_overflow(uint, ulong, generic int *);
          bool __builtin_mul_overflow(uint, ulong, generic uint *);
          bool __builtin_mul_overflow(uint, ulong, generic long *);
          bool __builtin_mul_overflow(uint, ulong, generic ulong *);
          bool __builtin_mul_overflow(long, int, generic char *);
          bool __builtin_mul_overflow(long, int, generic uchar *);
          bool __builtin_mul_overflow(long, int, generic short *);
          bool __builtin_mul_overflow(long, int, generic ushort *);
          bool __builtin_mul_overflow(long, int, generic int *);
          bool __builtin_mul_overflow(long, int, generic uint *);
          bool __builtin_mul_overflow(long, int, generic long *);
          bool __builtin_mul_overflow(long, int, generic ulong *);
          bool __builtin_mul_overflow(long, uint, generic char *);
          bool __builtin_mul_overflow(long, uint, generic uchar *);
          bool __builtin_mul_overflow(long, uint, generic short *);
          bool __builtin_mul_overflow(long, uint, generic ushort *);
          bool __builtin_mul_overflow(long, uint, generic int *);
          bool __builtin_mul_overflow(long, uint, generic uint *);
          bool __builtin_mul_overflow(long, uint, generic long *);
          bool __builtin_mul_overflow(long, uint, generic ulong *);
          bool __builtin_mul_overflow(long, long, generic char *);
          bool __builtin_mul_overflow(long, long, generic uchar *);
          bool __builtin_mul_overflow(long, long, generic short *);
          bool __builtin_mul_overflow(long, long, generic ushort *);
          bool __builtin_mul_overflow(long, long, generic int *);
          bool __builtin_mul_overflow(long, long, generic uint *);
          bool __builtin_mul_overflow(long, long, generic long *);
          bool __builtin_mul_overflow(long, long, generic ulong *);
          bool __builtin_mul_overflow(long, ulong, generic char *);
          bool __builtin_mul_overflow(long, ulong, generic uchar *);
          bool __builtin_mul_overflow(long, ulong, generic short *);
          bool __builtin_mul_overflow(long, ulong, generic ushort *);
          bool __builtin_mul_overflow(long, ulong, generic int *);
          bool __builtin_mul_overflow(long, ulong, generic uint *);
          bool __builtin_mul_overflow(long, ulong, generic long *);
          bool __builtin_mul_overflow(long, ulong, generic ulong *);
          bool __builtin_mul_overflow(ulong, int, generic char *);
          bool __builtin_mul_overflow(ulong, int, generic uchar *);
          bool __builtin_mul_overflow(ulong, int, generic short *);
          bool __builtin_mul_overflow(ulong, int, generic ushort *);
          bool __builtin_mul_overflow(ulong, int, generic int *);
          bool __builtin_mul_overflow(ulong, int, generic uint *);
          bool __builtin_mul_overflow(ulong, int, generic long *);
          bool __builtin_mul_overflow(ulong, int, generic ulong *);
          bool __builtin_mul_overflow(ulong, uint, generic char *);
          bool __builtin_mul_overflow(ulong, uint, generic uchar *);
          bool __builtin_mul_overflow(ulong, uint, generic short *);
          bool __builtin_mul_overflow(ulong, uint, generic ushort *);
          bool __builtin_mul_overflow(ulong, uint, generic int *);
          bool __builtin_mul_overflow(ulong, uint, generic uint *);
          bool __builtin_mul_overflow(ulong, uint, generic long *);
          bool __builtin_mul_overflow(ulong, uint, generic ulong *);
          bool __builtin_mul_overflow(ulong, long, generic char *);
          bool __builtin_mul_overflow(ulong, long, generic uchar *);
          bool __builtin_mul_overflow(ulong, long, generic short *);
          bool __builtin_mul_overflow(ulong, long, generic ushort *);
          bool __builtin_mul_overflow(ulong, long, generic int *);
          bool __builtin_mul_overflow(ulong, long, generic uint *);
          bool __builtin_mul_overflow(ulong, long, generic long *);
          bool __builtin_mul_overflow(ulong, long, generic ulong *);
          bool __builtin_mul_overflow(ulong, ulong, generic char *);
          bool __builtin_mul_overflow(ulong, ulong, generic uchar *);
          bool __builtin_mul_overflow(ulong, ulong, generic short *);
          bool __builtin_mul_overflow(ulong, ulong, generic ushort *);
          bool __builtin_mul_overflow(ulong, ulong, generic int *);
          bool __builtin_mul_overflow(ulong, ulong, generic uint *);
          bool __builtin_mul_overflow(ulong, ulong, generic long *);
          bool __builtin_mul_overflow(ulong, ulong, generic ulong *)"
      - emits: "OpFunctionCall"
        overloads: "void __builtin_prefetch(const volatile generic void *, [(int)1], [(int)1]);
          void __builtin_prefetch(const volatile generic void *, [(int)1]);
          void __builtin_prefetch(const volatile generic void *)"
      - emits: "OpLoad"
        effects: "pure"
        overloads: "char __builtin_nontemporal_load(const generic char *);
          char2 __builtin_nontemporal_load(const generic char2 *);
          char3 __builtin_nontemporal_load(const generic char3 *);
          char4 __builtin_nontemporal_load(const generic char4 *);
          char8 __builtin_nontemporal_load(const generic char8 *);
          char16 __builtin_nontemporal_load(const generic char16 *);
          uchar __builtin_nontemporal_load(const generic uchar *);
          uchar2 __builtin_nontemporal_load(const generic uchar2 *);
          uchar3 __builtin_nontemporal_load(const generic uchar3 *);
          uchar4 __builtin_nontemporal_load(const generic uchar4 *);
          uchar8 __builtin_nontemporal_load(const generic uchar8 *);
          uchar16 __builtin_nontemporal_load(const generic uchar16 *);
          short __builtin_nontemporal_load(const generic short *);
          short2 __builtin_nontemporal_load(const generic short2 *);
          short3 __builtin_nontemporal_load(const generic short3 *);
          short4 __builtin_nontemporal_load(const generic short4 *);
          short8 __builtin_nontemporal_load(const generic short8 *);
          short16 __builtin_nontemporal_load(const generic short16 *);
          ushort __builtin_nontemporal_load(const generic ushort *);
          ushort2 __builtin_nontemporal_load(const generic ushort2 *);
          ushort3 __builtin_nontemporal_load(const generic ushort3 *);
          ushort4 __builtin_nontemporal_load(const generic ushort4 *);
          ushort8 __builtin_nontemporal_load(const generic ushort8 *);
          ushort16 __builtin_nontemporal_load(const generic ushort16 *);
          int __builtin_nontemporal_load(const generic int *);
          int2 __builtin_nontemporal_load(const generic int2 *);
          int3 __builtin_nontemporal_load(const generic int3 *);
          int4 __builtin_nontemporal_load(const generic int4 *);
          int8 __builtin_nontemporal_load(const generic int8 *);
          int16 __builtin_nontemporal_load(const generic int16 *);
          uint __builtin_nontemporal_load(const generic uint *);
          uint2 __builtin_nontemporal_load(const generic uint2 *);
          uint3 __builtin_nontemporal_load(const generic uint3 *);
          uint4 __builtin_nontemporal_load(const generic uint4 *);
          uint8 __builtin_nontemporal_load(const generic uint8 *);
          uint16 __builtin_nontemporal_load(const generic uint16 *);
          long __builtin_nontemporal_load(const generic long *);
          long2 __builtin_nontemporal_load(const generic long2 *);
          long3 __builtin_nontemporal_load(const generic long3 *);
          long4 __builtin_nontemporal_load(const generic long4 *);
          long8 __builtin_nontemporal_load(const generic long8 *);
          long16 __builtin_nontemporal_load(const generic long16 *);
          ulong __builtin_nontemporal_load(const generic ulong *);
          ulong2 __builtin_nontemporal_load(const generic ulong2 *);
          ulong3 __builtin_nontemporal_load(const generic ulong3 *);
          ulong4 __builtin_nontemporal_load(const generic ulong4 *);
          ulong8 __builtin_nontemporal_load(const generic ulong8 *);
          ulong16 __builtin_nontemporal_load(const generic ulong16 *);
          float __builtin_nontemporal_load(const generic float *);
          float2 __builtin_nontemporal_load(const generic float2 *);
          float3 __builtin_nontemporal_load(const generic float3 *);
          float4 __builtin_nontemporal_load(const generic float4 *);
          float8 __builtin_nontemporal_load(const generic float8 *);
          float16 __builtin_nontemporal_load(const generic float16 *)"
      - emits: "OpStore"
        overloads: "void __builtin_nontemporal_store(char, generic char *);
          void __builtin_nontemporal_store(char2, generic char2 *);
          void __builtin_nontemporal_store(char3, generic char3 *);
          void __builtin_nontemporal_store(char4, generic char4 *);
          void __builtin_nontemporal_store(char8, generic char8 *);
          void __builtin_nontemporal_store(char16, generic char16 *);
          void __builtin_nontemporal_store(uchar, generic uchar *);
          void __builtin_nontemporal_store(uchar2, generic uchar2 *);
          void __builtin_nontemporal_store(uchar3, generic uchar3 *);
          void __builtin_nontemporal_store(uchar4, generic uchar4 *);
          void __builtin_nontemporal_store(uchar8, generic uchar8 *);
          void __builtin_nontemporal_store(uchar16, generic uchar16 *);
          void __builtin_nontemporal_store(short, generic short *);
          void __builtin_nontemporal_store(short2, generic short2 *);
          void __builtin_nontemporal_store(short3, generic short3 *);
          void __builtin_nontemporal_store(short4, generic short4 *);
          void __builtin_nontemporal_store(short8, generic short8 *);
          void __builtin_nontemporal_store(short16, generic short16 *);
          void __builtin_nontemporal_store(ushort, generic ushort *);
          void __builtin_nontemporal_store(ushort2, generic ushort2 *);
          void __builtin_nontemporal_store(ushort3, generic ushort3 *);
          void __builtin_nontemporal_store(ushort4, generic ushort4 *);
          void __builtin_nontemporal_store(ushort8, generic ushort8 *);
          void __builtin_nontemporal_store(ushort16, generic ushort16 *);
          void __builtin_nontemporal_store(int, generic int *);
          void __builtin_nontemporal_store(int2, generic int2 *);
          void __builtin_nontemporal_store(int3, generic int3 *);
          void __builtin_nontemporal_store(int4, generic int4 *);
          void __builtin_nontemporal_store(int8, generic int8 *);
          void __builtin_nontemporal_store(int16, generic int16 *);
          void __builtin_nontemporal_store(uint, generic uint *);
          void __builtin_nontemporal_store(uint2, generic uint2 *);
          void __builtin_nontemporal_store(uint3, generic uint3 *);
          void __builtin_nontemporal_store(uint4, generic uint4 *);
          void __builtin_nontemporal_store(uint8, generic uint8 *);
          void __builtin_nontemporal_store(uint16, generic uint16 *);
          void __builtin_nontemporal_store(long, generic long *);
          void __builtin_nontemporal_store(long2, generic long2 *);
          void __builtin_nontemporal_store(long3, generic long3 *);
          void __builtin_nontemporal_store(long4, generic long4 *);
          void __builtin_nontemporal_store(long8, generic long8 *);
          void __builtin_nontemporal_store(long16, generic long16 *);
          void __builtin_nontemporal_store(ulong, generic ulong *);
          void __builtin_nontemporal_store(ulong2, generic ulong2 *);
          void __builtin_nontemporal_store(ulong3, generic ulong3 *);
          void __builtin_nontemporal_store(ulong4, generic ulong4 *);
          void __builtin_nontemporal_store(ulong8, generic ulong8 *);
          void __builtin_nontemporal_store(ulong16, generic ulong16 *);
          void __builtin_nontemporal_store(float, generic float *);
          void __builtin_nontemporal_store(float2, generic float2 *);
          void __builtin_nontemporal_store(float3, generic float3 *);
          void __builtin_nontemporal_store(float4, generic float4 *);
          void __builtin_nontemporal_store(float8, generic float8 *);
          void __builtin_nontemporal_store(float16, generic float16 *)"
      - emits: "OpFunctionCall"
        overloads: "global void * __builtin_memcpy(global void *, const generic void *, size_t);
          local void * __builtin_memcpy(local void *, const generic void *, size_t);
          private void * __builtin_memcpy(private void *, const generic void *, size_t);
          generic void * __builtin_memcpy(generic void *, const global void *, size_t);
          generic void * __builtin_memcpy(generic void *, const local void *, size_t);
          generic void * __builtin_memcpy(generic void *, const private void *, size_t);
          generic void * __builtin_memcpy(generic void *, const generic void *, size_t);
          generic void * __builtin_memcpy(generic void *, const constant void *, size_t)"
      - emits: "OpFunctionCall"
        overloads: "generic void * __builtin_memset(generic void *, int, size_t)"
      - emits: "OpFunctionCall"
        overloads: "generic void * __builtin_memmove(generic void *, const generic void *, size_t)"
      - emits: "OpFunctionCall"
        overloads: "int __builtin_memcmp(const global void *, const generic void *, size_t);
          int __builtin_memcmp(const local void *, const generic void *, size_t);
          int __builtin_memcmp(const private void *, const generic void *, size_t);
          int __builtin_memcmp(const generic void *, const global void *, size_t);
          int __builtin_memcmp(const generic void *, const local void *, size_t);
          int __builtin_memcmp(const generic void *, const private void *, size_t);
          int __builtin_memcmp(const generic void *, const generic void *, size_t);
          int __builtin_memcmp(const generic void *, const constant void *, size_t);
          int __builtin_memcmp(const constant void *, const generic void *, size_t)"
      - emits: "OpFunctionCall"
        effects: "pure"
        overloads: "int __builtin_strcmp(const global char *, const generic char *);
          int __builtin_strcmp(const local char *, const generic char *);
          int __builtin_strcmp(const private char *, const generic char *);
          int __builtin_strcmp(const generic char *, const global char *);
          int __builtin_strcmp(const generic char *, const local char *);
          int __builtin_strcmp(const generic char *, const private char *);
          int __builtin_strcmp(const generic char *, const generic char *);
          int __builtin_strcmp(const generic char *, const constant char *);
          int __builtin_strcmp(const constant char *, const generic char *)"
  - refuse:
      - {
          "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space",
          "targetFeatures": [],
          "reasons": ["cl_khr_fp16"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_c_generic_address_space"]
        }
    accept: {
        "flags": "-cl-std=CL2.0 -cl-ext=-all,+__opencl_c_generic_address_space,+cl_khr_fp16",
        "targetFeatures": []
      }
    calls:
      - emits: "OpLoad"
        effects: "pure"
        overloads: "half __builtin_nontemporal_load(const generic half *);
          half2 __builtin_nontemporal_load(const generic half2 *);
          half3 __builtin_nontemporal_load(const generic half3 *);
          half4 __builtin_nontemporal_load(const generic half4 *);
          half8 __builtin_nontemporal_load(const generic half8 *);
          half16 __builtin_nontemporal_load(const generic half16 *)"
      - emits: "OpStore"
        overloads: "void __builtin_nontemporal_store(half, generic half *);
          void __builtin_nontemporal_store(half2, generic half2 *);
          void __builtin_nontemporal_store(half3, generic half3 *);
          void __builtin_nontemporal_store(half4, generic half4 *);
          void __builtin_nontemporal_store(half8, generic half8 *);
          void __builtin_nontemporal_store(half16, generic half16 *)"
constants:
  - call: "void __builtin_prefetch(const volatile global void *, [(int)1], [(int)1])"
    flags: "-cl-std=CL1.0 -cl-ext=-all"
    targetFeatures: []
  - call: "void __builtin_prefetch(const volatile global void *, [(int)0], [(int)1])"
    flags: "-cl-std=CL1.0 -cl-ext=-all"
    targetFeatures: []
  - call: "void __builtin_prefetch(const volatile global void *, [(int)-1], [(int)1])"
    flags: "-cl-std=CL1.0 -cl-ext=-all"
    targetFeatures: []
    refusal: "argument 2 of '__builtin_prefetch' must be"
  - call: "void __builtin_prefetch(const volatile global void *, [(int)2], [(int)1])"
    flags: "-cl-std=CL1.0 -cl-ext=-all"
    targetFeatures: []
    refusal: "argument 2 of '__builtin_prefetch' must be"
  - call: "void __builtin_prefetch(const volatile global void *, [(int)1], [(int)0])"
    flags: "-cl-std=CL1.0 -cl-ext=-all"
    targetFeatures: []
  - call: "void __builtin_prefetch(const volatile global void *, [(int)1], [(int)3])"
    flags: "-cl-std=CL1.0 -cl-ext=-all"
    targetFeatures: []
  - call: "void __builtin_prefetch(const volatile global void *, [(int)1], [(int)-1])"
    flags: "-cl-std=CL1.0 -cl-ext=-all"
    targetFeatures: []
    refusal: "argument 3 of '__builtin_prefetch' must be"
  - call: "void __builtin_prefetch(const volatile global void *, [(int)1], [(int)4])"
    flags: "-cl-std=CL1.0 -cl-ext=-all"
    targetFeatures: []
    refusal: "argument 3 of '__builtin_prefetch' must be"
  - call: "void __builtin_prefetch(const volatile global void *, [(int)1])"
    flags: "-cl-std=CL1.0 -cl-ext=-all"
    targetFeatures: []
  - call: "void __builtin_prefetch(const volatile global void *, [(int)0])"
    flags: "-cl-std=CL1.0 -cl-ext=-all"
    targetFeatures: []
  - call: "void __builtin_prefetch(const volatile global void *, [(int)-1])"
    flags: "-cl-std=CL1.0 -cl-ext=-all"
    targetFeatures: []
    refusal: "argument 2 of '__builtin_prefetch' must be"
  - call: "void __builtin_prefetch(const volatile global void *, [(int)2])"
    flags: "-cl-std=CL1.0 -cl-ext=-all"
    targetFeatures: []
    refusal: "argument 2 of '__builtin_prefetch' must be"
examples:
  - code: "__builtin_expect(-5, 1) == -5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_expect_assume", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "size_t size = get_global_size(0); __builtin_assume(size > 0); size == 1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_expect_assume", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "size_t size = get_global_size(0); if (size == 0) __builtin_unreachable(); size == 1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "__builtin_clz(1) == 31 && __builtin_clz(-1) == 0 && __builtin_clzl(1) == 63 && __builtin_clzll(1) == 63"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "__builtin_ctz(40) == 3 && __builtin_ctzl(1UL << 63) == 63 && __builtin_ctzll(1UL << 40) == 40"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "__builtin_popcount(-1) == 32 && __builtin_popcountl(-1) == 64 && __builtin_popcountll(-1) == 64"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "__builtin_popcount(0) == 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "__builtin_parity(7) == 1 && __builtin_parity(-1) == 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "__builtin_parityl(7) == 1 && __builtin_parityl(-1) == 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "__builtin_parityll(7) == 1 && __builtin_parityll(-1) == 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "__builtin_ffs(0) == 0 && __builtin_ffs(12) == 3"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "__builtin_ffsl(0) == 0 && __builtin_ffsl(12) == 3"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "__builtin_ffsll(0) == 0 && __builtin_ffsll(12) == 3"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "__builtin_ffsl(LONG_MIN) == 64"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "__builtin_bswap16(0x12f4) == 0xf412"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "__builtin_bswap32(0x123456f8) == 0xf8563412"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "__builtin_bswap64(0x0123456789abcdef) == 0xefcdab8967452301"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "__builtin_rotateleft8(1UL << (8 - 1) | 1, 8 + 1) == 3"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "__builtin_rotateleft16(1UL << (16 - 1) | 1, 16 + 1) == 3"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "__builtin_rotateleft32(1UL << (32 - 1) | 1, 32 + 1) == 3"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "__builtin_rotateleft64(1UL << (64 - 1) | 1, 64 + 1) == 3"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "__builtin_rotateright8(3, 1) == (1UL << (8 - 1) | 1) && __builtin_rotateright8(5, 0) == 5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "__builtin_rotateright16(3, 1) == (1UL << (16 - 1) | 1) && __builtin_rotateright16(5, 0) == 5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "__builtin_rotateright32(3, 1) == (1UL << (32 - 1) | 1) && __builtin_rotateright32(5, 0) == 5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "__builtin_rotateright64(3, 1) == (1UL << (64 - 1) | 1) && __builtin_rotateright64(5, 0) == 5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "__builtin_abs(-3) == 3 && __builtin_abs(-3) - 4 < 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "__builtin_labs(-3) == 3 && __builtin_labs(-3) - 4 < 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "__builtin_llabs(-3) == 3 && __builtin_llabs(-3) - 4 < 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "int r; __builtin_sadd_overflow(INT_MAX, 1, &r) && r == ~INT_MAX"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "uint r; __builtin_uadd_overflow(UINT_MAX, 1, &r) && r == ~UINT_MAX"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "long r; __builtin_saddl_overflow(LONG_MAX, 1, &r) && r == ~LONG_MAX"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "ulong r; __builtin_uaddl_overflow(ULONG_MAX, 1, &r) && r == ~ULONG_MAX"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "int r; !__builtin_sadd_overflow(INT_MAX - 1, 1, &r) && r == INT_MAX"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "uint r; !__builtin_uadd_overflow(UINT_MAX - 1, 1, &r) && r == UINT_MAX"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "long r; !__builtin_saddl_overflow(LONG_MAX - 1, 1, &r) && r == LONG_MAX"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "ulong r; !__builtin_uaddl_overflow(ULONG_MAX - 1, 1, &r) && r == ULONG_MAX"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "int r; __builtin_ssub_overflow(~INT_MAX, 1, &r) && r == INT_MAX"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "uint r; __builtin_usub_overflow(~UINT_MAX, 1, &r) && r == UINT_MAX"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "long r; __builtin_ssubl_overflow(~LONG_MAX, 1, &r) && r == LONG_MAX"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "ulong r; __builtin_usubl_overflow(~ULONG_MAX, 1, &r) && r == ULONG_MAX"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "int r; !__builtin_ssub_overflow(5, 5, &r) && r == 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "uint r; !__builtin_usub_overflow(5, 5, &r) && r == 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "long r; !__builtin_ssubl_overflow(5, 5, &r) && r == 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "ulong r; !__builtin_usubl_overflow(5, 5, &r) && r == 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "int r; __builtin_smul_overflow(INT_MAX, 2, &r) && r == (int)-2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "uint r; __builtin_umul_overflow(UINT_MAX, 2, &r) && r == (uint)-2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "long r; __builtin_smull_overflow(LONG_MAX, 2, &r) && r == (long)-2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "ulong r; __builtin_umull_overflow(ULONG_MAX, 2, &r) && r == (ulong)-2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "int r; !__builtin_smul_overflow(-1, 1, &r) && r == (int)-1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "uint r; !__builtin_umul_overflow(-1, 1, &r) && r == (uint)-1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "long r; !__builtin_smull_overflow(-1, 1, &r) && r == (long)-1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "ulong r; !__builtin_umull_overflow(-1, 1, &r) && r == (ulong)-1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "local char *r = zeros_in(local); !__builtin_add_overflow((int)3, (uint)4, r) && *r == 7"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "private uchar *r = zeros_in(private); !__builtin_add_overflow((uint)3, (uint)4, r) && *r == 7"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "private uint *r = zeros_in(private); !__builtin_add_overflow((uint)3, (long)4, r) && *r == 7"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "local long *r = zeros_in(local); !__builtin_add_overflow((long)3, (int)4, r) && *r == 7"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "global uint *r = zeros_in(global); !__builtin_add_overflow((long)3, (uint)4, r) && *r == 7"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "generic short *r = zeros_in(generic); !__builtin_add_overflow((long)3, (long)4, r) && *r == 7"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: "private ushort *r = zeros_in(private); !__builtin_add_overflow((long)3, (long)4, r) && *r == 7"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "local uchar *r = zeros_in(local); !__builtin_add_overflow((ulong)3, (ulong)4, r) && *r == 7"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "global uchar *r = zeros_in(global); __builtin_sub_overflow((int)3, (int)4, r) == ((uchar)-1 > 0) && *r == (uchar)-1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "private short *r = zeros_in(private); __builtin_sub_overflow((int)3, (uint)4, r) == ((short)-1 > 0) && *r == (short)-1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "global char *r = zeros_in(global); __builtin_sub_overflow((uint)3, (uint)4, r) == ((char)-1 > 0) && *r == (char)-1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "private short *r = zeros_in(private); __builtin_sub_overflow((uint)3, (uint)4, r) == ((short)-1 > 0) && *r == (short)-1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "private short *r = zeros_in(private); __builtin_sub_overflow((uint)3, (long)4, r) == ((short)-1 > 0) && *r == (short)-1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "local ushort *r = zeros_in(local); __builtin_sub_overflow((long)3, (int)4, r) == ((ushort)-1 > 0) && *r == (ushort)-1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "generic ulong *r = zeros_in(generic); __builtin_sub_overflow((long)3, (int)4, r) == ((ulong)-1 > 0) && *r == (ulong)-1"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: "private uint *r = zeros_in(private); __builtin_sub_overflow((long)3, (ulong)4, r) == ((uint)-1 > 0) && *r == (uint)-1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "private uint *r = zeros_in(private); __builtin_sub_overflow((ulong)3, (long)4, r) == ((uint)-1 > 0) && *r == (uint)-1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      generic int *r = zeros_in(generic);
      __builtin_mul_overflow((int)65537, (uint)65537, r) == (sizeof *r < 8) && *r == (int)0x100020001
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      generic uchar *r = zeros_in(generic);
      __builtin_mul_overflow((int)65537, (ulong)65537, r) == (sizeof *r < 8) && *r == (uchar)0x100020001
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      local uchar *r = zeros_in(local);
      __builtin_mul_overflow((uint)65537, (int)65537, r) == (sizeof *r < 8) && *r == (uchar)0x100020001
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      private uint *r = zeros_in(private);
      __builtin_mul_overflow((uint)65537, (int)65537, r) == (sizeof *r < 8) && *r == (uint)0x100020001
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      global int *r = zeros_in(global);
      __builtin_mul_overflow((uint)65537, (ulong)65537, r) == (sizeof *r < 8) && *r == (int)0x100020001
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      generic char *r = zeros_in(generic);
      __builtin_mul_overflow((ulong)65537, (uint)65537, r) == (sizeof *r < 8) && *r == (char)0x100020001
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      generic short *r = zeros_in(generic);
      __builtin_mul_overflow((ulong)65537, (uint)65537, r) == (sizeof *r < 8) && *r == (short)0x100020001
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      global ushort *r = zeros_in(global);
      __builtin_mul_overflow((ulong)65537, (uint)65537, r) == (sizeof *r < 8) && *r == (ushort)0x100020001
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      private long *r = zeros_in(private);
      __builtin_mul_overflow((ulong)65537, (ulong)65537, r) == (sizeof *r < 8) && *r == (long)0x100020001
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "char r; __builtin_add_overflow((short)127, (uchar)1, &r) && r == -128"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "long r; !__builtin_add_overflow(ULONG_MAX, LONG_MIN, &r) && r == LONG_MAX"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "ulong r; __builtin_add_overflow(ULONG_MAX, 1, &r) && r == 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "ulong r; !__builtin_sub_overflow(0, LONG_MIN, &r) && r == 1UL << 63"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "ulong r; !__builtin_mul_overflow(LONG_MIN, -1, &r) && r == 1UL << 63"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "long r; __builtin_mul_overflow(ULONG_MAX, ULONG_MAX, &r) && r == 1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "long r; !__builtin_mul_overflow(1UL << 63, -1, &r) && r == LONG_MIN"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "global int *p = zeros_in(global); __builtin_prefetch(p++); __builtin_prefetch(p, 1); __builtin_prefetch(p, 0, 1); p[-1] == 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "local int *p = zeros_in(local); __builtin_prefetch(p++); __builtin_prefetch(p, 1); __builtin_prefetch(p, 0, 1); p[-1] == 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "private int *p = zeros_in(private); __builtin_prefetch(p++); __builtin_prefetch(p, 1); __builtin_prefetch(p, 0, 1); p[-1] == 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "generic int *p = zeros_in(generic); __builtin_prefetch(p++); __builtin_prefetch(p, 1); __builtin_prefetch(p, 0, 1); p[-1] == 0"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: "constant int one = 1; __builtin_prefetch(&one); __builtin_prefetch(&one, 0); __builtin_prefetch(&one, 0, 0); one == 1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "local char *p = zeros_in(local); p[1] = 5; __builtin_nontemporal_load(p + 1) == (char)5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "local uchar16 *p = zeros_in(local); p[1] = 5; __builtin_nontemporal_load(p + 1) == (uchar16)5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "global short8 *p = zeros_in(global); p[1] = 5; __builtin_nontemporal_load(p + 1) == (short8)5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "generic ushort16 *p = zeros_in(generic); p[1] = 5; __builtin_nontemporal_load(p + 1) == (ushort16)5"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: "global int3 *p = zeros_in(global); p[1] = 5; __builtin_nontemporal_load(p + 1) == (int3)5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "global uint *p = zeros_in(global); p[1] = 5; __builtin_nontemporal_load(p + 1) == (uint)5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "global uint3 *p = zeros_in(global); p[1] = 5; __builtin_nontemporal_load(p + 1) == (uint3)5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "generic long2 *p = zeros_in(generic); p[1] = 5; __builtin_nontemporal_load(p + 1) == (long2)5"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: "global ulong4 *p = zeros_in(global); p[1] = 5; __builtin_nontemporal_load(p + 1) == (ulong4)5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "local float3 *p = zeros_in(local); p[1] = 5; __builtin_nontemporal_load(p + 1) == (float3)5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "global double2 *p = zeros_in(global); p[1] = 5; __builtin_nontemporal_load(p + 1) == (double2)5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "generic double2 *p = zeros_in(generic); p[1] = 5; __builtin_nontemporal_load(p + 1) == (double2)5"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: "private half4 *p = zeros_in(private); p[1] = 5; __builtin_nontemporal_load(p + 1) == (half4)5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "local half8 *p = zeros_in(local); p[1] = 5; __builtin_nontemporal_load(p + 1) == (half8)5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "constant char five = 5; __builtin_nontemporal_load(&five) == (char)5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "constant char2 five = 5; __builtin_nontemporal_load(&five) == (char2)5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "constant char3 five = 5; __builtin_nontemporal_load(&five) == (char3)5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "constant uchar8 five = 5; __builtin_nontemporal_load(&five) == (uchar8)5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "constant short3 five = 5; __builtin_nontemporal_load(&five) == (short3)5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "constant ushort2 five = 5; __builtin_nontemporal_load(&five) == (ushort2)5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "constant int3 five = 5; __builtin_nontemporal_load(&five) == (int3)5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "constant uint five = 5; __builtin_nontemporal_load(&five) == (uint)5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "constant long16 five = 5; __builtin_nontemporal_load(&five) == (long16)5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "constant ulong3 five = 5; __builtin_nontemporal_load(&five) == (ulong3)5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "constant float4 five = 5; __builtin_nontemporal_load(&five) == (float4)5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "constant double8 five = 5; __builtin_nontemporal_load(&five) == (double8)5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "constant half2 five = 5; __builtin_nontemporal_load(&five) == (half2)5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "constant half4 five = 5; __builtin_nontemporal_load(&five) == (half4)5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "local char *p = zeros_in(local); __builtin_nontemporal_store((char)5, p + 1); p[1] == (char)5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "generic uchar4 *p = zeros_in(generic); __builtin_nontemporal_store((uchar4)5, p + 1); p[1] == (uchar4)5"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: "generic short *p = zeros_in(generic); __builtin_nontemporal_store((short)5, p + 1); p[1] == (short)5"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: "global ushort8 *p = zeros_in(global); __builtin_nontemporal_store((ushort8)5, p + 1); p[1] == (ushort8)5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "local int *p = zeros_in(local); __builtin_nontemporal_store((int)5, p + 1); p[1] == (int)5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "global int16 *p = zeros_in(global); __builtin_nontemporal_store((int16)5, p + 1); p[1] == (int16)5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "private uint8 *p = zeros_in(private); __builtin_nontemporal_store((uint8)5, p + 1); p[1] == (uint8)5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "generic long16 *p = zeros_in(generic); __builtin_nontemporal_store((long16)5, p + 1); p[1] == (long16)5"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: "global ulong3 *p = zeros_in(global); __builtin_nontemporal_store((ulong3)5, p + 1); p[1] == (ulong3)5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "local ulong16 *p = zeros_in(local); __builtin_nontemporal_store((ulong16)5, p + 1); p[1] == (ulong16)5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "local float *p = zeros_in(local); __builtin_nontemporal_store((float)5, p + 1); p[1] == (float)5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "global double2 *p = zeros_in(global); __builtin_nontemporal_store((double2)5, p + 1); p[1] == (double2)5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "global half *p = zeros_in(global); __builtin_nontemporal_store((half)5, p + 1); p[1] == (half)5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "float f; __builtin_nontemporal_store(2, &f); f == 2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "float f = 1; uint u; __builtin_memcpy(&u, &f, 4); u == 0x3f800000"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      global int *to = zeros_in(global);
      global int *from = (global int *)zeros_in(global) + 1;
      *from = -1;
      __builtin_memcpy(to, from, 3) == to && *to == 0xffffff
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      global int *to = zeros_in(global);
      local int *from = (local int *)zeros_in(local) + 1;
      *from = -1;
      __builtin_memcpy(to, from, 3) == to && *to == 0xffffff
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      global int *to = zeros_in(global);
      private int *from = (private int *)zeros_in(private) + 1;
      *from = -1;
      __builtin_memcpy(to, from, 3) == to && *to == 0xffffff
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      private int *to = zeros_in(private);
      global int *from = (global int *)zeros_in(global) + 1;
      *from = -1;
      __builtin_memcpy(to, from, 3) == to && *to == 0xffffff
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      private int *to = zeros_in(private);
      local int *from = (local int *)zeros_in(local) + 1;
      *from = -1;
      __builtin_memcpy(to, from, 3) == to && *to == 0xffffff
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      generic int *to = zeros_in(generic);
      global int *from = (global int *)zeros_in(global) + 1;
      *from = -1;
      __builtin_memcpy(to, from, 3) == to && *to == 0xffffff
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      generic int *to = zeros_in(generic);
      private int *from = (private int *)zeros_in(private) + 1;
      *from = -1;
      __builtin_memcpy(to, from, 3) == to && *to == 0xffffff
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      generic int *to = zeros_in(generic);
      generic int *from = (generic int *)zeros_in(generic) + 1;
      *from = -1;
      __builtin_memcpy(to, from, 3) == to && *to == 0xffffff
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: "constant int from = -1; global int *to = zeros_in(global); __builtin_memcpy(to, &from, 3) == to && *to == 0xffffff"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "constant int from = -1; local int *to = zeros_in(local); __builtin_memcpy(to, &from, 3) == to && *to == 0xffffff"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "constant int from = -1; private int *to = zeros_in(private); __builtin_memcpy(to, &from, 3) == to && *to == 0xffffff"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "constant int from = -1; generic int *to = zeros_in(generic); __builtin_memcpy(to, &from, 3) == to && *to == 0xffffff"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: "global int *to = zeros_in(global); __builtin_memset(to, 0x1ab, 3) == to && *to == 0xababab"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "local int *to = zeros_in(local); __builtin_memset(to, 0x1ab, 3) == to && *to == 0xababab"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "private int *to = zeros_in(private); __builtin_memset(to, 0x1ab, 3) == to && *to == 0xababab"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "generic int *to = zeros_in(generic); __builtin_memset(to, 0x1ab, 3) == to && *to == 0xababab"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: "global int *i = zeros_in(global); *i = 0x030201; __builtin_memmove((global char *)i + 1, i, 2); *i == 0x020101"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "local int *i = zeros_in(local); *i = 0x030201; __builtin_memmove((local char *)i + 1, i, 2); *i == 0x020101"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "private int *i = zeros_in(private); *i = 0x030201; __builtin_memmove((private char *)i + 1, i, 2); *i == 0x020101"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "generic int *i = zeros_in(generic); *i = 0x030201; __builtin_memmove((generic char *)i + 1, i, 2); *i == 0x020101"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: "global int *i = zeros_in(global); *i = 0x030201; __builtin_memmove(i, (global char *)i + 1, 2) == i && *i == 0x030302"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "local int *i = zeros_in(local); *i = 0x030201; __builtin_memmove(i, (local char *)i + 1, 2) == i && *i == 0x030302"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "private int *i = zeros_in(private); *i = 0x030201; __builtin_memmove(i, (private char *)i + 1, 2) == i && *i == 0x030302"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "generic int *i = zeros_in(generic); *i = 0x030201; __builtin_memmove(i, (generic char *)i + 1, 2) == i && *i == 0x030302"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      global int *a = zeros_in(global);
      global int *b = (global int *)zeros_in(global) + 1;
      *a = 0xc801, *b = 0x0301;
      __builtin_memcmp(a, b, 2) > 0 && __builtin_memcmp(a, b, 1) == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      global int *a = zeros_in(global);
      local int *b = (local int *)zeros_in(local) + 1;
      *a = 0xc801, *b = 0x0301;
      __builtin_memcmp(a, b, 2) > 0 && __builtin_memcmp(a, b, 1) == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      global int *a = zeros_in(global);
      private int *b = (private int *)zeros_in(private) + 1;
      *a = 0xc801, *b = 0x0301;
      __builtin_memcmp(a, b, 2) > 0 && __builtin_memcmp(a, b, 1) == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      local int *a = zeros_in(local);
      global int *b = (global int *)zeros_in(global) + 1;
      *a = 0xc801, *b = 0x0301;
      __builtin_memcmp(a, b, 2) > 0 && __builtin_memcmp(a, b, 1) == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      local int *a = zeros_in(local);
      local int *b = (local int *)zeros_in(local) + 1;
      *a = 0xc801, *b = 0x0301;
      __builtin_memcmp(a, b, 2) > 0 && __builtin_memcmp(a, b, 1) == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      private int *a = zeros_in(private);
      global int *b = (global int *)zeros_in(global) + 1;
      *a = 0xc801, *b = 0x0301;
      __builtin_memcmp(a, b, 2) > 0 && __builtin_memcmp(a, b, 1) == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      generic int *a = zeros_in(generic);
      local int *b = (local int *)zeros_in(local) + 1;
      *a = 0xc801, *b = 0x0301;
      __builtin_memcmp(a, b, 2) > 0 && __builtin_memcmp(a, b, 1) == 0
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      generic int *a = zeros_in(generic);
      generic int *b = (generic int *)zeros_in(generic) + 1;
      *a = 0xc801, *b = 0x0301;
      __builtin_memcmp(a, b, 2) > 0 && __builtin_memcmp(a, b, 1) == 0
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: |
      constant int one = 1;
      global int *zero = zeros_in(global);
      __builtin_memcmp(zero, &one, 4) < 0 && __builtin_memcmp(&one, zero, 4) > 0 && __builtin_memcmp(&one, &one, 4) == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      constant int one = 1;
      local int *zero = zeros_in(local);
      __builtin_memcmp(zero, &one, 4) < 0 && __builtin_memcmp(&one, zero, 4) > 0 && __builtin_memcmp(&one, &one, 4) == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      constant int one = 1;
      private int *zero = zeros_in(private);
      __builtin_memcmp(zero, &one, 4) < 0 && __builtin_memcmp(&one, zero, 4) > 0 && __builtin_memcmp(&one, &one, 4) == 0
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      constant int one = 1;
      generic int *zero = zeros_in(generic);
      __builtin_memcmp(zero, &one, 4) < 0 && __builtin_memcmp(&one, zero, 4) > 0 && __builtin_memcmp(&one, &one, 4) == 0
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: "__builtin_strcmp(\"ab\", \"ab\") == 0 && __builtin_strcmp(\"a\", \"ab\") < 0 && __builtin_strcmp(\"\\xc8\", \"b\") > 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "global char *a = zeros_in(global); *a = 98; __builtin_strcmp(a, \"b\") == 0 && __builtin_strcmp(\"a\", a) < 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "local char *a = zeros_in(local); *a = 98; __builtin_strcmp(a, \"b\") == 0 && __builtin_strcmp(\"a\", a) < 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "private char *a = zeros_in(private); *a = 98; __builtin_strcmp(a, \"b\") == 0 && __builtin_strcmp(\"a\", a) < 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "generic char *a = zeros_in(generic); *a = 98; __builtin_strcmp(a, \"b\") == 0 && __builtin_strcmp(\"a\", a) < 0"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: "global char *a = zeros_in(global); local char *b = (local char *)zeros_in(local) + 4; *a = *b = b[1] = 7; __builtin_strcmp(a, b) < 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "global char *a = zeros_in(global); generic char *b = (generic char *)zeros_in(generic) + 4; *a = *b = b[1] = 7; __builtin_strcmp(a, b) < 0"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: "local char *a = zeros_in(local); global char *b = (global char *)zeros_in(global) + 4; *a = *b = b[1] = 7; __builtin_strcmp(a, b) < 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "local char *a = zeros_in(local); local char *b = (local char *)zeros_in(local) + 4; *a = *b = b[1] = 7; __builtin_strcmp(a, b) < 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "private char *a = zeros_in(private); local char *b = (local char *)zeros_in(local) + 4; *a = *b = b[1] = 7; __builtin_strcmp(a, b) < 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "private char *a = zeros_in(private); private char *b = (private char *)zeros_in(private) + 4; *a = *b = b[1] = 7; __builtin_strcmp(a, b) < 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "generic char *a = zeros_in(generic); local char *b = (local char *)zeros_in(local) + 4; *a = *b = b[1] = 7; __builtin_strcmp(a, b) < 0"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: "generic char *a = zeros_in(generic); private char *b = (private char *)zeros_in(private) + 4; *a = *b = b[1] = 7; __builtin_strcmp(a, b) < 0"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: "__builtin_bitreverse8(11) == 13UL << (8 - 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "__builtin_bitreverse16(11) == 13UL << (16 - 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "__builtin_bitreverse32(11) == 13UL << (32 - 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "__builtin_bitreverse64(11) == 13UL << (64 - 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "__builtin_clrsb(0) == 31 && __builtin_clrsb(-2) == 30 && __builtin_clrsbl(1) == 62 && __builtin_clrsbll(-1) == 63"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_cbrtf(8.0f), (float)2.0f, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_cbrt(8.0f), (double)2.0f, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_expm1f(0.0f), (float)0.0f, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_expm1(0.0f), (double)0.0f, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_log1pf(0.0f), (float)0.0f, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_log1p(0.0f), (double)0.0f, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_tanf(0.0f), (float)0.0f, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_tan(0.0f), (double)0.0f, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_tanhf(0.0f), (float)0.0f, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_tanh(0.0f), (double)0.0f, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_sinhf(0.0f), (float)0.0f, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_sinh(0.0f), (double)0.0f, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_coshf(0.0f), (float)1.0f, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_cosh(0.0f), (double)1.0f, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_asinf(0.0f), (float)0.0f, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_asin(0.0f), (double)0.0f, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_acosf(1.0f), (float)0.0f, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_acos(1.0f), (double)0.0f, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_atanf(0.0f), (float)0.0f, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_atan(0.0f), (double)0.0f, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_erff(0.0f), (float)0.0f, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_erf(0.0f), (double)0.0f, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_fabsf(-2.5f), (float)2.5f, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_fabs(-2.5f), (double)2.5f, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_sqrtf(6.25f), (float)2.5f, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_sqrt(6.25f), (double)2.5f, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_floorf(-2.5f), (float)-3.0f, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_floor(-2.5f), (double)-3.0f, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_ceilf(-2.5f), (float)-2.0f, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_ceil(-2.5f), (double)-2.0f, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_truncf(-2.75f), (float)-2.0f, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_trunc(-2.75f), (double)-2.0f, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_roundf(2.5f), (float)3.0f, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_round(2.5f), (double)3.0f, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_rintf(2.5f), (float)2.0f, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_rint(2.5f), (double)2.0f, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_expf(0.0f), (float)1.0f, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_exp2f(3.0f), (float)8.0f, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_logf(1.0f), (float)0.0f, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_log2(8.0f), (double)3.0f, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_log10(100.0f), (double)2.0f, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_sinf(0.0f), (float)0.0f, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_sin(0.0f), (double)0.0f, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_cosf(0.0f), (float)1.0f, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_cos(0.0f), (double)1.0f, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_fminf(0.5f, -2), (float)-2.0f, 16)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_fmin(0.5f, -2), (double)-2.0f, 16)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_fmaxf(0.5f, -2), (float)0.5f, 16)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_fmax(0.5f, -2), (double)0.5f, 16)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_copysignf(0.5f, -2), (float)-0.5f, 16)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_copysign(0.5f, -2), (double)-0.5f, 16)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_fmodf(0.5f, -2), (float)0.5f, 16)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_fmod(0.5f, -2), (double)0.5f, 16)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_powf(0.5f, -2), (float)4.0f, 16)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_pow(0.5f, -2), (double)4.0f, 16)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_fdimf(0.5f, -2), (float)2.5f, 16)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_fdim(0.5f, -2), (double)2.5f, 16)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_remainderf(0.5f, -2), (float)0.5f, 16)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(__builtin_remainder(0.5f, -2), (double)0.5f, 16)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "__builtin_fmaf(4097, 4097, -16785408) == 1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "__builtin_fma(0x1p27 + 1, 0x1p27 - 1, -0x1p54) == -1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "__builtin_isnan((float)NAN) == 1 && __builtin_isnan((float)INFINITY) == 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "__builtin_isnan((half)NAN) == 1 && __builtin_isnan((half)INFINITY) == 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "__builtin_isinf((double)INFINITY) == 1 && __builtin_isinf((double)NAN) == 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "__builtin_isfinite((float)0.0f) == 1 && __builtin_isfinite((float)INFINITY) == 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "__builtin_isfinite((double)0.0f) == 1 && __builtin_isfinite((double)INFINITY) == 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "__builtin_isnormal((float)1.0f) == 1 && __builtin_isnormal((float)0.0f) == 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "__builtin_signbit((float)-0.0f) == 1 && __builtin_signbit((float)1.0f) == 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "__builtin_signbit((double)-0.0f) == 1 && __builtin_signbit((double)1.0f) == 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "__builtin_signbit((half)-0.0f) == 1 && __builtin_signbit((half)1.0f) == 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
