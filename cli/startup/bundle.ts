// Builds dist/ from a checkout. This imports nothing generated, so it works before the tables exist.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { buildSync, type BuildOptions, type OutputFile } from "esbuild";
import type { CheckedSpec } from "../../generator/check.ts";
import { linesOf } from "../../generator/emit/spec-code.ts";
import { packageFiles, shippedFilesOf, type ShippedSpec } from "../../generator/files.ts";
import { holdsText } from "../generated-folder.ts";
import { readStart } from "../io.ts";
import { makeFolder, writeOutput } from "../output.ts";
import { cachePathOf, wrapped } from "./cached-script.ts";

const LAUNCHER = "clspec.js";
/** Runs once, and writes tables.bin and the code caches. */
const WARM_UP = "warm-up.cjs";

const ENTRIES = {
  [LAUNCHER]: "cli/startup/launcher.ts",
  "batch-worker.cjs": "cli/startup/batch-worker.ts",
  "resident-thread.cjs": "cli/resident/thread.ts",
  "tools.cjs": "cli/tools.ts",
  "runtime-worker.cjs": "harness/runtime/worker.ts",
  "pool-worker.cjs": "harness/pool/worker.ts",
  [WARM_UP]: "cli/startup/warm-up.ts",
};

const WHOLE_COMPILER = "cli/startup/whole-compiler.ts";

/** The bundles that are loaded with V8's code for them. */
const CACHED = ["compiler.cjs", "dialects.cjs"];

/** The digest covers the bundles, so it goes into them last. */
const DIGEST_TO_COME = "digest-to-come";

/** If this is interrupted, each file is whole, and those of different builds refuse each other by their digests. */
export function bundlePackage(root: string, spec: CheckedSpec): void {
  const dist = (name: string): string => join(root, "dist", name);
  const { files } = bundles(root, spec);
  makeFolder(dist("library"));
  for (const name of CACHED) rmSync(cachePathOf(dist(name)), { force: true });
  for (const [name, text] of files) writeOutput(dist(name), text, name === LAUNCHER ? 0o755 : undefined);
  execFileSync(process.execPath, [dist(WARM_UP)], { cwd: root, stdio: "inherit" });
  rmSync(dist(WARM_UP));
}

/** The files of dist/ that `bundlePackage` would change. */
export function staleBundles(root: string, spec: CheckedSpec): string[] {
  const dist = (name: string): string => join(root, "dist", name);
  const { digest, files } = bundles(root, spec);
  const stale = [...files].flatMap(([name, text]) => (name === WARM_UP || holdsText(dist(name), text) ? [] : name));
  return readStart(dist("tables.bin")).startsWith(digest) ? stale : [...stale, "tables.bin"];
}

function bundles(root: string, spec: CheckedSpec): { digest: string; files: Map<string, string> } {
  const { version } = JSON.parse(readFileSync(join(root, "package.json"), "utf8")) as { version: string };
  const lines = JSON.stringify(linesOf(spec));
  const bundle = (entries: Record<string, string>, options: BuildOptions): OutputFile[] =>
    buildSync({
      entryPoints: Object.entries(entries).map(([name, entry]) => ({ in: entry, out: name })),
      absWorkingDir: root,
      outdir: "dist",
      bundle: true,
      platform: "node",
      target: "node20",
      packages: "external",
      define: { BUILD: JSON.stringify({ version, digest: DIGEST_TO_COME }), SPEC_LINES: lines },
      ...options,
      write: false,
    }).outputFiles;
  const outputFiles = [
    ...bundle(ENTRIES, { minifySyntax: true, minifyWhitespace: true }),
    // Every byte of the compiler is read on every run. CLSPEC_TRACE takes a copy that keeps its names and lines.
    ...bundle({ "compiler.cjs": "cli/main.ts", "dialects.cjs": WHOLE_COMPILER }, { minify: true }),
    ...bundle({ "compiler.trace.cjs": "cli/main.ts", "dialects.trace.cjs": WHOLE_COMPILER }, { minifySyntax: true }),
  ];
  const shipped = shippedFilesOf(spec);
  const hash = createHash("sha256").update(JSON.stringify(shipped));
  const digest = outputFiles
    .reduce((sum, { contents }) => sum.update(contents), hash)
    .digest("hex")
    .slice(0, 16);

  const files = new Map([["package.json", '{ "type": "commonjs" }\n']]);
  for (const { path, text } of outputFiles) {
    const name = basename(path, ".js");
    const header = name === LAUNCHER ? "#!/usr/bin/env node\n" : "";
    const code = header + text.replace(new RegExp(`(?<=digest: ?")${DIGEST_TO_COME}`), digest);
    files.set(name, CACHED.includes(name) ? wrapped(code) : code);
  }
  const shippedText = JSON.stringify({ digest, files: shipped } satisfies ShippedSpec);
  const define = { BUILD: JSON.stringify({ version, digest }), SPEC_LINES: lines };
  for (const [name, text] of bundleLibrary(root, define, shippedText)) files.set(`library/${name}`, text);
  files.set("spec.json", shippedText);
  files.set("library/language-server.js", bundleLanguageServer(root));
  return { digest, files };
}

/** It sits beside the library, and imports that as any other user would. */
function bundleLanguageServer(root: string): string {
  const [{ text }] = buildSync({
    entryPoints: ["integrations/language-server/server.ts"],
    absWorkingDir: root,
    bundle: true,
    format: "esm",
    platform: "node",
    packages: "external",
    external: ["./library/index.ts", "./library/spec.ts"],
    write: false,
  }).outputFiles;
  return text.replace(/"\.\/library\/(\w+)\.ts"/g, '"./$1.js"');
}

/** ES modules. The compiler imports nothing, so that a page can load it as it is, and the others import that. */
function bundleLibrary(root: string, define: BuildOptions["define"], shipped: string): [name: string, text: string][] {
  const bundle = (name: string, options: BuildOptions = {}): string =>
    buildSync({
      entryPoints: [`library/${name}.ts`],
      absWorkingDir: root,
      bundle: true,
      format: "esm",
      target: "es2023",
      minifySyntax: true,
      define,
      ...options,
      write: false,
    }).outputFiles[0].text;

  const overCompiler = (name: string, platform: BuildOptions["platform"]): string =>
    bundle(name, { platform, packages: "external", external: ["./library/index.ts"] }).replaceAll(
      '"./library/index.ts"',
      '"./index.js"',
    );
  // Megabytes of data, which esbuild has no need to read.
  const data = `const PACKAGE_FILES = ${JSON.stringify(packageFiles(root, shipped))};\n`;
  return [
    ["package.json", '{ "type": "module" }\n'],
    ["index.js", bundle("index")],
    ["spec.js", overCompiler("spec", "node")],
    ["browser.js", data + overCompiler("browser", "browser")],
  ];
}
