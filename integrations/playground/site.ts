// The playground's files. They are bundled when the command runs, so that building clspec does not pay for them.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import type { Example } from "./protocol.ts";

/** In a comment, this starts every file. */
export const MARK = "Written by `clspec playground`.";

/** By name. Each refers to the others by name alone, so they work from any path. `root` is the package's folder. */
export function siteFiles(root: string, examples: readonly Example[]): Map<string, string> {
  const folder = join(root, "integrations", "playground");
  const read = (name: string): string => readFileSync(join(folder, "page", name), "utf8");
  const { outputFiles, metafile } = buildSync({
    entryPoints: { page: "page/main.ts", worker: "worker/main.ts", sandbox: "page/sandbox.ts" },
    absWorkingDir: folder,
    outdir: ".",
    bundle: true,
    minify: true,
    target: "es2023",
    banner: { js: `// ${MARK}` },
    define: { EXAMPLES: JSON.stringify(examples) },
    // A checkout's tsconfig.json would lead `clspec` to its sources, which are not built.
    tsconfigRaw: { compilerOptions: { useDefineForClassFields: false } },
    metafile: true,
    write: false,
  });
  const script = (name: string): string => outputFiles.find(({ path }) => path.endsWith(name))?.text ?? "";
  const sandbox = script("sandbox.js");
  const digest = `sha256-${createHash("sha256").update(sandbox).digest("base64")}`;
  const bundled = Object.keys(metafile.inputs).map((path) => join(folder, path));
  return new Map([
    ["page.js", script("page.js")],
    ["worker.js", script("worker.js")],
    [
      "sandbox.html",
      read("sandbox.html")
        .replace("SCRIPT_DIGEST", digest)
        .replace("<script>", () => `<script>${sandbox}`),
    ],
    ["style.css", `/* ${MARK} */\n${read("style.css")}`],
    ["icon.svg", read("icon.svg")],
    ["licences.txt", `# ${MARK}\n${licencesOf(bundled)}`],
    ["index.html", read("index.html")],
  ]);
}

/** Whoever publishes the files passes on the packages in them, whose licences ask to go along. */
function licencesOf(paths: readonly string[]): string {
  const matches = paths.map((path) => /^.*node_modules[/\\]((@[^/\\]+[/\\])?[^/\\]+)/.exec(path));
  const packages = new Map(matches.flatMap((match) => (match ? [[match[1], match[0]]] : [])));
  const texts = [...packages].sort().flatMap(([name, folder]) =>
    readdirSync(folder)
      .filter((file) => /^licen[cs]e/i.test(file))
      .map((file) => `\n## ${name}\n\n${readFileSync(join(folder, file), "utf8")}`),
  );
  return texts.join("");
}
