// Builds dist/ from a checkout. This imports nothing generated, so it works before the tables exist.

import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { BuildOptions } from "esbuild";
import { bundleForPacking } from "../../generator/bundle.ts";
import type { EmittedCode } from "../../generator/emit/code.ts";
import { linesOf } from "../../generator/emit/spec-code.ts";
import { packageFiles, shippedFilesOf, type ShippedSpec } from "../../generator/files.ts";
import { holdsText } from "../generated-folder.ts";
import { readStart } from "../io.ts";
import { digestOf, generatorDigest, Memo } from "../memo.ts";
import { makeFolder, writeOutput } from "../output.ts";
import { Bundler, type Bundle } from "./bundler.ts";
import { cachePathOf, wrapped } from "./cached-script.ts";

const LAUNCHER = "clspec.js";
/** Runs once, and writes tables.bin and the code caches. */
const WARM_UP = "warm-up.cjs";
const WARM_UP_PROGRAMS = ["cl", "hip", "sycl"].map((suffix) => `cli/startup/warm-up.${suffix}`);

const REHEARSALS = "cli/resident/rehearsal";

const ENTRIES = {
  [LAUNCHER]: "cli/startup/launcher.ts",
  "batch-worker.cjs": "cli/startup/batch-worker.ts",
  "resident-thread.cjs": "cli/resident/thread.ts",
  "tools.cjs": "cli/tools.ts",
  "runtime-worker.cjs": "harness/runtime/worker.ts",
  "pool-worker.cjs": "harness/pool/worker.ts",
  [WARM_UP]: "cli/startup/warm-up.ts",
};

const COMPILERS = { compiler: "cli/main.ts", dialects: "cli/startup/whole-compiler.ts" };

/** The bundles that are loaded with V8's code for them. */
const CACHED = Object.keys(COMPILERS).map((name) => `${name}.cjs`);

type Definitions = BuildOptions["define"];

/** The digest covers the bundles, so it goes into them last. */
const DIGEST_TO_COME = "digest-to-come";

const filledIn = (text: string, key: string, digest: string): string =>
  text.replace(new RegExp(`${DIGEST_TO_COME}(?<=${key}: ?"${DIGEST_TO_COME})`), digest);

/** If this is interrupted, each file is whole, and those of different builds refuse each other by their digests. */
export function bundlePackage(root: string, code: EmittedCode): void {
  const dist = (name: string): string => join(root, "dist", name);
  const memo = new Memo<Bundle>(root, "bundles");
  const bundler = new Bundler(root, memo);
  const { digest, files, tables } = bundles(root, code, bundler);
  memo.save();
  const stale = staleAmong(root, digest, files);
  const warmed = new Memo<true>(root, "warm-up");
  const state = digestOf([digest, process.version, bundler.digestOf(WARM_UP_PROGRAMS)]);
  const caches = CACHED.map((name) => cachePathOf(dist(name)));
  if (stale.length === 0 && warmed.recall(WARM_UP, state) && caches.every(existsSync)) return;

  for (const name of ["library", "rehearsal"]) makeFolder(dist(name));
  for (const path of caches) rmSync(path, { force: true });
  for (const [name, text] of files)
    if (name === WARM_UP || stale.includes(name)) writeOutput(dist(name), text, name === LAUNCHER ? 0o755 : undefined);
  execFileSync(process.execPath, [dist(WARM_UP)], { cwd: root, input: tables, stdio: ["pipe", "inherit", "inherit"] });
  rmSync(dist(WARM_UP));
  warmed.remember(WARM_UP, state, () => true);
  warmed.save();
}

/** The files of dist/ that `bundlePackage` would change, found without trusting its memo. */
export function staleBundles(root: string, code: EmittedCode): string[] {
  const { digest, files } = bundles(root, code, new Bundler(root));
  return staleAmong(root, digest, files);
}

function staleAmong(root: string, digest: string, files: ReadonlyMap<string, string>): string[] {
  const dist = (name: string): string => join(root, "dist", name);
  const stale = [...files].flatMap(([name, text]) => (name === WARM_UP || holdsText(dist(name), text) ? [] : name));
  return readStart(dist("tables.bin")).startsWith(digest) ? stale : [...stale, "tables.bin"];
}

interface Bundles {
  readonly digest: string;
  readonly files: Map<string, string>;
  /** For the warm-up to pack. */
  readonly tables: string;
}

