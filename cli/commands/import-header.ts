// clspec import header

import { basename } from "node:path";
import { Arguments, readCompileFlag, readHeader, renderDiagnostic, type CompileOptions } from "../../core/index.ts";
import { draftFromHeader, withPointerSizedTypes } from "../../generator/import/header.ts";
import { usage } from "../command-line.ts";
import { Exit, Failure, printError, readIfPresent, readText, wantsColour } from "../io.ts";
import { loadSpec } from "../layers.ts";
import { shippedSpec } from "../model.ts";
import { writeDraft } from "../output.ts";
import { schemaPath } from "./new.ts";

export function importHeader(words: readonly string[]): Exit {
  const args = new Arguments(words);
  const options: CompileOptions = { readFile: readIfPresent };
  const [inputs, specs]: string[][] = [[], []];
  let [output, extension] = ["-", ""];
  for (let value; args.current !== undefined;) {
    if (args.current === "-" || !args.current.startsWith("-")) inputs.push(args.take());
    else if ((value = args.value("-o")) !== undefined) output = value;
    else if ((value = args.value("--extension")) !== undefined) extension = value;
    else if ((value = args.value("--spec")) !== undefined) specs.push(value);
    else if (!readCompileFlag(args, options)) throw usage(`unknown option '${args.current}'`);
  }
  if (inputs.length !== 1) throw usage("give one header");
  const [fileName] = inputs;
  extension ||= basename(fileName)
    .replace(/\.\w+$/, "")
    .replace(/\W/g, "_")
    .replace(/^(?!cl_)/, "cl_");
  if (!/^[a-z_]\w*$/i.test(extension)) throw usage(`'${extension}' cannot be the name of an extension`);

  // Vendors guard their prototypes with the extension's macro.
  const spec = loadSpec(specs, []);
  const source = readText(fileName);
  const macros = [[extension, "1"] as const, ...(options.macros ?? [])];
  const [wide, narrow] = [64, 32].map((bits) => {
    const [target] = [...spec.targets].find(([, row]) => row.addressBits === bits && !row.defaultProcessor) ?? [];
    return readHeader(spec, source, { ...options, fileName, macros, target });
  });
  printError(wide.diagnostics.map((diagnostic) => renderDiagnostic(diagnostic, wantsColour())).join(""));
  if (wide.diagnostics.some(({ severity }) => severity === "error")) return Exit.Failed;
  if (wide.prototypes.length === 0)
    throw new Failure(`'${fileName}' declares no function; does it need a macro from -D?`);

  const header = { ...wide, prototypes: withPointerSizedTypes(wide.prototypes, narrow.prototypes) };
  writeDraft(
    output,
    draftFromHeader(header, { extension, source: basename(fileName), schema: schemaPath() }, shippedSpec()),
  );
  return Exit.Done;
}
