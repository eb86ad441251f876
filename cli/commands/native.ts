// clspec native

import { join } from "node:path";
import { parseCommandLine, usage } from "../command-line.ts";
import { Exit, print, printError } from "../io.ts";
import { buildNative, clientProgram, LAYER, missingForLayer } from "../native.ts";
import { makeFolder } from "../output.ts";

export function nativeCommand(words: readonly string[]): Exit {
  const { positionals, values } = parseCommandLine(words, { "out-dir": { type: "string" } });
  const folder = values["out-dir"];
  if (folder === undefined || positionals.length > 0) throw usage("say where to build with --out-dir DIR");
  if (values.spec) throw usage("--spec belongs to each compile, not to the client");
  makeFolder(folder);
  // The client is of use without the layer.
  const missing = missingForLayer();
  if (missing) printError(`clspec: warning: ${missing}\n`);
  for (const program of missing ? [clientProgram()] : [clientProgram(), LAYER]) {
    const path = join(folder, program.name);
    buildNative(program, path);
    print(`wrote ${path}\n`);
  }
  return Exit.Done;
}
