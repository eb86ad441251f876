# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/img/cl_img_matrix_multiply.yaml"
extension: "cl_img_matrix_multiply"
groups:
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_img_matrix_multiply,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_img_dot_interleaved"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_img_dot_interleaved,+cl_img_matrix_multiply,+cl_khr_fp16",
        "targetFeatures": []
      }
    calls:
      - emits: "OpFunctionCall"
        effects: "pure"
        overloads: "float2 img_dot_interleaved(float, local float2 *);
          float2 img_dot_interleaved(float2, local float4 *);
          float2 img_dot_interleaved(float4, local float8 *);
          float2 img_dot_interleaved(float8, local float16 *)"
      - emits: "OpFunctionCall"
        effects: "pure"
        overloads: "float2 img_dot_interleaved_acc(float, local float2 *, float2);
          float2 img_dot_interleaved_acc(float2, local float4 *, float2);
          float2 img_dot_interleaved_acc(float4, local float8 *, float2);
          float2 img_dot_interleaved_acc(float8, local float16 *, float2)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_img_matrix_multiply,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_img_matmul_1x2_2x2"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_img_matmul_1x2_2x2,+cl_img_matrix_multiply,+cl_khr_fp16",
        "targetFeatures": []
      }
    calls:
      - emits: "OpFunctionCall"
        effects: "pure"
        overloads: "float2 img_matmul_float_acc_1x2_2x2(float2, local float4 *, float2)"
      - emits: "OpFunctionCall"
        effects: "pure"
        overloads: "float2 img_matmul_half2_acc_1x2_2x2f(half4, local half8 *, float2)"
      - emits: "OpFunctionCall"
        effects: "pure"
        overloads: "half2 img_matmul_half2_acc_1x2_2x2h(half4, local half8 *, half2)"
      - emits: "OpFunctionCall"
        effects: "pure"
        overloads: "uint2 img_matmul_uchar4_acc_1x2_2x2(uchar8, local uchar16 *, uint2);
          int2 img_matmul_char4_acc_1x2_2x2(char8, local char16 *, int2);
          int2 img_matmul_char4_acc_1x2_2x2(uchar8, local char16 *, int2);
          int2 img_matmul_char4_acc_1x2_2x2(char8, local uchar16 *, int2)"
      - emits: "OpFunctionCall"
        effects: "pure"
        overloads: "uint2 img_matmul_uchar4_acc_1x2_2x2_sat(uchar8, local uchar16 *, uint2);
          int2 img_matmul_char4_acc_1x2_2x2_sat(char8, local char16 *, int2);
          int2 img_matmul_char4_acc_1x2_2x2_sat(uchar8, local char16 *, int2);
          int2 img_matmul_char4_acc_1x2_2x2_sat(char8, local uchar16 *, int2)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_img_matrix_multiply,+cl_khr_fp16",
          "targetFeatures": [],
          "reasons": ["__opencl_img_matmul_2x4_4x4"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_img_matmul_2x4_4x4,+cl_img_matrix_multiply,+cl_khr_fp16",
        "targetFeatures": []
      }
    calls:
      - emits: "OpFunctionCall"
        effects: "pure"
        overloads: "float8 img_matmul_2x4_4x4f(half4, half4, local half16 *)"
      - emits: "OpFunctionCall"
        effects: "pure"
        overloads: "float8 img_matmul_2x4_4x4transposedf(half4, half4, local half16 *)"
      - emits: "OpFunctionCall"
        effects: "pure"
        overloads: "half8 img_matmul_2x4_4x4h(half4, half4, local half16 *)"
      - emits: "OpFunctionCall"
        effects: "pure"
        overloads: "half8 img_matmul_2x4_4x4transposedh(half4, half4, local half16 *)"
      - emits: "OpFunctionCall"
        effects: "pure"
        overloads: "float8 img_matmul_acc_2x4_4x4f(half4, half4, local half16 *, float4, float4)"
      - emits: "OpFunctionCall"
        effects: "pure"
        overloads: "float8 img_matmul_acc_2x4_4x4transposedf(half4, half4, local half16 *, float4, float4)"
      - emits: "OpFunctionCall"
        effects: "pure"
        overloads: "half8 img_matmul_acc_2x4_4x4h(half4, half4, local half16 *, half4, half4)"
      - emits: "OpFunctionCall"
        effects: "pure"
        overloads: "half8 img_matmul_acc_2x4_4x4transposedh(half4, half4, local half16 *, half4, half4)"
