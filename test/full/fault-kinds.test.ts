// Kinds of fault that compilers keep having, each looked for across the whole spec.

import { expect, test } from "vitest";
import { openclNames } from "../../common/dialects.ts";
import { numericNamed } from "../../common/terms.ts";
import { disassemble } from "../../core/index.ts";
import { loadShippedSpec } from "../../generator/files.ts";
import { Op } from "../../generated/opcodes.ts";
import { compileProbes, probesOf } from "../../harness/probes.ts";
import { validate } from "../../harness/toolchain.ts";
import { scratch } from "../support/cli.ts";
import {
  build,
  declared,
  rendered,
  runKernel,
  spec,
  validator,
  withRuntime,
  withValidator,
} from "../support/compiler.ts";
import { suites } from "../support/suites.ts";

const groups = suites.flatMap((suite) => suite.groups).filter(({ accept }) => accept);

test("an instruction with a signedness gets operands of that signedness", () => {
  const signedness = /^(?:std\.([su])_|Op\w*?([SU])M(?:in|ax)$|OpConvert([SU])ToF$|OpSatConvert([SU])To|Op(S)Convert$)/;
  const checked = groups.flatMap(probesOf).flatMap(({ signature, emits }) => {
    const letter = emits.length === 1 && signedness.exec(emits[0])?.slice(1).find(Boolean);
    const operand =
      letter && numericNamed(/\((?:(?:const|volatile|global|local|generic) )*(?:atomic_)?(\w+)/.exec(signature)[1]);
    return operand ? [{ signature, agrees: operand.kind[0] === letter.toLowerCase() }] : [];
  });
  expect(checked.filter(({ agrees }) => !agrees)).toEqual([]);
  expect(checked.length).toBeGreaterThan(2000);
});

test("widening a signed integer never zero-extends", () => {
  const widenings = groups.flatMap(probesOf).filter(({ signature }) => {
    const [to, from] = (/^(\w+) convert_\w+(?<!_sat\w*)\((\w+)\)$/.exec(signature) ?? []).slice(1).map(numericNamed);
    return from?.kind === "signed" && to && to.kind !== "float" && to.bits > from.bits;
  });
  expect(widenings.length).toBeGreaterThan(300);
  const listing = disassemble(
    compileProbes(spec, widenings, { flags: "-cl-std=CL1.2", targetFeatures: [] }).module,
    spec.grammar,
  );
  expect([listing.split("OpSConvert").length - 1, listing.includes("OpUConvert")]).toEqual([widenings.length, false]);
});

test("no rule passes a scope, an order or fence flags to an instruction untranslated", () => {
  const builtins = loadShippedSpec(".").flatMap(({ document }) => document.builtins ?? []);
  const uses = builtins.flatMap(({ signature, lower = [] }) =>
    [...String(signature).matchAll(/(?:memory_scope|memory_order|cl_mem_fence_flags) (\w+)[,)]/g)].flatMap(([, name]) =>
      lower
        .filter(({ op }) => op)
        .map(({ op }) => ({ signature, isRaw: new RegExp(`(?<![\\w[])${name}(?![\\w\\]])`).test(String(op)) })),
    ),
  );
  expect(uses.filter(({ isRaw }) => isRaw)).toEqual([]);
  expect(uses.length).toBeGreaterThan(20);
});

withRuntime("scopes, orders and flags translate to the same operands at run time as when constant", () => {
  const maps = `format: 1
builtins:
  - {signature: uint scope_of(memory_scope s), summary: s, lower: [op: "scopes[s]"]}
  - {signature: "uint semantics_of(memory_order o, cl_mem_fence_flags f)", summary: s, lower: [op: "orders[o] | fences[f]"]}`;
  const cases = [
    ["scope_of(@memory_scope_all_svm_devices)", 0],
    ["scope_of(@memory_scope_device)", 1],
    ["scope_of(@memory_scope_work_group)", 2],
    ["scope_of(@memory_scope_sub_group)", 3],
    ["scope_of(@memory_scope_work_item)", 4],
    ["semantics_of(@memory_order_relaxed, @0)", 0],
    ["semantics_of(@memory_order_acquire, @CLK_LOCAL_MEM_FENCE)", 0x102],
    ["semantics_of(@memory_order_release, @CLK_GLOBAL_MEM_FENCE)", 0x204],
    ["semantics_of(@memory_order_acq_rel, @CLK_IMAGE_MEM_FENCE)", 0x808],
    ["semantics_of(@memory_order_seq_cst, @(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE))", 0x310],
  ];
  const stores = ["", "*zero + "].flatMap((prefix) =>
    cases.map(([call]) => `*out++ = ${call.replaceAll("@", prefix)};`),
  );
  const place = scratch({
    "maps.yaml": maps,
    "k.cl": `kernel void k(global uint *out, global int *zero) { ${stores.join("\n")} }`,
  });
  expect(place.run("compile -cl-std=CL3.0 --spec maps.yaml k.cl").stderr).toBe("");
  const expected = cases.map(([, value]) => value);
  expect(runKernel(place.module("k.spv"), [new Uint32Array(stores.length), new Int32Array(1)])[0]).toEqual([
    ...expected,
    ...expected,
  ]);
});

withValidator("no capability can be left out of a builtin's module", () => {
  const without = (module, value) => {
    const at = module.findIndex((word, i) => word === ((2 << 16) | Op.Capability) && module[i + 1] === value);
    return Uint32Array.from([...module.subarray(0, at), ...module.subarray(at + 2)]);
  };
  const implied = (name) =>
    (spec.grammar.capabilities.get(name).capabilities ?? []).flatMap((other) => [other, ...implied(other)]);
  const seen = new Set();
  const surplus = groups.flatMap((group) => {
    const { module } = compileProbes(spec, probesOf(group).slice(0, 1), group.accept);
    const names = declared(disassemble(module, spec.grammar), "OpCapability");
    // The validator stops at the first AVC type, so it cannot judge those modules.
    if (seen.has(names.join()) || names.join().includes("Avc")) return [];
    seen.add(names.join());
    const given = [...spec.grammar.baseline, ...names.flatMap(implied)];
    return names.filter(
      (name) =>
        !given.includes(name) && !validate(validator, without(module, spec.grammar.capabilities.get(name).value)),
    );
  });
  // The validator does not enforce the capabilities of images and 16-bit atomics. Float16Buffer comes with a 16-bit
  // float of any encoding, and every device has it.
  const expected = ["AtomicInt16CompareExchangeINTEL", "Float16Buffer", "ImageBasic", "ImageReadWrite"];
  expect([...new Set(surplus)].sort()).toEqual(expected);
  expect(seen.size).toBeGreaterThan(50);
});

test("a program's own function is never taken for the builtin of its name", () => {
  const names = openclNames(spec.builtins.keys());
  const source = names.map(
    (name, i) => `int ${name}(int x) { return x; } kernel void k${i}(global int *p) { *p = ${name}(*p); }\n`,
  );
  const result = build(source.join(""), "-cl-std=CL3.0 -cl-ext=+all");
  expect([rendered(result), result.builtinCalls()]).toEqual(["", []]);
  const listing = disassemble(result.module, spec.grammar);
  expect(listing.split("OpFunctionCall").length - 1).toBe(names.length);
  expect(listing.match(/OpName \S+ "(?!fn\.).*/g)).toBeNull();
});
