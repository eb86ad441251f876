// Black-Scholes prices over a range of maturities.
static float normal(float x) { return 0.5f * erfc(-x * M_SQRT1_2_F); }

static float call(float spot, float strike, float years, float rate, float volatility) {
  const float spread = volatility * sqrt(years);
  const float d = (log(spot / strike) + (rate + 0.5f * volatility * volatility) * years) / spread;
  return spot * normal(d) - strike * exp(-rate * years) * normal(d - spread);
}

kernel void run(global const float *in, global float *out) {
  const size_t id = get_global_id(0);
  float total = 0;
  for (int month = 1; month <= 120; month++) total += call(50 + 50 * in[id], 75, month / 12.0f, 0.02f, 0.3f);
  out[id] = total;
}
