// Runs a TypeScript file, which Node 20 cannot do by itself.

import { pathToFileURL } from "node:url";
import { basename, resolve } from "node:path";
import { buildSync } from "esbuild";

const [entry] = process.argv.splice(2, 1);
const outfile = resolve("dist/scripts", `${basename(entry, ".ts")}.mjs`);
buildSync({ entryPoints: [entry], outfile, bundle: true, platform: "node", format: "esm", packages: "external" });
await import(pathToFileURL(outfile).href);
