// Each kind of change is made to a declaration of its own, so that one pair of specs serves them all.

import { resolve } from "node:path";
import { Ajv } from "ajv";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { allOf, anyOf, holds, not } from "../../common/gate.ts";
import { diffSides } from "../../generator/diff/diff.ts";
import { exportedSide, parseExported } from "../../generator/diff/exported.ts";
import { renderDiff } from "../../generator/diff/render.ts";
import { resolveSides } from "../../generator/diff/resolve.ts";
import { satisfy } from "../../generator/diff/satisfy.ts";
import { loadShippedSpec } from "../../generator/files.ts";
import schema from "../../spec/schema/diff.json" with { type: "json" };

const BASE = loadShippedSpec(resolve(".")).filter(({ path }) =>
  /^spec\/(language|spirv|targets\/spirv)|\/(common|cl_khr_fp64|cl_khr_fp16)\.yaml/.test(path),
);

const builtin = (more) => ({
  builtins: { signature: "int NAME(int x)", summary: "s", lower: [{ op: "OpSNegate(x)" }], no_examples: "n", ...more },
});
const gated = (gate) => builtin({ gate });
const lowered = (...lower) => builtin({ lower });
const generic = (types) => builtin({ signature: "T NAME(T x)", for: { T: types } });
const ranged = (range) => builtin({ arguments: { x: range } });
const attribute = (more) => ({ attributes: { subjects: ["function"], emit: "FunctionControl.DontInline", ...more } });
const sized = (range) => attribute({ subjects: ["kernel"], arguments: [range], emit: "ExecutionMode.SubgroupSize" });
const pragma = (gate) => ({ pragmas: { effect: "include_once", gate } });
const instruction = (opcode, ...operands) => ({ instructions: { opcode, operands, capabilities: ["Addresses"] } });
const BODY = { body: "return -x;" };
const NEW_BODY = { ...BODY, when: "cl >= 2.0" };
const OLD_OP = { op: "OpSNegate(x)", when: "cl < 2.0" };

/** A description, the declaration before and after, and each change that must be found. A break ends in "!". */
const CASES = [
  ["a new builtin", undefined, builtin(), "added"],
  ["a lost builtin", builtin(), undefined, "removed!"],
  ["a new overload", generic(["int"]), generic(["int", "long"]), "added"],
  ["a lost overload", generic(["int", "long"]), generic(["int"]), "removed!"],
  ["another result", builtin(), builtin({ signature: "uint NAME(int x)" }), "result changed!"],
  ["another parameter", builtin(), builtin({ signature: "int NAME(uint x)" }), "parameters changed!"],
  ["a renamed parameter", builtin(), builtin({ signature: "int NAME(int y)", lower: [{ op: "OpSNegate( y )" }] })],
  ["a signature made generic", builtin(), generic(["int"])],
  ["a narrowed gate", gated("cl >= 1.2"), gated("cl >= 2.0"), "gate narrowed!"],
  ["a widened gate", gated("cl_khr_fp16"), gated("cl_khr_fp16 || cl >= 3.0"), "gate widened"],
  ["another gate", gated("cl_khr_fp16"), gated("cl_khr_fp64"), "gate changed!"],
  ["a gate in another order", gated("!(cl_khr_fp16 && cl_khr_fp64)"), gated("!cl_khr_fp64 || !cl_khr_fp16")],
  ["a version respelled", gated("cl > 1.2"), gated("cl >= 2.0")],
  ["a gate by its name", gated("cl_khr_fp16"), gated("half_values")],
  ["a feature by its twin", gated("cl_khr_fp64"), gated("__opencl_c_fp64")],
  ["a feature with what it requires", gated("__opencl_c_pipes"), gated("pipes && generic_address_space")],
  ["a target with its pointers", gated("triple(spirv32)"), gated("triple(spirv32) && address_bits == 32")],
  ["a gate whose name means less", gated("acme_moving"), gated("acme_moving"), "gate narrowed!"],
  ["another instruction", builtin(), lowered({ op: "OpNot(x)" }), "lowering changed"],
  ["another body", lowered(BODY), lowered({ body: "return 0 - x;" }), "lowering changed"],
  ["a body laid out anew", lowered(BODY), lowered({ body: "// Negates.\nreturn\n  - x ;\n" })],
  ["exclusive rules in another order", lowered(NEW_BODY, OLD_OP), lowered(OLD_OP, NEW_BODY)],
  ["a lost fallback", lowered(OLD_OP, BODY), lowered(OLD_OP), "lowering narrowed!"],
  ["a lost lowering", builtin(), builtin({ lower: undefined, unsupported: "u" }), "lowering narrowed!"],
  ["an argument that must be constant", builtin(), ranged("0..3"), "arguments narrowed!"],
  ["a wider range", ranged("0..3"), ranged("0..7"), "arguments widened"],
  ["a new type", undefined, { types: { struct: "int a;" } }, "added"],
  ["another struct", { types: { struct: "int a;" } }, { types: { struct: "long a;" } }, "definition changed!"],
  ["a struct laid out anew", { types: { struct: "int a,b;" } }, { types: { struct: "int a,\n  b;" } }],
  ["a type's gate", { types: { alias: "int" } }, { types: { alias: "int", gate: "cl >= 2.0" } }, "gate narrowed!"],
  ["a constant", { constants: { type: "int", value: 1 } }, { constants: { type: "int", value: 2 } }, "value changed!"],
  ["a macro", { macros: "(1 + 2)" }, { macros: "(1 + 3)" }, "value changed!"],
  ["a lost attribute", attribute(), undefined, "removed!"],
  ["fewer subjects", attribute({ subjects: ["function", "kernel"] }), attribute(), "subjects narrowed!"],
  ["an attribute's range", sized("1..64"), sized("1..32"), "arguments narrowed!"],
  ["what an attribute emits", attribute(), attribute({ emit: "FunctionControl.Inline" }), "lowering changed"],
  ["a lost pragma", pragma(), undefined, "removed!"],
  ["a pragma's gate", pragma("cl >= 2.0"), pragma(), "gate widened"],
  ["a new instruction", undefined, instruction(60000), "added"],
  ["another opcode", instruction(60001), instruction(60002), "opcode changed!"],
  ["other operands", instruction(60003, "IdRef"), instruction(60003, "IdRef", "IdRef"), "operands changed!"],
  ["a capability", { capabilities: { value: 60000 } }, { capabilities: { value: 60001 } }, "value changed!"],
].map(([title, before, after, ...changes], index) => {
  const name = `${(before ?? after).instructions ? "Op" : "acme_"}Case${index}`;
  return { title, before, after, changes, name };
});

