# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/spirv/SPV_KHR_cooperative_matrix.yaml"
groups:
  - refuse: []
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_KHR_cooperative_matrix", "targetFeatures": []}
    calls:
      - emits: "OpCompositeConstruct"
        overloads: "coop_mat(int,Subgroup,12,12,MatrixAKHR) operator cast(int);
          coop_mat(int,Workgroup,12,12,MatrixAKHR) operator cast(int)"
      - emits: "OpIAdd"
        overloads: "coop_mat(int,Subgroup,12,12,MatrixAKHR) operator+(coop_mat(int,Subgroup,12,12,MatrixAKHR), coop_mat(int,Subgroup,12,12,MatrixAKHR));
          coop_mat(uint,Subgroup,12,12,MatrixAKHR) operator+(coop_mat(uint,Subgroup,12,12,MatrixAKHR), coop_mat(uint,Subgroup,12,12,MatrixAKHR));
          coop_mat(int,Workgroup,12,12,MatrixAKHR) operator+(coop_mat(int,Workgroup,12,12,MatrixAKHR), coop_mat(int,Workgroup,12,12,MatrixAKHR));
          coop_mat(uint,Workgroup,12,12,MatrixAKHR) operator+(coop_mat(uint,Workgroup,12,12,MatrixAKHR), coop_mat(uint,Workgroup,12,12,MatrixAKHR))"
      - emits: "OpFAdd"
        overloads: "coop_mat(float,Subgroup,12,12,MatrixAKHR) operator+(coop_mat(float,Subgroup,12,12,MatrixAKHR), coop_mat(float,Subgroup,12,12,MatrixAKHR));
          coop_mat(float,Workgroup,12,12,MatrixAKHR) operator+(coop_mat(float,Workgroup,12,12,MatrixAKHR), coop_mat(float,Workgroup,12,12,MatrixAKHR))"
      - emits: "OpISub"
        overloads: "coop_mat(int,Subgroup,12,12,MatrixAKHR) operator-(coop_mat(int,Subgroup,12,12,MatrixAKHR), coop_mat(int,Subgroup,12,12,MatrixAKHR));
          coop_mat(uint,Subgroup,12,12,MatrixAKHR) operator-(coop_mat(uint,Subgroup,12,12,MatrixAKHR), coop_mat(uint,Subgroup,12,12,MatrixAKHR));
          coop_mat(int,Workgroup,12,12,MatrixAKHR) operator-(coop_mat(int,Workgroup,12,12,MatrixAKHR), coop_mat(int,Workgroup,12,12,MatrixAKHR));
          coop_mat(uint,Workgroup,12,12,MatrixAKHR) operator-(coop_mat(uint,Workgroup,12,12,MatrixAKHR), coop_mat(uint,Workgroup,12,12,MatrixAKHR))"
      - emits: "OpFSub"
        overloads: "coop_mat(float,Subgroup,12,12,MatrixAKHR) operator-(coop_mat(float,Subgroup,12,12,MatrixAKHR), coop_mat(float,Subgroup,12,12,MatrixAKHR));
          coop_mat(float,Workgroup,12,12,MatrixAKHR) operator-(coop_mat(float,Workgroup,12,12,MatrixAKHR), coop_mat(float,Workgroup,12,12,MatrixAKHR))"
      - emits: "OpIMul"
        overloads: "coop_mat(int,Subgroup,12,12,MatrixAKHR) operator*(coop_mat(int,Subgroup,12,12,MatrixAKHR), coop_mat(int,Subgroup,12,12,MatrixAKHR));
          coop_mat(uint,Subgroup,12,12,MatrixAKHR) operator*(coop_mat(uint,Subgroup,12,12,MatrixAKHR), coop_mat(uint,Subgroup,12,12,MatrixAKHR));
          coop_mat(int,Workgroup,12,12,MatrixAKHR) operator*(coop_mat(int,Workgroup,12,12,MatrixAKHR), coop_mat(int,Workgroup,12,12,MatrixAKHR));
          coop_mat(uint,Workgroup,12,12,MatrixAKHR) operator*(coop_mat(uint,Workgroup,12,12,MatrixAKHR), coop_mat(uint,Workgroup,12,12,MatrixAKHR))"
      - emits: "OpFMul"
        overloads: "coop_mat(float,Subgroup,12,12,MatrixAKHR) operator*(coop_mat(float,Subgroup,12,12,MatrixAKHR), coop_mat(float,Subgroup,12,12,MatrixAKHR));
          coop_mat(float,Workgroup,12,12,MatrixAKHR) operator*(coop_mat(float,Workgroup,12,12,MatrixAKHR), coop_mat(float,Workgroup,12,12,MatrixAKHR))"
      - emits: "OpIMul OpCompositeConstruct"
        overloads: "coop_mat(int,Subgroup,12,12,MatrixAKHR) operator*(coop_mat(int,Subgroup,12,12,MatrixAKHR), int);
          coop_mat(uint,Subgroup,12,12,MatrixAKHR) operator*(coop_mat(uint,Subgroup,12,12,MatrixAKHR), uint);
          coop_mat(int,Workgroup,12,12,MatrixAKHR) operator*(coop_mat(int,Workgroup,12,12,MatrixAKHR), int);
          coop_mat(uint,Workgroup,12,12,MatrixAKHR) operator*(coop_mat(uint,Workgroup,12,12,MatrixAKHR), uint)"
      - emits: "OpFMul OpCompositeConstruct"
        overloads: "coop_mat(float,Subgroup,12,12,MatrixAKHR) operator*(coop_mat(float,Subgroup,12,12,MatrixAKHR), float);
          coop_mat(float,Workgroup,12,12,MatrixAKHR) operator*(coop_mat(float,Workgroup,12,12,MatrixAKHR), float)"
  - refuse:
      - {"flags": "-cl-std=CL1.0 -cl-ext=-all", "targetFeatures": [], "reasons": ["SPV_KHR_cooperative_matrix"]}
    accept: {"flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_KHR_cooperative_matrix", "targetFeatures": []}
    calls:
      - emits: "OpStore OpCooperativeMatrixLoadKHR"
        overloads: "void coop_mat_load(private coop_mat(int,Subgroup,12,12,MatrixAKHR) *, const global int *, [(uint)1], size_t);
          void coop_mat_load(private coop_mat(int,Subgroup,12,12,MatrixAKHR) *, const local int *, [(uint)1], size_t);
          void coop_mat_load(private coop_mat(int,Workgroup,12,12,MatrixAKHR) *, const global int *, [(uint)1], size_t);
          void coop_mat_load(private coop_mat(int,Workgroup,12,12,MatrixAKHR) *, const local int *, [(uint)1], size_t)"
      - emits: "OpCooperativeMatrixStoreKHR"
        overloads: "void coop_mat_store(global int *, coop_mat(int,Subgroup,12,12,MatrixAKHR), [(uint)1], size_t);
          void coop_mat_store(local int *, coop_mat(int,Subgroup,12,12,MatrixAKHR), [(uint)1], size_t);
          void coop_mat_store(global int *, coop_mat(int,Workgroup,12,12,MatrixAKHR), [(uint)1], size_t);
          void coop_mat_store(local int *, coop_mat(int,Workgroup,12,12,MatrixAKHR), [(uint)1], size_t)"
      - emits: "OpCooperativeMatrixMulAddKHR"
        overloads: "coop_mat(int,Subgroup,12,12,MatrixAccumulatorKHR) coop_mat_mul_add(coop_mat(int,Subgroup,12,12,MatrixAKHR), coop_mat(int,Subgroup,12,12,MatrixBKHR), coop_mat(int,Subgroup,12,12,MatrixAccumulatorKHR));
          coop_mat(uint,Subgroup,12,12,MatrixAccumulatorKHR) coop_mat_mul_add(coop_mat(int,Subgroup,12,12,MatrixAKHR), coop_mat(int,Subgroup,12,12,MatrixBKHR), coop_mat(uint,Subgroup,12,12,MatrixAccumulatorKHR));
          coop_mat(float,Subgroup,12,12,MatrixAccumulatorKHR) coop_mat_mul_add(coop_mat(int,Subgroup,12,12,MatrixAKHR), coop_mat(int,Subgroup,12,12,MatrixBKHR), coop_mat(float,Subgroup,12,12,MatrixAccumulatorKHR));
          coop_mat(int,Subgroup,12,12,MatrixAccumulatorKHR) coop_mat_mul_add(coop_mat(uint,Subgroup,12,12,MatrixAKHR), coop_mat(uint,Subgroup,12,12,MatrixBKHR), coop_mat(int,Subgroup,12,12,MatrixAccumulatorKHR));
          coop_mat(uint,Subgroup,12,12,MatrixAccumulatorKHR) coop_mat_mul_add(coop_mat(uint,Subgroup,12,12,MatrixAKHR), coop_mat(uint,Subgroup,12,12,MatrixBKHR), coop_mat(uint,Subgroup,12,12,MatrixAccumulatorKHR));
          coop_mat(float,Subgroup,12,12,MatrixAccumulatorKHR) coop_mat_mul_add(coop_mat(uint,Subgroup,12,12,MatrixAKHR), coop_mat(uint,Subgroup,12,12,MatrixBKHR), coop_mat(float,Subgroup,12,12,MatrixAccumulatorKHR));
          coop_mat(int,Subgroup,12,12,MatrixAccumulatorKHR) coop_mat_mul_add(coop_mat(float,Subgroup,12,12,MatrixAKHR), coop_mat(float,Subgroup,12,12,MatrixBKHR), coop_mat(int,Subgroup,12,12,MatrixAccumulatorKHR));
          coop_mat(uint,Subgroup,12,12,MatrixAccumulatorKHR) coop_mat_mul_add(coop_mat(float,Subgroup,12,12,MatrixAKHR), coop_mat(float,Subgroup,12,12,MatrixBKHR), coop_mat(uint,Subgroup,12,12,MatrixAccumulatorKHR));
          coop_mat(float,Subgroup,12,12,MatrixAccumulatorKHR) coop_mat_mul_add(coop_mat(float,Subgroup,12,12,MatrixAKHR), coop_mat(float,Subgroup,12,12,MatrixBKHR), coop_mat(float,Subgroup,12,12,MatrixAccumulatorKHR));
          coop_mat(int,Workgroup,12,12,MatrixAccumulatorKHR) coop_mat_mul_add(coop_mat(int,Workgroup,12,12,MatrixAKHR), coop_mat(int,Workgroup,12,12,MatrixBKHR), coop_mat(int,Workgroup,12,12,MatrixAccumulatorKHR));
          coop_mat(uint,Workgroup,12,12,MatrixAccumulatorKHR) coop_mat_mul_add(coop_mat(int,Workgroup,12,12,MatrixAKHR), coop_mat(int,Workgroup,12,12,MatrixBKHR), coop_mat(uint,Workgroup,12,12,MatrixAccumulatorKHR));
          coop_mat(float,Workgroup,12,12,MatrixAccumulatorKHR) coop_mat_mul_add(coop_mat(int,Workgroup,12,12,MatrixAKHR), coop_mat(int,Workgroup,12,12,MatrixBKHR), coop_mat(float,Workgroup,12,12,MatrixAccumulatorKHR));
          coop_mat(int,Workgroup,12,12,MatrixAccumulatorKHR) coop_mat_mul_add(coop_mat(uint,Workgroup,12,12,MatrixAKHR), coop_mat(uint,Workgroup,12,12,MatrixBKHR), coop_mat(int,Workgroup,12,12,MatrixAccumulatorKHR));
          coop_mat(uint,Workgroup,12,12,MatrixAccumulatorKHR) coop_mat_mul_add(coop_mat(uint,Workgroup,12,12,MatrixAKHR), coop_mat(uint,Workgroup,12,12,MatrixBKHR), coop_mat(uint,Workgroup,12,12,MatrixAccumulatorKHR));
          coop_mat(float,Workgroup,12,12,MatrixAccumulatorKHR) coop_mat_mul_add(coop_mat(uint,Workgroup,12,12,MatrixAKHR), coop_mat(uint,Workgroup,12,12,MatrixBKHR), coop_mat(float,Workgroup,12,12,MatrixAccumulatorKHR));
          coop_mat(int,Workgroup,12,12,MatrixAccumulatorKHR) coop_mat_mul_add(coop_mat(float,Workgroup,12,12,MatrixAKHR), coop_mat(float,Workgroup,12,12,MatrixBKHR), coop_mat(int,Workgroup,12,12,MatrixAccumulatorKHR));
          coop_mat(uint,Workgroup,12,12,MatrixAccumulatorKHR) coop_mat_mul_add(coop_mat(float,Workgroup,12,12,MatrixAKHR), coop_mat(float,Workgroup,12,12,MatrixBKHR), coop_mat(uint,Workgroup,12,12,MatrixAccumulatorKHR));
          coop_mat(float,Workgroup,12,12,MatrixAccumulatorKHR) coop_mat_mul_add(coop_mat(float,Workgroup,12,12,MatrixAKHR), coop_mat(float,Workgroup,12,12,MatrixBKHR), coop_mat(float,Workgroup,12,12,MatrixAccumulatorKHR))"
      - emits: "OpCooperativeMatrixLengthKHR"
        overloads: "uint coop_mat_length(coop_mat(int,Subgroup,12,12,MatrixAKHR));
          uint coop_mat_length(coop_mat(int,Workgroup,12,12,MatrixAKHR))"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+__opencl_c_fp64 --spirv-ext=+SPV_KHR_cooperative_matrix",
        "targetFeatures": []
      }
    calls:
      - emits: "OpFAdd"
        overloads: "coop_mat(double,Subgroup,12,12,MatrixAKHR) operator+(coop_mat(double,Subgroup,12,12,MatrixAKHR), coop_mat(double,Subgroup,12,12,MatrixAKHR));
          coop_mat(double,Workgroup,12,12,MatrixAKHR) operator+(coop_mat(double,Workgroup,12,12,MatrixAKHR), coop_mat(double,Workgroup,12,12,MatrixAKHR))"
      - emits: "OpFSub"
        overloads: "coop_mat(double,Subgroup,12,12,MatrixAKHR) operator-(coop_mat(double,Subgroup,12,12,MatrixAKHR), coop_mat(double,Subgroup,12,12,MatrixAKHR));
          coop_mat(double,Workgroup,12,12,MatrixAKHR) operator-(coop_mat(double,Workgroup,12,12,MatrixAKHR), coop_mat(double,Workgroup,12,12,MatrixAKHR))"
      - emits: "OpFMul"
        overloads: "coop_mat(double,Subgroup,12,12,MatrixAKHR) operator*(coop_mat(double,Subgroup,12,12,MatrixAKHR), coop_mat(double,Subgroup,12,12,MatrixAKHR));
          coop_mat(double,Workgroup,12,12,MatrixAKHR) operator*(coop_mat(double,Workgroup,12,12,MatrixAKHR), coop_mat(double,Workgroup,12,12,MatrixAKHR))"
      - emits: "OpFMul OpCompositeConstruct"
        overloads: "coop_mat(double,Subgroup,12,12,MatrixAKHR) operator*(coop_mat(double,Subgroup,12,12,MatrixAKHR), double);
          coop_mat(double,Workgroup,12,12,MatrixAKHR) operator*(coop_mat(double,Workgroup,12,12,MatrixAKHR), double)"
  - refuse: []
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16 --spirv-ext=+SPV_KHR_cooperative_matrix",
        "targetFeatures": []
      }
    calls:
      - emits: "OpFAdd"
        overloads: "coop_mat(half,Subgroup,12,12,MatrixAKHR) operator+(coop_mat(half,Subgroup,12,12,MatrixAKHR), coop_mat(half,Subgroup,12,12,MatrixAKHR));
          coop_mat(half,Workgroup,12,12,MatrixAKHR) operator+(coop_mat(half,Workgroup,12,12,MatrixAKHR), coop_mat(half,Workgroup,12,12,MatrixAKHR))"
      - emits: "OpFSub"
        overloads: "coop_mat(half,Subgroup,12,12,MatrixAKHR) operator-(coop_mat(half,Subgroup,12,12,MatrixAKHR), coop_mat(half,Subgroup,12,12,MatrixAKHR));
          coop_mat(half,Workgroup,12,12,MatrixAKHR) operator-(coop_mat(half,Workgroup,12,12,MatrixAKHR), coop_mat(half,Workgroup,12,12,MatrixAKHR))"
      - emits: "OpFMul"
        overloads: "coop_mat(half,Subgroup,12,12,MatrixAKHR) operator*(coop_mat(half,Subgroup,12,12,MatrixAKHR), coop_mat(half,Subgroup,12,12,MatrixAKHR));
          coop_mat(half,Workgroup,12,12,MatrixAKHR) operator*(coop_mat(half,Workgroup,12,12,MatrixAKHR), coop_mat(half,Workgroup,12,12,MatrixAKHR))"
      - emits: "OpFMul OpCompositeConstruct"
        overloads: "coop_mat(half,Subgroup,12,12,MatrixAKHR) operator*(coop_mat(half,Subgroup,12,12,MatrixAKHR), half);
          coop_mat(half,Workgroup,12,12,MatrixAKHR) operator*(coop_mat(half,Workgroup,12,12,MatrixAKHR), half)"
examples: []
program:
  code: |
    kernel void multiply(global float *c, global const half *a, global const half *b, uint depth) {
      typedef coop_mat(float, Subgroup, 8, 16, MatrixAccumulatorKHR) Sum;
      Sum sum = (Sum)0.0f;
      for (uint k = 0; k < depth; k += 16) {
        coop_mat(half, Subgroup, 8, 16, MatrixAKHR) left;
        coop_mat(half, Subgroup, 16, 16, MatrixBKHR) right;
        coop_mat_load(&left, a + k, CLK_COOP_MAT_ROW_MAJOR, depth);
        coop_mat_load(&right, b + 16 * k, CLK_COOP_MAT_ROW_MAJOR, 16);
        sum = coop_mat_mul_add(left, right, sum);
      }
      coop_mat_store(c, sum, CLK_COOP_MAT_ROW_MAJOR, 16);
    }
  flags: "--spirv-ext=+SPV_KHR_cooperative_matrix"
  declares: "SPV_KHR_cooperative_matrix"
types:
  - type: "coop_mat"
    code: "void take(coop_mat(float,Workgroup,12,12,MatrixAKHR) x) {}"
    flags: "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_KHR_cooperative_matrix"