examples:
  - code: "local float2 b; b = (float2)(3, 5); img_dot_interleaved(2.0f, &b) == (float2)(6, 10)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "local float4 b; b = (float4)(1, 2, 3, 4); img_dot_interleaved((float2)(1, 10), &b) == (float2)(31, 42)"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      local float8 b;
      b = (float8)(1, 2, 3, 4, 5, 6, 7, 8);
      img_dot_interleaved((float4)(1, 10, 100, 1000), &b) == (float2)(7531, 8642)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      local float16 b;
      b = (float16)(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16);
      img_dot_interleaved((float8)(1, 2, 3, 4, 5, 6, 7, 8), &b) == (float2)(372, 408)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      local float *cells = zeros_in(local);
      for (int i = 0; i < 2 * 1; i++) cells[i] = 2 + i % 2;
      img_dot_interleaved_acc((float)5, (local void *)cells, (float2)1) == (float2)(10, 15) * 1 + 1
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      local float *cells = zeros_in(local);
      for (int i = 0; i < 2 * 2; i++) cells[i] = 2 + i % 2;
      img_dot_interleaved_acc((float2)5, (local void *)cells, (float2)1) == (float2)(10, 15) * 2 + 1
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      local float *cells = zeros_in(local);
      for (int i = 0; i < 2 * 4; i++) cells[i] = 2 + i % 2;
      img_dot_interleaved_acc((float4)5, (local void *)cells, (float2)1) == (float2)(10, 15) * 4 + 1
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      local float *cells = zeros_in(local);
      for (int i = 0; i < 2 * 8; i++) cells[i] = 2 + i % 2;
      img_dot_interleaved_acc((float8)5, (local void *)cells, (float2)1) == (float2)(10, 15) * 8 + 1
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      local float4 b;
      b = (float4)(1, 2, 3, 4);
      img_matmul_float_acc_1x2_2x2((float2)(1, 10), &b, (float2)(100, 200)) == (float2)(131, 242)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      local half8 b;
      b = (half8)(1, 2, 3, 4, 5, 6, 7, 8);
      img_matmul_half2_acc_1x2_2x2f((half4)(1, 2, 3, 4), &b, (float2)(100, 200)) == (float2)(144, 264)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      local half8 b;
      b = (half8)(1, 2, 3, 4, 5, 6, 7, 8);
      img_matmul_half2_acc_1x2_2x2h((half4)(1, 2, 3, 4), &b, (half2)(100, 200)) == (half2)(144, 264)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      local half8 b;
      b = (half8)1024;
      img_matmul_half2_acc_1x2_2x2f((half4)1024, &b, (float2)1) == 4194305.0f
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      local uchar16 b;
      b = (uchar16)(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16);
      img_matmul_uchar4_acc_1x2_2x2((uchar8)(1, 2, 3, 4, 5, 6, 7, 8), &b, (uint2)(1000, 2000)) == (uint2)(1308, 2452)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      local uchar16 b;
      b = (uchar16)(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16);
      img_matmul_uchar4_acc_1x2_2x2_sat((uchar8)(1, 2, 3, 4, 5, 6, 7, 8), &b, (uint2)(1000, 2000)) == (uint2)(1308, 2452)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      local char16 b;
      b = (char16)(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16);
      img_matmul_char4_acc_1x2_2x2((char8)(1, 2, 3, 4, 5, 6, 7, 8), &b, (int2)(1000, 2000)) == (int2)(1308, 2452)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      local char16 b;
      b = (char16)(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16);
      img_matmul_char4_acc_1x2_2x2_sat((char8)(1, 2, 3, 4, 5, 6, 7, 8), &b, (int2)(1000, 2000)) == (int2)(1308, 2452)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      local char16 b;
      b = (char16)(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16);
      img_matmul_char4_acc_1x2_2x2((uchar8)(1, 2, 3, 4, 5, 6, 7, 8), &b, (int2)(1000, 2000)) == (int2)(1308, 2452)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      local char16 b;
      b = (char16)(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16);
      img_matmul_char4_acc_1x2_2x2_sat((uchar8)(1, 2, 3, 4, 5, 6, 7, 8), &b, (int2)(1000, 2000)) == (int2)(1308, 2452)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      local uchar16 b;
      b = (uchar16)(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16);
      img_matmul_char4_acc_1x2_2x2((char8)(1, 2, 3, 4, 5, 6, 7, 8), &b, (int2)(1000, 2000)) == (int2)(1308, 2452)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      local uchar16 b;
      b = (uchar16)(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16);
      img_matmul_char4_acc_1x2_2x2_sat((char8)(1, 2, 3, 4, 5, 6, 7, 8), &b, (int2)(1000, 2000)) == (int2)(1308, 2452)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "local char16 b; b = (char16)-1; img_matmul_char4_acc_1x2_2x2((uchar8)255, &b, (int2)0) == -2040"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "local uchar16 b; b = (uchar16)255; img_matmul_char4_acc_1x2_2x2((char8)-1, &b, (int2)0) == -2040"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "local uchar16 b; b = (uchar16)255; img_matmul_uchar4_acc_1x2_2x2((uchar8)255, &b, (uint2)UINT_MAX) == 520199u"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "local uchar16 b; b = (uchar16)1; img_matmul_uchar4_acc_1x2_2x2_sat((uchar8)1, &b, (uint2)UINT_MAX) == UINT_MAX"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      local char16 b;
      b = (char16)((char4)1, (char4)-1, (char8)0);
      img_matmul_char4_acc_1x2_2x2_sat((char8)1, &b, (int2)(INT_MAX, INT_MIN)) == (int2)(INT_MAX, INT_MIN)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      local half16 b;
      b = (half16)(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16);
      img_matmul_2x4_4x4f((half4)(1, 2, 3, 0), (half4)(1, 0, 0, 0), &b) == (float8)(38, 44, 50, 56, 1, 2, 3, 4)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      local half16 b;
      b = (half16)(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16);
      img_matmul_2x4_4x4transposedf((half4)(1, 2, 3, 0), (half4)(1, 0, 0, 0), &b) == (float8)(14, 38, 62, 86, 1, 5, 9, 13)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      local half16 b;
      b = (half16)(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16);
      img_matmul_2x4_4x4h((half4)(1, 2, 3, 0), (half4)(1, 0, 0, 0), &b) == (half8)(38, 44, 50, 56, 1, 2, 3, 4)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      local half16 b;
      b = (half16)(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16);
      img_matmul_2x4_4x4transposedh((half4)(1, 2, 3, 0), (half4)(1, 0, 0, 0), &b) == (half8)(14, 38, 62, 86, 1, 5, 9, 13)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      local half16 b;
      b = (half16)(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16);
      float4 acc0 = 100, acc1 = 200;
      img_matmul_acc_2x4_4x4f((half4)(1, 2, 3, 0), (half4)(0, 0, 0, 1), &b, acc0, acc1) == (float8)(138, 144, 150, 156, 213, 214, 215, 216)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      local half16 b;
      b = (half16)(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16);
      float4 acc0 = 100, acc1 = 200;
      img_matmul_acc_2x4_4x4transposedf((half4)(1, 2, 3, 0), (half4)(0, 0, 0, 1), &b, acc0, acc1) == (float8)(114, 138, 162, 186, 204, 208, 212, 216)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      local half16 b;
      b = (half16)(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16);
      half4 acc0 = 100, acc1 = 200;
      img_matmul_acc_2x4_4x4h((half4)(1, 2, 3, 0), (half4)(0, 0, 0, 1), &b, acc0, acc1) == (half8)(138, 144, 150, 156, 213, 214, 215, 216)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: |
      local half16 b;
      b = (half16)(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16);
      half4 acc0 = 100, acc1 = 200;
      img_matmul_acc_2x4_4x4transposedh((half4)(1, 2, 3, 0), (half4)(0, 0, 0, 1), &b, acc0, acc1) == (half8)(114, 138, 162, 186, 204, 208, 212, 216)
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
