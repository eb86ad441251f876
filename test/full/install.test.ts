// The package as its users get it, outside the checkout.

import { execFile } from "node:child_process";
import { cpSync, readFileSync, symlinkSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { scratch } from "../support/cli.ts";

const TSC = resolve("node_modules/typescript/bin/tsc");
const INSTALL = ["install", "--prefer-offline", "--no-audit", "--no-fund"];

/** Gives what a program prints, and fails the test with that if the program fails. */
async function runIn({ folder, env }, program, ...words) {
  const own = Object.entries(env).filter(([name]) => !/^npm_(config_(local_)?prefix|package_|lifecycle_)/.test(name));
  const run = promisify(execFile)(program, words, { cwd: folder, env: Object.fromEntries(own) });
  return (await run.catch((error) => expect.fail(error.message + error.stdout))).stdout;
}

function copyOfCheckout(...without) {
  const copy = scratch();
  const left = new Set([".git", ".tools", "node_modules", ...without]);
  cpSync(".", copy.folder, { recursive: true, filter: (path) => !left.has(path) });
  return copy;
}

async function useAsInstalledFrom(origin) {
  const project = scratch({ "package.json": '{ "type": "module" }' });
  await runIn(project, "npm", ...INSTALL, origin);
  const clspec = (line) => runIn(project, project.path("node_modules/.bin/clspec"), ...line.split(" ").slice(1));
  cpSync(project.path("node_modules/clspec/examples/cmake"), project.folder, { recursive: true });

  expect(await clspec("clspec --version")).toBe(`clspec ${JSON.parse(readFileSync("package.json", "utf8")).version}\n`);
  expect(await clspec("clspec compile kernels/scale.cl --device opencl-3.0 -S -o -")).toContain("OpIMul");
  expect(await clspec("clspec compile kernels/encode.cl --spec cl_acme_gray.yaml -S -o -")).toContain("OpBitwiseXor");
  return { project, clspec };
}

test("the tarball works, and so does each example of docs/library.md, with its types", async () => {
  const copy = copyOfCheckout();
  // The copy has been built already, and the other test covers that step.
  copy.write("package.json", copy.read("package.json").replace("npm run build && ", ""));
  symlinkSync(resolve("node_modules"), copy.path("node_modules"));
  const tarball = (await runIn(copy, "npm", "pack", "--silent")).trim();
  const { project, clspec } = await useAsInstalledFrom(copy.path(tarball));
  expect(await clspec("clspec new cl_acme_widget")).toContain("wrote");
  expect(await clspec("clspec explain fma")).toContain("fma(");
  await clspec("clspec playground --out-dir site");
  expect(project.read("site/worker.js")).toContain("OpExtInst");

  const blocks = [...readFileSync("docs/library.md", "utf8").matchAll(/^```(\w+)\n([^]*?)^```/gm)];
  expect(blocks.length).toBeGreaterThan(3);
  for (const [index, [, language, text]] of blocks.entries()) {
    if (language === "sh") await clspec(text.trim());
    else {
      project.write(`example${index}.js`, text);
      project.write(`example${index}.${language}`, text);
      expect(await runIn(project, process.execPath, `example${index}.js`)).toContain(/\/\/ (.*)\n$/.exec(text)[1]);
    }
  }

  project.write("misuse.ts", 'import { compile } from "clspec";\n// @ts-expect-error\ncompile("", { flags: 1 });\n');
  project.write(
    "layer.ts",
    'import { specWith } from "clspec";\nimport layer from "./tables/tables.cjs";\nspecWith(layer);\n// @ts-expect-error\nlayer.other;\n',
  );
  const compilerOptions = { strict: true, noEmit: true, module: "nodenext", allowImportingTsExtensions: true };
  project.write("tsconfig.json", JSON.stringify({ compilerOptions, include: ["*.ts", "tables/*.ts"] }));
  await runIn(project, process.execPath, TSC);
});

test("an install from a git URL builds itself", async () => {
  const copy = copyOfCheckout("dist");
  const git = (...words) => runIn(copy, "git", "-c", "user.name=test", "-c", "user.email=test@localhost", ...words);
  await git("init");
  await git("add", ".");
  await git("commit", "--no-gpg-sign", "-m", "All");
  const { project } = await useAsInstalledFrom(`git+${pathToFileURL(copy.folder)}`);
  expect(project.exists("node_modules/clspec/dist/library/types/library/index.d.ts")).toBe(true);
  const program = 'import { compile } from "clspec"; import "clspec/spec"; console.log(compile("void f() {}").ok);';
  expect(await runIn(project, process.execPath, "--input-type=module", "-e", program)).toBe("true\n");
});
