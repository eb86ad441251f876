// A small spec with one of everything that the audit counts, and the audit of it.

import { resolve } from "node:path";
import { regressions } from "../../audit/baseline.ts";
import { reportOf, subjectsOf } from "../../audit/coverage.ts";
import { gatherEvidence } from "../../audit/evidence/gather.ts";
import { Ledger } from "../../audit/evidence/ledger.ts";
import { groupSubjects } from "../../audit/groups.ts";
import { takeInventory } from "../../audit/inventory.ts";
import { Selection } from "../../audit/selection.ts";
import { loadShippedSpec } from "../../generator/files.ts";
import { loadSpecFile } from "../../generator/load.ts";
import { resolveModel } from "../../generator/model/model.ts";
import { Faults, formatFault } from "../../generator/source.ts";
import { spec, toolchain } from "./compiler.ts";
import { specWith } from "./model.ts";

export const HOSTILE = `</script><img src=x onerror="document.title='run'"> | *a* {{b}}`;

export const WIDGET = `format: 1
extension: cl_acme_widget
summary: ${JSON.stringify(HOSTILE)}
known_extensions:
  language: {cl_acme_gadget: gadgets}
spirv:
  extensions: [SPV_ACME_widget, SPV_ACME_idle, SPV_ACME_pixels]
  capabilities:
    WidgetACME: {value: 60000, extensions: [SPV_ACME_widget]}
    IdleACME: {value: 60001, extensions: [SPV_ACME_idle]}
    PixelsACME: {value: 60002, capabilities: [Geometry], extensions: [SPV_ACME_pixels]}
  instructions:
    OpTwiceACME: {opcode: 60000, operands: [IdResultType, IdResult, IdRef x], capabilities: [WidgetACME]}
    OpSpareACME: {opcode: 60001, operands: [IdResultType, IdResult, IdRef x], capabilities: [WidgetACME]}
builtins:
  - signature: T acme_twice(T x)
    for: {T: [int, uint, double]}
    summary: ${JSON.stringify(HOSTILE)}
    lower:
      - {where: is_integer(T), op: OpTwiceACME(x)}
      - body: return x + x;
    examples: [acme_twice(2) == 4]
  - signature: int acme_negate{suffix}(int x)
    for: {suffix: ["", _again]}
    summary: Negates.
    lower:
      - op: OpSNegate(x)
    examples: [acme_negate_again(2) == -2]
  - signature: void acme_halt(void)
    summary: Halts.
    unsupported: ${JSON.stringify(HOSTILE)}
    no_examples: It has no lowering.
`;

const isSmall = (path) => !/^spec\/(builtins|dialects|extensions|targets\/amdgpu)/.test(path);

/** Extra files over the built-in ones that `keeps` accepts. */
export function modelOf(texts, keeps = isSmall) {
  const faults = new Faults();
  const extra = texts.map((text, index) => loadSpecFile({ path: `extra${index}.yaml`, text }, faults));
  const model = resolveModel([...loadShippedSpec(resolve(".")).filter(({ path }) => keeps(path)), ...extra], faults);
  if (faults.all.length > 0) throw new Error(faults.all.map(formatFault).join("\n"));
  return model;
}

const tablesByModel = new Map();

/** The compiler's tables for a model's extra files. */
function specOf(model) {
  const extras = model.scope.files.filter(({ builtinNames }) => !builtinNames).map(({ text }) => text);
  if (!tablesByModel.has(model)) tablesByModel.set(model, extras.length > 0 ? specWith(...extras) : spec);
  return tablesByModel.get(model);
}

/** Examples are traced only if `depth` is given, since that takes tables. */
export function auditOf(model, { filter = [], depth, tools = toolchain, ...rest } = {}) {
  const groups = new Selection(filter).narrow(groupSubjects(model, takeInventory(model)));
  const ledger = new Ledger(depth ?? "lowered");
  if (depth) gatherEvidence({ model, spec: specOf(model), toolchain: tools, ledger }, subjectsOf(groups));
  const audit = { filter, groups, devices: [], comparisons: [], ledger, ...rest };
  const report = reportOf(audit);
  const lossesSince = (baseline) => regressions(baseline, audit, report);
  return { audit, report, lossesSince, group: (name) => report.groups.find((group) => group.name === name) };
}
