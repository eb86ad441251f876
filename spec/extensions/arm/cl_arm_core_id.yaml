# yaml-language-server: $schema=../../schema/extension.json
format: 1
extension: cl_arm_core_id
summary: Which compute unit a work-group runs on.
available: cl >= 1.2

builtins:
  - signature: uint arm_get_core_id(void)
    summary: The compute unit's number. A device's numbers need not be consecutive.
    lower:
      - op: variable(CoreIDARM)
    examples:
      # Each number is a position in a 64-bit mask that the host can query.
      - arm_get_core_id() < 64
