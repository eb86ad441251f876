// `export clang`, `export llvm` and `export lit`, through LLVM's own tools.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { compareHeader } from "../../audit/header.ts";
import { EXPORT_FORMATS } from "../../generator/export/formats.ts";
import { Selection } from "../../generator/reference/selection.ts";
import { clang } from "../support/clang.ts";
import { CLI, scratch } from "../support/cli.ts";
import { spec } from "../support/compiler.ts";
import { model, modelWith, root } from "../support/model.ts";

const TOOLS = ["clang-22", "clang-tblgen-22", "llvm-tblgen-22", "lit-22"];
const withTools = test.runIf(TOOLS.every((name) => !spawnSync(name, ["--version"]).error));

const VENDOR = readFileSync("test/support/vendor.yaml", "utf8");
const whole = new Selection(model, []);
const vendor = new Selection(modelWith(VENDOR), ["cl_acme_dsp"]);
const bitOps = new Selection(model, ["cl_khr_extended_bit_ops"]);

const asText = (format, selection, settings) => EXPORT_FORMATS.get(format).text({ root, selection, ...settings });

function asFiles(format, selection, settings) {
  const { content, leftOut } = EXPORT_FORMATS.get(format).folder({ root, selection, ...settings });
  return { files: Object.fromEntries(content), leftOut };
}

function tablegen(tool, action, input, options) {
  const { stdout, stderr } = spawnSync(`${tool}-22`, [action], {
    input,
    encoding: "utf8",
    maxBuffer: 2 ** 30,
    ...options,
  });
  expect(stderr).toBe("");
  return stdout;
}

const namesOf = (leftOut, reason = /./) => [
  ...new Set(leftOut.filter((one) => reason.test(one.reason)).map(({ name }) => name)),
];

