# A spec file with one of most things, for the fuzz tests to damage.
format: 1
extension: cl_test_mixer
summary: An invented extension.
uses: [cl_khr_fp64]
features:
  __test_mixer_fast: {summary: Mixes quickly., available: cl >= 2.0}
gates:
  mixing: cl >= 1.2 && !(address_bits == 32 || option(cl-opt-disable))
build_options:
  cl-test-mix: {summary: Mixes more.}
sets:
  mixable: [int, "vectors(uint, 2, 4)"]
spirv:
  extensions: [SPV_TEST_mixer]
  capabilities:
    MixerTEST: {value: 61000, extensions: [SPV_TEST_mixer]}
  operand_kinds:
    MixModeTEST: {category: ValueEnum, enumerants: {Hard: {value: 0}, Soft: {value: 1}}}
  instructions:
    OpTypeMixerTEST: {opcode: 61001, operands: [IdResult], capabilities: [MixerTEST]}
    OpMixTEST: {opcode: 61002, operands: [IdResultType, IdResult, IdRef A, MixModeTEST], capabilities: [MixerTEST]}
types:
  mixer_t: {opaque: OpTypeMixerTEST(), placements: [kernel_parameter]}
  mix_weights: {struct: "int a, b;"}
  mix_level: {enum: true}
  mix_count: {alias: uint, gate: mixing}
constants:
  MIX_HEAVY: {type: mix_level, value: 10}
macros:
  MIX_TWICE(x): (2 * (x))
  MIX_MOST: [{value: 8, gate: cl >= 2.0}, {value: 4}]
attributes:
  mix_hot: {subjects: [function], emit: FunctionControl.DontInline}
maps:
  mix_scopes: {kind: Scope, values: {MIX_HEAVY: Workgroup}}
target_features:
  mix-unit: {}
builtins:
  - signature: T test_mix(T a, mix_weights weights)
    for: {T: mixable}
    gate: mixing
    summary: A weighted value.
    lower:
      - {where: lanes(T) == 1, op: "OpMixTEST(a, Soft)"}
      - body: return a * MIX_TWICE(weights.a);
    examples:
      - mix_weights w = {2, 3}; test_mix(({T})1, w) == 4
  - signature: T test_{name}(const AS T *p, T b)
    for: {T: [float, double], AS: [global, local], "name, Op": [[plus, OpFAdd], [minus, OpFSub]]}
    optional: {b: {default: 1}}
    summary: Loads and combines.
    lower:
      - op: [a = OpLoad(p), "Op(a, b)"]
    no_examples: Trivial.
  - signature: void test_wait(mix_level level)
    arguments: {level: constant}
    summary: Waits.
    lower:
      - {when: spirv >= 1.1, op: "OpControlBarrier(mix_scopes[level], Workgroup, AcquireRelease | WorkgroupMemory)"}
    unsupported: It needs a newer SPIR-V.
