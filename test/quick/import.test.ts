// Drafts from a vendor's grammar and from a vendor's header.

import { expect, test } from "vitest";
import { parse } from "yaml";
import { scratch } from "../support/cli.ts";

const RESULT = [{ kind: "IdResultType" }, { kind: "IdResult" }];
const id = (name, quantifier) => ({ kind: "IdRef", name, quantifier });
const op = (opname, opcode, ...operands) => ({ opname, opcode, operands, capabilities: ["MixACME"], version: "None" });

const GRAMMAR = {
  magic_number: "0x07230203",
  instructions: [
    op("OpMixACME", 61002, ...RESULT, id("'A'"), id("'B'"), { kind: "MixModeACME" }, id("Seed", "?")),
    op("OpFlush2DBlockACME", 61003, { kind: "IdScope", name: "Execution" }, id("Base Pointer"), {
      kind: "LiteralInteger",
      name: "Global",
    }),
    op("OpSumACME", 61004, ...RESULT, { kind: "LiteralString", name: "Label" }, id("Terms", "*")),
    op("OpTypeMixerACME", 61005, { kind: "IdResult" }),
    op("OpTypeTileACME", 61006, { kind: "IdResult" }, id("Rows")),
    op("OpPairACME", 61007, { kind: "PairIdRefIdRef" }),
    { opname: "OpFmaKHR", opcode: 4427, operands: [...RESULT, id("A"), id("B"), id("C")] },
  ],
  operand_kinds: [
    { kind: "IdRef", category: "Id" },
    {
      kind: "Capability",
      category: "ValueEnum",
      enumerants: [{ enumerant: "MixACME", value: 61000, extensions: ["SPV_ACME_mix"] }],
    },
    {
      kind: "Decoration",
      category: "ValueEnum",
      enumerants: [{ enumerant: "HotACME", value: 61001, capabilities: ["MixACME"] }],
    },
    {
      kind: "MixModeACME",
      category: "BitEnum",
      enumerants: [
        { enumerant: "None", value: "0x0000" },
        { enumerant: "Fast", value: "0x0002" },
      ],
    },
  ],
};

