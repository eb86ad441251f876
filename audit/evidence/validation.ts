// Compiles a use of each subject, by each of its rules, and has spirv-val read the module.

import type { Setup } from "../../common/suite.ts";
import { compile, parseCompileFlags, type Spec } from "../../core/index.ts";
import type { Rule } from "../../generator/model/builtins.ts";
import { groupBy } from "../../generator/model/catalog.ts";
import { witnessesFor } from "../../generator/model/dialects.ts";
import { markCasesOf } from "../../generator/model/mark-cases.ts";
import type { Model } from "../../generator/model/model.ts";
import { probeOf, reachableRules } from "../../generator/model/test-cases.ts";
import { testMarks } from "../../harness/marks.ts";
import { verdict, type Outcome } from "../../harness/outcome.ts";
import { testAccepted } from "../../harness/overloads.ts";
import type { Probe } from "../../harness/probes.ts";
import { validation, type Toolchain } from "../../harness/toolchain.ts";
import { fileOf, itemOf, type Extra, type Subject } from "../inventory.ts";
import type { Ledger } from "./ledger.ts";

export interface Workbench {
  readonly model: Model;
  readonly spec: Spec;
  readonly toolchain: Toolchain;
  readonly ledger: Ledger;
}

interface Check {
  readonly subject: Subject;
  readonly rule: Rule;
  readonly probe: Probe;
  readonly accept: Setup;
}

/** `subjects` are of one file. */
export function validateSubjects(bench: Workbench, subjects: readonly Subject[]): void {
  const distinct = new Map(subjects.map((subject) => [itemOf(subject)?.overload ?? subject, subject]));
  const checks = [...distinct.values()].flatMap((subject) => checksOf(bench.model, subject));
  for (const some of groupBy(checks, ({ accept }) => JSON.stringify(accept)).values()) validateCalls(bench, some);
  for (const subject of subjects) {
    if ("overload" in subject || subject.dialect !== undefined) continue;
    const outcomes = subject.kind === "type" ? validateType(bench, subject) : validateMark(bench, subject);
    for (const outcome of outcomes) bench.ledger.recordValidation(subject, outcome);
  }
}

function checksOf(model: Model, subject: Subject): Check[] {
  const item = itemOf(subject);
  if (!item) return [];

  return reachableRules(model, witnessesFor(model, fileOf(subject)), item.overload).map(({ rule, accept, emits }) => ({
    subject,
    rule,
    accept,
    probe: { signature: probeOf(item.form, item.overload, rule.row.ifConstant), emits },
  }));
}

/** What stops the validator in one entry's code must not count against the others in the module. */
function validateCalls(bench: Workbench, checks: readonly Check[]): void {
  const { spec, toolchain, ledger } = bench;
  const probes = checks.map(({ probe }) => probe);
  const outcomes = testAccepted(spec, probes, checks[0].accept, toolchain);
  const entries = groupBy(checks, ({ subject }) => itemOf(subject)?.builtin);
  if (entries.size > 1 && outcomes.some(({ status }) => status === "not validated"))
    for (const some of entries.values()) validateCalls(bench, some);
  else checks.forEach(({ subject, rule }, index) => ledger.recordValidation(subject, outcomes[index], rule));
}

function validateMark({ model, spec, toolchain }: Workbench, { kind, name, place }: Extra): Outcome[] {
  const { row } =
    (kind === "attribute" ? model.attributes.get(name) : kind === "pragma" && model.pragmas.get(name)) || {};
  const marks = row ? markCasesOf(model, row).map((mark) => ({ ...mark, refuse: [] })) : [];
  return testMarks(spec, { spec: place.file.path, groups: [], examples: [], marks }, toolchain);
}

/** A type with parameters has no arguments here, so it is left to the overloads and examples that use it. */
function validateType({ model, spec, toolchain }: Workbench, { name, gate }: Extra): Outcome[] {
  const row = model.types.get(name)?.row;
  const setup = model.witnesses.find(gate);
  if (!row || !setup || ("parameters" in row && row.parameters)) return [];
  const isValue = row.kind === "opaque" || row.kind === "scalar";
  const source = `void probe(${isValue ? name : `global ${name} *`} value) {}`;
  const { module, diagnostics } = compile(spec, source, {
    ...parseCompileFlags(setup.flags.split(" ")),
    library: true,
  });
  const claim = `${source} with ${setup.flags}`;
  return [module ? validation(toolchain, claim, module) : verdict(claim, diagnostics[0].message)];
}
