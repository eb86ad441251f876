# yaml-language-server: $schema=../schema/spec.json
format: 1
summary: The geometric functions, on points of up to four dimensions.
effects: const

# An example that squares a result allows it twice the error.

sets:
  point: vectors(floating, 1, 2, 3, 4)
  float_point: vectors(float, 1, 2, 3, 4)

builtins:
  - signature: element(T) dot(T p, T q)
    for: {T: point}
    summary: The sum of the products of the lanes.
    lower:
      - {where: is_vector(T), op: "OpDot(p, q)"}
      - op: OpFMul(p, q)
    examples:
      - dot(({T})1.5, ({T})-4) == -6 * {lanes(T)}
      - {where: lanes(T) == 3, code: "dot(({T})(1, 2, 3), ({T})(4, -5, 6)) == 12"}
      - dot((float2)(1, 2), (float2)(3, 4)) == 11 && dot((float4)(1, 2, 3, 4), (float4)2) == 20

  - signature: T cross(T p, T q)
    for: {T: "vectors(floating, 3, 4)"}
    summary: The cross product of the first three lanes. A fourth lane is 0.
    lower:
      - op: std.cross(p, q)
    examples:
      - {where: lanes(T) == 3, code: "cross(({T})(1, 2, 3), ({T})(4, 5, 7)) == ({T})(-1, 5, -3)"}
      - {where: lanes(T) == 4, code: "cross(({T})(1, 0, 0, 8), ({T})(0, 1, 0, 9)) == ({T})(0, 0, 1, 0)"}

  - signature: element(T) length(T p)
    for: {T: point}
    summary: The Euclidean length, without overflow or underflow on the way.
    lower:
      - {where: is_scalar(T), op: std.fabs(p)}
      - op: std.length(p)
    examples:
      - "{element(T)} n = length(({T})-3); n > 0 && near(n * n, 9 * {lanes(T)}, 20)"
      - {where: lanes(T) == 4, code: "{T} p = ({T})(2, -3, 6, 0), n = 7; near(length(p), n.x, 4)"}
      - near(length((float2)(0x3p100f, 0x4p100f)), 0x5p100f, 3)
      - near(length((float2)(0x3p-100f, 0x4p-100f)), 0x5p-100f, 3)

  - signature: element(T) distance(T p, T q)
    for: {T: point}
    summary: The length of `p` - `q`.
    lower:
      - {where: is_scalar(T), op: "std.fabs(OpFSub(p, q))"}
      - op: std.distance(p, q)
    examples:
      - "{element(T)} n = distance(({T})-3, ({T})2); n > 0 && near(n * n, 25 * {lanes(T)}, 44)"
      - {where: lanes(T) == 3, code: "{T} p = ({T})(3, -2, 7); near(distance(p, ({T})1), p.z, 8)"}
      - near(distance((float2)(0x3p100f, 0), (float2)(0, 0x4p100f)), 0x5p100f, 6)

  - signature: T normalize(T p)
    for: {T: point}
    summary: The vector of length 1 in the direction of `p`. All zeros stay as they are.
    lower:
      - op: std.normalize(p)
    examples:
      - where: T != half
        code: "{T} n = normalize(({T})-3); n < ({T})0 && near(n * n * ({T}){lanes(T)}, 1, 20)"
      - code: near(normalize((half)-3), (half)-1, 3)
        skip_on: {Intel: Intel's runtime cannot normalize a scalar half, Portable: PoCL has no functions on half}
      - {where: lanes(T) == 2, code: "near(normalize(({T})(3, -4)), ({T})(0.6, -0.8), 4)"}
      - near(normalize((float2)(0x3p100f, 0x4p100f)), (float2)(0.6f, 0.8f), 4)
      - code: float3 zeros = (float3)(0, -0.0f, 0); same(normalize(zeros), zeros)
        skip_on: {Intel: Intel's normalize does not return a vector of zeros unchanged}
      - isnan(normalize((float4)(1, NAN, 2, 3)))
      - code: near(normalize((float2)(-INFINITY, 5)), (float2)(-1, 0), 4)
        skip_on: {Intel: Intel's normalize mishandles an infinite lane}

  - signature: float fast_length(T p)
    for: {T: float_point}
    summary: The length, with the accuracy of half_sqrt.
    lower:
      - op: std.fast_length(p)
    examples:
      - float n = fast_length(({T})-3); n > 0 && near(n * n, 9 * {lanes(T)}, 16400)
      - near(fast_length(-3.0f), 3.0f, 8192) && near(fast_length((float3)(2, -3, 6)), 7.0f, 8194)

  - signature: float fast_distance(T p, T q)
    for: {T: float_point}
    summary: The fast_length of `p` - `q`.
    lower:
      - op: std.fast_distance(p, q)
    examples:
      - float n = fast_distance(({T})-3, ({T})2); n > 0 && near(n * n, 25 * {lanes(T)}, 16400)
      - near(fast_distance(-3.0f, 2.0f), 5.0f, 8193) && near(fast_distance((float4)3, (float4)1), 4.0f, 8199)

  - signature: T fast_normalize(T p)
    for: {T: float_point}
    summary: The vector of length 1 in the direction of `p`, with the accuracy of half_rsqrt.
    lower:
      - op: std.fast_normalize(p)
    examples:
      - "{T} n = fast_normalize(({T})-3); n < 0 && near(n * n * {lanes(T)}, 1, 16400)"
      - near(fast_normalize((float2)(3, -4)), (float2)(0.6f, -0.8f), 8194)
      - fast_normalize((float4)0) == 0