test("a vendor's grammar gives one file that passes check, whose builtins become its instructions", () => {
  const place = scratch({
    "acme.json": JSON.stringify(GRAMMAR),
    "k.cl": "kernel void k(global uint *p) { acme_flush2d_block(2, p, 7); *p = acme_mix(*p, acme_sum(1, 2), 2); }",
  });
  const { status, stderr } = place.run("import spirv acme.json -o acme.yaml");
  expect(status, stderr).toBe(0);
  expect(stderr.match(/left out [^(\n]*\w/g)).toEqual([
    "left out the optional operand 'Seed' of OpMixACME",
    "left out a type for OpTypeTileACME",
    "left out a rule for OpPairACME",
  ]);
  const draft = parse(place.read("acme.yaml"));
  expect(draft.builtins.map(({ signature }) => signature)).toEqual([
    "uint acme_mix(uint a, uint b, uint mix_mode_acme)",
    "void acme_flush2d_block(uint execution, global uint *base_pointer, uint operand_3)",
    "uint acme_sum(uint ...terms)",
    "void acme_pair(uint pair_id_ref_id_ref)",
    "float khr_fma(float a, float b, float c)",
  ]);
  expect(draft.types).toEqual({ acme_mixer_t: { opaque: "OpTypeMixerACME()" } });
  expect(place.run("check acme.yaml")).toMatchObject({ status: 0, stderr: "" });
  expect(place.run("compile --spec acme.yaml --spirv-ext=+SPV_ACME_mix -S -o - k.cl").stdout).toMatch(
    /OpExtension "SPV_ACME_mix"[^]*OpFlush2DBlockACME %\w+ %\w+ 7[^]*OpSumACME %\w+ "label"[^]*OpMixACME .* Fast/,
  );
  expect(place.run("compile --spec acme.yaml k.cl").stderr).toContain("requires SPV_ACME_mix");
});

test("a vendor's grammar never replaces Khronos's, and may not contradict it", () => {
  const place = scratch({
    "acme.json": JSON.stringify({ operand_kinds: GRAMMAR.operand_kinds }),
    "taken.json": JSON.stringify({ instructions: [{ opname: "OpMineACME", opcode: 4427 }] }),
  });
  expect(parse(place.run("import spirv acme.json").stdout).spirv.extensions).toEqual(["SPV_ACME_mix"]);
  expect(place.run("import spirv taken.json -o taken.yaml")).toMatchObject({
    status: 1,
    stderr: "clspec: error: cannot import 'taken.json': opcode 4427 is already OpFmaKHR\n",
  });
  expect(place.exists("taken.yaml")).toBe(false);
});

test("an extended instruction set needs its name", () => {
  const place = scratch({
    "set.json": JSON.stringify({ instructions: [{ opname: "Blend", opcode: 1, operands: [id("x")] }] }),
    "k.cl": "kernel void k(global uint *p) { *p = acme_math_blend(*p); }",
  });
  expect(place.run("import spirv set.json").stderr).toContain("--set NAME");
  expect(place.run("import spirv set.json --set Acme.math --out out").stderr).toBe("");
  expect(place.run("compile --spec out/set.yaml -S -o - k.cl").stdout).toContain('OpExtInstImport "Acme.math"');
});

const HEADER = `#ifndef ACME_H
#define ACME_H
#define O __attribute__((overloadable))
int O __attribute__((const)) acme_always(int x);
int O __attribute__((__pure__)) acme_peek(const int *p);
#if __OPENCL_C_VERSION__ >= CL_VERSION_2_0
#define ACME_LANES 64
#define HAS_VOTE
#else
#define ACME_LANES 32
void O acme_old(void);
#endif
#ifdef HAS_VOTE
int O __attribute__((convergent, noinline)) acme_vote(int x);
#endif
#ifdef cl_khr_fp16
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
half O __attribute__((const)) acme_always(half x);
#else
void O acme_without(void);
#endif
#if defined(cl_khr_fp64) || defined(cl_khr_fp16)
void O acme_either(void);
#endif
#ifdef ACME_EXPERIMENTAL
void O acme_secret(void);
#endif
typedef uint acme_mask;
constant int acme_table[2] = {1, 2};
#define ACME_LOG(...) printf(__VA_ARGS__)
int O acme_twice(int x) { return 2 * x; }
#endif`;

test("a header's guards become gates, its attributes effects, and the rest is listed", () => {
  const place = scratch({ "acme.h": HEADER, "k.cl": "kernel void k(global int *p) { *p = acme_vote(ACME_LANES); }" });
  const { status, stderr } = place.run("import header acme.h -o acme.yaml");
  expect(status, stderr).toBe(0);
  const draft = parse(place.read("acme.yaml"));
  expect(draft.builtins.map(({ signature, gate, effects }) => [signature, gate, effects])).toEqual([
    ["int acme_always(int x)", undefined, "const"],
    ["int acme_peek(const int *p)", undefined, "pure"],
    ["void acme_old(void)", "cl < 2.0", undefined],
    ["int acme_vote(int x)", "cl >= 2.0", "convergent"],
    ["half acme_always(half x)", "cl_khr_fp16", "const"],
    ["void acme_without(void)", "!cl_khr_fp16", undefined],
    ["void acme_either(void)", "(cl_khr_fp16 || cl_khr_fp64)", undefined],
    ["int acme_twice(int x)", undefined, undefined],
  ]);
  expect(draft.macros.ACME_LANES).toEqual([
    { value: "32", gate: "cl < 2.0" },
    { value: "64", gate: "cl >= 2.0" },
  ]);
  const leftOut = [
    "the attribute 'noinline' of 'acme_vote'",
    "the body of 'acme_twice'",
    "the typedef 'acme_mask'",
    "the variable 'acme_table'",
    "the variadic macro 'ACME_LOG'",
    "'acme_secret', without -DACME_EXPERIMENTAL",
  ];
  expect(stderr.match(/(?<=^acme.h: note: left out ).*/gm).sort()).toEqual(leftOut.toSorted());
  for (const what of leftOut) expect(place.read("acme.yaml")).toContain(`# Left out: ${what}.\n`);
  expect(place.run("check acme.yaml")).toMatchObject({ status: 0, stderr: "" });
  expect(place.run("compile --spec acme.yaml -cl-ext=+cl_acme k.cl").stderr).toContain("requires OpenCL C 2.0");
});
