// clspec import

import { basename, join } from "node:path";
import { ImportError, parseGrammar } from "../../generator/import/khronos-grammar.ts";
import { importSpirvGrammar, isKhronosGrammar } from "../../generator/import/spirv.ts";
import { draftFromGrammar } from "../../generator/import/vendor-grammar.ts";
import { parseCommandLine, usage } from "../command-line.ts";
import { writeFolder, writtenBy } from "../generated-folder.ts";
import { isCheckout, packageRoot } from "../installation.ts";
import { Exit, Failure, print, readText } from "../io.ts";
import { shippedSpec } from "../model.ts";
import { makeFolder } from "../output.ts";
import { importDevice } from "./import-device.ts";
import { deliverDraft } from "./import-draft.ts";
import { importHeader } from "./import-header.ts";
import { schemaPath } from "./new.ts";

export function importCommand([kind, ...words]: readonly string[]): Exit {
  if (kind === "spirv") return importSpirv(words);
  if (kind === "header") return importHeader(words);
  if (kind === "device") return importDevice(words);
  throw usage("say what to import: device, header or spirv");
}

function importing<Result>(path: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof ImportError ? new Failure(`cannot import '${path}': ${error.message}`) : error;
  }
}

function importSpirv(words: readonly string[]): Exit {
  const { positionals, values } = parseCommandLine(words, {
    out: { type: "string" },
    output: { type: "string", short: "o" },
    set: { type: "string" },
    extension: { type: "string" },
  });
  if (positionals.length === 0) throw usage("give one or more JSON grammars");
  const grammars = positionals.map((path) => ({ path, grammar: importing(path, () => parseGrammar(readText(path))) }));
  const { out, output, set, extension } = values;
  const isDraft = (output ?? set ?? extension) !== undefined;
  if (isDraft || !grammars.every(({ path, grammar }) => isKhronosGrammar(basename(path), grammar))) {
    if (grammars.length > 1) throw usage("give a vendor's grammar alone");
    if (out !== undefined && output !== undefined) throw usage("give -o or --out, not both");
    const [{ path, grammar }] = grammars;
    const origin = { source: basename(path), schema: schemaPath(), set, extension };
    const draft = importing(path, () => draftFromGrammar(grammar, origin, shippedSpec()));
    if (out !== undefined) makeFolder(out);
    deliverDraft(
      draft,
      path,
      output ?? (out === undefined ? "-" : join(out, basename(path).replace(/(\.json)?$/, ".yaml"))),
    );
    return Exit.Done;
  }

  if (out === undefined && !isCheckout()) throw usage("say where the files go with --out DIR");
  const files = grammars.flatMap(({ path, grammar }) => [...importSpirvGrammar(basename(path), grammar)]);
  const folder = values.out ?? join(packageRoot(), "spec/spirv");
  const written = writeFolder(folder, new Map(files), writtenBy("import spirv"));
  for (const [name] of files)
    print(`${join(values.out ?? "spec/spirv", name)}: ${written.includes(name) ? "written" : "unchanged"}\n`);
  return Exit.Done;
}