function documentOf(side, head) {
  const document = { format: 1, extension: "cl_acme_cases", default: true, builtins: [], spirv: {}, ...head };
  for (const { name, [side]: declaration = {} } of CASES) {
    for (const [section, entry] of Object.entries(JSON.parse(JSON.stringify(declaration).replace("NAME", name)))) {
      const owner = ["instructions", "capabilities"].includes(section) ? document.spirv : document;
      if (section === "builtins") document.builtins.push(entry);
      else (owner[section] ??= {})[name] = entry;
    }
  }
  return { summary: side, uses: ["cl_khr_fp16", "cl_khr_fp64"], ...document };
}

const OLD = documentOf("before", { gates: { acme_moving: "cl >= 1.2" } });
const NEW = documentOf("after", { gates: { acme_moving: "cl >= 3.0" } });
const input = (name, text) => ({ name, texts: [{ path: name, text }] });
const sidesOf = (...texts) =>
  resolveSides(
    texts.map((text, index) => input(`${index}.yaml`, text)),
    BASE,
  );
const brief = ({ aspect, change, breaking }) => `${aspect ? `${aspect} ` : ""}${change}${breaking ? "!" : ""}`;

const reformatted = stringify(
  { ...OLD, builtins: OLD.builtins.toReversed() },
  { sortMapEntries: true, collectionStyle: "flow", defaultStringType: "QUOTE_DOUBLE" },
);
const [before, after, again] = sidesOf(
  stringify(OLD),
  stringify(NEW),
  `\ufeff# Again.\n${reformatted}`.replaceAll("\n", "\r\n"),
);
const diff = diffSides(before, after);
const changesOf = (name) => diff.changes.filter((change) => change.name === name);

