// Spec files of one's own, through the command line.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, readdirSync, rmSync, symlinkSync } from "node:fs";
import { resolve } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { CLI, scratch } from "../support/cli.ts";
import { runKernel, withRuntime } from "../support/compiler.ts";

const INVENTED = `format: 1
extension: cl_test_mixer
summary: An invented extension.
spirv:
  extensions: [SPV_TEST_mixer]
  capabilities:
    MixerTEST: {value: 61000, extensions: [SPV_TEST_mixer]}
  instructions:
    OpTypeMixerTEST: {opcode: 61001, operands: [IdResult], capabilities: [MixerTEST]}
    OpMixTEST: {opcode: 61002, operands: [IdResultType, IdResult, IdRef A, IdRef B], capabilities: [MixerTEST]}
types:
  mixer_t: {opaque: OpTypeMixerTEST(), placements: [kernel_parameter]}
  mix_weights: {struct: "int a, b;"}
constants:
  MIX_HEAVY: {type: int, value: 10}
macros:
  MIX_TWICE(x): (2 * (x))
attributes:
  mix_hot: {subjects: [function], function_control: DontInline}
target_features:
  mix-unit: {}
builtins:
  - signature: T test_mix(T a, T b, mix_weights weights)
    for: {T: [int, int2]}
    summary: "A weighted sum. \`\${process.exit(7)}\` */"
    lower:
      - op: OpMixTEST(a, b)
      - body: |
          // \` \${process.exit(7)} \\u0060 é
          return a * weights.a + b * weights.b;
    examples:
      - mix_weights w = {2, 3}; test_mix(({T})1, ({T})10, w) == 32
  - {signature: int test_fast(int x), gate: target(mix-unit), summary: Needs hardware., lower: [op: x], no_examples: Trivial.}
`;

const KERNEL = `__attribute__((mix_hot, target("mix-unit"))) int one(int x) { return test_fast(x); }
#ifdef NATIVE
kernel void other(mixer_t mixer) {}
#endif
kernel void k(global int *p) { p[0] = test_mix(one(p[0]), p[1], (mix_weights){MIX_HEAVY, MIX_TWICE(1)}); }`;

withRuntime("one file adds an opcode, a capability, types and a portable body", () => {
  const place = scratch({ "mixer.yaml": INVENTED, "k.cl": KERNEL });
  const native = place.run("compile --spec mixer.yaml --spirv-ext=+SPV_TEST_mixer -DNATIVE -S -o - k.cl");
  expect(native.stderr).toBe("");
  for (const text of [
    "OpCapability MixerTEST",
    'OpExtension "SPV_TEST_mixer"',
    "OpTypeMixerTEST",
    "OpMixTEST %uint",
    "DontInline",
  ]) {
    expect(native.stdout).toContain(text);
  }
  expect(place.run("compile --spec mixer.yaml -DNATIVE k.cl").stderr).toContain(
    "type 'mixer_t' requires SPV_TEST_mixer",
  );

  expect(place.run("compile --spec mixer.yaml k.cl").status).toBe(0);
  expect(runKernel(place.module("k.spv"), [Int32Array.of(4, 1)])).toEqual([[42, 1]]);
});

withRuntime("test tells a wrong example from one that cannot run", () => {
  const { status, stdout } = scratch({ "mixer.yaml": INVENTED.replace("== 32", "== 33") }).run("test mixer.yaml");
  expect(stdout).toMatch(/failed: mixer.yaml:32: .*\n +the condition is false/);
  expect(stdout).toMatch(/mixer.yaml: \d+ passed, 2 failed, 2 not run, 3 not validated/);
  expect(status).toBe(1);
});

test("an error in a body points at the YAML", () => {
  const place = scratch({ "mixer.yaml": INVENTED.replace("b * weights.b", "b.x * weights.b"), "k.cl": KERNEL });
  expect(place.run("check mixer.yaml").stderr).toBe(
    "mixer.yaml:30:36: error: 'int' has no members (in 'int test_mix(int, int, mix_weights)')\n",
  );
  expect(place.run("compile --spec mixer.yaml k.cl").stderr).toMatch(
    /^mixer.yaml:30:36: error: [^]*k.cl:5:\d+: note: in the spec's body/,
  );
});

