// Attributes and pragmas that a spec file declares: every kind of operand, on every subject.

import { resolve } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { markedProgram } from "../../common/marked-programs.ts";
import { compile, disassemble, parseCompileFlags, Spec } from "../../core/index.ts";
import { tables } from "../../generated/tables.ts";
import { loadScript } from "../../cli/startup/cached-script.ts";
import { bundleLayer } from "../../generator/bundle.ts";
import { checkSpec } from "../../generator/check.ts";
import { loadShippedSpec } from "../../generator/files.ts";
import { emitCode } from "../../generator/emit/code.ts";
import { scratch } from "../support/cli.ts";

/** By name: the operand's kind, the argument's, what is written, and what the listing then has. */
const OPERANDS = {
  zero: ["LiteralInteger", "integer", "0", "0"],
  count: ["LiteralInteger", "positive", "2 * 21", "42"],
  negative: ["LiteralInteger", "-8..8", "-3", "4294967293"],
  choice: ["LiteralInteger", "16|32", "32", "32"],
  real: ["LiteralFloat", "float", "2.5f", "2.5"],
  whole_real: ["LiteralFloat", "integer", "3", "3"],
  text: ["LiteralString", "string", '"ünï x"', '"ünï x"'],
  enumerant: ["FPRoundingMode", "FPRoundingMode", "RTZ", "RTZ"],
  mask: ["FPFastMathMode", "FPFastMathMode", "NotNaN | NSZ", "NotNaN|NSZ"],
  number_id: ["IdRef", "integer", "77", "OpConstant OpTypeInt 32 0 77"],
  text_id: ["IdRef", "string", '"words"', 'OpString "words"'],
  type_id: ["IdRef", "type", "short2", "OpTypeVector OpTypeInt 16 0 2"],
};

const BEARERS = {
  Decoration: ["kernel", "function", "block", "variable", "static_variable", "parameter", "member", "type", "region"],
  ExecutionMode: ["kernel", "function", "block", "region"],
  LoopControl: ["loop"],
};

const FREE_LOOP_BITS = [9, 10, 11, 12, 13, 14, 15, 26, 27, 29, 30, 31];

const nameOf = (kind, operand) => `Acme${kind}_${operand}`;

function acmeFile() {
  const file = { format: 1, spirv: { operand_kinds: {} }, attributes: {}, pragmas: {} };
  for (const [kind, subjects] of Object.entries(BEARERS)) {
    const enumerants = {};
    Object.entries(OPERANDS).forEach(([operand, [parameter, argument]], index) => {
      const name = nameOf(kind, operand);
      const value = kind === "LoopControl" ? 2 ** FREE_LOOP_BITS[index] : 60000 + index;
      enumerants[name] = { value, parameters: [parameter] };
      const entry = { arguments: [`${argument} x`], emit: `${kind}.${name}(x)` };
      file.attributes[name] = { ...entry, subjects: subjects.filter((subject) => subject !== "region") };
      const reach = kind === "LoopControl" ? { subjects } : { setting: name };
      if (argument !== "type") file.pragmas[`acme ${name}(x)`] = { ...entry, ...reach };
    });
    file.spirv.operand_kinds[kind] = { enumerants };
  }
  return stringify(file, { aliasDuplicateObjects: false });
}

const root = resolve(".");
let spec;

beforeAll(() => {
  const checked = checkSpec([{ path: "acme.yaml", text: acmeFile() }], loadShippedSpec(root));
  const bundle = bundleLayer(emitCode(checked), "");
  spec = new Spec([tables, loadScript("tables.cjs", undefined, bundle).exports.tables]);
});

const build = (source) => compile(spec, source, parseCompileFlags(["-cl-std=CL2.0", "--spirv-ext=all"]));

const messagesOf = (source) => build(source).diagnostics.map(({ message }) => message);

