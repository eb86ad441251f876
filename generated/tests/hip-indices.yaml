# Written by `clspec generate`. Do not edit.
spec: "spec/dialects/hip/indices.yaml"
dialect: "hip"
groups:
  - refuse: []
    accept: {"flags": "-x hip", "targetFeatures": []}
    calls:
      - emits: ""
        effects: "const"
        overloads: "uint3 threadIdx()"
      - emits: ""
        effects: "const"
        overloads: "uint3 blockIdx()"
      - emits: ""
        effects: "const"
        overloads: "uint3 blockDim()"
      - emits: ""
        effects: "const"
        overloads: "uint3 gridDim()"
examples:
  - global: [6, 4, 5]
    local: [3, 1, 5]
    code: "blockDim.x == 3 && blockDim.y == 1 && blockDim.z == 5"
    flags: ["-x hip"]
  - global: [6, 4, 5]
    local: [3, 1, 5]
    code: "gridDim.x == 2 && gridDim.y == 4 && gridDim.z == 1"
    flags: ["-x hip"]
  - global: [6, 4, 4]
    local: [3, 2, 2]
    code: |
      blockIdx.x * 3 + threadIdx.x == __opencl_get_global_id(0) &&
        blockIdx.y * 2 + threadIdx.y == __opencl_get_global_id(1) &&
        blockIdx.z * 2 + threadIdx.z == __opencl_get_global_id(2)
    flags: ["-x hip"]
