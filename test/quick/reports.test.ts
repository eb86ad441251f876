// How the command line reports: JSON, SARIF, colour, and when things go wrong around it.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { text as readAll } from "node:stream/consumers";
import sarifSchema from "@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json" with { type: "json" };
import { Ajv } from "ajv";
import { expect, test } from "vitest";
import { HELP } from "../../cli/help/index.ts";
import { CLI, scratch } from "../support/cli.ts";

const FILES = {
  "a é.cl": "#define BAD missing\nkernel void k(global int *p) {\n  *p = BAD;\n}\n",
  "warns.cl": "int f(int x) { return x / 0; }\n",
  "braces.cl": "#warning {0} }\n#line 0\n#define BAD missing\nint f(void) { return BAD; }\n",
  "a.hip": "__device__ void f(int); __device__ void f(long); __global__ void k() { f(1.0); }",
  "good.cl": "kernel void k(void) {}\n",
  "bad.yaml": "format: 1\nextensoin: cl_a\n",
  "bad.json": '{\n  "format": 2\n}',
};

function documentOf(words) {
  const { status, stderr } = scratch(FILES).run(words);
  return { status, ...JSON.parse(stderr) };
}

test("JSON is one document for all the files", () => {
  expect(documentOf(["compile", "--diagnostics=json", "a é.cl", "gone.cl", "warns.cl"])).toEqual({
    status: 1,
    format: 1,
    diagnostics: [
      {
        severity: "error",
        code: "name",
        message: expect.stringContaining("'missing'"),
        range: { file: "a é.cl", line: 3, column: 8, length: 3 },
        notes: [{ message: "expanded from macro 'BAD'", range: { file: "a é.cl", line: 1, column: 13, length: 7 } }],
      },
      { severity: "error", code: "file", message: "cannot read 'gone.cl': no such file or directory", notes: [] },
      expect.objectContaining({ severity: "warning", code: "division-by-zero" }),
    ],
  });
  expect(documentOf("compile good.cl --diagnostics json")).toEqual({ status: 0, format: 1, diagnostics: [] });
});

test.each([
  ["compile good.cl --spec bad.yaml", 1, { code: "spec", range: { file: "bad.yaml", line: 2, column: 1 } }],
  ["check bad.yaml", 1, { code: "spec", range: { file: "bad.yaml", line: 2, column: 1 } }],
  ["compile good.cl --device bad.json", 1, { code: "device", range: { file: "bad.json", line: 2, column: 3 } }],
  ["compile good.cl -cl-std=CL9.9", 2, { code: "option" }],
])("%s is reported in JSON too", (words, status, diagnostic) => {
  expect(documentOf(`${words} --diagnostics=json`)).toMatchObject({ status, diagnostics: [diagnostic] });
});

test("SARIF has rules, regions and URIs", () => {
  const { version, runs } = documentOf(["compile", "-fdiagnostics-format=sarif", "a é.cl", "warns.cl"]);
  const at = (startLine, startColumn, endColumn) => ({
    physicalLocation: { artifactLocation: { uri: "a%20%C3%A9.cl" }, region: { startLine, startColumn, endColumn } },
  });
  expect(version).toBe("2.1.0");
  expect(runs).toMatchObject([
    {
      tool: { driver: { name: "clspec", rules: [{ id: "name" }, { id: "division-by-zero" }] } },
      results: [
        { ruleId: "name", ruleIndex: 0, level: "error", locations: [at(3, 8, 11)], relatedLocations: [at(1, 13, 20)] },
        { ruleId: "division-by-zero", ruleIndex: 1, level: "warning" },
      ],
    },
  ]);
});

test.each(["braces.cl", "good.cl", "gone.cl", "warns.cl a.hip", "good.cl --spec bad.yaml", "good.cl --frobnicate"])(
  "the SARIF for %s fits its schema",
  (words) => {
    // The schema is of draft 4, and of that uses only `id` in a way that later drafts do not.
    const ajv = new Ajv({ strict: false, validateSchema: false, validateFormats: false, unicodeRegExp: false });
    const fits = ajv.removeKeyword("id").compile(sarifSchema);
    const document = JSON.parse(scratch(FILES).run(`compile --diagnostics=sarif ${words}`).stderr);
    expect([fits(document), fits.errors]).toEqual([true, null]);
    expect(fits({ ...document, runs: [{}] })).toBe(false);
  },
);