/** What follows an enumerant, with each id spelled as its definition. */
function operandOf(source, name) {
  const { module, diagnostics } = build(source);
  expect(diagnostics.map(({ message }) => message)).toEqual([]);
  const listing = disassemble(module, spec.grammar);
  const spelled = (text) => text.replace(/%\S+/g, (id) => spelled(listing.split(`${id} = `)[1].split("\n")[0]));
  return spelled(new RegExp(` ${name} (.*)`).exec(listing)?.[1] ?? "nothing");
}

describe.each(Object.keys(BEARERS))("a %s", (kind) => {
  describe.each(Object.entries(OPERANDS))("with the operand %s", (operand, [, argument, written, listed]) => {
    const name = nameOf(kind, operand);
    test.each(BEARERS[kind].filter((subject) => subject !== "region"))("from an attribute on a %s", (subject) => {
      expect(operandOf(markedProgram(subject, `__attribute__((${name}(${written})))`), name)).toBe(listed);
    });

    if (argument === "type") return;
    test("from a pragma", () => {
      const source = markedProgram(kind === "LoopControl" ? "loop" : "region", `#pragma acme ${name}(${written})`);
      expect(operandOf(source, name)).toBe(listed);
    });
  });
});

test.each([
  ["count", "0", "a positive 32-bit integer"],
  ["negative", "9", "from -8 to 8"],
  ["choice", "24", "one of 16, 32"],
  ["enumerant", "9", "a FPRoundingMode"],
  ["text", "3", "a string"],
])("the operand %s refuses %s", (operand, written, reason) => {
  const name = nameOf("Decoration", operand);
  for (const source of [
    markedProgram("variable", `__attribute__((${name}(${written})))`),
    markedProgram("region", `#pragma acme ${name}(${written})`),
  ])
    expect(messagesOf(source)).toEqual([expect.stringContaining(reason)]);
});

test("the controls of one loop have their operands in the order of their bits", () => {
  const source = markedProgram("loop", "__attribute__((AcmeLoopControl_count(7), AcmeLoopControl_zero(0)))");
  expect(operandOf(source, "AcmeLoopControl_zero\\|AcmeLoopControl_count")).toBe("0 7");
});

const GATED = `format: 1
extension: cl_acme_marks
summary: Marks.
attributes:
  acme_aligned: {subjects: [parameter, variable, static_variable], arguments: [positive], emit: Decoration.Alignment}
  acme_slow: {subjects: [function, block], emit: FunctionControl.OptNoneEXT, hint: true}
  acme_shared: {subjects: [function, variable], emit: LinkageType.LinkOnceODR}
pragmas:
  acme interval(cycles): {subjects: [loop], arguments: [positive cycles], emit: LoopControl.MinIterations(cycles)}
  acme exact on: {setting: acme_exact, emit: ExecutionMode.ContractionOff}
`;

test("clspec test tries a file's attributes and pragmas on each subject", () => {
  const { stdout, status } = scratch({ "acme.yaml": GATED }).run("test --spec acme.yaml");
  const [passed, failed, unrun] = stdout.match(/\d+/g).map(Number);
  // Nine accepted; each refused without the extension, and five more without what they emit.
  expect([passed + unrun, failed, status]).toEqual([23, 0, 0]);
});

test("explain and export tell of a file's pragmas, and of what its attributes emit", () => {
  const place = scratch({ "acme.yaml": GATED });
  const say = (words) => place.run([...words, "--spec", "acme.yaml"]).stdout;
  expect(say(["explain", "interval"])).toMatch(
    /#pragma acme interval\(cycles\)[^]*LoopControl.MinIterations\(cycles\)/,
  );
  expect(say(["export", "docs", "cl_acme_marks"])).toMatch(/Decoration.Alignment[^]*## `#pragma acme exact on`/);
  const { attributes, pragmas } = JSON.parse(say(["export", "json", "cl_acme_marks"]));
  expect(attributes[1]).toMatchObject({ name: "acme_slow", emits: ["FunctionControl.OptNoneEXT"], hint: true });
  expect(pragmas[1]).toMatchObject({ name: "acme exact on", setting: "acme_exact", subjects: ["region"] });
});
