// Kernels that need a host: arguments, several work-items, and the examples folder.

import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { byValue, moduleOf, runKernel, withRuntime } from "../support/compiler.ts";

const example = (name, flags) => moduleOf(readFileSync(`examples/${name}.cl`, "utf8"), flags);

withRuntime("saxpy", () => {
  const args = [
    Float32Array.of(1, 2, 3),
    Float32Array.of(10, 20, 30),
    byValue(Float32Array.of(2)),
    byValue(Uint32Array.of(2)),
  ];
  expect(runKernel(example("saxpy"), args, { kernel: "saxpy", global: [3] })[0]).toEqual([21, 42, 3]);
});

withRuntime.each(["", "--spirv-ext=+SPV_KHR_bit_instructions"])("histogram %s", (flags) => {
  const bytes = Uint8Array.from({ length: 1003 }, (_, i) => (i % 3 ? 1 : 6));
  const args = [bytes, byValue(BigUint64Array.of(1003n)), byValue(Int32Array.of(1)), new Uint32Array(256)];
  const [, counts] = runKernel(example("histogram", flags), args, { kernel: "histogram", global: [128], local: [64] });
  expect(counts.flatMap((count, bin) => (count ? [[bin, count]] : []))).toEqual([
    [0x60, 335],
    [0x80, 668],
  ]);
});

withRuntime("structs, small integers, vectors and local memory as arguments", () => {
  const source = `typedef struct { char c; int i[2]; } S;
    kernel void k(global int *out, S s, char small, ushort wide, int3 v, local int *scratch) {
      scratch[get_local_id(0)] = s.i[1] += small;
      barrier(CLK_LOCAL_MEM_FENCE);
      out[get_global_id(0)] = s.c + scratch[1 - get_local_id(0)] + wide + v.z;
    }`;
  const values = [Int32Array.of(1, 20, 300), Int8Array.of(-100), Uint16Array.of(40000), Int32Array.of(0, 0, 5, 0)].map(
    byValue,
  );
  expect(
    runKernel(moduleOf(source), [new Int32Array(2), ...values, { localBytes: 8 }], { global: [2], local: [2] }),
  ).toEqual([[40206, 40206]]);
});

withRuntime("a noinline function gives each work-item its own 3-vector", () => {
  const source = `__attribute__((noinline)) uint3 ids(void) { return (uint3)(get_global_id(0), 100, 200); }
    kernel void k(global uint *out) { uint3 v = ids(); out[get_global_id(0)] = v.x + v.y - v.z / 2; }`;
  expect(runKernel(moduleOf(source), [new Uint32Array(32)], { global: [32], local: [32] })).toEqual([
    [...Array(32).keys()],
  ]);
});

withRuntime("an enqueued block gets its captures and local memory, in the order that events give", () => {
  const source = `kernel void k(global int *out) {
      struct { int step; float2 scale; } by = {7, (float2)(1, 3)};
      clk_event_t filled;
      queue_t queue = get_default_queue();
      enqueue_kernel(queue, CLK_ENQUEUE_FLAGS_NO_WAIT, ndrange_1D(4), 0, NULL, &filled, ^{ out[get_global_id(0)] = by.step * get_global_id(0); });
      enqueue_kernel(queue, CLK_ENQUEUE_FLAGS_NO_WAIT, ndrange_1D(4, 4), 1, &filled, NULL, ^(local void *memory) {
        local int *tile = memory;
        tile[get_local_id(0)] = out[get_local_id(0)];
        barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
        out[get_local_id(0)] = tile[3 - get_local_id(0)] * by.scale.y;
      }, 16u);
      release_event(filled);
    }`;
  for (const version of ["2.0", "3.0", "3.1"])
    expect(runKernel(moduleOf(source, `-cl-std=CL${version}`), [new Int32Array(4)])).toEqual([[63, 42, 21, 0]]);
});
