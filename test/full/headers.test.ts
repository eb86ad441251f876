// Runs test/headers/*.cpp in the dialects that each names. `TEST(name, sizes…)` is a kernel that one work-group runs.

import { readdirSync, readFileSync } from "node:fs";
import { expect } from "vitest";
import { withRuntime } from "../support/compiler.ts";
import { launchAll, programOf } from "../support/launch.ts";

// `zero` is 0, but no compiler can know that, so what depends on it is computed at run time.
const PRELUDE = `
#ifdef __HIP__
#define KERNEL(name) extern "C" __global__
#else
#define KERNEL(name) [[clang::sycl_kernel_entry_point(struct name)]]
template <class Name, class... Arguments> void sycl_kernel_launch(const char *, Arguments...) {}
#endif
#define TEST(name, ...) KERNEL(name##_kernel) void test_##name(int *report, void *memory, int zero)
#define CHECK(...) do { report[1] = 1; if (!(__VA_ARGS__) && !report[0]) report[0] = __LINE__; } while (0)
#define BITS(x) __builtin_bit_cast(unsigned, x)
#define NEAR(x, expected) (fabs(double(x) / (expected) - 1) < 1e-5)
#line 1
`;

for (const file of readdirSync("test/headers")) {
  const source = readFileSync(`test/headers/${file}`, "utf8");
  for (const dialect of source.match(/^\/\/ dialects: (.*)/)[1].split(" ")) {
    withRuntime(`${file} in ${dialect}`, () => {
      const launches = [...source.matchAll(/^TEST\((.*)\)/gm)].map((match) => {
        const [name, ...sizes] = match[1].split(", ");
        const local = sizes.length > 0 ? sizes.map(Number) : [1];
        return { kernel: `test_${name}`, args: [new Int32Array(2), new Uint8Array(4096), 0], global: local, local };
      });
      launchAll(programOf(PRELUDE + source, `-x ${dialect}`), launches);
      const faults = launches.flatMap(({ kernel, args: [[line, checked]] }) =>
        line ? `line ${line}: ${source.split("\n")[line - 1].trim()}` : checked ? [] : `${kernel} checked nothing`,
      );
      expect(launches.length).toBeGreaterThan(0);
      expect(faults).toEqual([]);
    });
  }
}
