// What the report says of each subject: its level, how it ran, and why it went no further.

import type { Rule } from "../../generator/model/builtins.ts";
import { groupBy } from "../../generator/model/catalog.ts";
import { signatureOf } from "../../generator/model/checks.ts";
import type { Outcome } from "../../harness/outcome.ts";
import { fileOf, itemOf, nameOf, type Extra, type Subject } from "../inventory.ts";
import type { EvidenceEntry, Gap, Level } from "../report.ts";
import type { Ledger, RuleFilter } from "./ledger.ts";

export type Standing = Omit<EvidenceEntry, "kind" | "name" | "file" | "signatures">;

type Shortfall = Standing["shortfalls"][number];

export const PORTABLE_BODY = "a portable body";

export const kindOf = (subject: Subject): EvidenceEntry["kind"] => ("overload" in subject ? "overload" : subject.kind);

export function describeRule(subject: Subject, rule: Rule): string {
  if ("import" in rule.row) return "an import";
  if (rule.op) return [...new Set(rule.op.instructions)].join(" ") || "inline code";
  return itemOf(subject)?.portable.includes(rule) ? PORTABLE_BODY : "a body";
}

export function standingOf(ledger: Ledger, subject: Subject, counts?: RuleFilter): Standing {
  const level = ledger.levelOf(subject, counts);
  const passed = ledger
    .attemptsOf(subject, counts)
    .filter(({ goal, outcome }) => level === "executed" && goal === "executed" && outcome.status === "passed");
  const runs = passed.map(({ rule, outcome: { runtime = "" } }) =>
    rule ? { runtime, rule: rule.index + 1, through: describeRule(subject, rule) } : { runtime },
  );
  return {
    level,
    hasExample: ledger.hasExample(subject),
    runs: distinct(runs),
    shortfalls: distinct(shortfallsOf(ledger, subject, level, counts)),
  };
}

/** One entry for the overloads of a builtin that stand alike. */
export function entriesOf(ledger: Ledger, subjects: readonly Subject[]): EvidenceEntry[] {
  const singles = subjects.map((subject) => ({
    entry: { kind: kindOf(subject), name: nameOf(subject), file: fileOf(subject).path, ...standingOf(ledger, subject) },
    overload: itemOf(subject)?.overload,
  }));
  return [...groupBy(singles, ({ entry }) => JSON.stringify(entry)).values()].map((alike) => ({
    ...alike[0].entry,
    signatures: [...new Set(alike.flatMap(({ overload }) => (overload ? signatureOf(overload) : [])))],
  }));
}

/** The shortfalls of a row, each once, with the names that it holds for. */
export function gapsOf(ledger: Ledger, subjects: readonly Subject[], counts?: RuleFilter): Gap[] {
  const all = subjects.flatMap((subject) =>
    distinct(shortfallsOf(ledger, subject, ledger.levelOf(subject, counts), counts)).map((shortfall) => ({
      subject,
      shortfall,
    })),
  );
  return [...groupBy(all, ({ shortfall }) => JSON.stringify(shortfall)).values()].map((alike) => ({
    ...alike[0].shortfall,
    count: alike.length,
    names: [...new Set(alike.map(({ subject }) => nameOf(subject)))].sort(),
  }));
}

const distinct = <One>(all: readonly One[]): One[] => [
  ...new Map(all.map((one) => [JSON.stringify(one), one])).values(),
];

function shortfallsOf(ledger: Ledger, subject: Subject, level: Level, counts?: RuleFilter): Shortfall[] {
  if (level === "declared") return [notLowered(subject)];
  const attempts = ledger.attemptsOf(subject, counts);
  const reasons = (goal: Level, ...statuses: Outcome["status"][]): string[] =>
    attempts.flatMap((one) => (one.goal === goal && statuses.includes(one.outcome.status) ? one.outcome.reason : []));
  const failed = (["validated", "executed"] as const)
    .filter((goal) => reasons(goal, "failed").length > 0)
    .map((goal): Shortfall => ({ goal, reason: "a test of it fails", remedy: "mend the rule, or else the test" }));
  if (failed.length > 0) return failed;

  const unvalidated = reasons("validated", "not validated", "not run").map((reason): Shortfall => ({
    goal: "validated",
    reason,
    remedy: "a spirv-val that reads the module",
  }));
  if (level === "executed") return unvalidated;
  const unrun = reasons("executed", "not run").map((reason): Shortfall => ({
    goal: "executed",
    reason,
    remedy: "a runtime that runs the example",
  }));
  if (unrun.length > 0) return [...unvalidated, ...unrun];
  if (!ledger.hasExample(subject)) return [...unvalidated, withoutExample(subject)];
  return ledger.depth === "executed" ? [...unvalidated, withoutEvidence(ledger, subject)] : unvalidated;
}

function notLowered(subject: Subject): Shortfall {
  const item = itemOf(subject);
  const reason = (item ? item.builtin.entry.unsupported : (subject as Extra).unsupported) ?? "no rule covers it";
  const isMark = ["attribute", "pragma"].includes(kindOf(subject));
  return { goal: "lowered", reason, remedy: isMark ? "an 'emit' or an 'effect'" : "a rule under 'lower'" };
}

function withoutExample(subject: Subject): Shortfall {
  const item = itemOf(subject);
  const stated = item?.builtin.entry.no_examples;
  if (stated !== undefined)
    return { goal: "executed", reason: stated, remedy: "an example, once that no longer holds" };
  const remedy = item ? "an example, or the reason under 'no_examples'" : "an 'example' with 'prints' in its file";
  return {
    goal: "executed",
    reason: item ? "no example calls it" : "no example with a result uses it",
    remedy,
    isOpen: true,
  };
}

/** It has an example, and no run of that counts. */
function withoutEvidence(ledger: Ledger, subject: Subject): Shortfall {
  const hasRun = ledger.attemptsOf(subject).some(({ goal }) => goal === "executed");
  return hasRun
    ? {
        goal: "executed",
        reason: "its examples reach only rules that do not use the extension",
        remedy: "an example that reaches one that does",
        isOpen: true,
      }
    : { goal: "executed", reason: "the only examples that use it fail", remedy: "an example of its own", isOpen: true };
}
