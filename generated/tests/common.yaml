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
  - code: "max((float2)-3, (float2)2) == (float2)2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "max((float3)-3, (float3)2) == (float3)2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "max((float4)-3, (float4)2) == (float4)2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "max((float8)-3, (float8)2) == (float8)2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "max((float16)-3, (float16)2) == (float16)2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "max((double)-3, (double)2) == (double)2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "max((half4)-3, (half4)2) == (half4)2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "min((float4)-3, (float4)2) == (float4)-3"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "min((half16)-3, (half16)2) == (half16)-3"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      float2 r = (float2)(2, 5);
      float2 x = 5, expected = (float2)r.y;
      x.s0 = -3;
      expected.s0 = r.x;
      max(x, (float)2) == expected
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      float2 r = (float2)(2, 5);
      float4 x = 5, expected = (float4)r.y;
      x.s0 = -3;
      expected.s0 = r.x;
      max(x, (float)2) == expected
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      float2 r = (float2)(2, 5);
      float8 x = 5, expected = (float8)r.y;
      x.s0 = -3;
      expected.s0 = r.x;
      max(x, (float)2) == expected
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      float2 r = (float2)(2, 5);
      float16 x = 5, expected = (float16)r.y;
      x.s0 = -3;
      expected.s0 = r.x;
      max(x, (float)2) == expected
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      float2 r = (float2)(2, 5);
      double3 x = 5, expected = (double3)r.y;
      x.s0 = -3;
      expected.s0 = r.x;
      max(x, (double)2) == expected
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      float2 r = (float2)(2, 5);
      double8 x = 5, expected = (double8)r.y;
      x.s0 = -3;
      expected.s0 = r.x;
      max(x, (double)2) == expected
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      float2 r = (float2)(-3, 2);
      half8 x = 5, expected = (half8)r.y;
      x.s0 = -3;
      expected.s0 = r.x;
      min(x, (half)2) == expected
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      float2 r = (float2)(-3, 2);
      half16 x = 5, expected = (half16)r.y;
      x.s0 = -3;
      expected.s0 = r.x;
      min(x, (half)2) == expected
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "clamp((float3)7, (float3)-2, (float3)3) == (float3)3 && clamp((float3)-7, (float3)-2, (float3)3) == (float3)-2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "clamp((float4)7, (float4)-2, (float4)3) == (float4)3 && clamp((float4)-7, (float4)-2, (float4)3) == (float4)-2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "clamp((float8)7, (float8)-2, (float8)3) == (float8)3 && clamp((float8)-7, (float8)-2, (float8)3) == (float8)-2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "clamp((double2)7, (double2)-2, (double2)3) == (double2)3 && clamp((double2)-7, (double2)-2, (double2)3) == (double2)-2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "clamp((double4)7, (double4)-2, (double4)3) == (double4)3 && clamp((double4)-7, (double4)-2, (double4)3) == (double4)-2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "clamp((double8)7, (double8)-2, (double8)3) == (double8)3 && clamp((double8)-7, (double8)-2, (double8)3) == (double8)-2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "clamp((double16)7, (double16)-2, (double16)3) == (double16)3 && clamp((double16)-7, (double16)-2, (double16)3) == (double16)-2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "clamp((half3)7, (half3)-2, (half3)3) == (half3)3 && clamp((half3)-7, (half3)-2, (half3)3) == (half3)-2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "clamp((half4)7, (half4)-2, (half4)3) == (half4)3 && clamp((half4)-7, (half4)-2, (half4)3) == (half4)-2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "clamp((half8)7, (half8)-2, (half8)3) == (half8)3 && clamp((half8)-7, (half8)-2, (half8)3) == (half8)-2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "clamp((float3)(-INFINITY, 1, NAN), (float3)(-1, -2, -3), (float3)3) == (float3)(-1, 1, -3)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "float2 x = 7, y = 3; x.s0 = -7; y.s0 = -2; clamp(x, y.s0, y.s1) == y"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "float3 x = 7, y = 3; x.s0 = -7; y.s0 = -2; clamp(x, y.s0, y.s1) == y"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "float4 x = 7, y = 3; x.s0 = -7; y.s0 = -2; clamp(x, y.s0, y.s1) == y"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "float8 x = 7, y = 3; x.s0 = -7; y.s0 = -2; clamp(x, y.s0, y.s1) == y"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "float16 x = 7, y = 3; x.s0 = -7; y.s0 = -2; clamp(x, y.s0, y.s1) == y"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "double16 x = 7, y = 3; x.s0 = -7; y.s0 = -2; clamp(x, y.s0, y.s1) == y"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "half3 x = 7, y = 3; x.s0 = -7; y.s0 = -2; clamp(x, y.s0, y.s1) == y"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "half8 x = 7, y = 3; x.s0 = -7; y.s0 = -2; clamp(x, y.s0, y.s1) == y"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(degrees((double)0.5), (double)28.64788975654116, 2)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(degrees((half2)0.5), (half2)28.64788975654116, 2)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(degrees((half8)0.5), (half8)28.64788975654116, 2)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(degrees((half16)0.5), (half16)28.64788975654116, 2)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(radians((float4)90), (float4)1.5707963267948966, 2)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(radians((double2)90), (double2)1.5707963267948966, 2)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(radians((half)90), (half)1.5707963267948966, 2)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(radians((half3)90), (half3)1.5707963267948966, 2)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(radians((half8)90), (half8)1.5707963267948966, 2)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "mix((float)2, (float)10, (float)0.25) == (float)4"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "mix((float3)2, (float3)10, (float3)0.25) == (float3)4"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "mix((float16)2, (float16)10, (float16)0.25) == (float16)4"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "mix((double2)2, (double2)10, (double2)0.25) == (double2)4"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "mix((double4)2, (double4)10, (double4)0.25) == (double4)4"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "mix((double8)2, (double8)10, (double8)0.25) == (double8)4"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "mix((half)2, (half)10, (half)0.25) == (half)4"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "mix((half2)2, (half2)10, (half2)0.25) == (half2)4"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "mix((half8)2, (half8)10, (half8)0.25) == (half8)4"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "mix((float2)2, (float2)10, (float2)(0, 1)) == (float2)(2, 10)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "float3 x = 2, y = 4; x.s0 = 6; y.s0 = 7; mix(x, (float3)10, (float)0.25) == y"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "float4 x = 2, y = 4; x.s0 = 6; y.s0 = 7; mix(x, (float4)10, (float)0.25) == y"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "float8 x = 2, y = 4; x.s0 = 6; y.s0 = 7; mix(x, (float8)10, (float)0.25) == y"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "float16 x = 2, y = 4; x.s0 = 6; y.s0 = 7; mix(x, (float16)10, (float)0.25) == y"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "double3 x = 2, y = 4; x.s0 = 6; y.s0 = 7; mix(x, (double3)10, (double)0.25) == y"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "double8 x = 2, y = 4; x.s0 = 6; y.s0 = 7; mix(x, (double8)10, (double)0.25) == y"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "half2 x = 2, y = 4; x.s0 = 6; y.s0 = 7; mix(x, (half2)10, (half)0.25) == y"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "half3 x = 2, y = 4; x.s0 = 6; y.s0 = 7; mix(x, (half3)10, (half)0.25) == y"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "half8 x = 2, y = 4; x.s0 = 6; y.s0 = 7; mix(x, (half8)10, (half)0.25) == y"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "step((float)2, (float)1) == (float)0 && step((float)2, (float)3) == (float)1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "step((float2)2, (float2)1) == (float2)0 && step((float2)2, (float2)3) == (float2)1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "step((float4)2, (float4)1) == (float4)0 && step((float4)2, (float4)3) == (float4)1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "step((float8)2, (float8)1) == (float8)0 && step((float8)2, (float8)3) == (float8)1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "step((float16)2, (float16)1) == (float16)0 && step((float16)2, (float16)3) == (float16)1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "step((double4)2, (double4)1) == (double4)0 && step((double4)2, (double4)3) == (double4)1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "step((half3)2, (half3)1) == (half3)0 && step((half3)2, (half3)3) == (half3)1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "step((half8)2, (half8)1) == (half8)0 && step((half8)2, (half8)3) == (half8)1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "step((float3)(1, 2, 3), (float3)2) == (float3)(1, 1, 0)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "float2 x = 3, y = 1; x.s0 = 1; y.s0 = 0; step((float)2, x) == y && step(x.s1, x) == y"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "float3 x = 3, y = 1; x.s0 = 1; y.s0 = 0; step((float)2, x) == y && step(x.s1, x) == y"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "float4 x = 3, y = 1; x.s0 = 1; y.s0 = 0; step((float)2, x) == y && step(x.s1, x) == y"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "float8 x = 3, y = 1; x.s0 = 1; y.s0 = 0; step((float)2, x) == y && step(x.s1, x) == y"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "float16 x = 3, y = 1; x.s0 = 1; y.s0 = 0; step((float)2, x) == y && step(x.s1, x) == y"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "double8 x = 3, y = 1; x.s0 = 1; y.s0 = 0; step((double)2, x) == y && step(x.s1, x) == y"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "double16 x = 3, y = 1; x.s0 = 1; y.s0 = 0; step((double)2, x) == y && step(x.s1, x) == y"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "half3 x = 3, y = 1; x.s0 = 1; y.s0 = 0; step((half)2, x) == y && step(x.s1, x) == y"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "half4 x = 3, y = 1; x.s0 = 1; y.s0 = 0; step((half)2, x) == y && step(x.s1, x) == y"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(smoothstep((float2)1, (float2)5, (float2)2), (float2)0.15625, 16)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(smoothstep((float3)1, (float3)5, (float3)2), (float3)0.15625, 16)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(smoothstep((float8)1, (float8)5, (float8)2), (float8)0.15625, 16)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(smoothstep((double3)1, (double3)5, (double3)2), (double3)0.15625, 16)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(smoothstep((double4)1, (double4)5, (double4)2), (double4)0.15625, 16)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(smoothstep((half)1, (half)5, (half)2), (half)0.15625, 16)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(smoothstep((half3)1, (half3)5, (half3)2), (half3)0.15625, 16)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(smoothstep((half4)1, (half4)5, (half4)2), (half4)0.15625, 16)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(smoothstep((half16)1, (half16)5, (half16)2), (half16)0.15625, 16)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "smoothstep((float2)1, (float2)5, (float2)(-9, 9)) == (float2)(0, 1)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "float low = 1, high = 5; near(smoothstep(low, high, (float2)2), (float2)0.15625, 16)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "float low = 1, high = 5; near(smoothstep(low, high, (float4)2), (float4)0.15625, 16)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "double low = 1, high = 5; near(smoothstep(low, high, (double2)2), (double2)0.15625, 16)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "double low = 1, high = 5; near(smoothstep(low, high, (double8)2), (double8)0.15625, 16)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "double low = 1, high = 5; near(smoothstep(low, high, (double16)2), (double16)0.15625, 16)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "half low = 1, high = 5; near(smoothstep(low, high, (half3)2), (half3)0.15625, 16)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "half low = 1, high = 5; near(smoothstep(low, high, (half4)2), (half4)0.15625, 16)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "half low = 1, high = 5; near(smoothstep(low, high, (half8)2), (half8)0.15625, 16)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "sign((float)-2.5) == (float)-1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "sign((float2)-2.5) == (float2)-1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "sign((float4)-2.5) == (float4)-1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "sign((float8)-2.5) == (float8)-1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "sign((float16)-2.5) == (float16)-1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "sign((double16)-2.5) == (double16)-1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "sign((half)-2.5) == (half)-1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "sign((half3)-2.5) == (half3)-1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "sign((half4)-2.5) == (half4)-1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "same(sign((float4)(INFINITY, 0, -0.0f, NAN)), (float4)(1, 0, -0.0f, 0))"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
