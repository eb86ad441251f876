// What became of each test of a trial, and the findings that follow from it.

import type { Tally } from "../../generated/schemas/audit.ts";
import { groupBy, type Callable } from "../../generator/model/catalog.ts";
import type { Finding } from "../finding.ts";
import type { Candidate, Fault, Unit } from "./candidate.ts";
import type { Claim } from "./claims.ts";

const MAX_MESSAGE_LINES = 12;

export interface Test {
  readonly stage: "overloads" | "examples";
  /** The builtin that it is about. */
  readonly name: string;
  /** The spec's entry that it comes from. */
  readonly entry: Callable["builtin"];
  /** The overloads that it may call. */
  readonly overloads: readonly Callable["overload"][];
  readonly claim: Claim;
  /** Why it may well fail: the compiler does not claim it. */
  readonly excuse?: string;
}

export class Verdicts {
  private readonly passed = new Set<Test>();
  /** Most reproducers are never asked for, so they are written on demand. */
  private readonly failed = new Map<Test, { kind: string; finding: () => Finding }>();
  /** One of each kind for each builtin. */
  private readonly found = new Map<string, Finding>();
  private readonly skipped = new Map<string, Set<string>>();

  constructor(
    private readonly candidate: Candidate,
    private readonly announce: (finding: Finding) => void,
  ) {}

  pass(tests: readonly Test[]): void {
    for (const test of tests) this.passed.add(test);
  }

  fail(test: Test, kind: string, { detail, message }: Omit<Fault, "kind">, unit: () => Unit): void {
    const finding = (): Finding => {
      const { command, source } = this.candidate.reproduction(unit());
      const reproducer = `// ${command}\n${source.replace(/^#line .*\n/gm, "")}`;
      const said = message?.trim().split("\n").slice(0, MAX_MESSAGE_LINES).join("\n");
      return { kind, subject: test.name, detail, reproducer, command, ...(said && { message: said }) };
    };
    this.failed.set(test, { kind, finding });
    if (!this.has(kind, test.name)) this.add(finding());
  }

  add(finding: Finding): void {
    this.found.set(`${finding.kind} ${finding.subject}`, finding);
    this.announce(finding);
  }

  skip(tests: readonly Test[], reason: string): void {
    for (const { stage, name } of tests) {
      const detail = `some ${stage === "examples" ? "examples were not run" : "overloads were not tried"}, since ${reason}`;
      this.skipped.set(detail, (this.skipped.get(detail) ?? new Set<string>()).add(name));
    }
  }

  has(kind: string, name: string): boolean {
    return this.found.has(`${kind} ${name}`);
  }

  /** How many tests reached a verdict. */
  get settled(): number {
    return this.passed.size + this.failed.size;
  }

  get findings(): Finding[] {
    const order = (a: Finding, b: Finding): number =>
      a.subject.localeCompare(b.subject, "en") || a.kind.localeCompare(b.kind, "en");
    const skips = [...this.skipped].map(([detail, names]) => {
      const [first, ...others] = [...names].sort();
      return { kind: "not run", subject: others.length > 0 ? `${first} and ${others.length} more` : first, detail };
    });
    return [...[...this.found.values()].sort(order), ...skips];
  }

  /** From these tests alone, one of each kind for each builtin. */
  findingsOf(tests: readonly Test[]): Finding[] {
    const failures = tests.flatMap((test) => {
      const failure = this.failed.get(test);
      return failure ? { ...failure, key: `${failure.kind} ${test.name}` } : [];
    });
    return [...groupBy(failures, ({ key }) => key).values()].map(([{ finding }]) => finding());
  }

  tally(name: string, tests: readonly Test[]): Tally {
    const stages = groupBy(tests, ({ stage }) => stage);
    const [overloads = [], examples = []] = [stages.get("overloads"), stages.get("examples")];
    const passing = (some: readonly Test[]): number => some.filter((test) => this.passed.has(test)).length;
    return {
      name,
      overloads: overloads.length,
      accepted: passing(overloads),
      examples: examples.length,
      passed: passing(examples),
      faulty: [...new Set(tests.flatMap((test) => (this.failed.has(test) ? test.name : [])))].sort(),
    };
  }
}
