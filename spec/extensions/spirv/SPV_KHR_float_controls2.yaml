# yaml-language-server: $schema=../../schema/spec.json
format: 1
provisional: true
summary: Which fast-math optimizations a kernel allows by default, for each floating-point type.
# A kernel that has such a default may not use the bit `Fast`, which that option sets.
gate: SPV_KHR_float_controls2 && !option(cl-fast-relaxed-math)

# No OpenCL extension spells these, so the names are our own. Once a kernel has one, the types that none names allow
# nothing. The compiler itself still contracts `a * b + c` within an expression.
attributes:
  fast_math_none:
    summary: The driver may make no optimization that changes a result of this type.
    subjects: [kernel]
    arguments: &type [half|float|double T]
    emit: ExecutionMode.FPFastMathDefault(T, 0)
  fast_math_contract:
    summary: The driver may contract operations on this type.
    subjects: [kernel]
    arguments: *type
    emit: ExecutionMode.FPFastMathDefault(T, 0x10000) # AllowContract
  fast_math_finite:
    summary: The driver may contract operations on this type, and assume that they meet no infinity and no NaN.
    subjects: [kernel]
    arguments: *type
    emit: ExecutionMode.FPFastMathDefault(T, 0x10003) # AllowContract, NotNaN and NotInf
  fast_math_all:
    summary: The driver may treat values of this type as real numbers.
    subjects: [kernel]
    arguments: *type
    emit: ExecutionMode.FPFastMathDefault(T, 0x7000f) # Every bit but Fast

example:
  code: |
    __attribute__((fast_math_none(float)))
    kernel void test(void) {
      float big = 0x1p30f * get_global_size(0);
      printf("%.1f\n", big + 1 - big);
    }
  prints: "0.0\n"
