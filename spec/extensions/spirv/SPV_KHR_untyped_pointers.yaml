# yaml-language-server: $schema=../../schema/spec.json
format: 1
provisional: true
summary: A prefetch that counts in bytes. The pointers of OpenCL C keep their types in the module.
gate: SPV_KHR_untyped_pointers

# No OpenCL extension spells this, so the name is our own.
builtins:
  - signature: void prefetch_bytes(const global void *p, size_t count)
    summary: Asks for so many bytes to be brought into the cache.
    lower:
      - op: OpUntypedPrefetchKHR(p, count)
    examples:
      - prefetch_bytes(memory, 64); *(global int *)memory == 0

example: |
  kernel void sum(global const float *values, uint count, global float *total) {
    prefetch_bytes(values, count * sizeof(float));
    float sum = 0;
    for (uint i = 0; i < count; i++) sum += values[i];
    *total = sum;
  }
