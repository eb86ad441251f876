// Takes each subject as far as the audit is asked to go.

import { basename } from "node:path";
import { groupBy } from "../../generator/model/catalog.ts";
import type { Progress } from "../../harness/outcome.ts";
import { fileOf, itemOf, wordsOf, type Subject } from "../inventory.ts";
import { Unusable } from "../unusable.ts";
import { executeExamples, tryProgram } from "./execution.ts";
import type { Ledger } from "./ledger.ts";
import { UseFinder } from "./uses.ts";
import { validateSubjects, type Workbench } from "./validation.ts";

/** Fills the ledger. Throws Unusable if the tool that its depth takes is missing. */
export function gatherEvidence(bench: Workbench, subjects: readonly Subject[], progress: Progress = () => {}): void {
  const { model, spec, ledger } = bench;
  requireTools(bench);
  const finder = new UseFinder(model, spec);
  const files = [...groupBy(subjects, fileOf)];
  files.forEach(([file, own], index) => {
    const show = (text: string): unknown => progress(`[${index + 1}/${files.length}] ${basename(file.path)}: ${text}`);
    show("overloads");
    const found = finder.inFile(file, own);
    const checked = found.program?.prints === undefined ? [] : found.programUses;
    for (const { subject } of [...found.examples.flatMap(({ uses }) => uses), ...checked]) ledger.addExample(subject);
    if (ledger.depth === "lowered") return;
    validateSubjects(bench, own);
    tryProgram(bench, found);
    if (ledger.depth === "executed") executeExamples(bench, found, show);
  });
  creditTypes(ledger, subjects);
  progress("");
}

function requireTools({ ledger, toolchain }: Workbench): void {
  if (ledger.depth === "validated" && !toolchain.spirvTool("spirv-val"))
    throw new Unusable("cannot validate, since spirv-val is not on the PATH");
  const device = ledger.depth === "executed" && toolchain.runtime.device();
  if (typeof device === "string") throw new Unusable(`cannot run the examples, since ${device}`);
}

/** A type shares in what an overload that takes or gives it has passed. */
function creditTypes(ledger: Ledger, subjects: readonly Subject[]): void {
  const types = new Map(subjects.flatMap((one) => ("kind" in one && one.kind === "type" ? [[one.name, one]] : [])));
  const credited = new Set<string>();
  for (const subject of subjects) {
    const { result = "", parameters = [] } = itemOf(subject)?.overload ?? {};
    for (const type of [result, ...parameters].flatMap(wordsOf).flatMap((word) => types.get(word) ?? [])) {
      if (ledger.hasExample(subject)) ledger.addExample(type);
      for (const { goal, outcome } of ledger.attemptsOf(subject)) {
        const key = [type.name, goal, outcome.status, outcome.runtime].join();
        if (outcome.status === "failed" || credited.has(key)) continue;
        credited.add(key);
        ledger.record(type, { goal, outcome });
      }
    }
  }
}