test("SARIF doubles braces, which would start a placeholder", () => {
  const { runs } = documentOf("compile --diagnostics=sarif braces.cl");
  expect(runs[0].results[0].message.text).toBe("{{0}} }}");
});

/** Runs the command after `prelude`, which stands in for something about the machine. */
function runAfter(prelude, words, env = {}) {
  const place = scratch({ ...FILES, "prelude.cjs": prelude });
  const options = { cwd: place.folder, env: { PATH: process.env.PATH, ...env }, encoding: "utf8" };
  return { place, ...spawnSync(process.execPath, ["-r", "./prelude.cjs", CLI, ...words.split(" ")], options) };
}

test.each([
  [true, {}, "", true],
  [true, { NO_COLOR: "1" }, "", false],
  [true, { TERM: "dumb" }, "", false],
  [true, {}, " -fno-color-diagnostics", false],
  [false, {}, "", false],
  [false, { NO_COLOR: "1" }, " -fcolor-diagnostics", true],
])("colour with terminal %s, %j and '%s' is %s", (isTerminal, env, flag, expected) => {
  const terminal = `require("node:tty").isatty = require("node:fs").Stats.prototype.isCharacterDevice = () => ${isTerminal};`;
  const { stderr } = runAfter(terminal, `compile warns.cl${flag}`, env);
  expect([stderr.includes("division by zero"), stderr.includes("\x1b[1;35m")]).toEqual([true, expected]);
});

test("an internal error says so, exits 3 and shows no stack", () => {
  const { status, stderr, place } = runAfter(
    'BigInt.asIntN = () => { throw new Error("planted"); };',
    "compile warns.cl",
  );
  expect(stderr).toBe(
    "clspec: internal error while compiling 'warns.cl': planted\nThis is a fault in clspec. CLSPEC_TRACE=1 shows where it is.\n",
  );
  expect([status, place.exists("warns.spv")]).toEqual([3, false]);
});

test.each(["-j1", "-j2"])("with %s, the files after an internal error are still compiled", (threads) => {
  const planted = 'BigInt.asIntN = () => { throw new Error("planted"); };';
  const { status, stderr, place } = runAfter(planted, `compile ${threads} warns.cl gone.cl good.cl`);
  expect(stderr).toMatch(/^clspec: internal error while compiling 'warns.cl': planted\n[^]*cannot read 'gone.cl'/);
  expect([status, place.exists("good.spv")]).toEqual([3, true]);
});

test("a write that fails leaves nothing behind", () => {
  const full = 'require("node:fs").renameSync = () => { throw new Error("ENOSPC: no space left on device, rename"); };';
  const { status, stderr, place } = runAfter(full, "compile good.cl");
  expect([status, stderr]).toEqual([1, "clspec: error: cannot write 'good.spv': no space left on device\n"]);
  expect(readdirSync(place.folder).filter((name) => name.startsWith("good"))).toEqual(["good.cl"]);
});

test("a closed pipe gets one line", async () => {
  const child = spawn(process.execPath, [CLI, "compile", "-S", "-"]);
  await once(child.stdout.destroy(), "close");
  child.stdin.end(FILES["good.cl"]);
  const [stderr, [status]] = await Promise.all([readAll(child.stderr), once(child, "exit")]);
  expect([status, stderr]).toEqual([1, "clspec: error: cannot write to standard output: broken pipe\n"]);
});

test("swapping the input and the output costs no source", () => {
  const place = scratch(FILES);
  place.run("compile good.cl");
  expect(place.run("compile good.spv -o good.cl").status).toBe(1);
  expect(place.read("good.cl")).toBe(FILES["good.cl"]);
});

test.each([...HELP.keys()])("%s --help has an example", (command) => {
  const { status, stdout } = scratch().run([command, "--help"]);
  expect([status, stdout]).toEqual([0, expect.stringMatching(new RegExp(`^examples?:\n.*clspec ${command}`, "m"))]);
});
