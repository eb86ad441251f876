# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/spirv/SPV_INTEL_bfloat16_arithmetic.yaml"
groups:
  - refuse: []
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_INTEL_bfloat16_arithmetic,+SPV_KHR_bfloat16",
        "targetFeatures": []
      }
    calls:
      - emits: "OpFAdd"
        overloads: "bfloat16 operator+(bfloat16, bfloat16); bfloat16x2 operator+(bfloat16x2, bfloat16x2);
          bfloat16x3 operator+(bfloat16x3, bfloat16x3); bfloat16x4 operator+(bfloat16x4, bfloat16x4);
          bfloat16x8 operator+(bfloat16x8, bfloat16x8); bfloat16x16 operator+(bfloat16x16, bfloat16x16)"
      - emits: "OpFSub"
        overloads: "bfloat16 operator-(bfloat16, bfloat16); bfloat16x2 operator-(bfloat16x2, bfloat16x2);
          bfloat16x3 operator-(bfloat16x3, bfloat16x3); bfloat16x4 operator-(bfloat16x4, bfloat16x4);
          bfloat16x8 operator-(bfloat16x8, bfloat16x8); bfloat16x16 operator-(bfloat16x16, bfloat16x16)"
      - emits: "OpFMul"
        overloads: "bfloat16 operator*(bfloat16, bfloat16); bfloat16x2 operator*(bfloat16x2, bfloat16x2);
          bfloat16x3 operator*(bfloat16x3, bfloat16x3); bfloat16x4 operator*(bfloat16x4, bfloat16x4);
          bfloat16x8 operator*(bfloat16x8, bfloat16x8); bfloat16x16 operator*(bfloat16x16, bfloat16x16)"
      - emits: "OpFDiv"
        overloads: "bfloat16 operator/(bfloat16, bfloat16); bfloat16x2 operator/(bfloat16x2, bfloat16x2);
          bfloat16x3 operator/(bfloat16x3, bfloat16x3); bfloat16x4 operator/(bfloat16x4, bfloat16x4);
          bfloat16x8 operator/(bfloat16x8, bfloat16x8); bfloat16x16 operator/(bfloat16x16, bfloat16x16)"
      - emits: "OpFNegate"
        overloads: "bfloat16 operator-(bfloat16); bfloat16x2 operator-(bfloat16x2); bfloat16x3 operator-(bfloat16x3);
          bfloat16x4 operator-(bfloat16x4); bfloat16x8 operator-(bfloat16x8);
          bfloat16x16 operator-(bfloat16x16)"
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_KHR_bfloat16",
          "targetFeatures": [],
          "reasons": ["SPV_INTEL_bfloat16_arithmetic"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_INTEL_bfloat16_arithmetic",
          "targetFeatures": [],
          "reasons": ["SPV_KHR_bfloat16"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_INTEL_bfloat16_arithmetic,+SPV_KHR_bfloat16",
        "targetFeatures": []
      }
    calls:
      - emits: "std.fma"
        effects: "const"
        overloads: "bfloat16 fma(bfloat16, bfloat16, bfloat16); bfloat16x2 fma(bfloat16x2, bfloat16x2, bfloat16x2);
          bfloat16x3 fma(bfloat16x3, bfloat16x3, bfloat16x3);
          bfloat16x4 fma(bfloat16x4, bfloat16x4, bfloat16x4);
          bfloat16x8 fma(bfloat16x8, bfloat16x8, bfloat16x8);
          bfloat16x16 fma(bfloat16x16, bfloat16x16, bfloat16x16)"
examples: []
program:
  code: |
    kernel void add(global bfloat16 *sums, global const bfloat16 *terms) {
      sums[get_global_id(0)] += terms[get_global_id(0)];
    }
  flags: "--spirv-ext=+SPV_INTEL_bfloat16_arithmetic,+SPV_KHR_bfloat16"
  declares: "SPV_INTEL_bfloat16_arithmetic"
