# yaml-language-server: $schema=../schema/spec.json
format: 1
summary: Loads and stores of vectors through pointers to their elements, and of halves without half arithmetic.

sets:
  vector_width: [2, 3, 4, 8, 16]
  stored_as_half: [float, double]

builtins:
  - signature: vector(T, N) vload{N}(size_t offset, const AS T *p)
    for: {T: number, N: vector_width, AS: readable_space}
    effects: pure
    summary: Reads the N elements from `p[offset * N]` on, which need only the alignment of one.
    lower:
      - op: std.vloadn(offset, p, N)
    examples:
      - where: AS != constant
        code: |
          {AS} {T} *p = zeros_in({AS});
          p[{N} + 1] = 5;
          p[2 * {N}] = 7;
          {T}{N} v = vload{N}(1, p + 1);
          v.s0 == 5 && v[{N} - 1] == 7
      - |
        constant {T} a[] = {[{N} + 1] = 5, [2 * {N}] = 7};
        {T}{N} v = vload{N}(1, a + 1);
        v.s0 == 5 && v[{N} - 1] == 7
      - float a[] = {0, 1, 2, 3, 4, 5}; vload3(1, a) == (float3)(3, 4, 5)

  - signature: void vstore{N}(vector(T, N) data, size_t offset, AS T *p)
    for: {T: number, N: vector_width, AS: writable_space}
    summary: Writes the N elements from `p[offset * N]` on, which need only the alignment of one.
    lower:
      - op: std.vstoren(data, offset, p)
    examples:
      - |
        {AS} {T} *p = zeros_in({AS});
        {T}{N} v = ({T})7;
        v.s0 = 5;
        vstore{N}(v, 1, p + 1);
        p[{N}] == 0 && p[{N} + 1] == 5 && p[2 * {N}] == 7 && p[2 * {N} + 1] == 0
      - float a[4] = {0, 0, 0, 9}; vstore3((float3)(1, 2, 3), 0, a); a[2] == 3 && a[3] == 9

  - signature: float vload_half(size_t offset, const AS half *p)
    for: {AS: readable_space}
    effects: pure
    summary: Reads `p[offset]` as a float.
    lower:
      - op: std.vload_half(offset, p)
    examples:
      - where: AS != constant
        code: "{AS} ushort *p = zeros_in({AS}); p[1] = 0xc100; vload_half(1, ({AS} half *)p) == -2.5f"
      - constant ushort a[] = {0x7bff, 1}; vload_half(1, (constant half *)a) == 0x1p-24f
      - local ushort a; a = 0xfc00; vload_half(0, (local half *)&a) == -INFINITY
      - global ushort *p = memory; p[3] = 0x7e00; isnan(vload_half(3, (global half *)p))

  - signature: vector(float, N) vload{a}_half{N}(size_t offset, const AS half *p)
    for:
      a, Three: &alignments [["", 3], [a, 4]] # How far apart vectors of three are.
      N: vector_width
      AS: readable_space
    effects: pure
    summary: Reads the N halves from `p[offset * N]` on as floats. vloada needs a vector's alignment, and steps 3 as 4.
    lower:
      - op: std.vload{a}_halfn(offset, p, N)
    examples:
      - where: AS != constant
        code: |
          {AS} ushort *p = zeros_in({AS});
          enum { first = {N} == 3 ? {Three} : {N} };
          p[first] = 0xc100;
          p[first + {N} - 1] = 0x3c00;
          float{N} v = vload{a}_half{N}(1, ({AS} half *)p);
          v.s0 == -2.5f && v[{N} - 1] == 1
      - |
        enum { first = {N} == 3 ? {Three} : {N} };
        constant ushort p[32] __attribute__((aligned(32))) = {[first] = 0xc100, [first + {N} - 1] = 0x3c00};
        float{N} v = vload{a}_half{N}(1, (constant half *)p);
        v.s0 == -2.5f && v[{N} - 1] == 1

  - signature: void vstore_half(T data, size_t offset, AS half *p)
    for: {T: stored_as_half, AS: writable_space}
    summary: Writes the nearest half to `p[offset]`, and the even one on a tie.
    lower:
      - op: std.vstore_half(data, offset, p)
    examples:
      - |
        {AS} ushort *p = zeros_in({AS});
        vstore_half(({T})-2.5, 1, ({AS} half *)p);
        p[0] == 0 && p[1] == 0xc100 && p[2] == 0
      - ushort h; vstore_half(({T})1025.5, 0, (private half *)&h); h == 0x6402
      - local ushort h; vstore_half(({T})65520, 0, (local half *)&h); h == 0x7c00
      # Rounding to float first would make this a tie.
      - ushort h; vstore_half(1024.5 + 0x1p-30, 0, (private half *)&h); h == 0x6401

  - signature: void vstore_half_{mode}(T data, size_t offset, AS half *p)
    for:
      T: stored_as_half
      AS: writable_space
      # Whether 1024.75 goes up to 1025, and -1024.75 down to -1025.
      mode, Rounding, Up, Down: &modes
        - [rte, RTE, 1, 1]
        - [rtz, RTZ, 0, 0]
        - [rtp, RTP, 1, 0]
        - [rtn, RTN, 0, 1]
    summary: Rounds to a half as the name says, and writes it to `p[offset]`.
    lower:
      - op: std.vstore_half_r(data, offset, p, Rounding)
    examples:
      - |
        {AS} ushort *p = zeros_in({AS});
        vstore_half_{mode}(({T})1024.75, 0, ({AS} half *)p);
        vstore_half_{mode}(({T})-1024.75, 1, ({AS} half *)p);
        p[0] == 0x6400 + {Up} && p[1] == 0xe400 + {Down}
      - ushort h; vstore_half_{mode}(1e6f, 0, (private half *)&h); h == 0x7bff + {Up}

  - signature: void vstore{a}_half{N}(vector(T, N) data, size_t offset, AS half *p)
    for:
      a, Three: *alignments
      T: stored_as_half
      N: vector_width
      AS: writable_space
    summary: Writes the N nearest halves from `p[offset * N]` on. vstorea needs a vector's alignment, and steps 3 as 4.
    lower:
      - op: std.vstore{a}_halfn(data, offset, p)
    examples:
      - |
        {AS} ushort *p = zeros_in({AS});
        enum { first = {N} == 3 ? {Three} : {N} };
        {T}{N} v = -1024.75f;
        v.s0 = 1025.5f;
        vstore{a}_half{N}(v, 1, ({AS} half *)p);
        p[first - 1] == 0 && p[first] == 0x6402 && p[first + {N} - 1] == 0xe401 && p[2 * first] == 0

  - signature: void vstore{a}_half{N}_{mode}(vector(T, N) data, size_t offset, AS half *p)
    for:
      a, Three: *alignments
      T: stored_as_half
      N: vector_width
      AS: writable_space
      mode, Rounding, Up, Down: *modes
    summary: Rounds to N halves as the name says, and writes them where the form without a mode does.
    lower:
      - op: std.vstore{a}_halfn_r(data, offset, p, Rounding)
    examples:
      - |
        {AS} ushort *p = zeros_in({AS});
        enum { first = {N} == 3 ? {Three} : {N} };
        {T}{N} v = -1024.75f;
        v.s0 = 1024.75f;
        vstore{a}_half{N}_{mode}(v, 1, ({AS} half *)p);
        p[first - 1] == 0 && p[first] == 0x6400 + {Up} && p[first + {N} - 1] == 0xe400 + {Down} && p[2 * first] == 0
