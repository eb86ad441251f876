# Written by `clspec generate`. Do not edit.
spec: "spec/dialects/hip/conversions.yaml"
dialect: "hip"
groups:
  - refuse: []
    accept: {"flags": "-x hip", "targetFeatures": []}
    calls:
      - emits: "OpConvertFToS"
        effects: "const"
        overloads: "int __float2int_rn(float)"
      - emits: "OpConvertFToS"
        effects: "const"
        overloads: "int __float2int_rz(float)"
      - emits: "OpConvertFToS"
        effects: "const"
        overloads: "int __float2int_ru(float)"
      - emits: "OpConvertFToS"
        effects: "const"
        overloads: "int __float2int_rd(float)"
      - emits: "OpConvertFToU"
        effects: "const"
        overloads: "uint __float2uint_rn(float)"
      - emits: "OpConvertFToU"
        effects: "const"
        overloads: "uint __float2uint_rz(float)"
      - emits: "OpConvertFToU"
        effects: "const"
        overloads: "uint __float2uint_ru(float)"
      - emits: "OpConvertFToU"
        effects: "const"
        overloads: "uint __float2uint_rd(float)"
      - emits: "OpConvertFToS"
        effects: "const"
        overloads: "long __float2ll_rn(float)"
      - emits: "OpConvertFToS"
        effects: "const"
        overloads: "long __float2ll_rz(float)"
      - emits: "OpConvertFToS"
        effects: "const"
        overloads: "long __float2ll_ru(float)"
      - emits: "OpConvertFToS"
        effects: "const"
        overloads: "long __float2ll_rd(float)"
      - emits: "OpConvertFToU"
        effects: "const"
        overloads: "ulong __float2ull_rn(float)"
      - emits: "OpConvertFToU"
        effects: "const"
        overloads: "ulong __float2ull_rz(float)"
      - emits: "OpConvertFToU"
        effects: "const"
        overloads: "ulong __float2ull_ru(float)"
      - emits: "OpConvertFToU"
        effects: "const"
        overloads: "ulong __float2ull_rd(float)"
      - emits: "OpConvertSToF"
        effects: "const"
        overloads: "float __int2float_rn(int)"
      - emits: "OpConvertSToF"
        effects: "const"
        overloads: "float __int2float_rz(int)"
      - emits: "OpConvertSToF"
        effects: "const"
        overloads: "float __int2float_ru(int)"
      - emits: "OpConvertSToF"
        effects: "const"
        overloads: "float __int2float_rd(int)"
      - emits: "OpConvertUToF"
        effects: "const"
        overloads: "float __uint2float_rn(uint)"
      - emits: "OpConvertUToF"
        effects: "const"
        overloads: "float __uint2float_rz(uint)"
      - emits: "OpConvertUToF"
        effects: "const"
        overloads: "float __uint2float_ru(uint)"
      - emits: "OpConvertUToF"
        effects: "const"
        overloads: "float __uint2float_rd(uint)"
      - emits: "OpConvertSToF"
        effects: "const"
        overloads: "float __ll2float_rn(long)"
      - emits: "OpConvertSToF"
        effects: "const"
        overloads: "float __ll2float_rz(long)"
      - emits: "OpConvertSToF"
        effects: "const"
        overloads: "float __ll2float_ru(long)"
      - emits: "OpConvertSToF"
        effects: "const"
        overloads: "float __ll2float_rd(long)"
      - emits: "OpConvertUToF"
        effects: "const"
        overloads: "float __ull2float_rn(ulong)"
      - emits: "OpConvertUToF"
        effects: "const"
        overloads: "float __ull2float_rz(ulong)"
      - emits: "OpConvertUToF"
        effects: "const"
        overloads: "float __ull2float_ru(ulong)"
      - emits: "OpConvertUToF"
        effects: "const"
        overloads: "float __ull2float_rd(ulong)"
      - emits: ""
        effects: "const"
        overloads: "int __float_as_int(float)"
      - emits: ""
        effects: "const"
        overloads: "uint __float_as_uint(float)"
      - emits: ""
        effects: "const"
        overloads: "float __int_as_float(int)"
      - emits: ""
        effects: "const"
        overloads: "float __uint_as_float(uint)"
  - refuse:
      - {"flags": "-x hip -cl-ext=-__opencl_c_fp64", "targetFeatures": [], "reasons": ["__opencl_c_fp64"]}
    accept: {"flags": "-x hip", "targetFeatures": []}
    calls:
      - emits: "OpConvertFToS"
        effects: "const"
        overloads: "int __double2int_rn(double)"
      - emits: "OpConvertFToS"
        effects: "const"
        overloads: "int __double2int_rz(double)"
      - emits: "OpConvertFToS"
        effects: "const"
        overloads: "int __double2int_ru(double)"
      - emits: "OpConvertFToS"
        effects: "const"
        overloads: "int __double2int_rd(double)"
      - emits: "OpConvertFToU"
        effects: "const"
        overloads: "uint __double2uint_rn(double)"
      - emits: "OpConvertFToU"
        effects: "const"
        overloads: "uint __double2uint_rz(double)"
      - emits: "OpConvertFToU"
        effects: "const"
        overloads: "uint __double2uint_ru(double)"
      - emits: "OpConvertFToU"
        effects: "const"
        overloads: "uint __double2uint_rd(double)"
      - emits: "OpConvertFToS"
        effects: "const"
        overloads: "long __double2ll_rn(double)"
      - emits: "OpConvertFToS"
        effects: "const"
        overloads: "long __double2ll_rz(double)"
      - emits: "OpConvertFToS"
        effects: "const"
        overloads: "long __double2ll_ru(double)"
      - emits: "OpConvertFToS"
        effects: "const"
        overloads: "long __double2ll_rd(double)"
      - emits: "OpConvertFToU"
        effects: "const"
        overloads: "ulong __double2ull_rn(double)"
      - emits: "OpConvertFToU"
        effects: "const"
        overloads: "ulong __double2ull_rz(double)"
      - emits: "OpConvertFToU"
        effects: "const"
        overloads: "ulong __double2ull_ru(double)"
      - emits: "OpConvertFToU"
        effects: "const"
        overloads: "ulong __double2ull_rd(double)"
      - emits: "OpFConvert"
        effects: "const"
        overloads: "float __double2float_rn(double)"
      - emits: "OpFConvert"
        effects: "const"
        overloads: "float __double2float_rz(double)"
      - emits: "OpFConvert"
        effects: "const"
        overloads: "float __double2float_ru(double)"
      - emits: "OpFConvert"
        effects: "const"
        overloads: "float __double2float_rd(double)"
      - emits: "OpConvertSToF"
        effects: "const"
        overloads: "double __ll2double_rn(long)"
      - emits: "OpConvertSToF"
        effects: "const"
        overloads: "double __ll2double_rz(long)"
      - emits: "OpConvertSToF"
        effects: "const"
        overloads: "double __ll2double_ru(long)"
      - emits: "OpConvertSToF"
        effects: "const"
        overloads: "double __ll2double_rd(long)"
      - emits: "OpConvertUToF"
        effects: "const"
        overloads: "double __ull2double_rn(ulong)"
      - emits: "OpConvertUToF"
        effects: "const"
        overloads: "double __ull2double_rz(ulong)"
      - emits: "OpConvertUToF"
        effects: "const"
        overloads: "double __ull2double_ru(ulong)"
      - emits: "OpConvertUToF"
        effects: "const"
        overloads: "double __ull2double_rd(ulong)"
      - emits: ""
        effects: "const"
        overloads: "double __int2double_rn(int); double __uint2double_rn(uint)"
      - emits: ""
        effects: "const"
        overloads: "long __double_as_longlong(double)"
      - emits: ""
        effects: "const"
        overloads: "double __longlong_as_double(long)"
      - emits: "OpCompositeExtract"
        effects: "const"
        overloads: "int __double2loint(double)"
      - emits: "OpCompositeExtract"
        effects: "const"
        overloads: "int __double2hiint(double)"
      - emits: "std.s_upsample"
        effects: "const"
        overloads: "double __hiloint2double(int, int)"
