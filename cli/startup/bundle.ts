// Builds dist/ from a checkout. This imports nothing generated, so it works before the tables exist.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { chmodSync, readFileSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { buildSync, type BuildOptions, type OutputFile } from "esbuild";
import { writeAtomically } from "../../generator/files.ts";
import { cachePathOf, wrapped } from "./cached-script.ts";

const ENTRIES = {
  "clspec.js": "cli/startup/launcher.ts",
  "batch-worker.cjs": "cli/startup/batch-worker.ts",
  "tools.cjs": "cli/tools.ts",
  "runtime-worker.cjs": "harness/runtime/worker.ts",
  "pool-worker.cjs": "harness/pool/worker.ts",
  "warm-up.cjs": "cli/startup/warm-up.ts",
};

/** The bundles that are loaded with V8's code for them. */
const CACHED = ["compiler.cjs", "dialects.cjs"];

/** The digest covers the bundles, so it goes into them last. */
const DIGEST_TO_COME = "digest-to-come";

export function bundlePackage(root: string): void {
  const dist = (name: string): string => join(root, "dist", name);
  const { version } = JSON.parse(readFileSync(join(root, "package.json"), "utf8")) as { version: string };
  const bundle = (entries: Record<string, string>, options: BuildOptions): OutputFile[] =>
    buildSync({
      entryPoints: Object.entries(entries).map(([name, entry]) => ({ in: entry, out: name })),
      absWorkingDir: root,
      outdir: "dist",
      bundle: true,
      platform: "node",
      target: "node20",
      packages: "external",
      define: { BUILD: JSON.stringify({ version, digest: DIGEST_TO_COME }) },
      ...options,
      write: false,
    }).outputFiles;
  const outputFiles = [
    ...bundle(ENTRIES, { minifySyntax: true, minifyWhitespace: true }),
    // Every byte of the compiler is read on every run. CLSPEC_TRACE takes a copy that keeps its names and lines.
    ...bundle({ "compiler.cjs": "cli/main.ts", "dialects.cjs": "core/compile.ts" }, { minify: true }),
    ...bundle({ "compiler.trace.cjs": "cli/main.ts", "dialects.trace.cjs": "core/compile.ts" }, { minifySyntax: true }),
  ];
  const hash = createHash("sha256").update(readFileSync(dist("spec.json")));
  const digest = outputFiles
    .reduce((sum, { contents }) => sum.update(contents), hash)
    .digest("hex")
    .slice(0, 16);

  for (const name of CACHED) rmSync(cachePathOf(dist(name)), { force: true });
  writeAtomically(dist("package.json"), '{ "type": "commonjs" }\n');
  for (const { path, text } of outputFiles) {
    const name = basename(path, ".js");
    const header = name === "clspec.js" ? "#!/usr/bin/env node\n" : "";
    const code = header + text.replace(new RegExp(`(?<=digest: ?")${DIGEST_TO_COME}`), digest);
    writeAtomically(dist(name), CACHED.includes(name) ? wrapped(code) : code);
  }
  bundleLibrary(root, { version, digest });
  chmodSync(dist("clspec.js"), 0o755);
  execFileSync(process.execPath, [dist("warm-up.cjs")], { cwd: root, stdio: "inherit" });
  rmSync(dist("warm-up.cjs"));
}

/** Two ES modules. The compiler imports nothing, so that a page can load it as it is, and the generator imports that. */
function bundleLibrary(root: string, build: typeof BUILD): void {
  const bundle = (name: string, options: BuildOptions = {}): string =>
    buildSync({
      entryPoints: [`library/${name}.ts`],
      absWorkingDir: root,
      bundle: true,
      format: "esm",
      target: "es2023",
      minifySyntax: true,
      define: { BUILD: JSON.stringify(build) },
      ...options,
      write: false,
    }).outputFiles[0].text;
  const write = (name: string, text: string): void => writeAtomically(join(root, "dist/library", name), text);

  const generator = bundle("spec", { platform: "node", packages: "external", external: ["./library/index.ts"] });
  write("package.json", '{ "type": "module" }\n');
  write("index.js", bundle("index"));
  write("spec.js", generator.replace('"./library/index.ts"', '"./index.js"'));
}
