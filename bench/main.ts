// npm run bench [FILE.cl [FLAGS…]]: times clspec beside clang 22, on the examples and generated code or on one file.

import { appendFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { execFileSync } from "node:child_process";
import { medians } from "./measure.ts";

const scratch = mkdtempSync(join(tmpdir(), "clspec-bench-"));
const output = ["-o", join(scratch, "out.spv")];
const clspec = [process.execPath, resolve("dist/clspec.js")];
const clang = [process.env.CLANG ?? "clang-22", "-target", "spirv64", "-O0", "-c", "-w"];

const milliseconds = (seconds: number): string => `${Math.round(seconds * 1000)} ms`;

function row(label: string, ours: number, peer?: string, theirs = 0): void {
  console.log(
    `| ${label} | ${milliseconds(ours)} | ${peer ? `${peer}: ${milliseconds(theirs)} | ${(ours / theirs).toFixed(2)}×` : "|"} |`,
  );
}

function besideClang(label: string, args: readonly string[], rounds: number): void {
  const [ours, theirs] = medians(
    [{ words: [...clspec, "compile", "-w", ...args, ...output] }, { words: [...clang, ...args, ...output] }],
    rounds,
  );
  row(label, ours, "clang", theirs);
}

function file(name: string, text: string): string {
  writeFileSync(join(scratch, name), text);
  return join(scratch, name);
}

function manyKernels(count: number): string {
  const kernel = (n: number): string => `kernel void k${n}(global float4 *v, int count) {
  float4 sum = 0;
  for (int i = 0; i < count; i++) sum += i % ${n + 2} ? fmax(v[i], ${n}.0f).wzyx : sqrt(v[i + 1]) * (float)i;
  v[get_global_id(0)] = sum;
}\n`;
  return Array.from({ length: count }, (_, n) => kernel(n)).join("");
}

function startUp(): void {
  const commands = [
    [...clspec, "compile", "examples/saxpy.cl", ...output],
    [process.execPath, file("empty.cjs", "")],
  ];
  const [ours, node] = medians(
    commands.map((words) => ({ words })),
    31,
  );
  row("examples/saxpy.cl", ours, "an empty Node script", node);
}

function authoring(): void {
  execFileSync(clspec[0], [clspec[1], "new", "cl_bench_x"], { cwd: scratch });
  const spec = join(scratch, "cl_bench_x.yaml");
  const kernel = file("x.cl", "kernel void k(global uint *p) { *p = bench_x_median(p[0], p[1], p[2]); }");
  const compile = {
    words: [...clspec, "compile", "--spec", spec, kernel, ...output],
    env: { CLSPEC_CACHE_DIR: scratch },
  };
  row(
    "Edit a spec file, then compile with `--spec`",
    medians([{ ...compile, prepare: () => appendFileSync(spec, "# edited\n") }], 5)[0],
  );
  const [cached, plain] = medians([compile, { words: [...clspec, "compile", "examples/saxpy.cl", ...output] }], 21);
  row("The same compile again", cached, "a plain compile", plain);
  row("A full `generate`", medians([{ words: [...clspec, "generate"] }], 3)[0]);
}

console.log(
  `${cpus().length} × ${cpus()[0].model}, Node ${process.version}\n\n| Work | clspec | Beside | Ratio |\n| --- | --- | --- | --- |`,
);
const own = process.argv.slice(2);
if (own.length > 0) {
  besideClang(own[0], own, 5);
} else {
  startUp();
  for (const name of ["saxpy", "blur"]) besideClang(`examples/${name}.cl`, [`examples/${name}.cl`], 21);
  for (const count of [100, 1000])
    besideClang(`${count} generated kernels`, [file(`${count}.cl`, manyKernels(count))], 5);
  authoring();
}
rmSync(scratch, { recursive: true });
