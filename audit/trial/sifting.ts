// Tests go to a compiler in batches. This finds the culprits in those that fail, with as few compiles as it can.
//
// Faults come in clusters, and what one batch shows is used for all that follow. A cluster here is the tests that one
// entry of the spec has for one builtin. Once a cluster has spoilt a batch, it is kept apart. Once several clusters of
// an entry have, each of its others sends one test ahead as a scout.

import type { Builtin } from "../../generator/model/builtins.ts";
import { groupBy } from "../../generator/model/catalog.ts";
import { chunks } from "../../harness/examples.ts";
import type { Progress } from "../../harness/outcome.ts";
import type { Candidate, Fault } from "./candidate.ts";
import type { Pragmas } from "./claims.ts";
import type { Verdicts, Test } from "./verdicts.ts";

const PARTS = 4;
const SPOILERS_BEFORE_SCOUTING = 3;
const REPORTED = "a fault of the same builtin is already reported";

/** What the two halves of a trial share. */
export interface Bench {
  readonly candidate: Candidate;
  readonly pragmas: Pragmas;
  readonly verdicts: Verdicts;
  readonly progress: Progress;
  /** For each entry, the builtins whose cluster has failed without naming a line. */
  readonly spoilers: Map<Builtin, Set<string>>;
}

/** Some tests that failed together. A string is a reason that is no fault of the compiler. */
export interface Failure<One> {
  readonly tests: readonly One[];
  readonly cause: Fault | string;
}

export interface Stage<One extends Test> {
  readonly batchSize: number;
  /** Whether a cluster has nothing more to tell once one of its tests has spoilt a batch. */
  readonly takesScouts: boolean;
  /** Tests with the same setting can share a batch. */
  settingOf(test: One): unknown;
  /** Records each verdict that needs no search, and returns the failures that remain. */
  attempt(batches: readonly (readonly One[])[]): Failure<One>[];
  /** The test that a line of a batch's source belongs to. */
  testAt(batch: readonly One[], line: number): One | undefined;
  blame(test: One, fault: Fault): void;
}

interface Batch<One> {
  readonly tests: readonly One[];
  /** Once it is arranged. For a scout, the rest of its cluster, which is not tried if the scout fails. */
  readonly followers?: readonly (readonly One[])[];
}

export class Sifter<One extends Test> {
  /** Batches that narrow down a failure. The latest go first, since what they find spares the others work. */
  private parts: Batch<One>[] = [];
  /** Tests that are made into batches only when their turn comes. */
  private waiting: One[];
  /** The size of the smallest batch that has failed, for each builtin and kind of fault. */
  private readonly smallest = new Map<string, number>();

  constructor(
    private readonly bench: Bench,
    private readonly stage: Stage<One>,
    private readonly tests: readonly One[],
  ) {
    this.waiting = [...groupBy(tests, ({ entry }) => entry).values()].flat();
  }

  run(): void {
    const { bench, stage, tests } = this;
    while (this.parts.length + this.waiting.length > 0) {
      const left = this.parts.flatMap(({ tests, followers = [] }) => [tests, ...followers].flat()).concat(this.waiting);
      bench.progress(`${tests[0].stage}, ${tests.length - left.length} of ${tests.length}`);
      const wave = this.nextWave();
      const failures = stage.attempt(wave.map(({ tests }) => tests));
      // A builtin's smallest failure is pursued, and makes its larger ones needless.
      for (const failure of failures.sort((a, b) => a.tests.length - b.tests.length)) this.pursue(failure);
      const fallen = new Set(failures.flatMap(({ tests, cause }) => (isLocated(cause) ? [] : tests)));
      for (const { tests, followers = [] } of wave)
        if (fallen.has(tests[0])) bench.verdicts.skip(followers.flat(), REPORTED);
        else this.parts.unshift(...followers.map((some) => ({ tests: some, followers: [] })));
    }
  }

  private nextWave(): Batch<One>[] {
    const { wave } = this.bench.candidate;
    const arranged = this.parts.flatMap((part) => (part.followers ? part : this.arrange(part.tests)));
    const alike = [...groupBy(this.waiting, (test) => this.stage.settingOf(test)).values()];
    const fresh = alike.flatMap((same) => chunks(same, this.stage.batchSize));
    while (arranged.length < wave && fresh.length > 0) arranged.push(...this.arrange(fresh.shift() ?? []));
    this.waiting = fresh.flat();
    this.parts = arranged.slice(wave);
    return arranged.slice(0, wave);
  }

