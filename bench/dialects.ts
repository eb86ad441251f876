// Small kernels in C++, whose time is that of loading the second front end and of reading the dialects' headers.

import { clspec, medians, scratchFile } from "./measure.ts";
import { compare } from "./table.ts";

const HIP = `#include <hip/hip_runtime.h>
__global__ void k(int *p) { p[threadIdx.x] = 1; }\n`;

const SYCL = `#include <sycl/sycl.hpp>
void f(sycl::queue &q, float *p) { q.parallel_for(sycl::range<1>(64), [=](sycl::id<1> i) { p[i] *= 2; }); }\n`;

export function smallDialects(): void {
  const commands = [
    clspec(["bench/ten-lines.cl"]),
    clspec([scratchFile("small.hip", HIP)]),
    clspec(["-x", "sycl", scratchFile("small.cpp", SYCL)]),
  ];
  const [theirs, hip, sycl] = medians(commands, 41);
  compare({ work: "A two-line HIP kernel", ours: hip, theirs, peer: "the ten-line kernel" });
  compare({ work: "A two-line SYCL kernel", ours: sycl, theirs, peer: "the ten-line kernel" });
}
