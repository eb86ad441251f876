# Written by `clspec generate`. Do not edit.
spec: "spec/builtins/integer.yaml"
groups:
  - refuse: []
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": []}
    calls:
      - emits: "std.s_abs"
        effects: "const"
        overloads: "uchar abs(char); uchar2 abs(char2); uchar3 abs(char3); uchar4 abs(char4); uchar8 abs(char8);
          uchar16 abs(char16); ushort abs(short); ushort2 abs(short2); ushort3 abs(short3);
          ushort4 abs(short4); ushort8 abs(short8); ushort16 abs(short16); uint abs(int); uint2 abs(int2);
          uint3 abs(int3); uint4 abs(int4); uint8 abs(int8); uint16 abs(int16); ulong abs(long);
          ulong2 abs(long2); ulong3 abs(long3); ulong4 abs(long4); ulong8 abs(long8); ulong16 abs(long16)"
      - emits: ""
        effects: "const"
        overloads: "uchar abs(uchar); uchar2 abs(uchar2); uchar3 abs(uchar3); uchar4 abs(uchar4); uchar8 abs(uchar8);
          uchar16 abs(uchar16); ushort abs(ushort); ushort2 abs(ushort2); ushort3 abs(ushort3);
          ushort4 abs(ushort4); ushort8 abs(ushort8); ushort16 abs(ushort16); uint abs(uint);
          uint2 abs(uint2); uint3 abs(uint3); uint4 abs(uint4); uint8 abs(uint8); uint16 abs(uint16);
          ulong abs(ulong); ulong2 abs(ulong2); ulong3 abs(ulong3); ulong4 abs(ulong4); ulong8 abs(ulong8);
          ulong16 abs(ulong16)"
      - emits: "std.s_abs_diff"
        effects: "const"
        overloads: "uchar abs_diff(char, char); uchar2 abs_diff(char2, char2); uchar3 abs_diff(char3, char3);
          uchar4 abs_diff(char4, char4); uchar8 abs_diff(char8, char8); uchar16 abs_diff(char16, char16);
          ushort abs_diff(short, short); ushort2 abs_diff(short2, short2); ushort3 abs_diff(short3, short3);
          ushort4 abs_diff(short4, short4); ushort8 abs_diff(short8, short8);
          ushort16 abs_diff(short16, short16); uint abs_diff(int, int); uint2 abs_diff(int2, int2);
          uint3 abs_diff(int3, int3); uint4 abs_diff(int4, int4); uint8 abs_diff(int8, int8);
          uint16 abs_diff(int16, int16); ulong abs_diff(long, long); ulong2 abs_diff(long2, long2);
          ulong3 abs_diff(long3, long3); ulong4 abs_diff(long4, long4); ulong8 abs_diff(long8, long8);
          ulong16 abs_diff(long16, long16)"
      - emits: "std.u_abs_diff"
        effects: "const"
        overloads: "uchar abs_diff(uchar, uchar); uchar2 abs_diff(uchar2, uchar2); uchar3 abs_diff(uchar3, uchar3);
          uchar4 abs_diff(uchar4, uchar4); uchar8 abs_diff(uchar8, uchar8);
          uchar16 abs_diff(uchar16, uchar16); ushort abs_diff(ushort, ushort);
          ushort2 abs_diff(ushort2, ushort2); ushort3 abs_diff(ushort3, ushort3);
          ushort4 abs_diff(ushort4, ushort4); ushort8 abs_diff(ushort8, ushort8);
          ushort16 abs_diff(ushort16, ushort16); uint abs_diff(uint, uint); uint2 abs_diff(uint2, uint2);
          uint3 abs_diff(uint3, uint3); uint4 abs_diff(uint4, uint4); uint8 abs_diff(uint8, uint8);
          uint16 abs_diff(uint16, uint16); ulong abs_diff(ulong, ulong); ulong2 abs_diff(ulong2, ulong2);
          ulong3 abs_diff(ulong3, ulong3); ulong4 abs_diff(ulong4, ulong4); ulong8 abs_diff(ulong8, ulong8);
          ulong16 abs_diff(ulong16, ulong16)"
      - emits: "std.s_add_sat"
        effects: "const"
        overloads: "char add_sat(char, char); char2 add_sat(char2, char2); char3 add_sat(char3, char3);
          char4 add_sat(char4, char4); char8 add_sat(char8, char8); char16 add_sat(char16, char16);
          short add_sat(short, short); short2 add_sat(short2, short2); short3 add_sat(short3, short3);
          short4 add_sat(short4, short4); short8 add_sat(short8, short8); short16 add_sat(short16, short16);
          int add_sat(int, int); int2 add_sat(int2, int2); int3 add_sat(int3, int3); int4 add_sat(int4, int4);
          int8 add_sat(int8, int8); int16 add_sat(int16, int16); long add_sat(long, long);
          long2 add_sat(long2, long2); long3 add_sat(long3, long3); long4 add_sat(long4, long4);
          long8 add_sat(long8, long8); long16 add_sat(long16, long16)"
      - emits: "std.u_add_sat"
        effects: "const"
        overloads: "uchar add_sat(uchar, uchar); uchar2 add_sat(uchar2, uchar2); uchar3 add_sat(uchar3, uchar3);
          uchar4 add_sat(uchar4, uchar4); uchar8 add_sat(uchar8, uchar8); uchar16 add_sat(uchar16, uchar16);
          ushort add_sat(ushort, ushort); ushort2 add_sat(ushort2, ushort2);
          ushort3 add_sat(ushort3, ushort3); ushort4 add_sat(ushort4, ushort4);
          ushort8 add_sat(ushort8, ushort8); ushort16 add_sat(ushort16, ushort16); uint add_sat(uint, uint);
          uint2 add_sat(uint2, uint2); uint3 add_sat(uint3, uint3); uint4 add_sat(uint4, uint4);
          uint8 add_sat(uint8, uint8); uint16 add_sat(uint16, uint16); ulong add_sat(ulong, ulong);
          ulong2 add_sat(ulong2, ulong2); ulong3 add_sat(ulong3, ulong3); ulong4 add_sat(ulong4, ulong4);
          ulong8 add_sat(ulong8, ulong8); ulong16 add_sat(ulong16, ulong16)"
      - emits: "std.s_sub_sat"
        effects: "const"
        overloads: "char sub_sat(char, char); char2 sub_sat(char2, char2); char3 sub_sat(char3, char3);
          char4 sub_sat(char4, char4); char8 sub_sat(char8, char8); char16 sub_sat(char16, char16);
          short sub_sat(short, short); short2 sub_sat(short2, short2); short3 sub_sat(short3, short3);
          short4 sub_sat(short4, short4); short8 sub_sat(short8, short8); short16 sub_sat(short16, short16);
          int sub_sat(int, int); int2 sub_sat(int2, int2); int3 sub_sat(int3, int3); int4 sub_sat(int4, int4);
          int8 sub_sat(int8, int8); int16 sub_sat(int16, int16); long sub_sat(long, long);
          long2 sub_sat(long2, long2); long3 sub_sat(long3, long3); long4 sub_sat(long4, long4);
          long8 sub_sat(long8, long8); long16 sub_sat(long16, long16)"
      - emits: "std.u_sub_sat"
        effects: "const"
        overloads: "uchar sub_sat(uchar, uchar); uchar2 sub_sat(uchar2, uchar2); uchar3 sub_sat(uchar3, uchar3);
          uchar4 sub_sat(uchar4, uchar4); uchar8 sub_sat(uchar8, uchar8); uchar16 sub_sat(uchar16, uchar16);
          ushort sub_sat(ushort, ushort); ushort2 sub_sat(ushort2, ushort2);
          ushort3 sub_sat(ushort3, ushort3); ushort4 sub_sat(ushort4, ushort4);
          ushort8 sub_sat(ushort8, ushort8); ushort16 sub_sat(ushort16, ushort16); uint sub_sat(uint, uint);
          uint2 sub_sat(uint2, uint2); uint3 sub_sat(uint3, uint3); uint4 sub_sat(uint4, uint4);
          uint8 sub_sat(uint8, uint8); uint16 sub_sat(uint16, uint16); ulong sub_sat(ulong, ulong);
          ulong2 sub_sat(ulong2, ulong2); ulong3 sub_sat(ulong3, ulong3); ulong4 sub_sat(ulong4, ulong4);
          ulong8 sub_sat(ulong8, ulong8); ulong16 sub_sat(ulong16, ulong16)"
      - emits: "std.s_hadd"
        effects: "const"
        overloads: "char hadd(char, char); char2 hadd(char2, char2); char3 hadd(char3, char3);
          char4 hadd(char4, char4); char8 hadd(char8, char8); char16 hadd(char16, char16);
          short hadd(short, short); short2 hadd(short2, short2); short3 hadd(short3, short3);
          short4 hadd(short4, short4); short8 hadd(short8, short8); short16 hadd(short16, short16);
          int hadd(int, int); int2 hadd(int2, int2); int3 hadd(int3, int3); int4 hadd(int4, int4);
          int8 hadd(int8, int8); int16 hadd(int16, int16); long hadd(long, long); long2 hadd(long2, long2);
          long3 hadd(long3, long3); long4 hadd(long4, long4); long8 hadd(long8, long8);
          long16 hadd(long16, long16)"
      - emits: "std.u_hadd"
        effects: "const"
        overloads: "uchar hadd(uchar, uchar); uchar2 hadd(uchar2, uchar2); uchar3 hadd(uchar3, uchar3);
          uchar4 hadd(uchar4, uchar4); uchar8 hadd(uchar8, uchar8); uchar16 hadd(uchar16, uchar16);
          ushort hadd(ushort, ushort); ushort2 hadd(ushort2, ushort2); ushort3 hadd(ushort3, ushort3);
          ushort4 hadd(ushort4, ushort4); ushort8 hadd(ushort8, ushort8); ushort16 hadd(ushort16, ushort16);
          uint hadd(uint, uint); uint2 hadd(uint2, uint2); uint3 hadd(uint3, uint3); uint4 hadd(uint4, uint4);
          uint8 hadd(uint8, uint8); uint16 hadd(uint16, uint16); ulong hadd(ulong, ulong);
          ulong2 hadd(ulong2, ulong2); ulong3 hadd(ulong3, ulong3); ulong4 hadd(ulong4, ulong4);
          ulong8 hadd(ulong8, ulong8); ulong16 hadd(ulong16, ulong16)"
      - emits: "std.s_rhadd"
        effects: "const"
        overloads: "char rhadd(char, char); char2 rhadd(char2, char2); char3 rhadd(char3, char3);
          char4 rhadd(char4, char4); char8 rhadd(char8, char8); char16 rhadd(char16, char16);
          short rhadd(short, short); short2 rhadd(short2, short2); short3 rhadd(short3, short3);
          short4 rhadd(short4, short4); short8 rhadd(short8, short8); short16 rhadd(short16, short16);
          int rhadd(int, int); int2 rhadd(int2, int2); int3 rhadd(int3, int3); int4 rhadd(int4, int4);
          int8 rhadd(int8, int8); int16 rhadd(int16, int16); long rhadd(long, long);
          long2 rhadd(long2, long2); long3 rhadd(long3, long3); long4 rhadd(long4, long4);
          long8 rhadd(long8, long8); long16 rhadd(long16, long16)"
      - emits: "std.u_rhadd"
        effects: "const"
        overloads: "uchar rhadd(uchar, uchar); uchar2 rhadd(uchar2, uchar2); uchar3 rhadd(uchar3, uchar3);
          uchar4 rhadd(uchar4, uchar4); uchar8 rhadd(uchar8, uchar8); uchar16 rhadd(uchar16, uchar16);
          ushort rhadd(ushort, ushort); ushort2 rhadd(ushort2, ushort2); ushort3 rhadd(ushort3, ushort3);
          ushort4 rhadd(ushort4, ushort4); ushort8 rhadd(ushort8, ushort8);
          ushort16 rhadd(ushort16, ushort16); uint rhadd(uint, uint); uint2 rhadd(uint2, uint2);
          uint3 rhadd(uint3, uint3); uint4 rhadd(uint4, uint4); uint8 rhadd(uint8, uint8);
          uint16 rhadd(uint16, uint16); ulong rhadd(ulong, ulong); ulong2 rhadd(ulong2, ulong2);
          ulong3 rhadd(ulong3, ulong3); ulong4 rhadd(ulong4, ulong4); ulong8 rhadd(ulong8, ulong8);
          ulong16 rhadd(ulong16, ulong16)"
      - emits: "std.s_max"
        effects: "const"
        overloads: "char max(char, char); char2 max(char2, char2); char3 max(char3, char3); char4 max(char4, char4);
          char8 max(char8, char8); char16 max(char16, char16); short max(short, short);
          short2 max(short2, short2); short3 max(short3, short3); short4 max(short4, short4);
          short8 max(short8, short8); short16 max(short16, short16); int max(int, int); int2 max(int2, int2);
          int3 max(int3, int3); int4 max(int4, int4); int8 max(int8, int8); int16 max(int16, int16);
          long max(long, long); long2 max(long2, long2); long3 max(long3, long3); long4 max(long4, long4);
          long8 max(long8, long8); long16 max(long16, long16)"
      - emits: "std.u_max"
        effects: "const"
        overloads: "uchar max(uchar, uchar); uchar2 max(uchar2, uchar2); uchar3 max(uchar3, uchar3);
          uchar4 max(uchar4, uchar4); uchar8 max(uchar8, uchar8); uchar16 max(uchar16, uchar16);
          ushort max(ushort, ushort); ushort2 max(ushort2, ushort2); ushort3 max(ushort3, ushort3);
          ushort4 max(ushort4, ushort4); ushort8 max(ushort8, ushort8); ushort16 max(ushort16, ushort16);
          uint max(uint, uint); uint2 max(uint2, uint2); uint3 max(uint3, uint3); uint4 max(uint4, uint4);
          uint8 max(uint8, uint8); uint16 max(uint16, uint16); ulong max(ulong, ulong);
          ulong2 max(ulong2, ulong2); ulong3 max(ulong3, ulong3); ulong4 max(ulong4, ulong4);
          ulong8 max(ulong8, ulong8); ulong16 max(ulong16, ulong16)"
      - emits: "std.s_min"
        effects: "const"
        overloads: "char min(char, char); char2 min(char2, char2); char3 min(char3, char3); char4 min(char4, char4);
          char8 min(char8, char8); char16 min(char16, char16); short min(short, short);
          short2 min(short2, short2); short3 min(short3, short3); short4 min(short4, short4);
          short8 min(short8, short8); short16 min(short16, short16); int min(int, int); int2 min(int2, int2);
          int3 min(int3, int3); int4 min(int4, int4); int8 min(int8, int8); int16 min(int16, int16);
          long min(long, long); long2 min(long2, long2); long3 min(long3, long3); long4 min(long4, long4);
          long8 min(long8, long8); long16 min(long16, long16)"
      - emits: "std.u_min"
        effects: "const"
        overloads: "uchar min(uchar, uchar); uchar2 min(uchar2, uchar2); uchar3 min(uchar3, uchar3);
          uchar4 min(uchar4, uchar4); uchar8 min(uchar8, uchar8); uchar16 min(uchar16, uchar16);
          ushort min(ushort, ushort); ushort2 min(ushort2, ushort2); ushort3 min(ushort3, ushort3);
          ushort4 min(ushort4, ushort4); ushort8 min(ushort8, ushort8); ushort16 min(ushort16, ushort16);
          uint min(uint, uint); uint2 min(uint2, uint2); uint3 min(uint3, uint3); uint4 min(uint4, uint4);
          uint8 min(uint8, uint8); uint16 min(uint16, uint16); ulong min(ulong, ulong);
          ulong2 min(ulong2, ulong2); ulong3 min(ulong3, ulong3); ulong4 min(ulong4, ulong4);
          ulong8 min(ulong8, ulong8); ulong16 min(ulong16, ulong16)"
      - emits: "std.s_mul_hi"
        effects: "const"
        overloads: "char mul_hi(char, char); char2 mul_hi(char2, char2); char3 mul_hi(char3, char3);
          char4 mul_hi(char4, char4); char8 mul_hi(char8, char8); char16 mul_hi(char16, char16);
          short mul_hi(short, short); short2 mul_hi(short2, short2); short3 mul_hi(short3, short3);
          short4 mul_hi(short4, short4); short8 mul_hi(short8, short8); short16 mul_hi(short16, short16);
          int mul_hi(int, int); int2 mul_hi(int2, int2); int3 mul_hi(int3, int3); int4 mul_hi(int4, int4);
          int8 mul_hi(int8, int8); int16 mul_hi(int16, int16); long mul_hi(long, long);
          long2 mul_hi(long2, long2); long3 mul_hi(long3, long3); long4 mul_hi(long4, long4);
          long8 mul_hi(long8, long8); long16 mul_hi(long16, long16)"
      - emits: "std.u_mul_hi"
        effects: "const"
        overloads: "uchar mul_hi(uchar, uchar); uchar2 mul_hi(uchar2, uchar2); uchar3 mul_hi(uchar3, uchar3);
          uchar4 mul_hi(uchar4, uchar4); uchar8 mul_hi(uchar8, uchar8); uchar16 mul_hi(uchar16, uchar16);
          ushort mul_hi(ushort, ushort); ushort2 mul_hi(ushort2, ushort2); ushort3 mul_hi(ushort3, ushort3);
          ushort4 mul_hi(ushort4, ushort4); ushort8 mul_hi(ushort8, ushort8);
          ushort16 mul_hi(ushort16, ushort16); uint mul_hi(uint, uint); uint2 mul_hi(uint2, uint2);
          uint3 mul_hi(uint3, uint3); uint4 mul_hi(uint4, uint4); uint8 mul_hi(uint8, uint8);
          uint16 mul_hi(uint16, uint16); ulong mul_hi(ulong, ulong); ulong2 mul_hi(ulong2, ulong2);
          ulong3 mul_hi(ulong3, ulong3); ulong4 mul_hi(ulong4, ulong4); ulong8 mul_hi(ulong8, ulong8);
          ulong16 mul_hi(ulong16, ulong16)"
      - emits: "std.s_mad_hi"
        effects: "const"
        overloads: "char mad_hi(char, char, char); char2 mad_hi(char2, char2, char2);
          char3 mad_hi(char3, char3, char3); char4 mad_hi(char4, char4, char4);
          char8 mad_hi(char8, char8, char8); char16 mad_hi(char16, char16, char16);
          short mad_hi(short, short, short); short2 mad_hi(short2, short2, short2);
          short3 mad_hi(short3, short3, short3); short4 mad_hi(short4, short4, short4);
          short8 mad_hi(short8, short8, short8); short16 mad_hi(short16, short16, short16);
          int mad_hi(int, int, int); int2 mad_hi(int2, int2, int2); int3 mad_hi(int3, int3, int3);
          int4 mad_hi(int4, int4, int4); int8 mad_hi(int8, int8, int8); int16 mad_hi(int16, int16, int16);
          long mad_hi(long, long, long); long2 mad_hi(long2, long2, long2); long3 mad_hi(long3, long3, long3);
          long4 mad_hi(long4, long4, long4); long8 mad_hi(long8, long8, long8);
          long16 mad_hi(long16, long16, long16)"
      - emits: "std.u_mad_hi"
        effects: "const"
        overloads: "uchar mad_hi(uchar, uchar, uchar); uchar2 mad_hi(uchar2, uchar2, uchar2);
          uchar3 mad_hi(uchar3, uchar3, uchar3); uchar4 mad_hi(uchar4, uchar4, uchar4);
          uchar8 mad_hi(uchar8, uchar8, uchar8); uchar16 mad_hi(uchar16, uchar16, uchar16);
          ushort mad_hi(ushort, ushort, ushort); ushort2 mad_hi(ushort2, ushort2, ushort2);
          ushort3 mad_hi(ushort3, ushort3, ushort3); ushort4 mad_hi(ushort4, ushort4, ushort4);
          ushort8 mad_hi(ushort8, ushort8, ushort8); ushort16 mad_hi(ushort16, ushort16, ushort16);
          uint mad_hi(uint, uint, uint); uint2 mad_hi(uint2, uint2, uint2); uint3 mad_hi(uint3, uint3, uint3);
          uint4 mad_hi(uint4, uint4, uint4); uint8 mad_hi(uint8, uint8, uint8);
          uint16 mad_hi(uint16, uint16, uint16); ulong mad_hi(ulong, ulong, ulong);
          ulong2 mad_hi(ulong2, ulong2, ulong2); ulong3 mad_hi(ulong3, ulong3, ulong3);
          ulong4 mad_hi(ulong4, ulong4, ulong4); ulong8 mad_hi(ulong8, ulong8, ulong8);
          ulong16 mad_hi(ulong16, ulong16, ulong16)"
      - emits: "std.s_mad_sat"
        effects: "const"
        overloads: "char mad_sat(char, char, char); char2 mad_sat(char2, char2, char2);
          char3 mad_sat(char3, char3, char3); char4 mad_sat(char4, char4, char4);
          char8 mad_sat(char8, char8, char8); char16 mad_sat(char16, char16, char16);
          short mad_sat(short, short, short); short2 mad_sat(short2, short2, short2);
          short3 mad_sat(short3, short3, short3); short4 mad_sat(short4, short4, short4);
          short8 mad_sat(short8, short8, short8); short16 mad_sat(short16, short16, short16);
          int mad_sat(int, int, int); int2 mad_sat(int2, int2, int2); int3 mad_sat(int3, int3, int3);
          int4 mad_sat(int4, int4, int4); int8 mad_sat(int8, int8, int8); int16 mad_sat(int16, int16, int16);
          long mad_sat(long, long, long); long2 mad_sat(long2, long2, long2);
          long3 mad_sat(long3, long3, long3); long4 mad_sat(long4, long4, long4);
          long8 mad_sat(long8, long8, long8); long16 mad_sat(long16, long16, long16)"
      - emits: "std.u_mad_sat"
        effects: "const"
        overloads: "uchar mad_sat(uchar, uchar, uchar); uchar2 mad_sat(uchar2, uchar2, uchar2);
          uchar3 mad_sat(uchar3, uchar3, uchar3); uchar4 mad_sat(uchar4, uchar4, uchar4);
          uchar8 mad_sat(uchar8, uchar8, uchar8); uchar16 mad_sat(uchar16, uchar16, uchar16);
          ushort mad_sat(ushort, ushort, ushort); ushort2 mad_sat(ushort2, ushort2, ushort2);
          ushort3 mad_sat(ushort3, ushort3, ushort3); ushort4 mad_sat(ushort4, ushort4, ushort4);
          ushort8 mad_sat(ushort8, ushort8, ushort8); ushort16 mad_sat(ushort16, ushort16, ushort16);
          uint mad_sat(uint, uint, uint); uint2 mad_sat(uint2, uint2, uint2);
          uint3 mad_sat(uint3, uint3, uint3); uint4 mad_sat(uint4, uint4, uint4);
          uint8 mad_sat(uint8, uint8, uint8); uint16 mad_sat(uint16, uint16, uint16);
          ulong mad_sat(ulong, ulong, ulong); ulong2 mad_sat(ulong2, ulong2, ulong2);
          ulong3 mad_sat(ulong3, ulong3, ulong3); ulong4 mad_sat(ulong4, ulong4, ulong4);
          ulong8 mad_sat(ulong8, ulong8, ulong8); ulong16 mad_sat(ulong16, ulong16, ulong16)"
      - emits: "std.s_mul24"
        effects: "const"
        overloads: "int mul24(int, int); int2 mul24(int2, int2); int3 mul24(int3, int3); int4 mul24(int4, int4);
          int8 mul24(int8, int8); int16 mul24(int16, int16)"
      - emits: "std.u_mul24"
        effects: "const"
        overloads: "uint mul24(uint, uint); uint2 mul24(uint2, uint2); uint3 mul24(uint3, uint3);
          uint4 mul24(uint4, uint4); uint8 mul24(uint8, uint8); uint16 mul24(uint16, uint16)"
      - emits: "std.s_mad24"
        effects: "const"
        overloads: "int mad24(int, int, int); int2 mad24(int2, int2, int2); int3 mad24(int3, int3, int3);
          int4 mad24(int4, int4, int4); int8 mad24(int8, int8, int8); int16 mad24(int16, int16, int16)"
      - emits: "std.u_mad24"
        effects: "const"
        overloads: "uint mad24(uint, uint, uint); uint2 mad24(uint2, uint2, uint2); uint3 mad24(uint3, uint3, uint3);
          uint4 mad24(uint4, uint4, uint4); uint8 mad24(uint8, uint8, uint8);
          uint16 mad24(uint16, uint16, uint16)"
      - emits: "std.clz"
        effects: "const"
        overloads: "char clz(char); char2 clz(char2); char3 clz(char3); char4 clz(char4); char8 clz(char8);
          char16 clz(char16); uchar clz(uchar); uchar2 clz(uchar2); uchar3 clz(uchar3); uchar4 clz(uchar4);
          uchar8 clz(uchar8); uchar16 clz(uchar16); short clz(short); short2 clz(short2); short3 clz(short3);
          short4 clz(short4); short8 clz(short8); short16 clz(short16); ushort clz(ushort);
          ushort2 clz(ushort2); ushort3 clz(ushort3); ushort4 clz(ushort4); ushort8 clz(ushort8);
          ushort16 clz(ushort16); int clz(int); int2 clz(int2); int3 clz(int3); int4 clz(int4);
          int8 clz(int8); int16 clz(int16); uint clz(uint); uint2 clz(uint2); uint3 clz(uint3);
          uint4 clz(uint4); uint8 clz(uint8); uint16 clz(uint16); long clz(long); long2 clz(long2);
          long3 clz(long3); long4 clz(long4); long8 clz(long8); long16 clz(long16); ulong clz(ulong);
          ulong2 clz(ulong2); ulong3 clz(ulong3); ulong4 clz(ulong4); ulong8 clz(ulong8);
          ulong16 clz(ulong16)"
      - emits: "std.rotate"
        effects: "const"
        overloads: "char rotate(char, char); char2 rotate(char2, char2); char3 rotate(char3, char3);
          char4 rotate(char4, char4); char8 rotate(char8, char8); char16 rotate(char16, char16);
          uchar rotate(uchar, uchar); uchar2 rotate(uchar2, uchar2); uchar3 rotate(uchar3, uchar3);
          uchar4 rotate(uchar4, uchar4); uchar8 rotate(uchar8, uchar8); uchar16 rotate(uchar16, uchar16);
          short rotate(short, short); short2 rotate(short2, short2); short3 rotate(short3, short3);
          short4 rotate(short4, short4); short8 rotate(short8, short8); short16 rotate(short16, short16);
          ushort rotate(ushort, ushort); ushort2 rotate(ushort2, ushort2); ushort3 rotate(ushort3, ushort3);
          ushort4 rotate(ushort4, ushort4); ushort8 rotate(ushort8, ushort8);
          ushort16 rotate(ushort16, ushort16); int rotate(int, int); int2 rotate(int2, int2);
          int3 rotate(int3, int3); int4 rotate(int4, int4); int8 rotate(int8, int8);
          int16 rotate(int16, int16); uint rotate(uint, uint); uint2 rotate(uint2, uint2);
          uint3 rotate(uint3, uint3); uint4 rotate(uint4, uint4); uint8 rotate(uint8, uint8);
          uint16 rotate(uint16, uint16); long rotate(long, long); long2 rotate(long2, long2);
          long3 rotate(long3, long3); long4 rotate(long4, long4); long8 rotate(long8, long8);
          long16 rotate(long16, long16); ulong rotate(ulong, ulong); ulong2 rotate(ulong2, ulong2);
          ulong3 rotate(ulong3, ulong3); ulong4 rotate(ulong4, ulong4); ulong8 rotate(ulong8, ulong8);
          ulong16 rotate(ulong16, ulong16)"
      - emits: "std.s_upsample"
        effects: "const"
        overloads: "short upsample(char, uchar); short2 upsample(char2, uchar2); short3 upsample(char3, uchar3);
          short4 upsample(char4, uchar4); short8 upsample(char8, uchar8); short16 upsample(char16, uchar16);
          int upsample(short, ushort); int2 upsample(short2, ushort2); int3 upsample(short3, ushort3);
          int4 upsample(short4, ushort4); int8 upsample(short8, ushort8); int16 upsample(short16, ushort16);
          long upsample(int, uint); long2 upsample(int2, uint2); long3 upsample(int3, uint3);
          long4 upsample(int4, uint4); long8 upsample(int8, uint8); long16 upsample(int16, uint16)"
      - emits: "std.u_upsample"
        effects: "const"
        overloads: "ushort upsample(uchar, uchar); ushort2 upsample(uchar2, uchar2); ushort3 upsample(uchar3, uchar3);
          ushort4 upsample(uchar4, uchar4); ushort8 upsample(uchar8, uchar8);
          ushort16 upsample(uchar16, uchar16); uint upsample(ushort, ushort);
          uint2 upsample(ushort2, ushort2); uint3 upsample(ushort3, ushort3);
          uint4 upsample(ushort4, ushort4); uint8 upsample(ushort8, ushort8);
          uint16 upsample(ushort16, ushort16); ulong upsample(uint, uint); ulong2 upsample(uint2, uint2);
          ulong3 upsample(uint3, uint3); ulong4 upsample(uint4, uint4); ulong8 upsample(uint8, uint8);
          ulong16 upsample(uint16, uint16)"
  - refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["OpenCL C 1.1 or later"]}
    accept: {"flags": "-cl-std=CL1.1 -cl-ext=-all", "targetFeatures": []}
    calls:
      - emits: "std.s_max"
        effects: "const"
        overloads: "char2 max(char2, char); char3 max(char3, char); char4 max(char4, char); char8 max(char8, char);
          char16 max(char16, char); short2 max(short2, short); short3 max(short3, short);
          short4 max(short4, short); short8 max(short8, short); short16 max(short16, short);
          int2 max(int2, int); int3 max(int3, int); int4 max(int4, int); int8 max(int8, int);
          int16 max(int16, int); long2 max(long2, long); long3 max(long3, long); long4 max(long4, long);
          long8 max(long8, long); long16 max(long16, long)"
      - emits: "std.u_max"
        effects: "const"
        overloads: "uchar2 max(uchar2, uchar); uchar3 max(uchar3, uchar); uchar4 max(uchar4, uchar);
          uchar8 max(uchar8, uchar); uchar16 max(uchar16, uchar); ushort2 max(ushort2, ushort);
          ushort3 max(ushort3, ushort); ushort4 max(ushort4, ushort); ushort8 max(ushort8, ushort);
          ushort16 max(ushort16, ushort); uint2 max(uint2, uint); uint3 max(uint3, uint);
          uint4 max(uint4, uint); uint8 max(uint8, uint); uint16 max(uint16, uint); ulong2 max(ulong2, ulong);
          ulong3 max(ulong3, ulong); ulong4 max(ulong4, ulong); ulong8 max(ulong8, ulong);
          ulong16 max(ulong16, ulong)"
      - emits: "std.s_min"
        effects: "const"
        overloads: "char2 min(char2, char); char3 min(char3, char); char4 min(char4, char); char8 min(char8, char);
          char16 min(char16, char); short2 min(short2, short); short3 min(short3, short);
          short4 min(short4, short); short8 min(short8, short); short16 min(short16, short);
          int2 min(int2, int); int3 min(int3, int); int4 min(int4, int); int8 min(int8, int);
          int16 min(int16, int); long2 min(long2, long); long3 min(long3, long); long4 min(long4, long);
          long8 min(long8, long); long16 min(long16, long)"
      - emits: "std.u_min"
        effects: "const"
        overloads: "uchar2 min(uchar2, uchar); uchar3 min(uchar3, uchar); uchar4 min(uchar4, uchar);
          uchar8 min(uchar8, uchar); uchar16 min(uchar16, uchar); ushort2 min(ushort2, ushort);
          ushort3 min(ushort3, ushort); ushort4 min(ushort4, ushort); ushort8 min(ushort8, ushort);
          ushort16 min(ushort16, ushort); uint2 min(uint2, uint); uint3 min(uint3, uint);
          uint4 min(uint4, uint); uint8 min(uint8, uint); uint16 min(uint16, uint); ulong2 min(ulong2, ulong);
          ulong3 min(ulong3, ulong); ulong4 min(ulong4, ulong); ulong8 min(ulong8, ulong);
          ulong16 min(ulong16, ulong)"
      - emits: "std.s_clamp"
        effects: "const"
        overloads: "char clamp(char, char, char); char2 clamp(char2, char2, char2); char3 clamp(char3, char3, char3);
          char4 clamp(char4, char4, char4); char8 clamp(char8, char8, char8);
          char16 clamp(char16, char16, char16); short clamp(short, short, short);
          short2 clamp(short2, short2, short2); short3 clamp(short3, short3, short3);
          short4 clamp(short4, short4, short4); short8 clamp(short8, short8, short8);
          short16 clamp(short16, short16, short16); int clamp(int, int, int); int2 clamp(int2, int2, int2);
          int3 clamp(int3, int3, int3); int4 clamp(int4, int4, int4); int8 clamp(int8, int8, int8);
          int16 clamp(int16, int16, int16); long clamp(long, long, long); long2 clamp(long2, long2, long2);
          long3 clamp(long3, long3, long3); long4 clamp(long4, long4, long4);
          long8 clamp(long8, long8, long8); long16 clamp(long16, long16, long16);
          char2 clamp(char2, char, char); char3 clamp(char3, char, char); char4 clamp(char4, char, char);
          char8 clamp(char8, char, char); char16 clamp(char16, char, char);
          short2 clamp(short2, short, short); short3 clamp(short3, short, short);
          short4 clamp(short4, short, short); short8 clamp(short8, short, short);
          short16 clamp(short16, short, short); int2 clamp(int2, int, int); int3 clamp(int3, int, int);
          int4 clamp(int4, int, int); int8 clamp(int8, int, int); int16 clamp(int16, int, int);
          long2 clamp(long2, long, long); long3 clamp(long3, long, long); long4 clamp(long4, long, long);
          long8 clamp(long8, long, long); long16 clamp(long16, long, long)"
      - emits: "std.u_clamp"
        effects: "const"
        overloads: "uchar clamp(uchar, uchar, uchar); uchar2 clamp(uchar2, uchar2, uchar2);
          uchar3 clamp(uchar3, uchar3, uchar3); uchar4 clamp(uchar4, uchar4, uchar4);
          uchar8 clamp(uchar8, uchar8, uchar8); uchar16 clamp(uchar16, uchar16, uchar16);
          ushort clamp(ushort, ushort, ushort); ushort2 clamp(ushort2, ushort2, ushort2);
          ushort3 clamp(ushort3, ushort3, ushort3); ushort4 clamp(ushort4, ushort4, ushort4);
          ushort8 clamp(ushort8, ushort8, ushort8); ushort16 clamp(ushort16, ushort16, ushort16);
          uint clamp(uint, uint, uint); uint2 clamp(uint2, uint2, uint2); uint3 clamp(uint3, uint3, uint3);
          uint4 clamp(uint4, uint4, uint4); uint8 clamp(uint8, uint8, uint8);
          uint16 clamp(uint16, uint16, uint16); ulong clamp(ulong, ulong, ulong);
          ulong2 clamp(ulong2, ulong2, ulong2); ulong3 clamp(ulong3, ulong3, ulong3);
          ulong4 clamp(ulong4, ulong4, ulong4); ulong8 clamp(ulong8, ulong8, ulong8);
          ulong16 clamp(ulong16, ulong16, ulong16); uchar2 clamp(uchar2, uchar, uchar);
          uchar3 clamp(uchar3, uchar, uchar); uchar4 clamp(uchar4, uchar, uchar);
          uchar8 clamp(uchar8, uchar, uchar); uchar16 clamp(uchar16, uchar, uchar);
          ushort2 clamp(ushort2, ushort, ushort); ushort3 clamp(ushort3, ushort, ushort);
          ushort4 clamp(ushort4, ushort, ushort); ushort8 clamp(ushort8, ushort, ushort);
          ushort16 clamp(ushort16, ushort, ushort); uint2 clamp(uint2, uint, uint);
          uint3 clamp(uint3, uint, uint); uint4 clamp(uint4, uint, uint); uint8 clamp(uint8, uint, uint);
          uint16 clamp(uint16, uint, uint); ulong2 clamp(ulong2, ulong, ulong);
          ulong3 clamp(ulong3, ulong, ulong); ulong4 clamp(ulong4, ulong, ulong);
          ulong8 clamp(ulong8, ulong, ulong); ulong16 clamp(ulong16, ulong, ulong)"
  - refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["OpenCL C 1.2 or later"]}
    accept: {"flags": "-cl-std=CL1.2 -cl-ext=-all", "targetFeatures": []}
    calls:
      - emits: "std.popcount"
        effects: "const"
        overloads: "char popcount(char); char2 popcount(char2); char3 popcount(char3); char4 popcount(char4);
          char8 popcount(char8); char16 popcount(char16); uchar popcount(uchar); uchar2 popcount(uchar2);
          uchar3 popcount(uchar3); uchar4 popcount(uchar4); uchar8 popcount(uchar8);
          uchar16 popcount(uchar16); short popcount(short); short2 popcount(short2); short3 popcount(short3);
          short4 popcount(short4); short8 popcount(short8); short16 popcount(short16);
          ushort popcount(ushort); ushort2 popcount(ushort2); ushort3 popcount(ushort3);
          ushort4 popcount(ushort4); ushort8 popcount(ushort8); ushort16 popcount(ushort16);
          int popcount(int); int2 popcount(int2); int3 popcount(int3); int4 popcount(int4);
          int8 popcount(int8); int16 popcount(int16); uint popcount(uint); uint2 popcount(uint2);
          uint3 popcount(uint3); uint4 popcount(uint4); uint8 popcount(uint8); uint16 popcount(uint16);
          long popcount(long); long2 popcount(long2); long3 popcount(long3); long4 popcount(long4);
          long8 popcount(long8); long16 popcount(long16); ulong popcount(ulong); ulong2 popcount(ulong2);
          ulong3 popcount(ulong3); ulong4 popcount(ulong4); ulong8 popcount(ulong8);
          ulong16 popcount(ulong16)"
  - refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["OpenCL C 2.0 or later"]}
    accept: {"flags": "-cl-std=CL2.0 -cl-ext=-all", "targetFeatures": []}
    calls:
      - emits: "std.ctz"
        effects: "const"
        overloads: "char ctz(char); char2 ctz(char2); char3 ctz(char3); char4 ctz(char4); char8 ctz(char8);
          char16 ctz(char16); uchar ctz(uchar); uchar2 ctz(uchar2); uchar3 ctz(uchar3); uchar4 ctz(uchar4);
          uchar8 ctz(uchar8); uchar16 ctz(uchar16); short ctz(short); short2 ctz(short2); short3 ctz(short3);
          short4 ctz(short4); short8 ctz(short8); short16 ctz(short16); ushort ctz(ushort);
          ushort2 ctz(ushort2); ushort3 ctz(ushort3); ushort4 ctz(ushort4); ushort8 ctz(ushort8);
          ushort16 ctz(ushort16); int ctz(int); int2 ctz(int2); int3 ctz(int3); int4 ctz(int4);
          int8 ctz(int8); int16 ctz(int16); uint ctz(uint); uint2 ctz(uint2); uint3 ctz(uint3);
          uint4 ctz(uint4); uint8 ctz(uint8); uint16 ctz(uint16); long ctz(long); long2 ctz(long2);
          long3 ctz(long3); long4 ctz(long4); long8 ctz(long8); long16 ctz(long16); ulong ctz(ulong);
          ulong2 ctz(ulong2); ulong3 ctz(ulong3); ulong4 ctz(ulong4); ulong8 ctz(ulong8);
          ulong16 ctz(ulong16)"
