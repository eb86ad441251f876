# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/arm/cl_arm_integer_dot_product_accumulate_int16.yaml"
extension: "cl_arm_integer_dot_product_accumulate_int16"
groups:
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all",
          "targetFeatures": [],
          "reasons": ["cl_arm_integer_dot_product_accumulate_int16"]
        }
    accept: {"flags": "-cl-std=CL1.2 -cl-ext=-all,+cl_arm_integer_dot_product_accumulate_int16", "targetFeatures": []}
    calls:
      - emits: "OpFunctionCall"
        effects: "const"
        overloads: "int arm_dot_acc(short2, short2, int); uint arm_dot_acc(ushort2, ushort2, uint)"
examples:
  - code: "arm_dot_acc((short2)(1, 2), (short2)(3, 4), (int)100) == 111"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "arm_dot_acc((ushort2)(1, 2), (ushort2)(3, 4), (uint)100) == 111"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "arm_dot_acc((short2)SHRT_MIN, (short2)(SHRT_MAX, 1), -1) == -0x40000001"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
  - code: "arm_dot_acc((ushort2)USHRT_MAX, (ushort2)(USHRT_MAX, 2), 0u) == UINT_MAX"
    flags: ["-cl-std=CL1.2 -cl-ext=+all"]
