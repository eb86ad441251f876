# yaml-language-server: $schema=../schema/spec.json
format: 1
summary: The attributes of OpenCL C, and those of GNU C that kernels use.

attributes:
  reqd_work_group_size: {subjects: [kernel], arguments: [positive, positive, positive], emit: ExecutionMode.LocalSize}
  work_group_size_hint:
    {subjects: [kernel], arguments: [positive, positive, positive], emit: ExecutionMode.LocalSizeHint}
  vec_type_hint: {subjects: [kernel], arguments: [type], emit: ExecutionMode.VecTypeHint}
  opencl_unroll_hint: {subjects: [loop], arguments: [positive?], effect: unroll}

  aligned: {subjects: [type, variable, member, function], arguments: [integer?], effect: align}
  packed: {subjects: [type, member], effect: pack}
  ext_vector_type: {subjects: [type, variable, member], arguments: [integer], effect: vector}
  vector_size: {subjects: [type, variable, member], arguments: [integer], effect: vector_bytes}
  overloadable: {subjects: [function], effect: overload}
  target: {subjects: [function, block], arguments: [string], effect: target}
  alias: {subjects: [function, variable], arguments: [string], effect: alias}
  deprecated: {subjects: [function, variable, member, type], arguments: [string?, string?], effect: deprecate}
  warn_unused_result: {subjects: [function], effect: must_use}

  always_inline: {subjects: [function, block], emit: FunctionControl.Inline}
  noinline: {subjects: [function, block], emit: FunctionControl.DontInline}
  const: {subjects: [function], effect: no_side_effects, emit: FunctionControl.Const}
  pure: {subjects: [function], effect: no_side_effects, emit: FunctionControl.Pure}

  # These matter only to warnings.
  unused: {subjects: [function, variable, member, type, statement], effect: may_be_unused}
  used: {subjects: [function, variable], effect: may_be_unused}
  noreturn: {subjects: [function], effect: no_return}

  # These promise or permit something, so a compiler that takes no advantage of them has done all that they ask.
  nosvm: {subjects: [variable]}
  may_alias: {subjects: [type]}
  fallthrough: {subjects: [statement]}
  convergent: {subjects: [function]}
  noduplicate: {subjects: [function]}
  nothrow: {subjects: [function]}
  flatten: {subjects: [function]}
  hot: {subjects: [function]}
  cold: {subjects: [function]}
  nonnull: {subjects: [function, variable], arguments: any}
  format: {subjects: [function], arguments: any}
  visibility: {subjects: [function, variable, type], arguments: any}

  endian: {subjects: [variable], arguments: any, unsupported: all data is taken to be in the device's byte order}
  weak: {subjects: [function, variable], unsupported: a module's symbols cannot be replaced or left undefined}
  annotate:
    {subjects: [function, variable, member, type], arguments: any, unsupported: the module records no annotations}
