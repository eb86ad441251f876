# Written by `clspec generate`. Do not edit.
spec: "spec/dialects/hip/synchronization.yaml"
dialect: "hip"
groups:
  - refuse:
      - {"flags": "-x hip", "targetFeatures": [], "reasons": ["SPV_KHR_shader_clock"]}
    accept: {"flags": "-x hip --spirv-ext=+SPV_KHR_shader_clock", "targetFeatures": []}
    calls:
      - emits: "OpReadClockKHR"
        overloads: "long clock()"
      - emits: "OpReadClockKHR"
        overloads: "long clock64()"
      - emits: "OpReadClockKHR"
        overloads: "long wall_clock64()"
  - refuse: []
    accept: {"flags": "-x hip -cl-ext=-__opencl_c_atomic_order_seq_cst", "targetFeatures": []}
    calls:
      - emits: "OpMemoryBarrier"
        overloads: "void __threadfence_block()"
      - emits: "OpMemoryBarrier"
        overloads: "void __threadfence()"
      - emits: "OpMemoryBarrier"
        overloads: "void __threadfence_system()"
  - refuse: []
    accept: {"flags": "-x hip", "targetFeatures": []}
    calls:
      - emits: "OpControlBarrier"
        effects: "convergent"
        overloads: "void __syncthreads()"
      - emits: "OpMemoryBarrier"
        overloads: "void __threadfence_block()"
  - refuse:
      - {
          "flags": "-x hip -cl-ext=-__opencl_c_atomic_scope_all_devices",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_scope_all_devices"]
        }
    accept: {"flags": "-x hip", "targetFeatures": []}
    calls:
      - emits: "OpMemoryBarrier"
        overloads: "void __threadfence_system()"
  - refuse:
      - {
          "flags": "-x hip -cl-ext=-__opencl_c_atomic_scope_device",
          "targetFeatures": [],
          "reasons": ["__opencl_c_atomic_scope_device"]
        }
    accept: {"flags": "-x hip", "targetFeatures": []}
    calls:
      - emits: "OpMemoryBarrier"
        overloads: "void __threadfence()"
  - refuse:
      - {
          "flags": "-x hip -cl-ext=-__opencl_c_work_group_collective_functions",
          "targetFeatures": [],
          "reasons": ["__opencl_c_work_group_collective_functions"]
        }
    accept: {"flags": "-x hip", "targetFeatures": []}
    calls:
      - emits: "OpControlBarrier OpGroupIAdd"
        effects: "convergent"
        overloads: "int __syncthreads_count(int)"
      - emits: "OpControlBarrier OpGroupAll"
        effects: "convergent"
        overloads: "int __syncthreads_and(int)"
      - emits: "OpControlBarrier OpGroupAny"
        effects: "convergent"
        overloads: "int __syncthreads_or(int)"
examples:
  - local: [64]
    code: |
      __shared__ int tile[64];
      int *cells = (int *)memory, i = threadIdx.x;
      tile[i] = i + 10;
      cells[i] = i + 20;
      __syncthreads();
      tile[63 - i] == 73 - i && cells[63 - i] == 83 - i
    flags: ["-x hip"]
  - local: [40]
    code: "__syncthreads_count(threadIdx.x % 4 * 7) == 30"
    flags: ["-x hip"]
  - local: [40]
    code: |
      int some = __syncthreads_and(threadIdx.x == 39), all = __syncthreads_and(6), none = __syncthreads_and(0);
      some == 0 && all == 1 && none == 0
    flags: ["-x hip"]
  - local: [40]
    code: |
      int some = __syncthreads_or(threadIdx.x == 39), all = __syncthreads_or(6), none = __syncthreads_or(0);
      some == 1 && all == 1 && none == 0
    flags: ["-x hip"]
  - code: "int *cell = (int *)memory; *cell = 7; __threadfence_block(); *cell == 7"
    flags: ["-x hip", "-x hip -cl-ext=-__opencl_c_atomic_order_seq_cst"]
  - code: "int *cell = (int *)memory; *cell = 7; __threadfence(); *cell == 7"
    flags: ["-x hip", "-x hip -cl-ext=-__opencl_c_atomic_order_seq_cst"]
  - code: "int *cell = (int *)memory; *cell = 7; __threadfence_system(); *cell == 7"
    flags: ["-x hip", "-x hip -cl-ext=-__opencl_c_atomic_order_seq_cst"]
  - code: "ulong start = clock(); (long)(clock() - start) >= 0"
    flags: ["-x hip --spirv-ext=+SPV_KHR_shader_clock"]
  - code: "ulong start = clock64(); (long)(clock64() - start) >= 0"
    flags: ["-x hip --spirv-ext=+SPV_KHR_shader_clock"]
  - code: "ulong start = wall_clock64(); (long)(wall_clock64() - start) >= 0"
    flags: ["-x hip --spirv-ext=+SPV_KHR_shader_clock"]
