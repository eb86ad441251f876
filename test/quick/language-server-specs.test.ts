// The language server on spec files, driven through the protocol.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { brief, startEditor } from "../support/editor.ts";

const GRAY = readFileSync("examples/vendor/spec/cl_acme_gray.yaml", "utf8");
const PROJECT = { "clspec.yaml": "format: 1\nspecs: [spec]\n", "spec/gray.yaml": GRAY };
const KERNEL = "kernel void k(global uint *p) { *p = acme_gray(*p); }";

const lineOf = (text) => GRAY.slice(0, GRAY.indexOf(text)).split("\n").length - 1;
const isClean = (diagnostics) => expect(diagnostics).toEqual([]);
const says = (pattern) => (diagnostics) => expect(brief(diagnostics).join("\n")).toMatch(pattern);

test("a spec file has the faults of `check`, in a body too, and open kernels follow it", async () => {
  const editor = await startEditor(PROJECT);
  await editor.type("k.cl", KERNEL);
  await editor.diagnostics("k.cl", isClean);

  await editor.type("spec/gray.yaml", GRAY.replace("x ^ x", "x ^ why").replaceAll("\n", "\r\n"));
  await editor.diagnostics(
    "spec/gray.yaml",
    says(new RegExp(`^${lineOf("body:")}:25-28 use of undeclared identifier 'why'`)),
  );
  await editor.diagnostics("k.cl", says(/^0:37-46 in gray.yaml:\d+: use of undeclared identifier 'why'/));

  await editor.type("spec/gray.yaml", GRAY.replaceAll("acme_gray(", "acme_grey("));
  await editor.save("spec/gray.yaml");
  await editor.diagnostics("k.cl", says("undeclared function 'acme_gray'; did you mean 'acme_grey'"));

  await editor.type("spec/gray.yaml", GRAY.replace("op: OpGrayCodeACME", "op: OpGreyCodeACME"));
  await editor.diagnostics(
    "spec/gray.yaml",
    says(new RegExp(`^${lineOf("op:")}:12-26 .*did you mean 'OpGrayCodeACME'`)),
  );
  await editor.type("k.cl", KERNEL.replace("gray", "grey"));
  await editor.diagnostics("k.cl", says(/^0:0-0 gray.yaml:\d+ has a fault.*\?$/));
});

test("a kernel has the hover and the definition of the project's own builtin, with its summary as text", async () => {
  const editor = await startEditor({
    ...PROJECT,
    "spec/gray.yaml": GRAY.replace("The reflected", "The `x_1` ![a](b) <i>"),
  });
  const marked = KERNEL.replace("acme", "ac|me");
  expect(await editor.hover("k.cl", marked)).toContain("The `x_1` " + String.raw`\!\[a\]\(b\) \<i\> binary code`);
  const [{ uri, range }] = await editor.ask("definition", "k.cl", marked);
  expect([uri, range.start.line]).toEqual([editor.uriOf("spec/gray.yaml"), lineOf("signature:")]);
});

test("a spec file outside any project is checked, and other YAML is left alone", async () => {
  const editor = await startEditor();
  await editor.type("gray.yaml", GRAY.replace("effects:", "efects:"));
  await editor.diagnostics("gray.yaml", says("unknown key 'efects'; did you mean 'effects'"));
  await editor.type("ci.yml", "jobs: [");
  await editor.diagnostics("ci.yml", isClean);
  expect(await editor.labels("ci.yml", "jobs: |")).toBeUndefined();
});

test("completion and hover know each place, in a file that is half typed", async () => {
  const editor = await startEditor(PROJECT);
  await editor.type("spec/gray.yaml");
  await editor.diagnostics("spec/gray.yaml", isClean);
  const head = GRAY.slice(0, GRAY.indexOf("    for:"));
  for (const [tail, present, absent] of [
    ["    lower:\n      - op: Op|", ["OpIAdd", "OpGrayCodeACME", "std.fma", "cast"], ["cl_khr_fp16"]],
    ["    lower:\n      - op: OpControlBarrier(|", ["Workgroup", "Subgroup"], ["OpIAdd", "Relaxed"]],
    ["    lower:\n      - op: OpControlBarrier(Workgroup, scopes[x], A|", ["Acquire"], ["Workgroup"]],
    [
      "    lower:\n      - {when: cl >= 2.0 && |",
      ["cl_khr_fp16", "SPV_ACME_gray", "generic_address_space"],
      ["OpIAdd"],
    ],
    ["    lower:\n      - |", ["op", "body", "when"], ["signature"]],
    ["    lower:\n      - body: |\n          return |", ["clz", "uint4"], ["OpIAdd"]],
    ["    for: {T: |}", ["unsigned_gentype", "float4"], ["cl_khr_fp16"]],
    ["    effects: |", ["const", "pure"], ["OpIAdd"]],
    ["    su|\n    lower: []", ["summary", "gate"], ["format"]],
    ["  - signature: |", ["float4", "image2d_t", "global"], ["OpIAdd"]],
    ["requires: [|", ["cl_khr_fp16"], ["float4"]],
  ]) {
    const labels = await editor.labels("spec/gray.yaml", head + tail);
    expect(labels, tail).toEqual(expect.arrayContaining(present));
    for (const name of absent) expect(labels, tail).not.toContain(name);
  }

  const hover = (tail) => editor.hover("spec/gray.yaml", head + tail);
  expect(await hover("    lower:\n      - op: OpI|Add(x, ")).toContain("`IdRef Operand 1`, `IdRef Operand 2`");
  expect(await hover("    lower:\n      - op: s|td.fma(x, ")).toContain("`IdRef a`, `IdRef b`, `IdRef c`");
  expect(await hover("    lower:\n      - op: OpGray|CodeACME(x)")).toContain("capability: `GrayACME`");
  expect(await hover("    lower:\n      - op: Op(Work|group)")).toContain("enumerant of Scope");
  expect(await hover("    low|er: []")).toMatch(/^`lower`: key\n\n\w/);
  expect(await hover("    summary: a ha|lf")).toBeUndefined();
  expect(await editor.labels("clspec.yaml", "format: 1\n|")).toContain("flags");
  const [{ range }] = await editor.ask("definition", "spec/gray.yaml", GRAY.replace("op: OpGray", "op: OpGr|ay"));
  expect(range.start.line).toBe(lineOf("OpGrayCodeACME:"));
});
