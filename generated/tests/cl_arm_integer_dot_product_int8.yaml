# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/arm/cl_arm_integer_dot_product_int8.yaml"
extension: "cl_arm_integer_dot_product_int8"
groups:
  - refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["cl_arm_integer_dot_product_int8"]}
    accept: {
        "flags": "-cl-std=CL1.2 -cl-ext=-all,+cl_arm_integer_dot_product_int8 --spirv-ext=+SPV_KHR_integer_dot_product",
        "targetFeatures": []
      }
    calls:
      - emits: "OpSDot"
        effects: "const"
        overloads: "int arm_dot(char4, char4)"
      - emits: "OpUDot"
        effects: "const"
        overloads: "uint arm_dot(uchar4, uchar4)"
  - refuse: []
    accept: {"flags": "-cl-std=CL1.2 -cl-ext=-all,+cl_arm_integer_dot_product_int8", "targetFeatures": []}
    calls:
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "int arm_dot(char4, char4); uint arm_dot(uchar4, uchar4)"
examples:
  - code: "arm_dot((char4)(1, 2, 3, 4), (char4)(5, 6, 7, 8)) == 70"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_integer_dot_product", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "arm_dot((uchar4)(1, 2, 3, 4), (uchar4)(5, 6, 7, 8)) == 70"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_integer_dot_product", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "arm_dot((char4)-128, (char4)127) == -65024"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_integer_dot_product", "-cl-std=CL1.2 -cl-ext=+all"]
  - code: "arm_dot((uchar4)255, (uchar4)255) == 260100"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_integer_dot_product", "-cl-std=CL1.2 -cl-ext=+all"]
