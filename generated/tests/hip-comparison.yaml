# Written by `clspec generate`. Do not edit.
spec: "spec/dialects/hip/comparison.yaml"
dialect: "hip"
groups:
  - refuse: []
    accept: {"flags": "-x hip", "targetFeatures": []}
    calls:
      - emits: "std.s_min"
        effects: "const"
        overloads: "int min(int, int); long min(long, int); long min(long, uint); long min(long, long);
          long min(int, long); long min(uint, long)"
      - emits: "std.u_min"
        effects: "const"
        overloads: "uint min(uint, int); uint min(uint, uint); uint min(int, uint); ulong min(ulong, int);
          ulong min(ulong, uint); ulong min(ulong, long); ulong min(ulong, ulong); ulong min(int, ulong);
          ulong min(uint, ulong); ulong min(long, ulong)"
      - emits: "std.fmin"
        effects: "const"
        overloads: "float min(float, float); float min(float, int); float min(float, uint); float min(float, long);
          float min(float, ulong); float min(int, float); float min(uint, float); float min(long, float);
          float min(ulong, float)"
      - emits: "std.s_max"
        effects: "const"
        overloads: "int max(int, int); long max(long, int); long max(long, uint); long max(long, long);
          long max(int, long); long max(uint, long)"
      - emits: "std.u_max"
        effects: "const"
        overloads: "uint max(uint, int); uint max(uint, uint); uint max(int, uint); ulong max(ulong, int);
          ulong max(ulong, uint); ulong max(ulong, long); ulong max(ulong, ulong); ulong max(int, ulong);
          ulong max(uint, ulong); ulong max(long, ulong)"
      - emits: "std.fmax"
        effects: "const"
        overloads: "float max(float, float); float max(float, int); float max(float, uint); float max(float, long);
          float max(float, ulong); float max(int, float); float max(uint, float); float max(long, float);
          float max(ulong, float)"
      - emits: "std.u_min"
        effects: "const"
        overloads: "uint umin(uint, uint)"
      - emits: "std.s_min"
        effects: "const"
        overloads: "long llmin(long, long)"
      - emits: "std.u_min"
        effects: "const"
        overloads: "ulong ullmin(ulong, ulong)"
      - emits: "std.u_max"
        effects: "const"
        overloads: "uint umax(uint, uint)"
      - emits: "std.s_max"
        effects: "const"
        overloads: "long llmax(long, long)"
      - emits: "std.u_max"
        effects: "const"
        overloads: "ulong ullmax(ulong, ulong)"
      - emits: "std.fabs"
        effects: "const"
        overloads: "float abs(float)"
      - emits: "std.s_abs"
        effects: "const"
        overloads: "int abs(int); long abs(long)"
      - emits: ""
        effects: "const"
        overloads: "uint abs(uint); ulong abs(ulong)"
      - emits: "std.s_abs"
        effects: "const"
        overloads: "long labs(long)"
      - emits: "std.s_abs"
        effects: "const"
        overloads: "long llabs(long)"
      - emits: "OpIsNan"
        effects: "const"
        overloads: "bool isnan(float); bool isnan(int); bool isnan(uint); bool isnan(long); bool isnan(ulong)"
      - emits: "OpIsInf"
        effects: "const"
        overloads: "bool isinf(float); bool isinf(int); bool isinf(uint); bool isinf(long); bool isinf(ulong)"
      - emits: "OpIsFinite"
        effects: "const"
        overloads: "bool isfinite(float); bool isfinite(int); bool isfinite(uint); bool isfinite(long);
          bool isfinite(ulong)"
      - emits: "OpIsNormal"
        effects: "const"
        overloads: "bool isnormal(float); bool isnormal(int); bool isnormal(uint); bool isnormal(long);
          bool isnormal(ulong)"
      - emits: "OpSignBitSet"
        effects: "const"
        overloads: "bool signbit(float); bool signbit(int); bool signbit(uint); bool signbit(long);
          bool signbit(ulong)"
      - emits: "OpIsNan"
        effects: "const"
        overloads: "bool __isnanf(float)"
      - emits: "OpIsInf"
        effects: "const"
        overloads: "bool __isinff(float)"
      - emits: "OpIsFinite"
        effects: "const"
        overloads: "bool __finitef(float)"
      - emits: "OpSignBitSet"
        effects: "const"
        overloads: "bool __signbitf(float)"
      - emits: "OpFOrdGreaterThan"
        effects: "const"
        overloads: "bool isgreater(float, float); bool isgreater(float, int); bool isgreater(float, uint);
          bool isgreater(float, long); bool isgreater(float, ulong); bool isgreater(int, float);
          bool isgreater(int, int); bool isgreater(int, uint); bool isgreater(int, long);
          bool isgreater(int, ulong); bool isgreater(uint, float); bool isgreater(uint, int);
          bool isgreater(uint, uint); bool isgreater(uint, long); bool isgreater(uint, ulong);
          bool isgreater(long, float); bool isgreater(long, int); bool isgreater(long, uint);
          bool isgreater(long, long); bool isgreater(long, ulong); bool isgreater(ulong, float);
          bool isgreater(ulong, int); bool isgreater(ulong, uint); bool isgreater(ulong, long);
          bool isgreater(ulong, ulong)"
      - emits: "OpFOrdGreaterThanEqual"
        effects: "const"
        overloads: "bool isgreaterequal(float, float); bool isgreaterequal(float, int);
          bool isgreaterequal(float, uint); bool isgreaterequal(float, long);
          bool isgreaterequal(float, ulong); bool isgreaterequal(int, float); bool isgreaterequal(int, int);
          bool isgreaterequal(int, uint); bool isgreaterequal(int, long); bool isgreaterequal(int, ulong);
          bool isgreaterequal(uint, float); bool isgreaterequal(uint, int); bool isgreaterequal(uint, uint);
          bool isgreaterequal(uint, long); bool isgreaterequal(uint, ulong); bool isgreaterequal(long, float);
          bool isgreaterequal(long, int); bool isgreaterequal(long, uint); bool isgreaterequal(long, long);
          bool isgreaterequal(long, ulong); bool isgreaterequal(ulong, float);
          bool isgreaterequal(ulong, int); bool isgreaterequal(ulong, uint); bool isgreaterequal(ulong, long);
          bool isgreaterequal(ulong, ulong)"
      - emits: "OpFOrdLessThan"
        effects: "const"
        overloads: "bool isless(float, float); bool isless(float, int); bool isless(float, uint);
          bool isless(float, long); bool isless(float, ulong); bool isless(int, float); bool isless(int, int);
          bool isless(int, uint); bool isless(int, long); bool isless(int, ulong); bool isless(uint, float);
          bool isless(uint, int); bool isless(uint, uint); bool isless(uint, long); bool isless(uint, ulong);
          bool isless(long, float); bool isless(long, int); bool isless(long, uint); bool isless(long, long);
          bool isless(long, ulong); bool isless(ulong, float); bool isless(ulong, int);
          bool isless(ulong, uint); bool isless(ulong, long); bool isless(ulong, ulong)"
      - emits: "OpFOrdLessThanEqual"
        effects: "const"
        overloads: "bool islessequal(float, float); bool islessequal(float, int); bool islessequal(float, uint);
          bool islessequal(float, long); bool islessequal(float, ulong); bool islessequal(int, float);
          bool islessequal(int, int); bool islessequal(int, uint); bool islessequal(int, long);
          bool islessequal(int, ulong); bool islessequal(uint, float); bool islessequal(uint, int);
          bool islessequal(uint, uint); bool islessequal(uint, long); bool islessequal(uint, ulong);
          bool islessequal(long, float); bool islessequal(long, int); bool islessequal(long, uint);
          bool islessequal(long, long); bool islessequal(long, ulong); bool islessequal(ulong, float);
          bool islessequal(ulong, int); bool islessequal(ulong, uint); bool islessequal(ulong, long);
          bool islessequal(ulong, ulong)"
      - emits: "OpFOrdNotEqual"
        effects: "const"
        overloads: "bool islessgreater(float, float); bool islessgreater(float, int); bool islessgreater(float, uint);
          bool islessgreater(float, long); bool islessgreater(float, ulong); bool islessgreater(int, float);
          bool islessgreater(int, int); bool islessgreater(int, uint); bool islessgreater(int, long);
          bool islessgreater(int, ulong); bool islessgreater(uint, float); bool islessgreater(uint, int);
          bool islessgreater(uint, uint); bool islessgreater(uint, long); bool islessgreater(uint, ulong);
          bool islessgreater(long, float); bool islessgreater(long, int); bool islessgreater(long, uint);
          bool islessgreater(long, long); bool islessgreater(long, ulong); bool islessgreater(ulong, float);
          bool islessgreater(ulong, int); bool islessgreater(ulong, uint); bool islessgreater(ulong, long);
          bool islessgreater(ulong, ulong)"
      - emits: "OpUnordered"
        effects: "const"
        overloads: "bool isunordered(float, float); bool isunordered(float, int); bool isunordered(float, uint);
          bool isunordered(float, long); bool isunordered(float, ulong); bool isunordered(int, float);
          bool isunordered(int, int); bool isunordered(int, uint); bool isunordered(int, long);
          bool isunordered(int, ulong); bool isunordered(uint, float); bool isunordered(uint, int);
          bool isunordered(uint, uint); bool isunordered(uint, long); bool isunordered(uint, ulong);
          bool isunordered(long, float); bool isunordered(long, int); bool isunordered(long, uint);
          bool isunordered(long, long); bool isunordered(long, ulong); bool isunordered(ulong, float);
          bool isunordered(ulong, int); bool isunordered(ulong, uint); bool isunordered(ulong, long);
          bool isunordered(ulong, ulong)"
  - refuse:
      - {"flags": "-x hip -cl-ext=-__opencl_c_fp64", "targetFeatures": [], "reasons": ["__opencl_c_fp64"]}
    accept: {"flags": "-x hip", "targetFeatures": []}
    calls:
      - emits: "std.fmin"
        effects: "const"
        overloads: "double min(double, float); double min(double, double); double min(double, int);
          double min(double, uint); double min(double, long); double min(double, ulong);
          double min(float, double); double min(int, double); double min(uint, double);
          double min(long, double); double min(ulong, double)"
      - emits: "std.fmax"
        effects: "const"
        overloads: "double max(double, float); double max(double, double); double max(double, int);
          double max(double, uint); double max(double, long); double max(double, ulong);
          double max(float, double); double max(int, double); double max(uint, double);
          double max(long, double); double max(ulong, double)"
      - emits: "std.fabs"
        effects: "const"
        overloads: "double abs(double)"
      - emits: "OpIsNan"
        effects: "const"
        overloads: "bool isnan(double)"
      - emits: "OpIsInf"
        effects: "const"
        overloads: "bool isinf(double)"
      - emits: "OpIsFinite"
        effects: "const"
        overloads: "bool isfinite(double)"
      - emits: "OpIsNormal"
        effects: "const"
        overloads: "bool isnormal(double)"
      - emits: "OpSignBitSet"
        effects: "const"
        overloads: "bool signbit(double)"
      - emits: "OpIsNan"
        effects: "const"
        overloads: "bool __isnan(double)"
      - emits: "OpIsInf"
        effects: "const"
        overloads: "bool __isinf(double)"
      - emits: "OpIsFinite"
        effects: "const"
        overloads: "bool __finite(double)"
      - emits: "OpSignBitSet"
        effects: "const"
        overloads: "bool __signbit(double)"
      - emits: "OpFOrdGreaterThan"
        effects: "const"
        overloads: "bool isgreater(float, double); bool isgreater(double, float); bool isgreater(double, double);
          bool isgreater(double, int); bool isgreater(double, uint); bool isgreater(double, long);
          bool isgreater(double, ulong); bool isgreater(int, double); bool isgreater(uint, double);
          bool isgreater(long, double); bool isgreater(ulong, double)"
      - emits: "OpFOrdGreaterThanEqual"
        effects: "const"
        overloads: "bool isgreaterequal(float, double); bool isgreaterequal(double, float);
          bool isgreaterequal(double, double); bool isgreaterequal(double, int);
          bool isgreaterequal(double, uint); bool isgreaterequal(double, long);
          bool isgreaterequal(double, ulong); bool isgreaterequal(int, double);
          bool isgreaterequal(uint, double); bool isgreaterequal(long, double);
          bool isgreaterequal(ulong, double)"
      - emits: "OpFOrdLessThan"
        effects: "const"
        overloads: "bool isless(float, double); bool isless(double, float); bool isless(double, double);
          bool isless(double, int); bool isless(double, uint); bool isless(double, long);
          bool isless(double, ulong); bool isless(int, double); bool isless(uint, double);
          bool isless(long, double); bool isless(ulong, double)"
      - emits: "OpFOrdLessThanEqual"
        effects: "const"
        overloads: "bool islessequal(float, double); bool islessequal(double, float); bool islessequal(double, double);
          bool islessequal(double, int); bool islessequal(double, uint); bool islessequal(double, long);
          bool islessequal(double, ulong); bool islessequal(int, double); bool islessequal(uint, double);
          bool islessequal(long, double); bool islessequal(ulong, double)"
      - emits: "OpFOrdNotEqual"
        effects: "const"
        overloads: "bool islessgreater(float, double); bool islessgreater(double, float);
          bool islessgreater(double, double); bool islessgreater(double, int);
          bool islessgreater(double, uint); bool islessgreater(double, long);
          bool islessgreater(double, ulong); bool islessgreater(int, double);
          bool islessgreater(uint, double); bool islessgreater(long, double);
          bool islessgreater(ulong, double)"
      - emits: "OpUnordered"
        effects: "const"
        overloads: "bool isunordered(float, double); bool isunordered(double, float); bool isunordered(double, double);
          bool isunordered(double, int); bool isunordered(double, uint); bool isunordered(double, long);
          bool isunordered(double, ulong); bool isunordered(int, double); bool isunordered(uint, double);
          bool isunordered(long, double); bool isunordered(ulong, double)"
