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
      - where: T == int || N == 3
        code: |
          global {T} *p = memory;
          for (int i = 0; i < 40; i++) p[i] = i;
          {T}{N} v = vload{N}(1, p + 1);
          v.s0 == {N} + 1 && v.s1 == {N} + 2 && v[{N} - 1] == 2 * {N}
      - float a[] = {0, 1, 2, 3, 4, 5}; vload3(1, a) == (float3)(3, 4, 5)
      - constant short a[] = {0, 1, 2, 3, 4}; vload2(1, a + 1) == (short2)(3, 4)
      - local long a[4]; a[2] = 5; a[3] = -6; vload2(1, a) == (long2)(5, -6)
      - when: __opencl_c_generic_address_space
        code: uchar a[] = {1, 2, 3, 4}; generic uchar *p = a; vload4(0, p) == (uchar4)(1, 2, 3, 4)

  - signature: void vstore{N}(vector(T, N) data, size_t offset, AS T *p)
    for: {T: number, N: vector_width, AS: writable_space}
    summary: Writes the N elements from `p[offset * N]` on, which need only the alignment of one.
    lower:
      - op: std.vstoren(data, offset, p)
    examples:
      - where: T == int || N == 3
        code: |
          global {T} *p = memory;
          {T}{N} v = ({T})7;
          v.s0 = 5;
          vstore{N}(v, 1, p + 1);
          p[{N}] == 0 && p[{N} + 1] == 5 && p[2 * {N}] == 7 && p[2 * {N} + 1] == 0
      - float a[4] = {0, 0, 0, 9}; vstore3((float3)(1, 2, 3), 0, a); a[2] == 3 && a[3] == 9
      - local long a[4]; vstore2((long2)(5, -6), 1, a); a[2] == 5 && a[3] == -6
      - when: __opencl_c_generic_address_space
        code: uchar a[4]; generic uchar *p = a; vstore4((uchar4)(1, 2, 3, 4), 0, p); a[0] == 1 && a[3] == 4

  - signature: float vload_half(size_t offset, const AS half *p)
    for: {AS: readable_space}
    effects: pure
    summary: Reads `p[offset]` as a float.
    lower:
      - op: std.vload_half(offset, p)
    examples:
      - ushort a[] = {0, 0xc100}; vload_half(1, (private half *)a) == -2.5f
      - constant ushort a[] = {0x7bff, 1}; vload_half(1, (constant half *)a) == 0x1p-24f
      - local ushort a; a = 0xfc00; vload_half(0, (local half *)&a) == -INFINITY
      - global ushort *p = memory; p[3] = 0x7e00; isnan(vload_half(3, (global half *)p))

  - signature: vector(float, N) vload{a}_half{N}(size_t offset, const AS half *p)
    for: {a: ["", a], N: vector_width, AS: readable_space}
    effects: pure
    summary: Reads the N halves from `p[offset * N]` on as floats. vloada needs a vector's alignment, and steps 3 as 4.
    lower:
      - op: std.vload{a}_halfn(offset, p, N)
    examples:
      # From 1024 up, a half's bits count in ones.
      - where: N != 3
        code: |
          global ushort *p = memory;
          for (int i = 0; i < 32; i++) p[i] = 0x6400 + i;
          float{N} v = vload{a}_half{N}(1, (global half *)p);
          v.s0 == 1024 + {N} && v[{N} - 1] == 1023 + 2 * {N}
      - |
        ushort8 h = (ushort8)0x6400 + (ushort8)(0, 1, 2, 3, 4, 5, 6, 7);
        vload_half3(1, (private half *)&h) == (float3)(1027, 1028, 1029)
      - |
        ushort8 h = (ushort8)0x6400 + (ushort8)(0, 1, 2, 3, 4, 5, 6, 7);
        vloada_half3(1, (private half *)&h) == (float3)(1028, 1029, 1030)

  - signature: void vstore_half(T data, size_t offset, AS half *p)
    for: {T: stored_as_half, AS: writable_space}
    summary: Writes the nearest half to `p[offset]`, and the even one on a tie.
    lower:
      - op: std.vstore_half(data, offset, p)
    examples:
      - global ushort *p = memory; vstore_half(({T})-2.5, 1, (global half *)p); p[0] == 0 && p[1] == 0xc100 && p[2] == 0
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
        global ushort *p = memory;
        vstore_half_{mode}(({T})1024.75, 0, (global half *)p);
        vstore_half_{mode}(({T})-1024.75, 1, (global half *)p);
        p[0] == 0x6400 + {Up} && p[1] == 0xe400 + {Down}
      - ushort h; vstore_half_{mode}(1e6f, 0, (private half *)&h); h == 0x7bff + {Up}

  - signature: void vstore{a}_half{N}(vector(T, N) data, size_t offset, AS half *p)
    for: {a: ["", a], T: stored_as_half, N: vector_width, AS: writable_space}
    summary: Writes the N nearest halves from `p[offset * N]` on. vstorea needs a vector's alignment, and steps 3 as 4.
    lower:
      - op: std.vstore{a}_halfn(data, offset, p)
    examples:
      - where: N != 3
        code: |
          global ushort *p = memory;
          vstore{a}_half{N}(({T}{N})1025.5, 1, (global half *)p);
          p[{N} - 1] == 0 && p[{N}] == 0x6402 && p[2 * {N} - 1] == 0x6402 && p[2 * {N}] == 0
      - |
        ushort8 h = 0;
        vstore_half3(({T}3)(1, 2, -2), 1, (private half *)&h);
        h == (ushort8)(0, 0, 0, 0x3c00, 0x4000, 0xc000, 0, 0)
      - |
        ushort8 h = 0;
        vstorea_half3(({T}3)(1, 2, -2), 1, (private half *)&h);
        h.s3456 == (ushort4)(0, 0x3c00, 0x4000, 0xc000)

  - signature: void vstore{a}_half{N}_{mode}(vector(T, N) data, size_t offset, AS half *p)
    for:
      a: ["", a]
      T: stored_as_half
      N: vector_width
      AS: writable_space
      mode, Rounding, Up, Down: *modes
    summary: Rounds to N halves as the name says, and writes them where the form without a mode does.
    lower:
      - op: std.vstore{a}_halfn_r(data, offset, p, Rounding)
    examples:
      - where: T == float || N == 4
        code: |
          global ushort *p = memory;
          {T}{N} v = -1024.75f;
          v.s0 = 1024.75f;
          vstore{a}_half{N}_{mode}(v, 0, (global half *)p);
          p[0] == 0x6400 + {Up} && p[{N} - 1] == 0xe400 + {Down}
      - global ushort *p = memory; vstore_half3_{mode}((float3)1, 1, (global half *)p); p[3] == 0x3c00 && p[6] == 0
      - global ushort *p = memory; vstorea_half3_{mode}((float3)1, 1, (global half *)p); p[3] == 0 && p[6] == 0x3c00
