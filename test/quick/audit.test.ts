import { resolve } from "node:path";
import { describe, expect, test } from "vitest";
import { parseBaseline } from "../../audit/baseline.ts";
import { compareGrammar } from "../../audit/grammar.ts";
import { compareRegistry } from "../../audit/registry.ts";
import { MARKDOWN, renderDocument, TEXT } from "../../audit/render/document.ts";
import { auditOf, HOSTILE, modelOf, WIDGET } from "../support/audit.ts";

const model = modelOf([WIDGET]);
const traced = { depth: "lowered" };
const { report, group, lossesSince } = auditOf(model, traced);
const brief = ({ findings }) => findings.map(({ kind, subject, detail }) => `${kind}: ${subject}: ${detail}`);

describe("coverage", () => {
  test("counts an extension's builtins and overloads, and names its gaps", () => {
    expect(group("cl_acme_widget")).toMatchObject({
      status: "partial",
      figures: { builtins: 4, withExamples: 2, overloads: 6, native: 4, portable: 3, declaredOnly: 1 },
      gaps: { declaredOnly: ["acme_halt"], withoutExamples: ["acme_halt", "acme_negate"] },
    });
    expect(report.total.overloads).toBe(6);
  });

  test("credits a feature with the core overloads that it opens, and with examples only on its own type", () => {
    const family = WIDGET.replace("extension: cl_acme_widget\n", "");
    const figures = (text) => auditOf(modelOf([text]), traced).group("__opencl_c_fp64").figures;
    expect(group("__opencl_c_fp64").status).toBe("no builtins");
    expect(figures(family)).toMatchObject({ overloads: 1, native: 0, portable: 1, withExamples: 0 });
    expect(figures(family.replace("acme_twice(2)", "acme_twice((double)2)")).withExamples).toBe(1);
  });

  test("does not take a body around an import for portable", () => {
    const wrapped = WIDGET.replace("op: OpSNegate(x)", "import: negate").replace("x + x", "x - acme_negate(x)");
    expect(auditOf(modelOf([wrapped])).group("cl_acme_widget").figures).toMatchObject({ native: 5, portable: 0 });
  });

  test("sorts SPIR-V extensions by what the grammar and the rules say", () => {
    expect(group("SPV_ACME_widget")).toMatchObject({
      status: "partial",
      figures: { overloads: 2 },
      gaps: { instructions: ["OpSpareACME"] },
    });
    expect(group("SPV_ACME_idle").status).toBe("unused");
    expect(group("SPV_ACME_pixels").status).toBe("graphics only");
  });

  test("shows an extension as missing once its file is gone", () => {
    const statusWith = (keeps) => auditOf(modelOf([], keeps)).group("cl_khr_kernel_clock").status;
    expect(statusWith((path) => /^spec\/(language|spirv)|spirv\.yaml|kernel_clock/.test(path))).toBe("complete");
    expect(statusWith(undefined)).toBe("missing");
    expect(group("cl_acme_gadget")).toMatchObject({ status: "missing", summary: "gadgets" });
  });

  test("a filter keeps a whole group, or single builtins", () => {
    const builtins = (...filter) => auditOf(model, { filter }).group("cl_acme_widget")?.builtins;
    expect(builtins("cl_acme_*")).toHaveLength(4);
    expect(builtins("acme_negate")).toEqual(["acme_negate"]);
    expect(builtins("*negate*", "acme_halt")).toEqual(["acme_halt", "acme_negate", "acme_negate_again"]);
    expect(builtins("acme.halt")).toBeUndefined();
  });
});

