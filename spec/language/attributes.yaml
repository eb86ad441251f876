# yaml-language-server: $schema=../schema/spec.json
format: 1
summary: The attributes of OpenCL C, and those of GNU C that kernels use.

attributes:
  reqd_work_group_size: {subjects: [kernel], arguments: [integer, integer, integer], execution_mode: LocalSize}
  work_group_size_hint: {subjects: [kernel], arguments: [integer, integer, integer], execution_mode: LocalSizeHint}
  vec_type_hint: {subjects: [kernel], arguments: [type], execution_mode: VecTypeHint}
  opencl_unroll_hint: {subjects: [loop], arguments: [integer?], effect: unroll}

  aligned: {subjects: [type, variable, member, function], arguments: [integer?], effect: align}
  packed: {subjects: [type, member], effect: pack}
  ext_vector_type: {subjects: [type, variable, member], arguments: [integer], effect: vector}
  vector_size: {subjects: [type, variable, member], arguments: [integer], effect: vector_bytes}
  overloadable: {subjects: [function], effect: overload}
  target: {subjects: [function, block], arguments: [string], effect: target}
  deprecated: {subjects: [function, variable, member, type], arguments: [string?, string?], effect: deprecate}

  always_inline: {subjects: [function, block], function_control: Inline}
  noinline: {subjects: [function, block], function_control: DontInline}
  const: {subjects: [function], function_control: Const}
  pure: {subjects: [function], function_control: Pure}

  # Accepted, with no effect on the module.
  endian: {subjects: [variable], arguments: any}
  nosvm: {subjects: [variable]}
  unused: {subjects: [function, variable, member, type, statement]}
  used: {subjects: [function, variable]}
  may_alias: {subjects: [type]}
  fallthrough: {subjects: [statement]}
  convergent: {subjects: [function]}
  noduplicate: {subjects: [function]}
  noreturn: {subjects: [function]}
  nothrow: {subjects: [function]}
  flatten: {subjects: [function]}
  hot: {subjects: [function]}
  cold: {subjects: [function]}
  optnone: {subjects: [function]}
  warn_unused_result: {subjects: [function]}
  weak: {subjects: [function, variable]}
  nonnull: {subjects: [function, variable], arguments: any}
  format: {subjects: [function], arguments: any}
  visibility: {subjects: [function, variable, type], arguments: any}
  annotate: {subjects: [function, variable, member, type], arguments: any}
