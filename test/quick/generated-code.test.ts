// generated/ is reviewed in pull requests: a small change to the spec makes a small change there, which can be read.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { compileFunction } from "node:vm";
import { buildSync } from "esbuild";
import { expect, test } from "vitest";
import { bundleLayer } from "../../generator/bundle.ts";
import { emitCode } from "../../generator/emit/code.ts";
import { parse } from "yaml";
import { parseRow, splitRows } from "../../common/text-rows.ts";
import { LayeredTable } from "../../core/spec/text-table.ts";
import { specWith } from "../../dist/library/index.js";
import { tables } from "../../generated/tables.ts";
import { checkSpec } from "../../generator/check.ts";
import { tableText } from "../../generator/emit/table-text.ts";
import { loadShippedSpec, readBuiltInSpec } from "../../generator/files.ts";
import { generate } from "../../generator/generate.ts";
import { scratch } from "../support/cli.ts";

const NEW_BUILTIN = `builtins:
  - signature: T twice(T x)
    for: {T: float_gentype}
    summary: Two times \`x\`.
    lower:
      - op: OpFAdd(x, x)
    examples:
      - twice(1.5f) == 3

`;

test("a new builtin at the top of math.yaml changes at most 40 lines of generated code, and removes none", () => {
  const texts = readBuiltInSpec(".").map(({ path, text }) => ({
    path,
    text: path === "spec/builtins/math.yaml" ? text.replace(/^builtins:\n/m, NEW_BUILTIN) : text,
  }));
  const place = scratch(Object.fromEntries(generate(checkSpec(texts), ".")));
  const { stdout } = spawnSync("diff", ["-rN", "--exclude=schemas", "generated", place.folder], {
    encoding: "utf8",
    maxBuffer: 1 << 28,
  });
  expect(stdout).toContain("// twice (spec/builtins/math.yaml)");
  expect(stdout.match(/^</gm)).toBeNull();
  expect(stdout.match(/^>/gm).length).toBeLessThanOrEqual(40);
});

test("rows and cases name their files and instructions, and refer to nothing by its position", () => {
  const lowering = readFileSync("generated/lowering.ts", "utf8");
  expect(lowering).toMatch(/\/\/ sin \(spec\/builtins\/math.yaml\)\n +case "sin":\n.*Op\$std\.sin/);
  expect(lowering).not.toMatch(/case \d|"std", \d|lower_\w+_\d\(/);
  for (const [key, text] of [tables.builtins, tables.forms, tables.shared, tables.types].flatMap(splitRows)) {
    expect(`${key} ${text}`).not.toMatch(/#\d|"line":/);
    if (!/^(gentype|vectors)\(/.test(key)) expect(text, key).toMatch(/spec\/\S+\.yaml/);
  }
});

const layerOf = (builtin) =>
  generate(checkSpec([{ path: "x.yaml", text: `format: 1\nbuiltins:\n${builtin}` }], loadShippedSpec(".")), ".");

test("what only examples use stays out of the tables, and conditions on words are folded", () => {
  const output = layerOf(`
  - signature: int {name}(int x)
    for: {"name, Step, Amount, Expected, Remark": [[up, +Amount, 1, 771, unheard], [down, -Amount, 2, 768, unheard]]}
    summary: Moves.
    lower:
      - {where: name == up, op: "OpIAdd(x, cast<int>(1))"}
      - body: return x Step;
    examples: ["{name}(770) == {Expected} /* {Remark} */"]`);
  const text = output.get("tables.ts");
  expect(text).not.toMatch(/771|768|unheard|where/);
  expect(text).toContain('"rules": [{"op": ["x", "IAdd"]}]');
  expect(text).toContain('"axes": {"Amount": ["2"]}');
  expect(parse(output.get("tests/x.yaml")).examples[0].code).toBe("up(770) == 771 /* unheard */");
});

test("a condition on size_t is left to the target", () => {
  const output = layerOf(`
  - signature: int wide(T x)
    for: {T: [size_t]}
    summary: Whether it has 64 bits.
    no_examples: It depends on the target.
    lower:
      - {where: bits(T) == 64, body: return 1;}`);
  expect(output.get("tables.ts")).toContain('["bits", "T"]');
});

test("an error in a body points at its line, from the built-in tables and from a layer's", () => {
  const path = "spec/dialects/hip/norms.yaml";
  const [name, text] = splitRows(tables.shared).find(([, row]) => row.includes(path) && row.includes('"text"'));
  const line = specWith().lineOf({ file: path, name });
  expect(readFileSync(path, "utf8").split("\n")[line - 1]).toContain(parseRow(text).text.split("\n")[0]);

  const place = scratch({
    "x.yaml":
      "format: 1\nbuiltins:\n  - signature: int f()\n    summary: F.\n    lower:\n      - body: |\n          int a;\n          return b;\n",
    "k.cl": "kernel void k(global int *p) { *p = f(); }",
  });
  expect(place.run("compile --spec x.yaml k.cl").stderr).toContain("x.yaml:8:18: error:");
});

test("any rows come back from a table as they went in", () => {
  const text = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.string({ unit: fc.constantFrom(...'\n\t"\\/ }a'), maxLength: 200 }),
  );
  const row = fc.oneof(text, fc.jsonValue(), fc.array(text), fc.dictionary(text, fc.array(text)));
  const rows = fc.dictionary(fc.stringMatching(/^\w[\w ]*$/), fc.tuple(row, fc.option(text, { nil: undefined })));
  fc.assert(
    fc.property(rows, (byKey) => {
      const entries = Object.entries(byKey);
      const table = new LayeredTable([tableText(entries.map(([key, [value, note]]) => [key, value, note]))]);
      expect(table.keys().sort()).toEqual(Object.keys(byKey).sort());
      for (const [key, [value]] of entries) expect(JSON.stringify(table.get(key))).toBe(JSON.stringify(value));
    }),
    { seed: 15, numRuns: 100 },
  );
});

test("a layer's bundle has the tables and the lowerings of its TypeScript", () => {
  const path = "test/support/everything.yaml";
  const code = emitCode(checkSpec([{ path, text: readFileSync(path, "utf8") }], loadShippedSpec(".")));
  const place = scratch(Object.fromEntries(generate(code.spec, ".", code)));
  const options = { entryPoints: [place.path("tables.ts")], bundle: true, format: "cjs", write: false } as const;
  const [compiled, bundled] = [buildSync(options).outputFiles[0].text, bundleLayer(code, "")].map((text) => {
    const module = { exports: {} };
    compileFunction(text, ["module"])(module);
    return module.exports.tables;
  });
  expect(bundled).toEqual({ ...compiled, lowering: expect.any(Function), lines: expect.any(String) });

  const references = code.lowerings.flatMap(({ lowerings }) => lowerings.map(({ reference }) => reference));
  expect(references.length).toBeGreaterThan(1);
  const recorder = new Proxy({}, { get: (_, name) => (name === "result" ? name : (...args) => [name, ...args]) });
  const callsOf = ({ lowering }) => references.map((one) => lowering(one)(recorder, ["a", "b", "c", "d", "e"]));
  expect(callsOf(bundled)).toEqual(callsOf(compiled));
});