describe("export clang", () => {
  const headerOf = (table) => tablegen("clang-tblgen", "-gen-clang-opencl-builtin-header", table);

  /** clang's errors for a program that sees only its base header, the lines for that, and the table's header. */
  function errorsIn(program, files, header, flags) {
    const opaque = files["OpenCLExtensionTypes.def"].match(/(?<=^EXT_OPAQUE_TYPE\()(?!intel_sub_group_avc)\w+/gm);
    const input = [
      '#include "opencl-c-base.h"',
      ...opaque.map((name) => `typedef struct ${name}_ { int id; } ${name};`),
      files["opencl-c-base.h"],
      header,
      program,
    ].join("\n");
    const headers = `${spawnSync("clang-22", ["-print-resource-dir"], { encoding: "utf8" }).stdout.trim()}/include`;
    const { stderr } = clang(["-fsyntax-only", "-w", "-isystem", headers, ...flags, "-"], { input });
    return stderr.match(/(?<=error: ).*/g) ?? [];
  }

  withTools("for the whole spec, the header differs only by what is listed, and the tests compile", () => {
    const { files, leftOut } = asFiles("clang", whole, { standalone: true });
    const table = files["OpenCLBuiltins.td"];
    const header = headerOf(table);
    const { compared, findings } = compareHeader(model, spec, {
      path: "made.h",
      text: header,
      readFile: () => undefined,
    });
    const listed = namesOf(leftOut, /^their overloads/);
    expect(compared).toBeGreaterThan(17_000);
    expect(findings.filter(({ kind, subject }) => kind !== "missing" || !listed.includes(subject))).toEqual([]);

    const tests = tablegen("clang-tblgen", "-gen-clang-opencl-builtin-tests", table);
    const macros = files["OpenCLExtensions.def"]
      .match(/(?<=^OPENCL_\w+\()(?!__opencl_c_)\w+/gm)
      .map((one) => `-D${one}`);
    expect(tests.match(/ test\d+_/g).length).toBeGreaterThan(15_000);
    expect(errorsIn(tests, files, header, ["-cl-std=CL3.0", ...macros])).toEqual([]);
  });

  test("generic types stay generic, under clang's own names", () => {
    const { content, leftOut } = asText("clang", bitOps);
    expect(content.match(/^ *(def|let) .*|OPENCL_.*/gm).map((line) => line.trim())).toEqual([
      'def FuncExtClKhrExtendedBitOps : FunctionExtension<"cl_khr_extended_bit_ops">;',
      "let Extension = FuncExtClKhrExtendedBitOps in {",
      'def : Builtin<"bitfield_insert", [AIGenTypeN, AIGenTypeN, AIGenTypeN, UInt, UInt], Attr.Const>;',
      'def : Builtin<"bitfield_extract_signed", [SGenTypeN, SGenTypeN, UInt, UInt], Attr.Const>;',
      'def : Builtin<"bitfield_extract_signed", [SGenTypeN, UGenTypeN, UInt, UInt], Attr.Const>;',
      'def : Builtin<"bitfield_extract_unsigned", [UGenTypeN, SGenTypeN, UInt, UInt], Attr.Const>;',
      'def : Builtin<"bitfield_extract_unsigned", [UGenTypeN, UGenTypeN, UInt, UInt], Attr.Const>;',
      'def : Builtin<"bit_reverse", [AIGenTypeN, AIGenTypeN], Attr.Const>;',
      "OPENCL_EXTENSION(cl_khr_extended_bit_ops, false, 100)",
    ]);
    expect(leftOut).toEqual([]);
  });

  withTools("a vendor's entries declare each builtin just where its gate holds", () => {
    const { files } = asFiles("clang", vendor);
    const [classes] = asText("clang", vendor, { standalone: true }).content.split(/^def FuncExt/m);
    const header = headerOf(classes + files["OpenCLBuiltins.td"]);
    const program = `void f(acme_filter_t filter, acme_taps taps, local double4 *p) {
      acme_fold((uchar4)1, (uchar4)2); acme_boost(p, 2.0); acme_weigh(&taps, ACME_FAST); acme_far(1);
      float y = 1 + acme_filter(filter, 1.0f);
      _Static_assert(ACME_TAPS == (__OPENCL_C_VERSION__ >= 200 ? 8 : 4), "");
    }`;
    const errorsWith = (flags) => errorsIn(program, files, header, ["-Dcl_acme_dsp", ...flags.split(" ")]);
    const undeclared = (name) => [expect.stringContaining(`undeclared identifier '${name}'`)];
    expect(errorsWith("-cl-std=CL2.0")).toEqual([]);
    expect(errorsWith("-cl-std=CL1.2 -D__acme_wide")).toEqual([]);
    expect(errorsWith("-cl-std=CL1.2")).toEqual(undeclared("acme_filter"));
    expect(errorsWith("-cl-std=CL3.0 -D__acme_slim")).toEqual(undeclared("acme_weigh"));
    expect(errorsWith("-cl-std=CL3.0 -triple spirv32")).toEqual(undeclared("acme_far"));
  });

  test("what the table cannot say is listed, in the file too", () => {
    const { content, leftOut } = asText("clang", vendor);
    const names = ["acme_shift", "acme_peek", "acme_rough", "acme_sum", "acme_bank", "acme_hot"];
    expect(namesOf(leftOut)).toEqual(names);
    expect(content.match(/(?<=^\/\/ {3})acme_\w+$/gm)).toEqual(names);
    const alone = asText("clang", vendor, { standalone: true });
    expect(namesOf(alone.leftOut, /parts of their gates/)).toEqual(["acme_weigh", "acme_far"]);
  });
});

describe("export llvm", () => {
  const recordsOf = (input, options) => JSON.parse(tablegen("llvm-tblgen", "--dump-json", input, options));
  const numberOf = (bits) => bits.reduce((sum, bit, index) => sum + bit * 2 ** index, 0);
  const instancesIn = (records, name) => records["!instanceof"][name].map((key) => records[key]);

  withTools("llvm-tblgen takes the whole spec, and each builtin has an entry or is listed", () => {
    const { content, leftOut } = asText("llvm", whole);
    const records = recordsOf(content);
    expect([records.OpBitReverse.Inst, records.BitInstructions.Value].map(numberOf)).toEqual([204, 6025]);
    const entered = instancesIn(records, "DemangledBuiltin").map(({ Name }) => Name);
    const known = new Set([...entered, ...namesOf(leftOut)]);
    const isKnown = (name) => ["", "s_", "u_", "f"].some((prefix) => known.has(prefix + name));
    expect(whole.callables.map(({ overload }) => overload.name).filter((name) => !isKnown(name))).toEqual([]);
    expect(entered).toEqual(expect.arrayContaining(["bit_reverse", "sqrt", "s_mul_hi", "u_mul_hi"]));
  });

  withTools("a vendor's file gives its extension, capabilities, instructions and builtins", () => {
    const place = scratch({ "acme.yaml": VENDOR });
    const { status, stderr } = place.run("export llvm cl_acme_dsp --spec acme.yaml --standalone --out-dir td");
    expect(status, stderr).toBe(0);
    expect(stderr).toMatch(/leaves out acme_shift, acme_far, acme_rough: they need C\+\+/);
    expect(stderr).toMatch(/leaves out acme_gain, acme_boost, acme_weigh: they need a library/);
    expect(stderr).not.toContain("acme_fold");

    const records = recordsOf(place.read("td/SPIRV.td"), { cwd: place.path("td") });
    const { DspWideACME, OpShiftACME } = records;
    expect([DspWideACME.Value, OpShiftACME.Inst].map(numberOf)).toEqual([62001, 62025]);
    expect([...DspWideACME.Extensions, ...DspWideACME.Capabilities].map(({ def }) => def)).toEqual([
      "SPV_ACME_dsp",
      "DspACME",
    ]);
    // OpFAdd needs an extension too, but for a type that this file does not give it.
    expect(records["!instanceof"].Extension).toEqual(["SPV_ACME_dsp"]);
    expect(OpShiftACME.InOperandList.printable).toBe("(ins TYPE:$type, ID:$x, i32imm:$by)");
    const builtins = instancesIn(records, "DemangledBuiltin").map((one) => [one.Name, (one.Opcode ?? one.Value).def]);
    expect(Object.fromEntries(builtins)).toEqual({
      s_acme_fold: "OpSFoldACME",
      u_acme_fold: "OpUFoldACME",
      acme_filter: "OpFilterACME",
      acme_flush: "OpFlushACME",
      acme_peek: "OpLoad",
      acme_clock: "CoreClockACME",
    });
  });
});

describe("export lit", () => {
  /** By file, whether it passes. */
  function lit(place, ...words) {
    const clspec = `--param=clspec="${process.execPath}" "${CLI}"`;
    const { stdout } = spawnSync("lit-22", [".", clspec, ...words], {
      cwd: place.folder,
      env: place.env,
      encoding: "utf8",
    });
    const results = [...stdout.matchAll(/^([A-Z]+): clspec :: \w+\/(\S+)\.cl/gm)];
    return Object.fromEntries(results.map(([, result, name]) => [name, result]));
  }

  test("each builtin of the whole spec has a test of its gate, or is listed", () => {
    const { files, leftOut } = asFiles("lit", whole);
    const called = Object.values(files).flatMap((text) => text.match(/(?<=__typeof__\()\w+/g) ?? []);
    const known = new Set([...called, ...namesOf(leftOut, /no flags let/)]);
    expect(whole.callables.map(({ overload }) => overload.name).filter((name) => !known.has(name))).toEqual([]);
  });

  withTools("the tests of cl_khr_extended_bit_ops pass with clspec, and with clang where it is right", () => {
    const place = scratch(asFiles("lit", bitOps).files);
    expect(lit(place)).toEqual({ gates: "PASS", lowering: "PASS", macro: "PASS", portable: "PASS" });
    // clang has the extension only from OpenCL C 2.0, and its back end stops without SPV_KHR_bit_instructions.
    expect(lit(place, "--param=clang=clang-22")).toEqual({
      gates: "PASS",
      lowering: "PASS",
      macro: "FAIL",
      portable: "FAIL",
    });
  });

  withTools("a vendor's tests pass, and fail for a compiler with another instruction, gate or decoration", () => {
    const wrong = VENDOR.replace("op: OpUFoldACME", "op: OpSFoldACME")
      .replace("gate: __acme_wide || cl >= 2.0", "gate: cl >= 1.0")
      .replace("emit: Decoration.HotACME", "emit: FunctionControl.Inline");
    const { files, leftOut } = asFiles("lit", vendor);
    const place = scratch({ ...files, "right.yaml": VENDOR, "wrong.yaml": wrong });
    const fileWith = (kind, call) =>
      Object.keys(files).find((path) => path.includes(kind) && files[path].includes(call));
    const chosen = [
      fileWith("lowering", "acme_fold("),
      fileWith("gates", "acme_filter("),
      fileWith("attribute-acme_hot", ""),
    ];
    const resultsWith = (name) =>
      Object.values(lit(place, `--filter=${chosen.join("|")}`, `--param=flags=--spec "${place.path(name)}"`));
    expect(resultsWith("right.yaml")).toEqual(["PASS", "PASS", "PASS"]);
    expect(resultsWith("wrong.yaml")).toEqual(["FAIL", "FAIL", "FAIL"]);
    expect(namesOf(leftOut)).toEqual(expect.arrayContaining(["acme_sum", "acme_shift", "acme_bank", "ACME_TAPS"]));
  });
});
