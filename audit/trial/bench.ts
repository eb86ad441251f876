// What the two halves of a trial share: the compiler, the way that tests are batched, and the findings.

import { groupBy } from "../../generator/model/catalog.ts";
import { chunks } from "../../harness/examples.ts";
import type { Progress } from "../../harness/outcome.ts";
import type { Finding } from "../finding.ts";
import type { Claim, Pragmas } from "./claims.ts";
import type { OtherCompiler, Unit } from "./command.ts";

export interface Bench {
  readonly compiler: OtherCompiler;
  readonly claims: readonly Claim[];
  readonly pragmas: Pragmas;
  readonly findings: Findings;
  readonly progress: Progress;
}

export interface Test {
  /** The builtin that it is about. */
  readonly name: string;
}

const PARTS = 4;

/** A batch that fails as a whole is tried again in parts: by builtin while it has several, then test by test. */
export function partsOf<One extends Test>(batch: readonly One[]): One[][] {
  const groups = [...groupBy(batch, ({ name }) => name).values()];
  const pieces = groups.length > 1 ? groups : batch.map((test) => [test]);
  return chunks(pieces, Math.ceil(pieces.length / PARTS)).map((some) => some.flat());
}

export const isOneBuiltin = (batch: readonly Test[]): boolean => batch.every(({ name }) => name === batch[0].name);

/** Works through batches a wave at a time. `settle` returns those to try again. */
export function inWaves<One>(
  { compiler, progress }: Bench,
  noun: string,
  batches: readonly One[][],
  settle: (wave: One[][]) => One[][],
): void {
  const count = (some: readonly One[][]): number => some.reduce((sum, batch) => sum + batch.length, 0);
  const pending = [...batches];
  while (pending.length > 0) {
    progress(`${noun}, ${count(batches) - count(pending)} of ${count(batches)}`);
    pending.unshift(...settle(pending.splice(0, compiler.wave)).filter((batch) => batch.length > 0));
  }
}

/** Keeps one finding of each kind for each builtin: that with the shortest reproducer. */
export class Findings {
  private readonly found = new Map<string, Finding & { reproducer: string }>();
  private readonly skipped = new Map<string, Set<string>>();
  /** How many tests reached no verdict. */
  notRun = 0;

  constructor(private readonly compiler: OtherCompiler) {}

  add(kind: string, { name }: Test, detail: string, unit: Unit): void {
    const key = `${kind} ${name}`;
    const reproducer = this.compiler.reproducer(unit);
    if (reproducer.length < (this.found.get(key)?.reproducer.length ?? Infinity))
      this.found.set(key, { kind, subject: name, detail, reproducer });
  }

  skip(tests: readonly Test[], reason: string): void {
    const names = this.skipped.get(reason) ?? new Set();
    for (const { name } of tests) this.skipped.set(reason, names.add(name));
    this.notRun += tests.length;
  }

  get all(): Finding[] {
    const order = (a: Finding, b: Finding): number =>
      a.subject.localeCompare(b.subject, "en") || a.kind.localeCompare(b.kind, "en");
    const skips = [...this.skipped].map(([reason, names]) => {
      const [first, ...others] = [...names].sort();
      const subject = others.length > 0 ? `${first} and ${others.length} more` : first;
      return { kind: "not run", subject, detail: `some examples were not run, since ${reason}` };
    });
    return [...[...this.found.values()].sort(order), ...skips];
  }
}