examples:
  - code: |
      volatile double low = 2.5f, high = 3.5f, negative = -2.5f;
      __double2int_rn(low) == 2.0 && __double2int_rn(high) == 4.0 &&
        __double2int_rn(negative) == ((int)-1 < 0 ? -2 : 0)
    flags: ["-x hip"]
  - code: |
      volatile double low = 2.5f, high = 3.5f, negative = -2.5f;
      __double2int_rz(low) == 2.0 && __double2int_rz(high) == 3.0 &&
        __double2int_rz(negative) == ((int)-1 < 0 ? -2 : 0)
    flags: ["-x hip"]
  - code: |
      volatile double low = 2.5f, high = 3.5f, negative = -2.5f;
      __double2int_ru(low) == 3.0 && __double2int_ru(high) == 4.0 &&
        __double2int_ru(negative) == ((int)-1 < 0 ? -2 : 0)
    flags: ["-x hip"]
  - code: |
      volatile double low = 2.5f, high = 3.5f, negative = -2.5f;
      __double2int_rd(low) == 2.0 && __double2int_rd(high) == 3.0 &&
        __double2int_rd(negative) == ((int)-1 < 0 ? -3 : 0)
    flags: ["-x hip"]
  - code: |
      volatile double low = 2.5f, high = 3.5f, negative = -2.5f;
      __double2uint_rn(low) == 2.0 && __double2uint_rn(high) == 4.0 &&
        __double2uint_rn(negative) == ((uint)-1 < 0 ? -2 : 0)
    flags: ["-x hip"]
  - code: |
      volatile float low = 2.5f, high = 3.5f, negative = -2.5f;
      __float2uint_rz(low) == 2.0 && __float2uint_rz(high) == 3.0 &&
        __float2uint_rz(negative) == ((uint)-1 < 0 ? -2 : 0)
    flags: ["-x hip"]
  - code: |
      volatile double low = 2.5f, high = 3.5f, negative = -2.5f;
      __double2uint_rz(low) == 2.0 && __double2uint_rz(high) == 3.0 &&
        __double2uint_rz(negative) == ((uint)-1 < 0 ? -2 : 0)
    flags: ["-x hip"]
  - code: |
      volatile double low = 2.5f, high = 3.5f, negative = -2.5f;
      __double2uint_ru(low) == 3.0 && __double2uint_ru(high) == 4.0 &&
        __double2uint_ru(negative) == ((uint)-1 < 0 ? -2 : 0)
    flags: ["-x hip"]
  - code: |
      volatile float low = 2.5f, high = 3.5f, negative = -2.5f;
      __float2uint_rd(low) == 2.0 && __float2uint_rd(high) == 3.0 &&
        __float2uint_rd(negative) == ((uint)-1 < 0 ? -3 : 0)
    flags: ["-x hip"]
  - code: |
      volatile float low = 2.5f, high = 3.5f, negative = -2.5f;
      __float2ll_rn(low) == 2.0 && __float2ll_rn(high) == 4.0 &&
        __float2ll_rn(negative) == ((long)-1 < 0 ? -2 : 0)
    flags: ["-x hip"]
  - code: |
      volatile double low = 2.5f, high = 3.5f, negative = -2.5f;
      __double2ll_rz(low) == 2.0 && __double2ll_rz(high) == 3.0 &&
        __double2ll_rz(negative) == ((long)-1 < 0 ? -2 : 0)
    flags: ["-x hip"]
  - code: |
      volatile double low = 2.5f, high = 3.5f, negative = -2.5f;
      __double2ll_ru(low) == 3.0 && __double2ll_ru(high) == 4.0 &&
        __double2ll_ru(negative) == ((long)-1 < 0 ? -2 : 0)
    flags: ["-x hip"]
  - code: |
      volatile float low = 2.5f, high = 3.5f, negative = -2.5f;
      __float2ll_rd(low) == 2.0 && __float2ll_rd(high) == 3.0 &&
        __float2ll_rd(negative) == ((long)-1 < 0 ? -3 : 0)
    flags: ["-x hip"]
  - code: |
      volatile double low = 2.5f, high = 3.5f, negative = -2.5f;
      __double2ull_rn(low) == 2.0 && __double2ull_rn(high) == 4.0 &&
        __double2ull_rn(negative) == ((ulong)-1 < 0 ? -2 : 0)
    flags: ["-x hip"]
  - code: |
      volatile float low = 2.5f, high = 3.5f, negative = -2.5f;
      __float2ull_rz(low) == 2.0 && __float2ull_rz(high) == 3.0 &&
        __float2ull_rz(negative) == ((ulong)-1 < 0 ? -2 : 0)
    flags: ["-x hip"]
  - code: |
      volatile double low = 2.5f, high = 3.5f, negative = -2.5f;
      __double2ull_rz(low) == 2.0 && __double2ull_rz(high) == 3.0 &&
        __double2ull_rz(negative) == ((ulong)-1 < 0 ? -2 : 0)
    flags: ["-x hip"]
  - code: |
      volatile double low = 2.5f, high = 3.5f, negative = -2.5f;
      __double2ull_ru(low) == 3.0 && __double2ull_ru(high) == 4.0 &&
        __double2ull_ru(negative) == ((ulong)-1 < 0 ? -2 : 0)
    flags: ["-x hip"]
  - code: |
      volatile double low = 2.5f, high = 3.5f, negative = -2.5f;
      __double2ull_rd(low) == 2.0 && __double2ull_rd(high) == 3.0 &&
        __double2ull_rd(negative) == ((ulong)-1 < 0 ? -3 : 0)
    flags: ["-x hip"]
  - code: "volatile float huge = 1e30f, none = NAN; __float2int_rz(huge) == 0x7fffffff && __float2int_rz(none) == 0"
    flags: ["-x hip"]
  - code: "volatile double huge = 1e30f, none = NAN; __double2int_rz(huge) == 0x7fffffff && __double2int_rz(none) == 0"
    flags: ["-x hip"]
  - code: |
      volatile int x = 1L << 25;
      __int2float_rn(x + 1) == x + 0 && __int2float_rn(x + 3) == x + 4
    flags: ["-x hip"]
  - code: |
      volatile int x = 1L << 25;
      __int2float_rz(x + 1) == x + 0 && __int2float_rz(x + 3) == x + 0
    flags: ["-x hip"]
  - code: |
      volatile int x = 1L << 25;
      __int2float_ru(x + 1) == x + 4 && __int2float_ru(x + 3) == x + 4
    flags: ["-x hip"]
  - code: |
      volatile uint x = 1L << 25;
      __uint2float_ru(x + 1) == x + 4 && __uint2float_ru(x + 3) == x + 4
    flags: ["-x hip"]
  - code: |
      volatile long x = 1L << 25;
      __ll2float_rn(x + 1) == x + 0 && __ll2float_rn(x + 3) == x + 4
    flags: ["-x hip"]
  - code: |
      volatile long x = 1L << 25;
      __ll2float_rz(x + 1) == x + 0 && __ll2float_rz(x + 3) == x + 0
    flags: ["-x hip"]
  - code: |
      volatile double x = 1L << 25;
      __double2float_ru(x + 1) == x + 4 && __double2float_ru(x + 3) == x + 4
    flags: ["-x hip"]
  - code: |
      volatile double x = 1L << 25;
      __double2float_rd(x + 1) == x + 0 && __double2float_rd(x + 3) == x + 0
    flags: ["-x hip"]
  - code: |
      volatile long x = 1L << 54;
      __ll2double_ru(x + 1) == x + 4 && __ll2double_ru(x + 3) == x + 4
    flags: ["-x hip"]
  - code: |
      volatile ulong x = 1L << 54;
      __ull2double_rn(x + 1) == x + 0 && __ull2double_rn(x + 3) == x + 4
    flags: ["-x hip"]
  - code: |
      volatile ulong x = 1L << 54;
      __ull2double_rz(x + 1) == x + 0 && __ull2double_rz(x + 3) == x + 0
    flags: ["-x hip"]
  - code: |
      volatile ulong x = 1L << 54;
      __ull2double_rd(x + 1) == x + 0 && __ull2double_rd(x + 3) == x + 0
    flags: ["-x hip"]
  - code: "volatile int x = -(1L << 25); __int2float_rn(x - 1) == x - 0"
    flags: ["-x hip"]
  - code: "volatile int x = -(1L << 25); __int2float_rz(x - 1) == x - 0"
    flags: ["-x hip"]
  - code: "volatile int x = -(1L << 25); __int2float_ru(x - 1) == x - 0"
    flags: ["-x hip"]
  - code: "volatile int x = -(1L << 25); __int2float_rd(x - 1) == x - 4"
    flags: ["-x hip"]
  - code: "volatile double x = -(1L << 25); __double2float_ru(x - 1) == x - 0"
    flags: ["-x hip"]
  - code: "volatile double x = -(1L << 25); __double2float_rd(x - 1) == x - 4"
    flags: ["-x hip"]
  - code: "volatile long x = -(1L << 54); __ll2double_rn(x - 1) == x - 0"
    flags: ["-x hip"]
  - code: "volatile long x = -(1L << 54); __ll2double_rz(x - 1) == x - 0"
    flags: ["-x hip"]
  - code: "volatile long x = -(1L << 54); __ll2double_ru(x - 1) == x - 0"
    flags: ["-x hip"]
  - code: "volatile long x = -(1L << 54); __ll2double_rd(x - 1) == x - 4"
    flags: ["-x hip"]
  - code: "volatile int x = -1; __int2double_rn(x) == (x < 0 ? -1 : 4294967295.0)"
    flags: ["-x hip"]
  - code: "volatile uint x = -1; __uint2double_rn(x) == (x < 0 ? -1 : 4294967295.0)"
    flags: ["-x hip"]
  - code: "__float_as_int(-2.0f) == -0x40000000"
    flags: ["-x hip"]
  - code: "__float_as_uint(-2.0f) == 0xc0000000u"
    flags: ["-x hip"]
  - code: "__int_as_float(-0x40000000) == -2.0f"
    flags: ["-x hip"]
  - code: "__uint_as_float(0xc0000000u) == -2.0f"
    flags: ["-x hip"]
  - code: "__double_as_longlong(1.5) == 0x3ff8000000000000L"
    flags: ["-x hip"]
  - code: "__longlong_as_double(0x3ff8000000000000L) == 1.5"
    flags: ["-x hip"]
  - code: "__double2loint(1 + 0x1p-52) == 1"
    flags: ["-x hip"]
  - code: "__double2hiint(1 + 0x1p-52) == 0x3ff00000"
    flags: ["-x hip"]
  - code: "__hiloint2double(0x3ff00000, 1) == 1 + 0x1p-52 && __hiloint2double(0xbff00000, -1) == -1 - 0xffffffffp-52"
    flags: ["-x hip"]
