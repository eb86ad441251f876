// Runs test/programs/. Each kernel states its expectations with CHECK, and one work-item runs it.
//
// Each `// flags:` line is a run. A program in OpenCL C runs as C++ too, without its `#ifndef __cplusplus` parts. One in
// plain C also runs as HIP, without its `#ifndef __HIP__` parts, and marks its functions with DEVICE for that.

import { readdirSync, readFileSync } from "node:fs";
import { expect } from "vitest";
import { moduleOf, toolchain, withRuntime } from "../support/compiler.ts";
import { PRELUDE } from "../support/prelude.ts";

// The words of OpenCL C that the plain programs use.
const OPENCL_WORDS_IN_HIP = `
#include <climits>
#include <cmath>
typedef unsigned char uchar;
typedef unsigned short ushort;
typedef unsigned int uint;
typedef unsigned long ulong;
typedef int int3 __attribute__((ext_vector_type(3)));
#define as_uint(x) __builtin_astype(x, uint)
#define min(a, b) ((a) < (b) ? (a) : (b))
`;

/** The program as HIP sees it, line for line. */
const asHip = (source) =>
  source
    .replace(/^#ifndef __HIP__\n[^]*?^#endif/gm, (part) => part.replace(/.+/g, ""))
    .replace(/\bglobal /g, "")
    .replace(/^constant /gm, "__constant__ const ")
    .replace(/\bconstant /g, "const ");

for (const name of readdirSync("test/programs")) {
  const written = readFileSync(`test/programs/${name}`, "utf8");
  for (const [, flags] of written.matchAll(/^\/\/ flags: (.*)/gm)) {
    const isPorted = name.endsWith(".cl") && flags.includes("-x hip");
    const [prelude, source] = isPorted ? [OPENCL_WORDS_IN_HIP + PRELUDE, asHip(written)] : [PRELUDE, written];
    const seen = /-x hip|CLC\+\+/.test(flags) ? source.replace(/^#ifndef __cplusplus\n[^]*?^#endif/gm, "") : source;
    const kernels = [...seen.matchAll(/^TEST\((\w+)\)/gm)].map((match) => match[1]);
    withRuntime(`${name} with ${flags}`, () => {
      const resources = [{ buffer: new Uint8Array(8) }, { buffer: new Uint8Array(4096) }];
      const args = [{ resource: 0 }, { resource: 1 }, { bytes: new Uint8Array(4) }];
      const runs = kernels.map((kernel) => ({ resources, launches: [{ kernel, args, global: [1] }] }));
      const options = /^\/\/ runtime: (.*)/m.exec(source)?.[1];
      const [results] = toolchain.runtime.run([{ module: moduleOf(prelude + source, flags), options, runs }]);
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
