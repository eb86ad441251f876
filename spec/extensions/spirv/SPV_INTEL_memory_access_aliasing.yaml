# yaml-language-server: $schema=../../schema/spec.json
format: 1
provisional: true
gate: SPV_INTEL_memory_access_aliasing
summary: >-
  Promises that two accesses do not overlap. LLVM has this only as metadata, so the names are ours. A scope is named by a
  string, and all scopes are in one domain.

builtins:
  - signature: T intel_scoped_load(const AS T *p, constant char *scope, constant char *apart_from)
    for: &accesses {T: any, AS: writable_space}
    summary: Loads within `scope`, from memory that no access within `apart_from` writes.
    lower:
      - op:
          - &domain domain = OpAliasDomainDeclINTEL()
          - &own own = OpAliasScopeListDeclINTEL(OpAliasScopeDeclINTEL(domain, OpString(scope)))
          - &other other = OpAliasScopeListDeclINTEL(OpAliasScopeDeclINTEL(domain, OpString(apart_from)))
          - OpLoad(p, AliasScopeINTELMask(own) | NoAliasINTELMask(other))
    examples:
      - '{AS} int *p = zeros_in({AS}); p[1] = 7; intel_scoped_load(p + 1, "in", "out") == 7'

  - signature: void intel_scoped_store(AS T *p, T value, constant char *scope, constant char *apart_from)
    for: *accesses
    summary: Stores within `scope`, to memory that no access within `apart_from` touches.
    lower:
      - op: [*domain, *own, *other, "OpStore(p, value, AliasScopeINTELMask(own) | NoAliasINTELMask(other))"]
    examples:
      - '{AS} int *p = zeros_in({AS}); intel_scoped_store(p + 1, 7, "out", "in"); p[0] == 0 && p[1] == 7'

spirv:
  classes:
    {OpAliasDomainDeclINTEL: annotation, OpAliasScopeDeclINTEL: annotation, OpAliasScopeListDeclINTEL: annotation}
  typings:
    - {instructions: [OpAliasDomainDeclINTEL], types: "(OpString(...)?) -> void"}
    - {instructions: [OpAliasScopeDeclINTEL], types: "(OpAliasDomainDeclINTEL(...), OpString(...)?) -> void"}
    - {instructions: [OpAliasScopeListDeclINTEL], types: "(...OpAliasScopeDeclINTEL(...)) -> void"}
    - enumerants: [MemoryAccess.AliasScopeINTELMask, MemoryAccess.NoAliasINTELMask]
      types: (OpAliasScopeListDeclINTEL(...)) -> _

example: |
  kernel void twice(global float *out, global const float *in) {
    const size_t i = get_global_id(0);
    intel_scoped_store(out + i, 2 * intel_scoped_load(in + i, "in", "out"), "out", "in");
  }