describe("a diff", () => {
  test.each(CASES)("of $title", ({ name, changes }) => expect(changesOf(name).map(brief)).toEqual(changes));

  test("finds nothing besides", () => {
    const others = diff.changes.filter((change) => !CASES.some(({ name }) => name === change.name));
    expect(others).toMatchObject([{ kind: "named gate", name: "acme_moving", change: "narrowed" }]);
  });

  test("finds nothing between a spec and itself reformatted, or exported", () => {
    expect(diffSides(before, again).changes).toEqual([]);
    expect(diffSides(parseExported("a.json", JSON.stringify(before.model)), again).changes).toEqual([]);
  });

  test("says where a gate is lost, and spells out a name that has changed its meaning", () => {
    expect(changesOf(CASES.find(({ title }) => title.includes("means less")).name)).toMatchObject([
      {
        before: "cl_acme_cases && cl >= 1.2",
        after: "cl_acme_cases && cl >= 3.0",
        lostWhere: "cl_acme_cases && cl == 1.2",
      },
    ]);
  });

  test("takes a new requirement of an extension for a break", () => {
    const features = before.model.features.map((one) =>
      one.name === "cl_acme_cases" ? { ...one, requires: ["cl_khr_fp16"] } : one,
    );
    const { changes } = diffSides(before, { ...before, model: { ...before.model, features } });
    expect(changes.map(brief)).toEqual(["requires narrowed!"]);
  });

  test("fits its schema", () => {
    const isValid = new Ajv().compile(schema);
    expect(isValid(JSON.parse(renderDiff(resolve("."), diff, "json"))) || isValid.errors).toBe(true);
  });

  test("keeps a spec's text from becoming Markdown, and fits a comment", () => {
    const change = { kind: "macro", change: "changed", breaking: true, before: "`a` <b>\n# c" };
    const changes = Array.from({ length: 2000 }, (_, index) => ({ ...change, name: "m", after: `@${index}` }));
    const page = renderDiff(resolve("."), { ...diff, changes }, "markdown");
    expect(page).toContain("- macro `m`: changed\n  - was `` `a` <b> # c ``\n  - now `@0`\n");
    expect(page).toMatch(/- and \d+ more/);
    expect(page.length).toBeLessThan(65_536 / 2);
  });
});

describe("a spec file", () => {
  const copy = BASE.find(({ path }) => path.endsWith("/common.yaml")).document;

  test("stands in for the built-in one that it is a copy of", () => {
    const builtins = copy.builtins.filter(({ signature }) => !String(signature).includes(" sign("));
    const { changes } = diffSides(...sidesOf(stringify(copy), stringify({ ...copy, builtins })));
    expect(changes).toMatchObject([{ name: "sign", change: "removed" }]);
  });

  test("is seen by the built-in files that build on its original", () => {
    const { document } = BASE.find(({ path }) => path.endsWith("language/types.yaml"));
    const types = { ...document.types, acme_word: { alias: "int" } };
    const { changes } = diffSides(...sidesOf(stringify(document), stringify({ ...document, types })));
    expect(changes).toMatchObject([{ kind: "type", name: "acme_word", change: "added" }]);
  });

  test("that only clashes with one is a fault", () => {
    const text = stringify({ ...copy, builtins: copy.builtins.slice(0, 1) });
    expect(() => sidesOf(text)).toThrow(/^0\.yaml:\d+:\d+: error/m);
  });
});

test.each([
  ["{", "not JSON at line 1, column 2"],
  ["null", "not the output of 'clspec export json': it must be object"],
  [JSON.stringify({ ...before.model, types: [{}] }), "/types/0 must have required property 'name'"],
  [JSON.stringify({ ...before.model, gates: { ...before.model.gates, pipes: "pipes" } }), "'pipes' depends on itself"],
])("refuses the damaged model %#", (text, message) => {
  expect(() => diffSides(parseExported("a.json", text), before)).toThrow(message);
});

test("a model may have keys that a later version added", () => {
  expect(diffSides(exportedSide("later", { ...before.model, novel: [] }), before).changes).toEqual([]);
});

describe("the solver", () => {
  const domains = { cl: [100, 120, 200], device: [], spirv: [], address_bits: [] };

  test("agrees with a truth table", () => {
    const bound = fc.tuple(fc.constantFrom("<", "==", ">="), fc.constant("cl"), fc.constantFrom(110, 120, 200));
    const { gate } = fc.letrec((tie) => ({
      gate: fc.oneof(
        { maxDepth: 4 },
        fc.oneof(fc.constantFrom("a", "b", "c"), bound),
        tie("gate").map(not),
        fc.tuple(fc.constantFrom("&&", "&&", "||"), tie("gate"), tie("gate")),
      ),
    }));
    const worlds = domains.cl.flatMap((cl) =>
      ["", "a", "b", "c", "ab", "ac", "bc", "abc"].map((on) => ({
        has: (name) => on.includes(name),
        quantity: () => cl,
      })),
    );
    const agrees = (one) => {
      const literals = satisfy(one, domains);
      const places = worlds.filter((world) => holds(allOf(...(literals ?? [])), world));
      return places.length > 0 && places.every((world) => holds(one, world) === (literals !== undefined));
    };
    fc.assert(fc.property(gate, agrees), { seed: 18, numRuns: 500 });
  });

  test("takes a long list of alternatives in any order", () => {
    const pairs = Array.from({ length: 40 }, (_, index) => allOf(`a${index}`, `b${index}`));
    expect(satisfy(allOf(anyOf(...pairs), not(anyOf(...pairs.toReversed()))), domains)).toBeUndefined();
  });
});