test("the cache follows the file's contents, and parallel compiles can share it", async () => {
  const spec = (value) => `format: 1\nmacros: {ANSWER: ${value}}\n`;
  const place = scratch({ "a.yaml": spec(1), "k.cl": "ANSWER" });
  const start = () =>
    spawn(process.execPath, [CLI, "compile", "--spec", "a.yaml", "-E", "k.cl"], { cwd: place.folder, env: place.env });
  expect(await Promise.all([start(), start(), start()].map(async (child) => (await once(child, "exit"))[0]))).toEqual([
    0, 0, 0,
  ]);
  expect(readdirSync(place.path(".cache"))).toHaveLength(1);
  place.write("a.yaml", Buffer.from(`\ufeff${spec(2).replaceAll("\n", "\r\n")}`, "utf16le"));
  expect(place.run("compile --spec a.yaml -E k.cl").stdout).toMatch(/^2$/m);
});

test("new never overwrites a file", () => {
  const place = scratch({ "cl_a_b.yaml": "mine" });
  expect(place.run("new cl_a_b").status).toBe(1);
  expect(place.read("cl_a_b.yaml")).toBe("mine");
});

test("generate --watch follows edits, and keeps the last good tables", async () => {
  const place = scratch({ "a.yaml": "format: 1\nmacros: {ANSWER: 1}\n", "k.cl": "ANSWER" });
  const child = spawn(process.execPath, [CLI, ..."generate --watch --spec a.yaml --out t".split(" ")], {
    cwd: place.folder,
  });
  onTestFinished(() => {
    child.kill();
  });
  let log = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (data) => (log += data));
  const round = async (count) => {
    await vi.waitFor(() => expect(log.split("watching").length).toBeGreaterThan(count), { timeout: 120_000 });
    return place.run("compile --tables t -E k.cl").stdout.split("\n")[1];
  };
  expect(await round(1)).toBe("1");
  place.write("a.yaml", "format: 1\nmacro: {ANSWER: 2}\n");
  expect(await round(2)).toBe("1");
  place.write("a.yaml", "format: 1\nmacros: {ANSWER: 3}\n");
  expect(await round(3)).toBe("3");
  await vi.waitFor(() => expect(log).toContain("a.yaml:2:1: error: unknown key 'macro'"));
});

test("import header folds overloads, and its draft passes check", () => {
  const header = `#ifdef cl_acme_h
    #define O __attribute__((overloadable))
    #define ACME_FAST 3
    #define EACH(F, T, U) F(T, U) F(T##2, U##2) F(T##3, U##3) F(T##4, U##4) F(T##8, U##8) F(T##16, U##16)
    #define MAGNITUDE(T, U) U O magnitude(T x);
    EACH(MAGNITUDE, char, uchar) EACH(MAGNITUDE, short, ushort) EACH(MAGNITUDE, int, uint) EACH(MAGNITUDE, long, ulong)
    float2 O fetch(size_t at, const global float *p); float2 O fetch(size_t at, const local float *p);
    int2 O fetch(size_t at, const global int *p); int2 O fetch(size_t at, const local int *p);
    typedef struct { int low, high[2]; } span;
    span whole(void);
    #endif`;
  const place = scratch({ "h.h": header });
  expect(place.run("import header h.h --extension cl_acme_h -o h.yaml").stderr).toBe("");
  expect(place.read("h.yaml").match(/(signature|for|struct|ACME_FAST): .*/g)).toEqual([
    "struct: int low; int high[2];",
    'ACME_FAST: "3"',
    "signature: unsigned(T) magnitude(T x)",
    "for: {T: signed_gentype}",
    "signature: T fetch(size_t at, const AS element(T) *p)",
    "for: {T: [float2, int2], AS: [global, local]}",
    "signature: span whole(void)",
  ]);
  expect(place.run("check h.yaml").stdout).toBe("no faults in 1 file: 3 builtins, 29 overloads\n");
});

