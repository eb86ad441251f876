# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/khr/cl_khr_integer_dot_product.yaml"
extension: "cl_khr_integer_dot_product"
groups:
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_integer_dot_product",
          "targetFeatures": [],
          "reasons": ["__opencl_c_integer_dot_product_input_4x8bit"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_integer_dot_product_input_4x8bit,+cl_khr_integer_dot_product --spirv-ext=+SPV_KHR_integer_dot_product",
        "targetFeatures": []
      }
    calls:
      - emits: "OpUDot"
        effects: "const"
        overloads: "uint dot(uchar4, uchar4)"
      - emits: "OpSDot"
        effects: "const"
        overloads: "int dot(char4, char4)"
      - emits: "OpSUDot"
        effects: "const"
        overloads: "int dot(char4, uchar4); int dot(uchar4, char4)"
      - emits: "OpUDotAccSat"
        effects: "const"
        overloads: "uint dot_acc_sat(uchar4, uchar4, uint)"
      - emits: "OpSDotAccSat"
        effects: "const"
        overloads: "int dot_acc_sat(char4, char4, int)"
      - emits: "OpSUDotAccSat"
        effects: "const"
        overloads: "int dot_acc_sat(char4, uchar4, int); int dot_acc_sat(uchar4, char4, int)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_integer_dot_product_input_4x8bit,+cl_khr_integer_dot_product",
        "targetFeatures": []
      }
    calls:
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint dot(uchar4, uchar4); int dot(char4, char4); int dot(char4, uchar4); int dot(uchar4, char4)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint dot_acc_sat(uchar4, uchar4, uint); int dot_acc_sat(char4, char4, int);
          int dot_acc_sat(char4, uchar4, int); int dot_acc_sat(uchar4, char4, int)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all",
          "targetFeatures": [],
          "reasons": [
            "cl_khr_integer_dot_product", "OpenCL C 3.1 or later", "__opencl_c_integer_dot_product_input_4x8bit_packed"
          ]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_integer_dot_product_input_4x8bit_packed,+cl_khr_integer_dot_product --spirv-ext=+SPV_KHR_integer_dot_product",
        "targetFeatures": []
      }
    calls:
      - emits: "OpUDot"
        effects: "const"
        overloads: "uint dot_4x8packed_uu_uint(uint, uint)"
      - emits: "OpSDot"
        effects: "const"
        overloads: "int dot_4x8packed_ss_int(uint, uint)"
      - emits: "OpSUDot"
        effects: "const"
        overloads: "int dot_4x8packed_su_int(uint, uint)"
      - emits: "OpSUDot"
        effects: "const"
        overloads: "int dot_4x8packed_us_int(uint, uint)"
      - emits: "OpUDotAccSat"
        effects: "const"
        overloads: "uint dot_acc_sat_4x8packed_uu_uint(uint, uint, uint)"
      - emits: "OpSDotAccSat"
        effects: "const"
        overloads: "int dot_acc_sat_4x8packed_ss_int(uint, uint, int)"
      - emits: "OpSUDotAccSat"
        effects: "const"
        overloads: "int dot_acc_sat_4x8packed_su_int(uint, uint, int)"
      - emits: "OpSUDotAccSat"
        effects: "const"
        overloads: "int dot_acc_sat_4x8packed_us_int(uint, uint, int)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_integer_dot_product_input_4x8bit_packed,+cl_khr_integer_dot_product",
        "targetFeatures": []
      }
    calls:
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint dot_4x8packed_uu_uint(uint, uint)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "int dot_4x8packed_ss_int(uint, uint)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "int dot_4x8packed_su_int(uint, uint)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "int dot_4x8packed_us_int(uint, uint)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "uint dot_acc_sat_4x8packed_uu_uint(uint, uint, uint)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "int dot_acc_sat_4x8packed_ss_int(uint, uint, int)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "int dot_acc_sat_4x8packed_su_int(uint, uint, int)"
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "int dot_acc_sat_4x8packed_us_int(uint, uint, int)"
examples:
  - code: "dot(as_uchar4(0x7f02ff80), as_uchar4(0x80fd03ff)) == 50167"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_integer_dot_product", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "dot(as_char4(0x7f02ff80), as_char4(0x80fd03ff)) == -16137"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_integer_dot_product", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "dot(as_char4(0x7f02ff80), as_uchar4(0x80fd03ff)) == -15881"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_integer_dot_product", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "dot(as_uchar4(0x7f02ff80), as_char4(0x80fd03ff)) == -15625"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_integer_dot_product", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "dot((uchar4)255, (uchar4)255) == 260100"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_integer_dot_product", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "dot((char4)-128, (char4)-128) == 65536"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_integer_dot_product", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "dot_acc_sat(as_uchar4(0x7f02ff80), as_uchar4(0x80fd03ff), (uint)100) == 50167 + 100"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_integer_dot_product", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "dot_acc_sat(as_char4(0x7f02ff80), as_char4(0x80fd03ff), (int)100) == -16137 + 100"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_integer_dot_product", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "dot_acc_sat(as_char4(0x7f02ff80), as_uchar4(0x80fd03ff), (int)100) == -15881 + 100"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_integer_dot_product", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "dot_acc_sat(as_uchar4(0x7f02ff80), as_char4(0x80fd03ff), (int)100) == -15625 + 100"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_integer_dot_product", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "dot_acc_sat((uchar4)1, (uchar4)1, UINT_MAX - 3) == UINT_MAX"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_integer_dot_product", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "dot_acc_sat((uchar4)1, (uchar4)1, (uint)INT_MAX) == 0x80000003"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_integer_dot_product", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "dot_acc_sat((char4)-1, (char4)-1, INT_MAX - 3) == INT_MAX"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_integer_dot_product", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "dot_acc_sat((uchar4)255, (char4)-1, INT_MIN + 3) == INT_MIN"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_integer_dot_product", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "dot_acc_sat((char4)-1, (uchar4)255, INT_MIN + 3) == INT_MIN"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_integer_dot_product", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "dot_4x8packed_uu_uint(0x7f02ff80, 0x80fd03ff) == 50167"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_integer_dot_product", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "dot_4x8packed_ss_int(0x7f02ff80, 0x80fd03ff) == -16137"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_integer_dot_product", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "dot_4x8packed_su_int(0x7f02ff80, 0x80fd03ff) == -15881"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_integer_dot_product", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "dot_4x8packed_us_int(0x7f02ff80, 0x80fd03ff) == -15625"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_integer_dot_product", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "dot_acc_sat_4x8packed_uu_uint(0x7f02ff80, 0x80fd03ff, 100) == 50167 + 100"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_integer_dot_product", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "dot_acc_sat_4x8packed_ss_int(0x7f02ff80, 0x80fd03ff, 100) == -16137 + 100"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_integer_dot_product", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "dot_acc_sat_4x8packed_su_int(0x7f02ff80, 0x80fd03ff, 100) == -15881 + 100"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_integer_dot_product", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "dot_acc_sat_4x8packed_us_int(0x7f02ff80, 0x80fd03ff, 100) == -15625 + 100"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_integer_dot_product", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "dot_acc_sat_4x8packed_uu_uint(0x01010101, 0x01010101, UINT_MAX - 3) == UINT_MAX"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_integer_dot_product", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "dot_acc_sat_4x8packed_ss_int(0xffffffff, 0xffffffff, INT_MAX - 3) == INT_MAX"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_integer_dot_product", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "dot_acc_sat_4x8packed_su_int(0xffffffff, 0xffffffff, INT_MIN + 3) == INT_MIN"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_integer_dot_product", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "dot_acc_sat_4x8packed_us_int(0xffffffff, 0x01010101, INT_MAX - 3) == INT_MAX"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_integer_dot_product", "-cl-std=CL1.2 -cl-ext=+all"]
