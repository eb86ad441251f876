// printf in each language. What is expected is what C prescribes.

import { expect } from "vitest";
import { build, withRuntime } from "../support/compiler.ts";
import { launch, programOf } from "../support/launch.ts";

const syclKernel = (code) => `#include <sycl/sycl.hpp>
  void host(sycl::queue queue) { queue.single_task<class Test>([] { ${code} }); }`;

const KERNELS = {
  cl: (code) => `kernel void Test(void) { ${code} }`,
  hip: (code) => `extern "C" __global__ void Test() { ${code} }`,
  sycl: syclKernel,
};

const printedBy = (program) => launch(program, /Test/, [{}]);

const LINES = [
  ['"[%*d] [%-*d] [%*d] [%0*d] [%*d]", 4, 7, 3, 7, -3, 7, 3, 7, 0, 7', "[   7] [7  ] [7  ] [007] [7]"],
  ['"[%.*f] [%*.*f] [%.*f] [%.*s]", 2, 1.5f, 6, 1, 1.5, -1, 1.5, 2, "abc"', "[1.50] [   1.5] [1.500000] [ab]"],
  ['"[%0*d] [%*s]", -3, 7, (int)sizeof(int), ""', "[7  ] [    ]"],
  ['"%Lf %Le %Lg %lf %d", 1.5L, 1.5L, 1.5L, 1.5, 9', "1.500000 1.500000e+00 1.5 1.500000 9"],
  ['"%lld %qd %Lu %jd %zu %td", -5000000000L, 1L, 2UL, 3L, sizeof(int), -1L', "-5000000000 1 2 3 4 -1"],
  ['"%hhd %hu %#5llx %%lld %%*d %c", 300, 70000, 255UL, 65', "44 4464  0xff %lld %*d A"],
  ['"é %s", "ü"', "é ü"],
];

withRuntime.each(Object.keys(KERNELS))("C's conversions print as in C, in %s", (language) => {
  const code = LINES.map(([call]) => `printf(${call.replace('", ', '\\n", ')});`).join("\n");
  const printed = printedBy(programOf(KERNELS[language](code), `-x ${language}`));
  expect(printed).toBe(LINES.map(([, line]) => `${line}\n`).join(""));
});

withRuntime.each(["hip", "sycl"])("a format, a string and a width may be named constants in %s", (language) => {
  const code = `
    static const char format[] = "%*lld %s\\n";
    constexpr const char *pointer = "%zu %s\\n";
    const char name[8] = "local";
    const int width = 3;
    printf(format, width, 5LL, name);
    printf(pointer, sizeof name, __func__[0] ? "yes" : "no");`;
  const { module, reflection, diagnostics } = build(
    KERNELS[language](code),
    `-x ${language} -Wno-format-runtime-string`,
  );
  expect(diagnostics).toEqual([]);
  expect(printedBy({ module, reflection: reflection() })).toBe("  5 local\n8 yes\n");
});

withRuntime("SYCL has printf under each of its names", () => {
  const code = `
    static const __attribute__((opencl_constant)) char format[] = "%*zu\\n";
    sycl::ext::oneapi::experimental::printf("%d %lld %s\\n", 1, 1LL << 40, "text");
    sycl::ext::oneapi::experimental::printf(format, 2, sizeof(int));
    std::printf("%.1f\\n", 0.5f);
    using namespace sycl::ext::oneapi::experimental;
    printf("plain\\n");`;
  expect(printedBy(programOf(syclKernel(code), "-x sycl"))).toBe("1 1099511627776 text\n 4\n0.5\nplain\n");
});

withRuntime("what draws a warning still prints what was meant", () => {
  const code = `
    int count = 0;
    printf("%d %ld %d\\n", (size_t)1, -2, 3);
    printf("100%\\n");
    printf("%d and %s\\n", 1);
    printf("extra\\n", count++);
    printf("%d %v2d\\n", count, (short2)(1, -2));`;
  const { module, reflection } = build(KERNELS.cl(code));
  expect(printedBy({ module, reflection: reflection() })).toBe("1 -2 3\n100%\n1 and %s\nextra\n1 1,-2\n");
});
