// Generated programs that a plain algorithm compiles in quadratic time, or into a module of quadratic size.

export const repeat = (count: number, piece: (n: number) => string): string =>
  Array.from({ length: count }, (_, n) => piece(n)).join("");

/** Each helper calls the one before it, and each kernel calls the last. */
export const sharedHelpers = (count: number): string => `int h0(int x) { return x + get_global_id(0); }
${repeat(count, (n) => `int h${n + 1}(int x) { return h${n}(x) + ${n}; }\n`)}
${repeat(count, (n) => `kernel void k${n}(global int *p) { *p = h${count}(${n}); }\n`)}`;

/** A state machine with a variable for each state. It takes `steps` of them from `p`, and leaves the variables there. */
export const wideSwitch = (count: number): string => `kernel void k(global int *p, int steps) {
${repeat(count, (n) => `  int v${n} = ${n};\n`)}
  for (int i = 0; i < steps; i++) switch (p[i]) {
${repeat(count, (n) => `    case ${n}: v${n} += v${(n + 1) % count} + i;${n % 3 ? " break;" : ""}\n`)}  }
${repeat(count, (n) => `  p[${n}] = v${n};\n`)}}\n`;

/** In HIP. Each destructor leaves its mark in p[1], and p[0] says which return is taken. */
export const manyReturns = (count: number): string => `struct Guard {
  unsigned *p, mark;
  __device__ ~Guard() { p[1] = p[1] * 31 + mark; }
};
__device__ unsigned f(unsigned *p) {
${repeat(count, (n) => `  Guard g${n}{p, ${n}}; if (p[0] == ${n}) return p[1] + ${n};\n`)}  return 0;
}
__global__ void k(unsigned *p) { p[0] = f(p); }\n`;

/** For -Wall: unused functions, loop counters of one name, double constants, and variables that are set on a branch. */
export const muchToWarnOf = (
  count: number,
): string => `${repeat(count, (n) => `static int f${n}(int x) { return x; }\n`)}
kernel void k(global float *p, int n) {
${repeat(count, (n) => `  int v${n}; if (p[${n}] > 0) v${n} = 1;\n`)}
${repeat(count, (n) => `  for (int i = 0; i < n; i++) p[i] *= ${n}.5;\n`)}
${repeat(count, (n) => `  p[${n}] = v${n};\n`)}}\n`;
