// What the library gives a page: the generator without Node, listings and requirements. The playground's examples use them.

import { readdirSync, readFileSync } from "node:fs";
import { compileFunction } from "node:vm";
import ts from "typescript";
import { expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { buildSpec, exportFormats, SpecFaults } from "../../dist/library/browser.js";
import { compile, disassemble, listing, requirements } from "../../dist/library/index.js";
import { bundleLayer } from "../../generator/bundle.ts";
import { checkSpec, modelOver } from "../../generator/check.ts";
import { emitCode } from "../../generator/emit/code.ts";
import { emitSuites } from "../../generator/emit/suites.ts";
import { EXPORT_FORMATS } from "../../generator/export/formats.ts";
import { loadShippedSpec } from "../../generator/files.ts";
import { compileSchema } from "../../generator/load.ts";
import { Selection } from "../../generator/reference/selection.ts";
import { readExamples } from "../../integrations/playground/examples.ts";
import { LANGUAGES } from "../../integrations/playground/protocol.ts";
import schema from "../../spec/schema/spec.json" with { type: "json" };
import { ESCAPES } from "../support/escapes.ts";
import { placesIn, SEED } from "../support/fuzz-specs.ts";

const examples = readExamples(".");
const shipped = loadShippedSpec(".");
const textsOf = (text) => [{ path: "x.yaml", text }];

const builds = new Map();

function opened(name, flags = undefined) {
  const { work } = examples.find((one) => one.name === name);
  if (!builds.has(name)) builds.set(name, buildSpec(textsOf(work.spec)));
  const built = builds.get(name);
  const options = { fileName: LANGUAGES[work.language].file, flags: flags ?? work.flags, spec: built.spec };
  return { ...work, built, options };
}

const SHOWN_BY = {
  instruction: "OpSadACME",
  type: "OpTypeFloat 16 BFloat16KHR",
  gate: "OpGroupFAdd",
  "cxx-for-opencl": "OpBitwiseXor %v4uint",
  hip: " fmax ",
  sycl: " fclamp ",
};

test("every folder of examples is offered", () => {
  const folders = readdirSync("examples/playground").filter((name) => name !== "index.json");
  expect(examples.map(({ name }) => name).sort()).toEqual(folders.sort());
});

test.each(examples)("the example $title compiles without a word, and uses its spec", ({ name }) => {
  const { kernel, built, options } = opened(name);
  const { module, diagnostics } = compile(kernel, { ...options, flags: `${options.flags} -Wall` });
  expect([...built.warnings, ...diagnostics]).toEqual([]);
  expect(disassemble(module, built.spec)).toContain(SHOWN_BY[name]);
  expect(compile(kernel, { ...options, spec: undefined }).ok).toBe(false);
});

test("the examples' comments tell what other flags do", () => {
  const portable = opened("instruction", "");
  expect(listing(portable.kernel, portable.options).filter(({ at }) => at?.file === "x.yaml")).toMatchObject([
    { text: expect.stringContaining("u_abs_diff"), at: { line: 29 } },
    { text: expect.stringContaining("OpIAdd") },
    { text: expect.stringContaining("OpReturnValue") },
  ]);
  const closed = opened("gate", "-cl-std=CL1.2");
  expect(compile(closed.kernel, closed.options).diagnostics).toMatchObject([{ code: "gate", range: { line: 5 } }]);
});

test("without Node, the generator gives the same tests and exports", () => {
  const text = readFileSync("test/support/vendor.yaml", "utf8");
  const built = buildSpec([...textsOf(text), { path: "y.yaml", text: "format: 1\ndialect: hip\nmacros: {Y: 1}" }]);
  const [suite] = emitSuites(checkSpec(textsOf(text), shipped).suites, ".");
  expect([...built.tests()]).toEqual([suite]);
  // These two have a digest in their numbers, and templates and a vocabulary to read.
  const selection = new Selection(modelOver(shipped, textsOf(text)), ["cl_acme_dsp"]);
  for (const name of ["llvm", "clang"])
    expect(built.exportAs(name).content).toBe(EXPORT_FORMATS.get(name).text({ root: ".", selection }).content);
  for (const name of exportFormats.keys()) {
    const { content, leftOut } = built.exportAs(name);
    expect(JSON.stringify(content instanceof Map ? [...content] : content), name).toContain("cl_acme_dsp");
    expect(
      leftOut.some((one) => one.name === "y.yaml"),
      name,
    ).toBe(!EXPORT_FORMATS.get(name).takesDialects);
  }
  expect(() => built.exportAs("template")).toThrow(RangeError);
});

test("the tables and the switch are shown without what is empty", () => {
  const { built } = opened("instruction");
  expect(built.tables()).toMatch(/^const instructions = `\n60001\t/m);
  expect(built.tables()).not.toContain("const processors");
  expect(built.lowering()).toMatch(/case "SadACME":\n.*Op\.SadACME/);
});

test("faults are data, those of bodies and of clashes with the built-in spec too", () => {
  const faultsOf = (signature, body) => {
    try {
      return buildSpec(textsOf(stringify({ format: 1, builtins: [{ signature, summary: "F.", lower: [{ body }] }] })));
    } catch (error) {
      return error instanceof SpecFaults && error.faults;
    }
  };
  expect(faultsOf("int f()", "return missing;")).toMatchObject([{ file: "x.yaml", line: 6, column: 22 }]);
  expect(faultsOf("float sin(float x)", "return x;")).toMatchObject([{ note: { file: "spec/builtins/math.yaml" } }]);
});

test("a listing gives each instruction its statement, and the frame of a function none", () => {
  const source = `int twice(int x) { return x * 2; }
    kernel void k(global int *p) {
      for (int i = 0;
           i < 4;
           i++)
        p[i] = p[i] > 0 ? twice(i) : -p[i];
    }`;
  const lines = listing(source, { fileName: 'a "b".cl' });
  const placeOf = (opcode) => lines.find(({ text }) => text.includes(`${opcode} `))?.at;
  const opcodes = ["OpIMul", "OpSLessThan", "OpIAdd", "OpFunctionCall", "OpSNegate", "OpStore", "OpPhi", "OpTypeInt"];
  expect(opcodes.map((opcode) => placeOf(opcode)?.line)).toEqual([1, 4, 5, 6, 6, 6, undefined, undefined]);
  expect(placeOf("OpIMul").file).toBe('a "b".cl');
  expect(lines.filter(({ text, at }) => at && text === "")).toEqual([]);
  expect(listing(source, { flags: "-g" }).find(({ text }) => text.includes("OpIAdd")).at.line).toBe(5);
  expect(listing("kernel void k(")).toBeUndefined();
});

test.each(["golden/control-flow.cl", "golden/classes.hip"])(
  "-g adds only OpLine to the functions of %s, which a listing relies on",
  (fileName) => {
    const source = readFileSync(`test/${fileName}`, "utf8");
    const flags = fileName.endsWith(".cl") ? "-cl-std=CL2.0" : "";
    const assemblyWith = (more) => disassemble(compile(source, { fileName, flags: `${flags} ${more}` }).module);
    const opcodesIn = (assembly) => assembly.slice(assembly.indexOf("OpFunction ")).match(/\bOp(?!Line )\w+/g);
    expect(opcodesIn(assemblyWith("-g"))).toEqual(opcodesIn(assemblyWith("")));
    expect(
      listing(source, { fileName, flags })
        .map(({ text }) => `${text}\n`)
        .join(""),
    ).toBe(assemblyWith(""));
  },
);

test("requirements are a report, errors, or a dialect's name", () => {
  const devices = [readFileSync("devices/opencl-1.2.json", "utf8")];
  const { kernel, options } = opened("gate", "");
  const [needs] = requirements(kernel, { ...options, devices }).report.kernels;
  expect(needs).toMatchObject({
    name: "centre",
    opencl_c: { version: "2.0", causes: [{ line: 5 }] },
    device: { fits: false },
  });
  expect(requirements("kernel void k(void) { x; }").errors).toMatchObject([{ code: "name" }]);
  const cxx = opened("cxx-for-opencl");
  expect(requirements(cxx.kernel, cxx.options).report.kernels).toMatchObject([
    { extensions: [{ name: "cl_acme_gray", causes: [{ line: 3 }] }] },
  ]);
  expect(requirements("", { fileName: "a.hip" })).toEqual({ dialect: "hip" });
});

const fitsSchema = compileSchema(schema);

/** Fails if the marker is code anywhere in the layer, even in a case that nothing runs. Gives whether it is there as text. */
function holdsAsText(document) {
  if (!fitsSchema(document)) return false;
  const [file] = textsOf(stringify(document));
  let code;
  try {
    code = bundleLayer(emitCode(checkSpec([file], shipped)), "");
  } catch (error) {
    if (error.faults) return false;
    throw error;
  }
  const visit = (node) => (ts.isIdentifier(node) && node.text === "escaped") || ts.forEachChild(node, visit);
  expect(visit(ts.createSourceFile("layer.js", code, ts.ScriptTarget.Latest)), file.text).toBeUndefined();
  compileFunction(code, ["module"])({});
  return code.includes("escaped");
}

test("no value and no key of a spec becomes code", () => {
  const seed = parse(SEED);
  seed.spirv.instruction_sets = {
    "Test.mix": {
      prefix: "mix",
      instructions: { note: { opcode: 1, operands: ["LiteralString Text"], aliases: ["say"] } },
    },
  };
  const withRule = (text) => ({
    ...seed,
    builtins: [
      ...seed.builtins,
      { signature: "int test_note()", summary: "N.", lower: [{ op: `mix.note("${text}")` }] },
    ],
  });
  const hostile = ESCAPES.join("");
  expect(holdsAsText(withRule(hostile.replaceAll('"', "")))).toBe(true);

  const accepted = placesIn(seed).filter((_, index) => {
    const [asValue, asKey] = [structuredClone(seed), structuredClone(seed)];
    const [holder, key] = placesIn(asValue)[index];
    const [keyHolder] = placesIn(asKey)[index];
    keyHolder[key + hostile] = keyHolder[key];
    if (!Array.isArray(keyHolder)) holdsAsText(asKey);
    if (typeof holder[key] !== "string") return false;
    holder[key] += /^(body|struct|MIX_TWICE)/.test(key) ? ` // ${hostile.replaceAll("\n", "")}` : hostile;
    return holdsAsText(asValue);
  });
  expect(accepted.map(([, key]) => key)).toEqual(expect.arrayContaining(["body", "struct", "unsupported"]));
});
