# Written by `clspec generate`. Do not edit.
spec: "spec/dialects/hip/indices.yaml"
dialect: "hip"
groups:
  - refuse: []
    accept: {"flags":"-x hip","targetFeatures":[]}
    calls:
      - emits: ""
        overloads: "uint3 threadIdx()"
      - emits: ""
        overloads: "uint3 blockIdx()"
      - emits: ""
        overloads: "uint3 blockDim()"
      - emits: ""
        overloads: "uint3 gridDim()"
examples:
  - {"line":19,"global":[6,4,5],"local":[3,1,5],"code":"blockDim.x == 3 && blockDim.y == 1 && blockDim.z == 5","flags":["-x hip"]}
  - {"line":20,"global":[6,4,5],"local":[3,1,5],"code":"gridDim.x == 2 && gridDim.y == 4 && gridDim.z == 1","flags":["-x hip"]}
  - {"line":21,"global":[6,4,4],"local":[3,2,2],"code":"blockIdx.x * 3 + threadIdx.x == __opencl_get_global_id(0) &&\n  blockIdx.y * 2 + threadIdx.y == __opencl_get_global_id(1) &&\n  blockIdx.z * 2 + threadIdx.z == __opencl_get_global_id(2)\n","flags":["-x hip"]}
