format: 1
extension: cl_acme_plain
summary: Bodies with everything that only the spec's own code can write.
uses: [cl_amd_media_ops]

types:
  acme_pair: {struct: uint first; uint second;}
  acme_side: {enum: true}
  acme_handle: {opaque: OpTypeQueue()}
constants:
  ACME_LEFT: {type: acme_side, value: 0}
  ACME_RIGHT: {type: acme_side, value: 1}
macros:
  ACME_LOW: 15

builtins:
  - signature: T acme_nibbles(T x)
    for: {T: [uchar4, ushort2, int]}
    summary: Scalars of a greater rank than the lanes.
    lower:
      - body: |
          T y = 3 * __bits(T) / __bits(T) + (x & ACME_LOW); // Not __as(T, this).
          y += __lanes(T) > 1 ? 1 : 2;
          return y;
    examples:
      - acme_nibbles((uchar4)0x12) == (uchar4)6
      - acme_nibbles(0x12) == 7

  - signature: element(T) acme_lanes(T v, global T *p, int i)
    for: {T: [int4, float3]}
    summary: Subscripts of every kind of vector.
    lower:
      - body: |
          typedef __element(T) E;
          v[i] = v[0] + (E)(v + v)[i];
          p[0][i] = twice(v)[i];
          return __convert(E, __as(__signed(E), (*p)[i]) != 0) + v.lo[i] + (*p)[i];
    examples:
      - acme_lanes(({T})2, (global {T} *)memory, 1) == 19

  - signature: T twice(T v)
    for: {T: [int4, float3]}
    internal: true
    summary: A helper whose name a program may want.
    lower:
      - body: return v + v;

  - signature: uint acme_pick(uint a, uint b, acme_side side)
    optional: {side: {default: ACME_RIGHT}}
    summary: A struct, an enumeration, a default, and another extension's builtin.
    lower:
      - body: |
          acme_pair pair = {amd_sad(a, b, 0u), b};
          return side == ACME_LEFT ? pair.first : pair.second;
    examples:
      - acme_pick(9, 2, ACME_LEFT) == 7
      - acme_pick(9, 2) == 2

  - signature: int acme_size(int level)
    arguments: {level: 1..3}
    summary: A body that needs its argument to be constant.
    lower:
      - body: return acme_ladder(level);
    examples:
      - acme_size(1) == 10 && acme_size(3) == 30

  - signature: int acme_ladder(int step)
    arguments: {step: constant}
    internal: true
    summary: Ten times a constant.
    lower:
      - body: return 10 * step;

  - signature: uint acme_native(uint x)
    summary: Only an instruction.
    lower:
      - op: OpNot(x)
    examples:
      - acme_native(0) == UINT_MAX

  - signature: uint acme_dependent(uint x)
    summary: Only as portable as what it calls.
    lower:
      - body: return acme_native(x);
    examples:
      - acme_dependent(0) == UINT_MAX

  - signature: int acme_shared(int x)
    summary: Local memory.
    lower:
      - body: local int cell; cell = x; return cell;
    no_examples: It is only for the header to leave out.
