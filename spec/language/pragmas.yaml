# yaml-language-server: $schema=../schema/spec.json
format: 1
summary: The pragmas of OpenCL C and of C, and those of clang and GCC that kernels use.

pragmas:
  once: {effect: include_once}
  push_macro(name): {arguments: [string name], effect: push_macro}
  pop_macro(name): {arguments: [string name], effect: pop_macro}
  message: {arguments: any, effect: message}
  GCC warning: {arguments: any, effect: message}
  GCC error: {arguments: any, effect: error}
  GCC diagnostic: {arguments: any, effect: diagnostic}
  clang diagnostic: {arguments: any, effect: diagnostic}
  GCC system_header: {effect: system_header}
  clang system_header: {effect: system_header}
  pack: {arguments: any, effect: pack_members}
  OPENCL EXTENSION: {arguments: any, effect: extension}
  clang force_cuda_host_device: {arguments: any, effect: both_sides}

  unroll: &unroll {subjects: [loop], effect: unroll}
  unroll count: &unroll_count {subjects: [loop], arguments: [integer? count], effect: unroll}
  nounroll: &no_unroll {subjects: [loop], emit: LoopControl.DontUnroll}
  GCC unroll count: *unroll_count
  clang loop unroll(enable): *unroll
  clang loop unroll(full): *unroll
  clang loop unroll(disable): *no_unroll
  clang loop unroll_count(count): *unroll_count

  OPENCL FP_CONTRACT ON: &contract {setting: contraction, effect: contract}
  OPENCL FP_CONTRACT OFF: &no_contract {setting: contraction, effect: no_contract, emit: ExecutionMode.ContractionOff}
  OPENCL FP_CONTRACT DEFAULT: &default_contraction {setting: contraction, effect: reset}
  STDC FP_CONTRACT ON: *contract
  STDC FP_CONTRACT OFF: *no_contract
  STDC FP_CONTRACT DEFAULT: *default_contraction
  clang fp contract(on): *contract
  clang fp contract(fast): *contract
  clang fp contract(off): *no_contract

  # These are for editors, or ask for what is always so.
  region: {arguments: any}
  endregion: {arguments: any}
  mark: {arguments: any}
  GCC visibility: {arguments: any}
  STDC FENV_ACCESS OFF: {}
  clang fp exceptions(ignore): {}
