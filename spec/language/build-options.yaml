# yaml-language-server: $schema=../schema/spec.json
format: 1
summary: The options of clBuildProgram. One with no keys only permits or informs, and changes nothing in the module.

build_options:
  cl-single-precision-constant: {effect: single_precision_constants}
  cl-kernel-arg-info: {effect: keep_argument_names}
  cl-no-signed-zeros: {fast_math: [NSZ]}
  cl-finite-math-only: {fast_math: [NotNaN, NotInf]}
  cl-unsafe-math-optimizations: {fast_math: [AllowRecip], implies: [cl-no-signed-zeros, cl-mad-enable]}
  cl-fast-relaxed-math: {fast_math: [Fast], implies: [cl-finite-math-only, cl-unsafe-math-optimizations]}
  cl-mad-enable: {}
  cl-denorms-are-zero: {}
  cl-fp32-correctly-rounded-divide-sqrt: {}
  cl-opt-disable: {}
  cl-strict-aliasing: {}
  cl-uniform-work-group-size: {}
  cl-no-subgroup-ifp: {}

  # clang's spellings, which the builds of HIP and SYCL programs use.
  ffinite-math-only: {implies: [cl-finite-math-only]}
  funsafe-math-optimizations: {implies: [cl-unsafe-math-optimizations]}
  ffast-math: {implies: [cl-fast-relaxed-math]}
  ffp-contract=off: {pragma: clang fp contract(off)}
  ffp-contract=on: {pragma: clang fp contract(on)}
  ffp-contract=fast: {pragma: clang fp contract(fast)}
  ffp-contract=fast-honor-pragmas: {pragma: clang fp contract(fast)}
