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

# OpenCL's SPIR-V has rounding modes only for conversions. So an operator rounds to the nearest, works out on which side
# the exact result lies, and takes a step if the mode asks for one.
#
# In the examples, the exact results lie nearer to the neighbour further from zero. Up and Down say whether a positive
# one and a negative one go there. From `base` on, a type's values are 4 apart.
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
      mode, sum, Up, Down: [[rtz, large + small, 0, 0], [rtp, large + small, 1, 0], [rtn, -(-large - small), 0, 1]]
      symbol: ["+", "-"]
    gate: pragma(OPENCL SELECT_ROUNDING_MODE {mode})
    summary: The sum or difference in that mode.
    lower:
      - body: |
          const T term = symbol b;
          const T large = fabs(a) >= fabs(term) ? a : term, small = fabs(a) >= fabs(term) ? term : a;
          const T nearest = sum;
          return __directed_{mode}(nearest, small - (nearest - large));
    examples:
      - |
        #pragma OPENCL SELECT_ROUNDING_MODE {mode}
        long base = {bits(T)} == 16 ? 1L << 12 : {bits(T)} == 32 ? 1L << 25 : 1L << 54;
        volatile {T} x = ({T})base, y = {symbol}3;
        x {symbol} y == ({T})(base + 4 * {Up}) && -x {symbol} -y == ({T})-(base + 4 * {Down})

  # The operands are scaled to about one first, since the error of a small result would underflow.
  - signature: T operator{symbol}(T a, T b)
    for:
      T: float_gentype
      mode, Up, Down: &directed [[rtz, 0, 0], [rtp, 1, 0], [rtn, 0, 1]]
      symbol, error, Operands, Step:
        - ["*", "fma(x, y, -ldexp(nearest, -m - n))", "a = base / 4 + 1, b = 7", 4]
        - ["/", "fma(-ldexp(nearest, n - m), y, x) * y", "a = base % 3 == 2 ? base : base + 4, b = 3", 1]
    gate: pragma(OPENCL SELECT_ROUNDING_MODE {mode})
    summary: The product or quotient in that mode.
    lower:
      - body: |
          __like(int, T) m, n;
          const T x = frexp(a, &m), y = frexp(b, &n), nearest = a symbol b;
          return __directed_{mode}(nearest, error);
    examples:
      - |
        #pragma OPENCL SELECT_ROUNDING_MODE {mode}
        long base = {bits(T)} == 16 ? 1L << 12 : {bits(T)} == 32 ? 1L << 25 : 1L << 54;
        long {Operands}, truncated = (a {symbol} b) / {Step} * {Step};
        volatile {T} x = ({T})a, y = ({T})b;
        x {symbol} y == ({T})(truncated + {Step} * {Up}) && -x {symbol} y == ({T})-(truncated + {Step} * {Down})

  - signature: D operator cast(S x)
    for:
      D: floating
      S: number
      mode, Up, Down: *directed
    where: D != S && bits(S) >= bits(D)
    gate: pragma(OPENCL SELECT_ROUNDING_MODE {mode})
    summary: A conversion that may be inexact, in that mode.
    lower:
      - body: return convert_{D}_{mode}(x);
    examples:
      - |
        #pragma OPENCL SELECT_ROUNDING_MODE {mode}
        long base = {bits(D)} == 16 ? 1L << 12 : {bits(D)} == 32 ? 1L << 25 : 1L << 54;
        volatile {S} x = ({S})(base + 3), y = ({S})-(base + 3);
        all_lanes(({D})x == ({D})(base + 4 * {Up})) &&
          ({is_unsigned(S)} || all_lanes(({D})y == ({D})-(base + 4 * {Down})))

  - signature: D convert_{D}(S x)
    for:
      D: float_gentype
      S: number_gentype
      mode, Up, Down: *directed
    where: D != S && bits(S) >= bits(D) && lanes(D) == lanes(S)
    extends: true
    gate: pragma(OPENCL SELECT_ROUNDING_MODE {mode})
    summary: A conversion that names no mode takes the pragma's.
    lower:
      - body: return convert_{D}_{mode}(x);
    examples:
      - |
        #pragma OPENCL SELECT_ROUNDING_MODE {mode}
        long base = {bits(D)} == 16 ? 1L << 12 : {bits(D)} == 32 ? 1L << 25 : 1L << 54;
        volatile {S} x = ({S})(base + 3), y = ({S})-(base + 3);
        all_lanes(convert_{D}(x) == ({D})(base + 4 * {Up})) &&
          ({is_unsigned(S)} || all_lanes(convert_{D}(y) == ({D})-(base + 4 * {Down})))

  - signature: void {store}{N}(vector(E, N) value, size_t offset, AS half *p)
    for:
      store: [vstore_half, vstorea_half]
      N: [2, 3, 4, 8, 16]
      E: [float, double]
      AS: writable_space
      mode, Up, Down: *directed
    extends: true
    gate: pragma(OPENCL SELECT_ROUNDING_MODE {mode})
    summary: A store that names no mode takes the pragma's.
    lower:
      - body: "{store}{N}_{mode}(value, offset, p);"
    examples:
      - |
        #pragma OPENCL SELECT_ROUNDING_MODE {mode}
        {AS} ushort *p = zeros_in({AS});
        {E}{N} v = -1024.75f;
        v.s0 = 1024.75f;
        {store}{N}(v, 0, ({AS} half *)p);
        p[0] == 0x6400 + {Up} && p[1] == 0xe400 + {Down}

  - signature: void vstore_half(E value, size_t offset, AS half *p)
    for:
      E: [float, double]
      AS: writable_space
      mode, Up, Down: *directed
    extends: true
    gate: pragma(OPENCL SELECT_ROUNDING_MODE {mode})
    summary: A store that names no mode takes the pragma's.
    lower:
      - body: vstore_half_{mode}(value, offset, p);
    examples:
      - |
        #pragma OPENCL SELECT_ROUNDING_MODE {mode}
        {AS} ushort *p = zeros_in({AS});
        vstore_half(({E})1024.75, 0, ({AS} half *)p);
        vstore_half(({E})-1024.75, 1, ({AS} half *)p);
        p[0] == 0x6400 + {Up} && p[1] == 0xe400 + {Down}

example:
  code: |
    kernel void test(void) {
      volatile float one = 1, tiny = 0x1p-30f;
    #pragma OPENCL SELECT_ROUNDING_MODE rtp
      printf("%a\n", one + tiny);
    }
  prints: "0x1.000002p+0\n"
