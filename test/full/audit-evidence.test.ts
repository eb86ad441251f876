// The level that the audit gives to each thing, with spirv-val and a real runtime.

import { readFileSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { auditOf, modelOf } from "../support/audit.ts";
import { scratch } from "../support/cli.ts";
import { toolchain, validator, withRuntime } from "../support/compiler.ts";

const GIZMO = `format: 1
extension: cl_acme_gizmo
summary: Something at each level.
spirv:
  extensions: [SPV_ACME_gizmo]
  capabilities:
    GizmoACME: {value: 60000, extensions: [SPV_ACME_gizmo]}
  instructions:
    OpTwiceACME: {opcode: 60000, operands: [IdResultType, IdResult, IdRef x], capabilities: [GizmoACME]}
types:
  acme_pair: {struct: "int a, b;"}
  acme_idle: {struct: "int a;"}
attributes:
  acme_cold: {subjects: [function], function_control: DontInline}
  acme_later: {subjects: [function], unsupported: Nothing takes it yet.}
pragmas:
  acme once: {effect: include_once}
builtins:
  - signature: T acme_negate(T x)
    for: {T: [int, long]}
    summary: Negates.
    lower: [op: OpSNegate(x)]
    examples: [sizeof(acme_negate(2L)) == 8 && acme_negate(2) == -2]
  - signature: int acme_twice(int x)
    summary: Doubles.
    lower: [op: OpTwiceACME(x), body: return x + x;]
    examples: [acme_twice(2) == 4]
  - signature: int acme_sum(acme_pair pair)
    summary: Adds.
    lower: [body: return pair.a + pair.b;]
    examples: ["acme_pair pair = {2, 3}; acme_sum(pair) == 5"]
  - signature: void acme_write(write_only image2d_t image, int2 at, int level, float4 colour)
    summary: Writes to a level, which spirv-val refuses by mistake.
    lower: [op: "OpImageWrite(image, at, colour, Lod(level))"]
    no_examples: No runtime has levels.
example:
  code: |
    #pragma acme once
    __attribute__((acme_cold)) int seven(void) { return 7; }
    kernel void test(void) { int used[] = {seven()}; }
  prints: ""
`;

const canRun = validator && typeof toolchain.runtime.device() !== "string";

describe.runIf(canRun)("the evidence", () => {
  const auditTo = (depth, model) => auditOf(model, { depth, filter: ["cl_acme_gizmo", "SPV_ACME_gizmo"] });
  let model, report, group;
  beforeAll(() => {
    model = modelOf([GIZMO]);
    ({ report, group } = auditTo("executed", model));
  });
  const entry = (name) => report.evidence.find((one) => one.name === name || one.signatures.includes(name));

  test("is for the overloads that an example really calls", () => {
    const runs = [{ runtime: toolchain.runtime.platform(), rule: 1, through: "OpSNegate" }];
    expect(entry("int acme_negate(int)")).toMatchObject({ level: "executed", runs, shortfalls: [] });
    expect(entry("long acme_negate(long)")).toMatchObject({
      level: "validated",
      shortfalls: [{ goal: "executed", reason: "no example calls it", isOpen: true }],
    });
    expect(report.failures).toEqual([]);
  });

  test("of a portable body does not count for a SPIR-V extension", () => {
    expect(entry("acme_twice")).toMatchObject({ level: "executed", runs: [{ rule: 2, through: "a portable body" }] });
    expect(group("SPV_ACME_gizmo")).toMatchObject({ figures: { executed: 0 }, evidence: { level: "lowered" } });
  });

  test("covers types, attributes and pragmas", () => {
    const names = ["acme_pair", "acme_idle", "acme_cold", "acme_later", "acme once"];
    expect(names.map((name) => entry(name).level)).toEqual([
      "executed",
      "validated",
      "executed",
      "declared",
      "executed",
    ]);
  });

  test("leaves a module not validated where spirv-val stops at a fault of its own", () => {
    expect(entry("acme_write")).toMatchObject({
      level: "lowered",
      shortfalls: [
        { goal: "validated", reason: expect.stringContaining("mipmap level") },
        { goal: "executed", reason: "No runtime has levels." },
      ],
    });
  });

  test("is guarded by a baseline, as far as both audits looked", () => {
    expect(auditTo("lowered", model).lossesSince(report)).toEqual([]);
    const weaker = GIZMO.replace("acme_negate(2) == -2", "acme_negate(2L) == -2").replace(
      "op: OpTwiceACME(x), body: return x + x;",
      "op: OpTwiceACME(x)",
    );
    expect(auditTo("executed", modelOf([weaker])).lossesSince(report)).toEqual(
      expect.arrayContaining([
        "acme_negate: int acme_negate(int) fell from executed to validated",
        "acme_twice: int acme_twice(int) fell from executed to lowered",
      ]),
    );
  });
});

withRuntime("a baseline of version 0.1.0 still holds, and the report says what it was made with", () => {
  const released = (name) => readFileSync(`test/released/${name}`, "utf8");
  const place = scratch({ "mixer.yaml": released("cl_acme_mixer.yaml"), "base.json": released("audit.json") });
  const run = () => place.run("audit --spec mixer.yaml cl_acme_mixer common --run --baseline base.json --format json");
  const first = run();
  expect(first).toMatchObject({ status: 0, stderr: "" });
  const { provenance } = JSON.parse(first.stdout);
  expect(provenance.runtimes[0].name).toBe(toolchain.runtime.platform());

  place.write("mixer.yaml", released("cl_acme_mixer.yaml").replace("[int, int2]", "[int]"));
  const second = run();
  expect(second).toMatchObject({ status: 1, stderr: expect.stringContaining("overloads fell from 2 to 1") });
  expect(JSON.parse(second.stdout).provenance.digest).not.toBe(provenance.digest);
});
