// The names that a template's `mangle` gives, beside those of clang 22 and of the compiler.

import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { mangle } from "../../generator/export/mangle.ts";
import { callablesOf } from "../../generator/model/catalog.ts";
import { withClang } from "../support/clang.ts";
import { build } from "../support/compiler.ts";
import { model } from "../support/model.ts";

/** Every list of parameters in the spec. */
const LISTS = [...new Set(callablesOf(model).map(({ overload }) => overload.parameters.join("; ")))].map((list) =>
  list.split("; ").filter(Boolean),
);

const definitions = (lists) =>
  lists.map((types, i) => {
    const parameters = types.map((type, j) => (type.includes("(^)") ? type.replace("^", `^p${j}`) : `${type} p${j}`));
    return `__attribute__((overloadable)) void f${i}(${parameters.join(", ") || "void"}) {}`;
  });

function clang(lists, flags) {
  const words = `-cc1 -x cl -finclude-default-header -fdeclare-opencl-builtins -w -ferror-limit 0 -emit-llvm -o - - ${flags}`;
  const input = definitions(lists).join("\n");
  return spawnSync("clang-22", words.split(" "), { input, encoding: "utf8", maxBuffer: 1 << 28 });
}

for (const [flags, addressBits, hasGeneric] of [
  ["-triple spir64 -cl-std=CL2.0", 64, true],
  ["-triple spir -cl-std=CL1.2", 32, false],
]) {
  withClang(`every list of parameters that clang takes is mangled alike with ${flags}`, () => {
    const refused = new Set(
      [...clang(LISTS, flags).stderr.matchAll(/^<stdin>:(\d+):\d+: error/gm)].map(([, n]) => n - 1),
    );
    const lists = LISTS.filter((_, index) => !refused.has(index));
    expect(lists.length).toBeGreaterThan(LISTS.length / 2);
    const names = [...clang(lists, flags).stdout.matchAll(/^define .*@(_Z\w+)\(/gm)].map(([, name]) => name);
    const ours = lists.map((types, index) => mangle(model, `f${index}`, types, { addressBits, hasGeneric }));
    expect(ours.flatMap((name, index) => (name === names[index] ? [] : `${name} ${names[index]}`))).toEqual([]);
  });
}

test.each([
  [["clk_event_t", "reserve_id_t", "queue_t"], "_Z2f012ocl_clkevent13ocl_reserveid9ocl_queue"],
  [["const global float4 *", "float4", "size_t"], "_Z2f0PU3AS1KDv4_fS_m"],
])("the compiler and the export both mangle %s as %s", (types, name) => {
  expect(mangle(model, "f0", types, { addressBits: 64, hasGeneric: true })).toBe(name);
  const { module: words } = build(definitions([types])[0], "-cl-std=CL2.0");
  expect(Buffer.from(words.buffer, words.byteOffset, words.byteLength).includes(`${name}\0`)).toBe(true);
});
