# Written by `clspec generate`. Do not edit.
spec: "spec/extensions/khr/cl_khr_initialize_memory.yaml"
extension: "cl_khr_initialize_memory"
groups: []
examples: []
program:
  code: |
    kernel void test(void) {
      int count, table[8];
      size_t id = get_global_id(0);
      if (id > 0) count = table[id % 8] = 7;
      printf("%d %d\n", count, table[(id + 3) % 8]);
    }
  flags: "-cl-ext=+cl_khr_initialize_memory"
  prints: |
    0 0
