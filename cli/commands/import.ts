// clspec import

import { basename, join } from "node:path";
import { ImportError } from "../../generator/import/khronos-grammar.ts";
import { importSpirvGrammar } from "../../generator/import/spirv.ts";
import { parseCommandLine, usage } from "../command-line.ts";
import { writeFolder, writtenBy } from "../generated-folder.ts";
import { isCheckout, packageRoot } from "../installation.ts";
import { Exit, Failure, print, readText } from "../io.ts";
import { importDevice } from "./import-device.ts";
import { importHeader } from "./import-header.ts";

export function importCommand([kind, ...words]: readonly string[]): Exit {
  if (kind === "spirv") return importSpirv(words);
  if (kind === "header") return importHeader(words);
  if (kind === "device") return importDevice(words);
  throw usage("say what to import: device, header or spirv");
}

function importSpirv(words: readonly string[]): Exit {
  const { positionals, values } = parseCommandLine(words, { out: { type: "string" } });
  if (positionals.length === 0) throw usage("give one or more JSON grammars");
  if (values.out === undefined && !isCheckout()) throw usage("say where the files go with --out DIR");
  const files = positionals.flatMap((path) => {
    try {
      return [...importSpirvGrammar(basename(path), readText(path))];
    } catch (error) {
      throw error instanceof ImportError ? new Failure(`cannot import '${path}': ${error.message}`) : error;
    }
  });

  const folder = values.out ?? join(packageRoot(), "spec/spirv");
  const written = writeFolder(folder, new Map(files), writtenBy("import spirv"));
  for (const [name] of files)
    print(`${join(values.out ?? "spec/spirv", name)}: ${written.includes(name) ? "written" : "unchanged"}\n`);
  return Exit.Done;
}
