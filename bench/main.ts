// npm run bench [-- [--corpus FOLDER] [--earlier CHECKOUT] [--only PART]…]: prints the tables of docs/speed.md.
// npm run bench -- FILE.cl [FLAGS…]: times one file beside clang.

import { cpus } from "node:os";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { applications } from "./applications.ts";
import { authoring } from "./authoring.ts";
import { smallDialects } from "./dialects.ts";
import { besideEarlier } from "./earlier.ts";
import { keystrokes } from "./editor.ts";
import { execution } from "./execution.ts";
import { generatedKernels, growth } from "./growth.ts";
import { clang, clspec, medians } from "./measure.ts";
import { smallKernel } from "./small.ts";
import { compare, COMPARISON_TITLES, heading, row, time, times } from "./table.ts";

const PARTS = ["small", "large", "earlier", "editor", "execution", "growth", "authoring"];

function ownFile(args: readonly string[]): void {
  const [ours, theirs] = medians([clspec(args), clang(args)], 5);
  heading(...COMPARISON_TITLES);
  compare({ work: args[0], ours, theirs });
}

async function tables(args: string[]): Promise<void> {
  const options = {
    corpus: { type: "string" },
    earlier: { type: "string" },
    only: { type: "string", multiple: true },
  } as const;
  const { corpus, earlier, only = PARTS } = parseArgs({ args, options }).values;
  const unknown = only.find((part) => !PARTS.includes(part));
  if (unknown !== undefined) throw new Error(`there is no part '${unknown}'; choose from ${PARTS.join(", ")}`);

  heading(...COMPARISON_TITLES);
  if (only.includes("small")) {
    smallKernel();
    smallDialects();
  }
  if (only.includes("large")) {
    generatedKernels();
    if (corpus !== undefined) applications(resolve(corpus));
  }
  if (only.includes("earlier") && earlier !== undefined) besideEarlier(resolve(earlier), corpus && resolve(corpus));
  if (only.includes("editor") && corpus !== undefined) await keystrokes(resolve(corpus));
  const kernels = only.includes("execution") ? execution() : [];
  if (kernels.length > 0) heading("Kernel", "clspec's module", "clang's", "Ratio");
  for (const { work, ours, theirs } of kernels) row(work, time(ours), time(theirs), times(ours / theirs));
  if (only.includes("growth")) growth();
  if (only.includes("authoring")) authoring();
}

const args = process.argv.slice(2);
try {
  console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
  if (args.length === 0 || args[0].startsWith("--")) await tables(args);
  else ownFile(args);
} catch (error) {
  console.error(`bench: ${(error as Error).message}`);
  process.exitCode = 1;
}