describe("a baseline", () => {
  const changed = (from, to) => auditOf(modelOf([WIDGET.replace(from, to)]), traced);

  test.each([
    ["acme_halt", "acme_stop", "acme_halt is gone"],
    ["op: OpSNegate(x)", "body: return -x;", "native overloads fell from 4 to 2"],
    ["examples: [acme_twice(2) == 4]", "no_examples: None.", "builtins with examples fell from 2 to 1"],
    ["[int, uint, double]", "[int, uint]", "overloads fell from 6 to 5"],
    ["cl_acme_widget", "cl_acme_other", "is now missing"],
  ])("notices %s becoming %s", (from, to, loss) => {
    expect(changed(from, to).lossesSince(report)).toContain(`cl_acme_widget: ${loss}`);
  });

  test("allows gains", () => expect(lossesSince(changed("[int, uint, double]", "[int]").report)).toEqual([]));

  test("must be a report on the same names", () => {
    expect(() => parseBaseline("{", [])).toThrow("not JSON at line 1, column 2");
    expect(() => parseBaseline('{"format": 1}', [])).toThrow("not the output of");
    expect(() => parseBaseline(JSON.stringify(report), ["abs"])).toThrow(
      "covers everything, and this audit covers abs",
    );
  });
});

describe("the registry", () => {
  const registry = (extension, rgba = "0x10B5") => `<?xml version="1.0"?>
    <registry>
      <comment>Text</comment>
      <enums><enum value="${rgba}" name="CL_RGBA"/><enum value="0x1132" name="CL_ADDRESS_CLAMP"/></enums>
      <feature>
        <require comment="cl_channel_order"><enum name="CL_RGBA"/></require>
        <require comment="cl_addressing_mode"><enum name="CL_ADDRESS_CLAMP"/></require>
      </feature>
      <extensions><extension name="cl_khr_icd"/>${extension}</extensions>
    </registry>`;
  const findings = (...args) => brief(compareRegistry(model, "cl.xml", registry(...args)));

  test("agrees about host extensions, and numbers that only look alike", () => {
    expect(findings('<extension name="cl_acme_widget"/>')).toEqual([]);
  });

  test("shows new and missing extensions, promotions and numbers", () => {
    const extensions = `<extension name="cl_acme_novel" comment="OpenCL C only"/><extension name="cl_acme_gadget"/>
      <extension name="cl_acme_widget" promotedto="CL_VERSION_3_2"/>`;
    expect(findings(extensions, "0x10B6")).toEqual([
      'new extension: cl_acme_novel: the spec does not know it; the registry says "OpenCL C only"',
      "missing: cl_acme_gadget: no spec file describes it: gadgets",
      "promotion: cl_acme_widget: core since 3.2 in the registry, not core in the spec",
      "number: CLK_RGBA: CL_RGBA is 0x10B6 in the registry, and this is 0x10B5 in the spec",
    ]);
  });

  test.each([
    ["", "not XML"],
    ["<registry>\n<a></registry>", "not XML: line 2"],
    ["<html/>", "not an OpenCL registry"],
    ['<registry extensions="none"/>', "not an OpenCL registry"],
    [registry("<extension/>"), "has no name"],
  ])("refuses bad input %#", (text, message) => expect(() => compareRegistry(model, "cl.xml", text)).toThrow(message));
});

describe("a grammar", () => {
  const findings = (grammar) => brief(compareGrammar(model, "grammar.json", JSON.stringify(grammar)));

  test("shows what is new, renumbered, promoted or renamed", () => {
    const instructions = [
      { opname: "OpIAdd", opcode: 128 },
      { opname: "OpTwiceEXT", aliases: ["OpTwiceACME"], opcode: 60000, version: "1.7" },
      { opname: "OpRival", opcode: 60001 },
      { opname: "OpNovel", opcode: 60002, extensions: ["SPV_ACME_novel"] },
    ];
    const enumerants = [{ enumerant: "IdleACME", value: 60009, version: "None" }];
    expect(
      findings({ magic_number: "0x07230203", instructions, operand_kinds: [{ kind: "Capability", enumerants }] }),
    ).toEqual([
      "new extension: SPV_ACME_novel: the spec does not know it",
      "promotion: OpTwiceEXT: core since 1.7 in the grammar, not core in the spec",
      "new name: OpTwiceEXT: the spec has OpTwiceACME, but not OpTwiceEXT",
      "number: OpRival: the spec gives its number, 60001, to OpSpareACME",
      "new instruction: OpNovel: number 60002, from SPV_ACME_novel",
      "number: IdleACME: 60009 in the grammar, 60001 in the spec",
    ]);
  });

  test("recognises an extended instruction set by its names", () => {
    const instructions = [
      { opname: "acos", opcode: 0 },
      { opname: "acosh", opcode: 999 },
    ];
    expect(findings({ instructions })).toEqual(["number: std.acosh: 999 in the grammar, 1 in the spec"]);
    expect(() => findings({ instructions: [{ opname: "Round", opcode: 1 }] })).toThrow("no instruction set");
  });

  test.each([
    null,
    { instructions: [], operand_kinds: [null] },
    { instructions: [{ opname: "Op", opcode: 1, aliases: 3 }] },
    { instructions: [{ opname: "Op", opcode: 1, operands: 3 }] },
  ])("refuses %j", (grammar) => expect(() => findings(grammar)).toThrow("not a SPIR-V grammar"));
});

