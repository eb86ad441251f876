# A vendor's extension with the shapes that the exports for LLVM must either say or list as left out.
format: 1
extension: cl_acme_dsp
summary: An invented signal processor.
uses: [cl_khr_fp16]
features:
  __acme_wide: {summary: Has wide accumulators.}
  __acme_slim: {summary: Has no tables.}
spirv:
  extensions: [SPV_ACME_dsp]
  capabilities:
    DspWideACME: {value: 62001, extensions: [SPV_ACME_dsp], capabilities: [DspACME]}
    DspACME: {value: 62000, extensions: [SPV_ACME_dsp]}
  operand_kinds:
    BuiltIn: {enumerants: {CoreClockACME: {value: 62010, capabilities: [DspACME]}}}
    Decoration: {enumerants: {HotACME: {value: 62011, capabilities: [DspACME]}}}
    StorageClass: {enumerants: {BankACME: {value: 62012, capabilities: [DspACME]}}}
  instructions:
    OpTypeFilterACME: {opcode: 62020, operands: [IdResult], capabilities: [DspACME]}
    OpSFoldACME: {opcode: 62021, operands: [IdResultType, IdResult, IdRef A, IdRef B], capabilities: [DspACME]}
    OpUFoldACME: {opcode: 62022, operands: [IdResultType, IdResult, IdRef A, IdRef B], capabilities: [DspACME]}
    OpFilterACME:
      {opcode: 62023, operands: [IdResultType, IdResult, IdRef Filter, IdRef X], capabilities: [DspWideACME]}
    OpFlushACME: {opcode: 62024, operands: [], capabilities: [DspACME]}
    OpShiftACME:
      {opcode: 62025, operands: [IdResultType, IdResult, IdRef X, LiteralInteger By], capabilities: [DspACME]}
address_spaces:
  acme_bank: {within: global, number: 21, storage_class: BankACME, to_parent: OpBitcast, from_parent: OpBitcast}
types:
  acme_filter_t: {opaque: OpTypeFilterACME(), placements: [kernel_parameter]}
  acme_taps: {struct: "int a, b;"}
  acme_mode: {enum: true}
constants:
  ACME_FAST: {type: acme_mode, value: 1}
macros:
  ACME_TAPS: [{value: 8, gate: cl >= 2.0}, {value: 4}]
  ACME_NAME: '"dsp"'
attributes:
  acme_hot: {subjects: [function], emit: Decoration.HotACME}
builtins:
  - signature: T acme_fold(T a, T b)
    for: {T: "vectors(integer, 1, 2, 4)"}
    effects: const
    summary: |
      Folds a into b. Text stays text: "quotes", */ /* RUN: false, CHECK: no, END. {{this}} %s \
      and a second line.
    lower:
      - {where: is_signed(T), op: "OpSFoldACME(a, b)"}
      - op: OpUFoldACME(a, b)
    no_examples: No runtime has it.
  - signature: float acme_filter(acme_filter_t filter, float x)
    gate: __acme_wide || cl >= 2.0
    summary: Filters a sample.
    lower: [{op: "OpFilterACME(filter, x)"}]
    no_examples: No runtime has it.
  - signature: void acme_flush()
    effects: convergent
    summary: Waits for the processor.
    lower: [{op: OpFlushACME()}]
    no_examples: No runtime has it.
  - signature: uint acme_clock()
    summary: Cycles so far.
    lower: [{op: variable(CoreClockACME)}]
    no_examples: No runtime has it.
  - signature: int acme_shift(int x, uint by)
    arguments: {by: 0..7}
    summary: Shifts by a constant.
    lower: [{op: "OpShiftACME(x, by)"}]
    no_examples: No runtime has it.
  - signature: T acme_{name}(const AS T *p, element(T) gain)
    for: {T: gentype(floating), AS: [global, local], name: [gain, boost]}
    effects: pure
    summary: Loads and scales.
    lower: [{body: return *p * gain;}]
    no_examples: Trivial.
  - signature: int acme_weigh(const acme_taps *taps, acme_mode mode)
    gate: "!__acme_slim"
    summary: Weighs the taps.
    lower: [{body: return taps->a * mode;}]
    no_examples: Trivial.
  - signature: int acme_peek(acme_bank int *p)
    summary: Reads a bank.
    lower: [{op: OpLoad(p)}]
    no_examples: Trivial.
  - signature: ulong acme_far(ulong x)
    gate: address_bits == 64
    summary: The same, with wide pointers.
    lower: [{op: x}]
    no_examples: Trivial.
  - signature: T acme_rough(T x)
    for: {T: [float, double]}
    gate: option(cl-fast-relaxed-math)
    summary: Doubles, with fast math.
    lower: [{op: "OpFAdd(x, x)"}]
    no_examples: Trivial.
  - signature: int acme_sum(int ...values)
    summary: Takes any number of arguments.
    unsupported: It is only declared.
