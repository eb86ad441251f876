// Every operator on every kind of operand, constant or not, and the common mathematical builtins.

#include "colour.h"

#define BLOCK (1 << 4)
#define MASK ((BLOCK - 1) & ~3u | 0x100 >> 2 ^ 1)
#define SQUARE(x) ((x) * (x))
#define LARGER(a, b) ((a) >= (b) ? (a) : (b))
#define SUM(first, ...) ((first) + total(__VA_ARGS__))

#if BLOCK != 16 || MASK % 2 == 0
#error "the block has changed"
#elif BLOCK - 1 < 8 / 2
#define UNROLLED
#else
#define UNROLLED _Pragma("unroll 2")
#endif

static float total(float a, float b) { return a + b; }

static float4 graded(float4 in, const float2 range, global const float *table, int size) {
	const float4 unit = (float4)(0.5f) * 2.0f - (float4)(0, 0, 0, 1e-2f), tiny = -(float4)FLT_MIN;
	const float t = clamp(in.x * (size - 1), 0.f, (float)size - 1.0f);
	const int below = t < size - 2 ? t : size - 2;
	const float level = table[below] * (1.0f - (t - below)) + table[below + 1] * (t - floor(t));
	float4 out = fmin(fmax(in * unit + tiny, range.x), (float4)range.y);
	out.zw = out.xy * level - range.yx / -in.s23.s10;
	out.s0 = -out.s1 * out.s2 + total(out.s3, 1) * 0.5f - SQUARE(level) - (out.w + 1e10f);
	out[size & 3] -= SUM(level, in[0], LARGER(in.y, 0)) / (float)(BLOCK * 2 + 1);
	out.hi.x = size ? (size > 1 ? native_exp(level) : -level) : size == 0 && !(level <= 0.0f);
	out += (float4)(in.xyz / SQUARE(range.x), 0.0f) + (float4)(range, range) * (float4)(size, 1, t, -t);
	return select(out, copysign(sqrt(fabs(out)), in), isgreater(out, unit)) + (in < 0.0f ? -in : sign(in));
}

kernel void grade(global float4 *pixels, global const float *table, const int size, const unsigned long seed,
                  read_only image3d_t cube, sampler_t sampler, read_only image2d_t raw, write_only image2d_t marks) {
	const unsigned int k = mul24((int)get_global_id(1), size) + get_global_id(0);
	if (k >= size * size - 1 || size < 0) return;
	float4 pixel = graded(pixels[k], (float2)(0, MAXFLOAT), table, size);
	float x = pixel.x, y = 0, z;
	int4 counts = (int4)(0), order = (int4)(3, 2, 1, 0) + 1;
	uint2 size2 = convert_uint2(get_image_dim(raw)) >> 1;
	const bool is_odd = k & 1, is_last = k + 1 == (uint)get_image_width(raw) * get_image_height(raw);

	UNROLLED
	for (short n = BLOCK / 4 - 1; n != -1; n -= 1) {
		z = x = native_log(x) + log(y + 1.0f) * log10(2.0f) - native_divide(sin(x), tan(y)) + cbrt(-y);
		y *= is_odd ? powr(x, 1.0f / 2.4f) : is_last + fmod(z, 360.0f) + atan(acos(z) - asin(z));
		y /= mad(x, y, z) + native_sqrt(ceil(y)) + native_recip(trunc(z)) + smoothstep(0.0f, 1.0f, step(x, y));
		counts += (order << n & (int)MASK) | ~counts ^ (counts == 0);
		counts.x %= 1 + (x > y) + !n - (seed >> 32 != 0L) * 2;
		counts.odd &= -counts.even;
	}
	if (BLOCK > 8 && sizeof(long) == 8) x -= distance(pixel, read_imagef(cube, sampler, (float4)(pixel.xyz, 0)));
	else x = 0;
	if (isinf(x) | isnan(y)) x = y = NAN;
	const uint4 sample = read_imageui(raw, whole, (int2)(size2.x - 1, min(k, size2.y)));
	write_imageui(marks, (int2)(k % BLOCK, k / BLOCK), sample + (uint4)(popcount(k), clz(k), (uchar)x, 0u));
	pixels[k] = (float4)(x, y, (float)sample.x / 65535, (int)rint(z)) * convert_float4(counts);
	pixels[k + 1].w = as_float(as_int(x) & 0x7fffffff);
}
