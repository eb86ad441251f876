// Generated programs at two sizes, to show that time and memory grow no faster than the source.

import { clang, clspec, cost, medians, scratchFile } from "./measure.ts";
import { manyReturns, muchToWarnOf, repeat, sharedHelpers, wideSwitch } from "./quadratic.ts";
import { compare, heading, row, size, time, times } from "./table.ts";

const manyKernels = (count: number): string =>
  repeat(
    count,
    (n) => `kernel void k${n}(global float4 *v, int count) {
  float4 sum = 0;
  for (int i = 0; i < count; i++) sum += i % ${n + 2} ? fmax(v[i], ${n}.0f).wzyx : sqrt(v[i + 1]) * (float)i;
  v[get_global_id(0)] = sum;
}\n`,
  );

/** Branches and loops all along it, and as many variables, each of which lives from end to end. */
const hugeFunction = (count: number): string => `kernel void k(global int *p, int n) {
${repeat(count, (n) => `  int v${n} = p[${n}];\n`)}
${repeat(count, (n) => `  if (p[${n}] > n) v${n} *= 3; else n++;\n  for (int i = 0; i < n; i++) p[i] += ${n};\n`)}
${repeat(count, (n) => `  p[${n}] = v${n};\n`)}}\n`;

const longInitializers = (count: number): string => `typedef struct { uint key; float weight; } Entry;
constant uint keys[] = {${repeat(count, (n) => `0x${(Math.imul(n, 0x9e3779b1) >>> 0).toString(16)},`)}};
constant Entry entries[] = {${repeat(count, (n) => `{${n}, ${n}.25f},\n`)}};
kernel void k(global uint *p) { p[0] = keys[p[0]] + entries[p[1]].key; }\n`;

const heavyMacros = (count: number): string => `#define JOIN(a, b) a##b
#define ROTATE(x, n) ((x) << (n) | (x) >> (32 - (n)))
#define MIX(a, b, n) a += ROTATE(b ^ ROTATE(a, 7), n);
#define ROUND(a, b, n) MIX(a, b, n) MIX(b, a, n)
#define DEFINE(n) uint JOIN(f, n)(uint a, uint b) { ROUND(a, b, JOIN(SHIFT, n)) ROUND(b, a, 5) return a; }
${repeat(count, (n) => `#define SHIFT${n} (${n} % 31 + 1)\n#if SHIFT${n} > 0\nDEFINE(${n})\n#endif\n`)}`;

/** Class, member and function templates, each instantiated for every number. */
const manyInstantiations = (count: number): string => `template <class T, int N> struct Scaled {
  T value;
  template <class U> __device__ Scaled plus(U more) const { return {value * N + more}; }
};
template <class S> __device__ auto twice(S s) { return s.plus(1).plus(2.0f).value; }
template <int N> __device__ float step(float x) { return twice(Scaled<float, N>{x}); }
${repeat(count, (n) => `__global__ void k${n}(float *p) { *p = step<${n}>(*p); }\n`)}`;

interface Shape {
  readonly name: string;
  readonly count: number;
  readonly source: (count: number) => string;
  readonly flags?: readonly string[];
}

const SHAPES: readonly Shape[] = [
  { name: "Many functions", count: 1000, source: manyKernels },
  { name: "One huge function", count: 1500, source: hugeFunction },
  { name: "Long initialisers", count: 10_000, source: longInitializers },
  { name: "Heavy macros", count: 500, source: heavyMacros },
  { name: "Many template instantiations", count: 500, source: manyInstantiations, flags: ["-x", "hip"] },
  { name: "Kernels that share helpers", count: 600, source: sharedHelpers },
  { name: "A switch over many variables", count: 1000, source: wideSwitch },
  { name: "Returns among destructors", count: 100, source: manyReturns, flags: ["-x", "hip"] },
  { name: "Much to warn of, with -Wall", count: 600, source: muchToWarnOf, flags: ["-Wall"] },
];

export function generatedKernels(): void {
  const args = [scratchFile("many.cl", manyKernels(1000))];
  const [ours, theirs] = medians([clspec(args), clang(args)], 3);
  compare({ work: "1,000 generated kernels", ours, theirs });
}

export function growth(): void {
  heading("Shape", "Source", "Time", "At ten times the size", "Peak memory", "At ten times the size");
  for (const { name, count, source, flags = [] } of SHAPES) {
    const [small, large] = [count, 10 * count].map((n) => cost(clspec([...flags, scratchFile("grown.cl", source(n))])));
    row(
      name,
      `${Math.round(source(count).length / 1024)} KB`,
      time(small.seconds),
      times(large.seconds / small.seconds),
      size(small.peakBytes),
      times(large.peakBytes / small.peakBytes),
    );
  }
}
