// The waits of someone who is writing a spec file.

import { appendFileSync, cpSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { clang, CLSPEC, clspec, medians, scratch, scratchFile, seconds, type Command } from "./measure.ts";
import { onWarmServer, repeated, resident } from "./resident.ts";
import { heading, row, time, times } from "./table.ts";

export function authoring(): void {
  seconds({ words: [...CLSPEC, "new", "cl_bench_x"], cwd: scratch });
  const spec = join(scratch, "cl_bench_x.yaml");
  const kernel = scratchFile("x.cl", "kernel void k(global uint *p) { *p = bench_x_median(p[0], p[1], p[2]); }");
  const compile = { ...clspec(["--spec", spec, kernel]), env: { CLSPEC_CACHE_DIR: scratch } };
  const warm = resident(["--spec", spec, kernel]);
  const edited = (command: Command): Command => ({ ...command, prepare: () => appendFileSync(spec, "# edited\n") });
  const commands = [edited(warm), warm, clang(["bench/ten-lines.cl"])];
  const [afterEdit, again, tenLines] = onWarmServer(repeated([edited(warm)], 5), () => medians(commands, 11));
  const cells = (warmSeconds: number): string[] => [time(warmSeconds), times(warmSeconds / tenLines)];
  heading("Work", "Cold", "Resident", "Resident, to clang's ten-line kernel");
  row("Edit a spec file, then compile with `--spec`", time(medians([edited(compile)], 3)[0]), ...cells(afterEdit));
  row("The same compile again", time(medians([compile], 21)[0]), ...cells(again));
  generating(tenLines);
}

const NEW_BUILTIN = `builtins:
  - {signature: float negated(float x), summary: Negates., lower: [op: OpFNegate(x)], no_examples: Trivial.}
`;

/** In a copy of the checkout, which checks the whole built-in spec and builds the compiler again. */
function generating(tenLines: number): void {
  const cwd = join(scratch, "checkout");
  for (const name of readdirSync(".").filter((one) => !/^(\.|node_modules|test|docs)/.test(one)))
    cpSync(name, join(cwd, name), { recursive: true });
  symlinkSync(resolve("node_modules"), join(cwd, "node_modules"));
  const report = (work: string, ...flags: string[]): void => {
    const taken = seconds({ words: [process.execPath, "dist/clspec.js", "generate", ...flags], cwd });
    row(work, time(taken), times(taken / tenLines));
  };
  heading("A full `generate`", "Time", "To clang's ten-line kernel");
  rmSync(join(cwd, "dist/memo"), { recursive: true, force: true });
  report("With nothing kept from a build");
  report("Again");
  report("Into a new folder, with `--out`", "--out", join(scratch, "tables"));
  const math = join(cwd, "spec/builtins/math.yaml");
  writeFileSync(math, readFileSync(math, "utf8").replace(/^builtins:\n/m, NEW_BUILTIN));
  report("With a new builtin in math.yaml");
}
