# yaml-language-server: $schema=../schema/spec.json
format: 1
summary: The built-in types, and the sets of them that generic signatures range over.

sets:
  signed_integer: [char, short, int, long]
  unsigned_integer: [uchar, ushort, uint, ulong]
  integer: [char, uchar, short, ushort, int, uint, long, ulong]
  floating: [float, double, half]
  number: [integer, floating]
  signed_gentype: gentype(signed_integer)
  unsigned_gentype: gentype(unsigned_integer)
  integer_gentype: gentype(integer)
  float_gentype: gentype(floating)
  number_gentype: gentype(number)
  writable_space: [global, local, private, generic]
  readable_space: [writable_space, constant]

types:
  # Each numeric type brings its vectors with it.
  char: {numeric: true}
  uchar: {numeric: true}
  short: {numeric: true}
  ushort: {numeric: true}
  int: {numeric: true}
  uint: {numeric: true}
  long: {numeric: true}
  ulong: {numeric: true}
  float: {numeric: true}
  double: {numeric: true, gate: __opencl_c_fp64}
  half: {numeric: true, value_gate: half_values}

  size_t: {pointer_sized: unsigned}
  uintptr_t: {pointer_sized: unsigned}
  ptrdiff_t: {pointer_sized: signed}
  intptr_t: {pointer_sized: signed}

  event_t:
    opaque: OpTypeEvent()
    nullable: true
