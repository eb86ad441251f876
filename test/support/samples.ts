// Valid programs of every language, with the library's options for each.

import { readdirSync, readFileSync } from "node:fs";

export const SAMPLES = readdirSync("examples")
  .filter((name) => name.endsWith(".cl"))
  .map((fileName) => ({ source: readFileSync(`examples/${fileName}`, "utf8"), options: { fileName } }));