examples:
  - code: "min((int)5, (int)2) == 2 && sizeof(min((int)5, (int)2)) == sizeof((int)5 + (int)2)"
    flags: ["-x hip"]
  - code: "min((ulong)5, (uint)2) == 2 && sizeof(min((ulong)5, (uint)2)) == sizeof((ulong)5 + (uint)2)"
    flags: ["-x hip"]
  - code: "min((int)5, (float)2) == 2 && sizeof(min((int)5, (float)2)) == sizeof((int)5 + (float)2)"
    flags: ["-x hip"]
  - code: "min((long)5, (float)2) == 2 && sizeof(min((long)5, (float)2)) == sizeof((long)5 + (float)2)"
    flags: ["-x hip"]
  - code: "min((int)5, (double)2) == 2 && sizeof(min((int)5, (double)2)) == sizeof((int)5 + (double)2)"
    flags: ["-x hip"]
  - code: "max((ulong)5, (uint)2) == 5 && sizeof(max((ulong)5, (uint)2)) == sizeof((ulong)5 + (uint)2)"
    flags: ["-x hip"]
  - code: "max((long)5, (ulong)2) == 5 && sizeof(max((long)5, (ulong)2)) == sizeof((long)5 + (ulong)2)"
    flags: ["-x hip"]
  - code: "max((int)5, (double)2) == 5 && sizeof(max((int)5, (double)2)) == sizeof((int)5 + (double)2)"
    flags: ["-x hip"]
  - code: "min(-1, 1) == -1 && min(-1, 1u) == 1 && min(-1L, 1u) == -1 && max(-1, 1UL) == ~0UL"
    flags: ["-x hip"]
  - code: "max(1.5f, 1) == 1.5f && min(0.1f, 0.1) == 0.1 && min(NAN, 2.0f) == 2"
    flags: ["-x hip"]
  - code: "umin(-1, 1) == (uint)((uint)-1 < 0 ? -1 : -(-1))"
    flags: ["-x hip"]
  - code: "llmin(-1, 1) == (long)((long)-1 < 0 ? -1 : -(-1))"
    flags: ["-x hip"]
  - code: "ullmin(-1, 1) == (ulong)((ulong)-1 < 0 ? -1 : -(-1))"
    flags: ["-x hip"]
  - code: "umax(-1, 1) == (uint)((uint)-1 < 0 ? 1 : -(1))"
    flags: ["-x hip"]
  - code: "llmax(-1, 1) == (long)((long)-1 < 0 ? 1 : -(1))"
    flags: ["-x hip"]
  - code: "ullmax(-1, 1) == (ulong)((ulong)-1 < 0 ? 1 : -(1))"
    flags: ["-x hip"]
  - code: "abs((float)-3) - 4 == -1"
    flags: ["-x hip"]
  - code: "abs((double)-3) - 4 == -1"
    flags: ["-x hip"]
  - code: "abs((int)-3) - 4 == -1"
    flags: ["-x hip"]
  - code: "abs((long)-3) - 4 == -1"
    flags: ["-x hip"]
  - code: "abs((uint)-3) == (uint)-3"
    flags: ["-x hip"]
  - code: "abs((ulong)-3) == (ulong)-3"
    flags: ["-x hip"]
  - code: "abs(0xfffffffdu) == 0xfffffffdu && abs(-2.5f) == 2.5f && abs((short)-3) == 3"
    flags: ["-x hip"]
  - code: "labs(-3) - 4 == -1"
    flags: ["-x hip"]
  - code: "llabs(-5000000000LL) == 5000000000LL"
    flags: ["-x hip"]
  - code: "isnan((float)NAN) && !isnan((float)INFINITY)"
    flags: ["-x hip"]
  - code: "isnan((double)NAN) && !isnan((double)INFINITY)"
    flags: ["-x hip"]
  - code: "isinf((float)-INFINITY) && !isinf((float)NAN)"
    flags: ["-x hip"]
  - code: "isfinite((float)0.0f) && !isfinite((float)INFINITY)"
    flags: ["-x hip"]
  - code: "isfinite((double)0.0f) && !isfinite((double)INFINITY)"
    flags: ["-x hip"]
  - code: "isnormal((float)1.0f) && !isnormal((float)0.0f)"
    flags: ["-x hip"]
  - code: "signbit((float)-0.0f) && !signbit((float)0.0f)"
    flags: ["-x hip"]
  - code: "signbit((double)-0.0f) && !signbit((double)0.0f)"
    flags: ["-x hip"]
  - code: "isnan((ulong)0) == isnan(0.0) && isnan((ulong)-1) == isnan((double)(ulong)-1)"
    flags: ["-x hip"]
  - code: "isinf((long)0) == isinf(0.0) && isinf((long)-1) == isinf((double)(long)-1)"
    flags: ["-x hip"]
  - code: "isfinite((int)0) == isfinite(0.0) && isfinite((int)-1) == isfinite((double)(int)-1)"
    flags: ["-x hip"]
  - code: "isfinite((uint)0) == isfinite(0.0) && isfinite((uint)-1) == isfinite((double)(uint)-1)"
    flags: ["-x hip"]
  - code: "isnormal((int)0) == isnormal(0.0) && isnormal((int)-1) == isnormal((double)(int)-1)"
    flags: ["-x hip"]
  - code: "isnormal((uint)0) == isnormal(0.0) && isnormal((uint)-1) == isnormal((double)(uint)-1)"
    flags: ["-x hip"]
  - code: "isnormal((long)0) == isnormal(0.0) && isnormal((long)-1) == isnormal((double)(long)-1)"
    flags: ["-x hip"]
  - code: "isnormal((ulong)0) == isnormal(0.0) && isnormal((ulong)-1) == isnormal((double)(ulong)-1)"
    flags: ["-x hip"]
  - code: "signbit((uint)0) == signbit(0.0) && signbit((uint)-1) == signbit((double)(uint)-1)"
    flags: ["-x hip"]
  - code: "!isnan(1) && !isinf(~0UL) && isfinite(1u) && !isnormal(0) && signbit(-1L)"
    flags: ["-x hip"]
  - code: "__isnanf(NAN) && !__isnanf(INFINITY)"
    flags: ["-x hip"]
  - code: "__isnan(NAN) && !__isnan(INFINITY)"
    flags: ["-x hip"]
  - code: "__isinff(-INFINITY) && !__isinff(NAN)"
    flags: ["-x hip"]
  - code: "__isinf(-INFINITY) && !__isinf(NAN)"
    flags: ["-x hip"]
  - code: "__finitef(0.0f) && !__finitef(INFINITY)"
    flags: ["-x hip"]
  - code: "__finite(0.0f) && !__finite(INFINITY)"
    flags: ["-x hip"]
  - code: "__signbitf(-0.0f) && !__signbitf(0.0f)"
    flags: ["-x hip"]
  - code: "__signbit(-0.0f) && !__signbit(0.0f)"
    flags: ["-x hip"]
  - code: "isgreater((long)1, (ulong)2) == false && isgreater((long)2, (ulong)2) == false && isgreater(NAN, (ulong)2) == false"
    flags: ["-x hip"]
  - code: "isgreaterequal((int)1, (ulong)2) == false && isgreaterequal((int)2, (ulong)2) == true && isgreaterequal(NAN, (ulong)2) == false"
    flags: ["-x hip"]
  - code: "isless((ulong)1, (long)2) == true && isless((ulong)2, (long)2) == false && isless(NAN, (long)2) == false"
    flags: ["-x hip"]
  - code: "islessequal((float)1, (long)2) == true && islessequal((float)2, (long)2) == true && islessequal(NAN, (long)2) == false"
    flags: ["-x hip"]
  - code: "islessequal((ulong)1, (int)2) == true && islessequal((ulong)2, (int)2) == true && islessequal(NAN, (int)2) == false"
    flags: ["-x hip"]
  - code: "islessequal((ulong)1, (long)2) == true && islessequal((ulong)2, (long)2) == true && islessequal(NAN, (long)2) == false"
    flags: ["-x hip"]
  - code: "islessgreater((uint)1, (int)2) == true && islessgreater((uint)2, (int)2) == false && islessgreater(NAN, (int)2) == false"
    flags: ["-x hip"]
  - code: "isunordered((long)1, (double)2) == false && isunordered((long)2, (double)2) == false && isunordered(NAN, (double)2) == true"
    flags: ["-x hip"]
  - code: "isunordered((long)1, (uint)2) == false && isunordered((long)2, (uint)2) == false && isunordered(NAN, (uint)2) == true"
    flags: ["-x hip"]
