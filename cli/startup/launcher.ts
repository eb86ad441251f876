// dist/clspec.js. It stays tiny, since Node parses it on every run.

import { loadCompiler } from "./compiler.ts";

const { main } = loadCompiler(__dirname, require);
void main(process.argv.slice(2)).then((status) => {
  // A compile has written everything by now, and taking V8's heap apart would only cost time.
  if (process.argv[2] === "compile") process.exit(status);
  process.exitCode = status;
});