describe("a document", () => {
  const render = (style, options) => {
    const { audit, report } = auditOf(model, options);
    return renderDocument(resolve("."), style, audit, report);
  };

  test("lists what is missing, and keeps graphics out of the total", () => {
    expect(render(TEXT, { filter: ["*acme_*dget"] })).toMatch(
      /cl_acme_widget +4 +0 +6 +4 +3 +0 +1 +5 +declared\n\n {2}cl_acme_gadget: not declared: .*'clspec new cl_acme_gadget'/,
    );
    const spirv = report.groups.filter(({ kind }) => kind === "spirv").map(({ evidence }) => evidence.level);
    const [aliases, graphics] = ["alias", "graphics only"].map((level) => spirv.filter((one) => one === level).length);
    expect(render(TEXT)).toContain(
      `of ${spirv.length - aliases - graphics}; besides ${aliases} aliases and ${graphics} for graphics only`,
    );
  });

  test("keeps foreign text from becoming Markdown", () => {
    const findings = [{ kind: "crash", subject: "__a_b", detail: `${HOSTILE}\n# title`, reproducer: "```\n<b>" }];
    const text = render(MARKDOWN, { comparisons: [{ against: "compiler", source: "cc", compared: 1, findings }] });
    expect(text).toContain(String.raw`\_\_a_b: \</script\>\<img src=x`);
    expect(text).toContain(String.raw`\| \*a\* {{b}} \# title`);
    expect(text).toContain("  ````c\n  ```\n  <b>\n  ````\n");
  });
});

describe("a dialect", () => {
  const dialect = (verdict, attributes) => `format: 1
dialect: acme
dialects:
  acme:
    version: "3.0"
    opencl_prefix: cl_
    unmarked: both
    calls:
      host: &open {host: ok, device: ok, both: ok, launch: ok}
      device: *open
      both: {host: ${verdict}, device: ok, both: ok, launch: ok}
attributes: {${attributes}}
builtins: [{signature: double acme_twice(double x), summary: s, lower: [op: x], examples: [acme_twice(0) == 0]}]`;
  const reportWith = (text, options) => auditOf(modelOf([WIDGET, text]), options).report;
  const report = reportWith(dialect("deferred", "hot: {subjects: [function]}"));

  test("has rows of its own, and no part in OpenCL C's figures", () => {
    expect(report.total).toEqual(auditOf(modelOf([WIDGET])).report.total);
    expect(reportWith(dialect("ok", ""), { filter: ["acme"] }).groups).toMatchObject([
      { name: "acme", rules: expect.arrayContaining(["both to host ok"]) },
      { name: "acme/extra1", builtins: ["acme::acme_twice"] },
    ]);
  });

  test("fails a baseline once an attribute or a cell changes", () => {
    expect(auditOf(modelOf([WIDGET, dialect("error", "")])).lossesSince(report)).toEqual([
      "acme: 'attribute hot' no longer holds",
      "acme: 'both to host deferred' no longer holds",
      "acme::hot: the attribute is gone",
    ]);
  });
});
