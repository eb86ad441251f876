# What LLVM's SPIR-V back end calls things, for `clspec export llvm`.

# The operand kinds that it has. An enumerant is `defm NAME : {def}Operand<value, …>`.
#   def:     its name there, if not the grammar's
#   takes:   the arguments after the value
#   isNamed: whether an enumerant becomes a record of its own name, which no other record may have
kinds:
  Capability: {takes: &all [versions, extensions, capabilities], isNamed: true}
  SourceLanguage: {takes: []}
  AddressingModel: {takes: [capabilities]}
  ExecutionModel: {takes: [capabilities]}
  MemoryModel: {takes: [capabilities]}
  ExecutionMode: {takes: [capabilities]}
  StorageClass: {takes: [extensions, capabilities]}
  Dim: {takes: [mnemonic, capabilities], isNamed: true, prefix: DIM_}
  SamplerAddressingMode: {takes: [capabilities]}
  SamplerFilterMode: {takes: [capabilities]}
  ImageFormat: {takes: [capabilities], isNamed: true}
  ImageChannelOrder: {takes: [capabilities]}
  ImageChannelDataType: {takes: [capabilities]}
  ImageOperands: {def: ImageOperand, takes: [capabilities]}
  FPFastMathMode: {takes: [capabilities]}
  FPRoundingMode: {takes: [], isNamed: true}
  LinkageType: {takes: [capabilities]}
  AccessQualifier: {takes: [capabilities], isNamed: true}
  FunctionParameterAttribute: {takes: [capabilities]}
  Decoration: {takes: *all}
  BuiltIn: {takes: *all, isNamed: true}
  SelectionControl: {takes: []}
  LoopControl: {takes: []}
  FunctionControl: {takes: []}
  MemorySemantics: {takes: *all}
  MemoryAccess: {def: MemoryOperand, takes: *all}
  Scope: {takes: *all}
  GroupOperation: {takes: *all, isNamed: true}
  KernelEnqueueFlags: {takes: *all}
  KernelProfilingInfo: {takes: *all}

# The extended instruction set in which it looks up OpenCL C's builtins.
builtinSet: {name: OpenCL.std, def: OpenCL_std}

# It looks a call up by its name, and then with a prefix for the kind of its first argument.
namePrefixes: {signed: s_, unsigned: u_, float: f}
