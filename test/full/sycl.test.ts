// Runs test/sycl/*.cpp as a SYCL runtime would, with every argument set from the reflection.

import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { withRuntime } from "../support/compiler.ts";
import { kernelOf, launch, launchAll, local, programOf, special } from "../support/launch.ts";

const program = (name) => programOf(readFileSync(`test/sycl/${name}.cpp`, "utf8"), "-x sycl");

const shape = (whole, part = whole, offset = []) => ({
  memory_range: { values: whole },
  access_range: { values: part },
  offset: { values: offset },
});
const accessor = (array) => special(array, shape([array.length]));

withRuntime("vectors are added through accessors", () => {
  const [a, b, sum] = [Float32Array.of(1, 2, 3, 4), Float32Array.of(0.5, -2, 10, 0), new Float32Array(4)];
  const closure = { a: accessor(a), b: accessor(b), sum: accessor(sum) };
  launch(program("vector-add"), /3Add$/, [closure], { global: [4] });
  expect([...sum]).toEqual([1.5, 0, 13, 4]);
});

withRuntime("a ranged accessor reaches a part of its buffer, with the last dimension varying fastest", () => {
  const matrix = new Int32Array(15).fill(-1);
  const closure = { box: special(matrix, shape([3, 5], [2, 3], [1, 1])) };
  launch(program("vector-add"), /6Number$/, [closure], { global: [3, 2] });
  expect([...matrix]).toEqual([-1, -1, -1, -1, -1, -1, 0, 101, 202, -1, -1, 310, 411, 512, -1]);
});

withRuntime("work-groups reduce through a local accessor", () => {
  const [values, total] = [Int32Array.from({ length: 64 }, (_, i) => i * i), Int32Array.of(1)];
  const closure = { in: accessor(values), total: accessor(total), partial: special(local(16 * 4), shape([16])) };
  launch(program("reduction"), "_ZTS6ReduceIiE", [closure], { global: [64], local: [16] });
  expect(total[0]).toBe(1 + (63 * 64 * 127) / 6);
});

withRuntime("local accessors have two dimensions, or none", () => {
  const matrix = Float32Array.from({ length: 16 }, (_, i) => i);
  const closure = { matrix, tile: special(local(16 * 4), shape([4, 4])), corner: special(local(4)) };
  launch(program("reduction"), /9Transpose$/, [closure], { global: [4, 4], local: [4, 4] });
  expect([...matrix]).toEqual([0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15].map((value) => value - 15));
});

withRuntime("closures hold device pointers, and a failed assertion prints", () => {
  const [x, y] = [Float64Array.of(1, 2, 3), Float64Array.of(10, 20, 30)];
  const [first, last] = [new Float64Array(1), Float64Array.of(5, 6, 7)];
  const printed = launchAll(program("pointers"), [
    { kernel: /UliE_$/, args: [{ x, y, shift: 0.25 }], global: [3] },
    { kernel: /4Last$/, args: [{ x: first, y: last, n: 3 }] },
  ]);
  expect([...y, ...first]).toEqual([12.25, 24.25, 36.25, 7]);
  expect(printed).toEqual(["", expect.stringMatching(/:15: assertion failed: n > 4\n$/)]);
});

withRuntime("a functor has accessors in a base, a nested struct and an array", () => {
  const blend = program("functor");
  const extras = kernelOf(blend.reflection, "_ZTS5Blend").parameters.slice(1);
  expect(extras.map(({ origin }) => origin.offset)).toEqual([0, 48, 80, 112]);
  expect(extras.map(({ origin }) => origin.path.replace(/.*\./, ""))).toEqual([
    "out",
    "values",
    "layers[0]",
    "layers[1]",
  ]);

  const out = new Int32Array(3);
  const functor = {
    out: accessor(out),
    scale: -2,
    weights: { bias: 1000, values: accessor(Int32Array.of(1, 2, 3)) },
    layers: [accessor(Int32Array.of(10, 20, 30)), accessor(Int32Array.of(4, 5, 6))],
  };
  launch(blend, "_ZTS5Blend", [functor], { global: [3] });
  expect([...out]).toEqual([976, 915, 814]);
});
