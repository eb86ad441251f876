format: 1
extension: cl_acme_old_keys
summary: Each key of version 0.1.0 that a general form has replaced.
default: true
attributes:
  old_size: {subjects: [kernel], arguments: [integer], execution_mode: SubgroupSize}
  old_cold: {subjects: [function], function_control: DontInline}
  old_volatile: {subjects: [variable], decoration: Volatile}
builtins:
  - signature: int old_scale(int x, int by)
    summary: A product.
    optional:
      by: {default: 3, given: cl >= 2.0, omitted: cl != 2.0}
    lower:
      - op: OpIMul(x, by)
    examples:
      - {code: "old_scale(2, 5) == 10", when: cl >= 2.0}