function bundles(root: string, code: EmittedCode, bundler: Bundler): Bundles {
  const { spec } = code;
  const { version } = JSON.parse(readFileSync(join(root, "package.json"), "utf8")) as { version: string };
  const digests = { digest: DIGEST_TO_COME, sources: DIGEST_TO_COME, generator: DIGEST_TO_COME };
  const define = { BUILD: JSON.stringify({ version, ...digests }) };
  // Only for the bundle that holds the tables, so that the others outlast an edit which moves a line.
  const withLines = { ...define, SPEC_LINES: JSON.stringify(linesOf(spec)) };
  const programs = bundlePrograms(bundler, define);
  const tables = bundleForPacking(code);
  const shipped = shippedFilesOf(spec);
  const digest = digestOf([JSON.stringify(shipped), tables, ...programs.values()]);
  const shippedText = JSON.stringify({ digest, files: shipped } satisfies ShippedSpec);

  const generator = generatorDigest(root);
  const dated = (text: string): string => filledIn(filledIn(text, "digest", digest), "generator", generator);
  const files = new Map([["package.json", '{ "type": "commonjs" }\n']]);
  for (const [name, text] of programs) {
    const program = (name === LAUNCHER ? "#!/usr/bin/env node\n" : "") + dated(text);
    files.set(name, CACHED.includes(name) ? wrapped(program) : program);
  }
  const { index, overNode, overBrowser } = bundleLibrary(bundler, define, withLines);
  // Megabytes of data, which esbuild has no need to read.
  const data = `const PACKAGE_FILES = ${JSON.stringify(packageFiles(root, shippedText))};\n`;
  files.set("library/package.json", '{ "type": "module" }\n');
  files.set("library/index.js", dated(index));
  files.set("library/spec.js", dated(overNode));
  files.set("library/browser.js", data + dated(overBrowser));
  files.set("spec.json", shippedText);
  for (const name of readdirSync(join(root, REHEARSALS)).filter((one) => /^\w+\.(cl|h)$/.test(one)))
    files.set(`rehearsal/${name}`, readFileSync(join(root, REHEARSALS, name), "utf8"));
  files.set("library/language-server.js", bundleLanguageServer(bundler));
  return { digest, files, tables };
}

/** By their names in dist/. */
function bundlePrograms(bundler: Bundler, define: Definitions): Map<string, string> {
  const programs = new Map<string, string>();
  const add = (name: string, entry: string, options: BuildOptions): void => {
    const { text, sources } = bundler.bundle(name, entry, {
      platform: "node",
      target: "node20",
      packages: "external",
      define,
      ...options,
    });
    const handWritten = bundler.digestOf(sources.filter((path) => !path.startsWith("generated/")));
    programs.set(name, filledIn(text, "sources", handWritten));
  };
  for (const [name, entry] of Object.entries(ENTRIES)) add(name, entry, { minifySyntax: true, minifyWhitespace: true });
  // Every byte of the compiler is read on every run. CLSPEC_TRACE takes a copy that keeps its names and lines.
  for (const [name, entry] of Object.entries(COMPILERS)) add(`${name}.cjs`, entry, { minify: true });
  for (const [name, entry] of Object.entries(COMPILERS)) add(`${name}.trace.cjs`, entry, { minifySyntax: true });
  return programs;
}

/** It sits beside the library, and imports that as any other user would. */
function bundleLanguageServer(bundler: Bundler): string {
  const { text } = bundler.bundle("language-server", "integrations/language-server/server.ts", {
    format: "esm",
    platform: "node",
    packages: "external",
    external: ["./library/index.ts", "./library/spec.ts"],
  });
  return text.replace(/"\.\/library\/(\w+)\.ts"/g, '"./$1.js"');
}

/** ES modules. The compiler imports nothing, so that a page can load it as it is, and the others import that. */
function bundleLibrary(
  bundler: Bundler,
  define: Definitions,
  withLines: Definitions,
): Record<"index" | "overNode" | "overBrowser", string> {
  const bundle = (name: string, options: BuildOptions): string =>
    bundler.bundle(name, `library/${name}.ts`, { format: "esm", target: "es2023", minifySyntax: true, ...options })
      .text;
  const overCompiler = (name: string, platform: BuildOptions["platform"]): string =>
    bundle(name, { define, platform, packages: "external", external: ["./library/index.ts"] }).replaceAll(
      '"./library/index.ts"',
      '"./index.js"',
    );
  return {
    index: bundle("index", { define: withLines }),
    overNode: overCompiler("spec", "node"),
    overBrowser: overCompiler("browser", "browser"),
  };
}
