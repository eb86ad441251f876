# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/arm/cl_arm_integer_dot_product_accumulate_int8.yaml"
extension: "cl_arm_integer_dot_product_accumulate_int8"
groups:
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all",
          "targetFeatures": [],
          "reasons": ["cl_arm_integer_dot_product_accumulate_int8"]
        }
    accept: {
        "flags": "-cl-std=CL1.2 -cl-ext=-all,+cl_arm_integer_dot_product_accumulate_int8 --spirv-ext=+SPV_KHR_integer_dot_product",
        "targetFeatures": []
      }
    calls:
      - emits: "OpIAdd OpSDot"
        effects: "const"
        overloads: "int arm_dot_acc(char4, char4, int)"
      - emits: "OpIAdd OpUDot"
        effects: "const"
        overloads: "uint arm_dot_acc(uchar4, uchar4, uint)"
  - refuse: []
    accept: {"flags": "-cl-std=CL1.2 -cl-ext=-all,+cl_arm_integer_dot_product_accumulate_int8", "targetFeatures": []}
    calls:
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "int arm_dot_acc(char4, char4, int); uint arm_dot_acc(uchar4, uchar4, uint)"
examples:
  - code: "arm_dot_acc((char4)(1, 2, 3, 4), (char4)(5, 6, 7, 8), (int)100) == 170"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_integer_dot_product", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "arm_dot_acc((uchar4)(1, 2, 3, 4), (uchar4)(5, 6, 7, 8), (uint)100) == 170"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_integer_dot_product", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "arm_dot_acc((char4)-128, (char4)127, 24) == -65000"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_integer_dot_product", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "arm_dot_acc((uchar4)255, (uchar4)255, UINT_MAX) == 260099"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_integer_dot_product", "-cl-std=CL1.2 -cl-ext=+all"]
