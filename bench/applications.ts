// Real applications' kernels.

import { rmSync } from "node:fs";
import { join } from "node:path";
import { corpus, type Program } from "./corpus.ts";
import { clang, CLSPEC, clspec, cost, geometricMean, median, medians, scratch, seconds, sum } from "./measure.ts";
import type { Command, Cost } from "./measure.ts";
import { onNewServer, onWarmServer, repeated, resident } from "./resident.ts";
import { compare, size } from "./table.ts";

interface Measured extends Program {
  readonly ours: Cost;
  readonly theirs: Cost;
  readonly residentSeconds: number;
}

/** How often a server compiles the other programs, before it is given those that are timed. */
const PRACTICE_ROUNDS = 3;

/** A program is new to a server only once. */
const SERVERS_FOR_ONE_PROGRAM = 7;

const SIDES = ["ours", "theirs"] as const;

const residently = ({ name, flags, folder }: Program): Command => resident([...flags, name], folder);

/** The three commands of a program follow each other, so that a change in the machine's speed falls on all alike. */
function measured(timed: readonly Program[], practice: readonly Program[]): Measured[] {
  return onWarmServer(repeated(practice.map(residently), PRACTICE_ROUNDS), () =>
    timed.map((program) => {
      const [ours, theirs] = [clspec, clang].map((compiler) =>
        cost(compiler([...program.flags, program.name], program.folder)),
      );
      return { ...program, ours, theirs, residentSeconds: seconds(residently(program)) };
    }),
  );
}

/** Every second program is timed on a server that has been at work on the rest, and then the other way round. */
function measuredByHalves(programs: readonly Program[]): Measured[] {
  const halves = [0, 1].map((parity) => programs.filter((_, index) => index % 2 === parity));
  const results = halves.map((half, parity) => measured(half, halves[1 - parity]));
  return programs.map((_, index) => results[index % 2][index >> 1]);
}

/** Each program runs once: the mean over many steadies the figure, and clang takes seconds on some. */
export function applications(root: string): void {
  const programs = corpus(root);
  const all = measuredByHalves(programs);
  compareMeans(`The corpus: ${all.length} programs, geometric mean`, all);
  compare({
    work: "The same on a server that has just started",
    resident: geometricMean(onNewServer(() => programs.map(residently).map(seconds))),
    theirs: geometricMean(all.map(({ theirs }) => theirs.seconds)),
  });

  const darktable = all.filter(({ application }) => application === "darktable");
  for (const basic of darktable.filter(({ name }) => name === "basic.cl")) {
    const others = darktable.filter((one) => one !== basic);
    const samples = Array.from({ length: SERVERS_FOR_ONE_PROGRAM }, () => measured([basic], others)).flat();
    const [ours, theirs] = SIDES.map((side) => median(samples.map((one) => one[side].seconds)));
    const warm = median(samples.map((one) => one.residentSeconds));
    compare({ work: "darktable's basic.cl", ours, resident: warm, theirs });
  }
  compareBatch(darktable);

  const hashcat = all.filter(({ application, name }) => application === "hashcat-data" && /^m\d/.test(name));
  compareMeans(`hashcat's ${hashcat.length} kernels, geometric mean`, hashcat);
  const share = ({ ours, theirs }: Measured): number => ours.peakBytes / theirs.peakBytes;
  const { ours, theirs } = hashcat.reduce((worst, one) => (share(one) > share(worst) ? one : worst));
  const work = "Their peak memory, at the worst ratio";
  compare({ work, ours: ours.peakBytes, theirs: theirs.peakBytes, unit: size });
}

function compareMeans(work: string, programs: readonly Measured[]): void {
  const mean = (side: (typeof SIDES)[number]): number => geometricMean(programs.map((one) => one[side].seconds));
  const warm = geometricMean(programs.map((one) => one.residentSeconds));
  compare({ work, ours: mean("ours"), resident: warm, theirs: mean("theirs") });
}

function compareBatch(programs: readonly Measured[]): void {
  const [{ flags, folder }] = programs;
  const output = join(scratch, "batch");
  const batch = {
    words: [...CLSPEC, "compile", "-w", ...flags, ...programs.map(({ name }) => name), "--out-dir", output],
    cwd: folder,
    prepare: () => rmSync(output, { recursive: true, force: true }),
  };
  compare({
    work: `darktable's ${programs.length} programs in one command`,
    ours: medians([batch], 5)[0],
    theirs: sum(programs.map(({ theirs }) => theirs.seconds)),
    peer: "clang in total",
  });
}
