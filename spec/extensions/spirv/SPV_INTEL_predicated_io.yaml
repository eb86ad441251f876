# yaml-language-server: $schema=../../schema/spec.json
format: 1
provisional: true
summary: Loads and stores that happen only if a condition holds, without a branch.
gate: SPV_INTEL_predicated_io

# No OpenCL extension spells these, so the names are our own.
builtins:
  - signature: T intel_predicated_load(const AS T *p, bool predicate, T otherwise)
    for: {T: number_gentype, AS: readable_space}
    effects: pure
    summary: Gives `*p` if the predicate holds. If not, it gives `otherwise` and reads nothing.
    lower:
      - op: OpPredicatedLoadINTEL(p, predicate, otherwise)
    no_examples: &unrun Neither runtime takes the extension, so only some overloads have one.
    examples:
      - global int *p = memory; *p = 7; intel_predicated_load(p, true, 9) == 7 && intel_predicated_load(p, false, 9) == 9

  - signature: void intel_predicated_store(AS T *p, T value, bool predicate)
    for: {T: number_gentype, AS: writable_space}
    summary: Assigns to `*p` if the predicate holds.
    lower:
      - op: OpPredicatedStoreINTEL(p, value, predicate)
    no_examples: *unrun
    examples:
      - global int *p = memory; intel_predicated_store(p, 7, true); intel_predicated_store(p, 9, false); *p == 7

example: |
  kernel void copy(global const float *in, global float *out, uint count) {
    size_t id = get_global_id(0);
    intel_predicated_store(out + id, intel_predicated_load(in + id, id < count, 0.0f), id < count);
  }
