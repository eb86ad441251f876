# yaml-language-server: $schema=../schema/spec.json
format: 1
summary: The common functions. Each works lane by lane. OpenCL.std wants operands of one type, so scalars are splatted.
effects: const

builtins:
  - signature: T {name}(T x, T y)
    for:
      T: float_gentype
      name, Result:
        - [max, 2]
        - [min, -3]
    summary: The greater or the lesser of two finite values.
    lower:
      # Not the _common forms: these are as right, and Intel's vectoriser crashes on those in a reduction.
      - op: std.f{name}(x, y)
    examples:
      - "{name}(({T})-3, ({T})2) == ({T}){Result}"

  - signature: T {name}(T x, element(T) y)
    for:
      T: vectors(floating)
      name, Results:
        - [max, "2, 5"]
        - [min, "-3, 2"]
    summary: The greater or the lesser of each lane and `y`, which are finite.
    lower:
      - op: std.f{name}(x, cast<T>(y))
    examples:
      - |
        float2 r = (float2)({Results});
        {T} x = 5, expected = ({T})r.y;
        x.s0 = -3;
        expected.s0 = r.x;
        {name}(x, ({element(T)})2) == expected

  - signature: T clamp(T x, T low, T high)
    for: {T: float_gentype}
    summary: The value nearest to `x` from `low` to `high`. A NaN gives `low`.
    lower:
      - op: std.fclamp(x, low, high)
    examples:
      - clamp(({T})7, ({T})-2, ({T})3) == ({T})3 && clamp(({T})-7, ({T})-2, ({T})3) == ({T})-2
      - clamp((float3)(-INFINITY, 1, NAN), (float3)(-1, -2, -3), (float3)3) == (float3)(-1, 1, -3)

  - signature: T clamp(T x, element(T) low, element(T) high)
    for: {T: vectors(floating)}
    summary: The value nearest to each lane from `low` to `high`.
    lower:
      - op: std.fclamp(x, cast<T>(low), cast<T>(high))
    examples:
      - "{T} x = 7, y = 3; x.s0 = -7; y.s0 = -2; clamp(x, y.s0, y.s1) == y"

  - signature: T {name}(T angle)
    for:
      T: float_gentype
      name, Angle, Result:
        - [degrees, 0.5, 28.64788975654116]
        - [radians, 90, 1.5707963267948966]
    summary: Converts radians to degrees, or degrees to radians.
    lower:
      - op: std.{name}(angle)
    examples:
      - near({name}(({T}){Angle}), ({T}){Result}, 2)

  - signature: T mix(T x, T y, T a)
    for: {T: float_gentype}
    summary: The point that is the fraction `a`, from 0 to 1, of the way from `x` to `y`.
    lower:
      - op: std.mix(x, y, a)
    examples:
      - mix(({T})2, ({T})10, ({T})0.25) == ({T})4
      - mix((float2)2, (float2)10, (float2)(0, 1)) == (float2)(2, 10)

  - signature: T mix(T x, T y, element(T) a)
    for: {T: vectors(floating)}
    summary: The point that is the fraction `a`, from 0 to 1, of the way from `x` to `y`.
    lower:
      - op: std.mix(x, y, cast<T>(a))
    examples:
      - "{T} x = 2, y = 4; x.s0 = 6; y.s0 = 7; mix(x, ({T})10, ({element(T)})0.25) == y"

  - signature: T step(T edge, T x)
    for: {T: float_gentype}
    summary: 0 below the edge, and 1 otherwise.
    lower:
      - op: std.step(edge, x)
    examples:
      - step(({T})2, ({T})1) == ({T})0 && step(({T})2, ({T})3) == ({T})1
      - step((float3)(1, 2, 3), (float3)2) == (float3)(1, 1, 0)

  - signature: T step(element(T) edge, T x)
    for: {T: vectors(floating)}
    summary: 0 in the lanes below the edge, and 1 in the others.
    lower:
      - op: std.step(cast<T>(edge), x)
    examples:
      - "{T} x = 3, y = 1; x.s0 = 1; y.s0 = 0; step(({element(T)})2, x) == y && step(x.s1, x) == y"

  - signature: T smoothstep(T low, T high, T x)
    for: {T: float_gentype}
    summary: 0 up to `low` and 1 from `high`, joined by a Hermite curve.
    lower:
      - op: std.smoothstep(low, high, x)
    examples:
      - near(smoothstep(({T})1, ({T})5, ({T})2), ({T})0.15625, 16)
      - smoothstep((float2)1, (float2)5, (float2)(-9, 9)) == (float2)(0, 1)

  - signature: T smoothstep(element(T) low, element(T) high, T x)
    for: {T: vectors(floating)}
    summary: 0 in the lanes up to `low` and 1 in those from `high`, joined by a Hermite curve.
    lower:
      - op: std.smoothstep(cast<T>(low), cast<T>(high), x)
    examples:
      - "{element(T)} low = 1, high = 5; near(smoothstep(low, high, ({T})2), ({T})0.15625, 16)"

  - signature: T sign(T x)
    for: {T: float_gentype}
    summary: 1 or -1, with the sign of `x`. A zero stays as it is, and a NaN gives 0.
    lower:
      - op: std.sign(x)
    examples:
      - sign(({T})-2.5) == ({T})-1
      - same(sign((float4)(INFINITY, 0, -0.0f, NAN)), (float4)(1, 0, -0.0f, 0))
