// Cold compiles beside another build's. A ratio to clang moves with the machine, so only this shows a change of a few
// per cent between two commits.

import { join } from "node:path";
import { corpus } from "./corpus.ts";
import { clspec, compiling, geometricMean, medians } from "./measure.ts";
import { compare } from "./table.ts";

/** `checkout` has been built. */
export function besideEarlier(checkout: string, corpusFolder: string | undefined): void {
  const earlier = [process.execPath, join(checkout, "dist/clspec.js"), "compile"];
  const both = (args: readonly string[], rounds: number, cwd?: string): number[] =>
    medians([clspec(args, cwd), compiling([...earlier, ...args], cwd)], rounds);
  const peer = "the earlier build";

  const [ours, theirs] = both(["bench/ten-lines.cl"], 201);
  compare({ work: "A ten-line kernel", ours, theirs, peer });
  if (corpusFolder === undefined) return;
  const pairs = corpus(corpusFolder).map(({ name, flags, folder }) => both([...flags, name], 3, folder));
  const mean = (side: number): number => geometricMean(pairs.map((pair) => pair[side]));
  compare({ work: "The corpus, geometric mean", ours: mean(0), theirs: mean(1), peer });
}
