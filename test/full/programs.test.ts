// Runs test/programs/, in OpenCL C and HIP. Each kernel states its expectations with CHECK, and one work-item runs it.

import { readdirSync, readFileSync } from "node:fs";
import { expect } from "vitest";
import { moduleOf, toolchain, withRuntime } from "../support/compiler.ts";

// `zero` is 0, but no compiler can know that, so RUN(x) is x at run time where x alone would be folded.
const PRELUDE = `
#ifdef __HIP__
#define TEST(name) extern "C" __global__ void name(int *report, void *memory, int zero)
#else
#define TEST(name) kernel void name(global int *report, global void *memory, int zero)
#endif
#define CHECK(...) do { report[1]++; if (!(__VA_ARGS__) && !report[0]) report[0] = __LINE__; } while (0)
#define RUN(x) ({ volatile __typeof__(x) held[2] = {x, x}; held[zero]; })
#define BOTH(a, op, b, expected) CHECK((a op b) == (expected) && (RUN(a) op RUN(b)) == (expected))
#line 1
`;

for (const name of readdirSync("test/programs")) {
  const source = readFileSync(`test/programs/${name}`, "utf8");
  const kernels = [...source.matchAll(/^TEST\((\w+)\)/gm)].map((match) => match[1]);
  for (const [, flags] of source.matchAll(/^\/\/ flags: (.*)/gm)) {
    withRuntime(`${name} with ${flags}`, () => {
      const resources = [{ buffer: new Uint8Array(8) }, { buffer: new Uint8Array(4096) }];
      const args = [{ resource: 0 }, { resource: 1 }, { bytes: new Uint8Array(4) }];
      const runs = kernels.map((kernel) => ({ resources, launches: [{ kernel, args, global: [1] }] }));
      const [results] = toolchain.runtime.run([{ module: moduleOf(PRELUDE + source, flags), runs }]);
      const verdicts = results.map(({ failure, buffers }) => {
        const [line, checks] = failure ? [] : new Int32Array(Uint8Array.from(buffers[0]).buffer);
        return (
          failure ?? (line ? `line ${line}: ${source.split("\n")[line - 1].trim()}` : checks ? "ok" : "checked nothing")
        );
      });
      expect(Object.fromEntries(kernels.map((kernel, i) => [kernel, verdicts[i]]))).toEqual(
        Object.fromEntries(kernels.map((kernel) => [kernel, "ok"])),
      );
    });
  }
}
