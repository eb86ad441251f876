// Shapes that are quadratic under a plain algorithm. Words and steps are counted, and nothing is timed.

import fc from "fast-check";
import { expect, test } from "vitest";
import { manyReturns, sharedHelpers, wideSwitch } from "../../bench/quadratic.ts";
import { Intervals } from "../../core/base/intervals.ts";
import { Tokens } from "../../core/front/shared/warnings/tokens.ts";
import { Reach } from "../../core/lower/reach.ts";
import { assemblyOf, build, byValue, moduleOf, runKernel, withRuntime } from "../support/compiler.ts";
import { launch, programOf } from "../support/launch.ts";

const upTo = (count) => Array.from({ length: count }, (_, i) => i);

test.each([
  ["a switch over many variables", wideSwitch, 500, ""],
  ["returns among destructors", manyReturns, 100, "-x hip"],
])("the module of %s grows no faster than its source", (_, source, count, flags) => {
  const [small, large] = [count, 4 * count].map((n) => build(source(n), flags).module.length);
  expect(large / small).toBeLessThan(4.1);
});

withRuntime("a switch whose variables went into memory gives what its source says", () => {
  const count = 400;
  const states = upTo(count).map((i) => (i * i * 7) % (count + 9));
  const variables = upTo(count);
  states.forEach((state, i) => {
    for (let n = state; n < count; n++) {
      variables[n] = (variables[n] + variables[(n + 1) % count] + i) | 0;
      if (n % 3) break;
    }
  });
  expect(assemblyOf(wideSwitch(count))).toMatch(/OpVariable \S+ Function/);
  const args = [Int32Array.from(states), byValue(Int32Array.of(count))];
  expect(runKernel(moduleOf(wideSwitch(count)), args)).toEqual([variables]);
});

withRuntime("a return takes its value, and then passes the destructors before it, last first", () => {
  const program = programOf(manyReturns(12), "-x hip");
  for (const taken of [0, 5, 11, 12]) {
    const p = Uint32Array.of(taken, 7);
    launch(program, "k", [p]);
    const marks = upTo(Math.min(taken + 1, 12)).reduceRight((sum, mark) => (Math.imul(sum, 31) + mark) >>> 0, 7);
    expect([...p]).toEqual([taken < 12 ? 7 + taken : 0, marks]);
  }
});

test("each of many kernels lists the built-in variable at the end of its calls", () => {
  expect(assemblyOf(sharedHelpers(50)).match(/OpEntryPoint Kernel \S+ "k\d+" %\S+\n/g)).toHaveLength(50);
});

test("what kernels share is visited once", () => {
  const count = 1000;
  let visits = 0;
  const calleesOf = (caller) => (caller === 0 ? [] : [Math.min(caller - 1, count)]);
  const reach = new Reach(calleesOf, (caller) => [visits++, caller % 5].slice(1));
  for (const kernel of upTo(count)) expect(reach.from(count + 1 + kernel)).toHaveLength(5);
  expect(visits).toBe(2 * count + 1);
});

test("on any call graph, a function's reach is that of a breadth-first walk", () => {
  const callers = fc.record({
    calls: fc.array(fc.constantFrom(1, 1, 2, 2, 3, 4, 5, 7, 9, 1, 2, -2), { maxLength: 3 }),
    items: fc.array(fc.nat(150), { maxLength: 9 }),
  });
  const holds = (graph) => {
    const calleesOf = (caller) => graph[caller].calls.map((by) => caller + by).filter((callee) => graph[callee]);
    const reach = new Reach(calleesOf, (caller) => graph[caller].items);
    for (const root of graph.keys()) {
      const reached = new Set([root]);
      for (const caller of reached) for (const callee of calleesOf(caller)) reached.add(callee);
      expect(reach.from(root)).toEqual([...new Set([...reached].flatMap((caller) => graph[caller].items))]);
    }
  };
  fc.assert(fc.property(fc.array(callers, { maxLength: 30, size: "max" }), holds), { seed: 21, numRuns: 150 });
});

test("intervals hold the same points, sorted or not", () => {
  const holds = (pairs) => {
    const intervals = new Intervals();
    pairs.forEach(([start, length, point], index) => {
      intervals.add(start, start + length);
      const isInside = pairs.slice(0, index + 1).some(([from, size]) => from < point && point < from + size);
      expect(intervals.has(point)).toBe(isInside);
    });
  };
  const pairs = fc.array(fc.tuple(fc.nat(900), fc.nat(12), fc.nat(900)), { minLength: 200, maxLength: 200 });
  fc.assert(fc.property(pairs, holds), { seed: 21, numRuns: 20 });
});

test("a token is found at the same position, before and after the search has made its index", () => {
  const locations = upTo(60).map((i) => ((i * i) % 23) - 5);
  const tokens = new Tokens({ tokens: Int32Array.from(locations.flatMap((at) => [0, at])), atoms: { all: [] } });
  for (const near of locations.keys())
    for (let at = -6; at < 19; at++) {
      const found = [locations.lastIndexOf(at, near), locations.indexOf(at)].find((position) => position >= 0);
      expect(tokens.find(at, near)).toBe(found);
    }
  expect(tokens.byLocation).toBeDefined();
});
