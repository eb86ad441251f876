// dist/clspec.js. It stays tiny, since Node parses it on every run.

import type * as Main from "../main.ts";
import { bundlePath, loadScript } from "./cached-script.ts";

const words = process.argv.slice(2);
const isCompile = words[0] === "compile";

// Either bundle does any command. The smaller would load the larger for C++, so a good guess spares loading both.
const suggestsOpenCL = (word: string): boolean => word.endsWith(".cl") || word === "-" || word.startsWith("@");
const bundle = isCompile && !words.some(suggestsOpenCL) ? "dialects" : "compiler";

const { main } = loadScript<Pick<typeof Main, "main">>(bundlePath(__dirname, bundle), require).exports;
void main(words).then((status) => {
  // A compile has written everything by now, and taking V8's heap apart would only cost time.
  if (isCompile) process.exit(status);
  process.exitCode = status;
});
