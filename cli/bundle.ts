// Builds dist/ from a checkout. This imports nothing generated, so it works before the tables exist.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { chmodSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { buildSync, type BuildOptions } from "esbuild";
import { writeAtomically } from "../generator/files.ts";
import { cachePathOf } from "./cached-script.ts";

export function bundlePackage(root: string): void {
  const { version } = JSON.parse(readFileSync(join(root, "package.json"), "utf8")) as { version: string };
  const bundle = (entry: string, digest: string, options: BuildOptions = {}): string => {
    const define = { BUILD: JSON.stringify({ version, digest }) };
    const common = {
      bundle: true,
      platform: "node",
      target: "node20",
      packages: "external",
      absWorkingDir: root,
      define,
    } as const;
    return buildSync({ entryPoints: [entry], ...common, ...options, write: false }).outputFiles[0].text;
  };
  const write = (name: string, text: string): void => writeAtomically(join(root, "dist", name), text);

  const digest = createHash("sha256")
    .update(bundle("cli/tools.ts", ""))
    .update(readFileSync(join(root, "dist/spec.json")))
    .digest("hex")
    .slice(0, 16);
  const compiler = join(root, "dist/compiler.cjs");
  rmSync(cachePathOf(compiler), { force: true });
  write("package.json", '{ "type": "commonjs" }\n');
  write("compiler.cjs", bundle("cli/main.ts", digest, { minifyWhitespace: true, minifySyntax: true }));
  write("tools.cjs", bundle("cli/tools.ts", digest));
  write("runtime-worker.cjs", bundle("harness/runtime/worker.ts", digest));
  write("pool-worker.cjs", bundle("harness/pool/worker.ts", digest));
  write("warm-up.cjs", bundle("cli/warm-up.ts", digest));
  write("clspec.js", bundle("cli/launcher.ts", digest, { banner: { js: "#!/usr/bin/env node" } }));
  chmodSync(join(root, "dist/clspec.js"), 0o755);
  execFileSync(process.execPath, [join(root, "dist/warm-up.cjs")], { cwd: root, stdio: "inherit" });
  rmSync(join(root, "dist/warm-up.cjs"));
}
