# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/spirv/SPV_KHR_no_integer_wrap_decoration.yaml"
groups:
  - refuse: []
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_KHR_no_integer_wrap_decoration",
        "targetFeatures": []
      }
    calls:
      - emits: "OpIAdd"
        overloads: "int operator+(int, int); long operator+(long, long)"
      - emits: "OpISub"
        overloads: "int operator-(int, int); long operator-(long, long)"
      - emits: "OpIMul"
        overloads: "int operator*(int, int); long operator*(long, long)"
      - emits: "OpSNegate"
        overloads: "int operator-(int); long operator-(long)"
examples:
  - code: "volatile int a = 7, b = -3; (a + b) == 4"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_no_integer_wrap_decoration"]
  - code: "volatile long a = 7, b = -3; (a + b) == 4"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_no_integer_wrap_decoration"]
  - code: "volatile int a = 7, b = -3; (a - b) == 10"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_no_integer_wrap_decoration"]
  - code: "volatile long a = 7, b = -3; (a - b) == 10"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_no_integer_wrap_decoration"]
  - code: "volatile int a = 7, b = -3; (a * b) == -21"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_no_integer_wrap_decoration"]
  - code: "volatile long a = 7, b = -3; (a * b) == -21"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_no_integer_wrap_decoration"]
  - code: "volatile int a = 7; -a == -7"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_no_integer_wrap_decoration"]
  - code: "volatile long a = 7; -a == -7"
    flags: ["-cl-std=CL1.2 -cl-ext=+all --spirv-ext=+SPV_KHR_no_integer_wrap_decoration"]
program:
  code: |
    kernel void test(void) {
      volatile int rows = 6, columns = 7;
      printf("%d\n", rows * columns + 1);
    }
  flags: "--spirv-ext=+SPV_KHR_no_integer_wrap_decoration --spirv-version=1.0"
  declares: "SPV_KHR_no_integer_wrap_decoration"
  prints: |
    43
