// The columns that set clspec, other compilers and drivers side by side in the page's matrix.

import type { Tally } from "../../generated/schemas/audit.ts";
import type { TrialResult } from "../compiler.ts";
import type { Audit } from "../coverage.ts";
import { lowest, type Ledger, type RuleFilter } from "../evidence/ledger.ts";
import type { Finding } from "../finding.ts";
import { inOpenCL, inventoryOf, nameOf, type Subject } from "../inventory.ts";
import { count, programOf } from "./wording.ts";

export interface Column {
  readonly name: string;
  /** What it is, in full. */
  readonly title: string;
  /** With a row's name after it, this runs the tests of a cell again. */
  readonly command: string;
  /** Nothing if the row is about something that it is not asked for. */
  cellOf(subjects: readonly Subject[], counts?: RuleFilter): Cell | undefined;
}

export interface Cell {
  readonly label: string;
  readonly tone: string;
  readonly figures: string;
  readonly findings: readonly Finding[];
}

/** None unless there is something to compare clspec with. */
export function columnsOf({ trials = [], specFiles = [], ledger }: Audit): Column[] {
  const command = (options: readonly string[]): string =>
    ["clspec", "audit", ...specFiles.flatMap((path) => ["--spec", path]), ...options].map(shellWord).join(" ");
  const names = trials.map(({ comparison: { against, source } }) =>
    against === "runtime" ? source : programOf(source),
  );
  const others = trials.map((trial, index): Column => {
    const { against, source, device } = trial.comparison;
    return {
      name: names.filter((name) => name === names[index]).length > 1 ? `${names[index]} (${index + 1})` : names[index],
      title: against === "runtime" ? `The driver's own compiler: ${device ?? source}` : source,
      command: command(trial.options),
      cellOf: (subjects) => trialCell(trial, subjects),
    };
  });
  const own: Column = {
    name: "clspec",
    title: "clspec",
    command: command(ledger.depth === "validated" ? ["--validate"] : ["--run"]),
    cellOf: (subjects, counts) => ownCell(ledger, subjects, counts),
  };
  return others.length > 0 ? [own, ...others] : [];
}

const shellWord = (word: string): string =>
  /^[\w=+,./:@-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;

function ownCell(ledger: Ledger, subjects: readonly Subject[], counts?: RuleFilter): Cell | undefined {
  if (subjects.length === 0) return undefined;
  const failures = new Map<string, Finding>();
  for (const subject of subjects)
    for (const { goal, outcome } of ledger.attemptsOf(subject, counts)) {
      const kind = goal === "executed" ? "failed example" : "invalid module";
      const finding = { kind, subject: nameOf(subject), detail: outcome.reason, reproducer: outcome.subject };
      if (outcome.status === "failed") failures.set(`${kind} ${finding.subject}`, finding);
    }
  const findings = [...failures.values()];
  const levels = subjects.map((subject) => ledger.levelOf(subject, counts));
  const figures = `${count(levels.filter((level) => level === ledger.depth).length)}/${count(levels.length)} ${ledger.depth}`;
  const level = lowest(levels);
  return { ...(findings.length > 0 ? faultOf(findings) : { label: level, tone: level }), figures, findings };
}

function trialCell(trial: TrialResult, subjects: readonly Subject[]): Cell | undefined {
  const items = inOpenCL(inventoryOf(subjects).items);
  if (items.length === 0) return undefined;
  const { tally, findings } = trial.about(items.map(({ overload }) => overload));
  const { overloads, accepted, examples, passed, faulty } = tally;
  const figures = [
    ...(overloads > 0 ? [`${count(accepted)}/${count(overloads)} calls`] : []),
    ...(examples > 0 ? [`${count(passed)}/${count(examples)} examples`] : []),
  ].join("\n");
  const faults = findings.filter(({ subject }) => faulty.includes(subject));
  return { ...(faults.length > 0 ? faultOf(faults) : successOf(tally)), figures, findings };
}

function faultOf(findings: readonly Finding[]): Pick<Cell, "label" | "tone"> {
  const kinds = new Set(findings.map(({ kind }) => kind));
  return { label: kinds.size === 1 ? findings[0].kind : `${count(findings.length)} findings`, tone: "fault" };
}

function successOf({ overloads, accepted, passed }: Tally): Pick<Cell, "label" | "tone"> {
  if (passed > 0) return { label: "executed", tone: "executed" };
  if (accepted > 0) return { label: "compiled", tone: "lowered" };
  return { label: overloads > 0 ? "not tried" : "not claimed", tone: "none" };
}
