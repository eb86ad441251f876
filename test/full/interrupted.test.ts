// `generate` in a checkout, stopped at each of its writes. What it leaves must compile rightly, or refuse.

import { cpSync, readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { checkoutCopy } from "../support/checkout.ts";

/** At the top of its file, it renumbers every lowering after it. */
const NEW_BUILTIN = `builtins:
  - {signature: float shifted(float x), summary: Shifts., lower: [op: OpFNegate(x)], no_examples: Trivial.}
`;

/**
 * Runs before each write of the command and its children. A kill leaves what is on the disk at that moment, so a copy
 * of dist/ stands for one, and a single run gives them all. KILL_BEFORE names a file at which to be killed in earnest.
 */
const PRELUDE = `const fs = require("node:fs");
const { renameSync, rmSync } = fs;
function stop(path) {
  if (!require("node:path").resolve(path).startsWith(__dirname)) return;
  if (path.endsWith(process.env.KILL_BEFORE)) process.kill(process.pid, "SIGKILL");
  if (process.env.KILL_BEFORE) return;
  const copy = \`stops/\${String(fs.readdirSync("stops").length).padStart(3, "0")}\`;
  fs.mkdirSync(\`\${copy}/dist/library\`, { recursive: true });
  for (const name of fs.readdirSync("dist", { recursive: true }))
    if (fs.statSync(\`dist/\${name}\`).isFile() && fs.existsSync(require("node:path").dirname(\`\${copy}/dist/\${name}\`)))
      fs.linkSync(\`dist/\${name}\`, \`\${copy}/dist/\${name}\`);
  for (const name of ["spec", "templates"]) fs.symlinkSync(\`../../\${name}\`, \`\${copy}/\${name}\`);
}
fs.renameSync = (from, to) => { stop(to); renameSync(from, to); };
fs.rmSync = (path, options) => { stop(path); rmSync(path, options); };`;

function editedCheckout() {
  const { place, edit, run } = checkoutCopy({
    "k.cl": "kernel void k(global float *p) { *p = sqrt(*p); }",
    "k.hip": "#include <hip/hip_runtime.h>\n__global__ void k(float *p) { *p = sqrtf(*p); }",
    "prelude.cjs": PRELUDE,
    "stops/.keep": "",
  });
  edit("spec/builtins/math.yaml", /^builtins:\n/m, NEW_BUILTIN);
  return { place, run, watched: { NODE_OPTIONS: "-r ./prelude.cjs" } };
}

function verdict({ status, stdout, stderr }) {
  if (status === 1 && stderr.includes("does not belong to the rest of this build")) return "refused";
  return status === 0 && /OpExtInst .* sqrt /.test(stdout) ? "right" : `wrong: ${stdout}${stderr}`;
}

test("at each write, the compiler is right or refuses", () => {
  const { place, run, watched } = editedCheckout();
  expect(run(".", "generate", watched)).toMatchObject({ status: 0, stderr: "" });
  const stops = readdirSync(place.path("stops")).filter((name) => name !== ".keep");
  expect(stops.length).toBeGreaterThan(20);
  const verdicts = stops.flatMap((stop) =>
    ["k.cl", "k.hip"].map((source) => verdict(run(`stops/${stop}`, `compile -S -o - ${source}`))),
  );
  expect(new Set(verdicts)).toEqual(new Set(["right", "refused"]));
  expect(verdicts.slice(-2)).toEqual(["right", "right"]);

  place.write("a.yaml", "format: 1\n");
  for (const [part, words] of [
    ["tables.bin", "compile k.cl"],
    ["dialects.cjs", "compile -x hip k.cl"],
    ["tools.cjs", "compile k.cl --spec a.yaml"],
    ["spec.json", "explain sqrt"],
  ]) {
    const mixed = `stops/old-${part}`;
    cpSync(place.path("dist"), place.path(`${mixed}/dist`), {
      recursive: true,
      filter: (path) => !path.endsWith(".cache"),
    });
    cpSync(`dist/${part}`, place.path(`${mixed}/dist/${part}`));
    expect(run(mixed, words).stderr).toContain(`dist/${part} does not belong`);
  }
});

test("after a kill, --check fails and generate mends it", () => {
  const { run, watched } = editedCheckout();
  expect(run(".", "generate", { ...watched, KILL_BEFORE: "compiler.cjs" }).signal).toBe("SIGKILL");
  expect(run(".", "generate --check").stderr).toContain("dist/compiler.cjs: error: out of date");

  expect(run(".", "generate", { ...watched, KILL_BEFORE: "tables.bin" }).status).not.toBe(0);
  expect(verdict(run(".", "compile -S -o - k.cl"))).toBe("refused");
  expect(run(".", "generate --check").stderr).toBe("dist/tables.bin: error: out of date; run 'clspec generate'\n");

  expect(run(".", "generate").status).toBe(0);
  expect(verdict(run(".", "compile -S -o - k.cl"))).toBe("right");
  expect(run(".", "generate --check").status).toBe(0);
});
