# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/arm/cl_arm_integer_dot_product_accumulate_saturate_int8.yaml"
extension: "cl_arm_integer_dot_product_accumulate_saturate_int8"
groups:
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all",
          "targetFeatures": [],
          "reasons": ["cl_arm_integer_dot_product_accumulate_saturate_int8"]
        }
    accept: {
        "flags": "-cl-std=CL1.2 -cl-ext=-all,+cl_arm_integer_dot_product_accumulate_saturate_int8 --spirv-ext=+SPV_KHR_integer_dot_product",
        "targetFeatures": []
      }
    calls:
      - emits: "OpSDotAccSat"
        effects: "const"
        overloads: "int arm_dot_acc_sat(char4, char4, int)"
      - emits: "OpUDotAccSat"
        effects: "const"
        overloads: "uint arm_dot_acc_sat(uchar4, uchar4, uint)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL1.2 -cl-ext=-all,+cl_arm_integer_dot_product_accumulate_saturate_int8",
        "targetFeatures": []
      }
    calls:
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "int arm_dot_acc_sat(char4, char4, int); uint arm_dot_acc_sat(uchar4, uchar4, uint)"
examples:
  - code: "arm_dot_acc_sat((char4)(1, 2, 3, 4), (char4)(5, 6, 7, 8), (int)100) == 170"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_integer_dot_product", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "arm_dot_acc_sat((uchar4)(1, 2, 3, 4), (uchar4)(5, 6, 7, 8), (uint)100) == 170"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_integer_dot_product", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "arm_dot_acc_sat((char4)-128, (char4)-128, INT_MAX - 1) == INT_MAX"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_integer_dot_product", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "arm_dot_acc_sat((char4)-128, (char4)127, INT_MIN + 1) == INT_MIN"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_integer_dot_product", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "arm_dot_acc_sat((char4)(9, -9, 0, -1), (char4)1, INT_MAX) == INT_MAX - 1"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_integer_dot_product", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "arm_dot_acc_sat((uchar4)255, (uchar4)255, UINT_MAX - 1) == UINT_MAX"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_integer_dot_product", "-cl-std=CL1.2 -cl-ext=+all"]
