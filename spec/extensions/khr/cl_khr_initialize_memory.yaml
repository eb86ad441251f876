# yaml-language-server: $schema=../../schema/extension.json
format: 1
extension: cl_khr_initialize_memory
summary: A context can ask for local and private memory that holds zeros when a kernel starts.
# Local memory is the driver's to clear. A private variable may never reach memory, so the compiler clears those. That
# costs time, and a module cannot tell what its context asked for, so it is done only on request.
enables: [zeroed_variables]
default: false

example:
  code: |
    kernel void test(void) {
      int count, table[8];
      size_t id = get_global_id(0);
      if (id > 0) count = table[id % 8] = 7;
      printf("%d %d\n", count, table[(id + 3) % 8]);
    }
  when: cl >= 1.2
  prints: "0 0\n"
