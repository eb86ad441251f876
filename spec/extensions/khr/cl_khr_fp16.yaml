# yaml-language-server: $schema=../../schema/extension.json
format: 1
extension: cl_khr_fp16
summary: Arithmetic on half and its vectors. The half overloads of each builtin follow from the type.
enables: [half_values]
guarantees: [Float16]

macros:
  HALF_DIG: 3
  HALF_MANT_DIG: 11
  HALF_MAX_10_EXP: 4
  HALF_MAX_EXP: 16
  HALF_MIN_10_EXP: (-4)
  HALF_MIN_EXP: (-13)
  HALF_RADIX: 2
  HALF_MAX: "0x1.ffcp15h"
  HALF_MIN: "0x1.0p-14h"
  HALF_EPSILON: "0x1.0p-10h"
  M_E_H: "2.718281828459045h"
  M_LOG2E_H: "1.4426950408889634h"
  M_LOG10E_H: "0.4342944819032518h"
  M_LN2_H: "0.6931471805599453h"
  M_LN10_H: "2.302585092994046h"
  M_PI_H: "3.141592653589793h"
  M_PI_2_H: "1.5707963267948966h"
  M_PI_4_H: "0.7853981633974483h"
  M_1_PI_H: "0.3183098861837907h"
  M_2_PI_H: "0.6366197723675814h"
  M_2_SQRTPI_H: "1.1283791670955126h"
  M_SQRT2_H: "1.4142135623730951h"
  M_SQRT1_2_H: "0.7071067811865476h"
