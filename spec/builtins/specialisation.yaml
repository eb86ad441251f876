# yaml-language-server: $schema=../schema/spec.json
format: 1
provisional: true
summary: Constants that the host can set with clSetProgramSpecializationConstant. The name is the Khronos translator's.

builtins:
  - signature: T __spirv_SpecConstant(uint id, T fallback)
    for: {T: [bool, number]}
    summary: The value that the host has given to `id`, or else `fallback`.
    lower:
      - op: decorate(OpSpecConstant(fallback), SpecId(id))
    examples:
      - __spirv_SpecConstant(1, ({T})1.5f) == ({T})1.5f && __spirv_SpecConstant(2, ({T})0) == ({T})0
