// Runs a file's examples, and credits what each of them uses.

import type { ExampleCase, Suite } from "../../common/suite.ts";
import { groupBy } from "../../generator/model/catalog.ts";
import { dialectsOf } from "../../generator/model/dialects.ts";
import { subjectOf, testExamples } from "../../harness/examples.ts";
import type { Outcome, Progress } from "../../harness/outcome.ts";
import { testProgram } from "../../harness/samples.ts";
import { itemOf } from "../inventory.ts";
import type { Attempt } from "./ledger.ts";
import type { FileUses } from "./uses.ts";
import type { Workbench } from "./validation.ts";

export function executeExamples(
  { spec, toolchain, ledger }: Workbench,
  { file, examples }: FileUses,
  progress: Progress,
): void {
  const cases = [...groupBy(examples, ({ example }) => example)].map(([example, runs]): ExampleCase => ({
    ...example,
    flags: runs.map(({ flags }) => flags),
  }));
  const { extension } = file.document;
  const suite: Suite = { spec: file.path, extension, dialect: dialectsOf(file).at(0), groups: [], examples: cases };
  // Instances that differ only outside their code share a subject, and a failure of one then stands for all.
  const outcomes = groupBy(testExamples(spec, suite, toolchain, progress), ({ subject }) => subject);
  for (const { builtin, example, flags, uses } of examples) {
    const namesakes = outcomes.get(subjectOf(suite, example, flags)) ?? [];
    const outcome = namesakes.find(({ status }) => status !== "passed") ?? namesakes[0];
    const { status, reason, runtime } = outcome;
    // Only the entry that a false example is for loses by it, since the fault is seldom in what else it calls.
    for (const { subject, rule } of uses)
      if (status !== "failed" || itemOf(subject)?.builtin === builtin)
        ledger.record(subject, { goal: "executed", rule, outcome });
    if (status === "passed") ledger.entriesRun.add(builtin);
    if (status !== "failed") continue;
    const [line, code] = [example.line ?? 1, example.code.trim()];
    ledger.fail({ goal: "executed", file: file.path, line, code, flags, runtime, message: reason });
  }
}

/** The file's own example is validated, and run if it says what it prints and the audit goes that far. */
export function tryProgram({ spec, toolchain, ledger }: Workbench, { file, program, programUses }: FileUses): void {
  if (!program) return;
  const { line = 1, code, flags } = program;
  const prints = ledger.depth === "executed" ? program.prints : undefined;
  const suite: Suite = { spec: file.path, groups: [], examples: [], program: { ...program, prints } };
  const [compiled, validated = compiled, executed] = testProgram(spec, suite, toolchain);
  const record = (goal: Attempt["goal"], outcome: Outcome): void => {
    const { status, runtime, reason } = outcome;
    for (const { subject, rule } of programUses) ledger.record(subject, { goal, rule, outcome });
    if (status === "failed")
      ledger.fail({ goal, file: file.path, line, code: code.trim(), flags, runtime, message: reason });
  };
  record("validated", validated);
  if (executed) record("executed", executed);
}
