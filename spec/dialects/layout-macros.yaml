# yaml-language-server: $schema=../schema/spec.json
format: 1
summary: The macros by which GCC and clang tell the byte order, and the sizes and limits of types.
macros_also_in: [hip, sycl]

macros:
  __LP64__: {value: 1, gate: address_bits == 64}

  __ORDER_LITTLE_ENDIAN__: 1234
  __ORDER_BIG_ENDIAN__: 4321
  __ORDER_PDP_ENDIAN__: 3412
  __BYTE_ORDER__: __ORDER_LITTLE_ENDIAN__
  __LITTLE_ENDIAN__: 1

  __SIZE_TYPE__: [{value: unsigned long, gate: address_bits == 64}, {value: unsigned int}]
  __PTRDIFF_TYPE__: [{value: long, gate: address_bits == 64}, {value: int}]
  __UINTPTR_TYPE__: __SIZE_TYPE__
  __INTPTR_TYPE__: __PTRDIFF_TYPE__
  __INT8_TYPE__: signed char
  __INT16_TYPE__: short
  __INT32_TYPE__: int
  __INT64_TYPE__: long
  __INTMAX_TYPE__: long
  __UINT8_TYPE__: unsigned char
  __UINT16_TYPE__: unsigned short
  __UINT32_TYPE__: unsigned int
  __UINT64_TYPE__: unsigned long
  __UINTMAX_TYPE__: unsigned long

  __CHAR_BIT__: 8
  __SIZEOF_SHORT__: 2
  __SIZEOF_INT__: 4
  __SIZEOF_LONG__: 8
  __SIZEOF_LONG_LONG__: 8
  __SIZEOF_FLOAT__: 4
  __SIZEOF_DOUBLE__: 8
  __SIZEOF_POINTER__: [{value: 8, gate: address_bits == 64}, {value: 4}]
  __SIZEOF_SIZE_T__: __SIZEOF_POINTER__
  __SIZEOF_PTRDIFF_T__: __SIZEOF_POINTER__

  __SCHAR_MAX__: 127
  __SHRT_MAX__: 32767
  __INT_MAX__: 2147483647
  __LONG_MAX__: 9223372036854775807L
  __SIZE_MAX__: [{value: 18446744073709551615UL, gate: address_bits == 64}, {value: 4294967295U}]
  __PTRDIFF_MAX__: [{value: __LONG_MAX__, gate: address_bits == 64}, {value: __INT_MAX__}]

  __FLT_RADIX__: 2
  __FLT_MANT_DIG__: 24
  __FLT_MAX__: "0x1.fffffep127f"
  __FLT_MIN__: "0x1p-126f"
  __FLT_DENORM_MIN__: "0x1p-149f"
  __FLT_EPSILON__: "0x1p-23f"
  __DBL_MANT_DIG__: 53
  __DBL_MAX__: "0x1.fffffffffffffp1023"
  __DBL_MIN__: "0x1p-1022"
  __DBL_DENORM_MIN__: "0x1p-1074"
  __DBL_EPSILON__: "0x1p-52"
