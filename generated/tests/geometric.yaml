# Written by `clspec generate`. Do not edit.
spec: "spec/builtins/geometric.yaml"
groups:
  - refuse: []
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": []}
    calls:
      - emits: "OpFMul"
        effects: "const"
        overloads: "float dot(float, float)"
      - emits: "OpDot"
        effects: "const"
        overloads: "float dot(float2, float2); float dot(float3, float3); float dot(float4, float4)"
      - emits: "std.cross"
        effects: "const"
        overloads: "float3 cross(float3, float3); float4 cross(float4, float4)"
      - emits: "std.fabs"
        effects: "const"
        overloads: "float length(float)"
      - emits: "std.length"
        effects: "const"
        overloads: "float length(float2); float length(float3); float length(float4)"
      - emits: "std.fabs OpFSub"
        effects: "const"
        overloads: "float distance(float, float)"
      - emits: "std.distance"
        effects: "const"
        overloads: "float distance(float2, float2); float distance(float3, float3); float distance(float4, float4)"
      - emits: "std.normalize"
        effects: "const"
        overloads: "float normalize(float); float2 normalize(float2); float3 normalize(float3);
          float4 normalize(float4)"
      - emits: "std.fast_length"
        effects: "const"
        overloads: "float fast_length(float); float fast_length(float2); float fast_length(float3);
          float fast_length(float4)"
      - emits: "std.fast_distance"
        effects: "const"
        overloads: "float fast_distance(float, float); float fast_distance(float2, float2);
          float fast_distance(float3, float3); float fast_distance(float4, float4)"
      - emits: "std.fast_normalize"
        effects: "const"
        overloads: "float fast_normalize(float); float2 fast_normalize(float2); float3 fast_normalize(float3);
          float4 fast_normalize(float4)"
  - refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["__opencl_c_fp64"]}
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64", "targetFeatures": []}
    calls:
      - emits: "OpFMul"
        effects: "const"
        overloads: "double dot(double, double)"
      - emits: "OpDot"
        effects: "const"
        overloads: "double dot(double2, double2); double dot(double3, double3); double dot(double4, double4)"
      - emits: "std.cross"
        effects: "const"
        overloads: "double3 cross(double3, double3); double4 cross(double4, double4)"
      - emits: "std.fabs"
        effects: "const"
        overloads: "double length(double)"
      - emits: "std.length"
        effects: "const"
        overloads: "double length(double2); double length(double3); double length(double4)"
      - emits: "std.fabs OpFSub"
        effects: "const"
        overloads: "double distance(double, double)"
      - emits: "std.distance"
        effects: "const"
        overloads: "double distance(double2, double2); double distance(double3, double3);
          double distance(double4, double4)"
      - emits: "std.normalize"
        effects: "const"
        overloads: "double normalize(double); double2 normalize(double2); double3 normalize(double3);
          double4 normalize(double4)"
  - refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["cl_khr_fp16"]}
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16", "targetFeatures": []}
    calls:
      - emits: "OpFMul"
        effects: "const"
        overloads: "half dot(half, half)"
      - emits: "OpDot"
        effects: "const"
        overloads: "half dot(half2, half2); half dot(half3, half3); half dot(half4, half4)"
      - emits: "std.cross"
        effects: "const"
        overloads: "half3 cross(half3, half3); half4 cross(half4, half4)"
      - emits: "std.fabs"
        effects: "const"
        overloads: "half length(half)"
      - emits: "std.length"
        effects: "const"
        overloads: "half length(half2); half length(half3); half length(half4)"
      - emits: "std.fabs OpFSub"
        effects: "const"
        overloads: "half distance(half, half)"
      - emits: "std.distance"
        effects: "const"
        overloads: "half distance(half2, half2); half distance(half3, half3); half distance(half4, half4)"
      - emits: "std.normalize"
        effects: "const"
        overloads: "half normalize(half); half2 normalize(half2); half3 normalize(half3); half4 normalize(half4)"
