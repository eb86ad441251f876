# yaml-language-server: $schema=../../schema/extension.json
format: 1
extension: cl_khr_select_fprounding_mode
summary: A pragma that selects the rounding mode of operators and conversions, deprecated since 1.1.

pragmas:
  OPENCL SELECT_ROUNDING_MODE rte: {summary: Rounds to the nearest., setting: rounding}
  OPENCL SELECT_ROUNDING_MODE rtz: {summary: Rounds toward zero., setting: rounding}
  OPENCL SELECT_ROUNDING_MODE rtp: {summary: Rounds up., setting: rounding}
  OPENCL SELECT_ROUNDING_MODE rtn: {summary: Rounds down., setting: rounding}

macros:
  __ROUNDING_MODE__:
    - {value: rtz, gate: pragma(OPENCL SELECT_ROUNDING_MODE rtz)}
    - {value: rtp, gate: pragma(OPENCL SELECT_ROUNDING_MODE rtp)}
    - {value: rtn, gate: pragma(OPENCL SELECT_ROUNDING_MODE rtn)}
    - {value: rte}

sets:
  directed_rounding: [rtz, rtp, rtn]

# OpenCL's SPIR-V has rounding modes only for conversions. So an operator rounds to the nearest, works out on which side
# the exact result lies, and takes a step if the mode asks for one.
builtins:
  - signature: T __directed_{mode}(T nearest, T error)
    for:
      T: float_gentype
      mode, steps, goal:
        - [rtz, "(error > 0 && nearest < 0) || (error < 0 && nearest > 0)", 0]
        - [rtp, error > 0, INFINITY]
        - [rtn, error < 0, -INFINITY]
    internal: true
    summary: Rounds as the mode says, given the nearest value and a number with the sign of its error.
    lower:
      - body: "return steps ? nextafter(nearest, (T)goal) : nearest;"

  - signature: T operator{symbol}(T a, T b)
    for:
      T: float_gentype
      # Rounding down, an exact sum of zero is negative.
      mode, sum: [[rtz, large + small], [rtp, large + small], [rtn, -(-large - small)]]
      symbol: ["+", "-"]
    gate: pragma(OPENCL SELECT_ROUNDING_MODE {mode})
    summary: The sum or difference in that mode.
    lower:
      - body: |
          const T term = symbol b;
          const T large = fabs(a) >= fabs(term) ? a : term, small = fabs(a) >= fabs(term) ? term : a;
          const T nearest = sum;
          return __directed_{mode}(nearest, small - (nearest - large));
    no_examples: &tested_as_programs A pragma changes the code around it, so whole programs test it.

  # The operands are scaled to about one first, since the error of a small result would underflow.
  - signature: T operator{symbol}(T a, T b)
    for:
      T: float_gentype
      mode: directed_rounding
      symbol, error:
        - ["*", "fma(x, y, -ldexp(nearest, -m - n))"]
        - ["/", "fma(-ldexp(nearest, n - m), y, x) * y"]
    gate: pragma(OPENCL SELECT_ROUNDING_MODE {mode})
    summary: The product or quotient in that mode.
    lower:
      - body: |
          __like(int, T) m, n;
          const T x = frexp(a, &m), y = frexp(b, &n), nearest = a symbol b;
          return __directed_{mode}(nearest, error);
    no_examples: *tested_as_programs

  - signature: D operator cast(S x)
    for: {D: floating, S: number, mode: directed_rounding}
    where: D != S && bits(S) >= bits(D)
    gate: pragma(OPENCL SELECT_ROUNDING_MODE {mode})
    summary: A conversion that may be inexact, in that mode.
    lower:
      - body: return convert_{D}_{mode}(x);
    no_examples: *tested_as_programs

  - signature: D convert_{D}(S x)
    for: {D: float_gentype, S: number_gentype, mode: directed_rounding}
    where: D != S && bits(S) >= bits(D) && lanes(D) == lanes(S)
    extends: true
    gate: pragma(OPENCL SELECT_ROUNDING_MODE {mode})
    summary: A conversion that names no mode takes the pragma's.
    lower:
      - body: return convert_{D}_{mode}(x);
    no_examples: *tested_as_programs

  - signature: void {store}{N}(vector(E, N) value, size_t offset, AS half *p)
    for: {store: [vstore_half, vstorea_half], N: [2, 3, 4, 8, 16], E: [float, double], AS: writable_space, mode: directed_rounding}
    extends: true
    gate: pragma(OPENCL SELECT_ROUNDING_MODE {mode})
    summary: A store that names no mode takes the pragma's.
    lower:
      - body: "{store}{N}_{mode}(value, offset, p);"

  - signature: void vstore_half(E value, size_t offset, AS half *p)
    for: {E: [float, double], AS: writable_space, mode: directed_rounding}
    extends: true
    gate: pragma(OPENCL SELECT_ROUNDING_MODE {mode})
    summary: A store that names no mode takes the pragma's.
    lower:
      - body: vstore_half_{mode}(value, offset, p);

example:
  code: |
    kernel void test(void) {
      volatile float one = 1, tiny = 0x1p-30f;
    #pragma OPENCL SELECT_ROUNDING_MODE rtp
      printf("%a\n", one + tiny);
    }
  prints: "0x1.000002p+0\n"
