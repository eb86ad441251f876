# yaml-language-server: $schema=../../schema/spec.json
format: 1
dialect: hip
summary: Bessel functions of whole orders.
effects: const

# Where they oscillate, their error is a few units in the last place of the envelope, and not of the value.

builtins:
  - signature: vector(T, 4) __hip_bessel(T x)
    for: {T: [float, double]}
    internal: true
    summary: J0, J1, Y0 and Y1 of a number that is not negative.
    lower:
      - body: |
          typedef __vector(T, 2) Pair;
          typedef __vector(T, 4) Four;
          if (x == 0) return (Four)(1, 0, -INFINITY, -INFINITY);
          if (isinf(x)) return 0;
          if (!(x < 25)) {
            // Hankel's expansion, for both orders at once.
            Pair p = 1, q = 0, term = 1, mu = (Pair)(0, 4);
            for (int k = 1; k < 20; k += 2) {
              q += term *= (mu - (2 * k - 1) * (2 * k - 1)) / (8 * k) / x;
              p += term *= ((2 * k + 1) * (2 * k + 1) - mu) / (8 * k + 8) / x;
            }
            T c, s = sincos(x, &c);
            Pair cosines = (Pair)(s + c, s - c), sines = (Pair)(s - c, -s - c);
            return (Four)(p * cosines - q * sines, p * sines + q * cosines) * (rsqrt(x) * (T)0.56418958354775629);
          }
          // Miller's recurrence on the ratios J(k) / J(k - 1), which cannot overflow. Relative to J0, it sums the series
          // that is 1, and Neumann's for Y0 and Y1.
          T ratio = 0, unit = 0, even = 0, odd = 0;
          for (int k = (int)(1.25f * x) + 28; k > 0; k--) {
            T gap = fma(-x, ratio, (T)(2 * k));
            int m = k / 2, sign = m % 2 ? -1 : 1;
            ratio = x / (gap == 0 ? (T)0x1p-60f : gap);
            unit = ratio * (unit + (k % 2 ? 0 : 2));
            even = ratio * (even + (k % 2 ? 0 : (T)sign / m));
            odd = ratio * (odd + (k % 2 && m ? (T)(sign * k) / (m * (m + 1)) : 0));
          }
          T j0 = 1 / (1 + unit), shifted_log = log(x) - (T)0.11593151565841245;
          Pair y = (Pair)(shifted_log - 2 * even, (shifted_log - 1) * ratio - 1 / x - odd);
          return j0 * (Four)(1, ratio, y * (T)0.63661977236758134);

  - signature: T {name}{f}(T x)
    for:
      name, Value, AtHalf, At11, At31, AtZero, Negative:
        - [j0, "__hip_bessel(fabs(x)).s0", 0.9384698072408129, -0.1711903004071961, 0.05120814530454225, "1.0", "1.0"]
        - [
            j1,
            "__hip_bessel(fabs(x)).s1 * copysign((T)1, x)",
            0.2422684576748739,
            -0.17678529895672151,
            -0.1330243166663142,
            "0.0",
            "-1.0",
          ]
      f, T: &reals
        - [f, float]
        - ["", double]
    summary: The Bessel function of the first kind, of order 0 or 1.
    lower:
      - body: return {Value};
    examples:
      - &values near({name}{f}(0.5), {AtHalf}, 8) && near({name}{f}(11), {At11}, 32) && near({name}{f}(31), {At31}, 32)
      - "{name}{f}(0) == {AtZero} && {name}{f}(-2) == {Negative} * {name}{f}(2) && {name}{f}(INFINITY) == 0"

  - signature: T {name}{f}(T x)
    for:
      name, Lane, AtHalf, At11, At31:
        - [y0, s2, -0.44451873350670656, -0.16884732389207954, -0.1338326605036443]
        - [y1, s3, -1.471472392670243, 0.16370553741494284, -0.053372826957321595]
      f, T: *reals
    summary: The Bessel function of the second kind, of order 0 or 1.
    lower:
      - body: "return x < 0 ? NAN : __hip_bessel(x).Lane;"
    examples:
      - *values
      - "{name}{f}(0) == -INFINITY && same({name}{f}(-1), NAN) && {name}{f}(INFINITY) == 0"

  - signature: T jn{f}(int n, T x)
    for:
      f, T: *reals
    summary: The Bessel function of the first kind. A negative order gives a NaN.
    lower:
      # The recurrence is stable upward only while the order is below the argument.
      - body: |
          if (n < 0) return NAN;
          T sign = n % 2 ? copysign((T)1, x) : 1;
          x = fabs(x);
          __vector(T, 2) j = __hip_bessel(x).lo;
          if (n < 2 || !(x < n)) {
            for (int k = 1; k <= n && !isinf(x); k++) j = (__vector(T, 2))(j.y, 2 * (T)k / x * j.y - j.x);
            return sign * j.x;
          }
          T ratio = 0, product = 1;
          for (uint k = (uint)n + 12 + (uint)(8 * cbrt((float)n)); k > 1; k--) {
            T gap = fma(-x, ratio, 2 * (T)k);
            ratio = x / (gap == 0 ? (T)0x1p-60f : gap);
            if (k <= n) product *= ratio;
          }
          return sign * product * (fabs(j.y) > fabs(j.x) ? j.y : j.x * x / fma(-x, ratio, (T)2));
    examples:
      - near(jn{f}(5, -11), 0.2382858517831788, 32) && near(jn{f}(0, 0.5), 0.9384698072408129, 8)
      - near(jn{f}(20, 2), 3.918972805090754e-19, 32) && near(jn{f}(40, 31), 0.0008615770753360077, 64)
      - jn{f}(3, 0) == 0 && jn{f}(3, INFINITY) == 0 && same(jn{f}(-1, 2), NAN)

  - signature: T yn{f}(int n, T x)
    for:
      f, T: *reals
    summary: The Bessel function of the second kind. A negative order gives a NaN.
    lower:
      - body: |
          if (n < 0 || x < 0) return NAN;
          __vector(T, 2) y = __hip_bessel(x).hi;
          for (int k = 1; k <= n && !isinf(y.x); k++) y = (__vector(T, 2))(y.y, 2 * (T)k / x * y.y - y.x);
          return y.x;
    examples:
      - near(yn{f}(5, 2), -9.935989128481975, 32) && near(yn{f}(0, 0.5), -0.44451873350670656, 8)
      - yn{f}(3, 0) == -INFINITY && yn{f}(400, 1) == -INFINITY && same(yn{f}(-1, 2), NAN)

  - signature: T cyl_bessel_i{N}{f}(T x)
    for:
      N, AtHalf, At11, At31:
        - [0, 1.0634833707413236, 7288.489339821248, 2089962966491.9038]
        - [1, -0.2578943053908963, 6948.858659812163, 2055972795294.5647]
      f, T: *reals
    summary: The modified Bessel function of the first kind, of order 0 or 1.
    lower:
      # The power series, then the asymptotic one. The exponential comes in two halves, lest it overflow early.
      - body: |
          T size = fabs(x), sum = 1;
          if (size < 25) {
            for (int k = (int)size + 20; k > 0; k--) sum = fma(x / (2 * k) * (x / (2 * (k + N))), sum, (T)1);
            return N ? sum * x / 2 : sum;
          }
          for (int k = 20; k > 0; k--) sum = fma(((2 * k - 1) * (2 * k - 1) - 4 * N) / (8 * k * size), sum, (T)1);
          T root = exp(size / 2), value = isinf(size) ? size : root * (sum * rsqrt(size) * (T)0.39894228040143268) * root;
          return N ? copysign(value, x) : value;
    examples:
      - near(cyl_bessel_i{N}{f}(-0.5), {AtHalf}, 4) && near(cyl_bessel_i{N}{f}(11), {At11}, 32)
      - near(cyl_bessel_i{N}{f}(31), {At31}, 16) && cyl_bessel_i{N}{f}(INFINITY) == INFINITY
