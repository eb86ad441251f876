# yaml-language-server: $schema=../schema/spec.json
format: 1
summary: The predefined macros that every program has.

constants:
  __infinity: {type: float, value: infinity}
  __nan: {type: float, value: nan}

macros:
  __STDC__: 1
  __STDC_VERSION__: 199901L
  __ENDIAN_LITTLE__: 1
  __FAST_RELAXED_MATH__: {value: 1, gate: option(cl-fast-relaxed-math)}
  "NULL": ((void *)0)
  __kernel_exec(X, typen): __kernel __attribute__((work_group_size_hint(X, 1, 1), vec_type_hint(typen)))
  kernel_exec(X, typen): __kernel_exec(X, typen)

  CHAR_BIT: 8
  CHAR_MAX: SCHAR_MAX
  CHAR_MIN: SCHAR_MIN
  SCHAR_MAX: 127
  SCHAR_MIN: (-127 - 1)
  UCHAR_MAX: 255
  SHRT_MAX: 32767
  SHRT_MIN: (-32767 - 1)
  USHRT_MAX: 65535
  INT_MAX: 2147483647
  INT_MIN: (-2147483647 - 1)
  UINT_MAX: "0xffffffff"
  LONG_MAX: "0x7fffffffffffffffL"
  LONG_MIN: (-0x7fffffffffffffffL - 1)
  ULONG_MAX: "0xffffffffffffffffUL"

  MAXFLOAT: FLT_MAX
  HUGE_VALF: __infinity
  INFINITY: __infinity
  NAN: __nan
  FP_ILOGB0: INT_MIN
  FP_ILOGBNAN: INT_MAX
  FLT_DIG: 6
  FLT_MANT_DIG: 24
  FLT_MAX_10_EXP: 38
  FLT_MAX_EXP: 128
  FLT_MIN_10_EXP: (-37)
  FLT_MIN_EXP: (-125)
  FLT_RADIX: 2
  FLT_MAX: "0x1.fffffep127f"
  FLT_MIN: "0x1.0p-126f"
  FLT_EPSILON: "0x1.0p-23f"
  M_E_F: "2.718281828459045f"
  M_LOG2E_F: "1.4426950408889634f"
  M_LOG10E_F: "0.4342944819032518f"
  M_LN2_F: "0.6931471805599453f"
  M_LN10_F: "2.302585092994046f"
  M_PI_F: "3.141592653589793f"
  M_PI_2_F: "1.5707963267948966f"
  M_PI_4_F: "0.7853981633974483f"
  M_1_PI_F: "0.3183098861837907f"
  M_2_PI_F: "0.6366197723675814f"
  M_2_SQRTPI_F: "1.1283791670955126f"
  M_SQRT2_F: "1.4142135623730951f"
  M_SQRT1_2_F: "0.7071067811865476f"
