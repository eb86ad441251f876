// Real applications' kernels.

import { rmSync } from "node:fs";
import { join } from "node:path";
import { corpus, type Program } from "./corpus.ts";
import { clang, CLSPEC, clspec, cost, geometricMean, medians, scratch, sum } from "./measure.ts";
import type { Command, Cost } from "./measure.ts";
import { compare, size } from "./table.ts";

interface Measured extends Program {
  readonly ours: Cost;
  readonly theirs: Cost;
}

const commands = ({ name, flags, folder }: Program): Command[] =>
  [clspec, clang].map((compiler) => compiler([...flags, name], folder));

/** Each program runs once: the mean over many steadies the figure, and clang takes seconds on some. */
export function applications(root: string): void {
  const all = corpus(root).map((program): Measured => {
    const [ours, theirs] = commands(program).map(cost);
    return { ...program, ours, theirs };
  });
  compareMeans(`The corpus: ${all.length} programs, geometric mean`, all);

  const darktable = all.filter(({ application }) => application === "darktable");
  for (const basic of darktable.filter(({ name }) => name === "basic.cl")) {
    const [ours, theirs] = medians(commands(basic), 7);
    compare({ work: "darktable's basic.cl", ours, theirs });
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
  const mean = (side: "ours" | "theirs"): number => geometricMean(programs.map((one) => one[side].seconds));
  compare({ work, ours: mean("ours"), theirs: mean("theirs") });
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
