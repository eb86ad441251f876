# yaml-language-server: $schema=../../schema/spec.json
format: 1
dialect: hip
summary: The scaled and inverse error functions, and the normal distribution.
effects: const

builtins:
  - signature: T __hip_exp_square(T x, T scale)
    for: {T: [float, double]}
    internal: true
    summary: "`exp(scale * x * x)` for a scale that is a power of two, without the rounding error of the square."
    lower:
      - body: |
          T square = x * x, power = exp(scale * square);
          return isinf(power) || power == 0 ? power : fma(power, scale * fma(x, x, -square), power);

  - signature: T __hip_erfcx(T x)
    for: {T: [float, double]}
    internal: true
    summary: "`exp(x * x) * erfc(x)`, by Laplace's continued fraction where the product would leave the range."
    lower:
      - body: |
          if (x < 6) return __hip_exp_square(x, (T)1) * erfc(x);
          T denominator = x;
          for (int k = 16; k > 0; k--) denominator = x + k / (2 * denominator);
          return (T)0.56418958354775629 / denominator;

  - signature: T __hip_erfinv(T y, T complement)
    for: {T: [float, double]}
    internal: true
    summary: The x with `erf(x) == y`. Near the poles it takes `complement`, which is `1 - fabs(y)`, as the exact one.
    lower:
      # Newton's method: on erf in the middle, and in the tails on log(erfc), which is nearly a parabola.
      - body: |
          const T half_root_pi = 0.88622692545275801;
          if (complement >= 0.5f) {
            T x = half_root_pi * y * (1 + 0.2618f * y * y);
            for (int i = 0; i < 3; i++) x -= half_root_pi * (erf(x) - y) * exp(x * x);
            return copysign(x, y);
          }
          if (complement == 0) return copysign((T)INFINITY, y);
          T wanted = log(complement), x = sqrt(-wanted);
          x -= log(2 * half_root_pi * x) / (2 * x);
          for (int i = 0; i < 4; i++) {
            T scaled = __hip_erfcx(x);
            x += half_root_pi * scaled * (log(scaled) - fma(x, x, wanted));
          }
          return copysign(x, y);

  - signature: T erfcx{f}(T x)
    for:
      f, T: &reals
        - [f, float]
        - ["", double]
    summary: The scaled complementary error function, `exp(x * x) * erfc(x)`.
    lower:
      - body: return __hip_erfcx(x);
    examples:
      - near(erfcx{f}(-2), 108.94090438997797, 20) && near(erfcx{f}(5.5), 0.10096221839949909, 20)
      - near(erfcx{f}(6), 0.09277656780053835, 4) && near(erfcx{f}(100), 0.005641613782989433, 4)
      - erfcx{f}(-INFINITY) == INFINITY && erfcx{f}(INFINITY) == 0 && same(erfcx{f}(NAN), NAN)

  - signature: T erfinv{f}(T y)
    for:
      f, T: *reals
    summary: The inverse of `erf`.
    lower:
      - body: return __hip_erfinv(y, 1 - fabs(y));
    examples:
      - near(erfinv{f}(0.25), 0.2253120550121781, 16) && near(erfinv{f}(-0.75), -0.8134198475976185, 16)
      - near(erfinv{f}(1 - 0x1p-20), 3.465505025803331, 4)
      - same(erfinv{f}(-0.0), -0.0) && erfinv{f}(-1) == -INFINITY && same(erfinv{f}(1.5), NAN)

  - signature: T erfcinv{f}(T y)
    for:
      f, T: *reals
    summary: The inverse of `erfc`.
    lower:
      - body: "return __hip_erfinv(1 - y, y > 1 ? 2 - y : y);"
    examples:
      - near(erfcinv{f}(0x1p-100), 8.163048919217452, 4) && near(erfcinv{f}(1.75), -0.8134198475976185, 16)
      - erfcinv{f}(0) == INFINITY && erfcinv{f}(2) == -INFINITY && same(erfcinv{f}(-1), NAN)

  - signature: T normcdf{f}(T x)
    for:
      f, T: *reals
    summary: The probability that a standard normal variable is below `x`.
    lower:
      # In the lower tail, erfc would magnify the rounding error of its argument.
      - body: |
          T z = x * (T)-0.70710678118654752;
          return x < -1 ? __hip_erfcx(z) / 2 * __hip_exp_square(x, (T)-0.5f) : erfc(z) / 2;
    examples:
      - near(normcdf{f}(0.5), 0.6914624612740131, 16) && near(normcdf{f}(-2), 0.02275013194817921, 24)
      - near(normcdf{f}(-12), 1.776482112077679e-33, 8) && normcdf{f}(-INFINITY) == 0 && normcdf{f}(INFINITY) == 1

  - signature: T normcdfinv{f}(T p)
    for:
      f, T: *reals
    summary: The inverse of `normcdf`.
    lower:
      - body: "return (T)1.4142135623730951 * __hip_erfinv(2 * p - 1, 2 * (p > 0.5f ? 1 - p : p));"
    examples:
      - near(normcdfinv{f}(0x1p-100), -11.484540434973038, 4) && near(normcdfinv{f}(0.75), 0.6744897501960817, 16)
      - normcdfinv{f}(0) == -INFINITY && normcdfinv{f}(0.5) == 0 && same(normcdfinv{f}(2), NAN)
