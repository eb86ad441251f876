# yaml-language-server: $schema=../../schema/spec.json
format: 1
provisional: true
gate: SPV_KHR_no_integer_wrap_decoration
summary: Tells the driver that signed arithmetic does not overflow, as C lets it assume. Without this, the arithmetic wraps.

builtins:
  - signature: T operator{symbol}(T a, T b)
    for:
      T: [int, long]
      symbol, Op, Result: [["+", OpIAdd, 4], ["-", OpISub, 10], ["*", OpIMul, -21]]
    summary: The usual instruction, with the promise.
    lower:
      - op: decorate(Op(a, b), NoSignedWrap)
    examples:
      - volatile {T} a = 7, b = -3; (a {symbol} b) == {Result}

  - signature: T operator-(T a)
    for: {T: [int, long]}
    summary: The usual instruction, with the promise.
    lower:
      - op: decorate(OpSNegate(a), NoSignedWrap)
    examples:
      - volatile {T} a = 7; -a == -7

example:
  code: |
    kernel void test(void) {
      volatile int rows = 6, columns = 7;
      printf("%d\n", rows * columns + 1);
    }
  prints: "43\n"
