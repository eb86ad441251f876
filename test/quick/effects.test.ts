// Whether a builtin is const, pure or convergent.

import { expect, test } from "vitest";
import { generate, loadSpec } from "../../dist/library/spec.js";
import { loadShippedSpec } from "../../generator/files.ts";
import { effectsOf } from "../../generator/model/effects.ts";
import { isExtension } from "../../generator/model/extensions.ts";
import { resolveModel } from "../../generator/model/model.ts";
import { Faults } from "../../generator/source.ts";
import { clang, withClang } from "../support/clang.ts";
import { scratch } from "../support/cli.ts";

const fileOf = (signature, rule, effects, top = "") => `format: 1
extension: cl_acme_effects
${top}
builtins:
  - signature: ${signature}
    summary: S.
    no_examples: N.
    ${effects ? `effects: ${effects}` : ""}
    lower:
      - ${rule}
`;
const check = (...parts) => loadSpec([{ path: "e.yaml", text: fileOf(...parts) }]);

test.each([
  ["int f(global int *p)", "OpLoad(p)", "pure", "OpLoad reads through 'p'"],
  ["float2 f(size_t i, const global float *p)", "std.vloadn(i, p, 2)", "pure", "std.vloadn reads through 'p'"],
  ["float4 f(image1d_t image, int x)", "OpImageRead(image, x)", "pure", "OpImageRead reads an image"],
  ["float f(float x, global float *p)", "std.fract(x, p)", "any", "std.fract may write through 'p'"],
  ["void f(global int *p, int x)", "OpStore(p, x)", "any", "OpStore has no result"],
  ["int f(global int *p)", "OpAtomicIIncrement(p, Device, 0)", "any", "OpAtomicIIncrement is ordered with"],
  ["int f(int x)", "OpGroupIAdd(Workgroup, Reduce, x)", "convergent", "OpGroupIAdd involves other work-items"],
])("%s as %s is at best %s", (signature, op, best, message) => {
  check(signature, `op: ${op}`, best);
  expect(() => check(signature, `op: ${op}`, "const")).toThrow(`e.yaml:10:13: error: ${message}`);
  if (best !== "pure") expect(() => check(signature, `op: ${op}`, "pure")).toThrow("cannot be pure");
});

test("a file's default holds for each builtin that states nothing", () => {
  const parts = ["int f(global int *p)", "op: OpLoad(p)"];
  expect(() => check(...parts, "", "effects: const")).toThrow("as its file has it");
  check(...parts, "any", "effects: const");
  expect(() => check("void f(int x)", "body: return;", "pure")).toThrow("without a result cannot be pure");
});

test.each([
  ["const", "return *p;", "its OpLoad reads memory"],
  ["pure", "return *p = 1;", "its OpStore writes memory"],
  ["pure", "barrier(0); return 1;", "its OpControlBarrier involves other work-items"],
])("the generated tests find a %s body that says %s", (effects, body, reason) => {
  const place = scratch({ "e.yaml": fileOf("int f(global int *p)", `body: ${body}`, effects) });
  const { status, stdout, stderr } = place.run("test e.yaml --only gates");
  expect(status).toBe(1);
  expect(stdout + stderr).toContain(`it is said to be ${effects}, but ${reason}`);
});

test("the generated tests, explain and the exports show it", () => {
  const text = fileOf("int f(global int *p)", "op: OpLoad(p)", "", "effects: pure");
  const output = (words) => scratch({ "e.yaml": text }).run(`${words} --spec e.yaml`).stdout;
  expect(generate([{ path: "e.yaml", text }]).get("tests/e.yaml")).toContain('effects: "pure"');
  expect(output("explain f")).toContain("It is pure");
  expect(JSON.parse(output("export json cl_acme_effects")).builtins[0].effects).toBe("pure");
  expect(output("export header cl_acme_effects")).toContain("__attribute__((pure)) f(global int *);");
});

/** They only compute, but SPIR-V gives their instructions an execution scope, so the spec takes the safe side. */
const CONVERGENT_HERE = ["sub_group_inverse_ballot", "sub_group_ballot_bit_extract", "sub_group_ballot_bit_count"];

withClang("the built-in spec says what clang's opencl-c.h says, wherever that says anything", () => {
  const { stdout } = clang(["-cl-std=CL2.0", "-cl-ext=+all", "-E", "-P", "-"], { input: "#include <opencl-c.h>" });
  const claims = new Map();
  for (const declaration of stdout.split(";")) {
    const effects = /__attribute__\(\((const|pure|convergent)\)\)/.exec(declaration)?.[1];
    const name = /(\w+)\s*\(/.exec(declaration.replace(/__attribute__\(\(\w+\)\)/g, ""))?.[1];
    if (effects) claims.set(name, CONVERGENT_HERE.includes(name) ? "convergent" : effects);
  }
  const compared = resolveModel(loadShippedSpec("."), new Faults())
    .builtins.filter(({ place, entry }) => !place.file.document.dialect && !isExtension(entry))
    .flatMap((builtin) =>
      builtin.forms.flatMap(({ overloads }) => overloads.map(({ name }) => [name, effectsOf(builtin)])),
    )
    .filter(([name]) => claims.has(name));
  expect(new Set(compared.map(([name]) => name)).size).toBeGreaterThan(800);
  expect([...new Set(compared.filter(([name, effects]) => claims.get(name) !== effects).map(String))]).toEqual([]);
});
