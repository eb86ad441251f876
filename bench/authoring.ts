// The waits of someone who is writing a spec file.

import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { CLSPEC, clspec, medians, scratch, scratchFile, seconds } from "./measure.ts";
import { heading, row, time } from "./table.ts";

export function authoring(): void {
  seconds({ words: [...CLSPEC, "new", "cl_bench_x"], cwd: scratch });
  const spec = join(scratch, "cl_bench_x.yaml");
  const kernel = scratchFile("x.cl", "kernel void k(global uint *p) { *p = bench_x_median(p[0], p[1], p[2]); }");
  const compile = { ...clspec(["--spec", spec, kernel]), env: { CLSPEC_CACHE_DIR: scratch } };
  const edited = { ...compile, prepare: () => appendFileSync(spec, "# edited\n") };
  heading("Work", "Time");
  row("Edit a spec file, then compile with `--spec`", time(medians([edited], 3)[0]));
  row("The same compile again", time(medians([compile], 21)[0]));
  row("A full `generate`", time(seconds({ words: [...CLSPEC, "generate"] })));
}