examples:
  - code: "abs((char8)-5) == (uchar8)(true ? 5 : -5)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "abs((uchar2)-5) == (uchar2)(false ? 5 : -5)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "abs((uchar3)-5) == (uchar3)(false ? 5 : -5)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "abs((short3)-5) == (ushort3)(true ? 5 : -5)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "abs((ushort)-5) == (ushort)(false ? 5 : -5)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "abs((int8)-5) == (uint8)(true ? 5 : -5)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "abs((uint4)-5) == (uint4)(false ? 5 : -5)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "abs((uint8)-5) == (uint8)(false ? 5 : -5)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "abs((uint16)-5) == (uint16)(false ? 5 : -5)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "abs((long)-5) == (ulong)(true ? 5 : -5)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "abs((long3)-5) == (ulong3)(true ? 5 : -5)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "abs((long16)-5) == (ulong16)(true ? 5 : -5)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "abs((ulong8)-5) == (ulong8)(false ? 5 : -5)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "abs(INT_MIN) == 0x80000000u && abs((char)-128) == 128"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "abs((uchar2)(200, 1)) == (uchar2)(200, 1)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "abs_diff((char4)-3, (char4)10) == (uchar4)(true ? 13 : -13)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "abs_diff((short2)-3, (short2)10) == (ushort2)(true ? 13 : -13)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "abs_diff((ushort8)-3, (ushort8)10) == (ushort8)(false ? 13 : -13)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "abs_diff((int)-3, (int)10) == (uint)(true ? 13 : -13)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "abs_diff((int3)-3, (int3)10) == (uint3)(true ? 13 : -13)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "abs_diff((uint16)-3, (uint16)10) == (uint16)(false ? 13 : -13)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "abs_diff((long8)-3, (long8)10) == (ulong8)(true ? 13 : -13)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "abs_diff((ulong)-3, (ulong)10) == (ulong)(false ? 13 : -13)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "abs_diff((ulong8)-3, (ulong8)10) == (ulong8)(false ? 13 : -13)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "abs_diff(INT_MIN, INT_MAX) == UINT_MAX"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "abs_diff((char2)(-128, 5), (char2)(127, -5)) == (uchar2)(255, 10)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "abs_diff(1UL, ULONG_MAX) == ULONG_MAX - 1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "add_sat((char2)5, (char2)-1) == (char2)(true ? 4 : -1)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "add_sat((char8)5, (char8)-1) == (char8)(true ? 4 : -1)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "add_sat((uchar)5, (uchar)-1) == (uchar)(false ? 4 : -1)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "add_sat((short16)5, (short16)-1) == (short16)(true ? 4 : -1)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "add_sat((ushort2)5, (ushort2)-1) == (ushort2)(false ? 4 : -1)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "add_sat((ushort4)5, (ushort4)-1) == (ushort4)(false ? 4 : -1)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "add_sat((int2)5, (int2)-1) == (int2)(true ? 4 : -1)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "add_sat((uint3)5, (uint3)-1) == (uint3)(false ? 4 : -1)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "sub_sat((uint3)5, (uint3)-1) == (uint3)(false ? 6 : 0)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "sub_sat((long)5, (long)-1) == (long)(true ? 6 : 0)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "sub_sat((ulong)5, (ulong)-1) == (ulong)(false ? 6 : 0)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "char2 top = (char2)(LONG_MAX >> (64 - 8)); add_sat(top, (char2)1) == top"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "char4 top = (char4)(LONG_MAX >> (64 - 8)); add_sat(top, (char4)1) == top"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "short4 top = (short4)(LONG_MAX >> (64 - 16)); add_sat(top, (short4)1) == top"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "short16 top = (short16)(LONG_MAX >> (64 - 16)); add_sat(top, (short16)1) == top"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "int16 top = (int16)(LONG_MAX >> (64 - 32)); add_sat(top, (int16)1) == top"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "long4 top = (long4)(LONG_MAX >> (64 - 64)); add_sat(top, (long4)1) == top"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "char2 top = (char2)(LONG_MAX >> (64 - 8)); sub_sat(top, (char2)-1) == top"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "char3 top = (char3)(LONG_MAX >> (64 - 8)); sub_sat(top, (char3)-1) == top"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "int top = (int)(LONG_MAX >> (64 - 32)); sub_sat(top, (int)-1) == top"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "int4 top = (int4)(LONG_MAX >> (64 - 32)); sub_sat(top, (int4)-1) == top"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "int8 top = (int8)(LONG_MAX >> (64 - 32)); sub_sat(top, (int8)-1) == top"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "add_sat((char2)(100, -100), (char2)(100, -100)) == (char2)(127, -128)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "add_sat((uchar)100, (uchar)100) == 200 && add_sat(ULONG_MAX, 1UL) == ULONG_MAX"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "sub_sat((int2)(INT_MIN, 0), (int2)(1, INT_MIN)) == (int2)(INT_MIN, INT_MAX)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "sub_sat((ushort)3, (ushort)10) == 0 && sub_sat(3L, 10L) == -7"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "hadd((char)-4, (char)1) == (char)((true ? -2 : (LONG_MAX >> (64 - 8)) - 1) + 0)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "hadd((short16)-4, (short16)1) == (short16)((true ? -2 : (LONG_MAX >> (64 - 16)) - 1) + 0)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "hadd((ushort8)-4, (ushort8)1) == (ushort8)((false ? -2 : (LONG_MAX >> (64 - 16)) - 1) + 0)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "hadd((int)-4, (int)1) == (int)((true ? -2 : (LONG_MAX >> (64 - 32)) - 1) + 0)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "hadd((uint2)-4, (uint2)1) == (uint2)((false ? -2 : (LONG_MAX >> (64 - 32)) - 1) + 0)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "hadd((ulong)-4, (ulong)1) == (ulong)((false ? -2 : (LONG_MAX >> (64 - 64)) - 1) + 0)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "rhadd((uchar2)-4, (uchar2)1) == (uchar2)((false ? -2 : (LONG_MAX >> (64 - 8)) - 1) + 1)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "rhadd((short8)-4, (short8)1) == (short8)((true ? -2 : (LONG_MAX >> (64 - 16)) - 1) + 1)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "rhadd((ushort3)-4, (ushort3)1) == (ushort3)((false ? -2 : (LONG_MAX >> (64 - 16)) - 1) + 1)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "rhadd((int4)-4, (int4)1) == (int4)((true ? -2 : (LONG_MAX >> (64 - 32)) - 1) + 1)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "rhadd((uint3)-4, (uint3)1) == (uint3)((false ? -2 : (LONG_MAX >> (64 - 32)) - 1) + 1)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "rhadd((long8)-4, (long8)1) == (long8)((true ? -2 : (LONG_MAX >> (64 - 64)) - 1) + 1)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "hadd((int2)(-4, INT_MAX), (int2)(1, INT_MAX)) == (int2)(-2 + 0, INT_MAX)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "rhadd((int2)(-4, INT_MAX), (int2)(1, INT_MAX)) == (int2)(-2 + 1, INT_MAX)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "hadd(ULONG_MAX, 2UL) == 0x8000000000000000 + 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "rhadd(ULONG_MAX, 2UL) == 0x8000000000000000 + 1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "max((char4)-3, (char4)2) == (char4)(true ? 2 : -3)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "max((char16)-3, (char16)2) == (char16)(true ? 2 : -3)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "max((uchar3)-3, (uchar3)2) == (uchar3)(false ? 2 : -3)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "max((uint2)-3, (uint2)2) == (uint2)(false ? 2 : -3)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "max((long2)-3, (long2)2) == (long2)(true ? 2 : -3)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "min((char2)-3, (char2)2) == (char2)(true ? -3 : 2)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "min((short3)-3, (short3)2) == (short3)(true ? -3 : 2)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "min((ushort3)-3, (ushort3)2) == (ushort3)(false ? -3 : 2)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "min((ushort8)-3, (ushort8)2) == (ushort8)(false ? -3 : 2)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "min((int2)-3, (int2)2) == (int2)(true ? -3 : 2)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "min((ulong16)-3, (ulong16)2) == (ulong16)(false ? -3 : 2)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "max((char3)-3, (char)2) == (char3)(true ? 2 : -3)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "max((short16)-3, (short)2) == (short16)(true ? 2 : -3)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "max((ushort2)-3, (ushort)2) == (ushort2)(false ? 2 : -3)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "max((int3)-3, (int)2) == (int3)(true ? 2 : -3)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "max((uint16)-3, (uint)2) == (uint16)(false ? 2 : -3)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "max((ulong2)-3, (ulong)2) == (ulong2)(false ? 2 : -3)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "max((ulong4)-3, (ulong)2) == (ulong4)(false ? 2 : -3)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "min((uchar16)-3, (uchar)2) == (uchar16)(false ? -3 : 2)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "min((short16)-3, (short)2) == (short16)(true ? -3 : 2)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "min((int2)-3, (int)2) == (int2)(true ? -3 : 2)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "min((uint8)-3, (uint)2) == (uint8)(false ? -3 : 2)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "min((long2)-3, (long)2) == (long2)(true ? -3 : 2)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "min((ulong3)-3, (ulong)2) == (ulong3)(false ? -3 : 2)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "max((int3)(-3, 5, 2), 2) == (int3)(2, 5, 2)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "min((uint2)(UINT_MAX, 1), 2u) == (uint2)(2, 1)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "clamp((char3)-3, (char3)2, (char3)9) == (char3)(true ? 2 : 9) && clamp((char3)5, (char3)2, (char3)9) == (char3)5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "clamp((uchar3)-3, (uchar3)2, (uchar3)9) == (uchar3)(false ? 2 : 9) && clamp((uchar3)5, (uchar3)2, (uchar3)9) == (uchar3)5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "clamp((uchar4)-3, (uchar4)2, (uchar4)9) == (uchar4)(false ? 2 : 9) && clamp((uchar4)5, (uchar4)2, (uchar4)9) == (uchar4)5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "clamp((short2)-3, (short2)2, (short2)9) == (short2)(true ? 2 : 9) && clamp((short2)5, (short2)2, (short2)9) == (short2)5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "clamp((short3)-3, (short3)2, (short3)9) == (short3)(true ? 2 : 9) && clamp((short3)5, (short3)2, (short3)9) == (short3)5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "clamp((ushort8)-3, (ushort8)2, (ushort8)9) == (ushort8)(false ? 2 : 9) && clamp((ushort8)5, (ushort8)2, (ushort8)9) == (ushort8)5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "clamp((int8)-3, (int8)2, (int8)9) == (int8)(true ? 2 : 9) && clamp((int8)5, (int8)2, (int8)9) == (int8)5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "clamp((uint16)-3, (uint16)2, (uint16)9) == (uint16)(false ? 2 : 9) && clamp((uint16)5, (uint16)2, (uint16)9) == (uint16)5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "clamp((long2)-3, (long2)2, (long2)9) == (long2)(true ? 2 : 9) && clamp((long2)5, (long2)2, (long2)9) == (long2)5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "clamp((long4)-3, (long4)2, (long4)9) == (long4)(true ? 2 : 9) && clamp((long4)5, (long4)2, (long4)9) == (long4)5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "clamp((ulong16)-3, (ulong16)2, (ulong16)9) == (ulong16)(false ? 2 : 9) && clamp((ulong16)5, (ulong16)2, (ulong16)9) == (ulong16)5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "clamp(5, -9, 9) == 5"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      char low = 2, high = 9;
      clamp((char3)-3, low, high) == (char3)(true ? low : high) && clamp((char3)5, low, high) == (char3)5
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      uchar low = 2, high = 9;
      clamp((uchar2)-3, low, high) == (uchar2)(false ? low : high) && clamp((uchar2)5, low, high) == (uchar2)5
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      short low = 2, high = 9;
      clamp((short2)-3, low, high) == (short2)(true ? low : high) && clamp((short2)5, low, high) == (short2)5
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      short low = 2, high = 9;
      clamp((short4)-3, low, high) == (short4)(true ? low : high) && clamp((short4)5, low, high) == (short4)5
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      ushort low = 2, high = 9;
      clamp((ushort3)-3, low, high) == (ushort3)(false ? low : high) && clamp((ushort3)5, low, high) == (ushort3)5
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      ushort low = 2, high = 9;
      clamp((ushort4)-3, low, high) == (ushort4)(false ? low : high) && clamp((ushort4)5, low, high) == (ushort4)5
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      int low = 2, high = 9;
      clamp((int4)-3, low, high) == (int4)(true ? low : high) && clamp((int4)5, low, high) == (int4)5
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      uint low = 2, high = 9;
      clamp((uint2)-3, low, high) == (uint2)(false ? low : high) && clamp((uint2)5, low, high) == (uint2)5
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      uint low = 2, high = 9;
      clamp((uint8)-3, low, high) == (uint8)(false ? low : high) && clamp((uint8)5, low, high) == (uint8)5
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      long low = 2, high = 9;
      clamp((long4)-3, low, high) == (long4)(true ? low : high) && clamp((long4)5, low, high) == (long4)5
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      ulong low = 2, high = 9;
      clamp((ulong16)-3, low, high) == (ulong16)(false ? low : high) && clamp((ulong16)5, low, high) == (ulong16)5
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "clamp((int3)(-7, 1, 7), -2, 3) == (int3)(-2, 1, 3)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "clamp((uchar3)(0, 130, 255), (uchar)2, (uchar)200) == (uchar3)(2, 130, 200)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "mul_hi((char3)-1, (char3)5) == (char3)(true ? -1 : 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "mul_hi((char8)-1, (char8)5) == (char8)(true ? -1 : 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "mul_hi((uchar2)-1, (uchar2)5) == (uchar2)(false ? -1 : 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "mul_hi((short4)-1, (short4)5) == (short4)(true ? -1 : 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "mul_hi((short8)-1, (short8)5) == (short8)(true ? -1 : 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "mul_hi((ushort3)-1, (ushort3)5) == (ushort3)(false ? -1 : 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "mul_hi((int16)-1, (int16)5) == (int16)(true ? -1 : 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "mul_hi((uint16)-1, (uint16)5) == (uint16)(false ? -1 : 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "mul_hi((long2)-1, (long2)5) == (long2)(true ? -1 : 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "mul_hi((ulong)-1, (ulong)5) == (ulong)(false ? -1 : 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "mul_hi(LONG_MIN, LONG_MIN) == 0x4000000000000000"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "mad_hi((char3)-1, (char3)5, (char3)7) == (char3)(true ? 6 : 11)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "mad_hi((uchar)-1, (uchar)5, (uchar)7) == (uchar)(false ? 6 : 11)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "mad_hi((ushort)-1, (ushort)5, (ushort)7) == (ushort)(false ? 6 : 11)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "mad_hi((ushort2)-1, (ushort2)5, (ushort2)7) == (ushort2)(false ? 6 : 11)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "mad_hi((int)-1, (int)5, (int)7) == (int)(true ? 6 : 11)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "mad_hi((uint2)-1, (uint2)5, (uint2)7) == (uint2)(false ? 6 : 11)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "mad_hi((ulong2)-1, (ulong2)5, (ulong2)7) == (ulong2)(false ? 6 : 11)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "mad_sat((char3)-1, (char3)5, (char3)7) == (char3)(true ? 2 : -1)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "mad_sat((short2)-1, (short2)5, (short2)7) == (short2)(true ? 2 : -1)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "mad_sat((short8)-1, (short8)5, (short8)7) == (short8)(true ? 2 : -1)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "mad_sat((ushort2)-1, (ushort2)5, (ushort2)7) == (ushort2)(false ? 2 : -1)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "mad_sat((uint4)-1, (uint4)5, (uint4)7) == (uint4)(false ? 2 : -1)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "mad_sat((long16)-1, (long16)5, (long16)7) == (long16)(true ? 2 : -1)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "mad_hi((int)-1, (int)5, (int)7) == 6"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "mad_hi((int2)-1, (int2)5, (int2)7) == 6"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "mad_hi((int3)-1, (int3)5, (int3)7) == 6"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "mad_hi((int4)-1, (int4)5, (int4)7) == 6"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "mad_hi((int8)-1, (int8)5, (int8)7) == 6"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "mad_hi((int16)-1, (int16)5, (int16)7) == 6"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "mad_sat((int)-3, (int)-5, (int)7) == 22 && mad_sat((int)INT_MAX, (int)2, (int)0) == INT_MAX"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "mad_sat((int2)-3, (int2)-5, (int2)7) == 22 && mad_sat((int2)INT_MAX, (int2)2, (int2)0) == INT_MAX"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "mad_sat((int3)-3, (int3)-5, (int3)7) == 22 && mad_sat((int3)INT_MAX, (int3)2, (int3)0) == INT_MAX"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "mad_sat((int4)-3, (int4)-5, (int4)7) == 22 && mad_sat((int4)INT_MAX, (int4)2, (int4)0) == INT_MAX"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "mad_sat((int8)-3, (int8)-5, (int8)7) == 22 && mad_sat((int8)INT_MAX, (int8)2, (int8)0) == INT_MAX"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "mad_sat((int16)-3, (int16)-5, (int16)7) == 22 && mad_sat((int16)INT_MAX, (int16)2, (int16)0) == INT_MAX"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "mad_sat((char3)(100, -100, 100), (char3)2, (char3)(0, 0, -100)) == (char3)(127, -128, 100)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "mad_sat((int2)-1, (int2)5, (int2)7) == 2"
    skip_on: {"Intel": "Intel's mad_sat is wrong for a negative product of int vectors"}
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "int2 x = true ? -0x800000 : 0xffffff; mul24(x, (int2)3) == x * 3"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "int4 x = true ? -0x800000 : 0xffffff; mul24(x, (int4)3) == x * 3"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "int8 x = true ? -0x800000 : 0xffffff; mul24(x, (int8)3) == x * 3"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "uint x = false ? -0x800000 : 0xffffff; mul24(x, (uint)3) == x * 3"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "uint2 x = false ? -0x800000 : 0xffffff; mul24(x, (uint2)3) == x * 3"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "uint3 x = false ? -0x800000 : 0xffffff; mul24(x, (uint3)3) == x * 3"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "uint4 x = false ? -0x800000 : 0xffffff; mul24(x, (uint4)3) == x * 3"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "uint16 x = false ? -0x800000 : 0xffffff; mul24(x, (uint16)3) == x * 3"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "mul24((int2)(-0x800000, 0x7fffff), (int2)(3, -1)) == (int2)(-0x1800000, -0x7fffff)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "mul24(0xffffffu, 0x100u) == 0xffffff00"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "int2 x = true ? -0x800000 : 0xffffff; mad24(x, (int2)3, (int2)0x40000000) == x * 3 + 0x40000000"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "int3 x = true ? -0x800000 : 0xffffff; mad24(x, (int3)3, (int3)0x40000000) == x * 3 + 0x40000000"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "uint x = false ? -0x800000 : 0xffffff; mad24(x, (uint)3, (uint)0x40000000) == x * 3 + 0x40000000"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "uint2 x = false ? -0x800000 : 0xffffff; mad24(x, (uint2)3, (uint2)0x40000000) == x * 3 + 0x40000000"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "uint3 x = false ? -0x800000 : 0xffffff; mad24(x, (uint3)3, (uint3)0x40000000) == x * 3 + 0x40000000"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "uint4 x = false ? -0x800000 : 0xffffff; mad24(x, (uint4)3, (uint4)0x40000000) == x * 3 + 0x40000000"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "uint8 x = false ? -0x800000 : 0xffffff; mad24(x, (uint8)3, (uint8)0x40000000) == x * 3 + 0x40000000"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "uint16 x = false ? -0x800000 : 0xffffff; mad24(x, (uint16)3, (uint16)0x40000000) == x * 3 + 0x40000000"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "mad24(-0x800000, 2, 0x40000000) == 0x3f000000"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "mad24((uint2)(0xffffff, 3), (uint2)(0x100, 4), (uint2)(0xff, 5)) == (uint2)(UINT_MAX, 17)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "clz((char3)0) == (char3)8 && clz((char3)0x28) == (char3)(8 - 6)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "clz((char8)0) == (char8)8 && clz((char8)0x28) == (char8)(8 - 6)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "clz((uchar3)0) == (uchar3)8 && clz((uchar3)0x28) == (uchar3)(8 - 6)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "clz((ushort16)0) == (ushort16)16 && clz((ushort16)0x28) == (ushort16)(16 - 6)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "clz((int)0) == (int)32 && clz((int)0x28) == (int)(32 - 6)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "clz((uint2)0) == (uint2)32 && clz((uint2)0x28) == (uint2)(32 - 6)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "ctz((short8)0) == (short8)16 && ctz((short8)0x28) == (short8)(3)"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: "ctz((int4)0) == (int4)32 && ctz((int4)0x28) == (int4)(3)"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: "ctz((int8)0) == (int8)32 && ctz((int8)0x28) == (int8)(3)"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: "ctz((long2)0) == (long2)64 && ctz((long2)0x28) == (long2)(3)"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: "ctz((ulong4)0) == (ulong4)64 && ctz((ulong4)0x28) == (ulong4)(3)"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: "clz((char3)(1, 0x28, -1)) == (char3)(7, 2, 0)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "clz(1UL << 40) == 23"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "ctz((char3)(1, 0x28, -128)) == (char3)(0, 3, 7)"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: "ctz(1UL << 40) == 40"
    flags: ["-cl-std=CL2.0 -cl-ext=+all"]
  - code: "popcount((char2)-6) == (char2)(8 - 2)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "popcount((uchar3)-6) == (uchar3)(8 - 2)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "popcount((short2)-6) == (short2)(16 - 2)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "popcount((short4)-6) == (short4)(16 - 2)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "popcount((ushort4)-6) == (ushort4)(16 - 2)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "popcount((ushort16)-6) == (ushort16)(16 - 2)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "popcount((int8)-6) == (int8)(32 - 2)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "popcount((uint8)-6) == (uint8)(32 - 2)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "popcount((uint16)-6) == (uint16)(32 - 2)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "popcount((long16)-6) == (long16)(64 - 2)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "popcount((ulong)-6) == (ulong)(64 - 2)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "popcount((uint2)(0, 0x80000f01)) == (uint2)(0, 6)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "rotate((char)6, (char)-1) == (char)3"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "rotate((uchar3)6, (uchar3)-1) == (uchar3)3"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "rotate((short4)6, (short4)-1) == (short4)3"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "rotate((ushort3)6, (ushort3)-1) == (ushort3)3"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "rotate((int4)6, (int4)-1) == (int4)3"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "rotate((uint4)6, (uint4)-1) == (uint4)3"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "rotate((long2)6, (long2)-1) == (long2)3"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "rotate((long8)6, (long8)-1) == (long8)3"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "rotate((ulong16)6, (ulong16)-1) == (ulong16)3"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "rotate((uchar3)0x81, (uchar3)(0, 1, 12)) == (uchar3)(0x81, 0x03, 0x18)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "rotate(INT_MIN, 1) == 1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "rotate(0x0123456789abcdefUL, 40UL) == 0xabcdef0123456789UL"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "upsample((char2)-2, (uchar2)0x83) == (short2)(-2UL << 8 | 0x83)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "upsample((char3)-2, (uchar3)0x83) == (short3)(-2UL << 8 | 0x83)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "upsample((char16)-2, (uchar16)0x83) == (short16)(-2UL << 8 | 0x83)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "upsample((uchar16)-2, (uchar16)0x83) == (ushort16)(-2UL << 8 | 0x83)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "upsample((short)-2, (ushort)0x83) == (int)(-2UL << 16 | 0x83)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "upsample((short8)-2, (ushort8)0x83) == (int8)(-2UL << 16 | 0x83)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "upsample((ushort)-2, (ushort)0x83) == (uint)(-2UL << 16 | 0x83)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "upsample((ushort16)-2, (ushort16)0x83) == (uint16)(-2UL << 16 | 0x83)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "upsample((int4)-2, (uint4)0x83) == (long4)(-2UL << 32 | 0x83)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "upsample((uint)-2, (uint)0x83) == (ulong)(-2UL << 32 | 0x83)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "upsample((char)-1, (uchar)0x80) == -128"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "upsample((uchar2)(0xff, 1), (uchar2)(0x80, 2)) == (ushort2)(0xff80, 0x0102)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "upsample((short3)(1, -2, 0), (ushort3)0x8000) == (int3)(0x18000, -0x18000, 0x8000)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "upsample((ushort)0x8000, (ushort)1) == 0x80000001"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "upsample(INT_MIN, 0u) == LONG_MIN"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "upsample(1u, UINT_MAX) == 0x1ffffffffUL"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