examples:
  - code: "dot((float2)1.5, (float2)-4) == -6 * 2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "dot((float3)1.5, (float3)-4) == -6 * 3"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "dot((float4)1.5, (float4)-4) == -6 * 4"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "dot((double3)1.5, (double3)-4) == -6 * 3"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "dot((double4)1.5, (double4)-4) == -6 * 4"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "dot((half)1.5, (half)-4) == -6 * 1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "dot((half2)1.5, (half2)-4) == -6 * 2"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "dot((half4)1.5, (half4)-4) == -6 * 4"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "dot((float3)(1, 2, 3), (float3)(4, -5, 6)) == 12"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "dot((double3)(1, 2, 3), (double3)(4, -5, 6)) == 12"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "dot((half3)(1, 2, 3), (half3)(4, -5, 6)) == 12"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "dot((float2)(1, 2), (float2)(3, 4)) == 11 && dot((float4)(1, 2, 3, 4), (float4)2) == 20"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "cross((float3)(1, 2, 3), (float3)(4, 5, 7)) == (float3)(-1, 5, -3)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "cross((double3)(1, 2, 3), (double3)(4, 5, 7)) == (double3)(-1, 5, -3)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "cross((half3)(1, 2, 3), (half3)(4, 5, 7)) == (half3)(-1, 5, -3)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "cross((float4)(1, 0, 0, 8), (float4)(0, 1, 0, 9)) == (float4)(0, 0, 1, 0)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "cross((double4)(1, 0, 0, 8), (double4)(0, 1, 0, 9)) == (double4)(0, 0, 1, 0)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "cross((half4)(1, 0, 0, 8), (half4)(0, 1, 0, 9)) == (half4)(0, 0, 1, 0)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "float n = length((float)-3); n > 0 && near(n * n, 9 * 1, 20)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "float n = length((float2)-3); n > 0 && near(n * n, 9 * 2, 20)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "double n = length((double)-3); n > 0 && near(n * n, 9 * 1, 20)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "double n = length((double2)-3); n > 0 && near(n * n, 9 * 2, 20)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "double n = length((double4)-3); n > 0 && near(n * n, 9 * 4, 20)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "half n = length((half2)-3); n > 0 && near(n * n, 9 * 2, 20)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "half n = length((half3)-3); n > 0 && near(n * n, 9 * 3, 20)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "half n = length((half4)-3); n > 0 && near(n * n, 9 * 4, 20)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "float4 p = (float4)(2, -3, 6, 0), n = 7; near(length(p), n.x, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "double4 p = (double4)(2, -3, 6, 0), n = 7; near(length(p), n.x, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "half4 p = (half4)(2, -3, 6, 0), n = 7; near(length(p), n.x, 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(length((float2)(0x3p100f, 0x4p100f)), 0x5p100f, 3)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(length((float2)(0x3p-100f, 0x4p-100f)), 0x5p-100f, 3)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "float n = distance((float)-3, (float)2); n > 0 && near(n * n, 25 * 1, 44)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "float n = distance((float2)-3, (float2)2); n > 0 && near(n * n, 25 * 2, 44)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "float n = distance((float4)-3, (float4)2); n > 0 && near(n * n, 25 * 4, 44)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "double n = distance((double)-3, (double)2); n > 0 && near(n * n, 25 * 1, 44)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "double n = distance((double2)-3, (double2)2); n > 0 && near(n * n, 25 * 2, 44)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "double n = distance((double3)-3, (double3)2); n > 0 && near(n * n, 25 * 3, 44)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "double n = distance((double4)-3, (double4)2); n > 0 && near(n * n, 25 * 4, 44)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "half n = distance((half4)-3, (half4)2); n > 0 && near(n * n, 25 * 4, 44)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "float3 p = (float3)(3, -2, 7); near(distance(p, (float3)1), p.z, 8)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "double3 p = (double3)(3, -2, 7); near(distance(p, (double3)1), p.z, 8)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "half3 p = (half3)(3, -2, 7); near(distance(p, (half3)1), p.z, 8)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(distance((float2)(0x3p100f, 0), (float2)(0, 0x4p100f)), 0x5p100f, 6)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "float2 n = normalize((float2)-3); n < (float2)0 && near(n * n * (float2)2, 1, 20)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "float3 n = normalize((float3)-3); n < (float3)0 && near(n * n * (float3)3, 1, 20)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "float4 n = normalize((float4)-3); n < (float4)0 && near(n * n * (float4)4, 1, 20)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "double n = normalize((double)-3); n < (double)0 && near(n * n * (double)1, 1, 20)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "double2 n = normalize((double2)-3); n < (double2)0 && near(n * n * (double2)2, 1, 20)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "double3 n = normalize((double3)-3); n < (double3)0 && near(n * n * (double3)3, 1, 20)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "half2 n = normalize((half2)-3); n < (half2)0 && near(n * n * (half2)2, 1, 20)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "half3 n = normalize((half3)-3); n < (half3)0 && near(n * n * (half3)3, 1, 20)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(normalize((half)-3), (half)-1, 3)"
    skip_on: {"Intel": "Intel's runtime cannot normalize a scalar half", "Portable": "PoCL has no functions on half"}
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(normalize((float2)(3, -4)), (float2)(0.6, -0.8), 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(normalize((double2)(3, -4)), (double2)(0.6, -0.8), 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(normalize((half2)(3, -4)), (half2)(0.6, -0.8), 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(normalize((float2)(0x3p100f, 0x4p100f)), (float2)(0.6f, 0.8f), 4)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "float3 zeros = (float3)(0, -0.0f, 0); same(normalize(zeros), zeros)"
    skip_on: {"Intel": "Intel's normalize does not return a vector of zeros unchanged"}
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "isnan(normalize((float4)(1, NAN, 2, 3)))"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(normalize((float2)(-INFINITY, 5)), (float2)(-1, 0), 4)"
    skip_on: {"Intel": "Intel's normalize mishandles an infinite lane"}
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "float n = fast_length((float)-3); n > 0 && near(n * n, 9 * 1, 16400)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "float n = fast_length((float2)-3); n > 0 && near(n * n, 9 * 2, 16400)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "float n = fast_length((float3)-3); n > 0 && near(n * n, 9 * 3, 16400)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "float n = fast_length((float4)-3); n > 0 && near(n * n, 9 * 4, 16400)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(fast_length(-3.0f), 3.0f, 8192) && near(fast_length((float3)(2, -3, 6)), 7.0f, 8194)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "float n = fast_distance((float)-3, (float)2); n > 0 && near(n * n, 25 * 1, 16400)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "float n = fast_distance((float2)-3, (float2)2); n > 0 && near(n * n, 25 * 2, 16400)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "float n = fast_distance((float3)-3, (float3)2); n > 0 && near(n * n, 25 * 3, 16400)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "float n = fast_distance((float4)-3, (float4)2); n > 0 && near(n * n, 25 * 4, 16400)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(fast_distance(-3.0f, 2.0f), 5.0f, 8193) && near(fast_distance((float4)3, (float4)1), 4.0f, 8199)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "float n = fast_normalize((float)-3); n < 0 && near(n * n * 1, 1, 16400)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "float2 n = fast_normalize((float2)-3); n < 0 && near(n * n * 2, 1, 16400)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "float3 n = fast_normalize((float3)-3); n < 0 && near(n * n * 3, 1, 16400)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "float4 n = fast_normalize((float4)-3); n < 0 && near(n * n * 4, 1, 16400)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "near(fast_normalize((float2)(3, -4)), (float2)(0.6f, -0.8f), 8194)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "fast_normalize((float4)0) == 0"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
