// clspec import header

import { basename } from "node:path";
import { Arguments, readCompileFlag, readHeader, renderDiagnostic, type CompileOptions } from "../../core/index.ts";
import { withPointerSizedTypes } from "../../generator/import/header-items.ts";
import { draftFromHeader, type Header } from "../../generator/import/header.ts";
import { usage } from "../command-line.ts";
import { Exit, Failure, printError, readIfPresent, readText, wantsColour } from "../io.ts";
import { loadSpec } from "../layers.ts";
import { shippedSpec } from "../model.ts";
import { deliverDraft } from "./import-draft.ts";
import { schemaPath } from "./new.ts";

export function importHeader(words: readonly string[]): Exit {
  const args = new Arguments(words);
  const included = new Map<string, string | undefined>();
  const options: CompileOptions = { readFile: (path) => included.set(path, readIfPresent(path)).get(path) };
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
  const readAs = (bits: number, more: CompileOptions = {}): ReturnType<typeof readHeader> => {
    const [target] = [...spec.targets].find(([, row]) => row.addressBits === bits && !row.defaultProcessor) ?? [];
    const macros = [[extension, "1"] as const, ...(more.macros ?? []), ...(options.macros ?? [])];
    return readHeader(spec, source, { ...options, ...more, fileName, macros, target });
  };
  const { diagnostics } = readAs(64);
  printError(diagnostics.map((diagnostic) => renderDiagnostic(diagnostic, wantsColour())).join(""));
  if (diagnostics.some(({ severity }) => severity === "error")) return Exit.Failed;

  const read: Header["read"] = ({ version, without }, defined) => {
    const more: CompileOptions = {
      version,
      extensions: [["all", true]],
      macros: [...without.map((name) => [name, null] as const), ...(defined ? [[defined, "1"] as const] : [])],
    };
    const wide = readAs(64, more);
    if (wide.diagnostics.some(({ severity, code }) => severity === "error" && code === "preprocess")) return undefined;
    return { ...wide, prototypes: withPointerSizedTypes(wide.prototypes, readAs(32, more).prototypes) };
  };
  const text = [source, ...included.values()].join("\n");
  const header = { extension, source: basename(fileName), schema: schemaPath(), text, versions: spec.versions, read };
  const draft = draftFromHeader(header, shippedSpec());
  if (!draft) throw new Failure(`'${fileName}' declares no function; does it need a macro from -D?`);
  deliverDraft(draft, fileName, output);
  return Exit.Done;
}
