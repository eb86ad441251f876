# Written by `clspec generate`. Do not edit.
spec: "spec/builtins/common.yaml"
groups:
  - refuse: []
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": []}
    calls:
      - emits: "std.fmax"
        effects: "const"
        overloads: "float max(float, float); float2 max(float2, float2); float3 max(float3, float3);
          float4 max(float4, float4); float8 max(float8, float8); float16 max(float16, float16);
          float2 max(float2, float); float3 max(float3, float); float4 max(float4, float);
          float8 max(float8, float); float16 max(float16, float)"
      - emits: "std.fmin"
        effects: "const"
        overloads: "float min(float, float); float2 min(float2, float2); float3 min(float3, float3);
          float4 min(float4, float4); float8 min(float8, float8); float16 min(float16, float16);
          float2 min(float2, float); float3 min(float3, float); float4 min(float4, float);
          float8 min(float8, float); float16 min(float16, float)"
      - emits: "std.fclamp"
        effects: "const"
        overloads: "float clamp(float, float, float); float2 clamp(float2, float2, float2);
          float3 clamp(float3, float3, float3); float4 clamp(float4, float4, float4);
          float8 clamp(float8, float8, float8); float16 clamp(float16, float16, float16);
          float2 clamp(float2, float, float); float3 clamp(float3, float, float);
          float4 clamp(float4, float, float); float8 clamp(float8, float, float);
          float16 clamp(float16, float, float)"
      - emits: "std.degrees"
        effects: "const"
        overloads: "float degrees(float); float2 degrees(float2); float3 degrees(float3); float4 degrees(float4);
          float8 degrees(float8); float16 degrees(float16)"
      - emits: "std.radians"
        effects: "const"
        overloads: "float radians(float); float2 radians(float2); float3 radians(float3); float4 radians(float4);
          float8 radians(float8); float16 radians(float16)"
      - emits: "std.mix"
        effects: "const"
        overloads: "float mix(float, float, float); float2 mix(float2, float2, float2);
          float3 mix(float3, float3, float3); float4 mix(float4, float4, float4);
          float8 mix(float8, float8, float8); float16 mix(float16, float16, float16);
          float2 mix(float2, float2, float); float3 mix(float3, float3, float);
          float4 mix(float4, float4, float); float8 mix(float8, float8, float);
          float16 mix(float16, float16, float)"
      - emits: "std.step"
        effects: "const"
        overloads: "float step(float, float); float2 step(float2, float2); float3 step(float3, float3);
          float4 step(float4, float4); float8 step(float8, float8); float16 step(float16, float16);
          float2 step(float, float2); float3 step(float, float3); float4 step(float, float4);
          float8 step(float, float8); float16 step(float, float16)"
      - emits: "std.smoothstep"
        effects: "const"
        overloads: "float smoothstep(float, float, float); float2 smoothstep(float2, float2, float2);
          float3 smoothstep(float3, float3, float3); float4 smoothstep(float4, float4, float4);
          float8 smoothstep(float8, float8, float8); float16 smoothstep(float16, float16, float16);
          float2 smoothstep(float, float, float2); float3 smoothstep(float, float, float3);
          float4 smoothstep(float, float, float4); float8 smoothstep(float, float, float8);
          float16 smoothstep(float, float, float16)"
      - emits: "std.sign"
        effects: "const"
        overloads: "float sign(float); float2 sign(float2); float3 sign(float3); float4 sign(float4);
          float8 sign(float8); float16 sign(float16)"
  - refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["__opencl_c_fp64"]}
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64", "targetFeatures": []}
    calls:
      - emits: "std.fmax"
        effects: "const"
        overloads: "double max(double, double); double2 max(double2, double2); double3 max(double3, double3);
          double4 max(double4, double4); double8 max(double8, double8); double16 max(double16, double16);
          double2 max(double2, double); double3 max(double3, double); double4 max(double4, double);
          double8 max(double8, double); double16 max(double16, double)"
      - emits: "std.fmin"
        effects: "const"
        overloads: "double min(double, double); double2 min(double2, double2); double3 min(double3, double3);
          double4 min(double4, double4); double8 min(double8, double8); double16 min(double16, double16);
          double2 min(double2, double); double3 min(double3, double); double4 min(double4, double);
          double8 min(double8, double); double16 min(double16, double)"
      - emits: "std.fclamp"
        effects: "const"
        overloads: "double clamp(double, double, double); double2 clamp(double2, double2, double2);
          double3 clamp(double3, double3, double3); double4 clamp(double4, double4, double4);
          double8 clamp(double8, double8, double8); double16 clamp(double16, double16, double16);
          double2 clamp(double2, double, double); double3 clamp(double3, double, double);
          double4 clamp(double4, double, double); double8 clamp(double8, double, double);
          double16 clamp(double16, double, double)"
      - emits: "std.degrees"
        effects: "const"
        overloads: "double degrees(double); double2 degrees(double2); double3 degrees(double3);
          double4 degrees(double4); double8 degrees(double8); double16 degrees(double16)"
      - emits: "std.radians"
        effects: "const"
        overloads: "double radians(double); double2 radians(double2); double3 radians(double3);
          double4 radians(double4); double8 radians(double8); double16 radians(double16)"
      - emits: "std.mix"
        effects: "const"
        overloads: "double mix(double, double, double); double2 mix(double2, double2, double2);
          double3 mix(double3, double3, double3); double4 mix(double4, double4, double4);
          double8 mix(double8, double8, double8); double16 mix(double16, double16, double16);
          double2 mix(double2, double2, double); double3 mix(double3, double3, double);
          double4 mix(double4, double4, double); double8 mix(double8, double8, double);
          double16 mix(double16, double16, double)"
      - emits: "std.step"
        effects: "const"
        overloads: "double step(double, double); double2 step(double2, double2); double3 step(double3, double3);
          double4 step(double4, double4); double8 step(double8, double8); double16 step(double16, double16);
          double2 step(double, double2); double3 step(double, double3); double4 step(double, double4);
          double8 step(double, double8); double16 step(double, double16)"
      - emits: "std.smoothstep"
        effects: "const"
        overloads: "double smoothstep(double, double, double); double2 smoothstep(double2, double2, double2);
          double3 smoothstep(double3, double3, double3); double4 smoothstep(double4, double4, double4);
          double8 smoothstep(double8, double8, double8); double16 smoothstep(double16, double16, double16);
          double2 smoothstep(double, double, double2); double3 smoothstep(double, double, double3);
          double4 smoothstep(double, double, double4); double8 smoothstep(double, double, double8);
          double16 smoothstep(double, double, double16)"
      - emits: "std.sign"
        effects: "const"
        overloads: "double sign(double); double2 sign(double2); double3 sign(double3); double4 sign(double4);
          double8 sign(double8); double16 sign(double16)"
  - refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["cl_khr_fp16"]}
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16", "targetFeatures": []}
    calls:
      - emits: "std.fmax"
        effects: "const"
        overloads: "half max(half, half); half2 max(half2, half2); half3 max(half3, half3); half4 max(half4, half4);
          half8 max(half8, half8); half16 max(half16, half16); half2 max(half2, half); half3 max(half3, half);
          half4 max(half4, half); half8 max(half8, half); half16 max(half16, half)"
      - emits: "std.fmin"
        effects: "const"
        overloads: "half min(half, half); half2 min(half2, half2); half3 min(half3, half3); half4 min(half4, half4);
          half8 min(half8, half8); half16 min(half16, half16); half2 min(half2, half); half3 min(half3, half);
          half4 min(half4, half); half8 min(half8, half); half16 min(half16, half)"
      - emits: "std.fclamp"
        effects: "const"
        overloads: "half clamp(half, half, half); half2 clamp(half2, half2, half2); half3 clamp(half3, half3, half3);
          half4 clamp(half4, half4, half4); half8 clamp(half8, half8, half8);
          half16 clamp(half16, half16, half16); half2 clamp(half2, half, half);
          half3 clamp(half3, half, half); half4 clamp(half4, half, half); half8 clamp(half8, half, half);
          half16 clamp(half16, half, half)"
      - emits: "std.degrees"
        effects: "const"
        overloads: "half degrees(half); half2 degrees(half2); half3 degrees(half3); half4 degrees(half4);
          half8 degrees(half8); half16 degrees(half16)"
      - emits: "std.radians"
        effects: "const"
        overloads: "half radians(half); half2 radians(half2); half3 radians(half3); half4 radians(half4);
          half8 radians(half8); half16 radians(half16)"
      - emits: "std.mix"
        effects: "const"
        overloads: "half mix(half, half, half); half2 mix(half2, half2, half2); half3 mix(half3, half3, half3);
          half4 mix(half4, half4, half4); half8 mix(half8, half8, half8); half16 mix(half16, half16, half16);
          half2 mix(half2, half2, half); half3 mix(half3, half3, half); half4 mix(half4, half4, half);
          half8 mix(half8, half8, half); half16 mix(half16, half16, half)"
      - emits: "std.step"
        effects: "const"
        overloads: "half step(half, half); half2 step(half2, half2); half3 step(half3, half3);
          half4 step(half4, half4); half8 step(half8, half8); half16 step(half16, half16);
          half2 step(half, half2); half3 step(half, half3); half4 step(half, half4); half8 step(half, half8);
          half16 step(half, half16)"
      - emits: "std.smoothstep"
        effects: "const"
        overloads: "half smoothstep(half, half, half); half2 smoothstep(half2, half2, half2);
          half3 smoothstep(half3, half3, half3); half4 smoothstep(half4, half4, half4);
          half8 smoothstep(half8, half8, half8); half16 smoothstep(half16, half16, half16);
          half2 smoothstep(half, half, half2); half3 smoothstep(half, half, half3);
          half4 smoothstep(half, half, half4); half8 smoothstep(half, half, half8);
          half16 smoothstep(half, half, half16)"
      - emits: "std.sign"
        effects: "const"
        overloads: "half sign(half); half2 sign(half2); half3 sign(half3); half4 sign(half4); half8 sign(half8);
          half16 sign(half16)"
