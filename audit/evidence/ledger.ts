// What the checks made of each subject, and the level that follows from it.

import type { Builtin, Overload, Rule } from "../../generator/model/builtins.ts";
import type { Outcome } from "../../harness/outcome.ts";
import { itemOf, placeOf, type Extra, type Subject } from "../inventory.ts";
import type { Level, TestFailure } from "../report.ts";

/** From lowest to highest. */
export const LEVELS: readonly Level[] = ["declared", "lowered", "validated", "executed"];

export const rankOf = (level: Level): number => LEVELS.indexOf(level);

export const lowest = (levels: readonly Level[]): Level => LEVELS.find((level) => levels.includes(level)) ?? "declared";

/** One try at reaching a level. */
export interface Attempt {
  readonly goal: "validated" | "executed";
  /** The rule that the call took. */
  readonly rule?: Rule;
  readonly outcome: Outcome;
}

/** Which rules are evidence for a row. */
export type RuleFilter = (subject: Subject, rule: Rule) => boolean;

/** The dialects of one file share its overloads, and so what is known of them. */
const keyOf = (subject: Subject): Overload | Subject => itemOf(subject)?.overload ?? subject;

export class Ledger {
  /** The entries with an example that passed, whichever overloads it calls. */
  readonly entriesRun = new Set<Builtin>();
  private readonly attempts = new Map<Overload | Subject, Attempt[]>();
  private readonly exemplified = new Set<Overload | Subject>();
  private readonly failuresByPlace = new Map<string, TestFailure>();

  /** `depth` is the highest level that the audit looks for. */
  constructor(readonly depth: Level) {}

  get failures(): TestFailure[] {
    return [...this.failuresByPlace.values()].sort((a, b) => a.file.localeCompare(b.file, "en") || a.line - b.line);
  }

  addExample(subject: Subject): void {
    this.exemplified.add(keyOf(subject));
  }

  record(subject: Subject, attempt: Attempt): void {
    const key = keyOf(subject);
    if (!this.attempts.get(key)?.push(attempt)) this.attempts.set(key, [attempt]);
  }

  /** A generic entry fails once for each of its instances, and the first stands for all. */
  fail(failure: Omit<TestFailure, "count">): void {
    const key = `${failure.file}:${failure.line}:${failure.goal}`;
    const first = this.failuresByPlace.get(key);
    this.failuresByPlace.set(key, { ...(first ?? failure), count: (first?.count ?? 0) + 1 });
  }

  /** Records the attempt, and any failure at the subject's own entry. */
  recordValidation(subject: Subject, outcome: Outcome, rule?: Rule): void {
    this.record(subject, { goal: "validated", rule, outcome });
    if (outcome.status !== "failed") return;
    const { file, line } = (rule ? placeOf(subject).at("lower", rule.index) : placeOf(subject)).position();
    this.fail({ goal: "validated", file, line, code: outcome.subject, message: outcome.reason });
  }

  hasExample(subject: Subject): boolean {
    return this.exemplified.has(keyOf(subject));
  }

  attemptsOf(subject: Subject, counts?: RuleFilter): readonly Attempt[] {
    const all = this.attempts.get(keyOf(subject)) ?? [];
    return counts ? all.filter(({ rule }) => !rule || counts(subject, rule)) : all;
  }

  /** A level takes one attempt that passed, and none that failed there or below. */
  levelOf(subject: Subject, counts?: RuleFilter): Level {
    if (!isLowered(subject)) return "declared";
    const attempts = this.attemptsOf(subject, counts);
    const has = (goal: Level, status: Outcome["status"]): boolean =>
      attempts.some((attempt) => attempt.goal === goal && attempt.outcome.status === status);
    if (has("validated", "failed")) return "lowered";
    if (has("executed", "passed") && !has("executed", "failed")) return "executed";
    return has("validated", "passed") ? "validated" : "lowered";
  }
}

function isLowered(subject: Subject): boolean {
  const item = itemOf(subject);
  return item ? item.overload.rules.length > 0 : (subject as Extra).unsupported === undefined;
}