test("import spirv writes a grammar once", () => {
  const grammar = {
    magic_number: "0x07230203",
    instructions: [
      {
        opname: "OpA",
        opcode: 9,
        class: "Bit",
        operands: [{ kind: "IdRef", name: "X", quantifier: "*" }],
        extensions: ["SPV_A"],
        version: "None",
      },
    ],
    operand_kinds: [
      { kind: "Capability", category: "ValueEnum", enumerants: [{ enumerant: "B", value: 3, version: "1.1" }] },
    ],
  };
  const place = scratch({ "core.json": JSON.stringify(grammar), "bad.json": "{" });
  expect(place.run("import spirv core.json --out s").stdout.match(/written/g)).toHaveLength(4);
  expect(place.read("s/instructions.yaml")).toContain(
    "OpA: {opcode: 9, class: Bit, operands: [IdRef* X], extensions: [SPV_A]}",
  );
  expect(place.read("s/capabilities.yaml")).toContain('B: {value: 3, version: "1.1"}');
  expect(place.run("import spirv core.json --out s").stdout.match(/unchanged/g)).toHaveLength(4);
  expect(place.run("import spirv bad.json --out s").stderr).toMatch(
    /^clspec: error: cannot import 'bad.json': not JSON/,
  );
});

test("in a checkout, generating sees an edit that breaks another file, and removes a deleted extension", () => {
  const place = scratch({ "k.cl": "kernel void k(global uint *p) { *p = bit_reverse(*p); }" });
  const folders = readdirSync(".").filter((name) => !/^(\.|node_modules|test|docs)/.test(name));
  for (const name of folders) cpSync(name, place.path(name), { recursive: true });
  symlinkSync(resolve("node_modules"), place.path("node_modules"));
  const run = (words) =>
    spawnSync(process.execPath, ["dist/clspec.js", ...words.split(" ")], { cwd: place.folder, encoding: "utf8" });
  const before = place.read("generated/tables.ts");
  expect(run("compile k.cl").status).toBe(0);

  // The last build found the other file's body sound, and that file has not changed.
  const integer = place.read("spec/builtins/integer.yaml");
  place.write("spec/builtins/integer.yaml", integer.replace(/(?<![.\w])mul_hi\b/g, "mul_upper"));
  expect(run("generate").stderr).toMatch(/^spec\/builtins\/compiler.yaml:.*undeclared function 'mul_hi'/m);
  place.write("spec/builtins/integer.yaml", integer);

  rmSync(place.path("spec/extensions/khr/cl_khr_extended_bit_ops.yaml"));
  rmSync(place.path("spec/extensions/spirv/SPV_INTEL_16bit_atomics.yaml"));
  rmSync(place.path("spec/extensions/spirv/SPV_INTEL_kernel_attributes.yaml"));
  place.write("spec/builtins/broken.yaml", "format: 1\ngate: nonsense\nmacros: {A: 1}\n");
  expect(run("generate").stderr).toMatch(/^spec\/builtins\/broken.yaml:2:7: error/);
  expect(place.read("generated/tables.ts")).toBe(before);

  rmSync(place.path("spec/builtins/broken.yaml"));
  expect(run("generate --check").stderr).toContain("generated/tables.ts: error: out of date");
  expect(run("generate").status).toBe(0);
  expect(run("compile k.cl").stderr).toContain("call to undeclared function 'bit_reverse'");
  expect(place.exists("generated/tests/cl_khr_extended_bit_ops.yaml")).toBe(false);
  expect(run("compile k.cl --spirv-ext=+SPV_INTEL_16bit_atomics").stderr).toContain("unknown SPIR-V extension");
  expect(run("explain --example SPV_INTEL_kernel_attributes").stderr).toContain("has no example");
});
