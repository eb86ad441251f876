// The memory semantics that atomics are given, for each order.

import { expect, test } from "vitest";
import { assemblyOf, withRuntime } from "../support/compiler.ts";
import { launch, programOf } from "../support/launch.ts";

const [RELAXED, ACQUIRE, RELEASE, ACQ_REL, SEQ_CST] = [0, 0x2, 0x4, 0x8, 0x10];
const ALL_MEMORY = 0x300;
const SEMANTICS = { relaxed: RELAXED, acquire: ACQUIRE, release: RELEASE, acq_rel: ACQ_REL, seq_cst: SEQ_CST };

/** By the order on success, then by that on failure: relaxed, acquire or seq_cst. */
const ON_SUCCESS = {
  relaxed: [RELAXED, ACQUIRE, SEQ_CST],
  acquire: [ACQUIRE, ACQUIRE, SEQ_CST],
  release: [RELEASE, ACQ_REL, SEQ_CST],
  acq_rel: [ACQ_REL, ACQ_REL, SEQ_CST],
  seq_cst: [SEQ_CST, SEQ_CST, SEQ_CST],
};
const PAIRS = Object.entries(ON_SUCCESS).flatMap(([success, row]) =>
  ["relaxed", "acquire", "seq_cst"].map((failure, i) => ({ success, failure, bits: [row[i], SEMANTICS[failure]] })),
);

const inAllMemory = (bits) => (bits === RELAXED ? bits : bits | ALL_MEMORY);
const macro = (order) => `__ATOMIC_${order.toUpperCase()}`;
const hip = (code) => `extern "C" __global__ void k(int *p, float *f) { ${code} }`;
const sycl = (code) => `#include <sycl/sycl.hpp>
  void host(sycl::queue queue, int *p) {
    queue.single_task<class Test>([=] {
      sycl::atomic_ref<int, sycl::memory_order::acq_rel, sycl::memory_scope::device> cell(*p);
      ${code}
    });
  }`;

const constantsIn = (assembly) =>
  new Map([...assembly.matchAll(/(%\w+) = OpConstant(?:Null)? %\w+ ?(\d*)$/gm)].map(([, id, n]) => [id, Number(n)]));

/** Those of each atomic instruction. They follow its pointer and scope. */
function semanticsIn(assembly) {
  const constants = constantsIn(assembly);
  return [...assembly.matchAll(/OpAtomic(\w+) (.*)/g)].map(([, name, operands]) => {
    const first = name === "Store" ? 2 : 3;
    const ids = operands.split(" ").slice(first, first + (name === "CompareExchange" ? 2 : 1));
    return ids.map((id) => constants.get(id));
  });
}

test("a compare-exchange of OpenCL C succeeds with an order as strong as that of its failure", () => {
  const calls = PAIRS.map(
    ({ success, failure }) =>
      `atomic_compare_exchange_strong_explicit(p, &seen, 1, memory_order_${success}, memory_order_${failure});`,
  );
  const source = `kernel void k(global atomic_int *p) { int seen = 0; ${calls.join("")} }`;
  expect(semanticsIn(assemblyOf(source, "-cl-std=CL2.0"))).toEqual(PAIRS.map(({ bits }) => bits));
});

test.each([
  (orders) => `__atomic_compare_exchange_n(p, p + 1, 1, false, ${orders});`,
  (orders) => `__scoped_atomic_compare_exchange_n(f, f + 1, 1, true, ${orders}, __MEMORY_SCOPE_DEVICE);`,
  (orders) => `__hip_atomic_compare_exchange_weak(p, p + 1, 1, ${orders}, __HIP_MEMORY_SCOPE_AGENT);`,
])("so does one of C++, in all memory (%#)", (call) => {
  const calls = PAIRS.map(({ success, failure }) => call(`${macro(success)}, ${macro(failure)}`));
  expect(semanticsIn(assemblyOf(hip(calls.join("")), "-x hip"))).toEqual(
    PAIRS.map(({ bits }) => bits.map(inAllMemory)),
  );
});

test.each(Object.keys(SEMANTICS))("every atomic of C++ that is %s orders all memory, or none", (name) => {
  const order = macro(name);
  const code = `__atomic_exchange_n(p, 1, ${order}); __atomic_fetch_max(p, 1, ${order}); __atomic_fetch_add(f, 1, ${order});
    __atomic_load_n(p, ${order}); __atomic_store_n(p, 1, ${order});`;
  const bits = SEMANTICS[name];
  const load = { [RELEASE]: RELAXED, [ACQ_REL]: ACQUIRE }[bits] ?? bits;
  const store = { [ACQUIRE]: RELAXED, [ACQ_REL]: RELEASE }[bits] ?? bits;
  const assembly = assemblyOf(hip(code), "-x hip --spirv-ext=+SPV_EXT_shader_atomic_float_add");
  expect(semanticsIn(assembly).flat()).toEqual([bits, bits, bits, load, store].map(inAllMemory));
});

test.each(["cell = 1;", "cell.load();", "cell += 1;", "cell.exchange(1);", "cell.compare_exchange_weak(p[1], 1);"])(
  "SYCL's `%s` chooses among semantics that name all memory",
  (code) => {
    const assembly = assemblyOf(sycl(code), "-x sycl");
    const constants = constantsIn(assembly);
    const selects = new Map(
      [...assembly.matchAll(/(%\w+) = OpSelect \S+ \S+ (.*)/g)].map(([, id, arms]) => [id, arms]),
    );
    const choices = (id) => constants.get(id) ?? selects.get(id).split(" ").flatMap(choices);
    const [, semantics] = /OpAtomic(?:Store|\w+ \S+) \S+ \S+ (\S+)/.exec(assembly);
    expect(choices(semantics).sort()).toEqual(Object.values(SEMANTICS).map(inAllMemory).sort());
  },
);

withRuntime("a compare-exchange runs with any pair of orders that are known only then", () => {
  const code = `
    const sycl::memory_order orders[] = {sycl::memory_order::relaxed, sycl::memory_order::acquire,
      sycl::memory_order::seq_cst, sycl::memory_order::release, sycl::memory_order::acq_rel};
    for (int success = 0; success < p[1]; success++)
      for (int failure = 0; failure < p[2]; failure++)
        for (int seen = -1; !cell.compare_exchange_strong(seen, seen + 1, orders[success], orders[failure]);) p[3]++;`;
  const p = Int32Array.of(0, 5, 3, 0);
  launch(programOf(sycl(code), "-x sycl"), /Test/, [{ p }]);
  expect([...p]).toEqual([15, 5, 3, 15]);
});
