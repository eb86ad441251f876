// A small spec with one of everything that the audit counts, and the audit of it.

import { resolve } from "node:path";
import { reportOf } from "../../audit/coverage.ts";
import { groupItems } from "../../audit/groups.ts";
import { takeInventory } from "../../audit/inventory.ts";
import { Selection } from "../../audit/selection.ts";
import { loadShippedSpec } from "../../generator/files.ts";
import { loadSpecFile } from "../../generator/load.ts";
import { resolveModel } from "../../generator/model/model.ts";
import { Faults, formatFault } from "../../generator/source.ts";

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

/** Extra files over the built-in ones that `keeps` accepts. */
export function modelOf(texts, keeps = (path) => !/^spec\/(builtins|dialects|extensions|targets\/amdgpu)/.test(path)) {
  const faults = new Faults();
  const extra = texts.map((text, index) => loadSpecFile({ path: `extra${index}.yaml`, text }, faults));
  const model = resolveModel([...loadShippedSpec(resolve(".")).filter(({ path }) => keeps(path)), ...extra], faults);
  if (faults.all.length > 0) throw new Error(faults.all.map(formatFault).join("\n"));
  return model;
}

export function auditOf(model, { filter = [], ...rest } = {}) {
  const groups = new Selection(filter).narrow(groupItems(model, takeInventory(model)));
  const audit = { filter, groups, devices: [], comparisons: [], ...rest };
  const report = reportOf(audit);
  return { audit, report, group: (name) => report.groups.find((group) => group.name === name) };
}