  /** Takes out of a batch what would probably spoil it. */
  private arrange(tests: readonly One[]): Batch<One>[] {
    const together: One[] = [];
    const apart = clustersOf(tests).flatMap((cluster): Batch<One> | [] => {
      const [first, ...rest] = cluster;
      if (this.isSpoiler(first)) return { tests: cluster };
      const spoilers = this.bench.spoilers.get(first.entry)?.size ?? 0;
      if (this.stage.takesScouts && spoilers >= SPOILERS_BEFORE_SCOUTING)
        return { tests: [first], followers: rest.length > 0 ? [rest] : [] };
      together.push(...cluster);
      return [];
    });
    return together.length > 0 ? [{ tests: together }, ...apart] : apart;
  }

  private pursue({ tests, cause }: Failure<One>): void {
    const clusters = clustersOf(tests);
    if (typeof cause === "string") {
      if (clusters.length > 1) this.schedule(inParts(clusters));
      else this.bench.verdicts.skip(tests, cause);
    } else if (!this.blameLines(tests, cause)) {
      if (clusters.length > 1) this.schedule(splitBySuspicion(clusters, cause));
      else this.narrow(tests, cause);
    }
  }

  /** Whether the errors name some of the tests. The others then go back in line, to fill up later batches. */
  private blameLines(tests: readonly One[], fault: Fault): boolean {
    const blamed = new Set<One>();
    for (const [line, detail] of fault.errors ?? []) {
      const test = this.stage.testAt(tests, line);
      if (!test || blamed.has(test)) continue;
      blamed.add(test);
      this.stage.blame(test, { kind: fault.kind, detail });
    }
    if (blamed.size > 0) this.waiting.unshift(...tests.filter((test) => !blamed.has(test)));
    return blamed.size > 0;
  }

  /** One culprit is enough for a finding. Often all of a cluster fails, so its first test is tried by itself. */
  private narrow(tests: readonly One[], fault: Fault): void {
    const { spoilers, verdicts } = this.bench;
    const [first, ...rest] = tests;
    spoilers.set(first.entry, (spoilers.get(first.entry) ?? new Set<string>()).add(first.name));
    const key = `${fault.kind} ${first.name}`;
    const isSmallest = tests.length < (this.smallest.get(key) ?? Infinity);
    if (isSmallest) this.smallest.set(key, tests.length);

    if (rest.length === 0) this.stage.blame(first, fault);
    else if (!isSmallest) verdicts.skip(tests, REPORTED);
    else {
      const followers = chunks(rest, Math.ceil(rest.length / (PARTS - 1)));
      if (this.stage.takesScouts) this.parts.unshift({ tests: [first], followers });
      else this.schedule([[first], ...followers]);
    }
  }

  private schedule(batches: readonly (readonly One[])[]): void {
    this.parts.unshift(...batches.map((tests) => ({ tests })));
  }

  private isSpoiler({ entry, name }: One): boolean {
    return this.bench.spoilers.get(entry)?.has(name) ?? false;
  }
}

const isLocated = (cause: Fault | string): boolean => typeof cause !== "string" && cause.errors !== undefined;

const clustersOf = <One extends Test>(tests: readonly One[]): One[][] =>
  [...groupBy(tests, ({ entry }) => entry).values()].flatMap((own) => [...groupBy(own, ({ name }) => name).values()]);

const inParts = <One>(clusters: readonly One[][]): One[][] =>
  chunks(clusters, Math.ceil(clusters.length / PARTS)).map((some) => some.flat());

/** A builtin that the message names, plainly or mangled, is tried alone, and the others together. */
function splitBySuspicion<One extends Test>(clusters: readonly One[][], { message = "" }: Fault): One[][] {
  const suspects = clusters.filter(([{ name }]) => new RegExp(`\\b${name}\\b|_Z${name.length}${name}`).test(message));
  if (suspects.length === 0) return inParts(clusters);
  const others = clusters.filter((cluster) => !suspects.includes(cluster));
  return others.length > 0 ? [...suspects, others.flat()] : suspects;
}
