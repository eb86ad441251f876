// Examples as kernels.

import { splitExample, type ExampleCase } from "../common/suite.ts";
import type { DialectSource } from "./dialect-source.ts";

/** Lanes are tested with operators and subscripts alone, so that no builtin vouches for itself. */
const PRELUDE = `#if __OPENCL_C_VERSION__ >= 120
#define INTERNAL_ static
#else
#define INTERNAL_
#endif
#define OVERLOAD INTERNAL_ __attribute__((overloadable))
#define WIDTHS(F, ...) F(2, __VA_ARGS__) F(3, __VA_ARGS__) F(4, __VA_ARGS__) F(8, __VA_ARGS__) F(16, __VA_ARGS__)
#define HOLDS(N, T) OVERLOAD bool holds_(T##N v) { for (int i = 0; i < N; i++) if (!v[i]) return false; return true; }
OVERLOAD bool holds_(long v) { return v != 0; }
WIDTHS(HOLDS, char) WIDTHS(HOLDS, short) WIDTHS(HOLDS, int) WIDTHS(HOLDS, long)
#define all_lanes(condition) holds_(condition)
`;

/** Examples take `memory` and zeros_in as pointers to any type, which in C++ a pointer to void is not. */
const UNTYPED = `#ifdef __cplusplus
template <class Void> struct Untyped_ {
  Void *pointer;
  operator Void *() const { return pointer; }
  template <class T> operator T *() const { return (T *)pointer; }
};
#define UNTYPED_(AS, pointer) (Untyped_<AS void>{pointer})
#define memory UNTYPED_(global, memory_)
#else
#define UNTYPED_(AS, pointer) pointer
#define memory_ memory
#endif
`;

/** For examples that call near or same. */
const COMPARISONS = `#define COMPARE(N, T, I, R, EPSILON) \\
  OVERLOAD R##N near_(T##N a, T##N b, float ulps) { \\
    T##N bound = (T)ulps * (T)EPSILON * (b < (T)0 ? -b : b); \\
    return a == b || (a - b <= bound && b - a <= bound); \\
  } \\
  OVERLOAD R##N same_(T##N a, T##N b) { return __builtin_astype(a, I##N) == __builtin_astype(b, I##N) || (a != a && b != b); }
#define COMPARISONS(T, I, EPSILON) COMPARE(, T, I, int, EPSILON) WIDTHS(COMPARE, T, I, I, EPSILON)
COMPARISONS(float, int, FLT_EPSILON)
#ifdef DBL_EPSILON
COMPARISONS(double, long, DBL_EPSILON)
#endif
#ifdef HALF_EPSILON
COMPARISONS(half, short, HALF_EPSILON)
#endif
#define near(actual, expected, ulps) near_(actual, (__typeof__(actual))(expected), ulps)
#define same(actual, expected) same_(actual, (__typeof__(actual))(expected))
`;

export const MEMORY_BYTES = 4096;
const ZERO_BYTES = 1024;

/** For examples that call zeros_in. Not inlining it keeps a kernel of many examples quick to build. */
const ZEROS = `#define ZEROED(AS) INTERNAL_ __attribute__((noinline)) AS void *zeroed_##AS(AS void *room) { \\
  for (int i = 0; i < ${ZERO_BYTES} / sizeof(int); i++) ((AS int *)room)[i] = 0; \\
  return room; \\
}
ZEROED(global) ZEROED(local) ZEROED(private)
#define zeros_in(AS) UNTYPED_(AS, zeros_in_##AS)
#define zeros_in_global zeroed_global((global char *)memory + ${MEMORY_BYTES - ZERO_BYTES})
#define zeros_in_local zeroed_local(local_room_)
#define zeros_in_private zeroed_private(private_room_)
#define zeros_in_generic ((generic void *)zeros_in_global)
`;

/** What a kernel with that code must declare first. */
const roomsFor = (code: string): string =>
  ["local", "private"]
    .filter((space) => code.includes(`zeros_in(${space})`))
    .map((space) => `${space} long16 ${space}_room_[${ZERO_BYTES} / sizeof(long16)];`)
    .join(" ");

/** Each example has a byte for "held" and one for "failed", so that work-items need no atomics to report. */
export const VERDICT_BYTES = 2;

/** Whether an example can share a kernel with others. */
export function isPlain(example: ExampleCase): boolean {
  const hasSetting = Object.keys(example).some((key) => !["line", "code", "flags"].includes(key));
  const withoutLocalPointers = example.code.replace(/\blocal \w+ \*|zeros_in\(local\)/g, "");
  return !hasSetting && !/\b(local|__shared__|constant|memory|return)\b/.test(withoutLocalPointers);
}

export type Stage = "before" | "code" | "after";

export const stagesOf = (example: ExampleCase): Stage[] =>
  (["before", "code", "after"] as const).filter((stage) => example[stage] !== undefined);

export const compares = (code: string): boolean => /\b(near|same)\(/.test(code);

export const kernelName = (index: number, stage: Stage): string => `example_${index}_${stage}`;

/** Each inner list shares its kernels, which take the verdicts, the memory, and any image and pipe. */
export function exampleSource(
  kernels: readonly (readonly ExampleCase[])[],
  file: string,
  dialect?: DialectSource,
): string {
  const space = dialect ? "" : "global ";
  const text = kernels.flatMap((examples, index) =>
    stagesOf(examples[0]).map((stage) => {
      const { image, pipe, attributes } = examples[0];
      const access = (type: string): string =>
        stage === "code"
          ? type
          : type.replace(/^((read|write)_\w+ )?/, stage === "before" ? "write_only " : "read_only ");
      const parameters = [
        `${space}uchar *verdicts_`,
        dialect ? "void *memory" : "global void *memory_",
        image && `${access(image.type)} image`,
        pipe && `${access(pipe.type)} channel`,
      ];
      const checks = examples.map(
        (example, slot) =>
          `\n#line ${example.line ?? 1} ${JSON.stringify(file)}\n${check(example[stage] ?? "", slot)}\n`,
      );
      const name = kernelName(index, stage);
      const marks = attributes && stage === "code" ? `__attribute__((${attributes})) ` : "";
      const head = dialect ? dialect.kernelHead(name, marks) : `${marks}kernel void ${name}`;
      const code = checks.length === 1 ? checks[0] : `{${checks.join("}{")}}`;
      return `${head}(${parameters.filter(Boolean).join(", ")}) {${roomsFor(code)}${code}}\n`;
    }),
  );
  const body = text.join("");
  if (dialect) return dialect.examplePrelude + body;
  return PRELUDE + UNTYPED + (compares(body) ? COMPARISONS : "") + (body.includes("zeros_in(") ? ZEROS : "") + body;
}

function check(code: string, slot: number): string {
  const [statements, condition] = splitExample(code);
  return `${statements} verdicts_[${VERDICT_BYTES * slot} + !holds_((${condition}\n))] = 1;`;
}
