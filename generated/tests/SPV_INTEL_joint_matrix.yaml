# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/spirv/SPV_INTEL_joint_matrix.yaml"
groups:
  - refuse:
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_KHR_cooperative_matrix",
          "targetFeatures": [],
          "reasons": ["SPV_INTEL_joint_matrix"]
        }
      - {
          "flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_INTEL_joint_matrix",
          "targetFeatures": [],
          "reasons": ["SPV_KHR_cooperative_matrix"]
        }
    accept: {
        "flags": "-cl-std=CL1.0 -cl-ext=-all --spirv-ext=+SPV_INTEL_joint_matrix,+SPV_KHR_cooperative_matrix",
        "targetFeatures": []
      }
    calls:
      - emits: "OpStore OpCooperativeMatrixLoadCheckedINTEL"
        overloads: "void intel_coop_mat_load_checked(private coop_mat(int,Subgroup,12,12,MatrixAKHR) *, const global int *, int, int, [(uint)1], uint, uint, size_t)"
      - emits: "OpCooperativeMatrixStoreCheckedINTEL"
        overloads: "void intel_coop_mat_store_checked(global int *, int, int, coop_mat(int,Subgroup,12,12,MatrixAKHR), [(uint)1], uint, uint, size_t)"
      - emits: "OpCooperativeMatrixGetElementCoordINTEL"
        overloads: "uint2 intel_coop_mat_coordinates(coop_mat(int,Subgroup,12,12,MatrixAKHR), uint)"
examples: []
program:
  code: |
    kernel void copy(global float *out, global const float *in, uint height, uint width) {
      coop_mat(float, Subgroup, 8, 16, MatrixAccumulatorKHR) block;
      const int x = 8 * get_group_id(0), y = 16 * get_group_id(1);
      intel_coop_mat_load_checked(&block, in, x, y, CLK_COOP_MAT_ROW_MAJOR, height, width, width);
      intel_coop_mat_store_checked(out, x, y, block, CLK_COOP_MAT_ROW_MAJOR, height, width, width);
    }
  flags: "--spirv-ext=+SPV_INTEL_joint_matrix,+SPV_KHR_cooperative_matrix"
  declares: "SPV_INTEL_joint_matrix"
