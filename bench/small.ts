// A ten-line kernel, where start-up is all that counts.

import { readFileSync } from "node:fs";
import { compile, Spec } from "../core/index.ts";
import { tables } from "../generated/tables.ts";
import { clang, clspec, median, medians, scratchFile, type Command } from "./measure.ts";
import { onWarmServer, resident, smallPractice } from "./resident.ts";
import { compare } from "./table.ts";

const KERNEL = "bench/ten-lines.cl";
const WARM_COMPILES = 4000;

export function smallKernel(): void {
  const empty = { words: [process.execPath, scratchFile("empty.cjs", "")] };
  const commands = [clspec([KERNEL]), empty, clang([KERNEL]), renamedEachTime()];
  const [ours, node, theirs, warm] = onWarmServer(smallPractice(), () => medians(commands, 41));
  compare({ work: "A ten-line kernel", ours, theirs: node, peer: "an empty Node script" });
  compare({ work: "The same", ours, resident: warm, theirs });
  compare({ work: "The same through the library, warm", resident: warmSeconds(), theirs });
}

/** The server never sees the same program twice. */
function renamedEachTime(): Command {
  const source = readFileSync(KERNEL, "utf8");
  const command = resident([scratchFile("renamed.cl", source)]);
  let round = 0;
  const prepare = (): void => {
    command.prepare?.();
    scratchFile("renamed.cl", source.replace(/\b(relax|field|sum)\b/g, `$&${round}`));
    round++;
  };
  return { ...command, prepare };
}

function warmSeconds(): number {
  const spec = new Spec([tables]);
  const source = readFileSync(KERNEL, "utf8");
  const samples = Array.from({ length: WARM_COMPILES }, () => {
    const start = performance.now();
    if (!compile(spec, source).ok) throw new Error(`${KERNEL} does not compile`);
    return (performance.now() - start) / 1000;
  });
  return median(samples.slice(WARM_COMPILES / 2));
}