examples:
  - code: "max((float)-3, (float)2) == (float)2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "max((float3)-3, (float3)2) == (float3)2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "max((double)-3, (double)2) == (double)2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "max((half)-3, (half)2) == (half)2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "min((float)-3, (float)2) == (float)-3"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "min((float3)-3, (float3)2) == (float3)-3"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "min((double)-3, (double)2) == (double)-3"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "min((half)-3, (half)2) == (half)-3"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "float3 x = (float3)(-3, 5, 2); max(x, x.z) == (float3)(2, 5, 2)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "double3 x = (double3)(-3, 5, 2); max(x, x.z) == (double3)(2, 5, 2)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "half3 x = (half3)(-3, 5, 2); max(x, x.z) == (half3)(2, 5, 2)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "float3 x = (float3)(-3, 5, 2); min(x, x.z) == (float3)(-3, 2, 2)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "double3 x = (double3)(-3, 5, 2); min(x, x.z) == (double3)(-3, 2, 2)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "half3 x = (half3)(-3, 5, 2); min(x, x.z) == (half3)(-3, 2, 2)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "clamp((float)7, (float)-2, (float)3) == (float)3"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "clamp((float3)7, (float3)-2, (float3)3) == (float3)3"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "clamp((double)7, (double)-2, (double)3) == (double)3"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "clamp((half)7, (half)-2, (half)3) == (half)3"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "clamp((float3)(-INFINITY, 1, NAN), (float3)(-1, -2, -3), (float3)3) == (float3)(-1, 1, -3)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "float3 y = (float3)(-2, 1, 3); clamp((float3)(-7, 1, 7), y.x, y.z) == y"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "double3 y = (double3)(-2, 1, 3); clamp((double3)(-7, 1, 7), y.x, y.z) == y"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "half3 y = (half3)(-2, 1, 3); clamp((half3)(-7, 1, 7), y.x, y.z) == y"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(degrees((float)0.5), (float)28.64788975654116, 2)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(degrees((float3)0.5), (float3)28.64788975654116, 2)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(degrees((double)0.5), (double)28.64788975654116, 2)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(degrees((half)0.5), (half)28.64788975654116, 2)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(radians((float)90), (float)1.5707963267948966, 2)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(radians((float3)90), (float3)1.5707963267948966, 2)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(radians((double)90), (double)1.5707963267948966, 2)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(radians((half)90), (half)1.5707963267948966, 2)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "mix((float)2, (float)10, (float)0.25) == (float)4"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "mix((float3)2, (float3)10, (float3)0.25) == (float3)4"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "mix((double)2, (double)10, (double)0.25) == (double)4"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "mix((half)2, (half)10, (half)0.25) == (half)4"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "mix((float2)2, (float2)10, (float2)(0, 1)) == (float2)(2, 10)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "float2 a = 0.25f; mix((float2)(2, 4), (float2)(10, 0), a.x) == (float2)(4, 3)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "double2 a = 0.25f; mix((double2)(2, 4), (double2)(10, 0), a.x) == (double2)(4, 3)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "half2 a = 0.25f; mix((half2)(2, 4), (half2)(10, 0), a.x) == (half2)(4, 3)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "step((float)2, (float)1) == (float)0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "step((float3)2, (float3)1) == (float3)0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "step((double)2, (double)1) == (double)0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "step((half)2, (half)1) == (half)0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "step((float3)(1, 2, 3), (float3)2) == (float3)(1, 1, 0)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "float3 x = (float3)(1, 2, 3); step(x.y, x) == (float3)(0, 1, 1)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "double3 x = (double3)(1, 2, 3); step(x.y, x) == (double3)(0, 1, 1)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "half3 x = (half3)(1, 2, 3); step(x.y, x) == (half3)(0, 1, 1)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(smoothstep((float)1, (float)5, (float)2), (float)0.15625, 16)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(smoothstep((float3)1, (float3)5, (float3)2), (float3)0.15625, 16)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(smoothstep((double)1, (double)5, (double)2), (double)0.15625, 16)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(smoothstep((half)1, (half)5, (half)2), (half)0.15625, 16)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "smoothstep((float2)1, (float2)5, (float2)(-9, 9)) == (float2)(0, 1)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "float3 x = (float3)(1, 3, 5); near(smoothstep(x.x, x.z, x), (float3)(0, 0.5f, 1), 16)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "double3 x = (double3)(1, 3, 5); near(smoothstep(x.x, x.z, x), (double3)(0, 0.5f, 1), 16)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "half3 x = (half3)(1, 3, 5); near(smoothstep(x.x, x.z, x), (half3)(0, 0.5f, 1), 16)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "sign((float)-2.5) == (float)-1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "sign((float3)-2.5) == (float3)-1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "sign((double)-2.5) == (double)-1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "sign((half)-2.5) == (half)-1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "same(sign((float4)(INFINITY, 0, -0.0f, NAN)), (float4)(1, 0, -0.0f, 0))"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
